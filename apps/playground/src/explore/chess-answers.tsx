import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { boardState, gameSummary, moveSummary, type Game, type GameNode } from '@proj/pgn-core';
import { TextBlock } from '../shared/blocks.js';

/** What the assignment's functions return for the game, at the viewer's place in it. */
export function ChessAnswers({ game, node }: { game: Game; node: GameNode }): JSX.Element {
  const sentences = useMemo(() => moveSummary(game).split('\n'), [game]);
  const mainline = useMemo<GameNode[]>(() => [game.root, ...game.mainline()], [game]);
  const ply = mainline.indexOf(node);
  const narration = useRef<HTMLPreElement>(null);
  useEffect(() => {
    const list = narration.current!;
    const current = list.querySelector('mark');
    list.scrollTop = (current?.offsetTop ?? 0) - list.clientHeight / 2;
  }, [node]);

  return (
    <>
      <section aria-label="Narration" class="stack">
        <figure class="text">
          <figcaption>move_summary</figcaption>
          <pre tabIndex={0} class="narration" ref={narration}>
            {sentences.map((line, index) =>
              index + 1 === ply ? <mark>{`${line}\n`}</mark> : `${line}\n`,
            )}
          </pre>
        </figure>
        <TextBlock title="game_summary" text={gameSummary(game)} />
      </section>
      <section aria-label="Board array" class="array">
        {ply < 0 ? (
          <p class="faint">This is a variation. The assignment's functions follow the main line.</p>
        ) : (
          <TextBlock
            title={`board_state at ply ${ply}: a row for each file, from a to h`}
            text={arrayText(game, node.ply)}
            against={arrayText(game, (node.parent ?? node).ply)}
          />
        )}
      </section>
    </>
  );
}

function arrayText(game: Game, ply: number): string {
  const files = boardState(game, ply).map((cells) =>
    cells.map((cell) => JSON.stringify(cell).padStart(4)).join(','),
  );
  return `[[${files.join('],\n [')}]]`;
}
