# make compare RELEASE=/path/to/its/build   the same games under an earlier release and this build

.PHONY: compare

compare: all
	@PYTHONPATH=tests/e2e $(PYTHON) -B tests/compare/compare.py $(RELEASE) $(BUILD)
