"""The cost network of GIPF's solver, in PyTorch.

search/gipf/solver/cost_network.h runs it, and cost_samples.h makes its samples.
"""

import numpy as np
import numpy.typing as npt
import torch
from torch import Tensor, nn

ROWS = 17_623
MAX_INPUTS = 84
WIDTH = 32
HIDDEN = 32
HEADS = 18
ROWS_OF_HEAD = 40
SIBLINGS = 4

MOVE = np.dtype(
    [
        ("inputs", "<u2", MAX_INPUTS),
        ("head", "<i4"),
        ("chance", "<f4"),
        ("log_nodes", "<f4"),
        ("engine", "<f4"),
    ]
)

# The engine's integers for a weight of 1 in each layer.
ROW_ONE = 128
WEIGHT_ONE = 512
OUTPUT_ONE = 1024

Samples = npt.NDArray[np.void]


class CostModel(nn.Module):
    """A head's weights are those of its role, plus its own."""

    sample = np.dtype([("moves", MOVE, SIBLINGS)])
    rate = 1.5e-3

    def __init__(self) -> None:
        super().__init__()
        rows = 0.01 * torch.randn(ROWS, WIDTH)
        rows[-HEADS * ROWS_OF_HEAD :] += 0.05
        rows[0] = 0
        self.rows = nn.Parameter(rows)
        # For each hidden unit: its weights, its bias, and its two outputs.
        self.shared = nn.Parameter(0.15 * torch.randn(2, WIDTH + 3, HIDDEN))
        self.own = nn.Parameter(torch.zeros(HEADS, WIDTH + 3, HIDDEN))
        # Each turn takes about nine times the nodes.
        self.offsets = nn.Parameter(torch.tensor([[0, 2.2 * (h // 2)] for h in range(HEADS)]))

    def optimizer(self) -> torch.optim.Optimizer:
        groups = [
            {"params": [self.rows], "weight_decay": 0.05},
            {"params": [self.shared, self.own, self.offsets], "weight_decay": 0},
        ]
        return torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)

    def heads(self) -> Tensor:
        return self.shared.repeat(HEADS // 2, 1, 1) + self.own

    def forward(self, samples: Samples) -> Tensor:
        """For each move, the logit of its success and the logarithm of its nodes."""
        inputs = torch.from_numpy(samples["moves"]["inputs"].astype(np.int32))
        heads = torch.from_numpy(samples["moves"]["head"][:, 0].astype(np.int64))
        sums = nn.functional.embedding_bag(inputs.view(-1, MAX_INPUTS), self.rows, mode="sum")
        weights = self.heads().index_select(0, heads)
        hidden = torch.baddbmm(
            weights[:, WIDTH : WIDTH + 1], sums.relu().view(-1, SIBLINGS, WIDTH), weights[:, :WIDTH]
        )
        outputs = torch.bmm(hidden.relu(), weights[:, WIDTH + 1 :].transpose(1, 2))
        return outputs + self.offsets[heads][:, None]

    def loss(self, samples: Samples) -> Tensor:
        """An error that all siblings share changes no order, so it counts less."""
        chance = torch.from_numpy(samples["moves"]["chance"].copy())
        log_nodes = torch.from_numpy(samples["moves"]["log_nodes"].copy())
        outputs = self.forward(samples)
        error = outputs[..., 1] - log_nodes
        shared = (chance * error).sum(1, keepdim=True) / (chance.sum(1, keepdim=True) + 1e-6)
        of_nodes = (chance * ((error - shared) ** 2 + 0.3 * shared**2)).mean()
        return of_nodes + 2 * nn.functional.binary_cross_entropy_with_logits(
            outputs[..., 0], chance
        )

    def constrain(self) -> None:
        """Keeps the rows within a byte, and the one that pads the inputs zero."""
        self.rows.data.clamp_(-127 / ROW_ONE, 127 / ROW_ONE)
        self.rows.data[0] = 0

    def error_of_engine(self, samples: Samples) -> float:
        """The mean distance of the engine's output from this model's."""
        ours = self.forward(samples)[..., 1].detach().numpy()
        return float(np.abs(ours - samples["moves"]["engine"]).mean())

    def to_bytes(self) -> bytes:
        weights = self.heads().detach().numpy()
        heads = np.zeros(
            HEADS,
            [
                ("pairs", "<i2", (WIDTH // 2, HIDDEN, 2)),
                ("biases", "<i4", HIDDEN),
                ("outputs", "<i4", (2, HIDDEN)),
                ("offsets", "<f4", 16),
            ],
        )
        pairs = weights[:, :WIDTH].reshape(HEADS, WIDTH // 2, 2, HIDDEN).transpose(0, 1, 3, 2)
        heads["pairs"] = np.rint(WEIGHT_ONE * pairs)
        heads["biases"] = np.rint(ROW_ONE * WEIGHT_ONE * weights[:, WIDTH])
        heads["outputs"] = np.rint(OUTPUT_ONE * weights[:, WIDTH + 1 :])
        heads["offsets"][:, :2] = self.offsets.detach().numpy()
        rows = (ROW_ONE * self.rows.detach()).round().to(torch.int8)
        return rows.numpy().tobytes() + heads.tobytes()
