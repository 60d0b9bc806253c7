"""Sums of a table's rows, as PyTorch's embedding_bag gives them.

Its gradient is the same operation with rows and bags exchanged. On a processor, that is several
times as fast as the one that PyTorch has.
"""

from typing import Any

import numpy as np
import numpy.typing as npt
import torch
from torch import Tensor
from torch.nn import functional

Integers = npt.NDArray[np.integer[Any]]


def _sums(table: Tensor, rows: Integers, sizes: Integers) -> Tensor:
    indices, starts = (
        torch.from_numpy(each.astype(np.int32)).to(table.device)
        for each in (rows, sizes.cumsum() - sizes)
    )
    return functional.embedding_bag(indices, table.detach(), starts, mode="sum")


def sums_of_rows(table: Tensor, rows: Integers, sizes: Integers) -> Tensor:
    """Each bag takes the next so many of `rows`. It is fastest if they have 16 bits."""
    sums: Tensor = _SumsOfRows.apply(table, rows, sizes)  # type: ignore[no-untyped-call]
    return sums


class _SumsOfRows(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, table: Tensor, rows: Integers, sizes: Integers) -> Tensor:
        context.arguments = len(table), rows, sizes
        return _sums(table, rows, sizes)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None, None]:
        length, rows, sizes = context.arguments
        bags = np.arange(len(sizes), dtype=np.int32).repeat(sizes)[rows.argsort(kind="stable")]
        return (
            _sums(gradients[0].contiguous(), bags, np.bincount(rows, minlength=length)),
            None,
            None,
        )
