/** Made at build time by tools/shipped-scenarios.js. */
declare module "virtual:scenarios" {
  const files: Readonly<Record<string, unknown>>;
  export default files;
}
