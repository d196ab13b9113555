PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PROJECTS := $(wildcard plugins/*/*/pyproject.toml contrib_games/*/pyproject.toml)
KERNEL := $(wildcard plugins/tools/solver/hatch_build.py $(addprefix plugins/tools/solver/*/kernel/,*.py */*.py */*.pxd))
INSTALL := $(BIN)/uv pip install --quiet --python .venv
BUILD := $(BIN)/uv build --quiet --python .venv --out-dir dist
PYTEST := $(BIN)/pytest --quiet --numprocesses auto --dist loadgroup

# Without bytecode, pytest rewrites every test file in every run.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play setup bytecode test test-builds quick lint format docs bench training win-rates puzzles dist stage

play: .venv/installed
	@$(BIN)/sol play storehouse

setup: .venv/installed .venv/tools

test: setup bytecode
	$(PYTEST) -m "not builds"

test-builds: setup bytecode
	$(PYTEST) -m builds

quick: setup bytecode
	$(PYTEST) --quick

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: setup
	$(BIN)/ruff check --fix-only --quiet
	$(BIN)/ruff format

docs: setup
	PYTHONPATH=tests $(BIN)/python -m support.games_page
	PYTHONPATH=tests $(BIN)/python -m support.reference_page
	PYTHONPATH=tests $(BIN)/python -m support.picture

bench: setup bytecode
	$(BIN)/python tests/benchmarks/run.py $(ONLY)

training: setup bytecode
	PYTHONPATH=tests $(BIN)/python tests/benchmarks/training.py $(ONLY)

win-rates: setup bytecode
	PYTHONPATH=tests $(BIN)/python tests/benchmarks/win_rates.py $(ONLY)

puzzles: setup bytecode
	PYTHONPATH=tests $(BIN)/python tests/benchmarks/puzzles.py $(ONLY)

# A project cannot name a licence outside its folder, so each plugin is built from a copy that has it.
dist: setup
	rm -rf dist
	$(BUILD) .
	@copies=$$(mktemp -d) && trap 'rm -rf "$$copies"' EXIT && for project in $(dir $(PROJECTS)); do \
		echo "Building $$project" && mkdir -p "$$copies/$$project" && \
		cp -R $$project. LICENSE "$$copies/$$project" && $(BUILD) "$$copies/$$project" || exit; \
	done
	$(BIN)/twine check --strict dist/*

# What goes to PyPI, which refuses a wheel that was compiled for one Linux machine.
stage:
	rm -rf build/upload
	mkdir -p build/upload
	cp $(foreach name,$(or $(ONLY),$(shell cat .github/published.txt)),dist/$(subst -,_,$(name))-*) build/upload
	rm -f build/upload/*-linux_*.whl
	@ls build/upload

# An editable install has none, and sol starts several times faster with it.
bytecode: .venv/installed
	@$(BIN)/python -m compileall -q core plugins contrib_games

.venv/made:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check "uv>=0.13"
	@touch $@

.venv/installed: pyproject.toml $(PROJECTS) $(KERNEL) | .venv/made
	@echo "Installing sol and its plugins in .venv"
	@$(INSTALL) --compile-bytecode -e . $(addprefix -e ./,$(dir $(PROJECTS)))
	@touch $@

.venv/tools: pyproject.toml | .venv/made
	$(INSTALL) --compile-bytecode --group dev
	@touch $@
