/* `hurtle mark` builds and runs every language, within the default limit on memory. */
#include "mark/class.h"
#include "support/shell.h"
#include "support/test.h"

TEST(a_finished_solver_in_each_language_gets_full_marks)
{
    shell(TOOLS "right c | put class/a_1_1_solver.C; cd class; echo 'int move;' >a_1_0_old.c;"
                "echo 'char cell;' >a_1_2_older.c; right cpp >b_2_3_solver.cpp;"
                "right java | sed 's/^class/public class/' >'c_3_4_Solver-2.java';"
                "{ echo '// void main'; echo 'package edu.week2; import geo.Unit;'; right java; } |"
                " put d/src/edu/week2/Main.java; echo 'package geo; public class Unit {}' | put "
                "d/src/geo/Unit.java;"
                "echo 'import org.junit.Test;' >d/src/edu/week2/MainTest.java;"
                "right javascript >e_5_6_solver.js; right lua >f_6_7_solver.lua.txt;"
                "right java | put g/Solver.java; echo 'java Solver.java' >g/run");
    assert_string_equal(
        shell("hurtle mark --timeout 30 class" COLUMNS("file score note") NO_COPIES).out,
        "solver.C|10|\nsolver.cpp|10|\nSolver-2.java|10|\n"
        "src/edu/week2/Main.java|10|\nsolver.js|10|\nsolver.lua.txt|10|\nrun|10|\n");
}

TEST(code_that_compiles_only_on_another_machine_is_left_blank)
{
    shell(TOOLS
          "{ echo '#include <conio.h>'; right c; } | put other/a.c; cd other;"
          "{ printf '// caf\\351\\n'; right java; } >B.java;"
          "{ echo 'import no.such.Thing;'; right java; } >C.java; { right c; echo oops; } >d.c");
    assert_string_equal(shell("hurtle mark other" COLUMNS("file score note") NO_COPIES
                              " | cut -c1-30 | LC_ALL=C sort")
                            .out,
                        "B.java||javac cannot read it, \nC.java||it needs a package tha\n"
                        "a.c||it needs a header that is\nd.c|0|check by hand: it never \n");
}

TESTS(RUN(code_that_compiles_only_on_another_machine_is_left_blank),
      RUN(a_finished_solver_in_each_language_gets_full_marks))
