/* Measures the real binary at a terminal, near and far, against its targets.
 * hurtle-performance(7) describes each measure. */
#include "levels/levels.h"
#include "link.h"
#include "support/shell.h"
#include "support/test.h"

#define KEY_UP_WORKS "\033[13;1:3u"

static bool all_met = true;

static void report(const char *what, double value, const char *unit, char bound, double target)
{
    const bool met = bound == '<' ? value <= target : value >= target;
    all_met &= met;
    printf("%-58s %8.2f %-5s %c= %-6g %s\n", what, value, unit, bound, target,
           met ? "met" : "MISSED");
    fflush(stdout);
}

static void note(const char *what, double value, const char *unit)
{
    printf("%-58s %8.2f %s\n", what, value, unit);
}

static void type_until(remote *far, const char *keys, const char *shown)
{
    remote_type(far, keys);
    check(remote_run(far, remote_clock() + 9 * SECOND, shown), "no %s", shown);
}

static void open_level(remote *far, const char *name)
{
    remote_start(far,
                 (const char *const[]){hurtle_binary(), "play", name, "--ghost", "none", NULL});
    type_until(far, "", "q back");
    remote_type(far, KEY_UP_WORKS);
    remote_run(far, remote_clock() + far->round_trip * 12 + 100 * MS, NULL);
    while (far->down.next < far->down.all.count) /* the opening screen is not counted */
        remote_run(far, remote_clock() + far->round_trip * 2 + MS, NULL);
    far->ages.count = 0;
    far->bytes = 0;
}

/* Presses and releases keys as the script says, by the clock. Returns the time that took. */
static int64_t perform(remote *far, const script *keys, int32_t most_ticks)
{
    const int64_t start = remote_clock();
    bool down[DIRECTION_COUNT + 1] = {false};
    script_cursor cursor = {0};
    int32_t tick = 0;
    for (const game_input *input; tick < most_ticks && (input = script_next(keys, &cursor));
         tick++) {
        char bytes[32];
        for (int32_t i = 0; i <= DIRECTION_COUNT; i++) {
            const bool held = i < DIRECTION_COUNT ? input->strength[i] > 0 : input->action;
            snprintf(bytes, sizeof bytes, "\033[%d;1:%du", "wsad "[i], held ? 1 : 3);
            if (held != down[i])
                remote_type(far, bytes);
            down[i] = held;
        }
        remote_run(far, start + (2 * (int64_t)tick + 1) * SECOND / TICKS_PER_SECOND / 2, NULL);
    }
    return remote_clock() - start;
}

typedef struct play_figures {
    double oldest;            /* p99, in ms */
    double frames, kilobytes; /* a second */
    double cpu;               /* per cent */
} play_figures;

static play_figures play_keys(remote far, const char *name, span keys_text)
{
    script keys = {0};
    script_parse(&keys, keys_text, &(problem){0});
    open_level(&far, name);
    const usage before = remote_usage(&far);
    const double seconds = (double)perform(&far, &keys, keys.ticks - 2) / SECOND;
    const usage after = remote_usage(&far);
    const play_figures seen = {(double)percentile(&far.ages, 99) / MS,
                               (double)far.ages.count / seconds, (double)far.bytes / seconds / 1000,
                               (double)(after.cpu - before.cpu) / seconds / 1e4};
    remote_end(&far);
    script_free(&keys);
    return seen;
}

static play_figures play_level(remote far, const char *name)
{
    return play_keys(far, name, levels_at(levels_find(name)).author_keys);
}

/* A corridor through ground that is one fifth wall, for a walker at 30 cells a second. */
static play_figures play_rubble(remote far)
{
    uint64_t seed = 1;
    buffer text = {0};
    buffer_put(&text, "physics: walk\nspeed: 30\n");
    for (int32_t i = 0; i < 30 * 600; i++) {
        buffer_put(&text, i == 15 * 600 + 20                        ? "@"
                          : i / 600 != 15 && roll(&seed, 0, 4) == 0 ? "#"
                                                                    : ".");
        buffer_put(&text, i % 600 == 599 ? "\n" : "");
    }
    scratch_write("rubble.map", text.data);
    buffer_free(&text);
    return play_keys(far, scratch_path("rubble.map"), span_of("right*900"));
}

