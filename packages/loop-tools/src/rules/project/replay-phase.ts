import { functionsAt, type Analysis } from '../../analysis/analysis.ts';
import { callsOf } from '../../analysis/frame-loops.ts';
import { perFrameFunctions } from '../../analysis/per-frame.ts';
import type { Flow, Value } from '../../flow/flow.ts';
import { callPath, callsIn, reach } from '../../flow/reach.ts';
import { constantOf, propertyOf } from '../../syntax/constants.ts';
import { variableOf } from '../../syntax/module.ts';
import {
  ancestors,
  enclosingFunction,
  functionName,
  is,
  isFunction,
  isLoop,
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

/** As in `simulatePhase(…).game`, `const { game } = simulatePhase(…)` or a lone `phase.game`. */
function dropsEvents(phase: Node): boolean {
  const { parent } = wrapped(phase);
  if (is(parent, 'MemberExpression')) return writtenName(parent) !== 'events';
  if (!is(parent, 'VariableDeclarator')) return is(parent, 'ExpressionStatement');
  const uses = variableOf(parent.id)?.references.filter((use) => use.isRead());
  if (uses)
    return (
      enclosingFunction(parent) !== null && uses.every(({ identifier }) => dropsEvents(identifier))
    );
  return (
    is(parent.id, 'ObjectPattern') &&
    !parent.id.properties.some((each) => is(each, 'RestElement') || writtenName(each) === 'events')
  );
}

function specsOf(flow: Flow, phase: Call): Value[] {
  return phase.arguments.slice(0, 1).flatMap((spec) => flow.values(spec));
}

/** A hint or a bot may look ahead with no use for events, if the real move keeps them. */
function looksAhead(flow: Flow, call: Call, phases: readonly Call[]): boolean {
  const owner = enclosingFunction(call);
  if (owner && functionName(owner) === 'applyMove') return false;
  const specs = specsOf(flow, call);
  return phases.some(
    (other) => !dropsEvents(other) && specsOf(flow, other).some((spec) => specs.includes(spec)),
  );
}

function* phaseFaults(flow: Flow, call: Call, phases: readonly Call[]): Generator<Report> {
  if (!isCapped(flow, call)) {
    yield [call, 'this phase may never stop; pass { maxTicks } with a finite number of ticks'];
  }
  const steps = flow.members(specsOf(flow, call), 'step').filter(isFunction);
  const emits = callsIn(reach(flow, steps)).some((inner) =>
    flow.kitPaths(inner.call.callee).some((path) => /^emit(Vital)?$/.test(path)),
  );
  if (steps.length > 0 && !emits) {
    yield [call, "this phase has no timed events to replay; call emit in the spec's step"];
  } else if (dropsEvents(call) && !looksAhead(flow, call, phases)) {
    yield [
      call,
      "this phase's timed events are dropped; return them, for buildTracks to turn into a timeline",
    ];
  }
}

/**
 * A loop of `step`, which nothing caps and nothing stamps with times: inside `applyMove`, or
 * anywhere for a turn-based game that has no other phase. Beside a real one, it is a look ahead.
 */
function* handWrittenPhases(analysis: Analysis, calls: readonly Call[]): Generator<Report> {
  const { flow, games, steps } = analysis;
  const moves = [...flow.modules]
    .flatMap(({ nodes }) => nodes.filter(isFunction))
    .filter((each) => functionName(each) === 'applyMove');
  const inMoves = new Set(callsIn(reach(flow, moves)).map(({ call }) => call));
  const phased = calls
    .filter((call) => isPhase(flow, call))
    .flatMap((call) => flow.members(specsOf(flow, call), 'step'));
  const unphased = games
    .flatMap((game) => (game.isTurnBased ? game.steps : []))
    .filter((step) => !phased.includes(step));
  for (const call of calls) {
    const suspects = inMoves.has(call) ? steps : unphased;
    if (suspects.length === 0 || ![...ancestors(call)].some(isLoop)) continue;
    if (flow.callees(call).some((callee) => suspects.includes(callee))) {
      yield [
        call,
        'this steps a move by hand; call simulatePhase, which caps the ticks and times the events',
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
    const calls = callsOf(analysis.modules.filter((module) => flow.modules.has(module)));
    const phases = calls.filter((call) => isPhase(flow, call));
    for (const call of phases) yield* phaseFaults(flow, call, phases);
    yield* handWrittenPhases(analysis, calls);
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
