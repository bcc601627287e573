/* An assignment's sheet is its section of hurtle-grade(1), so that the two cannot disagree. */
#include "cast/svg_cells.h"
#include "grade/assignment.h"
#include "levels/embedded.h"
#include "text/fields.h"

#include <string.h>

/* How a line starts, and the HTML before and after the rest of it. With no `after`, the rest is
 * left out. The first that fits is used. */
static const struct {
    const char *start, *before, *after;
} macros[] = {{".Ss ", "<h2>", "</h2>"},
              {".Pp", "<p></p>"},
              {".Bd", "<pre>"},
              {".Ed", "</pre>"},
              {".Bl -enum", "<ol><li hidden=\"\">"},
              {".Bl", "<ol class=\"plain\"><li hidden=\"\">"},
              {".El", "</li></ol>"},
              {".It Sy ", "</li><li>", ""},
              {".It Fn ", "</li><li>", ":"},
              {".It", "</li><li>"},
              {".Em ", "<i>", "</i>"},
              {".Fl ", "<code>-", "</code>"},
              {".Sy ", "<b>", "</b>"},
              {".Li ", "<code>", "</code>"},
              {"", "", ""}};

static void add_line(buffer *out, span line)
{
    int32_t i = 0;
    while (!span_starts(line, macros[i].start))
        i++;
    /* Any other macro is two letters, and changes only the font. */
    span rest =
        span_after(line, macros[i].start[0] ? strlen(macros[i].start) : 4 * span_starts(line, "."));
    buffer_put(out, macros[i].before);
    for (span word; macros[i].after && span_take_word(&rest, &word);) {
        const bool is_stop = span_is(word, "Ta") || (word.length == 1 && strchr(".,:", word.at[0]));
        buffer_truncate(out, out->length - (is_stop && out->data[out->length - 1] == ' '));
        svg_add_text(out, span_is(word, "Ta") ? span_of(":") : word);
        buffer_put(out, rest.length > 0 ? " " : "");
    }
    buffer_printf(out, "%s\n", macros[i].after ? macros[i].after : "");
}

void grade_add_sheet(buffer *out, grade_assignment_id assignment)
{
    const char *name = grade_assignment_names[assignment];
    span section = span_of("");
    buffer_printf(out, "<article>\n<h1>Assignment %d: %s</h1>\n", (int)assignment + 1, name);
    for (lines page = {embedded_text("man/hurtle-grade.1")}; lines_next(&page);) {
        const bool is_heading = span_starts(page.line, ".Sh ");
        section = is_heading ? span_after(page.line, 4) : section;
        if (name_is(section, "scores") || (name_is(section, name) && !is_heading))
            add_line(out, is_heading ? span_of(".Ss Scores") : page.line);
    }
    buffer_put(out, "</article>\n");
}
