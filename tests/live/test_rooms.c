/* Real players in one room, each on a terminal of its own. */
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>

enum { ADA, BOB, PROJECTOR, TERMINALS };
static pty all[TERMINALS];
static bool started[TERMINALS];

static void pump_all(void)
{
    for (int i = 0; i < TERMINALS; i++)
        if (started[i])
            pty_pump(&all[i], 0);
}

#define until(who, condition) pty_until(&all[who], (pump_all(), (condition)))
#define expect(who, text) until(who, pty_shows(&all[who], text))

static void join(int who, const char *options)
{
    pty_start(&all[who], 80, 24, "exec hurtle race --data data --name %s %s",
              who == ADA ? "Ada" : "Bob", options);
    started[who] = true;
    expect(who, " here");
}

static void begin(void)
{
    shell("rm -rf data");
    scratch_write("hall.map",
                  "title: The hall\nphysics: walk\nspeed: 60\n.\n.\n.\n@...$......E\n.\n.\n.\n.\n");
}

static void watch(const char *options)
{
    pty_start(&all[PROJECTOR], 100, 30, "exec hurtle watch --data data %s", options);
    started[PROJECTOR] = true;
}

static void leave(int who)
{
    pty_type(&all[who], "\003");
    assert_int_equal(pty_finish(&all[who]), 0);
    started[who] = false;
}

TEST(players_see_each_other_and_the_standings_and_so_does_a_projector)
{
    begin();
    watch("");
    expect(PROJECTOR, "Nobody is in a live room");
    assert_int_equal(shell("test -e data").status, 1);
    join(ADA, "hall.map");
    join(BOB, "hall.map");
    expect(ADA, "2 here");
    pty_type(&all[BOB], "\033[B");
    expect(ADA, "Bob");
    pty_type(&all[ADA], "\033[C");
    expect(ADA, "This round: place 1 of 1");
    expect(BOB, "1 Ada 0.");
    expect(PROJECTOR, "2 here");
    expect(PROJECTOR, "1 Ada  ");
    leave(ADA);
    expect(BOB, "1 here");
    assert_true(pty_shows(&all[BOB], "1 Ada 0."));
    assert_int_equal(shell("hurtle check data/live/v1/rounds/*/*.score").status, 0);
    leave(BOB);
    expect(PROJECTOR, "Nobody is in a live room");
    leave(PROJECTOR);
}

TEST(a_watched_player_is_played_again_with_its_coins_and_its_retries)
{
    begin();
    join(ADA, "hall.map");
    pty_type(&all[ADA], "\033[C");
    expect(ADA, "Finished");
    watch("--name ada");
    expect(PROJECTOR, "Ada: The hall");
    expect(PROJECTOR, "1/1");
    pty_type(&all[ADA], "r");
    expect(PROJECTOR, "0/1");
    leave(PROJECTOR);
    leave(ADA);
}

TEST(one_who_is_stopped_or_killed_is_gone_and_holds_up_nobody)
{
    begin();
    join(ADA, "hall.map");
    join(BOB, "hall.map");
    expect(BOB, "2 here");
    kill(all[ADA].pid, SIGSTOP);
    pty_type(&all[BOB], "\033[C");
    expect(BOB, "place 1 of 1");
    expect(BOB, "1 here");
    kill(all[ADA].pid, SIGCONT);
    expect(BOB, "2 here");
    expect(ADA, "1 Bob");
    kill(all[ADA].pid, SIGKILL);
    expect(BOB, "1 here");
    until(ADA, all[ADA].exited);
    pty_end(&all[ADA]);
    started[ADA] = false;
    leave(BOB);
}

TEST(a_podium_ends_the_round_and_everyone_goes_to_the_next_track)
{
    begin();
    join(ADA, "first-light --round 3");
    join(BOB, "first-light --round 3");
    expect(ADA, "Results");
    expect(ADA, " s: Switchback");
    until(ADA, !pty_shows(&all[ADA], "First light") && pty_shows(&all[ADA], "2 here"));
    expect(BOB, " Switchback  ");
    leave(ADA);
    leave(BOB);
}

TEST(a_race_starts_for_all_from_one_countdown)
{
    begin();
    join(ADA, "hall.map --countdown");
    join(BOB, "hall.map --countdown");
    expect(ADA, "Ada, Bob");
    watch("");
    pty_type(&all[ADA], "\r");
    expect(BOB, "Start in");
    pty_type(&all[ADA], "\033[C");
    expect(BOB, "1 Ada");
    assert_false(pty_shows(&all[ADA], "Results"));
    pty_type(&all[BOB], "r\033[C");
    expect(ADA, "Results");
    expect(ADA, "2 Bob");
    expect(PROJECTOR, "Results");
    expect(ADA, "round over");
    leave(PROJECTOR);
    leave(ADA);
    leave(BOB);
}

