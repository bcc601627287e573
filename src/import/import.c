#include "import/formats.h"

#include "text/fields.h"

/* hurtle's own tiles can pass for Sokoban's, so its header is looked for first. */
static bool is_own_map(lines reader)
{
    for (field parts; reader.number < 20 && lines_next_content(&reader);)
        if (field_split(reader.line, &parts) &&
            (name_is(parts.key, "physics") || name_is(parts.key, "step")))
            return true;
    return false;
}

static bool read_any(map *level, lines reader, const import_options *options, problem *fault)
{
    lines first = reader;
    if (!lines_next_content(&first))
        return FAIL(fault, (place){1, 1}, "the file has no map in it");
    const place where = {first.number, 1};
    if (span_starts(first.line, "<?xml") || span_starts(first.line, "{"))
        return FAIL(fault, where,
                    "XML and JSON are not read; export a layer as CSV, or a collection as text");
    if (is_own_map(reader))
        return FAIL(fault, where, "this is a hurtle map already; 'hurtle play' opens it");
    const bool is_grid = moving_ai_recognise(reader);
    const bool is_sokoban = !is_grid && sokoban_recognise(reader);
    const bool is_layer = !is_grid && !is_sokoban;
    if (is_layer && !layer_recognise(reader))
        return FAIL(fault, where,
                    "the format is not known: it is not a Moving AI grid, a Sokoban collection or "
                    "a CSV tile layer");
    if (!is_sokoban && options->level > 1)
        return FAIL(fault, NOWHERE, "there is no level %d: the file holds one map",
                    (int)options->level);
    if (is_sokoban && options->scale > 1)
        return FAIL(fault, NOWHERE, "a Sokoban level cannot be scaled: a crate is one cell");
    if (!is_layer && options->empty_count > 0)
        return FAIL(fault, NOWHERE, "--empty is for CSV layers, and this is not one");
    if (is_sokoban)
        return sokoban_read(level, reader, options->level, fault);
    return (is_layer ? layer_read(level, reader, options, fault)
                     : moving_ai_read(level, reader, fault)) &&
           course_lay_out(level, max32(options->scale, 1), fault);
}

map *import_map(span text, const import_options *options, problem *note)
{
    map *level = memory_zeroed(1, sizeof *level);
    lines reader;
    *note = (problem){NOWHERE, ""};
    grid_set(level, SETTING_PHYSICS, PHYSICS_WALK);
    if (lines_open(&reader, text, note) && read_any(level, reader, options, note) &&
        map_complete(level, note))
        return level;
    map_free(level);
    return NULL;
}
