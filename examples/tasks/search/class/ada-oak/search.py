def position(value, items):
    for index, item in enumerate(items):
        if value <= item:
            return index
    return len(items)


print("a try:", position(3, (1, 2)))
