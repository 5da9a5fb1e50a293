"""The tone network. `export.py` writes the same layers as ONNX, and checks that the two agree."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dataset import FEATURES_PER_GAP, TONES, WORD_CLASSES, Passages, Words

FEATURE_GROUPS = 4
MARK_FEATURES = 1 + (TONES + 1) * TONES


@dataclass(frozen=True)
class Shape:
    features: int
    gaps: int
    sources: int
    embedding: int = 48
    syllable: int = 160
    syllable_hidden: int = 256
    syllable_layers: int = 2
    word: int = 192
    dilations: tuple[int, ...] = (1,)
    recurrent_layers: int = 1
    dropout: float = 0.22


class Logits(NamedTuple):
    tones: Tensor
    """Shaped [slot, tone of the slot before, tone]."""
    classes: Tensor
    """Which word stands in each blank. Only training asks: it teaches more grammar than the tones alone can."""


class ToneNetwork(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.encoder = WordEncoder(shape)
        self.context = ContextReader(shape)
        self.guesser = nn.Sequential(nn.Linear(shape.word, shape.word), nn.ReLU(), nn.Linear(shape.word, WORD_CLASSES))

    def forward(self, words: Words, passages: Passages) -> Logits:
        with torch.autocast("cpu", torch.bfloat16):
            tones, context = self.context(*self.encoder(words), passages)
            blanks = passages.is_blank.flatten().nonzero()[:, 0]
            classes = self.guesser(context.index_select(0, padded(blanks)))[: len(blanks)]
        return Logits(tones.float(), classes.float())


class WordEncoder(nn.Module):
    """Reads a toneless word alone: a vector for the word, and one for each of its syllables."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.table = nn.Parameter(torch.randn(shape.features, shape.embedding) * 0.05)
        self.table.data[0] = 0
        self.mix = nn.Linear(FEATURE_GROUPS * shape.embedding, shape.syllable)
        self.layers = [SyllableLayer(shape) for _ in range(shape.syllable_layers)]
        self.registered = nn.ModuleList(self.layers)
        self.norm = nn.LayerNorm(shape.syllable)
        self.to_word = nn.Linear(2 * shape.syllable, shape.word)
        self.to_syllable = nn.Linear(shape.syllable, shape.word)

    def forward(self, words: Words) -> tuple[Tensor, Tensor]:
        features, previous, following, first, last = map(padded, words)
        # Each row is fetched once, which keeps the table's gradient small and free of repeats.
        rows, inverse = np.unique(np.append(features.numpy(), 0), return_inverse=True)
        bags = torch.tensor(inverse[:-1]).view(len(features) * FEATURE_GROUPS, -1)
        table = functional.embedding(torch.tensor(rows), self.table, sparse=True)
        x = self.mix(functional.embedding_bag(bags, table, mode="sum", padding_idx=0).view(len(features), -1))
        for layer in self.layers:
            x = layer(x, previous, following)
        x = self.norm(x)
        return self.to_word(torch.cat([pick(x, first), pick(x, last)], -1)), self.to_syllable(x)


class SyllableLayer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(shape.syllable)
        self.widen = nn.Linear(3 * shape.syllable, shape.syllable_hidden)
        self.narrow = nn.Linear(shape.syllable_hidden, shape.syllable)

    def forward(self, x: Tensor, previous: Tensor, following: Tensor) -> Tensor:
        y = self.norm(x)
        change: Tensor = self.narrow(self.widen(torch.cat([pick(y, previous), y, pick(y, following)], -1)).relu())
        return x + change


