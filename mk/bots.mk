# make tournament [TERMS="--seeds 20 raider mine.conf"]   the bots' standings: see docs/bots.md
# make soak [GAMES=50]        long games between bots, checked each turn
# make soak-host              100 turns of each house rule through the programs, then verify
# make soak-sanitized         one under each rule set, with the sanitizers

GAMES ?= 50

# The commit whose bots are the yardstick. RELEASE=DIR names a build of it in place of this one.
OLD_BOTS := eeef073
OLD_BUILD := $(BUILD)/$(OLD_BOTS)/build
# They get a new database in each turn.
IN_MEMORY := $(if $(wildcard /dev/shm),TMPDIR=/dev/shm)

.PHONY: tournament soak soak-host soak-sanitized

# Without the project's history, all but the old bots can still play.
tournament: $(BUILD)/tests/bots/tournament
	-@$(if $(RELEASE),,$(MAKE) --no-print-directory $(OLD_BUILD)/galaxy-admin)
	@GALAXY_RELEASE=$(or $(RELEASE),$(OLD_BUILD)) $(IN_MEMORY) $< $(TERMS)

$(OLD_BUILD)/galaxy-admin:
	@mkdir -p $(BUILD)/$(OLD_BOTS)
	git archive -o $(BUILD)/$(OLD_BOTS).tar $(OLD_BOTS)
	@tar -xf $(BUILD)/$(OLD_BOTS).tar -C $(BUILD)/$(OLD_BOTS) && rm $(BUILD)/$(OLD_BOTS).tar
	@$(MAKE) -s $(JOBS) -C $(BUILD)/$(OLD_BOTS) BUILD=build build/galaxy-admin > /dev/null

soak: $(BUILD)/tests/bots/soak
	@$< $(GAMES)

soak-host: all
	@GALAXY_LONG_GAMES=1 GALAXY_BIN=$(BUILD) $(PYTHON) -B tests/run.py tests/e2e/test_bots.py

soak-sanitized:
	@$(MAKE) --no-print-directory soak GAMES=9 BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZE)"

$(BUILD)/tests/bots/tournament $(BUILD)/tests/bots/soak: %: %.o $(BUILD)/tests/bots/fixture.o \
		$(BUILD)/tests/libsupport.a $(ARCHIVES)
	@$(LINK)
