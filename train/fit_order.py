"""Trains the networks that order the solvers' moves; see docs/contributors/tuning.md.

Each round lets the solver make samples with the latest network, and then learns
from the last rounds' samples. After a kill, the same command goes on.
"""

import argparse
import subprocess
from pathlib import Path

import numpy as np
import numpy.typing as npt
import torch

from common import files
from common.console import TrainingError, run_command
from gipf.cost_model import CostModel
from ng.order_model import OrderModel

Model = CostModel | OrderModel

ROUNDS_KEPT = 8
BATCH = 512
# How often a round shows each of its new samples, if it shows no others.
EPOCHS = 6
# Rounding to integers changes an output by far less, on average.
MAX_ERROR_OF_ENGINE = 0.15


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev train-order", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("network", choices=["gipf", "rectangle", "shaped"])
    parser.add_argument("--folder", type=Path, default=Path("training/order"), help="holds the run")
    parser.add_argument("--rounds", type=int, default=12, help="stop when so many are done")
    parser.add_argument("--samples", type=int, default=200_000, help="for each round")
    arguments = parser.parse_args()
    if min(arguments.rounds, arguments.samples) < 1:
        parser.error("--rounds and --samples need a number from 1")
    return arguments


def learn(model: Model, samples: npt.NDArray[np.void], steps: int) -> float:
    """Returns the loss of the last steps."""
    optimizer = model.optimizer()
    random = np.random.default_rng(len(samples))
    losses = []
    for step in range(steps):
        for group in optimizer.param_groups:
            group["lr"] = model.rate * min((step + 1) / 100, 1 - step / steps)
        loss = model.loss(samples[random.integers(len(samples), size=BATCH)])
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        model.constrain()
        losses.append(loss.item())
    return float(np.mean(losses[-100:]))


def main() -> None:
    arguments = read_arguments()
    folder = arguments.folder / arguments.network
    folder.mkdir(parents=True, exist_ok=True)
    network = folder / "network.bin"
    checkpoint = folder / "checkpoint.pt"
    torch.manual_seed(1)
    model: Model = CostModel() if arguments.network == "gipf" else OrderModel()
    done = files.load_checkpoint(checkpoint, [model]) if checkpoint.exists() else 0
    network.write_bytes(model.to_bytes())

    for number in range(done + 1, arguments.rounds + 1):
        paths = [folder / f"samples-{n}.bin" for n in range(1, number + 1)][-ROUNDS_KEPT:]
        if not paths[-1].exists():
            command = [arguments.program, "order-samples", arguments.network, network, paths[-1]]
            subprocess.run([*command, str(number), str(arguments.samples)], check=True)
        rounds = [np.fromfile(path, model.sample) for path in paths]
        if model.error_of_engine(rounds[-1][:BATCH]) > MAX_ERROR_OF_ENGINE:
            raise TrainingError("the engine and the model differ; do their sizes still agree?")
        unseen = model.loss(rounds[-1][:20_000]).item()
        loss = learn(model, np.concatenate(rounds), 1 + EPOCHS * len(rounds[-1]) // BATCH)
        files.save_checkpoint(checkpoint, number, [model])
        network.write_bytes(model.to_bytes())
        print(f"round {number}: loss {unseen:.3f} on new samples, {loss:.3f} after", flush=True)
    print(f"The network is in {network}")


if __name__ == "__main__":
    run_command(main)
