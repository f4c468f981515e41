import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubHost
} from "./chunk-DPKYINMV.js";
import {
  gitHubApi
} from "./chunk-LVDOKERC.js";
import "./chunk-QAAD4ZUY.js";
import "./chunk-BPGWRPVY.js";
import "./chunk-PFYSS5JV.js";
import "./chunk-NYQRNRGE.js";
import "./chunk-UYINAVNQ.js";
import {
  ci
} from "./chunk-66IEME6Q.js";
import "./chunk-VJOKBPMC.js";
import "./chunk-QDKPAHVI.js";
import "./chunk-CHG62JOG.js";
import "./chunk-MYAY34JC.js";
import "./chunk-H4YZN7V6.js";
import "./chunk-UMOS3HWZ.js";
import "./chunk-E4VMUQO6.js";
import "./chunk-3JMRG5I6.js";
import "./chunk-FSSGS55Y.js";
import "./chunk-RNKLVTVP.js";
import "./chunk-MUISGKJW.js";
import "./chunk-EJPUXG5Z.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-EWKSDQXK.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-CESOE6NC.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/action/main.ts
init_define_navigator();
var input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
if (!await ci(gitHubHost(gitHubApi(input("github-token")?.trim() ?? "")), input)) process.exitCode = 1;
