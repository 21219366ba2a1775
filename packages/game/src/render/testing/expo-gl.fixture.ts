export interface ExpoSurface {
  /** The methods and constants that expo-gl's source defines and implements. */
  readonly methods: readonly string[];
  readonly constants: readonly string[];
}

/** How many arguments expo-gl reads, where it ignores the rest of WebGL2's. */
const ARGUMENTS_READ: Partial<Record<string, number>> = {
  bufferData: 3,
  bufferSubData: 3,
  texSubImage2D: 9,
};

/** A browser's context cut down to what expo-gl has. Anything else throws. */
export function asExpoGl(
  gl: WebGL2RenderingContext,
  { methods, constants }: ExpoSurface,
  endFrameEXP: () => void,
): WebGL2RenderingContext {
  const extras: Record<string, unknown> = {
    endFrameEXP,
    canvas: undefined,
    drawingBufferWidth: gl.drawingBufferWidth,
    drawingBufferHeight: gl.drawingBufferHeight,
  };
  return new Proxy(gl, {
    get(_, name: string): unknown {
      if (name in extras) return extras[name];
      if (constants.includes(name)) return Reflect.get(gl, name);
      if (!methods.includes(name)) throw new Error(`expo-gl does not implement ${name}`);
      return (...values: unknown[]) =>
        Reflect.apply(Reflect.get(gl, name), gl, values.slice(0, ARGUMENTS_READ[name]));
    },
  });
}
