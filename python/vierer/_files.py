"""Reads games from files: all that the command line opens, pictures too."""

import os
from pathlib import Path

from vierer import _arguments, _core
from vierer._arguments import Reserve, Rules
from vierer._errors import Error
from vierer._game import Game


class Games:
    """An iterator over a file's games. A bad entry raises Error, and next() goes on after it."""

    def __init__(self, reader: _core.Reader, place: str) -> None:
        self._reader = reader
        self._place = place

    def __iter__(self) -> "Games":
        return self

    def __next__(self) -> Game:
        try:
            game = self._reader.next()
        except Error as error:
            raise Error(f"{self._place}{error}", error.code) from None
        if game is None:
            raise StopIteration
        return Game._of(game)


def open(
    path: str | os.PathLike[str],
    *,
    to_move: str | int | None = None,
    reserve: Reserve | None = None,
    rules: Rules | None = None,
    first_column: int | None = None,
) -> Games:
    """Yields the games of a file: problems, boards, records, or pictures of GIPF diagrams.

    The other arguments are those of Game(), and supply what the file does not say.
    """
    options = _arguments.read_options(to_move, reserve, rules, first_column)
    return Games(_core.Reader(Path(path).read_bytes(), options), f"{path}: ")


def read(
    content: str | bytes,
    *,
    to_move: str | int | None = None,
    reserve: Reserve | None = None,
    rules: Rules | None = None,
    first_column: int | None = None,
) -> Games:
    """The same as open(), for a file's text or bytes."""
    if not isinstance(content, str | bytes):
        raise TypeError(f"read() takes a file's text or bytes, not {content!r}")
    options = _arguments.read_options(to_move, reserve, rules, first_column)
    return Games(
        _core.Reader(content.encode() if isinstance(content, str) else content, options), ""
    )
