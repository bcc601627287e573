/* Casts, and live play under asciinema, read back by asciinema itself. */
#include "cast/writer.h"
#include "draw/hud.h"
#include "support/campaign.h"
#include "support/pty.h"
#include "support/shell.h"
#include "support/test.h"

#define ASCIINEMA "env HOME=. LC_ALL=C.UTF-8 asciinema"

/* Everything that `asciinema cat` prints of a cast, which it does only to a terminal. */
static void read_back(pty *s, int height, const char *name)
{
    pty_start(s, 80, height, "exec " ASCIINEMA " cat %s", name);
    s->mute = true;
    pty_until(s, s->exited);
    while (pty_pump(s, 0))
        continue;
    assert_int_equal(s->status, 0);
}

static void check_no_queries(const char *output)
{
    const char *queries[] = {"\033[5n", "\033[6n", "\033[c", "\033[?u", "$p"};
    for (int i = 0; i < COUNT_OF(queries); i++)
        assert_lacks(output, queries[i]);
    for (const char *escape = output; (escape = strstr(escape, "\033[")); escape++)
        assert_true(escape[2 + strspn(escape + 2, "0123456789")] != 'b'); /* REP */
}

static void need_asciinema(void)
{
    if (shell("command -v asciinema").status != 0)
        skip();
}

TEST(a_cast_shows_what_the_game_draws)
{
    need_asciinema();
    const int32_t index = levels_find("slipstream");
    map *level = levels_map(index);
    replay run = levels_author_run(index, level, (game_options){SOLVER_SWEEP});
    playback player;
    scene view = {0};
    canvas page = {.look = {THEME_DARK, DEPTH_256, true}};
    playback_start(&player, &run);
    for (bool going = true; going;) {
        canvas_reset(&page, 80, 24);
        hud_layout(&view, &player.game, canvas_window(&page), 0, true);
        hud_paint(&(hud){level->title, 0, "held", ""}, &view, &player.game, &page);
        going = player.game.now->tick < 200 && playback_step(&player);
        scene_observe(&view, &player.game);
    }
    pty s;
    assert_int_equal(
        shell("hurtle cast slipstream --author --to 200 --fps 60 --show-keys -o a.cast").status, 0);
    assert_contains(scratch_read("a.cast"), "\"idle_time_limit\": 86400}");
    read_back(&s, 24, "a.cast");
    check(!emulator_differs(&s.terminal, &page), "%s", emulator_differs(&s.terminal, &page));
    emulator_feed(&s.terminal, span_of("$"));
    assert_contains(emulator_text(&s.terminal), "\n$\n"); /* the prompt has a row of its own */
    check_no_queries(s.output.data);
    assert_lacks(s.output.data, "\033[>");
    assert_lacks(s.output.data, "\033[?100");
    pty_end(&s);
    canvas_free(&page);
    playback_end(&player);
    replay_free(&run);
    map_free(level);
}

TEST(the_same_input_gives_the_same_bytes_anywhere)
{
    assert_int_equal(shell("hurtle cast switchback --author -o a.cast && TERM=vt100 LC_ALL=C "
                           "NO_COLOR=1 hurtle cast switchback --author | cmp a.cast")
                         .status,
                     0);
}

/* Prints the header, each marker with its time, and how long the last frame is held. */
static const char *summary_of(const char *options)
{
    scratch_write("marks.map", "physics: walk\nspeed: 60\n^@C.E\n");
    scratch_write("summary.py",
                  "import json, sys\n"
                  "head, *events = [json.loads(line) for line in sys.stdin.buffer]\n"
                  "print(ascii(head), [(e[0], e[2]) for e in events if e[1] == 'm'])\n"
                  "print('ends', events[-1][0], 'after', events[-2][0])\n");
    const outcome result =
        shell("hurtle cast marks.map --keys 'wait*59 left wait*59 right*9' %s | python3 summary.py",
              options);
    check(result.status == 0, "%s", result.err);
    return result.out;
}

TEST(a_cast_has_markers_and_obeys_its_options)
{
    assert_contains(summary_of(""), "{'version': 2, 'width': 80, 'height': 24,");
    assert_contains(summary_of(""), "[(1.0, 'death'), (2.0, 'checkpoint'), (2.033333, 'finish')]");
    assert_contains(summary_of("--to 60"), "ends 3.0 after 1.0");
    assert_contains(summary_of("--speed 2 --from 60 --to 120 --hold 0.25"),
                    "[(0.5, 'checkpoint')]\nends 0.75");
    assert_contains(summary_of("--cast-version 3 --size 100x30"),
                    "{'version': 3, 'term': {'cols': 100, 'rows': 30,");
    assert_contains(summary_of("--cast-version 3"), "ends 2.0 ");
    assert_contains(summary_of("--title \"$(printf 'a\"\\\\\\033\\377é')\""),
                    "'title': 'a\"\\\\\\x1b\\ufffd\\xe9'");
    assert_int_equal(shell("hurtle cast marks.map --keys up --size 3x3").status, 2);
}

