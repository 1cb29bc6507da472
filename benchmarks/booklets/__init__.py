"""Booklets as games. docs/booklets.md has the figures."""
