#include "cli/pack_options.h"
#include "kiosk/csv.h"
#include "kiosk/names.h"
#include "kiosk/store.h"

#include <stdio.h>

static exit_status print_table(const arguments *args, const char *data, level_list *levels)
{
    const bool of_players = cli_value(args, "players");
    problem fault;
    if (!of_players || !cli_value(args, "pack"))
        level_list_add_campaign(levels);
    const char *unusable = cli_add_packs(args, levels, &fault);
    if (unusable) {
        cli_report_lines(&levels->skipped);
        return cli_problem(unusable, &fault);
    }
    if (!of_players)
        store_add_played_days(data, levels);

    buffer out = {0};
    buffer unknown = {0};
    csv_add_scores(&out, data, levels, of_players);
    if (!of_players)
        store_report_unknown_folders(data, levels, &unknown);
    const exit_status status = cli_deliver(args, &out);
    cli_report_lines(&unknown);
    buffer_free(&unknown);
    return cli_report_lines(&levels->skipped) ? STATUS_FAILED : status;
}

static exit_status remove_name(const char *data, const char *typed)
{
    const player_name name = player_name_of(span_of(typed));
    removal done = store_remove(data, &name);
    if (done.removed > 0)
        printf("Removed %d %s of %s.\n", (int)done.removed, done.removed == 1 ? "score" : "scores",
               name.text);
    else if (!done.blocked)
        cli_error("no score has the name '%s'%s", typed,
                  typed[0] == '\'' ? "; leave out an apostrophe that the CSV added" : "");
    const bool troubled = cli_report_lines(&done.faults);
    buffer_free(&done.faults);
    return troubled || done.removed == 0 ? STATUS_FAILED : STATUS_OK;
}

static exit_status free_name(const char *data, const char *typed)
{
    const player_name name = player_name_of(span_of(typed));
    problem fault;
    if (!names_free(data, &name, &fault))
        return cli_problem(data, &fault);
    printf("Anyone can now take the name %s.\n", name.text);
    return STATUS_OK;
}

static exit_status scores(const arguments *args)
{
    const char *data = cli_value(args, "data");
    const char *unwanted = cli_value(args, "remove");
    if (!data || !data[0])
        return cli_usage_error(args, "scores needs --data DIR");
    const char *freed = cli_value(args, "free");
    if ((unwanted || freed) && (cli_value(args, "output") || cli_value(args, "players")))
        return cli_usage_error(args, "give --%s or --%s, not both", unwanted ? "remove" : "free",
                               cli_value(args, "output") ? "output" : "players");
    name_list names = {0};
    problem fault;
    if (!folder_list(data, &names, &fault))
        return cli_problem(data, &fault);
    name_list_free(&names);
    if (unwanted || freed) {
        const exit_status removed = unwanted ? remove_name(data, unwanted) : STATUS_OK;
        return freed && free_name(data, freed) != STATUS_OK ? STATUS_FAILED : removed;
    }
    level_list levels = {0};
    const exit_status status = print_table(args, data, &levels);
    level_list_free(&levels);
    return status;
}

static const output_kind scores_table = {"a table of scores",
                                         "^[?\"]*(level|place)\"?[,;]\"?(place|name)"};

const command scores_command = {
    "scores",
    "--data DIR",
    "Print a kiosk's leaderboards as CSV, or remove or free a name",
    0,
    0,
    scores,
    {{"data", "DIR", "the kiosk's folder"},
     OPTION_PACKS,
     {"players", NULL, "rank the players over the campaign, or over the packs that are named"},
     {"remove", "NAME", "delete this name's scores on every level"},
     {"free", "NAME", "let anyone take this kept name again; its scores stay"},
     OPTION_OUTPUT(scores_table)}};
