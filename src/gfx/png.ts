import type { Framebuffer } from "./framebuffer.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** The header after the size: 8 bits a channel, RGBA, deflated, plain filters, not interlaced. */
const FORMAT = [8, 6, 0, 0, 0];
const CRC_POLYNOMIAL = 0xedb88320;

function bigEndian(value: number): number[] {
  return [value >>> 24, value >>> 16 & 0xff, value >>> 8 & 0xff, value & 0xff];
}

function joined(parts: readonly ArrayLike<number>[]): Uint8Array {
  const bytes = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc >>> 1 ^ CRC_POLYNOMIAL & -(crc & 1);
  }
  return ~crc;
}

function chunk(name: string, data: ArrayLike<number>): Uint8Array {
  const body = joined([new TextEncoder().encode(name), data]);
  return joined([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

export async function encodePng({ width, height, pixels }: Framebuffer): Promise<Uint8Array> {
  const rowBytes = width * 4;
  // Each row starts with a byte that names its filter, and 0 is none.
  const rows = new Uint8Array((rowBytes + 1) * height);
  for (let y = 0; y < height; y++) {
    const row = new Uint8Array(pixels.buffer, pixels.byteOffset + y * rowBytes, rowBytes);
    rows.set(row, y * (rowBytes + 1) + 1);
  }
  const deflated = new Blob([rows]).stream().pipeThrough(new CompressionStream("deflate"));
  return joined([
    SIGNATURE,
    chunk("IHDR", [...bigEndian(width), ...bigEndian(height), ...FORMAT]),
    chunk("IDAT", new Uint8Array(await new Response(deflated).arrayBuffer())),
    chunk("IEND", []),
  ]);
}
