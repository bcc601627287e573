/* Bytes to events, and events to controls. */
#include "input/bindings.h"
#include "support/test.h"

/* The last event, which must be the `count`th. */
static key_event decode(const char *bytes, int count)
{
    key_decoder decoder = {0};
    key_event event;
    key_event last = {0};
    int found = 0;
    for (const char *c = bytes; *c; c++) {
        if (keys_feed(&decoder, (uint8_t)*c, &event)) {
            last = event;
            found++;
        }
    }
    check(found == count, "%d events, not %d, from %s", found, count, bytes + 1);
    return last;
}

TEST(every_way_to_steer_finds_its_control)
{
    const struct {
        const char *bytes;
        control what;
    } cases[] = {
        {"w", CONTROL_UP},
        {"W", CONTROL_UP},
        {"k", CONTROL_UP},
        {"A", CONTROL_LEFT},
        {"j", CONTROL_DOWN},
        {"y", CONTROL_UP_LEFT},
        {"u", CONTROL_UP_RIGHT},
        {"b", CONTROL_DOWN_LEFT},
        {"n", CONTROL_DOWN_RIGHT},
        {"\033[C", CONTROL_RIGHT},
        {"\033OC", CONTROL_RIGHT},
        {"\033[1;129C", CONTROL_RIGHT},
        {"\033[100u", CONTROL_RIGHT},
        {"\033[100:68;2u", CONTROL_RIGHT},
        {"\033[100;65u", CONTROL_RIGHT},
        {"\033[122::119u", CONTROL_UP},
        {"\033[1094::119u", CONTROL_UP},
        {"\033[113::97u", CONTROL_LEFT},
        {"\033[57419u", CONTROL_UP},
        {"\033[47:63;2u", CONTROL_HELP},
        {"\033[32u", CONTROL_ACTION},
        {"\033[9u", CONTROL_SOLVER},
        {"\033[57441;2u", CONTROL_NONE},
        {"\033[100;5u", CONTROL_NONE},
        {"\033[37;75;0;1;256;1_", CONTROL_LEFT},
        {"\033[68;32;100;1;0;1_", CONTROL_RIGHT},
        {"\033[191;53;63;1;16;1_", CONTROL_HELP},
        {"\033[16;42;0;1;16;1_", CONTROL_NONE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const key_event event = decode(cases[i].bytes, 1);
        check(bindings_find(&usual_bindings, &event) == cases[i].what, "case %d", i);
    }
}

TEST(presses_repeats_and_releases_are_told_apart)
{
    assert_int_equal(decode("\033[100;1:2u", 1).phase, PHASE_REPEAT);
    assert_int_equal(decode("\033[1;1:3C", 1).phase, PHASE_RELEASE);
    assert_int_equal(decode("\033[68;32;100;0;0;1_", 1).phase, PHASE_RELEASE);
    assert_int_equal(decode("\033[100:68;2:3u", 1).code, 'd');
}

TEST(text_in_any_script_comes_through)
{
    assert_int_equal(decode("\xc3\xa9", 1).text, 0xe9);
    assert_int_equal(decode("\xe6\x97\xa5", 1).text, 0x65e5);
    assert_int_equal(decode("\033[97:65;2u", 1).text, 'A');
    assert_int_equal(decode("\xff\xc3x", 1).text, 'x');
}

TEST(the_mouse_is_read_even_when_windows_wraps_it)
{
    const key_event moved = decode("\033[<35;12;7M", 1);
    assert_true(moved.kind == INPUT_MOUSE && moved.phase == PHASE_REPEAT && moved.column == 11 &&
                moved.row == 6);
    assert_int_equal(decode("\033[<64;1;1M", 1).button, MOUSE_WHEEL_UP);
    buffer wrapped = {0};
    for (const char *c = "\033[<0;3;4M"; *c; c++)
        buffer_printf(&wrapped, "\033[0;0;%d;1;0;1_\033[0;0;%d;0;0;1_", *c, *c);
    const key_event click = decode(wrapped.data, 1);
    assert_true(click.kind == INPUT_MOUSE && click.button == MOUSE_LEFT && click.column == 2);
    buffer_free(&wrapped);
}

TEST(replies_are_never_keys)
{
    assert_int_equal(decode("\033[0n", 1).kind, INPUT_FRAME_SHOWN);
    assert_int_equal(decode("\033[?62;22c", 1).kind, INPUT_CAUGHT_UP);
    assert_int_equal(decode("\033[?15u", 1).kind, INPUT_KEY_UP_PROMISED);
    assert_int_equal(decode("\033[?2026;2$y", 1).kind, INPUT_SYNC_SUPPORTED);
    assert_int_equal(decode("\033[O", 1).kind, INPUT_FOCUS_LOST);
    decode("\033[?2026;0$y\033[?0u\033[I\033[>1;2c", 0);
}

TEST(an_overlong_sequence_types_nothing)
{
    buffer bytes = {0};
    buffer_printf(&bytes, "\033[%0500dA", 1);
    decode(bytes.data, 0);
    buffer_put(&bytes, "d");
    assert_int_equal(decode(bytes.data, 1).code, 'd');
    buffer_free(&bytes);
}

TEST(an_arrow_split_by_a_slow_link_is_still_an_arrow)
{
    key_decoder decoder = {0};
    key_event event;
    assert_false(keys_feed(&decoder, 27, &event));
    assert_true(keys_escape_waits(&decoder));
    assert_int_equal(keys_take_escape(&decoder).code, CODE_ESCAPE);
    assert_false(keys_escape_waits(&decoder) || keys_feed(&decoder, '[', &event));
    assert_true(keys_feed(&decoder, 'A', &event));
    assert_int_equal(event.code, CODE_UP);
}

TEST(other_layouts_keep_ctrl_c_and_a_way_back)
{
    assert_int_equal(decode("\033[99::105;5u", 1).code, 'c'); /* Dvorak */
    assert_int_equal(decode("\033[106::99;5u", 1).code, 'j');
    assert_int_equal(decode("\033[1089::99;5u", 1).code, 'c'); /* Russian */
    const key_event azerty = decode("\033[97::113u", 1);
    const key_event dvorak = decode("\033[113::120u", 1);
    assert_int_equal(bindings_find(&usual_bindings, &azerty), CONTROL_BACK);
    assert_int_equal(bindings_find(&usual_bindings, &dvorak), CONTROL_BACK);
}

TESTS(RUN(every_way_to_steer_finds_its_control), RUN(presses_repeats_and_releases_are_told_apart),
      RUN(text_in_any_script_comes_through), RUN(the_mouse_is_read_even_when_windows_wraps_it),
      RUN(replies_are_never_keys), RUN(an_overlong_sequence_types_nothing),
      RUN(an_arrow_split_by_a_slow_link_is_still_an_arrow),
      RUN(other_layouts_keep_ctrl_c_and_a_way_back))
