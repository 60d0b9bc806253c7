"""Fits a model to the positions of self-play."""

import io
import math
import pickle
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

import numpy as np
import torch

from player import files
from player.engine import Batches, TrainingError
from player.model import Model
from player.settings import Settings

SECONDS_BETWEEN_SAVES = 60.0
WARM_UP_STEPS = 100
MAX_BATCHES_MEASURED = 100
# Rounding to integers changes a logit by less, on average. For large logits it is a share.
MAX_ERROR_OF_ENGINE = 0.1


def rate_at(step: int, steps: int) -> float:
    """As a share of the highest: a short warm-up, then cosine decay."""
    return min((step + 1) / WARM_UP_STEPS, 1) * (0.505 + 0.495 * math.cos(math.pi * step / steps))


class Fit:
    """`folders` hold the games, the latest first. The first also gets the checkpoint."""

    def __init__(self, settings: Settings, folders: Sequence[Path], seed: int) -> None:
        self.settings, self.folders, self.seed = settings, folders, seed
        self.checkpoint = folders[0] / "checkpoint.pt"
        torch.set_num_threads(settings.threads)
        # The moments of unused weights would become subnormal, which is slow.
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self.model: Model = settings.subject.model().to(
            "cuda" if torch.cuda.is_available() else "cpu"
        )
        self.optimizer = torch.optim.AdamW(
            self.model.parameters(), betas=(0.9, 0.995), weight_decay=0.01, fused=True
        )
        self.step = 0

    def run(
        self, start: Path | None, network: Path, progress: Callable[[str], None]
    ) -> files.Figures:
        """Learns on from the network `start`, or from random weights, and saves `network`."""
        if self.checkpoint.exists():
            self._load_checkpoint()
        else:
            # This fails at once if there are too few positions to hold any out.
            self._measure("held-out")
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

    def _batches(self, task: str, **more: object) -> AbstractContextManager[Batches]:
        return self.settings.engine.batches(
            task,
            self.folders,
            self.model.example,
            self.model.batch,
            seed=self.seed,
            window=self.settings.window,
            **more,
        )

    def _learn(self, batches: Batches, progress: Callable[[str], None]) -> None:
        steps = math.ceil(self.settings.epochs * batches.positions / self.model.batch)
        saved = time.monotonic()
        while self.step < steps:
            self.optimizer.param_groups[0]["lr"] = self.settings.rate * rate_at(self.step, steps)
            losses = self.model.losses(batches.next())
            self.optimizer.zero_grad()
            torch.autograd.backward(
                torch.stack([self.model.shares[name] * losses[name] for name in losses]).sum()
            )
            self.optimizer.step()
            self.model.constrain()
            self.step += 1
            if time.monotonic() >= saved + SECONDS_BETWEEN_SAVES:
                self._save_checkpoint()
                saved = time.monotonic()
            if self.step % 20 == 0:
                progress(f"step {self.step} of {steps}, loss {losses['value'].item():.4f}")

    @torch.no_grad()
    def _measure(self, task: str) -> files.Figures:
        with self._batches(task) as batches:
            count = min(1 + 2 * batches.positions // self.model.batch, MAX_BATCHES_MEASURED)
            losses = [self.model.losses(batches.next()) for _ in range(count)]
        return {
            f"{name}_loss": sum(each[name].item() for each in losses) / count for name in losses[0]
        }

    def _save_checkpoint(self) -> None:
        content = io.BytesIO()
        torch.save((self.step, self.model.state_dict(), self.optimizer.state_dict()), content)
        files.save(self.checkpoint, content.getvalue())

    def _load_checkpoint(self) -> None:
        try:
            self.step, model, optimizer = torch.load(self.checkpoint, map_location="cpu")
            self.model.load_state_dict(model)
            self.optimizer.load_state_dict(optimizer)
        except (EOFError, IndexError, KeyError, RuntimeError, ValueError, pickle.UnpicklingError):
            raise files.damaged(self.checkpoint) from None
