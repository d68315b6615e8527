"""The third stage: settles what the rules leave undecided."""
