# Every target sets up what it needs. CONTRIBUTING.md has the same steps for Windows.

PYTHON ?= python3
# Where the compiled and the pure build are installed, side by side.
BUILDS ?= .builds
# The game folder that `bench` and `missions` read.
GAME ?= ../shared/corpus/ts

BIN := .venv/bin
DEV := .venv/installed
SOURCES := $(shell find opents_cli rules -type f -not -name '*.pyc') setup.py pyproject.toml
SDIST := $(BUILDS)/sdist/*.tar.gz
WHEEL := $(BUILDS)/wheel/*.whl
BOTH := $(BUILDS)/compiled/installed $(BUILDS)/pure/installed

.PHONY: run test lint goldens docs builds test-builds bench missions clean

## Run an example scenario.
run: $(DEV)
	$(BIN)/opents run scenarios/05-stalled-convoy.yaml

## Run the tests, on the source as it stands.
test: $(DEV)
	$(BIN)/pytest --numprocesses auto $(ARGS)

## Check style, types and the layering of imports.
lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

## Rewrite the examples' golden traces.
goldens: $(DEV)
	$(BIN)/opents test scenarios --update

## Rewrite docs/reference from the catalogues.
docs: $(DEV)
	$(BIN)/python tests/lint/test_reference.py

## Install a compiled wheel, and an sdist with no compiler in reach.
builds: $(BOTH)

## Try both installs and compare their traces, then run every test, slow ones too, on the compiled one.
test-builds: $(BOTH)
	OPENTS_BUILDS=$(abspath $(BUILDS)) $(BIN)/pytest --numprocesses auto tests/install/check_*.py
	PYTHONSAFEPATH=1 PYTHONPATH=$$(echo $(abspath $(BUILDS))/compiled/lib/*/site-packages) \
		OPENTS_EXPECTED_BUILD=compiled $(BIN)/pytest --numprocesses auto -m ""

## Measure both builds. ARGS can name the benchmarks to run: make bench ARGS="startup scale"
bench: $(BOTH)
	PYTHONPATH=tests $(BIN)/python -m benchmarks --builds $(BUILDS) --game $(GAME) $(ARGS)

## Play 27,000 turns of every campaign mission on every difficulty.
missions: $(BUILDS)/compiled/installed
	PYTHONPATH=tests $(BIN)/python -m benchmarks.every_mission $(BUILDS) $(GAME)

clean:
	rm -rf $(BUILDS) build dist

$(DEV): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

# Compiling starts from an sdist, so no extension ever lands beside the source and hides it.
$(BUILDS)/sdist/built: $(SOURCES) | $(DEV)
	rm -rf $(@D)
	$(BIN)/python -m build --quiet --sdist --outdir $(@D)
	touch $@

$(BUILDS)/compiled/installed: $(BUILDS)/sdist/built
	rm -rf $(BUILDS)/wheel
	OPENTS_BUILD=compiled $(BIN)/python -m pip wheel --quiet --no-cache-dir --no-deps \
		--wheel-dir $(BUILDS)/wheel $(SDIST)
	$(BIN)/python -m venv --clear $(@D)
	$(@D)/bin/pip install --quiet $(WHEEL)
	touch $@

$(BUILDS)/pure/installed: $(BUILDS)/sdist/built
	$(BIN)/python -m venv --clear $(@D)
	CC=no-such-compiler $(@D)/bin/pip install --quiet --no-cache-dir $(SDIST)
	touch $@
