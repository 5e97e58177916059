# make tournament [TERMS="--seeds 20 raider mine.conf"]   the bots' standings: see docs/bots.md
# make soak [GAMES=50]        long games between bots, checked each turn
# make soak-sanitized         one under each rule set, with the sanitizers

GAMES ?= 50

.PHONY: tournament soak soak-sanitized

tournament: $(BUILD)/tests/bots/tournament
	@$< $(TERMS)

soak: $(BUILD)/tests/bots/soak
	@$< $(GAMES)

soak-sanitized:
	@$(MAKE) --no-print-directory soak GAMES=10 BUILD=$(BUILD)/sanitized CFLAGS="$(SANITIZE)"

$(BUILD)/tests/bots/tournament $(BUILD)/tests/bots/soak: %: %.o $(BUILD)/tests/libsupport.a $(LIBRARY)
	@$(LINK)
