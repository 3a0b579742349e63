// Generated: written by npm run build from ts-src/world/world.ts.
import { isRecord } from "#platform";
import { Fields } from "../core/fields.js";
import { badValue } from "../core/input-error.js";
import { oneOf } from "../core/values.js";
import type { CoreWorld } from "../world/index.js";
import {
  readAmount,
  readArea,
  readBlockOptions,
  readData,
  readId,
  readName,
  readSeedling,
} from "../world/index.js";
import type { Answer } from "./answers.js";
import { answerIf, answerWithHealth } from "./answers.js";
import type { WorldRequest } from "./request-types.generated.js";

export const REQUEST_TYPES = ["harvest", "damage", "plant", "block", "unblock", "setData", "remove"] as const;
const readType = oneOf(REQUEST_TYPES);

export function readRequest(value: unknown): WorldRequest {
  if (!isRecord(value)) throw badValue("request", value, 'Use an object such as {type: "harvest", id}.');
  const { type: given, ...rest } = value;
  const type = readType(given, "request.type");
  switch (type) {
    case "harvest": {
      const fields = new Fields(rest, "request", ["id"]);
      return { type, id: fields.required("id", readId) };
    }
    case "damage": {
      const fields = new Fields(rest, "request", ["id", "amount"]);
      return { type, id: fields.required("id", readId), amount: fields.required("amount", readAmount) };
    }
    case "plant": {
      return { type, ...readSeedling(rest, "request") };
    }
    case "block": {
      const fields = new Fields(rest, "request", ["id", "area", "layers"]);
      return {
        type,
        id: fields.required("id", readName),
        area: fields.required("area", readArea),
        ...readBlockOptions({ layers: fields.optional("layers", (value) => value) }, "request"),
      };
    }
    case "unblock": {
      const fields = new Fields(rest, "request", ["id"]);
      return { type, id: fields.required("id", readName) };
    }
    case "setData": {
      const fields = new Fields(rest, "request", ["id", "data"]);
      return { type, id: fields.required("id", readId), data: fields.required("data", readData) };
    }
    case "remove": {
      const fields = new Fields(rest, "request", ["id"]);
      return { type, id: fields.required("id", readId) };
    }
  }
}

export function carryOut(world: CoreWorld, request: WorldRequest): Answer {
  switch (request.type) {
    case "harvest": {
      const { type, id } = request;
      return answerIf(world[type](id));
    }
    case "damage": {
      const { type, id, amount } = request;
      return answerWithHealth(world[type](id, amount));
    }
    case "plant": {
      const { type, ...rest } = request;
      return { isDone: true, id: world[type](rest) };
    }
    case "block": {
      const { type, id, area, ...rest } = request;
      world[type](id, area, rest);
      return { isDone: true };
    }
    case "unblock": {
      const { type, id } = request;
      world[type](id);
      return { isDone: true };
    }
    case "setData": {
      const { type, id, data } = request;
      return answerIf(world[type](id, data));
    }
    case "remove": {
      const { type, id } = request;
      return answerIf(world[type](id));
    }
  }
}
