# `make run` and `make test` set up all that they need. Pass flags as: make run ARGS="--port 9000"
PYTHON ?= python3
BIN := .venv/bin
NEED_CHROMIUM := sh scripts/need chromium-headless-shell chromium-headless-shell "$$CHROMIUM" \
	|| sh scripts/need chromium chromium chromium-browser google-chrome
POCKET_TOOLS := pocket/node_modules/.installed pocket/packages/.installed

.PHONY: run pocket check test lint bench bench-taps bench-pocket train

run: .venv/.product
	$(BIN)/table-companion $(ARGS)

# The edition for one phone, in dist/pocket: see docs/pocket.md.
pocket: $(POCKET_TOOLS)
	node pocket/build.js

# The quick loop: everything but the browser.
check: lint
	$(BIN)/pytest -n 2 --dist worksteal --ignore tests/browser --ignore tests/pocket $(ARGS)

test: .venv/.development node_modules/.installed tests/browser/node_modules/.installed $(POCKET_TOOLS)
	$(NEED_CHROMIUM)
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/.development node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	node scripts/lint.js

bench: .venv/alone/.installed benchmarks/speed/node_modules/.installed
	PYTHON=.venv/alone/bin/python node benchmarks/speed/beside-peer.js
	PYTHON=.venv/alone/bin/python node benchmarks/speed/at-scale.js
	$(MAKE) bench-taps bench-pocket

bench-taps: .venv/.development
	$(NEED_CHROMIUM)
	$(BIN)/python -m benchmarks.taps

bench-pocket: .venv/.development pocket
	$(NEED_CHROMIUM)
	$(BIN)/python -m benchmarks.pocket

# Makes data/trek12/coach.weights again from the seed.
train: .venv/.training
	$(BIN)/python -m training $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

# The product as a user has it. Beside the development tools, its libraries would also load NumPy and PyYAML.
.venv/alone/.installed: pyproject.toml | $(BIN)/python
	$(PYTHON) -m venv .venv/alone
	.venv/alone/bin/pip install --quiet --editable .
	touch $@

.venv/.development: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.product

.venv/.training: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[train]'
	touch $@ .venv/.product

node_modules/.installed: package.json package-lock.json
	sh scripts/need npm npm
	npm ci --silent --no-audit --no-fund
	touch $@

pocket/node_modules/.installed: pocket/package.json pocket/package-lock.json
	sh scripts/need npm npm
	cd pocket && npm ci --silent --no-audit --no-fund --ignore-scripts
	touch $@

pocket/packages/.installed: pocket/requirements.txt | $(BIN)/python
	rm -rf pocket/packages
	$(BIN)/pip install --quiet --no-deps --no-compile --target pocket/packages --requirement $<
	touch $@

%/node_modules/.installed: %/package.json
	sh scripts/need npm npm
	cd $* && npm install --silent --no-package-lock --no-audit --no-fund
	touch $@
