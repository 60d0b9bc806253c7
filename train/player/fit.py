"""Fits a model to the positions of self-play."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np
import torch

from common import files
from common.console import TrainingError
from player.engine import Batches
from player.model import Examples, Model
from player.settings import Settings

SECONDS_BETWEEN_SAVES = 60.0
WARM_UP_STEPS = 100
MAX_BATCHES_MEASURED = 50
# Rounding to integers changes a logit by less, on average. For large logits it is a share.
MAX_ERROR_OF_ENGINE = 0.1


def rate_at(step: int, steps: int) -> float:
    """As a share of the highest: a short warm-up, then cosine decay."""
    return min((step + 1) / WARM_UP_STEPS, 1) * (0.505 + 0.495 * math.cos(math.pi * step / steps))


def _read_ahead(batches: Batches, count: int) -> Iterator[Examples]:
    """Reads each batch while the one before is in use."""
    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(batches.next)
        for _ in range(count):
            examples, coming = coming.result(), reader.submit(batches.next)
            yield examples


class Fit:
    """`folders` hold the games, the latest first. The first also gets the checkpoint."""

    def __init__(self, settings: Settings, folders: Sequence[Path], seed: int) -> None:
        self.settings, self.folders, self.seed = settings, folders, seed
        self.checkpoint = folders[0] / "checkpoint.pt"
        torch.set_num_threads(settings.threads)
        # The moments of unused weights would become subnormal, which is slow.
        torch.set_flush_denormal(True)
        torch.backends.cuda.matmul.allow_tf32 = True
        torch.manual_seed(seed)
        self.model: Model = settings.subject.model().to(
            "cuda" if torch.cuda.is_available() else "cpu"
        )
        self.optimizers = self.model.optimizers(settings.rate)
        self.rates = [group["lr"] for group in self._groups()]
        self.step = 0

    def run(
        self, start: Path | None, network: Path, progress: Callable[[str], None]
    ) -> files.Figures:
        """Learns on from the network `start`, or from random weights, and saves `network`."""
        if self.checkpoint.exists():
            self.step = files.load_checkpoint(self.checkpoint, [self.model, *self.optimizers])
        else:
            # This fails at once if there are too few positions to hold any out.
            with self._batches("held-out"):
                pass
            with self._batches("examples") as batches:
                self.model.start(
                    self.settings.engine.load(start) if start else None, batches.next()
                )
        with self._batches("examples", first_batch=self.step) as batches:
            self._learn(batches, progress)
        self.settings.engine.save(self.model.numbers(), network)
        held_out = self._measure("held-out")
        return {
            "positions": batches.positions,
            "value_loss_taught": self._measure("examples")["value_loss"],
            **held_out,
            "error_of_engine": self.check_engine(network),
        }

    @torch.no_grad()
    def check_engine(self, network: Path) -> float:
        """By how much the engine's logits differ from the model's, on average."""
        with self._batches("held-out", network=network) as batches:
            examples = batches.next()
        error = self.model.errors_of_engine(examples).abs().mean().item()
        if not error <= MAX_ERROR_OF_ENGINE * max(np.abs(examples["engine_value"]).mean(), 1):
            raise TrainingError(
                f"{network}: the engine's logits differ from the model's by {error:.2f}; "
                "do they still compute the same?"
            )
        return error

    def _groups(self) -> list[dict[str, Any]]:
        return [group for optimizer in self.optimizers for group in optimizer.param_groups]

    def _batches(self, task: str, **more: object) -> AbstractContextManager[Batches]:
        return self.settings.engine.batches(
            task,
            self.folders,
            self.model.example,
            self.settings.batch,
            seed=self.seed,
            window=self.settings.window,
            threads=self.settings.threads,
            **more,
        )

    def _learn(self, batches: Batches, progress: Callable[[str], None]) -> None:
        steps = math.ceil(self.settings.epochs * batches.positions / self.settings.batch)
        saved = time.monotonic()
        for examples in _read_ahead(batches, steps - self.step):
            for group, rate in zip(self._groups(), self.rates, strict=True):
                group["lr"] = rate * rate_at(self.step, steps)
            self.model.zero_grad()
            self.model.backward(examples)
            for optimizer in self.optimizers:
                optimizer.step()
            self.model.constrain()
            self.step += 1
            if time.monotonic() >= saved + SECONDS_BETWEEN_SAVES:
                files.save_checkpoint(self.checkpoint, self.step, [self.model, *self.optimizers])
                saved = time.monotonic()
            if self.step % 10 == 0:
                progress(f"step {self.step} of {steps}")

    @torch.no_grad()
    def _measure(self, task: str) -> files.Figures:
        with self._batches(task) as batches:
            count = min(1 + 2 * batches.positions // self.settings.batch, MAX_BATCHES_MEASURED)
            losses = [self.model.losses(batches.next()) for _ in range(count)]
        return {
            f"{name}_loss": sum(each[name].item() for each in losses) / count for name in losses[0]
        }
