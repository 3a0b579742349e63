// Generated: written by npm run build from ts-src/unity/operations.
import { jsonText, parseUnityJson } from "#host";
import { Delivery } from "./hosted/transfers.js";
import { HostedWorld } from "./hosted/hosted-world.js";
import { Job } from "./../core/job.js";
import { RoomsJob } from "./../rooms/rooms-job.js";
import { RunningEntry } from "./behaviours/running-entry.js";
import { SaveJob } from "./../world/index.js";
import { ScatterJob } from "./../scatter/scatter-job.js";
import { UpdateJob } from "./../world/index.js";
import { Upload } from "./hosted/transfers.js";
import { WorldClient } from "./../sharing/client.js";
import { WorldServer } from "./../sharing/server.js";
import type * as cs from "./settings/csharp-types.js";
import { putAnswer, takeNamed } from "./bridge/link.js";
import type { Context } from "./hosted/context.js";
import type { Operations } from "./bridge/operation.js";
import * as actionOperations from "./operations/action-operations.js";
import * as editorOperations from "./operations/editor-operations.js";
import * as entryOperations from "./operations/entry-operations.js";
import * as handlerOperations from "./operations/handler-operations.js";
import * as jobOperations from "./operations/job-operations.js";
import * as landOperations from "./operations/land-operations.js";
import * as landscapeOperations from "./operations/landscape-operations.js";
import * as roomsOperations from "./operations/rooms-operations.js";
import * as scatterOperations from "./operations/scatter-operations.js";
import * as sessionOperations from "./operations/session-operations.js";
import * as sharingOperations from "./operations/sharing-operations.js";
import * as tableOperations from "./operations/table-operations.js";
import * as wanderOperations from "./operations/wander-operations.js";
import * as wildlifeOperations from "./operations/wildlife-operations.js";
import * as worldOperations from "./operations/world-operations.js";

