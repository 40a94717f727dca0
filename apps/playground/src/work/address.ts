// The part of the address after `#`, which no server is sent: `#/explore/pgn?work=…`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { useEffect, useState } from 'preact/hooks';
import { MOST_BYTES, readWork, writeWork, type Work } from './work.js';

export interface Address {
  readonly path: string;
  /** The work that a link brings, still packed. */
  readonly shared: string | undefined;
}

function currentAddress(): Address {
  const [path = '', shared] = location.hash.replace(/^#\/?/, '').split('?work=');
  return { path, shared };
}

export function useAddress(): Address {
  const [address, setAddress] = useState(currentAddress);
  useEffect(() => {
    const follow = (): void => setAddress(currentAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return address;
}

export function linkTo(path: string, work: Work): string {
  const bytes = deflateSync(strToU8(writeWork(work)));
  const base64 = btoa(strFromU8(bytes, true));
  // Chat programs cut a link short at a final sign, so it ends in a letter.
  return `#/${path}?work=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}z`;
}

/** Undefined if the link is damaged. */
export function unpackWork(packed: string): Work | undefined {
  try {
    const binary = atob(packed.slice(0, -1).replaceAll('-', '+').replaceAll('_', '/'));
    // Text grows when it is written as JSON. Whatever does not fit in `out` is dropped.
    const bytes = inflateSync(strToU8(binary, true), { out: new Uint8Array(8 * MOST_BYTES) });
    return readWork(strFromU8(bytes));
  } catch {
    return undefined;
  }
}
