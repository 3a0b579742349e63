using UnityEngine;
using UnityEngine.Tilemaps;

namespace Wildseed.Samples
{
    /// <summary>Supplies the Tilemap, the models and the buttons. The game itself is roguelite.ts.</summary>
    public sealed class Roguelite : ScriptedSample
    {
        Transform hero, view;

        static Tile Square(string name, Color colour, Tile.ColliderType solidity)
        {
            var tile = ScriptableObject.CreateInstance<Tile>();
            Texture2D white = Texture2D.whiteTexture;
            (tile.name, tile.color, tile.colliderType) = (name, colour, solidity);
            tile.sprite = Sprite.Create(white, new Rect(0, 0, white.width, white.width), new Vector2(0.5f, 0.5f), white.width);
            return tile;
        }

        void Start()
        {
            var tilemap = new GameObject("tilemap");
            tilemap.transform.SetParent(new GameObject("Grid").AddComponent<Grid>().transform, false);
            tilemap.AddComponent<Tilemap>();
            tilemap.AddComponent<TilemapRenderer>();
            tilemap.AddComponent<TilemapCollider2D>();
            GameObject lockedDoor = Props.Flat("lockedDoor", PrimitiveType.Cube, 1, Props.Gold);
            lockedDoor.AddComponent<BoxCollider2D>().size = Vector2.one;
            hero = Props.Flat("hero", PrimitiveType.Sphere, 0.6f, Color.white).transform;
            hero.position = new Vector3(0.5f, 0.5f, 0);
            view = LookAtPlane(16).transform;
            Run(
                "roguelite",
                hero.gameObject,
                tilemap,
                lockedDoor,
                Square("floor", new Color(0.3f, 0.27f, 0.25f), Tile.ColliderType.None),
                Square("wall", Props.Stone, Tile.ColliderType.Grid),
                Props.Flat("key", PrimitiveType.Sphere, 0.7f, Props.Gold),
                Props.Flat("exitMarker", PrimitiveType.Cube, 0.9f, Props.Leaf),
                Props.Flat("coin", PrimitiveType.Sphere, 0.3f, Props.Gold),
                Props.Flat("rat", PrimitiveType.Sphere, 0.5f, Props.Wood),
                Props.Flat("ogre", PrimitiveType.Cube, 0.9f, Props.Berry));
            AddOrders("Treasure", "Search", "Key", "Stairs");
        }

        void LateUpdate()
        {
            if (view != null)
                view.position = hero.position - Vector3.forward * 20;
        }
    }
}
