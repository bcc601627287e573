#include "term/terminal.h"

#include "term/display.h"
#include "term/output.h"
#include "term/tty.h"

#include <stdlib.h>
#include <string.h>

enum {
    SECOND = 1000000,
    WHOLE_FRAME = 60 * SECOND,
    MOST_LAG = SECOND / 4,   /* after a longer hold-up, ticks are dropped and not made up */
    MOST_BUSY = SECOND / 20, /* slow ticks give way to input after this long */
    BYTES_PER_WAKE = 4096    /* so that a flood of input cannot stop the clock */
};

/* A visitor can claim any window, and each cell of it costs the server over 100 bytes. */
enum { LOCKED_COLUMNS = 400, LOCKED_ROWS = 120 };

struct terminal {
    terminal_options options;
    output output;
    key_decoder decoder;
    held_table held;
    canvas page;
    int32_t width, height;
    screen *screen;
    bool dirty, ended, idled;
    bool was_ticking;
    int64_t next_tick;    /* in sixtieths of a microsecond, in which a tick is a whole number */
    int64_t frame_credit; /* toward WHOLE_FRAME */
    int64_t last_byte, last_key;
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && value[0];
}

/* By the locale's name, since ssh often forwards one that the server does not have. */
static bool wants_unicode(void)
{
    const char *name = getenv(is_set("LC_ALL")     ? "LC_ALL"
                              : is_set("LC_CTYPE") ? "LC_CTYPE"
                                                   : "LANG");
    return name && MB_CUR_MAX > 1 &&
           (strstr(name, "UTF-8") || strstr(name, "utf8") || strstr(name, "utf-8") ||
            strstr(name, "UTF8"));
}

/* ssh does not pass on asciinema's variables, but it always passes on TERM. */
static bool is_recorded(void)
{
    const char *type = getenv("TERM");
    return is_set("ASCIINEMA_REC") || is_set("ASCIINEMA_SESSION") ||
           (type && strcmp(type, "asciinema") == 0);
}

terminal *terminal_open(terminal_options options, problem *fault)
{
    if (!tty_open()) {
        problem_set(fault, NOWHERE,
                    "this needs a terminal for input and output (with ssh, add -t); "
                    "'hurtle trace' and 'hurtle cast' work without one");
        return NULL;
    }
    if (!display_open()) {
        tty_close();
        problem_set(fault, NOWHERE, "ncurses has no description of this terminal, nor of xterm");
        return NULL;
    }
    terminal *term = memory_zeroed(1, sizeof *term);
    const bool remote = is_set("SSH_CONNECTION") || is_set("SSH_TTY");
    const bool recorded = is_recorded();
    term->options = options;
    term->page.look = (look){THEME_DARK, display_depth(), wants_unicode()};
    term->last_key = clock_microseconds();
    held_start(&term->held, STYLE_AUTO, FEEL_WALK, remote);
    pacer_start(&term->output.pacer, remote && !recorded, options.fps, options.max_rate);
    term->output.recorded = recorded;
    tty_size(&term->width, &term->height);
    term->ended = !output_enter(&term->output);
    return term;
}

void terminal_close(terminal *term)
{
    output_leave(&term->output, &term->decoder);
    display_close();
    tty_close();
    canvas_free(&term->page);
    free(term);
}

bool terminal_idled(const terminal *term)
{
    return term->idled;
}

void terminal_set_look(terminal *term, theme chosen, bool ascii)
{
    term->page.look.theme = chosen;
    term->page.look.unicode = !ascii && wants_unicode();
    term->page.look.wide_text = wants_unicode();
}

held_table *terminal_held(terminal *term)
{
    return &term->held;
}

static bool fits(const terminal *term)
{
    return screen_fits(term->screen, term->width, term->height);
}

static void pause_screen(terminal *term)
{
    held_clear(&term->held);
    if (term->screen->pause)
        term->screen->pause(term->screen);
}

static void redraw(terminal *term)
{
    tty_size(&term->width, &term->height);
    display_forget();
    term->dirty = true;
    if (!fits(term))
        pause_screen(term);
}

static void suspend(terminal *term, bool by_key)
{
    if (term->options.locked)
        return;
    pause_screen(term);
    output_leave(&term->output, &term->decoder);
    tty_stop(by_key);
    term->ended = !output_enter(&term->output);
    redraw(term);
}

static void dispatch(terminal *term, const key_event *event, int64_t now)
{
    if (output_take_reply(&term->output, event, now))
        return;
    if (key_is_typed(event) || event->kind == INPUT_MOUSE)
        term->last_key = now;
    if (!key_is_typed(event))
        held_event(&term->held, event, 0, now / 1000);

    if (key_is_chord(event, 'c')) {
        term->ended = true;
    } else if (key_is_chord(event, 'z')) {
        suspend(term, true);
    } else if (key_is_chord(event, 'l')) {
        redraw(term);
    } else if (fits(term) || key_command(event) == 'q') {
        term->screen->event(term->screen, event, now / 1000);
        /* The next tick will show it, and a frame in between would only cost bytes. */
        term->dirty |= !term->screen->ticking || !term->was_ticking;
    }
}

