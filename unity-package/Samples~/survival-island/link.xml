<linker>
  <assembly fullname="Assembly-CSharp">
    <type fullname="Wildseed.Samples.SurvivalIsland" preserve="all" />
  </assembly>
</linker>
