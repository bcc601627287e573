// Moving solids for hurtle. Write moveSolid(); the rest is done.
//
// Mark it:    hurtle grade --assignment solids -- node solids.js
// The task:   man hurtle-grade
//
// To debug, use console.log: the grader shows it beside each failure.
"use strict";

const CELL = 256; // units along the side of a cell

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * The solid moves by (dx, dy), and nothing stops it. It carries the actor if that stands on
 * it, and pushes the actor if it runs into it. Returns where the actor ends, and whether it
 * was crushed against a wall.
 * Everything is in whole units. A box covers the units from x to x + width - 1.
 * (x, y) is its top-left corner, and y grows downward.
 * @type {(solid: Box, dx: number, dy: number, actor: Box) =>
 *     {x: number, y: number, crushed: boolean}}
 */
function moveSolid(solid, dx, dy, actor) {
  // WRITE THIS FUNCTION. As it stands, it never moves the actor.
  return { x: actor.x, y: actor.y, crushed: false };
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
    const solid = { x: n[0], y: n[1], width: n[2], height: n[3] };
    const end = moveSolid(solid, n[4], n[5], { x: n[6], y: n[7], width: n[8], height: n[9] });
    reply(`${end.x} ${end.y} ${end.crushed ? 1 : 0}`);
  }
});
