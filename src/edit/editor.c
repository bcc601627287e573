/* What every part of the editor uses: the message, the cursor, and the end of a change. */
#include "edit/editor.h"

buffer *editor_message(editor *ed, bool is_bad)
{
    buffer_truncate(&ed->message, 0);
    ed->message_is_bad = is_bad;
    return &ed->message;
}

void editor_ask(editor *ed, int32_t request)
{
    ed->request = (edit_request)request;
    ed->screen.done = true;
}

void editor_show_panel(editor *ed, panel_builder *build)
{
    ed->panel.build = build;
    ed->panel.chosen = ed->panel.followed = 0;
}

void editor_show_prompt(editor *ed, question asked, span typed)
{
    ed->prompt = (prompt){asked.title, .selected = asked.selected};
    prompt_set_help(&ed->prompt, asked.help);
    prompt_refuse(&ed->prompt, asked.is_trouble ? asked.help : "");
    if (prompt_set_text(&ed->prompt, typed))
        ed->asked = asked;
    else
        editor_warn(ed, "That line is too long to change here.");
}

static hurtle_vector within_reach(const editor *ed, hurtle_vector at)
{
    rect room = ed->doc.grid.area;
    if (ed->operation->resizes) {
        const bool low = ed->anchor.x > 0 || ed->anchor.y > 0;
        room = (rect){low ? room.width - MAP_MAX_SIDE : 0, low ? room.height - MAP_MAX_SIDE : 0,
                      MAP_MAX_SIDE, MAP_MAX_SIDE};
    }
    return (hurtle_vector){clamp32(at.x, room.left, room.left + room.width - 1),
                           clamp32(at.y, room.top, room.top + room.height - 1)};
}

void editor_put_cursor(editor *ed, hurtle_vector to)
{
    const hurtle_vector from = ed->doc.cursor;
    ed->doc.cursor = within_reach(ed, to);
    if (ed->operation->follow)
        ed->operation->follow(ed, from);
}

void editor_move_cursor(editor *ed, hurtle_vector to)
{
    editor_put_cursor(ed, to);
    ed->follow = true;
}

rect editor_span(const editor *ed)
{
    return rect_between(ed->anchor, ed->doc.cursor);
}

void editor_draw(editor *ed, sheet_shape *shape, hurtle_vector from)
{
    if (ed->painted == CELL_START)
        document_move_start(&ed->doc, ed->doc.cursor);
    else
        shape(&ed->doc.grid, from, ed->doc.cursor, ed->painted);
}

void editor_settle(editor *ed)
{
    document *doc = &ed->doc;
    if (ed->operation != &pen_stroke) {
        document_commit(doc);
        doc->step_open = false;
    }
    if (doc->revision != ed->seen_revision) {
        ed->seen_revision = doc->revision;
        ed->start = document_find_start(doc);
        ed->unsaved = !span_equal(buffer_span(&ed->file->stored), buffer_span(&doc->text));
        ed->went_back |= doc->history.done < ed->loaded_step;
        ed->draft_owed = true;
        ed->checked = ed->has_mistake = false;
        ed->findings.count = ed->next_finding = 0;
    }
    ed->draft_owed |= doc->grid.changed_end > 0;
    doc->cursor = within_reach(ed, doc->cursor);
}

void editor_cancel(editor *ed)
{
    ed->operation = &no_operation;
    ed->dragging = false;
    editor_settle(ed);
}

bool editor_load(editor *ed, span text, problem *fault)
{
    editor_cancel(ed);
    return document_replace(&ed->doc, buffer_span(&ed->doc.text), text, fault);
}

const operation no_operation = {
    .keys = "? help|t tiles|p play|g autoplay|o settings|u undo|s save|q quit|z resize|"
            "P play from here|y redo|v paste|e erase|d draw|+ zoom in|- zoom out"};

static void follow_pen(editor *ed, hurtle_vector from)
{
    editor_draw(ed, sheet_line, from);
}

const operation pen_stroke = {"Drawing wherever the cursor goes.",
                              "d stop drawing|t tiles|u undo",
                              editor_cancel,
                              .follow = follow_pen,
                              .ends_on_release = true,
                              .follows_change = true};
