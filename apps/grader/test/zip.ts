import { crc32, deflateRawSync } from 'node:zlib';

/**
 * A zip of name → content, with no check on either. In place of content,
 * `{ link }` is a symbolic link, and `{ content, declared }` lies about its size.
 */
export function zip(files) {
  const [bodies, headers] = [[], []];
  let offset = 0;
  for (const [name, value] of Object.entries(files)) {
    const link = typeof value === 'string' ? undefined : value.link;
    const data = Buffer.from(link ?? value.content ?? value);
    const [path, packed] = [Buffer.from(name), deflateRawSync(data)];
    const sizes = [crc32(data), packed.length, value.declared ?? data.length];
    const common = [words(2, 20, 0, 8, 0, 33), words(4, ...sizes), words(2, path.length, 0)];
    const mode = link ? 0o120777 : 0o100644;
    const body = Buffer.concat([words(4, 0x04034b50), ...common, path, packed]);
    headers.push(words(4, 0x02014b50), words(2, 0x314), ...common, words(2, 0, 0, 0));
    headers.push(words(4, mode * 2 ** 16, offset), path);
    bodies.push(body);
    offset += body.length;
  }
  const directory = Buffer.concat(headers);
  const end = [words(4, 0x06054b50), words(2, 0, 0, bodies.length, bodies.length)];
  return Buffer.concat([
    ...bodies,
    directory,
    ...end,
    words(4, directory.length, offset),
    words(2, 0),
  ]);
}

function words(size, ...values) {
  const bytes = Buffer.alloc(size * values.length);
  values.forEach((value, index) => bytes.writeUIntLE(value, size * index, size));
  return bytes;
}
