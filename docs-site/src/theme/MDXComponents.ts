import components from "@theme-original/MDXComponents";
import { LiveDemo } from "../components/live-demo";

export default { ...(components as object), LiveDemo };
