/** The build turns such a file into its text. */
declare module '*?raw' {
  const text: string;
  export default text;
}
