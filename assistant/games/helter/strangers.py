"""The card that is suggested for a monster which the leader has only named."""

from math import ceil
from statistics import median_low

from assistant.games.helter.cards import EnemyKind
from assistant.games.helter.foes import STRANGER
from assistant.games.helter.scene import Scene
from assistant.language.command import Command
from assistant.language.morphology import Article, declension, is_norwegian, lemma, listed_being
from assistant.story.creatures import noun

ASKING_FOR_HEARTS = "ask_monster_hearts"

_ARTICLES: tuple[Article, ...] = ("en", "ei", "et")
_MOST_HEARTS = 6
# With these margins the middle hero hits on a three, and is hit only on a six, as against a goblin.
_DEFENCE_BELOW_ATTACK, _ATTACK_BELOW_DEFENCE = 2, 1


def kind_called(scene: Scene, command: Command) -> str:
    """The slot `name` in the singular, which it already is after an article."""
    word = (command.text("name") or command.text("kind") or "").lower()
    if command.text("article") or word in scene.bestiary:
        return word
    if known := listed_being(word):
        return known.singular
    return lemma(word) if is_norwegian(word) else word.removesuffix("er") if command.number("count") else word


def suggested(scene: Scene, command: Command) -> EnemyKind:
    """Between them, the newcomers have one heart for each hero, and one more."""
    article = next((each for each in _ARTICLES if each == command.text("article")), None)
    card = STRANGER.model_copy(update=noun(kind_called(scene, command), article=article)._asdict())
    # "Gjedda" and "gjedden" are both right.
    others = {declension(card.name, each).definite for each in _ARTICLES[:2] if card.article != "et"}
    card = card.model_copy(update={"also": tuple(others - {card.definite})})
    if not (heroes := scene.state.heroes):
        return card
    values = {
        "hearts": min(ceil((len(heroes) + 1) / max(command.number("count") or 1, 1)), _MOST_HEARTS),
        "attack": max(median_low(hero.defence for hero in heroes) - _ATTACK_BELOW_DEFENCE, 1),
        "defence": max(median_low(hero.attack for hero in heroes) - _DEFENCE_BELOW_ATTACK, 1),
    }
    return card.model_copy(update=values)
