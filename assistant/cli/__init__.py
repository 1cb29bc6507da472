"""Arguments, wiring, progress bars, and errors for people."""
