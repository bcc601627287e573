#define NCURSES_WIDECHAR 1
#include "os/display.h"

#include "ui/sgr.h"
#include "ui/shift.h"

#include <curses.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CELLS_PER_REFRESH = 1200 }; /* at up to 50 bytes each, they fit in a pipe */

static struct {
    SCREEN *curses;
    FILE *sink;
    int source; /* the other end of the sink's pipe */
    bool speaks_ansi, erases_in_colour;
    sgr_filter filter;
    canvas shown; /* has no cells while the terminal's picture is unknown */
    buffer raw;
    int16_t pairs[257][257]; /* by foreground and background, each plus one; 0 until needed */
    int16_t pairs_used;
} display;

static const char *capability(const char *name)
{
    const char *text = tigetstr(name);
    return text && (intptr_t)text != -1 ? text : "";
}

static bool capability_gives(const char *name, int argument, const char *expected)
{
    const char *text = capability(name)[0] ? tiparm(capability(name), argument, argument) : NULL;
    return text && strcmp(text, expected) == 0;
}

static void drain(void)
{
    char bytes[8192];
    for (ssize_t count = sizeof bytes; count == sizeof bytes;) {
        count = read(display.source, bytes, sizeof bytes);
        buffer_add(&display.raw, (span){bytes, count > 0 ? (size_t)count : 0});
    }
}

static bool start_curses(const char *name)
{
    display.curses = newterm(name, display.sink, stdin);
    return display.curses && capability("cup")[0];
}

bool display_open(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    display.source = ends[0];
    display.sink = fdopen(ends[1], "w");
    if (!display.sink ||
        !(start_curses(NULL) || start_curses("xterm-256color") || start_curses("xterm")))
        return false;
    nonl();
    noecho();
    meta(stdscr, TRUE); /* or, as the sink is no terminal, getch would drop the eighth bit */
    nodelay(stdscr, TRUE);
    leaveok(stdscr, TRUE);
    typeahead(-1);
    if (has_colors() && start_color() == OK)
        use_default_colors();
    display.speaks_ansi =
        capability_gives("cup", 1, "\033[2;2H") && capability_gives("dch", 2, "\033[2P") &&
        capability_gives("ich", 2, "\033[2@") && capability_gives("dl", 2, "\033[2M") &&
        capability_gives("setaf", 1, "\033[31m");
    display.erases_in_colour = tigetflag("bce") > 0;
    refresh();
    drain(); /* its own way in is dropped: display_add_enter gives one that can be repeated */
    display_forget();
    return true;
}

void display_close(void)
{
    endwin();
    delscreen(display.curses);
    fclose(display.sink);
    close(display.source);
    canvas_free(&display.shown);
    buffer_free(&display.raw);
}

palette display_palette(void)
{
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && no_colour[0]) || !has_colors() || COLORS < 8)
        return PALETTE_MONO;
    /* With more than 256, the numbers are red, green and blue, and only the first eight are names.
     */
    return COLORS == 256 ? PALETTE_256 : PALETTE_8;
}

/* Without any "$<5>" that asks for a delay. */
static void add_capability(buffer *out, const char *name)
{
    const char *text = capability(name);
    const char *delay = strstr(text, "$<");
    buffer_add(out, (span){text, delay ? (size_t)(delay - text) : strlen(text)});
}

void display_add_enter(buffer *out)
{
    add_capability(out, "smcup");
    add_capability(out, "civis");
    add_capability(out, "sgr0");
}

void display_add_leave(buffer *out)
{
    add_capability(out, "sgr0");
    if (!capability("rmcup")[0])
        add_capability(out, "clear");
    add_capability(out, "cnorm");
    add_capability(out, "rmcup");
}

void display_forget(void)
{
    canvas_free(&display.shown);
    buffer_truncate(&display.raw, 0);
    add_capability(&display.raw, "sgr0");
    /* No pen is like this one, so the first that is needed is stated in full. */
    display.filter = (sgr_filter){{-2, -2, false, false}, PLAIN_PEN};
}

static int16_t pair_for(pen wanted)
{
    int16_t *pair = &display.pairs[wanted.fore + 1][wanted.back + 1];
    if (*pair == 0 && (wanted.fore >= 0 || wanted.back >= 0) &&
        display.pairs_used + 1 < COLOR_PAIRS) {
        *pair = ++display.pairs_used;
        init_pair(*pair, wanted.fore, wanted.back);
    }
    return *pair;
}

