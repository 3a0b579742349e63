const DECIMAL = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;

/** A number in a file that separates numbers by spaces, where a comma can only be a decimal comma. */
export function parseDecimal(token: string): number | undefined {
  return DECIMAL.test(token) ? Number(token.replace(",", ".")) : undefined;
}
