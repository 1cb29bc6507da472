"""A kind of YAML file, as `check` needs to know it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import BaseModel

from assistant.files.yaml_file import load_yaml


@dataclass(frozen=True)
class FileKind:
    file_name: str
    keys: Collection[str]
    # The loader that reads it in play. Raises FileFault.
    load: Callable[[Path], object]
    # 2 for a file of cards, where the first level is the cards' own names.
    key_depth: int = 1


def of_model(file_name: str, model: type[BaseModel]) -> FileKind:
    return FileKind(file_name, model.model_fields, partial(load_yaml, model=model))
