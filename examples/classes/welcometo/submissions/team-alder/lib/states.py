"""Which JSON values are player states and game states."""

EFFECTS = ["surveyor", "agent", "landscaper", "pool", "temp", "bis"]
STREETS = [(10, 3, [2, 6, 7]), (11, 4, [0, 3, 7]), (12, 5, [1, 6, 10])]


def nat(value, most=float("inf")):
    return type(value) is int and 0 <= value <= most


def flag(value):
    return type(value) is bool


def items(value, length, ok=lambda item: True):
    return type(value) is list and len(value) == length and all(map(ok, value))


def keys(value, names):
    return type(value) is dict and sorted(value) == names.split()


def number(house):
    return house[0] if items(house, 2) and house[1] == "bis" else house


def street_ok(street, size, most_parks, pool_sites):
    if not (keys(street, "homes parks pools") and items(street["homes"], size + 1)):
        return False
    sites = [[True] + street["homes"][:2]] + street["homes"][2:]
    if not all(items(s, 3) and flag(s[0]) and flag(s[2]) for s in sites):
        return False
    runs = []  # of neighbours with one number
    for fence, house, used in sites:
        if not (nat(number(house), 17) or house == "blank" and not used):
            return False
        if not runs or house == "blank" or number(runs[-1][0]) != number(house):
            runs.append([])
        elif fence:
            return False
        runs[-1].append(house)
    plain = [house for _, house, _ in sites if nat(house)]
    return (
        plain == sorted(set(plain))
        and all(run == ["blank"] or any(map(nat, run)) for run in runs)
        and nat(street["parks"], min(most_parks, len(plain)))
        and items(street["pools"], 3, flag)
        and all(nat(sites[at][1]) for at, built in zip(pool_sites, street["pools"]) if built)
    )


def is_player_state(state):
    return (
        keys(state, "agents city-plan-score refusals streets temps")
        and items(state["agents"], 6)
        and all(map(nat, state["agents"], [1, 2, 3, 4, 4, 4]))
        and items(state["city-plan-score"], 3, lambda score: score == "blank" or nat(score))
        and nat(state["refusals"], 3)
        and nat(state["temps"], 11)
        and items(state["streets"], 3)
        and all(street_ok(street, *shape) for street, shape in zip(state["streets"], STREETS))
    )


def plan_ok(plan):
    return (
        keys(plan, "criteria position score1 score2")
        and type(plan["criteria"]) is list
        and all(map(nat, plan["criteria"] + [plan["position"], plan["score1"], plan["score2"]]))
        and plan["criteria"] == sorted(plan["criteria"])
    )


def card_ok(card):
    return items(card, 2) and nat(card[0], 15) and card[0] > 0 and card[1] in EFFECTS


def is_game_state(state):
    return (
        keys(state, "city-plans city-plans-won construction-cards effects")
        and items(state["city-plans"], 3, plan_ok)
        and sorted(plan["position"] for plan in state["city-plans"]) == [1, 2, 3]
        and items(state["city-plans-won"], 3, flag)
        and items(state["construction-cards"], 3, card_ok)
        and items(state["effects"], 3, EFFECTS.__contains__)
    )
