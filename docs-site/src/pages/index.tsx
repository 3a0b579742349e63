import Link from "@docusaurus/Link";
import useBaseUrl from "@docusaurus/useBaseUrl";
import useDocusaurusContext from "@docusaurus/useDocusaurusContext";
import CodeBlock from "@theme/CodeBlock";
import Heading from "@theme/Heading";
import Layout from "@theme/Layout";
import type { ReactNode } from "react";
import { LiveDemo } from "../components/live-demo";

const SUMMARY =
  "Wildseed is a Unity package that scatters resources, plants forests over time, lays out dungeons and makes creatures wander.";

const GUIDES = [
  ["spawner", "Spawner", "Exact counts, even spacing, and a reason for every bare spot."],
  ["landscapes", "Landscapes", "Biomes, roads, camps and painted masks."],
  ["planting", "Planting and saves", "Waves, harvest and regrowth, streamed around the player."],
  ["multiplayer", "Multiplayer", "One world for everyone, at a few bytes a harvest."],
  ["rooms", "Rooms", "Rooms push apart, and then get corridors, locks and keys."],
  ["level-graphs", "Level graphs", "You say what leads where, and each seed lays it out."],
  ["wander", "NavMesh and A* wander", "Reachable targets, spread evenly."],
  ["wander-2d", "2D wander", "Animals that stay in their pen and out of each other's way."],
  ["creatures", "Errands and wildlife", "Creatures that go, flee, and come with the land."],
  ["updating", "Updates", "Change the rules, and the land that players know stays."],
] as const;

export default function Home(): ReactNode {
  const poster = useBaseUrl("/poster.svg");
  const { repository } = useDocusaurusContext().siteConfig.customFields as { repository?: string };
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
          <LiveDemo name="landing" poster={<img src={poster} alt="Sheep wander in a wooded valley." />} />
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
                In Unity 2022.3 or later,{" "}
                <Link to="/docs/getting-started#1-install-a-script-host">install a script host</Link>, such as
                PuerTS 3 from its release archives.
              </li>
              <li>
                In the Package Manager, <Link to="/docs/getting-started#2-add-wildseed">add Wildseed</Link>{" "}
                from {repository === undefined && "its repository's git URL, followed by "}
                <code>{repository}?path=/unity-package</code>.
              </li>
              <li>
                Choose <b>GameObject &gt; Wildseed &gt; Resource Spawner</b>, and press <b>Play</b>.
              </li>
            </ol>
            <p>
              <Link to="/docs/getting-started">Getting started</Link> has each step. Then take one of the{" "}
              <Link to="/docs/#first-steps">five first steps</Link>.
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
