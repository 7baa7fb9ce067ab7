PYTHON ?= python3
VENV ?= .venv
CONFIG ?= config.txt
# 42's official MiniLibX, if you have its wheel: see docs/minilibx.md.
MLX_WHEEL ?= $(shell ls -t mlx-*.whl 2>/dev/null | head -n 1)

# A maze file after --load or --check takes the place of the config.
CONFIG_WORD = $(if $(filter --load --load=% --check --check=%,$(ARGS)),,"$(CONFIG)")

# Tools run as modules: their scripts name the folder, which may be renamed.
PY := $(VENV)/bin/python
PIP_INSTALL := $(PY) -m pip install --quiet --disable-pip-version-check --retries 1
# Each core runs tests, and one that has finished takes some from the others.
PYTEST := $(PY) -m pytest -n auto --dist worksteal
IDENTIFY := -c 'import sys; print(sys.base_prefix, *sys.version_info[:2])'
VENV_WORKS := [ -s $(VENV)/.created ] && $(PY) $(IDENTIFY) 2>/dev/null | cmp -s - $(VENV)/.created

# Only the bonus and its tests need these packages.
EXTRAS := $(if $(wildcard gfx/bonus),$(VENV)/.extras)
BONUS_TOOLS := $(if $(wildcard tests/bonus),$(VENV)/.bonus-tools)

# The optional C kernel. One build of it serves every version of Python.
KERNEL := $(patsubst %.c,%.abi3.so,$(wildcard mazegen/bonus/kernel/*.c))
PYTHON_HEADERS = $$($(PY) -c 'import sysconfig; print(sysconfig.get_path("include"))')
SHARED = -shared -fPIC $(if $(filter Darwin,$(shell uname)),-undefined dynamic_lookup)
CFLAGS ?= -O2 -Wall -Wextra

.PHONY: run debug install test test-mandatory lint lint-strict bench wheel hand-in clean runtime always
# Two pips in one environment would get in each other's way.
.NOTPARALLEL:

# A failed set-up costs only the extras, so the program runs all the same.
define START
+@$(MAKE) --silent --keep-going --no-print-directory runtime >&2 \
	|| echo "Set-up failed (see above): running with what is installed." >&2
@python="$(PYTHON)"; $(VENV_WORKS) && python="$(PY)"; \
	exec "$$python" $(DEBUGGER) a_maze_ing.py $(CONFIG_WORD) $(ARGS)
endef

run:
	$(START)

# In development mode, a mistake is not caught, so the debugger stops at it.
# A breakpoint cannot stop in the C kernel, so the debugger runs the Python.
debug: DEBUGGER := -X dev -m pdb
debug: export MAZEGEN_PURE := 1
debug:
	$(START)

install: runtime $(VENV)/.tools $(BONUS_TOOLS)

test: install
	$(PYTEST) $(ARGS)

test-mandatory: install
	$(PYTEST) --ignore-glob='*/bonus' $(ARGS)

lint: $(VENV)/.tools
	$(PY) -m flake8 .
	$(PY) -m mypy . --warn-return-any --warn-unused-ignores --ignore-missing-imports --disallow-untyped-defs --check-untyped-defs

lint-strict: $(VENV)/.tools
	$(PY) -m flake8 .
	$(PY) -m mypy . --strict

bench: install
	$(PY) -m benchmarks $(ARGS)

wheel: $(VENV)/.tools
	MAZEGEN_PURE=1 $(PY) -m build --wheel --outdir .

# The README's parts about the team are the team's to write, so they are listed.
hand-in: lint wheel
	@sh .ci/list-readme-gaps README.md

clean:
	find . -name '.venv*' -prune -o -name .git -prune -o -type d \( -name __pycache__ \
		-o -name .mypy_cache -o -name .pytest_cache -o -name .hypothesis \) \
		-prune -exec rm -rf {} +
	rm -rf dist $(KERNEL)

runtime: $(VENV)/.official-installed $(VENV)/.window $(EXTRAS) $(KERNEL)

# Without a compiler the Python does the same work, so a failure is no error.
$(KERNEL): %.abi3.so: %.c | $(VENV)/.created
	@rm -f $@
	@$(CC) $(CFLAGS) $(SHARED) -I"$(PYTHON_HEADERS)" -o $@ $< 2> $(VENV)/kernel.log || rm -f $@

# The stamp names the environment's Python. If that has gone or changed, or
# PYTHON= asks for another, the environment is made again. Packages are kept by
# Python version, so nothing needs deleting but the links to the old Python.
$(VENV)/.created: always
	@$(VENV_WORKS) $(if $(filter file,$(origin PYTHON)),,&& $(PYTHON) $(IDENTIFY) | cmp -s - $@) || { \
		$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 10))' \
			|| { echo "Python 3.10 or later is needed: try make PYTHON=python3.12" >&2; exit 1; }; \
		echo "Creating $(VENV)"; \
		base=$$($(PYTHON) -c 'import os, sys; print(os.path.realpath(sys.executable))'); \
		rm -f $@; [ ! -f $(VENV)/pyvenv.cfg ] || rm -f $(VENV)/bin/python $(VENV)/bin/python3*; \
		"$$base" -m venv $(VENV) && $(PY) $(IDENTIFY) > $@; }

$(VENV)/.window: requirements-window.txt $(VENV)/.created
	$(PIP_INSTALL) --require-hashes -r $<
	@touch $@

$(VENV)/.extras: requirements-extras.txt $(VENV)/.created
	$(PIP_INSTALL) -r $<
	@touch $@

$(VENV)/.tools: requirements-dev.txt $(VENV)/.created
	$(PIP_INSTALL) -r $<
	@touch $@

$(VENV)/.bonus-tools: tests/bonus/requirements.txt $(VENV)/.created
	$(PIP_INSTALL) -r $<
	@touch $@

# A copy of 42's wheel is kept, for a rebuilt environment and to see a change.
$(VENV)/.official: $(VENV)/.created always
	@[ -z "$(MLX_WHEEL)" ] || cmp -s "$(MLX_WHEEL)" $@ || cp "$(MLX_WHEEL)" $@
	@[ -f $@ ] || touch $@

# pip rejects the names that 42 gives its wheel, so a renamed copy goes in.
$(VENV)/.official-installed: $(VENV)/.official $(VENV)/.created
	@[ ! -s $< ] || { \
		name=$$($(PY) -m zipfile -l $< | sed -n 's/\.dist-info\/WHEEL .*//p'); \
		copy="$(VENV)/$$name-py3-none-any.whl"; \
		cp $< "$$copy" && $(PIP_INSTALL) --no-index --no-deps --force-reinstall "$$copy" && rm "$$copy" \
			|| { rm -f $< "$$copy"; exit 1; }; }
	@touch $@
