import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  analyzeWithBlankRow
} from "./chunk-NDC4KZXZ.js";
import {
  generateMigration
} from "./chunk-KAO4WDLP.js";
import {
  guard
} from "./chunk-5TUPIZIX.js";
import {
  acceptOptions
} from "./chunk-ZSLPUUXW.js";
import {
  settleMends
} from "./chunk-S4LLANIZ.js";
import {
  warehouseOf
} from "./chunk-NCOL6ZNP.js";
import {
  inScript
} from "./chunk-HHSOFIMK.js";
import {
  statementsOf
} from "./chunk-LRA5S57G.js";
import {
  StatementFailure,
  acrossKeys,
  attempt,
  distributing,
  esm_default,
  installSql,
  isDistributed,
  isInstalled,
  isOnlyTargetName,
  onlyRow,
  perform,
  readApplied,
  readDeployed,
  requireOwnWarehouse,
  setReplicaIdentities,
  shardObjects,
  takeTurn,
  transaction,
  waitFor,
  withShortLocks
} from "./chunk-VFSKRRV7.js";
import {
  lastName,
  nodesOf,
  oneLine,
  tokenize
} from "./chunk-CG5OHJHY.js";
import {
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  DEFAULT_SCHEMAS,
  DOWN_MARKER,
  MIGRATIONS_FOLDER,
  halves,
  keyword,
  metadataObject,
  numberOf,
  pathOf,
  qualifiedName,
  readHistory,
  reference,
  script,
  some,
  spanIn
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  applyChanges,
  blueprintOf,
  diskFiles,
  martNames
} from "./chunk-M4AH3HLL.js";
import {
  Sql,
  fillTemplate,
  identifier,
  join,
  literal,
  sql,
  textArray,
  when
} from "./chunk-VFHDIKCF.js";
import {
  __commonJS,
  __require,
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// node_modules/jiti/dist/jiti.cjs
var require_jiti = __commonJS({
  "node_modules/jiti/dist/jiti.cjs"(exports, module) {
    init_define_navigator();
    (() => {
      var e = { "./node_modules/.pnpm/mlly@1.8.2/node_modules/mlly/dist lazy recursive"(e2) {
        function webpackEmptyAsyncContext(e3) {
          return Promise.resolve().then(function() {
            var t2 = new Error("Cannot find module '" + e3 + "'");
            throw t2.code = "MODULE_NOT_FOUND", t2;
          });
        }
        webpackEmptyAsyncContext.keys = () => [], webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext, webpackEmptyAsyncContext.id = "./node_modules/.pnpm/mlly@1.8.2/node_modules/mlly/dist lazy recursive", e2.exports = webpackEmptyAsyncContext;
      }, fs(e2) {
        "use strict";
        e2.exports = __require("fs");
      }, "node:fs"(e2) {
        "use strict";
        e2.exports = __require("node:fs");
      }, "node:module"(e2) {
        "use strict";
        e2.exports = __require("node:module");
      }, "node:path"(e2) {
        "use strict";
        e2.exports = __require("node:path");
      }, os(e2) {
        "use strict";
        e2.exports = __require("os");
      }, path(e2) {
        "use strict";
        e2.exports = __require("path");
      }, "./node_modules/.pnpm/get-tsconfig@4.14.0/node_modules/get-tsconfig/dist/index.cjs"(e2, t2, i2) {
        "use strict";
        var n7 = Object.defineProperty, r = (e3, t3) => n7(e3, "name", { value: t3, configurable: true }), a = i2("node:path"), c = i2("node:fs"), l = i2("node:module"), y = i2("./node_modules/.pnpm/resolve-pkg-maps@1.0.0/node_modules/resolve-pkg-maps/dist/index.cjs"), E = i2("fs"), w = i2("os"), C2 = i2("path");
        function h(e3) {
          return e3.startsWith("\\\\?\\") ? e3 : e3.replace(/\\/g, "/");
        }
        r(h, "slash");
        const S = r((e3) => {
          const t3 = c[e3];
          return (i3, ...n8) => {
            const a2 = `${e3}:${n8.join(":")}`;
            let l2 = null == i3 ? void 0 : i3.get(a2);
            return void 0 === l2 && (l2 = Reflect.apply(t3, c, n8), null == i3 || i3.set(a2, l2)), l2;
          };
        }, "cacheFs"), I2 = S("existsSync"), N2 = S("readFileSync"), O2 = S("statSync"), j2 = r((e3, t3, i3) => {
          for (; ; ) {
            const n8 = a.posix.join(e3, t3);
            if (I2(i3, n8)) return n8;
            const c2 = a.dirname(e3);
            if (c2 === e3) return;
            e3 = c2;
          }
        }, "findUp"), F2 = /^\.{1,2}(\/.*)?$/, B2 = r((e3) => {
          const t3 = h(e3);
          return F2.test(t3) ? t3 : `./${t3}`;
        }, "normalizeRelativePath");
        function Ne2(e3, t3 = false) {
          const i3 = e3.length;
          let n8 = 0, a2 = "", c2 = 0, l2 = 16, y2 = 0, E2 = 0, w2 = 0, C3 = 0, S2 = 0;
          function _2(t4, i4) {
            let a3 = 0, c3 = 0;
            for (; a3 < t4; ) {
              let t5 = e3.charCodeAt(n8);
              if (t5 >= 48 && t5 <= 57) c3 = 16 * c3 + t5 - 48;
              else if (t5 >= 65 && t5 <= 70) c3 = 16 * c3 + t5 - 65 + 10;
              else {
                if (!(t5 >= 97 && t5 <= 102)) break;
                c3 = 16 * c3 + t5 - 97 + 10;
              }
              n8++, a3++;
            }
            return a3 < t4 && (c3 = -1), c3;
          }
          function b(e4) {
            n8 = e4, a2 = "", c2 = 0, l2 = 16, S2 = 0;
          }
          function p() {
            let t4 = n8;
            if (48 === e3.charCodeAt(n8)) n8++;
            else for (n8++; n8 < e3.length && R2(e3.charCodeAt(n8)); ) n8++;
            if (n8 < e3.length && 46 === e3.charCodeAt(n8)) {
              if (n8++, !(n8 < e3.length && R2(e3.charCodeAt(n8)))) return S2 = 3, e3.substring(t4, n8);
              for (n8++; n8 < e3.length && R2(e3.charCodeAt(n8)); ) n8++;
            }
            let i4 = n8;
            if (n8 < e3.length && (69 === e3.charCodeAt(n8) || 101 === e3.charCodeAt(n8))) if (n8++, (n8 < e3.length && 43 === e3.charCodeAt(n8) || 45 === e3.charCodeAt(n8)) && n8++, n8 < e3.length && R2(e3.charCodeAt(n8))) {
              for (n8++; n8 < e3.length && R2(e3.charCodeAt(n8)); ) n8++;
              i4 = n8;
            } else S2 = 3;
            return e3.substring(t4, i4);
          }
          function L2() {
            let t4 = "", a3 = n8;
            for (; ; ) {
              if (n8 >= i3) {
                t4 += e3.substring(a3, n8), S2 = 2;
                break;
              }
              const c3 = e3.charCodeAt(n8);
              if (34 === c3) {
                t4 += e3.substring(a3, n8), n8++;
                break;
              }
              if (92 !== c3) {
                if (c3 >= 0 && c3 <= 31) {
                  if (M2(c3)) {
                    t4 += e3.substring(a3, n8), S2 = 2;
                    break;
                  }
                  S2 = 6;
                }
                n8++;
              } else {
                if (t4 += e3.substring(a3, n8), n8++, n8 >= i3) {
                  S2 = 2;
                  break;
                }
                switch (e3.charCodeAt(n8++)) {
                  case 34:
                    t4 += '"';
                    break;
                  case 92:
                    t4 += "\\";
                    break;
                  case 47:
                    t4 += "/";
                    break;
                  case 98:
                    t4 += "\b";
                    break;
                  case 102:
                    t4 += "\f";
                    break;
                  case 110:
                    t4 += "\n";
                    break;
                  case 114:
                    t4 += "\r";
                    break;
                  case 116:
                    t4 += "	";
                    break;
                  case 117:
                    const e4 = _2(4);
                    e4 >= 0 ? t4 += String.fromCharCode(e4) : S2 = 4;
                    break;
                  default:
                    S2 = 5;
                }
                a3 = n8;
              }
            }
            return t4;
          }
          function A2() {
            if (a2 = "", S2 = 0, c2 = n8, E2 = y2, C3 = w2, n8 >= i3) return c2 = i3, l2 = 17;
            let t4 = e3.charCodeAt(n8);
            if (ee2(t4)) {
              do {
                n8++, a2 += String.fromCharCode(t4), t4 = e3.charCodeAt(n8);
              } while (ee2(t4));
              return l2 = 15;
            }
            if (M2(t4)) return n8++, a2 += String.fromCharCode(t4), 13 === t4 && 10 === e3.charCodeAt(n8) && (n8++, a2 += "\n"), y2++, w2 = n8, l2 = 14;
            switch (t4) {
              case 123:
                return n8++, l2 = 1;
              case 125:
                return n8++, l2 = 2;
              case 91:
                return n8++, l2 = 3;
              case 93:
                return n8++, l2 = 4;
              case 58:
                return n8++, l2 = 6;
              case 44:
                return n8++, l2 = 5;
              case 34:
                return n8++, a2 = L2(), l2 = 10;
              case 47:
                const E3 = n8 - 1;
                if (47 === e3.charCodeAt(n8 + 1)) {
                  for (n8 += 2; n8 < i3 && !M2(e3.charCodeAt(n8)); ) n8++;
                  return a2 = e3.substring(E3, n8), l2 = 12;
                }
                if (42 === e3.charCodeAt(n8 + 1)) {
                  n8 += 2;
                  const t5 = i3 - 1;
                  let c3 = false;
                  for (; n8 < t5; ) {
                    const t6 = e3.charCodeAt(n8);
                    if (42 === t6 && 47 === e3.charCodeAt(n8 + 1)) {
                      n8 += 2, c3 = true;
                      break;
                    }
                    n8++, M2(t6) && (13 === t6 && 10 === e3.charCodeAt(n8) && n8++, y2++, w2 = n8);
                  }
                  return c3 || (n8++, S2 = 1), a2 = e3.substring(E3, n8), l2 = 13;
                }
                return a2 += String.fromCharCode(t4), n8++, l2 = 16;
              case 45:
                if (a2 += String.fromCharCode(t4), n8++, n8 === i3 || !R2(e3.charCodeAt(n8))) return l2 = 16;
              case 48:
              case 49:
              case 50:
              case 51:
              case 52:
              case 53:
              case 54:
              case 55:
              case 56:
              case 57:
                return a2 += p(), l2 = 11;
              default:
                for (; n8 < i3 && D2(t4); ) n8++, t4 = e3.charCodeAt(n8);
                if (c2 !== n8) {
                  switch (a2 = e3.substring(c2, n8), a2) {
                    case "true":
                      return l2 = 8;
                    case "false":
                      return l2 = 9;
                    case "null":
                      return l2 = 7;
                  }
                  return l2 = 16;
                }
                return a2 += String.fromCharCode(t4), n8++, l2 = 16;
            }
          }
          function D2(e4) {
            if (ee2(e4) || M2(e4)) return false;
            switch (e4) {
              case 125:
              case 93:
              case 123:
              case 91:
              case 34:
              case 58:
              case 44:
              case 47:
                return false;
            }
            return true;
          }
          function x2() {
            let e4;
            do {
              e4 = A2();
            } while (e4 >= 12 && e4 <= 15);
            return e4;
          }
          return r(_2, "scanHexDigits"), r(b, "setPosition"), r(p, "scanNumber"), r(L2, "scanString"), r(A2, "scanNext"), r(D2, "isUnknownContentCharacter"), r(x2, "scanNextNonTrivia"), { setPosition: b, getPosition: r(() => n8, "getPosition"), scan: t3 ? x2 : A2, getToken: r(() => l2, "getToken"), getTokenValue: r(() => a2, "getTokenValue"), getTokenOffset: r(() => c2, "getTokenOffset"), getTokenLength: r(() => n8 - c2, "getTokenLength"), getTokenStartLine: r(() => E2, "getTokenStartLine"), getTokenStartCharacter: r(() => c2 - C3, "getTokenStartCharacter"), getTokenError: r(() => S2, "getTokenError") };
        }
        function ee2(e3) {
          return 32 === e3 || 9 === e3;
        }
        function M2(e3) {
          return 10 === e3 || 13 === e3;
        }
        function R2(e3) {
          return e3 >= 48 && e3 <= 57;
        }
        var $, q2;
        r(Ne2, "createScanner"), r(ee2, "isWhiteSpace"), r(M2, "isLineBreak"), r(R2, "isDigit"), (q2 = $ || ($ = {}))[q2.lineFeed = 10] = "lineFeed", q2[q2.carriageReturn = 13] = "carriageReturn", q2[q2.space = 32] = "space", q2[q2._0 = 48] = "_0", q2[q2._1 = 49] = "_1", q2[q2._2 = 50] = "_2", q2[q2._3 = 51] = "_3", q2[q2._4 = 52] = "_4", q2[q2._5 = 53] = "_5", q2[q2._6 = 54] = "_6", q2[q2._7 = 55] = "_7", q2[q2._8 = 56] = "_8", q2[q2._9 = 57] = "_9", q2[q2.a = 97] = "a", q2[q2.b = 98] = "b", q2[q2.c = 99] = "c", q2[q2.d = 100] = "d", q2[q2.e = 101] = "e", q2[q2.f = 102] = "f", q2[q2.g = 103] = "g", q2[q2.h = 104] = "h", q2[q2.i = 105] = "i", q2[q2.j = 106] = "j", q2[q2.k = 107] = "k", q2[q2.l = 108] = "l", q2[q2.m = 109] = "m", q2[q2.n = 110] = "n", q2[q2.o = 111] = "o", q2[q2.p = 112] = "p", q2[q2.q = 113] = "q", q2[q2.r = 114] = "r", q2[q2.s = 115] = "s", q2[q2.t = 116] = "t", q2[q2.u = 117] = "u", q2[q2.v = 118] = "v", q2[q2.w = 119] = "w", q2[q2.x = 120] = "x", q2[q2.y = 121] = "y", q2[q2.z = 122] = "z", q2[q2.A = 65] = "A", q2[q2.B = 66] = "B", q2[q2.C = 67] = "C", q2[q2.D = 68] = "D", q2[q2.E = 69] = "E", q2[q2.F = 70] = "F", q2[q2.G = 71] = "G", q2[q2.H = 72] = "H", q2[q2.I = 73] = "I", q2[q2.J = 74] = "J", q2[q2.K = 75] = "K", q2[q2.L = 76] = "L", q2[q2.M = 77] = "M", q2[q2.N = 78] = "N", q2[q2.O = 79] = "O", q2[q2.P = 80] = "P", q2[q2.Q = 81] = "Q", q2[q2.R = 82] = "R", q2[q2.S = 83] = "S", q2[q2.T = 84] = "T", q2[q2.U = 85] = "U", q2[q2.V = 86] = "V", q2[q2.W = 87] = "W", q2[q2.X = 88] = "X", q2[q2.Y = 89] = "Y", q2[q2.Z = 90] = "Z", q2[q2.asterisk = 42] = "asterisk", q2[q2.backslash = 92] = "backslash", q2[q2.closeBrace = 125] = "closeBrace", q2[q2.closeBracket = 93] = "closeBracket", q2[q2.colon = 58] = "colon", q2[q2.comma = 44] = "comma", q2[q2.dot = 46] = "dot", q2[q2.doubleQuote = 34] = "doubleQuote", q2[q2.minus = 45] = "minus", q2[q2.openBrace = 123] = "openBrace", q2[q2.openBracket = 91] = "openBracket", q2[q2.plus = 43] = "plus", q2[q2.slash = 47] = "slash", q2[q2.formFeed = 12] = "formFeed", q2[q2.tab = 9] = "tab", new Array(20).fill(0).map((e3, t3) => " ".repeat(t3));
        const W2 = 200;
        var K2, H2, Y2;
        function Pe2(e3, t3 = [], i3 = K2.DEFAULT) {
          let n8 = null, a2 = [];
          const c2 = [];
          function o(e4) {
            Array.isArray(a2) ? a2.push(e4) : null !== n8 && (a2[n8] = e4);
          }
          return r(o, "onValue"), We2(e3, { onObjectBegin: r(() => {
            const e4 = {};
            o(e4), c2.push(a2), a2 = e4, n8 = null;
          }, "onObjectBegin"), onObjectProperty: r((e4) => {
            n8 = e4;
          }, "onObjectProperty"), onObjectEnd: r(() => {
            a2 = c2.pop();
          }, "onObjectEnd"), onArrayBegin: r(() => {
            const e4 = [];
            o(e4), c2.push(a2), a2 = e4, n8 = null;
          }, "onArrayBegin"), onArrayEnd: r(() => {
            a2 = c2.pop();
          }, "onArrayEnd"), onLiteralValue: o, onError: r((e4, i4, n9) => {
            t3.push({ error: e4, offset: i4, length: n9 });
          }, "onError") }, i3), a2[0];
        }
        function We2(e3, t3, i3 = K2.DEFAULT) {
          const n8 = Ne2(e3, false), a2 = [];
          let c2 = 0;
          function o(e4) {
            return e4 ? () => 0 === c2 && e4(n8.getTokenOffset(), n8.getTokenLength(), n8.getTokenStartLine(), n8.getTokenStartCharacter()) : () => true;
          }
          function f(e4) {
            return e4 ? (t4) => 0 === c2 && e4(t4, n8.getTokenOffset(), n8.getTokenLength(), n8.getTokenStartLine(), n8.getTokenStartCharacter()) : () => true;
          }
          function u(e4) {
            return e4 ? (t4) => 0 === c2 && e4(t4, n8.getTokenOffset(), n8.getTokenLength(), n8.getTokenStartLine(), n8.getTokenStartCharacter(), () => a2.slice()) : () => true;
          }
          function g(e4) {
            return e4 ? () => {
              c2 > 0 ? c2++ : false === e4(n8.getTokenOffset(), n8.getTokenLength(), n8.getTokenStartLine(), n8.getTokenStartCharacter(), () => a2.slice()) && (c2 = 1);
            } : () => true;
          }
          function m(e4) {
            return e4 ? () => {
              c2 > 0 && c2--, 0 === c2 && e4(n8.getTokenOffset(), n8.getTokenLength(), n8.getTokenStartLine(), n8.getTokenStartCharacter());
            } : () => true;
          }
          r(o, "toNoArgVisit"), r(f, "toOneArgVisit"), r(u, "toOneArgVisitWithPath"), r(g, "toBeginVisit"), r(m, "toEndVisit");
          const l2 = g(t3.onObjectBegin), y2 = u(t3.onObjectProperty), E2 = m(t3.onObjectEnd), w2 = g(t3.onArrayBegin), C3 = m(t3.onArrayEnd), S2 = u(t3.onLiteralValue), I3 = f(t3.onSeparator), N3 = o(t3.onComment), O3 = f(t3.onError), j3 = i3 && i3.disallowComments, F3 = i3 && i3.allowTrailingComma;
          function T2() {
            for (; ; ) {
              const e4 = n8.scan();
              switch (n8.getTokenError()) {
                case 4:
                  k2(14);
                  break;
                case 5:
                  k2(15);
                  break;
                case 3:
                  k2(13);
                  break;
                case 1:
                  j3 || k2(11);
                  break;
                case 2:
                  k2(12);
                  break;
                case 6:
                  k2(16);
              }
              switch (e4) {
                case 12:
                case 13:
                  j3 ? k2(10) : N3();
                  break;
                case 16:
                  k2(1);
                  break;
                case 15:
                case 14:
                  break;
                default:
                  return e4;
              }
            }
          }
          function k2(e4, t4 = [], i4 = []) {
            if (O3(e4), t4.length + i4.length > 0) {
              let e5 = n8.getToken();
              for (; 17 !== e5; ) {
                if (-1 !== t4.indexOf(e5)) {
                  T2();
                  break;
                }
                if (-1 !== i4.indexOf(e5)) break;
                e5 = T2();
              }
            }
          }
          function P2(e4) {
            const t4 = n8.getTokenValue();
            return e4 ? S2(t4) : (y2(t4), a2.push(t4)), T2(), true;
          }
          function J() {
            switch (n8.getToken()) {
              case 11:
                const e4 = n8.getTokenValue();
                let t4 = Number(e4);
                isNaN(t4) && (k2(2), t4 = 0), S2(t4);
                break;
              case 7:
                S2(null);
                break;
              case 8:
                S2(true);
                break;
              case 9:
                S2(false);
                break;
              default:
                return false;
            }
            return T2(), true;
          }
          function V2() {
            return 10 !== n8.getToken() ? (k2(3, [], [2, 5]), false) : (P2(false), 6 === n8.getToken() ? (I3(":"), T2(), U2() || k2(4, [], [2, 5])) : k2(5, [], [2, 5]), a2.pop(), true);
          }
          function z() {
            l2(), T2();
            let e4 = false;
            for (; 2 !== n8.getToken() && 17 !== n8.getToken(); ) {
              if (5 === n8.getToken()) {
                if (e4 || k2(4, [], []), I3(","), T2(), 2 === n8.getToken() && F3) break;
              } else e4 && k2(6, [], []);
              V2() || k2(4, [], [2, 5]), e4 = true;
            }
            return E2(), 2 !== n8.getToken() ? k2(7, [2], []) : T2(), true;
          }
          function G2() {
            w2(), T2();
            let e4 = true, t4 = false;
            for (; 4 !== n8.getToken() && 17 !== n8.getToken(); ) {
              if (5 === n8.getToken()) {
                if (t4 || k2(4, [], []), I3(","), T2(), 4 === n8.getToken() && F3) break;
              } else t4 && k2(6, [], []);
              e4 ? (a2.push(0), e4 = false) : a2[a2.length - 1]++, U2() || k2(4, [], [4, 5]), t4 = true;
            }
            return C3(), e4 || a2.pop(), 4 !== n8.getToken() ? k2(8, [4], []) : T2(), true;
          }
          function U2() {
            switch (n8.getToken()) {
              case 3:
                return G2();
              case 1:
                return z();
              case 10:
                return P2(true);
              default:
                return J();
            }
          }
          return r(T2, "scanNext"), r(k2, "handleError"), r(P2, "parseString"), r(J, "parseLiteral"), r(V2, "parseProperty"), r(z, "parseObject"), r(G2, "parseArray"), r(U2, "parseValue"), T2(), 17 === n8.getToken() ? !!i3.allowEmptyContent || (k2(4, [], []), false) : U2() ? (17 !== n8.getToken() && k2(9, [], []), true) : (k2(4, [], []), false);
        }
        new Array(W2).fill(0).map((e3, t3) => "\n" + " ".repeat(t3)), new Array(W2).fill(0).map((e3, t3) => "\r" + " ".repeat(t3)), new Array(W2).fill(0).map((e3, t3) => "\r\n" + " ".repeat(t3)), new Array(W2).fill(0).map((e3, t3) => "\n" + "	".repeat(t3)), new Array(W2).fill(0).map((e3, t3) => "\r" + "	".repeat(t3)), new Array(W2).fill(0).map((e3, t3) => "\r\n" + "	".repeat(t3)), (function(e3) {
          e3.DEFAULT = { allowTrailingComma: false };
        })(K2 || (K2 = {})), r(Pe2, "parse$1"), r(We2, "visit"), (function(e3) {
          e3[e3.None = 0] = "None", e3[e3.UnexpectedEndOfComment = 1] = "UnexpectedEndOfComment", e3[e3.UnexpectedEndOfString = 2] = "UnexpectedEndOfString", e3[e3.UnexpectedEndOfNumber = 3] = "UnexpectedEndOfNumber", e3[e3.InvalidUnicode = 4] = "InvalidUnicode", e3[e3.InvalidEscapeCharacter = 5] = "InvalidEscapeCharacter", e3[e3.InvalidCharacter = 6] = "InvalidCharacter";
        })(H2 || (H2 = {})), (function(e3) {
          e3[e3.OpenBraceToken = 1] = "OpenBraceToken", e3[e3.CloseBraceToken = 2] = "CloseBraceToken", e3[e3.OpenBracketToken = 3] = "OpenBracketToken", e3[e3.CloseBracketToken = 4] = "CloseBracketToken", e3[e3.CommaToken = 5] = "CommaToken", e3[e3.ColonToken = 6] = "ColonToken", e3[e3.NullKeyword = 7] = "NullKeyword", e3[e3.TrueKeyword = 8] = "TrueKeyword", e3[e3.FalseKeyword = 9] = "FalseKeyword", e3[e3.StringLiteral = 10] = "StringLiteral", e3[e3.NumericLiteral = 11] = "NumericLiteral", e3[e3.LineCommentTrivia = 12] = "LineCommentTrivia", e3[e3.BlockCommentTrivia = 13] = "BlockCommentTrivia", e3[e3.LineBreakTrivia = 14] = "LineBreakTrivia", e3[e3.Trivia = 15] = "Trivia", e3[e3.Unknown = 16] = "Unknown", e3[e3.EOF = 17] = "EOF";
        })(Y2 || (Y2 = {}));
        const Q2 = Pe2;
        var Z;
        !(function(e3) {
          e3[e3.InvalidSymbol = 1] = "InvalidSymbol", e3[e3.InvalidNumberFormat = 2] = "InvalidNumberFormat", e3[e3.PropertyNameExpected = 3] = "PropertyNameExpected", e3[e3.ValueExpected = 4] = "ValueExpected", e3[e3.ColonExpected = 5] = "ColonExpected", e3[e3.CommaExpected = 6] = "CommaExpected", e3[e3.CloseBraceExpected = 7] = "CloseBraceExpected", e3[e3.CloseBracketExpected = 8] = "CloseBracketExpected", e3[e3.EndOfFileExpected = 9] = "EndOfFileExpected", e3[e3.InvalidCommentToken = 10] = "InvalidCommentToken", e3[e3.UnexpectedEndOfComment = 11] = "UnexpectedEndOfComment", e3[e3.UnexpectedEndOfString = 12] = "UnexpectedEndOfString", e3[e3.UnexpectedEndOfNumber = 13] = "UnexpectedEndOfNumber", e3[e3.InvalidUnicode = 14] = "InvalidUnicode", e3[e3.InvalidEscapeCharacter = 15] = "InvalidEscapeCharacter", e3[e3.InvalidCharacter = 16] = "InvalidCharacter";
        })(Z || (Z = {}));
        const X2 = r((e3, t3) => Q2(N2(t3, e3, "utf8")), "readJsonc"), te2 = /* @__PURE__ */ Symbol("implicitBaseUrl"), ie2 = "${configDir}", se2 = r(() => {
          const { findPnpApi: e3 } = l;
          return e3 && e3(process.cwd());
        }, "getPnpApi"), re2 = r((e3, t3, i3, n8) => {
          const c2 = `resolveFromPackageJsonPath:${e3}:${t3}:${i3}`;
          if (null != n8 && n8.has(c2)) return n8.get(c2);
          const l2 = X2(e3, n8);
          if (!l2) return;
          let E2 = t3 || "tsconfig.json";
          if (!i3 && l2.exports) try {
            const [e4] = y.resolveExports(l2.exports, t3, ["require", "types"]);
            E2 = e4;
          } catch {
            return false;
          }
          else !t3 && l2.tsconfig && (E2 = l2.tsconfig);
          return E2 = a.join(e3, "..", E2), null == n8 || n8.set(c2, E2), E2;
        }, "resolveFromPackageJsonPath"), ne2 = "package.json", ae2 = "tsconfig.json", oe2 = r((e3, t3, i3) => {
          let n8 = e3;
          if (".." === e3 && (n8 = a.join(n8, ae2)), "." === e3[0] && (n8 = a.resolve(t3, n8)), a.isAbsolute(n8)) {
            if (I2(i3, n8)) {
              if (O2(i3, n8).isFile()) return n8;
            } else if (!n8.endsWith(".json")) {
              const e4 = `${n8}.json`;
              if (I2(i3, e4)) return e4;
            }
            return;
          }
          const [c2, ...l2] = e3.split("/"), y2 = "@" === c2[0] ? `${c2}/${l2.shift()}` : c2, E2 = l2.join("/"), w2 = se2();
          if (w2) {
            const { resolveRequest: n9 } = w2;
            try {
              if (y2 === e3) {
                const e4 = n9(a.join(y2, ne2), t3);
                if (e4) {
                  const t4 = re2(e4, E2, false, i3);
                  if (t4 && I2(i3, t4)) return t4;
                }
              } else {
                let i4;
                try {
                  i4 = n9(e3, t3, { extensions: [".json"] });
                } catch {
                  i4 = n9(a.join(e3, ae2), t3);
                }
                if (i4) return i4;
              }
            } catch {
            }
          }
          const C3 = j2(a.resolve(t3), a.join("node_modules", y2), i3);
          if (!C3 || !O2(i3, C3).isDirectory()) return;
          const S2 = a.join(C3, ne2);
          if (I2(i3, S2)) {
            const e4 = re2(S2, E2, false, i3);
            if (false === e4) return;
            if (e4 && I2(i3, e4) && O2(i3, e4).isFile()) return e4;
          }
          const N3 = a.join(C3, E2), F3 = N3.endsWith(".json");
          if (!F3) {
            const e4 = `${N3}.json`;
            if (I2(i3, e4)) return e4;
          }
          if (I2(i3, N3)) {
            if (O2(i3, N3).isDirectory()) {
              const e4 = a.join(N3, ne2);
              if (I2(i3, e4)) {
                const t5 = re2(e4, "", true, i3);
                if (t5 && I2(i3, t5)) return t5;
              }
              const t4 = a.join(N3, ae2);
              if (I2(i3, t4)) return t4;
            } else if (F3) return N3;
          }
        }, "resolveExtendsPath"), ce2 = r((e3, t3) => B2(a.relative(e3, t3)), "pathRelative"), he2 = ["files", "include", "exclude"], le2 = r((e3, t3, i3) => {
          const n8 = a.join(t3, i3);
          return h(a.relative(e3, n8)) || "./";
        }, "resolveAndRelativize"), pe2 = r((e3, t3, i3) => {
          const n8 = a.relative(e3, t3);
          if (!n8) return i3;
          return h(`${n8}/${i3.startsWith("./") ? i3.slice(2) : i3}`);
        }, "prefixPattern"), ue2 = r((e3, t3, i3, n8) => {
          const c2 = oe2(e3, t3, n8);
          if (!c2) throw new Error(`File '${e3}' not found.`);
          if (i3.has(c2)) throw new Error(`Circularity detected while resolving configuration: ${c2}`);
          i3.add(c2);
          const l2 = a.dirname(c2), y2 = fe2(c2, n8, i3);
          delete y2.references;
          const { compilerOptions: E2 } = y2;
          if (E2) {
            const { baseUrl: e4 } = E2;
            e4 && !e4.startsWith(ie2) && (E2.baseUrl = le2(t3, l2, e4));
            const { outDir: i4 } = E2;
            i4 && !i4.startsWith(ie2) && (E2.outDir = le2(t3, l2, i4));
            const { declarationDir: n9 } = E2;
            n9 && !n9.startsWith(ie2) && (E2.declarationDir = le2(t3, l2, n9));
            const { rootDir: a2 } = E2;
            a2 && !a2.startsWith(ie2) && (E2.rootDir = le2(t3, l2, a2));
            const { rootDirs: c3 } = E2;
            c3 && (E2.rootDirs = c3.map((e5) => e5.startsWith(ie2) ? e5 : le2(t3, l2, e5)));
            const { typeRoots: y3 } = E2;
            y3 && (E2.typeRoots = y3.map((e5) => e5.startsWith(ie2) ? e5 : le2(t3, l2, e5)));
          }
          for (const e4 of he2) {
            const i4 = y2[e4];
            i4 && (y2[e4] = i4.map((e5) => e5.startsWith(ie2) ? e5 : pe2(t3, l2, e5)));
          }
          return y2;
        }, "resolveExtends"), de2 = ["outDir", "declarationDir"], fe2 = r((e3, t3, i3 = /* @__PURE__ */ new Set()) => {
          let n8;
          try {
            n8 = X2(e3, t3) || {};
          } catch {
            throw new Error(`Cannot resolve tsconfig at path: ${e3}`);
          }
          if ("object" != typeof n8) throw new SyntaxError(`Failed to parse tsconfig at: ${e3}`);
          const c2 = a.dirname(e3);
          if (n8.compilerOptions) {
            const { compilerOptions: e4 } = n8;
            e4.paths && !e4.baseUrl && (e4[te2] = c2);
          }
          if (n8.extends) {
            const e4 = Array.isArray(n8.extends) ? n8.extends : [n8.extends];
            delete n8.extends;
            for (const a2 of e4.reverse()) {
              const e5 = ue2(a2, c2, new Set(i3), t3), l2 = { ...e5, ...n8, compilerOptions: { ...e5.compilerOptions, ...n8.compilerOptions } };
              e5.watchOptions && (l2.watchOptions = { ...e5.watchOptions, ...n8.watchOptions }), n8 = l2;
            }
          }
          if (n8.compilerOptions) {
            const { compilerOptions: e4 } = n8, t4 = ["baseUrl", "rootDir"];
            for (const i4 of t4) {
              const t5 = e4[i4];
              if (t5 && !t5.startsWith(ie2)) {
                const n9 = a.resolve(c2, t5), l2 = ce2(c2, n9);
                e4[i4] = l2;
              }
            }
            for (const t5 of de2) {
              let i4 = e4[t5];
              i4 && (Array.isArray(n8.exclude) || (n8.exclude = de2.map((t6) => e4[t6]).filter(Boolean)), i4.startsWith(ie2) || (i4 = B2(i4)), e4[t5] = i4);
            }
          } else n8.compilerOptions = {};
          if (n8.include && (n8.include = n8.include.map(h)), n8.files && (n8.files = n8.files.map((e4) => e4.startsWith(ie2) ? e4 : B2(e4))), n8.watchOptions) {
            const { watchOptions: e4 } = n8;
            e4.excludeDirectories && (e4.excludeDirectories = e4.excludeDirectories.map((e5) => h(a.resolve(c2, e5)))), e4.excludeFiles && (e4.excludeFiles = e4.excludeFiles.map((e5) => h(a.resolve(c2, e5)))), e4.watchFile && (e4.watchFile = e4.watchFile.toLowerCase()), e4.watchDirectory && (e4.watchDirectory = e4.watchDirectory.toLowerCase()), e4.fallbackPolling && (e4.fallbackPolling = e4.fallbackPolling.toLowerCase());
          }
          return n8;
        }, "_parseTsconfig"), me2 = r((e3, t3) => {
          if (e3.startsWith(ie2)) return h(a.join(t3, e3.slice(12)));
        }, "interpolateConfigDir"), ge2 = ["outDir", "declarationDir", "outFile", "rootDir", "baseUrl", "tsBuildInfoFile"], xe2 = r((e3) => {
          if (e3.strict) {
            const t3 = ["noImplicitAny", "noImplicitThis", "strictNullChecks", "strictFunctionTypes", "strictBindCallApply", "strictPropertyInitialization", "strictBuiltinIteratorReturn", "alwaysStrict", "useUnknownInCatchVariables"];
            for (const i3 of t3) void 0 === e3[i3] && (e3[i3] = true);
          }
          if (e3.composite && (null != e3.declaration || (e3.declaration = true), null != e3.incremental || (e3.incremental = true)), e3.target) {
            let t3 = e3.target.toLowerCase();
            "es2015" === t3 && (t3 = "es6"), e3.target = t3, "esnext" === t3 && (null != e3.module || (e3.module = "es6"), null != e3.useDefineForClassFields || (e3.useDefineForClassFields = true)), ("es6" === t3 || "es2016" === t3 || "es2017" === t3 || "es2018" === t3 || "es2019" === t3 || "es2020" === t3 || "es2021" === t3 || "es2022" === t3 || "es2023" === t3 || "es2024" === t3) && (null != e3.module || (e3.module = "es6")), ("es2022" === t3 || "es2023" === t3 || "es2024" === t3) && (null != e3.useDefineForClassFields || (e3.useDefineForClassFields = true));
          }
          if (e3.module) {
            let t3 = e3.module.toLowerCase();
            if ("es2015" === t3 && (t3 = "es6"), e3.module = t3, ("es6" === t3 || "es2020" === t3 || "es2022" === t3 || "esnext" === t3 || "none" === t3 || "system" === t3 || "umd" === t3 || "amd" === t3) && (null != e3.moduleResolution || (e3.moduleResolution = "classic")), "system" === t3 && (null != e3.allowSyntheticDefaultImports || (e3.allowSyntheticDefaultImports = true)), ("node16" === t3 || "node18" === t3 || "node20" === t3 || "nodenext" === t3 || "preserve" === t3) && (null != e3.esModuleInterop || (e3.esModuleInterop = true), null != e3.allowSyntheticDefaultImports || (e3.allowSyntheticDefaultImports = true)), ("node16" === t3 || "node18" === t3 || "node20" === t3 || "nodenext" === t3) && (null != e3.moduleDetection || (e3.moduleDetection = "force")), "node16" === t3 && (null != e3.target || (e3.target = "es2022"), null != e3.moduleResolution || (e3.moduleResolution = "node16")), "node18" === t3 && (null != e3.target || (e3.target = "es2022"), null != e3.moduleResolution || (e3.moduleResolution = "node16")), "node20" === t3 && (null != e3.target || (e3.target = "es2023"), null != e3.moduleResolution || (e3.moduleResolution = "node16"), null != e3.resolveJsonModule || (e3.resolveJsonModule = true)), "nodenext" === t3 && (null != e3.target || (e3.target = "esnext"), null != e3.moduleResolution || (e3.moduleResolution = "nodenext"), null != e3.resolveJsonModule || (e3.resolveJsonModule = true)), "node16" === t3 || "node18" === t3 || "node20" === t3 || "nodenext" === t3) {
              const t4 = e3.target;
              ("es3" === t4 || "es2022" === t4 || "es2023" === t4 || "es2024" === t4 || "esnext" === t4) && (null != e3.useDefineForClassFields || (e3.useDefineForClassFields = true));
            }
            "preserve" === t3 && (null != e3.moduleResolution || (e3.moduleResolution = "bundler"));
          }
          if (e3.moduleResolution) {
            let t3 = e3.moduleResolution.toLowerCase();
            "node" === t3 && (t3 = "node10"), e3.moduleResolution = t3, ("node16" === t3 || "nodenext" === t3 || "bundler" === t3) && (null != e3.resolvePackageJsonExports || (e3.resolvePackageJsonExports = true), null != e3.resolvePackageJsonImports || (e3.resolvePackageJsonImports = true)), "bundler" === t3 && (null != e3.allowSyntheticDefaultImports || (e3.allowSyntheticDefaultImports = true), null != e3.resolveJsonModule || (e3.resolveJsonModule = true));
          }
          e3.jsx && (e3.jsx = e3.jsx.toLowerCase()), e3.moduleDetection && (e3.moduleDetection = e3.moduleDetection.toLowerCase()), e3.importsNotUsedAsValues && (e3.importsNotUsedAsValues = e3.importsNotUsedAsValues.toLowerCase()), e3.newLine && (e3.newLine = e3.newLine.toLowerCase()), e3.esModuleInterop && (null != e3.allowSyntheticDefaultImports || (e3.allowSyntheticDefaultImports = true)), e3.verbatimModuleSyntax && (null != e3.isolatedModules || (e3.isolatedModules = true), null != e3.preserveConstEnums || (e3.preserveConstEnums = true)), e3.isolatedModules && (null != e3.preserveConstEnums || (e3.preserveConstEnums = true)), e3.rewriteRelativeImportExtensions && (null != e3.allowImportingTsExtensions || (e3.allowImportingTsExtensions = true)), e3.lib && (e3.lib = e3.lib.map((e4) => e4.toLowerCase())), e3.checkJs && (null != e3.allowJs || (e3.allowJs = true));
        }, "normalizeCompilerOptions"), ve2 = r((e3, t3 = /* @__PURE__ */ new Map()) => {
          const i3 = a.resolve(e3), n8 = fe2(i3, t3), c2 = a.dirname(i3), { compilerOptions: l2 } = n8;
          if (l2) {
            for (const e5 of ge2) {
              const t4 = l2[e5];
              if (t4) {
                const i4 = me2(t4, c2);
                l2[e5] = i4 ? ce2(c2, i4) : t4;
              }
            }
            for (const e5 of ["rootDirs", "typeRoots"]) {
              const t4 = l2[e5];
              t4 && (l2[e5] = t4.map((e6) => {
                const t5 = me2(e6, c2);
                return t5 ? ce2(c2, t5) : B2(e6);
              }));
            }
            const { paths: e4 } = l2;
            if (e4) for (const t4 of Object.keys(e4)) e4[t4] = e4[t4].map((e5) => {
              var t5;
              return null != (t5 = me2(e5, c2)) ? t5 : e5;
            });
            xe2(l2);
          }
          for (const e4 of he2) {
            const t4 = n8[e4];
            t4 && (n8[e4] = t4.map((e5) => {
              var t5;
              return null != (t5 = me2(e5, c2)) ? t5 : e5;
            }));
          }
          return n8;
        }, "parseTsconfig");
        var ye2 = Object.defineProperty, _e2 = r((e3, t3) => ye2(e3, "name", { value: t3, configurable: true }), "s");
        const Ee2 = _e2((e3) => {
          let t3 = "";
          for (let i3 = 0; i3 < e3.length; i3 += 1) {
            const n8 = e3[i3], a2 = n8.toUpperCase();
            t3 += n8 === a2 ? n8.toLowerCase() : a2;
          }
          return t3;
        }, "invertCase"), be2 = /* @__PURE__ */ new Map(), ke2 = _e2((e3, t3) => {
          const i3 = C2.join(e3, `.is-fs-case-sensitive-test-${process.pid}`);
          try {
            return t3.writeFileSync(i3, ""), !t3.existsSync(Ee2(i3));
          } finally {
            try {
              t3.unlinkSync(i3);
            } catch {
            }
          }
        }, "checkDirectoryCaseWithWrite"), we2 = _e2((e3, t3, i3) => {
          try {
            return ke2(e3, i3);
          } catch (e4) {
            if (void 0 === t3) return ke2(w.tmpdir(), i3);
            throw e4;
          }
        }, "checkDirectoryCaseWithFallback"), Ce2 = _e2((e3, t3 = E, i3 = true) => {
          const n8 = null != e3 ? e3 : process.cwd();
          if (i3 && be2.has(n8)) return be2.get(n8);
          let a2;
          const c2 = Ee2(n8);
          return a2 = c2 !== n8 && t3.existsSync(n8) ? !t3.existsSync(c2) : we2(n8, e3, t3), i3 && be2.set(n8, a2), a2;
        }, "isFsCaseSensitive"), { join: Se2 } = a.posix, Ie2 = { ts: [".ts", ".tsx", ".d.ts"], cts: [".cts", ".d.cts"], mts: [".mts", ".d.mts"] }, Te2 = r((e3) => {
          const t3 = [...Ie2.ts], i3 = [...Ie2.cts], n8 = [...Ie2.mts];
          return null != e3 && e3.allowJs && (t3.push(".js", ".jsx"), i3.push(".cjs"), n8.push(".mjs")), [...t3, ...i3, ...n8];
        }, "getSupportedExtensions"), Re2 = r((e3) => {
          const t3 = [];
          if (!e3) return t3;
          const { outDir: i3, declarationDir: n8 } = e3;
          return i3 && t3.push(i3), n8 && t3.push(n8), t3;
        }, "getDefaultExcludeSpec"), Ae2 = r((e3) => e3.replaceAll(/[.*+?^${}()|[\]\\]/g, String.raw`\$&`), "escapeForRegexp"), Le2 = `(?!(${["node_modules", "bower_components", "jspm_packages"].join("|")})(/|$))`, Oe2 = /(?:^|\/)[^.*?]+$/, De2 = "**/*", Ve2 = "[^/]", Ue2 = "[^./]", Me2 = "win32" === process.platform, je2 = r(({ config: e3, path: t3 }, i3 = Ce2()) => {
          if ("extends" in e3) throw new Error("tsconfig#extends must be resolved. Use getTsconfig or parseTsconfig to resolve it.");
          if (!a.isAbsolute(t3)) throw new Error("The tsconfig path must be absolute");
          Me2 && (t3 = h(t3));
          const n8 = a.dirname(t3), { files: c2, include: l2, exclude: y2, compilerOptions: E2 } = e3, w2 = r((e4) => a.isAbsolute(e4) ? e4 : Se2(n8, e4), "resolvePattern"), C3 = null == c2 ? void 0 : c2.map(w2), S2 = Te2(E2), I3 = i3 ? "" : "i", N3 = (y2 || Re2(E2)).map((e4) => {
            const t4 = w2(e4), i4 = Ae2(t4).replaceAll(String.raw`\*\*/`, "(.+/)?").replaceAll(String.raw`\*`, `${Ve2}*`).replaceAll(String.raw`\?`, Ve2);
            return new RegExp(`^${i4}($|/)`, I3);
          }), O3 = c2 || l2 ? l2 : [De2], j3 = O3 ? O3.map((e4) => {
            let t4 = w2(e4);
            Oe2.test(t4) && (t4 = Se2(t4, De2));
            const i4 = Ae2(t4).replaceAll(String.raw`/\*\*`, `(/${Le2}${Ue2}${Ve2}*)*?`).replaceAll(/(\/)?\\\*/g, (e5, t5) => {
              const i5 = `(${Ue2}|(\\.(?!min\\.js$))?)*`;
              return t5 ? `/${Le2}${Ue2}${i5}` : i5;
            }).replaceAll(/(\/)?\\\?/g, (e5, t5) => t5 ? `/${Le2}${Ve2}` : Ve2);
            return new RegExp(`^${i4}$`, I3);
          }) : void 0;
          return (t4) => {
            if (!a.isAbsolute(t4)) throw new Error("filePath must be absolute");
            return Me2 && (t4 = h(t4)), null != C3 && C3.includes(t4) || S2.some((e4) => t4.endsWith(e4)) && !N3.some((e4) => e4.test(t4)) && j3 && j3.some((e4) => e4.test(t4)) ? e3 : void 0;
          };
        }, "createFilesMatcher"), Fe2 = r((e3, t3, i3) => {
          const n8 = a.resolve(e3);
          let c2 = h(e3);
          for (; ; ) {
            const e4 = j2(c2, t3, i3);
            if (!e4) return;
            const l2 = a.resolve(e4), y2 = ve2(l2, i3), E2 = { path: h(l2), config: y2 };
            if (je2(E2)(n8)) return E2;
            const w2 = a.dirname(e4), C3 = a.dirname(w2);
            if (C3 === w2) return;
            c2 = C3;
          }
        }, "findConfigApplicable"), Be2 = r((e3 = process.cwd(), t3 = "tsconfig.json", i3 = /* @__PURE__ */ new Map(), n8 = false) => {
          var a2;
          return n8 ? null == (a2 = Fe2(e3, t3, i3)) ? void 0 : a2.path : j2(h(e3), t3, i3);
        }, "findTsconfig"), $e2 = r((e3 = process.cwd(), t3 = "tsconfig.json", i3 = /* @__PURE__ */ new Map(), n8 = false) => {
          var a2;
          if (!n8) {
            const n9 = Be2(e3, t3, i3);
            if (!n9) return null;
            return { path: n9, config: ve2(n9, i3) };
          }
          return null != (a2 = Fe2(e3, t3, i3)) ? a2 : null;
        }, "getTsconfig"), qe2 = /\*/g, Ge2 = r((e3, t3) => {
          const i3 = e3.match(qe2);
          if (i3 && i3.length > 1) throw new Error(t3);
        }, "assertStarCount"), Ke2 = r((e3) => {
          if (e3.includes("*")) {
            const [t3, i3] = e3.split("*");
            return { prefix: t3, suffix: i3 };
          }
          return e3;
        }, "parsePattern"), He2 = r(({ prefix: e3, suffix: t3 }, i3) => i3.startsWith(e3) && i3.endsWith(t3), "isPatternMatch"), ze2 = r((e3, t3, i3) => Object.entries(e3).map(([e4, n8]) => (Ge2(e4, `Pattern '${e4}' can have at most one '*' character.`), { pattern: Ke2(e4), substitutions: n8.map((n9) => {
          if (Ge2(n9, `Substitution '${n9}' in pattern '${e4}' can have at most one '*' character.`), !t3 && !F2.test(n9) && !a.isAbsolute(n9)) throw new Error("Non-relative paths are not allowed when 'baseUrl' is not set. Did you forget a leading './'?");
          return a.resolve(i3, n9);
        }) })), "parsePaths"), Je2 = r((e3) => {
          const { compilerOptions: t3 } = e3.config;
          if (!t3) return null;
          const { baseUrl: i3, paths: n8 } = t3;
          if (!i3 && !n8) return null;
          const c2 = te2 in t3 && t3[te2], l2 = a.resolve(a.dirname(e3.path), i3 || c2 || "."), y2 = n8 ? ze2(n8, i3, l2) : [];
          return (e4) => {
            if (F2.test(e4)) return [];
            const t4 = [];
            for (const i4 of y2) {
              if (i4.pattern === e4) return i4.substitutions.map(h);
              "string" != typeof i4.pattern && t4.push(i4);
            }
            let n9, c3 = -1;
            for (const i4 of t4) He2(i4.pattern, e4) && i4.pattern.prefix.length > c3 && (c3 = i4.pattern.prefix.length, n9 = i4);
            if (!n9) return i3 ? [h(a.join(l2, e4))] : [];
            const E2 = e4.slice(n9.pattern.prefix.length, e4.length - n9.pattern.suffix.length);
            return n9.substitutions.map((e5) => h(e5.replace("*", E2)));
          };
        }, "createPathsMatcher");
        t2.createPathsMatcher = Je2, t2.getTsconfig = $e2;
      }, "./node_modules/.pnpm/resolve-pkg-maps@1.0.0/node_modules/resolve-pkg-maps/dist/index.cjs"(e2, t2) {
        "use strict";
        Object.defineProperty(t2, "__esModule", { value: true });
        const d = (e3) => null !== e3 && "object" == typeof e3, s = (e3, t3) => Object.assign(new Error(`[${e3}]: ${t3}`), { code: e3 }), i2 = "ERR_INVALID_PACKAGE_CONFIG", n7 = "ERR_INVALID_PACKAGE_TARGET", a = /^\d+$/, c = /^(\.{1,2}|node_modules)$/i, l = /\/|\\/;
        var y, E = ((y = E || {}).Export = "exports", y.Import = "imports", y);
        const f = (e3, t3, y2, E2, w2) => {
          if (null == t3) return [];
          if ("string" == typeof t3) {
            const [i3, ...a2] = t3.split(l);
            if (".." === i3 || a2.some((e4) => c.test(e4))) throw s(n7, `Invalid "${e3}" target "${t3}" defined in the package config`);
            return [w2 ? t3.replace(/\*/g, w2) : t3];
          }
          if (Array.isArray(t3)) return t3.flatMap((t4) => f(e3, t4, y2, E2, w2));
          if (d(t3)) {
            for (const n8 of Object.keys(t3)) {
              if (a.test(n8)) throw s(i2, "Cannot contain numeric property keys");
              if ("default" === n8 || E2.includes(n8)) return f(e3, t3[n8], y2, E2, w2);
            }
            return [];
          }
          throw s(n7, `Invalid "${e3}" target "${t3}"`);
        }, w = "*", v2 = (e3, t3) => {
          const i3 = e3.indexOf(w), n8 = t3.indexOf(w);
          return i3 === n8 ? t3.length > e3.length : n8 > i3;
        };
        function A2(e3, t3) {
          if (!t3.includes(w) && e3.hasOwnProperty(t3)) return [t3];
          let i3, n8;
          for (const a2 of Object.keys(e3)) if (a2.includes(w)) {
            const [e4, c2, l2] = a2.split(w);
            if (void 0 === l2 && t3.startsWith(e4) && t3.endsWith(c2)) {
              const l3 = t3.slice(e4.length, -c2.length || void 0);
              l3 && (!i3 || v2(i3, a2)) && (i3 = a2, n8 = l3);
            }
          }
          return [i3, n8];
        }
        const C2 = /^\w+:/;
        t2.resolveExports = (e3, t3, a2) => {
          if (!e3) throw new Error('"exports" is required');
          t3 = "" === t3 ? "." : `./${t3}`, ("string" == typeof e3 || Array.isArray(e3) || d(e3) && ((e4) => Object.keys(e4).reduce((e5, t4) => {
            const n8 = "" === t4 || "." !== t4[0];
            if (void 0 === e5 || e5 === n8) return n8;
            throw s(i2, '"exports" cannot contain some keys starting with "." and some not');
          }, void 0))(e3)) && (e3 = { ".": e3 });
          const [c2, l2] = A2(e3, t3), y2 = f(E.Export, e3[c2], t3, a2, l2);
          if (0 === y2.length) throw s("ERR_PACKAGE_PATH_NOT_EXPORTED", "." === t3 ? 'No "exports" main defined' : `Package subpath '${t3}' is not defined by "exports"`);
          for (const e4 of y2) if (!e4.startsWith("./") && !C2.test(e4)) throw s(n7, `Invalid "exports" target "${e4}" defined in the package config`);
          return y2;
        }, t2.resolveImports = (e3, t3, i3) => {
          if (!e3) throw new Error('"imports" is required');
          const [n8, a2] = A2(e3, t3), c2 = f(E.Import, e3[n8], t3, i3, a2);
          if (0 === c2.length) throw s("ERR_PACKAGE_IMPORT_NOT_DEFINED", `Package import specifier "${t3}" is not defined in package`);
          return c2;
        };
      } }, t = {};
      function __webpack_require__(i2) {
        var n7 = t[i2];
        if (void 0 !== n7) return n7.exports;
        var a = t[i2] = { exports: {} };
        return e[i2](a, a.exports, __webpack_require__), a.exports;
      }
      __webpack_require__.n = (e2) => {
        var t2 = e2 && e2.__esModule ? () => e2.default : () => e2;
        return __webpack_require__.d(t2, { a: t2 }), t2;
      }, __webpack_require__.d = (e2, t2) => {
        for (var i2 in t2) __webpack_require__.o(t2, i2) && !__webpack_require__.o(e2, i2) && Object.defineProperty(e2, i2, { enumerable: true, get: t2[i2] });
      }, __webpack_require__.o = (e2, t2) => Object.prototype.hasOwnProperty.call(e2, t2);
      var i = {};
      (() => {
        "use strict";
        __webpack_require__.d(i, { default: () => createJiti2 });
        const e2 = __require("node:os");
        var t2 = [509, 0, 227, 0, 150, 4, 294, 9, 1368, 2, 2, 1, 6, 3, 41, 2, 5, 0, 166, 1, 574, 3, 9, 9, 7, 9, 32, 4, 318, 1, 78, 5, 71, 10, 50, 3, 123, 2, 54, 14, 32, 10, 3, 1, 11, 3, 46, 10, 8, 0, 46, 9, 7, 2, 37, 13, 2, 9, 6, 1, 45, 0, 13, 2, 49, 13, 9, 3, 2, 11, 83, 11, 7, 0, 3, 0, 158, 11, 6, 9, 7, 3, 56, 1, 2, 6, 3, 1, 3, 2, 10, 0, 11, 1, 3, 6, 4, 4, 68, 8, 2, 0, 3, 0, 2, 3, 2, 4, 2, 0, 15, 1, 83, 17, 10, 9, 5, 0, 82, 19, 13, 9, 214, 6, 3, 8, 28, 1, 83, 16, 16, 9, 82, 12, 9, 9, 7, 19, 58, 14, 5, 9, 243, 14, 166, 9, 71, 5, 2, 1, 3, 3, 2, 0, 2, 1, 13, 9, 120, 6, 3, 6, 4, 0, 29, 9, 41, 6, 2, 3, 9, 0, 10, 10, 47, 15, 199, 7, 137, 9, 54, 7, 2, 7, 17, 9, 57, 21, 2, 13, 123, 5, 4, 0, 2, 1, 2, 6, 2, 0, 9, 9, 49, 4, 2, 1, 2, 4, 9, 9, 55, 9, 266, 3, 10, 1, 2, 0, 49, 6, 4, 4, 14, 10, 5350, 0, 7, 14, 11465, 27, 2343, 9, 87, 9, 39, 4, 60, 6, 26, 9, 535, 9, 470, 0, 2, 54, 8, 3, 82, 0, 12, 1, 19628, 1, 4178, 9, 519, 45, 3, 22, 543, 4, 4, 5, 9, 7, 3, 6, 31, 3, 149, 2, 1418, 49, 513, 54, 5, 49, 9, 0, 15, 0, 23, 4, 2, 14, 1361, 6, 2, 16, 3, 6, 2, 1, 2, 4, 101, 0, 161, 6, 10, 9, 357, 0, 62, 13, 499, 13, 245, 1, 2, 9, 233, 0, 3, 0, 8, 1, 6, 0, 475, 6, 110, 6, 6, 9, 4759, 9, 787719, 239], n7 = [0, 11, 2, 25, 2, 18, 2, 1, 2, 14, 3, 13, 35, 122, 70, 52, 268, 28, 4, 48, 48, 31, 14, 29, 6, 37, 11, 29, 3, 35, 5, 7, 2, 4, 43, 157, 19, 35, 5, 35, 5, 39, 9, 51, 13, 10, 2, 14, 2, 6, 2, 1, 2, 10, 2, 14, 2, 6, 2, 1, 4, 51, 13, 310, 10, 21, 11, 7, 25, 5, 2, 41, 2, 8, 70, 5, 3, 0, 2, 43, 2, 1, 4, 0, 3, 22, 11, 22, 10, 30, 66, 18, 2, 1, 11, 21, 11, 25, 7, 25, 39, 55, 7, 1, 65, 0, 16, 3, 2, 2, 2, 28, 43, 28, 4, 28, 36, 7, 2, 27, 28, 53, 11, 21, 11, 18, 14, 17, 111, 72, 56, 50, 14, 50, 14, 35, 39, 27, 10, 22, 251, 41, 7, 1, 17, 5, 57, 28, 11, 0, 9, 21, 43, 17, 47, 20, 28, 22, 13, 52, 58, 1, 3, 0, 14, 44, 33, 24, 27, 35, 30, 0, 3, 0, 9, 34, 4, 0, 13, 47, 15, 3, 22, 0, 2, 0, 36, 17, 2, 24, 20, 1, 64, 6, 2, 0, 2, 3, 2, 14, 2, 9, 8, 46, 39, 7, 3, 1, 3, 21, 2, 6, 2, 1, 2, 4, 4, 0, 19, 0, 13, 4, 31, 9, 2, 0, 3, 0, 2, 37, 2, 0, 26, 0, 2, 0, 45, 52, 19, 3, 21, 2, 31, 47, 21, 1, 2, 0, 185, 46, 42, 3, 37, 47, 21, 0, 60, 42, 14, 0, 72, 26, 38, 6, 186, 43, 117, 63, 32, 7, 3, 0, 3, 7, 2, 1, 2, 23, 16, 0, 2, 0, 95, 7, 3, 38, 17, 0, 2, 0, 29, 0, 11, 39, 8, 0, 22, 0, 12, 45, 20, 0, 19, 72, 200, 32, 32, 8, 2, 36, 18, 0, 50, 29, 113, 6, 2, 1, 2, 37, 22, 0, 26, 5, 2, 1, 2, 31, 15, 0, 24, 43, 261, 18, 16, 0, 2, 12, 2, 33, 125, 0, 80, 921, 103, 110, 18, 195, 2637, 96, 16, 1071, 18, 5, 26, 3994, 6, 582, 6842, 29, 1763, 568, 8, 30, 18, 78, 18, 29, 19, 47, 17, 3, 32, 20, 6, 18, 433, 44, 212, 63, 33, 24, 3, 24, 45, 74, 6, 0, 67, 12, 65, 1, 2, 0, 15, 4, 10, 7381, 42, 31, 98, 114, 8702, 3, 2, 6, 2, 1, 2, 290, 16, 0, 30, 2, 3, 0, 15, 3, 9, 395, 2309, 106, 6, 12, 4, 8, 8, 9, 5991, 84, 2, 70, 2, 1, 3, 0, 3, 1, 3, 3, 2, 11, 2, 0, 2, 6, 2, 64, 2, 3, 3, 7, 2, 6, 2, 27, 2, 3, 2, 4, 2, 0, 4, 6, 2, 339, 3, 24, 2, 24, 2, 30, 2, 24, 2, 30, 2, 24, 2, 30, 2, 24, 2, 30, 2, 24, 2, 7, 1845, 30, 7, 5, 262, 61, 147, 44, 11, 6, 17, 0, 322, 29, 19, 43, 485, 27, 229, 29, 3, 0, 208, 30, 2, 2, 2, 1, 2, 6, 3, 4, 10, 1, 225, 6, 2, 3, 2, 1, 2, 14, 2, 196, 60, 67, 8, 0, 1205, 3, 2, 26, 2, 1, 2, 0, 3, 0, 2, 9, 2, 3, 2, 0, 2, 0, 7, 0, 5, 0, 2, 0, 2, 0, 2, 2, 2, 1, 2, 0, 3, 0, 2, 0, 2, 0, 2, 0, 2, 0, 2, 1, 2, 0, 3, 3, 2, 6, 2, 3, 2, 3, 2, 0, 2, 9, 2, 16, 6, 2, 2, 4, 2, 16, 4421, 42719, 33, 4381, 3, 5773, 3, 7472, 16, 621, 2467, 541, 1507, 4938, 6, 8489], a = "\xAA\xB5\xBA\xC0-\xD6\xD8-\xF6\xF8-\u02C1\u02C6-\u02D1\u02E0-\u02E4\u02EC\u02EE\u0370-\u0374\u0376\u0377\u037A-\u037D\u037F\u0386\u0388-\u038A\u038C\u038E-\u03A1\u03A3-\u03F5\u03F7-\u0481\u048A-\u052F\u0531-\u0556\u0559\u0560-\u0588\u05D0-\u05EA\u05EF-\u05F2\u0620-\u064A\u066E\u066F\u0671-\u06D3\u06D5\u06E5\u06E6\u06EE\u06EF\u06FA-\u06FC\u06FF\u0710\u0712-\u072F\u074D-\u07A5\u07B1\u07CA-\u07EA\u07F4\u07F5\u07FA\u0800-\u0815\u081A\u0824\u0828\u0840-\u0858\u0860-\u086A\u0870-\u0887\u0889-\u088F\u08A0-\u08C9\u0904-\u0939\u093D\u0950\u0958-\u0961\u0971-\u0980\u0985-\u098C\u098F\u0990\u0993-\u09A8\u09AA-\u09B0\u09B2\u09B6-\u09B9\u09BD\u09CE\u09DC\u09DD\u09DF-\u09E1\u09F0\u09F1\u09FC\u0A05-\u0A0A\u0A0F\u0A10\u0A13-\u0A28\u0A2A-\u0A30\u0A32\u0A33\u0A35\u0A36\u0A38\u0A39\u0A59-\u0A5C\u0A5E\u0A72-\u0A74\u0A85-\u0A8D\u0A8F-\u0A91\u0A93-\u0AA8\u0AAA-\u0AB0\u0AB2\u0AB3\u0AB5-\u0AB9\u0ABD\u0AD0\u0AE0\u0AE1\u0AF9\u0B05-\u0B0C\u0B0F\u0B10\u0B13-\u0B28\u0B2A-\u0B30\u0B32\u0B33\u0B35-\u0B39\u0B3D\u0B5C\u0B5D\u0B5F-\u0B61\u0B71\u0B83\u0B85-\u0B8A\u0B8E-\u0B90\u0B92-\u0B95\u0B99\u0B9A\u0B9C\u0B9E\u0B9F\u0BA3\u0BA4\u0BA8-\u0BAA\u0BAE-\u0BB9\u0BD0\u0C05-\u0C0C\u0C0E-\u0C10\u0C12-\u0C28\u0C2A-\u0C39\u0C3D\u0C58-\u0C5A\u0C5C\u0C5D\u0C60\u0C61\u0C80\u0C85-\u0C8C\u0C8E-\u0C90\u0C92-\u0CA8\u0CAA-\u0CB3\u0CB5-\u0CB9\u0CBD\u0CDC-\u0CDE\u0CE0\u0CE1\u0CF1\u0CF2\u0D04-\u0D0C\u0D0E-\u0D10\u0D12-\u0D3A\u0D3D\u0D4E\u0D54-\u0D56\u0D5F-\u0D61\u0D7A-\u0D7F\u0D85-\u0D96\u0D9A-\u0DB1\u0DB3-\u0DBB\u0DBD\u0DC0-\u0DC6\u0E01-\u0E30\u0E32\u0E33\u0E40-\u0E46\u0E81\u0E82\u0E84\u0E86-\u0E8A\u0E8C-\u0EA3\u0EA5\u0EA7-\u0EB0\u0EB2\u0EB3\u0EBD\u0EC0-\u0EC4\u0EC6\u0EDC-\u0EDF\u0F00\u0F40-\u0F47\u0F49-\u0F6C\u0F88-\u0F8C\u1000-\u102A\u103F\u1050-\u1055\u105A-\u105D\u1061\u1065\u1066\u106E-\u1070\u1075-\u1081\u108E\u10A0-\u10C5\u10C7\u10CD\u10D0-\u10FA\u10FC-\u1248\u124A-\u124D\u1250-\u1256\u1258\u125A-\u125D\u1260-\u1288\u128A-\u128D\u1290-\u12B0\u12B2-\u12B5\u12B8-\u12BE\u12C0\u12C2-\u12C5\u12C8-\u12D6\u12D8-\u1310\u1312-\u1315\u1318-\u135A\u1380-\u138F\u13A0-\u13F5\u13F8-\u13FD\u1401-\u166C\u166F-\u167F\u1681-\u169A\u16A0-\u16EA\u16EE-\u16F8\u1700-\u1711\u171F-\u1731\u1740-\u1751\u1760-\u176C\u176E-\u1770\u1780-\u17B3\u17D7\u17DC\u1820-\u1878\u1880-\u18A8\u18AA\u18B0-\u18F5\u1900-\u191E\u1950-\u196D\u1970-\u1974\u1980-\u19AB\u19B0-\u19C9\u1A00-\u1A16\u1A20-\u1A54\u1AA7\u1B05-\u1B33\u1B45-\u1B4C\u1B83-\u1BA0\u1BAE\u1BAF\u1BBA-\u1BE5\u1C00-\u1C23\u1C4D-\u1C4F\u1C5A-\u1C7D\u1C80-\u1C8A\u1C90-\u1CBA\u1CBD-\u1CBF\u1CE9-\u1CEC\u1CEE-\u1CF3\u1CF5\u1CF6\u1CFA\u1D00-\u1DBF\u1E00-\u1F15\u1F18-\u1F1D\u1F20-\u1F45\u1F48-\u1F4D\u1F50-\u1F57\u1F59\u1F5B\u1F5D\u1F5F-\u1F7D\u1F80-\u1FB4\u1FB6-\u1FBC\u1FBE\u1FC2-\u1FC4\u1FC6-\u1FCC\u1FD0-\u1FD3\u1FD6-\u1FDB\u1FE0-\u1FEC\u1FF2-\u1FF4\u1FF6-\u1FFC\u2071\u207F\u2090-\u209C\u2102\u2107\u210A-\u2113\u2115\u2118-\u211D\u2124\u2126\u2128\u212A-\u2139\u213C-\u213F\u2145-\u2149\u214E\u2160-\u2188\u2C00-\u2CE4\u2CEB-\u2CEE\u2CF2\u2CF3\u2D00-\u2D25\u2D27\u2D2D\u2D30-\u2D67\u2D6F\u2D80-\u2D96\u2DA0-\u2DA6\u2DA8-\u2DAE\u2DB0-\u2DB6\u2DB8-\u2DBE\u2DC0-\u2DC6\u2DC8-\u2DCE\u2DD0-\u2DD6\u2DD8-\u2DDE\u3005-\u3007\u3021-\u3029\u3031-\u3035\u3038-\u303C\u3041-\u3096\u309B-\u309F\u30A1-\u30FA\u30FC-\u30FF\u3105-\u312F\u3131-\u318E\u31A0-\u31BF\u31F0-\u31FF\u3400-\u4DBF\u4E00-\uA48C\uA4D0-\uA4FD\uA500-\uA60C\uA610-\uA61F\uA62A\uA62B\uA640-\uA66E\uA67F-\uA69D\uA6A0-\uA6EF\uA717-\uA71F\uA722-\uA788\uA78B-\uA7DC\uA7F1-\uA801\uA803-\uA805\uA807-\uA80A\uA80C-\uA822\uA840-\uA873\uA882-\uA8B3\uA8F2-\uA8F7\uA8FB\uA8FD\uA8FE\uA90A-\uA925\uA930-\uA946\uA960-\uA97C\uA984-\uA9B2\uA9CF\uA9E0-\uA9E4\uA9E6-\uA9EF\uA9FA-\uA9FE\uAA00-\uAA28\uAA40-\uAA42\uAA44-\uAA4B\uAA60-\uAA76\uAA7A\uAA7E-\uAAAF\uAAB1\uAAB5\uAAB6\uAAB9-\uAABD\uAAC0\uAAC2\uAADB-\uAADD\uAAE0-\uAAEA\uAAF2-\uAAF4\uAB01-\uAB06\uAB09-\uAB0E\uAB11-\uAB16\uAB20-\uAB26\uAB28-\uAB2E\uAB30-\uAB5A\uAB5C-\uAB69\uAB70-\uABE2\uAC00-\uD7A3\uD7B0-\uD7C6\uD7CB-\uD7FB\uF900-\uFA6D\uFA70-\uFAD9\uFB00-\uFB06\uFB13-\uFB17\uFB1D\uFB1F-\uFB28\uFB2A-\uFB36\uFB38-\uFB3C\uFB3E\uFB40\uFB41\uFB43\uFB44\uFB46-\uFBB1\uFBD3-\uFD3D\uFD50-\uFD8F\uFD92-\uFDC7\uFDF0-\uFDFB\uFE70-\uFE74\uFE76-\uFEFC\uFF21-\uFF3A\uFF41-\uFF5A\uFF66-\uFFBE\uFFC2-\uFFC7\uFFCA-\uFFCF\uFFD2-\uFFD7\uFFDA-\uFFDC", c = { 3: "abstract boolean byte char class double enum export extends final float goto implements import int interface long native package private protected public short static super synchronized throws transient volatile", 5: "class enum extends super const export import", 6: "enum", strict: "implements interface let package private protected public static yield", strictBind: "eval arguments" }, l = "break case catch continue debugger default do else finally for function if return switch throw try var while with null true false instanceof typeof void delete new in this", y = { 5: l, "5module": l + " export import", 6: l + " const class extends export import super" }, E = /^in(stanceof)?$/, w = new RegExp("[" + a + "]"), C2 = new RegExp("[" + a + "\u200C\u200D\xB7\u0300-\u036F\u0387\u0483-\u0487\u0591-\u05BD\u05BF\u05C1\u05C2\u05C4\u05C5\u05C7\u0610-\u061A\u064B-\u0669\u0670\u06D6-\u06DC\u06DF-\u06E4\u06E7\u06E8\u06EA-\u06ED\u06F0-\u06F9\u0711\u0730-\u074A\u07A6-\u07B0\u07C0-\u07C9\u07EB-\u07F3\u07FD\u0816-\u0819\u081B-\u0823\u0825-\u0827\u0829-\u082D\u0859-\u085B\u0897-\u089F\u08CA-\u08E1\u08E3-\u0903\u093A-\u093C\u093E-\u094F\u0951-\u0957\u0962\u0963\u0966-\u096F\u0981-\u0983\u09BC\u09BE-\u09C4\u09C7\u09C8\u09CB-\u09CD\u09D7\u09E2\u09E3\u09E6-\u09EF\u09FE\u0A01-\u0A03\u0A3C\u0A3E-\u0A42\u0A47\u0A48\u0A4B-\u0A4D\u0A51\u0A66-\u0A71\u0A75\u0A81-\u0A83\u0ABC\u0ABE-\u0AC5\u0AC7-\u0AC9\u0ACB-\u0ACD\u0AE2\u0AE3\u0AE6-\u0AEF\u0AFA-\u0AFF\u0B01-\u0B03\u0B3C\u0B3E-\u0B44\u0B47\u0B48\u0B4B-\u0B4D\u0B55-\u0B57\u0B62\u0B63\u0B66-\u0B6F\u0B82\u0BBE-\u0BC2\u0BC6-\u0BC8\u0BCA-\u0BCD\u0BD7\u0BE6-\u0BEF\u0C00-\u0C04\u0C3C\u0C3E-\u0C44\u0C46-\u0C48\u0C4A-\u0C4D\u0C55\u0C56\u0C62\u0C63\u0C66-\u0C6F\u0C81-\u0C83\u0CBC\u0CBE-\u0CC4\u0CC6-\u0CC8\u0CCA-\u0CCD\u0CD5\u0CD6\u0CE2\u0CE3\u0CE6-\u0CEF\u0CF3\u0D00-\u0D03\u0D3B\u0D3C\u0D3E-\u0D44\u0D46-\u0D48\u0D4A-\u0D4D\u0D57\u0D62\u0D63\u0D66-\u0D6F\u0D81-\u0D83\u0DCA\u0DCF-\u0DD4\u0DD6\u0DD8-\u0DDF\u0DE6-\u0DEF\u0DF2\u0DF3\u0E31\u0E34-\u0E3A\u0E47-\u0E4E\u0E50-\u0E59\u0EB1\u0EB4-\u0EBC\u0EC8-\u0ECE\u0ED0-\u0ED9\u0F18\u0F19\u0F20-\u0F29\u0F35\u0F37\u0F39\u0F3E\u0F3F\u0F71-\u0F84\u0F86\u0F87\u0F8D-\u0F97\u0F99-\u0FBC\u0FC6\u102B-\u103E\u1040-\u1049\u1056-\u1059\u105E-\u1060\u1062-\u1064\u1067-\u106D\u1071-\u1074\u1082-\u108D\u108F-\u109D\u135D-\u135F\u1369-\u1371\u1712-\u1715\u1732-\u1734\u1752\u1753\u1772\u1773\u17B4-\u17D3\u17DD\u17E0-\u17E9\u180B-\u180D\u180F-\u1819\u18A9\u1920-\u192B\u1930-\u193B\u1946-\u194F\u19D0-\u19DA\u1A17-\u1A1B\u1A55-\u1A5E\u1A60-\u1A7C\u1A7F-\u1A89\u1A90-\u1A99\u1AB0-\u1ABD\u1ABF-\u1ADD\u1AE0-\u1AEB\u1B00-\u1B04\u1B34-\u1B44\u1B50-\u1B59\u1B6B-\u1B73\u1B80-\u1B82\u1BA1-\u1BAD\u1BB0-\u1BB9\u1BE6-\u1BF3\u1C24-\u1C37\u1C40-\u1C49\u1C50-\u1C59\u1CD0-\u1CD2\u1CD4-\u1CE8\u1CED\u1CF4\u1CF7-\u1CF9\u1DC0-\u1DFF\u200C\u200D\u203F\u2040\u2054\u20D0-\u20DC\u20E1\u20E5-\u20F0\u2CEF-\u2CF1\u2D7F\u2DE0-\u2DFF\u302A-\u302F\u3099\u309A\u30FB\uA620-\uA629\uA66F\uA674-\uA67D\uA69E\uA69F\uA6F0\uA6F1\uA802\uA806\uA80B\uA823-\uA827\uA82C\uA880\uA881\uA8B4-\uA8C5\uA8D0-\uA8D9\uA8E0-\uA8F1\uA8FF-\uA909\uA926-\uA92D\uA947-\uA953\uA980-\uA983\uA9B3-\uA9C0\uA9D0-\uA9D9\uA9E5\uA9F0-\uA9F9\uAA29-\uAA36\uAA43\uAA4C\uAA4D\uAA50-\uAA59\uAA7B-\uAA7D\uAAB0\uAAB2-\uAAB4\uAAB7\uAAB8\uAABE\uAABF\uAAC1\uAAEB-\uAAEF\uAAF5\uAAF6\uABE3-\uABEA\uABEC\uABED\uABF0-\uABF9\uFB1E\uFE00-\uFE0F\uFE20-\uFE2F\uFE33\uFE34\uFE4D-\uFE4F\uFF10-\uFF19\uFF3F\uFF65]");
        function isInAstralSet(e3, t3) {
          for (var i2 = 65536, n8 = 0; n8 < t3.length; n8 += 2) {
            if ((i2 += t3[n8]) > e3) return false;
            if ((i2 += t3[n8 + 1]) >= e3) return true;
          }
          return false;
        }
        function isIdentifierStart(e3, t3) {
          return e3 < 65 ? 36 === e3 : e3 < 91 || (e3 < 97 ? 95 === e3 : e3 < 123 || (e3 <= 65535 ? e3 >= 170 && w.test(String.fromCharCode(e3)) : false !== t3 && isInAstralSet(e3, n7)));
        }
        function isIdentifierChar(e3, i2) {
          return e3 < 48 ? 36 === e3 : e3 < 58 || !(e3 < 65) && (e3 < 91 || (e3 < 97 ? 95 === e3 : e3 < 123 || (e3 <= 65535 ? e3 >= 170 && C2.test(String.fromCharCode(e3)) : false !== i2 && (isInAstralSet(e3, n7) || isInAstralSet(e3, t2)))));
        }
        var acorn_TokenType = function(e3, t3) {
          void 0 === t3 && (t3 = {}), this.label = e3, this.keyword = t3.keyword, this.beforeExpr = !!t3.beforeExpr, this.startsExpr = !!t3.startsExpr, this.isLoop = !!t3.isLoop, this.isAssign = !!t3.isAssign, this.prefix = !!t3.prefix, this.postfix = !!t3.postfix, this.binop = t3.binop || null, this.updateContext = null;
        };
        function binop(e3, t3) {
          return new acorn_TokenType(e3, { beforeExpr: true, binop: t3 });
        }
        var S = { beforeExpr: true }, I2 = { startsExpr: true }, N2 = {};
        function kw(e3, t3) {
          return void 0 === t3 && (t3 = {}), t3.keyword = e3, N2[e3] = new acorn_TokenType(e3, t3);
        }
        var O2 = { num: new acorn_TokenType("num", I2), regexp: new acorn_TokenType("regexp", I2), string: new acorn_TokenType("string", I2), name: new acorn_TokenType("name", I2), privateId: new acorn_TokenType("privateId", I2), eof: new acorn_TokenType("eof"), bracketL: new acorn_TokenType("[", { beforeExpr: true, startsExpr: true }), bracketR: new acorn_TokenType("]"), braceL: new acorn_TokenType("{", { beforeExpr: true, startsExpr: true }), braceR: new acorn_TokenType("}"), parenL: new acorn_TokenType("(", { beforeExpr: true, startsExpr: true }), parenR: new acorn_TokenType(")"), comma: new acorn_TokenType(",", S), semi: new acorn_TokenType(";", S), colon: new acorn_TokenType(":", S), dot: new acorn_TokenType("."), question: new acorn_TokenType("?", S), questionDot: new acorn_TokenType("?."), arrow: new acorn_TokenType("=>", S), template: new acorn_TokenType("template"), invalidTemplate: new acorn_TokenType("invalidTemplate"), ellipsis: new acorn_TokenType("...", S), backQuote: new acorn_TokenType("`", I2), dollarBraceL: new acorn_TokenType("${", { beforeExpr: true, startsExpr: true }), eq: new acorn_TokenType("=", { beforeExpr: true, isAssign: true }), assign: new acorn_TokenType("_=", { beforeExpr: true, isAssign: true }), incDec: new acorn_TokenType("++/--", { prefix: true, postfix: true, startsExpr: true }), prefix: new acorn_TokenType("!/~", { beforeExpr: true, prefix: true, startsExpr: true }), logicalOR: binop("||", 1), logicalAND: binop("&&", 2), bitwiseOR: binop("|", 3), bitwiseXOR: binop("^", 4), bitwiseAND: binop("&", 5), equality: binop("==/!=/===/!==", 6), relational: binop("</>/<=/>=", 7), bitShift: binop("<</>>/>>>", 8), plusMin: new acorn_TokenType("+/-", { beforeExpr: true, binop: 9, prefix: true, startsExpr: true }), modulo: binop("%", 10), star: binop("*", 10), slash: binop("/", 10), starstar: new acorn_TokenType("**", { beforeExpr: true }), coalesce: binop("??", 1), _break: kw("break"), _case: kw("case", S), _catch: kw("catch"), _continue: kw("continue"), _debugger: kw("debugger"), _default: kw("default", S), _do: kw("do", { isLoop: true, beforeExpr: true }), _else: kw("else", S), _finally: kw("finally"), _for: kw("for", { isLoop: true }), _function: kw("function", I2), _if: kw("if"), _return: kw("return", S), _switch: kw("switch"), _throw: kw("throw", S), _try: kw("try"), _var: kw("var"), _const: kw("const"), _while: kw("while", { isLoop: true }), _with: kw("with"), _new: kw("new", { beforeExpr: true, startsExpr: true }), _this: kw("this", I2), _super: kw("super", I2), _class: kw("class", I2), _extends: kw("extends", S), _export: kw("export"), _import: kw("import", I2), _null: kw("null", I2), _true: kw("true", I2), _false: kw("false", I2), _in: kw("in", { beforeExpr: true, binop: 7 }), _instanceof: kw("instanceof", { beforeExpr: true, binop: 7 }), _typeof: kw("typeof", { beforeExpr: true, prefix: true, startsExpr: true }), _void: kw("void", { beforeExpr: true, prefix: true, startsExpr: true }), _delete: kw("delete", { beforeExpr: true, prefix: true, startsExpr: true }) }, j2 = /\r\n?|\n|\u2028|\u2029/, F2 = new RegExp(j2.source, "g");
        function isNewLine(e3) {
          return 10 === e3 || 13 === e3 || 8232 === e3 || 8233 === e3;
        }
        function nextLineBreak(e3, t3, i2) {
          void 0 === i2 && (i2 = e3.length);
          for (var n8 = t3; n8 < i2; n8++) {
            var a2 = e3.charCodeAt(n8);
            if (isNewLine(a2)) return n8 < i2 - 1 && 13 === a2 && 10 === e3.charCodeAt(n8 + 1) ? n8 + 2 : n8 + 1;
          }
          return -1;
        }
        var B2 = /[\u1680\u2000-\u200a\u202f\u205f\u3000\ufeff]/, $ = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/g, q2 = Object.prototype, W2 = q2.hasOwnProperty, K2 = q2.toString, H2 = Object.hasOwn || function(e3, t3) {
          return W2.call(e3, t3);
        }, Y2 = Array.isArray || function(e3) {
          return "[object Array]" === K2.call(e3);
        }, Q2 = /* @__PURE__ */ Object.create(null);
        function wordsRegexp(e3) {
          return Q2[e3] || (Q2[e3] = new RegExp("^(?:" + e3.replace(/ /g, "|") + ")$"));
        }
        function codePointToString(e3) {
          return e3 <= 65535 ? String.fromCharCode(e3) : (e3 -= 65536, String.fromCharCode(55296 + (e3 >> 10), 56320 + (1023 & e3)));
        }
        var Z = /(?:[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF])/, acorn_Position = function(e3, t3) {
          this.line = e3, this.column = t3;
        };
        acorn_Position.prototype.offset = function(e3) {
          return new acorn_Position(this.line, this.column + e3);
        };
        var acorn_SourceLocation = function(e3, t3, i2) {
          this.start = t3, this.end = i2, null !== e3.sourceFile && (this.source = e3.sourceFile);
        };
        function getLineInfo(e3, t3) {
          for (var i2 = 1, n8 = 0; ; ) {
            var a2 = nextLineBreak(e3, n8, t3);
            if (a2 < 0) return new acorn_Position(i2, t3 - n8);
            ++i2, n8 = a2;
          }
        }
        var X2 = { ecmaVersion: null, sourceType: "script", onInsertedSemicolon: null, onTrailingComma: null, allowReserved: null, allowReturnOutsideFunction: false, allowImportExportEverywhere: false, allowAwaitOutsideFunction: null, allowSuperOutsideMethod: null, allowHashBang: false, checkPrivateFields: true, locations: false, onToken: null, onComment: null, ranges: false, program: null, sourceFile: null, directSourceFile: null, preserveParens: false }, te2 = false;
        function getOptions(e3) {
          var t3 = {};
          for (var i2 in X2) t3[i2] = e3 && H2(e3, i2) ? e3[i2] : X2[i2];
          if ("latest" === t3.ecmaVersion ? t3.ecmaVersion = 1e8 : null == t3.ecmaVersion ? (!te2 && "object" == typeof console && console.warn && (te2 = true, console.warn("Since Acorn 8.0.0, options.ecmaVersion is required.\nDefaulting to 2020, but this will stop working in the future.")), t3.ecmaVersion = 11) : t3.ecmaVersion >= 2015 && (t3.ecmaVersion -= 2009), null == t3.allowReserved && (t3.allowReserved = t3.ecmaVersion < 5), e3 && null != e3.allowHashBang || (t3.allowHashBang = t3.ecmaVersion >= 14), Y2(t3.onToken)) {
            var n8 = t3.onToken;
            t3.onToken = function(e4) {
              return n8.push(e4);
            };
          }
          if (Y2(t3.onComment) && (t3.onComment = /* @__PURE__ */ (function(e4, t4) {
            return function(i3, n9, a2, c2, l2, y2) {
              var E2 = { type: i3 ? "Block" : "Line", value: n9, start: a2, end: c2 };
              e4.locations && (E2.loc = new acorn_SourceLocation(this, l2, y2)), e4.ranges && (E2.range = [a2, c2]), t4.push(E2);
            };
          })(t3, t3.onComment)), "commonjs" === t3.sourceType && t3.allowAwaitOutsideFunction) throw new Error("Cannot use allowAwaitOutsideFunction with sourceType: commonjs");
          return t3;
        }
        var ie2 = 256, se2 = 259;
        function functionFlags(e3, t3) {
          return 2 | (e3 ? 4 : 0) | (t3 ? 8 : 0);
        }
        var acorn_Parser = function(e3, t3, i2) {
          this.options = e3 = getOptions(e3), this.sourceFile = e3.sourceFile, this.keywords = wordsRegexp(y[e3.ecmaVersion >= 6 ? 6 : "module" === e3.sourceType ? "5module" : 5]);
          var n8 = "";
          true !== e3.allowReserved && (n8 = c[e3.ecmaVersion >= 6 ? 6 : 5 === e3.ecmaVersion ? 5 : 3], "module" === e3.sourceType && (n8 += " await")), this.reservedWords = wordsRegexp(n8);
          var a2 = (n8 ? n8 + " " : "") + c.strict;
          this.reservedWordsStrict = wordsRegexp(a2), this.reservedWordsStrictBind = wordsRegexp(a2 + " " + c.strictBind), this.input = String(t3), this.containsEsc = false, i2 ? (this.pos = i2, this.lineStart = this.input.lastIndexOf("\n", i2 - 1) + 1, this.curLine = this.input.slice(0, this.lineStart).split(j2).length) : (this.pos = this.lineStart = 0, this.curLine = 1), this.type = O2.eof, this.value = null, this.start = this.end = this.pos, this.startLoc = this.endLoc = this.curPosition(), this.lastTokEndLoc = this.lastTokStartLoc = null, this.lastTokStart = this.lastTokEnd = this.pos, this.context = this.initialContext(), this.exprAllowed = true, this.inModule = "module" === e3.sourceType, this.strict = this.inModule || this.strictDirective(this.pos), this.potentialArrowAt = -1, this.potentialArrowInForAwait = false, this.yieldPos = this.awaitPos = this.awaitIdentPos = 0, this.labels = [], this.undefinedExports = /* @__PURE__ */ Object.create(null), 0 === this.pos && e3.allowHashBang && "#!" === this.input.slice(0, 2) && this.skipLineComment(2), this.scopeStack = [], this.enterScope("commonjs" === this.options.sourceType ? 2 : 1), this.regexpState = null, this.privateNameStack = [];
        }, re2 = { inFunction: { configurable: true }, inGenerator: { configurable: true }, inAsync: { configurable: true }, canAwait: { configurable: true }, allowReturn: { configurable: true }, allowSuper: { configurable: true }, allowDirectSuper: { configurable: true }, treatFunctionsAsVar: { configurable: true }, allowNewDotTarget: { configurable: true }, allowUsing: { configurable: true }, inClassStaticBlock: { configurable: true } };
        acorn_Parser.prototype.parse = function() {
          var e3 = this.options.program || this.startNode();
          return this.nextToken(), this.parseTopLevel(e3);
        }, re2.inFunction.get = function() {
          return (2 & this.currentVarScope().flags) > 0;
        }, re2.inGenerator.get = function() {
          return (8 & this.currentVarScope().flags) > 0;
        }, re2.inAsync.get = function() {
          return (4 & this.currentVarScope().flags) > 0;
        }, re2.canAwait.get = function() {
          for (var e3 = this.scopeStack.length - 1; e3 >= 0; e3--) {
            var t3 = this.scopeStack[e3].flags;
            if (768 & t3) return false;
            if (2 & t3) return (4 & t3) > 0;
          }
          return this.inModule && this.options.ecmaVersion >= 13 || this.options.allowAwaitOutsideFunction;
        }, re2.allowReturn.get = function() {
          return !!this.inFunction || !!(this.options.allowReturnOutsideFunction && 1 & this.currentVarScope().flags);
        }, re2.allowSuper.get = function() {
          return (64 & this.currentThisScope().flags) > 0 || this.options.allowSuperOutsideMethod;
        }, re2.allowDirectSuper.get = function() {
          return (128 & this.currentThisScope().flags) > 0;
        }, re2.treatFunctionsAsVar.get = function() {
          return this.treatFunctionsAsVarInScope(this.currentScope());
        }, re2.allowNewDotTarget.get = function() {
          for (var e3 = this.scopeStack.length - 1; e3 >= 0; e3--) {
            var t3 = this.scopeStack[e3].flags;
            if (768 & t3 || 2 & t3 && !(16 & t3)) return true;
          }
          return false;
        }, re2.allowUsing.get = function() {
          var e3 = this.currentScope().flags;
          return !(1024 & e3) && !(!this.inModule && 1 & e3);
        }, re2.inClassStaticBlock.get = function() {
          return (this.currentVarScope().flags & ie2) > 0;
        }, acorn_Parser.extend = function() {
          for (var e3 = [], t3 = arguments.length; t3--; ) e3[t3] = arguments[t3];
          for (var i2 = this, n8 = 0; n8 < e3.length; n8++) i2 = e3[n8](i2);
          return i2;
        }, acorn_Parser.parse = function(e3, t3) {
          return new this(t3, e3).parse();
        }, acorn_Parser.parseExpressionAt = function(e3, t3, i2) {
          var n8 = new this(i2, e3, t3);
          return n8.nextToken(), n8.parseExpression();
        }, acorn_Parser.tokenizer = function(e3, t3) {
          return new this(t3, e3);
        }, Object.defineProperties(acorn_Parser.prototype, re2);
        var ne2 = acorn_Parser.prototype, ae2 = /^(?:'((?:\\[^]|[^'\\])*?)'|"((?:\\[^]|[^"\\])*?)")/;
        ne2.strictDirective = function(e3) {
          if (this.options.ecmaVersion < 5) return false;
          for (; ; ) {
            $.lastIndex = e3, e3 += $.exec(this.input)[0].length;
            var t3 = ae2.exec(this.input.slice(e3));
            if (!t3) return false;
            if ("use strict" === (t3[1] || t3[2])) {
              $.lastIndex = e3 + t3[0].length;
              var i2 = $.exec(this.input), n8 = i2.index + i2[0].length, a2 = this.input.charAt(n8);
              return ";" === a2 || "}" === a2 || j2.test(i2[0]) && !(/[(`.[+\-/*%<>=,?^&]/.test(a2) || "!" === a2 && "=" === this.input.charAt(n8 + 1));
            }
            e3 += t3[0].length, $.lastIndex = e3, e3 += $.exec(this.input)[0].length, ";" === this.input[e3] && e3++;
          }
        }, ne2.eat = function(e3) {
          return this.type === e3 && (this.next(), true);
        }, ne2.isContextual = function(e3) {
          return this.type === O2.name && this.value === e3 && !this.containsEsc;
        }, ne2.eatContextual = function(e3) {
          return !!this.isContextual(e3) && (this.next(), true);
        }, ne2.expectContextual = function(e3) {
          this.eatContextual(e3) || this.unexpected();
        }, ne2.canInsertSemicolon = function() {
          return this.type === O2.eof || this.type === O2.braceR || j2.test(this.input.slice(this.lastTokEnd, this.start));
        }, ne2.insertSemicolon = function() {
          if (this.canInsertSemicolon()) return this.options.onInsertedSemicolon && this.options.onInsertedSemicolon(this.lastTokEnd, this.lastTokEndLoc), true;
        }, ne2.semicolon = function() {
          this.eat(O2.semi) || this.insertSemicolon() || this.unexpected();
        }, ne2.afterTrailingComma = function(e3, t3) {
          if (this.type === e3) return this.options.onTrailingComma && this.options.onTrailingComma(this.lastTokStart, this.lastTokStartLoc), t3 || this.next(), true;
        }, ne2.expect = function(e3) {
          this.eat(e3) || this.unexpected();
        }, ne2.unexpected = function(e3) {
          this.raise(null != e3 ? e3 : this.start, "Unexpected token");
        };
        var acorn_DestructuringErrors = function() {
          this.shorthandAssign = this.trailingComma = this.parenthesizedAssign = this.parenthesizedBind = this.doubleProto = -1;
        };
        ne2.checkPatternErrors = function(e3, t3) {
          if (e3) {
            e3.trailingComma > -1 && this.raiseRecoverable(e3.trailingComma, "Comma is not permitted after the rest element");
            var i2 = t3 ? e3.parenthesizedAssign : e3.parenthesizedBind;
            i2 > -1 && this.raiseRecoverable(i2, t3 ? "Assigning to rvalue" : "Parenthesized pattern");
          }
        }, ne2.checkExpressionErrors = function(e3, t3) {
          if (!e3) return false;
          var i2 = e3.shorthandAssign, n8 = e3.doubleProto;
          if (!t3) return i2 >= 0 || n8 >= 0;
          i2 >= 0 && this.raise(i2, "Shorthand property assignments are valid only in destructuring patterns"), n8 >= 0 && this.raiseRecoverable(n8, "Redefinition of __proto__ property");
        }, ne2.checkYieldAwaitInDefaultParams = function() {
          this.yieldPos && (!this.awaitPos || this.yieldPos < this.awaitPos) && this.raise(this.yieldPos, "Yield expression cannot be a default value"), this.awaitPos && this.raise(this.awaitPos, "Await expression cannot be a default value");
        }, ne2.isSimpleAssignTarget = function(e3) {
          return "ParenthesizedExpression" === e3.type ? this.isSimpleAssignTarget(e3.expression) : "Identifier" === e3.type || "MemberExpression" === e3.type;
        };
        var oe2 = acorn_Parser.prototype;
        oe2.parseTopLevel = function(e3) {
          var t3 = /* @__PURE__ */ Object.create(null);
          for (e3.body || (e3.body = []); this.type !== O2.eof; ) {
            var i2 = this.parseStatement(null, true, t3);
            e3.body.push(i2);
          }
          if (this.inModule) for (var n8 = 0, a2 = Object.keys(this.undefinedExports); n8 < a2.length; n8 += 1) {
            var c2 = a2[n8];
            this.raiseRecoverable(this.undefinedExports[c2].start, "Export '" + c2 + "' is not defined");
          }
          return this.adaptDirectivePrologue(e3.body), this.next(), e3.sourceType = "commonjs" === this.options.sourceType ? "script" : this.options.sourceType, this.finishNode(e3, "Program");
        };
        var ce2 = { kind: "loop" }, he2 = { kind: "switch" };
        oe2.isLet = function(e3) {
          if (this.options.ecmaVersion < 6 || !this.isContextual("let")) return false;
          $.lastIndex = this.pos;
          var t3 = $.exec(this.input), i2 = this.pos + t3[0].length, n8 = this.fullCharCodeAt(i2);
          if (91 === n8 || 92 === n8) return true;
          if (e3) return false;
          if (123 === n8) return true;
          if (isIdentifierStart(n8)) {
            var a2 = i2;
            do {
              i2 += n8 <= 65535 ? 1 : 2;
            } while (isIdentifierChar(n8 = this.fullCharCodeAt(i2)));
            if (92 === n8) return true;
            var c2 = this.input.slice(a2, i2);
            if (!E.test(c2)) return true;
          }
          return false;
        }, oe2.isAsyncFunction = function() {
          if (this.options.ecmaVersion < 8 || !this.isContextual("async")) return false;
          $.lastIndex = this.pos;
          var e3, t3 = $.exec(this.input), i2 = this.pos + t3[0].length;
          return !(j2.test(this.input.slice(this.pos, i2)) || "function" !== this.input.slice(i2, i2 + 8) || i2 + 8 !== this.input.length && (isIdentifierChar(e3 = this.fullCharCodeAt(i2 + 8)) || 92 === e3));
        }, oe2.isUsingKeyword = function(e3, t3) {
          if (this.options.ecmaVersion < 17 || !this.isContextual(e3 ? "await" : "using")) return false;
          $.lastIndex = this.pos;
          var i2 = $.exec(this.input), n8 = this.pos + i2[0].length;
          if (j2.test(this.input.slice(this.pos, n8))) return false;
          if (e3) {
            var a2, c2 = n8 + 5;
            if ("using" !== this.input.slice(n8, c2) || c2 === this.input.length || isIdentifierChar(a2 = this.fullCharCodeAt(c2)) || 92 === a2) return false;
            $.lastIndex = c2;
            var l2 = $.exec(this.input);
            if (n8 = c2 + l2[0].length, l2 && j2.test(this.input.slice(c2, n8))) return false;
          }
          var y2 = this.fullCharCodeAt(n8);
          if (!isIdentifierStart(y2) && 92 !== y2) return false;
          var w2 = n8;
          do {
            n8 += y2 <= 65535 ? 1 : 2;
          } while (isIdentifierChar(y2 = this.fullCharCodeAt(n8)));
          if (92 === y2) return true;
          var C3 = this.input.slice(w2, n8);
          return !(E.test(C3) || t3 && "of" === C3);
        }, oe2.isAwaitUsing = function(e3) {
          return this.isUsingKeyword(true, e3);
        }, oe2.isUsing = function(e3) {
          return this.isUsingKeyword(false, e3);
        }, oe2.parseStatement = function(e3, t3, i2) {
          var n8, a2 = this.type, c2 = this.startNode();
          switch (this.isLet(e3) && (a2 = O2._var, n8 = "let"), a2) {
            case O2._break:
            case O2._continue:
              return this.parseBreakContinueStatement(c2, a2.keyword);
            case O2._debugger:
              return this.parseDebuggerStatement(c2);
            case O2._do:
              return this.parseDoStatement(c2);
            case O2._for:
              return this.parseForStatement(c2);
            case O2._function:
              return e3 && (this.strict || "if" !== e3 && "label" !== e3) && this.options.ecmaVersion >= 6 && this.unexpected(), this.parseFunctionStatement(c2, false, !e3);
            case O2._class:
              return e3 && this.unexpected(), this.parseClass(c2, true);
            case O2._if:
              return this.parseIfStatement(c2);
            case O2._return:
              return this.parseReturnStatement(c2);
            case O2._switch:
              return this.parseSwitchStatement(c2);
            case O2._throw:
              return this.parseThrowStatement(c2);
            case O2._try:
              return this.parseTryStatement(c2);
            case O2._const:
            case O2._var:
              return n8 = n8 || this.value, e3 && "var" !== n8 && this.unexpected(), this.parseVarStatement(c2, n8);
            case O2._while:
              return this.parseWhileStatement(c2);
            case O2._with:
              return this.parseWithStatement(c2);
            case O2.braceL:
              return this.parseBlock(true, c2);
            case O2.semi:
              return this.parseEmptyStatement(c2);
            case O2._export:
            case O2._import:
              if (this.options.ecmaVersion > 10 && a2 === O2._import) {
                $.lastIndex = this.pos;
                var l2 = $.exec(this.input), y2 = this.pos + l2[0].length, E2 = this.input.charCodeAt(y2);
                if (40 === E2 || 46 === E2) return this.parseExpressionStatement(c2, this.parseExpression());
              }
              return this.options.allowImportExportEverywhere || (t3 || this.raise(this.start, "'import' and 'export' may only appear at the top level"), this.inModule || this.raise(this.start, "'import' and 'export' may appear only with 'sourceType: module'")), a2 === O2._import ? this.parseImport(c2) : this.parseExport(c2, i2);
            default:
              if (this.isAsyncFunction()) return e3 && this.unexpected(), this.next(), this.parseFunctionStatement(c2, true, !e3);
              var w2 = this.isAwaitUsing(false) ? "await using" : this.isUsing(false) ? "using" : null;
              if (w2) return this.allowUsing || this.raise(this.start, "Using declaration cannot appear in the top level when source type is `script` or in the bare case statement"), "await using" === w2 && (this.canAwait || this.raise(this.start, "Await using cannot appear outside of async function"), this.next()), this.next(), this.parseVar(c2, false, w2), this.semicolon(), this.finishNode(c2, "VariableDeclaration");
              var C3 = this.value, S2 = this.parseExpression();
              return a2 === O2.name && "Identifier" === S2.type && this.eat(O2.colon) ? this.parseLabeledStatement(c2, C3, S2, e3) : this.parseExpressionStatement(c2, S2);
          }
        }, oe2.parseBreakContinueStatement = function(e3, t3) {
          var i2 = "break" === t3;
          this.next(), this.eat(O2.semi) || this.insertSemicolon() ? e3.label = null : this.type !== O2.name ? this.unexpected() : (e3.label = this.parseIdent(), this.semicolon());
          for (var n8 = 0; n8 < this.labels.length; ++n8) {
            var a2 = this.labels[n8];
            if (null == e3.label || a2.name === e3.label.name) {
              if (null != a2.kind && (i2 || "loop" === a2.kind)) break;
              if (e3.label && i2) break;
            }
          }
          return n8 === this.labels.length && this.raise(e3.start, "Unsyntactic " + t3), this.finishNode(e3, i2 ? "BreakStatement" : "ContinueStatement");
        }, oe2.parseDebuggerStatement = function(e3) {
          return this.next(), this.semicolon(), this.finishNode(e3, "DebuggerStatement");
        }, oe2.parseDoStatement = function(e3) {
          return this.next(), this.labels.push(ce2), e3.body = this.parseStatement("do"), this.labels.pop(), this.expect(O2._while), e3.test = this.parseParenExpression(), this.options.ecmaVersion >= 6 ? this.eat(O2.semi) : this.semicolon(), this.finishNode(e3, "DoWhileStatement");
        }, oe2.parseForStatement = function(e3) {
          this.next();
          var t3 = this.options.ecmaVersion >= 9 && this.canAwait && this.eatContextual("await") ? this.lastTokStart : -1;
          if (this.labels.push(ce2), this.enterScope(0), this.expect(O2.parenL), this.type === O2.semi) return t3 > -1 && this.unexpected(t3), this.parseFor(e3, null);
          var i2 = this.isLet();
          if (this.type === O2._var || this.type === O2._const || i2) {
            var n8 = this.startNode(), a2 = i2 ? "let" : this.value;
            return this.next(), this.parseVar(n8, true, a2), this.finishNode(n8, "VariableDeclaration"), this.parseForAfterInit(e3, n8, t3);
          }
          var c2 = this.isContextual("let"), l2 = false, y2 = this.isUsing(true) ? "using" : this.isAwaitUsing(true) ? "await using" : null;
          if (y2) {
            var E2 = this.startNode();
            return this.next(), "await using" === y2 && (this.canAwait || this.raise(this.start, "Await using cannot appear outside of async function"), this.next()), this.parseVar(E2, true, y2), this.finishNode(E2, "VariableDeclaration"), this.parseForAfterInit(e3, E2, t3);
          }
          var w2 = this.containsEsc, C3 = new acorn_DestructuringErrors(), S2 = this.start, I3 = t3 > -1 ? this.parseExprSubscripts(C3, "await") : this.parseExpression(true, C3);
          return this.type === O2._in || (l2 = this.options.ecmaVersion >= 6 && this.isContextual("of")) ? (t3 > -1 ? (this.type === O2._in && this.unexpected(t3), e3.await = true) : l2 && this.options.ecmaVersion >= 8 && (I3.start !== S2 || w2 || "Identifier" !== I3.type || "async" !== I3.name ? this.options.ecmaVersion >= 9 && (e3.await = false) : this.unexpected()), c2 && l2 && this.raise(I3.start, "The left-hand side of a for-of loop may not start with 'let'."), this.toAssignable(I3, false, C3), this.checkLValPattern(I3), this.parseForIn(e3, I3)) : (this.checkExpressionErrors(C3, true), t3 > -1 && this.unexpected(t3), this.parseFor(e3, I3));
        }, oe2.parseForAfterInit = function(e3, t3, i2) {
          return (this.type === O2._in || this.options.ecmaVersion >= 6 && this.isContextual("of")) && 1 === t3.declarations.length ? (this.options.ecmaVersion >= 9 && (this.type === O2._in ? i2 > -1 && this.unexpected(i2) : e3.await = i2 > -1), this.parseForIn(e3, t3)) : (i2 > -1 && this.unexpected(i2), this.parseFor(e3, t3));
        }, oe2.parseFunctionStatement = function(e3, t3, i2) {
          return this.next(), this.parseFunction(e3, pe2 | (i2 ? 0 : ue2), false, t3);
        }, oe2.parseIfStatement = function(e3) {
          return this.next(), e3.test = this.parseParenExpression(), e3.consequent = this.parseStatement("if"), e3.alternate = this.eat(O2._else) ? this.parseStatement("if") : null, this.finishNode(e3, "IfStatement");
        }, oe2.parseReturnStatement = function(e3) {
          return this.allowReturn || this.raise(this.start, "'return' outside of function"), this.next(), this.eat(O2.semi) || this.insertSemicolon() ? e3.argument = null : (e3.argument = this.parseExpression(), this.semicolon()), this.finishNode(e3, "ReturnStatement");
        }, oe2.parseSwitchStatement = function(e3) {
          var t3;
          this.next(), e3.discriminant = this.parseParenExpression(), e3.cases = [], this.expect(O2.braceL), this.labels.push(he2), this.enterScope(1024);
          for (var i2 = false; this.type !== O2.braceR; ) if (this.type === O2._case || this.type === O2._default) {
            var n8 = this.type === O2._case;
            t3 && this.finishNode(t3, "SwitchCase"), e3.cases.push(t3 = this.startNode()), t3.consequent = [], this.next(), n8 ? t3.test = this.parseExpression() : (i2 && this.raiseRecoverable(this.lastTokStart, "Multiple default clauses"), i2 = true, t3.test = null), this.expect(O2.colon);
          } else t3 || this.unexpected(), t3.consequent.push(this.parseStatement(null));
          return this.exitScope(), t3 && this.finishNode(t3, "SwitchCase"), this.next(), this.labels.pop(), this.finishNode(e3, "SwitchStatement");
        }, oe2.parseThrowStatement = function(e3) {
          return this.next(), j2.test(this.input.slice(this.lastTokEnd, this.start)) && this.raise(this.lastTokEnd, "Illegal newline after throw"), e3.argument = this.parseExpression(), this.semicolon(), this.finishNode(e3, "ThrowStatement");
        };
        var le2 = [];
        oe2.parseCatchClauseParam = function() {
          var e3 = this.parseBindingAtom(), t3 = "Identifier" === e3.type;
          return this.enterScope(t3 ? 32 : 0), this.checkLValPattern(e3, t3 ? 4 : 2), this.expect(O2.parenR), e3;
        }, oe2.parseTryStatement = function(e3) {
          if (this.next(), e3.block = this.parseBlock(), e3.handler = null, this.type === O2._catch) {
            var t3 = this.startNode();
            this.next(), this.eat(O2.parenL) ? t3.param = this.parseCatchClauseParam() : (this.options.ecmaVersion < 10 && this.unexpected(), t3.param = null, this.enterScope(0)), t3.body = this.parseBlock(false), this.exitScope(), e3.handler = this.finishNode(t3, "CatchClause");
          }
          return e3.finalizer = this.eat(O2._finally) ? this.parseBlock() : null, e3.handler || e3.finalizer || this.raise(e3.start, "Missing catch or finally clause"), this.finishNode(e3, "TryStatement");
        }, oe2.parseVarStatement = function(e3, t3, i2) {
          return this.next(), this.parseVar(e3, false, t3, i2), this.semicolon(), this.finishNode(e3, "VariableDeclaration");
        }, oe2.parseWhileStatement = function(e3) {
          return this.next(), e3.test = this.parseParenExpression(), this.labels.push(ce2), e3.body = this.parseStatement("while"), this.labels.pop(), this.finishNode(e3, "WhileStatement");
        }, oe2.parseWithStatement = function(e3) {
          return this.strict && this.raise(this.start, "'with' in strict mode"), this.next(), e3.object = this.parseParenExpression(), e3.body = this.parseStatement("with"), this.finishNode(e3, "WithStatement");
        }, oe2.parseEmptyStatement = function(e3) {
          return this.next(), this.finishNode(e3, "EmptyStatement");
        }, oe2.parseLabeledStatement = function(e3, t3, i2, n8) {
          for (var a2 = 0, c2 = this.labels; a2 < c2.length; a2 += 1) {
            c2[a2].name === t3 && this.raise(i2.start, "Label '" + t3 + "' is already declared");
          }
          for (var l2 = this.type.isLoop ? "loop" : this.type === O2._switch ? "switch" : null, y2 = this.labels.length - 1; y2 >= 0; y2--) {
            var E2 = this.labels[y2];
            if (E2.statementStart !== e3.start) break;
            E2.statementStart = this.start, E2.kind = l2;
          }
          return this.labels.push({ name: t3, kind: l2, statementStart: this.start }), e3.body = this.parseStatement(n8 ? -1 === n8.indexOf("label") ? n8 + "label" : n8 : "label"), this.labels.pop(), e3.label = i2, this.finishNode(e3, "LabeledStatement");
        }, oe2.parseExpressionStatement = function(e3, t3) {
          return e3.expression = t3, this.semicolon(), this.finishNode(e3, "ExpressionStatement");
        }, oe2.parseBlock = function(e3, t3, i2) {
          for (void 0 === e3 && (e3 = true), void 0 === t3 && (t3 = this.startNode()), t3.body = [], this.expect(O2.braceL), e3 && this.enterScope(0); this.type !== O2.braceR; ) {
            var n8 = this.parseStatement(null);
            t3.body.push(n8);
          }
          return i2 && (this.strict = false), this.next(), e3 && this.exitScope(), this.finishNode(t3, "BlockStatement");
        }, oe2.parseFor = function(e3, t3) {
          return e3.init = t3, this.expect(O2.semi), e3.test = this.type === O2.semi ? null : this.parseExpression(), this.expect(O2.semi), e3.update = this.type === O2.parenR ? null : this.parseExpression(), this.expect(O2.parenR), e3.body = this.parseStatement("for"), this.exitScope(), this.labels.pop(), this.finishNode(e3, "ForStatement");
        }, oe2.parseForIn = function(e3, t3) {
          var i2 = this.type === O2._in;
          return this.next(), "VariableDeclaration" === t3.type && null != t3.declarations[0].init && (!i2 || this.options.ecmaVersion < 8 || this.strict || "var" !== t3.kind || "Identifier" !== t3.declarations[0].id.type) && this.raise(t3.start, (i2 ? "for-in" : "for-of") + " loop variable declaration may not have an initializer"), e3.left = t3, e3.right = i2 ? this.parseExpression() : this.parseMaybeAssign(), this.expect(O2.parenR), e3.body = this.parseStatement("for"), this.exitScope(), this.labels.pop(), this.finishNode(e3, i2 ? "ForInStatement" : "ForOfStatement");
        }, oe2.parseVar = function(e3, t3, i2, n8) {
          for (e3.declarations = [], e3.kind = i2; ; ) {
            var a2 = this.startNode();
            if (this.parseVarId(a2, i2), this.eat(O2.eq) ? a2.init = this.parseMaybeAssign(t3) : n8 || "const" !== i2 || this.type === O2._in || this.options.ecmaVersion >= 6 && this.isContextual("of") ? n8 || "using" !== i2 && "await using" !== i2 || !(this.options.ecmaVersion >= 17) || this.type === O2._in || this.isContextual("of") ? n8 || "Identifier" === a2.id.type || t3 && (this.type === O2._in || this.isContextual("of")) ? a2.init = null : this.raise(this.lastTokEnd, "Complex binding patterns require an initialization value") : this.raise(this.lastTokEnd, "Missing initializer in " + i2 + " declaration") : this.unexpected(), e3.declarations.push(this.finishNode(a2, "VariableDeclarator")), !this.eat(O2.comma)) break;
          }
          return e3;
        }, oe2.parseVarId = function(e3, t3) {
          e3.id = "using" === t3 || "await using" === t3 ? this.parseIdent() : this.parseBindingAtom(), this.checkLValPattern(e3.id, "var" === t3 ? 1 : 2, false);
        };
        var pe2 = 1, ue2 = 2;
        function isPrivateNameConflicted(e3, t3) {
          var i2 = t3.key.name, n8 = e3[i2], a2 = "true";
          return "MethodDefinition" !== t3.type || "get" !== t3.kind && "set" !== t3.kind || (a2 = (t3.static ? "s" : "i") + t3.kind), "iget" === n8 && "iset" === a2 || "iset" === n8 && "iget" === a2 || "sget" === n8 && "sset" === a2 || "sset" === n8 && "sget" === a2 ? (e3[i2] = "true", false) : !!n8 || (e3[i2] = a2, false);
        }
        function checkKeyName(e3, t3) {
          var i2 = e3.computed, n8 = e3.key;
          return !i2 && ("Identifier" === n8.type && n8.name === t3 || "Literal" === n8.type && n8.value === t3);
        }
        oe2.parseFunction = function(e3, t3, i2, n8, a2) {
          this.initFunction(e3), (this.options.ecmaVersion >= 9 || this.options.ecmaVersion >= 6 && !n8) && (this.type === O2.star && t3 & ue2 && this.unexpected(), e3.generator = this.eat(O2.star)), this.options.ecmaVersion >= 8 && (e3.async = !!n8), t3 & pe2 && (e3.id = 4 & t3 && this.type !== O2.name ? null : this.parseIdent(), !e3.id || t3 & ue2 || this.checkLValSimple(e3.id, this.strict || e3.generator || e3.async ? this.treatFunctionsAsVar ? 1 : 2 : 3));
          var c2 = this.yieldPos, l2 = this.awaitPos, y2 = this.awaitIdentPos;
          return this.yieldPos = 0, this.awaitPos = 0, this.awaitIdentPos = 0, this.enterScope(functionFlags(e3.async, e3.generator)), t3 & pe2 || (e3.id = this.type === O2.name ? this.parseIdent() : null), this.parseFunctionParams(e3), this.parseFunctionBody(e3, i2, false, a2), this.yieldPos = c2, this.awaitPos = l2, this.awaitIdentPos = y2, this.finishNode(e3, t3 & pe2 ? "FunctionDeclaration" : "FunctionExpression");
        }, oe2.parseFunctionParams = function(e3) {
          this.expect(O2.parenL), e3.params = this.parseBindingList(O2.parenR, false, this.options.ecmaVersion >= 8), this.checkYieldAwaitInDefaultParams();
        }, oe2.parseClass = function(e3, t3) {
          this.next();
          var i2 = this.strict;
          this.strict = true, this.parseClassId(e3, t3), this.parseClassSuper(e3);
          var n8 = this.enterClassBody(), a2 = this.startNode(), c2 = false;
          for (a2.body = [], this.expect(O2.braceL); this.type !== O2.braceR; ) {
            var l2 = this.parseClassElement(null !== e3.superClass);
            l2 && (a2.body.push(l2), "MethodDefinition" === l2.type && "constructor" === l2.kind ? (c2 && this.raiseRecoverable(l2.start, "Duplicate constructor in the same class"), c2 = true) : l2.key && "PrivateIdentifier" === l2.key.type && isPrivateNameConflicted(n8, l2) && this.raiseRecoverable(l2.key.start, "Identifier '#" + l2.key.name + "' has already been declared"));
          }
          return this.strict = i2, this.next(), e3.body = this.finishNode(a2, "ClassBody"), this.exitClassBody(), this.finishNode(e3, t3 ? "ClassDeclaration" : "ClassExpression");
        }, oe2.parseClassElement = function(e3) {
          if (this.eat(O2.semi)) return null;
          var t3 = this.options.ecmaVersion, i2 = this.startNode(), n8 = "", a2 = false, c2 = false, l2 = "method", y2 = false;
          if (this.eatContextual("static")) {
            if (t3 >= 13 && this.eat(O2.braceL)) return this.parseClassStaticBlock(i2), i2;
            this.isClassElementNameStart() || this.type === O2.star ? y2 = true : n8 = "static";
          }
          if (i2.static = y2, !n8 && t3 >= 8 && this.eatContextual("async") && (!this.isClassElementNameStart() && this.type !== O2.star || this.canInsertSemicolon() ? n8 = "async" : c2 = true), !n8 && (t3 >= 9 || !c2) && this.eat(O2.star) && (a2 = true), !n8 && !c2 && !a2) {
            var E2 = this.value;
            (this.eatContextual("get") || this.eatContextual("set")) && (this.isClassElementNameStart() ? l2 = E2 : n8 = E2);
          }
          if (n8 ? (i2.computed = false, i2.key = this.startNodeAt(this.lastTokStart, this.lastTokStartLoc), i2.key.name = n8, this.finishNode(i2.key, "Identifier")) : this.parseClassElementName(i2), t3 < 13 || this.type === O2.parenL || "method" !== l2 || a2 || c2) {
            var w2 = !i2.static && checkKeyName(i2, "constructor"), C3 = w2 && e3;
            w2 && "method" !== l2 && this.raise(i2.key.start, "Constructor can't have get/set modifier"), i2.kind = w2 ? "constructor" : l2, this.parseClassMethod(i2, a2, c2, C3);
          } else this.parseClassField(i2);
          return i2;
        }, oe2.isClassElementNameStart = function() {
          return this.type === O2.name || this.type === O2.privateId || this.type === O2.num || this.type === O2.string || this.type === O2.bracketL || this.type.keyword;
        }, oe2.parseClassElementName = function(e3) {
          this.type === O2.privateId ? ("constructor" === this.value && this.raise(this.start, "Classes can't have an element named '#constructor'"), e3.computed = false, e3.key = this.parsePrivateIdent()) : this.parsePropertyName(e3);
        }, oe2.parseClassMethod = function(e3, t3, i2, n8) {
          var a2 = e3.key;
          "constructor" === e3.kind ? (t3 && this.raise(a2.start, "Constructor can't be a generator"), i2 && this.raise(a2.start, "Constructor can't be an async method")) : e3.static && checkKeyName(e3, "prototype") && this.raise(a2.start, "Classes may not have a static property named prototype");
          var c2 = e3.value = this.parseMethod(t3, i2, n8);
          return "get" === e3.kind && 0 !== c2.params.length && this.raiseRecoverable(c2.start, "getter should have no params"), "set" === e3.kind && 1 !== c2.params.length && this.raiseRecoverable(c2.start, "setter should have exactly one param"), "set" === e3.kind && "RestElement" === c2.params[0].type && this.raiseRecoverable(c2.params[0].start, "Setter cannot use rest params"), this.finishNode(e3, "MethodDefinition");
        }, oe2.parseClassField = function(e3) {
          return checkKeyName(e3, "constructor") ? this.raise(e3.key.start, "Classes can't have a field named 'constructor'") : e3.static && checkKeyName(e3, "prototype") && this.raise(e3.key.start, "Classes can't have a static field named 'prototype'"), this.eat(O2.eq) ? (this.enterScope(576), e3.value = this.parseMaybeAssign(), this.exitScope()) : e3.value = null, this.semicolon(), this.finishNode(e3, "PropertyDefinition");
        }, oe2.parseClassStaticBlock = function(e3) {
          e3.body = [];
          var t3 = this.labels;
          for (this.labels = [], this.enterScope(320); this.type !== O2.braceR; ) {
            var i2 = this.parseStatement(null);
            e3.body.push(i2);
          }
          return this.next(), this.exitScope(), this.labels = t3, this.finishNode(e3, "StaticBlock");
        }, oe2.parseClassId = function(e3, t3) {
          this.type === O2.name ? (e3.id = this.parseIdent(), t3 && this.checkLValSimple(e3.id, 2, false)) : (true === t3 && this.unexpected(), e3.id = null);
        }, oe2.parseClassSuper = function(e3) {
          e3.superClass = this.eat(O2._extends) ? this.parseExprSubscripts(null, false) : null;
        }, oe2.enterClassBody = function() {
          var e3 = { declared: /* @__PURE__ */ Object.create(null), used: [] };
          return this.privateNameStack.push(e3), e3.declared;
        }, oe2.exitClassBody = function() {
          var e3 = this.privateNameStack.pop(), t3 = e3.declared, i2 = e3.used;
          if (this.options.checkPrivateFields) for (var n8 = this.privateNameStack.length, a2 = 0 === n8 ? null : this.privateNameStack[n8 - 1], c2 = 0; c2 < i2.length; ++c2) {
            var l2 = i2[c2];
            H2(t3, l2.name) || (a2 ? a2.used.push(l2) : this.raiseRecoverable(l2.start, "Private field '#" + l2.name + "' must be declared in an enclosing class"));
          }
        }, oe2.parseExportAllDeclaration = function(e3, t3) {
          return this.options.ecmaVersion >= 11 && (this.eatContextual("as") ? (e3.exported = this.parseModuleExportName(), this.checkExport(t3, e3.exported, this.lastTokStart)) : e3.exported = null), this.expectContextual("from"), this.type !== O2.string && this.unexpected(), e3.source = this.parseExprAtom(), this.options.ecmaVersion >= 16 && (e3.attributes = this.parseWithClause()), this.semicolon(), this.finishNode(e3, "ExportAllDeclaration");
        }, oe2.parseExport = function(e3, t3) {
          if (this.next(), this.eat(O2.star)) return this.parseExportAllDeclaration(e3, t3);
          if (this.eat(O2._default)) return this.checkExport(t3, "default", this.lastTokStart), e3.declaration = this.parseExportDefaultDeclaration(), this.finishNode(e3, "ExportDefaultDeclaration");
          if (this.shouldParseExportStatement()) e3.declaration = this.parseExportDeclaration(e3), "VariableDeclaration" === e3.declaration.type ? this.checkVariableExport(t3, e3.declaration.declarations) : this.checkExport(t3, e3.declaration.id, e3.declaration.id.start), e3.specifiers = [], e3.source = null, this.options.ecmaVersion >= 16 && (e3.attributes = []);
          else {
            if (e3.declaration = null, e3.specifiers = this.parseExportSpecifiers(t3), this.eatContextual("from")) this.type !== O2.string && this.unexpected(), e3.source = this.parseExprAtom(), this.options.ecmaVersion >= 16 && (e3.attributes = this.parseWithClause());
            else {
              for (var i2 = 0, n8 = e3.specifiers; i2 < n8.length; i2 += 1) {
                var a2 = n8[i2];
                this.checkUnreserved(a2.local), this.checkLocalExport(a2.local), "Literal" === a2.local.type && this.raise(a2.local.start, "A string literal cannot be used as an exported binding without `from`.");
              }
              e3.source = null, this.options.ecmaVersion >= 16 && (e3.attributes = []);
            }
            this.semicolon();
          }
          return this.finishNode(e3, "ExportNamedDeclaration");
        }, oe2.parseExportDeclaration = function(e3) {
          return this.parseStatement(null);
        }, oe2.parseExportDefaultDeclaration = function() {
          var e3;
          if (this.type === O2._function || (e3 = this.isAsyncFunction())) {
            var t3 = this.startNode();
            return this.next(), e3 && this.next(), this.parseFunction(t3, 4 | pe2, false, e3);
          }
          if (this.type === O2._class) {
            var i2 = this.startNode();
            return this.parseClass(i2, "nullableID");
          }
          var n8 = this.parseMaybeAssign();
          return this.semicolon(), n8;
        }, oe2.checkExport = function(e3, t3, i2) {
          e3 && ("string" != typeof t3 && (t3 = "Identifier" === t3.type ? t3.name : t3.value), H2(e3, t3) && this.raiseRecoverable(i2, "Duplicate export '" + t3 + "'"), e3[t3] = true);
        }, oe2.checkPatternExport = function(e3, t3) {
          var i2 = t3.type;
          if ("Identifier" === i2) this.checkExport(e3, t3, t3.start);
          else if ("ObjectPattern" === i2) for (var n8 = 0, a2 = t3.properties; n8 < a2.length; n8 += 1) {
            var c2 = a2[n8];
            this.checkPatternExport(e3, c2);
          }
          else if ("ArrayPattern" === i2) for (var l2 = 0, y2 = t3.elements; l2 < y2.length; l2 += 1) {
            var E2 = y2[l2];
            E2 && this.checkPatternExport(e3, E2);
          }
          else "Property" === i2 ? this.checkPatternExport(e3, t3.value) : "AssignmentPattern" === i2 ? this.checkPatternExport(e3, t3.left) : "RestElement" === i2 && this.checkPatternExport(e3, t3.argument);
        }, oe2.checkVariableExport = function(e3, t3) {
          if (e3) for (var i2 = 0, n8 = t3; i2 < n8.length; i2 += 1) {
            var a2 = n8[i2];
            this.checkPatternExport(e3, a2.id);
          }
        }, oe2.shouldParseExportStatement = function() {
          return "var" === this.type.keyword || "const" === this.type.keyword || "class" === this.type.keyword || "function" === this.type.keyword || this.isLet() || this.isAsyncFunction();
        }, oe2.parseExportSpecifier = function(e3) {
          var t3 = this.startNode();
          return t3.local = this.parseModuleExportName(), t3.exported = this.eatContextual("as") ? this.parseModuleExportName() : t3.local, this.checkExport(e3, t3.exported, t3.exported.start), this.finishNode(t3, "ExportSpecifier");
        }, oe2.parseExportSpecifiers = function(e3) {
          var t3 = [], i2 = true;
          for (this.expect(O2.braceL); !this.eat(O2.braceR); ) {
            if (i2) i2 = false;
            else if (this.expect(O2.comma), this.afterTrailingComma(O2.braceR)) break;
            t3.push(this.parseExportSpecifier(e3));
          }
          return t3;
        }, oe2.parseImport = function(e3) {
          return this.next(), this.type === O2.string ? (e3.specifiers = le2, e3.source = this.parseExprAtom()) : (e3.specifiers = this.parseImportSpecifiers(), this.expectContextual("from"), e3.source = this.type === O2.string ? this.parseExprAtom() : this.unexpected()), this.options.ecmaVersion >= 16 && (e3.attributes = this.parseWithClause()), this.semicolon(), this.finishNode(e3, "ImportDeclaration");
        }, oe2.parseImportSpecifier = function() {
          var e3 = this.startNode();
          return e3.imported = this.parseModuleExportName(), this.eatContextual("as") ? e3.local = this.parseIdent() : (this.checkUnreserved(e3.imported), e3.local = e3.imported), this.checkLValSimple(e3.local, 2), this.finishNode(e3, "ImportSpecifier");
        }, oe2.parseImportDefaultSpecifier = function() {
          var e3 = this.startNode();
          return e3.local = this.parseIdent(), this.checkLValSimple(e3.local, 2), this.finishNode(e3, "ImportDefaultSpecifier");
        }, oe2.parseImportNamespaceSpecifier = function() {
          var e3 = this.startNode();
          return this.next(), this.expectContextual("as"), e3.local = this.parseIdent(), this.checkLValSimple(e3.local, 2), this.finishNode(e3, "ImportNamespaceSpecifier");
        }, oe2.parseImportSpecifiers = function() {
          var e3 = [], t3 = true;
          if (this.type === O2.name && (e3.push(this.parseImportDefaultSpecifier()), !this.eat(O2.comma))) return e3;
          if (this.type === O2.star) return e3.push(this.parseImportNamespaceSpecifier()), e3;
          for (this.expect(O2.braceL); !this.eat(O2.braceR); ) {
            if (t3) t3 = false;
            else if (this.expect(O2.comma), this.afterTrailingComma(O2.braceR)) break;
            e3.push(this.parseImportSpecifier());
          }
          return e3;
        }, oe2.parseWithClause = function() {
          var e3 = [];
          if (!this.eat(O2._with)) return e3;
          this.expect(O2.braceL);
          for (var t3 = {}, i2 = true; !this.eat(O2.braceR); ) {
            if (i2) i2 = false;
            else if (this.expect(O2.comma), this.afterTrailingComma(O2.braceR)) break;
            var n8 = this.parseImportAttribute(), a2 = "Identifier" === n8.key.type ? n8.key.name : n8.key.value;
            H2(t3, a2) && this.raiseRecoverable(n8.key.start, "Duplicate attribute key '" + a2 + "'"), t3[a2] = true, e3.push(n8);
          }
          return e3;
        }, oe2.parseImportAttribute = function() {
          var e3 = this.startNode();
          return e3.key = this.type === O2.string ? this.parseExprAtom() : this.parseIdent("never" !== this.options.allowReserved), this.expect(O2.colon), this.type !== O2.string && this.unexpected(), e3.value = this.parseExprAtom(), this.finishNode(e3, "ImportAttribute");
        }, oe2.parseModuleExportName = function() {
          if (this.options.ecmaVersion >= 13 && this.type === O2.string) {
            var e3 = this.parseLiteral(this.value);
            return Z.test(e3.value) && this.raise(e3.start, "An export name cannot include a lone surrogate."), e3;
          }
          return this.parseIdent(true);
        }, oe2.adaptDirectivePrologue = function(e3) {
          for (var t3 = 0; t3 < e3.length && this.isDirectiveCandidate(e3[t3]); ++t3) e3[t3].directive = e3[t3].expression.raw.slice(1, -1);
        }, oe2.isDirectiveCandidate = function(e3) {
          return this.options.ecmaVersion >= 5 && "ExpressionStatement" === e3.type && "Literal" === e3.expression.type && "string" == typeof e3.expression.value && ('"' === this.input[e3.start] || "'" === this.input[e3.start]);
        };
        var de2 = acorn_Parser.prototype;
        de2.toAssignable = function(e3, t3, i2) {
          if (this.options.ecmaVersion >= 6 && e3) switch (e3.type) {
            case "Identifier":
              this.inAsync && "await" === e3.name && this.raise(e3.start, "Cannot use 'await' as identifier inside an async function");
              break;
            case "ObjectPattern":
            case "ArrayPattern":
            case "AssignmentPattern":
            case "RestElement":
              break;
            case "ObjectExpression":
              e3.type = "ObjectPattern", i2 && this.checkPatternErrors(i2, true);
              for (var n8 = 0, a2 = e3.properties; n8 < a2.length; n8 += 1) {
                var c2 = a2[n8];
                this.toAssignable(c2, t3), "RestElement" !== c2.type || "ArrayPattern" !== c2.argument.type && "ObjectPattern" !== c2.argument.type || this.raise(c2.argument.start, "Unexpected token");
              }
              break;
            case "Property":
              "init" !== e3.kind && this.raise(e3.key.start, "Object pattern can't contain getter or setter"), this.toAssignable(e3.value, t3);
              break;
            case "ArrayExpression":
              e3.type = "ArrayPattern", i2 && this.checkPatternErrors(i2, true), this.toAssignableList(e3.elements, t3);
              break;
            case "SpreadElement":
              e3.type = "RestElement", this.toAssignable(e3.argument, t3), "AssignmentPattern" === e3.argument.type && this.raise(e3.argument.start, "Rest elements cannot have a default value");
              break;
            case "AssignmentExpression":
              "=" !== e3.operator && this.raise(e3.left.end, "Only '=' operator can be used for specifying default value."), e3.type = "AssignmentPattern", delete e3.operator, this.toAssignable(e3.left, t3);
              break;
            case "ParenthesizedExpression":
              this.toAssignable(e3.expression, t3, i2);
              break;
            case "ChainExpression":
              this.raiseRecoverable(e3.start, "Optional chaining cannot appear in left-hand side");
              break;
            case "MemberExpression":
              if (!t3) break;
            default:
              this.raise(e3.start, "Assigning to rvalue");
          }
          else i2 && this.checkPatternErrors(i2, true);
          return e3;
        }, de2.toAssignableList = function(e3, t3) {
          for (var i2 = e3.length, n8 = 0; n8 < i2; n8++) {
            var a2 = e3[n8];
            a2 && this.toAssignable(a2, t3);
          }
          if (i2) {
            var c2 = e3[i2 - 1];
            6 === this.options.ecmaVersion && t3 && c2 && "RestElement" === c2.type && "Identifier" !== c2.argument.type && this.unexpected(c2.argument.start);
          }
          return e3;
        }, de2.parseSpread = function(e3) {
          var t3 = this.startNode();
          return this.next(), t3.argument = this.parseMaybeAssign(false, e3), this.finishNode(t3, "SpreadElement");
        }, de2.parseRestBinding = function() {
          var e3 = this.startNode();
          return this.next(), 6 === this.options.ecmaVersion && this.type !== O2.name && this.unexpected(), e3.argument = this.parseBindingAtom(), this.finishNode(e3, "RestElement");
        }, de2.parseBindingAtom = function() {
          if (this.options.ecmaVersion >= 6) switch (this.type) {
            case O2.bracketL:
              var e3 = this.startNode();
              return this.next(), e3.elements = this.parseBindingList(O2.bracketR, true, true), this.finishNode(e3, "ArrayPattern");
            case O2.braceL:
              return this.parseObj(true);
          }
          return this.parseIdent();
        }, de2.parseBindingList = function(e3, t3, i2, n8) {
          for (var a2 = [], c2 = true; !this.eat(e3); ) if (c2 ? c2 = false : this.expect(O2.comma), t3 && this.type === O2.comma) a2.push(null);
          else {
            if (i2 && this.afterTrailingComma(e3)) break;
            if (this.type === O2.ellipsis) {
              var l2 = this.parseRestBinding();
              this.parseBindingListItem(l2), a2.push(l2), this.type === O2.comma && this.raiseRecoverable(this.start, "Comma is not permitted after the rest element"), this.expect(e3);
              break;
            }
            a2.push(this.parseAssignableListItem(n8));
          }
          return a2;
        }, de2.parseAssignableListItem = function(e3) {
          var t3 = this.parseMaybeDefault(this.start, this.startLoc);
          return this.parseBindingListItem(t3), t3;
        }, de2.parseBindingListItem = function(e3) {
          return e3;
        }, de2.parseMaybeDefault = function(e3, t3, i2) {
          if (i2 = i2 || this.parseBindingAtom(), this.options.ecmaVersion < 6 || !this.eat(O2.eq)) return i2;
          var n8 = this.startNodeAt(e3, t3);
          return n8.left = i2, n8.right = this.parseMaybeAssign(), this.finishNode(n8, "AssignmentPattern");
        }, de2.checkLValSimple = function(e3, t3, i2) {
          void 0 === t3 && (t3 = 0);
          var n8 = 0 !== t3;
          switch (e3.type) {
            case "Identifier":
              this.strict && this.reservedWordsStrictBind.test(e3.name) && this.raiseRecoverable(e3.start, (n8 ? "Binding " : "Assigning to ") + e3.name + " in strict mode"), n8 && (2 === t3 && "let" === e3.name && this.raiseRecoverable(e3.start, "let is disallowed as a lexically bound name"), i2 && (H2(i2, e3.name) && this.raiseRecoverable(e3.start, "Argument name clash"), i2[e3.name] = true), 5 !== t3 && this.declareName(e3.name, t3, e3.start));
              break;
            case "ChainExpression":
              this.raiseRecoverable(e3.start, "Optional chaining cannot appear in left-hand side");
              break;
            case "MemberExpression":
              n8 && this.raiseRecoverable(e3.start, "Binding member expression");
              break;
            case "ParenthesizedExpression":
              return n8 && this.raiseRecoverable(e3.start, "Binding parenthesized expression"), this.checkLValSimple(e3.expression, t3, i2);
            default:
              this.raise(e3.start, (n8 ? "Binding" : "Assigning to") + " rvalue");
          }
        }, de2.checkLValPattern = function(e3, t3, i2) {
          switch (void 0 === t3 && (t3 = 0), e3.type) {
            case "ObjectPattern":
              for (var n8 = 0, a2 = e3.properties; n8 < a2.length; n8 += 1) {
                var c2 = a2[n8];
                this.checkLValInnerPattern(c2, t3, i2);
              }
              break;
            case "ArrayPattern":
              for (var l2 = 0, y2 = e3.elements; l2 < y2.length; l2 += 1) {
                var E2 = y2[l2];
                E2 && this.checkLValInnerPattern(E2, t3, i2);
              }
              break;
            default:
              this.checkLValSimple(e3, t3, i2);
          }
        }, de2.checkLValInnerPattern = function(e3, t3, i2) {
          switch (void 0 === t3 && (t3 = 0), e3.type) {
            case "Property":
              this.checkLValInnerPattern(e3.value, t3, i2);
              break;
            case "AssignmentPattern":
              this.checkLValPattern(e3.left, t3, i2);
              break;
            case "RestElement":
              this.checkLValPattern(e3.argument, t3, i2);
              break;
            default:
              this.checkLValPattern(e3, t3, i2);
          }
        };
        var acorn_TokContext = function(e3, t3, i2, n8, a2) {
          this.token = e3, this.isExpr = !!t3, this.preserveSpace = !!i2, this.override = n8, this.generator = !!a2;
        }, fe2 = { b_stat: new acorn_TokContext("{", false), b_expr: new acorn_TokContext("{", true), b_tmpl: new acorn_TokContext("${", false), p_stat: new acorn_TokContext("(", false), p_expr: new acorn_TokContext("(", true), q_tmpl: new acorn_TokContext("`", true, true, function(e3) {
          return e3.tryReadTemplateToken();
        }), f_stat: new acorn_TokContext("function", false), f_expr: new acorn_TokContext("function", true), f_expr_gen: new acorn_TokContext("function", true, false, null, true), f_gen: new acorn_TokContext("function", false, false, null, true) }, me2 = acorn_Parser.prototype;
        me2.initialContext = function() {
          return [fe2.b_stat];
        }, me2.curContext = function() {
          return this.context[this.context.length - 1];
        }, me2.braceIsBlock = function(e3) {
          var t3 = this.curContext();
          return t3 === fe2.f_expr || t3 === fe2.f_stat || (e3 !== O2.colon || t3 !== fe2.b_stat && t3 !== fe2.b_expr ? e3 === O2._return || e3 === O2.name && this.exprAllowed ? j2.test(this.input.slice(this.lastTokEnd, this.start)) : e3 === O2._else || e3 === O2.semi || e3 === O2.eof || e3 === O2.parenR || e3 === O2.arrow || (e3 === O2.braceL ? t3 === fe2.b_stat : e3 !== O2._var && e3 !== O2._const && e3 !== O2.name && !this.exprAllowed) : !t3.isExpr);
        }, me2.inGeneratorContext = function() {
          for (var e3 = this.context.length - 1; e3 >= 1; e3--) {
            var t3 = this.context[e3];
            if ("function" === t3.token) return t3.generator;
          }
          return false;
        }, me2.updateContext = function(e3) {
          var t3, i2 = this.type;
          i2.keyword && e3 === O2.dot ? this.exprAllowed = false : (t3 = i2.updateContext) ? t3.call(this, e3) : this.exprAllowed = i2.beforeExpr;
        }, me2.overrideContext = function(e3) {
          this.curContext() !== e3 && (this.context[this.context.length - 1] = e3);
        }, O2.parenR.updateContext = O2.braceR.updateContext = function() {
          if (1 !== this.context.length) {
            var e3 = this.context.pop();
            e3 === fe2.b_stat && "function" === this.curContext().token && (e3 = this.context.pop()), this.exprAllowed = !e3.isExpr;
          } else this.exprAllowed = true;
        }, O2.braceL.updateContext = function(e3) {
          this.context.push(this.braceIsBlock(e3) ? fe2.b_stat : fe2.b_expr), this.exprAllowed = true;
        }, O2.dollarBraceL.updateContext = function() {
          this.context.push(fe2.b_tmpl), this.exprAllowed = true;
        }, O2.parenL.updateContext = function(e3) {
          var t3 = e3 === O2._if || e3 === O2._for || e3 === O2._with || e3 === O2._while;
          this.context.push(t3 ? fe2.p_stat : fe2.p_expr), this.exprAllowed = true;
        }, O2.incDec.updateContext = function() {
        }, O2._function.updateContext = O2._class.updateContext = function(e3) {
          !e3.beforeExpr || e3 === O2._else || e3 === O2.semi && this.curContext() !== fe2.p_stat || e3 === O2._return && j2.test(this.input.slice(this.lastTokEnd, this.start)) || (e3 === O2.colon || e3 === O2.braceL) && this.curContext() === fe2.b_stat ? this.context.push(fe2.f_stat) : this.context.push(fe2.f_expr), this.exprAllowed = false;
        }, O2.colon.updateContext = function() {
          "function" === this.curContext().token && this.context.pop(), this.exprAllowed = true;
        }, O2.backQuote.updateContext = function() {
          this.curContext() === fe2.q_tmpl ? this.context.pop() : this.context.push(fe2.q_tmpl), this.exprAllowed = false;
        }, O2.star.updateContext = function(e3) {
          if (e3 === O2._function) {
            var t3 = this.context.length - 1;
            this.context[t3] === fe2.f_expr ? this.context[t3] = fe2.f_expr_gen : this.context[t3] = fe2.f_gen;
          }
          this.exprAllowed = true;
        }, O2.name.updateContext = function(e3) {
          var t3 = false;
          this.options.ecmaVersion >= 6 && e3 !== O2.dot && ("of" === this.value && !this.exprAllowed || "yield" === this.value && this.inGeneratorContext()) && (t3 = true), this.exprAllowed = t3;
        };
        var ge2 = acorn_Parser.prototype;
        function isLocalVariableAccess(e3) {
          return "Identifier" === e3.type || "ParenthesizedExpression" === e3.type && isLocalVariableAccess(e3.expression);
        }
        function isPrivateFieldAccess(e3) {
          return "MemberExpression" === e3.type && "PrivateIdentifier" === e3.property.type || "ChainExpression" === e3.type && isPrivateFieldAccess(e3.expression) || "ParenthesizedExpression" === e3.type && isPrivateFieldAccess(e3.expression);
        }
        ge2.checkPropClash = function(e3, t3, i2) {
          if (!(this.options.ecmaVersion >= 9 && "SpreadElement" === e3.type || this.options.ecmaVersion >= 6 && (e3.computed || e3.method || e3.shorthand))) {
            var n8, a2 = e3.key;
            switch (a2.type) {
              case "Identifier":
                n8 = a2.name;
                break;
              case "Literal":
                n8 = String(a2.value);
                break;
              default:
                return;
            }
            var c2 = e3.kind;
            if (this.options.ecmaVersion >= 6) "__proto__" === n8 && "init" === c2 && (t3.proto && (i2 ? i2.doubleProto < 0 && (i2.doubleProto = a2.start) : this.raiseRecoverable(a2.start, "Redefinition of __proto__ property")), t3.proto = true);
            else {
              var l2 = t3[n8 = "$" + n8];
              if (l2) ("init" === c2 ? this.strict && l2.init || l2.get || l2.set : l2.init || l2[c2]) && this.raiseRecoverable(a2.start, "Redefinition of property");
              else l2 = t3[n8] = { init: false, get: false, set: false };
              l2[c2] = true;
            }
          }
        }, ge2.parseExpression = function(e3, t3) {
          var i2 = this.start, n8 = this.startLoc, a2 = this.parseMaybeAssign(e3, t3);
          if (this.type === O2.comma) {
            var c2 = this.startNodeAt(i2, n8);
            for (c2.expressions = [a2]; this.eat(O2.comma); ) c2.expressions.push(this.parseMaybeAssign(e3, t3));
            return this.finishNode(c2, "SequenceExpression");
          }
          return a2;
        }, ge2.parseMaybeAssign = function(e3, t3, i2) {
          if (this.isContextual("yield")) {
            if (this.inGenerator) return this.parseYield(e3);
            this.exprAllowed = false;
          }
          var n8 = false, a2 = -1, c2 = -1, l2 = -1;
          t3 ? (a2 = t3.parenthesizedAssign, c2 = t3.trailingComma, l2 = t3.doubleProto, t3.parenthesizedAssign = t3.trailingComma = -1) : (t3 = new acorn_DestructuringErrors(), n8 = true);
          var y2 = this.start, E2 = this.startLoc;
          this.type !== O2.parenL && this.type !== O2.name || (this.potentialArrowAt = this.start, this.potentialArrowInForAwait = "await" === e3);
          var w2 = this.parseMaybeConditional(e3, t3);
          if (i2 && (w2 = i2.call(this, w2, y2, E2)), this.type.isAssign) {
            var C3 = this.startNodeAt(y2, E2);
            return C3.operator = this.value, this.type === O2.eq && (w2 = this.toAssignable(w2, false, t3)), n8 || (t3.parenthesizedAssign = t3.trailingComma = t3.doubleProto = -1), t3.shorthandAssign >= w2.start && (t3.shorthandAssign = -1), this.type === O2.eq ? this.checkLValPattern(w2) : this.checkLValSimple(w2), C3.left = w2, this.next(), C3.right = this.parseMaybeAssign(e3), l2 > -1 && (t3.doubleProto = l2), this.finishNode(C3, "AssignmentExpression");
          }
          return n8 && this.checkExpressionErrors(t3, true), a2 > -1 && (t3.parenthesizedAssign = a2), c2 > -1 && (t3.trailingComma = c2), w2;
        }, ge2.parseMaybeConditional = function(e3, t3) {
          var i2 = this.start, n8 = this.startLoc, a2 = this.parseExprOps(e3, t3);
          if (this.checkExpressionErrors(t3)) return a2;
          if (this.eat(O2.question)) {
            var c2 = this.startNodeAt(i2, n8);
            return c2.test = a2, c2.consequent = this.parseMaybeAssign(), this.expect(O2.colon), c2.alternate = this.parseMaybeAssign(e3), this.finishNode(c2, "ConditionalExpression");
          }
          return a2;
        }, ge2.parseExprOps = function(e3, t3) {
          var i2 = this.start, n8 = this.startLoc, a2 = this.parseMaybeUnary(t3, false, false, e3);
          return this.checkExpressionErrors(t3) || a2.start === i2 && "ArrowFunctionExpression" === a2.type ? a2 : this.parseExprOp(a2, i2, n8, -1, e3);
        }, ge2.parseExprOp = function(e3, t3, i2, n8, a2) {
          var c2 = this.type.binop;
          if (null != c2 && (!a2 || this.type !== O2._in) && c2 > n8) {
            var l2 = this.type === O2.logicalOR || this.type === O2.logicalAND, y2 = this.type === O2.coalesce;
            y2 && (c2 = O2.logicalAND.binop);
            var E2 = this.value;
            this.next();
            var w2 = this.start, C3 = this.startLoc, S2 = this.parseExprOp(this.parseMaybeUnary(null, false, false, a2), w2, C3, c2, a2), I3 = this.buildBinary(t3, i2, e3, S2, E2, l2 || y2);
            return (l2 && this.type === O2.coalesce || y2 && (this.type === O2.logicalOR || this.type === O2.logicalAND)) && this.raiseRecoverable(this.start, "Logical expressions and coalesce expressions cannot be mixed. Wrap either by parentheses"), this.parseExprOp(I3, t3, i2, n8, a2);
          }
          return e3;
        }, ge2.buildBinary = function(e3, t3, i2, n8, a2, c2) {
          "PrivateIdentifier" === n8.type && this.raise(n8.start, "Private identifier can only be left side of binary expression");
          var l2 = this.startNodeAt(e3, t3);
          return l2.left = i2, l2.operator = a2, l2.right = n8, this.finishNode(l2, c2 ? "LogicalExpression" : "BinaryExpression");
        }, ge2.parseMaybeUnary = function(e3, t3, i2, n8) {
          var a2, c2 = this.start, l2 = this.startLoc;
          if (this.isContextual("await") && this.canAwait) a2 = this.parseAwait(n8), t3 = true;
          else if (this.type.prefix) {
            var y2 = this.startNode(), E2 = this.type === O2.incDec;
            y2.operator = this.value, y2.prefix = true, this.next(), y2.argument = this.parseMaybeUnary(null, true, E2, n8), this.checkExpressionErrors(e3, true), E2 ? this.checkLValSimple(y2.argument) : this.strict && "delete" === y2.operator && isLocalVariableAccess(y2.argument) ? this.raiseRecoverable(y2.start, "Deleting local variable in strict mode") : "delete" === y2.operator && isPrivateFieldAccess(y2.argument) ? this.raiseRecoverable(y2.start, "Private fields can not be deleted") : t3 = true, a2 = this.finishNode(y2, E2 ? "UpdateExpression" : "UnaryExpression");
          } else if (t3 || this.type !== O2.privateId) {
            if (a2 = this.parseExprSubscripts(e3, n8), this.checkExpressionErrors(e3)) return a2;
            for (; this.type.postfix && !this.canInsertSemicolon(); ) {
              var w2 = this.startNodeAt(c2, l2);
              w2.operator = this.value, w2.prefix = false, w2.argument = a2, this.checkLValSimple(a2), this.next(), a2 = this.finishNode(w2, "UpdateExpression");
            }
          } else (n8 || 0 === this.privateNameStack.length) && this.options.checkPrivateFields && this.unexpected(), a2 = this.parsePrivateIdent(), this.type !== O2._in && this.unexpected();
          return i2 || !this.eat(O2.starstar) ? a2 : t3 ? void this.unexpected(this.lastTokStart) : this.buildBinary(c2, l2, a2, this.parseMaybeUnary(null, false, false, n8), "**", false);
        }, ge2.parseExprSubscripts = function(e3, t3) {
          var i2 = this.start, n8 = this.startLoc, a2 = this.parseExprAtom(e3, t3);
          if ("ArrowFunctionExpression" === a2.type && ")" !== this.input.slice(this.lastTokStart, this.lastTokEnd)) return a2;
          var c2 = this.parseSubscripts(a2, i2, n8, false, t3);
          return e3 && "MemberExpression" === c2.type && (e3.parenthesizedAssign >= c2.start && (e3.parenthesizedAssign = -1), e3.parenthesizedBind >= c2.start && (e3.parenthesizedBind = -1), e3.trailingComma >= c2.start && (e3.trailingComma = -1)), c2;
        }, ge2.parseSubscripts = function(e3, t3, i2, n8, a2) {
          for (var c2 = this.options.ecmaVersion >= 8 && "Identifier" === e3.type && "async" === e3.name && this.lastTokEnd === e3.end && !this.canInsertSemicolon() && e3.end - e3.start === 5 && this.potentialArrowAt === e3.start, l2 = false; ; ) {
            var y2 = this.parseSubscript(e3, t3, i2, n8, c2, l2, a2);
            if (y2.optional && (l2 = true), y2 === e3 || "ArrowFunctionExpression" === y2.type) {
              if (l2) {
                var E2 = this.startNodeAt(t3, i2);
                E2.expression = y2, y2 = this.finishNode(E2, "ChainExpression");
              }
              return y2;
            }
            e3 = y2;
          }
        }, ge2.shouldParseAsyncArrow = function() {
          return !this.canInsertSemicolon() && this.eat(O2.arrow);
        }, ge2.parseSubscriptAsyncArrow = function(e3, t3, i2, n8) {
          return this.parseArrowExpression(this.startNodeAt(e3, t3), i2, true, n8);
        }, ge2.parseSubscript = function(e3, t3, i2, n8, a2, c2, l2) {
          var y2 = this.options.ecmaVersion >= 11, E2 = y2 && this.eat(O2.questionDot);
          n8 && E2 && this.raise(this.lastTokStart, "Optional chaining cannot appear in the callee of new expressions");
          var w2 = this.eat(O2.bracketL);
          if (w2 || E2 && this.type !== O2.parenL && this.type !== O2.backQuote || this.eat(O2.dot)) {
            var C3 = this.startNodeAt(t3, i2);
            C3.object = e3, w2 ? (C3.property = this.parseExpression(), this.expect(O2.bracketR)) : this.type === O2.privateId && "Super" !== e3.type ? C3.property = this.parsePrivateIdent() : C3.property = this.parseIdent("never" !== this.options.allowReserved), C3.computed = !!w2, y2 && (C3.optional = E2), e3 = this.finishNode(C3, "MemberExpression");
          } else if (!n8 && this.eat(O2.parenL)) {
            var S2 = new acorn_DestructuringErrors(), I3 = this.yieldPos, N3 = this.awaitPos, j3 = this.awaitIdentPos;
            this.yieldPos = 0, this.awaitPos = 0, this.awaitIdentPos = 0;
            var F3 = this.parseExprList(O2.parenR, this.options.ecmaVersion >= 8, false, S2);
            if (a2 && !E2 && this.shouldParseAsyncArrow()) return this.checkPatternErrors(S2, false), this.checkYieldAwaitInDefaultParams(), this.awaitIdentPos > 0 && this.raise(this.awaitIdentPos, "Cannot use 'await' as identifier inside an async function"), this.yieldPos = I3, this.awaitPos = N3, this.awaitIdentPos = j3, this.parseSubscriptAsyncArrow(t3, i2, F3, l2);
            this.checkExpressionErrors(S2, true), this.yieldPos = I3 || this.yieldPos, this.awaitPos = N3 || this.awaitPos, this.awaitIdentPos = j3 || this.awaitIdentPos;
            var B3 = this.startNodeAt(t3, i2);
            B3.callee = e3, B3.arguments = F3, y2 && (B3.optional = E2), e3 = this.finishNode(B3, "CallExpression");
          } else if (this.type === O2.backQuote) {
            (E2 || c2) && this.raise(this.start, "Optional chaining cannot appear in the tag of tagged template expressions");
            var $2 = this.startNodeAt(t3, i2);
            $2.tag = e3, $2.quasi = this.parseTemplate({ isTagged: true }), e3 = this.finishNode($2, "TaggedTemplateExpression");
          }
          return e3;
        }, ge2.parseExprAtom = function(e3, t3, i2) {
          this.type === O2.slash && this.readRegexp();
          var n8, a2 = this.potentialArrowAt === this.start;
          switch (this.type) {
            case O2._super:
              return this.allowSuper || this.raise(this.start, "'super' keyword outside a method"), n8 = this.startNode(), this.next(), this.type !== O2.parenL || this.allowDirectSuper || this.raise(n8.start, "super() call outside constructor of a subclass"), this.type !== O2.dot && this.type !== O2.bracketL && this.type !== O2.parenL && this.unexpected(), this.finishNode(n8, "Super");
            case O2._this:
              return n8 = this.startNode(), this.next(), this.finishNode(n8, "ThisExpression");
            case O2.name:
              var c2 = this.start, l2 = this.startLoc, y2 = this.containsEsc, E2 = this.parseIdent(false);
              if (this.options.ecmaVersion >= 8 && !y2 && "async" === E2.name && !this.canInsertSemicolon() && this.eat(O2._function)) return this.overrideContext(fe2.f_expr), this.parseFunction(this.startNodeAt(c2, l2), 0, false, true, t3);
              if (a2 && !this.canInsertSemicolon()) {
                if (this.eat(O2.arrow)) return this.parseArrowExpression(this.startNodeAt(c2, l2), [E2], false, t3);
                if (this.options.ecmaVersion >= 8 && "async" === E2.name && this.type === O2.name && !y2 && (!this.potentialArrowInForAwait || "of" !== this.value || this.containsEsc)) return E2 = this.parseIdent(false), !this.canInsertSemicolon() && this.eat(O2.arrow) || this.unexpected(), this.parseArrowExpression(this.startNodeAt(c2, l2), [E2], true, t3);
              }
              return E2;
            case O2.regexp:
              var w2 = this.value;
              return (n8 = this.parseLiteral(w2.value)).regex = { pattern: w2.pattern, flags: w2.flags }, n8;
            case O2.num:
            case O2.string:
              return this.parseLiteral(this.value);
            case O2._null:
            case O2._true:
            case O2._false:
              return (n8 = this.startNode()).value = this.type === O2._null ? null : this.type === O2._true, n8.raw = this.type.keyword, this.next(), this.finishNode(n8, "Literal");
            case O2.parenL:
              var C3 = this.start, S2 = this.parseParenAndDistinguishExpression(a2, t3);
              return e3 && (e3.parenthesizedAssign < 0 && !this.isSimpleAssignTarget(S2) && (e3.parenthesizedAssign = C3), e3.parenthesizedBind < 0 && (e3.parenthesizedBind = C3)), S2;
            case O2.bracketL:
              return n8 = this.startNode(), this.next(), n8.elements = this.parseExprList(O2.bracketR, true, true, e3), this.finishNode(n8, "ArrayExpression");
            case O2.braceL:
              return this.overrideContext(fe2.b_expr), this.parseObj(false, e3);
            case O2._function:
              return n8 = this.startNode(), this.next(), this.parseFunction(n8, 0);
            case O2._class:
              return this.parseClass(this.startNode(), false);
            case O2._new:
              return this.parseNew();
            case O2.backQuote:
              return this.parseTemplate();
            case O2._import:
              return this.options.ecmaVersion >= 11 ? this.parseExprImport(i2) : this.unexpected();
            default:
              return this.parseExprAtomDefault();
          }
        }, ge2.parseExprAtomDefault = function() {
          this.unexpected();
        }, ge2.parseExprImport = function(e3) {
          var t3 = this.startNode();
          if (this.containsEsc && this.raiseRecoverable(this.start, "Escape sequence in keyword import"), this.next(), this.type === O2.parenL && !e3) return this.parseDynamicImport(t3);
          if (this.type === O2.dot) {
            var i2 = this.startNodeAt(t3.start, t3.loc && t3.loc.start);
            return i2.name = "import", t3.meta = this.finishNode(i2, "Identifier"), this.parseImportMeta(t3);
          }
          this.unexpected();
        }, ge2.parseDynamicImport = function(e3) {
          if (this.next(), e3.source = this.parseMaybeAssign(), this.options.ecmaVersion >= 16) this.eat(O2.parenR) ? e3.options = null : (this.expect(O2.comma), this.afterTrailingComma(O2.parenR) ? e3.options = null : (e3.options = this.parseMaybeAssign(), this.eat(O2.parenR) || (this.expect(O2.comma), this.afterTrailingComma(O2.parenR) || this.unexpected())));
          else if (!this.eat(O2.parenR)) {
            var t3 = this.start;
            this.eat(O2.comma) && this.eat(O2.parenR) ? this.raiseRecoverable(t3, "Trailing comma is not allowed in import()") : this.unexpected(t3);
          }
          return this.finishNode(e3, "ImportExpression");
        }, ge2.parseImportMeta = function(e3) {
          this.next();
          var t3 = this.containsEsc;
          return e3.property = this.parseIdent(true), "meta" !== e3.property.name && this.raiseRecoverable(e3.property.start, "The only valid meta property for import is 'import.meta'"), t3 && this.raiseRecoverable(e3.start, "'import.meta' must not contain escaped characters"), "module" === this.options.sourceType || this.options.allowImportExportEverywhere || this.raiseRecoverable(e3.start, "Cannot use 'import.meta' outside a module"), this.finishNode(e3, "MetaProperty");
        }, ge2.parseLiteral = function(e3) {
          var t3 = this.startNode();
          return t3.value = e3, t3.raw = this.input.slice(this.start, this.end), 110 === t3.raw.charCodeAt(t3.raw.length - 1) && (t3.bigint = null != t3.value ? t3.value.toString() : t3.raw.slice(0, -1).replace(/_/g, "")), this.next(), this.finishNode(t3, "Literal");
        }, ge2.parseParenExpression = function() {
          this.expect(O2.parenL);
          var e3 = this.parseExpression();
          return this.expect(O2.parenR), e3;
        }, ge2.shouldParseArrow = function(e3) {
          return !this.canInsertSemicolon();
        }, ge2.parseParenAndDistinguishExpression = function(e3, t3) {
          var i2, n8 = this.start, a2 = this.startLoc, c2 = this.options.ecmaVersion >= 8;
          if (this.options.ecmaVersion >= 6) {
            this.next();
            var l2, y2 = this.start, E2 = this.startLoc, w2 = [], C3 = true, S2 = false, I3 = new acorn_DestructuringErrors(), N3 = this.yieldPos, j3 = this.awaitPos;
            for (this.yieldPos = 0, this.awaitPos = 0; this.type !== O2.parenR; ) {
              if (C3 ? C3 = false : this.expect(O2.comma), c2 && this.afterTrailingComma(O2.parenR, true)) {
                S2 = true;
                break;
              }
              if (this.type === O2.ellipsis) {
                l2 = this.start, w2.push(this.parseParenItem(this.parseRestBinding())), this.type === O2.comma && this.raiseRecoverable(this.start, "Comma is not permitted after the rest element");
                break;
              }
              w2.push(this.parseMaybeAssign(false, I3, this.parseParenItem));
            }
            var F3 = this.lastTokEnd, B3 = this.lastTokEndLoc;
            if (this.expect(O2.parenR), e3 && this.shouldParseArrow(w2) && this.eat(O2.arrow)) return this.checkPatternErrors(I3, false), this.checkYieldAwaitInDefaultParams(), this.yieldPos = N3, this.awaitPos = j3, this.parseParenArrowList(n8, a2, w2, t3);
            w2.length && !S2 || this.unexpected(this.lastTokStart), l2 && this.unexpected(l2), this.checkExpressionErrors(I3, true), this.yieldPos = N3 || this.yieldPos, this.awaitPos = j3 || this.awaitPos, w2.length > 1 ? ((i2 = this.startNodeAt(y2, E2)).expressions = w2, this.finishNodeAt(i2, "SequenceExpression", F3, B3)) : i2 = w2[0];
          } else i2 = this.parseParenExpression();
          if (this.options.preserveParens) {
            var $2 = this.startNodeAt(n8, a2);
            return $2.expression = i2, this.finishNode($2, "ParenthesizedExpression");
          }
          return i2;
        }, ge2.parseParenItem = function(e3) {
          return e3;
        }, ge2.parseParenArrowList = function(e3, t3, i2, n8) {
          return this.parseArrowExpression(this.startNodeAt(e3, t3), i2, false, n8);
        };
        var xe2 = [];
        ge2.parseNew = function() {
          this.containsEsc && this.raiseRecoverable(this.start, "Escape sequence in keyword new");
          var e3 = this.startNode();
          if (this.next(), this.options.ecmaVersion >= 6 && this.type === O2.dot) {
            var t3 = this.startNodeAt(e3.start, e3.loc && e3.loc.start);
            t3.name = "new", e3.meta = this.finishNode(t3, "Identifier"), this.next();
            var i2 = this.containsEsc;
            return e3.property = this.parseIdent(true), "target" !== e3.property.name && this.raiseRecoverable(e3.property.start, "The only valid meta property for new is 'new.target'"), i2 && this.raiseRecoverable(e3.start, "'new.target' must not contain escaped characters"), this.allowNewDotTarget || this.raiseRecoverable(e3.start, "'new.target' can only be used in functions and class static block"), this.finishNode(e3, "MetaProperty");
          }
          var n8 = this.start, a2 = this.startLoc;
          return e3.callee = this.parseSubscripts(this.parseExprAtom(null, false, true), n8, a2, true, false), this.eat(O2.parenL) ? e3.arguments = this.parseExprList(O2.parenR, this.options.ecmaVersion >= 8, false) : e3.arguments = xe2, this.finishNode(e3, "NewExpression");
        }, ge2.parseTemplateElement = function(e3) {
          var t3 = e3.isTagged, i2 = this.startNode();
          return this.type === O2.invalidTemplate ? (t3 || this.raiseRecoverable(this.start, "Bad escape sequence in untagged template literal"), i2.value = { raw: this.value.replace(/\r\n?/g, "\n"), cooked: null }) : i2.value = { raw: this.input.slice(this.start, this.end).replace(/\r\n?/g, "\n"), cooked: this.value }, this.next(), i2.tail = this.type === O2.backQuote, this.finishNode(i2, "TemplateElement");
        }, ge2.parseTemplate = function(e3) {
          void 0 === e3 && (e3 = {});
          var t3 = e3.isTagged;
          void 0 === t3 && (t3 = false);
          var i2 = this.startNode();
          this.next(), i2.expressions = [];
          var n8 = this.parseTemplateElement({ isTagged: t3 });
          for (i2.quasis = [n8]; !n8.tail; ) this.type === O2.eof && this.raise(this.pos, "Unterminated template literal"), this.expect(O2.dollarBraceL), i2.expressions.push(this.parseExpression()), this.expect(O2.braceR), i2.quasis.push(n8 = this.parseTemplateElement({ isTagged: t3 }));
          return this.next(), this.finishNode(i2, "TemplateLiteral");
        }, ge2.isAsyncProp = function(e3) {
          return !e3.computed && "Identifier" === e3.key.type && "async" === e3.key.name && (this.type === O2.name || this.type === O2.num || this.type === O2.string || this.type === O2.bracketL || this.type.keyword || this.options.ecmaVersion >= 9 && this.type === O2.star) && !j2.test(this.input.slice(this.lastTokEnd, this.start));
        }, ge2.parseObj = function(e3, t3) {
          var i2 = this.startNode(), n8 = true, a2 = {};
          for (i2.properties = [], this.next(); !this.eat(O2.braceR); ) {
            if (n8) n8 = false;
            else if (this.expect(O2.comma), this.options.ecmaVersion >= 5 && this.afterTrailingComma(O2.braceR)) break;
            var c2 = this.parseProperty(e3, t3);
            e3 || this.checkPropClash(c2, a2, t3), i2.properties.push(c2);
          }
          return this.finishNode(i2, e3 ? "ObjectPattern" : "ObjectExpression");
        }, ge2.parseProperty = function(e3, t3) {
          var i2, n8, a2, c2, l2 = this.startNode();
          if (this.options.ecmaVersion >= 9 && this.eat(O2.ellipsis)) return e3 ? (l2.argument = this.parseIdent(false), this.type === O2.comma && this.raiseRecoverable(this.start, "Comma is not permitted after the rest element"), this.finishNode(l2, "RestElement")) : (l2.argument = this.parseMaybeAssign(false, t3), this.type === O2.comma && t3 && t3.trailingComma < 0 && (t3.trailingComma = this.start), this.finishNode(l2, "SpreadElement"));
          this.options.ecmaVersion >= 6 && (l2.method = false, l2.shorthand = false, (e3 || t3) && (a2 = this.start, c2 = this.startLoc), e3 || (i2 = this.eat(O2.star)));
          var y2 = this.containsEsc;
          return this.parsePropertyName(l2), !e3 && !y2 && this.options.ecmaVersion >= 8 && !i2 && this.isAsyncProp(l2) ? (n8 = true, i2 = this.options.ecmaVersion >= 9 && this.eat(O2.star), this.parsePropertyName(l2)) : n8 = false, this.parsePropertyValue(l2, e3, i2, n8, a2, c2, t3, y2), this.finishNode(l2, "Property");
        }, ge2.parseGetterSetter = function(e3) {
          var t3 = e3.key.name;
          this.parsePropertyName(e3), e3.value = this.parseMethod(false), e3.kind = t3;
          var i2 = "get" === e3.kind ? 0 : 1;
          if (e3.value.params.length !== i2) {
            var n8 = e3.value.start;
            "get" === e3.kind ? this.raiseRecoverable(n8, "getter should have no params") : this.raiseRecoverable(n8, "setter should have exactly one param");
          } else "set" === e3.kind && "RestElement" === e3.value.params[0].type && this.raiseRecoverable(e3.value.params[0].start, "Setter cannot use rest params");
        }, ge2.parsePropertyValue = function(e3, t3, i2, n8, a2, c2, l2, y2) {
          (i2 || n8) && this.type === O2.colon && this.unexpected(), this.eat(O2.colon) ? (e3.value = t3 ? this.parseMaybeDefault(this.start, this.startLoc) : this.parseMaybeAssign(false, l2), e3.kind = "init") : this.options.ecmaVersion >= 6 && this.type === O2.parenL ? (t3 && this.unexpected(), e3.method = true, e3.value = this.parseMethod(i2, n8), e3.kind = "init") : t3 || y2 || !(this.options.ecmaVersion >= 5) || e3.computed || "Identifier" !== e3.key.type || "get" !== e3.key.name && "set" !== e3.key.name || this.type === O2.comma || this.type === O2.braceR || this.type === O2.eq ? this.options.ecmaVersion >= 6 && !e3.computed && "Identifier" === e3.key.type ? ((i2 || n8) && this.unexpected(), this.checkUnreserved(e3.key), "await" !== e3.key.name || this.awaitIdentPos || (this.awaitIdentPos = a2), t3 ? e3.value = this.parseMaybeDefault(a2, c2, this.copyNode(e3.key)) : this.type === O2.eq && l2 ? (l2.shorthandAssign < 0 && (l2.shorthandAssign = this.start), e3.value = this.parseMaybeDefault(a2, c2, this.copyNode(e3.key))) : e3.value = this.copyNode(e3.key), e3.kind = "init", e3.shorthand = true) : this.unexpected() : ((i2 || n8) && this.unexpected(), this.parseGetterSetter(e3));
        }, ge2.parsePropertyName = function(e3) {
          if (this.options.ecmaVersion >= 6) {
            if (this.eat(O2.bracketL)) return e3.computed = true, e3.key = this.parseMaybeAssign(), this.expect(O2.bracketR), e3.key;
            e3.computed = false;
          }
          return e3.key = this.type === O2.num || this.type === O2.string ? this.parseExprAtom() : this.parseIdent("never" !== this.options.allowReserved);
        }, ge2.initFunction = function(e3) {
          e3.id = null, this.options.ecmaVersion >= 6 && (e3.generator = e3.expression = false), this.options.ecmaVersion >= 8 && (e3.async = false);
        }, ge2.parseMethod = function(e3, t3, i2) {
          var n8 = this.startNode(), a2 = this.yieldPos, c2 = this.awaitPos, l2 = this.awaitIdentPos;
          return this.initFunction(n8), this.options.ecmaVersion >= 6 && (n8.generator = e3), this.options.ecmaVersion >= 8 && (n8.async = !!t3), this.yieldPos = 0, this.awaitPos = 0, this.awaitIdentPos = 0, this.enterScope(64 | functionFlags(t3, n8.generator) | (i2 ? 128 : 0)), this.expect(O2.parenL), n8.params = this.parseBindingList(O2.parenR, false, this.options.ecmaVersion >= 8), this.checkYieldAwaitInDefaultParams(), this.parseFunctionBody(n8, false, true, false), this.yieldPos = a2, this.awaitPos = c2, this.awaitIdentPos = l2, this.finishNode(n8, "FunctionExpression");
        }, ge2.parseArrowExpression = function(e3, t3, i2, n8) {
          var a2 = this.yieldPos, c2 = this.awaitPos, l2 = this.awaitIdentPos;
          return this.enterScope(16 | functionFlags(i2, false)), this.initFunction(e3), this.options.ecmaVersion >= 8 && (e3.async = !!i2), this.yieldPos = 0, this.awaitPos = 0, this.awaitIdentPos = 0, e3.params = this.toAssignableList(t3, true), this.parseFunctionBody(e3, true, false, n8), this.yieldPos = a2, this.awaitPos = c2, this.awaitIdentPos = l2, this.finishNode(e3, "ArrowFunctionExpression");
        }, ge2.parseFunctionBody = function(e3, t3, i2, n8) {
          var a2 = t3 && this.type !== O2.braceL, c2 = this.strict, l2 = false;
          if (a2) e3.body = this.parseMaybeAssign(n8), e3.expression = true, this.checkParams(e3, false);
          else {
            var y2 = this.options.ecmaVersion >= 7 && !this.isSimpleParamList(e3.params);
            c2 && !y2 || (l2 = this.strictDirective(this.end)) && y2 && this.raiseRecoverable(e3.start, "Illegal 'use strict' directive in function with non-simple parameter list");
            var E2 = this.labels;
            this.labels = [], l2 && (this.strict = true), this.checkParams(e3, !c2 && !l2 && !t3 && !i2 && this.isSimpleParamList(e3.params)), this.strict && e3.id && this.checkLValSimple(e3.id, 5), e3.body = this.parseBlock(false, void 0, l2 && !c2), e3.expression = false, this.adaptDirectivePrologue(e3.body.body), this.labels = E2;
          }
          this.exitScope();
        }, ge2.isSimpleParamList = function(e3) {
          for (var t3 = 0, i2 = e3; t3 < i2.length; t3 += 1) {
            if ("Identifier" !== i2[t3].type) return false;
          }
          return true;
        }, ge2.checkParams = function(e3, t3) {
          for (var i2 = /* @__PURE__ */ Object.create(null), n8 = 0, a2 = e3.params; n8 < a2.length; n8 += 1) {
            var c2 = a2[n8];
            this.checkLValInnerPattern(c2, 1, t3 ? null : i2);
          }
        }, ge2.parseExprList = function(e3, t3, i2, n8) {
          for (var a2 = [], c2 = true; !this.eat(e3); ) {
            if (c2) c2 = false;
            else if (this.expect(O2.comma), t3 && this.afterTrailingComma(e3)) break;
            var l2 = void 0;
            i2 && this.type === O2.comma ? l2 = null : this.type === O2.ellipsis ? (l2 = this.parseSpread(n8), n8 && this.type === O2.comma && n8.trailingComma < 0 && (n8.trailingComma = this.start)) : l2 = this.parseMaybeAssign(false, n8), a2.push(l2);
          }
          return a2;
        }, ge2.checkUnreserved = function(e3) {
          var t3 = e3.start, i2 = e3.end, n8 = e3.name;
          (this.inGenerator && "yield" === n8 && this.raiseRecoverable(t3, "Cannot use 'yield' as identifier inside a generator"), this.inAsync && "await" === n8 && this.raiseRecoverable(t3, "Cannot use 'await' as identifier inside an async function"), this.currentThisScope().flags & se2 || "arguments" !== n8 || this.raiseRecoverable(t3, "Cannot use 'arguments' in class field initializer"), !this.inClassStaticBlock || "arguments" !== n8 && "await" !== n8 || this.raise(t3, "Cannot use " + n8 + " in class static initialization block"), this.keywords.test(n8) && this.raise(t3, "Unexpected keyword '" + n8 + "'"), this.options.ecmaVersion < 6 && -1 !== this.input.slice(t3, i2).indexOf("\\")) || (this.strict ? this.reservedWordsStrict : this.reservedWords).test(n8) && (this.inAsync || "await" !== n8 || this.raiseRecoverable(t3, "Cannot use keyword 'await' outside an async function"), this.raiseRecoverable(t3, "The keyword '" + n8 + "' is reserved"));
        }, ge2.parseIdent = function(e3) {
          var t3 = this.parseIdentNode();
          return this.next(!!e3), this.finishNode(t3, "Identifier"), e3 || (this.checkUnreserved(t3), "await" !== t3.name || this.awaitIdentPos || (this.awaitIdentPos = t3.start)), t3;
        }, ge2.parseIdentNode = function() {
          var e3 = this.startNode();
          return this.type === O2.name ? e3.name = this.value : this.type.keyword ? (e3.name = this.type.keyword, "class" !== e3.name && "function" !== e3.name || this.lastTokEnd === this.lastTokStart + 1 && 46 === this.input.charCodeAt(this.lastTokStart) || this.context.pop(), this.type = O2.name) : this.unexpected(), e3;
        }, ge2.parsePrivateIdent = function() {
          var e3 = this.startNode();
          return this.type === O2.privateId ? e3.name = this.value : this.unexpected(), this.next(), this.finishNode(e3, "PrivateIdentifier"), this.options.checkPrivateFields && (0 === this.privateNameStack.length ? this.raise(e3.start, "Private field '#" + e3.name + "' must be declared in an enclosing class") : this.privateNameStack[this.privateNameStack.length - 1].used.push(e3)), e3;
        }, ge2.parseYield = function(e3) {
          this.yieldPos || (this.yieldPos = this.start);
          var t3 = this.startNode();
          return this.next(), this.type === O2.semi || this.canInsertSemicolon() || this.type !== O2.star && !this.type.startsExpr ? (t3.delegate = false, t3.argument = null) : (t3.delegate = this.eat(O2.star), t3.argument = this.parseMaybeAssign(e3)), this.finishNode(t3, "YieldExpression");
        }, ge2.parseAwait = function(e3) {
          this.awaitPos || (this.awaitPos = this.start);
          var t3 = this.startNode();
          return this.next(), t3.argument = this.parseMaybeUnary(null, true, false, e3), this.finishNode(t3, "AwaitExpression");
        };
        var ve2 = acorn_Parser.prototype;
        ve2.raise = function(e3, t3) {
          var i2 = getLineInfo(this.input, e3);
          t3 += " (" + i2.line + ":" + i2.column + ")", this.sourceFile && (t3 += " in " + this.sourceFile);
          var n8 = new SyntaxError(t3);
          throw n8.pos = e3, n8.loc = i2, n8.raisedAt = this.pos, n8;
        }, ve2.raiseRecoverable = ve2.raise, ve2.curPosition = function() {
          if (this.options.locations) return new acorn_Position(this.curLine, this.pos - this.lineStart);
        };
        var ye2 = acorn_Parser.prototype, acorn_Scope = function(e3) {
          this.flags = e3, this.var = [], this.lexical = [], this.functions = [];
        };
        ye2.enterScope = function(e3) {
          this.scopeStack.push(new acorn_Scope(e3));
        }, ye2.exitScope = function() {
          this.scopeStack.pop();
        }, ye2.treatFunctionsAsVarInScope = function(e3) {
          return 2 & e3.flags || !this.inModule && 1 & e3.flags;
        }, ye2.declareName = function(e3, t3, i2) {
          var n8 = false;
          if (2 === t3) {
            var a2 = this.currentScope();
            n8 = a2.lexical.indexOf(e3) > -1 || a2.functions.indexOf(e3) > -1 || a2.var.indexOf(e3) > -1, a2.lexical.push(e3), this.inModule && 1 & a2.flags && delete this.undefinedExports[e3];
          } else if (4 === t3) {
            this.currentScope().lexical.push(e3);
          } else if (3 === t3) {
            var c2 = this.currentScope();
            n8 = this.treatFunctionsAsVar ? c2.lexical.indexOf(e3) > -1 : c2.lexical.indexOf(e3) > -1 || c2.var.indexOf(e3) > -1, c2.functions.push(e3);
          } else for (var l2 = this.scopeStack.length - 1; l2 >= 0; --l2) {
            var y2 = this.scopeStack[l2];
            if (y2.lexical.indexOf(e3) > -1 && !(32 & y2.flags && y2.lexical[0] === e3) || !this.treatFunctionsAsVarInScope(y2) && y2.functions.indexOf(e3) > -1) {
              n8 = true;
              break;
            }
            if (y2.var.push(e3), this.inModule && 1 & y2.flags && delete this.undefinedExports[e3], y2.flags & se2) break;
          }
          n8 && this.raiseRecoverable(i2, "Identifier '" + e3 + "' has already been declared");
        }, ye2.checkLocalExport = function(e3) {
          -1 === this.scopeStack[0].lexical.indexOf(e3.name) && -1 === this.scopeStack[0].var.indexOf(e3.name) && (this.undefinedExports[e3.name] = e3);
        }, ye2.currentScope = function() {
          return this.scopeStack[this.scopeStack.length - 1];
        }, ye2.currentVarScope = function() {
          for (var e3 = this.scopeStack.length - 1; ; e3--) {
            var t3 = this.scopeStack[e3];
            if (771 & t3.flags) return t3;
          }
        }, ye2.currentThisScope = function() {
          for (var e3 = this.scopeStack.length - 1; ; e3--) {
            var t3 = this.scopeStack[e3];
            if (771 & t3.flags && !(16 & t3.flags)) return t3;
          }
        };
        var acorn_Node = function(e3, t3, i2) {
          this.type = "", this.start = t3, this.end = 0, e3.options.locations && (this.loc = new acorn_SourceLocation(e3, i2)), e3.options.directSourceFile && (this.sourceFile = e3.options.directSourceFile), e3.options.ranges && (this.range = [t3, 0]);
        }, _e2 = acorn_Parser.prototype;
        function finishNodeAt(e3, t3, i2, n8) {
          return e3.type = t3, e3.end = i2, this.options.locations && (e3.loc.end = n8), this.options.ranges && (e3.range[1] = i2), e3;
        }
        _e2.startNode = function() {
          return new acorn_Node(this, this.start, this.startLoc);
        }, _e2.startNodeAt = function(e3, t3) {
          return new acorn_Node(this, e3, t3);
        }, _e2.finishNode = function(e3, t3) {
          return finishNodeAt.call(this, e3, t3, this.lastTokEnd, this.lastTokEndLoc);
        }, _e2.finishNodeAt = function(e3, t3, i2, n8) {
          return finishNodeAt.call(this, e3, t3, i2, n8);
        }, _e2.copyNode = function(e3) {
          var t3 = new acorn_Node(this, e3.start, this.startLoc);
          for (var i2 in e3) t3[i2] = e3[i2];
          return t3;
        };
        var Ee2 = "ASCII ASCII_Hex_Digit AHex Alphabetic Alpha Any Assigned Bidi_Control Bidi_C Bidi_Mirrored Bidi_M Case_Ignorable CI Cased Changes_When_Casefolded CWCF Changes_When_Casemapped CWCM Changes_When_Lowercased CWL Changes_When_NFKC_Casefolded CWKCF Changes_When_Titlecased CWT Changes_When_Uppercased CWU Dash Default_Ignorable_Code_Point DI Deprecated Dep Diacritic Dia Emoji Emoji_Component Emoji_Modifier Emoji_Modifier_Base Emoji_Presentation Extender Ext Grapheme_Base Gr_Base Grapheme_Extend Gr_Ext Hex_Digit Hex IDS_Binary_Operator IDSB IDS_Trinary_Operator IDST ID_Continue IDC ID_Start IDS Ideographic Ideo Join_Control Join_C Logical_Order_Exception LOE Lowercase Lower Math Noncharacter_Code_Point NChar Pattern_Syntax Pat_Syn Pattern_White_Space Pat_WS Quotation_Mark QMark Radical Regional_Indicator RI Sentence_Terminal STerm Soft_Dotted SD Terminal_Punctuation Term Unified_Ideograph UIdeo Uppercase Upper Variation_Selector VS White_Space space XID_Continue XIDC XID_Start XIDS", be2 = Ee2 + " Extended_Pictographic", ke2 = be2 + " EBase EComp EMod EPres ExtPict", we2 = { 9: Ee2, 10: be2, 11: be2, 12: ke2, 13: ke2, 14: ke2 }, Ce2 = { 9: "", 10: "", 11: "", 12: "", 13: "", 14: "Basic_Emoji Emoji_Keycap_Sequence RGI_Emoji_Modifier_Sequence RGI_Emoji_Flag_Sequence RGI_Emoji_Tag_Sequence RGI_Emoji_ZWJ_Sequence RGI_Emoji" }, Se2 = "Cased_Letter LC Close_Punctuation Pe Connector_Punctuation Pc Control Cc cntrl Currency_Symbol Sc Dash_Punctuation Pd Decimal_Number Nd digit Enclosing_Mark Me Final_Punctuation Pf Format Cf Initial_Punctuation Pi Letter L Letter_Number Nl Line_Separator Zl Lowercase_Letter Ll Mark M Combining_Mark Math_Symbol Sm Modifier_Letter Lm Modifier_Symbol Sk Nonspacing_Mark Mn Number N Open_Punctuation Ps Other C Other_Letter Lo Other_Number No Other_Punctuation Po Other_Symbol So Paragraph_Separator Zp Private_Use Co Punctuation P punct Separator Z Space_Separator Zs Spacing_Mark Mc Surrogate Cs Symbol S Titlecase_Letter Lt Unassigned Cn Uppercase_Letter Lu", Ie2 = "Adlam Adlm Ahom Anatolian_Hieroglyphs Hluw Arabic Arab Armenian Armn Avestan Avst Balinese Bali Bamum Bamu Bassa_Vah Bass Batak Batk Bengali Beng Bhaiksuki Bhks Bopomofo Bopo Brahmi Brah Braille Brai Buginese Bugi Buhid Buhd Canadian_Aboriginal Cans Carian Cari Caucasian_Albanian Aghb Chakma Cakm Cham Cham Cherokee Cher Common Zyyy Coptic Copt Qaac Cuneiform Xsux Cypriot Cprt Cyrillic Cyrl Deseret Dsrt Devanagari Deva Duployan Dupl Egyptian_Hieroglyphs Egyp Elbasan Elba Ethiopic Ethi Georgian Geor Glagolitic Glag Gothic Goth Grantha Gran Greek Grek Gujarati Gujr Gurmukhi Guru Han Hani Hangul Hang Hanunoo Hano Hatran Hatr Hebrew Hebr Hiragana Hira Imperial_Aramaic Armi Inherited Zinh Qaai Inscriptional_Pahlavi Phli Inscriptional_Parthian Prti Javanese Java Kaithi Kthi Kannada Knda Katakana Kana Kayah_Li Kali Kharoshthi Khar Khmer Khmr Khojki Khoj Khudawadi Sind Lao Laoo Latin Latn Lepcha Lepc Limbu Limb Linear_A Lina Linear_B Linb Lisu Lisu Lycian Lyci Lydian Lydi Mahajani Mahj Malayalam Mlym Mandaic Mand Manichaean Mani Marchen Marc Masaram_Gondi Gonm Meetei_Mayek Mtei Mende_Kikakui Mend Meroitic_Cursive Merc Meroitic_Hieroglyphs Mero Miao Plrd Modi Mongolian Mong Mro Mroo Multani Mult Myanmar Mymr Nabataean Nbat New_Tai_Lue Talu Newa Newa Nko Nkoo Nushu Nshu Ogham Ogam Ol_Chiki Olck Old_Hungarian Hung Old_Italic Ital Old_North_Arabian Narb Old_Permic Perm Old_Persian Xpeo Old_South_Arabian Sarb Old_Turkic Orkh Oriya Orya Osage Osge Osmanya Osma Pahawh_Hmong Hmng Palmyrene Palm Pau_Cin_Hau Pauc Phags_Pa Phag Phoenician Phnx Psalter_Pahlavi Phlp Rejang Rjng Runic Runr Samaritan Samr Saurashtra Saur Sharada Shrd Shavian Shaw Siddham Sidd SignWriting Sgnw Sinhala Sinh Sora_Sompeng Sora Soyombo Soyo Sundanese Sund Syloti_Nagri Sylo Syriac Syrc Tagalog Tglg Tagbanwa Tagb Tai_Le Tale Tai_Tham Lana Tai_Viet Tavt Takri Takr Tamil Taml Tangut Tang Telugu Telu Thaana Thaa Thai Thai Tibetan Tibt Tifinagh Tfng Tirhuta Tirh Ugaritic Ugar Vai Vaii Warang_Citi Wara Yi Yiii Zanabazar_Square Zanb", Te2 = Ie2 + " Dogra Dogr Gunjala_Gondi Gong Hanifi_Rohingya Rohg Makasar Maka Medefaidrin Medf Old_Sogdian Sogo Sogdian Sogd", Re2 = Te2 + " Elymaic Elym Nandinagari Nand Nyiakeng_Puachue_Hmong Hmnp Wancho Wcho", Ae2 = Re2 + " Chorasmian Chrs Diak Dives_Akuru Khitan_Small_Script Kits Yezi Yezidi", Le2 = Ae2 + " Cypro_Minoan Cpmn Old_Uyghur Ougr Tangsa Tnsa Toto Vithkuqi Vith", Oe2 = { 9: Ie2, 10: Te2, 11: Re2, 12: Ae2, 13: Le2, 14: Le2 + " Berf Beria_Erfe Gara Garay Gukh Gurung_Khema Hrkt Katakana_Or_Hiragana Kawi Kirat_Rai Krai Nag_Mundari Nagm Ol_Onal Onao Sidetic Sidt Sunu Sunuwar Tai_Yo Tayo Todhri Todr Tolong_Siki Tols Tulu_Tigalari Tutg Unknown Zzzz" }, De2 = {};
        function buildUnicodeData(e3) {
          var t3 = De2[e3] = { binary: wordsRegexp(we2[e3] + " " + Se2), binaryOfStrings: wordsRegexp(Ce2[e3]), nonBinary: { General_Category: wordsRegexp(Se2), Script: wordsRegexp(Oe2[e3]) } };
          t3.nonBinary.Script_Extensions = t3.nonBinary.Script, t3.nonBinary.gc = t3.nonBinary.General_Category, t3.nonBinary.sc = t3.nonBinary.Script, t3.nonBinary.scx = t3.nonBinary.Script_Extensions;
        }
        for (var Ve2 = 0, Ue2 = [9, 10, 11, 12, 13, 14]; Ve2 < Ue2.length; Ve2 += 1) {
          buildUnicodeData(Ue2[Ve2]);
        }
        var Me2 = acorn_Parser.prototype, acorn_BranchID = function(e3, t3) {
          this.parent = e3, this.base = t3 || this;
        };
        acorn_BranchID.prototype.separatedFrom = function(e3) {
          for (var t3 = this; t3; t3 = t3.parent) for (var i2 = e3; i2; i2 = i2.parent) if (t3.base === i2.base && t3 !== i2) return true;
          return false;
        }, acorn_BranchID.prototype.sibling = function() {
          return new acorn_BranchID(this.parent, this.base);
        };
        var acorn_RegExpValidationState = function(e3) {
          this.parser = e3, this.validFlags = "gim" + (e3.options.ecmaVersion >= 6 ? "uy" : "") + (e3.options.ecmaVersion >= 9 ? "s" : "") + (e3.options.ecmaVersion >= 13 ? "d" : "") + (e3.options.ecmaVersion >= 15 ? "v" : ""), this.unicodeProperties = De2[e3.options.ecmaVersion >= 14 ? 14 : e3.options.ecmaVersion], this.source = "", this.flags = "", this.start = 0, this.switchU = false, this.switchV = false, this.switchN = false, this.pos = 0, this.lastIntValue = 0, this.lastStringValue = "", this.lastAssertionIsQuantifiable = false, this.numCapturingParens = 0, this.maxBackReference = 0, this.groupNames = /* @__PURE__ */ Object.create(null), this.backReferenceNames = [], this.branchID = null;
        };
        function isRegularExpressionModifier(e3) {
          return 105 === e3 || 109 === e3 || 115 === e3;
        }
        function isSyntaxCharacter(e3) {
          return 36 === e3 || e3 >= 40 && e3 <= 43 || 46 === e3 || 63 === e3 || e3 >= 91 && e3 <= 94 || e3 >= 123 && e3 <= 125;
        }
        function isControlLetter(e3) {
          return e3 >= 65 && e3 <= 90 || e3 >= 97 && e3 <= 122;
        }
        acorn_RegExpValidationState.prototype.reset = function(e3, t3, i2) {
          var n8 = -1 !== i2.indexOf("v"), a2 = -1 !== i2.indexOf("u");
          this.start = 0 | e3, this.source = t3 + "", this.flags = i2, n8 && this.parser.options.ecmaVersion >= 15 ? (this.switchU = true, this.switchV = true, this.switchN = true) : (this.switchU = a2 && this.parser.options.ecmaVersion >= 6, this.switchV = false, this.switchN = a2 && this.parser.options.ecmaVersion >= 9);
        }, acorn_RegExpValidationState.prototype.raise = function(e3) {
          this.parser.raiseRecoverable(this.start, "Invalid regular expression: /" + this.source + "/: " + e3);
        }, acorn_RegExpValidationState.prototype.at = function(e3, t3) {
          void 0 === t3 && (t3 = false);
          var i2 = this.source, n8 = i2.length;
          if (e3 >= n8) return -1;
          var a2 = i2.charCodeAt(e3);
          if (!t3 && !this.switchU || a2 <= 55295 || a2 >= 57344 || e3 + 1 >= n8) return a2;
          var c2 = i2.charCodeAt(e3 + 1);
          return c2 >= 56320 && c2 <= 57343 ? (a2 << 10) + c2 - 56613888 : a2;
        }, acorn_RegExpValidationState.prototype.nextIndex = function(e3, t3) {
          void 0 === t3 && (t3 = false);
          var i2 = this.source, n8 = i2.length;
          if (e3 >= n8) return n8;
          var a2, c2 = i2.charCodeAt(e3);
          return !t3 && !this.switchU || c2 <= 55295 || c2 >= 57344 || e3 + 1 >= n8 || (a2 = i2.charCodeAt(e3 + 1)) < 56320 || a2 > 57343 ? e3 + 1 : e3 + 2;
        }, acorn_RegExpValidationState.prototype.current = function(e3) {
          return void 0 === e3 && (e3 = false), this.at(this.pos, e3);
        }, acorn_RegExpValidationState.prototype.lookahead = function(e3) {
          return void 0 === e3 && (e3 = false), this.at(this.nextIndex(this.pos, e3), e3);
        }, acorn_RegExpValidationState.prototype.advance = function(e3) {
          void 0 === e3 && (e3 = false), this.pos = this.nextIndex(this.pos, e3);
        }, acorn_RegExpValidationState.prototype.eat = function(e3, t3) {
          return void 0 === t3 && (t3 = false), this.current(t3) === e3 && (this.advance(t3), true);
        }, acorn_RegExpValidationState.prototype.eatChars = function(e3, t3) {
          void 0 === t3 && (t3 = false);
          for (var i2 = this.pos, n8 = 0, a2 = e3; n8 < a2.length; n8 += 1) {
            var c2 = a2[n8], l2 = this.at(i2, t3);
            if (-1 === l2 || l2 !== c2) return false;
            i2 = this.nextIndex(i2, t3);
          }
          return this.pos = i2, true;
        }, Me2.validateRegExpFlags = function(e3) {
          for (var t3 = e3.validFlags, i2 = e3.flags, n8 = false, a2 = false, c2 = 0; c2 < i2.length; c2++) {
            var l2 = i2.charAt(c2);
            -1 === t3.indexOf(l2) && this.raise(e3.start, "Invalid regular expression flag"), i2.indexOf(l2, c2 + 1) > -1 && this.raise(e3.start, "Duplicate regular expression flag"), "u" === l2 && (n8 = true), "v" === l2 && (a2 = true);
          }
          this.options.ecmaVersion >= 15 && n8 && a2 && this.raise(e3.start, "Invalid regular expression flag");
        }, Me2.validateRegExpPattern = function(e3) {
          this.regexp_pattern(e3), !e3.switchN && this.options.ecmaVersion >= 9 && (function(e4) {
            for (var t3 in e4) return true;
            return false;
          })(e3.groupNames) && (e3.switchN = true, this.regexp_pattern(e3));
        }, Me2.regexp_pattern = function(e3) {
          e3.pos = 0, e3.lastIntValue = 0, e3.lastStringValue = "", e3.lastAssertionIsQuantifiable = false, e3.numCapturingParens = 0, e3.maxBackReference = 0, e3.groupNames = /* @__PURE__ */ Object.create(null), e3.backReferenceNames.length = 0, e3.branchID = null, this.regexp_disjunction(e3), e3.pos !== e3.source.length && (e3.eat(41) && e3.raise("Unmatched ')'"), (e3.eat(93) || e3.eat(125)) && e3.raise("Lone quantifier brackets")), e3.maxBackReference > e3.numCapturingParens && e3.raise("Invalid escape");
          for (var t3 = 0, i2 = e3.backReferenceNames; t3 < i2.length; t3 += 1) {
            var n8 = i2[t3];
            e3.groupNames[n8] || e3.raise("Invalid named capture referenced");
          }
        }, Me2.regexp_disjunction = function(e3) {
          var t3 = this.options.ecmaVersion >= 16;
          for (t3 && (e3.branchID = new acorn_BranchID(e3.branchID, null)), this.regexp_alternative(e3); e3.eat(124); ) t3 && (e3.branchID = e3.branchID.sibling()), this.regexp_alternative(e3);
          t3 && (e3.branchID = e3.branchID.parent), this.regexp_eatQuantifier(e3, true) && e3.raise("Nothing to repeat"), e3.eat(123) && e3.raise("Lone quantifier brackets");
        }, Me2.regexp_alternative = function(e3) {
          for (; e3.pos < e3.source.length && this.regexp_eatTerm(e3); ) ;
        }, Me2.regexp_eatTerm = function(e3) {
          return this.regexp_eatAssertion(e3) ? (e3.lastAssertionIsQuantifiable && this.regexp_eatQuantifier(e3) && e3.switchU && e3.raise("Invalid quantifier"), true) : !!(e3.switchU ? this.regexp_eatAtom(e3) : this.regexp_eatExtendedAtom(e3)) && (this.regexp_eatQuantifier(e3), true);
        }, Me2.regexp_eatAssertion = function(e3) {
          var t3 = e3.pos;
          if (e3.lastAssertionIsQuantifiable = false, e3.eat(94) || e3.eat(36)) return true;
          if (e3.eat(92)) {
            if (e3.eat(66) || e3.eat(98)) return true;
            e3.pos = t3;
          }
          if (e3.eat(40) && e3.eat(63)) {
            var i2 = false;
            if (this.options.ecmaVersion >= 9 && (i2 = e3.eat(60)), e3.eat(61) || e3.eat(33)) return this.regexp_disjunction(e3), e3.eat(41) || e3.raise("Unterminated group"), e3.lastAssertionIsQuantifiable = !i2, true;
          }
          return e3.pos = t3, false;
        }, Me2.regexp_eatQuantifier = function(e3, t3) {
          return void 0 === t3 && (t3 = false), !!this.regexp_eatQuantifierPrefix(e3, t3) && (e3.eat(63), true);
        }, Me2.regexp_eatQuantifierPrefix = function(e3, t3) {
          return e3.eat(42) || e3.eat(43) || e3.eat(63) || this.regexp_eatBracedQuantifier(e3, t3);
        }, Me2.regexp_eatBracedQuantifier = function(e3, t3) {
          var i2 = e3.pos;
          if (e3.eat(123)) {
            var n8 = 0, a2 = -1;
            if (this.regexp_eatDecimalDigits(e3) && (n8 = e3.lastIntValue, e3.eat(44) && this.regexp_eatDecimalDigits(e3) && (a2 = e3.lastIntValue), e3.eat(125))) return -1 !== a2 && a2 < n8 && !t3 && e3.raise("numbers out of order in {} quantifier"), true;
            e3.switchU && !t3 && e3.raise("Incomplete quantifier"), e3.pos = i2;
          }
          return false;
        }, Me2.regexp_eatAtom = function(e3) {
          return this.regexp_eatPatternCharacters(e3) || e3.eat(46) || this.regexp_eatReverseSolidusAtomEscape(e3) || this.regexp_eatCharacterClass(e3) || this.regexp_eatUncapturingGroup(e3) || this.regexp_eatCapturingGroup(e3);
        }, Me2.regexp_eatReverseSolidusAtomEscape = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(92)) {
            if (this.regexp_eatAtomEscape(e3)) return true;
            e3.pos = t3;
          }
          return false;
        }, Me2.regexp_eatUncapturingGroup = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(40)) {
            if (e3.eat(63)) {
              if (this.options.ecmaVersion >= 16) {
                var i2 = this.regexp_eatModifiers(e3), n8 = e3.eat(45);
                if (i2 || n8) {
                  for (var a2 = 0; a2 < i2.length; a2++) {
                    var c2 = i2.charAt(a2);
                    i2.indexOf(c2, a2 + 1) > -1 && e3.raise("Duplicate regular expression modifiers");
                  }
                  if (n8) {
                    var l2 = this.regexp_eatModifiers(e3);
                    i2 || l2 || 58 !== e3.current() || e3.raise("Invalid regular expression modifiers");
                    for (var y2 = 0; y2 < l2.length; y2++) {
                      var E2 = l2.charAt(y2);
                      (l2.indexOf(E2, y2 + 1) > -1 || i2.indexOf(E2) > -1) && e3.raise("Duplicate regular expression modifiers");
                    }
                  }
                }
              }
              if (e3.eat(58)) {
                if (this.regexp_disjunction(e3), e3.eat(41)) return true;
                e3.raise("Unterminated group");
              }
            }
            e3.pos = t3;
          }
          return false;
        }, Me2.regexp_eatCapturingGroup = function(e3) {
          if (e3.eat(40)) {
            if (this.options.ecmaVersion >= 9 ? this.regexp_groupSpecifier(e3) : 63 === e3.current() && e3.raise("Invalid group"), this.regexp_disjunction(e3), e3.eat(41)) return e3.numCapturingParens += 1, true;
            e3.raise("Unterminated group");
          }
          return false;
        }, Me2.regexp_eatModifiers = function(e3) {
          for (var t3 = "", i2 = 0; -1 !== (i2 = e3.current()) && isRegularExpressionModifier(i2); ) t3 += codePointToString(i2), e3.advance();
          return t3;
        }, Me2.regexp_eatExtendedAtom = function(e3) {
          return e3.eat(46) || this.regexp_eatReverseSolidusAtomEscape(e3) || this.regexp_eatCharacterClass(e3) || this.regexp_eatUncapturingGroup(e3) || this.regexp_eatCapturingGroup(e3) || this.regexp_eatInvalidBracedQuantifier(e3) || this.regexp_eatExtendedPatternCharacter(e3);
        }, Me2.regexp_eatInvalidBracedQuantifier = function(e3) {
          return this.regexp_eatBracedQuantifier(e3, true) && e3.raise("Nothing to repeat"), false;
        }, Me2.regexp_eatSyntaxCharacter = function(e3) {
          var t3 = e3.current();
          return !!isSyntaxCharacter(t3) && (e3.lastIntValue = t3, e3.advance(), true);
        }, Me2.regexp_eatPatternCharacters = function(e3) {
          for (var t3 = e3.pos, i2 = 0; -1 !== (i2 = e3.current()) && !isSyntaxCharacter(i2); ) e3.advance();
          return e3.pos !== t3;
        }, Me2.regexp_eatExtendedPatternCharacter = function(e3) {
          var t3 = e3.current();
          return !(-1 === t3 || 36 === t3 || t3 >= 40 && t3 <= 43 || 46 === t3 || 63 === t3 || 91 === t3 || 94 === t3 || 124 === t3) && (e3.advance(), true);
        }, Me2.regexp_groupSpecifier = function(e3) {
          if (e3.eat(63)) {
            this.regexp_eatGroupName(e3) || e3.raise("Invalid group");
            var t3 = this.options.ecmaVersion >= 16, i2 = e3.groupNames[e3.lastStringValue];
            if (i2) if (t3) for (var n8 = 0, a2 = i2; n8 < a2.length; n8 += 1) {
              a2[n8].separatedFrom(e3.branchID) || e3.raise("Duplicate capture group name");
            }
            else e3.raise("Duplicate capture group name");
            t3 ? (i2 || (e3.groupNames[e3.lastStringValue] = [])).push(e3.branchID) : e3.groupNames[e3.lastStringValue] = true;
          }
        }, Me2.regexp_eatGroupName = function(e3) {
          if (e3.lastStringValue = "", e3.eat(60)) {
            if (this.regexp_eatRegExpIdentifierName(e3) && e3.eat(62)) return true;
            e3.raise("Invalid capture group name");
          }
          return false;
        }, Me2.regexp_eatRegExpIdentifierName = function(e3) {
          if (e3.lastStringValue = "", this.regexp_eatRegExpIdentifierStart(e3)) {
            for (e3.lastStringValue += codePointToString(e3.lastIntValue); this.regexp_eatRegExpIdentifierPart(e3); ) e3.lastStringValue += codePointToString(e3.lastIntValue);
            return true;
          }
          return false;
        }, Me2.regexp_eatRegExpIdentifierStart = function(e3) {
          var t3 = e3.pos, i2 = this.options.ecmaVersion >= 11, n8 = e3.current(i2);
          return e3.advance(i2), 92 === n8 && this.regexp_eatRegExpUnicodeEscapeSequence(e3, i2) && (n8 = e3.lastIntValue), (function(e4) {
            return isIdentifierStart(e4, true) || 36 === e4 || 95 === e4;
          })(n8) ? (e3.lastIntValue = n8, true) : (e3.pos = t3, false);
        }, Me2.regexp_eatRegExpIdentifierPart = function(e3) {
          var t3 = e3.pos, i2 = this.options.ecmaVersion >= 11, n8 = e3.current(i2);
          return e3.advance(i2), 92 === n8 && this.regexp_eatRegExpUnicodeEscapeSequence(e3, i2) && (n8 = e3.lastIntValue), (function(e4) {
            return isIdentifierChar(e4, true) || 36 === e4 || 95 === e4 || 8204 === e4 || 8205 === e4;
          })(n8) ? (e3.lastIntValue = n8, true) : (e3.pos = t3, false);
        }, Me2.regexp_eatAtomEscape = function(e3) {
          return !!(this.regexp_eatBackReference(e3) || this.regexp_eatCharacterClassEscape(e3) || this.regexp_eatCharacterEscape(e3) || e3.switchN && this.regexp_eatKGroupName(e3)) || (e3.switchU && (99 === e3.current() && e3.raise("Invalid unicode escape"), e3.raise("Invalid escape")), false);
        }, Me2.regexp_eatBackReference = function(e3) {
          var t3 = e3.pos;
          if (this.regexp_eatDecimalEscape(e3)) {
            var i2 = e3.lastIntValue;
            if (e3.switchU) return i2 > e3.maxBackReference && (e3.maxBackReference = i2), true;
            if (i2 <= e3.numCapturingParens) return true;
            e3.pos = t3;
          }
          return false;
        }, Me2.regexp_eatKGroupName = function(e3) {
          if (e3.eat(107)) {
            if (this.regexp_eatGroupName(e3)) return e3.backReferenceNames.push(e3.lastStringValue), true;
            e3.raise("Invalid named reference");
          }
          return false;
        }, Me2.regexp_eatCharacterEscape = function(e3) {
          return this.regexp_eatControlEscape(e3) || this.regexp_eatCControlLetter(e3) || this.regexp_eatZero(e3) || this.regexp_eatHexEscapeSequence(e3) || this.regexp_eatRegExpUnicodeEscapeSequence(e3, false) || !e3.switchU && this.regexp_eatLegacyOctalEscapeSequence(e3) || this.regexp_eatIdentityEscape(e3);
        }, Me2.regexp_eatCControlLetter = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(99)) {
            if (this.regexp_eatControlLetter(e3)) return true;
            e3.pos = t3;
          }
          return false;
        }, Me2.regexp_eatZero = function(e3) {
          return 48 === e3.current() && !isDecimalDigit(e3.lookahead()) && (e3.lastIntValue = 0, e3.advance(), true);
        }, Me2.regexp_eatControlEscape = function(e3) {
          var t3 = e3.current();
          return 116 === t3 ? (e3.lastIntValue = 9, e3.advance(), true) : 110 === t3 ? (e3.lastIntValue = 10, e3.advance(), true) : 118 === t3 ? (e3.lastIntValue = 11, e3.advance(), true) : 102 === t3 ? (e3.lastIntValue = 12, e3.advance(), true) : 114 === t3 && (e3.lastIntValue = 13, e3.advance(), true);
        }, Me2.regexp_eatControlLetter = function(e3) {
          var t3 = e3.current();
          return !!isControlLetter(t3) && (e3.lastIntValue = t3 % 32, e3.advance(), true);
        }, Me2.regexp_eatRegExpUnicodeEscapeSequence = function(e3, t3) {
          void 0 === t3 && (t3 = false);
          var i2, n8 = e3.pos, a2 = t3 || e3.switchU;
          if (e3.eat(117)) {
            if (this.regexp_eatFixedHexDigits(e3, 4)) {
              var c2 = e3.lastIntValue;
              if (a2 && c2 >= 55296 && c2 <= 56319) {
                var l2 = e3.pos;
                if (e3.eat(92) && e3.eat(117) && this.regexp_eatFixedHexDigits(e3, 4)) {
                  var y2 = e3.lastIntValue;
                  if (y2 >= 56320 && y2 <= 57343) return e3.lastIntValue = 1024 * (c2 - 55296) + (y2 - 56320) + 65536, true;
                }
                e3.pos = l2, e3.lastIntValue = c2;
              }
              return true;
            }
            if (a2 && e3.eat(123) && this.regexp_eatHexDigits(e3) && e3.eat(125) && ((i2 = e3.lastIntValue) >= 0 && i2 <= 1114111)) return true;
            a2 && e3.raise("Invalid unicode escape"), e3.pos = n8;
          }
          return false;
        }, Me2.regexp_eatIdentityEscape = function(e3) {
          if (e3.switchU) return !!this.regexp_eatSyntaxCharacter(e3) || !!e3.eat(47) && (e3.lastIntValue = 47, true);
          var t3 = e3.current();
          return !(99 === t3 || e3.switchN && 107 === t3) && (e3.lastIntValue = t3, e3.advance(), true);
        }, Me2.regexp_eatDecimalEscape = function(e3) {
          e3.lastIntValue = 0;
          var t3 = e3.current();
          if (t3 >= 49 && t3 <= 57) {
            do {
              e3.lastIntValue = 10 * e3.lastIntValue + (t3 - 48), e3.advance();
            } while ((t3 = e3.current()) >= 48 && t3 <= 57);
            return true;
          }
          return false;
        };
        function isUnicodePropertyNameCharacter(e3) {
          return isControlLetter(e3) || 95 === e3;
        }
        function isUnicodePropertyValueCharacter(e3) {
          return isUnicodePropertyNameCharacter(e3) || isDecimalDigit(e3);
        }
        function isDecimalDigit(e3) {
          return e3 >= 48 && e3 <= 57;
        }
        function isHexDigit(e3) {
          return e3 >= 48 && e3 <= 57 || e3 >= 65 && e3 <= 70 || e3 >= 97 && e3 <= 102;
        }
        function hexToInt(e3) {
          return e3 >= 65 && e3 <= 70 ? e3 - 65 + 10 : e3 >= 97 && e3 <= 102 ? e3 - 97 + 10 : e3 - 48;
        }
        function isOctalDigit(e3) {
          return e3 >= 48 && e3 <= 55;
        }
        Me2.regexp_eatCharacterClassEscape = function(e3) {
          var t3 = e3.current();
          if (/* @__PURE__ */ (function(e4) {
            return 100 === e4 || 68 === e4 || 115 === e4 || 83 === e4 || 119 === e4 || 87 === e4;
          })(t3)) return e3.lastIntValue = -1, e3.advance(), 1;
          var i2 = false;
          if (e3.switchU && this.options.ecmaVersion >= 9 && ((i2 = 80 === t3) || 112 === t3)) {
            var n8;
            if (e3.lastIntValue = -1, e3.advance(), e3.eat(123) && (n8 = this.regexp_eatUnicodePropertyValueExpression(e3)) && e3.eat(125)) return i2 && 2 === n8 && e3.raise("Invalid property name"), n8;
            e3.raise("Invalid property name");
          }
          return 0;
        }, Me2.regexp_eatUnicodePropertyValueExpression = function(e3) {
          var t3 = e3.pos;
          if (this.regexp_eatUnicodePropertyName(e3) && e3.eat(61)) {
            var i2 = e3.lastStringValue;
            if (this.regexp_eatUnicodePropertyValue(e3)) {
              var n8 = e3.lastStringValue;
              return this.regexp_validateUnicodePropertyNameAndValue(e3, i2, n8), 1;
            }
          }
          if (e3.pos = t3, this.regexp_eatLoneUnicodePropertyNameOrValue(e3)) {
            var a2 = e3.lastStringValue;
            return this.regexp_validateUnicodePropertyNameOrValue(e3, a2);
          }
          return 0;
        }, Me2.regexp_validateUnicodePropertyNameAndValue = function(e3, t3, i2) {
          H2(e3.unicodeProperties.nonBinary, t3) || e3.raise("Invalid property name"), e3.unicodeProperties.nonBinary[t3].test(i2) || e3.raise("Invalid property value");
        }, Me2.regexp_validateUnicodePropertyNameOrValue = function(e3, t3) {
          return e3.unicodeProperties.binary.test(t3) ? 1 : e3.switchV && e3.unicodeProperties.binaryOfStrings.test(t3) ? 2 : void e3.raise("Invalid property name");
        }, Me2.regexp_eatUnicodePropertyName = function(e3) {
          var t3 = 0;
          for (e3.lastStringValue = ""; isUnicodePropertyNameCharacter(t3 = e3.current()); ) e3.lastStringValue += codePointToString(t3), e3.advance();
          return "" !== e3.lastStringValue;
        }, Me2.regexp_eatUnicodePropertyValue = function(e3) {
          var t3 = 0;
          for (e3.lastStringValue = ""; isUnicodePropertyValueCharacter(t3 = e3.current()); ) e3.lastStringValue += codePointToString(t3), e3.advance();
          return "" !== e3.lastStringValue;
        }, Me2.regexp_eatLoneUnicodePropertyNameOrValue = function(e3) {
          return this.regexp_eatUnicodePropertyValue(e3);
        }, Me2.regexp_eatCharacterClass = function(e3) {
          if (e3.eat(91)) {
            var t3 = e3.eat(94), i2 = this.regexp_classContents(e3);
            return e3.eat(93) || e3.raise("Unterminated character class"), t3 && 2 === i2 && e3.raise("Negated character class may contain strings"), true;
          }
          return false;
        }, Me2.regexp_classContents = function(e3) {
          return 93 === e3.current() ? 1 : e3.switchV ? this.regexp_classSetExpression(e3) : (this.regexp_nonEmptyClassRanges(e3), 1);
        }, Me2.regexp_nonEmptyClassRanges = function(e3) {
          for (; this.regexp_eatClassAtom(e3); ) {
            var t3 = e3.lastIntValue;
            if (e3.eat(45) && this.regexp_eatClassAtom(e3)) {
              var i2 = e3.lastIntValue;
              !e3.switchU || -1 !== t3 && -1 !== i2 || e3.raise("Invalid character class"), -1 !== t3 && -1 !== i2 && t3 > i2 && e3.raise("Range out of order in character class");
            }
          }
        }, Me2.regexp_eatClassAtom = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(92)) {
            if (this.regexp_eatClassEscape(e3)) return true;
            if (e3.switchU) {
              var i2 = e3.current();
              (99 === i2 || isOctalDigit(i2)) && e3.raise("Invalid class escape"), e3.raise("Invalid escape");
            }
            e3.pos = t3;
          }
          var n8 = e3.current();
          return 93 !== n8 && (e3.lastIntValue = n8, e3.advance(), true);
        }, Me2.regexp_eatClassEscape = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(98)) return e3.lastIntValue = 8, true;
          if (e3.switchU && e3.eat(45)) return e3.lastIntValue = 45, true;
          if (!e3.switchU && e3.eat(99)) {
            if (this.regexp_eatClassControlLetter(e3)) return true;
            e3.pos = t3;
          }
          return this.regexp_eatCharacterClassEscape(e3) || this.regexp_eatCharacterEscape(e3);
        }, Me2.regexp_classSetExpression = function(e3) {
          var t3, i2 = 1;
          if (this.regexp_eatClassSetRange(e3)) ;
          else if (t3 = this.regexp_eatClassSetOperand(e3)) {
            2 === t3 && (i2 = 2);
            for (var n8 = e3.pos; e3.eatChars([38, 38]); ) 38 !== e3.current() && (t3 = this.regexp_eatClassSetOperand(e3)) ? 2 !== t3 && (i2 = 1) : e3.raise("Invalid character in character class");
            if (n8 !== e3.pos) return i2;
            for (; e3.eatChars([45, 45]); ) this.regexp_eatClassSetOperand(e3) || e3.raise("Invalid character in character class");
            if (n8 !== e3.pos) return i2;
          } else e3.raise("Invalid character in character class");
          for (; ; ) if (!this.regexp_eatClassSetRange(e3)) {
            if (!(t3 = this.regexp_eatClassSetOperand(e3))) return i2;
            2 === t3 && (i2 = 2);
          }
        }, Me2.regexp_eatClassSetRange = function(e3) {
          var t3 = e3.pos;
          if (this.regexp_eatClassSetCharacter(e3)) {
            var i2 = e3.lastIntValue;
            if (e3.eat(45) && this.regexp_eatClassSetCharacter(e3)) {
              var n8 = e3.lastIntValue;
              return -1 !== i2 && -1 !== n8 && i2 > n8 && e3.raise("Range out of order in character class"), true;
            }
            e3.pos = t3;
          }
          return false;
        }, Me2.regexp_eatClassSetOperand = function(e3) {
          return this.regexp_eatClassSetCharacter(e3) ? 1 : this.regexp_eatClassStringDisjunction(e3) || this.regexp_eatNestedClass(e3);
        }, Me2.regexp_eatNestedClass = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(91)) {
            var i2 = e3.eat(94), n8 = this.regexp_classContents(e3);
            if (e3.eat(93)) return i2 && 2 === n8 && e3.raise("Negated character class may contain strings"), n8;
            e3.pos = t3;
          }
          if (e3.eat(92)) {
            var a2 = this.regexp_eatCharacterClassEscape(e3);
            if (a2) return a2;
            e3.pos = t3;
          }
          return null;
        }, Me2.regexp_eatClassStringDisjunction = function(e3) {
          var t3 = e3.pos;
          if (e3.eatChars([92, 113])) {
            if (e3.eat(123)) {
              var i2 = this.regexp_classStringDisjunctionContents(e3);
              if (e3.eat(125)) return i2;
            } else e3.raise("Invalid escape");
            e3.pos = t3;
          }
          return null;
        }, Me2.regexp_classStringDisjunctionContents = function(e3) {
          for (var t3 = this.regexp_classString(e3); e3.eat(124); ) 2 === this.regexp_classString(e3) && (t3 = 2);
          return t3;
        }, Me2.regexp_classString = function(e3) {
          for (var t3 = 0; this.regexp_eatClassSetCharacter(e3); ) t3++;
          return 1 === t3 ? 1 : 2;
        }, Me2.regexp_eatClassSetCharacter = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(92)) return !(!this.regexp_eatCharacterEscape(e3) && !this.regexp_eatClassSetReservedPunctuator(e3)) || (e3.eat(98) ? (e3.lastIntValue = 8, true) : (e3.pos = t3, false));
          var i2 = e3.current();
          return !(i2 < 0 || i2 === e3.lookahead() && (function(e4) {
            return 33 === e4 || e4 >= 35 && e4 <= 38 || e4 >= 42 && e4 <= 44 || 46 === e4 || e4 >= 58 && e4 <= 64 || 94 === e4 || 96 === e4 || 126 === e4;
          })(i2)) && (!(function(e4) {
            return 40 === e4 || 41 === e4 || 45 === e4 || 47 === e4 || e4 >= 91 && e4 <= 93 || e4 >= 123 && e4 <= 125;
          })(i2) && (e3.advance(), e3.lastIntValue = i2, true));
        }, Me2.regexp_eatClassSetReservedPunctuator = function(e3) {
          var t3 = e3.current();
          return !!(function(e4) {
            return 33 === e4 || 35 === e4 || 37 === e4 || 38 === e4 || 44 === e4 || 45 === e4 || e4 >= 58 && e4 <= 62 || 64 === e4 || 96 === e4 || 126 === e4;
          })(t3) && (e3.lastIntValue = t3, e3.advance(), true);
        }, Me2.regexp_eatClassControlLetter = function(e3) {
          var t3 = e3.current();
          return !(!isDecimalDigit(t3) && 95 !== t3) && (e3.lastIntValue = t3 % 32, e3.advance(), true);
        }, Me2.regexp_eatHexEscapeSequence = function(e3) {
          var t3 = e3.pos;
          if (e3.eat(120)) {
            if (this.regexp_eatFixedHexDigits(e3, 2)) return true;
            e3.switchU && e3.raise("Invalid escape"), e3.pos = t3;
          }
          return false;
        }, Me2.regexp_eatDecimalDigits = function(e3) {
          var t3 = e3.pos, i2 = 0;
          for (e3.lastIntValue = 0; isDecimalDigit(i2 = e3.current()); ) e3.lastIntValue = 10 * e3.lastIntValue + (i2 - 48), e3.advance();
          return e3.pos !== t3;
        }, Me2.regexp_eatHexDigits = function(e3) {
          var t3 = e3.pos, i2 = 0;
          for (e3.lastIntValue = 0; isHexDigit(i2 = e3.current()); ) e3.lastIntValue = 16 * e3.lastIntValue + hexToInt(i2), e3.advance();
          return e3.pos !== t3;
        }, Me2.regexp_eatLegacyOctalEscapeSequence = function(e3) {
          if (this.regexp_eatOctalDigit(e3)) {
            var t3 = e3.lastIntValue;
            if (this.regexp_eatOctalDigit(e3)) {
              var i2 = e3.lastIntValue;
              t3 <= 3 && this.regexp_eatOctalDigit(e3) ? e3.lastIntValue = 64 * t3 + 8 * i2 + e3.lastIntValue : e3.lastIntValue = 8 * t3 + i2;
            } else e3.lastIntValue = t3;
            return true;
          }
          return false;
        }, Me2.regexp_eatOctalDigit = function(e3) {
          var t3 = e3.current();
          return isOctalDigit(t3) ? (e3.lastIntValue = t3 - 48, e3.advance(), true) : (e3.lastIntValue = 0, false);
        }, Me2.regexp_eatFixedHexDigits = function(e3, t3) {
          var i2 = e3.pos;
          e3.lastIntValue = 0;
          for (var n8 = 0; n8 < t3; ++n8) {
            var a2 = e3.current();
            if (!isHexDigit(a2)) return e3.pos = i2, false;
            e3.lastIntValue = 16 * e3.lastIntValue + hexToInt(a2), e3.advance();
          }
          return true;
        };
        var acorn_Token = function(e3) {
          this.type = e3.type, this.value = e3.value, this.start = e3.start, this.end = e3.end, e3.options.locations && (this.loc = new acorn_SourceLocation(e3, e3.startLoc, e3.endLoc)), e3.options.ranges && (this.range = [e3.start, e3.end]);
        }, je2 = acorn_Parser.prototype;
        function stringToBigInt(e3) {
          return "function" != typeof BigInt ? null : BigInt(e3.replace(/_/g, ""));
        }
        je2.next = function(e3) {
          !e3 && this.type.keyword && this.containsEsc && this.raiseRecoverable(this.start, "Escape sequence in keyword " + this.type.keyword), this.options.onToken && this.options.onToken(new acorn_Token(this)), this.lastTokEnd = this.end, this.lastTokStart = this.start, this.lastTokEndLoc = this.endLoc, this.lastTokStartLoc = this.startLoc, this.nextToken();
        }, je2.getToken = function() {
          return this.next(), new acorn_Token(this);
        }, "undefined" != typeof Symbol && (je2[Symbol.iterator] = function() {
          var e3 = this;
          return { next: function() {
            var t3 = e3.getToken();
            return { done: t3.type === O2.eof, value: t3 };
          } };
        }), je2.nextToken = function() {
          var e3 = this.curContext();
          return e3 && e3.preserveSpace || this.skipSpace(), this.start = this.pos, this.options.locations && (this.startLoc = this.curPosition()), this.pos >= this.input.length ? this.finishToken(O2.eof) : e3.override ? e3.override(this) : void this.readToken(this.fullCharCodeAtPos());
        }, je2.readToken = function(e3) {
          return isIdentifierStart(e3, this.options.ecmaVersion >= 6) || 92 === e3 ? this.readWord() : this.getTokenFromCode(e3);
        }, je2.fullCharCodeAt = function(e3) {
          var t3 = this.input.charCodeAt(e3);
          if (t3 <= 55295 || t3 >= 56320) return t3;
          var i2 = this.input.charCodeAt(e3 + 1);
          return i2 <= 56319 || i2 >= 57344 ? t3 : (t3 << 10) + i2 - 56613888;
        }, je2.fullCharCodeAtPos = function() {
          return this.fullCharCodeAt(this.pos);
        }, je2.skipBlockComment = function() {
          var e3 = this.options.onComment && this.curPosition(), t3 = this.pos, i2 = this.input.indexOf("*/", this.pos += 2);
          if (-1 === i2 && this.raise(this.pos - 2, "Unterminated comment"), this.pos = i2 + 2, this.options.locations) for (var n8 = void 0, a2 = t3; (n8 = nextLineBreak(this.input, a2, this.pos)) > -1; ) ++this.curLine, a2 = this.lineStart = n8;
          this.options.onComment && this.options.onComment(true, this.input.slice(t3 + 2, i2), t3, this.pos, e3, this.curPosition());
        }, je2.skipLineComment = function(e3) {
          for (var t3 = this.pos, i2 = this.options.onComment && this.curPosition(), n8 = this.input.charCodeAt(this.pos += e3); this.pos < this.input.length && !isNewLine(n8); ) n8 = this.input.charCodeAt(++this.pos);
          this.options.onComment && this.options.onComment(false, this.input.slice(t3 + e3, this.pos), t3, this.pos, i2, this.curPosition());
        }, je2.skipSpace = function() {
          e: for (; this.pos < this.input.length; ) {
            var e3 = this.input.charCodeAt(this.pos);
            switch (e3) {
              case 32:
              case 160:
                ++this.pos;
                break;
              case 13:
                10 === this.input.charCodeAt(this.pos + 1) && ++this.pos;
              case 10:
              case 8232:
              case 8233:
                ++this.pos, this.options.locations && (++this.curLine, this.lineStart = this.pos);
                break;
              case 47:
                switch (this.input.charCodeAt(this.pos + 1)) {
                  case 42:
                    this.skipBlockComment();
                    break;
                  case 47:
                    this.skipLineComment(2);
                    break;
                  default:
                    break e;
                }
                break;
              default:
                if (!(e3 > 8 && e3 < 14 || e3 >= 5760 && B2.test(String.fromCharCode(e3)))) break e;
                ++this.pos;
            }
          }
        }, je2.finishToken = function(e3, t3) {
          this.end = this.pos, this.options.locations && (this.endLoc = this.curPosition());
          var i2 = this.type;
          this.type = e3, this.value = t3, this.updateContext(i2);
        }, je2.readToken_dot = function() {
          var e3 = this.input.charCodeAt(this.pos + 1);
          if (e3 >= 48 && e3 <= 57) return this.readNumber(true);
          var t3 = this.input.charCodeAt(this.pos + 2);
          return this.options.ecmaVersion >= 6 && 46 === e3 && 46 === t3 ? (this.pos += 3, this.finishToken(O2.ellipsis)) : (++this.pos, this.finishToken(O2.dot));
        }, je2.readToken_slash = function() {
          var e3 = this.input.charCodeAt(this.pos + 1);
          return this.exprAllowed ? (++this.pos, this.readRegexp()) : 61 === e3 ? this.finishOp(O2.assign, 2) : this.finishOp(O2.slash, 1);
        }, je2.readToken_mult_modulo_exp = function(e3) {
          var t3 = this.input.charCodeAt(this.pos + 1), i2 = 1, n8 = 42 === e3 ? O2.star : O2.modulo;
          return this.options.ecmaVersion >= 7 && 42 === e3 && 42 === t3 && (++i2, n8 = O2.starstar, t3 = this.input.charCodeAt(this.pos + 2)), 61 === t3 ? this.finishOp(O2.assign, i2 + 1) : this.finishOp(n8, i2);
        }, je2.readToken_pipe_amp = function(e3) {
          var t3 = this.input.charCodeAt(this.pos + 1);
          if (t3 === e3) {
            if (this.options.ecmaVersion >= 12) {
              if (61 === this.input.charCodeAt(this.pos + 2)) return this.finishOp(O2.assign, 3);
            }
            return this.finishOp(124 === e3 ? O2.logicalOR : O2.logicalAND, 2);
          }
          return 61 === t3 ? this.finishOp(O2.assign, 2) : this.finishOp(124 === e3 ? O2.bitwiseOR : O2.bitwiseAND, 1);
        }, je2.readToken_caret = function() {
          return 61 === this.input.charCodeAt(this.pos + 1) ? this.finishOp(O2.assign, 2) : this.finishOp(O2.bitwiseXOR, 1);
        }, je2.readToken_plus_min = function(e3) {
          var t3 = this.input.charCodeAt(this.pos + 1);
          return t3 === e3 ? 45 !== t3 || this.inModule || 62 !== this.input.charCodeAt(this.pos + 2) || 0 !== this.lastTokEnd && !j2.test(this.input.slice(this.lastTokEnd, this.pos)) ? this.finishOp(O2.incDec, 2) : (this.skipLineComment(3), this.skipSpace(), this.nextToken()) : 61 === t3 ? this.finishOp(O2.assign, 2) : this.finishOp(O2.plusMin, 1);
        }, je2.readToken_lt_gt = function(e3) {
          var t3 = this.input.charCodeAt(this.pos + 1), i2 = 1;
          return t3 === e3 ? (i2 = 62 === e3 && 62 === this.input.charCodeAt(this.pos + 2) ? 3 : 2, 61 === this.input.charCodeAt(this.pos + i2) ? this.finishOp(O2.assign, i2 + 1) : this.finishOp(O2.bitShift, i2)) : 33 !== t3 || 60 !== e3 || this.inModule || 45 !== this.input.charCodeAt(this.pos + 2) || 45 !== this.input.charCodeAt(this.pos + 3) ? (61 === t3 && (i2 = 2), this.finishOp(O2.relational, i2)) : (this.skipLineComment(4), this.skipSpace(), this.nextToken());
        }, je2.readToken_eq_excl = function(e3) {
          var t3 = this.input.charCodeAt(this.pos + 1);
          return 61 === t3 ? this.finishOp(O2.equality, 61 === this.input.charCodeAt(this.pos + 2) ? 3 : 2) : 61 === e3 && 62 === t3 && this.options.ecmaVersion >= 6 ? (this.pos += 2, this.finishToken(O2.arrow)) : this.finishOp(61 === e3 ? O2.eq : O2.prefix, 1);
        }, je2.readToken_question = function() {
          var e3 = this.options.ecmaVersion;
          if (e3 >= 11) {
            var t3 = this.input.charCodeAt(this.pos + 1);
            if (46 === t3) {
              var i2 = this.input.charCodeAt(this.pos + 2);
              if (i2 < 48 || i2 > 57) return this.finishOp(O2.questionDot, 2);
            }
            if (63 === t3) {
              if (e3 >= 12) {
                if (61 === this.input.charCodeAt(this.pos + 2)) return this.finishOp(O2.assign, 3);
              }
              return this.finishOp(O2.coalesce, 2);
            }
          }
          return this.finishOp(O2.question, 1);
        }, je2.readToken_numberSign = function() {
          var e3 = 35;
          if (this.options.ecmaVersion >= 13 && (++this.pos, isIdentifierStart(e3 = this.fullCharCodeAtPos(), true) || 92 === e3)) return this.finishToken(O2.privateId, this.readWord1());
          this.raise(this.pos, "Unexpected character '" + codePointToString(e3) + "'");
        }, je2.getTokenFromCode = function(e3) {
          switch (e3) {
            case 46:
              return this.readToken_dot();
            case 40:
              return ++this.pos, this.finishToken(O2.parenL);
            case 41:
              return ++this.pos, this.finishToken(O2.parenR);
            case 59:
              return ++this.pos, this.finishToken(O2.semi);
            case 44:
              return ++this.pos, this.finishToken(O2.comma);
            case 91:
              return ++this.pos, this.finishToken(O2.bracketL);
            case 93:
              return ++this.pos, this.finishToken(O2.bracketR);
            case 123:
              return ++this.pos, this.finishToken(O2.braceL);
            case 125:
              return ++this.pos, this.finishToken(O2.braceR);
            case 58:
              return ++this.pos, this.finishToken(O2.colon);
            case 96:
              if (this.options.ecmaVersion < 6) break;
              return ++this.pos, this.finishToken(O2.backQuote);
            case 48:
              var t3 = this.input.charCodeAt(this.pos + 1);
              if (120 === t3 || 88 === t3) return this.readRadixNumber(16);
              if (this.options.ecmaVersion >= 6) {
                if (111 === t3 || 79 === t3) return this.readRadixNumber(8);
                if (98 === t3 || 66 === t3) return this.readRadixNumber(2);
              }
            case 49:
            case 50:
            case 51:
            case 52:
            case 53:
            case 54:
            case 55:
            case 56:
            case 57:
              return this.readNumber(false);
            case 34:
            case 39:
              return this.readString(e3);
            case 47:
              return this.readToken_slash();
            case 37:
            case 42:
              return this.readToken_mult_modulo_exp(e3);
            case 124:
            case 38:
              return this.readToken_pipe_amp(e3);
            case 94:
              return this.readToken_caret();
            case 43:
            case 45:
              return this.readToken_plus_min(e3);
            case 60:
            case 62:
              return this.readToken_lt_gt(e3);
            case 61:
            case 33:
              return this.readToken_eq_excl(e3);
            case 63:
              return this.readToken_question();
            case 126:
              return this.finishOp(O2.prefix, 1);
            case 35:
              return this.readToken_numberSign();
          }
          this.raise(this.pos, "Unexpected character '" + codePointToString(e3) + "'");
        }, je2.finishOp = function(e3, t3) {
          var i2 = this.input.slice(this.pos, this.pos + t3);
          return this.pos += t3, this.finishToken(e3, i2);
        }, je2.readRegexp = function() {
          for (var e3, t3, i2 = this.pos; ; ) {
            this.pos >= this.input.length && this.raise(i2, "Unterminated regular expression");
            var n8 = this.input.charAt(this.pos);
            if (j2.test(n8) && this.raise(i2, "Unterminated regular expression"), e3) e3 = false;
            else {
              if ("[" === n8) t3 = true;
              else if ("]" === n8 && t3) t3 = false;
              else if ("/" === n8 && !t3) break;
              e3 = "\\" === n8;
            }
            ++this.pos;
          }
          var a2 = this.input.slice(i2, this.pos);
          ++this.pos;
          var c2 = this.pos, l2 = this.readWord1();
          this.containsEsc && this.unexpected(c2);
          var y2 = this.regexpState || (this.regexpState = new acorn_RegExpValidationState(this));
          y2.reset(i2, a2, l2), this.validateRegExpFlags(y2), this.validateRegExpPattern(y2);
          var E2 = null;
          try {
            E2 = new RegExp(a2, l2);
          } catch (e4) {
          }
          return this.finishToken(O2.regexp, { pattern: a2, flags: l2, value: E2 });
        }, je2.readInt = function(e3, t3, i2) {
          for (var n8 = this.options.ecmaVersion >= 12 && void 0 === t3, a2 = i2 && 48 === this.input.charCodeAt(this.pos), c2 = this.pos, l2 = 0, y2 = 0, E2 = 0, w2 = null == t3 ? 1 / 0 : t3; E2 < w2; ++E2, ++this.pos) {
            var C3 = this.input.charCodeAt(this.pos), S2 = void 0;
            if (n8 && 95 === C3) a2 && this.raiseRecoverable(this.pos, "Numeric separator is not allowed in legacy octal numeric literals"), 95 === y2 && this.raiseRecoverable(this.pos, "Numeric separator must be exactly one underscore"), 0 === E2 && this.raiseRecoverable(this.pos, "Numeric separator is not allowed at the first of digits"), y2 = C3;
            else {
              if ((S2 = C3 >= 97 ? C3 - 97 + 10 : C3 >= 65 ? C3 - 65 + 10 : C3 >= 48 && C3 <= 57 ? C3 - 48 : 1 / 0) >= e3) break;
              y2 = C3, l2 = l2 * e3 + S2;
            }
          }
          return n8 && 95 === y2 && this.raiseRecoverable(this.pos - 1, "Numeric separator is not allowed at the last of digits"), this.pos === c2 || null != t3 && this.pos - c2 !== t3 ? null : l2;
        }, je2.readRadixNumber = function(e3) {
          var t3 = this.pos;
          this.pos += 2;
          var i2 = this.readInt(e3);
          return null == i2 && this.raise(this.start + 2, "Expected number in radix " + e3), this.options.ecmaVersion >= 11 && 110 === this.input.charCodeAt(this.pos) ? (i2 = stringToBigInt(this.input.slice(t3, this.pos)), ++this.pos) : isIdentifierStart(this.fullCharCodeAtPos()) && this.raise(this.pos, "Identifier directly after number"), this.finishToken(O2.num, i2);
        }, je2.readNumber = function(e3) {
          var t3 = this.pos;
          e3 || null !== this.readInt(10, void 0, true) || this.raise(t3, "Invalid number");
          var i2 = this.pos - t3 >= 2 && 48 === this.input.charCodeAt(t3);
          i2 && this.strict && this.raise(t3, "Invalid number");
          var n8 = this.input.charCodeAt(this.pos);
          if (!i2 && !e3 && this.options.ecmaVersion >= 11 && 110 === n8) {
            var a2 = stringToBigInt(this.input.slice(t3, this.pos));
            return ++this.pos, isIdentifierStart(this.fullCharCodeAtPos()) && this.raise(this.pos, "Identifier directly after number"), this.finishToken(O2.num, a2);
          }
          i2 && /[89]/.test(this.input.slice(t3, this.pos)) && (i2 = false), 46 !== n8 || i2 || (++this.pos, this.readInt(10), n8 = this.input.charCodeAt(this.pos)), 69 !== n8 && 101 !== n8 || i2 || (43 !== (n8 = this.input.charCodeAt(++this.pos)) && 45 !== n8 || ++this.pos, null === this.readInt(10) && this.raise(t3, "Invalid number")), isIdentifierStart(this.fullCharCodeAtPos()) && this.raise(this.pos, "Identifier directly after number");
          var c2, l2 = (c2 = this.input.slice(t3, this.pos), i2 ? parseInt(c2, 8) : parseFloat(c2.replace(/_/g, "")));
          return this.finishToken(O2.num, l2);
        }, je2.readCodePoint = function() {
          var e3;
          if (123 === this.input.charCodeAt(this.pos)) {
            this.options.ecmaVersion < 6 && this.unexpected();
            var t3 = ++this.pos;
            e3 = this.readHexChar(this.input.indexOf("}", this.pos) - this.pos), ++this.pos, e3 > 1114111 && this.invalidStringToken(t3, "Code point out of bounds");
          } else e3 = this.readHexChar(4);
          return e3;
        }, je2.readString = function(e3) {
          for (var t3 = "", i2 = ++this.pos; ; ) {
            this.pos >= this.input.length && this.raise(this.start, "Unterminated string constant");
            var n8 = this.input.charCodeAt(this.pos);
            if (n8 === e3) break;
            92 === n8 ? (t3 += this.input.slice(i2, this.pos), t3 += this.readEscapedChar(false), i2 = this.pos) : 8232 === n8 || 8233 === n8 ? (this.options.ecmaVersion < 10 && this.raise(this.start, "Unterminated string constant"), ++this.pos, this.options.locations && (this.curLine++, this.lineStart = this.pos)) : (isNewLine(n8) && this.raise(this.start, "Unterminated string constant"), ++this.pos);
          }
          return t3 += this.input.slice(i2, this.pos++), this.finishToken(O2.string, t3);
        };
        var Fe2 = {};
        je2.tryReadTemplateToken = function() {
          this.inTemplateElement = true;
          try {
            this.readTmplToken();
          } catch (e3) {
            if (e3 !== Fe2) throw e3;
            this.readInvalidTemplateToken();
          }
          this.inTemplateElement = false;
        }, je2.invalidStringToken = function(e3, t3) {
          if (this.inTemplateElement && this.options.ecmaVersion >= 9) throw Fe2;
          this.raise(e3, t3);
        }, je2.readTmplToken = function() {
          for (var e3 = "", t3 = this.pos; ; ) {
            this.pos >= this.input.length && this.raise(this.start, "Unterminated template");
            var i2 = this.input.charCodeAt(this.pos);
            if (96 === i2 || 36 === i2 && 123 === this.input.charCodeAt(this.pos + 1)) return this.pos !== this.start || this.type !== O2.template && this.type !== O2.invalidTemplate ? (e3 += this.input.slice(t3, this.pos), this.finishToken(O2.template, e3)) : 36 === i2 ? (this.pos += 2, this.finishToken(O2.dollarBraceL)) : (++this.pos, this.finishToken(O2.backQuote));
            if (92 === i2) e3 += this.input.slice(t3, this.pos), e3 += this.readEscapedChar(true), t3 = this.pos;
            else if (isNewLine(i2)) {
              switch (e3 += this.input.slice(t3, this.pos), ++this.pos, i2) {
                case 13:
                  10 === this.input.charCodeAt(this.pos) && ++this.pos;
                case 10:
                  e3 += "\n";
                  break;
                default:
                  e3 += String.fromCharCode(i2);
              }
              this.options.locations && (++this.curLine, this.lineStart = this.pos), t3 = this.pos;
            } else ++this.pos;
          }
        }, je2.readInvalidTemplateToken = function() {
          for (; this.pos < this.input.length; this.pos++) switch (this.input[this.pos]) {
            case "\\":
              ++this.pos;
              break;
            case "$":
              if ("{" !== this.input[this.pos + 1]) break;
            case "`":
              return this.finishToken(O2.invalidTemplate, this.input.slice(this.start, this.pos));
            case "\r":
              "\n" === this.input[this.pos + 1] && ++this.pos;
            case "\n":
            case "\u2028":
            case "\u2029":
              ++this.curLine, this.lineStart = this.pos + 1;
          }
          this.raise(this.start, "Unterminated template");
        }, je2.readEscapedChar = function(e3) {
          var t3 = this.input.charCodeAt(++this.pos);
          switch (++this.pos, t3) {
            case 110:
              return "\n";
            case 114:
              return "\r";
            case 120:
              return String.fromCharCode(this.readHexChar(2));
            case 117:
              return codePointToString(this.readCodePoint());
            case 116:
              return "	";
            case 98:
              return "\b";
            case 118:
              return "\v";
            case 102:
              return "\f";
            case 13:
              10 === this.input.charCodeAt(this.pos) && ++this.pos;
            case 10:
              return this.options.locations && (this.lineStart = this.pos, ++this.curLine), "";
            case 56:
            case 57:
              if (this.strict && this.invalidStringToken(this.pos - 1, "Invalid escape sequence"), e3) {
                var i2 = this.pos - 1;
                this.invalidStringToken(i2, "Invalid escape sequence in template string");
              }
            default:
              if (t3 >= 48 && t3 <= 55) {
                var n8 = this.input.substr(this.pos - 1, 3).match(/^[0-7]+/)[0], a2 = parseInt(n8, 8);
                return a2 > 255 && (n8 = n8.slice(0, -1), a2 = parseInt(n8, 8)), this.pos += n8.length - 1, t3 = this.input.charCodeAt(this.pos), "0" === n8 && 56 !== t3 && 57 !== t3 || !this.strict && !e3 || this.invalidStringToken(this.pos - 1 - n8.length, e3 ? "Octal literal in template string" : "Octal literal in strict mode"), String.fromCharCode(a2);
              }
              return isNewLine(t3) ? (this.options.locations && (this.lineStart = this.pos, ++this.curLine), "") : String.fromCharCode(t3);
          }
        }, je2.readHexChar = function(e3) {
          var t3 = this.pos, i2 = this.readInt(16, e3);
          return null === i2 && this.invalidStringToken(t3, "Bad character escape sequence"), i2;
        }, je2.readWord1 = function() {
          this.containsEsc = false;
          for (var e3 = "", t3 = true, i2 = this.pos, n8 = this.options.ecmaVersion >= 6; this.pos < this.input.length; ) {
            var a2 = this.fullCharCodeAtPos();
            if (isIdentifierChar(a2, n8)) this.pos += a2 <= 65535 ? 1 : 2;
            else {
              if (92 !== a2) break;
              this.containsEsc = true, e3 += this.input.slice(i2, this.pos);
              var c2 = this.pos;
              117 !== this.input.charCodeAt(++this.pos) && this.invalidStringToken(this.pos, "Expecting Unicode escape sequence \\uXXXX"), ++this.pos;
              var l2 = this.readCodePoint();
              (t3 ? isIdentifierStart : isIdentifierChar)(l2, n8) || this.invalidStringToken(c2, "Invalid Unicode escape"), e3 += codePointToString(l2), i2 = this.pos;
            }
            t3 = false;
          }
          return e3 + this.input.slice(i2, this.pos);
        }, je2.readWord = function() {
          var e3 = this.readWord1(), t3 = O2.name;
          return this.keywords.test(e3) && (t3 = N2[e3]), this.finishToken(t3, e3);
        };
        acorn_Parser.acorn = { Parser: acorn_Parser, version: "8.16.0", defaultOptions: X2, Position: acorn_Position, SourceLocation: acorn_SourceLocation, getLineInfo, Node: acorn_Node, TokenType: acorn_TokenType, tokTypes: O2, keywordTypes: N2, TokContext: acorn_TokContext, tokContexts: fe2, isIdentifierChar, isIdentifierStart, Token: acorn_Token, isNewLine, lineBreak: j2, lineBreakG: F2, nonASCIIwhitespace: B2 };
        var Be2 = __webpack_require__("node:module"), $e2 = __webpack_require__("node:fs");
        String.fromCharCode;
        const qe2 = /\/$|\/\?|\/#/, Ge2 = /^\.?\//;
        function hasTrailingSlash(e3 = "", t3) {
          return t3 ? qe2.test(e3) : e3.endsWith("/");
        }
        function withTrailingSlash(e3 = "", t3) {
          if (!t3) return e3.endsWith("/") ? e3 : e3 + "/";
          if (hasTrailingSlash(e3, true)) return e3 || "/";
          let i2 = e3, n8 = "";
          const a2 = e3.indexOf("#");
          if (-1 !== a2 && (i2 = e3.slice(0, a2), n8 = e3.slice(a2), !i2)) return n8;
          const [c2, ...l2] = i2.split("?");
          return c2 + "/" + (l2.length > 0 ? `?${l2.join("?")}` : "") + n8;
        }
        function isNonEmptyURL(e3) {
          return e3 && "/" !== e3;
        }
        function dist_joinURL(e3, ...t3) {
          let i2 = e3 || "";
          for (const e4 of t3.filter((e5) => isNonEmptyURL(e5))) if (i2) {
            const t4 = e4.replace(Ge2, "");
            i2 = withTrailingSlash(i2) + t4;
          } else i2 = e4;
          return i2;
        }
        /* @__PURE__ */ Symbol.for("ufo:protocolRelative");
        const Ke2 = /^[A-Za-z]:\//;
        function pathe_M_eThtNZ_normalizeWindowsPath(e3 = "") {
          return e3 ? e3.replace(/\\/g, "/").replace(Ke2, (e4) => e4.toUpperCase()) : e3;
        }
        const He2 = /^[/\\]{2}/, ze2 = /^[/\\](?![/\\])|^[/\\]{2}(?!\.)|^[A-Za-z]:[/\\]/, Je2 = /^[A-Za-z]:$/, Ye2 = /.(\.[^./]+|\.)$/, pathe_M_eThtNZ_normalize = function(e3) {
          if (0 === e3.length) return ".";
          const t3 = (e3 = pathe_M_eThtNZ_normalizeWindowsPath(e3)).match(He2), i2 = isAbsolute(e3), n8 = "/" === e3[e3.length - 1];
          return 0 === (e3 = normalizeString(e3, !i2)).length ? i2 ? "/" : n8 ? "./" : "." : (n8 && (e3 += "/"), Je2.test(e3) && (e3 += "/"), t3 ? i2 ? `//${e3}` : `//./${e3}` : i2 && !isAbsolute(e3) ? `/${e3}` : e3);
        }, pathe_M_eThtNZ_join = function(...e3) {
          let t3 = "";
          for (const i2 of e3) if (i2) if (t3.length > 0) {
            const e4 = "/" === t3[t3.length - 1], n8 = "/" === i2[0];
            t3 += e4 && n8 ? i2.slice(1) : e4 || n8 ? i2 : `/${i2}`;
          } else t3 += i2;
          return pathe_M_eThtNZ_normalize(t3);
        };
        function pathe_M_eThtNZ_cwd() {
          return "undefined" != typeof process && "function" == typeof process.cwd ? process.cwd().replace(/\\/g, "/") : "/";
        }
        const pathe_M_eThtNZ_resolve = function(...e3) {
          let t3 = "", i2 = false;
          for (let n8 = (e3 = e3.map((e4) => pathe_M_eThtNZ_normalizeWindowsPath(e4))).length - 1; n8 >= -1 && !i2; n8--) {
            const a2 = n8 >= 0 ? e3[n8] : pathe_M_eThtNZ_cwd();
            a2 && 0 !== a2.length && (t3 = `${a2}/${t3}`, i2 = isAbsolute(a2));
          }
          return t3 = normalizeString(t3, !i2), i2 && !isAbsolute(t3) ? `/${t3}` : t3.length > 0 ? t3 : ".";
        };
        function normalizeString(e3, t3) {
          let i2 = "", n8 = 0, a2 = -1, c2 = 0, l2 = null;
          for (let y2 = 0; y2 <= e3.length; ++y2) {
            if (y2 < e3.length) l2 = e3[y2];
            else {
              if ("/" === l2) break;
              l2 = "/";
            }
            if ("/" === l2) {
              if (a2 === y2 - 1 || 1 === c2) ;
              else if (2 === c2) {
                if (i2.length < 2 || 2 !== n8 || "." !== i2[i2.length - 1] || "." !== i2[i2.length - 2]) {
                  if (i2.length > 2) {
                    const e4 = i2.lastIndexOf("/");
                    -1 === e4 ? (i2 = "", n8 = 0) : (i2 = i2.slice(0, e4), n8 = i2.length - 1 - i2.lastIndexOf("/")), a2 = y2, c2 = 0;
                    continue;
                  }
                  if (i2.length > 0) {
                    i2 = "", n8 = 0, a2 = y2, c2 = 0;
                    continue;
                  }
                }
                t3 && (i2 += i2.length > 0 ? "/.." : "..", n8 = 2);
              } else i2.length > 0 ? i2 += `/${e3.slice(a2 + 1, y2)}` : i2 = e3.slice(a2 + 1, y2), n8 = y2 - a2 - 1;
              a2 = y2, c2 = 0;
            } else "." === l2 && -1 !== c2 ? ++c2 : c2 = -1;
          }
          return i2;
        }
        const isAbsolute = function(e3) {
          return ze2.test(e3);
        }, extname2 = function(e3) {
          if (".." === e3) return "";
          const t3 = Ye2.exec(pathe_M_eThtNZ_normalizeWindowsPath(e3));
          return t3 && t3[1] || "";
        }, pathe_M_eThtNZ_dirname = function(e3) {
          const t3 = pathe_M_eThtNZ_normalizeWindowsPath(e3).replace(/\/$/, "").split("/").slice(0, -1);
          return 1 === t3.length && Je2.test(t3[0]) && (t3[0] += "/"), t3.join("/") || (isAbsolute(e3) ? "/" : ".");
        }, basename2 = function(e3, t3) {
          const i2 = pathe_M_eThtNZ_normalizeWindowsPath(e3).split("/");
          let n8 = "";
          for (let e4 = i2.length - 1; e4 >= 0; e4--) {
            const t4 = i2[e4];
            if (t4) {
              n8 = t4;
              break;
            }
          }
          return t3 && n8.endsWith(t3) ? n8.slice(0, -t3.length) : n8;
        }, Qe2 = __require("node:url"), Ze2 = __require("node:assert"), Xe2 = __require("node:process");
        var et2 = __webpack_require__("node:path");
        const tt2 = __require("node:v8"), it2 = __require("node:util"), st2 = new Set(Be2.builtinModules);
        function normalizeSlash(e3) {
          return e3.replace(/\\/g, "/");
        }
        const rt2 = {}.hasOwnProperty, nt2 = /^([A-Z][a-z\d]*)+$/, at2 = /* @__PURE__ */ new Set(["string", "function", "number", "object", "Function", "Object", "boolean", "bigint", "symbol"]), ot2 = {};
        function formatList(e3, t3 = "and") {
          return e3.length < 3 ? e3.join(` ${t3} `) : `${e3.slice(0, -1).join(", ")}, ${t3} ${e3[e3.length - 1]}`;
        }
        const ct2 = /* @__PURE__ */ new Map();
        let ht2;
        function createError(e3, t3, i2) {
          return ct2.set(e3, t3), /* @__PURE__ */ (function(e4, t4) {
            return NodeError;
            function NodeError(...i3) {
              const n8 = Error.stackTraceLimit;
              isErrorStackTraceLimitWritable() && (Error.stackTraceLimit = 0);
              const a2 = new e4();
              isErrorStackTraceLimitWritable() && (Error.stackTraceLimit = n8);
              const c2 = (function(e5, t5, i4) {
                const n9 = ct2.get(e5);
                if (Ze2.ok(void 0 !== n9, "expected `message` to be found"), "function" == typeof n9) return Ze2.ok(n9.length <= t5.length, `Code: ${e5}; The provided arguments length (${t5.length}) does not match the required ones (${n9.length}).`), Reflect.apply(n9, i4, t5);
                const a3 = /%[dfijoOs]/g;
                let c3 = 0;
                for (; null !== a3.exec(n9); ) c3++;
                return Ze2.ok(c3 === t5.length, `Code: ${e5}; The provided arguments length (${t5.length}) does not match the required ones (${c3}).`), 0 === t5.length ? n9 : (t5.unshift(n9), Reflect.apply(it2.format, null, t5));
              })(t4, i3, a2);
              return Object.defineProperties(a2, { message: { value: c2, enumerable: false, writable: true, configurable: true }, toString: { value() {
                return `${this.name} [${t4}]: ${this.message}`;
              }, enumerable: false, writable: true, configurable: true } }), lt2(a2), a2.code = t4, a2;
            }
          })(i2, e3);
        }
        function isErrorStackTraceLimitWritable() {
          try {
            if (tt2.startupSnapshot.isBuildingSnapshot()) return false;
          } catch {
          }
          const e3 = Object.getOwnPropertyDescriptor(Error, "stackTraceLimit");
          return void 0 === e3 ? Object.isExtensible(Error) : rt2.call(e3, "writable") && void 0 !== e3.writable ? e3.writable : void 0 !== e3.set;
        }
        ot2.ERR_INVALID_ARG_TYPE = createError("ERR_INVALID_ARG_TYPE", (e3, t3, i2) => {
          Ze2.ok("string" == typeof e3, "'name' must be a string"), Array.isArray(t3) || (t3 = [t3]);
          let n8 = "The ";
          if (e3.endsWith(" argument")) n8 += `${e3} `;
          else {
            const t4 = e3.includes(".") ? "property" : "argument";
            n8 += `"${e3}" ${t4} `;
          }
          n8 += "must be ";
          const a2 = [], c2 = [], l2 = [];
          for (const e4 of t3) Ze2.ok("string" == typeof e4, "All expected entries have to be of type string"), at2.has(e4) ? a2.push(e4.toLowerCase()) : null === nt2.exec(e4) ? (Ze2.ok("object" !== e4, 'The value "object" should be written as "Object"'), l2.push(e4)) : c2.push(e4);
          if (c2.length > 0) {
            const e4 = a2.indexOf("object");
            -1 !== e4 && (a2.slice(e4, 1), c2.push("Object"));
          }
          return a2.length > 0 && (n8 += `${a2.length > 1 ? "one of type" : "of type"} ${formatList(a2, "or")}`, (c2.length > 0 || l2.length > 0) && (n8 += " or ")), c2.length > 0 && (n8 += `an instance of ${formatList(c2, "or")}`, l2.length > 0 && (n8 += " or ")), l2.length > 0 && (l2.length > 1 ? n8 += `one of ${formatList(l2, "or")}` : (l2[0].toLowerCase() !== l2[0] && (n8 += "an "), n8 += `${l2[0]}`)), n8 += `. Received ${(function(e4) {
            if (null == e4) return String(e4);
            if ("function" == typeof e4 && e4.name) return `function ${e4.name}`;
            if ("object" == typeof e4) return e4.constructor && e4.constructor.name ? `an instance of ${e4.constructor.name}` : `${(0, it2.inspect)(e4, { depth: -1 })}`;
            let t4 = (0, it2.inspect)(e4, { colors: false });
            t4.length > 28 && (t4 = `${t4.slice(0, 25)}...`);
            return `type ${typeof e4} (${t4})`;
          })(i2)}`, n8;
        }, TypeError), ot2.ERR_INVALID_MODULE_SPECIFIER = createError("ERR_INVALID_MODULE_SPECIFIER", (e3, t3, i2 = void 0) => `Invalid module "${e3}" ${t3}${i2 ? ` imported from ${i2}` : ""}`, TypeError), ot2.ERR_INVALID_PACKAGE_CONFIG = createError("ERR_INVALID_PACKAGE_CONFIG", (e3, t3, i2) => `Invalid package config ${e3}${t3 ? ` while importing ${t3}` : ""}${i2 ? `. ${i2}` : ""}`, Error), ot2.ERR_INVALID_PACKAGE_TARGET = createError("ERR_INVALID_PACKAGE_TARGET", (e3, t3, i2, n8 = false, a2 = void 0) => {
          const c2 = "string" == typeof i2 && !n8 && i2.length > 0 && !i2.startsWith("./");
          return "." === t3 ? (Ze2.ok(false === n8), `Invalid "exports" main target ${JSON.stringify(i2)} defined in the package config ${e3}package.json${a2 ? ` imported from ${a2}` : ""}${c2 ? '; targets must start with "./"' : ""}`) : `Invalid "${n8 ? "imports" : "exports"}" target ${JSON.stringify(i2)} defined for '${t3}' in the package config ${e3}package.json${a2 ? ` imported from ${a2}` : ""}${c2 ? '; targets must start with "./"' : ""}`;
        }, Error), ot2.ERR_MODULE_NOT_FOUND = createError("ERR_MODULE_NOT_FOUND", (e3, t3, i2 = false) => `Cannot find ${i2 ? "module" : "package"} '${e3}' imported from ${t3}`, Error), ot2.ERR_NETWORK_IMPORT_DISALLOWED = createError("ERR_NETWORK_IMPORT_DISALLOWED", "import of '%s' by %s is not supported: %s", Error), ot2.ERR_PACKAGE_IMPORT_NOT_DEFINED = createError("ERR_PACKAGE_IMPORT_NOT_DEFINED", (e3, t3, i2) => `Package import specifier "${e3}" is not defined${t3 ? ` in package ${t3}package.json` : ""} imported from ${i2}`, TypeError), ot2.ERR_PACKAGE_PATH_NOT_EXPORTED = createError("ERR_PACKAGE_PATH_NOT_EXPORTED", (e3, t3, i2 = void 0) => "." === t3 ? `No "exports" main defined in ${e3}package.json${i2 ? ` imported from ${i2}` : ""}` : `Package subpath '${t3}' is not defined by "exports" in ${e3}package.json${i2 ? ` imported from ${i2}` : ""}`, Error), ot2.ERR_UNSUPPORTED_DIR_IMPORT = createError("ERR_UNSUPPORTED_DIR_IMPORT", "Directory import '%s' is not supported resolving ES modules imported from %s", Error), ot2.ERR_UNSUPPORTED_RESOLVE_REQUEST = createError("ERR_UNSUPPORTED_RESOLVE_REQUEST", 'Failed to resolve module specifier "%s" from "%s": Invalid relative URL or base scheme is not hierarchical.', TypeError), ot2.ERR_UNKNOWN_FILE_EXTENSION = createError("ERR_UNKNOWN_FILE_EXTENSION", (e3, t3) => `Unknown file extension "${e3}" for ${t3}`, TypeError), ot2.ERR_INVALID_ARG_VALUE = createError("ERR_INVALID_ARG_VALUE", (e3, t3, i2 = "is invalid") => {
          let n8 = (0, it2.inspect)(t3);
          n8.length > 128 && (n8 = `${n8.slice(0, 128)}...`);
          return `The ${e3.includes(".") ? "property" : "argument"} '${e3}' ${i2}. Received ${n8}`;
        }, TypeError);
        const lt2 = (function(e3) {
          const t3 = "__node_internal_" + e3.name;
          return Object.defineProperty(e3, "name", { value: t3 }), e3;
        })(function(e3) {
          const t3 = isErrorStackTraceLimitWritable();
          return t3 && (ht2 = Error.stackTraceLimit, Error.stackTraceLimit = Number.POSITIVE_INFINITY), Error.captureStackTrace(e3), t3 && (Error.stackTraceLimit = ht2), e3;
        });
        const pt2 = {}.hasOwnProperty, { ERR_INVALID_PACKAGE_CONFIG: ut2 } = ot2, dt2 = /* @__PURE__ */ new Map();
        function read(e3, { base: t3, specifier: i2 }) {
          const n8 = dt2.get(e3);
          if (n8) return n8;
          let a2;
          try {
            a2 = $e2.readFileSync(et2.toNamespacedPath(e3), "utf8");
          } catch (e4) {
            const t4 = e4;
            if ("ENOENT" !== t4.code) throw t4;
          }
          const c2 = { exists: false, pjsonPath: e3, main: void 0, name: void 0, type: "none", exports: void 0, imports: void 0 };
          if (void 0 !== a2) {
            let n9;
            try {
              n9 = JSON.parse(a2);
            } catch (n10) {
              const a3 = n10, c3 = new ut2(e3, (t3 ? `"${i2}" from ` : "") + (0, Qe2.fileURLToPath)(t3 || i2), a3.message);
              throw c3.cause = a3, c3;
            }
            c2.exists = true, pt2.call(n9, "name") && "string" == typeof n9.name && (c2.name = n9.name), pt2.call(n9, "main") && "string" == typeof n9.main && (c2.main = n9.main), pt2.call(n9, "exports") && (c2.exports = n9.exports), pt2.call(n9, "imports") && (c2.imports = n9.imports), !pt2.call(n9, "type") || "commonjs" !== n9.type && "module" !== n9.type || (c2.type = n9.type);
          }
          return dt2.set(e3, c2), c2;
        }
        function getPackageScopeConfig(e3) {
          let t3 = new URL("package.json", e3);
          for (; ; ) {
            if (t3.pathname.endsWith("node_modules/package.json")) break;
            const i2 = read((0, Qe2.fileURLToPath)(t3), { specifier: e3 });
            if (i2.exists) return i2;
            const n8 = t3;
            if (t3 = new URL("../package.json", t3), t3.pathname === n8.pathname) break;
          }
          return { pjsonPath: (0, Qe2.fileURLToPath)(t3), exists: false, type: "none" };
        }
        function getPackageType(e3) {
          return getPackageScopeConfig(e3).type;
        }
        const { ERR_UNKNOWN_FILE_EXTENSION: ft2 } = ot2, mt2 = {}.hasOwnProperty, gt2 = { __proto__: null, ".cjs": "commonjs", ".js": "module", ".json": "json", ".mjs": "module" };
        const xt2 = { __proto__: null, "data:": function(e3) {
          const { 1: t3 } = /^([^/]+\/[^;,]+)[^,]*?(;base64)?,/.exec(e3.pathname) || [null, null, null];
          return (function(e4) {
            return e4 && /\s*(text|application)\/javascript\s*(;\s*charset=utf-?8\s*)?/i.test(e4) ? "module" : "application/json" === e4 ? "json" : null;
          })(t3);
        }, "file:": function(e3, t3, i2) {
          const n8 = (function(e4) {
            const t4 = e4.pathname;
            let i3 = t4.length;
            for (; i3--; ) {
              const e5 = t4.codePointAt(i3);
              if (47 === e5) return "";
              if (46 === e5) return 47 === t4.codePointAt(i3 - 1) ? "" : t4.slice(i3);
            }
            return "";
          })(e3);
          if (".js" === n8) {
            const t4 = getPackageType(e3);
            return "none" !== t4 ? t4 : "commonjs";
          }
          if ("" === n8) {
            const t4 = getPackageType(e3);
            return "none" === t4 || "commonjs" === t4 ? "commonjs" : "module";
          }
          const a2 = gt2[n8];
          if (a2) return a2;
          if (i2) return;
          const c2 = (0, Qe2.fileURLToPath)(e3);
          throw new ft2(n8, c2);
        }, "http:": getHttpProtocolModuleFormat, "https:": getHttpProtocolModuleFormat, "node:": () => "builtin" };
        function getHttpProtocolModuleFormat() {
        }
        const vt2 = Object.freeze(["node", "import"]), yt2 = new Set(vt2);
        function getConditionsSet(e3) {
          return yt2;
        }
        const _t2 = RegExp.prototype[Symbol.replace], { ERR_INVALID_MODULE_SPECIFIER: Et2, ERR_INVALID_PACKAGE_CONFIG: bt2, ERR_INVALID_PACKAGE_TARGET: kt2, ERR_MODULE_NOT_FOUND: wt2, ERR_PACKAGE_IMPORT_NOT_DEFINED: Ct2, ERR_PACKAGE_PATH_NOT_EXPORTED: St2, ERR_UNSUPPORTED_DIR_IMPORT: It2, ERR_UNSUPPORTED_RESOLVE_REQUEST: Tt2 } = ot2, Rt2 = {}.hasOwnProperty, At2 = /(^|\\|\/)((\.|%2e)(\.|%2e)?|(n|%6e|%4e)(o|%6f|%4f)(d|%64|%44)(e|%65|%45)(_|%5f)(m|%6d|%4d)(o|%6f|%4f)(d|%64|%44)(u|%75|%55)(l|%6c|%4c)(e|%65|%45)(s|%73|%53))?(\\|\/|$)/i, Pt2 = /(^|\\|\/)((\.|%2e)(\.|%2e)?|(n|%6e|%4e)(o|%6f|%4f)(d|%64|%44)(e|%65|%45)(_|%5f)(m|%6d|%4d)(o|%6f|%4f)(d|%64|%44)(u|%75|%55)(l|%6c|%4c)(e|%65|%45)(s|%73|%53))(\\|\/|$)/i, Lt2 = /^\.|%|\\/, Nt2 = /\*/g, Ot2 = /%2f|%5c/i, Dt2 = /* @__PURE__ */ new Set(), Vt2 = /[/\\]{2}/;
        function emitInvalidSegmentDeprecation(e3, t3, i2, n8, a2, c2, l2) {
          if (Xe2.noDeprecation) return;
          const y2 = (0, Qe2.fileURLToPath)(n8), E2 = null !== Vt2.exec(l2 ? e3 : t3);
          Xe2.emitWarning(`Use of deprecated ${E2 ? "double slash" : "leading or trailing slash matching"} resolving "${e3}" for module request "${t3}" ${t3 === i2 ? "" : `matched to "${i2}" `}in the "${a2 ? "imports" : "exports"}" field module resolution of the package at ${y2}${c2 ? ` imported from ${(0, Qe2.fileURLToPath)(c2)}` : ""}.`, "DeprecationWarning", "DEP0166");
        }
        function emitLegacyIndexDeprecation(e3, t3, i2, n8) {
          if (Xe2.noDeprecation) return;
          const a2 = (function(e4, t4) {
            const i3 = e4.protocol;
            return mt2.call(xt2, i3) && xt2[i3](e4, t4, true) || null;
          })(e3, { parentURL: i2.href });
          if ("module" !== a2) return;
          const c2 = (0, Qe2.fileURLToPath)(e3.href), l2 = (0, Qe2.fileURLToPath)(new URL(".", t3)), y2 = (0, Qe2.fileURLToPath)(i2);
          n8 ? et2.resolve(l2, n8) !== c2 && Xe2.emitWarning(`Package ${l2} has a "main" field set to "${n8}", excluding the full filename and extension to the resolved file at "${c2.slice(l2.length)}", imported from ${y2}.
 Automatic extension resolution of the "main" field is deprecated for ES modules.`, "DeprecationWarning", "DEP0151") : Xe2.emitWarning(`No "main" or "exports" field defined in the package.json for ${l2} resolving the main entry point "${c2.slice(l2.length)}", imported from ${y2}.
Default "index" lookups for the main are deprecated for ES modules.`, "DeprecationWarning", "DEP0151");
        }
        function tryStatSync(e3) {
          try {
            return (0, $e2.statSync)(e3);
          } catch {
          }
        }
        function fileExists(e3) {
          const t3 = (0, $e2.statSync)(e3, { throwIfNoEntry: false }), i2 = t3 ? t3.isFile() : void 0;
          return null != i2 && i2;
        }
        function legacyMainResolve(e3, t3, i2) {
          let n8;
          if (void 0 !== t3.main) {
            if (n8 = new URL(t3.main, e3), fileExists(n8)) return n8;
            const a3 = [`./${t3.main}.js`, `./${t3.main}.json`, `./${t3.main}.node`, `./${t3.main}/index.js`, `./${t3.main}/index.json`, `./${t3.main}/index.node`];
            let c3 = -1;
            for (; ++c3 < a3.length && (n8 = new URL(a3[c3], e3), !fileExists(n8)); ) n8 = void 0;
            if (n8) return emitLegacyIndexDeprecation(n8, e3, i2, t3.main), n8;
          }
          const a2 = ["./index.js", "./index.json", "./index.node"];
          let c2 = -1;
          for (; ++c2 < a2.length && (n8 = new URL(a2[c2], e3), !fileExists(n8)); ) n8 = void 0;
          if (n8) return emitLegacyIndexDeprecation(n8, e3, i2, t3.main), n8;
          throw new wt2((0, Qe2.fileURLToPath)(new URL(".", e3)), (0, Qe2.fileURLToPath)(i2));
        }
        function exportsNotFound(e3, t3, i2) {
          return new St2((0, Qe2.fileURLToPath)(new URL(".", t3)), e3, i2 && (0, Qe2.fileURLToPath)(i2));
        }
        function invalidPackageTarget(e3, t3, i2, n8, a2) {
          return t3 = "object" == typeof t3 && null !== t3 ? JSON.stringify(t3, null, "") : `${t3}`, new kt2((0, Qe2.fileURLToPath)(new URL(".", i2)), e3, t3, n8, a2 && (0, Qe2.fileURLToPath)(a2));
        }
        function resolvePackageTargetString(e3, t3, i2, n8, a2, c2, l2, y2, E2) {
          if ("" !== t3 && !c2 && "/" !== e3[e3.length - 1]) throw invalidPackageTarget(i2, e3, n8, l2, a2);
          if (!e3.startsWith("./")) {
            if (l2 && !e3.startsWith("../") && !e3.startsWith("/")) {
              let i3 = false;
              try {
                new URL(e3), i3 = true;
              } catch {
              }
              if (!i3) {
                return packageResolve(c2 ? _t2.call(Nt2, e3, () => t3) : e3 + t3, n8, E2);
              }
            }
            throw invalidPackageTarget(i2, e3, n8, l2, a2);
          }
          if (null !== At2.exec(e3.slice(2))) {
            if (null !== Pt2.exec(e3.slice(2))) throw invalidPackageTarget(i2, e3, n8, l2, a2);
            if (!y2) {
              const y3 = c2 ? i2.replace("*", () => t3) : i2 + t3;
              emitInvalidSegmentDeprecation(c2 ? _t2.call(Nt2, e3, () => t3) : e3, y3, i2, n8, l2, a2, true);
            }
          }
          const w2 = new URL(e3, n8), C3 = w2.pathname, S2 = new URL(".", n8).pathname;
          if (!C3.startsWith(S2)) throw invalidPackageTarget(i2, e3, n8, l2, a2);
          if ("" === t3) return w2;
          if (null !== At2.exec(t3)) {
            const E3 = c2 ? i2.replace("*", () => t3) : i2 + t3;
            if (null === Pt2.exec(t3)) {
              if (!y2) {
                emitInvalidSegmentDeprecation(c2 ? _t2.call(Nt2, e3, () => t3) : e3, E3, i2, n8, l2, a2, false);
              }
            } else !(function(e4, t4, i3, n9, a3) {
              const c3 = `request is not a valid match in pattern "${t4}" for the "${n9 ? "imports" : "exports"}" resolution of ${(0, Qe2.fileURLToPath)(i3)}`;
              throw new Et2(e4, c3, a3 && (0, Qe2.fileURLToPath)(a3));
            })(E3, i2, n8, l2, a2);
          }
          return c2 ? new URL(_t2.call(Nt2, w2.href, () => t3)) : new URL(t3, w2);
        }
        function isArrayIndex(e3) {
          const t3 = Number(e3);
          return `${t3}` === e3 && (t3 >= 0 && t3 < 4294967295);
        }
        function resolvePackageTarget(e3, t3, i2, n8, a2, c2, l2, y2, E2) {
          if ("string" == typeof t3) return resolvePackageTargetString(t3, i2, n8, e3, a2, c2, l2, y2, E2);
          if (Array.isArray(t3)) {
            const w2 = t3;
            if (0 === w2.length) return null;
            let C3, S2 = -1;
            for (; ++S2 < w2.length; ) {
              const t4 = w2[S2];
              let I3;
              try {
                I3 = resolvePackageTarget(e3, t4, i2, n8, a2, c2, l2, y2, E2);
              } catch (e4) {
                if (C3 = e4, "ERR_INVALID_PACKAGE_TARGET" === e4.code) continue;
                throw e4;
              }
              if (void 0 !== I3) {
                if (null !== I3) return I3;
                C3 = null;
              }
            }
            if (null == C3) return null;
            throw C3;
          }
          if ("object" == typeof t3 && null !== t3) {
            const w2 = Object.getOwnPropertyNames(t3);
            let C3 = -1;
            for (; ++C3 < w2.length; ) {
              if (isArrayIndex(w2[C3])) throw new bt2((0, Qe2.fileURLToPath)(e3), a2, '"exports" cannot contain numeric property keys.');
            }
            for (C3 = -1; ++C3 < w2.length; ) {
              const S2 = w2[C3];
              if ("default" === S2 || E2 && E2.has(S2)) {
                const w3 = resolvePackageTarget(e3, t3[S2], i2, n8, a2, c2, l2, y2, E2);
                if (void 0 === w3) continue;
                return w3;
              }
            }
            return null;
          }
          if (null === t3) return null;
          throw invalidPackageTarget(n8, t3, e3, l2, a2);
        }
        function emitTrailingSlashPatternDeprecation(e3, t3, i2) {
          if (Xe2.noDeprecation) return;
          const n8 = (0, Qe2.fileURLToPath)(t3);
          Dt2.has(n8 + "|" + e3) || (Dt2.add(n8 + "|" + e3), Xe2.emitWarning(`Use of deprecated trailing slash pattern mapping "${e3}" in the "exports" field module resolution of the package at ${n8}${i2 ? ` imported from ${(0, Qe2.fileURLToPath)(i2)}` : ""}. Mapping specifiers ending in "/" is no longer supported.`, "DeprecationWarning", "DEP0155"));
        }
        function packageExportsResolve(e3, t3, i2, n8, a2) {
          let c2 = i2.exports;
          if ((function(e4, t4, i3) {
            if ("string" == typeof e4 || Array.isArray(e4)) return true;
            if ("object" != typeof e4 || null === e4) return false;
            const n9 = Object.getOwnPropertyNames(e4);
            let a3 = false, c3 = 0, l3 = -1;
            for (; ++l3 < n9.length; ) {
              const e5 = n9[l3], y3 = "" === e5 || "." !== e5[0];
              if (0 === c3++) a3 = y3;
              else if (a3 !== y3) throw new bt2((0, Qe2.fileURLToPath)(t4), i3, `"exports" cannot contain some keys starting with '.' and some not. The exports object must either be an object of package subpath keys or an object of main entry condition name keys only.`);
            }
            return a3;
          })(c2, e3, n8) && (c2 = { ".": c2 }), Rt2.call(c2, t3) && !t3.includes("*") && !t3.endsWith("/")) {
            const i3 = resolvePackageTarget(e3, c2[t3], "", t3, n8, false, false, false, a2);
            if (null == i3) throw exportsNotFound(t3, e3, n8);
            return i3;
          }
          let l2 = "", y2 = "";
          const E2 = Object.getOwnPropertyNames(c2);
          let w2 = -1;
          for (; ++w2 < E2.length; ) {
            const i3 = E2[w2], a3 = i3.indexOf("*");
            if (-1 !== a3 && t3.startsWith(i3.slice(0, a3))) {
              t3.endsWith("/") && emitTrailingSlashPatternDeprecation(t3, e3, n8);
              const c3 = i3.slice(a3 + 1);
              t3.length >= i3.length && t3.endsWith(c3) && 1 === patternKeyCompare(l2, i3) && i3.lastIndexOf("*") === a3 && (l2 = i3, y2 = t3.slice(a3, t3.length - c3.length));
            }
          }
          if (l2) {
            const i3 = resolvePackageTarget(e3, c2[l2], y2, l2, n8, true, false, t3.endsWith("/"), a2);
            if (null == i3) throw exportsNotFound(t3, e3, n8);
            return i3;
          }
          throw exportsNotFound(t3, e3, n8);
        }
        function patternKeyCompare(e3, t3) {
          const i2 = e3.indexOf("*"), n8 = t3.indexOf("*"), a2 = -1 === i2 ? e3.length : i2 + 1, c2 = -1 === n8 ? t3.length : n8 + 1;
          return a2 > c2 ? -1 : c2 > a2 || -1 === i2 ? 1 : -1 === n8 || e3.length > t3.length ? -1 : t3.length > e3.length ? 1 : 0;
        }
        function packageImportsResolve(e3, t3, i2) {
          if ("#" === e3 || e3.startsWith("#/") || e3.endsWith("/")) {
            throw new Et2(e3, "is not a valid internal imports specifier name", (0, Qe2.fileURLToPath)(t3));
          }
          let n8;
          const a2 = getPackageScopeConfig(t3);
          if (a2.exists) {
            n8 = (0, Qe2.pathToFileURL)(a2.pjsonPath);
            const c2 = a2.imports;
            if (c2) if (Rt2.call(c2, e3) && !e3.includes("*")) {
              const a3 = resolvePackageTarget(n8, c2[e3], "", e3, t3, false, true, false, i2);
              if (null != a3) return a3;
            } else {
              let a3 = "", l2 = "";
              const y2 = Object.getOwnPropertyNames(c2);
              let E2 = -1;
              for (; ++E2 < y2.length; ) {
                const t4 = y2[E2], i3 = t4.indexOf("*");
                if (-1 !== i3 && e3.startsWith(t4.slice(0, -1))) {
                  const n9 = t4.slice(i3 + 1);
                  e3.length >= t4.length && e3.endsWith(n9) && 1 === patternKeyCompare(a3, t4) && t4.lastIndexOf("*") === i3 && (a3 = t4, l2 = e3.slice(i3, e3.length - n9.length));
                }
              }
              if (a3) {
                const e4 = resolvePackageTarget(n8, c2[a3], l2, a3, t3, true, true, false, i2);
                if (null != e4) return e4;
              }
            }
          }
          throw (function(e4, t4, i3) {
            return new Ct2(e4, t4 && (0, Qe2.fileURLToPath)(new URL(".", t4)), (0, Qe2.fileURLToPath)(i3));
          })(e3, n8, t3);
        }
        function packageResolve(e3, t3, i2) {
          if (Be2.builtinModules.includes(e3)) return new URL("node:" + e3);
          const { packageName: n8, packageSubpath: a2, isScoped: c2 } = (function(e4, t4) {
            let i3 = e4.indexOf("/"), n9 = true, a3 = false;
            "@" === e4[0] && (a3 = true, -1 === i3 || 0 === e4.length ? n9 = false : i3 = e4.indexOf("/", i3 + 1));
            const c3 = -1 === i3 ? e4 : e4.slice(0, i3);
            if (null !== Lt2.exec(c3) && (n9 = false), !n9) throw new Et2(e4, "is not a valid package name", (0, Qe2.fileURLToPath)(t4));
            return { packageName: c3, packageSubpath: "." + (-1 === i3 ? "" : e4.slice(i3)), isScoped: a3 };
          })(e3, t3), l2 = getPackageScopeConfig(t3);
          if (l2.exists) {
            const e4 = (0, Qe2.pathToFileURL)(l2.pjsonPath);
            if (l2.name === n8 && void 0 !== l2.exports && null !== l2.exports) return packageExportsResolve(e4, a2, l2, t3, i2);
          }
          let y2, E2 = new URL("./node_modules/" + n8 + "/package.json", t3), w2 = (0, Qe2.fileURLToPath)(E2);
          do {
            const l3 = tryStatSync(w2.slice(0, -13));
            if (!l3 || !l3.isDirectory()) {
              y2 = w2, E2 = new URL((c2 ? "../../../../node_modules/" : "../../../node_modules/") + n8 + "/package.json", E2), w2 = (0, Qe2.fileURLToPath)(E2);
              continue;
            }
            const C3 = read(w2, { base: t3, specifier: e3 });
            return void 0 !== C3.exports && null !== C3.exports ? packageExportsResolve(E2, a2, C3, t3, i2) : "." === a2 ? legacyMainResolve(E2, C3, t3) : new URL(a2, E2);
          } while (w2.length !== y2.length);
        }
        function moduleResolve(e3, t3, i2, n8) {
          void 0 === i2 && (i2 = getConditionsSet());
          const a2 = t3.protocol, c2 = "data:" === a2 || "http:" === a2 || "https:" === a2;
          let l2;
          if ((function(e4) {
            return "" !== e4 && ("/" === e4[0] || (function(e5) {
              if ("." === e5[0]) {
                if (1 === e5.length || "/" === e5[1]) return true;
                if ("." === e5[1] && (2 === e5.length || "/" === e5[2])) return true;
              }
              return false;
            })(e4));
          })(e3)) try {
            l2 = new URL(e3, t3);
          } catch (i3) {
            const n9 = new Tt2(e3, t3);
            throw n9.cause = i3, n9;
          }
          else if ("file:" === a2 && "#" === e3[0]) l2 = packageImportsResolve(e3, t3, i2);
          else try {
            l2 = new URL(e3);
          } catch (n9) {
            if (c2 && !Be2.builtinModules.includes(e3)) {
              const i3 = new Tt2(e3, t3);
              throw i3.cause = n9, i3;
            }
            l2 = packageResolve(e3, t3, i2);
          }
          return Ze2.ok(void 0 !== l2, "expected to be defined"), "file:" !== l2.protocol ? l2 : (function(e4, t4) {
            if (null !== Ot2.exec(e4.pathname)) throw new Et2(e4.pathname, 'must not include encoded "/" or "\\" characters', (0, Qe2.fileURLToPath)(t4));
            let i3;
            try {
              i3 = (0, Qe2.fileURLToPath)(e4);
            } catch (i4) {
              const n10 = i4;
              throw Object.defineProperty(n10, "input", { value: String(e4) }), Object.defineProperty(n10, "module", { value: String(t4) }), n10;
            }
            const n9 = tryStatSync(i3.endsWith("/") ? i3.slice(-1) : i3);
            if (n9 && n9.isDirectory()) {
              const n10 = new It2(i3, (0, Qe2.fileURLToPath)(t4));
              throw n10.url = String(e4), n10;
            }
            if (!n9 || !n9.isFile()) {
              const n10 = new wt2(i3 || e4.pathname, t4 && (0, Qe2.fileURLToPath)(t4), true);
              throw n10.url = String(e4), n10;
            }
            {
              const t5 = (0, $e2.realpathSync)(i3), { search: n10, hash: a3 } = e4;
              (e4 = (0, Qe2.pathToFileURL)(t5 + (i3.endsWith(et2.sep) ? "/" : ""))).search = n10, e4.hash = a3;
            }
            return e4;
          })(l2, t3);
        }
        function fileURLToPath(e3) {
          return "string" != typeof e3 || e3.startsWith("file://") ? normalizeSlash((0, Qe2.fileURLToPath)(e3)) : normalizeSlash(e3);
        }
        function pathToFileURL(e3) {
          return (0, Qe2.pathToFileURL)(fileURLToPath(e3)).toString();
        }
        const Ut2 = /* @__PURE__ */ new Set(["node", "import"]), Mt2 = [".mjs", ".cjs", ".js", ".json"], jt2 = /* @__PURE__ */ new Set(["ERR_MODULE_NOT_FOUND", "ERR_UNSUPPORTED_DIR_IMPORT", "MODULE_NOT_FOUND", "ERR_PACKAGE_PATH_NOT_EXPORTED"]);
        function _tryModuleResolve(e3, t3, i2) {
          try {
            return moduleResolve(e3, t3, i2);
          } catch (e4) {
            if (!jt2.has(e4?.code)) throw e4;
          }
        }
        function _resolve(e3, t3 = {}) {
          if ("string" != typeof e3) {
            if (!(e3 instanceof URL)) throw new TypeError("input must be a `string` or `URL`");
            e3 = fileURLToPath(e3);
          }
          if (/(?:node|data|http|https):/.test(e3)) return e3;
          if (st2.has(e3)) return "node:" + e3;
          if (e3.startsWith("file://") && (e3 = fileURLToPath(e3)), isAbsolute(e3)) try {
            if ((0, $e2.statSync)(e3).isFile()) return pathToFileURL(e3);
          } catch (e4) {
            if ("ENOENT" !== e4?.code) throw e4;
          }
          const i2 = t3.conditions ? new Set(t3.conditions) : Ut2, n8 = (Array.isArray(t3.url) ? t3.url : [t3.url]).filter(Boolean).map((e4) => new URL((function(e5) {
            return "string" != typeof e5 && (e5 = e5.toString()), /(?:node|data|http|https|file):/.test(e5) ? e5 : st2.has(e5) ? "node:" + e5 : "file://" + encodeURI(normalizeSlash(e5));
          })(e4.toString())));
          0 === n8.length && n8.push(new URL(pathToFileURL(process.cwd())));
          const a2 = [...n8];
          for (const e4 of n8) "file:" === e4.protocol && a2.push(new URL("./", e4), new URL(dist_joinURL(e4.pathname, "_index.js"), e4), new URL("node_modules", e4));
          let c2;
          for (const n9 of a2) {
            if (c2 = _tryModuleResolve(e3, n9, i2), c2) break;
            for (const a3 of ["", "/index"]) {
              for (const l2 of t3.extensions || Mt2) if (c2 = _tryModuleResolve(dist_joinURL(e3, a3) + l2, n9, i2), c2) break;
              if (c2) break;
            }
            if (c2) break;
          }
          if (!c2) {
            const t4 = new Error(`Cannot find module ${e3} imported from ${a2.join(", ")}`);
            throw t4.code = "ERR_MODULE_NOT_FOUND", t4;
          }
          return pathToFileURL(c2);
        }
        function resolveSync(e3, t3) {
          return _resolve(e3, t3);
        }
        function resolvePathSync(e3, t3) {
          return fileURLToPath(resolveSync(e3, t3));
        }
        const Ft2 = /(?:[\s;]|^)(?:import[\s\w*,{}]*from|import\s*["'*{]|export\b\s*(?:[*{]|default|class|type|function|const|var|let|async function)|import\.meta\b)/m, Bt2 = /\/\*.+?\*\/|\/\/.*(?=[nr])/g;
        function hasESMSyntax(e3, t3 = {}) {
          return t3.stripComments && (e3 = e3.replace(Bt2, "")), Ft2.test(e3);
        }
        function escapeStringRegexp(e3) {
          if ("string" != typeof e3) throw new TypeError("Expected a string");
          return e3.replace(/[|\\{}()[\]^$+*?.]/g, "\\$&").replace(/-/g, "\\x2d");
        }
        const $t = /* @__PURE__ */ new Set(["/", "\\", void 0]), qt2 = /* @__PURE__ */ Symbol.for("pathe:normalizedAlias"), Wt2 = /[/\\]/;
        function normalizeAliases(e3) {
          if (e3[qt2]) return e3;
          const t3 = Object.fromEntries(Object.entries(e3).sort(([e4], [t4]) => (function(e5, t5) {
            return t5.split("/").length - e5.split("/").length;
          })(e4, t4)));
          for (const e4 in t3) for (const i2 in t3) i2 === e4 || e4.startsWith(i2) || t3[e4]?.startsWith(i2) && $t.has(t3[e4][i2.length]) && (t3[e4] = t3[i2] + t3[e4].slice(i2.length));
          return Object.defineProperty(t3, qt2, { value: true, enumerable: false }), t3;
        }
        function utils_hasTrailingSlash(e3 = "/") {
          const t3 = e3[e3.length - 1];
          return "/" === t3 || "\\" === t3;
        }
        var Gt2 = { rE: "2.6.1" };
        const Kt2 = __require("node:crypto");
        var Ht2 = __webpack_require__.n(Kt2);
        const zt2 = globalThis.process?.env || /* @__PURE__ */ Object.create(null), Jt2 = globalThis.process || { env: zt2 }, Yt2 = void 0 !== Jt2 && Jt2.env && Jt2.env.NODE_ENV || void 0, Qt2 = [["claude", ["CLAUDECODE", "CLAUDE_CODE"]], ["replit", ["REPL_ID"]], ["gemini", ["GEMINI_CLI"]], ["codex", ["CODEX_SANDBOX", "CODEX_THREAD_ID"]], ["opencode", ["OPENCODE"]], ["pi", [dist_i("PATH", /\.pi[\\/]agent/)]], ["auggie", ["AUGMENT_AGENT"]], ["goose", ["GOOSE_PROVIDER"]], ["devin", [dist_i("EDITOR", /devin/)]], ["cursor", ["CURSOR_AGENT"]], ["kiro", [dist_i("TERM_PROGRAM", /kiro/)]]];
        function dist_i(e3, t3) {
          return () => {
            let i2 = zt2[e3];
            return !!i2 && t3.test(i2);
          };
        }
        const Zt2 = (function() {
          let e3 = zt2.AI_AGENT;
          if (e3) return { name: e3.toLowerCase() };
          for (let [e4, t3] of Qt2) for (let i2 of t3) if ("string" == typeof i2 ? zt2[i2] : i2()) return { name: e4 };
          return {};
        })(), Xt2 = (Zt2.name, Zt2.name, [["APPVEYOR"], ["AWS_AMPLIFY", "AWS_APP_ID", { ci: true }], ["AZURE_PIPELINES", "SYSTEM_TEAMFOUNDATIONCOLLECTIONURI"], ["AZURE_STATIC", "INPUT_AZURE_STATIC_WEB_APPS_API_TOKEN"], ["APPCIRCLE", "AC_APPCIRCLE"], ["BAMBOO", "bamboo_planKey"], ["BITBUCKET", "BITBUCKET_COMMIT"], ["BITRISE", "BITRISE_IO"], ["BUDDY", "BUDDY_WORKSPACE_ID"], ["BUILDKITE"], ["CIRCLE", "CIRCLECI"], ["CIRRUS", "CIRRUS_CI"], ["CLOUDFLARE_PAGES", "CF_PAGES", { ci: true }], ["CLOUDFLARE_WORKERS", "WORKERS_CI", { ci: true }], ["GOOGLE_CLOUDRUN", "K_SERVICE"], ["GOOGLE_CLOUDRUN_JOB", "CLOUD_RUN_JOB"], ["CODEBUILD", "CODEBUILD_BUILD_ARN"], ["CODEFRESH", "CF_BUILD_ID"], ["DRONE"], ["DRONE", "DRONE_BUILD_EVENT"], ["DSARI"], ["GITHUB_ACTIONS"], ["GITLAB", "GITLAB_CI"], ["GITLAB", "CI_MERGE_REQUEST_ID"], ["GOCD", "GO_PIPELINE_LABEL"], ["LAYERCI"], ["JENKINS", "JENKINS_URL"], ["HUDSON", "HUDSON_URL"], ["MAGNUM"], ["NETLIFY"], ["NETLIFY", "NETLIFY_LOCAL", { ci: false }], ["NEVERCODE"], ["RENDER"], ["SAIL", "SAILCI"], ["SEMAPHORE"], ["SCREWDRIVER"], ["SHIPPABLE"], ["SOLANO", "TDDIUM"], ["STRIDER"], ["TEAMCITY", "TEAMCITY_VERSION"], ["TRAVIS"], ["VERCEL", "NOW_BUILDER"], ["VERCEL", "VERCEL", { ci: false }], ["VERCEL", "VERCEL_ENV", { ci: false }], ["APPCENTER", "APPCENTER_BUILD_ID"], ["CODESANDBOX", "CODESANDBOX_SSE", { ci: false }], ["CODESANDBOX", "CODESANDBOX_HOST", { ci: false }], ["STACKBLITZ"], ["STORMKIT"], ["CLEAVR"], ["ZEABUR"], ["CODESPHERE", "CODESPHERE_APP_ID", { ci: true }], ["RAILWAY", "RAILWAY_PROJECT_ID"], ["RAILWAY", "RAILWAY_SERVICE_ID"], ["DENO-DEPLOY", "DENO_DEPLOY"], ["DENO-DEPLOY", "DENO_DEPLOYMENT_ID"], ["FIREBASE_APP_HOSTING", "FIREBASE_APP_HOSTING", { ci: true }], ["EDGEONE_PAGES", "EO_PAGES_CI", { ci: true }]]);
        const ei2 = (function() {
          for (let e3 of Xt2) if (zt2[e3[1] || e3[0]]) return { name: e3[0].toLowerCase(), ...e3[2] };
          return "/bin/jsh" === zt2.SHELL && Jt2.versions?.webcontainer ? { name: "stackblitz", ci: false } : { name: "", ci: false };
        })(), ti2 = (ei2.name, Jt2.platform || ""), ii2 = !!zt2.CI || false !== ei2.ci, si2 = !!Jt2.stdout?.isTTY, ri2 = (zt2.DEBUG, "test" === Yt2 || !!zt2.TEST), ni2 = ("production" === Yt2 || zt2.MODE, "dev" === Yt2 || "development" === Yt2 || zt2.MODE, zt2.MINIMAL, /^win/i.test(ti2)), ai2 = (/^linux/i.test(ti2), /^darwin/i.test(ti2), !zt2.NO_COLOR && (!!zt2.FORCE_COLOR || (si2 || ni2) && zt2.TERM), (Jt2.versions?.node || "").replace(/^v/, "") || null), oi2 = (Number(ai2?.split(".")[0]), !!Jt2?.versions?.node), ci2 = "Bun" in globalThis, hi2 = "Deno" in globalThis, li2 = "fastly" in globalThis, pi2 = [["Netlify" in globalThis, "netlify"], ["EdgeRuntime" in globalThis, "edge-light"], ["Cloudflare-Workers" === globalThis.navigator?.userAgent, "workerd"], [li2, "fastly"], [hi2, "deno"], [ci2, "bun"], [oi2, "node"]];
        !(function() {
          let e3 = pi2.find((e4) => e4[0]);
          if (e3) e3[1];
        })();
        const ui2 = __require("node:tty"), di2 = ui2?.WriteStream?.prototype?.hasColors?.() ?? false, base_format = (e3, t3) => {
          if (!di2) return (e4) => e4;
          const i2 = `\x1B[${e3}m`, n8 = `\x1B[${t3}m`;
          return (e4) => {
            const a2 = e4 + "";
            let c2 = a2.indexOf(n8);
            if (-1 === c2) return i2 + a2 + n8;
            let l2 = i2, y2 = 0;
            const E2 = (22 === t3 ? n8 : "") + i2;
            for (; -1 !== c2; ) l2 += a2.slice(y2, c2) + E2, y2 = c2 + n8.length, c2 = a2.indexOf(n8, y2);
            return l2 += a2.slice(y2) + n8, l2;
          };
        }, fi2 = (base_format(0, 0), base_format(1, 22), base_format(2, 22), base_format(3, 23), base_format(4, 24), base_format(53, 55), base_format(7, 27), base_format(8, 28), base_format(9, 29), base_format(30, 39), base_format(31, 39)), mi2 = base_format(32, 39), gi2 = base_format(33, 39), xi2 = base_format(34, 39), vi2 = (base_format(35, 39), base_format(36, 39)), yi2 = (base_format(37, 39), base_format(90, 39));
        base_format(40, 49), base_format(41, 49), base_format(42, 49), base_format(43, 49), base_format(44, 49), base_format(45, 49), base_format(46, 49), base_format(47, 49), base_format(100, 49), base_format(91, 39), base_format(92, 39), base_format(93, 39), base_format(94, 39), base_format(95, 39), base_format(96, 39), base_format(97, 39), base_format(101, 49), base_format(102, 49), base_format(103, 49), base_format(104, 49), base_format(105, 49), base_format(106, 49), base_format(107, 49);
        function isDir(e3) {
          if ("string" != typeof e3 || e3.startsWith("file://")) return false;
          try {
            return (0, $e2.lstatSync)(e3).isDirectory();
          } catch {
            return false;
          }
        }
        function utils_hash(e3, t3 = 8) {
          return ((function() {
            if (void 0 !== Ei2) return Ei2;
            try {
              return Ei2 = !!Ht2().getFips?.(), Ei2;
            } catch {
              return Ei2 = false, Ei2;
            }
          })() ? Ht2().createHash("sha256") : Ht2().createHash("md5")).update(e3).digest("hex").slice(0, t3);
        }
        const _i2 = { true: mi2("true"), false: gi2("false"), "[rebuild]": gi2("[rebuild]"), "[esm]": xi2("[esm]"), "[cjs]": mi2("[cjs]"), "[import]": xi2("[import]"), "[require]": mi2("[require]"), "[native]": vi2("[native]"), "[transpile]": gi2("[transpile]"), "[fallback]": fi2("[fallback]"), "[unknown]": fi2("[unknown]"), "[hit]": mi2("[hit]"), "[miss]": gi2("[miss]"), "[json]": mi2("[json]"), "[data]": mi2("[data]") };
        function debug(e3, ...t3) {
          if (!e3.opts.debug) return;
          const i2 = process.cwd();
          console.log(yi2(["[jiti]", ...t3.map((e4) => e4 in _i2 ? _i2[e4] : "string" != typeof e4 ? JSON.stringify(e4) : e4.replace(i2, "."))].join(" ")));
        }
        function jitiInteropDefault(e3, t3) {
          return e3.opts.interopDefault ? (function(e4) {
            const t4 = typeof e4;
            if (null === e4 || "object" !== t4 && "function" !== t4) return e4;
            const i2 = e4.default, n8 = typeof i2, a2 = null == i2, c2 = "object" === n8 || "function" === n8;
            if (a2 && e4 instanceof Promise) return e4;
            const l2 = "function" === n8 && "function" !== t4, y2 = c2 && !(i2 instanceof Promise), E2 = /* @__PURE__ */ new Map();
            return new Proxy(e4, { get(t5, n9) {
              if (E2.has(n9)) return E2.get(n9);
              let c3;
              return "__esModule" === n9 ? c3 = true : "default" === n9 ? c3 = a2 ? e4 : "function" == typeof i2?.default && e4.__esModule ? i2.default : i2 : n9 in t5 ? c3 = t5[n9] : y2 && (c3 = i2[n9], "function" == typeof c3 && (c3 = c3.bind(i2))), E2.set(n9, c3), c3;
            }, apply: l2 ? (e5, t5, n9) => Reflect.apply(i2, t5, n9) : void 0 });
          })(t3) : t3;
        }
        let Ei2;
        function _booleanEnv(e3, t3) {
          const i2 = _jsonEnv(e3, t3);
          return Boolean(i2);
        }
        function _jsonEnv(e3, t3, i2) {
          const n8 = process.env[e3];
          if (!(e3 in process.env)) return t3;
          try {
            return JSON.parse(n8);
          } catch {
            return i2 ? n8 : t3;
          }
        }
        const bi2 = /\.(c|m)?j(sx?)$/, ki2 = /\.(c|m)?t(sx?)$/;
        function jitiResolve(e3, t3, i2) {
          let n8, a2;
          if (e3.isNativeRe.test(t3)) return t3;
          if (e3.resolveTsConfigPaths && !i2.skipTsConfigPaths) {
            const n9 = e3.resolveTsConfigPaths(t3);
            for (const t4 of n9) {
              const n10 = jitiResolve(e3, t4, { ...i2, try: true, skipTsConfigPaths: true });
              if (n10) return n10;
            }
          }
          e3.alias && (t3 = (function(e4, t4) {
            const i3 = pathe_M_eThtNZ_normalizeWindowsPath(e4);
            t4 = normalizeAliases(t4);
            for (const [e5, n9] of Object.entries(t4)) {
              if (!i3.startsWith(e5)) continue;
              const t5 = utils_hasTrailingSlash(e5) ? e5.slice(0, -1) : e5;
              if (utils_hasTrailingSlash(i3[t5.length])) return pathe_M_eThtNZ_join(n9, i3.slice(e5.length));
            }
            return i3;
          })(t3, e3.alias));
          let c2 = i2?.parentURL || e3.url;
          isDir(c2) && (c2 = pathe_M_eThtNZ_join(c2, "_index.js"));
          const l2 = (i2?.async ? [i2?.conditions, ["node", "import"], ["node", "require"]] : [i2?.conditions, ["node", "require"], ["node", "import"]]).filter(Boolean);
          for (const i3 of l2) {
            try {
              n8 = resolvePathSync(t3, { url: c2, conditions: i3, extensions: e3.opts.extensions });
            } catch (e4) {
              a2 = e4;
            }
            if (n8) return n8;
          }
          try {
            return e3.nativeRequire.resolve(t3, { paths: i2.paths });
          } catch (e4) {
            a2 = e4;
          }
          for (const a3 of e3.additionalExts) {
            if (n8 = tryNativeRequireResolve(e3, t3 + a3, c2, i2) || tryNativeRequireResolve(e3, t3 + "/index" + a3, c2, i2), n8) return n8;
            if ((ki2.test(e3.filename) || ki2.test(e3.parentModule?.filename || "") || bi2.test(t3)) && (n8 = tryNativeRequireResolve(e3, t3.replace(bi2, ".$1t$2"), c2, i2), n8)) return n8;
          }
          if (!i2?.try) throw a2;
        }
        function tryNativeRequireResolve(e3, t3, i2, n8) {
          try {
            return e3.nativeRequire.resolve(t3, { ...n8, paths: [pathe_M_eThtNZ_dirname(fileURLToPath(i2)), ...n8?.paths || []] });
          } catch {
          }
        }
        const wi2 = __require("node:fs/promises"), Ci2 = __require("node:perf_hooks"), Si2 = __require("node:vm");
        var Ii2 = __webpack_require__.n(Si2);
        function jitiRequire(e3, t3, i2) {
          const n8 = e3.parentCache || {};
          if (t3.startsWith("node:")) return nativeImportOrRequire(e3, t3, i2.async);
          if (t3.startsWith("file:")) t3 = (0, Qe2.fileURLToPath)(t3);
          else if (t3.startsWith("data:")) {
            if (!i2.async) throw new Error("`data:` URLs are only supported in ESM context. Use `import` or `jiti.import` instead.");
            return debug(e3, "[native]", "[data]", "[import]", t3), nativeImportOrRequire(e3, t3, true);
          }
          if (Be2.builtinModules.includes(t3) || ".pnp.js" === t3) return nativeImportOrRequire(e3, t3, i2.async);
          if (e3.opts.virtualModules && t3 in e3.opts.virtualModules) {
            debug(e3, "[virtual]", t3);
            const n9 = e3.opts.virtualModules[t3];
            return i2.async ? Promise.resolve(jitiInteropDefault(e3, n9)) : jitiInteropDefault(e3, n9);
          }
          if (e3.opts.tryNative && !e3.opts.transformOptions) try {
            if (!(t3 = jitiResolve(e3, t3, i2)) && i2.try) return;
            if (debug(e3, "[try-native]", i2.async && e3.nativeImport ? "[import]" : "[require]", t3), i2.async && e3.nativeImport) return e3.nativeImport(t3).then((i3) => (false === e3.opts.moduleCache && delete e3.nativeRequire.cache[t3], jitiInteropDefault(e3, i3))).catch((n9) => (debug(e3, `[try-native] Using fallback for ${t3} because of an error:`, n9), jitiRequire({ ...e3, opts: { ...e3.opts, tryNative: false } }, t3, i2)));
            {
              const i3 = e3.nativeRequire(t3);
              return false === e3.opts.moduleCache && delete e3.nativeRequire.cache[t3], jitiInteropDefault(e3, i3);
            }
          } catch (i3) {
            debug(e3, `[try-native] Using fallback for ${t3} because of an error:`, i3);
          }
          const a2 = jitiResolve(e3, t3, i2);
          if (!a2 && i2.try) return;
          const c2 = extname2(a2);
          if (".json" === c2) {
            debug(e3, "[json]", a2);
            const t4 = e3.nativeRequire(a2);
            return t4 && !("default" in t4) && Object.defineProperty(t4, "default", { value: t4, enumerable: false }), t4;
          }
          if (c2 && !e3.opts.extensions.includes(c2)) return debug(e3, "[native]", "[unknown]", i2.async ? "[import]" : "[require]", a2), nativeImportOrRequire(e3, a2, i2.async);
          if (e3.isNativeRe.test(a2)) return debug(e3, "[native]", i2.async ? "[import]" : "[require]", a2), nativeImportOrRequire(e3, a2, i2.async);
          if (n8[a2]) return jitiInteropDefault(e3, n8[a2]?.exports);
          if (e3.opts.moduleCache) {
            const t4 = e3.nativeRequire.cache[a2];
            if (t4?.loaded) return jitiInteropDefault(e3, t4.exports);
          }
          const l2 = (0, $e2.readFileSync)(a2, "utf8");
          return eval_evalModule(e3, l2, { id: t3, filename: a2, ext: c2, cache: n8, async: i2.async });
        }
        function nativeImportOrRequire(e3, t3, i2) {
          return i2 && e3.nativeImport ? e3.nativeImport((function(e4) {
            return ni2 && isAbsolute(e4) ? pathToFileURL(e4) : e4;
          })(t3)).then((t4) => jitiInteropDefault(e3, t4)) : jitiInteropDefault(e3, e3.nativeRequire(t3));
        }
        const Ti2 = "9";
        function getCache(e3, t3, i2) {
          if (!e3.opts.fsCache || !t3.filename) return i2();
          const n8 = ` /* v${Ti2}-${utils_hash(t3.source, 16)} */
`;
          let a2 = `${basename2(pathe_M_eThtNZ_dirname(t3.filename))}-${(function(e4) {
            const t4 = e4.split(Wt2).pop();
            if (!t4) return;
            const i3 = t4.lastIndexOf(".");
            return i3 <= 0 ? t4 : t4.slice(0, i3);
          })(t3.filename)}` + (e3.opts.sourceMaps ? "+map" : "") + (t3.interopDefault ? ".i" : "") + `.${utils_hash(t3.filename)}` + (t3.async ? ".mjs" : ".cjs");
          t3.jsx && t3.filename.endsWith("x") && (a2 += "x");
          const c2 = e3.opts.fsCache, l2 = pathe_M_eThtNZ_join(c2, a2);
          if (!e3.opts.rebuildFsCache && (0, $e2.existsSync)(l2)) {
            const i3 = (0, $e2.readFileSync)(l2, "utf8");
            if (i3.endsWith(n8)) return debug(e3, "[cache]", "[hit]", t3.filename, "~>", l2), i3;
          }
          debug(e3, "[cache]", "[miss]", t3.filename);
          const y2 = i2();
          return y2.includes("__JITI_ERROR__") || ((0, $e2.writeFileSync)(l2, y2 + n8, "utf8"), debug(e3, "[cache]", "[store]", t3.filename, "~>", l2)), y2;
        }
        function prepareCacheDir(t3) {
          if (true === t3.opts.fsCache && (t3.opts.fsCache = (function(t4) {
            const i2 = t4.filename && pathe_M_eThtNZ_resolve(t4.filename, "../node_modules");
            if (i2 && (0, $e2.existsSync)(i2)) return pathe_M_eThtNZ_join(i2, ".cache/jiti");
            let n8 = (0, e2.tmpdir)();
            if (process.env.TMPDIR && n8 === process.cwd() && !process.env.JITI_RESPECT_TMPDIR_ENV) {
              const t5 = process.env.TMPDIR;
              delete process.env.TMPDIR, n8 = (0, e2.tmpdir)(), process.env.TMPDIR = t5;
            }
            return pathe_M_eThtNZ_join(n8, "jiti");
          })(t3)), t3.opts.fsCache) try {
            if ((0, $e2.mkdirSync)(t3.opts.fsCache, { recursive: true }), !(function(e3) {
              try {
                return (0, $e2.accessSync)(e3, $e2.constants.W_OK), true;
              } catch {
                return false;
              }
            })(t3.opts.fsCache)) throw new Error("directory is not writable!");
          } catch (e3) {
            debug(t3, "Error creating cache directory at ", t3.opts.fsCache, e3), t3.opts.fsCache = false;
          }
        }
        function transform(e3, t3) {
          let i2 = getCache(e3, t3, () => {
            const i3 = e3.opts.transform({ ...e3.opts.transformOptions, babel: { ...e3.opts.sourceMaps ? { sourceFileName: t3.filename, sourceMaps: "inline" } : {}, ...e3.opts.transformOptions?.babel }, interopDefault: e3.opts.interopDefault, ...t3 });
            return i3.error && e3.opts.debug && debug(e3, i3.error), i3.code;
          });
          return i2.startsWith("#!") && (i2 = "// " + i2), i2;
        }
        function eval_evalModule(t3, i2, n8 = {}) {
          const a2 = n8.id || (n8.filename ? basename2(n8.filename) : `_jitiEval.${n8.ext || (n8.async ? "mjs" : "js")}`), c2 = n8.filename || jitiResolve(t3, a2, { async: n8.async }), l2 = n8.ext || extname2(c2), y2 = n8.cache || t3.parentCache || {}, E2 = /\.[cm]?tsx?$/.test(l2), w2 = ".mjs" === l2 || ".js" === l2 && "module" === (function(e3) {
            for (; e3 && "." !== e3 && "/" !== e3; ) {
              e3 = pathe_M_eThtNZ_join(e3, "..");
              try {
                const t4 = (0, $e2.readFileSync)(pathe_M_eThtNZ_join(e3, "package.json"), "utf8");
                try {
                  return JSON.parse(t4);
                } catch {
                }
                break;
              } catch {
              }
            }
          })(c2)?.type, C3 = ".cjs" === l2, S2 = n8.forceTranspile ?? (!C3 && !(w2 && n8.async) && (E2 || w2 || t3.isTransformRe.test(c2) || hasESMSyntax(i2))), I3 = Ci2.performance.now();
          if (S2) {
            i2 = transform(t3, { filename: c2, source: i2, ts: E2, async: n8.async ?? false, jsx: t3.opts.jsx });
            const e3 = Math.round(1e3 * (Ci2.performance.now() - I3)) / 1e3;
            debug(t3, "[transpile]", n8.async ? "[esm]" : "[cjs]", c2, `(${e3}ms)`);
          } else {
            if (debug(t3, "[native]", n8.async ? "[import]" : "[require]", c2), n8.async) return Promise.resolve(nativeImportOrRequire(t3, c2, n8.async)).catch((e3) => (debug(t3, "Native import error:", e3), debug(t3, "[fallback]", c2), eval_evalModule(t3, i2, { ...n8, forceTranspile: true })));
            try {
              return nativeImportOrRequire(t3, c2, n8.async);
            } catch (e3) {
              debug(t3, "Native require error:", e3), debug(t3, "[fallback]", c2), i2 = transform(t3, { filename: c2, source: i2, ts: E2, async: n8.async ?? false, jsx: t3.opts.jsx });
            }
          }
          const N3 = new Be2.Module(c2);
          N3.filename = c2, t3.parentModule && (N3.parent = t3.parentModule, Array.isArray(t3.parentModule.children) && !t3.parentModule.children.includes(N3) && t3.parentModule.children.push(N3));
          const O3 = createJiti2(c2, t3.opts, { parentModule: N3, parentCache: y2, nativeImport: t3.nativeImport, onError: t3.onError, createRequire: t3.createRequire }, true);
          let j3;
          N3.require = O3, N3.path = pathe_M_eThtNZ_dirname(c2), N3.paths = Be2.Module._nodeModulePaths(N3.path), y2[c2] = N3, t3.opts.moduleCache && (t3.nativeRequire.cache[c2] = N3);
          const F3 = (function(e3, t4) {
            return `(${t4?.async ? "async " : ""}function (exports, require, module, __filename, __dirname, jitiImport, jitiESMResolve) { ${e3}
});`;
          })(i2, { async: n8.async });
          try {
            j3 = Ii2().runInThisContext(F3, { filename: c2, lineOffset: 0, displayErrors: false });
          } catch (i3) {
            "SyntaxError" === i3.name && n8.async && t3.nativeImport ? (debug(t3, "[esm]", "[import]", "[fallback]", c2), j3 = (function(t4, i4, n9, a3, c3) {
              const l3 = `export default ${i4}`, y3 = c3 ? void 0 : `data:text/javascript;base64,${Buffer.from(l3).toString("base64")}`;
              return (...i5) => {
                let c4;
                const importViaTempFile = () => (c4 = (function(t5, i6) {
                  const n10 = pathe_M_eThtNZ_join((0, e2.tmpdir)(), "jiti-esm");
                  try {
                    (0, $e2.mkdirSync)(n10, { recursive: true });
                  } catch {
                  }
                  const a4 = pathe_M_eThtNZ_join(n10, `${basename2(i6, extname2(i6))}-${Date.now()}-${Math.random().toString(36).slice(2)}.mjs`);
                  return (0, $e2.writeFileSync)(a4, t5), a4;
                })(l3, n9), debug(t4, "[esm]", "[tempfile]", c4), a3(pathToFileURL(c4))), E3 = y3 ? a3(y3).catch((e3) => {
                  if ("ENAMETOOLONG" !== e3?.code) throw e3;
                  return importViaTempFile();
                }) : importViaTempFile();
                return E3.then((e3) => e3.default(...i5)).finally(() => {
                  c4 && (0, wi2.unlink)(c4).catch(() => {
                  });
                });
              };
            })(t3, F3, c2, t3.nativeImport, t3.opts.esmEvalTempFile)) : (t3.opts.moduleCache && delete t3.nativeRequire.cache[c2], t3.onError(i3));
          }
          let B3;
          try {
            B3 = j3(N3.exports, N3.require, N3, N3.filename, pathe_M_eThtNZ_dirname(N3.filename), O3.import, O3.esmResolve);
          } catch (e3) {
            t3.opts.moduleCache && delete t3.nativeRequire.cache[c2], t3.onError(e3);
          }
          function next() {
            if (N3.exports && N3.exports.__JITI_ERROR__) {
              const { filename: e3, line: i3, column: n9, code: a3, message: c3 } = N3.exports.__JITI_ERROR__, l3 = new Error(`${a3}: ${c3} 
 ${`${e3}:${i3}:${n9}`}`);
              Error.captureStackTrace(l3, jitiRequire), t3.onError(l3);
            }
            N3.loaded = true;
            return jitiInteropDefault(t3, N3.exports);
          }
          return n8.async ? Promise.resolve(B3).then(next) : next();
        }
        const Ri2 = "win32" === (0, e2.platform)();
        function createJiti2(e3, t3 = {}, i2, n8 = false) {
          const a2 = n8 ? t3 : (function(e4) {
            const t4 = { fsCache: _booleanEnv("JITI_FS_CACHE", _booleanEnv("JITI_CACHE", true)), rebuildFsCache: _booleanEnv("JITI_REBUILD_FS_CACHE", false), moduleCache: _booleanEnv("JITI_MODULE_CACHE", _booleanEnv("JITI_REQUIRE_CACHE", true)), debug: _booleanEnv("JITI_DEBUG", false), sourceMaps: _booleanEnv("JITI_SOURCE_MAPS", false), interopDefault: _booleanEnv("JITI_INTEROP_DEFAULT", true), extensions: _jsonEnv("JITI_EXTENSIONS", [".js", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts", ".mtsx", ".ctsx"]), alias: _jsonEnv("JITI_ALIAS", {}), nativeModules: _jsonEnv("JITI_NATIVE_MODULES", []), transformModules: _jsonEnv("JITI_TRANSFORM_MODULES", []), tryNative: _jsonEnv("JITI_TRY_NATIVE", "Bun" in globalThis), esmEvalTempFile: _booleanEnv("JITI_ESM_EVAL_TEMP_FILE", false), jsx: _booleanEnv("JITI_JSX", false), tsconfigPaths: _jsonEnv("JITI_TSCONFIG_PATHS", false, true) };
            t4.jsx && t4.extensions.push(".jsx", ".tsx");
            const i3 = {};
            return void 0 !== e4.cache && (i3.fsCache = e4.cache), void 0 !== e4.requireCache && (i3.moduleCache = e4.requireCache), { ...t4, ...i3, ...e4 };
          })(t3);
          "string" == typeof e3 && e3.startsWith("file://") && (e3 = fileURLToPath(e3));
          const c2 = a2.alias && Object.keys(a2.alias).length > 0 ? normalizeAliases(a2.alias || {}) : void 0;
          let l2;
          if (a2.tsconfigPaths) {
            const { getTsconfig: t4, createPathsMatcher: i3 } = __webpack_require__("./node_modules/.pnpm/get-tsconfig@4.14.0/node_modules/get-tsconfig/dist/index.cjs"), n9 = t4("string" == typeof a2.tsconfigPaths ? a2.tsconfigPaths : pathe_M_eThtNZ_dirname(e3));
            n9 && (l2 = i3(n9));
          }
          const y2 = ["typescript", "jiti", ...a2.nativeModules || []], E2 = new RegExp(`node_modules/(${y2.map((e4) => escapeStringRegexp(e4)).join("|")})/`), w2 = [...a2.transformModules || []], C3 = new RegExp(`node_modules/(${w2.map((e4) => escapeStringRegexp(e4)).join("|")})/`);
          e3 || (e3 = process.cwd()), !n8 && isDir(e3) && (e3 = pathe_M_eThtNZ_join(e3, "_index.js"));
          const S2 = pathToFileURL(e3), I3 = [...a2.extensions].filter((e4) => ".js" !== e4), N3 = i2.createRequire(Ri2 ? e3.replace(/\//g, "\\") : e3), O3 = { filename: e3, url: S2, opts: a2, alias: c2, resolveTsConfigPaths: l2, nativeModules: y2, transformModules: w2, isNativeRe: E2, isTransformRe: C3, additionalExts: I3, nativeRequire: N3, onError: i2.onError, parentModule: i2.parentModule, parentCache: i2.parentCache, nativeImport: i2.nativeImport, createRequire: i2.createRequire };
          n8 || debug(O3, "[init]", ...[["version:", Gt2.rE], ["module-cache:", a2.moduleCache], ["fs-cache:", a2.fsCache], ["rebuild-fs-cache:", a2.rebuildFsCache], ["interop-defaults:", a2.interopDefault]].flat()), n8 || prepareCacheDir(O3);
          const j3 = Object.assign(function(e4) {
            return jitiRequire(O3, e4, { async: false });
          }, { cache: a2.moduleCache ? N3.cache : /* @__PURE__ */ Object.create(null), extensions: N3.extensions, main: N3.main, options: a2, resolve: Object.assign(function(e4, t4) {
            return jitiResolve(O3, e4, { ...t4, async: false });
          }, { paths: N3.resolve.paths }), transform: (e4) => transform(O3, e4), evalModule: (e4, t4) => eval_evalModule(O3, e4, t4), async import(e4, t4) {
            const i3 = await jitiRequire(O3, e4, { ...t4, async: true });
            return t4?.default ? i3?.default ?? i3 : i3;
          }, esmResolve(e4, t4) {
            "string" == typeof t4 && (t4 = { parentURL: t4 });
            const i3 = jitiResolve(O3, e4, { parentURL: S2, ...t4, async: true });
            return !i3 || "string" != typeof i3 || i3.startsWith("file://") ? i3 : pathToFileURL(i3);
          } });
          return j3;
        }
      })(), module.exports = i.default;
    })();
  }
});

// src/postgres/migrate.ts
init_define_navigator();

// src/migrations/chain/standing.ts
init_define_navigator();
function standingOf(chain, applied) {
  const shared = applied.filter(({ hash }, index) => chain[index]?.hash === hash).length;
  return { pending: chain.slice(shared), foreign: applied.slice(shared) };
}

// src/postgres/cluster/distribute.ts
init_define_navigator();

// migrations-templates/cluster.sql
var cluster_default = "-- Holds one key for each shard. Every distributed table of the warehouse is co-located with it, so a query on it runs\n-- once beside each part of them, in the session that holds that part's uncommitted rows.\nCREATE TABLE {{shardKeys}} (key varchar NOT NULL);\nALTER TABLE {{shardKeys}} REPLICA IDENTITY FULL;\n\n-- Runs statements on one shard's tables, with its caller's rights. They are templates for format(), and $1 in those\n-- that prepare is `copies`.\nCREATE FUNCTION {{runOnShard}}(\n  tables json, preparing text, last text, gives_row boolean, resetting text, copies json\n) RETURNS json LANGUAGE plpgsql AS $body$\nDECLARE\n  names text[] := ARRAY(SELECT json_array_elements_text(tables));\n  found record;\n  answer json;\n  counted bigint;\nBEGIN\n  EXECUTE format(preparing, VARIADIC names) USING copies;\n  IF gives_row THEN\n    EXECUTE format(last, VARIADIC names) INTO found;\n    GET DIAGNOSTICS counted = ROW_COUNT;\n    IF counted > 0 THEN answer := to_json(found); END IF;\n  ELSE\n    EXECUTE format(last, VARIADIC names);\n    GET DIAGNOSTICS counted = ROW_COUNT;\n  END IF;\n  EXECUTE resetting;\n  RETURN json_build_object('rowCount', counted, 'row', answer);\nEND $body$;\n";

// src/postgres/cluster/local-views.ts
init_define_navigator();
async function onCoordinatorOnly(database, statements) {
  await database.query(sql`SET LOCAL citus.enable_ddl_propagation = off`);
  await database.query(statements);
  await database.query(sql`SET LOCAL citus.enable_ddl_propagation = DEFAULT`);
}
var CANNOT_COPY = /not in Citus' metadata|circular dependencies/;
async function onWorkersIfPossible(target, statement) {
  const outcome = await perform(target, attempt(statement, void 0, true));
  if (!(outcome instanceof StatementFailure)) return;
  const isWorkers = outcome.cause instanceof ServerError && outcome.cause.fields.where?.startsWith("while executing command on");
  if (!isWorkers && !CANNOT_COPY.test(outcome.message)) throw outcome.cause;
  await onCoordinatorOnly(target.database, statement);
}
async function withoutViewsOfFunctions({ database, schemas }, work) {
  const { rows } = await database.query(sql`
    SELECT name, ${identifier(schemas.metadata)}.definition_of(name) AS definition,
      (SELECT string_agg(concat('NULL::', format_type(atttypid, atttypmod), ' COLLATE ' || nullif(attcollation, 0)::regcollation,
          ' AS ', quote_ident(attname)), ', ' ORDER BY attnum)
       FROM pg_catalog.pg_attribute WHERE attrelid = c.oid AND attnum > 0) AS columns
    FROM pg_catalog.pg_class c, format('%s.%I', relnamespace::regnamespace, relname) name
    WHERE relkind = 'v' AND pg_has_role(relowner, 'USAGE') AND c.oid IN (
      SELECT ev_class FROM pg_catalog.pg_rewrite r
      JOIN pg_catalog.pg_depend d ON (d.classid, d.objid) = (r.tableoid, r.oid)
      JOIN pg_catalog.pg_proc p ON (d.refclassid, d.refobjid) = (p.tableoid, p.oid)
      WHERE proretset AND pronamespace = to_regnamespace(${literal(String(identifier(schemas.target)))}))`);
  const stubs = rows.map(
    ({ name, columns }) => sql`CREATE OR REPLACE VIEW ${script(name)} AS SELECT ${script(columns)};`
  );
  await onCoordinatorOnly(database, join(stubs, "\n"));
  const result = await work();
  for (const { definition } of rows) await onCoordinatorOnly(database, script(definition));
  return result;
}
function resendJoinsOf(target, table) {
  return withoutViewsOfFunctions(target, async () => {
    const { rows } = await target.database.query(sql`
      SELECT definition FROM pg_catalog.pg_class c,
        ${identifier(target.schemas.metadata)}.definition_of(format('%s.%I', relnamespace::regnamespace, relname)) definition
      WHERE relnamespace = to_regnamespace(${literal(String(identifier(target.schemas.target)))}) AND definition ~ ' JOIN '
        AND c.oid IN (
          SELECT ev_class FROM pg_catalog.pg_rewrite r JOIN pg_catalog.pg_depend d ON (d.classid, d.objid) = (r.tableoid, r.oid)
          WHERE refobjid = ${literal(String(table))}::regclass)`);
    for (const { definition } of rows) await onWorkersIfPossible(target, script(definition));
  });
}

// src/postgres/cluster/redeclare.ts
init_define_navigator();

// src/sql/fence.ts
init_define_navigator();
function fenceTables(definition, picks) {
  const tree = statementsOf(new Sql(definition))[0]?.tree;
  const nodes = tree && "ViewStmt" in tree ? nodesOf(tree.ViewStmt.query) : [];
  const tables = nodes.flatMap((node) => "RangeVar" in node && node.RangeVar.schemaname ? node.RangeVar : []);
  let text = definition;
  for (const { location = 0, relname = "", alias } of tables.sort((a, b) => (b.location ?? 0) - (a.location ?? 0))) {
    const name = alias?.aliasname ?? relname;
    if (!picks(name)) continue;
    const start = Buffer.from(text).toString("utf8", 0, location).length;
    const end = start + (tokenize(text.slice(start))[2]?.end ?? 0);
    const columns = alias?.colnames ? "*" : columnsRead(nodes, name);
    const fenced = `(SELECT ${columns} FROM ${text.slice(start, end)} OFFSET 0)${alias ? "" : ` ${identifier(name)}`}`;
    text = text.slice(0, start) + fenced + text.slice(end);
  }
  const tokens = tokenize(text).filter((token) => token.text !== ";");
  return new Sql(oneLine(tokens.slice(tokens.findIndex((token) => token.text === "AS") + 1)));
}
function columnsRead(nodes, alias) {
  const references = nodes.flatMap(
    (node) => "ColumnRef" in node ? [(node.ColumnRef.fields ?? []).map((field) => lastName([field]))] : []
  );
  const isUnclear = references.some(([, column]) => column === void 0) || nodes.some((node) => "JoinExpr" in node && node.JoinExpr.usingClause);
  const columns = new Set(references.flatMap(([table, column = ""]) => table === alias ? column : []));
  return isUnclear || columns.size === 0 ? "*" : [...columns].map((column) => identifier(column)).join(", ");
}
function limitExists(statement) {
  let text = String(statement);
  const tokens = tokenize(text);
  const insertions = [];
  const open = [];
  for (const [index, { text: word, start }] of tokens.entries()) {
    if (word === ")" && open.pop()) insertions.push([start, " LIMIT 1"]);
    if (word !== "(") continue;
    const [before, , select, from] = tokens.slice(index - 1, index + 3);
    open.push(before?.text === "EXISTS" && select?.text === "SELECT" && from?.text === "FROM");
    if (open.at(-1)) insertions.push([from?.start, "1 "]);
  }
  for (const [at2, words] of insertions.reverse()) text = text.slice(0, at2) + words + text.slice(at2);
  return new Sql(text);
}

// src/postgres/cluster/redeclare.ts
async function redeclare(target, derived) {
  const functions = derived.filter(({ bodyOnCluster }) => bodyOnCluster);
  for (const { object } of await definitionsOf(target, functions, sql`actual !~ 'LANGUAGE plpgsql'`)) {
    await replace(target, object, object.bodyOnCluster?.());
  }
  const views = derived.filter(({ identity: identity2 }) => identity2.startsWith("withRelView "));
  for (const { object, actual } of await definitionsOf(target, views, sql`actual ~ ' JOIN '`)) {
    if (await canPlan(target, object)) continue;
    const uncast = actual.replace(/\((\w+\.key)\)::text/g, "$1");
    await replace(target, object, sql`AS ${fenceTables(uncast, (alias) => /^target_\d+$/.test(alias))}`);
  }
}
async function redeclareSetAside({ database, schemas }) {
  const procedure = literal(String(metadataObject(schemas, "set_aside")));
  const { rows } = await database.query(sql`
    SELECT replace(pg_get_functiondef(${procedure}::regproc), 'SELECT FROM %s)', 'SELECT 1 FROM %s LIMIT 1)') AS definition`);
  await database.query(script(onlyRow({ rows }).definition));
}
async function fenceMart(target, view) {
  if (await canPlan(target, view)) return;
  for (const { actual } of await definitionsOf(target, [view], sql`true`)) {
    await replace(target, view, sql`AS ${fenceTables(actual, () => true)}`);
  }
}
async function canPlan(target, view) {
  const outcome = await perform(target, attempt(sql`DECLARE planned CURSOR FOR TABLE ${qualifiedName(view)}`));
  return !(outcome instanceof StatementFailure);
}
async function definitionsOf({ database, schemas }, objects, condition) {
  const metadata = identifier(schemas.metadata);
  const { rows } = await database.query(sql`
    SELECT position::integer - 1 AS position, actual
    FROM unnest(ARRAY[${join(objects.map((object) => literal(String(reference(object)))))}]::text[]) WITH ORDINALITY listed (name, position)
    LEFT JOIN ${metadata}.objects USING (name), ${metadata}.definition_of(name) actual
    WHERE actual IS NOT NULL AND CASE WHEN ${condition} THEN ${metadata}.drift_of(name, coalesce(definition, actual)) IS NULL END
    ORDER BY 1`);
  return rows.map(({ position, actual }) => ({ object: objects[position], actual }));
}
async function replace(target, object, body) {
  const { database, schemas } = target;
  const metadata = identifier(schemas.metadata);
  await onWorkersIfPossible(target, sql`CREATE OR REPLACE ${keyword(object)} ${qualifiedName(object)} ${body}`);
  await database.query(sql`
    UPDATE ${metadata}.objects SET definition = ${metadata}.definition_of(name) WHERE name = ${literal(String(reference(object)))}`);
}

// src/postgres/cluster/distribute.ts
async function isOnCluster({ database, schemas }) {
  return database.hasCitus === true && (await database.query(sql`SELECT WHERE ${isDistributed(schemas)}`)).rowCount > 0;
}
async function prepareForCluster({ database, distributes, profile }) {
  if (distributes && !database.hasCitus) {
    throw new Refusal(
      `Profile '${profile}' says distributed: true, but its database does not have the Citus extension`,
      {
        help: "Connect to the coordinator of a Citus cluster, where a superuser has run CREATE EXTENSION citus in this database. Or remove the setting."
      }
    );
  }
  if (database.hasCitus) {
    await database.query(sql`
      SET LOCAL citus.multi_shard_modify_mode = sequential;
      SET LOCAL citus.shard_replication_factor = 1`);
  }
}
async function distribute(target, blueprint) {
  const { database, schemas } = target;
  if (!await isOnCluster(target)) {
    const objects = shardObjects(schemas);
    await database.query(sql`
      ${fillTemplate(cluster_default, objects)}
      SELECT create_distributed_table(${literal(String(objects.shardKeys))}, 'key', colocate_with => 'none')`);
    await redeclareSetAside(target);
  }
  const warehouse = warehouseOf(blueprint, schemas);
  const distributed = await distributeTables(target, warehouse);
  await redeclare(target, warehouse.derived);
  for (const { view } of distributed > 0 ? warehouse.marts : []) await fenceMart(target, view);
}
async function distributeTables(target, { tableSets }) {
  const { database } = target;
  const tables = tableSets.flatMap((set) => set.tables);
  const { rows } = await database.query(sql`
    SELECT position::integer - 1 AS position
    FROM json_array_elements_text(${literal(JSON.stringify(tables.map((table) => String(qualifiedName(table)))))})
      WITH ORDINALITY listed (name, position)
    WHERE to_regclass(name) <> ALL (SELECT logicalrelid FROM pg_catalog.pg_dist_partition)`);
  if (rows.length === 0) return 0;
  await withoutViewsOfFunctions(target, async () => {
    for (const table of rows.flatMap(({ position }) => tables[position] ?? [])) await distributeTable(target, table);
  });
  return rows.length;
}
async function distributeTable(target, object) {
  const { database, schemas } = target;
  const table = qualifiedName(object);
  const key = object.columns.find(({ identity: identity2 }) => identity2 === "key")?.name;
  const used = await database.query(sql`
    SELECT WHERE pg_relation_size(${literal(String(table))}) > 0
      OR EXISTS (SELECT FROM pg_catalog.pg_stats WHERE (schemaname, tablename) = (${literal(object.schema)}, ${literal(object.name)}))`);
  if (used.rowCount === 0) return void await database.query(distributing(schemas, table, key));
  await database.query(sql`LOCK TABLE ${table}; CREATE TEMP TABLE dmdl_moving AS TABLE ${table}; TRUNCATE ${table}`);
  await perform(target, acrossKeys(analyzeWithBlankRow(table)));
  await database.query(sql`
    ${distributing(schemas, table, key)};
    INSERT INTO ${table} TABLE pg_temp.dmdl_moving;
    DROP TABLE pg_temp.dmdl_moving;
    ANALYZE ${table}`);
}

// src/postgres/drift.ts
init_define_navigator();
async function readDrift(target) {
  const { database, schemas } = target;
  const deployed = await readDeployed(target);
  const marts = deployed?.blueprint.definition.marts?.map(({ id }) => `${schemas.target}.${martNames(id).relation}`) ?? [];
  const metadata = identifier(schemas.metadata);
  const { rows } = await database.query(sql`
    WITH checked AS MATERIALIZED (
      SELECT replace(name, '"', '') AS object, ${metadata}.drift_of(name, definition) AS problem, definition,
        ${metadata}.relation_of(name) AS relation
      FROM ${metadata}.objects
    ), attached (kind, name, relation) AS (
      -- Only the key indexes that loads build have a $ in their names, unless those were shortened.
      SELECT 'index', relname, indrelid FROM pg_index JOIN pg_class ON oid = indexrelid
      WHERE NOT (relname LIKE '%$key' OR length(relname) = 63 AND relname ~ '_[0-9a-f]{8}$')
      UNION ALL
      SELECT 'trigger', tgname, tgrelid FROM pg_trigger WHERE NOT tgisinternal
      UNION ALL
      SELECT 'constraint', conname, conrelid FROM pg_constraint WHERE contype IN ('c', 'f')
      UNION ALL
      SELECT 'policy', polname, polrelid FROM pg_policy
      UNION ALL
      SELECT 'rule', rulename, ev_class FROM pg_rewrite WHERE rulename <> '_RETURN'
    )
    SELECT object, problem, definition AS expected FROM checked WHERE problem IS NOT NULL
    UNION ALL
    SELECT format('%s %s on %s', kind, name, object), 'added', NULL FROM checked JOIN attached USING (relation)
    -- A mart's table is there to be queried, and migrations look after its indexes and policies.
    WHERE NOT (kind IN ('index', 'policy') AND object = ANY (${textArray(marts)}))
    ORDER BY 1`);
  return rows.map((row) => ({ ...row, expected: row.expected ?? void 0 }));
}

// src/postgres/migration-runner.ts
init_define_navigator();

// node_modules/node-pg-migrate/dist/bundle/index.js
init_define_navigator();

// node_modules/glob/dist/esm/index.min.js
init_define_navigator();
import { fileURLToPath as Wi } from "node:url";
import { posix as mi, win32 as re } from "node:path";
import { fileURLToPath as gi } from "node:url";
import { lstatSync as wi, readdir as yi, readdirSync as bi, readlinkSync as Si, realpathSync as Ei } from "fs";
import * as xi from "node:fs";
import { lstat as Ci, readdir as Ti, readlink as Ai, realpath as ki } from "node:fs/promises";
import { EventEmitter as ee } from "node:events";
import Pe from "node:stream";
import { StringDecoder as ni } from "node:string_decoder";
var Gt = (n7, t, e) => {
  let s = n7 instanceof RegExp ? ce(n7, e) : n7, i = t instanceof RegExp ? ce(t, e) : t, r = s !== null && i != null && ss(s, i, e);
  return r && { start: r[0], end: r[1], pre: e.slice(0, r[0]), body: e.slice(r[0] + s.length, r[1]), post: e.slice(r[1] + i.length) };
};
var ce = (n7, t) => {
  let e = t.match(n7);
  return e ? e[0] : null;
};
var ss = (n7, t, e) => {
  let s, i, r, o, h, a = e.indexOf(n7), l = e.indexOf(t, a + 1), u = a;
  if (a >= 0 && l > 0) {
    if (n7 === t) return [a, l];
    for (s = [], r = e.length; u >= 0 && !h; ) {
      if (u === a) s.push(u), a = e.indexOf(n7, u + 1);
      else if (s.length === 1) {
        let c = s.pop();
        c !== void 0 && (h = [c, l]);
      } else i = s.pop(), i !== void 0 && i < r && (r = i, o = l), l = e.indexOf(t, u + 1);
      u = a < l && a >= 0 ? a : l;
    }
    s.length && o !== void 0 && (h = [r, o]);
  }
  return h;
};
var fe = "\0SLASH" + Math.random() + "\0";
var ue = "\0OPEN" + Math.random() + "\0";
var qt = "\0CLOSE" + Math.random() + "\0";
var de = "\0COMMA" + Math.random() + "\0";
var pe = "\0PERIOD" + Math.random() + "\0";
var is = new RegExp(fe, "g");
var rs = new RegExp(ue, "g");
var ns = new RegExp(qt, "g");
var os = new RegExp(de, "g");
var hs = new RegExp(pe, "g");
var as = /\\\\/g;
var ls = /\\{/g;
var cs = /\\}/g;
var fs = /\\,/g;
var us = /\\./g;
var ds = 1e5;
function Ht(n7) {
  return isNaN(n7) ? n7.charCodeAt(0) : parseInt(n7, 10);
}
function ps(n7) {
  return n7.replace(as, fe).replace(ls, ue).replace(cs, qt).replace(fs, de).replace(us, pe);
}
function ms(n7) {
  return n7.replace(is, "\\").replace(rs, "{").replace(ns, "}").replace(os, ",").replace(hs, ".");
}
function me(n7) {
  if (!n7) return [""];
  let t = [], e = Gt("{", "}", n7);
  if (!e) return n7.split(",");
  let { pre: s, body: i, post: r } = e, o = s.split(",");
  o[o.length - 1] += "{" + i + "}";
  let h = me(r);
  return r.length && (o[o.length - 1] += h.shift(), o.push.apply(o, h)), t.push.apply(t, o), t;
}
function ge(n7, t = {}) {
  if (!n7) return [];
  let { max: e = ds } = t;
  return n7.slice(0, 2) === "{}" && (n7 = "\\{\\}" + n7.slice(2)), ht(ps(n7), e, true).map(ms);
}
function gs(n7) {
  return "{" + n7 + "}";
}
function ws(n7) {
  return /^-?0\d/.test(n7);
}
function ys(n7, t) {
  return n7 <= t;
}
function bs(n7, t) {
  return n7 >= t;
}
function ht(n7, t, e) {
  let s = [], i = Gt("{", "}", n7);
  if (!i) return [n7];
  let r = i.pre, o = i.post.length ? ht(i.post, t, false) : [""];
  if (/\$$/.test(i.pre)) for (let h = 0; h < o.length && h < t; h++) {
    let a = r + "{" + i.body + "}" + o[h];
    s.push(a);
  }
  else {
    let h = /^-?\d+\.\.-?\d+(?:\.\.-?\d+)?$/.test(i.body), a = /^[a-zA-Z]\.\.[a-zA-Z](?:\.\.-?\d+)?$/.test(i.body), l = h || a, u = i.body.indexOf(",") >= 0;
    if (!l && !u) return i.post.match(/,(?!,).*\}/) ? (n7 = i.pre + "{" + i.body + qt + i.post, ht(n7, t, true)) : [n7];
    let c;
    if (l) c = i.body.split(/\.\./);
    else if (c = me(i.body), c.length === 1 && c[0] !== void 0 && (c = ht(c[0], t, false).map(gs), c.length === 1)) return o.map((f) => i.pre + c[0] + f);
    let d;
    if (l && c[0] !== void 0 && c[1] !== void 0) {
      let f = Ht(c[0]), m = Ht(c[1]), p = Math.max(c[0].length, c[1].length), w = c.length === 3 && c[2] !== void 0 ? Math.abs(Ht(c[2])) : 1, g = ys;
      m < f && (w *= -1, g = bs);
      let E = c.some(ws);
      d = [];
      for (let y = f; g(y, m); y += w) {
        let b;
        if (a) b = String.fromCharCode(y), b === "\\" && (b = "");
        else if (b = String(y), E) {
          let z = p - b.length;
          if (z > 0) {
            let $ = new Array(z + 1).join("0");
            y < 0 ? b = "-" + $ + b.slice(1) : b = $ + b;
          }
        }
        d.push(b);
      }
    } else {
      d = [];
      for (let f = 0; f < c.length; f++) d.push.apply(d, ht(c[f], t, false));
    }
    for (let f = 0; f < d.length; f++) for (let m = 0; m < o.length && s.length < t; m++) {
      let p = r + d[f] + o[m];
      (!e || l || p) && s.push(p);
    }
  }
  return s;
}
var at = (n7) => {
  if (typeof n7 != "string") throw new TypeError("invalid pattern");
  if (n7.length > 65536) throw new TypeError("pattern is too long");
};
var Ss = { "[:alnum:]": ["\\p{L}\\p{Nl}\\p{Nd}", true], "[:alpha:]": ["\\p{L}\\p{Nl}", true], "[:ascii:]": ["\\x00-\\x7f", false], "[:blank:]": ["\\p{Zs}\\t", true], "[:cntrl:]": ["\\p{Cc}", true], "[:digit:]": ["\\p{Nd}", true], "[:graph:]": ["\\p{Z}\\p{C}", true, true], "[:lower:]": ["\\p{Ll}", true], "[:print:]": ["\\p{C}", true], "[:punct:]": ["\\p{P}", true], "[:space:]": ["\\p{Z}\\t\\r\\n\\v\\f", true], "[:upper:]": ["\\p{Lu}", true], "[:word:]": ["\\p{L}\\p{Nl}\\p{Nd}\\p{Pc}", true], "[:xdigit:]": ["A-Fa-f0-9", false] };
var lt = (n7) => n7.replace(/[[\]\\-]/g, "\\$&");
var Es = (n7) => n7.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var we = (n7) => n7.join("");
var ye = (n7, t) => {
  let e = t;
  if (n7.charAt(e) !== "[") throw new Error("not in a brace expression");
  let s = [], i = [], r = e + 1, o = false, h = false, a = false, l = false, u = e, c = "";
  t: for (; r < n7.length; ) {
    let p = n7.charAt(r);
    if ((p === "!" || p === "^") && r === e + 1) {
      l = true, r++;
      continue;
    }
    if (p === "]" && o && !a) {
      u = r + 1;
      break;
    }
    if (o = true, p === "\\" && !a) {
      a = true, r++;
      continue;
    }
    if (p === "[" && !a) {
      for (let [w, [g, S, E]] of Object.entries(Ss)) if (n7.startsWith(w, r)) {
        if (c) return ["$.", false, n7.length - e, true];
        r += w.length, E ? i.push(g) : s.push(g), h = h || S;
        continue t;
      }
    }
    if (a = false, c) {
      p > c ? s.push(lt(c) + "-" + lt(p)) : p === c && s.push(lt(p)), c = "", r++;
      continue;
    }
    if (n7.startsWith("-]", r + 1)) {
      s.push(lt(p + "-")), r += 2;
      continue;
    }
    if (n7.startsWith("-", r + 1)) {
      c = p, r += 2;
      continue;
    }
    s.push(lt(p)), r++;
  }
  if (u < r) return ["", false, 0, false];
  if (!s.length && !i.length) return ["$.", false, n7.length - e, true];
  if (i.length === 0 && s.length === 1 && /^\\?.$/.test(s[0]) && !l) {
    let p = s[0].length === 2 ? s[0].slice(-1) : s[0];
    return [Es(p), false, u - e, false];
  }
  let d = "[" + (l ? "^" : "") + we(s) + "]", f = "[" + (l ? "" : "^") + we(i) + "]";
  return [s.length && i.length ? "(" + d + "|" + f + ")" : s.length ? d : f, h, u - e, true];
};
var W = (n7, { windowsPathsNoEscape: t = false, magicalBraces: e = true } = {}) => e ? t ? n7.replace(/\[([^\/\\])\]/g, "$1") : n7.replace(/((?!\\).|^)\[([^\/\\])\]/g, "$1$2").replace(/\\([^\/])/g, "$1") : t ? n7.replace(/\[([^\/\\{}])\]/g, "$1") : n7.replace(/((?!\\).|^)\[([^\/\\{}])\]/g, "$1$2").replace(/\\([^\/{}])/g, "$1");
var xs = /* @__PURE__ */ new Set(["!", "?", "+", "*", "@"]);
var be = (n7) => xs.has(n7);
var vs = "(?!(?:^|/)\\.\\.?(?:$|/))";
var Ct = "(?!\\.)";
var Cs = /* @__PURE__ */ new Set(["[", "."]);
var Ts = /* @__PURE__ */ new Set(["..", "."]);
var As = new Set("().*{}+?[]^$\\!");
var ks = (n7) => n7.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var Kt = "[^/]";
var Se = Kt + "*?";
var Ee = Kt + "+?";
var Q = class n {
  type;
  #t;
  #s;
  #n = false;
  #r = [];
  #o;
  #S;
  #w;
  #c = false;
  #h;
  #u;
  #f = false;
  constructor(t, e, s = {}) {
    this.type = t, t && (this.#s = true), this.#o = e, this.#t = this.#o ? this.#o.#t : this, this.#h = this.#t === this ? s : this.#t.#h, this.#w = this.#t === this ? [] : this.#t.#w, t === "!" && !this.#t.#c && this.#w.push(this), this.#S = this.#o ? this.#o.#r.length : 0;
  }
  get hasMagic() {
    if (this.#s !== void 0) return this.#s;
    for (let t of this.#r) if (typeof t != "string" && (t.type || t.hasMagic)) return this.#s = true;
    return this.#s;
  }
  toString() {
    return this.#u !== void 0 ? this.#u : this.type ? this.#u = this.type + "(" + this.#r.map((t) => String(t)).join("|") + ")" : this.#u = this.#r.map((t) => String(t)).join("");
  }
  #a() {
    if (this !== this.#t) throw new Error("should only call on root");
    if (this.#c) return this;
    this.toString(), this.#c = true;
    let t;
    for (; t = this.#w.pop(); ) {
      if (t.type !== "!") continue;
      let e = t, s = e.#o;
      for (; s; ) {
        for (let i = e.#S + 1; !s.type && i < s.#r.length; i++) for (let r of t.#r) {
          if (typeof r == "string") throw new Error("string part in extglob AST??");
          r.copyIn(s.#r[i]);
        }
        e = s, s = e.#o;
      }
    }
    return this;
  }
  push(...t) {
    for (let e of t) if (e !== "") {
      if (typeof e != "string" && !(e instanceof n && e.#o === this)) throw new Error("invalid part: " + e);
      this.#r.push(e);
    }
  }
  toJSON() {
    let t = this.type === null ? this.#r.slice().map((e) => typeof e == "string" ? e : e.toJSON()) : [this.type, ...this.#r.map((e) => e.toJSON())];
    return this.isStart() && !this.type && t.unshift([]), this.isEnd() && (this === this.#t || this.#t.#c && this.#o?.type === "!") && t.push({}), t;
  }
  isStart() {
    if (this.#t === this) return true;
    if (!this.#o?.isStart()) return false;
    if (this.#S === 0) return true;
    let t = this.#o;
    for (let e = 0; e < this.#S; e++) {
      let s = t.#r[e];
      if (!(s instanceof n && s.type === "!")) return false;
    }
    return true;
  }
  isEnd() {
    if (this.#t === this || this.#o?.type === "!") return true;
    if (!this.#o?.isEnd()) return false;
    if (!this.type) return this.#o?.isEnd();
    let t = this.#o ? this.#o.#r.length : 0;
    return this.#S === t - 1;
  }
  copyIn(t) {
    typeof t == "string" ? this.push(t) : this.push(t.clone(this));
  }
  clone(t) {
    let e = new n(this.type, t);
    for (let s of this.#r) e.copyIn(s);
    return e;
  }
  static #i(t, e, s, i) {
    let r = false, o = false, h = -1, a = false;
    if (e.type === null) {
      let f = s, m = "";
      for (; f < t.length; ) {
        let p = t.charAt(f++);
        if (r || p === "\\") {
          r = !r, m += p;
          continue;
        }
        if (o) {
          f === h + 1 ? (p === "^" || p === "!") && (a = true) : p === "]" && !(f === h + 2 && a) && (o = false), m += p;
          continue;
        } else if (p === "[") {
          o = true, h = f, a = false, m += p;
          continue;
        }
        if (!i.noext && be(p) && t.charAt(f) === "(") {
          e.push(m), m = "";
          let w = new n(p, e);
          f = n.#i(t, w, f, i), e.push(w);
          continue;
        }
        m += p;
      }
      return e.push(m), f;
    }
    let l = s + 1, u = new n(null, e), c = [], d = "";
    for (; l < t.length; ) {
      let f = t.charAt(l++);
      if (r || f === "\\") {
        r = !r, d += f;
        continue;
      }
      if (o) {
        l === h + 1 ? (f === "^" || f === "!") && (a = true) : f === "]" && !(l === h + 2 && a) && (o = false), d += f;
        continue;
      } else if (f === "[") {
        o = true, h = l, a = false, d += f;
        continue;
      }
      if (be(f) && t.charAt(l) === "(") {
        u.push(d), d = "";
        let m = new n(f, u);
        u.push(m), l = n.#i(t, m, l, i);
        continue;
      }
      if (f === "|") {
        u.push(d), d = "", c.push(u), u = new n(null, e);
        continue;
      }
      if (f === ")") return d === "" && e.#r.length === 0 && (e.#f = true), u.push(d), d = "", e.push(...c, u), l;
      d += f;
    }
    return e.type = null, e.#s = void 0, e.#r = [t.substring(s - 1)], l;
  }
  static fromGlob(t, e = {}) {
    let s = new n(null, void 0, e);
    return n.#i(t, s, 0, e), s;
  }
  toMMPattern() {
    if (this !== this.#t) return this.#t.toMMPattern();
    let t = this.toString(), [e, s, i, r] = this.toRegExpSource();
    if (!(i || this.#s || this.#h.nocase && !this.#h.nocaseMagicOnly && t.toUpperCase() !== t.toLowerCase())) return s;
    let h = (this.#h.nocase ? "i" : "") + (r ? "u" : "");
    return Object.assign(new RegExp(`^${e}$`, h), { _src: e, _glob: t });
  }
  get options() {
    return this.#h;
  }
  toRegExpSource(t) {
    let e = t ?? !!this.#h.dot;
    if (this.#t === this && this.#a(), !this.type) {
      let a = this.isStart() && this.isEnd() && !this.#r.some((f) => typeof f != "string"), l = this.#r.map((f) => {
        let [m, p, w, g] = typeof f == "string" ? n.#E(f, this.#s, a) : f.toRegExpSource(t);
        return this.#s = this.#s || w, this.#n = this.#n || g, m;
      }).join(""), u = "";
      if (this.isStart() && typeof this.#r[0] == "string" && !(this.#r.length === 1 && Ts.has(this.#r[0]))) {
        let m = Cs, p = e && m.has(l.charAt(0)) || l.startsWith("\\.") && m.has(l.charAt(2)) || l.startsWith("\\.\\.") && m.has(l.charAt(4)), w = !e && !t && m.has(l.charAt(0));
        u = p ? vs : w ? Ct : "";
      }
      let c = "";
      return this.isEnd() && this.#t.#c && this.#o?.type === "!" && (c = "(?:$|\\/)"), [u + l + c, W(l), this.#s = !!this.#s, this.#n];
    }
    let s = this.type === "*" || this.type === "+", i = this.type === "!" ? "(?:(?!(?:" : "(?:", r = this.#d(e);
    if (this.isStart() && this.isEnd() && !r && this.type !== "!") {
      let a = this.toString();
      return this.#r = [a], this.type = null, this.#s = void 0, [a, W(this.toString()), false, false];
    }
    let o = !s || t || e || !Ct ? "" : this.#d(true);
    o === r && (o = ""), o && (r = `(?:${r})(?:${o})*?`);
    let h = "";
    if (this.type === "!" && this.#f) h = (this.isStart() && !e ? Ct : "") + Ee;
    else {
      let a = this.type === "!" ? "))" + (this.isStart() && !e && !t ? Ct : "") + Se + ")" : this.type === "@" ? ")" : this.type === "?" ? ")?" : this.type === "+" && o ? ")" : this.type === "*" && o ? ")?" : `)${this.type}`;
      h = i + r + a;
    }
    return [h, W(r), this.#s = !!this.#s, this.#n];
  }
  #d(t) {
    return this.#r.map((e) => {
      if (typeof e == "string") throw new Error("string type in extglob ast??");
      let [s, i, r, o] = e.toRegExpSource(t);
      return this.#n = this.#n || o, s;
    }).filter((e) => !(this.isStart() && this.isEnd()) || !!e).join("|");
  }
  static #E(t, e, s = false) {
    let i = false, r = "", o = false, h = false;
    for (let a = 0; a < t.length; a++) {
      let l = t.charAt(a);
      if (i) {
        i = false, r += (As.has(l) ? "\\" : "") + l;
        continue;
      }
      if (l === "*") {
        if (h) continue;
        h = true, r += s && /^[*]+$/.test(t) ? Ee : Se, e = true;
        continue;
      } else h = false;
      if (l === "\\") {
        a === t.length - 1 ? r += "\\\\" : i = true;
        continue;
      }
      if (l === "[") {
        let [u, c, d, f] = ye(t, a);
        if (d) {
          r += u, o = o || c, a += d - 1, e = e || f;
          continue;
        }
      }
      if (l === "?") {
        r += Kt, e = true;
        continue;
      }
      r += ks(l);
    }
    return [r, W(t), !!e, o];
  }
};
var tt = (n7, { windowsPathsNoEscape: t = false, magicalBraces: e = false } = {}) => e ? t ? n7.replace(/[?*()[\]{}]/g, "[$&]") : n7.replace(/[?*()[\]\\{}]/g, "\\$&") : t ? n7.replace(/[?*()[\]]/g, "[$&]") : n7.replace(/[?*()[\]\\]/g, "\\$&");
var O = (n7, t, e = {}) => (at(t), !e.nocomment && t.charAt(0) === "#" ? false : new D(t, e).match(n7));
var Rs = /^\*+([^+@!?\*\[\(]*)$/;
var Os = (n7) => (t) => !t.startsWith(".") && t.endsWith(n7);
var Fs = (n7) => (t) => t.endsWith(n7);
var Ds = (n7) => (n7 = n7.toLowerCase(), (t) => !t.startsWith(".") && t.toLowerCase().endsWith(n7));
var Ms = (n7) => (n7 = n7.toLowerCase(), (t) => t.toLowerCase().endsWith(n7));
var Ns = /^\*+\.\*+$/;
var _s = (n7) => !n7.startsWith(".") && n7.includes(".");
var Ls = (n7) => n7 !== "." && n7 !== ".." && n7.includes(".");
var Ws = /^\.\*+$/;
var Ps = (n7) => n7 !== "." && n7 !== ".." && n7.startsWith(".");
var js = /^\*+$/;
var Is = (n7) => n7.length !== 0 && !n7.startsWith(".");
var zs = (n7) => n7.length !== 0 && n7 !== "." && n7 !== "..";
var Bs = /^\?+([^+@!?\*\[\(]*)?$/;
var Us = ([n7, t = ""]) => {
  let e = Ce([n7]);
  return t ? (t = t.toLowerCase(), (s) => e(s) && s.toLowerCase().endsWith(t)) : e;
};
var $s = ([n7, t = ""]) => {
  let e = Te([n7]);
  return t ? (t = t.toLowerCase(), (s) => e(s) && s.toLowerCase().endsWith(t)) : e;
};
var Gs = ([n7, t = ""]) => {
  let e = Te([n7]);
  return t ? (s) => e(s) && s.endsWith(t) : e;
};
var Hs = ([n7, t = ""]) => {
  let e = Ce([n7]);
  return t ? (s) => e(s) && s.endsWith(t) : e;
};
var Ce = ([n7]) => {
  let t = n7.length;
  return (e) => e.length === t && !e.startsWith(".");
};
var Te = ([n7]) => {
  let t = n7.length;
  return (e) => e.length === t && e !== "." && e !== "..";
};
var Ae = typeof process == "object" && process ? typeof process.env == "object" && process.env && process.env.__MINIMATCH_TESTING_PLATFORM__ || process.platform : "posix";
var xe = { win32: { sep: "\\" }, posix: { sep: "/" } };
var qs = Ae === "win32" ? xe.win32.sep : xe.posix.sep;
O.sep = qs;
var A = /* @__PURE__ */ Symbol("globstar **");
O.GLOBSTAR = A;
var Ks = "[^/]";
var Vs = Ks + "*?";
var Ys = "(?:(?!(?:\\/|^)(?:\\.{1,2})($|\\/)).)*?";
var Xs = "(?:(?!(?:\\/|^)\\.).)*?";
var Js = (n7, t = {}) => (e) => O(e, n7, t);
O.filter = Js;
var N = (n7, t = {}) => Object.assign({}, n7, t);
var Zs = (n7) => {
  if (!n7 || typeof n7 != "object" || !Object.keys(n7).length) return O;
  let t = O;
  return Object.assign((s, i, r = {}) => t(s, i, N(n7, r)), { Minimatch: class extends t.Minimatch {
    constructor(i, r = {}) {
      super(i, N(n7, r));
    }
    static defaults(i) {
      return t.defaults(N(n7, i)).Minimatch;
    }
  }, AST: class extends t.AST {
    constructor(i, r, o = {}) {
      super(i, r, N(n7, o));
    }
    static fromGlob(i, r = {}) {
      return t.AST.fromGlob(i, N(n7, r));
    }
  }, unescape: (s, i = {}) => t.unescape(s, N(n7, i)), escape: (s, i = {}) => t.escape(s, N(n7, i)), filter: (s, i = {}) => t.filter(s, N(n7, i)), defaults: (s) => t.defaults(N(n7, s)), makeRe: (s, i = {}) => t.makeRe(s, N(n7, i)), braceExpand: (s, i = {}) => t.braceExpand(s, N(n7, i)), match: (s, i, r = {}) => t.match(s, i, N(n7, r)), sep: t.sep, GLOBSTAR: A });
};
O.defaults = Zs;
var ke = (n7, t = {}) => (at(n7), t.nobrace || !/\{(?:(?!\{).)*\}/.test(n7) ? [n7] : ge(n7, { max: t.braceExpandMax }));
O.braceExpand = ke;
var Qs = (n7, t = {}) => new D(n7, t).makeRe();
O.makeRe = Qs;
var ti = (n7, t, e = {}) => {
  let s = new D(t, e);
  return n7 = n7.filter((i) => s.match(i)), s.options.nonull && !n7.length && n7.push(t), n7;
};
O.match = ti;
var ve = /[?*]|[+@!]\(.*?\)|\[|\]/;
var ei = (n7) => n7.replace(/[-[\]{}()*+?.,\\^$|#\s]/g, "\\$&");
var D = class {
  options;
  set;
  pattern;
  windowsPathsNoEscape;
  nonegate;
  negate;
  comment;
  empty;
  preserveMultipleSlashes;
  partial;
  globSet;
  globParts;
  nocase;
  isWindows;
  platform;
  windowsNoMagicRoot;
  regexp;
  constructor(t, e = {}) {
    at(t), e = e || {}, this.options = e, this.pattern = t, this.platform = e.platform || Ae, this.isWindows = this.platform === "win32";
    let s = "allowWindowsEscape";
    this.windowsPathsNoEscape = !!e.windowsPathsNoEscape || e[s] === false, this.windowsPathsNoEscape && (this.pattern = this.pattern.replace(/\\/g, "/")), this.preserveMultipleSlashes = !!e.preserveMultipleSlashes, this.regexp = null, this.negate = false, this.nonegate = !!e.nonegate, this.comment = false, this.empty = false, this.partial = !!e.partial, this.nocase = !!this.options.nocase, this.windowsNoMagicRoot = e.windowsNoMagicRoot !== void 0 ? e.windowsNoMagicRoot : !!(this.isWindows && this.nocase), this.globSet = [], this.globParts = [], this.set = [], this.make();
  }
  hasMagic() {
    if (this.options.magicalBraces && this.set.length > 1) return true;
    for (let t of this.set) for (let e of t) if (typeof e != "string") return true;
    return false;
  }
  debug(...t) {
  }
  make() {
    let t = this.pattern, e = this.options;
    if (!e.nocomment && t.charAt(0) === "#") {
      this.comment = true;
      return;
    }
    if (!t) {
      this.empty = true;
      return;
    }
    this.parseNegate(), this.globSet = [...new Set(this.braceExpand())], e.debug && (this.debug = (...r) => console.error(...r)), this.debug(this.pattern, this.globSet);
    let s = this.globSet.map((r) => this.slashSplit(r));
    this.globParts = this.preprocess(s), this.debug(this.pattern, this.globParts);
    let i = this.globParts.map((r, o, h) => {
      if (this.isWindows && this.windowsNoMagicRoot) {
        let a = r[0] === "" && r[1] === "" && (r[2] === "?" || !ve.test(r[2])) && !ve.test(r[3]), l = /^[a-z]:/i.test(r[0]);
        if (a) return [...r.slice(0, 4), ...r.slice(4).map((u) => this.parse(u))];
        if (l) return [r[0], ...r.slice(1).map((u) => this.parse(u))];
      }
      return r.map((a) => this.parse(a));
    });
    if (this.debug(this.pattern, i), this.set = i.filter((r) => r.indexOf(false) === -1), this.isWindows) for (let r = 0; r < this.set.length; r++) {
      let o = this.set[r];
      o[0] === "" && o[1] === "" && this.globParts[r][2] === "?" && typeof o[3] == "string" && /^[a-z]:$/i.test(o[3]) && (o[2] = "?");
    }
    this.debug(this.pattern, this.set);
  }
  preprocess(t) {
    if (this.options.noglobstar) for (let s = 0; s < t.length; s++) for (let i = 0; i < t[s].length; i++) t[s][i] === "**" && (t[s][i] = "*");
    let { optimizationLevel: e = 1 } = this.options;
    return e >= 2 ? (t = this.firstPhasePreProcess(t), t = this.secondPhasePreProcess(t)) : e >= 1 ? t = this.levelOneOptimize(t) : t = this.adjascentGlobstarOptimize(t), t;
  }
  adjascentGlobstarOptimize(t) {
    return t.map((e) => {
      let s = -1;
      for (; (s = e.indexOf("**", s + 1)) !== -1; ) {
        let i = s;
        for (; e[i + 1] === "**"; ) i++;
        i !== s && e.splice(s, i - s);
      }
      return e;
    });
  }
  levelOneOptimize(t) {
    return t.map((e) => (e = e.reduce((s, i) => {
      let r = s[s.length - 1];
      return i === "**" && r === "**" ? s : i === ".." && r && r !== ".." && r !== "." && r !== "**" ? (s.pop(), s) : (s.push(i), s);
    }, []), e.length === 0 ? [""] : e));
  }
  levelTwoFileOptimize(t) {
    Array.isArray(t) || (t = this.slashSplit(t));
    let e = false;
    do {
      if (e = false, !this.preserveMultipleSlashes) {
        for (let i = 1; i < t.length - 1; i++) {
          let r = t[i];
          i === 1 && r === "" && t[0] === "" || (r === "." || r === "") && (e = true, t.splice(i, 1), i--);
        }
        t[0] === "." && t.length === 2 && (t[1] === "." || t[1] === "") && (e = true, t.pop());
      }
      let s = 0;
      for (; (s = t.indexOf("..", s + 1)) !== -1; ) {
        let i = t[s - 1];
        i && i !== "." && i !== ".." && i !== "**" && (e = true, t.splice(s - 1, 2), s -= 2);
      }
    } while (e);
    return t.length === 0 ? [""] : t;
  }
  firstPhasePreProcess(t) {
    let e = false;
    do {
      e = false;
      for (let s of t) {
        let i = -1;
        for (; (i = s.indexOf("**", i + 1)) !== -1; ) {
          let o = i;
          for (; s[o + 1] === "**"; ) o++;
          o > i && s.splice(i + 1, o - i);
          let h = s[i + 1], a = s[i + 2], l = s[i + 3];
          if (h !== ".." || !a || a === "." || a === ".." || !l || l === "." || l === "..") continue;
          e = true, s.splice(i, 1);
          let u = s.slice(0);
          u[i] = "**", t.push(u), i--;
        }
        if (!this.preserveMultipleSlashes) {
          for (let o = 1; o < s.length - 1; o++) {
            let h = s[o];
            o === 1 && h === "" && s[0] === "" || (h === "." || h === "") && (e = true, s.splice(o, 1), o--);
          }
          s[0] === "." && s.length === 2 && (s[1] === "." || s[1] === "") && (e = true, s.pop());
        }
        let r = 0;
        for (; (r = s.indexOf("..", r + 1)) !== -1; ) {
          let o = s[r - 1];
          if (o && o !== "." && o !== ".." && o !== "**") {
            e = true;
            let a = r === 1 && s[r + 1] === "**" ? ["."] : [];
            s.splice(r - 1, 2, ...a), s.length === 0 && s.push(""), r -= 2;
          }
        }
      }
    } while (e);
    return t;
  }
  secondPhasePreProcess(t) {
    for (let e = 0; e < t.length - 1; e++) for (let s = e + 1; s < t.length; s++) {
      let i = this.partsMatch(t[e], t[s], !this.preserveMultipleSlashes);
      if (i) {
        t[e] = [], t[s] = i;
        break;
      }
    }
    return t.filter((e) => e.length);
  }
  partsMatch(t, e, s = false) {
    let i = 0, r = 0, o = [], h = "";
    for (; i < t.length && r < e.length; ) if (t[i] === e[r]) o.push(h === "b" ? e[r] : t[i]), i++, r++;
    else if (s && t[i] === "**" && e[r] === t[i + 1]) o.push(t[i]), i++;
    else if (s && e[r] === "**" && t[i] === e[r + 1]) o.push(e[r]), r++;
    else if (t[i] === "*" && e[r] && (this.options.dot || !e[r].startsWith(".")) && e[r] !== "**") {
      if (h === "b") return false;
      h = "a", o.push(t[i]), i++, r++;
    } else if (e[r] === "*" && t[i] && (this.options.dot || !t[i].startsWith(".")) && t[i] !== "**") {
      if (h === "a") return false;
      h = "b", o.push(e[r]), i++, r++;
    } else return false;
    return t.length === e.length && o;
  }
  parseNegate() {
    if (this.nonegate) return;
    let t = this.pattern, e = false, s = 0;
    for (let i = 0; i < t.length && t.charAt(i) === "!"; i++) e = !e, s++;
    s && (this.pattern = t.slice(s)), this.negate = e;
  }
  matchOne(t, e, s = false) {
    let i = this.options;
    if (this.isWindows) {
      let p = typeof t[0] == "string" && /^[a-z]:$/i.test(t[0]), w = !p && t[0] === "" && t[1] === "" && t[2] === "?" && /^[a-z]:$/i.test(t[3]), g = typeof e[0] == "string" && /^[a-z]:$/i.test(e[0]), S = !g && e[0] === "" && e[1] === "" && e[2] === "?" && typeof e[3] == "string" && /^[a-z]:$/i.test(e[3]), E = w ? 3 : p ? 0 : void 0, y = S ? 3 : g ? 0 : void 0;
      if (typeof E == "number" && typeof y == "number") {
        let [b, z] = [t[E], e[y]];
        b.toLowerCase() === z.toLowerCase() && (e[y] = b, y > E ? e = e.slice(y) : E > y && (t = t.slice(E)));
      }
    }
    let { optimizationLevel: r = 1 } = this.options;
    r >= 2 && (t = this.levelTwoFileOptimize(t)), this.debug("matchOne", this, { file: t, pattern: e }), this.debug("matchOne", t.length, e.length);
    for (var o = 0, h = 0, a = t.length, l = e.length; o < a && h < l; o++, h++) {
      this.debug("matchOne loop");
      var u = e[h], c = t[o];
      if (this.debug(e, u, c), u === false) return false;
      if (u === A) {
        this.debug("GLOBSTAR", [e, u, c]);
        var d = o, f = h + 1;
        if (f === l) {
          for (this.debug("** at the end"); o < a; o++) if (t[o] === "." || t[o] === ".." || !i.dot && t[o].charAt(0) === ".") return false;
          return true;
        }
        for (; d < a; ) {
          var m = t[d];
          if (this.debug(`
globstar while`, t, d, e, f, m), this.matchOne(t.slice(d), e.slice(f), s)) return this.debug("globstar found match!", d, a, m), true;
          if (m === "." || m === ".." || !i.dot && m.charAt(0) === ".") {
            this.debug("dot detected!", t, d, e, f);
            break;
          }
          this.debug("globstar swallow a segment, and continue"), d++;
        }
        return !!(s && (this.debug(`
>>> no match, partial?`, t, d, e, f), d === a));
      }
      let p;
      if (typeof u == "string" ? (p = c === u, this.debug("string match", u, c, p)) : (p = u.test(c), this.debug("pattern match", u, c, p)), !p) return false;
    }
    if (o === a && h === l) return true;
    if (o === a) return s;
    if (h === l) return o === a - 1 && t[o] === "";
    throw new Error("wtf?");
  }
  braceExpand() {
    return ke(this.pattern, this.options);
  }
  parse(t) {
    at(t);
    let e = this.options;
    if (t === "**") return A;
    if (t === "") return "";
    let s, i = null;
    (s = t.match(js)) ? i = e.dot ? zs : Is : (s = t.match(Rs)) ? i = (e.nocase ? e.dot ? Ms : Ds : e.dot ? Fs : Os)(s[1]) : (s = t.match(Bs)) ? i = (e.nocase ? e.dot ? $s : Us : e.dot ? Gs : Hs)(s) : (s = t.match(Ns)) ? i = e.dot ? Ls : _s : (s = t.match(Ws)) && (i = Ps);
    let r = Q.fromGlob(t, this.options).toMMPattern();
    return i && typeof r == "object" && Reflect.defineProperty(r, "test", { value: i }), r;
  }
  makeRe() {
    if (this.regexp || this.regexp === false) return this.regexp;
    let t = this.set;
    if (!t.length) return this.regexp = false, this.regexp;
    let e = this.options, s = e.noglobstar ? Vs : e.dot ? Ys : Xs, i = new Set(e.nocase ? ["i"] : []), r = t.map((a) => {
      let l = a.map((c) => {
        if (c instanceof RegExp) for (let d of c.flags.split("")) i.add(d);
        return typeof c == "string" ? ei(c) : c === A ? A : c._src;
      });
      l.forEach((c, d) => {
        let f = l[d + 1], m = l[d - 1];
        c !== A || m === A || (m === void 0 ? f !== void 0 && f !== A ? l[d + 1] = "(?:\\/|" + s + "\\/)?" + f : l[d] = s : f === void 0 ? l[d - 1] = m + "(?:\\/|\\/" + s + ")?" : f !== A && (l[d - 1] = m + "(?:\\/|\\/" + s + "\\/)" + f, l[d + 1] = A));
      });
      let u = l.filter((c) => c !== A);
      if (this.partial && u.length >= 1) {
        let c = [];
        for (let d = 1; d <= u.length; d++) c.push(u.slice(0, d).join("/"));
        return "(?:" + c.join("|") + ")";
      }
      return u.join("/");
    }).join("|"), [o, h] = t.length > 1 ? ["(?:", ")"] : ["", ""];
    r = "^" + o + r + h + "$", this.partial && (r = "^(?:\\/|" + o + r.slice(1, -1) + h + ")$"), this.negate && (r = "^(?!" + r + ").+$");
    try {
      this.regexp = new RegExp(r, [...i].join(""));
    } catch {
      this.regexp = false;
    }
    return this.regexp;
  }
  slashSplit(t) {
    return this.preserveMultipleSlashes ? t.split("/") : this.isWindows && /^\/\/[^\/]+/.test(t) ? ["", ...t.split(/\/+/)] : t.split(/\/+/);
  }
  match(t, e = this.partial) {
    if (this.debug("match", t, this.pattern), this.comment) return false;
    if (this.empty) return t === "";
    if (t === "/" && e) return true;
    let s = this.options;
    this.isWindows && (t = t.split("\\").join("/"));
    let i = this.slashSplit(t);
    this.debug(this.pattern, "split", i);
    let r = this.set;
    this.debug(this.pattern, "set", r);
    let o = i[i.length - 1];
    if (!o) for (let h = i.length - 2; !o && h >= 0; h--) o = i[h];
    for (let h = 0; h < r.length; h++) {
      let a = r[h], l = i;
      if (s.matchBase && a.length === 1 && (l = [o]), this.matchOne(l, a, e)) return s.flipNegate ? true : !this.negate;
    }
    return s.flipNegate ? false : this.negate;
  }
  static defaults(t) {
    return O.defaults(t).Minimatch;
  }
};
O.AST = Q;
O.Minimatch = D;
O.escape = tt;
O.unescape = W;
var si = typeof performance == "object" && performance && typeof performance.now == "function" ? performance : Date;
var Oe = /* @__PURE__ */ new Set();
var Vt = typeof process == "object" && process ? process : {};
var Fe = (n7, t, e, s) => {
  typeof Vt.emitWarning == "function" ? Vt.emitWarning(n7, t, e, s) : console.error(`[${e}] ${t}: ${n7}`);
};
var At = globalThis.AbortController;
var Re = globalThis.AbortSignal;
if (typeof At > "u") {
  Re = class {
    onabort;
    _onabort = [];
    reason;
    aborted = false;
    addEventListener(e, s) {
      this._onabort.push(s);
    }
  }, At = class {
    constructor() {
      t();
    }
    signal = new Re();
    abort(e) {
      if (!this.signal.aborted) {
        this.signal.reason = e, this.signal.aborted = true;
        for (let s of this.signal._onabort) s(e);
        this.signal.onabort?.(e);
      }
    }
  };
  let n7 = Vt.env?.LRU_CACHE_IGNORE_AC_WARNING !== "1", t = () => {
    n7 && (n7 = false, Fe("AbortController is not defined. If using lru-cache in node 14, load an AbortController polyfill from the `node-abort-controller` package. A minimal polyfill is provided for use by LRUCache.fetch(), but it should not be relied upon in other contexts (eg, passing it to other APIs that use AbortController/AbortSignal might have undesirable effects). You may disable this with LRU_CACHE_IGNORE_AC_WARNING=1 in the env.", "NO_ABORT_CONTROLLER", "ENOTSUP", t));
  };
}
var ii = (n7) => !Oe.has(n7);
var q = (n7) => n7 && n7 === Math.floor(n7) && n7 > 0 && isFinite(n7);
var De = (n7) => q(n7) ? n7 <= Math.pow(2, 8) ? Uint8Array : n7 <= Math.pow(2, 16) ? Uint16Array : n7 <= Math.pow(2, 32) ? Uint32Array : n7 <= Number.MAX_SAFE_INTEGER ? Tt : null : null;
var Tt = class extends Array {
  constructor(n7) {
    super(n7), this.fill(0);
  }
};
var ri = class ct {
  heap;
  length;
  static #t = false;
  static create(t) {
    let e = De(t);
    if (!e) return [];
    ct.#t = true;
    let s = new ct(t, e);
    return ct.#t = false, s;
  }
  constructor(t, e) {
    if (!ct.#t) throw new TypeError("instantiate Stack using Stack.create(n)");
    this.heap = new e(t), this.length = 0;
  }
  push(t) {
    this.heap[this.length++] = t;
  }
  pop() {
    return this.heap[--this.length];
  }
};
var ft = class Me {
  #t;
  #s;
  #n;
  #r;
  #o;
  #S;
  #w;
  #c;
  get perf() {
    return this.#c;
  }
  ttl;
  ttlResolution;
  ttlAutopurge;
  updateAgeOnGet;
  updateAgeOnHas;
  allowStale;
  noDisposeOnSet;
  noUpdateTTL;
  maxEntrySize;
  sizeCalculation;
  noDeleteOnFetchRejection;
  noDeleteOnStaleGet;
  allowStaleOnFetchAbort;
  allowStaleOnFetchRejection;
  ignoreFetchAbort;
  #h;
  #u;
  #f;
  #a;
  #i;
  #d;
  #E;
  #b;
  #p;
  #R;
  #m;
  #C;
  #T;
  #g;
  #y;
  #x;
  #A;
  #e;
  #_;
  static unsafeExposeInternals(t) {
    return { starts: t.#T, ttls: t.#g, autopurgeTimers: t.#y, sizes: t.#C, keyMap: t.#f, keyList: t.#a, valList: t.#i, next: t.#d, prev: t.#E, get head() {
      return t.#b;
    }, get tail() {
      return t.#p;
    }, free: t.#R, isBackgroundFetch: (e) => t.#l(e), backgroundFetch: (e, s, i, r) => t.#U(e, s, i, r), moveToTail: (e) => t.#W(e), indexes: (e) => t.#F(e), rindexes: (e) => t.#D(e), isStale: (e) => t.#v(e) };
  }
  get max() {
    return this.#t;
  }
  get maxSize() {
    return this.#s;
  }
  get calculatedSize() {
    return this.#u;
  }
  get size() {
    return this.#h;
  }
  get fetchMethod() {
    return this.#S;
  }
  get memoMethod() {
    return this.#w;
  }
  get dispose() {
    return this.#n;
  }
  get onInsert() {
    return this.#r;
  }
  get disposeAfter() {
    return this.#o;
  }
  constructor(t) {
    let { max: e = 0, ttl: s, ttlResolution: i = 1, ttlAutopurge: r, updateAgeOnGet: o, updateAgeOnHas: h, allowStale: a, dispose: l, onInsert: u, disposeAfter: c, noDisposeOnSet: d, noUpdateTTL: f, maxSize: m = 0, maxEntrySize: p = 0, sizeCalculation: w, fetchMethod: g, memoMethod: S, noDeleteOnFetchRejection: E, noDeleteOnStaleGet: y, allowStaleOnFetchRejection: b, allowStaleOnFetchAbort: z, ignoreFetchAbort: $, perf: J } = t;
    if (J !== void 0 && typeof J?.now != "function") throw new TypeError("perf option must have a now() method if specified");
    if (this.#c = J ?? si, e !== 0 && !q(e)) throw new TypeError("max option must be a nonnegative integer");
    let Z = e ? De(e) : Array;
    if (!Z) throw new Error("invalid max value: " + e);
    if (this.#t = e, this.#s = m, this.maxEntrySize = p || this.#s, this.sizeCalculation = w, this.sizeCalculation) {
      if (!this.#s && !this.maxEntrySize) throw new TypeError("cannot set sizeCalculation without setting maxSize or maxEntrySize");
      if (typeof this.sizeCalculation != "function") throw new TypeError("sizeCalculation set to non-function");
    }
    if (S !== void 0 && typeof S != "function") throw new TypeError("memoMethod must be a function if defined");
    if (this.#w = S, g !== void 0 && typeof g != "function") throw new TypeError("fetchMethod must be a function if specified");
    if (this.#S = g, this.#A = !!g, this.#f = /* @__PURE__ */ new Map(), this.#a = new Array(e).fill(void 0), this.#i = new Array(e).fill(void 0), this.#d = new Z(e), this.#E = new Z(e), this.#b = 0, this.#p = 0, this.#R = ri.create(e), this.#h = 0, this.#u = 0, typeof l == "function" && (this.#n = l), typeof u == "function" && (this.#r = u), typeof c == "function" ? (this.#o = c, this.#m = []) : (this.#o = void 0, this.#m = void 0), this.#x = !!this.#n, this.#_ = !!this.#r, this.#e = !!this.#o, this.noDisposeOnSet = !!d, this.noUpdateTTL = !!f, this.noDeleteOnFetchRejection = !!E, this.allowStaleOnFetchRejection = !!b, this.allowStaleOnFetchAbort = !!z, this.ignoreFetchAbort = !!$, this.maxEntrySize !== 0) {
      if (this.#s !== 0 && !q(this.#s)) throw new TypeError("maxSize must be a positive integer if specified");
      if (!q(this.maxEntrySize)) throw new TypeError("maxEntrySize must be a positive integer if specified");
      this.#G();
    }
    if (this.allowStale = !!a, this.noDeleteOnStaleGet = !!y, this.updateAgeOnGet = !!o, this.updateAgeOnHas = !!h, this.ttlResolution = q(i) || i === 0 ? i : 1, this.ttlAutopurge = !!r, this.ttl = s || 0, this.ttl) {
      if (!q(this.ttl)) throw new TypeError("ttl must be a positive integer if specified");
      this.#M();
    }
    if (this.#t === 0 && this.ttl === 0 && this.#s === 0) throw new TypeError("At least one of max, maxSize, or ttl is required");
    if (!this.ttlAutopurge && !this.#t && !this.#s) {
      let $t = "LRU_CACHE_UNBOUNDED";
      ii($t) && (Oe.add($t), Fe("TTL caching without ttlAutopurge, max, or maxSize can result in unbounded memory consumption.", "UnboundedCacheWarning", $t, Me));
    }
  }
  getRemainingTTL(t) {
    return this.#f.has(t) ? 1 / 0 : 0;
  }
  #M() {
    let t = new Tt(this.#t), e = new Tt(this.#t);
    this.#g = t, this.#T = e;
    let s = this.ttlAutopurge ? new Array(this.#t) : void 0;
    this.#y = s, this.#j = (o, h, a = this.#c.now()) => {
      if (e[o] = h !== 0 ? a : 0, t[o] = h, s?.[o] && (clearTimeout(s[o]), s[o] = void 0), h !== 0 && s) {
        let l = setTimeout(() => {
          this.#v(o) && this.#O(this.#a[o], "expire");
        }, h + 1);
        l.unref && l.unref(), s[o] = l;
      }
    }, this.#k = (o) => {
      e[o] = t[o] !== 0 ? this.#c.now() : 0;
    }, this.#N = (o, h) => {
      if (t[h]) {
        let a = t[h], l = e[h];
        if (!a || !l) return;
        o.ttl = a, o.start = l, o.now = i || r();
        let u = o.now - l;
        o.remainingTTL = a - u;
      }
    };
    let i = 0, r = () => {
      let o = this.#c.now();
      if (this.ttlResolution > 0) {
        i = o;
        let h = setTimeout(() => i = 0, this.ttlResolution);
        h.unref && h.unref();
      }
      return o;
    };
    this.getRemainingTTL = (o) => {
      let h = this.#f.get(o);
      if (h === void 0) return 0;
      let a = t[h], l = e[h];
      if (!a || !l) return 1 / 0;
      let u = (i || r()) - l;
      return a - u;
    }, this.#v = (o) => {
      let h = e[o], a = t[o];
      return !!a && !!h && (i || r()) - h > a;
    };
  }
  #k = () => {
  };
  #N = () => {
  };
  #j = () => {
  };
  #v = () => false;
  #G() {
    let t = new Tt(this.#t);
    this.#u = 0, this.#C = t, this.#P = (e) => {
      this.#u -= t[e], t[e] = 0;
    }, this.#I = (e, s, i, r) => {
      if (this.#l(s)) return 0;
      if (!q(i)) if (r) {
        if (typeof r != "function") throw new TypeError("sizeCalculation must be a function");
        if (i = r(s, e), !q(i)) throw new TypeError("sizeCalculation return invalid (expect positive integer)");
      } else throw new TypeError("invalid size value (must be positive integer). When maxSize or maxEntrySize is used, sizeCalculation or size must be set.");
      return i;
    }, this.#L = (e, s, i) => {
      if (t[e] = s, this.#s) {
        let r = this.#s - t[e];
        for (; this.#u > r; ) this.#B(true);
      }
      this.#u += t[e], i && (i.entrySize = s, i.totalCalculatedSize = this.#u);
    };
  }
  #P = (t) => {
  };
  #L = (t, e, s) => {
  };
  #I = (t, e, s, i) => {
    if (s || i) throw new TypeError("cannot set size without setting maxSize or maxEntrySize on cache");
    return 0;
  };
  *#F({ allowStale: t = this.allowStale } = {}) {
    if (this.#h) for (let e = this.#p; !(!this.#z(e) || ((t || !this.#v(e)) && (yield e), e === this.#b)); ) e = this.#E[e];
  }
  *#D({ allowStale: t = this.allowStale } = {}) {
    if (this.#h) for (let e = this.#b; !(!this.#z(e) || ((t || !this.#v(e)) && (yield e), e === this.#p)); ) e = this.#d[e];
  }
  #z(t) {
    return t !== void 0 && this.#f.get(this.#a[t]) === t;
  }
  *entries() {
    for (let t of this.#F()) this.#i[t] !== void 0 && this.#a[t] !== void 0 && !this.#l(this.#i[t]) && (yield [this.#a[t], this.#i[t]]);
  }
  *rentries() {
    for (let t of this.#D()) this.#i[t] !== void 0 && this.#a[t] !== void 0 && !this.#l(this.#i[t]) && (yield [this.#a[t], this.#i[t]]);
  }
  *keys() {
    for (let t of this.#F()) {
      let e = this.#a[t];
      e !== void 0 && !this.#l(this.#i[t]) && (yield e);
    }
  }
  *rkeys() {
    for (let t of this.#D()) {
      let e = this.#a[t];
      e !== void 0 && !this.#l(this.#i[t]) && (yield e);
    }
  }
  *values() {
    for (let t of this.#F()) this.#i[t] !== void 0 && !this.#l(this.#i[t]) && (yield this.#i[t]);
  }
  *rvalues() {
    for (let t of this.#D()) this.#i[t] !== void 0 && !this.#l(this.#i[t]) && (yield this.#i[t]);
  }
  [Symbol.iterator]() {
    return this.entries();
  }
  [Symbol.toStringTag] = "LRUCache";
  find(t, e = {}) {
    for (let s of this.#F()) {
      let i = this.#i[s], r = this.#l(i) ? i.__staleWhileFetching : i;
      if (r !== void 0 && t(r, this.#a[s], this)) return this.get(this.#a[s], e);
    }
  }
  forEach(t, e = this) {
    for (let s of this.#F()) {
      let i = this.#i[s], r = this.#l(i) ? i.__staleWhileFetching : i;
      r !== void 0 && t.call(e, r, this.#a[s], this);
    }
  }
  rforEach(t, e = this) {
    for (let s of this.#D()) {
      let i = this.#i[s], r = this.#l(i) ? i.__staleWhileFetching : i;
      r !== void 0 && t.call(e, r, this.#a[s], this);
    }
  }
  purgeStale() {
    let t = false;
    for (let e of this.#D({ allowStale: true })) this.#v(e) && (this.#O(this.#a[e], "expire"), t = true);
    return t;
  }
  info(t) {
    let e = this.#f.get(t);
    if (e === void 0) return;
    let s = this.#i[e], i = this.#l(s) ? s.__staleWhileFetching : s;
    if (i === void 0) return;
    let r = { value: i };
    if (this.#g && this.#T) {
      let o = this.#g[e], h = this.#T[e];
      if (o && h) {
        let a = o - (this.#c.now() - h);
        r.ttl = a, r.start = Date.now();
      }
    }
    return this.#C && (r.size = this.#C[e]), r;
  }
  dump() {
    let t = [];
    for (let e of this.#F({ allowStale: true })) {
      let s = this.#a[e], i = this.#i[e], r = this.#l(i) ? i.__staleWhileFetching : i;
      if (r === void 0 || s === void 0) continue;
      let o = { value: r };
      if (this.#g && this.#T) {
        o.ttl = this.#g[e];
        let h = this.#c.now() - this.#T[e];
        o.start = Math.floor(Date.now() - h);
      }
      this.#C && (o.size = this.#C[e]), t.unshift([s, o]);
    }
    return t;
  }
  load(t) {
    this.clear();
    for (let [e, s] of t) {
      if (s.start) {
        let i = Date.now() - s.start;
        s.start = this.#c.now() - i;
      }
      this.set(e, s.value, s);
    }
  }
  set(t, e, s = {}) {
    if (e === void 0) return this.delete(t), this;
    let { ttl: i = this.ttl, start: r, noDisposeOnSet: o = this.noDisposeOnSet, sizeCalculation: h = this.sizeCalculation, status: a } = s, { noUpdateTTL: l = this.noUpdateTTL } = s, u = this.#I(t, e, s.size || 0, h);
    if (this.maxEntrySize && u > this.maxEntrySize) return a && (a.set = "miss", a.maxEntrySizeExceeded = true), this.#O(t, "set"), this;
    let c = this.#h === 0 ? void 0 : this.#f.get(t);
    if (c === void 0) c = this.#h === 0 ? this.#p : this.#R.length !== 0 ? this.#R.pop() : this.#h === this.#t ? this.#B(false) : this.#h, this.#a[c] = t, this.#i[c] = e, this.#f.set(t, c), this.#d[this.#p] = c, this.#E[c] = this.#p, this.#p = c, this.#h++, this.#L(c, u, a), a && (a.set = "add"), l = false, this.#_ && this.#r?.(e, t, "add");
    else {
      this.#W(c);
      let d = this.#i[c];
      if (e !== d) {
        if (this.#A && this.#l(d)) {
          d.__abortController.abort(new Error("replaced"));
          let { __staleWhileFetching: f } = d;
          f !== void 0 && !o && (this.#x && this.#n?.(f, t, "set"), this.#e && this.#m?.push([f, t, "set"]));
        } else o || (this.#x && this.#n?.(d, t, "set"), this.#e && this.#m?.push([d, t, "set"]));
        if (this.#P(c), this.#L(c, u, a), this.#i[c] = e, a) {
          a.set = "replace";
          let f = d && this.#l(d) ? d.__staleWhileFetching : d;
          f !== void 0 && (a.oldValue = f);
        }
      } else a && (a.set = "update");
      this.#_ && this.onInsert?.(e, t, e === d ? "update" : "replace");
    }
    if (i !== 0 && !this.#g && this.#M(), this.#g && (l || this.#j(c, i, r), a && this.#N(a, c)), !o && this.#e && this.#m) {
      let d = this.#m, f;
      for (; f = d?.shift(); ) this.#o?.(...f);
    }
    return this;
  }
  pop() {
    try {
      for (; this.#h; ) {
        let t = this.#i[this.#b];
        if (this.#B(true), this.#l(t)) {
          if (t.__staleWhileFetching) return t.__staleWhileFetching;
        } else if (t !== void 0) return t;
      }
    } finally {
      if (this.#e && this.#m) {
        let t = this.#m, e;
        for (; e = t?.shift(); ) this.#o?.(...e);
      }
    }
  }
  #B(t) {
    let e = this.#b, s = this.#a[e], i = this.#i[e];
    return this.#A && this.#l(i) ? i.__abortController.abort(new Error("evicted")) : (this.#x || this.#e) && (this.#x && this.#n?.(i, s, "evict"), this.#e && this.#m?.push([i, s, "evict"])), this.#P(e), this.#y?.[e] && (clearTimeout(this.#y[e]), this.#y[e] = void 0), t && (this.#a[e] = void 0, this.#i[e] = void 0, this.#R.push(e)), this.#h === 1 ? (this.#b = this.#p = 0, this.#R.length = 0) : this.#b = this.#d[e], this.#f.delete(s), this.#h--, e;
  }
  has(t, e = {}) {
    let { updateAgeOnHas: s = this.updateAgeOnHas, status: i } = e, r = this.#f.get(t);
    if (r !== void 0) {
      let o = this.#i[r];
      if (this.#l(o) && o.__staleWhileFetching === void 0) return false;
      if (this.#v(r)) i && (i.has = "stale", this.#N(i, r));
      else return s && this.#k(r), i && (i.has = "hit", this.#N(i, r)), true;
    } else i && (i.has = "miss");
    return false;
  }
  peek(t, e = {}) {
    let { allowStale: s = this.allowStale } = e, i = this.#f.get(t);
    if (i === void 0 || !s && this.#v(i)) return;
    let r = this.#i[i];
    return this.#l(r) ? r.__staleWhileFetching : r;
  }
  #U(t, e, s, i) {
    let r = e === void 0 ? void 0 : this.#i[e];
    if (this.#l(r)) return r;
    let o = new At(), { signal: h } = s;
    h?.addEventListener("abort", () => o.abort(h.reason), { signal: o.signal });
    let a = { signal: o.signal, options: s, context: i }, l = (p, w = false) => {
      let { aborted: g } = o.signal, S = s.ignoreFetchAbort && p !== void 0, E = s.ignoreFetchAbort || !!(s.allowStaleOnFetchAbort && p !== void 0);
      if (s.status && (g && !w ? (s.status.fetchAborted = true, s.status.fetchError = o.signal.reason, S && (s.status.fetchAbortIgnored = true)) : s.status.fetchResolved = true), g && !S && !w) return c(o.signal.reason, E);
      let y = f, b = this.#i[e];
      return (b === f || S && w && b === void 0) && (p === void 0 ? y.__staleWhileFetching !== void 0 ? this.#i[e] = y.__staleWhileFetching : this.#O(t, "fetch") : (s.status && (s.status.fetchUpdated = true), this.set(t, p, a.options))), p;
    }, u = (p) => (s.status && (s.status.fetchRejected = true, s.status.fetchError = p), c(p, false)), c = (p, w) => {
      let { aborted: g } = o.signal, S = g && s.allowStaleOnFetchAbort, E = S || s.allowStaleOnFetchRejection, y = E || s.noDeleteOnFetchRejection, b = f;
      if (this.#i[e] === f && (!y || !w && b.__staleWhileFetching === void 0 ? this.#O(t, "fetch") : S || (this.#i[e] = b.__staleWhileFetching)), E) return s.status && b.__staleWhileFetching !== void 0 && (s.status.returnedStale = true), b.__staleWhileFetching;
      if (b.__returned === b) throw p;
    }, d = (p, w) => {
      let g = this.#S?.(t, r, a);
      g && g instanceof Promise && g.then((S) => p(S === void 0 ? void 0 : S), w), o.signal.addEventListener("abort", () => {
        (!s.ignoreFetchAbort || s.allowStaleOnFetchAbort) && (p(void 0), s.allowStaleOnFetchAbort && (p = (S) => l(S, true)));
      });
    };
    s.status && (s.status.fetchDispatched = true);
    let f = new Promise(d).then(l, u), m = Object.assign(f, { __abortController: o, __staleWhileFetching: r, __returned: void 0 });
    return e === void 0 ? (this.set(t, m, { ...a.options, status: void 0 }), e = this.#f.get(t)) : this.#i[e] = m, m;
  }
  #l(t) {
    if (!this.#A) return false;
    let e = t;
    return !!e && e instanceof Promise && e.hasOwnProperty("__staleWhileFetching") && e.__abortController instanceof At;
  }
  async fetch(t, e = {}) {
    let { allowStale: s = this.allowStale, updateAgeOnGet: i = this.updateAgeOnGet, noDeleteOnStaleGet: r = this.noDeleteOnStaleGet, ttl: o = this.ttl, noDisposeOnSet: h = this.noDisposeOnSet, size: a = 0, sizeCalculation: l = this.sizeCalculation, noUpdateTTL: u = this.noUpdateTTL, noDeleteOnFetchRejection: c = this.noDeleteOnFetchRejection, allowStaleOnFetchRejection: d = this.allowStaleOnFetchRejection, ignoreFetchAbort: f = this.ignoreFetchAbort, allowStaleOnFetchAbort: m = this.allowStaleOnFetchAbort, context: p, forceRefresh: w = false, status: g, signal: S } = e;
    if (!this.#A) return g && (g.fetch = "get"), this.get(t, { allowStale: s, updateAgeOnGet: i, noDeleteOnStaleGet: r, status: g });
    let E = { allowStale: s, updateAgeOnGet: i, noDeleteOnStaleGet: r, ttl: o, noDisposeOnSet: h, size: a, sizeCalculation: l, noUpdateTTL: u, noDeleteOnFetchRejection: c, allowStaleOnFetchRejection: d, allowStaleOnFetchAbort: m, ignoreFetchAbort: f, status: g, signal: S }, y = this.#f.get(t);
    if (y === void 0) {
      g && (g.fetch = "miss");
      let b = this.#U(t, y, E, p);
      return b.__returned = b;
    } else {
      let b = this.#i[y];
      if (this.#l(b)) {
        let Z = s && b.__staleWhileFetching !== void 0;
        return g && (g.fetch = "inflight", Z && (g.returnedStale = true)), Z ? b.__staleWhileFetching : b.__returned = b;
      }
      let z = this.#v(y);
      if (!w && !z) return g && (g.fetch = "hit"), this.#W(y), i && this.#k(y), g && this.#N(g, y), b;
      let $ = this.#U(t, y, E, p), J = $.__staleWhileFetching !== void 0 && s;
      return g && (g.fetch = z ? "stale" : "refresh", J && z && (g.returnedStale = true)), J ? $.__staleWhileFetching : $.__returned = $;
    }
  }
  async forceFetch(t, e = {}) {
    let s = await this.fetch(t, e);
    if (s === void 0) throw new Error("fetch() returned undefined");
    return s;
  }
  memo(t, e = {}) {
    let s = this.#w;
    if (!s) throw new Error("no memoMethod provided to constructor");
    let { context: i, forceRefresh: r, ...o } = e, h = this.get(t, o);
    if (!r && h !== void 0) return h;
    let a = s(t, h, { options: o, context: i });
    return this.set(t, a, o), a;
  }
  get(t, e = {}) {
    let { allowStale: s = this.allowStale, updateAgeOnGet: i = this.updateAgeOnGet, noDeleteOnStaleGet: r = this.noDeleteOnStaleGet, status: o } = e, h = this.#f.get(t);
    if (h !== void 0) {
      let a = this.#i[h], l = this.#l(a);
      return o && this.#N(o, h), this.#v(h) ? (o && (o.get = "stale"), l ? (o && s && a.__staleWhileFetching !== void 0 && (o.returnedStale = true), s ? a.__staleWhileFetching : void 0) : (r || this.#O(t, "expire"), o && s && (o.returnedStale = true), s ? a : void 0)) : (o && (o.get = "hit"), l ? a.__staleWhileFetching : (this.#W(h), i && this.#k(h), a));
    } else o && (o.get = "miss");
  }
  #$(t, e) {
    this.#E[e] = t, this.#d[t] = e;
  }
  #W(t) {
    t !== this.#p && (t === this.#b ? this.#b = this.#d[t] : this.#$(this.#E[t], this.#d[t]), this.#$(this.#p, t), this.#p = t);
  }
  delete(t) {
    return this.#O(t, "delete");
  }
  #O(t, e) {
    let s = false;
    if (this.#h !== 0) {
      let i = this.#f.get(t);
      if (i !== void 0) if (this.#y?.[i] && (clearTimeout(this.#y?.[i]), this.#y[i] = void 0), s = true, this.#h === 1) this.#H(e);
      else {
        this.#P(i);
        let r = this.#i[i];
        if (this.#l(r) ? r.__abortController.abort(new Error("deleted")) : (this.#x || this.#e) && (this.#x && this.#n?.(r, t, e), this.#e && this.#m?.push([r, t, e])), this.#f.delete(t), this.#a[i] = void 0, this.#i[i] = void 0, i === this.#p) this.#p = this.#E[i];
        else if (i === this.#b) this.#b = this.#d[i];
        else {
          let o = this.#E[i];
          this.#d[o] = this.#d[i];
          let h = this.#d[i];
          this.#E[h] = this.#E[i];
        }
        this.#h--, this.#R.push(i);
      }
    }
    if (this.#e && this.#m?.length) {
      let i = this.#m, r;
      for (; r = i?.shift(); ) this.#o?.(...r);
    }
    return s;
  }
  clear() {
    return this.#H("delete");
  }
  #H(t) {
    for (let e of this.#D({ allowStale: true })) {
      let s = this.#i[e];
      if (this.#l(s)) s.__abortController.abort(new Error("deleted"));
      else {
        let i = this.#a[e];
        this.#x && this.#n?.(s, i, t), this.#e && this.#m?.push([s, i, t]);
      }
    }
    if (this.#f.clear(), this.#i.fill(void 0), this.#a.fill(void 0), this.#g && this.#T) {
      this.#g.fill(0), this.#T.fill(0);
      for (let e of this.#y ?? []) e !== void 0 && clearTimeout(e);
      this.#y?.fill(void 0);
    }
    if (this.#C && this.#C.fill(0), this.#b = 0, this.#p = 0, this.#R.length = 0, this.#u = 0, this.#h = 0, this.#e && this.#m) {
      let e = this.#m, s;
      for (; s = e?.shift(); ) this.#o?.(...s);
    }
  }
};
var Ne = typeof process == "object" && process ? process : { stdout: null, stderr: null };
var oi = (n7) => !!n7 && typeof n7 == "object" && (n7 instanceof V || n7 instanceof Pe || hi(n7) || ai(n7));
var hi = (n7) => !!n7 && typeof n7 == "object" && n7 instanceof ee && typeof n7.pipe == "function" && n7.pipe !== Pe.Writable.prototype.pipe;
var ai = (n7) => !!n7 && typeof n7 == "object" && n7 instanceof ee && typeof n7.write == "function" && typeof n7.end == "function";
var G = /* @__PURE__ */ Symbol("EOF");
var H = /* @__PURE__ */ Symbol("maybeEmitEnd");
var K = /* @__PURE__ */ Symbol("emittedEnd");
var kt = /* @__PURE__ */ Symbol("emittingEnd");
var ut = /* @__PURE__ */ Symbol("emittedError");
var Rt = /* @__PURE__ */ Symbol("closed");
var _e = /* @__PURE__ */ Symbol("read");
var Ot = /* @__PURE__ */ Symbol("flush");
var Le = /* @__PURE__ */ Symbol("flushChunk");
var P = /* @__PURE__ */ Symbol("encoding");
var et = /* @__PURE__ */ Symbol("decoder");
var v = /* @__PURE__ */ Symbol("flowing");
var dt = /* @__PURE__ */ Symbol("paused");
var st = /* @__PURE__ */ Symbol("resume");
var C = /* @__PURE__ */ Symbol("buffer");
var F = /* @__PURE__ */ Symbol("pipes");
var T = /* @__PURE__ */ Symbol("bufferLength");
var Yt = /* @__PURE__ */ Symbol("bufferPush");
var Ft = /* @__PURE__ */ Symbol("bufferShift");
var k = /* @__PURE__ */ Symbol("objectMode");
var x = /* @__PURE__ */ Symbol("destroyed");
var Xt = /* @__PURE__ */ Symbol("error");
var Jt = /* @__PURE__ */ Symbol("emitData");
var We = /* @__PURE__ */ Symbol("emitEnd");
var Zt = /* @__PURE__ */ Symbol("emitEnd2");
var B = /* @__PURE__ */ Symbol("async");
var Qt = /* @__PURE__ */ Symbol("abort");
var Dt = /* @__PURE__ */ Symbol("aborted");
var pt = /* @__PURE__ */ Symbol("signal");
var Y = /* @__PURE__ */ Symbol("dataListeners");
var M = /* @__PURE__ */ Symbol("discarded");
var mt = (n7) => Promise.resolve().then(n7);
var li = (n7) => n7();
var ci = (n7) => n7 === "end" || n7 === "finish" || n7 === "prefinish";
var fi = (n7) => n7 instanceof ArrayBuffer || !!n7 && typeof n7 == "object" && n7.constructor && n7.constructor.name === "ArrayBuffer" && n7.byteLength >= 0;
var ui = (n7) => !Buffer.isBuffer(n7) && ArrayBuffer.isView(n7);
var Mt = class {
  src;
  dest;
  opts;
  ondrain;
  constructor(t, e, s) {
    this.src = t, this.dest = e, this.opts = s, this.ondrain = () => t[st](), this.dest.on("drain", this.ondrain);
  }
  unpipe() {
    this.dest.removeListener("drain", this.ondrain);
  }
  proxyErrors(t) {
  }
  end() {
    this.unpipe(), this.opts.end && this.dest.end();
  }
};
var te = class extends Mt {
  unpipe() {
    this.src.removeListener("error", this.proxyErrors), super.unpipe();
  }
  constructor(t, e, s) {
    super(t, e, s), this.proxyErrors = (i) => this.dest.emit("error", i), t.on("error", this.proxyErrors);
  }
};
var di = (n7) => !!n7.objectMode;
var pi = (n7) => !n7.objectMode && !!n7.encoding && n7.encoding !== "buffer";
var V = class extends ee {
  [v] = false;
  [dt] = false;
  [F] = [];
  [C] = [];
  [k];
  [P];
  [B];
  [et];
  [G] = false;
  [K] = false;
  [kt] = false;
  [Rt] = false;
  [ut] = null;
  [T] = 0;
  [x] = false;
  [pt];
  [Dt] = false;
  [Y] = 0;
  [M] = false;
  writable = true;
  readable = true;
  constructor(...t) {
    let e = t[0] || {};
    if (super(), e.objectMode && typeof e.encoding == "string") throw new TypeError("Encoding and objectMode may not be used together");
    di(e) ? (this[k] = true, this[P] = null) : pi(e) ? (this[P] = e.encoding, this[k] = false) : (this[k] = false, this[P] = null), this[B] = !!e.async, this[et] = this[P] ? new ni(this[P]) : null, e && e.debugExposeBuffer === true && Object.defineProperty(this, "buffer", { get: () => this[C] }), e && e.debugExposePipes === true && Object.defineProperty(this, "pipes", { get: () => this[F] });
    let { signal: s } = e;
    s && (this[pt] = s, s.aborted ? this[Qt]() : s.addEventListener("abort", () => this[Qt]()));
  }
  get bufferLength() {
    return this[T];
  }
  get encoding() {
    return this[P];
  }
  set encoding(t) {
    throw new Error("Encoding must be set at instantiation time");
  }
  setEncoding(t) {
    throw new Error("Encoding must be set at instantiation time");
  }
  get objectMode() {
    return this[k];
  }
  set objectMode(t) {
    throw new Error("objectMode must be set at instantiation time");
  }
  get async() {
    return this[B];
  }
  set async(t) {
    this[B] = this[B] || !!t;
  }
  [Qt]() {
    this[Dt] = true, this.emit("abort", this[pt]?.reason), this.destroy(this[pt]?.reason);
  }
  get aborted() {
    return this[Dt];
  }
  set aborted(t) {
  }
  write(t, e, s) {
    if (this[Dt]) return false;
    if (this[G]) throw new Error("write after end");
    if (this[x]) return this.emit("error", Object.assign(new Error("Cannot call write after a stream was destroyed"), { code: "ERR_STREAM_DESTROYED" })), true;
    typeof e == "function" && (s = e, e = "utf8"), e || (e = "utf8");
    let i = this[B] ? mt : li;
    if (!this[k] && !Buffer.isBuffer(t)) {
      if (ui(t)) t = Buffer.from(t.buffer, t.byteOffset, t.byteLength);
      else if (fi(t)) t = Buffer.from(t);
      else if (typeof t != "string") throw new Error("Non-contiguous data written to non-objectMode stream");
    }
    return this[k] ? (this[v] && this[T] !== 0 && this[Ot](true), this[v] ? this.emit("data", t) : this[Yt](t), this[T] !== 0 && this.emit("readable"), s && i(s), this[v]) : t.length ? (typeof t == "string" && !(e === this[P] && !this[et]?.lastNeed) && (t = Buffer.from(t, e)), Buffer.isBuffer(t) && this[P] && (t = this[et].write(t)), this[v] && this[T] !== 0 && this[Ot](true), this[v] ? this.emit("data", t) : this[Yt](t), this[T] !== 0 && this.emit("readable"), s && i(s), this[v]) : (this[T] !== 0 && this.emit("readable"), s && i(s), this[v]);
  }
  read(t) {
    if (this[x]) return null;
    if (this[M] = false, this[T] === 0 || t === 0 || t && t > this[T]) return this[H](), null;
    this[k] && (t = null), this[C].length > 1 && !this[k] && (this[C] = [this[P] ? this[C].join("") : Buffer.concat(this[C], this[T])]);
    let e = this[_e](t || null, this[C][0]);
    return this[H](), e;
  }
  [_e](t, e) {
    if (this[k]) this[Ft]();
    else {
      let s = e;
      t === s.length || t === null ? this[Ft]() : typeof s == "string" ? (this[C][0] = s.slice(t), e = s.slice(0, t), this[T] -= t) : (this[C][0] = s.subarray(t), e = s.subarray(0, t), this[T] -= t);
    }
    return this.emit("data", e), !this[C].length && !this[G] && this.emit("drain"), e;
  }
  end(t, e, s) {
    return typeof t == "function" && (s = t, t = void 0), typeof e == "function" && (s = e, e = "utf8"), t !== void 0 && this.write(t, e), s && this.once("end", s), this[G] = true, this.writable = false, (this[v] || !this[dt]) && this[H](), this;
  }
  [st]() {
    this[x] || (!this[Y] && !this[F].length && (this[M] = true), this[dt] = false, this[v] = true, this.emit("resume"), this[C].length ? this[Ot]() : this[G] ? this[H]() : this.emit("drain"));
  }
  resume() {
    return this[st]();
  }
  pause() {
    this[v] = false, this[dt] = true, this[M] = false;
  }
  get destroyed() {
    return this[x];
  }
  get flowing() {
    return this[v];
  }
  get paused() {
    return this[dt];
  }
  [Yt](t) {
    this[k] ? this[T] += 1 : this[T] += t.length, this[C].push(t);
  }
  [Ft]() {
    return this[k] ? this[T] -= 1 : this[T] -= this[C][0].length, this[C].shift();
  }
  [Ot](t = false) {
    do
      ;
    while (this[Le](this[Ft]()) && this[C].length);
    !t && !this[C].length && !this[G] && this.emit("drain");
  }
  [Le](t) {
    return this.emit("data", t), this[v];
  }
  pipe(t, e) {
    if (this[x]) return t;
    this[M] = false;
    let s = this[K];
    return e = e || {}, t === Ne.stdout || t === Ne.stderr ? e.end = false : e.end = e.end !== false, e.proxyErrors = !!e.proxyErrors, s ? e.end && t.end() : (this[F].push(e.proxyErrors ? new te(this, t, e) : new Mt(this, t, e)), this[B] ? mt(() => this[st]()) : this[st]()), t;
  }
  unpipe(t) {
    let e = this[F].find((s) => s.dest === t);
    e && (this[F].length === 1 ? (this[v] && this[Y] === 0 && (this[v] = false), this[F] = []) : this[F].splice(this[F].indexOf(e), 1), e.unpipe());
  }
  addListener(t, e) {
    return this.on(t, e);
  }
  on(t, e) {
    let s = super.on(t, e);
    if (t === "data") this[M] = false, this[Y]++, !this[F].length && !this[v] && this[st]();
    else if (t === "readable" && this[T] !== 0) super.emit("readable");
    else if (ci(t) && this[K]) super.emit(t), this.removeAllListeners(t);
    else if (t === "error" && this[ut]) {
      let i = e;
      this[B] ? mt(() => i.call(this, this[ut])) : i.call(this, this[ut]);
    }
    return s;
  }
  removeListener(t, e) {
    return this.off(t, e);
  }
  off(t, e) {
    let s = super.off(t, e);
    return t === "data" && (this[Y] = this.listeners("data").length, this[Y] === 0 && !this[M] && !this[F].length && (this[v] = false)), s;
  }
  removeAllListeners(t) {
    let e = super.removeAllListeners(t);
    return (t === "data" || t === void 0) && (this[Y] = 0, !this[M] && !this[F].length && (this[v] = false)), e;
  }
  get emittedEnd() {
    return this[K];
  }
  [H]() {
    !this[kt] && !this[K] && !this[x] && this[C].length === 0 && this[G] && (this[kt] = true, this.emit("end"), this.emit("prefinish"), this.emit("finish"), this[Rt] && this.emit("close"), this[kt] = false);
  }
  emit(t, ...e) {
    let s = e[0];
    if (t !== "error" && t !== "close" && t !== x && this[x]) return false;
    if (t === "data") return !this[k] && !s ? false : this[B] ? (mt(() => this[Jt](s)), true) : this[Jt](s);
    if (t === "end") return this[We]();
    if (t === "close") {
      if (this[Rt] = true, !this[K] && !this[x]) return false;
      let r = super.emit("close");
      return this.removeAllListeners("close"), r;
    } else if (t === "error") {
      this[ut] = s, super.emit(Xt, s);
      let r = !this[pt] || this.listeners("error").length ? super.emit("error", s) : false;
      return this[H](), r;
    } else if (t === "resume") {
      let r = super.emit("resume");
      return this[H](), r;
    } else if (t === "finish" || t === "prefinish") {
      let r = super.emit(t);
      return this.removeAllListeners(t), r;
    }
    let i = super.emit(t, ...e);
    return this[H](), i;
  }
  [Jt](t) {
    for (let s of this[F]) s.dest.write(t) === false && this.pause();
    let e = this[M] ? false : super.emit("data", t);
    return this[H](), e;
  }
  [We]() {
    return this[K] ? false : (this[K] = true, this.readable = false, this[B] ? (mt(() => this[Zt]()), true) : this[Zt]());
  }
  [Zt]() {
    if (this[et]) {
      let e = this[et].end();
      if (e) {
        for (let s of this[F]) s.dest.write(e);
        this[M] || super.emit("data", e);
      }
    }
    for (let e of this[F]) e.end();
    let t = super.emit("end");
    return this.removeAllListeners("end"), t;
  }
  async collect() {
    let t = Object.assign([], { dataLength: 0 });
    this[k] || (t.dataLength = 0);
    let e = this.promise();
    return this.on("data", (s) => {
      t.push(s), this[k] || (t.dataLength += s.length);
    }), await e, t;
  }
  async concat() {
    if (this[k]) throw new Error("cannot concat in objectMode");
    let t = await this.collect();
    return this[P] ? t.join("") : Buffer.concat(t, t.dataLength);
  }
  async promise() {
    return new Promise((t, e) => {
      this.on(x, () => e(new Error("stream destroyed"))), this.on("error", (s) => e(s)), this.on("end", () => t());
    });
  }
  [Symbol.asyncIterator]() {
    this[M] = false;
    let t = false, e = async () => (this.pause(), t = true, { value: void 0, done: true });
    return { next: () => {
      if (t) return e();
      let i = this.read();
      if (i !== null) return Promise.resolve({ done: false, value: i });
      if (this[G]) return e();
      let r, o, h = (c) => {
        this.off("data", a), this.off("end", l), this.off(x, u), e(), o(c);
      }, a = (c) => {
        this.off("error", h), this.off("end", l), this.off(x, u), this.pause(), r({ value: c, done: !!this[G] });
      }, l = () => {
        this.off("error", h), this.off("data", a), this.off(x, u), e(), r({ done: true, value: void 0 });
      }, u = () => h(new Error("stream destroyed"));
      return new Promise((c, d) => {
        o = d, r = c, this.once(x, u), this.once("error", h), this.once("end", l), this.once("data", a);
      });
    }, throw: e, return: e, [Symbol.asyncIterator]() {
      return this;
    }, [Symbol.asyncDispose]: async () => {
    } };
  }
  [Symbol.iterator]() {
    this[M] = false;
    let t = false, e = () => (this.pause(), this.off(Xt, e), this.off(x, e), this.off("end", e), t = true, { done: true, value: void 0 }), s = () => {
      if (t) return e();
      let i = this.read();
      return i === null ? e() : { done: false, value: i };
    };
    return this.once("end", e), this.once(Xt, e), this.once(x, e), { next: s, throw: e, return: e, [Symbol.iterator]() {
      return this;
    }, [Symbol.dispose]: () => {
    } };
  }
  destroy(t) {
    if (this[x]) return t ? this.emit("error", t) : this.emit(x), this;
    this[x] = true, this[M] = true, this[C].length = 0, this[T] = 0;
    let e = this;
    return typeof e.close == "function" && !this[Rt] && e.close(), t ? this.emit("error", t) : this.emit(x), this;
  }
  static get isStream() {
    return oi;
  }
};
var vi = Ei.native;
var wt = { lstatSync: wi, readdir: yi, readdirSync: bi, readlinkSync: Si, realpathSync: vi, promises: { lstat: Ci, readdir: Ti, readlink: Ai, realpath: ki } };
var Ue = (n7) => !n7 || n7 === wt || n7 === xi ? wt : { ...wt, ...n7, promises: { ...wt.promises, ...n7.promises || {} } };
var $e = /^\\\\\?\\([a-z]:)\\?$/i;
var Ri = (n7) => n7.replace(/\//g, "\\").replace($e, "$1\\");
var Oi = /[\\\/]/;
var L = 0;
var Ge = 1;
var He = 2;
var U = 4;
var qe = 6;
var Ke = 8;
var X = 10;
var Ve = 12;
var _ = 15;
var gt = ~_;
var se = 16;
var je = 32;
var yt = 64;
var j = 128;
var Nt = 256;
var Lt = 512;
var Ie = yt | j | Lt;
var Fi = 1023;
var ie = (n7) => n7.isFile() ? Ke : n7.isDirectory() ? U : n7.isSymbolicLink() ? X : n7.isCharacterDevice() ? He : n7.isBlockDevice() ? qe : n7.isSocket() ? Ve : n7.isFIFO() ? Ge : L;
var ze = new ft({ max: 2 ** 12 });
var bt = (n7) => {
  let t = ze.get(n7);
  if (t) return t;
  let e = n7.normalize("NFKD");
  return ze.set(n7, e), e;
};
var Be = new ft({ max: 2 ** 12 });
var _t = (n7) => {
  let t = Be.get(n7);
  if (t) return t;
  let e = bt(n7.toLowerCase());
  return Be.set(n7, e), e;
};
var Wt = class extends ft {
  constructor() {
    super({ max: 256 });
  }
};
var ne = class extends ft {
  constructor(t = 16 * 1024) {
    super({ maxSize: t, sizeCalculation: (e) => e.length + 1 });
  }
};
var Ye = /* @__PURE__ */ Symbol("PathScurry setAsCwd");
var R = class {
  name;
  root;
  roots;
  parent;
  nocase;
  isCWD = false;
  #t;
  #s;
  get dev() {
    return this.#s;
  }
  #n;
  get mode() {
    return this.#n;
  }
  #r;
  get nlink() {
    return this.#r;
  }
  #o;
  get uid() {
    return this.#o;
  }
  #S;
  get gid() {
    return this.#S;
  }
  #w;
  get rdev() {
    return this.#w;
  }
  #c;
  get blksize() {
    return this.#c;
  }
  #h;
  get ino() {
    return this.#h;
  }
  #u;
  get size() {
    return this.#u;
  }
  #f;
  get blocks() {
    return this.#f;
  }
  #a;
  get atimeMs() {
    return this.#a;
  }
  #i;
  get mtimeMs() {
    return this.#i;
  }
  #d;
  get ctimeMs() {
    return this.#d;
  }
  #E;
  get birthtimeMs() {
    return this.#E;
  }
  #b;
  get atime() {
    return this.#b;
  }
  #p;
  get mtime() {
    return this.#p;
  }
  #R;
  get ctime() {
    return this.#R;
  }
  #m;
  get birthtime() {
    return this.#m;
  }
  #C;
  #T;
  #g;
  #y;
  #x;
  #A;
  #e;
  #_;
  #M;
  #k;
  get parentPath() {
    return (this.parent || this).fullpath();
  }
  get path() {
    return this.parentPath;
  }
  constructor(t, e = L, s, i, r, o, h) {
    this.name = t, this.#C = r ? _t(t) : bt(t), this.#e = e & Fi, this.nocase = r, this.roots = i, this.root = s || this, this.#_ = o, this.#g = h.fullpath, this.#x = h.relative, this.#A = h.relativePosix, this.parent = h.parent, this.parent ? this.#t = this.parent.#t : this.#t = Ue(h.fs);
  }
  depth() {
    return this.#T !== void 0 ? this.#T : this.parent ? this.#T = this.parent.depth() + 1 : this.#T = 0;
  }
  childrenCache() {
    return this.#_;
  }
  resolve(t) {
    if (!t) return this;
    let e = this.getRootString(t), i = t.substring(e.length).split(this.splitSep);
    return e ? this.getRoot(e).#N(i) : this.#N(i);
  }
  #N(t) {
    let e = this;
    for (let s of t) e = e.child(s);
    return e;
  }
  children() {
    let t = this.#_.get(this);
    if (t) return t;
    let e = Object.assign([], { provisional: 0 });
    return this.#_.set(this, e), this.#e &= ~se, e;
  }
  child(t, e) {
    if (t === "" || t === ".") return this;
    if (t === "..") return this.parent || this;
    let s = this.children(), i = this.nocase ? _t(t) : bt(t);
    for (let a of s) if (a.#C === i) return a;
    let r = this.parent ? this.sep : "", o = this.#g ? this.#g + r + t : void 0, h = this.newChild(t, L, { ...e, parent: this, fullpath: o });
    return this.canReaddir() || (h.#e |= j), s.push(h), h;
  }
  relative() {
    if (this.isCWD) return "";
    if (this.#x !== void 0) return this.#x;
    let t = this.name, e = this.parent;
    if (!e) return this.#x = this.name;
    let s = e.relative();
    return s + (!s || !e.parent ? "" : this.sep) + t;
  }
  relativePosix() {
    if (this.sep === "/") return this.relative();
    if (this.isCWD) return "";
    if (this.#A !== void 0) return this.#A;
    let t = this.name, e = this.parent;
    if (!e) return this.#A = this.fullpathPosix();
    let s = e.relativePosix();
    return s + (!s || !e.parent ? "" : "/") + t;
  }
  fullpath() {
    if (this.#g !== void 0) return this.#g;
    let t = this.name, e = this.parent;
    if (!e) return this.#g = this.name;
    let i = e.fullpath() + (e.parent ? this.sep : "") + t;
    return this.#g = i;
  }
  fullpathPosix() {
    if (this.#y !== void 0) return this.#y;
    if (this.sep === "/") return this.#y = this.fullpath();
    if (!this.parent) {
      let i = this.fullpath().replace(/\\/g, "/");
      return /^[a-z]:\//i.test(i) ? this.#y = `//?/${i}` : this.#y = i;
    }
    let t = this.parent, e = t.fullpathPosix(), s = e + (!e || !t.parent ? "" : "/") + this.name;
    return this.#y = s;
  }
  isUnknown() {
    return (this.#e & _) === L;
  }
  isType(t) {
    return this[`is${t}`]();
  }
  getType() {
    return this.isUnknown() ? "Unknown" : this.isDirectory() ? "Directory" : this.isFile() ? "File" : this.isSymbolicLink() ? "SymbolicLink" : this.isFIFO() ? "FIFO" : this.isCharacterDevice() ? "CharacterDevice" : this.isBlockDevice() ? "BlockDevice" : this.isSocket() ? "Socket" : "Unknown";
  }
  isFile() {
    return (this.#e & _) === Ke;
  }
  isDirectory() {
    return (this.#e & _) === U;
  }
  isCharacterDevice() {
    return (this.#e & _) === He;
  }
  isBlockDevice() {
    return (this.#e & _) === qe;
  }
  isFIFO() {
    return (this.#e & _) === Ge;
  }
  isSocket() {
    return (this.#e & _) === Ve;
  }
  isSymbolicLink() {
    return (this.#e & X) === X;
  }
  lstatCached() {
    return this.#e & je ? this : void 0;
  }
  readlinkCached() {
    return this.#M;
  }
  realpathCached() {
    return this.#k;
  }
  readdirCached() {
    let t = this.children();
    return t.slice(0, t.provisional);
  }
  canReadlink() {
    if (this.#M) return true;
    if (!this.parent) return false;
    let t = this.#e & _;
    return !(t !== L && t !== X || this.#e & Nt || this.#e & j);
  }
  calledReaddir() {
    return !!(this.#e & se);
  }
  isENOENT() {
    return !!(this.#e & j);
  }
  isNamed(t) {
    return this.nocase ? this.#C === _t(t) : this.#C === bt(t);
  }
  async readlink() {
    let t = this.#M;
    if (t) return t;
    if (this.canReadlink() && this.parent) try {
      let e = await this.#t.promises.readlink(this.fullpath()), s = (await this.parent.realpath())?.resolve(e);
      if (s) return this.#M = s;
    } catch (e) {
      this.#D(e.code);
      return;
    }
  }
  readlinkSync() {
    let t = this.#M;
    if (t) return t;
    if (this.canReadlink() && this.parent) try {
      let e = this.#t.readlinkSync(this.fullpath()), s = this.parent.realpathSync()?.resolve(e);
      if (s) return this.#M = s;
    } catch (e) {
      this.#D(e.code);
      return;
    }
  }
  #j(t) {
    this.#e |= se;
    for (let e = t.provisional; e < t.length; e++) {
      let s = t[e];
      s && s.#v();
    }
  }
  #v() {
    this.#e & j || (this.#e = (this.#e | j) & gt, this.#G());
  }
  #G() {
    let t = this.children();
    t.provisional = 0;
    for (let e of t) e.#v();
  }
  #P() {
    this.#e |= Lt, this.#L();
  }
  #L() {
    if (this.#e & yt) return;
    let t = this.#e;
    (t & _) === U && (t &= gt), this.#e = t | yt, this.#G();
  }
  #I(t = "") {
    t === "ENOTDIR" || t === "EPERM" ? this.#L() : t === "ENOENT" ? this.#v() : this.children().provisional = 0;
  }
  #F(t = "") {
    t === "ENOTDIR" ? this.parent.#L() : t === "ENOENT" && this.#v();
  }
  #D(t = "") {
    let e = this.#e;
    e |= Nt, t === "ENOENT" && (e |= j), (t === "EINVAL" || t === "UNKNOWN") && (e &= gt), this.#e = e, t === "ENOTDIR" && this.parent && this.parent.#L();
  }
  #z(t, e) {
    return this.#U(t, e) || this.#B(t, e);
  }
  #B(t, e) {
    let s = ie(t), i = this.newChild(t.name, s, { parent: this }), r = i.#e & _;
    return r !== U && r !== X && r !== L && (i.#e |= yt), e.unshift(i), e.provisional++, i;
  }
  #U(t, e) {
    for (let s = e.provisional; s < e.length; s++) {
      let i = e[s];
      if ((this.nocase ? _t(t.name) : bt(t.name)) === i.#C) return this.#l(t, i, s, e);
    }
  }
  #l(t, e, s, i) {
    let r = e.name;
    return e.#e = e.#e & gt | ie(t), r !== t.name && (e.name = t.name), s !== i.provisional && (s === i.length - 1 ? i.pop() : i.splice(s, 1), i.unshift(e)), i.provisional++, e;
  }
  async lstat() {
    if ((this.#e & j) === 0) try {
      return this.#$(await this.#t.promises.lstat(this.fullpath())), this;
    } catch (t) {
      this.#F(t.code);
    }
  }
  lstatSync() {
    if ((this.#e & j) === 0) try {
      return this.#$(this.#t.lstatSync(this.fullpath())), this;
    } catch (t) {
      this.#F(t.code);
    }
  }
  #$(t) {
    let { atime: e, atimeMs: s, birthtime: i, birthtimeMs: r, blksize: o, blocks: h, ctime: a, ctimeMs: l, dev: u, gid: c, ino: d, mode: f, mtime: m, mtimeMs: p, nlink: w, rdev: g, size: S, uid: E } = t;
    this.#b = e, this.#a = s, this.#m = i, this.#E = r, this.#c = o, this.#f = h, this.#R = a, this.#d = l, this.#s = u, this.#S = c, this.#h = d, this.#n = f, this.#p = m, this.#i = p, this.#r = w, this.#w = g, this.#u = S, this.#o = E;
    let y = ie(t);
    this.#e = this.#e & gt | y | je, y !== L && y !== U && y !== X && (this.#e |= yt);
  }
  #W = [];
  #O = false;
  #H(t) {
    this.#O = false;
    let e = this.#W.slice();
    this.#W.length = 0, e.forEach((s) => s(null, t));
  }
  readdirCB(t, e = false) {
    if (!this.canReaddir()) {
      e ? t(null, []) : queueMicrotask(() => t(null, []));
      return;
    }
    let s = this.children();
    if (this.calledReaddir()) {
      let r = s.slice(0, s.provisional);
      e ? t(null, r) : queueMicrotask(() => t(null, r));
      return;
    }
    if (this.#W.push(t), this.#O) return;
    this.#O = true;
    let i = this.fullpath();
    this.#t.readdir(i, { withFileTypes: true }, (r, o) => {
      if (r) this.#I(r.code), s.provisional = 0;
      else {
        for (let h of o) this.#z(h, s);
        this.#j(s);
      }
      this.#H(s.slice(0, s.provisional));
    });
  }
  #q;
  async readdir() {
    if (!this.canReaddir()) return [];
    let t = this.children();
    if (this.calledReaddir()) return t.slice(0, t.provisional);
    let e = this.fullpath();
    if (this.#q) await this.#q;
    else {
      let s = () => {
      };
      this.#q = new Promise((i) => s = i);
      try {
        for (let i of await this.#t.promises.readdir(e, { withFileTypes: true })) this.#z(i, t);
        this.#j(t);
      } catch (i) {
        this.#I(i.code), t.provisional = 0;
      }
      this.#q = void 0, s();
    }
    return t.slice(0, t.provisional);
  }
  readdirSync() {
    if (!this.canReaddir()) return [];
    let t = this.children();
    if (this.calledReaddir()) return t.slice(0, t.provisional);
    let e = this.fullpath();
    try {
      for (let s of this.#t.readdirSync(e, { withFileTypes: true })) this.#z(s, t);
      this.#j(t);
    } catch (s) {
      this.#I(s.code), t.provisional = 0;
    }
    return t.slice(0, t.provisional);
  }
  canReaddir() {
    if (this.#e & Ie) return false;
    let t = _ & this.#e;
    return t === L || t === U || t === X;
  }
  shouldWalk(t, e) {
    return (this.#e & U) === U && !(this.#e & Ie) && !t.has(this) && (!e || e(this));
  }
  async realpath() {
    if (this.#k) return this.#k;
    if (!((Lt | Nt | j) & this.#e)) try {
      let t = await this.#t.promises.realpath(this.fullpath());
      return this.#k = this.resolve(t);
    } catch {
      this.#P();
    }
  }
  realpathSync() {
    if (this.#k) return this.#k;
    if (!((Lt | Nt | j) & this.#e)) try {
      let t = this.#t.realpathSync(this.fullpath());
      return this.#k = this.resolve(t);
    } catch {
      this.#P();
    }
  }
  [Ye](t) {
    if (t === this) return;
    t.isCWD = false, this.isCWD = true;
    let e = /* @__PURE__ */ new Set([]), s = [], i = this;
    for (; i && i.parent; ) e.add(i), i.#x = s.join(this.sep), i.#A = s.join("/"), i = i.parent, s.push("..");
    for (i = t; i && i.parent && !e.has(i); ) i.#x = void 0, i.#A = void 0, i = i.parent;
  }
};
var Pt = class n2 extends R {
  sep = "\\";
  splitSep = Oi;
  constructor(t, e = L, s, i, r, o, h) {
    super(t, e, s, i, r, o, h);
  }
  newChild(t, e = L, s = {}) {
    return new n2(t, e, this.root, this.roots, this.nocase, this.childrenCache(), s);
  }
  getRootString(t) {
    return re.parse(t).root;
  }
  getRoot(t) {
    if (t = Ri(t.toUpperCase()), t === this.root.name) return this.root;
    for (let [e, s] of Object.entries(this.roots)) if (this.sameRoot(t, e)) return this.roots[t] = s;
    return this.roots[t] = new it(t, this).root;
  }
  sameRoot(t, e = this.root.name) {
    return t = t.toUpperCase().replace(/\//g, "\\").replace($e, "$1\\"), t === e;
  }
};
var jt = class n3 extends R {
  splitSep = "/";
  sep = "/";
  constructor(t, e = L, s, i, r, o, h) {
    super(t, e, s, i, r, o, h);
  }
  getRootString(t) {
    return t.startsWith("/") ? "/" : "";
  }
  getRoot(t) {
    return this.root;
  }
  newChild(t, e = L, s = {}) {
    return new n3(t, e, this.root, this.roots, this.nocase, this.childrenCache(), s);
  }
};
var It = class {
  root;
  rootPath;
  roots;
  cwd;
  #t;
  #s;
  #n;
  nocase;
  #r;
  constructor(t = process.cwd(), e, s, { nocase: i, childrenCacheSize: r = 16 * 1024, fs: o = wt } = {}) {
    this.#r = Ue(o), (t instanceof URL || t.startsWith("file://")) && (t = gi(t));
    let h = e.resolve(t);
    this.roots = /* @__PURE__ */ Object.create(null), this.rootPath = this.parseRootPath(h), this.#t = new Wt(), this.#s = new Wt(), this.#n = new ne(r);
    let a = h.substring(this.rootPath.length).split(s);
    if (a.length === 1 && !a[0] && a.pop(), i === void 0) throw new TypeError("must provide nocase setting to PathScurryBase ctor");
    this.nocase = i, this.root = this.newRoot(this.#r), this.roots[this.rootPath] = this.root;
    let l = this.root, u = a.length - 1, c = e.sep, d = this.rootPath, f = false;
    for (let m of a) {
      let p = u--;
      l = l.child(m, { relative: new Array(p).fill("..").join(c), relativePosix: new Array(p).fill("..").join("/"), fullpath: d += (f ? "" : c) + m }), f = true;
    }
    this.cwd = l;
  }
  depth(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), t.depth();
  }
  childrenCache() {
    return this.#n;
  }
  resolve(...t) {
    let e = "";
    for (let r = t.length - 1; r >= 0; r--) {
      let o = t[r];
      if (!(!o || o === ".") && (e = e ? `${o}/${e}` : o, this.isAbsolute(o))) break;
    }
    let s = this.#t.get(e);
    if (s !== void 0) return s;
    let i = this.cwd.resolve(e).fullpath();
    return this.#t.set(e, i), i;
  }
  resolvePosix(...t) {
    let e = "";
    for (let r = t.length - 1; r >= 0; r--) {
      let o = t[r];
      if (!(!o || o === ".") && (e = e ? `${o}/${e}` : o, this.isAbsolute(o))) break;
    }
    let s = this.#s.get(e);
    if (s !== void 0) return s;
    let i = this.cwd.resolve(e).fullpathPosix();
    return this.#s.set(e, i), i;
  }
  relative(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), t.relative();
  }
  relativePosix(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), t.relativePosix();
  }
  basename(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), t.name;
  }
  dirname(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), (t.parent || t).fullpath();
  }
  async readdir(t = this.cwd, e = { withFileTypes: true }) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s } = e;
    if (t.canReaddir()) {
      let i = await t.readdir();
      return s ? i : i.map((r) => r.name);
    } else return [];
  }
  readdirSync(t = this.cwd, e = { withFileTypes: true }) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s = true } = e;
    return t.canReaddir() ? s ? t.readdirSync() : t.readdirSync().map((i) => i.name) : [];
  }
  async lstat(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), t.lstat();
  }
  lstatSync(t = this.cwd) {
    return typeof t == "string" && (t = this.cwd.resolve(t)), t.lstatSync();
  }
  async readlink(t = this.cwd, { withFileTypes: e } = { withFileTypes: false }) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t.withFileTypes, t = this.cwd);
    let s = await t.readlink();
    return e ? s : s?.fullpath();
  }
  readlinkSync(t = this.cwd, { withFileTypes: e } = { withFileTypes: false }) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t.withFileTypes, t = this.cwd);
    let s = t.readlinkSync();
    return e ? s : s?.fullpath();
  }
  async realpath(t = this.cwd, { withFileTypes: e } = { withFileTypes: false }) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t.withFileTypes, t = this.cwd);
    let s = await t.realpath();
    return e ? s : s?.fullpath();
  }
  realpathSync(t = this.cwd, { withFileTypes: e } = { withFileTypes: false }) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t.withFileTypes, t = this.cwd);
    let s = t.realpathSync();
    return e ? s : s?.fullpath();
  }
  async walk(t = this.cwd, e = {}) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s = true, follow: i = false, filter: r, walkFilter: o } = e, h = [];
    (!r || r(t)) && h.push(s ? t : t.fullpath());
    let a = /* @__PURE__ */ new Set(), l = (c, d) => {
      a.add(c), c.readdirCB((f, m) => {
        if (f) return d(f);
        let p = m.length;
        if (!p) return d();
        let w = () => {
          --p === 0 && d();
        };
        for (let g of m) (!r || r(g)) && h.push(s ? g : g.fullpath()), i && g.isSymbolicLink() ? g.realpath().then((S) => S?.isUnknown() ? S.lstat() : S).then((S) => S?.shouldWalk(a, o) ? l(S, w) : w()) : g.shouldWalk(a, o) ? l(g, w) : w();
      }, true);
    }, u = t;
    return new Promise((c, d) => {
      l(u, (f) => {
        if (f) return d(f);
        c(h);
      });
    });
  }
  walkSync(t = this.cwd, e = {}) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s = true, follow: i = false, filter: r, walkFilter: o } = e, h = [];
    (!r || r(t)) && h.push(s ? t : t.fullpath());
    let a = /* @__PURE__ */ new Set([t]);
    for (let l of a) {
      let u = l.readdirSync();
      for (let c of u) {
        (!r || r(c)) && h.push(s ? c : c.fullpath());
        let d = c;
        if (c.isSymbolicLink()) {
          if (!(i && (d = c.realpathSync()))) continue;
          d.isUnknown() && d.lstatSync();
        }
        d.shouldWalk(a, o) && a.add(d);
      }
    }
    return h;
  }
  [Symbol.asyncIterator]() {
    return this.iterate();
  }
  iterate(t = this.cwd, e = {}) {
    return typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd), this.stream(t, e)[Symbol.asyncIterator]();
  }
  [Symbol.iterator]() {
    return this.iterateSync();
  }
  *iterateSync(t = this.cwd, e = {}) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s = true, follow: i = false, filter: r, walkFilter: o } = e;
    (!r || r(t)) && (yield s ? t : t.fullpath());
    let h = /* @__PURE__ */ new Set([t]);
    for (let a of h) {
      let l = a.readdirSync();
      for (let u of l) {
        (!r || r(u)) && (yield s ? u : u.fullpath());
        let c = u;
        if (u.isSymbolicLink()) {
          if (!(i && (c = u.realpathSync()))) continue;
          c.isUnknown() && c.lstatSync();
        }
        c.shouldWalk(h, o) && h.add(c);
      }
    }
  }
  stream(t = this.cwd, e = {}) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s = true, follow: i = false, filter: r, walkFilter: o } = e, h = new V({ objectMode: true });
    (!r || r(t)) && h.write(s ? t : t.fullpath());
    let a = /* @__PURE__ */ new Set(), l = [t], u = 0, c = () => {
      let d = false;
      for (; !d; ) {
        let f = l.shift();
        if (!f) {
          u === 0 && h.end();
          return;
        }
        u++, a.add(f);
        let m = (w, g, S = false) => {
          if (w) return h.emit("error", w);
          if (i && !S) {
            let E = [];
            for (let y of g) y.isSymbolicLink() && E.push(y.realpath().then((b) => b?.isUnknown() ? b.lstat() : b));
            if (E.length) {
              Promise.all(E).then(() => m(null, g, true));
              return;
            }
          }
          for (let E of g) E && (!r || r(E)) && (h.write(s ? E : E.fullpath()) || (d = true));
          u--;
          for (let E of g) {
            let y = E.realpathCached() || E;
            y.shouldWalk(a, o) && l.push(y);
          }
          d && !h.flowing ? h.once("drain", c) : p || c();
        }, p = true;
        f.readdirCB(m, true), p = false;
      }
    };
    return c(), h;
  }
  streamSync(t = this.cwd, e = {}) {
    typeof t == "string" ? t = this.cwd.resolve(t) : t instanceof R || (e = t, t = this.cwd);
    let { withFileTypes: s = true, follow: i = false, filter: r, walkFilter: o } = e, h = new V({ objectMode: true }), a = /* @__PURE__ */ new Set();
    (!r || r(t)) && h.write(s ? t : t.fullpath());
    let l = [t], u = 0, c = () => {
      let d = false;
      for (; !d; ) {
        let f = l.shift();
        if (!f) {
          u === 0 && h.end();
          return;
        }
        u++, a.add(f);
        let m = f.readdirSync();
        for (let p of m) (!r || r(p)) && (h.write(s ? p : p.fullpath()) || (d = true));
        u--;
        for (let p of m) {
          let w = p;
          if (p.isSymbolicLink()) {
            if (!(i && (w = p.realpathSync()))) continue;
            w.isUnknown() && w.lstatSync();
          }
          w.shouldWalk(a, o) && l.push(w);
        }
      }
      d && !h.flowing && h.once("drain", c);
    };
    return c(), h;
  }
  chdir(t = this.cwd) {
    let e = this.cwd;
    this.cwd = typeof t == "string" ? this.cwd.resolve(t) : t, this.cwd[Ye](e);
  }
};
var it = class extends It {
  sep = "\\";
  constructor(t = process.cwd(), e = {}) {
    let { nocase: s = true } = e;
    super(t, re, "\\", { ...e, nocase: s }), this.nocase = s;
    for (let i = this.cwd; i; i = i.parent) i.nocase = this.nocase;
  }
  parseRootPath(t) {
    return re.parse(t).root.toUpperCase();
  }
  newRoot(t) {
    return new Pt(this.rootPath, U, void 0, this.roots, this.nocase, this.childrenCache(), { fs: t });
  }
  isAbsolute(t) {
    return t.startsWith("/") || t.startsWith("\\") || /^[a-z]:(\/|\\)/i.test(t);
  }
};
var rt = class extends It {
  sep = "/";
  constructor(t = process.cwd(), e = {}) {
    let { nocase: s = false } = e;
    super(t, mi, "/", { ...e, nocase: s }), this.nocase = s;
  }
  parseRootPath(t) {
    return "/";
  }
  newRoot(t) {
    return new jt(this.rootPath, U, void 0, this.roots, this.nocase, this.childrenCache(), { fs: t });
  }
  isAbsolute(t) {
    return t.startsWith("/");
  }
};
var St = class extends rt {
  constructor(t = process.cwd(), e = {}) {
    let { nocase: s = true } = e;
    super(t, { ...e, nocase: s });
  }
};
var Cr = process.platform === "win32" ? Pt : jt;
var Xe = process.platform === "win32" ? it : process.platform === "darwin" ? St : rt;
var Di = (n7) => n7.length >= 1;
var Mi = (n7) => n7.length >= 1;
var Ni = /* @__PURE__ */ Symbol.for("nodejs.util.inspect.custom");
var nt = class n4 {
  #t;
  #s;
  #n;
  length;
  #r;
  #o;
  #S;
  #w;
  #c;
  #h;
  #u = true;
  constructor(t, e, s, i) {
    if (!Di(t)) throw new TypeError("empty pattern list");
    if (!Mi(e)) throw new TypeError("empty glob list");
    if (e.length !== t.length) throw new TypeError("mismatched pattern list and glob list lengths");
    if (this.length = t.length, s < 0 || s >= this.length) throw new TypeError("index out of range");
    if (this.#t = t, this.#s = e, this.#n = s, this.#r = i, this.#n === 0) {
      if (this.isUNC()) {
        let [r, o, h, a, ...l] = this.#t, [u, c, d, f, ...m] = this.#s;
        l[0] === "" && (l.shift(), m.shift());
        let p = [r, o, h, a, ""].join("/"), w = [u, c, d, f, ""].join("/");
        this.#t = [p, ...l], this.#s = [w, ...m], this.length = this.#t.length;
      } else if (this.isDrive() || this.isAbsolute()) {
        let [r, ...o] = this.#t, [h, ...a] = this.#s;
        o[0] === "" && (o.shift(), a.shift());
        let l = r + "/", u = h + "/";
        this.#t = [l, ...o], this.#s = [u, ...a], this.length = this.#t.length;
      }
    }
  }
  [Ni]() {
    return "Pattern <" + this.#s.slice(this.#n).join("/") + ">";
  }
  pattern() {
    return this.#t[this.#n];
  }
  isString() {
    return typeof this.#t[this.#n] == "string";
  }
  isGlobstar() {
    return this.#t[this.#n] === A;
  }
  isRegExp() {
    return this.#t[this.#n] instanceof RegExp;
  }
  globString() {
    return this.#S = this.#S || (this.#n === 0 ? this.isAbsolute() ? this.#s[0] + this.#s.slice(1).join("/") : this.#s.join("/") : this.#s.slice(this.#n).join("/"));
  }
  hasMore() {
    return this.length > this.#n + 1;
  }
  rest() {
    return this.#o !== void 0 ? this.#o : this.hasMore() ? (this.#o = new n4(this.#t, this.#s, this.#n + 1, this.#r), this.#o.#h = this.#h, this.#o.#c = this.#c, this.#o.#w = this.#w, this.#o) : this.#o = null;
  }
  isUNC() {
    let t = this.#t;
    return this.#c !== void 0 ? this.#c : this.#c = this.#r === "win32" && this.#n === 0 && t[0] === "" && t[1] === "" && typeof t[2] == "string" && !!t[2] && typeof t[3] == "string" && !!t[3];
  }
  isDrive() {
    let t = this.#t;
    return this.#w !== void 0 ? this.#w : this.#w = this.#r === "win32" && this.#n === 0 && this.length > 1 && typeof t[0] == "string" && /^[a-z]:$/i.test(t[0]);
  }
  isAbsolute() {
    let t = this.#t;
    return this.#h !== void 0 ? this.#h : this.#h = t[0] === "" && t.length > 1 || this.isDrive() || this.isUNC();
  }
  root() {
    let t = this.#t[0];
    return typeof t == "string" && this.isAbsolute() && this.#n === 0 ? t : "";
  }
  checkFollowGlobstar() {
    return !(this.#n === 0 || !this.isGlobstar() || !this.#u);
  }
  markFollowGlobstar() {
    return this.#n === 0 || !this.isGlobstar() || !this.#u ? false : (this.#u = false, true);
  }
};
var _i = typeof process == "object" && process && typeof process.platform == "string" ? process.platform : "linux";
var ot = class {
  relative;
  relativeChildren;
  absolute;
  absoluteChildren;
  platform;
  mmopts;
  constructor(t, { nobrace: e, nocase: s, noext: i, noglobstar: r, platform: o = _i }) {
    this.relative = [], this.absolute = [], this.relativeChildren = [], this.absoluteChildren = [], this.platform = o, this.mmopts = { dot: true, nobrace: e, nocase: s, noext: i, noglobstar: r, optimizationLevel: 2, platform: o, nocomment: true, nonegate: true };
    for (let h of t) this.add(h);
  }
  add(t) {
    let e = new D(t, this.mmopts);
    for (let s = 0; s < e.set.length; s++) {
      let i = e.set[s], r = e.globParts[s];
      if (!i || !r) throw new Error("invalid pattern object");
      for (; i[0] === "." && r[0] === "."; ) i.shift(), r.shift();
      let o = new nt(i, r, 0, this.platform), h = new D(o.globString(), this.mmopts), a = r[r.length - 1] === "**", l = o.isAbsolute();
      l ? this.absolute.push(h) : this.relative.push(h), a && (l ? this.absoluteChildren.push(h) : this.relativeChildren.push(h));
    }
  }
  ignored(t) {
    let e = t.fullpath(), s = `${e}/`, i = t.relative() || ".", r = `${i}/`;
    for (let o of this.relative) if (o.match(i) || o.match(r)) return true;
    for (let o of this.absolute) if (o.match(e) || o.match(s)) return true;
    return false;
  }
  childrenIgnored(t) {
    let e = t.fullpath() + "/", s = (t.relative() || ".") + "/";
    for (let i of this.relativeChildren) if (i.match(s)) return true;
    for (let i of this.absoluteChildren) if (i.match(e)) return true;
    return false;
  }
};
var oe = class n5 {
  store;
  constructor(t = /* @__PURE__ */ new Map()) {
    this.store = t;
  }
  copy() {
    return new n5(new Map(this.store));
  }
  hasWalked(t, e) {
    return this.store.get(t.fullpath())?.has(e.globString());
  }
  storeWalked(t, e) {
    let s = t.fullpath(), i = this.store.get(s);
    i ? i.add(e.globString()) : this.store.set(s, /* @__PURE__ */ new Set([e.globString()]));
  }
};
var he = class {
  store = /* @__PURE__ */ new Map();
  add(t, e, s) {
    let i = (e ? 2 : 0) | (s ? 1 : 0), r = this.store.get(t);
    this.store.set(t, r === void 0 ? i : i & r);
  }
  entries() {
    return [...this.store.entries()].map(([t, e]) => [t, !!(e & 2), !!(e & 1)]);
  }
};
var ae = class {
  store = /* @__PURE__ */ new Map();
  add(t, e) {
    if (!t.canReaddir()) return;
    let s = this.store.get(t);
    s ? s.find((i) => i.globString() === e.globString()) || s.push(e) : this.store.set(t, [e]);
  }
  get(t) {
    let e = this.store.get(t);
    if (!e) throw new Error("attempting to walk unknown path");
    return e;
  }
  entries() {
    return this.keys().map((t) => [t, this.store.get(t)]);
  }
  keys() {
    return [...this.store.keys()].filter((t) => t.canReaddir());
  }
};
var Et = class n6 {
  hasWalkedCache;
  matches = new he();
  subwalks = new ae();
  patterns;
  follow;
  dot;
  opts;
  constructor(t, e) {
    this.opts = t, this.follow = !!t.follow, this.dot = !!t.dot, this.hasWalkedCache = e ? e.copy() : new oe();
  }
  processPatterns(t, e) {
    this.patterns = e;
    let s = e.map((i) => [t, i]);
    for (let [i, r] of s) {
      this.hasWalkedCache.storeWalked(i, r);
      let o = r.root(), h = r.isAbsolute() && this.opts.absolute !== false;
      if (o) {
        i = i.resolve(o === "/" && this.opts.root !== void 0 ? this.opts.root : o);
        let c = r.rest();
        if (c) r = c;
        else {
          this.matches.add(i, true, false);
          continue;
        }
      }
      if (i.isENOENT()) continue;
      let a, l, u = false;
      for (; typeof (a = r.pattern()) == "string" && (l = r.rest()); ) i = i.resolve(a), r = l, u = true;
      if (a = r.pattern(), l = r.rest(), u) {
        if (this.hasWalkedCache.hasWalked(i, r)) continue;
        this.hasWalkedCache.storeWalked(i, r);
      }
      if (typeof a == "string") {
        let c = a === ".." || a === "" || a === ".";
        this.matches.add(i.resolve(a), h, c);
        continue;
      } else if (a === A) {
        (!i.isSymbolicLink() || this.follow || r.checkFollowGlobstar()) && this.subwalks.add(i, r);
        let c = l?.pattern(), d = l?.rest();
        if (!l || (c === "" || c === ".") && !d) this.matches.add(i, h, c === "" || c === ".");
        else if (c === "..") {
          let f = i.parent || i;
          d ? this.hasWalkedCache.hasWalked(f, d) || this.subwalks.add(f, d) : this.matches.add(f, h, true);
        }
      } else a instanceof RegExp && this.subwalks.add(i, r);
    }
    return this;
  }
  subwalkTargets() {
    return this.subwalks.keys();
  }
  child() {
    return new n6(this.opts, this.hasWalkedCache);
  }
  filterEntries(t, e) {
    let s = this.subwalks.get(t), i = this.child();
    for (let r of e) for (let o of s) {
      let h = o.isAbsolute(), a = o.pattern(), l = o.rest();
      a === A ? i.testGlobstar(r, o, l, h) : a instanceof RegExp ? i.testRegExp(r, a, l, h) : i.testString(r, a, l, h);
    }
    return i;
  }
  testGlobstar(t, e, s, i) {
    if ((this.dot || !t.name.startsWith(".")) && (e.hasMore() || this.matches.add(t, i, false), t.canReaddir() && (this.follow || !t.isSymbolicLink() ? this.subwalks.add(t, e) : t.isSymbolicLink() && (s && e.checkFollowGlobstar() ? this.subwalks.add(t, s) : e.markFollowGlobstar() && this.subwalks.add(t, e)))), s) {
      let r = s.pattern();
      if (typeof r == "string" && r !== ".." && r !== "" && r !== ".") this.testString(t, r, s.rest(), i);
      else if (r === "..") {
        let o = t.parent || t;
        this.subwalks.add(o, s);
      } else r instanceof RegExp && this.testRegExp(t, r, s.rest(), i);
    }
  }
  testRegExp(t, e, s, i) {
    e.test(t.name) && (s ? this.subwalks.add(t, s) : this.matches.add(t, i, false));
  }
  testString(t, e, s, i) {
    t.isNamed(e) && (s ? this.subwalks.add(t, s) : this.matches.add(t, i, false));
  }
};
var Li = (n7, t) => typeof n7 == "string" ? new ot([n7], t) : Array.isArray(n7) ? new ot(n7, t) : n7;
var zt = class {
  path;
  patterns;
  opts;
  seen = /* @__PURE__ */ new Set();
  paused = false;
  aborted = false;
  #t = [];
  #s;
  #n;
  signal;
  maxDepth;
  includeChildMatches;
  constructor(t, e, s) {
    if (this.patterns = t, this.path = e, this.opts = s, this.#n = !s.posix && s.platform === "win32" ? "\\" : "/", this.includeChildMatches = s.includeChildMatches !== false, (s.ignore || !this.includeChildMatches) && (this.#s = Li(s.ignore ?? [], s), !this.includeChildMatches && typeof this.#s.add != "function")) {
      let i = "cannot ignore child matches, ignore lacks add() method.";
      throw new Error(i);
    }
    this.maxDepth = s.maxDepth || 1 / 0, s.signal && (this.signal = s.signal, this.signal.addEventListener("abort", () => {
      this.#t.length = 0;
    }));
  }
  #r(t) {
    return this.seen.has(t) || !!this.#s?.ignored?.(t);
  }
  #o(t) {
    return !!this.#s?.childrenIgnored?.(t);
  }
  pause() {
    this.paused = true;
  }
  resume() {
    if (this.signal?.aborted) return;
    this.paused = false;
    let t;
    for (; !this.paused && (t = this.#t.shift()); ) t();
  }
  onResume(t) {
    this.paused ? this.#t.push(t) : t();
  }
  async matchCheck(t, e) {
    if (e && this.opts.nodir) return;
    let s;
    if (this.opts.realpath) {
      if (s = t.realpathCached() || await t.realpath(), !s) return;
      t = s;
    }
    let r = t.isUnknown() || this.opts.stat ? await t.lstat() : t;
    if (this.opts.follow && this.opts.nodir && r?.isSymbolicLink()) {
      let o = await r.realpath();
      o && (o.isUnknown() || this.opts.stat) && await o.lstat();
    }
    return this.matchCheckTest(r, e);
  }
  matchCheckTest(t, e) {
    return t && (this.maxDepth === 1 / 0 || t.depth() <= this.maxDepth) && (!e || t.canReaddir()) && (!this.opts.nodir || !t.isDirectory()) && (!this.opts.nodir || !this.opts.follow || !t.isSymbolicLink() || !t.realpathCached()?.isDirectory()) && !this.#r(t) ? t : void 0;
  }
  matchCheckSync(t, e) {
    if (e && this.opts.nodir) return;
    let s;
    if (this.opts.realpath) {
      if (s = t.realpathCached() || t.realpathSync(), !s) return;
      t = s;
    }
    let r = t.isUnknown() || this.opts.stat ? t.lstatSync() : t;
    if (this.opts.follow && this.opts.nodir && r?.isSymbolicLink()) {
      let o = r.realpathSync();
      o && (o?.isUnknown() || this.opts.stat) && o.lstatSync();
    }
    return this.matchCheckTest(r, e);
  }
  matchFinish(t, e) {
    if (this.#r(t)) return;
    if (!this.includeChildMatches && this.#s?.add) {
      let r = `${t.relativePosix()}/**`;
      this.#s.add(r);
    }
    let s = this.opts.absolute === void 0 ? e : this.opts.absolute;
    this.seen.add(t);
    let i = this.opts.mark && t.isDirectory() ? this.#n : "";
    if (this.opts.withFileTypes) this.matchEmit(t);
    else if (s) {
      let r = this.opts.posix ? t.fullpathPosix() : t.fullpath();
      this.matchEmit(r + i);
    } else {
      let r = this.opts.posix ? t.relativePosix() : t.relative(), o = this.opts.dotRelative && !r.startsWith(".." + this.#n) ? "." + this.#n : "";
      this.matchEmit(r ? o + r + i : "." + i);
    }
  }
  async match(t, e, s) {
    let i = await this.matchCheck(t, s);
    i && this.matchFinish(i, e);
  }
  matchSync(t, e, s) {
    let i = this.matchCheckSync(t, s);
    i && this.matchFinish(i, e);
  }
  walkCB(t, e, s) {
    if (this.signal?.aborted) return s();
    this.walkCB2(t, e, new Et(this.opts), s);
  }
  walkCB2(t, e, s, i) {
    if (this.#o(t) || this.signal?.aborted) return i();
    if (this.paused) {
      this.onResume(() => this.walkCB2(t, e, s, i));
      return;
    }
    s.processPatterns(t, e);
    let r = 1, o = () => {
      --r === 0 && i();
    };
    for (let [h, a, l] of s.matches.entries()) this.#r(h) || (r++, this.match(h, a, l).then(() => o()));
    for (let h of s.subwalkTargets()) {
      if (this.maxDepth !== 1 / 0 && h.depth() >= this.maxDepth) continue;
      r++;
      let a = h.readdirCached();
      h.calledReaddir() ? this.walkCB3(h, a, s, o) : h.readdirCB((l, u) => this.walkCB3(h, u, s, o), true);
    }
    o();
  }
  walkCB3(t, e, s, i) {
    s = s.filterEntries(t, e);
    let r = 1, o = () => {
      --r === 0 && i();
    };
    for (let [h, a, l] of s.matches.entries()) this.#r(h) || (r++, this.match(h, a, l).then(() => o()));
    for (let [h, a] of s.subwalks.entries()) r++, this.walkCB2(h, a, s.child(), o);
    o();
  }
  walkCBSync(t, e, s) {
    if (this.signal?.aborted) return s();
    this.walkCB2Sync(t, e, new Et(this.opts), s);
  }
  walkCB2Sync(t, e, s, i) {
    if (this.#o(t) || this.signal?.aborted) return i();
    if (this.paused) {
      this.onResume(() => this.walkCB2Sync(t, e, s, i));
      return;
    }
    s.processPatterns(t, e);
    let r = 1, o = () => {
      --r === 0 && i();
    };
    for (let [h, a, l] of s.matches.entries()) this.#r(h) || this.matchSync(h, a, l);
    for (let h of s.subwalkTargets()) {
      if (this.maxDepth !== 1 / 0 && h.depth() >= this.maxDepth) continue;
      r++;
      let a = h.readdirSync();
      this.walkCB3Sync(h, a, s, o);
    }
    o();
  }
  walkCB3Sync(t, e, s, i) {
    s = s.filterEntries(t, e);
    let r = 1, o = () => {
      --r === 0 && i();
    };
    for (let [h, a, l] of s.matches.entries()) this.#r(h) || this.matchSync(h, a, l);
    for (let [h, a] of s.subwalks.entries()) r++, this.walkCB2Sync(h, a, s.child(), o);
    o();
  }
};
var xt = class extends zt {
  matches = /* @__PURE__ */ new Set();
  constructor(t, e, s) {
    super(t, e, s);
  }
  matchEmit(t) {
    this.matches.add(t);
  }
  async walk() {
    if (this.signal?.aborted) throw this.signal.reason;
    return this.path.isUnknown() && await this.path.lstat(), await new Promise((t, e) => {
      this.walkCB(this.path, this.patterns, () => {
        this.signal?.aborted ? e(this.signal.reason) : t(this.matches);
      });
    }), this.matches;
  }
  walkSync() {
    if (this.signal?.aborted) throw this.signal.reason;
    return this.path.isUnknown() && this.path.lstatSync(), this.walkCBSync(this.path, this.patterns, () => {
      if (this.signal?.aborted) throw this.signal.reason;
    }), this.matches;
  }
};
var vt = class extends zt {
  results;
  constructor(t, e, s) {
    super(t, e, s), this.results = new V({ signal: this.signal, objectMode: true }), this.results.on("drain", () => this.resume()), this.results.on("resume", () => this.resume());
  }
  matchEmit(t) {
    this.results.write(t), this.results.flowing || this.pause();
  }
  stream() {
    let t = this.path;
    return t.isUnknown() ? t.lstat().then(() => {
      this.walkCB(t, this.patterns, () => this.results.end());
    }) : this.walkCB(t, this.patterns, () => this.results.end()), this.results;
  }
  streamSync() {
    return this.path.isUnknown() && this.path.lstatSync(), this.walkCBSync(this.path, this.patterns, () => this.results.end()), this.results;
  }
};
var Pi = typeof process == "object" && process && typeof process.platform == "string" ? process.platform : "linux";
var I = class {
  absolute;
  cwd;
  root;
  dot;
  dotRelative;
  follow;
  ignore;
  magicalBraces;
  mark;
  matchBase;
  maxDepth;
  nobrace;
  nocase;
  nodir;
  noext;
  noglobstar;
  pattern;
  platform;
  realpath;
  scurry;
  stat;
  signal;
  windowsPathsNoEscape;
  withFileTypes;
  includeChildMatches;
  opts;
  patterns;
  constructor(t, e) {
    if (!e) throw new TypeError("glob options required");
    if (this.withFileTypes = !!e.withFileTypes, this.signal = e.signal, this.follow = !!e.follow, this.dot = !!e.dot, this.dotRelative = !!e.dotRelative, this.nodir = !!e.nodir, this.mark = !!e.mark, e.cwd ? (e.cwd instanceof URL || e.cwd.startsWith("file://")) && (e.cwd = Wi(e.cwd)) : this.cwd = "", this.cwd = e.cwd || "", this.root = e.root, this.magicalBraces = !!e.magicalBraces, this.nobrace = !!e.nobrace, this.noext = !!e.noext, this.realpath = !!e.realpath, this.absolute = e.absolute, this.includeChildMatches = e.includeChildMatches !== false, this.noglobstar = !!e.noglobstar, this.matchBase = !!e.matchBase, this.maxDepth = typeof e.maxDepth == "number" ? e.maxDepth : 1 / 0, this.stat = !!e.stat, this.ignore = e.ignore, this.withFileTypes && this.absolute !== void 0) throw new Error("cannot set absolute and withFileTypes:true");
    if (typeof t == "string" && (t = [t]), this.windowsPathsNoEscape = !!e.windowsPathsNoEscape || e.allowWindowsEscape === false, this.windowsPathsNoEscape && (t = t.map((a) => a.replace(/\\/g, "/"))), this.matchBase) {
      if (e.noglobstar) throw new TypeError("base matching requires globstar");
      t = t.map((a) => a.includes("/") ? a : `./**/${a}`);
    }
    if (this.pattern = t, this.platform = e.platform || Pi, this.opts = { ...e, platform: this.platform }, e.scurry) {
      if (this.scurry = e.scurry, e.nocase !== void 0 && e.nocase !== e.scurry.nocase) throw new Error("nocase option contradicts provided scurry option");
    } else {
      let a = e.platform === "win32" ? it : e.platform === "darwin" ? St : e.platform ? rt : Xe;
      this.scurry = new a(this.cwd, { nocase: e.nocase, fs: e.fs });
    }
    this.nocase = this.scurry.nocase;
    let s = this.platform === "darwin" || this.platform === "win32", i = { braceExpandMax: 1e4, ...e, dot: this.dot, matchBase: this.matchBase, nobrace: this.nobrace, nocase: this.nocase, nocaseMagicOnly: s, nocomment: true, noext: this.noext, nonegate: true, optimizationLevel: 2, platform: this.platform, windowsPathsNoEscape: this.windowsPathsNoEscape, debug: !!this.opts.debug }, r = this.pattern.map((a) => new D(a, i)), [o, h] = r.reduce((a, l) => (a[0].push(...l.set), a[1].push(...l.globParts), a), [[], []]);
    this.patterns = o.map((a, l) => {
      let u = h[l];
      if (!u) throw new Error("invalid pattern object");
      return new nt(a, u, 0, this.platform);
    });
  }
  async walk() {
    return [...await new xt(this.patterns, this.scurry.cwd, { ...this.opts, maxDepth: this.maxDepth !== 1 / 0 ? this.maxDepth + this.scurry.cwd.depth() : 1 / 0, platform: this.platform, nocase: this.nocase, includeChildMatches: this.includeChildMatches }).walk()];
  }
  walkSync() {
    return [...new xt(this.patterns, this.scurry.cwd, { ...this.opts, maxDepth: this.maxDepth !== 1 / 0 ? this.maxDepth + this.scurry.cwd.depth() : 1 / 0, platform: this.platform, nocase: this.nocase, includeChildMatches: this.includeChildMatches }).walkSync()];
  }
  stream() {
    return new vt(this.patterns, this.scurry.cwd, { ...this.opts, maxDepth: this.maxDepth !== 1 / 0 ? this.maxDepth + this.scurry.cwd.depth() : 1 / 0, platform: this.platform, nocase: this.nocase, includeChildMatches: this.includeChildMatches }).stream();
  }
  streamSync() {
    return new vt(this.patterns, this.scurry.cwd, { ...this.opts, maxDepth: this.maxDepth !== 1 / 0 ? this.maxDepth + this.scurry.cwd.depth() : 1 / 0, platform: this.platform, nocase: this.nocase, includeChildMatches: this.includeChildMatches }).streamSync();
  }
  iterateSync() {
    return this.streamSync()[Symbol.iterator]();
  }
  [Symbol.iterator]() {
    return this.iterateSync();
  }
  iterate() {
    return this.stream()[Symbol.asyncIterator]();
  }
  [Symbol.asyncIterator]() {
    return this.iterate();
  }
};
var le = (n7, t = {}) => {
  Array.isArray(n7) || (n7 = [n7]);
  for (let e of n7) if (new D(e, t).hasMagic()) return true;
  return false;
};
function Bt(n7, t = {}) {
  return new I(n7, t).streamSync();
}
function Qe(n7, t = {}) {
  return new I(n7, t).stream();
}
function ts(n7, t = {}) {
  return new I(n7, t).walkSync();
}
async function Je(n7, t = {}) {
  return new I(n7, t).walk();
}
function Ut(n7, t = {}) {
  return new I(n7, t).iterateSync();
}
function es(n7, t = {}) {
  return new I(n7, t).iterate();
}
var ji = Bt;
var Ii = Object.assign(Qe, { sync: Bt });
var zi = Ut;
var Bi = Object.assign(es, { sync: Ut });
var Ui = Object.assign(ts, { stream: Bt, iterate: Ut });
var Ze = Object.assign(Je, { glob: Je, globSync: ts, sync: Ui, globStream: Qe, stream: Ii, globStreamSync: Bt, streamSync: ji, globIterate: es, iterate: Bi, globIterateSync: Ut, iterateSync: zi, Glob: I, hasMagic: le, escape: tt, unescape: W });
Ze.glob = Ze;

// node_modules/node-pg-migrate/dist/bundle/index.js
import { createReadStream, createWriteStream } from "node:fs";
import { mkdir, readFile, readdir } from "node:fs/promises";
import { basename, extname, join as join2, resolve } from "node:path";
import { cwd } from "node:process";

// node_modules/jiti/lib/jiti.mjs
init_define_navigator();
var import_jiti = __toESM(require_jiti(), 1);
import { createRequire } from "node:module";
function onError(err) {
  throw err;
}
var nativeImport = (id) => import(id);
var _transform;
function lazyTransform(...args) {
  if (!_transform) {
    _transform = createRequire(import.meta.url)("../dist/babel.cjs");
  }
  return _transform(...args);
}
function createJiti(id, opts = {}) {
  if (!opts.transform) {
    opts = { ...opts, transform: lazyTransform };
  }
  return (0, import_jiti.default)(id, opts, {
    onError,
    nativeImport,
    createRequire
  });
}

// node_modules/node-pg-migrate/dist/bundle/index.js
import { inspect } from "node:util";
function dropCast(mOptions) {
  const _drop = (sourceType, targetType, options = {}) => {
    const { ifExists = false } = options;
    return `DROP CAST${ifExists ? " IF EXISTS" : ""} (${sourceType} AS ${targetType});`;
  };
  return _drop;
}
function createCast(mOptions) {
  const _create = (sourceType, targetType, options = {}) => {
    const { functionName, argumentTypes, inout = false, as: as2 } = options;
    let conversion;
    if (functionName) {
      const args = argumentTypes || [sourceType];
      conversion = ` WITH FUNCTION ${mOptions.literal(functionName)}(${args.join(", ")})`;
    } else if (inout) conversion = " WITH INOUT";
    else conversion = " WITHOUT FUNCTION";
    const implicit = as2 ? ` AS ${as2}` : "";
    return `CREATE CAST (${sourceType} AS ${targetType})${conversion}${implicit};`;
  };
  _create.reverse = dropCast(mOptions);
  return _create;
}
function getSuffixFromFileName(fileName) {
  return extname(fileName).slice(1);
}
function getNumericPrefix(filename, logger = console) {
  const prefix = (/^(\d+)/.exec(filename) || "")[0];
  const value = Number(prefix);
  if (!/^\d+$/.test(prefix) || Number.isNaN(value)) {
    logger.error(`Cannot determine numeric prefix for "${filename}"`);
    throw new Error(`Cannot determine numeric prefix for "${filename}"`);
  }
  if (prefix.length === 17) {
    const year = prefix.slice(0, 4);
    const month = prefix.slice(4, 6);
    const date = prefix.slice(6, 8);
    const hours = prefix.slice(8, 10);
    const minutes = prefix.slice(10, 12);
    const seconds = prefix.slice(12, 14);
    const ms2 = prefix.slice(14, 17);
    return (/* @__PURE__ */ new Date(`${year}-${month}-${date}T${hours}:${minutes}:${seconds}.${ms2}Z`)).valueOf();
  }
  return value;
}
function localeCompareStringsNumerically(a, b) {
  return a.localeCompare(b, void 0, {
    usage: "sort",
    numeric: true,
    sensitivity: "variant",
    ignorePunctuation: true
  });
}
function compareFileNamesByTimestamp(a, b, logger) {
  return getNumericPrefix(a, logger) - getNumericPrefix(b, logger);
}
function compareMigrationFileNames(a, b, logger) {
  return compareFileNamesByTimestamp(a, b, logger) || localeCompareStringsNumerically(a, b);
}
var REPLACEMENT = "$1_$2";
function decamelize(text) {
  if (text.length < 2) return text.toLowerCase();
  return text.replace(new RegExp("([\\p{Lowercase_Letter}\\d])(\\p{Uppercase_Letter})", "gu"), REPLACEMENT).replace(new RegExp("(\\p{Uppercase_Letter})(\\p{Uppercase_Letter}\\p{Lowercase_Letter}+)", "gu"), REPLACEMENT).toLowerCase();
}
function identity(v2) {
  return v2;
}
var PgLiteral = class PgLiteral2 {
  /**
  * Creates a new `PgLiteral` instance.
  *
  * @param str The string value.
  * @returns The new `PgLiteral` instance.
  */
  static create(str) {
    return new PgLiteral2(str);
  }
  /**
  * Indicates that this object is a `PgLiteral`.
  */
  literal = true;
  /**
  * Value of the literal.
  */
  value;
  /**
  * Creates a new `PgLiteral` instance.
  *
  * @param value The string value.
  */
  constructor(value) {
    this.value = value;
  }
  /**
  * Returns the string value.
  *
  * @returns The string value.
  */
  toString() {
    return this.value;
  }
};
function isPgLiteral(val) {
  return val instanceof PgLiteral || typeof val === "object" && val !== null && "literal" in val && val.literal === true;
}
function quote(str) {
  return `"${str.replace(/"/g, '""')}"`;
}
var OPERATOR_PATTERN = /(->>|->|#>>|#>|@\?|@@|@>|<@|\?\||\?&|\?|#-|\|\||::)/;
var LOGICAL_PATTERN = /[=<>!]+/;
var FUNCTION_CALL_PATTERN = /^[\w.]+\(/;
var ARITHMETIC_PATTERN = /\s+[+*/-]\s+/;
var ALPHANUMERIC_PATTERN = /[a-zA-Z0-9]/;
function isExpression(value) {
  if (OPERATOR_PATTERN.test(value)) return true;
  if (FUNCTION_CALL_PATTERN.test(value)) return true;
  if (ARITHMETIC_PATTERN.test(value)) return true;
  return LOGICAL_PATTERN.test(value) && ALPHANUMERIC_PATTERN.test(value);
}
function createSchemalize(options) {
  const { shouldDecamelize, shouldQuote } = options;
  const transform = [shouldDecamelize ? decamelize : identity, shouldQuote ? quote : identity].reduce((acc, fn) => fn === identity ? acc : (str) => acc(fn(str)));
  return (value) => {
    if (isPgLiteral(value)) return value.toString();
    if (typeof value === "object" && value !== null) {
      const { schema, name } = value;
      if (name !== void 0) return (schema ? `${transform(schema)}.` : "") + transform(name);
    }
    if (!shouldQuote && typeof value === "string" && isExpression(value)) return `(${value})`;
    if (typeof value === "string") return transform(value);
    return transform(String(value));
  };
}
function isNameObject(val) {
  return typeof val === "object" && val !== null && "name" in val;
}
function isSchemaNameObject(val) {
  return isNameObject(val) && "schema" in val && typeof val.schema === "string";
}
function escapeValue(val) {
  if (val === null) return "NULL";
  if (typeof val === "boolean") return val.toString();
  if (typeof val === "string") {
    let dollars;
    const ids = stringIdGenerator();
    let index;
    do {
      index = ids.next().value;
      dollars = `$pg${index}$`;
    } while (val.includes(dollars));
    return `${dollars}${val}${dollars}`;
  }
  if (typeof val === "number") return val;
  if (Array.isArray(val)) return `ARRAY[${val.map(escapeValue).join(",").replace(/ARRAY/g, "")}]`;
  if (isPgLiteral(val)) return val.value;
  return "";
}
function createTransformer(literal2) {
  return (statement, mapping = {}) => Object.keys(mapping).reduce((str, param) => {
    const val = mapping?.[param];
    return str.replace(new RegExp(`{${param}}`, "g"), val === void 0 ? "" : typeof val === "string" || isNameObject(val) ? literal2(val) : String(escapeValue(val)).replace(/\$/g, "$$$$"));
  }, statement);
}
function formatLines(lines, replace2 = "  ", separator = ",") {
  return lines.map((line) => line.replace(/(?:\r\n|\r|\n)+/g, " ")).join(`${separator}
`).replace(/^/gm, replace2);
}
function formatParam(mOptions) {
  return (param) => {
    const { mode, name, type, default: defaultValue } = applyType(param, mOptions.typeShorthands);
    const options = [];
    if (mode) options.push(mode);
    if (name) options.push(mOptions.literal(name));
    if (type) options.push(type);
    if (defaultValue !== void 0) options.push(`DEFAULT ${escapeValue(defaultValue)}`);
    return options.join(" ");
  };
}
function formatParams(params, mOptions) {
  return `(${params.map(formatParam(mOptions)).join(", ")})`;
}
function toArray(item) {
  return Array.isArray(item) ? [...item] : [item];
}
function formatPartitionColumn(column, literal2) {
  if (typeof column === "string") return literal2(column);
  let formatted = literal2(column.name);
  if (column.collate) formatted += ` COLLATE ${column.collate}`;
  if (column.opclass) formatted += ` ${column.opclass}`;
  return formatted;
}
function formatPartitionColumns(partition, literal2) {
  return toArray(partition.columns).map((col) => formatPartitionColumn(col, literal2)).join(", ");
}
function getMigrationTableSchema(options) {
  return options.migrationsSchema === void 0 ? getSchemas(options.schema)[0] : options.migrationsSchema;
}
function getSchemas(schema) {
  const schemas = toArray(schema).filter((s) => typeof s === "string" && s.length > 0);
  return schemas.length > 0 ? schemas : ["public"];
}
function intersection(list1, list2) {
  return list1.filter((element) => list2.includes(element));
}
function makeComment(object, name, text = null) {
  return `COMMENT ON ${object} ${name} IS ${escapeValue(text)};`;
}
function* stringIdGenerator(chars = "abcdefghijklmnopqrstuvwxyz") {
  if (!chars || chars.length === 0) throw new Error("chars must be a non-empty string");
  const ids = [0];
  while (true) {
    yield ids.map((id) => chars[id]).join("");
    for (let i = ids.length - 1; i >= 0; i -= 1) {
      ids[i] += 1;
      if (ids[i] < chars.length) break;
      ids[i] = 0;
      if (i === 0) ids.unshift(0);
    }
  }
}
var TYPE_ADAPTERS = Object.freeze({
  int: "integer",
  string: "text",
  float: "real",
  double: "double precision",
  datetime: "timestamp",
  bool: "boolean"
});
var DEFAULT_TYPE_SHORTHANDS = Object.freeze({ id: {
  type: "serial",
  primaryKey: true
} });
function applyTypeAdapters(type) {
  return type in TYPE_ADAPTERS ? TYPE_ADAPTERS[type] : type;
}
function toType(type) {
  return typeof type === "string" ? { type } : type;
}
function removeType({ type, ...rest }) {
  return rest;
}
function applyType(type, extendingTypeShorthands = {}) {
  const typeShorthands = {
    ...DEFAULT_TYPE_SHORTHANDS,
    ...extendingTypeShorthands
  };
  const options = toType(type);
  let ext = null;
  const types = [options.type];
  while (typeShorthands[types[types.length - 1]]) {
    ext = {
      ...toType(typeShorthands[types[types.length - 1]]),
      ...ext === null ? {} : removeType(ext)
    };
    if (types.includes(ext.type)) throw new Error(`Shorthands contain cyclic dependency: ${types.join(", ")}, ${ext.type}`);
    else types.push(ext.type);
  }
  return {
    ...ext,
    ...options,
    type: applyTypeAdapters(ext?.type ?? options.type)
  };
}
function alterDomain(mOptions) {
  const _alter = (domainName, options) => {
    const { default: defaultValue, notNull, allowNull = false, check, constraintName } = options;
    const actions = [];
    if (defaultValue === null) actions.push("DROP DEFAULT");
    else if (defaultValue !== void 0) actions.push(`SET DEFAULT ${escapeValue(defaultValue)}`);
    if (notNull) actions.push("SET NOT NULL");
    else if (notNull === false || allowNull) actions.push("DROP NOT NULL");
    if (check) actions.push(`${constraintName ? `CONSTRAINT ${mOptions.literal(constraintName)} ` : ""}CHECK (${check})`);
    return `${actions.map((action) => `ALTER DOMAIN ${mOptions.literal(domainName)} ${action}`).join(";\n")};`;
  };
  return _alter;
}
function dropDomain(mOptions) {
  const _drop = (domainName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP DOMAIN${ifExistsStr} ${mOptions.literal(domainName)}${cascadeStr};`;
  };
  return _drop;
}
function createDomain(mOptions) {
  const _create = (domainName, type, options = {}) => {
    const { default: defaultValue, collation, notNull = false, check, constraintName } = options;
    const constraints = [];
    if (collation) constraints.push(`COLLATE ${collation}`);
    if (defaultValue !== void 0) constraints.push(`DEFAULT ${escapeValue(defaultValue)}`);
    if (notNull && check) throw new Error(`"notNull" and "check" can't be specified together`);
    else if (notNull || check) {
      if (constraintName) constraints.push(`CONSTRAINT ${mOptions.literal(constraintName)}`);
      if (notNull) constraints.push("NOT NULL");
      else if (check) constraints.push(`CHECK (${check})`);
    }
    const constraintsStr = constraints.length > 0 ? ` ${constraints.join(" ")}` : "";
    const typeStr = applyType(type, mOptions.typeShorthands).type;
    return `CREATE DOMAIN ${mOptions.literal(domainName)} AS ${typeStr}${constraintsStr};`;
  };
  _create.reverse = (domainName, type, options) => dropDomain(mOptions)(domainName, options);
  return _create;
}
function renameDomain(mOptions) {
  const _rename = (domainName, newDomainName) => {
    return `ALTER DOMAIN ${mOptions.literal(domainName)} RENAME TO ${mOptions.literal(newDomainName)};`;
  };
  _rename.reverse = (domainName, newDomainName) => _rename(newDomainName, domainName);
  return _rename;
}
function dropExtension(mOptions) {
  const _drop = (_extensions, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const extensions = toArray(_extensions);
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return extensions.map((extension) => {
      return `DROP EXTENSION${ifExistsStr} ${mOptions.literal(extension)}${cascadeStr};`;
    });
  };
  return _drop;
}
function createExtension(mOptions) {
  const _create = (_extensions, options = {}) => {
    const { ifNotExists = false, schema } = options;
    const extensions = toArray(_extensions);
    const ifNotExistsStr = ifNotExists ? " IF NOT EXISTS" : "";
    const schemaStr = schema ? ` SCHEMA ${mOptions.literal(schema)}` : "";
    return extensions.map((extension) => {
      return `CREATE EXTENSION${ifNotExistsStr} ${mOptions.literal(extension)}${schemaStr};`;
    });
  };
  _create.reverse = dropExtension(mOptions);
  return _create;
}
function dropFunction(mOptions) {
  const _drop = (functionName, functionParams = [], options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    const paramsStr = formatParams(functionParams.map((param) => {
      if (typeof param === "object" && param !== null) {
        const copy = { ...param };
        delete copy.default;
        return copy;
      }
      return param;
    }), mOptions);
    return `DROP FUNCTION${ifExistsStr} ${mOptions.literal(functionName)}${paramsStr}${cascadeStr};`;
  };
  return _drop;
}
function createFunction(mOptions) {
  const _create = (functionName, functionParams = [], functionOptions, definition) => {
    const { replace: replace2 = false, returns = "void", language, window = false, behavior = "VOLATILE", security = "INVOKER", onNull = false, parallel, set } = functionOptions;
    const options = [];
    if (behavior) options.push(behavior);
    if (language) options.push(`LANGUAGE ${language}`);
    else throw new Error(`Language for function ${mOptions.literal(functionName)} have to be specified`);
    if (security !== "INVOKER") options.push(`SECURITY ${security}`);
    if (window) options.push("WINDOW");
    if (onNull) options.push("RETURNS NULL ON NULL INPUT");
    if (parallel) options.push(`PARALLEL ${parallel}`);
    if (set) for (const { configurationParameter, value } of set) if (value === "FROM CURRENT") options.push(`SET ${mOptions.literal(configurationParameter)} FROM CURRENT`);
    else options.push(`SET ${mOptions.literal(configurationParameter)} TO ${value}`);
    const replaceStr = replace2 ? " OR REPLACE" : "";
    const paramsStr = formatParams(functionParams, mOptions);
    return `CREATE${replaceStr} FUNCTION ${mOptions.literal(functionName)}${paramsStr}
  RETURNS ${returns}
  AS ${escapeValue(definition)}
  ${options.join("\n  ")};`;
  };
  _create.reverse = dropFunction(mOptions);
  return _create;
}
function renameFunction(mOptions) {
  const _rename = (oldFunctionName, functionParams = [], newFunctionName) => {
    const paramsStr = formatParams(functionParams, mOptions);
    return `ALTER FUNCTION ${mOptions.literal(oldFunctionName)}${paramsStr} RENAME TO ${mOptions.literal(newFunctionName)};`;
  };
  _rename.reverse = (oldFunctionName, functionParams, newFunctionName) => _rename(newFunctionName, functionParams, oldFunctionName);
  return _rename;
}
function isAllTablesOptions(options) {
  return "schema" in options;
}
function asRolesStr(roles, mOptions) {
  return toArray(roles).map((role) => role === "PUBLIC" ? role : mOptions.literal(role)).join(", ");
}
function asTablesStr(options, mOptions) {
  return isAllTablesOptions(options) ? `ALL TABLES IN SCHEMA ${mOptions.literal(options.schema)}` : toArray(options.tables).map(mOptions.literal).join(", ");
}
function revokeOnSchemas(mOptions) {
  const _revokeOnSchemas = (options) => {
    const { privileges, schemas, roles, onlyGrantOption = false, cascade = false } = options;
    const rolesStr = asRolesStr(roles, mOptions);
    const schemasStr = toArray(schemas).map(mOptions.literal).join(", ");
    const privilegesStr = toArray(privileges).map(String).join(", ");
    return `REVOKE${onlyGrantOption ? " GRANT OPTION FOR" : ""} ${privilegesStr} ON SCHEMA ${schemasStr} FROM ${rolesStr}${cascade ? " CASCADE" : ""};`;
  };
  return _revokeOnSchemas;
}
function grantOnSchemas(mOptions) {
  const _grantOnSchemas = (options) => {
    const { privileges, schemas, roles, withGrantOption = false } = options;
    const rolesStr = asRolesStr(roles, mOptions);
    const schemasStr = toArray(schemas).map(mOptions.literal).join(", ");
    return `GRANT ${toArray(privileges).map(String).join(", ")} ON SCHEMA ${schemasStr} TO ${rolesStr}${withGrantOption ? " WITH GRANT OPTION" : ""};`;
  };
  _grantOnSchemas.reverse = revokeOnSchemas(mOptions);
  return _grantOnSchemas;
}
function revokeOnTables(mOptions) {
  const _revokeOnTables = (options) => {
    const { privileges, roles, onlyGrantOption = false, cascade = false } = options;
    const rolesStr = asRolesStr(roles, mOptions);
    const privilegesStr = toArray(privileges).map(String).join(", ");
    const tablesStr = asTablesStr(options, mOptions);
    return `REVOKE${onlyGrantOption ? " GRANT OPTION FOR" : ""} ${privilegesStr} ON ${tablesStr} FROM ${rolesStr}${cascade ? " CASCADE" : ""};`;
  };
  return _revokeOnTables;
}
function grantOnTables(mOptions) {
  const _grantOnTables = (options) => {
    const { privileges, roles, withGrantOption = false } = options;
    const rolesStr = asRolesStr(roles, mOptions);
    return `GRANT ${toArray(privileges).map(String).join(", ")} ON ${asTablesStr(options, mOptions)} TO ${rolesStr}${withGrantOption ? " WITH GRANT OPTION" : ""};`;
  };
  _grantOnTables.reverse = revokeOnTables(mOptions);
  return _grantOnTables;
}
function revokeRoles(mOptions) {
  const _revokeRoles = (roles, rolesFrom, options = {}) => {
    const { onlyAdminOption = false, cascade = false } = options;
    const rolesStr = toArray(roles).map(mOptions.literal).join(", ");
    const rolesToStr = toArray(rolesFrom).map(mOptions.literal).join(", ");
    return `REVOKE${onlyAdminOption ? " ADMIN OPTION FOR" : ""} ${rolesStr} FROM ${rolesToStr}${cascade ? " CASCADE" : ""};`;
  };
  return _revokeRoles;
}
function grantRoles(mOptions) {
  const _grantRoles = (rolesFrom, rolesTo, options = {}) => {
    const { withAdminOption = false } = options;
    return `GRANT ${toArray(rolesFrom).map(mOptions.literal).join(", ")} TO ${toArray(rolesTo).map(mOptions.literal).join(", ")}${withAdminOption ? " WITH ADMIN OPTION" : ""};`;
  };
  _grantRoles.reverse = revokeRoles(mOptions);
  return _grantRoles;
}
function isIndexColumn(value) {
  return typeof value === "object" && value !== null && "name" in value && typeof value.name === "string";
}
function generateIndexName(table, columns, options, schemalize) {
  if (options.name) return isSchemaNameObject(table) ? {
    schema: table.schema,
    name: options.name
  } : options.name;
  const cols = columns.map((col, idx) => {
    if (isIndexColumn(col)) return schemalize(col.name);
    if (isPgLiteral(col)) {
      const literalValue = "value" in col ? col.value : String(col);
      throw new Error(`Index name must be provided when using PgLiteral columns (column #${idx + 1}: ${literalValue})`);
    }
    return schemalize(col);
  }).join("_");
  const uniq = "unique" in options && options.unique ? "_unique" : "";
  return isNameObject(table) ? {
    schema: table.schema,
    name: `${table.name}_${cols}${uniq}_index`
  } : `${table}_${cols}${uniq}_index`;
}
function generateColumnString(column, mOptions) {
  if (isPgLiteral(column)) return column.toString();
  const name = mOptions.schemalize(column);
  if (!/[^\w".]/.test(name)) return mOptions.literal(name);
  return /\)$/.test(name) ? name : `(${name})`;
}
function generateColumnsString(columns, mOptions) {
  return columns.map((column) => {
    if (typeof column === "string" || isPgLiteral(column)) return generateColumnString(column, mOptions);
    return [
      generateColumnString(column.name, mOptions),
      column.opclass ? mOptions.literal(column.opclass) : void 0,
      column.sort
    ].filter((s) => typeof s === "string" && s !== "").join(" ");
  }).join(", ");
}
function dropIndex(mOptions) {
  const _drop = (tableName, rawColumns, options = {}) => {
    const { concurrently = false, ifExists = false, cascade = false } = options;
    const columns = toArray(rawColumns);
    const concurrentlyStr = concurrently ? " CONCURRENTLY" : "";
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const indexName = generateIndexName(tableName, columns, options, mOptions.schemalize);
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP INDEX${concurrentlyStr}${ifExistsStr} ${mOptions.literal(indexName)}${cascadeStr};`;
  };
  return _drop;
}
function createIndex(mOptions) {
  const _create = (tableName, rawColumns, options = {}) => {
    const { unique = false, concurrently = false, ifNotExists = false, method, where, include, nulls } = options;
    if (nulls && !unique) throw new Error('The "nulls" option can only be used with unique indexes.');
    const columns = toArray(rawColumns);
    const indexName = generateIndexName(isNameObject(tableName) ? tableName.name : tableName, columns, options, mOptions.schemalize);
    const columnsString = generateColumnsString(columns, mOptions);
    const uniqueStr = unique ? " UNIQUE" : "";
    const concurrentlyStr = concurrently ? " CONCURRENTLY" : "";
    const ifNotExistsStr = ifNotExists ? " IF NOT EXISTS" : "";
    const methodStr = method ? ` USING ${method}` : "";
    const whereStr = where ? ` WHERE ${where}` : "";
    const includeStr = include ? ` INCLUDE (${toArray(include).map(mOptions.literal).join(", ")})` : "";
    const nullsStr = nulls ? ` NULLS ${nulls.toUpperCase()}` : "";
    return `CREATE${uniqueStr} INDEX${concurrentlyStr}${ifNotExistsStr} ${mOptions.literal(indexName)} ON ${mOptions.literal(tableName)}${methodStr} (${columnsString})${includeStr}${nullsStr}${whereStr};`;
  };
  _create.reverse = dropIndex(mOptions);
  return _create;
}
function renameIndex(mOptions) {
  const _rename = (name, newName) => {
    return `ALTER INDEX ${mOptions.literal(name)} RENAME TO ${mOptions.literal(newName)};`;
  };
  _rename.reverse = (name, newName) => _rename(newName, name);
  return _rename;
}
function dataClause(data) {
  return data === void 0 ? "" : ` WITH${data ? "" : " NO"} DATA`;
}
function storageParameterStr(storageParameters) {
  return (key) => {
    return `${key}${storageParameters[key] === true ? "" : ` = ${storageParameters[key]}`}`;
  };
}
function alterMaterializedView(mOptions) {
  const _alter = (viewName, options) => {
    const { cluster, extension, storageParameters = {} } = options;
    const clauses = [];
    if (cluster !== void 0) if (cluster) clauses.push(`CLUSTER ON ${mOptions.literal(cluster)}`);
    else clauses.push("SET WITHOUT CLUSTER");
    if (extension) clauses.push(`DEPENDS ON EXTENSION ${mOptions.literal(extension)}`);
    const withOptions = Object.keys(storageParameters).filter((key) => storageParameters[key] !== null).map(storageParameterStr(storageParameters)).join(", ");
    if (withOptions) clauses.push(`SET (${withOptions})`);
    const resetOptions = Object.keys(storageParameters).filter((key) => storageParameters[key] === null).join(", ");
    if (resetOptions) clauses.push(`RESET (${resetOptions})`);
    const clausesStr = formatLines(clauses);
    return `ALTER MATERIALIZED VIEW ${mOptions.literal(viewName)}
${clausesStr};`;
  };
  return _alter;
}
function dropMaterializedView(mOptions) {
  const _drop = (viewName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP MATERIALIZED VIEW${ifExistsStr} ${mOptions.literal(viewName)}${cascadeStr};`;
  };
  return _drop;
}
function createMaterializedView(mOptions) {
  const _create = (viewName, options, definition) => {
    const { ifNotExists = false, columns = [], tablespace, storageParameters = {}, data } = options;
    const columnNames = toArray(columns).map(mOptions.literal).join(", ");
    const withOptions = Object.keys(storageParameters).map(storageParameterStr(storageParameters)).join(", ");
    const ifNotExistsStr = ifNotExists ? " IF NOT EXISTS" : "";
    const columnsStr = columnNames ? `(${columnNames})` : "";
    const withOptionsStr = withOptions ? ` WITH (${withOptions})` : "";
    const tablespaceStr = tablespace ? ` TABLESPACE ${mOptions.literal(tablespace)}` : "";
    const dataStr = dataClause(data);
    return `CREATE MATERIALIZED VIEW${ifNotExistsStr} ${mOptions.literal(viewName)}${columnsStr}${withOptionsStr}${tablespaceStr} AS ${definition}${dataStr};`;
  };
  _create.reverse = dropMaterializedView(mOptions);
  return _create;
}
function refreshMaterializedView(mOptions) {
  const _refresh = (viewName, options = {}) => {
    const { concurrently = false, data } = options;
    const concurrentlyStr = concurrently ? " CONCURRENTLY" : "";
    const dataStr = dataClause(data);
    return `REFRESH MATERIALIZED VIEW${concurrentlyStr} ${mOptions.literal(viewName)}${dataStr};`;
  };
  _refresh.reverse = _refresh;
  return _refresh;
}
function renameMaterializedView(mOptions) {
  const _rename = (viewName, newViewName) => {
    return `ALTER MATERIALIZED VIEW ${mOptions.literal(viewName)} RENAME TO ${mOptions.literal(newViewName)};`;
  };
  _rename.reverse = (viewName, newViewName) => _rename(newViewName, viewName);
  return _rename;
}
function renameMaterializedViewColumn(mOptions) {
  const _rename = (viewName, columnName, newColumnName) => {
    return `ALTER MATERIALIZED VIEW ${mOptions.literal(viewName)} RENAME COLUMN ${mOptions.literal(columnName)} TO ${mOptions.literal(newColumnName)};`;
  };
  _rename.reverse = (viewName, columnName, newColumnName) => _rename(viewName, newColumnName, columnName);
  return _rename;
}
function operatorMap(mOptions) {
  return ({ type, number, name, params = [] }) => {
    const nameStr = mOptions.literal(name);
    if (type.toLowerCase() === "operator") {
      if (params.length > 2) throw new Error("Operator can't have more than 2 parameters");
      return `OPERATOR ${number} ${nameStr}${params.length > 0 ? formatParams(params, mOptions) : ""}`;
    }
    if (type.toLowerCase() === "function") return `FUNCTION ${number} ${nameStr}${formatParams(params, mOptions)}`;
    throw new Error('Operator "type" must be either "function" or "operator"');
  };
}
var removeFromOperatorFamily = (mOptions) => {
  const method = (operatorFamilyName, indexMethod, operatorList) => {
    return `ALTER OPERATOR FAMILY ${mOptions.literal(operatorFamilyName)} USING ${indexMethod} DROP
  ${operatorList.map(operatorMap(mOptions)).join(",\n  ")};`;
  };
  return method;
};
var addToOperatorFamily = (mOptions) => {
  const method = (operatorFamilyName, indexMethod, operatorList) => {
    return `ALTER OPERATOR FAMILY ${mOptions.literal(operatorFamilyName)} USING ${indexMethod} ADD
  ${operatorList.map(operatorMap(mOptions)).join(",\n  ")};`;
  };
  method.reverse = removeFromOperatorFamily(mOptions);
  return method;
};
function dropOperator(mOptions) {
  const _drop = (operatorName, options = {}) => {
    const { left = "none", right = "none", ifExists = false, cascade = false } = options;
    const operatorNameStr = mOptions.schemalize(operatorName);
    const leftStr = mOptions.literal(left);
    const rightStr = mOptions.literal(right);
    return `DROP OPERATOR${ifExists ? " IF EXISTS" : ""} ${operatorNameStr}(${leftStr}, ${rightStr})${cascade ? " CASCADE" : ""};`;
  };
  return _drop;
}
function createOperator(mOptions) {
  const _create = (operatorName, options) => {
    const { procedure, left, right, commutator, negator, restrict, join: join4, hashes = false, merges = false } = options;
    const defs = [`PROCEDURE = ${mOptions.literal(procedure)}`];
    if (left) defs.push(`LEFTARG = ${mOptions.literal(left)}`);
    if (right) defs.push(`RIGHTARG = ${mOptions.literal(right)}`);
    if (commutator) defs.push(`COMMUTATOR = ${mOptions.schemalize(commutator)}`);
    if (negator) defs.push(`NEGATOR = ${mOptions.schemalize(negator)}`);
    if (restrict) defs.push(`RESTRICT = ${mOptions.literal(restrict)}`);
    if (join4) defs.push(`JOIN = ${mOptions.literal(join4)}`);
    if (hashes) defs.push("HASHES");
    if (merges) defs.push("MERGES");
    return `CREATE OPERATOR ${mOptions.schemalize(operatorName)} (${defs.join(", ")});`;
  };
  _create.reverse = dropOperator(mOptions);
  return _create;
}
function dropOperatorClass(mOptions) {
  const _drop = (operatorClassName, indexMethod, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const operatorClassNameStr = mOptions.literal(operatorClassName);
    return `DROP OPERATOR CLASS${ifExists ? " IF EXISTS" : ""} ${operatorClassNameStr} USING ${indexMethod}${cascade ? " CASCADE" : ""};`;
  };
  return _drop;
}
function createOperatorClass(mOptions) {
  const _create = (operatorClassName, type, indexMethod, operatorList, options) => {
    const { default: isDefault, family } = options;
    return `CREATE OPERATOR CLASS ${mOptions.literal(operatorClassName)}${isDefault ? " DEFAULT" : ""} FOR TYPE ${mOptions.literal(applyType(type).type)} USING ${mOptions.literal(indexMethod)}${family ? ` FAMILY ${family}` : ""} AS
  ${operatorList.map(operatorMap(mOptions)).join(",\n  ")};`;
  };
  _create.reverse = (operatorClassName, type, indexMethod, operatorList, options) => dropOperatorClass(mOptions)(operatorClassName, indexMethod, options);
  return _create;
}
function dropOperatorFamily(mOptions) {
  const _drop = (operatorFamilyName, indexMethod, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const operatorFamilyNameStr = mOptions.literal(operatorFamilyName);
    return `DROP OPERATOR FAMILY${ifExists ? " IF EXISTS" : ""} ${operatorFamilyNameStr} USING ${indexMethod}${cascade ? " CASCADE" : ""};`;
  };
  return _drop;
}
function createOperatorFamily(mOptions) {
  const _create = (operatorFamilyName, indexMethod) => {
    return `CREATE OPERATOR FAMILY ${mOptions.literal(operatorFamilyName)} USING ${indexMethod};`;
  };
  _create.reverse = dropOperatorFamily(mOptions);
  return _create;
}
function renameOperatorClass(mOptions) {
  const _rename = (oldOperatorClassName, indexMethod, newOperatorClassName) => {
    return `ALTER OPERATOR CLASS ${mOptions.literal(oldOperatorClassName)} USING ${indexMethod} RENAME TO ${mOptions.literal(newOperatorClassName)};`;
  };
  _rename.reverse = (oldOperatorClassName, indexMethod, newOperatorClassName) => _rename(newOperatorClassName, indexMethod, oldOperatorClassName);
  return _rename;
}
function renameOperatorFamily(mOptions) {
  const _rename = (oldOperatorFamilyName, indexMethod, newOperatorFamilyName) => {
    return `ALTER OPERATOR FAMILY ${mOptions.literal(oldOperatorFamilyName)} USING ${indexMethod} RENAME TO ${mOptions.literal(newOperatorFamilyName)};`;
  };
  _rename.reverse = (oldOperatorFamilyName, indexMethod, newOperatorFamilyName) => _rename(newOperatorFamilyName, indexMethod, oldOperatorFamilyName);
  return _rename;
}
function makeClauses({ role, using, check }) {
  const roles = toArray(role).join(", ");
  const clauses = [];
  if (roles) clauses.push(`TO ${roles}`);
  if (using) clauses.push(`USING (${using})`);
  if (check) clauses.push(`WITH CHECK (${check})`);
  return clauses;
}
function alterPolicy(mOptions) {
  const _alter = (tableName, policyName, options = {}) => {
    const clauses = makeClauses(options);
    if (clauses.length === 0) throw new Error("No policy options provided for alterPolicy");
    const clausesStr = clauses.join(" ");
    return `ALTER POLICY ${mOptions.literal(policyName)} ON ${mOptions.literal(tableName)} ${clausesStr};`;
  };
  return _alter;
}
function dropPolicy(mOptions) {
  const _drop = (tableName, policyName, options = {}) => {
    const { ifExists = false } = options;
    return `DROP POLICY${ifExists ? " IF EXISTS" : ""} ${mOptions.literal(policyName)} ON ${mOptions.literal(tableName)};`;
  };
  return _drop;
}
function createPolicy(mOptions) {
  const _create = (tableName, policyName, options = {}) => {
    const { role = "PUBLIC", command = "ALL" } = options;
    const createOptions = {
      ...options,
      role
    };
    const clausesStr = [`FOR ${command}`, ...makeClauses(createOptions)].join(" ");
    return `CREATE POLICY ${mOptions.literal(policyName)} ON ${mOptions.literal(tableName)} ${clausesStr};`;
  };
  _create.reverse = dropPolicy(mOptions);
  return _create;
}
function renamePolicy(mOptions) {
  const _rename = (tableName, policyName, newPolicyName) => {
    const policyNameStr = mOptions.literal(policyName);
    const newPolicyNameStr = mOptions.literal(newPolicyName);
    return `ALTER POLICY ${policyNameStr} ON ${mOptions.literal(tableName)} RENAME TO ${newPolicyNameStr};`;
  };
  _rename.reverse = (tableName, policyName, newPolicyName) => _rename(tableName, newPolicyName, policyName);
  return _rename;
}
function formatRoleOptions(roleOptions = {}) {
  const options = [];
  if (roleOptions.superuser !== void 0) options.push(roleOptions.superuser ? "SUPERUSER" : "NOSUPERUSER");
  if (roleOptions.createdb !== void 0) options.push(roleOptions.createdb ? "CREATEDB" : "NOCREATEDB");
  if (roleOptions.createrole !== void 0) options.push(roleOptions.createrole ? "CREATEROLE" : "NOCREATEROLE");
  if (roleOptions.inherit !== void 0) options.push(roleOptions.inherit ? "INHERIT" : "NOINHERIT");
  if (roleOptions.login !== void 0) options.push(roleOptions.login ? "LOGIN" : "NOLOGIN");
  if (roleOptions.replication !== void 0) options.push(roleOptions.replication ? "REPLICATION" : "NOREPLICATION");
  if (roleOptions.bypassrls !== void 0) options.push(roleOptions.bypassrls ? "BYPASSRLS" : "NOBYPASSRLS");
  if (roleOptions.limit) options.push(`CONNECTION LIMIT ${roleOptions.limit}`);
  if (roleOptions.password !== void 0) {
    const encrypted = roleOptions.encrypted === false ? "UNENCRYPTED" : "ENCRYPTED";
    options.push(`${encrypted} PASSWORD ${escapeValue(roleOptions.password)}`);
  }
  if (roleOptions.valid !== void 0) {
    const valid = roleOptions.valid ? escapeValue(roleOptions.valid) : "'infinity'";
    options.push(`VALID UNTIL ${valid}`);
  }
  if (roleOptions.inRole) {
    const inRole = toArray(roleOptions.inRole).join(", ");
    options.push(`IN ROLE ${inRole}`);
  }
  if (roleOptions.role) {
    const role = toArray(roleOptions.role).join(", ");
    options.push(`ROLE ${role}`);
  }
  if (roleOptions.admin) {
    const admin = toArray(roleOptions.admin).join(", ");
    options.push(`ADMIN ${admin}`);
  }
  return options.join(" ");
}
function alterRole(mOptions) {
  const _alter = (roleName, roleOptions = {}) => {
    const options = formatRoleOptions(roleOptions);
    return options ? `ALTER ROLE ${mOptions.literal(roleName)} WITH ${options};` : "";
  };
  return _alter;
}
function dropRole(mOptions) {
  const _drop = (roleName, options = {}) => {
    const { ifExists = false } = options;
    return `DROP ROLE${ifExists ? " IF EXISTS" : ""} ${mOptions.literal(roleName)};`;
  };
  return _drop;
}
function createRole(mOptions) {
  const _create = (roleName, roleOptions = {}) => {
    const options = formatRoleOptions({
      ...roleOptions,
      superuser: roleOptions.superuser || false,
      createdb: roleOptions.createdb || false,
      createrole: roleOptions.createrole || false,
      inherit: roleOptions.inherit !== false,
      login: roleOptions.login || false,
      replication: roleOptions.replication || false
    });
    const optionsStr = options ? ` WITH ${options}` : "";
    return `CREATE ROLE ${mOptions.literal(roleName)}${optionsStr};`;
  };
  _create.reverse = dropRole(mOptions);
  return _create;
}
function renameRole(mOptions) {
  const _rename = (oldRoleName, newRoleName) => {
    return `ALTER ROLE ${mOptions.literal(oldRoleName)} RENAME TO ${mOptions.literal(newRoleName)};`;
  };
  _rename.reverse = (oldRoleName, newRoleName) => _rename(newRoleName, oldRoleName);
  return _rename;
}
function dropSchema(mOptions) {
  const _drop = (schemaName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP SCHEMA${ifExistsStr} ${mOptions.literal(schemaName)}${cascadeStr};`;
  };
  return _drop;
}
function createSchema(mOptions) {
  const _create = (schemaName, options = {}) => {
    const { ifNotExists = false, authorization } = options;
    return `CREATE SCHEMA${ifNotExists ? " IF NOT EXISTS" : ""} ${mOptions.literal(schemaName)}${authorization ? ` AUTHORIZATION ${authorization}` : ""};`;
  };
  _create.reverse = dropSchema(mOptions);
  return _create;
}
function renameSchema(mOptions) {
  const _rename = (schemaName, newSchemaName) => {
    return `ALTER SCHEMA ${mOptions.literal(schemaName)} RENAME TO ${mOptions.literal(newSchemaName)};`;
  };
  _rename.reverse = (schemaName, newSchemaName) => _rename(newSchemaName, schemaName);
  return _rename;
}
function parseSequenceOptions(typeShorthands, options) {
  const { type, increment, minvalue, maxvalue, start, cache, cycle, owner } = options;
  const clauses = [];
  if (type) clauses.push(`AS ${applyType(type, typeShorthands).type}`);
  if (increment) clauses.push(`INCREMENT BY ${increment}`);
  if (minvalue) clauses.push(`MINVALUE ${minvalue}`);
  else if (minvalue === null || minvalue === false) clauses.push("NO MINVALUE");
  if (maxvalue) clauses.push(`MAXVALUE ${maxvalue}`);
  else if (maxvalue === null || maxvalue === false) clauses.push("NO MAXVALUE");
  if (start) clauses.push(`START WITH ${start}`);
  if (cache) clauses.push(`CACHE ${cache}`);
  if (cycle) clauses.push("CYCLE");
  else if (cycle === false) clauses.push("NO CYCLE");
  if (owner) clauses.push(`OWNED BY ${owner}`);
  else if (owner === null || owner === false) clauses.push("OWNED BY NONE");
  return clauses;
}
function alterSequence(mOptions) {
  return (sequenceName, options) => {
    const { restart } = options;
    const clauses = parseSequenceOptions(mOptions.typeShorthands, options);
    if (restart) if (restart === true) clauses.push("RESTART");
    else clauses.push(`RESTART WITH ${restart}`);
    if (clauses.length === 0) throw new Error("No sequence options provided for alterSequence");
    return `ALTER SEQUENCE ${mOptions.literal(sequenceName)}
  ${clauses.join("\n  ")};`;
  };
}
function dropSequence(mOptions) {
  const _drop = (sequenceName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP SEQUENCE${ifExistsStr} ${mOptions.literal(sequenceName)}${cascadeStr};`;
  };
  return _drop;
}
function createSequence(mOptions) {
  const _create = (sequenceName, options = {}) => {
    const { temporary = false, ifNotExists = false } = options;
    return `CREATE${temporary ? " TEMPORARY" : ""} SEQUENCE${ifNotExists ? " IF NOT EXISTS" : ""} ${mOptions.literal(sequenceName)}
  ${parseSequenceOptions(mOptions.typeShorthands, options).join("\n  ")};`;
  };
  _create.reverse = dropSequence(mOptions);
  return _create;
}
function renameSequence(mOptions) {
  const _rename = (sequenceName, newSequenceName) => {
    return `ALTER SEQUENCE ${mOptions.literal(sequenceName)} RENAME TO ${mOptions.literal(newSequenceName)};`;
  };
  _rename.reverse = (sequenceName, newSequenceName) => _rename(newSequenceName, sequenceName);
  return _rename;
}
function sql2(mOptions) {
  const t = createTransformer(mOptions.literal);
  return (sqlStr, args) => {
    let statement = t(sqlStr, args);
    if (statement.lastIndexOf(";") !== statement.length - 1) statement += ";";
    return statement;
  };
}
function dropColumns(mOptions) {
  const _drop = (tableName, columns, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    if (typeof columns === "string") columns = [columns];
    else if (!Array.isArray(columns) && typeof columns === "object") columns = Object.keys(columns);
    const ifExistsStr = ifExists ? "IF EXISTS " : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    const lines = columns.map(mOptions.literal).map((column) => `DROP ${ifExistsStr}${column}${cascadeStr}`);
    return `ALTER TABLE ${mOptions.literal(tableName)}
${formatLines(lines)};`;
  };
  return _drop;
}
function parseReferences(options, literal2) {
  const { references, match, onDelete, onUpdate } = options;
  const clauses = [typeof references === "string" && (references.startsWith('"') || references.endsWith(")")) ? `REFERENCES ${references}` : `REFERENCES ${literal2(references)}`];
  if (match) clauses.push(`MATCH ${match}`);
  if (onDelete) clauses.push(`ON DELETE ${onDelete}`);
  if (onUpdate) clauses.push(`ON UPDATE ${onUpdate}`);
  return clauses.join(" ");
}
function parseDeferrable(options) {
  return `DEFERRABLE INITIALLY ${options.deferred ? "DEFERRED" : "IMMEDIATE"}`;
}
function parseColumns(tableName, columns, mOptions) {
  const extendingTypeShorthands = mOptions.typeShorthands;
  let columnsWithOptions = Object.keys(columns).reduce((previous, column) => ({
    ...previous,
    [column]: applyType(columns[column], extendingTypeShorthands)
  }), {});
  const primaryColumns = Object.entries(columnsWithOptions).filter(([, { primaryKey }]) => Boolean(primaryKey)).map(([columnName]) => columnName);
  const multiplePrimaryColumns = primaryColumns.length > 1;
  if (multiplePrimaryColumns) columnsWithOptions = Object.fromEntries(Object.entries(columnsWithOptions).map(([columnName, options]) => [columnName, {
    ...options,
    primaryKey: false
  }]));
  const comments = Object.entries(columnsWithOptions).map(([columnName, { comment }]) => {
    return comment !== void 0 && makeComment("COLUMN", `${mOptions.literal(tableName)}.${mOptions.literal(columnName)}`, comment);
  }).filter((comment) => Boolean(comment));
  return {
    columns: Object.entries(columnsWithOptions).map(([columnName, options]) => {
      const { type, array, collation, default: defaultValue, unique, primaryKey, notNull, check, references, referencesConstraintName, referencesConstraintComment, deferrable, expressionGenerated } = options;
      const sequenceGenerated = options.sequenceGenerated;
      const constraints = [];
      if (collation) constraints.push(`COLLATE ${collation}`);
      if (defaultValue !== void 0) constraints.push(`DEFAULT ${escapeValue(defaultValue)}`);
      if (unique) constraints.push("UNIQUE");
      if (primaryKey) constraints.push("PRIMARY KEY");
      if (notNull) constraints.push("NOT NULL");
      if (check) constraints.push(`CHECK (${check})`);
      if (references) {
        const name = referencesConstraintName || (referencesConstraintComment ? `${tableName}_fk_${columnName}` : "");
        const constraintName = name ? `CONSTRAINT ${mOptions.literal(name)} ` : "";
        constraints.push(`${constraintName}${parseReferences(options, mOptions.literal)}`);
        if (referencesConstraintComment) comments.push(makeComment(`CONSTRAINT ${mOptions.literal(name)} ON`, mOptions.literal(tableName), referencesConstraintComment));
      }
      if (deferrable) constraints.push(parseDeferrable(options));
      if (sequenceGenerated) {
        const sequenceOptions = parseSequenceOptions(extendingTypeShorthands, sequenceGenerated).join(" ");
        constraints.push(`GENERATED ${sequenceGenerated.precedence} AS IDENTITY${sequenceOptions ? ` (${sequenceOptions})` : ""}`);
      }
      if (expressionGenerated) constraints.push(`GENERATED ALWAYS AS (${expressionGenerated}) STORED`);
      const constraintsStr = constraints.length > 0 ? ` ${constraints.join(" ")}` : "";
      const baseType = typeof type === "object" ? mOptions.literal(type) : type;
      const sType = array === true ? `${baseType} ARRAY` : typeof array === "number" ? `${baseType} ARRAY[${array}]` : baseType;
      return `${mOptions.literal(columnName)} ${sType}${constraintsStr}`;
    }),
    constraints: multiplePrimaryColumns ? { primaryKey: primaryColumns } : {},
    comments
  };
}
function parseConstraints(table, options, optionName, literal2) {
  const { check, unique, primaryKey, foreignKeys, exclude, deferrable, comment } = options;
  const tableName = isNameObject(table) ? table.name : table;
  let constraints = [];
  const comments = [];
  if (check) if (Array.isArray(check)) for (const [i, ch] of check.entries()) {
    const name = literal2(optionName || `${tableName}_chck_${i + 1}`);
    constraints.push(`CONSTRAINT ${name} CHECK (${ch})`);
  }
  else {
    const name = literal2(optionName || `${tableName}_chck`);
    constraints.push(`CONSTRAINT ${name} CHECK (${check})`);
  }
  if (unique) {
    const uniqueArray = toArray(unique);
    const isArrayOfArrays = uniqueArray.some((uniqueSet) => Array.isArray(uniqueSet));
    for (const uniqueSet of isArrayOfArrays ? uniqueArray : [uniqueArray]) {
      const cols = toArray(uniqueSet);
      const name = literal2(optionName || `${tableName}_uniq_${cols.join("_")}`);
      constraints.push(`CONSTRAINT ${name} UNIQUE (${cols.map(literal2).join(", ")})`);
    }
  }
  if (primaryKey) {
    const name = literal2(optionName || `${tableName}_pkey`);
    const key = toArray(primaryKey).map(literal2).join(", ");
    constraints.push(`CONSTRAINT ${name} PRIMARY KEY (${key})`);
  }
  if (foreignKeys) for (const fk of toArray(foreignKeys)) {
    const { columns, referencesConstraintName, referencesConstraintComment } = fk;
    const cols = toArray(columns);
    const name = literal2(referencesConstraintName || optionName || `${tableName}_fk_${cols.join("_")}`);
    const key = cols.map(literal2).join(", ");
    const referencesStr = parseReferences(fk, literal2);
    constraints.push(`CONSTRAINT ${name} FOREIGN KEY (${key}) ${referencesStr}`);
    if (referencesConstraintComment) comments.push(makeComment(`CONSTRAINT ${name} ON`, literal2(table), referencesConstraintComment));
  }
  if (exclude) {
    const name = literal2(optionName || `${tableName}_excl`);
    constraints.push(`CONSTRAINT ${name} EXCLUDE ${exclude}`);
  }
  if (deferrable) constraints = constraints.map((constraint) => `${constraint} ${parseDeferrable(options)}`);
  if (comment) {
    if (!optionName) throw new Error("cannot comment on unspecified constraints");
    comments.push(makeComment(`CONSTRAINT ${literal2(optionName)} ON`, literal2(table), comment));
  }
  return {
    constraints,
    comments
  };
}
function parseLike(like, literal2) {
  const formatOptions = (name, options2) => toArray(options2).filter((option) => option !== void 0).map((option) => ` ${name} ${option}`).join("");
  const table = typeof like === "string" || !("table" in like) ? like : like.table;
  const options = typeof like === "string" || !("options" in like) || like.options === void 0 ? "" : [formatOptions("INCLUDING", like.options.including), formatOptions("EXCLUDING", like.options.excluding)].join("");
  return `LIKE ${literal2(table)}${options}`;
}
function addColumns(mOptions) {
  const _add = (tableName, columns, options = {}) => {
    const { ifNotExists = false } = options;
    const { columns: columnLines, comments: columnComments = [] } = parseColumns(tableName, columns, mOptions);
    const columnsStr = formatLines(columnLines, `  ADD ${ifNotExists ? "IF NOT EXISTS " : ""}`);
    return `${`ALTER TABLE ${mOptions.literal(tableName)}
${columnsStr};`}${columnComments.length > 0 ? `
${columnComments.join("\n")}` : ""}`;
  };
  _add.reverse = dropColumns(mOptions);
  return _add;
}
function dropConstraint(mOptions) {
  const _drop = (tableName, constraintName, options = {}) => {
    const { ifExists = false, ifTableExists = false, cascade = false } = options;
    const alterTableStr = ifTableExists ? "ALTER TABLE IF EXISTS" : "ALTER TABLE";
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `${alterTableStr} ${mOptions.literal(tableName)} DROP CONSTRAINT${ifExistsStr} ${mOptions.literal(constraintName)}${cascadeStr};`;
  };
  return _drop;
}
function addConstraint(mOptions) {
  const _add = (tableName, constraintName, expressionOrOptions) => {
    const { constraints, comments } = typeof expressionOrOptions === "string" ? {
      constraints: [`${constraintName ? `CONSTRAINT ${mOptions.literal(constraintName)} ` : ""}${expressionOrOptions}`],
      comments: []
    } : parseConstraints(tableName, expressionOrOptions, constraintName, mOptions.literal);
    if (!constraints || constraints.length === 0) throw new Error("No constraint options provided for addConstraint");
    const constraintStr = formatLines(constraints, "  ADD ");
    return [`ALTER TABLE ${mOptions.literal(tableName)}
${constraintStr};`, ...comments].join("\n");
  };
  _add.reverse = (tableName, constraintName, expressionOrOptions) => {
    if (constraintName === null) throw new Error("Impossible to automatically infer down migration for addConstraint without naming constraint");
    if (typeof expressionOrOptions === "string") throw new Error("Impossible to automatically infer down migration for addConstraint with raw SQL expression");
    return dropConstraint(mOptions)(tableName, constraintName, expressionOrOptions);
  };
  return _add;
}
function alterColumn(mOptions) {
  return (tableName, columnName, options) => {
    const { default: defaultValue, type, collation, using, notNull, allowNull, comment, expressionGenerated } = options;
    const sequenceGenerated = options.sequenceGenerated;
    const actions = [];
    if (defaultValue === null) actions.push("DROP DEFAULT");
    else if (defaultValue !== void 0) actions.push(`SET DEFAULT ${escapeValue(defaultValue)}`);
    if (type) {
      const typeStr = applyTypeAdapters(type);
      const collationStr = collation ? ` COLLATE ${collation}` : "";
      const usingStr = using ? ` USING ${using}` : "";
      actions.push(`SET DATA TYPE ${typeStr}${collationStr}${usingStr}`);
    }
    if (notNull) actions.push("SET NOT NULL");
    else if (notNull === false || allowNull) actions.push("DROP NOT NULL");
    if (sequenceGenerated !== void 0) if (sequenceGenerated) {
      const sequenceOptions = parseSequenceOptions(mOptions.typeShorthands, sequenceGenerated).join(" ");
      actions.push(`ADD GENERATED ${sequenceGenerated.precedence} AS IDENTITY${sequenceOptions ? ` (${sequenceOptions})` : ""}`);
    } else actions.push("DROP IDENTITY");
    if (expressionGenerated !== void 0) {
      if (typeof expressionGenerated === "string") actions.push(`SET EXPRESSION AS (${expressionGenerated})`);
      if (expressionGenerated === null) actions.push("DROP EXPRESSION");
    }
    const queries = [];
    if (actions.length > 0) {
      const columnsStr = formatLines(actions, `  ALTER ${mOptions.literal(columnName)} `);
      queries.push(`ALTER TABLE ${mOptions.literal(tableName)}
${columnsStr};`);
    }
    if (comment !== void 0) queries.push(makeComment("COLUMN", `${mOptions.literal(tableName)}.${mOptions.literal(columnName)}`, comment));
    return queries.join("\n");
  };
}
function alterTable(mOptions) {
  const _alter = (tableName, options) => {
    const { levelSecurity, unlogged } = options;
    const alterDefinition = [];
    if (levelSecurity) alterDefinition.push(`${levelSecurity} ROW LEVEL SECURITY`);
    if (unlogged === true) alterDefinition.push(`SET UNLOGGED`);
    else if (unlogged === false) alterDefinition.push(`SET LOGGED`);
    if (alterDefinition.length === 0) throw new Error("No table options provided for alterTable");
    return `ALTER TABLE ${mOptions.literal(tableName)}
  ${formatLines(alterDefinition)};`;
  };
  return _alter;
}
function dropTable(mOptions) {
  const _drop = (tableName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP TABLE${ifExistsStr} ${mOptions.literal(tableName)}${cascadeStr};`;
  };
  return _drop;
}
function createTable(mOptions) {
  const _create = (tableName, columns, options = {}) => {
    const { temporary = false, ifNotExists = false, inherits, like, constraints: optionsConstraints = {}, comment, partition, unlogged = false } = options;
    const { columns: columnLines, constraints: crossColumnConstraints, comments: columnComments = [] } = parseColumns(tableName, columns, mOptions);
    const dupes = intersection(Object.keys(optionsConstraints), Object.keys(crossColumnConstraints));
    if (dupes.length > 0) {
      const dupesStr = dupes.join(", ");
      throw new Error(`There is duplicate constraint definition in table and columns options: ${dupesStr}`);
    }
    const { constraints: constraintLines, comments: constraintComments } = parseConstraints(tableName, {
      ...optionsConstraints,
      ...crossColumnConstraints
    }, "", mOptions.literal);
    const tableDefinition = [
      ...columnLines,
      ...constraintLines,
      ...like ? [parseLike(like, mOptions.literal)] : []
    ];
    if (temporary && unlogged) throw new Error("TEMPORARY and UNLOGGED cannot be used together.");
    const temporaryStr = temporary ? " TEMPORARY" : "";
    const unloggedStr = unlogged ? " UNLOGGED" : "";
    const ifNotExistsStr = ifNotExists ? " IF NOT EXISTS" : "";
    const inheritsStr = inherits ? ` INHERITS (${mOptions.literal(inherits)})` : "";
    const partitionStr = partition ? ` PARTITION BY ${partition.strategy} (${formatPartitionColumns(partition, mOptions.literal)})` : "";
    const createTableQuery = `CREATE${temporaryStr}${unloggedStr} TABLE${ifNotExistsStr} ${mOptions.literal(tableName)} (
${formatLines(tableDefinition)}
)${inheritsStr}${partitionStr};`;
    const comments = [...columnComments, ...constraintComments];
    if (comment !== void 0) comments.push(makeComment("TABLE", mOptions.literal(tableName), comment));
    return `${createTableQuery}${comments.length > 0 ? `
${comments.join("\n")}` : ""}`;
  };
  _create.reverse = dropTable(mOptions);
  return _create;
}
function renameColumn(mOptions) {
  const _rename = (tableName, columnName, newName) => {
    return `ALTER TABLE ${mOptions.literal(tableName)} RENAME ${mOptions.literal(columnName)} TO ${mOptions.literal(newName)};`;
  };
  _rename.reverse = (tableName, columnName, newName) => _rename(tableName, newName, columnName);
  return _rename;
}
function renameConstraint(mOptions) {
  const _rename = (tableName, constraintName, newName) => {
    return `ALTER TABLE ${mOptions.literal(tableName)} RENAME CONSTRAINT ${mOptions.literal(constraintName)} TO ${mOptions.literal(newName)};`;
  };
  _rename.reverse = (tableName, constraintName, newName) => _rename(tableName, newName, constraintName);
  return _rename;
}
function renameTable(mOptions) {
  const _rename = (tableName, newName) => {
    return `ALTER TABLE ${mOptions.literal(tableName)} RENAME TO ${mOptions.literal(newName)};`;
  };
  _rename.reverse = (tableName, newName) => _rename(newName, tableName);
  return _rename;
}
function dropTrigger(mOptions) {
  const _drop = (tableName, triggerName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP TRIGGER${ifExistsStr} ${mOptions.literal(triggerName)} ON ${mOptions.literal(tableName)}${cascadeStr};`;
  };
  return _drop;
}
function createTrigger(mOptions) {
  const _create = (tableName, triggerName, triggerOptions, definition) => {
    const { constraint = false, condition, operation, deferrable = false, deferred = false, functionParams = [] } = triggerOptions;
    let { when: when2, level = "STATEMENT", function: functionName } = triggerOptions;
    const operations = toArray(operation).join(" OR ");
    if (constraint) when2 = "AFTER";
    if (!when2) throw new Error('"when" (BEFORE/AFTER/INSTEAD OF) have to be specified');
    const isInsteadOf = /instead\s+of/i.test(when2);
    if (isInsteadOf) level = "ROW";
    if (definition) functionName = functionName === void 0 ? triggerName : functionName;
    if (!functionName) throw new Error("Can't determine function name");
    if (isInsteadOf && condition) throw new Error("INSTEAD OF trigger can't have condition specified");
    if (!operations) throw new Error('"operation" (INSERT/UPDATE[ OF ...]/DELETE/TRUNCATE) have to be specified');
    const defferStr = constraint ? `${deferrable ? `DEFERRABLE INITIALLY ${deferred ? "DEFERRED" : "IMMEDIATE"}` : "NOT DEFERRABLE"}
  ` : "";
    const conditionClause = condition ? `WHEN (${condition})
  ` : "";
    const constraintStr = constraint ? " CONSTRAINT" : "";
    const paramsStr = functionParams.map(escapeValue).join(", ");
    const triggerNameStr = mOptions.literal(triggerName);
    const tableNameStr = mOptions.literal(tableName);
    const functionNameStr = mOptions.literal(functionName);
    const triggerSQL = `CREATE${constraintStr} TRIGGER ${triggerNameStr}
  ${when2} ${operations} ON ${tableNameStr}
  ${defferStr}FOR EACH ${level}
  ${conditionClause}EXECUTE PROCEDURE ${functionNameStr}(${paramsStr});`;
    return `${definition ? `${createFunction(mOptions)(functionName, [], {
      ...triggerOptions,
      returns: "trigger"
    }, definition)}
` : ""}${triggerSQL}`;
  };
  _create.reverse = (tableName, triggerName, triggerOptions, definition) => {
    return `${dropTrigger(mOptions)(tableName, triggerName, triggerOptions)}${definition ? `
${dropFunction(mOptions)(triggerOptions.function || triggerName, [], triggerOptions)}` : ""}`;
  };
  return _create;
}
function renameTrigger(mOptions) {
  const _rename = (tableName, oldTriggerName, newTriggerName) => {
    return `ALTER TRIGGER ${mOptions.literal(oldTriggerName)} ON ${mOptions.literal(tableName)} RENAME TO ${mOptions.literal(newTriggerName)};`;
  };
  _rename.reverse = (tableName, oldTriggerName, newTriggerName) => _rename(tableName, newTriggerName, oldTriggerName);
  return _rename;
}
function dropTypeAttribute(mOptions) {
  const _drop = (typeName, attributeName, options = {}) => {
    const { ifExists = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    return `ALTER TYPE ${mOptions.literal(typeName)} DROP ATTRIBUTE ${mOptions.literal(attributeName)}${ifExistsStr};`;
  };
  return _drop;
}
function addTypeAttribute(mOptions) {
  const _alterAttributeAdd = (typeName, attributeName, attributeType) => {
    const typeStr = applyType(attributeType, mOptions.typeShorthands).type;
    return `ALTER TYPE ${mOptions.literal(typeName)} ADD ATTRIBUTE ${mOptions.literal(attributeName)} ${typeStr};`;
  };
  _alterAttributeAdd.reverse = dropTypeAttribute(mOptions);
  return _alterAttributeAdd;
}
function addTypeValue(mOptions) {
  const _add = (typeName, value, options = {}) => {
    const { before, after, ifNotExists = false } = options;
    if (before && after) throw new Error(`"before" and "after" can't be specified together`);
    const beforeStr = before ? ` BEFORE ${escapeValue(before)}` : "";
    const afterStr = after ? ` AFTER ${escapeValue(after)}` : "";
    const ifNotExistsStr = ifNotExists ? " IF NOT EXISTS" : "";
    const valueStr = escapeValue(value);
    return `ALTER TYPE ${mOptions.literal(typeName)} ADD VALUE${ifNotExistsStr} ${valueStr}${beforeStr}${afterStr};`;
  };
  return _add;
}
function dropType(mOptions) {
  const _drop = (typeName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP TYPE${ifExistsStr} ${mOptions.literal(typeName)}${cascadeStr};`;
  };
  return _drop;
}
function createType(mOptions) {
  const _create = (typeName, options) => {
    if (Array.isArray(options)) {
      const optionsStr = options.map(escapeValue).join(", ");
      return `CREATE TYPE ${mOptions.literal(typeName)} AS ENUM (${optionsStr});`;
    }
    const attributes = Object.entries(options).map(([attributeName, attribute]) => {
      const typeStr = applyType(attribute, mOptions.typeShorthands).type;
      return `${mOptions.literal(attributeName)} ${typeStr}`;
    }).join(",\n");
    return `CREATE TYPE ${mOptions.literal(typeName)} AS (
${attributes}
);`;
  };
  _create.reverse = dropType(mOptions);
  return _create;
}
function renameType(mOptions) {
  const _rename = (typeName, newTypeName) => {
    return `ALTER TYPE ${mOptions.literal(typeName)} RENAME TO ${mOptions.literal(newTypeName)};`;
  };
  _rename.reverse = (typeName, newTypeName) => _rename(newTypeName, typeName);
  return _rename;
}
function renameTypeAttribute(mOptions) {
  const _rename = (typeName, attributeName, newAttributeName) => {
    return `ALTER TYPE ${mOptions.literal(typeName)} RENAME ATTRIBUTE ${mOptions.literal(attributeName)} TO ${mOptions.literal(newAttributeName)};`;
  };
  _rename.reverse = (typeName, attributeName, newAttributeName) => _rename(typeName, newAttributeName, attributeName);
  return _rename;
}
function renameTypeValue(mOptions) {
  const _rename = (typeName, value, newValue) => {
    const valueStr = escapeValue(value);
    const newValueStr = escapeValue(newValue);
    return `ALTER TYPE ${mOptions.literal(typeName)} RENAME VALUE ${valueStr} TO ${newValueStr};`;
  };
  _rename.reverse = (typeName, value, newValue) => _rename(typeName, newValue, value);
  return _rename;
}
function setTypeAttribute(mOptions) {
  return (typeName, attributeName, attributeType) => {
    const typeStr = applyType(attributeType, mOptions.typeShorthands).type;
    return `ALTER TYPE ${mOptions.literal(typeName)} ALTER ATTRIBUTE ${mOptions.literal(attributeName)} SET DATA TYPE ${typeStr};`;
  };
}
function viewOptionStr(options) {
  return (key) => {
    return `${key}${options[key] === true ? "" : ` = ${options[key]}`}`;
  };
}
function alterView(mOptions) {
  const _alter = (viewName, viewOptions) => {
    const { checkOption, options = {} } = viewOptions;
    if (checkOption !== void 0) if (options.check_option === void 0) options.check_option = checkOption;
    else throw new Error(`"options.check_option" and "checkOption" can't be specified together`);
    const clauses = [];
    const withOptions = Object.keys(options).filter((key) => options[key] !== null).map(viewOptionStr(options)).join(", ");
    if (withOptions) clauses.push(`SET (${withOptions})`);
    const resetOptions = Object.keys(options).filter((key) => options[key] === null).join(", ");
    if (resetOptions) clauses.push(`RESET (${resetOptions})`);
    return clauses.map((clause) => `ALTER VIEW ${mOptions.literal(viewName)} ${clause};`).join("\n");
  };
  return _alter;
}
function alterViewColumn(mOptions) {
  const _alter = (viewName, columnName, options) => {
    const { default: defaultValue } = options;
    const actions = [];
    if (defaultValue === null) actions.push("DROP DEFAULT");
    else if (defaultValue !== void 0) actions.push(`SET DEFAULT ${escapeValue(defaultValue)}`);
    const viewNameStr = mOptions.literal(viewName);
    const columnNameStr = mOptions.literal(columnName);
    return actions.map((action) => `ALTER VIEW ${viewNameStr} ALTER COLUMN ${columnNameStr} ${action};`).join("\n");
  };
  return _alter;
}
function dropView(mOptions) {
  const _drop = (viewName, options = {}) => {
    const { ifExists = false, cascade = false } = options;
    const ifExistsStr = ifExists ? " IF EXISTS" : "";
    const cascadeStr = cascade ? " CASCADE" : "";
    return `DROP VIEW${ifExistsStr} ${mOptions.literal(viewName)}${cascadeStr};`;
  };
  return _drop;
}
function createView(mOptions) {
  const _create = (viewName, viewOptions, definition) => {
    const { temporary = false, replace: replace2 = false, recursive = false, columns = [], options = {}, checkOption } = viewOptions;
    const columnNames = toArray(columns).map(mOptions.literal).join(", ");
    const withOptions = Object.keys(options).map(viewOptionStr(options)).join(", ");
    const replaceStr = replace2 ? " OR REPLACE" : "";
    const temporaryStr = temporary ? " TEMPORARY" : "";
    const recursiveStr = recursive ? " RECURSIVE" : "";
    const columnStr = columnNames ? `(${columnNames})` : "";
    const withOptionsStr = withOptions ? ` WITH (${withOptions})` : "";
    const checkOptionStr = checkOption ? ` WITH ${checkOption} CHECK OPTION` : "";
    return `CREATE${replaceStr}${temporaryStr}${recursiveStr} VIEW ${mOptions.literal(viewName)}${columnStr}${withOptionsStr} AS ${definition}${checkOptionStr};`;
  };
  _create.reverse = dropView(mOptions);
  return _create;
}
function renameView(mOptions) {
  const _rename = (viewName, newViewName) => {
    return `ALTER VIEW ${mOptions.literal(viewName)} RENAME TO ${mOptions.literal(newViewName)};`;
  };
  _rename.reverse = (viewName, newViewName) => _rename(newViewName, viewName);
  return _rename;
}
var MigrationBuilder = class {
  /**
  * Install an extension.
  *
  * @alias addExtension
  *
  * @see https://www.postgresql.org/docs/current/sql-createextension.html
  */
  createExtension;
  /**
  * Remove an extension.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropextension.html
  */
  dropExtension;
  /**
  * Install an extension.
  *
  * @alias createExtension
  *
  * @see https://www.postgresql.org/docs/current/sql-createextension.html
  */
  addExtension;
  /**
  * Define a new table.
  *
  * @see https://www.postgresql.org/docs/current/sql-createtable.html
  */
  createTable;
  /**
  * Remove a table.
  *
  * @see https://www.postgresql.org/docs/current/sql-droptable.html
  */
  dropTable;
  /**
  * Rename a table.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  renameTable;
  /**
  * Change the definition of a table.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  alterTable;
  /**
  * Add columns to a table.
  *
  * @alias addColumn
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  addColumns;
  /**
  * Remove columns from a table.
  *
  * @alias dropColumn
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  dropColumns;
  /**
  * Rename a column.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  renameColumn;
  /**
  * Change the definition of a column.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  alterColumn;
  /**
  * Add a column to a table.
  *
  * @alias addColumns
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  addColumn;
  /**
  * Remove a column from a table.
  *
  * @alias dropColumns
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  dropColumn;
  /**
  * Add a constraint to a table.
  *
  * @alias createConstraint
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  addConstraint;
  /**
  * Remove a constraint from a table.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  dropConstraint;
  /**
  * Rename a constraint.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  renameConstraint;
  /**
  * Add a constraint to a table.
  *
  * @alias addConstraint
  *
  * @see https://www.postgresql.org/docs/current/sql-altertable.html
  */
  createConstraint;
  /**
  * Define a new data type.
  *
  * @alias addType
  *
  * @see https://www.postgresql.org/docs/current/sql-createtype.html
  */
  createType;
  /**
  * Remove a data type.
  *
  * @see https://www.postgresql.org/docs/current/sql-droptype.html
  */
  dropType;
  /**
  * Define a new data type.
  *
  * @alias createType
  *
  * @see https://www.postgresql.org/docs/current/sql-createtype.html
  */
  addType;
  /**
  * Rename a data type.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  renameType;
  /**
  * Rename a data type attribute.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  renameTypeAttribute;
  /**
  * Rename a data type value.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  renameTypeValue;
  /**
  * Add an attribute to a data type.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  addTypeAttribute;
  /**
  * Remove an attribute from a data type.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  dropTypeAttribute;
  /**
  * Set an attribute of a data type.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  setTypeAttribute;
  /**
  * Add a value to a data type.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertype.html
  */
  addTypeValue;
  /**
  * Define a new index.
  *
  * @alias addIndex
  *
  * @see https://www.postgresql.org/docs/current/sql-createindex.html
  */
  createIndex;
  /**
  * Remove an index.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropindex.html
  */
  dropIndex;
  /**
  * Define a new index.
  *
  * @alias createIndex
  *
  * @see https://www.postgresql.org/docs/current/sql-createindex.html
  */
  addIndex;
  /**
  * Rename an index.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterindex.html
  */
  renameIndex;
  /**
  * Define a new database role.
  *
  * @see https://www.postgresql.org/docs/current/sql-createrole.html
  */
  createRole;
  /**
  * Remove a database role.
  *
  * @see https://www.postgresql.org/docs/current/sql-droprole.html
  */
  dropRole;
  /**
  * Change a database role.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterrole.html
  */
  alterRole;
  /**
  * Rename a database role.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterrole.html
  */
  renameRole;
  /**
  * Define a new function.
  *
  * @see https://www.postgresql.org/docs/current/sql-createfunction.html
  */
  createFunction;
  /**
  * Remove a function.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropfunction.html
  */
  dropFunction;
  /**
  * Rename a function.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterfunction.html
  */
  renameFunction;
  /**
  * Define a new trigger.
  *
  * @see https://www.postgresql.org/docs/current/sql-createtrigger.html
  */
  createTrigger;
  /**
  * Remove a trigger.
  *
  * @see https://www.postgresql.org/docs/current/sql-droptrigger.html
  */
  dropTrigger;
  /**
  * Rename a trigger.
  *
  * @see https://www.postgresql.org/docs/current/sql-altertrigger.html
  */
  renameTrigger;
  /**
  * Define a new schema.
  *
  * @see https://www.postgresql.org/docs/current/sql-createschema.html
  */
  createSchema;
  /**
  * Remove a schema.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropschema.html
  */
  dropSchema;
  /**
  * Rename a schema.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterschema.html
  */
  renameSchema;
  /**
  * Define a new domain.
  *
  * @see https://www.postgresql.org/docs/current/sql-createdomain.html
  */
  createDomain;
  /**
  * Remove a domain.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropdomain.html
  */
  dropDomain;
  /**
  * Change the definition of a domain.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterdomain.html
  */
  alterDomain;
  /**
  * Rename a domain.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterdomain.html
  */
  renameDomain;
  /**
  * Define a new sequence generator.
  *
  * @see https://www.postgresql.org/docs/current/sql-createsequence.html
  */
  createSequence;
  /**
  * Remove a sequence.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropsequence.html
  */
  dropSequence;
  /**
  * Change the definition of a sequence generator.
  *
  * @see https://www.postgresql.org/docs/current/sql-altersequence.html
  */
  alterSequence;
  /**
  * Rename a sequence.
  *
  * @see https://www.postgresql.org/docs/current/sql-altersequence.html
  */
  renameSequence;
  /**
  * Define a new operator.
  *
  * @see https://www.postgresql.org/docs/current/sql-createoperator.html
  */
  createOperator;
  /**
  * Remove an operator.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropoperator.html
  */
  dropOperator;
  /**
  * Define a new operator class.
  *
  * @see https://www.postgresql.org/docs/current/sql-createopclass.html
  */
  createOperatorClass;
  /**
  * Remove an operator class.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropopclass.html
  */
  dropOperatorClass;
  /**
  * Rename an operator class.
  *
  * @see https://www.postgresql.org/docs/current/sql-alteropclass.html
  */
  renameOperatorClass;
  /**
  * Define a new operator family.
  *
  * @see https://www.postgresql.org/docs/current/sql-createopfamily.html
  */
  createOperatorFamily;
  /**
  * Remove an operator family.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropopfamily.html
  */
  dropOperatorFamily;
  /**
  * Rename an operator family.
  *
  * @see https://www.postgresql.org/docs/current/sql-alteropfamily.html
  */
  renameOperatorFamily;
  /**
  * Add an operator to an operator family.
  *
  * @see https://www.postgresql.org/docs/current/sql-alteropfamily.html
  */
  addToOperatorFamily;
  /**
  * Remove an operator from an operator family.
  *
  * @see https://www.postgresql.org/docs/current/sql-alteropfamily.html
  */
  removeFromOperatorFamily;
  /**
  * Define a new row-level security policy for a table.
  *
  * @see https://www.postgresql.org/docs/current/sql-createpolicy.html
  */
  createPolicy;
  /**
  * Remove a row-level security policy from a table.
  *
  * @see https://www.postgresql.org/docs/current/sql-droppolicy.html
  */
  dropPolicy;
  /**
  * Change the definition of a row-level security policy.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterpolicy.html
  */
  alterPolicy;
  /**
  * Rename a row-level security policy.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterpolicy.html
  */
  renamePolicy;
  /**
  * Define a new view.
  *
  * @see https://www.postgresql.org/docs/current/sql-createview.html
  */
  createView;
  /**
  * Remove a view.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropview.html
  */
  dropView;
  /**
  * Change the definition of a view.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterview.html
  */
  alterView;
  /**
  * Change the definition of a view column.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterview.html
  */
  alterViewColumn;
  /**
  * Rename a view.
  *
  * @see https://www.postgresql.org/docs/current/sql-alterview.html
  */
  renameView;
  /**
  * Define a new materialized view.
  *
  * @see https://www.postgresql.org/docs/current/sql-creatematerializedview.html
  */
  createMaterializedView;
  /**
  * Remove a materialized view.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropmaterializedview.html
  */
  dropMaterializedView;
  /**
  * Change the definition of a materialized view.
  *
  * @see https://www.postgresql.org/docs/current/sql-altermaterializedview.html
  */
  alterMaterializedView;
  /**
  * Rename a materialized view.
  *
  * @see https://www.postgresql.org/docs/current/sql-altermaterializedview.html
  */
  renameMaterializedView;
  /**
  * Rename a materialized view column.
  *
  * @see https://www.postgresql.org/docs/current/sql-altermaterializedview.html
  */
  renameMaterializedViewColumn;
  /**
  * Replace the contents of a materialized view.
  *
  * @see https://www.postgresql.org/docs/current/sql-refreshmaterializedview.html
  */
  refreshMaterializedView;
  /**
  * Define access privileges.
  *
  * @see https://www.postgresql.org/docs/current/sql-grant.html
  */
  grantRoles;
  /**
  * Remove access privileges.
  *
  * @see https://www.postgresql.org/docs/current/sql-revoke.html
  */
  revokeRoles;
  /**
  * Define access privileges.
  *
  * @see https://www.postgresql.org/docs/current/sql-grant.html
  */
  grantOnSchemas;
  /**
  * Remove access privileges.
  *
  * @see https://www.postgresql.org/docs/current/sql-revoke.html
  */
  revokeOnSchemas;
  /**
  * Define access privileges.
  *
  * @see https://www.postgresql.org/docs/current/sql-grant.html
  */
  grantOnTables;
  /**
  * Remove access privileges.
  *
  * @see https://www.postgresql.org/docs/current/sql-revoke.html
  */
  revokeOnTables;
  /**
  * Define a new cast.
  *
  * @see https://www.postgresql.org/docs/current/sql-createcast.html
  */
  createCast;
  /**
  * Remove a cast.
  *
  * @see https://www.postgresql.org/docs/current/sql-dropcast.html
  */
  dropCast;
  /**
  * Run raw SQL, with some optional _[very basic](http://mir.aculo.us/2011/03/09/little-helpers-a-tweet-sized-javascript-templating-engine/)_ mustache templating.
  *
  * This is a low-level operation, and you should use the higher-level operations whenever possible.
  *
  * @param sql SQL query to run.
  * @param args Optional `key/val` of arguments to replace.
  *
  * @see https://www.postgresql.org/docs/current/sql-commands.html
  */
  sql;
  /**
  * Inserts raw string, **which is not escaped**.
  *
  * @param sql String to **not escaped**.
  *
  * @example
  * { default: pgm.func('CURRENT_TIMESTAMP') }
  */
  func;
  /**
  * The `db` client instance.
  *
  * Can be used to run queries directly.
  */
  db;
  _steps;
  _REVERSE_MODE;
  _useTransaction;
  constructor(db2, typeShorthands, shouldDecamelize, logger) {
    this._steps = [];
    this._REVERSE_MODE = false;
    this._useTransaction = true;
    const wrap = (operation) => (...args) => {
      if (this._REVERSE_MODE) {
        if (typeof operation.reverse !== "function") {
          const name = `pgm.${operation.name}()`;
          throw new Error(`Impossible to automatically infer down migration for "${name}"`);
        }
        this._steps = this._steps.concat(operation.reverse(...args));
      } else this._steps = this._steps.concat(operation(...args));
    };
    const options = {
      typeShorthands,
      schemalize: createSchemalize({
        shouldDecamelize,
        shouldQuote: false
      }),
      literal: createSchemalize({
        shouldDecamelize,
        shouldQuote: true
      }),
      logger
    };
    this.createExtension = wrap(createExtension(options));
    this.dropExtension = wrap(dropExtension(options));
    this.addExtension = this.createExtension;
    this.createTable = wrap(createTable(options));
    this.dropTable = wrap(dropTable(options));
    this.renameTable = wrap(renameTable(options));
    this.alterTable = wrap(alterTable(options));
    this.addColumns = wrap(addColumns(options));
    this.dropColumns = wrap(dropColumns(options));
    this.renameColumn = wrap(renameColumn(options));
    this.alterColumn = wrap(alterColumn(options));
    this.addColumn = this.addColumns;
    this.dropColumn = this.dropColumns;
    this.addConstraint = wrap(addConstraint(options));
    this.dropConstraint = wrap(dropConstraint(options));
    this.renameConstraint = wrap(renameConstraint(options));
    this.createConstraint = this.addConstraint;
    this.createType = wrap(createType(options));
    this.dropType = wrap(dropType(options));
    this.addType = this.createType;
    this.renameType = wrap(renameType(options));
    this.renameTypeAttribute = wrap(renameTypeAttribute(options));
    this.renameTypeValue = wrap(renameTypeValue(options));
    this.addTypeAttribute = wrap(addTypeAttribute(options));
    this.dropTypeAttribute = wrap(dropTypeAttribute(options));
    this.setTypeAttribute = wrap(setTypeAttribute(options));
    this.addTypeValue = wrap(addTypeValue(options));
    this.createIndex = wrap(createIndex(options));
    this.dropIndex = wrap(dropIndex(options));
    this.addIndex = this.createIndex;
    this.renameIndex = wrap(renameIndex(options));
    this.createRole = wrap(createRole(options));
    this.dropRole = wrap(dropRole(options));
    this.alterRole = wrap(alterRole(options));
    this.renameRole = wrap(renameRole(options));
    this.createFunction = wrap(createFunction(options));
    this.dropFunction = wrap(dropFunction(options));
    this.renameFunction = wrap(renameFunction(options));
    this.createTrigger = wrap(createTrigger(options));
    this.dropTrigger = wrap(dropTrigger(options));
    this.renameTrigger = wrap(renameTrigger(options));
    this.createSchema = wrap(createSchema(options));
    this.dropSchema = wrap(dropSchema(options));
    this.renameSchema = wrap(renameSchema(options));
    this.createDomain = wrap(createDomain(options));
    this.dropDomain = wrap(dropDomain(options));
    this.alterDomain = wrap(alterDomain(options));
    this.renameDomain = wrap(renameDomain(options));
    this.createSequence = wrap(createSequence(options));
    this.dropSequence = wrap(dropSequence(options));
    this.alterSequence = wrap(alterSequence(options));
    this.renameSequence = wrap(renameSequence(options));
    this.createOperator = wrap(createOperator(options));
    this.dropOperator = wrap(dropOperator(options));
    this.createOperatorClass = wrap(createOperatorClass(options));
    this.dropOperatorClass = wrap(dropOperatorClass(options));
    this.renameOperatorClass = wrap(renameOperatorClass(options));
    this.createOperatorFamily = wrap(createOperatorFamily(options));
    this.dropOperatorFamily = wrap(dropOperatorFamily(options));
    this.renameOperatorFamily = wrap(renameOperatorFamily(options));
    this.addToOperatorFamily = wrap(addToOperatorFamily(options));
    this.removeFromOperatorFamily = wrap(removeFromOperatorFamily(options));
    this.createPolicy = wrap(createPolicy(options));
    this.dropPolicy = wrap(dropPolicy(options));
    this.alterPolicy = wrap(alterPolicy(options));
    this.renamePolicy = wrap(renamePolicy(options));
    this.createView = wrap(createView(options));
    this.dropView = wrap(dropView(options));
    this.alterView = wrap(alterView(options));
    this.alterViewColumn = wrap(alterViewColumn(options));
    this.renameView = wrap(renameView(options));
    this.createMaterializedView = wrap(createMaterializedView(options));
    this.dropMaterializedView = wrap(dropMaterializedView(options));
    this.alterMaterializedView = wrap(alterMaterializedView(options));
    this.renameMaterializedView = wrap(renameMaterializedView(options));
    this.renameMaterializedViewColumn = wrap(renameMaterializedViewColumn(options));
    this.refreshMaterializedView = wrap(refreshMaterializedView(options));
    this.grantRoles = wrap(grantRoles(options));
    this.revokeRoles = wrap(revokeRoles(options));
    this.grantOnSchemas = wrap(grantOnSchemas(options));
    this.revokeOnSchemas = wrap(revokeOnSchemas(options));
    this.grantOnTables = wrap(grantOnTables(options));
    this.revokeOnTables = wrap(revokeOnTables(options));
    this.createCast = wrap(createCast(options));
    this.dropCast = wrap(dropCast(options));
    this.sql = wrap(sql2(options));
    this.func = PgLiteral.create;
    const wrapDB = (operation) => (...args) => {
      if (this._REVERSE_MODE) throw new Error("Impossible to automatically infer down migration");
      return operation(...args);
    };
    this.db = {
      query: wrapDB(db2.query),
      select: wrapDB(db2.select)
    };
  }
  /**
  * Run the reverse of the migration. Useful for creating a new migration that
  * reverts a previous migration.
  */
  enableReverseMode() {
    this._REVERSE_MODE = true;
    return this;
  }
  /**
  * By default, all migrations are run in one transaction, but some DB
  * operations like add type value (`pgm.addTypeValue`) does not work if the
  * type is not created in the same transaction.
  * e.g. if it is created in previous migration. You need to run specific
  * migration outside a transaction (`pgm.noTransaction`).
  * Be aware that this means that you can have some migrations applied and some
  * not applied, if there is some error during migrating (leading to `ROLLBACK`).
  */
  noTransaction() {
    this._useTransaction = false;
    return this;
  }
  isUsingTransaction() {
    return this._useTransaction;
  }
  getSql() {
    return `${this.getSqlSteps().join("\n")}
`;
  }
  getSqlSteps() {
    return this._REVERSE_MODE ? this._steps.toReversed() : this._steps;
  }
};
var FilenameFormat = Object.freeze({
  timestamp: "timestamp",
  utc: "utc",
  index: "index"
});
var SEPARATOR = "_";
async function getMigrationFilePaths(dir, options = {}) {
  const { ignorePattern, useGlob = false, logger } = options;
  if (useGlob) return (await Ze(dir, {
    ignore: ignorePattern,
    nodir: true,
    withFileTypes: true
  })).toSorted((a, b) => compareMigrationFileNames(a.name, b.name, logger)).map((pathScurry) => pathScurry.fullpath());
  if (Array.isArray(dir) || Array.isArray(ignorePattern)) throw new TypeError('Options "dir" and "ignorePattern" can only be arrays when "useGlob" is true');
  const ignoreRegexp = new RegExp(ignorePattern?.length ? `^${ignorePattern}$` : "^\\..*");
  return (await readdir(`${dir}/`, { withFileTypes: true })).filter((dirent) => (dirent.isFile() || dirent.isSymbolicLink()) && !ignoreRegexp.test(dirent.name)).toSorted((a, b) => compareMigrationFileNames(a.name, b.name, logger)).map((dirent) => resolve(dir, dirent.name));
}
async function getLastSuffix(dir, ignorePattern) {
  try {
    const files = await getMigrationFilePaths(dir, { ignorePattern });
    return files.length > 0 ? getSuffixFromFileName(files[files.length - 1]) : void 0;
  } catch {
    return;
  }
}
async function resolveSuffix(directory, options) {
  const { language, ignorePattern } = options;
  return language || await getLastSuffix(directory, ignorePattern) || "js";
}
var Migration = class Migration2 {
  /**
  * Get file prefix for a new migrations file
  *
  * @method Migration.getFilePrefix
  * @param filenameFormat Filename format
  * @param directory Migrations directory
  * @param [ignorePattern] Glob ignore pattern
  * @returns string New file prefix
  */
  static async getFilePrefix(filenameFormat, directory, ignorePattern) {
    if (filenameFormat === FilenameFormat.index) {
      const filePaths = await getMigrationFilePaths(directory, {
        ignorePattern,
        useGlob: /\*/.test(directory) || /\*/.test(ignorePattern || "")
      });
      let lastPrefix = 0;
      let prefixLength = 0;
      for (const filenamePath of filePaths) {
        const filename = basename(filenamePath);
        if (!/^\d+\D/.test(filename)) throw new Error(`Cannot deduce index for previously created file "${filenamePath}"`);
        const prefix = filename.split(/\D/)[0] ?? "";
        prefixLength = Math.max(prefixLength, prefix.length);
        lastPrefix = Math.max(lastPrefix, getNumericPrefix(filename));
      }
      return `${lastPrefix + 1}`.padStart(prefixLength || 4, "0");
    }
    return filenameFormat === FilenameFormat.utc ? (/* @__PURE__ */ new Date()).toISOString().replace(/\D/g, "") : Date.now().toString();
  }
  static async create(name, directory, options = {}) {
    const { filenameFormat = FilenameFormat.timestamp, ignorePattern } = options;
    await mkdir(directory, { recursive: true });
    const prefix = await Migration2.getFilePrefix(filenameFormat, directory, ignorePattern);
    const templateFileName = "templateFileName" in options ? resolve(cwd(), options.templateFileName) : join2(import.meta.dirname, "..", "..", "templates", `migration-template.${await resolveSuffix(directory, options)}`);
    const newFile = join2(directory, `${prefix}${SEPARATOR}${name}.${getSuffixFromFileName(templateFileName)}`);
    await new Promise((resolve2, reject) => {
      createReadStream(templateFileName).pipe(createWriteStream(newFile)).on("close", resolve2).on("error", reject);
    });
    return newFile;
  }
  db;
  path;
  name;
  timestamp;
  up;
  down;
  options;
  typeShorthands;
  logger;
  constructor(db2, migrationPath, { up, down }, options, typeShorthands, logger = console) {
    this.db = db2;
    this.path = migrationPath;
    this.name = basename(migrationPath, extname(migrationPath));
    this.up = up;
    this.down = down;
    this.options = options;
    this.typeShorthands = typeShorthands;
    this.logger = logger;
    try {
      this.timestamp = getNumericPrefix(this.name, logger);
    } catch {
      this.timestamp = 0;
    }
  }
  _getMarkAsRun(action) {
    const schema = getMigrationTableSchema(this.options);
    const { migrationsTable } = this.options;
    const { name } = this;
    switch (action) {
      case this.down:
        this.logger.info(`### MIGRATION ${this.name} (DOWN) ###`);
        return `DELETE FROM "${schema}"."${migrationsTable}" WHERE name='${name}';`;
      case this.up:
        this.logger.info(`### MIGRATION ${this.name} (UP) ###`);
        return `INSERT INTO "${schema}"."${migrationsTable}" (name, run_on) VALUES ('${name}', NOW());`;
      default:
        throw new Error("Unknown direction");
    }
  }
  async _apply(action, pgm) {
    if (action.length === 2) await new Promise((resolve2) => {
      action(pgm, resolve2);
    });
    else await action(pgm);
    const sqlSteps = pgm.getSqlSteps();
    sqlSteps.push(this._getMarkAsRun(action));
    if (!this.options.singleTransaction && pgm.isUsingTransaction()) {
      sqlSteps.unshift("BEGIN;");
      sqlSteps.push("COMMIT;");
    } else if (this.options.singleTransaction && !pgm.isUsingTransaction()) {
      this.logger.warn("#> WARNING: Need to break single transaction! <");
      sqlSteps.unshift("COMMIT;");
      sqlSteps.push("BEGIN;");
    } else if (!this.options.singleTransaction || !pgm.isUsingTransaction()) this.logger.warn("#> WARNING: This migration is not wrapped in a transaction! <");
    if (typeof this.logger.debug === "function") this.logger.debug(`${sqlSteps.join("\n")}

`);
    return sqlSteps.reduce((promise, sql3) => promise.then(() => this.options.dryRun || this.db.query(sql3)), Promise.resolve());
  }
  _getAction(direction) {
    if (direction === "down" && this.down === void 0) this.down = this.up;
    const action = this[direction];
    if (action === false) throw new Error(`User has disabled ${direction} migration on file: ${this.name}`);
    if (typeof action !== "function") throw new Error(`Unknown value for direction: ${direction}. Is the migration ${this.name} exporting a '${direction}' function?`);
    return action;
  }
  apply(direction) {
    const pgm = new MigrationBuilder(this.db, this.typeShorthands, Boolean(this.options.decamelize), this.logger);
    const action = this._getAction(direction);
    if (this.down === this.up) pgm.enableReverseMode();
    return this._apply(action, pgm);
  }
  markAsRun(direction) {
    return this.db.query(this._getMarkAsRun(this._getAction(direction)));
  }
};
function createMigrationCommentRegex(direction) {
  return new RegExp(`^\\s*--[\\s-]*${direction}\\s+migration`, "im");
}
function getActions(content) {
  const upMigrationCommentRegex = createMigrationCommentRegex("up");
  const downMigrationCommentRegex = createMigrationCommentRegex("down");
  const upMigrationStart = content.search(upMigrationCommentRegex);
  const downMigrationStart = content.search(downMigrationCommentRegex);
  const upSql = upMigrationStart >= 0 ? content.slice(upMigrationStart, downMigrationStart < upMigrationStart ? void 0 : downMigrationStart) : content;
  const downSql = downMigrationStart >= 0 ? content.slice(downMigrationStart, upMigrationStart < downMigrationStart ? void 0 : upMigrationStart) : void 0;
  return {
    up: (pgm) => {
      pgm.sql(upSql);
    },
    down: downSql === void 0 ? false : (pgm) => {
      pgm.sql(downSql);
    }
  };
}
async function sqlMigration(sqlPath) {
  return getActions(await readFile(sqlPath, "utf8"));
}
var jiti = createJiti(process.cwd());
function createDefaultMigrationLoader(jitiInstance = jiti) {
  const loader = async (filePaths) => {
    const migrationUnits = [];
    for (const filePath of filePaths) {
      const action = await jitiInstance.import(filePath);
      migrationUnits.push({
        id: filePath,
        filePaths: [filePath],
        actions: action
      });
    }
    return migrationUnits;
  };
  return loader;
}
function createLegacySqlMigrationLoader() {
  const loader = async (filePaths) => {
    const migrationUnits = [];
    for (const filePath of filePaths) {
      const actions = await sqlMigration(filePath);
      migrationUnits.push({
        id: filePath,
        filePaths: [filePath],
        actions
      });
    }
    return migrationUnits;
  };
  return loader;
}
function createSqlMigrationLoader() {
  const loader = async (filePaths) => {
    const groups = groupSqlFiles(filePaths);
    return await Promise.all(groups.map(async (group) => await readSqlFileGroup(group)));
  };
  return loader;
}
var builtInLoaders = {
  default: createDefaultMigrationLoader(),
  legacySql: createLegacySqlMigrationLoader(),
  sql: createSqlMigrationLoader()
};
function getDefaultStrategies(defaultLoader) {
  return [{
    extensions: [".sql"],
    loader: builtInLoaders.legacySql
  }, {
    extensions: [
      ".js",
      ".ts",
      ".cjs",
      ".mjs",
      ".cts",
      ".mts"
    ],
    loader: defaultLoader
  }];
}
function resolveDefaultLoader(config) {
  if (config.tsconfigPaths === void 0 || config.tsconfigPaths === false) return builtInLoaders.default;
  return createDefaultMigrationLoader(createJiti(process.cwd(), { tsconfigPaths: config.tsconfigPaths }));
}
function resolveMigrationLoader(config, extension, defaultLoader) {
  const normalizedExtension = extension.toLowerCase();
  const loader = (config.migrationLoaderStrategies ?? getDefaultStrategies(defaultLoader)).find((strategy) => strategy.extensions.some((ext) => ext.toLowerCase() === normalizedExtension))?.loader ?? defaultLoader;
  if (typeof loader === "string") {
    const resolved = loader === "default" ? defaultLoader : builtInLoaders[loader];
    if (!resolved) throw new Error(`Unknown predefined loader: ${loader}`);
    return resolved;
  }
  return loader;
}
function associatePathsToExtensions(filePaths) {
  const filesByExtension = /* @__PURE__ */ new Map();
  for (const filePath of filePaths) {
    const ext = extname(filePath).toLowerCase();
    if (!filesByExtension.has(ext)) filesByExtension.set(ext, []);
    filesByExtension.get(ext)?.push(filePath);
  }
  return filesByExtension;
}
async function loadMigrationUnits(config, filePaths) {
  const migrationUnits = [];
  const defaultLoader = resolveDefaultLoader(config);
  const filesByExtension = associatePathsToExtensions(filePaths);
  for (const [extension, filePaths2] of filesByExtension) {
    const units = await resolveMigrationLoader(config, extension, defaultLoader)(filePaths2);
    migrationUnits.push(...units);
  }
  return migrationUnits.toSorted((a, b) => compareMigrationFileNames(basename(a.id), basename(b.id), config.logger));
}
function parseSqlFile(filePath) {
  const name = basename(filePath, ".sql");
  if (name.endsWith(".up")) return {
    id: name.slice(0, -3),
    direction: "up",
    filePath
  };
  if (name.endsWith(".down")) return {
    id: name.slice(0, -5),
    direction: "down",
    filePath
  };
  return {
    id: name,
    direction: "none",
    filePath
  };
}
function groupSqlFiles(filePaths) {
  const groups = /* @__PURE__ */ new Map();
  for (const filePath of filePaths) {
    const parsed = parseSqlFile(filePath);
    if (!groups.has(parsed.id)) groups.set(parsed.id, { id: parsed.id });
    const group = groups.get(parsed.id);
    if (!group) throw new Error(`No group found for ${parsed.id}`);
    if (parsed.direction === "up") {
      if (group.up) throw new Error(`Duplicate .up.sql for ${parsed.id}`);
      group.up = parsed.filePath;
    } else if (parsed.direction === "down") {
      if (group.down) throw new Error(`Duplicate .down.sql for ${parsed.id}`);
      group.down = parsed.filePath;
    } else {
      if (group.single) throw new Error(`Duplicate .sql for ${parsed.id}`);
      group.single = parsed.filePath;
    }
  }
  for (const [id, group] of groups) {
    if (group.single && (group.up || group.down)) throw new Error(`Conflicting SQL migration files for ${id}: cannot mix .sql with .up/.down`);
    if (group.down && !group.up) throw new Error(`Found .down.sql without matching .up.sql for ${id}`);
  }
  return [...groups.values()];
}
function sqlGroupId(group) {
  const filePath = group.single ?? group.up ?? group.down;
  if (!filePath) throw new Error(`No SQL file found for group ${group.id}`);
  return filePath.replace(/\.up\.sql$/, ".sql").replace(/\.down\.sql$/, ".sql");
}
async function readSqlFileGroup(group) {
  let actions;
  if (group.single) actions = await sqlMigration(group.single);
  else {
    if (!group.up) throw new Error(`Missing .up.sql for ${group.id}`);
    const upSql = await readFile(group.up, "utf8");
    const downSql = group.down ? await readFile(group.down, "utf8") : void 0;
    actions = {
      up: (pgm) => pgm.sql(upSql),
      down: downSql ? (pgm) => pgm.sql(downSql) : void 0,
      shorthands: {}
    };
  }
  const filePaths = [group.single ?? group.up, group.down].filter((p) => Boolean(p));
  return {
    id: sqlGroupId(group),
    filePaths,
    actions
  };
}
var PgType = Object.freeze({
  /**
  * signed eight-byte integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  BIGINT: "bigint",
  /**
  * alias for bigint
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  INT8: "int8",
  /**
  * autoincrementing eight-byte integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-SERIAL
  */
  BIGSERIAL: "bigserial",
  /**
  * alias for bigserial
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-SERIAL
  */
  SERIAL8: "serial8",
  /**
  * fixed-length bit string
  *
  * @see https://www.postgresql.org/docs/current/datatype-bit.html#DATATYPE-BIT
  */
  BIT: "bit",
  /**
  * fixed-length bit string
  *
  * @see https://www.postgresql.org/docs/current/datatype-bit.html#DATATYPE-BIT
  */
  BIT_1: "bit",
  /**
  * variable-length bit string
  *
  * @see https://www.postgresql.org/docs/current/datatype-bit.html#DATATYPE-BIT
  */
  BIT_VARYING: "bit varying",
  /**
  * alias for bit varying
  *
  * @see https://www.postgresql.org/docs/current/datatype-bit.html#DATATYPE-BIT
  */
  VARBIT: "varbit",
  /**
  * logical Boolean (true/false)
  *
  * @see https://www.postgresql.org/docs/current/datatype-boolean.html#DATATYPE-BOOLEAN
  */
  BOOLEAN: "boolean",
  /**
  * alias for boolean
  *
  * @see https://www.postgresql.org/docs/current/datatype-boolean.html#DATATYPE-BOOLEAN
  */
  BOOL: "bool",
  /**
  * rectangular box on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  BOX: "box",
  /**
  * binary data ("byte array")
  *
  * @see https://www.postgresql.org/docs/current/datatype-binary.html#DATATYPE-BINARY
  */
  BYTEA: "bytea",
  /**
  * fixed-length character string
  *
  * @see https://www.postgresql.org/docs/current/datatype-character.html#DATATYPE-CHARACTER
  */
  CHARACTER: "character",
  /**
  * alias for character
  *
  * @see https://www.postgresql.org/docs/current/datatype-character.html#DATATYPE-CHARACTER
  */
  CHAR: "char",
  /**
  * variable-length character string
  *
  * @see https://www.postgresql.org/docs/current/datatype-character.html#DATATYPE-CHARACTER
  */
  CHARACTER_VARYING: "character varying",
  /**
  * alias for character varying
  *
  * @see https://www.postgresql.org/docs/current/datatype-character.html#DATATYPE-CHARACTER
  */
  VARCHAR: "varchar",
  /**
  * IPv4 or IPv6 network address
  *
  * @see https://www.postgresql.org/docs/current/datatype-net-types.html#DATATYPE-NET-TYPES
  */
  CIDR: "cidr",
  /**
  * circle on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  CIRCLE: "circle",
  /**
  * calendar date (year, month, day)
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  DATE: "date",
  /**
  * float8	double precision floating-point number (8 bytes)
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-FLOAT
  */
  DOUBLE_PRECISION: "double precision",
  /**
  * alias for double precision
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-FLOAT
  */
  FLOAT8: "float8",
  /**
  * IPv4 or IPv6 host address
  *
  * @see https://www.postgresql.org/docs/current/datatype-net-types.html#DATATYPE-NET-TYPES
  */
  INET: "inet",
  /**
  * signed four-byte integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  INTEGER: "integer",
  /**
  * alias for integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  INT: "int",
  /**
  * alias for integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  INT4: "int4",
  /**
  * time span
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  INTERVAL: "interval",
  /**
  * textual JSON data
  *
  * @see https://www.postgresql.org/docs/current/datatype-json.html#DATATYPE-JSON
  */
  JSON: "json",
  /**
  * binary JSON data, decomposed
  *
  * @see https://www.postgresql.org/docs/current/datatype-json.html#DATATYPE-JSON
  */
  JSONB: "jsonb",
  /**
  * infinite line on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  LINE: "line",
  /**
  * line segment on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  LSEG: "lseg",
  /**
  * MAC (Media Access Control) address
  *
  * @see https://www.postgresql.org/docs/current/datatype-net-types.html#DATATYPE-NET-TYPES
  */
  MACADDR: "macaddr",
  /**
  * MAC (Media Access Control) address (EUI-64 format)
  *
  * @see https://www.postgresql.org/docs/current/datatype-net-types.html#DATATYPE-NET-TYPES
  */
  MACADDR8: "macaddr8",
  /**
  * currency amount
  *
  * @see https://www.postgresql.org/docs/current/datatype-money.html#DATATYPE-MONEY
  */
  MONEY: "money",
  /**
  * exact numeric of selectable precision
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-NUMERIC-DECIMAL
  */
  NUMERIC: "numeric",
  /**
  * alias for numeric
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-NUMERIC-DECIMAL
  */
  DECIMAL: "decimal",
  /**
  * geometric path on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  PATH: "path",
  /**
  * PostgreSQL Log Sequence Number
  *
  * @see https://www.postgresql.org/docs/current/datatype-pg-lsn.html#DATATYPE-PG-LSN
  */
  PG_LSN: "pg_lsn",
  /**
  * user-level transaction ID snapshot
  */
  PG_SNAPSHOT: "pg_snapshot",
  /**
  * geometric point on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  POINT: "point",
  /**
  * closed geometric path on a plane
  *
  * @see https://www.postgresql.org/docs/current/datatype-geometric.html#DATATYPE-GEOMETRIC
  */
  POLYGON: "polygon",
  /**
  * single precision floating-point number (4 bytes)
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-FLOAT
  */
  REAL: "real",
  /**
  * alias for real
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-FLOAT
  */
  FLOAT4: "float4",
  /**
  * signed two-byte integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  SMALLINT: "smallint",
  /**
  * alias for smallint
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-INT
  */
  INT2: "int2",
  /**
  * autoincrementing two-byte integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-SERIAL
  */
  SMALLSERIAL: "smallserial",
  /**
  * alias for smallserial
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-SERIAL
  */
  SERIAL2: "serial2",
  /**
  * autoincrementing four-byte integer
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-SERIAL
  */
  SERIAL: "serial",
  /**
  * alias for serial
  *
  * @see https://www.postgresql.org/docs/current/datatype-numeric.html#DATATYPE-SERIAL
  */
  SERIAL4: "serial4",
  /**
  * variable-length character string
  *
  * @see https://www.postgresql.org/docs/current/datatype-character.html#DATATYPE-CHARACTER
  */
  TEXT: "text",
  /**
  * time of day (no time zone)
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIME: "time",
  /**
  * alias of time
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIME_WITHOUT_TIME_ZONE: "time without time zone",
  /**
  * time of day, including time zone
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIME_WITH_TIME_ZONE: "time with time zone",
  /**
  * alias of time with time zone
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIMETZ: "timetz",
  /**
  * date and time (no time zone)
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIMESTAMP: "timestamp",
  /**
  * alias of timestamp
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIMESTAMP_WITHOUT_TIME_ZONE: "timestamp without time zone",
  /**
  * date and time, including time zone
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIMESTAMP_WITH_TIME_ZONE: "timestamp with time zone",
  /**
  * alias of timestamp with time zone
  *
  * @see https://www.postgresql.org/docs/current/datatype-datetime.html#DATATYPE-DATETIME
  */
  TIMESTAMPTZ: "timestamptz",
  /**
  * text search query
  *
  * @see https://www.postgresql.org/docs/current/datatype-textsearch.html#DATATYPE-TSQUERY
  */
  TSQUERY: "tsquery",
  /**
  * text search document
  *
  * @see https://www.postgresql.org/docs/current/datatype-textsearch.html#DATATYPE-TSVECTOR
  */
  TSVECTOR: "tsvector",
  /**
  * user-level transaction ID snapshot
  *
  * @deprecated see `PG_SNAPSHOT`
  */
  TXID_SNAPSHOT: "txid_snapshot",
  /**
  * universally unique identifier
  *
  * @see https://www.postgresql.org/docs/current/datatype-uuid.html#DATATYPE-UUID
  */
  UUID: "uuid",
  /**
  * XML data
  *
  * @see https://www.postgresql.org/docs/current/datatype-xml.html#DATATYPE-XML
  */
  XML: "xml"
});
function db(connection, logger = console) {
  const isExternalClient = typeof connection === "object" && "query" in connection && typeof connection.query === "function";
  const client = isExternalClient ? connection : new esm_default.Client(connection);
  let connectionStatus = isExternalClient ? "EXTERNAL" : "DISCONNECTED";
  const beforeCloseListeners = [];
  const connected = () => connectionStatus === "CONNECTED" || connectionStatus === "EXTERNAL";
  const createConnection = () => new Promise((resolve2, reject) => {
    if (connected()) resolve2();
    else if (connectionStatus === "ERROR") reject(/* @__PURE__ */ new Error("Connection already failed, do not try to connect again"));
    else client.connect((err) => {
      if (err) {
        connectionStatus = "ERROR";
        logger.error(`could not connect to postgres: ${inspect(err)}`);
        reject(err);
        return;
      }
      connectionStatus = "CONNECTED";
      resolve2();
    });
  });
  const query = async (queryTextOrConfig, values) => {
    await createConnection();
    try {
      return await client.query(queryTextOrConfig, values);
    } catch (error) {
      const { message, position } = error;
      const string = typeof queryTextOrConfig === "string" ? queryTextOrConfig : queryTextOrConfig.text;
      if (message && position >= 1) {
        const endLineWrapIndexOf = string.indexOf("\n", position);
        const endLineWrapPos = endLineWrapIndexOf >= 0 ? endLineWrapIndexOf : string.length;
        const stringStart = string.slice(0, endLineWrapPos);
        const stringEnd = string.slice(endLineWrapPos);
        const startLineWrapPos = stringStart.lastIndexOf("\n") + 1;
        const padding = " ".repeat(position - startLineWrapPos - 1);
        logger.error(`Error executing:
${stringStart}
${padding}^^^^${stringEnd}

${message}
`);
      } else logger.error(`Error executing:
${string}
${error}
`);
      throw error;
    }
  };
  const select = async (queryTextOrConfig, values) => {
    const { rows } = await query(queryTextOrConfig, values);
    return rows;
  };
  const column = async (columnName, queryTextOrConfig, values) => {
    return (await select(queryTextOrConfig, values)).map((r) => r[columnName]);
  };
  return {
    createConnection,
    query,
    select,
    column,
    connected,
    addBeforeCloseListener: (listener) => beforeCloseListeners.push(listener),
    close: async () => {
      await beforeCloseListeners.reduce((promise, listener) => promise.then(listener).catch((error) => {
        logger.error(error.stack || error);
      }), Promise.resolve());
      if (!isExternalClient) {
        connectionStatus = "DISCONNECTED";
        client.end();
      }
    }
  };
}
var PG_MIGRATE_LOCK_ID = 7241865325823964;
var idColumn = "id";
var nameColumn = "name";
var runOnColumn = "run_on";
async function loadMigrations(db2, options, logger) {
  try {
    let shorthands = {};
    const absoluteFilePaths = await getMigrationFilePaths(options.dir, {
      ignorePattern: options.ignorePattern,
      useGlob: options.useGlob,
      logger
    });
    const migrations = [];
    const migrationUnits = await loadMigrationUnits(options, absoluteFilePaths);
    for (const { id: filePath, actions } of migrationUnits) {
      shorthands = {
        ...shorthands,
        ...actions.shorthands
      };
      migrations.push(new Migration(db2, filePath, actions, options, { ...shorthands }, logger));
    }
    return migrations;
  } catch (error) {
    if (error instanceof Error) throw new Error(`Error loading migration files: ${error.message}`, { cause: error });
    throw new Error("Error loading migration files: Unknown error", { cause: error });
  }
}
async function lock(db2, lockValue = PG_MIGRATE_LOCK_ID, advisoryLockMode = "fail") {
  if (advisoryLockMode === "wait") {
    await db2.query(`SELECT pg_advisory_lock(${lockValue})`);
    return;
  }
  const [result] = await db2.select(`SELECT pg_try_advisory_lock(${lockValue}) AS "lockObtained"`);
  if (!result.lockObtained) throw new Error("Another migration is already running. Advisory lock mode is set to 'fail'.");
}
async function unlock(db2, lockValue = PG_MIGRATE_LOCK_ID) {
  const [result] = await db2.select(`SELECT pg_advisory_unlock(${lockValue}) AS "lockReleased"`);
  if (!result.lockReleased) throw new Error("Failed to release migration lock");
}
async function ensureMigrationsTable(db2, options) {
  try {
    const schema = getMigrationTableSchema(options);
    const { migrationsTable } = options;
    const fullTableName = createSchemalize({
      shouldDecamelize: Boolean(options.decamelize),
      shouldQuote: true
    })({
      schema,
      name: migrationsTable
    });
    const migrationTables = await db2.select(`SELECT table_name FROM information_schema.tables WHERE table_schema = '${schema}' AND table_name = '${migrationsTable}'`);
    if (migrationTables && migrationTables.length === 1) {
      const primaryKeyConstraints = await db2.select(`SELECT constraint_name FROM information_schema.table_constraints WHERE table_schema = '${schema}' AND table_name = '${migrationsTable}' AND constraint_type = 'PRIMARY KEY'`);
      if (!primaryKeyConstraints || primaryKeyConstraints.length !== 1) await db2.query(`ALTER TABLE ${fullTableName} ADD PRIMARY KEY (${idColumn})`);
    } else await db2.query(`CREATE TABLE ${fullTableName} (${idColumn} SERIAL PRIMARY KEY, ${nameColumn} varchar(255) NOT NULL, ${runOnColumn} timestamp NOT NULL)`);
  } catch (error) {
    throw new Error(`Unable to ensure migrations table: ${error.stack}`);
  }
}
async function getRunMigrations(db2, options) {
  const schema = getMigrationTableSchema(options);
  const { migrationsTable } = options;
  const fullTableName = createSchemalize({
    shouldDecamelize: Boolean(options.decamelize),
    shouldQuote: true
  })({
    schema,
    name: migrationsTable
  });
  return db2.column(nameColumn, `SELECT ${nameColumn} FROM ${fullTableName} ORDER BY ${runOnColumn}, ${idColumn}`);
}
function getMigrationsToRun(options, runNames, migrations) {
  if (options.direction === "down") {
    const downMigrations = runNames.filter((migrationName) => !options.file || options.file === migrationName).map((migrationName) => migrations.find(({ name }) => name === migrationName) || migrationName);
    const { count: count2 = 1 } = options;
    const toRun = (options.timestamp ? downMigrations.filter((migration) => typeof migration === "object" && migration.timestamp >= count2) : downMigrations.slice(-Math.abs(count2))).toReversed();
    const deletedMigrations = toRun.filter((migration) => typeof migration === "string");
    if (deletedMigrations.length > 0) {
      const deletedMigrationsStr = deletedMigrations.join(", ");
      throw new Error(`Definitions of migrations ${deletedMigrationsStr} have been deleted.`);
    }
    return toRun;
  }
  const upMigrations = migrations.filter(({ name }) => !runNames.includes(name) && (!options.file || options.file === name));
  const { count = Number.POSITIVE_INFINITY } = options;
  return options.timestamp ? upMigrations.filter(({ timestamp }) => timestamp <= count) : upMigrations.slice(0, Math.abs(count));
}
function checkOrder(runNames, migrations) {
  const len = Math.min(runNames.length, migrations.length);
  for (let i = 0; i < len; i += 1) {
    const runName = runNames[i];
    const migrationName = migrations[i].name;
    if (runName !== migrationName) throw new Error(`Not run migration ${migrationName} is preceding already run migration ${runName}`);
  }
}
function runMigrations(toRun, method, direction) {
  return toRun.reduce((promise, migration) => promise.then(() => migration[method](direction)), Promise.resolve());
}
function getLogger(options) {
  const { log, logger, verbose } = options;
  let loggerObject = console;
  if (typeof logger === "object") loggerObject = logger;
  else if (typeof log === "function") loggerObject = {
    debug: log,
    info: log,
    warn: log,
    error: log
  };
  return verbose ? loggerObject : {
    debug: void 0,
    info: loggerObject.info.bind(loggerObject),
    warn: loggerObject.warn.bind(loggerObject),
    error: loggerObject.error.bind(loggerObject)
  };
}
async function runner(options) {
  const logger = getLogger(options);
  const connection = options.dbClient || options.databaseUrl;
  if (connection == null) throw new Error("You must provide either a databaseUrl or a dbClient");
  const db$1 = db(connection, logger);
  try {
    await db$1.createConnection();
    if (!options.noLock) await lock(db$1, options.lockValue, options.advisoryLockMode);
    if (options.schema) {
      const schemas = getSchemas(options.schema);
      if (options.createSchema) await Promise.all(schemas.map((schema) => db$1.query(`CREATE SCHEMA IF NOT EXISTS "${schema}"`)));
      await db$1.query(`SET search_path TO ${schemas.map((s) => `"${s}"`).join(", ")}`);
    }
    if (options.migrationsSchema && options.createMigrationsSchema) await db$1.query(`CREATE SCHEMA IF NOT EXISTS "${options.migrationsSchema}"`);
    await ensureMigrationsTable(db$1, options);
    const [migrations, runNames] = await Promise.all([loadMigrations(db$1, options, logger), getRunMigrations(db$1, options)]);
    if (options.checkOrder !== false) checkOrder(runNames, migrations);
    const toRun = getMigrationsToRun(options, runNames, migrations);
    if (toRun.length === 0) {
      logger.info("No migrations to run!");
      return [];
    }
    logger.info("> Migrating files:");
    for (const m of toRun) logger.info(`> - ${m.name}`);
    if (options.fake) await runMigrations(toRun, "markAsRun", options.direction);
    else if (options.singleTransaction) {
      await db$1.query("BEGIN");
      try {
        await runMigrations(toRun, "apply", options.direction);
        await db$1.query("COMMIT");
      } catch (error) {
        logger.warn("> Rolling back attempted migration ...");
        await db$1.query("ROLLBACK");
        throw error;
      }
    } else await runMigrations(toRun, "apply", options.direction);
    return toRun.map((m) => ({
      path: m.path,
      name: m.name,
      timestamp: m.timestamp
    }));
  } finally {
    if (db$1.connected()) {
      if (!options.noLock) await unlock(db$1, options.lockValue).catch((error) => {
        logger.warn(error.message);
      });
      await db$1.close();
    }
  }
}

// src/postgres/migration-runner.ts
async function runPending(target, chain, folder, apply) {
  await target.database.query(alignLedger(target));
  const client = {
    // The transaction is ours to end, since it also holds the lock, the approval and the grants.
    query: async (text) => ["BEGIN", "COMMIT", "ROLLBACK"].includes(text) ? { rows: [] } : target.database.query(script(text))
  };
  const loader = async () => chain.map((migration) => ({ id: `${migration.name}.sql`, filePaths: [], actions: { up: () => apply(migration) } }));
  await runner({
    dbClient: client,
    dir: folder,
    direction: "up",
    migrationsSchema: target.schemas.metadata,
    migrationsTable: "pgmigrations",
    migrationLoaderStrategies: [{ extensions: [".sql"], loader }],
    // It would go by `run_on`, which runners in other time zones may have written.
    checkOrder: false,
    singleTransaction: true,
    noLock: true,
    log: () => {
    }
  });
}
function alignLedger({ schemas }) {
  const [ledger, migrations] = [metadataObject(schemas, "pgmigrations"), metadataObject(schemas, "migrations")];
  return sql`
    DELETE FROM ${ledger} WHERE name NOT IN (SELECT name FROM ${migrations});
    INSERT INTO ${ledger} (name, run_on)
    SELECT name, applied_at FROM ${migrations} WHERE name NOT IN (SELECT name FROM ${ledger}) ORDER BY number`;
}

// src/postgres/migration-script.ts
init_define_navigator();

// src/postgres/cluster/script.ts
init_define_navigator();

// src/postgres/cluster/convert.ts
init_define_navigator();
async function convertOnCoordinator({ database }, statement) {
  const text = String(statement);
  const changed = new Set(text.match(/(?<=(?:ALTER TABLE|UPDATE) )"[^"]+"\."[^"]+"/g));
  if (changed.size === 0 || !text.includes("pg_temp.convert_")) return false;
  const tables = [...changed].map((name, index) => ({
    table: script(name),
    copy: sql`pg_temp.dmdl_converted_${index}`
  }));
  for (const { table, copy } of tables) await database.query(sql`CREATE TEMP TABLE ${copy} AS TABLE ${table}`);
  await database.query(
    script(tables.reduce((all, { table, copy }) => all.replaceAll(String(table), () => String(copy)), text))
  );
  for (const { table, copy } of tables) {
    await database.query(sql`DELETE FROM ${table}`);
    await alignColumns(database, table, copy);
    await database.query(sql`INSERT INTO ${table} TABLE ${copy}; DROP TABLE ${copy}`);
  }
  return true;
}
async function alignColumns(database, table, copy) {
  const columnsOf = (relation) => sql`
    SELECT row_number() OVER (ORDER BY attnum) AS position, attname AS name, format_type(atttypid, atttypmod) AS type
    FROM pg_catalog.pg_attribute WHERE attrelid = ${literal(String(relation))}::regclass AND attnum > 0 AND NOT attisdropped`;
  const { rows } = await database.query(sql`
    SELECT t.name, c.name AS renamed, c.type
    FROM (${columnsOf(table)}) t JOIN (${columnsOf(copy)}) c USING (position) WHERE t.name <> c.name`);
  const alterations = rows.map(
    ({ name, renamed, type }) => sql`
      ALTER TABLE ${table} ALTER COLUMN ${identifier(name)} TYPE ${script(type)} USING NULL;
      ALTER TABLE ${table} RENAME COLUMN ${identifier(name)} TO ${identifier(renamed)};`
  );
  if (rows.length > 0) await database.query(join(alterations, "\n"));
}

// src/postgres/cluster/script.ts
async function runOnCluster(target, script2, chain) {
  let warehouse;
  let hasReachedMarts = false;
  for (const statement of statementsOf(script2)) {
    const view = "ViewStmt" in statement.tree ? statement.tree.ViewStmt.view : void 0;
    if (view && !warehouse) {
      const blueprint = chain ? blueprintOf(applyChanges(chain.map(({ parts }) => parts))) : (await readDeployed(target))?.blueprint;
      warehouse = warehouseOf(blueprint, target.schemas);
      await distributeTables(target, warehouse);
    }
    const mart = warehouse?.marts.find((one) => one.view.schema === view?.schemaname && one.view.name === view.relname);
    if (mart && !hasReachedMarts) await redeclare(target, warehouse?.derived ?? []);
    hasReachedMarts ||= mart !== void 0;
    await inScript(statement, () => runStatement(target, statement));
    if (mart) await fenceMart(target, mart.view);
  }
}
async function runStatement(target, { text, tree }) {
  if (String(text).includes("DO $functions$ BEGIN\n  DROP FUNCTION")) return onCoordinatorOnly(target.database, text);
  if (concernsNoTable(tree)) return onWorkersIfPossible(target, text);
  const losing = losingOnlyTargets(tree);
  if (losing) await resendJoinsOf(target, losing);
  if (await convertOnCoordinator(target, text)) return;
  await target.database.query(
    "SelectStmt" in tree && String(text).includes("refuse_to_discard") ? limitExists(text) : text
  );
}
function losingOnlyTargets(tree) {
  const { relation, cmds = [] } = "AlterTableStmt" in tree ? tree.AlterTableStmt : {};
  const actions = cmds.flatMap((node) => "AlterTableCmd" in node ? node.AlterTableCmd : []);
  const loses = actions.some(({ subtype, name = "" }) => subtype === "AT_DropColumn" && isOnlyTargetName(name));
  return loses ? identifier(relation?.schemaname ?? "", relation?.relname ?? "") : void 0;
}
function concernsNoTable(tree) {
  if ("CallStmt" in tree)
    return ["release_objects", "begin_rollback"].includes(lastName(tree.CallStmt.funccall?.funcname) ?? "");
  const { renameType: renameType2, relationType } = "RenameStmt" in tree ? tree.RenameStmt : {};
  const renamesOne = [renameType2, relationType].some((type) => type === "OBJECT_VIEW" || type === "OBJECT_FUNCTION");
  return renamesOne || "ViewStmt" in tree || "CreateFunctionStmt" in tree;
}

// src/postgres/migration-script.ts
var RAISED_BY_US = "DM001";
var HAS_DEPENDENTS = "2BP01";
var ALREADY_EXISTS = ["42P07", "42710", "42723"];
var NOT_OURS = "dmdl never takes over an object that it did not create. Rename or drop it, or give the profile other schemas.";
var PASSING = /^(08|57|40|53200|55P03)/;
async function runScript(target, file, direction, chain) {
  const half = halves(file.text)[direction];
  const statements = await forSchemas(script(half), target.schemas).catch((error) => {
    throw new Refusal(`${pathOf(file)} cannot be read as SQL: ${error.message}`);
  });
  try {
    await setReplicaIdentities(target);
    if (await isOnCluster(target)) {
      const upTo = chain.slice(0, chain.findIndex(({ name }) => name === file.name) + 1);
      await runOnCluster(target, statements, direction === "up" ? upTo : void 0);
    } else await target.database.query(statements);
  } catch (error) {
    if (!(error instanceof ServerError) || PASSING.test(error.code)) throw error;
    const { position } = error.fields;
    const span = position ? spanIn(file, half, [...String(statements)].slice(0, position).join("")) : void 0;
    const { message, ...details } = explain(error, target.schemas, file, direction, chain);
    const failed = `${direction === "up" ? "" : "The rollback of "}${file.name} failed, and nothing was changed`;
    throw new Refusal(`${failed}: ${message}`, { ...details, span });
  }
}
async function forSchemas(statements, schemas) {
  const roles = ["target", "stage", "metadata"].filter((role) => schemas[role] !== DEFAULT_SCHEMAS[role]);
  if (roles.length === 0) return statements;
  const { renameSchemas } = await import("./rename-schemas-I34SMABF.js");
  return renameSchemas(statements, new Map(roles.map((role) => [DEFAULT_SCHEMAS[role], schemas[role]])));
}
function explain(error, schemas, file, direction, chain) {
  const { code, message, fields, isFreeOfData, publicMessage, privateText } = error;
  const [raiser = ""] = fields.where?.split("\n") ?? [];
  const isOurs = raiser.includes("inline_code_block") || raiser.includes(schemas.metadata);
  if (code === RAISED_BY_US && isOurs) return { message, help: fields.hint, sample: fields.detail };
  if (code === HAS_DEPENDENTS && (isFreeOfData || isOurs)) {
    return {
      message: `other objects depend on what it has to drop
${fields.detail?.replace(/^/gm, "  ")}`,
      help: wayPastDependents(file, direction, chain)
    };
  }
  if (ALREADY_EXISTS.includes(code)) return { message: publicMessage, help: NOT_OURS, sample: privateText };
  const supersede = `If the migration is at fault, replace it: dmdl generate migration --supersede ${numberOf(file)}`;
  const help = [isFreeOfData && fields.hint, direction === "up" && supersede].filter(Boolean).join("\n") || void 0;
  return { message: publicMessage, help, sample: privateText };
}
function wayPastDependents(file, direction, chain) {
  const number = numberOf(file);
  const byHand = chain.filter((one) => one.handWritten && numberOf(one) < number).map(({ name }) => name);
  if (byHand.length === 0)
    return "Drop those objects, run this again, and then create them anew. dmdl never drops what it did not create.";
  const accept = acceptOptions(
    chain.slice(chain.findIndex(({ name }) => name === file.name)).flatMap(({ intent }) => intent.accepted ?? [])
  );
  const supersede = ["dmdl generate migration --supersede", number, ...new Set(accept)].join(" ");
  const steps = direction === "up" ? [
    `Run ${supersede} --empty --name clear, which puts a blank migration before this one.`,
    `Write DROP \u2026 IF EXISTS in its up part and CREATE in its down part, and run ${supersede}`,
    "Create them anew in one more, from dmdl generate migration --empty."
  ] : [
    "Instead of rolling back, drop them in a new migration, from dmdl generate migration --empty.",
    "Revert the YAML, and run dmdl generate migration.",
    "Create them anew in one more hand-written migration."
  ];
  return [
    `If ${some(byHand, 3, "or")} created them, a migration must drop them too, or no empty database could replay the chain:`,
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
    "Only an object that no migration created is yours to drop and create again yourself."
  ].join("\n");
}

// src/postgres/readers.ts
init_define_navigator();
async function grantReaders(target) {
  const { database, schemas, readers, profile } = target;
  const isSharded = readers.length > 0 && await isOnCluster(target);
  for (const reader of readers) {
    const isPublic = reader.toLowerCase() === "public";
    const name = literal(isPublic ? "public" : reader);
    const role = isPublic ? sql`PUBLIC` : identifier(reader);
    if (!isPublic && (await database.query(sql`SELECT FROM pg_roles WHERE rolname = ${name}`)).rowCount === 0) {
      throw new Refusal(`Profile '${profile}' lists the reader '${reader}', but the server has no such role`, {
        help: "Create the role, or take it off the list."
      });
    }
    const { rows } = await database.query(sql`
      SELECT format('USAGE ON SCHEMA %I', nspname) AS privilege FROM pg_namespace
      WHERE nspname IN (${literal(schemas.target)}, ${literal(schemas.metadata)}) AND NOT has_schema_privilege(${name}, oid, 'USAGE')
      UNION ALL
      SELECT 'SELECT ON ' || oid::regclass FROM pg_class
      WHERE relnamespace = to_regnamespace(${literal(String(identifier(schemas.target)))}) AND relkind IN ('r', 'v', 'm', 'p')
        AND pg_has_role(relowner, 'USAGE') AND NOT has_table_privilege(${name}, oid, 'SELECT')
      ${when(isSharded, readByViews(schemas, name))}
      UNION ALL
      SELECT 'EXECUTE ON FUNCTION ' || name FROM ${metadataObject(schemas, "objects")}
      WHERE CASE WHEN name LIKE '%)' THEN NOT has_function_privilege(${name}, to_regprocedure(name), 'EXECUTE') END`);
    const grants = rows.map(({ privilege }) => sql`GRANT ${script(privilege)} TO ${role};`);
    if (grants.length > 0) await database.query(join(grants, "\n"));
  }
}
function readByViews({ target, stage }, reader) {
  const schema = (name) => sql`to_regnamespace(${literal(String(identifier(name)))})`;
  return sql`
    UNION ALL
    SELECT 'USAGE ON SCHEMA ' || ${schema(stage)} WHERE NOT has_schema_privilege(${reader}, ${schema(stage)}, 'USAGE')
    UNION ALL
    SELECT DISTINCT 'SELECT ON ' || stored.oid::regclass
    FROM pg_class shown JOIN pg_rewrite ON ev_class = shown.oid JOIN pg_depend ON (classid, objid) = (pg_rewrite.tableoid, pg_rewrite.oid)
    JOIN pg_class stored ON stored.oid = refobjid JOIN pg_dist_partition ON logicalrelid = stored.oid
    WHERE shown.relnamespace = ${schema(target)} AND stored.relnamespace = ${schema(stage)}
      AND NOT has_table_privilege(${reader}, stored.oid, 'SELECT')`;
}

// src/postgres/migrate.ts
function install(target) {
  return transaction(target.database, {}, () => installOnce(target));
}
function applyMigrations(target, chain, folder, approve) {
  return transaction(target.database, {}, async () => {
    await prepareForCluster(target);
    await installOnce(target);
    await takeTurn(target);
    const { pending, foreign } = standingOf(chain, await readApplied(target));
    if (pending.length === 0 && foreign.length > 0) return { applied: [], overtakenBy: foreign.at(-1), drift: [] };
    if (foreign.length > 0) throw diverged(foreign, pending);
    await approve(pending);
    const drift = await withShortLocks(
      target,
      pending.map(({ text }) => text),
      async () => {
        const drift2 = await readDrift(target);
        if (pending.length > 0)
          await runPending(target, chain, folder, (migration) => runScript(target, migration, "up", chain));
        if (target.distributes || await isOnCluster(target))
          await distribute(target, (await readDeployed(target))?.blueprint);
        await grantReaders(target);
        return drift2;
      }
    );
    await keepDownSql(target, chain);
    const mended = pending.some(({ intent }) => intent.repair) ? await settleMends(target) : void 0;
    return { applied: pending.map(({ name, hash }) => ({ name, hash })), drift, mended };
  });
}
function diverged(foreign, [instead]) {
  const names = foreign.map(({ name }) => name).join(", ");
  const times = foreign.length > 1 ? `${foreign.length} times` : "once";
  return new Refusal(`The warehouse has applied ${names}, where this project has a different ${instead?.name}`, {
    help: `If that was superseded, rebased or edited, roll back first: run dmdl rollback ${times}. Otherwise update this checkout.`
  });
}
function rollBack(target, known, discardData, approve) {
  const { database, schemas } = target;
  const afterLostCommit = "Look first: `dmdl status` shows whether the migration is still applied. A second rollback reverts one more.";
  return transaction(database, { afterLostCommit }, async () => {
    await prepareForCluster(target);
    if (await isInstalled(target)) await takeTurn(target);
    const last = (await readApplied(target)).at(-1);
    if (!last) throw new Refusal("The warehouse has no migration to roll back");
    const { rows } = await database.query(
      sql`SELECT down_sql FROM ${metadataObject(schemas, "migrations")} WHERE number = ${numberOf(last)}`
    );
    const kept = rows[0]?.down_sql;
    const text = known.find(({ hash }) => hash === last.hash)?.text ?? (kept && `${DOWN_MARKER}
${kept}`);
    if (!text) {
      throw new Refusal(`This project does not hold ${last.name}, the warehouse's last migration`, {
        help: "Roll back from a checkout that does."
      });
    }
    await approve();
    const earlier = await readArchives(target);
    await database.query(sql`SET LOCAL dmdl.discard_data = ${discardData ? sql`on` : sql`off`}`);
    await withShortLocks(target, [text], async () => {
      await runScript(target, { name: last.name, text }, "down", known);
      if (await isOnCluster(target)) await distribute(target, (await readDeployed(target))?.blueprint);
      await grantReaders(target);
    });
    await database.query(alignLedger(target));
    const archives = (await readArchives(target)).filter((name) => !earlier.includes(name));
    return { name: last.name, hash: last.hash, archives, mended: await settleMends(target) };
  });
}
async function readArchives({ database, schemas }) {
  const { rows } = await database.query(
    sql`SELECT DISTINCT archive FROM ${metadataObject(schemas, "archives")} ORDER BY 1`
  );
  return rows.map(({ archive }) => String(identifier(schemas.stage, archive)));
}
async function installOnce(target) {
  const { database, schemas } = target;
  for (const name of Object.values(schemas).filter((name2) => /["'$\\\p{Cc}]/u.test(name2))) {
    throw new Refusal(`The schema name ${JSON.stringify(name)} cannot be used`, {
      help: "Leave out quotes, backslashes and dollar signs."
    });
  }
  await waitFor(
    database,
    sql`SELECT pg_advisory_xact_lock(hashtextextended(${literal(`dmdl ${schemas.metadata}`)}, 0))`
  );
  await database.query(sql`SELECT FROM pg_catalog.pg_namespace LIMIT 1`);
  if (await isInstalled(target)) return false;
  await database.query(installSql(schemas)).catch((error) => {
    if (!(error instanceof ServerError) || !ALREADY_EXISTS.includes(error.code)) throw error;
    throw new Refusal(`Cannot install in ${schemas.metadata}: ${error.message}`, { help: NOT_OURS });
  });
  return true;
}
async function keepDownSql({ database, schemas }, chain) {
  const table = metadataObject(schemas, "migrations");
  const { rows } = await database.query(sql`SELECT number FROM ${table} WHERE down_sql IS NULL`);
  for (const { number } of rows) {
    const { down } = halves(chain.find((migration) => numberOf(migration) === number)?.text ?? "");
    await database.query(sql`UPDATE ${table} SET down_sql = ${literal(down)} WHERE number = ${number}`);
  }
}

// src/commands/migrating/deploy.ts
init_define_navigator();
import { join as join3 } from "node:path";
async function deploy(target, options) {
  const { folder, definition } = options;
  await requireOwnWarehouse(target, { folder, definition });
  const { chain, written } = await generateMigration({ folder, definition, check: options.frozen });
  const result = await applyMigrations(
    target,
    chain,
    join3(folder, MIGRATIONS_FOLDER),
    (pending) => guard(target, { kind: "deploy", pending: pending.map(({ name, hash }) => ({ name, hash })) }, options)
  );
  return { written, ...result };
}

// src/commands/migrating/rollback.ts
init_define_navigator();
async function rollback(target, options) {
  const { chain } = await readHistory(diskFiles(options.folder));
  const discardData = options.discardData ?? false;
  return rollBack(target, chain, discardData, () => guard(target, { kind: "rollback", discardData }, options));
}

export {
  standingOf,
  readDrift,
  install,
  deploy,
  rollback
};
