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
    if (request->shapes.kind) {
        shapes_write(out, &request->shapes, ' ');
        buffer_put_char(out, '\n');
        return;
    }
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

static bool read_flag(span word, double *value)
{
    if (!read_real(word, value))
        *value = name_find(word, (const char *const[]){"false", "true", NULL});
    return *value == 0 || *value == 1;
}

/* A letter for each word: a whole number, a real one, or a flag. */
typedef struct reply_form {
    const char *words, *told;
} reply_form;

static reply_form form_for(const protocol_request *asked)
{
    static const reply_form forms[] = {{"ww", "two whole numbers"},
                                       [ASK_OVERLAP] = {"f", "0 or 1"},
                                       [ASK_OUT] = {"rr", "two numbers"},
                                       [ASK_IMPACT] = {"r", "one number"},
                                       [ASK_BOUNCE] = {"rrrr", "four numbers"}};
    return asked->solid.width > 0 ? (reply_form){"wwf", "two whole numbers and then 0 or 1"}
                                  : forms[asked->shapes.kind];
}

bool protocol_read_reply(span line, const protocol_request *asked, protocol_reply *reply,
                         problem *fault)
{
    const reply_form form = form_for(asked);
    span rest = line = span_trim(line);
    span word;
    double *numbers = reply->shapes.values;
    *reply = (protocol_reply){0};
    for (int32_t i = 0; form.words[i]; i++) {
        if (span_take_word(&rest, &word) && word.at[word.length - 1] == ',' &&
            read_real((span){word.at, word.length - 1}, &numbers[i]))
            return FAIL(fault, NOWHERE, "printed '%.*s': only a space goes between the numbers",
                        SPAN_SHOWN(line));
        if (!(form.words[i] == 'f' ? read_flag : read_real)(word, &numbers[i]) ||
            (!form.words[i + 1] && rest.length > 0))
            return FAIL(fault, NOWHERE,
                        "printed '%.*s': a reply is %s, and anything else belongs on stderr",
                        SPAN_SHOWN(line), form.told);
        if (numbers[i] < -PROTOCOL_MAX_REPLY || numbers[i] > PROTOCOL_MAX_REPLY)
            return FAIL(fault, NOWHERE, "printed '%.*s', which is far outside any map",
                        SPAN_SHOWN(line));
        const int32_t whole = (int32_t)(numbers[i] + (numbers[i] < 0 ? -0.5 : 0.5));
        if (form.words[i] == 'w')
            *(i == 0 ? &reply->x : &reply->y) = whole;
        if (form.words[i] == 'w' && whole != numbers[i])
            snprintf(reply->fraction, sizeof reply->fraction, "%.*s", SPAN_SHOWN(word));
    }
    reply->is_crushed = asked->solid.width > 0 && numbers[2] == 1;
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
    if (request->shapes.kind) {
        *reply = (protocol_reply){.shapes = shapes_solve(&request->shapes)};
        return true;
    }
    if (request->solid.width > 0)
        return move_solid(request, reply);
    const hurtle_result end = hurtle_solve(solver, &request->move);
    *reply = (protocol_reply){end.x, end.y};
    return end.status == HURTLE_OK;
}

static bool begin_map(protocol_server *server, word_reader *in)
{
    int32_t size[2];
    if (!take_number(in, "the map's width", 1, PROTOCOL_MAX_SIDE, &size[0]) ||
        !take_number(in, "the map's height", 1, PROTOCOL_MAX_SIDE, &size[1]) || !take_end(in))
        return false;
    hurtle_grid_destroy(server->grid);
    server->grid = hurtle_grid_create(size[0], size[1]);
    server->rows_due = size[1];
    return server->grid || FAIL_IN(in, "no memory for the map");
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

static bool take_move(word_reader *in, bool has_solid, protocol_request *request)
{
    hurtle_move *move = &request->move;
    hurtle_vector by = {0, 0};
    if (!move->grid)
        return FAIL_IN(in, "a move needs a map before it");
    const bool sound = take_box(in, INT32_MAX, has_solid ? &request->solid : &move->box) &&
                       take_vector(in, INT32_MAX, &by) &&
                       (!has_solid || take_box(in, INT32_MAX, &move->box)) && take_end(in);
    *move = (hurtle_move){move->grid, move->box, by.x, by.y, HURTLE_SOLID};
    return sound;
}

static bool answer_line(const protocol_server *server, word_reader *in, span name, buffer *replies)
{
    const bool has_solid = span_is(name, "solid");
    const place numbers = lines_place(in->line, span_trim(in->rest));
    protocol_request request = {{server->grid}};
    protocol_reply reply;
    if (!has_solid && !span_is(name, "move"))
        in->rest = in->line->line;
    if (has_solid || span_is(name, "move") ? !take_move(in, has_solid, &request)
                                           : !take_question(in, &request.shapes))
        return false;
    if (!protocol_answer(&server->solver, &request, &reply))
        return FAIL(in->fault, numbers, "the box's far edges must not pass %d",
                    has_solid ? HURTLE_REACH : (int)INT32_MAX);
    if (request.shapes.kind)
        shapes_write_answer(replies, request.shapes.kind, reply.shapes);
    else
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
    word_reader in = {rest, lines_place(&at, request), fault, &at};
    if (span_is(request, "map"))
        return begin_map(server, &in);
    if (span_is(request, "move") || span_is(request, "solid") ||
        name_find(request, shapes_kind_names) >= 0)
        return answer_line(server, &in, request, replies);
    if (server->grid && memchr(cell_characters, request.at[0], sizeof cell_characters))
        return FAIL(fault, lines_place(&at, request), "a row too many: the map is %d high",
                    (int)hurtle_grid_height(server->grid));
    return FAIL(fault, lines_place(&at, request),
                "unknown request '%.*s'; use map, move, solid, overlap, out, impact or bounce",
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
