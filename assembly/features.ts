import { Feature } from "./abi";

/** What the caller asked for before `create`. @fixed */
class Features {
  bits: i32 = 0;

  has(feature: Feature): bool {
    return ((this.bits >> feature) & 1) != 0;
  }
}

export const features = new Features();
