"""What the rows of the network's tables have in common, so that similar ones learn together.

In search/ng/eval/network/, pattern_reader.cc and cells.h have them in the same order.
"""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Sequence

DEAD, EVEN, ODD, LASTS, OTHERS = CONTENTS = range(5)
REACH = 3

Side = tuple[int, ...]
"""The contents of the cells on one side, the nearest first, as far as a line can use them."""
Part = Hashable


def _sides() -> list[Side]:
    sides = []
    for far_first in itertools.product(CONTENTS, repeat=REACH):
        side = tuple(itertools.takewhile(lambda content: content != DEAD, far_first[::-1]))
        if len(side) + far_first.count(DEAD) == REACH and not {LASTS, OTHERS} <= set(side):
            sides.append(side)
    return sides


def _parts_of_pattern(way: str, own: int, before: Side, after: Side) -> Iterator[Part]:
    """Its shape, which leaves out which other cells are even, and each window through it."""
    shapes = [tuple(max(content, ODD) for content in side) for side in (before, after)]
    yield way, own, tuple(shapes if way == "upright" else sorted(shapes))
    for taken in range(REACH + 1):
        others = sorted(before[:taken] + after[: REACH - taken])
        if len(others) == REACH and not {LASTS, OTHERS} <= set(others):
            yield way, own, "window", tuple(others)


def _numbered(rows: Iterable[Iterable[Part]]) -> list[list[int]]:
    numbers: dict[Part, int] = {}
    return [[numbers.setdefault(part, len(numbers)) for part in row] for row in rows]


def parts_of_patterns() -> Sequence[Sequence[int]]:
    sides = _sides()
    across = [(higher, lower) for i, higher in enumerate(sides) for lower in sides[: i + 1]]
    upright = [((ODD,) * room, side) for room in range(REACH + 1) for side in sides]
    return _numbered(
        _parts_of_pattern(way, own, *pair)
        for way, pairs in (("horizontal", across), ("diagonal", across), ("upright", upright))
        for own in (EVEN, ODD)
        for pair in pairs
    )


def properties_of_kinds() -> Sequence[Sequence[int]]:
    """Each by itself, and the threats together with the parity."""
    # Who moves, the other's threat, the last's, a target, an arrow, a landing, and an odd cell.
    kinds = itertools.product(*map(range, (2, 3, 3, 2, 2, 2, 2)))
    return _numbered([*enumerate(kind), (*kind[1:3], kind[-1])] for kind in kinds)
