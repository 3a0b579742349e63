import { commandDispatcherSource, commandSendersSource, readCommands } from "./bridge/commands.js";
import { operationMethodsSource, operationTableSource, readOperations } from "./bridge/operations.js";
import { readRequests } from "./bridge/read-requests.js";
import {
  cSharpRequestSource,
  requestsSource,
  requestTypesSource,
  requestValuesSource,
} from "./bridge/requests.js";
import { bridgeSource, guardedBridgeSource } from "./bridge/interface.js";
import { worldMethodsSource } from "./bridge/world-methods.js";
import { formatted } from "./output/formatted.js";
import { siteAddress } from "./help-links.js";
import { type Emit, PACKAGE } from "./output/paths.js";

/** Writes the C# side of the bridge, and both sides of each operation, command and request. */
export async function emitBridge(emit: Emit): Promise<void> {
  emit(`${PACKAGE}/Runtime/Bridge/IBridge.cs`, bridgeSource(siteAddress()));
  emit(`${PACKAGE}/Runtime/Hosts/GuardedBridge.cs`, guardedBridgeSource());

  const [operations, commands] = [readOperations(), readCommands()];
  emit(`${PACKAGE}/Runtime/Bridge/Operations.cs`, operationMethodsSource(operations));
  emit(`${PACKAGE}/Runtime/Scripting/SceneCommands.Dispatch.cs`, commandDispatcherSource(commands));

  const requests = readRequests();
  emit(`${PACKAGE}/Runtime/Sharing/WorldRequest.cs`, cSharpRequestSource(requests));

  const scripts = {
    "ts-src/sharing/request-types.generated.ts": requestTypesSource(requests),
    "ts-src/sharing/requests.generated.ts": requestsSource(requests),
    "ts-src/unity/settings/request-values.generated.ts": requestValuesSource(requests),
    "ts-src/unity/operation-table.generated.ts": operationTableSource(operations),
    "ts-src/unity/commands/commands.generated.ts": commandSendersSource(commands),
    "ts-src/unity/script-api/world-methods.generated.ts": worldMethodsSource(),
  };
  for (const [path, text] of Object.entries(scripts)) emit(path, await formatted(path, text));
}
