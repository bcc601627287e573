#!/bin/sh
# Installs the module by a git URL into a new environment, outside the checkout, and runs a command
# there: `test` or `bench`. The system's Python is used, since pygame is a system package.
set -eu
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir -p "$scratch/clone/src"
cp Makefile "$scratch/clone" && cp -R src/collide src/python "$scratch/clone/src"
cd "$scratch"
git -C clone init -q && git -C clone add . && git -C clone -c user.name=t -c user.email=t@example commit -qm t
"${PYTHON:-/usr/bin/python3}" -m venv --system-site-packages env
env/bin/pip -q install --no-index "git+file://$scratch/clone#subdirectory=src/python"
if [ "$1" = bench ]; then
    env/bin/python "$top/tests/python/bench.py"
    exit
fi
env/bin/pip -q install --no-index --force-reinstall ./clone/src/python
rm -rf clone
HEADERS=$top/src/collide env/bin/python "$top/tests/python/module_tests.py"
env/bin/python "$top/tests/python/play_example.py" "$top/man/hurtle-python.3" | grep -x 'You have the coin.'
