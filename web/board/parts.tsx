export { Disc } from "./Disc.tsx";
