using System;
using UnityEngine;

namespace Wildseed
{
    /// <summary>
    /// A floating origin. Recipes, saves, and all that a world takes or tells are in absolute coordinates, which never
    /// move. Transforms are in the scene's, which are the absolute ones less <see cref="Offset"/>.
    /// </summary>
    public static class WorldOrigin
    {
        /// <summary>Metres, on any axis. It is ten times as far as a world reaches.</summary>
        const double FarthestOffset = 1e6;

        static double x, y, z;

        /// <summary>Raised after each shift, with what every position in the scene has lost.</summary>
        public static event Action<Vector3> Shifted;

        /// <summary>For worlds, whose things have absolute positions, and so move whenever the offset changes.</summary>
        internal static event Action<Vector3> OffsetChanged;

        /// <summary>For meshes and dungeons, which move with a shift. Both move before the wanderers that may stand among them.</summary>
        internal static event Action<Vector3> Moving;

        /// <summary>The absolute position of the scene's 0, 0, 0. It goes back to 0 once the scenes that were shifted are gone.</summary>
        public static (double X, double Y, double Z) Offset => (x, y, z);

        internal static OriginAnchor Anchor { get; set; }

        public static Vector3 ToAbsolute(Vector3 inScene) => new Vector3((float)(inScene.x + x), (float)(inScene.y + y), (float)(inScene.z + z));

        public static Vector3 ToScene(Vector3 absolute) => ToScene(absolute.x, absolute.y, absolute.z);

        /// <summary>
        /// Makes a point of the scene its new 0, 0, 0. Move your own objects by as much first. It moves what Wildseed
        /// shows, and not twice if you have moved its containers with the rest.
        /// </summary>
        /// <exception cref="WildseedException">The point is not finite or too far, or an anchor sets the origin.</exception>
        public static void Shift(Vector3 newOrigin) => SetOffset(x + newOrigin.x, y + newOrigin.y, z + newOrigin.z);

        /// <summary>Shifts to an offset, such as a saved game's.</summary>
        /// <exception cref="WildseedException">The offset is not finite or too far, or an anchor sets the origin.</exception>
        public static void SetOffset(double x, double y, double z)
        {
            if (!Application.isPlaying)
                throw new WildseedException("The origin shifts only in play mode.");
            if (Anchor != null)
                throw new WildseedException($"The Origin Anchor on \"{Anchor.name}\" sets the origin. Move that, or remove it.");
            MoveTo(x, y, z);
            OriginKeeper.Keep(Offset);
        }

        internal static Vector3 ToScene(double absoluteX, double absoluteY, double absoluteZ) =>
            new Vector3((float)(absoluteX - x), (float)(absoluteY - y), (float)(absoluteZ - z));

        /// <summary>Whether something that has moved by this much since it was last seen has been shifted by the game already.</summary>
        internal static bool WasShifted(Vector3 moved, Vector3 lost) => (moved + lost).sqrMagnitude < moved.sqrMagnitude;

        /// <summary>Call it before reading the scene's positions, since the game may move an anchor at any time.</summary>
        internal static void FollowAnchor()
        {
            if (Anchor != null)
                Anchor.Follow();
        }

        internal static void MoveTo(double toX, double toY, double toZ)
        {
            if (!(Math.Abs(toX) <= FarthestOffset && Math.Abs(toY) <= FarthestOffset && Math.Abs(toZ) <= FarthestOffset))
                throw new WildseedException(FormattableString.Invariant($"The origin would be at ({toX}, {toY}, {toZ}). Keep it within {FarthestOffset} m of 0."), "origin");
            if ((toX, toY, toZ) == Offset)
                return;
            Announce(Change(toX, toY, toZ, true));
        }

        /// <summary>For an offset whose scenes have gone. Those that are left stand as they were made, so only worlds move.</summary>
        internal static void EndOffset()
        {
            if (Anchor == null && Offset != (0, 0, 0))
                Change(0, 0, 0, false);
        }

        /// <summary>For statics that a recompile in play has cleared. Nothing has moved.</summary>
        internal static void Recover(double keptX, double keptY, double keptZ) => (x, y, z) = (keptX, keptY, keptZ);

        /// <summary>Returns what the scene's positions have lost.</summary>
        static Vector3 Change(double toX, double toY, double toZ, bool isShift)
        {
            var lost = new Vector3((float)(toX - x), (float)(toY - y), (float)(toZ - z));
            (x, y, z) = (toX, toY, toZ);
            OriginKeeper.Keep(Offset);
            OffsetChanged?.Invoke(lost);
            if (isShift)
                Moving?.Invoke(lost);
            WanderSystem.Shift(lost, !isShift);
            // A moved transform reaches physics only at the next step.
            Physics.SyncTransforms();
            Physics2D.SyncTransforms();
            return lost;
        }

        static void Announce(Vector3 lost)
        {
            // One listener's fault must not leave the others' things behind.
            foreach (Delegate listener in Shifted?.GetInvocationList() ?? Array.Empty<Delegate>())
            {
                try
                {
                    ((Action<Vector3>)listener)(lost);
                }
                catch (Exception error)
                {
                    Debug.LogException(error);
                }
            }
        }

        // Statics outlive a play when domain reload is off.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        internal static void Forget() => (x, y, z, Anchor, Shifted, OffsetChanged, Moving) = (0, 0, 0, null, null, null, null);
    }
}
