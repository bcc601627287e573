/* `hurtle mark` on downloads as course systems lay them out. */
#include "mark/class.h"
#include "support/shell.h"
#include "support/test.h"

#define MARK "hurtle mark --rubric quick "

static void prepare(void)
{
    scratch_write("quick", QUICK_RUBRIC);
    shell(TOOLS "[ -f good ] || { right python >good; hurtle starter python >bad; }");
}

TEST(canvas_gives_one_row_for_each_student_with_the_latest_upload)
{
    prepare();
    shell(TOOLS
          "put canvas/ann_101_9001_solver.py <good; echo %%PDF | put canvas/ann_101_9002_notes.pdf;"
          "cd canvas; cp ../bad bo_102_999_solver.py; cp ../good bo_LATE_102_1004_solver-1.py;"
          "cp ../good cy_103_11_solver.py; cp ../bad 'cy_103_12_solver (2).py';"
          "echo 'from steps import *; main()  # stdin' >de_la_rue_104_20_solver-1.py;"
          "sed '/__main__/,$d; s/sys.stdin/vars(sys)[\"std\" + \"in\"]/' ../good "
          ">de_la_rue_104_21_steps-1.py;"
          ": >ed_105_30_essay.pdf; : >fay_LATE_106_text.html;"
          "cp ../good ann_107_40_hw_2_3_solver.py.txt;"
          "cp ../good ../solver.py; zip -qj gus_108_50_work.zip ../solver.py; zip -q ../canvas.zip "
          "*");
    static const char *const downloads[] = {"canvas", "canvas.zip"};
    for (int32_t i = 0; i < COUNT_OF(downloads); i++) {
        const outcome got = shell(MARK "%s" COLUMNS("submission id late file score"), downloads[i]);
        assert_string_equal(got.out, "ann|101|no|solver.py|1\n"
                                     "ann|107|no|hw_2_3_solver.py.txt|1\n"
                                     "bo|102|yes|solver-1.py|1\n"
                                     "cy|103|no|solver (2).py|0\n"
                                     "de_la_rue|104|no|solver-1.py|1\n"
                                     "ed|105|no||\n"
                                     "fay|106|yes||\n"
                                     "gus|108|no|work.zip/solver.py|1\n");
        assert_contains(got.err, "6 marked, 5 with full marks; the mean is 0.8 of 1.");
        assert_contains(got.err, "      ed: no score; no solver was found");
    }
    assert_contains(scratch_read("hurtle-marks/cy_103/report.txt"),
                    "hurtle lab 'grid:..#...' --box 0,0,256,256 --move 900,0 "
                    "--program 'python3 solver.py'\n");
}

TEST(moodle_is_read_with_folders_or_without)
{
    prepare();
    shell(TOOLS "put 'm/all/Zoë O'\\''Neil_31_assignsubmission_file_/Solver.PY' <good; cd m/all;"
                "echo hi | put 'Zoë O'\\''Neil_31_assignsubmission_onlinetext_/onlinetext.html';"
                "put 'Li Wei_32_assignsubmission_file/solver.py' <../../bad;"
                "put 'Li Wei_32_assignsubmission_file/solver (2).py' <../../good;"
                "put 'Mo Ali_33_assignsubmission_file_solver.py' <../../good;"
                "cd ..; zip -qr ../m.zip all");
    assert_string_equal(shell(MARK "m.zip" COLUMNS("submission id late file score")).out,
                        "Li Wei|32||solver (2).py|1\nMo Ali|33||solver.py|1\n"
                        "Zoë O'Neil|31||Solver.PY|1\n");
}

TEST(github_classroom_is_read_past_starters_and_tests)
{
    prepare();
    shell(TOOLS "for user in ann al-b cy; do r=g/week-2-$user; echo hello | put $r/README.md;"
                "put $r/.git/old.py <good; put $r/tests/test_solver.py <bad; done; cd g;"
                "put week-2-ann/src/solver.py <../good; hurtle starter c >week-2-ann/solver.c;"
                "echo 'hurtle grade -- python3 src/solver.py' >week-2-ann/run.sh;"
                "put week-2-al-b/src/mine.py <../good; put week-2-al-b/src/solver.py <../bad");
    assert_string_equal(shell(MARK "g" COLUMNS("submission id file score")).out,
                        "week-2-al-b|al-b|src/mine.py|1\nweek-2-ann|ann|src/solver.py|1\n"
                        "week-2-cy|cy||\n");
}

TEST(finds_the_solver_or_says_why_there_is_no_score)
{
    prepare();
    shell(TOOLS
          "put any/a/Solver.py <good; cd any; echo 'import sys; sys.stdin' >a/SolverTest.py;"
          "put b/x.py <../good; echo 'python3 x.py' >b/run.sh;"
          "put c/x.py <../good; printf '\\357\\273\\277#!/bin/sh\\r\\npython3 x.py\\r\\n' >c/run;"
          "put d/one.py <../good; { cat ../good; echo; } >d/two.py;"
          "echo 'import no_such_module' >e.py; echo no-such-language | put f/run;"
          "hurtle starter c >g.c; echo 'not a zip' >h.zip; echo 'def f(:' >i.py");
    assert_string_equal(
        shell("CC=no-such-cc " MARK "any" COLUMNS("submission file score note")).out,
        "a|Solver.py|1|\nb|run.sh|1|\nc|run|1|\n"
        "d|||cannot choose between one.py and two.py\n"
        "e.py|e.py||it needs a module that is not installed or was not handed in\n"
        "f|run||it needs a program that is not installed, or cannot run on this machine\n"
        "g.c|g.c||the compiler for c is not installed\n"
        "h.zip|||cannot unpack the archive: it is damaged, has a password, or is not an archive\n"
        "i.py|i.py|0|check by hand: it never answered a move\n");
    assert_contains(scratch_read("hurtle-marks/d/report.txt"), "Not marked: cannot choose");
}

