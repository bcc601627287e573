#include "cast/run.h"
#include "cli/run_options.h"
#include "cli/solver_options.h"
#include "draw/screen.h"
#include "lab/classroom.h"
#include "lab/lesson_cast.h"
#include "play/settings.h"

static const char *const versions[] = {"2", "3", NULL};

static bool read_size(const arguments *args, cast_options *options)
{
    const char *typed = cli_value(args, "size");
    hurtle_vector size = {80, 24};
    if (typed &&
        (!span_pair(span_of(typed), 1, CANVAS_MAX_COLUMNS, &size) || size.x < SCREEN_LEAST_WIDTH ||
         size.y < SCREEN_LEAST_HEIGHT || size.y > CANVAS_MAX_ROWS)) {
        cli_usage_error(args, "--size is COLUMNSxROWS, from %dx%d to %dx%d", SCREEN_LEAST_WIDTH,
                        SCREEN_LEAST_HEIGHT, CANVAS_MAX_COLUMNS, CANVAS_MAX_ROWS);
        return false;
    }
    options->width = size.x;
    options->height = size.y;
    return true;
}

/* In hundredths. */
static bool read_decimal(const arguments *args, const char *name, int32_t low, int32_t *value)
{
    const char *typed = cli_value(args, name);
    int64_t hundredths = *value;
    if (typed && (!span_decimal(span_of(typed), 100, &hundredths) || hundredths < low ||
                  hundredths > 10000)) {
        cli_usage_error(args, "--%s is a number from 0.%02d to 100, not '%s'", name, (int)low,
                        typed);
        return false;
    }
    *value = (int32_t)hundredths;
    return true;
}

static bool read_options(const arguments *args, cast_options *options, int32_t *hold)
{
    *options = (cast_options){.fps = 30, .speed = 100, .to = SCRIPT_MAX_TICKS};
    options->format = (cast_format)cli_choice(args, "cast-version", CAST_VERSION_2);
    options->look =
        (look){(theme)cli_choice(args, "theme", THEME_DARK), DEPTH_256, !cli_value(args, "ascii")};
    options->smooth = cli_choice(args, "view", 0);
    options->show_keys = cli_value(args, "show-keys");
    return read_size(args, options) && cli_number(args, "fps", 1, 60, &options->fps) &&
           read_decimal(args, "speed", 1, &options->speed) && read_decimal(args, "hold", 0, hold) &&
           cli_number(args, "from", 0, SCRIPT_MAX_TICKS, &options->from) &&
           cli_number(args, "to", options->from, SCRIPT_MAX_TICKS, &options->to);
}

typedef struct output {
    const char *path;
    cast_options options;
    cast_writer cast;
    bool is_open;
    int64_t time; /* microseconds */
} output;

/* Sets the title of the top bar. The first operand opens the file, and gives that its title. */
static exit_status begin_part(output *out, const arguments *args, const char *own_title)
{
    const char *chosen = cli_value(args, "title");
    problem fault;
    out->options.title = chosen && !out->is_open ? chosen : own_title;
    if (!out->is_open && !cast_open(&out->cast, out->path, &out->options, &fault))
        return cli_problem(out->path, &fault);
    out->is_open = true;
    out->options.title = args->count == 1 ? out->options.title : own_title;
    return STATUS_OK;
}

static exit_status add_lesson(output *out, const arguments *args)
{
    lesson taught;
    problem fault;
    if (solver_options_given(args) || cli_value(args, "keys") || cli_value(args, "author") ||
        cli_value(args, "from") || cli_value(args, "to") || cli_value(args, "ghost"))
        return cli_usage_error(args, "a lesson is cast whole, with its own solvers and keys");
    if (out->options.width < LAB_LEAST_WIDTH || out->options.height < LAB_LEAST_HEIGHT)
        return cli_usage_error(args, "a lesson needs a --size of %dx%d at least", LAB_LEAST_WIDTH,
                               LAB_LEAST_HEIGHT);
    if (!classroom_load(&taught, args->operands[0], &fault))
        return cli_problem(args->operands[0], &fault);
    const exit_status status = begin_part(out, args, taught.title.data);
    if (status == STATUS_OK)
        lesson_cast(&out->cast, &out->time, &taught, &out->options);
    lesson_free(&taught);
    return status;
}

