"""The narrator and its cast. docs/voices.md has the figures."""
