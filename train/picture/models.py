"""The networks of the picture reader, in PyTorch.

formats/picture/networks.h says what they see and what they answer, and samples.cc
makes their samples. Each model's loss also returns its share of wrong answers.
"""

from typing import BinaryIO

import torch
from torch import Tensor, nn
from torch.nn import functional

from common.console import TrainingError

SPOTS = 37
SPOT_CLASSES = 6
POINT_KINDS = 3
NO_NUMBER = 19


class Layer(nn.Module):
    """A convolution. All but a network's last have batch normalisation and a ReLU."""

    def __init__(
        self, inputs: int, outputs: int, kernel: int = 3, stride: int = 1, *, last: bool = False
    ) -> None:
        super().__init__()
        padding = kernel // 2 if kernel % 2 == 1 else 0
        self.shape = [inputs, outputs, kernel, stride, padding, int(not last)]
        # As a matrix, which the optimiser needs.
        taps = kernel * kernel * inputs
        self.weights = nn.Parameter(torch.randn(outputs, taps) * (0.1 if last else 1) / taps**0.5)
        self.biases = nn.Parameter(torch.zeros(outputs)) if last else None
        self.norm = None if last else nn.BatchNorm2d(outputs, momentum=0.03)
        self.is_folded = False

    def forward(self, values: Tensor) -> Tensor:
        inputs, outputs, kernel, stride, padding, _ = self.shape
        weights = self.weights.view(outputs, kernel, kernel, inputs).permute(0, 3, 1, 2)
        values = functional.conv2d(values, weights, self.biases, stride, padding)
        if self.norm is None:
            return values
        if self.is_folded:
            # Unfolds the normalisation, so that it changes nothing in these values.
            self.norm.weight.data *= values.detach().std((0, 2, 3))
            self.norm.bias.data += self.gains * values.detach().mean((0, 2, 3))
            self.is_folded = False
        return self.norm.forward(values).relu_()

    def read(self, file: BinaryIO) -> None:
        """The inverse of to_bytes()."""

        def take(count: int, kind: torch.dtype) -> Tensor:
            return torch.frombuffer(bytearray(file.read(count * kind.itemsize)), dtype=kind)

        if take(len(self.shape), torch.int32).tolist() != self.shape:
            raise TrainingError("the networks to begin with have another shape")
        outputs = len(self.weights)
        scales, biases = take(outputs, torch.float32), take(outputs, torch.float32)
        weights = (take(self.weights.numel(), torch.int8).view(-1, outputs) * scales).T
        if self.norm is None:
            self.weights.data, self.biases = weights.contiguous(), nn.Parameter(biases)
            return
        # The optimiser's steps suit rows of about this length.
        self.gains = weights.norm(dim=1) / 2
        self.weights.data = (weights / self.gains[:, None]).contiguous()
        self.norm.weight.data, self.norm.bias.data = self.gains.clone(), biases
        self.is_folded = True

    def to_bytes(self) -> bytes:
        """As ConvNet::Take() reads it, with the normalisation folded in."""
        scales = self.weights.abs().amax(1) / 127
        weights = (self.weights.T / scales).round().to(torch.int8)
        biases: Tensor | None = self.biases
        if (norm := self.norm) is not None:
            assert norm.running_mean is not None and norm.running_var is not None
            gains = norm.weight / (norm.running_var + norm.eps).sqrt()
            scales, biases = scales * gains, norm.bias - gains * norm.running_mean
        assert biases is not None
        parts = [torch.tensor(self.shape, dtype=torch.int32), scales, biases, weights]
        return b"".join(part.detach().numpy().tobytes() for part in parts)


class Network(nn.Module):
    def __init__(self, *layers: Layer) -> None:
        super().__init__()
        self.layers = layers
        self.chain = nn.Sequential(*layers)

    def forward(self, values: Tensor) -> Tensor:
        values = self.chain(values.contiguous(memory_format=torch.channels_last))
        return values

    def read(self, file: BinaryIO) -> None:
        file.read(4)
        for layer in self.layers:
            layer.read(file)

    def to_bytes(self) -> bytes:
        count = len(self.layers).to_bytes(4, "little")
        return count + b"".join(layer.to_bytes() for layer in self.layers)


