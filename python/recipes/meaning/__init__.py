"""Trains the bundled model of meaning: `make meaning`."""
