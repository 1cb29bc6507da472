"""From a stream of sound to what was meant for us: endpoint, echo, wake word and policy."""
