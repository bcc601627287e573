/* Measures a crowded live room against its targets. hurtle-performance(7) describes each measure.
 *   usage: bench-live [PLAYERS...] */
#include "crowd.h"
#include "levels/list.h"
#include "support/shell.h"
#include "support/test.h"

#include <sys/wait.h>
#include <unistd.h>

enum { SLOW_LINK_SECONDS = 10, MOVE_SECONDS = 10, PARTY_SECONDS = 30, PROMISED_PLAYERS = 100 };

typedef struct limit {
    bool met;
    const char *name;
} limit;

static bool all_met(const limit *limits, int32_t count, int32_t players, const char *level)
{
    bool met = true;
    fflush(stdout);
    for (int32_t i = 0; i < count; i++) {
        if (!limits[i].met)
            fprintf(stderr, "%d players on %s missed: %s\n", (int)players, level, limits[i].name);
        met &= limits[i].met;
    }
    return met;
}

/* A small arena is there for its one player on the slow link. Its screen is often still. */
static bool measure_party(const char *arena, int32_t players)
{
    const bool has_slow = players <= 8;
    shell("rm -rf data");
    const party_figures seen = party_run(arena, players, has_slow, PARTY_SECONDS);
    printf("%d,%s,%.1f,%.1f,,%.1f,%s%.0f,%s%.2f\n", (int)players, arena, seen.ticks, seen.frames,
           seen.kilobytes, has_slow ? "," : "", seen.delay, has_slow ? "" : ",", seen.cores);
    const limit limits[] = {{seen.ticks >= 59, "59 ticks a second"},
                            {has_slow || seen.frames >= 30, "30 frames a second"},
                            {seen.kilobytes <= 12, "12 KB/s"},
                            {has_slow || seen.delay <= 50, "a key seen in 50 ms"},
                            {!has_slow || seen.delay < 250, "frames under 250 ms old"}};
    return all_met(limits, COUNT_OF(limits), players, arena);
}

/* The p99 age of the frames of one more player in the crowd's room, in ms, from the first key to
 * just before the finish. */
static double measure_slow_link(remote *far, const script *keys)
{
    remote_run(far, remote_clock() + SECOND, NULL);
    far->ages.count = 0;
    key_player_play(far, keys, min32(keys->ticks - 2, SLOW_LINK_SECONDS * TICKS_PER_SECOND));
    return (double)percentile(&far->ages, 99) / MS;
}

static long name_offset(remote *far)
{
    const char *text = emulator_text(&far->terminal);
    const char *name = strstr(text, "Mover");
    return name ? name - text : -1;
}

/* From one player's key to another's screen, p99 in ms. They have a room of their own, since in
 * the crowd the one would seldom be among the other's nearest. */
static double measure_moves(remote *walker, remote *viewer)
{
    samples delays = {0};
    uint64_t seed = 1;
    const int64_t end = remote_clock() + MOVE_SECONDS * (int64_t)SECOND;
    for (int32_t move = 0; remote_clock() < end; move++) {
        remote_run(walker, remote_clock() + MS, NULL);
        remote_run(viewer, remote_clock() + roll(&seed, 100, 150) * MS, NULL);
        const long before = name_offset(viewer);
        const char *key = move % 2 ? "\033[97u\033[97;1:3u" : "\033[100u\033[100;1:3u";
        const int64_t typed = remote_clock();
        check(write(walker->master, key, strlen(key)) > 0, "the mover has gone");
        while (name_offset(viewer) == before && remote_clock() < typed + 2 * SECOND)
            remote_run(viewer, remote_clock() + MS, NULL);
        LIST_ADD(&delays, remote_clock() - typed);
    }
    const double delay = (double)percentile(&delays, 99) / MS;
    free(delays.items);
    return delay;
}

static bool measure(int32_t players, const level_info *level)
{
    int pipe_ends[2];
    shell("rm -rf data");
    scratch_write("pair.map", "physics: walk\nstep: on\n.\n.\n.\n........@..........\n.\n.\n.\n");
    check(pipe(pipe_ends) == 0, "no pipe");
    const pid_t crowd = fork();
    if (crowd == 0) {
        const crowd_figures seen = crowd_run(players, level->name, &level->author,
                                             SLOW_LINK_SECONDS + MOVE_SECONDS + 4, pipe_ends[1]);
        _exit(write(pipe_ends[1], &seen, sizeof seen) != sizeof seen);
    }
    close(pipe_ends[1]);
    crowd_figures seen;
    remote slow = {2000, 80 * MS};
    remote pair[2] = {{0}, {0}};
    check(read(pipe_ends[0], &seen, 1) == 1, "the crowd did not start");
    crowd_start_player(&slow, "Slow", level->name);
    const double age = measure_slow_link(&slow, &level->author);
    remote_end(&slow);
    crowd_start_player(&pair[0], "Mover", scratch_path("pair.map"));
    crowd_start_player(&pair[1], "Viewer", scratch_path("pair.map"));
    remote_type(&pair[0], "\033[100u\033[100;1:3u");
    remote_run(&pair[0], remote_clock() + 200 * MS, NULL);
    const double delay = measure_moves(&pair[0], &pair[1]);
    remote_end(&pair[0]);
    remote_end(&pair[1]);
    check(read(pipe_ends[0], &seen, sizeof seen) == sizeof seen, "the crowd did not finish");
    waitpid(crowd, NULL, 0);
    close(pipe_ends[0]);
    printf("%d,%s,%.1f,%.1f,%.1f,%.1f,%.0f,%.0f,%.2f\n", (int)players, level->name, seen.ticks,
           seen.frames, seen.median_frames, seen.kilobytes, delay, age, seen.cores);
    /* Players publish once a frame, so a sample of their ticks can be two late. */
    const limit limits[] = {{seen.ticks >= 59, "59 ticks a second"},
                            {seen.frames >= 30, "30 frames a second"},
                            {seen.kilobytes <= 12, "12 KB/s"},
                            {delay <= 100, "a move seen in 100 ms"},
                            {age < 250, "frames under 250 ms old"}};
    return all_met(limits, COUNT_OF(limits), players, level->name) || players > PROMISED_PLAYERS;
}

int main(int argc, char **argv)
{
    const char *const usual[] = {"100", "200", "300"};
    const char *const tracks[] = {"switchback", "slipstream"};
    const char *const arenas[] = {"island", "stampede", "ring", "stadium"};
    level_list levels = {0};
    bool met = true;
    glyphs_start();
    level_list_add_campaign(&levels);
    puts("players,level,least_ticks_per_s,least_frames_per_s,median_frames_per_s,most_kb_per_s,"
         "move_seen_p99_ms,slow_link_age_p99_ms,cores");
    fflush(stdout);
    for (int32_t i = 0; i < COUNT_OF(arenas) && argc == 1; i++)
        met &= measure_party(arenas[i], i < 2 ? 32 : 8);
    for (int32_t i = 0; i < (argc > 1 ? argc - 1 : COUNT_OF(usual)); i++)
        for (int32_t track = 0; track < COUNT_OF(tracks); track++)
            met &= measure((int32_t)strtol(argc > 1 ? argv[i + 1] : usual[i], NULL, 10),
                           level_list_at(&levels, level_list_find(&levels, tracks[track])));
    level_list_free(&levels);
    return !met;
}
