// A collision solver for hurtle. Write move(); the rest is done.
//
// Build it:   javac -d . Solver.java
// Mark it:    hurtle grade -- java -cp . Solver
// Play it:    hurtle play first-light --program 'java -cp . Solver'
// The task:   man hurtle-grade
//
// To debug, use System.out.println: the grader shows it beside each failure.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Solver {
    static final int CELL = 256; // units along the side of a cell

    static class Box {
        int x, y; // the top-left corner; y grows downward
        int width, height;

        Box(int x, int y, int width, int height) {
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
        }
    }

    // Moves a box by (dx, dy) as far as the walls allow, and returns it where it ends.
    // Everything is in whole units. A box covers the units from x to x + width - 1.
    static Box move(Box box, int dx, int dy) {
        // WRITE THIS FUNCTION. As it stands, it ignores the walls.
        box.x += dx;
        box.y += dy;
        return box;
    }

    static String[] rows = {};

    // '#' (wall), '.' (floor) or '=' (one-way platform). Everything outside the map is wall.
    static char cell(int column, int row) {
        if (row < 0 || row >= rows.length || column < 0 || column >= rows[row].length()) {
            return '#';
        }
        return rows[row].charAt(column);
    }

    // The column or row that a unit lies in. Plain division would put unit -1 in cell 0.
    static int cellOf(int units) {
        return Math.floorDiv(units, CELL);
    }

    public static void main(String[] args) throws IOException {
        java.io.PrintStream replies = System.out;
        System.setOut(System.err); // so that your prints stay out of the replies
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            String[] words = line.trim().split(" +");
            int[] n = new int[words.length - 1];
            for (int i = 0; i < n.length; i++) {
                n[i] = Integer.parseInt(words[i + 1]);
            }
            if (words[0].equals("map")) {
                rows = new String[n[1]];
                for (int row = 0; row < rows.length; row++) {
                    rows[row] = in.readLine().trim();
                }
            } else {
                Box end = move(new Box(n[0], n[1], n[2], n[3]), n[4], n[5]);
                replies.println(end.x + " " + end.y);
                replies.flush();
            }
        }
    }
}
