"""The game as JSON, on the terminal and on the page. Secrets are added last, for their viewer."""

from typing import Any

from assistant.games.moren.buttons import asking_buttons
from assistant.games.moren.challenges import can_do_without_help
from assistant.games.moren.content import FINALE_DIFFICULTIES, Finale, find
from assistant.games.moren.deck import drawn_card
from assistant.games.moren.descriptor import GAME
from assistant.games.moren.devices import may_see_secrets, may_tap
from assistant.games.moren.dice import best
from assistant.games.moren.move import GameContext
from assistant.games.moren.narration import page_turns, text_of
from assistant.games.moren.seating import FEWEST_PLAYERS
from assistant.games.moren.secret_cards import is_outdated
from assistant.games.moren.state import Contest, MorenState, Seat
from assistant.games.plug import Viewer
from assistant.language.command import Command

Json = dict[str, Any]


def summary(state: MorenState) -> Json:
    return {
        "phase": state.phase,
        "round": state.round,
        "narrator": state.narrator,
        "roles": {
            seat.role: {
                "player": seat.player,
                "name": seat.name,
                "skills": dict(seat.skills),
                "ready": seat.ready,
            }
            for seat in state.seats
        },
        "section": state.section,
        "adventure": GAME.title if state.is_playing else None,
        "bag": [],
        "difficulty": state.scene.difficulty,
        "owed": [{"role": owed.role, "points": owed.points} for owed in state.owed],
        "achievements": dict(state.holders),
        "beaten": list(state.beaten),
    }


def scoreboard(books: GameContext) -> list[str]:
    lines = []
    for seat in books.state.seats:
        marker = "▶" if seat.role == books.state.narrator else " "
        skills = ", ".join(f"{skill} {points}" for skill, points in seat.skills.items())
        lines.append(f"{marker} {seat.name or books.title(seat.role)} ({seat.player}): {skills}")
    return lines


def view(books: GameContext, viewer: Viewer) -> Json:
    state = books.state
    seats = [seat for seat in state.seats if may_see_secrets(viewer, seat)]
    return {
        **_common(books),
        "may": _allowed(state, viewer),
        "secrets": {seat.player: _secrets(books, seat) for seat in seats},
        "narrator_card": _narrator_card(books) if state.find_seat(state.narrator) in seats else None,
    }


def _allowed(state: MorenState, viewer: Viewer) -> Json:
    """So that a device is offered no button that it would be refused."""

    def may(intent: str, **slots: str) -> bool:
        return may_tap(state, viewer, Command(intent, slots))

    return {
        "seat": may("seat"),
        "rename": may("rename"),
        "narrate": may("read_card"),
        "give_from": [seat.role for seat in state.seats if may("give_card", author=seat.role)],
    }


def _common(books: GameContext) -> Json:
    state, content = books.state, books.content
    section, card = content.story.sections.get(state.section or ""), drawn_card(books)
    return {
        "phase": state.phase,
        "round": state.round,
        "narrator": state.narrator,
        "section": section and {"title": section.title, "text": text_of(books, section.id)},
        "pages": page_turns(books),
        "asking": asking_buttons(books),
        "can_start": state.phase == "setup" and len(state.seats) >= FEWEST_PLAYERS,
        "paper_deck": state.paper_deck,
        "shipped_finales": state.shipped_finales,
        "has_card": card is not None or (state.phase == "finale" and state.finale is not None),
        "last_round": state.last_round,
        "epilogues_left": len(state.seats) - state.epilogues,
        "warned": state.scene.warned,
        "roles": [_role(books, seat) for seat in state.seats],
        "free_roles": [
            {"id": role.id, "title": role.title} for role in content.roles if not state.find_seat(role.id)
        ],
        "entrances": _entrances(books) if state.phase == "entry" else [],
        "deck": [{"id": each.id, "name": each.name} for each in content.deck],
        "difficulty": state.scene.difficulty,
        "card": card.text if card and state.scene.is_read else None,
        "finale": _finale_progress(state) if state.finale_is_drawn else None,
        "contest": state.contest and _contest(state, state.contest),
        "owed": [
            {
                "role": owed.role,
                "chooser": owed.chooser,
                "points": owed.points,
                "skills": state.open_skills(owed),
                "postponed": owed.postponed,
            }
            for owed in state.owed
        ],
        "ties": [tie.model_dump(include={"prize", "roles", "postponed"}) for tie in state.ties],
        "open_achievements": [
            {**each.model_dump(exclude={"aliases"}), "holder": state.holders.get(each.id)}
            for each in content.achievements
        ],
    }


