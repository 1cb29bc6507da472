"""How well and how fast Bordvenn hears. docs/performance.md has the figures."""
