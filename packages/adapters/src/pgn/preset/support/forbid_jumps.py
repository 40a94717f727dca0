"""Usage: forbid_jumps.py MODULE CALL. Fails if the function in CALL uses break or continue.

A function answers for its helpers too, but not for the assignment's other functions, which have
points of their own, nor for the one that the course supplies. The module is read, and never run.
"""

import ast
import sys

NOT_HELPERS = {
    "game_summary",
    "move_summary",
    "board_state",
    "from_alg_notn",
    "to_alg_notn",
    "load_game_file",
}
JUMPS = {ast.Break: "break", ast.Continue: "continue"}


def names_in(node):
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def local_names(node):
    """A function's parameters and variables, which hide the module's names of the same spelling."""
    if not isinstance(node, ast.FunctionDef):
        return set()
    inner = list(ast.walk(node))
    names = {each.id for each in inner if isinstance(each, ast.Name) and not isinstance(each.ctx, ast.Load)}
    names.update(each.arg for each in inner if type(each).__name__ == "arg")
    return names.difference(*[each.names for each in inner if isinstance(each, ast.Global)])


def definitions(node):
    """Each name that a module defines, with the code behind it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.ClassDef)):
            yield child.name, child
        elif isinstance(child, ast.Assign):
            for name in set().union(*map(names_in, child.targets)):
                yield name, child.value
        else:
            for found in definitions(child):
                yield found


def jumps_from(called, tree):
    defined = dict(definitions(tree))
    waiting = sorted(called)
    seen = set(waiting) | NOT_HELPERS
    while waiting:
        name = waiting.pop(0)
        if name not in defined:
            continue
        for node in ast.walk(defined[name]):
            if type(node) in JUMPS:
                yield name, JUMPS[type(node)], node.lineno
        helpers = names_in(defined[name]) - local_names(defined[name]) - seen
        seen |= helpers
        waiting.extend(sorted(helpers))


def main(module_name, call):
    try:
        with open(module_name + ".py", "rb") as source:
            tree = ast.parse(source.read())
    except (IOError, SyntaxError, TypeError, ValueError):
        return 0  # Each case fails, and shows why.
    calls = [node for node in ast.walk(ast.parse(call)) if isinstance(node, ast.Call)]
    called = set().union(*[names_in(node.func) for node in calls])
    for name, word, line in jumps_from(called, tree):
        whose = name if name in called else "its helper " + name
        print("%s uses %s on line %d, so the function scores zero" % (whose, word, line))
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
