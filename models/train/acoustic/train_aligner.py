"""Fits the aligner, which gives each frame's log probability of each broad phone class."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from distort import distort
from fitting import export, fit, parse_arguments

WIDTH = 128
DILATIONS = (1, 2, 4, 1, 2, 1)
CROPS = 32
CROP_FRAMES = 128
UNLABELLED = 255


class Aligner(nn.Module):
    """Works at half the frame rate and answers for two frames at a time. It sees a quarter second either way."""

    def __init__(self, bands: int, phones: int) -> None:
        super().__init__()
        self.phones = phones
        self.first = layer(nn.Conv1d(bands, WIDTH, 5, stride=2, padding=2, bias=False))
        self.blocks = nn.ModuleList(
            layer(nn.Conv1d(WIDTH, WIDTH, 3, padding=dilation, dilation=dilation, bias=False)) for dilation in DILATIONS
        )
        self.last = nn.Linear(WIDTH, 2 * phones)

    def forward(self, levels: Tensor) -> Tensor:
        hidden = self.first(levels.transpose(1, 2) / 15 + 2.5)
        for block in self.blocks:
            hidden = hidden + block(hidden)
        scores: Tensor = self.last(hidden.transpose(1, 2))
        return scores.reshape(scores.shape[0], -1, self.phones).float().log_softmax(2)


def layer(convolution: nn.Conv1d) -> nn.Module:
    return nn.Sequential(convolution, nn.BatchNorm1d(WIDTH), nn.ReLU())


def main() -> None:
    arguments = parse_arguments(__doc__)
    layout = json.loads((arguments.dumps[0] / "spectra.json").read_text())
    centres_hz = torch.tensor(layout["centresHz"])
    spectra = load(arguments.dumps, "spectra.f32", "float32").view(-1, len(centres_hz))
    phones = load(arguments.dumps, "phones.u8", "uint8")
    silence, stop = (layout["phones"].index(name) for name in ("silence", "voicelessStop"))
    speech = ((phones != silence) & (phones != UNLABELLED)).nonzero()[:, 0]
    network = Aligner(len(centres_hz), len(layout["phones"]))

    def next_loss() -> Tensor:
        # Crops lie around speech, mostly, and each is read at its own tempo.
        centres = speech[torch.randint(len(speech), (CROPS, 1))] + 30 * torch.randn(CROPS, 1)
        tempo = torch.empty(CROPS, 1).uniform_(-0.6, 0.3).exp()
        times = (centres + tempo * (torch.arange(CROP_FRAMES) - CROP_FRAMES / 2)).clamp(0, len(phones) - 1)
        frames = times.round().long()
        labels = phones[frames].long()
        is_quiet = (labels == silence) | (labels == stop)
        levels = distort(spectra[frames].transpose(1, 2), is_quiet, centres_hz, layout["floor"])
        with torch.autocast("cpu", torch.bfloat16):
            scores = network(levels.transpose(1, 2))
        return functional.cross_entropy(
            scores.flatten(0, 1), labels.flatten(), ignore_index=UNLABELLED, label_smoothing=0.02
        )

    fit(network, "aligner", next_loss, arguments)
    export(network, len(centres_hz), arguments.out / "aligner.onnx")


def load(folders: list[Path], name: str, kind: str) -> Tensor:
    return torch.from_numpy(np.concatenate([np.fromfile(folder / name, kind) for folder in folders]))


if __name__ == "__main__":
    main()
