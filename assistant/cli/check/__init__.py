"""`bordvenn check`."""
