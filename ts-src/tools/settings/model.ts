// What the generators know about a setting. `declarations.ts` reads it from the recipes' interfaces.

/** One end of a range, as it is written and as a number. */
export interface Bound {
  readonly code: string;
  readonly value: number;
}

export type Bounds = readonly [least: Bound, most: Bound];

export interface NumberForm {
  /** A range is one number or two. A pair is always two, such as a corner. */
  readonly is: "number" | "range" | "pair";
  readonly isWhole: boolean;
  readonly bounds: Bounds;
}

/** The values that a setting takes. */
export type Form =
  | NumberForm
  | { readonly is: "bits" | "flag" | "position" | "rotation" }
  | { readonly is: "text"; readonly longest: Bound }
  | { readonly is: "callback"; readonly type: string; readonly file: string }
  | { readonly is: "choice"; readonly choices: readonly string[] }
  | {
      readonly is: "list";
      readonly item: Form;
      readonly size: Bounds;
      readonly takesOne: boolean;
      readonly noun?: string;
    }
  | { readonly is: "group"; readonly group: Group; readonly takesName: boolean }
  /** Forms that no field tells apart. One named `Shape` is read by a hand-written `readShape` in its file. */
  | {
      readonly is: "either";
      readonly forms: readonly Form[];
      readonly name?: string;
      readonly file?: string;
    };

export interface Setting {
  readonly name: string;
  readonly form: Form;
  /** Whether the interface demands it. */
  readonly isRequired: boolean;
  readonly comment: string;
  readonly unit?: string;
  readonly format?: string;
  /** The default, where it is a constant. */
  readonly usual?: unknown;
  /** The default in words. */
  readonly usualText?: string;
  /** What the Inspector starts with, where that is not the default. */
  readonly start?: unknown;
  /** The choices of a setting beside it for which it applies. "none" stands for a missing value. */
  readonly only?: { readonly sibling: string; readonly choices: readonly string[] };
  /** Its place among the fields that the Inspector opens with. */
  readonly main?: number;
  /** The Inspector's foldout for it and for the settings after it. */
  readonly group?: string;
  /** It has an effect only while one of these is set. */
  readonly needs: readonly string[];
  /** It has no effect while one of these is set. */
  readonly replacedBy: readonly string[];
  /** The sort of thing whose name it holds. */
  readonly names?: string;
  readonly hasTick: boolean;
  readonly isPlayOnly: boolean;
}

/** An interface of settings, or a union of those that one field tells apart. */
export interface Group {
  readonly name: string;
  /** Its path in the repository. */
  readonly file: string;
  readonly comment: string;
  readonly bases: readonly Group[];
  /** Those that it adds to its bases'. A union has those of all its members. */
  readonly settings: readonly Setting[];
  /** The newest version, if it is a whole recipe. */
  readonly version?: number;
  readonly union?: { readonly field: string; readonly members: ReadonlyMap<string, Group> };
}

export function allSettings(group: Group): Setting[] {
  return [...group.bases.flatMap(allSettings), ...group.settings];
}

/** The groups that these hold or extend, and then themselves. `enters` limits the settings that are followed. */
export function groupsWithin(
  roots: readonly Group[],
  enters: (group: Group, setting: Setting) => boolean = () => true,
): Group[] {
  const seen = new Set<Group>();
  const ordered: Group[] = [];
  const visitForm = (form: Form): void => {
    if (form.is === "group") visit(form.group);
    if (form.is === "list") visitForm(form.item);
    if (form.is === "either") form.forms.forEach(visitForm);
  };
  const visit = (group: Group): void => {
    if (seen.has(group)) return;
    seen.add(group);
    [...group.bases, ...(group.union?.members.values() ?? [])].forEach(visit);
    for (const setting of group.settings) if (enters(group, setting)) visitForm(setting.form);
    ordered.push(group);
  };
  roots.forEach(visit);
  return ordered;
}

/** Whether a checked recipe can lack it. A list that may be empty is empty instead. */
export function mayBeMissing({ isRequired, usual, usualText, form }: Setting): boolean {
  if (usual !== undefined || (isRequired && usualText === undefined)) return false;
  return form.is !== "list" || form.size[0].value > 0;
}

/** A value as the reader gives it, with its defaults filled in. With no value, the form's emptiest. */
export function filledIn(form: Form, value?: unknown): unknown {
  switch (form.is) {
    case "number":
      return value ?? 0;
    case "bits":
      return ((value ?? 0) as number) >>> 0;
    case "flag":
      return value ?? false;
    case "text":
    case "callback":
      return value ?? "";
    case "choice":
      return value ?? form.choices[0];
    case "range":
    case "pair":
      return Array.isArray(value) ? value : [value ?? 0, value ?? 0];
    case "position":
      return value ?? [0, 0, 0];
    case "rotation":
      return value ?? [0, 0, 0, 1];
    case "list":
      return ((value ?? []) as unknown[]).map((item) => filledIn(form.item, item));
    case "either":
      return value;
    case "group": {
      const given = (value ?? {}) as Record<string, unknown>;
      const present = allSettings(form.group).filter((each) => each.name in given || !mayBeMissing(each));
      return Object.fromEntries(
        present.map((each) => [each.name, filledIn(each.form, given[each.name] ?? each.usual ?? each.start)]),
      );
    }
  }
}
