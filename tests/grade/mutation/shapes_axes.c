/* The third assignment, by the steps on its sheet. */
#include "solver.h"

static double dot2(point u, point v)
{
    return u.x * v.x + u.y * v.y;
}

static point less(point u, point v)
{
    return (point){u.x - v.x, u.y - v.y};
}

static point times(point u, double k)
{
    return (point){u.x * k, u.y * k};
}

static point unit(point u)
{
    return times(u, 1 / sqrt(dot2(u, u)));
}

static point edge(figure s, int i)
{
    return less(s.corners[(i + 1) % s.count], s.corners[i]);
}

static double furthest(figure s, point axis)
{
    double most = -INFINITY;
    for (int i = 0; i < s.count; i++)
        most = fmax(most, dot2(s.corners[i], axis));
    return most + s.radius;
}

static void try_axis(figure a, figure b, point along, double *depth, point *out)
{
    for (int side = 0; side < 2 && dot2(along, along) > 0; side++) {
        const point axis = times(unit(along), side ? -1 : 1);
        const double own = furthest(b, axis) + furthest(a, times(axis, -1));
        if (own < *depth) {
            *depth = own;
            *out = times(axis, own);
        }
    }
}

static double depth_of(figure a, figure b, point *out)
{
    double depth = INFINITY;
    for (int i = 0; i < a.count; i++)
        try_axis(a, b, (point){-edge(a, i).y, edge(a, i).x}, &depth, out);
    for (int i = 0; i < b.count; i++) {
        try_axis(a, b, (point){-edge(b, i).y, edge(b, i).x}, &depth, out);
        if (a.count == 1)
            try_axis(a, b, less(a.corners[0], b.corners[i]), &depth, out);
    }
    return depth;
}

static double impact(figure a, figure b, point move)
{
    const double r = a.radius + b.radius;
    double first = 1;
    for (int i = 0; i < b.count; i++) {
        const point d = less(a.corners[0], b.corners[i]);
        const double half = dot2(d, move);
        const double root = sqrt(half * half - dot2(move, move) * (dot2(d, d) - r * r));
        const double at_corner = (-half - root) / dot2(move, move);
        if (at_corner >= 0)
            first = fmin(first, at_corner);
        const point e = edge(b, i);
        const point either = unit((point){-e.y, e.x});
        const point n = times(either, dot2(d, either) > 0 ? 1 : -1);
        const double t = (r - dot2(d, n)) / dot2(move, n);
        const double along = dot2(d, e) + t * dot2(move, e);
        if (dot2(move, n) < 0 && t >= 0 && along >= 0 && along <= dot2(e, e))
            first = fmin(first, t);
    }
    return first;
}

static numbers bounce(puzzle p)
{
    const point n = unit(less(p.a.corners[0], p.b.corners[0]));
    const double a_share = 1 / p.a_mass;
    const double b_share = p.b_mass == 0 ? 0 : 1 / p.b_mass;
    const double j = (1 + p.restitution) * fmax(dot2(less(p.vb, p.va), n), 0) / (a_share + b_share);
    return (numbers){{p.va.x + j * n.x * a_share, p.va.y + j * n.y * a_share,
                      p.vb.x - j * n.x * b_share, p.vb.y - j * n.y * b_share}};
}

numbers solve_shapes(puzzle p)
{
    point out = {NAN, NAN};
    switch (p.kind) {
    case OVERLAP:
        return (numbers){{depth_of(p.a, p.b, &out) > 0}};
    case WAY_OUT:
        return depth_of(p.a, p.b, &out) > 0 ? (numbers){{out.x, out.y}} : (numbers){{0}};
    case IMPACT:
        return (numbers){{impact(p.a, p.b, p.va)}};
    default:
        return bounce(p);
    }
}
