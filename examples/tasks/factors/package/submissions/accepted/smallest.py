number = int(input())
factor = next(each for each in range(2, number) if number % each == 0)
print(factor, number // factor)
