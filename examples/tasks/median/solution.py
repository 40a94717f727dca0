"""Reads a count and that many whole numbers, and prints their median."""
import statistics

input()
print(float(statistics.median(int(word) for word in input().split())))
