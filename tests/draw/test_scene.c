/* What a game looks like, as text that a person can read. */
#include "draw/hud.h"
#include "draw/preview.h"
#include "draw/terrain.h"
#include "support/campaign.h"
#include "support/emulator.h"
#include "support/test.h"

static struct {
    map *level;
    game run;
    scene view;
    canvas page;
    buffer text;
} t;

static void run(const char *map_text, const char *keys_text, look how)
{
    script keys = {0};
    problem fault;
    game_end(&t.run);
    map_free(t.level);
    t.level = map_parse(span_of(map_text), &fault);
    assert_true(t.level && script_parse(&keys, span_of(keys_text), &fault));
    game_start(&t.run, t.level, (game_options){SOLVER_SWEEP});
    t.view = (scene){0};
    t.page.look = how;
    script_cursor cursor = {0};
    for (const game_input *input; (input = script_next(&keys, &cursor));) {
        game_step(&t.run, input);
        scene_observe(&t.view, &t.run);
    }
    script_free(&keys);
}

static const char *text_of_page(void)
{
    buffer_truncate(&t.text, 0);
    canvas_add_text(&t.text, &t.page);
    return t.text.data;
}

static const char *draw(int32_t width, int32_t height)
{
    canvas_reset(&t.page, width, height);
    scene_layout(&t.view, &t.run, (rect){0, 0, width, height});
    scene_paint(&t.view, &t.run, &t.page);
    return text_of_page();
}

static const look plain = {THEME_DARK, DEPTH_MONO, false};
static const look rich = {THEME_DARK, DEPTH_256, true};

TEST(the_whole_screen_reads_in_ascii_without_colour)
{
    run("title: Plain\nphysics: walk\nspeed: "
        "30\n############\n#@.....$.^E#\n#o~k=x.....#\n############\n",
        "right*6", plain);
    canvas_reset(&t.page, 64, 7);
    hud_layout(&t.view, &t.run, canvas_window(&t.page), 0, false);
    hud_paint(&(hud){t.level->title, 0, "inferred", "q back"}, &t.view, &t.run, &t.page);
    assert_string_equal(text_of_page(),
                        " Plain              crates 0/1  $ 0/1  sweep  speed  30    0.1\n"
                        "                    ########################\n"
                        "                    ##....--.:    $   ^^ee##\n"
                        "                    ##[]~ o-==::      ,   ##\n"
                        "                    ########################\n"
                        "\n"
                        " ...>. inferred                                          q back\n");
}

TEST(the_smooth_view_shows_fractions_of_a_cell)
{
    run("physics: walk\nspeed: 7.5\n@..\n...\n", "right wait*9", rich);
    t.view.smooth = true;
    assert_string_equal(draw(6, 2), "▎ ▎\n\n");
    assert_true(canvas_at(&t.page, 0, 0)->style.emphasis & REVERSE);
    run("physics: walk\nspeed: 15\n@..\n...\n", "right+down down wait*9", rich);
    t.view.smooth = true;
    assert_string_equal(draw(6, 2), "▗▄▖\n▝▀▘\n");
}

TEST(a_hit_flashes_the_wall_unless_flashing_is_off)
{
    run("physics: walk\nspeed: 60\n@.#\n", "right*2", rich);
    draw(6, 1);
    assert_int_equal(canvas_at(&t.page, 4, 0)->style.back, INK_FLASH);
    t.view.calm = true;
    draw(6, 1);
    assert_int_equal(canvas_at(&t.page, 4, 0)->style.back, INK_WALL);
    run("physics: walk\nspeed: 60\n@.#\n", "right*30", rich);
    draw(6, 1);
    assert_int_equal(canvas_at(&t.page, 4, 0)->style.back, INK_WALL);
}

