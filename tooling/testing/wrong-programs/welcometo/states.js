import {
  POOL_SITES,
  EFFECTS,
  NAMED,
  text,
  sum,
  isBool,
  isNatural,
  isList,
  hasKeys,
  isPlain,
  isBis,
  isBuilt,
  isRoundabout,
  numberOf,
  sitesOf,
  rises,
} from './common.js';

function isStreet(street, row, has) {
  if (!hasKeys(street, ['homes', 'parks', 'pools'], has('state: extra keys in a street')))
    return false;
  const { homes, parks, pools } = street;
  if (
    !isList(
      homes,
      11 + row,
      (home, i) =>
        i < 2 ||
        (Array.isArray(home) &&
          (home.length === 3 || (home.length > 3 && has('state: long sites')))),
    )
  )
    return false;
  if (!isList(pools, 3, isBool) || !isNatural(parks)) return false;
  const sites = sitesOf(street);
  const most = (site) => (isBis(site) || !has('state: 17 is too high') ? 17 : 16);
  const isHouse = (site) =>
    site.house === 'blank' ||
    isRoundabout(site) ||
    (isNatural(numberOf(site)) &&
      numberOf(site) <= most(site) &&
      (!isBis(site) ||
        (site.house.length === 2 && (site.house[1] === 'bis' || has('state: any word for bis')))));
  const joined = (i, step, left) =>
    numberOf(sites[i + step]) === numberOf(sites[i]) &&
    left > 0 &&
    (isPlain(sites[i + step]) || joined(i + step, step, left - 1));
  const reach = has('state: chains of two bis at most') ? 2 : 12;
  const sound = sites.every((site, i) => {
    if (!isHouse(site) || !isBool(site.fence)) return false;
    if (!isBool(site.used) && !(i === 0 && has('state: the first used is not read'))) return false;
    if (
      isBis(site) &&
      !joined(i, -1, reach) &&
      !joined(i, 1, reach) &&
      !(
        has('state: two bis hold each other up') &&
        [sites[i - 1], sites[i + 1]].some((s) => isBis(s) && numberOf(s) === numberOf(site))
      )
    )
      return false;
    const twins = isBuilt(site) && numberOf(sites[i - 1]) === numberOf(site);
    if (
      twins &&
      site.fence &&
      !(has('state: a fence between two bis') && isBis(site) && isBis(sites[i - 1])) &&
      !(has('state: a fence right of a bis') && isPlain(site))
    )
      return false;
    if (site.used && !isBuilt(site) && !(isRoundabout(site) && has('state: a used roundabout')))
      return false;
    if (site.used && isBis(site) && has('state: no used bis')) return false;
    if (!isRoundabout(site)) return true;
    if (has('state: no roundabout at an end') && (i === 0 || !sites[i + 1])) return false;
    if (has('state: no roundabouts side by side') && sites[i + 1]?.house === 'roundabout')
      return false;
    return (
      site.fence && (sites[i + 1]?.fence !== false || has('state: a roundabout needs one fence'))
    );
  });
  const poolSites =
    POOL_SITES[row === 2 && has('state: street 2 has the pools of street 1') ? 1 : row];
  const parkHouses = sites.filter(has('state: a bis earns a park') ? isBuilt : isPlain).length;
  return (
    sound &&
    rises(sites, has) &&
    pools.every((pool, i) => !pool || isPlain(sites[poolSites[i]])) &&
    parks <= (has('state: every street has 5 parks') ? 5 : 3 + row) &&
    parks + (has('state: a house earns a park or a pool') ? pools.filter(Boolean).length : 0) <=
      parkHouses
  );
}

export function isSheet(sheet, has) {
  if (!hasKeys(sheet, ['agents', 'city-plan-score', 'refusals', 'streets', 'temps'])) return false;
  const limits = [
    1,
    2,
    has('state: four agents for size 3') ? 4 : 3,
    4,
    4,
    has('state: five agents for size 6') ? 5 : 4,
  ];
  const isScore = (score) =>
    score === 'blank' || (isNatural(score) && !(score === 0 && has('state: no plan score of 0')));
  if (!isList(sheet.agents, 6, (n, i) => isNatural(n) && n <= limits[i])) return false;
  if (!isList(sheet['city-plan-score'], 3, isScore)) return false;
  if (!isList(sheet.streets, 3, (street, row) => isStreet(street, row, has))) return false;
  const counts = sheet.streets.map((street) => sitesOf(street).filter(isRoundabout).length);
  if ((has('state: two roundabouts a street') ? Math.max(...counts) : sum(counts)) > 2)
    return false;
  if (has('state: nine bis at most') && sheet.streets.flatMap(sitesOf).filter(isBis).length > 9)
    return false;
  const temps = has('state: negative temps') ? Math.abs(sheet.temps) : sheet.temps;
  return (
    isNatural(sheet.refusals) &&
    sheet.refusals <= (has('state: two refusals at most') ? 2 : 3) &&
    isNatural(temps) &&
    temps <= (has('state: ten temps at most') ? 10 : 11)
  );
}

export function isGame(game, has) {
  if (!hasKeys(game, ['city-plans', 'city-plans-won', 'construction-cards', 'effects']))
    return false;
  const isCard = (card) =>
    Array.isArray(card) &&
    (card.length === 2 || has('game: long cards')) &&
    isNatural(card[0]) &&
    card[0] >= (has('game: card 0') ? 0 : 1) &&
    card[0] <= (has('game: card 15 is too high') ? 14 : 15) &&
    (EFFECTS.includes(card[1]) || has('game: any effect on a card'));
  const isSizes = (sizes) =>
    Array.isArray(sizes) &&
    sizes.every(
      (n, i) =>
        isNatural(n) &&
        (i === 0 || n >= sizes[has('game: sizes are compared with the first') ? 0 : i - 1]) &&
        !(n > 6 && has('game: sizes stop at 6')),
    ) &&
    !(sizes.length === 0 && has('game: no empty list'));
  const isPlan = (plan, i) => {
    if (
      !hasKeys(
        plan,
        ['criteria', 'position', 'score1', 'score2'],
        has('game: extra keys in a plan'),
      )
    )
      return false;
    if (![1, 2, 3].includes(plan.position) || !isNatural(plan.score1)) return false;
    if (!isNatural(plan.score2) && !has('game: score2 is not read')) return false;
    if (has('game: score1 is the larger') && plan.score1 < plan.score2) return false;
    if (has('game: all houses of street 1') && text(plan.criteria) === '["all houses",1]')
      return true;
    if (
      has('game: all pools and parks of street 0') &&
      text(plan.criteria) === '["all pools all parks",0]'
    )
      return true;
    if (
      has('game: any criterion in position 3') &&
      plan.position === 3 &&
      [...NAMED[1], ...NAMED[2]].includes(text(plan.criteria))
    )
      return true;
    return (
      isSizes(plan.criteria) ||
      NAMED[has('game: criteria go by index') ? i + 1 : plan.position].includes(text(plan.criteria))
    );
  };
  if (!isList(game['city-plans'], 3, isPlan)) return false;
  const [a, b, c] = game['city-plans'].map((plan) => plan.position);
  return (
    a !== b &&
    b !== c &&
    (a !== c || has('game: only neighbouring positions differ')) &&
    isList(game['city-plans-won'], 3, (won) => isBool(won) || has('game: anything for won')) &&
    isList(game['construction-cards'], 3, isCard) &&
    isList(game.effects, 3, (effect) => EFFECTS.includes(effect))
  );
}
