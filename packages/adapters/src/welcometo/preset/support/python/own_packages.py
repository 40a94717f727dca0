"""The folders of a submission that its build has "installed" with pip."""

import os

LIST = ".own-packages"


def submission_top():
    folder = os.getcwd()
    while not os.path.isdir(os.path.join(folder, "Deliverables")):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    return folder


def add_own_package(folder):
    top = submission_top()
    if top and os.access(top, os.W_OK):
        with open(os.path.join(top, LIST), "a") as listing:
            listing.write(os.path.relpath(folder, top) + "\n")


def own_packages():
    top = submission_top()
    if not top or not os.path.isfile(os.path.join(top, LIST)):
        return []
    with open(os.path.join(top, LIST)) as listing:
        folders = sorted(set(listing.read().splitlines()))
    return [os.path.join(top, folder, inner) for folder in folders for inner in ("", "src")]
