// A collision solver for hurtle. Write move(); the rest is done.
//
// Mark it:    hurtle grade -- node solver.js
// Play it:    hurtle play first-light --program 'node solver.js'
// The task:   man hurtle-grade
//
// To debug, use console.log: the grader shows it beside each failure.
"use strict";

const CELL = 256; // units along the side of a cell

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Moves a box by (dx, dy) as far as the walls allow, and returns it where it ends.
 * Everything is in whole units. A box covers the units from x to x + width - 1.
 * (x, y) is its top-left corner, and y grows downward.
 * @type {(box: Box, dx: number, dy: number) => {x: number, y: number}}
 */
function move(box, dx, dy) {
  // WRITE THIS FUNCTION. As it stands, it ignores the walls.
  return { x: box.x + dx, y: box.y + dy };
}

/** @type {string[]} */
let rows = [];
let rowsToRead = 0;

/**
 * '#' (wall), '.' (floor) or '=' (one-way platform). Everything outside the map is wall.
 * @type {(column: number, row: number) => string}
 */
function cell(column, row) {
  return (rows[row] || "")[column] || "#";
}

/**
 * The column or row that a unit lies in.
 * @type {(units: number) => number}
 */
function cellOf(units) {
  return Math.floor(units / CELL);
}

const reply = console.log;
console.log = console.error; // so that your prints stay out of the replies
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [request, ...words] = line.trim().split(/ +/);
  const n = words.map(Number);
  if (rowsToRead > 0) {
    rows.push(request);
    rowsToRead--;
  } else if (request === "map") {
    rows = [];
    rowsToRead = n[1];
  } else {
    const end = move({ x: n[0], y: n[1], width: n[2], height: n[3] }, n[4], n[5]);
    reply(`${end.x} ${end.y}`);
  }
});
