# Formatting and linters. clang-tidy leaves a stamp a file, so a second run checks only what changed.

C_FILES := $(shell find src include tests -name '*.[ch]')
SCRIPTS = $(shell grep -rlE '^\#!/bin/(ba)?sh' .ci contrib debian tests tools)

# How many states of a function the analyser explores. Its own 225000 take five times as long.
ANALYSER_NODES := $(if $(GALAXY_THOROUGH),225000,30000)

.PHONY: format lint tidy

format:
	clang-format -i $(C_FILES)

lint:
	@tools/packages build lint
	@clang-format --dry-run --Werror $(C_FILES)
	flake8 . tools/check-translation
	shellcheck $(SCRIPTS) contrib/completion/galaxy.bash
	@$(MAKE) --no-print-directory $(JOBS) messages tidy

tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES))
	@mkdir -p $(@D)
	@echo "TIDY $<"
	@clang-tidy --quiet $< -- $(C_OPTIONS) -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_NODES)
	@touch $@
