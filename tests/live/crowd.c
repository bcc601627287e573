#include "crowd.h"

#include "live/presence.h"
#include "os/clock.h"
#include "support/shell.h"
#include "support/test.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

enum { WARM_UP_TICKS = 5 * TICKS_PER_SECOND };

void key_player_tick(key_player *self, const script *keys, buffer *bytes)
{
    if (self->rest > 0 && --self->rest > 0)
        return;
    const game_input *input = script_next(keys, &self->cursor);
    for (int32_t i = 0; i <= DIRECTION_COUNT; i++) {
        const bool held = input && (i < DIRECTION_COUNT ? input->strength[i] > 0 : input->action);
        if (held != self->down[i])
            buffer_printf(bytes, "\033[%d;1:%du", "wsad "[i], held ? 1 : 3);
        self->down[i] = held;
    }
    if (!input) {
        buffer_put(bytes, "\033[114u\033[114;1:3u");
        *self = (key_player){.rest = 2};
    }
}

void key_player_play(remote *far, const script *keys, int32_t ticks)
{
    key_player hands = {0};
    const int64_t start = remote_clock();
    for (int64_t tick = 1; tick <= ticks; tick++) {
        buffer bytes = {0};
        key_player_tick(&hands, keys, &bytes);
        if (bytes.length > 0)
            remote_type(far, bytes.data);
        buffer_free(&bytes);
        remote_run(far, start + tick * SECOND / TICKS_PER_SECOND, NULL);
    }
}

void crowd_start_player(remote *far, const char *name, const char *level)
{
    buffer data = {0};
    buffer_printf(&data, "%s/data", scratch_folder());
    far->synchronised = true;
    remote_start(far, (const char *const[]){hurtle_binary(), "race", "--data", data.data, "--name",
                                            name, level, NULL});
    fcntl(far->master, F_SETFD, FD_CLOEXEC);
    buffer_free(&data);
    check(remote_run(far, remote_clock() + 60 * (int64_t)SECOND, " here"), "%s never joined", name);
    remote_type(far, "\033[57441;1:3u"); /* a release of Shift */
    remote_run(far, remote_clock() + far->round_trip * 12 + MS, NULL);
}

typedef struct member {
    remote far;
    key_player hands;
    int64_t frames, bytes, cpu;
    presence last;
    int64_t ticks, ticking_time; /* over the stretches with no retry or finish in them */
} member;

/* The output is only counted: a hundred emulators would take more time than the players do. */
static void serve(member *self, const script *keys)
{
    char output[1 << 16];
    const ssize_t count = read(self->far.master, output, sizeof output - 1);
    output[count > 0 ? count : 0] = '\0';
    self->bytes += count > 0 ? count : 0;
    for (const char *at = output; (at = strstr(at, "\033[?2026h")); at++)
        self->frames++;
    buffer bytes = {0};
    key_player_tick(&self->hands, keys, &bytes);
    if (bytes.length > 0 && write(self->far.master, bytes.data, bytes.length) < 0)
        abort();
    buffer_free(&bytes);
}

static void sample_ticks(member *all, presence_table *table, int64_t elapsed)
{
    presence_read(table, clock_date_milliseconds());
    for (size_t i = 0; i < table->others.count; i++) {
        const presence *now = &table->others.items[i].state;
        if (now->name.text[0] != 'p')
            continue;
        member *self = &all[strtol(now->name.text + 7, NULL, 10)];
        if (now->attempt == self->last.attempt && self->last.tick > 0 && !now->finished) {
            self->ticks += now->tick - self->last.tick;
            self->ticking_time += elapsed;
        }
        self->last = *now;
    }
}

static crowd_figures sum_up(member *all, int32_t players, int64_t time)
{
    const double seconds = (double)time / SECOND;
    crowd_figures seen = {1e9};
    samples frames = {0};
    for (member *self = all; self < all + players; self++) {
        const double ticks =
            self->ticking_time ? (double)self->ticks * SECOND / (double)self->ticking_time : 0;
        const double kilobytes = (double)self->bytes / seconds / 1000;
        seen.ticks = ticks < seen.ticks ? ticks : seen.ticks;
        seen.kilobytes = kilobytes > seen.kilobytes ? kilobytes : seen.kilobytes;
        seen.cores += (double)(remote_usage(&self->far).cpu - self->cpu) / (double)time;
        LIST_ADD(&frames, self->frames);
    }
    seen.median_frames = (double)percentile(&frames, 50) / seconds;
    seen.frames = frames.items ? (double)frames.items[0] / seconds : 0;
    free(frames.items);
    return seen;
}

crowd_figures crowd_run(int32_t players, const char *level, const script *keys, int32_t seconds,
                        int ready)
{
    member *all = memory_zeroed((size_t)players, sizeof *all);
    for (int32_t i = 0; i < players; i++) {
        char name[32];
        snprintf(name, sizeof name, "player %d", (int)i);
        crowd_start_player(&all[i].far, name, level);
        fcntl(all[i].far.master, F_SETFL, O_NONBLOCK);
        all[i].hands.rest = 1 + i * (WARM_UP_TICKS - 30) / players;
    }
    presence_table table;
    check(presence_open(&table, scratch_path("data/live/v1"), &(problem){0}),
          "no table of players");
    const int64_t start = remote_clock();
    int64_t began = start;
    int64_t sampled = start;
    for (int64_t tick = 0; tick < WARM_UP_TICKS + seconds * TICKS_PER_SECOND; tick++) {
        const int64_t wait = start + tick * SECOND / TICKS_PER_SECOND - remote_clock();
        if (wait > 0)
            nanosleep(&(struct timespec){0, wait * 1000}, NULL);
        for (int32_t i = 0; i < players; i++)
            serve(&all[i], keys);
        if (tick == WARM_UP_TICKS) {
            for (member *self = all; self < all + players; self++)
                *self = (member){self->far, self->hands, .cpu = remote_usage(&self->far).cpu};
            check(write(ready, "", 1) == 1, "nobody waits for the crowd");
            began = remote_clock();
        }
        if (tick >= WARM_UP_TICKS && tick % 30 == 0) {
            const int64_t now = remote_clock();
            sample_ticks(all, &table, now - sampled);
            sampled = now;
        }
    }
    const crowd_figures seen = sum_up(all, players, remote_clock() - began);
    for (int32_t i = 0; i < players; i++)
        remote_end(&all[i].far);
    presence_close(&table);
    free(all);
    return seen;
}
