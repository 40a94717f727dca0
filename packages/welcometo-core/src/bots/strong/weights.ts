/** The numbers in the strong bot's guess at a final score. `scripts/tune-strong.js` finds them. */
export const WEIGHTS = {
  /** Cards that a gap can expect to be offered: for each blank site, and for each refusal left. */
  drawsPerBlank: 1,
  drawsPerRefusal: 2,
  /** The share of those cards that come with an effect worth having. */
  goodDrawShare: 0.35,
  /** Points for each site that is likely to be filled: by any card, and by a good one. */
  house: 1.5,
  freedom: 1.5,
  /** Points for a bis, which fills a site but brings no effect. */
  bis: 1,
  /** How much of a site's risk of staying blank a bis or a temp takes away. */
  rescue: 0.25,
  /** The chance that a street's next house brings a park, and the trust put in parks to come. */
  parkChance: 0.35,
  parkHope: 0.7,
  /** How fast a pool's card turns up, and the trust put in pools to come. */
  poolRate: 0.025,
  poolHope: 0.6,
  /** What a fence that is yet to be built costs: at any time, and more as the turns run out. */
  fenceCost: 1.5,
  lateFenceCost: 15,
  /** The trust put in an estate, for each site of it that is still blank. */
  blankTrust: 0.97,
  /** How fast agents turn up, and the trust put in agents to come. */
  agentRate: 0.05,
  agentHope: 0.5,
  /** Points for each agent on estates of size 1 to 6, while there is time to build for them. */
  agent1: 0.7,
  agent2: 0.4,
  agent3: 0.4,
  agent4: 0.4,
  agent5: 0.7,
  agent6: 1,
  /** How fast a first temp turns up. */
  tempRate: 0.1,
  /** The trust put in an unfinished plan, and how it falls with the risk of its blank sites. */
  planHope: 0.9,
  planRisk: 0.7,
  /** The work that a plan still needs, for each thing that it lacks. */
  planHouse: 0.5,
  planFence: 3,
  planPark: 2,
  planRareCard: 4,
  /** Turns added to those left, when that work is weighed. */
  planSlack: 3,
  /** Points, for each turn left, of keeping a roundabout in hand. */
  spareRoundabout: 0.15,
};

export type Weights = Readonly<typeof WEIGHTS>;
