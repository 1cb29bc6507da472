"""What each figure is called, and the references that stand for one until the rules know which."""

from assistant.games.helter.cards import Card
from assistant.games.helter.state import Enemy, Figure, Hero, State
from assistant.telling.events import Fact

# Each colour, and its form after "den".
COLOURS = {
    "rød": "røde",
    "blå": "blå",
    "grønn": "grønne",
    "gul": "gule",
    "lilla": "lilla",
    "oransje": "oransje",
    "rosa": "rosa",
    "hvit": "hvite",
}
ORDINALS = ("første", "andre", "tredje", "fjerde", "femte", "sjette", "sjuende", "åttende")
MAX_OF_A_KIND = len(COLOURS)
MAX_NAME_LENGTH = 30

ME = "me"
SELF = "self"
YOU = "you"
EVERYONE = "everyone"
ANY_OF_KIND = "kind:"
# With no kind after it, it is all the enemies.
ALL_OF_KIND = "all:"
ANY_OF_COLOUR = "colour:"


def own_name(state: State, figure: Figure) -> str | None:
    """An enemy's, from the children or the story. Theirs goes first to one that the story has not named."""
    if not isinstance(figure, Enemy):
        return None
    alike = [enemy for enemy in state.enemies if enemy.kind == figure.kind]
    bearer = min(alike, key=lambda enemy: bool(enemy.card.own_name), default=figure)
    given = state.story.names.get(figure.kind) if state.story and bearer.id == figure.id else None
    return given or figure.card.own_name


def known_as(state: State, figure: Figure) -> str:
    """Where twins need not be told apart: "Grums", or "goblinen"."""
    return own_name(state, figure) or figure.card.definite


def names_for(state: State, enemy: Enemy) -> list[str]:
    """All that a child may call it."""
    return [*dict.fromkeys(filter(None, (enemy.card.definite, enemy.card.own_name, own_name(state, enemy))))]


def colour_of(state: State, figure: Figure) -> str | None:
    """Only a figure that has a twin at the table needs one, and no enemy that has a name."""
    needs_one = len(state.of_kind(figure.kind)) > 1 and not own_name(state, figure)
    return list(COLOURS)[figure.number - 1] if needs_one else None


def title_of(state: State, figure: Figure) -> str:
    """ "dvergen", or "det røde trollet"."""
    colour = colour_of(state, figure)
    card = figure.card
    return f"{card.pronoun} {COLOURS[colour]} {card.definite}" if colour else known_as(state, figure)


def name_of(state: State, figure: Figure) -> str:
    return figure.player if isinstance(figure, Hero) and figure.player else title_of(state, figure)


def _brief_name(state: State, figure: Figure) -> str:
    """ "den røde", where no other figure has that colour."""
    colour = colour_of(state, figure)
    alike = [other for other in state.figures if colour_of(state, other) == colour]
    if colour and len(alike) == 1 and not isinstance(figure, Hero):
        return f"{figure.card.pronoun} {COLOURS[colour]}"
    return name_of(state, figure)


def card_facts(card: Card) -> dict[str, Fact]:
    return {
        "name": card.definite,
        "kind": card.name,
        "indefinite": f"{card.article} {card.name}",
        "plural": card.plural,
        "pronoun": card.pronoun,
    }


def figure_facts(state: State, figure: Figure) -> dict[str, Fact]:
    facts: dict[str, Fact] = {
        **card_facts(figure.card),
        "name": name_of(state, figure),
        "call": name_of(state, figure),
        "brief": _brief_name(state, figure),
        "hearts": figure.hearts,
        "mana": figure.mana,
        "attack": figure.attack,
        "defence": figure.defence,
    }
    if name := own_name(state, figure):
        facts |= {"indefinite": name, "pronoun": name}
    if isinstance(figure, Hero):
        colour = colour_of(state, figure)
        facts["weapon"] = figure.card.weapon
        facts["call"] = figure.player or (f"{colour} {figure.card.name}" if colour else figure.card.name)
    return facts


def plain(reference: str) -> str:
    """A reference as the outside sees it: "kind:goblin" is "goblin"."""
    return reference.removeprefix(ANY_OF_KIND).removeprefix(ANY_OF_COLOUR)
