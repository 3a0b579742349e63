using System;
using System.Collections.Generic;
using Unity.Collections;
using UnityEngine;

namespace Wildseed
{
    /// <summary>The ground port: rays and boxes in one physics scene. It is asked, and answers, in absolute coordinates.</summary>
    internal class PhysicsGround
    {
        /// <summary>From this many rays, scheduling jobs costs less than it saves.</summary>
        public const int LeastForJobs = 256;

        /// <summary>Metres from the origin, on any axis, beyond which the limits let no ray go.</summary>
        const float FarthestRay = 400_000;

        public const int AimedRayLength = 7;
        public const int BoxLength = 6;
        public const int HitLength = 5;
        public const int RayLength = 3;

        const int RaysToAJob = 64;

        /// <summary>Metres beyond a painted tree's bark from which a ray goes on.</summary>
        const float PastTree = 0.02f;
        const int MostPaintedTerrains = 16;

        readonly PhysicsScene scene;
        readonly Dictionary<TerrainCollider, TerrainPaint> paints = new Dictionary<TerrainCollider, TerrainPaint>();
        readonly Collider[] anyCollider = new Collider[1];
        readonly Collider[] obstacles = new Collider[32];
        Collider[] touched = new Collider[16];
        RaycastHit[] stack = new RaycastHit[16];
        int layerMask;
        QueryTriggerInteraction triggers;
        float bottom;
        double originHeight;

        /// <summary>False while it casts straight down.</summary>
        bool isAimed;

        public PhysicsGround(PhysicsScene scene, PhysicsScene2D scene2D)
        {
            this.scene = scene;
            Outlines = new OutlineGround(scene2D, Surfaces);
        }

        /// <summary>The same for a side view.</summary>
        public OutlineGround Outlines { get; }

        public SurfaceTable Surfaces { get; } = new SurfaceTable();

        /// <summary>Catches up with the scene. Call it between operations, since it renumbers the surfaces.</summary>
        public void Refresh()
        {
            WorldOrigin.FollowAnchor();
            // A moved transform reaches physics only at the next step, and edit mode takes none.
            Physics.SyncTransforms();
            Surfaces.Clear();
            Outlines.Refresh();
        }

        public void CastDown(FloatBlock rays, int layerMask, bool hitTriggers, float bottom, FloatBlock hits)
        {
            (this.layerMask, isAimed) = (layerMask, false);
            this.bottom = WorldOrigin.ToScene(0, bottom, 0).y;
            originHeight = WorldOrigin.Offset.Y;
            triggers = hitTriggers ? QueryTriggerInteraction.Collide : QueryTriggerInteraction.Ignore;
            int count = rays.Count / RayLength;
            // Triggers count only for blockers, and most ground has none: one query then stands for all the rays.
            if (count == 0 || (hitTriggers && !IsAnythingUnder(rays)))
                hits.Begin(0);
            else
                CastEachDown((layerMask, hitTriggers, bottom), rays.Floats, count, hits.Begin(count * HitLength));
        }

        public void CastRays(FloatBlock rays, int layerMask, bool hitTriggers, FloatBlock hits)
        {
            (this.layerMask, isAimed) = (layerMask, true);
            triggers = hitTriggers ? QueryTriggerInteraction.Collide : QueryTriggerInteraction.Ignore;
            int count = rays.Count / AimedRayLength;
            Cast(rays.Floats, count, hits.Begin(count * HitLength));
        }

        public void FindOverlaps(FloatBlock boxes, int layerMask, bool hitTriggers, FloatBlock found)
        {
            this.layerMask = layerMask;
            triggers = hitTriggers ? QueryTriggerInteraction.Collide : QueryTriggerInteraction.Ignore;
            (float[] from, float[] to) = (boxes.Floats, found.Begin(boxes.Count / BoxLength));
            for (int box = 0, at = 0; box < found.Count; box++, at += BoxLength)
                to[box] = HoldsGround(WorldOrigin.ToScene(from[at], from[at + 1], from[at + 2]), new Vector3(from[at + 3], from[at + 4], from[at + 5])) ? 1 : 0;
        }

