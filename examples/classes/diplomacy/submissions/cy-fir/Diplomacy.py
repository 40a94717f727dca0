"""One round of Diplomacy. Its fault: the armies come out in the order of the input."""


def diplomacy_solve(reader, writer):
    places, helpers = {}, {}
    for name, start, action, *target in map(str.split, reader):
        places[name] = target[0] if action == "Move" else start
        if action == "Support":
            helpers[name] = target[0]
    ends = list(places.values())
    power = dict.fromkeys(places, 0)
    for name, friend in helpers.items():
        power[friend] += ends.count(places[name]) == 1
    for name, place in places.items():
        best = [n for n in places if places[n] == place and power[n] >= power[name]]
        print(name, place if best == [name] else "[dead]", file=writer)
