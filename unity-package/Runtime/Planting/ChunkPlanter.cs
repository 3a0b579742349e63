using System;
using System.Collections.Generic;
using UnityEngine;

namespace Wildseed
{
    /// <summary>Plants layers in waves, chunk by chunk, as the game's time passes.</summary>
    [ManualPage("planting"), Icon(Icons.Folder + "Planter.png")]
    [AddComponentMenu("Wildseed/Chunk Planter")]
    public sealed class ChunkPlanter : LivingWorld
    {
        [Group("Landscape")]
        [Tooltip("The same seed on the same ground gives the same world. A loaded save brings its own.")]
        public int seed = 1;

        [Tooltip("A layer keeps clear of the slots of those before it, occupied or not.")]
        [Main(1)]
        public List<PlantedKind> kinds = new List<PlantedKind>();

        [Tooltip("Shapes that nothing is planted in.")]
        public List<Shape> exclude = new List<Shape>();

        [Tooltip("Named regions. A later one lies over the earlier ones.")]
        public List<Biome> biomes = new List<Biome>();

        [Tooltip("Grey pictures laid over the ground.")]
        public List<ImageMask> masks = new List<ImageMask>();

        [Group("Ground")]
        public GroundSettings ground = new GroundSettings();

        [Tooltip("Baked placements to show in the same world and the same save. The layers keep clear of them.")]
        [Group("Landscape")]
        public SpawnerAsset baked;

        /// <summary>Set if a script made this planter. It is never saved.</summary>
        internal ScriptRecipe scriptRecipe;

        /// <summary>What the baked instances go under, if a script gave a parent.</summary>
        internal Transform bakedParent;

        internal override BakedPlacements Placements => baked != null ? baked.Baked : null;

        internal override GroundMode Ground => kinds.Count == 0 && baked != null ? baked.settings.ground.mode : ground.mode;

        internal bool HasGround => ground.mode != GroundMode.FlatXZ;

        internal override bool HasLifeOfItsOwn => true;

        internal override IEnumerable<string> Filters => LayerRules.CallbacksOf(kinds.FindAll(entry => entry.kind != null).ConvertAll(entry => entry.kind.rules), biomes);

        /// <summary>The text of a recipe file that the command line and the TypeScript API take. It leaves out the bake.</summary>
        /// <exception cref="WildseedException">The settings are not valid.</exception>
        public string ToRecipe() => WorldOperations.ExportRecipe(ScriptRuntime.Session, ToWorldRecipe());

        /// <summary>Tells what the present settings do to a player's save, on the ground that is loaded. It works in edit mode too, and changes nothing.</summary>
        /// <exception cref="WildseedException">The settings are not valid, or the save is damaged.</exception>
        public UpdatePreview PreviewUpdate(string save) => UpdatePreview.Of(this, save, _ => false);

        /// <summary>Whether any of its layers has no bounds.</summary>
        internal bool IsEndless => kinds.Exists(entry => entry.source == ChunkSource.Endless);

        /// <summary>Takes a recipe's settings. <paramref name="entryFor"/> gives each layer its asset and parent.</summary>
        internal void Take(WorldRecipe recipe, Func<KindRecipe, PlantedKind> entryFor)
        {
            kinds = recipe.kinds.ConvertAll(kind =>
            {
                PlantedKind entry = entryFor(kind);
                (entry.kind.rules, entry.source, entry.chunkSize, entry.region, entry.shapes) = (kind.rules, kind.source, kind.chunkSize, kind.region, kind.shapes);
                return entry;
            });
            (seed, ground, exclude, biomes, masks) = (recipe.seed, recipe.ground, recipe.exclude, recipe.biomes, recipe.masks);
            (viewDistance, playerDistance, obstacleMask) = (recipe.viewDistance, recipe.playerDistance, recipe.obstacleMask);
        }

        internal override IEnumerable<bool> Prepare()
        {
            CheckKinds();
            if (baked != null)
                baked.RequireBake();
            // Without a viewer, a map without bounds would stay empty.
            if (viewers.Count == 0 && IsEndless)
                viewers.Add(transform);
            yield break;
        }

        internal override IEnumerable<(LayerRules, Transform)> Layers()
        {
            foreach (LayerRules layer in baked != null ? baked.settings.AllLayers : Array.Empty<LayerRules>())
                yield return (layer, bakedParent);
            foreach (PlantedKind entry in kinds)
            {
                PlantRules rules = entry.kind.rules;
                // The script lists a group's homes as a layer of their own, which shows nothing.
                if (rules.group.enabled)
                    yield return (new LayerRules { name = $"{rules.name} home" }, entry.parent);
                foreach (LayerRules layer in rules.Family)
                    yield return (layer, entry.parent);
            }
        }

        private protected override void Describe(WorldRecipe recipe)
        {
            CheckKinds();
            (recipe.seed, recipe.ground, recipe.exclude, recipe.biomes, recipe.masks) = (seed, ground, exclude, biomes, masks);
            recipe.baked = baked != null ? WithSceneShapes(baked.settings.ForScript(), baked.settings.ground) : null;
            recipe.kinds = kinds.ConvertAll(entry => new KindRecipe
            {
                rules = (PlantRules)entry.kind.rules.ForScript(),
                source = entry.source,
                chunkSize = entry.chunkSize,
                region = entry.region,
                shapes = entry.ShapesIn(ground.mode),
            });
            WorldRecipe inScene = WithSceneShapes(recipe, ground);
            (recipe.exclude, recipe.biomes, recipe.kinds) = (inScene.exclude, inScene.biomes, inScene.kinds);
        }

        internal override WorldScriptRecipes ScriptRecipesFor(WorldRecipe recipe) =>
            new WorldScriptRecipes { world = scriptRecipe.TextFor(recipe), bake = baked != null ? baked.scriptRecipe.TextFor(recipe.baked) : "" };

        void CheckKinds()
        {
            for (int index = 0; index < kinds.Count; index++)
            {
                PlantedKind entry = kinds[index];
                if (entry.kind == null)
                    throw new WildseedException($"kinds[{index}].kind is empty. Assign one, from Assets > Create > Wildseed > Plant Layer.", $"kinds[{index}].kind");
                if (entry.source == ChunkSource.Children && (entry.chunks == null || entry.chunks.childCount == 0))
                    throw new WildseedException($"kinds[{index}].chunks has no children. Assign a transform with a child for each chunk.", $"kinds[{index}].chunks");
            }
        }

        void OnValidate() => NewElements.GiveDefaults(this);
    }
}
