/* The editor's document: what it writes, what it leaves alone, and undo. */
#include "edit/header.h"
#include "edit/palette.h"
#include "support/test.h"

static document doc;
static problem fault;

static void open_text(const char *text)
{
    document_close(&doc);
    check(document_open(&doc, span_of(text), &fault), "%s", fault.cause);
}

static void paint(int32_t column, int32_t row, char character)
{
    sheet_put(&doc.grid, (hurtle_vector){column, row}, (uint8_t)character);
    document_commit(&doc);
    doc.step_open = false;
}

#define assert_text(wanted) assert_string_equal(buffer_text(&doc.text), wanted)

TEST(only_the_painted_cell_changes)
{
#define ABOVE "\xef\xbb\xbf; mine \r\n\r\nTitle = Odd  \nSPEED: 9 ; fast\r\n#####\t\r\n; between\r"
#define BELOW "\r\r\n#. \xc2\xa0#  \n#####\r\n\r\n; end"
    open_text(ABOVE "#@\xc2\xa0.#" BELOW);
    paint(3, 1, '$');
    assert_text(ABOVE "#@\xc2\xa0$#" BELOW);
    assert_true(document_undo(&doc, false));
    assert_text(ABOVE "#@\xc2\xa0.#" BELOW);
    assert_false(document_undo(&doc, false));
}

TEST(floor_is_written_as_the_file_writes_it)
{
    open_text("#@..$#\n");
    paint(4, 0, '.');
    assert_text("#@...#\n");
    open_text("#@  $#\n");
    paint(4, 0, '.');
    assert_text("#@   #\n");
}

TEST(erasing_an_edge_keeps_the_size)
{
    open_text("#\n@  #\n#");
    paint(0, 0, '.');
    paint(3, 1, '.');
    paint(0, 2, '.');
    assert_text(".\n@  .\n.");
}

TEST(a_room_stays_closed_when_it_is_resized)
{
    open_text("####\r\n#@$#\r\n; note\r\n# ##\r\n####");
    assert_true(document_resize(&doc, (rect){0, 0, 6, 5}, &fault));
    assert_text("######\r\n#@$  #\r\n; note\r\n# ####\r\n# ####\r\n######");
    assert_true(document_resize(&doc, (rect){-1, -1, 5, 4}, &fault));
    assert_text("#####\r\n#   #\r\n# @$#\r\n; note\r\n#####\r\n");
}

static void set_run(const char *words)
{
    script keys = {0};
    assert_true(script_parse(&keys, span_of(words), &fault) && header_set_run(&doc, &keys, &fault));
    script_free(&keys);
}

TEST(a_setting_keeps_its_spelling_and_its_comment)
{
    open_text("Old name\r\nTop Speed = 9  ; fast\r\n\r\n@\r\n");
    assert_true(header_set(&doc, "top-speed", span_of("20"), &fault));
    assert_true(header_set(&doc, "title", span_of("A; b"), &fault));
    assert_text("Old name\r\nTop Speed = 20  ; fast\r\ntitle: A; b\r\n\r\n@\r\n");
    assert_false(header_set(&doc, "size", span_of("huge"), &fault));
    assert_contains(fault.cause, "size must be");
    assert_true(header_set(&doc, "top-speed", span_of(""), &fault));
    set_run("up down up down up down up down up down up down up down up down up down up down");
    assert_true(header_set(&doc, "jump", span_of("3"), &fault));
    set_run("left");
    assert_text("Old name\r\ntitle: A; b\r\njump: 3\r\n\r\nauthor-run: left\r\n@\r\n");
    set_run("");
    assert_text("Old name\r\ntitle: A; b\r\njump: 3\r\n\r\n@\r\n");
}

TEST(a_map_with_mistakes_keeps_them_until_they_are_mended)
{
    open_text("sped: 3\nsize: 2\n#@\xe2\x96\x88\t@#\njump: 2\n######\n");
    assert_int_equal(doc.width, 6);
    assert_int_equal(doc.height, 2);
    assert_int_equal(map_setting(doc.header, SETTING_SIZE), 2 * HURTLE_CELL);
    paint(0, 0, '=');
    assert_true(header_rewrite(&doc, 4, span_of("jump: 2"), &fault));
    assert_true(header_rewrite(&doc, 1, span_of("speed: 3"), &fault));
    document_move_start(&doc, (hurtle_vector){3, 0});
    document_commit(&doc);
    assert_text("speed: 3\nsize: 2\njump: 2\n= \xe2\x96\x88@ #\n######\n");
}

TEST(a_header_alone_gets_a_room)
{
    open_text("title: Soon");
    map *level = map_parse(buffer_span(&doc.text), &fault);
    check(level, "%s", fault.cause);
    assert_string_equal(level->title, "Soon");
    map_free(level);
}

