"""The names, skills and contexts that the grammar gets from the game."""

from collections.abc import Iterable

from assistant.games.moren.move import GameContext
from assistant.games.moren.questions import open_question
from assistant.games.moren.told_words import challenge_words, skill_words
from assistant.language.command import Value
from assistant.language.numbers import spell
from assistant.language.vocabulary import Vocabulary

# In free speech a lower number is more likely an article or a count.
_LIKELY_DIFFICULTIES = range(5, 31)


def vocabulary(books: GameContext) -> Vocabulary:
    state, content = books.state, books.content
    titles = _phrases((role.id, (role.title, *role.aliases)) for role in content.roles)
    # Lines call a baby by its own name, so that comes first.
    names = _phrases((seat.role, (seat.name or books.title(seat.role), seat.player)) for seat in state.seats)
    # Only what a role has now is listed: a skill on a card that is still secret must not be understood.
    skills = dict.fromkeys(skill for seat in state.seats for skill in seat.skills)
    skill_names = _phrases((skill, (skill, *content.skill_aliases.get(skill, ()))) for skill in skills)
    skill_names |= {skill: skill for skill in skills}
    own_entrances = content.own_entrances.common.items()
    lists: dict[str, dict[str, Value]] = {
        "title": titles,
        "role": names | titles,
        "player": _phrases((seat.role, (seat.player,)) for seat in state.seats),
        "skill": skill_names,
        "told_skill": skill_words(books, skills) | skill_names,
        "challenge": challenge_words(books),
        "scare": {spell(number): number for number in _LIKELY_DIFFICULTIES},
        # The whole deck, whatever has been drawn.
        "paper_card": {card.name: card.id for card in content.deck},
        "card_word": _phrases((card.id, (card.name, *card.words)) for card in content.deck),
        "own_entrance": _phrases((place, (place, *others)) for place, others in own_entrances),
        "entrance": _phrases((each.id, (each.name, *each.aliases)) for each in content.entrances),
        "card_name": _phrases(content.secret_cards.cards.items()),
        "reward_name": _phrases(content.secret_cards.rewards.items()),
        "achievement": _phrases((each.id, (each.title, *each.aliases)) for each in content.achievements),
        "section": _phrases(
            (name, (each.title, *content.story.aliases[name]))
            for name, each in content.story.sections.items()
        ),
    }
    return Vocabulary(lists, frozenset(_contexts(books)))


def _phrases(entries: Iterable[tuple[str, tuple[str, ...]]]) -> dict[str, Value]:
    return {phrase: value for value, phrases in entries for phrase in phrases}


def _contexts(books: GameContext) -> set[str]:
    state = books.state
    contexts: set[str] = {state.phase}
    if not state.is_playing or state.is_choosing_entrance:
        contexts.add("story")
    if state.is_choosing_entrance:
        contexts.add("outside")
    if state.contest:
        contexts.add(state.contest.kind)
    if state.phase == "journey" and sum(seat.ready for seat in state.seats) == 1:
        contexts.add("one_is_ready")
    if state.owed or state.ties:
        contexts.add("owed")
    if any(owed.points < 0 for owed in state.owed):
        contexts.add("duel_lost")
    if state.asking and state.asking.slot == "spelt_right":
        contexts.add("spelling")
    if question := open_question(books):
        contexts.add(question.kind)
        if question.kind == "roll" and state.contest:
            contexts.add(f"pool_of_{state.contest.waiting[0].size}")
        if question.kind == "skill" and not (state.asking or state.contest):
            asked = next(owed for owed in state.owed if not owed.postponed)
            contexts.add("raising" if asked.points > 0 else "lowering")
        if question.yes:
            contexts.add("confirm")
    return contexts
