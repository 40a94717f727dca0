"""The summary, which reads only the handout's tags, and the converters. The moves were too hard."""

import re

SQUARES = [[file + rank for rank in "12345678"] for file in "abcdefgh"]
RESULTS = {"1-0": "a win for white", "0-1": "a win for black", "1/2-1/2": "a draw"}


def to_alg_notn(file, rank):
    return SQUARES[file][rank]


def from_alg_notn(square):
    return list(divmod(sum(SQUARES, []).index(square), 8))


def game_summary(text):
    *places, (_, white), (_, black), (_, result) = re.findall(r'\[(.)\w*: "(.*)"', text)
    ends = [dict(E="at ", S="in ", D="on ")[letter] + value for letter, value in places]
    ends += [f"between {white} with white and {black} with black, and resulted in {RESULTS[result]}"]
    return "".join("This game was played " + end + ".\n" for end in ends)
