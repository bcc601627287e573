/* What the third rules promise, on small maps and on random ones; and several players. */
#include "support/rig.h"
#include "support/test.h"

TEST(two_movers_that_go_together_carry_at_their_own_speed)
{
    const body *self = rig_start("physics: gravity|mover: 0,1 2x1 to 20,1|mover: 2,1 2x1 to 22,1|"
                                 "size: 1|.@......................|.|.");
    rig_play("right*3 wait*10");
    const int32_t offset = self->at[0] - rig_game()->things[0].at[0];
    assert_between(offset, CELL + 1, 2 * CELL - 1);
    rig_play("wait*500");
    assert_int_equal(self->at[0] - rig_game()->things[0].at[0], offset);
}

TEST(a_lift_with_a_roof_never_crushes_its_rider)
{
    const char *maps[] = {
        "physics: gravity|mover: 0,7 1x1 to 0,2|mover: 0,5 1x1 to 0,0|.|.|.|.|.|.|@|.",
        "physics: gravity|mover: 0,5 1x1 to 0,0 speed 777|mover: 0,7 1x1 to 0,2 speed "
        "777|.|.|.|.|.|.|@|."};
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        rig_start(maps[i]);
        rig_play("wait*300");
        assert_int_equal(rig_events(EVENT_DEATH), 0);
        assert_between(rig_highest(), CELL, 2 * CELL);
    }
}

TEST(a_mover_inside_a_wall_does_not_drag_what_stands_on_the_wall)
{
    const body *self =
        rig_start("physics: gravity|mover: 0,1 2x1 to 9,1 one-way|....@......|...###|.");
    rig_play("wait*200");
    assert_at(self, 4 * CELL, 0);
}

TEST(a_body_that_comes_back_inside_a_mover_waits_until_it_has_gone)
{
    const body *self = rig_start("physics: walk|mover: 4,0 3x1 to 0,0 pause 2 deadly|@.......E");
    rig_play("wait*60 right*60");
    assert_true(self->waiting && rig_events(EVENT_DEATH) == 1);
    assert_at(self, 0, 0);
}

TEST(a_mover_that_has_stopped_for_good_on_a_waiting_body_starts_again)
{
    rig_start("physics: walk|mover: 7,0 7x1 to 0,0 speed 30 once deadly|@..............E");
    rig_play("wait*40 right*200");
    assert_true(rig_events(EVENT_DEATH) > 2 && !rig_game()->now->finished);
}

TEST(undo_waits_until_its_cell_is_free)
{
    const body *self = rig_start("step: on|mover: 0,0 1x1 to 0,2 pause 1 delay 0.2|.#|.#|@..");
    rig_play("right wait*60 undo wait*60");
    assert_at(self, CELL, 2 * CELL);
    rig_play("undo");
    assert_at(self, 0, 2 * CELL);
}

TEST(a_narrow_shaft_slows_a_fall_along_either_wall)
{
    const char *keys[] = {"wait*14 left*10", "wait*14 right*10"};
    for (int32_t i = 0; i < 2; i++) {
        const body *self = rig_start("physics: gravity|.@.|...|#.#|#.#|#.#|#.#|#.#|#.#|#.#");
        rig_play(keys[i]);
        assert_int_equal(self->mode, MODE_SLIDE);
    }
}

/* ---- Random maps ---- */

enum { WIDTH = 14, HEIGHT = 10, MOVERS = 4, TICKS = 300 };
typedef enum variant { AS_MADE, REORDERED, MIRRORED } variant;

static int32_t column_in(variant how, int32_t column, int32_t width)
{
    return how == MIRRORED ? WIDTH - width - column : column;
}

/* None starts in the top two rows, where the body does. */
static void write_mover(buffer *text, uint64_t seed, variant how)
{
    static const char *const words[] = {"",     "",     "",      "one-way", "deadly",
                                        "once", "loop", "rider", "crumble", "pause 0.3"};
    static const int32_t speeds[] = {3, 6, 6, 6, 17, 90, 700};
    const int32_t width = roll(&seed, 1, 4);
    const int32_t height = roll(&seed, 1, 2);
    for (int32_t point = 0; point < 3; point++) {
        const int32_t column = column_in(how, roll(&seed, 0, WIDTH - width), width);
        const int32_t row = roll(&seed, point ? 0 : 2, HEIGHT - height);
        buffer_printf(text, "%s %d,%d", point ? " to" : "mover:", (int)column, (int)row);
        if (point == 0)
            buffer_printf(text, " %dx%d", (int)width, (int)height);
    }
    buffer_printf(text, " speed %d", (int)speeds[roll(&seed, 0, COUNT_OF(speeds) - 1)]);
    buffer_printf(text, " %s\n", words[roll(&seed, 0, COUNT_OF(words) - 1)]);
}

