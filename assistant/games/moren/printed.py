"""Roles, the deck, and achievement and finale cards for Reisen til Morens indre."""

from functools import partial

from assistant.cards.paper import Box, Drawing, Paper, Type, capital
from assistant.files.art import pictures
from assistant.games.moren.content import FINALE_DIFFICULTIES, Achievement, Card, Content, Role

_SKILL_ROWS = 6
_ANY_SKILL = "+1 i en valgfri ferdighet"
_OWN_SKILL = "+2 i en ferdighet mottakeren har"
_NEW_SKILL = "3 i en helt ny ferdighet"
_SECRET_CARDS = {
    "Til naboen til venstre": (_ANY_SKILL, _OWN_SKILL, _NEW_SKILL),
    "Til naboen til høyre": (_ANY_SKILL, _OWN_SKILL, _NEW_SKILL),
    "Til alle andre": (_ANY_SKILL, _NEW_SKILL),
}


def draw_moren(paper: Paper, content: Content) -> None:
    paper.cards([partial(_role, role) for role in content.roles], across=2, down=2)
    paper.cards([partial(_deck_card, card) for card in content.deck], across=3, down=4)
    shared: list[Drawing] = [partial(_open_achievement, each) for each in content.achievements]
    shared += [_blank_finale] * len(content.roles)
    paper.cards(shared, across=2, down=4)
    blanks = [partial(_blank_achievement, title, rewards) for title, rewards in _SECRET_CARDS.items()]
    paper.cards(blanks * len(content.roles), across=3, down=4)


def _role(role: Role, paper: Paper, box: Box) -> None:
    title, portrait, about, name, _, skills = box.rows(11, 38, 14, 8, 2, 50)
    paper.text(role.title, title, Type(24, display=True))
    paper.picture(role.id if role.id in pictures() else "moren", portrait)
    paper.text(role.about, about, Type(10))
    _line_to_fill(paper, "Navn", name)
    rows = skills.rows(*[1] * max(_SKILL_ROWS, len(role.skills)))
    for row in rows:
        paper.writing_lines(row)
    for (skill, points), row in zip(role.skills.items(), rows, strict=False):
        label, number, _ = row.columns(50, 8, 24)
        paper.text(capital(skill), label, Type(11, align="L"))
        paper.text(str(points), number, Type(15, display=True))


def _deck_card(card: Card, paper: Paper, box: Box) -> None:
    head, text = box.rows(1, 2)
    picture, difficulty = head.columns(1, 2)
    label, number = difficulty.rows(1, 3)
    paper.picture("moren", picture)
    paper.text("Skummelhet", label, Type(9))
    paper.text(str(card.difficulty), number, Type(32, display=True))
    paper.text(card.text, text, Type(12))


def _open_achievement(achievement: Achievement, paper: Paper, box: Box) -> None:
    head, deed, reward = box.rows(16, 24, 16)
    picture, title = head.columns(1, 4)
    paper.picture("krone", picture.inset(1))
    paper.text(achievement.title, title, Type(17, display=True, align="L"))
    paper.text(achievement.deed, deed, Type(12, align="L"))
    paper.text(achievement.reward, reward, Type(11, display=True, align="L"))


def _blank_finale(paper: Paper, box: Box) -> None:
    title, story, *challenges = box.rows(6, 16, 11, 11, 11)
    paper.text("Min hemmelige finale", title, Type(13, display=True))
    paper.writing_lines(story, 2)
    for difficulty, row in zip(FINALE_DIFFICULTIES, challenges, strict=True):
        _line_to_fill(paper, str(difficulty), row)


def _blank_achievement(title: str, rewards: tuple[str, ...], paper: Paper, box: Box) -> None:
    head, deed, _, choices, skill = box.rows(7, 24, 3, 16, 8)
    paper.text(title, head, Type(12, display=True))
    paper.writing_lines(deed, 3)
    for reward, row in zip(rewards, choices.rows(1, 1, 1), strict=False):
        tick, label = row.columns(1, 9)
        paper.tick_box(tick)
        paper.text(reward, label, Type(8.5, align="L"))
    _line_to_fill(paper, "Ferdighet", skill)


def _line_to_fill(paper: Paper, label: str, box: Box) -> None:
    paper.text(label, box.rows(1, 1.5)[1], Type(9, display=True, align="L"))
    paper.writing_lines(box)
