/* The document's mistake or its warnings, as `hurtle check` finds them. */
#include "edit/editor.h"

#include "edit/header.h"

enum { HUGE_MAP = 1 << 20 }; /* cells: past this, warnings take long, and wait to be asked for */

static map *parse(editor *ed)
{
    problem fault;
    map *level = map_parse(buffer_span(&ed->doc.text), &fault);
    if (!level) {
        ed->findings = (warning_list){{fault}, 1};
        ed->checked = ed->has_mistake = true;
    }
    return level;
}

static void check(editor *ed)
{
    problem fault;
    map *level = parse(ed);
    if (level && !warnings_find(&ed->findings, level, &fault)) {
        ed->findings = (warning_list){{fault}, 1};
        ed->has_mistake = true;
    }
    ed->checked = true;
    ed->next_finding = 0;
    map_free(level);
}

void findings_update(editor *ed)
{
    if (ed->checked)
        return;
    if (ed->doc.width * ed->doc.height <= HUGE_MAP)
        check(ed);
    else
        map_free(parse(ed));
}

map *findings_playable_map(editor *ed)
{
    tools_cancel(ed);
    editor_refresh(ed);
    map *level = parse(ed);
    if (!level)
        findings_visit(ed, 0);
    return level;
}

bool findings_cell(const editor *ed, const problem *finding, brush_point *out)
{
    const map *header = ed->doc.header;
    for (size_t i = 0; i < header->movers.count; i++) {
        const mover_plan *plan = &header->movers.items[i];
        if (plan->where.line == finding->where.line) {
            *out = (brush_point){plan->points[0][0], plan->points[0][1]};
            return true;
        }
    }
    return document_cell_at(&ed->doc, finding->where, out);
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
    prompt_refuse(&ed->prompt, ed->prompt.help);
    buffer_free(&help);
}

void findings_visit(editor *ed, int32_t unused)
{
    (void)unused;
    tools_cancel(ed);
    editor_refresh(ed);
    if (!ed->checked)
        check(ed);
    if (ed->findings.count == 0) {
        editor_tell(ed, "The level has no mistake and no warning.");
        return;
    }
    const problem *finding = &ed->findings.items[ed->next_finding++ % ed->findings.count];
    brush_point at;
    if (findings_cell(ed, finding, &at))
        editor_move_cursor(ed, at);
    if (ed->has_mistake && !document_cell_at(&ed->doc, finding->where, &at))
        offer_line(ed, finding);
    else
        editor_warn(ed, "Line %d: %s.", (int)finding->where.line, finding->cause);
}
