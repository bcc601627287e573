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

TEST(repositories_are_read_past_starters_and_tests)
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
          "put d/one.py <../good; cp ../good d/two.py;"
          "echo 'import no_such_module' >e.py; echo no-such-language | put f/run;"
          "hurtle starter c >g.c; echo 'not a zip' >h.zip; echo 'def f(:' >i.py");
    assert_string_equal(
        shell("CC=no-such-cc " MARK "any" COLUMNS("submission file score note") NO_COPIES).out,
        "a|Solver.py|1|\nb|run.sh|1|\nc|run|1|\n"
        "d|one.py|1|\n"
        "e.py|e.py||it needs a module that is not installed or was not handed in\n"
        "f|run||it needs a program that is not installed, or cannot run on this machine\n"
        "g.c|g.c||the compiler for c is not installed\n"
        "h.zip|||cannot unpack the archive: it is damaged, has a password, or is not an archive\n"
        "i.py|i.py|0|check by hand: it never answered a move\n");
    assert_contains(scratch_read("hurtle-marks/f/report.txt"), "Not marked: it needs a program");
}

TEST(a_later_upload_that_is_no_solver_is_not_run)
{
    prepare();
    shell(TOOLS "put later/a_1_1_solver.py <good; cd later;"
                "echo 'import subprocess; stdin = \"map\"' >a_1_2_check.py;"
                "cp ../good b_2_3_solver.py; { cat ../bad; echo pass; } >b_2_4_second.py;"
                "echo 'version = 1' >c_3_5_setup.py; : >c_3_6_essay.pdf");
    assert_string_equal(
        shell(MARK "later" COLUMNS("file score note") NO_COPIES " | cut -c1-60").out,
        "solver.py|1|check by hand: check.py came first, and earned n\n"
        "solver.py|1|check by hand: second.py came first, and earned \n"
        "||no solver was found: apart from tests, there is no program\n");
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
          "{ cat ../bad; echo pass; } | put f/solver.py; echo 'print(\"move\")' >f/notes.py");
    assert_string_equal(
        shell(MARK "beside" COLUMNS("file score note") NO_COPIES " | cut -c1-50").out,
        "solver.py|1|check by hand: run.sh came first, and \n"
        "mine.py|1|\n"
        "solver.py|1|\n"
        "||cannot unpack the archive: it is damaged, has a \n"
        "e.py||it is part of a Python package, without the \n"
        "solver.py|0|\n");
    assert_contains(scratch_read("hurtle-marks/a/report.txt"), "Score: 1 of 1");
    assert_contains(scratch_read("hurtle-marks/f/report.txt"), "--program 'python3 solver.py'");
}

TEST(a_solver_that_calls_hurtle_is_flagged)
{
    prepare();
    shell(TOOLS "echo 'h=hurtle; exec env -i $(command -v $h) solve' | put calls/a/run; put "
                "calls/c.py <good;"
                "{ cat good; echo '# the same as hurtle solve'; } >calls/b.py;"
                "echo 'import os; os.execv(\"./hurtle\", [\"hurtle\", \"solve\"])' >calls/d.py;"
                "echo 'import hurtle' | put calls/e/solver.py; mkdir calls/e/hurtle;"
                "cp \"$SOURCE/src/python/hurtle/__init__.py\" calls/e/hurtle");
    assert_string_equal(shell(MARK "--memory 0 calls" COLUMNS("score note") NO_COPIES).out,
                        "|it runs hurtle solve, and does not do the work itself\n"
                        "1|check by hand: its code names hurtle solve or hurtle's library\n1|\n"
                        "|it never answered, and its code names hurtle solve\n"
                        "|it imports hurtle, and does not do the work itself\n");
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
        shell("TMPDIR=temporary " MARK "--memory 200 caps" COLUMNS("score file note") NO_COPIES)
            .out,
        "0|greedy.py|check by hand: it never answered a move\n||the archive holds more than 64 "
        "MiB or 6400 files\n"
        "1|paths.zip/solver.py|\n");
    assert_contains(scratch_read("hurtle-marks/greedy.py/report.txt"), "MemoryError");
    assert_string_equal(shell("find . -name stray; ls -A temporary; ls -A caps | grep -c .").out,
                        "3\n");
}

