#include "store/scoreboard.h"

#include <stdlib.h>
#include <string.h>

score score_of(const player_name *name, int32_t points, int32_t ticks)
{
    return (score){*name, player_name_hash(name), points, ticks};
}

static int by_result(const score *a, const score *b)
{
    return a->points != b->points ? b->points - a->points : a->ticks - b->ticks;
}

static int by_rank(const void *left, const void *right)
{
    const score *a = left;
    const score *b = right;
    if (by_result(a, b) != 0)
        return by_result(a, b);
    if (a->date != b->date)
        return a->date < b->date ? -1 : 1;
    return a->source != b->source ? a->source - b->source : strcmp(a->name.text, b->name.text);
}

static int by_name(const void *left, const void *right)
{
    const score *a = left;
    const score *b = right;
    if (a->name_hash != b->name_hash)
        return a->name_hash < b->name_hash ? -1 : 1;
    return a->source - b->source;
}

void scoreboard_rank(scoreboard *scores)
{
    if (scores->count > 0)
        qsort(scores->items, scores->count, sizeof(score), by_rank);
    for (size_t i = 0; i < scores->count; i++) {
        score *row = &scores->items[i];
        row->place = i > 0 && by_result(row - 1, row) == 0 ? row[-1].place : (int32_t)i + 1;
    }
}

static void rank_names(scoreboard *scores, void (*merge)(score *kept, const score *other))
{
    size_t kept = 0;
    if (scores->count > 0)
        qsort(scores->items, scores->count, sizeof(score), by_name);
    for (size_t i = 0; i < scores->count; i++) {
        if (kept > 0 && scores->items[kept - 1].name_hash == scores->items[i].name_hash)
            merge(&scores->items[kept - 1], &scores->items[i]);
        else
            scores->items[kept++] = scores->items[i];
    }
    scores->count = kept;
    scoreboard_rank(scores);
}

static void keep_better(score *kept, const score *other)
{
    if (by_rank(other, kept) < 0)
        *kept = *other;
}

void scoreboard_rank_best(scoreboard *scores)
{
    rank_names(scores, keep_better);
}

static void add_up(score *kept, const score *other)
{
    kept->points += other->points;
    kept->ticks += other->ticks;
    kept->date = max64(kept->date, other->date);
    for (medal rank = MEDAL_NONE; rank <= MEDAL_AUTHOR; rank++)
        kept->medals[rank] += other->medals[rank];
}

void scoreboard_rank_totals(scoreboard *scores)
{
    rank_names(scores, add_up);
}

int32_t scoreboard_find(const scoreboard *scores, const player_name *name)
{
    const uint64_t hash = player_name_hash(name);
    for (size_t i = 0; i < scores->count; i++)
        if (scores->items[i].name_hash == hash)
            return (int32_t)i;
    return -1;
}
