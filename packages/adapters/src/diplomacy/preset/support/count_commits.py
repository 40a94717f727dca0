"""Usage: count_commits.py LOG. Counts the repository's commits, or with no repository the log's."""

import re
import sys

from repository import ask_git, read_text

FULL_ENTRY = r"^[*| ]*(?:\x1b\[\d*m)?commit ([0-9a-f]{7,64})\b"
ONE_LINE_ENTRY = r"^[*| ]*([0-9a-f]{7,64}) "


def in_log(path):
    text = read_text(path)
    return len(set(re.findall(FULL_ENTRY, text, re.M) or re.findall(ONE_LINE_ENTRY, text, re.M)))


if __name__ == "__main__":
    print(f"commits: {int(ask_git('rev-list', '--count') or 0) or in_log(sys.argv[1])}")
