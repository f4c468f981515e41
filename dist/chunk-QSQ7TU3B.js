import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;

// package.json
var name = "dmdl-ci";
var version = "0.1.0";
var description = "Turns DMDL models into a PostgreSQL warehouse with full history, delivered through pull requests";

export {
  name,
  version,
  description
};
