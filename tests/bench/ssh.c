/* Measures the slow link under the real ssh and sshd that are on the PATH, with no port open.
 * hurtle-performance(7) describes the measure.
 *   usage: bench-ssh [BYTES_A_SECOND] */
#include "levels/list.h"
#include "live/crowd.h"
#include "support/shell.h"
#include "support/test.h"

enum { LARGEST_DUMMY = 40, OLDEST_ALLOWED = 250 * MS }; /* bytes, and an age */

static void write_settings(const char *self, const char *rate)
{
    const outcome made = shell(
        "ssh-keygen -q -t ed25519 -N '' -f host_key && ssh-keygen -q -t ed25519 -N '' -f key && "
        "echo \"far $(cat host_key.pub)\" >known_hosts && "
        "{ [ $(id -u) -ne 0 ] || mkdir -p /run/sshd; } && "
        "printf '%%s\\n' \"HostKey $PWD/host_key\" \"AuthorizedKeysFile $PWD/key.pub\" "
        "'StrictModes no' 'LogLevel ERROR' 'AuthenticationMethods publickey' >sshd_config && "
        "printf '%%s\\n' \"UserKnownHostsFile $PWD/known_hosts\" \"IdentityFile $PWD/key\" "
        "'IdentitiesOnly yes' 'IdentityAgent none' 'BatchMode yes' 'RequestTTY force' "
        "'IgnoreUnknown ObscureKeystrokeTiming' "
        "\"ProxyCommand %s %s $PWD/ages '$(command -v sshd) -ie -f $PWD/sshd_config'\" >ssh_config",
        self, rate);
    check(made.status == 0, "%s", made.err);
}

/* Prints the figures of what was sent between two times, and returns the p99 age. */
static int64_t sum_up(int64_t start, int64_t end)
{
    FILE *log = fopen(scratch_path("ages"), "r");
    samples ages = {0};
    int64_t dummy_bytes = 0;
    for (char line[99], *at; log && (at = fgets(line, sizeof line, log));) {
        const int64_t made = strtoll(at, &at, 10);
        const int64_t size = strtoll(at, &at, 10);
        if (made >= start && made < end && size > LARGEST_DUMMY)
            LIST_ADD(&ages, strtoll(at, &at, 10));
        else if (made >= start && made < end)
            dummy_bytes += size;
    }
    check(log && fclose(log) == 0 && ages.count > 0, "no frame came through");
    const int64_t oldest = percentile(&ages, 99);
    printf("%.1f,%.0f,%.0f\n", (double)ages.count * SECOND / (double)(end - start),
           (double)oldest / MS, (double)dummy_bytes * SECOND / (double)(end - start));
    free(ages.items);
    return oldest;
}

static int64_t measure(const level_info *level, const char *obscure)
{
    buffer command = {0};
    buffer_printf(&command,
                  "exec ssh -F '%s/ssh_config' -o ObscureKeystrokeTiming=%s far LC_ALL=C.UTF-8 "
                  "XDG_DATA_HOME='%s' XDG_CONFIG_HOME='%s' '%s' play %s --ghost none",
                  scratch_folder(), obscure, scratch_folder(), scratch_folder(), hurtle_binary(),
                  level->name);
    remote far = {.synchronised = true};
    remote_start(&far, (const char *const[]){"sh", "-c", command.data, NULL});
    check(remote_run(&far, remote_clock() + 60 * (int64_t)SECOND, "q back"), "no game came");
    remote_type(&far, "\033[57441;1:3u"); /* a release of Shift */
    remote_run(&far, remote_clock() + 3 * SECOND, NULL);
    const int64_t start = remote_clock();
    key_player_play(&far, &level->author, level->author.ticks - 2);
    const int64_t end = remote_clock();
    remote_run(&far, end + 3 * SECOND, NULL);
    remote_end(&far);
    buffer_free(&command);
    printf("%s,%s,", level->name, obscure);
    return sum_up(start, end);
}

int main(int argc, char **argv)
{
    if (argc == 4) { /* it is its own ProxyCommand */
        FILE *log = fopen(argv[2], "w");
        if (!log)
            return 1;
        remote_relay(&(remote){(int32_t)strtol(argv[1], NULL, 10), 80 * MS}, argv[3], log);
        return fclose(log) != 0;
    }
    const char *const tracks[] = {"switchback", "slipstream"};
    level_list levels = {0};
    bool met = true;
    glyphs_start();
    level_list_add_campaign(&levels);
    write_settings(argv[0], argc > 1 ? argv[1] : "2000");
    printf("%slevel,obscure_keystroke_timing,frames_per_s,age_p99_ms,dummy_bytes_per_s\n",
           shell("ssh -V").err);
    for (int32_t i = 0; i < COUNT_OF(tracks); i++) {
        const level_info *level = level_list_at(&levels, level_list_find(&levels, tracks[i]));
        met &= measure(level, "no") < OLDEST_ALLOWED;
        measure(level, "yes");
    }
    level_list_free(&levels);
    return !met;
}
