"""The models that tests use. They are named, so that others on the machine change no result."""

MODEL = "whisper-small"
