/** The build turns such a file into a `data:` address. */
declare module '*.wasm?url&inline' {
  const address: string;
  export default address;
}

/** The build turns such a file into its text. */
declare module '*?raw' {
  const text: string;
  export default text;
}
