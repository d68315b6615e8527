"""The only module that imports pyswip: one quoted term goes in, and one JSON string comes out."""

import atexit
import json
import os
import re
import shutil
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from sentilog.system import paths
from sentilog.system.errors import SentilogError

INSTALL = (
    "SWI-Prolog cannot be found. Put `swipl` on the PATH, or install it with one of:\n"
    "  sudo apt-get install --no-install-recommends swi-prolog-nox\n"
    "  conda install -c conda-forge swi-prolog\n"
    "  brew install swi-prolog"
)
_UNSAFE = re.compile(r"[^ -&(-\[\]-~]")
_lock = threading.RLock()


def quote(text: str) -> str:
    """The text as a Prolog atom. All but plain ASCII is escaped, so nothing in it can end the atom."""
    return f"'{_UNSAFE.sub(_escaped, text)}'"


def _escaped(match: re.Match[str]) -> str:
    code = ord(match.group())
    return f"\\U{0xFFFD if 0xD800 <= code <= 0xDFFF else code:08x}" if code > 0xFF else f"\\x{code:x}\\"


def request(term: str) -> Any:
    with _lock, _interrupt_deferred():
        (answer,) = list(_prolog().query(f"bridge:request({term}, Reply)", maxresult=1))
    return json.loads(answer["Reply"])


@cache
def _prolog() -> Any:
    beside_python = str(Path(sys.executable).parent)  # a conda or virtual environment that is not active
    if not shutil.which("swipl") and shutil.which("swipl", path=beside_python):
        os.environ["PATH"] = os.environ.get("PATH", "") + os.pathsep + beside_python
    leave = sys.exit
    with _own_configuration():
        try:
            from pyswip import Prolog, core  # it also looks in the macOS app and the Windows registry
        except Exception as error:  # the class of its error cannot be imported without Prolog
            raise SentilogError(INSTALL) from error
    # pyswip replaces sys.exit, for an exit hook that can crash; the engine has nothing to flush.
    atexit.unregister(core.cleanupProlog)
    sys.exit = leave
    list(Prolog.query("set_prolog_flag(optimise, true), set_prolog_flag(stack_limit, 512 000 000)"))
    list(Prolog.query("catch(setlocale(ctype, _, 'C.UTF-8'), _, true)"))
    list(Prolog.query(f"use_module({quote(str(paths.PROLOG / 'bridge.pl'))}, [])"))
    return Prolog


@contextmanager
def _own_configuration() -> Iterator[None]:
    """Keeps Prolog from loading the user's init.pl, and from aborting on a stale SWI_HOME_DIR."""
    name, before = "XDG_CONFIG_HOME", os.environ.get("XDG_CONFIG_HOME")
    if not Path(os.environ.get("SWI_HOME_DIR", ""), "boot.prc").is_file():
        os.environ.pop("SWI_HOME_DIR", None)
    os.environ[name] = os.devnull
    try:
        yield
    finally:
        del os.environ[name]
        if before is not None:
            os.environ[name] = before


@contextmanager
def _interrupt_deferred() -> Iterator[None]:
    """Ctrl-C in the middle of a query would leave pyswip unusable."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []
    previous = signal.signal(signal.SIGINT, lambda number, _: received.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
        if received:
            signal.raise_signal(signal.SIGINT)
