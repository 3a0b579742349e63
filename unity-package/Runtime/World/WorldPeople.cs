using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>A world's viewers, players and cameras, as the script and the display need them.</summary>
    internal sealed class WorldPeople
    {
        /// <summary>Metres that a viewer moves before the script hears of it.</summary>
        const float ViewerSlack = 2;

        readonly LivingWorld owner;
        readonly TrackedPoints viewers = new TrackedPoints();
        readonly TrackedPoints players = new TrackedPoints();
        readonly List<Transform> presentPeople = new List<Transform>();
        readonly List<Camera> presentCameras = new List<Camera>();

        public WorldPeople(LivingWorld owner) => this.owner = owner;

        /// <summary>Sends the positions that have changed. With <paramref name="isExact"/>, a player's least move counts.</summary>
        public void Tell(ScriptWorld script, bool isExact)
        {
            // When the last viewer is destroyed, what it saw stays loaded.
            if (viewers.Refresh(owner.viewers, ViewerSlack) && (viewers.Points.Count > 0 || owner.viewers.Count == 0))
                script.SetViewers(owner.viewers.Count > 0 ? viewers.Points : null);
            if (owner.playerDistance > 0 && players.Refresh(owner.players, isExact ? 0 : ViewerSlack))
                script.SetPlayers(players.Points);
        }

        /// <summary>For a new script, which has been told nothing.</summary>
        public void Forget()
        {
            viewers.Points.Clear();
            players.Points.Clear();
        }

        /// <summary>The points from which a bake is shown, nearest first. Empty if it loads at once.</summary>
        public List<Vector3> LoadCentres()
        {
            var centres = new TrackedPoints();
            if (!owner.loadAtOnce)
                centres.Refresh(RealAround(), 0);
            return centres.Points;
        }

        /// <summary>The enabled cameras. The list is used again by the next call.</summary>
        public List<Camera> Cameras()
        {
            presentCameras.Clear();
            foreach (Camera each in owner.cameras)
            {
                if (each != null && each.isActiveAndEnabled)
                    presentCameras.Add(each);
            }
            if (presentCameras.Count == 0 && Camera.main is Camera main && main != null)
                presentCameras.Add(main);
            return presentCameras;
        }

        /// <summary>Those near whom things are real. The list is used again by the next call.</summary>
        public List<Transform> RealAround()
        {
            presentPeople.Clear();
            AddPeople(owner.realAround);
            AddPeople(owner.viewers);
            AddPeople(owner.players);
            if (presentPeople.Count > 0)
                return presentPeople;
            foreach (Camera each in Cameras())
                presentPeople.Add(each.transform);
            return presentPeople;
        }

        // AddRange copies through a new array on Unity's Mono.
        void AddPeople(List<Transform> people)
        {
            foreach (Transform each in people)
            {
                if (each != null)
                    presentPeople.Add(each);
            }
        }
    }
}
