import type * as Preset from "@docusaurus/preset-classic";
import type { Config } from "@docusaurus/types";
import { GIT_URL, REPOSITORY, SITE } from "./plugins/addresses";
import { DARK_CODE, LIGHT_CODE } from "./plugins/code-themes";
import { manualPages } from "./plugins/manual-pages";
import { searchIndex } from "./plugins/search-index";
import { tableRows } from "./plugins/table-rows";

export default {
  title: "Wildseed",
  tagline: "Fills a Unity world and keeps it alive.",
  favicon: "img/logo.svg",
  url: SITE.origin,
  baseUrl: SITE.pathname,
  customFields: { repository: GIT_URL },
  trailingSlash: true,
  staticDirectories: ["static", "generated"],
  onBrokenLinks: "throw",
  onBrokenAnchors: "throw",
  markdown: {
    format: "detect",
    mdx1Compat: { comments: false },
    // Docusaurus would show a heading's escapes, as in A\*, in the sidebar and the window's title.
    async parseFrontMatter({ defaultParseFrontMatter, ...file }) {
      const page = await defaultParseFrontMatter(file);
      const heading = /^# (.*\\.*)/.exec(page.content)?.[1];
      if (heading !== undefined) page.frontMatter.title ??= heading.replaceAll("\\", "");
      return page;
    },
    hooks: { onBrokenMarkdownLinks: "throw" },
  },
  future: {
    v4: { removeLegacyPostBuildHeadAttribute: true },
    faster: {
      swcJsLoader: true,
      swcJsMinimizer: true,
      swcHtmlMinimizer: true,
      lightningCssMinimizer: true,
      mdxCrossCompilerCache: true,
      rspackBundler: true,
      // A cached page would not notice a change of address.
      rspackPersistentCache: false,
    },
  },
  presets: [
    [
      "classic",
      {
        docs: {
          path: "../docs",
          sidebarPath: "./sidebars.ts",
          breadcrumbs: false,
          beforeDefaultRemarkPlugins: [manualPages, tableRows],
        },
        blog: false,
        theme: { customCss: ["./src/css/site.css", "./src/css/demo.css"] },
      } satisfies Preset.Options,
    ],
  ],
  plugins: [
    searchIndex,
    [
      "@docusaurus/plugin-content-docs",
      {
        id: "api",
        path: "api",
        routeBasePath: "api",
        breadcrumbs: false,
        sidebarPath: "./sidebars-api.ts",
        beforeDefaultRemarkPlugins: [tableRows],
      },
    ],
  ],
  themeConfig: {
    colorMode: { respectPrefersColorScheme: true },
    navbar: {
      title: "Wildseed",
      logo: { alt: "", src: "img/logo.svg" },
      items: [
        { type: "docSidebar", sidebarId: "manual", label: "Manual" },
        { type: "docSidebar", docsPluginId: "api", sidebarId: "api", label: "API" },
        ...(REPOSITORY === undefined
          ? []
          : [{ href: REPOSITORY.href, label: "Source", position: "right" as const }]),
      ],
    },
    footer: { copyright: "Wildseed is under the MIT licence." },
    prism: {
      theme: LIGHT_CODE,
      darkTheme: DARK_CODE,
      additionalLanguages: ["csharp", "json", "bash", "lua"],
    },
  } satisfies Preset.ThemeConfig,
} satisfies Config;
