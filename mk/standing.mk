# make bench-standing   a league turn with memory and standing orders, beside one without

.PHONY: bench-standing

bench-standing: all
	@$(PYTHON) -B tests/bench/standing.py --build $(BUILD) $(RUNS:%=--runs %)
