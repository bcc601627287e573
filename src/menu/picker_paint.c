#include "menu/picker.h"

#include "draw/hud.h"
#include "draw/preview.h"
#include "draw/table.h"
#include "levels/daily.h"
#include "levels/levels.h"
#include "text/clock_text.h"
#include "text/glyphs.h"

enum { MEDAL_COUNT_COLUMNS = 5, WORLD_NAME_COLUMNS = 16 };

static medal medal_of(const picker_screen *picker, int32_t index)
{
    const level_info *level = level_list_at(picker->levels, index);
    const int32_t ticks = picker->records[index].ticks;
    return ticks > 0 ? medal_for(level->medal_ticks, level->author.ticks, ticks) : MEDAL_NONE;
}

typedef struct totals {
    int32_t finished, coins, all_coins;
    int64_t ticks;
    int32_t medals[MEDAL_AUTHOR + 1];
} totals;

static totals totals_of(const picker_screen *picker, level_range range)
{
    totals sum = {0};
    for (int32_t i = range.first; i < range.first + range.count; i++) {
        sum.finished += picker->records[i].ticks > 0;
        sum.ticks += picker->records[i].ticks;
        sum.coins += picker->records[i].coins;
        sum.all_coins += level_list_at(picker->levels, i)->coins;
        sum.medals[medal_of(picker, i)]++;
    }
    return sum;
}

static span tab_text(const picker_screen *picker, int32_t level)
{
    return glyphs_fit(span_of(level_list_at(picker->levels, level)->world), WORLD_NAME_COLUMNS);
}

static int32_t tab_width(const picker_screen *picker, int32_t level)
{
    return glyphs_width(tab_text(picker, level)) + 2;
}

/* A tab for each world. Those that do not fit are marked by an arrow. */
static void paint_tabs(const picker_screen *picker, canvas *page, rect bar)
{
    const int32_t count = level_list_count(picker->levels);
    const int32_t chosen = range_of_world(picker->levels, picker->chosen).first;
    int32_t first = chosen;
    for (int32_t used = tab_width(picker, chosen) + 2;
         first > 0 && (used += tab_width(picker, first - 1)) <= bar.width;)
        first = range_of_world(picker->levels, first - 1).first;
    int32_t column = bar.left;
    if (first > 0)
        column = canvas_text(page, column, 0, canvas_either(page, "«", "<"), ON_PANEL(INK_DIM));
    for (int32_t i = first; i < count; i += range_of_world(picker->levels, i).count) {
        if (i > chosen && column + tab_width(picker, i) >= bar.left + bar.width) {
            canvas_text(page, column, 0, canvas_either(page, "»", ">"), ON_PANEL(INK_DIM));
            break;
        }
        const span text = tab_text(picker, i);
        column = canvas_printf(page, column, 0, i == chosen ? HIGHLIGHT : ON_PANEL(INK_DIM),
                               " %.*s ", (int)text.length, text.at);
    }
}

static void paint_top_bar(const picker_screen *picker, canvas *page)
{
    rect bar = widget_bar(page, 0);
    const totals all = totals_of(picker, (level_range){0, level_list_count(picker->levels)});
    for (medal rank = MEDAL_AUTHOR; rank > MEDAL_NONE && page->width >= 60; rank--) {
        bar.width -= MEDAL_COUNT_COLUMNS + (all.medals[rank] > 9);
        const int32_t end = hud_medal(page, bar.left + bar.width + 1, 0, rank, INK_PANEL);
        canvas_printf(page, end + 1, 0, ON_PANEL(INK_TEXT), "%d", (int)all.medals[rank]);
    }
    paint_tabs(picker, page, bar);
}

/* The coins and the time, in the last columns. */
static void paint_sum(table_row *row, const totals *sum, ink fore)
{
    table_right(row, TABLE_TIME_WIDTH, fore, "%s",
                sum->ticks > 0 ? clock_text_of((int32_t)min64(sum->ticks, INT32_MAX)).text : "");
    if (sum->all_coins > 0)
        table_right(row, 0, sum->coins == sum->all_coins ? INK_COIN : INK_DIM, "%d/%d",
                    (int)sum->coins, (int)sum->all_coins);
}

static void paint_list(const picker_screen *picker, canvas *page, rect area)
{
    const level_range world = range_of_world(picker->levels, picker->chosen);
    const int32_t spacing = area.height >= 2 * world.count - 1 ? 2 : 1;
    const list_view view = list_layout(area, world.count, picker->chosen - world.first);
    for (int32_t i = view.first; i < view.end; i++) {
        const int32_t index = world.first + i;
        const rect line = rect_row(area, (i - view.first) * spacing);
        const totals sum = totals_of(picker, (level_range){index, 1});
        table_row row = table_row_begin(page, line, INK_FLOOR, i == view.chosen);
        hud_medal(page, line.left - 1, line.top, medal_of(picker, index), INK_FLOOR);
        paint_sum(&row, &sum, INK_TEXT);
        table_left(&row, TABLE_REST, INK_TEXT, "%s",
                   level_list_at(picker->levels, index)->title.data);
    }
    list_paint_more(page, &view, INK_FLOOR);
}

static void paint_total(const picker_screen *picker, canvas *page, rect line, const char *name,
                        level_range range)
{
    const totals sum = totals_of(picker, range);
    const ink fore = sum.finished == range.count ? INK_ACCENT : INK_DIM;
    table_row row = table_row_begin(page, line, INK_FLOOR, false);
    paint_sum(&row, &sum, fore);
    table_left(&row, TABLE_REST, fore, "%s %d/%d", name, (int)sum.finished, (int)range.count);
}

