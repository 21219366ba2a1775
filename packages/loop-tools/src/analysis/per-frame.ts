import { isFunction, type FunctionNode } from '../syntax/nodes.ts';
import { functionsAt, type Analysis } from './analysis.ts';

/** The functions that the host may call on every frame or tick. */
export function perFrameFunctions({ flow, frameLoops, games, steps }: Analysis): FunctionNode[] {
  const options = frameLoops.flatMap((loop) => loop.options);
  return [
    ...steps,
    ...frameLoops.flatMap(({ callbacks }) => callbacks),
    ...games.flatMap(({ surfaces }) => functionsAt(flow, surfaces, 'draw')),
    ...['onFrameTime', 'onEvents'].flatMap((key) => flow.members(options, key).filter(isFunction)),
  ];
}
