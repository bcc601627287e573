#include "kiosk/names.h"

#include "kiosk/lookalike.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

static name_list list_names(const char *data)
{
    return stored_list(path_of("%s/names", data).text, ".name", NULL);
}

ssh_key names_own_key(void)
{
    const char *path = getenv("SSH_USER_AUTH");
    buffer text = {0};
    if (path)
        file_peek(path, KEPT_NAME_MAX_BYTES, &text);
    const ssh_key key = ssh_key_in(buffer_span(&text));
    buffer_free(&text);
    return key;
}

static name_state read_name(const char *path, kept_name *out)
{
    buffer text = {0};
    name_state state = NAME_UNREADABLE;
    *out = (kept_name){0};
    if (stored_read(path, KEPT_NAME_MAX_BYTES, &text, &(problem){0}) && !file_exists(path))
        state = NAME_FREE;
    else if (kept_name_parse(out, buffer_span(&text), &(problem){0}))
        state = NAME_KEPT;
    buffer_free(&text);
    return state;
}

/* A name's files start with the hash of its looks. Release 1.1 added nothing after that. */
file_path names_path(const char *data, const player_name *name, const char *ending)
{
    const file_path looks =
        path_of("%s/names/%016llx", data, (unsigned long long)lookalike_hash(name));
    kept_name kept;
    const name_state state = read_name(path_of("%s.name", looks.text).text, &kept);
    if (state == NAME_UNREADABLE || (state == NAME_KEPT && player_name_same(name, &kept.name)))
        return path_of("%s.%s", looks.text, ending);
    return path_of("%s-%016llx.%s", looks.text, (unsigned long long)player_name_hash(name), ending);
}

name_state names_find(const char *data, const player_name *name, kept_name *out)
{
    const file_path looks = path_of("%016llx", (unsigned long long)lookalike_hash(name));
    name_state state = read_name(names_path(data, name, "name").text, out);
    name_list files = lookalike_is_disguise(name) ? list_names(data) : (name_list){0};
    for (size_t i = 0; state == NAME_FREE && i < files.count; i++)
        if (span_starts(span_of(files.items[i]), looks.text))
            state = read_name(path_of("%s/names/%s", data, files.items[i]).text, out);
    name_list_free(&files);
    if (state != NAME_KEPT)
        *out = (kept_name){*name};
    return state;
}

bool names_find_by_key(const char *data, const ssh_key *key, kept_name *out)
{
    name_list files = key->text[0] ? list_names(data) : (name_list){0};
    int32_t count = 0;
    for (size_t i = 0; i < files.count && count < 2; i++) {
        kept_name kept;
        if (read_name(path_of("%s/names/%s", data, files.items[i]).text, &kept) == NAME_KEPT &&
            strcmp(kept.key.text, key->text) == 0 && count++ == 0)
            *out = kept;
    }
    name_list_free(&files);
    return count == 1;
}

static bool make_code(int64_t *code, problem *fault)
{
    uint64_t random = 0;
    if (getentropy(&random, sizeof random) != 0)
        return FAIL(fault, NOWHERE, "cannot make a code: %s", strerror(errno));
    *code = (int64_t)(random % (NAME_CODE_LIMIT - 1)) + 1;
    return true;
}

bool names_keep(const char *data, const player_name *name, const ssh_key *key, kept_name *out,
                problem *fault)
{
    const file_path path = names_path(data, name, "name");
    stored_change file;
    *out = (kept_name){*name, .key = *key};
    const bool is_free =
        stored_begin(&file, path.text, KEPT_NAME_MAX_BYTES, fault) &&
        (!file_exists(path.text) || FAIL(fault, NOWHERE, "someone has kept this name")) &&
        make_code(&out->code, fault);
    if (is_free)
        kept_name_write(&file.new_text, out);
    return stored_end(&file, fault) && is_free;
}

bool names_free(const char *data, const player_name *name, problem *fault)
{
    static const char *const endings[] = {"settings", "streak", "name"};
    if (!file_exists(names_path(data, name, "name").text))
        return FAIL(fault, NOWHERE, "no one has kept the name '%s'", name->text);
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (unlink(names_path(data, name, endings[i]).text) != 0 && errno != ENOENT)
            return FAIL(fault, NOWHERE, "cannot delete: %s", strerror(errno));
    return true;
}
