# make fuzz-quick   every libFuzzer target for a fixed number of runs from a fixed seed
# make fuzz         each for FUZZ_SECONDS; make fuzz-commands runs one
# What fails is saved in build/fuzz/findings; build/fuzz/tests/fuzz/NAME FILE runs it again.

FUZZ_CC ?= clang
FUZZ_SECONDS ?= 600
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_NAMES := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZ_PROGRAMS := $(FUZZ_NAMES:%=$(BUILD)/tests/fuzz/%)

.PHONY: fuzz fuzz-quick fuzz-build fuzz-programs $(FUZZ_NAMES:%=fuzz-%)

fuzz: $(FUZZ_NAMES:%=fuzz-%)

$(FUZZ_NAMES:%=fuzz-%): fuzz-%: fuzz-build
	@tests/fuzz/run $(FUZZ_BUILD) $* -max_total_time=$(FUZZ_SECONDS)

fuzz-quick: fuzz-build
	@for name in $(FUZZ_NAMES); do tests/fuzz/run $(FUZZ_BUILD) $$name --quick || exit; done

fuzz-build:
	@tools/packages build fuzz
	@$(MAKE) --no-print-directory $(JOBS) fuzz-programs BUILD=$(FUZZ_BUILD) CC="$(FUZZ_CC)" \
		CFLAGS="$(SANITIZE) -fsanitize=fuzzer-no-link,float-cast-overflow"

fuzz-programs: $(FUZZ_PROGRAMS)

$(FUZZ_PROGRAMS): %: %.o $(BUILD)/tests/libsupport.a $(ARCHIVES)
	@$(LINK) -fsanitize=fuzzer
