"""Trains the bundled stanza model: `make parser`."""
