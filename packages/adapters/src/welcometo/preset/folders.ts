/** The course keeps the tests of part M.N in a folder of that name. */
export const FOLDERS: Readonly<Record<string, string>> = {
  '3.1': 'welcometo/player-state',
  '3.2': 'welcometo/game-state',
  '4.1': 'welcometo/check-move',
  '5.1': 'welcometo/move',
  '5.2': 'welcometo/score',
  '6.1': 'welcometo/move',
  '7.1': 'welcometo/advanced-player-state',
  '7.2': 'welcometo/advanced-game-state',
  '7.3': 'welcometo/advanced-check-move',
  '9.1': 'welcometo/advanced-move',
};
