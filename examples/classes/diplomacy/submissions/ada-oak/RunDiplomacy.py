import sys

from Diplomacy import diplomacy_solve

diplomacy_solve(sys.stdin, sys.stdout)
