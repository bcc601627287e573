#include "mark/attempt.h"

#include "mark/scratch.h"
#include "os/child.h"
#include "text/shell_word.h"

#include <stdlib.h>
#include <string.h>

#define MARKING "HURTLE_MARKING"

enum {
    BUILD_LIMIT = 60000,  /* ms */
    BUILD_MEMORY = 2048,  /* MiB, at least */
    FILE_LIMIT = 1 << 19, /* blocks of 512 bytes, in any file that a submission writes */
    ROOM = 512            /* MiB, for all of its files */
};

bool submission_is_running(void)
{
    return getenv(MARKING) || confine_is_inside();
}

/* The limit is on data, because Java and Node reserve far more addresses than they use. Java sizes
 * its heap by the machine unless it is told. */
static void add_limits(buffer *out, const attempt *a, int32_t memory)
{
    const language_id which = a->file->language;
    buffer_printf(out, "ulimit -f %d 2>/dev/null; ", FILE_LIMIT);
    if (memory > 0)
        buffer_printf(out, "ulimit -d %d 2>/dev/null; ", (int)memory * 1024);
    if (memory > 0 && (which == LANGUAGE_JAVA || which == LANGUAGE_COUNT))
        buffer_printf(out, "export JAVA_TOOL_OPTIONS='-Xmx%dm -XX:+UseSerialGC'; ",
                      (int)memory / 2);
    /* Debian and Fedora name the program by its version. */
    if (which == LANGUAGE_LUA)
        buffer_put(out, "command -v lua5.4 >/dev/null && lua() { lua5.4 \"$@\"; }; ");
    buffer_put(out, "cd ");
    shell_path_add(out, a->folder.data);
    buffer_put(out, " && ");
}

/* ---- Building ---- */

/* The other files may be left from earlier uploads, so each of these is tried. */
typedef enum company { BESIDE, ALONE, EVERYWHERE, COMPANY_COUNT } company;

/* Adds the start of a name in the workspace, as seen from the solver's folder. */
static void add_path(buffer *out, const attempt *a, const char *before, span name)
{
    const char *own = a->file->name.data;
    for (size_t step; own[step = strcspn(own, "/")] && step < name.length &&
                      strncmp(own, name.at, step + 1) == 0;
         own += step + 1)
        name = span_after(name, step + 1);
    buffer path = {0};
    buffer word = {0};
    for (; *own; own++)
        buffer_put(&path, *own == '/' ? "../" : "");
    buffer_add(&path, name);
    buffer_put(&word, before);
    shell_path_add(&word, path.length > 0 ? path.data : ".");
    buffer_put_char(&word, ' ');
    if (!strstr(buffer_text(out), word.data))
        buffer_put(out, word.data + 1);
    buffer_free(&path);
    buffer_free(&word);
}

static void plan_build(attempt *a, company with)
{
    const size_t folder = (size_t)(student_file_base(a->file) - a->file->name.data);
    buffer others = {0};
    buffer_put_char(&others, ' ');
    for (size_t i = 0; i < a->space->files.count && with != ALONE; i++) {
        const student_file *file = &a->space->files.items[i];
        const char *name = file->name.data;
        const bool is_beside = student_file_base(file) == name + folder &&
                               strncmp(name, a->file->name.data, folder) == 0;
        if (file != a->file && file->language == a->file->language &&
            (is_beside || with == EVERYWHERE) && !student_file_has_main(file) &&
            !student_file_is_test(file))
            add_path(&others, a, " ", span_of(name));
        /* An #include may start from any folder above its header. */
        if (a->file->language != LANGUAGE_JAVA && strstr(student_file_base(file), ".h"))
            for (span above = {name, 0}; name[above.length]; above.length++)
                if ((above.length == 0 || name[above.length - 1] == '/') &&
                    (with == EVERYWHERE ? !is_beside
                                        : above.length >= 8 &&
                                              strncmp(name + above.length - 8, "include/", 8) == 0))
                    add_path(&others, a, " -I", above);
    }
    buffer_truncate(&others, others.length - 1);
    buffer_truncate(&a->build, 0);
    buffer_truncate(&a->run, 0);
    language_add_lines(a->file->language, student_file_base(a->file), others.data, &a->build,
                       &a->run);
    buffer_free(&others);
}

/* Of the new classes that came from the solver's file and have a main, this prints the one that is
 * named after the file, or else the first. */