static void measure_links(void)
{
    const remote slow = {2000, 80 * MS, true};
    const remote fast = {0, 80 * MS, true};
    report("Frame age p99 at 2 KB/s, one screen (switchback)",
           play_level(slow, "switchback").oldest, "ms", '<', 250);
    report("Frame age p99 at 2 KB/s, scrolling (slipstream)", play_level(slow, "slipstream").oldest,
           "ms", '<', 250);
    const play_figures rubble = play_rubble(slow);
    report("Frame age p99 at 2 KB/s, scrolling (rubble)", rubble.oldest, "ms", '<', 250);
    note("  frames a second", rubble.frames, "");
    report("Frames a second, fast link, 80 ms (rubble)", play_rubble(fast).frames, "", '>', 55);
    note("Frame age p99 at 2 KB/s, 160x45 (slipstream)",
         play_level((remote){2000, 80 * MS, true, true}, "slipstream").oldest, "ms");
    note("Frames a second at 24 KB/s, 160x45 (slipstream)",
         play_level((remote){24000, 80 * MS, true, true}, "slipstream").frames, "");
}

static void measure_output(void)
{
    const remote local = {0, 0, true};
    report("Output, one screen (switchback)", play_level(local, "switchback").kilobytes, "KB/s",
           '<', 3);
    report("Output, scrolling (slipstream)", play_level(local, "slipstream").kilobytes, "KB/s", '<',
           12);
    report("Output, scrolling (rubble)", play_rubble(local).kilobytes, "KB/s", '<', 12);
    note("Output, scrolling before a skyline (rooftops)", play_level(local, "rooftops").kilobytes,
         "KB/s");
    const remote large = {0, 0, true, true};
    note("Output at 160x45, one screen (switchback)", play_level(large, "switchback").kilobytes,
         "KB/s");
    const play_figures zoomed = play_level(large, "slipstream");
    note("Output at 160x45, scrolling (slipstream)", zoomed.kilobytes, "KB/s");
    note("  CPU", zoomed.cpu, "%");
}

/* Per cent, over five seconds of play. */
static double ninvaders_cpu(void)
{
    remote far = {0};
    remote_start(&far, (const char *const[]){"ninvaders", NULL});
    remote_run(&far, remote_clock() + SECOND, NULL);
    const usage before = remote_usage(&far);
    const int64_t start = remote_clock();
    for (int32_t i = 0; i < 50; i++) {
        remote_type(&far, i % 5 == 0 ? " " : i % 20 < 10 ? "l" : "h");
        remote_run(&far, remote_clock() + 100 * MS, NULL);
    }
    const double cpu =
        (double)(remote_usage(&far).cpu - before.cpu) * 100 / (double)(remote_clock() - start);
    remote_end(&far);
    return cpu;
}

/* A shared machine's speed drifts, so each round has its own ratios, and the median counts. */
static void measure_cpu(void)
{
    enum { ROUNDS = 7, THOUSANDTHS = 1000 };
    const remote local = {0, 0, true};
    samples found[3] = {{0}};
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double still = play_level(local, "switchback").cpu;
        const double peer = ninvaders_cpu();
        const double scrolling = play_level(local, "slipstream").cpu;
        const double values[] = {peer, still / peer, scrolling / peer};
        for (int32_t i = 0; i < COUNT_OF(found); i++)
            LIST_ADD(&found[i], (int64_t)(values[i] * THOUSANDTHS));
    }
    double median[COUNT_OF(found)];
    for (int32_t i = 0; i < COUNT_OF(found); i++) {
        median[i] = (double)percentile(&found[i], 50) / THOUSANDTHS;
        free(found[i].items);
    }
    note("CPU of ninvaders", median[0], "%");
    report("CPU against ninvaders, one screen", median[1], "x", '<', 1);
    report("CPU against ninvaders, scrolling", median[2], "x", '<', 1.25);
}

/* By way of the menus, which read every level. What is resident varies with where the libraries
 * happen to be loaded, so the worst of many runs counts. */
