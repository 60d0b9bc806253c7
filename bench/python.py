"""The Python module beside the command line: moves a second, and the time to label positions."""

import json
import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import vierer

PROGRAM = Path(__file__).parents[1] / "build/vierer"
ROUNDS = 3


def by_names(game: vierer.Game) -> None:
    game.play(random.choice(game.moves()))


def by_actions(game: vierer.Game) -> None:
    game.play_action(random.choice(game.legal_actions()))


def with_arrays(game: vierer.Game) -> None:
    game.board()
    game.action_mask()
    by_actions(game)


def moves_each_second(variant: str, play: Callable[[vierer.Game], None]) -> float:
    """In whole random games, from opening each to asking whether it is over."""
    moves, start = 0, time.perf_counter()
    while time.perf_counter() < start + 1:
        game = vierer.Game(variant)
        while not game.over:
            play(game)
            moves += 1
    return moves / (time.perf_counter() - start)


def random_positions(count: int, stones: range) -> list[vierer.Game]:
    games: list[vierer.Game] = []
    while len(games) < count:
        game = vierer.Game("connect4")
        for _ in range(random.choice(stones)):
            if not game.over:
                by_actions(game)
        if not game.over:
            games.append(game)
    return games


def compare_labels(name: str, games: list[vierer.Game], threads: int | None) -> None:
    boards = np.stack([game.board() for game in games])
    text = "".join(game.position + "\n" for game in games)
    command = [str(PROGRAM), "solve", "-", "--json", "--keys", "none"]
    command += ["--threads", str(threads)] if threads else []
    ours, theirs = [], []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        labels = vierer.label(boards, threads=threads)
        middle = time.perf_counter()
        output = subprocess.check_output(command, input=text, text=True)
        ours.append(middle - start)
        theirs.append(time.perf_counter() - middle)
        if labels.score.tolist() != [json.loads(line)["score"] for line in output.splitlines()]:
            sys.exit("The scores differ.")
    here, there = np.median(ours), np.median(theirs)
    print(f"{name:34} {threads or 'all':>7} {here:7.2f} s {there:7.2f} s {here / there:6.2f}")


def main() -> None:
    random.seed(1)
    print(f"{'Moves each second':22}{'by names':>12}{'by actions':>12}{'with arrays':>12}")
    for variant in ("connect4", "4gewinnt-ng", "gipf"):
        rates = [
            np.median([moves_each_second(variant, play) for _ in range(ROUNDS)])
            for play in (by_names, by_actions, with_arrays)
        ]
        print(f"{variant:22}" + "".join(f"{rate:12,.0f}" for rate in rates))

    print(f"\n{'Labels for Connect Four':34} threads    Python   program  ratio")
    for count, stones in ((1000, range(8, 17)), (20000, range(20, 31))):
        games = random_positions(count, stones)
        for threads in (1, None):
            compare_labels(f"{count} with {stones[0]} to {stones[-1]} stones", games, threads)


if __name__ == "__main__":
    main()
