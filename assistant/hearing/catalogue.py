"""The Whisper models that have a name, and where a model that someone asks for comes from."""

import hashlib
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from assistant.errors import BordvennError, FileFault
from assistant.files.download import download
from assistant.files.places import MODELS, cache_folder
from assistant.files.progress import Progress
from assistant.files.writing import write_file
from assistant.files.yaml_file import Strict, load_yaml
from assistant.hearing.whisper.shape import FORMAT, SOURCE_FILES, WEIGHTS

_REPOSITORY = re.compile(r"\w[\w.-]*/\w[\w.-]*")


class ListedModel(Strict):
    repository: str
    megabytes: int
    about: str
    licence: str


class Catalogue(Strict):
    defaults: tuple[str, ...]
    models: dict[str, ListedModel]


@cache
def load_catalogue() -> Catalogue:
    return load_yaml(MODELS / "recognisers.yaml", Catalogue)


def recognisers_folder() -> Path:
    return cache_folder() / f"recognisers-{FORMAT}"


@dataclass(frozen=True)
class Model:
    """A Hugging Face repository, or a folder on this machine."""

    source: str | Path

    @property
    def name(self) -> str:
        return str(self.source)

    @property
    def built(self) -> Path:
        """Where its graphs are kept. The folder exists only when they are whole."""
        if isinstance(self.source, str):
            return recognisers_folder() / self.source.replace("/", "--")
        weights = (self.source / WEIGHTS).stat()
        identity = repr((self.source, weights.st_size, weights.st_mtime_ns))
        return recognisers_folder() / f"folder-{hashlib.sha256(identity.encode()).hexdigest()[:16]}"

    @property
    def outdated_builds(self) -> list[Path]:
        return [cache_folder() / f"recognisers-{earlier}" / self.built.name for earlier in range(FORMAT)]

    def fetch(self, progress: Progress | None = None) -> Path:
        return download(self.source, SOURCE_FILES, progress) if isinstance(self.source, str) else self.source


def find_model(name: str) -> Model:
    """`name` is a folder, a name in the catalogue, or "owner/model" on Hugging Face."""
    models, path = load_catalogue().models, Path(name).expanduser()
    if path.is_file() and path.name in SOURCE_FILES:
        path = path.parent
    if path.is_dir():
        if missing := [file for file in SOURCE_FILES if not (path / file).is_file()]:
            cause = f"mappen mangler {', '.join(missing)}. Er det en Vosk-modell, bruk --engine vosk."
            raise FileFault(path, cause)
        return Model(path.resolve())
    if listed := models.get(name) or models.get(f"whisper-{name}"):
        return Model(listed.repository)
    if _REPOSITORY.fullmatch(name) and not path.parent.is_dir():
        return Model(name)
    raise BordvennError(
        f"Finner ingen modell «{name}». Velg {', '.join(models)}, «eier/modell» på Hugging Face, "
        "eller en mappe med en Whisper-modell."
    )


def default_model() -> Model | None:
    """The model that set-up settled on, if it has been done."""
    try:
        chosen = _choice_file().read_text(encoding="utf-8", errors="replace").strip()
    except FileNotFoundError:
        return None
    model = Model(chosen)
    return model if _REPOSITORY.fullmatch(chosen) and model.built.is_dir() else None


def make_default(model: Model) -> None:
    write_file(_choice_file(), f"{model.name}\n".encode())


def _choice_file() -> Path:
    return recognisers_folder() / "default.txt"
