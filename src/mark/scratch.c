#include "mark/scratch.h"

#include "os/child.h"
#include "os/spawn.h"
#include "text/shell_word.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

enum { UNPACK_LIMIT = 120000 /* ms */, NOT_FOUND = 127 };

bool scratch_open(scratch *folder, problem *fault)
{
    const char *base = getenv("TMPDIR");
    buffer path = {0};
    int ends[2] = {-1, -1};
    buffer_printf(&path, "%s/hurtle-XXXXXX", base && base[0] ? base : "/tmp");
    *folder = (scratch){mkdtemp(path.data) ? realpath(path.data, NULL) : NULL, -1, -1};
    /* The pipe closes when this program ends, even by a signal. */
    const char *const words[] = {"/bin/sh", "-c", "read end; chmod -R u+rwx \"$0\"; rm -rf \"$0\"",
                                 folder->path, NULL};
    if (folder->path && spawn_pipe(ends))
        folder->cleaner = spawn_session(words, (int[]){ends[0], -1, -1}, -1);
    if (folder->cleaner < 0)
        problem_set(fault, NOWHERE, "cannot make the folder %s: %s", path.data, strerror(errno));
    spawn_close(&ends[0]);
    folder->pipe = ends[1];
    buffer_free(&path);
    return folder->cleaner > 0;
}

void scratch_close(scratch *folder)
{
    spawn_close(&folder->pipe);
    if (folder->cleaner > 0)
        waitpid(folder->cleaner, NULL, 0);
    free(folder->path);
}

void scratch_hand_over(const confinement *box)
{
    buffer log = {0};
    char user[16];
    snprintf(user, sizeof user, "%d", CONFINE_USER);
    if (box->policy && box->policy->changes_user)
        child_run("chmod o+x \"$1/..\" && chown -R $2:$2 \"$1\"", box->folder, user, UNPACK_LIMIT,
                  &log);
    buffer_free(&log);
}

bool archive_is_named(const char *path)
{
    static const char *const endings[] = {".zip",     ".tar",    ".tgz", ".tar.gz",
                                          ".tar.bz2", ".tar.xz", ".7z",  ".rar"};
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (strlen(path) > strlen(endings[i]) &&
            strcasecmp(path + strlen(path) - strlen(endings[i]), endings[i]) == 0)
            return true;
    return false;
}

/* bsdtar needs a UTF-8 locale for names in other scripts, and would ask for a password. */
bool archive_unpack(const confinement *box, problem *fault)
{
    if (!folder_make(box->folder, fault))
        return false;
    scratch_hand_over(box);
    buffer line = {0};
    buffer log = {0};
    buffer_put(&line, "LC_ALL=C.UTF-8 bsdtar -xf - --passphrase none --no-same-owner "
                      "--no-same-permissions --no-xattrs --no-fflags -s '|\\.\\./||g' -C ");
    shell_word_add(&line, box->folder);
    const int status = child_run_confined(box, line.data, UNPACK_LIMIT, &log);
    child_run("chmod -R u+rwX \"$1\"; find \"$1\" -type l -exec rm {} +", box->folder, NULL,
              UNPACK_LIMIT, &log);
    buffer_free(&line);
    buffer_free(&log);
    if (status == NOT_FOUND)
        return FAIL(fault, NOWHERE,
                    "the program bsdtar is not installed; Debian has it in libarchive-tools");
    if (status == CONFINE_STOPPED)
        return FAIL(fault, NOWHERE, "the archive holds more than %d MiB or %d files",
                    (int)box->room, (int)box->room * CONFINE_FILES_PER_MIB);
    return status == 0 ||
           FAIL(fault, NOWHERE,
                "cannot unpack the archive: it is damaged, has a password, or is not an archive");
}
