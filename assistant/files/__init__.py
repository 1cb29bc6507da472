"""Where files live, and reading them as people really save them."""