TEST(the_camera_keeps_the_body_in_view_on_every_author_run)
{
    t.page.look = rich;
    for (int32_t i = 0; i < levels_count(); i++) {
        map *level = levels_map(i);
        replay run = levels_author_run(i, level, (game_options){SOLVER_SWEEP});
        playback player;
        scene view = {0};
        playback_start(&player, &run);
        while (playback_step(&player)) {
            const int32_t height = i % 2 ? 20 : 7;
            scene_observe(&view, &player.game);
            canvas_reset(&t.page, 80, height);
            scene_layout(&view, &player.game, (rect){0, 0, 80, height});
            scene_paint(&view, &player.game, &t.page);
            bool seen = false;
            for (int32_t k = 0; k < 80 * height; k++)
                seen |= t.page.cells[k].style.emphasis & REVERSE;
            check(seen, "%s, tick %d", level->title, player.game.now->tick);
        }
        playback_end(&player);
        replay_free(&run);
        map_free(level);
    }
}

static int32_t count_cells(ink fore)
{
    int32_t count = 0;
    for (int32_t i = 0; i < t.page.width * t.page.height; i++)
        count += t.page.cells[i].style.fore == fore;
    return count;
}

static void draw_hud(const hud *bars, int32_t width, int32_t height)
{
    canvas_reset(&t.page, width, height);
    hud_layout(&t.view, &t.run, canvas_window(&t.page), 0, false);
    hud_paint(bars, &t.view, &t.run, &t.page);
}

static const char *screenful(void)
{
    static buffer text;
    buffer_truncate(&text, 0);
    for (int32_t i = 0; i < 40 * 20; i++)
        buffer_printf(&text, "%c%s", i == 41 ? '@' : '.', i % 40 == 39 ? "\n" : "");
    return text.data;
}

TEST(a_large_window_zooms_unless_the_link_or_the_player_forbids_it)
{
    const struct {
        int32_t width, height, by_link, by_player, zoom;
    } cases[] = {{80, 24, 0, 0, 1},  {159, 45, 0, 0, 1}, {160, 41, 0, 0, 1}, {160, 45, 0, 0, 2},
                 {250, 70, 0, 0, 3}, {250, 70, 2, 0, 2}, {250, 70, 2, 1, 1}, {999, 499, 0, 0, 6}};
    run(screenful(), "", rich);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const int32_t zoom = cases[i].zoom;
        t.view.detail.most_zoom = cases[i].by_link;
        t.view.most_zoom = cases[i].by_player;
        draw_hud(&(hud){"", .hints = ""}, cases[i].width, cases[i].height);
        int32_t body_size = 0;
        for (int32_t k = 0; k < t.page.width * t.page.height; k++) {
            if (!(t.page.cells[k].style.emphasis & REVERSE))
                continue;
            int32_t under[2];
            camera_point(&t.view.camera, k % t.page.width, k / t.page.width, under);
            assert_true(under[0] == 1 && under[1] == 1);
            body_size++;
        }
        assert_int_equal(body_size, 2 * zoom * zoom);
    }
}

TEST(a_zoomed_game_reads_as_a_picture)
{
    run("physics: walk\nspeed: 15\n@.$^C\n#####\n", "right wait*9", rich);
    t.view.most_zoom = 2;
    assert_string_equal(draw(100, 4) + 40,
                        "  ▗ ▖   ▗▛▜▖ ▟▙ ▐▒▒\n"
                        "                                                ▝▙▟▘▟██▙▐\n"
                        "                                       ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄\n\n");
}

TEST(slopes_read_as_slopes_in_ascii_without_colour)
{
    run("physics: walk\n#/-.-\\###\n@......|#\n.-/\\.../#\n#########\n", "", plain);
    assert_string_equal(draw(18, 4), "##//''  ''\\\\######\n"
                                     " :    ,        /##\n"
                                     "  _.//\\.      /###\n"
                                     "##################\n");
}

