"""Enemies and their values: from stat lines, tables and prose."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from assistant.language.morphology import being, infinitive, is_kind_of, is_norwegian, lemma, listed_being
from assistant.story.challenges import Monster
from assistant.story.format.values import MAX_NAME_LENGTH, STAT_NAMES, BadValue, monster
from assistant.story.importing.cues import cue, has, number_in
from assistant.story.importing.roles import Sentence
from assistant.telling.tables import cells_of, is_row

_STATS = ("hearts", "attack", "defence", "mana")
_STAT = "|".join(f"(?P<{stat}><{stat}>)" for stat in _STATS)
_NAME_FIRST = rf"(?<!\w)(?:{_STAT})(?![a-zæøå])\s*<before_a_value>?\s*(?P<value><number>)(?![a-zæøå\d])"
_VALUE_FIRST = rf"(?<![\w–-])(?P<value><number>)\s*<after_a_value>?(?:{_STAT})(?!\w)"
_LONGEST_NAME_WORDS = 4


@dataclass
class Enemy:
    name: str
    values: dict[str, int] = field(default_factory=dict)
    # 0 until something says how many.
    count: int = 0
    # The sentences that say so.
    sentences: list[Sentence] = field(default_factory=list)

    @property
    def monster(self) -> Monster:
        """Raises BadValue."""
        values = (f"{STAT_NAMES[stat]} {value}" for stat, value in self.values.items())
        return monster(", ".join([self.name, *values]))


def enemies_in(sentences: Sequence[Sentence], title: str) -> list[Enemy]:
    enemies: list[Enemy] = []
    for is_table, group in groupby(sentences, lambda sentence: is_row(sentence.text)):
        lines = list(group)
        in_table = [each for each in _in_table(lines, sentences, title) if each.values] if is_table else []
        enemies += in_table or _in_lines(lines, sentences, title)
    described = [enemy for enemy in enemies if len(enemy.values) > 1]
    is_a_fight = any(cue("<fighting>").search(each.text) for each in sentences)
    return [
        enemy
        for enemy in enemies
        if enemy.values.get("hearts")
        and (len(enemy.values) > 1 or (is_a_fight and _is_known_by_its_hearts(enemy, described)))
        and _fits(enemy)
    ]


def _is_known_by_its_hearts(enemy: Enemy, described: Sequence[Enemy]) -> bool:
    """As in "dragen har fem hjerter", but not in "når dragen har ett hjerte igjen"."""
    is_another = any(is_form_of(word, each.name) for word in enemy.name.split() for each in described)
    return not (is_another or cue("<other_hearts>").search(enemy.sentences[-1].text))


def _fits(enemy: Enemy) -> bool:
    """Whether an adventure can hold it."""
    try:
        return enemy.monster.name == enemy.name
    except BadValue:
        return False


def count_of(enemy: Enemy, text: str) -> int:
    """How many of them the text speaks of: "to sinte ulver"."""
    counts = (
        number_in(found["count"])
        for found in cue(r"(?=\b(?P<count><number>) (?P<words>(?:[\w-]+,? ?){1,3}))").finditer(text)
        if _are_counted(re.findall(r"\w+", found["words"]), lambda word: is_form_of(word, enemy.name))
    )
    marked = cue("<stated_count>").search(text)
    return next(filter(lambda count: count > 1, counts), 0) or _count(marked) or 1


def _are_counted(words: Sequence[str], is_the_creature: Callable[[str], object]) -> bool:
    """`words` follow a number. In "under et tre sitter et troll" they are not what it counts."""
    at = next((at for at, word in enumerate(words) if is_the_creature(word)), None)
    return at is not None and all(
        cue("<describing_several>").fullmatch(word) and not has("hearts", word) for word in words[:at]
    )


def is_form_of(word: str, name: str) -> bool:
    word = word.lower()
    parts = [part.lower() for part in name.split() if len(part) > 2 and not has("determiner", part)]
    return any(
        is_kind_of(_singular(word), kind) or (being(word) and is_kind_of(kind, word))
        for kind in map(_singular, parts)
    )


def names_values(text: str) -> bool:
    return len(cue(rf"\b(?:{_STAT})\b").findall(text)) > 1


def is_only_values(text: str) -> bool:
    values, start = _values(text)
    return len(values) > 1 and start < 3


def _values(text: str) -> tuple[dict[str, int], int]:
    """Whichever order gives most, and where the first value stands."""
    ways = []
    for pattern in (_NAME_FIRST, _VALUE_FIRST):
        found = list(cue(pattern).finditer(text))
        ways.append(
            (_first_of_each(found), found[0].start() if found else len(text), [each.span() for each in found])
        )
    (values, start, taken), (_, other_start, _) = sorted(ways, key=lambda way: (-len(way[0]), way[1]))
    # "3 hjerter, angrep 4 og forsvar 2" has both orders.
    if other_start < start:
        first = cue(_VALUE_FIRST).match(text, other_start)
        if first and first["hearts"] and not any(a < first.end() for a, _ in taken):
            return {"hearts": number_in(first["value"]), **values}, other_start
    elif len(values) < 3 and "hearts" in values:
        values |= _first_of_each(cue(_NAME_FIRST).finditer(text, taken[0][1])) | {"hearts": values["hearts"]}
    return values, start


def _first_of_each(found: Iterable[re.Match[str]]) -> dict[str, int]:
    """A value that is given again is another enemy's."""
    values: dict[str, int] = {}
    for each in found:
        values.setdefault(next(stat for stat in _STATS if each[stat]), number_in(each["value"]))
    return values


