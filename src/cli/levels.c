#include "cli/pack_options.h"
#include "levels/arenas.h"
#include "levels/daily.h"
#include "text/glyphs.h"

#include <stdio.h>

static void print_padded(const char *text, int32_t columns)
{
    printf("%s%*s ", text, (int)max32(columns - glyphs_width(span_of(text)), 0), "");
}

static exit_status print_levels(const arguments *args, const level_list *list)
{
    for (int32_t i = 0; args->count == 0 && i < level_list_count(list); i++) {
        const level_info *info = level_list_at(list, i);
        print_padded(info->name, 18);
        print_padded(info->world, 8);
        puts(buffer_text(&info->title));
    }
    if (args->count == 0)
        return STATUS_OK;
    const int32_t index = level_list_find(list, args->operands[0]);
    if (index < 0)
        return cli_error("%s: no such level; 'hurtle levels%s' lists them", args->operands[0],
                         cli_value(args, "pack") ? " --pack DIR" : "");
    fputs(level_list_at(list, index)->text.data, stdout);
    return STATUS_OK;
}

static exit_status print_daily(const char *name)
{
    int32_t day = 0;
    problem fault;
    if (!daily_day_of(name, &day, &fault))
        return cli_problem(name, &fault);
    buffer text = {0};
    daily_write(&text, day, NULL);
    fputs(text.data, stdout);
    buffer_free(&text);
    return STATUS_OK;
}

static exit_status list_levels(const arguments *args)
{
    const char *pack = cli_value(args, "pack");
    if (!pack && args->count > 0 && daily_is_name(args->operands[0]))
        return print_daily(args->operands[0]);
    if (!pack && args->count > 0 && arenas_find(args->operands[0]) >= 0) {
        fputs(arenas_at(arenas_find(args->operands[0])).text.at, stdout);
        return STATUS_OK;
    }
    level_list list = {0};
    problem fault;
    if (!pack)
        level_list_add_campaign(&list);
    const bool loaded = !pack || level_list_add_pack(&list, pack, &fault);
    const bool skipped = cli_report_lines(&list.skipped);
    exit_status status = loaded ? print_levels(args, &list) : cli_problem(pack, &fault);
    if (args->count == 0 && skipped)
        status = STATUS_FAILED;
    level_list_free(&list);
    return status;
}

const command levels_command = {
    "levels",
    "[LEVEL]",
    "List the built-in levels, or print one as a map file",
    0,
    1,
    list_levels,
    {{"pack", "DIR", "use the maps in this folder instead of the built-in levels"}}};
