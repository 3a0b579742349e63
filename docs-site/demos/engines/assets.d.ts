declare module "*.wasm" {
  /** Where the bundler has put the file, relative to the script. */
  const path: string;
  export default path;
}
