#include "edit/header.h"

#include "levels/author.h"

bool header_next(const document *doc, lines *reader)
{
    while (lines_next(reader) && reader->number < doc->rows.items[0].number)
        if (reader->line.length > 0)
            return true;
    return false;
}

bool header_gives(span line, const char *key, span *value)
{
    static const char *const free_text[] = {"title", "hint", "author", NULL};
    field parts;
    if (!map_split_field(line, &parts.key, &parts.value) || !name_is(parts.key, key))
        return false;
    *value = name_find(parts.key, free_text) >= 0 ? parts.value : field_bare(parts.value);
    return true;
}

int32_t header_find(const document *doc, const char *key, span *value)
{
    for (lines reader = header_line(doc, 0); header_next(doc, &reader);)
        if (header_gives(reader.line, key, value))
            return reader.number;
    return 0;
}

lines header_line(const document *doc, int32_t number)
{
    lines reader = lines_of(buffer_span(&doc->text));
    while (reader.number < number && lines_next(&reader))
        continue;
    return reader;
}

const mover_plan *header_mover_at(const document *doc, int32_t number)
{
    for (size_t i = 0; i < doc->header->movers.count; i++)
        if (doc->header->movers.items[i].where.line == number)
            return &doc->header->movers.items[i];
    return NULL;
}

static bool check_line(span text, problem *fault)
{
    return text.length == 0 || line_is_comment(text) || map_check_field(text, fault);
}

/* After the last line of this key, which may be NULL; or else of any but the long author run. */
static span place_to_add(const document *doc, const char *key)
{
    const char *after_any = NULL;
    const char *after_same = NULL;
    const char *first_run = NULL;
    for (lines reader = header_line(doc, 0); header_next(doc, &reader);) {
        const char *end = reader.whole.at + reader.whole.length;
        if (key && header_gives(reader.line, key, &(span){0}))
            after_same = end;
        if (header_gives(reader.line, "author-run", &(span){0}))
            first_run = first_run ? first_run : reader.whole.at;
        else if (map_is_field(reader.line))
            after_any = end;
    }
    const char *otherwise = first_run ? first_run : doc->rows.items[0].whole.at;
    return (span){after_same ? after_same : after_any ? after_any : otherwise, 0};
}

static bool add_line(document *doc, const char *key, span line, problem *fault)
{
    buffer text = {0};
    buffer_add(&text, line);
    buffer_add(&text, doc->ending);
    const bool done = document_replace(doc, place_to_add(doc, key), buffer_span(&text), fault);
    buffer_free(&text);
    return done;
}

bool header_set_line(document *doc, int32_t number, const char *key, span value, problem *fault)
{
    const lines at = header_line(doc, number);
    span old;
    const bool found = header_gives(at.line, key, &old);
    if (value.length == 0)
        return !found || document_replace(doc, at.whole, value, fault);
    buffer text = {0};
    buffer_printf(&text, "%s: %.*s", key, (int)value.length, value.at);
    const bool done = check_line(buffer_span(&text), fault) &&
                      (found ? document_replace(doc, old, value, fault)
                             : add_line(doc, key, buffer_span(&text), fault));
    buffer_free(&text);
    return done;
}

bool header_set(document *doc, const char *key, span value, problem *fault)
{
    return header_set_line(doc, header_find(doc, key, &(span){0}), key, value, fault);
}

bool header_set_run(document *doc, const script *keys, problem *fault)
{
    buffer text = {0};
    author_rewrite_map(&text, buffer_span(&doc->text), doc->header, NULL, keys);
    const bool done = document_replace(doc, buffer_span(&doc->text), buffer_span(&text), fault);
    buffer_free(&text);
    return done;
}

bool header_rewrite(document *doc, int32_t number, span text, problem *fault)
{
    const lines at = header_line(doc, number);
    const bool found = number > 0;
    if (!check_line(text, fault))
        return false;
    if (found && text.length > 0 && (number < doc->rows.items[0].number || line_is_comment(text)))
        return document_replace(doc, at.line, text, fault);
    return (!found || document_replace(doc, at.whole, span_of(""), fault)) &&
           (text.length == 0 || add_line(doc, NULL, text, fault));
}
