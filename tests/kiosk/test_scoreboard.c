#include "store/scoreboard.h"
#include "support/test.h"

/* "PLACE NAME POINTS/TICKS" for each row. */
static const char *ranked(void (*rank)(scoreboard *))
{
    static const struct {
        player_name name;
        int32_t points, ticks;
    } rows[] = {
        {{"Ada"}, 1, 50}, {{"Bo"}, 3, 90}, {{"ADA"}, 2, 40}, {{"Cy"}, 2, 40}, {{"Di"}, 2, 41}};
    static buffer text;
    scoreboard scores = {0};
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        LIST_ADD(&scores, score_of(&rows[i].name, rows[i].points, rows[i].ticks));
        scores.items[i].source = i;
    }
    rank(&scores);
    buffer_truncate(&text, 0);
    for (const score *row = scores.items; row < scores.items + scores.count; row++)
        buffer_printf(&text, "%d %s %d/%d, ", row->place, row->name.text, row->points, row->ticks);
    assert_int_equal(scoreboard_find(&scores, &(player_name){"Eve"}), -1);
    assert_int_equal(scores.items[scoreboard_find(&scores, &(player_name){"di"})].ticks, 41);
    free(scores.items);
    return text.data;
}

TEST(points_come_before_time_and_ties_share_a_place)
{
    assert_string_equal(ranked(scoreboard_rank),
                        "1 Bo 3/90, 2 ADA 2/40, 2 Cy 2/40, 4 Di 2/41, 5 Ada 1/50, ");
    assert_string_equal(ranked(scoreboard_rank_best),
                        "1 Bo 3/90, 2 ADA 2/40, 2 Cy 2/40, 4 Di 2/41, ");
    assert_string_equal(ranked(scoreboard_rank_totals),
                        "1 Ada 3/90, 1 Bo 3/90, 3 Cy 2/40, 4 Di 2/41, ");
}

TESTS(RUN(points_come_before_time_and_ties_share_a_place))
