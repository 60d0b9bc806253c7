"""Saves so that a kill leaves the old file or the new one."""

import io
import json
import os
import pickle
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

from common.console import TrainingError

Figures = dict[str, float]
Stateful = torch.nn.Module | torch.optim.Optimizer


def save(path: Path, content: bytes) -> None:
    temporary = path.with_name(path.name + ".new")
    with temporary.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)


def damaged(path: Path) -> TrainingError:
    return TrainingError(f"{path}: it is damaged; delete it, and it is made anew")


def load_or_make(path: Path, make: Callable[[], Figures]) -> Figures:
    if not path.exists():
        save(path, json.dumps(make(), indent=2).encode() + b"\n")
    try:
        return dict(json.loads(path.read_bytes()))
    except (TypeError, ValueError):
        raise damaged(path) from None


def save_checkpoint(path: Path, step: int, parts: Sequence[Stateful]) -> None:
    content = io.BytesIO()
    torch.save((step, *(each.state_dict() for each in parts)), content)
    save(path, content.getvalue())


def load_checkpoint(path: Path, parts: Sequence[Stateful]) -> int:
    """Returns the step."""
    try:
        step, *states = torch.load(path, map_location="cpu")
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
        return int(step)
    except (EOFError, LookupError, RuntimeError, TypeError, ValueError, pickle.UnpicklingError):
        raise damaged(path) from None
