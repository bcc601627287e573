#include "text/shell_word.h"

#include <string.h>

void shell_word_add(buffer *out, const char *text)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:@";
    if (text[0] && !text[strspn(text, plain)]) {
        buffer_put(out, text);
        return;
    }
    buffer_put_char(out, '\'');
    for (; *text; text++)
        buffer_add(out, *text == '\'' ? span_of("'\\''") : (span){text, 1});
    buffer_put_char(out, '\'');
}

void shell_path_add(buffer *out, const char *path)
{
    buffer_put(out, path[0] == '-' ? "./" : "");
    shell_word_add(out, path);
}
