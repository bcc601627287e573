/* Lists of levels: the campaign, and folders of maps. */
#include "levels/source.h"
#include "support/campaign.h"
#include "support/shell.h"
#include "support/test.h"

#define CORRIDOR "printf '#@  E#\\n'"

TEST(the_campaign_is_a_list_with_author_runs)
{
    level_list list = {0};
    level_list_add_campaign(&list);
    assert_int_equal(level_list_count(&list), levels_count());
    assert_int_equal(level_list_at(&list, levels_count() - 1)->world_index, list.worlds - 1);
    for (int32_t i = 0; i < levels_count(); i++) {
        const level_info *info = level_list_at(&list, i);
        assert_int_equal(level_list_find(&list, info->name), i);
        assert_int_equal(level_list_find_identity(&list, info->identity), i);
        source from = source_of_info(info);
        assert_int_equal(from.level, i);
        assert_int_equal(from.author.ticks, levels_author_ticks(i));
        source_free(&from);
    }
    assert_int_equal(level_list_find(&list, "drift/first-light"), 0);
    assert_int_equal(level_list_find(&list, "walk/first-light"), -1);
    level_list_free(&list);
}

TEST(a_pack_is_in_the_order_of_its_numbers_and_its_names_differ)
{
    const outcome listed = shell(
        "mkdir 2-class && cd 2-class && for f in 10-last.map.txt 2-hop.MAP 03-hop.map 1-1.map "
        "notes.txt .hidden.map; do " CORRIDOR " >$f; done; hurtle levels --pack .");
    assert_int_equal(listed.status, 0);
    assert_string_equal(listed.out, "1-1                class    1-1\n"
                                    "hop                class    hop\n"
                                    "03-hop             class    03-hop\n"
                                    "last               class    last\n");
    assert_string_equal(shell("hurtle levels --pack 2-class hop").out, "#@  E#\n");
}

TEST(a_bad_map_is_named_and_does_not_hide_the_rest)
{
    const outcome listed = shell(
        "mkdir bad bad/folder.map && mkfifo bad/pipe.map && printf '#@ ? E#' >bad/a.map && "
        "head -c 2000000 /dev/zero >bad/big.map && " CORRIDOR " >\"$(printf 'bad/z\\033.map')\" "
        "&& hurtle levels --pack bad/");
    assert_int_equal(listed.status, 1);
    assert_string_equal(listed.out, "z?                 bad      z?\n");
    assert_contains(listed.err, "hurtle: bad/a.map:1:4: ");
    assert_contains(listed.err, "hurtle: bad/big.map: the file is too large");
    assert_contains(listed.err, "hurtle: bad/folder.map: this is not a regular file");
    assert_contains(listed.err, "hurtle: bad/pipe.map: this is not a regular file");
    assert_contains(shell("mkdir empty; hurtle levels --pack empty").err, "ends in .map");
    assert_contains(shell("hurtle levels --pack absent").err, "absent: ");
}

TEST(a_pack_past_the_limit_says_what_is_left_out)
{
    const outcome listed = shell("mkdir many; i=0; while [ $i -lt 203 ]; do i=$((i+1)); " CORRIDOR
                                 " >many/m$i.map; done; hurtle levels --pack many | tail -n 1");
    assert_contains(listed.out, "m200 ");
    assert_contains(listed.err, "from m201.map on are left out");
}

TEST(each_folder_of_packs_is_a_world_and_so_is_a_generated_level)
{
    shell("mkdir -p packs/a packs/b packs/c; for f in a/1 a/2 c/1 loose; do " CORRIDOR
          " >packs/$f.map; done");
    level_list list = {0};
    level_list_add_packs(&list, scratch_path("absent"));
    assert_int_equal(list.skipped.length, 0);
    level_list_add_packs(&list, scratch_path("packs"));
    assert_false(level_list_add_text(&list, "made", "bad", span_of("?"), &(problem){0}));
    assert_true(level_list_add_text(&list, "made", "one", span_of("@$E"), &(problem){0}));
    assert_int_equal(list.worlds, 3);
    assert_int_equal(level_list_find(&list, "c/1"), 2);
    assert_int_equal(level_list_at(&list, 3)->world_index, 2);
    assert_int_equal(level_list_at(&list, 3)->coins, 1);
    assert_contains(buffer_text(&list.skipped), "packs/b: ");
    assert_contains(buffer_text(&list.skipped), "packs/loose.map: ");
    level_list_free(&list);
}

TESTS(RUN(the_campaign_is_a_list_with_author_runs),
      RUN(a_pack_is_in_the_order_of_its_numbers_and_its_names_differ),
      RUN(a_bad_map_is_named_and_does_not_hide_the_rest),
      RUN(a_pack_past_the_limit_says_what_is_left_out),
      RUN(each_folder_of_packs_is_a_world_and_so_is_a_generated_level))
