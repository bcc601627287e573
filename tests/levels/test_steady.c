/* Every level with slopes forgives an unsteady hand; see steady.h. EXHAUSTIVE=1 tries more often.
 */
#include "levels/steady.h"
#include "os/files.h"
#include "support/test.h"

static void try_legs(const level_entry *entry, const map *level)
{
    char path[128];
    snprintf(path, sizeof path, STEADY_PATH, entry->name);
    buffer text = {0};
    problem fault;
    lines reader;
    check(file_read(path, MAP_MAX_BYTES, &text, &fault), "%s: %s", path, fault.cause);
    assert_true(lines_open(&reader, buffer_span(&text), &fault));
    leg_list legs = steady_legs(level, entry->author_keys);
    for (size_t i = 0; i < legs.count; i++) {
        tap_list taps = {0};
        check(lines_next_content(&reader) && typist_read_taps(&taps, reader.line) &&
                  steady_passes(legs.items[i], &taps,
                                getenv("EXHAUSTIVE") ? STEADY_TRIES : STEADY_QUICK_TRIES),
              "%s: the leg from %d,%d is too fine; try `make author-runs LEVELS=%s`", entry->name,
              (int)legs.items[i]->start_column, (int)legs.items[i]->start_row, entry->name);
        free(taps.items);
    }
    steady_legs_free(&legs);
    buffer_free(&text);
}

TEST(between_two_checkpoints_some_taps_survive_50_ms_of_jitter_four_times_in_five)
{
    for (int32_t i = 0; i < levels_count(); i++) {
        const level_entry entry = levels_at(i);
        map *level = levels_map(i);
        if (map_count(level, TILES_SLOPES) > 0)
            try_legs(&entry, level);
        map_free(level);
    }
}

/* The fewest failures in 100 tries, of all the moments at which to jump over a pit. */
static int32_t fewest_failures(const char *pit)
{
    buffer text = {0};
    buffer_printf(&text, "physics: gravity\n.\n.\n.\n.\n.\n@%25sE\n########%s########\n", "", pit);
    map *level = map_parse(buffer_span(&text), &(problem){0});
    int32_t fewest = STEADY_TRIES;
    for (int32_t ticks = 24; ticks < 44; ticks++) {
        const tap_list taps = {(tap[]){{GESTURE_RIGHT, ticks}, {GESTURE_ACTION, 60}}, 2};
        fewest = min32(fewest, steady_failures(level, &taps, 0, STEADY_TRIES, fewest));
    }
    map_free(level);
    buffer_free(&text);
    return fewest;
}

TEST(a_pit_that_needs_a_perfect_jump_is_found_out)
{
    assert_int_equal(fewest_failures("^^^^^^^####"), 0);
    assert_between(fewest_failures("^^^^^^^^^^^"), STEADY_TRIES / 5 + 1, STEADY_TRIES - 1);
}

TESTS(RUN(between_two_checkpoints_some_taps_survive_50_ms_of_jitter_four_times_in_five),
      RUN(a_pit_that_needs_a_perfect_jump_is_found_out))
