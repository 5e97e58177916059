# The programs once more, in build/marked, with one language more: see tests/languages/mark.py.

MARKED := $(BUILD)/marked
MARKED_PROGRAMS := $(PROGRAMS:$(BUILD)/%=$(MARKED)/%)

.PHONY: marked-programs

marked-programs: $(MARKED_PROGRAMS)

$(MARKED)/languages.c: $(BUILD)/galaxy.pot $(BUILD)/src/base/languages.c tests/languages/mark.py $(EMBEDDED)
	@$(PYTHON) -B tests/languages/mark.py $< $(MARKED)
	@tools/embed-languages . $(MARKED) > $@

$(MARKED)/languages.o: $(MARKED)/languages.c
	@$(COMPILE)

$(MARKED_PROGRAMS): $(MARKED)/%: $(BUILD)/src/main/%.o $(MARKED)/languages.o $(ARCHIVES)
	@$(LINK)
