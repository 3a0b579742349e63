// Unity's types, as the project's own typings have them. Wildseed declares none, so it cannot clash with those.

/** With `infer` in its place, the compiler would walk every Unity class, which takes most of a second. */
type Member<Owner, Name> = Name extends keyof Owner ? Owner[Name] : unknown;

type Instance<Name> = Member<
  Member<Member<Member<typeof globalThis, "CS">, "UnityEngine">, Name>,
  "prototype"
>;

/** A class of `CS.UnityEngine`, from PuerTS's generated typings or `unity-types`. It is `object` where they lack it. */
export type UnityClass<Name extends string, Otherwise = object> =
  unknown extends Instance<Name> ? Otherwise : Instance<Name>;

/** Any object but a list, which is never one of Unity's. */
export type UntypedObject = object & { readonly join?: never };

/** A GameObject, a component or an asset. */
export type UnityObject = UnityClass<"Object", UntypedObject>;

/** `CS.UnityEngine.GameObject`, or `object` in a project with no typings. */
export type GameObject = UnityClass<"GameObject">;

/** `CS.UnityEngine.Transform`, or `object` in a project with no typings. */
export type Transform = UnityClass<"Transform">;

/** `CS.UnityEngine.Component`, or `object` in a project with no typings. */
export type Component = UnityClass<"Component">;
