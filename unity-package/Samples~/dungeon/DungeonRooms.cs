using UnityEngine;

namespace Wildseed.Samples
{
    /// <summary>Rooms push each other apart and become a dungeon. dungeon.ts then fills it with treasure.</summary>
    public sealed class DungeonRooms : Sample
    {
        public DungeonGenerator generator;
        public ScriptEntry treasure;

        public override string Status => generator.IsGenerating ? $"Spreading: {generator.Progress:P0}"
            : generator.Dungeon is Dungeon dungeon ? $"{dungeon.rooms.Length} rooms, seed {dungeon.seed}" : "Press the button.";

        void Start()
        {
            LookAt(Vector3.zero, 80, 70);
            AddButton("Spread Rooms", () =>
            {
                treasure.Send("clear");
                generator.Generate();
            });
            AddButton("Cancel", generator.Cancel);
        }
    }
}
