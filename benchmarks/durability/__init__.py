"""Benchmarks of what survives: kills, bad disks and bad input."""
