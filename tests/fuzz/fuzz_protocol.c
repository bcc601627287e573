/* Any bytes, as requests to `hurtle solve`, as a solver's reply, and as a grid word. */
#include "program/grid_word.h"
#include "program/protocol.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool serve_in_two_parts(span input, size_t cut, buffer *replies)
{
    protocol_server server = {*hurtle_solver_at(0)};
    problem fault;
    const bool sound = protocol_serve(&server, (span){input.at, cut}, replies, &fault) &&
                       protocol_serve(&server, span_after(input, cut), replies, &fault) &&
                       protocol_serve_end(&server, replies, &fault);
    protocol_server_free(&server);
    if (!sound && (fault.where.line < 1 || fault.cause[0] == '\0'))
        abort();
    return sound;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const span input = {size > 0 ? (const char *)data : "", size};
    buffer whole = {0};
    buffer parted = {0};
    if (serve_in_two_parts(input, size, &whole) != serve_in_two_parts(input, size / 2, &parted) ||
        strcmp(buffer_text(&whole), buffer_text(&parted)) != 0)
        abort();
    buffer_free(&whole);
    buffer_free(&parted);

    protocol_reply reply;
    problem fault;
    const protocol_request asked = {.solid = {.width = size % 6 == 5},
                                    .shapes = {(shapes_kind)(size % 6 % 5)}};
    if (protocol_read_reply(input, &asked, &reply, &fault) &&
        (abs32(reply.x) > PROTOCOL_MAX_REPLY || abs32(reply.y) > PROTOCOL_MAX_REPLY))
        abort();

    /* Whatever is said of a question can be judged. */
    shapes_question question;
    if (take_question(&(word_reader){input, NOWHERE, &fault}, &question))
        shapes_accepts(&question, (shapes_answer){{(double)size / 64, PROTOCOL_MAX_REPLY}}, 16);

    buffer word = {0};
    buffer_put(&word, "grid:");
    buffer_add(&word, input);
    map_free(grid_word_map(word.data, &fault));
    buffer_free(&word);
    return 0;
}
