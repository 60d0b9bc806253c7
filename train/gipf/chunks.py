"""GIPF's examples: as the engine writes them (example.h), and as the model takes them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from gipf import graph
from player.model import Examples

PUSHES = 2 * len(graph.LINES)

EXAMPLE = np.dtype(
    [
        ("pushes", "<i8"),
        ("patterns", "<i2", len(graph.LINES)),
        ("links", "<i2", len(graph.LINE_OF_LINK)),
        ("counts", "<i2", 4),
        ("best", "<i4"),
        ("chance", "<f4"),
        ("engine_value", "<f4"),
        ("engine_policy", "<f4"),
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
        """Into each of the network's tables. The policy has two of patterns, and two of links."""
        patterns, links = self.patterns[:, : len(self.best)], self.links[:, : len(self.best)]
        return [self.counts] + [self.patterns] * 2 + [patterns] * 2 + [self.links] * 4 + [links] * 2

    def rows_of(self, tables: Sequence[Tensor]) -> list[Tensor]:
        return [table[each] for table, each in zip(tables, self.indices(), strict=True)]


def chunks_of(examples: Examples, size: int, with_policy: int, device: torch.device) -> list[Chunk]:
    """Each has `size` positions, of which `with_policy` have the policy's targets."""
    # The bytes are taken apart on the device: a processor would keep a GPU waiting.
    records = torch.from_numpy(examples.view(np.uint8)).to(device).view(-1, size, EXAMPLE.itemsize)

    def field(name: str) -> Tensor:
        assert EXAMPLE.fields
        layout, start, *_ = EXAMPLE.fields[name]
        return records[:, :, start : start + layout.itemsize].view(getattr(torch, layout.base.name))

    def rows(name: str) -> Tensor:
        return field(name).mT.contiguous().long()

    pushes = field("pushes")[:, :with_policy]
    fields = (
        *map(rows, ("patterns", "links", "counts")),
        field("chance")[:, :, 0].contiguous(),
        (pushes >> torch.arange(PUSHES, device=device) & 1).bool(),
        field("best")[:, :with_policy, 0].long(),
    )
    return [Chunk(*each) for each in zip(*fields, strict=True)]
