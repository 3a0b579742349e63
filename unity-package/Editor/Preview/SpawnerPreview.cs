using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Wildseed.Editor
{
    /// <summary>Shows a spawner's bake while that is up to date, which needs no script, and otherwise what a bake would give.</summary>
    internal sealed class SpawnerPreview : WorldPreview
    {
        const int SlotsToAStep = 2048;

        readonly ResourceSpawner spawner;
        ((string, int) Ground, RememberedGround Rays) memory;

        public SpawnerPreview(ResourceSpawner spawner) : base(spawner) => this.spawner = spawner;

        /// <summary>Null while it shows the bake.</summary>
        public ScatterJob Job { get; private set; }

        /// <summary>What the job placed. Null until it is done.</summary>
        public BakedPlacements Scattered { get; private set; }

        public override string Notice => Fault ?? (Scattered?.Warnings.Count > 0 ? Scattered.Warnings[0] : null);

        protected override bool HasLostScript => Job?.Handle.IsAlive == false && (IsLive || Scattered == null);

        /// <summary>It scatters even while the bake is up to date, for a tool that asks the scatter or is about to change it.</summary>
        bool IsLive => SceneTool.Active != null && SceneTool.Active.NeedsScatter && SceneTool.Active.target == spawner;

        protected override string StampSettings()
        {
            SpawnerSettings settings = spawner.asset.settings;
            string glance = SettingsStamp.Glance(settings.ForScript(), LayerRules.CallbacksOf(settings.layers, settings.biomes));
            return $"{glance} {RuntimeHelpers.GetHashCode(spawner.asset.Baked.records)} {spawner.source} {IsLive}";
        }

        protected override string StampGround() => BakeStatus.GroundOf(spawner);

        protected override IEnumerable<bool> Work((string Stamp, int Trees) ground)
        {
            SpawnerAsset asset = spawner.asset;
            bool hasBake = spawner.source == PlacementSource.Baked && asset.IsBaked;
            bool isBakeEnough = hasBake && !IsLive && BakeStatus.Compare(asset.Baked, SettingsStamp.Of(asset.settings), () => ground.Stamp) is BakeState.Current or BakeState.Imported;
            // A stale bake shows first too, and stays if there is no script host or its ground is in a scene that is not open.
            if (isBakeEnough || (hasBake && Scenery.Count == 0))
            {
                foreach (bool step in Show(asset.Baked))
                    yield return step;
            }
            if (isBakeEnough)
                yield break;
            if (memory.Ground != ground)
                memory = (ground, new RememberedGround(spawner.gameObject.scene));
            Job = new ScatterJob(spawner.SettingsInScene(), asset.scriptRecipe, memory.Rays);
            while (!Job.Step(SlotsToAStep))
                yield return false;
            yield return false;
            BakedPlacements result = Job.Finish();
            if (hasBake)
                GroundCheck.Require(result, asset.Baked);
            Scattered = result;
            foreach (bool step in Show(result))
                yield return step;
        }

        protected override void Stop()
        {
            base.Stop();
            Job?.Dispose();
            (Job, Scattered) = (null, null);
        }

        IEnumerable<bool> Show(BakedPlacements placements) => Scenery.Show(spawner.asset.settings.AllLayers.ToArray(), placements);
    }
}
