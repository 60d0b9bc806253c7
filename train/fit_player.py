"""Trains the playing networks of both games; see docs/contributors/networks.md.

Usage: fit_player.py BUILD train|train-ng [FLAG...]
"""

import fcntl
import itertools
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from common import files
from common.console import TrainingError, run_command, show_progress
from player.generation import Generation
from player.plot import plot
from player.settings import Settings, read_settings


def say(line: str) -> None:
    show_progress("")
    print(line, flush=True)


def first_champion(settings: Settings) -> Path | None:
    """A run keeps its own copy of a network that it began with, or else a note that it had none."""
    copy, note = settings.folder / "start.nnue", settings.folder / "start.txt"
    if copy.exists():
        return copy
    if settings.start:
        if note.exists():
            raise TrainingError(
                f"--from: {settings.folder} began without a network; name another --folder"
            )
        try:
            settings.engine.load(settings.start)
        except TrainingError as error:
            raise TrainingError(f"--from: {error}") from None
        files.save(copy, settings.start.read_bytes())
        return copy
    if not note.exists():
        if Generation(settings, 1).is_done():
            raise TrainingError(
                f"{copy}: it is missing; give --from the network that the run began with"
            )
        files.save(note, b"handwritten\n")
    return None


def promotes(report: files.Figures) -> bool:
    return "elo" not in report or report["elo"] > 0


def summary(number: int, report: files.Figures) -> str:
    text = f"Generation {number}: {report['positions']} positions"
    text += f", loss of value {report['value_loss']:.4f}"
    if "policy_loss" in report:
        text += f" and of policy {report['policy_loss']:.3f}"
    if "elo" in report:
        # There is no error bar if one side won all games.
        error = f" +/- {report['elo_error']:.0f}" if report["elo_error"] else ""
        outcome = "the new champion" if promotes(report) else "the champion stays"
        text += f"; {report['elo']:+.0f}{error} Elo in {report['games']} games: {outcome}"
    return text


def run(settings: Settings) -> None:
    # Learning goes on from the latest network, even if that lost its match.
    champion = latest = first_champion(settings)
    reports = []
    for number in itertools.count(1) if settings.play_only else range(1, settings.generations + 1):
        generation = Generation(settings, number)
        if not generation.is_done():
            generation.play(champion)
            if settings.play_only:
                return say(f"The games are in {generation.folder}")
        reports.append(generation.learn(latest) | generation.judge(champion))
        latest = generation.network
        if promotes(reports[-1]):
            champion = latest
        say(summary(number, reports[-1]))
        # Only the last that is done writes these, so that a resumed run never puts older ones back.
        if not Generation(settings, number + 1).is_done():
            files.save(settings.folder / "progress.svg", plot(reports))
            if champion:
                files.save(settings.folder / settings.subject.result, champion.read_bytes())
    say(f"The champion is {champion or 'handwritten'}")


def main(arguments: Sequence[str]) -> None:
    settings = read_settings(Path(arguments[0]), arguments[1], arguments[2:])
    settings.folder.mkdir(parents=True, exist_ok=True)
    lock = os.open(settings.folder, os.O_RDONLY)
    try:
        if not settings.play_only:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        run(settings)
    except BlockingIOError:
        raise TrainingError(
            f"{settings.folder}: a run is going on there; wait, or name another --folder"
        ) from None
    finally:
        os.close(lock)


if __name__ == "__main__":
    run_command(lambda: main(sys.argv[1:]))
