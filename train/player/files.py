"""Saves so that a kill leaves the old file or the new one."""

import json
import os
from collections.abc import Callable
from pathlib import Path

from player.engine import TrainingError

Figures = dict[str, float]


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
