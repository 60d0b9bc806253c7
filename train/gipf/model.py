"""GIPF's playing network. search/gipf/eval/network/lines/weights.h has the same sizes and scales.

A tensor of the board is indexed by spot, line or link; then by position; and then by channel.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from gipf import graph
from gipf.chunks import EXAMPLE, Chunk, chunks_of
from gipf.tables import CHANNELS, LINE_TABLES, Tables, gates_of
from player.compiler import compiled
from player.integers import Part, from_integers, in_pairs, to_integers
from player.model import Examples, Losses, Model, clipped, value_loss

HIDDEN = 32
MODES = 8
COUNT_ROWS = 104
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


def losses_of(chunk: Chunk, value: Tensor, policy: Tensor) -> Losses:
    has_best = chunk.allowed.any(dim=1)
    surprise = functional.cross_entropy(
        policy.masked_fill(~chunk.allowed, -1e4), chunk.best, reduction="none"
    )
    return {
        "value": value_loss(value, chunk.chance),
        "policy": (surprise * has_best).sum() / has_best.sum().clamp(min=1),
    }


class GipfModel(Model):
    example = EXAMPLE
    batch = 8192

    def __init__(self) -> None:
        super().__init__()
        sizes = torch.tensor(graph.LINE_POOLS + graph.SPOT_POOLS).repeat_interleave(CHANNELS)
        self.pool_sizes = nn.Buffer(sizes.float(), persistent=False)
        self.line_of_link = nn.Buffer(torch.tensor(graph.LINE_OF_LINK), persistent=False)
        self.spot_of_link = nn.Buffer(torch.tensor(graph.SPOT_OF_LINK), persistent=False)
        self.tables = Tables()
        self.counts = nn.Parameter(torch.zeros(COUNT_ROWS, sum(COUNT_PARTS)))
        self.first = nn.Linear(len(sizes), HIDDEN)
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.output = nn.Linear(2 * HIDDEN, 1, bias=False)
        self.policy = nn.Linear(HIDDEN, CHANNELS)
        with torch.no_grad():
            # So most sums begin unclipped.
            for biases in (self.counts[:MODES, : 2 * CHANNELS], self.first.bias, self.second.bias):
                biases.fill_(TYPICAL_ACTIVATION)

    def forward(self, chunk: Chunk, rows: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """The logits of the mover's chance, and of each push. `rows` are from each table."""
        counts = self.counts.new_zeros(COUNT_ROWS, len(chunk.chance)).scatter(0, chunk.counts, 1)
        *biases, hidden_bias, value_bias = torch.split(counts.T @ self.counts, COUNT_PARTS, dim=1)
        own, gates = rows[:LINE_TABLES], rows[LINE_TABLES:]

        def into_spots(sums: Tensor, by_link: Tensor) -> Tensor:
            return sums.expand(len(graph.SPOTS), -1, -1).index_add(0, self.spot_of_link, by_link)

        def into_lines(sums: Tensor, by_link: Tensor) -> Tensor:
            return sums.index_add(0, self.line_of_link, by_link)

        spot_sums = into_spots(biases[0], gates[0])
        line_sums = into_lines(biases[1] + own[0], clipped(spot_sums)[self.spot_of_link] * gates[1])

        swapped = torch.cat(clipped(line_sums).chunk(2, dim=2)[::-1], dim=2)
        spots = clipped(into_spots(spot_sums + biases[2], swapped[self.line_of_link] * gates[2]))
        line_sums = into_lines(line_sums + biases[3] + own[1], spots[self.spot_of_link] * gates[3])

        groups = torch.split(clipped(line_sums), graph.LINE_POOLS)
        groups += torch.split(spots, graph.SPOT_POOLS)
        pools = torch.cat([each.sum(dim=0) for each in groups], dim=1)
        first = clipped(functional.linear(pools, *self._first_layer()) + hidden_bias)
        value = self.output(torch.cat([first, clipped(self.second(first))], dim=1)) + value_bias

        taught = len(chunk.best)
        line_sums, from_spots = line_sums[:, :taught], spots[:, :taught][self.spot_of_link]
        ways = [into_lines(line_sums + own[2 + way], from_spots * gates[4 + way]) for way in (0, 1)]
        shares = self.policy(first[:taught])
        return value[:, 0], torch.cat([(clipped(each) * shares).sum(dim=2) for each in ways]).T

    def losses(self, examples: Examples) -> Losses:
        (whole,) = self._chunks(examples, len(examples))
        return losses_of(whole, *self._logits(examples))

    def backward(self, examples: Examples) -> None:
        """Autograd alone would make gradients of the whole tables for each chunk."""
        tables = self.tables()
        gates = gates_of(tables)
        layers = {
            name: each for name, each in self.named_parameters() if not name.startswith("tables.")
        }
        weights = {name: each.detach() for name, each in layers.items()}
        learners = [*tables, *layers.values()]
        sums = [torch.zeros_like(each) for each in learners]
        on_gpu = self.counts.is_cuda
        size = len(examples) if on_gpu else CHUNK
        chunks = self._chunks(examples, size, POSITIONS_FOR_ONE_POLICY)
        add = GipfModel._add_gradients if on_gpu else compiled(GipfModel._add_gradients)
        for chunk in chunks:
            add(self, chunk, gates, weights, sums)
        torch.autograd.backward(learners, [each.div_(len(chunks)) for each in sums])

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
        self.first.bias.add_(TYPICAL_ACTIVATION * weight @ self.pool_sizes)
        weight.mul_(2 * self.pool_sizes.sqrt())

    def numbers(self) -> bytes:
        return to_integers(self.tables.parts() + self._parts(*self._first_layer()))

    @torch.no_grad()
    def constrain(self) -> None:
        self.tables.constrain()
        for layer in (self.first, self.second, self.output, self.policy):
            layer.weight.clamp_(-MAX_WEIGHT, MAX_WEIGHT)

    def _add_gradients(
        self, chunk: Chunk, gates: list[Tensor], weights: dict[str, Tensor], sums: list[Tensor]
    ) -> None:
        """`sums` has those of the tables, and then those of the weights."""

        def loss(rows: list[Tensor], weights: dict[str, Tensor]) -> Tensor:
            losses = losses_of(chunk, *torch.func.functional_call(self, weights, (chunk, rows)))
            return losses["value"] + SHARE_OF_POLICY * losses["policy"]

        of_rows, of_weights = torch.func.grad(loss, argnums=(0, 1))(chunk.rows_of(gates), weights)
        for total, indices, gradient in zip(sums, chunk.indices(), of_rows, strict=False):
            total.index_put_((indices,), gradient, accumulate=True)
        for total, gradient in zip(sums[len(gates) :], of_weights.values(), strict=True):
            total.add_(gradient)

    def _chunks(self, examples: Examples, size: int, for_one_policy: int = 1) -> list[Chunk]:
        return chunks_of(examples, size, size // for_one_policy, self.tensor)

    @torch.no_grad()
    def _logits(self, examples: Examples) -> tuple[Tensor, Tensor]:
        gates = gates_of(self.tables())
        logits = [self(chunk, chunk.rows_of(gates)) for chunk in self._chunks(examples, CHUNK)]
        values, policies = zip(*logits, strict=True)
        return torch.cat(values), torch.cat(policies)

    def _first_layer(self) -> tuple[Tensor, Tensor]:
        """It learns as if the pools were centred, and of one size."""
        weight = self.first.weight / (2 * self.pool_sizes.sqrt())
        return weight, self.first.bias - TYPICAL_ACTIVATION * weight @ self.pool_sizes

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
