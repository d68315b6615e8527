"""Scores sentilog, the papers' methods and the baselines on labelled data."""
