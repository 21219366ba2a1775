/** A closed polygon on a 24-unit grid, y down. Clockwise fills, and anticlockwise cuts a hole. */
export type Outline = readonly (readonly [number, number])[];

const PEN_WIDTH = 2.4;
const CIRCLE_SIDES = 28;

function pairs(numbers: readonly number[]): Outline {
  return Array.from({ length: numbers.length / 2 }, (_, at) => [
    numbers[at * 2],
    numbers[at * 2 + 1],
  ]);
}

function clockwise(outline: Outline): Outline {
  const doubleArea = outline.reduce((sum, [x, y], at) => {
    const [nextX, nextY] = outline[(at + 1) % outline.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return doubleArea > 0 ? outline : outline.toReversed();
}

export const polygon = (...points: number[]): Outline => clockwise(pairs(points));

export const hole = (outline: Outline): Outline => outline.toReversed();

export const box = (left: number, top: number, right: number, bottom: number): Outline =>
  polygon(left, top, right, top, right, bottom, left, bottom);

/** Corners spread evenly round a centre, starting at the top and taking each radius in turn. */
export function radial(x: number, y: number, corners: number, radii: readonly number[]): Outline {
  return Array.from({ length: corners }, (_, at) => {
    const angle = (at / corners) * 2 * Math.PI;
    const radius = radii[at % radii.length];
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}

export const disc = (x: number, y: number, radius: number): Outline =>
  radial(x, y, CIRCLE_SIDES, [radius]);

/** A pen stroke through the points, with round ends and joints. */
export function stroke(...numbers: number[]): Outline[] {
  const points = pairs(numbers);
  const bars = points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at];
    const scale = PEN_WIDTH / 2 / Math.hypot(x - fromX, y - fromY);
    const [dx, dy] = [(fromY - y) * scale, (x - fromX) * scale];
    return polygon(fromX + dx, fromY + dy, x + dx, y + dy, x - dx, y - dy, fromX - dx, fromY - dy);
  });
  return [...bars, ...points.map(([x, y]) => disc(x, y, PEN_WIDTH / 2))];
}
