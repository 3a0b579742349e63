using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Makes and frees a world's GameObjects, from the pool or by the game's own source.</summary>
    internal sealed class RealObjects
    {
        readonly LivingWorld owner;
        readonly IInstanceSource source;

        /// <summary>Made when an id is first asked for, since writing each thing's id allocates.</summary>
        Dictionary<string, PlacedItem> itemsById;

        public RealObjects(LivingWorld owner) => (this.owner, source) = (owner, owner.InstanceSource);

        public bool AreTheGames => source != null;

        /// <summary>Null if the thing does not show, or has no GameObject.</summary>
        public GameObject InstanceOf(string id, IEnumerable<ShownThing> all)
        {
            itemsById ??= all.Where(each => each.Item is not null).ToDictionary(each => each.Placement.Id, each => each.Item);
            return itemsById.TryGetValue(id, out PlacedItem item) && item != null ? item.gameObject : null;
        }

        /// <summary>The game's own code runs in here, and a fault in it must not stop the rest from showing.</summary>
        public void Make(ShownThing thing, WorldCause cause)
        {
            Appearance appearance = thing.Appearance;
            thing.IsReal = true;
            try
            {
                if (appearance.Pool != null)
                    thing.Item = appearance.Pool.Take(thing.Placement, appearance.Layer.Container);
                else if (source?.Spawn(thing.EventOf(cause), appearance.Layer.Container) is GameObject made && made != null)
                    thing.Item = PlacedItem.On(made);
                if (thing.Item is not PlacedItem item)
                    return;
                if (itemsById != null)
                    itemsById[thing.Placement.Id] = item;
                item.Assign(owner, thing.EventOf(cause));
                if (appearance.Stage == null)
                    thing.Body = owner.Runner.Wildlife?.SetLoose(item.gameObject, thing.Placement);
                if (appearance.Pool != null)
                    item.gameObject.SetActive(true);
                item.RunResetHooks();
            }
            catch (Exception error)
            {
                Debug.LogException(error, owner);
            }
        }

        public void Free(ShownThing thing, in WorldEvent going)
        {
            PlacedItem item = thing.Item;
            if (thing.Body is not null)
                owner.Runner.Wildlife?.Release(thing.Body);
            (thing.IsReal, thing.Item, thing.Body) = (false, null, null);
            itemsById?.Remove(thing.Placement.Id);
            if (item != null)
            {
                item.Release();
                if (item.IsKept)
                    return;
                thing.Appearance.Pool?.Return(item, going.Cause is WorldCause.Harvested or WorldCause.Removed or WorldCause.Ground);
            }
            try
            {
                source?.Despawn(going);
            }
            catch (Exception error)
            {
                Debug.LogException(error, owner);
            }
        }
    }
}
