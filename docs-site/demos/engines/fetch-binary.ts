/** Fetches a file that the bundler has put beside this script. */
export async function fetchBinary(path: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`The engine could not be fetched (${response.status}). Reload the page.`);
  return response.arrayBuffer();
}
