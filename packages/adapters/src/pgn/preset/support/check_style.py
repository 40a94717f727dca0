"""Usage: check_style.py MODULE RULE. Evidence on one of the handout's four rules of style.

RULE is docstrings, comments, helpers or length. The module is read, and never run. Each function
that breaks the rule costs an even share of the mark. It runs on Python 2.7 too.
"""

import ast
import json
import os
import sys
import tokenize

SUPPLIED = "load_game_file"
# The handout says about 20.
MOST_LINES = 25
# A function with this many branches and loops is taken to be a hard one.
HARD = 5
BRANCHES = (ast.If, ast.IfExp, ast.For, ast.While, ast.comprehension, ast.ExceptHandler)
# Code is repeated if this many lines in a row differ only in their constants.
REPEAT = 4
LAYOUT = (tokenize.NL, tokenize.NEWLINE, tokenize.INDENT, tokenize.DEDENT, tokenize.ENDMARKER)


class Module(object):
    def __init__(self, path):
        with open(path, "rb") as source:
            tree = ast.parse(source.read())
            source.seek(0)
            read = getattr(tokenize, "tokenize" if sys.version_info[0] > 2 else "generate_tokens")
            tokens = list(read(source.readline))
        nodes = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self.functions = [node for node in nodes if node.name != SUPPLIED]
        self.commented = set()
        self.code = {}
        for kind, text, (line, _), _, _ in tokens:
            if kind == tokenize.COMMENT:
                self.commented.add(line)
            elif kind not in LAYOUT:
                is_constant = kind in (tokenize.STRING, tokenize.NUMBER)
                self.code.setdefault(line, []).append("" if is_constant else text)

    def lines_of(self, function):
        """The numbers of the lines of code in its body, less the docstring."""
        body = function.body[1:] if ast.get_docstring(function) is not None else function.body
        lines = [node.lineno for part in body for node in ast.walk(part) if hasattr(node, "lineno")]
        return [line for line in range(min(lines), max(lines) + 1) if line in self.code] if lines else []


def docstrings(module):
    for function in module.functions:
        if not ast.get_docstring(function):
            yield "%s has no docstring" % function.name


def comments(module):
    for function in module.functions:
        branches = sum(isinstance(node, BRANCHES) for node in ast.walk(function))
        last = max([function.lineno] + module.lines_of(function))
        if branches >= HARD and module.commented.isdisjoint(range(function.lineno, last + 1)):
            yield "%s has %d branches and loops, and no comment" % (function.name, branches)


def helpers(module):
    first_seen = {}
    for function in module.functions:
        lines = module.lines_of(function)
        repeats = []
        for start in range(len(lines) - REPEAT + 1):
            run = lines[start : start + REPEAT]
            shape = tuple(tuple(module.code[line]) for line in run)
            earlier = first_seen.setdefault(shape, run)
            # A table of constants repeats one shape of line, and is no copy.
            if earlier[-1] < run[0] and len(set(shape)) > 1:
                repeats.append((function.name, run[0], run[-1], earlier[0], earlier[-1]))
        if repeats:
            yield "%s repeats, in lines %d to %d, the code of lines %d to %d" % repeats[0]


def length(module):
    for function in module.functions:
        lines = len(module.lines_of(function))
        if lines > MOST_LINES:
            yield "%s has %d lines of code" % (function.name, lines)


RULES = {"docstrings": docstrings, "comments": comments, "helpers": helpers, "length": length}


def remarks(path, rule):
    try:
        module = Module(path) if os.path.isfile(path) else None
    except (SyntaxError, ValueError, tokenize.TokenError) as error:
        sys.exit("%s cannot be read as Python: %s" % (path, error))
    if module is None or not module.functions:
        return [{"text": "there is no function of the student's own", "costs": 1}]
    total = len(module.functions)
    faults = list(RULES[rule](module))
    summary = {"text": "functions that keep the rule: %d of %d" % (total - len(faults), total)}
    return [summary] + [{"text": text, "costs": 1.0 / total} for text in faults]


if __name__ == "__main__":
    print(json.dumps(remarks(sys.argv[1] + ".py", sys.argv[2])))
