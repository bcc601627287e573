#include "menu/picker.h"

#include "draw/list.h"

#include <stdlib.h>

/* The first level of the next world, or of the one before; round from either end. */
static int32_t world_beside(const picker_screen *picker, menu_key way)
{
    const int32_t count = level_list_count(picker->levels);
    const level_range world = range_of_world(picker->levels, picker->chosen);
    const int32_t beside = world.first + (way == MENU_LEFT ? count - 1 : world.count);
    return range_of_world(picker->levels, beside % count).first;
}

static void on_event(screen *self, const key_event *event, int64_t now)
{
    (void)now;
    picker_screen *picker = (picker_screen *)self;
    const menu_key key = menu_key_of(event);
    const uint32_t command = key_command(event);
    if (!key_is_typed(event) && key == MENU_NONE)
        return;
    if (picker->helping || command == '?') {
        picker->helping ^= event->phase != PHASE_REPEAT;
        return;
    }
    buffer_truncate(&picker->note, 0);
    list_hear(&picker->chosen, level_list_count(picker->levels), event);
    if (key == MENU_LEFT || key == MENU_RIGHT)
        picker->chosen = world_beside(picker, key);
    picker->request = key == MENU_CHOOSE ? PICKER_PLAY
                      : command == 'v'   ? PICKER_WATCH_AUTHOR
                      : command == 'b'   ? PICKER_RUNS
                      : key == MENU_BACK ? PICKER_BACK
                                         : PICKER_MORE;
    self->done = picker->request != PICKER_MORE ||
                 (picker->grows && picker->chosen == level_list_count(picker->levels) - 1);
}

/* "FILE:LINE: cause" without the folders of FILE. */
static span without_folders(span line)
{
    span rest = line;
    for (size_t i = 0; i < line.length && !span_starts(span_after(line, i), ": "); i++)
        if (line.at[i] == '/' && i + 1 < line.length && line.at[i + 1] != ':')
            rest = span_after(line, i + 1);
    return rest;
}

static void note_skipped(picker_screen *picker)
{
    for (lines reader = {buffer_span(&picker->levels->skipped)}; lines_next(&reader);) {
        span fault = without_folders(reader.line);
        span cause;
        if (reader.number > 1 || reader.rest.length > 0)
            span_split(fault, ':', &fault, &cause); /* there is room only for the names */
        buffer_put(&picker->note, reader.number == 1 ? "Left out: " : ", ");
        buffer_add(&picker->note, fault);
        if (reader.number > 1 && reader.rest.length == 0)
            buffer_put(&picker->note, ". 'hurtle levels --pack' says why.");
    }
}

void picker_start(picker_screen *picker, const level_list *levels, const char *runs_label)
{
    *picker = (picker_screen){{picker_paint, on_event}, .levels = levels, .runs_label = runs_label};
    picker->records = memory_zeroed(levels->levels.count, sizeof *picker->records);
    note_skipped(picker);
}

void picker_end(picker_screen *picker)
{
    free(picker->records);
    buffer_free(&picker->note);
}
