"""Exact labels for many positions, as arrays."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vierer import _arguments, _core
from vierer._arguments import Position
from vierer._errors import Error
from vierer._game import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, eq=False, repr=False)
class Labels:
    """Arrays with an element for each position, for the player to move. NaN is "not known"."""

    _results: NDArray[np.int8]
    value: NDArray[np.float32]
    """1 for a win, 0 for a draw and -1 for a loss, if that is proved or has happened."""
    moves: NDArray[np.float32]
    """In a win or a loss, the turns that the winner needs."""
    score: NDArray[np.float32]
    """Pascal Pons' score, for two players on a plain rectangle."""
    each: Labels | None = None
    """With each=True: the same, with a column for each action. An illegal one has NaN."""

    @property
    def result(self) -> NDArray[np.str_]:
        """The words of Solution.result, and "illegal" for such an action."""
        import numpy as np

        return np.array([*_core.RESULTS, "illegal"])[self._results]

    def __repr__(self) -> str:
        names = ("result", "value", "moves", "score", "each")
        return f"Labels({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"


def _quick_texts(boards: object) -> list[str] | None:
    """Position strings for an array of boards on which player 1 began, all made at once.

    The engine reads them several times as fast as lists. None for any other input.
    """
    import numpy as np

    if not isinstance(boards, np.ndarray) or boards.ndim != 3 or boards.size == 0:
        return None
    lead = (boards == 1).sum(axis=(1, 2)) - (boards == 2).sum(axis=(1, 2))
    if not (np.isin(boards, (0, 1, 2)).all() and np.isin(lead, (0, 1)).all()):
        return None
    signs = np.frombuffer(b".ab/", np.uint8)
    rows = signs[np.pad(boards.astype(np.uint8), ((0, 0), (0, 0), (0, 1)), constant_values=3)]
    return [
        f"{cells.tobytes()[:-1].decode()} {'ab'[mover]} 2"
        for cells, mover in zip(rows, lead.tolist(), strict=True)
    ]


def _texts(
    positions: list[Position | Game], movers: list[str | int] | None, first_column: int | None
) -> list[str]:
    texts = []
    for index, position in enumerate(positions):
        try:
            if movers is not None and not isinstance(position, Game):
                position = Game(position, to_move=movers[index], first_column=first_column)
            texts.append(
                position.position
                if isinstance(position, Game)
                else _arguments.position_text(position)
            )
        except Error as error:
            raise Error(f"index {index}: {error}", error.code) from None
    return texts


def label(
    positions: Iterable[Position | Game],
    *,
    each: bool = False,
    max_moves: int | None = None,
    weak: bool = False,
    book: bool = True,
    time: float | None = None,
    to_move: str | int | Iterable[str | int] | None = None,
    first_column: int | None = None,
    threads: int | None = None,
    hash: int | None = None,
) -> Labels:
    """Solves many positions, on all cores. A bad one is refused before any is searched.

    Args:
        positions: games, or anything that Game() takes, such as an array of shape (N, 6, 7).
            Only a game's position counts: not its goal, nor a draw by repetition.
        each: also labels every action.
        max_moves: the longest win to look for. GIPF needs this, or time.
        weak: asks only who wins, which is quicker. Lengths and scores are then not known.
            With each, it has no effect.
        book: False proves anew what the book of Connect Four knows.
        time: seconds for each position.
        to_move: as in Game(); for all positions, or one for each.
        first_column: as in Game().
        threads: by default, every core.
        hash: megabytes for each thread's tables; by default up to 256.
    """
    import numpy  # noqa: F401  # If it is missing, say so before the work.

    if isinstance(positions, str | Game):
        raise TypeError("label() takes many positions; put a single one in a list")
    texts = _quick_texts(positions) if to_move is None else None
    movers = None
    if isinstance(to_move, Iterable) and not isinstance(to_move, str):
        positions, movers, to_move = list(positions), list(to_move), None
        if len(movers) != len(positions):
            raise Error(f"to_move names {len(movers)} players for {len(positions)} positions")
    texts = texts or _texts(list(positions), movers, first_column)
    (results, value, moves, score), actions = _core.label(
        texts,
        _arguments.read_options(to_move, None, None, first_column),
        _arguments.query(max_moves, "none", weak and not each, book, each),
        _arguments.resources(time, threads, hash),
    )
    return Labels(
        results[:, 0], value[:, 0], moves[:, 0], score[:, 0], Labels(*actions) if each else None
    )
