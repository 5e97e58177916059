# A server of the next revision of the rules, for tests/e2e/test_revisions.py.

NEXT_ADMIN := $(BUILD)/tests/revision/galaxy-admin

test-programs: $(NEXT_ADMIN)

$(NEXT_ADMIN): $(BUILD)/src/main/galaxy-admin.o $(BUILD)/tests/revision/next.o $(ARCHIVES)
	@$(LINK) -Wl,--wrap=turn_run
