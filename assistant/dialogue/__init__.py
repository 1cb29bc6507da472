"""From a line to what is done about it. docs/conversation.md describes the steps."""
