/** Shows the getters as own properties, so that `{ ...context }` and rest patterns keep them. */
export function spreadable<T extends object>(getters: readonly string[]): ProxyHandler<T> {
  return {
    get: (context, name) => context[name as keyof T],
    ownKeys: (context) => [...new Set([...Object.keys(context), ...getters])],
    getOwnPropertyDescriptor: (context, name) =>
      getters.includes(name as string)
        ? { value: context[name as keyof T], enumerable: true, configurable: true }
        : Reflect.getOwnPropertyDescriptor(context, name),
  };
}
