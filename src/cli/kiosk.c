/* The game for a shared account. What a visitor sends reaches only the screens: the command given
 * to ssh is never read, and no option here starts a program or names a file to a visitor. */
#include "cli/menu.h"
#include "cli/race.h"
#include "os/store.h"
#include "ui/greeting.h"
#include "ui/leaderboard.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { USUAL_IDLE_SECONDS = 600 };

typedef struct visit {
    player_name name;
    shelf_list shelves;
} visit;

static const shelf *shelf_for(const visit *guest, uint64_t identity)
{
    for (size_t i = 0; i < guest->shelves.count; i++)
        if (guest->shelves.items[i].identity == identity)
            return &guest->shelves.items[i];
    return NULL;
}

static bool load_best(void *context, uint64_t identity, replay *out, buffer *news)
{
    (void)news;
    const visit *guest = context;
    const shelf *kept = shelf_for(guest, identity);
    return kept && shelf_load(kept, &guest->name, out);
}

static void tell_place(const shelf *kept, const player_name *name, const char *lead, buffer *news)
{
    score_list scores = {0};
    shelf_rank(kept, &scores, NULL);
    const int32_t own = score_find(&scores, name);
    if (own >= 0)
        buffer_printf(news, "%s place %d of %d.", lead, (int)scores.items[own].place,
                      (int)scores.count);
    free(scores.items);
}

static void offer(void *context, const replay *run, buffer *news)
{
    const visit *guest = context;
    const shelf *kept = shelf_for(guest, map_identity(run->map));
    if (!kept)
        return;
    problem fault;
    const offer_result result = shelf_offer(kept, &guest->name, run, &fault);
    if (result == OFFER_FAILED)
        buffer_printf(news, "Not saved: %s.", fault.cause);
    else
        tell_place(kept, &guest->name, result == OFFER_KEPT ? "Saved: you take" : "Your best holds",
                   news);
}

static bool open_run(sitting *here, picker_screen *picker, const leaderboard_screen *board)
{
    const visit *guest = here->records.context;
    const player_name *name = &board->scores.items[board->chosen].name;
    replay run;
    if (!shelf_load(&guest->shelves.items[picker->chosen], name, &run))
        return true; /* it has been removed, as the board is about to show */
    buffer title = {0};
    buffer_printf(&title, "%s: %s", name->text, board->card->title);
    const bool goes_on = board->request == LEADERBOARD_WATCH
                             ? sitting_watch(here, &run, title.data)
                             : race_campaign(here, &picker->chosen, &run) == RACE_BACK;
    buffer_free(&title);
    replay_free(&run);
    return goes_on;
}

static bool show_leaderboard(sitting *here, picker_screen *picker)
{
    const visit *guest = here->records.context;
    player_name chosen = guest->name; /* by name, since rows move as others finish */
    leaderboard_screen board;
    leaderboard_start(&board, &guest->name);
    bool goes_on = true;
    while (goes_on) {
        board.card = &picker->cards[picker->chosen];
        board.left_out = shelf_rank(&guest->shelves.items[picker->chosen], &board.scores, NULL);
        board.chosen = max32(score_find(&board.scores, &chosen), 0);
        goes_on = sitting_run(here, &board.screen);
        if (!goes_on || board.request == LEADERBOARD_BACK)
            break;
        if (board.request == LEADERBOARD_RACE)
            chosen = guest->name;
        else if (board.scores.count > 0)
            chosen = board.scores.items[board.chosen].name;
        if (board.request != LEADERBOARD_REFRESH)
            goes_on = open_run(here, picker, &board);
    }
    leaderboard_end(&board);
    return goes_on;
}

static void host(sitting *here, const char *data)
{
    greeting_screen greeting;
    greeting_start(&greeting);
    if (!sitting_run(here, &greeting.screen) || !greeting.name.text[0])
        return;
    visit guest = {greeting.name, shelves_of_campaign(data)};
    const record_book own = here->records;
    here->records = (record_book){&guest, load_best, offer};
    menu_browse(here, (runs_action){"leaderboard", show_leaderboard});
    here->records = own;
    shelves_free(&guest.shelves);
}

/* ncurses looks for a file named after TERM, which the visitor's ssh sets. */
static bool is_terminal_name(const char *name)
{
    const size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._");
    return length > 0 && length <= 64 && name[length] == '\0' && name[0] != '.';
}

static void lock_down(void)
{
    const char *type = getenv("TERM");
    if (!type || !is_terminal_name(type))
        setenv("TERM", "xterm-256color", 1);
    unsetenv("LINES"); /* ncurses would allocate a screen of any size that these gave */
    unsetenv("COLUMNS");
    /* For the moments before and after the terminal is raw, when keys can still send signals. */
    signal(SIGTSTP, SIG_IGN);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

static exit_status kiosk(const arguments *args)
{
    const char *data = cli_value(args, "data");
    terminal_options options = {.locked = true, .idle_seconds = USUAL_IDLE_SECONDS};
    problem fault;
    lock_down();
    if (!data || !data[0])
        return cli_usage_error(args, "kiosk needs --data DIR");
    if (!cli_number(args, "idle", 0, 86400, &options.idle_seconds))
        return STATUS_USAGE;
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return cli_error("this account runs only the game, which needs a terminal: "
                         "connect with 'ssh -t', or with no command");
    if (!store_prepare(data, &fault))
        return cli_error("the kiosk's --data folder cannot be used: %s", fault.cause);

    sitting here;
    exit_status status = sitting_open(&here, args, options);
    if (status != STATUS_OK)
        return status;
    host(&here, data);
    const bool idled = terminal_idled(here.terminal);
    status = sitting_close(&here);
    if (idled)
        printf("Disconnected after %d s without a key.\n", (int)options.idle_seconds);
    return status;
}

const command kiosk_command = {
    "kiosk",
    "--data DIR",
    "Host the locked-down game on a shared SSH account",
    0,
    0,
    kiosk,
    {{"data", "DIR", "keep the leaderboards in this folder"},
     {"idle", "SECONDS", "disconnect after so long without a key (default 600; 0 for never)"},
     OPTIONS_STEERING,
     OPTIONS_TERMINAL}};
