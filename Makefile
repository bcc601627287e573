# make            builds build/hurtle and build/libhurtle.a
# make deps run   installs what is missing, builds, and plays
# make deps test  installs what is missing, builds, and tests
# README.md lists the other targets.

VERSION := 2.0.0
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g
# Homebrew keeps its ncurses out of the usual paths.
BREW := $(shell brew --prefix 2>/dev/null)
PKG_CONFIG ?= $(if $(BREW),PKG_CONFIG_PATH="$(BREW)/opt/ncurses/lib/pkgconfig:$$PKG_CONFIG_PATH") pkg-config

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wundef -Wvla \
	-Wno-missing-field-initializers
# Only Linux's C libraries need asking for POSIX. On the BSDs _XOPEN_SOURCE would hide flock and more.
PROJECT_FLAGS := -std=c11 -D_GNU_SOURCE= -DNCURSES_WIDECHAR=1 -Isrc -DHURTLE_VERSION='"$(VERSION)"'
# Asked for only when a recipe runs, since `deps` may have to install them first.
CURSES_CFLAGS = $(filter -I%,$(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null))
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncurses)
# CURSES=static links ncurses from its archives. The game then misses ncurses' security updates.
ifeq ($(CURSES),static)
CURSES_LIBS = -Wl,-Bstatic $(shell $(PKG_CONFIG) --libs --static ncursesw) -Wl,-Bdynamic
endif
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(WARNINGS) $(CFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(sort $(wildcard src/collide/*.c)))
GAME_SOURCES := $(filter-out src/cli/main.c,$(sort $(wildcard src/*/*.c)))
GAME_OBJECTS := $(call objects,$(GAME_SOURCES)) $(BUILD)/obj/embedded_files.o
EMBEDDED := $(sort $(shell find maps src/grade/starters -type f ! -name '.*' ! -name '*~' ! -name '*.svg' 2>/dev/null)) \
	man/hurtle-grade.1

# Use every core, unless -j was given or the old files are to be removed first.
ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS))$(filter clean,$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

.PHONY: all deps run install uninstall dist demo clean FORCE
.DELETE_ON_ERROR:
.SECONDARY:

all: $(BUILD)/hurtle $(BUILD)/libhurtle.a

# With `deps` among the goals nothing is compiled before it is done, even under -j.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))

$(BUILD)/obj/%.o: %.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(if $(filter src/term/%,$<),$(CURSES_CFLAGS)) -MMD -MP -c $< -o $@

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
$(BUILD)/libgame.a: $(GAME_OBJECTS)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/hurtle: $(call objects,src/cli/main.c) $(GAME_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CURSES_LIBS) $(LDLIBS) -o $@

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