/* Returns how many cells it wrote. */
static int32_t write_cells(WINDOW *window, const canvas *page, int32_t row, int32_t first,
                           int32_t end)
{
    cchar_t line[CANVAS_MAX_COLUMNS];
    const cell *cells = canvas_row(page, row);
    int32_t count = 0;
    for (int32_t column = first; column < end; column++) {
        const cell *from = &cells[column];
        if (from->glyph == 0)
            continue;
        if (column > first && memcmp(from, from - 1, sizeof *from) == 0) {
            line[count] = line[count - 1];
        } else {
            const pen how = theme_pen(page->look, from->style);
            const wchar_t text[] = {(wchar_t)from->glyph, (wchar_t)from->marks[0],
                                    (wchar_t)from->marks[1], 0};
            setcchar(&line[count], text, (how.bold ? A_BOLD : 0) | (how.reverse ? A_REVERSE : 0),
                     pair_for(how), NULL);
        }
        count++;
    }
    mvwadd_wchnstr(window, row, first, line, count);
    return count;
}

static int32_t write_changes(const canvas *page, int32_t row)
{
    const cell *now = canvas_row(page, row);
    const cell *before = canvas_row(&display.shown, row);
    if (memcmp(now, before, (size_t)page->width * sizeof *now) == 0)
        return 0;
    int32_t first = 0;
    int32_t end = page->width;
    while (memcmp(&now[first], &before[first], sizeof *now) == 0)
        first++;
    while (memcmp(&now[end - 1], &before[end - 1], sizeof *now) == 0)
        end--;
    first -= now[first].glyph == 0;
    return write_cells(stdscr, page, row, first, end);
}

static void update(void)
{
    wnoutrefresh(stdscr);
    doupdate();
    drain();
}

/* ncurses would draw a scrolled view afresh. So the terminal is told to shift it, behind ncurses'
 * back, and then ncurses' picture of the terminal is put right. */
static bool shift_view(const canvas *page, bool shifted[CANVAS_MAX_ROWS])
{
    const bool coloured = display.erases_in_colour && page->look.palette != PALETTE_MONO;
    const style erased = {coloured ? INK_TEXT : INK_TERMINAL, coloured ? INK_FLOOR : INK_TERMINAL};
    buffer escapes = {0};
    if (!display.speaks_ansi || !shift_plan(&display.shown, page, erased, &escapes, shifted))
        return false;
    pen before = PLAIN_PEN;
    sgr_change(&display.raw, &before, theme_pen(page->look, erased), true);
    buffer_printf(&display.raw, "\0337%s\0338\033[m", buffer_text(&escapes));
    buffer_free(&escapes);
    return true;
}

static bool is_fresh_start(const canvas *page)
{
    const canvas *shown = &display.shown;
    return !shown->cells || shown->width != page->width || shown->height != page->height ||
           shown->look.theme != page->look.theme;
}

bool display_render(const canvas *page, buffer *out)
{
    const bool whole = is_fresh_start(page);
    bool shifted[CANVAS_MAX_ROWS] = {false};
    if (whole) {
        resize_term(page->height, page->width);
        erase();
        clearok(curscr, TRUE);
    }
    const bool scrolled = !whole && shift_view(page, shifted);
    int32_t written = 0;
    for (int32_t row = 0; row < page->height; row++) {
        if (shifted[row])
            write_cells(curscr, &display.shown, row, 0, page->width);
        written += whole || shifted[row] ? write_cells(stdscr, page, row, 0, page->width)
                                         : write_changes(page, row);
        if (written + page->width > CELLS_PER_REFRESH || (written > 0 && row == page->height - 1)) {
            update();
            written = 0;
        }
    }
    canvas_copy(&display.shown, page);
    if (display.speaks_ansi)
        sgr_squeeze(&display.filter, out, buffer_span(&display.raw));
    else
        buffer_add(out, buffer_span(&display.raw));
    buffer_truncate(&display.raw, 0);
    return scrolled;
}

int32_t display_read(void)
{
    int byte;
    while ((byte = getch()) > 0xff)
        continue;
    return byte == ERR ? -1 : byte;
}
