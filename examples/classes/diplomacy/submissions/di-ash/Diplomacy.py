"""Unfinished: every army stays where it is."""


def diplomacy_solve(reader, writer):
    for line in sorted(reader):
        print(*line.split()[:2], file=writer)
