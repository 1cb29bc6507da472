"""What the table can do in a story: start it, go on, go back, choose, guess, or call an encounter over."""

from assistant.games.helter import encounters, gifts, ideas, journey, turns
from assistant.games.helter.asked import asked_in
from assistant.games.helter.library import LESSON
from assistant.games.helter.naming import known_as
from assistant.games.helter.play import Handler, Play
from assistant.games.plug import Refusal
from assistant.language.command import Command
from assistant.language.words import spoken_form
from assistant.story.challenges import Darkness, Fight, Lock, Riddle, Roll
from assistant.telling.events import Passage


def start_adventure(play: Play) -> None:
    current, is_afresh = play.adventure_in_progress, play.command.text("afresh")
    name = play.command.text("adventure") or (None if is_afresh and current else _asked_for(play))
    if current and (name == current.id or (name is None and current.id != LESSON)):
        if not is_afresh:
            play.tell("already_playing", title=current.title)
            reread(play)
            return
        name = current.id
    adventure = play.content.adventures.get(name) if name else next(iter(play.adventures_on_offer), None)
    if adventure is None:
        play.refuse("no_such_adventure")
    play.fill(adventure=adventure.id, named=None)
    if current and current.id != LESSON:
        play.confirm("confirm_leave_adventure")
    elif play.state.fighting and current is None:
        play.confirm("confirm_leave_fight")
    if not journey.take_up(play, adventure):
        journey.begin(play, adventure)


def _asked_for(play: Play) -> str | None:
    """The adventure that the game was started with, until the party has played it. `named` insists on it."""
    named, current = play.content.library.asked_for, play.adventure_in_progress
    if play.command.text("named"):
        return next(iter(named), None)
    if current and current.id in named:
        return None
    return next((name for name in named if name not in play.state.played), None)


def stop_adventure(play: Play) -> None:
    if play.state.story is None:
        play.refuse("no_story")
    play.confirm("confirm_leave_adventure")
    encounters.clear_fight(play)
    play.state.story = None
    play.tell("adventure_put_away")


def go_on(play: Play) -> None:
    story, page = journey.place(play)
    if play.state.standing_enemies:
        play.confirm("confirm_leave_fight")
    if gifts.is_anything_owed(play) and (page.rewards or page.is_ending):
        _ask_once(play, "confirm_choose_gifts")
        gifts.choose_for_them(play)
        if page.is_ending:
            return
    elif page.is_ending:
        play.refuse("story_is_over")
    challenge, is_undecided = play.challenge, story.has_gone_back or not story.completed.get(page.id)
    if isinstance(challenge, Riddle):
        _ask_once(play, "riddle_unsolved")
    elif isinstance(challenge, Roll):
        _ask_once(play, "confirm_skip_roll")
        # Not completed, so that going back offers the die again.
        journey.move_to(play, page.otherwise)
        return
    elif len(play.choices) > 1 and not play.state.fight and is_undecided:
        _ask_once(play, "ask_choice")
    if not play.state.fight and challenge is None:
        play.state.just_completed = False
    is_won = isinstance(challenge, Fight) and not play.state.standing_enemies
    if not story.completed.get(page.id):
        _tell_what_is_chosen(play)
    journey.leave(play, story.completed.get(page.id) or _way_on(play), is_won or None)


def _tell_what_is_chosen(play: Play) -> None:
    """The next section takes for granted that somebody has said it."""
    taken = next((choice for choice in play.choices if choice.target == _way_on(play)), None)
    if taken and not play.has_one_way_on:
        play.tell("chosen_for_you", choice=taken.label)
    elif play.thing_to_guess and play.state.leads:
        play.tell("it_is", thing=play.thing_to_guess.label)


def _ask_once(play: Play, line: str) -> None:
    """A child's "hva skjer så" must not decide for the others, but a second "neste" does."""
    if not play.confirmed and not (play.awaited and play.awaited.line == line):
        play.ask("confirm" if line.startswith("confirm") else "choice", line)


def _way_on(play: Play) -> str | None:
    _, page = journey.place(play)
    if isinstance(play.challenge, Lock | Darkness):
        return page.otherwise
    return page.onward


def go_back(play: Play) -> None:
    story, _ = journey.place(play)
    if not journey.run_of(play).can_go_back():
        play.refuse("at_the_beginning")
    _abandon_fight(play)
    journey.go_back(play, story)


def go_to(play: Play) -> None:
    story, adventure = play.state.story, play.adventure
    if story is None or adventure is None:
        play.refuse("no_story")
    target = adventure.sections.get(play.command.text("section") or "") or play.refuse("no_such_section")
    _abandon_fight(play)
    journey.move_to(play, target.id)


def _abandon_fight(play: Play) -> None:
    """A story's fight that has not begun can be left freely: it starts again on coming back."""
    fight = play.state.fight
    if fight is None:
        return
    if not play.state.standing_enemies:
        if fight.scripted:
            story, page = journey.place(play)
            story.completed[page.id] = page.onward
        encounters.complete(play)
        return
    if fight.last_hero or fight.last_enemy or not fight.scripted:
        play.confirm("confirm_leave_fight")
    encounters.clear_fight(play)
    encounters.wake_all(play)