TEST(in_a_race_each_sees_a_place_and_the_others_on_the_bar)
{
    buffer text = {0};
    begin();
    buffer_printf(&text, "physics: walk\nspeed: 90\n.\n.\n@%44s#\n%45s.%20sE\n.\n", "", "", "");
    scratch_write("long.map", text.data);
    buffer_free(&text);
    join(ADA, "long.map --countdown");
    join(BOB, "long.map --countdown");
    expect(ADA, "Ada, Bob");
    pty_type(&all[ADA], "\r");
    expect(ADA, "Start in");
    until(ADA, pty_shows(&all[ADA], "Start in") && pty_shows(&all[ADA], "you"));
    assert_false(pty_shows(&all[ADA], "Bob"));
    expect(BOB, "you: 1 of 2");
    pty_type(&all[ADA], "\033[C");
    expect(BOB, "you: 2 of 2");
    expect(BOB, "─●─");
    expect(ADA, "you: 1 of 2");
    expect(ADA, "●━");
    leave(ADA);
    leave(BOB);
}

TEST(a_round_goes_on_with_nobody_in_it_until_its_time_is_over)
{
    begin();
    join(ADA, "hall.map --round 3");
    pty_type(&all[ADA], "\033[C");
    expect(ADA, "place 1 of 1");
    leave(ADA);
    join(BOB, "hall.map");
    expect(BOB, "1 Ada 0.");
    expect(BOB, "round over");
    leave(BOB);
    join(BOB, "hall.map");
    expect(BOB, "no times yet");
    leave(BOB);
}

TEST(one_who_is_alone_chases_the_nearest_on_the_leaderboard)
{
    static const char *const names[] = {"Ada", "Cy", "Di"};
    begin();
    shell("mkdir -p pack && cp hall.map pack");
    for (int i = 0; i < COUNT_OF(names); i++) {
        pty_start(&all[ADA], 80, 24,
                  "exec hurtle race --data data --name %s --pack pack pack/hall.map", names[i]);
        pty_expect(&all[ADA], " here");
        pty_type(&all[ADA], "\033[C");
        pty_expect(&all[ADA], "This round: place");
        leave(ADA);
    }
    join(BOB, "--pack pack pack/hall.map");
    expect(BOB, "against Cy and Di");
    pty_type(&all[BOB], "g");
    until(BOB, !pty_shows(&all[BOB], "against"));
    pty_type(&all[BOB], "g\033[C");
    expect(BOB, "You tied with Di");
    leave(BOB);
}

TEST(damage_and_false_results_in_the_folder_harm_nobody)
{
    begin();
    join(ADA, "hall.map");
    pty_type(&all[ADA], "\033[C");
    expect(ADA, "place 1 of 1");
    const outcome damaged =
        shell("cd data/live/v1 && : >players && yes damage | head -c 900000 >>players && "
              "yes | head -c 9000 >inputs-0 && for track in tracks/*; do echo x >$track; done && "
              "cd rounds/* && "
              "sed 's/name: Ada/name: Eve/; s/right\\*[0-9]*/right*2/' *.score >../eve && mv "
              "../eve eve-2.score && "
              "mkfifo pipe.score && mkdir folder.score");
    check(damaged.status == 0, "%s", damaged.err);
    join(BOB, "hall.map");
    watch("");
    expect(ADA, "2 here");
    expect(PROJECTOR, "1 Ada  ");
    shell("rm data/live/v1/players");
    pty_type(&all[BOB], "\033[C");
    expect(BOB, " of 2");
    expect(ADA, " Bob 0.");
    expect(PROJECTOR, "2 here");
    for (int who = 0; who < TERMINALS; who++) {
        assert_lacks(all[who].output.data, "Eve");
        leave(who);
    }
}

TESTS(RUN(players_see_each_other_and_the_standings_and_so_does_a_projector),
      RUN(a_watched_player_is_played_again_with_its_coins_and_its_retries),
      RUN(one_who_is_stopped_or_killed_is_gone_and_holds_up_nobody),
      RUN(a_podium_ends_the_round_and_everyone_goes_to_the_next_track),
      RUN(a_race_starts_for_all_from_one_countdown),
      RUN(in_a_race_each_sees_a_place_and_the_others_on_the_bar),
      RUN(a_round_goes_on_with_nobody_in_it_until_its_time_is_over),
      RUN(one_who_is_alone_chases_the_nearest_on_the_leaderboard),
      RUN(damage_and_false_results_in_the_folder_harm_nobody))
