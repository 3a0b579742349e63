// The rig expects each fault on the line where it stands.
import { attach } from "../../../ts-src/unity/index.js";

attach().registerFilter("broken", () => {
  throw new Error("no luck");
});
attach().registerHandler("broken", () => {
  throw new Error("no joy");
});
