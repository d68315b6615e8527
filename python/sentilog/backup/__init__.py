"""Settles what the rules leave undecided. The only folder with scikit-learn models."""
