import { HORIZON_Y, TRACK_HALF_WIDTH, type WorldView } from '../../sim/index.ts';
import { SHAPES } from '../meshes/shapes.ts';
import { RGB } from './colors.ts';
import { Glow } from './glow-styles.ts';
import { addLine, addMesh, drawMeshes, turnMesh } from './instances.ts';
import { Value, type Scene } from './state.ts';

const RAIL_X = TRACK_HALF_WIDTH + 0.3;
/** The track is drawn from before the tallest screen's bottom to beyond its top. */
const FROM_Y = -10;
const LENGTH = 40;
const RAIL = { radius: 0.06, strength: 0.6, haloRadius: 0.3, haloStrength: 0.16 };
const POST = { spacing: 4, size: 0.55, z: -0.1, haze: 0.15, lampLength: 1.1, lampRadius: 0.15 };
const TIE = { radius: 0.045, strength: 0.11 };
const FINISH = { squares: 18, rows: 3, strength: 0.55, lineRadius: 0.16 };

/** Rails, with a post and a tie across at each interval, which show the speed. */
function drawRails(scene: Scene): void {
  const { accent } = scene.colors;
  const first = scene.buffers.meshes.count;
  const firstY = FROM_Y - (scene.values[Value.distance] % POST.spacing);
  for (let side = -1; side <= 1; side += 2) {
    const x = side * RAIL_X;
    addLine(scene, Glow.aura, x, FROM_Y, 0, LENGTH, RAIL.haloRadius, accent, RAIL.haloStrength);
    addLine(scene, Glow.rail, x, FROM_Y, 0, LENGTH, RAIL.radius, accent, RAIL.strength);
    for (let y = firstY; y < FROM_Y + LENGTH; y += POST.spacing) {
      const post = addMesh(scene, x + side * RAIL.radius * 2, y, POST.z, POST.size, accent, 1);
      turnMesh(scene, post, side > 0 ? Math.PI : 0, 0, 0, -POST.haze);
      addLine(scene, Glow.rail, x, y, 0, POST.lampLength, POST.lampRadius, accent, RAIL.strength);
      if (side > 0) addLine(scene, Glow.aura, x, y, -2 * x, 0, TIE.radius, accent, TIE.strength);
    }
  }
  drawMeshes(scene, SHAPES.post, first);
}

/** A chequered band whose near edge the rocket reaches as it wins. */
function drawFinish(scene: Scene, y: number): void {
  const { accent } = scene.colors;
  const side = (2 * RAIL_X) / FINISH.squares;
  const radius = side / 4;
  const strength = FINISH.strength * Math.min(1, (2 * HORIZON_Y - y) / HORIZON_Y);
  for (let row = 0; row < FINISH.rows; row++) {
    for (let column = row % 2; column < FINISH.squares; column += 2) {
      const x = column * side - RAIL_X + radius;
      addLine(
        scene,
        Glow.band,
        x,
        y + (row + 1) * 2 * radius,
        side - 2 * radius,
        0,
        radius,
        RGB.white,
        strength,
      );
    }
  }
  for (let edge = 0; edge <= 1; edge++) {
    const edgeY = y + edge * (FINISH.rows + 1) * 2 * radius;
    addLine(scene, Glow.rail, -RAIL_X, edgeY, 2 * RAIL_X, 0, FINISH.lineRadius, accent, 1);
  }
}

export function drawTrack(scene: Scene, { level }: WorldView): void {
  drawRails(scene);
  const finishY = level.length - scene.values[Value.distance];
  if (level.boss === null && finishY < FROM_Y + LENGTH) drawFinish(scene, finishY);
}
