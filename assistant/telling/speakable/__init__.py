"""Written Norwegian to the words that a person would say. `phrases.speakable` is the way in."""
