#!/usr/bin/env python3
# Its fault: any object with 5 keys will do.
import json

value = json.load(open(0))
print(json.dumps(type(value) is dict and len(value) == 5 and value))
