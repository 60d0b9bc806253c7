"""4Gewinnt-NG's playing network. search/ng/eval/network.h has the same sizes and scale."""

import numpy as np
import torch
from torch import Tensor, nn

from player.model import Examples, Losses, Model, from_integers, to_integers, value_loss

FEATURES = 64
HIDDEN = 32
SHIFT = 9


class NgModel(Model):
    """The features differ widely in size, so it scales each to mean 0 and variance 1."""

    example = np.dtype([("features", "<i2", FEATURES), ("chance", "<f4"), ("engine_value", "<f4")])
    batch = 2048

    mean: Tensor
    spread: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.hidden = nn.Linear(FEATURES, HIDDEN)
        self.output = nn.Linear(HIDDEN, 1, bias=False)
        self.register_buffer("mean", torch.zeros(FEATURES))
        self.register_buffer("spread", torch.ones(FEATURES))

    def forward(self, examples: Examples) -> Tensor:
        """The logit of the chance of the player who would move last."""
        inputs = (self.tensor(examples["features"]) - self.mean) / self.spread
        logits: Tensor = self.output(self.hidden(inputs).relu())
        return logits[:, 0]

    def losses(self, examples: Examples) -> Losses:
        return {"value": value_loss(self.forward(examples), self.tensor(examples["chance"]))}

    def errors_of_engine(self, examples: Examples) -> Tensor:
        largest = 40  # The engine's scores end there.
        return self.forward(examples).clamp(-largest, largest) - self.tensor(
            examples["engine_value"]
        )

    @torch.no_grad()
    def start(self, numbers: bytes | None, examples: Examples) -> None:
        features = self.tensor(examples["features"]).float()
        self.mean.copy_(features.mean(dim=0))
        self.spread.copy_((features.var(dim=0) + 0.02).sqrt())
        if numbers is not None:
            weight, bias = self.hidden.weight, self.hidden.bias
            from_integers(
                [(part, "<i2", SHIFT) for part in (weight.T, bias, self.output.weight)], numbers
            )
            bias.add_(weight @ self.mean)
            weight.mul_(self.spread)

    def numbers(self) -> bytes:
        # The biases make up for the rounding of the weights, at the mean.
        weight = (self.hidden.weight / self.spread * 2**SHIFT).round() / 2**SHIFT
        bias = self.hidden.bias - weight @ self.mean
        return to_integers([(part, "<i2", SHIFT) for part in (weight.T, bias, self.output.weight)])
