"""Reisen til Morens indre, the story game for adults."""
