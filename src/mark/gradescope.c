/* The files of a Gradescope autograder. Gradescope unpacks them into /autograder/source, runs
 * setup.sh there once, and runs /autograder/run_autograder for each submission. */
#include "mark/mark.h"
#include "mark/scratch.h"

#include <sys/stat.h>

enum { MAX_BYTES = 256 << 20 };

static const char setup_script[] =
    "#!/bin/sh\n"
    "# Gradescope runs this once, to prepare the machine. Add what your students need.\n"
    "set -e\n"
    "cd \"$(dirname \"$0\")\"\n"
    "export DEBIAN_FRONTEND=noninteractive\n"
    "apt-get update\n"
    "apt-get install -y python3 gcc g++ nodejs lua5.4 libarchive-tools \\\n"
    "    make pkg-config libncurses-dev\n"
    "apt-get install -y openjdk-21-jdk-headless || apt-get install -y default-jdk-headless\n"
    "if [ -f hurtle.tar.gz ]; then\n"
    "    mkdir -p hurtle-source\n"
    "    tar -xzf hurtle.tar.gz -C hurtle-source --strip-components 1\n"
    "    make -C hurtle-source build/hurtle\n"
    "    cp hurtle-source/build/hurtle hurtle\n"
    "fi\n"
    "chmod +x hurtle\n"
    "./hurtle --version || {\n"
    "    echo 'This hurtle does not run here. Use: hurtle autograder --source FILE' >&2\n"
    "    exit 1\n"
    "}\n";

static void add_run_script(buffer *out, const autograder *contents)
{
    buffer_printf(out,
                  "#!/bin/sh\n"
                  "# Gradescope runs this for each submission.\n"
                  "cd \"$(dirname \"$0\")\" || exit\n"
                  "[ -d submission ] || cd ..\n"
                  "mkdir -p results\n"
                  "rm -f results/results.json\n"
                  "# The submission runs as the user nobody, who must not reach these.\n"
                  "chmod go= source results submission || exit\n"
                  "source/hurtle grade%s%s --submission submission \\\n"
                  "    --format gradescope --save results/cases -o results/results.json\n"
                  "[ -s results/results.json ]\n",
                  contents->options, contents->rubric.length > 0 ? " --rubric source/rubric" : "");
}

static bool put(const char *folder, const char *name, span text, mode_t mode, problem *fault)
{
    buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    const bool written = file_save(path.data, text, fault);
    chmod(path.data, mode);
    buffer_free(&path);
    return written;
}

static bool read_hurtle(const autograder *contents, buffer *out, problem *fault)
{
    problem cause;
    if (!contents->source)
        return file_read("/proc/self/exe", MAX_BYTES, out, &cause) ||
               FAIL(fault, NOWHERE, "Gradescope runs Linux, so give hurtle's source with --source");
    if (!file_read(contents->source, MAX_BYTES, out, &cause))
        return FAIL(fault, NOWHERE, "%.100s: %.100s", contents->source, cause.cause);
    return span_starts(buffer_span(out), "\x1f\x8b") ||
           FAIL(fault, NOWHERE, "%.100s is not a tar.gz file; 'make dist' writes one",
                contents->source);
}

static bool write_folder(const autograder *contents, const char *folder, problem *fault)
{
    buffer hurtle = {0};
    buffer script = {0};
    add_run_script(&script, contents);
    const bool written =
        read_hurtle(contents, &hurtle, fault) && folder_make(folder, fault) &&
        put(folder, contents->source ? "hurtle.tar.gz" : "hurtle", buffer_span(&hurtle),
            contents->source ? 0644 : 0755, fault) &&
        put(folder, "setup.sh", span_of(setup_script), 0755, fault) &&
        put(folder, "run_autograder", buffer_span(&script), 0755, fault) &&
        (contents->rubric.length == 0 || put(folder, "rubric", contents->rubric, 0644, fault));
    buffer_free(&hurtle);
    buffer_free(&script);
    return written;
}

bool gradescope_write(const autograder *contents, const char *path, problem *fault)
{
    if (!archive_is_named(path))
        return write_folder(contents, path, fault);
    scratch folder;
    const bool written = scratch_open(&folder, fault) &&
                         write_folder(contents, folder.path, fault) &&
                         archive_pack(folder.path, "*", path, fault);
    scratch_close(&folder);
    return written;
}