        public bool HasColliders(int mask) =>
            scene.OverlapBox(Vector3.zero, Vector3.one * FarthestRay, anyCollider, Quaternion.identity, mask, QueryTriggerInteraction.Collide) > 0;

        public void SampleTerrainLayer(string name, FloatBlock points, FloatBlock weights)
        {
            float[] from = points.Floats;
            float[] to = weights.Begin(points.Count / 3);
            for (int point = 0; point < weights.Count; point++)
            {
                to[point] = from[point * 3] >= 0 && Surfaces[(int)from[point * 3]] is TerrainCollider terrain
                    ? PaintOf(terrain).WeightAt(name, from[point * 3 + 1], from[point * 3 + 2])
                    : 0;
            }
        }

        public virtual void FindObstacles(int mask, FloatBlock cubes, FloatBlock found)
        {
            float[] from = cubes.Floats;
            float[] to = found.Begin(cubes.Count / 4);
            for (int cube = 0; cube < found.Count; cube++)
            {
                Vector3 centre = WorldOrigin.ToScene(from[cube * 4], from[cube * 4 + 1], from[cube * 4 + 2]);
                int count = scene.OverlapBox(centre, Vector3.one * from[cube * 4 + 3], obstacles, Quaternion.identity, mask, QueryTriggerInteraction.Collide);
                while (count > 0 && obstacles[count - 1].GetComponentInParent<PlacedItem>() != null)
                    count--;
                to[cube] = count > 0 ? 1 : 0;
            }
        }

        public void ForgetPaint() => paints.Clear();

        /// <summary>The query is all that the answers depend on, besides the rays and the ground.</summary>
        protected virtual void CastEachDown((int LayerMask, bool HitsTriggers, float Bottom) query, float[] rays, int count, float[] hits) => Cast(rays, count, hits);

        Vector3 StartOf(float[] rays, int ray, out Vector3 direction, out float length)
        {
            int at = ray * (isAimed ? AimedRayLength : RayLength);
            Vector3 start = WorldOrigin.ToScene(rays[at], rays[at + 1], rays[at + 2]);
            direction = isAimed ? new Vector3(rays[at + 3], rays[at + 4], rays[at + 5]) : new Vector3(0, -1, 0);
            length = isAimed ? rays[at + 6] : start.y - bottom;
            return start;
        }

        bool HoldsGround(Vector3 centre, Vector3 half)
        {
            // A full buffer may hold only what rays pass through.
            for (; ; touched = new Collider[4 * touched.Length])
            {
                int count = scene.OverlapBox(centre, half, touched, Quaternion.identity, layerMask, triggers);
                for (int index = 0; index < count; index++)
                {
                    if (Surfaces.NumberOf(touched[index]) != SurfaceTable.None)
                        return true;
                }
                if (count < touched.Length)
                    return false;
            }
        }

        TerrainPaint PaintOf(TerrainCollider terrain)
        {
            if (paints.TryGetValue(terrain, out TerrainPaint paint))
                return paint;
            if (paints.Count == MostPaintedTerrains)
                paints.Clear();
            return paints[terrain] = new TerrainPaint(terrain);
        }

        bool IsAnythingUnder(FloatBlock rays)
        {
            float[] starts = rays.Floats;
            float west = starts[0], east = west, top = starts[1], south = starts[2], north = south;
            for (int at = RayLength; at < rays.Count; at += RayLength)
            {
                float x = starts[at], y = starts[at + 1], z = starts[at + 2];
                west = x < west ? x : west;
                east = x > east ? x : east;
                top = y > top ? y : top;
                south = z < south ? z : south;
                north = z > north ? z : north;
            }
            Vector3 centre = WorldOrigin.ToScene((west + east) / 2, top, (south + north) / 2);
            var reach = new Vector3(east - west, Math.Abs(centre.y - bottom), north - south) / 2 + Vector3.one;
            centre.y = (centre.y + bottom) / 2;
            return scene.OverlapBox(centre, reach, anyCollider, Quaternion.identity, layerMask, triggers) > 0;
        }

