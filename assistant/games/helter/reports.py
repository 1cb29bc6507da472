"""Questions from the table. None of them changes anything."""

from assistant.games.helter import journey
from assistant.games.helter.cards import GIFT_KINDS
from assistant.games.helter.dice import needed_to_hit
from assistant.games.helter.play import Handler, Play
from assistant.games.helter.questions import awaited, figures_in, needed_phrase, prompt
from assistant.games.helter.references import meant_by, named
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Enemy, Figure
from assistant.story.adventure import CAN_LIGHT, CAN_OPEN, Darkness, Lock, Riddle
from assistant.telling.events import Event, Passage, Told
from assistant.telling.sentences import split_sentences


def status(play: Play) -> None:
    figures: list[Figure] = [*play.state.heroes, *play.state.standing_enemies]
    if play.command.text("side") and play.state.standing_enemies:
        figures = [*play.state.standing_enemies]
    if reference := play.command.text("who"):
        figures = meant_by(play, reference)
        if len(figures) <= 1:
            named(play, "who")
    for figure in figures or play.refuse("no_heroes"):
        play.tell(_status_line(play, figure), who=figure)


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
    if figure is None and not state.fight and play.section and play.section.calls_on_next_hero:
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
        play.event("against", needed=needed_phrase(play, needed_to_hit(hero, enemy)), who=enemy.card)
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


def who_is_here(play: Play) -> None:
    heroes = play.state.heroes or play.refuse("no_heroes")
    play.tell(
        "party_is", seats=[play.event("seat" if hero.player else "empty_seat", who=hero) for hero in heroes]
    )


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
    play.tell("we_are_at", title=play.adventure.title if play.adventure else "", section=section.title)


def choices(play: Play) -> None:
    journey.place(play)
    if play.choices and play.state.fighting:
        play.tell("fight_or", choices=_quoted_choices(play))
    else:
        play.told += standing(play)


def standing(scene: Scene) -> list[Told]:
    """Where play stands, said in full for someone who has lost the thread."""
    state, section = scene.state, scene.section
    hero = state.hero(state.turn)
    if state.leads and state.fighting and hero and not awaited(scene):
        kindly = scene.choices[0].label if scene.choices else scene.event("something_kind")
        return [scene.event("ask_action", who=hero, kindly=kindly)]
    if said := prompt(scene) or reminder(scene):
        return [*said]
    if section is None or section.is_ending:
        return [scene.event("how_to_begin" if state.heroes else "ask_name")] if not state.fight else []
    last = split_sentences(journey.section_text(scene, section))[-1:]
    if state.leads or scene.challenge:
        return [Passage(sentence) for sentence in last]
    return [scene.event("say_next")]


def reminder(scene: Scene) -> list[Event]:
    """What the story is waiting for, when its text was not the last thing said."""
    challenge = scene.challenge
    ways = _quoted_choices(scene)
    if isinstance(challenge, Lock) and challenge.yields_to_spell and CAN_OPEN in scene.flags:
        ways.append(scene.event("quoted", words=scene.event("spell_open")))
    if isinstance(challenge, Darkness) and CAN_LIGHT in scene.flags:
        ways.append(scene.event("quoted", words=scene.event("spell_light")))
    if ways:
        return [scene.event("choices_are", choices=ways)]
    return [scene.event("guess_again")] if isinstance(challenge, Riddle) else []


def _quoted_choices(scene: Scene) -> list[Event]:
    return [scene.event("quoted", words=choice.label) for choice in scene.choices]


def explain(play: Play) -> None:
    topic = play.command.text("topic")
    answer = next((each.answer for each in play.content.rule_answers if each.topic == topic), None)
    play.told.append(Passage(answer or play.refuse("not_now")))


def fight_on(play: Play) -> None:
    """The answer to a story's "vil dere kjempe?". The fight has already started itself."""
    if not play.state.fighting:
        play.refuse("no_enemies")
    play.tell("fight_on")
    play.prompts = True


def comfort(play: Play) -> None:
    """For a child who is afraid, or does not want to fight."""
    play.tell("comfort" if play.command.text("afraid") else "no_need_to_fight")
    if not play.state.fighting:
        play.prompts = True
    elif play.choices:
        play.tell("kind_ways", choices=[choice.label for choice in play.choices])
    else:
        play.tell("be_kind")


def explain_gift(play: Play) -> None:
    play.tell(f"about_gift_{play.option('gift', GIFT_KINDS)}")
    play.prompts = True


def die_on_floor(play: Play) -> None:
    play.tell("floor_die")


REPORTS: dict[str, Handler] = {
    "status": status,
    "whose_turn": whose_turn,
    "needed": needed,
    "who_is_hurt": who_is_hurt,
    "who_is_here": who_is_here,
    "list_classes": list_classes,
    "list_enemies": list_enemies,
    "where": where,
    "choices": choices,
    "explain": explain,
    "fight_on": fight_on,
    "comfort": comfort,
    "explain_gift": explain_gift,
    "die_on_floor": die_on_floor,
}