def _role(books: GameContext, seat: Seat) -> Json:
    role = find(books.content.roles, seat.role)
    held = [achievement for achievement, holder in books.state.holders.items() if holder == seat.role]
    return {
        "id": seat.role,
        "seat": seat.id,
        "title": books.title(seat.role),
        "about": role.about if role else "",
        "player": seat.player,
        "name": seat.name,
        "skills": [{"name": skill, "points": points} for skill, points in seat.skills.items()],
        "ready": seat.ready,
        "helped": len(seat.helped),
        "duels_lost": seat.duels_lost,
        "achievements": [books.achievement_title(achievement) for achievement in held],
        "cards": [
            {"card": card.place, "to": card.to, "typed": bool(card.written), "given": bool(card.given_to)}
            for card in seat.cards
        ],
        "finale_typed": seat.finale is not None,
    }


def _entrances(books: GameContext) -> list[Json]:
    failed, chosen = books.state.failed_entrances, books.state.scene.entrance
    ours = [each.id for each in books.content.entrances]
    return [
        {
            "id": each,
            "name": books.entrance_name(each),
            "is_own": each not in ours,
            "failed": each in failed,
            "chosen": each == chosen,
        }
        for each in dict.fromkeys([*ours, *failed, *filter(None, [chosen])])
    ]


def _finale_progress(state: MorenState) -> Json:
    known = state.finale if state.finale_is_read else None
    return {
        "text": known and known.text,
        "challenges": [
            {"difficulty": each, "beaten": each in state.beaten, "text": state.known_challenges.get(each)}
            for each in FINALE_DIFFICULTIES
        ],
    }


def _contest(state: MorenState, contest: Contest) -> Json:
    pool = contest.pool if contest.is_helped and not contest.waiting else []
    suggested = best(pool, contest.active.size)
    dice = []
    for index, die in enumerate(pool):
        dice.append({"index": index, "role": die.role, "face": die.face, "suggested": die in suggested})
        if die in suggested:
            suggested.remove(die)
    hands = [hand.model_dump(mode="json") for hand in contest.hands]
    return {
        "kind": contest.kind,
        "keep": contest.active.size,
        "hands": hands,
        "pool": dice,
        "is_enough": bool(contest.waiting) and can_do_without_help(state),
    }


def _narrator_card(books: GameContext) -> Json | None:
    state = books.state
    if card := drawn_card(books):
        return {"text": card.text, "difficulty": state.scene.difficulty or card.difficulty, "challenges": []}
    if state.phase == "finale" and state.finale:
        return {**_finale(state.finale), "difficulty": None}
    return None


def _secrets(books: GameContext, seat: Seat) -> Json:
    cards = [
        {
            "card": card.place,
            "to": card.to,
            **card.written.model_dump(),
            "is_outdated": card.to is not None and is_outdated(card.written, books.state.seat(card.to)),
        }
        for card in seat.cards
        if card.written
    ]
    return {
        "cards": cards,
        "set_aside": [card.written.model_dump() for card in seat.set_aside if card.written],
        "finale": seat.finale and _finale(seat.finale),
    }


def _finale(finale: Finale) -> Json:
    challenges = [{"difficulty": difficulty, "text": text} for difficulty, text in finale.challenges.items()]
    return {"text": finale.text, "challenges": challenges}
