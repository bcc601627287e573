#!/bin/sh
# Prints a starter with its function written: finish.sh LANGUAGE ASSIGNMENT
# Each has a print left in, which must do no harm.
# C, C++, Java and JavaScript share one answer, with a few words changed.
set -eu
[ "$2" != shapes ] || exec python3 "$(dirname "$0")/finish_shapes.py" "$1"
answer=$(dirname "$0")/$2
case $1 in
python) answer=$answer-$1 words='' say='    print(1, 2)' ;;
lua) answer=$answer-$1 words='' say='print(1, nil) io.write("1 2")' ;;
c) words='s/box\./body./g' say='printf("1 2\n");' ;;
cpp) words='' say='std::cout << "1 2\n";' ;;
java) words='s/cell_of/cellOf/g' say='System.out.println("1 2");' ;;
javascript) words='s/cell_of/cellOf/g; s/int /let /' say='console.log(1, 2);' ;;
esac
hurtle starter --assignment "$2" "$1" | sed '/actor.*[fF]alse/s/[fF]alse/crushes > 0/' |
    while IFS= read -r line; do
        printf '%s\n' "$line"
        case $line in *'WRITE THIS FUNCTION'*) printf '%s\n' "$say" && sed "$words" "$answer.txt" ;; esac
    done
