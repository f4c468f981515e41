export const distinct = (items) => [...new Set(items)];
export const ascending = (numbers) => distinct(numbers).sort((a, b) => a - b);
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
export const timesOf = (items) => items.map(({ time }) => time);

/** The item with the highest `time`. Of several, the last one added. */
export function latest(items, until = Infinity) {
  return items.filter(({ time }) => time <= until).reduce((a, b) => (a?.time > b.time ? a : b), undefined);
}

export function matching(items, fields) {
  const names = Object.keys(fields);
  return items.filter((item) => names.every((name) => item[name] === fields[name]));
}

export const without = (items, unwanted) => items.filter((item) => !unwanted.includes(item));
