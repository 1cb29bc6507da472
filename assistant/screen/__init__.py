"""The page for the table, and printable cards."""
