import { crc32, deflateSync } from "node:zlib";

/** A PNG of any header and rows, with correct checksums. */
export function pngOf(header, rows, ...others) {
  const chunks = [["IHDR", header], ...others, ["IDAT", deflateSync(rows)], ["IEND", []]].map(
    ([type, data]) => {
      const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(data), Buffer.alloc(4)]);
      chunk.writeUInt32BE(data.length);
      chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
      return chunk;
    },
  );
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks]);
}
