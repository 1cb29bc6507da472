"""Our own adventure format: `parser` reads it, and `printer` writes it."""
