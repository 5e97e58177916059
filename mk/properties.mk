# make test-properties    the fog and invariant tests on SEEDS games
# make test-determinism   the same games, compiled with and without optimisation
# make coverage           the lines of the rules' code that the unit tests run
# make test-planted       each fault of tests/planted/faults.txt must fail a test; FAULTS=word picks some

SEEDS ?= 3000
PLAYER := tests/determinism/play
COVERED := game orders turn view
COVERAGE_BUILD := $(BUILD)/coverage
PLANTED_TESTS = $(addprefix $(BUILD)/tests/unit/test_,\
	$(sort $(shell sed -n 's/^== [^ ]*//p' tests/planted/faults.txt)))

.PHONY: test-properties test-determinism coverage run-unit-tests test-planted

test-properties: $(BUILD)/tests/unit/test_fog $(BUILD)/tests/unit/test_invariants
	@GALAXY_SEEDS=$(SEEDS) $(PYTHON) -B tests/run.py $^

test-determinism: $(BUILD)/$(PLAYER)
	@$(MAKE) --no-print-directory $(JOBS) $(BUILD)/plain/$(PLAYER) BUILD=$(BUILD)/plain CFLAGS=-O0
	@$(BUILD)/$(PLAYER) > $(BUILD)/played
	@$(BUILD)/plain/$(PLAYER) > $(BUILD)/plain/played
	@diff $(BUILD)/played $(BUILD)/plain/played
	@echo "The same at -O0 and $(filter -O%,$(CFLAGS)): $$(tail -n 1 $(BUILD)/played)"

$(BUILD)/$(PLAYER): %: %.o $(BUILD)/tests/libsupport.a $(LIBRARY)
	@$(LINK)

coverage:
	@tools/packages build test coverage
	@mkdir -p $(COVERAGE_BUILD)
	@find $(COVERAGE_BUILD) -name '*.gcda' -delete
	@$(MAKE) --no-print-directory $(JOBS) run-unit-tests BUILD=$(COVERAGE_BUILD) CC=gcc CFLAGS="-O0 --coverage"
	@for part in $(COVERED); do \
		printf '%-7s' $$part; \
		gcovr --filter src/$$part/ --fail-under-line 95 --print-summary --txt $(COVERAGE_BUILD)/$$part.txt \
			$(COVERAGE_BUILD)/src/$$part > $(COVERAGE_BUILD)/summary; status=$$?; \
		grep ^lines $(COVERAGE_BUILD)/summary; [ $$status = 0 ] || exit; \
	done
	@echo "The lines never run are listed in $(COVERAGE_BUILD)/*.txt"

# Test programs are named by their sources, as this file is read before test.mk.
run-unit-tests: $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/test_*.c))
	@$(PYTHON) -B tests/run.py $^

test-planted: export PLANT_COMPILER = $(CC) $(C_OPTIONS) -O1
test-planted: export PLANT_LINKER = $(CC) $(CFLAGS) -Wl,--as-needed,--strip-debug $(LIBRARY_LIBS)
test-planted: $(PLANTED_TESTS)
	@$(PYTHON) -B tests/planted/plant.py $(BUILD) "$$PLANT_COMPILER" "$$PLANT_LINKER" "$(FAULTS)"
