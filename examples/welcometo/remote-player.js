// A remote player in the course's protocol, with no dependencies. To see it play:
//   arbiter welcometo play --bot random --program 'node examples/welcometo/remote-player.js'
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

// The first site is spread over two items of `homes`. Each later one is [fence, house, used].
const housesOf = ({ homes }) => [homes[0], ...homes.slice(2).map(([, house]) => house)];

function build({ homes }, site, number) {
  if (site === 0) homes[0] = number;
  else homes[site + 1][1] = number;
}

function fits(houses, site, number) {
  const isInOrder = (house, at) =>
    typeof house !== 'number' || (at < site ? house < number : house > number);
  return houses[site] === 'blank' && houses.every(isInOrder);
}

/** The strategy: put a number as near as it fits to its natural place, and take parks and temps. */
function move(game, sheet) {
  const options = sheet.streets.flatMap((street) => {
    const houses = housesOf(street);
    return game['construction-cards'].flatMap(([number], card) => {
      const natural = ((number - 1) / 14) * (houses.length - 1);
      const sites = [...houses.keys()].filter((site) => fits(houses, site, number));
      return sites.map((site) => ({ street, site, number, card, miss: Math.abs(site - natural) }));
    });
  });
  if (options.length === 0) return { ...sheet, refusals: sheet.refusals + 1 };
  const [{ street, site, number, card }] = options.sort((a, b) => a.miss - b.miss);
  build(street, site, number);
  const effect = game.effects[card];
  const mostParks = 3 + sheet.streets.indexOf(street);
  if (effect === 'landscaper' && street.parks < mostParks) street.parks += 1;
  if (effect === 'temp' && sheet.temps < 11) sheet.temps += 1;
  return sheet;
}

async function play({ host, port }, name, strategy) {
  const socket = connect({ host, port, noDelay: true });
  const send = (value) => socket.write(`${JSON.stringify(value)}\n`);
  send(name);
  for await (const line of createInterface({ input: socket })) {
    const message = JSON.parse(line);
    if ('game-over' in message) send('ack');
    else send(strategy(message['game-state'], message['player-state']));
  }
}

await play(await json(process.stdin), 'example', move);
