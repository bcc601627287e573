// Circles and polygons for hurtle. Write the four methods; the rest is done.
//
// Build it:   javac -d . Shapes.java
// Mark it:    hurtle grade --assignment shapes -- java -cp . Shapes
// The task:   man hurtle-grade
//
// To debug, use System.out.println: the grader shows it beside each failure.

class Shapes {
    // y grows downward.
    record Vector(double x, double y) {}

    // A polygon has radius 0, and its corners in order, either way round. A circle has one corner,
    // which is its centre.
    record Shape(double radius, Vector[] corners) {}

    // Whether the shapes overlap.
    static boolean overlap(Shape a, Shape b) {
        return false;
    }

    // The shortest move that takes a out of b, or (0, 0) if they do not overlap.
    static Vector wayOut(Shape a, Shape b) {
        return new Vector(0, 0);
    }

    // The share of its move that the circle a makes before it hits b, or 1 with no hit.
    static double timeOfImpact(Shape a, Shape b, Vector move) {
        return 1;
    }

    // The new velocities of two circles that touch. If bMass is 0, nothing can move b.
    static Vector[] bounce(Shape a, Shape b, Vector va, Vector vb, double aMass, double bMass,
                           double restitution) {
        return new Vector[] {va, vb};
    }

    static final java.util.Scanner in = new java.util.Scanner(System.in);

    static double read() {
        return Double.parseDouble(in.next());
    }

    static Vector readVector() {
        return new Vector(read(), read());
    }

    static Shape readShape() {
        Shape shape = new Shape(read(), new Vector[(int) read()]);
        java.util.Arrays.setAll(shape.corners, i -> readVector());
        return shape;
    }

    public static void main(String[] args) {
        java.io.PrintStream replies = System.out;
        System.setOut(System.err); // so that your prints stay out of the replies
        while (in.hasNext()) {
            String request = in.next();
            Shape a = readShape();
            Shape b = readShape();
            if (request.equals("overlap")) {
                replies.println(overlap(a, b) ? 1 : 0);
            } else if (request.equals("out")) {
                Vector out = wayOut(a, b);
                replies.println(out.x + " " + out.y);
            } else if (request.equals("impact")) {
                replies.println(timeOfImpact(a, b, readVector()));
            } else {
                Vector[] v = bounce(a, b, readVector(), readVector(), read(), read(), read());
                replies.println(v[0].x + " " + v[0].y + " " + v[1].x + " " + v[1].y);
            }
            replies.flush();
        }
    }
}
