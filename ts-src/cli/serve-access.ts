// Who may join the command's server. It has no game to ask, so it trusts whoever it lets in.
import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIPv6 } from "node:net";
import { InputError } from "../core/input-error.js";
import { LIMITS } from "../core/limits.js";
import type { Admit } from "../headless/admission.js";
import { readOrigin } from "../headless/admission.js";
import type { Call, Flag } from "./command.js";

export const ACCESS_FLAGS: Readonly<Record<string, Flag>> = {
  host: {
    value: "ADDRESS",
    help: "0.0.0.0 lets other machines in, and needs --token or --open (default 127.0.0.1)",
  },
  token: {
    value: "TEXT",
    help: "what each client must give, as ?token=TEXT in its URL or as a bearer token",
  },
  open: { help: "lets anyone who can reach the host in, with no token" },
  origins: {
    value: "URLS",
    help: "the web pages that may connect, such as https://example.com (default none)",
  },
};

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet("127.0.0.0", 8);
  loopback.addAddress("::1", "ipv6");
  return host.toLowerCase() === "localhost" || loopback.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}

/** It takes the same time however much of a guess is right. */
function isSame(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => createHash("sha256").update(text).digest());
  return timingSafeEqual(first, second);
}

export interface Access {
  readonly host: string;
  readonly origins: readonly string[];
  /** A peer that gives no `name` in its URL gets the next number. */
  admitting(nextNumber: () => number): Admit;
}

export function accessOf(call: Call): Access {
  const host = call.has("host") ? call.text("host") : "127.0.0.1";
  const token = call.has("token") ? call.text("token") : undefined;
  if (token !== undefined && call.has("open"))
    throw new InputError("--open", "--open lets in those who have no token. Give either --open or --token.");
  if (token === undefined && !call.has("open") && !isLoopback(host)) {
    throw new InputError(
      "--host",
      `--host is "${host}", which other machines can reach. Add --token TEXT, or --open to let anyone in.`,
    );
  }
  const origins = call.has("origins") ? call.text("origins").split(",") : [];
  return {
    host,
    origins: origins.map((origin) => readOrigin(origin, "--origins")),
    admitting:
      (nextNumber) =>
      ({ url = "", headers }) => {
        const query = new URLSearchParams(url.split("?").slice(1).join("?"));
        const given = query.get("token") ?? headers.authorization?.replace(/^Bearer +/i, "") ?? "";
        if (token !== undefined && !isSame(given, token)) return undefined;
        const name = query.get("name") ?? "";
        return name === "" ? nextNumber() : name.length <= LIMITS.nameLength ? name : undefined;
      },
  };
}
