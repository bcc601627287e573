# Installing, packaging and the demo.

BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man

HEADERS := hurtle.h hurtle_shapes.h
MANUAL := $(notdir $(wildcard man/*))
# The place of a manual page, by the section that ends its name.
page = $(DESTDIR)$(MANDIR)/man$(subst .,,$(suffix $(1)))/$(1)
BASH_FILE = $(DESTDIR)$(DATADIR)/bash-completion/completions/hurtle
ZSH_FILE = $(DESTDIR)$(DATADIR)/zsh/site-functions/_hurtle
FISH_FILE = $(DESTDIR)$(DATADIR)/fish/vendor_completions.d/hurtle.fish
PC_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/hurtle.pc

# The shared library's name holds the major version, which changes whenever hurtle.h breaks.
MAJOR := $(firstword $(subst ., ,$(VERSION)))
ifeq ($(shell uname),Darwin)
SHARED := libhurtle.$(MAJOR).dylib
SHARED_LINK := libhurtle.dylib
SHARED_FLAGS = -dynamiclib -install_name "$(LIBDIR)/$(SHARED)"
else
SHARED := libhurtle.so.$(MAJOR)
SHARED_LINK := libhurtle.so
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED)
endif
# Outside /usr, a program has to be told where the library is.
RUN_PATH := -Wl,-rpath,"$${libdir}"

$(BUILD)/$(SHARED): $(wildcard src/collide/*.[ch]) | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) -fPIC $(SHARED_FLAGS) $(LDFLAGS) $(filter %.c,$^) -o $@

# $(call put,MODE,SOURCE,TARGET)
put = mkdir -p "$$(dirname "$(3)")" && install -m $(1) $(2) "$(3)"

$(BUILD)/completion.%: $(BUILD)/hurtle
	$(BUILD)/hurtle completions $* >$@

install: all $(BUILD)/$(SHARED) $(BUILD)/completion.bash $(BUILD)/completion.zsh $(BUILD)/completion.fish
	@$(call put,755,$(BUILD)/hurtle,$(DESTDIR)$(BINDIR)/hurtle)
	@$(call put,644,$(BUILD)/libhurtle.a,$(DESTDIR)$(LIBDIR)/libhurtle.a)
	@$(call put,755,$(BUILD)/$(SHARED),$(DESTDIR)$(LIBDIR)/$(SHARED))
	@ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)"
	@$(foreach h,$(HEADERS),$(call put,644,src/collide/$(h),$(DESTDIR)$(INCLUDEDIR)/$(h)) &&) true
	@$(call put,644,$(BUILD)/completion.bash,$(BASH_FILE))
	@$(call put,644,$(BUILD)/completion.zsh,$(ZSH_FILE))
	@$(call put,644,$(BUILD)/completion.fish,$(FISH_FILE))
	@$(foreach p,$(MANUAL),$(call put,644,man/$(p),$(call page,$(p))) &&) true
	@printf '%s\n' 'prefix=$(PREFIX)' 'libdir=$(LIBDIR)' 'includedir=$(INCLUDEDIR)' '' \
		'Name: hurtle' 'Description: Exact collision of boxes with a grid of cells' \
		'Version: $(VERSION)' 'Cflags: -I"$${includedir}"' \
		'Libs: -L"$${libdir}" $(if $(filter /usr,$(PREFIX)),,$(RUN_PATH) )-lhurtle' | \
		$(call put_text,$(PC_FILE))
	@echo "Installed hurtle $(VERSION) under $(DESTDIR)$(PREFIX)"

put_text = { mkdir -p "$$(dirname "$(1)")" && cat >"$(1)" && chmod 644 "$(1)"; }

uninstall:
	@rm -f "$(DESTDIR)$(BINDIR)/hurtle" "$(DESTDIR)$(LIBDIR)/libhurtle.a" \
		"$(DESTDIR)$(LIBDIR)/$(SHARED)" "$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)" \
		$(foreach h,$(HEADERS),"$(DESTDIR)$(INCLUDEDIR)/$(h)") \
		"$(PC_FILE)" "$(BASH_FILE)" "$(ZSH_FILE)" "$(FISH_FILE)" \
		$(foreach p,$(MANUAL),"$(call page,$(p))")

DIST := hurtle-$(VERSION)

dist:
	@rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	@cp -R Makefile README.md src maps tests man .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	@tar -C $(BUILD) -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	@rm -rf $(BUILD)/$(DIST)
	@echo $(BUILD)/$(DIST).tar.gz

TOUR := big-air grand-prix cascade

demo: $(BUILD)/hurtle
	$(BUILD)/hurtle cast $(TOUR) --author --from 100 --to 300 --hold 0 --show-keys --title hurtle \
		-o maps/title/demo.svg
	$(BUILD)/hurtle cast stadium --seed 2 --strength hard --from 330 --to 1000 --hold 0 -o maps/title/match.svg
