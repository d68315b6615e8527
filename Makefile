PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check
TORCH := $(shell grep '^torch==' python/requirements.txt)
MODELS := python/sentilog/models
SAMPLE := corpora/samples/grocer.csv --by depot --domain shop
WITH_RULES := $(foreach file,$(RULES),--rules $(file))

ifneq ($(wildcard ../shared/corpora),)
export SENTILOG_MIRROR ?= $(abspath ../shared/corpora)
endif
export PATH := $(abspath $(BIN)):$(PATH)

.PHONY: install prolog report test eval dev paper bench constructions parser reader svm meaning

install: .venv/installed prolog

# On Linux a plain torch brings gigabytes of CUDA libraries, so a CPU build is tried first.
.venv/installed: pyproject.toml python/requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15) and "The pinned packages need Python 3.11 to 3.14: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	[ "$$(uname)" != Linux ] || $(PIP) --no-deps '$(TORCH)+cpu' 2>/dev/null \
	  || $(PIP) --no-deps --retries 1 --index-url https://download.pytorch.org/whl/cpu '$(TORCH)' || true
	$(PIP) -r python/requirements.txt
	$(PIP) --no-deps -e .
	touch $@

.venv/recipes: .venv/installed python/recipes/requirements.txt
	$(PIP) -r python/recipes/requirements.txt
	touch $@

prolog: .venv/installed
	@command -v swipl >/dev/null || $(BIN)/python -c "import pyswip" 2>/dev/null || sh python/recipes/install-prolog.sh

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	swipl -f none -g run_tests -t halt tests/prolog/engine.plt
	$(BIN)/pytest

report: install
	$(BIN)/sentilog report $(if $(FILE),'$(FILE)',$(SAMPLE)) $(if $(DOMAIN),--domain '$(DOMAIN)') $(WITH_RULES) -o report.html

eval: install
	$(BIN)/sentilog eval $(WITH_RULES)

dev: install
	$(BIN)/sentilog eval --dev --method rules $(WITH_RULES) $(if $(ERRORS),--errors) $(CORPORA)

paper: install
	$(BIN)/sentilog paper

bench: install .venv/recipes
	$(BIN)/python -m recipes.bench

constructions: install
	$(BIN)/python -m recipes.constructions

parser: install .venv/recipes
	$(BIN)/python -m recipes.parser $(MODELS)/parser

reader: install .venv/recipes
	$(BIN)/python -m recipes.reader $(MODELS)/reader

svm: install
	$(BIN)/python -m recipes.svm

meaning: install .venv/recipes
	$(BIN)/python -m recipes.meaning $(MODELS)/meaning
