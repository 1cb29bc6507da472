"""The family's settings, in one file. docs/settings.md describes it."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, create_model, model_validator

from assistant.errors import FileFault
from assistant.files import places
from assistant.files.text import read_text
from assistant.files.writing import sole_writer, write_file
from assistant.files.yaml_editing import with_value
from assistant.files.yaml_file import Strict, load_yaml, parse_yaml
from assistant.games.catalogue import all_games
from assistant.games.descriptor import Descriptor
from assistant.games.plug import Listening
from assistant.telling.rude_words import is_rude

SPEEDS = (0.5, 2.0)
VOLUMES = (0.1, 2.0)

_ANY_CASE = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_Decimal = Annotated[float, BeforeValidator(lambda value: str(value).replace(",", "."))]
_YesOrNo = Annotated[
    bool, BeforeValidator(lambda value: {"ja": True, "nei": False}.get(str(value).lower(), value))
]


class Settings(Strict):
    # None leaves it to the game.
    listening: Annotated[Listening | None, _ANY_CASE] = None
    wake_word: str = Field(default="Bordvenn", min_length=2, max_length=40)
    speed: _Decimal = Field(default=1.0, ge=SPEEDS[0], le=SPEEDS[1])
    volume: _Decimal = Field(default=1.0, ge=VOLUMES[0], le=VOLUMES[1])
    microphone: str | None = None
    speaker: str | None = None
    engine: Annotated[Literal["whisper", "vosk"], _ANY_CASE] = "whisper"
    model: str | None = None
    voice: str | None = None
    cast: _YesOrNo = True

    def house_rules(self, game: Descriptor) -> dict[str, bool]:
        return {rule: getattr(self, rule, False) for rule in game.house_rules}

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, values: Any) -> Any:
        if not isinstance(values, dict):
            return values
        return {key: value for key, value in values.items() if value not in ("", "null", "~")}


@cache
def settings_model() -> type[Settings]:
    """What the file may hold: the settings above, and every game's house rules."""
    rules: dict[str, Any] = {
        rule: (_YesOrNo, False) for game in all_games().values() for rule in game.house_rules
    }
    return create_model("Settings", __base__=Settings, **rules)


def settings_path() -> Path:
    return places.config_folder() / "settings.yaml"


def load_settings() -> Settings:
    return load_yaml(settings_path(), settings_model()) if settings_path().exists() else settings_model()()


def is_fit_wake_word(word: str) -> bool:
    return word.isalpha() and 4 <= len(word) <= 30 and not is_rude(word)


def store_settings(changes: Mapping[str, object]) -> None:
    """Changes only these values, so that the comments and the rest of the file stay as they were written."""
    path = settings_path()
    with sole_writer(path):
        text = read_text(path) if path.exists() else ""
        wanted = parse_yaml(text, path).as_model(settings_model()).model_copy(update=changes)
        for name, value in changes.items():
            text = with_value(text, name, _written(value))
        # A file that no longer opens would keep Bordvenn from starting.
        if not _holds(text, wanted):
            names = ", ".join(f"«{name}»" for name in changes)
            raise FileFault(path, f"{names} må endres for hånd her. Skriv hver innstilling på én linje.")
        write_file(path, text.encode())


def _written(value: object) -> str:
    return ("ja" if value else "nei") if isinstance(value, bool) else json.dumps(value, ensure_ascii=False)


def _holds(text: str, settings: Settings) -> bool:
    try:
        return (
            parse_yaml(text, settings_path()).as_model(settings_model()).model_dump() == settings.model_dump()
        )
    except FileFault:
        return False
