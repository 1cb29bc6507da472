"""The Piper voices that can be fetched by name."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from assistant.errors import BordvennError
from assistant.files.download import DownloadFailed, download, downloaded
from assistant.files.places import MODELS
from assistant.files.progress import Progress
from assistant.files.refusals import is_refused, note_refusal
from assistant.files.yaml_file import Strict, load_yaml


class ListedVoice(Strict):
    file: str
    megabytes: int
    about: str
    licence: str
    # Another listed voice, with several speakers, for the characters in a story.
    cast: str | None = None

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

    def fetch(self, name: str, progress: Progress | None = None) -> Path:
        voice = self._listed(name)
        return download(self.repository, voice.files, progress) / voice.file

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


def fetch_default_voices(
    tell: Callable[[str], None], progress: Progress | None = None, *, even_if_refused: bool = False
) -> None:
    """The narrator's and its cast. It is no fault if they are out of reach: other voices stand in."""
    catalogue = load_catalogue()
    for name in filter(None, (catalogue.default, catalogue.voices[catalogue.default].cast)):
        if catalogue.find(name):
            continue
        if is_refused(name) and not even_if_refused:
            return
        try:
            catalogue.fetch(name, progress)
        except DownloadFailed as failure:
            tell(f"{failure} En annen stemme brukes i stedet for {name}.")
            if failure.refused:
                note_refusal(name)
            return
        tell(f"Stemmen {name} er klar.")
