"""What the family keeps between evenings: parties, adventures, booklets and paired devices."""