TEST(a_format_that_is_not_written_is_refused)
{
    const outcome run = shell("hurtle cast first-light --author -o run.GIF");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "-o run.cast' and then 'agg run.cast run.gif'");
    assert_int_equal(shell("hurtle cast first-light --author -o run.mp4 || test -e run.GIF").status,
                     1);
}

TEST(a_cast_that_fails_leaves_the_old_file)
{
    shell("mkdir kept; echo old >kept/a.svg");
    assert_int_equal(shell("hurtle cast slipstream missing --author -o kept/a.svg").status, 1);
    assert_string_equal(shell("ls -A kept; cat kept/a.svg").out, "a.svg\nold\n");
    const outcome full = shell("hurtle cast slipstream --author -o /dev/full");
    assert_true(full.status == 1 && strstr(full.err, "/dev/full"));
}

TEST(frames_reach_the_file_as_they_are_made)
{
    for (cast_format format = CAST_VERSION_2; format <= CAST_SVG; format++) {
        cast_writer cast;
        canvas page = {.look = {THEME_DARK, DEPTH_256, true}};
        problem fault;
        uint64_t seed = 1;
        assert_true(cast_open(&cast, scratch_path("noise"),
                              &(cast_options){format, 40, 10, .title = ""}, &fault));
        canvas_reset(&page, 40, 10);
        for (int64_t frame = 0; frame < 1500; frame++) {
            for (int32_t i = 0; i < 400; i++)
                canvas_glyph(&page, i % 40, i / 40, (uint32_t)roll(&seed, 'a', 'z'),
                             (style){INK_TEXT});
            cast_frame(&cast, frame * 20000, &page);
            assert_true(cast.text.length < 64 << 10);
        }
        assert_true(cast_close(&cast, 0, &fault));
        assert_between(strlen(scratch_read("noise")), 600000, 9000000);
        canvas_free(&page);
    }
}

static void write_run(const char *file, const char *head, const char *level_name, int32_t delay)
{
    const int32_t index = levels_find(level_name);
    map *level = levels_map(index);
    script keys = {0};
    replay run;
    buffer text = {0};
    script_add(&keys, &(game_input){0}, delay);
    script_parse(&keys, levels_at(index).author_keys, &(problem){0});
    replay_from_script(&run, level, (game_options){SOLVER_SWEEP}, &keys);
    buffer_put(&text, head);
    replay_write(&text, &run);
    scratch_write(file, text.data);
    buffer_free(&text);
    replay_free(&run);
    script_free(&keys);
    map_free(level);
}

/* The screen after all of a cast's output. It lasts until the next call. */
static const char *last_screen(const char *arguments)
{
    static emulator viewer;
    if (viewer.vterm)
        emulator_end(&viewer);
    const outcome run = shell("hurtle cast %s -o last.cast && python3 -X utf8 -c 'import json\n"
                              "for e in map(json.loads, list(open(\"last.cast\"))[1:]):\n"
                              " print(e[2] * (e[1] == \"o\"), end=\"\")'",
                              arguments);
    check(run.status == 0, "%s", run.err);
    emulator_start(&viewer, 80, 25);
    emulator_feed(&viewer, span_of(run.out));
    return emulator_text(&viewer);
}

TEST(ghosts_have_names_and_the_race_ends_on_its_results)
{
    shell("mkdir board");
    write_run("board/001.score", "hurtle score 1\nname: Ada\ndate: 0\n", "first-light", 6);
    write_run("board/002.score", "hurtle score 1\nname: <李>&\ndate: 0\n", "first-light", 30);
    write_run("Bo.replay", "", "first-light", 66);
    const char *race = "board/001.score --ghost board --ghost Bo.replay --ghost first-light";
    const char *end = last_screen(race);
    const char *rows[] = {"1 author ", "2 Ada ", "+0.10", "3 <李>& ", "+0.50", "4 Bo ", "+1.10"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_contains(end, rows[i]);
        end = strstr(end, rows[i]);
    }
    assert_lacks(end, " 5 ");
    const char *halfway = last_screen("board/001.score --ghost Bo.replay --to 60");
    assert_contains(halfway, "Ada");
    assert_contains(halfway, "Bo");
    assert_lacks(halfway, "Results");
    assert_int_equal(shell("hurtle cast %s -o race.svg && python3 -c 'import xml.dom.minidom as x\n"
                           "x.parse(\"race.svg\")'",
                           race)
                         .status,
                     0);
}

