"""What the encoder and the decoder share of ONNX Runtime."""

import os
from pathlib import Path

import numpy as np
import onnxruntime

from assistant.hearing.whisper.features import Floats

HIDDEN = np.float32(-1e9)
"""In an attention mask: not to be seen."""

_MAX_THREADS = 4


def open_session(
    path: Path, threads: int | None, *, keeps_memory: bool = True
) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or min(os.cpu_count() or 1, _MAX_THREADS)
    options.enable_cpu_mem_arena = keeps_memory
    options.log_severity_level = 4
    # Threads that spin between calls would burn a core in silence, and fight the other graph's threads.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def shrinking() -> onnxruntime.RunOptions:
    """For a run after which the session lets go of the working memory that it has kept."""
    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options


def numbered(name: str, stack: Floats) -> dict[str, Floats]:
    """One input for each layer's keys and each layer's values."""
    return {f"{name}{index}": part[None] for index, part in enumerate(stack)}
