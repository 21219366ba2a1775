import { pack, type Model } from './modelling.ts';
import { maw, mawTooth, warden, wardenPlate, weaver, weaverLeg } from './models/bosses.ts';
import { boulder, debris, mine, pylon, rock } from './models/hazards.ts';
import { crystal, lance, seeker, shield, spread } from './models/pickups.ts';
import { cinder, globe, post, ringedGlobe, spire, square } from './models/scenery.ts';
import { drone, gunship, rocket } from './models/ships.ts';

// prettier-ignore
const MODELS: Readonly<Record<string, Model>> = {
  rock, boulder, pylon, mine, drone, gunship, crystal, shield, spread, lance, seeker,
  warden, wardenPlate, weaver, weaverLeg, maw, mawTooth,
  rocket, debris, post, square, spire, globe, ringedGlobe, cinder,
};

/** The text of `meshes.gen.ts`. */
export function generateMeshes(): string {
  const meshes = Object.entries(MODELS).map(([name, model]) => {
    const parts = pack(model).map((packed) => `    ${JSON.stringify(packed)},\n`);
    return `  ${name}: [\n${parts.join('')}  ],\n`;
  });
  return `import type { PackedPart } from './materials.ts';

export const MESHES = {
${meshes.join('')}} satisfies Record<string, readonly PackedPart[]>;
`;
}
