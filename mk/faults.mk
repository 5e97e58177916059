# The long forms of what `make test` samples; docs/testing.md explains them.
#
# make test-faults    a fault at every call that writes, syncs or sends
# make test-crowd     10,000 letters from 16 senders across 20 turns
# make test-text      every odd text in every place of a letter and a command
# make test-year      a year of three games on a provider's mail
# make test-seats     long random mixes of the game master's commands and players' letters
# make bench-limits   time and memory of a letter at each limit

FAULT_LIBRARY := $(BUILD)/tests/faults/inject.so
DRIVE = GALAXY_BIN=$(BUILD) PYTHONPATH=tests/e2e:tests/faults $(PYTHON) -B

.PHONY: test-faults test-crowd test-text test-year test-seats bench-limits

test-programs: $(FAULT_LIBRARY)

# Without CFLAGS: it is loaded before a sanitizer's runtime is.
$(FAULT_LIBRARY): tests/faults/inject.c
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(C_OPTIONS) -O1 -U_FORTIFY_SOURCE -shared -fPIC -o $@ $< -ldl

test-faults: all $(FAULT_LIBRARY)
	@GALAXY_LONG=1 $(DRIVE) -m unittest test_faults test_web_faults

test-crowd: all
	@GALAXY_LONG=1 $(DRIVE) -m unittest test_crowd

test-text: all
	@GALAXY_LONG=1 $(DRIVE) -m unittest test_text

test-year: all
	@GALAXY_LONG=1 $(DRIVE) -m unittest test_year

test-seats: all
	@GALAXY_LONG=1 $(DRIVE) -m unittest test_seats_model

bench-limits: all
	@$(DRIVE) tests/bench/limits.py
