"""A child's own idea: "jeg gir trollet en klem", "Henrik sniker seg bak"."""

from assistant.language.asked import Ideas
from assistant.language.command import Command
from assistant.language.morphology import lemma
from assistant.language.own_words.line import Line, Token
from assistant.language.own_words.terms import Question
from assistant.language.tokenized import Mention


def idea_in(line: Line, question: Question) -> Command | None:
    ideas, verb = question.asked.ideas, line.verb
    if ideas is None or verb is None or not line.is_wish or line.is_question or line.has("negation", "duty"):
        return None
    target = _mention(line, ideas.targets, range(verb.position, len(line.tokens)))
    manner = _manner(line, verb)
    topic = {token.position for token in line.main if question.is_in_the_story(token)}
    is_in_a_fight = bool(question.asked.background)
    is_aimed = target is not None or (is_in_a_fight and _has_object_pronoun(line, verb))
    # Whatever is given to a troll or thrown at it has become part of the story.
    props = {token.position for token in line.main if (is_aimed or topic) and token.is_a("household")}
    if manner is None or line.is_talk(topic | props):
        return None
    # "Kanskje vi kan gi det en klem" is an idea, but "jeg angriper kanskje trollet" is a move not made yet.
    is_proposed = manner != "plain" and line.has("wanting")
    if is_in_a_fight and _is_supposed(line) and not is_proposed:
        return None
    actor = _mention(line, ideas.actors, range(verb.position))
    if actor and (line.has("me") or not (verb.key.endswith("r") or line.has("wanting"))):
        return None
    if question.asked.is_amid_talk and not question.asked.leads:
        # "Kari peker på trollet" and "jeg kan hoppe baklengs" are about the room.
        is_own_deed = actor is None and is_in_a_fight
        is_fitting = bool(topic) or is_aimed or (manner != "plain" and (is_own_deed or line.has("willing")))
        if not is_fitting or (manner == "plain" and not is_own_deed) or line.says("no_idea"):
            return None
    return _command(line, ideas, manner, actor, target)


def _manner(line: Line, verb: Token) -> str | None:
    forms = {form for token in line.main for form in (token.key, lemma(token.key))}
    deed = verb.as_verb
    if deed & line.talk["idle"]:
        return None
    if deed & line.talk["kind"] or (forms & line.talk["kindness"] and not deed & line.talk["spoiling"]):
        return "kind"
    if deed.union(*(token.as_verb for token in line.main if token.key.endswith("r"))) & line.talk["daring"]:
        return "daring"
    is_a_deed = verb.has_content or (verb.is_a("light") and not line.has("wanting") and len(line.content) > 1)
    return "plain" if is_a_deed and (verb.key.endswith("r") or line.has("wanting")) else None


def _is_supposed(line: Line) -> bool:
    return any(token.is_a("veto") and token.is_a("hedges") for token in line.main)


def _has_object_pronoun(line: Line, verb: Token) -> bool:
    return any(token.is_a("objects") for token in line.main if token.position > verb.position)


def _mention(line: Line, source: str, among: range) -> Mention | None:
    return next(
        (each for each in line.utterance.mentions if source in each.kinds and each.start in among), None
    )


def _command(line: Line, ideas: Ideas, manner: str, actor: Mention | None, target: Mention | None) -> Command:
    value = line.utterance.value_of
    return Command(ideas.intent, {"manner": manner}).with_slots(
        actor=value(actor, ideas.actors) if actor else None,
        target=value(target, ideas.targets) if target else None,
    )
