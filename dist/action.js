import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubHost
} from "./chunk-FKFUXGZD.js";
import {
  gitHubApi
} from "./chunk-LVDOKERC.js";
import "./chunk-QAAD4ZUY.js";
import "./chunk-BPGWRPVY.js";
import "./chunk-PFYSS5JV.js";
import "./chunk-AQD26DOZ.js";
import "./chunk-UYINAVNQ.js";
import {
  ci
} from "./chunk-D5DMY73K.js";
import "./chunk-VJOKBPMC.js";
import "./chunk-QDKPAHVI.js";
import "./chunk-CHG62JOG.js";
import "./chunk-W45WQVZM.js";
import "./chunk-UZL4EAIA.js";
import "./chunk-UMOS3HWZ.js";
import "./chunk-LQ24LTW3.js";
import "./chunk-3JMRG5I6.js";
import "./chunk-FSSGS55Y.js";
import "./chunk-DEMUIVL5.js";
import "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/action/main.ts
init_define_navigator();
var input = (name) => process.env[`INPUT_${name.toUpperCase()}`];
if (!await ci(gitHubHost(gitHubApi(input("github-token")?.trim() ?? "")), input)) process.exitCode = 1;
