"""4Gewinnt-NG's playing network. search/ng/eval/network/weights.h has the same sizes and scales."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ng.patterns import parts_of_patterns, properties_of_kinds
from player.integers import Part, from_integers, in_pairs, rounded, to_integers
from player.lookup import Integers, sums_of_rows
from player.model import Examples, Losses, Model, clipped, value_loss

FEATURES = 64
MAX_CELLS = 128
DIRECTIONS = 4
CHANNELS = 32
HIDDEN = 64
SECOND_HIDDEN = 32
BEST = 2  # Of NgExample::Choice.

CELL_SHIFT = 6
HIDDEN_SHIFT = 9
POOL_WEIGHT_SHIFT = 14
WEIGHT_SHIFT = 12
MAX_WEIGHT = 7.9
# The policy matters less than the value, and would otherwise dominate the shared layers.
SHARE_OF_POLICY = 0.04

CELL = np.dtype(
    [
        ("patterns", "<i2", DIRECTIONS),
        ("kind", "<i2"),
        ("height", "u1"),
        ("stack", "u1"),
        ("choice", "u1"),
        ("unused", "u1"),
    ]
)


def _equal_bags(table: Tensor, rows: Integers) -> Tensor:
    return sums_of_rows(table, rows.ravel(), np.full(len(rows), rows.size // len(rows)))


class Parts(nn.Module):
    """A table whose rows are sums of those of their parts."""

    def __init__(self, parts: Sequence[Sequence[int]], width: int) -> None:
        super().__init__()
        self._parts = np.concatenate(parts).astype(np.int16)
        self._sizes = np.array([len(each) for each in parts])
        self.rows = nn.Parameter(0.04 * torch.randn(int(self._parts.max()) + 1, width))

    def forward(self) -> Tensor:
        return sums_of_rows(rounded(self.rows, CELL_SHIFT), self._parts, self._sizes)


class NgModel(Model):
    """The features and the pools differ widely in size, so it learns as if each had mean 0 and
    variance 1."""

    example = np.dtype(
        [
            ("features", "<i2", FEATURES),
            ("cells", CELL, MAX_CELLS),
            ("chance", "<f4"),
            ("engine_value", "<f4"),
            ("engine_policy", "<f4"),
        ]
    )

    mean: Tensor
    spread: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.patterns = Parts(parts_of_patterns(), CHANNELS)
        # A kind has biases and gates: those of its properties, and some of its own.
        self.properties = Parts(properties_of_kinds(), 2 * CHANNELS)
        self.kinds = nn.Parameter(torch.full_like(self.properties(), 0.3))
        self.first = nn.Linear(FEATURES + 2 * CHANNELS, HIDDEN)
        self.second = nn.Linear(HIDDEN, SECOND_HIDDEN)
        self.policy = nn.Linear(HIDDEN, CHANNELS)
        self.output = nn.Linear(HIDDEN + SECOND_HIDDEN, 1, bias=False)
        self.register_buffer("mean", torch.zeros(self.first.in_features))
        self.register_buffer("spread", torch.ones(self.first.in_features))

    def forward(self, examples: Examples) -> tuple[Tensor, Tensor, Tensor]:
        """The logit of the last player's chance. Then, by example and stack, the logit of the move
        at its bottom, and whether that is one of the choices."""
        inputs, bottoms, choices = self._scan(examples)
        first = functional.linear(inputs, *self._first_layer()).relu()
        value = self.output(torch.cat([first, self.second(first).relu()], dim=1))
        return value[:, 0], (bottoms * self.policy(first)[:, None]).sum(dim=2), choices

    def losses(self, examples: Examples) -> Losses:
        value, policy, choices = self(examples)
        surprises = -policy.masked_fill(choices == 0, -1e4).log_softmax(dim=1)[choices == BEST]
        return {
            "value": value_loss(value, self.tensor(examples["chance"])),
            "policy": surprises.sum() / max(len(surprises), 1),
        }

    def backward(self, examples: Examples) -> None:
        losses = self.losses(examples)
        torch.autograd.backward(losses["value"] + SHARE_OF_POLICY * losses["policy"])

    def optimizers(self, rate: float) -> list[torch.optim.Optimizer]:
        tables = [self.kinds, self.properties.rows, self.patterns.rows]
        layers = [each for layer in self._layers() for each in layer.parameters()]
        groups: list[dict[str, object]] = [{"params": tables, "lr": rate / 2}, {"params": layers}]
        return [torch.optim.AdamW(groups, rate, betas=(0.9, 0.99), weight_decay=0.02, fused=True)]

    def errors_of_engine(self, examples: Examples) -> Tensor:
        value, policy, choices = self(examples)
        return self._errors(examples, value, (policy * (choices == BEST)).sum(dim=1))

    @torch.no_grad()
    def start(self, numbers: bytes | None, examples: Examples) -> None:
        weight, bias = self.first.weight, self.first.bias
        if numbers is not None:
            from_integers(self._parts(weight, bias, self.kinds), numbers)
            self.properties.rows.zero_()
        inputs = self._scan(examples)[0]
        self.mean.copy_(inputs.mean(dim=0))
        self.spread.copy_((inputs.var(dim=0) + 0.02).sqrt())
        # A channel that hardly varies yet would get weights that are too large.
        self.spread[FEATURES:].clamp_(min=1)
        if numbers is not None:
            bias.add_(weight @ self.mean)
            weight.mul_(self.spread)

    def numbers(self) -> bytes:
        return to_integers(self._parts(*self._first_layer(), self._kinds()))

    @torch.no_grad()
    def constrain(self) -> None:
        most, shared = 127 / 2**CELL_SHIFT, self.properties()
        self.kinds.clamp_(-most - shared, most - shared)
        self.patterns.rows.clamp_(-most, most)
        for layer in (self.second, self.policy):
            layer.weight.clamp_(-MAX_WEIGHT, MAX_WEIGHT)

    def _kinds(self) -> Tensor:
        return rounded(self.kinds + self.properties(), CELL_SHIFT)

    def _layers(self) -> list[nn.Linear]:
        return [self.first, self.second, self.policy, self.output]

    def _scan(self, examples: Examples) -> tuple[Tensor, Tensor, Tensor]:
        """The first layer's inputs. Then, by example and stack, the bottom's channels and choice.

        The cells go by height, and those of one height with the tallest stacks first. So the cells
        above a height's are above its first ones.
        """
        owners, places = examples["cells"]["stack"].nonzero()
        cells = examples["cells"].view(f"V{CELL.itemsize}")[owners, places].view(CELL)
        order = (cells["height"].astype(np.int16) * MAX_CELLS - cells["stack"]).argsort(
            kind="stable"
        )
        cells = cells.take(order)
        counts = np.bincount(cells["height"]).tolist()

        biases, gates = torch.split(self._kinds(), CHANNELS, dim=1)
        patterns = self.patterns()
        rows = np.column_stack([cells["patterns"], cells["kind"] + len(patterns)])
        own = torch.split(_equal_bags(torch.cat([patterns, biases]), rows), counts)
        shares = torch.split(_equal_bags(gates.contiguous(), cells["kind"]), counts)
        channels = totals = patterns[:0]
        for height in reversed(range(len(counts))):
            new_stacks = (0, 0, 0, counts[height] - len(channels))
            above = functional.pad(channels, new_stacks)
            channels = clipped(torch.addcmul(own[height], shares[height], above))
            totals = functional.pad(totals, new_stacks) + channels

        # Back to the examples, each with its stacks in a row.
        stacks = order[: counts[0]]
        by_example = stacks.argsort()
        slots = np.empty_like(stacks)
        sorted_owners = owners[stacks[by_example]]
        slots[by_example] = np.arange(len(stacks)) - sorted_owners.searchsorted(sorted_owners)
        where = self.tensor(owners[stacks]), self.tensor(slots)

        def in_rows(of_stacks: Tensor) -> Tensor:
            shape = len(examples), int(slots.max()) + 1, *of_stacks.shape[1:]
            return of_stacks.new_zeros(shape).index_put(where, of_stacks)

        bottoms = in_rows(channels)
        inputs = [self.tensor(examples["features"]), in_rows(totals).sum(1), bottoms.sum(1)]
        return torch.cat(inputs, dim=1), bottoms, in_rows(self.tensor(cells["choice"][: counts[0]]))

    def _first_layer(self) -> tuple[Tensor, Tensor]:
        """As the engine has it."""
        of_features, of_pools = (self.first.weight / self.spread).tensor_split([FEATURES], dim=1)
        weight = torch.cat(
            [rounded(of_features, HIDDEN_SHIFT), rounded(of_pools, POOL_WEIGHT_SHIFT)], dim=1
        )
        return weight, self.first.bias - weight @ self.mean

    def _parts(self, weight: Tensor, bias: Tensor, kinds: Tensor) -> list[Part]:
        def layer(weight: Tensor, bias: Tensor, shift: int, input_shift: int) -> list[Part]:
            return [(in_pairs(weight.T), "<i2", shift), (bias, "<i4", shift + input_shift)]

        return [
            *layer(weight[:, :FEATURES], bias, HIDDEN_SHIFT, 0),
            (in_pairs(weight[:, FEATURES:].T), "<i2", POOL_WEIGHT_SHIFT),
            *layer(self.second.weight, self.second.bias, WEIGHT_SHIFT, HIDDEN_SHIFT),
            *layer(self.policy.weight, self.policy.bias, WEIGHT_SHIFT, HIDDEN_SHIFT),
            (self.output.weight, "<i2", HIDDEN_SHIFT),
            (kinds, "i1", CELL_SHIFT),
            (self.patterns.rows, "i1", CELL_SHIFT),
        ]