def halving(inputs: int, outputs: int, kernel: int = 3) -> Layer:
    return Layer(inputs, outputs, kernel, stride=2)


def standardised(pixels: Tensor) -> Tensor:
    """As Standardised(), for each sample. The channels come last, before and after."""
    values = pixels.float().flatten(1, -2)
    values = values - values.mean(1, keepdim=True)
    spread = values.square().mean((1, 2), keepdim=True).sqrt()
    return (values / (spread + 8)).view(pixels.shape)


def varied(pixels: Tensor) -> Tensor:
    """With other brightness, contrast and tint, so that no two showings are alike."""
    shape = [len(pixels)] + [1] * (pixels.dim() - 2) + [pixels.shape[-1]]
    gamma = (0.25 * torch.randn([*shape[:-1], 1])).exp()
    gain = 1 + 0.05 * torch.randn(shape)
    return 255 * gain * (pixels / 255) ** gamma


def grey_input(pixels: Tensor) -> Tensor:
    return standardised(varied(pixels)).permute(0, 3, 1, 2)


class Model(nn.Module):
    labels: int
    pixels: tuple[int, ...]
    batch: int
    steps: int
    # In the order of the file.
    networks: tuple[Network, ...]

    def __init__(self, *networks: Network) -> None:
        super().__init__()
        self.networks = networks
        self.parts = nn.ModuleList(networks)

    def read(self, file: BinaryIO) -> None:
        for network in self.networks:
            network.read(file)

    def to_bytes(self) -> bytes:
        return b"".join(network.to_bytes() for network in self.networks)

    def optimizers(self) -> list[torch.optim.Optimizer]:
        """Muon learns these in far fewer steps than AdamW, but takes only hidden matrices."""
        layers = [layer for network in self.networks for layer in network.layers]
        hidden = [layer.weights for layer in layers if layer.norm is not None]
        rest = [each for each in self.parameters() if all(each is not h for h in hidden)]
        return [
            torch.optim.Muon(hidden, 0.025, weight_decay=0.04, momentum=0.9),
            torch.optim.AdamW(rest, 0.006, weight_decay=0, fused=True),
        ]

    def loss(self, labels: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        raise NotImplementedError


class Finder(Model):
    labels, pixels, batch = 10, (128, 128, 1), 48
    steps = 2500

    def __init__(self) -> None:
        super().__init__(
            Network(
                *(halving(1, 16, 5), halving(16, 32), halving(32, 48), Layer(48, 48)),
                *(halving(48, 64), Layer(64, 64), Layer(64, 64), Layer(64, 16, 1, last=True)),
            )
        )

    def loss(self, labels: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        cells = self.networks[0]((pixels.permute(0, 3, 1, 2) - 128.0) / 32).permute(0, 2, 3, 1)
        steps = torch.arange(cells.shape[1])
        wanted = labels[:, None, None, :].repeat(1, len(steps), len(steps), 1)
        wanted[..., 1] -= steps
        wanted[..., 2] -= steps[:, None]
        distance = wanted[..., 1:3].norm(dim=-1)
        is_near = (wanted[..., 0] == 1) & (distance < 0.8)
        counts = is_near | (wanted[..., 0] == 0) | (distance > 1.3)
        entropy = functional.binary_cross_entropy_with_logits(
            cells[..., 0], is_near.float(), reduction="none"
        )
        misses = functional.smooth_l1_loss(
            cells[..., 1:10], wanted[..., 1:], reduction="none", beta=0.05
        )
        misses = misses.sum(-1) + 3 * misses[..., -1] + 2 * misses[..., :2].sum(-1)
        has_pose = (wanted[..., 0] != 0) & (distance < 1.3)
        loss = 2 * (entropy * counts).sum() + 0.5 * (misses * has_pose).sum()
        errors = ((cells[..., 0] > 0) != is_near) & counts
        return loss / len(labels), errors.sum() / is_near.sum()


class Aligner(Model):
    labels, pixels, batch = 3, (24, 24, 1), 384
    steps = 3000

    def __init__(self) -> None:
        super().__init__(
            Network(
                *(
                    halving(1, 16, 5),
                    Layer(16, 32),
                    halving(32, 32),
                    halving(32, 48),
                    Layer(48, 48),
                ),
                *(halving(48, 48), Layer(48, 64, 2), Layer(64, 16, 1, last=True)),
            )
        )

    def loss(self, labels: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        out = self.networks[0](grey_input(pixels)).flatten(1)
        kinds = labels[:, 0].long()
        misses = functional.smooth_l1_loss(
            out[:, POINT_KINDS : POINT_KINDS + 2], labels[:, 1:], reduction="none", beta=0.02
        )
        loss = functional.cross_entropy(out[:, :POINT_KINDS], kinds)
        errors = out[:, :POINT_KINDS].argmax(1) != kinds
        return loss + 4 * (misses.sum(1) * (kinds > 0)).mean(), errors.float().mean()


class Spots(Model):
    labels, pixels, batch = SPOTS, (SPOTS, 32, 32, 3), 12
    steps = 9000

    def __init__(self) -> None:
        super().__init__(
            Network(
                *(halving(3, 16, 5), Layer(16, 32), halving(32, 32), Layer(32, 32)),
                *(halving(32, 48), halving(48, 64), Layer(64, 64, 2)),
            ),
            Network(Layer(3 * 64, 64, 1), Layer(64, 64, 1), Layer(64, 16, 1, last=True)),
        )

    def loss(self, labels: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        half = len(pixels) // 2
        pixels = torch.cat([pixels[:half], pixels[half:].flip(3)])
        patches = standardised(varied(pixels)).flatten(0, 1).permute(0, 3, 1, 2)
        own = self.networks[0](patches).view(len(pixels), SPOTS, -1)
        context = torch.cat([own.amax(1), own.mean(1)], 1)[:, None].expand(-1, SPOTS, -1)
        joined = torch.cat([own, context], 2).flatten(0, 1)
        logits = self.networks[1](joined[..., None, None]).flatten(1)[:, :SPOT_CLASSES]
        classes = labels.flatten().long()
        errors = logits.argmax(1) != classes
        return functional.cross_entropy(logits, classes), errors.float().mean()


class Number(Model):
    labels, pixels, batch = 2, (64, 128, 1), 64
    steps = 9000

    def __init__(self) -> None:
        super().__init__(
            Network(
                *(halving(1, 16, 5), halving(16, 32), Layer(32, 32), halving(32, 48)),
                *(Layer(48, 48), halving(48, 64), Layer(64, 64)),
            ),
            Network(Layer(64, 64, 1), Layer(64, 32, 1, last=True)),
        )

    def loss(self, labels: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        features = self.networks[0](grey_input(pixels)).amax((2, 3), keepdim=True)
        logits = self.networks[1](features).flatten(1)
        counts, owners = labels.long().unbind(1)
        of_owner = functional.cross_entropy(
            logits[:, NO_NUMBER + 1 : NO_NUMBER + 3], owners, reduction="none"
        )
        loss = functional.cross_entropy(logits[:, : NO_NUMBER + 1], counts)
        errors = logits[:, : NO_NUMBER + 1].argmax(1) != counts
        return loss + (of_owner * (counts != NO_NUMBER)).mean(), errors.float().mean()


class Stack(Model):
    labels, pixels, batch = 1, (128, 32, 1), 48
    steps = 6000

    def __init__(self) -> None:
        super().__init__(
            Network(
                *(halving(1, 16, 5), Layer(16, 16), halving(16, 32), halving(32, 32)),
                *(Layer(32, 32), Layer(32, 16, 1, last=True)),
            )
        )

    def loss(self, labels: Tensor, pixels: Tensor) -> tuple[Tensor, Tensor]:
        heights = self.networks[0](grey_input(pixels))[:, 0].sum((1, 2))
        errors = (heights - labels[:, 0]).abs() > 0.4
        return functional.smooth_l1_loss(heights, labels[:, 0], beta=0.2), errors.float().mean()


# By the names of their samples, in the order of the file.
MODELS = {"finder": Finder, "aligner": Aligner, "spots": Spots, "number": Number, "stack": Stack}
