"""Writes a network as two ONNX graphs, and the vocabulary, as the product loads."""

from pathlib import Path

import numpy as np
import onnxruntime
import torch
from torch import Tensor, nn

from dataset import COPY_EDITED, FEATURES_PER_GAP, TONES, Batch, Dataset
from fit import taken_rows
from graph import FLOAT, INT32, INT64, UINT8, Graph
from network import FEATURE_GROUPS, ContextReader, ToneNetwork, WordEncoder

LEAST_AGREEMENT = 0.99


class Bounds:
    """How large the values that enter and leave each layer get on real text, but for one in a hundred thousand."""

    def __init__(self, network: ToneNetwork, batch: Batch) -> None:
        self.entering: dict[nn.Module, float] = {}
        self.leaving: dict[nn.Module, float] = {}
        modules = [*network.encoder.modules(), *network.context.modules()]
        layers = [layer for layer in modules if isinstance(layer, nn.Linear | nn.LSTM)]
        hooks = [layer.register_forward_hook(self._record) for layer in layers]
        network.eval()(batch.words, batch.passages)
        for hook in hooks:
            hook.remove()

    def _record(self, layer: nn.Module, inputs: tuple[Tensor], output: Tensor) -> None:
        def bound(values: Tensor) -> float:
            return float(np.quantile(values.float().abs().numpy(), 0.99999))

        self.entering[layer] = bound(inputs[0])
        if isinstance(layer, nn.Linear):
            self.leaving[layer] = bound(output)


class NetworkGraph(Graph):
    def __init__(self, bounds: Bounds) -> None:
        super().__init__()
        self.bounds = bounds

    def linear(self, x: str, layer: nn.Linear) -> str:
        return self.product(self.entering(x, layer), self.bounds.entering[layer], layer.weight, layer.bias)

    def entering(self, x: str, layer: nn.Module) -> str:
        return self.quantise(x, self.bounds.entering[layer])

    def side_by_side(self, *parts: str) -> str:
        return self.op("Concat", *parts, axis=-1)

    def lookup(self, table: Tensor, rows: str) -> str:
        return self.op("Gather", self.constant(table), rows)

    def shifted(self, x: str, steps: int) -> str:
        return self.op("Pad", x, self.integers(steps, 0, 0, -steps, 0, 0))


