"""The page for the table."""