TEST(text_past_a_limit_is_refused)
{
    buffer text = {0};
    for (int32_t i = 0; i <= MAP_MAX_SIDE; i++)
        buffer_put(&text, "#\n");
    assert_false(document_replace(&doc, buffer_span(&doc.text), buffer_span(&text), &fault));
    assert_contains(fault.cause, "too many rows");
    assert_contains(doc.text.data, "title: Soon");
    assert_false(document_undo(&doc, false));
    buffer_free(&text);
}

static void change_at_random(uint64_t *seed)
{
    if (roll(seed, 0, 5) == 0) {
        const int32_t left = roll(seed, -2, min32(2, doc.width - 1));
        const int32_t top = roll(seed, -2, min32(2, doc.height - 1));
        const int32_t width = roll(seed, max32(1 - left, 1), 9);
        const rect part = {left, top, width, roll(seed, max32(1 - top, 1), 7)};
        assert_true(document_resize(&doc, part, &fault));
        assert_true(doc.width == part.width && doc.height == part.height);
        return;
    }
    for (int32_t count = roll(seed, 1, 9); count > 0; count--) {
        const span tiles = palette_characters();
        const uint8_t any = (uint8_t)tiles.at[roll(seed, 0, (int32_t)tiles.length - 1)];
        const int32_t column = roll(seed, 0, doc.width - 1);
        const int32_t row = roll(seed, 0, doc.height - 1);
        sheet_put(&doc.grid, (hurtle_vector){column, row},
                  roll(seed, 0, 1) || any == CELL_START ||
                          tile_slope((int32_t)palette_tile(any)) >= 0
                      ? CELL_FLOOR
                      : any);
    }
    const int32_t column = roll(seed, 0, doc.width - 1);
    const hurtle_vector start = {column, roll(seed, 0, doc.height - 1)};
    uint8_t wanted[9 * 7];
    const int32_t cells = doc.width * doc.height;
    memcpy(wanted, doc.grid.cells, (size_t)cells);
    for (int32_t i = 0; i < cells; i++)
        wanted[i] = wanted[i] == '@' ? '.' : wanted[i] == '+' ? 'x' : wanted[i];
    uint8_t *under = &wanted[start.y * doc.width + start.x];
    *under = *under == 'x' ? '+' : '@';
    document_move_start(&doc, start);
    map *level = map_parse(buffer_span(&doc.text), &fault);
    check(level, "%s in:\n%s", fault.cause, doc.text.data);
    assert_int_equal(level->width * level->height, cells);
    for (int32_t i = 0; i < cells; i++)
        assert_int_equal(map_character(level, i % level->width, i / level->width), wanted[i]);
    map_free(level);
}

TEST(the_game_reads_what_was_painted_and_undo_restores_every_byte)
{
    static const char *const texts[] = {
        "#####\n#@  #\n#####\n", "@", "\xef\xbb\xbf@..\r\n...\r\n; a\r\n..E",
        "title: T\r\r  #\r\r@ \xc2\xa0 E  \r; z\r", "; a\n#\r\n\n\r\n@\r\n\n\n"};
    enum { CHANGES = 30 };
    uint64_t seed = 14;
    for (int32_t round = 0; round < 300; round++) {
        buffer states[CHANGES + 1] = {{0}};
        int32_t count = 0;
        open_text(texts[round % COUNT_OF(texts)]);
        buffer_add(&states[0], buffer_span(&doc.text));
        for (int32_t i = 0; i < CHANGES; i++) {
            change_at_random(&seed);
            doc.step_open = false;
            if (doc.history.done > (size_t)count)
                buffer_add(&states[++count], buffer_span(&doc.text));
        }
        for (int32_t i = count; i > 0; i--) {
            assert_true(document_undo(&doc, false));
            assert_text(states[i - 1].data);
        }
        for (int32_t i = 1; i <= count; i++) {
            assert_true(document_undo(&doc, true));
            assert_text(states[i].data);
        }
        for (int32_t i = 0; i <= count; i++)
            buffer_free(&states[i]);
    }
}

TEST(undo_forgets_its_oldest_steps_at_its_limit)
{
    history past = {0};
    for (int32_t i = 0; i < 5; i++) {
        history_add(&past, (history_step){.other.length = HISTORY_MAX_BYTES / 3, .cursor = {i, 0}});
    }
    assert_int_equal(past.done, 2);
    assert_int_equal(past.steps.items[0].cursor.x, 3);
    history_free(&past);
}

TESTS(RUN(only_the_painted_cell_changes), RUN(floor_is_written_as_the_file_writes_it),
      RUN(erasing_an_edge_keeps_the_size), RUN(a_room_stays_closed_when_it_is_resized),
      RUN(a_setting_keeps_its_spelling_and_its_comment),
      RUN(a_map_with_mistakes_keeps_them_until_they_are_mended), RUN(a_header_alone_gets_a_room),
      RUN(text_past_a_limit_is_refused),
      RUN(the_game_reads_what_was_painted_and_undo_restores_every_byte),
      RUN(undo_forgets_its_oldest_steps_at_its_limit))
