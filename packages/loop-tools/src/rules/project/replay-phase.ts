import { functionsAt, type Analysis } from '../../analysis/analysis.ts';
import { callsOf } from '../../analysis/frame-loops.ts';
import { perFrameFunctions } from '../../analysis/per-frame.ts';
import type { Flow } from '../../flow/flow.ts';
import { callPath, callsIn, reach } from '../../flow/reach.ts';
import { constantOf, propertyOf } from '../../syntax/constants.ts';
import {
  ancestors,
  functionName,
  is,
  isFunction,
  wrapped,
  writtenName,
} from '../../syntax/nodes.ts';
import type { Call, Node } from '../../syntax/nodes.ts';
import type { Report, Rule } from '../rule.ts';

const ENDLESS = /^(Infinity|Number\.(POSITIVE_INFINITY|MAX_VALUE|MAX_SAFE_INTEGER))$/;

function isPhase(flow: Flow, call: Call): boolean {
  return flow.kitPaths(call.callee).includes('simulatePhase');
}

function isCapped(flow: Flow, call: Call): boolean {
  const options = call.arguments.at(3);
  if (!options) return false;
  return flow.values(options).every((object) => {
    if (!is(object, 'ObjectExpression')) return true;
    const limit = propertyOf(object, 'maxTicks')?.value;
    if (!limit) return object.properties.some((property) => is(property, 'SpreadElement'));
    const isEndless = flow.names(limit).some((name) => ENDLESS.test(name));
    return !isEndless && constantOf(limit) !== 0 && writtenName(limit) !== 'undefined';
  });
}

/** As in `simulatePhase(…).game` or `const { game } = simulatePhase(…)`. */
function dropsEvents(call: Node): boolean {
  const { parent } = wrapped(call);
  if (is(parent, 'MemberExpression')) return writtenName(parent) !== 'events';
  if (!is(parent, 'VariableDeclarator')) return is(parent, 'ExpressionStatement');
  return (
    is(parent.id, 'ObjectPattern') &&
    !parent.id.properties.some((each) => is(each, 'RestElement') || writtenName(each) === 'events')
  );
}

function* phaseFaults(flow: Flow, call: Call): Generator<Report> {
  if (!isCapped(flow, call)) {
    yield [call, 'this phase may never stop; pass { maxTicks } with a finite number of ticks'];
  }
  const specs = call.arguments.slice(0, 1).flatMap((spec) => flow.values(spec));
  const steps = flow.members(specs, 'step').filter(isFunction);
  const emits = callsIn(reach(flow, steps)).some((inner) =>
    flow.kitPaths(inner.call.callee).some((path) => /^emit(Vital)?$/.test(path)),
  );
  if (steps.length > 0 && !emits) {
    yield [call, "this phase has no timed events to replay; call emit in the spec's step"];
  } else if (dropsEvents(call)) {
    yield [
      call,
      "this phase's timed events are dropped; return them, for buildTracks to turn into a timeline",
    ];
  }
}

/** A loop of `step` inside `applyMove`, which nothing caps and nothing stamps with times. */
function* handWrittenPhases({ flow, steps }: Analysis): Generator<Report> {
  const moves = [...flow.modules]
    .flatMap(({ nodes }) => nodes.filter(isFunction))
    .filter((each) => functionName(each) === 'applyMove');
  for (const { call } of callsIn(reach(flow, moves))) {
    const isRepeated = [...ancestors(call)].some((at) =>
      is(at, 'ForStatement', 'WhileStatement', 'DoWhileStatement'),
    );
    if (isRepeated && flow.callees(call).some((callee) => steps.includes(callee))) {
      yield [
        call,
        'applyMove steps the sim by hand; call simulatePhase, which caps the ticks and times the events',
      ];
    }
  }
}

export const replayPhase: Rule = {
  name: 'replay-phase',
  summary: 'A simulated phase is capped, emits timed events and stays out of the frame loop.',
  *check(analysis) {
    const { flow, games, frameLoops } = analysis;
    const fix = 'simulate it once in applyMove, and play its events with useTimeline';
    for (const call of callsOf(analysis.modules.filter((module) => flow.modules.has(module)))) {
      if (isPhase(flow, call)) yield* phaseFaults(flow, call);
    }
    yield* handWrittenPhases(analysis);
    for (const { call, from } of callsIn(reach(flow, perFrameFunctions(analysis)))) {
      if (isPhase(flow, call))
        yield [call, `this phase runs in the frame loop, in ${callPath(from)}; ${fix}`];
    }
    const turnSteps = games.flatMap((game) =>
      game.isTurnBased ? functionsAt(flow, game.specs, 'step') : [],
    );
    for (const { call, options, callbacks } of frameLoops) {
      const run = [
        ...flow.members(flow.members(options, 'spec'), 'step'),
        ...reach(flow, callbacks).map(({ owner }) => owner),
      ];
      if (turnSteps.some((step) => run.includes(step))) {
        yield [call, `this steps a turn-based sim in the frame loop; ${fix}`];
      }
    }
  },
};
