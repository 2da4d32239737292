declare module "heic-decode" {
  interface Frame {
    readonly width: number;
    readonly height: number;
    decode(): Promise<{ data: Uint8ClampedArray }>;
  }

  const decode: {
    all(input: { buffer: Uint8Array }): Promise<Frame[] & { dispose(): void }>;
  };
  export default decode;
}