TEST(a_later_upload_that_is_no_solver_is_not_run)
{
    prepare();
    shell(TOOLS "put later/a_1_1_solver.py <good; cd later;"
                "echo 'import subprocess; stdin = \"map\"' >a_1_2_check.py;"
                "cp ../good b_2_3_solver.py; { cat ../bad; echo pass; } >b_2_4_second.py;"
                "echo 'version = 1' >c_3_5_setup.py; : >c_3_6_essay.pdf");
    assert_string_equal(shell(MARK "later" COLUMNS("file score note") " | cut -c1-60").out,
                        "solver.py|1|\nsecond.py|0|check by hand: solver.py may also be a solver\n"
                        "||no solver was found: setup.py looks like a test or a helpe\n");
}

TEST(a_working_solver_is_not_hidden_by_what_lies_beside_it)
{
    prepare();
    shell(TOOLS
          "put beside/a/solver.py <good; cd beside; echo 'python3 solver.py </dev/null' >a/run.sh;"
          "{ cat ../good; echo 'import subprocess'; } | put b/mine.py; cp ../bad b/starter.py;"
          "echo damaged >c_1_1_work.zip; cp ../good c_1_2_solver.py;"
          "cp ../good d_2_3_solver.py; echo damaged >d_2_4_work.zip;"
          "{ echo 'from . import steps'; cat ../good; } >e.py;"
          "put f/solver.py <../bad; echo 'print(\"move\")' >f/notes.py");
    assert_string_equal(shell(MARK "beside" COLUMNS("file score note") " | cut -c1-50").out,
                        "solver.py|1|check by hand: run.sh was tried first,\n"
                        "mine.py|1|check by hand: starter.py was tried firs\n"
                        "solver.py|1|\n"
                        "||cannot unpack the archive: it is damaged, has a \n"
                        "e.py||it is part of a Python package, and needs a \n"
                        "solver.py|0|\n");
    assert_contains(scratch_read("hurtle-marks/a/report.txt"), "Score: 1 of 1");
    assert_contains(scratch_read("hurtle-marks/f/report.txt"), "--program 'python3 solver.py'");
}

TEST(a_solver_that_calls_hurtle_is_flagged)
{
    prepare();
    shell(TOOLS "echo 'h=hurtle; exec env -i $(command -v $h) solve' | put calls/a/run; put "
                "calls/c.py <good;"
                "{ cat good; echo '# the same as hurtle solve'; } >calls/b.py");
    assert_string_equal(shell(MARK "--memory 0 calls" COLUMNS("score note")).out,
                        "|it runs hurtle solve, and does not do the work itself\n"
                        "1|check by hand: its code names hurtle solve or hurtle's library\n1|\n");
}

TEST(memory_and_size_are_capped_and_nothing_is_left_behind)
{
    prepare();
    scratch_write("zips.py",
                  "import zipfile as z\n"
                  "with z.ZipFile('caps/large.zip', 'w', z.ZIP_DEFLATED, True, 1) as f:\n"
                  "    f.writestr('data', bytes(65 << 20))\n"
                  "with z.ZipFile('caps/paths.zip', 'w') as f:\n"
                  "    f.write('good', 'solver.py')\n"
                  "    f.writestr('../../../stray', 'x')\n"
                  "    link = z.ZipInfo('link.py')\n"
                  "    link.external_attr = 0o120777 << 16\n"
                  "    f.writestr(link, '../../../../good')\n");
    shell(TOOLS "{ echo 'kept = bytearray(300 << 20)'; cat good; } | put caps/greedy.py;"
                "python3 zips.py; mkdir temporary");
    assert_string_equal(
        shell("TMPDIR=temporary " MARK "--memory 200 caps" COLUMNS("score file note")).out,
        "0|greedy.py|check by hand: it never answered a move\n||the archive holds more than 64 "
        "MiB or 6400 files\n"
        "1|paths.zip/solver.py|\n");
    assert_contains(scratch_read("hurtle-marks/greedy.py/report.txt"), "MemoryError");
    assert_string_equal(shell("find . -name stray; ls -A temporary; ls -A caps | grep -c .").out,
                        "3\n");
}

TESTS(RUN(a_working_solver_is_not_hidden_by_what_lies_beside_it),
      RUN(a_later_upload_that_is_no_solver_is_not_run),
      RUN(canvas_gives_one_row_for_each_student_with_the_latest_upload),
      RUN(moodle_is_read_with_folders_or_without),
      RUN(github_classroom_is_read_past_starters_and_tests),
      RUN(finds_the_solver_or_says_why_there_is_no_score),
      RUN(a_solver_that_calls_hurtle_is_flagged),
      RUN(memory_and_size_are_capped_and_nothing_is_left_behind))
