"""Several networks together err less than one, but cost more than a typist can wait. So they teach one."""

import itertools
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from dataset import Batch
from fit import Loss, taken_rows
from network import ToneNetwork

FAMILIARITIES = 6
JOINT_SHARE = 0.4


def taught_tones(tuned: Sequence[ToneNetwork], joint: ToneNetwork, sharpness: Tensor) -> Loss:
    """The tuned networks take turns, since asking them all would take most of the time."""
    turns = itertools.cycle(tuned)

    @torch.no_grad()
    def opinion(teacher: ToneNetwork, batch: Batch) -> Tensor:
        return (logits_of(teacher, batch) * sharpness[batch.familiarity, None]).softmax(1)

    def loss_of(student: ToneNetwork, batch: Batch) -> Tensor:
        targets = opinion(next(turns), batch).lerp(opinion(joint, batch), JOINT_SHARE)
        return functional.cross_entropy(taken_rows(student(batch.words, batch.passages).tones, batch), targets)

    return loss_of


@torch.no_grad()
def sharpness_by_familiarity(trials: Sequence[tuple[Sequence[ToneNetwork], Batch]]) -> Tensor:
    """The factors on the logits under which the mean opinion of some networks best fits text that they have not seen.

    A network is surer of rare words than it should be.
    """
    factors = torch.linspace(0.4, 1.2, 41)
    losses = torch.zeros(len(factors), FAMILIARITIES)
    for networks, batch in trials:
        logits = torch.stack([logits_of(network, batch) for network in networks])
        for row, factor in zip(losses, factors, strict=True):
            chances = (logits * factor).softmax(2).mean(0)
            row.index_add_(0, batch.familiarity, functional.nll_loss(chances.log(), batch.tones, reduction="none"))
    return factors[losses.argmin(0)]


def logits_of(network: ToneNetwork, batch: Batch) -> Tensor:
    return taken_rows(network.eval()(batch.words, batch.passages).tones, batch)
