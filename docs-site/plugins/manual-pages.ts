// The manual is plain Markdown, so that it also reads in the repository. This adds what only the site can show.
import { existsSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import type { Link, Nodes, Root, RootContent } from "mdast";
import { GIT_URL, REPOSITORY } from "./addresses";

const ROOT = resolve(__dirname, "../..");
const SCHEMAS = ["scatter", "plant", "rooms", "wander"];
const LANGUAGES: Readonly<Partial<Record<string, string>>> = { ts: "TypeScript", csharp: "C#", lua: "Lua" };
/** Stands for the repository's git URL in a page's code. */
const PLACEHOLDER = /\bREPOSITORY\b/g;

function expand(node: RootContent): RootContent {
  const comment = node.type === "html" ? /^<!-- (.*) -->$/.exec(node.value.trim())?.[1] : undefined;
  if (comment === "schemas") {
    // Docusaurus checks links to its pages, but knows nothing of the generated files.
    const links = SCHEMAS.map((name): Link => ({
      type: "link",
      url: `pathname:///schemas/${name}.json`,
      children: [{ type: "text", value: `${name}.json` }],
    }));
    return {
      type: "paragraph",
      children: links.flatMap((link) => [link, { type: "text" as const, value: " " }]),
    };
  }
  if (!comment?.startsWith("demo: ")) return node;
  const attributes = [{ type: "mdxJsxAttribute" as const, name: "name", value: comment.slice(6) }];
  return { type: "mdxJsxFlowElement", name: "LiveDemo", attributes, children: [] };
}

/** Labels code with its language, and fills in the repository's address where the build has one. */
function rewrite(node: Nodes, page: string): void {
  if (node.type === "code") {
    const language = LANGUAGES[node.lang ?? ""];
    if (language !== undefined) node.meta = `title="${language}"`;
    if (GIT_URL !== undefined) node.value = node.value.replace(PLACEHOLDER, GIT_URL);
  }
  const file = node.type === "link" ? fileOutsideManual(node, page) : undefined;
  // With no repository to lead to, Docusaurus serves a copy of the file.
  if (node.type === "link" && file !== undefined && REPOSITORY !== undefined)
    node.url = new URL(`blob/HEAD/${relative(ROOT, file).split(sep).join("/")}`, REPOSITORY).href;
  if ("children" in node) for (const child of node.children) rewrite(child, page);
}

/** Whether a paragraph only says what the placeholder stands for. */
function explainsPlaceholder(node: RootContent): boolean {
  const first = node.type === "paragraph" ? node.children[0] : undefined;
  return first?.type === "inlineCode" && first.value === "REPOSITORY";
}

function fileOutsideManual({ url }: Link, page: string): string | undefined {
  if (!url.startsWith("../")) return undefined;
  const file = resolve(dirname(page), decodeURIComponent(url.split("#")[0]));
  if (file.startsWith(resolve(ROOT, "docs") + sep)) return undefined;
  if (!existsSync(file)) throw new Error(`${page} links to ${url}, which does not exist.`);
  return file;
}

/** A remark plugin. `<!-- demo: NAME -->` becomes a live demo, and `<!-- schemas -->` the links to those files. */
export function manualPages(): (tree: Root, page: { path: string }) => void {
  return (tree, { path }) => {
    tree.children = tree.children
      .filter((node) => GIT_URL === undefined || !explainsPlaceholder(node))
      .map(expand);
    rewrite(tree, path);
  };
}
