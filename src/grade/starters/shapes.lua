-- Circles and polygons for hurtle. Write the four functions; the rest is done.
--
-- Mark it:    hurtle grade --assignment shapes -- lua shapes.lua
-- The task:   man hurtle-grade
--
-- To debug, use print: the grader shows it beside each failure.

-- y grows downward. A polygon has radius 0, and its corners in order, either way round. A circle
-- has one corner, which is its centre.
---@alias Vector {x: number, y: number}
---@alias Shape {radius: number, corners: Vector[]}

-- Whether the shapes overlap.
---@type fun(a: Shape, b: Shape): boolean
local function overlap(a, b)
  return false
end

-- The shortest move that takes a out of b, or (0, 0) if they do not overlap.
---@type fun(a: Shape, b: Shape): Vector
local function way_out(a, b)
  return { x = 0, y = 0 }
end

-- The share of its move that the circle a makes before it hits b, or 1 with no hit.
---@type fun(a: Shape, b: Shape, move: Vector): number
local function time_of_impact(a, b, move)
  return 1
end

-- The new velocities of two circles that touch. If b_mass is 0, nothing can move b.
---@type fun(a: Shape, b: Shape, va: Vector, vb: Vector, ...: number): Vector, Vector
local function bounce(a, b, va, vb, a_mass, b_mass, restitution)
  return va, vb
end

io.output(io.stderr) -- so that your prints stay out of the replies
function print(...)
  for i = 1, select("#", ...) do io.write(tostring((select(i, ...))), "\t") end
  io.write("\n")
end

for line in io.lines() do
  local word = line:gmatch("%S+")
  local function read() return word() + 0.0 end
  local function vector() return { x = read(), y = read() } end
  local function shape()
    local made = { radius = read(), corners = {} }
    for i = 1, read() do made.corners[i] = vector() end
    return made
  end
  local request, a, b = word(), shape(), shape()
  if request == "overlap" then
    io.stdout:write(overlap(a, b) and 1 or 0, "\n")
  elseif request == "out" then
    local out = way_out(a, b)
    io.stdout:write(out.x, " ", out.y, "\n")
  elseif request == "impact" then
    io.stdout:write(time_of_impact(a, b, vector()), "\n")
  else
    local va, vb = bounce(a, b, vector(), vector(), read(), read(), read())
    io.stdout:write(va.x, " ", va.y, " ", vb.x, " ", vb.y, "\n")
  end
  io.stdout:flush()
end
