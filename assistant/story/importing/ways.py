"""What each of a passage's jumps is: a choice, an outcome of a challenge, or the way on."""

import re
from collections.abc import Sequence

from assistant.language.morphology import roots
from assistant.language.words import spoken_form
from assistant.story.doubts import shortened
from assistant.story.format.draft import MAX_CHOICES
from assistant.story.importing import riddles
from assistant.story.importing.cues import cue, has, wording
from assistant.story.importing.findings import Challenge, Passage, Way
from assistant.story.importing.jumps import Jump, label_for
from assistant.story.importing.roles import Role, Sentence
from assistant.story.importing.rolls import threshold_in
from assistant.story.importing.secret_marks import label_of
from assistant.story.importing.things import is_portable

_LONGEST_SMALL_WORD = 3
_ONE_ROLL = "for en del kan bare ha ett terningkast, med to utfall."
_SHADOWED = "for en annen vei herfra går foran."


def find_ways(passage: Passage, jumps: Sequence[Jump]) -> None:
    """An outcome holds to the end of its line, so that "Dere faller. Gå til 5." belongs to "Ellers:".

    One that ends in a colon holds for the next line too.
    """
    sentences, outcome, line, is_another_roll = passage.sentences, None, -1, False
    for place, sentence in enumerate(sentences):
        challenge = passage.challenge_at(place)
        own = [jump for jump in jumps if jump.sentence is sentence and not _is_a_count(jump, challenge)]
        is_announced = outcome is not None and (
            sentences[place - 1].text.endswith(":") or sentences[place - 1].role is Role.LABEL
        )
        outcome, line = outcome if sentence.line == line or is_announced else None, sentence.line
        words = own[0].condition if own else sentence.text
        is_open = challenge and place >= challenge.start and not is_announced
        said = _outcome(words, challenge, bool(own)) if challenge and is_open else None
        if said is not None:
            outcome = said
        elif cue("<past_the_outcome>").match(sentence.text) and not is_announced:
            outcome = None
        for jump in own:
            is_unread = challenge and (jump is not own[0] or place < challenge.start)
            later = _outcome(jump.condition, challenge, True) if challenge and is_unread else None
            own_outcome = outcome if later is None else later
            is_another_roll = _is_another_roll(jump.condition, challenge, is_another_roll)
            if is_another_roll and own_outcome is not None:
                passage.set_aside.add(sentence)
                passage.unfollowed.append(f"{_quoted(jump)}, {_ONE_ROLL}")
            else:
                _take(passage, jump, place, challenge, own_outcome)
        if own:
            outcome = None
        elif challenge and is_open and _is_another_roll(words, challenge, False):
            passage.unfollowed.append(f"«{shortened(words.rstrip('.:'))}», {_ONE_ROLL}")
            # Before any outcome it only bends the first roll: "Alven trenger bare 3 eller mer."
            is_another_roll = bool(challenge.leads_to or any(challenge.told.values()))
            outcome = outcome if is_another_roll else None
        elif is_another_roll := _is_another_roll(words, challenge, is_another_roll):
            continue
        elif outcome is not None and sentence.text.endswith(":"):
            passage.set_aside.add(sentence)
        elif challenge and outcome is not None and not _only_names_the_threshold(sentence):
            _tell_outcome(passage, challenge, outcome, sentence)
    if len(passage.ways) == 1 and passage.onward is None and not _is_optional(passage):
        passage.onward = passage.ways.pop().target
    _doubt_a_lone_condition(passage, jumps)
    _note_shadowed_ways(passage, jumps)


def _is_a_count(jump: Jump, challenge: Challenge | None) -> bool:
    """ "Møll (5): hjerter 1" leads nowhere."""
    enemies = challenge.enemies if challenge else []
    return any(jump.sentence in each.sentences and jump.words == f"({each.count}" for each in enemies)


def _is_another_roll(words: str, challenge: Challenge | None, was_another: bool) -> bool:
    """Words that name no threshold are about the same roll as those before them."""
    if challenge is None or not challenge.needed:
        return False
    threshold = threshold_in(words)
    return threshold.needed != challenge.needed if threshold else was_another


def _note_shadowed_ways(passage: Passage, jumps: Sequence[Jump]) -> None:
    """A passage has one way on, and the last challenge's own goes before any other."""
    if not passage.challenges:
        return
    taken = passage.challenges[-1].leads_to.get(True, passage.onward)
    named = [*(each.leads_to.get(True) for each in passage.challenges), passage.onward]
    for target in dict.fromkeys(way for way in named if way not in (None, taken)):
        jump = next(each for each in jumps if each.target == target)
        passage.unfollowed.append(f"{_quoted(jump)}, {_SHADOWED}")


