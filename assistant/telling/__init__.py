"""From events to Norwegian sentences."""
