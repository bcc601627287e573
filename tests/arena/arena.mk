.PHONY: test-bots

test-long: test-bots
test-bots: $(BUILD)/tests/arena/long_bots
	@$<
