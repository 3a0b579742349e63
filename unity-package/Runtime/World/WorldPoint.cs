using UnityEngine;

namespace Wildseed
{
    /// <summary>A point in a world's own coordinates. A GameObject, a component or a found thing converts to the one where it is, whatever the origin's offset.</summary>
    public readonly struct WorldPoint
    {
        WorldPoint(Vector3 position) => Position = position;

        public Vector3 Position { get; }

        // This one also lets the compiler choose a Vector3 overload for new(x, y, z).
        public static implicit operator WorldPoint(Vector3 position) => new WorldPoint(position);

        public static implicit operator WorldPoint(WorldEvent thing) => new WorldPoint(thing.Placement.Position);

        public static implicit operator WorldPoint(GameObject item) => Of(item != null ? item.transform : null);

        public static implicit operator WorldPoint(Component item) => Of(item != null ? item.transform : null);

        internal Vector2 OnMap(GroundMode ground) => new Vector2(Position.x, ground == GroundMode.FlatXY ? Position.y : Position.z);

        static WorldPoint Of(Transform item)
        {
            if (item == null)
                throw new WildseedException("point is empty or destroyed. Pass a GameObject or a component.", "point");
            WorldOrigin.FollowAnchor();
            return new WorldPoint(WorldOrigin.ToAbsolute(item.position));
        }
    }
}
