"""Simulated children who know no phrase. They answer from what they heard, guess, stray and fall silent."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from assistant.files.yaml_file import load_yaml
from assistant.games.helter.game import Helter
from assistant.table.reply import Reply
from assistant.table.table import Table

SAYINGS = load_yaml(Path(__file__).with_name("children.yaml"), dict[str, list[str]])
NAMES = ("Emma", "Jonas", "Nora", "Aksel", "Selma", "Oskar", "Ingrid", "Theo", "Amira", "Tiril")
FACES = ("en", "to", "tre", "fire", "fem", "seks")
MOST_TURNS = 600
# How often a child says something else than an answer.
STRAYS, IS_LOST, IS_SILENT = 0.12, 0.08, 0.12


@dataclass
class Child:
    """It hears only the words of the replies."""

    random: Random
    name: str
    # The last reply that asked or invited anything.
    heard: str = ""
    story: list[str] = field(default_factory=list)

    def listen(self, reply: Reply) -> None:
        if reply.say:
            self.heard = reply.say
            self.story += re.findall(r"\w{4,}", reply.say.lower())

    def speak(self) -> str | None:
        """None is a silence."""
        mood = self.random.random()
        if mood < IS_SILENT:
            return None
        if mood < IS_SILENT + STRAYS + IS_LOST:
            return self._one_of("stray" if mood < IS_SILENT + STRAYS else "lost")
        return self._answer(re.split(r"(?<=[.!?»])\s+(?=[A-ZÆØÅ«])", self.heard))

    def _answer(self, sentences: list[str]) -> str:
        last, lately = sentences[-1], " ".join(sentences[-2:]).lower()
        if re.search("heter (du|den neste)|du heter|si navnet", lately):
            return self._one_of("name", name=self.name)
        if "må få" in lately or "terningen" in last:
            return self._one_of("die", number=self.random.choice(FACES))
        if re.search(r"din tur|er \w+'? tur", last.lower()):
            return self._one_of("fight")
        if (re.search("hint|gåte|gjett", self.heard.lower()) and "?" not in last[-1:]) or re.search(
            "Hva er|Hvem er|svaret på", last
        ):
            return self._one_of("guess", word=self.random.choice([*SAYINGS["things"], *self.story[-10:]]))
        if " eller " in last and last.endswith("?"):
            part = self.random.choice(re.split(r",? eller |, |: ", last.rstrip("?"))[-3:])
            words = part.split()
            return self._one_of("pick", word=self.random.choice([words[-1], " ".join(words[-3:])]).lower())
        if quoted := re.findall("si «(.*?)»", lately):
            return self.random.choice(quoted)
        if re.match("Skal|Vil|Er det|Mente|Hva med|Si (ja|nei)", last):
            is_alone = "flere" in last
            return self._one_of(
                "no_words"
                if is_alone or self.random.random() < 0.25 * ("lede" not in lately)
                else "yes_words"
            )
        if ":" in last and self.random.random() < 0.7:
            return last.rpartition(":")[2].strip(" ?").lower()
        return self._one_of("play_along")

    def _one_of(self, kind: str, **words: str) -> str:
        return self.random.choice(SAYINGS[kind]).format_map(words)


def play(game: Helter, seed: int) -> tuple[bool, list[str]]:
    """Whether one child alone reached an ending, and all that was said."""
    random, table = Random(seed), Table(game, seed=seed)
    child = Child(random, random.choice(NAMES))
    child.listen(reply := table.greet())
    transcript, line = [reply.say], random.choice(SAYINGS["hello"])
    for _ in range(MOST_TURNS):
        if line is not None or table.quiet_after is not None:
            reply = table.quiet() if line is None else table.hear(line)
            child.listen(reply)
            transcript += [f"> {line or '…'}", *([reply.say] if reply.say else [])]
        if (section := game.scene(table.state).page) and section.is_ending:
            return True, transcript
        line = child.speak()
    return False, transcript
