.PHONY: bench bench-terminal bench-game bench-ssh

$(BUILD)/bench-solvers: tests/bench/solvers.cpp tests/bench/box2d_world.h $(BUILD)/libhurtle.a
	$(CXX) -std=c++17 -Isrc -Wall -Wextra $(CFLAGS) $(LDFLAGS) $(filter-out %.h,$^) -lbox2d -o $@

$(BUILD)/bench-terminal: $(call objects,tests/bench/terminal.c tests/bench/link.c) $(SUPPORT)
$(BUILD)/bench-game: $(call objects,tests/bench/game.c) $(SUPPORT)
$(BUILD)/bench-ssh: $(call objects,tests/bench/ssh.c tests/bench/link.c tests/live/crowd.c) $(SUPPORT)
$(BUILD)/bench-terminal $(BUILD)/bench-game $(BUILD)/bench-ssh:
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

bench: $(BUILD)/bench-solvers
	@$<

bench-terminal bench-game bench-ssh: bench-%: $(BUILD)/bench-% $(BUILD)/hurtle
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && TMPDIR=$$scratch HOME=$$scratch \
		XDG_DATA_HOME=$$scratch XDG_CONFIG_HOME=$$scratch HURTLE=$(BUILD)/hurtle PATH=$$PATH:/usr/games:/usr/sbin \
		$(abspath $<) $(RATE)
