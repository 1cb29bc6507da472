"""Rewrites docs/what-you-can-say.md from the grammars. Run it with the Python in .venv."""

from pathlib import Path

from assistant.files import places
from assistant.files.yaml_file import yaml_files_in
from assistant.language.grammar import load_grammar

PAGE = Path(__file__).resolve().parent.parent / "docs" / "what-you-can-say.md"

INTRODUCTION = """\
<!-- Generated from grammars/ by script/phrases.py. -->
# Dette kan dere si

Dette er eksempler, ikke pugg. Snakk som dere pleier, gjerne på dialekt, og rett dere selv underveis:
«på trollet, nei, på goblinen». Si «hjelp» for å høre hva som går an akkurat nå.
"""
GAMES = {"helter": "Helter", "moren": "Reisen til Morens indre (for voksne)"}


def entries_in(*folders):
    paths = [path for folder in folders for path in yaml_files_in(places.GRAMMARS / folder)]
    return [entry for entry in load_grammar(paths).entries if entry.about and entry.examples]


def section(title, entries):
    rows = [
        f"| {entry.about} | {', '.join(f'«{example}»' for example in entry.examples)} |" for entry in entries
    ]
    return "\n".join([f"## {title}", "", "| Hva | Si |", "|---|---|", *rows, ""])


def page():
    shared = entries_in("table", "common")
    sections = [section("I alle spill", shared)]
    sections += [
        section(title, entries_in(game, "table", "common")[: -len(shared)]) for game, title in GAMES.items()
    ]
    return "\n".join([INTRODUCTION, *sections])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
