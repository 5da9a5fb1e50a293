"""The arrays that `examples.ts` writes, and batches cut from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

Indices = NDArray[np.int64]

FEATURES_PER_SYLLABLE = 20
FEATURES_PER_GAP = 3
TONES = 8
FOLDS = 6
COPY_EDITED = 0
WORD_FEATURES = slice(10, 12)
ENDING_FEATURE = 8
WORD_CLASSES = 1024

RECOGNISER_SHARE = 0.1


class Noise(NamedTuple):
    """How training lines are altered. Each but `half_hidden_uses` is a share."""

    # Lines of other sources that pass for copy-edited.
    restyled: float = 0
    # Lines that come without marks. The others have some words pending and a few mistyped.
    bare: float = 0.6
    blank: float = 0.08
    # Words that give way to another with the same tones at its ends.
    swapped: float = 0
    # A feature that training meets this often is hidden half the time, so rare words are read from their parts.
    half_hidden_uses: float = 4
    always_hidden: float = 0.05


class Words(NamedTuple):
    """Distinct toneless words, as one run of syllables. Every field but `features` holds indices into that run."""

    features: Tensor
    previous: Tensor
    following: Tensor
    first: Tensor
    last: Tensor


class Passages(NamedTuple):
    """Running words, shaped [time, passage], and one entry in each `slot_` field for each of their written vowels."""

    word: Tensor
    gaps: Tensor
    marks: Tensor
    source: Tensor
    is_blank: Tensor
    slot_word: Tensor
    slot_syllable: Tensor


@dataclass
class Batch:
    words: Words
    passages: Passages
    tones: Tensor
    previous_tones: Tensor
    familiarity: Tensor
    blank_classes: Tensor


class Dataset:
    def __init__(self, folder: Path) -> None:
        def read(name: str) -> Indices:
            return np.fromfile(folder / f"{name}.i32", np.int32).astype(np.int64)

        self.form_syllables, self.familiarity = read("form_syllables"), read("form_familiarity")
        self.form_start = starts(self.form_syllables)
        self.is_written = read("syllable_is_written").astype(bool)
        self.forms = np.stack([read("word_form"), read("word_recogniser_form")])
        self.marks, self.tones, self.tone_start = read("word_marks"), read("word_tones"), starts(read("word_syllables"))
        self.line_words, self.line_source, self.line_fold = (
            read(f"line_{name}") for name in ("words", "source", "fold")
        )
        self.line_is_draft = read("line_is_draft").astype(bool)
        # Where editors rewrote a draft nobody checked its tones, so drafts must not pass for copy-edited.
        self.line_style = np.where(self.line_is_draft, self.line_source.max() + 1, self.line_source)
        self.line_start = starts(self.line_words)

        is_training = np.repeat(self.line_fold < FOLDS, self.line_words)
        uses = np.bincount(self.forms[:, is_training].ravel(), minlength=len(self.form_syllables)) / 2
        hashes = read("syllable_features").reshape(-1, FEATURES_PER_SYLLABLE)
        self.feature_hashes, self.feature_uses = self._syllable_vocabulary(hashes, uses)
        self.features = rows_of(hashes, self.feature_hashes)
        self.form_class = self._word_classes()

        before, after = (read(f"word_gap_{side}").reshape(-1, FEATURES_PER_GAP) for side in ("before", "after"))
        gaps = np.concatenate([before, after], axis=1)
        distinct, counts = np.unique(gaps[is_training], return_counts=True)
        self.gap_hashes = distinct[counts >= 20]
        self.gaps = rows_of(gaps, self.gap_hashes)

    def _syllable_vocabulary(self, hashes: Indices, uses: NDArray[np.float64]) -> tuple[Indices, NDArray[np.float64]]:
        """Keeps the features of frequent words, and those that enough different words share to carry to a new one."""
        distinct, inverse = np.unique(hashes, return_inverse=True)
        inverse = inverse.reshape(hashes.shape)
        weights = np.repeat(uses, self.form_syllables)[:, None].repeat(FEATURES_PER_SYLLABLE, axis=1)
        weights[:, WORD_FEATURES] /= np.repeat(self.form_syllables, self.form_syllables)[:, None]
        feature_uses = np.bincount(inverse.ravel(), weights.ravel())
        pairs = np.unique((inverse * len(distinct) + inverse[:, WORD_FEATURES.start, None])[weights > 0])
        words_sharing = np.bincount(pairs // len(distinct), minlength=len(distinct))
        keep = (words_sharing >= 4) | (feature_uses >= 8)
        return distinct[keep], np.concatenate([[0], feature_uses[keep]])

    def _word_classes(self) -> Indices:
        """A frequent word is a class of its own; any other goes by its last syllable."""
        last = self.features[self.form_start + self.form_syllables - 1]
        word, ending = last[:, WORD_FEATURES.start], last[:, ENDING_FEATURE]
        rows = np.union1d(word, ending)
        commonest = rows[np.argsort(-self.feature_uses[rows])[: WORD_CLASSES - 1]]
        classes = np.zeros(len(self.feature_uses), np.int64)
        classes[commonest] = 1 + np.arange(len(commonest))
        return np.where(classes[word] > 0, classes[word], classes[ending])

    def training_batches(
        self, lines: Indices, shape: tuple[int, int], noise: Noise, rng: np.random.Generator
    ) -> Iterator[Batch]:
        """One pass over the lines, shuffled and laid end to end so that no row needs padding."""
        lines = rng.permutation(lines)
        sizes = self.line_words[lines]
        word = self._swapped(ranges(self.line_start[lines], sizes), noise.swapped, rng)
        style = np.repeat(rng.random(len(lines)) < RECOGNISER_SHARE, sizes).astype(np.int64)
        marks = self._typed_marks(word, sizes, noise.bare, rng)
        # Copy-edited prose has no short lines, so that style borrows some from the other sources.
        borrowed = rng.random(len(lines)) < np.maximum(noise.restyled, 0.15 * (sizes <= 6))
        source = np.repeat(np.where(borrowed, COPY_EDITED, self.line_style[lines]), sizes)
        shown = self.feature_uses / (self.feature_uses + noise.half_hidden_uses) * (1 - noise.always_hidden)
        time, rows = shape
        for start in range(0, len(word) - time * rows, time * rows):
            at = np.arange(start, start + time * rows).reshape(rows, time).T
            batch = self.batch(word[at], style[at], marks[at], source[at], rng.random(at.shape) < noise.blank)
            features = batch.words.features.numpy()
            features *= rng.random(features.shape) < shown[features]
            yield batch

    def _swapped(self, word: Indices, share: float, rng: np.random.Generator) -> Indices:
        """Deals some of the words out again, among those whose marks are alike."""
        places = np.flatnonzero(rng.random(len(word)) < share)
        marks = self.marks[word[places]]
        swapped = word.copy()
        swapped[places[np.argsort(marks)]] = word[places[np.lexsort((rng.random(len(places)), marks))]]
        return swapped

    def _typed_marks(self, word: Indices, sizes: Indices, bare_share: float, rng: np.random.Generator) -> Indices:
        pending_share = rng.choice([0.5, 0.05], len(sizes), p=[0.125, 0.875])
        hidden_share = np.where(rng.random(len(sizes)) < bare_share, 1, pending_share)
        marks = self.marks[word]
        slipped = marks - (marks - 1) % TONES + rng.integers(0, 3, len(word))
        marks = np.where((marks > 0) & (rng.random(len(word)) < 0.03), slipped, marks)
        return np.where(rng.random(len(word)) < np.repeat(hidden_share, sizes), 0, marks)

    def test_batch(self, lines: Indices, *, typed: bool = False) -> Batch:
        """The lines end to end in a few long rows, in the copy-edited style."""
        word = ranges(self.line_start[lines], self.line_words[lines])
        word = word[: len(word) // 8 * 8].reshape(8, -1).T
        zeros = np.zeros_like(word)
        return self.batch(word, zeros, self.marks[word] * typed, zeros + COPY_EDITED, zeros > 0)

    def batch(
        self, word: Indices, style: Indices, marks: Indices, source: Indices, is_blank: NDArray[np.bool]
    ) -> Batch:
        forms, index = np.unique(self.forms[style, word].ravel(), return_inverse=True)
        sizes = self.form_syllables[forms]
        first = starts(sizes)
        syllables = ranges(self.form_start[forms], sizes)
        place = np.arange(len(syllables))
        previous, following = place - 1, place + 1
        previous[first], following[first + sizes - 1] = first, first + sizes - 1

        spoken = ranges(first[index], sizes[index])
        is_slot = self.is_written[syllables[spoken]]
        slot_word = np.repeat(np.arange(word.size), sizes[index])[is_slot]
        tones = self.tones[ranges(self.tone_start[word.ravel()], sizes[index])][is_slot]
        previous_tones = np.where(slot_word == np.roll(slot_word, 1), np.roll(tones, 1), 0)

        words = self.features[syllables], previous, following, first, first + sizes - 1
        passages = index.reshape(word.shape), self.gaps[word], marks, source, is_blank, slot_word, spoken[is_slot]
        familiarity, classes = (
            self.familiarity[forms][index][slot_word],
            self.form_class[forms][index][is_blank.ravel()],
        )
        return Batch(
            Words(*map(torch.tensor, words)),
            Passages(*map(torch.tensor, passages)),
            *map(torch.tensor, (tones, previous_tones, familiarity, classes)),
        )


def starts(sizes: Indices) -> Indices:
    return np.cumsum(sizes) - sizes


def ranges(firsts: Indices, sizes: Indices) -> Indices:
    """The runs `first, first + 1, ...` of the given sizes, end to end."""
    return np.repeat(firsts - starts(sizes), sizes) + np.arange(sizes.sum())


def rows_of(hashes: Indices, vocabulary: Indices) -> Indices:
    """Row 0 of an embedding table stands for every feature outside its vocabulary."""
    at = np.searchsorted(vocabulary, hashes).clip(max=len(vocabulary) - 1)
    return np.where(vocabulary[at] == hashes, at + 1, 0)
