"""Usage: count_commits.py LOG. Counts the repository's commits, or with no repository the log's."""

import codecs
import os
import re
import subprocess
import sys

FULL_ENTRY = r"^[*| ]*(?:\x1b\[\d*m)?commit ([0-9a-f]{7,64})\b"
ONE_LINE_ENTRY = r"^[*| ]*([0-9a-f]{7,64}) "


def in_repository():
    # A shallow clone has lost its history.
    if not os.path.isdir(".git") or os.path.exists(".git/shallow"):
        return None
    command = ["git", "--git-dir=.git", "rev-list", "--count", "HEAD", "--"]
    try:
        return int(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    except (OSError, subprocess.CalledProcessError):
        return None


def in_log(path):
    try:
        with open(path, "rb") as log:
            data = log.read()
    except OSError:
        return 0
    # PowerShell's `>` writes UTF-16.
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
    return len(set(re.findall(FULL_ENTRY, text, re.M) or re.findall(ONE_LINE_ENTRY, text, re.M)))


if __name__ == "__main__":
    print(f"commits: {in_repository() or in_log(sys.argv[1])}")
