# make bench-web [POSITIONS="club league"] [RUNS=7]   an order, a page and a crowd: see docs/performance.md

.PHONY: bench-web

bench-web: all
	@$(PYTHON) -B tests/bench/web_front.py --build $(BUILD) $(RUNS:%=--runs %) $(POSITIONS)
