"""Runs `classify` over a file: on any number of cores or machines, with no review lost."""
