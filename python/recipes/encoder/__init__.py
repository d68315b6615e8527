"""Trains the bundled aspect-aware encoder: `make encoder`."""
