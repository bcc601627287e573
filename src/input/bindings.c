#include "input/bindings.h"

#include "text/fields.h"
#include "text/glyphs.h"

#include <string.h>

const char *const control_names[] = {"up",       "down",      "left",       "right",  "up-left",
                                     "up-right", "down-left", "down-right", "action", "stop",
                                     "undo",     "pause",     "restart",    "back",   "help",
                                     "view",     "solver",    "ghost",      NULL};

const bindings usual_bindings = {{
    [CONTROL_UP] = {CODE_UP, 'w', 'k'},
    [CONTROL_DOWN] = {CODE_DOWN, 's', 'j'},
    [CONTROL_LEFT] = {CODE_LEFT, 'a', 'h'},
    [CONTROL_RIGHT] = {CODE_RIGHT, 'd', 'l'},
    [CONTROL_UP_LEFT] = {'y'},
    [CONTROL_UP_RIGHT] = {'u'},
    [CONTROL_DOWN_LEFT] = {'b'},
    [CONTROL_DOWN_RIGHT] = {'n'},
    [CONTROL_ACTION] = {' '},
    [CONTROL_STOP] = {'x'},
    [CONTROL_UNDO] = {'z', CODE_BACKSPACE},
    [CONTROL_PAUSE] = {'p', CODE_ESCAPE},
    [CONTROL_RESTART] = {'r'},
    [CONTROL_BACK] = {'q'},
    [CONTROL_HELP] = {'?'},
    [CONTROL_VIEW] = {'v'},
    [CONTROL_SOLVER] = {CODE_TAB},
    [CONTROL_GHOST] = {'g'},
}};

static const char *const key_names[] = {
    "up",     "down",  "left", "right", "home",   "end",       "page-up",   "page-down",
    "delete", "space", "tab",  "enter", "escape", "backspace", "semicolon", NULL};
static const uint32_t named_keys[] = {
    CODE_UP,  CODE_DOWN,    CODE_LEFT,      CODE_RIGHT,     CODE_HOME,
    CODE_END, CODE_PAGE_UP, CODE_PAGE_DOWN, CODE_DELETE,    ' ',
    CODE_TAB, CODE_ENTER,   CODE_ESCAPE,    CODE_BACKSPACE, ';'};

static control owner_of(const bindings *table, uint32_t code)
{
    for (control what = 0; what < CONTROL_COUNT; what++)
        for (int32_t i = 0; i < KEYS_PER_CONTROL && table->keys[what][i]; i++)
            if (table->keys[what][i] == code)
                return what;
    return CONTROL_NONE;
}

/* Steering goes by where a key is, so WASD keeps its shape on any layout; the rest by its label. */
control bindings_find(const bindings *table, const key_event *event)
{
    if (event->kind != INPUT_KEY || event->control)
        return CONTROL_NONE;
    const control by_place = owner_of(table, event->code);
    const control by_label = owner_of(table, event->text);
    const bool label_counts =
        by_label != CONTROL_NONE && (by_label >= CONTROL_ACTION || by_place == CONTROL_NONE);
    return by_place < CONTROL_ACTION || !label_counts ? by_place : by_label;
}

void bindings_give(bindings *table, control to, uint32_t code)
{
    const control from = owner_of(table, code);
    if (from != CONTROL_NONE) {
        uint32_t kept[KEYS_PER_CONTROL] = {0};
        for (int32_t i = 0, count = 0; i < KEYS_PER_CONTROL; i++)
            if (table->keys[from][i] != code)
                kept[count++] = table->keys[from][i];
        memcpy(table->keys[from], kept, sizeof kept);
    }
    memmove(table->keys[to] + 1, table->keys[to], (KEYS_PER_CONTROL - 1) * sizeof code);
    table->keys[to][0] = code;
}

uint8_t control_buttons(control what)
{
    static const uint8_t buttons[CONTROL_COUNT + 1] = {BUTTON_UP,
                                                       BUTTON_DOWN,
                                                       BUTTON_LEFT,
                                                       BUTTON_RIGHT,
                                                       BUTTON_UP | BUTTON_LEFT,
                                                       BUTTON_UP | BUTTON_RIGHT,
                                                       BUTTON_DOWN | BUTTON_LEFT,
                                                       BUTTON_DOWN | BUTTON_RIGHT,
                                                       BUTTON_ACTION,
                                                       BUTTON_STOP,
                                                       BUTTON_UNDO};
    return buttons[what];
}

uint32_t key_named(span name)
{
    const int32_t index = name_find(name, key_names);
    if (index >= 0)
        return named_keys[index];
    const uint32_t code = name.length > 0 ? glyph_take(&name) : 0;
    if (name.length > 0 || glyph_width(code) < 1)
        return 0;
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

void key_add_name(buffer *out, uint32_t code)
{
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i] == code) {
            buffer_put(out, key_names[i]);
            return;
        }
    }
    glyph_add(out, code);
}

void bindings_add_names(buffer *out, const bindings *table, control what)
{
    for (int32_t i = 0; i < KEYS_PER_CONTROL && table->keys[what][i]; i++) {
        buffer_put(out, i > 0 ? " " : "");
        key_add_name(out, table->keys[what][i]);
    }
}
