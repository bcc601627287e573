/* Many real players in one arena, each tapping at random. */
#include "crowd.h"

#include "levels/arenas.h"
#include "os/clock.h"
#include "party/link.h"
#include "support/shell.h"
#include "support/test.h"

#include <fcntl.h>
#include <time.h>
#include <unistd.h>

enum { TAP_EVERY = 250 * MS, EMOTE_EVERY = 200 * MS };

typedef struct guest {
    remote far;
    int64_t next_tap;
    int64_t bytes; /* of those that count */
    bool has_seen;
} guest;

static void arrive(guest *self, const char *arena, int32_t number)
{
    char name[16];
    snprintf(name, sizeof name, "p%d", (int)number);
    remote_start(&self->far, (const char *const[]){hurtle_binary(), "arena", arena, "--data",
                                                   scratch_path("data"), "--name", name, NULL});
    fcntl(self->far.master, F_SETFD, FD_CLOEXEC);
}

static void serve(guest *self, bool counts, uint64_t *seed)
{
    remote *far = &self->far;
    const size_t shown = far->ages.count;
    const int64_t bytes = far->bytes;
    if (remote_clock() >= self->next_tap) {
        remote_type(far, (const char[]){"wasd "[roll(seed, 0, 4)], 0});
        self->next_tap = remote_clock() + roll(seed, TAP_EVERY / 2, 3 * TAP_EVERY / 2);
    }
    remote_poll(far);
    far->ages.count = counts ? far->ages.count : shown;
    self->bytes += counts * (far->bytes - bytes);
}

/* A body takes a while to move a whole character, so the key that is timed is an emote. It goes
 * through the log as any key does. */
typedef struct probe {
    int64_t typed;
    int32_t count, unseen;
    samples delays; /* until the last screen shows it */
} probe;

static void time_emote(probe *self, guest *all, int32_t players, uint64_t *seed)
{
    const char *const words[] = {"p0: Hello!", "p0: Oops!"};
    for (guest *each = all; each < all + players && self->unseen > 0; each++) {
        if (each->has_seen || each->far.last_shown < self->typed ||
            !strstr(emulator_text(&each->far.terminal), words[self->count % 2]))
            continue;
        each->has_seen = true;
        if (--self->unseen == 0)
            LIST_ADD(&self->delays, each->far.last_shown - self->typed);
    }
    for (guest *each = all; each < all + players && self->unseen > 0; each++)
        check(each->has_seen || remote_clock() < self->typed + 2 * SECOND,
              "a key never showed on:\n%s", emulator_text(&each->far.terminal));
    if (self->unseen > 0 || remote_clock() < self->typed + roll(seed, 1, 50) * EMOTE_EVERY)
        return;
    for (guest *each = all; each < all + players; each++)
        each->has_seen = false;
    *self = (probe){remote_clock(), self->count + 1, players, self->delays};
    check(write(all->far.master, self->count % 2 ? "6" : "4", 1) == 1, "a player has gone");
}

static party_figures sum_up(const guest *all, int32_t players, double seconds)
{
    party_figures seen = {.frames = 1e9};
    for (const guest *self = all; self < all + players; self++) {
        const double frames = (double)self->far.ages.count / seconds;
        const double kilobytes = (double)self->bytes / seconds / 1000;
        seen.frames = frames < seen.frames ? frames : seen.frames;
        seen.kilobytes = kilobytes > seen.kilobytes ? kilobytes : seen.kilobytes;
        seen.cores +=
            (double)remote_usage(&self->far).cpu / (double)(remote_clock() - self->far.started);
    }
    return seen;
}

/* Only the time of play counts. Between rounds the screen is still, and is then drawn afresh. */
party_figures party_run(const char *arena, int32_t players, bool last_is_slow, int32_t seconds)
{
    guest all[GAME_MAX_PLAYERS] = {0};
    map *level = arenas_map(arenas_find(arena));
    party_link *watcher = memory_zeroed(1, sizeof *watcher);
    remote *slow = &all[players - 1].far;
    probe emotes = {0};
    uint64_t seed = 1;
    int32_t ticks = 0;
    *slow = last_is_slow ? (remote){2000, 80 * MS} : *slow;
    for (int32_t i = 0; i < players; i++)
        arrive(&all[i], arena, i);
    party_link_open(watcher, scratch_path("data/live/v1"), (party_plan){level},
                    clock_date_milliseconds());
    for (int64_t played = 0, before = remote_clock(); played < seconds * (int64_t)SECOND;) {
        const bool counts = watcher->party.phase == PARTY_PLAYING;
        for (guest *self = all; self < all + players; self++)
            serve(self, counts, &seed);
        while (party_link_step(watcher, clock_date_milliseconds()))
            ticks += counts;
        if (counts && !last_is_slow)
            time_emote(&emotes, all, players, &seed);
        emotes.unseen *= counts;
        nanosleep(&(struct timespec){0, 1000 * MS}, NULL);
        const int64_t now = remote_clock();
        played += counts * (now - before);
        before = now;
    }
    party_figures seen = sum_up(all, players - last_is_slow, seconds);
    seen.ticks = (double)ticks / seconds;
    seen.delay = (double)percentile(last_is_slow ? &slow->ages : &emotes.delays, 99) / MS;
    for (int32_t i = 0; i < players; i++)
        remote_end(&all[i].far);
    party_link_close(watcher);
    free(watcher);
    free(emotes.delays.items);
    map_free(level);
    return seen;
}
