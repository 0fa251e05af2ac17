-- A trade bot. List what you sell in trade/prices.txt, a line each: "Dagger = 40".
-- A customer tells you "list", or opens a trade, tells you "add dagger", and offers pyreals.

local PYREAL = 273 -- the class of a coin
local prices, names = {}, {}

local list, number = assert(script.read("prices.txt")), 0
for line in string.gmatch(list .. "\n", "(.-)\r?\n") do
  number = number + 1
  local name, price = line:match("^%s*([^#=%s][^=]-)%s*=%s*(%d+)%s*$")
  if name then
    assert(not prices[name:lower()], "line " .. number .. " of prices.txt lists " .. name .. " again")
    prices[name:lower()] = tonumber(price)
    table.insert(names, name .. " " .. price)
  elseif line:match("^%s*[^%s#]") then
    error("line " .. number .. " of prices.txt is not NAME = PYREALS, in plain digits")
  end
end

local function has(list, guid)
  for _, item in ipairs(list) do
    if item.guid == guid then return true end
  end
end

-- add offers one of a thing, from the packs and never from the body.
local function add(trade, name)
  if not prices[name] then return "I do not sell that." end
  for _, pack in ipairs(game.view("inventory").packs) do
    for _, item in ipairs(pack.items) do
      if item.name:lower() == name and not item.retained and not has(trade.mine, item.guid) then
        local ok, why = game.add_to_trade{guid = item.guid, amount = 1, sure = true}
        return ok and item.name .. " costs " .. prices[name] .. "." or why
      end
    end
  end
  return "I have no more of that."
end

game.on("heard", function(event)
  local line = event.line
  if line.kind ~= "tell" or line.sender_kind ~= "player" or line.own then return end
  local text, trade = line.text:lower(), game.view("trade")
  local wanted = text:match("^%s*add%s+(.-)%s*$")
  if text:match("^%s*list%s*$") then
    for first = 1, #names, 10 do
      game.tell(line.sender, "For sale: " .. table.concat(names, ", ", first, math.min(first + 9, #names)))
    end
  elseif wanted and trade.partner ~= line.sender_guid then
    game.tell(line.sender, "Open a trade with me first.")
  elseif wanted then
    game.tell(line.sender, add(trade, wanted))
  end
end)

game.on("trade_opened", function(event)
  game.tell(event.partner_name, 'Tell me "list", or "add" and a name. I take pyreals, and give no change.')
end)

-- The revision makes sure that we accept only what we have counted.
game.on("trade_changed", function(event)
  local trade, owed = event.trade, 0
  if not trade.partner_accepted or trade.accepted or #trade.mine == 0 then return end
  for _, item in ipairs(trade.mine) do owed = owed + (prices[item.name:lower()] or math.huge) * item.stack end
  for _, item in ipairs(trade.theirs) do
    if item.class ~= PYREAL then return game.tell(trade.partner_name, "I take only pyreals, and not your " .. item.name .. ".") end
    owed = owed - item.stack
  end
  if owed == 0 then
    game.accept_trade(trade.revision)
  else
    game.tell(trade.partner_name, owed > 0 and "That is " .. owed .. " pyreals short." or "That is " .. -owed .. " pyreals too many.")
  end
end)

game.on("trade_completed", function(event)
  game.tell(event.partner_name, "Thank you!")
end)
