/* Maps as people really type them, and the message for each kind of mistake. */
#include "map/reach.h"
#include "support/test.h"

static map *parse(const char *text)
{
    problem fault;
    map *level = map_parse(span_of(text), &fault);
    check(level, "line %d: %s in:\n%s", fault.where.line, fault.cause, text);
    return level;
}

static uint64_t identity_of(const char *text)
{
    map *level = parse(text);
    const uint64_t identity = map_identity(level);
    map_free(level);
    return identity;
}

TEST(untidy_files_give_the_same_game)
{
    const char *variants[] = {
        "physics: walk\r\ntop-speed: 20.5\r\n#####\r\n#@.E.\r\n###..\r\n",
        "physics: walk\rtop-speed: 20.5\r#####\r#@.E.\r###..\r",
        "\xef\xbb\xbfphysics: walk\ntop-speed: 20.5\n#####\n#@.E.\n###..",
        "physics: walk\ntop-speed: 20.5\n#####\n#@ E\n###\n",
        "physics: walk  \ntop-speed: 20.5\t\n#####      \n#@ E   \n###\n",
        "\n\nphysics: walk\n\ntop-speed: 20.5\n\n  \n#####\n#@ E\n###\n\n  \n\n",
        "  PHYSICS :Walk\nTop Speed:\t20,5 ; fast\n#####\n#@ E\n###\n",
        "physics = walk\ntop_speed: \"20.50\"\n#####\n; a note\n#@\302\240E\n###\n; the end\n",
        "My first level\nphysics: walk\ntop-speed: 20.5\n#####\n#@ E\n###\n",
        "Level 1: Speed trap\n\nformat: 1\nphysics: walk\ntopspeed: 20.5\n#####\n#@ E\n###\n",
        "Maze: the return\n================\nphysics: walk\ntop-speed: 20.5\n#####\n#@ E\n###\n",
        "# Box\nphysics: walk\nsize: 1\nspeed: 15\ntop-speed: 20.5\n#####\n#@ E\n###\n",
    };
    const uint64_t clean = identity_of("physics: walk\ntop-speed: 20.5\n#####\n#@.E.\n###..\n");
    for (int i = 0; i < COUNT_OF(variants); i++)
        check(identity_of(variants[i]) == clean, "variant %d", i);
    assert_true(identity_of("physics: walk\ntop-speed: 20\n#####\n#@.E.\n###..\n") != clean);
    assert_true(identity_of("physics: walk\ntop-speed: 20.5\n#####\n#@E..\n###..\n") != clean);
}

