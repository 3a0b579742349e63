import manifest from "../../unity-package/package.json";

/** Where the site is published. The Unity package's help buttons follow the manifest too. */
export const SITE =
  readAddress("WILDSEED_DOCS_URL", (manifest as { documentationUrl?: string }).documentationUrl) ??
  new URL("http://localhost/");
/** Where links to source files lead, if anywhere. */
export const REPOSITORY = readAddress("WILDSEED_REPOSITORY_URL");
/** What the install steps print. */
export const GIT_URL = REPOSITORY?.href.replace(/\/$/, ".git");

function readAddress(variable: string, usual?: string): URL | undefined {
  const text = process.env[variable] || usual;
  if (text === undefined) return undefined;
  if (/^https?:\/\/[^?#]+$/.test(text) && URL.canParse(text))
    return new URL(text.replace(/(\.git)?\/*$/, "/"));
  throw new Error(`${variable} is "${text}". Use a full address that starts with https://`);
}