def _with_hearts_counted(text: str) -> str:
    return cue("<drawn_hearts>").sub(
        lambda drawn: f" {STAT_NAMES['hearts']} {len(re.findall('[♥❤]', drawn[0]))}, ", text
    )


def times_hearts_are_given(text: str) -> int:
    return max(
        sum(bool(each["hearts"]) for each in cue(pattern).finditer(text))
        for pattern in (_NAME_FIRST, _VALUE_FIRST)
    )


def _one_enemy_each(text: str) -> list[str]:
    has_several = times_hearts_are_given(text) > 1
    pieces = cue("<before_the_next_enemy>").split(text) if has_several else [text]
    return [each for piece in pieces for each in re.split(r";(?=[^;]*\d.*\d.*\d)", piece)]


def _in_lines(lines: list[Sentence], everything: Sequence[Sentence], title: str) -> Iterator[Enemy]:
    enemy: Enemy | None = None
    for place, sentence in enumerate(lines):
        for piece in _one_enemy_each(_with_hearts_counted(sentence.text)):
            values, start = _values(piece)
            lead_in = piece[:start]
            if not values or (len(values) < 2 and cue("<change_of_a_value>").search(piece)):
                if enemy and (count := _count(cue("<stated_count>").match(piece.strip("-• ")))):
                    enemy.count = count
                    enemy.sentences.append(sentence)
                continue
            if (
                enemy
                and not values.keys() & enemy.values.keys()
                and lines[place - 1] in (*enemy.sentences, sentence)
            ):
                enemy.values |= values
                enemy.sentences.append(sentence)
                continue
            enemy = _named(lead_in, lines[place - 1] if place else None, sentence, everything, title)
            enemy.values, enemy.count = values, enemy.count or _count(cue("<stated_count>").search(piece))
            yield enemy


def _named(
    lead_in: str, above: Sentence | None, own: Sentence, everything: Sequence[Sentence], title: str
) -> Enemy:
    name, count = _name_in(lead_in)
    if name:
        return Enemy(name, count=count, sentences=[own])
    is_a_caption = (
        above is not None
        and len(above.text.split()) <= 6
        and (bool(cue("<stated_count>").search(above.text)) or not above.text.endswith((".", "!", "?")))
    )
    if above and is_a_caption and (found := _name_in(above.text.rstrip(".")))[0]:
        return Enemy(found[0], count=found[1], sentences=[above, own])
    return Enemy(_last_creature(everything, own, title), sentences=[own])


