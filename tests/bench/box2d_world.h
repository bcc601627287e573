// Box2D 2.4 as a tile solver: tree query, shape cast and slide, in cells.
//
// To give it its best, a run of wall is one box, a long move is cast in pieces so that no query
// covers much that the body never nears, and a wall that the body only touches is not cast against.
// Moving boxes have a tree of their own, so that the walls' tree is built once and never disturbed.
#pragma once

#include "../collide/bench.h"

#include <box2d/b2_distance.h>
#include <box2d/b2_dynamic_tree.h>

#include <algorithm>
#include <vector>

inline b2Vec2 in_cells(point units)
{
    return {float(units.x) / HURTLE_CELL, float(units.y) / HURTLE_CELL};
}

// A straight stretch of sloped ground, which Box2D gets as one polygon. All of its cells are in
// `box`.
struct ramp {
    b2AABB box;
    float left_top, right_top;
};

class box2d_world
{
  public:
    b2Vec2 at{};

    // `grid` holds the walls that are no part of a ramp.
    box2d_world(const hurtle_grid *grid, float body_side, std::vector<ramp> sloped = {})
        : ramps(std::move(sloped)), side(body_side)
    {
        for (const ramp &each : ramps)
            walls.push_back(each.box);
        const int32_t width = hurtle_grid_width(grid);
        for (int32_t row = -1; row <= width; row++) {
            for (int32_t column = -1; column <= width; column++) {
                const int32_t first = column;
                while (column <= width && hurtle_grid_get(grid, column, row) == HURTLE_WALL)
                    column++;
                if (column > first)
                    walls.push_back({{float(first), float(row)}, {float(column), float(row + 1)}});
            }
        }
        add_all(tree, walls);
        // About the length that has one wall near it.
        piece = std::max(4.0F, float(width) / std::sqrt(float(walls.size())));
    }

    // The boxes must stay at their addresses. Returns their proxies.
    std::vector<int32> add_moving(std::vector<b2AABB> &boxes)
    {
        return add_all(moving, boxes);
    }

    // The tree keeps a box's proxy fat, and stretched along its motion, so most moves leave it be.
    void move(int32 proxy, b2AABB &box, b2Vec2 step)
    {
        const b2Vec2 from = at = box.lowerBound;
        self = &box;
        slide(step);
        box = {at, at + b2Vec2(side, side)};
        moving.MoveProxy(proxy, box, at - from);
    }

    void slide(b2Vec2 rest)
    {
        for (int hits = 0; hits < most_hits && rest.LengthSquared() > 1e-6F;) {
            cast = std::min(1.0F, piece / rest.Length()) * rest;
            const b2Vec2 low = at + b2Vec2(touch, touch);
            const b2Vec2 high = at + b2Vec2(side - touch, side - touch);
            swept = {b2Min(low, low + cast), b2Max(high, high + cast)};
            nearest = 1;
            query(tree);
            if (self)
                query(moving);
            at += nearest * cast;
            rest -= nearest * cast;
            if (nearest < 1) {
                at += 1.6F * b2_linearSlop * normal;
                rest -= b2Dot(rest, normal) * normal;
                hits++;
            }
        }
    }

    bool QueryCallback(int32 proxy)
    {
        const b2AABB &wall = *static_cast<const b2AABB *>(queried->GetUserData(proxy));
        if (&wall == self || !b2TestOverlap(wall, swept))
            return true;
        const size_t index = queried == &tree ? size_t(&wall - walls.data()) : ramps.size();
        const ramp shape =
            index < ramps.size() ? ramps[index] : ramp{wall, wall.lowerBound.y, wall.lowerBound.y};
        const b2Vec2 corners[] = {{wall.lowerBound.x, shape.left_top},
                                  {wall.upperBound.x, shape.right_top},
                                  wall.upperBound,
                                  {wall.lowerBound.x, wall.upperBound.y}};
        const b2Vec2 outline[] = {
            {skin, skin}, {side - skin, skin}, {side - skin, side - skin}, {skin, side - skin}};
        b2ShapeCastInput input;
        input.proxyA.Set(corners, 4, b2_polygonRadius);
        input.proxyB.Set(outline, 4, b2_polygonRadius);
        input.transformA.SetIdentity();
        input.transformB.SetIdentity();
        input.transformB.p = at;
        input.translationB = cast;
        b2ShapeCastOutput output;
        if (b2ShapeCast(&output, &input) && output.lambda < nearest &&
            b2Dot(output.normal, cast) < 0) {
            nearest = output.lambda;
            normal = output.normal;
        }
        return true;
    }

  private:
    // A cast stops about this far from a wall, so the shape is that much smaller than the body.
    static constexpr float skin = b2_polygonRadius;
    static constexpr float touch = -0.6F * b2_linearSlop;
    static constexpr int most_hits = 4;

    static uint64_t morton_code(b2Vec2 corner)
    {
        uint64_t code = 0;
        for (int bit = 0; bit < 16; bit++)
            code |= (uint64_t(corner.x + 1) >> bit & 1) << 2 * bit |
                    (uint64_t(corner.y + 1) >> bit & 1) << (2 * bit + 1);
        return code;
    }

    // Z-order gives a better tree than rows or a shuffle do: twice as quick, with 100,000 boxes.
    static std::vector<int32> add_all(b2DynamicTree &to, std::vector<b2AABB> &boxes)
    {
        std::vector<std::pair<uint64_t, size_t>> order;
        for (size_t i = 0; i < boxes.size(); i++)
            order.emplace_back(morton_code(boxes[i].lowerBound), i);
        std::sort(order.begin(), order.end());
        std::vector<int32> proxies(boxes.size());
        for (const auto &[code, i] : order)
            proxies[i] = to.CreateProxy(boxes[i], &boxes[i]);
        return proxies;
    }

    void query(const b2DynamicTree &which)
    {
        queried = &which;
        which.Query(this, swept);
    }

    std::vector<ramp> ramps;
    std::vector<b2AABB> walls;
    b2DynamicTree tree, moving;
    const b2DynamicTree *queried = nullptr;
    const b2AABB *self = nullptr;
    b2AABB swept{};
    b2Vec2 cast{}, normal{};
    float side, piece = 0, nearest = 1;
};
