"""What a passage has that did not become part of the game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from assistant.language.words import spoken_form
from assistant.story.booklet.layout import Link
from assistant.story.booklet.links import ELSEWHERE, PRINTED, SCRIPT, leads_out
from assistant.story.doubts import shortened
from assistant.story.format.values import MAX_FOES, STAT_NAMES
from assistant.story.importing.cues import cue, has
from assistant.story.importing.enemies import Enemy, times_hearts_are_given
from assistant.story.importing.findings import Passage
from assistant.story.importing.jumps import Jump, Targets

# A link of more words than this is story too.
_LONGEST_OFFER = 25
_MOST_BUTTONS = 6
_IN_A_BROWSER = "i en nettleser. Tekst kan mangle, og grener kan bli fortalt etter hverandre."


def dead_links(passage: Passage, targets: Targets, jumps: Sequence[Jump]) -> list[Link]:
    """A link whose own words are a jump is followed by those."""
    written = [jump.words for jump in jumps]
    return [
        link
        for line in (() if passage.marked.is_secret else passage.marked.section.lines)
        for link in line.links
        if (targets.linked(link) is None or targets.is_inner(link))
        and not link.target.startswith(PRINTED)
        and not (link.text and any(words in link.text or words.endswith(link.text) for words in written))
    ]


def note_links(passage: Passage, links: Sequence[Link], targets: Targets) -> None:
    scripted = [link for link in links if link.target == SCRIPT]
    if buttons := [*dict.fromkeys(f"«{shortened(link.text)}»" for link in scripted if link.text)]:
        named = ", ".join(buttons[:_MOST_BUTTONS]) + " med flere" * (len(buttons) > _MOST_BUTTONS)
        passage.unfollowed.append(
            f"{'knappene' if buttons[1:] else 'knappen'} {named}, som bare virker {_IN_A_BROWSER}"
        )
    elif scripted:
        passage.unfollowed.append(f"skriptet som viser og skjuler tekst. Det virker bare {_IN_A_BROWSER}")
    others = [link for link in links if link.target != SCRIPT]
    passage.unfollowed += dict.fromkeys(_described(link, targets) for link in others)
    passage.has_a_broken_way |= not all(map(leads_out, others))


def _described(link: Link, targets: Targets) -> str:
    name = f"lenken «{shortened(link.text)}»" if link.text else "et bilde med lenke"
    target = shortened(link.target)
    if link.target == ELSEWHERE:
        return f"{name}, som fører ut av heftet."
    if targets.is_inner(link):
        return f"{name}, som fører til et sted uten overskrift. Grener kan bli fortalt etter hverandre."
    if not leads_out(link):
        return f"{name}, for heftet har ikke noe sted som heter «{target}»."
    return f"{name}, som fører til {'en nettside' if '://' in target else 'en annen fil'} ({target})."


def withhold_offers(passage: Passage, links: Sequence[Link]) -> None:
    """The children are not offered what they cannot take."""
    offers = [spoken_form(link.text).split() for link in links]
    words = {word for offer in offers if len(offer) <= _LONGEST_OFFER for word in offer}
    lines = passage.marked.section.lines
    passage.set_aside.update(
        each
        for each in (passage.sentences if words else ())
        if lines[each.line].links and words.issuperset(spoken_form(each.text).split())
    )


def note_challenges(passage: Passage) -> None:
    """Those that the text speaks of, but that were not found, or not found whole."""
    found, sentences = passage.challenges, [each.text for each in passage.sentences]
    enemies = [enemy for each in found for enemy in each.enemies]
    passage.doubts += _doubts_about(enemies)
    if not enemies and any(map(cue("<call_to_fight>").search, sentences)):
        passage.doubts.append("det står om en kamp her, men den blir bare fortalt. Legg til «Kamp:».")
    if not found and any(map(cue("<call_to_roll>").search, sentences)) and passage.targets:
        passage.doubts.append("fant ikke hva terningen må vise her. Legg til «Kast:».")
    if any(each.needed and [*each.leads_to] == [True] and not each.told[False] for each in found):
        passage.doubts.append("fant ingen vei for et mislykket kast. Heltene går samme vei uansett.")
    is_asked = any("?" in each for each in sentences) and any(has("riddle", each) for each in sentences)
    if is_asked and not any(each.answers for each in found):
        passage.doubts.append("det står om en gåte her, men fant ikke svaret. Legg til «Svar:».")


def _doubts_about(enemies: Sequence[Enemy]) -> Iterator[str]:
    for enemy in enemies:
        if missing := [STAT_NAMES[stat] for stat in ("attack", "defence") if stat not in enemy.values]:
            yield f"fant ikke {' og '.join(missing)} for «{enemy.name}». Spillet velger selv."
    found_in = Counter(sentence for enemy in enemies for sentence in {*enemy.sentences})
    if any(times_hearts_are_given(each.text) > count for each, count in found_in.items()):
        yield "det står flere tall for hjerter enn det ble fiender her. En fiende kan mangle."
    if (count := sum(enemy.count for enemy in enemies)) > MAX_FOES:
        yield f"heftet har {count} fiender her, men en kamp kan ikke ha mer enn {MAX_FOES}."
