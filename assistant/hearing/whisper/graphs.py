"""Whisper's encoder and decoder as int8 graphs of our own.

The encoder takes a window of any length. The decoder takes any set of tokens at once, each with its own
position and its own mask, so one call can advance many branches of a tree.
"""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from onnx import TensorProto
from safetensors import SafetensorError, safe_open

from assistant.errors import FileFault
from assistant.hearing.whisper.encoder import write_padding
from assistant.hearing.whisper.features import Floats
from assistant.hearing.whisper.graph_writer import ExactGraphWriter, GraphWriter
from assistant.hearing.whisper.shape import (
    CONFIG,
    DECODER,
    EMBEDDINGS,
    ENCODER,
    TOKENIZER,
    WEIGHTS,
    Shape,
    read_shape,
)
from assistant.hearing.whisper.tokens import Tokens


def write_graphs(source: Path, target: Path) -> None:
    """Fills `target` with all that is needed at run time."""
    shape, tokens, tensor = read_shape(source), Tokens(source), _tensor_reader(source / WEIGHTS)
    embeddings = tensor("decoder.embed_tokens.weight")
    np.save(target / EMBEDDINGS, embeddings.astype(np.float16))
    allowed = tokens.writable()
    embeddings = embeddings[allowed]
    _decoder(GraphWriter(tensor), shape, allowed, embeddings).save(target / DECODER)
    _encoder(GraphWriter(tensor), shape).save(target / ENCODER)
    for name in (CONFIG, TOKENIZER):
        shutil.copyfile(source / name, target / name)
    # The padding has a few huge values. In int8 they drown the rest, and all speech is then heard worse.
    with TemporaryDirectory(dir=target) as scratch:
        exact = Path(scratch) / ENCODER
        _encoder(ExactGraphWriter(tensor), shape).save(exact)
        write_padding(exact, target)


def _tensor_reader(path: Path) -> Callable[[str], Floats]:
    def read(name: str) -> Floats:
        # Opened anew for each tensor, or the whole file would end up resident.
        try:
            with safe_open(path, "numpy") as file:
                names = file.keys()
                return np.asarray(file.get_tensor(name if name in names else f"model.{name}"), np.float32)
        except (SafetensorError, OSError) as error:
            raise FileFault(
                path, f"filen mangler eller er skadet ({error}). Hent modellen på nytt."
            ) from None

    return read


def _encoder(graph: GraphWriter, shape: Shape) -> GraphWriter:
    """From a spectrogram to the keys and values that each decoder layer attends to."""
    value = graph.input("mel", [1, shape.num_mel_bins, "frames"])
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        value = graph.node("Conv", value, *graph.weight_and_bias(name), pads=[1, 1], strides=[stride])
        value = graph.node("Gelu", value)
    value = graph.node("Transpose", value, perm=[0, 2, 1])
    positions = graph.constant(graph.tensor("encoder.embed_positions.weight"))
    length = graph.node("Shape", value, start=1, end=2)
    value = graph.node("Add", value, graph.node("Slice", positions, graph.integers(0), length))
    mask = graph.input("mask", [1, 1, "new", "past_and_new"])

    memory: list[str] = []
    for layer in range(shape.encoder_layers):
        name = f"encoder.layers.{layer}"
        value = _self_attention(graph, value, name, mask, shape.encoder_attention_heads, memory)
        value = _feed_forward(graph, value, name)
    graph.output("memory", graph.node("Concat", *memory, axis=0))
    graph.output("strength", graph.node("ReduceL2", value, axes=[0, 2], keepdims=0))
    value = graph.norm(value, "encoder.layer_norm")

    by_head = graph.integers(1, 0, shape.decoder_attention_heads, -1)
    sound = []
    for layer in range(shape.decoder_layers):
        for part in "kv":
            projected = graph.linear(value, f"decoder.layers.{layer}.encoder_attn.{part}_proj")
            sound.append(
                graph.node("Transpose", graph.node("Reshape", projected, by_head), perm=[0, 2, 1, 3])
            )
    graph.output("sound", graph.node("Concat", *sound, axis=0))
    return graph


def _decoder(graph: GraphWriter, shape: Shape, allowed: list[int], embeddings: Floats) -> GraphWriter:
    """From new tokens to their keys, values and last state, and the likeliest token after each."""
    positions = graph.constant(graph.tensor("decoder.embed_positions.weight"))
    placed = graph.node("Gather", positions, graph.input("positions", [1, "new"], TensorProto.INT64))
    value = graph.node("Add", graph.input("embedded", [1, "new", shape.d_model]), placed)
    text_mask = graph.input("text_mask", [1, 1, "new", "past_and_new"])
    sound_mask = graph.input("sound_mask", [1, 1, "new", "frames"])
    heads = shape.decoder_attention_heads
    by_head = (1, heads, "frames", shape.d_model // heads)

    memory: list[str] = []
    for layer in range(shape.decoder_layers):
        name = f"decoder.layers.{layer}"
        value = _self_attention(graph, value, name, text_mask, heads, memory)
        normed = graph.norm(value, f"{name}.encoder_attn_layer_norm")
        sound = [graph.input(f"sound{2 * layer + part}", by_head) for part in range(2)]
        value = graph.node(
            "Add", value, _attend(graph, normed, f"{name}.encoder_attn", sound, sound_mask, heads)
        )
        value = _feed_forward(graph, value, name)
    state = graph.norm(value, "decoder.layer_norm")

    log_probabilities = graph.node("LogSoftmax", graph.product(state, embeddings), axis=-1)
    best = graph.node("ArgMax", log_probabilities, axis=-1, keepdims=0)
    graph.output("memory", graph.node("Concat", *memory, axis=0))
    graph.output("state", state)
    graph.output("best", graph.node("Gather", graph.integers(*allowed), best), TensorProto.INT64)
    graph.output("best_score", graph.node("ReduceMax", log_probabilities, axes=[-1], keepdims=0))
    return graph


def _self_attention(
    graph: GraphWriter, value: str, layer: str, mask: str, heads: int, memory: list[str]
) -> str:
    """Attends to keys and values that come as inputs, and to its own, which it adds to `memory`."""
    normed = graph.norm(value, f"{layer}.self_attn_layer_norm")
    seen = []
    for part in "kv":
        past = graph.input(f"past{len(memory)}", [1, "past", "width"])
        memory.append(graph.linear(normed, f"{layer}.self_attn.{part}_proj"))
        seen.append(graph.node("Concat", past, memory[-1], axis=1))
    return graph.node("Add", value, _attend(graph, normed, f"{layer}.self_attn", seen, mask, heads))


def _attend(graph: GraphWriter, normed: str, name: str, seen: list[str], mask: str, heads: int) -> str:
    query = graph.linear(normed, f"{name}.q_proj")
    mixed = graph.node("MultiHeadAttention", query, *seen, "", "", mask, num_heads=heads)
    return graph.linear(mixed, f"{name}.out_proj")


def _feed_forward(graph: GraphWriter, value: str, layer: str) -> str:
    wide = graph.node("Gelu", graph.linear(graph.norm(value, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
    return graph.node("Add", value, graph.linear_by_row(wide, f"{layer}.fc2"))
