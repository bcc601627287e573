#include "support/test.h"
#include "text/player_name.h"

static void expect_name(const char *typed, const char *expected)
{
    const player_name name = player_name_of(span_of(typed));
    assert_string_equal(name.text, expected);
}

static bool same(const char *a, const char *b)
{
    const player_name left = player_name_of(span_of(a));
    const player_name right = player_name_of(span_of(b));
    return player_name_same(&left, &right);
}

TEST(names_in_any_script_are_kept_as_typed)
{
    const char *names[] = {"Zoë",        "Zoe\u0308", "李小龙", "Ψυχή",  "محمد",
                           "क्\u200dषमा", "น้ำผึ้ง",      "🦊 7", "O'Neil"};
    for (int i = 0; i < COUNT_OF(names); i++)
        expect_name(names[i], names[i]);
}

TEST(what_cannot_be_seen_is_dropped)
{
    expect_name("  A \u00a0\u3000 B  ", "A B");
    expect_name("A\033[2J\a\xc2\x9b\xff\nB", "A[2JB");
    expect_name("A\u200b\u00ad\ufeff\u2028B", "AB");
    expect_name("Ａｄａ；＝1", "Ada=1");
    const char *empty[] = {"",       " ",      "\u3164",        "\u115f\u1160", "\u2800",
                           "\uffa0", "\u200d", "\u0301 \u0301", "\ue000",       "\U000e0041"};
    for (int i = 0; i < COUNT_OF(empty); i++)
        expect_name(empty[i], "");
    expect_name("A\xe2\x80\xae", "A"); /* it would reverse the rest of a row */
}

TEST(length_is_limited_in_columns_bytes_and_marks)
{
    expect_name("abcdefghijklmnopqrstuvwxyz", "abcdefghijklmnopqrstuvwx");
    expect_name("a一二三四五六七八九十百千", "a一二三四五六七八九十百");
    expect_name("e\u0301\u0302\u0303\u0304\u0305\u0306x", "e\u0301\u0302\u0303\u0304x");
    buffer typed = {0};
    for (int i = 0; i < 100; i++)
        glyph_add(&typed, i % 5 ? 0xe49 : 0xe01);
    assert_int_equal(strlen(player_name_of(buffer_span(&typed)).text), PLAYER_NAME_BYTES / 3 * 3);
    buffer_free(&typed);
}

TEST(case_and_joiners_make_no_difference)
{
    assert_true(same("ada", "ADA ") && same("ΟΔΥΣΣΕΥΣ", "οδυσσευς") && same("A\u200dda", "Ada"));
    assert_false(same("Ada", "Adam") || same("Adam", "Ada") || same("Zoë", "Zoe"));
}

/* A stored name is accepted only if typing it gives it again. */
TEST(any_name_reads_back_as_itself)
{
    const uint32_t starts[] = {0x1c, 0x9c, 0x2fc, 0x2008, 0x2ffc, 0xff18, 0x1f600};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        buffer typed = {0};
        for (int i = roll(&seed, 0, 60); i > 0; i--)
            glyph_add(&typed,
                      starts[roll(&seed, 0, COUNT_OF(starts) - 1)] + (uint32_t)roll(&seed, 0, 8));
        const player_name name = player_name_of(buffer_span(&typed));
        expect_name(name.text, name.text);
        assert_int_equal(span_trim(span_of(name.text)).length, strlen(name.text));
        buffer_free(&typed);
    }
}

TESTS(RUN(names_in_any_script_are_kept_as_typed), RUN(what_cannot_be_seen_is_dropped),
      RUN(length_is_limited_in_columns_bytes_and_marks), RUN(case_and_joiners_make_no_difference),
      RUN(any_name_reads_back_as_itself))
