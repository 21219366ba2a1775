declare module '*.png' {
  const source: number;
  export default source;
}

declare module '*.wasm' {
  const url: string;
  export default url;
}
