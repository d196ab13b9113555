PYTHON ?= python3
BIN := .venv/bin
PROJECTS := $(wildcard plugins/*/*/pyproject.toml contrib_games/*/pyproject.toml)
KERNEL := $(wildcard plugins/tools/solver/hatch_build.py plugins/tools/solver/*/kernel/*.py plugins/tools/solver/*/kernel/*.pxd)
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python

.PHONY: play setup bytecode test lint format bench dist

play: .venv/installed
	@$(BIN)/sol play storehouse

setup: .venv/installed .venv/tools

test: setup bytecode
	$(BIN)/pytest --quiet --numprocesses auto --dist loadfile

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: setup
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format

bench: setup bytecode
	$(BIN)/python tests/benchmarks/run.py $(ONLY)

dist: setup
	rm -rf dist
	for project in . $(dir $(PROJECTS)); do $(BIN)/uv build --quiet --out-dir dist $$project || exit; done
	$(BIN)/twine check --strict dist/*

# An editable install has none, and sol starts several times faster with it.
bytecode: .venv/installed
	@$(BIN)/python -m compileall -q core plugins contrib_games

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check "uv>=0.13"

.venv/installed: pyproject.toml $(PROJECTS) $(KERNEL) | $(BIN)/uv
	@echo "Installing sol and its plugins in .venv"
	@$(INSTALL) --compile-bytecode -e . $(addprefix -e ./,$(dir $(PROJECTS)))
	@touch $@

.venv/tools: pyproject.toml | $(BIN)/uv
	$(INSTALL) --compile-bytecode --group dev
	@touch $@
