"""Facts in, conclusions and proofs out. The reasoning itself is in prolog/ and rules/."""
