/* `hurtle solve`, and the reading of replies. */
#include "program/grid_word.h"
#include "program/protocol.h"
#include "support/shell.h"
#include "support/test.h"

#define ROOM "map 6 3\n######\n#..#.#\n######\n"
#define MOVE "move 256 256 256 256 900 0\n"

static outcome solve(const char *options, const char *requests)
{
    scratch_write("requests", requests);
    return shell("hurtle solve %s <requests", options);
}

TEST(answers_each_move_on_the_latest_map)
{
    const outcome got = solve("", ROOM MOVE "map 6 3\n......\n......\n.=....\n" MOVE
                                            "move 256 0 256 256 0 2147483647\n");
    assert_int_equal(got.status, 0);
    assert_string_equal(got.out, "512 256\n1156 256\n256 256\n");
}

TEST(takes_a_solver_and_a_pixel)
{
    assert_string_equal(solve("--solver discrete", ROOM "move 256 256 256 256 768 0\n").out,
                        "1024 256\n");
    assert_string_equal(
        solve("--solver probe --pixel 40", "map 3 3\n...\n...\n...\nmove 0 0 256 256 1 0\n").out,
        "40 0\n");
}

TEST(reads_requests_as_people_type_them)
{
    assert_string_equal(solve("", "\xef\xbb\xbfmap  6\t3 \r\n######\r\n #..#.# \r\n######\r\n\r\n"
                                  "move 256 256 256 256 +900 0")
                            .out,
                        "512 256\n");
    assert_int_equal(solve("", "").status, 0);
}

TEST(names_the_place_and_cause_of_a_bad_request)
{
    static const char *const cases[][2] = {
        {MOVE, "stdin:1:1: a move needs a map"},
        {"map 4097 1\n", "stdin:1:5: the map's width must be a whole number from 1 to 4096"},
        {"map 3\n", "stdin:1:6: the map's height is missing"},
        {"map 3 1\n.x.\n", "stdin:2:2: a cell is '#', '.' or '=', not 'x'"},
        {"map 3 1\n..\n", "stdin:2:3: the row has 2 cells, but the map is 3 wide"},
        {"map 3 1\n.....\n", "stdin:2:4: the row has 5 cells"},
        {"map 3 2\n...\n", "stdin:3:1: the input ends after 1 of the map's 2 rows"},
        {"map 3 2\n...\n" MOVE, "stdin:3:1: the map has only 1 of its 2 rows"},
        {ROOM "######\n", "stdin:5:1: a row too many"},
        {ROOM "jump\033[2J\n", "stdin:5:1: unknown request 'jump?[2J'"},
        {ROOM "move 0 0 0 1 0 0\n", "stdin:5:10: the box's width must be"},
        {ROOM "move 0 0 1 1 0.5 0\n", "stdin:5:14: an x must be"},
        {ROOM "move 0 0 1 1 0 2147483648\n", "stdin:5:16: a y must be"},
        {ROOM "move 0 0 1 1 0 0 7\n", "stdin:5:18: unexpected '7'"},
        {ROOM "solid 0 0 1 1 0 0 1 1 1\n", "stdin:5:24: the box's height is missing"},
        {ROOM "solid 0 0 1 1 2147483647 0 256 256 1 1\n", "stdin:5:7: the box's far edges"},
        {ROOM "move 2147483647 0 1 1 0 0\n", "stdin:5:6: the box's far edges"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome got = solve("", cases[i][0]);
        assert_int_equal(got.status, 1);
        assert_contains(got.err, cases[i][1]);
    }
    assert_string_equal(solve("", ROOM MOVE "oops\n").out, "512 256\n");
    assert_contains(shell("hurtle solve </dev/zero").err, "stdin:1:8193: the line is too long");
}

TEST(answers_for_a_solid_that_pushes_crushes_and_carries)
{
    assert_string_equal(solve("", ROOM "solid 0 256 256 256 200 0 300 256 256 256\n"
                                       "solid 0 256 256 256 257 0 300 256 256 256\n"
                                       "solid 256 512 256 256 900 0 300 256 256 256\n")
                            .out,
                        "456 256 0\n512 256 1\n512 256 0\n");
}

TEST(reads_a_reply_or_says_what_is_wrong_with_it)
{
    static const char *const whole[] = {" 512\t-3\r", "512.0 -3.000", "5.12e+02 -3.",
                                        "+512,0 -3,0"};
    static const char *const cases[][2] = {
        {"512, 256", "only a space"},      {"(512, 256)", "two whole numbers"},
        {"512", "two whole numbers"},      {"1 2 3", "two whole numbers"},
        {"nan inf", "two whole numbers"},  {"4294967040 0", "far outside any map"},
        {"0 1e999", "far outside any map"}};
    const protocol_request of_move = {0};
    const protocol_request of_solid = {.solid = {0, 0, 1, 1}};
    protocol_reply got;
    problem fault;
    for (int32_t i = 0; i < COUNT_OF(whole); i++) {
        assert_true(protocol_read_reply(span_of(whole[i]), &of_move, &got, &fault));
        assert_true(got.x == 512 && got.y == -3 && got.fraction[0] == '\0');
    }
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(protocol_read_reply(span_of(cases[i][0]), &of_move, &got, &fault));
        assert_contains(fault.cause, cases[i][1]);
    }
    assert_true(protocol_read_reply(span_of("1 511.75"), &of_move, &got, &fault) && got.y == 512);
    assert_string_equal(got.fraction, "511.75");
    assert_true(protocol_read_reply(span_of("1 2 True"), &of_solid, &got, &fault) &&
                got.is_crushed);
    assert_true(protocol_read_reply(span_of("1 2 0"), &of_solid, &got, &fault) && !got.is_crushed);
    assert_false(protocol_read_reply(span_of("1 2"), &of_solid, &got, &fault));
    assert_false(protocol_read_reply(span_of("1 2 2"), &of_solid, &got, &fault));
}

TEST(a_grid_word_is_read_or_refused)
{
    static const char *const bad[][2] = {
        {"grid:", "from 1 to 4096"},       {"grid:../...", "row 2 has 3 cells"},
        {"grid:.x", "row 1 has 'x'"},      {"grid:../2", "row 2 has '2'"},
        {"grid:4096..", "more than 4096"}, {"grid:99999999999999999999.", "row 1 has '9"}};
    problem fault;
    map *level = grid_word_map("grid:11.#/=11.", &fault);
    check(level, "%s", fault.cause);
    assert_true(level->width == 12 && level->height == 2);
    assert_true(level->tiles[11] == HURTLE_WALL && level->tiles[12] == HURTLE_PLATFORM);
    map_free(level);
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        assert_null(grid_word_map(bad[i][0], &fault));
        assert_contains(fault.cause, bad[i][1]);
    }
}

TESTS(RUN(answers_for_a_solid_that_pushes_crushes_and_carries), RUN(a_grid_word_is_read_or_refused),
      RUN(answers_each_move_on_the_latest_map), RUN(takes_a_solver_and_a_pixel),
      RUN(reads_requests_as_people_type_them), RUN(names_the_place_and_cause_of_a_bad_request),
      RUN(reads_a_reply_or_says_what_is_wrong_with_it))
