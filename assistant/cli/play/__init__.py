"""`bordvenn play`, and the wiring of a running table that `read` shares."""