def _quoted(jump: Jump) -> str:
    is_apart = jump.condition and jump.condition not in jump.words
    return f"«{shortened(jump.condition)}, {jump.words}»" if is_apart else f"«{jump.words}»"


def _doubt_a_lone_condition(passage: Passage, jumps: Sequence[Jump]) -> None:
    """ "Har dere mistet kartet, gå til 4" cannot be tested, and no other way is named."""
    if len(jumps) == 1 and passage.targets and not (passage.challenges or passage.falls_through):
        condition = jumps[0].condition
        if cue(r"\W*(?:<having>|<opening_condition> <denial>)\b").match(condition):
            passage.doubts.append(f"«{condition}» gjelder alltid, for det står ingen annen vei her.")


def _tell_outcome(passage: Passage, challenge: Challenge, outcome: bool, sentence: Sentence) -> None:
    """It is for the children if it speaks to them, though it stands among the leader's words."""
    challenge.told[outcome].append(sentence)
    if sentence.role is Role.UNMARKED and cue("<words_to_the_players>").search(sentence.text):
        passage.also_told.add(sentence)


def _is_optional(passage: Passage) -> bool:
    """Whether the only way that a passage offers may be passed by."""
    is_offered = any(cue(r"\W*<choosing>\b").match(each.text) for each in passage.offers)
    return is_offered or passage.has_a_broken_way or bool(passage.ways[0].requires)


def _only_names_the_threshold(sentence: Sentence) -> bool:
    asks = cue("<demand_of_the_die>").search(sentence.text)
    return bool(asks and threshold_in(sentence.text))


def _outcome(text: str, challenge: Challenge, has_jump: bool) -> bool | None:
    """Whether the words open with how the challenge went."""
    if challenge.needed and (threshold := threshold_in(text)):
        return threshold.is_success
    if challenge.answers and riddles.answer_asked_for(text):
        return True
    opening = text if has_jump else re.split(r"[,:]", text)[0]
    is_a_condition = has_jump or cue("<opening_of_an_outcome>").match(text)
    if not is_a_condition or cue("<wishing>").search(opening):
        return None
    condition = re.split(r"[,:]", opening)[0]
    for words in (condition, opening):
        if has("failure", words) or has("success", words):
            has_yielded = challenge.enemies and cue("<yielding>").search(words) and not has("party", words)
            return bool(has_yielded) or not has("failure", words)
    return None


def _take(
    passage: Passage, jump: Jump, place: int, challenge: Challenge | None, outcome: bool | None
) -> None:
    condition = jump.condition or ("" if outcome is not None else _question_before(passage, place))
    if mark := label_of("secret", condition):
        condition = condition[mark.end() :]
    is_choice = _is_a_choice(condition, jump)
    is_an_order = cue("<go>").match(jump.words) or not condition or cue(r"\W*<afterwards>").match(condition)
    if not (is_choice or outcome is not None or is_an_order or jump.sentence.links):
        # "Reglene for kamp står bakerst, se side 9."
        return
    if not _is_a_link_in_the_story(jump):
        passage.set_aside.add(jump.sentence)
    if jump.target is None:
        passage.unfollowed.append(f"«{jump.words}», for heftet har ikke noe slikt sted.")
        passage.has_a_broken_way = True
    elif challenge and outcome is not None:
        _take_as_an_outcome(passage, jump, jump.target, challenge, outcome)
    elif _is_after_a_fight(condition, passage):
        _take_without_the_fight(passage, jump, condition)
    elif way := _way_by_a_thing(condition, jump.target) or _opposite_way(passage, condition, jump.target):
        passage.ways.append(way)
        passage.offers.add(jump.sentence)
    elif is_choice and len(passage.ways) == MAX_CHOICES:
        passage.unfollowed.append(f"«{condition}», for en del kan ikke ha mer enn {MAX_CHOICES} valg.")
    elif is_choice and (label := label_for(condition)):
        _offer(passage, jump, Way(label, jump.target))
        passage.offers.update(passage.sentences[place - (not jump.condition) : place + 1])
    elif passage.onward is None:
        passage.onward = jump.target
    else:
        passage.unfollowed.append(f"«{jump.words}», for det er uklart når det skal brukes.")


