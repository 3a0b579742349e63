using System;
using UnityEngine;
using UnityEngine.Rendering;

namespace Wildseed
{
    /// <summary>
    /// Instances of one prefab that stand together, and that Unity culls as one. They are kept in the order of their
    /// bands, so that each band is a run of the matrices, and only those that change band are touched.
    /// </summary>
    // The loops work in scalars, since Mono copies each vector through memory.
    internal sealed class InstanceCell
    {
        /// <summary>The most that one call draws with Unity's default shaders.</summary>
        public const int BatchLimit = 511;

        readonly Bands bands;

        /// <summary>Where each band begins, and last the count.</summary>
        readonly int[] starts;

        /// <summary>In the scene's coordinates, for each of a level's offsets.</summary>
        readonly Matrix4x4[][] matrices;
        ShownThing[] things = Array.Empty<ShownThing>();
        Spot[] spots = Array.Empty<Spot>();
        Vector3 least, most;
        Bounds bounds;
        float leastSize = float.PositiveInfinity, mostSize;
        int sortedFor = -1;
        ProbeLight light;

        public InstanceCell(Bands bands)
        {
            this.bands = bands;
            starts = new int[bands.Hidden + 2];
            int offsets = 0;
            foreach (PrefabLevel level in bands.Prefab.Levels)
                offsets = Math.Max(offsets, level.Offsets.Length);
            matrices = new Matrix4x4[offsets][];
            Array.Fill(matrices, Array.Empty<Matrix4x4>());
        }

        public int Count => starts[^1];

        public ShownThing this[int index] => things[index];

        public void Add(ShownThing thing)
        {
            int index = starts[^1]++;
            if (index == things.Length)
                Resize(index + index / 4 + 16);
            Placement placement = thing.Placement;
            Vector3 at = placement.Position, centre = at + placement.Rotation * Vector3.Scale(bands.Prefab.Centre, placement.ScaleOf(Quaternion.identity));
            float size = placement.Scale * Math.Max(placement.Stretch, 1);
            (things[index], thing.Cell, thing.Index) = (thing, this, index);
            spots[index] = new Spot { X = centre.x, Y = centre.y, Z = centre.z, Smallness = 1 / (size * size) };
            (least, most) = index == 0 ? (at, at) : (Vector3.Min(least, at), Vector3.Max(most, at));
            (leastSize, mostSize, sortedFor) = (Math.Min(leastSize, size), Math.Max(mostSize, size), -1);
            Pose(index, bands.Hidden);
        }

        public void Remove(ShownThing thing)
        {
            int band = 0;
            while (starts[band + 1] <= thing.Index)
                band++;
            int last = Count - 1;
            Swap(Move(thing.Index, band, bands.Hidden), last);
            (things[last], thing.Cell, starts[^1]) = (null, null, last);
        }

        /// <summary>Follows the origin. <paramref name="lost"/> is what every position in the scene has lost.</summary>
        public void Shift(Vector3 lost)
        {
            foreach (Matrix4x4[] run in matrices)
            {
                for (int index = Count - 1; index >= 0; index--)
                {
                    run[index].m03 -= lost.x;
                    run[index].m13 -= lost.y;
                    run[index].m23 -= lost.z;
                }
            }
            sortedFor = -1;
            light = null;
        }

        /// <summary>Unity draws these for one frame only.</summary>
        public void Draw(Eyes eyes)
        {
            if (sortedFor != eyes.Version)
                Sort(eyes);
            for (int band = 0; band < bands.Hidden; band++)
            {
                if (starts[band] < starts[band + 1])
                    Draw(band, eyes);
            }
        }

        void Draw(int band, Eyes eyes)
        {
            PrefabLevel level = bands.LevelOf(band);
            int start = starts[band], end = starts[band + 1];
            for (int index = 0; index < level.Parts.Length; index++)
            {
                PrefabPart part = level.Parts[index];
                RenderParams settings = part.Settings;
                bool hasShadows = Bands.HasShadows(band);
                if (part.Mesh == null || settings.material == null || (!hasShadows && settings.shadowCastingMode == ShadowCastingMode.ShadowsOnly))
                    continue;
                (settings.worldBounds, settings.camera) = (bounds, eyes.DrawnFor);
                if (!hasShadows)
                    settings.shadowCastingMode = ShadowCastingMode.Off;
                if (eyes.HasBakedProbes && settings.lightProbeUsage != LightProbeUsage.Off)
                {
                    light ??= new ProbeLight(bands.Hidden);
                    (settings.lightProbeUsage, settings.matProps) = (LightProbeUsage.CustomProvided, light.Of(band, spots, start, Math.Min(end - start, BatchLimit)));
                }
                // A cell holds more than one call's worth only where they all stand on one spot.
                for (int from = start; from < end; from += BatchLimit)
                    Graphics.RenderMeshInstanced(settings, part.Mesh, part.Submesh, matrices[level.Slots[index]], Math.Min(end - from, BatchLimit), from);
            }
        }

