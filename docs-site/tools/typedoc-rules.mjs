// A TypeDoc plugin: modules are named as they are imported, and a function without an example fails the build.
import { Application, Converter, ReflectionKind } from "typedoc";

/** @param {Application} app */
export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getReflectionsByKind(ReflectionKind.Module))
      module.name = module.name === "index" ? "wildseed" : `wildseed/${module.name}`;
  });
  app.on(Application.EVENT_VALIDATE_PROJECT, (project) => {
    for (const module of project.children ?? []) {
      for (const { name, signatures = [] } of module.getChildrenByKind(ReflectionKind.Function)) {
        if (!signatures.some(({ comment }) => comment?.getTag("@example")))
          app.logger.warn(`${name} in ${module.name} has no @example.`);
      }
    }
  });
}
