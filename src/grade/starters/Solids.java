// Moving solids for hurtle. Write moveSolid(); the rest is done.
//
// Build it:   javac -d . Solids.java
// Mark it:    hurtle grade --assignment solids -- java -cp . Solids
// The task:   man hurtle-grade
//
// To debug, use System.out.println: the grader shows it beside each failure.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Solids {
    static final int CELL = 256; // units along the side of a cell

    static class Box {
        int x, y; // the top-left corner; y grows downward
        int width, height;
        boolean crushed;

        Box(int x, int y, int width, int height) {
            this.x = x;
            this.y = y;
            this.width = width;
            this.height = height;
        }
    }

    // The solid moves by (dx, dy), and nothing stops it. It carries the actor if that stands on
    // it, and pushes the actor if it runs into it. Returns where the actor ends, and whether it
    // was crushed against a wall.
    // Everything is in whole units. A box covers the units from x to x + width - 1.
    static Box moveSolid(Box solid, int dx, int dy, Box actor) {
        // WRITE THIS FUNCTION. As it stands, it never moves the actor.
        actor.crushed = false;
        return actor;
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
                Box solid = new Box(n[0], n[1], n[2], n[3]);
                Box end = moveSolid(solid, n[4], n[5], new Box(n[6], n[7], n[8], n[9]));
                replies.println(end.x + " " + end.y + " " + (end.crushed ? 1 : 0));
                replies.flush();
            }
        }
    }
}