class ContextReader(nn.Module):
    """Reads the toneless passage, and then the typed marks from both ends, stopping one word short of each word.

    So one pass judges every typed word by all the others, and never by itself.
    """

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.word
        self.gap_before, self.gap_after = embedding(shape.gaps, width), embedding(shape.gaps, width)
        self.source = embedding(shape.sources, width)
        self.mark_scale, self.mark_shift = embedding(MARK_FEATURES, width), embedding(MARK_FEATURES, width)
        self.convolutions = [GatedConvolution(shape, dilation) for dilation in shape.dilations]
        self.recurrences = [RecurrentLayer(shape) for _ in range(shape.recurrent_layers)]
        self.layers = nn.Sequential(*self.convolutions, *self.recurrences)
        self.norm = nn.LayerNorm(width)
        self.onward, self.backward = nn.LSTM(width, width), nn.LSTM(width, width)
        self.join = nn.Linear(3 * width, width)
        self.hidden = nn.Linear(width, width)
        self.output = nn.Linear(width, TONES * TONES)
        self.drop = Dropout(shape.dropout)

    def forward(self, words: Tensor, syllables: Tensor, passages: Passages) -> tuple[Tensor, Tensor]:
        before, after = passages.gaps.split(FEATURES_PER_GAP, -1)
        setting = summed(self.gap_before, before) + summed(self.gap_after, after) + pick(self.source, passages.source)
        running = self.drop(pick(words, passages.word)) * ~passages.is_blank[..., None]
        x = self.norm(self.layers(running + setting.to(words.dtype)))
        scale, shift = (pick(table, passages.marks).to(x.dtype) for table in (self.mark_scale, self.mark_shift))
        marked = x * scale + shift
        onward = self.onward(self.drop(x + shifted(marked, 1)))[0]
        backward = self.backward(self.drop(x + shifted(marked, -1)).flip(0))[0].flip(0)
        context = self.join(self.drop(torch.cat([x, onward, backward], -1))).flatten(0, 1)
        slots = pick(context, padded(passages.slot_word)) + pick(syllables, padded(passages.slot_syllable))
        slots = self.drop(slots.relu())
        logits = self.output(slots + self.hidden(slots).relu())
        return logits[: len(passages.slot_word)].view(-1, TONES, TONES), context


class GatedConvolution(nn.Module):
    def __init__(self, shape: Shape, dilation: int) -> None:
        super().__init__()
        self.dilation = dilation
        self.norm = nn.LayerNorm(shape.word)
        self.widen = nn.Linear(3 * shape.word, 2 * shape.word)
        self.narrow = nn.Linear(shape.word, shape.word)
        self.drop = Dropout(shape.dropout)

    def forward(self, x: Tensor) -> Tensor:
        y = self.drop(self.norm(x))
        around = torch.cat([shifted(y, self.dilation), y, shifted(y, -self.dilation)], -1)
        change: Tensor = self.narrow(self.drop(functional.glu(self.widen(around))))
        return x + change


class RecurrentLayer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(shape.word)
        self.onward, self.backward = nn.LSTM(shape.word, shape.word), nn.LSTM(shape.word, shape.word)
        self.join = nn.Linear(2 * shape.word, shape.word)
        self.drop = Dropout(shape.dropout)

    def forward(self, x: Tensor) -> Tensor:
        y = self.drop(self.norm(x))
        change: Tensor = self.join(self.drop(torch.cat([self.onward(y)[0], self.backward(y.flip(0))[0].flip(0)], -1)))
        return x + change


class Dropout(nn.Module):
    """Cuts its masks from one long draw, since drawing each afresh would take a fifth of the training time."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self.masks = ((torch.rand(2**22) >= share) / (1 - share)).bfloat16()

    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return x
        start = int(torch.randint(len(self.masks) - x.numel(), ()))
        return x * self.masks[start : start + x.numel()].view_as(x)


def embedding(rows: int, width: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(rows, width) * 0.1)


def pick(table: Tensor, rows: Tensor) -> Tensor:
    return table.index_select(0, rows.flatten()).view(*rows.shape, -1)


def summed(table: Tensor, rows: Tensor) -> Tensor:
    return functional.embedding_bag(rows.flatten(0, -2), table, mode="sum").view(*rows.shape[:-1], -1)


def shifted(x: Tensor, steps: int) -> Tensor:
    """Later in time by some steps, with zeros coming in."""
    return functional.pad(x, (0, 0, 0, 0, steps, -steps))


def padded(x: Tensor) -> Tensor:
    """The processor's kernels are compiled for each shape, so lengths are rounded up to keep the shapes few."""
    return functional.pad(x, (0, 0) * (x.dim() - 1) + (0, -len(x) % 256))