TEST(a_wrong_ghost_is_named)
{
    write_run("other.replay", "", "switchback", 1);
    scratch_write("plain.map", "@E\n");
    const char *cast = "hurtle cast first-light --author --ghost";
    assert_contains(shell("%s other.replay", cast).err,
                    "other.replay: the ghost's run is of another level");
    assert_contains(shell("%s plain.map", cast).err, "plain.map: a ghost is a replay");
    assert_contains(shell("mkdir none; %s none", cast).err, "none: the folder has no");
    assert_contains(shell("%s other.replay -o other.replay", cast).err, "would destroy");
}

TEST(a_large_leaderboard_gives_its_best_hundred)
{
    shell("mkdir crowd");
    write_run("crowd/000.score", "hurtle score 1\nname: Slow\ndate: 0\n", "first-light", 30);
    write_run("crowd/999.score", "hurtle score 1\nname: Quick\ndate: 0\n", "first-light", 1);
    write_run("usual.replay", "", "first-light", 6);
    shell("tee $(seq -f crowd/%%g.replay 100 198) <usual.replay");
    const char *end = last_screen("crowd/000.score --ghost crowd --ghost crowd/000.score");
    assert_contains(end, "1 Quick ");
    assert_contains(end, "and 82 more"); /* the run and 100 ghosts, less the 19 on show */
}

static long size_of_picture(const char *arguments)
{
    const outcome run = shell("hurtle cast %s -o size.svg && wc -c <size.svg", arguments);
    check(run.status == 0, "%s", run.err);
    return strtol(run.out, NULL, 10);
}

TEST(a_picture_is_small_and_needs_nothing_else)
{
    assert_between(size_of_picture("slipstream --author"), 1000, 1000000);
    assert_between(size_of_picture("rush-hour --author"), 1000, 200000);
    assert_between(size_of_picture("piston-alley --author"), 1000, 200000);
    assert_between(size_of_picture("storeroom --author"), 1000, 200000);
    assert_between(size_of_picture("tunnelling"), 1000, 200000);
    size_of_picture("first-light --author --title \"$(printf '<script>&\\033\\377')\"");
    assert_lacks(scratch_read("size.svg"), "<script");
    assert_lacks(scratch_read("size.svg"), "href");
    assert_string_equal(shell("python3 -c 'import xml.etree.ElementTree as x\n"
                              "print(ascii(x.parse(\"size.svg\").getroot()[0].text[:10]))'")
                            .out,
                        "'<script>&?'\n");
}

/* What the game showed just before it gave the terminal back. The caller frees it. */
static char *screen_at_exit(const char *output)
{
    emulator terminal;
    emulator_start(&terminal, 80, 24);
    emulator_feed(&terminal, (span){output, (size_t)(strstr(output, "\033[?1049l") - output)});
    char *text = strdup(emulator_text(&terminal));
    emulator_end(&terminal);
    return text;
}

TEST(live_play_records_and_plays_back_cleanly)
{
    need_asciinema();
    pty live;
    pty back;
    scratch_write("dash.map", "title: Dash\n@...E\n");
    pty_start(&live, 80, 24,
              "SSH_TTY=x exec " ASCIINEMA " rec -q -c 'hurtle play dash.map' live.cast");
    pty_expect(&live, "Dash");
    pty_type(&live, "d");
    pty_expect(&live, "╯"); /* the last of the results to be drawn */
    pty_type(&live, "q");
    pty_until(&live, strstr(live.output.data, "\033[?1049l"));
    char *seen = screen_at_exit(live.output.data);
    assert_int_equal(pty_finish(&live), 0);

    read_back(&back, 24, "live.cast");
    check_no_queries(back.output.data);
    assert_true(!back.terminal.alternate && back.terminal.cursor_visible);
    char *played = screen_at_exit(back.output.data);
    assert_string_equal(played, seen);
    free(played);
    pty_end(&back);
    free(seen);
}

TESTS(RUN(a_cast_shows_what_the_game_draws), RUN(the_same_input_gives_the_same_bytes_anywhere),
      RUN(a_cast_has_markers_and_obeys_its_options), RUN(a_format_that_is_not_written_is_refused),
      RUN(a_cast_that_fails_leaves_the_old_file), RUN(frames_reach_the_file_as_they_are_made),
      RUN(ghosts_have_names_and_the_race_ends_on_its_results), RUN(a_wrong_ghost_is_named),
      RUN(a_large_leaderboard_gives_its_best_hundred),
      RUN(a_picture_is_small_and_needs_nothing_else), RUN(live_play_records_and_plays_back_cleanly))
