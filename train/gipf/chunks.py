"""GIPF's examples: as the engine writes them (example.h), and as the model takes them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import numpy.typing as npt
from torch import Tensor

from gipf import graph
from player.model import Examples

PUSHES = 2 * len(graph.LINES)

EXAMPLE = np.dtype(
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


class Chunk(NamedTuple):
    """Some positions. The first three tensors have a column for each, and the others a row."""

    patterns: Tensor
    links: Tensor
    counts: Tensor
    chance: Tensor
    # These two may hold only the first positions. The policy is then computed only for those.
    allowed: Tensor
    best: Tensor

    def indices(self) -> list[Tensor]:
        """Into each of the network's tables. Of each kind, the last two are the policy's."""
        patterns, links = self.patterns[:, : len(self.best)], self.links[:, : len(self.best)]
        return [self.patterns] * 2 + [patterns] * 2 + [self.links] * 4 + [links] * 2

    def rows_of(self, tables: Sequence[Tensor]) -> list[Tensor]:
        return [table[each] for table, each in zip(tables, self.indices(), strict=True)]


def chunks_of(
    examples: Examples,
    size: int,
    with_policy: int,
    tensor: Callable[[npt.NDArray[np.generic]], Tensor],
) -> list[Chunk]:
    """Each has `size` positions, of which `with_policy` have the policy's targets."""
    examples = examples.reshape(-1, size)
    taught = examples[:, :with_policy]
    allowed = np.unpackbits(taught["pushes"], axis=2, count=PUSHES, bitorder="little")
    fields = (
        *(tensor(examples[name].swapaxes(1, 2)).long() for name in ("patterns", "links", "counts")),
        tensor(examples["chance"]),
        tensor(allowed).bool(),
        tensor(taught["best"]).long(),
    )
    return [Chunk(*each) for each in zip(*fields, strict=True)]
