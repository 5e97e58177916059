# The viewer and the time-lapse: see docs/viewer.md. Only lint-viewer needs Node.js.

.PHONY: lint-viewer test-viewer bench-viewer browser-programs

lint-viewer: node_modules/.package-lock.json
	node_modules/.bin/tsc
	node_modules/.bin/eslint --max-warnings 0 viewer eslint.config.js

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || tools/packages node
	npm ci --ignore-scripts --no-audit --no-fund

browser-programs:
	@tools/packages build test viewer
	@$(MAKE) --no-print-directory $(JOBS) all

test-viewer: browser-programs
	@GALAXY_BIN=$(BUILD) $(PYTHON) -B tests/run.py $(wildcard tests/viewer/test_*.py)

bench-viewer: browser-programs
	@GALAXY_BIN=$(BUILD) PYTHONPATH=tests/e2e $(PYTHON) -B tests/viewer/bench.py
