"""A table that runs: sound, typing and taps come in, and replies go out.

In:  microphone_feed or recordings -> listener (own_voice, turns, attention, cheering) -> loop -> table
Out: table -> loop -> speech (spoken_aloud or spoken_to_files)
"""
