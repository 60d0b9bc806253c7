"""GIPF's playing network. search/gipf/eval/network/lines/weights.h has the same sizes and scales.

A tensor of the board is indexed by spot, line or link; then by position; and then by channel.
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from gipf import graph
from gipf.chunks import EXAMPLE, Chunk, chunks_of
from gipf.counts import SUM_SHIFT, Counts
from gipf.tables import CHANNELS, LINE_TABLES, MAX_GATE, Tables
from player.compiler import compiled
from player.integers import Part, from_integers, in_pairs, to_integers
from player.model import Examples, Losses, Model, clipped, value_loss

HIDDEN = 32
# The biases of a count: of spots and of lines in each round, of the hidden layer, of the value.
COUNT_PARTS = [CHANNELS, CHANNELS, CHANNELS, CHANNELS, HIDDEN, 1]

WEIGHT_SHIFT = 12
MAX_WEIGHT = 7.9
TYPICAL_ACTIVATION = 0.5
# The policy matters less than the value, and would otherwise dominate the shared layers.
SHARE_OF_POLICY = 0.05
# It is costly too, so only one position in so many teaches it.
POSITIONS_FOR_ONE_POLICY = 4
# A processor is fastest if the positions of a chunk stay in its cache. A GPU needs many at once.
CHUNK_SIZES = {"cpu": 128, "cuda": 65536}


def values_of(tables: list[Tensor]) -> list[Tensor]:
    """Without gradients, and with the gates within the engine's range."""
    counts, *gates = (each.detach() for each in tables)
    return [counts, *(each.clamp(-MAX_GATE, MAX_GATE) for each in gates)]


def swapped(board: Tensor, size: int) -> Tensor:
    """Each run of `size` channels changes places with its neighbour."""
    runs = torch.split(board, size, dim=2)
    return torch.cat([runs[number ^ 1] for number in range(len(runs))], dim=2)


