import { useRef, useState } from 'preact/hooks';
import { linkTo, unpackWork } from './address.js';
import { readWork, writeWork, type Work } from './work.js';

/** What every view is given. */
export interface ViewProps {
  /** The name of a built-in plugin, and of its preset. */
  readonly game: string;
  readonly path: string;
  readonly work: Work;
  /** Changes some fields of the work, and keeps it. A field that is undefined is removed. */
  readonly change: (fields: Work) => void;
}

const NOTICES = {
  shared: 'This came from a link. Changes are kept in the address, and your own work is untouched.',
  damaged: 'This link is damaged or cut short, so its input cannot be shown.',
  unsaved: 'This browser refuses to store your work, so a reload would lose it.',
};

/** A view's work. A student's own is kept in the browser, and that of a link in the address. */
export function useWork(
  path: string,
  shared: string | undefined,
): Omit<ViewProps, 'game'> & { notice: string | undefined } {
  // Several courses may have their playgrounds on one host.
  const key = `arbiter ${location.pathname.replace(/index\.html$/, '')} ${path}`;
  const [opened] = useState(() => (shared === undefined ? recall(key) : unpackWork(shared)));
  const [work, setWork] = useState(opened ?? {});
  const [isUnsaved, setUnsaved] = useState(false);
  const latest = useRef(work);

  function change(fields: Work): void {
    latest.current = { ...latest.current, ...fields };
    setWork(latest.current);
    try {
      if (shared === undefined) localStorage.setItem(key, writeWork(latest.current));
      else history.replaceState(null, '', linkTo(path, latest.current));
      setUnsaved(false);
    } catch {
      setUnsaved(true);
    }
  }

  const linkNotice = opened ? NOTICES.shared : NOTICES.damaged;
  const notice = isUnsaved ? NOTICES.unsaved : shared === undefined ? undefined : linkNotice;
  return { path, work, change, notice };
}

function recall(key: string): Work | undefined {
  try {
    return readWork(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}
