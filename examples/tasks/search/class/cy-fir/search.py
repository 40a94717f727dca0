def position(value, items):
    for index, item in enumerate(items):
        if value < item:
            return index