/* Wherever it rests, some character right under the body shows ground. */
TEST(a_body_on_a_slope_stands_on_it_at_every_zoom)
{
    run("physics: "
        "gravity\n@...........\n............\n............\n.....-/\\....\n...-/###\\...\n../"
        "######\\-.\n############\n",
        "", rich);
    for (int32_t size = HURTLE_CELL; size <= 2 * HURTLE_CELL; size += HURTLE_CELL) {
        for (int32_t x = 0; x <= 10 * HURTLE_CELL; x += 16) {
            hurtle_box box = {x, 0, size, size};
            box.y = hurtle_sweep(NULL, &(hurtle_move){t.run.grid, box, 0, 9 * HURTLE_CELL,
                                                      TILES_SOLID, .grips = true})
                        .y;
            for (int32_t zoom = 1; zoom <= MOST_ZOOM; zoom++) {
                const camera view = {{0, 0, 24 * zoom, 7 * zoom}, .zoom = zoom};
                const painter p = {&t.page, &view, .ground = t.level};
                canvas_reset(&t.page, view.area.width, view.area.height);
                terrain_paint(&p, t.level, NULL);
                const rect at = painter_body_cells(&p, box);
                const cell *under = canvas_at(&t.page, at.left + at.width / 2, at.top + at.height);
                check(!painter_is_ground(under) || !painter_is_ground(under - 1),
                      "size %d floats at %d, zoom %d", (int)size, (int)x, (int)zoom);
                const cell *head = canvas_at(&t.page, at.left + at.width / 2, at.top - 1);
                check(painter_is_ground(head), "size %d is buried at %d", (int)size, (int)x);
            }
        }
    }
}

static int32_t cells_in_ink(uint8_t fore)
{
    int32_t count = 0;
    for (int32_t i = 0; i < t.page.width * t.page.height; i++)
        count += t.page.cells[i].glyph != ' ' && t.page.cells[i].style.fore == fore;
    return count;
}

/* A long, empty level with a floor. The body starts `drop` cells above it. */
static void run_on_plain(const char *header, int32_t drop, char hazard, const char *keys)
{
    enum { WIDTH = 200, HEIGHT = 22 };
    buffer text = {0};
    buffer_put(&text, header);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const int32_t above = HEIGHT - 2 - i / WIDTH;
        const int32_t column = i % WIDTH;
        buffer_put_char(&text, (char)(above < 0                      ? '#'
                                      : above == drop && column == 3 ? '@'
                                      : above == 0 && column == 100  ? hazard
                                                                     : '.'));
        buffer_put(&text, column == WIDTH - 1 ? "\n" : "");
    }
    run(text.data, keys, rich);
    buffer_free(&text);
}

static int32_t column_of_the_sun(void)
{
    draw(80, 22);
    for (int32_t i = 0; i < t.page.width * t.page.height; i++)
        if (t.page.cells[i].style.back == INK_SUN)
            return i % t.page.width;
    return -1;
}

TEST(the_sun_stands_still_and_a_slow_link_has_none)
{
    run_on_plain("physics: gravity\n", 0, '.', "wait");
    const int32_t at_first = column_of_the_sun();
    run_on_plain("physics: gravity\n", 0, '.', "right*300");
    assert_true(at_first > 0 && column_of_the_sun() == at_first && t.view.camera.origin[0] > 80);
    t.view.detail.reduced = true;
    assert_int_equal(column_of_the_sun(), -1);
}

TEST(speed_stretches_the_stars)
{
    run_on_plain("", 9, '.', "right*8");
    assert_lacks(draw(80, 22), "─");
    run_on_plain("", 9, '.', "right*60");
    assert_contains(draw(80, 22), "──");
}

TEST(a_hard_landing_raises_dust_which_then_settles)
{
    run_on_plain("physics: gravity\n", 4, '.', "wait*20");
    draw(80, 22);
    assert_true(cells_in_ink(INK_TEXT) >= 2);
    run_on_plain("physics: gravity\n", 4, '.', "wait*40");
    draw(80, 22);
    assert_int_equal(cells_in_ink(INK_TEXT), 0);
}

TEST(the_view_stays_to_show_a_death_and_then_goes_back)
{
    run_on_plain("physics: gravity\nspeed: 60\n", 0, '^', "right*60");
    while (!game_saw(&t.run, EVENT_DEATH)) {
        game_step(&t.run, &(game_input){.strength[DIRECTION_RIGHT] = 100});
        scene_observe(&t.view, &t.run);
    }
    for (int32_t tick = 0; tick <= BURST_TICKS; tick++) {
        draw(80, 22);
        const int32_t shake = t.page.viewport.origin_column - t.view.camera.origin[0];
        assert_true(tick != 6 ||
                    (shake != 0 && t.view.camera.origin[0] > 80 && cells_in_ink(INK_BAD) > 4));
        assert_true(tick < BURST_TICKS || (shake == 0 && t.view.camera.origin[0] == 0));
        t.view.calm = true;
        draw(80, 22);
        assert_int_equal(t.page.viewport.origin_column, t.view.camera.origin[0]);
        t.view.calm = false;
        game_step(&t.run, &(game_input){0});
        scene_observe(&t.view, &t.run);
    }
}

