"""The children's game."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.files import places
from assistant.games.descriptor import Adventures, Cards, Descriptor, Recap, Setup
from assistant.language.command import Command

if TYPE_CHECKING:
    from assistant.cards.paper import Paper
    from assistant.files.file_kind import FileKind
    from assistant.games.helter.game import Helter
    from assistant.games.helter.state import State
    from assistant.story.checked import Checked

_START_THE_NAMED = Command("start_adventure", {"named": "yes"})


def _load(setup: Setup) -> Helter:
    from assistant.games.helter.game import load_helter

    return load_helter(**setup.house_rules, extra_adventures=setup.adventures)


def _draw_cards(paper: Paper, saved: Iterable[State] = ()) -> None:
    from assistant.games.helter.content import load_content
    from assistant.games.helter.printed import draw_helter

    draw_helter(paper, load_content(), [each for state in saved for each in state.invented.items()])


def _file_kinds() -> list[FileKind]:
    from assistant.files.file_kind import FileKind, of_model
    from assistant.games.helter import content, knowledge, lone_choice
    from assistant.games.helter.cards import GIFT_KINDS, EnemyKind, HeroClass
    from assistant.story.rule_answers import load_rule_answers

    return [
        FileKind("bestiary.yaml", EnemyKind.model_fields, content.read_bestiary, key_depth=2),
        FileKind("heroes.yaml", HeroClass.model_fields, content.read_heroes, key_depth=2),
        FileKind("gifts.yaml", GIFT_KINDS, content.read_gifts, key_depth=2),
        of_model("clues.yaml", content.Clues),
        of_model("riddles.yaml", content.RiddlesFile),
        of_model("question-words.yaml", lone_choice.QuestionWords),
        of_model("cues.yaml", knowledge.CuesFile),
        of_model("facts.yaml", knowledge.FactsFile),
        of_model("acknowledgements.yaml", knowledge.AcknowledgementsFile),
        of_model("glossary.yaml", knowledge.GlossaryFile),
        FileKind("rule-answers.yaml", ("answers",), load_rule_answers),
    ]


def _own_adventures() -> Path:
    from assistant.games.helter.library import own_folder

    return own_folder()


def _check(text: str, path: Path) -> Checked:
    from assistant.games.helter.checking import check_adventure

    return check_adventure(text, path)


def _start(state: State) -> list[Command]:
    """A new party chooses its heroes first. The adventure is then the next one to be started."""
    return [_START_THE_NAMED] if state.heroes else []


def _try_out(section: str) -> list[Command]:
    seat = Command("seat", {"classes": ("dverg", "alv")})
    return [seat, _START_THE_NAMED, Command("goto", {"section": section})]


def _recap(game: Helter, saved: State) -> Recap:
    game = game.resumed(saved)
    state, _ = game.retold(saved, ())
    scene, story = game.scene(state), state.story or next(reversed(state.set_aside), None)
    is_in_it = scene.adventure_in_progress if state.story else story and not story.is_over
    file = state.known[story.adventure].file if story and is_in_it else None
    title = scene.adventure.title if scene.adventure else ""
    return Recap(title, [hero.kind for hero in state.heroes], Path(file) if file else None)


GAME = Descriptor(
    name="helter",
    title="Helter",
    about="Eventyr med terning og snille monstre, for barn fra fire år",
    cover=places.ART / "dverg.svg",
    page=places.STATIC / "helter",
    load=_load,
    house_rules={
        "roll_for_enemies": "Bordvenn triller for fiendene",
        "enemies_answer_once_a_round": "Fiendene svarer bare én gang i hver runde",
    },
    cards=Cards(
        _draw_cards,
        "Snakk som dere pleier. Bytt ut navnene og tallene med deres egne.",
        ("seat", "start_adventure", "attack", "roll", "arrow", "heal", "next", "undo", "help"),
        draw_with_saves=_draw_cards,
    ),
    adventures=Adventures(
        shipped=places.CONTENT / "helter" / "adventures",
        own_folder=_own_adventures,
        template=places.CONTENT / "helter" / "new-adventure.txt",
        check=_check,
        start=_start,
        try_out=_try_out,
    ),
    recap=_recap,
    remarks=lambda game, state: game.remarks(state),
    file_kinds=_file_kinds,
)