TEST(titles_are_kept_in_any_script_and_never_hold_control_codes)
{
    const char *cases[][2] = {{"title: 迷路 de café\n@\n", "迷路 de café"},
                              {"Лабиринт\n\n#@#\n", "Лабиринт"},
                              {"Speed trap\n@\n", "Speed trap"},
                              {"Draft\ntitle: a: b; c\n@\n", "a: b; c"},
                              {"title: \033[2Ja\xc2\x9b\xff\n@\n", "?[2Ja??"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        map *level = parse(cases[i][0]);
        assert_string_equal(level->title, cases[i][1]);
        map_free(level);
    }
}

TEST(defaults_are_as_documented)
{
    map *level = parse("thrust: 20\n\n+*\n\n o\n");
    assert_true(map_setting(level, SETTING_PHYSICS) == PHYSICS_DRIFT &&
                map_setting(level, SETTING_SIZE) == 256);
    assert_true(map_setting(level, SETTING_SPEED) == 15 * 256 &&
                map_setting(level, SETTING_FRICTION) == 10);
    assert_true(level->width == 2 && level->height == 3 && map_targets(level) == 2);
    map_free(level);
}

static void refused(span text, int line, int column, const char *cause)
{
    problem fault;
    check(!map_parse(text, &fault), "accepted: %.*s", SPAN_SHOWN(text));
    assert_contains(fault.cause, cause);
    check(fault.where.line == line && fault.where.column == column, "%s at %d:%d", fault.cause,
          fault.where.line, fault.where.column);
}

TEST(each_mistake_is_named_with_its_place)
{
    const struct {
        const char *text;
        int line, column;
        const char *cause;
    } cases[] = {
        {"####\n#\t@#\n", 2, 2, "tab"},
        {"\xff\xfe#", 1, 1, "UTF-16"},
        {"####\n#@Z#\n", 2, 3, "unknown tile 'Z'"},
        {"#Z##\n#@.#\n", 1, 2, "unknown tile 'Z'"},
        {"#@:#\n", 1, 3, "unknown tile ':'"},
        {"████\n#@.#\n", 1, 1, "unknown tile '█'"},
        {"#@\033#\n", 1, 3, "U+001B"},
        {"; c\nphysisc: walk\n@\n", 2, 1, "did you mean 'physics'"},
        {"top sped: 9\n@\n", 1, 1, "did you mean 'top-speed'"},
        {"colour: red\n@\n", 1, 1, "unknown key 'colour'"},
        {"physics: wlak\n@\n", 1, 10, "did you mean 'walk'"},
        {"speed 20\n@\n", 1, 1, "needs a colon"},
        {"My level\nmax speed: 20\n@\n", 2, 1, "unknown key 'max speed'"},
        {"My level\nphisics walk\n@\n", 2, 1, "as in 'physics: ...'"},
        {"Walk speed: 20\n@\n", 1, 1, "unknown key 'Walk speed'"},
        {"top speed = 20\ntop sped = 2\n@\n", 2, 1, "as in 'top-speed: ...'"},
        {"size: 2\n; note\n@.\n; note\n.^\n", 3, 1, "does not fit"},
        {"size: 1\nsize: 2\n@\n", 2, 1, "twice"},
        {"@\nspeed: 3\n", 2, 1, "above the grid"},
        {"title: x\n###\n", 2, 1, "no start"},
        {"@.\n.+\n", 2, 2, "second start"},
        {"size: 2\n....\n.@#.\n....\n", 3, 2, "does not fit"},
        {"size: 1.5\n.@\n", 2, 2, "does not fit"},
        {"speed: 6001\n@\n", 1, 8, "6000"},
        {"speed: 6,000\n@\n", 1, 8, "not '6,000'"},
        {"size: 0\n@\n", 1, 7, "size must be"},
        {"thrust: 2.5\n@\n", 1, 9, "whole number"},
        {"speed: 99999999999999999999\n@\n", 1, 8, "speed must be"},
        {"physics: drift\nstep: on\n@\n", 2, 7, "needs 'physics: walk'"},
        {"medals: 1 2 3\n@\n", 1, 9, "slowest first"},
        {"animation: walk abc\n@\n", 1, 12, "two columns"},
        {"format: 4\n@\n", 1, 9, "newer"},
        {"", 1, 1, "no grid"},
        {"title: t\npalette: pink\n@\n", 2, 10, "use space, garden"},
        {"@c\n", 1, 2, "unknown tile 'c'"},
        {"; c\nmover: 0,0 2x1\n.@.\n", 2, 8, "starts on the body"},
        {"size: 2\nmover: 1,1 1x1 one-way\n@..\n...\n", 2, 8, "starts on the body"},
        {"mover: 1,0 2x1 to 2,0\n@..\n", 1, 8, "at 2,0 the mover leaves the map"},
        {"mover: 1,0 1x1 to 1,-1\n@..\n", 1, 8, "leaves the map"},
        {"mover: 1,0 0x1\n@..\n", 1, 8, "size"},
        {"mover: 1,0 1x1.5\n@..\n", 1, 8, "whole cells"},
        {"mover: 1.5,0 1x1\n@..\n", 1, 8, "whole cells"},
        {"mover: 1,0 1x1 to\n@..\n", 1, 8, "a column and a row"},
        {"mover: 1,0 1x1 speed 6001\n@..\n", 1, 8, "6000"},
        {"mover: 1,0 1x1 speed 2 speed 3\n@..\n", 1, 8, "twice"},
        {"mover: 1,0 1x1 pause\n@..\n", 1, 8, "seconds"},
        {"mover: 1,0 1x1 dedly\n@..\n", 1, 8, "did you mean 'deadly'"},
        {"mover: 1,0 1x1 loop once\n@..\n", 1, 8, "not both"},
        {"mover: 1,0 1x1 switch 2,0\n@..\n", 1, 8, "no '!' at 2,0"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        refused(span_of(cases[i].text), cases[i].line, cases[i].column, cases[i].cause);
    refused((span){"#\0#\0@\0", 6}, 1, 1, "UTF-16");
    refused((span){"##\n#@\0", 6}, 2, 3, "NUL");
}

TEST(a_key_that_is_like_no_other_gets_no_suggestion)
{
    problem fault;
    assert_null(map_parse(span_of("maker: Me\n@\n"), &fault));
    assert_lacks(fault.cause, "jump");
    assert_null(map_parse(span_of("flavour: mint\n@\n"), &fault));
    assert_lacks(fault.cause, "did you mean");
    map *level = parse("Author: Me\n@\n");
    assert_string_equal(level->author, "Me");
    map_free(level);
}

TEST(a_title_of_format_1_is_still_a_title)
{
    const char *titles[] = {"Mover: the return", "Movers 2", "Palette: swap", "Go!!!", "oh!!!",
                            "Lover: 2 be"};
    for (int i = 0; i < COUNT_OF(titles); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s\n#@E#\n", titles[i]);
        map *level = parse(text);
        assert_string_equal(level->title, titles[i]);
        map_free(level);
    }
}

TEST(a_mover_is_read_however_it_is_typed_and_written_back)
{
    const char *typed[] = {"1, 0  2 x 1 to 3 , 0 speed 2,5 one way crumble",
                           "1,0 2×1 TO 3,0 Speed 2.50 crumble 0.5 OneWay ; a note",
                           "1,0\t2X1 one_way to 3,0 to 3,0 crumble speed 2.5"};
    for (int i = 0; i < COUNT_OF(typed); i++) {
        buffer text = {0};
        buffer_printf(&text, "Mover: %s\n@....\n", typed[i]);
        map *level = parse(text.data);
        buffer_truncate(&text, 0);
        map_write(&text, level);
        assert_string_equal(
            text.data, "format: 2\nmover: 1,0 2x1 to 3,0 speed 2.5 one-way crumble 0.5\n@....\n");
        assert_true(map_identity(level) != identity_of("@....\n"));
        buffer_free(&text);
        map_free(level);
    }
}

TEST(one_mover_too_many_is_refused_at_its_line)
{
    buffer text = {0};
    for (int i = 0; i <= MAP_MAX_MOVERS; i++)
        buffer_put(&text, "mover: 1,0 1x1\n");
    buffer_put(&text, "@.\n");
    refused(buffer_span(&text), MAP_MAX_MOVERS + 1, 8, "too many movers");
    map_free(parse(strchr(text.data, '\n')));
    buffer_free(&text);
}

TEST(long_prose_is_refused_at_its_first_line_unless_a_grid_follows)
{
    buffer text = {0};
    for (int i = 0; i < 1000; i++)
        buffer_put(&text, "Some words, and 1 + 1 more.\n");
    refused(buffer_span(&text), 1, 1, "not a map");
    buffer_put(&text, "#@ E#\n; the end\n");
    map_free(parse(text.data));
    buffer_free(&text);
}

TEST(the_largest_sides_load_and_one_more_is_refused)
{
    buffer wide = {0};
    buffer tall = {0};
    buffer_printf(&wide, "%4096s", "@");
    for (int row = 0; row < 4096; row++)
        buffer_put(&tall, row ? ".\n" : "@\n");
    map_free(parse(wide.data));
    map_free(parse(tall.data));
    buffer_put(&wide, "#");
    buffer_put(&tall, "#");
    refused(buffer_span(&wide), 1, 4097, "4096");
    refused(buffer_span(&tall), 4097, 1, "4096");
    buffer_free(&wide);
    buffer_free(&tall);
}

TEST(a_map_can_override_an_animation)
{
    map *level = parse("animation: walk ab cd\nanimation: walk left 猫\n@\n");
    uint32_t frame[2];
    animations_frame(&level->animations, MODE_WALK, DIRECTION_UP, 10, frame);
    assert_true(frame[0] == 'c' && frame[1] == 'd');
    animations_frame(&level->animations, MODE_WALK, DIRECTION_LEFT, 10, frame);
    assert_true(frame[0] == 0x732b && frame[1] == 0);
    animations_frame(&level->animations, MODE_SWIM, DIRECTION_RIGHT, 0, frame);
    assert_int_equal(frame[0], '~');
    map_free(level);
}

TEST(an_exit_out_of_the_bodys_reach_is_noticed)
{
    const struct {
        const char *text;
        bool reachable;
    } cases[] = {{"@#E\n", false},
                 {"@.#\n.#E\n", false},
                 {"@kDoE\n", true},
                 {"@DE\n", false},
                 {"@..\n", true},
                 {"@xx\n.o.\n", false},
                 {"size: 2\n@.#.E\n.....\n", false},
                 {"size: 2\n@....\n....E\n", true},
                 {"size: 3\n@..\n.E.\n...\n", true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        map *level = parse(cases[i].text);
        check(reach_can_finish(level, &(problem){0}) == cases[i].reachable, "case %d", i);
        map_free(level);
    }
}

TESTS(RUN(untidy_files_give_the_same_game),
      RUN(titles_are_kept_in_any_script_and_never_hold_control_codes),
      RUN(defaults_are_as_documented), RUN(each_mistake_is_named_with_its_place),
      RUN(a_key_that_is_like_no_other_gets_no_suggestion),
      RUN(a_title_of_format_1_is_still_a_title),
      RUN(a_mover_is_read_however_it_is_typed_and_written_back),
      RUN(one_mover_too_many_is_refused_at_its_line),
      RUN(long_prose_is_refused_at_its_first_line_unless_a_grid_follows),
      RUN(the_largest_sides_load_and_one_more_is_refused), RUN(a_map_can_override_an_animation),
      RUN(an_exit_out_of_the_bodys_reach_is_noticed))
