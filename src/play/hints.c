/* The lists of keys that a run shows, in the form that widget_keys takes. They name the keys that
 * this player must press, whatever the bindings, the layout and the style. */
#include "play/run.h"

#include <stdio.h>

static uint32_t label_for(const run_plan *plan, control what)
{
    const uint32_t label = bindings_label(&plan->settings->bindings, &plan->held->layout, what, 0);
    return label == '|' ? 0 : label; /* that sign parts the hints */
}

void hints_add(buffer *out, const run_plan *plan, control what, const char *label)
{
    const uint32_t key = label_for(plan, what);
    if (key == 0 || !label || plan->barred >> what & 1)
        return;
    key_add_name(out, key);
    buffer_printf(out, " %s|", label);
}

void hints_add_stopping(buffer *out, const run_plan *plan)
{
    buffer_put(out, "Letting go of a key does not stop you here. To stop, press ");
    key_add_name(out, label_for(plan, CONTROL_STOP) ? label_for(plan, CONTROL_STOP) : '-');
    buffer_put_char(out, '.');
}

void hints_add_commands(buffer *out, const run_plan *plan)
{
    const bool steps = map_setting(plan->level, SETTING_STEP);
    hints_add(out, plan, CONTROL_HELP, "help");
    if (steps)
        hints_add(out, plan, CONTROL_UNDO, "undo");
    hints_add(out, plan, CONTROL_RESTART, "retry");
    hints_add(out, plan, CONTROL_BACK, "back");
    if (!steps && held_source_of(plan->held) != SOURCE_REPORTED)
        hints_add(out, plan, CONTROL_STOP, "stop");
    hints_add(out, plan, CONTROL_PAUSE, "pause");
    if (!steps)
        hints_add(out, plan, CONTROL_STYLE, "style");
    hints_add(out, plan, CONTROL_SOLVER, "solver");
}

const char *hints_action(const map *level)
{
    const int32_t kind = map_setting(level, SETTING_PHYSICS);
    const bool crates = level->count[TILE_CRATE] + level->count[TILE_CRATE_ON_TARGET] > 0;
    if (kind == PHYSICS_WALK)
        return crates && map_setting(level, SETTING_PULL) ? "grab" : NULL;
    return kind == PHYSICS_DRIFT ? "brake" : kind == PHYSICS_GRAVITY ? "jump" : NULL;
}

static bool has_arrows(const run_plan *plan, control first, control last)
{
    for (control what = first; what <= last; what++)
        if (bindings_find(&plan->settings->bindings, &(key_event){.code = CODE_UP + what}) != what)
            return false;
    return true;
}

static void add_directions(buffer *out, const run_plan *plan, control first, const char *arrows,
                           const char *label)
{
    if (has_arrows(plan, first, CONTROL_RIGHT)) {
        buffer_put(out, arrows);
    } else {
        for (control what = first; what <= CONTROL_RIGHT; what++) {
            buffer_put(out, what > first ? "/" : "");
            key_add_name(out, label_for(plan, what) ? label_for(plan, what) : '-');
        }
    }
    buffer_printf(out, " %s|", label);
}

static void add_down(buffer *out, const run_plan *plan, bool unicode, int32_t presses,
                     const char *label)
{
    if (unicode && label_for(plan, CONTROL_DOWN) == CODE_DOWN) {
        buffer_printf(out, "%s %s|", presses > 1 ? "↓↓" : "↓", label);
    } else {
        char text[32];
        snprintf(text, sizeof text, "%s%s", presses > 1 ? "twice to " : "", label);
        hints_add(out, plan, CONTROL_DOWN, text);
    }
}

void hints_add_steering(buffer *out, const run_plan *plan, bool unicode)
{
    const map *level = plan->level;
    const key_source source = held_source_of(plan->held);
    const bool taps = source == SOURCE_STICKY || source == SOURCE_LATCHED;
    const int32_t kind = map_setting(level, SETTING_PHYSICS);
    if (map_setting(level, SETTING_STEP)) {
        add_directions(out, plan, CONTROL_UP, "arrows", "one step");
        hints_add(out, plan, CONTROL_ACTION, hints_action(level));
        hints_add(out, plan, CONTROL_UNDO, "undo");
        return;
    }
    const bool runs = kind == PHYSICS_GRAVITY;
    const control first = runs ? CONTROL_LEFT : CONTROL_UP;
    buffer_put(out, kind == PHYSICS_MOUSE ? "mouse point at the square, then lead it|" : "");
    add_directions(out, plan, first,
                   !runs     ? "arrows"
                   : unicode ? "←→"
                             : "left/right",
                   taps   ? "tap once to keep going"
                   : runs ? "hold to run"
                          : "hold to move");
    if (taps && runs)
        add_down(out, plan, unicode, 1, "stop");
    else if (source != SOURCE_REPORTED && kind != PHYSICS_DRIFT)
        hints_add(out, plan, CONTROL_STOP, "stop");
    hints_add(out, plan, CONTROL_ACTION, hints_action(level));
    if (runs && level->count[TILE_PLATFORM] > 0)
        add_down(out, plan, unicode, source == SOURCE_STICKY ? 2 : 1, "drop");
    if (plan->held->style == STYLE_AUTO && has_arrows(plan, first, CONTROL_RIGHT))
        buffer_printf(out, "shift+%s %s|", runs && unicode ? "←→" : "arrow",
                      kind == PHYSICS_DRIFT ? "small push" : "one cell");
}
