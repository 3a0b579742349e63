using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>What the script last saw of an agent.</summary>
    internal struct Sighting
    {
        /// <summary>Absolute.</summary>
        public Vector3 Position;

        /// <summary>The next sighting is due once the people's travel and the agent's distance from here add up to this.</summary>
        public double DueAtTravel;
        public bool IsQueued;
    }

    /// <summary>
    /// Sends the positions from which the script decides who flees and who sleeps. It answers with each agent's leeway, in
    /// metres, and the agent is sent again once it and the people have moved that far, or it starts to walk or wait.
    /// </summary>
    internal sealed class Lookouts
    {
        public const int MostToACall = 64;

        /// <summary>The agent, its x, y and z, and whether it walks an upright graph.</summary>
        const int SightingLength = 5;

        // An agent must flee promptly, and may wake a little late.
        const int FramesToFlee = 6;
        const int FramesToWake = 30;

        readonly List<PeopleFeed> feeds = new List<PeopleFeed>
        {
            new PeopleFeed(points => PeopleFeed.AddActive(Wanderer.Players, points), WanderOperations.SetPlayers),
            new PeopleFeed(AddViewers, WanderOperations.SetViewers),
        };

        readonly Rota shy, sleepers;
        readonly Queue<Wanderer> due = new Queue<Wanderer>();
        readonly List<Wanderer> sent = new List<Wanderer>();

        /// <summary>Metres. Each frame adds the longest step that any player or viewer took.</summary>
        double travel;

        public Lookouts() => (shy, sleepers) = (new Rota(FramesToFlee, QueueIfMoved), new Rota(FramesToWake, QueueIfMoved));

        public int DueCount => due.Count;

        public void Add(Wanderer agent)
        {
            Rota rota = agent.settings.fleeWithin.enabled ? shy : agent.sleepDistance > 0 ? sleepers : null;
            agent.IsLookout = rota != null;
            rota?.Add(agent);
            Queue(agent);
        }

        public void Add(PeopleFeed feed)
        {
            if (!feeds.Contains(feed))
                feeds.Add(feed);
        }

        public void Queue(Wanderer agent)
        {
            if (!agent.IsLookout || agent.Sighting.IsQueued)
                return;
            agent.Sighting.IsQueued = true;
            due.Enqueue(agent);
        }

        /// <summary>Call it once a frame. It makes no call into the script.</summary>
        public void FindDue()
        {
            if (shy.IsEmpty && sleepers.IsEmpty)
                return;
            RefreshPeople();
            shy.Visit();
            sleepers.Visit();
        }

        /// <summary>Sends some of the agents that are due. Returns the time of the script's next work.</summary>
        public double Send(ScriptSession session, double seconds)
        {
            RefreshPeople();
            foreach (PeopleFeed feed in feeds)
                feed.Tell(session);
            sent.Clear();
            while (sent.Count < MostToACall && due.TryDequeue(out Wanderer next))
            {
                next.Sighting.IsQueued = false;
                if (next.Number != 0)
                    sent.Add(next);
            }
            float[] block = session.Bridge.Outgoing.Begin(SightingLength * sent.Count);
            for (int index = 0, at = 0; index < sent.Count; index++, at += SightingLength)
            {
                Wanderer agent = sent[index];
                Vector3 position = agent.Sighting.Position = PositionOf(agent);
                (block[at], block[at + 1], block[at + 2], block[at + 3], block[at + 4]) = (agent.Number, position.x, position.y, position.z, agent.IsUpright ? 1 : 0);
            }
            double nextDue = WanderOperations.Look(session, sent.Count, seconds);
            for (int index = 0; index < sent.Count; index++)
                sent[index].Sighting.DueAtTravel = travel + session.Bridge.Incoming.Floats[index];
            return nextDue;
        }

        /// <summary>For a system that is ending. Its agents may join another.</summary>
        public void Clear()
        {
            while (due.TryDequeue(out Wanderer agent))
                agent.Sighting.IsQueued = false;
        }

        static Vector3 PositionOf(Wanderer agent) => WorldOrigin.ToAbsolute(agent.transform.position);

        static void AddViewers(List<Vector3> points)
        {
            foreach (Transform each in Wanderer.Viewers)
            {
                if (each != null)
                    points.Add(WorldOrigin.ToAbsolute(each.position));
            }
            if (points.Count == 0 && Camera.main != null)
                points.Add(WorldOrigin.ToAbsolute(Camera.main.transform.position));
        }

        void RefreshPeople()
        {
            float farthest = 0;
            for (int index = feeds.Count - 1; index >= 0; index--)
            {
                if (feeds[index].HasEnded)
                    feeds.RemoveAt(index);
                else
                    farthest = Math.Max(farthest, feeds[index].Refresh());
            }
            travel += farthest;
        }

        void QueueIfMoved(Wanderer agent)
        {
            if (travel + Vector3.Distance(PositionOf(agent), agent.Sighting.Position) > agent.Sighting.DueAtTravel)
                Queue(agent);
        }
    }
}
