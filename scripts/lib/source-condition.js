/**
 * Makes the published packages resolve to their TypeScript source, so tasks need no build first.
 * @type {import('node:module').ResolveHook}
 */
export const resolve = (specifier, context, next) =>
  next(specifier, { ...context, conditions: [...context.conditions, 'pewpew-source'] });
