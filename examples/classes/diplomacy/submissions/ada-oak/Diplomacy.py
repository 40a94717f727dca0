"""One round of Diplomacy."""


def diplomacy_solve(reader, writer):
    """Reads the orders, and writes where each army ends."""
    orders = [line.split() for line in reader if line.strip()]
    assert len(orders) <= 26
    city = {o[0]: o[3] if o[2] == "Move" else o[1] for o in orders}
    rivals = {a: [b for b in city if b != a and city[b] == city[a]] for a in city}
    backed = [o[3] for o in orders if o[2] == "Support" and not rivals[o[0]]]
    for army in sorted(city):
        lives = all(backed.count(army) > backed.count(b) for b in rivals[army])
        writer.write(f"{army} {city[army] if lives else '[dead]'}\n")
