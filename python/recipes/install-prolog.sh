#!/bin/sh
# Installs SWI-Prolog for `make install` by the first way that works, printing each command that it runs.
set -u

have() { command -v "$1" >/dev/null; }
run() { echo "+ $*"; "$@"; }

with_apt() {
    sudo=$([ "$(id -u)" = 0 ] || echo sudo)
    have apt-get && { [ -z "$sudo" ] || have sudo; } &&
        run $sudo apt-get update -qq &&
        run $sudo apt-get install -y -qq --no-install-recommends swi-prolog-nox
}

with_conda() {
    conda=$(command -v micromamba || command -v mamba || command -v conda) &&
        run "$conda" create -y -q -p "$PWD/.tools" -c conda-forge swi-prolog &&
        run ln -sf "$PWD/.tools/bin/swipl" .venv/bin/swipl
}

with_brew() { have brew && run brew install swi-prolog; }

with_apt || with_conda || with_brew || {
    echo "Install SWI-Prolog 9 or later (https://www.swi-prolog.org/download/stable)," >&2
    echo "so that swipl is on the PATH, and run make again." >&2
    exit 1
}