/* The headings, the world's levels, and the totals. */
static void paint_table(const picker_screen *picker, canvas *page, rect area)
{
    const bool built_in = picker_level(picker)->built_in;
    const bool roomy = area.height >= 10;
    const rect inside = {area.left + 1, area.top, area.width - 1, 1};
    if (roomy) {
        widget_right(page, (rect){inside.left, area.top, inside.width - 1, 1}, "coins     best",
                     ON_FLOOR(INK_DIM));
        canvas_fill(page, (rect){inside.left + 1, area.top + area.height - 3, inside.width - 2, 1},
                    page->look.unicode ? U'─' : '-', ON_FLOOR(INK_FAINT));
    }
    paint_list(picker, page,
               (rect){inside.left, area.top + roomy, inside.width, area.height - 2 - 2 * roomy});
    paint_total(picker, page, rect_row(inside, area.height - 2),
                built_in                                    ? "World"
                : daily_is_name(picker_level(picker)->name) ? "Days"
                                                            : "Pack",
                range_of_world(picker->levels, picker->chosen));
    if (built_in)
        paint_total(picker, page, rect_row(inside, area.height - 1), "Campaign",
                    range_of_campaign(picker->levels));
}

static void paint_medal_times(const picker_screen *picker, canvas *page, rect area)
{
    enum { WIDTH = 16, GAP = 4 };
    const level_info *level = picker_level(picker);
    for (medal rank = MEDAL_BRONZE; rank <= MEDAL_AUTHOR; rank++) {
        const int32_t ticks = rank == MEDAL_AUTHOR ? level->author.ticks : level->medal_ticks[rank];
        const int32_t index = (int32_t)rank - MEDAL_BRONZE;
        const int32_t left = area.left + (area.width - GAP) / 2 - WIDTH + index % 2 * (WIDTH + GAP);
        const int32_t row = area.top + index / 2;
        if (ticks == 0)
            continue;
        hud_medal(page, left, row, rank, INK_FLOOR);
        canvas_printf(page, left + 2, row,
                      ON_FLOOR(rank <= medal_of(picker, picker->chosen) ? INK_TEXT : INK_DIM),
                      "%-7s%7s", medal_names[rank], clock_text_of(ticks).text);
    }
}

static void paint_help(const picker_screen *picker, canvas *page)
{
    const char *const keys[][2] = {
        {"up, down", "choose a level"}, {"left, right", "choose a world"}, {"enter", "play"},
        {"v", "watch the author"},      {"b", picker->runs_label},         {"q", "go back"}};
    const span about = span_of("Coins are those of your fastest run. A total adds up the levels "
                               "that you have finished. Any key closes this help.");
    const rect room = widget_panel(page, 34, COUNT_OF(keys) + 5, "Help");
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        canvas_text(page, room.left, room.top + i, keys[i][0], BOLD_ON(INK_TEXT, INK_PANEL));
        canvas_text(page, room.left + 14, room.top + i, keys[i][1], ON_PANEL(INK_TEXT));
    }
    const int32_t used = COUNT_OF(keys) + 1;
    if (room.height >= used + 4)
        widget_paragraph(page, (rect){room.left, room.top + used, room.width, 4}, about,
                         ON_PANEL(INK_DIM));
}

static void paint_footer(const picker_screen *picker, const map *level, canvas *page, rect area)
{
    buffer text = {0};
    const bool noted = picker->note.length > 0;
    buffer_put(&text, noted ? picker->note.data : level->hint);
    if (!noted && level->author[0])
        buffer_printf(&text, "%sBy %s.", text.length > 0 ? " " : "", level->author);
    widget_paragraph(page, area, buffer_span(&text), ON_FLOOR(noted ? INK_ACCENT : INK_DIM));
    buffer_truncate(&text, 0);
    buffer_printf(&text, "enter play|q back|? help|%s world|v watch the author|b %s",
                  canvas_either(page, "←→", "ad"), picker->runs_label);
    widget_keys(page, widget_bar(page, page->height - 1), text.data, INK_PANEL, 0);
    buffer_free(&text);
}

void picker_paint(const screen *self, canvas *page)
{
    enum { TALLEST_TABLE = 22 };
    const picker_screen *picker = (const picker_screen *)self;
    map *level = level_map(picker_level(picker));
    const bool wide = page->width >= 78 && page->height >= 16;
    const int32_t height = page->height - 5 + (page->height < 16);
    rect table = {1, 1, wide ? clamp32(page->width / 3 - 16, 35, 50) : page->width - 2, height};
    if (wide) {
        const int32_t left = table.left + table.width + 2;
        const rect card = {left, 2, page->width - left - 2, height - 4};
        preview_paint(level, page, card);
        paint_medal_times(picker, page, rect_row(card, card.height + 1));
    }
    const int32_t needed = 2 * range_of_world(picker->levels, picker->chosen).count + 3;
    table.height = min32(height, max32(needed, TALLEST_TABLE));
    table.top += (height - table.height) / 2;
    paint_top_bar(picker, page);
    paint_table(picker, page, table);
    paint_footer(picker, level, page, (rect){2, page->height - 3, page->width - 4, 2});
    if (picker->helping)
        paint_help(picker, page);
    map_free(level);
}