def pools_of(lines: Tensor, spots: Tensor) -> Tensor:
    groups = torch.split(lines, graph.LINE_POOLS) + torch.split(spots, graph.SPOT_POOLS)
    sums = [each.sum(dim=0) for each in groups]
    return torch.cat([*sums, lines.amax(dim=0), spots.amax(dim=0)], dim=1)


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

    def __init__(self) -> None:
        super().__init__()
        # A pool of the highest values is about as large as a sum of two.
        sizes = torch.tensor(graph.LINE_POOLS + graph.SPOT_POOLS + [2, 2])
        sizes = sizes.repeat_interleave(CHANNELS)
        self.pool_sizes = nn.Buffer(sizes.float(), persistent=False)
        self.line_of_link = nn.Buffer(torch.tensor(graph.LINE_OF_LINK), persistent=False)
        self.spot_of_link = nn.Buffer(torch.tensor(graph.SPOT_OF_LINK), persistent=False)
        self.tables = Tables()
        self.counts = Counts(sum(COUNT_PARTS))
        self.first = nn.Linear(len(sizes), HIDDEN)
        self.second = nn.Linear(HIDDEN, HIDDEN)
        self.output = nn.Linear(2 * HIDDEN, 1, bias=False)
        self.policy = nn.Linear(HIDDEN, CHANNELS)
        with torch.no_grad():
            # So most sums begin unclipped.
            for biases in (self.counts.modes[:, : 2 * CHANNELS], self.first.bias, self.second.bias):
                biases.fill_(TYPICAL_ACTIVATION)

    def forward(self, chunk: Chunk, rows: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
        """The logits of the mover's chance, and of each push. `rows` are from each table."""
        counts, own, gates = rows[0], rows[1 : 1 + LINE_TABLES], rows[1 + LINE_TABLES :]
        *biases, hidden_bias, value_bias = torch.split(counts.sum(dim=0), COUNT_PARTS, dim=1)

        def into_spots(sums: Tensor, by_link: Tensor) -> Tensor:
            return sums.expand(len(graph.SPOTS), -1, -1).index_add(0, self.spot_of_link, by_link)

        def into_lines(sums: Tensor, by_link: Tensor) -> Tensor:
            return sums.index_add(0, self.line_of_link, by_link)

        spot_sums = into_spots(biases[0], gates[0])
        line_sums = into_lines(biases[1] + own[0], clipped(spot_sums)[self.spot_of_link] * gates[1])

        from_lines = swapped(clipped(line_sums), CHANNELS // 2)[self.line_of_link]
        spots = clipped(into_spots(spot_sums + biases[2], from_lines * gates[2]))
        from_spots = swapped(spots, 4)[self.spot_of_link]
        line_sums = into_lines(line_sums + biases[3] + own[1], from_spots * gates[3])

        pools = pools_of(clipped(line_sums), spots)
        first = clipped(functional.linear(pools, *self._first_layer()) + hidden_bias)
        value = self.output(torch.cat([first, clipped(self.second(first))], dim=1)) + value_bias

        taught = len(chunk.best)
        line_sums, from_spots = line_sums[:, :taught], spots[:, :taught][self.spot_of_link]
        ways = [into_lines(line_sums + own[2 + way], from_spots * gates[4 + way]) for way in (0, 1)]
        shares = self.policy(first[:taught])
        return value[:, 0], torch.cat([(clipped(each) * shares).sum(dim=2) for each in ways]).T

    def losses(self, examples: Examples) -> Losses:
        each = [losses_of(*output) for output in self._outputs(examples)]
        return {name: torch.stack([its[name] for its in each]).mean() for name in each[0]}

    def backward(self, examples: Examples) -> None:
        """Autograd alone would make gradients of the whole tables for each chunk."""
        tables = self._tables()
        values = values_of(tables)
        layers = {
            name: each
            for name, each in self.named_parameters()
            if not name.startswith(("counts.", "tables."))
        }
        weights = {name: each.detach() for name, each in layers.items()}
        learners = [*tables, *layers.values()]
        sums = [torch.zeros_like(each) for each in learners]
        chunks = self._chunks(examples, POSITIONS_FOR_ONE_POLICY)
        add = compiled(GipfModel._add_gradients, self.device)
        for chunk in chunks:
            add(self, chunk, values, weights, sums)
        torch.autograd.backward(learners, [each.div_(len(chunks)) for each in sums])

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        """Muon (Jordan and others, 2024) learns the projections in fewer steps."""
        tables = self.tables
        projections = [tables.lines, tables.links, tables.gipfs]
        layers = (self.counts.singles, self.first, self.second, self.output, self.policy)
        rest = [self.counts.modes, *(each for layer in layers for each in layer.parameters())]
        groups: list[dict[str, object]] = [
            {"params": [tables.of_digits, tables.of_patterns]},
            {"params": rest, "lr": rate / 2},
            {"params": list(self.counts.pairs), "lr": rate / 4, "weight_decay": 0.1},
        ]
        return [
            torch.optim.Muon(projections, rate, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), weight_decay=0.05, fused=True),
        ]

    def errors_of_engine(self, examples: Examples) -> Tensor:
        _, values, policies = zip(*self._outputs(examples), strict=True)
        value, policy = torch.cat(values), torch.cat(policies)
        best = policy.gather(1, self.tensor(examples["best"]).long()[:, None])[:, 0]
        return self._errors(examples, value, best)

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
        self.counts.constrain()
        for layer in (self.first, self.second, self.output, self.policy):
            layer.weight.clamp_(-MAX_WEIGHT, MAX_WEIGHT)

    def _add_gradients(
        self, chunk: Chunk, values: list[Tensor], weights: dict[str, Tensor], sums: list[Tensor]
    ) -> None:
        """`sums` has those of the tables, and then those of the weights."""

        def loss(rows: list[Tensor], weights: dict[str, Tensor]) -> Tensor:
            losses = losses_of(chunk, *torch.func.functional_call(self, weights, (chunk, rows)))
            return losses["value"] + SHARE_OF_POLICY * losses["policy"]

        of_rows, of_weights = torch.func.grad(loss, argnums=(0, 1))(chunk.rows_of(values), weights)
        for total, indices, gradient in zip(sums, chunk.indices(), of_rows, strict=False):
            total.index_put_((indices,), gradient, accumulate=True)
        for total, gradient in zip(sums[len(values) :], of_weights.values(), strict=True):
            total.add_(gradient)

    def _chunks(self, examples: Examples, for_one_policy: int = 1) -> list[Chunk]:
        size = min(len(examples), CHUNK_SIZES[self.device.type])
        return chunks_of(examples, size, size // for_one_policy, self.device)

    @torch.no_grad()
    def _outputs(self, examples: Examples) -> list[tuple[Chunk, Tensor, Tensor]]:
        """Each chunk, with its logits of the value and of the policy."""
        values = values_of(self._tables())
        return [(chunk, *self(chunk, chunk.rows_of(values))) for chunk in self._chunks(examples)]

    def _tables(self) -> list[Tensor]:
        return [self.counts(), *self.tables()]

    def _first_layer(self) -> tuple[Tensor, Tensor]:
        """It learns as if the pools were centred, and of one size."""
        weight = self.first.weight / (2 * self.pool_sizes.sqrt())
        return weight, self.first.bias - TYPICAL_ACTIVATION * weight @ self.pool_sizes

    def _parts(self, first_weight: Tensor, first_bias: Tensor) -> list[Part]:
        def layer(weight: Tensor, bias: Tensor) -> list[Part]:
            bias_shift = SUM_SHIFT + WEIGHT_SHIFT
            return [(in_pairs(weight.T), "<i2", WEIGHT_SHIFT), (bias, "<i4", bias_shift)]

        return [
            *self.counts.parts(),
            *layer(first_weight, first_bias),
            *layer(self.second.weight, self.second.bias),
            (self.output.weight, "<i2", WEIGHT_SHIFT),
            *layer(self.policy.weight, self.policy.bias),
        ]
