using System;

namespace Wildseed.Editor
{
    /// <summary>One way of working on a spawner in the Scene view.</summary>
    internal interface ISpawnerTool : IDisposable
    {
        void DrawInspector();

        void DrawScene();
    }
}
