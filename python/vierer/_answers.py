"""What the searches answer: the fields of the command line's JSON, as attributes.

A field that the JSON leaves out is None, or empty. "The mover" is the player to move.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

Result = Literal["win", "loss", "draw", "holds", "captures", "none", "unknown", "over"]


@dataclass(frozen=True, kw_only=True)
class Move:
    """A move of the position that was searched."""

    move: str
    """Its name, which Game.play() takes."""
    position: str
    """The position string after it."""


@dataclass(frozen=True, kw_only=True)
class Key(Move):
    """A first move that achieves the result."""

    also: list[str] = field(default_factory=list)
    """Its other names."""
    also_omitted: int = 0


@dataclass(frozen=True, kw_only=True)
class MoveValue(Move):
    """What is proved for the mover if he makes this move."""

    result: Result
    moves: int
    """The winner's own turns. Without a winner, the length within which there is none."""
    score: int | None = None
    """Pascal Pons' score, for two players on a plain rectangle."""


@dataclass(frozen=True, kw_only=True)
class Check(Move):
    """The judgement of an answer. Solution.check has no result, and its moves may be None."""

    verdict: Literal["key", "slower", "none", "unknown"]
    result: Result | None = None
    moves: int | None
    score: int | None = None
    defence: Move | None
    defences: list[Move]
    """All replies that refute the move."""
    complete: bool


@dataclass(frozen=True, kw_only=True)
class Best(Move):
    """The playing search's choice. It is not proved."""

    chance: float
    """The mover's expected result, from 0 to 1."""
    line: list[str]


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The answer of Game.solve(). All but `best` is proved."""

    position: str
    title: str | None = None
    result: Result
    """The mover's. "none": the goal is ruled out. "unknown": the time ran out."""
    winner: str | None = None
    """In a game that is over, the winner's letter."""
    reason: str | None = None
    complete: bool
    """False if the search stopped before it had all keys and the whole line."""
    moves: int | None
    """The winner's own turns, or the length that is ruled out. None after a weak search."""
    keys: list[Key]
    keys_omitted: int = 0
    line: list[str]
    score: int | None = None
    """Pascal Pons' score, for two players on a plain rectangle."""
    nodes: int
    seconds: float
    answer: str
    """The line to mail to a contest."""
    cooked: bool | None = None
    """If a goal is reached: whether sooner than it says, or by several keys."""
    best: Best | None = None
    """A move to play if nothing is proved."""
    each: list[MoveValue] = field(default_factory=list)
    """With each=True, in the order of Game.moves()."""
    check: Check | None = None
    checks: list[Check] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Score:
    """One of the two is set."""

    cp: int | None = None
    """In hundredths; above zero if the mover is ahead."""
    mate: int | None = None
    """The winner's own turns; below zero for a loss. A bound, unless the line is exact."""


@dataclass(frozen=True, kw_only=True)
class Line(Move):
    """A first move, its score, and the play that is expected."""

    score: Score
    chance: float
    """The mover's expected result, from 0 to 1."""
    proved: bool = False
    """No later line has a better result."""
    exact: bool
    """The result and its length are both proved."""
    depth: int
    line: list[str]


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """The answer of Game.analyse()."""

    position: str
    best: Move | None
    """None if the game is over."""
    lines: list[Line]
    depth: int
    nodes: int
    seconds: float
    search: Literal["alphabeta", "mcts"] | None = None
    winner: str | None = None
    reason: str | None = None


Fields = dict[str, Any]


def _build(kind: type[Any], fields: Fields, **parts: Any) -> Any:
    """`parts` names the fields that hold objects, or lists of them, and what makes one."""
    for name, make in parts.items():
        value = fields.get(name)
        if value is not None:
            fields[name] = (
                [make(**item) for item in value] if isinstance(value, list) else make(**value)
            )
    return kind(**fields)


def solution_of(fields: Fields) -> Solution:
    def check(**own: Any) -> Any:
        return _build(Check, own, defence=Move, defences=Move)

    solution: Solution = _build(
        Solution, fields, keys=Key, best=Best, each=MoveValue, check=check, checks=check
    )
    return solution


def analysis_of(fields: Fields) -> Analysis:
    def line(**own: Any) -> Any:
        return _build(Line, own, score=Score)

    analysis: Analysis = _build(Analysis, fields, best=Move, lines=line)
    return analysis
