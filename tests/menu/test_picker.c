/* The level picker, on a canvas and in the real program. */
#include "draw/list.h"
#include "levels/daily.h"
#include "menu/picker.h"
#include "support/emulator.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

/* It lasts until the next call. */
static const char *painted(picker_screen *picker, int32_t width, int32_t height)
{
    static buffer text;
    canvas page = {.look = {THEME_DARK, DEPTH_256, width != 200}};
    screen_paint(&picker->screen, &page, width, height);
    buffer_truncate(&text, 0);
    canvas_add_text(&text, &page);
    canvas_free(&page);
    return text.data;
}

static void press(picker_screen *picker, uint32_t code)
{
    picker->screen.event(&picker->screen, &(key_event){INPUT_KEY, .code = code, .text = code}, 0);
}

TEST(every_level_is_shown_at_any_size)
{
    const int32_t sizes[][2] = {{80, 24}, {80, 22}, {40, 10}, {200, 60}};
    level_list levels = {0};
    picker_screen picker;
    level_list_add_campaign(&levels);
    picker_start(&picker, &levels, "runs");
    for (int32_t i = 0; i < level_list_count(&levels) * COUNT_OF(sizes); i++) {
        const int32_t *size = sizes[i % COUNT_OF(sizes)];
        picker.chosen = i / COUNT_OF(sizes);
        picker.records[picker.chosen].ticks = 75;
        const char *shown = painted(&picker, size[0], size[1]);
        assert_contains(shown, picker_level(&picker)->title.data);
        assert_contains(shown, picker_level(&picker)->world);
        assert_contains(shown, "1.25");
    }
    picker_end(&picker);
    level_list_free(&levels);
}

static void add_level(level_list *levels, const char *world, const char *text)
{
    assert_true(level_list_add_text(levels, world, "level", span_of(text), &(problem){0}));
}

TEST(coins_and_times_are_added_up_for_the_world_and_the_campaign)
{
    level_list levels = {0};
    picker_screen picker;
    for (int32_t i = 0; i < 4; i++) {
        add_level(&levels, "w", "@$$$E\n");
        levels.levels.items[i].built_in = i < 3;
    }
    levels.levels.items[1].world_index = 0;
    picker_start(&picker, &levels, "runs");
    picker.records[0] = (level_record){90, 2};
    picker.records[2] = (level_record){3600, 3};
    picker.records[3] = (level_record){600, 1};
    const char *shown = painted(&picker, 80, 24);
    assert_contains(shown, "2/3     1.50");
    assert_contains(strstr(shown, "World 1/2"), "2/6     1.50");
    assert_contains(strstr(shown, "Campaign 2/3"), "5/9  1:01.50");
    picker.chosen = 3;
    shown = painted(&picker, 80, 24);
    assert_contains(strstr(shown, "Pack 1/1"), "1/3    10.00");
    assert_lacks(shown, "Campaign");
    picker_end(&picker);
    level_list_free(&levels);
}

TEST(any_number_of_worlds_can_be_reached_and_help_takes_one_key_to_close)
{
    level_list levels = {0};
    picker_screen picker;
    char name[32];
    for (int32_t i = 0; i < 30; i++) {
        snprintf(name, sizeof name, "world-%02d", i);
        add_level(&levels, name, "@E\n");
    }
    picker_start(&picker, &levels, "runs");
    for (int32_t i = 0; i <= 30; i++, press(&picker, 'd'))
        assert_contains(painted(&picker, i % 2 ? 80 : 40, 24), levels.levels.items[i % 30].world);
    press(&picker, CODE_HOME);
    press(&picker, CODE_PAGE_DOWN);
    assert_int_equal(picker.chosen, LIST_PAGE);
    press(&picker, CODE_END);
    assert_int_equal(picker.chosen, 29);
    press(&picker, '?');
    assert_contains(painted(&picker, 40, 10), "choose a world");
    press(&picker, 'q');
    assert_false(picker.screen.done);
    assert_lacks(painted(&picker, 80, 24), "choose a world");
    picker_end(&picker);
    level_list_free(&levels);
}

TEST(a_pack_in_the_data_folder_is_a_world_with_records)
{
    pty s;
    shell("mkdir -p data/hurtle/packs/mine");
    scratch_write("data/hurtle/packs/mine/1-dash.map", "title: Dash\nauthor: Zoë\n@.$.E\n");
    scratch_write("data/hurtle/packs/mine/2-bad.map", "@.?.E\n");
    scratch_write("data/hurtle/packs/mine/3-worse.map", "..E\n");
    pty_start(&s, 80, 24, "XDG_DATA_HOME=\"$PWD/data\" exec hurtle");
    pty_expect(&s, "Quit");
    pty_type(&s, "\r");
    pty_expect(&s, "Left out: 2-bad.map, 3-worse.map.");
    pty_type(&s, "a");
    pty_expect(&s, "Pack 0/1");
    pty_expect(&s, "By Zoë.");
    pty_type(&s, "v");
    pty_expect(&s, "This level has no author run.");
    pty_type(&s, "\r");
    pty_expect(&s, "r retry");
    pty_type(&s, "d");
    pty_expect(&s, "Finished");
    pty_type(&s, "q");
    pty_expect(&s, "Pack 1/1");
    pty_type(&s, "\003");
    pty_expect(&s, "2-bad.map:1:3:");
    assert_int_equal(pty_finish(&s), 0);
}

TEST(the_title_offers_todays_track)
{
    pty s;
    pty_start(&s, 40, 10, "exec hurtle");
    pty_expect(&s, "t Today's track");
    pty_type(&s, "t");
    pty_expect(&s, "Daily 2");
    pty_type(&s, "q");
    pty_expect(&s, "Quit");
    pty_type(&s, "q");
    assert_int_equal(pty_finish(&s), 0);
}

TEST(the_calendar_grows_as_the_player_goes_down_it_and_opens_any_day)
{
    pty s;
    pty_start(&s, 80, 24, "exec hurtle");
    pty_expect(&s, "e Earlier days");
    pty_type(&s, "e");
    pty_expect(&s, "Days 0/4");
    pty_type(&s, "sss");
    pty_expect(&s, "Days 0/5");
    pty_type(&s, "s");
    pty_expect(&s, "Days 0/6");
    pty_type(&s, "\r");
    pty_until(&s, !pty_shows(&s, "Days 0/6"));
    pty_expect(&s, strchr(daily_name_of(daily_today() - 4).text, ':') + 1);
    pty_type(&s, "\003");
    assert_int_equal(pty_finish(&s), 0);
}

TESTS(RUN(the_calendar_grows_as_the_player_goes_down_it_and_opens_any_day),
      RUN(the_title_offers_todays_track), RUN(every_level_is_shown_at_any_size),
      RUN(coins_and_times_are_added_up_for_the_world_and_the_campaign),
      RUN(any_number_of_worlds_can_be_reached_and_help_takes_one_key_to_close),
      RUN(a_pack_in_the_data_folder_is_a_world_with_records))
