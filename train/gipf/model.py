"""GIPF's playing network. search/gipf/eval/network/weights.h has the same sizes and scales."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from player.model import Examples, Losses, Model, Part, from_integers, to_integers, value_loss

PLANES = 11
INPUTS = 64 * PLANES
WIDTH = 512
PRODUCTS = WIDTH // 2
HIDDEN = 32
POLICIES = 48

SUM_SHIFT = 9
WEIGHT_SHIFT = 8
LAYER_SHIFT = 22
MAX_WEIGHT = 480 / 2**WEIGHT_SHIFT
# Rounding can add half a step to each weight.
MAX_SUM = (2**15 - 1 - INPUTS / 2) / 2**SUM_SHIFT


class GipfModel(Model):
    example = np.dtype(
        [
            ("features", "u1", 8 * PLANES),
            ("pushes", "u1", 8),
            ("best", "<i4"),
            ("chance", "<f4"),
            ("engine_value", "<f4"),
            ("engine_policy", "<f4"),
        ]
    )
    batch = 4096
    # The policy only orders moves, and would otherwise dominate the shared layer.
    shares = {"value": 1.0, "policy": 0.03}

    def __init__(self) -> None:
        super().__init__()
        self.inputs = nn.Parameter(torch.empty(INPUTS, WIDTH).uniform_(-0.05, 0.05))
        self.hidden = nn.Linear(PRODUCTS, HIDDEN)
        self.policy = nn.Linear(PRODUCTS, POLICIES)
        self.output = nn.Linear(HIDDEN, 1)
        with torch.no_grad():
            # This input is always set. So most sums begin unclipped.
            self.inputs[0] = 0.4

    def forward(self, examples: Examples) -> tuple[Tensor, Tensor]:
        """The logits of the mover's chance, and of each push."""
        sums = self._bits(examples["features"]).float() @ self.inputs
        first, second = functional.hardtanh(sums, 0, 1).chunk(2, dim=1)
        products = first * second
        return self.output(self.hidden(products).relu())[:, 0], self.policy(products)

    def losses(self, examples: Examples) -> Losses:
        value, policy = self.forward(examples)
        allowed = self._bits(examples["pushes"])[:, :POLICIES].bool()
        has_best = allowed.any(dim=1)
        surprise = functional.cross_entropy(
            policy.masked_fill(~allowed, -1e4),
            self.tensor(examples["best"]).long(),
            reduction="none",
        )
        return {
            "value": value_loss(value, self.tensor(examples["chance"])),
            "policy": (surprise * has_best).sum() / has_best.sum().clamp(min=1),
        }

    def errors_of_engine(self, examples: Examples) -> Tensor:
        value, policy = self.forward(examples)
        best = policy.gather(1, self.tensor(examples["best"]).long()[:, None])[:, 0]
        largest = 40  # The engine's scores end there.
        return torch.cat(
            [
                value.clamp(-largest, largest) - self.tensor(examples["engine_value"]),
                best - self.tensor(examples["engine_policy"]),
            ]
        )

    def start(self, numbers: bytes | None, examples: Examples) -> None:
        if numbers is not None:
            from_integers(self._parts(), numbers)

    def numbers(self) -> bytes:
        return to_integers(self._parts())

    @torch.no_grad()
    def constrain(self) -> None:
        for weights in self.parameters():
            weights.clamp_(-MAX_WEIGHT, MAX_WEIGHT)
        # A sum that could leave its range is clipped nearly always, so shrinking it changes little.
        highest = self.inputs.relu().sum(dim=0)
        reach = torch.maximum(highest, highest - self.inputs.sum(dim=0))
        self.inputs.mul_((MAX_SUM / reach).clamp(max=1))

    def _bits(self, bytes_of_each: np.ndarray) -> Tensor:
        return self.tensor(np.unpackbits(bytes_of_each, axis=1, bitorder="little"))

    def _parts(self) -> list[Part]:
        parts: list[Part] = [(self.inputs, "<i2", SUM_SHIFT)]
        for layer in (self.hidden, self.policy):
            # By pair of products, then by output.
            pairs = layer.weight.view(-1, PRODUCTS // 2, 2).transpose(0, 1)
            parts += [(pairs, "<i2", WEIGHT_SHIFT), (layer.bias, "<i4", LAYER_SHIFT)]
        return [
            *parts,
            (self.output.weight, "<i2", WEIGHT_SHIFT),
            (self.output.bias, "<i4", 2 * WEIGHT_SHIFT),
        ]
