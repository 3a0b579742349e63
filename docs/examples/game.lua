Wildseed.registerFilter("west", function(site) return site.position[1] < 50 end)

Wildseed.registerBehaviour("game", {
  start = function(self, entry)
    self.mine = Wildseed.spawn({
      area = { x = 0, z = 0, width = 100, length = 100 },
      layers = { { name = "ore", count = 20, filter = "west" } },
    }, { prefabs = { ore = entry.objects.ore } })
    Wildseed.wait(60, function() print(#self.mine:plants()) end)
  end,
})
