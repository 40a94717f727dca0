"""Legal moves and scores of the base game."""

import copy

from states import STREETS, is_player_state, nat, number

PARKS = [[0, 2, 4, 10], [0, 2, 4, 6, 14], [0, 2, 4, 6, 8, 18]]
POOLS = [0, 3, 6, 9, 13, 17, 21, 26, 31, 36]
BIS = [0, 1, 3, 6, 9, 12, 16, 20, 24, 28]
ESTATES = [[1, 3], [2, 3, 4], [3, 4, 5, 6], [4, 5, 6, 7, 8], [5, 6, 7, 8, 10], [6, 7, 8, 10, 12]]
PLACES = [(row, at) for row, (size, _, _) in enumerate(STREETS) for at in range(size)]


def site(sheet, row, at):
    homes = sheet["streets"][row]["homes"]
    return homes[at + 1] if at else [True] + homes[:2]


def put(sheet, row, at, field, value):
    """A copy with the fence (0), the house (1) or the mark (2) of one site changed."""
    sheet = copy.deepcopy(sheet)
    homes = sheet["streets"][row]["homes"]
    if at:
        homes[at + 1][field] = value
    else:
        homes[field - 1] = value
    return sheet


def builds(game, sheet):
    tries = (put(sheet, *place, 1, n) for n, _ in game["construction-cards"] for place in blanks(sheet))
    return filter(is_player_state, tries)


def blanks(sheet):
    return [place for place in PLACES if site(sheet, *place)[1] == "blank"]


def estates(sheet):
    runs = []
    for place in PLACES:
        if site(sheet, *place)[0]:
            runs.append([])
        runs[-1].append(place)
    return [run for run in runs if not set(run) & set(blanks(sheet))]


def with_effect(effect, sheet, row, at):
    """Every sheet that the effect can lead to, once the house is built."""
    for place in PLACES:
        if effect == "surveyor" and place[1]:
            if not (site(sheet, *place)[2] and site(sheet, place[0], place[1] - 1)[2]):
                yield put(sheet, *place, 0, True)
        if effect == "bis" and place in blanks(sheet):
            near = [site(sheet, *p)[1] for p in PLACES if p[0] == place[0] and abs(p[1] - place[1]) == 1]
            yield from (put(sheet, *place, 1, [number(house), "bis"]) for house in near)
    for size in range(6 if effect == "agent" else 1):
        after = copy.deepcopy(sheet)
        after["agents"][size] += effect == "agent"
        after["temps"] += effect == "temp"
        after["streets"][row]["parks"] += effect == "landscaper"
        if effect == "pool" and at in STREETS[row][2]:
            after["streets"][row]["pools"][STREETS[row][2].index(at)] = True
        yield after


def without_claims(game, before, after):
    """The sheet before its claims, or None if they are false."""
    marked = [p for p in PLACES if site(after, *p)[2] and not site(before, *p)[2]]
    sizes = []
    for plan, won, old, new in zip(
        game["city-plans"], game["city-plans-won"], before["city-plan-score"], after["city-plan-score"]
    ):
        if old != new and new != plan["score2" if won else "score1"]:
            return None
        sizes += plan["criteria"] if old != new else []
    whole = sorted(len(run) for run in estates(after) if set(run) <= set(marked))
    if whole != sorted(sizes) or sum(whole) != len(marked):
        return None
    for place in marked:
        after = put(after, *place, 2, False)
    return {**after, "city-plan-score": before["city-plan-score"]}


def is_legal(game, before, after):
    after = is_player_state(after) and without_claims(game, before, after)
    if not after:
        return False
    new = [place for place in blanks(before) if nat(site(after, *place)[1])]
    if not new:
        return after == {**before, "refusals": before["refusals"] + 1} and not any(builds(game, before))
    house = site(after, *new[0])[1]
    built = put(before, *new[0], 1, house)
    for (card, _), effect in zip(game["construction-cards"], game["effects"]):
        if house == card and after == built:
            return True
        if abs(house - card) <= 2 * (effect == "temp") and after in with_effect(effect, built, *new[0]):
            return True
    return False


def ends_game(sheet):
    return sheet["refusals"] == 3 or "blank" not in sheet["city-plan-score"] or not blanks(sheet)


def score(sheet, temps):
    ahead = len({other for other in temps if other > sheet["temps"]})
    sizes = [len(run) - 1 for run in estates(sheet) if len(run) <= 6]
    return (
        sum(filter(nat, sheet["city-plan-score"]))
        + sum(track[street["parks"]] for track, street in zip(PARKS, sheet["streets"]))
        + POOLS[sum(sum(street["pools"]) for street in sheet["streets"])]
        + ([7, 4, 1, 0][min(ahead, 3)] if sheet["temps"] else 0)
        + sum(ESTATES[size][sheet["agents"][size]] for size in sizes)
        - BIS[min(9, sum(type(site(sheet, *place)[1]) is list for place in PLACES))]
        - [0, 0, 3, 5][sheet["refusals"]]
    )
