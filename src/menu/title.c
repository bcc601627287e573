#include "menu/title.h"

#include "draw/widgets.h"
#include "levels/levels.h"
#include "text/glyphs.h"

enum { LEAST_MENU_ROWS = 6 }; /* under the logo */

/* The demo plays once. After that the screen is still, and costs nothing. */
static void tick(screen *self, int64_t now)
{
    (void)now;
    title_screen *title = (title_screen *)self;
    const game_input *input = script_next(&title->keys, &title->cursor);
    self->ticking = input != NULL;
    if (input) {
        game_step(&title->game, input);
        scene_observe(&title->scene, &title->game);
    }
}

static bool is_in_top_row(const title_screen *title, int32_t item)
{
    return title->items[item].key != 0;
}

/* The next item in a row, round from either end; `from` itself if the row is empty. */
static int32_t next_in_row(const title_screen *title, int32_t from, int32_t step, bool top)
{
    for (int32_t i = 1; i <= title->count; i++) {
        const int32_t item = (from + title->count + i * step) % title->count;
        if (is_in_top_row(title, item) == top)
            return item;
    }
    return from;
}

static void on_event(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    title_screen *title = (title_screen *)self;
    const menu_key key = menu_key_of(event);
    const bool top = is_in_top_row(title, title->chosen);
    const int32_t last = title->count - 1;
    if (key == MENU_UP && !top)
        title->chosen = next_in_row(title, last, 1, true);
    else if (key == MENU_DOWN && top)
        title->chosen = next_in_row(title, last, 1, false);
    else if (key == MENU_LEFT || key == MENU_RIGHT || key == MENU_DOWN)
        title->chosen = next_in_row(title, title->chosen, key == MENU_LEFT ? -1 : 1, top);
    else if (key == MENU_BACK)
        title->chosen = last;
    self->done = key == MENU_CHOOSE || key == MENU_BACK;
    for (int32_t i = 0; i < title->count && key == MENU_NONE; i++) {
        if (is_in_top_row(title, i) && key_command(event) == (uint32_t)title->items[i].key) {
            title->chosen = i;
            self->done = true;
        }
    }
}

static int32_t paint_item(const title_screen *title, int32_t index, int32_t pad, canvas *page,
                          int32_t column, int32_t row)
{
    const title_item *item = &title->items[index];
    const bool chosen = index == title->chosen;
    const uint8_t back = item->key ? INK_PANEL : INK_FLOOR;
    column = canvas_printf(page, column, row, chosen ? HIGHLIGHT : BOLD_ON(INK_COIN, back),
                           "%*s%.1s%s", (int)pad, "", &item->key, item->key ? " " : "");
    return canvas_printf(page, column, row, chosen ? HIGHLIGHT : (style){INK_TEXT, back}, "%s%*s",
                         item->label, (int)pad, "");
}

/* In a window that is too narrow for it, a row slides to keep the chosen item in view. */
static void paint_items(const title_screen *title, bool top, canvas *page, int32_t row)
{
    const int32_t pad = page->width >= 72 ? 2 : 1;
    const int32_t gap = 2 * (pad - 1);
    int32_t width = -gap;
    int32_t chosen_end = 0;
    for (int32_t i = 0; i < title->count; i++) {
        if (is_in_top_row(title, i) != top)
            continue;
        width += glyphs_width(span_of(title->items[i].label)) + 2 * top + 2 * pad + gap;
        chosen_end = i == title->chosen ? width : chosen_end;
    }
    int32_t column = min32(max32((page->width - width) / 2, 0), page->width - chosen_end);
    for (int32_t i = 0; i < title->count; i++)
        if (is_in_top_row(title, i) == top)
            column = paint_item(title, i, pad, page, column, row) + gap;
}

static void lay_out(screen *self, rect window)
{
    title_screen *title = (title_screen *)self;
    const int32_t height = window.height - 1;
    const rect room = {0, 0, window.width, height - LEAST_MENU_ROWS};
    const bool roomy = !camera_scrolls(title->map, room, 1);
    const int32_t rows = roomy ? title->map->height * camera_fit_zoom(title->map, room) : 1;
    title->spacing = height - rows >= LEAST_MENU_ROWS + 2 ? 2 : 1;
    title->scene.detail = self->detail;
    scene_layout(&title->scene, &title->game,
                 (rect){0, (height - rows - 4 - 2 * title->spacing + 1) / 2, window.width, rows});
}

static void paint(const screen *self, canvas *page)
{
    const title_screen *title = (const title_screen *)self;
    const rect logo = title->scene.area;
    const int32_t spacing = title->spacing;
    const int32_t first = logo.top + logo.height + 1;
    if (title->scene.scrolls)
        widget_centred(page, logo, "H U R T L E", BOLD_ON(INK_ACCENT, INK_FLOOR));
    else
        scene_paint(&title->scene, &title->game, page);
    widget_centred(page, (rect){0, first, page->width, 1},
                   title->subtitle ? title->subtitle : "As fast as you like. The walls hold.",
                   ON_FLOOR(title->subtitle ? INK_TEXT : INK_DIM));
    paint_items(title, true, page, first + spacing);
    paint_items(title, false, page, first + 2 * spacing);
    if (title->note)
        widget_paragraph(page, (rect){1, first + 2 * spacing + 1, page->width - 2, 2},
                         span_of(title->note), ON_FLOOR(INK_BAD));
    widget_keys(page, widget_bar(page, page->height - 1), "arrows choose|enter go|q quit",
                INK_PANEL, 0);
}

void title_start(title_screen *title, const title_item *items, int32_t count)
{
    problem fault;
    *title =
        (title_screen){{paint, on_event, tick, .layout = lay_out, .ticking = true}, items, count};
    title->map = map_parse(embedded_text("maps/title/title.map"), &fault);
    script_parse(&title->keys, embedded_text("maps/title/title.keys"), &fault);
    game_start(&title->game, title->map, (game_options){SOLVER_SWEEP});
}

void title_end(title_screen *title)
{
    game_end(&title->game);
    script_free(&title->keys);
    map_free(title->map);
}
