#include "live/presence.h"

#include "os/slots.h"
#include "sim/solvers.h"
#include "store/stored.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHECK_EVERY = 1000, FARTHEST = 1 << 22, READ_AT_ONCE = 128 };

_Static_assert(sizeof(presence) == 288, "this is the layout of version 1");

static uint64_t checksum_of(const presence *record)
{
    uint64_t words[sizeof *record / 8];
    uint64_t hash = 1;
    memcpy(words, record, sizeof words);
    for (int32_t i = 1; i < COUNT_OF(words); i++)
        hash = hash_mix(hash, words[i]);
    return hash;
}

/* A watcher makes no file: one made by another account, such as root, would shut the players out.
 */
static int open_file(const presence_table *table, problem *fault)
{
    return table->only_reads ? open(table->path.data, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
                             : slots_open(table->path.data, fault);
}

void presence_open_to_read(presence_table *table, const char *folder)
{
    *table = (presence_table){.file = -1, .only_reads = true, .own_slot = -1};
    buffer_printf(&table->path, "%s/players", folder);
}

bool presence_open(presence_table *table, const char *folder, problem *fault)
{
    *table = (presence_table){.own_slot = -1};
    buffer_printf(&table->path, "%s/players", folder);
    table->file = open_file(table, fault);
    if (table->file < 0)
        buffer_free(&table->path);
    return table->file >= 0;
}

/* If the file has been deleted or replaced, everyone meets again in the new one. */
static void follow_path(presence_table *table, int64_t now)
{
    struct stat open_one;
    struct stat named;
    if (now < table->next_check && now > table->next_check - 2 * CHECK_EVERY)
        return;
    table->next_check = now + CHECK_EVERY;
    if (fstat(table->file, &open_one) == 0 && stat(table->path.data, &named) == 0 &&
        open_one.st_ino == named.st_ino)
        return;
    const int file = open_file(table, &(problem){0});
    if (file < 0)
        return;
    if (table->file >= 0)
        close(table->file);
    table->file = file;
    table->own_slot = -1;
    table->known.count = 0;
}

bool presence_publish(presence_table *table, presence *own)
{
    follow_path(table, own->heartbeat);
    if (table->own_slot < 0)
        table->own_slot = slots_claim(table->file, PRESENCE_SLOTS);
    own->checksum = checksum_of(own);
    return table->own_slot >= 0 && pwrite(table->file, own, sizeof *own,
                                          table->own_slot * (off_t)sizeof *own) == sizeof *own;
}

static bool is_sound(const presence *record)
{
    const live_round *round = &record->round;
    const int64_t last_date = INT64_C(1) << 48;
    return record->checksum == checksum_of(record) && record->heartbeat >= 0 &&
           record->heartbeat < last_date && round->start >= 0 &&
           round->start <= record->heartbeat + ROUND_PODIUM + PRESENCE_TIMEOUT &&
           round->kind >= 0 && round->kind < ROUND_KIND_COUNT && round->seconds >= 0 &&
           round->seconds <= ROUND_MOST_SECONDS && record->tick >= 0 && record->at[0] > -FARTHEST &&
           record->at[0] < FARTHEST && record->at[1] > -FARTHEST && record->at[1] < FARTHEST &&
           record->solver < SOLVER_COUNT && record->title[sizeof record->title - 1] == '\0' &&
           record->name.text[PLAYER_NAME_BYTES] == '\0';
}

/* A record that is being written fails its checksum, and the last one stands for now. */
static void take_record(presence_table *table, size_t slot, const presence *record)
{
    while (table->known.count <= slot)
        LIST_ADD(&table->known, (presence){0});
    presence *known = &table->known.items[slot];
    if (record->checksum != known->checksum && is_sound(record))
        *known = *record;
}

static bool is_present(const presence_table *table, int32_t slot, int64_t now)
{
    const presence *record = &table->known.items[slot];
    if (slot == table->own_slot || record->round.track == 0)
        return false;
    if (record->resting)
        return slots_holder(table->file, slot) != 0;
    return now - record->heartbeat < PRESENCE_TIMEOUT && record->heartbeat - now < PRESENCE_TIMEOUT;
}

void presence_read(presence_table *table, int64_t now)
{
    presence records[READ_AT_ONCE];
    follow_path(table, now);
    for (size_t first = 0; first < PRESENCE_SLOTS; first += READ_AT_ONCE) {
        const ssize_t bytes =
            pread(table->file, records, sizeof records, (off_t)(first * sizeof *records));
        for (size_t i = 0; bytes > 0 && i < (size_t)bytes / sizeof *records; i++)
            take_record(table, first + i, &records[i]);
        if (bytes != sizeof records)
            break;
    }
    table->others.count = 0;
    for (int32_t slot = 0; slot < (int32_t)table->known.count; slot++)
        if (is_present(table, slot, now))
            LIST_ADD(&table->others, (player_entry){table->known.items[slot], slot});
}

void presence_follow(const presence_table *table, player_entry *player)
{
    presence record;
    if (pread(table->file, &record, sizeof record, player->slot * (off_t)sizeof record) ==
            sizeof record &&
        is_sound(&record) && round_equal(&record.round, &player->state.round))
        player->state = record;
}

int32_t presence_count(const presence_table *table, const live_round *round)
{
    int32_t count = 0;
    for (size_t i = 0; i < table->others.count; i++)
        count += round_equal(&table->others.items[i].state.round, round);
    return count;
}

static bool can_join(const live_round *round, int64_t now)
{
    return round_phase_at(round, now) <=
           (round->kind == ROUND_RACE ? ROUND_COUNTING_DOWN : ROUND_RUNNING);
}

const live_round *presence_busiest(const presence_table *table, live_round filter, bool any_phase,
                                   int64_t now)
{
    const live_round *best = NULL;
    int32_t most = 0;
    for (size_t i = 0; i < table->others.count; i++) {
        const live_round *round = &table->others.items[i].state.round;
        if (round->kind == ROUND_NONE || (best && round_equal(round, best)) ||
            (filter.track && round->track != filter.track) ||
            (filter.kind && round->kind != filter.kind) || !(any_phase || can_join(round, now)))
            continue;
        /* A countdown draws in those who still gather. */
        const bool counts_down = round_phase_at(round, now) == ROUND_COUNTING_DOWN;
        const int32_t count =
            presence_count(table, round) + (counts_down && !any_phase ? PRESENCE_SLOTS : 0);
        if (!best || count > most || (count == most && round->start < best->start)) {
            best = round;
            most = count;
        }
    }
    return best;
}

static int open_left_round(const char *folder, uint64_t track, int flags)
{
    return open(path_of("%s/tracks/%016llx.round", folder, (unsigned long long)track).text,
                flags | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW, 0666);
}

bool presence_leave_round(const char *folder, live_round round, int64_t now)
{
    presence left = {.heartbeat = now, .round = round};
    left.checksum = checksum_of(&left);
    const int file = open_left_round(folder, round.track, O_WRONLY | O_CREAT);
    const bool written = file >= 0 && pwrite(file, &left, sizeof left, 0) == sizeof left;
    if (file >= 0)
        close(file);
    return written;
}

live_round presence_round_to_join(const presence_table *table, const char *folder, live_round fresh,
                                  int64_t now)
{
    const live_round *busiest = presence_busiest(table, fresh, false, now);
    const int file = busiest ? -1 : open_left_round(folder, fresh.track, O_RDONLY);
    if (file < 0)
        return busiest ? *busiest : fresh;
    presence left;
    const bool goes_on = pread(file, &left, sizeof left, 0) == sizeof left && is_sound(&left) &&
                         left.round.track == fresh.track && left.round.kind == fresh.kind &&
                         left.round.start <= now && can_join(&left.round, now);
    close(file);
    return goes_on ? left.round : fresh;
}

void presence_close(presence_table *table)
{
    if (table->own_slot >= 0)
        presence_publish(table, &(presence){.heartbeat = table->next_check - 1});
    if (table->file >= 0)
        close(table->file);
    buffer_free(&table->path);
    free(table->known.items);
    free(table->others.items);
}
