"""The Piper voices that can be fetched by name."""

from functools import cache
from pathlib import Path

from assistant.errors import BordvennError
from assistant.files.download import DownloadFailed, download, downloaded
from assistant.files.places import MODELS
from assistant.files.yaml_file import Strict, load_yaml


class ListedVoice(Strict):
    file: str
    megabytes: int
    about: str
    licence: str

    @property
    def files(self) -> tuple[str, str]:
        return (f"{self.file}.json", self.file)


class Catalogue(Strict):
    repository: str
    default: str
    voices: dict[str, ListedVoice]

    def find(self, name: str) -> Path | None:
        """The voice's model, if it has been fetched."""
        voice = self._listed(name)
        folder = downloaded(self.repository, voice.files)
        return folder / voice.file if folder else None

    def fetch(self, name: str) -> Path:
        voice = self._listed(name)
        return download(self.repository, voice.files) / voice.file

    def _listed(self, name: str) -> ListedVoice:
        if name not in self.voices:
            raise BordvennError(
                f"Finner ingen stemme «{name}». Velg {', '.join(self.voices)}, system, "
                "eller stien til en Piper-stemme (.onnx)."
            )
        return self.voices[name]


@cache
def load_catalogue() -> Catalogue:
    return load_yaml(MODELS / "voices.yaml", Catalogue)


def fetch_voice(name: str | None = None) -> str:
    """Fetches a voice and says how it went. The default may be out of reach: the system voice stands in."""
    catalogue = load_catalogue()
    try:
        catalogue.fetch(name or catalogue.default)
    except DownloadFailed as failure:
        if name:
            raise
        return f"{failure} Systemstemmen brukes i stedet for {catalogue.default}."
    return f"Stemmen {name or catalogue.default} er klar."


def describe_voices() -> list[str]:
    catalogue = load_catalogue()
    lines = []
    for name, voice in catalogue.voices.items():
        label = f"{name} (standard)" if name == catalogue.default else name
        status = "hentet" if catalogue.find(name) else "ikke hentet"
        lines.append(f"{label}: {voice.about}. {voice.megabytes} MB, {status}. Lisens: {voice.licence}.")
    return [*lines, "system: maskinens egen norske stemme. Brukes når standardstemmen mangler."]
