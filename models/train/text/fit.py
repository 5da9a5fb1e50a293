"""Fits the network to the training lines, and its confidence to the calibration lines."""

import copy
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel

from dataset import TONES, Batch, Dataset, Indices
from network import ToneNetwork

FAMILIARITIES = 6


@dataclass(frozen=True)
class Schedule:
    epochs: float = 16
    batch: tuple[int, int] = (48, 64)
    matrix_rate: float = 0.004
    vector_rate: float = 0.004
    table_rate: float = 0.04
    weight_decay: float = 0.3
    table_decay: float = 0.001
    blank_weight: float = 0.04
    # A feature that training meets this often is hidden half the time, so rare words are read from their parts.
    half_hidden_uses: float = 4
    always_hidden_share: float = 0.05
    # The mean of the weights at these points is better on new text than any one of them.
    snapshots: tuple[float, ...] = (0.5, 0.625, 0.75, 0.875, 1)
    # This much of each target is the starting network's opinion, which smooths over the writers' own slips.
    taught_share: float = 0


# A second stage, from the mean of the first.
REFINE = Schedule(
    epochs=6,
    matrix_rate=0.0025,
    vector_rate=0.0025,
    table_rate=0.025,
    snapshots=tuple(step / 30 for step in range(3, 28)),
    taught_share=0.5,
)


def fit(network: ToneNetwork, data: Dataset, lines: Indices, schedule: Schedule) -> Iterator[tuple[float, float]]:
    """Yields the share of the work done and the loss, after each step."""
    steps = int(schedule.epochs * data.line_words[lines].sum() / np.prod(schedule.batch))
    rng = np.random.default_rng(0)
    batches = itertools.chain.from_iterable(
        data.training_batches(lines, schedule.batch, rng) for _ in itertools.count()
    )
    uses = torch.tensor(data.feature_uses).float()
    shown = uses / (uses + schedule.half_hidden_uses) * (1 - schedule.always_hidden_share)
    optimiser = Optimiser(network, schedule)
    mean, teacher = AveragedModel(network), copy.deepcopy(network).eval()

    for step, batch in enumerate(itertools.islice(batches, steps)):
        features = batch.words.features
        words = batch.words._replace(features=features * (torch.rand(features.shape) < shown[features]))
        logits = network.train()(words, batch.passages)
        loss = functional.cross_entropy(taken_rows(logits.tones, batch), targets(batch, teacher, schedule.taught_share))
        (loss + schedule.blank_weight * functional.cross_entropy(logits.classes, batch.blank_classes)).backward()
        optimiser.step(min((step + 1) / 40, 1, (1 - step / steps) / 0.7 + 0.01))
        if any(step + 1 == int(share * steps) for share in schedule.snapshots):
            mean.update_parameters(network)
        yield (step + 1) / steps, loss.item()
    network.load_state_dict(mean.module.state_dict())


@torch.no_grad()
def targets(batch: Batch, teacher: ToneNetwork, taught_share: float) -> Tensor:
    written = functional.one_hot(batch.tones, TONES).float()
    if taught_share == 0:
        return written
    passages = batch.passages._replace(is_blank=torch.zeros_like(batch.passages.is_blank))
    return written.lerp(taken_rows(teacher(batch.words, passages).tones, batch).softmax(1), taught_share)


class Optimiser:
    """Muon for the layers' matrices, RMSProp by rows for the large sparse table, and AdamW for the rest."""

    def __init__(self, network: ToneNetwork, schedule: Schedule) -> None:
        self.table = network.encoder.table
        self.schedule = schedule
        self.table_squares = torch.zeros(len(self.table))
        self.dense = [parameter for parameter in network.parameters() if parameter is not self.table]
        layers = [layer for layer in network.modules() if isinstance(layer, nn.Linear | nn.LSTM)]
        layers.remove(network.context.output)
        matrices = [parameter for layer in layers for parameter in layer.parameters() if parameter.dim() == 2]
        others = [parameter for parameter in self.dense if all(parameter is not matrix for matrix in matrices)]
        self.optimisers = [
            torch.optim.Muon(
                matrices, schedule.matrix_rate, schedule.weight_decay, ns_steps=4, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(others, schedule.vector_rate, betas=(0.9, 0.98), fused=True),
        ]

    @torch.no_grad()
    def step(self, rate_share: float) -> None:
        nn.utils.clip_grad_norm_(self.dense, 1, foreach=True)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * rate_share
            optimiser.step()
            optimiser.zero_grad()
        assert self.table.grad is not None
        rows, gradient = self.table.grad._indices()[0], self.table.grad._values()
        self.table_squares[rows] = 0.99 * self.table_squares[rows] + gradient.square().mean(1)
        step = self.schedule.table_rate * rate_share / (self.table_squares[rows].sqrt() + 2e-6)
        self.table.index_add_(0, rows, -step[:, None] * gradient)
        self.table.mul_(1 - self.schedule.table_decay * rate_share)
        self.table.grad = None


@torch.no_grad()
def sharpness_by_familiarity(network: ToneNetwork, batch: Batch) -> Tensor:
    """The factors on the logits that fit unseen text best. The network is surer of rare words than it should be."""
    logits = taken_rows(network.eval()(batch.words, batch.passages).tones, batch)
    factors = torch.linspace(0.4, 1.2, 41)
    losses = torch.stack([functional.cross_entropy(logits * k, batch.tones, reduction="none") for k in factors])
    return factors[torch.zeros(len(factors), FAMILIARITIES).index_add(1, batch.familiarity, losses).argmin(0)]


def taken_rows(logits: Tensor, batch: Batch) -> Tensor:
    """Each slot's logits, given the true tone of the slot before it."""
    return logits[torch.arange(len(logits)), batch.previous_tones]
