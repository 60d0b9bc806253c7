"""The order network of 4Gewinnt-NG's solver, in PyTorch.

search/ng/solver/order_network.h runs it, and order_samples.h makes its samples.
"""

import numpy as np
import numpy.typing as npt
import torch
from torch import Tensor, nn

INPUTS = 68
HIDDEN = 32
HEADS = 4
MAX_MOVES = 10

MOVE = np.dtype([("inputs", "<i2", INPUTS), ("nodes", "<i4"), ("engine", "<i4")])

INPUT_SCALE = 0.25
# The engine's integers for a hidden unit of 1, and for a logit of 1.
HIDDEN_ONE = 256
RATING_ONE = 350

# A move that makes the search e to this power dearer is to be chosen 1/e as often.
TEMPERATURE = 0.4

Samples = npt.NDArray[np.void]


class OrderModel(nn.Module):
    """A head's weights are those that all share, plus its own."""

    sample = np.dtype([("head", "<i4"), ("moves", MOVE, MAX_MOVES)])
    rate = 1e-2

    def __init__(self) -> None:
        super().__init__()
        self.shared = nn.Parameter(0.12 * torch.randn(1, INPUTS + 1, HIDDEN))
        self.own = nn.Parameter(torch.zeros(HEADS, INPUTS + 1, HIDDEN))

    def optimizer(self) -> torch.optim.Optimizer:
        return torch.optim.AdamW(
            [
                {"params": [self.shared], "weight_decay": 0.01},
                {"params": [self.own], "weight_decay": 0.05},
            ],
            betas=(0.9, 0.99),
        )

    def forward(self, samples: Samples) -> Tensor:
        """A logit for each move."""
        inputs = torch.from_numpy(samples["moves"]["inputs"].astype(np.float32))
        heads = torch.from_numpy(samples["head"].astype(np.int64))
        weights = (self.shared + self.own).index_select(0, heads)
        hidden = torch.bmm(INPUT_SCALE * inputs, weights[:, :INPUTS]).relu()
        return (hidden * weights[:, INPUTS:]).sum(2)

    def loss(self, samples: Samples) -> Tensor:
        """The cross entropy with a choice that prefers the cheapest start."""
        nodes = torch.from_numpy(samples["moves"]["nodes"].astype(np.float32))
        logits = self.forward(samples).masked_fill(nodes == 0, -1e4)

        # After a move that fails, the search has still to find one that succeeds.
        succeeding = nodes > 0
        log_sum = (nodes.clamp(min=1).log() * succeeding).sum(1, keepdim=True)
        rest = (log_sum / succeeding.sum(1, keepdim=True)).exp()
        cost = 4 + torch.where(succeeding, nodes, 1.5 * rest - nodes)
        wanted = (-cost.log() / TEMPERATURE).masked_fill(nodes == 0, -1e4).softmax(1)
        importance = nodes.abs().sum(1) ** 0.3
        entropy = nn.functional.cross_entropy(logits, wanted, reduction="none")
        return (importance * entropy).sum() / importance.sum()

    def constrain(self) -> None:
        """The engine's integers have room for any weight that is learned."""

    def error_of_engine(self, samples: Samples) -> float:
        """The mean distance of the engine's output from this model's."""
        ours = self.forward(samples).detach().numpy()
        return float(np.abs(ours - samples["moves"]["engine"] / RATING_ONE).mean())

    def to_bytes(self) -> bytes:
        units = (self.shared + self.own).detach().numpy().transpose(0, 2, 1)
        packed = np.empty((HEADS, HIDDEN), [("weights", "<i2", INPUTS), ("output", "<i8")])
        packed["weights"] = np.rint(INPUT_SCALE * HIDDEN_ONE * units[..., :INPUTS])
        packed["output"] = np.rint(RATING_ONE * units[..., INPUTS])
        return packed.tobytes()
