/* Whatever shortcuts a frame takes on its way out, the terminal must end up showing the canvas. */
#include "draw/hud.h"
#include "draw/widgets.h"
#include "levels/levels.h"
#include "support/emulator.h"
#include "support/test.h"
#include "term/display.h"
#include "term/shift.h"
#include "term/terminfo.h"

#include <sys/wait.h>
#include <unistd.h>

static map *scattered_map(uint64_t seed)
{
    buffer text = {0};
    buffer_put(&text, "title: 迷路 é\nthrust: 30\ntop-speed: 90\n");
    for (int32_t i = 0; i < 120 * 70; i++) {
        const int32_t pick = roll(&seed, 0, 150);
        buffer_put_char(&text, (char)(i == 120 * 35 + 60 ? '@'
                                      : pick < 15        ? "#####~_$oBH>=Ck"[pick]
                                                         : '.'));
        buffer_put(&text, i % 120 == 119 ? "\n" : "");
    }
    map *level = map_parse(buffer_span(&text), &(problem){0});
    buffer_free(&text);
    return level;
}

/* Returns what went wrong, or NULL. */
static const char *roam_by(bool unicode, int32_t ticks_a_frame)
{
    uint64_t seed = 5;
    map *level = scattered_map(seed);
    game run;
    emulator terminal;
    scene view = {0};
    canvas page = {.look = {THEME_DARK, display_depth(), unicode}};
    buffer bytes = {0};
    game_input input = {0};
    int32_t scrolls = 0;
    game_start(&run, level, (game_options){SOLVER_SWEEP});
    emulator_start(&terminal, 80, 24);
    canvas_reset(&page, 80, 24);
    canvas_text(&page, 0, 23, "foot", ON_FLOOR(INK_TEXT));
    display_render(&page, false, &bytes);
    canvas_text(&page, 70, 0, "head", ON_FLOOR(INK_TEXT));
    display_render(&page, false, &bytes);
    emulator_feed(&terminal, buffer_span(&bytes));
    if (emulator_differs(&terminal, &page))
        return emulator_differs(&terminal, &page);
    for (int32_t tick = 0; tick < 900; tick++) {
        for (int32_t way = 0; way < 4 && tick % 20 == 0; way++)
            input.strength[way] = (uint8_t)(100 * roll(&seed, 0, 1));
        game_step(&run, &input);
        scene_observe(&view, &run);
        if (roll(&seed, 0, 2) == 0 || tick % ticks_a_frame != 0)
            continue;
        view.smooth = tick / 100 % 2;
        view.detail.reduced = tick / 150 % 3 == 2;
        view.detail.most_rows = view.detail.reduced ? 13 - tick / 50 % 3 : 0;
        level->palette = (map_palette)(tick / 70 % MAP_PALETTE_COUNT);
        page.look.theme = (theme)(tick / 400);
        const int32_t width = tick / 250 % 2 ? 161 : 80;
        if (width != page.width) {
            buffer_truncate(&bytes, 0);
            canvas_reset(&page, 1, 1); /* at which ncurses takes any window for a full-screen one */
            display_render(&page, false, &bytes);
            emulator_feed(&terminal, buffer_span(&bytes));
            emulator_resize(&terminal, width, width * 3 / 10);
        }
        canvas_reset(&page, width, width * 3 / 10);
        hud_layout(&view, &run, canvas_window(&page), 0, false);
        hud_paint(&(hud){level->title, 0, "held", "q back", tick % 90 < 20 ? "a note 注意" : NULL},
                  &view, &run, &page);
        if (tick % 31 == 0) {
            emulator_feed(&terminal, span_of("\033[1;7;35m")); /* a pen that a frame may leave */
            display_forget();
        }
        if (tick % 200 > 180)
            widget_panel(&page, 21, 3, "止まれ");
        buffer_truncate(&bytes, 0);
        display_read(); /* which makes ncurses refresh a window, if it thinks that one is stale */
        scrolls += display_render(&page, view.detail.reduced, &bytes);
        emulator_feed(&terminal, buffer_span(&bytes));
        if (emulator_differs(&terminal, &page))
            return emulator_differs(&terminal, &page);
    }
    return scrolls > 50 || ticks_a_frame > 1 ? NULL : "the view was never shifted";
}

static const char *roam(bool unicode)
{
    return roam_by(unicode, 1);
}

static const char *roam_briefly(bool unicode)
{
    return roam_by(unicode, 17);
}

