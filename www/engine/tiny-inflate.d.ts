declare module "tiny-inflate" {
  export default function inflate(source: Uint8Array, target: Uint8Array): Uint8Array<ArrayBuffer>;
}
