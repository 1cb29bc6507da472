"""Arriving in a section of a story and leaving it again, and what that does to the party."""

from functools import partial

from assistant.games.helter import encounters, foes, gifts, lone_choice, roster
from assistant.games.helter.corrections import rest
from assistant.games.helter.library import LESSON
from assistant.games.helter.play import Play
from assistant.games.helter.scene import Scene
from assistant.games.helter.state import Hero, Story
from assistant.games.helter.turns import next_standing
from assistant.language.morphology import same_word
from assistant.language.words import keys_of, listed
from assistant.story.adventure import NEXT_HERO, Adventure, hero_names
from assistant.story.challenges import Fight, Reward
from assistant.story.characters import with_given_names
from assistant.story.core import mending
from assistant.story.core.page import Page
from assistant.story.core.run import TURNS, Run
from assistant.story.core.story import UNDO
from assistant.story.sayings import phrases_of
from assistant.telling.events import Passage


def place(play: Play) -> tuple[Story, Page]:
    story, page = play.state.story, play.page
    if story is None or page is None:
        play.refuse("no_story")
    return story, page


def run_of(scene: Scene) -> Run:
    run = scene.run
    assert run, "the party is in a story"
    return run


def begin(play: Play, adventure: Adventure) -> None:
    state = play.state
    encounters.clear_fight(play)
    if any(hero.is_hurt or hero.mana < hero.max_mana for hero in state.heroes):
        play.tell("refilled")
    rest([*state.heroes, *state.away])
    for hero in state.heroes:
        hero.deeds = {}
    state.lantern = "ready" if state.lantern else None
    state.just_completed, state.is_free, state.diary = False, False, []
    copy = play.content.library.copies[adventure.id]
    state.known[adventure.id] = copy.known
    state.story = Story(adventure=adventure.id, edition=copy.edition, first_turn=_first_turn(play, adventure))
    if adventure.id != LESSON:
        play.told.append(Passage(f"{adventure.title}."))
    _enter(play, state.story, run_of(play).begin())
    _, start = place(play)
    if not (start.choices or start.challenge or start.rewards or start.is_ending or state.leads):
        play.tell("say_next")


def _first_turn(play: Play, adventure: Adventure) -> int:
    """By chance the first time, and then one on, so that a replay is worded differently."""
    turns = play.state.first_turns
    if adventure.varies:
        turns[adventure.id] = turns[adventure.id] + 1 if adventure.id in turns else play.dice.randrange(TURNS)
    return turns.get(adventure.id, 0)


def take_up(play: Play, adventure: Adventure) -> bool:
    """Goes on where the party was when this adventure was set aside, if it was, and was not over."""
    state = play.state
    story = next((each for each in state.set_aside if each.adventure == adventure.id), None)
    state.set_aside = [each for each in state.set_aside if each is not story]
    if story is None or story.is_over:
        return False
    encounters.clear_fight(play)
    state.story, story.edition = story, play.content.library.copies[adventure.id].edition
    find_the_way(play, story)
    run_of(play).look_again()
    play.tell("story_taken_up", title=adventure.title)
    arrive(play, story, place(play)[1])
    return True


def find_the_way(scene: Scene, story: Story) -> bool:
    """In the adventure as it is now. Gives whether the party then stands in another section."""
    run, here = run_of(scene), story.section
    sections, renamed = run.story.sections, mending.find_the_way(run)
    if renamed.get(here or "", here) != story.section:
        story.hints_given = 0
    story.rewarded = [renamed.get(name, name) for name in story.rewarded]
    completed, story.completed = story.completed, {}
    for name, target in completed.items():
        if section := sections.get(renamed.get(name, name)):
            led_to = target and renamed.get(target, target)
            is_there = led_to is None or led_to in sections or led_to in section.targets
            story.completed[section.id] = led_to if is_there else section.onward
    return story.section != here


def _enter(play: Play, story: Story, page: Page) -> None:
    story.has_gone_back = False
    # A challenge that was not won is met again, or coming back would lead round in a ring.
    if story.completed.get(page.id) not in (None, page.onward):
        del story.completed[page.id]
    if NEXT_HERO in page.section.blanks and (called := next_standing(play.state.heroes, story.hero)):
        story.trail[-1].hero = called.id
    arrive(play, story, page)


def arrive(play: Play, story: Story, page: Page) -> None:
    """Reads the section that is last on the trail, and sets off what it holds."""
    story.hints_given, story.replies, story.is_over = 0, 0, page.is_ending
    play.state.turn = None
    play.prompts = True
    text, text_place = section_text(play, page), len(play.told)
    play.told.append(telling(play, page))
    if page.id not in story.rewarded and page.rewards:
        story.rewarded.append(page.id)
        for reward in page.rewards:
            _grant(play, story, Reward(reward))
    if isinstance(play.challenge, Fight):
        _start_fight(play, story, page, play.challenge)
    if play.challenge:
        _name_the_choices(play, text)
    if page.is_ending:
        if not text:
            play.tell("story_ends")
        _finish(play, story)
    _ask_last(play, text_place)
    if not play.challenge:
        _name_the_choices(play, text)


def _name_the_choices(play: Play, text: str) -> None:
    """Unless the text has. A lone choice that may answer the closing question is left unnamed."""
    question = play.closing_question
    is_an_answer = play.has_a_lone_choice and question and not lone_choice.asks_what_to_do(question)
    if not play.choices or is_an_answer or ("?" in text and names_every_choice(play, text)):
        return
    labels = [choice.label for choice in play.choices]
    if play.challenge:
        play.tell("other_ways", choices=labels)
    else:
        only = lone_choice.line_that_offers(labels[0], play.can_pass_the_choices)
        play.tell("ask_choice" if labels[1:] else only, choices=labels)


