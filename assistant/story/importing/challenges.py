"""Finds a passage's fight, roll and riddle."""

import re
from collections.abc import Sequence

from assistant.story.importing import riddles
from assistant.story.importing.cues import cue, has
from assistant.story.importing.enemies import Enemy, count_of, is_form_of
from assistant.story.importing.findings import Challenge, Passage
from assistant.story.importing.jumps import Jump
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.rolls import threshold_in
from assistant.story.importing.secret_marks import label_of


def find_fight(passage: Passage, own: list[Enemy], listed: Sequence[Enemy]) -> None:
    """`listed` are the enemies that the booklet describes elsewhere."""
    sentences, text = passage.sentences, passage.marked.section.text
    call = next((each for each in sentences if label_of("fight", each.text)), None)
    if not own and (call or _speaks_of_a_fight(passage)):
        words = re.findall(r"\w+", call.text if call and len(call.text.split()) > 1 else text)
        named = {each.name: each for each in listed if any(is_form_of(word, each.name) for word in words)}
        own = [Enemy(each.name, each.values, each.count) for each in named.values()]
    if not own:
        return
    for enemy in own:
        told_of = count_of(enemy, text)
        enemy.count = enemy.count or told_of if enemy.sentences or told_of == 1 else told_of
    said = [sentence for enemy in own for sentence in enemy.sentences] + ([call] if call else [])
    # "Trollet brøler, og det har tre hjerter" still has something to tell.
    passage.set_aside.update(each for each in said if each.role is not Role.ALOUD or not _is_prose(each))
    fighting = [each for each in sentences if cue("<fighting>").search(each.text)]
    passage.challenges.append(
        Challenge(min(map(sentences.index, said or fighting or sentences[-1:])), enemies=own)
    )


def _speaks_of_a_fight(passage: Passage) -> bool:
    """Not one that is only offered: "vil dere kjempe, gå til 7"."""
    return any(
        cue("<order_to_fight>").search(each.text) and not cue("<offer_to_fight>").search(each.text)
        for each in passage.sentences
    )


def _is_prose(sentence: Sentence) -> bool:
    return len(re.findall(r"[^\W\d]{2,}", sentence.text)) > 12


def find_roll(passage: Passage) -> None:
    sentences = passage.sentences
    rolling = next(
        (at for at, each in enumerate(sentences) if has("die", each.text) or _reads_a_die(each)), None
    )
    for place, sentence in list(enumerate(sentences))[rolling:] if rolling is not None else ():
        is_about_hitting = passage.challenges and cue("<hitting>").search(sentence.text)
        if (
            sentence not in passage.set_aside
            and not is_about_hitting
            and (threshold := threshold_in(sentence.text))
        ):
            passage.challenges.append(Challenge(place, needed=threshold.needed))
            passage.challenges.sort(key=lambda challenge: challenge.start)
            # The game asks for the die in its own words.
            passage.set_aside.update(each for each in sentences[: place + 1] if _only_calls_for_the_die(each))
            return


def _reads_a_die(sentence: Sentence) -> bool:
    return bool(cue("<die_result>").search(sentence.text))


def _only_calls_for_the_die(sentence: Sentence) -> bool:
    is_a_call = cue("<call_for_the_die>").search(sentence.text)
    return sentence.role is not Role.ALOUD and bool(is_a_call) and len(sentence.text.split()) <= 6


def find_riddle(passage: Passage, jumps: Sequence[Jump], from_the_back: list[str]) -> None:
    sentences = passage.sentences
    answers, start = from_the_back, 0
    for place, sentence in enumerate(sentences):
        is_told = sentence.role is Role.ALOUD or sentence.text.startswith(("«", '"'))
        is_asked = any("?" in each.text or has("riddle", each.text) for each in sentences[: place + 1])
        following = sentences[place + 1] if place + 1 < len(sentences) else None
        if (
            (is_asked or (sentence.role is Role.SECRET and label_of("solution", sentence.text)))
            and not is_told
            and (found := riddles.answers_in(sentence, following))
        ):
            answers, start = found, place
            passage.secrets.update(
                [sentence, *([following] if following and not riddles.answers_in(sentence) else [])]
            )
            break
    asked_for = [found for jump in jumps if (found := riddles.answer_asked_for(jump.condition))]
    if not answers and len(asked_for) == 1:
        answers = asked_for[0]
    passage.secrets.update(
        jump.sentence for jump in jumps if len(asked_for) == 1 and riddles.answer_asked_for(jump.condition)
    )
    passage.set_aside |= passage.secrets
    if not answers:
        return
    asking = (at for at, each in enumerate(sentences[: start or None]) if "?" in each.text)
    question = max(asking, default=0)
    challenge = Challenge(question, answers=answers)
    for sentence in sentences:
        if hint := riddles.hint_in(sentence):
            challenge.hints.append(hint)
            passage.set_aside.add(sentence)
        elif sentence.role is Role.UNMARKED and label_of("riddle", sentence.text):
            passage.also_told.update(
                each for each in sentences if each.line == sentence.line and each.role is Role.UNMARKED
            )
        elif sentence.role is Role.UNMARKED and cue("<pointer_to_the_solution>").search(sentence.text):
            passage.set_aside.add(sentence)
    passage.challenges = sorted([*passage.challenges, challenge], key=lambda each: each.start)
