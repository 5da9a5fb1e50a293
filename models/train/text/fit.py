"""The training loop, and how it learns from written tones."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.optim.swa_utils import AveragedModel

from dataset import Batch, Dataset, Indices, Noise
from network import ToneNetwork

WARM_UP_STEPS = 40
STEPS_PER_SNAPSHOT = 10
BLANK_WEIGHT = 0.04

Loss = Callable[[ToneNetwork, Batch], Tensor]


@dataclass(frozen=True)
class Schedule:
    epochs: float
    batch: tuple[int, int] = (48, 64)
    rate: float = 0.004
    # Added to a rate that falls from 1 to 0 over the last seven tenths.
    last_rate_share: float = 0.2
    weight_decay: float = 0.3
    # The mean of the weights from this point on is better on new text than the last of them.
    averaged_from: float = 0.45
    noise: Noise = field(default_factory=Noise)
    seed: int = 0


def fit(
    network: ToneNetwork, data: Dataset, lines: Indices, schedule: Schedule, loss_of: Loss
) -> Iterator[tuple[float, float]]:
    """Yields the share of the work done and the loss, after each step."""
    steps = max(int(schedule.epochs * data.line_words[lines].sum() / np.prod(schedule.batch)), 1)
    rng = np.random.default_rng(schedule.seed)
    batches = itertools.chain.from_iterable(
        data.training_batches(lines, schedule.batch, schedule.noise, rng) for _ in itertools.count()
    )
    optimiser, mean = Optimiser(network.train(), schedule), AveragedModel(network)
    for step, batch in enumerate(itertools.islice(batches, steps)):
        loss = loss_of(network, batch)
        torch.autograd.backward(loss)
        optimiser.step(min((step + 1) / WARM_UP_STEPS, 1, (1 - step / steps) / 0.7 + schedule.last_rate_share))
        if step + 1 >= schedule.averaged_from * steps and (steps - 1 - step) % STEPS_PER_SNAPSHOT == 0:
            mean.update_parameters(network)
        yield (step + 1) / steps, loss.item()
    network.load_state_dict(mean.module.state_dict())


def written_tones(network: ToneNetwork, batch: Batch) -> Tensor:
    logits = network(batch.words, batch.passages)
    blanks = functional.cross_entropy(logits.classes, batch.blank_classes)
    return functional.cross_entropy(taken_rows(logits.tones, batch), batch.tones) + BLANK_WEIGHT * blanks


def taken_rows(logits: Tensor, batch: Batch) -> Tensor:
    """Each slot's logits, given the true tone of the slot before it."""
    return logits[torch.arange(len(logits)), batch.previous_tones]


class Optimiser:
    """Muon for the layers' matrices, RMSProp by rows for the large sparse table, and AdamW for the rest."""

    TABLE_RATE_FACTOR = 10
    TABLE_DECAY_FACTOR = 1 / 300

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
                matrices, schedule.rate, schedule.weight_decay, ns_steps=4, adjust_lr_fn="match_rms_adamw"
            ),
            torch.optim.AdamW(others, schedule.rate, betas=(0.9, 0.98), fused=True),
        ]

    @torch.no_grad()
    def step(self, rate_share: float) -> None:
        rate = self.schedule.rate * rate_share
        nn.utils.clip_grad_norm_(self.dense, 1, foreach=True)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        assert self.table.grad is not None
        rows, gradient = self.table.grad._indices()[0], self.table.grad._values()
        self.table_squares[rows] = 0.99 * self.table_squares[rows] + gradient.square().mean(1)
        step = self.TABLE_RATE_FACTOR * rate / (self.table_squares[rows].sqrt() + 2e-6)
        self.table.index_add_(0, rows, -step[:, None] * gradient)
        self.table.mul_(1 - self.TABLE_DECAY_FACTOR * self.schedule.weight_decay * rate_share)
        self.table.grad = None
