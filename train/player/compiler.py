"""PyTorch's compiler, set up for a processor."""

import ctypes
from collections.abc import Callable
from functools import cache

import torch


@cache
def compiled(function: Callable[..., None]) -> Callable[..., None]:
    """Fuses the function's steps into vector loops, at its first call. They run on one core:
    with more, every addition to a table would be atomic, which is slow and not repeatable."""
    # The loops call this library, but conda-forge's PyTorch does not link them with it.
    ctypes.CDLL("libsleef.so.3", ctypes.RTLD_GLOBAL)
    return torch.compile(
        function,
        fullgraph=True,
        dynamic=False,
        options={
            "cpp.threads": 1,
            "cpp.vec_isa_ok": True,  # Its trial of the vectors would fail for the same reason.
            "assert_indirect_indexing": False,
        },
    )
