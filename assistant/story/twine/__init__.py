"""Twine stories compiled to the story core. `compiler.compile_twine` is the way in.

`source` finds the passages, `markup` reads each into the nodes of `tree`, and `lowering` makes sections.
"""
