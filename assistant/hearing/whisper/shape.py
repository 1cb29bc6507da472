"""What a Whisper model folder holds, before and after it is built."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from assistant.errors import FileFault
from assistant.files.text import read_text

CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
WEIGHTS = "model.safetensors"
SOURCE_FILES = (CONFIG, TOKENIZER, WEIGHTS)

# Raise it when the built files change, so that they are built again.
FORMAT = 3
ENCODER = "encoder.onnx"
DECODER = "decoder.onnx"
EMBEDDINGS = "embeddings.npy"
PADDING = "padding.npz"


class Shape(BaseModel):
    """The part of config.json that we need."""

    d_model: int
    encoder_layers: int
    encoder_attention_heads: int
    decoder_layers: int
    decoder_attention_heads: int
    num_mel_bins: int
    max_source_positions: int


def read_shape(folder: Path) -> Shape:
    try:
        return Shape.model_validate_json(read_text(folder / CONFIG))
    except ValidationError:
        raise FileFault(folder / CONFIG, "dette er ikke oppsettet til en Whisper-modell.") from None
