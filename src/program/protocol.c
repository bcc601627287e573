#include "program/protocol.h"

#include "text/fields.h"
#include "text/glyphs.h"
#include "text/lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char cell_characters[] = {
    [HURTLE_EMPTY] = '.', [HURTLE_WALL] = '#', [HURTLE_PLATFORM] = '='};

char protocol_cell(hurtle_kind kind, hurtle_kinds blocks)
{
    if (!(blocks >> kind & 1))
        return cell_characters[HURTLE_EMPTY];
    return cell_characters[kind < HURTLE_FIRST_OWN_KIND ? kind : HURTLE_WALL];
}

bool protocol_read_cell(char character, hurtle_kind *kind)
{
    const char *known = memchr(cell_characters, character, sizeof cell_characters);
    *kind = known ? (hurtle_kind)(known - cell_characters) : HURTLE_EMPTY;
    return known != NULL;
}

void protocol_write_map(buffer *out, const hurtle_move *move)
{
    const int32_t width = hurtle_grid_width(move->grid);
    const int32_t height = hurtle_grid_height(move->grid);
    buffer_printf(out, "map %d %d\n", (int)width, (int)height);
    for (int32_t row = 0; row < height; row++) {
        for (int32_t column = 0; column < width; column++)
            buffer_put_char(out,
                            protocol_cell(hurtle_grid_get(move->grid, column, row), move->blocks));
        buffer_put_char(out, '\n');
    }
}

static void add_box(buffer *out, hurtle_box box)
{
    buffer_printf(out, " %d %d %d %d", (int)box.x, (int)box.y, (int)box.width, (int)box.height);
}

void protocol_write_request(buffer *out, const protocol_request *request)
{
    const bool has_solid = request->solid.width > 0;
    buffer_put(out, has_solid ? "solid" : "move");
    add_box(out, has_solid ? request->solid : request->move.box);
    buffer_printf(out, " %d %d", (int)request->move.dx, (int)request->move.dy);
    if (has_solid)
        add_box(out, request->move.box);
    buffer_put_char(out, '\n');
}

/* Any spelling that a language prints: 512, 512.0, 5.12e+02, or 512,0 in some locales. */
static bool read_real(span word, double *value)
{
    char text[64];
    if (word.length == 0 || word.length >= sizeof text || word.at[word.length - 1] == ',')
        return false;
    snprintf(text, sizeof text, "%.*s", (int)word.length, word.at);
    char *end = strchr(text, ',');
    if (end)
        *end = '.';
    *value = strtod(text, &end);
    return end == text + word.length && strspn(text, "0123456789+-.eE") == word.length;
}

static bool read_crushed(span word, bool *is_crushed)
{
    double value = -1;
    if (!read_real(word, &value))
        value = name_find(word, (const char *const[]){"false", "true", NULL});
    *is_crushed = value == 1;
    return value == 0 || value == 1;
}

bool protocol_read_reply(span line, bool is_for_solid, protocol_reply *reply, problem *fault)
{
    line = span_trim(line);
    span rest = line;
    span words[3] = {0};
    double numbers[2];
    *reply = (protocol_reply){0};
    for (int32_t i = 0; i < 2 + is_for_solid; i++)
        span_take_word(&rest, &words[i]);
    if (words[0].length > 1 && words[0].at[words[0].length - 1] == ',' &&
        read_real((span){words[0].at, words[0].length - 1}, &numbers[0]))
        return FAIL(fault, NOWHERE, "printed '%.*s': only a space goes between the numbers",
                    SPAN_SHOWN(line));
    if (rest.length > 0 || !read_real(words[0], &numbers[0]) || !read_real(words[1], &numbers[1]) ||
        (is_for_solid && !read_crushed(words[2], &reply->is_crushed)))
        return FAIL(fault, NOWHERE,
                    "printed '%.*s': a reply is two whole numbers%s, and anything else belongs on "
                    "stderr",
                    SPAN_SHOWN(line), is_for_solid ? " and then 0 or 1" : "");
    for (int32_t i = 0; i < 2; i++) {
        if (numbers[i] < -PROTOCOL_MAX_REPLY || numbers[i] > PROTOCOL_MAX_REPLY)
            return FAIL(fault, NOWHERE, "printed '%.*s', which is far outside any map",
                        SPAN_SHOWN(line));
        const int32_t whole = (int32_t)(numbers[i] + (numbers[i] < 0 ? -0.5 : 0.5));
        *(i == 0 ? &reply->x : &reply->y) = whole;
        if (whole != numbers[i])
            snprintf(reply->fraction, sizeof reply->fraction, "%.*s", SPAN_SHOWN(words[i]));
    }
    return true;
}

