"""Devices, sound files, playback and echo cancellation."""
