import { useHistory } from "@docusaurus/router";
import useBaseUrl from "@docusaurus/useBaseUrl";
import Layout from "@theme/Layout";
import type { ReactNode } from "react";
import { useEffect, useRef, useState } from "react";
import type { Passage } from "../search";
import { searchOf } from "../search";

const EXCERPT = 180;

export default function Search(): ReactNode {
  const [root, history] = [useBaseUrl("/"), useHistory()];
  const field = useRef<HTMLInputElement>(null);
  const [query, setQuery] = useState("");
  const [index, setIndex] = useState<{ find: (query: string) => Passage[] } | "failed">();
  useEffect(() => {
    setQuery(new URLSearchParams(location.search).get("q") ?? "");
    field.current?.focus();
    fetch(`${root}search.json`)
      .then((response) => response.json() as Promise<Passage[]>)
      .then((passages) => setIndex({ find: searchOf(passages) }))
      .catch(() => setIndex("failed"));
  }, [root]);
  const type = (text: string): void => {
    setQuery(text);
    history.replace({ search: new URLSearchParams({ q: text }).toString() });
  };

  const found = typeof index === "object" ? index.find(query) : [];
  return (
    <Layout title="Search">
      <main className="home search search--page">
        <h1>Search</h1>
        <input
          ref={field}
          type="search"
          aria-label="Words to find"
          value={query}
          onChange={({ target }) => type(target.value)}
        />
        {index === undefined && <p>Loading…</p>}
        {index === "failed" && (
          <p role="alert">
            The search index could not be fetched. Check your connection, and reload the page.
          </p>
        )}
        {typeof index === "object" && query !== "" && found.length === 0 && <p>Nothing was found.</p>}
        {found.map(({ address, page, title, text }) => (
          <article key={address}>
            {/* The router would not set `:target`, which outlines a row. */}
            <a href={root + address.slice(1)}>
              <b>{title}</b>
            </a>{" "}
            <small>{page}</small>
            <p>{text.length > EXCERPT ? `${text.slice(0, EXCERPT)}…` : text}</p>
          </article>
        ))}
      </main>
    </Layout>
  );
}