static exit_status add_ghosts(cast_race *race, const arguments *args)
{
    buffer trouble = {0};
    exit_status status = STATUS_OK;
    if (cli_value(args, "author") && !cli_value(args, "keys"))
        race->name = (player_name){"author"};
    for (int32_t i = 0; status == STATUS_OK && cli_value_at(args, "ghost", i); i++)
        if (!cast_race_add(race, cli_value_at(args, "ghost", i), &trouble))
            status = cli_error("%s", trouble.data);
    buffer_free(&trouble);
    return status;
}

static exit_status add_run(output *out, const arguments *args)
{
    source from;
    problem fault;
    exit_status status = source_load_run(&from, args);
    if (status != STATUS_OK)
        return status;
    cast_race race = {args->operands[0], &from.run};
    status = out->options.from > from.run.keys.ticks
                 ? cli_usage_error(args, "--from is past the end: %s has %d ticks", race.file,
                                   (int)from.run.keys.ticks)
                 : add_ghosts(&race, args);
    if (status == STATUS_OK)
        status = begin_part(out, args, from.run.map->title);
    if (status == STATUS_OK && !cast_run(&out->cast, &out->time, &race, &out->options, &fault))
        status = cli_problem(race.file, &fault);
    cast_race_free(&race);
    source_free(&from);
    return status;
}

static exit_status cast_runs(const arguments *args)
{
    enum { BETWEEN_RUNS = 400000, PER_HUNDREDTH = 10000 }; /* microseconds */
    output out = {cli_value(args, "output") ? cli_value(args, "output") : "-"};
    int32_t hold = cli_value(args, "ghost") ? 400 : 200;
    problem fault;
    if (!read_options(args, &out.options, &hold))
        return STATUS_USAGE;
    if (cli_value(args, "ghost") && args->count > 1)
        return cli_usage_error(args, "--ghost is for one run, and is given once for each ghost");
    if (!cast_format_for(out.path, out.options.format, &out.options.format, &fault))
        return cli_problem(out.path, &fault);
    exit_status status = STATUS_OK;
    for (arguments rest = *args; rest.count > 0 && status == STATUS_OK;
         rest.count--, rest.operands++) {
        status = (classroom_names_lesson(rest.operands[0]) ? add_lesson : add_run)(&out, &rest);
        out.time += rest.count > 1 ? BETWEEN_RUNS : (int64_t)hold * PER_HUNDREDTH;
    }
    if (status == STATUS_OK)
        return cast_close(&out.cast, out.time, &fault) ? STATUS_OK : cli_problem(out.path, &fault);
    if (out.is_open)
        cast_abort(&out.cast);
    return status;
}

static const output_kind cast_file = {"a cast",
                                      "^[{]\"version\": [23], |^<svg [^>]* role=\"img\">\n<title>"};

const command cast_command = {
    "cast",
    "REPLAY|MAP|LESSON...",
    "Write runs or lessons as an asciicast or an animated SVG",
    1,
    INT32_MAX,
    cast_runs,
    {{"output", "FILE", "write to FILE; a picture if it ends in .svg", NULL, 'o', &cast_file},
     {"ghost", "FILE", "also show this replay or score, or all in this folder; may be repeated"},
     OPTIONS_RUN,
     OPTIONS_MATCH,
     OPTIONS_SOLVER,
     {"cast-version", "N", "of the asciicast format (default 2)", versions},
     {"size", "COLSxROWS", "of the screen (default 80x24)"},
     {"fps", "N", "frames a second (default 30)"},
     {"speed", "FACTOR", "such as 0.5 or 2"},
     {"from", "TICK", "start at this tick"},
     {"to", "TICK", "stop at this tick"},
     {"hold", "SECONDS", "keep the last frame this long (default 2; 4 with ghosts)"},
     {"title", "TEXT", "in place of the map's"},
     {"show-keys", NULL, "show the held keys"},
     {"theme", "NAME", "the colours", theme_names},
     {"view", "NAME", "how the body is drawn", view_names},
     {"ascii", NULL, "use no other characters"}}};
