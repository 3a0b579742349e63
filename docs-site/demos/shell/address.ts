/** Servers refuse a long query, so longer settings go in the fragment, which a browser does not send. */
const LONGEST_QUERY = 2000;
const FRAGMENT = "#?";
/** Browsers refuse to change the address much more often than this. */
const WRITE_MILLISECONDS = 320;

function queryInAddress(): string {
  const { hash, search } = location;
  return hash.startsWith(FRAGMENT) ? hash.slice(FRAGMENT.length) : search.slice(1);
}

/** Keeps a demo's settings in the page's address. */
export class Address {
  /** The settings that the page was opened with. */
  readonly given = new URLSearchParams(queryInAddress());
  private readonly page = location.pathname;
  private written = queryInAddress();
  private timer?: number;

  constructor(
    private readonly currentQuery: () => string,
    leaving: AbortSignal,
  ) {
    leaving.addEventListener("abort", () => clearTimeout(this.timer));
  }

  /** A link to the demo as it is now. */
  link(): string {
    const [link, query] = [new URL(location.href), this.currentQuery()];
    const isLong = query.length > LONGEST_QUERY;
    link.search = isLong ? "" : query;
    if (isLong) link.hash = FRAGMENT + query;
    else if (link.hash.startsWith(FRAGMENT)) link.hash = "";
    return link.href;
  }

  writeSoon(): void {
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      if (location.pathname !== this.page) return;
      history.replaceState(history.state, "", this.link());
      this.written = queryInAddress();
    }, WRITE_MILLISECONDS);
  }

  /** Call this when the reader has followed a link or gone back. Returns false if the address now asks for other settings. */
  keepUp(): boolean {
    const query = queryInAddress();
    if (query === this.written) return true;
    // A link to a heading has no settings, and the reader does not mean it to reset the demo.
    if (query !== "" || location.hash === "") return false;
    this.writeSoon();
    return true;
  }
}
