import json
import sys

from rules import builds

game, sheet = json.load(sys.stdin)
print(json.dumps(next(builds(game, sheet), {**sheet, "refusals": sheet["refusals"] + 1})))
