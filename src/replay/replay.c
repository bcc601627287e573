/* The text of a replay. It is made to survive e-mail: lines are short, no space in the grid or the
 * input means anything, and a greeting, a signature or the '>' of a quotation is passed over. */
#include "replay/replay.h"

#include "text/fields.h"
#include "text/version.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_COLUMNS = 64 };

typedef struct reading {
    lines file;
    int32_t quotes; /* how many '>' stand before each line */
    span line;      /* the current one, without them */
    replay *run;
    problem *fault;
} reading;

static span unquote(span line, int32_t most, int32_t *found)
{
    line = span_trim(line);
    for (*found = 0; *found < most && span_starts(line, ">"); (*found)++)
        line = span_trim(span_after(line, 1));
    return line;
}

/* Finds "hurtle replay N", and leaves N as the current line. */
static bool find_opening(reading *r)
{
    while (lines_next(&r->file)) {
        span first;
        span second;
        r->line = unquote(r->file.line, INT32_MAX, &r->quotes);
        if (span_take_word(&r->line, &first) && span_take_word(&r->line, &second) &&
            name_is(first, "hurtle") && name_is(second, "replay") &&
            span_integer(r->line = span_trim(r->line), 0, INT64_MAX, &(int64_t){0}))
            return true;
    }
    return false;
}

bool replay_recognise(span text)
{
    reading r = {0};
    text.length = text.length < REPLAY_PREAMBLE_BYTES ? text.length : REPLAY_PREAMBLE_BYTES;
    return lines_open(&r.file, text, &(problem){0}) && find_opening(&r);
}

static place here(const reading *r, span part)
{
    return lines_place(&r->file, part);
}

static bool next_line(reading *r)
{
    while (lines_next(&r->file)) {
        r->line = unquote(r->file.line, r->quotes, &(int32_t){0});
        if (r->line.length > 0 && !line_is_comment(r->line))
            return true;
    }
    return FAIL(r->fault, (place){r->file.number, 1}, "the replay is cut short: it has no 'end'");
}

static bool next_word(reading *r, span *word)
{
    while (!span_take_word(&r->line, word))
        if (!next_line(r))
            return false;
    return true;
}

static bool read_number(reading *r, span text, const char *what, int32_t high, int32_t *out)
{
    int64_t value = 0;
    if (!span_integer(text, 1, high, &value))
        return FAIL(r->fault, here(r, text), "%s must be 1 to %d, not '%.*s'", what, (int)high,
                    SPAN_SHOWN(text));
    *out = (int32_t)value;
    return true;
}

enum { KEY_RULES, KEY_SOLVER, KEY_PIXEL, KEY_PACE, KEY_SEATS, KEY_GRID };
static const char *const keys[] = {"rules", "solver", "pixel", "pace", "seats", "grid", NULL};

/* A digit for each start. */
static bool read_seats(reading *r, span value)
{
    r->run->is_match = true;
    for (size_t i = 0; i < value.length; i++) {
        if (i == GAME_MAX_PLAYERS || value.at[i] < '0' || value.at[i] >= '0' + SEAT_BALL)
            return FAIL(r->fault, here(r, value), "seats are up to %d digits, each from 0 to %d",
                        GAME_MAX_PLAYERS, SEAT_BALL - 1);
        r->run->seats[i] = (uint8_t)(value.at[i] - '0');
    }
    return true;
}

static bool read_own_field(reading *r, int32_t key, span value)
{
    int32_t solver = 0;
    switch (key) {
    case KEY_RULES:
        return version_read(value, "rules version", GAME_RULES, &r->run->rules, here(r, value),
                            r->fault);
    case KEY_PIXEL:
        return read_number(r, value, "pixel", 65536, &r->run->pixel);
    case KEY_SEATS:
        return read_seats(r, value);
    case KEY_PACE:
        return read_number(r, value, "pace", 100, &r->run->pace);
    default:
        if (!name_choose(value, solver_names, "solver", &solver, here(r, value), r->fault))
            return false;
        r->run->solver = (solver_id)solver;
        return true;
    }
}

/* A mailer may have wrapped a long title. */
static void continue_title(map *level, span more)
{
    map rest = {0};
    buffer line = {0};
    buffer_printf(&line, "title: %s %.*s", level->title, (int)(more.length % 1024), more.at);
    if (map_read_field(&rest, &(lines){.line = buffer_span(&line)}, &(uint32_t){0}, &(problem){0}))
        memcpy(level->title, rest.title, sizeof rest.title);
    buffer_free(&line);
}

