"""YAML checked against a model, with faults reported by file and line.

Every value is read as text and converted by the model, so `no` stays a word and `1:30` is not 90.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from assistant.errors import FileFault
from assistant.files.folders import files_in
from assistant.files.suggestion import suggestion
from assistant.files.text import read_text

MAX_DEPTH = 20
YAML_SUFFIXES = (".yaml", ".yml")

T = TypeVar("T")
Location = tuple[str | int, ...]

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_CAUSES = {
    "missing": "mangler",
    "int_parsing": "må være et helt tall",
    "int_type": "må være et helt tall",
    "float_parsing": "må være et tall, med punktum som desimaltegn",
    "bool_parsing": "må være true eller false",
    "string_type": "må være en tekst",
    "list_type": "må være en liste",
    "tuple_type": "må være en liste",
    "dict_type": "må bestå av linjer på formen «navn: verdi»",
    "model_type": "må bestå av linjer på formen «navn: verdi»",
    "greater_than": "må være over {gt}",
    "greater_than_equal": "må være minst {ge}",
    "less_than_equal": "kan være høyst {le}",
    "too_short": "kan ikke være tom",
    "string_too_short": "kan ikke være tom",
    "too_long": "kan ha høyst {max_length} oppføringer",
    "string_too_long": "kan ha høyst {max_length} tegn",
    "string_pattern_mismatch": "har tegn som ikke passer her ({pattern})",
    "literal_error": "må være {expected}",
    "enum": "må være {expected}",
    "value_error": "er feil: {error}",
}


class Strict(BaseModel):
    """Base for what a file holds: a misspelt key is a fault, not something to skip."""

    model_config = ConfigDict(extra="forbid", frozen=True)


@dataclass(frozen=True)
class YamlFile:
    path: Path
    data: Any
    lines: dict[Location, int]

    def fault(self, location: Location, cause: str) -> FileFault:
        while location and location not in self.lines:
            location = location[:-1]
        return FileFault(self.path, cause, self.lines.get(location))

    def as_model(self, model: type[T]) -> T:
        adapter = TypeAdapter(model)
        try:
            return adapter.validate_python(self.data)
        except ValidationError as error:
            # A misspelt key also leaves one missing; the misspelling is the useful half.
            first = min(error.errors(), key=lambda details: details["type"] != "extra_forbidden")
            raise self.fault(first["loc"], _cause(first, adapter)) from None


def yaml_files_in(folder: Path) -> list[Path]:
    return files_in(folder, YAML_SUFFIXES)


def load_yaml(path: Path, model: type[T]) -> T:
    return read_yaml(path).as_model(model)


def read_yaml(path: Path) -> YamlFile:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> YamlFile:
    # An example copied from a web page often brings its Markdown fence along.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    file = YamlFile(path, {}, {})
    try:
        events = (event for event in yaml.parse(text, LOADER) if not _is_frame(event))
        first = next(events, None)
        data = {} if first is None else _build(first, events, (), file)
        if (extra := next(events, None)) and getattr(extra, "value", True):
            raise FileFault(path, "filen kan bare ha ett dokument. Fjern «---».", _line(extra))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "ulovlig tegn"
        cause = f"ugyldig YAML ({problem}). Sjekk anførselstegn, kolon og innrykk (mellomrom, ikke tab)."
        raise FileFault(path, cause, mark.line + 1 if mark else None) from None
    return YamlFile(path, data or {}, file.lines)


def _is_frame(event: yaml.Event) -> bool:
    return isinstance(
        event, yaml.StreamStartEvent | yaml.StreamEndEvent | yaml.DocumentStartEvent | yaml.DocumentEndEvent
    )


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1


def _build(event: yaml.Event, events: Iterator[yaml.Event], location: Location, file: YamlFile) -> Any:
    file.lines.setdefault(location, _line(event))
    if isinstance(event, yaml.ScalarEvent):
        return event.value
    if isinstance(event, yaml.AliasEvent):
        raise FileFault(file.path, "YAML-alias (*navn) støttes ikke. Skriv verdien helt ut.", _line(event))
    if len(location) >= MAX_DEPTH:
        raise FileFault(file.path, f"for mange nivåer. Grensen er {MAX_DEPTH}.", _line(event))
    if isinstance(event, yaml.SequenceStartEvent):
        items: list[Any] = []
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            items.append(_build(item, events, (*location, len(items)), file))
        return items
    entries: dict[str, Any] = {}
    while not isinstance(key := next(events), yaml.MappingEndEvent):
        if not isinstance(key, yaml.ScalarEvent):
            raise FileFault(file.path, "navnet foran kolon må være vanlig tekst.", _line(key))
        if key.value in entries:
            earlier = file.lines[(*location, key.value)]
            raise FileFault(file.path, f"«{key.value}» står allerede på linje {earlier}.", _line(key))
        file.lines[(*location, key.value)] = _line(key)
        entries[key.value] = _build(next(events), events, (*location, key.value), file)
    return entries


def _cause(details: ErrorDetails, adapter: TypeAdapter[Any]) -> str:
    key = next((part for part in reversed(details["loc"]) if isinstance(part, str)), "filen")
    if details["type"] == "extra_forbidden":
        schema = adapter.json_schema()
        shapes = [schema, *schema.get("$defs", {}).values()]
        known = [name for shape in shapes for name in shape.get("properties", ())]
        return f"ukjent nøkkel «{key}».{suggestion(key, known)}"
    cause = _CAUSES.get(details["type"], "har en ugyldig verdi").format(**details.get("ctx", {}))
    return f"«{key}» {cause.replace(' or ', ' eller ').rstrip('.')}."
