# `make run` and `make test` set up all that they need. Pass flags as: make run ARGS="--port 9000"
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench

run: .venv/.product
	$(BIN)/table-companion $(ARGS)

test: .venv/.development tests/browser/node_modules/.installed
	sh scripts/need chromium chromium chromium-browser google-chrome "$$CHROMIUM"
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.product benchmarks/speed/node_modules/.installed
	node benchmarks/speed/beside-peer.js
	node benchmarks/speed/at-scale.js

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.development: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.product

%/node_modules/.installed: %/package.json
	sh scripts/need npm npm
	cd $* && npm install --silent --no-package-lock --no-audit --no-fund
	touch $@
