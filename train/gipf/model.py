"""GIPF's playing network. search/gipf/eval/network/lines/weights.h has the same sizes and scales.

A tensor of the board is indexed by spot, line or link; then by position; and then by channel.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from gipf import graph
from gipf.tables import CHANNELS, Lookups, Tables
from player.integers import Part, from_integers, in_pairs, to_integers
from player.model import Examples, Losses, Model, clipped, value_loss

HIDDEN = 32
MODES = 8
COUNT_ROWS = 104
PUSHES = 2 * len(graph.LINES)
# The biases of a count: of spots and of lines in each round, of the hidden layer, of the value.
COUNT_PARTS = [CHANNELS, CHANNELS, CHANNELS, CHANNELS, HIDDEN, 1]

SUM_SHIFT = 9
WEIGHT_SHIFT = 12
MAX_WEIGHT = 7.9
TYPICAL_ACTIVATION = 0.5
# The policy matters less than the value, and would otherwise dominate the shared layers.
SHARE_OF_POLICY = 0.05
# It is costly too, so only one position in so many teaches it.
POSITIONS_FOR_ONE_POLICY = 4
# A processor is fastest if so many positions at a time stay in its cache.
CHUNK = 128


class GipfModel(Model):
    example = np.dtype(
        [
            ("pushes", "u1", 8),
            ("patterns", "<i2", len(graph.LINES)),
            ("links", "<i2", len(graph.LINE_OF_LINK)),
            ("counts", "<i2", 7),
            ("best", "<i2"),
            ("chance", "<f4"),
            ("engine_value", "<f4"),
            ("engine_policy", "<f4"),
            ("unused", "u1", 4),
        ]
    )
    batch = 8192

    def __init__(self) -> None:
        super().__init__()
        pools = torch.tensor(graph.POOL_OF_LINE + graph.POOL_OF_SPOT)
        self.members = nn.Buffer(functional.one_hot(pools).T.float(), persistent=False)
        self.line_of_link = nn.Buffer(torch.tensor(graph.LINE_OF_LINK), persistent=False)
        self.spot_of_link = nn.Buffer(torch.tensor(graph.SPOT_OF_LINK), persistent=False)
        self.tables = Tables()
        self.counts = nn.Parameter(torch.zeros(COUNT_ROWS, sum(COUNT_PARTS)))
        self.first = nn.Linear(len(self.members) * CHANNELS, HIDDEN)
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.output = nn.Linear(2 * HIDDEN, 1, bias=False)
        self.policy = nn.Linear(HIDDEN, CHANNELS)
        with torch.no_grad():
            # So most sums begin unclipped.
            for biases in (self.counts[:MODES, : 2 * CHANNELS], self.first.bias, self.second.bias):
                biases.fill_(TYPICAL_ACTIVATION)

    def forward(
        self, examples: Examples, lookups: Sequence[Lookups], with_policy: bool = True
    ) -> tuple[Tensor, Tensor | None]:
        """The logits of the mover's chance, and of each push."""
        patterns, links, counts = (
            self.tensor(examples[name].T).long() for name in ("patterns", "links", "counts")
        )
        chosen = self.counts.new_zeros(COUNT_ROWS, len(examples)).scatter_(0, counts, 1)
        *biases, hidden_bias, value_bias = torch.split(chosen.T @ self.counts, COUNT_PARTS, dim=1)
        own, gates = partial(lookups[0].take, rows=patterns), partial(lookups[1].take, rows=links)

        def into_spots(sums: Tensor, by_link: Tensor) -> Tensor:
            return sums.expand(len(graph.SPOTS), -1, -1).index_add(0, self.spot_of_link, by_link)

        def into_lines(sums: Tensor, by_link: Tensor) -> Tensor:
            return sums.index_add(0, self.line_of_link, by_link)

        spot_sums = into_spots(biases[0], gates(0))
        from_spots = clipped(spot_sums).index_select(0, self.spot_of_link)
        line_sums = into_lines(biases[1] + own(0), from_spots * gates(1))

        from_lines = clipped(line_sums).roll(CHANNELS // 2, 2).index_select(0, self.line_of_link)
        spots = clipped(into_spots(spot_sums + biases[2], from_lines * gates(2)))
        from_spots = spots.index_select(0, self.spot_of_link)
        line_sums = into_lines(line_sums + biases[3] + own(1), from_spots * gates(3))

        pools = torch.einsum("pn,nbc->bpc", self.members, torch.cat([clipped(line_sums), spots]))
        first = clipped(functional.linear(pools.flatten(1), *self._first_layer()) + hidden_bias)
        value = self.output(torch.cat([first, clipped(self.second(first))], dim=1)) + value_bias
        if not with_policy:
            return value[:, 0], None
        ways = [into_lines(line_sums + own(2 + way), from_spots * gates(4 + way)) for way in (0, 1)]
        return value[:, 0], (clipped(torch.cat(ways)) * self.policy(first)).sum(dim=2).T

    def losses(self, examples: Examples) -> Losses:
        return self._losses(examples, *self._logits(examples))

    def backward(self, examples: Examples) -> None:
        tables = self.tables()
        lookups = [Lookups(each) for each in tables]
        chunks = self._chunks(examples)
        for number, chunk in enumerate(chunks):
            with_policy = number % POSITIONS_FOR_ONE_POLICY == 0
            losses = self._losses(chunk, *self.forward(chunk, lookups, with_policy))
            policy = POSITIONS_FOR_ONE_POLICY * SHARE_OF_POLICY * losses.get("policy", 0)
            torch.autograd.backward((losses["value"] + policy) / len(chunks))
            for each in lookups:
                each.collect()
        torch.autograd.backward(tables, [each.gradients for each in lookups])

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        """Muon (Jordan and others, 2024) learns the projections in fewer steps."""
        tables = self.tables
        projections = [tables.lines, tables.links, tables.gipfs]
        layers = (self.first, self.second, self.output, self.policy)
        rest = [self.counts, *(each for layer in layers for each in layer.parameters())]
        groups: list[dict[str, object]] = [
            {"params": [tables.of_digits, tables.of_patterns]},
            {"params": rest, "lr": rate / 2},
        ]
        return [
            torch.optim.Muon(projections, rate, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), weight_decay=0.05, fused=True),
        ]

    def errors_of_engine(self, examples: Examples) -> Tensor:
        value, policy = self._logits(examples)
        best = policy.gather(1, self.tensor(examples["best"]).long()[:, None])[:, 0]
        largest = 40  # The engine's scores end there.
        return torch.cat(
            [
                value.clamp(-largest, largest) - self.tensor(examples["engine_value"]),
                best - self.tensor(examples["engine_policy"]),
            ]
        )

    @torch.no_grad()
    def start(self, numbers: bytes | None, examples: Examples) -> None:
        if numbers is None:
            return
        of_tables, weight = self.tables.parts(), self.first.weight
        from_integers(of_tables + self._parts(weight, self.first.bias), numbers)
        self.tables.take(of_tables)
        self.first.bias.add_(TYPICAL_ACTIVATION * weight @ self._pool_sizes())
        weight.mul_(2 * self._pool_sizes().sqrt())

    def numbers(self) -> bytes:
        return to_integers(self.tables.parts() + self._parts(*self._first_layer()))

    @torch.no_grad()
    def constrain(self) -> None:
        self.tables.constrain()
        for layer in (self.first, self.second, self.output, self.policy):
            layer.weight.clamp_(-MAX_WEIGHT, MAX_WEIGHT)

    def _chunks(self, examples: Examples) -> list[Examples]:
        count = POSITIONS_FOR_ONE_POLICY if self.counts.is_cuda else len(examples) // CHUNK
        return np.split(examples, count)

    @torch.no_grad()
    def _logits(self, examples: Examples) -> tuple[Tensor, Tensor]:
        lookups = [Lookups(each) for each in self.tables()]
        logits = [self(chunk, lookups) for chunk in self._chunks(examples)]
        values, policies = zip(*logits, strict=True)
        return torch.cat(values), torch.cat(policies)

    def _losses(self, examples: Examples, value: Tensor, policy: Tensor | None) -> Losses:
        losses = {"value": value_loss(value, self.tensor(examples["chance"]))}
        if policy is not None:
            bits = np.unpackbits(examples["pushes"], axis=1, count=PUSHES, bitorder="little")
            allowed, best = self.tensor(bits).bool(), self.tensor(examples["best"]).long()
            has_best = allowed.any(dim=1)
            surprise = functional.cross_entropy(
                policy.masked_fill(~allowed, -1e4), best, reduction="none"
            )
            losses["policy"] = (surprise * has_best).sum() / has_best.sum().clamp(min=1)
        return losses

    def _pool_sizes(self) -> Tensor:
        return self.members.sum(dim=1).repeat_interleave(CHANNELS)

    def _first_layer(self) -> tuple[Tensor, Tensor]:
        """It learns as if the pools were centred, and of one size."""
        weight = self.first.weight / (2 * self._pool_sizes().sqrt())
        return weight, self.first.bias - TYPICAL_ACTIVATION * weight @ self._pool_sizes()

    def _parts(self, first_weight: Tensor, first_bias: Tensor) -> list[Part]:
        def layer(weight: Tensor, bias: Tensor) -> list[Part]:
            bias_shift = SUM_SHIFT + WEIGHT_SHIFT
            return [(in_pairs(weight.T), "<i2", WEIGHT_SHIFT), (bias, "<i4", bias_shift)]

        return [
            (self.counts, "<i2", SUM_SHIFT),
            *layer(first_weight, first_bias),
            *layer(self.second.weight, self.second.bias),
            (self.output.weight, "<i2", WEIGHT_SHIFT),
            *layer(self.policy.weight, self.policy.bias),
        ]