static void note_crush(void *crushed, const hurtle_contact *contact)
{
    *(bool *)crushed |= contact->type == HURTLE_CRUSHED;
}

static bool move_solid(const protocol_request *request, protocol_reply *reply)
{
    const hurtle_move *move = &request->move;
    hurtle_world *world = hurtle_world_create(move->grid, 2);
    if (!world)
        abort();
    const hurtle_id actor = hurtle_world_add(world, &(hurtle_body_def){move->box});
    const hurtle_id solid = hurtle_world_add(
        world, &(hurtle_body_def){request->solid, HURTLE_ROLE_SOLID, .drags = true});
    bool crushed = false;
    const hurtle_result end = hurtle_world_move(
        world, solid, move->dx, move->dy, &(hurtle_observer){&crushed, .contact = note_crush});
    const hurtle_box box = hurtle_world_box(world, actor);
    hurtle_world_destroy(world);
    *reply = (protocol_reply){box.x, box.y, crushed};
    return actor != HURTLE_NO_BODY && end.status == HURTLE_OK;
}

bool protocol_answer(const hurtle_solver *solver, const protocol_request *request,
                     protocol_reply *reply)
{
    if (request->solid.width > 0)
        return move_solid(request, reply);
    const hurtle_result end = hurtle_solve(solver, &request->move);
    *reply = (protocol_reply){end.x, end.y};
    return end.status == HURTLE_OK;
}

typedef struct parameter {
    const char *name;
    int32_t low, high;
} parameter;

/* Reads one number for each parameter, up to the one that has no name, and then the line's end. */
static bool read_numbers(const lines *at, span rest, const parameter *wanted, int32_t *values,
                         problem *fault)
{
    span word;
    for (int64_t value; wanted->name; wanted++) {
        if (!span_take_word(&rest, &word))
            return FAIL(fault, lines_place(at, word), "%s is missing", wanted->name);
        if (!span_integer(word, wanted->low, wanted->high, &value))
            return FAIL(fault, lines_place(at, word),
                        "%s must be a whole number from %d to %d, not '%.*s'", wanted->name,
                        (int)wanted->low, (int)wanted->high, SPAN_SHOWN(word));
        *values++ = (int32_t)value;
    }
    return !span_take_word(&rest, &word) ||
           FAIL(fault, lines_place(at, word), "unexpected '%.*s' after the last number",
                SPAN_SHOWN(word));
}

static bool begin_map(protocol_server *server, const lines *at, span rest, problem *fault)
{
    static const parameter wanted[] = {
        {"the map's width", 1, PROTOCOL_MAX_SIDE}, {"the map's height", 1, PROTOCOL_MAX_SIDE}, {0}};
    int32_t size[2];
    if (!read_numbers(at, rest, wanted, size, fault))
        return false;
    hurtle_grid_destroy(server->grid);
    server->grid = hurtle_grid_create(size[0], size[1]);
    server->rows_due = size[1];
    return server->grid || FAIL(fault, lines_place(at, at->line), "no memory for the map");
}

static bool read_row(protocol_server *server, const lines *at, problem *fault)
{
    const int32_t width = hurtle_grid_width(server->grid);
    const int32_t row = hurtle_grid_height(server->grid) - server->rows_due--;
    const span cells = span_trim(at->line);
    if (span_starts(cells, "move") || span_starts(cells, "solid") || span_starts(cells, "map"))
        return FAIL(fault, lines_place(at, cells), "the map has only %d of its %d rows", (int)row,
                    (int)hurtle_grid_height(server->grid));
    for (int32_t column = 0; column < (int32_t)cells.length; column++) {
        hurtle_kind kind;
        const span rest = span_after(cells, (size_t)column);
        if (!protocol_read_cell(cells.at[column], &kind))
            return FAIL(fault, lines_place(at, rest), "a cell is '#', '.' or '=', not '%.*s'",
                        SPAN_SHOWN(glyphs_fit(rest, 1)));
        hurtle_grid_set(server->grid, column, row, kind);
    }
    return cells.length == (size_t)width ||
           FAIL(fault, lines_place(at, span_after(cells, (size_t)width)),
                "the row has %zu cells, but the map is %d wide", cells.length, (int)width);
}

