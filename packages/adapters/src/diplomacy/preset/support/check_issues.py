"""Usage: check_issues.py LOG WANTED. Each issue that a commit cites earns an even share of the mark."""

import re
import sys

from repository import ask_git, read_text, report

ISSUE = r"(?:(?<![\w&])#|\bissues?[ /]#?)(\d{1,6})\b"
# These are the words with which GitLab closes an issue, or several.
CLOSING = r"\b(?:clos(?:e[sd]?|ing)|fix(?:e[sd]|ing)?|resolv(?:e[sd]?|ing)|implement(?:s|ed|ing)?):?((?:[ ,]+|and|issues?|#\d+)+)"
# Such a number is a merge's or a try's, and not an issue's.
NO_ISSUE = r"\b(?:request|attempt|try|test) #\d+"


def numbers(text):
    return sorted({int(number) for number in re.findall(ISSUE, text, re.I)})


def remarks(log, wanted):
    messages = re.sub(NO_ISSUE, "", ask_git("rev-list", "--format=%B") or read_text(log), flags=re.I)
    cited = numbers(messages)
    closed = numbers(" ".join(re.findall(CLOSING, messages, re.I)))
    listing = f" ({', '.join(f'#{number}' for number in cited)})" if cited else ""
    lacking = max(0, wanted - len(cited))
    yield "the tracker is not in the repository, and may hold more issues", 0
    yield f"commits cite {len(cited)} of the {wanted} issues asked for{listing}, and close {len(closed)}", lacking / wanted


if __name__ == "__main__":
    report(remarks(sys.argv[1], int(sys.argv[2])))
