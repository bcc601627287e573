// Times every built-in solver and Box2D on the same moves, and prints CSV.
// hurtle-performance(7) describes the workloads.
#include "box2d_world.h"

#include <cstdio>
#include <functional>

namespace
{

constexpr int32_t body_size = 2 * HURTLE_CELL;
constexpr size_t chains = 512;
constexpr size_t moves_per_chain = 64;
constexpr size_t moves_per_direction = 4;
constexpr double seconds_per_solver = 0.6;

struct workload {
    const hurtle_grid *grid;
    std::vector<point> starts, steps;
};

bool is_inside_wall(const hurtle_grid *grid, point at)
{
    return hurtle_box_overlaps(grid, {at.x, at.y, body_size, body_size}, HURTLE_SOLID);
}

workload make_workload(const hurtle_grid *grid, double cells_per_move)
{
    std::mt19937 random(2);
    const uint32_t room = uint32_t(hurtle_grid_width(grid) * HURTLE_CELL - body_size);
    workload load{grid, {}, {}};
    while (load.starts.size() < chains) {
        const point start{int32_t(random() % room), int32_t(random() % room)};
        if (!is_inside_wall(grid, start))
            load.starts.push_back(start);
    }
    while (load.steps.size() < chains * moves_per_chain)
        load.steps.insert(load.steps.end(), moves_per_direction,
                          random_step(random, cells_per_move));
    return load;
}

void run_built_in(const hurtle_solver *solver, const workload &load, std::vector<point> &ends)
{
    hurtle_move move{load.grid, {0, 0, body_size, body_size}, 0, 0, HURTLE_SOLID, nullptr, false};
    for (size_t i = 0; i < load.steps.size(); i++) {
        const point from = i % moves_per_chain ? ends[i - 1] : load.starts[i / moves_per_chain];
        move.box.x = from.x;
        move.box.y = from.y;
        move.dx = load.steps[i].x;
        move.dy = load.steps[i].y;
        const hurtle_result result = solver->solve(solver->context, &move);
        ends[i] = {result.x, result.y};
    }
}

void run_box2d(box2d_world &world, const workload &load, std::vector<point> &ends)
{
    for (size_t i = 0; i < load.steps.size(); i++) {
        if (i % moves_per_chain == 0)
            world.at = in_cells(load.starts[i / moves_per_chain]);
        world.slide(in_cells(load.steps[i]));
        ends[i] = {int32_t(std::lrint(world.at.x * HURTLE_CELL)),
                   int32_t(std::lrint(world.at.y * HURTLE_CELL))};
    }
}

struct entrant {
    const char *name;
    std::function<void(std::vector<point> &)> run;
    double best = INFINITY, spent = 0;
    long inside = 0;
};

// The entrants take turns, so that a busy spell of the machine falls on all of them alike.
void race(const char *map, double speed, const workload &load, box2d_world &peer, size_t solvers)
{
    std::vector<entrant> entrants;
    for (size_t i = 0; const hurtle_solver *solver = i < solvers ? hurtle_solver_at(i) : nullptr;
         i++)
        entrants.push_back(
            {solver->name, [solver, &load](auto &ends) { run_built_in(solver, load, ends); }});
    entrants.push_back({"box2d", [&](auto &ends) { run_box2d(peer, load, ends); }});

    std::vector<point> ends(load.steps.size());
    constexpr int rounds = 40;
    for (int round = 1; round <= rounds; round++) {
        for (entrant &who : entrants) {
            if (who.spent >= seconds_per_solver * round / rounds)
                continue;
            const double start = cpu_seconds();
            who.run(ends);
            const double took = cpu_seconds() - start;
            who.best = std::min(who.best, took);
            who.spent += took;
            who.inside = std::count_if(ends.begin(), ends.end(),
                                       [&](point end) { return is_inside_wall(load.grid, end); });
        }
    }
    for (const entrant &who : entrants)
        printf("%s,%g,%s,%.1f,%ld\n", map, speed, who.name, who.best * 1e9 / double(ends.size()),
               who.inside);
}

void race_on_map(const char *name, int32_t side, uint32_t walls_in_1000)
{
    hurtle_grid *grid = random_grid(side, walls_in_1000);
    box2d_world peer(grid, float(body_size) / HURTLE_CELL);
    for (const double speed : {0.25, 4.0, 64.0})
        race(name, speed, make_workload(grid, speed), peer, SIZE_MAX);
    hurtle_grid_destroy(grid);
}

void fill_ramp(hurtle_grid *grid, const ramp &shape)
{
    const b2AABB box = shape.box;
    const float fall = (shape.right_top - shape.left_top) / (box.upperBound.x - box.lowerBound.x);
    for (auto column = int32_t(box.lowerBound.x); float(column) < box.upperBound.x; column++)
        for (auto row = int32_t(box.lowerBound.y); float(row) < box.upperBound.y; row++) {
            const float left =
                shape.left_top + fall * (float(column) - box.lowerBound.x) - float(row);
            if (std::max(left, left + fall) <= 0)
                hurtle_grid_set(grid, column, row, HURTLE_WALL);
            for (int32_t slope = 0; slope < HURTLE_SLOPE_COUNT; slope++) {
                const hurtle_face f = hurtle_slope_face(slope);
                if (f.b < 0 && -fall * float(f.b) == float(f.a) &&
                    left * HURTLE_CELL * float(f.b) == float(f.c))
                    hurtle_grid_set_slope(grid, column, row, HURTLE_WALL, slope);
            }
        }
}

// Storeys of rolling ground, 32 cells apart, in stretches of 2 to 8 cells at every angle.
void race_on_hills()
{
    constexpr int32_t side = 256, storey = 32, most_height = 14;
    hurtle_grid *grid = hurtle_grid_create(side, side);
    std::mt19937 random(1);
    std::vector<ramp> ramps;
    for (int32_t bottom = storey; bottom <= side; bottom += storey)
        for (int32_t column = 0, height = 4; column < side;) {
            const int32_t half_rises[] = {0, 1, -1, 2, -2, 4, -4};
            const int32_t run = std::min(2 + 2 * int32_t(random() % 4), side - column);
            const int32_t end = height + half_rises[random() % 7] * run / 2;
            if (end < 1 || end > most_height)
                continue;
            ramps.push_back({{{float(column), float(bottom - std::max(height, end))},
                              {float(column + run), float(bottom)}},
                             float(bottom - height),
                             float(bottom - end)});
            column += run;
            height = end;
        }
    box2d_world peer(grid, float(body_size) / HURTLE_CELL, ramps);
    for (const ramp &each : ramps)
        fill_ramp(grid, each);
    for (const double speed : {0.25, 4.0, 64.0})
        race("hills", speed, make_workload(grid, speed), peer, 1);
    hurtle_grid_destroy(grid);
}

} // namespace

int main()
{
    puts("map,speed,solver,ns_per_move,ended_inside");
    race_on_map("dense", 256, 100);
    race_on_map("sparse", 1024, 5);
    race_on_hills();
}
