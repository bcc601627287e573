#include "kiosk/kept_name.h"

#include "store/score.h"
#include "text/version.h"

#include <string.h>

void kept_name_write(buffer *out, const kept_name *kept)
{
    buffer_printf(out,
                  "hurtle name %d\nname: %s\ncode: %09lld\nwrong-codes: 0\nlast-try: 0\nkey: %s\n",
                  KEPT_NAME_FORMAT, kept->name.text, (long long)kept->code, kept->key.text);
}

static ssh_key key_of(span text)
{
    ssh_key key = {{0}};
    if (text.length > 0 && text.length <= SSH_KEY_BYTES)
        memcpy(key.text, text.at, text.length);
    return key;
}

bool kept_name_parse(kept_name *out, span text, problem *fault)
{
    lines reader;
    span value;
    *out = (kept_name){0};
    if (!lines_open(&reader, text, fault) ||
        !version_read_line(&reader, "name", KEPT_NAME_FORMAT, fault) ||
        !score_read_name(&reader, &out->name, fault) ||
        !score_read_number(&reader, "code", NAME_CODE_LIMIT - 1, &out->code, fault) ||
        !score_read_field(&reader, "wrong-codes", &value, fault) ||
        !score_read_field(&reader, "last-try", &value, fault) ||
        !score_read_field(&reader, "key", &value, fault))
        return false;
    out->key = key_of(value);
    return out->code != 0 || FAIL(fault, NOWHERE, "a code is never 0");
}

ssh_key ssh_key_in(span auth_info)
{
    span method;
    for (lines reader = {auth_info}; lines_next(&reader);)
        if (span_take_word(&reader.line, &method) && span_is(method, "publickey"))
            return key_of(span_trim(reader.line));
    return key_of(span_of(""));
}
