/* A session: the terminal, the settings in force, and where runs are kept. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H

#include "play/settings.h"
#include "replay/replay.h"
#include "term/terminal.h"
#include "text/player_name.h"

typedef struct named_run {
    player_name name;
    replay run;
} named_run;

/* Where best runs are kept. Each function adds a sentence to `news` if it has anything to say. */
typedef struct record_book {
    void *context;
    /* `identity` is the level's map_identity. */
    bool (*load_best)(void *context, uint64_t identity, replay *out, buffer *news);
    /* Is given every finished run that counts. */
    void (*offer)(void *context, const replay *run, buffer *news);
    /* Loads the runs just ahead of the player's best, and returns how many. NULL if it has only the
     * player's own. */
    int32_t (*load_nearest)(void *context, uint64_t identity, named_run *out, int32_t most);
} record_book;

struct player_run;

/* Is told of each change to a run that is played alone, so that others can watch it. */
typedef struct play_observer {
    void *context;
    void (*observe)(void *context, const struct player_run *run); /* NULL: the level is closed */
} play_observer;

/* The daily track that was last finished in a session. */
typedef struct daily_best {
    uint64_t identity;
    int32_t day, ticks;
} daily_best;

typedef struct session {
    terminal *terminal;
    settings settings; /* in force */
    settings saved;    /* as they were when last loaded or saved */
    bool keeps_settings;
    record_book records;    /* the player's own, unless replaced */
    game_options options;   /* for every game that is started */
    play_observer observer; /* of every level that is played */
    buffer news;            /* for the next screen that has room for it */
    buffer last_news;       /* to print once the terminal is given back */
    buffer streak_path;     /* the player's own file, unless replaced; empty keeps no streak */
    const char *host;       /* the data folder whose daily tracks are the true ones, or NULL */
    daily_best daily;
    buffer share_line; /* on that run */
} session;

/* Opens the terminal. A locked session neither reads nor writes the account's settings. */
bool session_open(session *here, terminal_options limits, game_options options, problem *fault);
/* Changes a preference for this session only. */
void session_override(session *here, preference which, int32_t choice);
/* Gives the terminal back. Adds any trouble that the player should read afterward, and any line
 * to share. */
void session_close(session *here, buffer *trouble, buffer *share_line);

/* Keeps a run that counts. On a daily track it also extends the streak, and adds a line on the run
 * to `verdict`. */
void session_offer_run(session *here, const replay *run, buffer *verdict);
/* Adds a sentence if the level is today's track and the player has a streak. */
void session_tell_streak(const session *here, const map *level, buffer *note);

/* Runs a screen. False means that the program should end. */
bool session_run(session *here, screen *shown);
/* Applies and saves whatever has changed in the settings. */
void session_keep_settings(session *here);
/* Moves any news to the end of `out`, and keeps it to print on leaving too. */
void session_take_news(session *here, buffer *out);

/* watch.c and options.c. Each runs a screen, and returns as session_run does. */
bool session_watch(session *here, const replay *run, const char *title);
/* The same for a replay that is indexed already. */
bool session_watch_playback(session *here, playback *player, const char *title);
bool session_change_settings(session *here);

#endif
