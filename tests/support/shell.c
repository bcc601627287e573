#include "shell.h"

#include "os/files.h"
#include "test.h"

#include <limits.h>
#include <sys/wait.h>
#include <unistd.h>

const char *hurtle_binary(void)
{
    static char path[PATH_MAX];
    const char *given = getenv("HURTLE");
    check(path[0] || realpath(given ? given : "build/hurtle", path), "hurtle has not been built");
    return path;
}

const char *scratch_folder(void)
{
    static char path[PATH_MAX];
    if (!path[0]) {
        const char *base = getenv("TMPDIR");
        snprintf(path, sizeof path, "%s/hurtle-XXXXXX", base ? base : "/tmp");
        assert_non_null(mkdtemp(path));
    }
    return path;
}

const char *scratch_path(const char *name)
{
    static char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    return path;
}

static const char *read_into(buffer *text, const char *name)
{
    problem fault;
    buffer_truncate(text, 0);
    check(file_read(scratch_path(name), 1 << 30, text, &fault), "%s: %s", name, fault.cause);
    return buffer_text(text);
}

const char *scratch_read(const char *name)
{
    static buffer text;
    return read_into(&text, name);
}

void scratch_write(const char *name, const char *text)
{
    FILE *file = fopen(scratch_path(name), "w");
    check(file, "cannot write %s", name);
    fputs(text, file);
    fclose(file);
}

outcome shell(const char *format, ...)
{
    static buffer out;
    static buffer err;
    char line[8192];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line, format, values);
    va_end(values);

    buffer script = {0};
    buffer_printf(
        &script,
        "export SOURCE=\"$PWD\" PATH=\"$(dirname '%s'):$PATH\"; cd '%s' && {\n%s\n} >.out 2>.err",
        hurtle_binary(), scratch_folder(), line);
    const int status = system(script.data);
    buffer_free(&script);
    return (outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_into(&out, ".out"),
                     read_into(&err, ".err")};
}
