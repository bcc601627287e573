#include "live/tracks.h"

#include "store/stored.h"

#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

enum { KEPT_SECONDS = 24 * 3600 };

static file_path track_path(const char *folder, uint64_t identity)
{
    return path_of("%s/tracks/%016llx.map", folder, (unsigned long long)identity);
}

map *tracks_load(const char *folder, uint64_t identity)
{
    buffer text = {0};
    stored_read(track_path(folder, identity).text, TRACK_MAX_BYTES, &text, &(problem){0});
    map *level = map_parse(buffer_span(&text), &(problem){0});
    buffer_free(&text);
    if (level && map_identity(level) == identity)
        return level;
    map_free(level);
    return NULL;
}

bool tracks_store(const char *folder, const map *level, problem *fault)
{
    const file_path path = track_path(folder, map_identity(level));
    map *stored = tracks_load(folder, map_identity(level));
    const bool is_there = stored && utime(path.text, NULL) == 0;
    map_free(stored);
    if (is_there)
        return true;
    buffer text = {0};
    map_write(&text, level);
    if (!file_is_regular(path.text))
        unlink(path.text); /* writing to a pipe would wait for ever */
    const bool done =
        (text.length <= TRACK_MAX_BYTES ||
         FAIL(fault, NOWHERE, "the map is too large for a live room: the limit is %d MiB",
              TRACK_MAX_BYTES >> 20)) &&
        folder_make(path_of("%s/tracks", folder).text, fault) &&
        file_write(path.text, buffer_span(&text), fault);
    buffer_free(&text);
    return done;
}

/* Goes `depth` folders further down, and never through a symbolic link. */
static void delete_old(const char *folder, int64_t before, int32_t depth)
{
    struct stat about;
    if (lstat(folder, &about) != 0 || !S_ISDIR(about.st_mode))
        return;
    if (about.st_mtime < before)
        unlink(path_of("%s/.index", folder).text); /* no listing shows it */
    name_list names = stored_list(folder, "", NULL);
    for (size_t i = 0; i < names.count; i++) {
        const file_path path = path_of("%s/%s", folder, names.items[i]);
        if (lstat(path.text, &about) != 0 || about.st_mtime >= before)
            continue;
        if (depth > 0)
            delete_old(path.text, before, depth - 1);
        (S_ISDIR(about.st_mode) ? rmdir : unlink)(path.text);
    }
    name_list_free(&names);
}

void tracks_tidy(const char *folder, int64_t now)
{
    delete_old(path_of("%s/tracks", folder).text, now / 1000 - KEPT_SECONDS, 0);
    delete_old(path_of("%s/rounds", folder).text, now / 1000 - KEPT_SECONDS, 1);
    delete_old(path_of("%s/parties", folder).text, now / 1000 - KEPT_SECONDS, 1);
}
