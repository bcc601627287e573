#include "party/log.h"

#include "store/stored.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_AT_ONCE = 16384, MOST_DIGITS = 18 };

static uint64_t checksum_of(const log_record *record, const char *payload)
{
    uint64_t hash = hash_mix(hash_mix(1, record->who), (uint64_t)record->due);
    hash = hash_mix(hash_mix(hash_mix(hash, record->value), record->kind), record->size);
    for (size_t i = 0; i < record->size; i++)
        hash = hash_mix(hash, (uint8_t)payload[i]);
    return hash;
}

/* Deletes the logs below a number, and returns the highest. */
static int64_t sweep(const party_log *log, int64_t below)
{
    int64_t newest = 0;
    name_list names = stored_list(log->folder.data, ".log", NULL);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const int64_t number =
            strspn(name, "0123456789") <= MOST_DIGITS ? strtoll(name, NULL, 10) : 0;
        newest = max64(newest, number);
        if (number > 0 && number < below)
            unlink(path_of("%s/%s", log->folder.data, name).text);
    }
    name_list_free(&names);
    return newest;
}

int64_t log_newest(const party_log *log)
{
    return sweep(log, 0);
}

bool log_open(party_log *log, int64_t number)
{
    if (log->file >= 0)
        close(log->file);
    log->number = number;
    log->offset = 0;
    log->taken = 0;
    buffer_truncate(&log->bytes, 0);
    if (!log->only_reads && folder_make(log->folder.data, &(problem){0}))
        sweep(log, number);
    const int mode = log->only_reads ? O_RDONLY : O_RDWR | O_APPEND | O_CREAT;
    log->file = open(path_of("%s/%lld.log", log->folder.data, (long long)number).text,
                     mode | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW, 0666);
    return log->file >= 0;
}

int64_t log_last_written(const party_log *log)
{
    struct stat about;
    return fstat(log->file, &about) == 0 && S_ISREG(about.st_mode) ? about.st_mtime * 1000LL : 0;
}

bool log_append(party_log *log, log_record record, const void *payload)
{
    buffer whole = {0};
    record.checksum = checksum_of(&record, payload);
    buffer_add(&whole, (span){(const char *)&record, sizeof record});
    if (record.size > 0)
        buffer_add(&whole, (span){payload, record.size});
    errno = ENOSPC; /* a short write sets none. Its rest is never sent: another may be between. */
    const bool done = write(log->file, whole.data, whole.length) == (ssize_t)whole.length;
    const int cause = errno;
    buffer_free(&whole);
    errno = cause;
    return done;
}

/* Whether so many bytes lie ready, after reading what it can. */
static bool has_bytes(party_log *log, size_t count)
{
    while (log->bytes.length - log->taken < count) {
        char more[READ_AT_ONCE];
        const ssize_t length = pread(log->file, more, sizeof more, log->offset);
        if (length <= 0)
            return false;
        if (log->taken == log->bytes.length) {
            buffer_truncate(&log->bytes, 0);
            log->taken = 0;
        }
        buffer_add(&log->bytes, (span){more, (size_t)length});
        log->offset += length;
    }
    return true;
}

log_result log_read(party_log *log, log_record *record, const char **payload)
{
    if (!has_bytes(log, sizeof *record))
        return LOG_END;
    memcpy(record, log->bytes.data + log->taken, sizeof *record);
    if (!has_bytes(log, sizeof *record + record->size))
        return LOG_END;
    *payload = log->bytes.data + log->taken + sizeof *record;
    if (record->checksum != checksum_of(record, *payload))
        return LOG_DAMAGED;
    log->taken += sizeof *record + record->size;
    return LOG_RECORD;
}

void log_close(party_log *log)
{
    if (log->file >= 0)
        close(log->file);
    buffer_free(&log->folder);
    buffer_free(&log->bytes);
}
