"""Vosk, for a model folder that the user brings."""
