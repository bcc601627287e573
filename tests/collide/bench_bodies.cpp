// Times a world of boxes and Box2D on the same crowd, and prints CSV.
// hurtle-performance(7) describes the workload.
#include "bench/box2d_world.h"

#include <cstdio>

namespace
{

constexpr int32_t cells_per_box = 16;
constexpr uint32_t walls_in_1000 = 50;
constexpr size_t moves_per_round = 100000;
constexpr size_t ticks_per_direction = 16;
constexpr int turns = 4;
constexpr double seconds_per_turn = 1;

// The boxes are one cell wide. They move in the order in which they were scattered, so one move
// has no neighbours in common with the next, which is the worst case for the processor's cache.
class crowd
{
  public:
    crowd(size_t count, double cells_per_move)
        : grid(random_grid(int32_t(std::sqrt(count * cells_per_box)), walls_in_1000)),
          world(hurtle_world_create(grid, int32_t(count))), peer(grid, 1), speed(cells_per_move)
    {
        while (ids.size() < count)
            try_to_add();
        proxies = peer.add_moving(peer_boxes);
    }
    crowd(const crowd &) = delete;

    ~crowd()
    {
        hurtle_world_destroy(world);
        hurtle_grid_destroy(grid);
    }

    // Both sides get the same steps, and each carries on from its own last positions.
    void time_round()
    {
        std::vector<point> steps;
        for (size_t n = 0; n < moves_per_round; n++) {
            const size_t i = n % ids.size();
            if ((i + moves++ / ids.size()) % ticks_per_direction == 0)
                velocities[i] = random_step(random, speed);
            steps.push_back(velocities[i]);
        }
        const double start = cpu_seconds();
        for (size_t n = 0; n < steps.size();)
            for (const hurtle_id id : ids) {
                hurtle_world_move(world, id, steps[n].x, steps[n].y, nullptr);
                n++;
            }
        const double middle = cpu_seconds();
        for (size_t n = 0; n < steps.size();)
            for (size_t i = 0; i < ids.size(); i++)
                peer.move(proxies[i], peer_boxes[i], in_cells(steps[n++]));
        best = std::min(best, middle - start);
        peer_best = std::min(peer_best, cpu_seconds() - middle);
    }

    void print(const crowd &smallest)
    {
        int64_t overlaps = hurtle_world_pairs(world, nullptr, nullptr).overlapping;
        for (const hurtle_id id : ids)
            overlaps += hurtle_box_overlaps(grid, hurtle_world_box(world, id), HURTLE_SOLID);
        printf("%zu,%g,%.1f,%.1f,%.1f,%.2f,%lld\n", ids.size(), speed, best * 1e9 / moves_per_round,
               peer_best * 1e9 / moves_per_round, peer_best / best, best / smallest.best,
               static_cast<long long>(overlaps));
    }

  private:
    void try_to_add()
    {
        const uint32_t room = uint32_t(hurtle_grid_width(grid) - 1) * HURTLE_CELL;
        hurtle_body_def body{};
        body.box = {int32_t(random() % room), int32_t(random() % room), HURTLE_CELL, HURTLE_CELL};
        if (hurtle_box_overlaps(grid, body.box, HURTLE_SOLID) ||
            hurtle_world_query_box(world, body.box, nullptr, 0) > 0)
            return;
        ids.push_back(hurtle_world_add(world, &body));
        const b2Vec2 at = in_cells({body.box.x, body.box.y});
        peer_boxes.push_back({at, at + b2Vec2(1, 1)});
        velocities.push_back(random_step(random, speed));
    }

    hurtle_grid *grid;
    hurtle_world *world;
    box2d_world peer;
    double speed;
    std::mt19937 random{2};
    std::vector<hurtle_id> ids;
    std::vector<b2AABB> peer_boxes;
    std::vector<int32> proxies;
    std::vector<point> velocities;
    size_t moves = 0;
    double best = INFINITY, peer_best = INFINITY;
};

} // namespace

int main()
{
    puts("boxes,speed,ns_per_move,box2d_ns_per_move,times_as_fast,cost_against_1000,overlaps");
    for (const double speed : {0.25, 2.0}) {
        crowd crowds[] = {{1000, speed}, {10000, speed}, {100000, speed}};
        // They take turns, so that a busy spell of the machine falls on all of them alike.
        for (int turn = 0; turn < turns; turn++)
            for (crowd &each : crowds)
                for (const double start = cpu_seconds(); cpu_seconds() < start + seconds_per_turn;)
                    each.time_round();
        for (crowd &each : crowds)
            each.print(crowds[0]);
    }
}
