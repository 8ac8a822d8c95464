// Fingers on the screen. Touches carry their own time, so that a slow machine cannot stretch a
// double tap; use them with `hasty`.

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function fingers(game) {
  const session = await game.page.context().newCDPSession(game.page);
  let seconds = Date.now() / 1000 + 1;
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: seconds });
  const numbered = (points) => points.map(([x, y], id) => ({ x, y, id }));
  return {
    down: (...points) => send("touchStart", numbered(points)),
    move: (...points) => send("touchMove", numbered(points)),
    up: () => send("touchEnd", []),
    lift: (id, [x, y]) => send("touchEnd", [{ x, y, id }]),
    after(ms) {
      seconds += ms / 1000;
    },
    async tap(point) {
      await this.down(point);
      await this.up();
    },
  };
}
