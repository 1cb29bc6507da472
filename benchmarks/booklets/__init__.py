"""Booklets as games. docs/performance.md has the figures."""
