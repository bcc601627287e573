/* How slopes are typed: each picture must give the shapes that it looks like. */
#include "map/reach.h"
#include "replay/replay.h"
#include "sim/game.h"
#include "support/test.h"

/* The hole has all twenty slopes, and so has the island in it. */
static const char *const ring = "####################\n"
                                "#####/-      -\\#####\n"
                                "####/    @     \\####\n"
                                "###/    -/\\-    \\###\n"
                                "###|   /####\\   |###\n"
                                "##    |######|    ##\n"
                                "##    /######\\    ##\n"
                                "##    \\######/    ##\n"
                                "##    |######|    ##\n"
                                "###|   \\####/   |###\n"
                                "###\\    -\\/-    /###\n"
                                "####\\     E    /####\n"
                                "#####\\-      -/#####\n";

static map *parse(const char *text)
{
    problem fault;
    map *level = map_parse(span_of(text), &fault);
    check(level, "line %d: %s in:\n%s", fault.where.line, fault.cause, text);
    return level;
}

/* The corners of a slope that are solid or on its face: 1 and 2 at the top, and 4 and 8 below. */
static int32_t solid_corners(const map *level, int32_t column, int32_t row)
{
    const hurtle_face face = hurtle_slope_face(tile_slope((int32_t)map_tile(level, column, row)));
    int32_t corners = 0;
    for (int32_t i = 0; i < 4; i++)
        corners |= ((face.a * (i % 2) + face.b * (i / 2)) * HURTLE_CELL < face.c) << i;
    return corners;
}

TEST(every_slope_can_be_typed_and_is_in_the_games_grid)
{
    map *level = parse(ring);
    for (int32_t slope = 0; slope < HURTLE_SLOPE_COUNT; slope++)
        check(level->count[TILE_SLOPE + slope] == 2, "slope %d", (int)slope);
    game run;
    game_start(&run, level, (game_options){SOLVER_SWEEP, HURTLE_PIXEL});
    for (int32_t row = 0; row < level->height; row++)
        for (int32_t column = 0; column < level->width; column++) {
            const int32_t slope = tile_slope((int32_t)map_tile(level, column, row));
            assert_int_equal(hurtle_grid_slope(run.grid, column, row), slope);
            assert_true(slope == HURTLE_NO_SLOPE ||
                        hurtle_grid_get(run.grid, column, row) == TILE_WALL);
        }
    game_end(&run);
    map_free(level);
}

TEST(the_solid_side_is_where_the_picture_puts_it)
{
    enum { NW = 1, NE = 2, SW = 4, SE = 8 };
    /* The cell in question is at 1,1. */
    const struct {
        const char *text;
        int32_t corners;
    } cases[] = {{"@..\n./.\n.#.\n", SE},       {"@..\n.\\.\n.#.\n", SW},
                 {"@#.\n./.\n...\n", NW},       {"@#.\n.\\.\n...\n", NE},
                 {"@..\n#/.\n.#.\n", SE},       {"@#.\n./#\n.#.\n", SE},
                 {"@..\n.\\#\n...\n", NE},      {"@...\n./\\.\n.\\/.\n....\n", SE},
                 {"@..\n.-/\n...\n", SE},       {"@..\n-/.\n...\n", SW | SE},
                 {"@..\n.\\-\n...\n", SW | SE}, {"@..\n./-\n...\n", NW | NE},
                 {"@..\n.-\\\n...\n", NE},      {"@..\n.|.\n./.\n", SE},
                 {"@|.\n./.\n...\n", NE | SE},  {"@|.\n.\\.\n...\n", NW | SW},
                 {"@..\n./.\n.|.\n", NW | SW},  {"@\\.\n.|.\n...\n", NE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        map *level = parse(cases[i].text);
        check(solid_corners(level, 1, 1) == cases[i].corners, "case %d", i);
        map_free(level);
    }
}

TEST(an_ambiguous_slope_is_an_error_at_its_cell)
{
    const char *cases[][2] = {{"@..\n./.\n...\n", "'/' at 1,1 could be a floor or a ceiling"},
                              {"@#.\n.\\.\n.#.\n", "'\\' at 1,1 could be"},
                              {"@..\n.-.\n###\n", "'-' at 1,1 needs"},
                              {"@..\n\\-/\n###\n", "'-' at 1,1 needs"},
                              {"@..\n.|/\n###\n", "'|' at 1,1 needs"},
                              {"@..\n-/-\n###\n", "'/' at 1,1 touches more than one"},
                              {"@|.\n-/.\n###\n", "'/' at 1,1 touches more than one"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        problem fault;
        assert_null(map_parse(span_of(cases[i][0]), &fault));
        check(fault.where.line == 2 && fault.where.column == 2 && strstr(fault.cause, cases[i][1]),
              "case %d: %s", i, fault.cause);
    }
}

TEST(maps_and_replays_with_slopes_read_back_the_same)
{
    const char *texts[] = {ring, "physics: walk\n-/\\-E\n@####\n"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        map *level = parse(texts[i]);
        buffer text = {0};
        map_write(&text, level);
        assert_true(span_starts(buffer_span(&text), "format: 3\n"));
        map *again = parse(buffer_text(&text));
        assert_true(map_identity(again) == map_identity(level));

        replay run;
        script keys = {0};
        problem fault;
        assert_true(script_parse(&keys, span_of("wait"), &fault));
        buffer_truncate(&text, 0);
        assert_true(replay_from_script(&run, level, (game_options){SOLVER_SWEEP}, &keys));
        script_free(&keys);
        replay_write(&text, &run);
        replay_free(&run);
        check(replay_parse(&run, buffer_span(&text), &fault), "%s", fault.cause);
        assert_true(map_identity(run.map) == map_identity(level));
        replay_free(&run);
        buffer_free(&text);
        map_free(again);
        map_free(level);
    }
}

TEST(a_shaft_between_slopes_is_in_reach_and_a_wall_behind_them_is_not)
{
    map *shaft = parse("size: 0.5\n###/E\n##//#\n#//##\n@/###\n");
    map *shut = parse("@./#E\n./##.\n/###.\n");
    assert_true(reach_can_finish(shaft, &(problem){0}));
    assert_false(reach_can_finish(shut, &(problem){0}));
    map_free(shaft);
    map_free(shut);
}

TESTS(RUN(every_slope_can_be_typed_and_is_in_the_games_grid),
      RUN(the_solid_side_is_where_the_picture_puts_it),
      RUN(an_ambiguous_slope_is_an_error_at_its_cell),
      RUN(maps_and_replays_with_slopes_read_back_the_same),
      RUN(a_shaft_between_slopes_is_in_reach_and_a_wall_behind_them_is_not))
