/** The speeds on offer, in steps a second. Infinity is as fast as the machine goes. */
export const SPEEDS = [
  0.5,
  1,
  2,
  3,
  5,
  10,
  30,
  100,
  300,
  1e3,
  1e4,
  1e5,
  1e6,
  1e7,
  1e8,
  1e9,
  Number.POSITIVE_INFINITY,
];

export function faster(speed: number): number {
  return SPEEDS.find((offered) => offered > speed) ?? speed;
}

export function slower(speed: number): number {
  return SPEEDS.findLast((offered) => offered < speed) ?? speed;
}

/** How much a picture may change at each step without flashing. */
export type Pace = "calm" | "brisk" | "blur" | "hurried";

export function paceOf(speed: number): Pace {
  if (speed <= 3) return "calm";
  return speed <= 10 ? "brisk" : "blur";
}
