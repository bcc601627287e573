#include "store/board.h"

#include "os/clock.h"
#include "store/score.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

#define INDEX_PATH "%s/.index"
#define INDEX_LABEL "hurtle index 2 " HURTLE_VERSION /* another may judge a run differently */

board board_open(board_kind kind, const char *folder, uint64_t identity)
{
    board level = {kind, .identity = identity};
    buffer_put(&level.folder, folder);
    return level;
}

/* Of two that write at once, the later wins. That loses only some work. */
static void save_index(board *level)
{
    buffer text = {0};
    if (level->kind == BOARD_INDEXED && level->index_is_stale) {
        index_write(&text, &level->entries);
        cache_write(path_of(INDEX_PATH, level->folder.data).text, INDEX_LABEL, buffer_span(&text));
    }
    level->index_is_stale = false;
    buffer_free(&text);
}

void board_close(board *level)
{
    save_index(level);
    buffer_free(&level->folder);
    buffer_free(&level->faults);
    name_list_free(&level->files);
    free(level->entries.items);
    free(level->scores.items);
}

file_path board_path(const board *level, int32_t source)
{
    return path_of("%s/%s", level->folder.data, level->files.items[source]);
}

/* ---- Reading ---- */

static uint64_t stamp_of(const struct stat *about)
{
    const uint64_t changed =
        hash_mix((uint64_t)about->st_ctim.tv_sec << 30, (uint64_t)about->st_ctim.tv_nsec);
    return hash_mix(hash_mix(changed, about->st_ino), (uint64_t)about->st_size);
}

static int by_stamp(const void *left, const void *right)
{
    const board_entry *a = left;
    const board_entry *b = right;
    return (a->stamp > b->stamp) - (a->stamp < b->stamp);
}

/* What this process has found, and what the index holds. Sorted by stamp. */
static entry_list take_known_entries(board *level)
{
    entry_list known = {0};
    buffer text = {0};
    if (level->kind == BOARD_INDEXED &&
        cache_read(path_of(INDEX_PATH, level->folder.data).text, INDEX_LABEL, &text))
        known = index_parse(buffer_span(&text));
    for (size_t i = 0; i < level->entries.count; i++)
        if (level->entries.items[i].checked)
            LIST_ADD(&known, level->entries.items[i]);
    if (known.items)
        qsort(known.items, known.count, sizeof(board_entry), by_stamp);
    level->entries.count = 0;
    buffer_free(&text);
    return known;
}

static void list_files(board *level)
{
    const bool is_own = level->kind == BOARD_OWN;
    const file_path prefix = path_of("%016llx", (unsigned long long)level->identity);
    const entry_list known = take_known_entries(level);
    name_list names =
        stored_list(level->folder.data, is_own ? ".replay" : ".score", &level->faults);
    name_list_free(&level->files);
    for (size_t i = 0; i < names.count; i++) {
        struct stat about;
        if ((is_own && !span_starts(span_of(names.items[i]), prefix.text)) ||
            stat(path_of("%s/%s", level->folder.data, names.items[i]).text, &about) != 0)
            continue;
        const board_entry fresh = {stamp_of(&about)};
        const board_entry *same =
            known.items ? bsearch(&fresh, known.items, known.count, sizeof fresh, by_stamp) : NULL;
        LIST_ADD(&level->entries, same ? *same : fresh);
        LIST_ADD(&level->files, names.items[i]);
        names.items[i] = NULL;
    }
    name_list_free(&names);
    free(known.items);
}

/* The run must finish the level, at full speed and wholly under sweep. The caller frees it. */
static bool judge(const board *level, span text, score *out, replay *run, problem *fault)
{
    *out = (score){0};
    *run = (replay){0};
    const bool sound = (level->kind == BOARD_OWN || score_parse_head(out, text, fault)) &&
                       replay_parse(run, text, fault) &&
                       replay_verify_record(run, level->identity, fault);
    out->ticks = sound ? run->keys.ticks : 0;
    return sound;
}

/* `run` gets the run if it is sound, and may be NULL. */
static bool check_file(board *level, int32_t source, replay *run)
{
    const file_path path = board_path(level, source);
    board_entry *entry = &level->entries.items[source];
    buffer text = {0};
    replay played = {0};
    problem fault;
    *entry = (board_entry){entry->stamp, true};
    const bool sound = stored_read(path.text, REPLAY_MAX_BYTES, &text, &fault) &&
                       judge(level, buffer_span(&text), &entry->score, &played, &fault);
    if (!sound && file_exists(path.text)) /* or it has just been removed */
        stored_report(&level->faults, path.text, &fault);
    if (sound && run)
        *run = played;
    else
        replay_free(&played);
    buffer_free(&text);
    return sound;
}

static void rank_entries(board *level)
{
    level->scores.count = 0;
    level->unchecked = level->unreadable = 0;
    for (size_t i = 0; i < level->entries.count; i++) {
        board_entry *entry = &level->entries.items[i];
        entry->score.source = (int32_t)i;
        level->unchecked += !entry->checked;
        level->unreadable += entry->checked && entry->score.ticks == 0;
        if (entry->score.ticks > 0)
            LIST_ADD(&level->scores, entry->score);
    }
    level->unreadable += level->entries.count == 0 && level->faults.length > 0; /* the folder */
    scoreboard_rank_best(&level->scores);
}

/* The time of a change is coarse, so the stamp of a folder that has just changed proves nothing. */
static bool folder_may_differ(board *level)
{
    struct stat about;
    const uint64_t before = level->stamp;
    if (stat(level->folder.data, &about) != 0)
        about = (struct stat){.st_ino = 1};
    level->stamp = time(NULL) - about.st_ctim.tv_sec > 1 ? stamp_of(&about) : 0;
    return before == 0 || level->stamp != before;
}

