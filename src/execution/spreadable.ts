/** Makes a class's getters act as own properties, so that a context can be spread, changed and frozen like a plain object. */
export function spreadable<T extends object>(getters: readonly string[]): ProxyHandler<T> {
  const isInherited = (context: T, name: string | symbol): boolean =>
    getters.includes(name as string) && !Object.hasOwn(context, name);
  const OWN = { enumerable: true, configurable: true };
  return {
    get: (context, name) => context[name as keyof T],
    set: (context, name, value, receiver) =>
      isInherited(context, name)
        ? Reflect.defineProperty(receiver, name, { ...OWN, value, writable: true })
        : Reflect.set(context, name, value, receiver),
    ownKeys: (context) =>
      Object.isExtensible(context) ? [...new Set([...Object.keys(context), ...getters])] : Reflect.ownKeys(context),
    getOwnPropertyDescriptor: (context, name) =>
      isInherited(context, name)
        ? { ...OWN, value: context[name as keyof T] }
        : Reflect.getOwnPropertyDescriptor(context, name),
    // From then on, a proxy may show only what its target has.
    preventExtensions(context) {
      const inherited = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(context));
      for (const name of getters)
        if (isInherited(context, name)) Object.defineProperty(context, name, { ...inherited[name], ...OWN });
      return Reflect.preventExtensions(context);
    },
  };
}