/* Stops when the screen is done: the rest is for the next one. */
static void read_input(terminal *term)
{
    const int64_t now = clock_microseconds();
    for (int32_t count = 0; count < BYTES_PER_WAKE && !term->screen->done && !term->ended;
         count++) {
        const int32_t byte = display_read();
        if (byte < 0)
            return;
        key_event event;
        term->last_byte = now;
        if (term->screen->byte)
            term->screen->byte(term->screen, (uint8_t)byte, now / 1000);
        if (keys_feed(&term->decoder, (uint8_t)byte, &event))
            dispatch(term, &event, now);
    }
}

/* The length of a tick, in the units of `next_tick`. */
static int64_t tick_length(const screen *shown)
{
    return (int64_t)SECOND * 100 / (shown->pace > 0 ? shown->pace : 100);
}

/* Each tick earns a part of a frame, which spreads the frames evenly. */
static int64_t frame_earned(const screen *shown)
{
    return shown->most_fps > 0 ? shown->most_fps * tick_length(shown) : WHOLE_FRAME;
}

/* Nobody sees the ticks between two frames, so they wait to be run together. */
static int64_t next_frame_tick(const terminal *term)
{
    const int64_t unseen = (WHOLE_FRAME - 1 - term->frame_credit) / frame_earned(term->screen);
    return (term->next_tick + unseen * tick_length(term->screen)) / 60;
}

static void run_ticks(terminal *term, int64_t now)
{
    screen *shown = term->screen;
    if (!term->was_ticking || now - term->next_tick / 60 > MOST_LAG)
        term->next_tick = now * 60;
    while (shown->ticking && !shown->done && fits(term) && term->next_tick / 60 <= now &&
           clock_microseconds() - now < MOST_BUSY) {
        if (shown->tick) /* is told when it was due, even if it is late */
            shown->tick(shown, term->next_tick / 60 / 1000);
        term->next_tick += tick_length(shown);
        term->frame_credit += frame_earned(shown);
        term->dirty |= !shown->ticking;
    }
    const bool frame_is_due = term->frame_credit >= WHOLE_FRAME;
    term->frame_credit %= WHOLE_FRAME;
    term->dirty |= frame_is_due;
    if (shown->exchange && (frame_is_due || shown->done || !shown->ticking))
        shown->exchange(shown);
    term->was_ticking = shown->ticking && fits(term);
}

static void draw(terminal *term, int64_t now)
{
    term->screen->detail = term->output.pacer.detail;
    const bool locked = term->options.locked;
    screen_paint(term->screen, &term->page,
                 min32(term->width, locked ? LOCKED_COLUMNS : CANVAS_MAX_COLUMNS),
                 min32(term->height, locked ? LOCKED_ROWS : CANVAS_MAX_ROWS));
    output_want_mouse(&term->output, term->screen->wants_mouse);
    output_want_keys(&term->output, !term->screen->wants_text);
    output_send_frame(&term->output, &term->page, now);
    term->dirty = false;
}

/* Acts on whatever time has brought, and returns when there is next something to do. */
static int64_t run_timers(terminal *term)
{
    const int64_t now = clock_microseconds();
    const int64_t escape_at = term->last_byte + KEYS_ESCAPE_MS * 1000;
    const int64_t idle_at = term->options.idle_seconds > 0
                                ? term->last_key + (int64_t)term->options.idle_seconds * SECOND
                                : NO_DEADLINE;
    if (keys_escape_waits(&term->decoder) && now >= escape_at) {
        const key_event escape = keys_take_escape(&term->decoder);
        dispatch(term, &escape, now);
    }
    term->ended |= term->idled = now >= idle_at;
    run_ticks(term, now);
    if (term->ended || term->screen->done)
        return now;

    if (term->output.backed_up)
        output_flush(&term->output);
    const detail *painted = &term->screen->detail;
    term->dirty |= painted->reduced != term->output.pacer.detail.reduced ||
                   painted->most_zoom != term->output.pacer.detail.most_zoom;
    if (term->dirty && output_next_frame(&term->output, now) <= now)
        draw(term, now);
    output_flush(&term->output);

    int64_t next = min64(idle_at, keys_escape_waits(&term->decoder) ? escape_at : NO_DEADLINE);
    next = min64(next, term->was_ticking ? next_frame_tick(term) : NO_DEADLINE);
    return min64(next, term->dirty ? output_next_frame(&term->output, now) : NO_DEADLINE);
}

bool terminal_run(terminal *term, screen *shown)
{
    term->screen = shown;
    term->dirty = true;
    term->was_ticking = shown->done = false;
    while (!term->ended && !shown->done) {
        const int64_t deadline = run_timers(term);
        if (term->ended || shown->done)
            break;
        const uint32_t events = tty_wait(deadline, term->output.unsent.length > 0);
        term->ended |= (events & (TTY_GONE | TTY_END)) != 0;
        if (events & TTY_STOP && !term->ended)
            suspend(term, false);
        if (events & TTY_CONTINUED && !term->ended)
            term->ended = !output_resume();
        if (events & (TTY_RESIZED | TTY_CONTINUED))
            redraw(term);
        if (events & TTY_READABLE && shown->most_fps > 0)
            run_ticks(term, clock_microseconds()); /* those that waited came before this input */
        if (events & TTY_READABLE)
            read_input(term);
    }
    return !term->ended;
}
