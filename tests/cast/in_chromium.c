/* Animated pictures, as Chromium draws them, against the game's own frames. */
#include "draw/hud.h"
#include "os/files.h"
#include "support/campaign.h"
#include "support/shell.h"
#include "support/test.h"

#include <unistd.h>

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, SAMPLES = 8 };
enum { WIDTH = COLUMNS * CELL_WIDTH, HEIGHT = ROWS * CELL_HEIGHT };

/* The page's pixels, three bytes each, after so much of the browser's own time. */
static buffer screenshot(const char *html, int32_t pictures, int32_t milliseconds)
{
    buffer page = {0};
    buffer pixels = {0};
    buffer_printf(
        &page,
        "<!doctype html><style>body{margin:0}img,iframe{display:block;border:0}</style><body>%s",
        html);
    scratch_write("page.html", page.data);
    const outcome run =
        shell("HOME=$PWD chromium --headless --disable-gpu --disable-quic --no-first-run "
              "--disable-background-networking --disable-component-update --disable-sync %s "
              "--user-data-dir=\"$(mktemp -d -p .)\" "
              "--hide-scrollbars --window-size=%d,%d --virtual-time-budget=%d "
              "--screenshot=shot.png page.html && convert shot.png -depth 8 rgb:shot.rgb",
              geteuid() == 0 ? "--no-sandbox" : "", WIDTH, HEIGHT * pictures + 200, milliseconds);
    check(run.status == 0, "%s", run.err);
    assert_true(file_read(scratch_path("shot.rgb"), 64 << 20, &pixels, &(problem){0}));
    assert_true(pixels.length >= (size_t)pictures * WIDTH * HEIGHT * 3);
    buffer_free(&page);
    return pixels;
}

/* Of the pixels of `part`, which is within a cell. */
static int32_t count_colour(const uint8_t *picture, int32_t index, rect part, uint32_t colour)
{
    int32_t count = 0;
    for (int32_t y = part.top; y < part.top + part.height; y++) {
        for (int32_t x = part.left; x < part.left + part.width; x++) {
            const uint8_t *at = picture + 3 * ((index / COLUMNS * CELL_HEIGHT + y) * WIDTH +
                                               index % COLUMNS * CELL_WIDTH + x);
            count += (uint32_t)(at[0] << 16 | at[1] << 8 | at[2]) == colour;
        }
    }
    return count;
}

/* Blanks and blocks must be right in every pixel. Other glyphs must leave a mark on the right
 * background. A font may reach one pixel into the next cell. */
static bool cell_matches(const uint8_t *picture, const canvas *page, int32_t index)
{
    static const uint_least32_t by_quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
    const cell *wanted = &page->cells[index];
    const cell_colours colours = theme_rgb(page->look, wanted->style);
    const rect whole = {0, 0, CELL_WIDTH, CELL_HEIGHT};
    for (int32_t bits = 0; bits < 16; bits++) {
        if (wanted->glyph != by_quadrants[bits])
            continue;
        int32_t right = 0;
        for (int32_t i = 0; i < 4; i++) {
            const rect quadrant = {i % 2 * CELL_WIDTH / 2, i / 2 * CELL_HEIGHT / 2, CELL_WIDTH / 2,
                                   CELL_HEIGHT / 2};
            right +=
                count_colour(picture, index, quadrant, bits >> i & 1 ? colours.fore : colours.back);
        }
        return right >= CELL_WIDTH * CELL_HEIGHT - (CELL_WIDTH - 1);
    }
    const int32_t blank = count_colour(picture, index, whole, colours.back);
    if (wanted->glyph == U'░' || wanted->glyph == U'▒')
        return blank == 0;
    return blank > 0 && blank < CELL_WIDTH * CELL_HEIGHT;
}

/* The game's screen at a tick of a level's author run. */
static canvas frame_at(const char *name, int32_t tick)
{
    const int32_t index = levels_find(name);
    map *level = levels_map(index);
    replay run = levels_author_run(index, level, (game_options){SOLVER_SWEEP});
    playback player;
    scene view = {0};
    canvas page = {.look = {THEME_DARK, DEPTH_256, true}};
    playback_start(&player, &run);
    for (;;) {
        const hud bars = {.title = level->title, .hints = ""};
        canvas_reset(&page, COLUMNS, ROWS);
        hud_layout(&view, &player.game, canvas_window(&page), 0, player.game.now->tick == 0);
        hud_paint(&bars, &view, &player.game, &page);
        if (player.game.now->tick == tick || !playback_step(&player))
            break;
        scene_observe(&view, &player.game);
    }
    playback_end(&player);
    replay_free(&run);
    map_free(level);
    return page;
}

/* The first cell from this row down that differs, or -1. */
static int32_t first_difference(const char *picture, const char *name, int32_t tick, int32_t row)
{
    canvas page = frame_at(name, tick);
    int32_t index = row * COLUMNS;
    while (index < COLUMNS * ROWS && cell_matches((const uint8_t *)picture, &page, index))
        index++;
    canvas_free(&page);
    return index < COLUMNS * ROWS ? index : -1;
}

/* Stops copies of the picture at ticks through the run; every other one in its second round. */
static void check_level(const char *name)
{
    const int32_t step = (levels_author_ticks(levels_find(name)) - 2) / (SAMPLES - 1);
    buffer html = {0};
    assert_int_equal(shell("hurtle cast %s --author --fps 60 -o run.svg", name).status, 0);
    for (int32_t i = 0; i < SAMPLES; i++) {
        shell("sed '1s|>$| onload=\"const s = document.documentElement; s.pauseAnimations(); "
              "s.setCurrentTime((%d + 0.5) / 60 + "
              "%d * document.querySelector(`#loop`).getSimpleDuration())\">|' run.svg >%d.svg",
              i * step, i % 2, i);
        buffer_printf(&html, "<iframe src=%d.svg width=%d height=%d></iframe>", i, WIDTH, HEIGHT);
    }
    buffer pixels = screenshot(html.data, SAMPLES, 2000);
    for (int32_t i = 0; i < SAMPLES; i++) {
        const char *picture = pixels.data + i * WIDTH * HEIGHT * 3;
        const int32_t wrong = first_difference(picture, name, i * step, 0);
        check(wrong < 0, "%s, tick %d: column %d of row %d differs", name, i * step,
              wrong % COLUMNS, wrong / COLUMNS);
        assert_true(first_difference(picture, name, (i + 1) % SAMPLES * step, 0) >= 0);
    }
    buffer_free(&pixels);
    buffer_free(&html);
}

TEST(a_picture_shows_the_games_frames_in_every_round)
{
    check_level("slipstream");   /* it scrolls sideways */
    check_level("redline");      /* both ways */
    check_level("rush-hour");    /* one screen, with patrols */
    check_level("piston-alley"); /* with large movers, which are drawn as patterns */
}

/* An image cannot be stopped, so this one rushes to its last frame and holds it. */
TEST(it_plays_in_an_img_element)
{
    const char *cast = "hurtle cast rush-hour --author --fps 60 --to 120 --speed 100 --hold 100";
    assert_int_equal(shell("%s -o run.svg", cast).status, 0);
    buffer pixels = screenshot("<img src=run.svg>", 1, 20000);
    /* The top bar shows a stopped clock exactly, so it is left out. */
    assert_int_equal(first_difference(pixels.data, "rush-hour", 120, 1), -1);
    buffer_free(&pixels);
}

TESTS(RUN(a_picture_shows_the_games_frames_in_every_round), RUN(it_plays_in_an_img_element))
