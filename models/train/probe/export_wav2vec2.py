"""Exports a Hugging Face wav2vec2 model for `nko probe`, and checks each of its layers against PyTorch."""

import argparse
import logging
import math
import sys
from io import BytesIO
from pathlib import Path
from typing import Any

import onnx
import onnxruntime
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from torch import Tensor, nn
from transformers import Wav2Vec2Model

SAMPLE_RATE = 16_000
# How far a layer may lie from PyTorch's, as a share of its length. 0.14 is a cosine of 0.99.
TOLERANCE = {"float32": 0.001, "int8": 0.14}


def main() -> None:
    arguments = parse_arguments()
    # Importing the quantiser turns on every library's chatter.
    logging.disable(logging.INFO)
    torch.set_grad_enabled(False)
    try:
        model: Any = Wav2Vec2Model.from_pretrained(arguments.name, attn_implementation="eager")
    except OSError as error:
        sys.exit(f"Cannot load {arguments.name}. {error}")
    network = AllLayers(model).eval()
    # Neither length is the one that is traced, so a shape frozen by mistake would show.
    cases = [(sound, network(sound)) for sound in (glide(0.7), glide(2.3))]

    model.feature_extractor = FrameMajorFeatures(model.feature_extractor)
    exported = export(network, layers=len(cases[0][1]))
    if not agrees(exported, cases, "float32"):
        sys.exit("The export does not agree with PyTorch, so nothing was written.")
    if not arguments.float32:
        quantised = quantise(exported)
        if agrees(quantised, cases, "int8"):
            exported = quantised
        else:
            print("Eight bits are too coarse for this model, so it stays in float32.")

    arguments.folder.mkdir(parents=True, exist_ok=True)
    (arguments.folder / "model.onnx").write_bytes(exported)
    print(f"Wrote {arguments.folder / 'model.onnx'} ({len(exported) / 1e6:.0f} MB).")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="a model's name on Hugging Face, or a folder that holds one")
    parser.add_argument("folder", type=Path, help="where to write model.onnx")
    parser.add_argument("--float32", action="store_true", help="keep full precision, which is slower")
    return parser.parse_args()


class AllLayers(nn.Module):
    """Layer 0 is what enters the transformer, and layer n is what leaves its nth block."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, sound: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.model(sound, output_hidden_states=True).hidden_states)


class FrameMajorFeatures(nn.Module):
    """The convolutional front end as matrix products, which ONNX Runtime runs faster."""

    def __init__(self, original: Any) -> None:
        super().__init__()
        self.first = original.conv_layers[0]
        self.rest = nn.Sequential(*map(FrameMajorConvolution, original.conv_layers[1:]))

    def forward(self, sound: Tensor) -> Tensor:
        frames: Tensor = self.rest(self.first(sound[:, None]).transpose(1, 2))
        return frames.transpose(1, 2)


class FrameMajorConvolution(nn.Module):
    def __init__(self, original: Any) -> None:
        super().__init__()
        convolution = original.conv
        self.width, self.stride = convolution.kernel_size[0], convolution.stride[0]
        self.weight = nn.Parameter(convolution.weight.transpose(1, 2).flatten(1))
        self.bias = convolution.bias
        self.finish = nn.Sequential(getattr(original, "layer_norm", nn.Identity()), original.activation)

    def forward(self, frames: Tensor) -> Tensor:
        taps = [frames[:, tap : (tap + 1 - self.width) or None : self.stride] for tap in range(self.width)]
        result: Tensor = self.finish(nn.functional.linear(torch.cat(taps, dim=2), self.weight, self.bias))
        return result


def export(network: nn.Module, layers: int) -> bytes:
    outputs = [f"layer_{layer}" for layer in range(layers)]
    axes = {"input_values": {1: "samples"}} | {name: {1: "frames"} for name in outputs}
    file: Any = BytesIO()
    torch.onnx.export(
        network,
        (glide(1),),
        file,
        input_names=["input_values"],
        output_names=outputs,
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )
    return bytes(file.getvalue())


def quantise(exported: bytes) -> bytes:
    """Eight bits for the transformer, scaled block by block. The front end has outliers that need more."""
    model = onnx.load_from_string(exported)
    front_end = [node.name for node in model.graph.node if "/encoder/" not in node.name]
    quantiser = MatMulNBitsQuantizer(
        model, bits=8, block_size=32, is_symmetric=True, accuracy_level=4, nodes_to_exclude=front_end
    )
    quantiser.process()
    return bytes(quantiser.model.model.SerializeToString())


def agrees(exported: bytes, cases: list[tuple[Tensor, tuple[Tensor, ...]]], precision: str) -> bool:
    session = onnxruntime.InferenceSession(exported)
    errors = [
        [
            float(torch.dist(torch.from_numpy(actual), expected) / expected.norm())
            for actual, expected in zip(session.run(None, {"input_values": sound.numpy()}), layers, strict=True)
        ]
        for sound, layers in cases
    ]
    worst = torch.tensor(errors).amax(dim=0)
    print(f"{precision}, distance from PyTorch by layer:", *(f"{error:.1e}" for error in worst))
    return bool((worst <= TOLERANCE[precision]).all())


def glide(seconds: float) -> Tensor:
    """Four buzzing syllables a second on a moving pitch, scaled as `nko probe` scales sound."""
    time = torch.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    phase = 2 * math.pi * torch.cumsum(160 + 50 * torch.sin(7 * time), dim=0) / SAMPLE_RATE
    harmonics = torch.arange(1, 20)[:, None]
    buzz = (torch.sin(harmonics * phase) / harmonics).sum(dim=0) * torch.sin(4 * math.pi * time).abs()
    sound = buzz + 0.01 * torch.randn(len(time), generator=torch.Generator().manual_seed(1949))
    return ((sound - sound.mean()) / sound.std())[None]


if __name__ == "__main__":
    main()
