// The container is described at https://developers.google.com/speed/webp/docs/riff_container

const FILE_HEADER_BYTES = 12;
const HAS_ANIMATION = 2;
const DO_NOT_BLEND = 2;

function uint(value: number, bytes: number): Buffer {
  const buffer = Buffer.alloc(bytes);
  buffer.writeUIntLE(value, 0, bytes);
  return buffer;
}

function chunk(name: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat(parts);
  return Buffer.concat([
    Buffer.from(name),
    uint(body.length, 4),
    body,
    Buffer.alloc(body.length % 2),
  ]);
}

/** The lossy picture in a still WebP file, without the colour profile beside it. */
function pictureOf(file: Buffer): Buffer {
  for (let at = FILE_HEADER_BYTES; at < file.length;) {
    const size = file.readUInt32LE(at + 4);
    const end = at + 8 + size + (size % 2);
    if (file.toString('latin1', at, at + 4) === 'VP8 ') return file.subarray(at, end);
    at = end;
  }
  throw new Error('A frame is not a lossy WebP picture.');
}

/** Joins still WebP files of one size into an animation that loops for ever. */
export function animateWebp(
  stills: readonly Buffer[],
  width: number,
  height: number,
  frameMs: number,
): Buffer {
  const size = [uint(width - 1, 3), uint(height - 1, 3)];
  const frames = stills.map((still) =>
    chunk(
      'ANMF',
      Buffer.alloc(6),
      ...size,
      uint(Math.round(frameMs), 3),
      uint(DO_NOT_BLEND, 1),
      pictureOf(still),
    ),
  );
  const header = chunk('VP8X', uint(HAS_ANIMATION, 4), ...size);
  return chunk('RIFF', Buffer.from('WEBP'), header, chunk('ANIM', Buffer.alloc(6)), ...frames);
}