TEST(a_box_that_touches_a_wall_is_never_drawn_in_it)
{
    for (int32_t zoom = 1; zoom <= MOST_ZOOM; zoom++) {
        for (int32_t size = 1; size <= 3 * HURTLE_CELL; size++) {
            const rect before = box_cells((hurtle_box){-size, -size, size, size}, zoom);
            const rect after = box_cells((hurtle_box){0, 0, size, size}, zoom);
            assert_true(before.left + before.width == 0 && before.top + before.height == 0);
            assert_true(after.left == 0 && after.top == 0);
        }
    }
}

TEST(the_progress_bar_follows_the_way_around_walls)
{
    buffer text = {0};
    buffer_put(&text, "physics: walk\nspeed: 60\n");
    for (int32_t i = 0; i < 3 * 50; i++)
        buffer_printf(&text, "%c%s",
                      i == 0              ? '@'
                      : i == 100          ? 'E'
                      : i >= 50 && i < 99 ? '#'
                                          : '.',
                      i % 50 == 49 ? "\n" : "");
    const char *keys[] = {"", "right*49 down", "right*49 down*2 left*49"};
    const char *bars[] = {" ....................|", " ==========..........|",
                          " ====================|"};
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        run(text.data, keys[i], plain);
        draw_hud(&(hud){"", .hints = ""}, 80, 24);
        assert_contains(text_of_page(), bars[i]);
    }
    t.view.most_zoom = 1;
    draw_hud(&(hud){"", .hints = ""}, 100, 24);
    assert_lacks(text_of_page(), "=|");
    buffer_free(&text);
}

/* A map that is measured in blocks of cells would let the way leak through a thin wall. */
TEST(every_built_in_level_has_its_progress_measured_cell_by_cell)
{
    for (int32_t i = 0; i < levels_count(); i++) {
        map *level = levels_map(i);
        check(level->width * level->height <= PROGRESS_BLOCKS, "%s", level->title);
        map_free(level);
    }
}

TEST(the_camera_looks_ahead_of_a_rider_who_stands_still)
{
    buffer text = {0};
    buffer_put(&text, "physics: gravity\nmover: 0,1 3x1 to 100,1 speed 20\n.@\n");
    for (int32_t i = 0; i < 120; i++)
        buffer_put_char(&text, '.');
    run(text.data, "wait*120", rich);
    draw(80, 24);
    const int32_t column =
        box_cells(player_box(&t.run.players[0]), 1).left - t.view.camera.origin[0];
    assert_in_range(column, 10, 30);
    buffer_free(&text);
}

TEST(ghosts_have_colours_and_names_that_hide_no_hazard)
{
    run("physics: walk\n........^^..\n@...........\n............\n", "", plain);
    const scene_ghost ghosts[] = {{{3 * HURTLE_CELL, 256, 256, 256}, "Ada", 0},
                                  {{8 * HURTLE_CELL, 256, 256, 256}, "Bo\033", 1},
                                  {{99999, 256, 256, 256}, "Far", 2}};
    t.view.ghosts = ghosts;
    t.view.ghost_count = COUNT_OF(ghosts);
    t.view.heading[0] = 1;
    draw(24, 3);
    assert_contains(text_of_page(), "      Ada       ^^^^\n >    %%        %%\n");
    assert_contains(text_of_page(), "Bo?");
    assert_int_equal(count_cells(ghost_ink(0)), 5);
    assert_int_equal(count_cells(ghost_ink(1)), 5);
    assert_int_equal(count_cells(ghost_ink(2)), 0);
}

