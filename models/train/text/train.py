"""Fits the tone network to the examples in a folder, and exports it there twice. `retrain.ts` runs this.

The twins share their first stage. Then `held-out` goes on without the calibration lines, so that confidence and
thresholds can be set on them, and `shipped` goes on with them.
"""

import argparse
import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from dataset import CALIBRATION, TRAINING, Dataset, Indices
from export import export
from fit import REFINE, Schedule, fit, sharpness_by_familiarity
from network import Shape, ToneNetwork

# The calibration lines come late, so they come more often.
LATE_REPEATS = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--effort", type=float, default=1)
    arguments = parser.parse_args()
    folder: Path = arguments.folder

    torch.manual_seed(0)
    data = Dataset(folder)
    training, calibration = data.lines_for(TRAINING), data.lines_for(CALIBRATION)

    def trained(name: str, start: ToneNetwork, lines: Indices, schedule: Schedule) -> ToneNetwork:
        network, weights = copy.deepcopy(start), folder / f"{name}.pt"
        if weights.exists():
            print(f"Keeping the weights in {weights}.")
            network.load_state_dict(torch.load(weights))
            return network
        progress = fit(network, data, lines, replace(schedule, epochs=schedule.epochs * arguments.effort))
        for step, (done, loss) in enumerate(progress):
            if step % 200 == 0:
                print(f"{name} {done:4.0%}  loss {loss:.3f}", flush=True)
        torch.save(network.state_dict(), weights)
        return network

    shape = Shape(len(data.feature_uses), len(data.gap_hashes) + 1, int(data.line_source.max()) + 1)
    first = trained("first", ToneNetwork(shape), training, Schedule())
    everything = np.append(training, calibration.repeat(LATE_REPEATS))
    twins = {
        "held-out": trained("held-out", first, training, REFINE),
        "shipped": trained("shipped", first, everything, REFINE),
    }

    sharpness = sharpness_by_familiarity(twins["held-out"], data.test_batch(calibration))
    for name, network in twins.items():
        (folder / name).mkdir(exist_ok=True)
        export(network, data, data.test_batch(calibration[:300], typed=True), sharpness, folder / name)


if __name__ == "__main__":
    main()
