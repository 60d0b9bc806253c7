"""The tables of GIPF's network. Each row is a pattern's embedding times a projection."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from gipf.graph import LENGTHS, patterns_of
from player.integers import Part, in_pairs, rounded

CHANNELS = 32
EMBEDDING = 64
# A line has a bias for each round and each push. A link has two gates in each round, and one for
# each push.
LINE_TABLES = 4
LINK_TABLES = 6

MAX_GATE = 127 / 64
EMBEDDING_SHIFT = 5
PROJECTION_SHIFT = 9
# The parameters are so many times the projections, so that one learning rate suits all.
PROJECTION_SCALE = 16


class Tables(nn.Module):
    """Similar rows learn together: an embedding is in part a sum over its pattern's digits, and a
    GIPF piece adds to the projection of its spot."""

    digits: Tensor

    def __init__(self) -> None:
        super().__init__()
        by_length = [functional.one_hot(torch.tensor(patterns_of(each))) for each in LENGTHS]
        self.patterns = [len(each) for each in by_length]
        digits = torch.block_diag(*(each.flatten(1).float() for each in by_length))  # type: ignore[no-untyped-call]
        self.register_buffer("digits", digits, persistent=False)
        self.of_digits = nn.Parameter(0.25 * torch.randn(digits.shape[1], EMBEDDING))
        self.of_patterns = nn.Parameter(torch.zeros(len(digits), EMBEDDING))
        self.lines = nn.Parameter(
            0.4 * torch.randn(EMBEDDING, len(LENGTHS) * LINE_TABLES * CHANNELS)
        )
        self.links = nn.Parameter(
            0.4 * torch.randn(EMBEDDING, sum(LENGTHS) * LINK_TABLES * CHANNELS)
        )
        self.gipfs = nn.Parameter(torch.zeros_like(self.links))

    def forward(self) -> list[Tensor]:
        """The tables of the patterns, and then those of the links."""
        embeddings, of_lines, *of_links = self._factors()
        by_length = torch.split(embeddings, self.patterns)

        def rows(projections: Tensor, tables: int, places: list[int]) -> list[Tensor]:
            by_table = projections.view(EMBEDDING, -1, tables, CHANNELS).permute(2, 0, 1, 3)
            groups = zip(by_length, torch.split(by_table, places, dim=2), strict=True)
            return [
                (each.expand(tables, -1, -1) @ its.flatten(2)).view(tables, -1, CHANNELS)
                for each, its in groups
            ]

        lines = rows(of_lines, LINE_TABLES, [1] * len(LENGTHS))
        links = [each for half in of_links for each in rows(half, LINK_TABLES, list(LENGTHS))]
        return [*torch.cat(lines, 1).unbind(), *torch.cat(links, 1).unbind()]

    def parts(self) -> list[Part]:
        """The file's numbers. They are copies, which take() reads."""
        embeddings, *projections = (each.detach() for each in self._factors())
        by_table = [each.view(EMBEDDING, -1, CHANNELS).transpose(0, 1) for each in projections]
        return [
            (embeddings, "i1", EMBEDDING_SHIFT),
            *((in_pairs(each), "i1", PROJECTION_SHIFT) for each in by_table),
        ]

    @torch.no_grad()
    def take(self, parts: list[Part]) -> None:
        embeddings, *in_file = (weights for weights, _, _ in parts)
        self.of_digits.zero_()
        self.of_patterns.copy_(embeddings)
        for ours, theirs in zip((self.lines, self.links, self.gipfs), in_file, strict=True):
            ours.copy_(PROJECTION_SCALE * theirs.permute(1, 3, 0, 2).reshape(ours.shape))
        self.gipfs.sub_(self.links)

    @torch.no_grad()
    def constrain(self) -> None:
        most = 127 / 2**PROJECTION_SHIFT * PROJECTION_SCALE
        self.lines.clamp_(-most, most)
        self.links.clamp_(-most, most)
        self.gipfs.clamp_(-most - self.links, most - self.links)
        most, shared = 127 / 2**EMBEDDING_SHIFT, self.digits @ self.of_digits
        self.of_patterns.clamp_(-most - shared, most - shared)

    def _factors(self) -> list[Tensor]:
        projections = (self.lines, self.links, self.links + self.gipfs)
        return [
            rounded(self.digits @ self.of_digits + self.of_patterns, EMBEDDING_SHIFT),
            *(rounded(each / PROJECTION_SCALE, PROJECTION_SHIFT) for each in projections),
        ]
