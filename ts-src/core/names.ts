// How a recipe that is written in a script gives its world its types.

/** The names that a world's calls take and its things have. A recipe that is not written out has any text for each. */
export interface Names {
  /** Its layers, children included. */
  readonly layer: string;
  /** Its variants. A layer with none has one by its own name. */
  readonly variant: string;
  /** Its stages. */
  readonly stage: string;
  /** Its biomes. */
  readonly biome: string;
}

/** The items of a list that an object may have. */
type ItemOf<Owner, List> = Owner extends unknown
  ? NonNullable<Owner[List & keyof Owner]> extends infer Items extends readonly unknown[]
    ? Items[number]
    : never
  : never;

type NameOf<Item> = Item extends { readonly name: infer Name extends string } ? Name : Item & string;

type WithChildren<Layer> = Layer | ItemOf<Layer, "children">;

/** Children nest two deep. */
type LayerOf<Recipe> = WithChildren<WithChildren<ItemOf<Recipe, "layers">>>;

/** A layer with no variants stands for its own. */
type VariantOf<Layer> = ItemOf<Layer, "variants"> | Exclude<Layer, { readonly variants: readonly unknown[] }>;

/** The names in a recipe, as in `World<NamesOf<typeof recipe>>`. What `JSON.parse` returns has any names. */
export type NamesOf<Recipe> = unknown extends Recipe
  ? Names
  : {
      /** Its layers. */
      layer: NameOf<LayerOf<Recipe>>;
      /** Its variants. */
      variant: NameOf<VariantOf<LayerOf<Recipe>>>;
      /** Its stages. */
      stage: NameOf<ItemOf<LayerOf<Recipe>, "stages">>;
      /** Its biomes. */
      biome: NameOf<ItemOf<Recipe, "biomes">>;
    };

/**
 * An argument of the type `Shape`, whose exact type is noted as `Given`. If the parameter were `Given` itself, a
 * misspelt field would pass, and an error would print the whole recipe.
 */
export type Checked<Given, Shape> = [Given] extends [never] ? Given : Shape;
