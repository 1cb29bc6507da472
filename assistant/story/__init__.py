"""Adventures and booklets."""
