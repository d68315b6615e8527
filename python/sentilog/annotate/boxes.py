"""Reads a form with ticked boxes as its writer meant it: each heading, a colon, and what is ticked."""

import re

_EMPTY = r"[\u2610\u25a1\u25fb\u25cb\u26aa\u2b1c\U0001f532\U0001f533]\ufe0f?|\( ?\)|\[ ?\]"
_TICKED = (
    r"[\u2611\u2612\u2705\u2713\u2714\u25a0\u25cf\u2b1b\U0001f518]\ufe0f?|\([xX*\u2713]\)|\[[xX*\u2713]\]"
)
_OPTION = rf"(?:{_EMPTY}|{_TICKED})(?:(?!{_EMPTY}|{_TICKED}|(?<=[.!?]) [A-Z])[^\r\n]){{1,200}}"
_GROUP = re.compile(
    rf"(?P<frame>(?<![\s=}}*\]-])[\s=}}*\]-]{{0,40}})(?P<options>{_OPTION}(?:\s{{0,4}}{_OPTION})+)"
)
_ANY_EMPTY = re.compile(_EMPTY)


def as_ticked(text: str) -> str:
    """Of the same length, so that the offsets hold."""
    return _GROUP.sub(_chosen, text) if _ANY_EMPTY.search(text) else text


def _chosen(group: re.Match[str]) -> str:
    if not (_ANY_EMPTY.search(group["options"]) and re.search(_TICKED, group["options"])):  # or it is a list
        return group[0]
    asked = group.string[group.start() - 1 : group.start()] in {"", "?", ":"}
    shown, joint = [" "] * len(group[0]), " " if asked else ":"
    for option in re.finditer(_OPTION, group["options"]):
        if tick := re.match(_TICKED, option[0]):
            start = len(group["frame"]) + option.start()
            shown[start : start + len(option[0])] = joint.ljust(tick.end()) + option[0][tick.end() :]
            joint = ","
    return "".join(shown)
