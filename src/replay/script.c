#include "replay/script.h"

#include "sim/match.h"
#include "text/fields.h"
#include "text/lines.h"

#include <stdlib.h>

enum {
    WORD_ACTION = DIRECTION_COUNT,
    WORD_UNDO,
    WORD_NUDGE,
    WORD_WAIT,
    WORD_POINT,
    WORD_SOLVER,
    WORD_SEAT
};
static const char *const words[] = {"up",    "down", "left",  "right",  "action", "undo",
                                    "nudge", "wait", "point", "solver", "seat",   NULL};

void script_add(script *keys, const game_input *input, int32_t ticks)
{
    if (ticks == 0)
        return;
    input_run *last = keys->runs.count > 0 ? &keys->runs.items[keys->runs.count - 1] : NULL;
    if (last && input_equal(&last->input, input))
        last->ticks += ticks;
    else
        LIST_ADD(&keys->runs, (input_run){*input, ticks});
    keys->ticks += ticks;
}

const game_input *script_next(const script *keys, script_cursor *cursor)
{
    if (cursor->run < keys->runs.count && cursor->used == keys->runs.items[cursor->run].ticks)
        *cursor = (script_cursor){cursor->run + 1, 0};
    if (cursor->run >= keys->runs.count)
        return NULL;
    cursor->used++;
    return &keys->runs.items[cursor->run].input;
}

void script_free(script *keys)
{
    free(keys->runs.items);
    *keys = (script){0};
}

static bool parse_point(span value, game_input *input, place where, problem *fault)
{
    hurtle_vector at;
    if (!span_pair(value, -9999, 9999, &at))
        return FAIL(fault, where,
                    "a point is a cell within 9999 of the corner, such as point:12,5");
    input->points = true;
    input->column = (int16_t)at.x;
    input->row = (int16_t)at.y;
    return true;
}

static int32_t find_exactly(span name)
{
    for (int32_t i = 0; words[i]; i++)
        if (span_is(name, words[i]))
            return i;
    return -1;
}

static bool parse_button(span text, game_input *input, place where, problem *fault)
{
    span name;
    span value;
    const bool has_strength = span_split(text, '@', &name, &value);
    const bool has_value = !has_strength && span_split(text, ':', &name, &value);
    int32_t word = find_exactly(name); /* long replays are read faster for trying this first */
    if (word < 0 && !name_choose(name, words, "button", &word, where, fault))
        return false;
    if ((has_strength && word >= DIRECTION_COUNT) || (has_value && word < WORD_POINT))
        return FAIL(fault, where, "'%s' takes no '%c'", words[word], has_value ? ':' : '@');

    int64_t strength = FULL_STRENGTH;
    int32_t choice = 0;
    switch (word) {
    case WORD_POINT:
        return parse_point(value, input, where, fault);
    case WORD_SOLVER:
        input->switches = name_choose(value, solver_names, "solver", &choice, where, fault);
        input->solver = (uint8_t)choice;
        return input->switches;
    case WORD_SEAT:
        input->reseats = name_choose(value, seat_names, "seat", &choice, where, fault);
        input->seat = (uint8_t)choice;
        return input->reseats;
    case WORD_ACTION:
    case WORD_UNDO:
    case WORD_NUDGE:
    case WORD_WAIT:
        input->action |= word == WORD_ACTION;
        input->undo |= word == WORD_UNDO;
        input->nudge |= word == WORD_NUDGE;
        return true;
    default:
        if (has_strength && !span_integer(value, 0, FULL_STRENGTH, &strength))
            return FAIL(fault, where, "a strength is 0 to 100, not '%.*s'", SPAN_SHOWN(value));
        input->strength[word] = (uint8_t)strength;
        return true;
    }
}

bool script_parse_word(script *keys, span word, place where, problem *fault)
{
    span buttons;
    span count;
    int64_t ticks = 1;
    if (span_split(word, '*', &buttons, &count) && !span_integer(count, 0, INT64_MAX, &ticks))
        return FAIL(fault, where, "'*' takes a number of ticks, not '%.*s'", SPAN_SHOWN(count));
    if (ticks > SCRIPT_MAX_TICKS - keys->ticks)
        return FAIL(fault, where, "the run is too long: the limit is %d ticks (24 hours)",
                    SCRIPT_MAX_TICKS);
    game_input input = {0};
    for (bool more = true; more;) {
        span button;
        more = span_split(buttons, '+', &button, &buttons);
        if (!parse_button(button, &input, where, fault))
            return false;
    }
    script_add(keys, &input, (int32_t)ticks);
    return true;
}

bool script_parse(script *keys, span text, problem *fault)
{
    lines reader;
    if (!lines_open(&reader, text, fault))
        return false;
    while (lines_next(&reader)) {
        span rest;
        span word;
        span_split(reader.line, ';', &rest, &word);
        while (span_take_word(&rest, &word)) {
            if (!script_parse_word(keys, word, NOWHERE, fault)) {
                fault->where = lines_place(&reader, word);
                return false;
            }
        }
    }
    return true;
}

bool script_parse_author_run(script *keys, const map *level, problem *fault)
{
    for (size_t i = 0; i < level->author_run.count; i++) {
        const run_line *line = &level->author_run.items[i];
        if (!script_parse(keys, buffer_span(&line->text), fault)) {
            fault->where = (place){line->where.line, line->where.column + fault->where.column - 1};
            return false;
        }
    }
    return true;
}

void script_wrap(buffer *out, span word)
{
    size_t column = 0;
    while (column < out->length && out->data[out->length - 1 - column] != '\n')
        column++;
    if (column > 0)
        buffer_put_char(out, column + 1 + word.length > 70 ? '\n' : ' ');
    buffer_add(out, word);
}

void script_write_run(buffer *out, const game_input *input, int32_t ticks)
{
    buffer word = {0};
    for (direction way = 0; way < DIRECTION_COUNT; way++) {
        if (input->strength[way] > 0)
            buffer_printf(&word, "+%s", words[way]);
        if (input->strength[way] % FULL_STRENGTH > 0)
            buffer_printf(&word, "@%d", input->strength[way]);
    }
    buffer_put(&word, input->action ? "+action" : "");
    buffer_put(&word, input->undo ? "+undo" : "");
    buffer_put(&word, input->nudge ? "+nudge" : "");
    if (input->points)
        buffer_printf(&word, "+point:%d,%d", input->column, input->row);
    if (input->switches)
        buffer_printf(&word, "+solver:%s", solver_names[input->solver]);
    if (input->reseats)
        buffer_printf(&word, "+seat:%s", seat_names[input->seat]);
    buffer_put(&word, word.length == 0 ? "+wait" : "");
    if (ticks > 1)
        buffer_printf(&word, "*%d", (int)ticks);
    script_wrap(out, span_after(buffer_span(&word), 1));
    buffer_free(&word);
}

void script_write(buffer *out, const script *keys)
{
    for (size_t i = 0; i < keys->runs.count; i++)
        script_write_run(out, &keys->runs.items[i].input, keys->runs.items[i].ticks);
    buffer_put_char(out, '\n');
}
