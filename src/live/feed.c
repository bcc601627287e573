#include "live/feed.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TICKS = 3600 * TICKS_PER_SECOND, READ_AT_ONCE = 2048, AHEAD = TICKS_PER_SECOND };
enum { FLAG_ACTION = 1, FLAG_UNDO = 2, FLAG_NUDGE = 4, FLAG_POINTS = 8, FLAG_SWITCHES = 16 };

/* One tick. Has no padding, since it is stored as it is. */
typedef struct feed_entry {
    uint8_t strength[DIRECTION_COUNT];
    uint8_t flags, solver;
    int16_t column, row;
} feed_entry;

static int open_feed(const char *folder, int32_t slot, int flags)
{
    buffer path = {0};
    buffer_printf(&path, "%s/inputs-%d", folder, (int)slot);
    const int file = open(path.data, flags | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW, 0666);
    buffer_free(&path);
    return file;
}

void feed_close(feed_writer *feed)
{
    if (feed->file >= 0)
        close(feed->file);
    feed->file = -1;
}

static feed_entry entry_of(const game_input *input)
{
    feed_entry entry = {{0},
                        (uint8_t)(input->action * FLAG_ACTION | input->undo * FLAG_UNDO |
                                  input->nudge * FLAG_NUDGE | input->points * FLAG_POINTS |
                                  input->switches * FLAG_SWITCHES),
                        input->solver,
                        input->column,
                        input->row};
    memcpy(entry.strength, input->strength, sizeof entry.strength);
    return entry;
}

/* An input is mostly held for a while, so it is stored for the ticks to come as well, and written
 * over if it changes. A watcher reads only as far as the player has come. */
static void write_ahead(feed_writer *feed, feed_entry entry)
{
    feed_entry entries[AHEAD];
    for (int32_t i = 0; i < AHEAD; i++)
        entries[i] = entry;
    if (pwrite(feed->file, entries, sizeof entries, feed->ticks * (off_t)sizeof entry) < 0)
        feed_close(feed);
}

void feed_write(feed_writer *feed, const char *folder, int32_t slot, uint64_t attempt,
                const script *keys)
{
    if (slot != feed->slot || attempt != feed->attempt) {
        feed_close(feed);
        *feed = (feed_writer){open_feed(folder, slot, O_WRONLY | O_CREAT), slot, attempt};
    }
    for (const game_input *input;
         feed->ticks < min32(keys->ticks, MOST_TICKS) && (input = script_next(keys, &feed->cursor));
         feed->ticks++)
        if (feed->cursor.used % AHEAD == 1)
            write_ahead(feed, entry_of(input));
}

/* Whatever the bytes are, the input is one that a player could give. */
static game_input input_of(const feed_entry *entry)
{
    game_input input = {.action = entry->flags & FLAG_ACTION,
                        .undo = entry->flags & FLAG_UNDO,
                        .nudge = entry->flags & FLAG_NUDGE,
                        .points = entry->flags & FLAG_POINTS,
                        .switches = entry->flags & FLAG_SWITCHES && entry->solver < SOLVER_COUNT,
                        .solver = entry->solver,
                        .column = (int16_t)clamp32(entry->column, -9999, 9999),
                        .row = (int16_t)clamp32(entry->row, -9999, 9999)};
    for (int32_t way = 0; way < DIRECTION_COUNT; way++)
        input.strength[way] = (uint8_t)min32(entry->strength[way], FULL_STRENGTH);
    return input;
}

void feed_start(feed_reader *feed, const map *level)
{
    *feed = (feed_reader){0};
    game_start(&feed->game, level, (game_options){SOLVER_SWEEP});
}

void feed_follow(feed_reader *feed, const char *folder, const player_entry *player, scene *view)
{
    game *sim = &feed->game;
    const presence *state = &player->state;
    if (feed->attempt != state->attempt) {
        feed->attempt = state->attempt;
        game_restart_with(sim, (game_options){(solver_id)state->solver});
        scene_reset(view);
    }
    const int32_t due = min32(state->tick - sim->now->tick, READ_AT_ONCE);
    const int file = due > 0 ? open_feed(folder, player->slot, O_RDONLY) : -1;
    if (file < 0)
        return;
    feed_entry entries[READ_AT_ONCE];
    const ssize_t bytes = pread(file, entries, (size_t)due * sizeof *entries,
                                sim->now->tick * (off_t)sizeof *entries);
    close(file);
    for (ssize_t i = 0; i < bytes / (ssize_t)sizeof *entries; i++) {
        const game_input input = input_of(&entries[i]);
        game_step(sim, &input);
        scene_observe(view, sim);
    }
}

void feed_end(feed_reader *feed)
{
    game_end(&feed->game);
}