/* A mailer may have wrapped this too. No part of it but the key has a colon. */
static bool read_mover(reading *r, map *level, uint32_t *seen)
{
    buffer text = {0};
    lines whole = r->file;
    buffer_add(&text, r->line);
    for (reading ahead = *r; next_line(&ahead) && !field_split(ahead.line, &(field){{0}});
         *r = ahead) {
        buffer_put_char(&text, ' ');
        buffer_add(&text, ahead.line);
    }
    whole.line = buffer_span(&text);
    const bool sound = map_read_field(level, &whole, seen, r->fault);
    buffer_free(&text);
    return sound;
}

/* Leaves the value of the "grid" line as the current line. */
static bool read_header(reading *r, map *level)
{
    uint32_t seen = 0;
    bool in_title = false;
    bool has_rules = false;
    while (next_line(r)) {
        field parts;
        const int32_t key = field_split(r->line, &parts) ? name_find(parts.key, keys) : -1;
        if (key == KEY_GRID) {
            r->line = parts.value;
            return has_rules ||
                   FAIL(r->fault, here(r, parts.key), "the replay names no rules version");
        }
        lines unquoted = r->file;
        unquoted.line = r->line;
        if (name_is(parts.key, "mover")) {
            if (!read_mover(r, level, &seen))
                return false;
            in_title = false;
            continue;
        }
        if (key < 0 && in_title && !map_is_field(r->line)) {
            continue_title(level, r->line);
            continue;
        }
        if (key >= 0 ? !read_own_field(r, key, parts.value)
                     : !map_read_field(level, &unquoted, &seen, r->fault))
            return false;
        has_rules |= key == KEY_RULES;
        in_title = name_is(parts.key, "title");
    }
    return false;
}

static bool read_grid(reading *r, map *level)
{
    span word;
    int32_t width = 0;
    int32_t height = 0;
    if (!next_word(r, &word) || !read_number(r, word, "the width", MAP_MAX_SIDE, &width) ||
        !next_word(r, &word) || !read_number(r, word, "the height", MAP_MAX_SIDE, &height))
        return false;
    map_size(level, width, height);
    level->first_line = r->file.number + 1;
    int32_t cell = 0;
    while (next_word(r, &word)) {
        if (name_is(word, "input:") && cell == width * height)
            return map_complete(level, r->fault);
        if (name_is(word, "input:") || word.length > (size_t)(width * height - cell))
            return FAIL(r->fault, here(r, word),
                        "the grid does not have the %d by %d cells it names", (int)width,
                        (int)height);
        if (!map_read_cells(level, &r->file, word, &cell, r->fault))
            return false;
    }
    return false;
}

static bool read_check(reading *r, span word)
{
    uint64_t sum = 0;
    if (!span_hex(span_after(word, 6), &sum) || sum > UINT32_MAX)
        return FAIL(r->fault, NOWHERE, "a checksum is eight hexadecimal digits");
    const place where = {r->file.number, (int32_t)(word.at - r->file.line.at) + 1};
    LIST_ADD(&r->run->checks, (replay_check){r->run->keys.ticks, (uint32_t)sum, where});
    return true;
}

static bool read_reply(reading *r, span word)
{
    hurtle_vector at;
    if (!span_pair(word, INT32_MIN, INT32_MAX, &at))
        return FAIL(r->fault, NOWHERE, "a reply is 'x,y', not '%.*s'", SPAN_SHOWN(word));
    LIST_ADD(&r->run->replies, at);
    return true;
}

static bool has_every_player(reading *r, place end)
{
    const replay *run = r->run;
    if (run->is_match && !map_is_arena(run->map))
        return FAIL(r->fault, end, "the replay has seats, but its map has no 'game:'");
    bool whole = run->others.count + 1 == (run->is_match ? (size_t)run->map->start_count : 1);
    for (size_t i = 0; i < run->others.count; i++)
        whole &= run->others.items[i].ticks == run->keys.ticks;
    return whole || FAIL(r->fault, end, "each start needs an input of its own, all of one length");
}

