"""The narrator and its cast. docs/performance.md has the figures."""
