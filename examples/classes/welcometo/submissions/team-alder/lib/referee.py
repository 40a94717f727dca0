import json
import random
import socket
import sys

from rules import ends_game, is_legal, score
from states import EFFECTS, STREETS

PLANS = [
    {"criteria": [4, 4], "position": 1, "score1": 6, "score2": 3},
    {"criteria": [3, 6], "position": 2, "score1": 8, "score2": 4},
    {"criteria": [3, 4], "position": 3, "score1": 7, "score2": 3},
]
EMPTY = {
    "agents": [0] * 6,
    "city-plan-score": ["blank"] * 3,
    "refusals": 0,
    "streets": [
        {"homes": ["blank", False] + [[False, "blank", False]] * (size - 1), "parks": 0, "pools": [False] * 3}
        for size, _, _ in STREETS
    ],
    "temps": 0,
}


def ask(link, message):
    try:
        print(json.dumps(message), file=link, flush=True)
        return json.loads(link.readline())
    except (OSError, ValueError):
        return None


def draw():
    return [[random.randint(1, 15), random.choice(EFFECTS)] for _ in range(3)]


random.seed(1)
settings = json.loads(sys.stdin.readline())
server = socket.create_server(("127.0.0.1", settings["port"]))
print('"started"', flush=True)
connections = [server.accept()[0] for _ in range(settings["players"])]
links = [connection.makefile("rw") for connection in connections]
names = [json.loads(link.readline()) for link in links]
sheets = dict.fromkeys(range(len(links)), json.loads(json.dumps(EMPTY)))
cards = draw()
while sheets and not any(map(ends_game, sheets.values())):
    effects, cards = [effect for _, effect in cards], draw()
    won = [any(sheet["city-plan-score"][plan] != "blank" for sheet in sheets.values()) for plan in range(3)]
    game = {"city-plans": PLANS, "city-plans-won": won, "construction-cards": cards, "effects": effects}
    for seat, sheet in list(sheets.items()):
        sheets[seat] = ask(links[seat], {"game-state": game, "player-state": sheet})
        if not is_legal(game, sheet, sheets[seat]):
            del sheets[seat]
temps = [sheet["temps"] for sheet in sheets.values()]
results = [[name, seat in sheets and score(sheets[seat], temps)] for seat, name in enumerate(names)]
for link in links:
    ask(link, {"game-over": results})
print(json.dumps(results), flush=True)
