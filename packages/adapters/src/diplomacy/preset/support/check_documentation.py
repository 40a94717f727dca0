"""Usage: check_documentation.py MODULE. Half of the mark is for docstrings, and half for pydoc's page."""

import ast
import html
import re
import sys

from repository import parse_module, read_text, report


def words_of(text):
    return " ".join(text.split())


def names_of(definitions):
    return ", ".join(definition.name for definition in definitions)


def docstrings(module, tree):
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    public = [node for node in functions if not node.name.startswith("_")]
    bare = [node for node in public if not ast.get_docstring(node)]
    if not public:
        yield f"{module}.py defines no function", 0.5
    elif bare:
        share = 0.5 * len(bare) / len(public)
        yield f"functions without a docstring, {len(bare)} of {len(public)}: {names_of(bare)}", share
    else:
        yield f"every function has a docstring ({len(public)})", 0


def pydoc_page(module, tree):
    page = read_text(module + ".html")
    if not re.search(rf"Python: module {module}\b", page):
        yield f"{module}.html is not a page that pydoc wrote for {module}.py", 0.5
        return
    text = words_of(html.unescape(re.sub(r"<[^<>]*>", "", page)))
    anchors = set(re.findall(r'<a name="-?(\w+)"', page))
    definitions = [node for node in tree.body if isinstance(node, (ast.FunctionDef, ast.ClassDef))]
    public = [node for node in definitions if not node.name.startswith("_")]
    absent = [node for node in public if node.name not in anchors]
    reworded = [
        node for node in public if node not in absent and words_of(ast.get_docstring(node) or "") not in text
    ]
    gone = sorted(anchors - set(re.findall(r"\w+", read_text(module + ".py"))))
    faults = [
        absent and f"it lacks {names_of(absent)}",
        reworded and f"it has an older docstring for {names_of(reworded)}",
        gone and f"it describes {', '.join(gone)}, which the code does not have",
    ]
    if any(faults):
        yield f"{module}.html does not fit the code: {', and '.join(filter(None, faults))}", 0.25
    else:
        yield f"{module}.html fits the code", 0


if __name__ == "__main__":
    module = sys.argv[1]
    tree = parse_module(module)
    report([*docstrings(module, tree), *pydoc_page(module, tree)])
