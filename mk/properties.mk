# make test-properties       the fog and invariant tests on SEEDS games
# make test-determinism      the same games, compiled with and without optimisation
# make coverage              the lines of the rules' code that its unit tests run
# make test-planted          each fault of tests/planted/faults.txt must fail a test; FAULTS=word picks some
# make test-planted-sample   15 of them, always the same; and no entry may be out of date

SEEDS ?= 3000
PLAYER := tests/determinism/play
COVERED := game orders turn view
COVERAGE_BUILD := $(BUILD)/coverage
COVERED_OBJECTS := $(patsubst %.c,$(COVERAGE_BUILD)/%.o,$(filter $(COVERED:%=src/engine/%/%),$(SOURCES)))
COVERING_TESTS := $(filter game creation switch turn_% battle_odds orders_% view report report_telling times forecast% house_% \
	treaties treaty_terms deals shared_sight,\
	$(patsubst tests/unit/test_%.c,%,$(wildcard tests/unit/test_*.c)))
PLANTED_TESTS = $(addprefix $(BUILD)/tests/unit/test_,\
	$(sort $(shell sed -n 's/^== [^ ]*//p' tests/planted/faults.txt)))

.PHONY: test-properties test-determinism coverage count-coverage test-planted test-planted-sample

test-properties: $(addprefix $(BUILD)/tests/unit/test_,fog fog_shared invariants)
	@GALAXY_SEEDS=$(SEEDS) $(PYTHON) -B tests/run.py $^

test-determinism: $(BUILD)/$(PLAYER)
	@$(MAKE) --no-print-directory $(JOBS) $(BUILD)/plain/$(PLAYER) BUILD=$(BUILD)/plain CFLAGS=-O0
	@$(BUILD)/$(PLAYER) > $(BUILD)/played
	@$(BUILD)/plain/$(PLAYER) > $(BUILD)/plain/played
	@diff $(BUILD)/played $(BUILD)/plain/played
	@echo "The same at -O0 and $(filter -O%,$(CFLAGS)): $$(tail -n 1 $(BUILD)/played)"

$(BUILD)/$(PLAYER): %: %.o $(BUILD)/tests/libsupport.a $(ARCHIVES)
	@$(LINK)

# Only the rules' code is compiled again. It is linked ahead of the library, and takes its place.
$(COVERAGE_BUILD)/%.o: %.c $(BUILD)/%.o
	@mkdir -p $(@D)
	@$(CC) $(C_OPTIONS) -O0 --coverage -c -o $@ $<

$(COVERAGE_BUILD)/test_%: $(BUILD)/tests/unit/test_%.o $(COVERED_OBJECTS) $(BUILD)/tests/libsupport.a $(ARCHIVES)
	@$(LINK) --coverage -Wl,--strip-debug

coverage:
	@tools/packages build coverage
	@$(MAKE) --no-print-directory $(JOBS) count-coverage

count-coverage: $(COVERING_TESTS:%=$(COVERAGE_BUILD)/test_%)
	@find $(COVERAGE_BUILD) -name '*.gcda' -delete
	@$(PYTHON) -B tests/run.py $^
	@for part in $(COVERED); do \
		gcovr --filter src/engine/$$part/ --fail-under-line 95 --print-summary --txt $(COVERAGE_BUILD)/$$part.txt \
			$(COVERAGE_BUILD)/src/engine/$$part > $(COVERAGE_BUILD)/summary || failed=1; \
		sed -n "s/^lines/$$part/p" $(COVERAGE_BUILD)/summary; \
	done; echo "The lines never run are listed in $(COVERAGE_BUILD)/*.txt"; [ -z "$$failed" ]

test-planted test-planted-sample: export PLANT_COMPILE = $(CC) $(C_OPTIONS) -O1
test-planted test-planted-sample: export PLANT_LINK = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed,--strip-debug
test-planted test-planted-sample: export PLANT_LIBRARIES = \
	-Wl,--start-group $(SUPPORT_LIBRARY) $(ARCHIVES) -Wl,--end-group $(LIBRARY_LIBS)

test-planted: $(PLANTED_TESTS)
	@$(PYTHON) -B tests/planted/plant.py $(BUILD) --words "$(FAULTS)"

test-planted-sample: $(PLANTED_TESTS)
	@$(PYTHON) -B tests/planted/plant.py $(BUILD) --sample 15
