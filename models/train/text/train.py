"""Fits the tone network to the examples in a folder, and exports it there. `retrain.ts` runs this.

Two base networks learn from the text that is not copy-edited. Each is tuned once for each fold of the copy-edited
text, without that fold, so every line has networks that never saw it: those set confidence and thresholds. A joint
network learns from all the text at once. Together they teach the pupil that ships, which is smaller than any of them
and errs less.
"""

import argparse
import copy
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from dataset import COPY_EDITED, FOLDS, Dataset, Indices, Noise
from export import export, write_vocabulary
from fit import Loss, Schedule, fit, written_tones
from network import Shape, ToneNetwork
from teaching import sharpness_by_familiarity, taught_tones

# A base has no copy-edited text, so a mixture of the others stands in for that style.
BASES = {
    "narrow": Schedule(epochs=11, noise=Noise(restyled=0.2)),
    "wide": Schedule(epochs=14, noise=Noise(restyled=0.2), batch=(48, 96), seed=3),
}
JOINT = Schedule(epochs=23)

# More passes over the copy-edited text only learn it by heart. The other lines keep their words in mind.
TUNING = Schedule(epochs=1, rate=0.002, last_rate_share=0.5, averaged_from=0.3)
EDITED_PASSES = 3
OTHERS_SHARE = 0.25

# The teachers know the training lines by heart, so they are asked about altered ones.
QUESTIONS = Noise(restyled=1, blank=0, swapped=0.15, half_hidden_uses=1, always_hidden=0)
PUPIL = Schedule(epochs=20, rate=0.005, last_rate_share=0.02, weight_decay=0.05, averaged_from=0.85, noise=QUESTIONS)

# Export sets its eight-bit scales on this many lines.
SAMPLE_LINES = 300


@dataclass(frozen=True)
class Trainer:
    data: Dataset
    folder: Path
    effort: float

    def trained(
        self, name: str, start: ToneNetwork, lines: Indices, schedule: Schedule, loss: Loss = written_tones
    ) -> ToneNetwork:
        network, weights = copy.deepcopy(start), self.folder / f"{name}.pt"
        if weights.exists():
            print(f"Keeping the weights in {weights}.")
            network.load_state_dict(torch.load(weights))
            return network
        progress = fit(network, self.data, lines, replace(schedule, epochs=schedule.epochs * self.effort), loss)
        for step, (done, value) in enumerate(progress):
            if step % 200 == 0:
                print(f"{name} {done:4.0%}  loss {value:.3f}", flush=True)
        torch.save(network.state_dict(), weights)
        return network

    def tuned(self, name: str, shape: Shape) -> list[ToneNetwork]:
        """For each fold, a network that has not seen its copy-edited lines."""
        edited, others = self.lines()
        base = self.trained(name, ToneNetwork(shape), others, BASES[name])

        def without(fold: int) -> ToneNetwork:
            sample = np.random.default_rng(fold).choice(others, int(OTHERS_SHARE * len(others)), replace=False)
            lines = np.append(edited[self.data.line_fold[edited] != fold].repeat(EDITED_PASSES), sample)
            return self.trained(f"{name}-{fold}", base, lines, replace(TUNING, seed=10 + fold))

        return [without(fold) for fold in range(FOLDS)]

    def lines(self) -> tuple[Indices, Indices]:
        """The copy-edited lines with their drafts, and the other training lines."""
        is_edited, is_training = self.data.line_source == COPY_EDITED, self.data.line_fold < FOLDS
        return np.flatnonzero(is_edited & is_training), np.flatnonzero(~is_edited & is_training)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--effort", type=float, default=1)
    arguments = parser.parse_args()
    folder: Path = arguments.folder

    torch.manual_seed(0)
    data = Dataset(folder)
    trainer = Trainer(data, folder, arguments.effort)
    edited, others = trainer.lines()
    shape = Shape(len(data.feature_uses), len(data.gap_hashes) + 1, int(data.line_style.max()) + 1)
    narrow = trainer.tuned("narrow", shape)
    wide = trainer.tuned("wide", replace(shape, syllable=192, syllable_hidden=320, word=256, dropout=0.24))
    pairs = list(zip(narrow, wide, strict=True))

    finals = edited[~data.line_is_draft[edited]]
    unseen = [data.test_batch(finals[data.line_fold[finals] == fold]) for fold in range(FOLDS)]
    sharpness = sharpness_by_familiarity(list(zip(pairs, unseen, strict=True)))
    sample = data.test_batch(finals[:SAMPLE_LINES], typed=True)
    for fold, pair in enumerate(pairs):
        for name, network in zip(BASES, pair, strict=True):
            export(network, sample, sharpness, folder / f"{name}-{fold}")

    joint = trainer.trained("joint", ToneNetwork(shape), np.append(edited, others), JOINT)
    lessons = np.append(edited.repeat(EDITED_PASSES), others)
    teaching = taught_tones([network for pair in pairs for network in pair], joint, sharpness)
    small = replace(
        shape,
        embedding=32,
        syllable=128,
        syllable_hidden=192,
        word=128,
        dilations=(1, 2),
        recurrent_layers=0,
        dropout=0,
    )
    pupil = trainer.trained("pupil", ToneNetwork(small), lessons, PUPIL, teaching)
    export(pupil, sample, torch.ones_like(sharpness), folder / "pupil")
    write_vocabulary(data, folder / "vocabulary.bin")


if __name__ == "__main__":
    main()
