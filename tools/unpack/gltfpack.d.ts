declare module "gltfpack" {
  export function pack(
    options: string[],
    files: { read(path: string): Uint8Array; write(path: string, bytes: Uint8Array): void },
  ): Promise<string>;
}