/* Odd seeds have slopes too, of every shape and in any place, which no text could say. */
static void add_slopes(map *level, uint64_t seed, variant how)
{
    for (int32_t cell = 2 * WIDTH; cell < WIDTH * HEIGHT; cell++) {
        const int32_t slope = roll(&seed, 0, 5 * HURTLE_SLOPE_COUNT);
        if (slope >= HURTLE_SLOPE_COUNT)
            continue;
        hurtle_kind *kind = &level->tiles[cell / WIDTH * WIDTH + column_in(how, cell % WIDTH, 1)];
        level->count[*kind]--;
        *kind = (hurtle_kind)(TILE_SLOPE + (how == MIRRORED ? slope ^ HURTLE_FLIP_X : slope));
        level->count[*kind]++;
    }
}

static map *start_random(game *run, uint64_t seed, variant how)
{
    static const char *const ways[] = {"physics: gravity", "physics: gravity", "physics: drift",
                                       "physics: walk",    "step: on",         "physics: mouse"};
    static const char *const sizes[] = {"1", "1", "0.3", "1.5"};
    static const char tiles[] = "#####=^$Co~_BSkD<>";
    const bool has_slopes = seed % 2;
    buffer text = {0};
    buffer_printf(&text, "%s\n", ways[roll(&seed, 0, COUNT_OF(ways) - 1)]);
    buffer_printf(&text, "size: %s\n", sizes[roll(&seed, 0, COUNT_OF(sizes) - 1)]);
    for (uint64_t i = 0; i < MOVERS; i++)
        write_mover(&text, hash_mix(seed, how == REORDERED ? MOVERS - 1 - i : i), how);
    for (int32_t row = 0; row < HEIGHT; row++) {
        char line[WIDTH + 2] = {[WIDTH] = '\n'};
        for (int32_t column = 0; column < WIDTH; column++) {
            const int32_t pick = roll(&seed, 0, 4 * (int32_t)sizeof tiles);
            const int c = row >= 2 && pick < (int32_t)sizeof tiles - 1 ? tiles[pick] : '.';
            line[column_in(how, column, 1)] = (char)(how != MIRRORED ? c
                                                     : c == '<'      ? '>'
                                                     : c == '>'      ? '<'
                                                                     : c);
        }
        line[0] = (char)(row == 0 ? '@' : line[0]);
        buffer_put(&text, line);
    }
    problem fault;
    map *level = map_parse(buffer_span(&text), &fault);
    check(level, "%s\n%s", fault.cause, text.data);
    buffer_free(&text);
    if (has_slopes)
        add_slopes(level, seed, how);
    const int32_t x =
        how == MIRRORED ? (WIDTH - 5) * CELL - map_setting(level, SETTING_SIZE) : 5 * CELL;
    game_start(run, level, (game_options){.player_count = 1, .starts = {{x, 0}}});
    return level;
}

static game_input keys_at(uint64_t seed, int32_t tick, variant how)
{
    seed = hash_mix(seed, (uint64_t)tick / 7);
    const int32_t push = tick < 7 ? 1 : roll(&seed, -1, 1); /* the first key settles ties */
    const int32_t rise = roll(&seed, -1, 2);
    game_input input = {.action = roll(&seed, 0, 3) == 0 && tick >= 7};
    input.undo = roll(&seed, 0, 5) == 0;
    input.strength[direction_of(0, how == MIRRORED ? -push : push)] = push ? FULL_STRENGTH : 0;
    input.strength[direction_of(1, rise)] = abs32(rise) == 1 && tick >= 7 ? FULL_STRENGTH : 0;
    return input;
}

