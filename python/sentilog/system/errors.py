"""The one exception that users see, and the faults that are the machine's and no review's."""

import re

_NO_MEMORY = re.compile(
    r"(?i)bad_alloc|allocat\w+|(out of|no|not enough)[ _]memory|failed to map segment|new thread"
)


class SentilogError(Exception):
    """A fault in the input or the set-up. Its message names the place, the cause and the cure."""


def machine_fault(error: BaseException) -> str | None:
    """Its cause in a few words. Libraries report a lack of memory as errors of many kinds."""
    if isinstance(error, OSError):
        return ": ".join(str(part) for part in (error.filename, error.strerror or error) if part)
    if isinstance(error, MemoryError) or _NO_MEMORY.search(str(error)):
        return "there is not enough memory"
    return None
