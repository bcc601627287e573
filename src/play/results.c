/* The results, which lie over a run at the finish. */
#include "play/run.h"

#include "draw/widgets.h"
#include "levels/levels.h"
#include "text/clock_text.h"

/* The time in figures three rows high. */
static void paint_large(canvas *page, rect area, const char *text, style how)
{
    static const char *const figures[3][12] = {
        {"█▀█", "▀█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█", "▄", " "},
        {"█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█", "▄", " "},
        {"▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", " ", "▀"}};
    for (int32_t row = 0; row < 3; row++) {
        buffer line = {0};
        for (const char *c = text; *c; c++)
            buffer_printf(&line, "%s%s", c == text ? "" : " ",
                          figures[row][*c == '.' ? 11 : *c - '0']);
        widget_centred(page, rect_row(area, row), buffer_text(&line), how);
        buffer_free(&line);
    }
}

static void describe_time(buffer *out, const player_run *run, medal rank)
{
    const int32_t change = run->game->now->tick - run->best;
    if (rank > MEDAL_NONE)
        buffer_printf(out, "%s medal   ", medal_names[rank]);
    if (run->best == 0)
        buffer_put(out, run_counts(run) ? "first finish" : "");
    else if (change < 0 && run_counts(run))
        buffer_printf(out, "new best %s", run->races_best ? "" : clock_text_signed(change).text);
    else if (!run->races_best)
        buffer_printf(out, "%s on your best", clock_text_signed(change).text);
}

/* A line for each of: the medal and the record, the first few rivals, and the coins. */
static void describe_run(buffer *out, const player_run *run, medal rank, int32_t most_rivals)
{
    const game_state *now = run->game->now;
    describe_time(out, run, rank);
    buffer_put(out, out->length > 0 ? "\n" : "");
    span rest = buffer_span(&run->outcome);
    for (span line; most_rivals-- > 0 && span_split(rest, '\n', &line, &rest);)
        buffer_printf(out, "%.*s\n", (int)line.length, line.at);
    if (run->plan.level->count[TILE_COIN] > 0)
        buffer_printf(out, "%d of %d coins\n", (int)now->coins,
                      (int)run->plan.level->count[TILE_COIN]);
}

/* Returns the rows that it takes, whether they fit or not. */
static int32_t paint_lines(canvas *page, rect area, span text)
{
    buffer copy = {0};
    int32_t row = 0;
    for (span line; span_split(text, '\n', &line, &text); row++) {
        buffer_truncate(&copy, 0);
        buffer_add(&copy, span_trim(line));
        if (row < area.height)
            widget_centred(page, rect_row(area, row), buffer_text(&copy),
                           row == 0 ? BOLD_ON(INK_TEXT, INK_PANEL) : ON_PANEL(INK_TEXT));
    }
    buffer_free(&copy);
    return row;
}

static void paint_medals(const player_run *run, canvas *page, rect area, medal earned)
{
    const game_state *now = run->game->now;
    for (medal rank = MEDAL_AUTHOR; rank > MEDAL_NONE && area.height > 0; rank--) {
        const int32_t ticks =
            rank == MEDAL_AUTHOR ? run->plan.author : run->plan.level->medal_ticks[rank];
        if (ticks == 0)
            continue;
        const int32_t left = area.left + (area.width - 28) / 2;
        hud_medal(page, left, area.top, rank <= earned ? rank : MEDAL_NONE, INK_PANEL);
        canvas_printf(page, left + 2, area.top, ON_PANEL(rank <= earned ? INK_TEXT : INK_DIM),
                      "%-8s%8s%10s", medal_names[rank], clock_text_of(ticks).text,
                      ticks < now->tick ? clock_text_signed(now->tick - ticks).text : "");
        area.top++;
        area.height--;
    }
}

static void paint_keys(const player_run *run, canvas *page, rect line)
{
    buffer hints = {0};
    hints_add(&hints, &run->plan, CONTROL_RESTART, "retry");
    buffer_put(&hints, run->plan.has_next ? "enter next|" : "");
    hints_add(&hints, &run->plan, CONTROL_BACK, "back");
    hints_add(&hints, &run->plan, CONTROL_WATCH, "watch");
    hints_add(&hints, &run->plan, CONTROL_SAVE, "save");
    widget_keys(page, line, buffer_text(&hints), INK_PANEL, 0);
    buffer_free(&hints);
}

/* The room from a row down to the line of keys. */
static rect from_row(rect room, int32_t row)
{
    return (rect){room.left, room.top + row, room.width, room.height - row - 1};
}

void run_paint_results(const player_run *run, canvas *page)
{
    enum { WIDTH = 46, MOST_RIVALS = 3 };
    const game_state *now = run->game->now;
    const medal rank = run_counts(run)
                           ? medal_for(run->plan.level->medal_ticks, run->plan.author, now->tick)
                           : MEDAL_NONE;
    const span verdict =
        run_counts(run) || run->verdict.length > 0
            ? buffer_span(&run->verdict)
            : span_of("Practice: only a full-speed run under sweep earns medals and records.");
    buffer summary = {0};
    describe_run(&summary, run, rank, MOST_RIVALS);

    /* In a low window the large figures go first, and then the table of medals. */
    const rect measure = {0, 0, min32(WIDTH, page->width - 6), 0};
    const int32_t summary_rows = paint_lines(page, measure, buffer_span(&summary));
    const int32_t verdict_rows = widget_paragraph(page, measure, verdict, ON_PANEL(INK_TEXT));
    const int32_t least_rows = 4 + summary_rows + verdict_rows + (verdict_rows > 0);
    const int32_t spare_rows = page->height - 2 - least_rows;
    const int32_t medals =
        (run->plan.author > 0) + 3 * (run->plan.level->medal_ticks[MEDAL_GOLD] > 0);
    const int32_t medal_rows = medals > 0 && medals < spare_rows ? medals + 1 : 0;
    const int32_t time_rows = page->look.unicode && spare_rows - medal_rows >= 2 ? 3 : 1;
    const rect room =
        widget_panel(page, WIDTH, least_rows + medal_rows + time_rows - 1, "Finished");

    const style bright =
        BOLD_ON(rank > MEDAL_NONE ? (uint8_t)hud_medal_ink(rank) : INK_TEXT, INK_PANEL);
    if (time_rows == 3)
        paint_large(page, rect_row(room, 1), clock_text_of(now->tick).text, bright);
    else
        widget_centred(page, rect_row(room, 1), clock_text_of(now->tick).text, bright);
    int32_t row = time_rows + 1;
    row += paint_lines(page, from_row(room, row), buffer_span(&summary)) + 1;
    if (medal_rows > 0)
        paint_medals(run, page, from_row(room, row), rank);
    widget_paragraph(page, from_row(room, row + medal_rows), verdict, ON_PANEL(INK_ACCENT));
    paint_keys(run, page, rect_row(room, room.height - 1));
    buffer_free(&summary);
}
