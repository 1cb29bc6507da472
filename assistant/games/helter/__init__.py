"""Helter, the dungeon game for children."""