static bool is_inside_a_solid(const game *run, const game_player *who)
{
    for (int32_t i = 0; i < run->thing_count; i++)
        if (!run->things[i].gone && run->things[i].tile == TILE_WALL &&
            hurtle_boxes_overlap(player_box(who), thing_box(&run->things[i])))
            return true;
    return hurtle_box_overlaps(run->grid, player_box(who), TILES_WALLS);
}

static void play_variants(uint64_t seed)
{
    game runs[3];
    map *levels[3];
    for (variant how = AS_MADE; how <= MIRRORED; how++)
        levels[how] = start_random(&runs[how], seed, how);
    const game_player *made = runs[AS_MADE].players;
    /* Every body starts facing right, so an undo of the first step ends the mirroring. */
    for (int32_t tick = 0;
         tick < TICKS && !(player_saw(made, EVENT_UNDO) && made->body.facing == DIRECTION_RIGHT &&
                           runs[MIRRORED].players->body.facing == DIRECTION_RIGHT);
         tick++)
        for (variant how = AS_MADE; how <= MIRRORED; how++) {
            const game_input input = keys_at(seed, tick, how);
            game_step(&runs[how], &input);
            const game_player *who = runs[how].players;
            const int32_t x =
                how == MIRRORED ? WIDTH * CELL - who->body.size - who->body.at[0] : who->body.at[0];
            check(who->body.waiting || !is_inside_a_solid(&runs[how], who),
                  "seed %d, tick %d: inside a solid", (int)seed, (int)tick);
            check(x == made->body.at[0] && who->body.at[1] == made->body.at[1] &&
                      runs[how].now->events == runs[AS_MADE].now->events,
                  "seed %d, tick %d: variant %d differs", (int)seed, (int)tick, (int)how);
        }
    for (variant how = AS_MADE; how <= MIRRORED; how++) {
        map_free(levels[how]);
        game_end(&runs[how]);
    }
}

TEST(on_random_maps_no_body_is_in_a_solid_and_neither_order_nor_mirroring_matters)
{
    for (uint64_t seed = 1; seed <= (getenv("EXHAUSTIVE") ? 20000 : 300); seed++)
        play_variants(seed);
}

/* ---- Several players ---- */

TEST(players_share_the_cells_and_the_things_and_keep_their_own_keys_and_deaths)
{
    map *level = map_parse(span_of("physics: walk\nmover: 0,3 1x1 to 30,3 "
                                   "rider\n@k$.D..........................\n..^\n.\n.\n"),
                           &(problem){0});
    game run;
    game_start(&run, level,
               (game_options){.player_count = 3, .starts = {{0, 0}, {0, CELL}, {0, 2 * CELL}}});
    const game_input right = {.strength[DIRECTION_RIGHT] = FULL_STRENGTH};
    const game_input inputs[] = {right, right, {{0}}};
    game_snapshot saved = {0};
    game_save(&run, &saved);
    uint64_t sums[2];
    for (int32_t round = 0; round < 2; round++) {
        game_load(&run, &saved);
        for (int32_t tick = 0; tick < 8; tick++)
            game_step(&run, inputs);
        assert_true(run.players[0].keys == 1 && run.players[1].keys == 0 && run.now->coins == 1);
        assert_true(run.players[0].deaths == 0 && run.players[1].deaths == 1);
        assert_true(run.things[0].at[0] > 150); /* the death did not call it back */
        sums[round] = run.now->checksum;
    }
    assert_true(sums[0] == sums[1]);
    game_snapshot_free(&saved);
    game_end(&run);
    map_free(level);
}

TESTS(RUN(two_movers_that_go_together_carry_at_their_own_speed),
      RUN(a_lift_with_a_roof_never_crushes_its_rider),
      RUN(a_mover_inside_a_wall_does_not_drag_what_stands_on_the_wall),
      RUN(a_body_that_comes_back_inside_a_mover_waits_until_it_has_gone),
      RUN(a_mover_that_has_stopped_for_good_on_a_waiting_body_starts_again),
      RUN(undo_waits_until_its_cell_is_free), RUN(a_narrow_shaft_slows_a_fall_along_either_wall),
      RUN(on_random_maps_no_body_is_in_a_solid_and_neither_order_nor_mirroring_matters),
      RUN(players_share_the_cells_and_the_things_and_keep_their_own_keys_and_deaths))
