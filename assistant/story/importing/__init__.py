"""Finds the game in a booklet's prose. `importer.find_game` is the way in.

`dividing` finds the passages, and `roles` tells what is read aloud from what is the leader's. `jumps`,
`enemies`, `rolls` and `riddles` each find one kind of thing in a passage's sentences. `challenges`, `ways`
and `rewards_and_endings` put them together as `findings`, in that order, and `keeping_back` decides what is
secret. `flow` finds where a passage leads when it does not say, and `loose_ends` what was left out. From
that one reading, `drafting` builds the adventure with `parts` and `things`, and `secrets` gives the
sections to read aloud.
"""
