using System.Collections.Generic;

namespace Wildseed
{
    /// <summary>
    /// Which bodies to watch each frame. An agent keeps its place while it waits, so that a large crowd is
    /// visited in the order in which it lies in memory, and those that wait are not touched at all.
    /// </summary>
    internal sealed class WatchList
    {
        readonly List<Wanderer> agents = new List<Wanderer>();
        readonly List<Phase> phases = new List<Phase>();

        enum Phase : byte
        {
            Never,
            Update,
            FixedUpdate,
        }

        public bool IsWatched(Wanderer agent) => agent.WatchIndex >= 0 && phases[agent.WatchIndex] != Phase.Never;

        public void Set(Wanderer agent, bool isWatched)
        {
            if (agent.WatchIndex < 0)
            {
                if (!isWatched)
                    return;
                agent.WatchIndex = agents.Count;
                agents.Add(agent);
                phases.Add(Phase.Never);
            }
            phases[agent.WatchIndex] = !isWatched ? Phase.Never : agent.MovesInFixedUpdate ? Phase.FixedUpdate : Phase.Update;
        }

        public void Remove(Wanderer agent)
        {
            int index = agent.WatchIndex, last = agents.Count - 1;
            if (index < 0)
                return;
            (agents[index], phases[index]) = (agents[last], phases[last]);
            agents[index].WatchIndex = index;
            agents.RemoveAt(last);
            phases.RemoveAt(last);
            agent.WatchIndex = -1;
        }

        /// <summary>Lets each watched body take its step. One that has news is no longer watched.</summary>
        public void Watch(bool isFixed, float seconds, Queue<(int Agent, WanderSignal Signal)> news)
        {
            Phase phase = isFixed ? Phase.FixedUpdate : Phase.Update;
            for (int index = 0; index < phases.Count; index++)
            {
                if (phases[index] != phase)
                    continue;
                Wanderer agent = agents[index];
                WanderSignal signal = agent.Watch(seconds);
                if (signal == WanderSignal.None)
                    continue;
                news.Enqueue((agent.Number, signal));
                Set(agent, false);
            }
        }
    }
}
