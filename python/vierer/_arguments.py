"""Checks arguments, and turns them into what the extension module takes."""

import operator
from collections.abc import Sequence
from typing import Any, Literal, Protocol, SupportsIndex, overload

from vierer import _core
from vierer._errors import Error

Rules = Literal["basic", "standard", "tournament"]
Reserve = str | tuple[int, int]


class Array(Protocol):
    """An array of NumPy, PyTorch or JAX."""

    def tolist(self) -> Any: ...


Position = str | Sequence[int] | Sequence[Sequence[int]] | Array


@overload
def whole(name: str, value: SupportsIndex, least: int, most: int = ...) -> int: ...
@overload
def whole(name: str, value: None, least: int, most: int = ...) -> None: ...
def whole(name: str, value: SupportsIndex | None, least: int, most: int = 2**31 - 1) -> int | None:
    if value is None:
        return None
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    if not least <= operator.index(value) <= most:
        raise Error(f"{name} must be from {least} to {most}, not {value}")
    return operator.index(value)


def choice(name: str, value: str, choices: Sequence[str]) -> int:
    if value not in choices:
        raise Error(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices.index(value)


def resources(time: float | None, threads: int | None, hash: int | None) -> _core.Resources:
    if time is not None and not 0 <= time <= 1e9:
        raise Error(f"time must be a number of seconds from 0 to 1e9, not {time}")
    return _core.Resources(
        time, whole("threads", threads, 1, _core.MAX_THREADS), whole("hash", hash, 1)
    )


def query(max_moves: int | None, keys: str, weak: bool, book: bool, each: bool) -> _core.Query:
    key_count = choice("keys", keys, ("all", "one", "none"))
    return _core.Query(
        whole("max_moves", max_moves, 0), key_count, bool(weak), bool(book), bool(each)
    )


def read_options(
    to_move: str | int | None,
    reserve: Reserve | None,
    rules: Rules | None,
    first_column: int | None,
) -> _core.ReadOptions:
    options = _core.ReadOptions()
    if to_move is not None:
        options.to_move = str(to_move)
    if reserve is not None:
        options.reserve = reserve if isinstance(reserve, str) else " ".join(map(str, reserve))
    options.rules = rules
    options.first_column = whole("first_column", first_column, 0, 1)
    return options


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {value!r}")
    return value


def position_text(position: Position) -> str:
    """A board of numbers becomes a list as Python prints it, which the engine reads."""
    if isinstance(position, str):
        return position
    cells = _as_lists(position)
    shape, part = [], cells
    while isinstance(part, list):
        shape.append(len(part))
        part = part[0] if part else None
    if not shape:
        raise TypeError(
            f"a position is a string or a board of numbers, not {position!r}; "
            "label() takes a list of them, and vierer.open() reads files"
        )
    if len(shape) != 2 and shape != [42]:
        raise Error(
            f"a board has the shape (rows, columns), or is Kaggle's list of 42, "
            f"but this has the shape {tuple(shape)}; label() takes a list of boards"
        )
    if len(shape) == 1:
        return _row_text(cells)
    return "[" + ", ".join(map(_row_text, cells)) + "]"


def _as_lists(cells: Any) -> Any:
    if hasattr(cells, "tolist"):
        return cells.tolist()
    return [_as_lists(part) for part in cells] if isinstance(cells, list | tuple) else cells


def _row_text(row: Any) -> str:
    for cell in row if isinstance(row, list) else [[row]]:
        if cell not in (0, 1, 2):
            raise Error(
                f"a board of numbers has only 0 for empty, and 1 and 2 for the players, "
                f"not {cell!r}; "
                "for voids, blocks, more players or GIPF, give the game or its position string"
            )
    return str([int(cell) for cell in row])
