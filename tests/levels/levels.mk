# make author-runs LEVELS='a b'   searches for these levels' runs; without LEVELS, for all
#
# A new level gets its author run (NN-NAME.keys, beside the map), its "medals:" line, and the same
# run as taps of keys (typed/NAME.taps). A level that is listed in released.c gets only the taps.
# A level with slopes also gets taps that survive an unsteady hand (steady/NAME.taps).
# routes/NAME.route, if there is one, lists cells to go through, as for `hurtle autoplay --via`.
# EFFORT is as for `hurtle autoplay --effort`.

EFFORT ?= 4
LEVELS_SUPPORT := $(call objects,tests/levels/typist.c tests/levels/released.c tests/levels/steady.c)

.PHONY: author-runs test-levels test-daily

$(filter $(BUILD)/tests/levels/%,$(TEST_PROGRAMS)): $(LEVELS_SUPPORT)

$(BUILD)/author-runs: $(call objects,tests/levels/author_runs.c) $(LEVELS_SUPPORT) $(BUILD)/libgame.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

author-runs: $(BUILD)/author-runs
	@$< $(EFFORT) $(LEVELS)

# Autoplay on the whole campaign, with no routes, longer waits in the checks of each level, and more
# random maps with movers.
LONG_LEVELS_TESTS := $(addprefix $(BUILD)/tests/levels/test_,autoplay campaign steady) $(BUILD)/tests/sim/test_world
test-levels: $(BUILD)/hurtle $(LONG_LEVELS_TESTS)
	@EXHAUSTIVE=1 HURTLE=$(abspath $(BUILD)/hurtle) sh tests/run.sh $(LONG_LEVELS_TESTS)

# A year of daily tracks, each played with the bytes of an xterm.
test-daily: $(BUILD)/hurtle $(BUILD)/tests/levels/test_daily
	@EXHAUSTIVE=1 HURTLE=$(abspath $(BUILD)/hurtle) sh tests/run.sh $(BUILD)/tests/levels/test_daily

test-long: test-levels test-daily
