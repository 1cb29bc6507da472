"""What a passage gives, and whether it ends the story. It is read last, since its ways must be known."""

from assistant.story.importing.cues import cue
from assistant.story.importing.findings import Passage
from assistant.story.importing.roles import Role
from assistant.story.importing.secret_marks import label_of


def find_rewards_and_ending(passage: Passage) -> None:
    passage.has_rewards_in_prose = True
    for sentence in passage.sentences:
        is_reward = label_of("reward", sentence.text) or cue("<opening_of_a_reward>").match(sentence.text)
        is_an_outcome = any(
            sentence in told for challenge in passage.challenges for told in challenge.told.values()
        )
        if (
            is_reward
            and sentence.role is Role.UNMARKED
            and sentence not in passage.set_aside
            and not is_an_outcome
        ):
            passage.also_told.add(sentence)
        passage.gives_rest |= bool(cue("<rest>").search(sentence.text))
        passage.is_ending |= bool(cue("<ending>").search(sentence.text))
    passage.is_ending |= bool(cue("<ending_heading>").match(passage.marked.section.title))
    if passage.is_ending and passage.targets == [passage.onward]:
        passage.doubts.append("det står både at eventyret slutter, og hvor det går videre. Det går videre.")
    passage.is_ending &= not passage.targets
    if passage.is_ending and passage.says_to_read_on:
        passage.is_ending = False
        passage.doubts.append(
            "det står både at eventyret slutter, og at man skal lese videre. Det går videre."
        )
