"""What is printed on a hero's or an enemy's card."""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from assistant.files.yaml_file import Strict
from assistant.language.morphology import Article, declension, definite_plural

HERO_POINTS = 15
HERO_MAX = 6
ENEMY_MAX = 20

Stat = Literal["hearts", "mana", "attack", "defence"]
STATS: tuple[Stat, ...] = ("hearts", "mana", "attack", "defence")
SPENT_STATS: tuple[Stat, ...] = ("hearts", "mana")
GiftKind = Literal["open", "defence", "attack"]
GIFT_KINDS: tuple[GiftKind, ...] = ("open", "defence", "attack")
Spell = Literal["open", "light"]
SPELLS: tuple[Spell, ...] = ("open", "light")

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
HeroValue = Annotated[int, Field(ge=1, le=HERO_MAX)]
EnemyValue = Annotated[int, Field(ge=0, le=ENEMY_MAX)]


class Card(Strict):
    """A form that is left out is made by the regular rule when the card is named."""

    name: str = ""
    article: Article = "en"
    definite: str = ""
    plural: str = ""
    also: tuple[Words, ...] = ()
    hearts: int
    attack: int
    defence: int
    mana: int

    def named(self, name: str) -> Self:
        regular = declension(self.name or name, self.article)
        forms = {
            "name": regular.name,
            "definite": self.definite or regular.definite,
            "plural": self.plural or regular.plural,
        }
        return self.model_copy(update=forms)

    @property
    def definite_plural(self) -> str:
        return definite_plural(self.plural)

    @property
    def pronoun(self) -> str:
        return "det" if self.article == "et" else "den"


class HeroClass(Card):
    weapon: Words
    hearts: HeroValue
    attack: HeroValue
    defence: HeroValue
    mana: HeroValue

    @model_validator(mode="after")
    def _has_the_right_total(self) -> Self:
        if self.hearts + self.attack + self.defence + self.mana != HERO_POINTS:
            raise ValueError(f"de fire verdiene må bli {HERO_POINTS} til sammen")
        return self


class EnemyKind(Card):
    hearts: Annotated[int, Field(ge=1, le=ENEMY_MAX)]
    attack: EnemyValue
    defence: EnemyValue
    # An enemy with mana can cast the magic arrow, and no other magic.
    mana: EnemyValue = 0
    # What it does instead of hitting: "mister buksa".
    blunders: tuple[Words, ...] = ()
    # For the card of one particular enemy: "Grums".
    own_name: str | None = None

    def called(self, own_name: str | None) -> Self:
        return self.model_copy(update={"own_name": own_name})
