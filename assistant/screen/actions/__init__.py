"""What the screens outside the game ask of the server: one class for each, with a method for each request."""
