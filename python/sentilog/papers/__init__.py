"""The two papers: their methods, their baselines and their experiments."""
