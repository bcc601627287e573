/* Measures replays, casts and the largest map. hurtle-performance(7) describes each measure. */
#include "support/campaign.h"
#include "support/shell.h"
#include "support/test.h"

#include <sys/resource.h>
#include <time.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Times real time, at best. */
static double rerun_speed(int32_t index)
{
    map *level = levels_map(index);
    replay run = levels_author_run(index, level, (game_options){SOLVER_SWEEP});
    playback player;
    double best = 1e9;
    playback_start(&player, &run);
    for (int32_t round = 0; round < 200; round++) {
        const double start = seconds_on(CLOCK_MONOTONIC);
        playback_seek(&player, 0);
        playback_seek(&player, INT32_MAX);
        const double took = seconds_on(CLOCK_MONOTONIC) - start;
        best = took < best ? took : best;
    }
    check(player.game.now->finished, "%s did not finish", level->title);
    const double speed = run.keys.ticks / (double)TICKS_PER_SECOND / best;
    playback_end(&player);
    replay_free(&run);
    map_free(level);
    return speed;
}

static double timed(const char *line)
{
    const double start = seconds_on(CLOCK_MONOTONIC);
    const outcome result = shell("%s", line);
    check(result.status == 0, "%s: %s", line, result.err);
    return seconds_on(CLOCK_MONOTONIC) - start;
}

static void measure_largest_map(void)
{
    uint64_t seed = 1;
    FILE *file = fopen(scratch_path("large.map"), "w");
    check(file, "cannot write the map");
    for (int32_t i = 0; i < 4096 * 4097; i++)
        putc(i == 0 ? '@' : i % 4097 == 4096 ? '\n' : roll(&seed, 0, 4) ? '.' : '#', file);
    fclose(file);
    struct rusage used;
    printf("Loading 4096x4096, a fifth wall: %.3f s", timed("hurtle trace large.map --keys right"));
    getrusage(RUSAGE_CHILDREN, &used);
    printf(", %ld MB\n", used.ru_maxrss / 1024);
}

/* Ten hours on a map with no exit, with other keys every sixth tick. */
static void measure_long_replay(void)
{
    uint64_t seed = 1;
    map *level = map_parse(span_of("....$...\n.@..#...\n..#...H.\n........\n"), &(problem){0});
    script keys = {0};
    replay run;
    buffer text = {0};
    while (keys.ticks < 10 * 3600 * TICKS_PER_SECOND) {
        game_input input = {0};
        input.strength[roll(&seed, 0, 3)] = (uint8_t)roll(&seed, 1, 100);
        script_add(&keys, &input, 6);
    }
    replay_from_script(&run, level, (game_options){SOLVER_SWEEP}, &keys);
    replay_write(&text, &run);
    scratch_write("long.replay", text.data);
    printf("Checking a ten-hour replay of %.1f MB: %.2f s\n", (double)text.length / 1e6,
           timed("hurtle check long.replay"));
    buffer_free(&text);
    replay_free(&run);
    script_free(&keys);
    map_free(level);
}

static double cost_on_side(int32_t side)
{
    hurtle_grid *grid = hurtle_grid_create(side, side);
    uint64_t seed = 1;
    for (int32_t i = 0; i < 400; i++)
        hurtle_grid_set(grid, roll(&seed, 2, 63), roll(&seed, 2, 63), HURTLE_WALL);
    const double start = seconds_on(CLOCK_THREAD_CPUTIME_ID);
    for (int32_t i = 0; i < 2000000; i++)
        hurtle_sweep(NULL, &(hurtle_move){grid,
                                          {4096 + i % 8000, 4096 + i % 7001, 512, 512},
                                          i % 2003 - 1000,
                                          700,
                                          HURTLE_SOLID});
    hurtle_grid_destroy(grid);
    return seconds_on(CLOCK_THREAD_CPUTIME_ID) - start;
}

int main(void)
{
    double speeds[256];
    const int32_t count = min32(levels_count(), COUNT_OF(speeds));
    glyphs_start();
    measure_largest_map();
    for (int32_t i = 0; i < count; i++)
        speeds[i] = rerun_speed(i);
    qsort(speeds, (size_t)count, sizeof *speeds, ascending);
    printf("Re-running the author runs: median %.0fx real time, slowest %.0fx\n", speeds[count / 2],
           speeds[0]);
    measure_long_replay();
    printf("Casting slipstream: %.0fx real time\n", levels_author_ticks(levels_find("slipstream")) /
                                                        (double)TICKS_PER_SECOND /
                                                        timed("hurtle cast slipstream --author"));
    printf("The same moves on 4096x4096 against 64x64: %.2fx the time\n",
           cost_on_side(4096) / cost_on_side(64));
    return 0;
}
