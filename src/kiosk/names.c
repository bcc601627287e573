#include "kiosk/names.h"

#include "kiosk/lookalike.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

file_path names_path(const char *data, const player_name *name, const char *ending)
{
    return path_of("%s/names/%016llx.%s", data, (unsigned long long)lookalike_hash(name), ending);
}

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

name_state names_find(const char *data, const player_name *name, kept_name *out)
{
    return read_name(names_path(data, name, "name").text, out);
}

bool names_find_by_key(const char *data, const ssh_key *key, kept_name *out)
{
    name_list files = key->text[0] ? list_names(data) : (name_list){0};
    int32_t count = 0;
    for (size_t i = 0; i < files.count; i++) {
        kept_name kept;
        if (read_name(path_of("%s/names/%s", data, files.items[i]).text, &kept) == NAME_KEPT &&
            strcmp(kept.key.text, key->text) == 0 && count++ == 0)
            *out = kept;
    }
    name_list_free(&files);
    return count == 1;
}

static bool refuse_unreadable(problem *fault)
{
    return FAIL(fault, NOWHERE, "the file of this kept name cannot be read; ask the host");
}

bool names_may_use(const char *data, const player_name *name, problem *fault)
{
    kept_name kept;
    const ssh_key key = names_own_key();
    const name_state state = names_find(data, name, &kept);
    if (state == NAME_UNREADABLE)
        return refuse_unreadable(fault);
    return state == NAME_FREE || (key.text[0] && strcmp(key.text, kept.key.text) == 0) ||
           FAIL(fault, NOWHERE, "someone has kept the name '%s'", kept.name.text);
}

static bool make_code(int64_t *code, problem *fault)
{
    uint64_t random = 0;
    FILE *source = fopen("/dev/urandom", "rb");
    const bool made = source && fread(&random, sizeof random, 1, source) == 1;
    if (source)
        fclose(source);
    *code = (int64_t)(random % (NAME_CODE_LIMIT - 1)) + 1;
    return made || FAIL(fault, NOWHERE, "cannot make a code: %s", strerror(errno));
}

bool names_keep(const char *data, const player_name *name, const ssh_key *key, kept_name *out,
                problem *fault)
{
    const file_path path = names_path(data, name, "name");
    name_list files = list_names(data);
    stored_change file;
    *out = (kept_name){*name, .key = *key};
    const bool is_free =
        stored_begin(&file, path.text, KEPT_NAME_MAX_BYTES, fault) &&
        (!file_exists(path.text) || FAIL(fault, NOWHERE, "someone has kept this name")) &&
        (files.count < MOST_KEPT_NAMES ||
         FAIL(fault, NOWHERE, "the limit is %d kept names", MOST_KEPT_NAMES)) &&
        make_code(&out->code, fault);
    if (is_free)
        kept_name_write(&file.new_text, out);
    name_list_free(&files);
    return stored_end(&file, fault) && is_free;
}

static int64_t number_in(const char *typed)
{
    int64_t number = 0;
    for (; *typed && number < NAME_CODE_LIMIT; typed++)
        if (*typed >= '0' && *typed <= '9')
            number = number * 10 + *typed - '0';
    return number;
}

/* Notes the try in the name's new text, unless it comes too soon. */
static bool try_code(stored_change *file, int64_t code, int64_t now, problem *fault)
{
    kept_name kept;
    if (!kept_name_parse(&kept, buffer_span(&file->old_text), fault))
        return !file_exists(file->path) || refuse_unreadable(fault);
    const int64_t wait = min64(2 * kept.wrong_codes, LONGEST_CODE_WAIT);
    if (now >= kept.last_try && now < kept.last_try + wait)
        return FAIL(fault, NOWHERE, "too soon after a wrong code; wait %d s and try again",
                    (int)(kept.last_try + wait - now));
    kept.wrong_codes = code == kept.code ? 0 : min64(kept.wrong_codes + 1, INT32_MAX);
    kept.last_try = now;
    kept_name_write(&file->new_text, &kept);
    return code == kept.code || FAIL(fault, NOWHERE, "that is not the code");
}

bool names_try_code(const char *data, const player_name *name, const char *typed, int64_t now,
                    problem *fault)
{
    const file_path path = names_path(data, name, "name");
    stored_change file;
    const bool right = stored_begin(&file, path.text, KEPT_NAME_MAX_BYTES, fault) &&
                       try_code(&file, number_in(typed), now, fault);
    return stored_end(&file, fault) && right;
}

bool names_free(const char *data, const player_name *name, problem *fault)
{
    static const char *const endings[] = {"settings", "streak", "name"};
    if (names_find(data, name, &(kept_name){0}) == NAME_FREE)
        return FAIL(fault, NOWHERE, "no one has kept the name '%s'", name->text);
    for (int32_t i = 0; i < COUNT_OF(endings); i++)
        if (unlink(names_path(data, name, endings[i]).text) != 0 && errno != ENOENT)
            return FAIL(fault, NOWHERE, "cannot delete: %s", strerror(errno));
    return true;
}
