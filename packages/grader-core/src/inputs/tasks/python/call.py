"""Usage: python3 call.py MODULE.py < CALL. Prints the repr of the value of one call."""
import importlib.util
import os
import sys
import traceback


def plain(value):
    """The built-in value that is equal to this one, as a dict is to a Counter."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, (set, frozenset, type({}.keys()))):
        return {plain(item) if not isinstance(item, frozenset) else item for item in value}
    for kind in (list, tuple):
        if isinstance(value, kind):
            return kind(plain(item) for item in value)
    for kind in (bool, int, float):
        if isinstance(value, kind):
            return kind(value)
    return value


def main():
    call = sys.stdin.read().strip()
    answer = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    getattr(sys, "set_int_max_str_digits", lambda digits: None)(0)

    path = sys.argv[1]
    sys.path[0] = os.path.dirname(os.path.abspath(path))
    if not os.path.isfile(path):
        sys.exit("there is no file " + path)
    name = os.path.splitext(os.path.basename(path))[0]
    spec = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
        value = eval(compile(call, "the call", "eval"), vars(module))
    except Exception as error:
        # The first frame is this file's own, and is of no help to a student.
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        sys.exit(1)
    print(repr(plain(value)), file=answer, flush=True)


main()
