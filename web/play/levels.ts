/** The keys of the levels' names, from level 1. */
export const LEVEL_NAMES = [
  "level.1",
  "level.2",
  "level.3",
  "level.4",
  "level.5",
  "level.6",
  "level.7",
  "level.8",
];
