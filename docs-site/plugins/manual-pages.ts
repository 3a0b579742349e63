// The manual is plain Markdown, so that it also reads in the repository. This adds what only the site can show.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, extname, relative, resolve, sep } from "node:path";
import type { Link, Nodes, Root, RootContent } from "mdast";
import { REPOSITORY, SITE, USUAL_SITE } from "./addresses";
import { componentTables } from "./component-tables";

interface Parser {
  parse(markdown: string): Root;
}

const ROOT = resolve(__dirname, "../..");
const LANGUAGES: Readonly<Record<string, string>> = {
  ".ts": "ts",
  ".cs": "csharp",
  ".json": "json",
  ".lua": "lua",
};

/**
 * A remark plugin. `<!-- demo: NAME -->` becomes a live demo, and `<!-- components -->` the tables of fields.
 * A link to a source file becomes its code if it stands alone in a paragraph, and otherwise leads to the repository.
 */
export function manualPages(this: Parser): (tree: Root, page: { path: string }) => void {
  const expand = (node: RootContent, page: string): RootContent[] => {
    const comment = node.type === "html" ? /^<!-- (.*) -->$/.exec(node.value.trim())?.[1] : undefined;
    if (comment === "components")
      return this.parse(componentTables(resolve(ROOT, "unity-package/Runtime"))).children;
    if (comment?.startsWith("demo: ")) {
      const attributes = [{ type: "mdxJsxAttribute" as const, name: "name", value: comment.slice(6) }];
      return [{ type: "mdxJsxFlowElement", name: "LiveDemo", attributes, children: [] }];
    }
    const only = node.type === "paragraph" && node.children.length === 1 ? node.children[0] : undefined;
    const file = only?.type === "link" ? fileOutsideManual(only, page) : undefined;
    if (file === undefined || !(extname(file) in LANGUAGES)) return [node];
    const value = readFileSync(file, "utf8").trimEnd();
    return [{ type: "code", lang: LANGUAGES[extname(file)], meta: `title="${basename(file)}"`, value }];
  };

  const redirectLinks = (node: Nodes, page: string): void => {
    if (node.type === "code") node.value = node.value.replaceAll(USUAL_SITE, SITE.href);
    if (node.type === "link") {
      // Docusaurus checks links to its pages, but knows nothing of the generated files.
      node.url = node.url.replace(USUAL_SITE, extname(node.url) === ".json" ? "pathname:///" : "/");
      const file = fileOutsideManual(node, page);
      const path = file === undefined ? undefined : relative(ROOT, file).split(sep).join("/");
      if (path !== undefined) node.url = new URL(`blob/HEAD/${path}`, REPOSITORY).href;
    }
    if ("children" in node) for (const child of node.children) redirectLinks(child, page);
  };

  return (tree, { path }) => {
    tree.children = tree.children.flatMap((node) => expand(node, path));
    redirectLinks(tree, path);
  };
}

function fileOutsideManual({ url }: Link, page: string): string | undefined {
  if (!url.startsWith("../")) return undefined;
  const file = resolve(dirname(page), decodeURIComponent(url.split("#")[0]));
  if (file.startsWith(resolve(ROOT, "docs") + sep)) return undefined;
  if (!existsSync(file)) throw new Error(`${page} links to ${url}, which does not exist.`);
  return file;
}
