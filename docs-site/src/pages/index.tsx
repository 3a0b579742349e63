import Link from "@docusaurus/Link";
import { useLayoutDocsSidebar } from "@docusaurus/plugin-content-docs/client";
import CodeBlock from "@theme/CodeBlock";
import Heading from "@theme/Heading";
import Layout from "@theme/Layout";
import type { ReactNode } from "react";
import { LiveDemo } from "../components/live-demo";

const SUMMARY =
  "Wildseed is a Unity package that scatters resources, plants forests over time, lays out dungeons and makes creatures wander.";

const GUIDES = [
  ["spawner", "Spawner", "Exact counts, even spacing, and a reason for every bare spot."],
  ["planting", "Planting and saves", "Waves, harvest and regrowth, streamed around the player."],
  ["rooms", "Rooms", "Rooms push apart, and then get corridors, locks and keys."],
  ["wander", "NavMesh and A* wander", "Reachable targets, spread evenly."],
  ["wander-2d", "2D wander", "Animals that stay in their pen and out of each other's way."],
] as const;

function ManualLink(): ReactNode {
  return <Link to={useLayoutDocsSidebar("manual").link?.path}>The manual</Link>;
}

export default function Home(): ReactNode {
  return (
    <Layout description={SUMMARY}>
      <main className="home">
        <header className="home__hero">
          <div>
            <h1>Fill a world, and keep it alive</h1>
            <p>{SUMMARY}</p>
            <div className="home__actions">
              <Link className="button button--primary button--lg" to="#install">
                Install
              </Link>
              <Link className="button button--secondary button--lg" to="/docs/guides/spawner">
                Demos
              </Link>
            </div>
          </div>
          <LiveDemo name="landing" />
        </header>

        <nav className="home__guides" aria-label="Guides">
          {GUIDES.map(([page, title, text]) => (
            <Link key={page} to={`/docs/guides/${page}`}>
              <strong>{title}</strong>
              {text}
            </Link>
          ))}
        </nav>

        <div className="home__install">
          <section>
            <Heading as="h2" id="install">
              Install in Unity
            </Heading>
            <ol>
              <li>
                In Unity 2022.3 or later, install PuerTS 3 from its release archives: the core, and V8 or
                QuickJS.
              </li>
              <li>
                Add <code>unity-package/package.json</code> in{" "}
                <b>Package Manager &gt; Add package from disk</b>.
              </li>
              <li>
                Choose <b>Assets &gt; Create &gt; Wildseed &gt; Spawner</b>, and give its layer a prefab.
              </li>
              <li>
                Add a <b>Resource Spawner</b> to the scene, assign the asset, and press <b>Bake</b>.
              </li>
            </ol>
            <p>
              <ManualLink /> goes on from there.
            </p>
            <p>
              <b>No Unity Editor has run this package.</b> See{" "}
              <Link to="/docs/reference/hosts">what was verified</Link> instead.
            </p>
          </section>
          <section>
            <h2>Or try it without Unity</h2>
            <p>
              The logic is TypeScript, and every demo on this site runs the code that ships. In a clone, with
              Node 20.19 or later, this runs the samples and draws their maps:
            </p>
            <CodeBlock language="bash">npm start</CodeBlock>
          </section>
        </div>
      </main>
    </Layout>
  );
}
