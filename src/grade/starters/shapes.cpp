// Circles and polygons for hurtle. Write the four functions; the rest is done.
//
// Build it:   c++ -O2 -o solver shapes.cpp
// Mark it:    hurtle grade --assignment shapes -- ./solver
// The task:   man hurtle-grade
//
// To debug, write to std::cout: the grader shows it beside each failure.
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

struct Vector {
    double x, y; // y grows downward
};

struct Shape {
    double radius;               // 0 for a polygon
    std::vector<Vector> corners; // in order, either way round; a circle has only its centre
};

// Whether the shapes overlap.
bool overlap(Shape a, Shape b)
{
    return false;
}

// The shortest move that takes a out of b, or (0, 0) if they do not overlap.
Vector way_out(Shape a, Shape b)
{
    return {0, 0};
}

// The share of its move that the circle a makes before it hits b, or 1 with no hit.
double time_of_impact(Shape a, Shape b, Vector move)
{
    return 1;
}

// Changes the velocities of two circles that touch. If b_mass is 0, nothing can move b.
void bounce(Shape a, Shape b, Vector &va, Vector &vb, double a_mass, double b_mass,
            double restitution)
{
}

std::istream &operator>>(std::istream &in, Shape &shape)
{
    int count = 0;
    in >> shape.radius >> count;
    shape.corners.resize(count);
    for (Vector &corner : shape.corners)
        in >> corner.x >> corner.y;
    return in;
}

int main()
{
    std::ostream replies(std::cout.rdbuf(std::cerr.rdbuf())); // your prints go to std::cerr
    Shape a, b;
    Vector va, vb;
    double a_mass, b_mass, restitution;
    for (std::string request; std::cin >> request >> a >> b;) {
        if (request == "overlap") {
            replies << overlap(a, b) << std::endl;
        } else if (request == "out") {
            const Vector out = way_out(a, b);
            replies << out.x << ' ' << out.y << std::endl;
        } else if (std::cin >> va.x >> va.y && request == "impact") {
            replies << time_of_impact(a, b, va) << std::endl;
        } else if (std::cin >> vb.x >> vb.y >> a_mass >> b_mass >> restitution) {
            bounce(a, b, va, vb, a_mass, b_mass, restitution);
            replies << va.x << ' ' << va.y << ' ' << vb.x << ' ' << vb.y << std::endl;
        }
    }
}
