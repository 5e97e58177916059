# The viewer and the time-lapse: see docs/viewer.md. Only lint-viewer needs Node.js.

.PHONY: lint-viewer test-viewer bench-viewer browser-programs

BROWSERS ?= chromium firefox webkit
BROWSERLESS_TESTS := tests/viewer/test_modules.py
# Only Chromium is told to take a self-signed certificate.
CHROMIUM_TESTS := tests/viewer/test_web_nginx.py
# These read text that is the same in every engine.
CHROMIUM_TESTS += $(if $(GALAXY_THOROUGH),,$(patsubst %,tests/viewer/test_%.py,figures lists races veterans house_rules))
# Each plays a whole game.
CHROMIUM_TESTS += $(if $(GALAXY_THOROUGH),,tests/viewer/test_marked_viewer.py tests/viewer/test_russian_pages.py)
BROWSER_TESTS := $(filter-out $(BROWSERLESS_TESTS) $(CHROMIUM_TESTS),$(wildcard tests/viewer/test_*.py))
GECKO := $(abspath $(BUILD))/geckodriver

lint-viewer: node_modules/.package-lock.json
	node_modules/.bin/tsc
	node_modules/.bin/eslint --max-warnings 0 viewer web tests/viewer eslint.config.js

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || tools/packages node
	npm ci --ignore-scripts --no-audit --no-fund

browser-programs:
	@tools/packages build test viewer
	@$(MAKE) --no-print-directory $(JOBS) all marked-programs

# Debian has no geckodriver.
$(GECKO)/bin/geckodriver:
	@command -v micromamba >/dev/null || { echo "Firefox's tests need geckodriver on the PATH, or micromamba" \
		"to install it. To leave them out: make test-viewer BROWSERS='chromium webkit'" >&2; exit 1; }
	micromamba create -q -y -p $(GECKO) --override-channels -c conda-forge geckodriver

test-viewer: browser-programs \
		$(if $(filter firefox,$(BROWSERS)),$(if $(shell command -v geckodriver),,$(GECKO)/bin/geckodriver))
	@tools/idle-packages proxy nginx-common:nginx
	@GALAXY_BIN=$(BUILD) $(PYTHON) -B tests/run.py $(BROWSERLESS_TESTS) \
		$(if $(filter chromium,$(BROWSERS)),$(CHROMIUM_TESTS:=@chromium)) \
		$(foreach browser,$(BROWSERS),$(BROWSER_TESTS:=@$(browser)))

bench-viewer: browser-programs
	@GALAXY_BIN=$(BUILD) PYTHONPATH=tests/e2e $(PYTHON) -B tests/viewer/bench.py
