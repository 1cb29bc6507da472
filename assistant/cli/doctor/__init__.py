"""`bordvenn doctor`, and its practice round."""
