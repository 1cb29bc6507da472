"""The running game night: the only part that knows all the others."""
