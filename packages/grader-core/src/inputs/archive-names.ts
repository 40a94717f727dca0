export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** The extension of any archive, also of those that cannot be unpacked. */
export const ARCHIVE: RegExp = /\.(zip|tar|tar\.\w+|tgz|rar|7z)$/i;
