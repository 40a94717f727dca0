"""Usage: check_assertions.py MODULE. The assignment asks for assertions in the solver."""

import ast
import sys

from repository import parse_module, report

if __name__ == "__main__":
    module = sys.argv[1]
    found = sum(isinstance(node, ast.Assert) for node in ast.walk(parse_module(module)))
    report([(f"assertions in {module}.py: {found}", 0 if found else 1)])