def _take_as_an_outcome(
    passage: Passage, jump: Jump, target: int, challenge: Challenge, outcome: bool
) -> None:
    if challenge.leads_to.setdefault(outcome, target) != target:
        passage.unfollowed.append(f"{_quoted(jump)}, {_SHADOWED}")
        return
    if (way := _way_by_a_thing(jump.condition, target)) and is_portable(way.flag):
        passage.doubts.append(f"«{jump.condition}» er lest som at det går {'bra' if outcome else 'dårlig'}.")
    # "Får dere minst 4, balanserer dere bort til en luke og kan bla til 3."
    story = jump.sentence.text if jump.sentence.links else f"{jump.condition}."
    if cue(r"[,:](?: \w+){5}").search(story):
        passage.set_aside.add(jump.sentence)
        _tell_outcome(passage, challenge, outcome, Sentence(story, jump.sentence.role, jump.sentence.line))


def _way_by_a_thing(condition: str, target: int) -> Way | None:
    """ "Har dere nøkkelen", or "har dere ikke nøkkelen"."""
    having = cue("<having_a_thing>").match(condition)
    if having is None or has("success", condition):
        return None
    return _way_that_tests(having["thing"], has("denial", having[0]), target)


def _opposite_way(passage: Passage, condition: str, target: int) -> Way | None:
    """ "Hvis ikke", after a way that asks for a thing."""
    match passage.ways:
        case [only] if only.requires and cue("<otherwise>").fullmatch(condition):
            return _way_that_tests(only.requires, not only.must_lack, target)
    return None


def _way_that_tests(thing: str, must_lack: bool, target: int) -> Way:
    verb = wording("words_for_lacking" if must_lack else "word_for_using")
    return Way(f"{verb} {thing}", target, thing, must_lack)


def _is_after_a_fight(condition: str, passage: Passage) -> bool:
    """Nobody chooses to win."""
    is_an_outcome = cue("<fight_outcome>").search(condition) and not cue("<wishing>").search(condition)
    return bool(is_an_outcome and cue("<word_for_a_fight>").search(passage.marked.section.text))


def _take_without_the_fight(passage: Passage, jump: Jump, condition: str) -> None:
    if has("failure", condition) or passage.onward is not None:
        passage.unfollowed.append(f"«{condition}, {jump.words}», for denne delen fikk ingen kamp.")
    else:
        passage.onward = jump.target
        passage.doubts.append(f"«{condition}» gjelder alltid, for denne delen fikk ingen kamp.")


def _offer(passage: Passage, jump: Jump, way: Way) -> None:
    """A choice is said aloud. One from the leader's text must be about what the children have been told."""
    if jump.sentence.role is Role.SECRET:
        told = " ".join(each.text for each in passage.sentences if each.role is not Role.SECRET)
        known = {root for word in spoken_form(told).split() for root in roots(word)}
        verb, *words = spoken_form(way.label).split() or [""]
        if any(len(word) > _LONGEST_SMALL_WORD and not roots(word) & known for word in words or [verb]):
            passage.doubts.append(
                f"«{way.label}» er hemmelig, og tilbys ikke. Si «{jump.words}» når det skjer."
            )
            return
    passage.ways.append(way)


def _is_a_link_in_the_story(jump: Jump) -> bool:
    """ "Foran deg ligger [Skyslottet]." """
    text = jump.sentence.text
    is_a_rule = cue("<opening_of_a_rule>").match(text) or cue("<go>").match(jump.words)
    around = len(text) - sum(len(link.text) for link in jump.sentence.links)
    is_bracketed = jump.words[0] in "([" and ":" in text and len(text.split()) > 12
    return is_bracketed or (bool(jump.sentence.links) and not is_a_rule and around > 12)


def _question_before(passage: Passage, place: int) -> str:
    """ "Vil dere ta båten? Gå til 3." """
    sentence, before = passage.sentences[place], passage.sentences[place - 1] if place else None
    if before is None or before.line != sentence.line or before in passage.set_aside:
        return ""
    is_item = passage.marked.section.lines[sentence.line].is_item
    is_offer = cue(r"\W*<choosing>\b").match(before.text) or (
        before.text.endswith("?") and not cue("<question_word>").match(before.text)
    )
    if not (is_item or is_offer):
        return ""
    passage.set_aside.add(before)
    return before.text.lstrip("-•*– ")


def _is_a_choice(condition: str, jump: Jump) -> bool:
    if not condition or cue("<way_for_the_rest>").match(condition):
        return False
    is_offered = cue("<opening_of_an_offer>").match(condition)
    is_short = len(condition.split()) <= 8 and not cue(r"\W*<party>\b").match(condition)
    return bool(is_offered or jump.sentence.links or is_short)
