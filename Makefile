PYTHON ?= python3
VENV ?= .venv
CONFIG ?= config.txt
# 42's official MiniLibX, if you have its wheel: see docs/minilibx.md.
MLX_WHEEL ?= $(shell ls -t mlx-*.whl 2>/dev/null | head -n 1)

BIN := $(VENV)/bin
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --retries 1
QUIET_MAKE := $(MAKE) --silent --keep-going --no-print-directory

.PHONY: run debug install test lint lint-strict bench wheel clean runtime

# A failed set-up costs only the window and pictures, so the program runs all the same.
run debug:
	@$(QUIET_MAKE) runtime >&2 \
		|| echo "Set-up failed (see above): running with what is installed." >&2
	@python="$(BIN)/python"; [ -f $(VENV)/.created -a -x "$$python" ] || python="$(PYTHON)"; \
		exec "$$python" $(DEBUGGER) a_maze_ing.py "$(CONFIG)" $(ARGS)

debug: DEBUGGER := -m pdb

install: runtime $(VENV)/.tools

test: install
	$(BIN)/python -m pytest $(ARGS)

lint: install
	$(BIN)/flake8 .
	$(BIN)/mypy . --warn-return-any --warn-unused-ignores --ignore-missing-imports --disallow-untyped-defs --check-untyped-defs

lint-strict: install
	$(BIN)/flake8 .
	$(BIN)/mypy . --strict

bench: install
	$(BIN)/python -m benchmarks $(ARGS)

wheel: $(VENV)/.tools
	$(BIN)/python -m build --wheel --outdir .

clean:
	find . -name '.venv*' -prune -o -name .git -prune -o -type d \( -name __pycache__ \
		-o -name .mypy_cache -o -name .pytest_cache -o -name .hypothesis \) \
		-prune -exec rm -rf {} +
	rm -rf dist

runtime: $(if $(MLX_WHEEL),official-mlx) $(VENV)/.window $(VENV)/.image

$(VENV)/.created:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10))' \
		|| { echo "Python 3.10 or later is needed: try make PYTHON=python3.12" >&2; exit 1; }
	@echo "Creating $(VENV)"
	$(PYTHON) -m venv $(VENV)
	@touch $@

$(VENV)/.window: requirements-window.txt $(VENV)/.created
	$(PIP_INSTALL) --require-hashes -r $<
	@touch $@

$(VENV)/.image: $(VENV)/.created
	$(PIP_INSTALL) "Pillow>=10"
	@touch $@

$(VENV)/.tools: requirements-dev.txt $(VENV)/.created
	$(PIP_INSTALL) -r $<
	@touch $@

# pip rejects the names that 42 gives its wheel, so a renamed copy goes in.
# The copy that is kept tells the next run whether the wheel has changed.
.PHONY: official-mlx
official-mlx: $(VENV)/.created
	@test -f "$(MLX_WHEEL)" || { echo "MLX_WHEEL: no file $(MLX_WHEEL)" >&2; exit 1; }
	@cmp -s "$(MLX_WHEEL)" $(VENV)/.official || { \
		copy="$(VENV)/$$(basename "$(MLX_WHEEL)" | cut -d- -f1,2)-py3-none-any.whl"; \
		cp "$(MLX_WHEEL)" "$$copy" \
		&& $(PIP_INSTALL) --no-index --no-deps --force-reinstall "$$copy" \
		&& mv "$$copy" $(VENV)/.official; }
