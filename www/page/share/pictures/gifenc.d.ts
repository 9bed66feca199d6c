// The part of gifenc that is used here. It has no types of its own. It is imported from its
// sources, because a bundler cannot leave the quantizer out of its main file.

declare module "gifenc/src/index.js" {
  export interface FrameOptions {
    palette?: number[][];
    /** Milliseconds. */
    delay: number;
    /** Whether index 0 lets the frame before show through. */
    transparent: boolean;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };

  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
