// Generated: written by npm run build from ts-src/world/world.ts.
import { typedDecimal } from "#host";
import type { WorldRequest } from "../../sharing/request-types.generated.js";
import { REQUEST_TYPES } from "../../sharing/requests.generated.js";
import * as convert from "./argument-values.js";
import * as values from "./unity-values.js";

/** `WorldRequest` in C#. */
export interface RequestValue {
  readonly type: number;
  readonly id: string;
  readonly amount: number;
  readonly seedling: convert.SeedlingValue;
  readonly area: readonly values.ShapeValue[];
  readonly options: convert.BlockOptionsValue;
  readonly data: string;
}

export function requestOf(value: RequestValue): WorldRequest {
  const type = REQUEST_TYPES[value.type];
  switch (type) {
    case "harvest": {
      return { type, id: value.id };
    }
    case "damage": {
      return { type, id: value.id, amount: typedDecimal(value.amount) };
    }
    case "plant": {
      return { type, ...convert.seedlingOf(value.seedling) };
    }
    case "block": {
      return {
        type,
        id: value.id,
        area: values.shapesOf(value.area),
        ...convert.blockOptionsOf(value.options),
      };
    }
    case "unblock": {
      return { type, id: value.id };
    }
    case "setData": {
      return { type, id: value.id, data: convert.dataFrom(value.data) };
    }
    case "remove": {
      return { type, id: value.id };
    }
  }
}

export function requestValueOf(request: WorldRequest): Partial<RequestValue> {
  switch (request.type) {
    case "harvest": {
      return { type: 0, id: request.id };
    }
    case "damage": {
      return { type: 1, id: request.id, amount: request.amount };
    }
    case "plant": {
      return { type: 2, seedling: convert.seedlingValueOf(request) };
    }
    case "block": {
      return {
        type: 3,
        id: request.id,
        area: convert.areaValueOf(request.area),
        options: convert.blockOptionsValueOf(request),
      };
    }
    case "unblock": {
      return { type: 4, id: request.id };
    }
    case "setData": {
      return { type: 5, id: request.id, data: convert.dataValueOf(request.data) };
    }
    case "remove": {
      return { type: 6, id: request.id };
    }
  }
}
