#include "levels/score.h"

#include "text/fields.h"
#include "text/version.h"

#include <stdlib.h>

#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */

void score_write(buffer *out, const score *entry, const replay *run)
{
    buffer_printf(out, "hurtle score %d\nname: %s\ndate: %lld\n", SCORE_FORMAT, entry->name.text,
                  (long long)entry->date);
    replay_write(out, run);
}

bool score_read_field(lines *reader, const char *key, span *value, problem *fault)
{
    field parts;
    if (!lines_next(reader) || !field_split(reader->line, &parts) || !span_is(parts.key, key))
        return FAIL(fault, (place){reader->number, 1}, "expected '%s:'", key);
    *value = parts.value;
    return true;
}

bool score_read_name(lines *reader, player_name *name, problem *fault)
{
    span value;
    if (!score_read_field(reader, "name", &value, fault))
        return false;
    *name = player_name_of(value);
    return (value.length > 0 && span_is(value, name->text)) ||
           FAIL(fault, lines_place(reader, value), "not a name that a player can give");
}

bool score_parse_head(score *out, span text, problem *fault)
{
    lines reader;
    span value;
    *out = (score){0};
    text.length = text.length < SCORE_HEAD_BYTES ? text.length : SCORE_HEAD_BYTES;
    if (!lines_open(&reader, text, fault) ||
        !version_read_line(&reader, "score", SCORE_FORMAT, fault) ||
        !score_read_name(&reader, &out->name, fault))
        return false;
    out->name_hash = player_name_hash(&out->name);
    return score_read_field(&reader, "date", &value, fault) &&
           (span_integer(value, 0, LAST_DATE, &out->date) ||
            FAIL(fault, lines_place(&reader, value), "the date is a count of seconds since 1970"));
}

static bool is_sound(const replay *run, uint64_t identity, problem *fault)
{
    if (run->keys.ticks > SCORE_MAX_TICKS)
        return FAIL(fault, NOWHERE, "the run is too long: the limit is %d minutes",
                    SCORE_MAX_MINUTES);
    return replay_verify_record(run, identity, fault);
}

bool score_parse(score *out, replay *run, span text, uint64_t identity, problem *fault)
{
    *run = (replay){0};
    if (text.length > SCORE_MAX_BYTES)
        return FAIL(fault, NOWHERE, "the replay is too large: the limit is %d KiB",
                    SCORE_MAX_BYTES >> 10);
    if (!score_parse_head(out, text, fault) || !replay_parse(run, text, fault))
        return false;
    out->ticks = run->keys.ticks;
    if (is_sound(run, identity, fault))
        return true;
    replay_free(run);
    return false;
}

static int compare(const void *left, const void *right)
{
    const score *a = left;
    const score *b = right;
    if (a->ticks != b->ticks)
        return a->ticks - b->ticks;
    return a->date != b->date ? (a->date > b->date) - (a->date < b->date) : a->slot - b->slot;
}

static int32_t find_hashed(const score_list *scores, const player_name *name, uint64_t hash)
{
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].name_hash == hash && player_name_same(&scores->items[i].name, name))
            return (int32_t)i;
    return -1;
}

void score_rank(score_list *scores)
{
    const size_t count = scores->count;
    if (count > 0)
        qsort(scores->items, count, sizeof *scores->items, compare);
    scores->count = 0;
    for (size_t i = 0; i < count; i++) {
        score entry = scores->items[i];
        const size_t kept = scores->count;
        const bool tied = kept > 0 && scores->items[kept - 1].ticks == entry.ticks;
        entry.place = tied ? scores->items[kept - 1].place : (int32_t)kept + 1;
        if (find_hashed(scores, &entry.name, entry.name_hash) < 0)
            scores->items[scores->count++] = entry;
    }
}

int32_t score_find(const score_list *scores, const player_name *name)
{
    return find_hashed(scores, name, player_name_hash(name));
}
