// The board's colours. A style sheet picks a palette by its name, in --board-palette.

export interface Palette {
  wood: string[];
  coordinates: string;
  felt: string[];
  grid: string;
  last: string;
  /** Flat colours and outlined discs, with no grain. */
  isStark?: boolean;
}

const light: Palette = {
  wood: ["#433226", "#2c2019", "#211812"],
  coordinates: "#e0cfaf",
  felt: ["#269259", "#1c7c4a", "#13653b"],
  grid: "#042816c0",
  last: "#f0cd3c",
};

export const PALETTES = {
  light,
  dark: {
    ...light,
    wood: ["#4d3b2d", "#35271e", "#281d16"],
    felt: ["#218551", "#187043", "#105935"],
  },
  /** Black discs a few pixels wide would be lost on the usual felt. */
  small: { ...light, felt: ["#33a368", "#2b965e"], grid: "#04281670" },
  stark: {
    wood: ["#000", "#000"],
    coordinates: "#fff",
    felt: ["#0d8a48", "#0d8a48"],
    grid: "#000",
    last: "#ffe600",
    isStark: true,
  },
} satisfies Record<string, Palette>;
