/* The screen on which settings are changed. */
#include "play/session.h"

#include "draw/table.h"

#include <string.h>

enum { ROW_COUNT = PREFERENCE_COUNT + CONTROL_COUNT };

/* It is done after each key, so that any change can be applied and saved. */
typedef struct options_screen {
    screen screen;
    settings *settings;
    const layout *layout;
    int32_t chosen;
    bool listening; /* for a key to bind */
    bool leaving;
    buffer note; /* shown in place of the explanation */
} options_screen;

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
    if (!key_is_typed(event))
        return;
    buffer_truncate(&options->note, 0);
    self->done = true;
    if (options->listening) {
        options->listening = event->phase == PHASE_REPEAT;
        const uint32_t code = bindings_code_for(what, event);
        if (!options->listening && can_be_bound(event, code))
            bindings_give(&options->settings->bindings, what, code);
        return;
    }
    const menu_key key = list_hear(&options->chosen, ROW_COUNT, event);
    const bool on_preference = options->chosen < PREFERENCE_COUNT;
    if (key == MENU_BACK)
        options->leaving = true;
    else if (on_preference && (key == MENU_LEFT || key == MENU_RIGHT || key == MENU_CHOOSE))
        settings_cycle(options->settings, (preference)options->chosen, key == MENU_LEFT ? -1 : 1);
    else if (!on_preference && event->code == CODE_BACKSPACE)
        restore_keys(&options->settings->bindings, what);
    else
        options->listening = key == MENU_CHOOSE;
}

static void paint_row(const options_screen *options, table_row row, int32_t index)
{
    enum { NAME_WIDTH = 17, WIDTH_FOR_CHOICES = 54 };
    if (index >= PREFERENCE_COUNT) {
        const control what = (control)(index - PREFERENCE_COUNT);
        buffer names = {0};
        bindings_add_names(&names, &options->settings->bindings, options->layout, what);
        table_left(&row, NAME_WIDTH + 1, INK_TEXT, "key %s", control_names[what]);
        table_left(&row, 0, INK_ACCENT, "%s",
                   row.chosen && options->listening ? "press a key..." : buffer_text(&names));
        buffer_free(&names);
        return;
    }
    const bool shows_all = row.rest.width >= WIDTH_FOR_CHOICES;
    table_left(&row, NAME_WIDTH, INK_TEXT, "%s", preference_name((preference)index));
    for (int32_t i = 0; preferences[index].choices[i]; i++) {
        if (i == options->settings->choice[index])
            table_left(&row, 0, INK_ACCENT, "[%s]", preferences[index].choices[i]);
        else if (shows_all)
            table_left(&row, 0, INK_DIM, " %s ", preferences[index].choices[i]);
    }
}

static void paint(const screen *self, canvas *page)
{
    const options_screen *options = (const options_screen *)self;
    const bool on_preference = options->chosen < PREFERENCE_COUNT;
    const list_view list =
        list_layout((rect){2, 2, page->width - 4, page->height - 6}, ROW_COUNT, options->chosen);
    widget_left(page, widget_bar(page, 0), "Settings", BOLD_ON(INK_ACCENT, INK_PANEL));
    for (int32_t i = list.first; i < list.end; i++)
        paint_row(options, table_list_row(page, &list, i, INK_FLOOR), i);
    list_paint_more(page, &list, INK_FLOOR);
    const char *help = on_preference ? preferences[options->chosen].help
                                     : "A key that you add here is taken from whatever had it.";
    widget_paragraph(page, (rect){2, page->height - 3, list.area.width, 2},
                     options->note.length > 0 ? buffer_span(&options->note) : span_of(help),
                     ON_FLOOR(options->note.length > 0 ? INK_BAD : INK_DIM));
    widget_keys(page, widget_bar(page, page->height - 1),
                on_preference ? "arrows change|q back"
                              : "enter add a key|q back|backspace usual keys",
                INK_PANEL, 0);
}

bool session_change_settings(session *here)
{
    options_screen options = {
        {paint, hear}, &here->settings, &terminal_held(here->terminal)->layout};
    bool goes_on = true;
    while (goes_on && !options.leaving) {
        session_take_news(here, &options.note);
        goes_on = session_run(here, &options.screen);
        session_keep_settings(here);
    }
    buffer_free(&options.note);
    return goes_on;
}
