/* Changing the map's size, by moving a corner or by typing the size. The anchor is the corner that
 * stays. */
#include "edit/editor.h"

/* Movers, the cursor and the drawn path stay with the cells that they were on. */
static bool resize_to(editor *ed, rect part, problem *fault)
{
    ed->operation = &no_operation;
    if (!document_resize(&ed->doc, part, fault))
        return false;
    movers_shift(ed, (hurtle_vector){-part.left, -part.top});
    for (size_t i = 0; i < ed->path.count; i++) {
        ed->path.items[i].at.x -= part.left * HURTLE_CELL;
        ed->path.items[i].at.y -= part.top * HURTLE_CELL;
    }
    editor_move_cursor(ed,
                       (hurtle_vector){ed->doc.cursor.x - part.left, ed->doc.cursor.y - part.top});
    editor_tell(ed, "The map is %d by %d cells.", (int)ed->doc.width, (int)ed->doc.height);
    return true;
}

static void finish(editor *ed)
{
    problem fault;
    if (!resize_to(ed, editor_span(ed), &fault))
        editor_warn(ed, "%s", fault.cause);
}

static bool accept_size(editor *ed, int32_t top_left, span typed, problem *fault)
{
    hurtle_vector size;
    if (!span_pair(typed, 1, MAP_MAX_SIDE, &size))
        return FAIL(fault, NOWHERE, "Type a width and a height from 1 to %d, such as 80 20.",
                    MAP_MAX_SIDE);
    return resize_to(ed,
                     (rect){top_left ? ed->doc.width - size.x : 0,
                            top_left ? ed->doc.height - size.y : 0, size.x, size.y},
                     fault);
}

static bool hear(editor *ed, int32_t key)
{
    const bool top_left = ed->anchor.x > 0 || ed->anchor.y > 0;
    const char digit = (char)key;
    if (key == CODE_TAB) {
        finish(ed);
        buffer_truncate(&ed->message, ed->message_is_bad ? ed->message.length : 0);
        resize_begin(ed, !top_left);
    } else if (key == 'z' || (key >= '1' && key <= '9')) {
        editor_show_prompt(ed,
                           (question){"Size", "The width and the height in cells, such as 80 20.",
                                      accept_size, top_left},
                           (span){&digit, key != 'z'});
    } else {
        return false;
    }
    return true;
}

static const operation resizing = {"Move this corner of the map.",
                                   "space finish|q cancel|z type a size|tab other corner",
                                   finish,
                                   hear,
                                   .area = editor_span,
                                   .shade = SHADE_EDGE,
                                   .resizes = true};

void resize_begin(editor *ed, int32_t top_left)
{
    const hurtle_vector corners[] = {{0, 0}, {ed->doc.width - 1, ed->doc.height - 1}};
    editor_cancel(ed);
    ed->operation = &resizing;
    ed->anchor = corners[top_left];
    editor_move_cursor(ed, corners[!top_left]);
}
