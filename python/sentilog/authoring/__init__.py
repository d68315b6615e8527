"""The tools of a rule author: check, explain, diff, gaps and import-owl."""
