/* Changing the map's size, by moving a corner or by typing the size. */
#include "edit/editor.h"

static void hold_corner(editor *ed, bool top_left)
{
    const brush_point corners[] = {{0, 0}, {ed->doc.width - 1, ed->doc.height - 1}};
    ed->operation = OPERATION_RESIZE;
    ed->anchor = corners[top_left];
    editor_move_cursor(ed, corners[!top_left]);
}

void resize_begin(editor *ed, int32_t unused)
{
    (void)unused;
    tools_cancel(ed);
    hold_corner(ed, false);
}

/* Movers, the cursor and the drawn path stay with the cells that they were on. */
static bool resize_to(editor *ed, rect part, problem *fault)
{
    ed->operation = OPERATION_NONE;
    if (!document_resize(&ed->doc, part, fault))
        return false;
    mover_tool_shift(ed, -part.left, -part.top);
    for (size_t i = 0; i < ed->path.count; i++) {
        ed->path.items[i].at[0] -= part.left * HURTLE_CELL;
        ed->path.items[i].at[1] -= part.top * HURTLE_CELL;
    }
    editor_move_cursor(
        ed, (brush_point){ed->doc.cursor.column - part.left, ed->doc.cursor.row - part.top});
    editor_tell(ed, "The map is %d by %d cells.", (int)ed->doc.width, (int)ed->doc.height);
    return true;
}

void resize_finish(editor *ed)
{
    problem fault;
    if (!resize_to(ed, tools_span(ed), &fault))
        editor_warn(ed, "%s", fault.cause);
}

void resize_other_corner(editor *ed)
{
    const bool was_bottom_right = ed->anchor.column == 0 && ed->anchor.row == 0;
    resize_finish(ed);
    buffer_truncate(&ed->message, ed->message_is_bad ? ed->message.length : 0);
    hold_corner(ed, was_bottom_right);
}

static bool accept_size(editor *ed, int32_t top_left, span typed, problem *fault)
{
    brush_point size;
    if (!prompt_read_pair(typed, 1, MAP_MAX_SIDE, &size))
        return FAIL(fault, NOWHERE, "Type a width and a height from 1 to %d, such as 80 20.",
                    MAP_MAX_SIDE);
    return resize_to(ed,
                     (rect){top_left ? ed->doc.width - size.column : 0,
                            top_left ? ed->doc.height - size.row : 0, size.column, size.row},
                     fault);
}

void resize_ask_size(editor *ed, span typed)
{
    editor_show_prompt(ed,
                       (question){accept_size, ed->anchor.column > 0 || ed->anchor.row > 0, "Size"},
                       typed, "The width and the height in cells, such as 80 20.");
}
