"""The narrator's card: drawn here or on paper, shown to one person, and read aloud on request."""

from assistant.games.moren import finale
from assistant.games.moren.content import MAX_DIFFICULTY, Card, find
from assistant.games.moren.move import GameContext, Handler, Missing, Move, refusal
from assistant.games.plug import Refusal
from assistant.telling.events import Passage, Told, event


def drawn_card(books: GameContext) -> Card | None:
    return find(books.content.deck, books.state.scene.card)


def deal_card(move: Move) -> list[str]:
    """Gives the lines to say about it."""
    state = move.state
    if state.paper_deck:
        return ["draw_on_paper"]
    is_first = not state.drawn
    lines = _draw(move)
    return ["first_card_drawn"] if is_first else lines


def _draw(move: Move) -> list[str]:
    state, lines = move.state, []
    if len(state.drawn) >= len(move.content.deck):
        state.drawn.clear()
        lines.append("deck_reshuffled")
        if state.last_round is None:
            lines.append("anyone_ready")
    card = move.dice.choice([card for card in move.content.deck if card.id not in state.drawn])
    state.drawn.append(card.id)
    state.scene.card = card.id
    return lines


def _put_back(move: Move) -> None:
    scene = move.state.scene
    if scene.card and not scene.is_read:
        move.state.drawn.remove(scene.card)
        scene.card = None


def draw(move: Move) -> None:
    """Asking for a card also says that the table has left the paper deck."""
    _require_inside(move)
    state = move.state
    if state.phase == "finale":
        finale.draw_without_bowl(move)
    elif state.scene.card is None:
        if state.contest:
            raise refusal("finish_roll_first")
        state.paper_deck, state.scene.difficulty = False, None
        for line in _draw(move):
            move.tell(line)
    show(move)


def name_card(move: Move) -> None:
    """A card that was drawn on paper takes the place of ours. Naming it aloud shows it to everyone."""
    _require_inside(move)
    state, card = move.state, find(move.content.deck, move.slots.get("shows"))
    if state.phase == "finale":
        raise refusal("no_card_in_finale")
    if card is None:
        raise refusal("no_such_card")
    if state.scene.card in state.drawn:
        state.drawn.remove(state.scene.card)
    if card.id not in state.drawn:
        state.drawn.append(card.id)
    state.scene.card, state.scene.is_read, state.scene.difficulty = card.id, True, card.difficulty
    move.tell("card_named", card=card.name, difficulty=card.difficulty)


def use_paper(move: Move) -> None:
    move.state.paper_deck = True
    if move.state.scene.difficulty is None:
        _put_back(move)
    move.tell("paper_deck")


def show(move: Move) -> None:
    move.private.extend(_face(move))
    move.tell("card_shown", narrator=move.who(move.state.narrator))


def read_aloud(move: Move) -> None:
    move.told.extend(_face(move))
    state = move.state
    if card := drawn_card(move):
        state.scene.is_read = True
        state.scene.difficulty = state.scene.difficulty or card.difficulty
    else:
        state.finale_is_read = True


def _face(move: Move) -> list[Told]:
    _require_inside(move)
    if card := drawn_card(move):
        difficulty = move.state.scene.difficulty or card.difficulty
        return [Passage(card.text), event("difficulty_is", difficulty=difficulty)]
    if move.state.phase == "finale" and move.state.finale:
        return finale.wording(move.state.finale)
    raise refusal("finale_on_paper") if move.state.phase == "finale" else _card_on_paper(move)


def _card_on_paper(move: Move) -> Refusal:
    """No card can be drawn in the middle of a roll, so none is offered then."""
    offer = [] if move.state.contest else [event("may_draw")]
    return Refusal(event("card_on_paper"), *offer)


def _require_inside(move: Move) -> None:
    move.require_play()
    if move.state.phase == "entry":
        raise refusal("no_card_at_entry")


def settle_difficulty(move: Move) -> int:
    """What the dice must reach. From here on the table knows it."""
    state = move.state
    if "difficulty" in move.slots:
        _set_difficulty(move, move.number("difficulty"))
    elif state.scene.difficulty is None:
        if card := drawn_card(move):
            state.scene.difficulty = card.difficulty
        elif state.phase == "finale" and len(state.remaining) == 1:
            state.scene.difficulty = state.remaining[0]
    if state.scene.difficulty is None:
        raise Missing("difficulty")
    return state.scene.difficulty


def set_difficulty(move: Move) -> None:
    move.require_play()
    difficulty = move.number("difficulty")
    overrules_card = move.state.scene.card is not None and move.state.scene.difficulty is None
    _set_difficulty(move, difficulty)
    if move.state.phase == "finale" and difficulty in move.state.known_challenges:
        move.told.append(finale.challenge_line(difficulty, move.state.known_challenges[difficulty]))
    else:
        move.tell("difficulty_is", difficulty=difficulty)
    if overrules_card and len(move.state.drawn) == 1:
        move.tell("only_this_round")


def _set_difficulty(move: Move, difficulty: int) -> None:
    state, scene = move.state, move.state.scene
    if difficulty == scene.difficulty:
        return
    if state.phase == "entry":
        raise refusal("entry_difficulty_fixed", difficulty=scene.difficulty or 0)
    if state.phase == "finale":
        if difficulty not in state.remaining:
            raise refusal("not_a_finale_challenge", remaining=tuple(state.remaining))
        if state.contest and state.contest.has_begun:
            raise refusal("finish_roll_first")
        scene.failures = []
    elif not 1 <= difficulty <= MAX_DIFFICULTY:
        raise refusal("bad_difficulty", limit=MAX_DIFFICULTY)
    scene.difficulty = difficulty


def tell_difficulty(move: Move) -> None:
    move.require_play()
    state = move.state
    if state.phase == "finale" and state.scene.difficulty is None:
        move.told.extend(finale.what_stands(state))
    elif state.scene.difficulty is None and state.scene.card is None:
        raise _card_on_paper(move)
    else:
        move.tell("difficulty_is", difficulty=settle_difficulty(move))


HANDLERS: dict[str, Handler] = {
    "draw_card": draw,
    "name_card": name_card,
    "use_paper": use_paper,
    "show_card": show,
    "read_card": read_aloud,
    "set_difficulty": set_difficulty,
    "tell_difficulty": tell_difficulty,
}
