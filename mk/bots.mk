# make tournament [TERMS="--seeds 20 raider mine.conf"]   the bots' standings: see docs/bots.md
# make soak [GAMES=50]        long games between bots, checked each turn
# make soak-host              100 turns of each house rule through the programs, then verify
# make soak-sanitized         one under each rule set, with the sanitizers

GAMES ?= 50

.PHONY: tournament soak soak-host soak-sanitized

tournament: $(BUILD)/tests/bots/tournament
	@$< $(TERMS)

soak: $(BUILD)/tests/bots/soak
	@$< $(GAMES)

soak-host: all
	@GALAXY_LONG_GAMES=1 GALAXY_BIN=$(BUILD) $(PYTHON) -B tests/run.py tests/e2e/test_bots.py

soak-sanitized:
	@$(MAKE) --no-print-directory soak GAMES=9 BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZE)"

$(BUILD)/tests/bots/tournament $(BUILD)/tests/bots/soak: %: %.o $(BUILD)/tests/libsupport.a $(ARCHIVES)
	@$(LINK)
