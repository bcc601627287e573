#include "term/display.h"

#include "term/sgr.h"
#include "term/shift.h"
#include "term/terminfo.h"

#include <curses.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { CELLS_PER_REFRESH = 1300 }; /* at up to 50 bytes each, they fit in a pipe */

static struct {
    terminfo terminal;
    SCREEN *curses;
    FILE *sink;
    int source; /* the other end of the sink's pipe */
    sgr_filter filter;
    canvas shown; /* has no cells while the terminal's picture is unknown */
    buffer raw;
} display;

static void drain(void)
{
    char bytes[8192];
    for (ssize_t count = sizeof bytes; count == sizeof bytes;) {
        count = read(display.source, bytes, sizeof bytes);
        buffer_add(&display.raw, (span){bytes, count > 0 ? (size_t)count : 0});
    }
}

/* Falls back on xterm's description if TERM is unknown, or cannot move the cursor. */
static SCREEN *start_curses(void)
{
    static const char *const names[] = {NULL, "xterm-256color", "xterm"};
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        if (terminfo_is_usable(names[i], fileno(display.sink)))
            return newterm(names[i], display.sink, stdin);
    return NULL;
}

bool display_open(void)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    display.source = ends[0];
    display.sink = fdopen(ends[1], "w");
    display.curses = display.sink ? start_curses() : NULL;
    if (!display.curses)
        return false;
    display.terminal = terminfo_read();
    nonl();
    noecho();
    meta(stdscr, TRUE); /* or, as the sink is no terminal, getch would drop the eighth bit */
    nodelay(stdscr, TRUE);
    typeahead(-1);
    if (has_colors() && start_color() == OK)
        use_default_colors();
    /* Until it has been stopped and resumed once, it makes a system call at each cursor move. */
    endwin();
    refresh();
    leaveok(stdscr, TRUE);
    leaveok(newscr, TRUE);
    drain();
    display_forget(); /* drops ncurses' opening escapes: output.c sets the terminal's modes */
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

colour_depth display_depth(void)
{
    return display.terminal.depth;
}

void display_forget(void)
{
    canvas_free(&display.shown);
    buffer_truncate(&display.raw, 0);
}

static cchar_t curses_cell(look how, const cell *from)
{
    const pen colours = theme_pen(how, from->style);
    const bool plain = colours.fore < 0 && colours.back < 0;
    const wchar_t text[] = {(wchar_t)from->glyph, (wchar_t)from->marks[0], (wchar_t)from->marks[1],
                            0};
    cchar_t out;
    setcchar(&out, text, (colours.bold ? A_BOLD : 0) | (colours.reverse ? A_REVERSE : 0),
             (short)(plain ? 0 : alloc_pair(colours.fore, colours.back)), NULL);
    return out;
}

/* Gives ncurses the cells of a row that differ from those shown, and returns how many they are.
 * They go straight to the screen that doupdate reads: the canvas does the job of a window. */
static int32_t write_changes(const canvas *page, int32_t row)
{
    const cell *now = canvas_row(page, row);
    cell *before = canvas_row(&display.shown, row);
    int32_t changed = 0;
    if (memcmp(now, before, (size_t)page->width * sizeof *now) == 0)
        return 0;
    for (int32_t column = 0; column < page->width; column++) {
        if (cell_equal(&now[column], &before[column]))
            continue;
        const int32_t first = column - (now[column].glyph == 0); /* of a wide character */
        const cchar_t drawn = curses_cell(page->look, &now[first]);
        mvwadd_wchnstr(newscr, row, first, &drawn, 1);
        before[column] = now[column];
        changed++;
    }
    return changed;
}

static style erased_style(const canvas *page)
{
    return display.terminal.erases_in_colour
               ? (style){INK_TEXT, INK_FLOOR, 0, page->viewport.palette}
               : (style){INK_TERMINAL, INK_TERMINAL};
}

static void shift_window(WINDOW *window, const canvas *page, const shift *done, bool slow_link)
{
    const viewport view = page->viewport;
    const cchar_t blank = curses_cell(page->look, &(cell){' ', {0, 0}, erased_style(page)});
    const cchar_t plain =
        curses_cell(page->look, &(cell){' ', {0, 0}, {INK_TERMINAL, INK_TERMINAL}});
    wbkgrndset(window, &blank);
    if (done->down != 0) {
        const int32_t low = view.top + view.height - abs32(done->down);
        wmove(window, done->down > 0 ? view.top : low, 0);
        winsdelln(window, -abs32(done->down));
        wmove(window, done->down > 0 ? low : view.top, 0);
        winsdelln(window, abs32(done->down));
    }
    for (int32_t row = view.top; row < view.top + view.height; row++) {
        if (!done->sideways[row])
            continue;
        wmove(window, row, 0);
        for (int32_t i = 0; i < abs32(done->right); i++)
            done->right > 0 ? wdelch(window) : wins_wch(window, &blank);
    }
    wbkgrndset(window, &plain);
    /* ncurses hashes touched rows afresh. That keeps it from mistaking one row for another later,
     * but after a shift down it would see the scroll, and do it again. */
    if (done->down != 0 || slow_link)
        untouchwin(window);
}

/* ncurses would draw a scrolled view afresh, so the terminal is told to shift it instead. */
static bool shift_view(const canvas *page, bool slow_link)
{
    const style erased = erased_style(page);
    shift done = {0};
    if (!display.terminal.is_ansi || !shift_plan(&display.shown, page, erased, &done))
        return false;
    pen before = PLAIN_PEN;
    sgr_change(&display.raw, &before, theme_pen(page->look, erased), true);
    buffer_printf(&display.raw, "\0337%s\0338\033[m", buffer_text(&done.escapes));
    buffer_free(&done.escapes);
    /* ncurses' next picture and its picture of the terminal move alike, so they still agree. */
    shift_window(newscr, page, &done, slow_link);
    shift_window(curscr, page, &done, slow_link);
    return true;
}

static void start_afresh(const canvas *page, buffer *out)
{
    terminfo_add(out, "sgr0"); /* the terminal's pen is no better known than its picture */
    display.filter = (sgr_filter){PLAIN_PEN, PLAIN_PEN};
    resize_term(page->height, page->width);
    wresize(stdscr, 1, 1); /* it serves only for getch */
    wnoutrefresh(stdscr);  /* or getch would do it, over the picture */
    werase(newscr);
    clearok(curscr, TRUE);
    canvas_reset(&display.shown, page->width, page->height);
    canvas_fill(&display.shown, canvas_window(page), ' ', (style){INK_TERMINAL, INK_TERMINAL});
    display.shown.look = page->look;
}

bool display_render(const canvas *page, bool slow_link, buffer *out)
{
    canvas *shown = &display.shown;
    if (shown->width != page->width || shown->height != page->height ||
        shown->look.theme != page->look.theme)
        start_afresh(page, out);
    const bool scrolled = shift_view(page, slow_link);
    shown->viewport = page->viewport;

    /* ncurses scrolls wherever the text of one changed row has gone to another, blind to colour,
     * and then repaints. Where bytes are dear it is shown one row at a time, so that it cannot. */
    const int32_t batch = slow_link ? 0 : CELLS_PER_REFRESH - page->width;
    for (int32_t row = 0, written = 0; row < page->height; row++) {
        written += write_changes(page, row);
        if (written > batch || (written > 0 && row == page->height - 1)) {
            doupdate();
            drain();
            written = 0;
        }
    }

    if (display.terminal.is_ansi)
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