static bool read_input(reading *r)
{
    replay *run = r->run;
    bool in_replies = false;
    script *current = &run->keys;
    for (span word; next_word(r, &word);) {
        if (word.length == 3 && name_is(word, "end"))
            return ((run->checks.count > 0 &&
                     run->checks.items[run->checks.count - 1].tick == run->keys.ticks) ||
                    FAIL(r->fault, here(r, word), "the input does not end with a checksum")) &&
                   has_every_player(r, here(r, word));
        if (span_is(word, "input:") && run->others.count + 1 < (size_t)run->map->start_count) {
            LIST_ADD(&run->others, (script){0});
            current = &run->others.items[run->others.count - 1];
        } else if (span_is(word, "replies:")) {
            in_replies = true;
        } else if (in_replies ? !read_reply(r, word)
                   : span_starts(word, "check:")
                       ? !read_check(r, word)
                       : !script_parse_word(current, word, NOWHERE, r->fault)) {
            r->fault->where = here(r, word);
            return false;
        }
    }
    return false;
}

bool replay_parse(replay *out, span text, problem *fault)
{
    *out = (replay){.pixel = HURTLE_PIXEL, .pace = 100};
    reading r = {.run = out, .fault = fault};
    if (!lines_open(&r.file, text, fault))
        return false;
    if (!find_opening(&r))
        return FAIL(fault, (place){1, 1}, "not a replay: it has no 'hurtle replay 1' line");
    out->map = out->owned_map = memory_zeroed(1, sizeof(map));
    if (version_read(r.line, "replay format", REPLAY_FORMAT, NULL, here(&r, r.line), fault) &&
        read_header(&r, out->owned_map) && read_grid(&r, out->owned_map) && read_input(&r))
        return true;
    replay_free(out);
    return false;
}

static void write_grid(buffer *out, const map *level)
{
    buffer_printf(out, "grid: %d %d\n", (int)level->width, (int)level->height);
    for (int32_t row = 0; row < level->height; row++) {
        for (int32_t column = 0; column < level->width; column++) {
            buffer_put_char(out, map_character(level, column, row));
            if (column % GRID_COLUMNS == GRID_COLUMNS - 1 || column == level->width - 1)
                buffer_put_char(out, '\n');
        }
    }
}

static void write_input(buffer *out, const replay *run)
{
    buffer word = {0};
    size_t next = 0;
    int32_t written = 0; /* ticks in all */
    int32_t used = 0;    /* ticks of the next run */
    for (size_t i = 0; i < run->checks.count; i++) {
        while (written < run->checks.items[i].tick) {
            const input_run *held = &run->keys.runs.items[next];
            const int32_t ticks = min32(held->ticks - used, run->checks.items[i].tick - written);
            script_write_run(out, &held->input, ticks);
            written += ticks;
            used = (used + ticks) % held->ticks;
            next += used == 0;
        }
        buffer_truncate(&word, 0);
        buffer_printf(&word, "check:%08lx\n", (unsigned long)run->checks.items[i].sum);
        script_wrap(out, buffer_span(&word));
    }
    buffer_put(out, run->replies.count > 0 ? "replies:\n" : "");
    for (size_t i = 0; i < run->replies.count; i++) {
        buffer_truncate(&word, 0);
        buffer_printf(&word, "%d,%d%s", (int)run->replies.items[i].x, (int)run->replies.items[i].y,
                      i + 1 == run->replies.count ? "\n" : "");
        script_wrap(out, buffer_span(&word));
    }
    buffer_free(&word);
}

void replay_write(buffer *out, const replay *run)
{
    buffer_printf(out, "hurtle replay %d\nrules: %d\nsolver: %s\npixel: %d\npace: %d\n",
                  map_is_arena(run->map) ? 2 : 1, (int)run->rules, solver_names[run->solver],
                  (int)run->pixel, (int)run->pace);
    for (int32_t i = 0; i < run->map->start_count && run->is_match; i++)
        buffer_printf(out, "%s%d%s", i == 0 ? "seats: " : "", run->seats[i],
                      i + 1 == run->map->start_count ? "\n" : "");
    if (run->map->title[0])
        buffer_printf(out, "title: %s\n", run->map->title);
    map_write_settings(out, run->map, true);
    write_grid(out, run->map);
    buffer_put(out, "input:\n");
    write_input(out, run);
    for (size_t i = 0; i < run->others.count; i++) {
        buffer_put(out, "input:\n");
        script_write(out, &run->others.items[i]);
    }
    buffer_put(out, "end\n");
}

void replay_free(replay *run)
{
    map_free(run->owned_map);
    script_free(&run->keys);
    for (size_t i = 0; i < run->others.count; i++)
        script_free(&run->others.items[i]);
    free(run->others.items);
    free(run->checks.items);
    free(run->replies.items);
    *run = (replay){0};
}
