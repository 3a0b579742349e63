import { useLocation } from "@docusaurus/router";
import useBaseUrl from "@docusaurus/useBaseUrl";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import type * as Demos from "../../demos/mount.js";

interface Props {
  readonly name: string;
  /** Shows until the demo runs, and stays if it cannot. */
  readonly poster?: ReactNode;
}

/** A place for one of the demos, whose code is fetched only once the page shows. */
export function LiveDemo({ name, poster }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const onNavigation = useRef<() => void>(undefined);
  const [script, location] = [useBaseUrl("/demos/mount.js"), useLocation()];
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    const leaving = new AbortController();
    (import(/* webpackIgnore: true */ script) as Promise<typeof Demos>)
      .then(({ mount }) => {
        if (host.current !== null && !leaving.signal.aborted)
          onNavigation.current = mount(name, host.current, leaving.signal);
      })
      .catch(() => setHasFailed(true));
    return () => leaving.abort();
  }, [name, script]);
  useEffect(() => onNavigation.current?.(), [location]);

  return (
    <section className={`demo demo--${name}`} aria-label="Live demo">
      {poster}
      {hasFailed ? <p role="alert">The demo could not be fetched. Reload the page.</p> : <div ref={host} />}
    </section>
  );
}
