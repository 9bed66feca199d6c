declare module "tiny-inflate" {
  function inflate(source: Uint8Array, target: Uint8Array): Uint8Array<ArrayBuffer>;
  export = inflate;
}
