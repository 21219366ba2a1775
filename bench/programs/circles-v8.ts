import Rapier from '@dimforge/rapier2d-deterministic-compat';
import { RADIUS, TICK_SECONDS } from './circles/box.ts';
import { compareCircles } from './circles/compare.ts';
import { wallsOf, type PhysicsEngine } from './circles/physics.ts';
import { report } from './timing.ts';

const rapier: PhysicsEngine = (box) => {
  const world = new Rapier.World({ x: 0, y: 0 });
  world.timestep = TICK_SECONDS;
  for (const [x, y] of wallsOf(box)) {
    const wall = Rapier.ColliderDesc.cuboid(box.side / 2, box.side / 2);
    world.createCollider(wall.setTranslation(x, y).setRestitution(1).setFriction(0));
  }
  for (let at = 0; at < box.count * 2; at += 2) {
    const body = Rapier.RigidBodyDesc.dynamic()
      .setTranslation(box.positions[at], box.positions[at + 1])
      .setLinvel(box.velocities[at], box.velocities[at + 1])
      .lockRotations();
    const ball = Rapier.ColliderDesc.ball(RADIUS).setRestitution(1).setFriction(0);
    world.createCollider(ball, world.createRigidBody(body));
  }
  return () => world.step();
};

void Rapier.init().then(() => {
  report(compareCircles({ 'rapier2d-deterministic': rapier }));
});
