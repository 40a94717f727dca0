"""Usage: call_module.py MODULE. Stands in for a RunDiplomacy.py that is not written yet.

The course calls diplomacy_solve(reader, writer). A diplomacy_solve that takes the text and returns
the answer works too, and so does a file that reads standard input itself.
"""

import io
import os
import runpy
import sys
import traceback


def solve(name):
    text = sys.stdin.read()
    sys.stdin = reader = io.StringIO(text)
    function = getattr(__import__(name), "diplomacy_solve", None)
    if reader.tell() > 0:
        return  # It did its work while it was imported.
    code = getattr(function, "__code__", None)
    parameters = code.co_argcount if code else 0
    if parameters >= 2:
        function(reader, sys.stdout)
    elif parameters == 1:
        answer = function(text)
        if answer is not None:
            print("\n".join(answer) if isinstance(answer, list) else answer)
    else:
        runpy.run_module(name, run_name="__main__")
        if reader.tell() == 0:
            sys.exit("%s.py never read its input: define diplomacy_solve(reader, writer)" % name)


def main(name):
    folder = sys.path[0] = os.getcwd()
    sys.dont_write_bytecode = True
    try:
        solve(name)
    except Exception as error:
        # The student needs only their own frames.
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if frame.filename.startswith(folder)]
        sys.stderr.writelines(traceback.format_list(own))
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
