"""The table of biases that GIPF's network has for the mode and the counts of pieces."""

import torch
from torch import Tensor, nn

from player.integers import Part, rounded

MODES = 8
# How many values each count has: the reserve, the pieces in all, and the GIPF pieces.
SIZES = (19, 19, 10)
SUM_SHIFT = 9
PAIR_SHIFT = 7


class Counts(nn.Module):
    """After the modes, a row is for a pair: a count of the mover's, and the same of the other's.
    It adds a row for each of the two to its own, so that rare pairs learn from common ones."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.modes = nn.Parameter(torch.zeros(MODES, width))
        self.singles = nn.ParameterList(torch.zeros(2, size, width) for size in SIZES)
        self.pairs = nn.ParameterList(torch.zeros(size, size, width) for size in SIZES)

    def forward(self) -> Tensor:
        rows = [
            (singles[0, :, None] + singles[1] + rounded(pairs, PAIR_SHIFT)).flatten(0, 1)
            for singles, pairs in zip(self.singles, self.pairs, strict=True)
        ]
        return torch.cat([self.modes, *rows])

    def parts(self) -> list[Part]:
        parts: list[Part] = [(self.modes, "<i2", SUM_SHIFT)]
        for singles, pairs in zip(self.singles, self.pairs, strict=True):
            parts += [(singles, "<i2", SUM_SHIFT), (pairs, "i1", PAIR_SHIFT)]
        return parts

    @torch.no_grad()
    def constrain(self) -> None:
        most = 127 / 2**PAIR_SHIFT
        for pairs in self.pairs:
            pairs.clamp_(-most, most)
