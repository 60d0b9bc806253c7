"""An engine and solver for GIPF, and for Connect Four on any board.

>>> import vierer
>>> game = vierer.Game("connect4")
>>> game.play("4 4 5 5")
>>> solution = game.solve()
>>> solution.result, solution.moves, [key.move for key in solution.keys]
('win', 2, ['3', '6'])
"""

import atexit
import os

from vierer import _core
from vierer._answers import Analysis, Best, Check, Key, Line, Move, MoveValue, Score, Solution
from vierer._errors import Error
from vierer._files import Games, open, read
from vierer._game import Game
from vierer._labels import Labels, label

__all__ = [
    "VARIANTS",
    "Analysis",
    "Best",
    "Check",
    "Error",
    "Game",
    "Games",
    "Key",
    "Labels",
    "Line",
    "Move",
    "MoveValue",
    "Score",
    "Solution",
    "label",
    "open",
    "read",
]

__version__: str = _core.VERSION

VARIANTS: tuple[str, ...] = tuple(_core.variants())
"""The names that Game() takes."""

# Pickles and tracebacks name the public place, so the files may change.
for _name in __all__[1:]:
    globals()[_name].__module__ = __name__

atexit.register(_core.end_searches)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_core.forget_searches)
