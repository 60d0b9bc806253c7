"""The settings of a run, from the command line. Each may change when the run is resumed."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from gipf.model import GipfModel
from ng.model import NgModel
from player.engine import Engine
from player.model import Model


@dataclass(frozen=True)
class Subject:
    """What differs between the games."""

    game: str
    model: Callable[[], Model]
    result: str
    """The name of the champion's file."""
    match_starts: Sequence[str]
    """Empty if the engine takes no network from a file. Each new one is then the champion."""
    defaults: dict[str, object]


SUBJECTS = {
    "train": Subject(
        "gipf",
        GipfModel,
        result="champion.nnue",
        match_starts=["gipf", "gipf-basic", "gipf", "gipf-tournament", "gipf"],
        defaults=dict(
            folder="training",
            generations=8,
            games=40_000,
            nodes=400,
            window=12_000_000,
            epochs=4,
            batch=8192,
            rate=0.02,
        ),
    ),
    "train-ng": Subject(
        "ng",
        NgModel,
        result="ng.nnue",
        match_starts=[],
        defaults=dict(
            folder="training/ng",
            generations=8,
            games=150_000,
            nodes=400,
            window=8_000_000,
            epochs=1.5,
            batch=1024,
            rate=0.01,
        ),
    ),
}


@dataclass(frozen=True)
class Settings:
    subject: Subject
    engine: Engine
    folder: Path
    start: Path | None
    generations: int
    games: int
    nodes: int
    window: int
    epochs: float
    batch: int
    rate: float
    match_games: int
    seed: int
    threads: int
    play_only: bool


def _whole(least: int = 1, most: int = 10**9) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if re.fullmatch("[0-9]+", text) and least <= int(text) <= most:
            return int(text)
        raise argparse.ArgumentTypeError(f"{text} is no whole number from {least} to {most}")

    return parse


def _real(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if least <= float(text) <= most:
            return float(text)
        raise argparse.ArgumentTypeError(f"{text} is no number from {least} to {most}")

    return number


def _network(text: str) -> Path | None:
    return None if text.lower() == "handwritten" else Path(text)


def read_settings(build: Path, job: str, arguments: Sequence[str]) -> Settings:
    subject = SUBJECTS[job]
    parser = argparse.ArgumentParser(
        prog=f"./dev {job}",
        description="Learns a network from self-play. After a kill, the same command goes on.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--folder", type=Path, metavar="PATH", help="holds the run")
    add(
        "--from",
        type=_network,
        dest="start",
        metavar="FILE",
        help="the network that a new run begins with",
    )
    add("--generations", type=_whole(), metavar="N", help="stop when so many are done")
    add(
        "--games",
        type=_whole(),
        metavar="N",
        help="of self-play, in each generation",
    )
    add("--nodes", type=_whole(), metavar="N", help="for each move")
    add(
        "--window",
        type=_whole(),
        metavar="N",
        help="learn from so many of the latest positions",
    )
    add("--epochs", type=_real(0.001, 1000), metavar="X", help="how often each of them is shown")
    add(
        "--batch",
        type=int,
        choices=[2**power for power in range(10, 18)],
        metavar="N",
        help="examples in each step: a power of two; a GPU is faster with more",
    )
    add("--rate", type=_real(1e-6, 0.1), metavar="X", help="the highest learning rate")
    if subject.match_starts:
        add(
            "--match-games",
            type=_whole(1, 100_000),
            default=600,
            metavar="N",
            help="against the champion",
        )
    add(
        "--seed",
        type=_whole(0, 2**64 - 1),
        default=0,
        metavar="N",
        help="names the games, and decides the run",
    )
    add(
        "--threads",
        type=_whole(1, 1024),
        default=len(os.sched_getaffinity(0)),
        metavar="N",
        help="for playing and learning",
    )
    add("--play-only", action="store_true", help="only add games to the current generation")
    parser.set_defaults(**subject.defaults)
    values = {"match_games": 0, **vars(parser.parse_args(arguments))}
    return Settings(subject, Engine(build, subject.game), **values)
