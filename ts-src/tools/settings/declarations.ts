// Reads the recipes' interfaces, which are the one place where a setting is declared.
import { readdirSync, readFileSync } from "node:fs";
import ts from "typescript";
import { inRepository } from "../output/paths.js";
import type { Form, Group, NumberForm, Setting } from "./model.js";
import { allSettings, filledIn } from "./model.js";
import type { Tags } from "./tags.js";
import { boundsOf, commentOf, defaultOf } from "./tags.js";

type Declaration = ts.InterfaceDeclaration | ts.TypeAliasDeclaration;

const FOLDERS = ["core", "scatter", "planting", "rooms", "wander"];

/** Each recipe's interface, by the name of the command that runs it. */
export const RECIPES = {
  scatter: "ScatterRecipe",
  plant: "WorldRecipe",
  rooms: "DungeonRecipe",
  wander: "HerdRecipe",
} as const;

function coreSources(): Map<string, string> {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(inRepository(`ts-src/${folder}`), { recursive: true, encoding: "utf8" })
      .filter((path) => path.endsWith(".ts") && !path.endsWith(".generated.ts"))
      .map((path) => `ts-src/${folder}/${path.replaceAll("\\", "/")}`),
  );
  return new Map(paths.map((path) => [path, readFileSync(inRepository(path), "utf8")]));
}

export class Declarations {
  private readonly declared = new Map<string, Declaration[]>();
  private readonly groups = new Map<string, Group>();

