"""A booklet read aloud at the table: the smallest game there is."""
