"""Fits the tone network to the examples in a folder, and exports it there. `retrain.ts` runs this."""

import argparse
from collections.abc import Iterable
from pathlib import Path

import torch

from dataset import CALIBRATION, TRAINING, Dataset
from export import export
from fit import FINISH, Schedule, finishing_lines, fit, sharpness_by_familiarity
from network import Shape, ToneNetwork


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--epochs", type=float, default=Schedule.epochs)
    arguments = parser.parse_args()

    torch.manual_seed(0)
    data = Dataset(arguments.folder)
    shape = Shape(len(data.feature_uses), len(data.gap_hashes) + 1, int(data.line_source.max()) + 1)
    network = ToneNetwork(shape)
    weights = arguments.folder / "network.pt"
    if weights.exists():
        print(f"Keeping the weights in {weights}.")
        network.load_state_dict(torch.load(weights))
    else:
        follow(fit(network, data, data.lines_for(TRAINING), Schedule(epochs=arguments.epochs)))
        torch.save(network.state_dict(), weights)
    follow(fit(network, data, finishing_lines(data), FINISH))

    lines = data.lines_for(CALIBRATION)
    sharpness = sharpness_by_familiarity(network, data.test_batch(lines))
    export(network, data, data.test_batch(lines[:300], typed=True), sharpness, arguments.folder)


def follow(progress: Iterable[tuple[float, float]]) -> None:
    for step, (done, loss) in enumerate(progress):
        if step % 200 == 0:
            print(f"{done:4.0%}  loss {loss:.3f}", flush=True)


if __name__ == "__main__":
    main()
