"""The command that answers each kind of line: the game's own where it has one, and otherwise the table's."""

from assistant.dialogue.line import Line
from assistant.dialogue.meaning import Stake
from assistant.dialogue.question import Question
from assistant.language.acts import Act, Label
from assistant.language.command import Command

DEFAULTS = {
    "hurt": Command("hurt"),
    "scared": Command("reassure"),
    "wait": Command("wait"),
    "back": Command("back"),
    "bored": Command("offer_to_stop"),
    "word": Command("dont_know"),
    "why": Command("dont_know"),
    "help": Command("help"),
    "repeat": Command("repeat"),
    "request": Command("dont_know"),
    "social": Command("greet"),
    "pick": Command("not_on_offer"),
    "refuse": Command("offer_others"),
    "refuse.undo": Command("offer_undo"),
    "unsure": Command("hesitate"),
    "command.yes": Command("yes"),
    "command.no": Command("no"),
}

# Where any answer will do, these are answers too.
_ANY_ANSWER = ("idea", "pick", "unsure", "command.yes")
# And so are these, where a silence would go on as well: then there is nothing to turn down.
_NO_ANSWER = ("refuse.option", "command.no")
_QUOTING = (Act.WORD, Act.WHY, Act.REQUEST, Act.SCARED, Act.BORED)


def response_to(label: Label, question: Question) -> Command | None:
    """Without the slots that the line fills. None where it is not understood."""
    if label.act is Act.STOP:
        # Nobody is sent to bed on a guess, so the game's good night is only offered.
        return Command("offer_to_stop")
    answers = (*_ANY_ANSWER, *(_NO_ANSWER if question.silence else ()))
    if question.any_answer and any(name in answers for name in label.names):
        return question.any_answer
    if label.act is Act.COMMAND and question.kind != "confirm":
        return None
    found = (each[name] for each in (question.responses, DEFAULTS) for name in label.names if name in each)
    return next(found, None)


def filled(
    command: Command, label: Label, line: Line, question: Question, refused: tuple[int, ...]
) -> Command:
    """`label` is the likeliest of those that the command answers."""
    if command == question.any_answer:
        return command.with_slots(manner=_manner_of_reply(label, line), about=line.actor)
    if command == DEFAULTS["refuse"]:
        return command.with_slots(refused=refused or None)
    if command == DEFAULTS["unsure"] and len(line.options) > 1:
        return Command("which", {"among": tuple(sorted(line.options))})
    if label.act is Act.IDEA:
        command = command.with_slots(actor=line.actor, target=line.target)
    if label.act in _QUOTING:
        command = command.with_slots(words=" ".join(word.written for word in line.utterance.words))
    if label.manner and label.act is not Act.COMMAND:
        command = command.with_slots(manner=command.text("manner") or label.manner)
    return command


def stake_of(command: Command, label: Label, question: Question) -> Stake:
    if label.act is Act.COMMAND and question.kind == "confirm":
        # Most often, a no that was not meant leaves things as they were.
        return Stake.ANSWER if label.manner == "yes" or question.no_decides else Stake.PLAY
    is_the_games = command in question.responses.values()
    moves_play = label.act in (Act.REPLY, Act.IDEA, Act.UNSURE) and is_the_games
    return Stake.PLAY if moves_play or command == question.any_answer or label.act is Act.BACK else Stake.CHAT


def _manner_of_reply(label: Label, line: Line) -> str | None:
    """Only a reply that says what the story asked for has been understood well enough to praise."""
    if label.act is not Act.REPLY or (line.is_negated and label.manner == "along"):
        return None
    return "echo" if line.echoes_the_question else label.manner