static const char find_main_class[] =
    "; new() { LC_ALL=C find . -name \"$1\" -newer .start -exec grep -qF -- \"$file\" {} ';' "
    "-exec grep -qF \"$(printf '\\4main')\" {} ';' -print; }; echo >&2; "
    "{ new \"${file%.java}.class\"; new '*.class'; } | sed 's|^..||; s|.class$||; s|/|.|g; q' >&2";

static int compile(attempt *a)
{
    const bool is_java = a->file->language == LANGUAGE_JAVA;
    const int32_t memory = a->options->memory;
    buffer line = {0};
    add_limits(&line, a, memory > 0 ? max32(memory, BUILD_MEMORY) : 0);
    buffer_printf(&line, ": >.start && %s >&2 || exit; file=", a->build.data);
    shell_word_add(&line, student_file_base(a->file));
    buffer_put(&line, is_java ? find_main_class : "");
    buffer_truncate(&a->log, 0);
    const int status = child_run_confined(&a->box, line.data, BUILD_LIMIT, &a->log);
    if (status == 0 && is_java && a->log.length > 0) {
        buffer_truncate(&a->log, a->log.length - 1);
        const char *last = strrchr(a->log.data, '\n');
        buffer_put_char(&a->run, ' ');
        shell_path_add(&a->run, last ? last + 1 : a->log.data);
    } else if (status == 0) { /* now, before it can put a link in its own place */
        buffer_truncate(&line, 0);
        buffer_printf(&line, "%s/solver", a->folder.data);
        file_read(line.data, (size_t)ROOM << 20, &a->program, &(problem){0});
    }
    buffer_free(&line);
    return status;
}

/* The log that is kept is that of the build with the most files, which lacks the least. */
static bool build(attempt *a)
{
    buffer tried = {0};
    buffer log = {0};
    int status = 1;
    for (company with = BESIDE; with < COMPANY_COUNT && status > 0; with++) {
        plan_build(a, with);
        if (strcmp(a->build.data, buffer_text(&tried)) == 0)
            continue;
        status = compile(a);
        if (with == ALONE)
            continue;
        buffer_truncate(&tried, 0);
        buffer_truncate(&log, 0);
        buffer_add(&tried, buffer_span(&a->build));
        buffer_add(&log, buffer_span(&a->log));
    }
    if (status < 0)
        problem_set(&a->blank, NOWHERE, "the compiler did not finish");
    buffer_free(&tried);
    buffer_free(&a->log);
    a->log = log;
    return status == 0;
}

/* A module may be named from any folder above the solver, and a part of a package is run as one. */
static void plan_interpreter(attempt *a)
{
    const student_file *file = a->file;
    const language *own = &languages[file->language];
    if (own->search_path && a->space->files.count > 1 && student_file_depth(file) > 0) {
        buffer_printf(&a->run, "%s='", own->search_path);
        for (int32_t up = 0; up <= student_file_depth(file); up++) {
            buffer_put_char(&a->run, '.');
            for (int32_t i = 0; i < up; i++)
                buffer_put(&a->run, "/..");
            buffer_put(&a->run, file->language == LANGUAGE_LUA ? "/?.lua;" : ":");
        }
        buffer_put(&a->run, file->language == LANGUAGE_LUA ? ";' " : "' ");
    }
    span module[NAME_GROUPS]; /* its path, as far up as the folders can be packages */
    if (name_match("(^|/)(([A-Za-z0-9_-]+/)+[A-Za-z0-9_-]+)\\.py$", file->name.data, module) &&
        name_match("(^|\n)from \\.", buffer_text(&file->text), NULL)) {
        buffer_put(&a->run, "python3 -m ");
        for (const char *c = module[2].at; *c != '.'; c++)
            buffer_put_char(&a->run, (char)(*c == '/' ? '.' : *c));
    } else {
        language_add_lines(file->language, student_file_base(file), "", &a->build, &a->run);
    }
}

static bool prepare(attempt *a)
{
    const student_file *file = a->file;
    if (file->language == LANGUAGE_COUNT) {
        const bool needs_sh = !file->is_executable && !span_starts(buffer_span(&file->text), "#!");
        buffer_put(&a->run, needs_sh ? "sh ./" : "./");
        shell_word_add(&a->run, student_file_base(file));
    } else if (!languages[file->language].build) {
        plan_interpreter(a);
    } else {
        return build(a);
    }
    return true;
}