TEST(two_solvers_that_rank_alike_and_score_differently_leave_a_blank)
{
    prepare();
    scratch_write("two", QUICK_RUBRIC "case: free\nbox: 0,0,256,256\nmove: 9,0\n..#...\n");
    shell(TOOLS "put tie/a/one.py <good; { cat bad; echo pass; } >tie/a/two.py");
    assert_string_equal(shell("hurtle mark --rubric two tie" COLUMNS("score note")).out,
                        "|cannot choose between one.py and two.py\n");
}

TEST(groups_anonymous_students_and_numbered_users_keep_their_own_rows)
{
    prepare();
    shell(TOOLS
          "for f in lab_a_1_504_9004_a lab_b_1_505_9005_a anon_x7Qk2_9006_a "
          "anon_x7Qk2_9007_b LATE_anon_12345_9008_a di_506_9009_2024_a; do "
          "put ids/$f.py <good; done; for n in 1 2; do put users/hw-student-$n/README.md <good; "
          "done");
    assert_string_equal(shell(MARK "ids" COLUMNS("submission id late score")).out,
                        "anon|12345|yes|1\nanon|x7Qk2|no|1\ndi|506|no|1\nlab_a_1|504|no|1\n"
                        "lab_b_1|505|no|1\n");
    assert_string_equal(shell(MARK "users" COLUMNS("id")).out, "student-1\nstudent-2\n");
}

TEST(modules_and_sources_in_other_folders_are_found)
{
    prepare();
    shell(TOOLS
          "echo 'CELL = 256' | put sub/a/hw/units.py; cd sub; cp -r a b;"
          "{ echo 'from . import units'; cat ../good; } >a/hw/main.py;"
          "{ echo 'import hw.units'; cat ../good; } | put b/app/main.py;"
          "echo 'int unit(void);' | put c/lib/geo/unit.h;"
          "printf '#include <geo/unit.h>\\nint unit(void) { return 1; }' >c/lib/geo/unit.c;"
          "{ echo '#include \"geo/unit.h\"'; right c; echo 'int f(void) { return unit(); }'; } |"
          " put c/src/main.c; echo 'return 1' | put d/lib/unit.lua;"
          "{ echo 'require \"lib.unit\"'; right lua; } | put d/src/main.lua;"
          "tar -czf e.tar.gz a");
    assert_string_equal(shell(MARK "sub" COLUMNS("score")).out, "1\n1\n1\n1\n1\n");
}

TEST(a_toolchain_that_is_old_or_broken_leaves_a_blank)
{
    prepare();
    shell(TOOLS "echo 'exit 1' | put old/bin/javac;"
                "echo '[ $1 = -v ] && echo v12.22.9' >old/bin/node; chmod +x old/bin/*;"
                "right java | put tools/a.java; right javascript >tools/b.js");
    assert_string_equal(shell("PATH=$PWD/old/bin:$PATH " MARK "tools" COLUMNS("score note")).out,
                        "|the compiler for java is not installed\n"
                        "|it fails here, and may need a newer javascript than v12.22.9\n");
}

TEST(copies_are_named_whatever_their_spaces_and_comments)
{
    prepare();
    shell(TOOLS "put same/a.py <good; cd same; cp ../bad d.py; cp ../bad e.py;"
                "{ echo \"# it's mine\"; sed 's/, /,  /g' ../good; } >b.py;"
                "{ cat ../good; echo \"wall = '#1'\"; } >c.py; sed 's/#1/#2/' c.py >f.py");
    assert_string_equal(shell(MARK "same" COLUMNS("note")).out,
                        "the same code as b.py\nthe same code as a.py\n\n\n\n\n");
}

TESTS(RUN(two_solvers_that_rank_alike_and_score_differently_leave_a_blank),
      RUN(groups_anonymous_students_and_numbered_users_keep_their_own_rows),
      RUN(modules_and_sources_in_other_folders_are_found),
      RUN(a_toolchain_that_is_old_or_broken_leaves_a_blank),
      RUN(copies_are_named_whatever_their_spaces_and_comments),
      RUN(a_working_solver_is_not_hidden_by_what_lies_beside_it),
      RUN(a_later_upload_that_is_no_solver_is_not_run),
      RUN(canvas_gives_one_row_for_each_student_with_the_latest_upload),
      RUN(moodle_is_read_with_folders_or_without),
      RUN(repositories_are_read_past_starters_and_tests),
      RUN(finds_the_solver_or_says_why_there_is_no_score),
      RUN(a_solver_that_calls_hurtle_is_flagged),
      RUN(memory_and_size_are_capped_and_nothing_is_left_behind))
