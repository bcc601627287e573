#include "live/live.h"

#include "live/tracks.h"
#include "os/clock.h"
#include "os/files.h"
#include "text/glyphs.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void start(live *link, const char *data, const level_list *levels)
{
    *link = (live){.levels = levels, .feed = {-1}};
    link->own.attempt = hash_mix((uint64_t)getpid(), (uint64_t)clock_microseconds());
    buffer_printf(&link->folder, "%s/live/v1", data);
}

bool live_open(live *link, const char *data, const level_list *levels, problem *fault)
{
    struct stat about;
    if (geteuid() == 0 && stat(data, &about) == 0 && about.st_uid != 0)
        return FAIL(fault, NOWHERE,
                    "files that root makes here would shut the other players out; play as the "
                    "folder's owner");
    start(link, data, levels);
    if (folder_make(link->folder.data, fault) &&
        presence_open(&link->table, link->folder.data, fault))
        return true;
    buffer_free(&link->folder);
    return false;
}

void live_open_to_watch(live *link, const char *data)
{
    start(link, data, NULL);
    presence_open_to_read(&link->table, link->folder.data);
}

void live_close(live *link)
{
    feed_close(&link->feed);
    presence_close(&link->table);
    buffer_free(&link->folder);
}

void live_publish(live *link, const player_run *run, int64_t heartbeat)
{
    presence *own = &link->own;
    const replay *kept = &run->recorder.replay;
    const game_state *now = run->game->now;
    own->attempt += now->tick < own->tick || kept->solver != own->solver;
    if (link->table.own_slot >= 0)
        feed_write(&link->feed, link->folder.data, link->table.own_slot, own->attempt, &kept->keys);
    own->heartbeat = heartbeat;
    own->tick = now->tick;
    own->at[0] = run->game->players[0].body.at[0];
    own->at[1] = run->game->players[0].body.at[1];
    own->solver = (uint8_t)kept->solver;
    own->finished = now->finished;
    own->resting = own->round.kind == ROUND_NONE && !run_is_ticking(run);
    glyphs_copy_clean(own->title, sizeof own->title, span_of(run->plan.title));
    presence_publish(&link->table, own);
}

void live_withdraw(live *link)
{
    link->own = (presence){.heartbeat = clock_date_milliseconds(),
                           .attempt = link->own.attempt + 1,
                           .name = link->own.name};
    presence_publish(&link->table, &link->own);
}

static void observe_solo(void *context, const player_run *run)
{
    live *link = context;
    if (!run) {
        live_withdraw(link);
        return;
    }
    if (link->own.round.track == 0) {
        link->own.round.track = map_identity(run->plan.level);
        tracks_store(link->folder.data, run->plan.level, &(problem){0});
    }
    live_publish(link, run, clock_date_milliseconds());
}

play_observer live_observer(live *link)
{
    return (play_observer){link, observe_solo};
}
