"""Python imports this as it starts. See pip/__main__.py."""

import sys

from own_packages import own_packages

sys.path.extend(own_packages())
