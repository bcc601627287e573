// Circles and polygons for hurtle. Write the four functions; the rest is done.
//
// Mark it:    hurtle grade --assignment shapes -- node shapes.js
// The task:   man hurtle-grade
//
// To debug, use console.log: the grader shows it beside each failure.
"use strict";

// y grows downward. A polygon has radius 0, and its corners in order, either way round. A circle
// has one corner, which is its centre.
/** @typedef {{x: number, y: number}} Vector */
/** @typedef {{radius: number, corners: Vector[]}} Shape */

// Whether the shapes overlap.
/** @type {(a: Shape, b: Shape) => boolean} */
function overlap(a, b) {
  return false;
}

// The shortest move that takes a out of b, or (0, 0) if they do not overlap.
/** @type {(a: Shape, b: Shape) => Vector} */
function wayOut(a, b) {
  return { x: 0, y: 0 };
}

// The share of its move that the circle a makes before it hits b, or 1 with no hit.
/** @type {(a: Shape, b: Shape, move: Vector) => number} */
function timeOfImpact(a, b, move) {
  return 1;
}

// The new velocities of two circles that touch. If bMass is 0, nothing can move b.
/** @type {(a: Shape, b: Shape, va: Vector, vb: Vector, ...rest: number[]) => Vector[]} */
function bounce(a, b, va, vb, aMass, bMass, restitution) {
  return [va, vb];
}

const reply = console.log;
console.log = console.error; // so that your prints stay out of the replies
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [request, ...words] = line.trim().split(/ +/);
  const read = () => Number(words.shift());
  const vector = () => ({ x: read(), y: read() });
  const shape = () => ({ radius: read(), corners: Array.from({ length: read() }, vector) });
  const [a, b] = [shape(), shape()];
  if (request === "overlap") {
    reply(overlap(a, b) ? "1" : "0");
  } else if (request === "out") {
    const out = wayOut(a, b);
    reply(`${out.x} ${out.y}`);
  } else if (request === "impact") {
    reply(`${timeOfImpact(a, b, vector())}`);
  } else {
    const [va, vb] = bounce(a, b, vector(), vector(), read(), read(), read());
    reply(`${va.x} ${va.y} ${vb.x} ${vb.y}`);
  }
});
