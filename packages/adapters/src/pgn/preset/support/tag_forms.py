"""The handout writes a tag as [White: "Ann"], and real PGN as [White "Ann"].

Unless staff choose one, a function is given the form that it reads better in a trial game.
"""

import os
import sys

# Python 3's `signal` is slow to import, and every case would pay for that.
signal = __import__("signal" if sys.version_info[0] == 2 else "_signal")

COLONS = {"colon": ":", "standard": ""}
TRIAL_SECONDS = 0.5
TRIAL_STEPS = 200000
CAN_FORK = hasattr(os, "fork") and sys.platform != "emscripten"
TRIAL_PLY = "2"
TRIAL_GAME = """[Event "Trial"]
[Site "Town"]
[Date "2011.06.27"]
[White "Ann"]
[Black "Bo"]
[Result "0-1"]

1. e4 e5 2. Nf3 Nc6 0-1
"""
# Pieces of the right summary, moves and board of that game.
RIGHT_PIECES = [
    "at Trial",
    "in Town",
    "on 2011.06.27",
    "between Ann with",
    "and Bo with",
    "win for black",
    "White moves pawn from e2 to e4",
    "Black moves knight from b8 to c6",
    "Black wins",
    '"wP", "bP"',
]


def in_form(game, form):
    lines = game.split("\n")
    for index, line in enumerate(lines):
        name, gap, value = line.partition(' "')
        if line.startswith("[") and gap:
            lines[index] = name.rstrip(":") + COLONS[form] + gap + value
    return "\n".join(lines)


def right_pieces(answer_to, form):
    answer = answer_to(in_form(TRIAL_GAME, form), TRIAL_PLY)
    return 1 + sum(piece in answer for piece in RIGHT_PIECES)


def trial_in_place(answer_to, form, forget_module):
    """For Windows and browsers, which cannot fork. The module is imported afresh afterwards."""
    steps = iter(range(TRIAL_STEPS))

    def count_step(_frame, _event, _argument):
        if next(steps, None) is None:
            raise SystemExit
        return count_step

    sys.settrace(count_step)
    try:
        return right_pieces(answer_to, form)
    except (Exception, SystemExit):
        return 0
    finally:
        sys.settrace(None)
        forget_module()


def trial(answer_to, form, forget_module):
    """How many pieces are right. It runs in a child, which leaves the module's state as it was."""
    if not CAN_FORK:
        return trial_in_place(answer_to, form, forget_module)
    child = os.fork()
    if child == 0:
        right = 0
        try:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
            signal.setitimer(signal.ITIMER_PROF, TRIAL_SECONDS)
            right = right_pieces(answer_to, form)
        finally:
            os._exit(right)
    status = os.waitpid(child, 0)[1]
    return os.WEXITSTATUS(status) if os.WIFEXITED(status) else 0


def as_wanted(game, answer_to, forget_module):
    """The game with its tags in the form to give to answer_to(game, ply)."""
    chosen = os.environ.get("PGN_TAGS", "either")
    if chosen in COLONS:
        return in_form(game, chosen)
    if chosen != "either":
        sys.exit("the rubric's variable tags must be either, colon or standard, not " + chosen)
    colon, standard = [trial(answer_to, form, forget_module) for form in ("colon", "standard")]
    if colon == standard:
        return game
    return in_form(game, "colon" if colon > standard else "standard")
