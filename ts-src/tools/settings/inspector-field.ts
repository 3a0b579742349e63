export interface Enum {
  readonly name: string;
  readonly members: readonly string[];
  /** What each member is in a recipe. "none" stands for a missing value. */
  readonly choices: readonly string[];
}

export interface InspectorField {
  readonly name: string;
  readonly csType: string;
  readonly initial?: string;
  readonly tooltip?: string;
  /** A comment for readers of the C#. */
  readonly remark?: string;
  readonly attributes: readonly string[];
  readonly isInternal?: boolean;
  readonly enum?: Enum;
  /** The type of what `JsonUtility` writes. A field that the script never sees has none. */
  readonly valueType?: string;
  /** The recipe's properties that it gives, from `value`. */
  readonly toRecipe?: string;
  /** The same, for a member of a union that demands what the others may lack. */
  readonly toRecipeAlways?: string;
  /** Its value, from `checked`. */
  readonly toInspector?: string;
}
