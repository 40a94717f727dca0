import re
import sys

text = sys.stdin.read()
assert re.fullmatch(r"[1-9]\d*\n", text), "the input is not one number"
number = int(text)
assert 4 <= number <= 1_000_000, "the number is out of range"
assert any(number % factor == 0 for factor in range(2, min(number, 1001))), "the number is prime"
sys.exit(42)