bool board_update(board *level, double *budget)
{
    bool changed = folder_may_differ(level);
    if (changed)
        list_files(level);
    for (size_t i = 0; i < level->entries.count && (!budget || *budget > 0); i++) {
        if (level->entries.items[i].checked)
            continue;
        const clock_t start = clock();
        check_file(level, (int32_t)i, NULL);
        changed = level->index_is_stale = true;
        if (budget)
            *budget -= (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
    }
    if (changed)
        rank_entries(level);
    if (level->unchecked == 0)
        save_index(level);
    return changed;
}

static bool is_run_of(const board_entry *entry, uint64_t name_hash)
{
    return entry->score.ticks > 0 && entry->score.name_hash == name_hash;
}

/* The name's best score, or NULL. */
static const score *find_best(board *level, const player_name *name)
{
    const uint64_t hash = player_name_hash(name);
    score head;
    list_files(level);
    for (int32_t i = 0; i < (int32_t)level->entries.count; i++)
        if (!level->entries.items[i].checked &&
            (level->kind == BOARD_OWN ||
             (score_read_head(&head, board_path(level, i).text, &(problem){0}) &&
              head.name_hash == hash)))
            check_file(level, i, NULL);
    rank_entries(level);
    const int32_t row = scoreboard_find(&level->scores, name);
    return row >= 0 ? &level->scores.items[row] : NULL;
}

bool board_load(board *level, const player_name *name, replay *out)
{
    const score *best = find_best(level, name);
    *out = (replay){0};
    return best && check_file(level, best->source, out);
}

/* ---- Writing ---- */

static file_path numbered_path(const board *level, int64_t number)
{
    const char *folder = level->folder.data;
    const unsigned long long identity = level->identity;
    if (level->kind != BOARD_OWN)
        return path_of("%s/%03lld.score", folder, (long long)number);
    return number == 1 ? path_of("%s/%016llx.replay", folder, identity)
                       : path_of("%s/%016llx-%lld.replay", folder, identity, (long long)number);
}

/* Only the holder of the lock may replace or delete a file, or take a small number. Any other
 * writer takes a number that is its alone, and the name's next better run clears up. */
static bool save(board *level, const score *best, bool has_lock, span text, problem *fault)
{
    enum { PROCESS_IDS = 1 << 22 };
    int64_t number = has_lock ? 1 : clock_date_milliseconds() * PROCESS_IDS + getpid();
    if (!best || !has_lock) {
        while (file_exists(numbered_path(level, number).text))
            number++;
        return file_write(numbered_path(level, number).text, text, fault);
    }
    int32_t kept = -1;
    for (int32_t i = 0; i < (int32_t)level->entries.count; i++) {
        if (!is_run_of(&level->entries.items[i], best->name_hash))
            continue;
        if (kept >= 0)
            unlink(board_path(level, i).text);
        else if (!file_write(board_path(level, kept = i).text, text, fault))
            return false;
    }
    return true;
}

offer_result board_offer(board *level, const player_name *name, const replay *run, problem *fault)
{
    const char *folder = level->folder.data;
    offer_result result = OFFER_FAILED;
    buffer text = {0};
    replay again;
    if (level->kind != BOARD_OWN)
        score_write_head(&text, name, time(NULL));
    replay_write(&text, run);
    /* What is checked is the very text that others will read. */
    if (judge(level, buffer_span(&text), &(score){0}, &again, fault) &&
        (level->kind == BOARD_OWN ? folder_make_private : folder_make)(folder, fault)) {
        const int lock = folder_lock(folder, &(problem){0});
        const score *best = find_best(level, name);
        if (best && best->ticks <= run->keys.ticks)
            result = OFFER_NOT_BETTER;
        else if (save(level, best, lock >= 0, buffer_span(&text), fault))
            result = OFFER_KEPT;
        folder_unlock(lock);
    }
    if (result == OFFER_KEPT)
        find_best(level, name); /* so that the scores show it */
    replay_free(&again);
    buffer_free(&text);
    return result;
}

/* What a killed writer has left holds a name too, so files of any ending are looked at. */
static void remove_from(const char *folder, const player_name *name, removal *done)
{
    problem fault;
    name_list files = {0};
    if (!folder_list(folder, &files, &fault)) {
        stored_report(&done->faults, folder, &fault);
        done->blocked = true;
    }
    for (size_t i = 0; i < files.count; i++) {
        const file_path path = path_of("%s/%s", folder, files.items[i]);
        const bool is_score = strcmp(files.items[i] + path_stem(path.text).length, ".score") == 0;
        score head;
        if (!score_read_head(&head, path.text, &fault)) {
            stored_report(is_score ? &done->faults : NULL, path.text, &fault);
        } else if (player_name_same(&head.name, name) && unlink(path.text) == 0) {
            done->removed += is_score;
            unlink(path_of(INDEX_PATH, folder).text); /* it holds the name too */
        } else if (player_name_same(&head.name, name)) {
            problem_set(&fault, NOWHERE, "cannot delete: %s", strerror(errno));
            stored_report(&done->faults, path.text, &fault);
            done->blocked = true;
        }
    }
    name_list_free(&files);
}

void boards_remove(const char *parent, const player_name *name, removal *done)
{
    const size_t before = done->faults.length;
    name_list folders = stored_list(parent, "", &done->faults);
    done->blocked |= done->faults.length > before;
    for (size_t i = 0; i < folders.count; i++) {
        const file_path folder = path_of("%s/%s", parent, folders.items[i]);
        if (!file_is_regular(folder.text))
            remove_from(folder.text, name, done);
    }
    name_list_free(&folders);
}
