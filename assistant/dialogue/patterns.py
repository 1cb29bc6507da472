"""What a good leader does in any game: looks after the child, asks again, offers, and minds a silence.

Each pattern takes the stack, the game's question and a command, and changes nothing in the game.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.dialogue.question import Option, Question, Suggestion
from assistant.dialogue.stack import Hold, Stack
from assistant.language.command import Command
from assistant.telling.events import Event, Told, event


@dataclass(frozen=True)
class Move:
    stack: Stack
    told: Sequence[Told] = ()
    # True when it only asks for an answer.
    asked: bool = False


Pattern = Callable[[Stack, Question, Command], Move]

_MANNERS = {
    "hurt": ("body", "upset", "danger", "alone"),
    "social": ("hello", "thanks", "who", "love", "rude", "chat", "there"),
    "unsure": ("lost", "all", "you"),
}


def briefly(question: Question) -> Sequence[Told]:
    """The question once more, in few words."""
    if len(question.named_options) > 1 and question.kind not in ("", "confirm") and not question.opponents:
        return [_naming("pick_one", question.named_options)]
    return question.prompt


def hurt(stack: Stack, question: Question, command: Command) -> Move:
    is_known = stack.hold is Hold.HURT and command.text("manner") not in ("danger", "alone")
    return Move(stack.holding(Hold.HURT), [event("still_hurt") if is_known else _line("hurt", command)])


def ask_if_hurt(stack: Stack, question: Question, command: Command) -> Move:
    is_fine = Command("back", {"manner": "fine"})
    return _confirm(stack, event("ask_if_hurt"), is_fine, Command("hurt"))


def wait(stack: Stack, question: Question, command: Command) -> Move:
    waiting = stack.holding(Hold.WAITING)
    if command.text("manner") != "die":
        return Move(waiting, [event("waiting")])
    if question.kind == "roll" and (offer := question.suggestion):
        return _confirm(waiting, offer.prompt, offer.command, opening=[event("waiting_for_die")])
    return Move(waiting, [event("waiting_for_die")])


def ask_if_ready(stack: Stack, question: Question, command: Command) -> Move:
    prompt = event("ask_if_well" if stack.hold is Hold.HURT else "ask_if_ready")
    return _confirm(stack, prompt, Command("back"))


def offer_to_stop(stack: Stack, question: Question, command: Command) -> Move:
    # Whoever will not stop wants to play, and not to be waited for.
    otherwise = Command("back") if stack.hold is Hold.WAITING else None
    if goodnight := question.responses.get("stop"):
        return _confirm(stack, event("offer_goodnight"), goodnight, otherwise)
    return _confirm(stack, event("offer_pause"), Command("pause"), otherwise)


def offer_undo(stack: Stack, question: Question, command: Command) -> Move:
    return _confirm(stack, event("offer_undo"), Command("undo"))


def offer_others(stack: Stack, question: Question, command: Command) -> Move:
    """What is left is offered, and never taken: she may want none of it."""
    refused = command.values("refused")
    left = [each for at, each in enumerate(question.options) if at not in refused and not each.is_secret]
    if refused and not left and (way := question.suggestion):
        return _confirm(stack, way.prompt, way.command, opening=[event("turned_down")])
    if not refused or not left:
        return _stuck(stack, question, event("no_need_to"))
    if len(left) == 1:
        return _confirm(stack, _naming("suggestion", left), left[0].command, opening=[event("turned_down")])
    return _among(stack, "pick_one", left, [event("turned_down")])


def which(stack: Stack, question: Question, command: Command) -> Move:
    options = [each for at, each in enumerate(question.options) if at in command.values("among")]
    if len(options) < 2 or any(option.is_secret for option in options):
        return ask_again(stack, question, command)
    return _among(stack, "which_one", options)


def hesitate(stack: Stack, question: Question, command: Command) -> Move:
    if command.text("manner") == "you":
        stack = replace(stack, askings=max(stack.askings, 1))
    return _stuck(stack, question, _line("unsure", command))


def not_on_offer(stack: Stack, question: Question, command: Command) -> Move:
    is_a_choice = len(question.named_options) > 1 and question.kind != "confirm"
    return _stuck(stack, question, event("not_on_offer" if is_a_choice else "not_caught"))


def ask_again(stack: Stack, question: Question, command: Command) -> Move:
    return _stuck(stack, question, event("not_caught_again" if stack.askings else "not_caught"))


def greet(stack: Stack, question: Question, command: Command) -> Move:
    return _aside(stack, question, _line("social", command))


def reassure(stack: Stack, question: Question, command: Command) -> Move:
    return _aside(stack, question, event("reassure"))


def dont_know(stack: Stack, question: Question, command: Command) -> Move:
    return _aside(stack, question, event("dont_know"))


def _aside(stack: Stack, question: Question, line: Event) -> Move:
    """One line, and then back to where we were."""
    back = [event("still_paused")] if stack.is_waiting else question.prompt
    return Move(stack.talking_again(), [line, *back])


def _stuck(stack: Stack, question: Question, opening: Event) -> Move:
    """The question again. From the second time, a child is offered something to say yes to."""
    askings, stack = stack.askings, replace(stack.talking_again(), askings=stack.askings + 1)
    if askings and question.leads and (suggestion := _suggestion(question, askings - 1)):
        return _confirm(stack, suggestion.prompt, suggestion.command, opening=[opening])
    yes_or_no = [event("yes_or_no")] if question.kind == "confirm" else []
    return Move(stack, [opening, *briefly(question), *yes_or_no], asked=bool(question.kind))


def _suggestion(question: Question, turn: int) -> Suggestion | None:
    if question.suggestion or question.kind == "confirm" or not (options := question.named_options):
        return question.suggestion
    option = options[turn % len(options)]
    return Suggestion(_naming("suggestion", [option]), option.command)


def _confirm(
    stack: Stack, prompt: Told, yes: Command, no: Command | None = None, opening: Sequence[Told] = ()
) -> Move:
    return Move(stack.confirming(prompt, yes, no), [*opening, prompt], asked=True)


def _among(stack: Stack, line: str, options: Sequence[Option], opening: Sequence[Told] = ()) -> Move:
    """The text is only there for "den første" to count by."""
    prompt, text = _naming(line, options), ", ".join(option.name for option in options).capitalize() + "?"
    return Move(replace(stack, own=Question(prompt=(prompt,), text=text)), [*opening, prompt], asked=True)


def _naming(line: str, options: Sequence[Option]) -> Event:
    return event(line, options=tuple(option.name for option in options))


def _line(act: str, command: Command) -> Event:
    """A tap can carry any manner."""
    manner, known = command.text("manner"), _MANNERS[act]
    return event(f"{act}_{manner if manner in known else known[0]}")


PATTERNS: dict[str, Pattern] = {
    pattern.__name__: pattern
    for pattern in (
        *(hurt, ask_if_hurt, wait, ask_if_ready, reassure, offer_to_stop),
        *(offer_undo, offer_others, which, hesitate, not_on_offer, ask_again, greet, dont_know),
    )
}
