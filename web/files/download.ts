import { localDate } from "../storage/rows.ts";

// Safari asks before it saves, and reads the address only once it has the answer.
const KEPT_MS = 60_000;

export const DOWNLOAD_ICON = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 20h14";

/** Such as reversi-2026-12-25-1403.ggf. */
export function fileName(stem: string, ending: string): string {
  const moment = localDate(Date.now()).slice(0, 16).replace(" ", "-").replace(":", "");
  return `${stem}-${moment}.${ending}`;
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export function downloadText(text: string, stem: string, ending = "txt"): void {
  // Chrome on Android adds .txt to the name of whatever calls itself plain text.
  const type = ending === "txt" ? "text/plain" : "application/octet-stream";
  download(new File([text], fileName(stem, ending), { type }));
}
