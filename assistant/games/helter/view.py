"""The game as the JSON output, the terminal and the page show it."""

from typing import Any

from assistant.dialogue.question import Question
from assistant.games.helter import options
from assistant.games.helter.asked import asked_in
from assistant.games.helter.cards import STATS
from assistant.games.helter.dice import FACES
from assistant.games.helter.journey import section_text
from assistant.games.helter.leader_view import leader_sheets, leader_tiles
from assistant.games.helter.naming import colour_of
from assistant.games.helter.offers import Offer, offers
from assistant.games.helter.questions import awaited, needed_for
from assistant.games.helter.roster import MAX_HEROES
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Figure, Hero, Pending, State
from assistant.games.plug import Role, Viewer
from assistant.language.command import Command
from assistant.story.challenges import Riddle

Json = dict[str, Any]


def summary_of(scene: Scene) -> Json:
    state, adventure = scene.state, scene.adventure_in_progress
    return {
        "turn": state.whose_turn,
        "adventure": adventure.title if adventure else None,
        "bag": scene.bag,
        "section": state.story.section if state.story else None,
        "figures": {figure.id: {stat: figure.value(stat) for stat in STATS} for figure in state.figures},
    }


def scoreboard_of(scene: Scene) -> list[str]:
    state = scene.state
    labels = {figure.id: _label(scene, figure) for figure in state.figures}
    width = max(map(len, labels.values()), default=0)
    return [
        f"{'>' if figure.id == state.whose_turn else ' '} {labels[figure.id]:{width}}  {_symbols(figure)}"
        for figure in state.figures
    ]


def _label(scene: Scene, figure: Figure) -> str:
    name = scene.name(figure)
    label = f"{name} ({figure.card.name})" if isinstance(figure, Hero) and figure.player else name
    return label[0].upper() + label[1:]


def _symbols(figure: Figure) -> str:
    hearts = ("♥" * figure.hearts).ljust(figure.max_hearts, "♡")
    stars = ("★" * figure.mana).ljust(figure.max_mana, "☆")
    if figure.standing:
        return f"{hearts} {stars}".rstrip()
    note = "hviler" if isinstance(figure, Hero) else "venn" if figure.friend else "har gitt opp"
    return f"{hearts} {stars}".rstrip() + f"  {note}"


def view_of(scene: Scene, viewer: Viewer) -> Json:
    state, question = scene.state, awaited(scene)
    for_leader = viewer.role is Role.LEADER
    asked = asked_in(scene)
    view: Json = {
        "heroes": [_figure(scene, hero, with_values=True) for hero in state.heroes],
        "enemies": [_figure(scene, enemy, with_values=for_leader) for enemy in state.enemies],
        "turn": state.whose_turn,
        "fight": state.fight is not None,
        "question": question.kind if question else None,
        "roll": _roll(scene, question) if question and question.kind == "roll" else None,
        "actions": [_offer(offer) for offer in offers(scene)],
        "targets": _targets(asked),
        "choices": _choices(asked),
        "story": _story(scene),
        "bag": scene.bag,
        "lantern": state.lantern,
        "seats": _seats(scene),
        "is_seating": _is_seating(state, question),
        "leads": bool(state.leads),
    }
    if for_leader:
        view |= {
            "notes": _notes(scene),
            "leader_actions": [_offer(offer) for offer in leader_tiles(scene)],
            "leader_sheets": leader_sheets(scene),
        }
    return view


def _tap(intent: str, **slots: str | int) -> Json:
    return Command(intent, slots).to_json()


def _targets(asked: Question) -> Json:
    commands = (option.command for option in asked.options if option.command.intent == "target")
    return {str(command.text("target")): command.to_json() for command in commands}


def _choices(asked: Question) -> list[Json]:
    """A riddle's answer is shown only among wrong ones, and then it has a picture."""
    choices = [option for option in asked.named_options if option.command.intent == "choose"]
    guesses = [option for option in asked.options if option.command.intent == "guess" and option.picture]
    return [
        {"label": option.name, "picture": option.picture, "command": option.command.to_json()}
        for option in (*choices, *guesses)
    ]


def _figure(scene: Scene, figure: Figure, with_values: bool) -> Json:
    values = {
        "mana": figure.mana,
        "max_mana": figure.max_mana,
        "attack": figure.attack,
        "defence": figure.defence,
    }
    return {
        "id": figure.id,
        "kind": figure.kind,
        "name": scene.name(figure),
        "kind_name": figure.card.name,
        "colour": colour_of(scene.state, figure),
        "hearts": figure.hearts,
        "max_hearts": figure.max_hearts,
        "down": figure.hearts == 0 or (isinstance(figure, Hero) and figure.is_waking),
        "friend": isinstance(figure, Enemy) and figure.friend,
        "gifts": _gifts(scene, figure) if isinstance(figure, Hero) else [],
        "spells": list(figure.spells) if isinstance(figure, Hero) else [],
        **(values if with_values else {}),
    }


def _gifts(scene: Scene, hero: Hero) -> list[Json]:
    kinds = {name: kind for kind, name in scene.content.gifts.get(hero.kind, {}).items()}
    return [{"name": name, "picture": f"gift-{kinds.get(name, 'open')}"} for name in hero.gifts]


def _roll(scene: Scene, question: Pending) -> Json:
    return {
        "who": question.command.text("actor"),
        "target": question.command.text("target"),
        "faces": [face for face in FACES if face >= needed_for(scene, question)],
        "commands": [_tap("roll", roll=face) for face in FACES],
        "roll_for_me": _tap("roll_for_me"),
    }


def _offer(offer: Offer) -> Json:
    return {
        "picture": offer.picture,
        "label": offer.label,
        "command": offer.command.to_json() if offer.command else None,
        "targets": {target: command.to_json() for target, command in offer.targets.items()},
    }


def _story(scene: Scene) -> Json | None:
    adventure, page = scene.adventure, scene.page
    if adventure is None or page is None:
        return None
    return {"adventure": adventure.title, "section": page.title, "text": section_text(scene, page)}


def _is_seating(state: State, question: Pending | None) -> bool:
    """Otherwise a newcomer's seat is one tap further away."""
    if question:
        return question.kind in ("class", "name")
    return not (state.heroes and (state.fight or state.story or state.diary))


def _seats(scene: Scene) -> list[Json]:
    if len(scene.state.heroes) >= MAX_HEROES:
        return []
    return [
        {"kind": option.picture, "label": option.name.capitalize(), "command": option.command.to_json()}
        for option in options.classes(scene)
    ]


def _notes(scene: Scene) -> list[str]:
    page = scene.page
    if page is None:
        return []
    answers = page.challenge.answers if isinstance(page.challenge, Riddle) else ()
    answers = (scene.thing_to_guess.label,) if scene.thing_to_guess else answers
    return [*page.section.notes, *([f"Svar: {', '.join(answers)}"] if answers else [])]
