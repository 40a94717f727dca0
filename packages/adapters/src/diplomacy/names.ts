export const ARMIES: readonly string[] = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/**
 * Enough for 26 armies and somewhere new to go. The later ones trip a program that looks for a
 * name, or for an action, as part of a line.
 */
export const CITIES: readonly string[] = `
  Madrid Barcelona London Paris Austin Berlin Rome Vienna Oslo Lisbon Dublin Prague Athens Cairo
  Tokyo Seoul Lima Quito Denver Boston Dallas Warsaw Zurich Geneva Naples Kyoto
  York NewYork Yorktown Holden Moverley McAllen Romeo`
  .trim()
  .split(/\s+/);
