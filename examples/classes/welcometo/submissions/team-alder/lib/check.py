import json
import sys

import states

value = json.load(sys.stdin)
print(json.dumps(getattr(states, sys.argv[1])(value) and value))
