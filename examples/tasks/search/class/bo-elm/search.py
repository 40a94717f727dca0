def position(value, items):
    if value > items[-1]:
        return len(items)
    return next(index for index, item in enumerate(items) if value <= item)
