"""A story as every format is compiled to it, and the runtime that tells it. It knows no game.

`story` has the parts, `page` runs one section, `run` keeps the way taken, and `routes` tries every way.
"""