TEST(a_person_bears_initials_and_no_name_stands_over_the_body)
{
    run("physics: walk\n..........\n.@........\n..........\n", "", plain);
    const scene_ghost ghosts[] = {{{256, 256, 256, 256}, "Ada", 0, "Ada"},
                                  {{512, 256, 256, 256}, "Roberta", 1, "Roberta"},
                                  {{2048, 256, 256, 256}, "Zed", 2, "Zed"}};
    t.view.ghosts = ghosts;
    t.view.ghost_count = COUNT_OF(ghosts);
    draw(20, 3);
    assert_contains(text_of_page(), ":Ro");
    assert_contains(text_of_page(), "Ze\n");
    assert_contains(text_of_page(), "Zed");
    assert_lacks(text_of_page(), "Ad");
    assert_lacks(text_of_page(), "Rob");
}

TEST(the_coach_and_the_gap_never_cover_the_body)
{
    for (int32_t down = 0; down < 4; down++) {
        char keys[32];
        snprintf(keys, sizeof keys, "right*19 up down*%d", (int)down + 1);
        run(screenful(), down ? keys : "up*30 right*19", rich);
        for (int32_t gap = 0; gap < 2; gap++) {
            draw_hud(
                &(hud){"", .hints = "", .rival = gap ? "Ada" : NULL, .gap = -21, .coach = "x stop"},
                80, 12);
            assert_contains(text_of_page(), gap ? "-0.35  ahead of Ada" : "x stop");
            int32_t body_size = 0;
            for (int32_t k = 0; k < 80 * 12; k++)
                body_size += (t.page.cells[k].style.emphasis & REVERSE) != 0;
            assert_int_equal(body_size, 2);
        }
    }
}

static const char every_mover[] = "title: 迷路\nphysics: gravity\n"
                                  "mover: 2,0 2x1 to 7,0\n"
                                  "mover: 2,1 2x1 to 7,1 one-way\n"
                                  "mover: 2,2 2x1 to 7,2 deadly\n"
                                  "mover: 2,3 2x1 to 7,3 switch 10,3\n"
                                  "mover: 2,4 2x1 to 7,4 rider\n"
                                  "mover: 2,5 2x1 crumble\n"
                                  "@..........\n#..........\n...........\n"
                                  "..........!\n...........\n.........$C\n";

TEST(each_kind_of_mover_is_known_without_colour_and_shows_its_track)
{
    run(every_mover, "", plain);
    t.view.detail.reduced = true;
    assert_string_equal(draw(22, 6), " :  MMMM--------o\n"
                                     "##  TTTT--------o\n"
                                     "    ****--------o\n"
                                     "    MM!M--------o   !/\n"
                                     "    MM@M--------o\n"
                                     "    &&&&          $ P\n");
    for (int32_t width = 11; width <= 22; width += 11) {
        t.page.look = rich;
        canvas_reset(&t.page, width, 6);
        preview_paint(t.level, &t.page, (rect){0, 0, width, 6});
        int32_t shown = 0;
        for (int32_t i = 0; i < width * 6; i++)
            shown += t.page.cells[i].style.fore == INK_MOVER;
        assert_true(shown > 0);
    }
}

TEST(the_ascii_look_sends_nothing_of_doubtful_width)
{
    run(every_mover, "right*9", (look){THEME_DARK, DEPTH_256, false, .wide_text = true});
    t.view.smooth = true;
    for (int32_t width = 80; width < 300; width += 40) {
        t.view.heading[0] = 1;
        draw_hud(&(hud){t.level->title, .source = "held", .hints = "é ◆"}, width, width / 8);
        assert_contains(text_of_page(), "迷路");
        for (int32_t i = 0; i < t.page.width * t.page.height; i++)
            assert_true(t.page.cells[i].glyph <= '~' || glyph_width(t.page.cells[i].glyph) == 2);
    }
}

/* The top left of the cells that are the body's, or else the mover's. */
static int32_t first_cell_of(bool of_body)
{
    for (int32_t i = 0; i < t.page.width * t.page.height; i++) {
        const style how = t.page.cells[i].style;
        if (of_body ? how.emphasis & REVERSE : how.back == INK_MOVER)
            return i;
    }
    fail_msg("nothing is drawn at tick %d", (int)t.run.now->tick);
    return 0;
}

