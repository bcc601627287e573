/* Several processes in one party. Here each is a link, and the clock is the test's own. */
#include "levels/arenas.h"
#include "os/clock.h"
#include "party/link.h"
#include "support/shell.h"
#include "support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PEOPLE = 4, WATCHER = PEOPLE, LINKS, FRAME = 17, MOST_FRAMES = 40000 };

static party_link links[LINKS];
static bool runs[LINKS];
static game_input keys[LINKS];
static int64_t now;
static uint64_t seed;
static struct {
    int64_t log;
    uint64_t hash;
} seen[MOST_FRAMES]; /* by tick, as the first to reach it had it */
static int32_t agreements;

static void open_link(int32_t index, const map *arena)
{
    const char name[] = {(char)('a' + index), 0};
    const uint64_t id = index == WATCHER ? 0 : hash_mix(seed++, 1) | 1;
    party_link_open(&links[index], scratch_path("live"),
                    (party_plan){arena, id, player_name_of(span_of(name)), PEOPLE, SEAT_FAIR_BOT},
                    now);
    runs[index] = true;
}

static void begin(const map *arena)
{
    shell("rm -rf live");
    memset(seen, 0, sizeof seen);
    now = clock_date_milliseconds();
    agreements = 0;
    for (int32_t i = 0; i < LINKS; i++)
        open_link(i, arena);
}

static void end(void)
{
    for (int32_t i = 0; i < LINKS; i++)
        party_link_close(&links[i]);
}

static void catch_up(party_link *link)
{
    while (party_link_step(link, now)) {
        const party *own = &link->party;
        if (seen[own->tick].log == link->log.number) {
            assert_true(seen[own->tick].hash == own->hash);
            agreements++;
        } else if (seen[own->tick].log < link->log.number) {
            seen[own->tick].log = link->log.number;
            seen[own->tick].hash = own->hash;
        }
    }
}

/* They take their turns in any order, and some miss a frame. */
static void frame(void)
{
    now += FRAME;
    for (int32_t turn = 0; turn < LINKS; turn++) {
        const int32_t i = roll(&seed, 0, LINKS - 1);
        if (!runs[i])
            continue;
        if (roll(&seed, 0, 20) == 0) {
            keys[i] = (game_input){.action = roll(&seed, 0, 3) == 0};
            keys[i].strength[roll(&seed, 0, 3)] = FULL_STRENGTH;
        }
        catch_up(&links[i]);
        party_link_press(&links[i], &keys[i], now);
    }
}

