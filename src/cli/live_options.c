#include "cli/live_options.h"

exit_status cli_open_live(live *link, visitor *who, const arguments *args, const level_list *levels)
{
    const char *data = cli_value(args, "data");
    const char *typed = cli_value(args, "name");
    const player_name name = player_name_of(span_of(typed ? typed : ""));
    problem fault;
    if (!data || !data[0] || !name.text[0])
        return cli_usage_error(args, "playing with others needs --data DIR and --name NAME");
    if (!live_open(link, data, levels, &fault))
        return cli_problem(data, &fault);
    *who = visitor_arrive(data);
    if (!sign_in_without_asking(who, &name, &fault)) {
        live_close(link);
        return cli_problem(data, &fault);
    }
    link->own.name = who->name;
    return STATUS_OK;
}
