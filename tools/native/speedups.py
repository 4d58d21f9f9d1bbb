"""Stands in for library calls that are quick in the interpreter, but slow beside compiled code."""


def bisect_left(keys: list[float], key: float, low: int = 0) -> int:
    high = len(keys)
    while low < high:
        middle = (low + high) >> 1
        if keys[middle] < key:
            low = middle + 1
        else:
            high = middle
    return low
