"""Trains the bundled reader: `make reader`."""
