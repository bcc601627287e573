/* One spell at the terminal: the terminal itself, the settings in force, and where runs are kept.
 */
#ifndef CLI_SITTING_H
#define CLI_SITTING_H

#include "cli/cli.h"
#include "game/replay.h"
#include "os/terminal.h"
#include "ui/settings.h"

/* Where best runs are kept. Each function adds a sentence to `news` if it has anything to say. */
typedef struct record_book {
    void *context;
    /* `identity` is the level's map_identity. */
    bool (*load_best)(void *context, uint64_t identity, replay *out, buffer *news);
    /* Is given every finished run that counts. */
    void (*offer)(void *context, const replay *run, buffer *news);
} record_book;

typedef struct sitting {
    terminal *terminal;
    settings settings; /* in force */
    settings saved;    /* as they were when last loaded or saved */
    bool keeps_settings;
    record_book records; /* the player's own, unless replaced */
    solver_choice solver;
    buffer news;    /* for the next screen that has room for it */
    buffer parting; /* trouble to print once the terminal is given back */
} sitting;

#define OPTIONS_TERMINAL                                                                           \
    {"theme", "NAME", "the colours", theme_names}, {"fps", "N", "draw at most N frames a second"}, \
    {                                                                                              \
        "max-rate", "BYTES", "send at most this many bytes a second, such as 2000 or 2k"           \
    }
#define OPTIONS_STEERING                                              \
    {"input", "STYLE", "how held keys are found", input_style_names}, \
    {                                                                 \
        "view", "NAME", "how the body is drawn", view_names           \
    }

/* Reads the options above and OPTIONS_SOLVER, if the command has them, and opens the terminal.
 * A locked sitting neither reads nor writes the account's settings. Reports any failure itself. */
exit_status sitting_open(sitting *here, const arguments *args, terminal_options options);
exit_status sitting_close(sitting *here);

/* Runs a screen. False means that the program should end. */
bool sitting_run(sitting *here, screen *shown);
/* Applies and saves whatever has changed in the settings. */
void sitting_keep_settings(sitting *here);
/* Moves any news to the end of `out`, and keeps it to print on leaving too. */
void sitting_take_news(sitting *here, buffer *out);
bool sitting_watch(sitting *here, const replay *run, const char *title);
bool sitting_change_settings(sitting *here);

#endif
