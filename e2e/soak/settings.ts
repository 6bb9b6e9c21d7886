/** From the options of `npm run soak`. */
export const SOAK: { kills: number; minutes: number; handIns: number; seed: number } = JSON.parse(
  process.env.LIGHTS_ON_SOAK!,
);
