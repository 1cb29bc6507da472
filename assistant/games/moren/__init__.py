"""Reisen til Morens indre: the players tell the story, and these rules keep the books."""
