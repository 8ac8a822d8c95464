// Stands in for Vite's helper of the same name, which is five times as long for the sake of
// browsers and settings that this page does not have. Vite wraps every lazy import in it.
const asked = new Map<string, Promise<unknown> | undefined>();

function add(href: string): Promise<unknown> | undefined {
  const link = document.createElement("link");
  const isStyle = href.endsWith(".css");
  Object.assign(link, { rel: isStyle ? "stylesheet" : "modulepreload", crossOrigin: "", href });
  document.head.append(link);
  if (!isStyle) return undefined;
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      asked.delete(href);
      link.remove();
      reject(new Error(`Cannot load ${href}`));
    };
  });
}

export async function __vitePreload<T>(
  importModule: () => Promise<T>,
  files: string[] | undefined,
  importerUrl: string,
): Promise<T> {
  for (const link of document.querySelectorAll("link")) {
    if (!asked.has(link.href)) asked.set(link.href, undefined);
  }
  const styles = (files ?? []).map((file) => {
    const { href } = new URL(file, importerUrl);
    if (!asked.has(href)) asked.set(href, add(href));
    return asked.get(href);
  });
  await Promise.all(styles);
  return importModule();
}