export function operationTable(context: Context): Operations {
  const { objects } = context;
  const { tray } = context.link;
  return {
    "action.harvest": ({ handle, amount, text }) =>
      objects.get(handle, HostedWorld).actAt(amount, (hosted) => actionOperations.harvest(hosted, text))
        ? 1
        : 0,
    "action.dealDamage": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { id: string; amount: number };
      return objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.dealDamage(hosted, request.id, request.amount));
    },
    "action.setData": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { id: string; json: string };
      return objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.setData(hosted, request.id, request.json))
        ? 1
        : 0;
    },
    "action.remove": ({ handle, amount, text }) =>
      objects.get(handle, HostedWorld).actAt(amount, (hosted) => actionOperations.remove(hosted, text))
        ? 1
        : 0,
    "action.plant": ({ handle, amount, text }) =>
      objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.plant(hosted, parseUnityJson(text) as cs.Seedling)),
    "action.block": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { id: string; area: cs.Shape[] };
      return void objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.block(hosted, request.id, request.area));
    },
    "action.blockLayers": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { id: string; area: cs.Shape[]; options: cs.BlockOptions };
      return void objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) =>
          actionOperations.blockLayers(hosted, request.id, request.area, request.options),
        );
    },
    "action.checkPlanting": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { layer: string; position: cs.Vector3 };
      return jsonText(
        objects
          .get(handle, HostedWorld)
          .actAt(amount, (hosted) => actionOperations.checkPlanting(hosted, request.layer, request.position)),
      );
    },
    "action.unblock": ({ handle, amount, text }) =>
      void objects.get(handle, HostedWorld).actAt(amount, (hosted) => actionOperations.unblock(hosted, text)),
    "action.groundChanged": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { area: cs.Shape[] };
      return void objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.groundChanged(hosted, request.area));
    },
    "action.regenerate": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { area: cs.Shape[]; layer: string };
      return void objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.regenerate(hosted, request.area, request.layer));
    },
    "action.setGroundReady": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { area: cs.Shape; isReady: boolean };
      return void objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.setGroundReady(hosted, request.area, request.isReady));
    },
    "action.setLayerActive": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { layer: string; isActive: boolean };
      return void objects
        .get(handle, HostedWorld)
        .actAt(amount, (hosted) => actionOperations.setLayerActive(hosted, request.layer, request.isActive));
    },
    "action.apply": ({ handle, amount, text }) =>
      void objects.get(handle, HostedWorld).actAt(amount, (hosted) => actionOperations.apply(hosted, text)),
    "editor.checkAgent": ({ text }) =>
      void editorOperations.checkAgent(parseUnityJson(text) as cs.AgentRequest),
    "editor.rejectedSlots": ({ handle, amount }) =>
      jsonText({
        items: editorOperations.rejectedSlots(objects.get(handle, ScatterJob), Math.floor(amount)),
      }),
    "editor.applyEdit": ({ handle, text }) => {
      const request = parseUnityJson(text) as { ground: cs.GroundSettings; given: cs.HandEdit };
      return objects.add(
        editorOperations.applyEdit(objects.get(handle, Upload), request.ground, request.given),
      );
    },
    "entry.open": ({ text }) => {
      const request = parseUnityJson(text) as {
        name: string;
        numbers: cs.NamedNumber[];
        texts: cs.NamedText[];
        kept: string;
        objects: string[];
      };
      return objects.add(
        entryOperations.open(
          request.name,
          tray.Take(0),
          tray.Take(1),
          request.numbers,
          request.texts,
          request.kept,
          takeNamed(tray, request.objects, 2),
        ),
      );
    },
    "entry.isBehaviour": ({ handle }) =>
      entryOperations.isBehaviour(objects.get(handle, RunningEntry)) ? 1 : 0,
    "entry.start": ({ handle }) => (entryOperations.start(objects.get(handle, RunningEntry)) ? 1 : 0),
    "entry.update": ({ handle, amount }) =>
      void entryOperations.update(objects.get(handle, RunningEntry), amount),
    "entry.tellBehaviour": ({ handle, text }) =>
      void entryOperations.tellBehaviour(objects.get(handle, RunningEntry), text),
    "entry.tellHandler": ({ amount, text }) => {
      const request = parseUnityJson(text) as { name: string; message: string; objects: string[] };
      return entryOperations.tellHandler(
        request.name,
        tray.Take(0),
        request.message,
        amount === 1,
        takeNamed(tray, request.objects, 1),
      )
        ? 1
        : 0;
    },
    "entry.stop": ({ handle }) => void entryOperations.stop(objects.get(handle, RunningEntry)),
    "entry.keptState": ({ handle }) => entryOperations.keptState(objects.get(handle, RunningEntry)),
    "entry.resume": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { frameSeconds: number };
      return entryOperations.resume(amount, handle, request.frameSeconds);
    },
    "handler.areRegistered": ({ text }) =>
      handlerOperations.areRegistered(parseUnityJson(text) as handlerOperations.CallbackNames) ? 1 : 0,
    "handler.sendPlantEvent": ({ text }) => {
      const request = parseUnityJson(text) as { handler: string; change: handlerOperations.PlantChange };
      return handlerOperations.sendPlantEvent(
        request.handler,
        tray.Take(0),
        request.change,
        tray.Take(1) ?? undefined,
      )
        ? 1
        : 0;
    },
    "handler.sendPlantUpdate": ({ text }) => {
      const request = parseUnityJson(text) as { listener: string; change: handlerOperations.PlantChange };
      return handlerOperations.sendPlantUpdate(
        request.listener,
        tray.Take(0),
        request.change,
        tray.Take(1) ?? undefined,
      )
        ? 1
        : 0;
    },
    "handler.sendDungeonEvent": ({ text }) =>
      handlerOperations.sendDungeonEvent(text, tray.Take(0)) ? 1 : 0,
    "handler.sendWanderEvent": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { handler: string; target: cs.Vector3 };
      return handlerOperations.sendWanderEvent(
        request.handler,
        tray.Take(0),
        handle,
        Math.floor(amount),
        request.target,
      )
        ? 1
        : 0;
    },
    "handler.sendReady": ({ text }) => {
      const request = parseUnityJson(text) as { listener: string; failure: string };
      return handlerOperations.sendReady(request.listener, request.failure) ? 1 : 0;
    },
    "handler.spawnInstance": ({ text }) => {
      const request = parseUnityJson(text) as { name: string; change: handlerOperations.PlantChange };
      return putAnswer(
        tray,
        handlerOperations.spawnInstance(request.name, tray.Take(0), request.change, tray.Take(1)),
      );
    },
    "handler.despawnInstance": ({ text }) => {
      const request = parseUnityJson(text) as { name: string; change: handlerOperations.PlantChange };
      return handlerOperations.despawnInstance(
        request.name,
        tray.Take(0),
        request.change,
        tray.Take(1) ?? undefined,
      )
        ? 1
        : 0;
    },
    "job.step": ({ handle, amount }) => jobOperations.step(objects.get(handle, Job), amount),
    "land.inspect": ({ handle, amount, text }) =>
      jsonText(landOperations.inspect(objects.get(handle, HostedWorld), amount, text)),
    "land.seenLand": ({ handle, amount }) =>
      jsonText({ items: landOperations.seenLand(objects.get(handle, HostedWorld), amount) }),
    "land.startPreview": ({ handle, text }) =>
      objects.add(landOperations.startPreview(objects.get(handle, HostedWorld), text)),
    "land.takePreview": ({ handle }) => jsonText(landOperations.takePreview(objects.get(handle, UpdateJob))),
    "landscape.explain": ({ handle, amount, text }) =>
      jsonText({
        items: landscapeOperations.explain(
          objects.get(handle, HostedWorld),
          amount,
          parseUnityJson(text) as cs.Vector2,
        ),
      }),
    "landscape.explainAt": ({ handle, amount, text }) =>
      jsonText({
        items: landscapeOperations.explainAt(
          objects.get(handle, HostedWorld),
          amount,
          parseUnityJson(text) as cs.Vector3,
        ),
      }),
    "landscape.biomeAt": ({ handle, text }) =>
      landscapeOperations.biomeAt(objects.get(handle, HostedWorld), parseUnityJson(text) as cs.Vector2),
    "landscape.biomesAt": ({ handle, text }) =>
      jsonText({
        items: landscapeOperations.biomesAt(
          objects.get(handle, HostedWorld),
          parseUnityJson(text) as cs.Vector2,
        ),
      }),
    "rooms.start": ({ handle, text }) => {
      const request = parseUnityJson(text) as { settings: cs.DungeonSettings; scriptRecipe: string };
      return objects.add(roomsOperations.start(context, handle, request.settings, request.scriptRecipe));
    },
    "rooms.result": ({ handle }) => jsonText(roomsOperations.result(objects.get(handle, RoomsJob))),
    "rooms.furnish": ({ handle, text }) => {
      const request = parseUnityJson(text) as { modelled: string[] };
      return jsonText(roomsOperations.furnish(objects.get(handle, RoomsJob), request.modelled));
    },
    "rooms.clearFloor": ({ text }) =>
      jsonText({ items: roomsOperations.clearFloor(parseUnityJson(text) as cs.Dungeon) }),
    "rooms.previewGraph": ({ handle, text }) =>
      jsonText(roomsOperations.previewGraph(parseUnityJson(text) as cs.LevelGraph, handle)),
    "rooms.exportRecipe": ({ text }) =>
      roomsOperations.exportRecipe(parseUnityJson(text) as cs.DungeonSettings),
    "rooms.importRecipe": ({ text }) => jsonText(roomsOperations.importRecipe(text)),
    "scatter.start": ({ handle, text }) => {
      const request = parseUnityJson(text) as { settings: cs.SpawnerSettings; scriptRecipe: string };
      return objects.add(scatterOperations.start(context, handle, request.settings, request.scriptRecipe));
    },
    "scatter.deliver": ({ handle }) =>
      objects.add(scatterOperations.deliver(objects.get(handle, ScatterJob))),
    "scatter.explain": ({ handle, text }) =>
      jsonText({
        items: scatterOperations.explain(objects.get(handle, ScatterJob), parseUnityJson(text) as cs.Vector2),
      }),
    "scatter.explainAt": ({ handle, text }) =>
      jsonText({
        items: scatterOperations.explainAt(
          objects.get(handle, ScatterJob),
          parseUnityJson(text) as cs.Vector3,
        ),
      }),
    "scatter.biomeAt": ({ handle, text }) =>
      scatterOperations.biomeAt(objects.get(handle, ScatterJob), parseUnityJson(text) as cs.Vector2),
    "scatter.biomesAt": ({ handle, text }) =>
      jsonText({
        items: scatterOperations.biomesAt(
          objects.get(handle, ScatterJob),
          parseUnityJson(text) as cs.Vector2,
        ),
      }),
    "scatter.exportRecipe": ({ text }) =>
      scatterOperations.exportRecipe(parseUnityJson(text) as cs.SpawnerSettings),
    "scatter.importRecipe": ({ text }) => jsonText(scatterOperations.importRecipe(text)),
    "session.version": () => sessionOperations.version(),
    "session.rehearse": () => void sessionOperations.rehearse(context),
    "session.release": ({ handle }) => void sessionOperations.release(context, handle),
    "session.countHandles": () => sessionOperations.countHandles(context),
    "session.mapFault": ({ text }) => sessionOperations.mapFault(context, text),
    "sharing.exchange": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { frameBudget: number; seconds: number };
      return sharingOperations.exchange(
        objects.get(handle, HostedWorld),
        amount,
        request.frameBudget,
        request.seconds,
      )
        ? 1
        : 0;
    },
    "sharing.share": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { maxMessageBytes: number; trustsPeers: boolean };
      return objects.add(
        sharingOperations.share(
          context,
          objects.get(handle, HostedWorld),
          Math.floor(amount),
          request.maxMessageBytes,
          request.trustsPeers,
        ),
      );
    },
    "sharing.connect": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { end: number; peer: string };
      return void sharingOperations.connect(
        context,
        objects.get(handle, WorldServer),
        objects.get(amount, HostedWorld),
        request.end,
        request.peer,
      );
    },
    "sharing.placePeer": ({ handle, amount, text }) =>
      void sharingOperations.placePeer(context, objects.get(handle, HostedWorld), text, Math.floor(amount)),
    "sharing.receiveFrom": ({ handle, text }) => {
      const request = parseUnityJson(text) as { peer: string; message: string };
      return void sharingOperations.receiveFrom(
        objects.get(handle, WorldServer),
        request.peer,
        request.message,
      );
    },
    "sharing.disconnect": ({ handle, text }) =>
      void sharingOperations.disconnect(objects.get(handle, WorldServer), text),
    "sharing.close": ({ handle }) => void sharingOperations.close(objects.get(handle, WorldServer)),
    "sharing.join": ({ handle, amount }) =>
      objects.add(sharingOperations.join(context, objects.get(handle, HostedWorld), Math.floor(amount))),
    "sharing.receive": ({ handle, text }) =>
      void sharingOperations.receive(objects.get(handle, WorldClient), text),
    "sharing.ask": ({ handle, amount, text }) =>
      void sharingOperations.ask(
        context,
        objects.get(handle, WorldClient),
        objects.get(amount, HostedWorld),
        parseUnityJson(text) as cs.WorldRequest,
      ),
    "sharing.suspend": ({ handle }) => sharingOperations.suspend(objects.get(handle, HostedWorld)),
    "sharing.resume": ({ handle, text }) =>
      void sharingOperations.resume(context, objects.get(handle, HostedWorld), text),
    "sharing.leave": ({ handle }) => void sharingOperations.leave(objects.get(handle, WorldClient)),
    "table.importFile": ({ text }) => objects.add(tableOperations.importFile(text)),
    "table.summarize": ({ handle }) => jsonText(tableOperations.summarize(objects.get(handle, Delivery))),
    "table.deliverBlock": ({ handle }) =>
      tableOperations.deliverBlock(context, objects.get(handle, Delivery)),
    "table.startUpload": () => objects.add(tableOperations.startUpload()),
    "table.uploadLayer": ({ handle, text }) =>
      void tableOperations.uploadLayer(objects.get(handle, Upload), parseUnityJson(text) as cs.BakedLayer),
    "table.uploadBlock": ({ handle, amount }) =>
      void tableOperations.uploadBlock(context, objects.get(handle, Upload), Math.floor(amount)),
    "table.printRows": ({ handle }) => tableOperations.printRows(objects.get(handle, Upload)),
    "table.printEnd": ({ handle, text }) => tableOperations.printEnd(objects.get(handle, Upload), text),
    "wander.add": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as {
        request: string;
        scriptRecipe: string;
        sleepDistance: number;
      };
      return wanderOperations.add(
        context,
        handle,
        amount,
        request.request,
        request.scriptRecipe,
        request.sleepDistance,
      );
    },
    "wander.remove": ({ handle, amount }) => wanderOperations.remove(context, handle, amount),
    "wander.pause": ({ handle, amount }) => wanderOperations.pause(context, handle, amount),
    "wander.resume": ({ handle, amount }) => wanderOperations.resume(context, handle, amount),
    "wander.redirect": ({ handle, amount, text }) =>
      wanderOperations.redirect(context, handle, amount, parseUnityJson(text) as cs.Vector3),
    "wander.goTo": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { speed: number };
      return wanderOperations.goTo(context, handle, amount, request.speed);
    },
    "wander.flee": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { distance: number; speed: number };
      return wanderOperations.flee(context, handle, amount, request.distance, request.speed);
    },
    "wander.follow": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { distance: number; speed: number; seconds: number };
      return wanderOperations.follow(
        context,
        handle,
        amount,
        request.distance,
        request.speed,
        request.seconds,
      );
    },
    "wander.callOff": ({ handle, amount }) => wanderOperations.callOff(context, handle, amount),
    "wander.step": ({ handle, amount }) => wanderOperations.step(context, handle, amount),
    "wander.setPlayers": ({ handle }) => void wanderOperations.setPlayers(context, handle),
    "wander.setViewers": ({ handle }) => void wanderOperations.setViewers(context, handle),
    "wander.look": ({ handle, amount }) => wanderOperations.look(context, handle, amount),
    "wander.importRecipe": ({ amount, text }) => jsonText(wanderOperations.importRecipe(amount === 1, text)),
    "wildlife.layers": ({ handle }) =>
      jsonText({ items: wildlifeOperations.layers(objects.get(handle, HostedWorld)) }),
    "wildlife.layersInAir": ({ handle }) =>
      jsonText({ items: wildlifeOperations.layersInAir(objects.get(handle, HostedWorld)) }),
    "wildlife.ordersFor": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as {
        id: string;
        layer: string;
        position: cs.Vector3;
        own: cs.WanderSettings;
      };
      return jsonText(
        wildlifeOperations.ordersFor(
          objects.get(handle, HostedWorld),
          Math.floor(amount),
          request.id,
          request.layer,
          request.position,
          request.own,
        ),
      );
    },
    "wildlife.adopt": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { bodyNumber: number; at: cs.Vector3; home: cs.Vector3 };
      return jsonText(
        wildlifeOperations.adopt(
          context,
          objects.get(handle, HostedWorld),
          Math.floor(amount),
          request.bodyNumber,
          request.at,
          request.home,
        ),
      );
    },
    "wildlife.setPlayers": ({ handle, amount }) =>
      void wildlifeOperations.setPlayers(context, objects.get(handle, HostedWorld), Math.floor(amount)),
    "wildlife.tame": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { id: string; hasBody: boolean; agent: number };
      return void wildlifeOperations.tame(
        context,
        objects.get(handle, HostedWorld),
        amount,
        request.id,
        request.hasBody,
        request.agent,
      );
    },
    "world.start": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as {
        settings: cs.WorldRecipe;
        scriptRecipes: worldOperations.WorldScriptRecipes;
      };
      return objects.add(
        worldOperations.start(
          context,
          handle,
          amount === 0 ? undefined : objects.get(amount, Upload),
          request.settings,
          request.scriptRecipes,
        ),
      );
    },
    "world.step": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as { time: number };
      return void worldOperations.step(objects.get(handle, HostedWorld), amount === 1, request.time);
    },
    "world.setViewers": ({ handle, amount }) =>
      void worldOperations.setViewers(context, objects.get(handle, HostedWorld), Math.floor(amount)),
    "world.setPlayers": ({ handle, amount }) =>
      void worldOperations.setPlayers(context, objects.get(handle, HostedWorld), Math.floor(amount)),
    "world.progress": ({ handle }) => worldOperations.progress(objects.get(handle, HostedWorld)),
    "world.warnings": ({ handle, amount }) =>
      jsonText({ items: worldOperations.warnings(objects.get(handle, HostedWorld), amount) }),
    "world.save": ({ handle, amount }) => worldOperations.save(objects.get(handle, HostedWorld), amount),
    "world.startSave": ({ handle, amount }) =>
      objects.add(worldOperations.startSave(objects.get(handle, HostedWorld), amount)),
    "world.finishSave": ({ handle }) => worldOperations.finishSave(objects.get(handle, SaveJob)),
    "world.restore": ({ handle, amount, text }) =>
      void worldOperations.restore(objects.get(handle, HostedWorld), amount === 1, text),
    "world.startRestore": ({ handle, text }) =>
      objects.add(worldOperations.startRestore(objects.get(handle, HostedWorld), text)),
    "world.watchChanges": ({ handle, amount }) =>
      void worldOperations.watchChanges(objects.get(handle, HostedWorld), amount === 1),
    "world.get": ({ handle, amount, text }) =>
      void worldOperations.get(objects.get(handle, HostedWorld), amount, text),
    "world.find": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as {
        area: cs.Shape[];
        query: worldOperations.QueryRequest;
        limit: number;
      };
      return void worldOperations.find(
        objects.get(handle, HostedWorld),
        amount,
        request.area,
        request.query,
        request.limit,
      );
    },
    "world.nearest": ({ handle, amount, text }) => {
      const request = parseUnityJson(text) as {
        point: cs.Vector3;
        query: worldOperations.QueryRequest;
        within: number;
      };
      return void worldOperations.nearest(
        objects.get(handle, HostedWorld),
        amount,
        request.point,
        request.query,
        request.within,
      );
    },
    "world.exportRecipe": ({ text }) => worldOperations.exportRecipe(parseUnityJson(text) as cs.WorldRecipe),
    "world.importRecipe": ({ text }) => jsonText(worldOperations.importRecipe(text)),
  };
}
