import { type Sql, sql } from "./fragment.ts";

/**
 * Text as a timestamp, in a session whose zone is UTC. PostgreSQL would guess at 01/02/2024 and take 'today' for a
 * date, so all but ISO text is made unreadable first.
 */
export function isoTime(text: Sql): Sql {
  const isoOnly = sql`regexp_replace(${text} COLLATE "C", '^(?!\s*(\d{4}-?\d\d-?\d\d|-?infinity))', 'not ISO 8601: ')`;
  return sql`${isoOnly}::timestamptz::timestamp`;
}

/** A timestamp that is a whole day. Any other is a data exception, where a cast to date would drop its time. */
export function atMidnight(time: Sql): Sql {
  return sql`CASE WHEN ${time}::time <> '00:00' THEN ('not at midnight: ' || ${time})::timestamp ELSE ${time} END`;
}
