"""Benchmarks of the running table: latency, load and a long evening."""
