/** Throws with the driver's own words if the program does not build. */
export function createProgram(
  gl: WebGL2RenderingContext,
  name: string,
  sources: { readonly vertex: string; readonly fragment: string },
): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type) => {
    const shader = gl.createShader(type);
    if (shader === null) throw new Error('The WebGL context is lost.');
    gl.shaderSource(shader, type === gl.VERTEX_SHADER ? sources.vertex : sources.fragment);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const logs = [
      ...shaders.map((shader) => gl.getShaderInfoLog(shader)),
      gl.getProgramInfoLog(program),
    ];
    throw new Error(`WebGL could not build the ${name} shaders: ${logs.join(' ').trim()}`);
  }
  for (const shader of shaders) gl.deleteShader(shader);
  return program;
}
