using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Keeps the script told of where some players or viewers are.</summary>
    internal sealed class PeopleFeed
    {
        /// <summary>Someone who comes or goes counts as having moved this many metres, which is more than any leeway.</summary>
        const float FromAnywhere = 1e6f;

        readonly Action<List<Vector3>> find;
        readonly Action<ScriptSession, int> send;
        List<Vector3> points = new List<Vector3>(), earlier = new List<Vector3>();
        ScriptSession toldSession;

        /// <param name="find">Adds each one's absolute position to a list.</param>
        /// <param name="send">Calls the operation that takes a block of that many positions.</param>
        public PeopleFeed(Action<List<Vector3>> find, Action<ScriptSession, int> send) => (this.find, this.send) = (find, send);

        /// <summary>Set when the world whose players it follows has ended.</summary>
        public bool HasEnded { get; set; }

        public static void AddActive(List<Transform> people, List<Vector3> points)
        {
            foreach (Transform each in people)
            {
                if (each != null && each.gameObject.activeInHierarchy)
                    points.Add(WorldOrigin.ToAbsolute(each.position));
            }
        }

        /// <summary>Takes the present positions. Returns the farthest that anyone has moved since the last call, in metres.</summary>
        public float Refresh()
        {
            (points, earlier) = (earlier, points);
            points.Clear();
            find(points);
            float farthest = points.Count == earlier.Count ? 0 : FromAnywhere;
            for (int index = 0; index < points.Count && index < earlier.Count; index++)
                farthest = Math.Max(farthest, Vector3.Distance(points[index], earlier[index]));
            if (farthest > 0)
                toldSession = null;
            return farthest;
        }

        /// <summary>Does nothing if the script knows these positions.</summary>
        public void Tell(ScriptSession session)
        {
            if (toldSession == session)
                return;
            session.Bridge.Outgoing.Write(points);
            send(session, points.Count);
            toldSession = session;
        }
    }
}
