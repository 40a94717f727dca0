import sys
from pathlib import Path

number = int(Path(sys.argv[1]).read_text())
words = sys.stdin.read().split()


def reject(reason):
    Path(sys.argv[3], "teammessage.txt").write_text(reason)
    sys.exit(43)


if len(words) != 2 or not all(word.isascii() and word.isdigit() and len(word) < 9 for word in words):
    reject("the output is not two whole numbers")
first, second = map(int, words)
if min(first, second) < 2:
    reject("each factor must be above 1")
if first * second != number:
    reject(f"the product is {first * second}")
sys.exit(42)
