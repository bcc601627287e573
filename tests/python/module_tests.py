"""The installed module, as its page describes it."""
import copy, ctypes, gc, inspect, os, pickle, random, subprocess, sys, unittest

import hurtle
from hurtle import Box, Circle, Grid, Polygon, Slope, World, native

ROOM = ["........", "..$.....", "......#.", "########"]


class Grids(unittest.TestCase):
    def test_a_box_stops_flush_in_pixels_and_passes_coins_at_any_speed(self):
        for tile in 16, 48, 10.5:
            moved = Grid(ROOM, tile).move((0, 1.5 * tile, tile, tile), 1000 * tile, 0)
            self.assertAlmostEqual(moved.box.x, 5 * tile)
            self.assertEqual((moved.blocked_x, moved.blocked_y), (True, False))
            self.assertEqual([(p.cell, p.kind) for p in moved.passes], [((2, 1), "$")])
            self.assertEqual([(c.cell, c.normal) for c in moved.contacts], [((6, 2), (-1, 0))])

    def test_fractions_add_up(self):
        grid, box = Grid(ROOM, 48), Box(0, 0, 10, 10)
        world = World(grid)
        snail = world.add((0, 20, 10, 10))
        snail.vx = 0.01
        for _ in range(1000):
            box = grid.move(box, 0.01, 0).box
            world.step()
        self.assertAlmostEqual(box.x, 10)
        self.assertAlmostEqual(snail.box.x, 10, delta=0.5)

    def test_filters_and_changes(self):
        grid = Grid(ROOM, 10)
        self.assertEqual(grid.move((0, 10, 10, 10), 500, 0, blocks="#$").box.x, 10)
        self.assertEqual(grid.move((0, 20, 10, 10), 500, 0, blocks="").box.x, 70)
        self.assertTrue(grid.overlaps((15, 5, 10, 10), "$"))
        grid[2, 1] = " "
        self.assertFalse(grid.overlaps((15, 5, 10, 10), "$"))
        self.assertEqual(grid.raycast((0, 25), (100, 0)).cell, (6, 2))
        self.assertIsNone(grid.raycast((0, 5), (50, 0)))

    def test_slopes_lean_as_they_look(self):
        grid = Grid(["####", "/..\\", "....", "\\../", "####"], 10)
        for cell in (0, 1), (3, 1), (0, 3), (3, 3):
            hit = grid.raycast((20, 25), (cell[0] * 20 - 30, cell[1] * 20 - 40))
            self.assertEqual((hit.cell, hit.normal.x > 0, hit.normal.y > 0), (cell, cell[0] == 0, cell[1] == 1))
        hill = Grid([".....", ".ab##"], 32, {"a": Slope.GENTLE_LOW, "b": Slope.GENTLE_HIGH})
        self.assertEqual(hill.move((0, 32, 32, 32), 32, 1, grips=True).box[:2], (32, 16))
        self.assertEqual(hurtle.turn((5, 0), (-1, 0), bounce=1), (-5, 0))


class Worlds(unittest.TestCase):
    def test_a_lift_carries_and_then_crushes(self):
        world = World(Grid(ROOM, 10))
        lift, rider = world.add((0, 20, 20, 2), solid=True), world.add((5, 10, 10, 10))
        lift.vy = -4
        self.assertEqual([(c.type, c.actor, c.other) for c in world.step().contacts], [("pushed", rider, lift)])
        self.assertIs(rider.touches("floor").other, lift)
        self.assertEqual(world.bodies_in((0, 0, 30, 30)), [rider, lift])
        self.assertIs(world.raycast((8, 8), (0, 50), ignore=rider).other, lift)
        lift.vy = -10
        self.assertIn("crushed", [c.type for c in world.step().contacts])
        rider.remove()
        self.assertRaises(LookupError, lambda: rider.box)

    def test_a_bounce_turns_the_velocity(self):
        world = World(Grid(ROOM, 16))
        ball = world.add((64, 32, 16, 16), response="bounce")
        ball.vx = 20
        world.step()
        self.assertEqual((ball.box.x, ball.vx), (76, -20))