@torch.no_grad()
def export(network: ToneNetwork, sample: Batch, sharpness: Tensor, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    bounds = Bounds(network, sample)
    write_encoder(NetworkGraph(bounds), network.encoder, folder / "words.onnx")
    write_context(NetworkGraph(bounds), network.context, network.encoder, sharpness, folder / "context.onnx")

    exact, exported = network(sample.words, sample.passages).tones, run_exported(folder, sample)
    agreement = (taken_rows(exact, sample).argmax(1) == taken_rows(exported, sample).argmax(1)).float().mean()
    print(f"The exported network agrees with the trained one on {agreement:.2%} of tones.")
    if agreement < LEAST_AGREEMENT:
        raise RuntimeError("The exported network is not the one that was trained.")


def write_vocabulary(data: Dataset, path: Path) -> None:
    sizes = len(data.feature_hashes), len(data.gap_hashes)
    np.concatenate([sizes, data.feature_hashes, data.gap_hashes]).astype("<i4").tofile(path)


def write_encoder(g: NetworkGraph, encoder: WordEncoder, path: Path) -> None:
    features = g.input("features", INT32, 2)
    previous, following, first, last = (g.input(name, INT32, 1) for name in ("previous", "following", "first", "last"))

    steps = encoder.table.abs().amax(1, keepdim=True) / 127
    table = g.constant((encoder.table / steps.clamp(min=1e-9)).round(), np.int8)
    groups = g.op("Reshape", features, g.integers(0, FEATURE_GROUPS, -1))
    rows = g.op("Cast", g.op("Gather", table, groups), to=FLOAT)
    sums = g.op("ReduceSum", g.op("Mul", rows, g.lookup(steps, groups)), g.integers(2), keepdims=0)

    x = g.linear(g.op("Reshape", sums, g.integers(0, -1)), encoder.mix)
    for layer in encoder.layers:
        y = g.norm(x, layer.norm)
        around = g.side_by_side(g.op("Gather", y, previous), y, g.op("Gather", y, following))
        x = g.op("Add", x, g.linear(g.op("Relu", g.linear(around, layer.widen)), layer.narrow))
    x = g.norm(x, encoder.norm)
    ends = g.side_by_side(g.op("Gather", x, first), g.op("Gather", x, last))
    words = g.quantise(g.linear(ends, encoder.to_word), g.bounds.leaving[encoder.to_word])
    syllables = g.quantise(g.linear(x, encoder.to_syllable), g.bounds.leaving[encoder.to_syllable])
    g.save(path, UINT8, words=words, syllables=syllables)


def write_context(g: NetworkGraph, reader: ContextReader, encoder: WordEncoder, sharpness: Tensor, path: Path) -> None:
    vectors, word_row, slot_row = (
        g.input("vectors", UINT8, 2),
        g.input("word_row", INT32, 2),
        g.input("slot_row", INT32, 1),
    )
    words = g.dequantise(g.op("Gather", vectors, word_row), g.bounds.leaving[encoder.to_word])
    syllables = g.dequantise(g.op("Gather", vectors, slot_row), g.bounds.leaving[encoder.to_syllable])
    lengths, gaps, marks = g.input("lengths", INT64, 1), g.input("gaps", INT32, 2), g.input("marks", INT32, 2)
    slot_word, familiarity = g.input("slot_word", INT32, 1), g.input("familiarity", INT32, 1)

    time = g.op("Gather", g.op("Shape", marks), g.constant(0, np.int64))
    places = g.op("Range", g.constant(0, np.int64), time, g.constant(1, np.int64))
    is_word = g.op("Less", g.op("Unsqueeze", places, g.integers(1, 2)), g.op("Unsqueeze", lengths, g.integers(1)))
    presence = g.op("Cast", is_word, to=FLOAT)
    zeros = g.op("ConstantOfShape", g.op("Shape", words, start=1))

    def reversed_(x: str) -> str:
        return g.op("ReverseSequence", x, lengths)

    def onward(x: str, layer: nn.LSTM) -> str:
        return g.dequantise(g.lstm(g.entering(x, layer), g.bounds.entering[layer], layer, zeros), 1)

    def backward(x: str, layer: nn.LSTM) -> str:
        states = g.lstm(reversed_(g.entering(x, layer)), g.bounds.entering[layer], layer, zeros)
        return g.dequantise(reversed_(states), 1)

    # The product always writes in the copy-edited style.
    x = words
    for side, table in (
        ("before", reader.gap_before + reader.source[COPY_EDITED] / FEATURES_PER_GAP),
        ("after", reader.gap_after),
    ):
        distinct = g.op("ReduceSum", g.lookup(table, gaps), g.integers(1), keepdims=0)
        x = g.op("Add", x, g.op("Gather", distinct, g.input(f"gap_{side}", INT32, 2)))
    for convolution in reader.convolutions:
        y = g.op("Mul", g.norm(x, convolution.norm), presence)
        around = g.side_by_side(g.shifted(y, convolution.dilation), y, g.shifted(y, -convolution.dilation))
        value, gate = g.ops("Split", 2, g.linear(around, convolution.widen), axis=-1)
        x = g.op("Add", x, g.linear(g.op("Mul", value, g.op("Sigmoid", gate)), convolution.narrow))
    for layer in reader.recurrences:
        y = g.norm(x, layer.norm)
        x = g.op("Add", x, g.linear(g.side_by_side(onward(y, layer.onward), backward(y, layer.backward)), layer.join))
    x = g.norm(x, reader.norm)

    marked = g.op("Add", g.op("Mul", x, g.lookup(reader.mark_scale, marks)), g.lookup(reader.mark_shift, marks))
    marked = g.op("Mul", marked, presence)
    from_start = onward(g.op("Add", x, g.shifted(marked, 1)), reader.onward)
    from_end = backward(g.op("Add", x, g.shifted(marked, -1)), reader.backward)
    context = g.op("Flatten", g.linear(g.side_by_side(x, from_start, from_end), reader.join), axis=2)

    slots = g.op("Relu", g.op("Add", g.op("Gather", context, slot_word), syllables))
    logits = g.linear(g.op("Add", slots, g.op("Relu", g.linear(slots, reader.hidden))), reader.output)
    g.save(path, FLOAT, logits=g.op("Mul", logits, g.lookup(sharpness[:, None], familiarity)))


def run_exported(folder: Path, batch: Batch) -> Tensor:
    def run(name: str, **feeds: np.ndarray) -> list[np.ndarray]:
        return list(onnxruntime.InferenceSession(folder / name).run(None, feeds))

    def small(**tensors: Tensor) -> dict[str, np.ndarray]:
        return {name: tensor.int().numpy() for name, tensor in tensors.items()}

    passages = batch.passages
    words, syllables = run("words.onnx", **small(**batch.words._asdict()))
    time, rows = passages.word.shape
    gaps, sides = passages.gaps.reshape(-1, FEATURES_PER_GAP).unique(dim=0, return_inverse=True)
    before, after = sides.view(time, rows, 2).unbind(-1)
    [logits] = run(
        "context.onnx",
        vectors=np.concatenate([words, syllables]),
        **small(word_row=passages.word, slot_row=len(words) + passages.slot_syllable),
        lengths=np.full(rows, time),
        **small(gaps=gaps, gap_before=before, gap_after=after),
        **small(marks=passages.marks, slot_word=passages.slot_word, familiarity=batch.familiarity),
    )
    return torch.tensor(logits).view(-1, TONES, TONES)
