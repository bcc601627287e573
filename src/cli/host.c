#include "host/host.h"
#include "cli/pack_options.h"
#include "kiosk/store.h"
#include "kiosk/visitors.h"
#include "levels/list.h"
#include "os/files.h"
#include "text/shell_word.h"

#include <string.h>
#include <unistd.h>

typedef struct hosting {
    host_plan plan;
    account account;
    int32_t key_count;
    buffer keys, data, hurtle, sshd, command, fingerprint, banner;
} hosting;

static exit_status read_keys(hosting *h, const char *path)
{
    buffer text = {0};
    problem fault;
    const bool sound =
        !path || (file_read(path, HOST_MAX_KEYS_BYTES, &text, &fault) &&
                  host_read_keys(&h->keys, buffer_span(&text), &h->key_count, &fault));
    buffer_free(&text);
    h->plan.keys = buffer_span(&h->keys);
    return sound ? STATUS_OK : cli_problem(path, &fault);
}

/* Runs as the account, so that what it can read here, the game can read too. */
static exit_status write_command(hosting *h, const arguments *args)
{
    int32_t idle = -1;
    if (!cli_number(args, "idle", 0, 86400, &idle))
        return STATUS_USAGE;
    if (access(h->hurtle.data, X_OK) != 0)
        return cli_error("%s: the account '%s' cannot run it; install hurtle where it can",
                         h->hurtle.data, h->account.name);
    buffer_put(&h->command, "exec ");
    shell_word_add(&h->command, h->hurtle.data);
    buffer_put(&h->command, " kiosk --data ");
    shell_word_add(&h->command, h->data.data);
    buffer_printf(&h->command, " --visitors %d", (int)h->plan.visitors);
    if (idle >= 0)
        buffer_printf(&h->command, " --idle %d", (int)idle);
    const char *pack;
    for (int32_t i = 0; (pack = cli_value_at(args, "pack", i)); i++) {
        buffer path = {0};
        level_list levels = {0};
        problem fault;
        const bool sound =
            file_absolute(pack, &path, &fault) && level_list_add_pack(&levels, pack, &fault);
        cli_report_lines(&levels.skipped);
        buffer_put(&h->command, " --pack ");
        shell_word_add(&h->command, buffer_text(&path));
        level_list_free(&levels);
        buffer_free(&path);
        if (!sound)
            return cli_problem(pack, &fault);
    }
    h->plan.command = h->command.data;
    return STATUS_OK;
}

static exit_status start(hosting *h, const arguments *args)
{
    const char *data = cli_value(args, "data");
    problem fault;
    if (!account_choose(&h->account, cli_value(args, "user"), &fault))
        return cli_error("%s", fault.cause);
    if (!file_find_program("sshd", "/usr/sbin:/usr/local/sbin:/sbin", &h->sshd))
        return cli_error(
            "sshd was not found: install OpenSSH's server, such as the package openssh-server");
    if (!file_find_program(args->program, "", &h->hurtle))
        return cli_error("cannot tell where hurtle is: start it by its path");
    exit_status status = read_keys(h, cli_value(args, "keys"));
    if (status != STATUS_OK)
        return status;
    if (!account_become(&h->account, data, &fault) || !file_absolute(data, &h->data, &fault) ||
        !store_prepare(data, &fault))
        return cli_problem(data, &fault);
    h->plan.data = h->data.data;
    h->plan.user = h->account.name;
    status = write_command(h, args);
    if (status != STATUS_OK)
        return status;
    if (!host_configure(&h->plan, h->sshd.data, &h->fingerprint, &fault))
        return cli_error("%s", fault.cause);
    host_describe(&h->banner, &h->plan, h->key_count, buffer_text(&h->fingerprint));
    return host_serve(&h->plan, h->sshd.data, h->banner.data, &fault)
               ? STATUS_OK
               : cli_error("%s", fault.cause);
}

static exit_status host(const arguments *args)
{
    const char *data = cli_value(args, "data");
    const char *address = cli_value(args, "listen");
    hosting h = {{.address = address ? address : "127.0.0.1", .port = 2222, .visitors = 100}};
    if (!data || !data[0])
        return cli_usage_error(args, "host needs --data DIR");
    if (!cli_value(args, "keys") == !cli_value(args, "open"))
        return cli_usage_error(args, "give either --keys FILE, or --open to admit any key");
    if (address &&
        (!address[0] || (strchr(address, ':') && strchr(address, ':') == strrchr(address, ':')) ||
         strchr(address, '[')))
        return cli_usage_error(
            args, "--listen is an address alone, such as 0.0.0.0; give the port with --port");
    if (!cli_number(args, "port", 1, 65535, &h.plan.port) ||
        !cli_number(args, "visitors", 1, MOST_VISITORS, &h.plan.visitors))
        return STATUS_USAGE;
    const exit_status status = start(&h, args);
    buffer *const texts[] = {&h.keys,    &h.data,        &h.hurtle, &h.sshd,
                             &h.command, &h.fingerprint, &h.banner, NULL};
    for (int32_t i = 0; texts[i]; i++)
        buffer_free(texts[i]);
    return status;
}

const command host_command = {
    "host",
    "--data DIR --keys FILE|--open",
    "Run an SSH server with the kiosk behind it",
    0,
    0,
    host,
    {{"data", "DIR", "keep the scores and the server's files in this folder"},
     {"keys", "FILE", "admit the public keys in this file"},
     {"open", NULL, "admit any key"},
     {"port", "N", "listen on this port (default 2222)"},
     {"listen", "ADDRESS", "listen here, such as 0.0.0.0 for everywhere (default 127.0.0.1)"},
     {"visitors", "N", "admit at most N at once (default 100)"},
     {"user", "NAME", "as root, serve as this account"},
     OPTION_PACKS,
     {"idle", "SECONDS", "disconnect after so long without a key (default 600; 0 for never)"}}};
