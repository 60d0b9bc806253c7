"""What the trainer needs of a game's network."""

from collections.abc import Sequence

import numpy as np
import numpy.typing as npt
import torch
from torch import Tensor, nn
from torch.nn import functional

Examples = npt.NDArray[np.void]
Losses = dict[str, Tensor]


class Model(nn.Module):
    """The network in floating point. Its engine computes the same in integers."""

    example: np.dtype[np.void]
    """The layout of the engine's examples; see subject.h."""
    batch: int

    def losses(self, examples: Examples) -> Losses:
        """Means over the examples, in nats."""
        raise NotImplementedError

    def backward(self, examples: Examples) -> None:
        """Computes the gradients of the loss that is minimised."""
        torch.autograd.backward(self.losses(examples)["value"])

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        """At their highest learning rates."""
        return [
            torch.optim.AdamW(
                self.parameters(), rate, betas=(0.9, 0.995), weight_decay=0.01, fused=True
            )
        ]

    def errors_of_engine(self, examples: Examples) -> Tensor:
        """By how much each logit of the engine's differs from ours."""
        raise NotImplementedError

    def start(self, numbers: bytes | None, examples: Examples) -> None:
        """Takes the engine's numbers, or random ones. `examples` are typical of those to come."""
        raise NotImplementedError

    def numbers(self) -> bytes:
        """The content of the engine's file."""
        raise NotImplementedError

    def constrain(self) -> None:
        """Keeps the weights within what the engine's integers hold."""

    def tensor(self, array: npt.NDArray[np.generic]) -> Tensor:
        return torch.from_numpy(array.copy()).to(next(self.parameters()).device)


def value_loss(logits: Tensor, chances: Tensor) -> Tensor:
    """The cross-entropy minus the targets' entropy, so that a perfect model has zero."""
    entropy = (torch.special.entr(chances) + torch.special.entr(1 - chances)).mean()
    loss: Tensor = functional.binary_cross_entropy_with_logits(logits, chances) - entropy
    return loss


# A part of a file: its weights, the type of its integers, and their power of two.
Part = tuple[Tensor, str, int]


def to_integers(parts: Sequence[Part]) -> bytes:
    chunks = []
    for weights, kind, shift in parts:
        whole = (weights.detach().cpu().double() * 2**shift).round().numpy()
        if np.abs(whole).max() > np.iinfo(kind).max or not np.isfinite(whole).all():
            raise OverflowError("a weight does not fit the engine's integers; lower --rate")
        chunks.append(whole.astype(kind).tobytes())
    return b"".join(chunks)


@torch.no_grad()
def from_integers(parts: Sequence[Part], numbers: bytes) -> None:
    """Writes into the parts' weights, which may be views."""
    sizes = [weights.numel() * np.dtype(kind).itemsize for weights, kind, _ in parts]
    if sum(sizes) != len(numbers):
        raise ValueError("the model and the engine differ in size; change them together")
    for (weights, kind, shift), size in zip(parts, sizes, strict=True):
        real = np.frombuffer(numbers[:size], kind) / 2**shift
        weights.copy_(torch.from_numpy(real).reshape(weights.shape))
        numbers = numbers[size:]
