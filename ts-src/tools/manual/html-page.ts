// The package's copy of the manual is HTML, since a help button opens it in a browser.
import { posix } from "node:path";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

export const STYLE_SHEET = `:root { color-scheme: light dark; }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.55 system-ui, sans-serif; }
img { max-width: 100%; }
pre { overflow-x: auto; padding: 1rem; background: #8882; }
code.language-ts::before, code.language-csharp::before { display: block; margin-bottom: 0.5rem; font: 600 0.8rem system-ui; }
code.language-ts::before { content: "TypeScript"; }
code.language-csharp::before { content: "C#"; }
table { border-collapse: collapse; }
th, td { padding: 0.3rem 0.6rem; border: 1px solid #8886; text-align: left; vertical-align: top; }
`;

const markdown = new Marked(gfmHeadingId());

/** Links between pages lead to the HTML. The package has none of the repository's other files, so a link to one becomes its text. */
export function linkedForPackage(page: string, path: string): string {
  return page.replace(/\[([^\]]+)\]\((?!\w+:)([^)]+)\)/g, (_, text: string, target: string) =>
    posix.join(posix.dirname(path), target).startsWith("../")
      ? text
      : `[${text}](${target.replace(/\.md(?=#|$)/, ".html")})`,
  );
}

/** `path` is the page's, within the manual. */
export function htmlPage(page: string, path: string): string {
  const top = posix.relative(posix.dirname(path), ".") || ".";
  const title = markdown.parseInline(/^# (.+)/m.exec(page)?.[1] ?? path, { async: false });
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title} | Wildseed</title>
<link rel="stylesheet" href="${top}/manual.css">
<nav><a href="${top}/index.html">Wildseed's manual</a></nav>
${markdown.parse(linkedForPackage(page, path), { async: false })}</html>
`;
}
