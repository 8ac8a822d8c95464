// The icons that only the help needs, as strokes on a 24-unit square.
const RING = "M12 3a9 9 0 100 18 9 9 0 000-18";

export const GLYPHS = {
  info: `${RING}M12 11v5.5M12 7.6v.1`,
  question: "M8 8.5a4 4 0 116.4 3.2C13 12.7 12 13.3 12 15M12 19.4v.1",
  disc: `${RING}M12 3v18M12 7.5l3.7-3.6M12 12.5l6.5-6.4M12 17.5l8.4-8.3`,
  dot: "M4 4h16v16H4zM12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3",
  die: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  clock: `${RING}M12 7v5l3.5 2`,
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  bubble: "M4 4.5h16v12h-9l-4.5 4v-4H4zM8.5 9h7M8.5 12.5h4",
  people:
    "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2.5 20a6.5 5.5 0 0113 0M16 4.7a3.5 3.5 0 010 6.6M18.5 15.2c1.8 1 3 2.7 3 4.8",
  heart: "M12 20C6 16 3 12.5 3 9a4.7 4.7 0 019-1.8A4.7 4.7 0 0121 9c0 3.5-3 7-9 11",
  trophy:
    "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5c0 3.5 1.5 5 3.5 5M17 6h3.5c0 3.5-1.5 5-3.5 5M12 15v5M8 20h8",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3 0 006 0zM19 7l-3 7a3.2 3 0 006 0z",
  keyboard: "M2.5 6h19v12h-19zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8",
  phone: "M6.5 2.5h11v19h-11zM11 18h2",
} as const;
