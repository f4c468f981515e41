import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  METADATA_FORMAT
} from "./chunk-S6JFMSR3.js";
import {
  blueprintOf
} from "./chunk-VMAVSMBM.js";
import {
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  literal
} from "./chunk-QDFMJF5P.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/deployed.ts
init_define_navigator();
async function readDeployed(target) {
  if (!await isInstalled(target)) return void 0;
  const { database, schemas } = target;
  const { rows } = await database.query(sql`
    SELECT (${appliedQuery(target)}) AS applied, (
      SELECT json_agg(json_build_array(part, body::text)) FROM (
        SELECT DISTINCT ON (part) part, body FROM ${metadataObject(schemas, "definitions")} ORDER BY part, migration DESC
      ) AS newest WHERE body <> 'null'
    ) AS parts`);
  const applied = rows[0]?.applied ?? [];
  const [blueprint, migration] = [blueprintOf(new Map(rows[0]?.parts)), applied.at(-1)];
  return blueprint && migration && { blueprint, migration, applied };
}
async function readApplied(target) {
  if (!await isInstalled(target)) return [];
  const { rows } = await target.database.query(appliedQuery(target));
  return rows[0]?.applied ?? [];
}
function appliedQuery({ schemas }) {
  return sql`
    SELECT json_agg(json_build_object('name', name, 'hash', hash, 'appliedAt', applied_at) ORDER BY number) AS applied
    FROM ${metadataObject(schemas, "migrations")}`;
}
async function isInstalled({ database, schemas, profile }) {
  const table = metadataObject(schemas, "installation");
  const found = await database.query(sql`SELECT WHERE to_regclass(${literal(String(table))}) IS NOT NULL`);
  if (found.rowCount === 0) return false;
  const { rows } = await database.query(
    sql`TABLE ${table}`
  );
  const [row] = rows;
  if (typeof row?.format !== "number") {
    throw new Refusal(`${schemas.metadata}.installation was not made by dmdl`, {
      help: `Give profile '${profile}' another metadata_schema.`
    });
  }
  if (row.format > METADATA_FORMAT) {
    throw new Refusal(
      `This warehouse has format ${row.format}, and this release of dmdl knows formats up to ${METADATA_FORMAT}`,
      {
        help: "Use a newer release of dmdl."
      }
    );
  }
  if (row.target_schema !== schemas.target || row.stage_schema !== schemas.stage) {
    throw new Refusal(
      `The warehouse that ${schemas.metadata} describes is in ${row.target_schema} and ${row.stage_schema}`,
      {
        help: `Profile '${profile}' names ${schemas.target} and ${schemas.stage}. Correct those, or give it a metadata_schema of its own.`
      }
    );
  }
  return true;
}

export {
  readDeployed,
  readApplied,
  isInstalled
};
