-- The soak's script. Its button splits a coin off a stack and merges it back.
local shuffles = 0
local show

-- Returns the largest stack of coins in the main pack, and the smallest.
local function coins()
  local largest, smallest
  for _, item in ipairs(game.view("inventory").packs[1].items) do
    if item.class == 273 then
      if not largest or item.stack > largest.stack then largest = item end
      if not smallest or item.stack < smallest.stack then smallest = item end
    end
  end
  return largest, smallest
end

local function shuffle()
  local stack = coins()
  if not stack or not game.split{guid = stack.guid, amount = 1} then return end
  local largest, smallest = coins()
  if largest and game.merge{guid = smallest.guid, onto = largest.guid} then
    shuffles = shuffles + 1
    show()
  end
end

show = function() script.window("Shuffles: " .. shuffles, {{"Shuffle", shuffle}}) end
show()

-- This keeps messages coming, for panics to strike.
script.every(1, function() game.select{guid = game.view("inventory").packs[1].guid} end)
