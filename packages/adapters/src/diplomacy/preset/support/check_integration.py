"""Usage: check_integration.py TESTS. Half of the mark is for a CI job, and half for running the tests."""

import re
import sys

from repository import read_text, report

CI_FILE = ".gitlab-ci.yml"


def without_comments(path):
    return re.sub(r"(?m)(^|\s)#.*", "", read_text(path))


def remarks(tests):
    pipeline = without_comments(CI_FILE)
    if not re.search(r"\bscript\s*:", pipeline):
        yield f"there is no {CI_FILE} with a job in it", 1
        return
    runs_tests = rf"\b({tests}|unittest|pytest)\b"
    makefile = without_comments("makefile") + without_comments("Makefile")
    # A list of files names the tests too, so only a recipe's line that starts a program counts.
    make_runs_tests = rf"(?m)^\t.*(python|coverage|pytest|\$[({{]).*{runs_tests}|^\t.*\bpytest\b"
    if re.search(runs_tests, pipeline):
        yield f"{CI_FILE} has a job that names the unit tests", 0
    elif re.search(r"\bmake\b", pipeline) and re.search(make_runs_tests, makefile):
        yield f"{CI_FILE} has a job that runs make, and the makefile names the unit tests", 0
    else:
        yield f"{CI_FILE} has a job, but nothing in it runs the unit tests", 0.5
    yield "only GitLab can show whether the pipeline passed", 0


if __name__ == "__main__":
    report(remarks(sys.argv[1]))
