"""A game that is played, shown, saved and searched."""

from __future__ import annotations

import json
import operator
import os
import random
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

from vierer import _arguments, _core
from vierer._answers import Analysis, Solution, analysis_of, solution_of
from vierer._arguments import Position, Reserve, Rules, choice, whole
from vierer._errors import Error

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Game:
    """A game of GIPF or 4Gewinnt-NG: a position, and the turns that led to it.

    It can be copied and pickled, and it draws itself in a notebook.
    """

    _game: _core.Game

    def __init__(
        self,
        position: Position,
        *,
        players: int | None = None,
        to_move: str | int | None = None,
        reserve: Reserve | None = None,
        rules: Rules | None = None,
        first_column: int | None = None,
    ) -> None:
        """Begins a game.

        Args:
            position: one of vierer.VARIANTS, a size such as "8x7", a position string, Connect Four
                moves such as "4453", or a board of 0, 1 and 2: its rows from the top, or Kaggle's
                42. Such a board is a plain one, for two; board() does not hold arrows.
            players: how many play, on a 4Gewinnt-NG board without stones.
            to_move: who moves, where the position does not say: "Black", or a board's 1 or 2.
            reserve: White's and Black's reserves in GIPF, where the position does not say.
            rules: GIPF's rules, where the position does not say.
            first_column: 0 to name the columns from 0, and not from 1.
        """
        options = _arguments.read_options(to_move, reserve, rules, first_column)
        try:
            self._game = _core.open(_arguments.position_text(position), options)
        except Error as error:
            if isinstance(position, str) and os.path.isfile(position):
                raise Error(f"{position} is a file; vierer.open() reads those") from None
            if not isinstance(position, str) and error.code == "stone-floats":
                raise Error(f"{error}; a board's first row is its top", error.code) from None
            raise
        if players is not None:
            self._game.set_players(whole("players", players, 1, 255))

    @classmethod
    def _of(cls, game: _core.Game) -> Game:
        made = cls.__new__(cls)
        made._game = game
        return made

    # The position.

    @property
    def position(self) -> str:
        """The position string, which Game() and the command line take."""
        return self._game.position()

    @property
    def start(self) -> str:
        """The position string before the first turn."""
        return self._game.start()

    @property
    def turns(self) -> list[str]:
        """The moves that have been played."""
        return self._game.turns()

    @property
    def players(self) -> int:
        """How many play."""
        return self._game.players()

    @property
    def mover(self) -> int:
        """The player to move, from 0. In GIPF, 0 is White."""
        return self._game.mover()

    @property
    def over(self) -> bool:
        """True after a win or a draw on the board; a record's resignation does not count.

        GIPF's draws, by repetition or by length, still allow moves.
        """
        return self._game.over()

    @property
    def winner(self) -> int | None:
        """The player who has won, from 0. None in a draw, or while the game goes on."""
        return self._game.winner()

    @property
    def reserves(self) -> list[int]:
        """The pieces that each player has left to enter, in GIPF. Otherwise empty."""
        return self._game.reserves()

    @property
    def title(self) -> str:
        """The title that the game's file gave it, or ""."""
        return self._game.title()

    @property
    def goal(self) -> str | None:
        """The goal that the game's file gave it, such as "win in 3". A move drops it."""
        return self._game.goal()

    def board(self) -> NDArray[np.int16]:
        """The pieces, by row from the top and by column.

        0 is empty, 1 the first player's piece, 2 the second's, and so on; -1 is no place for one.
        GIPF's board is 7 by 7, with 3 and 4 for White's and Black's GIPF pieces.
        """
        return self._game.board()

    def ground(self) -> NDArray[np.int16]:
        """The cells of board(): 0 ordinary, 1 and 2 an arrow left and right, 3 void, 4 block."""
        return self._game.ground()

    # Moves by name.

    def moves(self) -> list[str]:
        """The names of the legal moves. Turns that give the same position are one move."""
        return self._game.moves()

    def play(self, turns: str | Iterable[str]) -> None:
        """Plays a move, such as "4" or "e1-e3", or several. If one is wrong, none is played."""
        if not isinstance(turns, str):
            if not isinstance(turns, Iterable):
                raise TypeError(
                    f'play() takes a name, such as "4", not {turns!r}; play_action() takes an index'
                )
            turns = " ".join(_arguments.text("a move", turn) for turn in turns)
            if not turns:
                return
        self._game.play(turns)

    def undo(self) -> None:
        """Takes back the last turn."""
        self._game.undo()

    # Moves by index.

    @property
    def action_count(self) -> int:
        """The length of action_mask(). It stays the same during a game."""
        return self._game.action_count()

    def legal_actions(self) -> list[int]:
        """The indices of the legal moves, ascending. Several may give the same position.

        In 4Gewinnt-NG, an action is a column, from 0. In GIPF it is `entry + 85 * choice`.
        The entry is the push: 0 to 41 with a single piece, 42 to 83 with a GIPF piece, and 84 for
        none. The choice numbers the ways to remove pieces with that push, the fewest pieces first.
        """
        return self._game.legal_actions()

    def action_mask(self) -> NDArray[np.bool_]:
        """True for each legal action."""
        return self._game.action_mask().view(bool)

    def play_action(self, action: SupportsIndex) -> None:
        """Plays one of legal_actions()."""
        self._game.play_action(operator.index(action))

    def action_of(self, move: str) -> int:
        """The first action that gives the same position as this move."""
        return self._game.action_of(_arguments.text("move", move))

    def move_of(self, action: SupportsIndex) -> str:
        """The name that moves() has for this action."""
        return self._game.move_of(operator.index(action))

    # Searches.

    def solve(
        self,
        goal: str | None = None,
        *,
        max_moves: int | None = None,
        each: bool = False,
        check: str | Iterable[str] = (),
        keys: Literal["all", "one", "none"] | None = None,
        weak: bool = False,
        book: bool = True,
        time: float | None = None,
        threads: int | None = None,
        hash: int | None = None,
    ) -> Solution:
        """Proves the result, and names the moves that achieve it, as `vierer solve` does.

        Args:
            goal: in place of the file's: "win in 3", "best move", "survive 2", "only defence" or
                "capture a GIPF piece in 2".
            max_moves: the longest win to look for, in the winner's own turns.
            each: also proves the value of every move.
            check: moves to judge.
            keys: how many to find. By default all, and none in a weak search.
            weak: asks only who wins, not how soon.
            book: False proves anew what the book of Connect Four knows.
            time: in seconds. Without it or a length, GIPF is searched for 30.
            threads: by default, every core.
            hash: megabytes for tables; by default 256.
        """
        checks = (
            [check]
            if isinstance(check, str)
            else [_arguments.text("check", move) for move in check]
        )
        if weak and checks:
            raise Error("check needs the length of the win; leave out weak")
        game = self._game
        if goal is not None:
            game = game.clone()
            game.set_goal(_arguments.text("goal", goal))
        query = _arguments.query(max_moves, keys or ("none" if weak else "all"), weak, book, each)
        resources = _arguments.resources(time, threads, hash)
        return solution_of(json.loads(_core.solve(game, query, checks, resources)))

    def analyse(
        self,
        *,
        time: float | None = None,
        depth: int | None = None,
        nodes: int | None = None,
        lines: int = 1,
        level: int = _core.STRONGEST_LEVEL,
        elo: int | None = None,
        search: Literal["auto", "alphabeta", "mcts"] = "auto",
        seed: int | None = 0,
        eval_file: str | os.PathLike[str] = "",
        threads: int | None = None,
        hash: int | None = None,
    ) -> Analysis:
        """Finds the best moves as far as a search can tell, as `vierer analyse` does.

        Args:
            time: in seconds. Without any limit, it is 3.
            depth: turns to look ahead.
            nodes: positions to look at.
            lines: how many moves to rate.
            level: from 1 to 10. Below 10, `best` is sometimes a mistake, chosen by `seed`.
            elo: a strength in place of `level`, as the protocol's `UCI_Elo`.
            search: by default, the stronger one for this game.
            seed: for random choices; None for a new one each time.
            eval_file: a GIPF network, or "handwritten".
            threads: by default, every core. Only one gives the same answer each time.
            hash: megabytes for tables; by default 256.
        """
        request = _core.Request(
            whole("depth", depth, 1, _core.MAX_DEPTH),
            whole("nodes", nodes, 1, 2**63 - 1),
            whole("lines", lines, 1),
            choice("search", search, ("auto", "alphabeta", "mcts")),
            whole("level", level, 1, _core.STRONGEST_LEVEL),
            whole("seed", random.getrandbits(64) if seed is None else seed, 0, 2**64 - 1),
            whole("elo", elo, _core.MIN_ELO, _core.MAX_ELO),
        )
        resources = _arguments.resources(time, threads, hash)
        return analysis_of(
            json.loads(_core.analyse(self._game, request, os.fspath(eval_file), resources))
        )

    analyze = analyse

    # Showing, saving and copying.

    def svg(self) -> str:
        """The board as a diagram."""
        return self._game.svg()

    def record(self) -> str:
        """The whole game as the text of a file, which vierer.read() opens."""
        return self._game.record()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes record() to a file. A crash leaves the old file or the new one, never half."""
        self._game.save(os.fsencode(path))

    def copy(self) -> Game:
        """A game of its own, with the same turns."""
        made = self._of(self._game.clone())
        vars(made).update({**vars(self), "_game": made._game})
        return made

    def __copy__(self) -> Game:
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_game": self.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        game = _core.Reader(state["_game"].encode(), _core.ReadOptions()).next()
        vars(self).update({**state, "_game": game})

    def __str__(self) -> str:
        return self._game.picture().rstrip("\n")

    def __repr__(self) -> str:
        return f"vierer.Game({self.position!r})"

    def _repr_svg_(self) -> str:
        return self.svg()
