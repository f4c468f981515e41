// Writes schemas/ from src/language/schemas/.
import { writeFileSync } from "node:fs";
import { SCHEMAS, schemaText } from "../src/language/schemas/index.ts";

for (const kind of Object.keys(SCHEMAS) as (keyof typeof SCHEMAS)[]) {
  writeFileSync(`schemas/${kind}.schema.json`, schemaText(kind));
}
