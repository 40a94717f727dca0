number = int(input())
factor = next(each for each in range(2, number) if each * each < number and number % each == 0)
print(factor, number // factor)
