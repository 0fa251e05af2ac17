-- A hunter. Put a VirindiTank route in hunter/route.nav and a loot profile in hunter/loot.utl,
-- and wield a weapon or a wand. It buffs, follows the route, fights, heals and loots.
-- If it dies, it walks back for what it dropped.

local RANGE = 20       -- metres within which it attacks and loots
local HEAL_BELOW = 0.6 -- of its health
local MAX_DEATHS = 3   -- with no kill between them
local CASTER = 0x8000  -- the item type of wands

local route = script.route("route.nav")
local judge, ignored_rules = script.loot("loot.utl")
for _, why in ipairs(route.unsupported) do print("The hunter passes over " .. why) end
for _, why in ipairs(ignored_rules) do print("The hunter ignores " .. why) end

local kills, looted, warned = 0, 0, {}
local deaths, fallen = 0, false
local shunned = {} -- until when to leave each object alone
local function warn(text)
  if not warned[text] then warned[text] = true print("Hunter: " .. text) end
end

local function first(list, passes)
  for _, item in ipairs(list) do
    if passes(item) then return item end
  end
end

local function nearest(passes)
  local found
  for _, o in ipairs(game.view("objects")) do
    if passes(o) and (not found or o.distance < found.distance) then found = o end
  end
  return found
end

local function near(kind)
  return nearest(function(o) return o.kind == kind and o.distance < RANGE and not shunned[o.guid] end)
end

local function carried()
  local items = {}
  for _, pack in ipairs(game.view("inventory").packs) do
    for _, item in ipairs(pack.items) do table.insert(items, item) end
  end
  return items
end

-- spells returns the castable spells that pass a test, strongest first.
local function spells(passes)
  local skills, list = {}, {}
  for _, skill in ipairs(game.view("character").skills) do skills[skill.id] = skill.usable and skill.buffed end
  for _, spell in ipairs(game.view("spellbook").spells) do
    if spell.ready and spell.power <= (skills[spell.skill] or -1) and passes(spell) then table.insert(list, spell) end
  end
  table.sort(list, function(a, b) return a.power > b.power end)
  return list
end

local function is_caster(item) return item.type == CASTER end
local MAIN_HAND = {[0x100000] = true, [0x400000] = true, [0x1000000] = true, [0x2000000] = true}
local weapon = first(game.view("inventory").equipped, function(item) return MAIN_HAND[item.worn_on] end)
assert(weapon, "wield the weapon or wand to hunt with, and type /scripts start")

local function hold(item)
  local held = function(worn) return worn.guid == item.guid end
  return item and (first(game.view("inventory").equipped, held) or game.wield(item.guid))
end

local function cast(spell, target)
  local wand = first(game.view("inventory").equipped, is_caster) or first(carried(), is_caster)
  if not spell or game.view("character").vitals.mana.current < spell.mana or not hold(wand) then return false end
  local ok, why = game.cast{spell = spell.id, target = target}
  return ok or why:find("sputters") or why:find("resisted")
end

local function heal()
  local health = game.view("character").vitals.health
  if health.current >= HEAL_BELOW * health.max then return false end
  if cast(spells(function(s) return s.target == "self" and s.name:find("^Heal Self") end)[1]) then return true end
  local kit = first(carried(), function(item) return item.name:find("Healing Kit") end)
  if kit and game.use_on(kit.guid, game.view("player").guid) then return true end
  local potion = first(carried(), function(item) return item.name:find("^Health") end)
  if potion and game.use(potion.guid) then return true end
  if near("monster") then return false end
  script.sleep(5) -- and mend by resting
  return true
end

local function fight()
  local foe = near("monster")
  if not foe then return false end
  local ok, why
  if is_caster(weapon) then
    ok = cast(spells(function(s) return s.projectile and not s.beneficial and s.target == "other" end)[1], foe.guid)
  elseif hold(weapon) and game.go_to{guid = foe.guid, within = 4} then
    ok, why = game.attack(foe.guid)
  end
  if not ok then shunned[foe.guid] = script.now() + 5 end
  if why then warn(why) end
  return true
end

