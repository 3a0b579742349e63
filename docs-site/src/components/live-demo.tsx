import useBaseUrl from "@docusaurus/useBaseUrl";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import type * as Demos from "../../demos/mount.js";

/** A place for one of the demos, whose code is fetched only once the page shows. */
export function LiveDemo({ name }: { readonly name: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const script = useBaseUrl("/demos/mount.js");
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    const leaving = new AbortController();
    (import(/* webpackIgnore: true */ script) as Promise<typeof Demos>)
      .then(({ mount }) => (host.current === null ? undefined : mount(name, host.current, leaving.signal)))
      .catch(() => setHasFailed(true));
    return () => leaving.abort();
  }, [name, script]);

  return (
    <section className={`demo demo--${name}`} aria-label="Live demo">
      {hasFailed ? <p role="alert">The demo could not be fetched. Reload the page.</p> : <div ref={host} />}
    </section>
  );
}
