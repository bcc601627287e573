#include "levels/list.h"

#include "levels/author.h"
#include "levels/levels.h"
#include "store/stored.h"
#include "text/glyphs.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAP_ENDING ".map"

/* Adds a level to the last world, with a copy of the text. NULL if that is no map. */
static level_info *add_level(level_list *list, span world, span name, span text, problem *fault)
{
    map *level = map_parse(text, fault);
    if (!level)
        return NULL;
    level_info info = {.world_index = list->worlds - 1,
                       .identity = map_identity(level),
                       .coins = level->count[TILE_COIN],
                       .author = author_keys_of_map(level)};
    buffer_add(&info.text, text);
    glyphs_copy_clean(info.name, sizeof info.name, name);
    glyphs_copy_clean(info.world, sizeof info.world, world);
    buffer_put(&info.title, level->title[0] ? level->title : info.name);
    memcpy(info.medal_ticks, level->medal_ticks, sizeof info.medal_ticks);
    map_free(level);
    LIST_ADD(&list->levels, info);
    return &list->levels.items[list->levels.count - 1];
}

void level_list_add_campaign(level_list *list)
{
    for (int32_t i = 0, count = levels_count(); i < count; i++) {
        const level_entry entry = levels_at(i);
        if (i == 0 || strcmp(entry.world, list->levels.items[list->levels.count - 1].world) != 0)
            list->worlds++;
        level_info *info =
            add_level(list, span_of(entry.world), span_of(entry.name), entry.text, &(problem){0});
        assert(info);
        info->built_in = true;
        if (info->author.ticks == 0)
            script_parse(&info->author, entry.author_keys, &(problem){0});
    }
}

bool level_list_add_text(level_list *list, const char *world, const char *name, span text,
                         problem *fault)
{
    list->worlds++;
    const bool added = add_level(list, span_of(world), span_of(name), text, fault);
    list->worlds -= !added;
    return added;
}

static size_t digits_at(const char *text)
{
    return strspn(text, "0123456789");
}

