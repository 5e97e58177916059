# make          the programs, in build/
# make demo     a small game, played through real letters
# make test     all tests that need no mail server
# The other targets are in mk/, a file a topic.

VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

# The layers from the top down, and the layers and libraries that each may use besides GLib and libm.
LAYERS := front service store mail format engine base
front_USES := service format mail engine base jansson libmicrohttpd
service_USES := store mail format engine base libsodium
store_USES := format engine base sqlite3
mail_USES := base gmime-3.0 libcurl libarchive libxml-2.0 libdeflate
format_USES := engine base jansson libdeflate
engine_USES := base
base_USES :=

LIBRARIES := glib-2.0 $(sort $(filter-out $(LAYERS),$(foreach layer,$(LAYERS),$($(layer)_USES))))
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
SOURCES := $(sort $(shell find $(LAYERS:%=src/%) -name '*.c'))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/src/base/embedded_files.o $(BUILD)/src/base/languages.o
CATALOGUES := $(wildcard po/*.po)
TRANSLATED_TEXTS := $(wildcard $(CATALOGUES:po/%.po=rules/%/*.*) $(CATALOGUES:po/%.po=rules/%/*/*.*))
EMBEDDED := $(filter-out $(TRANSLATED_TEXTS),\
	$(sort $(wildcard rules/*.* rules/*/*.* viewer/*.* web/*.*) docs/report.schema.json))
ARCHIVES := $(LAYERS:%=$(BUILD)/libgalaxy-%.a)

.PHONY: all clean libraries
.SECONDARY:
.DELETE_ON_ERROR:

all: $(PROGRAMS)

libraries:
	@tools/packages --check build

$(PROGRAMS): $(BUILD)/%: $(BUILD)/src/main/%.o $(ARCHIVES) | $(BUILD)/layers.ok
	$(LINK)

$(BUILD)/layers.ok: $(OBJECTS) Makefile tools/check-layers tools/check-layers.awk
	@tools/check-layers "main: front" $(foreach layer,$(LAYERS),"$(layer): $($(layer)_USES)") -- $(OBJECTS)
	@touch $@

$(foreach layer,$(LAYERS),\
	$(eval $(BUILD)/libgalaxy-$(layer).a: $(filter $(BUILD)/src/$(layer)/%,$(OBJECTS))))

# Appended, not replaced: files in different folders may share a name.
$(ARCHIVES):
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/%.o: %.c | libraries
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(COMPILE)

$(BUILD)/src/base/embedded_files.c: tools/embed $(EMBEDDED)
	@mkdir -p $(@D)
	@tools/embed $(EMBEDDED) > $@

$(BUILD)/src/base/languages.c: tools/embed-languages $(CATALOGUES) $(TRANSLATED_TEXTS) | libraries
	@mkdir -p $(@D)
	@tools/embed-languages . > $@

$(BUILD)/src/base/embedded_files.o $(BUILD)/src/base/languages.o: %.o: %.c | libraries
	@$(COMPILE)

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(wildcard $(OBJECTS:.o=.d) $(BUILD)/src/main/*.d $(BUILD)/tests/*/*.d)
