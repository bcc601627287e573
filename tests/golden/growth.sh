#!/bin/sh
# Adds a setting, a tile, a moving thing, an event, a solver and a version of the rules to a copy of the source, as
# the README says to, and checks that every released file still gives what it gave.
set -eu
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R Makefile src maps tests man "$copy"
cd "$copy"

# change FILE SED-SCRIPT
change() {
    sed "$2" "$1" >changed
    ! cmp -s changed "$1" || { echo "growth.sh: nothing to change in $1" >&2 && exit 1; }
    mv changed "$1"
}
change src/map/physics.h 's/^    SETTING_COUNT$/SETTING_WIND, &/'
change src/map/physics.h 's/"game"/&, "wind"/'
change src/map/physics.c 's/^    \[SETTING_PULL\]/[SETTING_WIND] = SPEED_RANGE(3), &/'
change src/map/tiles.h '/SLOPE_ROWS(ROW, arg, STEEP_CEILING, /s/$/ ROW(arg, LAVA, "L", "lava", TRAIT_TRIGGER | TRAIT_DEADLY)/'
change src/map/tiles.h '/SLOPE_ROWS(ROW, arg, STEEP_CEILING, /s/$/ ROW(arg, STONE, "Q", "falling stone", TRAIT_THING)/'
change src/draw/sprites.c 's/^    \[TILE_PATROL_ACROSS\]/[TILE_STONE] = {U"QQ", "QQ", {INK_ON_BRIGHT, INK_BAD}}, &/'
change src/sim/behaviours.c 's/^const behaviour behaviours.*/static void fall(sim *world, thing *self) { self->velocity[Y] += 7; thing_travel(world, self); } & [TILE_STONE] = {.move = fall, .blocks_as = TILE_WALL},/'
change src/sim/game.h 's/^    EVENT_COUNT$/EVENT_GUST, &/'
change src/sim/game.c 's/"win"/&, "gust"/'
change src/sim/solvers.h 's/^    SOLVER_COUNT$/SOLVER_AGAIN, &/'
change src/sim/solvers.c '/^#define AFTER_OWN/s/$/, "again"/'
change src/sim/solvers.c 's/^    \[SOLVER_OWN\]/[SOLVER_AGAIN] = {hurtle_axes, "again"}, &/'
change src/sim/rules.h 's/GAME_RULES = RULES_[A-Z_]*/RULES_NEXT, GAME_RULES = RULES_NEXT/'
${MAKE:-make} -s build/hurtle CFLAGS=-O0 BUILD=build
PATH=$copy/build:$PATH

LC_ALL=C sh tests/golden/describe.sh | diff tests/golden/release-1.0.txt -
hurtle check tests/golden/rules-[23]/*.replay >/dev/null

# The additions work: lava kills, the stone crushes and is drawn, and the setting makes a new level.
printf 'physics: walk\n@.L.\n' >lava.map
hurtle trace lava.map --keys 'right*5' --solver again | grep -q '^5,0,0,.*,death,'
printf 'physics: walk\nQ\n.\n.\n@\n' >stone.map
hurtle trace stone.map --keys 'wait*20' | grep -q crush
hurtle trace stone.map --keys 'wait*9' --record stone.replay >/dev/null
hurtle cast stone.replay -o stone.cast
grep -q QQ stone.cast
identity() { printf '%s\n@E\n' "$1" | hurtle trace - --keys wait | sed -n 2p; }
[ "$(identity 'wind: 3')" = "$(identity '')" ]
[ "$(identity 'wind: 4')" != "$(identity '')" ]
echo "ok    golden/growth"
