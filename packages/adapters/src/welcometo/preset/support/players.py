"""The players that meet a student's referee. They only choose moves; the grader judges them later.

An honest player builds where a number suits, and heads for the smallest plan of estates, so that
most games have a claim in them.
"""

import copy

POOL_SITES = [[2, 6, 7], [0, 3, 7], [1, 6, 10]]
MOST_PARKS = [3, 4, 5]
MOST_AGENTS = [1, 2, 3, 4, 4, 4]
MOST_TEMPS = 11
LENGTHS = [10, 11, 12]


def sites_of(street):
    """Each site as [fence on its left, house, used]."""
    return [[True] + street["homes"][:2]] + street["homes"][2:]


def set_sites(street, sites):
    street["homes"] = sites[0][1:] + sites[1:]


def fits(sites, at, number):
    houses = [house for _, house, _ in sites]
    before = [house for house in houses[:at] if house != "blank"]
    after = [house for house in houses[at:] if house != "blank"]
    return houses[at] == "blank" and max(before + [-1]) < number < min(after + [99])


def target_of(game):
    """A plan's index, and an estate at the end of a street for each size: (street, sites, fence)."""
    plans = [(index, plan["criteria"]) for index, plan in enumerate(game["city-plans"])]
    possible = [
        (index, sizes)
        for index, sizes in plans
        if 0 < len(sizes) <= 6 and all(size in range(1, 7) for size in sizes)
    ]
    if not possible:
        return None, []
    index, sizes = min(possible, key=lambda plan: sum(plan[1]) + 2 * len(plan[1]))
    estates = []
    for place, size in enumerate(sorted(sizes, reverse=True)):
        street, length = 2 - place % 3, LENGTHS[2 - place % 3]
        if place < 3:
            estates.append((street, range(size), size))
        else:
            estates.append((street, range(length - size, length), length - size))
    return index, estates


class Honest:
    """`temps` is how many it takes at most, and `delay` how many turns it puts off a claim."""

    def __init__(self, temps=MOST_TEMPS, delay=0):
        self.temps = temps
        self.delay = delay

    def move(self, game, before):
        sheet = copy.deepcopy(before)
        streets = [sites_of(street) for street in sheet["streets"]]
        plan, estates = target_of(game)
        fences = [(street, at) for street, _, at in estates if not streets[street][at][0]]

        def cost(choice):
            number, effect, street, at = choice
            suited = (number - 1) / 14 * (LENGTHS[street] - 1)
            is_wanted = any(street == own and at in sites for own, sites, _ in estates)
            is_fence = effect == "surveyor" and bool(fences)
            return abs(at - suited) - 1.5 * is_wanted - 2 * is_fence - (effect == "temp")

        choices = [
            (card[0], effect, street, at)
            for card, effect in zip(game["construction-cards"], game["effects"])
            for street, sites in enumerate(streets)
            for at in range(len(sites))
            if fits(sites, at, card[0])
        ]
        if choices:
            number, effect, street, at = min(choices, key=cost)
            streets[street][at][1] = number
            if effect == "surveyor" and fences:
                streets[fences[0][0]][fences[0][1]][0] = True
            self.use(effect, sheet, street, at)
        else:
            sheet["refusals"] += 1
        if estates and sheet["city-plan-score"][plan] == "blank":
            self.claim(game, sheet, streets, plan, estates)
        for street, sites in zip(sheet["streets"], streets):
            set_sites(street, sites)
        return sheet

    def use(self, effect, sheet, street, at):
        own = sheet["streets"][street]
        sizes = [size for size, most in enumerate(MOST_AGENTS) if sheet["agents"][size] < most]
        if effect == "landscaper" and own["parks"] < MOST_PARKS[street]:
            own["parks"] += 1
        elif effect == "pool" and at in POOL_SITES[street]:
            own["pools"][POOL_SITES[street].index(at)] = True
        elif effect == "temp" and sheet["temps"] < self.temps:
            sheet["temps"] += 1
        elif effect == "agent" and sizes:
            sheet["agents"][sizes[0]] += 1

    def claim(self, game, sheet, streets, plan, estates):
        houses = [streets[street][at] for street, sites, _ in estates for at in sites]
        is_fenced = all(streets[street][at][0] for street, _, at in estates)
        is_apart = len({id(house) for house in houses}) == len(houses)
        if not (is_fenced and is_apart and all(house[1] != "blank" for house in houses)):
            return
        if self.delay > 0:
            self.delay -= 1
            return
        for house in houses:
            house[2] = True
        score = "score2" if game["city-plans-won"][plan] else "score1"
        sheet["city-plan-score"][plan] = game["city-plans"][plan][score]


def cheat(kind, game, sheet, honest_move):
    """What a cheater sends in place of its honest move."""
    if kind == "number":
        offered = [card[0] for card in game["construction-cards"]]
        unoffered = [one for one in range(18) if all(abs(one - other) > 2 for other in offered)]
        sheet["streets"][0]["homes"][0] = unoffered[0]
    elif kind == "refusal":
        sheet["refusals"] += 1
    elif kind == "claim":
        sheet = honest_move
        sheet["city-plan-score"][2] = game["city-plans"][2]["score1"]
    elif kind == "shape":
        del sheet["streets"]
    elif kind == "junk":
        sheet = [1, 2, 3]
    return sheet
