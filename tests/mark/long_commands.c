/* `hurtle mark` and `hurtle autograder`, as teachers run them. */
#include "mark/class.h"
#include "support/shell.h"
#include "support/test.h"

TEST(marks_every_layout_and_goes_on_past_every_failure)
{
    const outcome got = shell(
        TOOLS "mkdir -p class/ann 'class/bo b/zip' class/cy class/__MACOSX && cd class && "
              "echo 'test -f run && python3 it' >ann/run && right python >ann/it && "
              "hurtle starter python >'bo b/zip/solver.py' && : >'bo b/zip/helper.py' && "
              "hurtle starter c >cy/main.c && echo 'int other;' >cy/other.c && echo oops >=di.c && "
              "echo 'import time; time.sleep(60)' >ed.py && : >fay.pdf && "
              "printf '#!/bin/sh\\nexec yes\\n' >gus && chmod +x gus && "
              "hurtle mark . --memory 0 --timeout 2 --jobs 3 -o marks.csv");
    assert_int_equal(got.status, 0);
    assert_contains(got.err, "[7/7] ");
    assert_contains(got.err, "6 marked, 1 with full marks; the mean is 2.0 of 10.\n"
                             "The commonest faults:\n   2  ends inside a wall\n");
    assert_string_equal(shell("cut -d, -f1-5,14 class/marks.csv | cut -d';' -f1").out,
                        "submission,score,max_score,open,no-overlap,faults\n"
                        "'=di.c,0,10,0,0,does not compile\n"
                        "ann,10,10,1,1,\n"
                        "bo b,1,10,1,0,\"ends inside a wall\n"
                        "cy,1,10,1,0,\"ends inside a wall\n"
                        "ed.py,0,10,0,0,hangs\n"
                        "fay.pdf,,10,,,\n"
                        "gus,0,10,0,0,floods its output\n");
    assert_contains(scratch_read("class/hurtle-marks/=di.c/report.txt"), "error");
    assert_contains(scratch_read("class/hurtle-marks/cy/report.txt"),
                    "-o solver main.c other.c -lm && ./solver");
    assert_int_equal(shell("class/hurtle-marks/cy/solver </dev/null").status, 0);
    assert_contains(shell("cd class && rm -r ed.py cy && hurtle mark . --memory 0 >marks.csv").err,
                    "4 marked");
    assert_contains(shell("mkdir empty; hurtle mark empty").err, "holds no submissions");
}

/* The time to sleep tells these processes from all others. */
TEST(ending_the_marker_ends_every_submission)
{
    assert_int_equal(
        shell("mkdir -p two/a two/b tmp; echo \"setsid sleep 60.$$ & wait\" | tee two/a/run "
              ">two/b/run;"
              "sleepers() { ps -eo args | grep -c \"^sleep 60.$$\"; }; n=0;"
              "TMPDIR=tmp hurtle mark two --jobs 2 --timeout 100 & "
              "until [ $(sleepers) = 2 ]; do kill -0 $! || exit 7; sleep 0.02; done; kill -9 $!;"
              "until [ $(sleepers) = 0 ] && rmdir tmp; do "
              "[ $((n += 1)) -lt 500 ] || exit 6; sleep 0.02; done")
            .status,
        0);
}

/* Only the installing of packages is left out: apt-get is a script that records its arguments. */
TEST(the_autograder_works_in_a_folder_laid_out_as_gradescope_is)
{
    scratch_write("rubric", "hurtle rubric 1\nproperties: open flush\nweight: flush 2.5\n");
    scratch_write(
        "score.py",
        "import json\nr = json.load(open('autograder/results/results.json'))\n"
        "print(r['score'], *(t['name'].split(':')[0] for t in r.get('tests', [])), r['output'])\n");
    const outcome made = shell(
        TOOLS
        "hurtle autograder --rubric rubric --seed 3 --memory 0 && mkdir -p autograder/source && "
        "unzip -q autograder.zip -d autograder/source && "
        "cp autograder/source/run_autograder autograder && "
        "echo 'echo \"$@\" >>\"$0.log\"' | put bin/apt-get && chmod +x bin/apt-get && "
        "PATH=$PWD/bin:/usr/bin:/bin autograder/source/setup.sh");
    assert_int_equal(made.status, 0);
    assert_contains(made.out, "set the autograder's points to 3.5");
    assert_contains(scratch_read("bin/apt-get.log"), "openjdk-21-jdk-headless");
    static const char *const cases[][2] = {
        {"right c | put src/solver.c", "3.5 open flush Seed 3\n"},
        {"hurtle starter python >Solver.py", "1 open flush Hint: "},
        {"echo ../source/hurtle solve >run", "0 Not marked: it needs a program"},
        {"echo oops >solver.c", "0 The solver does not compile: solver.c."},
        {": >essay.pdf", "0 Not marked: no solver was found"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            shell(TOOLS
                  "rm -rf autograder/submission; mkdir autograder/submission; "
                  "(cd autograder/submission && %s) && "
                  "TMPDIR=/tmp PATH=/usr/bin:/bin autograder/run_autograder && python3 score.py",
                  cases[i][0])
                .out,
            cases[i][1]);
    assert_contains(shell("hurtle autograder -o folder --source rubric").err, "is not a tar.gz");
    assert_contains(
        shell("hurtle autograder -o folder --assignment solids --strict; cat folder/run_autograder")
            .out,
        "grade --assignment solids --strict --seed 1 --timeout 10 --memory 512");
}

TESTS(RUN(marks_every_layout_and_goes_on_past_every_failure),
      RUN(ending_the_marker_ends_every_submission),
      RUN(the_autograder_works_in_a_folder_laid_out_as_gradescope_is))
