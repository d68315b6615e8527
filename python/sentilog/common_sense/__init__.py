"""Builds knowledge from ConceptNet, WordNet and reviews: the second paper, and `sentilog learn`."""
