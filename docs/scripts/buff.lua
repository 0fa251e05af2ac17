-- A buff bot. Stand somewhere with a wand in hand, and anyone who tells you "buff"
-- gets the strongest of each helpful spell that you can cast on another.

local served = 0

-- best returns the strongest castable spell of each category that passes a test.
local function best(passes)
  local skills, strongest, list = {}, {}, {}
  for _, skill in ipairs(game.view("character").skills) do skills[skill.id] = skill.buffed end
  for _, spell in ipairs(game.view("spellbook").spells) do
    local rival = strongest[spell.category]
    local castable = spell.ready and spell.power <= (skills[spell.skill] or 0)
    if castable and passes(spell) and (not rival or spell.power > rival.power) then
      strongest[spell.category] = spell
    end
  end
  for _, spell in pairs(strongest) do table.insert(list, spell) end
  table.sort(list, function(a, b) return a.id < b.id end)
  return list
end

-- cast waits for mana, and tries again after a fizzle.
local function cast(spell, target)
  local ok, why
  for _ = 1, 4 do
    for _ = 1, 120 do
      if game.view("character").vitals.mana.current >= spell.mana then break end
      script.sleep(1)
    end
    ok, why = game.cast{spell = spell.id, target = target}
    if ok or not why:find("sputters") then break end
  end
  return ok, why
end

local function serve(name, guid)
  local spells = best(function(s) return s.beneficial and s.target == "other" and s.seconds > 0 end)
  if #spells == 0 then return "I know no buff that I can cast." end
  for i, spell in ipairs(spells) do
    script.window("Buff bot", {"Serving " .. name, i .. " of " .. #spells .. ": " .. spell.name})
    local ok, why = cast(spell, guid)
    if not ok then return "I stopped at " .. spell.name .. ". " .. why end
  end
  served = served + 1
  return "You are buffed. Spells: " .. #spells .. "."
end

local function rest() script.window("Buff bot", {"Waiting for a tell", "Served: " .. served}) end

-- A handler gets its events one at a time, so customers queue by themselves.
game.on("heard", function(event)
  local line = event.line
  if line.kind ~= "tell" or line.sender_kind ~= "player" or line.own then return end
  if line.text:lower():match("^%s*buffs?%s*$") then
    game.tell(line.sender, serve(line.sender, line.sender_guid))
    rest()
  elseif line.text:lower():match("^%s*help%s*$") then -- anything else might be another bot
    game.tell(line.sender, 'Stand near me, and tell me "buff".')
  end
end)

rest()
