count = int(input())
numbers = sorted(map(int, input().split()))
print(f"{(numbers[(count - 1) // 2] + numbers[count // 2]) / 2:.3f}")
