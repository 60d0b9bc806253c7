"""PyTorch's compiler, set up for each kind of device."""

import ctypes
from collections.abc import Callable
from functools import cache

import torch


@cache
def compiled(function: Callable[..., None], device: torch.device) -> Callable[..., None]:
    """Fuses the function's steps into few loops, at its first call."""
    options: dict[str, str | int | bool | Callable[..., object]] = {
        "assert_indirect_indexing": False
    }
    if device.type == "cpu":
        # With more cores, every addition to a table would be atomic: slow, and not repeatable.
        options["cpp.threads"] = 1
        # The loops call this library, but conda-forge's PyTorch does not link them with it. Its
        # trial of the vectors would fail for the same reason.
        ctypes.CDLL("libsleef.so.3", ctypes.RTLD_GLOBAL)
        options["cpp.vec_isa_ok"] = True
    return torch.compile(function, fullgraph=True, dynamic=False, options=options)
