import type * as Preset from "@docusaurus/preset-classic";
import type { Config } from "@docusaurus/types";
import { themes } from "prism-react-renderer";
import { REPOSITORY, SITE } from "./plugins/addresses";
import { manualPages } from "./plugins/manual-pages";

export default {
  title: "Wildseed",
  tagline: "Fills a Unity world and keeps it alive.",
  favicon: "img/logo.svg",
  url: SITE.origin,
  baseUrl: SITE.pathname,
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
      // A cached page would not notice a change in the snippets and C# that it shows.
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
          beforeDefaultRemarkPlugins: [manualPages],
        },
        blog: false,
        theme: { customCss: ["./src/css/site.css", "./src/css/demo.css"] },
      } satisfies Preset.Options,
    ],
  ],
  plugins: [
    [
      "@docusaurus/plugin-content-docs",
      { id: "api", path: "api", routeBasePath: "api", breadcrumbs: false, sidebarPath: "./sidebars-api.ts" },
    ],
  ],
  themes: [
    [
      "@easyops-cn/docusaurus-search-local",
      {
        hashed: "filename",
        indexBlog: false,
        docsRouteBasePath: ["docs", "api"],
        docsDir: ["../docs", "api"],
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
        { href: REPOSITORY.href, label: "Source", position: "right" },
      ],
    },
    footer: { copyright: "Wildseed is under the MIT licence." },
    prism: {
      theme: themes.github,
      darkTheme: themes.vsDark,
      additionalLanguages: ["csharp", "json", "bash", "lua"],
    },
  } satisfies Preset.ThemeConfig,
} satisfies Config;
