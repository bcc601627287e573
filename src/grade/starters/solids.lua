-- Moving solids for hurtle. Write move_solid(); the rest is done.
--
-- Mark it:    hurtle grade --assignment solids -- lua solids.lua
-- The task:   man hurtle-grade
--
-- To debug, use print: the grader shows it beside each failure.

local CELL = 256 -- units along the side of a cell
local cell, cell_of -- defined below

---@alias Box {x: integer, y: integer, width: integer, height: integer}

-- The solid moves by (dx, dy), and nothing stops it. It carries the actor if that stands on
-- it, and pushes the actor if it runs into it. Returns where the actor ends, and whether it
-- was crushed against a wall.
-- Everything is in whole units. A box covers the units from x to x + width - 1.
-- (x, y) is its top-left corner, and y grows downward.
---@type fun(solid: Box, dx: integer, dy: integer, actor: Box): integer, integer, boolean
local function move_solid(solid, dx, dy, actor)
  -- WRITE THIS FUNCTION. As it stands, it never moves the actor.
  return actor.x, actor.y, false
end

local rows = {}

-- '#' (wall), '.' (floor) or '=' (one-way platform). Everything outside the map is wall.
-- Columns and rows count from 0.
---@type fun(column: integer, row: integer): string
function cell(column, row)
  local text = rows[row + 1]
  if not text or column < 0 or column >= #text then
    return "#"
  end
  return text:sub(column + 1, column + 1)
end

-- The column or row that a unit lies in.
---@type fun(units: integer): integer
function cell_of(units)
  return math.floor(units / CELL)
end

io.output(io.stderr) -- so that your prints stay out of the replies
function print(...)
  for i = 1, select("#", ...) do io.write(tostring((select(i, ...))), "\t") end
  io.write("\n")
end

for line in io.lines() do
  local n = {}
  for word in line:gmatch("%-?%d+") do
    n[#n + 1] = tonumber(word)
  end
  if line:match("^map") then
    rows = {}
    for row = 1, n[2] do
      rows[row] = io.read()
    end
  else
    local solid = { x = n[1], y = n[2], width = n[3], height = n[4] }
    local actor = { x = n[7], y = n[8], width = n[9], height = n[10] }
    local x, y, crushed = move_solid(solid, n[5], n[6], actor)
    io.stdout:write(x, " ", y, " ", crushed and 1 or 0, "\n")
    io.stdout:flush()
  end
end
