"""Usage: run_unit_tests.py MODULE. Runs a student's unit tests, and counts those that pass."""

import contextlib
import importlib
import io
import os
import sys
import traceback
import unittest


class Tally(unittest.TestResult):
    passed = 0

    def addSuccess(self, test):
        self.passed += 1


def run(name, tally):
    sys.path.insert(0, os.getcwd())
    # Some modules call main() with no guard, which would run them on our arguments and exit.
    unittest.main = lambda *args, **options: None
    module = importlib.import_module(name)
    unittest.defaultTestLoader.loadTestsFromModule(module).run(tally)


def main(name):
    tally = Tally()
    problems = []
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        try:
            run(name, tally)
        except (Exception, SystemExit) as error:
            cause = traceback.format_exception_only(type(error), error)[-1].strip()
            problems.append(f"{name}.py cannot be loaded: {cause}")
    for test, trace in tally.failures + tally.errors:
        # The exception's line is the first after the frames, which are indented.
        causes = [line for line in trace.splitlines()[1:] if line[:1].strip()]
        problems.append(f"{test.id()} fails: {causes[0] if causes else ''}")
    for problem in problems:
        print(problem)
    print(f"unit tests passed: {tally.passed}")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
