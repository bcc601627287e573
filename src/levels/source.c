#include "levels/source.h"

#include "levels/arenas.h"
#include "levels/daily.h"
#include "os/files.h"

#include <errno.h>
#include <string.h>

source source_of_info(const level_info *info)
{
    map *level = level_map(info);
    source from = {info->built_in ? levels_find(info->name) : -1, false, {level, level}};
    author_keys_copy(&from.author, &info->author);
    return from;
}

/* A replay may be larger than a map. */
static bool read_file(const char *path, buffer *text, problem *fault)
{
    buffer head = {0};
    const bool is_map =
        file_peek(path, REPLAY_PREAMBLE_BYTES, &head) && !replay_recognise(buffer_span(&head));
    buffer_free(&head);
    if (file_read(path, is_map ? MAP_MAX_BYTES : REPLAY_MAX_BYTES, text, fault))
        return true;
    if (errno == ENOENT && !strpbrk(path, "./"))
        problem_set(fault, NOWHERE, "no such file or level; 'hurtle levels' lists the levels");
    return false;
}

static bool parse(source *out, span text, problem *fault)
{
    out->is_replay = replay_recognise(text);
    if (out->is_replay)
        return replay_parse(&out->run, text, fault);
    out->run.map = out->run.owned_map = map_parse(text, fault);
    if (out->level >= 0)
        script_parse(&out->author, levels_at(out->level).author_keys, fault);
    else if (out->run.map)
        out->author = author_keys_of_map(out->run.map);
    return out->run.map != NULL;
}

bool source_load(source *out, const char *name, problem *fault)
{
    const bool is_file = file_exists(name) && !file_is_folder(name);
    const bool is_daily = !is_file && daily_is_name(name);
    buffer text = {0};
    int32_t day = 0;
    *out = (source){is_file ? -1 : levels_find(name)};
    if (out->level >= 0)
        return parse(out, levels_at(out->level).text, fault);
    if (!is_file && arenas_find(name) >= 0)
        return parse(out, arenas_at(arenas_find(name)).text, fault);
    const bool found = is_daily ? daily_day_of(name, &day, fault) : read_file(name, &text, fault);
    if (found && is_daily)
        daily_write(&text, day, NULL);
    const bool loaded = found && parse(out, buffer_span(&text), fault);
    buffer_free(&text);
    return loaded;
}

void source_free(source *from)
{
    replay_free(&from->run);
    script_free(&from->author);
}
