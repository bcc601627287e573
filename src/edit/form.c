/* The items of a panel that each change a value: by typing it, or with Left and Right. */
#include "edit/editor.h"

#include "text/fields.h"

static void step_value(editor *ed, int32_t index, int32_t by)
{
    const form_field *entry = &ed->form->fields[index];
    buffer old = {0};
    buffer next = {0};
    int64_t hundredths = 0;
    ed->form->get(ed, index, &old);
    if (entry->choices) {
        int32_t count = 1;
        while (entry->choices[count])
            count++;
        buffer_put(
            &next,
            entry->choices[(name_find(buffer_span(&old), entry->choices) + count + by) % count]);
    } else if (span_decimal(buffer_span(&old), 100, &hundredths) && hundredths < INT32_MAX / 2) {
        buffer_put_decimal(&next, (int32_t)max64(hundredths + entry->step * by, 0), 100);
    }
    problem fault;
    if (next.length > 0 && !ed->form->set(ed, index, buffer_span(&next), &fault))
        editor_warn(ed, "%s", fault.cause);
    buffer_free(&old);
    buffer_free(&next);
}

static void change_value(editor *ed, int32_t index)
{
    const form_field *entry = &ed->form->fields[index];
    if (entry->choices) {
        step_value(ed, index, 1);
        return;
    }
    buffer value = {0};
    buffer help = {0};
    ed->form->get(ed, index, &value);
    buffer_printf(&help, "%s %s", entry->help, ed->form->advice);
    editor_show_prompt(ed,
                       (question){entry->name, help.data, ed->form->set, index, entry->step > 0},
                       buffer_span(&value));
    buffer_free(&value);
    buffer_free(&help);
}

void form_add_items(editor *ed, const form *shown)
{
    ed->form = shown;
    for (int32_t i = 0; i < shown->count; i++) {
        const form_field *entry = &shown->fields[i];
        buffer value = {0};
        panel_item item = {0, entry->name, entry->help, change_value, i, .stays = true};
        item.step = entry->choices || entry->step ? step_value : NULL;
        item.faint = !shown->get(ed, i, &value);
        panel_add_value(&ed->panel, item, buffer_span(&value));
        buffer_free(&value);
    }
}
