"""Converts between a model's weights and the integers of the engine's file."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from common.console import TrainingError

# A part of a file: its weights, the type of its integers, and their power of two.
Part = tuple[Tensor, str, int]


def to_integers(parts: Sequence[Part]) -> bytes:
    chunks = []
    for weights, kind, shift in parts:
        whole = (weights.detach().cpu().double() * 2**shift).round().numpy()
        if np.abs(whole).max() > np.iinfo(kind).max or not np.isfinite(whole).all():
            raise TrainingError("a weight does not fit the engine's integers; lower --rate")
        chunks.append(whole.astype(kind).tobytes())
    return b"".join(chunks)


@torch.no_grad()
def from_integers(parts: Sequence[Part], numbers: bytes) -> None:
    """Writes into the parts' weights, which may be views."""
    sizes = [weights.numel() * np.dtype(kind).itemsize for weights, kind, _ in parts]
    if sum(sizes) != len(numbers):
        raise TrainingError("the model and the engine differ in size; change them together")
    for (weights, kind, shift), size in zip(parts, sizes, strict=True):
        real = np.frombuffer(numbers[:size], kind) / 2**shift
        weights.copy_(torch.from_numpy(real).reshape(weights.shape))
        numbers = numbers[size:]


def in_pairs(by_input: Tensor) -> Tensor:
    """A layer's weights in the engine's order: by pair of inputs, and then by output."""
    return torch.unflatten(by_input, -2, (-1, 2)).transpose(-2, -1)


def rounded(numbers: Tensor, shift: int) -> Tensor:
    """As the file has them. The gradient passes as if they were not rounded."""
    step = 1 / (1 << shift)
    return numbers + ((numbers / step).round() * step - numbers).detach()