TEST(a_rider_never_flickers_against_its_platform)
{
    const char *sizes[] = {"1", "0.5", "1.25"};
    const char *ends[] = {"8,3", "1,6", "8,6"};
    for (int32_t i = 0; i < 9 * MOST_ZOOM; i++) {
        const int32_t zoom = i / 9 + 1;
        buffer text = {0};
        buffer_printf(&text,
                      "physics: gravity\nsize: %s\nmover: 1,3 5x1 to %s speed 7.3 delay 1\n..@\n",
                      sizes[i % 3], ends[i / 3 % 3]);
        buffer_put(&text, ".\n.\n.\n.\n.\n.\n..............\n");
        run(text.data, "wait*30 right*3 wait*20", rich);
        buffer_free(&text);
        t.view.most_zoom = zoom;
        int32_t offset = 0;
        int32_t places = 0;
        for (int32_t tick = 0, before = -1; tick < 100; tick++) {
            game_step(&t.run, &(game_input){0});
            canvas_reset(&t.page, max32(28 * zoom, 100), 8 * zoom);
            scene_layout(&t.view, &t.run, (rect){0, 0, t.page.width, 8 * zoom});
            scene_paint(&t.view, &t.run, &t.page);
            const int32_t platform = first_cell_of(false);
            offset = tick == 0 ? first_cell_of(true) - platform : offset;
            assert_int_equal(first_cell_of(true) - platform, offset);
            places += platform != before;
            before = platform;
        }
        assert_true(t.view.camera.zoom == zoom && places > 3 * zoom);
    }
}

TEST(a_race_is_shown_whole_with_everyone_on_it)
{
    buffer text = {0};
    buffer_printf(&text, "@%398sE\n.\n.\n.\n", "");
    run(text.data, "", plain);
    buffer_free(&text);
    const scene_ghost ghosts[] = {{{200 * HURTLE_CELL, 512, 256, 256}, "Ada", 1},
                                  {{200 * HURTLE_CELL, 512, 256, 256}, "Bob", 2},
                                  {{0, 0, 256, 256}, "Cy", 3}};
    canvas_reset(&t.page, 20, 2);
    preview_paint_race(t.level, ghosts, 3, &t.page, (rect){0, 0, 20, 2});
    assert_string_equal(text_of_page(), "@@Cy               E\n       Ada@@Bob\n");
}

TESTS(RUN(the_sun_stands_still_and_a_slow_link_has_none), RUN(speed_stretches_the_stars),
      RUN(a_hard_landing_raises_dust_which_then_settles),
      RUN(the_view_stays_to_show_a_death_and_then_goes_back),
      RUN(slopes_read_as_slopes_in_ascii_without_colour),
      RUN(a_body_on_a_slope_stands_on_it_at_every_zoom),
      RUN(a_race_is_shown_whole_with_everyone_on_it),
      RUN(the_whole_screen_reads_in_ascii_without_colour),
      RUN(the_smooth_view_shows_fractions_of_a_cell),
      RUN(a_hit_flashes_the_wall_unless_flashing_is_off),
      RUN(the_camera_keeps_the_body_in_view_on_every_author_run),
      RUN(a_large_window_zooms_unless_the_link_or_the_player_forbids_it),
      RUN(a_zoomed_game_reads_as_a_picture), RUN(a_box_that_touches_a_wall_is_never_drawn_in_it),
      RUN(the_progress_bar_follows_the_way_around_walls),
      RUN(every_built_in_level_has_its_progress_measured_cell_by_cell),
      RUN(the_camera_looks_ahead_of_a_rider_who_stands_still),
      RUN(a_person_bears_initials_and_no_name_stands_over_the_body),
      RUN(ghosts_have_colours_and_names_that_hide_no_hazard),
      RUN(the_coach_and_the_gap_never_cover_the_body),
      RUN(each_kind_of_mover_is_known_without_colour_and_shows_its_track),
      RUN(the_ascii_look_sends_nothing_of_doubtful_width),
      RUN(a_rider_never_flickers_against_its_platform))
