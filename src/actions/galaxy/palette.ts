/** The map is a night sky in either theme. */
export const PALETTE = {
  sky: "#080d16",
  route: "#486483",
  text: "#e3ebf4",
  muted: "#9db0c5",
  fuel: "#4fd6c8",
  hazard: "#ff9a8b",
  job: "#ffc857",
  wormhole: "#c9a2ff",
} as const;