        void Cast(float[] rays, int count, float[] hits)
        {
            if (count >= LeastForJobs)
                CastInJobs(rays, count, hits);
            else
                CastInTurn(rays, count, hits);
        }

        void CastInTurn(float[] rays, int count, float[] hits)
        {
            bool isDefaultScene = scene == Physics.defaultPhysicsScene;
            for (int ray = 0; ray < count; ray++)
            {
                Vector3 start = StartOf(rays, ray, out Vector3 direction, out float length);
                RaycastHit hit;
                bool isHit = isDefaultScene
                    ? Physics.Raycast(start, direction, out hit, length, layerMask, triggers)
                    : scene.Raycast(start, direction, out hit, length, layerMask, triggers);
                Record(isHit ? hit.collider : null, ref hit, rays, ray, hits);
            }
        }

        void CastInJobs(float[] rays, int count, float[] hits)
        {
            var commands = new NativeArray<RaycastCommand>(count, Allocator.TempJob, NativeArrayOptions.UninitializedMemory);
            var results = new NativeArray<RaycastHit>(count, Allocator.TempJob);
            try
            {
                var query = new QueryParameters(layerMask, false, triggers, false);
                for (int ray = 0; ray < count; ray++)
                {
                    Vector3 start = StartOf(rays, ray, out Vector3 direction, out float length);
                    commands[ray] = new RaycastCommand(scene, start, direction, query, length);
                }
                RaycastCommand.ScheduleBatch(commands, results, RaysToAJob, 1).Complete();
                for (int ray = 0; ray < count; ray++)
                {
                    RaycastHit hit = results[ray];
                    Record(hit.collider, ref hit, rays, ray, hits);
                }
            }
            finally
            {
                commands.Dispose();
                results.Dispose();
            }
        }

        void Record(Collider collider, ref RaycastHit hit, float[] rays, int ray, float[] hits)
        {
            int surface = collider is null ? SurfaceTable.None : Surfaces.NumberOf(collider);
            float passed = 0;
            if (collider is not null && surface == SurfaceTable.None)
                surface = CastThrough(rays, ray, passed, ref hit);
            // From above it counts as a miss, since the ground beneath is inside the trunk. Any other ray goes on.
            while (surface != SurfaceTable.None && Surfaces.IsOnATree(surface, hit.point))
            {
                passed += hit.distance + PastTree;
                surface = isAimed ? CastThrough(rays, ray, passed, ref hit) : SurfaceTable.None;
            }
            int at = ray * HitLength;
            Vector3 normal = hit.normal;
            hits[at] = surface;
            hits[at + 1] = isAimed ? passed + hit.distance : (float)(hit.point.y + originHeight);
            hits[at + 2] = normal.x;
            hits[at + 3] = normal.y;
            hits[at + 4] = normal.z;
        }

        // The same ray again, so that the answer is exactly what it would be with nothing in the way.
        int CastThrough(float[] rays, int ray, float passed, ref RaycastHit nearest)
        {
            Vector3 start = StartOf(rays, ray, out Vector3 direction, out float length) + direction * passed;
            int count = 0;
            // A full buffer may have left out the nearest hit.
            while (passed < length && (count = scene.Raycast(start, direction, stack, length - passed, layerMask, triggers)) == stack.Length)
                stack = new RaycastHit[stack.Length * 2];
            int found = SurfaceTable.None;
            for (int index = 0; index < count; index++)
            {
                int surface = Surfaces.NumberOf(stack[index].collider);
                if (surface == SurfaceTable.None || (found != SurfaceTable.None && stack[index].distance >= nearest.distance))
                    continue;
                found = surface;
                nearest = stack[index];
            }
            return found;
        }
    }
}
