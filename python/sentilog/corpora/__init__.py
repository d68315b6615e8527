"""Public labelled data: where it comes from, and which of it may be learnt from."""
