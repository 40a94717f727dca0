/** The numbers in the strong bot's guess at a final score. `scripts/tune-strong.js` finds them. */
export const WEIGHTS = {
  /** Cards that a gap can expect to be offered: for each blank site, and for each refusal left. */
  drawsPerBlank: 0.886,
  drawsPerRefusal: 2.93,
  /** The share of those cards that come with an effect worth having. */
  goodDrawShare: 0.204,
  /** Points for each site that is likely to be filled: by any card, and by a good one. */
  house: 2.3,
  freedom: 1.55,
  /** Points for a bis, which fills a site but brings no effect. */
  bis: 0.474,
  /** How much of a site's risk of staying blank a bis or a temp takes away. */
  rescue: 0.0842,
  /** The chance that a street's next house brings a park, and the trust put in parks to come. */
  parkChance: 0.308,
  parkHope: 0.948,
  /** How fast a pool's card turns up, and the trust put in pools to come. */
  poolRate: 0.0199,
  poolHope: 0.429,
  /** What a fence that is yet to be built costs: at any time, and more as the turns run out. */
  fenceCost: 0.659,
  lateFenceCost: 28,
  /** The trust put in an estate, for each site of it that is still blank. */
  blankTrust: 0.995,
  /** How fast agents turn up, and the trust put in agents to come. */
  agentRate: 0.0231,
  agentHope: 1.87,
  /** Points for each agent on estates of size 1 to 6, while there is time to build for them. */
  agent1: 1.12,
  agent2: 0.278,
  agent3: 0.465,
  agent4: 0.367,
  agent5: 0.526,
  agent6: 0.52,
  /** How fast a first temp turns up. */
  tempRate: 0.182,
  /** How fast a plan's chance falls with the risk of its blank sites. */
  planRisk: 0.298,
  /** The work that a plan still needs, for each thing that it lacks. */
  planHouse: 0.32,
  planFence: 4.99,
  planPark: 2.98,
  planRareCard: 3.25,
  /** Turns added to those left, when that work is weighed. */
  planSlack: 2.21,
  /** Points, for each turn left, of keeping a roundabout in hand. */
  spareRoundabout: 0.26,
};

export type Weights = Readonly<typeof WEIGHTS>;
