"""Usage: run_unit_tests.py TESTS [MODULE FUNCTION]. Runs unit tests, and prints how they went as JSON.

With MODULE and FUNCTION, that function is first replaced by one that does nothing. The student's
code runs only in a child process whose output is discarded, so nothing that it prints is counted.
"""

import importlib
import json
import os
import sys
import tempfile
import traceback
import unittest

MOST_LISTED = 200
WIDTH = 120


def cause_of(error):
    return traceback.format_exception_only(type(error), error)[-1].strip().splitlines()[0]


class Recorder(unittest.TestResult):
    def __init__(self, record):
        super().__init__()
        self.record = record

    def addSuccess(self, test):
        self.record("passed", test.id())

    def addFailure(self, test, error):
        self.record("failed", test.id())
        self.record("problems", f"{test.id()} fails: {cause_of(error[1])}")

    addError = addFailure

    def addSubTest(self, test, subtest, error):
        if error is not None:
            self.addFailure(test, error)


def run_tests(name, record):
    sys.path.insert(0, os.getcwd())
    sys.argv = [name + ".py"]
    # Some modules call main() with no guard, which would run the tests and exit.
    unittest.main = lambda *arguments, **options: None
    try:
        module = importlib.import_module(name)
        unittest.defaultTestLoader.loadTestsFromModule(module).run(Recorder(record))
    except (Exception, SystemExit) as error:
        record("problems", f"{name}.py cannot be loaded: {cause_of(error)}")


def in_child(work):
    """Calls work(record) in a silent child. Gives what it recorded, as kind -> list of values."""
    with tempfile.TemporaryFile() as log:
        child = os.fork()
        if child == 0:
            try:
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)

                def record(kind, value):
                    os.write(log.fileno(), b"\n" + json.dumps([kind, value]).encode() + b"\n")

                work(record)
                record("finished", True)
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        log.seek(0)
        return read_records(log)


def read_records(lines):
    records = {}
    for line in lines:
        try:
            kind, value = json.loads(line)
            records.setdefault(kind, []).append(value)
        except (ValueError, TypeError):
            pass  # It is none of our records.
    return records


def make_idle(module, function):
    """The file itself is changed, so that a test that starts the program meets the change too."""
    path = module + ".py"
    if not os.path.isfile(path):
        return
    with open(path, "rb") as file:
        source = file.read()
    os.remove(path)
    with open(path, "wb") as file:
        file.write(source + f"\n\ndef {function}(*arguments, **options):\n    pass\n".encode())


def listed(values):
    return list(dict.fromkeys(str(value)[:WIDTH] for value in values))[:MOST_LISTED]


def main(tests, *solver):
    if solver:
        make_idle(*solver)
    records = in_child(lambda record: run_tests(tests, record))
    problems = records.get("problems", [])
    if "finished" not in records:
        problems.append(f"{tests}.py ended the program before its tests were over")
    tests = {kind: listed(records.get(kind, [])) for kind in ("passed", "failed")}
    print(json.dumps({**tests, "problems": listed(problems)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
