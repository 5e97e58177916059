# Each tests/unit/test_*.c is a GLib test program; tests/e2e drives the real programs from Python.

JOBS := -j$(shell getconf _NPROCESSORS_ONLN)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
SUPPORT_LIBRARY := $(BUILD)/tests/libsupport.a
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

.PHONY: test test-programs run-tests test-sanitized

test:
	@tools/packages build test
	@$(MAKE) --no-print-directory $(JOBS) run-tests

# A memory fault shows in a small sample as in a large one.
test-sanitized: export GALAXY_BRIEF = $(if $(GALAXY_THOROUGH),,1)
test-sanitized:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZE)"

test-programs: all marked-programs $(UNIT_TESTS)

run-tests: test-programs
	@GALAXY_BIN=$(BUILD) $(PYTHON) -B tests/run.py $(UNIT_TESTS) $(wildcard tests/test_*.py tests/e2e/test_*.py)

$(SUPPORT_LIBRARY): $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
	@rm -f $@
	@$(AR) qcs $@ $^

$(UNIT_TESTS): %: %.o $(SUPPORT_LIBRARY) $(ARCHIVES)
	@$(LINK)
