// What is really on the screen, read from a screenshot.

/** Takes one screenshot, and gives the [red, green, blue] at each point, in CSS pixels. */
export async function colorsAt(page, points) {
  const png = (await page.screenshot({ scale: "css", animations: "disabled" })).toString("base64");
  return page.evaluate(
    async ([png, points]) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      return points.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data].slice(0, 3));
    },
    [png, points],
  );
}

export function nameOfColor([red, green, blue]) {
  if (Math.min(red, green, blue) > 175) return "white";
  if (Math.max(red, green, blue) < 90) return "black";
  if (red > 140 && green > 120 && blue < 100) return "yellow";
  return green > red + 30 && green > blue + 15 ? "green" : `rgb(${red} ${green} ${blue})`;
}

/** The board's position as it is painted: X, O or - for each square, and ? for anything else. */
export async function paintedDiscs(felt) {
  const { x, y, width } = await felt.boundingBox();
  const size = Math.sqrt((await felt.getAttribute("data-position")).length);
  // Clear of a dot or a sign in the middle.
  const points = Array.from({ length: size * size }, (_, at) => [
    x + (((at % size) + 0.75) * width) / size,
    y + ((Math.floor(at / size) + 0.45) * width) / size,
  ]);
  const letters = { black: "X", white: "O", green: "-" };
  const colors = await colorsAt(felt.page(), points);
  return colors.map((color) => letters[nameOfColor(color)] ?? "?").join("");
}
