#include "text/player_name.h"

#include "text/glyphs.h"

#include <string.h>
#include <wctype.h>

enum { MOST_MARKS = 4 }; /* on one character: enough for Burmese and Tibetan */

typedef struct code_range {
    uint32_t first, last;
} code_range;

static const code_range blanks[] = {{' ', ' '},       {0xa0, 0xa0},     {0x1680, 0x1680},
                                    {0x2000, 0x200a}, {0x202f, 0x202f}, {0x205f, 0x205f},
                                    {0x2800, 0x2800}, {0x3000, 0x3000}};

/* What Unicode lets a font draw as nothing, and what it leaves to private use. */
static const code_range unseen[] = {
    {0xad, 0xad},       {0x34f, 0x34f},     {0x61c, 0x61c},       {0x115f, 0x1160},
    {0x17b4, 0x17b5},   {0x180b, 0x180f},   {0x200b, 0x200b},     {0x200e, 0x200f},
    {0x2060, 0x206f},   {0x3164, 0x3164},   {0xe000, 0xf8ff},     {0xfe00, 0xfe0f},
    {0xfeff, 0xfeff},   {0xffa0, 0xffa0},   {0xfff0, 0xffff},     {0x1bca0, 0x1bca3},
    {0x1d159, 0x1d159}, {0x1d173, 0x1d17a}, {0xe0000, UINT32_MAX}};

static bool is_among(uint32_t code, const code_range *ranges, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    return false;
}

/* Persian and the scripts of India are spelt with these. */
static bool is_joiner(uint32_t code)
{
    return code == 0x200c || code == 0x200d;
}

/* One spelling for what looks the same, or 0 for what a name cannot hold. */
static uint32_t plain_form(uint32_t code)
{
    enum { FULL_WIDTH = 0xfee0 }; /* from ASCII to its wide twins */
    if (is_among(code, blanks, COUNT_OF(blanks)))
        return ' ';
    code -= code >= '!' + FULL_WIDTH && code <= '~' + FULL_WIDTH ? FULL_WIDTH : 0;
    /* Many spreadsheets start a new cell at a semicolon, and a formula could follow it. */
    return code == ';' || is_among(code, unseen, COUNT_OF(unseen)) || glyph_width(code) < 0 ? 0
                                                                                            : code;
}

typedef struct cluster {
    size_t offset;
    uint32_t base; /* a space if the name is empty */
    int32_t marks;
} cluster;

static cluster last_cluster(const player_name *name)
{
    cluster last = {0, ' ', 0};
    for (span rest = span_of(name->text); rest.length > 0;) {
        const size_t offset = (size_t)(rest.at - name->text);
        const uint32_t code = glyph_take(&rest);
        if (glyph_width(code) == 0)
            last.marks++;
        else
            last = (cluster){offset, code, 0};
    }
    return last;
}

/* Adds a character, unless it has no place there. False only if the name is too long for it. */
static bool add_character(player_name *name, uint32_t code)
{
    const cluster last = last_cluster(name);
    code = plain_form(code);
    const bool is_mark = glyph_width(code) == 0;
    if (code == 0 || (last.base == ' ' && (code == ' ' || is_mark)) ||
        (is_mark && last.marks == MOST_MARKS))
        return true;
    buffer longer = {0};
    buffer_put(&longer, name->text);
    glyph_add(&longer, code);
    const bool fits = longer.length <= PLAYER_NAME_BYTES &&
                      glyphs_width(buffer_span(&longer)) <= PLAYER_NAME_COLUMNS;
    if (fits)
        memcpy(name->text, longer.data, longer.length + 1);
    buffer_free(&longer);
    return fits;
}

player_name player_name_of(span typed)
{
    player_name name = {{0}};
    while (typed.length > 0 && add_character(&name, glyph_take(&typed)))
        continue;
    const cluster last = last_cluster(&name);
    if (last.base == ' ')
        name.text[last.offset] = '\0';
    return name;
}

/* 0 at the end. Going by way of the capital makes the two Greek small sigmas one. */
static wint_t take_folded(span *rest)
{
    while (rest->length > 0) {
        const uint32_t code = glyph_take(rest);
        if (!is_joiner(code))
            return towlower(towupper((wint_t)code));
    }
    return 0;
}

bool player_name_same(const player_name *a, const player_name *b)
{
    span left = span_of(a->text);
    span right = span_of(b->text);
    for (wint_t code; (code = take_folded(&left)) == take_folded(&right);)
        if (code == 0)
            return true;
    return false;
}

uint64_t player_name_hash(const player_name *name)
{
    span rest = span_of(name->text);
    uint64_t hash = 0;
    for (wint_t code; (code = take_folded(&rest)) != 0;)
        hash = hash_mix(hash, code);
    return hash;
}
