"""An adventure checked by itself, and against the bestiary and the grammar it will be played with."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from assistant.errors import FileFault
from assistant.files.suggestion import suggestion
from assistant.games.helter.game import Helter, load_helter
from assistant.games.helter.referee import ACTIONS, ASIDES
from assistant.games.helter.remarks import unknown_enemies
from assistant.games.helter.story_facts import having_played
from assistant.language.grammar import grammar_files, load_grammar
from assistant.language.understanding import Understanding
from assistant.story.adventure import Adventure
from assistant.story.challenges import FACTS, Darkness, Fight, Lock, Riddle
from assistant.story.checked import Checked
from assistant.story.core.conditions import words_of
from assistant.story.core.story import UNDO, Section
from assistant.story.format.parser import parse_adventure
from assistant.story.route_faults import route_faults, surveyed
from assistant.story.sayings import phrases_of
from assistant.story.sound_alike import sound_faults
from assistant.story.story_map import story_map

# A choice such as "gå tilbake" means much the same as the command that it hides.
_PAGE_TURNS = ("next", "previous", "resume")
_CONTEXTS = {Fight: "fight", Riddle: "riddle", Lock: "lock", Darkness: "dark"}


def check_adventure(text: str, path: Path) -> Checked:
    """`path` only names the text in messages."""
    faults: list[FileFault] = []
    warnings: list[FileFault] = []
    found_map = None
    sound_files: tuple[tuple[str, int], ...] = ()
    try:
        adventure, syntax_faults = parse_adventure(text, path)
        faults += syntax_faults
        sound_files = adventure.sound_files
        warnings += (FileFault(path, cause, line) for cause, line in adventure.warnings)
        game = load_helter()
        for remark, _, is_fault in unknown_enemies(adventure, game.content.bestiary):
            (faults if is_fault else warnings).append(remark)
        warnings += _unknown_titles(adventure, game)
        faults += sound_faults(adventure)
        for remark, is_fault in _hidden_commands(adventure, game):
            (faults if is_fault else warnings).append(remark)
        if not syntax_faults:
            routes = surveyed(adventure)
            faults += route_faults(adventure, routes)
            found_map = story_map(adventure, routes)
    except FileFault as fatal:
        faults.append(fatal)
    return Checked(_by_line(faults), _by_line(warnings), found_map, sound_files)


def _by_line(faults: list[FileFault]) -> tuple[FileFault, ...]:
    return tuple(sorted(faults, key=lambda fault: fault.line or 0))


def _unknown_titles(adventure: Adventure, game: Helter) -> Iterator[FileFault]:
    """In "Hvis ferdig med …"."""
    played = {*map(having_played, (adventure, *game.content.adventures.values()))}
    known = {*played, *FACTS, *adventure.variables}
    for condition in (each for section in adventure.sections.values() for each in section.conditions):
        for name in (words_of(clause.name) for clause in condition.clauses if clause.name not in known):
            cause = (
                f"«{name}» nevner ikke noe eventyr som finnes her.{suggestion(name, map(words_of, played))}"
            )
            yield FileFault(adventure.path, cause, condition.line)


def _hidden_commands(adventure: Adventure, game: Helter) -> Iterator[tuple[FileFault, bool]]:
    """Choices and answers that would hide a command. That is a fault for the table's own, such as "stopp"."""
    grammar = load_grammar(grammar_files(game.name))
    usual = game.vocabulary(game.new_state())
    commands = {
        kind: Understanding(grammar, replace(usual, contexts=frozenset({"story", context})))
        for kind, context in (*_CONTEXTS.items(), (None, "story"))
    }
    for section in adventure.sections.values():
        listener = commands.get(type(section.challenge), commands[None])
        for phrases, line, alike in _sayings(section):
            readings = ((phrase, listener.read(phrase)) for phrase in phrases)
            hidden = {
                phrase: each.entry.intent
                for phrase, each in readings
                if each and each.entry.intent not in alike
            }
            the_tables = [phrase for phrase, intent in hidden.items() if intent not in ACTIONS | ASIDES]
            for phrase in the_tables or [*hidden][:1]:
                cause = f"«{phrase}» kan høres ut som en kommando i spillet. Bruk andre ord."
                yield FileFault(adventure.path, cause, line), bool(the_tables)


def _sayings(section: Section) -> Iterator[tuple[tuple[str, ...], int, tuple[str, ...]]]:
    """Each with its line, and the commands that do much the same."""
    for choice in section.choices:
        yield phrases_of(choice), choice.line, (*_PAGE_TURNS, *["undo"] * (choice.target == UNDO))
    if isinstance(riddle := section.challenge, Riddle):
        yield (*riddle.answers, *riddle.wrong_answers), riddle.line, ()
