import Matter from 'matter-js';
import { Chain, Circle, World } from 'planck';
import { RADIUS, TICK_SECONDS, type Box } from './box.ts';

/** Builds a world like the box, and returns its tick. */
export type PhysicsEngine = (box: Box) => () => void;

/** matter-js is tuned for pixels, and its velocities are for a sixtieth of a second. */
const PIXELS_PER_UNIT = 20;
const MATTER_SPEED = PIXELS_PER_UNIT / 60;

export function wallsOf({ side }: Box): [x: number, y: number][] {
  return [
    [-side / 2, side / 2],
    [side * 1.5, side / 2],
    [side / 2, -side / 2],
    [side / 2, side * 1.5],
  ];
}

const matter: PhysicsEngine = (box) => {
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
  const bouncy = { restitution: 1, friction: 0, frictionAir: 0, inertia: Infinity };
  const wallSize = box.side * PIXELS_PER_UNIT;
  const bodies = wallsOf(box).map(([x, y]) =>
    Matter.Bodies.rectangle(x * PIXELS_PER_UNIT, y * PIXELS_PER_UNIT, wallSize, wallSize, {
      isStatic: true,
    }),
  );
  for (let at = 0; at < box.count * 2; at += 2) {
    const [x, y] = [box.positions[at] * PIXELS_PER_UNIT, box.positions[at + 1] * PIXELS_PER_UNIT];
    const body = Matter.Bodies.circle(x, y, RADIUS * PIXELS_PER_UNIT, bouncy);
    Matter.Body.setVelocity(body, {
      x: box.velocities[at] * MATTER_SPEED,
      y: box.velocities[at + 1] * MATTER_SPEED,
    });
    bodies.push(body);
  }
  Matter.Composite.add(engine.world, bodies);
  return () => Matter.Engine.update(engine, TICK_SECONDS * 1000);
};

const planck: PhysicsEngine = ({ count, side, positions, velocities }) => {
  const world = new World({ continuousPhysics: false });
  const corners = [
    { x: 0, y: 0 },
    { x: side, y: 0 },
    { x: side, y: side },
    { x: 0, y: side },
  ];
  world.createBody().createFixture(new Chain(corners, true), { friction: 0, restitution: 1 });
  for (let at = 0; at < count * 2; at += 2) {
    const body = world.createDynamicBody({
      position: { x: positions[at], y: positions[at + 1] },
      linearVelocity: { x: velocities[at], y: velocities[at + 1] },
      fixedRotation: true,
    });
    body.createFixture(new Circle(RADIUS), { density: 1, friction: 0, restitution: 1 });
  }
  return () => world.step(TICK_SECONDS);
};

export const PHYSICS_ENGINES = { 'matter-js': matter, planck };
