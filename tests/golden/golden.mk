.PHONY: test-growth

$(BUILD)/tests/golden/test_golden: | $(BUILD)/tests/golden/caller
$(BUILD)/tests/golden/caller: tests/golden/api/caller.c $(BUILD)/libhurtle.a
	@mkdir -p $(@D)
	$(CC) -std=c11 -Wall -Wextra -Wno-missing-field-initializers -Isrc/collide $(CFLAGS) $(LDFLAGS) $^ -o $@

test-long: test-growth
test-growth: | $(AFTER_DEPS)
	+@MAKE='$(MAKE)' sh tests/golden/growth.sh
