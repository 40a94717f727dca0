number = int(input())
factor = max(each for each in range(2, 1001) if each < number and number % each == 0)
print(number // factor, factor)
