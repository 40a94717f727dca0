"""Stands in for pip, which cannot work offline. It installs only a team's own folders.

`pip install -e ../../lib` is how some teams share code between parts. The folder is noted in a file
at the top of the submission, from which sitecustomize.py puts it on the module path.
"""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
from own_packages import add_own_package  # noqa: E402

if "install" in sys.argv:
    for word in sys.argv[1:]:
        if any(os.path.isfile(os.path.join(word, name)) for name in ("setup.py", "pyproject.toml")):
            add_own_package(word)
