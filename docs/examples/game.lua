Wildseed.registerFilter("west", function(site) return site.position[1] < 50 end)

Wildseed.registerHandler("game", function(event)
  if event.type ~= "start" then return end
  local world = Wildseed.spawn({
    area = { x = 0, z = 0, width = 100, length = 100 },
    layers = { { name = "ore", count = 20, filter = "west" } },
  }, { prefabs = { ore = event.objects.ore } })
  world:on(function(change) print(change.type, change.plant.id) end)
end)
