// The rig's SharedWalks.cs holds BodyClaims to the same file.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Claim, Claims } from "../../ts-src/wander/plane/claims.js";

const { cases } = JSON.parse(readFileSync(new URL("claims.json", import.meta.url), "utf8"));

test.each(cases)("a body that $name", ({ other, mine, isFree }) => {
  const [claims, theirs, own] = [new Claims(), new Claim(0.5), new Claim(0.5)];
  claims.set(theirs, ...other);
  claims.set(own, mine[0], mine[1], 0, 0, mine[4]);
  expect(claims.isFree(own, ...mine)).toBe(isFree);
  claims.remove(theirs);
  expect(claims.isFree(own, ...mine)).toBe(true);
});
