// Where the keyboard's arrows lead, among places counted from the top left.

export function stepTo(key: string, from: number, size: number): number | undefined {
  const column = from % size;
  const [rowStart, lastRowStart] = [from - column, size * (size - 1)];
  const targets: Record<string, number> = {
    ArrowLeft: column > 0 ? from - 1 : from,
    ArrowRight: column < size - 1 ? from + 1 : from,
    ArrowUp: rowStart > 0 ? from - size : from,
    ArrowDown: rowStart < lastRowStart ? from + size : from,
    Home: rowStart,
    End: rowStart + size - 1,
    PageUp: column,
    PageDown: lastRowStart + column,
  };
  return targets[key];
}