def _name_in(lead_in: str) -> tuple[str, int]:
    count = _count(cue("<stated_count>").search(lead_in))
    text = cue("<label_before_an_enemy>").sub("", cue("<stated_count>").sub("", lead_in))
    bracketed = cue(r"\((?P<count><number>)\)").search(text)
    clause = cue("<after_an_enemys_name>").sub("", text)
    words = re.findall(
        r"[^\W_]+", re.split(r"[.:!](?=.*\w)", clause)[-1] if ":" in clause.rstrip(": ") else clause
    )
    words = _from_the_article(words)
    # "Reven tåler tre treff".
    words = words[
        : next((at for at, word in enumerate(words) if at and infinitive(word) and not being(word)), None)
    ]
    creature = next((at for at, word in reversed(list(enumerate(words))) if being(word)), None)
    if len(words) > _LONGEST_NAME_WORDS:
        words = words[max(creature - 2, 0) : creature + 2] if creature is not None else []
        while words and not (being(words[0]) or cue("<number>").fullmatch(words[0])):
            del words[0]
        words = words if len(words) < 2 or being(words[-1]) or words[-1].istitle() else words[:-1]
    if words and cue("<number>").fullmatch(words[0]):
        count = count or number_in(words.pop(0))
    words = [word for word in words if word.isalpha() and not cue("<no_name>").fullmatch(word)]
    if count > 1 or _count_of_plural(words):
        words = [_singular(word) for word in words[-1:]]
    name = " ".join(words)[:MAX_NAME_LENGTH]
    return name.title() if name.isupper() else name, count or (
        number_in(bracketed["count"]) if bracketed else 0
    )


def _from_the_article(words: list[str]) -> list[str]:
    """In "her bor et troll", the name begins where the creature is counted."""
    for at, word in enumerate(words):
        after = words[at + 1 : at + 3]
        if has("article", word) and any(map(being, after)):
            return words[at + (not has("number", word)) :] if at else words
        if has("number", word) and _are_counted(after, being):
            return words[at:]
    return words


def _count_of_plural(words: list[str]) -> bool:
    last = "".join(words[-1:]).lower()
    return bool(cue("<plural_ending>").search(last)) and _singular(last) != last


def _singular(word: str) -> str:
    word = word.lower()
    if known := listed_being(word):
        return known.singular
    return lemma(word) if is_norwegian(word) else cue("<plural_ending>").sub("", word)


def _last_creature(sentences: Sequence[Sentence], before: Sentence, title: str) -> str:
    texts = [title, *(each.text for each in sentences[: sentences.index(before) + 1])]
    words = re.findall(r"\w+", " ".join(texts))
    return next(
        (_singular(word) for word in reversed(words) if being(word) and not cue("<no_name>").fullmatch(word)),
        "" if texts[2:] else title,
    )


def _in_table(rows: list[Sentence], everything: Sequence[Sentence], title: str) -> Iterator[Enemy]:
    table = [cells for row in rows if re.search(r"\w", "".join(cells := cells_of(row.text)))]
    # The values may run down the page instead of across.
    if sum(_stat(row[0]) is not None for row in table) > 1:
        table = [list(column) for column in zip(*table, strict=False)]
    for cells in table[1:]:
        enemy = Enemy("", sentences=rows)
        for heading, cell in zip(table[0], cells, strict=False):
            number = cue(r"\W*(?P<value><number>)\b").match(cell)
            if stat := _stat(heading):
                enemy.values |= {
                    stat: number_in(number["value"]) if number else len(re.findall("[♥❤]", cell))
                }
            elif number and cue("<count_column>").fullmatch(heading):
                enemy.count = number_in(number["value"])
            elif not enemy.name:
                enemy.name, count = _name_in(cell)
                enemy.count = enemy.count or count
        enemy.name = enemy.name or _last_creature(everything, rows[0], title)
        yield enemy


def _stat(heading: str) -> str | None:
    found = cue(rf"\W*(?:{_STAT})\W*<each>?\W*").fullmatch(heading)
    return next((stat for stat in _STATS if found and found[stat]), None)


def _count(found: re.Match[str] | None) -> int:
    return number_in(found["after"] or found["before"]) if found else 0
