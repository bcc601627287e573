#include "levels/medals.h"

enum { TENTH = TICKS_PER_SECOND / 10 };

const char *const medal_names[] = {"none", "bronze", "silver", "gold", "author"};

medal medal_for(const int32_t medal_ticks[MEDAL_AUTHOR], int32_t author_ticks, int32_t ticks)
{
    if (ticks <= author_ticks)
        return MEDAL_AUTHOR;
    medal rank = MEDAL_GOLD;
    while (rank > MEDAL_NONE && ticks > medal_ticks[rank])
        rank--;
    return rank;
}

static int32_t round_up(int32_t ticks, int32_t unit)
{
    return (ticks + unit - 1) / unit * unit;
}

void medals_suggest(int32_t medal_ticks[MEDAL_AUTHOR], const map *level, int32_t ticks)
{
    /* No hand is as steady with a mouse as the search is. */
    const int32_t base =
        map_setting(level, SETTING_PHYSICS) == PHYSICS_MOUSE ? ticks * 5 / 4 : ticks;
    medal_ticks[MEDAL_GOLD] = round_up(base * 6 / 5 + 2 * TENTH, TENTH);
    medal_ticks[MEDAL_SILVER] = round_up(base * 3 / 2 + 5 * TENTH, TENTH);
    medal_ticks[MEDAL_BRONZE] = round_up(base * 5 / 2 + 30 * TENTH, TICKS_PER_SECOND);
}

void medals_write(buffer *out, const int32_t medal_ticks[MEDAL_AUTHOR])
{
    buffer_put(out, "medals:");
    for (medal rank = MEDAL_BRONZE; rank <= MEDAL_GOLD; rank++) {
        buffer_put_char(out, ' ');
        buffer_put_decimal(out, medal_ticks[rank] / TENTH, 10);
    }
    buffer_put_char(out, '\n');
}
