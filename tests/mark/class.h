/* For making a class and reading its marks. */
#ifndef MARK_CLASS_H
#define MARK_CLASS_H

/* `right LANGUAGE` prints a finished solver, and `put PATH` saves its input there. */
#define TOOLS                                                              \
    "right() { sh \"$SOURCE/tests/grade/answers/finish.sh\" $1 walls; }; " \
    "put() { mkdir -p \"$(dirname \"$1\")\" && cat >\"$1\"; }; "

/* One case is enough to tell a finished solver from a starter, and is quick. */
#define QUICK_RUBRIC \
    "hurtle rubric 1\nproperties:\ncase: wall\nbox: 0,0,256,256\nmove: 900,0\n..#...\n"

/* Prints these columns of the marks on its input, joined by '|'. */
#define COLUMNS(names)                                                       \
    " | python3 -c 'import csv, sys\nfor row in csv.DictReader(sys.stdin): " \
    "print(*(row[k] for k in sys.argv[1:]), sep=\"|\")' " names
/* Most tests hand in one solver many times. */
#define NO_COPIES " | sed 's/;* *the same code as .*//'"

#endif
