/* The list, the table and the prompt. */
#include "draw/prompt.h"
#include "draw/table.h"
#include "support/emulator.h"
#include "support/test.h"

static key_event key_of(const char *bytes)
{
    key_decoder decoder = {0};
    key_event event = {0};
    while (*bytes)
        keys_feed(&decoder, (uint8_t)*bytes++, &event);
    return event;
}

static prompt_result type(prompt *line, const char *bytes)
{
    key_decoder decoder = {0};
    prompt_result result = PROMPT_OPEN;
    for (key_event event; *bytes && result == PROMPT_OPEN; bytes++)
        if (keys_feed(&decoder, (uint8_t)*bytes, &event))
            result = prompt_hear(line, &event);
    return result;
}

static void assert_shows(canvas *page, const char *part)
{
    buffer text = {0};
    canvas_add_text(&text, page);
    assert_contains(text.data, part);
    buffer_free(&text);
    canvas_free(page);
}

TEST(a_list_wraps_by_rows_and_stops_at_its_ends_by_pages)
{
    static const struct {
        const char *key;
        int32_t chosen;
    } steps[] = {{"\033[A", 24},        {"s", 0},        {"\033[6~", 10},
                 {"\033[6~", 20},       {"\033[6~", 24}, {"\033[5~", 14},
                 {"\033[<64;1;1M", 13}, {"\033[H", 0},   {"\033[5~", 0},
                 {"\033[F", 24},        {"\r", 24}};
    int32_t chosen = 0;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const key_event event = key_of(steps[i].key);
        list_hear(&chosen, 25, &event);
        assert_int_equal(chosen, steps[i].chosen);
    }
    const key_event enter = key_of("\r");
    assert_int_equal(list_hear(&chosen, 0, &enter), MENU_CHOOSE);
    assert_int_equal(chosen, 0);
}

TEST(the_chosen_row_is_always_in_view)
{
    for (int32_t chosen = 0; chosen < 25; chosen++) {
        const list_view view = list_layout((rect){2, 3, 20, 7}, 25, chosen);
        assert_int_equal(view.end - view.first, 7);
        assert_between(chosen, view.first, view.end - 1);
        assert_between(list_line(&view, chosen).top, 3, 9);
    }
}

TEST(a_long_name_gives_way_to_the_time)
{
    canvas page = {0};
    canvas_reset(&page, 32, 2);
    table_row row = table_row_begin(&page, (rect){0, 0, 32, 1}, INK_FLOOR, false);
    table_paint_result(&row, (table_result){1, "Ada", INK_TEXT, 60, 60});
    row = table_row_begin(&page, (rect){0, 1, 32, 1}, INK_FLOOR, true);
    table_paint_result(&row, (table_result){12, "Bartholomew the Slow", INK_TEXT, 90, 60});
    assert_shows(&page, "    1 Ada        1.00\n   12 Bartholome 1.50     +0.50\n");
}

TEST(a_prompt_edits_at_its_caret)
{
    prompt line = {"Title", .selected = true};
    prompt_set_text(&line, span_of("old"));
    assert_int_equal(type(&line, "Zoé\177ë\033[D\033[D\033[3~\001x\005!\r"), PROMPT_ACCEPTED);
    assert_string_equal(line.text, "xZë!");
    assert_int_equal(type(&line, "\004"), PROMPT_OPEN);
    assert_int_equal(type(&line, "\025\004"), PROMPT_CANCELLED);
    assert_int_equal(type(&line, "\007"), PROMPT_CANCELLED);
}

TEST(a_prompt_says_when_it_is_full)
{
    prompt line = {"Title", "Your name?", .most_columns = 3};
    canvas page = {0};
    type(&line, "abcd");
    assert_string_equal(line.text, "abc");
    canvas_reset(&page, 40, 10);
    prompt_paint(&line, &page);
    assert_shows(&page, "as long as it can be");
}

TESTS(RUN(a_list_wraps_by_rows_and_stops_at_its_ends_by_pages),
      RUN(the_chosen_row_is_always_in_view), RUN(a_long_name_gives_way_to_the_time),
      RUN(a_prompt_edits_at_its_caret), RUN(a_prompt_says_when_it_is_full))