  /** `sources` holds each file's text by its path. */
  constructor(sources: ReadonlyMap<string, string> = coreSources()) {
    for (const [path, text] of sources) {
      for (const node of ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true).statements) {
        if (!ts.isInterfaceDeclaration(node) && !ts.isTypeAliasDeclaration(node)) continue;
        this.declared.set(node.name.text, [...(this.declared.get(node.name.text) ?? []), node]);
      }
    }
  }

  /** The four recipes, and the options of a single agent. */
  roots(): Group[] {
    return [...Object.values(RECIPES), "AgentOptions"].map((name) => this.group(name));
  }

  group(name: string): Group {
    const node = this.find(name) as ts.InterfaceDeclaration;
    const bases = node.heritageClauses?.flatMap(({ types }) => types.map((type) => type.getText())) ?? [];
    return this.once(name, () => ({
      ...this.fieldsOf(name, node),
      comment: commentOf(node).text,
      bases: bases.map((base) => this.group(base)),
    }));
  }

  private once(name: string, make: () => Group): Group {
    const group = this.groups.get(name) ?? make();
    this.groups.set(name, group);
    return group;
  }

  private find(name: string): Declaration {
    const found = this.declared.get(name) ?? [];
    if (found.length === 1) return found[0];
    throw new Error(`The core has ${found.length} types named ${name}, and a recipe needs exactly one.`);
  }

  private fieldsOf(name: string, node: ts.InterfaceDeclaration | ts.TypeLiteralNode): Group {
    const members = node.members.filter(ts.isPropertySignature);
    const version = members.find((member) => member.name.getText() === "version");
    return {
      name,
      file: node.getSourceFile().fileName,
      comment: "",
      bases: [],
      settings: members.filter((member) => member !== version).map((member) => this.settingOf(name, member)),
      version: version === undefined ? undefined : Number(version.type?.getText()),
    };
  }

  private settingOf(owner: string, member: ts.PropertySignature): Setting {
    const name = member.name.getText();
    try {
      const { text, tags } = commentOf(member);
      const isRequired = member.questionToken === undefined;
      if (text === "") throw new Error("Say what it means in a doc comment.");
      if (!isRequired && tags.default === undefined) throw new Error("Give it a @default.");
      const form = this.formOf(member.type as ts.TypeNode, tags);
      const { usual, usualText } = defaultOf(tags.default);
      const [sibling, ...choices] = tags.only?.split(" ") ?? [];
      return {
        name,
        form,
        isRequired,
        comment: text,
        unit: tags.unit,
        format: tags.format,
        usual: usual === undefined ? undefined : filledIn(form, usual),
        usualText,
        start: tags.start === undefined ? undefined : JSON.parse(tags.start),
        only: tags.only === undefined ? undefined : { sibling, choices },
        main: tags.main === undefined ? undefined : Number(tags.main),
        group: tags.group,
        needs: tags.needs?.split(" ") ?? [],
        replacedBy: tags.replacedBy?.split(" ") ?? [],
        names: tags.names,
        hasTick: "tick" in tags,
        isPlayOnly: "playOnly" in tags,
      };
    } catch (error) {
      throw new Error(`${owner}.${name}: ${(error as Error).message}`, { cause: error });
    }
  }

  private formOf(type: ts.TypeNode, tags: Tags, alias?: ts.TypeAliasDeclaration): Form {
    if (ts.isTypeOperatorNode(type) || ts.isParenthesizedTypeNode(type)) return this.formOf(type.type, tags);
    if (ts.isArrayTypeNode(type)) return this.listOf(type.elementType, tags, "single" in tags);
    if (ts.isTupleTypeNode(type) && type.elements.length === 2) return numberForm("pair", tags);
    if (ts.isUnionTypeNode(type)) return this.unionOf(type.types, tags, alias);
    if (ts.isLiteralTypeNode(type)) return this.unionOf([type], tags);
    if (ts.isTypeLiteralNode(type)) return { is: "group", group: this.fieldsOf("", type), takesName: false };
    const name = type.getText();
    if (name === "boolean") return { is: "flag" };
    if (name === "Quaternion") return { is: "rotation" };
    if (name === "string")
      return { is: "text", longest: boundsOf(tags.range ?? "1 to LIMITS.nameLength", "range")[1] };
    if (name === "number")
      return tags.format === "seed" || tags.format === "layerMask"
        ? { is: "bits" }
        : numberForm("number", tags);
    if (name === "Vector3") {
      if (tags.items === undefined) return { is: "position" };
      return {
        is: "list",
        item: numberForm("number", tags),
        size: boundsOf(tags.items, "items"),
        takesOne: false,
      };
    }
    const node = this.find(name);
    if (ts.isInterfaceDeclaration(node)) return { is: "group", group: this.group(name), takesName: false };
    return this.formOf(node.type, { ...commentOf(node).tags, ...tags }, node);
  }

  private listOf(item: ts.TypeNode, { items, ...tags }: Tags, takesOne: boolean): Form {
    // A plural after the bounds names the items in messages: "1 to 8 prefabs".
    const [, bounds = items, noun] = /^(.*) ([a-z]+)s$/.exec(items ?? "") ?? ([] as (string | undefined)[]);
    return { is: "list", item: this.formOf(item, tags), size: boundsOf(bounds, "items"), takesOne, noun };
  }

  private unionOf(parts: readonly ts.TypeNode[], tags: Tags, alias?: ts.TypeAliasDeclaration): Form {
    const texts = parts.map((part) => part.getText());
    const [first, second] = texts;
    if (parts.every(ts.isLiteralTypeNode))
      return { is: "choice", choices: texts.map((text) => JSON.parse(text) as string) };
    if (first === "number" && second === "Range") return numberForm("range", tags);
    if (second === `readonly ${first}[]`) return this.listOf(parts[0], tags, true);
    if (first === "string") return { is: "group", group: this.group(second), takesName: true };
    if (second === "string")
      return { is: "callback", type: first, file: this.find(first).getSourceFile().fileName };
    const forms = parts.map((part) => this.formOf(part, tags));
    const members = forms.flatMap((form) => (form.is === "group" ? [form.group] : []));
    const field = members[0]?.settings.find(({ form }) => form.is === "choice" && form.choices.length === 1);
    if (alias === undefined || field === undefined)
      return { is: "either", forms, name: alias?.name.text, file: alias?.getSourceFile().fileName };
    const group = this.once(alias.name.text, () => unionGroup(alias, field.name, members));
    return { is: "group", group, takesName: false };
  }
}

function numberForm(is: NumberForm["is"], tags: Tags): NumberForm {
  return { is, isWhole: "whole" in tags, bounds: boundsOf(tags.range, "range") };
}

/** Members that share a setting's name share one field of the Inspector, which the first of them describes. */
function unionGroup(alias: ts.TypeAliasDeclaration, field: string, groups: readonly Group[]): Group {
  const kindOf = (group: Group): string =>
    filledIn((group.settings.find(({ name }) => name === field) as Setting).form) as string;
  const members = new Map(groups.map((group) => [kindOf(group), group]));
  const settings = new Map<string, Setting>();
  for (const setting of groups.flatMap(allSettings)) {
    if (settings.has(setting.name)) continue;
    const choices = groups
      .filter((group) => allSettings(group).some(({ name }) => name === setting.name))
      .map(kindOf);
    settings.set(setting.name, {
      ...setting,
      form: setting.name === field ? { is: "choice", choices } : setting.form,
      only: choices.length === groups.length ? undefined : { sibling: field, choices },
    });
  }
  return {
    name: alias.name.text,
    file: alias.getSourceFile().fileName,
    comment: commentOf(alias).text,
    bases: [],
    settings: [...settings.values()],
    union: { field, members },
  };
}
