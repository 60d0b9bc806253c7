"""Exact labels for many positions, as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from vierer import _arguments, _core
from vierer._arguments import Position
from vierer._errors import Error
from vierer._game import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Labels:
    """Arrays with an element for each position, for the player to move. NaN is "not known"."""

    _results: NDArray[np.int8] = field(repr=False)
    value: NDArray[np.float32]
    """1 for a win, 0 for a draw and -1 for a loss, if that is proved or has happened."""
    moves: NDArray[np.float32]
    """As in Solution: the winner's own turns, or the length that is ruled out."""
    score: NDArray[np.float32]
    """Pascal Pons' score, for two players on a plain rectangle."""
    each: Labels | None = None
    """With each=True: the same, with a column for each action. An illegal one has NaN."""

    @property
    def result(self) -> NDArray[np.str_]:
        """The words of Solution.result, and "illegal" for such an action."""
        import numpy as np

        return np.array([*_core.RESULTS, "illegal"])[self._results]


def label(
    positions: Iterable[Position | Game],
    *,
    each: bool = False,
    max_moves: int | None = None,
    weak: bool = False,
    book: bool = True,
    time: float | None = None,
    to_move: str | int | None = None,
    first_column: int | None = None,
    threads: int | None = None,
    hash: int | None = None,
) -> Labels:
    """Solves many positions, on all cores. A bad one is refused before any is searched.

    Args:
        positions: games, or anything that Game() takes, such as an array of shape (N, 6, 7).
            A game's goal plays no part.
        each: also labels every action.
        max_moves: the longest win to look for. GIPF needs this, or time.
        weak: asks only who wins, which is quicker. Lengths and scores are then not known.
        book: False proves anew what the book of Connect Four knows.
        time: seconds for each position.
        to_move: as in Game(), for all positions.
        first_column: the same.
        threads: by default, every core.
        hash: megabytes for each thread's tables; by default up to 256.
    """
    import numpy  # noqa: F401  # If it is missing, say so before the work.

    if isinstance(positions, str):
        raise TypeError("label() takes many positions; put a single one in a list")
    texts = []
    for index, position in enumerate(positions):
        try:
            texts.append(
                position.position
                if isinstance(position, Game)
                else _arguments.position_text(position)
            )
        except Error as error:
            raise Error(f"index {index}: {error}", error.code) from None
    (results, value, moves, score), actions = _core.label(
        texts,
        _arguments.read_options(to_move, None, None, first_column),
        _arguments.query(max_moves, "none", weak, book, each),
        _arguments.resources(time, threads, hash),
    )
    return Labels(
        results[:, 0], value[:, 0], moves[:, 0], score[:, 0], Labels(*actions) if each else None
    )