/* ---- Whose fault a failure is ---- */

static void blame_toolchain(attempt *a)
{
    const language *own = &languages[a->file->language];
    buffer line = {0};
    buffer said = {0};
    buffer_printf(&line, "{ %s; } >&2", own->version);
    const int status = child_run_confined(&a->box, line.data, BUILD_LIMIT, &said);
    const char *text = buffer_text(&said);
    char *rest = NULL;
    const int64_t major = strtol(text + strcspn(text, "0123456789"), &rest, 10);
    const int64_t minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
    if (status != 0)
        problem_set(&a->blank, NOWHERE, "the %s for %s is not installed",
                    own->build ? "compiler" : "interpreter", language_names[a->file->language]);
    else if (min64(major, 99) * 100 + min64(minor, 99) < own->oldest)
        problem_set(&a->blank, NOWHERE, "it fails here, and may need a newer %s than %.*s",
                    language_names[a->file->language], (int)strcspn(text, "\n"), text);
    buffer_free(&line);
    buffer_free(&said);
}

/* For a solver that did not compile, or crashed and earned nothing. */
static void blame_machine(attempt *a)
{
    static const char header[] = "it needs a header that is not installed or was not handed in";
    static const char module[] = "it needs a module that is not installed or was not handed in";
    static const char program[] =
        "it needs a program that is not installed, or cannot run on this machine";
    static const char *const in_build[][2] = {
        {": No such file or directory", header},
        {"' file not found", header},
        {" does not exist", "it needs a package that is not installed or was not handed in"},
        {"unmappable character", "javac cannot read it, because it is not saved as UTF-8"},
        {NULL}};
    static const char *const in_run[][2] = {
        {SUBMISSION_USES_HURTLE, "it runs hurtle solve, and does not do the work itself"},
        {"the hurtle module does not answer", "it imports hurtle, and does not do the work itself"},
        {"exit status 127", program},
        {"exit status 126", program},
        {"ModuleNotFoundError", module},
        {"MODULE_NOT_FOUND", module},
        {"' not found:", module},
        {"attempted relative import",
         "it is part of a Python package, without the package's folder"},
        {NULL}};
    const char *const(*signs)[2] = a->has_run ? in_run : in_build;
    if (a->file->language != LANGUAGE_COUNT)
        blame_toolchain(a);
    for (; !a->blank.cause[0] && (*signs)[0]; signs++)
        if (strstr(buffer_text(&a->log), (*signs)[0]) ||
            strstr(buffer_text(&a->report.findings[0].sentence), (*signs)[0]))
            problem_set(&a->blank, NOWHERE, "%s", (*signs)[1]);
}

static void run(attempt *a)
{
    buffer line = {0};
    buffer_put(&line, "export PYTHONDONTWRITEBYTECODE=1 " MARKING "=1; ");
    add_limits(&line, a, a->options->memory);
    buffer_put(&line, a->run.data);
    grade_run_program(&a->report, (const char *[]){"/bin/sh", "-c", line.data, NULL}, &a->box,
                      a->options->rubric, a->options->timeout);
    a->has_run = true;
    buffer_truncate(&a->log, 0);
    buffer_add(&a->log, buffer_span(&a->report.findings[0].remarks));
    buffer_free(&line);
}

void attempt_make(attempt *a)
{
    buffer home = {0}; /* all that it may change */
    buffer_printf(&home, "%s/home", a->space->scratch);
    buffer_printf(&a->folder, "%s/files/", home.data);
    a->box = (confinement){a->options->policy, home.data, ROOM};
    if (workspace_write(a->space, a->folder.data, &a->blank)) {
        scratch_hand_over(&a->box);
        buffer_add(&a->folder, (span){a->file->name.data,
                                      (size_t)(student_file_base(a->file) - a->file->name.data)});
        if (prepare(a))
            run(a);
        if (!a->has_run || (a->report.score == 0 && a->report.findings[0].trouble == TROUBLE_CRASH))
            blame_machine(a);
    }
    scratch_remove(home.data);
    buffer_free(&home);
}

void attempt_free(attempt *a)
{
    if (a->has_run)
        grade_report_free(&a->report);
    buffer_free(&a->folder);
    buffer_free(&a->build);
    buffer_free(&a->run);
    buffer_free(&a->program);
    buffer_free(&a->log);
}
