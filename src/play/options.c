#include "play/options.h"

#include "draw/widgets.h"

#include <string.h>

enum { ROW_COUNT = PREFERENCE_COUNT + CONTROL_COUNT };

static void restore_keys(bindings *table, control what)
{
    memset(table->keys[what], 0, sizeof table->keys[what]);
    for (int32_t i = KEYS_PER_CONTROL - 1; i >= 0; i--)
        if (usual_bindings.keys[what][i])
            bindings_give(table, what, usual_bindings.keys[what][i]);
}

static bool can_be_bound(const key_event *event, uint32_t code)
{
    buffer name = {0};
    key_add_name(&name, code);
    const bool has_name = key_named(buffer_span(&name)) == code;
    buffer_free(&name);
    return has_name && !event->control && event->code != CODE_ESCAPE;
}

static void hear(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    options_screen *options = (options_screen *)self;
    const control what = (control)(options->chosen - PREFERENCE_COUNT);
    const menu_key key = menu_key_of(event);
    if (!key_is_typed(event))
        return;
    options->note = NULL;
    if (options->listening) {
        options->listening = event->phase == PHASE_REPEAT;
        const uint32_t code = bindings_code_for(what, event);
        self->done = !options->listening && can_be_bound(event, code);
        if (self->done)
            bindings_give(&options->settings->bindings, what, code);
    } else if (key == MENU_UP || key == MENU_DOWN) {
        options->chosen = menu_move(options->chosen, ROW_COUNT, key);
    } else if (key == MENU_BACK) {
        self->done = options->leaving = true;
    } else if (options->chosen < PREFERENCE_COUNT && key != MENU_NONE) {
        settings_cycle(options->settings, (preference)options->chosen, key == MENU_LEFT ? -1 : 1);
        self->done = true;
    } else if (options->chosen >= PREFERENCE_COUNT && event->code == CODE_BACKSPACE) {
        restore_keys(&options->settings->bindings, what);
        self->done = true;
    } else {
        options->listening = key == MENU_CHOOSE;
    }
}

static void paint_row(const options_screen *options, canvas *page, rect line, int32_t index)
{
    const bool chosen = index == options->chosen;
    int32_t column = line.left + 18;
    canvas_fill(page, (rect){line.left, line.top, 17, 1}, ' ',
                chosen ? HIGHLIGHT : ON_FLOOR(INK_TEXT));
    canvas_printf(page, line.left + 1, line.top, chosen ? HIGHLIGHT : ON_FLOOR(INK_TEXT), "%s%s",
                  index < PREFERENCE_COUNT ? "" : "key ",
                  index < PREFERENCE_COUNT ? preference_name((preference)index)
                                           : control_names[index - PREFERENCE_COUNT]);
    if (index >= PREFERENCE_COUNT) {
        buffer names = {0};
        bindings_add_names(&names, &options->settings->bindings, options->layout,
                           (control)(index - PREFERENCE_COUNT));
        canvas_text(page, column + 1, line.top,
                    chosen && options->listening ? "press a key..." : buffer_text(&names),
                    BOLD_ON(INK_ACCENT, INK_FLOOR));
        buffer_free(&names);
        return;
    }
    for (int32_t i = 0; preferences[index].choices[i]; i++) {
        const bool in_force = i == options->settings->choice[index];
        if (in_force || page->width >= 60)
            column = canvas_printf(page, column, line.top,
                                   in_force ? BOLD_ON(INK_ACCENT, INK_FLOOR) : ON_FLOOR(INK_DIM),
                                   in_force ? "[%s]" : " %s ", preferences[index].choices[i]) +
                     1;
    }
}

static void paint(const screen *self, canvas *page)
{
    const options_screen *options = (const options_screen *)self;
    const bool on_preference = options->chosen < PREFERENCE_COUNT;
    const rect list = {2, 2, page->width - 4, page->height - 6};
    const int32_t first = menu_first_shown(options->chosen, ROW_COUNT, list.height);
    widget_left(page, widget_bar(page, 0), "Settings", BOLD_ON(INK_ACCENT, INK_PANEL));
    for (int32_t i = first; i < min32(ROW_COUNT, first + list.height); i++)
        paint_row(options, page, rect_row(list, i - first), i);
    const char *help = on_preference ? preferences[options->chosen].help
                                     : "A key that you add here is taken from whatever had it.";
    widget_paragraph(page, (rect){2, page->height - 3, list.width, 2},
                     span_of(options->note ? options->note : help),
                     ON_FLOOR(options->note ? INK_BAD : INK_DIM));
    widget_keys(page, widget_bar(page, page->height - 1),
                on_preference ? "arrows change|q back"
                              : "enter add a key|q back|backspace usual keys",
                INK_PANEL, 0);
}

void options_start(options_screen *options, settings *all, const layout *known)
{
    *options = (options_screen){{paint, hear}, all, .layout = known};
}
