.PHONY: bench-live

$(BUILD)/bench-live: $(call objects,tests/live/bench.c tests/live/crowd.c tests/live/party.c tests/bench/link.c) $(SUPPORT)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEST_LIBS) -o $@

bench-live: $(BUILD)/bench-live $(BUILD)/hurtle
	@scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && TMPDIR=$$scratch \
		XDG_DATA_HOME=$$scratch XDG_CONFIG_HOME=$$scratch HURTLE=$(BUILD)/hurtle $< $(PLAYERS)
