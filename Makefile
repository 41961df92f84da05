PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --compile-bytecode --python $(BIN)/python
LOWEST := build/lowest
TYPED := build/typed
SUBPACKAGES := actions bot data explain models privacy studies wording

.PHONY: help chat test bench lint lowest tune

help:
	@echo 'make chat    install what is missing, and serve the chat    [DEMO=screening] [ARGS="--port 8001"]'
	@echo 'make test    install what the tests need, and run them      [ARGS="tests/explain -x"]'
	@echo 'make bench   measure every figure in the docs               [ONLY="NAME ..."] [TABLES=folder]'
	@echo 'make lint    ruff on everything, the layers of imports, strict mypy on the source'
	@echo 'make lowest  test without Rasa, on the oldest libraries allowed (a download of 3 GB)'
	@echo 'make tune    tune the sentence embedder to the examples again (about half an hour)'

chat: .venv/chat.installed
	@exec $(BIN)/foiltalk serve $(if $(DEMO),--demo $(DEMO)) $(ARGS)

test: .venv/dev.installed
	@tests/install-programs || echo 'The tests that need those programs cannot run.'
	$(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)

bench: .venv/bench.installed
	$(BIN)/python -m benchmarks $(ONLY) $(if $(TABLES),--tables "$(TABLES)")

tune: .venv/dev.installed
	$(INSTALL) --group tune
	$(BIN)/python -m foiltalk.bot.tuning

# Both tools need the folders in the shape in which they are installed: as one package.
lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@rm -rf $(TYPED)/foiltalk && mkdir -p $(TYPED)/foiltalk
	@ln -s $(addprefix ../../../,$(wildcard foiltalk/*) $(SUBPACKAGES)) $(TYPED)/foiltalk
	cd $(TYPED) && ../../$(BIN)/lint-imports --no-cache ../../pyproject.toml
	cd $(TYPED) && ../../$(BIN)/mypy --config-file ../../pyproject.toml foiltalk

# The tools come second and at their newest, which leaves the libraries as they are.
lowest: | $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --python $(LOWEST) --resolution lowest-direct --editable '.[neural,dask]'
	$(BIN)/uv pip install --python $(LOWEST) hypothesis pytest $$(grep -o 'textstat==[0-9.]*' pyproject.toml)
	$(LOWEST)/bin/pytest --without-service tests $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Foiltalk needs Python 3.11 or later. Name one, as in: make chat PYTHON=python3.12")'
	@echo 'Creating .venv ...'
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/chat.installed: pyproject.toml | $(BIN)/uv
	$(INSTALL) --editable .
	@touch $@

# torch comes through pip, which follows a machine's pip settings, such as those for a CPU-only build.
.venv/dev.installed: .venv/chat.installed
	$(BIN)/python -m pip install --disable-pip-version-check $$(grep -o 'torch==[0-9.]*' pyproject.toml)
	$(INSTALL) --editable '.[neural,dask]' --group dev
	@touch $@

.venv/bench.installed: .venv/dev.installed
	$(INSTALL) --editable '.[neural,dask]' --group dev --group bench
	@touch $@