def names_every_choice(scene: Scene, text: str) -> bool:
    """By a word that none of the other choices has."""
    said = set(keys_of(text)) - scene.content.knowledge.cues.small_words
    choices = scene.choices
    words = [set(keys_of(" ".join(phrases_of(each)))) for each in (*choices, *scene.closed_choices)]
    own = [
        each.difference(*(other for other in words if other is not each)) or each
        for each in words[: len(choices)]
    ]
    return all(
        any(same_word(word, other) for word in each if len(word) > 2 for other in said) for each in own
    )


def _ask_last(play: Play, text_place: int) -> None:
    """Children answer the moment they are asked, so a section's question goes after the bookkeeping."""
    passage, *bookkeeping = play.told[text_place:]
    if not (isinstance(passage, Passage) and passage.text.endswith("?") and passage.sentences[1:]):
        return
    if play.has_stale_question:
        play.told[text_place] = Passage.of(passage.sentences[:-1])
        play.tell("ask_to_go_on" if play.state.leads else "say_next")
    elif bookkeeping:
        play.told[text_place] = Passage.of(passage.sentences[:-1])
        play.told.append(Passage.of(passage.sentences[-1:]))


def telling(scene: Scene, page: Page) -> Passage:
    """The section's text, with its voices, pauses and sounds."""
    assert scene.adventure and scene.state.story
    marked = page.marked_text(_names(scene, scene.called_hero))
    return Passage.of(
        scene.adventure.cast.sentences(marked, partial(with_given_names, names=scene.state.story.names))
    )


def section_text(scene: Scene, page: Page) -> str:
    return text_as_told(scene, page, scene.called_hero)


def text_as_told(scene: Scene, page: Page, hero: Hero | None) -> str:
    text = page.text(_names(scene, hero))
    return with_given_names(text, scene.state.story.names) if scene.state.story else text


def _names(scene: Scene, hero: Hero | None) -> dict[str, str]:
    names = [scene.name(each) for each in scene.state.heroes] or ["heltene"]
    party = listed(names)
    return hero_names(scene.name(hero) if hero else "helten", party)


def leave(play: Play, target: str | None, succeeded: bool | None = None) -> None:
    """Completes any encounter here and goes on, unless the children must first help a friend up."""
    story, page = place(play)
    if play.state.fight and play.state.fight.last_hero:
        story.trail[-1].hero = play.state.fight.last_hero
    outcome = page.outcome(bool(succeeded))
    ending = (
        [telling(play, outcome)] if play.challenge and succeeded is not None and outcome.paragraphs else []
    )
    if story.has_gone_back:
        story.completed[page.id] = target
    if play.challenge or play.state.fight:
        story.completed[page.id] = target
        start = len(play.told)
        if encounters.complete(play):
            play.told[start:start] = ending
            return
    # After the bookkeeping, so that it runs on into the next section.
    play.told += ending
    move_to(play, target)


def move_to(play: Play, target: str | None) -> None:
    story, _ = place(play)
    if target == UNDO:
        go_back(play, story)
    elif target:
        _enter(play, story, run_of(play).go(target))


def go_back(play: Play, story: Story) -> None:
    if page := run_of(play).go_back():
        story.has_gone_back = isinstance(page.challenge, Fight) and page.id in story.completed
        arrive(play, story, page)


def pass_challenge(play: Play, succeeded: bool) -> None:
    _, page = place(play)
    leave(play, page.onward if succeeded else page.otherwise, succeeded)


def end_encounter(play: Play, succeeded: bool = True) -> None:
    """The story moves on if the encounter was its own."""
    if play.challenge:
        pass_challenge(play, succeeded)
        return
    story = play.state.story
    if story and story.section and play.state.fight is None:
        story.completed.setdefault(story.section, None)
    encounters.complete(play)


def _grant(play: Play, story: Story, reward: Reward) -> None:
    state = play.state
    if reward is Reward.GIFTS:
        gifts.offer_gifts(play, story.adventure)
    elif reward is Reward.LANTERN:
        state.lantern = state.lantern or "ready"
    elif reward is Reward.LIGHT_SPELL:
        gifts.offer_light(play)
    elif hurt := [hero for hero in state.heroes if hero.is_hurt]:
        for hero in hurt:
            hero.hearts = hero.max_hearts
        play.tell("rested", who=hurt)


def _start_fight(play: Play, story: Story, page: Page, fight: Fight) -> None:
    state, adventure = play.state, play.content.adventures[story.adventure]
    names = fight.enemies(len(state.heroes))
    cards = [foes.card_for(name, page.section, adventure, play.bestiary) for name in names]
    enemies = [roster.add_enemy(play, kind, card) for kind, card in cards if roster.has_room_for(state, kind)]
    if state.fight:
        state.fight.scripted = True
    # A fight is often over before the last seat has had a turn, so it joins the story's rotation.
    opener = next_standing(state.heroes, story.hero)
    state.turn = opener.id if opener else None
    # With no adult to set out figures, their colours can wait until a target is asked for.
    if len(enemies) > 1 and not state.leads:
        play.tell("story_enemies", who=roster.introductions(play, enemies))
        roster.tell_colours(play, enemies)


def _finish(play: Play, story: Story) -> None:
    state = play.state
    if story.adventure == LESSON:
        return
    state.played = [*(other for other in state.played if other != story.adventure), story.adventure]