class Shapes(unittest.TestCase):
    def test_each_question_far_from_the_origin(self):
        x = 1e6
        square, ball = (x, 0, 10, 10), Circle(x - 10, 5, 2)
        self.assertFalse(hurtle.overlaps(Circle(x - 2, 5, 2), square))
        self.assertEqual(hurtle.way_out(Polygon([(x + 9, 4), (x + 20, 0), (x + 20, 9)]), square), (1, 0))
        self.assertEqual(hurtle.closest(ball, square), (8, (x - 8, 5), (x, 5)))
        self.assertEqual(hurtle.impact(ball, (16, 0), square), (0.5, (x - 2, 5), (-1, 0)))
        self.assertRaises(ValueError, hurtle.overlaps, Polygon([(0, 0), (9, 0), (1, 1), (0, 9)]), ball)


class Mistakes(unittest.TestCase):
    def test_no_call_with_odd_arguments_crashes(self):
        rng, worked = random.Random(1), 0
        odd = [0, 1, -1, 3, 7.5, 40, 2**31, -2**70, 1e7, 1e-9, float("nan"), float("inf"), None, "", "#", "floor",
               ROOM, [], (1, 1), (2**33, 0), (3, 3, 8, 8), (0, 0, 1e7, 1e7), (1, 1, -1, 0), Circle(1, 2, 3),
               Polygon([(0, 0)] * 17), Polygon([(0, 0), (5, 5)])]
        for round in range(600):
            grid = Grid(["../..", "\\.$.#", "#####"], 16)
            world = World(grid, 4)
            body = world.add((0, 0, 8, 8), solid=round % 2)
            calls = [f for thing in (grid, world, body, hurtle) for name, f in inspect.getmembers(thing, callable)
                     if not name.startswith("_") or name in ("__setitem__", "__getitem__", "__init__")]
            calls = [f for f in calls if getattr(f, "__self__", None) is not hurtle]
            for _ in range(100):
                try:
                    body.vx, body.vy = rng.choice(odd[:8]), rng.choice(odd[:13])
                    rng.choice(calls)(*rng.choices(odd + [grid, body], k=rng.randint(0, 3)))
                    worked += 1
                except Exception:
                    pass
        self.assertGreater(worked, 1000)

    def test_a_number_that_does_not_fit_is_an_error(self):
        for dx in 2**32, float("nan"):
            self.assertRaises(ValueError, Grid(ROOM, 256).move, (0, 0, 1, 1), dx, 0)
        self.assertRaises(TypeError, Grid, "..#", 16)

    def test_memory_lives_as_long_as_anything_needs_it(self):
        body = copy.copy(World(copy.copy(Grid(ROOM, 10)))).add((0, 20, 10, 10))
        gc.collect()
        clutter = [Grid(["." * 8] * 4, 10) for _ in range(50)]
        self.assertEqual(body.touches("floor").cell, (0, 3))
        self.assertRaises(TypeError, copy.deepcopy, clutter[0])
        self.assertRaises(TypeError, pickle.dumps, body)

    def test_a_submission_cannot_import_it(self):
        run = subprocess.run([sys.executable, "-c", "import hurtle"], env={**os.environ, "HURTLE_MARKING": "1"},
                             capture_output=True, text=True)
        self.assertIn("does not answer for a submission", run.stderr)

    def test_every_structure_is_laid_out_as_in_c(self):
        lines = []
        for name, kind in vars(native).items():
            if inspect.isclass(kind) and issubclass(kind, ctypes.Structure):
                c = "hurtle_" + name.rstrip("_")
                lines.append(f"sizeof({c}) == {ctypes.sizeof(kind)}")
                lines += [f"offsetof({c}, {f.rstrip('_')}) == {getattr(kind, f).offset}" for f, _ in kind._fields_]
        self.assertGreater(len(lines), 80)
        source = "#include <hurtle_shapes.h>\n" + "".join(f'_Static_assert({line}, "");\n' for line in lines)
        subprocess.run(["cc", "-fsyntax-only", "-xc", "-I" + os.environ["HEADERS"], "-"], input=source, text=True, check=True)


unittest.main()
