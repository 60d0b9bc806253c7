"""One generation: self-play, learning, and a match. A step that is done is not done again."""

import hashlib
import math
import shutil
from pathlib import Path

from common import files
from common.console import TrainingError, show_progress
from player.fit import Fit
from player.settings import Settings


class Generation:
    """A network is the path of its file, or None for the evaluation that needs none."""

    def __init__(self, settings: Settings, number: int) -> None:
        self.settings, self.number = settings, number
        self.folder = settings.folder / f"generation-{number:03}"
        self.network = self.folder / "network.nnue"
        self.lessons = self.folder / "lessons.json"
        self.verdict = self.folder / "verdict.json"
        digest = hashlib.sha256(f"{settings.seed} {number}".encode()).digest()
        self.seed = int.from_bytes(digest[:7], "little")

    def is_done(self) -> bool:
        return (self.verdict if self.settings.subject.match_starts else self.lessons).exists()

    def play(self, champion: Path | None) -> None:
        settings = self.settings
        self.folder.mkdir(exist_ok=True)
        settings.engine.play(
            self.folder,
            lambda played: self._progress(f"self-play, {played} of {settings.games} games"),
            network=champion,
            name=f"seed-{settings.seed}",
            seed=self.seed,
            games=settings.games,
            nodes=settings.nodes,
            threads=settings.threads,
        )

    def learn(self, start: Path | None) -> files.Figures:
        def fit() -> files.Figures:
            # The match of an earlier network says nothing about this one.
            shutil.rmtree(self.folder / "match", ignore_errors=True)
            self.verdict.unlink(missing_ok=True)
            folders = [Generation(self.settings, n).folder for n in range(self.number, 0, -1)]
            return Fit(self.settings, folders, self.seed).run(start, self.network, self._progress)

        if not self.network.exists():
            self.lessons.unlink(missing_ok=True)
        lessons = files.load_or_make(self.lessons, fit)
        (self.folder / "checkpoint.pt").unlink(missing_ok=True)
        return lessons

    def judge(self, champion: Path | None) -> files.Figures:
        """The result against the champion, with equal nodes. Empty for a game without matches."""
        if not self.settings.subject.match_starts:
            return {}
        return files.load_or_make(self.verdict, lambda: self._play_match(champion))

    def _play_match(self, champion: Path | None) -> files.Figures:
        settings = self.settings
        self._progress("match")
        names = {"candidate": self.network, "champion": champion or "handwritten"}
        engines = [
            f"name={name},EvalFile=" + str(file).replace(",", "\\,") for name, file in names.items()
        ]
        # Games of another build or of other settings do not count, so these name the folder.
        program = (settings.engine.build / "vierer").read_bytes()
        identity = hashlib.sha256(program + repr((engines, settings.nodes, settings.seed)).encode())
        folder = self.folder / "match" / identity.hexdigest()[:8]
        standing = settings.engine.match(
            settings.subject.match_starts,
            engines,
            nodes=settings.nodes,
            hash=16,
            random_turns=4,
            seed=settings.seed,
            games=settings.match_games,
            concurrency=settings.threads,
            folder=folder,
        )
        if any(sum(engine["forfeits"].values()) for engine in standing["engines"]):
            raise TrainingError(
                f"{folder}: a game was forfeited; see why at the end of its record, "
                "and delete that to go on"
            )
        games, candidate = standing["games"], standing["engines"][0]
        # Winning or losing all games gives no finite Elo, so one game then counts as a draw.
        score = min(max(candidate["score"], 0.5 / games), 1 - 0.5 / games)
        elo = 400 * math.log10(score / (1 - score))
        return {"games": games, "elo": elo, "elo_error": candidate["elo_error"] or 0}

    def _progress(self, text: str) -> None:
        show_progress(f"Generation {self.number}: {text}")
