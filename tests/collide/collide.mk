.PHONY: bench-bodies test-long-collide

$(BUILD)/tests/collide/test_world_properties $(BUILD)/tests/collide/test_world_cases: \
	$(call objects,tests/collide/scene.c tests/collide/slope_rule.c)
$(BUILD)/tests/collide/test_slopes: $(call objects,tests/collide/slope_rule.c)

# `make test` runs a sample of each property's random cases. This runs them all.
test-long: test-long-collide
test-long-collide: $(BUILD)/tests/collide/test_sweep_properties $(BUILD)/tests/collide/test_world_properties \
		$(BUILD)/tests/collide/test_shapes $(BUILD)/tests/collide/test_slopes
	@HURTLE_TEST_LONG=1 sh tests/run.sh $^

$(BUILD)/bench-solvers: tests/collide/bench.h
$(BUILD)/bench-bodies: tests/collide/bench_bodies.cpp tests/collide/bench.h tests/bench/box2d_world.h \
		$(BUILD)/libhurtle.a
	$(CXX) -std=c++17 -Isrc -Itests -Wall -Wextra $(CFLAGS) $(LDFLAGS) $(filter-out %.h,$^) -lbox2d -o $@

bench-bodies: $(BUILD)/bench-bodies
	@$<