        void Sort(Eyes eyes)
        {
            float reach = bands.Prefab.Reach * mostSize;
            if (sortedFor < 0)
                bounds = new Bounds(WorldOrigin.ToScene((least + most) / 2), most - least + Vector3.one * (2 * reach));
            sortedFor = eyes.Version;
            Eye[] all = eyes.All;
            int finest = Math.Min(eyes.Finest, bands.Prefab.Coarsest), common = CommonBand(all, reach, finest);
            if (common >= 0 && starts[common + 1] - starts[common] == Count)
                return;
            for (int band = 0; band <= bands.Hidden; band++)
            {
                for (int index = starts[band]; index < starts[band + 1];)
                {
                    int due = common >= 0 ? common : BandOf(ref spots[index], all, finest);
                    if (due != band)
                    {
                        int moved = Move(index, band, due);
                        if (bands.LevelOf(due).Offsets != bands.LevelOf(band).Offsets)
                            Pose(moved, due);
                    }
                    // One that moves on leaves in its place another, which has not been looked at.
                    if (due <= band)
                        index++;
                }
            }
        }

        /// <summary>The band that the whole cell is in, or -1 if it may lie across two.</summary>
        int CommonBand(Eye[] eyes, float reach, int finest)
        {
            if (eyes.Length == 0)
                return 2 * finest;
            float nearest = float.PositiveInfinity, farthest = nearest, leastScreen = nearest, mostScreen = nearest;
            for (int index = 0; index < eyes.Length; index++)
            {
                ref Eye eye = ref eyes[index];
                float near = 0, far = 0;
                AddAxis(eye.X - least.x + reach, most.x + reach - eye.X, ref near, ref far);
                AddAxis(eye.Y - least.y + reach, most.y + reach - eye.Y, ref near, ref far);
                AddAxis(eye.Z - least.z + reach, most.z + reach - eye.Z, ref near, ref far);
                nearest = Math.Min(nearest, near);
                farthest = Math.Min(farthest, far);
                leastScreen = Math.Min(leastScreen, eye.Height + eye.Spread * near);
                mostScreen = Math.Min(mostScreen, eye.Height + eye.Spread * far);
            }
            int band = bands.At(nearest, leastScreen / (mostSize * mostSize), finest);
            return band == bands.At(farthest, mostScreen / (leastSize * leastSize), finest) ? band : -1;
        }

        /// <summary>Takes how far a point is within each of two opposite sides.</summary>
        static void AddAxis(float fromLow, float fromHigh, ref float near, ref float far)
        {
            float less = fromLow < fromHigh ? fromLow : fromHigh, more = fromLow + fromHigh - less;
            near += less < 0 ? less * less : 0;
            far += more * more;
        }

        int BandOf(ref Spot spot, Eye[] eyes, int finest)
        {
            float nearest = float.PositiveInfinity, leastScreen = nearest;
            for (int index = 0; index < eyes.Length; index++)
            {
                ref Eye eye = ref eyes[index];
                float x = spot.X - eye.X, y = spot.Y - eye.Y, z = spot.Z - eye.Z;
                float distance = x * x + y * y + z * z, screen = eye.Height + eye.Spread * distance;
                nearest = distance < nearest ? distance : nearest;
                leastScreen = screen < leastScreen ? screen : leastScreen;
            }
            return bands.At(nearest, leastScreen * spot.Smallness, finest);
        }

        /// <summary>Takes an instance across the borders between two bands, and returns its new index.</summary>
        int Move(int index, int from, int to)
        {
            for (; from < to; from++)
                index = Swap(index, --starts[from + 1]);
            for (; from > to; from--)
                index = Swap(index, starts[from]++);
            light?.Forget();
            return index;
        }

        /// <summary>Returns <paramref name="other"/>.</summary>
        int Swap(int one, int other)
        {
            if (one == other)
                return other;
            (things[one], things[other]) = (things[other], things[one]);
            (things[one].Index, things[other].Index) = (one, other);
            (spots[one], spots[other]) = (spots[other], spots[one]);
            foreach (Matrix4x4[] run in matrices)
                (run[one], run[other]) = (run[other], run[one]);
            return other;
        }

        void Pose(int index, int band)
        {
            Matrix4x4[] offsets = bands.LevelOf(band).Offsets;
            Placement placement = things[index].Placement;
            Matrix4x4 pose = Matrix4x4.TRS(WorldOrigin.ToScene(placement.Position), placement.Rotation, placement.ScaleOf(Quaternion.identity));
            for (int slot = 0; slot < offsets.Length; slot++)
                matrices[slot][index] = pose * offsets[slot];
        }

        void Resize(int length)
        {
            Array.Resize(ref things, length);
            Array.Resize(ref spots, length);
            for (int slot = 0; slot < matrices.Length; slot++)
                Array.Resize(ref matrices[slot], length);
        }
    }

    /// <summary>The absolute point that picks an instance's level and its light.</summary>
    internal struct Spot
    {
        public float X, Y, Z;

        /// <summary>1 over the square of its scale.</summary>
        public float Smallness;
    }
}
