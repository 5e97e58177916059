# make bench-battles   times the hardest battles that the rules allow

.PHONY: bench-battles

bench-battles: $(BUILD)/tests/bench/battles
	@$<

$(BUILD)/tests/bench/battles: $(BUILD)/tests/bench/battles.o $(BUILD)/tests/support/arena.o $(ARCHIVES)
	@$(LINK)