static bool answer_line(const protocol_server *server, const lines *at, span rest, bool has_solid,
                        buffer *replies, problem *fault)
{
    const parameter wanted[] = {{"x", INT32_MIN, INT32_MAX},
                                {"y", INT32_MIN, INT32_MAX},
                                {"the box's width", 1, INT32_MAX},
                                {"the box's height", 1, INT32_MAX},
                                {"dx", INT32_MIN, INT32_MAX},
                                {"dy", INT32_MIN, INT32_MAX},
                                {has_solid ? "the actor's x" : NULL, INT32_MIN, INT32_MAX},
                                {"the actor's y", INT32_MIN, INT32_MAX},
                                {"the actor's width", 1, INT32_MAX},
                                {"the actor's height", 1, INT32_MAX},
                                {0}};
    int32_t n[10] = {0};
    if (!server->grid)
        return FAIL(fault, lines_place(at, at->line), "a move needs a map before it");
    if (!read_numbers(at, rest, wanted, n, fault))
        return false;
    const hurtle_box first = {n[0], n[1], n[2], n[3]};
    const hurtle_box second = {n[6], n[7], n[8], n[9]};
    const protocol_request request = {
        {server->grid, has_solid ? second : first, n[4], n[5], HURTLE_SOLID},
        has_solid ? first : second};
    protocol_reply reply;
    if (!protocol_answer(&server->solver, &request, &reply))
        return FAIL(fault, lines_place(at, span_trim(rest)), "the box's far edges must not pass %d",
                    has_solid ? HURTLE_REACH : (int)INT32_MAX);
    buffer_printf(replies, "%d %d", (int)reply.x, (int)reply.y);
    buffer_put(replies, !has_solid ? "\n" : reply.is_crushed ? " 1\n" : " 0\n");
    return true;
}

static bool serve_line(protocol_server *server, buffer *replies, problem *fault)
{
    lines at;
    server->lines_done += server->lines_done < INT32_MAX - 1;
    if (!lines_open(&at, buffer_span(&server->line), fault)) {
        fault->where.line = server->lines_done;
        return false;
    }
    at.line = span_trim_end(at.rest);
    at.number = server->lines_done;
    span rest = at.line;
    span request;
    if (!span_take_word(&rest, &request))
        return true;
    if (server->rows_due > 0)
        return read_row(server, &at, fault);
    if (span_is(request, "map"))
        return begin_map(server, &at, rest, fault);
    if (span_is(request, "move") || span_is(request, "solid"))
        return answer_line(server, &at, rest, span_is(request, "solid"), replies, fault);
    if (server->grid && memchr(cell_characters, request.at[0], sizeof cell_characters))
        return FAIL(fault, lines_place(&at, request), "a row too many: the map is %d high",
                    (int)hurtle_grid_height(server->grid));
    return FAIL(fault, lines_place(&at, request), "unknown request '%.*s'; use map, move or solid",
                SPAN_SHOWN(request));
}

bool protocol_serve(protocol_server *server, span input, buffer *replies, problem *fault)
{
    for (span part; input.length > 0;) {
        const bool whole = span_split(input, '\n', &part, &input);
        if (server->line.length + part.length > PROTOCOL_MAX_LINE)
            return FAIL(fault, (place){server->lines_done + 1, PROTOCOL_MAX_LINE + 1},
                        "the line is too long: the limit is %d bytes", PROTOCOL_MAX_LINE);
        buffer_add(&server->line, part);
        if (!whole)
            break;
        if (!serve_line(server, replies, fault))
            return false;
        buffer_truncate(&server->line, 0);
    }
    return true;
}

bool protocol_serve_end(protocol_server *server, buffer *replies, problem *fault)
{
    if (server->line.length > 0 && !serve_line(server, replies, fault))
        return false;
    if (server->rows_due == 0)
        return true;
    const int32_t height = hurtle_grid_height(server->grid);
    return FAIL(fault, (place){server->lines_done + 1, 1},
                "the input ends after %d of the map's %d rows", (int)(height - server->rows_due),
                (int)height);
}

void protocol_server_free(protocol_server *server)
{
    hurtle_grid_destroy(server->grid);
    buffer_free(&server->line);
}
