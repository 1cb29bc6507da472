"""Bordvenn: an offline voice assistant for tabletop role-playing in Norwegian."""
