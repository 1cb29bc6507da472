"""The game as the JSON output, the terminal and the page show it."""

from typing import Any

from assistant.games.helter.cards import STATS
from assistant.games.helter.dice import FACES
from assistant.games.helter.journey import section_text
from assistant.games.helter.naming import colour_of
from assistant.games.helter.offers import Offer, leader_offers, offers
from assistant.games.helter.questions import awaited, needed_for
from assistant.games.helter.roster import MAX_HEROES
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Figure, Hero, Pending, State
from assistant.games.plug import Role, Viewer
from assistant.language.command import Command
from assistant.story.adventure import Riddle
from assistant.story.covers import choice_pictures

Json = dict[str, Any]

_WRONG_GUESSES_SHOWN = 2


def summary_of(state: State) -> Json:
    return {
        "turn": state.whose_turn,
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
    options = question.options if question else []
    view: Json = {
        "heroes": [_figure(scene, hero, with_values=True) for hero in state.heroes],
        "enemies": [_figure(scene, enemy, with_values=for_leader) for enemy in state.enemies],
        "turn": state.whose_turn,
        "fight": state.fight is not None,
        "question": question.kind if question else None,
        "roll": _roll(scene, question) if question and question.kind == "roll" else None,
        "actions": [_offer(offer) for offer in offers(scene)],
        "targets": {option: _tap("target", target=option) for option in options},
        "choices": [*_choices(scene), *_guesses(scene)],
        "story": _story(scene),
        "lantern": state.lantern,
        "seats": _seats(scene),
        "is_seating": _is_seating(state, question),
        "leads": bool(state.leads),
    }
    if for_leader:
        view |= {"notes": _notes(scene), "leader_actions": [_offer(offer) for offer in leader_offers(scene)]}
    return view


def _tap(intent: str, **slots: str | int) -> Json:
    return Command(intent, slots).to_json()


def _choices(scene: Scene) -> list[Json]:
    return [
        {"label": choice.label, "picture": picture, "command": _tap("choose", choice=choice.label)}
        for choice, picture in zip(scene.named_choices, choice_pictures(scene.named_choices), strict=True)
    ]


def _guesses(scene: Scene) -> list[Json]:
    """After a hint, a riddle's answer lies among wrong ones, so that it can be solved without speech."""
    riddle, story = scene.challenge, scene.state.story
    if not (isinstance(riddle, Riddle) and riddle.wrong_answers and story and story.hints_given):
        return []
    words = sorted([riddle.answers[0], *riddle.wrong_answers[:_WRONG_GUESSES_SHOWN]])
    return [{"label": word, "picture": word, "command": _tap("guess", guess=word)} for word in words]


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
        "down": figure.hearts == 0,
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
    adventure, section = scene.adventure, scene.section
    if adventure is None or section is None:
        return None
    return {"adventure": adventure.title, "section": section.title, "text": section_text(scene, section)}


def _is_seating(state: State, question: Pending | None) -> bool:
    """Otherwise a newcomer's seat is one tap further away."""
    if question:
        return question.kind in ("class", "name")
    return not (state.heroes and (state.fight or state.story))


def _seats(scene: Scene) -> list[Json]:
    if len(scene.state.heroes) >= MAX_HEROES:
        return []
    return [
        {"kind": kind, "label": card.name.capitalize(), "command": _tap("seat", classes=kind)}
        for kind, card in scene.content.classes.items()
    ]


def _notes(scene: Scene) -> list[str]:
    section = scene.section
    if section is None:
        return []
    answers = (
        [f"Svar: {', '.join(section.challenge.answers)}"] if isinstance(section.challenge, Riddle) else []
    )
    return [*section.notes, *answers]
