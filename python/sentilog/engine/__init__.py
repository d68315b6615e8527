"""The second stage: facts in, conclusions and proofs out. The only code that speaks to Prolog."""
