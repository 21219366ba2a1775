import {
  aimCamera,
  createScene,
  DEFAULT_RIG,
  INSTANCE_FIELDS,
  INSTANCE_FLOATS,
  listDraws,
} from '@pewpew/game/render';
import {
  resetScene,
  takeEvents,
  toScreen,
  updateScene,
  type PipelineName,
  type Rig,
  type Scene,
} from '@pewpew/game/render';
import { isOver, TICK_SECONDS, TICKS_PER_SECOND, type World } from '@pewpew/game/sim';
import { PIPELINES } from '../internals.ts';
import { botWorld, playTick } from '../kit/bot-world.ts';
import { button, menu, slider, toggle } from '../kit/controls.ts';
import { div, fixed, h, readouts, withAttributes } from '../kit/dom.ts';
import { gpuView } from '../kit/gpu-view.ts';
import { createTicker } from '../kit/transport.ts';

const LEVEL = 15;
const PIPELINE_NAMES = Object.keys(PIPELINES) as PipelineName[];
const TICK_MS = TICK_SECONDS * 1000;

interface Inspector {
  readonly elements: HTMLElement[];
  /** Rings the chosen instance in the picture. */
  readonly marker: HTMLElement;
  refresh(): void;
}

/** Shows one instance's floats, exactly as the GPU is handed them. */
function createInspector(scene: Scene, onTouch: () => void): Inspector {
  const marker = h('span', 'marker');
  const floats = h('ol', 'floats');
  const touch = (): void => {
    onTouch();
    refresh();
  };
  const call = menu('Draw call', () => {
    chosen = labels[call.value];
    touch();
  });
  const instance = slider('Instance', { min: 0, max: 1, value: 0 }, touch);
  let labels: string[] = [];
  let chosen = 'meshes: rocket';
  // The list changes from frame to frame, so it is held still while the reader picks from it.
  call.element.addEventListener('focusin', onTouch);

  function refresh(): void {
    const draws = listDraws(scene).filter(({ count }) => count > 0);
    const next = draws.map(({ pipeline, shape }) => `${pipeline}: ${shape}`);
    if (next.join() !== labels.join()) call.fill(next, Math.max(0, next.indexOf(chosen)));
    labels = next;
    const draw = draws.at(call.value);
    marker.hidden = draw?.buffer !== 'meshes';
    if (draw === undefined) return floats.replaceChildren();
    instance.set(instance.value, draw.count - 1);
    const start = (draw.first + instance.value) * INSTANCE_FLOATS;
    const values = scene.buffers[draw.buffer].floats.subarray(start, start + INSTANCE_FLOATS);
    floats.replaceChildren(
      ...INSTANCE_FIELDS[draw.buffer].map((name, at) =>
        h('li', '', h('small', '', name || '–'), fixed(values[at])),
      ),
    );
    const { x, y } = toScreen(scene, values[0], values[1]);
    // `toScreen` is for the plane of the track, and scenery lies far below it.
    marker.hidden ||= Math.abs(values[2]) > 1;
    marker.style.transform = `translate(${x}px, ${y}px)`;
  }

  return { elements: [div('row', call.element, instance.element), floats], marker, refresh };
}

function createCameraControls(onMove: () => void): {
  sliders: HTMLElement;
  reset: HTMLElement;
  rig(): Rig;
} {
  const { tiltDegrees, aimY, zoom: fit } = DEFAULT_RIG;
  const format = (degrees: number): string => `${degrees}°`;
  const tilt = slider('Tilt', { min: 0, max: 70, value: tiltDegrees, format }, onMove);
  const aim = slider('Aim', { min: 0, max: 14, step: 0.5, value: aimY }, onMove);
  const zoom = slider('Zoom', { min: 0.6, max: 3, step: 0.05, value: fit, format: fixed }, onMove);
  return {
    sliders: div('row thirds', tilt.element, aim.element, zoom.element),
    reset: button('Reset camera', () => {
      tilt.set(tiltDegrees);
      aim.set(aimY);
      zoom.set(fit);
      onMove();
    }),
    rig: () => ({ tiltDegrees: tilt.value, aimY: aim.value, zoom: zoom.value }),
  };
}

export function rendererFigure(root: HTMLElement): void {
  const scene = createScene();
  let world: World;
  const numbers = readouts('back end', 'draw calls', 'instances');
  const gpu = gpuView(scene, 'The game, as the chosen pipelines draw it', {
    onStale: showStill,
    onBackend: (name) => numbers.set({ 'back end': name ?? 'none' }),
  });
  const switches = PIPELINE_NAMES.map((name) => toggle(name, true, showStill));
  const camera = createCameraControls(showStill);
  const inspector = createInspector(scene, () => ticker.setPlaying(false));
  const ticker = createTicker(root, tick, draw);

  function begin(): void {
    world = botWorld(LEVEL);
    resetScene(scene);
    for (let count = 0; count < TICKS_PER_SECOND; count++) tick();
  }

  function tick(): void {
    if (isOver(world)) return begin();
    // A gift, so that the shield's pipeline always has something to draw.
    world.player.hasShield[0] = 1;
    playTick(world);
    takeEvents(scene, world);
    updateScene(scene, world, 1, TICK_MS);
  }

  function draw(): void {
    const draws = listDraws(scene);
    gpu.draw(0);
    numbers.set({
      'draw calls': draws.length,
      instances: draws.reduce((sum, { count }) => sum + count, 0),
    });
    inspector.refresh();
  }

  function showStill(): void {
    PIPELINE_NAMES.forEach((name, at) => (scene.options.pipelines[name] = switches[at].value));
    aimCamera(scene, camera.rig());
    updateScene(scene, world, 1, 0);
    draw();
  }

  const pipelines = withAttributes(div('chips', ...switches.map(({ element }) => element)), {
    role: 'group',
    'aria-label': 'Pipelines',
  });

  const side = div(
    'stack',
    pipelines,
    camera.sliders,
    div('row', ticker.element, camera.reset),
    numbers.element,
    ...inspector.elements,
  );
  root.append(div('beside', div('screen', gpu.element, inspector.marker), side));
  begin();
}
