using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Scripting;

namespace Wildseed
{
    // The script's points are absolute, and a wanderer's are the scene's.
    public sealed partial class Bridge
    {
        readonly List<Vector3> points = new List<Vector3>();

        [Preserve]
        public bool LocateAgent(int agent)
        {
            Wanderer wanderer = Objects.Get<Wanderer>(agent);
            if (!wanderer.Locate(out Vector3 position))
                return false;
            points.Clear();
            points.Add(position);
            points.Add(wanderer.Home);
            wanderer.LastSeen = position;
            SendPoints(wanderer);
            return true;
        }

        [Preserve]
        public bool FindNearest(int agent, double x, double y, double z, double reach)
        {
            PathWanderer wanderer = Objects.Get<PathWanderer>(agent);
            bool isFound = wanderer.FindNearest(wanderer.FromScript(x, y, z), (float)reach, out Vector3 nearest);
            points.Clear();
            points.Add(nearest);
            SendPoints(wanderer);
            return isFound;
        }

        [Preserve]
        public int FindPath(int agent, double x, double y, double z)
        {
            PathWanderer wanderer = Objects.Get<PathWanderer>(agent);
            points.Clear();
            if (!wanderer.FindPath(wanderer.FromScript(x, y, z), points))
            {
                WanderSystem.Instance.SetWatched(wanderer, true);
                return -1;
            }
            SendPoints(wanderer);
            return points.Count;
        }

        [Preserve]
        public bool IsClear(int agent, double x, double y, double radius) => Objects.Get<Wanderer2D>(agent).IsClear(Point(x, y, 0), (float)radius);

        [Preserve]
        public bool IsWayClear(int agent, double x, double y, double radius) => Objects.Get<Wanderer2D>(agent).IsWayClear(Point(x, y, 0), (float)radius);

        [Preserve]
        public bool IsWayOpen(int agent, double fromX, double fromY, double toX, double toY, double radius) =>
            Objects.Get<Wanderer2D>(agent).IsWayOpen(Point(fromX, fromY, 0), Point(toX, toY, 0), (float)radius);

        [Preserve]
        public bool IsEnclosed(int agent, double x, double y) => Objects.Get<Wanderer2D>(agent).IsEnclosed(Point(x, y, 0));

        [Preserve]
        public double CastBall(int agent, double fromX, double fromY, double fromZ, double toX, double toY, double toZ, double radius) =>
            Objects.Get<Wanderer>(agent).CastBall(Point(fromX, fromY, fromZ), Point(toX, toY, toZ), (float)radius);

        [Preserve]
        public double WaterOver(int agent, double x, double y, double z, double topX, double topY, double topZ) =>
            Objects.Get<Wanderer>(agent).WaterOver(Point(x, y, z), Point(topX, topY, topZ));

        [Preserve]
        public int ObstacleGroupOf(int agent) => Objects.Get<Wanderer2D>(agent).ObstacleKey.GetHashCode();

        [Preserve]
        public bool HasRoom(int agent, double fromX, double fromY, double toX, double toY) =>
            Objects.Get<Wanderer2D>(agent).HasRoom(Point(fromX, fromY, 0), Point(toX, toY, 0));

        [Preserve]
        public bool LocateMark(int agent)
        {
            Wanderer wanderer = Objects.Get<Wanderer>(agent);
            if (!wanderer.LocateMark(out Vector3 mark))
                return false;
            points.Clear();
            points.Add(mark);
            SendPoints(wanderer);
            return true;
        }

        // An agent on a mesh finds its own way again.
        [Preserve]
        public void TakeCorners(int agent)
        {
            for (int at = Incoming.Count - 3; at >= 0 && Objects.Get<Wanderer>(agent) is Wanderer2D flat; at -= 3)
                flat.PlanCorner(flat.FromScript(Incoming.Floats[at], Incoming.Floats[at + 1], 0));
        }

        [Preserve]
        public void WalkAgent(int agent, double x, double y, double z, double speed)
        {
            Wanderer wanderer = Objects.Get<Wanderer>(agent);
            wanderer.Walk(wanderer.FromScript(x, y, z), (float)speed);
            WanderSystem.Instance.SetWatched(wanderer, true);
        }

        [Preserve]
        public void StopAgent(int agent)
        {
            if (Objects.Find<Wanderer>(agent) is not Wanderer wanderer)
                return;
            wanderer.Stop();
            WanderSystem.Instance.SetWatched(wanderer, false);
        }

        [Preserve]
        public void AgentChanged(int agent, int state, int cause, string fault)
        {
            if (Objects.Find<Wanderer>(agent) is not Wanderer wanderer)
                return;
            if ((WanderCause)cause == WanderCause.Failed)
                Debug.LogError($"Wildseed: {fault}", wanderer);
            WanderSystem.Instance.TakeChange(wanderer, (WanderState)state, (WanderCause)cause);
        }

        static Vector3 Point(double x, double y, double z) => WorldOrigin.ToScene(x, y, z);

        void SendPoints(Wanderer wanderer)
        {
            for (int index = 0; index < points.Count; index++)
                points[index] = wanderer.ForScript(points[index]);
            Outgoing.Write(points);
        }
    }
}
