import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError } from "../core/input-error.js";

/**
 * Decodes UTF-8, or UTF-16 that has a byte order mark. A byte that is neither becomes U+FFFD, which does no harm in a
 * comment of a terrain file.
 */
export function decodeText(bytes: Uint8Array, path: string): string {
  const text = legacyHookDecode(bytes, "utf-8");
  if (!text.slice(0, 2).includes("\0")) return text;
  throw new InputError(
    path,
    `${path} starts with a zero byte, as UTF-16 with no byte order mark does. Save it as UTF-8.`,
  );
}

/** The same for a file that holds names. A layer's name decides its placements, so no character may be lost. */
export function decodeWholeText(bytes: Uint8Array, path: string): string {
  const text = decodeText(bytes, path);
  const lost = text.indexOf("\uFFFD");
  if (lost < 0) return text;
  const line = text.slice(0, lost).split("\n").length;
  throw new InputError(
    path,
    `${path}, line ${line}: a character is not valid UTF-8. Save the file as UTF-8.`,
  );
}
