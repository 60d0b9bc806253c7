"""Trains the networks that read a diagram; see docs/contributors/pictures.md.

It draws random scenes, and then trains the models, each on a core. After a kill, the
same command goes on with the scenes and the models that are finished.
"""

import argparse
import io
import multiprocessing
import os
import subprocess
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from itertools import repeat
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from common import files
from common.console import run_command
from picture.models import MODELS, Model

SCENES_IN_SHARE = 250
REPORTS = 5
# Of the usual learning rate, for networks that have been trained before.
RATE_TO_GO_ON = 0.35


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev train-reader", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, default=Path("training/reader"), help="for the run")
    parser.add_argument("--scenes", type=int, default=40_000, help="each takes 150 KB")
    parser.add_argument("--length", type=float, default=1, help="times the usual number of steps")
    parser.add_argument("--from", type=Path, dest="start", help="networks to go on from")
    parser.add_argument("--only", choices=MODELS, help="the others stay as in --from")
    arguments = parser.parse_args()
    if arguments.only and not arguments.start:
        parser.error("--only needs --from")
    if not (arguments.scenes >= SCENES_IN_SHARE and 0 < arguments.length <= 1000):
        parser.error(f"--scenes needs at least {SCENES_IN_SHARE}, and --length more than 0")
    return arguments


def draw_scenes(program: Path, folder: Path, scenes: int) -> list[Path]:
    """Returns the folders of the shares."""

    def draw(seed: int) -> Path:
        share = folder / f"scenes-{seed}"
        if not share.exists():
            unfinished = share.with_suffix(".new")
            unfinished.mkdir(exist_ok=True)
            subprocess.run([program, unfinished, str(seed), str(SCENES_IN_SHARE)], check=True)
            unfinished.rename(share)
        return share

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(draw, range(scenes // SCENES_IN_SHARE)))


def load(model: Model, paths: list[Path]) -> tuple[Tensor, Tensor]:
    """The labels and the pixels of all samples."""
    sample = np.dtype([("labels", "<f4", (model.labels,)), ("pixels", "u1", model.pixels)])
    count = sum(path.stat().st_size for path in paths) // sample.itemsize
    labels = torch.empty(count, model.labels)
    pixels = torch.empty(count, *model.pixels, dtype=torch.uint8)
    for path in paths:
        some = np.fromfile(path, sample)
        count -= len(some)
        labels[count : count + len(some)] = torch.from_numpy(some["labels"].copy())
        pixels[count : count + len(some)] = torch.from_numpy(some["pixels"].copy())
    return labels, pixels


def split(whole: Path) -> dict[str, bytes]:
    """Each model's part of a file."""
    with whole.open("rb") as file:
        return {name: file.read(len(model().to_bytes())) for name, model in MODELS.items()}


def learn(part: Path, shares: list[Path], length: float, start: Path | None) -> None:
    """Writes one model's part of the file."""
    name = part.stem
    torch.set_num_threads(1)
    torch.manual_seed(1)
    model = MODELS[name]()
    if start:
        model.read(io.BytesIO(split(start)[name]))
    labels, pixels = load(model, [share / name for share in shares])
    optimizers = model.optimizers()
    factor = RATE_TO_GO_ON if start else 1
    rates = [(group, factor * group["lr"]) for each in optimizers for group in each.param_groups]
    between_reports = 1 + int(length * model.steps) // REPORTS
    steps = REPORTS * between_reports
    totals = torch.zeros(2)
    for step in range(1, steps + 1):
        for group, rate in rates:
            group["lr"] = rate * min(step / 30, 1 - step / steps)
        chosen = torch.randint(len(labels), [model.batch])
        loss, errors = model.loss(labels[chosen], pixels[chosen])
        model.zero_grad()
        torch.autograd.backward(loss)
        for optimizer in optimizers:
            optimizer.step()
        totals += torch.stack([loss.detach(), errors]) / between_reports
        if step % between_reports == 0:
            print(
                f"{name}, {step / steps:.0%}: loss {totals[0]:.4f}, {totals[1]:.2%} wrong",
                flush=True,
            )
            totals.zero_()
    files.save(part, model.to_bytes())


def main() -> None:
    arguments = read_arguments()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    networks = split(arguments.start) if arguments.start else {}
    shares = draw_scenes(arguments.program, arguments.folder, arguments.scenes)
    parts = [arguments.folder / f"{name}.bin" for name in MODELS if arguments.only in (None, name)]
    missing = [part for part in parts if not part.exists()]
    missing.sort(key=lambda part: -MODELS[part.stem].steps)
    # Otherwise the C library returns its memory to the system at every step.
    os.environ.update(MALLOC_MMAP_THRESHOLD_=str(1 << 25), MALLOC_TRIM_THRESHOLD_=str(1 << 30))
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        list(
            pool.map(
                learn, missing, repeat(shares), repeat(arguments.length), repeat(arguments.start)
            )
        )
    whole = arguments.folder / "reader.nnue"
    networks |= {part.stem: part.read_bytes() for part in parts}
    files.save(whole, b"".join(networks.values()))
    print(f"The networks are in {whole}")


if __name__ == "__main__":
    run_command(main)
