"""The games, each a plug that fits `plug.Game`."""
