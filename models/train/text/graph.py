"""A small builder of ONNX graphs whose matrix products run on 8-bit integers.

Every scale is fixed at export. The runtime's own dynamic quantisation takes its scales from the batch, so that a
passage's result would depend on the passages beside it, and the editor could disagree with the command.
"""

import itertools
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

FLOAT, INT32, INT64, UINT8 = TensorProto.FLOAT, TensorProto.INT32, TensorProto.INT64, TensorProto.UINT8

# Processors without VNNI add pairs of products in 16 bits, which full 8-bit weights could overflow.
LARGEST_WEIGHT = 63

names = (f"v{number}" for number in itertools.count())


class Graph:
    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.constants: list[onnx.TensorProto] = []

    def input(self, name: str, kind: int, rank: int) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, [None] * rank))
        return name

    def constant(self, value: ArrayLike | Tensor, kind: type[np.generic] = np.float32) -> str:
        array = value.detach().numpy() if isinstance(value, Tensor) else value
        self.constants.append(numpy_helper.from_array(np.asarray(array).astype(kind), next(names)))
        return self.constants[-1].name

    def integers(self, *values: int) -> str:
        return self.constant(values, np.int64)

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def ops(self, kind: str, count: int, *inputs: str, **attributes: Any) -> list[str]:
        outputs = list(itertools.islice(names, count))
        self.nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs

    def quantise(self, x: str, bound: float) -> str:
        return self.op("QuantizeLinear", x, *self._scale(bound))

    def dequantise(self, x: str, bound: float) -> str:
        return self.op("DequantizeLinear", x, *self._scale(bound))

    def product(self, quantised: str, bound: float, weight: Tensor, bias: Tensor) -> str:
        steps = weight.abs().amax(1) / LARGEST_WEIGHT
        integers = self.constant((weight / steps[:, None]).round().T, np.int8)
        scale, zero = self._scale(bound)
        inputs = quantised, integers, scale, self.constant(steps), zero, "", self.constant(bias)
        return self.op("MatMulIntegerToFloat", *inputs, domain="com.microsoft")

    def norm(self, x: str, layer: nn.LayerNorm) -> str:
        return self.op("LayerNormalization", x, self.constant(layer.weight), self.constant(layer.bias))

    def lstm(self, quantised: str, bound: float, layer: nn.LSTM, zeros: str) -> str:
        """Takes and gives quantised values, shaped [time, passage, width]. The output's bound is 1."""
        input_weight, state_weight, input_bias, state_bias = layer.parameters()
        # Each gate is one product over the input and the state together, so nothing large is written or split.
        weights = torch.cat([input_weight * bound, state_weight], 1).chunk(4)
        biases = (input_bias + state_bias).chunk(4)

        step = Graph()
        hidden, cell, entering = (step.input(next(names), kind, 2) for kind in (UINT8, FLOAT, UINT8))
        both = step.op("Concat", entering, hidden, axis=1)
        take, keep, fresh, show = (step.product(both, 1, *gate) for gate in zip(weights, biases, strict=True))
        take, keep, show = (step.op("Sigmoid", gate) for gate in (take, keep, show))
        cell = step.op("Add", step.op("Mul", keep, cell), step.op("Mul", take, step.op("Tanh", fresh)))
        hidden = step.quantise(step.op("Mul", show, step.op("Tanh", cell)), 1)
        body = step.finish({hidden: UINT8, cell: FLOAT, step.op("Identity", hidden): UINT8})
        return self.ops("Scan", 3, self.quantise(zeros, 1), zeros, quantised, body=body, num_scan_inputs=1)[2]

    def finish(self, outputs: dict[str, int]) -> onnx.GraphProto:
        infos = [helper.make_tensor_value_info(name, kind, None) for name, kind in outputs.items()]
        return helper.make_graph(self.nodes, next(names), self.inputs, infos, self.constants)

    def save(self, path: Path, kind: int, **outputs: str) -> None:
        self.nodes.extend(helper.make_node("Identity", [value], [name]) for name, value in outputs.items())
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        graph = self.finish(dict.fromkeys(outputs, kind))
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), path)

    def _scale(self, bound: float) -> tuple[str, str]:
        return self.constant(bound / 127), self.constant(128, np.uint8)
