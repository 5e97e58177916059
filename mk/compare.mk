# make compare RELEASE=/path/to/its/build   the same games under an earlier release and this build

.PHONY: compare

AS_RELEASED := $(addprefix $(BUILD)/tests/compare/,galaxyd galaxy-turn galaxy-admin)

$(AS_RELEASED): $(BUILD)/tests/compare/%: $(BUILD)/src/main/%.o $(BUILD)/tests/revision/released.o $(ARCHIVES)
	@mkdir -p $(@D)
	@$(LINK)

compare: $(AS_RELEASED)
	@PYTHONPATH=tests/e2e $(PYTHON) -B tests/compare/compare.py $(RELEASE) $(BUILD)/tests/compare
