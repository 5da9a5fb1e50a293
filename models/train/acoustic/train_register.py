"""Fits the register model, which gives each syllable's log odds of starting high, from prosody alone."""

import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fitting import export, fit, parse_arguments

WIDTH = 64
SYLLABLES_PER_STEP = 512


class Register(nn.Module):
    """Reads each syllable, then weighs it against its neighbours, since a late high is lower than an early low."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.syllable = nn.Sequential(
            nn.Dropout(0.05), nn.Linear(features, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH), nn.ReLU()
        )
        self.context = nn.LSTM(WIDTH, WIDTH, batch_first=True, bidirectional=True)
        self.decide = nn.Sequential(nn.Dropout(0.15), nn.Linear(3 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, features: Tensor) -> Tensor:
        alone = self.syllable(features)
        log_odds: Tensor = self.decide(torch.cat([alone, self.context(alone)[0]], 2))
        return log_odds[:, :, 0]


def main() -> None:
    arguments = parse_arguments(__doc__)
    random.seed(1949)
    groups = load_by_length(arguments.dumps)
    weights = [registers.numel() for _, registers in groups]
    width = groups[0][0].shape[2]
    network = Register(width)

    def loss_of(features: Tensor, registers: Tensor) -> Tensor:
        chosen = torch.randint(len(registers), (1 + SYLLABLES_PER_STEP // 2 // registers.shape[1],))
        return functional.binary_cross_entropy_with_logits(network(features[chosen]), registers[chosen])

    # Phrases of one length need no padding, and two lengths in a step keep the steps alike.
    fit(
        network,
        "register",
        lambda: torch.stack([loss_of(*it) for it in random.choices(groups, weights, k=2)]).mean(),
        arguments,
    )
    export(network, width, arguments.out / "register.onnx")


def load_by_length(folders: list[Path]) -> list[tuple[Tensor, Tensor]]:
    """The features and registers of all the phrases of each length."""
    groups: dict[int, list[tuple[Tensor, list[int]]]] = defaultdict(list)
    for folder in folders:
        layout = json.loads((folder / "prosody.json").read_text())
        features = torch.from_numpy(np.fromfile(folder / "prosody.f32", "float32")).view(-1, layout["features"])
        lengths = [len(registers) for registers in layout["registers"]]
        for phrase, registers in zip(torch.split(features, lengths), layout["registers"], strict=True):
            groups[len(registers)].append((phrase, registers))
    return [
        (torch.stack([phrase for phrase, _ in group]), torch.tensor([registers for _, registers in group]).float())
        for group in groups.values()
    ]


if __name__ == "__main__":
    main()
