import manifest from "../../unity-package/package.json";

/** The Unity package's help buttons lead here too. */
export const USUAL_SITE = manifest.documentationUrl;
/** Where the site is published. */
export const SITE = readAddress("WILDSEED_DOCS_URL", USUAL_SITE);
/** Where links to source files lead. */
export const REPOSITORY = readAddress("WILDSEED_REPOSITORY_URL", "https://github.com/wildseed/wildseed/");

function readAddress(variable: string, usual: string): URL {
  const text = process.env[variable] || usual;
  if (/^https?:\/\/[^?#]+$/.test(text) && URL.canParse(text)) return new URL(text.replace(/\/*$/, "/"));
  throw new Error(`${variable} is "${text}". Use a full address, such as ${usual}`);
}
