/* What hurtle-arena(6) says of the bots, over seeded matches on the built-in arenas. */
#include "arena/match.h"
#include "levels/arenas.h"
#include "support/test.h"

#include <math.h>

enum { MATCHES = 200, MOST_ARENAS = 8, MOST_STARTS = 8 };

static match played;
static const game_input idle[GAME_MAX_PLAYERS];

/* The matches of a game go round its arenas. Those for a crowd would take too long. */
typedef struct series {
    map *arenas[MOST_ARENAS];
    int32_t count;
} series;

static series open_series(game_kind kind)
{
    series all = {{0}};
    for (int32_t i = 0; i < arenas_count(); i++) {
        map *arena = arenas_map(i);
        if (map_setting(arena, SETTING_GAME) == (int32_t)kind && arena->start_count <= MOST_STARTS)
            all.arenas[all.count++] = arena;
        else
            map_free(arena);
    }
    check(all.count >= 3, "too few arenas");
    return all;
}

static void close_series(series *all)
{
    for (int32_t i = 0; i < all->count; i++)
        map_free(all->arenas[i]);
}

/* Every other start has the first strength, which in football is one team. They change places from
 * one round of the arenas to the next. `wins` gets each start's share of the win. */
static void play(const series *all, int32_t seed, seat first, seat second, double wins[])
{
    const map *arena = all->arenas[seed % all->count];
    uint8_t seats[GAME_MAX_PLAYERS];
    int32_t winners = 0;
    for (int32_t i = 0; i < arena->start_count; i++)
        seats[i] = (uint8_t)((i + seed / all->count) % 2 ? first : second);
    match_start(&played, arena, seats, (uint32_t)seed);
    while (match_step(&played, idle))
        continue;
    for (int32_t i = 0; i < arena->start_count; i++)
        winners += played.game->players[i].match.rank == 1;
    for (int32_t i = 0; i < arena->start_count; i++)
        wins[i] = played.game->players[i].match.rank == 1 ? 1.0 / winners : 0;
}

static double share_of_the_stronger(const series *all, seat stronger)
{
    double won = 0;
    for (int32_t seed = 0; seed < MATCHES; seed++) {
        double wins[GAME_MAX_PLAYERS];
        play(all, seed, stronger, stronger - 1, wins);
        for (int32_t i = 0; i < played.game->map->start_count; i++)
            won += played.game->players[i].match.seat == stronger ? wins[i] : 0;
        match_end(&played);
    }
    return won / MATCHES;
}

static int by_size(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Pearson's chi-squared of the wins of each start, or each team, as a number of standard
 * deviations above what chance gives (Wilson and Hilferty's cube root). */
static double edge_of(const series *all, double wins[][GAME_MAX_PLAYERS], bool by_team)
{
    double sum = 0;
    double freedom = 0;
    for (int32_t a = 0; a < all->count; a++) {
        const int32_t starts = all->arenas[a]->start_count;
        const int32_t sides = by_team ? 2 : starts;
        double of_side[GAME_MAX_PLAYERS] = {0};
        double total = 0;
        for (int32_t i = 0; i < starts; i++) {
            of_side[i % sides] += wins[a][i];
            total += wins[a][i];
        }
        for (int32_t i = 0; i < sides; i++)
            sum += pow(of_side[i] - total / sides, 2) / (total / sides);
        freedom += sides - 1;
    }
    return (cbrt(sum / freedom) - 1 + 2 / (9 * freedom)) / sqrt(2 / (9 * freedom));
}

static void try_game(game_kind kind)
{
    series all = open_series(kind);
    double wins[MOST_ARENAS][GAME_MAX_PLAYERS] = {{0}};
    int32_t ticks[MATCHES];
    int32_t in_range = 0;
    int32_t goals = 0;
    int32_t goalless = 0;
    for (int32_t seed = 0; seed < MATCHES; seed++) {
        double won[GAME_MAX_PLAYERS] = {0};
        play(&all, seed, SEAT_FAIR_BOT, SEAT_FAIR_BOT, won);
        const match_state *end = &played.game->now->match;
        for (int32_t i = 0; i < GAME_MAX_PLAYERS; i++)
            wins[seed % all.count][i] += won[i];
        ticks[seed] = end->clock;
        in_range += end->clock >= 20 * TICKS_PER_SECOND && end->clock <= 60 * TICKS_PER_SECOND;
        goals += end->goals[0] + end->goals[1];
        goalless += end->goals[0] + end->goals[1] == 0;
        match_end(&played);
    }
    qsort(ticks, MATCHES, sizeof *ticks, by_size);
    const double edge = edge_of(&all, wins, kind == GAME_FOOTBALL);
    const double fair = share_of_the_stronger(&all, SEAT_FAIR_BOT);
    const double hard = share_of_the_stronger(&all, SEAT_HARD_BOT);
    printf("%s: fair beats easy %.0f%%, hard beats fair %.0f%%; edge of a start %.1f sigma; %d to "
           "%d s, "
           "median %d, %d of %d in 20 to 60; %.1f goals, %d with none\n",
           game_kind_names[kind], 100 * fair, 100 * hard, edge, (int)ticks[0] / TICKS_PER_SECOND,
           (int)ticks[MATCHES - 1] / TICKS_PER_SECOND, (int)ticks[MATCHES / 2] / TICKS_PER_SECOND,
           (int)in_range, MATCHES, (double)goals / MATCHES, (int)goalless);
    close_series(&all);
    assert_true(fair >= 0.75 && hard >= 0.75);
    assert_true(edge < 2.33); /* one chance in a hundred */
    assert_true(kind != GAME_SUMO || in_range >= MATCHES * 9 / 10);
    assert_true(kind != GAME_FOOTBALL || (goalless <= MATCHES / 20 && goals >= 2 * MATCHES));
}

TEST(sumo)
{
    try_game(GAME_SUMO);
}

TEST(football)
{
    try_game(GAME_FOOTBALL);
}

TEST(tag)
{
    try_game(GAME_TAG);
}

TESTS(RUN(sumo), RUN(football), RUN(tag))