/* The order in which a file manager shows names: "Level2" comes before "level10". */
static int by_name_and_number(const void *first, const void *second)
{
    const char *const whole[] = {*(char *const *)first, *(char *const *)second};
    for (const char *a = whole[0], *b = whole[1]; *a || *b;) {
        size_t length = 1;
        if (digits_at(a) && digits_at(b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            length = digits_at(a);
            if (length != digits_at(b))
                return length < digits_at(b) ? -1 : 1;
        }
        const int order = strncasecmp(a, b, length);
        if (order != 0)
            return order;
        a += length;
        b += length;
    }
    return strcmp(whole[0], whole[1]);
}

static bool list_in_order(const char *folder, name_list *names, problem *fault)
{
    const bool listed = folder_list(folder, names, fault);
    if (names->count > 0)
        qsort((void *)names->items, names->count, sizeof *names->items, by_name_and_number);
    return listed;
}

static file_path path_in(const char *folder, const char *name)
{
    return path_of("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", name);
}

/* "03-bridge" is "bridge", so that a level keeps its name when the order changes. */
static span without_number(span name)
{
    const size_t digits = digits_at(name.at);
    const bool numbered = digits > 0 && digits + 1 < name.length &&
                          strchr("-_ ", name.at[digits]) && !digits_at(name.at + digits + 1) &&
                          name.at[digits + 1] != '.';
    return numbered ? span_after(name, digits + 1) : name;
}

static span level_name(const level_list *list, span stem)
{
    const span name = without_number(stem);
    for (size_t i = list->levels.count;
         i > 0 && list->levels.items[i - 1].world_index == list->worlds - 1; i--)
        if (span_is(name, list->levels.items[i - 1].name))
            return stem;
    return name;
}

/* The last part of the folder's true path, so that "." has a name too. */
static void name_world(char world[LEVEL_NAME_BYTES + 1], const char *folder)
{
    char *whole = realpath(folder, NULL);
    const char *last = whole ? strrchr(whole, '/') + 1 : "";
    glyphs_copy_clean(world, LEVEL_NAME_BYTES + 1,
                      *last ? without_number(span_of(last)) : span_of("pack"));
    free(whole);
}

/* The name without its ending, or nothing if it is not a map's. Notepad adds ".txt" unasked. */
static span stem_of(const char *file)
{
    const char *const endings[] = {MAP_ENDING, MAP_ENDING ".txt"};
    const size_t length = strlen(file);
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (length > strlen(endings[i]) &&
            strcasecmp(file + length - strlen(endings[i]), endings[i]) == 0)
            return (span){file, length - strlen(endings[i])};
    return (span){file, 0};
}

/* Returns the bytes that were read. */
static size_t add_file(level_list *list, const char *world, const char *folder, const char *file)
{
    const file_path path = path_in(folder, file);
    buffer text = {0};
    problem fault;
    const bool was_read = !file_exists(path.text) || file_is_regular(path.text)
                              ? file_read(path.text, PACK_MAX_MAP_BYTES, &text, &fault)
                              : FAIL(&fault, NOWHERE, "this is not a regular file");
    const size_t bytes = text.length;
    level_info *info = was_read ? add_level(list, span_of(world), level_name(list, stem_of(file)),
                                            buffer_span(&text), &fault)
                                : NULL;
    if (info)
        buffer_put(&info->path, path.text);
    else
        stored_report(&list->skipped, path.text, &fault);
    buffer_free(&text);
    return bytes;
}

bool level_list_add_pack(level_list *list, const char *folder, problem *fault)
{
    name_list names = {0};
    if (!list_in_order(folder, &names, fault))
        return false;
    char world[LEVEL_NAME_BYTES + 1];
    name_world(world, folder);
    const size_t before = list->levels.count;
    list->worlds++;
    int32_t files = 0;
    size_t bytes = 0;
    for (size_t i = 0; i < names.count; i++) {
        if (stem_of(names.items[i]).length == 0)
            continue;
        if (files++ == PACK_MAX_LEVELS || bytes >= PACK_MAX_BYTES) {
            problem_set(fault, NOWHERE,
                        "a pack is limited to %d maps and %d MiB; the maps from %s on are left out",
                        PACK_MAX_LEVELS, PACK_MAX_BYTES >> 20, names.items[i]);
            stored_report(&list->skipped, folder, fault);
            break;
        }
        bytes += add_file(list, world, folder, names.items[i]);
    }
    name_list_free(&names);
    if (list->levels.count > before)
        return true;
    list->worlds--;
    return FAIL(fault, NOWHERE, "%s",
                files ? "none of the maps in this folder can be played"
                      : "this folder has no file whose name ends in " MAP_ENDING);
}

void level_list_add_packs(level_list *list, const char *parent)
{
    name_list names = {0};
    problem fault;
    if (file_exists(parent) && !list_in_order(parent, &names, &fault))
        stored_report(&list->skipped, parent, &fault);
    int32_t packs = 0;
    for (size_t i = 0; i < names.count && packs <= MAX_PACKS; i++) {
        const file_path path = path_in(parent, names.items[i]);
        bool sound = true;
        if (file_is_folder(path.text))
            sound =
                ++packs <= MAX_PACKS
                    ? level_list_add_pack(list, path.text, &fault)
                    : FAIL(&fault, NOWHERE,
                           "the limit is %d packs; this one and the rest are left out", MAX_PACKS);
        else if (stem_of(names.items[i]).length > 0)
            sound = FAIL(&fault, NOWHERE, "a map must be in a folder of its own pack");
        if (!sound)
            stored_report(&list->skipped, path.text, &fault);
    }
    name_list_free(&names);
}

void level_list_free(level_list *list)
{
    for (size_t i = 0; i < list->levels.count; i++) {
        level_info *info = &list->levels.items[i];
        buffer_free(&info->title);
        buffer_free(&info->path);
        buffer_free(&info->text);
        script_free(&info->author);
    }
    free(list->levels.items);
    buffer_free(&list->skipped);
    *list = (level_list){0};
}

int32_t level_list_find(const level_list *list, const char *name)
{
    span world;
    span within;
    const bool has_world = span_split(span_of(name), '/', &world, &within);
    for (int32_t i = 0; i < level_list_count(list); i++) {
        const level_info *info = level_list_at(list, i);
        if (has_world ? span_is(world, info->world) && span_is(within, info->name)
                      : strcmp(name, info->name) == 0)
            return i;
    }
    return -1;
}

int32_t level_list_find_identity(const level_list *list, uint64_t identity)
{
    for (int32_t i = 0; i < level_list_count(list); i++)
        if (level_list_at(list, i)->identity == identity)
            return i;
    return -1;
}

map *level_map(const level_info *info)
{
    map *level = map_parse(buffer_span(&info->text), &(problem){0});
    assert(level);
    return level;
}
