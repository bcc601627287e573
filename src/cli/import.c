#include "import/import.h"

#include "cli/cli.h"
#include "os/files.h"

static bool read_empty_tiles(const arguments *args, import_options *options)
{
    const char *typed = cli_value(args, "empty");
    span rest = span_of(typed ? typed : "");
    for (bool more = typed != NULL; more;) {
        span word;
        int64_t number = 0;
        more = span_split(rest, ',', &word, &rest);
        if (options->empty_count == IMPORT_MAX_EMPTY ||
            !span_integer(span_trim(word), -1, INT32_MAX, &number)) {
            cli_usage_error(args, "--empty is up to %d tile numbers, such as -1,0,17; not '%s'",
                            IMPORT_MAX_EMPTY, typed);
            return false;
        }
        options->empty[options->empty_count++] = (int32_t)number;
    }
    return true;
}

static exit_status import(const arguments *args)
{
    const char *path = args->operands[0];
    import_options options = {0};
    if (!cli_number(args, "level", 1, INT32_MAX, &options.level) ||
        !cli_number(args, "scale", 1, IMPORT_MAX_SCALE, &options.scale) ||
        !read_empty_tiles(args, &options))
        return STATUS_USAGE;
    buffer text = {0};
    problem note;
    map *level = file_read(path, IMPORT_MAX_BYTES, &text, &note)
                     ? import_map(buffer_span(&text), &options, &note)
                     : NULL;
    buffer_free(&text);
    if (note.cause[0])
        cli_problem(path, &note);
    if (!level)
        return STATUS_FAILED;
    map_write(&text, level);
    map_free(level);
    return cli_deliver(args, &text);
}

/* Nothing tells a map as it was imported from one that has been worked on since. */
static const output_kind imported_map = {"empty", FILE_NO_KIND};

const command import_command = {
    "import",
    "FILE",
    "Convert a Moving AI grid, a Sokoban level or a CSV tile layer",
    1,
    1,
    import,
    {{"level", "N", "which level of a Sokoban collection (default 1)"},
     {"scale", "N", "make each cell N by N"},
     {"empty", "N,...", "the tile numbers of a CSV layer that are floor"},
     OPTION_OUTPUT(imported_map)}};