/* A mark steps down through rows that differ only in colour. Their text alone looks like a scroll.
 */
static const char *step_down(bool unicode)
{
    canvas page = {.look = {THEME_DARK, display_depth(), unicode}};
    buffer bytes = {0};
    for (int32_t step = 0; step < 12; step++) {
        canvas_reset(&page, 80, 24);
        for (int32_t row = 0; row < 24; row += 2)
            canvas_fill(&page, (rect){row, row, 40, 1}, ' ', (style){INK_TEXT, INK_WALL});
        canvas_text(&page, 70, 5 + step, "@", ON_FLOOR(INK_TEXT));
        buffer_truncate(&bytes, 0);
        display_render(&page, true, &bytes);
        if (step > 1 && bytes.length > 60)
            return "two cells took more than 60 bytes";
    }
    return NULL;
}

/* tmux 3.3 blanks no more cells than it moves, so a wider insertion leaves old ones standing. */
TEST(no_row_is_shifted_by_more_than_half)
{
    for (int32_t by = -79; by < 80; by++) {
        canvas pages[2] = {{0}};
        for (int32_t i = 0; i < 2; i++) {
            canvas_reset(&pages[i], 80, 1);
            pages[i].viewport = (viewport){0, 1, 100 + i * by};
            for (int32_t column = 0; column < 80; column++)
                canvas_glyph(&pages[i], column, 0, (uint32_t)('!' + (100 + i * by + column) % 90),
                             ON_FLOOR(INK_TEXT));
        }
        shift plan = {0};
        const bool shifted = shift_plan(&pages[0], &pages[1], ON_FLOOR(INK_TEXT), &plan);
        assert_int_equal(shifted, by != 0 && abs32(by) <= 40);
        buffer_free(&plan.escapes);
        canvas_free(&pages[0]);
        canvas_free(&pages[1]);
    }
}

/* A process can open the display only once. */
static bool passes_on(const char *(*trial)(bool unicode), const char *term, const char *no_colour,
                      bool unicode)
{
    int status = 0;
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        setenv("TERM", term, 1);
        setenv("NO_COLOR", no_colour, 1);
        const char *fault = !terminfo_is_usable(term, STDOUT_FILENO)
                                ? "no description: run make deps"
                            : freopen("/dev/null", "r", stdin) && display_open() ? trial(unicode)
                                                                                 : "no display";
        if (fault)
            fprintf(stderr, "%s: %s\n", term, fault);
        _exit(fault != NULL);
    }
    waitpid(child, &status, 0);
    return status == 0;
}

TEST(in_256_colours)
{
    assert_true(passes_on(roam, "xterm-256color", "", true));
}

TEST(in_8_colours_and_ascii)
{
    assert_true(passes_on(roam, "xterm", "", false));
}

TEST(where_erasing_does_not_colour)
{
    assert_true(passes_on(roam, "screen-256color", "", true));
}

TEST(a_slow_link_is_sent_no_scroll_that_costs_more_than_it_saves)
{
    assert_true(passes_on(step_down, "xterm-256color", "", true));
}

TEST(without_colour)
{
    assert_true(passes_on(roam, "xterm-256color", "1", true));
}

TEST(on_every_common_terminal)
{
    const char *names[] = {"foot",
                           "foot-direct",
                           "alacritty",
                           "kitty",
                           "vte-256color",
                           "gnome-256color",
                           "konsole-256color",
                           "iTerm2.app",
                           "nsterm-256color",
                           "ms-terminal",
                           "mintty",
                           "vscode",
                           "putty",
                           "putty-256color",
                           "st-256color",
                           "rxvt-unicode",
                           "rxvt-unicode-256color",
                           "mlterm-256color",
                           "tmux",
                           "tmux-256color",
                           "screen",
                           "screen.xterm-256color",
                           "linux",
                           "xterm-16color",
                           "xterm-88color",
                           "xterm-direct",
                           "vt220",
                           "vt100"};
    int32_t failures = 0;
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        failures += !passes_on(roam_briefly, names[i], "", true);
    assert_int_equal(failures, 0);
}

TESTS(RUN(on_every_common_terminal), RUN(no_row_is_shifted_by_more_than_half), RUN(in_256_colours),
      RUN(in_8_colours_and_ascii), RUN(where_erasing_does_not_colour),
      RUN(a_slow_link_is_sent_no_scroll_that_costs_more_than_it_saves), RUN(without_colour))
