"""One round of Diplomacy."""

from collections import Counter, defaultdict


def diplomacy_solve(reader, writer):
    cities = defaultdict(list)
    for order in filter(None, map(str.split, reader)):
        cities[order[3 if order[2] == "Move" else 1]].append(order)
    alone = [orders[0] for orders in cities.values() if len(orders) == 1]
    support = Counter(order[3] for order in alone if order[2] == "Support")
    lines = []
    for city, orders in cities.items():
        scores = [support[order[0]] for order in orders]
        for order, score in zip(orders, scores):
            wins = score == max(scores) and scores.count(score) == 1
            lines.append(order[0] + " " + (city if wins else "[dead]") + "\n")
    writer.writelines(sorted(lines))
