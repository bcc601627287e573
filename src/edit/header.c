#include "edit/header.h"

#include "levels/author.h"

bool header_next(const document *doc, lines *reader, text_line *out)
{
    while (document_next_line(reader, out) && out->number < doc->rows.items[0].number)
        if (out->text.length > 0)
            return true;
    return false;
}

bool header_gives(const text_line *line, const char *key, span *value)
{
    static const char *const free_text[] = {"title", "hint", "author", NULL};
    field parts;
    if (!map_split_field(line->text, &parts.key, &parts.value) || !name_is(parts.key, key))
        return false;
    *value = name_find(parts.key, free_text) >= 0 ? parts.value : field_bare(parts.value);
    return true;
}

int32_t header_find(const document *doc, const char *key, span *value)
{
    text_line line;
    for (lines reader = document_lines(doc); header_next(doc, &reader, &line);)
        if (header_gives(&line, key, value))
            return line.number;
    return 0;
}

bool header_line_numbered(const document *doc, int32_t number, text_line *out)
{
    for (lines reader = document_lines(doc); document_next_line(&reader, out);)
        if (out->number == number)
            return true;
    return false;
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
    text_line line;
    for (lines reader = document_lines(doc); header_next(doc, &reader, &line);) {
        const char *end = line.whole.at + line.whole.length;
        if (key && header_gives(&line, key, &(span){0}))
            after_same = end;
        if (header_gives(&line, "author-run", &(span){0}))
            first_run = first_run ? first_run : line.whole.at;
        else if (map_is_field(line.text))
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
    text_line line;
    span old;
    const bool found =
        number > 0 && header_line_numbered(doc, number, &line) && header_gives(&line, key, &old);
    if (value.length == 0)
        return !found || document_replace(doc, line.whole, value, fault);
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
    text_line line;
    const bool found = number > 0 && header_line_numbered(doc, number, &line);
    if (!check_line(text, fault))
        return false;
    if (found && text.length > 0 && (number < doc->rows.items[0].number || line_is_comment(text)))
        return document_replace(doc, line.text, text, fault);
    return (!found || document_replace(doc, line.whole, span_of(""), fault)) &&
           (text.length == 0 || add_line(doc, NULL, text, fault));
}
