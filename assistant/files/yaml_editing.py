"""Sets one value in a YAML file that a person wrote, and leaves every other character as it is.

The parser says where the value stands. Loading and dumping, even with ruamel.yaml, would lose a file that
holds only comments.
"""

import re

import yaml

from assistant.files.yaml_file import LOADER


def with_value(text: str, key: str, value: str) -> str:
    """`text` is a valid mapping or empty, and `value` is YAML on one line."""
    # A Markdown fence is no YAML. Blanks in its place keep the positions.
    unfenced = re.sub(r"(?m)^```\w* *$", lambda fence: " " * len(fence[0]), text)
    root = next(iter(yaml.compose_all(unfenced, LOADER)), None)
    if not isinstance(root, yaml.MappingNode):
        return f"{text.rstrip()}\n{key}: {value}\n".lstrip("\n")
    for name, old in root.value:
        if name.value == key:
            start = old.start_mark.index
            end = start + len(text[start : old.end_mark.index].rstrip())
            return f"{text[:start]}{'' if end > start else ' '}{value}{text[end:]}"
    if root.flow_style:
        inside = root.start_mark.index + 1
        return f"{text[:inside]}{key}: {value}{', ' if root.value else ''}{text[inside:]}"
    last = len(text[: root.value[-1][1].end_mark.index].rstrip())
    line_end = f"{text}\n".index("\n", last)
    return f"{text[:line_end]}\n{' ' * root.start_mark.column}{key}: {value}\n{text[line_end + 1 :]}"
