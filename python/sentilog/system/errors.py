"""The one exception that users see."""


class SentilogError(Exception):
    """A fault in the input or the set-up. Its message names the place, the cause and the cure."""
