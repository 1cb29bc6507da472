"""Children who answer in their own words. docs/performance.md has the figures."""
