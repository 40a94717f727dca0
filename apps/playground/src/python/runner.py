"""Runs one Python command line after another in the same interpreter, each as if in a new process."""

import compileall
import importlib
import json
import os
import runpy
import shutil
import signal
import sys
import traceback

WORK = "/work"
INPUT = "/tmp/input"
FIRST_PATH = [folder for folder in sys.path if folder not in ("", os.getcwd())]
RECURSION_LIMIT = sys.getrecursionlimit()
STANDARD_STREAMS = sys.stdin, sys.stdout, sys.stderr
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}

stopped_in = None


class Stopped(BaseException):
    """The program has passed a limit."""


def is_own(frame):
    return frame.filename.startswith(WORK + "/")


def stop(_signal, frame):
    """It is called again and again past a limit, so a bare `except` cannot outlast it."""
    global stopped_in
    own = []
    while frame:
        if frame.f_code is stop.__code__:
            return  # This function has been interrupted itself.
        place = traceback.FrameSummary(
            frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name, lookup_line=False
        )
        if is_own(place):
            own.insert(0, place)
        frame = frame.f_back
    if own:
        stopped_in = stopped_in or own
        raise Stopped


def install(folder, files):
    """Replaces what a folder holds. `files` is JSON that gives the text of each path."""
    os.chdir("/")
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in json.loads(files).items():
        path = os.path.join(folder, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8", errors="replace") as file:
            file.write(text)
    compileall.compile_dir(folder, quiet=2)
    importlib.invalidate_caches()


def prepare(arguments, text):
    with open(INPUT, "w", encoding="utf-8") as file:
        file.write(text)
    # The last program may have closed any of these, and the next file opened would take its place.
    for descriptor, copy in OUTPUTS.items():
        os.dup2(copy, descriptor)
    descriptor = os.open(INPUT, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", 8192, encoding="utf-8", closefd=False)
    sys.stderr = open(2, "w", 1, encoding="utf-8", errors="backslashreplace", closefd=False)

    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith(WORK + "/"):
            del sys.modules[name]
    if "fileinput" in sys.modules:
        sys.modules["fileinput"].close()
    os.chdir(WORK)
    sys.argv = arguments
    sys.path[:] = [os.path.dirname(arguments[0]), *FIRST_PATH]
    signal.signal(signal.SIGINT, stop)


def execute(script):
    """Gives the exit status."""
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0
        print(end.code, file=sys.stderr)
    except Stopped:
        pass
    except BaseException as error:
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if is_own(frame)]
        sys.stderr.writelines(traceback.format_list(own) + traceback.format_exception_only(error))
    else:
        return 0
    return 1


def run(command, text):
    """Gives JSON: the exit status, and where the program was if it had to be stopped."""
    global stopped_in
    stopped_in = None
    command = json.loads(command)
    script, *others = command["words"]
    os.environ.update(command["env"])
    prepare([os.path.abspath(os.path.join(WORK, script)), *others], text)
    streams = sys.stdout, sys.stderr
    try:
        status = execute(sys.argv[0])
    finally:
        for stream in (sys.stdout, *streams):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # The program closed it, or put something else in its place.
        sys.stdin, sys.stdout, sys.stderr = STANDARD_STREAMS
        sys.setrecursionlimit(RECURSION_LIMIT)
    return json.dumps({"status": status, "stack": "".join(traceback.format_list(stopped_in or []))})
