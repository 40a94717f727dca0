"""Tells a game of chess in English."""

import re

NAMES = dict(zip("PNBRQK", "pawn knight bishop rook queen king".split()))
COLOURS = {"w": "White", "b": "Black"}
MOVE = re.compile(r"([NBRQK]?)([a-h]?)([1-8]?)x?([a-h][1-8])=?([NBRQ]?)")


def from_alg_notn(square):
    return [ord(square[0]) - ord("a"), int(square[1]) - 1]


def to_alg_notn(file, rank):
    return "abcdefgh"[file] + str(rank + 1)


def tags_of(text):
    return dict(re.findall(r'\[(\w+):? "(.*)"\]', text))


def moves_of(text):
    return re.findall(r"[A-Za-z][^\s.]*", text[text.rindex("]") :])


def reaches(board, start, end):
    """Whether the piece on start can go to end, pins aside."""
    colour, kind = board[start]
    across, up = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(up))
    if kind == "N":
        return abs(across * up) == 2
    way = [(start[0] + across * n // steps, start[1] + up * n // steps) for n in range(1, steps)]
    if steps == 0 or any(square in board for square in way):
        return False
    if kind == "P":
        ahead = up if colour == "w" else -up
        return (abs(across), ahead) in ([(1, 1)] if end in board else [(0, 1), (0, 2)])
    straight, diagonal = across * up == 0, abs(across) == abs(up)
    return {"R": straight, "B": diagonal, "Q": straight or diagonal, "K": steps == 1}[kind]


def moved(board, start, end):
    after = dict(board)
    after[end] = after.pop(start)
    return after


def in_check(board, colour):
    king = next(square for square in board if board[square] == colour + "K")
    return any(board[s][0] != colour and reaches(board, s, king) for s in board)


def play(board, colour, san):
    """The board after a move, and the move in words."""
    if san.startswith("O-O"):
        rank, long = (0 if colour == "w" else 7), san.startswith("O-O-O")
        king_to, rook_from, rook_to = (2, 0, 3) if long else (6, 7, 5)
        after = moved(moved(board, (4, rank), (king_to, rank)), (rook_from, rank), (rook_to, rank))
        return after, "castles " + ("queenside" if long else "kingside")
    kind, file, rank, target, promotion = MOVE.match(san).groups()
    kind, end = kind or "P", tuple(from_alg_notn(target))
    start = next(
        s
        for s in board
        if board[s] == colour + kind
        and all(hint in to_alg_notn(*s) for hint in file + rank)
        and reaches(board, s, end)
        and not in_check(moved(board, s, end), colour)
    )
    piece, origin, after = NAMES[kind], to_alg_notn(*start), moved(board, start, end)
    words = f"moves {piece} from {origin} to {target}"
    if end in board:
        words = f"captures the {NAMES[board[end][1]]} at {target} with the {piece} at {origin}"
    if promotion:
        after[end] = colour + promotion
        words += ", promoting the pawn to " + NAMES[promotion]
    return after, words


def replay(moves):
    board, lines = {}, []
    for file, kind in enumerate("RNBQKBNR"):
        board.update({(file, 0): "w" + kind, (file, 1): "wP", (file, 6): "bP", (file, 7): "b" + kind})
    for ply, san in enumerate(moves):
        colour = "wb"[ply % 2]
        board, words = play(board, colour, san)
        ending = {"#": "; causing checkmate.", "+": "; causing check."}.get(san[-1], ".")
        lines.append(f"{COLOURS[colour]} {words}{ending}")
    return board, lines


def game_summary(text):
    tags = tags_of(text)
    words = {"Event": "at", "Site": "in", "Date": "on"}
    lines = [f"{words[name]} {tags[name]}" for name in words if name in tags]
    result = {"1-0": "a win for white", "0-1": "a win for black"}.get(tags["Result"], "a draw")
    players = f"{tags['White']} with white and {tags['Black']} with black"
    lines.append(f"between {players}, and resulted in {result}")
    return "\n".join(f"This game was played {line}." for line in lines)


def move_summary(text):
    moves = moves_of(text)
    winner = {"1-0": "White", "0-1": "Black"}.get(tags_of(text)["Result"])
    how = "mate" if moves[-1].endswith("#") else "resignation"
    outcome = f"{winner} wins by {how}." if winner else "The game ends in a draw."
    return "\n".join(replay(moves)[1] + [outcome])


def board_state(text, ply=None):
    board = replay(moves_of(text)[:ply])[0]
    return [[board.get((file, rank), "") for rank in range(8)] for file in range(8)]
