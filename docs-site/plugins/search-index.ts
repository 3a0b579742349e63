import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "@docusaurus/types";
import { load } from "cheerio";
import type { Passage } from "../src/search";

/** A page's sections, and each row of its tables by itself. */
function passagesOf(html: string, route: string): Passage[] {
  const $ = load(html);
  $(".hash-link, [class*=codeBlockTitle]").remove();
  $(".token-line, td").append(" ");
  const page = $(".markdown h1").first().text();
  let section = { address: route, page, title: page, text: "" };
  const passages = [section];
  for (const part of $(".markdown > *")
    .toArray()
    .map((node) => $(node))) {
    if (part.is("h2, h3"))
      passages.push(
        (section = { address: `${route}#${part.attr("id")}`, page, title: part.text(), text: "" }),
      );
    else if (!part.is("table, header")) section.text += `${part.text()} `;
    for (const row of part
      .find("tbody tr")
      .toArray()
      .map((node) => $(node))) {
      const [title, ...cells] = row
        .find("td")
        .toArray()
        .map((cell) => $(cell).text().trim());
      passages.push({
        address: `${route}#${row.attr("id")}`,
        page: `${page}: ${section.title}`,
        title,
        text: cells.join(" · "),
      });
    }
  }
  return passages.filter(({ text }) => text !== "");
}

/** A Docusaurus plugin that writes the built pages' passages to `search.json`. */
export function searchIndex(): Plugin {
  return {
    name: "search-index",
    postBuild({ outDir, routesPaths, baseUrl }) {
      const routes = routesPaths
        .map((route) => route.slice(baseUrl.length))
        .filter((route) => /^(docs|api)\//.test(route));
      const passages = routes.flatMap((route) =>
        passagesOf(readFileSync(join(outDir, route, "index.html"), "utf8"), `/${route}`),
      );
      writeFileSync(join(outDir, "search.json"), JSON.stringify(passages));
    },
  };
}
