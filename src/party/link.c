#include "party/link.h"

#include <string.h>

enum { PARTY_FORMAT = 1 };
enum { TICK = 1000000 / TICKS_PER_SECOND, MOST_LAG = 500000 }; /* microseconds */
enum {
    TELL_EVERY = 500,
    LOOK_EVERY = 250,
    PATIENCE = 1000, /* of a newcomer, for one who knows the cup to start a log */
    ABANDONED = 10000
};

uint64_t party_release(void)
{
    uint64_t hash = PARTY_FORMAT;
    for (const char *at = HURTLE_VERSION; *at; at++)
        hash = hash_mix(hash, (uint8_t)*at);
    return hash;
}

static bool has_failed(const party_link *link)
{
    return link->fault.cause[0] != '\0';
}

static void cannot_write(party_link *link)
{
    if (!has_failed(link))
        problem_of_errno(&link->fault, "write the party's log");
}

static void append(party_link *link, log_record record, const void *payload)
{
    if (link->plan.id && !has_failed(link) && !log_append(&link->log, record, payload))
        cannot_write(link);
}

static void open_log(party_link *link, int64_t number, int64_t now)
{
    link->started = false;
    link->opened_at = now;
    link->due = link->told_at = 0;
    if (!log_open(&link->log, number) && link->plan.id)
        cannot_write(link);
}

/* A watcher makes no log, and waits for the players' next one. */
static bool turn_log(party_link *link, int64_t now)
{
    if (link->plan.id)
        open_log(link, max64(link->log.number + 1, log_newest(&link->log)), now);
    return false;
}

static void offer_start(party_link *link)
{
    const party *last = &link->party;
    const cup next =
        last->level ? party_next_cup(last) : (cup){0, 0, link->plan.places, link->plan.strength};
    const bool restarts = last->level && last->phase < PARTY_RESULTS;
    append(link, (log_record){0, party_release(), 0, restarts, RECORD_START, sizeof next}, &next);
}

void party_link_open(party_link *link, const char *folder, party_plan plan, int64_t now)
{
    memset(link, 0, sizeof *link);
    link->plan = plan;
    link->log = (party_log){.only_reads = true, .file = -1};
    buffer_printf(&link->log.folder, "%s/parties/%016llx", folder,
                  (unsigned long long)(plan.arena ? map_identity(plan.arena) : 0));
    const int64_t newest = log_newest(&link->log);
    log_open(&link->log, newest);
    const bool is_on = now - log_last_written(&link->log) < ABANDONED;
    link->log.only_reads = plan.id == 0;
    open_log(link, newest + !is_on, now);
    if (!is_on)
        offer_start(link);
}

/* False if the record shows that the log is damaged. */
static bool take_start(party_link *link, const log_record *record, const char *payload)
{
    cup from;
    if (record->kind != RECORD_START)
        return false;
    if (record->who != party_release()) {
        problem_set(&link->fault, NOWHERE, "this party is on another release of hurtle");
        return true;
    }
    if (record->size != sizeof from)
        return false;
    memcpy(&from, payload, sizeof from);
    if (!cup_is_sound(&from))
        return false;
    party_end(&link->party);
    party_start(&link->party, &from, link->plan.arena);
    link->restarted = record->value != 0;
    link->started = true;
    return true;
}

typedef enum reading { READ_MOVED_ON, READ_ALL, READ_DAMAGE } reading;

static reading read_on(party_link *link)
{
    party *own = &link->party;
    log_record record;
    const char *payload = NULL;
    log_result result;
    while ((result = log_read(&link->log, &record, &payload)) == LOG_RECORD) {
        if (!link->started)
            return take_start(link, &record, payload) ? READ_MOVED_ON : READ_DAMAGE;
        if (record.kind != RECORD_SEAL) {
            party_hear(own, &record, payload);
        } else if (record.value > (uint32_t)own->tick || record.due < 0) {
            return READ_DAMAGE;
        } else if (record.value == (uint32_t)own->tick) {
            if (record.who != own->hash)
                problem_set(&link->fault, NOWHERE,
                            "this party plays by other rules: it is on another build of hurtle");
            link->due = record.due;
            party_step(own);
            return READ_MOVED_ON;
        }
    }
    return result == LOG_END ? READ_ALL : READ_DAMAGE;
}

/* Appends the start or the seal that the log lacks by now, if it lacks one. Time in which nobody
 * ran is not made up, and neither is a jump of the clock. */
static bool supply(party_link *link, int64_t now)
{
    const int64_t late = now * 1000 - link->due;
    const bool keeps_time = late > -MOST_LAG && late < MOST_LAG;
    const bool waits = link->started ? keeps_time && late < TICK
                                     : !link->in_step && now - link->opened_at < PATIENCE;
    if (waits || !link->plan.id)
        return false;
    if (link->started)
        append(link,
               (log_record){0, link->party.hash, keeps_time ? link->due + TICK : now * 1000,
                            (uint32_t)link->party.tick, RECORD_SEAL},
               NULL);
    else
        offer_start(link);
    return true;
}

/* Whether the players have moved to another log, or this one has been deleted. */
static bool is_left_behind(party_link *link, int64_t now)
{
    if (now >= link->looked_at && now < link->looked_at + LOOK_EVERY && link->started &&
        link->party.phase != PARTY_OVER)
        return false;
    link->looked_at = now;
    return log_newest(&link->log) != link->log.number || link->log.file < 0;
}

bool party_link_step(party_link *link, int64_t now)
{
    if (has_failed(link))
        return false;
    const bool is_over = link->started && link->party.phase == PARTY_OVER;
    reading result = is_over ? READ_ALL : read_on(link);
    if (result != READ_MOVED_ON && is_left_behind(link, now)) {
        const int64_t newest = log_newest(&link->log);
        open_log(link, newest > 0 ? newest : link->log.number + 1, now);
        return false;
    }
    link->in_step |= result == READ_ALL && link->started && link->due / 1000 > now - PATIENCE;
    /* What it has just appended must be there to read. If not, the log was cut or torn. */
    if (result == READ_ALL && !is_over && supply(link, now))
        result = read_on(link) == READ_MOVED_ON ? READ_MOVED_ON : READ_DAMAGE;
    if (has_failed(link))
        return false;
    return result == READ_DAMAGE || is_over ? turn_log(link, now) : result == READ_MOVED_ON;
}

void party_link_press(party_link *link, const game_input *input, int64_t now)
{
    const cup *roll = &link->party.cup;
    const uint32_t keys = party_keys(input);
    const bool is_due = now < link->told_at || now >= link->told_at + TELL_EVERY;
    if (!link->started || !(is_due || keys != link->told_keys))
        return;
    if (cup_find(roll, link->plan.id) < 0) {
        if (cup_present(roll) == CUP_MEMBERS)
            return;
        append(link, (log_record){0, link->plan.id, .kind = RECORD_JOIN, sizeof(player_name)},
               &link->plan.name);
    }
    party_link_say(link, RECORD_KEYS, keys);
    link->told_at = now;
    link->told_keys = keys;
}

void party_link_say(party_link *link, record_kind kind, uint32_t value)
{
    if (link->started)
        append(link, (log_record){0, link->plan.id, 0, value, (uint16_t)kind}, NULL);
}

void party_link_close(party_link *link)
{
    party_link_say(link, RECORD_LEAVE, 0);
    party_end(&link->party);
    log_close(&link->log);
}
