"""Usage: check_coverage.py MODULE TESTS committed|measured. Evidence on the tests' branch coverage.

`committed` only reads TESTS.out. `measured` runs the tests under coverage.py, and compares.
"""

import io
import os
import re
import sys

from repository import read_text, report
from run_unit_tests import in_child, run_tests

# Versions of coverage.py and of Python count statements and branches a little differently.
STATEMENTS_APART = 0.1
PERCENT_APART = 5


def row_of(module, text):
    """The statements and the percentage in the module's row of a coverage report, if it has one."""
    row = re.search(rf"^(?:\S*[/\\])?{module}(?:\.py)?\s+(\d+)[\s\d]+?([\d.]+)%", text, re.M)
    return row and (int(row.group(1)), float(row.group(2)))


def committed(module, tests):
    row = row_of(module, read_text(tests + ".out"))
    if row:
        yield f"{tests}.out reports {row[1]:g}% coverage of {module}.py", 0
    else:
        # A file that is missing or empty has already cost its points among the required files.
        yield f"{tests}.out has no coverage report for {module}.py", int(bool(read_text(tests + ".out").strip()))


def measured(module, tests):
    try:
        import coverage
    except ImportError:
        sys.exit(
            "coverage.py is not installed for this Python; install it (python3-coverage on Debian) "
            "and add --fresh, or name another with --set python=PATH"
        )

    def measure(record):
        path = os.path.abspath(module + ".py")
        meter = coverage.Coverage(branch=True, data_file=None, config_file=False, include=[path])
        meter.start()
        run_tests(tests, record)
        meter.stop()
        table = io.StringIO()
        meter.report([path], file=table)
        record("row", row_of(module, table.getvalue()))

    records = in_child(measure)
    row = records.get("row", [None])[0]
    if not row or not records.get("passed"):
        yield "coverage was not measured, as no unit test passes", 0
        return
    yield f"the unit tests cover {row[1]:g}% of {module}.py, branches included", 0
    yield from compare(module, tests, row)


def compare(module, tests, row):
    claimed = row_of(module, read_text(tests + ".out"))
    if not claimed:
        return
    statements, percent = row
    is_same_code = abs(claimed[0] - statements) <= max(2, STATEMENTS_APART * statements)
    if is_same_code and abs(claimed[1] - percent) <= PERCENT_APART:
        yield f"{tests}.out fits the code", 0
    else:
        said = f"{claimed[1]:g}% of {claimed[0]} statements"
        yield f"{tests}.out does not fit the code: it says {said}, not {percent:g}% of {statements}", 1


if __name__ == "__main__":
    report({"committed": committed, "measured": measured}[sys.argv[3]](*sys.argv[1:3]))
