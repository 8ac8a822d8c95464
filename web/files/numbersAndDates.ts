// Dates and counts as the reader's browser writes them.
import { useContext } from "preact/hooks";
import { Language, useSay } from "../core/words.ts";

// The browser's own variety of the language knows whether its reader writes 25 Dec or Dec 25.
function localeOf(language: string): string {
  return navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;
}

const numberFormats = new Map<string, Intl.NumberFormat>();
const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatNumber(language: string, number: number): string {
  const format = numberFormats.get(language) ?? new Intl.NumberFormat(language);
  numberFormats.set(language, format);
  return format.format(number);
}

/** For messages with a {count}, which also picks their plural form. */
export function useSayCount(): (key: string, n: number) => string {
  const [say, language] = [useSay(), useContext(Language)];
  return (key, n) => say(key, { n, count: formatNumber(language, n) });
}

/** `date` is "2026-12-25 14:03:09" or a beginning of it; no more than that is claimed. */
export function formatDate(language: string, date: string): string {
  const parts = date.split(/\D/).map(Number);
  const [year = 0, month, day, hour, minute = 0] = parts;
  if (!month) return String(year);
  const isThisYear = year === new Date().getFullYear() && hour !== undefined;
  const key = `${language} ${parts.length} ${isThisYear}`;
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(localeOf(language), {
      timeZone: "UTC",
      year: isThisYear ? undefined : "numeric",
      month: "short",
      day: day === undefined ? undefined : "numeric",
      ...(isThisYear && { hour: "numeric", minute: "2-digit" }),
    });
  dateFormats.set(key, format);
  return format.format(Date.UTC(year, month - 1, day || 1, hour ?? 0, minute));
}
