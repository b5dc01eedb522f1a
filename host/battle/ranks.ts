/** The order in which a Tide's goblins take their places in its camps. */
import type { Random } from "../common/random.ts";
import { sumBy } from "../common/statistics.ts";

/** The goblins of one kind that are not on the field yet. */
export interface Rank {
  archetype: number;
  isLeader: boolean;
  left: number;
}

/** Gives the rank of the next goblin to place. The caller takes that goblin from it. */
type Draw = () => Rank;

const bodiesIn = (ranks: Rank[]): number => sumBy(ranks, ({ left }) => left);

/** Every body left is equally likely, so the mix is even throughout and exact at the end. */
export function drawEvenly(ranks: Rank[], random: Random): Draw {
  // `pickWeighted` would add them up again for each of a million bodies.
  let bodies = bodiesIn(ranks);
  return () => {
    let ticket = Math.floor(random() * bodies--);
    for (const rank of ranks) if ((ticket -= rank.left) < 0) return rank;
    throw new Error("No goblin is left to place.");
  };
}

/**
 * Cuts the places into as many equal parts as there are cohorts, and puts a cohort of leaders in the middle of each.
 * Where the places are too few for the wave, its leaders get only their share.
 */
export function drawInCohorts(ranks: Rank[], cohorts: number, places: number, random: Random): Draw {
  const leaders = ranks.filter(({ isLeader }) => isLeader);
  const followers = ranks.filter(({ isLeader }) => !isLeader);
  const [drawLeader, drawFollower] = [drawEvenly(leaders, random), drawEvenly(followers, random)];
  const allLeaders = Math.round((bodiesIn(leaders) * places) / bodiesIn(ranks));
  const allFollowers = places - allLeaders;
  let [leadersPlaced, followersPlaced] = [0, 0];
  return () => {
    const cohort = Math.floor((leadersPlaced * cohorts) / allLeaders);
    if (leadersPlaced < allLeaders && followersPlaced >= ((cohort + 0.5) * allFollowers) / cohorts) {
      leadersPlaced++;
      return drawLeader();
    }
    followersPlaced++;
    return drawFollower();
  };
}
