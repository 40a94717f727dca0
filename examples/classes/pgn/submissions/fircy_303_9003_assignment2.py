"""Unfinished: only the two converters."""

FILES = list("abcdefgh")


def from_alg_notn(square):
    file, rank = square
    return [FILES.index(file), int(rank) - 1]


def to_alg_notn(file, rank):
    return f"{FILES[file]}{rank + 1}"
