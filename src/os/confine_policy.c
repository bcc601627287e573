/* What a confined program may read: the system, and the toolchains that PATH leads to. */
#include "os/child.h"
#include "text/lines.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

enum { LIMIT = 30000 /* ms */, TRIAL_ROOM = 1 /* MiB */ };

/* Not all of /usr and /etc: people keep work in /usr/src, and passwords in /etc. */
// clang-format off
static const char *const system_paths[] = {
    "/bin", "/lib*", "/usr/bin", "/usr/lib*", "/usr/include", "/usr/share", "/usr/*-linux-*",
    "/usr/local/bin", "/usr/local/lib*", "/usr/local/include", "/usr/local/share", "/nix/store",
    "/var/lib/ghc", "/etc/ld[.-]*", "/etc/localtime", "/etc/passwd", "/etc/group",
    "/etc/nsswitch.conf", "/etc/os-release", "/etc/ssl/openssl.cnf", "/etc/pki/tls/openssl.*",
    "/etc/crypto-policies", "/etc/python*", "/etc/java*", "/etc/perl", "/etc/php", "/etc/R",
    "/etc/mono", "/etc/fpc*", "/dev/zero", "/dev/random", "/proc/cpuinfo", "/proc/meminfo",
    "/proc/stat", "/proc/self/exe", "/sys/devices/system/cpu"};
// clang-format on

/* Prints each tool's path, and then PATH. A version manager such as pyenv puts a stand-in there,
 * which reads the marker's settings. It is asked once for the real program. */
static const char find_tools[] =
    "cd / && exec >&2 2>/dev/null || exit\n"
    "for tool in python3 ${CC:-cc} ${CXX:-c++} javac java node lua lua5.4 bsdtar make \\\n"
    "    rustc go ghc ruby dotnet kotlinc scala swiftc julia zig racket ocaml; do\n"
    "    file=$(command -v -- \"$tool\") || continue\n"
    "    home=${file%/shims/*} manager=\n"
    "    case $file in */shims/*) manager=${home##*[/.]} ;; *cargo/bin/*) manager=rustup ;; esac\n"
    "    if [ \"$manager\" ]; then\n"
    "        file=$(PATH=$PATH:$home/bin; \"$manager\" which \"$tool\") || continue\n"
    "        first=$first${file%/*}:\n"
    "    fi\n"
    "    printf '%s\\n' \"$file\"\n"
    "done\n"
    "printf 'PATH=%s\\n' \"$first$PATH\"";

static bool holds_a_secret(const char *folder, const char *const *secrets)
{
    for (; *secrets; secrets++)
        if (file_is_within(*secrets, folder))
            return true;
    return false;
}

/* Adds FOLDER/NAME, unless it is missing or would give too much away. */
static void add_readable(confine_policy *policy, span folder, const char *name,
                         const char *const *secrets)
{
    buffer path = {0};
    buffer_printf(&path, "%.*s%s", (int)folder.length, folder.at, name);
    char *real = realpath(path.data, NULL);
    bool is_wanted = real && !holds_a_secret(real, secrets);
    for (size_t i = 0; i < policy->readable.count && is_wanted; i++)
        is_wanted = strcmp(real, policy->readable.items[i]) != 0;
    if (is_wanted)
        LIST_ADD(&policy->readable, real);
    else
        free(real);
    buffer_free(&path);
}

/* The PREFIX of PREFIX/bin/NAME, or an empty span. */
static span prefix_of(const char *program)
{
    const char *name = strrchr(program, '/');
    const bool is_in_bin = name && name - program >= 4 && strncmp(name - 4, "/bin", 4) == 0;
    return (span){program, is_in_bin ? (size_t)(name - 4 - program) : 0};
}

/* The tool may be a link from a virtual environment to the installation. These two prefixes are
 * shared with other things, of which only the libraries are needed. */
static void add_tool(confine_policy *policy, const char *tool, const char *const *secrets)
{
    char *real = realpath(tool, NULL);
    if (!real)
        return;
    add_readable(policy, span_of(real), "", secrets);
    add_readable(policy, prefix_of(tool), "/pyvenv.cfg", secrets);
    add_readable(policy, prefix_of(tool), "/lib", secrets);
    add_readable(policy, prefix_of(real), "/lib", secrets);
    if (!strstr(real, "/.local/bin/") && !span_is(prefix_of(real), "/usr") &&
        !span_is(prefix_of(real), "/usr/local"))
        add_readable(policy, prefix_of(real), "", secrets);
    free(real);
}

static void find_readable(confine_policy *policy, const char *const *secrets)
{
    for (int32_t i = 0; i < COUNT_OF(system_paths); i++) {
        glob_t found = {0};
        glob(system_paths[i], 0, NULL, &found);
        for (size_t k = 0; k < found.gl_pathc; k++)
            add_readable(policy, span_of(found.gl_pathv[k]), "", secrets);
        globfree(&found);
    }
    if (getenv("HOME"))
        add_readable(policy, span_of(getenv("HOME")), "/.local/lib", secrets);
    buffer tools = {0};
    child_run(find_tools, NULL, NULL, LIMIT, &tools);
    for (lines reader = {buffer_span(&tools)}; lines_next(&reader);) {
        buffer tool = {0};
        buffer_add(&tool, reader.line);
        if (span_starts(reader.line, "PATH="))
            buffer_put(&policy->path, tool.data + strlen("PATH="));
        else if (span_starts(reader.line, "/"))
            add_tool(policy, tool.data, secrets);
        buffer_free(&tool);
    }
    buffer_free(&tools);
}

bool confine_policy_find(confine_policy *policy, const char *folder, const char *secret,
                         problem *fault)
{
    if (!CONFINE_IS_POSSIBLE)
        return FAIL(fault, NOWHERE, "that needs Linux, on x86-64, ARM64 or RISC-V");
    policy->landlock = confine_landlock();
    if (policy->landlock == 0 && !policy->changes_user)
        return FAIL(fault, NOWHERE, "this system has no Landlock, which came with Linux 5.13");
    find_readable(policy, (const char *[]){secret, folder, ".", getenv("HOME"), NULL});
    buffer log = {0};
    const confinement trial = {policy, folder, TRIAL_ROOM};
    const bool works = child_run_confined(&trial, "exit 0", LIMIT, &log) == 0;
    const span cause = span_trim(buffer_span(&log));
    if (!works)
        problem_set(fault, NOWHERE, "a trial failed (%.*s)", (int)cause.length, cause.at);
    buffer_free(&log);
    return works;
}

void confine_policy_free(confine_policy *policy)
{
    name_list_free(&policy->readable);
    buffer_free(&policy->path);
}
