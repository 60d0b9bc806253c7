"""The board as the network sees it. The numbering is that of graph.h and patterns.h."""

LENGTHS = (4, 5, 6, 7)
AXIS_STEPS = (1, 8, 9)


def _ring(bit: int) -> int:
    x, y = divmod(bit, 8)
    return max(abs(x - 3), abs(y - 3), abs(x - y))


SPOTS = sorted((bit for bit in range(64) if _ring(bit) <= 3), key=lambda bit: _ring(bit) == 3)
"""The bit of each. Those inside the rim come first."""


def _line_from(bit: int, step: int) -> list[int]:
    return [SPOTS.index(bit), *_line_from(bit + step, step)] if bit in SPOTS else []


_ENDS = [(bit, step) for step in AXIS_STEPS for bit in sorted(SPOTS) if bit - step not in SPOTS]
LINES = sorted((_line_from(*end) for end in _ENDS), key=len)
"""The spots of each."""

LINE_OF_LINK = [number for number, line in enumerate(LINES) for _ in line]
SPOT_OF_LINK = [spot for line in LINES for spot in line]
LINE_POOLS = [sum((len(line) > 5) == is_long for line in LINES) for is_long in (False, True)]
"""How many lines each sum has: the short ones, and the long ones."""
SPOT_POOLS = [sum((_ring(bit) == 3) == on_rim for bit in SPOTS) for on_rim in (False, True)]


def patterns_of(length: int) -> list[list[int]]:
    """The digits of each, the lowest first."""
    codes = [[code // 3**index % 3 for index in range(length)] for code in range(3**length)]
    return [digits for digits in codes if digits[::-1] <= digits]
