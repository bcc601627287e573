# make            builds build/hurtle and build/libhurtle.a
# make deps run   installs what is missing, builds, and plays
# make deps test  installs what is missing, builds, and tests
# README.md lists the other targets.

VERSION := 1.0.0
PREFIX ?= /usr/local
BUILD ?= build
OPTIMISE = -O2
CFLAGS ?= $(OPTIMISE) -g
PKG_CONFIG ?= pkg-config

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wno-missing-field-initializers
PROJECT_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -Isrc \
	-DHURTLE_VERSION='"$(VERSION)"'
# Asked for only when a recipe runs, since `deps` may have to install them first.
CURSES_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncurses)
# The game takes ncurses from its archives where there are any, and so starts sooner and in less
# memory. CURSES=shared is for packagers; a -L means that another copy than the compiler's is meant.
CURSES ?= static
archive_for = $(or $(filter /%,$(shell $(CC) -print-file-name=lib$(1:-l%=%).a)),$(1))
with_archives = $(foreach l,$(1),$(if $(filter -lncurses% -ltinfo%,$(l)),$(call archive_for,$(l)),$(l)))
GAME_LIBS = $(if $(filter shared -L%,$(CURSES) $(CURSES_LIBS) $(LDFLAGS)),$(CURSES_LIBS), \
	$(call with_archives,$(CURSES_LIBS)))
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(sort $(wildcard src/collide/*.c)))
GAME_SOURCES := $(filter-out src/cli/main.c,$(sort $(wildcard src/*/*.c)))
# Code that play never runs is linked last, all together, so that its pages are never loaded.
PLAY_COMMANDS := $(patsubst %,src/cli/%.c,campaign cli menu play race sitting solver_options source)
SIDE_SOURCES := $(filter src/cli/% src/import/% src/teach/% src/ui/lab% \
	$(patsubst %,src/os/%.c,examiner keeper program spawn submission workers), \
	$(filter-out $(PLAY_COMMANDS),$(GAME_SOURCES)))
PLAY_OBJECTS := $(call objects,$(filter-out $(SIDE_SOURCES),$(GAME_SOURCES)))
SIDE_OBJECTS := $(BUILD)/obj/embedded_files.o $(call objects,$(SIDE_SOURCES))
EMBEDDED := $(sort $(shell find maps src/teach/starters -type f ! -name '.*' ! -name '*~' 2>/dev/null))

.PHONY: all deps run install uninstall dist demo clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/hurtle $(BUILD)/libhurtle.a

# With `deps` among the goals nothing is compiled before it is done, even under -j.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

# Code is most of what the game keeps in memory, so its outer layers are built for size.
$(call objects,$(wildcard src/cli/*.c src/input/*.c src/os/*.c src/ui/*.c)): \
	OPTIMISE = -Os -fno-asynchronous-unwind-tables

$(BUILD)/obj/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(if $(filter src/os/%,$<),$(CURSES_CFLAGS)) -MMD -MP -c $< -o $@

# The list is rewritten only when it changes, so that removing a file rebuilds too.
$(BUILD)/embedded.list: FORCE
	@mkdir -p $(@D)
	@echo $(EMBEDDED) | cmp -s - $@ || echo $(EMBEDDED) >$@

$(BUILD)/embedded_files.c: src/ship/embed.sh $(EMBEDDED) $(BUILD)/embedded.list
	@sh src/ship/embed.sh $(EMBEDDED) >$@

$(BUILD)/obj/embedded_files.o: $(BUILD)/embedded_files.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(BUILD)/libhurtle.a: $(LIBRARY_OBJECTS)
$(BUILD)/libgame.a: $(PLAY_OBJECTS) $(SIDE_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/hurtle: $(call objects,src/cli/main.c) $(PLAY_OBJECTS) $(SIDE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter-out $(SIDE_OBJECTS),$^) $(GAME_LIBS) $(SIDE_OBJECTS) $(LDLIBS) -o $@

# Installs what the other goals need; alone, what building and testing need.
deps:
	@CC="$(CC)" CPPFLAGS="$(CPPFLAGS)" sh src/ship/deps.sh build $(or $(filter-out deps,$(MAKECMDGOALS)),test)

run: $(BUILD)/hurtle
	@$(BUILD)/hurtle

clean:
	rm -rf $(BUILD)

include src/ship/install.mk
include tests/tests.mk
-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