static void measure_memory(void)
{
    samples peaks = {0};
    for (int32_t i = 0; i < 20; i++) {
        remote far = {0, 0, true};
        remote_start(&far, (const char *const[]){hurtle_binary(), NULL});
        type_until(&far, "", "Settings");
        type_until(&far, "\r", "enter play");
        for (int32_t level = levels_find("slipstream"); level > 0; level--)
            remote_type(&far, "s");
        type_until(&far, "\r" KEY_UP_WORKS, "retry");
        type_until(&far, "\033[100u", "    1.5");
        LIST_ADD(&peaks, remote_usage(&far).peak_kilobytes * 1024 / 1000);
        remote_end(&far);
    }
    note("Peak memory, scrolling, median", (double)percentile(&peaks, 50) / 1000, "MB");
    report("Peak memory, scrolling, worst", (double)percentile(&peaks, 100) / 1000, "MB", '<', 6.5);
    free(peaks.items);
}

/* Bytes and wake-ups together, over a second. */
static double activity_after(remote *far, const char *keys, const char *shown)
{
    type_until(far, keys, shown);
    remote_run(far, remote_clock() + SECOND / 2, NULL);
    const int64_t before = far->bytes + remote_usage(far).wakeups;
    remote_run(far, remote_clock() + SECOND, NULL);
    return (double)(far->bytes + remote_usage(far).wakeups - before);
}

static void measure_rest(void)
{
    remote far = {0, 80 * MS, true};
    remote_start(&far, (const char *const[]){hurtle_binary(), NULL});
    remote_run(&far, remote_clock() + 9 * SECOND, "Settings");
    report("Bytes and wake-ups in the level picker", activity_after(&far, "\r", "enter play"), "",
           '<', 0);
    report("Bytes and wake-ups before the first key", activity_after(&far, "\r", "retry"), "", '<',
           0);
    report("Bytes and wake-ups while paused", activity_after(&far, "wp", "Paused"), "", '<', 0);
    remote_end(&far);
}

static int64_t first_frame(const char *const *argv, const char *text)
{
    remote far = {0};
    remote_start(&far, argv);
    remote_gather(&far, far.started + 10 * MS);
    check(remote_run(&far, remote_clock() + 9 * SECOND, text), "%s drew nothing", argv[0]);
    const int64_t took = far.last_shown - far.started;
    remote_end(&far);
    return took;
}

static void measure_first_frame(void)
{
    samples times[3] = {{0}};
    for (int32_t i = 0; i < 101; i++) {
        LIST_ADD(&times[0], first_frame((const char *const[]){"vitetris", NULL}, "Options"));
        LIST_ADD(&times[1], first_frame((const char *const[]){hurtle_binary(), NULL}, "Settings"));
        /* Again, so that neither program ever follows itself, and finds its caches warm. */
        LIST_ADD(&times[0], first_frame((const char *const[]){"vitetris", NULL}, "Options"));
        LIST_ADD(&times[2],
                 first_frame((const char *const[]){hurtle_binary(), "play", "switchback", NULL},
                             "q back"));
    }
    const double peer = (double)percentile(&times[0], 50);
    note("First frame of vitetris, median", peer / MS, "ms");
    report("First frame against vitetris, menu", (double)percentile(&times[1], 50) / peer, "x", '<',
           3);
    report("First frame against vitetris, play", (double)percentile(&times[2], 50) / peer, "x", '<',
           3);
    for (int32_t i = 0; i < 3; i++)
        free(times[i].items);
}

static void measure_latency(void)
{
    uint64_t seed = 2;
    remote far = {0};
    samples waits = {0};
    scratch_write("box.map", "physics: walk\n@\n");
    open_level(&far, scratch_path("box.map"));
    for (int32_t i = 0; i < 200; i++) {
        remote_run(&far, remote_clock() + roll(&seed, 0, 17 * MS), NULL);
        const int64_t typed = remote_clock();
        remote_type(&far, i % 2 ? "\033[100;1:3u" : "\033[100u");
        check(remote_run(&far, typed + SECOND, i % 2 ? "·····" : "···→·"), "the key never showed");
        LIST_ADD(&waits, far.last_shown - typed);
    }
    report("From a key to its frame, p99", (double)percentile(&waits, 99) / MS, "ms", '<', 18.67);
    free(waits.items);
    remote_end(&far);
}

int main(int argc, char **argv)
{
    const struct {
        const char *name;
        void (*measure)(void);
    } parts[] = {{"links", measure_links},    {"output", measure_output},
                 {"cpu", measure_cpu},        {"memory", measure_memory},
                 {"rest", measure_rest},      {"start", measure_first_frame},
                 {"latency", measure_latency}};
    glyphs_start();
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0)
            parts[i].measure();
    return !all_met;
}
