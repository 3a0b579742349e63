import { format, resolveConfig } from "prettier";
import { inRepository } from "./paths.js";

/** A generated file's text, as Prettier would leave it at that path. */
export async function formatted(path: string, text: string): Promise<string> {
  const filepath = inRepository(path);
  return format(text, { ...(await resolveConfig(filepath)), filepath });
}
