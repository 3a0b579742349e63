const DECIMAL = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;

/** A number in a file that separates numbers by spaces, where a comma can only be a decimal comma. */
export function parseDecimal(token: string): number | undefined {
  return DECIMAL.test(token) ? Number(token.replace(",", ".")) : undefined;
}

/** The number of the line that a place in a text is on. Splitting a large file into lines would exhaust memory. */
export function lineAt(text: string, place: number): number {
  let line = 1;
  for (let at = 0; at < place; at++)
    if (text[at] === "\n" || (text[at] === "\r" && text[at + 1] !== "\n")) line++;
  return line;
}
