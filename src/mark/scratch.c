#include "mark/scratch.h"

#include "mark/download.h"
#include "os/child.h"
#include "os/spawn.h"
#include "text/shell_word.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { UNPACK_LIMIT = 120000 /* ms */, NOT_FOUND = 127, MAX_ZIP_BYTES = 256 << 20 };

#define NO_BSDTAR "the program bsdtar is not installed; Debian has it in libarchive-tools"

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

void scratch_remove(const char *path)
{
    buffer log = {0};
    child_run("exec rm -rf \"$1\"", path, NULL, UNPACK_LIMIT, &log);
    buffer_free(&log);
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
    return name_match(".\\.(zip|ZIP|Zip|tar|tgz|tar\\.(gz|bz2|xz)|7z|rar|RAR)$", path, NULL);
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
        return FAIL(fault, NOWHERE, NO_BSDTAR);
    if (status == CONFINE_STOPPED)
        return FAIL(fault, NOWHERE, "the archive holds more than %d MiB or %d files",
                    (int)box->room, (int)box->room * CONFINE_FILES_PER_MIB);
    return status == 0 ||
           FAIL(fault, NOWHERE,
                "cannot unpack the archive: it is damaged, has a password, or is not an archive");
}

bool archive_pack(const char *folder, const char *pattern, const char *path, problem *fault)
{
    buffer zip = {0};
    buffer bytes = {0};
    buffer_printf(&zip, "%s/.out.zip", folder);
    const int status =
        child_run("cd \"$1\" && LC_ALL=C.UTF-8 bsdtar --format zip -s '|^[.]/||' -cf .out.zip ./$2",
                  folder, pattern, UNPACK_LIMIT, &bytes);
    buffer_truncate(&bytes, 0);
    const bool written =
        status == 0 ? file_read(zip.data, MAX_ZIP_BYTES, &bytes, fault) &&
                          file_save(path, buffer_span(&bytes), fault)
                    : FAIL(fault, NOWHERE, "%s", status == NOT_FOUND ? NO_BSDTAR : "bsdtar failed");
    buffer_free(&zip);
    buffer_free(&bytes);
    return written;
}
