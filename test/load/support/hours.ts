const START = Date.UTC(2024, 0, 1);
const HOUR = 3_600_000;

export function timestampOf(hours) {
  if (hours === Infinity) return "9999-12-31 00:00:00";
  return new Date(START + hours * HOUR).toISOString().slice(0, 19).replace("T", " ");
}

export function hoursOf(timestamp) {
  return timestamp.startsWith("9999") ? Infinity : (Date.parse(`${timestamp.replace(" ", "T")}Z`) - START) / HOUR;
}
