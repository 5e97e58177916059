# make bench [PEER=/path/to/galaxyng] [POSITIONS="club league"] [RUNS=7]: see docs/performance.md
# make bench-audit   the CPU time of audit beside that of verify
# make bench-memory [RELEASE=/path/to/its/build]   the size of the races' memory, and a turn that lists it
# make bench-wait    how long other games' letters wait for a big turn or replay

.PHONY: bench bench-audit bench-memory bench-wait test-threads

bench: all $(BUILD)/tests/bench/floor
	@$(PYTHON) -B tests/bench/bench.py --build $(BUILD) $(PEER:%=--peer %) $(RUNS:%=--runs %) $(POSITIONS)

bench-wait: all
	@$(PYTHON) -B tests/bench/wait.py --build $(BUILD) $(RUNS:%=--runs %) $(POSITIONS)

bench-memory: all
	@$(PYTHON) -B tests/bench/memory.py $(BUILD) $(RELEASE)

bench-audit: all
	@GALAXY_BIN=$(BUILD) PYTHONPATH=tests/e2e $(PYTHON) -B tests/bench/audit.py

$(BUILD)/tests/bench/floor: %: %.o $(ARCHIVES)
	@$(LINK)

test-threads: export TSAN_OPTIONS = suppressions=$(CURDIR)/tests/threads.supp
test-threads:
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/threads CFLAGS="-O1 -g -fsanitize=thread"
