// A collision solver for hurtle. Write move(); the rest is done.
//
// Build it:   c++ -O2 -o solver solver.cpp
// Mark it:    hurtle grade -- ./solver
// Play it:    hurtle play first-light --program './solver'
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

char cell(int column, int row);
int cell_of(int units);

// Moves a box by (dx, dy) as far as the walls allow, and returns it where it ends.
// Everything is in whole units. A box covers the units from x to x + width - 1.
Box move(Box box, int dx, int dy)
{
    // WRITE THIS FUNCTION. As it stands, it ignores the walls.
    box.x += dx;
    box.y += dy;
    return box;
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
            Box box;
            int dx, dy;
            std::cin >> box >> dx >> dy;
            const Box end = move(box, dx, dy);
            replies << end.x << ' ' << end.y << std::endl;
        }
    }
}
