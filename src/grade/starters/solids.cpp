// Moving solids for hurtle. Write move_solid(); the rest is done.
//
// Build it:   c++ -O2 -o solver solids.cpp
// Mark it:    hurtle grade --assignment solids -- ./solver
// The task:   man hurtle-grade
//
// To debug, write to std::cout: the grader shows it beside each failure.
#include <iostream>
#include <string>
#include <vector>

constexpr int CELL = 256; // units along the side of a cell

struct Box {
    int x, y; // the top-left corner; y grows downward
    int width, height;
};

struct Result {
    Box actor;
    bool crushed;
};

char cell(int column, int row);
int cell_of(int units);

// The solid moves by (dx, dy), and nothing stops it. It carries the actor if that stands on
// it, and pushes the actor if it runs into it. Returns where the actor ends, and whether it
// was crushed against a wall.
// Everything is in whole units. A box covers the units from x to x + width - 1.
Result move_solid(Box solid, int dx, int dy, Box actor)
{
    // WRITE THIS FUNCTION. As it stands, it never moves the actor.
    return {actor, false};
}

std::vector<std::string> rows;

// '#' (wall), '.' (floor) or '=' (one-way platform). Everything outside the map is wall.
char cell(int column, int row)
{
    const bool inside = row >= 0 && row < static_cast<int>(rows.size()) && column >= 0 &&
                        column < static_cast<int>(rows[row].size());
    return inside ? rows[row][column] : '#';
}

// The column or row that a unit lies in. Plain division would put unit -1 in cell 0.
int cell_of(int units)
{
    return units / CELL - (units % CELL < 0);
}

std::istream &operator>>(std::istream &in, Box &box)
{
    return in >> box.x >> box.y >> box.width >> box.height;
}

int main()
{
    std::ostream replies(std::cout.rdbuf(std::cerr.rdbuf())); // your prints go to std::cerr
    for (std::string request; std::cin >> request;) {
        if (request == "map") {
            int width, height;
            std::cin >> width >> height;
            rows.resize(height);
            for (std::string &row : rows)
                std::cin >> row;
        } else {
            Box solid, actor;
            int dx, dy;
            std::cin >> solid >> dx >> dy >> actor;
            const Result end = move_solid(solid, dx, dy, actor);
            replies << end.actor.x << ' ' << end.actor.y << ' ' << end.crushed << std::endl;
        }
    }
}
