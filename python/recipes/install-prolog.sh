#!/bin/sh
# Installs SWI-Prolog for `make install`, printing each command that it runs.
set -eu

have() { command -v "$1" >/dev/null; }
run() { echo "+ $*"; "$@"; }

sudo=$([ "$(id -u)" = 0 ] || echo sudo)
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

if have apt-get && { [ -z "$sudo" ] || have sudo; }; then
    run $sudo apt-get update -qq
    run $sudo apt-get install -y -qq swi-prolog-nox
elif [ -n "$conda" ]; then
    run "$conda" create -y -q -p "$PWD/.tools" -c conda-forge swi-prolog
    run ln -sf "$PWD/.tools/bin/swipl" .venv/bin/swipl
elif have brew; then
    run brew install swi-prolog
else
    echo "Install SWI-Prolog 9 or later (https://www.swi-prolog.org/download/stable)," >&2
    echo "so that swipl is on the PATH, and run make again." >&2
    exit 1
fi
