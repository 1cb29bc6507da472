"""Writes an ONNX graph from the tensors of a Whisper checkpoint."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from assistant.hearing.whisper.features import Floats

_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPERATORS = {"DynamicQuantizeMatMul", "MultiHeadAttention", "Gelu"}
# Seven bits: with eight, the sums overflow on processors without VNNI.
_WEIGHT_STEPS = 63


class GraphWriter:
    """Each method adds nodes and gives the name of the result. Activations are [1, rows, width]."""

    def __init__(self, tensor: Callable[[str], Floats]) -> None:
        self.tensor = tensor
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, shape: Sequence[int | str], kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str, kind: int = TensorProto.FLOAT) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, kind, None))

    def constant(self, array: NDArray[Any]) -> str:
        self._constants.append(numpy_helper.from_array(array, f"constant{len(self._constants)}"))
        return self._constants[-1].name

    def integers(self, *values: int) -> str:
        return self.constant(np.array(values, np.int64))

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        result = f"{operator}{len(self._nodes)}"
        domain = _RUNTIME_DOMAIN if operator in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, inputs, [result], result, domain=domain, **attributes))
        return result

    def norm(self, value: str, name: str) -> str:
        return self.node("LayerNormalization", value, *self.weight_and_bias(name), epsilon=1e-5)

    def weight_and_bias(self, name: str) -> tuple[str, str]:
        return self.constant(self.tensor(f"{name}.weight")), self.constant(self.tensor(f"{name}.bias"))

    def linear(self, value: str, name: str) -> str:
        bias = None if name.endswith("k_proj") else self.tensor(f"{name}.bias")
        return self.product(value, self.tensor(f"{name}.weight"), bias)

    def linear_by_row(self, value: str, name: str) -> str:
        """For values with a few huge peaks, which would otherwise cost every other row its precision."""
        peak = self.node("ReduceMax", value, axes=[-1])
        peak = self.node("Max", peak, self.constant(np.ones(1, np.float32)))
        scaled = self.product(self.node("Div", value, peak), self.tensor(f"{name}.weight"))
        return self.node("Add", self.node("Mul", scaled, peak), self.constant(self.tensor(f"{name}.bias")))

    def product(self, value: str, weight: Floats, bias: Floats | None = None) -> str:
        """In int8, with one scale for each output."""
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-8) / _WEIGHT_STEPS
        steps = np.round(weight / scale[:, None]).astype(np.int8).T
        optional = () if bias is None else ("", self.constant(bias))
        return self.node(
            "DynamicQuantizeMatMul", value, self.constant(steps), self.constant(scale), *optional
        )

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, self._outputs, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        # Weights in a file of their own are mapped, not copied, when the graph is loaded.
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")


class ExactGraphWriter(GraphWriter):
    """In full precision, for what is worked out only once."""

    def product(self, value: str, weight: Floats, bias: Floats | None = None) -> str:
        product = self.node("MatMul", value, self.constant(weight.T))
        return product if bias is None else self.node("Add", product, self.constant(bias))