#define play_until(condition)                                 \
    for (int32_t frames = 0; !(condition); frames++) {        \
        check(frames < MOST_FRAMES, "never: %s", #condition); \
        frame();                                              \
    }

static int32_t seats_of(const party *shown, seat kind)
{
    int32_t count = 0;
    for (int32_t i = 0; i < shown->level->start_count; i++)
        count += shown->match.game->players[i].match.seat == kind;
    return count;
}

TEST(a_cup_runs_itself_through_votes_to_a_winner_and_all_agree_on_every_tick)
{
    const party *shown = &links[0].party;
    int32_t total = 0;
    begin(NULL);
    for (int32_t round = 1; round <= CUP_ROUNDS; round++) {
        play_until(shown->phase == PARTY_RESULTS);
        assert_int_equal(cup_round(&shown->cup), round);
        assert_int_equal(shown->is_race, round % 2 == 0);
        assert_int_equal(cup_present(&shown->cup), PEOPLE);
        total += shown->entrants[0].won;
        assert_true(shown->entrants[0].won > 0 && shown->cup.members[0].points == total);
        const int32_t wanted = shown->choices[1];
        for (int32_t i = 0; i < PEOPLE; i++)
            party_link_say(&links[i], RECORD_VOTE, i < 3 ? 1 : 0);
        play_until(shown->phase == PARTY_READY);
        assert_int_equal(shown->cup.venue, wanted);
        runs[WATCHER] = round != 2; /* it must find its way back */
    }
    assert_true(cup_round(&shown->cup) == 1 && shown->cup.members[0].points == 0);
    play_until(links[WATCHER].party.cup.played == CUP_ROUNDS);
    assert_true(agreements > 20000);
    assert_string_equal(shell("ls live/parties/*").out, "6.log\n");
    end();
}

TEST(a_bot_takes_over_from_one_who_is_stopped_and_gives_the_place_back)
{
    const party *shown = &links[0].party;
    map *arena = arenas_map(arenas_find("park"));
    begin(arena);
    play_until(shown->phase == PARTY_PLAYING && seats_of(shown, SEAT_PERSON) == PEOPLE);
    const int32_t stopped_at = shown->tick;
    const int64_t then = now;
    runs[1] = runs[2] = false;
    play_until(seats_of(shown, SEAT_FAIR_BOT) == 2);
    assert_between(shown->tick - stopped_at, PARTY_SILENCE - 40, PARTY_SILENCE + 10);
    assert_between(shown->tick - stopped_at - (now - then) * TICKS_PER_SECOND / 1000, -6, 6);
    runs[1] = true;
    play_until(seats_of(shown, SEAT_PERSON) == 3);
    party_link_close(&links[2]);
    open_link(2, arena); /* a newcomer, who plays the log from its start */
    play_until(seats_of(shown, SEAT_PERSON) == PEOPLE && links[2].party.tick > stopped_at);
    end();
    map_free(arena);
}

TEST(after_any_damage_the_party_goes_on_with_its_points)
{
    static const char *const harms[] = {"printf 'a few stray bytes' >>$log",
                                        "head -c 999 /dev/zero >>$log", "truncate -s 100 $log",
                                        "rm $log", "rm -r live"};
    const party *shown = &links[0].party;
    begin(NULL);
    play_until(shown->cup.played == 1);
    const int32_t points = shown->cup.members[0].points;
    for (int32_t i = 0; i < COUNT_OF(harms); i++) {
        play_until(shown->tick > 90);
        shell("log=$(echo live/parties/*/*.log); %s", harms[i]);
        memset(seen, 0, sizeof seen);
        play_until(shown->tick < 90);
        play_until(shown->tick > 60 && links[3].party.tick < 90 && links[WATCHER].party.tick < 90);
        check(links[0].restarted && shown->cup.members[0].points == points &&
                  cup_present(&shown->cup) == PEOPLE,
              "after %s", harms[i]);
        for (int32_t k = 0; k < LINKS; k++)
            assert_string_equal(links[k].fault.cause, "");
    }
    end();
}

TEST(a_full_disk_ends_only_the_part_of_the_one_who_meets_it)
{
    const party *shown = &links[0].party;
    struct rlimit usual;
    begin(NULL);
    play_until(shown->tick > 90);
    catch_up(&links[1]);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE,
              &(struct rlimit){(rlim_t)lseek(links[1].log.file, 0, SEEK_END) + 10, usual.rlim_max});
    party_link_say(&links[1], RECORD_EMOTE, 0);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_contains(links[1].fault.cause, "cannot write the party's log: No space left");
    play_until(links[0].restarted && cup_present(&shown->cup) == PEOPLE - 1);
    assert_string_equal(links[0].fault.cause, "");
    end();
}

TEST(a_player_on_another_release_is_told_so_and_writes_nothing)
{
    party_log theirs = {.file = -1};
    shell("rm -rf live");
    buffer_put(&theirs.folder, scratch_path("live/parties/0000000000000000"));
    assert_true(
        log_open(&theirs, 1) &&
        log_append(&theirs, (log_record){0, party_release() + 1, .kind = RECORD_START}, NULL));
    now = clock_date_milliseconds();
    open_link(0, NULL);
    catch_up(&links[0]);
    assert_contains(links[0].fault.cause, "another release");
    party_link_close(&links[0]);
    assert_int_equal(lseek(theirs.file, 0, SEEK_END), sizeof(log_record));
    log_close(&theirs);
}

TEST(every_size_of_party_has_a_choice_in_every_round)
{
    cup all = {0};
    for (uint64_t id = 1; id <= CUP_MEMBERS; id++) {
        assert_int_equal(cup_join(&all, id, &(player_name){{(char)('@' + id)}}), id - 1);
        for (all.played = 0; all.played < 3 * CUP_ROUNDS; all.played++) {
            int32_t venues[CUP_CHOICES];
            const int32_t count = cup_choices(&all, venues);
            assert_true(count >= 2);
            map_free(venue_map(venues[all.played % (uint32_t)count]));
        }
    }
    assert_int_equal(cup_join(&all, 99, &(player_name){"late"}), -1);
}

TESTS(RUN(a_cup_runs_itself_through_votes_to_a_winner_and_all_agree_on_every_tick),
      RUN(a_bot_takes_over_from_one_who_is_stopped_and_gives_the_place_back),
      RUN(after_any_damage_the_party_goes_on_with_its_points),
      RUN(a_full_disk_ends_only_the_part_of_the_one_who_meets_it),
      RUN(a_player_on_another_release_is_told_so_and_writes_nothing),
      RUN(every_size_of_party_has_a_choice_in_every_round))
