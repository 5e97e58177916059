# make          the three programs, in build/
# make demo     a small game, played through real letters
# make test     all tests that need no mail server
# The other targets are in mk/, a file a topic.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

LIBRARIES := glib-2.0 gmime-3.0 sqlite3 jansson libcurl libarchive libxml-2.0 libdeflate
# Expanded once, on first use: `make test` may have to install the libraries first.
LIBRARY_CFLAGS = $(eval LIBRARY_CFLAGS := \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags $(LIBRARIES))))$(LIBRARY_CFLAGS)
LIBRARY_LIBS = $(eval LIBRARY_LIBS := $(shell pkg-config --libs $(LIBRARIES)) -lm)$(LIBRARY_LIBS)

# Fused multiply-add would make a turn depend on the optimiser and the processor.
C_OPTIONS = -std=c17 -D_GNU_SOURCE -DGALAXY_VERSION='"$(VERSION)"' -Iinclude -ffp-contract=off \
	-Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes $(LIBRARY_CFLAGS)
COMPILE = $(CC) $(C_OPTIONS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<
LINK = $(CC) $(CFLAGS) $(LDFLAGS) -Wl,--as-needed -o $@ $^ $(LIBRARY_LIBS)

PROGRAMS := $(patsubst src/main/%.c,$(BUILD)/%,$(wildcard src/main/*.c))
SOURCES := $(filter-out src/main/%,$(wildcard src/*/*.c src/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/embedded.o
EMBEDDED := $(sort $(wildcard rules/*.* rules/*/*.* src/report/viewer/*.*))
LIBRARY := $(BUILD)/libgalaxy.a

.PHONY: all clean libraries
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAMS)

libraries:
	@tools/packages --check build

$(PROGRAMS): $(BUILD)/%: $(BUILD)/src/main/%.o $(LIBRARY)
	$(LINK)

# Appended, not replaced: files in different folders may share a name.
$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE)

$(BUILD)/embedded.c: tools/embed $(EMBEDDED)
	@mkdir -p $(@D)
	@tools/embed $(EMBEDDED) > $@

$(BUILD)/embedded.o: $(BUILD)/embedded.c | libraries
	@$(COMPILE)

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)
