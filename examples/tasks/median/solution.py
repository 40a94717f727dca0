"""Reads a count and that many whole numbers, and prints their median."""
count = int(input())
numbers = sorted(int(word) for word in input().split())
print((numbers[(count - 1) // 2] + numbers[count // 2]) / 2)
