"""Its faults: a continue, a rank that is one too low, and a board that never changes."""

print("loading")


def from_alg_notn(square):
    print("square is", square)
    return "abcdefgh".index(square[0]), "12345678".index(square[1])


def to_alg_notn(file, rank):
    return chr(97 + file) + str(rank)


def game_summary(text):
    summary, tags = "", {}
    for line in text.splitlines():
        if not line.startswith("["):
            continue
        name, value, _ = line.split('"')
        tags[name.strip("[: ")] = value
    for name, word in ("Event", "at"), ("Site", "in"), ("Date", "on"):
        if name in tags:
            summary += "This game was played %s %s.\n" % (word, tags[name])
    tags["how"] = {"1-0": "win for white", "0-1": "win for black"}.get(tags["Result"], "draw")
    players = "between %(White)s with white and %(Black)s with black, and resulted in a %(how)s."
    return summary + "This game was played " + players % tags


def move_summary(text):
    return "White moves pawn from e2 to e4."


def board_state(text, ply):
    return [["w" + kind, "wP", "", "", "", "", "bP", "b" + kind] for kind in "RNBQKBNR"]
