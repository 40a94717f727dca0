def position(value, items):
    """The first place at which value can go into the sorted tuple items."""
    return sum(1 for item in items if item < value)