def reread(play: Play) -> None:
    _, page = journey.place(play)
    play.told.append(journey.telling(play, page))
    play.prompts = True


def choose(play: Play) -> None:
    label = play.command.text("choice")
    choice = next((choice for choice in play.choices if choice.label == label), None)
    if choice is None and any(each.label == label for each in play.closed_choices):
        raise Refusal(play.event("choice_is_closed"), *asked_in(play).prompt, command=play.plain_command)
    if choice is None:
        play.refuse("no_such_choice")
    if play.state.standing_enemies and isinstance(play.challenge, Fight):
        _make_peace(play)
    elif play.state.standing_enemies:
        play.confirm("confirm_leave_fight")
    play.state.just_completed = False
    journey.leave(play, choice.target)


def _make_peace(play: Play) -> None:
    if play.state.fallen_heroes:
        # The story waits for a friend to be helped up, so the choice must be answered here.
        play.tell("idea_accepted")
    if hero := play.state.hero(play.state.turn):
        biggest = max(play.state.standing_enemies, key=lambda enemy: enemy.max_hearts)
        hero.deeds["befriended"] = known_as(play.state, biggest)


def guess(play: Play) -> None:
    _, page = journey.place(play)
    riddle = page.challenge
    if not isinstance(riddle, Riddle) or play.state.fight:
        play.refuse("no_riddle")
    if spoken_form(play.command.text("guess") or "") in map(spoken_form, riddle.answers):
        play.tell("right_answer")
        journey.pass_challenge(play, succeeded=True)
    else:
        play.tell("wrong_answer")
        if _tell_next_hint(play, riddle):
            return
        if play.state.leads:
            play.ask_for(Command("tell_answer"), "confirm", "confirm_tell_answer")
        play.tell("guess_again")


def hint(play: Play) -> None:
    if thing := play.thing_to_guess:
        play.tell("first_letter", letter=thing.label.split()[-1][0].upper())
        play.prompts = True
        return
    if not isinstance(play.challenge, Riddle):
        play.refuse("no_riddle")
    if not _tell_next_hint(play, play.challenge):
        play.confirm("confirm_give_up")
        give_up(play)


def _tell_next_hint(play: Play, riddle: Riddle) -> bool:
    story, _ = journey.place(play)
    if story.hints_given >= len(riddle.hints):
        return False
    play.tell("hint_follows")
    play.told.append(Passage.of(play.cast.sentences(riddle.hints[story.hints_given])))
    play.tell("guess_again")
    story.hints_given += 1
    return True


def give_up(play: Play) -> None:
    if play.state.standing_enemies:
        flee(play)
        return
    if play.challenge is None:
        play.refuse("no_riddle")
    play.tell("gave_up")
    journey.pass_challenge(play, succeeded=False)


def tell_answer(play: Play) -> None:
    if thing := play.thing_to_guess:
        play.tell("it_is", thing=thing.label)
        journey.leave(play, thing.target)
        return
    if not isinstance(play.challenge, Riddle):
        play.refuse("no_riddle")
    play.tell("the_answer_is", answer=play.challenge.answers[0])
    journey.pass_challenge(play, succeeded=False)


def accept_idea(play: Play) -> None:
    """In a fight the idea takes the hero's turn. Anywhere else it is a way past."""
    if play.awaited and play.awaited.intent == "idea":
        ideas.settle(play, play.awaited.command, succeeded=True)
        return
    if play.state.fighting:
        turns.use_turn(play)
        return
    play.tell("right_answer" if play.command.text("right") else "idea_accepted")
    if play.page and not play.page.is_ending:
        journey.pass_challenge(play, succeeded=True)


def skip(play: Play) -> None:
    if play.page and not play.state.fighting and play.command.text("who") is None:
        play.command = Command("next")
        go_on(play)
        return
    turns.skip(play)


def complete_encounter(play: Play) -> None:
    state = play.state
    is_repeat = state.just_completed or play.section_completed
    if is_repeat and state.fight is None and not state.fallen_heroes:
        play.confirm("confirm_new_encounter")
    play.tell("encounter_completed")
    journey.end_encounter(play)


def flee(play: Play) -> None:
    if not play.state.standing_enemies:
        play.refuse("no_fight")
    play.tell("fled")
    journey.end_encounter(play)


HANDLERS: dict[str, Handler] = {
    "stop_adventure": stop_adventure,
    "next": go_on,
    "previous": go_back,
    "goto": go_to,
    "guess": guess,
    "hint": hint,
    "give_up": give_up,
    "tell_answer": tell_answer,
    "accept_idea": accept_idea,
    "skip": skip,
    "complete_encounter": complete_encounter,
    "flee": flee,
}
ASIDES: dict[str, Handler] = {"reread": reread}
