/* The document's mistake or its warnings, as `hurtle check` finds them. */
#include "edit/editor.h"

#include "edit/header.h"

enum { HUGE_MAP = 1 << 20 }; /* cells: past this, warnings take long, and wait to be asked for */

/* Returns the map, which the caller frees; or NULL if it has a mistake. */
static map *check(editor *ed, bool warns)
{
    problem fault;
    map *level = map_parse(buffer_span(&ed->doc.text), &fault);
    if (!level || (warns && !warnings_find(&ed->findings, level, &fault))) {
        ed->findings = (warning_list){{fault}, 1};
        ed->has_mistake = true;
    }
    ed->checked |= warns || !level;
    return level;
}

void findings_update(editor *ed)
{
    if (!ed->checked)
        map_free(check(ed, rect_cell_count(ed->doc.grid.area) <= HUGE_MAP));
}

map *findings_playable_map(editor *ed)
{
    editor_cancel(ed);
    map *level = check(ed, false);
    if (!level)
        findings_visit(ed, 0);
    return level;
}

bool findings_cell(const editor *ed, const problem *finding, hurtle_vector *out)
{
    const mover_plan *plan = header_mover_at(&ed->doc, finding->where.line);
    if (plan)
        *out = rect_cell(movers_box(plan, 0), 0);
    return plan || document_cell_at(&ed->doc, finding->where, out);
}

const char *findings_full_stop(const problem *finding)
{
    return finding->cause[strlen(finding->cause) - 1] == '?' ? "" : ".";
}

/* The caret goes to the column of the mistake. */
static void offer_line(editor *ed, const problem *mistake)
{
    buffer help = {0};
    buffer_printf(&help, "Line %d: %s%s %s", (int)mistake->where.line, mistake->cause,
                  findings_full_stop(mistake),
                  mistake->where.line > ed->doc.rows.items[0].number
                      ? "Enter moves it there."
                      : "Mend it, or empty it to remove it.");
    settings_edit_line(ed, mistake->where.line, help.data);
    span rest = span_of(ed->prompt.text);
    for (int32_t column = 1; column < mistake->where.column && rest.length > 0; column++)
        document_take_cell(&rest);
    ed->prompt.caret = strlen(ed->prompt.text) - rest.length;
    buffer_free(&help);
}

void findings_visit(editor *ed, int32_t unused)
{
    (void)unused;
    editor_cancel(ed);
    if (!ed->checked)
        map_free(check(ed, true));
    if (ed->findings.count == 0) {
        editor_tell(ed, "The level has no mistake and no warning.");
        return;
    }
    const problem *finding = &ed->findings.items[ed->next_finding++ % ed->findings.count];
    hurtle_vector at;
    if (findings_cell(ed, finding, &at))
        editor_move_cursor(ed, at);
    if (ed->has_mistake && !document_cell_at(&ed->doc, finding->where, &at))
        offer_line(ed, finding);
    else
        editor_warn(ed, "Line %d: %s.", (int)finding->where.line, finding->cause);
}
