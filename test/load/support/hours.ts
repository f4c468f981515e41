// The model's times are quarters of an hour from the start of 2024, and a few microseconds after them.
import { MICROSECOND } from "../model/mapping.ts";

const START = Date.UTC(2024, 0, 1);
const HOUR = 3_600_000;

export function timestampOf(hours) {
  if (hours === Infinity) return "9999-12-31 00:00:00";
  const quarters = Math.floor(hours * 4) / 4;
  const seconds = new Date(START + quarters * HOUR).toISOString().slice(0, 19).replace("T", " ");
  return hours === quarters ? seconds : `${seconds}.${String((hours - quarters) / MICROSECOND).padStart(6, "0")}`;
}

export function hoursOf(timestamp) {
  if (timestamp.startsWith("9999")) return Infinity;
  const [seconds, fraction = ""] = timestamp.replace(" ", "T").split(".");
  return (Date.parse(`${seconds}Z`) - START) / HOUR + Number(fraction.padEnd(6, "0")) * MICROSECOND;
}
