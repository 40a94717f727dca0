# A student's solver with two mistakes: an attacked supporter still gives support, and the armies
# are printed in the order of the input.
import sys

orders = [line.split() for line in sys.stdin if line.strip()]
ends = {order[0]: order[3] if order[2] == "Move" else order[1] for order in orders}
strength = {army: sum(order[2:] == ["Support", army] for order in orders) for army in ends}

for army, city in ends.items():
    rivals = [other for other in ends if other != army and ends[other] == city]
    lives = all(strength[rival] < strength[army] for rival in rivals)
    print(army, city if lives else "[dead]")
