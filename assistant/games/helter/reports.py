"""Questions from the table. None of them changes anything."""

from assistant.games.helter import company, journey, memory, monsters
from assistant.games.helter.asked import asked_in
from assistant.games.helter.cards import GIFT_KINDS
from assistant.games.helter.dice import needed_to_hit
from assistant.games.helter.look_up import look_in_the_bag, look_up
from assistant.games.helter.naming import ME, known_as, plain
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.questions import figures_in, needed_phrase
from assistant.games.helter.references import meant_by, named
from assistant.games.helter.state import Enemy, Figure
from assistant.language.command import Command
from assistant.story.adventure import NEXT_HERO


def _come_back(play: Play) -> None:
    """To the open question. An adult who leads keeps the thread without help."""
    play.prompts = bool(play.state.leads)


def status(play: Play) -> None:
    figures: list[Figure] = [*play.state.heroes, *play.state.standing_enemies]
    if play.command.text("side") and play.state.standing_enemies:
        figures = [*play.state.standing_enemies]
    if reference := play.command.text("who"):
        figures = meant_by(play, reference)
        if not figures and plain(reference) in play.bestiary and not play.state.leads:
            play.fill(kind=plain(reference), who=None)
            monsters.monster_values(play)
            return
        if len(figures) <= 1:
            named(play, "who")
    if play.command.text("about") == "death":
        play.tell("nobody_dies")
        if reference == ME and play.state.fallen_heroes:
            # Whoever asks has fallen, and so it is not her turn.
            figures = [*play.state.fallen_heroes]
    for figure in figures or play.refuse("no_heroes"):
        play.tell(_status_line(play, figure), who=figure)
    _come_back(play)


def _status_line(play: Play, figure: Figure) -> str:
    if play.command.text("about") == "card":
        return "status_card"
    if isinstance(figure, Enemy):
        if figure.standing:
            return "status_hero" if figure.max_mana else "status_enemy"
        return "enemy_is_friend" if figure.friend else "enemy_is_beaten"
    return "status_hero" if figure.standing else "status_down"


def whose_turn(play: Play) -> None:
    state = play.state
    waiting = figures_in(play, play.awaited)[0] if play.awaited else None
    figure = waiting or (state.figure(state.whose_turn) if state.fighting or not state.fight else None)
    if figure is None and not state.fight and play.page and NEXT_HERO in play.page.section.blanks:
        figure = play.called_hero
    if figure:
        play.tell("turn_is", who=figure)
    else:
        play.tell("nobodys_turn")


def needed(play: Play) -> None:
    if play.awaited and play.awaited.kind == "roll":
        play.prompts = True
        return
    hero = play.state.hero(play.state.turn)
    if hero is None or not play.state.fighting:
        play.refuse("no_die_needed")
    odds = [
        play.event(
            "against", needed=needed_phrase(play, needed_to_hit(hero, enemy)), who=known_as(play.state, enemy)
        )
        for enemy in play.state.standing_enemies
    ]
    distinct = [each for place, each in enumerate(odds) if each not in odds[:place]]
    play.tell("needs_against", who=hero, odds=distinct)


def who_is_hurt(play: Play) -> None:
    hurt = [hero for hero in play.state.heroes if hero.is_hurt]
    for hero in hurt:
        play.tell("is_hurt" if hero.standing else "is_resting", who=hero, lost=hero.max_hearts - hero.hearts)
    if not hurt:
        play.tell("nobody_hurt")
    _come_back(play)


def list_classes(play: Play) -> None:
    is_asked = play.awaited is not None and play.awaited.kind == "class"
    if play.command.text("wish"):
        play.tell("not_a_class")
    if is_asked:
        play.prompts = True
    else:
        play.tell("which_class", classes=[card.name for card in play.content.classes.values()])


def list_enemies(play: Play) -> None:
    for enemy in play.state.standing_enemies or play.refuse("no_enemies"):
        play.tell("status_enemy", who=enemy)


def where(play: Play) -> None:
    _, section = journey.place(play)
    # A heading is of use only to an adult, who can go to it.
    line = "we_are_in" if play.state.leads else "we_are_at"
    play.tell(line, title=play.adventure.title if play.adventure else "", section=section.title)
    play.told += memory.where_we_are(play)
    _come_back(play)


def choices(play: Play) -> None:
    journey.place(play)
    if play.choices and play.state.fighting:
        play.tell("fight_or", choices=[play.event("fighting"), *(choice.label for choice in play.choices)])
    else:
        play.told += asked_in(play).prompt


def explain(play: Play) -> None:
    topic = play.command.text("topic")
    answer = next((each.answer for each in play.content.rule_answers if each.topic == topic), None)
    play.tell("answer", text=play.addressed(answer) or play.refuse("not_now"))
    _come_back(play)


def fight_on(play: Play) -> None:
    """The answer to a story's "vil dere kjempe?". The fight has already started itself."""
    if not play.state.fighting:
        play.refuse("no_enemies")
    play.tell("fight_on")
    hero = play.state.hero(play.state.whose_turn)
    if hero is None or play.awaited:
        play.prompts = True
    elif hero.mana:
        play.tell("ask_how_to_fight", who=hero)
    else:
        play.ask_for(Command("attack"), "confirm", "suggest_attack")


def explain_gift(play: Play) -> None:
    play.tell(f"about_gift_{play.option('gift', GIFT_KINDS)}")
    play.prompts = True


def die_on_floor(play: Play) -> None:
    play.tell("floor_die")


REPORTS: dict[str, Handler] = {
    **company.REPORTS,
    **monsters.REPORTS,
    "look_up": look_up,
    "look_in_the_bag": look_in_the_bag,
    "status": status,
    "whose_turn": whose_turn,
    "needed": needed,
    "who_is_hurt": who_is_hurt,
    "list_classes": list_classes,
    "list_enemies": list_enemies,
    "where": where,
    "choices": choices,
    "explain": explain,
    "fight_on": fight_on,
    "explain_gift": explain_gift,
    "die_on_floor": die_on_floor,
}
