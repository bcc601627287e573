/* Every command, in the order of the help. Each is defined in the file of its name. */
#include "cli/cli.h"

// clang-format off
#define COMMANDS(ROW) \
    ROW(menu) \
    ROW(play) \
    ROW(levels) \
    ROW(arena) \
    ROW(arenas) \
    ROW(replay) \
    ROW(race) \
    ROW(watch) \
    ROW(cast) \
    ROW(trace) \
    ROW(check) \
    ROW(edit) \
    ROW(autoplay) \
    ROW(import) \
    ROW(lab) \
    ROW(lessons) \
    ROW(handout) \
    ROW(starter) \
    ROW(grade) \
    ROW(mark) \
    ROW(autograder) \
    ROW(solve) \
    ROW(host) \
    ROW(kiosk) \
    ROW(scores) \
    ROW(completions)
// clang-format on

#define DECLARE(name) extern const command name##_command;
COMMANDS(DECLARE)

#define ADDRESS(name) &name##_command,
const command *const commands[] = {COMMANDS(ADDRESS) NULL};
