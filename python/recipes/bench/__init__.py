"""`make bench`: sentilog beside BERT-base, on one core and the same text."""
