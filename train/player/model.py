"""What the trainer needs of a game's network."""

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
    """The layout of the engine's examples; see example.h."""

    @property
    def device(self) -> torch.device:
        return next(self.parameters()).device

    def losses(self, examples: Examples) -> Losses:
        """Means over the examples, in nats."""
        raise NotImplementedError

    def backward(self, examples: Examples) -> None:
        """Computes the gradients of the loss that is minimised."""
        raise NotImplementedError

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        """At their highest learning rates."""
        raise NotImplementedError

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

    def _errors(self, examples: Examples, value: Tensor, best: Tensor) -> Tensor:
        """Of the engine, given our logits of the value and of the best move."""
        largest = 40  # The engine's scores end there.
        return torch.cat(
            [
                value.clamp(-largest, largest) - self.tensor(examples["engine_value"]),
                best - self.tensor(examples["engine_policy"]),
            ]
        )

    def tensor(self, array: npt.NDArray[np.generic]) -> Tensor:
        return torch.from_numpy(array.copy()).to(self.device)


def value_loss(logits: Tensor, chances: Tensor) -> Tensor:
    """The cross-entropy minus the targets' entropy, so that a perfect model has zero."""
    entropy = (torch.special.entr(chances) + torch.special.entr(1 - chances)).mean()
    loss: Tensor = functional.binary_cross_entropy_with_logits(logits, chances) - entropy
    return loss


def clipped(sums: Tensor) -> Tensor:
    return functional.hardtanh(sums, 0, 2)
