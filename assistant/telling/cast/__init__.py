"""Who says each quote in a story, and in which voice. `casting.Cast` is the way in."""