local function take(item)
  local verdict = judge(item.guid)
  if not verdict or verdict.action == "leave" then return end
  if verdict.action ~= "keep" then warn('"' .. verdict.rule .. '" is only picked up: ' .. verdict.action .. " it yourself.") end
  local have = 0
  for _, own in ipairs(carried()) do have = have + (own.name == item.name and own.stack or 0) end
  if verdict.up_to > 0 and have >= verdict.up_to then return end
  local ok, why = game.pick_up(item.guid)
  if ok then looted = looted + 1 else warn(why) end
end

-- search opens a corpse, and calls a function for each item in it.
local function search(corpse, each)
  shunned[corpse] = script.now() + 3600
  if not (game.go_to(corpse) and game.use(corpse)) then return end
  local chest
  for _ = 1, 10 do -- its contents come just after it opens
    script.sleep(0.3)
    chest = game.view("inventory").chest[1]
    if chest then break end
  end
  for _, item in ipairs(chest and chest.items or {}) do each(item) end
  game.close_chest()
end

local function loot()
  local corpse = near("corpse")
  if corpse then search(corpse.guid, take) end
  return corpse
end

local function recover()
  if not fallen then return false end
  while game.view("death").dead do script.sleep(1) end
  fallen = false
  assert(deaths < MAX_DEATHS, "it has died " .. deaths .. " times with no kill: choose an easier route")
  if game.go_to{position = game.view("death").corpse, within = 4} then
    search(game.view("death").corpse_guid, function(item) game.pick_up(item.guid) end)
  end
  assert(fallen or hold(weapon), "it has died, and could not get its weapon back")
  print("The hunter has died, and goes on.")
  return true
end

local function buff()
  local lasting = {}
  for _, e in ipairs(game.view("enchantments").active) do
    lasting[e.category] = lasting[e.category] or e.endless or e.seconds_left > 120
  end
  return cast(spells(function(s) return s.beneficial and s.target == "self" and s.seconds > 300 and not lasting[s.category] end)[1])
end

-- Each kind of waypoint returns true, or false and the reason.
local perform = {
  point = function(w) return game.go_to{position = w.position, within = 2} end,
  pause = function(w) script.sleep(w.seconds) return true end,
  chat = function(w) return game.type(w.text) end,
  cast = function(w) return cast({id = w.spell, mana = 0}), "The spell could not be cast." end,
  unsupported = function() return true end,
}
function perform.follow(w)
  local leader = nearest(function(o) return o.name == w.name end)
  script.sleep(0.5)
  return leader and game.go_to(leader.guid), w.name .. " is not near."
end
function perform.use(w)
  local o = nearest(function(o) return o.guid == w.guid or o.name == w.name end)
  if not o then return false, w.name .. " is not there." end
  game.go_to(o.guid)
  local ok, why = game.use(o.guid)
  script.sleep(o.kind == "portal" and 5 or 1)
  return ok, why
end
function perform.jump(w)
  game.face(w.heading)
  game.move{jump = true, walk = w.walk}
  script.sleep(w.seconds)
  game.move{forward = 1, walk = w.walk}
  script.sleep(1)
  return game.stop()
end

local index, step, walking = 1, 1, false
local function travel()
  local waypoint = route.waypoints[index]
  if not waypoint then return script.sleep(1) end -- the route is over: hunt here
  walking = waypoint.kind == "point"
  local ok, why = perform[waypoint.kind](waypoint)
  walking = false
  if not ok and why:find("cancelled") then return end -- to fight, and then go on
  if not ok then warn("waypoint " .. index .. ": " .. why) script.sleep(1) end
  if route.kind == "linear" and not route.waypoints[index + step] then step = -step end
  index = index + step
  if route.kind == "circular" or route.kind == "follow" then index = (index - 1) % #route.waypoints + 1 end
end

game.on("killed", function(event)
  kills = kills + 1
  deaths = 0
  shunned[event.guid] = script.now() + 10 -- while it falls
end)

game.on("died", function()
  deaths = deaths + 1
  fallen = true
end)

script.every(0.5, function()
  for guid, ends in pairs(shunned) do
    if ends < script.now() then shunned[guid] = nil end
  end
  script.window("Hunter", {"Waypoint " .. index .. " of " .. #route.waypoints, "Kills: " .. kills, "Looted: " .. looted})
  if walking and near("monster") then game.stop() end
end)

while true do
  local busy = recover() or heal() or fight() or loot() or buff()
  if not busy then travel() end
end
