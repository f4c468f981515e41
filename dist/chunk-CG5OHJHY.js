import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  LOCK_FILE,
  MAX_FILE_BYTES,
  Refusal,
  TARGET_SCHEMA,
  diskFiles,
  entityNames,
  linkHistoryNames,
  linkRecordNames,
  martNames,
  pathFrom,
  pathOf,
  relationshipNames,
  startOfLine
} from "./chunk-M4AH3HLL.js";
import {
  Sql,
  identifier,
  literal
} from "./chunk-VFHDIKCF.js";
import {
  __commonJS,
  __export,
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    init_define_navigator();
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

// src/workspace/locations.ts
init_define_navigator();
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

// src/language/config.ts
init_define_navigator();
import { posix } from "node:path";
function configuredPaths(config) {
  const paths = config?.root?.get("app")?.get("paths");
  const path = (...names) => {
    const text = paths?.get(...names.flatMap((name) => [name, `${name}_file`, `${name}_dir`]))?.text;
    return text && config && !posix.isAbsolute(text) ? posix.join(posix.dirname(config.path), text) : text;
  };
  return {
    workflow: path("workflow"),
    connections: path("connections", "connection_profiles"),
    model: path("model"),
    mappings: path("mappings")
  };
}

// src/language/yaml/parse.ts
init_define_navigator();

// node_modules/yaml/browser/index.js
init_define_navigator();

// node_modules/yaml/browser/dist/index.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/composer.js
init_define_navigator();

// node_modules/yaml/browser/dist/doc/directives.js
init_define_navigator();

// node_modules/yaml/browser/dist/nodes/identity.js
init_define_navigator();
var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
var isAlias = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
var isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
var isPair = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
var isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
var isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
function isCollection(node) {
  if (node && typeof node === "object")
    switch (node[NODE_TYPE]) {
      case MAP:
      case SEQ:
        return true;
    }
  return false;
}
function isNode(node) {
  if (node && typeof node === "object")
    switch (node[NODE_TYPE]) {
      case ALIAS:
      case MAP:
      case SCALAR:
      case SEQ:
        return true;
    }
  return false;
}
var hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;

// node_modules/yaml/browser/dist/visit.js
init_define_navigator();
var BREAK = /* @__PURE__ */ Symbol("break visit");
var SKIP = /* @__PURE__ */ Symbol("skip children");
var REMOVE = /* @__PURE__ */ Symbol("remove node");
function visit(node, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node)) {
    const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
    if (cd === REMOVE)
      node.contents = null;
  } else
    visit_(null, node, visitor_, Object.freeze([]));
}
visit.BREAK = BREAK;
visit.SKIP = SKIP;
visit.REMOVE = REMOVE;
function visit_(key, node, visitor, path) {
  const ctrl = callVisitor(key, node, visitor, path);
  if (isNode(ctrl) || isPair(ctrl)) {
    replaceNode(key, path, ctrl);
    return visit_(key, ctrl, visitor, path);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node)) {
      path = Object.freeze(path.concat(node));
      for (let i = 0; i < node.items.length; ++i) {
        const ci = visit_(i, node.items[i], visitor, path);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK)
          return BREAK;
        else if (ci === REMOVE) {
          node.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair(node)) {
      path = Object.freeze(path.concat(node));
      const ck = visit_("key", node.key, visitor, path);
      if (ck === BREAK)
        return BREAK;
      else if (ck === REMOVE)
        node.key = null;
      const cv = visit_("value", node.value, visitor, path);
      if (cv === BREAK)
        return BREAK;
      else if (cv === REMOVE)
        node.value = null;
    }
  }
  return ctrl;
}
async function visitAsync(node, visitor) {
  const visitor_ = initVisitor(visitor);
  if (isDocument(node)) {
    const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
    if (cd === REMOVE)
      node.contents = null;
  } else
    await visitAsync_(null, node, visitor_, Object.freeze([]));
}
visitAsync.BREAK = BREAK;
visitAsync.SKIP = SKIP;
visitAsync.REMOVE = REMOVE;
async function visitAsync_(key, node, visitor, path) {
  const ctrl = await callVisitor(key, node, visitor, path);
  if (isNode(ctrl) || isPair(ctrl)) {
    replaceNode(key, path, ctrl);
    return visitAsync_(key, ctrl, visitor, path);
  }
  if (typeof ctrl !== "symbol") {
    if (isCollection(node)) {
      path = Object.freeze(path.concat(node));
      for (let i = 0; i < node.items.length; ++i) {
        const ci = await visitAsync_(i, node.items[i], visitor, path);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK)
          return BREAK;
        else if (ci === REMOVE) {
          node.items.splice(i, 1);
          i -= 1;
        }
      }
    } else if (isPair(node)) {
      path = Object.freeze(path.concat(node));
      const ck = await visitAsync_("key", node.key, visitor, path);
      if (ck === BREAK)
        return BREAK;
      else if (ck === REMOVE)
        node.key = null;
      const cv = await visitAsync_("value", node.value, visitor, path);
      if (cv === BREAK)
        return BREAK;
      else if (cv === REMOVE)
        node.value = null;
    }
  }
  return ctrl;
}
function initVisitor(visitor) {
  if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
    return Object.assign({
      Alias: visitor.Node,
      Map: visitor.Node,
      Scalar: visitor.Node,
      Seq: visitor.Node
    }, visitor.Value && {
      Map: visitor.Value,
      Scalar: visitor.Value,
      Seq: visitor.Value
    }, visitor.Collection && {
      Map: visitor.Collection,
      Seq: visitor.Collection
    }, visitor);
  }
  return visitor;
}
function callVisitor(key, node, visitor, path) {
  if (typeof visitor === "function")
    return visitor(key, node, path);
  if (isMap(node))
    return visitor.Map?.(key, node, path);
  if (isSeq(node))
    return visitor.Seq?.(key, node, path);
  if (isPair(node))
    return visitor.Pair?.(key, node, path);
  if (isScalar(node))
    return visitor.Scalar?.(key, node, path);
  if (isAlias(node))
    return visitor.Alias?.(key, node, path);
  return void 0;
}
function replaceNode(key, path, node) {
  const parent = path[path.length - 1];
  if (isCollection(parent)) {
    parent.items[key] = node;
  } else if (isPair(parent)) {
    if (key === "key")
      parent.key = node;
    else
      parent.value = node;
  } else if (isDocument(parent)) {
    parent.contents = node;
  } else {
    const pt = isAlias(parent) ? "alias" : "scalar";
    throw new Error(`Cannot replace node with ${pt} parent`);
  }
}

// node_modules/yaml/browser/dist/doc/directives.js
var escapeChars = {
  "!": "%21",
  ",": "%2C",
  "[": "%5B",
  "]": "%5D",
  "{": "%7B",
  "}": "%7D"
};
var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
var Directives = class _Directives {
  constructor(yaml, tags) {
    this.docStart = null;
    this.docEnd = false;
    this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
    this.tags = Object.assign({}, _Directives.defaultTags, tags);
  }
  clone() {
    const copy = new _Directives(this.yaml, this.tags);
    copy.docStart = this.docStart;
    return copy;
  }
  /**
   * During parsing, get a Directives instance for the current document and
   * update the stream state according to the current version's spec.
   */
  atDocument() {
    const res = new _Directives(this.yaml, this.tags);
    switch (this.yaml.version) {
      case "1.1":
        this.atNextDocument = true;
        break;
      case "1.2":
        this.atNextDocument = false;
        this.yaml = {
          explicit: _Directives.defaultYaml.explicit,
          version: "1.2"
        };
        this.tags = Object.assign({}, _Directives.defaultTags);
        break;
    }
    return res;
  }
  /**
   * @param onError - May be called even if the action was successful
   * @returns `true` on success
   */
  add(line, onError) {
    if (this.atNextDocument) {
      this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
      this.tags = Object.assign({}, _Directives.defaultTags);
      this.atNextDocument = false;
    }
    const parts = line.trim().split(/[ \t]+/);
    const name = parts.shift();
    switch (name) {
      case "%TAG": {
        if (parts.length !== 2) {
          onError(0, "%TAG directive should contain exactly two parts");
          if (parts.length < 2)
            return false;
        }
        const [handle, prefix] = parts;
        this.tags[handle] = prefix;
        return true;
      }
      case "%YAML": {
        this.yaml.explicit = true;
        if (parts.length !== 1) {
          onError(0, "%YAML directive should contain exactly one part");
          return false;
        }
        const [version] = parts;
        if (version === "1.1" || version === "1.2") {
          this.yaml.version = version;
          return true;
        } else {
          const isValid = /^\d+\.\d+$/.test(version);
          onError(6, `Unsupported YAML version ${version}`, isValid);
          return false;
        }
      }
      default:
        onError(0, `Unknown directive ${name}`, true);
        return false;
    }
  }
  /**
   * Resolves a tag, matching handles to those defined in %TAG directives.
   *
   * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
   *   `'!local'` tag, or `null` if unresolvable.
   */
  tagName(source, onError) {
    if (source === "!")
      return "!";
    if (source[0] !== "!") {
      onError(`Not a valid tag: ${source}`);
      return null;
    }
    if (source[1] === "<") {
      const verbatim = source.slice(2, -1);
      if (verbatim === "!" || verbatim === "!!") {
        onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
        return null;
      }
      if (source[source.length - 1] !== ">")
        onError("Verbatim tags must end with a >");
      return verbatim;
    }
    const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
    if (!suffix)
      onError(`The ${source} tag has no suffix`);
    const prefix = this.tags[handle];
    if (prefix) {
      try {
        return prefix + decodeURIComponent(suffix);
      } catch (error) {
        onError(String(error));
        return null;
      }
    }
    if (handle === "!")
      return source;
    onError(`Could not resolve tag: ${source}`);
    return null;
  }
  /**
   * Given a fully resolved tag, returns its printable string form,
   * taking into account current tag prefixes and defaults.
   */
  tagString(tag) {
    for (const [handle, prefix] of Object.entries(this.tags)) {
      if (tag.startsWith(prefix))
        return handle + escapeTagName(tag.substring(prefix.length));
    }
    return tag[0] === "!" ? tag : `!<${tag}>`;
  }
  toString(doc) {
    const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
    const tagEntries = Object.entries(this.tags);
    let tagNames;
    if (doc && tagEntries.length > 0 && isNode(doc.contents)) {
      const tags = {};
      visit(doc.contents, (_key, node) => {
        if (isNode(node) && node.tag)
          tags[node.tag] = true;
      });
      tagNames = Object.keys(tags);
    } else
      tagNames = [];
    for (const [handle, prefix] of tagEntries) {
      if (handle === "!!" && prefix === "tag:yaml.org,2002:")
        continue;
      if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
        lines.push(`%TAG ${handle} ${prefix}`);
    }
    return lines.join("\n");
  }
};
Directives.defaultYaml = { explicit: false, version: "1.2" };
Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };

// node_modules/yaml/browser/dist/doc/Document.js
init_define_navigator();

// node_modules/yaml/browser/dist/nodes/Alias.js
init_define_navigator();

// node_modules/yaml/browser/dist/doc/anchors.js
init_define_navigator();
function anchorIsValid(anchor) {
  if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
    const sa = JSON.stringify(anchor);
    const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
    throw new Error(msg);
  }
  return true;
}
function anchorNames(root) {
  const anchors = /* @__PURE__ */ new Set();
  visit(root, {
    Value(_key, node) {
      if (node.anchor)
        anchors.add(node.anchor);
    }
  });
  return anchors;
}
function findNewAnchor(prefix, exclude) {
  for (let i = 1; true; ++i) {
    const name = `${prefix}${i}`;
    if (!exclude.has(name))
      return name;
  }
}
function createNodeAnchors(doc, prefix) {
  const aliasObjects = [];
  const sourceObjects = /* @__PURE__ */ new Map();
  let prevAnchors = null;
  return {
    onAnchor: (source) => {
      aliasObjects.push(source);
      prevAnchors ?? (prevAnchors = anchorNames(doc));
      const anchor = findNewAnchor(prefix, prevAnchors);
      prevAnchors.add(anchor);
      return anchor;
    },
    /**
     * With circular references, the source node is only resolved after all
     * of its child nodes are. This is why anchors are set only after all of
     * the nodes have been created.
     */
    setAnchors: () => {
      for (const source of aliasObjects) {
        const ref = sourceObjects.get(source);
        if (typeof ref === "object" && ref.anchor && (isScalar(ref.node) || isCollection(ref.node))) {
          ref.node.anchor = ref.anchor;
        } else {
          const error = new Error("Failed to resolve repeated object (this should not happen)");
          error.source = source;
          throw error;
        }
      }
    },
    sourceObjects
  };
}

// node_modules/yaml/browser/dist/nodes/Node.js
init_define_navigator();

// node_modules/yaml/browser/dist/doc/applyReviver.js
init_define_navigator();
function applyReviver(reviver, obj, key, val) {
  if (val && typeof val === "object") {
    if (Array.isArray(val)) {
      for (let i = 0, len = val.length; i < len; ++i) {
        const v0 = val[i];
        const v1 = applyReviver(reviver, val, String(i), v0);
        if (v1 === void 0)
          delete val[i];
        else if (v1 !== v0)
          val[i] = v1;
      }
    } else if (val instanceof Map) {
      for (const k of Array.from(val.keys())) {
        const v0 = val.get(k);
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0)
          val.delete(k);
        else if (v1 !== v0)
          val.set(k, v1);
      }
    } else if (val instanceof Set) {
      for (const v0 of Array.from(val)) {
        const v1 = applyReviver(reviver, val, v0, v0);
        if (v1 === void 0)
          val.delete(v0);
        else if (v1 !== v0) {
          val.delete(v0);
          val.add(v1);
        }
      }
    } else {
      for (const [k, v0] of Object.entries(val)) {
        const v1 = applyReviver(reviver, val, k, v0);
        if (v1 === void 0)
          delete val[k];
        else if (v1 !== v0)
          val[k] = v1;
      }
    }
  }
  return reviver.call(obj, key, val);
}

// node_modules/yaml/browser/dist/nodes/toJS.js
init_define_navigator();
function toJS(value, arg, ctx) {
  if (Array.isArray(value))
    return value.map((v, i) => toJS(v, String(i), ctx));
  if (value && typeof value.toJSON === "function") {
    if (!ctx || !hasAnchor(value))
      return value.toJSON(arg, ctx);
    const data = { aliasCount: 0, count: 1, res: void 0 };
    ctx.anchors.set(value, data);
    ctx.onCreate = (res2) => {
      data.res = res2;
      delete ctx.onCreate;
    };
    const res = value.toJSON(arg, ctx);
    if (ctx.onCreate)
      ctx.onCreate(res);
    return res;
  }
  if (typeof value === "bigint" && !ctx?.keep)
    return Number(value);
  return value;
}

// node_modules/yaml/browser/dist/nodes/Node.js
var NodeBase = class {
  constructor(type) {
    Object.defineProperty(this, NODE_TYPE, { value: type });
  }
  /** Create a copy of this node.  */
  clone() {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /** A plain JavaScript representation of this node. */
  toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    if (!isDocument(doc))
      throw new TypeError("A document argument is required");
    const ctx = {
      anchors: /* @__PURE__ */ new Map(),
      doc,
      keep: true,
      mapAsMap: mapAsMap === true,
      mapKeyWarned: false,
      maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
    };
    const res = toJS(this, "", ctx);
    if (typeof onAnchor === "function")
      for (const { count, res: res2 } of ctx.anchors.values())
        onAnchor(res2, count);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
};

// node_modules/yaml/browser/dist/nodes/Alias.js
var Alias = class extends NodeBase {
  constructor(source) {
    super(ALIAS);
    this.source = source;
    Object.defineProperty(this, "tag", {
      set() {
        throw new Error("Alias nodes cannot have tags");
      }
    });
  }
  /**
   * Resolve the value of this alias within `doc`, finding the last
   * instance of the `source` anchor before this node.
   */
  resolve(doc, ctx) {
    if (ctx?.maxAliasCount === 0)
      throw new ReferenceError("Alias resolution is disabled");
    let nodes;
    if (ctx?.aliasResolveCache) {
      nodes = ctx.aliasResolveCache;
    } else {
      nodes = [];
      visit(doc, {
        Node: (_key, node) => {
          if (isAlias(node) || hasAnchor(node))
            nodes.push(node);
        }
      });
      if (ctx)
        ctx.aliasResolveCache = nodes;
    }
    let found = void 0;
    for (const node of nodes) {
      if (node === this)
        break;
      if (node.anchor === this.source)
        found = node;
    }
    if (found && ctx) {
      const { anchors, doc: doc2, maxAliasCount } = ctx;
      let data = anchors.get(found);
      if (!data) {
        toJS(found, null, ctx);
        data = anchors.get(found);
      }
      if (data?.res === void 0) {
        const msg = "This should not happen: Alias anchor was not resolved?";
        throw new ReferenceError(msg);
      }
      if (maxAliasCount >= 0) {
        data.count += 1;
        if (data.aliasCount === 0)
          data.aliasCount = getAliasCount(doc2, found, anchors);
        if (data.count * data.aliasCount > maxAliasCount) {
          const msg = "Excessive alias count indicates a resource exhaustion attack";
          throw new ReferenceError(msg);
        }
      }
    }
    return found;
  }
  toJSON(_arg, ctx) {
    if (!ctx)
      return { source: this.source };
    const source = this.resolve(ctx.doc, ctx);
    if (!source) {
      const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
      throw new ReferenceError(msg);
    }
    return ctx.anchors.get(source).res;
  }
  toString(ctx, _onComment, _onChompKeep) {
    const src = `*${this.source}`;
    if (ctx) {
      anchorIsValid(this.source);
      if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
        const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
        throw new Error(msg);
      }
      if (ctx.implicitKey)
        return `${src} `;
    }
    return src;
  }
};
function getAliasCount(doc, node, anchors) {
  if (isAlias(node)) {
    const source = node.resolve(doc);
    const anchor = anchors && source && anchors.get(source);
    return anchor ? anchor.count * anchor.aliasCount : 0;
  } else if (isCollection(node)) {
    let count = 0;
    for (const item of node.items) {
      const c = getAliasCount(doc, item, anchors);
      if (c > count)
        count = c;
    }
    return count;
  } else if (isPair(node)) {
    const kc = getAliasCount(doc, node.key, anchors);
    const vc = getAliasCount(doc, node.value, anchors);
    return Math.max(kc, vc);
  }
  return 1;
}

// node_modules/yaml/browser/dist/nodes/Collection.js
init_define_navigator();

// node_modules/yaml/browser/dist/doc/createNode.js
init_define_navigator();

// node_modules/yaml/browser/dist/nodes/Scalar.js
init_define_navigator();
var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
var Scalar = class extends NodeBase {
  constructor(value) {
    super(SCALAR);
    this.value = value;
  }
  toJSON(arg, ctx) {
    return ctx?.keep ? this.value : toJS(this.value, arg, ctx);
  }
  toString() {
    return String(this.value);
  }
};
Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
Scalar.PLAIN = "PLAIN";
Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";

// node_modules/yaml/browser/dist/doc/createNode.js
var defaultTagPrefix = "tag:yaml.org,2002:";
function findTagObject(value, tagName, tags) {
  if (tagName) {
    const match = tags.filter((t) => t.tag === tagName);
    const tagObj = match.find((t) => !t.format) ?? match[0];
    if (!tagObj)
      throw new Error(`Tag ${tagName} not found`);
    return tagObj;
  }
  return tags.find((t) => t.identify?.(value) && !t.format);
}
function createNode(value, tagName, ctx) {
  if (isDocument(value))
    value = value.contents;
  if (isNode(value))
    return value;
  if (isPair(value)) {
    const map2 = ctx.schema[MAP].createNode?.(ctx.schema, null, ctx);
    map2.items.push(value);
    return map2;
  }
  if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
    value = value.valueOf();
  }
  const { aliasDuplicateObjects, onAnchor, onTagObj, schema: schema4, sourceObjects } = ctx;
  let ref = void 0;
  if (aliasDuplicateObjects && value && typeof value === "object") {
    ref = sourceObjects.get(value);
    if (ref) {
      ref.anchor ?? (ref.anchor = onAnchor(value));
      return new Alias(ref.anchor);
    } else {
      ref = { anchor: null, node: null };
      sourceObjects.set(value, ref);
    }
  }
  if (tagName?.startsWith("!!"))
    tagName = defaultTagPrefix + tagName.slice(2);
  let tagObj = findTagObject(value, tagName, schema4.tags);
  if (!tagObj) {
    if (value && typeof value.toJSON === "function") {
      value = value.toJSON();
    }
    if (!value || typeof value !== "object") {
      const node2 = new Scalar(value);
      if (ref)
        ref.node = node2;
      return node2;
    }
    tagObj = value instanceof Map ? schema4[MAP] : Symbol.iterator in Object(value) ? schema4[SEQ] : schema4[MAP];
  }
  if (onTagObj) {
    onTagObj(tagObj);
    delete ctx.onTagObj;
  }
  const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar(value);
  if (tagName)
    node.tag = tagName;
  else if (!tagObj.default)
    node.tag = tagObj.tag;
  if (ref)
    ref.node = node;
  return node;
}

// node_modules/yaml/browser/dist/nodes/Collection.js
function collectionFromPath(schema4, path, value) {
  let v = value;
  for (let i = path.length - 1; i >= 0; --i) {
    const k = path[i];
    if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
      const a = [];
      a[k] = v;
      v = a;
    } else {
      v = /* @__PURE__ */ new Map([[k, v]]);
    }
  }
  return createNode(v, void 0, {
    aliasDuplicateObjects: false,
    keepUndefined: false,
    onAnchor: () => {
      throw new Error("This should not happen, please report a bug.");
    },
    schema: schema4,
    sourceObjects: /* @__PURE__ */ new Map()
  });
}
var isEmptyPath = (path) => path == null || typeof path === "object" && !!path[Symbol.iterator]().next().done;
var Collection = class extends NodeBase {
  constructor(type, schema4) {
    super(type);
    Object.defineProperty(this, "schema", {
      value: schema4,
      configurable: true,
      enumerable: false,
      writable: true
    });
  }
  /**
   * Create a copy of this collection.
   *
   * @param schema - If defined, overwrites the original's schema
   */
  clone(schema4) {
    const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
    if (schema4)
      copy.schema = schema4;
    copy.items = copy.items.map((it) => isNode(it) || isPair(it) ? it.clone(schema4) : it);
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /**
   * Adds a value to the collection. For `!!map` and `!!omap` the value must
   * be a Pair instance or a `{ key, value }` object, which may not have a key
   * that already exists in the map.
   */
  addIn(path, value) {
    if (isEmptyPath(path))
      this.add(value);
    else {
      const [key, ...rest] = path;
      const node = this.get(key, true);
      if (isCollection(node))
        node.addIn(rest, value);
      else if (node === void 0 && this.schema)
        this.set(key, collectionFromPath(this.schema, rest, value));
      else
        throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
  /**
   * Removes a value from the collection.
   * @returns `true` if the item was found and removed.
   */
  deleteIn(path) {
    const [key, ...rest] = path;
    if (rest.length === 0)
      return this.delete(key);
    const node = this.get(key, true);
    if (isCollection(node))
      return node.deleteIn(rest);
    else
      throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
  }
  /**
   * Returns item at `key`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  getIn(path, keepScalar) {
    const [key, ...rest] = path;
    const node = this.get(key, true);
    if (rest.length === 0)
      return !keepScalar && isScalar(node) ? node.value : node;
    else
      return isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
  }
  hasAllNullValues(allowScalar) {
    return this.items.every((node) => {
      if (!isPair(node))
        return false;
      const n = node.value;
      return n == null || allowScalar && isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
    });
  }
  /**
   * Checks if the collection includes a value with the key `key`.
   */
  hasIn(path) {
    const [key, ...rest] = path;
    if (rest.length === 0)
      return this.has(key);
    const node = this.get(key, true);
    return isCollection(node) ? node.hasIn(rest) : false;
  }
  /**
   * Sets a value in this collection. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  setIn(path, value) {
    const [key, ...rest] = path;
    if (rest.length === 0) {
      this.set(key, value);
    } else {
      const node = this.get(key, true);
      if (isCollection(node))
        node.setIn(rest, value);
      else if (node === void 0 && this.schema)
        this.set(key, collectionFromPath(this.schema, rest, value));
      else
        throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
    }
  }
};

// node_modules/yaml/browser/dist/nodes/Pair.js
init_define_navigator();

// node_modules/yaml/browser/dist/stringify/stringifyPair.js
init_define_navigator();

// node_modules/yaml/browser/dist/stringify/stringify.js
init_define_navigator();

// node_modules/yaml/browser/dist/stringify/stringifyComment.js
init_define_navigator();
var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
function indentComment(comment, indent) {
  if (/^\n+$/.test(comment))
    return comment.substring(1);
  return indent ? comment.replace(/^(?! *$)/gm, indent) : comment;
}
var lineComment = (str, indent, comment) => str.endsWith("\n") ? indentComment(comment, indent) : comment.includes("\n") ? "\n" + indentComment(comment, indent) : (str.endsWith(" ") ? "" : " ") + comment;

// node_modules/yaml/browser/dist/stringify/stringifyString.js
init_define_navigator();

// node_modules/yaml/browser/dist/stringify/foldFlowLines.js
init_define_navigator();
var FOLD_FLOW = "flow";
var FOLD_BLOCK = "block";
var FOLD_QUOTED = "quoted";
function foldFlowLines(text, indent, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
  if (!lineWidth || lineWidth < 0)
    return text;
  if (lineWidth < minContentWidth)
    minContentWidth = 0;
  const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent.length);
  if (text.length <= endStep)
    return text;
  const folds = [];
  const escapedFolds = {};
  let end = lineWidth - indent.length;
  if (typeof indentAtStart === "number") {
    if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
      folds.push(0);
    else
      end = lineWidth - indentAtStart;
  }
  let split = void 0;
  let prev = void 0;
  let overflow = false;
  let i = -1;
  let escStart = -1;
  let escEnd = -1;
  if (mode === FOLD_BLOCK) {
    i = consumeMoreIndentedLines(text, i, indent.length);
    if (i !== -1)
      end = i + endStep;
  }
  for (let ch; ch = text[i += 1]; ) {
    if (mode === FOLD_QUOTED && ch === "\\") {
      escStart = i;
      switch (text[i + 1]) {
        case "x":
          i += 3;
          break;
        case "u":
          i += 5;
          break;
        case "U":
          i += 9;
          break;
        default:
          i += 1;
      }
      escEnd = i;
    }
    if (ch === "\n") {
      if (mode === FOLD_BLOCK)
        i = consumeMoreIndentedLines(text, i, indent.length);
      end = i + indent.length + endStep;
      split = void 0;
    } else {
      if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
        const next = text[i + 1];
        if (next && next !== " " && next !== "\n" && next !== "	")
          split = i;
      }
      if (i >= end) {
        if (split) {
          folds.push(split);
          end = split + endStep;
          split = void 0;
        } else if (mode === FOLD_QUOTED) {
          while (prev === " " || prev === "	") {
            prev = ch;
            ch = text[i += 1];
            overflow = true;
          }
          const j = i > escEnd + 1 ? i - 2 : escStart - 1;
          if (escapedFolds[j])
            return text;
          folds.push(j);
          escapedFolds[j] = true;
          end = j + endStep;
          split = void 0;
        } else {
          overflow = true;
        }
      }
    }
    prev = ch;
  }
  if (overflow && onOverflow)
    onOverflow();
  if (folds.length === 0)
    return text;
  if (onFold)
    onFold();
  let res = text.slice(0, folds[0]);
  for (let i2 = 0; i2 < folds.length; ++i2) {
    const fold = folds[i2];
    const end2 = folds[i2 + 1] || text.length;
    if (fold === 0)
      res = `
${indent}${text.slice(0, end2)}`;
    else {
      if (mode === FOLD_QUOTED && escapedFolds[fold])
        res += `${text[fold]}\\`;
      res += `
${indent}${text.slice(fold + 1, end2)}`;
    }
  }
  return res;
}
function consumeMoreIndentedLines(text, i, indent) {
  let end = i;
  let start = i + 1;
  let ch = text[start];
  while (ch === " " || ch === "	") {
    if (i < start + indent) {
      ch = text[++i];
    } else {
      do {
        ch = text[++i];
      } while (ch && ch !== "\n");
      end = i;
      start = i + 1;
      ch = text[start];
    }
  }
  return end;
}

// node_modules/yaml/browser/dist/stringify/stringifyString.js
var getFoldOptions = (ctx, isBlock2) => ({
  indentAtStart: isBlock2 ? ctx.indent.length : ctx.indentAtStart,
  lineWidth: ctx.options.lineWidth,
  minContentWidth: ctx.options.minContentWidth
});
var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
function lineLengthOverLimit(str, lineWidth, indentLength) {
  if (!lineWidth || lineWidth < 0)
    return false;
  const limit = lineWidth - indentLength;
  const strLen = str.length;
  if (strLen <= limit)
    return false;
  for (let i = 0, start = 0; i < strLen; ++i) {
    if (str[i] === "\n") {
      if (i - start > limit)
        return true;
      start = i + 1;
      if (strLen - start <= limit)
        return false;
    }
  }
  return true;
}
function doubleQuotedString(value, ctx) {
  const json = JSON.stringify(value);
  if (ctx.options.doubleQuotedAsJSON)
    return json;
  const { implicitKey } = ctx;
  const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
  const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
  let str = "";
  let start = 0;
  for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
    if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
      str += json.slice(start, i) + "\\ ";
      i += 1;
      start = i;
      ch = "\\";
    }
    if (ch === "\\")
      switch (json[i + 1]) {
        case "u":
          {
            str += json.slice(start, i);
            const code = json.substr(i + 2, 4);
            switch (code) {
              case "0000":
                str += "\\0";
                break;
              case "0007":
                str += "\\a";
                break;
              case "000b":
                str += "\\v";
                break;
              case "001b":
                str += "\\e";
                break;
              case "0085":
                str += "\\N";
                break;
              case "00a0":
                str += "\\_";
                break;
              case "2028":
                str += "\\L";
                break;
              case "2029":
                str += "\\P";
                break;
              default:
                if (code.substr(0, 2) === "00")
                  str += "\\x" + code.substr(2);
                else
                  str += json.substr(i, 6);
            }
            i += 5;
            start = i + 1;
          }
          break;
        case "n":
          if (implicitKey || json[i + 2] === '"' || json.length < minMultiLineLength) {
            i += 1;
          } else {
            str += json.slice(start, i) + "\n\n";
            while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== '"') {
              str += "\n";
              i += 2;
            }
            str += indent;
            if (json[i + 2] === " ")
              str += "\\";
            i += 1;
            start = i + 1;
          }
          break;
        default:
          i += 1;
      }
  }
  str = start ? str + json.slice(start) : json;
  return implicitKey ? str : foldFlowLines(str, indent, FOLD_QUOTED, getFoldOptions(ctx, false));
}
function singleQuotedString(value, ctx) {
  if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
    return doubleQuotedString(value, ctx);
  const indent = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
  const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent}`) + "'";
  return ctx.implicitKey ? res : foldFlowLines(res, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function quotedString(value, ctx) {
  const { singleQuote } = ctx.options;
  let qs;
  if (singleQuote === false)
    qs = doubleQuotedString;
  else {
    const hasDouble = value.includes('"');
    const hasSingle = value.includes("'");
    if (hasDouble && !hasSingle)
      qs = singleQuotedString;
    else if (hasSingle && !hasDouble)
      qs = doubleQuotedString;
    else
      qs = singleQuote ? singleQuotedString : doubleQuotedString;
  }
  return qs(value, ctx);
}
var blockEndNewlines;
try {
  blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
} catch {
  blockEndNewlines = /\n+(?!\n|$)/g;
}
function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
  const { blockQuote, commentString, lineWidth } = ctx.options;
  if (!blockQuote || /\n[\t ]+$/.test(value)) {
    return quotedString(value, ctx);
  }
  const indent = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
  const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.BLOCK_FOLDED ? false : type === Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent.length);
  if (!value)
    return literal2 ? "|\n" : ">\n";
  let chomp;
  let endStart;
  for (endStart = value.length; endStart > 0; --endStart) {
    const ch = value[endStart - 1];
    if (ch !== "\n" && ch !== "	" && ch !== " ")
      break;
  }
  let end = value.substring(endStart);
  const endNlPos = end.indexOf("\n");
  if (endNlPos === -1) {
    chomp = "-";
  } else if (value === end || endNlPos !== end.length - 1) {
    chomp = "+";
    if (onChompKeep)
      onChompKeep();
  } else {
    chomp = "";
  }
  if (end) {
    value = value.slice(0, -end.length);
    if (end[end.length - 1] === "\n")
      end = end.slice(0, -1);
    end = end.replace(blockEndNewlines, `$&${indent}`);
  }
  let startWithSpace = false;
  let startEnd;
  let startNlPos = -1;
  for (startEnd = 0; startEnd < value.length; ++startEnd) {
    const ch = value[startEnd];
    if (ch === " ")
      startWithSpace = true;
    else if (ch === "\n")
      startNlPos = startEnd;
    else
      break;
  }
  let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
  if (start) {
    value = value.substring(start.length);
    start = start.replace(/\n+/g, `$&${indent}`);
  }
  const indentSize = indent ? "2" : "1";
  let header = (startWithSpace ? indentSize : "") + chomp;
  if (comment) {
    header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
    if (onComment)
      onComment();
  }
  if (!literal2) {
    const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent}`);
    let literalFallback = false;
    const foldOptions = getFoldOptions(ctx, true);
    if (blockQuote !== "folded" && type !== Scalar.BLOCK_FOLDED) {
      foldOptions.onOverflow = () => {
        literalFallback = true;
      };
    }
    const body = foldFlowLines(`${start}${foldedValue}${end}`, indent, FOLD_BLOCK, foldOptions);
    if (!literalFallback)
      return `>${header}
${indent}${body}`;
  }
  value = value.replace(/\n+/g, `$&${indent}`);
  return `|${header}
${indent}${start}${value}${end}`;
}
function plainString(item, ctx, onComment, onChompKeep) {
  const { type, value } = item;
  const { actualString, implicitKey, indent, indentStep, inFlow } = ctx;
  if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
    return quotedString(value, ctx);
  }
  if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
    return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
  }
  if (!implicitKey && !inFlow && type !== Scalar.PLAIN && value.includes("\n")) {
    return blockString(item, ctx, onComment, onChompKeep);
  }
  if (containsDocumentMarker(value)) {
    if (indent === "") {
      ctx.forceBlockIndent = true;
      return blockString(item, ctx, onComment, onChompKeep);
    } else if (implicitKey && indent === indentStep) {
      return quotedString(value, ctx);
    }
  }
  const str = value.replace(/\n+/g, `$&
${indent}`);
  if (actualString) {
    const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
    const { compat, tags } = ctx.doc.schema;
    if (tags.some(test) || compat?.some(test))
      return quotedString(value, ctx);
  }
  return implicitKey ? str : foldFlowLines(str, indent, FOLD_FLOW, getFoldOptions(ctx, false));
}
function stringifyString(item, ctx, onComment, onChompKeep) {
  const { implicitKey, inFlow } = ctx;
  const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
  let { type } = item;
  if (type !== Scalar.QUOTE_DOUBLE) {
    if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
      type = Scalar.QUOTE_DOUBLE;
  }
  const _stringify = (_type) => {
    switch (_type) {
      case Scalar.BLOCK_FOLDED:
      case Scalar.BLOCK_LITERAL:
        return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
      case Scalar.QUOTE_DOUBLE:
        return doubleQuotedString(ss.value, ctx);
      case Scalar.QUOTE_SINGLE:
        return singleQuotedString(ss.value, ctx);
      case Scalar.PLAIN:
        return plainString(ss, ctx, onComment, onChompKeep);
      default:
        return null;
    }
  };
  let res = _stringify(type);
  if (res === null) {
    const { defaultKeyType, defaultStringType } = ctx.options;
    const t = implicitKey && defaultKeyType || defaultStringType;
    res = _stringify(t);
    if (res === null)
      throw new Error(`Unsupported default string type ${t}`);
  }
  return res;
}

// node_modules/yaml/browser/dist/stringify/stringify.js
function createStringifyContext(doc, options) {
  const opt = Object.assign({
    blockQuote: true,
    commentString: stringifyComment,
    defaultKeyType: null,
    defaultStringType: "PLAIN",
    directives: null,
    doubleQuotedAsJSON: false,
    doubleQuotedMinMultiLineLength: 40,
    falseStr: "false",
    flowCollectionPadding: true,
    indentSeq: true,
    lineWidth: 80,
    minContentWidth: 20,
    nullStr: "null",
    simpleKeys: false,
    singleQuote: null,
    trailingComma: false,
    trueStr: "true",
    verifyAliasOrder: true
  }, doc.schema.toStringOptions, options);
  let inFlow;
  switch (opt.collectionStyle) {
    case "block":
      inFlow = false;
      break;
    case "flow":
      inFlow = true;
      break;
    default:
      inFlow = null;
  }
  return {
    anchors: /* @__PURE__ */ new Set(),
    doc,
    flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
    indent: "",
    indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
    inFlow,
    options: opt
  };
}
function getTagObject(tags, item) {
  if (item.tag) {
    const match = tags.filter((t) => t.tag === item.tag);
    if (match.length > 0)
      return match.find((t) => t.format === item.format) ?? match[0];
  }
  let tagObj = void 0;
  let obj;
  if (isScalar(item)) {
    obj = item.value;
    let match = tags.filter((t) => t.identify?.(obj));
    if (match.length > 1) {
      const testMatch = match.filter((t) => t.test);
      if (testMatch.length > 0)
        match = testMatch;
    }
    tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
  } else {
    obj = item;
    tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
  }
  if (!tagObj) {
    const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
    throw new Error(`Tag not resolved for ${name} value`);
  }
  return tagObj;
}
function stringifyProps(node, tagObj, { anchors, doc }) {
  if (!doc.directives)
    return "";
  const props = [];
  const anchor = (isScalar(node) || isCollection(node)) && node.anchor;
  if (anchor && anchorIsValid(anchor)) {
    anchors.add(anchor);
    props.push(`&${anchor}`);
  }
  const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
  if (tag)
    props.push(doc.directives.tagString(tag));
  return props.join(" ");
}
function stringify(item, ctx, onComment, onChompKeep) {
  if (isPair(item))
    return item.toString(ctx, onComment, onChompKeep);
  if (isAlias(item)) {
    if (ctx.doc.directives)
      return item.toString(ctx);
    if (ctx.resolvedAliases?.has(item)) {
      throw new TypeError(`Cannot stringify circular structure without alias nodes`);
    } else {
      if (ctx.resolvedAliases)
        ctx.resolvedAliases.add(item);
      else
        ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
      item = item.resolve(ctx.doc);
    }
  }
  let tagObj = void 0;
  const node = isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
  tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
  const props = stringifyProps(node, tagObj, ctx);
  if (props.length > 0)
    ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
  const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : isScalar(node) ? stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
  if (!props)
    return str;
  return isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
}

// node_modules/yaml/browser/dist/stringify/stringifyPair.js
function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
  const { allNullValues, doc, indent, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
  let keyComment = isNode(key) && key.comment || null;
  if (simpleKeys) {
    if (keyComment) {
      throw new Error("With simple keys, key nodes cannot have comments");
    }
    if (isCollection(key) || !isNode(key) && typeof key === "object") {
      const msg = "With simple keys, collection cannot be used as a key value";
      throw new Error(msg);
    }
  }
  let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || isCollection(key) || (isScalar(key) ? key.type === Scalar.BLOCK_FOLDED || key.type === Scalar.BLOCK_LITERAL : typeof key === "object"));
  ctx = Object.assign({}, ctx, {
    allNullValues: false,
    implicitKey: !explicitKey && (simpleKeys || !allNullValues),
    indent: indent + indentStep
  });
  let keyCommentDone = false;
  let chompKeep = false;
  let str = stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
  if (!explicitKey && !ctx.inFlow && str.length > 1024) {
    if (simpleKeys)
      throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
    explicitKey = true;
  }
  if (ctx.inFlow) {
    if (allNullValues || value == null) {
      if (keyCommentDone && onComment)
        onComment();
      return str === "" ? "?" : explicitKey ? `? ${str}` : str;
    }
  } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
    str = `? ${str}`;
    if (keyComment && !keyCommentDone) {
      str += lineComment(str, ctx.indent, commentString(keyComment));
    } else if (chompKeep && onChompKeep)
      onChompKeep();
    return str;
  }
  if (keyCommentDone)
    keyComment = null;
  if (explicitKey) {
    if (keyComment)
      str += lineComment(str, ctx.indent, commentString(keyComment));
    str = `? ${str}
${indent}:`;
  } else {
    str = `${str}:`;
    if (keyComment)
      str += lineComment(str, ctx.indent, commentString(keyComment));
  }
  let vsb, vcb, valueComment;
  if (isNode(value)) {
    vsb = !!value.spaceBefore;
    vcb = value.commentBefore;
    valueComment = value.comment;
  } else {
    vsb = false;
    vcb = null;
    valueComment = null;
    if (value && typeof value === "object")
      value = doc.createNode(value);
  }
  ctx.implicitKey = false;
  if (!explicitKey && !keyComment && isScalar(value))
    ctx.indentAtStart = str.length + 1;
  chompKeep = false;
  if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && isSeq(value) && !value.flow && !value.tag && !value.anchor) {
    ctx.indent = ctx.indent.substring(2);
  }
  let valueCommentDone = false;
  const valueStr = stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
  let ws = " ";
  if (keyComment || vsb || vcb) {
    ws = vsb ? "\n" : "";
    if (vcb) {
      const cs = commentString(vcb);
      ws += `
${indentComment(cs, ctx.indent)}`;
    }
    if (valueStr === "" && !ctx.inFlow) {
      if (ws === "\n" && valueComment)
        ws = "\n\n";
    } else {
      ws += `
${ctx.indent}`;
    }
  } else if (!explicitKey && isCollection(value)) {
    const vs0 = valueStr[0];
    const nl0 = valueStr.indexOf("\n");
    const hasNewline = nl0 !== -1;
    const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
    if (hasNewline || !flow) {
      let hasPropsLine = false;
      if (hasNewline && (vs0 === "&" || vs0 === "!")) {
        let sp0 = valueStr.indexOf(" ");
        if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
          sp0 = valueStr.indexOf(" ", sp0 + 1);
        }
        if (sp0 === -1 || nl0 < sp0)
          hasPropsLine = true;
      }
      if (!hasPropsLine)
        ws = `
${ctx.indent}`;
    }
  } else if (valueStr === "" || valueStr[0] === "\n") {
    ws = "";
  }
  str += ws + valueStr;
  if (ctx.inFlow) {
    if (valueCommentDone && onComment)
      onComment();
  } else if (valueComment && !valueCommentDone) {
    str += lineComment(str, ctx.indent, commentString(valueComment));
  } else if (chompKeep && onChompKeep) {
    onChompKeep();
  }
  return str;
}

// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
init_define_navigator();

// node_modules/yaml/browser/dist/log.js
init_define_navigator();
function warn(logLevel, warning) {
  if (logLevel === "debug" || logLevel === "warn") {
    console.warn(warning);
  }
}

// node_modules/yaml/browser/dist/schema/yaml-1.1/merge.js
init_define_navigator();
var MERGE_KEY = "<<";
var merge = {
  identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
  default: "key",
  tag: "tag:yaml.org,2002:merge",
  test: /^<<$/,
  resolve: () => Object.assign(new Scalar(Symbol(MERGE_KEY)), {
    addToJSMap: addMergeToJSMap
  }),
  stringify: () => MERGE_KEY
};
var isMergeKey = (ctx, key) => (merge.identify(key) || isScalar(key) && (!key.type || key.type === Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
function addMergeToJSMap(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (isSeq(source))
    for (const it of source.items)
      mergeValue(ctx, map2, it);
  else if (Array.isArray(source))
    for (const it of source)
      mergeValue(ctx, map2, it);
  else
    mergeValue(ctx, map2, source);
}
function mergeValue(ctx, map2, value) {
  const source = resolveAliasValue(ctx, value);
  if (!isMap(source))
    throw new Error("Merge sources must be maps or map aliases");
  const srcMap = source.toJSON(null, ctx, Map);
  for (const [key, value2] of srcMap) {
    if (map2 instanceof Map) {
      if (!map2.has(key))
        map2.set(key, value2);
    } else if (map2 instanceof Set) {
      map2.add(key);
    } else if (!Object.prototype.hasOwnProperty.call(map2, key)) {
      Object.defineProperty(map2, key, {
        value: value2,
        writable: true,
        enumerable: true,
        configurable: true
      });
    }
  }
  return map2;
}
function resolveAliasValue(ctx, value) {
  return ctx && isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
}

// node_modules/yaml/browser/dist/nodes/addPairToJSMap.js
function addPairToJSMap(ctx, map2, { key, value }) {
  if (isNode(key) && key.addToJSMap)
    key.addToJSMap(ctx, map2, value);
  else if (isMergeKey(ctx, key))
    addMergeToJSMap(ctx, map2, value);
  else {
    const jsKey = toJS(key, "", ctx);
    if (map2 instanceof Map) {
      map2.set(jsKey, toJS(value, jsKey, ctx));
    } else if (map2 instanceof Set) {
      map2.add(jsKey);
    } else {
      const stringKey = stringifyKey(key, jsKey, ctx);
      const jsValue = toJS(value, stringKey, ctx);
      if (stringKey in map2)
        Object.defineProperty(map2, stringKey, {
          value: jsValue,
          writable: true,
          enumerable: true,
          configurable: true
        });
      else
        map2[stringKey] = jsValue;
    }
  }
  return map2;
}
function stringifyKey(key, jsKey, ctx) {
  if (jsKey === null)
    return "";
  if (typeof jsKey !== "object")
    return String(jsKey);
  if (isNode(key) && ctx?.doc) {
    const strCtx = createStringifyContext(ctx.doc, {});
    strCtx.anchors = /* @__PURE__ */ new Set();
    for (const node of ctx.anchors.keys())
      strCtx.anchors.add(node.anchor);
    strCtx.inFlow = true;
    strCtx.inStringifyKey = true;
    const strKey = key.toString(strCtx);
    if (!ctx.mapKeyWarned) {
      let jsonStr = JSON.stringify(strKey);
      if (jsonStr.length > 40)
        jsonStr = jsonStr.substring(0, 36) + '..."';
      warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
      ctx.mapKeyWarned = true;
    }
    return strKey;
  }
  return JSON.stringify(jsKey);
}

// node_modules/yaml/browser/dist/nodes/Pair.js
function createPair(key, value, ctx) {
  const k = createNode(key, void 0, ctx);
  const v = createNode(value, void 0, ctx);
  return new Pair(k, v);
}
var Pair = class _Pair {
  constructor(key, value = null) {
    Object.defineProperty(this, NODE_TYPE, { value: PAIR });
    this.key = key;
    this.value = value;
  }
  clone(schema4) {
    let { key, value } = this;
    if (isNode(key))
      key = key.clone(schema4);
    if (isNode(value))
      value = value.clone(schema4);
    return new _Pair(key, value);
  }
  toJSON(_, ctx) {
    const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    return addPairToJSMap(ctx, pair, this);
  }
  toString(ctx, onComment, onChompKeep) {
    return ctx?.doc ? stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
  }
};

// node_modules/yaml/browser/dist/schema/Schema.js
init_define_navigator();

// node_modules/yaml/browser/dist/schema/common/map.js
init_define_navigator();

// node_modules/yaml/browser/dist/nodes/YAMLMap.js
init_define_navigator();

// node_modules/yaml/browser/dist/stringify/stringifyCollection.js
init_define_navigator();
function stringifyCollection(collection, ctx, options) {
  const flow = ctx.inFlow ?? collection.flow;
  const stringify4 = flow ? stringifyFlowCollection : stringifyBlockCollection;
  return stringify4(collection, ctx, options);
}
function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
  const { indent, options: { commentString } } = ctx;
  const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
  let chompKeep = false;
  const lines = [];
  for (let i = 0; i < items.length; ++i) {
    const item = items[i];
    let comment2 = null;
    if (isNode(item)) {
      if (!chompKeep && item.spaceBefore)
        lines.push("");
      addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
      if (item.comment)
        comment2 = item.comment;
    } else if (isPair(item)) {
      const ik = isNode(item.key) ? item.key : null;
      if (ik) {
        if (!chompKeep && ik.spaceBefore)
          lines.push("");
        addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
      }
    }
    chompKeep = false;
    let str2 = stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
    if (comment2)
      str2 += lineComment(str2, itemIndent, commentString(comment2));
    if (chompKeep && comment2)
      chompKeep = false;
    lines.push(blockItemPrefix + str2);
  }
  let str;
  if (lines.length === 0) {
    str = flowChars.start + flowChars.end;
  } else {
    str = lines[0];
    for (let i = 1; i < lines.length; ++i) {
      const line = lines[i];
      str += line ? `
${indent}${line}` : "\n";
    }
  }
  if (comment) {
    str += "\n" + indentComment(commentString(comment), indent);
    if (onComment)
      onComment();
  } else if (chompKeep && onChompKeep)
    onChompKeep();
  return str;
}
function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
  const { indent, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
  itemIndent += indentStep;
  const itemCtx = Object.assign({}, ctx, {
    indent: itemIndent,
    inFlow: true,
    type: null
  });
  let reqNewline = false;
  let linesAtValue = 0;
  const lines = [];
  for (let i = 0; i < items.length; ++i) {
    const item = items[i];
    let comment = null;
    if (isNode(item)) {
      if (item.spaceBefore)
        lines.push("");
      addCommentBefore(ctx, lines, item.commentBefore, false);
      if (item.comment)
        comment = item.comment;
    } else if (isPair(item)) {
      const ik = isNode(item.key) ? item.key : null;
      if (ik) {
        if (ik.spaceBefore)
          lines.push("");
        addCommentBefore(ctx, lines, ik.commentBefore, false);
        if (ik.comment)
          reqNewline = true;
      }
      const iv = isNode(item.value) ? item.value : null;
      if (iv) {
        if (iv.comment)
          comment = iv.comment;
        if (iv.commentBefore)
          reqNewline = true;
      } else if (item.value == null && ik?.comment) {
        comment = ik.comment;
      }
    }
    if (comment)
      reqNewline = true;
    let str = stringify(item, itemCtx, () => comment = null);
    reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
    if (i < items.length - 1) {
      str += ",";
    } else if (ctx.options.trailingComma) {
      if (ctx.options.lineWidth > 0) {
        reqNewline || (reqNewline = lines.reduce((sum, line) => sum + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
      }
      if (reqNewline) {
        str += ",";
      }
    }
    if (comment)
      str += lineComment(str, itemIndent, commentString(comment));
    lines.push(str);
    linesAtValue = lines.length;
  }
  const { start, end } = flowChars;
  if (lines.length === 0) {
    return start + end;
  } else {
    if (!reqNewline) {
      const len = lines.reduce((sum, line) => sum + line.length + 2, 2);
      reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
    }
    if (reqNewline) {
      let str = start;
      for (const line of lines)
        str += line ? `
${indentStep}${indent}${line}` : "\n";
      return `${str}
${indent}${end}`;
    } else {
      return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
    }
  }
}
function addCommentBefore({ indent, options: { commentString } }, lines, comment, chompKeep) {
  if (comment && chompKeep)
    comment = comment.replace(/^\n+/, "");
  if (comment) {
    const ic = indentComment(commentString(comment), indent);
    lines.push(ic.trimStart());
  }
}

// node_modules/yaml/browser/dist/nodes/YAMLMap.js
function findPair(items, key) {
  const k = isScalar(key) ? key.value : key;
  for (const it of items) {
    if (isPair(it)) {
      if (it.key === key || it.key === k)
        return it;
      if (isScalar(it.key) && it.key.value === k)
        return it;
    }
  }
  return void 0;
}
var YAMLMap = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:map";
  }
  constructor(schema4) {
    super(MAP, schema4);
    this.items = [];
  }
  /**
   * A generic collection parsing method that can be extended
   * to other node classes that inherit from YAMLMap
   */
  static from(schema4, obj, ctx) {
    const { keepUndefined, replacer } = ctx;
    const map2 = new this(schema4);
    const add = (key, value) => {
      if (typeof replacer === "function")
        value = replacer.call(obj, key, value);
      else if (Array.isArray(replacer) && !replacer.includes(key))
        return;
      if (value !== void 0 || keepUndefined)
        map2.items.push(createPair(key, value, ctx));
    };
    if (obj instanceof Map) {
      for (const [key, value] of obj)
        add(key, value);
    } else if (obj && typeof obj === "object") {
      for (const key of Object.keys(obj))
        add(key, obj[key]);
    }
    if (typeof schema4.sortMapEntries === "function") {
      map2.items.sort(schema4.sortMapEntries);
    }
    return map2;
  }
  /**
   * Adds a value to the collection.
   *
   * @param overwrite - If not set `true`, using a key that is already in the
   *   collection will throw. Otherwise, overwrites the previous value.
   */
  add(pair, overwrite) {
    let _pair;
    if (isPair(pair))
      _pair = pair;
    else if (!pair || typeof pair !== "object" || !("key" in pair)) {
      _pair = new Pair(pair, pair?.value);
    } else
      _pair = new Pair(pair.key, pair.value);
    const prev = findPair(this.items, _pair.key);
    const sortEntries = this.schema?.sortMapEntries;
    if (prev) {
      if (!overwrite)
        throw new Error(`Key ${_pair.key} already set`);
      if (isScalar(prev.value) && isScalarValue(_pair.value))
        prev.value.value = _pair.value;
      else
        prev.value = _pair.value;
    } else if (sortEntries) {
      const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
      if (i === -1)
        this.items.push(_pair);
      else
        this.items.splice(i, 0, _pair);
    } else {
      this.items.push(_pair);
    }
  }
  delete(key) {
    const it = findPair(this.items, key);
    if (!it)
      return false;
    const del = this.items.splice(this.items.indexOf(it), 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const it = findPair(this.items, key);
    const node = it?.value;
    return (!keepScalar && isScalar(node) ? node.value : node) ?? void 0;
  }
  has(key) {
    return !!findPair(this.items, key);
  }
  set(key, value) {
    this.add(new Pair(key, value), true);
  }
  /**
   * @param ctx - Conversion context, originally set in Document#toJS()
   * @param {Class} Type - If set, forces the returned collection type
   * @returns Instance of Type, Map, or Object
   */
  toJSON(_, ctx, Type) {
    const map2 = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
    if (ctx?.onCreate)
      ctx.onCreate(map2);
    for (const item of this.items)
      addPairToJSMap(ctx, map2, item);
    return map2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    for (const item of this.items) {
      if (!isPair(item))
        throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
    }
    if (!ctx.allNullValues && this.hasAllNullValues(false))
      ctx = Object.assign({}, ctx, { allNullValues: true });
    return stringifyCollection(this, ctx, {
      blockItemPrefix: "",
      flowChars: { start: "{", end: "}" },
      itemIndent: ctx.indent || "",
      onChompKeep,
      onComment
    });
  }
};

// node_modules/yaml/browser/dist/schema/common/map.js
var map = {
  collection: "map",
  default: true,
  nodeClass: YAMLMap,
  tag: "tag:yaml.org,2002:map",
  resolve(map2, onError) {
    if (!isMap(map2))
      onError("Expected a mapping for this tag");
    return map2;
  },
  createNode: (schema4, obj, ctx) => YAMLMap.from(schema4, obj, ctx)
};

// node_modules/yaml/browser/dist/schema/common/seq.js
init_define_navigator();

// node_modules/yaml/browser/dist/nodes/YAMLSeq.js
init_define_navigator();
var YAMLSeq = class extends Collection {
  static get tagName() {
    return "tag:yaml.org,2002:seq";
  }
  constructor(schema4) {
    super(SEQ, schema4);
    this.items = [];
  }
  add(value) {
    this.items.push(value);
  }
  /**
   * Removes a value from the collection.
   *
   * `key` must contain a representation of an integer for this to succeed.
   * It may be wrapped in a `Scalar`.
   *
   * @returns `true` if the item was found and removed.
   */
  delete(key) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      return false;
    const del = this.items.splice(idx, 1);
    return del.length > 0;
  }
  get(key, keepScalar) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      return void 0;
    const it = this.items[idx];
    return !keepScalar && isScalar(it) ? it.value : it;
  }
  /**
   * Checks if the collection includes a value with the key `key`.
   *
   * `key` must contain a representation of an integer for this to succeed.
   * It may be wrapped in a `Scalar`.
   */
  has(key) {
    const idx = asItemIndex(key);
    return typeof idx === "number" && idx < this.items.length;
  }
  /**
   * Sets a value in this collection. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   *
   * If `key` does not contain a representation of an integer, this will throw.
   * It may be wrapped in a `Scalar`.
   */
  set(key, value) {
    const idx = asItemIndex(key);
    if (typeof idx !== "number")
      throw new Error(`Expected a valid index, not ${key}.`);
    const prev = this.items[idx];
    if (isScalar(prev) && isScalarValue(value))
      prev.value = value;
    else
      this.items[idx] = value;
  }
  toJSON(_, ctx) {
    const seq2 = [];
    if (ctx?.onCreate)
      ctx.onCreate(seq2);
    let i = 0;
    for (const item of this.items)
      seq2.push(toJS(item, String(i++), ctx));
    return seq2;
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    return stringifyCollection(this, ctx, {
      blockItemPrefix: "- ",
      flowChars: { start: "[", end: "]" },
      itemIndent: (ctx.indent || "") + "  ",
      onChompKeep,
      onComment
    });
  }
  static from(schema4, obj, ctx) {
    const { replacer } = ctx;
    const seq2 = new this(schema4);
    if (obj && Symbol.iterator in Object(obj)) {
      let i = 0;
      for (let it of obj) {
        if (typeof replacer === "function") {
          const key = obj instanceof Set ? it : String(i++);
          it = replacer.call(obj, key, it);
        }
        seq2.items.push(createNode(it, void 0, ctx));
      }
    }
    return seq2;
  }
};
function asItemIndex(key) {
  let idx = isScalar(key) ? key.value : key;
  if (idx && typeof idx === "string")
    idx = Number(idx);
  return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
}

// node_modules/yaml/browser/dist/schema/common/seq.js
var seq = {
  collection: "seq",
  default: true,
  nodeClass: YAMLSeq,
  tag: "tag:yaml.org,2002:seq",
  resolve(seq2, onError) {
    if (!isSeq(seq2))
      onError("Expected a sequence for this tag");
    return seq2;
  },
  createNode: (schema4, obj, ctx) => YAMLSeq.from(schema4, obj, ctx)
};

// node_modules/yaml/browser/dist/schema/common/string.js
init_define_navigator();
var string = {
  identify: (value) => typeof value === "string",
  default: true,
  tag: "tag:yaml.org,2002:str",
  resolve: (str) => str,
  stringify(item, ctx, onComment, onChompKeep) {
    ctx = Object.assign({ actualString: true }, ctx);
    return stringifyString(item, ctx, onComment, onChompKeep);
  }
};

// node_modules/yaml/browser/dist/schema/tags.js
init_define_navigator();

// node_modules/yaml/browser/dist/schema/common/null.js
init_define_navigator();
var nullTag = {
  identify: (value) => value == null,
  createNode: () => new Scalar(null),
  default: true,
  tag: "tag:yaml.org,2002:null",
  test: /^(?:~|[Nn]ull|NULL)?$/,
  resolve: () => new Scalar(null),
  stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
};

// node_modules/yaml/browser/dist/schema/core/bool.js
init_define_navigator();
var boolTag = {
  identify: (value) => typeof value === "boolean",
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
  resolve: (str) => new Scalar(str[0] === "t" || str[0] === "T"),
  stringify({ source, value }, ctx) {
    if (source && boolTag.test.test(source)) {
      const sv = source[0] === "t" || source[0] === "T";
      if (value === sv)
        return source;
    }
    return value ? ctx.options.trueStr : ctx.options.falseStr;
  }
};

// node_modules/yaml/browser/dist/schema/core/float.js
init_define_navigator();

// node_modules/yaml/browser/dist/stringify/stringifyNumber.js
init_define_navigator();
function stringifyNumber({ format, minFractionDigits, tag, value }) {
  if (typeof value === "bigint")
    return String(value);
  const num = typeof value === "number" ? value : Number(value);
  if (!isFinite(num))
    return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
  let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
  if (!format && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
    let i = n.indexOf(".");
    if (i < 0) {
      i = n.length;
      n += ".";
    }
    let d = minFractionDigits - (n.length - i - 1);
    while (d-- > 0)
      n += "0";
  }
  return n;
}

// node_modules/yaml/browser/dist/schema/core/float.js
var floatNaN = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
  resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
  stringify: stringifyNumber
};
var floatExp = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "EXP",
  test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
  resolve: (str) => parseFloat(str),
  stringify(node) {
    const num = Number(node.value);
    return isFinite(num) ? num.toExponential() : stringifyNumber(node);
  }
};
var float = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
  resolve(str) {
    const node = new Scalar(parseFloat(str));
    const dot = str.indexOf(".");
    if (dot !== -1 && str[str.length - 1] === "0")
      node.minFractionDigits = str.length - dot - 1;
    return node;
  },
  stringify: stringifyNumber
};

// node_modules/yaml/browser/dist/schema/core/int.js
init_define_navigator();
var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
function intStringify(node, radix, prefix) {
  const { value } = node;
  if (intIdentify(value) && value >= 0)
    return prefix + value.toString(radix);
  return stringifyNumber(node);
}
var intOct = {
  identify: (value) => intIdentify(value) && value >= 0,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "OCT",
  test: /^0o[0-7]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
  stringify: (node) => intStringify(node, 8, "0o")
};
var int = {
  identify: intIdentify,
  default: true,
  tag: "tag:yaml.org,2002:int",
  test: /^[-+]?[0-9]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
  stringify: stringifyNumber
};
var intHex = {
  identify: (value) => intIdentify(value) && value >= 0,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "HEX",
  test: /^0x[0-9a-fA-F]+$/,
  resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
  stringify: (node) => intStringify(node, 16, "0x")
};

// node_modules/yaml/browser/dist/schema/core/schema.js
init_define_navigator();
var schema = [
  map,
  seq,
  string,
  nullTag,
  boolTag,
  intOct,
  int,
  intHex,
  floatNaN,
  floatExp,
  float
];

// node_modules/yaml/browser/dist/schema/json/schema.js
init_define_navigator();
function intIdentify2(value) {
  return typeof value === "bigint" || Number.isInteger(value);
}
var stringifyJSON = ({ value }) => JSON.stringify(value);
var jsonScalars = [
  {
    identify: (value) => typeof value === "string",
    default: true,
    tag: "tag:yaml.org,2002:str",
    resolve: (str) => str,
    stringify: stringifyJSON
  },
  {
    identify: (value) => value == null,
    createNode: () => new Scalar(null),
    default: true,
    tag: "tag:yaml.org,2002:null",
    test: /^null$/,
    resolve: () => null,
    stringify: stringifyJSON
  },
  {
    identify: (value) => typeof value === "boolean",
    default: true,
    tag: "tag:yaml.org,2002:bool",
    test: /^true$|^false$/,
    resolve: (str) => str === "true",
    stringify: stringifyJSON
  },
  {
    identify: intIdentify2,
    default: true,
    tag: "tag:yaml.org,2002:int",
    test: /^-?(?:0|[1-9][0-9]*)$/,
    resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
    stringify: ({ value }) => intIdentify2(value) ? value.toString() : JSON.stringify(value)
  },
  {
    identify: (value) => typeof value === "number",
    default: true,
    tag: "tag:yaml.org,2002:float",
    test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
    resolve: (str) => parseFloat(str),
    stringify: stringifyJSON
  }
];
var jsonError = {
  default: true,
  tag: "",
  test: /^/,
  resolve(str, onError) {
    onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
    return str;
  }
};
var schema2 = [map, seq].concat(jsonScalars, jsonError);

// node_modules/yaml/browser/dist/schema/yaml-1.1/binary.js
init_define_navigator();
var binary = {
  identify: (value) => value instanceof Uint8Array,
  // Buffer inherits from Uint8Array
  default: false,
  tag: "tag:yaml.org,2002:binary",
  /**
   * Returns a Buffer in node and an Uint8Array in browsers
   *
   * To use the resulting buffer as an image, you'll want to do something like:
   *
   *   const blob = new Blob([buffer], { type: 'image/jpeg' })
   *   document.querySelector('#photo').src = URL.createObjectURL(blob)
   */
  resolve(src, onError) {
    if (typeof atob === "function") {
      const str = atob(src.replace(/[\n\r]/g, ""));
      const buffer = new Uint8Array(str.length);
      for (let i = 0; i < str.length; ++i)
        buffer[i] = str.charCodeAt(i);
      return buffer;
    } else {
      onError("This environment does not support reading binary tags; either Buffer or atob is required");
      return src;
    }
  },
  stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
    if (!value)
      return "";
    const buf = value;
    let str;
    if (typeof btoa === "function") {
      let s = "";
      for (let i = 0; i < buf.length; ++i)
        s += String.fromCharCode(buf[i]);
      str = btoa(s);
    } else {
      throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
    }
    type ?? (type = Scalar.BLOCK_LITERAL);
    if (type !== Scalar.QUOTE_DOUBLE) {
      const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
      const n = Math.ceil(str.length / lineWidth);
      const lines = new Array(n);
      for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
        lines[i] = str.substr(o, lineWidth);
      }
      str = lines.join(type === Scalar.BLOCK_LITERAL ? "\n" : " ");
    }
    return stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
  }
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
init_define_navigator();

// node_modules/yaml/browser/dist/schema/yaml-1.1/pairs.js
init_define_navigator();
function resolvePairs(seq2, onError) {
  if (isSeq(seq2)) {
    for (let i = 0; i < seq2.items.length; ++i) {
      let item = seq2.items[i];
      if (isPair(item))
        continue;
      else if (isMap(item)) {
        if (item.items.length > 1)
          onError("Each pair must have its own sequence indicator");
        const pair = item.items[0] || new Pair(new Scalar(null));
        if (item.commentBefore)
          pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
        if (item.comment) {
          const cn = pair.value ?? pair.key;
          cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
        }
        item = pair;
      }
      seq2.items[i] = isPair(item) ? item : new Pair(item);
    }
  } else
    onError("Expected a sequence for this tag");
  return seq2;
}
function createPairs(schema4, iterable, ctx) {
  const { replacer } = ctx;
  const pairs2 = new YAMLSeq(schema4);
  pairs2.tag = "tag:yaml.org,2002:pairs";
  let i = 0;
  if (iterable && Symbol.iterator in Object(iterable))
    for (let it of iterable) {
      if (typeof replacer === "function")
        it = replacer.call(iterable, String(i++), it);
      let key, value;
      if (Array.isArray(it)) {
        if (it.length === 2) {
          key = it[0];
          value = it[1];
        } else
          throw new TypeError(`Expected [key, value] tuple: ${it}`);
      } else if (it && it instanceof Object) {
        const keys = Object.keys(it);
        if (keys.length === 1) {
          key = keys[0];
          value = it[key];
        } else {
          throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
        }
      } else {
        key = it;
      }
      pairs2.items.push(createPair(key, value, ctx));
    }
  return pairs2;
}
var pairs = {
  collection: "seq",
  default: false,
  tag: "tag:yaml.org,2002:pairs",
  resolve: resolvePairs,
  createNode: createPairs
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/omap.js
var YAMLOMap = class _YAMLOMap extends YAMLSeq {
  constructor() {
    super();
    this.add = YAMLMap.prototype.add.bind(this);
    this.delete = YAMLMap.prototype.delete.bind(this);
    this.get = YAMLMap.prototype.get.bind(this);
    this.has = YAMLMap.prototype.has.bind(this);
    this.set = YAMLMap.prototype.set.bind(this);
    this.tag = _YAMLOMap.tag;
  }
  /**
   * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
   * but TypeScript won't allow widening the signature of a child method.
   */
  toJSON(_, ctx) {
    if (!ctx)
      return super.toJSON(_);
    const map2 = /* @__PURE__ */ new Map();
    if (ctx?.onCreate)
      ctx.onCreate(map2);
    for (const pair of this.items) {
      let key, value;
      if (isPair(pair)) {
        key = toJS(pair.key, "", ctx);
        value = toJS(pair.value, key, ctx);
      } else {
        key = toJS(pair, "", ctx);
      }
      if (map2.has(key))
        throw new Error("Ordered maps must not include duplicate keys");
      map2.set(key, value);
    }
    return map2;
  }
  static from(schema4, iterable, ctx) {
    const pairs2 = createPairs(schema4, iterable, ctx);
    const omap2 = new this();
    omap2.items = pairs2.items;
    return omap2;
  }
};
YAMLOMap.tag = "tag:yaml.org,2002:omap";
var omap = {
  collection: "seq",
  identify: (value) => value instanceof Map,
  nodeClass: YAMLOMap,
  default: false,
  tag: "tag:yaml.org,2002:omap",
  resolve(seq2, onError) {
    const pairs2 = resolvePairs(seq2, onError);
    const seenKeys = [];
    for (const { key } of pairs2.items) {
      if (isScalar(key)) {
        if (seenKeys.includes(key.value)) {
          onError(`Ordered maps must not include duplicate keys: ${key.value}`);
        } else {
          seenKeys.push(key.value);
        }
      }
    }
    return Object.assign(new YAMLOMap(), pairs2);
  },
  createNode: (schema4, iterable, ctx) => YAMLOMap.from(schema4, iterable, ctx)
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
init_define_navigator();

// node_modules/yaml/browser/dist/schema/yaml-1.1/bool.js
init_define_navigator();
function boolStringify({ value, source }, ctx) {
  const boolObj = value ? trueTag : falseTag;
  if (source && boolObj.test.test(source))
    return source;
  return value ? ctx.options.trueStr : ctx.options.falseStr;
}
var trueTag = {
  identify: (value) => value === true,
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
  resolve: () => new Scalar(true),
  stringify: boolStringify
};
var falseTag = {
  identify: (value) => value === false,
  default: true,
  tag: "tag:yaml.org,2002:bool",
  test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
  resolve: () => new Scalar(false),
  stringify: boolStringify
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/float.js
init_define_navigator();
var floatNaN2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
  resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
  stringify: stringifyNumber
};
var floatExp2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "EXP",
  test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
  resolve: (str) => parseFloat(str.replace(/_/g, "")),
  stringify(node) {
    const num = Number(node.value);
    return isFinite(num) ? num.toExponential() : stringifyNumber(node);
  }
};
var float2 = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
  resolve(str) {
    const node = new Scalar(parseFloat(str.replace(/_/g, "")));
    const dot = str.indexOf(".");
    if (dot !== -1) {
      const f = str.substring(dot + 1).replace(/_/g, "");
      if (f[f.length - 1] === "0")
        node.minFractionDigits = f.length;
    }
    return node;
  },
  stringify: stringifyNumber
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/int.js
init_define_navigator();
var intIdentify3 = (value) => typeof value === "bigint" || Number.isInteger(value);
function intResolve2(str, offset, radix, { intAsBigInt }) {
  const sign = str[0];
  if (sign === "-" || sign === "+")
    offset += 1;
  str = str.substring(offset).replace(/_/g, "");
  if (intAsBigInt) {
    switch (radix) {
      case 2:
        str = `0b${str}`;
        break;
      case 8:
        str = `0o${str}`;
        break;
      case 16:
        str = `0x${str}`;
        break;
    }
    const n2 = BigInt(str);
    return sign === "-" ? BigInt(-1) * n2 : n2;
  }
  const n = parseInt(str, radix);
  return sign === "-" ? -1 * n : n;
}
function intStringify2(node, radix, prefix) {
  const { value } = node;
  if (intIdentify3(value)) {
    const str = value.toString(radix);
    return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
  }
  return stringifyNumber(node);
}
var intBin = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "BIN",
  test: /^[-+]?0b[0-1_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 2, 2, opt),
  stringify: (node) => intStringify2(node, 2, "0b")
};
var intOct2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "OCT",
  test: /^[-+]?0[0-7_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 1, 8, opt),
  stringify: (node) => intStringify2(node, 8, "0")
};
var int2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  test: /^[-+]?[0-9][0-9_]*$/,
  resolve: (str, _onError, opt) => intResolve2(str, 0, 10, opt),
  stringify: stringifyNumber
};
var intHex2 = {
  identify: intIdentify3,
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "HEX",
  test: /^[-+]?0x[0-9a-fA-F_]+$/,
  resolve: (str, _onError, opt) => intResolve2(str, 2, 16, opt),
  stringify: (node) => intStringify2(node, 16, "0x")
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/set.js
init_define_navigator();
var YAMLSet = class _YAMLSet extends YAMLMap {
  constructor(schema4) {
    super(schema4);
    this.tag = _YAMLSet.tag;
  }
  add(key) {
    let pair;
    if (isPair(key))
      pair = key;
    else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
      pair = new Pair(key.key, null);
    else
      pair = new Pair(key, null);
    const prev = findPair(this.items, pair.key);
    if (!prev)
      this.items.push(pair);
  }
  /**
   * If `keepPair` is `true`, returns the Pair matching `key`.
   * Otherwise, returns the value of that Pair's key.
   */
  get(key, keepPair) {
    const pair = findPair(this.items, key);
    return !keepPair && isPair(pair) ? isScalar(pair.key) ? pair.key.value : pair.key : pair;
  }
  set(key, value) {
    if (typeof value !== "boolean")
      throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
    const prev = findPair(this.items, key);
    if (prev && !value) {
      this.items.splice(this.items.indexOf(prev), 1);
    } else if (!prev && value) {
      this.items.push(new Pair(key));
    }
  }
  toJSON(_, ctx) {
    return super.toJSON(_, ctx, Set);
  }
  toString(ctx, onComment, onChompKeep) {
    if (!ctx)
      return JSON.stringify(this);
    if (this.hasAllNullValues(true))
      return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
    else
      throw new Error("Set items must all have null values");
  }
  static from(schema4, iterable, ctx) {
    const { replacer } = ctx;
    const set2 = new this(schema4);
    if (iterable && Symbol.iterator in Object(iterable))
      for (let value of iterable) {
        if (typeof replacer === "function")
          value = replacer.call(iterable, value, value);
        set2.items.push(createPair(value, null, ctx));
      }
    return set2;
  }
};
YAMLSet.tag = "tag:yaml.org,2002:set";
var set = {
  collection: "map",
  identify: (value) => value instanceof Set,
  nodeClass: YAMLSet,
  default: false,
  tag: "tag:yaml.org,2002:set",
  createNode: (schema4, iterable, ctx) => YAMLSet.from(schema4, iterable, ctx),
  resolve(map2, onError) {
    if (isMap(map2)) {
      if (map2.hasAllNullValues(true))
        return Object.assign(new YAMLSet(), map2);
      else
        onError("Set items must all have null values");
    } else
      onError("Expected a mapping for this tag");
    return map2;
  }
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/timestamp.js
init_define_navigator();
function parseSexagesimal(str, asBigInt) {
  const sign = str[0];
  const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
  const num = (n) => asBigInt ? BigInt(n) : Number(n);
  const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
  return sign === "-" ? num(-1) * res : res;
}
function stringifySexagesimal(node) {
  let { value } = node;
  let num = (n) => n;
  if (typeof value === "bigint")
    num = (n) => BigInt(n);
  else if (isNaN(value) || !isFinite(value))
    return stringifyNumber(node);
  let sign = "";
  if (value < 0) {
    sign = "-";
    value *= num(-1);
  }
  const _60 = num(60);
  const parts = [value % _60];
  if (value < 60) {
    parts.unshift(0);
  } else {
    value = (value - parts[0]) / _60;
    parts.unshift(value % _60);
    if (value >= 60) {
      value = (value - parts[0]) / _60;
      parts.unshift(value);
    }
  }
  return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
}
var intTime = {
  identify: (value) => typeof value === "bigint" || Number.isInteger(value),
  default: true,
  tag: "tag:yaml.org,2002:int",
  format: "TIME",
  test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
  resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
  stringify: stringifySexagesimal
};
var floatTime = {
  identify: (value) => typeof value === "number",
  default: true,
  tag: "tag:yaml.org,2002:float",
  format: "TIME",
  test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
  resolve: (str) => parseSexagesimal(str, false),
  stringify: stringifySexagesimal
};
var timestamp = {
  identify: (value) => value instanceof Date,
  default: true,
  tag: "tag:yaml.org,2002:timestamp",
  // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
  // may be omitted altogether, resulting in a date format. In such a case, the time part is
  // assumed to be 00:00:00Z (start of day, UTC).
  test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
  resolve(str) {
    const match = str.match(timestamp.test);
    if (!match)
      throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
    const [, year, month, day, hour, minute, second] = match.map(Number);
    const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
    let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
    const tz = match[8];
    if (tz && tz !== "Z") {
      let d = parseSexagesimal(tz, false);
      if (Math.abs(d) < 30)
        d *= 60;
      date -= 6e4 * d;
    }
    return new Date(date);
  },
  stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
};

// node_modules/yaml/browser/dist/schema/yaml-1.1/schema.js
var schema3 = [
  map,
  seq,
  string,
  nullTag,
  trueTag,
  falseTag,
  intBin,
  intOct2,
  int2,
  intHex2,
  floatNaN2,
  floatExp2,
  float2,
  binary,
  merge,
  omap,
  pairs,
  set,
  intTime,
  floatTime,
  timestamp
];

// node_modules/yaml/browser/dist/schema/tags.js
var schemas = /* @__PURE__ */ new Map([
  ["core", schema],
  ["failsafe", [map, seq, string]],
  ["json", schema2],
  ["yaml11", schema3],
  ["yaml-1.1", schema3]
]);
var tagsByName = {
  binary,
  bool: boolTag,
  float,
  floatExp,
  floatNaN,
  floatTime,
  int,
  intHex,
  intOct,
  intTime,
  map,
  merge,
  null: nullTag,
  omap,
  pairs,
  seq,
  set,
  timestamp
};
var coreKnownTags = {
  "tag:yaml.org,2002:binary": binary,
  "tag:yaml.org,2002:merge": merge,
  "tag:yaml.org,2002:omap": omap,
  "tag:yaml.org,2002:pairs": pairs,
  "tag:yaml.org,2002:set": set,
  "tag:yaml.org,2002:timestamp": timestamp
};
function getTags(customTags, schemaName, addMergeTag) {
  const schemaTags = schemas.get(schemaName);
  if (schemaTags && !customTags) {
    return addMergeTag && !schemaTags.includes(merge) ? schemaTags.concat(merge) : schemaTags.slice();
  }
  let tags = schemaTags;
  if (!tags) {
    if (Array.isArray(customTags))
      tags = [];
    else {
      const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
    }
  }
  if (Array.isArray(customTags)) {
    for (const tag of customTags)
      tags = tags.concat(tag);
  } else if (typeof customTags === "function") {
    tags = customTags(tags.slice());
  }
  if (addMergeTag)
    tags = tags.concat(merge);
  return tags.reduce((tags2, tag) => {
    const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
    if (!tagObj) {
      const tagName = JSON.stringify(tag);
      const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
      throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
    }
    if (!tags2.includes(tagObj))
      tags2.push(tagObj);
    return tags2;
  }, []);
}

// node_modules/yaml/browser/dist/schema/Schema.js
var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
var Schema = class _Schema {
  constructor({ compat, customTags, merge: merge2, resolveKnownTags, schema: schema4, sortMapEntries, toStringDefaults }) {
    this.compat = Array.isArray(compat) ? getTags(compat, "compat") : compat ? getTags(null, compat) : null;
    this.name = typeof schema4 === "string" && schema4 || "core";
    this.knownTags = resolveKnownTags ? coreKnownTags : {};
    this.tags = getTags(customTags, this.name, merge2);
    this.toStringOptions = toStringDefaults ?? null;
    Object.defineProperty(this, MAP, { value: map });
    Object.defineProperty(this, SCALAR, { value: string });
    Object.defineProperty(this, SEQ, { value: seq });
    this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
  }
  clone() {
    const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
    copy.tags = this.tags.slice();
    return copy;
  }
};

// node_modules/yaml/browser/dist/stringify/stringifyDocument.js
init_define_navigator();
function stringifyDocument(doc, options) {
  const lines = [];
  let hasDirectives = options.directives === true;
  if (options.directives !== false && doc.directives) {
    const dir = doc.directives.toString(doc);
    if (dir) {
      lines.push(dir);
      hasDirectives = true;
    } else if (doc.directives.docStart)
      hasDirectives = true;
  }
  if (hasDirectives)
    lines.push("---");
  const ctx = createStringifyContext(doc, options);
  const { commentString } = ctx.options;
  if (doc.commentBefore) {
    if (lines.length !== 1)
      lines.unshift("");
    const cs = commentString(doc.commentBefore);
    lines.unshift(indentComment(cs, ""));
  }
  let chompKeep = false;
  let contentComment = null;
  if (doc.contents) {
    if (isNode(doc.contents)) {
      if (doc.contents.spaceBefore && hasDirectives)
        lines.push("");
      if (doc.contents.commentBefore) {
        const cs = commentString(doc.contents.commentBefore);
        lines.push(indentComment(cs, ""));
      }
      ctx.forceBlockIndent = !!doc.comment;
      contentComment = doc.contents.comment;
    }
    const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
    let body = stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
    if (contentComment)
      body += lineComment(body, "", commentString(contentComment));
    if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
      lines[lines.length - 1] = `--- ${body}`;
    } else
      lines.push(body);
  } else {
    lines.push(stringify(doc.contents, ctx));
  }
  if (doc.directives?.docEnd) {
    if (doc.comment) {
      const cs = commentString(doc.comment);
      if (cs.includes("\n")) {
        lines.push("...");
        lines.push(indentComment(cs, ""));
      } else {
        lines.push(`... ${cs}`);
      }
    } else {
      lines.push("...");
    }
  } else {
    let dc = doc.comment;
    if (dc && chompKeep)
      dc = dc.replace(/^\n+/, "");
    if (dc) {
      if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
        lines.push("");
      lines.push(indentComment(commentString(dc), ""));
    }
  }
  return lines.join("\n") + "\n";
}

// node_modules/yaml/browser/dist/doc/Document.js
var Document = class _Document {
  constructor(value, replacer, options) {
    this.commentBefore = null;
    this.comment = null;
    this.errors = [];
    this.warnings = [];
    Object.defineProperty(this, NODE_TYPE, { value: DOC });
    let _replacer = null;
    if (typeof replacer === "function" || Array.isArray(replacer)) {
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const opt = Object.assign({
      intAsBigInt: false,
      keepSourceTokens: false,
      logLevel: "warn",
      prettyErrors: true,
      strict: true,
      stringKeys: false,
      uniqueKeys: true,
      version: "1.2"
    }, options);
    this.options = opt;
    let { version } = opt;
    if (options?._directives) {
      this.directives = options._directives.atDocument();
      if (this.directives.yaml.explicit)
        version = this.directives.yaml.version;
    } else
      this.directives = new Directives({ version });
    this.setSchema(version, options);
    this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
  }
  /**
   * Create a deep copy of this Document and its contents.
   *
   * Custom Node values that inherit from `Object` still refer to their original instances.
   */
  clone() {
    const copy = Object.create(_Document.prototype, {
      [NODE_TYPE]: { value: DOC }
    });
    copy.commentBefore = this.commentBefore;
    copy.comment = this.comment;
    copy.errors = this.errors.slice();
    copy.warnings = this.warnings.slice();
    copy.options = Object.assign({}, this.options);
    if (this.directives)
      copy.directives = this.directives.clone();
    copy.schema = this.schema.clone();
    copy.contents = isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
    if (this.range)
      copy.range = this.range.slice();
    return copy;
  }
  /** Adds a value to the document. */
  add(value) {
    if (assertCollection(this.contents))
      this.contents.add(value);
  }
  /** Adds a value to the document. */
  addIn(path, value) {
    if (assertCollection(this.contents))
      this.contents.addIn(path, value);
  }
  /**
   * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
   *
   * If `node` already has an anchor, `name` is ignored.
   * Otherwise, the `node.anchor` value will be set to `name`,
   * or if an anchor with that name is already present in the document,
   * `name` will be used as a prefix for a new unique anchor.
   * If `name` is undefined, the generated anchor will use 'a' as a prefix.
   */
  createAlias(node, name) {
    if (!node.anchor) {
      const prev = anchorNames(this);
      node.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      !name || prev.has(name) ? findNewAnchor(name || "a", prev) : name;
    }
    return new Alias(node.anchor);
  }
  createNode(value, replacer, options) {
    let _replacer = void 0;
    if (typeof replacer === "function") {
      value = replacer.call({ "": value }, "", value);
      _replacer = replacer;
    } else if (Array.isArray(replacer)) {
      const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
      const asStr = replacer.filter(keyToStr).map(String);
      if (asStr.length > 0)
        replacer = replacer.concat(asStr);
      _replacer = replacer;
    } else if (options === void 0 && replacer) {
      options = replacer;
      replacer = void 0;
    }
    const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
    const { onAnchor, setAnchors, sourceObjects } = createNodeAnchors(
      this,
      // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
      anchorPrefix || "a"
    );
    const ctx = {
      aliasDuplicateObjects: aliasDuplicateObjects ?? true,
      keepUndefined: keepUndefined ?? false,
      onAnchor,
      onTagObj,
      replacer: _replacer,
      schema: this.schema,
      sourceObjects
    };
    const node = createNode(value, tag, ctx);
    if (flow && isCollection(node))
      node.flow = true;
    setAnchors();
    return node;
  }
  /**
   * Convert a key and a value into a `Pair` using the current schema,
   * recursively wrapping all values as `Scalar` or `Collection` nodes.
   */
  createPair(key, value, options = {}) {
    const k = this.createNode(key, null, options);
    const v = this.createNode(value, null, options);
    return new Pair(k, v);
  }
  /**
   * Removes a value from the document.
   * @returns `true` if the item was found and removed.
   */
  delete(key) {
    return assertCollection(this.contents) ? this.contents.delete(key) : false;
  }
  /**
   * Removes a value from the document.
   * @returns `true` if the item was found and removed.
   */
  deleteIn(path) {
    if (isEmptyPath(path)) {
      if (this.contents == null)
        return false;
      this.contents = null;
      return true;
    }
    return assertCollection(this.contents) ? this.contents.deleteIn(path) : false;
  }
  /**
   * Returns item at `key`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  get(key, keepScalar) {
    return isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
  }
  /**
   * Returns item at `path`, or `undefined` if not found. By default unwraps
   * scalar values from their surrounding node; to disable set `keepScalar` to
   * `true` (collections are always returned intact).
   */
  getIn(path, keepScalar) {
    if (isEmptyPath(path))
      return !keepScalar && isScalar(this.contents) ? this.contents.value : this.contents;
    return isCollection(this.contents) ? this.contents.getIn(path, keepScalar) : void 0;
  }
  /**
   * Checks if the document includes a value with the key `key`.
   */
  has(key) {
    return isCollection(this.contents) ? this.contents.has(key) : false;
  }
  /**
   * Checks if the document includes a value at `path`.
   */
  hasIn(path) {
    if (isEmptyPath(path))
      return this.contents !== void 0;
    return isCollection(this.contents) ? this.contents.hasIn(path) : false;
  }
  /**
   * Sets a value in this document. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  set(key, value) {
    if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, [key], value);
    } else if (assertCollection(this.contents)) {
      this.contents.set(key, value);
    }
  }
  /**
   * Sets a value in this document. For `!!set`, `value` needs to be a
   * boolean to add/remove the item from the set.
   */
  setIn(path, value) {
    if (isEmptyPath(path)) {
      this.contents = value;
    } else if (this.contents == null) {
      this.contents = collectionFromPath(this.schema, Array.from(path), value);
    } else if (assertCollection(this.contents)) {
      this.contents.setIn(path, value);
    }
  }
  /**
   * Change the YAML version and schema used by the document.
   * A `null` version disables support for directives, explicit tags, anchors, and aliases.
   * It also requires the `schema` option to be given as a `Schema` instance value.
   *
   * Overrides all previously set schema options.
   */
  setSchema(version, options = {}) {
    if (typeof version === "number")
      version = String(version);
    let opt;
    switch (version) {
      case "1.1":
        if (this.directives)
          this.directives.yaml.version = "1.1";
        else
          this.directives = new Directives({ version: "1.1" });
        opt = { resolveKnownTags: false, schema: "yaml-1.1" };
        break;
      case "1.2":
      case "next":
        if (this.directives)
          this.directives.yaml.version = version;
        else
          this.directives = new Directives({ version });
        opt = { resolveKnownTags: true, schema: "core" };
        break;
      case null:
        if (this.directives)
          delete this.directives;
        opt = null;
        break;
      default: {
        const sv = JSON.stringify(version);
        throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
      }
    }
    if (options.schema instanceof Object)
      this.schema = options.schema;
    else if (opt)
      this.schema = new Schema(Object.assign(opt, options));
    else
      throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
  }
  // json & jsonArg are only used from toJSON()
  toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
    const ctx = {
      anchors: /* @__PURE__ */ new Map(),
      doc: this,
      keep: !json,
      mapAsMap: mapAsMap === true,
      mapKeyWarned: false,
      maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
    };
    const res = toJS(this.contents, jsonArg ?? "", ctx);
    if (typeof onAnchor === "function")
      for (const { count, res: res2 } of ctx.anchors.values())
        onAnchor(res2, count);
    return typeof reviver === "function" ? applyReviver(reviver, { "": res }, "", res) : res;
  }
  /**
   * A JSON representation of the document `contents`.
   *
   * @param jsonArg Used by `JSON.stringify` to indicate the array index or
   *   property name.
   */
  toJSON(jsonArg, onAnchor) {
    return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
  }
  /** A YAML representation of the document. */
  toString(options = {}) {
    if (this.errors.length > 0)
      throw new Error("Document with errors cannot be stringified");
    if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
      const s = JSON.stringify(options.indent);
      throw new Error(`"indent" option must be a positive integer, not ${s}`);
    }
    return stringifyDocument(this, options);
  }
};
function assertCollection(contents) {
  if (isCollection(contents))
    return true;
  throw new Error("Expected a YAML collection as document contents");
}

// node_modules/yaml/browser/dist/errors.js
init_define_navigator();
var YAMLError = class extends Error {
  constructor(name, pos, code, message) {
    super();
    this.name = name;
    this.code = code;
    this.message = message;
    this.pos = pos;
  }
};
var YAMLParseError = class extends YAMLError {
  constructor(pos, code, message) {
    super("YAMLParseError", pos, code, message);
  }
};
var YAMLWarning = class extends YAMLError {
  constructor(pos, code, message) {
    super("YAMLWarning", pos, code, message);
  }
};

// node_modules/yaml/browser/dist/compose/compose-doc.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/compose-node.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/compose-collection.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/resolve-block-map.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/resolve-props.js
init_define_navigator();
function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
  let spaceBefore = false;
  let atNewline = startOnNewline;
  let hasSpace = startOnNewline;
  let comment = "";
  let commentSep = "";
  let hasNewline = false;
  let reqSpace = false;
  let tab = null;
  let anchor = null;
  let tag = null;
  let newlineAfterProp = null;
  let comma = null;
  let found = null;
  let start = null;
  for (const token of tokens) {
    if (reqSpace) {
      if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
        onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      reqSpace = false;
    }
    if (tab) {
      if (atNewline && token.type !== "comment" && token.type !== "newline") {
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      }
      tab = null;
    }
    switch (token.type) {
      case "space":
        if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
          tab = token;
        }
        hasSpace = true;
        break;
      case "comment": {
        if (!hasSpace)
          onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
        const cb = token.source.substring(1) || " ";
        if (!comment)
          comment = cb;
        else
          comment += commentSep + cb;
        commentSep = "";
        atNewline = false;
        break;
      }
      case "newline":
        if (atNewline) {
          if (comment)
            comment += token.source;
          else if (!found || indicator !== "seq-item-ind")
            spaceBefore = true;
        } else
          commentSep += token.source;
        atNewline = true;
        hasNewline = true;
        if (anchor || tag)
          newlineAfterProp = token;
        hasSpace = true;
        break;
      case "anchor":
        if (anchor)
          onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
        if (token.source.endsWith(":"))
          onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
        anchor = token;
        start ?? (start = token.offset);
        atNewline = false;
        hasSpace = false;
        reqSpace = true;
        break;
      case "tag": {
        if (tag)
          onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
        tag = token;
        start ?? (start = token.offset);
        atNewline = false;
        hasSpace = false;
        reqSpace = true;
        break;
      }
      case indicator:
        if (anchor || tag)
          onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
        if (found)
          onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
        found = token;
        atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
        hasSpace = false;
        break;
      case "comma":
        if (flow) {
          if (comma)
            onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
          comma = token;
          atNewline = false;
          hasSpace = false;
          break;
        }
      // else fallthrough
      default:
        onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
        atNewline = false;
        hasSpace = false;
    }
  }
  const last = tokens[tokens.length - 1];
  const end = last ? last.offset + last.source.length : offset;
  if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
    onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
  }
  if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
    onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
  return {
    comma,
    found,
    spaceBefore,
    comment,
    hasNewline,
    anchor,
    tag,
    newlineAfterProp,
    end,
    start: start ?? end
  };
}

// node_modules/yaml/browser/dist/compose/util-contains-newline.js
init_define_navigator();
function containsNewline(key) {
  if (!key)
    return null;
  switch (key.type) {
    case "alias":
    case "scalar":
    case "double-quoted-scalar":
    case "single-quoted-scalar":
      if (key.source.includes("\n"))
        return true;
      if (key.end) {
        for (const st of key.end)
          if (st.type === "newline")
            return true;
      }
      return false;
    case "flow-collection":
      for (const it of key.items) {
        for (const st of it.start)
          if (st.type === "newline")
            return true;
        if (it.sep) {
          for (const st of it.sep)
            if (st.type === "newline")
              return true;
        }
        if (containsNewline(it.key) || containsNewline(it.value))
          return true;
      }
      return false;
    default:
      return true;
  }
}

// node_modules/yaml/browser/dist/compose/util-flow-indent-check.js
init_define_navigator();
function flowIndentCheck(indent, fc, onError) {
  if (fc?.type === "flow-collection") {
    const end = fc.end[0];
    if (end.indent === indent && (end.source === "]" || end.source === "}") && containsNewline(fc)) {
      const msg = "Flow end indicator should be more indented than parent";
      onError(end, "BAD_INDENT", msg, true);
    }
  }
}

// node_modules/yaml/browser/dist/compose/util-map-includes.js
init_define_navigator();
function mapIncludes(ctx, items, search) {
  const { uniqueKeys } = ctx.options;
  if (uniqueKeys === false)
    return false;
  const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || isScalar(a) && isScalar(b) && a.value === b.value;
  return items.some((pair) => isEqual(pair.key, search));
}

// node_modules/yaml/browser/dist/compose/resolve-block-map.js
var startColMsg = "All mapping items must start at the same column";
function resolveBlockMap({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, bm, onError, tag) {
  const NodeClass = tag?.nodeClass ?? YAMLMap;
  const map2 = new NodeClass(ctx.schema);
  if (ctx.atRoot)
    ctx.atRoot = false;
  let offset = bm.offset;
  let commentEnd = null;
  for (const collItem of bm.items) {
    const { start, key, sep, value } = collItem;
    const keyProps = resolveProps(start, {
      indicator: "explicit-key-ind",
      next: key ?? sep?.[0],
      offset,
      onError,
      parentIndent: bm.indent,
      startOnNewline: true
    });
    const implicitKey = !keyProps.found;
    if (implicitKey) {
      if (key) {
        if (key.type === "block-seq")
          onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
        else if ("indent" in key && key.indent !== bm.indent)
          onError(offset, "BAD_INDENT", startColMsg);
      }
      if (!keyProps.anchor && !keyProps.tag && !sep) {
        commentEnd = keyProps.end;
        if (keyProps.comment) {
          if (map2.comment)
            map2.comment += "\n" + keyProps.comment;
          else
            map2.comment = keyProps.comment;
        }
        continue;
      }
      if (keyProps.newlineAfterProp || containsNewline(key)) {
        onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
      }
    } else if (keyProps.found?.indent !== bm.indent) {
      onError(offset, "BAD_INDENT", startColMsg);
    }
    ctx.atKey = true;
    const keyStart = keyProps.end;
    const keyNode = key ? composeNode2(ctx, key, keyProps, onError) : composeEmptyNode2(ctx, keyStart, start, null, keyProps, onError);
    if (ctx.schema.compat)
      flowIndentCheck(bm.indent, key, onError);
    ctx.atKey = false;
    if (mapIncludes(ctx, map2.items, keyNode))
      onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
    const valueProps = resolveProps(sep ?? [], {
      indicator: "map-value-ind",
      next: value,
      offset: keyNode.range[2],
      onError,
      parentIndent: bm.indent,
      startOnNewline: !key || key.type === "block-scalar"
    });
    offset = valueProps.end;
    if (valueProps.found) {
      if (implicitKey) {
        if (value?.type === "block-map" && !valueProps.hasNewline)
          onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
        if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
          onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
      }
      const valueNode = value ? composeNode2(ctx, value, valueProps, onError) : composeEmptyNode2(ctx, offset, sep, null, valueProps, onError);
      if (ctx.schema.compat)
        flowIndentCheck(bm.indent, value, onError);
      offset = valueNode.range[2];
      const pair = new Pair(keyNode, valueNode);
      if (ctx.options.keepSourceTokens)
        pair.srcToken = collItem;
      map2.items.push(pair);
    } else {
      if (implicitKey)
        onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
      if (valueProps.comment) {
        if (keyNode.comment)
          keyNode.comment += "\n" + valueProps.comment;
        else
          keyNode.comment = valueProps.comment;
      }
      const pair = new Pair(keyNode);
      if (ctx.options.keepSourceTokens)
        pair.srcToken = collItem;
      map2.items.push(pair);
    }
  }
  if (commentEnd && commentEnd < offset)
    onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
  map2.range = [bm.offset, offset, commentEnd ?? offset];
  return map2;
}

// node_modules/yaml/browser/dist/compose/resolve-block-seq.js
init_define_navigator();
function resolveBlockSeq({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, bs, onError, tag) {
  const NodeClass = tag?.nodeClass ?? YAMLSeq;
  const seq2 = new NodeClass(ctx.schema);
  if (ctx.atRoot)
    ctx.atRoot = false;
  if (ctx.atKey)
    ctx.atKey = false;
  let offset = bs.offset;
  let commentEnd = null;
  for (const { start, value } of bs.items) {
    const props = resolveProps(start, {
      indicator: "seq-item-ind",
      next: value,
      offset,
      onError,
      parentIndent: bs.indent,
      startOnNewline: true
    });
    if (!props.found) {
      if (props.anchor || props.tag || value) {
        if (value?.type === "block-seq")
          onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
        else
          onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
      } else {
        commentEnd = props.end;
        if (props.comment)
          seq2.comment = props.comment;
        continue;
      }
    }
    const node = value ? composeNode2(ctx, value, props, onError) : composeEmptyNode2(ctx, props.end, start, null, props, onError);
    if (ctx.schema.compat)
      flowIndentCheck(bs.indent, value, onError);
    offset = node.range[2];
    seq2.items.push(node);
  }
  seq2.range = [bs.offset, offset, commentEnd ?? offset];
  return seq2;
}

// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/resolve-end.js
init_define_navigator();
function resolveEnd(end, offset, reqSpace, onError) {
  let comment = "";
  if (end) {
    let hasSpace = false;
    let sep = "";
    for (const token of end) {
      const { source, type } = token;
      switch (type) {
        case "space":
          hasSpace = true;
          break;
        case "comment": {
          if (reqSpace && !hasSpace)
            onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
          const cb = source.substring(1) || " ";
          if (!comment)
            comment = cb;
          else
            comment += sep + cb;
          sep = "";
          break;
        }
        case "newline":
          if (comment)
            sep += source;
          hasSpace = true;
          break;
        default:
          onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
      }
      offset += source.length;
    }
  }
  return { comment, offset };
}

// node_modules/yaml/browser/dist/compose/resolve-flow-collection.js
var blockMsg = "Block collections are not allowed within flow collections";
var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
function resolveFlowCollection({ composeNode: composeNode2, composeEmptyNode: composeEmptyNode2 }, ctx, fc, onError, tag) {
  const isMap2 = fc.start.source === "{";
  const fcName = isMap2 ? "flow map" : "flow sequence";
  const NodeClass = tag?.nodeClass ?? (isMap2 ? YAMLMap : YAMLSeq);
  const coll = new NodeClass(ctx.schema);
  coll.flow = true;
  const atRoot = ctx.atRoot;
  if (atRoot)
    ctx.atRoot = false;
  if (ctx.atKey)
    ctx.atKey = false;
  let offset = fc.offset + fc.start.source.length;
  for (let i = 0; i < fc.items.length; ++i) {
    const collItem = fc.items[i];
    const { start, key, sep, value } = collItem;
    const props = resolveProps(start, {
      flow: fcName,
      indicator: "explicit-key-ind",
      next: key ?? sep?.[0],
      offset,
      onError,
      parentIndent: fc.indent,
      startOnNewline: false
    });
    if (!props.found) {
      if (!props.anchor && !props.tag && !sep && !value) {
        if (i === 0 && props.comma)
          onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        else if (i < fc.items.length - 1)
          onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
        if (props.comment) {
          if (coll.comment)
            coll.comment += "\n" + props.comment;
          else
            coll.comment = props.comment;
        }
        offset = props.end;
        continue;
      }
      if (!isMap2 && ctx.options.strict && containsNewline(key))
        onError(
          key,
          // checked by containsNewline()
          "MULTILINE_IMPLICIT_KEY",
          "Implicit keys of flow sequence pairs need to be on a single line"
        );
    }
    if (i === 0) {
      if (props.comma)
        onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
    } else {
      if (!props.comma)
        onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
      if (props.comment) {
        let prevItemComment = "";
        loop: for (const st of start) {
          switch (st.type) {
            case "comma":
            case "space":
              break;
            case "comment":
              prevItemComment = st.source.substring(1);
              break loop;
            default:
              break loop;
          }
        }
        if (prevItemComment) {
          let prev = coll.items[coll.items.length - 1];
          if (isPair(prev))
            prev = prev.value ?? prev.key;
          if (prev.comment)
            prev.comment += "\n" + prevItemComment;
          else
            prev.comment = prevItemComment;
          props.comment = props.comment.substring(prevItemComment.length + 1);
        }
      }
    }
    if (!isMap2 && !sep && !props.found) {
      const valueNode = value ? composeNode2(ctx, value, props, onError) : composeEmptyNode2(ctx, props.end, sep, null, props, onError);
      coll.items.push(valueNode);
      offset = valueNode.range[2];
      if (isBlock(value))
        onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
    } else {
      ctx.atKey = true;
      const keyStart = props.end;
      const keyNode = key ? composeNode2(ctx, key, props, onError) : composeEmptyNode2(ctx, keyStart, start, null, props, onError);
      if (isBlock(key))
        onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
      ctx.atKey = false;
      const valueProps = resolveProps(sep ?? [], {
        flow: fcName,
        indicator: "map-value-ind",
        next: value,
        offset: keyNode.range[2],
        onError,
        parentIndent: fc.indent,
        startOnNewline: false
      });
      if (valueProps.found) {
        if (!isMap2 && !props.found && ctx.options.strict) {
          if (sep)
            for (const st of sep) {
              if (st === valueProps.found)
                break;
              if (st.type === "newline") {
                onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                break;
              }
            }
          if (props.start < valueProps.found.offset - 1024)
            onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
        }
      } else if (value) {
        if ("source" in value && value.source?.[0] === ":")
          onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
        else
          onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
      }
      const valueNode = value ? composeNode2(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode2(ctx, valueProps.end, sep, null, valueProps, onError) : null;
      if (valueNode) {
        if (isBlock(value))
          onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
      } else if (valueProps.comment) {
        if (keyNode.comment)
          keyNode.comment += "\n" + valueProps.comment;
        else
          keyNode.comment = valueProps.comment;
      }
      const pair = new Pair(keyNode, valueNode);
      if (ctx.options.keepSourceTokens)
        pair.srcToken = collItem;
      if (isMap2) {
        const map2 = coll;
        if (mapIncludes(ctx, map2.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        map2.items.push(pair);
      } else {
        const map2 = new YAMLMap(ctx.schema);
        map2.flow = true;
        map2.items.push(pair);
        const endRange = (valueNode ?? keyNode).range;
        map2.range = [keyNode.range[0], endRange[1], endRange[2]];
        coll.items.push(map2);
      }
      offset = valueNode ? valueNode.range[2] : valueProps.end;
    }
  }
  const expectedEnd = isMap2 ? "}" : "]";
  const [ce, ...ee] = fc.end;
  let cePos = offset;
  if (ce?.source === expectedEnd)
    cePos = ce.offset + ce.source.length;
  else {
    const name = fcName[0].toUpperCase() + fcName.substring(1);
    const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
    onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
    if (ce && ce.source.length !== 1)
      ee.unshift(ce);
  }
  if (ee.length > 0) {
    const end = resolveEnd(ee, cePos, ctx.options.strict, onError);
    if (end.comment) {
      if (coll.comment)
        coll.comment += "\n" + end.comment;
      else
        coll.comment = end.comment;
    }
    coll.range = [fc.offset, cePos, end.offset];
  } else {
    coll.range = [fc.offset, cePos, cePos];
  }
  return coll;
}

// node_modules/yaml/browser/dist/compose/compose-collection.js
function resolveCollection(CN2, ctx, token, onError, tagName, tag) {
  const coll = token.type === "block-map" ? resolveBlockMap(CN2, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq(CN2, ctx, token, onError, tag) : resolveFlowCollection(CN2, ctx, token, onError, tag);
  const Coll = coll.constructor;
  if (tagName === "!" || tagName === Coll.tagName) {
    coll.tag = Coll.tagName;
    return coll;
  }
  if (tagName)
    coll.tag = tagName;
  return coll;
}
function composeCollection(CN2, ctx, token, props, onError) {
  const tagToken = props.tag;
  const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
  if (token.type === "block-seq") {
    const { anchor, newlineAfterProp: nl } = props;
    const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
    if (lastProp && (!nl || nl.offset < lastProp.offset)) {
      const message = "Missing newline after block sequence props";
      onError(lastProp, "MISSING_CHAR", message);
    }
  }
  const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
  if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.tagName && expType === "seq") {
    return resolveCollection(CN2, ctx, token, onError, tagName);
  }
  let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
  if (!tag) {
    const kt = ctx.schema.knownTags[tagName];
    if (kt?.collection === expType) {
      ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
      tag = kt;
    } else {
      if (kt) {
        onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
      } else {
        onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
      }
      return resolveCollection(CN2, ctx, token, onError, tagName);
    }
  }
  const coll = resolveCollection(CN2, ctx, token, onError, tagName, tag);
  const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
  const node = isNode(res) ? res : new Scalar(res);
  node.range = coll.range;
  node.tag = tagName;
  if (tag?.format)
    node.format = tag.format;
  return node;
}

// node_modules/yaml/browser/dist/compose/compose-scalar.js
init_define_navigator();

// node_modules/yaml/browser/dist/compose/resolve-block-scalar.js
init_define_navigator();
function resolveBlockScalar(ctx, scalar, onError) {
  const start = scalar.offset;
  const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
  if (!header)
    return { value: "", type: null, comment: "", range: [start, start, start] };
  const type = header.mode === ">" ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
  const lines = scalar.source ? splitLines(scalar.source) : [];
  let chompStart = lines.length;
  for (let i = lines.length - 1; i >= 0; --i) {
    const content = lines[i][1];
    if (content === "" || content === "\r")
      chompStart = i;
    else
      break;
  }
  if (chompStart === 0) {
    const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
    let end2 = start + header.length;
    if (scalar.source)
      end2 += scalar.source.length;
    return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
  }
  let trimIndent = scalar.indent + header.indent;
  let offset = scalar.offset + header.length;
  let contentStart = 0;
  for (let i = 0; i < chompStart; ++i) {
    const [indent, content] = lines[i];
    if (content === "" || content === "\r") {
      if (header.indent === 0 && indent.length > trimIndent)
        trimIndent = indent.length;
    } else {
      if (indent.length < trimIndent) {
        const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
        onError(offset + indent.length, "MISSING_CHAR", message);
      }
      if (header.indent === 0)
        trimIndent = indent.length;
      contentStart = i;
      if (trimIndent === 0 && !ctx.atRoot) {
        const message = "Block scalar values in collections must be indented";
        onError(offset, "BAD_INDENT", message);
      }
      break;
    }
    offset += indent.length + content.length + 1;
  }
  for (let i = lines.length - 1; i >= chompStart; --i) {
    if (lines[i][0].length > trimIndent)
      chompStart = i + 1;
  }
  let value = "";
  let sep = "";
  let prevMoreIndented = false;
  for (let i = 0; i < contentStart; ++i)
    value += lines[i][0].slice(trimIndent) + "\n";
  for (let i = contentStart; i < chompStart; ++i) {
    let [indent, content] = lines[i];
    offset += indent.length + content.length + 1;
    const crlf = content[content.length - 1] === "\r";
    if (crlf)
      content = content.slice(0, -1);
    if (content && indent.length < trimIndent) {
      const src = header.indent ? "explicit indentation indicator" : "first line";
      const message = `Block scalar lines must not be less indented than their ${src}`;
      onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
      indent = "";
    }
    if (type === Scalar.BLOCK_LITERAL) {
      value += sep + indent.slice(trimIndent) + content;
      sep = "\n";
    } else if (indent.length > trimIndent || content[0] === "	") {
      if (sep === " ")
        sep = "\n";
      else if (!prevMoreIndented && sep === "\n")
        sep = "\n\n";
      value += sep + indent.slice(trimIndent) + content;
      sep = "\n";
      prevMoreIndented = true;
    } else if (content === "") {
      if (sep === "\n")
        value += "\n";
      else
        sep = "\n";
    } else {
      value += sep + content;
      sep = " ";
      prevMoreIndented = false;
    }
  }
  switch (header.chomp) {
    case "-":
      break;
    case "+":
      for (let i = chompStart; i < lines.length; ++i)
        value += "\n" + lines[i][0].slice(trimIndent);
      if (value[value.length - 1] !== "\n")
        value += "\n";
      break;
    default:
      value += "\n";
  }
  const end = start + header.length + scalar.source.length;
  return { value, type, comment: header.comment, range: [start, end, end] };
}
function parseBlockScalarHeader({ offset, props }, strict, onError) {
  if (props[0].type !== "block-scalar-header") {
    onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
    return null;
  }
  const { source } = props[0];
  const mode = source[0];
  let indent = 0;
  let chomp = "";
  let error = -1;
  for (let i = 1; i < source.length; ++i) {
    const ch = source[i];
    if (!chomp && (ch === "-" || ch === "+"))
      chomp = ch;
    else {
      const n = Number(ch);
      if (!indent && n)
        indent = n;
      else if (error === -1)
        error = offset + i;
    }
  }
  if (error !== -1)
    onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
  let hasSpace = false;
  let comment = "";
  let length = source.length;
  for (let i = 1; i < props.length; ++i) {
    const token = props[i];
    switch (token.type) {
      case "space":
        hasSpace = true;
      // fallthrough
      case "newline":
        length += token.source.length;
        break;
      case "comment":
        if (strict && !hasSpace) {
          const message = "Comments must be separated from other tokens by white space characters";
          onError(token, "MISSING_CHAR", message);
        }
        length += token.source.length;
        comment = token.source.substring(1);
        break;
      case "error":
        onError(token, "UNEXPECTED_TOKEN", token.message);
        length += token.source.length;
        break;
      /* istanbul ignore next should not happen */
      default: {
        const message = `Unexpected token in block scalar header: ${token.type}`;
        onError(token, "UNEXPECTED_TOKEN", message);
        const ts = token.source;
        if (ts && typeof ts === "string")
          length += ts.length;
      }
    }
  }
  return { mode, indent, chomp, comment, length };
}
function splitLines(source) {
  const split = source.split(/\n( *)/);
  const first = split[0];
  const m = first.match(/^( *)/);
  const line0 = m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first];
  const lines = [line0];
  for (let i = 1; i < split.length; i += 2)
    lines.push([split[i], split[i + 1]]);
  return lines;
}

// node_modules/yaml/browser/dist/compose/resolve-flow-scalar.js
init_define_navigator();
function resolveFlowScalar(scalar, strict, onError) {
  const { offset, type, source, end } = scalar;
  let _type;
  let value;
  const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
  switch (type) {
    case "scalar":
      _type = Scalar.PLAIN;
      value = plainValue(source, _onError);
      break;
    case "single-quoted-scalar":
      _type = Scalar.QUOTE_SINGLE;
      value = singleQuotedValue(source, _onError);
      break;
    case "double-quoted-scalar":
      _type = Scalar.QUOTE_DOUBLE;
      value = doubleQuotedValue(source, _onError);
      break;
    /* istanbul ignore next should not happen */
    default:
      onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
      return {
        value: "",
        type: null,
        comment: "",
        range: [offset, offset + source.length, offset + source.length]
      };
  }
  const valueEnd = offset + source.length;
  const re = resolveEnd(end, valueEnd, strict, onError);
  return {
    value,
    type: _type,
    comment: re.comment,
    range: [offset, valueEnd, re.offset]
  };
}
function plainValue(source, onError) {
  let badChar = "";
  switch (source[0]) {
    /* istanbul ignore next should not happen */
    case "	":
      badChar = "a tab character";
      break;
    case ",":
      badChar = "flow indicator character ,";
      break;
    case "%":
      badChar = "directive indicator character %";
      break;
    case "|":
    case ">": {
      badChar = `block scalar indicator ${source[0]}`;
      break;
    }
    case "@":
    case "`": {
      badChar = `reserved character ${source[0]}`;
      break;
    }
  }
  if (badChar)
    onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
  return unfoldLines(source);
}
function singleQuotedValue(source, onError) {
  if (source[source.length - 1] !== "'" || source.length === 1)
    onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
  return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
}
function unfoldLines(source) {
  const line = /(.*?)\r?\n/sy;
  let match = line.exec(source);
  if (!match)
    return source;
  let trimEnd, trimBoth;
  try {
    trimEnd = new RegExp("(?<![ 	])[ 	]+$");
    trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
  } catch {
    trimEnd = /[ \t]+$/;
    trimBoth = /^[ \t]+|[ \t]+$/g;
  }
  let res = match[1].replace(trimEnd, "");
  let sep = " ";
  let pos = line.lastIndex;
  while (match = line.exec(source)) {
    const lm = match[1].replace(trimBoth, "");
    if (lm === "") {
      if (sep === "\n")
        res += sep;
      else
        sep = "\n";
    } else {
      res += sep + lm;
      sep = " ";
    }
    pos = line.lastIndex;
  }
  const last = /[ \t]*(.*)/sy;
  last.lastIndex = pos;
  match = last.exec(source);
  return res + sep + (match?.[1] ?? "");
}
function doubleQuotedValue(source, onError) {
  let res = "";
  for (let i = 1; i < source.length - 1; ++i) {
    const ch = source[i];
    if (ch === "\r" && source[i + 1] === "\n")
      continue;
    if (ch === "\n") {
      const { fold, offset } = foldNewline(source, i);
      res += fold;
      i = offset;
    } else if (ch === "\\") {
      let next = source[++i];
      const cc = escapeCodes[next];
      if (cc)
        res += cc;
      else if (next === "\n") {
        next = source[i + 1];
        while (next === " " || next === "	")
          next = source[++i + 1];
      } else if (next === "\r" && source[i + 1] === "\n") {
        next = source[++i + 1];
        while (next === " " || next === "	")
          next = source[++i + 1];
      } else if (next === "x" || next === "u" || next === "U") {
        const length = next === "x" ? 2 : next === "u" ? 4 : 8;
        res += parseCharCode(source, i + 1, length, onError);
        i += length;
      } else {
        const raw = source.substr(i - 1, 2);
        onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        res += raw;
      }
    } else if (ch === " " || ch === "	") {
      const wsStart = i;
      let next = source[i + 1];
      while (next === " " || next === "	")
        next = source[++i + 1];
      if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n"))
        res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
    } else {
      res += ch;
    }
  }
  if (source[source.length - 1] !== '"' || source.length === 1)
    onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
  return res;
}
function foldNewline(source, offset) {
  let fold = "";
  let ch = source[offset + 1];
  while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
    if (ch === "\r" && source[offset + 2] !== "\n")
      break;
    if (ch === "\n")
      fold += "\n";
    offset += 1;
    ch = source[offset + 1];
  }
  if (!fold)
    fold = " ";
  return { fold, offset };
}
var escapeCodes = {
  "0": "\0",
  // null character
  a: "\x07",
  // bell character
  b: "\b",
  // backspace
  e: "\x1B",
  // escape character
  f: "\f",
  // form feed
  n: "\n",
  // line feed
  r: "\r",
  // carriage return
  t: "	",
  // horizontal tab
  v: "\v",
  // vertical tab
  N: "\x85",
  // Unicode next line
  _: "\xA0",
  // Unicode non-breaking space
  L: "\u2028",
  // Unicode line separator
  P: "\u2029",
  // Unicode paragraph separator
  " ": " ",
  '"': '"',
  "/": "/",
  "\\": "\\",
  "	": "	"
};
function parseCharCode(source, offset, length, onError) {
  const cc = source.substr(offset, length);
  const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
  const code = ok ? parseInt(cc, 16) : NaN;
  try {
    return String.fromCodePoint(code);
  } catch {
    const raw = source.substr(offset - 2, length + 2);
    onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
    return raw;
  }
}

// node_modules/yaml/browser/dist/compose/compose-scalar.js
function composeScalar(ctx, token, tagToken, onError) {
  const { value, type, comment, range } = token.type === "block-scalar" ? resolveBlockScalar(ctx, token, onError) : resolveFlowScalar(token, ctx.options.strict, onError);
  const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
  let tag;
  if (ctx.options.stringKeys && ctx.atKey) {
    tag = ctx.schema[SCALAR];
  } else if (tagName)
    tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
  else if (token.type === "scalar")
    tag = findScalarTagByTest(ctx, value, token, onError);
  else
    tag = ctx.schema[SCALAR];
  let scalar;
  try {
    const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
    scalar = isScalar(res) ? res : new Scalar(res);
  } catch (error) {
    const msg = error instanceof Error ? error.message : String(error);
    onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
    scalar = new Scalar(value);
  }
  scalar.range = range;
  scalar.source = value;
  if (type)
    scalar.type = type;
  if (tagName)
    scalar.tag = tagName;
  if (tag.format)
    scalar.format = tag.format;
  if (comment)
    scalar.comment = comment;
  return scalar;
}
function findScalarTagByName(schema4, value, tagName, tagToken, onError) {
  if (tagName === "!")
    return schema4[SCALAR];
  const matchWithTest = [];
  for (const tag of schema4.tags) {
    if (!tag.collection && tag.tag === tagName) {
      if (tag.default && tag.test)
        matchWithTest.push(tag);
      else
        return tag;
    }
  }
  for (const tag of matchWithTest)
    if (tag.test?.test(value))
      return tag;
  const kt = schema4.knownTags[tagName];
  if (kt && !kt.collection) {
    schema4.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
    return kt;
  }
  onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
  return schema4[SCALAR];
}
function findScalarTagByTest({ atKey, directives, schema: schema4 }, value, token, onError) {
  const tag = schema4.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema4[SCALAR];
  if (schema4.compat) {
    const compat = schema4.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema4[SCALAR];
    if (tag.tag !== compat.tag) {
      const ts = directives.tagString(tag.tag);
      const cs = directives.tagString(compat.tag);
      const msg = `Value may be parsed as either ${ts} or ${cs}`;
      onError(token, "TAG_RESOLVE_FAILED", msg, true);
    }
  }
  return tag;
}

// node_modules/yaml/browser/dist/compose/util-empty-scalar-position.js
init_define_navigator();
function emptyScalarPosition(offset, before, pos) {
  if (before) {
    pos ?? (pos = before.length);
    for (let i = pos - 1; i >= 0; --i) {
      let st = before[i];
      switch (st.type) {
        case "space":
        case "comment":
        case "newline":
          offset -= st.source.length;
          continue;
      }
      st = before[++i];
      while (st?.type === "space") {
        offset += st.source.length;
        st = before[++i];
      }
      break;
    }
  }
  return offset;
}

// node_modules/yaml/browser/dist/compose/compose-node.js
var CN = { composeNode, composeEmptyNode };
function composeNode(ctx, token, props, onError) {
  const atKey = ctx.atKey;
  const { spaceBefore, comment, anchor, tag } = props;
  let node;
  let isSrcToken = true;
  switch (token.type) {
    case "alias":
      node = composeAlias(ctx, token, onError);
      if (anchor || tag)
        onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
      break;
    case "scalar":
    case "single-quoted-scalar":
    case "double-quoted-scalar":
    case "block-scalar":
      node = composeScalar(ctx, token, tag, onError);
      if (anchor)
        node.anchor = anchor.source.substring(1);
      break;
    case "block-map":
    case "block-seq":
    case "flow-collection":
      try {
        node = composeCollection(CN, ctx, token, props, onError);
        if (anchor)
          node.anchor = anchor.source.substring(1);
      } catch (error) {
        const message = error instanceof Error ? error.message : String(error);
        onError(token, "RESOURCE_EXHAUSTION", message);
      }
      break;
    default: {
      const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
      onError(token, "UNEXPECTED_TOKEN", message);
      isSrcToken = false;
    }
  }
  node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
  if (anchor && node.anchor === "")
    onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
  if (atKey && ctx.options.stringKeys && (!isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) {
    const msg = "With stringKeys, all keys must be strings";
    onError(tag ?? token, "NON_STRING_KEY", msg);
  }
  if (spaceBefore)
    node.spaceBefore = true;
  if (comment) {
    if (token.type === "scalar" && token.source === "")
      node.comment = comment;
    else
      node.commentBefore = comment;
  }
  if (ctx.options.keepSourceTokens && isSrcToken)
    node.srcToken = token;
  return node;
}
function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
  const token = {
    type: "scalar",
    offset: emptyScalarPosition(offset, before, pos),
    indent: -1,
    source: ""
  };
  const node = composeScalar(ctx, token, tag, onError);
  if (anchor) {
    node.anchor = anchor.source.substring(1);
    if (node.anchor === "")
      onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
  }
  if (spaceBefore)
    node.spaceBefore = true;
  if (comment) {
    node.comment = comment;
    node.range[2] = end;
  }
  return node;
}
function composeAlias({ options }, { offset, source, end }, onError) {
  const alias = new Alias(source.substring(1));
  if (alias.source === "")
    onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
  if (alias.source.endsWith(":"))
    onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
  const valueEnd = offset + source.length;
  const re = resolveEnd(end, valueEnd, options.strict, onError);
  alias.range = [offset, valueEnd, re.offset];
  if (re.comment)
    alias.comment = re.comment;
  return alias;
}

// node_modules/yaml/browser/dist/compose/compose-doc.js
function composeDoc(options, directives, { offset, start, value, end }, onError) {
  const opts = Object.assign({ _directives: directives }, options);
  const doc = new Document(void 0, opts);
  const ctx = {
    atKey: false,
    atRoot: true,
    directives: doc.directives,
    options: doc.options,
    schema: doc.schema
  };
  const props = resolveProps(start, {
    indicator: "doc-start",
    next: value ?? end?.[0],
    offset,
    onError,
    parentIndent: 0,
    startOnNewline: true
  });
  if (props.found) {
    doc.directives.docStart = true;
    if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
      onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
  }
  doc.contents = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
  const contentEnd = doc.contents.range[2];
  const re = resolveEnd(end, contentEnd, false, onError);
  if (re.comment)
    doc.comment = re.comment;
  doc.range = [offset, contentEnd, re.offset];
  return doc;
}

// node_modules/yaml/browser/dist/compose/composer.js
function getErrorPos(src) {
  if (typeof src === "number")
    return [src, src + 1];
  if (Array.isArray(src))
    return src.length === 2 ? src : [src[0], src[1]];
  const { offset, source } = src;
  return [offset, offset + (typeof source === "string" ? source.length : 1)];
}
function parsePrelude(prelude) {
  let comment = "";
  let atComment = false;
  let afterEmptyLine = false;
  for (let i = 0; i < prelude.length; ++i) {
    const source = prelude[i];
    switch (source[0]) {
      case "#":
        comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
        atComment = true;
        afterEmptyLine = false;
        break;
      case "%":
        if (prelude[i + 1]?.[0] !== "#")
          i += 1;
        atComment = false;
        break;
      default:
        if (!atComment)
          afterEmptyLine = true;
        atComment = false;
    }
  }
  return { comment, afterEmptyLine };
}
var Composer = class {
  constructor(options = {}) {
    this.doc = null;
    this.atDirectives = false;
    this.prelude = [];
    this.errors = [];
    this.warnings = [];
    this.onError = (source, code, message, warning) => {
      const pos = getErrorPos(source);
      if (warning)
        this.warnings.push(new YAMLWarning(pos, code, message));
      else
        this.errors.push(new YAMLParseError(pos, code, message));
    };
    this.directives = new Directives({ version: options.version || "1.2" });
    this.options = options;
  }
  decorate(doc, afterDoc) {
    const { comment, afterEmptyLine } = parsePrelude(this.prelude);
    if (comment) {
      const dc = doc.contents;
      if (afterDoc) {
        doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
      } else if (afterEmptyLine || doc.directives.docStart || !dc) {
        doc.commentBefore = comment;
      } else if (isCollection(dc) && !dc.flow && dc.items.length > 0) {
        let it = dc.items[0];
        if (isPair(it))
          it = it.key;
        const cb = it.commentBefore;
        it.commentBefore = cb ? `${comment}
${cb}` : comment;
      } else {
        const cb = dc.commentBefore;
        dc.commentBefore = cb ? `${comment}
${cb}` : comment;
      }
    }
    if (afterDoc) {
      for (let i = 0; i < this.errors.length; ++i)
        doc.errors.push(this.errors[i]);
      for (let i = 0; i < this.warnings.length; ++i)
        doc.warnings.push(this.warnings[i]);
    } else {
      doc.errors = this.errors;
      doc.warnings = this.warnings;
    }
    this.prelude = [];
    this.errors = [];
    this.warnings = [];
  }
  /**
   * Current stream status information.
   *
   * Mostly useful at the end of input for an empty stream.
   */
  streamInfo() {
    return {
      comment: parsePrelude(this.prelude).comment,
      directives: this.directives,
      errors: this.errors,
      warnings: this.warnings
    };
  }
  /**
   * Compose tokens into documents.
   *
   * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
   * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
   */
  *compose(tokens, forceDoc = false, endOffset = -1) {
    for (const token of tokens)
      yield* this.next(token);
    yield* this.end(forceDoc, endOffset);
  }
  /** Advance the composer by one CST token. */
  *next(token) {
    switch (token.type) {
      case "directive":
        this.directives.add(token.source, (offset, message, warning) => {
          const pos = getErrorPos(token);
          pos[0] += offset;
          this.onError(pos, "BAD_DIRECTIVE", message, warning);
        });
        this.prelude.push(token.source);
        this.atDirectives = true;
        break;
      case "document": {
        const doc = composeDoc(this.options, this.directives, token, this.onError);
        if (this.atDirectives && !doc.directives.docStart)
          this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
        this.decorate(doc, false);
        if (this.doc)
          yield this.doc;
        this.doc = doc;
        this.atDirectives = false;
        break;
      }
      case "byte-order-mark":
      case "space":
        break;
      case "comment":
      case "newline":
        this.prelude.push(token.source);
        break;
      case "error": {
        const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
        const error = new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
        if (this.atDirectives || !this.doc)
          this.errors.push(error);
        else
          this.doc.errors.push(error);
        break;
      }
      case "doc-end": {
        if (!this.doc) {
          const msg = "Unexpected doc-end without preceding document";
          this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
          break;
        }
        this.doc.directives.docEnd = true;
        const end = resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
        this.decorate(this.doc, true);
        if (end.comment) {
          const dc = this.doc.comment;
          this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
        }
        this.doc.range[2] = end.offset;
        break;
      }
      default:
        this.errors.push(new YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
    }
  }
  /**
   * Call at end of input to yield any remaining document.
   *
   * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
   * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
   */
  *end(forceDoc = false, endOffset = -1) {
    if (this.doc) {
      this.decorate(this.doc, true);
      yield this.doc;
      this.doc = null;
    } else if (forceDoc) {
      const opts = Object.assign({ _directives: this.directives }, this.options);
      const doc = new Document(void 0, opts);
      if (this.atDirectives)
        this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
      doc.range = [0, endOffset, endOffset];
      this.decorate(doc, false);
      yield doc;
    }
  }
};

// node_modules/yaml/browser/dist/parse/cst.js
var cst_exports = {};
__export(cst_exports, {
  BOM: () => BOM,
  DOCUMENT: () => DOCUMENT,
  FLOW_END: () => FLOW_END,
  SCALAR: () => SCALAR2,
  createScalarToken: () => createScalarToken,
  isCollection: () => isCollection2,
  isScalar: () => isScalar2,
  prettyToken: () => prettyToken,
  resolveAsScalar: () => resolveAsScalar,
  setScalarValue: () => setScalarValue,
  stringify: () => stringify2,
  tokenType: () => tokenType,
  visit: () => visit2
});
init_define_navigator();

// node_modules/yaml/browser/dist/parse/cst-scalar.js
init_define_navigator();
function resolveAsScalar(token, strict = true, onError) {
  if (token) {
    const _onError = (pos, code, message) => {
      const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
      if (onError)
        onError(offset, code, message);
      else
        throw new YAMLParseError([offset, offset + 1], code, message);
    };
    switch (token.type) {
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return resolveFlowScalar(token, strict, _onError);
      case "block-scalar":
        return resolveBlockScalar({ options: { strict } }, token, _onError);
    }
  }
  return null;
}
function createScalarToken(value, context) {
  const { implicitKey = false, indent, inFlow = false, offset = -1, type = "PLAIN" } = context;
  const source = stringifyString({ type, value }, {
    implicitKey,
    indent: indent > 0 ? " ".repeat(indent) : "",
    inFlow,
    options: { blockQuote: true, lineWidth: -1 }
  });
  const end = context.end ?? [
    { type: "newline", offset: -1, indent, source: "\n" }
  ];
  switch (source[0]) {
    case "|":
    case ">": {
      const he = source.indexOf("\n");
      const head = source.substring(0, he);
      const body = source.substring(he + 1) + "\n";
      const props = [
        { type: "block-scalar-header", offset, indent, source: head }
      ];
      if (!addEndtoBlockProps(props, end))
        props.push({ type: "newline", offset: -1, indent, source: "\n" });
      return { type: "block-scalar", offset, indent, props, source: body };
    }
    case '"':
      return { type: "double-quoted-scalar", offset, indent, source, end };
    case "'":
      return { type: "single-quoted-scalar", offset, indent, source, end };
    default:
      return { type: "scalar", offset, indent, source, end };
  }
}
function setScalarValue(token, value, context = {}) {
  let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
  let indent = "indent" in token ? token.indent : null;
  if (afterKey && typeof indent === "number")
    indent += 2;
  if (!type)
    switch (token.type) {
      case "single-quoted-scalar":
        type = "QUOTE_SINGLE";
        break;
      case "double-quoted-scalar":
        type = "QUOTE_DOUBLE";
        break;
      case "block-scalar": {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
        break;
      }
      default:
        type = "PLAIN";
    }
  const source = stringifyString({ type, value }, {
    implicitKey: implicitKey || indent === null,
    indent: indent !== null && indent > 0 ? " ".repeat(indent) : "",
    inFlow,
    options: { blockQuote: true, lineWidth: -1 }
  });
  switch (source[0]) {
    case "|":
    case ">":
      setBlockScalarValue(token, source);
      break;
    case '"':
      setFlowScalarValue(token, source, "double-quoted-scalar");
      break;
    case "'":
      setFlowScalarValue(token, source, "single-quoted-scalar");
      break;
    default:
      setFlowScalarValue(token, source, "scalar");
  }
}
function setBlockScalarValue(token, source) {
  const he = source.indexOf("\n");
  const head = source.substring(0, he);
  const body = source.substring(he + 1) + "\n";
  if (token.type === "block-scalar") {
    const header = token.props[0];
    if (header.type !== "block-scalar-header")
      throw new Error("Invalid block scalar header");
    header.source = head;
    token.source = body;
  } else {
    const { offset } = token;
    const indent = "indent" in token ? token.indent : -1;
    const props = [
      { type: "block-scalar-header", offset, indent, source: head }
    ];
    if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
      props.push({ type: "newline", offset: -1, indent, source: "\n" });
    for (const key of Object.keys(token))
      if (key !== "type" && key !== "offset")
        delete token[key];
    Object.assign(token, { type: "block-scalar", indent, props, source: body });
  }
}
function addEndtoBlockProps(props, end) {
  if (end)
    for (const st of end)
      switch (st.type) {
        case "space":
        case "comment":
          props.push(st);
          break;
        case "newline":
          props.push(st);
          return true;
      }
  return false;
}
function setFlowScalarValue(token, source, type) {
  switch (token.type) {
    case "scalar":
    case "double-quoted-scalar":
    case "single-quoted-scalar":
      token.type = type;
      token.source = source;
      break;
    case "block-scalar": {
      const end = token.props.slice(1);
      let oa = source.length;
      if (token.props[0].type === "block-scalar-header")
        oa -= token.props[0].source.length;
      for (const tok of end)
        tok.offset += oa;
      delete token.props;
      Object.assign(token, { type, source, end });
      break;
    }
    case "block-map":
    case "block-seq": {
      const offset = token.offset + source.length;
      const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
      delete token.items;
      Object.assign(token, { type, source, end: [nl] });
      break;
    }
    default: {
      const indent = "indent" in token ? token.indent : -1;
      const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
      for (const key of Object.keys(token))
        if (key !== "type" && key !== "offset")
          delete token[key];
      Object.assign(token, { type, indent, source, end });
    }
  }
}

// node_modules/yaml/browser/dist/parse/cst-stringify.js
init_define_navigator();
var stringify2 = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
function stringifyToken(token) {
  switch (token.type) {
    case "block-scalar": {
      let res = "";
      for (const tok of token.props)
        res += stringifyToken(tok);
      return res + token.source;
    }
    case "block-map":
    case "block-seq": {
      let res = "";
      for (const item of token.items)
        res += stringifyItem(item);
      return res;
    }
    case "flow-collection": {
      let res = token.start.source;
      for (const item of token.items)
        res += stringifyItem(item);
      for (const st of token.end)
        res += st.source;
      return res;
    }
    case "document": {
      let res = stringifyItem(token);
      if (token.end)
        for (const st of token.end)
          res += st.source;
      return res;
    }
    default: {
      let res = token.source;
      if ("end" in token && token.end)
        for (const st of token.end)
          res += st.source;
      return res;
    }
  }
}
function stringifyItem({ start, key, sep, value }) {
  let res = "";
  for (const st of start)
    res += st.source;
  if (key)
    res += stringifyToken(key);
  if (sep)
    for (const st of sep)
      res += st.source;
  if (value)
    res += stringifyToken(value);
  return res;
}

// node_modules/yaml/browser/dist/parse/cst-visit.js
init_define_navigator();
var BREAK2 = /* @__PURE__ */ Symbol("break visit");
var SKIP2 = /* @__PURE__ */ Symbol("skip children");
var REMOVE2 = /* @__PURE__ */ Symbol("remove item");
function visit2(cst, visitor) {
  if ("type" in cst && cst.type === "document")
    cst = { start: cst.start, value: cst.value };
  _visit(Object.freeze([]), cst, visitor);
}
visit2.BREAK = BREAK2;
visit2.SKIP = SKIP2;
visit2.REMOVE = REMOVE2;
visit2.itemAtPath = (cst, path) => {
  let item = cst;
  for (const [field, index] of path) {
    const tok = item?.[field];
    if (tok && "items" in tok) {
      item = tok.items[index];
    } else
      return void 0;
  }
  return item;
};
visit2.parentCollection = (cst, path) => {
  const parent = visit2.itemAtPath(cst, path.slice(0, -1));
  const field = path[path.length - 1][0];
  const coll = parent?.[field];
  if (coll && "items" in coll)
    return coll;
  throw new Error("Parent collection not found");
};
function _visit(path, item, visitor) {
  let ctrl = visitor(item, path);
  if (typeof ctrl === "symbol")
    return ctrl;
  for (const field of ["key", "value"]) {
    const token = item[field];
    if (token && "items" in token) {
      for (let i = 0; i < token.items.length; ++i) {
        const ci = _visit(Object.freeze(path.concat([[field, i]])), token.items[i], visitor);
        if (typeof ci === "number")
          i = ci - 1;
        else if (ci === BREAK2)
          return BREAK2;
        else if (ci === REMOVE2) {
          token.items.splice(i, 1);
          i -= 1;
        }
      }
      if (typeof ctrl === "function" && field === "key")
        ctrl = ctrl(item, path);
    }
  }
  return typeof ctrl === "function" ? ctrl(item, path) : ctrl;
}

// node_modules/yaml/browser/dist/parse/cst.js
var BOM = "\uFEFF";
var DOCUMENT = "";
var FLOW_END = "";
var SCALAR2 = "";
var isCollection2 = (token) => !!token && "items" in token;
var isScalar2 = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
function prettyToken(token) {
  switch (token) {
    case BOM:
      return "<BOM>";
    case DOCUMENT:
      return "<DOC>";
    case FLOW_END:
      return "<FLOW_END>";
    case SCALAR2:
      return "<SCALAR>";
    default:
      return JSON.stringify(token);
  }
}
function tokenType(source) {
  switch (source) {
    case BOM:
      return "byte-order-mark";
    case DOCUMENT:
      return "doc-mode";
    case FLOW_END:
      return "flow-error-end";
    case SCALAR2:
      return "scalar";
    case "---":
      return "doc-start";
    case "...":
      return "doc-end";
    case "":
    case "\n":
    case "\r\n":
      return "newline";
    case "-":
      return "seq-item-ind";
    case "?":
      return "explicit-key-ind";
    case ":":
      return "map-value-ind";
    case "{":
      return "flow-map-start";
    case "}":
      return "flow-map-end";
    case "[":
      return "flow-seq-start";
    case "]":
      return "flow-seq-end";
    case ",":
      return "comma";
  }
  switch (source[0]) {
    case " ":
    case "	":
      return "space";
    case "#":
      return "comment";
    case "%":
      return "directive-line";
    case "*":
      return "alias";
    case "&":
      return "anchor";
    case "!":
      return "tag";
    case "'":
      return "single-quoted-scalar";
    case '"':
      return "double-quoted-scalar";
    case "|":
    case ">":
      return "block-scalar-header";
  }
  return null;
}

// node_modules/yaml/browser/dist/parse/lexer.js
init_define_navigator();
function isEmpty(ch) {
  switch (ch) {
    case void 0:
    case " ":
    case "\n":
    case "\r":
    case "	":
      return true;
    default:
      return false;
  }
}
var hexDigits = new Set("0123456789ABCDEFabcdef");
var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
var flowIndicatorChars = new Set(",[]{}");
var invalidAnchorChars = new Set(" ,[]{}\n\r	");
var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
var Lexer = class {
  constructor() {
    this.atEnd = false;
    this.blockScalarIndent = -1;
    this.blockScalarKeep = false;
    this.buffer = "";
    this.flowKey = false;
    this.flowLevel = 0;
    this.indentNext = 0;
    this.indentValue = 0;
    this.lineEndPos = null;
    this.next = null;
    this.pos = 0;
  }
  /**
   * Generate YAML tokens from the `source` string. If `incomplete`,
   * a part of the last line may be left as a buffer for the next call.
   *
   * @returns A generator of lexical tokens
   */
  *lex(source, incomplete = false) {
    if (source) {
      if (typeof source !== "string")
        throw TypeError("source is not a string");
      this.buffer = this.buffer ? this.buffer + source : source;
      this.lineEndPos = null;
    }
    this.atEnd = !incomplete;
    let next = this.next ?? "stream";
    while (next && (incomplete || this.hasChars(1)))
      next = yield* this.parseNext(next);
  }
  atLineEnd() {
    let i = this.pos;
    let ch = this.buffer[i];
    while (ch === " " || ch === "	")
      ch = this.buffer[++i];
    if (!ch || ch === "#" || ch === "\n")
      return true;
    if (ch === "\r")
      return this.buffer[i + 1] === "\n";
    return false;
  }
  charAt(n) {
    return this.buffer[this.pos + n];
  }
  continueScalar(offset) {
    let ch = this.buffer[offset];
    if (this.indentNext > 0) {
      let indent = 0;
      while (ch === " ")
        ch = this.buffer[++indent + offset];
      if (ch === "\r") {
        const next = this.buffer[indent + offset + 1];
        if (next === "\n" || !next && !this.atEnd)
          return offset + indent + 1;
      }
      return ch === "\n" || indent >= this.indentNext || !ch && !this.atEnd ? offset + indent : -1;
    }
    if (ch === "-" || ch === ".") {
      const dt = this.buffer.substr(offset, 3);
      if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3]))
        return -1;
    }
    return offset;
  }
  getLine() {
    let end = this.lineEndPos;
    if (typeof end !== "number" || end !== -1 && end < this.pos) {
      end = this.buffer.indexOf("\n", this.pos);
      this.lineEndPos = end;
    }
    if (end === -1)
      return this.atEnd ? this.buffer.substring(this.pos) : null;
    if (this.buffer[end - 1] === "\r")
      end -= 1;
    return this.buffer.substring(this.pos, end);
  }
  hasChars(n) {
    return this.pos + n <= this.buffer.length;
  }
  setNext(state) {
    this.buffer = this.buffer.substring(this.pos);
    this.pos = 0;
    this.lineEndPos = null;
    this.next = state;
    return null;
  }
  peek(n) {
    return this.buffer.substr(this.pos, n);
  }
  *parseNext(next) {
    switch (next) {
      case "stream":
        return yield* this.parseStream();
      case "line-start":
        return yield* this.parseLineStart();
      case "block-start":
        return yield* this.parseBlockStart();
      case "doc":
        return yield* this.parseDocument();
      case "flow":
        return yield* this.parseFlowCollection();
      case "quoted-scalar":
        return yield* this.parseQuotedScalar();
      case "block-scalar":
        return yield* this.parseBlockScalar();
      case "plain-scalar":
        return yield* this.parsePlainScalar();
    }
  }
  *parseStream() {
    let line = this.getLine();
    if (line === null)
      return this.setNext("stream");
    if (line[0] === BOM) {
      yield* this.pushCount(1);
      line = line.substring(1);
    }
    if (line[0] === "%") {
      let dirEnd = line.length;
      let cs = line.indexOf("#");
      while (cs !== -1) {
        const ch = line[cs - 1];
        if (ch === " " || ch === "	") {
          dirEnd = cs - 1;
          break;
        } else {
          cs = line.indexOf("#", cs + 1);
        }
      }
      while (true) {
        const ch = line[dirEnd - 1];
        if (ch === " " || ch === "	")
          dirEnd -= 1;
        else
          break;
      }
      const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
      yield* this.pushCount(line.length - n);
      this.pushNewline();
      return "stream";
    }
    if (this.atLineEnd()) {
      const sp = yield* this.pushSpaces(true);
      yield* this.pushCount(line.length - sp);
      yield* this.pushNewline();
      return "stream";
    }
    yield DOCUMENT;
    return yield* this.parseLineStart();
  }
  *parseLineStart() {
    const ch = this.charAt(0);
    if (!ch && !this.atEnd)
      return this.setNext("line-start");
    if (ch === "-" || ch === ".") {
      if (!this.atEnd && !this.hasChars(4))
        return this.setNext("line-start");
      const s = this.peek(3);
      if ((s === "---" || s === "...") && isEmpty(this.charAt(3))) {
        yield* this.pushCount(3);
        this.indentValue = 0;
        this.indentNext = 0;
        return s === "---" ? "doc" : "stream";
      }
    }
    this.indentValue = yield* this.pushSpaces(false);
    if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
      this.indentNext = this.indentValue;
    return yield* this.parseBlockStart();
  }
  *parseBlockStart() {
    const [ch0, ch1] = this.peek(2);
    if (!ch1 && !this.atEnd)
      return this.setNext("block-start");
    if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
      const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
      this.indentNext = this.indentValue + 1;
      this.indentValue += n;
      return "block-start";
    }
    return "doc";
  }
  *parseDocument() {
    yield* this.pushSpaces(true);
    const line = this.getLine();
    if (line === null)
      return this.setNext("doc");
    let n = yield* this.pushIndicators();
    switch (line[n]) {
      case "#":
        yield* this.pushCount(line.length - n);
      // fallthrough
      case void 0:
        yield* this.pushNewline();
        return yield* this.parseLineStart();
      case "{":
      case "[":
        yield* this.pushCount(1);
        this.flowKey = false;
        this.flowLevel = 1;
        return "flow";
      case "}":
      case "]":
        yield* this.pushCount(1);
        return "doc";
      case "*":
        yield* this.pushUntil(isNotAnchorChar);
        return "doc";
      case '"':
      case "'":
        return yield* this.parseQuotedScalar();
      case "|":
      case ">":
        n += yield* this.parseBlockScalarHeader();
        n += yield* this.pushSpaces(true);
        yield* this.pushCount(line.length - n);
        yield* this.pushNewline();
        return yield* this.parseBlockScalar();
      default:
        return yield* this.parsePlainScalar();
    }
  }
  *parseFlowCollection() {
    let nl, sp;
    let indent = -1;
    do {
      nl = yield* this.pushNewline();
      if (nl > 0) {
        sp = yield* this.pushSpaces(false);
        this.indentValue = indent = sp;
      } else {
        sp = 0;
      }
      sp += yield* this.pushSpaces(true);
    } while (nl + sp > 0);
    const line = this.getLine();
    if (line === null)
      return this.setNext("flow");
    if (indent !== -1 && indent < this.indentNext && line[0] !== "#" || indent === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
      const atFlowEndMarker = indent === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
      if (!atFlowEndMarker) {
        this.flowLevel = 0;
        yield FLOW_END;
        return yield* this.parseLineStart();
      }
    }
    let n = 0;
    while (line[n] === ",") {
      n += yield* this.pushCount(1);
      n += yield* this.pushSpaces(true);
      this.flowKey = false;
    }
    n += yield* this.pushIndicators();
    switch (line[n]) {
      case void 0:
        return "flow";
      case "#":
        yield* this.pushCount(line.length - n);
        return "flow";
      case "{":
      case "[":
        yield* this.pushCount(1);
        this.flowKey = false;
        this.flowLevel += 1;
        return "flow";
      case "}":
      case "]":
        yield* this.pushCount(1);
        this.flowKey = true;
        this.flowLevel -= 1;
        return this.flowLevel ? "flow" : "doc";
      case "*":
        yield* this.pushUntil(isNotAnchorChar);
        return "flow";
      case '"':
      case "'":
        this.flowKey = true;
        return yield* this.parseQuotedScalar();
      case ":": {
        const next = this.charAt(1);
        if (this.flowKey || isEmpty(next) || next === ",") {
          this.flowKey = false;
          yield* this.pushCount(1);
          yield* this.pushSpaces(true);
          return "flow";
        }
      }
      // fallthrough
      default:
        this.flowKey = false;
        return yield* this.parsePlainScalar();
    }
  }
  *parseQuotedScalar() {
    const quote = this.charAt(0);
    let end = this.buffer.indexOf(quote, this.pos + 1);
    if (quote === "'") {
      while (end !== -1 && this.buffer[end + 1] === "'")
        end = this.buffer.indexOf("'", end + 2);
    } else {
      while (end !== -1) {
        let n = 0;
        while (this.buffer[end - 1 - n] === "\\")
          n += 1;
        if (n % 2 === 0)
          break;
        end = this.buffer.indexOf('"', end + 1);
      }
    }
    const qb = this.buffer.substring(0, end);
    let nl = qb.indexOf("\n", this.pos);
    if (nl !== -1) {
      while (nl !== -1) {
        const cs = this.continueScalar(nl + 1);
        if (cs === -1)
          break;
        nl = qb.indexOf("\n", cs);
      }
      if (nl !== -1) {
        end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
      }
    }
    if (end === -1) {
      if (!this.atEnd)
        return this.setNext("quoted-scalar");
      end = this.buffer.length;
    }
    yield* this.pushToIndex(end + 1, false);
    return this.flowLevel ? "flow" : "doc";
  }
  *parseBlockScalarHeader() {
    this.blockScalarIndent = -1;
    this.blockScalarKeep = false;
    let i = this.pos;
    while (true) {
      const ch = this.buffer[++i];
      if (ch === "+")
        this.blockScalarKeep = true;
      else if (ch > "0" && ch <= "9")
        this.blockScalarIndent = Number(ch) - 1;
      else if (ch !== "-")
        break;
    }
    return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
  }
  *parseBlockScalar() {
    let nl = this.pos - 1;
    let indent = 0;
    let ch;
    loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
      switch (ch) {
        case " ":
          indent += 1;
          break;
        case "\n":
          nl = i2;
          indent = 0;
          break;
        case "\r": {
          const next = this.buffer[i2 + 1];
          if (!next && !this.atEnd)
            return this.setNext("block-scalar");
          if (next === "\n")
            break;
        }
        // fallthrough
        default:
          break loop;
      }
    }
    if (!ch && !this.atEnd)
      return this.setNext("block-scalar");
    if (indent >= this.indentNext) {
      if (this.blockScalarIndent === -1)
        this.indentNext = indent;
      else {
        this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
      }
      do {
        const cs = this.continueScalar(nl + 1);
        if (cs === -1)
          break;
        nl = this.buffer.indexOf("\n", cs);
      } while (nl !== -1);
      if (nl === -1) {
        if (!this.atEnd)
          return this.setNext("block-scalar");
        nl = this.buffer.length;
      }
    }
    let i = nl + 1;
    ch = this.buffer[i];
    while (ch === " ")
      ch = this.buffer[++i];
    if (ch === "	") {
      while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
        ch = this.buffer[++i];
      nl = i - 1;
    } else if (!this.blockScalarKeep) {
      do {
        let i2 = nl - 1;
        let ch2 = this.buffer[i2];
        if (ch2 === "\r")
          ch2 = this.buffer[--i2];
        const lastChar = i2;
        while (ch2 === " ")
          ch2 = this.buffer[--i2];
        if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent > lastChar)
          nl = i2;
        else
          break;
      } while (true);
    }
    yield SCALAR2;
    yield* this.pushToIndex(nl + 1, true);
    return yield* this.parseLineStart();
  }
  *parsePlainScalar() {
    const inFlow = this.flowLevel > 0;
    let end = this.pos - 1;
    let i = this.pos - 1;
    let ch;
    while (ch = this.buffer[++i]) {
      if (ch === ":") {
        const next = this.buffer[i + 1];
        if (isEmpty(next) || inFlow && flowIndicatorChars.has(next))
          break;
        end = i;
      } else if (isEmpty(ch)) {
        let next = this.buffer[i + 1];
        if (ch === "\r") {
          if (next === "\n") {
            i += 1;
            ch = "\n";
            next = this.buffer[i + 1];
          } else
            end = i;
        }
        if (next === "#" || inFlow && flowIndicatorChars.has(next))
          break;
        if (ch === "\n") {
          const cs = this.continueScalar(i + 1);
          if (cs === -1)
            break;
          i = Math.max(i, cs - 2);
        }
      } else {
        if (inFlow && flowIndicatorChars.has(ch))
          break;
        end = i;
      }
    }
    if (!ch && !this.atEnd)
      return this.setNext("plain-scalar");
    yield SCALAR2;
    yield* this.pushToIndex(end + 1, true);
    return inFlow ? "flow" : "doc";
  }
  *pushCount(n) {
    if (n > 0) {
      yield this.buffer.substr(this.pos, n);
      this.pos += n;
      return n;
    }
    return 0;
  }
  *pushToIndex(i, allowEmpty) {
    const s = this.buffer.slice(this.pos, i);
    if (s) {
      yield s;
      this.pos += s.length;
      return s.length;
    } else if (allowEmpty)
      yield "";
    return 0;
  }
  *pushIndicators() {
    let n = 0;
    loop: while (true) {
      switch (this.charAt(0)) {
        case "!":
          n += yield* this.pushTag();
          n += yield* this.pushSpaces(true);
          continue loop;
        case "&":
          n += yield* this.pushUntil(isNotAnchorChar);
          n += yield* this.pushSpaces(true);
          continue loop;
        case "-":
        // this is an error
        case "?":
        // this is an error outside flow collections
        case ":": {
          const inFlow = this.flowLevel > 0;
          const ch1 = this.charAt(1);
          if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
            if (!inFlow)
              this.indentNext = this.indentValue + 1;
            else if (this.flowKey)
              this.flowKey = false;
            n += yield* this.pushCount(1);
            n += yield* this.pushSpaces(true);
            continue loop;
          }
        }
      }
      break loop;
    }
    return n;
  }
  *pushTag() {
    if (this.charAt(1) === "<") {
      let i = this.pos + 2;
      let ch = this.buffer[i];
      while (!isEmpty(ch) && ch !== ">")
        ch = this.buffer[++i];
      return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
    } else {
      let i = this.pos + 1;
      let ch = this.buffer[i];
      while (ch) {
        if (tagChars.has(ch))
          ch = this.buffer[++i];
        else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
          ch = this.buffer[i += 3];
        } else
          break;
      }
      return yield* this.pushToIndex(i, false);
    }
  }
  *pushNewline() {
    const ch = this.buffer[this.pos];
    if (ch === "\n")
      return yield* this.pushCount(1);
    else if (ch === "\r" && this.charAt(1) === "\n")
      return yield* this.pushCount(2);
    else
      return 0;
  }
  *pushSpaces(allowTabs) {
    let i = this.pos - 1;
    let ch;
    do {
      ch = this.buffer[++i];
    } while (ch === " " || allowTabs && ch === "	");
    const n = i - this.pos;
    if (n > 0) {
      yield this.buffer.substr(this.pos, n);
      this.pos = i;
    }
    return n;
  }
  *pushUntil(test) {
    let i = this.pos;
    let ch = this.buffer[i];
    while (!test(ch))
      ch = this.buffer[++i];
    return yield* this.pushToIndex(i, false);
  }
};

// node_modules/yaml/browser/dist/parse/line-counter.js
init_define_navigator();

// node_modules/yaml/browser/dist/parse/parser.js
init_define_navigator();
function includesToken(list, type) {
  for (let i = 0; i < list.length; ++i)
    if (list[i].type === type)
      return true;
  return false;
}
function findNonEmptyIndex(list) {
  for (let i = 0; i < list.length; ++i) {
    switch (list[i].type) {
      case "space":
      case "comment":
      case "newline":
        break;
      default:
        return i;
    }
  }
  return -1;
}
function isFlowToken(token) {
  switch (token?.type) {
    case "alias":
    case "scalar":
    case "single-quoted-scalar":
    case "double-quoted-scalar":
    case "flow-collection":
      return true;
    default:
      return false;
  }
}
function getPrevProps(parent) {
  switch (parent.type) {
    case "document":
      return parent.start;
    case "block-map": {
      const it = parent.items[parent.items.length - 1];
      return it.sep ?? it.start;
    }
    case "block-seq":
      return parent.items[parent.items.length - 1].start;
    /* istanbul ignore next should not happen */
    default:
      return [];
  }
}
function getFirstKeyStartProps(prev) {
  if (prev.length === 0)
    return [];
  let i = prev.length;
  loop: while (--i >= 0) {
    switch (prev[i].type) {
      case "doc-start":
      case "explicit-key-ind":
      case "map-value-ind":
      case "seq-item-ind":
      case "newline":
        break loop;
    }
  }
  while (prev[++i]?.type === "space") {
  }
  return prev.splice(i, prev.length);
}
function arrayPushArray(target, source) {
  if (source.length < 1e5)
    Array.prototype.push.apply(target, source);
  else
    for (let i = 0; i < source.length; ++i)
      target.push(source[i]);
}
function fixFlowSeqItems(fc) {
  if (fc.start.type === "flow-seq-start") {
    for (const it of fc.items) {
      if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
        if (it.key)
          it.value = it.key;
        delete it.key;
        if (isFlowToken(it.value)) {
          if (it.value.end)
            arrayPushArray(it.value.end, it.sep);
          else
            it.value.end = it.sep;
        } else
          arrayPushArray(it.start, it.sep);
        delete it.sep;
      }
    }
  }
}
var Parser = class {
  /**
   * @param onNewLine - If defined, called separately with the start position of
   *   each new line (in `parse()`, including the start of input).
   */
  constructor(onNewLine) {
    this.atNewLine = true;
    this.atScalar = false;
    this.indent = 0;
    this.offset = 0;
    this.onKeyLine = false;
    this.stack = [];
    this.source = "";
    this.type = "";
    this.lexer = new Lexer();
    this.onNewLine = onNewLine;
  }
  /**
   * Parse `source` as a YAML stream.
   * If `incomplete`, a part of the last line may be left as a buffer for the next call.
   *
   * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
   *
   * @returns A generator of tokens representing each directive, document, and other structure.
   */
  *parse(source, incomplete = false) {
    if (this.onNewLine && this.offset === 0)
      this.onNewLine(0);
    for (const lexeme of this.lexer.lex(source, incomplete))
      yield* this.next(lexeme);
    if (!incomplete)
      yield* this.end();
  }
  /**
   * Advance the parser by the `source` of one lexical token.
   */
  *next(source) {
    this.source = source;
    if (this.atScalar) {
      this.atScalar = false;
      yield* this.step();
      this.offset += source.length;
      return;
    }
    const type = tokenType(source);
    if (!type) {
      const message = `Not a YAML token: ${source}`;
      yield* this.pop({ type: "error", offset: this.offset, message, source });
      this.offset += source.length;
    } else if (type === "scalar") {
      this.atNewLine = false;
      this.atScalar = true;
      this.type = "scalar";
    } else {
      this.type = type;
      yield* this.step();
      switch (type) {
        case "newline":
          this.atNewLine = true;
          this.indent = 0;
          if (this.onNewLine)
            this.onNewLine(this.offset + source.length);
          break;
        case "space":
          if (this.atNewLine && source[0] === " ")
            this.indent += source.length;
          break;
        case "explicit-key-ind":
        case "map-value-ind":
        case "seq-item-ind":
          if (this.atNewLine)
            this.indent += source.length;
          break;
        case "doc-mode":
        case "flow-error-end":
          return;
        default:
          this.atNewLine = false;
      }
      this.offset += source.length;
    }
  }
  /** Call at end of input to push out any remaining constructions */
  *end() {
    while (this.stack.length > 0)
      yield* this.pop();
  }
  get sourceToken() {
    const st = {
      type: this.type,
      offset: this.offset,
      indent: this.indent,
      source: this.source
    };
    return st;
  }
  *step() {
    const top = this.peek(1);
    if (this.type === "doc-end" && top?.type !== "doc-end") {
      while (this.stack.length > 0)
        yield* this.pop();
      this.stack.push({
        type: "doc-end",
        offset: this.offset,
        source: this.source
      });
      return;
    }
    if (!top)
      return yield* this.stream();
    switch (top.type) {
      case "document":
        return yield* this.document(top);
      case "alias":
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return yield* this.scalar(top);
      case "block-scalar":
        return yield* this.blockScalar(top);
      case "block-map":
        return yield* this.blockMap(top);
      case "block-seq":
        return yield* this.blockSequence(top);
      case "flow-collection":
        return yield* this.flowCollection(top);
      case "doc-end":
        return yield* this.documentEnd(top);
    }
    yield* this.pop();
  }
  peek(n) {
    return this.stack[this.stack.length - n];
  }
  *pop(error) {
    const token = error ?? this.stack.pop();
    if (!token) {
      const message = "Tried to pop an empty stack";
      yield { type: "error", offset: this.offset, source: "", message };
    } else if (this.stack.length === 0) {
      yield token;
    } else {
      const top = this.peek(1);
      if (token.type === "block-scalar") {
        token.indent = "indent" in top ? top.indent : 0;
      } else if (token.type === "flow-collection" && top.type === "document") {
        token.indent = 0;
      }
      if (token.type === "flow-collection")
        fixFlowSeqItems(token);
      switch (top.type) {
        case "document":
          top.value = token;
          break;
        case "block-scalar":
          top.props.push(token);
          break;
        case "block-map": {
          const it = top.items[top.items.length - 1];
          if (it.value) {
            top.items.push({ start: [], key: token, sep: [] });
            this.onKeyLine = true;
            return;
          } else if (it.sep) {
            it.value = token;
          } else {
            Object.assign(it, { key: token, sep: [] });
            this.onKeyLine = !it.explicitKey;
            return;
          }
          break;
        }
        case "block-seq": {
          const it = top.items[top.items.length - 1];
          if (it.value)
            top.items.push({ start: [], value: token });
          else
            it.value = token;
          break;
        }
        case "flow-collection": {
          const it = top.items[top.items.length - 1];
          if (!it || it.value)
            top.items.push({ start: [], key: token, sep: [] });
          else if (it.sep)
            it.value = token;
          else
            Object.assign(it, { key: token, sep: [] });
          return;
        }
        /* istanbul ignore next should not happen */
        default:
          yield* this.pop();
          yield* this.pop(token);
      }
      if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
        const last = token.items[token.items.length - 1];
        if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
          if (top.type === "document")
            top.end = last.start;
          else
            top.items.push({ start: last.start });
          token.items.splice(-1, 1);
        }
      }
    }
  }
  *stream() {
    switch (this.type) {
      case "directive-line":
        yield { type: "directive", offset: this.offset, source: this.source };
        return;
      case "byte-order-mark":
      case "space":
      case "comment":
      case "newline":
        yield this.sourceToken;
        return;
      case "doc-mode":
      case "doc-start": {
        const doc = {
          type: "document",
          offset: this.offset,
          start: []
        };
        if (this.type === "doc-start")
          doc.start.push(this.sourceToken);
        this.stack.push(doc);
        return;
      }
    }
    yield {
      type: "error",
      offset: this.offset,
      message: `Unexpected ${this.type} token in YAML stream`,
      source: this.source
    };
  }
  *document(doc) {
    if (doc.value)
      return yield* this.lineEnd(doc);
    switch (this.type) {
      case "doc-start": {
        if (findNonEmptyIndex(doc.start) !== -1) {
          yield* this.pop();
          yield* this.step();
        } else
          doc.start.push(this.sourceToken);
        return;
      }
      case "anchor":
      case "tag":
      case "space":
      case "comment":
      case "newline":
        doc.start.push(this.sourceToken);
        return;
    }
    const bv = this.startBlockValue(doc);
    if (bv)
      this.stack.push(bv);
    else {
      yield {
        type: "error",
        offset: this.offset,
        message: `Unexpected ${this.type} token in YAML document`,
        source: this.source
      };
    }
  }
  *scalar(scalar) {
    if (this.type === "map-value-ind") {
      const prev = getPrevProps(this.peek(2));
      const start = getFirstKeyStartProps(prev);
      let sep;
      if (scalar.end) {
        sep = scalar.end;
        sep.push(this.sourceToken);
        delete scalar.end;
      } else
        sep = [this.sourceToken];
      const map2 = {
        type: "block-map",
        offset: scalar.offset,
        indent: scalar.indent,
        items: [{ start, key: scalar, sep }]
      };
      this.onKeyLine = true;
      this.stack[this.stack.length - 1] = map2;
    } else
      yield* this.lineEnd(scalar);
  }
  *blockScalar(scalar) {
    switch (this.type) {
      case "space":
      case "comment":
      case "newline":
        scalar.props.push(this.sourceToken);
        return;
      case "scalar":
        scalar.source = this.source;
        this.atNewLine = true;
        this.indent = 0;
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        yield* this.pop();
        break;
      /* istanbul ignore next should not happen */
      default:
        yield* this.pop();
        yield* this.step();
    }
  }
  *blockMap(map2) {
    const it = map2.items[map2.items.length - 1];
    switch (this.type) {
      case "newline":
        this.onKeyLine = false;
        if (it.value) {
          const end = "end" in it.value ? it.value.end : void 0;
          const last = Array.isArray(end) ? end[end.length - 1] : void 0;
          if (last?.type === "comment")
            end?.push(this.sourceToken);
          else
            map2.items.push({ start: [this.sourceToken] });
        } else if (it.sep) {
          it.sep.push(this.sourceToken);
        } else {
          it.start.push(this.sourceToken);
        }
        return;
      case "space":
      case "comment":
        if (it.value) {
          map2.items.push({ start: [this.sourceToken] });
        } else if (it.sep) {
          it.sep.push(this.sourceToken);
        } else {
          if (this.atIndentedComment(it.start, map2.indent)) {
            const prev = map2.items[map2.items.length - 2];
            const end = prev?.value?.end;
            if (Array.isArray(end)) {
              arrayPushArray(end, it.start);
              end.push(this.sourceToken);
              map2.items.pop();
              return;
            }
          }
          it.start.push(this.sourceToken);
        }
        return;
    }
    if (this.indent >= map2.indent) {
      const atMapIndent = !this.onKeyLine && this.indent === map2.indent;
      const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
      let start = [];
      if (atNextItem && it.sep && !it.value) {
        const nl = [];
        for (let i = 0; i < it.sep.length; ++i) {
          const st = it.sep[i];
          switch (st.type) {
            case "newline":
              nl.push(i);
              break;
            case "space":
              break;
            case "comment":
              if (st.indent > map2.indent)
                nl.length = 0;
              break;
            default:
              nl.length = 0;
          }
        }
        if (nl.length >= 2)
          start = it.sep.splice(nl[1]);
      }
      switch (this.type) {
        case "anchor":
        case "tag":
          if (atNextItem || it.value) {
            start.push(this.sourceToken);
            map2.items.push({ start });
            this.onKeyLine = true;
          } else if (it.sep) {
            it.sep.push(this.sourceToken);
          } else {
            it.start.push(this.sourceToken);
          }
          return;
        case "explicit-key-ind":
          if (!it.sep && !it.explicitKey) {
            it.start.push(this.sourceToken);
            it.explicitKey = true;
          } else if (atNextItem || it.value) {
            start.push(this.sourceToken);
            map2.items.push({ start, explicitKey: true });
          } else {
            this.stack.push({
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken], explicitKey: true }]
            });
          }
          this.onKeyLine = true;
          return;
        case "map-value-ind":
          if (it.explicitKey) {
            if (!it.sep) {
              if (includesToken(it.start, "newline")) {
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              } else {
                const start2 = getFirstKeyStartProps(it.start);
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                });
              }
            } else if (it.value) {
              map2.items.push({ start: [], key: null, sep: [this.sourceToken] });
            } else if (includesToken(it.sep, "map-value-ind")) {
              this.stack.push({
                type: "block-map",
                offset: this.offset,
                indent: this.indent,
                items: [{ start, key: null, sep: [this.sourceToken] }]
              });
            } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
              const start2 = getFirstKeyStartProps(it.start);
              const key = it.key;
              const sep = it.sep;
              sep.push(this.sourceToken);
              delete it.key;
              delete it.sep;
              this.stack.push({
                type: "block-map",
                offset: this.offset,
                indent: this.indent,
                items: [{ start: start2, key, sep }]
              });
            } else if (start.length > 0) {
              it.sep = it.sep.concat(start, this.sourceToken);
            } else {
              it.sep.push(this.sourceToken);
            }
          } else {
            if (!it.sep) {
              Object.assign(it, { key: null, sep: [this.sourceToken] });
            } else if (it.value || atNextItem) {
              map2.items.push({ start, key: null, sep: [this.sourceToken] });
            } else if (includesToken(it.sep, "map-value-ind")) {
              this.stack.push({
                type: "block-map",
                offset: this.offset,
                indent: this.indent,
                items: [{ start: [], key: null, sep: [this.sourceToken] }]
              });
            } else {
              it.sep.push(this.sourceToken);
            }
          }
          this.onKeyLine = true;
          return;
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar": {
          const fs = this.flowScalar(this.type);
          if (atNextItem || it.value) {
            map2.items.push({ start, key: fs, sep: [] });
            this.onKeyLine = true;
          } else if (it.sep) {
            this.stack.push(fs);
          } else {
            Object.assign(it, { key: fs, sep: [] });
            this.onKeyLine = true;
          }
          return;
        }
        default: {
          const bv = this.startBlockValue(map2);
          if (bv) {
            if (bv.type === "block-seq") {
              if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                yield* this.pop({
                  type: "error",
                  offset: this.offset,
                  message: "Unexpected block-seq-ind on same line with key",
                  source: this.source
                });
                return;
              }
            } else if (atMapIndent) {
              map2.items.push({ start });
            }
            this.stack.push(bv);
            return;
          }
        }
      }
    }
    yield* this.pop();
    yield* this.step();
  }
  *blockSequence(seq2) {
    const it = seq2.items[seq2.items.length - 1];
    switch (this.type) {
      case "newline":
        if (it.value) {
          const end = "end" in it.value ? it.value.end : void 0;
          const last = Array.isArray(end) ? end[end.length - 1] : void 0;
          if (last?.type === "comment")
            end?.push(this.sourceToken);
          else
            seq2.items.push({ start: [this.sourceToken] });
        } else
          it.start.push(this.sourceToken);
        return;
      case "space":
      case "comment":
        if (it.value)
          seq2.items.push({ start: [this.sourceToken] });
        else {
          if (this.atIndentedComment(it.start, seq2.indent)) {
            const prev = seq2.items[seq2.items.length - 2];
            const end = prev?.value?.end;
            if (Array.isArray(end)) {
              arrayPushArray(end, it.start);
              end.push(this.sourceToken);
              seq2.items.pop();
              return;
            }
          }
          it.start.push(this.sourceToken);
        }
        return;
      case "anchor":
      case "tag":
        if (it.value || this.indent <= seq2.indent)
          break;
        it.start.push(this.sourceToken);
        return;
      case "seq-item-ind":
        if (this.indent !== seq2.indent)
          break;
        if (it.value || includesToken(it.start, "seq-item-ind"))
          seq2.items.push({ start: [this.sourceToken] });
        else
          it.start.push(this.sourceToken);
        return;
    }
    if (this.indent > seq2.indent) {
      const bv = this.startBlockValue(seq2);
      if (bv) {
        this.stack.push(bv);
        return;
      }
    }
    yield* this.pop();
    yield* this.step();
  }
  *flowCollection(fc) {
    const it = fc.items[fc.items.length - 1];
    if (this.type === "flow-error-end") {
      let top;
      do {
        yield* this.pop();
        top = this.peek(1);
      } while (top?.type === "flow-collection");
    } else if (fc.end.length === 0) {
      switch (this.type) {
        case "comma":
        case "explicit-key-ind":
          if (!it || it.sep)
            fc.items.push({ start: [this.sourceToken] });
          else
            it.start.push(this.sourceToken);
          return;
        case "map-value-ind":
          if (!it || it.value)
            fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
          else if (it.sep)
            it.sep.push(this.sourceToken);
          else
            Object.assign(it, { key: null, sep: [this.sourceToken] });
          return;
        case "space":
        case "comment":
        case "newline":
        case "anchor":
        case "tag":
          if (!it || it.value)
            fc.items.push({ start: [this.sourceToken] });
          else if (it.sep)
            it.sep.push(this.sourceToken);
          else
            it.start.push(this.sourceToken);
          return;
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar": {
          const fs = this.flowScalar(this.type);
          if (!it || it.value)
            fc.items.push({ start: [], key: fs, sep: [] });
          else if (it.sep)
            this.stack.push(fs);
          else
            Object.assign(it, { key: fs, sep: [] });
          return;
        }
        case "flow-map-end":
        case "flow-seq-end":
          fc.end.push(this.sourceToken);
          return;
      }
      const bv = this.startBlockValue(fc);
      if (bv)
        this.stack.push(bv);
      else {
        yield* this.pop();
        yield* this.step();
      }
    } else {
      const parent = this.peek(2);
      if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
        yield* this.pop();
        yield* this.step();
      } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        fixFlowSeqItems(fc);
        const sep = fc.end.splice(1, fc.end.length);
        sep.push(this.sourceToken);
        const map2 = {
          type: "block-map",
          offset: fc.offset,
          indent: fc.indent,
          items: [{ start, key: fc, sep }]
        };
        this.onKeyLine = true;
        this.stack[this.stack.length - 1] = map2;
      } else {
        yield* this.lineEnd(fc);
      }
    }
  }
  flowScalar(type) {
    if (this.onNewLine) {
      let nl = this.source.indexOf("\n") + 1;
      while (nl !== 0) {
        this.onNewLine(this.offset + nl);
        nl = this.source.indexOf("\n", nl) + 1;
      }
    }
    return {
      type,
      offset: this.offset,
      indent: this.indent,
      source: this.source
    };
  }
  startBlockValue(parent) {
    switch (this.type) {
      case "alias":
      case "scalar":
      case "single-quoted-scalar":
      case "double-quoted-scalar":
        return this.flowScalar(this.type);
      case "block-scalar-header":
        return {
          type: "block-scalar",
          offset: this.offset,
          indent: this.indent,
          props: [this.sourceToken],
          source: ""
        };
      case "flow-map-start":
      case "flow-seq-start":
        return {
          type: "flow-collection",
          offset: this.offset,
          indent: this.indent,
          start: this.sourceToken,
          items: [],
          end: []
        };
      case "seq-item-ind":
        return {
          type: "block-seq",
          offset: this.offset,
          indent: this.indent,
          items: [{ start: [this.sourceToken] }]
        };
      case "explicit-key-ind": {
        this.onKeyLine = true;
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        start.push(this.sourceToken);
        return {
          type: "block-map",
          offset: this.offset,
          indent: this.indent,
          items: [{ start, explicitKey: true }]
        };
      }
      case "map-value-ind": {
        this.onKeyLine = true;
        const prev = getPrevProps(parent);
        const start = getFirstKeyStartProps(prev);
        return {
          type: "block-map",
          offset: this.offset,
          indent: this.indent,
          items: [{ start, key: null, sep: [this.sourceToken] }]
        };
      }
    }
    return null;
  }
  atIndentedComment(start, indent) {
    if (this.type !== "comment")
      return false;
    if (this.indent <= indent)
      return false;
    return start.every((st) => st.type === "newline" || st.type === "space");
  }
  *documentEnd(docEnd) {
    if (this.type !== "doc-mode") {
      if (docEnd.end)
        docEnd.end.push(this.sourceToken);
      else
        docEnd.end = [this.sourceToken];
      if (this.type === "newline")
        yield* this.pop();
    }
  }
  *lineEnd(token) {
    switch (this.type) {
      case "comma":
      case "doc-start":
      case "doc-end":
      case "flow-seq-end":
      case "flow-map-end":
      case "map-value-ind":
        yield* this.pop();
        yield* this.step();
        break;
      case "newline":
        this.onKeyLine = false;
      // fallthrough
      case "space":
      case "comment":
      default:
        if (token.end)
          token.end.push(this.sourceToken);
        else
          token.end = [this.sourceToken];
        if (this.type === "newline")
          yield* this.pop();
    }
  }
};

// node_modules/yaml/browser/dist/public-api.js
init_define_navigator();
function stringify3(value, replacer, options) {
  let _replacer = null;
  if (typeof replacer === "function" || Array.isArray(replacer)) {
    _replacer = replacer;
  } else if (options === void 0 && replacer) {
    options = replacer;
  }
  if (typeof options === "string")
    options = options.length;
  if (typeof options === "number") {
    const indent = Math.round(options);
    options = indent < 1 ? void 0 : indent > 8 ? { indent: 8 } : { indent };
  }
  if (value === void 0) {
    const { keepUndefined } = options ?? replacer ?? {};
    if (!keepUndefined)
      return void 0;
  }
  if (isDocument(value) && !_replacer)
    return value.toString(options);
  return new Document(value, _replacer, options).toString(options);
}

// src/language/schemas/validate.ts
init_define_navigator();

// src/diagnostics/suggest.ts
init_define_navigator();
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function nearest(word, candidates) {
  const typed = word.toLowerCase();
  const name = typed.split(/[./](?!ya?ml$|json$)/).at(-1) ?? "";
  const allowance = Math.max(Math.min(2, typed.length - 1), name.length * 0.4);
  return [...new Set(candidates)].map((candidate) => {
    const known2 = candidate.toLowerCase();
    const edits = (0, import_fastest_levenshtein.distance)(typed, known2);
    const overlaps = Math.min(typed.length, known2.length) > 2 && (known2.includes(typed) || typed.includes(known2));
    const isElsewhere = known2.endsWith(`.${name}`) || known2.endsWith(`/${name}`);
    return { candidate, edits, close: overlaps || isElsewhere || edits <= allowance };
  }).filter(({ close }) => close).sort((a, b) => a.edits - b.edits).slice(0, 3).map(({ candidate }) => candidate);
}
function surelyMeant(word, candidates) {
  const [first, second] = nearest(word, candidates);
  if (first === void 0) return void 0;
  const edits = (candidate) => (0, import_fastest_levenshtein.distance)(word.toLowerCase(), candidate.toLowerCase());
  return edits(first) <= 2 && (second === void 0 || edits(second) > edits(first)) ? first : void 0;
}
function didYouMean(word, candidates) {
  const close = nearest(word, candidates);
  return close.length > 0 ? ` (Did you mean: ${close.join(", ")}?)` : "";
}

// src/language/yaml/file.ts
init_define_navigator();

// src/diagnostics/lines.ts
init_define_navigator();
var Lines = class {
  constructor(text) {
    this.text = text;
    this.#starts = [text.startsWith("\uFEFF") ? 1 : 0];
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.#starts.push(at + 1);
  }
  text;
  #starts;
  position(offset) {
    let low = 0;
    let high = this.#starts.length - 1;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#start(middle + 1) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: Math.max(0, offset - this.#start(low + 1)) + 1 };
  }
  offset({ line, column }) {
    return this.#start(line) + column - 1;
  }
  /** Without its line end. */
  line(line) {
    return this.text.slice(this.#start(line), this.#start(line + 1)).replace(/\r?\n$/, "");
  }
  #start(line) {
    return this.#starts[line - 1] ?? this.text.length;
  }
};

// src/language/yaml/document.ts
init_define_navigator();
var MAX_DEPTH = 100;
var MAX_ITEMS = 1e5;
var MAX_TOKENS = 3e6;
var COUNT_AFTER = 8 * MAX_ITEMS;
var MAX_ERRORS = 100;
var TooLarge = class extends Error {
  constructor(message, offset, help = "Split the file, or move data to a seed.") {
    super(message);
    this.offset = offset;
    this.help = help;
  }
  offset;
  help;
};
function readDocument(text) {
  const composer = new Composer({ uniqueKeys: false, schema: "core", merge: false });
  limitErrors(composer);
  const [first, second] = composer.compose(syntaxOf(text), true, text.length);
  const document = first;
  if (second) document.errors.push(new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", ""));
  return document;
}
function isMarker(token) {
  return token === cst_exports.SCALAR || token === cst_exports.DOCUMENT || token === cst_exports.FLOW_END;
}
function countTokens(text) {
  let [count, offset] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (isMarker(token)) continue;
    if (!/^[ \t]*$/.test(token) && ++count > MAX_TOKENS) {
      throw new TooLarge("This file has more than 3 million values, punctuation marks and lines", offset);
    }
    offset += token.length;
  }
}
function* syntaxOf(text) {
  const parser2 = new Parser();
  let [lexemes, errors] = [0, 0];
  for (const lexeme of new Lexer().lex(text)) {
    if (++lexemes === COUNT_AFTER && text.length > MAX_TOKENS) countTokens(text);
    for (const token of parser2.next(lexeme)) {
      yield token;
      if (token.type === "error" && ++errors > MAX_ERRORS) return;
    }
    if (parser2.stack.length > MAX_DEPTH + 2) {
      const help = "Check its indentation and its brackets.";
      throw new TooLarge(`This is nested too deeply: the limit is ${MAX_DEPTH} levels`, parser2.offset, help);
    }
    const innermost = parser2.stack.at(-1);
    if (cst_exports.isCollection(innermost) && innermost.items.length > MAX_ITEMS + 1) {
      throw new TooLarge("This list or map has more than 100,000 items", innermost.offset);
    }
  }
  yield* parser2.end();
}
function limitErrors(composer) {
  const inner = composer;
  const report = inner.onError;
  const counts = /* @__PURE__ */ new Map();
  inner.onError = (source, code, ...rest) => {
    const count = (counts.get(code) ?? 0) + 1;
    counts.set(code, count);
    if (count <= MAX_ERRORS) report(source, code, ...rest);
  };
}

// src/language/yaml/scalar.ts
init_define_navigator();
var ESCAPE_DIGITS = { x: 2, u: 4, U: 8 };
function sourceRange(text, node, value, start, end) {
  const visible = (upTo) => value.slice(0, upTo).replace(/\s/g, "").length;
  const places = visibleCharacters(text, node);
  const first = places[visible(start)];
  const last = places[visible(end) - 1];
  return first && last ? [first[0], Math.max(first[1], last[1])] : [node.range[0], node.range[1]];
}
function visibleCharacters(text, { type, range }) {
  const quoted = type === "QUOTE_DOUBLE" || type === "QUOTE_SINGLE";
  const block = type === "BLOCK_FOLDED" || type === "BLOCK_LITERAL";
  const places = [];
  let at = block ? text.indexOf("\n", range[0]) + 1 : range[0] + Number(quoted);
  while (at < range[1] - Number(quoted)) {
    let character = text.charAt(at);
    let length = type === "QUOTE_SINGLE" && character === "'" ? 2 : 1;
    if (type === "QUOTE_DOUBLE" && character === "\\") {
      const kind = text.charAt(at + 1);
      length = 2 + (ESCAPE_DIGITS[kind] ?? 0);
      if (length > 2) character = String.fromCodePoint(Number.parseInt(text.slice(at + 2, at + length), 16));
      else character = "tnvfr_LP".includes(kind) ? " " : kind;
    }
    for (const _ of character.trim().split("")) places.push([at, at + length]);
    at += length;
  }
  return places;
}

// src/language/yaml/file.ts
var FIRST_ERRORS = 100;
var YamlFile = class {
  constructor(kind, path, text) {
    this.kind = kind;
    this.path = path;
    this.text = text;
    const holdsProfiles = /^[\uFEFF{ \t"]{0,6}connection(s|_profiles)"?:/m.test(text);
    this.isSecret = kind === "connections" || kind === "config" || holdsProfiles;
  }
  kind;
  path;
  text;
  /** Absent when the file is not YAML. */
  root;
  faults = [];
  violations = [];
  /** The fields of each map that a violation is about. */
  doubted = /* @__PURE__ */ new Map();
  #doubtedAnywhere = /* @__PURE__ */ new Set();
  /** It may hold passwords, so no finding may quote it. */
  isSecret;
  #lines;
  record(violation, map2) {
    this.violations.push(violation);
    const names = this.doubted.get(map2.contents) ?? /* @__PURE__ */ new Set();
    this.doubted.set(map2.contents, names);
    for (const name of violation.about) for (const set2 of [names, this.#doubtedAnywhere]) set2.add(name);
  }
  get lines() {
    this.#lines ??= new Lines(this.text);
    return this.#lines;
  }
  /** A field of one of these names is misspelled, misplaced, invalid or missing somewhere in the file. */
  doubts(...names) {
    return names.some((name) => this.#doubtedAnywhere.has(name));
  }
  span(start, end) {
    return { file: this.path, start: this.lines.position(start), end: this.lines.position(end) };
  }
  /** Ends with its first line at the latest. */
  lineSpan(start, end) {
    const lineEnd = this.text.slice(start, end).search(/[\r\n]/);
    return this.span(start, lineEnd === -1 ? end : start + lineEnd);
  }
  comments(pattern) {
    if (!pattern.test(this.text)) return [];
    const comments = [];
    let offset = 0;
    let inScalar = false;
    for (const token of new Lexer().lex(this.text)) {
      if (!inScalar && token.startsWith("#") && pattern.test(token)) {
        comments.push({ text: token.trimEnd(), span: this.lineSpan(offset, offset + token.length) });
      }
      if (!isMarker(token)) offset += token.length;
      inScalar = token === cst_exports.SCALAR;
    }
    return comments;
  }
};
var Field = class {
  constructor(file, contents, key, previous) {
    this.file = file;
    this.contents = contents;
    this.key = key;
    this.previous = previous;
  }
  file;
  contents;
  key;
  previous;
  /** It broke the schema, which has been reported. */
  rejected = false;
  /** The first of these spellings that has a value. */
  get(...names) {
    for (const name of names) {
      const field = this.contents.entries?.get(name);
      if (field && !field.rejected && (field.contents.data ?? "") !== "") return field;
    }
    return void 0;
  }
  list(name) {
    return this.get(name)?.contents.items?.filter((item) => !item.rejected) ?? [];
  }
  /** Numbers and booleans are as written: `007` stays `007`. */
  get text() {
    const { node } = this.contents;
    if (!isScalar(node)) return "";
    return typeof node.value === "string" ? node.value : node.source;
  }
  flag(name) {
    return this.get(name)?.contents.data === true;
  }
  /** One of these fields is misspelled, invalid or missing here. That has been reported, so its absence needs no word. */
  doubts(...names) {
    return names.some((name) => this.file.doubted.get(this.contents)?.has(name));
  }
  /** Of a scalar's value, or of the first line of anything larger. */
  get span() {
    const [start, end] = this.contents.node?.range ?? this.key?.range ?? [0, 0];
    return this.file.lineSpan(start, end);
  }
  get keySpan() {
    return this.key ? this.file.lineSpan(this.key.range[0], this.key.range[1]) : this.span;
  }
  /** Of a part of `text`, whatever the scalar's style. */
  spanOf(start, end) {
    const { node } = this.contents;
    return isScalar(node) ? this.file.span(...sourceRange(this.file.text, node, this.text, start, end)) : this.span;
  }
};

// src/language/schemas/validators.ts
init_define_navigator();
var model = validate10;
var schema11 = { "title": "a model file", "type": "object", "properties": { "model": { "description": "The business's entities and their relationships.", "title": "the model", "type": "object", "properties": { "id": { "description": "Identifies the model.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "name": { "description": "A display name, in free text.", "type": ["string", "number", "boolean"] }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "entities": { "description": "The things that the business keeps track of.", "type": "array", "items": { "title": "an entity", "type": "object", "properties": { "id": { "description": "Names the entity's tables and views.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "name": { "description": "A display name, in free text.", "type": ["string", "number", "boolean"] }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "renamed_from": { "description": "The earlier id. Its history carries over.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "attributes": { "description": "What is known about each instance.", "type": "array", "items": { "title": "an attribute", "type": "object", "properties": { "id": { "description": "Names the column in the views, and the attribute in mappings.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "name": { "description": "A display name, in free text.", "type": ["string", "number", "boolean"] }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "type": { "description": "What it holds. UNIT is a currency or a measure, START_TIMESTAMP any point in time.", "anyOf": [{ "enum": ["STRING", "NUMBER", "UNIT", "START_TIMESTAMP", "END_TIMESTAMP", "BOOLEAN", "DATE"] }, { "type": "string", "pattern": "^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$" }] }, "renamed_from": { "description": "The earlier id. Its history carries over.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "tests": { "description": "Rules for the current state. A load that breaks one is rolled back.", "type": "array", "items": { "if": { "type": "object" }, "then": { "title": "a test", "type": "object", "properties": { "not_null": { "description": "Every row has a value.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "unique": { "description": "No two rows have the same value.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "accepted_values": { "description": "The only values allowed, besides NULL.", "title": "a test's settings", "type": ["array", "object"], "properties": { "values": { "description": "The only values allowed, besides NULL.", "type": "array", "items": { "description": "A value.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false, "items": { "description": "A value.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "expression": { "description": "An SQL condition over the row's columns. A row for which it is false breaks the test.", "title": "a test's settings", "type": ["string", "number", "boolean", "object"], "properties": { "expression": { "description": "An SQL condition over the row's columns. A row for which it is false breaks the test.", "type": ["string", "number", "boolean"] }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "else": { "description": "A rule for the current rows.", "anyOf": [{ "enum": ["not_null", "unique"] }, { "type": "string", "pattern": "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$" }] } } }, "convert_using": { "description": "An SQL expression over `value` that converts stored history when the type changes.", "type": ["string", "number", "boolean"] }, "group": { "description": "Values that are versioned as one, at most one of each type. BOOLEAN counts as STRING, and DATE as START_TIMESTAMP.", "type": "array", "items": { "title": "a group member", "type": "object", "properties": { "id": { "description": "Names the column in the views, and the attribute in mappings.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "name": { "description": "A display name, in free text.", "type": ["string", "number", "boolean"] }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "type": { "description": "What it holds. UNIT is a currency or a measure, START_TIMESTAMP any point in time.", "anyOf": [{ "enum": ["STRING", "NUMBER", "UNIT", "START_TIMESTAMP", "END_TIMESTAMP", "BOOLEAN", "DATE"] }, { "type": "string", "pattern": "^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$" }] }, "renamed_from": { "description": "The earlier id. Its history carries over.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "tests": { "description": "Rules for the current state. A load that breaks one is rolled back.", "type": "array", "items": { "if": { "type": "object" }, "then": { "title": "a test", "type": "object", "properties": { "not_null": { "description": "Every row has a value.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "unique": { "description": "No two rows have the same value.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "accepted_values": { "description": "The only values allowed, besides NULL.", "title": "a test's settings", "type": ["array", "object"], "properties": { "values": { "description": "The only values allowed, besides NULL.", "type": "array", "items": { "description": "A value.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false, "items": { "description": "A value.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "expression": { "description": "An SQL condition over the row's columns. A row for which it is false breaks the test.", "title": "a test's settings", "type": ["string", "number", "boolean", "object"], "properties": { "expression": { "description": "An SQL condition over the row's columns. A row for which it is false breaks the test.", "type": ["string", "number", "boolean"] }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "else": { "description": "A rule for the current rows.", "anyOf": [{ "enum": ["not_null", "unique"] }, { "type": "string", "pattern": "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$" }] } } }, "convert_using": { "description": "An SQL expression over `value` that converts stored history when the type changes.", "type": ["string", "number", "boolean"] } }, "required": ["id", "name", "definition", "type"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "minItems": 1 }, "effective_timestamp": { "description": "Lets a mapping give this attribute its own clock.", "type": "boolean" }, "identifier": { "description": "Accepted, and not used." } }, "required": ["id", "name", "definition"], "allOf": [{ "title": "an attribute", "anyOf": [{ "required": ["type"] }, { "required": ["group"] }] }, { "title": "an attribute", "not": { "type": "object", "required": ["type", "group"] } }], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "minItems": 1 } }, "required": ["id", "name", "definition", "attributes"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "minItems": 1 }, "relationships": { "description": "The links between entities.", "type": "array", "items": { "title": "a relationship", "type": "object", "properties": { "name": { "description": "The verb, such as IS_PLACED_BY. The full id is <SOURCE>_<name>_<TARGET>.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "source_entity_id": { "description": "The entity that has the link.", "type": ["string", "number", "boolean"] }, "target_entity_id": { "description": "The entity that it points to.", "type": ["string", "number", "boolean"] }, "source_entity": { "description": "Another spelling of source_entity_id.", "type": ["string", "number", "boolean"] }, "target_entity": { "description": "Another spelling of target_entity_id.", "type": ["string", "number", "boolean"] }, "renamed_from": { "description": "The earlier name. Its history carries over.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "tests": { "description": "Rules for the current links. A load that breaks one is rolled back.", "type": "array", "items": { "if": { "type": "object" }, "then": { "title": "a test", "type": "object", "properties": { "target_exists": { "description": "Every current link points to an instance that exists.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "else": { "description": "A rule for the current rows.", "anyOf": [{ "enum": ["target_exists"] }, { "type": "string", "pattern": "^([Tt][Aa][Rr][Gg][Ee][Tt]_[Ee][Xx][Ii][Ss][Tt][Ss])$" }] } } }, "id": { "description": "Accepted, and not used.", "type": ["string", "number", "boolean"] }, "type": { "description": "Accepted, and not used.", "type": ["string", "number", "boolean"] } }, "required": ["name", "definition"], "allOf": [{ "title": "a relationship", "anyOf": [{ "required": ["source_entity_id"] }, { "required": ["source_entity"] }] }, { "title": "a relationship", "anyOf": [{ "required": ["target_entity_id"] }, { "required": ["target_entity"] }] }, { "title": "a relationship", "not": { "type": "object", "required": ["source_entity_id", "source_entity"] } }, { "title": "a relationship", "not": { "type": "object", "required": ["target_entity_id", "target_entity"] } }], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } } }, "required": ["id", "name", "definition", "entities"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } }, "required": ["model"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false };
var pattern0 = new RegExp("^x-", "u");
var pattern2 = new RegExp("^[A-Za-z0-9_]+$", "u");
var pattern8 = new RegExp("^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$", "u");
var pattern12 = new RegExp("^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", "u");
var pattern20 = new RegExp("^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$", "u");
var pattern43 = new RegExp("^([Tt][Aa][Rr][Gg][Ee][Tt]_[Ee][Xx][Ii][Ss][Tt][Ss])$", "u");
var func2 = Object.prototype.hasOwnProperty;
function validate10(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.model === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "model" }, schema: schema11.required, parentSchema: schema11, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    for (const key0 in data) {
      if (!(key0 === "model" || pattern0.test(key0))) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, schema: false, parentSchema: schema11, data };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.model !== void 0) {
      let data0 = data.model;
      if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
        if (data0.id === void 0) {
          const err2 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/required", keyword: "required", params: { missingProperty: "id" }, schema: schema11.properties.model.required, parentSchema: schema11.properties.model, data: data0 };
          if (vErrors === null) {
            vErrors = [err2];
          } else {
            vErrors.push(err2);
          }
          errors++;
        }
        if (data0.name === void 0) {
          const err3 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/required", keyword: "required", params: { missingProperty: "name" }, schema: schema11.properties.model.required, parentSchema: schema11.properties.model, data: data0 };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
        if (data0.definition === void 0) {
          const err4 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema11.properties.model.required, parentSchema: schema11.properties.model, data: data0 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
        if (data0.entities === void 0) {
          const err5 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/required", keyword: "required", params: { missingProperty: "entities" }, schema: schema11.properties.model.required, parentSchema: schema11.properties.model, data: data0 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
        for (const key1 in data0) {
          if (!(key1 === "id" || key1 === "name" || key1 === "definition" || key1 === "description" || key1 === "entities" || key1 === "relationships" || pattern0.test(key1))) {
            const err6 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, schema: false, parentSchema: schema11.properties.model, data: data0 };
            if (vErrors === null) {
              vErrors = [err6];
            } else {
              vErrors.push(err6);
            }
            errors++;
          }
        }
        if (data0.id !== void 0) {
          let data1 = data0.id;
          if (typeof data1 !== "string" && !(typeof data1 == "number" && isFinite(data1)) && typeof data1 !== "boolean") {
            const err7 = { instancePath: instancePath + "/model/id", schemaPath: "#/properties/model/properties/id/type", keyword: "type", params: { type: schema11.properties.model.properties.id.type }, schema: schema11.properties.model.properties.id.type, parentSchema: schema11.properties.model.properties.id, data: data1 };
            if (vErrors === null) {
              vErrors = [err7];
            } else {
              vErrors.push(err7);
            }
            errors++;
          }
          if (typeof data1 === "string") {
            if (!pattern2.test(data1)) {
              const err8 = { instancePath: instancePath + "/model/id", schemaPath: "#/properties/model/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.id, data: data1 };
              if (vErrors === null) {
                vErrors = [err8];
              } else {
                vErrors.push(err8);
              }
              errors++;
            }
          }
        }
        if (data0.name !== void 0) {
          let data2 = data0.name;
          if (typeof data2 !== "string" && !(typeof data2 == "number" && isFinite(data2)) && typeof data2 !== "boolean") {
            const err9 = { instancePath: instancePath + "/model/name", schemaPath: "#/properties/model/properties/name/type", keyword: "type", params: { type: schema11.properties.model.properties.name.type }, schema: schema11.properties.model.properties.name.type, parentSchema: schema11.properties.model.properties.name, data: data2 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
        }
        if (data0.definition !== void 0) {
          let data3 = data0.definition;
          if (typeof data3 !== "string" && !(typeof data3 == "number" && isFinite(data3)) && typeof data3 !== "boolean") {
            const err10 = { instancePath: instancePath + "/model/definition", schemaPath: "#/properties/model/properties/definition/type", keyword: "type", params: { type: schema11.properties.model.properties.definition.type }, schema: schema11.properties.model.properties.definition.type, parentSchema: schema11.properties.model.properties.definition, data: data3 };
            if (vErrors === null) {
              vErrors = [err10];
            } else {
              vErrors.push(err10);
            }
            errors++;
          }
        }
        if (data0.description !== void 0) {
          let data4 = data0.description;
          if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
            const err11 = { instancePath: instancePath + "/model/description", schemaPath: "#/properties/model/properties/description/type", keyword: "type", params: { type: schema11.properties.model.properties.description.type }, schema: schema11.properties.model.properties.description.type, parentSchema: schema11.properties.model.properties.description, data: data4 };
            if (vErrors === null) {
              vErrors = [err11];
            } else {
              vErrors.push(err11);
            }
            errors++;
          }
        }
        if (data0.entities !== void 0) {
          let data5 = data0.entities;
          if (Array.isArray(data5)) {
            if (data5.length < 1) {
              const err12 = { instancePath: instancePath + "/model/entities", schemaPath: "#/properties/model/properties/entities/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities, data: data5 };
              if (vErrors === null) {
                vErrors = [err12];
              } else {
                vErrors.push(err12);
              }
              errors++;
            }
            const len0 = data5.length;
            for (let i0 = 0; i0 < len0; i0++) {
              let data6 = data5[i0];
              if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                if (data6.id === void 0) {
                  const err13 = { instancePath: instancePath + "/model/entities/" + i0, schemaPath: "#/properties/model/properties/entities/items/required", keyword: "required", params: { missingProperty: "id" }, schema: schema11.properties.model.properties.entities.items.required, parentSchema: schema11.properties.model.properties.entities.items, data: data6 };
                  if (vErrors === null) {
                    vErrors = [err13];
                  } else {
                    vErrors.push(err13);
                  }
                  errors++;
                }
                if (data6.name === void 0) {
                  const err14 = { instancePath: instancePath + "/model/entities/" + i0, schemaPath: "#/properties/model/properties/entities/items/required", keyword: "required", params: { missingProperty: "name" }, schema: schema11.properties.model.properties.entities.items.required, parentSchema: schema11.properties.model.properties.entities.items, data: data6 };
                  if (vErrors === null) {
                    vErrors = [err14];
                  } else {
                    vErrors.push(err14);
                  }
                  errors++;
                }
                if (data6.definition === void 0) {
                  const err15 = { instancePath: instancePath + "/model/entities/" + i0, schemaPath: "#/properties/model/properties/entities/items/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema11.properties.model.properties.entities.items.required, parentSchema: schema11.properties.model.properties.entities.items, data: data6 };
                  if (vErrors === null) {
                    vErrors = [err15];
                  } else {
                    vErrors.push(err15);
                  }
                  errors++;
                }
                if (data6.attributes === void 0) {
                  const err16 = { instancePath: instancePath + "/model/entities/" + i0, schemaPath: "#/properties/model/properties/entities/items/required", keyword: "required", params: { missingProperty: "attributes" }, schema: schema11.properties.model.properties.entities.items.required, parentSchema: schema11.properties.model.properties.entities.items, data: data6 };
                  if (vErrors === null) {
                    vErrors = [err16];
                  } else {
                    vErrors.push(err16);
                  }
                  errors++;
                }
                for (const key2 in data6) {
                  if (!(key2 === "id" || key2 === "name" || key2 === "definition" || key2 === "description" || key2 === "renamed_from" || key2 === "attributes" || pattern0.test(key2))) {
                    const err17 = { instancePath: instancePath + "/model/entities/" + i0, schemaPath: "#/properties/model/properties/entities/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items, data: data6 };
                    if (vErrors === null) {
                      vErrors = [err17];
                    } else {
                      vErrors.push(err17);
                    }
                    errors++;
                  }
                }
                if (data6.id !== void 0) {
                  let data7 = data6.id;
                  if (typeof data7 !== "string" && !(typeof data7 == "number" && isFinite(data7)) && typeof data7 !== "boolean") {
                    const err18 = { instancePath: instancePath + "/model/entities/" + i0 + "/id", schemaPath: "#/properties/model/properties/entities/items/properties/id/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.id.type }, schema: schema11.properties.model.properties.entities.items.properties.id.type, parentSchema: schema11.properties.model.properties.entities.items.properties.id, data: data7 };
                    if (vErrors === null) {
                      vErrors = [err18];
                    } else {
                      vErrors.push(err18);
                    }
                    errors++;
                  }
                  if (typeof data7 === "string") {
                    if (!pattern2.test(data7)) {
                      const err19 = { instancePath: instancePath + "/model/entities/" + i0 + "/id", schemaPath: "#/properties/model/properties/entities/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.entities.items.properties.id, data: data7 };
                      if (vErrors === null) {
                        vErrors = [err19];
                      } else {
                        vErrors.push(err19);
                      }
                      errors++;
                    }
                  }
                }
                if (data6.name !== void 0) {
                  let data8 = data6.name;
                  if (typeof data8 !== "string" && !(typeof data8 == "number" && isFinite(data8)) && typeof data8 !== "boolean") {
                    const err20 = { instancePath: instancePath + "/model/entities/" + i0 + "/name", schemaPath: "#/properties/model/properties/entities/items/properties/name/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.name.type }, schema: schema11.properties.model.properties.entities.items.properties.name.type, parentSchema: schema11.properties.model.properties.entities.items.properties.name, data: data8 };
                    if (vErrors === null) {
                      vErrors = [err20];
                    } else {
                      vErrors.push(err20);
                    }
                    errors++;
                  }
                }
                if (data6.definition !== void 0) {
                  let data9 = data6.definition;
                  if (typeof data9 !== "string" && !(typeof data9 == "number" && isFinite(data9)) && typeof data9 !== "boolean") {
                    const err21 = { instancePath: instancePath + "/model/entities/" + i0 + "/definition", schemaPath: "#/properties/model/properties/entities/items/properties/definition/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.definition.type }, schema: schema11.properties.model.properties.entities.items.properties.definition.type, parentSchema: schema11.properties.model.properties.entities.items.properties.definition, data: data9 };
                    if (vErrors === null) {
                      vErrors = [err21];
                    } else {
                      vErrors.push(err21);
                    }
                    errors++;
                  }
                }
                if (data6.description !== void 0) {
                  let data10 = data6.description;
                  if (typeof data10 !== "string" && !(typeof data10 == "number" && isFinite(data10)) && typeof data10 !== "boolean") {
                    const err22 = { instancePath: instancePath + "/model/entities/" + i0 + "/description", schemaPath: "#/properties/model/properties/entities/items/properties/description/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.description.type }, schema: schema11.properties.model.properties.entities.items.properties.description.type, parentSchema: schema11.properties.model.properties.entities.items.properties.description, data: data10 };
                    if (vErrors === null) {
                      vErrors = [err22];
                    } else {
                      vErrors.push(err22);
                    }
                    errors++;
                  }
                }
                if (data6.renamed_from !== void 0) {
                  let data11 = data6.renamed_from;
                  if (typeof data11 !== "string" && !(typeof data11 == "number" && isFinite(data11)) && typeof data11 !== "boolean") {
                    const err23 = { instancePath: instancePath + "/model/entities/" + i0 + "/renamed_from", schemaPath: "#/properties/model/properties/entities/items/properties/renamed_from/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.renamed_from.type }, schema: schema11.properties.model.properties.entities.items.properties.renamed_from.type, parentSchema: schema11.properties.model.properties.entities.items.properties.renamed_from, data: data11 };
                    if (vErrors === null) {
                      vErrors = [err23];
                    } else {
                      vErrors.push(err23);
                    }
                    errors++;
                  }
                  if (typeof data11 === "string") {
                    if (!pattern2.test(data11)) {
                      const err24 = { instancePath: instancePath + "/model/entities/" + i0 + "/renamed_from", schemaPath: "#/properties/model/properties/entities/items/properties/renamed_from/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.entities.items.properties.renamed_from, data: data11 };
                      if (vErrors === null) {
                        vErrors = [err24];
                      } else {
                        vErrors.push(err24);
                      }
                      errors++;
                    }
                  }
                }
                if (data6.attributes !== void 0) {
                  let data12 = data6.attributes;
                  if (Array.isArray(data12)) {
                    if (data12.length < 1) {
                      const err25 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes, data: data12 };
                      if (vErrors === null) {
                        vErrors = [err25];
                      } else {
                        vErrors.push(err25);
                      }
                      errors++;
                    }
                    const len1 = data12.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      let data13 = data12[i1];
                      const _errs33 = errors;
                      let valid8 = false;
                      const _errs34 = errors;
                      if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
                        if (data13.type === void 0) {
                          const err26 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/allOf/0/anyOf/0/required", keyword: "required", params: { missingProperty: "type" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[0].anyOf[0].required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[0].anyOf[0], data: data13 };
                          if (vErrors === null) {
                            vErrors = [err26];
                          } else {
                            vErrors.push(err26);
                          }
                          errors++;
                        }
                      }
                      var _valid0 = _errs34 === errors;
                      valid8 = valid8 || _valid0;
                      if (!valid8) {
                        const _errs35 = errors;
                        if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
                          if (data13.group === void 0) {
                            const err27 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/allOf/0/anyOf/1/required", keyword: "required", params: { missingProperty: "group" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[0].anyOf[1].required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[0].anyOf[1], data: data13 };
                            if (vErrors === null) {
                              vErrors = [err27];
                            } else {
                              vErrors.push(err27);
                            }
                            errors++;
                          }
                        }
                        var _valid0 = _errs35 === errors;
                        valid8 = valid8 || _valid0;
                      }
                      if (!valid8) {
                        const err28 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/allOf/0/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[0].anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[0], data: data13 };
                        if (vErrors === null) {
                          vErrors = [err28];
                        } else {
                          vErrors.push(err28);
                        }
                        errors++;
                      } else {
                        errors = _errs33;
                        if (vErrors !== null) {
                          if (_errs33) {
                            vErrors.length = _errs33;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                      const _errs37 = errors;
                      const _errs38 = errors;
                      if (errors === _errs38) {
                        if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
                          let missing0;
                          if (data13.type === void 0 && (missing0 = "type") || data13.group === void 0 && (missing0 = "group")) {
                            const err29 = {};
                            if (vErrors === null) {
                              vErrors = [err29];
                            } else {
                              vErrors.push(err29);
                            }
                            errors++;
                          }
                        } else {
                          const err30 = {};
                          if (vErrors === null) {
                            vErrors = [err30];
                          } else {
                            vErrors.push(err30);
                          }
                          errors++;
                        }
                      }
                      var valid9 = _errs38 === errors;
                      if (valid9) {
                        const err31 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/allOf/1/not", keyword: "not", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[1].not, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.allOf[1], data: data13 };
                        if (vErrors === null) {
                          vErrors = [err31];
                        } else {
                          vErrors.push(err31);
                        }
                        errors++;
                      } else {
                        errors = _errs37;
                        if (vErrors !== null) {
                          if (_errs37) {
                            vErrors.length = _errs37;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                      if (data13 && typeof data13 == "object" && !Array.isArray(data13)) {
                        if (data13.id === void 0) {
                          const err32 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/required", keyword: "required", params: { missingProperty: "id" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items, data: data13 };
                          if (vErrors === null) {
                            vErrors = [err32];
                          } else {
                            vErrors.push(err32);
                          }
                          errors++;
                        }
                        if (data13.name === void 0) {
                          const err33 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/required", keyword: "required", params: { missingProperty: "name" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items, data: data13 };
                          if (vErrors === null) {
                            vErrors = [err33];
                          } else {
                            vErrors.push(err33);
                          }
                          errors++;
                        }
                        if (data13.definition === void 0) {
                          const err34 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items, data: data13 };
                          if (vErrors === null) {
                            vErrors = [err34];
                          } else {
                            vErrors.push(err34);
                          }
                          errors++;
                        }
                        for (const key3 in data13) {
                          if (!(func2.call(schema11.properties.model.properties.entities.items.properties.attributes.items.properties, key3) || pattern0.test(key3))) {
                            const err35 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items, data: data13 };
                            if (vErrors === null) {
                              vErrors = [err35];
                            } else {
                              vErrors.push(err35);
                            }
                            errors++;
                          }
                        }
                        if (data13.id !== void 0) {
                          let data14 = data13.id;
                          if (typeof data14 !== "string" && !(typeof data14 == "number" && isFinite(data14)) && typeof data14 !== "boolean") {
                            const err36 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/id", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/id/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.id.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.id.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.id, data: data14 };
                            if (vErrors === null) {
                              vErrors = [err36];
                            } else {
                              vErrors.push(err36);
                            }
                            errors++;
                          }
                          if (typeof data14 === "string") {
                            if (!pattern2.test(data14)) {
                              const err37 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/id", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.id, data: data14 };
                              if (vErrors === null) {
                                vErrors = [err37];
                              } else {
                                vErrors.push(err37);
                              }
                              errors++;
                            }
                          }
                        }
                        if (data13.name !== void 0) {
                          let data15 = data13.name;
                          if (typeof data15 !== "string" && !(typeof data15 == "number" && isFinite(data15)) && typeof data15 !== "boolean") {
                            const err38 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/name", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/name/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.name.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.name.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.name, data: data15 };
                            if (vErrors === null) {
                              vErrors = [err38];
                            } else {
                              vErrors.push(err38);
                            }
                            errors++;
                          }
                        }
                        if (data13.definition !== void 0) {
                          let data16 = data13.definition;
                          if (typeof data16 !== "string" && !(typeof data16 == "number" && isFinite(data16)) && typeof data16 !== "boolean") {
                            const err39 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/definition", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/definition/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.definition.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.definition.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.definition, data: data16 };
                            if (vErrors === null) {
                              vErrors = [err39];
                            } else {
                              vErrors.push(err39);
                            }
                            errors++;
                          }
                        }
                        if (data13.description !== void 0) {
                          let data17 = data13.description;
                          if (typeof data17 !== "string" && !(typeof data17 == "number" && isFinite(data17)) && typeof data17 !== "boolean") {
                            const err40 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/description", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/description/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.description.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.description.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.description, data: data17 };
                            if (vErrors === null) {
                              vErrors = [err40];
                            } else {
                              vErrors.push(err40);
                            }
                            errors++;
                          }
                        }
                        if (data13.type !== void 0) {
                          let data18 = data13.type;
                          const _errs50 = errors;
                          let valid11 = false;
                          const _errs51 = errors;
                          if (!(data18 === "STRING" || data18 === "NUMBER" || data18 === "UNIT" || data18 === "START_TIMESTAMP" || data18 === "END_TIMESTAMP" || data18 === "BOOLEAN" || data18 === "DATE")) {
                            const err41 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/type/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf[0], data: data18 };
                            if (vErrors === null) {
                              vErrors = [err41];
                            } else {
                              vErrors.push(err41);
                            }
                            errors++;
                          }
                          var _valid1 = _errs51 === errors;
                          valid11 = valid11 || _valid1;
                          if (!valid11) {
                            const _errs52 = errors;
                            if (typeof data18 === "string") {
                              if (!pattern8.test(data18)) {
                                const err42 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/type/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$" }, schema: "^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf[1], data: data18 };
                                if (vErrors === null) {
                                  vErrors = [err42];
                                } else {
                                  vErrors.push(err42);
                                }
                                errors++;
                              }
                            } else {
                              const err43 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/type/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf[1], data: data18 };
                              if (vErrors === null) {
                                vErrors = [err43];
                              } else {
                                vErrors.push(err43);
                              }
                              errors++;
                            }
                            var _valid1 = _errs52 === errors;
                            valid11 = valid11 || _valid1;
                          }
                          if (!valid11) {
                            const err44 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/type/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.type, data: data18 };
                            if (vErrors === null) {
                              vErrors = [err44];
                            } else {
                              vErrors.push(err44);
                            }
                            errors++;
                          } else {
                            errors = _errs50;
                            if (vErrors !== null) {
                              if (_errs50) {
                                vErrors.length = _errs50;
                              } else {
                                vErrors = null;
                              }
                            }
                          }
                        }
                        if (data13.renamed_from !== void 0) {
                          let data19 = data13.renamed_from;
                          if (typeof data19 !== "string" && !(typeof data19 == "number" && isFinite(data19)) && typeof data19 !== "boolean") {
                            const err45 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/renamed_from", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/renamed_from/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.renamed_from.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.renamed_from.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.renamed_from, data: data19 };
                            if (vErrors === null) {
                              vErrors = [err45];
                            } else {
                              vErrors.push(err45);
                            }
                            errors++;
                          }
                          if (typeof data19 === "string") {
                            if (!pattern2.test(data19)) {
                              const err46 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/renamed_from", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/renamed_from/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.renamed_from, data: data19 };
                              if (vErrors === null) {
                                vErrors = [err46];
                              } else {
                                vErrors.push(err46);
                              }
                              errors++;
                            }
                          }
                        }
                        if (data13.tests !== void 0) {
                          let data20 = data13.tests;
                          if (Array.isArray(data20)) {
                            const len2 = data20.length;
                            for (let i2 = 0; i2 < len2; i2++) {
                              let data21 = data20[i2];
                              const _errs59 = errors;
                              let valid14 = true;
                              const _errs60 = errors;
                              if (!(data21 && typeof data21 == "object" && !Array.isArray(data21))) {
                                const err47 = {};
                                if (vErrors === null) {
                                  vErrors = [err47];
                                } else {
                                  vErrors.push(err47);
                                }
                                errors++;
                              }
                              var _valid2 = _errs60 === errors;
                              errors = _errs59;
                              if (vErrors !== null) {
                                if (_errs59) {
                                  vErrors.length = _errs59;
                                } else {
                                  vErrors = null;
                                }
                              }
                              let ifClause0;
                              if (_valid2) {
                                const _errs62 = errors;
                                if (data21 && typeof data21 == "object" && !Array.isArray(data21)) {
                                  for (const key4 in data21) {
                                    if (!(key4 === "not_null" || key4 === "unique" || key4 === "accepted_values" || key4 === "expression" || key4 === "severity" || pattern0.test(key4))) {
                                      const err48 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then, data: data21 };
                                      if (vErrors === null) {
                                        vErrors = [err48];
                                      } else {
                                        vErrors.push(err48);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data21.not_null !== void 0) {
                                    let data22 = data21.not_null;
                                    if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
                                      for (const key5 in data22) {
                                        if (!(key5 === "severity" || pattern0.test(key5))) {
                                          const err49 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/not_null", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/not_null/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null, data: data22 };
                                          if (vErrors === null) {
                                            vErrors = [err49];
                                          } else {
                                            vErrors.push(err49);
                                          }
                                          errors++;
                                        }
                                      }
                                      if (data22.severity !== void 0) {
                                        let data23 = data22.severity;
                                        const _errs69 = errors;
                                        let valid17 = false;
                                        const _errs70 = errors;
                                        if (!(data23 === "error" || data23 === "warn")) {
                                          const err50 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[0], data: data23 };
                                          if (vErrors === null) {
                                            vErrors = [err50];
                                          } else {
                                            vErrors.push(err50);
                                          }
                                          errors++;
                                        }
                                        var _valid3 = _errs70 === errors;
                                        valid17 = valid17 || _valid3;
                                        if (!valid17) {
                                          const _errs71 = errors;
                                          if (typeof data23 === "string") {
                                            if (!pattern12.test(data23)) {
                                              const err51 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[1], data: data23 };
                                              if (vErrors === null) {
                                                vErrors = [err51];
                                              } else {
                                                vErrors.push(err51);
                                              }
                                              errors++;
                                            }
                                          } else {
                                            const err52 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[1], data: data23 };
                                            if (vErrors === null) {
                                              vErrors = [err52];
                                            } else {
                                              vErrors.push(err52);
                                            }
                                            errors++;
                                          }
                                          var _valid3 = _errs71 === errors;
                                          valid17 = valid17 || _valid3;
                                        }
                                        if (!valid17) {
                                          const err53 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.properties.severity, data: data23 };
                                          if (vErrors === null) {
                                            vErrors = [err53];
                                          } else {
                                            vErrors.push(err53);
                                          }
                                          errors++;
                                        } else {
                                          errors = _errs69;
                                          if (vErrors !== null) {
                                            if (_errs69) {
                                              vErrors.length = _errs69;
                                            } else {
                                              vErrors = null;
                                            }
                                          }
                                        }
                                      }
                                    } else {
                                      const err54 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/not_null", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/not_null/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.not_null, data: data22 };
                                      if (vErrors === null) {
                                        vErrors = [err54];
                                      } else {
                                        vErrors.push(err54);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data21.unique !== void 0) {
                                    let data24 = data21.unique;
                                    if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
                                      for (const key6 in data24) {
                                        if (!(key6 === "severity" || pattern0.test(key6))) {
                                          const err55 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/unique", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/unique/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique, data: data24 };
                                          if (vErrors === null) {
                                            vErrors = [err55];
                                          } else {
                                            vErrors.push(err55);
                                          }
                                          errors++;
                                        }
                                      }
                                      if (data24.severity !== void 0) {
                                        let data25 = data24.severity;
                                        const _errs77 = errors;
                                        let valid19 = false;
                                        const _errs78 = errors;
                                        if (!(data25 === "error" || data25 === "warn")) {
                                          const err56 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/unique/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[0], data: data25 };
                                          if (vErrors === null) {
                                            vErrors = [err56];
                                          } else {
                                            vErrors.push(err56);
                                          }
                                          errors++;
                                        }
                                        var _valid4 = _errs78 === errors;
                                        valid19 = valid19 || _valid4;
                                        if (!valid19) {
                                          const _errs79 = errors;
                                          if (typeof data25 === "string") {
                                            if (!pattern12.test(data25)) {
                                              const err57 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/unique/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[1], data: data25 };
                                              if (vErrors === null) {
                                                vErrors = [err57];
                                              } else {
                                                vErrors.push(err57);
                                              }
                                              errors++;
                                            }
                                          } else {
                                            const err58 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/unique/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[1], data: data25 };
                                            if (vErrors === null) {
                                              vErrors = [err58];
                                            } else {
                                              vErrors.push(err58);
                                            }
                                            errors++;
                                          }
                                          var _valid4 = _errs79 === errors;
                                          valid19 = valid19 || _valid4;
                                        }
                                        if (!valid19) {
                                          const err59 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/unique/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.properties.severity, data: data25 };
                                          if (vErrors === null) {
                                            vErrors = [err59];
                                          } else {
                                            vErrors.push(err59);
                                          }
                                          errors++;
                                        } else {
                                          errors = _errs77;
                                          if (vErrors !== null) {
                                            if (_errs77) {
                                              vErrors.length = _errs77;
                                            } else {
                                              vErrors = null;
                                            }
                                          }
                                        }
                                      }
                                    } else {
                                      const err60 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/unique", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/unique/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.unique, data: data24 };
                                      if (vErrors === null) {
                                        vErrors = [err60];
                                      } else {
                                        vErrors.push(err60);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data21.accepted_values !== void 0) {
                                    let data26 = data21.accepted_values;
                                    if (!data26 || typeof data26 != "object") {
                                      const err61 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values, data: data26 };
                                      if (vErrors === null) {
                                        vErrors = [err61];
                                      } else {
                                        vErrors.push(err61);
                                      }
                                      errors++;
                                    }
                                    if (Array.isArray(data26)) {
                                      if (data26.length < 1) {
                                        const err62 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values, data: data26 };
                                        if (vErrors === null) {
                                          vErrors = [err62];
                                        } else {
                                          vErrors.push(err62);
                                        }
                                        errors++;
                                      }
                                      const len3 = data26.length;
                                      for (let i3 = 0; i3 < len3; i3++) {
                                        let data27 = data26[i3];
                                        if (typeof data27 !== "string" && !(typeof data27 == "number" && isFinite(data27)) && typeof data27 !== "boolean") {
                                          const err63 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/" + i3, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/items/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.items.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.items.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.items, data: data27 };
                                          if (vErrors === null) {
                                            vErrors = [err63];
                                          } else {
                                            vErrors.push(err63);
                                          }
                                          errors++;
                                        }
                                      }
                                    }
                                    if (data26 && typeof data26 == "object" && !Array.isArray(data26)) {
                                      for (const key7 in data26) {
                                        if (!(key7 === "values" || key7 === "severity" || pattern0.test(key7))) {
                                          const err64 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values, data: data26 };
                                          if (vErrors === null) {
                                            vErrors = [err64];
                                          } else {
                                            vErrors.push(err64);
                                          }
                                          errors++;
                                        }
                                      }
                                      if (data26.values !== void 0) {
                                        let data28 = data26.values;
                                        if (Array.isArray(data28)) {
                                          if (data28.length < 1) {
                                            const err65 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/values/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.values, data: data28 };
                                            if (vErrors === null) {
                                              vErrors = [err65];
                                            } else {
                                              vErrors.push(err65);
                                            }
                                            errors++;
                                          }
                                          const len4 = data28.length;
                                          for (let i4 = 0; i4 < len4; i4++) {
                                            let data29 = data28[i4];
                                            if (typeof data29 !== "string" && !(typeof data29 == "number" && isFinite(data29)) && typeof data29 !== "boolean") {
                                              const err66 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/values/" + i4, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/values/items/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.values.items.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.values.items.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.values.items, data: data29 };
                                              if (vErrors === null) {
                                                vErrors = [err66];
                                              } else {
                                                vErrors.push(err66);
                                              }
                                              errors++;
                                            }
                                          }
                                        } else {
                                          const err67 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/values/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.values.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.values, data: data28 };
                                          if (vErrors === null) {
                                            vErrors = [err67];
                                          } else {
                                            vErrors.push(err67);
                                          }
                                          errors++;
                                        }
                                      }
                                      if (data26.severity !== void 0) {
                                        let data30 = data26.severity;
                                        const _errs91 = errors;
                                        let valid25 = false;
                                        const _errs92 = errors;
                                        if (!(data30 === "error" || data30 === "warn")) {
                                          const err68 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[0], data: data30 };
                                          if (vErrors === null) {
                                            vErrors = [err68];
                                          } else {
                                            vErrors.push(err68);
                                          }
                                          errors++;
                                        }
                                        var _valid5 = _errs92 === errors;
                                        valid25 = valid25 || _valid5;
                                        if (!valid25) {
                                          const _errs93 = errors;
                                          if (typeof data30 === "string") {
                                            if (!pattern12.test(data30)) {
                                              const err69 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[1], data: data30 };
                                              if (vErrors === null) {
                                                vErrors = [err69];
                                              } else {
                                                vErrors.push(err69);
                                              }
                                              errors++;
                                            }
                                          } else {
                                            const err70 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[1], data: data30 };
                                            if (vErrors === null) {
                                              vErrors = [err70];
                                            } else {
                                              vErrors.push(err70);
                                            }
                                            errors++;
                                          }
                                          var _valid5 = _errs93 === errors;
                                          valid25 = valid25 || _valid5;
                                        }
                                        if (!valid25) {
                                          const err71 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.accepted_values.properties.severity, data: data30 };
                                          if (vErrors === null) {
                                            vErrors = [err71];
                                          } else {
                                            vErrors.push(err71);
                                          }
                                          errors++;
                                        } else {
                                          errors = _errs91;
                                          if (vErrors !== null) {
                                            if (_errs91) {
                                              vErrors.length = _errs91;
                                            } else {
                                              vErrors = null;
                                            }
                                          }
                                        }
                                      }
                                    }
                                  }
                                  if (data21.expression !== void 0) {
                                    let data31 = data21.expression;
                                    if (typeof data31 !== "string" && !(typeof data31 == "number" && isFinite(data31)) && typeof data31 !== "boolean" && !(data31 && typeof data31 == "object" && !Array.isArray(data31))) {
                                      const err72 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression, data: data31 };
                                      if (vErrors === null) {
                                        vErrors = [err72];
                                      } else {
                                        vErrors.push(err72);
                                      }
                                      errors++;
                                    }
                                    if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
                                      for (const key8 in data31) {
                                        if (!(key8 === "expression" || key8 === "severity" || pattern0.test(key8))) {
                                          const err73 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression, data: data31 };
                                          if (vErrors === null) {
                                            vErrors = [err73];
                                          } else {
                                            vErrors.push(err73);
                                          }
                                          errors++;
                                        }
                                      }
                                      if (data31.expression !== void 0) {
                                        let data32 = data31.expression;
                                        if (typeof data32 !== "string" && !(typeof data32 == "number" && isFinite(data32)) && typeof data32 !== "boolean") {
                                          const err74 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression/expression", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/properties/expression/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.expression.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.expression.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.expression, data: data32 };
                                          if (vErrors === null) {
                                            vErrors = [err74];
                                          } else {
                                            vErrors.push(err74);
                                          }
                                          errors++;
                                        }
                                      }
                                      if (data31.severity !== void 0) {
                                        let data33 = data31.severity;
                                        const _errs101 = errors;
                                        let valid27 = false;
                                        const _errs102 = errors;
                                        if (!(data33 === "error" || data33 === "warn")) {
                                          const err75 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[0], data: data33 };
                                          if (vErrors === null) {
                                            vErrors = [err75];
                                          } else {
                                            vErrors.push(err75);
                                          }
                                          errors++;
                                        }
                                        var _valid6 = _errs102 === errors;
                                        valid27 = valid27 || _valid6;
                                        if (!valid27) {
                                          const _errs103 = errors;
                                          if (typeof data33 === "string") {
                                            if (!pattern12.test(data33)) {
                                              const err76 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[1], data: data33 };
                                              if (vErrors === null) {
                                                vErrors = [err76];
                                              } else {
                                                vErrors.push(err76);
                                              }
                                              errors++;
                                            }
                                          } else {
                                            const err77 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[1], data: data33 };
                                            if (vErrors === null) {
                                              vErrors = [err77];
                                            } else {
                                              vErrors.push(err77);
                                            }
                                            errors++;
                                          }
                                          var _valid6 = _errs103 === errors;
                                          valid27 = valid27 || _valid6;
                                        }
                                        if (!valid27) {
                                          const err78 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/expression/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.expression.properties.severity, data: data33 };
                                          if (vErrors === null) {
                                            vErrors = [err78];
                                          } else {
                                            vErrors.push(err78);
                                          }
                                          errors++;
                                        } else {
                                          errors = _errs101;
                                          if (vErrors !== null) {
                                            if (_errs101) {
                                              vErrors.length = _errs101;
                                            } else {
                                              vErrors = null;
                                            }
                                          }
                                        }
                                      }
                                    }
                                  }
                                  if (data21.severity !== void 0) {
                                    let data34 = data21.severity;
                                    const _errs106 = errors;
                                    let valid28 = false;
                                    const _errs107 = errors;
                                    if (!(data34 === "error" || data34 === "warn")) {
                                      const err79 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf[0], data: data34 };
                                      if (vErrors === null) {
                                        vErrors = [err79];
                                      } else {
                                        vErrors.push(err79);
                                      }
                                      errors++;
                                    }
                                    var _valid7 = _errs107 === errors;
                                    valid28 = valid28 || _valid7;
                                    if (!valid28) {
                                      const _errs108 = errors;
                                      if (typeof data34 === "string") {
                                        if (!pattern12.test(data34)) {
                                          const err80 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf[1], data: data34 };
                                          if (vErrors === null) {
                                            vErrors = [err80];
                                          } else {
                                            vErrors.push(err80);
                                          }
                                          errors++;
                                        }
                                      } else {
                                        const err81 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf[1], data: data34 };
                                        if (vErrors === null) {
                                          vErrors = [err81];
                                        } else {
                                          vErrors.push(err81);
                                        }
                                        errors++;
                                      }
                                      var _valid7 = _errs108 === errors;
                                      valid28 = valid28 || _valid7;
                                    }
                                    if (!valid28) {
                                      const err82 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.properties.severity, data: data34 };
                                      if (vErrors === null) {
                                        vErrors = [err82];
                                      } else {
                                        vErrors.push(err82);
                                      }
                                      errors++;
                                    } else {
                                      errors = _errs106;
                                      if (vErrors !== null) {
                                        if (_errs106) {
                                          vErrors.length = _errs106;
                                        } else {
                                          vErrors = null;
                                        }
                                      }
                                    }
                                  }
                                } else {
                                  const err83 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/then/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.then, data: data21 };
                                  if (vErrors === null) {
                                    vErrors = [err83];
                                  } else {
                                    vErrors.push(err83);
                                  }
                                  errors++;
                                }
                                var _valid2 = _errs62 === errors;
                                valid14 = _valid2;
                                ifClause0 = "then";
                              } else {
                                const _errs110 = errors;
                                const _errs111 = errors;
                                let valid29 = false;
                                const _errs112 = errors;
                                if (!(data21 === "not_null" || data21 === "unique")) {
                                  const err84 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/else/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf[0], data: data21 };
                                  if (vErrors === null) {
                                    vErrors = [err84];
                                  } else {
                                    vErrors.push(err84);
                                  }
                                  errors++;
                                }
                                var _valid8 = _errs112 === errors;
                                valid29 = valid29 || _valid8;
                                if (!valid29) {
                                  const _errs113 = errors;
                                  if (typeof data21 === "string") {
                                    if (!pattern20.test(data21)) {
                                      const err85 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/else/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$" }, schema: "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf[1], data: data21 };
                                      if (vErrors === null) {
                                        vErrors = [err85];
                                      } else {
                                        vErrors.push(err85);
                                      }
                                      errors++;
                                    }
                                  } else {
                                    const err86 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/else/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf[1], data: data21 };
                                    if (vErrors === null) {
                                      vErrors = [err86];
                                    } else {
                                      vErrors.push(err86);
                                    }
                                    errors++;
                                  }
                                  var _valid8 = _errs113 === errors;
                                  valid29 = valid29 || _valid8;
                                }
                                if (!valid29) {
                                  const err87 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/else/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.else, data: data21 };
                                  if (vErrors === null) {
                                    vErrors = [err87];
                                  } else {
                                    vErrors.push(err87);
                                  }
                                  errors++;
                                } else {
                                  errors = _errs111;
                                  if (vErrors !== null) {
                                    if (_errs111) {
                                      vErrors.length = _errs111;
                                    } else {
                                      vErrors = null;
                                    }
                                  }
                                }
                                var _valid2 = _errs110 === errors;
                                valid14 = _valid2;
                                ifClause0 = "else";
                              }
                              if (!valid14) {
                                const err88 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests/" + i2, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/items/if", keyword: "if", params: { failingKeyword: ifClause0 }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items.if, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.items, data: data21 };
                                if (vErrors === null) {
                                  vErrors = [err88];
                                } else {
                                  vErrors.push(err88);
                                }
                                errors++;
                              }
                            }
                          } else {
                            const err89 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/tests", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/tests/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.tests, data: data20 };
                            if (vErrors === null) {
                              vErrors = [err89];
                            } else {
                              vErrors.push(err89);
                            }
                            errors++;
                          }
                        }
                        if (data13.convert_using !== void 0) {
                          let data35 = data13.convert_using;
                          if (typeof data35 !== "string" && !(typeof data35 == "number" && isFinite(data35)) && typeof data35 !== "boolean") {
                            const err90 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/convert_using", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/convert_using/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.convert_using.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.convert_using.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.convert_using, data: data35 };
                            if (vErrors === null) {
                              vErrors = [err90];
                            } else {
                              vErrors.push(err90);
                            }
                            errors++;
                          }
                        }
                        if (data13.group !== void 0) {
                          let data36 = data13.group;
                          if (Array.isArray(data36)) {
                            if (data36.length < 1) {
                              const err91 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group, data: data36 };
                              if (vErrors === null) {
                                vErrors = [err91];
                              } else {
                                vErrors.push(err91);
                              }
                              errors++;
                            }
                            const len5 = data36.length;
                            for (let i5 = 0; i5 < len5; i5++) {
                              let data37 = data36[i5];
                              if (data37 && typeof data37 == "object" && !Array.isArray(data37)) {
                                if (data37.id === void 0) {
                                  const err92 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/required", keyword: "required", params: { missingProperty: "id" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items, data: data37 };
                                  if (vErrors === null) {
                                    vErrors = [err92];
                                  } else {
                                    vErrors.push(err92);
                                  }
                                  errors++;
                                }
                                if (data37.name === void 0) {
                                  const err93 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/required", keyword: "required", params: { missingProperty: "name" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items, data: data37 };
                                  if (vErrors === null) {
                                    vErrors = [err93];
                                  } else {
                                    vErrors.push(err93);
                                  }
                                  errors++;
                                }
                                if (data37.definition === void 0) {
                                  const err94 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items, data: data37 };
                                  if (vErrors === null) {
                                    vErrors = [err94];
                                  } else {
                                    vErrors.push(err94);
                                  }
                                  errors++;
                                }
                                if (data37.type === void 0) {
                                  const err95 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/required", keyword: "required", params: { missingProperty: "type" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.required, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items, data: data37 };
                                  if (vErrors === null) {
                                    vErrors = [err95];
                                  } else {
                                    vErrors.push(err95);
                                  }
                                  errors++;
                                }
                                for (const key9 in data37) {
                                  if (!(key9 === "id" || key9 === "name" || key9 === "definition" || key9 === "description" || key9 === "type" || key9 === "renamed_from" || key9 === "tests" || key9 === "convert_using" || pattern0.test(key9))) {
                                    const err96 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items, data: data37 };
                                    if (vErrors === null) {
                                      vErrors = [err96];
                                    } else {
                                      vErrors.push(err96);
                                    }
                                    errors++;
                                  }
                                }
                                if (data37.id !== void 0) {
                                  let data38 = data37.id;
                                  if (typeof data38 !== "string" && !(typeof data38 == "number" && isFinite(data38)) && typeof data38 !== "boolean") {
                                    const err97 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/id", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/id/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.id.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.id.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.id, data: data38 };
                                    if (vErrors === null) {
                                      vErrors = [err97];
                                    } else {
                                      vErrors.push(err97);
                                    }
                                    errors++;
                                  }
                                  if (typeof data38 === "string") {
                                    if (!pattern2.test(data38)) {
                                      const err98 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/id", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.id, data: data38 };
                                      if (vErrors === null) {
                                        vErrors = [err98];
                                      } else {
                                        vErrors.push(err98);
                                      }
                                      errors++;
                                    }
                                  }
                                }
                                if (data37.name !== void 0) {
                                  let data39 = data37.name;
                                  if (typeof data39 !== "string" && !(typeof data39 == "number" && isFinite(data39)) && typeof data39 !== "boolean") {
                                    const err99 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/name", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/name/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.name.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.name.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.name, data: data39 };
                                    if (vErrors === null) {
                                      vErrors = [err99];
                                    } else {
                                      vErrors.push(err99);
                                    }
                                    errors++;
                                  }
                                }
                                if (data37.definition !== void 0) {
                                  let data40 = data37.definition;
                                  if (typeof data40 !== "string" && !(typeof data40 == "number" && isFinite(data40)) && typeof data40 !== "boolean") {
                                    const err100 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/definition", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/definition/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.definition.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.definition.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.definition, data: data40 };
                                    if (vErrors === null) {
                                      vErrors = [err100];
                                    } else {
                                      vErrors.push(err100);
                                    }
                                    errors++;
                                  }
                                }
                                if (data37.description !== void 0) {
                                  let data41 = data37.description;
                                  if (typeof data41 !== "string" && !(typeof data41 == "number" && isFinite(data41)) && typeof data41 !== "boolean") {
                                    const err101 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/description", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/description/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.description.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.description.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.description, data: data41 };
                                    if (vErrors === null) {
                                      vErrors = [err101];
                                    } else {
                                      vErrors.push(err101);
                                    }
                                    errors++;
                                  }
                                }
                                if (data37.type !== void 0) {
                                  let data42 = data37.type;
                                  const _errs131 = errors;
                                  let valid33 = false;
                                  const _errs132 = errors;
                                  if (!(data42 === "STRING" || data42 === "NUMBER" || data42 === "UNIT" || data42 === "START_TIMESTAMP" || data42 === "END_TIMESTAMP" || data42 === "BOOLEAN" || data42 === "DATE")) {
                                    const err102 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/type/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf[0], data: data42 };
                                    if (vErrors === null) {
                                      vErrors = [err102];
                                    } else {
                                      vErrors.push(err102);
                                    }
                                    errors++;
                                  }
                                  var _valid9 = _errs132 === errors;
                                  valid33 = valid33 || _valid9;
                                  if (!valid33) {
                                    const _errs133 = errors;
                                    if (typeof data42 === "string") {
                                      if (!pattern8.test(data42)) {
                                        const err103 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/type/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$" }, schema: "^([Ss][Tt][Rr][Ii][Nn][Gg]|[Nn][Uu][Mm][Bb][Ee][Rr]|[Uu][Nn][Ii][Tt]|[Ss][Tt][Aa][Rr][Tt]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Ee][Nn][Dd]_[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Dd][Aa][Tt][Ee])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf[1], data: data42 };
                                        if (vErrors === null) {
                                          vErrors = [err103];
                                        } else {
                                          vErrors.push(err103);
                                        }
                                        errors++;
                                      }
                                    } else {
                                      const err104 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/type/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf[1], data: data42 };
                                      if (vErrors === null) {
                                        vErrors = [err104];
                                      } else {
                                        vErrors.push(err104);
                                      }
                                      errors++;
                                    }
                                    var _valid9 = _errs133 === errors;
                                    valid33 = valid33 || _valid9;
                                  }
                                  if (!valid33) {
                                    const err105 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/type", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/type/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.type, data: data42 };
                                    if (vErrors === null) {
                                      vErrors = [err105];
                                    } else {
                                      vErrors.push(err105);
                                    }
                                    errors++;
                                  } else {
                                    errors = _errs131;
                                    if (vErrors !== null) {
                                      if (_errs131) {
                                        vErrors.length = _errs131;
                                      } else {
                                        vErrors = null;
                                      }
                                    }
                                  }
                                }
                                if (data37.renamed_from !== void 0) {
                                  let data43 = data37.renamed_from;
                                  if (typeof data43 !== "string" && !(typeof data43 == "number" && isFinite(data43)) && typeof data43 !== "boolean") {
                                    const err106 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/renamed_from", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/renamed_from/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.renamed_from.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.renamed_from.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.renamed_from, data: data43 };
                                    if (vErrors === null) {
                                      vErrors = [err106];
                                    } else {
                                      vErrors.push(err106);
                                    }
                                    errors++;
                                  }
                                  if (typeof data43 === "string") {
                                    if (!pattern2.test(data43)) {
                                      const err107 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/renamed_from", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/renamed_from/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.renamed_from, data: data43 };
                                      if (vErrors === null) {
                                        vErrors = [err107];
                                      } else {
                                        vErrors.push(err107);
                                      }
                                      errors++;
                                    }
                                  }
                                }
                                if (data37.tests !== void 0) {
                                  let data44 = data37.tests;
                                  if (Array.isArray(data44)) {
                                    const len6 = data44.length;
                                    for (let i6 = 0; i6 < len6; i6++) {
                                      let data45 = data44[i6];
                                      const _errs140 = errors;
                                      let valid36 = true;
                                      const _errs141 = errors;
                                      if (!(data45 && typeof data45 == "object" && !Array.isArray(data45))) {
                                        const err108 = {};
                                        if (vErrors === null) {
                                          vErrors = [err108];
                                        } else {
                                          vErrors.push(err108);
                                        }
                                        errors++;
                                      }
                                      var _valid10 = _errs141 === errors;
                                      errors = _errs140;
                                      if (vErrors !== null) {
                                        if (_errs140) {
                                          vErrors.length = _errs140;
                                        } else {
                                          vErrors = null;
                                        }
                                      }
                                      let ifClause1;
                                      if (_valid10) {
                                        const _errs143 = errors;
                                        if (data45 && typeof data45 == "object" && !Array.isArray(data45)) {
                                          for (const key10 in data45) {
                                            if (!(key10 === "not_null" || key10 === "unique" || key10 === "accepted_values" || key10 === "expression" || key10 === "severity" || pattern0.test(key10))) {
                                              const err109 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key10 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then, data: data45 };
                                              if (vErrors === null) {
                                                vErrors = [err109];
                                              } else {
                                                vErrors.push(err109);
                                              }
                                              errors++;
                                            }
                                          }
                                          if (data45.not_null !== void 0) {
                                            let data46 = data45.not_null;
                                            if (data46 && typeof data46 == "object" && !Array.isArray(data46)) {
                                              for (const key11 in data46) {
                                                if (!(key11 === "severity" || pattern0.test(key11))) {
                                                  const err110 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/not_null", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/not_null/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key11 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null, data: data46 };
                                                  if (vErrors === null) {
                                                    vErrors = [err110];
                                                  } else {
                                                    vErrors.push(err110);
                                                  }
                                                  errors++;
                                                }
                                              }
                                              if (data46.severity !== void 0) {
                                                let data47 = data46.severity;
                                                const _errs150 = errors;
                                                let valid39 = false;
                                                const _errs151 = errors;
                                                if (!(data47 === "error" || data47 === "warn")) {
                                                  const err111 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[0], data: data47 };
                                                  if (vErrors === null) {
                                                    vErrors = [err111];
                                                  } else {
                                                    vErrors.push(err111);
                                                  }
                                                  errors++;
                                                }
                                                var _valid11 = _errs151 === errors;
                                                valid39 = valid39 || _valid11;
                                                if (!valid39) {
                                                  const _errs152 = errors;
                                                  if (typeof data47 === "string") {
                                                    if (!pattern12.test(data47)) {
                                                      const err112 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[1], data: data47 };
                                                      if (vErrors === null) {
                                                        vErrors = [err112];
                                                      } else {
                                                        vErrors.push(err112);
                                                      }
                                                      errors++;
                                                    }
                                                  } else {
                                                    const err113 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf[1], data: data47 };
                                                    if (vErrors === null) {
                                                      vErrors = [err113];
                                                    } else {
                                                      vErrors.push(err113);
                                                    }
                                                    errors++;
                                                  }
                                                  var _valid11 = _errs152 === errors;
                                                  valid39 = valid39 || _valid11;
                                                }
                                                if (!valid39) {
                                                  const err114 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/not_null/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/not_null/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.properties.severity, data: data47 };
                                                  if (vErrors === null) {
                                                    vErrors = [err114];
                                                  } else {
                                                    vErrors.push(err114);
                                                  }
                                                  errors++;
                                                } else {
                                                  errors = _errs150;
                                                  if (vErrors !== null) {
                                                    if (_errs150) {
                                                      vErrors.length = _errs150;
                                                    } else {
                                                      vErrors = null;
                                                    }
                                                  }
                                                }
                                              }
                                            } else {
                                              const err115 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/not_null", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/not_null/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.not_null, data: data46 };
                                              if (vErrors === null) {
                                                vErrors = [err115];
                                              } else {
                                                vErrors.push(err115);
                                              }
                                              errors++;
                                            }
                                          }
                                          if (data45.unique !== void 0) {
                                            let data48 = data45.unique;
                                            if (data48 && typeof data48 == "object" && !Array.isArray(data48)) {
                                              for (const key12 in data48) {
                                                if (!(key12 === "severity" || pattern0.test(key12))) {
                                                  const err116 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/unique", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/unique/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key12 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique, data: data48 };
                                                  if (vErrors === null) {
                                                    vErrors = [err116];
                                                  } else {
                                                    vErrors.push(err116);
                                                  }
                                                  errors++;
                                                }
                                              }
                                              if (data48.severity !== void 0) {
                                                let data49 = data48.severity;
                                                const _errs158 = errors;
                                                let valid41 = false;
                                                const _errs159 = errors;
                                                if (!(data49 === "error" || data49 === "warn")) {
                                                  const err117 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/unique/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[0], data: data49 };
                                                  if (vErrors === null) {
                                                    vErrors = [err117];
                                                  } else {
                                                    vErrors.push(err117);
                                                  }
                                                  errors++;
                                                }
                                                var _valid12 = _errs159 === errors;
                                                valid41 = valid41 || _valid12;
                                                if (!valid41) {
                                                  const _errs160 = errors;
                                                  if (typeof data49 === "string") {
                                                    if (!pattern12.test(data49)) {
                                                      const err118 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/unique/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[1], data: data49 };
                                                      if (vErrors === null) {
                                                        vErrors = [err118];
                                                      } else {
                                                        vErrors.push(err118);
                                                      }
                                                      errors++;
                                                    }
                                                  } else {
                                                    const err119 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/unique/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf[1], data: data49 };
                                                    if (vErrors === null) {
                                                      vErrors = [err119];
                                                    } else {
                                                      vErrors.push(err119);
                                                    }
                                                    errors++;
                                                  }
                                                  var _valid12 = _errs160 === errors;
                                                  valid41 = valid41 || _valid12;
                                                }
                                                if (!valid41) {
                                                  const err120 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/unique/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/unique/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.properties.severity, data: data49 };
                                                  if (vErrors === null) {
                                                    vErrors = [err120];
                                                  } else {
                                                    vErrors.push(err120);
                                                  }
                                                  errors++;
                                                } else {
                                                  errors = _errs158;
                                                  if (vErrors !== null) {
                                                    if (_errs158) {
                                                      vErrors.length = _errs158;
                                                    } else {
                                                      vErrors = null;
                                                    }
                                                  }
                                                }
                                              }
                                            } else {
                                              const err121 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/unique", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/unique/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.unique, data: data48 };
                                              if (vErrors === null) {
                                                vErrors = [err121];
                                              } else {
                                                vErrors.push(err121);
                                              }
                                              errors++;
                                            }
                                          }
                                          if (data45.accepted_values !== void 0) {
                                            let data50 = data45.accepted_values;
                                            if (!data50 || typeof data50 != "object") {
                                              const err122 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values, data: data50 };
                                              if (vErrors === null) {
                                                vErrors = [err122];
                                              } else {
                                                vErrors.push(err122);
                                              }
                                              errors++;
                                            }
                                            if (Array.isArray(data50)) {
                                              if (data50.length < 1) {
                                                const err123 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values, data: data50 };
                                                if (vErrors === null) {
                                                  vErrors = [err123];
                                                } else {
                                                  vErrors.push(err123);
                                                }
                                                errors++;
                                              }
                                              const len7 = data50.length;
                                              for (let i7 = 0; i7 < len7; i7++) {
                                                let data51 = data50[i7];
                                                if (typeof data51 !== "string" && !(typeof data51 == "number" && isFinite(data51)) && typeof data51 !== "boolean") {
                                                  const err124 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/" + i7, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/items/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.items.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.items.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.items, data: data51 };
                                                  if (vErrors === null) {
                                                    vErrors = [err124];
                                                  } else {
                                                    vErrors.push(err124);
                                                  }
                                                  errors++;
                                                }
                                              }
                                            }
                                            if (data50 && typeof data50 == "object" && !Array.isArray(data50)) {
                                              for (const key13 in data50) {
                                                if (!(key13 === "values" || key13 === "severity" || pattern0.test(key13))) {
                                                  const err125 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key13 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values, data: data50 };
                                                  if (vErrors === null) {
                                                    vErrors = [err125];
                                                  } else {
                                                    vErrors.push(err125);
                                                  }
                                                  errors++;
                                                }
                                              }
                                              if (data50.values !== void 0) {
                                                let data52 = data50.values;
                                                if (Array.isArray(data52)) {
                                                  if (data52.length < 1) {
                                                    const err126 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/values/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.values, data: data52 };
                                                    if (vErrors === null) {
                                                      vErrors = [err126];
                                                    } else {
                                                      vErrors.push(err126);
                                                    }
                                                    errors++;
                                                  }
                                                  const len8 = data52.length;
                                                  for (let i8 = 0; i8 < len8; i8++) {
                                                    let data53 = data52[i8];
                                                    if (typeof data53 !== "string" && !(typeof data53 == "number" && isFinite(data53)) && typeof data53 !== "boolean") {
                                                      const err127 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/values/" + i8, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/values/items/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.values.items.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.values.items.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.values.items, data: data53 };
                                                      if (vErrors === null) {
                                                        vErrors = [err127];
                                                      } else {
                                                        vErrors.push(err127);
                                                      }
                                                      errors++;
                                                    }
                                                  }
                                                } else {
                                                  const err128 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/values", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/values/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.values.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.values, data: data52 };
                                                  if (vErrors === null) {
                                                    vErrors = [err128];
                                                  } else {
                                                    vErrors.push(err128);
                                                  }
                                                  errors++;
                                                }
                                              }
                                              if (data50.severity !== void 0) {
                                                let data54 = data50.severity;
                                                const _errs172 = errors;
                                                let valid47 = false;
                                                const _errs173 = errors;
                                                if (!(data54 === "error" || data54 === "warn")) {
                                                  const err129 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[0], data: data54 };
                                                  if (vErrors === null) {
                                                    vErrors = [err129];
                                                  } else {
                                                    vErrors.push(err129);
                                                  }
                                                  errors++;
                                                }
                                                var _valid13 = _errs173 === errors;
                                                valid47 = valid47 || _valid13;
                                                if (!valid47) {
                                                  const _errs174 = errors;
                                                  if (typeof data54 === "string") {
                                                    if (!pattern12.test(data54)) {
                                                      const err130 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[1], data: data54 };
                                                      if (vErrors === null) {
                                                        vErrors = [err130];
                                                      } else {
                                                        vErrors.push(err130);
                                                      }
                                                      errors++;
                                                    }
                                                  } else {
                                                    const err131 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf[1], data: data54 };
                                                    if (vErrors === null) {
                                                      vErrors = [err131];
                                                    } else {
                                                      vErrors.push(err131);
                                                    }
                                                    errors++;
                                                  }
                                                  var _valid13 = _errs174 === errors;
                                                  valid47 = valid47 || _valid13;
                                                }
                                                if (!valid47) {
                                                  const err132 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/accepted_values/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/accepted_values/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.accepted_values.properties.severity, data: data54 };
                                                  if (vErrors === null) {
                                                    vErrors = [err132];
                                                  } else {
                                                    vErrors.push(err132);
                                                  }
                                                  errors++;
                                                } else {
                                                  errors = _errs172;
                                                  if (vErrors !== null) {
                                                    if (_errs172) {
                                                      vErrors.length = _errs172;
                                                    } else {
                                                      vErrors = null;
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          }
                                          if (data45.expression !== void 0) {
                                            let data55 = data45.expression;
                                            if (typeof data55 !== "string" && !(typeof data55 == "number" && isFinite(data55)) && typeof data55 !== "boolean" && !(data55 && typeof data55 == "object" && !Array.isArray(data55))) {
                                              const err133 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression, data: data55 };
                                              if (vErrors === null) {
                                                vErrors = [err133];
                                              } else {
                                                vErrors.push(err133);
                                              }
                                              errors++;
                                            }
                                            if (data55 && typeof data55 == "object" && !Array.isArray(data55)) {
                                              for (const key14 in data55) {
                                                if (!(key14 === "expression" || key14 === "severity" || pattern0.test(key14))) {
                                                  const err134 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key14 }, schema: false, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression, data: data55 };
                                                  if (vErrors === null) {
                                                    vErrors = [err134];
                                                  } else {
                                                    vErrors.push(err134);
                                                  }
                                                  errors++;
                                                }
                                              }
                                              if (data55.expression !== void 0) {
                                                let data56 = data55.expression;
                                                if (typeof data56 !== "string" && !(typeof data56 == "number" && isFinite(data56)) && typeof data56 !== "boolean") {
                                                  const err135 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression/expression", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/properties/expression/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.expression.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.expression.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.expression, data: data56 };
                                                  if (vErrors === null) {
                                                    vErrors = [err135];
                                                  } else {
                                                    vErrors.push(err135);
                                                  }
                                                  errors++;
                                                }
                                              }
                                              if (data55.severity !== void 0) {
                                                let data57 = data55.severity;
                                                const _errs182 = errors;
                                                let valid49 = false;
                                                const _errs183 = errors;
                                                if (!(data57 === "error" || data57 === "warn")) {
                                                  const err136 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[0], data: data57 };
                                                  if (vErrors === null) {
                                                    vErrors = [err136];
                                                  } else {
                                                    vErrors.push(err136);
                                                  }
                                                  errors++;
                                                }
                                                var _valid14 = _errs183 === errors;
                                                valid49 = valid49 || _valid14;
                                                if (!valid49) {
                                                  const _errs184 = errors;
                                                  if (typeof data57 === "string") {
                                                    if (!pattern12.test(data57)) {
                                                      const err137 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[1], data: data57 };
                                                      if (vErrors === null) {
                                                        vErrors = [err137];
                                                      } else {
                                                        vErrors.push(err137);
                                                      }
                                                      errors++;
                                                    }
                                                  } else {
                                                    const err138 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf[1], data: data57 };
                                                    if (vErrors === null) {
                                                      vErrors = [err138];
                                                    } else {
                                                      vErrors.push(err138);
                                                    }
                                                    errors++;
                                                  }
                                                  var _valid14 = _errs184 === errors;
                                                  valid49 = valid49 || _valid14;
                                                }
                                                if (!valid49) {
                                                  const err139 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/expression/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/expression/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.expression.properties.severity, data: data57 };
                                                  if (vErrors === null) {
                                                    vErrors = [err139];
                                                  } else {
                                                    vErrors.push(err139);
                                                  }
                                                  errors++;
                                                } else {
                                                  errors = _errs182;
                                                  if (vErrors !== null) {
                                                    if (_errs182) {
                                                      vErrors.length = _errs182;
                                                    } else {
                                                      vErrors = null;
                                                    }
                                                  }
                                                }
                                              }
                                            }
                                          }
                                          if (data45.severity !== void 0) {
                                            let data58 = data45.severity;
                                            const _errs187 = errors;
                                            let valid50 = false;
                                            const _errs188 = errors;
                                            if (!(data58 === "error" || data58 === "warn")) {
                                              const err140 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf[0], data: data58 };
                                              if (vErrors === null) {
                                                vErrors = [err140];
                                              } else {
                                                vErrors.push(err140);
                                              }
                                              errors++;
                                            }
                                            var _valid15 = _errs188 === errors;
                                            valid50 = valid50 || _valid15;
                                            if (!valid50) {
                                              const _errs189 = errors;
                                              if (typeof data58 === "string") {
                                                if (!pattern12.test(data58)) {
                                                  const err141 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf[1], data: data58 };
                                                  if (vErrors === null) {
                                                    vErrors = [err141];
                                                  } else {
                                                    vErrors.push(err141);
                                                  }
                                                  errors++;
                                                }
                                              } else {
                                                const err142 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf[1], data: data58 };
                                                if (vErrors === null) {
                                                  vErrors = [err142];
                                                } else {
                                                  vErrors.push(err142);
                                                }
                                                errors++;
                                              }
                                              var _valid15 = _errs189 === errors;
                                              valid50 = valid50 || _valid15;
                                            }
                                            if (!valid50) {
                                              const err143 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6 + "/severity", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.properties.severity, data: data58 };
                                              if (vErrors === null) {
                                                vErrors = [err143];
                                              } else {
                                                vErrors.push(err143);
                                              }
                                              errors++;
                                            } else {
                                              errors = _errs187;
                                              if (vErrors !== null) {
                                                if (_errs187) {
                                                  vErrors.length = _errs187;
                                                } else {
                                                  vErrors = null;
                                                }
                                              }
                                            }
                                          }
                                        } else {
                                          const err144 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/then/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.then, data: data45 };
                                          if (vErrors === null) {
                                            vErrors = [err144];
                                          } else {
                                            vErrors.push(err144);
                                          }
                                          errors++;
                                        }
                                        var _valid10 = _errs143 === errors;
                                        valid36 = _valid10;
                                        ifClause1 = "then";
                                      } else {
                                        const _errs191 = errors;
                                        const _errs192 = errors;
                                        let valid51 = false;
                                        const _errs193 = errors;
                                        if (!(data45 === "not_null" || data45 === "unique")) {
                                          const err145 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/else/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf[0].enum }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf[0].enum, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf[0], data: data45 };
                                          if (vErrors === null) {
                                            vErrors = [err145];
                                          } else {
                                            vErrors.push(err145);
                                          }
                                          errors++;
                                        }
                                        var _valid16 = _errs193 === errors;
                                        valid51 = valid51 || _valid16;
                                        if (!valid51) {
                                          const _errs194 = errors;
                                          if (typeof data45 === "string") {
                                            if (!pattern20.test(data45)) {
                                              const err146 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/else/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$" }, schema: "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$", parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf[1], data: data45 };
                                              if (vErrors === null) {
                                                vErrors = [err146];
                                              } else {
                                                vErrors.push(err146);
                                              }
                                              errors++;
                                            }
                                          } else {
                                            const err147 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/else/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf[1].type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf[1], data: data45 };
                                            if (vErrors === null) {
                                              vErrors = [err147];
                                            } else {
                                              vErrors.push(err147);
                                            }
                                            errors++;
                                          }
                                          var _valid16 = _errs194 === errors;
                                          valid51 = valid51 || _valid16;
                                        }
                                        if (!valid51) {
                                          const err148 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/else/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else.anyOf, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.else, data: data45 };
                                          if (vErrors === null) {
                                            vErrors = [err148];
                                          } else {
                                            vErrors.push(err148);
                                          }
                                          errors++;
                                        } else {
                                          errors = _errs192;
                                          if (vErrors !== null) {
                                            if (_errs192) {
                                              vErrors.length = _errs192;
                                            } else {
                                              vErrors = null;
                                            }
                                          }
                                        }
                                        var _valid10 = _errs191 === errors;
                                        valid36 = _valid10;
                                        ifClause1 = "else";
                                      }
                                      if (!valid36) {
                                        const err149 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests/" + i6, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/items/if", keyword: "if", params: { failingKeyword: ifClause1 }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items.if, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.items, data: data45 };
                                        if (vErrors === null) {
                                          vErrors = [err149];
                                        } else {
                                          vErrors.push(err149);
                                        }
                                        errors++;
                                      }
                                    }
                                  } else {
                                    const err150 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/tests", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/tests/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.tests, data: data44 };
                                    if (vErrors === null) {
                                      vErrors = [err150];
                                    } else {
                                      vErrors.push(err150);
                                    }
                                    errors++;
                                  }
                                }
                                if (data37.convert_using !== void 0) {
                                  let data59 = data37.convert_using;
                                  if (typeof data59 !== "string" && !(typeof data59 == "number" && isFinite(data59)) && typeof data59 !== "boolean") {
                                    const err151 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5 + "/convert_using", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/properties/convert_using/type", keyword: "type", params: { type: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.convert_using.type }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.convert_using.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.properties.convert_using, data: data59 };
                                    if (vErrors === null) {
                                      vErrors = [err151];
                                    } else {
                                      vErrors.push(err151);
                                    }
                                    errors++;
                                  }
                                }
                              } else {
                                const err152 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group/" + i5, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/items/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.items, data: data37 };
                                if (vErrors === null) {
                                  vErrors = [err152];
                                } else {
                                  vErrors.push(err152);
                                }
                                errors++;
                              }
                            }
                          } else {
                            const err153 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/group", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/group/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.group, data: data36 };
                            if (vErrors === null) {
                              vErrors = [err153];
                            } else {
                              vErrors.push(err153);
                            }
                            errors++;
                          }
                        }
                        if (data13.effective_timestamp !== void 0) {
                          let data60 = data13.effective_timestamp;
                          if (typeof data60 !== "boolean") {
                            const err154 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1 + "/effective_timestamp", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/properties/effective_timestamp/type", keyword: "type", params: { type: "boolean" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.effective_timestamp.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items.properties.effective_timestamp, data: data60 };
                            if (vErrors === null) {
                              vErrors = [err154];
                            } else {
                              vErrors.push(err154);
                            }
                            errors++;
                          }
                        }
                      } else {
                        const err155 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes/" + i1, schemaPath: "#/properties/model/properties/entities/items/properties/attributes/items/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.items.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes.items, data: data13 };
                        if (vErrors === null) {
                          vErrors = [err155];
                        } else {
                          vErrors.push(err155);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err156 = { instancePath: instancePath + "/model/entities/" + i0 + "/attributes", schemaPath: "#/properties/model/properties/entities/items/properties/attributes/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.items.properties.attributes.type, parentSchema: schema11.properties.model.properties.entities.items.properties.attributes, data: data12 };
                    if (vErrors === null) {
                      vErrors = [err156];
                    } else {
                      vErrors.push(err156);
                    }
                    errors++;
                  }
                }
              } else {
                const err157 = { instancePath: instancePath + "/model/entities/" + i0, schemaPath: "#/properties/model/properties/entities/items/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.entities.items.type, parentSchema: schema11.properties.model.properties.entities.items, data: data6 };
                if (vErrors === null) {
                  vErrors = [err157];
                } else {
                  vErrors.push(err157);
                }
                errors++;
              }
            }
          } else {
            const err158 = { instancePath: instancePath + "/model/entities", schemaPath: "#/properties/model/properties/entities/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.entities.type, parentSchema: schema11.properties.model.properties.entities, data: data5 };
            if (vErrors === null) {
              vErrors = [err158];
            } else {
              vErrors.push(err158);
            }
            errors++;
          }
        }
        if (data0.relationships !== void 0) {
          let data61 = data0.relationships;
          if (Array.isArray(data61)) {
            const len9 = data61.length;
            for (let i9 = 0; i9 < len9; i9++) {
              let data62 = data61[i9];
              const _errs205 = errors;
              let valid55 = false;
              const _errs206 = errors;
              if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                if (data62.source_entity_id === void 0) {
                  const err159 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/0/anyOf/0/required", keyword: "required", params: { missingProperty: "source_entity_id" }, schema: schema11.properties.model.properties.relationships.items.allOf[0].anyOf[0].required, parentSchema: schema11.properties.model.properties.relationships.items.allOf[0].anyOf[0], data: data62 };
                  if (vErrors === null) {
                    vErrors = [err159];
                  } else {
                    vErrors.push(err159);
                  }
                  errors++;
                }
              }
              var _valid17 = _errs206 === errors;
              valid55 = valid55 || _valid17;
              if (!valid55) {
                const _errs207 = errors;
                if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                  if (data62.source_entity === void 0) {
                    const err160 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/0/anyOf/1/required", keyword: "required", params: { missingProperty: "source_entity" }, schema: schema11.properties.model.properties.relationships.items.allOf[0].anyOf[1].required, parentSchema: schema11.properties.model.properties.relationships.items.allOf[0].anyOf[1], data: data62 };
                    if (vErrors === null) {
                      vErrors = [err160];
                    } else {
                      vErrors.push(err160);
                    }
                    errors++;
                  }
                }
                var _valid17 = _errs207 === errors;
                valid55 = valid55 || _valid17;
              }
              if (!valid55) {
                const err161 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/0/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.relationships.items.allOf[0].anyOf, parentSchema: schema11.properties.model.properties.relationships.items.allOf[0], data: data62 };
                if (vErrors === null) {
                  vErrors = [err161];
                } else {
                  vErrors.push(err161);
                }
                errors++;
              } else {
                errors = _errs205;
                if (vErrors !== null) {
                  if (_errs205) {
                    vErrors.length = _errs205;
                  } else {
                    vErrors = null;
                  }
                }
              }
              const _errs209 = errors;
              let valid56 = false;
              const _errs210 = errors;
              if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                if (data62.target_entity_id === void 0) {
                  const err162 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/1/anyOf/0/required", keyword: "required", params: { missingProperty: "target_entity_id" }, schema: schema11.properties.model.properties.relationships.items.allOf[1].anyOf[0].required, parentSchema: schema11.properties.model.properties.relationships.items.allOf[1].anyOf[0], data: data62 };
                  if (vErrors === null) {
                    vErrors = [err162];
                  } else {
                    vErrors.push(err162);
                  }
                  errors++;
                }
              }
              var _valid18 = _errs210 === errors;
              valid56 = valid56 || _valid18;
              if (!valid56) {
                const _errs211 = errors;
                if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                  if (data62.target_entity === void 0) {
                    const err163 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/1/anyOf/1/required", keyword: "required", params: { missingProperty: "target_entity" }, schema: schema11.properties.model.properties.relationships.items.allOf[1].anyOf[1].required, parentSchema: schema11.properties.model.properties.relationships.items.allOf[1].anyOf[1], data: data62 };
                    if (vErrors === null) {
                      vErrors = [err163];
                    } else {
                      vErrors.push(err163);
                    }
                    errors++;
                  }
                }
                var _valid18 = _errs211 === errors;
                valid56 = valid56 || _valid18;
              }
              if (!valid56) {
                const err164 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/1/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.relationships.items.allOf[1].anyOf, parentSchema: schema11.properties.model.properties.relationships.items.allOf[1], data: data62 };
                if (vErrors === null) {
                  vErrors = [err164];
                } else {
                  vErrors.push(err164);
                }
                errors++;
              } else {
                errors = _errs209;
                if (vErrors !== null) {
                  if (_errs209) {
                    vErrors.length = _errs209;
                  } else {
                    vErrors = null;
                  }
                }
              }
              const _errs213 = errors;
              const _errs214 = errors;
              if (errors === _errs214) {
                if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                  let missing1;
                  if (data62.source_entity_id === void 0 && (missing1 = "source_entity_id") || data62.source_entity === void 0 && (missing1 = "source_entity")) {
                    const err165 = {};
                    if (vErrors === null) {
                      vErrors = [err165];
                    } else {
                      vErrors.push(err165);
                    }
                    errors++;
                  }
                } else {
                  const err166 = {};
                  if (vErrors === null) {
                    vErrors = [err166];
                  } else {
                    vErrors.push(err166);
                  }
                  errors++;
                }
              }
              var valid57 = _errs214 === errors;
              if (valid57) {
                const err167 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/2/not", keyword: "not", params: {}, schema: schema11.properties.model.properties.relationships.items.allOf[2].not, parentSchema: schema11.properties.model.properties.relationships.items.allOf[2], data: data62 };
                if (vErrors === null) {
                  vErrors = [err167];
                } else {
                  vErrors.push(err167);
                }
                errors++;
              } else {
                errors = _errs213;
                if (vErrors !== null) {
                  if (_errs213) {
                    vErrors.length = _errs213;
                  } else {
                    vErrors = null;
                  }
                }
              }
              const _errs217 = errors;
              const _errs218 = errors;
              if (errors === _errs218) {
                if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                  let missing2;
                  if (data62.target_entity_id === void 0 && (missing2 = "target_entity_id") || data62.target_entity === void 0 && (missing2 = "target_entity")) {
                    const err168 = {};
                    if (vErrors === null) {
                      vErrors = [err168];
                    } else {
                      vErrors.push(err168);
                    }
                    errors++;
                  }
                } else {
                  const err169 = {};
                  if (vErrors === null) {
                    vErrors = [err169];
                  } else {
                    vErrors.push(err169);
                  }
                  errors++;
                }
              }
              var valid58 = _errs218 === errors;
              if (valid58) {
                const err170 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/allOf/3/not", keyword: "not", params: {}, schema: schema11.properties.model.properties.relationships.items.allOf[3].not, parentSchema: schema11.properties.model.properties.relationships.items.allOf[3], data: data62 };
                if (vErrors === null) {
                  vErrors = [err170];
                } else {
                  vErrors.push(err170);
                }
                errors++;
              } else {
                errors = _errs217;
                if (vErrors !== null) {
                  if (_errs217) {
                    vErrors.length = _errs217;
                  } else {
                    vErrors = null;
                  }
                }
              }
              if (data62 && typeof data62 == "object" && !Array.isArray(data62)) {
                if (data62.name === void 0) {
                  const err171 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/required", keyword: "required", params: { missingProperty: "name" }, schema: schema11.properties.model.properties.relationships.items.required, parentSchema: schema11.properties.model.properties.relationships.items, data: data62 };
                  if (vErrors === null) {
                    vErrors = [err171];
                  } else {
                    vErrors.push(err171);
                  }
                  errors++;
                }
                if (data62.definition === void 0) {
                  const err172 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema11.properties.model.properties.relationships.items.required, parentSchema: schema11.properties.model.properties.relationships.items, data: data62 };
                  if (vErrors === null) {
                    vErrors = [err172];
                  } else {
                    vErrors.push(err172);
                  }
                  errors++;
                }
                for (const key15 in data62) {
                  if (!(func2.call(schema11.properties.model.properties.relationships.items.properties, key15) || pattern0.test(key15))) {
                    const err173 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key15 }, schema: false, parentSchema: schema11.properties.model.properties.relationships.items, data: data62 };
                    if (vErrors === null) {
                      vErrors = [err173];
                    } else {
                      vErrors.push(err173);
                    }
                    errors++;
                  }
                }
                if (data62.name !== void 0) {
                  let data63 = data62.name;
                  if (typeof data63 !== "string" && !(typeof data63 == "number" && isFinite(data63)) && typeof data63 !== "boolean") {
                    const err174 = { instancePath: instancePath + "/model/relationships/" + i9 + "/name", schemaPath: "#/properties/model/properties/relationships/items/properties/name/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.name.type }, schema: schema11.properties.model.properties.relationships.items.properties.name.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.name, data: data63 };
                    if (vErrors === null) {
                      vErrors = [err174];
                    } else {
                      vErrors.push(err174);
                    }
                    errors++;
                  }
                  if (typeof data63 === "string") {
                    if (!pattern2.test(data63)) {
                      const err175 = { instancePath: instancePath + "/model/relationships/" + i9 + "/name", schemaPath: "#/properties/model/properties/relationships/items/properties/name/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.relationships.items.properties.name, data: data63 };
                      if (vErrors === null) {
                        vErrors = [err175];
                      } else {
                        vErrors.push(err175);
                      }
                      errors++;
                    }
                  }
                }
                if (data62.definition !== void 0) {
                  let data64 = data62.definition;
                  if (typeof data64 !== "string" && !(typeof data64 == "number" && isFinite(data64)) && typeof data64 !== "boolean") {
                    const err176 = { instancePath: instancePath + "/model/relationships/" + i9 + "/definition", schemaPath: "#/properties/model/properties/relationships/items/properties/definition/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.definition.type }, schema: schema11.properties.model.properties.relationships.items.properties.definition.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.definition, data: data64 };
                    if (vErrors === null) {
                      vErrors = [err176];
                    } else {
                      vErrors.push(err176);
                    }
                    errors++;
                  }
                }
                if (data62.description !== void 0) {
                  let data65 = data62.description;
                  if (typeof data65 !== "string" && !(typeof data65 == "number" && isFinite(data65)) && typeof data65 !== "boolean") {
                    const err177 = { instancePath: instancePath + "/model/relationships/" + i9 + "/description", schemaPath: "#/properties/model/properties/relationships/items/properties/description/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.description.type }, schema: schema11.properties.model.properties.relationships.items.properties.description.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.description, data: data65 };
                    if (vErrors === null) {
                      vErrors = [err177];
                    } else {
                      vErrors.push(err177);
                    }
                    errors++;
                  }
                }
                if (data62.source_entity_id !== void 0) {
                  let data66 = data62.source_entity_id;
                  if (typeof data66 !== "string" && !(typeof data66 == "number" && isFinite(data66)) && typeof data66 !== "boolean") {
                    const err178 = { instancePath: instancePath + "/model/relationships/" + i9 + "/source_entity_id", schemaPath: "#/properties/model/properties/relationships/items/properties/source_entity_id/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.source_entity_id.type }, schema: schema11.properties.model.properties.relationships.items.properties.source_entity_id.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.source_entity_id, data: data66 };
                    if (vErrors === null) {
                      vErrors = [err178];
                    } else {
                      vErrors.push(err178);
                    }
                    errors++;
                  }
                }
                if (data62.target_entity_id !== void 0) {
                  let data67 = data62.target_entity_id;
                  if (typeof data67 !== "string" && !(typeof data67 == "number" && isFinite(data67)) && typeof data67 !== "boolean") {
                    const err179 = { instancePath: instancePath + "/model/relationships/" + i9 + "/target_entity_id", schemaPath: "#/properties/model/properties/relationships/items/properties/target_entity_id/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.target_entity_id.type }, schema: schema11.properties.model.properties.relationships.items.properties.target_entity_id.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.target_entity_id, data: data67 };
                    if (vErrors === null) {
                      vErrors = [err179];
                    } else {
                      vErrors.push(err179);
                    }
                    errors++;
                  }
                }
                if (data62.source_entity !== void 0) {
                  let data68 = data62.source_entity;
                  if (typeof data68 !== "string" && !(typeof data68 == "number" && isFinite(data68)) && typeof data68 !== "boolean") {
                    const err180 = { instancePath: instancePath + "/model/relationships/" + i9 + "/source_entity", schemaPath: "#/properties/model/properties/relationships/items/properties/source_entity/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.source_entity.type }, schema: schema11.properties.model.properties.relationships.items.properties.source_entity.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.source_entity, data: data68 };
                    if (vErrors === null) {
                      vErrors = [err180];
                    } else {
                      vErrors.push(err180);
                    }
                    errors++;
                  }
                }
                if (data62.target_entity !== void 0) {
                  let data69 = data62.target_entity;
                  if (typeof data69 !== "string" && !(typeof data69 == "number" && isFinite(data69)) && typeof data69 !== "boolean") {
                    const err181 = { instancePath: instancePath + "/model/relationships/" + i9 + "/target_entity", schemaPath: "#/properties/model/properties/relationships/items/properties/target_entity/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.target_entity.type }, schema: schema11.properties.model.properties.relationships.items.properties.target_entity.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.target_entity, data: data69 };
                    if (vErrors === null) {
                      vErrors = [err181];
                    } else {
                      vErrors.push(err181);
                    }
                    errors++;
                  }
                }
                if (data62.renamed_from !== void 0) {
                  let data70 = data62.renamed_from;
                  if (typeof data70 !== "string" && !(typeof data70 == "number" && isFinite(data70)) && typeof data70 !== "boolean") {
                    const err182 = { instancePath: instancePath + "/model/relationships/" + i9 + "/renamed_from", schemaPath: "#/properties/model/properties/relationships/items/properties/renamed_from/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.renamed_from.type }, schema: schema11.properties.model.properties.relationships.items.properties.renamed_from.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.renamed_from, data: data70 };
                    if (vErrors === null) {
                      vErrors = [err182];
                    } else {
                      vErrors.push(err182);
                    }
                    errors++;
                  }
                  if (typeof data70 === "string") {
                    if (!pattern2.test(data70)) {
                      const err183 = { instancePath: instancePath + "/model/relationships/" + i9 + "/renamed_from", schemaPath: "#/properties/model/properties/relationships/items/properties/renamed_from/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema11.properties.model.properties.relationships.items.properties.renamed_from, data: data70 };
                      if (vErrors === null) {
                        vErrors = [err183];
                      } else {
                        vErrors.push(err183);
                      }
                      errors++;
                    }
                  }
                }
                if (data62.tests !== void 0) {
                  let data71 = data62.tests;
                  if (Array.isArray(data71)) {
                    const len10 = data71.length;
                    for (let i10 = 0; i10 < len10; i10++) {
                      let data72 = data71[i10];
                      const _errs240 = errors;
                      let valid62 = true;
                      const _errs241 = errors;
                      if (!(data72 && typeof data72 == "object" && !Array.isArray(data72))) {
                        const err184 = {};
                        if (vErrors === null) {
                          vErrors = [err184];
                        } else {
                          vErrors.push(err184);
                        }
                        errors++;
                      }
                      var _valid19 = _errs241 === errors;
                      errors = _errs240;
                      if (vErrors !== null) {
                        if (_errs240) {
                          vErrors.length = _errs240;
                        } else {
                          vErrors = null;
                        }
                      }
                      let ifClause2;
                      if (_valid19) {
                        const _errs243 = errors;
                        if (data72 && typeof data72 == "object" && !Array.isArray(data72)) {
                          for (const key16 in data72) {
                            if (!(key16 === "target_exists" || key16 === "severity" || pattern0.test(key16))) {
                              const err185 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key16 }, schema: false, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then, data: data72 };
                              if (vErrors === null) {
                                vErrors = [err185];
                              } else {
                                vErrors.push(err185);
                              }
                              errors++;
                            }
                          }
                          if (data72.target_exists !== void 0) {
                            let data73 = data72.target_exists;
                            if (data73 && typeof data73 == "object" && !Array.isArray(data73)) {
                              for (const key17 in data73) {
                                if (!(key17 === "severity" || pattern0.test(key17))) {
                                  const err186 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/target_exists", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/target_exists/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key17 }, schema: false, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists, data: data73 };
                                  if (vErrors === null) {
                                    vErrors = [err186];
                                  } else {
                                    vErrors.push(err186);
                                  }
                                  errors++;
                                }
                              }
                              if (data73.severity !== void 0) {
                                let data74 = data73.severity;
                                const _errs250 = errors;
                                let valid65 = false;
                                const _errs251 = errors;
                                if (!(data74 === "error" || data74 === "warn")) {
                                  const err187 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/target_exists/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/target_exists/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf[0], data: data74 };
                                  if (vErrors === null) {
                                    vErrors = [err187];
                                  } else {
                                    vErrors.push(err187);
                                  }
                                  errors++;
                                }
                                var _valid20 = _errs251 === errors;
                                valid65 = valid65 || _valid20;
                                if (!valid65) {
                                  const _errs252 = errors;
                                  if (typeof data74 === "string") {
                                    if (!pattern12.test(data74)) {
                                      const err188 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/target_exists/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/target_exists/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf[1], data: data74 };
                                      if (vErrors === null) {
                                        vErrors = [err188];
                                      } else {
                                        vErrors.push(err188);
                                      }
                                      errors++;
                                    }
                                  } else {
                                    const err189 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/target_exists/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/target_exists/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf[1], data: data74 };
                                    if (vErrors === null) {
                                      vErrors = [err189];
                                    } else {
                                      vErrors.push(err189);
                                    }
                                    errors++;
                                  }
                                  var _valid20 = _errs252 === errors;
                                  valid65 = valid65 || _valid20;
                                }
                                if (!valid65) {
                                  const err190 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/target_exists/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/target_exists/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.properties.severity, data: data74 };
                                  if (vErrors === null) {
                                    vErrors = [err190];
                                  } else {
                                    vErrors.push(err190);
                                  }
                                  errors++;
                                } else {
                                  errors = _errs250;
                                  if (vErrors !== null) {
                                    if (_errs250) {
                                      vErrors.length = _errs250;
                                    } else {
                                      vErrors = null;
                                    }
                                  }
                                }
                              }
                            } else {
                              const err191 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/target_exists", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/target_exists/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.target_exists, data: data73 };
                              if (vErrors === null) {
                                vErrors = [err191];
                              } else {
                                vErrors.push(err191);
                              }
                              errors++;
                            }
                          }
                          if (data72.severity !== void 0) {
                            let data75 = data72.severity;
                            const _errs255 = errors;
                            let valid66 = false;
                            const _errs256 = errors;
                            if (!(data75 === "error" || data75 === "warn")) {
                              const err192 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf[0].enum }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf[0].enum, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf[0], data: data75 };
                              if (vErrors === null) {
                                vErrors = [err192];
                              } else {
                                vErrors.push(err192);
                              }
                              errors++;
                            }
                            var _valid21 = _errs256 === errors;
                            valid66 = valid66 || _valid21;
                            if (!valid66) {
                              const _errs257 = errors;
                              if (typeof data75 === "string") {
                                if (!pattern12.test(data75)) {
                                  const err193 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf[1], data: data75 };
                                  if (vErrors === null) {
                                    vErrors = [err193];
                                  } else {
                                    vErrors.push(err193);
                                  }
                                  errors++;
                                }
                              } else {
                                const err194 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf[1].type, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf[1], data: data75 };
                                if (vErrors === null) {
                                  vErrors = [err194];
                                } else {
                                  vErrors.push(err194);
                                }
                                errors++;
                              }
                              var _valid21 = _errs257 === errors;
                              valid66 = valid66 || _valid21;
                            }
                            if (!valid66) {
                              const err195 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10 + "/severity", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity.anyOf, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.properties.severity, data: data75 };
                              if (vErrors === null) {
                                vErrors = [err195];
                              } else {
                                vErrors.push(err195);
                              }
                              errors++;
                            } else {
                              errors = _errs255;
                              if (vErrors !== null) {
                                if (_errs255) {
                                  vErrors.length = _errs255;
                                } else {
                                  vErrors = null;
                                }
                              }
                            }
                          }
                        } else {
                          const err196 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/then/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.then.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.then, data: data72 };
                          if (vErrors === null) {
                            vErrors = [err196];
                          } else {
                            vErrors.push(err196);
                          }
                          errors++;
                        }
                        var _valid19 = _errs243 === errors;
                        valid62 = _valid19;
                        ifClause2 = "then";
                      } else {
                        const _errs259 = errors;
                        const _errs260 = errors;
                        let valid67 = false;
                        const _errs261 = errors;
                        if (!(data72 === "target_exists")) {
                          const err197 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/else/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf[0].enum }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf[0].enum, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf[0], data: data72 };
                          if (vErrors === null) {
                            vErrors = [err197];
                          } else {
                            vErrors.push(err197);
                          }
                          errors++;
                        }
                        var _valid22 = _errs261 === errors;
                        valid67 = valid67 || _valid22;
                        if (!valid67) {
                          const _errs262 = errors;
                          if (typeof data72 === "string") {
                            if (!pattern43.test(data72)) {
                              const err198 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/else/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Tt][Aa][Rr][Gg][Ee][Tt]_[Ee][Xx][Ii][Ss][Tt][Ss])$" }, schema: "^([Tt][Aa][Rr][Gg][Ee][Tt]_[Ee][Xx][Ii][Ss][Tt][Ss])$", parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf[1], data: data72 };
                              if (vErrors === null) {
                                vErrors = [err198];
                              } else {
                                vErrors.push(err198);
                              }
                              errors++;
                            }
                          } else {
                            const err199 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/else/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf[1].type, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf[1], data: data72 };
                            if (vErrors === null) {
                              vErrors = [err199];
                            } else {
                              vErrors.push(err199);
                            }
                            errors++;
                          }
                          var _valid22 = _errs262 === errors;
                          valid67 = valid67 || _valid22;
                        }
                        if (!valid67) {
                          const err200 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/else/anyOf", keyword: "anyOf", params: {}, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.else.anyOf, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items.else, data: data72 };
                          if (vErrors === null) {
                            vErrors = [err200];
                          } else {
                            vErrors.push(err200);
                          }
                          errors++;
                        } else {
                          errors = _errs260;
                          if (vErrors !== null) {
                            if (_errs260) {
                              vErrors.length = _errs260;
                            } else {
                              vErrors = null;
                            }
                          }
                        }
                        var _valid19 = _errs259 === errors;
                        valid62 = _valid19;
                        ifClause2 = "else";
                      }
                      if (!valid62) {
                        const err201 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests/" + i10, schemaPath: "#/properties/model/properties/relationships/items/properties/tests/items/if", keyword: "if", params: { failingKeyword: ifClause2 }, schema: schema11.properties.model.properties.relationships.items.properties.tests.items.if, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests.items, data: data72 };
                        if (vErrors === null) {
                          vErrors = [err201];
                        } else {
                          vErrors.push(err201);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err202 = { instancePath: instancePath + "/model/relationships/" + i9 + "/tests", schemaPath: "#/properties/model/properties/relationships/items/properties/tests/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.relationships.items.properties.tests.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.tests, data: data71 };
                    if (vErrors === null) {
                      vErrors = [err202];
                    } else {
                      vErrors.push(err202);
                    }
                    errors++;
                  }
                }
                if (data62.id !== void 0) {
                  let data76 = data62.id;
                  if (typeof data76 !== "string" && !(typeof data76 == "number" && isFinite(data76)) && typeof data76 !== "boolean") {
                    const err203 = { instancePath: instancePath + "/model/relationships/" + i9 + "/id", schemaPath: "#/properties/model/properties/relationships/items/properties/id/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.id.type }, schema: schema11.properties.model.properties.relationships.items.properties.id.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.id, data: data76 };
                    if (vErrors === null) {
                      vErrors = [err203];
                    } else {
                      vErrors.push(err203);
                    }
                    errors++;
                  }
                }
                if (data62.type !== void 0) {
                  let data77 = data62.type;
                  if (typeof data77 !== "string" && !(typeof data77 == "number" && isFinite(data77)) && typeof data77 !== "boolean") {
                    const err204 = { instancePath: instancePath + "/model/relationships/" + i9 + "/type", schemaPath: "#/properties/model/properties/relationships/items/properties/type/type", keyword: "type", params: { type: schema11.properties.model.properties.relationships.items.properties.type.type }, schema: schema11.properties.model.properties.relationships.items.properties.type.type, parentSchema: schema11.properties.model.properties.relationships.items.properties.type, data: data77 };
                    if (vErrors === null) {
                      vErrors = [err204];
                    } else {
                      vErrors.push(err204);
                    }
                    errors++;
                  }
                }
              } else {
                const err205 = { instancePath: instancePath + "/model/relationships/" + i9, schemaPath: "#/properties/model/properties/relationships/items/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.properties.relationships.items.type, parentSchema: schema11.properties.model.properties.relationships.items, data: data62 };
                if (vErrors === null) {
                  vErrors = [err205];
                } else {
                  vErrors.push(err205);
                }
                errors++;
              }
            }
          } else {
            const err206 = { instancePath: instancePath + "/model/relationships", schemaPath: "#/properties/model/properties/relationships/type", keyword: "type", params: { type: "array" }, schema: schema11.properties.model.properties.relationships.type, parentSchema: schema11.properties.model.properties.relationships, data: data61 };
            if (vErrors === null) {
              vErrors = [err206];
            } else {
              vErrors.push(err206);
            }
            errors++;
          }
        }
      } else {
        const err207 = { instancePath: instancePath + "/model", schemaPath: "#/properties/model/type", keyword: "type", params: { type: "object" }, schema: schema11.properties.model.type, parentSchema: schema11.properties.model, data: data0 };
        if (vErrors === null) {
          vErrors = [err207];
        } else {
          vErrors.push(err207);
        }
        errors++;
      }
    }
  } else {
    const err208 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema11.type, parentSchema: schema11, data };
    if (vErrors === null) {
      vErrors = [err208];
    } else {
      vErrors.push(err208);
    }
    errors++;
  }
  validate10.errors = vErrors;
  return errors === 0;
}
var mapping = validate11;
var schema12 = { "title": "a mapping file", "type": "object", "properties": { "entity_id": { "description": "The entity that this file feeds.", "type": ["string", "number", "boolean"] }, "mapping_groups": { "description": "Sets of tables that identify instances in the same way.", "type": "array", "items": { "title": "a mapping group", "type": "object", "properties": { "name": { "description": "Names the group.", "type": ["string", "number", "boolean"] }, "allow_multiple_identifiers": { "description": "Makes each entry of primary_keys an alternative identifier.", "type": "boolean" }, "tables": { "description": "The source tables. At one instant, the one listed first wins.", "type": "array", "items": { "title": "a table", "type": "object", "properties": { "table": { "description": 'A table or view, named as in SQL: stage.Orders folds to lower case, stage."Orders" does not.', "type": ["string", "number", "boolean"] }, "renamed_from": { "description": "The name under which this table was mapped before, so that it continues that history.", "type": ["string", "number", "boolean"] }, "connection": { "description": "The profile to read it from. By default the workflow's.", "type": ["string", "number", "boolean"] }, "files": { "description": "A glob under the location of a files profile, which matches .csv, .csv.gz or .parquet files.", "type": ["string", "number", "boolean"] }, "pick": { "description": "With newest, only the last matching file in name order is read.", "anyOf": [{ "enum": ["all", "newest"] }, { "type": "string", "pattern": "^([Aa][Ll][Ll]|[Nn][Ee][Ww][Ee][Ss][Tt])$" }] }, "columns": { "description": "The types of the files' columns, by name. A CSV column that is not listed is text.", "type": "object", "additionalProperties": { "description": "A type.", "anyOf": [{ "enum": ["boolean", "bigint", "numeric", "date", "timestamp", "timestamptz", "text", "jsonb", "uuid"] }, { "type": "string", "pattern": "^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$" }] } }, "date_order": { "description": "How the files' listed columns write 01/02/2024: day first, or month first.", "anyOf": [{ "enum": ["dmy", "mdy"] }, { "type": "string", "pattern": "^([Dd][Mm][Yy]|[Mm][Dd][Yy])$" }] }, "decimal": { "description": "The decimal mark of the files' listed columns.", "anyOf": [{ "enum": ["point", "comma"] }, { "type": "string", "pattern": "^([Pp][Oo][Ii][Nn][Tt]|[Cc][Oo][Mm][Mm][Aa])$" }] }, "primary_keys": { "description": "What identifies an instance. Several make a composite key.", "type": "array", "items": { "description": "An SQL expression.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "ingestion_strategy": { "description": "FULL (the default) is a snapshot of now and FULL_LOG a whole history. The other two read past a watermark, or the new files.", "anyOf": [{ "enum": ["FULL", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"] }, { "type": "string", "pattern": "^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$" }] }, "entity_effective_timestamp_expression": { "description": "When a row became true. By default the time of the load.", "type": ["string", "number", "boolean"] }, "where": { "description": "An SQL condition. Other rows are not read.", "type": ["string", "number", "boolean"] }, "batch_expression": { "description": "The watermark of an INCREMENTAL or TRANSACTIONAL table: a time or a number that grows.", "type": ["string", "number", "boolean"] }, "effective_datetime": { "description": "The old name of batch_expression.", "type": ["string", "number", "boolean"] }, "lookback": { "description": "How far before the stored watermark to read again. By default 1 hour, or 10000 for a number.", "type": ["string", "number", "boolean"] }, "freshness": { "description": "How old its newest watermark or clock may be.", "title": "the freshness", "type": "object", "properties": { "warn_after": { "description": "A length of time, such as 12 hours. Past it, a load warns.", "type": ["string", "number", "boolean"] }, "error_after": { "description": "A length of time, such as 2 days. Past it, a load still loads, and ends with status 1.", "type": ["string", "number", "boolean"] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "tie_breaker": { "description": "A number or a time. Of rows with one key and time, the highest wins.", "type": ["string", "number", "boolean"] }, "on_missing": { "description": "Whether a key that vanishes from a FULL table keeps its values.", "anyOf": [{ "enum": ["keep", "close"] }, { "type": "string", "pattern": "^([Kk][Ee][Ee][Pp]|[Cc][Ll][Oo][Ss][Ee])$" }] }, "valid_to": { "description": "When a row stops being true. NULL, infinity and the year 9999 mean no end.", "type": ["string", "number", "boolean"] }, "deleted_when": { "description": "An SQL condition. Where it is true, the row says that its key is gone.", "type": ["string", "number", "boolean"] }, "history_of": { "description": "Another table of this group, whose past these rows are: a snapshot or a type 2 dimension.", "type": ["string", "number", "boolean"] }, "priority": { "description": "A whole number, by default 0. The highest priority that has a value gives the attribute's.", "type": ["string", "number", "boolean"] }, "attributes": { "description": "The attributes that this table feeds.", "type": "array", "items": { "title": "an attribute mapping", "type": "object", "properties": { "id": { "description": "An attribute or a group member of the entity.", "type": ["string", "number", "boolean"] }, "transformation_expression": { "description": "An SQL expression over the table's columns that gives the value.", "type": ["string", "number", "boolean"] }, "repair_using": { "description": "An SQL expression over `value` that mends what the expression being replaced has loaded.", "type": ["string", "number", "boolean"] }, "where": { "description": "An SQL condition. Other rows say nothing about this attribute.", "type": ["string", "number", "boolean"] }, "ingestion_strategy": { "description": "Replaces the table's strategy for this attribute.", "anyOf": [{ "enum": ["FULL", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"] }, { "type": "string", "pattern": "^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$" }] }, "attribute_effective_timestamp_expression": { "description": "This attribute's own clock. Needs effective_timestamp: true.", "type": ["string", "number", "boolean"] }, "effective_timestamp_expression": { "description": "Another spelling of attribute_effective_timestamp_expression.", "type": ["string", "number", "boolean"] }, "priority": { "description": "A whole number that replaces the table's priority for this attribute.", "type": ["string", "number", "boolean"] } }, "required": ["id", "transformation_expression"], "allOf": [{ "title": "an attribute mapping", "not": { "type": "object", "required": ["attribute_effective_timestamp_expression", "effective_timestamp_expression"] } }], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } } }, "required": ["table", "primary_keys"], "allOf": [{ "title": "a table", "not": { "type": "object", "required": ["batch_expression", "effective_datetime"] } }], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "minItems": 1 }, "relationships": { "description": "The links that these tables hold.", "type": "array", "items": { "title": "a relationship mapping", "type": "object", "properties": { "id": { "description": "The relationship's full id, <SOURCE>_<name>_<TARGET>, or its name alone.", "type": ["string", "number", "boolean"] }, "source_table": { "description": "The table of this group whose rows hold the link.", "type": ["string", "number", "boolean"] }, "target_transformation_expression": { "description": "An SQL expression that gives the target's key.", "type": ["string", "number", "boolean"] }, "cardinality": { "description": "With many, links add up instead of replacing each other.", "anyOf": [{ "enum": ["one", "many"] }, { "type": "string", "pattern": "^([Oo][Nn][Ee]|[Mm][Aa][Nn][Yy])$" }] }, "priority": { "description": "A whole number that replaces the table's priority for this relationship.", "type": ["string", "number", "boolean"] }, "atomic_context": { "description": "Accepted, and not used.", "type": ["string", "number", "boolean"] } }, "required": ["id", "source_table", "target_transformation_expression"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } } }, "required": ["name", "tables"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "minItems": 1 }, "template_model_source": { "description": "Accepted, and not used.", "type": ["string", "number", "boolean"] }, "template_generated_at": { "description": "Accepted, and not used.", "type": ["string", "number", "boolean"] } }, "required": ["entity_id", "mapping_groups"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false };
var pattern47 = new RegExp("^([Aa][Ll][Ll]|[Nn][Ee][Ww][Ee][Ss][Tt])$", "u");
var pattern48 = new RegExp("^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$", "u");
var pattern49 = new RegExp("^([Dd][Mm][Yy]|[Mm][Dd][Yy])$", "u");
var pattern50 = new RegExp("^([Pp][Oo][Ii][Nn][Tt]|[Cc][Oo][Mm][Mm][Aa])$", "u");
var pattern51 = new RegExp("^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$", "u");
var pattern53 = new RegExp("^([Kk][Ee][Ee][Pp]|[Cc][Ll][Oo][Ss][Ee])$", "u");
var pattern57 = new RegExp("^([Oo][Nn][Ee]|[Mm][Aa][Nn][Yy])$", "u");
function validate11(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.entity_id === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "entity_id" }, schema: schema12.required, parentSchema: schema12, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    if (data.mapping_groups === void 0) {
      const err1 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "mapping_groups" }, schema: schema12.required, parentSchema: schema12, data };
      if (vErrors === null) {
        vErrors = [err1];
      } else {
        vErrors.push(err1);
      }
      errors++;
    }
    for (const key0 in data) {
      if (!(key0 === "entity_id" || key0 === "mapping_groups" || key0 === "template_model_source" || key0 === "template_generated_at" || pattern0.test(key0))) {
        const err2 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, schema: false, parentSchema: schema12, data };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.entity_id !== void 0) {
      let data0 = data.entity_id;
      if (typeof data0 !== "string" && !(typeof data0 == "number" && isFinite(data0)) && typeof data0 !== "boolean") {
        const err3 = { instancePath: instancePath + "/entity_id", schemaPath: "#/properties/entity_id/type", keyword: "type", params: { type: schema12.properties.entity_id.type }, schema: schema12.properties.entity_id.type, parentSchema: schema12.properties.entity_id, data: data0 };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.mapping_groups !== void 0) {
      let data1 = data.mapping_groups;
      if (Array.isArray(data1)) {
        if (data1.length < 1) {
          const err4 = { instancePath: instancePath + "/mapping_groups", schemaPath: "#/properties/mapping_groups/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema12.properties.mapping_groups, data: data1 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
        const len0 = data1.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data2 = data1[i0];
          if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
            if (data2.name === void 0) {
              const err5 = { instancePath: instancePath + "/mapping_groups/" + i0, schemaPath: "#/properties/mapping_groups/items/required", keyword: "required", params: { missingProperty: "name" }, schema: schema12.properties.mapping_groups.items.required, parentSchema: schema12.properties.mapping_groups.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err5];
              } else {
                vErrors.push(err5);
              }
              errors++;
            }
            if (data2.tables === void 0) {
              const err6 = { instancePath: instancePath + "/mapping_groups/" + i0, schemaPath: "#/properties/mapping_groups/items/required", keyword: "required", params: { missingProperty: "tables" }, schema: schema12.properties.mapping_groups.items.required, parentSchema: schema12.properties.mapping_groups.items, data: data2 };
              if (vErrors === null) {
                vErrors = [err6];
              } else {
                vErrors.push(err6);
              }
              errors++;
            }
            for (const key1 in data2) {
              if (!(key1 === "name" || key1 === "allow_multiple_identifiers" || key1 === "tables" || key1 === "relationships" || pattern0.test(key1))) {
                const err7 = { instancePath: instancePath + "/mapping_groups/" + i0, schemaPath: "#/properties/mapping_groups/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, schema: false, parentSchema: schema12.properties.mapping_groups.items, data: data2 };
                if (vErrors === null) {
                  vErrors = [err7];
                } else {
                  vErrors.push(err7);
                }
                errors++;
              }
            }
            if (data2.name !== void 0) {
              let data3 = data2.name;
              if (typeof data3 !== "string" && !(typeof data3 == "number" && isFinite(data3)) && typeof data3 !== "boolean") {
                const err8 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/name", schemaPath: "#/properties/mapping_groups/items/properties/name/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.name.type }, schema: schema12.properties.mapping_groups.items.properties.name.type, parentSchema: schema12.properties.mapping_groups.items.properties.name, data: data3 };
                if (vErrors === null) {
                  vErrors = [err8];
                } else {
                  vErrors.push(err8);
                }
                errors++;
              }
            }
            if (data2.allow_multiple_identifiers !== void 0) {
              let data4 = data2.allow_multiple_identifiers;
              if (typeof data4 !== "boolean") {
                const err9 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/allow_multiple_identifiers", schemaPath: "#/properties/mapping_groups/items/properties/allow_multiple_identifiers/type", keyword: "type", params: { type: "boolean" }, schema: schema12.properties.mapping_groups.items.properties.allow_multiple_identifiers.type, parentSchema: schema12.properties.mapping_groups.items.properties.allow_multiple_identifiers, data: data4 };
                if (vErrors === null) {
                  vErrors = [err9];
                } else {
                  vErrors.push(err9);
                }
                errors++;
              }
            }
            if (data2.tables !== void 0) {
              let data5 = data2.tables;
              if (Array.isArray(data5)) {
                if (data5.length < 1) {
                  const err10 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables", schemaPath: "#/properties/mapping_groups/items/properties/tables/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema12.properties.mapping_groups.items.properties.tables, data: data5 };
                  if (vErrors === null) {
                    vErrors = [err10];
                  } else {
                    vErrors.push(err10);
                  }
                  errors++;
                }
                const len1 = data5.length;
                for (let i1 = 0; i1 < len1; i1++) {
                  let data6 = data5[i1];
                  const _errs18 = errors;
                  const _errs19 = errors;
                  if (errors === _errs19) {
                    if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                      let missing0;
                      if (data6.batch_expression === void 0 && (missing0 = "batch_expression") || data6.effective_datetime === void 0 && (missing0 = "effective_datetime")) {
                        const err11 = {};
                        if (vErrors === null) {
                          vErrors = [err11];
                        } else {
                          vErrors.push(err11);
                        }
                        errors++;
                      }
                    } else {
                      const err12 = {};
                      if (vErrors === null) {
                        vErrors = [err12];
                      } else {
                        vErrors.push(err12);
                      }
                      errors++;
                    }
                  }
                  var valid7 = _errs19 === errors;
                  if (valid7) {
                    const err13 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/allOf/0/not", keyword: "not", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.allOf[0].not, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.allOf[0], data: data6 };
                    if (vErrors === null) {
                      vErrors = [err13];
                    } else {
                      vErrors.push(err13);
                    }
                    errors++;
                  } else {
                    errors = _errs18;
                    if (vErrors !== null) {
                      if (_errs18) {
                        vErrors.length = _errs18;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                  if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
                    if (data6.table === void 0) {
                      const err14 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/required", keyword: "required", params: { missingProperty: "table" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items, data: data6 };
                      if (vErrors === null) {
                        vErrors = [err14];
                      } else {
                        vErrors.push(err14);
                      }
                      errors++;
                    }
                    if (data6.primary_keys === void 0) {
                      const err15 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/required", keyword: "required", params: { missingProperty: "primary_keys" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items, data: data6 };
                      if (vErrors === null) {
                        vErrors = [err15];
                      } else {
                        vErrors.push(err15);
                      }
                      errors++;
                    }
                    for (const key2 in data6) {
                      if (!(func2.call(schema12.properties.mapping_groups.items.properties.tables.items.properties, key2) || pattern0.test(key2))) {
                        const err16 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, schema: false, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items, data: data6 };
                        if (vErrors === null) {
                          vErrors = [err16];
                        } else {
                          vErrors.push(err16);
                        }
                        errors++;
                      }
                    }
                    if (data6.table !== void 0) {
                      let data7 = data6.table;
                      if (typeof data7 !== "string" && !(typeof data7 == "number" && isFinite(data7)) && typeof data7 !== "boolean") {
                        const err17 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/table", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/table/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.table.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.table.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.table, data: data7 };
                        if (vErrors === null) {
                          vErrors = [err17];
                        } else {
                          vErrors.push(err17);
                        }
                        errors++;
                      }
                    }
                    if (data6.renamed_from !== void 0) {
                      let data8 = data6.renamed_from;
                      if (typeof data8 !== "string" && !(typeof data8 == "number" && isFinite(data8)) && typeof data8 !== "boolean") {
                        const err18 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/renamed_from", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/renamed_from/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.renamed_from.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.renamed_from.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.renamed_from, data: data8 };
                        if (vErrors === null) {
                          vErrors = [err18];
                        } else {
                          vErrors.push(err18);
                        }
                        errors++;
                      }
                    }
                    if (data6.connection !== void 0) {
                      let data9 = data6.connection;
                      if (typeof data9 !== "string" && !(typeof data9 == "number" && isFinite(data9)) && typeof data9 !== "boolean") {
                        const err19 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/connection", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/connection/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.connection.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.connection.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.connection, data: data9 };
                        if (vErrors === null) {
                          vErrors = [err19];
                        } else {
                          vErrors.push(err19);
                        }
                        errors++;
                      }
                    }
                    if (data6.files !== void 0) {
                      let data10 = data6.files;
                      if (typeof data10 !== "string" && !(typeof data10 == "number" && isFinite(data10)) && typeof data10 !== "boolean") {
                        const err20 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/files", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/files/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.files.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.files.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.files, data: data10 };
                        if (vErrors === null) {
                          vErrors = [err20];
                        } else {
                          vErrors.push(err20);
                        }
                        errors++;
                      }
                    }
                    if (data6.pick !== void 0) {
                      let data11 = data6.pick;
                      const _errs31 = errors;
                      let valid9 = false;
                      const _errs32 = errors;
                      if (!(data11 === "all" || data11 === "newest")) {
                        const err21 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/pick", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/pick/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf[0], data: data11 };
                        if (vErrors === null) {
                          vErrors = [err21];
                        } else {
                          vErrors.push(err21);
                        }
                        errors++;
                      }
                      var _valid0 = _errs32 === errors;
                      valid9 = valid9 || _valid0;
                      if (!valid9) {
                        const _errs33 = errors;
                        if (typeof data11 === "string") {
                          if (!pattern47.test(data11)) {
                            const err22 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/pick", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/pick/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Aa][Ll][Ll]|[Nn][Ee][Ww][Ee][Ss][Tt])$" }, schema: "^([Aa][Ll][Ll]|[Nn][Ee][Ww][Ee][Ss][Tt])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf[1], data: data11 };
                            if (vErrors === null) {
                              vErrors = [err22];
                            } else {
                              vErrors.push(err22);
                            }
                            errors++;
                          }
                        } else {
                          const err23 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/pick", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/pick/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf[1], data: data11 };
                          if (vErrors === null) {
                            vErrors = [err23];
                          } else {
                            vErrors.push(err23);
                          }
                          errors++;
                        }
                        var _valid0 = _errs33 === errors;
                        valid9 = valid9 || _valid0;
                      }
                      if (!valid9) {
                        const err24 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/pick", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/pick/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.pick, data: data11 };
                        if (vErrors === null) {
                          vErrors = [err24];
                        } else {
                          vErrors.push(err24);
                        }
                        errors++;
                      } else {
                        errors = _errs31;
                        if (vErrors !== null) {
                          if (_errs31) {
                            vErrors.length = _errs31;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                    }
                    if (data6.columns !== void 0) {
                      let data12 = data6.columns;
                      if (data12 && typeof data12 == "object" && !Array.isArray(data12)) {
                        for (const key3 in data12) {
                          let data13 = data12[key3];
                          const _errs39 = errors;
                          let valid11 = false;
                          const _errs40 = errors;
                          if (!(data13 === "boolean" || data13 === "bigint" || data13 === "numeric" || data13 === "date" || data13 === "timestamp" || data13 === "timestamptz" || data13 === "text" || data13 === "jsonb" || data13 === "uuid")) {
                            const err25 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/columns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/columns/additionalProperties/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf[0], data: data13 };
                            if (vErrors === null) {
                              vErrors = [err25];
                            } else {
                              vErrors.push(err25);
                            }
                            errors++;
                          }
                          var _valid1 = _errs40 === errors;
                          valid11 = valid11 || _valid1;
                          if (!valid11) {
                            const _errs41 = errors;
                            if (typeof data13 === "string") {
                              if (!pattern48.test(data13)) {
                                const err26 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/columns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/columns/additionalProperties/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$" }, schema: "^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf[1], data: data13 };
                                if (vErrors === null) {
                                  vErrors = [err26];
                                } else {
                                  vErrors.push(err26);
                                }
                                errors++;
                              }
                            } else {
                              const err27 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/columns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/columns/additionalProperties/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf[1], data: data13 };
                              if (vErrors === null) {
                                vErrors = [err27];
                              } else {
                                vErrors.push(err27);
                              }
                              errors++;
                            }
                            var _valid1 = _errs41 === errors;
                            valid11 = valid11 || _valid1;
                          }
                          if (!valid11) {
                            const err28 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/columns/" + key3.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/columns/additionalProperties/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.additionalProperties, data: data13 };
                            if (vErrors === null) {
                              vErrors = [err28];
                            } else {
                              vErrors.push(err28);
                            }
                            errors++;
                          } else {
                            errors = _errs39;
                            if (vErrors !== null) {
                              if (_errs39) {
                                vErrors.length = _errs39;
                              } else {
                                vErrors = null;
                              }
                            }
                          }
                        }
                      } else {
                        const err29 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/columns", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/columns/type", keyword: "type", params: { type: "object" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.columns, data: data12 };
                        if (vErrors === null) {
                          vErrors = [err29];
                        } else {
                          vErrors.push(err29);
                        }
                        errors++;
                      }
                    }
                    if (data6.date_order !== void 0) {
                      let data14 = data6.date_order;
                      const _errs44 = errors;
                      let valid12 = false;
                      const _errs45 = errors;
                      if (!(data14 === "dmy" || data14 === "mdy")) {
                        const err30 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/date_order", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/date_order/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf[0], data: data14 };
                        if (vErrors === null) {
                          vErrors = [err30];
                        } else {
                          vErrors.push(err30);
                        }
                        errors++;
                      }
                      var _valid2 = _errs45 === errors;
                      valid12 = valid12 || _valid2;
                      if (!valid12) {
                        const _errs46 = errors;
                        if (typeof data14 === "string") {
                          if (!pattern49.test(data14)) {
                            const err31 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/date_order", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/date_order/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Dd][Mm][Yy]|[Mm][Dd][Yy])$" }, schema: "^([Dd][Mm][Yy]|[Mm][Dd][Yy])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf[1], data: data14 };
                            if (vErrors === null) {
                              vErrors = [err31];
                            } else {
                              vErrors.push(err31);
                            }
                            errors++;
                          }
                        } else {
                          const err32 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/date_order", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/date_order/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf[1], data: data14 };
                          if (vErrors === null) {
                            vErrors = [err32];
                          } else {
                            vErrors.push(err32);
                          }
                          errors++;
                        }
                        var _valid2 = _errs46 === errors;
                        valid12 = valid12 || _valid2;
                      }
                      if (!valid12) {
                        const err33 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/date_order", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/date_order/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.date_order, data: data14 };
                        if (vErrors === null) {
                          vErrors = [err33];
                        } else {
                          vErrors.push(err33);
                        }
                        errors++;
                      } else {
                        errors = _errs44;
                        if (vErrors !== null) {
                          if (_errs44) {
                            vErrors.length = _errs44;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                    }
                    if (data6.decimal !== void 0) {
                      let data15 = data6.decimal;
                      const _errs49 = errors;
                      let valid13 = false;
                      const _errs50 = errors;
                      if (!(data15 === "point" || data15 === "comma")) {
                        const err34 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/decimal", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/decimal/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf[0], data: data15 };
                        if (vErrors === null) {
                          vErrors = [err34];
                        } else {
                          vErrors.push(err34);
                        }
                        errors++;
                      }
                      var _valid3 = _errs50 === errors;
                      valid13 = valid13 || _valid3;
                      if (!valid13) {
                        const _errs51 = errors;
                        if (typeof data15 === "string") {
                          if (!pattern50.test(data15)) {
                            const err35 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/decimal", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/decimal/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Pp][Oo][Ii][Nn][Tt]|[Cc][Oo][Mm][Mm][Aa])$" }, schema: "^([Pp][Oo][Ii][Nn][Tt]|[Cc][Oo][Mm][Mm][Aa])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf[1], data: data15 };
                            if (vErrors === null) {
                              vErrors = [err35];
                            } else {
                              vErrors.push(err35);
                            }
                            errors++;
                          }
                        } else {
                          const err36 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/decimal", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/decimal/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf[1], data: data15 };
                          if (vErrors === null) {
                            vErrors = [err36];
                          } else {
                            vErrors.push(err36);
                          }
                          errors++;
                        }
                        var _valid3 = _errs51 === errors;
                        valid13 = valid13 || _valid3;
                      }
                      if (!valid13) {
                        const err37 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/decimal", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/decimal/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.decimal, data: data15 };
                        if (vErrors === null) {
                          vErrors = [err37];
                        } else {
                          vErrors.push(err37);
                        }
                        errors++;
                      } else {
                        errors = _errs49;
                        if (vErrors !== null) {
                          if (_errs49) {
                            vErrors.length = _errs49;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                    }
                    if (data6.primary_keys !== void 0) {
                      let data16 = data6.primary_keys;
                      if (Array.isArray(data16)) {
                        if (data16.length < 1) {
                          const err38 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/primary_keys", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/primary_keys/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.primary_keys, data: data16 };
                          if (vErrors === null) {
                            vErrors = [err38];
                          } else {
                            vErrors.push(err38);
                          }
                          errors++;
                        }
                        const len2 = data16.length;
                        for (let i2 = 0; i2 < len2; i2++) {
                          let data17 = data16[i2];
                          if (typeof data17 !== "string" && !(typeof data17 == "number" && isFinite(data17)) && typeof data17 !== "boolean") {
                            const err39 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/primary_keys/" + i2, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/primary_keys/items/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.primary_keys.items.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.primary_keys.items.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.primary_keys.items, data: data17 };
                            if (vErrors === null) {
                              vErrors = [err39];
                            } else {
                              vErrors.push(err39);
                            }
                            errors++;
                          }
                        }
                      } else {
                        const err40 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/primary_keys", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/primary_keys/type", keyword: "type", params: { type: "array" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.primary_keys.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.primary_keys, data: data16 };
                        if (vErrors === null) {
                          vErrors = [err40];
                        } else {
                          vErrors.push(err40);
                        }
                        errors++;
                      }
                    }
                    if (data6.ingestion_strategy !== void 0) {
                      let data18 = data6.ingestion_strategy;
                      const _errs58 = errors;
                      let valid16 = false;
                      const _errs59 = errors;
                      if (!(data18 === "FULL" || data18 === "FULL_LOG" || data18 === "INCREMENTAL" || data18 === "TRANSACTIONAL")) {
                        const err41 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/ingestion_strategy/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf[0], data: data18 };
                        if (vErrors === null) {
                          vErrors = [err41];
                        } else {
                          vErrors.push(err41);
                        }
                        errors++;
                      }
                      var _valid4 = _errs59 === errors;
                      valid16 = valid16 || _valid4;
                      if (!valid16) {
                        const _errs60 = errors;
                        if (typeof data18 === "string") {
                          if (!pattern51.test(data18)) {
                            const err42 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/ingestion_strategy/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$" }, schema: "^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf[1], data: data18 };
                            if (vErrors === null) {
                              vErrors = [err42];
                            } else {
                              vErrors.push(err42);
                            }
                            errors++;
                          }
                        } else {
                          const err43 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/ingestion_strategy/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf[1], data: data18 };
                          if (vErrors === null) {
                            vErrors = [err43];
                          } else {
                            vErrors.push(err43);
                          }
                          errors++;
                        }
                        var _valid4 = _errs60 === errors;
                        valid16 = valid16 || _valid4;
                      }
                      if (!valid16) {
                        const err44 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/ingestion_strategy/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.ingestion_strategy, data: data18 };
                        if (vErrors === null) {
                          vErrors = [err44];
                        } else {
                          vErrors.push(err44);
                        }
                        errors++;
                      } else {
                        errors = _errs58;
                        if (vErrors !== null) {
                          if (_errs58) {
                            vErrors.length = _errs58;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                    }
                    if (data6.entity_effective_timestamp_expression !== void 0) {
                      let data19 = data6.entity_effective_timestamp_expression;
                      if (typeof data19 !== "string" && !(typeof data19 == "number" && isFinite(data19)) && typeof data19 !== "boolean") {
                        const err45 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/entity_effective_timestamp_expression", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/entity_effective_timestamp_expression/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.entity_effective_timestamp_expression.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.entity_effective_timestamp_expression.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.entity_effective_timestamp_expression, data: data19 };
                        if (vErrors === null) {
                          vErrors = [err45];
                        } else {
                          vErrors.push(err45);
                        }
                        errors++;
                      }
                    }
                    if (data6.where !== void 0) {
                      let data20 = data6.where;
                      if (typeof data20 !== "string" && !(typeof data20 == "number" && isFinite(data20)) && typeof data20 !== "boolean") {
                        const err46 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/where", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/where/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.where.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.where.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.where, data: data20 };
                        if (vErrors === null) {
                          vErrors = [err46];
                        } else {
                          vErrors.push(err46);
                        }
                        errors++;
                      }
                    }
                    if (data6.batch_expression !== void 0) {
                      let data21 = data6.batch_expression;
                      if (typeof data21 !== "string" && !(typeof data21 == "number" && isFinite(data21)) && typeof data21 !== "boolean") {
                        const err47 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/batch_expression", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/batch_expression/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.batch_expression.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.batch_expression.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.batch_expression, data: data21 };
                        if (vErrors === null) {
                          vErrors = [err47];
                        } else {
                          vErrors.push(err47);
                        }
                        errors++;
                      }
                    }
                    if (data6.effective_datetime !== void 0) {
                      let data22 = data6.effective_datetime;
                      if (typeof data22 !== "string" && !(typeof data22 == "number" && isFinite(data22)) && typeof data22 !== "boolean") {
                        const err48 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/effective_datetime", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/effective_datetime/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.effective_datetime.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.effective_datetime.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.effective_datetime, data: data22 };
                        if (vErrors === null) {
                          vErrors = [err48];
                        } else {
                          vErrors.push(err48);
                        }
                        errors++;
                      }
                    }
                    if (data6.lookback !== void 0) {
                      let data23 = data6.lookback;
                      if (typeof data23 !== "string" && !(typeof data23 == "number" && isFinite(data23)) && typeof data23 !== "boolean") {
                        const err49 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/lookback", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/lookback/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.lookback.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.lookback.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.lookback, data: data23 };
                        if (vErrors === null) {
                          vErrors = [err49];
                        } else {
                          vErrors.push(err49);
                        }
                        errors++;
                      }
                    }
                    if (data6.freshness !== void 0) {
                      let data24 = data6.freshness;
                      if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
                        for (const key4 in data24) {
                          if (!(key4 === "warn_after" || key4 === "error_after" || pattern0.test(key4))) {
                            const err50 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/freshness", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/freshness/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key4 }, schema: false, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness, data: data24 };
                            if (vErrors === null) {
                              vErrors = [err50];
                            } else {
                              vErrors.push(err50);
                            }
                            errors++;
                          }
                        }
                        if (data24.warn_after !== void 0) {
                          let data25 = data24.warn_after;
                          if (typeof data25 !== "string" && !(typeof data25 == "number" && isFinite(data25)) && typeof data25 !== "boolean") {
                            const err51 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/freshness/warn_after", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/freshness/properties/warn_after/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.properties.warn_after.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.properties.warn_after.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.properties.warn_after, data: data25 };
                            if (vErrors === null) {
                              vErrors = [err51];
                            } else {
                              vErrors.push(err51);
                            }
                            errors++;
                          }
                        }
                        if (data24.error_after !== void 0) {
                          let data26 = data24.error_after;
                          if (typeof data26 !== "string" && !(typeof data26 == "number" && isFinite(data26)) && typeof data26 !== "boolean") {
                            const err52 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/freshness/error_after", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/freshness/properties/error_after/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.properties.error_after.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.properties.error_after.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.properties.error_after, data: data26 };
                            if (vErrors === null) {
                              vErrors = [err52];
                            } else {
                              vErrors.push(err52);
                            }
                            errors++;
                          }
                        }
                      } else {
                        const err53 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/freshness", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/freshness/type", keyword: "type", params: { type: "object" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.freshness, data: data24 };
                        if (vErrors === null) {
                          vErrors = [err53];
                        } else {
                          vErrors.push(err53);
                        }
                        errors++;
                      }
                    }
                    if (data6.tie_breaker !== void 0) {
                      let data27 = data6.tie_breaker;
                      if (typeof data27 !== "string" && !(typeof data27 == "number" && isFinite(data27)) && typeof data27 !== "boolean") {
                        const err54 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/tie_breaker", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/tie_breaker/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.tie_breaker.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.tie_breaker.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.tie_breaker, data: data27 };
                        if (vErrors === null) {
                          vErrors = [err54];
                        } else {
                          vErrors.push(err54);
                        }
                        errors++;
                      }
                    }
                    if (data6.on_missing !== void 0) {
                      let data28 = data6.on_missing;
                      const _errs82 = errors;
                      let valid18 = false;
                      const _errs83 = errors;
                      if (!(data28 === "keep" || data28 === "close")) {
                        const err55 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/on_missing", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/on_missing/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf[0], data: data28 };
                        if (vErrors === null) {
                          vErrors = [err55];
                        } else {
                          vErrors.push(err55);
                        }
                        errors++;
                      }
                      var _valid5 = _errs83 === errors;
                      valid18 = valid18 || _valid5;
                      if (!valid18) {
                        const _errs84 = errors;
                        if (typeof data28 === "string") {
                          if (!pattern53.test(data28)) {
                            const err56 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/on_missing", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/on_missing/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Kk][Ee][Ee][Pp]|[Cc][Ll][Oo][Ss][Ee])$" }, schema: "^([Kk][Ee][Ee][Pp]|[Cc][Ll][Oo][Ss][Ee])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf[1], data: data28 };
                            if (vErrors === null) {
                              vErrors = [err56];
                            } else {
                              vErrors.push(err56);
                            }
                            errors++;
                          }
                        } else {
                          const err57 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/on_missing", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/on_missing/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf[1], data: data28 };
                          if (vErrors === null) {
                            vErrors = [err57];
                          } else {
                            vErrors.push(err57);
                          }
                          errors++;
                        }
                        var _valid5 = _errs84 === errors;
                        valid18 = valid18 || _valid5;
                      }
                      if (!valid18) {
                        const err58 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/on_missing", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/on_missing/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.on_missing, data: data28 };
                        if (vErrors === null) {
                          vErrors = [err58];
                        } else {
                          vErrors.push(err58);
                        }
                        errors++;
                      } else {
                        errors = _errs82;
                        if (vErrors !== null) {
                          if (_errs82) {
                            vErrors.length = _errs82;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                    }
                    if (data6.valid_to !== void 0) {
                      let data29 = data6.valid_to;
                      if (typeof data29 !== "string" && !(typeof data29 == "number" && isFinite(data29)) && typeof data29 !== "boolean") {
                        const err59 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/valid_to", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/valid_to/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.valid_to.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.valid_to.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.valid_to, data: data29 };
                        if (vErrors === null) {
                          vErrors = [err59];
                        } else {
                          vErrors.push(err59);
                        }
                        errors++;
                      }
                    }
                    if (data6.deleted_when !== void 0) {
                      let data30 = data6.deleted_when;
                      if (typeof data30 !== "string" && !(typeof data30 == "number" && isFinite(data30)) && typeof data30 !== "boolean") {
                        const err60 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/deleted_when", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/deleted_when/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.deleted_when.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.deleted_when.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.deleted_when, data: data30 };
                        if (vErrors === null) {
                          vErrors = [err60];
                        } else {
                          vErrors.push(err60);
                        }
                        errors++;
                      }
                    }
                    if (data6.history_of !== void 0) {
                      let data31 = data6.history_of;
                      if (typeof data31 !== "string" && !(typeof data31 == "number" && isFinite(data31)) && typeof data31 !== "boolean") {
                        const err61 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/history_of", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/history_of/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.history_of.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.history_of.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.history_of, data: data31 };
                        if (vErrors === null) {
                          vErrors = [err61];
                        } else {
                          vErrors.push(err61);
                        }
                        errors++;
                      }
                    }
                    if (data6.priority !== void 0) {
                      let data32 = data6.priority;
                      if (typeof data32 !== "string" && !(typeof data32 == "number" && isFinite(data32)) && typeof data32 !== "boolean") {
                        const err62 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/priority", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/priority/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.priority.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.priority.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.priority, data: data32 };
                        if (vErrors === null) {
                          vErrors = [err62];
                        } else {
                          vErrors.push(err62);
                        }
                        errors++;
                      }
                    }
                    if (data6.attributes !== void 0) {
                      let data33 = data6.attributes;
                      if (Array.isArray(data33)) {
                        const len3 = data33.length;
                        for (let i3 = 0; i3 < len3; i3++) {
                          let data34 = data33[i3];
                          const _errs99 = errors;
                          const _errs100 = errors;
                          if (errors === _errs100) {
                            if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
                              let missing1;
                              if (data34.attribute_effective_timestamp_expression === void 0 && (missing1 = "attribute_effective_timestamp_expression") || data34.effective_timestamp_expression === void 0 && (missing1 = "effective_timestamp_expression")) {
                                const err63 = {};
                                if (vErrors === null) {
                                  vErrors = [err63];
                                } else {
                                  vErrors.push(err63);
                                }
                                errors++;
                              }
                            } else {
                              const err64 = {};
                              if (vErrors === null) {
                                vErrors = [err64];
                              } else {
                                vErrors.push(err64);
                              }
                              errors++;
                            }
                          }
                          var valid22 = _errs100 === errors;
                          if (valid22) {
                            const err65 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/allOf/0/not", keyword: "not", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.allOf[0].not, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.allOf[0], data: data34 };
                            if (vErrors === null) {
                              vErrors = [err65];
                            } else {
                              vErrors.push(err65);
                            }
                            errors++;
                          } else {
                            errors = _errs99;
                            if (vErrors !== null) {
                              if (_errs99) {
                                vErrors.length = _errs99;
                              } else {
                                vErrors = null;
                              }
                            }
                          }
                          if (data34 && typeof data34 == "object" && !Array.isArray(data34)) {
                            if (data34.id === void 0) {
                              const err66 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/required", keyword: "required", params: { missingProperty: "id" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items, data: data34 };
                              if (vErrors === null) {
                                vErrors = [err66];
                              } else {
                                vErrors.push(err66);
                              }
                              errors++;
                            }
                            if (data34.transformation_expression === void 0) {
                              const err67 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/required", keyword: "required", params: { missingProperty: "transformation_expression" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items, data: data34 };
                              if (vErrors === null) {
                                vErrors = [err67];
                              } else {
                                vErrors.push(err67);
                              }
                              errors++;
                            }
                            for (const key5 in data34) {
                              if (!(key5 === "id" || key5 === "transformation_expression" || key5 === "repair_using" || key5 === "where" || key5 === "ingestion_strategy" || key5 === "attribute_effective_timestamp_expression" || key5 === "effective_timestamp_expression" || key5 === "priority" || pattern0.test(key5))) {
                                const err68 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, schema: false, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items, data: data34 };
                                if (vErrors === null) {
                                  vErrors = [err68];
                                } else {
                                  vErrors.push(err68);
                                }
                                errors++;
                              }
                            }
                            if (data34.id !== void 0) {
                              let data35 = data34.id;
                              if (typeof data35 !== "string" && !(typeof data35 == "number" && isFinite(data35)) && typeof data35 !== "boolean") {
                                const err69 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/id", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/id/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.id.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.id.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.id, data: data35 };
                                if (vErrors === null) {
                                  vErrors = [err69];
                                } else {
                                  vErrors.push(err69);
                                }
                                errors++;
                              }
                            }
                            if (data34.transformation_expression !== void 0) {
                              let data36 = data34.transformation_expression;
                              if (typeof data36 !== "string" && !(typeof data36 == "number" && isFinite(data36)) && typeof data36 !== "boolean") {
                                const err70 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/transformation_expression", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/transformation_expression/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.transformation_expression.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.transformation_expression.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.transformation_expression, data: data36 };
                                if (vErrors === null) {
                                  vErrors = [err70];
                                } else {
                                  vErrors.push(err70);
                                }
                                errors++;
                              }
                            }
                            if (data34.repair_using !== void 0) {
                              let data37 = data34.repair_using;
                              if (typeof data37 !== "string" && !(typeof data37 == "number" && isFinite(data37)) && typeof data37 !== "boolean") {
                                const err71 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/repair_using", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/repair_using/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.repair_using.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.repair_using.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.repair_using, data: data37 };
                                if (vErrors === null) {
                                  vErrors = [err71];
                                } else {
                                  vErrors.push(err71);
                                }
                                errors++;
                              }
                            }
                            if (data34.where !== void 0) {
                              let data38 = data34.where;
                              if (typeof data38 !== "string" && !(typeof data38 == "number" && isFinite(data38)) && typeof data38 !== "boolean") {
                                const err72 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/where", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/where/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.where.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.where.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.where, data: data38 };
                                if (vErrors === null) {
                                  vErrors = [err72];
                                } else {
                                  vErrors.push(err72);
                                }
                                errors++;
                              }
                            }
                            if (data34.ingestion_strategy !== void 0) {
                              let data39 = data34.ingestion_strategy;
                              const _errs112 = errors;
                              let valid24 = false;
                              const _errs113 = errors;
                              if (!(data39 === "FULL" || data39 === "FULL_LOG" || data39 === "INCREMENTAL" || data39 === "TRANSACTIONAL")) {
                                const err73 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/ingestion_strategy/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf[0], data: data39 };
                                if (vErrors === null) {
                                  vErrors = [err73];
                                } else {
                                  vErrors.push(err73);
                                }
                                errors++;
                              }
                              var _valid6 = _errs113 === errors;
                              valid24 = valid24 || _valid6;
                              if (!valid24) {
                                const _errs114 = errors;
                                if (typeof data39 === "string") {
                                  if (!pattern51.test(data39)) {
                                    const err74 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/ingestion_strategy/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$" }, schema: "^([Ff][Uu][Ll][Ll]|[Ff][Uu][Ll][Ll]_[Ll][Oo][Gg]|[Ii][Nn][Cc][Rr][Ee][Mm][Ee][Nn][Tt][Aa][Ll]|[Tt][Rr][Aa][Nn][Ss][Aa][Cc][Tt][Ii][Oo][Nn][Aa][Ll])$", parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf[1], data: data39 };
                                    if (vErrors === null) {
                                      vErrors = [err74];
                                    } else {
                                      vErrors.push(err74);
                                    }
                                    errors++;
                                  }
                                } else {
                                  const err75 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/ingestion_strategy/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf[1], data: data39 };
                                  if (vErrors === null) {
                                    vErrors = [err75];
                                  } else {
                                    vErrors.push(err75);
                                  }
                                  errors++;
                                }
                                var _valid6 = _errs114 === errors;
                                valid24 = valid24 || _valid6;
                              }
                              if (!valid24) {
                                const err76 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/ingestion_strategy", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/ingestion_strategy/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.ingestion_strategy, data: data39 };
                                if (vErrors === null) {
                                  vErrors = [err76];
                                } else {
                                  vErrors.push(err76);
                                }
                                errors++;
                              } else {
                                errors = _errs112;
                                if (vErrors !== null) {
                                  if (_errs112) {
                                    vErrors.length = _errs112;
                                  } else {
                                    vErrors = null;
                                  }
                                }
                              }
                            }
                            if (data34.attribute_effective_timestamp_expression !== void 0) {
                              let data40 = data34.attribute_effective_timestamp_expression;
                              if (typeof data40 !== "string" && !(typeof data40 == "number" && isFinite(data40)) && typeof data40 !== "boolean") {
                                const err77 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/attribute_effective_timestamp_expression", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/attribute_effective_timestamp_expression/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.attribute_effective_timestamp_expression.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.attribute_effective_timestamp_expression.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.attribute_effective_timestamp_expression, data: data40 };
                                if (vErrors === null) {
                                  vErrors = [err77];
                                } else {
                                  vErrors.push(err77);
                                }
                                errors++;
                              }
                            }
                            if (data34.effective_timestamp_expression !== void 0) {
                              let data41 = data34.effective_timestamp_expression;
                              if (typeof data41 !== "string" && !(typeof data41 == "number" && isFinite(data41)) && typeof data41 !== "boolean") {
                                const err78 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/effective_timestamp_expression", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/effective_timestamp_expression/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.effective_timestamp_expression.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.effective_timestamp_expression.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.effective_timestamp_expression, data: data41 };
                                if (vErrors === null) {
                                  vErrors = [err78];
                                } else {
                                  vErrors.push(err78);
                                }
                                errors++;
                              }
                            }
                            if (data34.priority !== void 0) {
                              let data42 = data34.priority;
                              if (typeof data42 !== "string" && !(typeof data42 == "number" && isFinite(data42)) && typeof data42 !== "boolean") {
                                const err79 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3 + "/priority", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/properties/priority/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.priority.type }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.priority.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.properties.priority, data: data42 };
                                if (vErrors === null) {
                                  vErrors = [err79];
                                } else {
                                  vErrors.push(err79);
                                }
                                errors++;
                              }
                            }
                          } else {
                            const err80 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes/" + i3, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/items/type", keyword: "type", params: { type: "object" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.items, data: data34 };
                            if (vErrors === null) {
                              vErrors = [err80];
                            } else {
                              vErrors.push(err80);
                            }
                            errors++;
                          }
                        }
                      } else {
                        const err81 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1 + "/attributes", schemaPath: "#/properties/mapping_groups/items/properties/tables/items/properties/attributes/type", keyword: "type", params: { type: "array" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items.properties.attributes, data: data33 };
                        if (vErrors === null) {
                          vErrors = [err81];
                        } else {
                          vErrors.push(err81);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err82 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables/" + i1, schemaPath: "#/properties/mapping_groups/items/properties/tables/items/type", keyword: "type", params: { type: "object" }, schema: schema12.properties.mapping_groups.items.properties.tables.items.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables.items, data: data6 };
                    if (vErrors === null) {
                      vErrors = [err82];
                    } else {
                      vErrors.push(err82);
                    }
                    errors++;
                  }
                }
              } else {
                const err83 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/tables", schemaPath: "#/properties/mapping_groups/items/properties/tables/type", keyword: "type", params: { type: "array" }, schema: schema12.properties.mapping_groups.items.properties.tables.type, parentSchema: schema12.properties.mapping_groups.items.properties.tables, data: data5 };
                if (vErrors === null) {
                  vErrors = [err83];
                } else {
                  vErrors.push(err83);
                }
                errors++;
              }
            }
            if (data2.relationships !== void 0) {
              let data43 = data2.relationships;
              if (Array.isArray(data43)) {
                const len4 = data43.length;
                for (let i4 = 0; i4 < len4; i4++) {
                  let data44 = data43[i4];
                  if (data44 && typeof data44 == "object" && !Array.isArray(data44)) {
                    if (data44.id === void 0) {
                      const err84 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4, schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/required", keyword: "required", params: { missingProperty: "id" }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items, data: data44 };
                      if (vErrors === null) {
                        vErrors = [err84];
                      } else {
                        vErrors.push(err84);
                      }
                      errors++;
                    }
                    if (data44.source_table === void 0) {
                      const err85 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4, schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/required", keyword: "required", params: { missingProperty: "source_table" }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items, data: data44 };
                      if (vErrors === null) {
                        vErrors = [err85];
                      } else {
                        vErrors.push(err85);
                      }
                      errors++;
                    }
                    if (data44.target_transformation_expression === void 0) {
                      const err86 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4, schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/required", keyword: "required", params: { missingProperty: "target_transformation_expression" }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.required, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items, data: data44 };
                      if (vErrors === null) {
                        vErrors = [err86];
                      } else {
                        vErrors.push(err86);
                      }
                      errors++;
                    }
                    for (const key6 in data44) {
                      if (!(key6 === "id" || key6 === "source_table" || key6 === "target_transformation_expression" || key6 === "cardinality" || key6 === "priority" || key6 === "atomic_context" || pattern0.test(key6))) {
                        const err87 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4, schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, schema: false, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items, data: data44 };
                        if (vErrors === null) {
                          vErrors = [err87];
                        } else {
                          vErrors.push(err87);
                        }
                        errors++;
                      }
                    }
                    if (data44.id !== void 0) {
                      let data45 = data44.id;
                      if (typeof data45 !== "string" && !(typeof data45 == "number" && isFinite(data45)) && typeof data45 !== "boolean") {
                        const err88 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/id", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/id/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.relationships.items.properties.id.type }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.id.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.id, data: data45 };
                        if (vErrors === null) {
                          vErrors = [err88];
                        } else {
                          vErrors.push(err88);
                        }
                        errors++;
                      }
                    }
                    if (data44.source_table !== void 0) {
                      let data46 = data44.source_table;
                      if (typeof data46 !== "string" && !(typeof data46 == "number" && isFinite(data46)) && typeof data46 !== "boolean") {
                        const err89 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/source_table", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/source_table/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.relationships.items.properties.source_table.type }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.source_table.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.source_table, data: data46 };
                        if (vErrors === null) {
                          vErrors = [err89];
                        } else {
                          vErrors.push(err89);
                        }
                        errors++;
                      }
                    }
                    if (data44.target_transformation_expression !== void 0) {
                      let data47 = data44.target_transformation_expression;
                      if (typeof data47 !== "string" && !(typeof data47 == "number" && isFinite(data47)) && typeof data47 !== "boolean") {
                        const err90 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/target_transformation_expression", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/target_transformation_expression/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.relationships.items.properties.target_transformation_expression.type }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.target_transformation_expression.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.target_transformation_expression, data: data47 };
                        if (vErrors === null) {
                          vErrors = [err90];
                        } else {
                          vErrors.push(err90);
                        }
                        errors++;
                      }
                    }
                    if (data44.cardinality !== void 0) {
                      let data48 = data44.cardinality;
                      const _errs134 = errors;
                      let valid28 = false;
                      const _errs135 = errors;
                      if (!(data48 === "one" || data48 === "many")) {
                        const err91 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/cardinality", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/cardinality/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf[0].enum }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf[0].enum, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf[0], data: data48 };
                        if (vErrors === null) {
                          vErrors = [err91];
                        } else {
                          vErrors.push(err91);
                        }
                        errors++;
                      }
                      var _valid7 = _errs135 === errors;
                      valid28 = valid28 || _valid7;
                      if (!valid28) {
                        const _errs136 = errors;
                        if (typeof data48 === "string") {
                          if (!pattern57.test(data48)) {
                            const err92 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/cardinality", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/cardinality/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Oo][Nn][Ee]|[Mm][Aa][Nn][Yy])$" }, schema: "^([Oo][Nn][Ee]|[Mm][Aa][Nn][Yy])$", parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf[1], data: data48 };
                            if (vErrors === null) {
                              vErrors = [err92];
                            } else {
                              vErrors.push(err92);
                            }
                            errors++;
                          }
                        } else {
                          const err93 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/cardinality", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/cardinality/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf[1].type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf[1], data: data48 };
                          if (vErrors === null) {
                            vErrors = [err93];
                          } else {
                            vErrors.push(err93);
                          }
                          errors++;
                        }
                        var _valid7 = _errs136 === errors;
                        valid28 = valid28 || _valid7;
                      }
                      if (!valid28) {
                        const err94 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/cardinality", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/cardinality/anyOf", keyword: "anyOf", params: {}, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality.anyOf, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.cardinality, data: data48 };
                        if (vErrors === null) {
                          vErrors = [err94];
                        } else {
                          vErrors.push(err94);
                        }
                        errors++;
                      } else {
                        errors = _errs134;
                        if (vErrors !== null) {
                          if (_errs134) {
                            vErrors.length = _errs134;
                          } else {
                            vErrors = null;
                          }
                        }
                      }
                    }
                    if (data44.priority !== void 0) {
                      let data49 = data44.priority;
                      if (typeof data49 !== "string" && !(typeof data49 == "number" && isFinite(data49)) && typeof data49 !== "boolean") {
                        const err95 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/priority", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/priority/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.relationships.items.properties.priority.type }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.priority.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.priority, data: data49 };
                        if (vErrors === null) {
                          vErrors = [err95];
                        } else {
                          vErrors.push(err95);
                        }
                        errors++;
                      }
                    }
                    if (data44.atomic_context !== void 0) {
                      let data50 = data44.atomic_context;
                      if (typeof data50 !== "string" && !(typeof data50 == "number" && isFinite(data50)) && typeof data50 !== "boolean") {
                        const err96 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4 + "/atomic_context", schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/properties/atomic_context/type", keyword: "type", params: { type: schema12.properties.mapping_groups.items.properties.relationships.items.properties.atomic_context.type }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.atomic_context.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items.properties.atomic_context, data: data50 };
                        if (vErrors === null) {
                          vErrors = [err96];
                        } else {
                          vErrors.push(err96);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err97 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships/" + i4, schemaPath: "#/properties/mapping_groups/items/properties/relationships/items/type", keyword: "type", params: { type: "object" }, schema: schema12.properties.mapping_groups.items.properties.relationships.items.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships.items, data: data44 };
                    if (vErrors === null) {
                      vErrors = [err97];
                    } else {
                      vErrors.push(err97);
                    }
                    errors++;
                  }
                }
              } else {
                const err98 = { instancePath: instancePath + "/mapping_groups/" + i0 + "/relationships", schemaPath: "#/properties/mapping_groups/items/properties/relationships/type", keyword: "type", params: { type: "array" }, schema: schema12.properties.mapping_groups.items.properties.relationships.type, parentSchema: schema12.properties.mapping_groups.items.properties.relationships, data: data43 };
                if (vErrors === null) {
                  vErrors = [err98];
                } else {
                  vErrors.push(err98);
                }
                errors++;
              }
            }
          } else {
            const err99 = { instancePath: instancePath + "/mapping_groups/" + i0, schemaPath: "#/properties/mapping_groups/items/type", keyword: "type", params: { type: "object" }, schema: schema12.properties.mapping_groups.items.type, parentSchema: schema12.properties.mapping_groups.items, data: data2 };
            if (vErrors === null) {
              vErrors = [err99];
            } else {
              vErrors.push(err99);
            }
            errors++;
          }
        }
      } else {
        const err100 = { instancePath: instancePath + "/mapping_groups", schemaPath: "#/properties/mapping_groups/type", keyword: "type", params: { type: "array" }, schema: schema12.properties.mapping_groups.type, parentSchema: schema12.properties.mapping_groups, data: data1 };
        if (vErrors === null) {
          vErrors = [err100];
        } else {
          vErrors.push(err100);
        }
        errors++;
      }
    }
    if (data.template_model_source !== void 0) {
      let data51 = data.template_model_source;
      if (typeof data51 !== "string" && !(typeof data51 == "number" && isFinite(data51)) && typeof data51 !== "boolean") {
        const err101 = { instancePath: instancePath + "/template_model_source", schemaPath: "#/properties/template_model_source/type", keyword: "type", params: { type: schema12.properties.template_model_source.type }, schema: schema12.properties.template_model_source.type, parentSchema: schema12.properties.template_model_source, data: data51 };
        if (vErrors === null) {
          vErrors = [err101];
        } else {
          vErrors.push(err101);
        }
        errors++;
      }
    }
    if (data.template_generated_at !== void 0) {
      let data52 = data.template_generated_at;
      if (typeof data52 !== "string" && !(typeof data52 == "number" && isFinite(data52)) && typeof data52 !== "boolean") {
        const err102 = { instancePath: instancePath + "/template_generated_at", schemaPath: "#/properties/template_generated_at/type", keyword: "type", params: { type: schema12.properties.template_generated_at.type }, schema: schema12.properties.template_generated_at.type, parentSchema: schema12.properties.template_generated_at, data: data52 };
        if (vErrors === null) {
          vErrors = [err102];
        } else {
          vErrors.push(err102);
        }
        errors++;
      }
    }
  } else {
    const err103 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema12.type, parentSchema: schema12, data };
    if (vErrors === null) {
      vErrors = [err103];
    } else {
      vErrors.push(err103);
    }
    errors++;
  }
  validate11.errors = vErrors;
  return errors === 0;
}
var workflow = validate12;
var schema13 = { "title": "a workflow file", "type": "object", "properties": { "workflow": { "description": "Ties a model and its mappings to a database.", "title": "the workflow", "type": "object", "properties": { "id": { "description": "Identifies the workflow.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "name": { "description": "A display name, in free text.", "type": ["string", "number", "boolean"] }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "model": { "description": "The model's path, relative to this file.", "title": "the model's path", "type": ["string", "object"], "properties": { "file": { "description": "The path.", "type": ["string", "number", "boolean"] } }, "required": ["file"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "mappings": { "description": "The mapping files, relative to this file.", "type": "array", "items": { "description": "A path, or a glob such as mappings/*.yaml.", "type": ["string", "number", "boolean"] } }, "connection": { "description": "The profile of the warehouse's database.", "type": ["string", "number", "boolean"] }, "marts": { "description": "Queries over the model, each kept as a view or a table.", "type": "array", "items": { "title": "a mart", "type": "object", "properties": { "id": { "description": "Names the view or table in the target schema.", "type": ["string", "number", "boolean"], "pattern": "^[A-Za-z0-9_]+$" }, "definition": { "description": "What it is, in a sentence. It becomes a comment in the database.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes for analysts.", "type": ["string", "number", "boolean"] }, "sql": { "description": "The path of a .sql file that holds one SELECT, relative to this file.", "type": ["string", "number", "boolean"] }, "materialized": { "description": "Keeps its rows in a table that loads refresh. By default it is a view.", "type": "boolean" }, "tests": { "description": "Rules for its rows, by column. A load that breaks one is rolled back.", "type": "object", "additionalProperties": { "description": "The column's tests.", "type": "array", "items": { "if": { "type": "object" }, "then": { "title": "a test", "type": "object", "properties": { "not_null": { "description": "Every row has a value.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "unique": { "description": "No two rows have the same value.", "title": "a test's settings", "type": "object", "properties": { "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "accepted_values": { "description": "The only values allowed, besides NULL.", "title": "a test's settings", "type": ["array", "object"], "properties": { "values": { "description": "The only values allowed, besides NULL.", "type": "array", "items": { "description": "A value.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false, "items": { "description": "A value.", "type": ["string", "number", "boolean"] }, "minItems": 1 }, "expression": { "description": "An SQL condition over the row's columns. A row for which it is false breaks the test.", "title": "a test's settings", "type": ["string", "number", "boolean", "object"], "properties": { "expression": { "description": "An SQL condition over the row's columns. A row for which it is false breaks the test.", "type": ["string", "number", "boolean"] }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "severity": { "description": "With warn, the load goes through and reports how many rows break the test.", "anyOf": [{ "enum": ["error", "warn"] }, { "type": "string", "pattern": "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }] } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "else": { "description": "A rule for the current rows.", "anyOf": [{ "enum": ["not_null", "unique"] }, { "type": "string", "pattern": "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$" }] } } } }, "export": { "description": "A file that each load keeps up to date with its rows.", "title": "an export", "type": "object", "properties": { "connection": { "description": "A profile of type files.", "type": ["string", "number", "boolean"] }, "file": { "description": "A path under the profile's location, which ends in .parquet or .csv.", "type": ["string", "number", "boolean"] } }, "required": ["connection", "file"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } }, "required": ["id", "definition", "sql"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } }, "advanced": { "description": "Defaults for tables that are read past a watermark.", "title": "the advanced settings", "type": "object", "properties": { "batch_column": { "description": "The watermark of INCREMENTAL and TRANSACTIONAL tables that name none.", "type": ["string", "number", "boolean"] }, "batch_expression": { "description": "Another spelling of batch_column.", "type": ["string", "number", "boolean"] }, "read_logic": { "description": "A condition with {{ batch_column }}, ${BATCH_START} and ${BATCH_END}, for loading one batch.", "type": ["string", "number", "boolean"] } }, "allOf": [{ "title": "the advanced settings", "not": { "type": "object", "required": ["batch_column", "batch_expression"] } }], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } }, "required": ["id", "name", "definition", "model", "mappings", "connection"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } }, "required": ["workflow"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false };
function validate12(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.workflow === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "workflow" }, schema: schema13.required, parentSchema: schema13, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    for (const key0 in data) {
      if (!(key0 === "workflow" || pattern0.test(key0))) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, schema: false, parentSchema: schema13, data };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.workflow !== void 0) {
      let data0 = data.workflow;
      if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
        if (data0.id === void 0) {
          const err2 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/required", keyword: "required", params: { missingProperty: "id" }, schema: schema13.properties.workflow.required, parentSchema: schema13.properties.workflow, data: data0 };
          if (vErrors === null) {
            vErrors = [err2];
          } else {
            vErrors.push(err2);
          }
          errors++;
        }
        if (data0.name === void 0) {
          const err3 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/required", keyword: "required", params: { missingProperty: "name" }, schema: schema13.properties.workflow.required, parentSchema: schema13.properties.workflow, data: data0 };
          if (vErrors === null) {
            vErrors = [err3];
          } else {
            vErrors.push(err3);
          }
          errors++;
        }
        if (data0.definition === void 0) {
          const err4 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema13.properties.workflow.required, parentSchema: schema13.properties.workflow, data: data0 };
          if (vErrors === null) {
            vErrors = [err4];
          } else {
            vErrors.push(err4);
          }
          errors++;
        }
        if (data0.model === void 0) {
          const err5 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/required", keyword: "required", params: { missingProperty: "model" }, schema: schema13.properties.workflow.required, parentSchema: schema13.properties.workflow, data: data0 };
          if (vErrors === null) {
            vErrors = [err5];
          } else {
            vErrors.push(err5);
          }
          errors++;
        }
        if (data0.mappings === void 0) {
          const err6 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/required", keyword: "required", params: { missingProperty: "mappings" }, schema: schema13.properties.workflow.required, parentSchema: schema13.properties.workflow, data: data0 };
          if (vErrors === null) {
            vErrors = [err6];
          } else {
            vErrors.push(err6);
          }
          errors++;
        }
        if (data0.connection === void 0) {
          const err7 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/required", keyword: "required", params: { missingProperty: "connection" }, schema: schema13.properties.workflow.required, parentSchema: schema13.properties.workflow, data: data0 };
          if (vErrors === null) {
            vErrors = [err7];
          } else {
            vErrors.push(err7);
          }
          errors++;
        }
        for (const key1 in data0) {
          if (!(func2.call(schema13.properties.workflow.properties, key1) || pattern0.test(key1))) {
            const err8 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key1 }, schema: false, parentSchema: schema13.properties.workflow, data: data0 };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
        if (data0.id !== void 0) {
          let data1 = data0.id;
          if (typeof data1 !== "string" && !(typeof data1 == "number" && isFinite(data1)) && typeof data1 !== "boolean") {
            const err9 = { instancePath: instancePath + "/workflow/id", schemaPath: "#/properties/workflow/properties/id/type", keyword: "type", params: { type: schema13.properties.workflow.properties.id.type }, schema: schema13.properties.workflow.properties.id.type, parentSchema: schema13.properties.workflow.properties.id, data: data1 };
            if (vErrors === null) {
              vErrors = [err9];
            } else {
              vErrors.push(err9);
            }
            errors++;
          }
          if (typeof data1 === "string") {
            if (!pattern2.test(data1)) {
              const err10 = { instancePath: instancePath + "/workflow/id", schemaPath: "#/properties/workflow/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema13.properties.workflow.properties.id, data: data1 };
              if (vErrors === null) {
                vErrors = [err10];
              } else {
                vErrors.push(err10);
              }
              errors++;
            }
          }
        }
        if (data0.name !== void 0) {
          let data2 = data0.name;
          if (typeof data2 !== "string" && !(typeof data2 == "number" && isFinite(data2)) && typeof data2 !== "boolean") {
            const err11 = { instancePath: instancePath + "/workflow/name", schemaPath: "#/properties/workflow/properties/name/type", keyword: "type", params: { type: schema13.properties.workflow.properties.name.type }, schema: schema13.properties.workflow.properties.name.type, parentSchema: schema13.properties.workflow.properties.name, data: data2 };
            if (vErrors === null) {
              vErrors = [err11];
            } else {
              vErrors.push(err11);
            }
            errors++;
          }
        }
        if (data0.definition !== void 0) {
          let data3 = data0.definition;
          if (typeof data3 !== "string" && !(typeof data3 == "number" && isFinite(data3)) && typeof data3 !== "boolean") {
            const err12 = { instancePath: instancePath + "/workflow/definition", schemaPath: "#/properties/workflow/properties/definition/type", keyword: "type", params: { type: schema13.properties.workflow.properties.definition.type }, schema: schema13.properties.workflow.properties.definition.type, parentSchema: schema13.properties.workflow.properties.definition, data: data3 };
            if (vErrors === null) {
              vErrors = [err12];
            } else {
              vErrors.push(err12);
            }
            errors++;
          }
        }
        if (data0.description !== void 0) {
          let data4 = data0.description;
          if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
            const err13 = { instancePath: instancePath + "/workflow/description", schemaPath: "#/properties/workflow/properties/description/type", keyword: "type", params: { type: schema13.properties.workflow.properties.description.type }, schema: schema13.properties.workflow.properties.description.type, parentSchema: schema13.properties.workflow.properties.description, data: data4 };
            if (vErrors === null) {
              vErrors = [err13];
            } else {
              vErrors.push(err13);
            }
            errors++;
          }
        }
        if (data0.model !== void 0) {
          let data5 = data0.model;
          if (typeof data5 !== "string" && !(data5 && typeof data5 == "object" && !Array.isArray(data5))) {
            const err14 = { instancePath: instancePath + "/workflow/model", schemaPath: "#/properties/workflow/properties/model/type", keyword: "type", params: { type: schema13.properties.workflow.properties.model.type }, schema: schema13.properties.workflow.properties.model.type, parentSchema: schema13.properties.workflow.properties.model, data: data5 };
            if (vErrors === null) {
              vErrors = [err14];
            } else {
              vErrors.push(err14);
            }
            errors++;
          }
          if (data5 && typeof data5 == "object" && !Array.isArray(data5)) {
            if (data5.file === void 0) {
              const err15 = { instancePath: instancePath + "/workflow/model", schemaPath: "#/properties/workflow/properties/model/required", keyword: "required", params: { missingProperty: "file" }, schema: schema13.properties.workflow.properties.model.required, parentSchema: schema13.properties.workflow.properties.model, data: data5 };
              if (vErrors === null) {
                vErrors = [err15];
              } else {
                vErrors.push(err15);
              }
              errors++;
            }
            for (const key2 in data5) {
              if (!(key2 === "file" || pattern0.test(key2))) {
                const err16 = { instancePath: instancePath + "/workflow/model", schemaPath: "#/properties/workflow/properties/model/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, schema: false, parentSchema: schema13.properties.workflow.properties.model, data: data5 };
                if (vErrors === null) {
                  vErrors = [err16];
                } else {
                  vErrors.push(err16);
                }
                errors++;
              }
            }
            if (data5.file !== void 0) {
              let data6 = data5.file;
              if (typeof data6 !== "string" && !(typeof data6 == "number" && isFinite(data6)) && typeof data6 !== "boolean") {
                const err17 = { instancePath: instancePath + "/workflow/model/file", schemaPath: "#/properties/workflow/properties/model/properties/file/type", keyword: "type", params: { type: schema13.properties.workflow.properties.model.properties.file.type }, schema: schema13.properties.workflow.properties.model.properties.file.type, parentSchema: schema13.properties.workflow.properties.model.properties.file, data: data6 };
                if (vErrors === null) {
                  vErrors = [err17];
                } else {
                  vErrors.push(err17);
                }
                errors++;
              }
            }
          }
        }
        if (data0.mappings !== void 0) {
          let data7 = data0.mappings;
          if (Array.isArray(data7)) {
            const len0 = data7.length;
            for (let i0 = 0; i0 < len0; i0++) {
              let data8 = data7[i0];
              if (typeof data8 !== "string" && !(typeof data8 == "number" && isFinite(data8)) && typeof data8 !== "boolean") {
                const err18 = { instancePath: instancePath + "/workflow/mappings/" + i0, schemaPath: "#/properties/workflow/properties/mappings/items/type", keyword: "type", params: { type: schema13.properties.workflow.properties.mappings.items.type }, schema: schema13.properties.workflow.properties.mappings.items.type, parentSchema: schema13.properties.workflow.properties.mappings.items, data: data8 };
                if (vErrors === null) {
                  vErrors = [err18];
                } else {
                  vErrors.push(err18);
                }
                errors++;
              }
            }
          } else {
            const err19 = { instancePath: instancePath + "/workflow/mappings", schemaPath: "#/properties/workflow/properties/mappings/type", keyword: "type", params: { type: "array" }, schema: schema13.properties.workflow.properties.mappings.type, parentSchema: schema13.properties.workflow.properties.mappings, data: data7 };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
        }
        if (data0.connection !== void 0) {
          let data9 = data0.connection;
          if (typeof data9 !== "string" && !(typeof data9 == "number" && isFinite(data9)) && typeof data9 !== "boolean") {
            const err20 = { instancePath: instancePath + "/workflow/connection", schemaPath: "#/properties/workflow/properties/connection/type", keyword: "type", params: { type: schema13.properties.workflow.properties.connection.type }, schema: schema13.properties.workflow.properties.connection.type, parentSchema: schema13.properties.workflow.properties.connection, data: data9 };
            if (vErrors === null) {
              vErrors = [err20];
            } else {
              vErrors.push(err20);
            }
            errors++;
          }
        }
        if (data0.marts !== void 0) {
          let data10 = data0.marts;
          if (Array.isArray(data10)) {
            const len1 = data10.length;
            for (let i1 = 0; i1 < len1; i1++) {
              let data11 = data10[i1];
              if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
                if (data11.id === void 0) {
                  const err21 = { instancePath: instancePath + "/workflow/marts/" + i1, schemaPath: "#/properties/workflow/properties/marts/items/required", keyword: "required", params: { missingProperty: "id" }, schema: schema13.properties.workflow.properties.marts.items.required, parentSchema: schema13.properties.workflow.properties.marts.items, data: data11 };
                  if (vErrors === null) {
                    vErrors = [err21];
                  } else {
                    vErrors.push(err21);
                  }
                  errors++;
                }
                if (data11.definition === void 0) {
                  const err22 = { instancePath: instancePath + "/workflow/marts/" + i1, schemaPath: "#/properties/workflow/properties/marts/items/required", keyword: "required", params: { missingProperty: "definition" }, schema: schema13.properties.workflow.properties.marts.items.required, parentSchema: schema13.properties.workflow.properties.marts.items, data: data11 };
                  if (vErrors === null) {
                    vErrors = [err22];
                  } else {
                    vErrors.push(err22);
                  }
                  errors++;
                }
                if (data11.sql === void 0) {
                  const err23 = { instancePath: instancePath + "/workflow/marts/" + i1, schemaPath: "#/properties/workflow/properties/marts/items/required", keyword: "required", params: { missingProperty: "sql" }, schema: schema13.properties.workflow.properties.marts.items.required, parentSchema: schema13.properties.workflow.properties.marts.items, data: data11 };
                  if (vErrors === null) {
                    vErrors = [err23];
                  } else {
                    vErrors.push(err23);
                  }
                  errors++;
                }
                for (const key3 in data11) {
                  if (!(key3 === "id" || key3 === "definition" || key3 === "description" || key3 === "sql" || key3 === "materialized" || key3 === "tests" || key3 === "export" || pattern0.test(key3))) {
                    const err24 = { instancePath: instancePath + "/workflow/marts/" + i1, schemaPath: "#/properties/workflow/properties/marts/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items, data: data11 };
                    if (vErrors === null) {
                      vErrors = [err24];
                    } else {
                      vErrors.push(err24);
                    }
                    errors++;
                  }
                }
                if (data11.id !== void 0) {
                  let data12 = data11.id;
                  if (typeof data12 !== "string" && !(typeof data12 == "number" && isFinite(data12)) && typeof data12 !== "boolean") {
                    const err25 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/id", schemaPath: "#/properties/workflow/properties/marts/items/properties/id/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.id.type }, schema: schema13.properties.workflow.properties.marts.items.properties.id.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.id, data: data12 };
                    if (vErrors === null) {
                      vErrors = [err25];
                    } else {
                      vErrors.push(err25);
                    }
                    errors++;
                  }
                  if (typeof data12 === "string") {
                    if (!pattern2.test(data12)) {
                      const err26 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/id", schemaPath: "#/properties/workflow/properties/marts/items/properties/id/pattern", keyword: "pattern", params: { pattern: "^[A-Za-z0-9_]+$" }, schema: "^[A-Za-z0-9_]+$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.id, data: data12 };
                      if (vErrors === null) {
                        vErrors = [err26];
                      } else {
                        vErrors.push(err26);
                      }
                      errors++;
                    }
                  }
                }
                if (data11.definition !== void 0) {
                  let data13 = data11.definition;
                  if (typeof data13 !== "string" && !(typeof data13 == "number" && isFinite(data13)) && typeof data13 !== "boolean") {
                    const err27 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/definition", schemaPath: "#/properties/workflow/properties/marts/items/properties/definition/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.definition.type }, schema: schema13.properties.workflow.properties.marts.items.properties.definition.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.definition, data: data13 };
                    if (vErrors === null) {
                      vErrors = [err27];
                    } else {
                      vErrors.push(err27);
                    }
                    errors++;
                  }
                }
                if (data11.description !== void 0) {
                  let data14 = data11.description;
                  if (typeof data14 !== "string" && !(typeof data14 == "number" && isFinite(data14)) && typeof data14 !== "boolean") {
                    const err28 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/description", schemaPath: "#/properties/workflow/properties/marts/items/properties/description/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.description.type }, schema: schema13.properties.workflow.properties.marts.items.properties.description.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.description, data: data14 };
                    if (vErrors === null) {
                      vErrors = [err28];
                    } else {
                      vErrors.push(err28);
                    }
                    errors++;
                  }
                }
                if (data11.sql !== void 0) {
                  let data15 = data11.sql;
                  if (typeof data15 !== "string" && !(typeof data15 == "number" && isFinite(data15)) && typeof data15 !== "boolean") {
                    const err29 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/sql", schemaPath: "#/properties/workflow/properties/marts/items/properties/sql/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.sql.type }, schema: schema13.properties.workflow.properties.marts.items.properties.sql.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.sql, data: data15 };
                    if (vErrors === null) {
                      vErrors = [err29];
                    } else {
                      vErrors.push(err29);
                    }
                    errors++;
                  }
                }
                if (data11.materialized !== void 0) {
                  let data16 = data11.materialized;
                  if (typeof data16 !== "boolean") {
                    const err30 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/materialized", schemaPath: "#/properties/workflow/properties/marts/items/properties/materialized/type", keyword: "type", params: { type: "boolean" }, schema: schema13.properties.workflow.properties.marts.items.properties.materialized.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.materialized, data: data16 };
                    if (vErrors === null) {
                      vErrors = [err30];
                    } else {
                      vErrors.push(err30);
                    }
                    errors++;
                  }
                }
                if (data11.tests !== void 0) {
                  let data17 = data11.tests;
                  if (data17 && typeof data17 == "object" && !Array.isArray(data17)) {
                    for (const key4 in data17) {
                      let data18 = data17[key4];
                      if (Array.isArray(data18)) {
                        const len2 = data18.length;
                        for (let i2 = 0; i2 < len2; i2++) {
                          let data19 = data18[i2];
                          const _errs45 = errors;
                          let valid11 = true;
                          const _errs46 = errors;
                          if (!(data19 && typeof data19 == "object" && !Array.isArray(data19))) {
                            const err31 = {};
                            if (vErrors === null) {
                              vErrors = [err31];
                            } else {
                              vErrors.push(err31);
                            }
                            errors++;
                          }
                          var _valid0 = _errs46 === errors;
                          errors = _errs45;
                          if (vErrors !== null) {
                            if (_errs45) {
                              vErrors.length = _errs45;
                            } else {
                              vErrors = null;
                            }
                          }
                          let ifClause0;
                          if (_valid0) {
                            const _errs48 = errors;
                            if (data19 && typeof data19 == "object" && !Array.isArray(data19)) {
                              for (const key5 in data19) {
                                if (!(key5 === "not_null" || key5 === "unique" || key5 === "accepted_values" || key5 === "expression" || key5 === "severity" || pattern0.test(key5))) {
                                  const err32 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then, data: data19 };
                                  if (vErrors === null) {
                                    vErrors = [err32];
                                  } else {
                                    vErrors.push(err32);
                                  }
                                  errors++;
                                }
                              }
                              if (data19.not_null !== void 0) {
                                let data20 = data19.not_null;
                                if (data20 && typeof data20 == "object" && !Array.isArray(data20)) {
                                  for (const key6 in data20) {
                                    if (!(key6 === "severity" || pattern0.test(key6))) {
                                      const err33 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/not_null", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/not_null/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null, data: data20 };
                                      if (vErrors === null) {
                                        vErrors = [err33];
                                      } else {
                                        vErrors.push(err33);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data20.severity !== void 0) {
                                    let data21 = data20.severity;
                                    const _errs55 = errors;
                                    let valid14 = false;
                                    const _errs56 = errors;
                                    if (!(data21 === "error" || data21 === "warn")) {
                                      const err34 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/not_null/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/not_null/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf[0].enum }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf[0].enum, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf[0], data: data21 };
                                      if (vErrors === null) {
                                        vErrors = [err34];
                                      } else {
                                        vErrors.push(err34);
                                      }
                                      errors++;
                                    }
                                    var _valid1 = _errs56 === errors;
                                    valid14 = valid14 || _valid1;
                                    if (!valid14) {
                                      const _errs57 = errors;
                                      if (typeof data21 === "string") {
                                        if (!pattern12.test(data21)) {
                                          const err35 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/not_null/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/not_null/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf[1], data: data21 };
                                          if (vErrors === null) {
                                            vErrors = [err35];
                                          } else {
                                            vErrors.push(err35);
                                          }
                                          errors++;
                                        }
                                      } else {
                                        const err36 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/not_null/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/not_null/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf[1].type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf[1], data: data21 };
                                        if (vErrors === null) {
                                          vErrors = [err36];
                                        } else {
                                          vErrors.push(err36);
                                        }
                                        errors++;
                                      }
                                      var _valid1 = _errs57 === errors;
                                      valid14 = valid14 || _valid1;
                                    }
                                    if (!valid14) {
                                      const err37 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/not_null/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/not_null/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity.anyOf, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.properties.severity, data: data21 };
                                      if (vErrors === null) {
                                        vErrors = [err37];
                                      } else {
                                        vErrors.push(err37);
                                      }
                                      errors++;
                                    } else {
                                      errors = _errs55;
                                      if (vErrors !== null) {
                                        if (_errs55) {
                                          vErrors.length = _errs55;
                                        } else {
                                          vErrors = null;
                                        }
                                      }
                                    }
                                  }
                                } else {
                                  const err38 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/not_null", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/not_null/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.not_null, data: data20 };
                                  if (vErrors === null) {
                                    vErrors = [err38];
                                  } else {
                                    vErrors.push(err38);
                                  }
                                  errors++;
                                }
                              }
                              if (data19.unique !== void 0) {
                                let data22 = data19.unique;
                                if (data22 && typeof data22 == "object" && !Array.isArray(data22)) {
                                  for (const key7 in data22) {
                                    if (!(key7 === "severity" || pattern0.test(key7))) {
                                      const err39 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/unique", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/unique/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key7 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique, data: data22 };
                                      if (vErrors === null) {
                                        vErrors = [err39];
                                      } else {
                                        vErrors.push(err39);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data22.severity !== void 0) {
                                    let data23 = data22.severity;
                                    const _errs63 = errors;
                                    let valid16 = false;
                                    const _errs64 = errors;
                                    if (!(data23 === "error" || data23 === "warn")) {
                                      const err40 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/unique/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/unique/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf[0].enum }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf[0].enum, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf[0], data: data23 };
                                      if (vErrors === null) {
                                        vErrors = [err40];
                                      } else {
                                        vErrors.push(err40);
                                      }
                                      errors++;
                                    }
                                    var _valid2 = _errs64 === errors;
                                    valid16 = valid16 || _valid2;
                                    if (!valid16) {
                                      const _errs65 = errors;
                                      if (typeof data23 === "string") {
                                        if (!pattern12.test(data23)) {
                                          const err41 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/unique/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/unique/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf[1], data: data23 };
                                          if (vErrors === null) {
                                            vErrors = [err41];
                                          } else {
                                            vErrors.push(err41);
                                          }
                                          errors++;
                                        }
                                      } else {
                                        const err42 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/unique/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/unique/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf[1].type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf[1], data: data23 };
                                        if (vErrors === null) {
                                          vErrors = [err42];
                                        } else {
                                          vErrors.push(err42);
                                        }
                                        errors++;
                                      }
                                      var _valid2 = _errs65 === errors;
                                      valid16 = valid16 || _valid2;
                                    }
                                    if (!valid16) {
                                      const err43 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/unique/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/unique/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity.anyOf, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.properties.severity, data: data23 };
                                      if (vErrors === null) {
                                        vErrors = [err43];
                                      } else {
                                        vErrors.push(err43);
                                      }
                                      errors++;
                                    } else {
                                      errors = _errs63;
                                      if (vErrors !== null) {
                                        if (_errs63) {
                                          vErrors.length = _errs63;
                                        } else {
                                          vErrors = null;
                                        }
                                      }
                                    }
                                  }
                                } else {
                                  const err44 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/unique", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/unique/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.unique, data: data22 };
                                  if (vErrors === null) {
                                    vErrors = [err44];
                                  } else {
                                    vErrors.push(err44);
                                  }
                                  errors++;
                                }
                              }
                              if (data19.accepted_values !== void 0) {
                                let data24 = data19.accepted_values;
                                if (!data24 || typeof data24 != "object") {
                                  const err45 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.type }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values, data: data24 };
                                  if (vErrors === null) {
                                    vErrors = [err45];
                                  } else {
                                    vErrors.push(err45);
                                  }
                                  errors++;
                                }
                                if (Array.isArray(data24)) {
                                  if (data24.length < 1) {
                                    const err46 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values, data: data24 };
                                    if (vErrors === null) {
                                      vErrors = [err46];
                                    } else {
                                      vErrors.push(err46);
                                    }
                                    errors++;
                                  }
                                  const len3 = data24.length;
                                  for (let i3 = 0; i3 < len3; i3++) {
                                    let data25 = data24[i3];
                                    if (typeof data25 !== "string" && !(typeof data25 == "number" && isFinite(data25)) && typeof data25 !== "boolean") {
                                      const err47 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/" + i3, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/items/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.items.type }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.items.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.items, data: data25 };
                                      if (vErrors === null) {
                                        vErrors = [err47];
                                      } else {
                                        vErrors.push(err47);
                                      }
                                      errors++;
                                    }
                                  }
                                }
                                if (data24 && typeof data24 == "object" && !Array.isArray(data24)) {
                                  for (const key8 in data24) {
                                    if (!(key8 === "values" || key8 === "severity" || pattern0.test(key8))) {
                                      const err48 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key8 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values, data: data24 };
                                      if (vErrors === null) {
                                        vErrors = [err48];
                                      } else {
                                        vErrors.push(err48);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data24.values !== void 0) {
                                    let data26 = data24.values;
                                    if (Array.isArray(data26)) {
                                      if (data26.length < 1) {
                                        const err49 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/values", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/values/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.values, data: data26 };
                                        if (vErrors === null) {
                                          vErrors = [err49];
                                        } else {
                                          vErrors.push(err49);
                                        }
                                        errors++;
                                      }
                                      const len4 = data26.length;
                                      for (let i4 = 0; i4 < len4; i4++) {
                                        let data27 = data26[i4];
                                        if (typeof data27 !== "string" && !(typeof data27 == "number" && isFinite(data27)) && typeof data27 !== "boolean") {
                                          const err50 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/values/" + i4, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/values/items/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.values.items.type }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.values.items.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.values.items, data: data27 };
                                          if (vErrors === null) {
                                            vErrors = [err50];
                                          } else {
                                            vErrors.push(err50);
                                          }
                                          errors++;
                                        }
                                      }
                                    } else {
                                      const err51 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/values", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/values/type", keyword: "type", params: { type: "array" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.values.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.values, data: data26 };
                                      if (vErrors === null) {
                                        vErrors = [err51];
                                      } else {
                                        vErrors.push(err51);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data24.severity !== void 0) {
                                    let data28 = data24.severity;
                                    const _errs77 = errors;
                                    let valid22 = false;
                                    const _errs78 = errors;
                                    if (!(data28 === "error" || data28 === "warn")) {
                                      const err52 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf[0].enum }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf[0].enum, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf[0], data: data28 };
                                      if (vErrors === null) {
                                        vErrors = [err52];
                                      } else {
                                        vErrors.push(err52);
                                      }
                                      errors++;
                                    }
                                    var _valid3 = _errs78 === errors;
                                    valid22 = valid22 || _valid3;
                                    if (!valid22) {
                                      const _errs79 = errors;
                                      if (typeof data28 === "string") {
                                        if (!pattern12.test(data28)) {
                                          const err53 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf[1], data: data28 };
                                          if (vErrors === null) {
                                            vErrors = [err53];
                                          } else {
                                            vErrors.push(err53);
                                          }
                                          errors++;
                                        }
                                      } else {
                                        const err54 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf[1].type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf[1], data: data28 };
                                        if (vErrors === null) {
                                          vErrors = [err54];
                                        } else {
                                          vErrors.push(err54);
                                        }
                                        errors++;
                                      }
                                      var _valid3 = _errs79 === errors;
                                      valid22 = valid22 || _valid3;
                                    }
                                    if (!valid22) {
                                      const err55 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/accepted_values/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/accepted_values/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity.anyOf, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.accepted_values.properties.severity, data: data28 };
                                      if (vErrors === null) {
                                        vErrors = [err55];
                                      } else {
                                        vErrors.push(err55);
                                      }
                                      errors++;
                                    } else {
                                      errors = _errs77;
                                      if (vErrors !== null) {
                                        if (_errs77) {
                                          vErrors.length = _errs77;
                                        } else {
                                          vErrors = null;
                                        }
                                      }
                                    }
                                  }
                                }
                              }
                              if (data19.expression !== void 0) {
                                let data29 = data19.expression;
                                if (typeof data29 !== "string" && !(typeof data29 == "number" && isFinite(data29)) && typeof data29 !== "boolean" && !(data29 && typeof data29 == "object" && !Array.isArray(data29))) {
                                  const err56 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.type }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression, data: data29 };
                                  if (vErrors === null) {
                                    vErrors = [err56];
                                  } else {
                                    vErrors.push(err56);
                                  }
                                  errors++;
                                }
                                if (data29 && typeof data29 == "object" && !Array.isArray(data29)) {
                                  for (const key9 in data29) {
                                    if (!(key9 === "expression" || key9 === "severity" || pattern0.test(key9))) {
                                      const err57 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key9 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression, data: data29 };
                                      if (vErrors === null) {
                                        vErrors = [err57];
                                      } else {
                                        vErrors.push(err57);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data29.expression !== void 0) {
                                    let data30 = data29.expression;
                                    if (typeof data30 !== "string" && !(typeof data30 == "number" && isFinite(data30)) && typeof data30 !== "boolean") {
                                      const err58 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression/expression", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/properties/expression/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.expression.type }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.expression.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.expression, data: data30 };
                                      if (vErrors === null) {
                                        vErrors = [err58];
                                      } else {
                                        vErrors.push(err58);
                                      }
                                      errors++;
                                    }
                                  }
                                  if (data29.severity !== void 0) {
                                    let data31 = data29.severity;
                                    const _errs87 = errors;
                                    let valid24 = false;
                                    const _errs88 = errors;
                                    if (!(data31 === "error" || data31 === "warn")) {
                                      const err59 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf[0].enum }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf[0].enum, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf[0], data: data31 };
                                      if (vErrors === null) {
                                        vErrors = [err59];
                                      } else {
                                        vErrors.push(err59);
                                      }
                                      errors++;
                                    }
                                    var _valid4 = _errs88 === errors;
                                    valid24 = valid24 || _valid4;
                                    if (!valid24) {
                                      const _errs89 = errors;
                                      if (typeof data31 === "string") {
                                        if (!pattern12.test(data31)) {
                                          const err60 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf[1], data: data31 };
                                          if (vErrors === null) {
                                            vErrors = [err60];
                                          } else {
                                            vErrors.push(err60);
                                          }
                                          errors++;
                                        }
                                      } else {
                                        const err61 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf[1].type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf[1], data: data31 };
                                        if (vErrors === null) {
                                          vErrors = [err61];
                                        } else {
                                          vErrors.push(err61);
                                        }
                                        errors++;
                                      }
                                      var _valid4 = _errs89 === errors;
                                      valid24 = valid24 || _valid4;
                                    }
                                    if (!valid24) {
                                      const err62 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/expression/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/expression/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity.anyOf, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.expression.properties.severity, data: data31 };
                                      if (vErrors === null) {
                                        vErrors = [err62];
                                      } else {
                                        vErrors.push(err62);
                                      }
                                      errors++;
                                    } else {
                                      errors = _errs87;
                                      if (vErrors !== null) {
                                        if (_errs87) {
                                          vErrors.length = _errs87;
                                        } else {
                                          vErrors = null;
                                        }
                                      }
                                    }
                                  }
                                }
                              }
                              if (data19.severity !== void 0) {
                                let data32 = data19.severity;
                                const _errs92 = errors;
                                let valid25 = false;
                                const _errs93 = errors;
                                if (!(data32 === "error" || data32 === "warn")) {
                                  const err63 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/severity/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf[0].enum }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf[0].enum, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf[0], data: data32 };
                                  if (vErrors === null) {
                                    vErrors = [err63];
                                  } else {
                                    vErrors.push(err63);
                                  }
                                  errors++;
                                }
                                var _valid5 = _errs93 === errors;
                                valid25 = valid25 || _valid5;
                                if (!valid25) {
                                  const _errs94 = errors;
                                  if (typeof data32 === "string") {
                                    if (!pattern12.test(data32)) {
                                      const err64 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/severity/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$" }, schema: "^([Ee][Rr][Rr][Oo][Rr]|[Ww][Aa][Rr][Nn])$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf[1], data: data32 };
                                      if (vErrors === null) {
                                        vErrors = [err64];
                                      } else {
                                        vErrors.push(err64);
                                      }
                                      errors++;
                                    }
                                  } else {
                                    const err65 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/severity/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf[1].type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf[1], data: data32 };
                                    if (vErrors === null) {
                                      vErrors = [err65];
                                    } else {
                                      vErrors.push(err65);
                                    }
                                    errors++;
                                  }
                                  var _valid5 = _errs94 === errors;
                                  valid25 = valid25 || _valid5;
                                }
                                if (!valid25) {
                                  const err66 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2 + "/severity", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/properties/severity/anyOf", keyword: "anyOf", params: {}, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity.anyOf, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.properties.severity, data: data32 };
                                  if (vErrors === null) {
                                    vErrors = [err66];
                                  } else {
                                    vErrors.push(err66);
                                  }
                                  errors++;
                                } else {
                                  errors = _errs92;
                                  if (vErrors !== null) {
                                    if (_errs92) {
                                      vErrors.length = _errs92;
                                    } else {
                                      vErrors = null;
                                    }
                                  }
                                }
                              }
                            } else {
                              const err67 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/then/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.then, data: data19 };
                              if (vErrors === null) {
                                vErrors = [err67];
                              } else {
                                vErrors.push(err67);
                              }
                              errors++;
                            }
                            var _valid0 = _errs48 === errors;
                            valid11 = _valid0;
                            ifClause0 = "then";
                          } else {
                            const _errs96 = errors;
                            const _errs97 = errors;
                            let valid26 = false;
                            const _errs98 = errors;
                            if (!(data19 === "not_null" || data19 === "unique")) {
                              const err68 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/else/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf[0].enum }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf[0].enum, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf[0], data: data19 };
                              if (vErrors === null) {
                                vErrors = [err68];
                              } else {
                                vErrors.push(err68);
                              }
                              errors++;
                            }
                            var _valid6 = _errs98 === errors;
                            valid26 = valid26 || _valid6;
                            if (!valid26) {
                              const _errs99 = errors;
                              if (typeof data19 === "string") {
                                if (!pattern20.test(data19)) {
                                  const err69 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/else/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$" }, schema: "^([Nn][Oo][Tt]_[Nn][Uu][Ll][Ll]|[Uu][Nn][Ii][Qq][Uu][Ee])$", parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf[1], data: data19 };
                                  if (vErrors === null) {
                                    vErrors = [err69];
                                  } else {
                                    vErrors.push(err69);
                                  }
                                  errors++;
                                }
                              } else {
                                const err70 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/else/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf[1].type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf[1], data: data19 };
                                if (vErrors === null) {
                                  vErrors = [err70];
                                } else {
                                  vErrors.push(err70);
                                }
                                errors++;
                              }
                              var _valid6 = _errs99 === errors;
                              valid26 = valid26 || _valid6;
                            }
                            if (!valid26) {
                              const err71 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/else/anyOf", keyword: "anyOf", params: {}, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else.anyOf, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.else, data: data19 };
                              if (vErrors === null) {
                                vErrors = [err71];
                              } else {
                                vErrors.push(err71);
                              }
                              errors++;
                            } else {
                              errors = _errs97;
                              if (vErrors !== null) {
                                if (_errs97) {
                                  vErrors.length = _errs97;
                                } else {
                                  vErrors = null;
                                }
                              }
                            }
                            var _valid0 = _errs96 === errors;
                            valid11 = _valid0;
                            ifClause0 = "else";
                          }
                          if (!valid11) {
                            const err72 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/items/if", keyword: "if", params: { failingKeyword: ifClause0 }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items.if, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.items, data: data19 };
                            if (vErrors === null) {
                              vErrors = [err72];
                            } else {
                              vErrors.push(err72);
                            }
                            errors++;
                          }
                        }
                      } else {
                        const err73 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/additionalProperties/type", keyword: "type", params: { type: "array" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests.additionalProperties, data: data18 };
                        if (vErrors === null) {
                          vErrors = [err73];
                        } else {
                          vErrors.push(err73);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err74 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/tests", schemaPath: "#/properties/workflow/properties/marts/items/properties/tests/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.marts.items.properties.tests.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.tests, data: data17 };
                    if (vErrors === null) {
                      vErrors = [err74];
                    } else {
                      vErrors.push(err74);
                    }
                    errors++;
                  }
                }
                if (data11.export !== void 0) {
                  let data33 = data11.export;
                  if (data33 && typeof data33 == "object" && !Array.isArray(data33)) {
                    if (data33.connection === void 0) {
                      const err75 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/export", schemaPath: "#/properties/workflow/properties/marts/items/properties/export/required", keyword: "required", params: { missingProperty: "connection" }, schema: schema13.properties.workflow.properties.marts.items.properties.export.required, parentSchema: schema13.properties.workflow.properties.marts.items.properties.export, data: data33 };
                      if (vErrors === null) {
                        vErrors = [err75];
                      } else {
                        vErrors.push(err75);
                      }
                      errors++;
                    }
                    if (data33.file === void 0) {
                      const err76 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/export", schemaPath: "#/properties/workflow/properties/marts/items/properties/export/required", keyword: "required", params: { missingProperty: "file" }, schema: schema13.properties.workflow.properties.marts.items.properties.export.required, parentSchema: schema13.properties.workflow.properties.marts.items.properties.export, data: data33 };
                      if (vErrors === null) {
                        vErrors = [err76];
                      } else {
                        vErrors.push(err76);
                      }
                      errors++;
                    }
                    for (const key10 in data33) {
                      if (!(key10 === "connection" || key10 === "file" || pattern0.test(key10))) {
                        const err77 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/export", schemaPath: "#/properties/workflow/properties/marts/items/properties/export/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key10 }, schema: false, parentSchema: schema13.properties.workflow.properties.marts.items.properties.export, data: data33 };
                        if (vErrors === null) {
                          vErrors = [err77];
                        } else {
                          vErrors.push(err77);
                        }
                        errors++;
                      }
                    }
                    if (data33.connection !== void 0) {
                      let data34 = data33.connection;
                      if (typeof data34 !== "string" && !(typeof data34 == "number" && isFinite(data34)) && typeof data34 !== "boolean") {
                        const err78 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/export/connection", schemaPath: "#/properties/workflow/properties/marts/items/properties/export/properties/connection/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.export.properties.connection.type }, schema: schema13.properties.workflow.properties.marts.items.properties.export.properties.connection.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.export.properties.connection, data: data34 };
                        if (vErrors === null) {
                          vErrors = [err78];
                        } else {
                          vErrors.push(err78);
                        }
                        errors++;
                      }
                    }
                    if (data33.file !== void 0) {
                      let data35 = data33.file;
                      if (typeof data35 !== "string" && !(typeof data35 == "number" && isFinite(data35)) && typeof data35 !== "boolean") {
                        const err79 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/export/file", schemaPath: "#/properties/workflow/properties/marts/items/properties/export/properties/file/type", keyword: "type", params: { type: schema13.properties.workflow.properties.marts.items.properties.export.properties.file.type }, schema: schema13.properties.workflow.properties.marts.items.properties.export.properties.file.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.export.properties.file, data: data35 };
                        if (vErrors === null) {
                          vErrors = [err79];
                        } else {
                          vErrors.push(err79);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err80 = { instancePath: instancePath + "/workflow/marts/" + i1 + "/export", schemaPath: "#/properties/workflow/properties/marts/items/properties/export/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.marts.items.properties.export.type, parentSchema: schema13.properties.workflow.properties.marts.items.properties.export, data: data33 };
                    if (vErrors === null) {
                      vErrors = [err80];
                    } else {
                      vErrors.push(err80);
                    }
                    errors++;
                  }
                }
              } else {
                const err81 = { instancePath: instancePath + "/workflow/marts/" + i1, schemaPath: "#/properties/workflow/properties/marts/items/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.marts.items.type, parentSchema: schema13.properties.workflow.properties.marts.items, data: data11 };
                if (vErrors === null) {
                  vErrors = [err81];
                } else {
                  vErrors.push(err81);
                }
                errors++;
              }
            }
          } else {
            const err82 = { instancePath: instancePath + "/workflow/marts", schemaPath: "#/properties/workflow/properties/marts/type", keyword: "type", params: { type: "array" }, schema: schema13.properties.workflow.properties.marts.type, parentSchema: schema13.properties.workflow.properties.marts, data: data10 };
            if (vErrors === null) {
              vErrors = [err82];
            } else {
              vErrors.push(err82);
            }
            errors++;
          }
        }
        if (data0.advanced !== void 0) {
          let data36 = data0.advanced;
          const _errs111 = errors;
          const _errs112 = errors;
          if (errors === _errs112) {
            if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
              let missing0;
              if (data36.batch_column === void 0 && (missing0 = "batch_column") || data36.batch_expression === void 0 && (missing0 = "batch_expression")) {
                const err83 = {};
                if (vErrors === null) {
                  vErrors = [err83];
                } else {
                  vErrors.push(err83);
                }
                errors++;
              }
            } else {
              const err84 = {};
              if (vErrors === null) {
                vErrors = [err84];
              } else {
                vErrors.push(err84);
              }
              errors++;
            }
          }
          var valid29 = _errs112 === errors;
          if (valid29) {
            const err85 = { instancePath: instancePath + "/workflow/advanced", schemaPath: "#/properties/workflow/properties/advanced/allOf/0/not", keyword: "not", params: {}, schema: schema13.properties.workflow.properties.advanced.allOf[0].not, parentSchema: schema13.properties.workflow.properties.advanced.allOf[0], data: data36 };
            if (vErrors === null) {
              vErrors = [err85];
            } else {
              vErrors.push(err85);
            }
            errors++;
          } else {
            errors = _errs111;
            if (vErrors !== null) {
              if (_errs111) {
                vErrors.length = _errs111;
              } else {
                vErrors = null;
              }
            }
          }
          if (data36 && typeof data36 == "object" && !Array.isArray(data36)) {
            for (const key11 in data36) {
              if (!(key11 === "batch_column" || key11 === "batch_expression" || key11 === "read_logic" || pattern0.test(key11))) {
                const err86 = { instancePath: instancePath + "/workflow/advanced", schemaPath: "#/properties/workflow/properties/advanced/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key11 }, schema: false, parentSchema: schema13.properties.workflow.properties.advanced, data: data36 };
                if (vErrors === null) {
                  vErrors = [err86];
                } else {
                  vErrors.push(err86);
                }
                errors++;
              }
            }
            if (data36.batch_column !== void 0) {
              let data37 = data36.batch_column;
              if (typeof data37 !== "string" && !(typeof data37 == "number" && isFinite(data37)) && typeof data37 !== "boolean") {
                const err87 = { instancePath: instancePath + "/workflow/advanced/batch_column", schemaPath: "#/properties/workflow/properties/advanced/properties/batch_column/type", keyword: "type", params: { type: schema13.properties.workflow.properties.advanced.properties.batch_column.type }, schema: schema13.properties.workflow.properties.advanced.properties.batch_column.type, parentSchema: schema13.properties.workflow.properties.advanced.properties.batch_column, data: data37 };
                if (vErrors === null) {
                  vErrors = [err87];
                } else {
                  vErrors.push(err87);
                }
                errors++;
              }
            }
            if (data36.batch_expression !== void 0) {
              let data38 = data36.batch_expression;
              if (typeof data38 !== "string" && !(typeof data38 == "number" && isFinite(data38)) && typeof data38 !== "boolean") {
                const err88 = { instancePath: instancePath + "/workflow/advanced/batch_expression", schemaPath: "#/properties/workflow/properties/advanced/properties/batch_expression/type", keyword: "type", params: { type: schema13.properties.workflow.properties.advanced.properties.batch_expression.type }, schema: schema13.properties.workflow.properties.advanced.properties.batch_expression.type, parentSchema: schema13.properties.workflow.properties.advanced.properties.batch_expression, data: data38 };
                if (vErrors === null) {
                  vErrors = [err88];
                } else {
                  vErrors.push(err88);
                }
                errors++;
              }
            }
            if (data36.read_logic !== void 0) {
              let data39 = data36.read_logic;
              if (typeof data39 !== "string" && !(typeof data39 == "number" && isFinite(data39)) && typeof data39 !== "boolean") {
                const err89 = { instancePath: instancePath + "/workflow/advanced/read_logic", schemaPath: "#/properties/workflow/properties/advanced/properties/read_logic/type", keyword: "type", params: { type: schema13.properties.workflow.properties.advanced.properties.read_logic.type }, schema: schema13.properties.workflow.properties.advanced.properties.read_logic.type, parentSchema: schema13.properties.workflow.properties.advanced.properties.read_logic, data: data39 };
                if (vErrors === null) {
                  vErrors = [err89];
                } else {
                  vErrors.push(err89);
                }
                errors++;
              }
            }
          } else {
            const err90 = { instancePath: instancePath + "/workflow/advanced", schemaPath: "#/properties/workflow/properties/advanced/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.properties.advanced.type, parentSchema: schema13.properties.workflow.properties.advanced, data: data36 };
            if (vErrors === null) {
              vErrors = [err90];
            } else {
              vErrors.push(err90);
            }
            errors++;
          }
        }
      } else {
        const err91 = { instancePath: instancePath + "/workflow", schemaPath: "#/properties/workflow/type", keyword: "type", params: { type: "object" }, schema: schema13.properties.workflow.type, parentSchema: schema13.properties.workflow, data: data0 };
        if (vErrors === null) {
          vErrors = [err91];
        } else {
          vErrors.push(err91);
        }
        errors++;
      }
    }
  } else {
    const err92 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema13.type, parentSchema: schema13, data };
    if (vErrors === null) {
      vErrors = [err92];
    } else {
      vErrors.push(err92);
    }
    errors++;
  }
  validate12.errors = vErrors;
  return errors === 0;
}
var connections = validate13;
var schema14 = { "title": "a connections file", "type": "object", "properties": { "connections": { "description": "Profiles by name. Values may hold ${VAR} and ${VAR:-default}.", "type": "object", "patternProperties": { "^x-": {} }, "additionalProperties": { "title": "a profile", "type": "object", "properties": { "type": { "description": "postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3.", "type": ["string", "number", "boolean"], "examples": ["postgresql", "postgres", "embedded", "files"] } }, "required": ["type"], "if": { "properties": { "type": { "type": "string", "pattern": "^([Pp][Oo][Ss][Tt][Gg][Rr][Ee][Ss][Qq][Ll]|[Pp][Oo][Ss][Tt][Gg][Rr][Ee][Ss]|[Ee][Mm][Bb][Ee][Dd][Dd][Ee][Dd])$" } } }, "then": { "title": "a profile", "type": "object", "properties": { "type": { "description": "postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3.", "type": ["string", "number", "boolean"], "examples": ["postgresql", "postgres", "embedded", "files"] }, "url": { "description": "A postgresql:// URL, in place of the separate fields.", "type": ["string", "number", "boolean"] }, "host": { "description": "The server's name or address.", "type": ["string", "number", "boolean"] }, "port": { "description": "By default 5432.", "type": ["string", "number", "boolean"] }, "user": { "description": "The role to connect as.", "type": ["string", "number", "boolean"] }, "password": { "description": "Best given as ${VARIABLE}.", "type": ["string", "number", "boolean"] }, "database": { "description": "The database's name.", "type": ["string", "number", "boolean"] }, "sslmode": { "description": "As in libpq: disable, allow, prefer (the default), require, verify-ca or verify-full.", "type": ["string", "number", "boolean"] }, "sslrootcert": { "description": "The file of the certificate authorities to trust.", "type": ["string", "number", "boolean"] }, "connect_timeout": { "description": "In seconds.", "type": ["string", "number", "boolean"] }, "application_name": { "description": "Shown in pg_stat_activity.", "type": ["string", "number", "boolean"] }, "pool_min_conns": { "description": "Accepted, and not used: a run needs one session.", "type": ["string", "number", "boolean"] }, "pool_max_conns": { "description": "Accepted, and not used: a run needs one session.", "type": ["string", "number", "boolean"] }, "path": { "description": "The folder of an embedded database.", "type": ["string", "number", "boolean"] }, "target_schema": { "description": "Holds the tables and views that people read. By default daana_dw.", "type": ["string", "number", "boolean"] }, "stage_schema": { "description": "Holds the tables that make loads fast. By default daana_stage.", "type": ["string", "number", "boolean"] }, "metadata_schema": { "description": "Holds the migration ledger and the run log. By default daana_metadata.", "type": ["string", "number", "boolean"] }, "row_security": { "description": "Set it to on to load only the rows that row-level security lets the role see. By default off.", "anyOf": [{ "enum": ["on", "off"] }, { "type": "string", "pattern": "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, { "type": "boolean" }] }, "distributed": { "description": "Set it to true to have deploys distribute the warehouse over a Citus cluster. By default false.", "anyOf": [{ "enum": ["on", "off"] }, { "type": "string", "pattern": "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, { "type": "boolean" }] }, "readers": { "description": "Roles that each deploy lets read the target schema.", "type": "array", "items": { "description": "A role.", "type": ["string", "number", "boolean"] } } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "else": { "if": { "properties": { "type": { "type": "string", "pattern": "^([Ff][Ii][Ll][Ee][Ss])$" } } }, "then": { "title": "a files profile", "type": "object", "properties": { "type": { "description": "postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3.", "type": ["string", "number", "boolean"], "examples": ["postgresql", "postgres", "embedded", "files"] }, "location": { "description": "s3://bucket/prefix, or a folder, relative to this file.", "type": ["string", "number", "boolean"] }, "endpoint": { "description": "The URL of an S3 service other than Amazon's.", "type": ["string", "number", "boolean"] }, "region": { "description": "The bucket's region. By default the AWS SDK's, or us-east-1.", "type": ["string", "number", "boolean"] } }, "required": ["location"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } } } }, "connection_profiles": { "description": "The old name of connections.", "type": "object", "patternProperties": { "^x-": {} }, "additionalProperties": { "title": "a profile", "type": "object", "properties": { "type": { "description": "postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3.", "type": ["string", "number", "boolean"], "examples": ["postgresql", "postgres", "embedded", "files"] } }, "required": ["type"], "if": { "properties": { "type": { "type": "string", "pattern": "^([Pp][Oo][Ss][Tt][Gg][Rr][Ee][Ss][Qq][Ll]|[Pp][Oo][Ss][Tt][Gg][Rr][Ee][Ss]|[Ee][Mm][Bb][Ee][Dd][Dd][Ee][Dd])$" } } }, "then": { "title": "a profile", "type": "object", "properties": { "type": { "description": "postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3.", "type": ["string", "number", "boolean"], "examples": ["postgresql", "postgres", "embedded", "files"] }, "url": { "description": "A postgresql:// URL, in place of the separate fields.", "type": ["string", "number", "boolean"] }, "host": { "description": "The server's name or address.", "type": ["string", "number", "boolean"] }, "port": { "description": "By default 5432.", "type": ["string", "number", "boolean"] }, "user": { "description": "The role to connect as.", "type": ["string", "number", "boolean"] }, "password": { "description": "Best given as ${VARIABLE}.", "type": ["string", "number", "boolean"] }, "database": { "description": "The database's name.", "type": ["string", "number", "boolean"] }, "sslmode": { "description": "As in libpq: disable, allow, prefer (the default), require, verify-ca or verify-full.", "type": ["string", "number", "boolean"] }, "sslrootcert": { "description": "The file of the certificate authorities to trust.", "type": ["string", "number", "boolean"] }, "connect_timeout": { "description": "In seconds.", "type": ["string", "number", "boolean"] }, "application_name": { "description": "Shown in pg_stat_activity.", "type": ["string", "number", "boolean"] }, "pool_min_conns": { "description": "Accepted, and not used: a run needs one session.", "type": ["string", "number", "boolean"] }, "pool_max_conns": { "description": "Accepted, and not used: a run needs one session.", "type": ["string", "number", "boolean"] }, "path": { "description": "The folder of an embedded database.", "type": ["string", "number", "boolean"] }, "target_schema": { "description": "Holds the tables and views that people read. By default daana_dw.", "type": ["string", "number", "boolean"] }, "stage_schema": { "description": "Holds the tables that make loads fast. By default daana_stage.", "type": ["string", "number", "boolean"] }, "metadata_schema": { "description": "Holds the migration ledger and the run log. By default daana_metadata.", "type": ["string", "number", "boolean"] }, "row_security": { "description": "Set it to on to load only the rows that row-level security lets the role see. By default off.", "anyOf": [{ "enum": ["on", "off"] }, { "type": "string", "pattern": "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, { "type": "boolean" }] }, "distributed": { "description": "Set it to true to have deploys distribute the warehouse over a Citus cluster. By default false.", "anyOf": [{ "enum": ["on", "off"] }, { "type": "string", "pattern": "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, { "type": "boolean" }] }, "readers": { "description": "Roles that each deploy lets read the target schema.", "type": "array", "items": { "description": "A role.", "type": ["string", "number", "boolean"] } } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "else": { "if": { "properties": { "type": { "type": "string", "pattern": "^([Ff][Ii][Ll][Ee][Ss])$" } } }, "then": { "title": "a files profile", "type": "object", "properties": { "type": { "description": "postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3.", "type": ["string", "number", "boolean"], "examples": ["postgresql", "postgres", "embedded", "files"] }, "location": { "description": "s3://bucket/prefix, or a folder, relative to this file.", "type": ["string", "number", "boolean"] }, "endpoint": { "description": "The URL of an S3 service other than Amazon's.", "type": ["string", "number", "boolean"] }, "region": { "description": "The bucket's region. By default the AWS SDK's, or us-east-1.", "type": ["string", "number", "boolean"] } }, "required": ["location"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false } } } } }, "allOf": [{ "title": "a connections file", "anyOf": [{ "required": ["connections"] }, { "required": ["connection_profiles"] }] }, { "title": "a connections file", "not": { "type": "object", "required": ["connections", "connection_profiles"] } }], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false };
var pattern79 = new RegExp("^([Pp][Oo][Ss][Tt][Gg][Rr][Ee][Ss][Qq][Ll]|[Pp][Oo][Ss][Tt][Gg][Rr][Ee][Ss]|[Ee][Mm][Bb][Ee][Dd][Dd][Ee][Dd])$", "u");
var pattern81 = new RegExp("^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$", "u");
var pattern83 = new RegExp("^([Ff][Ii][Ll][Ee][Ss])$", "u");
function validate13(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  const _errs2 = errors;
  let valid1 = false;
  const _errs3 = errors;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.connections === void 0) {
      const err0 = { instancePath, schemaPath: "#/allOf/0/anyOf/0/required", keyword: "required", params: { missingProperty: "connections" }, schema: schema14.allOf[0].anyOf[0].required, parentSchema: schema14.allOf[0].anyOf[0], data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
  }
  var _valid0 = _errs3 === errors;
  valid1 = valid1 || _valid0;
  if (!valid1) {
    const _errs4 = errors;
    if (data && typeof data == "object" && !Array.isArray(data)) {
      if (data.connection_profiles === void 0) {
        const err1 = { instancePath, schemaPath: "#/allOf/0/anyOf/1/required", keyword: "required", params: { missingProperty: "connection_profiles" }, schema: schema14.allOf[0].anyOf[1].required, parentSchema: schema14.allOf[0].anyOf[1], data };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    var _valid0 = _errs4 === errors;
    valid1 = valid1 || _valid0;
  }
  if (!valid1) {
    const err2 = { instancePath, schemaPath: "#/allOf/0/anyOf", keyword: "anyOf", params: {}, schema: schema14.allOf[0].anyOf, parentSchema: schema14.allOf[0], data };
    if (vErrors === null) {
      vErrors = [err2];
    } else {
      vErrors.push(err2);
    }
    errors++;
  } else {
    errors = _errs2;
    if (vErrors !== null) {
      if (_errs2) {
        vErrors.length = _errs2;
      } else {
        vErrors = null;
      }
    }
  }
  const _errs6 = errors;
  const _errs7 = errors;
  if (errors === _errs7) {
    if (data && typeof data == "object" && !Array.isArray(data)) {
      let missing0;
      if (data.connections === void 0 && (missing0 = "connections") || data.connection_profiles === void 0 && (missing0 = "connection_profiles")) {
        const err3 = {};
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    } else {
      const err4 = {};
      if (vErrors === null) {
        vErrors = [err4];
      } else {
        vErrors.push(err4);
      }
      errors++;
    }
  }
  var valid2 = _errs7 === errors;
  if (valid2) {
    const err5 = { instancePath, schemaPath: "#/allOf/1/not", keyword: "not", params: {}, schema: schema14.allOf[1].not, parentSchema: schema14.allOf[1], data };
    if (vErrors === null) {
      vErrors = [err5];
    } else {
      vErrors.push(err5);
    }
    errors++;
  } else {
    errors = _errs6;
    if (vErrors !== null) {
      if (_errs6) {
        vErrors.length = _errs6;
      } else {
        vErrors = null;
      }
    }
  }
  if (data && typeof data == "object" && !Array.isArray(data)) {
    for (const key0 in data) {
      if (!(key0 === "connections" || key0 === "connection_profiles" || pattern0.test(key0))) {
        const err6 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, schema: false, parentSchema: schema14, data };
        if (vErrors === null) {
          vErrors = [err6];
        } else {
          vErrors.push(err6);
        }
        errors++;
      }
    }
    if (data.connections !== void 0) {
      let data0 = data.connections;
      if (data0 && typeof data0 == "object" && !Array.isArray(data0)) {
        for (const key1 in data0) {
          if (!pattern0.test(key1)) {
            let data1 = data0[key1];
            const _errs15 = errors;
            let valid5 = true;
            const _errs16 = errors;
            if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
              if (data1.type !== void 0) {
                let data2 = data1.type;
                const _errs17 = errors;
                if (errors === _errs17) {
                  if (typeof data2 === "string") {
                    if (!pattern79.test(data2)) {
                      const err7 = {};
                      if (vErrors === null) {
                        vErrors = [err7];
                      } else {
                        vErrors.push(err7);
                      }
                      errors++;
                    }
                  } else {
                    const err8 = {};
                    if (vErrors === null) {
                      vErrors = [err8];
                    } else {
                      vErrors.push(err8);
                    }
                    errors++;
                  }
                }
              }
            }
            var _valid1 = _errs16 === errors;
            errors = _errs15;
            if (vErrors !== null) {
              if (_errs15) {
                vErrors.length = _errs15;
              } else {
                vErrors = null;
              }
            }
            let ifClause0;
            if (_valid1) {
              const _errs19 = errors;
              if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                for (const key2 in data1) {
                  if (!(func2.call(schema14.properties.connections.additionalProperties.then.properties, key2) || pattern0.test(key2))) {
                    const err9 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key2 }, schema: false, parentSchema: schema14.properties.connections.additionalProperties.then, data: data1 };
                    if (vErrors === null) {
                      vErrors = [err9];
                    } else {
                      vErrors.push(err9);
                    }
                    errors++;
                  }
                }
                if (data1.type !== void 0) {
                  let data3 = data1.type;
                  if (typeof data3 !== "string" && !(typeof data3 == "number" && isFinite(data3)) && typeof data3 !== "boolean") {
                    const err10 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/connections/additionalProperties/then/properties/type/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.type.type }, schema: schema14.properties.connections.additionalProperties.then.properties.type.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.type, data: data3 };
                    if (vErrors === null) {
                      vErrors = [err10];
                    } else {
                      vErrors.push(err10);
                    }
                    errors++;
                  }
                }
                if (data1.url !== void 0) {
                  let data4 = data1.url;
                  if (typeof data4 !== "string" && !(typeof data4 == "number" && isFinite(data4)) && typeof data4 !== "boolean") {
                    const err11 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/connections/additionalProperties/then/properties/url/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.url.type }, schema: schema14.properties.connections.additionalProperties.then.properties.url.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.url, data: data4 };
                    if (vErrors === null) {
                      vErrors = [err11];
                    } else {
                      vErrors.push(err11);
                    }
                    errors++;
                  }
                }
                if (data1.host !== void 0) {
                  let data5 = data1.host;
                  if (typeof data5 !== "string" && !(typeof data5 == "number" && isFinite(data5)) && typeof data5 !== "boolean") {
                    const err12 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/host", schemaPath: "#/properties/connections/additionalProperties/then/properties/host/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.host.type }, schema: schema14.properties.connections.additionalProperties.then.properties.host.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.host, data: data5 };
                    if (vErrors === null) {
                      vErrors = [err12];
                    } else {
                      vErrors.push(err12);
                    }
                    errors++;
                  }
                }
                if (data1.port !== void 0) {
                  let data6 = data1.port;
                  if (typeof data6 !== "string" && !(typeof data6 == "number" && isFinite(data6)) && typeof data6 !== "boolean") {
                    const err13 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/port", schemaPath: "#/properties/connections/additionalProperties/then/properties/port/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.port.type }, schema: schema14.properties.connections.additionalProperties.then.properties.port.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.port, data: data6 };
                    if (vErrors === null) {
                      vErrors = [err13];
                    } else {
                      vErrors.push(err13);
                    }
                    errors++;
                  }
                }
                if (data1.user !== void 0) {
                  let data7 = data1.user;
                  if (typeof data7 !== "string" && !(typeof data7 == "number" && isFinite(data7)) && typeof data7 !== "boolean") {
                    const err14 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/user", schemaPath: "#/properties/connections/additionalProperties/then/properties/user/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.user.type }, schema: schema14.properties.connections.additionalProperties.then.properties.user.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.user, data: data7 };
                    if (vErrors === null) {
                      vErrors = [err14];
                    } else {
                      vErrors.push(err14);
                    }
                    errors++;
                  }
                }
                if (data1.password !== void 0) {
                  let data8 = data1.password;
                  if (typeof data8 !== "string" && !(typeof data8 == "number" && isFinite(data8)) && typeof data8 !== "boolean") {
                    const err15 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/password", schemaPath: "#/properties/connections/additionalProperties/then/properties/password/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.password.type }, schema: schema14.properties.connections.additionalProperties.then.properties.password.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.password, data: data8 };
                    if (vErrors === null) {
                      vErrors = [err15];
                    } else {
                      vErrors.push(err15);
                    }
                    errors++;
                  }
                }
                if (data1.database !== void 0) {
                  let data9 = data1.database;
                  if (typeof data9 !== "string" && !(typeof data9 == "number" && isFinite(data9)) && typeof data9 !== "boolean") {
                    const err16 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/database", schemaPath: "#/properties/connections/additionalProperties/then/properties/database/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.database.type }, schema: schema14.properties.connections.additionalProperties.then.properties.database.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.database, data: data9 };
                    if (vErrors === null) {
                      vErrors = [err16];
                    } else {
                      vErrors.push(err16);
                    }
                    errors++;
                  }
                }
                if (data1.sslmode !== void 0) {
                  let data10 = data1.sslmode;
                  if (typeof data10 !== "string" && !(typeof data10 == "number" && isFinite(data10)) && typeof data10 !== "boolean") {
                    const err17 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/sslmode", schemaPath: "#/properties/connections/additionalProperties/then/properties/sslmode/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.sslmode.type }, schema: schema14.properties.connections.additionalProperties.then.properties.sslmode.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.sslmode, data: data10 };
                    if (vErrors === null) {
                      vErrors = [err17];
                    } else {
                      vErrors.push(err17);
                    }
                    errors++;
                  }
                }
                if (data1.sslrootcert !== void 0) {
                  let data11 = data1.sslrootcert;
                  if (typeof data11 !== "string" && !(typeof data11 == "number" && isFinite(data11)) && typeof data11 !== "boolean") {
                    const err18 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/sslrootcert", schemaPath: "#/properties/connections/additionalProperties/then/properties/sslrootcert/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.sslrootcert.type }, schema: schema14.properties.connections.additionalProperties.then.properties.sslrootcert.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.sslrootcert, data: data11 };
                    if (vErrors === null) {
                      vErrors = [err18];
                    } else {
                      vErrors.push(err18);
                    }
                    errors++;
                  }
                }
                if (data1.connect_timeout !== void 0) {
                  let data12 = data1.connect_timeout;
                  if (typeof data12 !== "string" && !(typeof data12 == "number" && isFinite(data12)) && typeof data12 !== "boolean") {
                    const err19 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/connect_timeout", schemaPath: "#/properties/connections/additionalProperties/then/properties/connect_timeout/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.connect_timeout.type }, schema: schema14.properties.connections.additionalProperties.then.properties.connect_timeout.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.connect_timeout, data: data12 };
                    if (vErrors === null) {
                      vErrors = [err19];
                    } else {
                      vErrors.push(err19);
                    }
                    errors++;
                  }
                }
                if (data1.application_name !== void 0) {
                  let data13 = data1.application_name;
                  if (typeof data13 !== "string" && !(typeof data13 == "number" && isFinite(data13)) && typeof data13 !== "boolean") {
                    const err20 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/application_name", schemaPath: "#/properties/connections/additionalProperties/then/properties/application_name/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.application_name.type }, schema: schema14.properties.connections.additionalProperties.then.properties.application_name.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.application_name, data: data13 };
                    if (vErrors === null) {
                      vErrors = [err20];
                    } else {
                      vErrors.push(err20);
                    }
                    errors++;
                  }
                }
                if (data1.pool_min_conns !== void 0) {
                  let data14 = data1.pool_min_conns;
                  if (typeof data14 !== "string" && !(typeof data14 == "number" && isFinite(data14)) && typeof data14 !== "boolean") {
                    const err21 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/pool_min_conns", schemaPath: "#/properties/connections/additionalProperties/then/properties/pool_min_conns/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.pool_min_conns.type }, schema: schema14.properties.connections.additionalProperties.then.properties.pool_min_conns.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.pool_min_conns, data: data14 };
                    if (vErrors === null) {
                      vErrors = [err21];
                    } else {
                      vErrors.push(err21);
                    }
                    errors++;
                  }
                }
                if (data1.pool_max_conns !== void 0) {
                  let data15 = data1.pool_max_conns;
                  if (typeof data15 !== "string" && !(typeof data15 == "number" && isFinite(data15)) && typeof data15 !== "boolean") {
                    const err22 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/pool_max_conns", schemaPath: "#/properties/connections/additionalProperties/then/properties/pool_max_conns/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.pool_max_conns.type }, schema: schema14.properties.connections.additionalProperties.then.properties.pool_max_conns.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.pool_max_conns, data: data15 };
                    if (vErrors === null) {
                      vErrors = [err22];
                    } else {
                      vErrors.push(err22);
                    }
                    errors++;
                  }
                }
                if (data1.path !== void 0) {
                  let data16 = data1.path;
                  if (typeof data16 !== "string" && !(typeof data16 == "number" && isFinite(data16)) && typeof data16 !== "boolean") {
                    const err23 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/path", schemaPath: "#/properties/connections/additionalProperties/then/properties/path/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.path.type }, schema: schema14.properties.connections.additionalProperties.then.properties.path.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.path, data: data16 };
                    if (vErrors === null) {
                      vErrors = [err23];
                    } else {
                      vErrors.push(err23);
                    }
                    errors++;
                  }
                }
                if (data1.target_schema !== void 0) {
                  let data17 = data1.target_schema;
                  if (typeof data17 !== "string" && !(typeof data17 == "number" && isFinite(data17)) && typeof data17 !== "boolean") {
                    const err24 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/target_schema", schemaPath: "#/properties/connections/additionalProperties/then/properties/target_schema/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.target_schema.type }, schema: schema14.properties.connections.additionalProperties.then.properties.target_schema.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.target_schema, data: data17 };
                    if (vErrors === null) {
                      vErrors = [err24];
                    } else {
                      vErrors.push(err24);
                    }
                    errors++;
                  }
                }
                if (data1.stage_schema !== void 0) {
                  let data18 = data1.stage_schema;
                  if (typeof data18 !== "string" && !(typeof data18 == "number" && isFinite(data18)) && typeof data18 !== "boolean") {
                    const err25 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/stage_schema", schemaPath: "#/properties/connections/additionalProperties/then/properties/stage_schema/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.stage_schema.type }, schema: schema14.properties.connections.additionalProperties.then.properties.stage_schema.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.stage_schema, data: data18 };
                    if (vErrors === null) {
                      vErrors = [err25];
                    } else {
                      vErrors.push(err25);
                    }
                    errors++;
                  }
                }
                if (data1.metadata_schema !== void 0) {
                  let data19 = data1.metadata_schema;
                  if (typeof data19 !== "string" && !(typeof data19 == "number" && isFinite(data19)) && typeof data19 !== "boolean") {
                    const err26 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/metadata_schema", schemaPath: "#/properties/connections/additionalProperties/then/properties/metadata_schema/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.metadata_schema.type }, schema: schema14.properties.connections.additionalProperties.then.properties.metadata_schema.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.metadata_schema, data: data19 };
                    if (vErrors === null) {
                      vErrors = [err26];
                    } else {
                      vErrors.push(err26);
                    }
                    errors++;
                  }
                }
                if (data1.row_security !== void 0) {
                  let data20 = data1.row_security;
                  const _errs57 = errors;
                  let valid8 = false;
                  const _errs58 = errors;
                  if (!(data20 === "on" || data20 === "off")) {
                    const err27 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connections/additionalProperties/then/properties/row_security/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[0].enum }, schema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[0].enum, parentSchema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[0], data: data20 };
                    if (vErrors === null) {
                      vErrors = [err27];
                    } else {
                      vErrors.push(err27);
                    }
                    errors++;
                  }
                  var _valid2 = _errs58 === errors;
                  valid8 = valid8 || _valid2;
                  if (!valid8) {
                    const _errs59 = errors;
                    if (typeof data20 === "string") {
                      if (!pattern81.test(data20)) {
                        const err28 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connections/additionalProperties/then/properties/row_security/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, schema: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$", parentSchema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[1], data: data20 };
                        if (vErrors === null) {
                          vErrors = [err28];
                        } else {
                          vErrors.push(err28);
                        }
                        errors++;
                      }
                    } else {
                      const err29 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connections/additionalProperties/then/properties/row_security/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[1].type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[1], data: data20 };
                      if (vErrors === null) {
                        vErrors = [err29];
                      } else {
                        vErrors.push(err29);
                      }
                      errors++;
                    }
                    var _valid2 = _errs59 === errors;
                    valid8 = valid8 || _valid2;
                    if (!valid8) {
                      const _errs61 = errors;
                      if (typeof data20 !== "boolean") {
                        const err30 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connections/additionalProperties/then/properties/row_security/anyOf/2/type", keyword: "type", params: { type: "boolean" }, schema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[2].type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf[2], data: data20 };
                        if (vErrors === null) {
                          vErrors = [err30];
                        } else {
                          vErrors.push(err30);
                        }
                        errors++;
                      }
                      var _valid2 = _errs61 === errors;
                      valid8 = valid8 || _valid2;
                    }
                  }
                  if (!valid8) {
                    const err31 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connections/additionalProperties/then/properties/row_security/anyOf", keyword: "anyOf", params: {}, schema: schema14.properties.connections.additionalProperties.then.properties.row_security.anyOf, parentSchema: schema14.properties.connections.additionalProperties.then.properties.row_security, data: data20 };
                    if (vErrors === null) {
                      vErrors = [err31];
                    } else {
                      vErrors.push(err31);
                    }
                    errors++;
                  } else {
                    errors = _errs57;
                    if (vErrors !== null) {
                      if (_errs57) {
                        vErrors.length = _errs57;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                }
                if (data1.distributed !== void 0) {
                  let data21 = data1.distributed;
                  const _errs64 = errors;
                  let valid9 = false;
                  const _errs65 = errors;
                  if (!(data21 === "on" || data21 === "off")) {
                    const err32 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connections/additionalProperties/then/properties/distributed/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[0].enum }, schema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[0].enum, parentSchema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[0], data: data21 };
                    if (vErrors === null) {
                      vErrors = [err32];
                    } else {
                      vErrors.push(err32);
                    }
                    errors++;
                  }
                  var _valid3 = _errs65 === errors;
                  valid9 = valid9 || _valid3;
                  if (!valid9) {
                    const _errs66 = errors;
                    if (typeof data21 === "string") {
                      if (!pattern81.test(data21)) {
                        const err33 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connections/additionalProperties/then/properties/distributed/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, schema: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$", parentSchema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[1], data: data21 };
                        if (vErrors === null) {
                          vErrors = [err33];
                        } else {
                          vErrors.push(err33);
                        }
                        errors++;
                      }
                    } else {
                      const err34 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connections/additionalProperties/then/properties/distributed/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[1].type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[1], data: data21 };
                      if (vErrors === null) {
                        vErrors = [err34];
                      } else {
                        vErrors.push(err34);
                      }
                      errors++;
                    }
                    var _valid3 = _errs66 === errors;
                    valid9 = valid9 || _valid3;
                    if (!valid9) {
                      const _errs68 = errors;
                      if (typeof data21 !== "boolean") {
                        const err35 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connections/additionalProperties/then/properties/distributed/anyOf/2/type", keyword: "type", params: { type: "boolean" }, schema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[2].type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf[2], data: data21 };
                        if (vErrors === null) {
                          vErrors = [err35];
                        } else {
                          vErrors.push(err35);
                        }
                        errors++;
                      }
                      var _valid3 = _errs68 === errors;
                      valid9 = valid9 || _valid3;
                    }
                  }
                  if (!valid9) {
                    const err36 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connections/additionalProperties/then/properties/distributed/anyOf", keyword: "anyOf", params: {}, schema: schema14.properties.connections.additionalProperties.then.properties.distributed.anyOf, parentSchema: schema14.properties.connections.additionalProperties.then.properties.distributed, data: data21 };
                    if (vErrors === null) {
                      vErrors = [err36];
                    } else {
                      vErrors.push(err36);
                    }
                    errors++;
                  } else {
                    errors = _errs64;
                    if (vErrors !== null) {
                      if (_errs64) {
                        vErrors.length = _errs64;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                }
                if (data1.readers !== void 0) {
                  let data22 = data1.readers;
                  if (Array.isArray(data22)) {
                    const len0 = data22.length;
                    for (let i0 = 0; i0 < len0; i0++) {
                      let data23 = data22[i0];
                      if (typeof data23 !== "string" && !(typeof data23 == "number" && isFinite(data23)) && typeof data23 !== "boolean") {
                        const err37 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/readers/" + i0, schemaPath: "#/properties/connections/additionalProperties/then/properties/readers/items/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.then.properties.readers.items.type }, schema: schema14.properties.connections.additionalProperties.then.properties.readers.items.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.readers.items, data: data23 };
                        if (vErrors === null) {
                          vErrors = [err37];
                        } else {
                          vErrors.push(err37);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err38 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/readers", schemaPath: "#/properties/connections/additionalProperties/then/properties/readers/type", keyword: "type", params: { type: "array" }, schema: schema14.properties.connections.additionalProperties.then.properties.readers.type, parentSchema: schema14.properties.connections.additionalProperties.then.properties.readers, data: data22 };
                    if (vErrors === null) {
                      vErrors = [err38];
                    } else {
                      vErrors.push(err38);
                    }
                    errors++;
                  }
                }
              } else {
                const err39 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/then/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connections.additionalProperties.then.type, parentSchema: schema14.properties.connections.additionalProperties.then, data: data1 };
                if (vErrors === null) {
                  vErrors = [err39];
                } else {
                  vErrors.push(err39);
                }
                errors++;
              }
              var _valid1 = _errs19 === errors;
              valid5 = _valid1;
              ifClause0 = "then";
            } else {
              const _errs74 = errors;
              const _errs75 = errors;
              let valid12 = true;
              const _errs76 = errors;
              if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                if (data1.type !== void 0) {
                  let data24 = data1.type;
                  const _errs77 = errors;
                  if (errors === _errs77) {
                    if (typeof data24 === "string") {
                      if (!pattern83.test(data24)) {
                        const err40 = {};
                        if (vErrors === null) {
                          vErrors = [err40];
                        } else {
                          vErrors.push(err40);
                        }
                        errors++;
                      }
                    } else {
                      const err41 = {};
                      if (vErrors === null) {
                        vErrors = [err41];
                      } else {
                        vErrors.push(err41);
                      }
                      errors++;
                    }
                  }
                }
              }
              var _valid4 = _errs76 === errors;
              errors = _errs75;
              if (vErrors !== null) {
                if (_errs75) {
                  vErrors.length = _errs75;
                } else {
                  vErrors = null;
                }
              }
              if (_valid4) {
                const _errs79 = errors;
                if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
                  if (data1.location === void 0) {
                    const err42 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/else/then/required", keyword: "required", params: { missingProperty: "location" }, schema: schema14.properties.connections.additionalProperties.else.then.required, parentSchema: schema14.properties.connections.additionalProperties.else.then, data: data1 };
                    if (vErrors === null) {
                      vErrors = [err42];
                    } else {
                      vErrors.push(err42);
                    }
                    errors++;
                  }
                  for (const key3 in data1) {
                    if (!(key3 === "type" || key3 === "location" || key3 === "endpoint" || key3 === "region" || pattern0.test(key3))) {
                      const err43 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/else/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, schema: false, parentSchema: schema14.properties.connections.additionalProperties.else.then, data: data1 };
                      if (vErrors === null) {
                        vErrors = [err43];
                      } else {
                        vErrors.push(err43);
                      }
                      errors++;
                    }
                  }
                  if (data1.type !== void 0) {
                    let data25 = data1.type;
                    if (typeof data25 !== "string" && !(typeof data25 == "number" && isFinite(data25)) && typeof data25 !== "boolean") {
                      const err44 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/connections/additionalProperties/else/then/properties/type/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.else.then.properties.type.type }, schema: schema14.properties.connections.additionalProperties.else.then.properties.type.type, parentSchema: schema14.properties.connections.additionalProperties.else.then.properties.type, data: data25 };
                      if (vErrors === null) {
                        vErrors = [err44];
                      } else {
                        vErrors.push(err44);
                      }
                      errors++;
                    }
                  }
                  if (data1.location !== void 0) {
                    let data26 = data1.location;
                    if (typeof data26 !== "string" && !(typeof data26 == "number" && isFinite(data26)) && typeof data26 !== "boolean") {
                      const err45 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/location", schemaPath: "#/properties/connections/additionalProperties/else/then/properties/location/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.else.then.properties.location.type }, schema: schema14.properties.connections.additionalProperties.else.then.properties.location.type, parentSchema: schema14.properties.connections.additionalProperties.else.then.properties.location, data: data26 };
                      if (vErrors === null) {
                        vErrors = [err45];
                      } else {
                        vErrors.push(err45);
                      }
                      errors++;
                    }
                  }
                  if (data1.endpoint !== void 0) {
                    let data27 = data1.endpoint;
                    if (typeof data27 !== "string" && !(typeof data27 == "number" && isFinite(data27)) && typeof data27 !== "boolean") {
                      const err46 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/endpoint", schemaPath: "#/properties/connections/additionalProperties/else/then/properties/endpoint/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.else.then.properties.endpoint.type }, schema: schema14.properties.connections.additionalProperties.else.then.properties.endpoint.type, parentSchema: schema14.properties.connections.additionalProperties.else.then.properties.endpoint, data: data27 };
                      if (vErrors === null) {
                        vErrors = [err46];
                      } else {
                        vErrors.push(err46);
                      }
                      errors++;
                    }
                  }
                  if (data1.region !== void 0) {
                    let data28 = data1.region;
                    if (typeof data28 !== "string" && !(typeof data28 == "number" && isFinite(data28)) && typeof data28 !== "boolean") {
                      const err47 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/region", schemaPath: "#/properties/connections/additionalProperties/else/then/properties/region/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.else.then.properties.region.type }, schema: schema14.properties.connections.additionalProperties.else.then.properties.region.type, parentSchema: schema14.properties.connections.additionalProperties.else.then.properties.region, data: data28 };
                      if (vErrors === null) {
                        vErrors = [err47];
                      } else {
                        vErrors.push(err47);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err48 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/else/then/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connections.additionalProperties.else.then.type, parentSchema: schema14.properties.connections.additionalProperties.else.then, data: data1 };
                  if (vErrors === null) {
                    vErrors = [err48];
                  } else {
                    vErrors.push(err48);
                  }
                  errors++;
                }
                var _valid4 = _errs79 === errors;
                valid12 = _valid4;
              }
              if (!valid12) {
                const err49 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/else/if", keyword: "if", params: { failingKeyword: "then" }, schema: schema14.properties.connections.additionalProperties.else.if, parentSchema: schema14.properties.connections.additionalProperties.else, data: data1 };
                if (vErrors === null) {
                  vErrors = [err49];
                } else {
                  vErrors.push(err49);
                }
                errors++;
              }
              var _valid1 = _errs74 === errors;
              valid5 = _valid1;
              ifClause0 = "else";
            }
            if (!valid5) {
              const err50 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/if", keyword: "if", params: { failingKeyword: ifClause0 }, schema: schema14.properties.connections.additionalProperties.if, parentSchema: schema14.properties.connections.additionalProperties, data: data1 };
              if (vErrors === null) {
                vErrors = [err50];
              } else {
                vErrors.push(err50);
              }
              errors++;
            }
            if (data1 && typeof data1 == "object" && !Array.isArray(data1)) {
              if (data1.type === void 0) {
                const err51 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/required", keyword: "required", params: { missingProperty: "type" }, schema: schema14.properties.connections.additionalProperties.required, parentSchema: schema14.properties.connections.additionalProperties, data: data1 };
                if (vErrors === null) {
                  vErrors = [err51];
                } else {
                  vErrors.push(err51);
                }
                errors++;
              }
              if (data1.type !== void 0) {
                let data29 = data1.type;
                if (typeof data29 !== "string" && !(typeof data29 == "number" && isFinite(data29)) && typeof data29 !== "boolean") {
                  const err52 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/connections/additionalProperties/properties/type/type", keyword: "type", params: { type: schema14.properties.connections.additionalProperties.properties.type.type }, schema: schema14.properties.connections.additionalProperties.properties.type.type, parentSchema: schema14.properties.connections.additionalProperties.properties.type, data: data29 };
                  if (vErrors === null) {
                    vErrors = [err52];
                  } else {
                    vErrors.push(err52);
                  }
                  errors++;
                }
              }
            } else {
              const err53 = { instancePath: instancePath + "/connections/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connections/additionalProperties/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connections.additionalProperties.type, parentSchema: schema14.properties.connections.additionalProperties, data: data1 };
              if (vErrors === null) {
                vErrors = [err53];
              } else {
                vErrors.push(err53);
              }
              errors++;
            }
          }
        }
      } else {
        const err54 = { instancePath: instancePath + "/connections", schemaPath: "#/properties/connections/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connections.type, parentSchema: schema14.properties.connections, data: data0 };
        if (vErrors === null) {
          vErrors = [err54];
        } else {
          vErrors.push(err54);
        }
        errors++;
      }
    }
    if (data.connection_profiles !== void 0) {
      let data30 = data.connection_profiles;
      if (data30 && typeof data30 == "object" && !Array.isArray(data30)) {
        for (const key4 in data30) {
          if (!pattern0.test(key4)) {
            let data31 = data30[key4];
            const _errs97 = errors;
            let valid17 = true;
            const _errs98 = errors;
            if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
              if (data31.type !== void 0) {
                let data32 = data31.type;
                const _errs99 = errors;
                if (errors === _errs99) {
                  if (typeof data32 === "string") {
                    if (!pattern79.test(data32)) {
                      const err55 = {};
                      if (vErrors === null) {
                        vErrors = [err55];
                      } else {
                        vErrors.push(err55);
                      }
                      errors++;
                    }
                  } else {
                    const err56 = {};
                    if (vErrors === null) {
                      vErrors = [err56];
                    } else {
                      vErrors.push(err56);
                    }
                    errors++;
                  }
                }
              }
            }
            var _valid5 = _errs98 === errors;
            errors = _errs97;
            if (vErrors !== null) {
              if (_errs97) {
                vErrors.length = _errs97;
              } else {
                vErrors = null;
              }
            }
            let ifClause1;
            if (_valid5) {
              const _errs101 = errors;
              if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
                for (const key5 in data31) {
                  if (!(func2.call(schema14.properties.connection_profiles.additionalProperties.then.properties, key5) || pattern0.test(key5))) {
                    const err57 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key5 }, schema: false, parentSchema: schema14.properties.connection_profiles.additionalProperties.then, data: data31 };
                    if (vErrors === null) {
                      vErrors = [err57];
                    } else {
                      vErrors.push(err57);
                    }
                    errors++;
                  }
                }
                if (data31.type !== void 0) {
                  let data33 = data31.type;
                  if (typeof data33 !== "string" && !(typeof data33 == "number" && isFinite(data33)) && typeof data33 !== "boolean") {
                    const err58 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/type/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.type.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.type.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.type, data: data33 };
                    if (vErrors === null) {
                      vErrors = [err58];
                    } else {
                      vErrors.push(err58);
                    }
                    errors++;
                  }
                }
                if (data31.url !== void 0) {
                  let data34 = data31.url;
                  if (typeof data34 !== "string" && !(typeof data34 == "number" && isFinite(data34)) && typeof data34 !== "boolean") {
                    const err59 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/url", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/url/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.url.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.url.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.url, data: data34 };
                    if (vErrors === null) {
                      vErrors = [err59];
                    } else {
                      vErrors.push(err59);
                    }
                    errors++;
                  }
                }
                if (data31.host !== void 0) {
                  let data35 = data31.host;
                  if (typeof data35 !== "string" && !(typeof data35 == "number" && isFinite(data35)) && typeof data35 !== "boolean") {
                    const err60 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/host", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/host/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.host.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.host.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.host, data: data35 };
                    if (vErrors === null) {
                      vErrors = [err60];
                    } else {
                      vErrors.push(err60);
                    }
                    errors++;
                  }
                }
                if (data31.port !== void 0) {
                  let data36 = data31.port;
                  if (typeof data36 !== "string" && !(typeof data36 == "number" && isFinite(data36)) && typeof data36 !== "boolean") {
                    const err61 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/port", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/port/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.port.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.port.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.port, data: data36 };
                    if (vErrors === null) {
                      vErrors = [err61];
                    } else {
                      vErrors.push(err61);
                    }
                    errors++;
                  }
                }
                if (data31.user !== void 0) {
                  let data37 = data31.user;
                  if (typeof data37 !== "string" && !(typeof data37 == "number" && isFinite(data37)) && typeof data37 !== "boolean") {
                    const err62 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/user", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/user/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.user.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.user.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.user, data: data37 };
                    if (vErrors === null) {
                      vErrors = [err62];
                    } else {
                      vErrors.push(err62);
                    }
                    errors++;
                  }
                }
                if (data31.password !== void 0) {
                  let data38 = data31.password;
                  if (typeof data38 !== "string" && !(typeof data38 == "number" && isFinite(data38)) && typeof data38 !== "boolean") {
                    const err63 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/password", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/password/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.password.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.password.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.password, data: data38 };
                    if (vErrors === null) {
                      vErrors = [err63];
                    } else {
                      vErrors.push(err63);
                    }
                    errors++;
                  }
                }
                if (data31.database !== void 0) {
                  let data39 = data31.database;
                  if (typeof data39 !== "string" && !(typeof data39 == "number" && isFinite(data39)) && typeof data39 !== "boolean") {
                    const err64 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/database", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/database/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.database.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.database.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.database, data: data39 };
                    if (vErrors === null) {
                      vErrors = [err64];
                    } else {
                      vErrors.push(err64);
                    }
                    errors++;
                  }
                }
                if (data31.sslmode !== void 0) {
                  let data40 = data31.sslmode;
                  if (typeof data40 !== "string" && !(typeof data40 == "number" && isFinite(data40)) && typeof data40 !== "boolean") {
                    const err65 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/sslmode", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/sslmode/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.sslmode.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.sslmode.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.sslmode, data: data40 };
                    if (vErrors === null) {
                      vErrors = [err65];
                    } else {
                      vErrors.push(err65);
                    }
                    errors++;
                  }
                }
                if (data31.sslrootcert !== void 0) {
                  let data41 = data31.sslrootcert;
                  if (typeof data41 !== "string" && !(typeof data41 == "number" && isFinite(data41)) && typeof data41 !== "boolean") {
                    const err66 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/sslrootcert", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/sslrootcert/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.sslrootcert.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.sslrootcert.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.sslrootcert, data: data41 };
                    if (vErrors === null) {
                      vErrors = [err66];
                    } else {
                      vErrors.push(err66);
                    }
                    errors++;
                  }
                }
                if (data31.connect_timeout !== void 0) {
                  let data42 = data31.connect_timeout;
                  if (typeof data42 !== "string" && !(typeof data42 == "number" && isFinite(data42)) && typeof data42 !== "boolean") {
                    const err67 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/connect_timeout", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/connect_timeout/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.connect_timeout.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.connect_timeout.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.connect_timeout, data: data42 };
                    if (vErrors === null) {
                      vErrors = [err67];
                    } else {
                      vErrors.push(err67);
                    }
                    errors++;
                  }
                }
                if (data31.application_name !== void 0) {
                  let data43 = data31.application_name;
                  if (typeof data43 !== "string" && !(typeof data43 == "number" && isFinite(data43)) && typeof data43 !== "boolean") {
                    const err68 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/application_name", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/application_name/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.application_name.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.application_name.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.application_name, data: data43 };
                    if (vErrors === null) {
                      vErrors = [err68];
                    } else {
                      vErrors.push(err68);
                    }
                    errors++;
                  }
                }
                if (data31.pool_min_conns !== void 0) {
                  let data44 = data31.pool_min_conns;
                  if (typeof data44 !== "string" && !(typeof data44 == "number" && isFinite(data44)) && typeof data44 !== "boolean") {
                    const err69 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/pool_min_conns", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/pool_min_conns/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.pool_min_conns.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.pool_min_conns.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.pool_min_conns, data: data44 };
                    if (vErrors === null) {
                      vErrors = [err69];
                    } else {
                      vErrors.push(err69);
                    }
                    errors++;
                  }
                }
                if (data31.pool_max_conns !== void 0) {
                  let data45 = data31.pool_max_conns;
                  if (typeof data45 !== "string" && !(typeof data45 == "number" && isFinite(data45)) && typeof data45 !== "boolean") {
                    const err70 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/pool_max_conns", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/pool_max_conns/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.pool_max_conns.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.pool_max_conns.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.pool_max_conns, data: data45 };
                    if (vErrors === null) {
                      vErrors = [err70];
                    } else {
                      vErrors.push(err70);
                    }
                    errors++;
                  }
                }
                if (data31.path !== void 0) {
                  let data46 = data31.path;
                  if (typeof data46 !== "string" && !(typeof data46 == "number" && isFinite(data46)) && typeof data46 !== "boolean") {
                    const err71 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/path", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/path/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.path.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.path.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.path, data: data46 };
                    if (vErrors === null) {
                      vErrors = [err71];
                    } else {
                      vErrors.push(err71);
                    }
                    errors++;
                  }
                }
                if (data31.target_schema !== void 0) {
                  let data47 = data31.target_schema;
                  if (typeof data47 !== "string" && !(typeof data47 == "number" && isFinite(data47)) && typeof data47 !== "boolean") {
                    const err72 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/target_schema", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/target_schema/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.target_schema.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.target_schema.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.target_schema, data: data47 };
                    if (vErrors === null) {
                      vErrors = [err72];
                    } else {
                      vErrors.push(err72);
                    }
                    errors++;
                  }
                }
                if (data31.stage_schema !== void 0) {
                  let data48 = data31.stage_schema;
                  if (typeof data48 !== "string" && !(typeof data48 == "number" && isFinite(data48)) && typeof data48 !== "boolean") {
                    const err73 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/stage_schema", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/stage_schema/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.stage_schema.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.stage_schema.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.stage_schema, data: data48 };
                    if (vErrors === null) {
                      vErrors = [err73];
                    } else {
                      vErrors.push(err73);
                    }
                    errors++;
                  }
                }
                if (data31.metadata_schema !== void 0) {
                  let data49 = data31.metadata_schema;
                  if (typeof data49 !== "string" && !(typeof data49 == "number" && isFinite(data49)) && typeof data49 !== "boolean") {
                    const err74 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/metadata_schema", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/metadata_schema/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.metadata_schema.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.metadata_schema.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.metadata_schema, data: data49 };
                    if (vErrors === null) {
                      vErrors = [err74];
                    } else {
                      vErrors.push(err74);
                    }
                    errors++;
                  }
                }
                if (data31.row_security !== void 0) {
                  let data50 = data31.row_security;
                  const _errs139 = errors;
                  let valid20 = false;
                  const _errs140 = errors;
                  if (!(data50 === "on" || data50 === "off")) {
                    const err75 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/row_security/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[0].enum }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[0].enum, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[0], data: data50 };
                    if (vErrors === null) {
                      vErrors = [err75];
                    } else {
                      vErrors.push(err75);
                    }
                    errors++;
                  }
                  var _valid6 = _errs140 === errors;
                  valid20 = valid20 || _valid6;
                  if (!valid20) {
                    const _errs141 = errors;
                    if (typeof data50 === "string") {
                      if (!pattern81.test(data50)) {
                        const err76 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/row_security/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, schema: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$", parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[1], data: data50 };
                        if (vErrors === null) {
                          vErrors = [err76];
                        } else {
                          vErrors.push(err76);
                        }
                        errors++;
                      }
                    } else {
                      const err77 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/row_security/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[1].type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[1], data: data50 };
                      if (vErrors === null) {
                        vErrors = [err77];
                      } else {
                        vErrors.push(err77);
                      }
                      errors++;
                    }
                    var _valid6 = _errs141 === errors;
                    valid20 = valid20 || _valid6;
                    if (!valid20) {
                      const _errs143 = errors;
                      if (typeof data50 !== "boolean") {
                        const err78 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/row_security/anyOf/2/type", keyword: "type", params: { type: "boolean" }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[2].type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf[2], data: data50 };
                        if (vErrors === null) {
                          vErrors = [err78];
                        } else {
                          vErrors.push(err78);
                        }
                        errors++;
                      }
                      var _valid6 = _errs143 === errors;
                      valid20 = valid20 || _valid6;
                    }
                  }
                  if (!valid20) {
                    const err79 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/row_security", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/row_security/anyOf", keyword: "anyOf", params: {}, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security.anyOf, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.row_security, data: data50 };
                    if (vErrors === null) {
                      vErrors = [err79];
                    } else {
                      vErrors.push(err79);
                    }
                    errors++;
                  } else {
                    errors = _errs139;
                    if (vErrors !== null) {
                      if (_errs139) {
                        vErrors.length = _errs139;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                }
                if (data31.distributed !== void 0) {
                  let data51 = data31.distributed;
                  const _errs146 = errors;
                  let valid21 = false;
                  const _errs147 = errors;
                  if (!(data51 === "on" || data51 === "off")) {
                    const err80 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/distributed/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[0].enum }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[0].enum, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[0], data: data51 };
                    if (vErrors === null) {
                      vErrors = [err80];
                    } else {
                      vErrors.push(err80);
                    }
                    errors++;
                  }
                  var _valid7 = _errs147 === errors;
                  valid21 = valid21 || _valid7;
                  if (!valid21) {
                    const _errs148 = errors;
                    if (typeof data51 === "string") {
                      if (!pattern81.test(data51)) {
                        const err81 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/distributed/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$" }, schema: "^([Oo][Nn]|[Oo][Ff][Ff]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee])$", parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[1], data: data51 };
                        if (vErrors === null) {
                          vErrors = [err81];
                        } else {
                          vErrors.push(err81);
                        }
                        errors++;
                      }
                    } else {
                      const err82 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/distributed/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[1].type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[1], data: data51 };
                      if (vErrors === null) {
                        vErrors = [err82];
                      } else {
                        vErrors.push(err82);
                      }
                      errors++;
                    }
                    var _valid7 = _errs148 === errors;
                    valid21 = valid21 || _valid7;
                    if (!valid21) {
                      const _errs150 = errors;
                      if (typeof data51 !== "boolean") {
                        const err83 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/distributed/anyOf/2/type", keyword: "type", params: { type: "boolean" }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[2].type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf[2], data: data51 };
                        if (vErrors === null) {
                          vErrors = [err83];
                        } else {
                          vErrors.push(err83);
                        }
                        errors++;
                      }
                      var _valid7 = _errs150 === errors;
                      valid21 = valid21 || _valid7;
                    }
                  }
                  if (!valid21) {
                    const err84 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/distributed", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/distributed/anyOf", keyword: "anyOf", params: {}, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed.anyOf, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.distributed, data: data51 };
                    if (vErrors === null) {
                      vErrors = [err84];
                    } else {
                      vErrors.push(err84);
                    }
                    errors++;
                  } else {
                    errors = _errs146;
                    if (vErrors !== null) {
                      if (_errs146) {
                        vErrors.length = _errs146;
                      } else {
                        vErrors = null;
                      }
                    }
                  }
                }
                if (data31.readers !== void 0) {
                  let data52 = data31.readers;
                  if (Array.isArray(data52)) {
                    const len1 = data52.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      let data53 = data52[i1];
                      if (typeof data53 !== "string" && !(typeof data53 == "number" && isFinite(data53)) && typeof data53 !== "boolean") {
                        const err85 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/readers/" + i1, schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/readers/items/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.then.properties.readers.items.type }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.readers.items.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.readers.items, data: data53 };
                        if (vErrors === null) {
                          vErrors = [err85];
                        } else {
                          vErrors.push(err85);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err86 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/readers", schemaPath: "#/properties/connection_profiles/additionalProperties/then/properties/readers/type", keyword: "type", params: { type: "array" }, schema: schema14.properties.connection_profiles.additionalProperties.then.properties.readers.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then.properties.readers, data: data52 };
                    if (vErrors === null) {
                      vErrors = [err86];
                    } else {
                      vErrors.push(err86);
                    }
                    errors++;
                  }
                }
              } else {
                const err87 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/then/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connection_profiles.additionalProperties.then.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.then, data: data31 };
                if (vErrors === null) {
                  vErrors = [err87];
                } else {
                  vErrors.push(err87);
                }
                errors++;
              }
              var _valid5 = _errs101 === errors;
              valid17 = _valid5;
              ifClause1 = "then";
            } else {
              const _errs156 = errors;
              const _errs157 = errors;
              let valid24 = true;
              const _errs158 = errors;
              if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
                if (data31.type !== void 0) {
                  let data54 = data31.type;
                  const _errs159 = errors;
                  if (errors === _errs159) {
                    if (typeof data54 === "string") {
                      if (!pattern83.test(data54)) {
                        const err88 = {};
                        if (vErrors === null) {
                          vErrors = [err88];
                        } else {
                          vErrors.push(err88);
                        }
                        errors++;
                      }
                    } else {
                      const err89 = {};
                      if (vErrors === null) {
                        vErrors = [err89];
                      } else {
                        vErrors.push(err89);
                      }
                      errors++;
                    }
                  }
                }
              }
              var _valid8 = _errs158 === errors;
              errors = _errs157;
              if (vErrors !== null) {
                if (_errs157) {
                  vErrors.length = _errs157;
                } else {
                  vErrors = null;
                }
              }
              if (_valid8) {
                const _errs161 = errors;
                if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
                  if (data31.location === void 0) {
                    const err90 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/required", keyword: "required", params: { missingProperty: "location" }, schema: schema14.properties.connection_profiles.additionalProperties.else.then.required, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then, data: data31 };
                    if (vErrors === null) {
                      vErrors = [err90];
                    } else {
                      vErrors.push(err90);
                    }
                    errors++;
                  }
                  for (const key6 in data31) {
                    if (!(key6 === "type" || key6 === "location" || key6 === "endpoint" || key6 === "region" || pattern0.test(key6))) {
                      const err91 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key6 }, schema: false, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then, data: data31 };
                      if (vErrors === null) {
                        vErrors = [err91];
                      } else {
                        vErrors.push(err91);
                      }
                      errors++;
                    }
                  }
                  if (data31.type !== void 0) {
                    let data55 = data31.type;
                    if (typeof data55 !== "string" && !(typeof data55 == "number" && isFinite(data55)) && typeof data55 !== "boolean") {
                      const err92 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/properties/type/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.else.then.properties.type.type }, schema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.type.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.type, data: data55 };
                      if (vErrors === null) {
                        vErrors = [err92];
                      } else {
                        vErrors.push(err92);
                      }
                      errors++;
                    }
                  }
                  if (data31.location !== void 0) {
                    let data56 = data31.location;
                    if (typeof data56 !== "string" && !(typeof data56 == "number" && isFinite(data56)) && typeof data56 !== "boolean") {
                      const err93 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/location", schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/properties/location/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.else.then.properties.location.type }, schema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.location.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.location, data: data56 };
                      if (vErrors === null) {
                        vErrors = [err93];
                      } else {
                        vErrors.push(err93);
                      }
                      errors++;
                    }
                  }
                  if (data31.endpoint !== void 0) {
                    let data57 = data31.endpoint;
                    if (typeof data57 !== "string" && !(typeof data57 == "number" && isFinite(data57)) && typeof data57 !== "boolean") {
                      const err94 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/endpoint", schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/properties/endpoint/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.else.then.properties.endpoint.type }, schema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.endpoint.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.endpoint, data: data57 };
                      if (vErrors === null) {
                        vErrors = [err94];
                      } else {
                        vErrors.push(err94);
                      }
                      errors++;
                    }
                  }
                  if (data31.region !== void 0) {
                    let data58 = data31.region;
                    if (typeof data58 !== "string" && !(typeof data58 == "number" && isFinite(data58)) && typeof data58 !== "boolean") {
                      const err95 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/region", schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/properties/region/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.else.then.properties.region.type }, schema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.region.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then.properties.region, data: data58 };
                      if (vErrors === null) {
                        vErrors = [err95];
                      } else {
                        vErrors.push(err95);
                      }
                      errors++;
                    }
                  }
                } else {
                  const err96 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/else/then/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connection_profiles.additionalProperties.else.then.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.else.then, data: data31 };
                  if (vErrors === null) {
                    vErrors = [err96];
                  } else {
                    vErrors.push(err96);
                  }
                  errors++;
                }
                var _valid8 = _errs161 === errors;
                valid24 = _valid8;
              }
              if (!valid24) {
                const err97 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/else/if", keyword: "if", params: { failingKeyword: "then" }, schema: schema14.properties.connection_profiles.additionalProperties.else.if, parentSchema: schema14.properties.connection_profiles.additionalProperties.else, data: data31 };
                if (vErrors === null) {
                  vErrors = [err97];
                } else {
                  vErrors.push(err97);
                }
                errors++;
              }
              var _valid5 = _errs156 === errors;
              valid17 = _valid5;
              ifClause1 = "else";
            }
            if (!valid17) {
              const err98 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/if", keyword: "if", params: { failingKeyword: ifClause1 }, schema: schema14.properties.connection_profiles.additionalProperties.if, parentSchema: schema14.properties.connection_profiles.additionalProperties, data: data31 };
              if (vErrors === null) {
                vErrors = [err98];
              } else {
                vErrors.push(err98);
              }
              errors++;
            }
            if (data31 && typeof data31 == "object" && !Array.isArray(data31)) {
              if (data31.type === void 0) {
                const err99 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/required", keyword: "required", params: { missingProperty: "type" }, schema: schema14.properties.connection_profiles.additionalProperties.required, parentSchema: schema14.properties.connection_profiles.additionalProperties, data: data31 };
                if (vErrors === null) {
                  vErrors = [err99];
                } else {
                  vErrors.push(err99);
                }
                errors++;
              }
              if (data31.type !== void 0) {
                let data59 = data31.type;
                if (typeof data59 !== "string" && !(typeof data59 == "number" && isFinite(data59)) && typeof data59 !== "boolean") {
                  const err100 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/type", schemaPath: "#/properties/connection_profiles/additionalProperties/properties/type/type", keyword: "type", params: { type: schema14.properties.connection_profiles.additionalProperties.properties.type.type }, schema: schema14.properties.connection_profiles.additionalProperties.properties.type.type, parentSchema: schema14.properties.connection_profiles.additionalProperties.properties.type, data: data59 };
                  if (vErrors === null) {
                    vErrors = [err100];
                  } else {
                    vErrors.push(err100);
                  }
                  errors++;
                }
              }
            } else {
              const err101 = { instancePath: instancePath + "/connection_profiles/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/connection_profiles/additionalProperties/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connection_profiles.additionalProperties.type, parentSchema: schema14.properties.connection_profiles.additionalProperties, data: data31 };
              if (vErrors === null) {
                vErrors = [err101];
              } else {
                vErrors.push(err101);
              }
              errors++;
            }
          }
        }
      } else {
        const err102 = { instancePath: instancePath + "/connection_profiles", schemaPath: "#/properties/connection_profiles/type", keyword: "type", params: { type: "object" }, schema: schema14.properties.connection_profiles.type, parentSchema: schema14.properties.connection_profiles, data: data30 };
        if (vErrors === null) {
          vErrors = [err102];
        } else {
          vErrors.push(err102);
        }
        errors++;
      }
    }
  } else {
    const err103 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema14.type, parentSchema: schema14, data };
    if (vErrors === null) {
      vErrors = [err103];
    } else {
      vErrors.push(err103);
    }
    errors++;
  }
  validate13.errors = vErrors;
  return errors === 0;
}
var scenario = validate14;
var schema15 = { "title": "a scenario", "type": "object", "properties": { "name": { "description": "What the scenario shows.", "type": ["string", "number", "boolean"] }, "description": { "description": "Longer notes.", "type": ["string", "number", "boolean"] }, "types": { "description": "By table, the types of columns whose values do not show them.", "type": "object", "additionalProperties": { "description": "Types by column.", "type": "object", "additionalProperties": { "description": "A type.", "anyOf": [{ "enum": ["boolean", "bigint", "numeric", "date", "timestamp", "timestamptz", "text", "jsonb", "uuid"] }, { "type": "string", "pattern": "^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$" }] } } }, "steps": { "description": "Each sets source rows, runs a load and compares views.", "type": "array", "items": { "title": "a step", "type": "object", "properties": { "given": { "description": "All the rows that each source table holds at this step.", "type": "object", "additionalProperties": { "description": "Rows.", "type": "array", "items": { "description": "Values by column. One that is left out is NULL.", "type": "object" } } }, "at": { "description": "The load time, in UTC unless it has a zone. Default: now.", "type": ["string", "number", "boolean"] }, "expect": { "description": "All the rows of each view after the load, in any order.", "type": "object", "additionalProperties": { "description": "Rows.", "type": "array", "items": { "description": "Values by column. One that is left out is NULL.", "type": "object" } } } }, "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false }, "minItems": 1 } }, "required": ["steps"], "patternProperties": { "^x-": { "description": "Free for anchors and your own notes." } }, "additionalProperties": false };
function validate14(data, { instancePath = "", parentData, parentDataProperty, rootData = data } = {}) {
  let vErrors = null;
  let errors = 0;
  if (data && typeof data == "object" && !Array.isArray(data)) {
    if (data.steps === void 0) {
      const err0 = { instancePath, schemaPath: "#/required", keyword: "required", params: { missingProperty: "steps" }, schema: schema15.required, parentSchema: schema15, data };
      if (vErrors === null) {
        vErrors = [err0];
      } else {
        vErrors.push(err0);
      }
      errors++;
    }
    for (const key0 in data) {
      if (!(key0 === "name" || key0 === "description" || key0 === "types" || key0 === "steps" || pattern0.test(key0))) {
        const err1 = { instancePath, schemaPath: "#/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key0 }, schema: false, parentSchema: schema15, data };
        if (vErrors === null) {
          vErrors = [err1];
        } else {
          vErrors.push(err1);
        }
        errors++;
      }
    }
    if (data.name !== void 0) {
      let data0 = data.name;
      if (typeof data0 !== "string" && !(typeof data0 == "number" && isFinite(data0)) && typeof data0 !== "boolean") {
        const err2 = { instancePath: instancePath + "/name", schemaPath: "#/properties/name/type", keyword: "type", params: { type: schema15.properties.name.type }, schema: schema15.properties.name.type, parentSchema: schema15.properties.name, data: data0 };
        if (vErrors === null) {
          vErrors = [err2];
        } else {
          vErrors.push(err2);
        }
        errors++;
      }
    }
    if (data.description !== void 0) {
      let data1 = data.description;
      if (typeof data1 !== "string" && !(typeof data1 == "number" && isFinite(data1)) && typeof data1 !== "boolean") {
        const err3 = { instancePath: instancePath + "/description", schemaPath: "#/properties/description/type", keyword: "type", params: { type: schema15.properties.description.type }, schema: schema15.properties.description.type, parentSchema: schema15.properties.description, data: data1 };
        if (vErrors === null) {
          vErrors = [err3];
        } else {
          vErrors.push(err3);
        }
        errors++;
      }
    }
    if (data.types !== void 0) {
      let data2 = data.types;
      if (data2 && typeof data2 == "object" && !Array.isArray(data2)) {
        for (const key1 in data2) {
          let data3 = data2[key1];
          if (data3 && typeof data3 == "object" && !Array.isArray(data3)) {
            for (const key2 in data3) {
              let data4 = data3[key2];
              const _errs13 = errors;
              let valid3 = false;
              const _errs14 = errors;
              if (!(data4 === "boolean" || data4 === "bigint" || data4 === "numeric" || data4 === "date" || data4 === "timestamp" || data4 === "timestamptz" || data4 === "text" || data4 === "jsonb" || data4 === "uuid")) {
                const err4 = { instancePath: instancePath + "/types/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/types/additionalProperties/additionalProperties/anyOf/0/enum", keyword: "enum", params: { allowedValues: schema15.properties.types.additionalProperties.additionalProperties.anyOf[0].enum }, schema: schema15.properties.types.additionalProperties.additionalProperties.anyOf[0].enum, parentSchema: schema15.properties.types.additionalProperties.additionalProperties.anyOf[0], data: data4 };
                if (vErrors === null) {
                  vErrors = [err4];
                } else {
                  vErrors.push(err4);
                }
                errors++;
              }
              var _valid0 = _errs14 === errors;
              valid3 = valid3 || _valid0;
              if (!valid3) {
                const _errs15 = errors;
                if (typeof data4 === "string") {
                  if (!pattern48.test(data4)) {
                    const err5 = { instancePath: instancePath + "/types/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/types/additionalProperties/additionalProperties/anyOf/1/pattern", keyword: "pattern", params: { pattern: "^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$" }, schema: "^([Bb][Oo][Oo][Ll][Ee][Aa][Nn]|[Bb][Ii][Gg][Ii][Nn][Tt]|[Nn][Uu][Mm][Ee][Rr][Ii][Cc]|[Dd][Aa][Tt][Ee]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp]|[Tt][Ii][Mm][Ee][Ss][Tt][Aa][Mm][Pp][Tt][Zz]|[Tt][Ee][Xx][Tt]|[Jj][Ss][Oo][Nn][Bb]|[Uu][Uu][Ii][Dd])$", parentSchema: schema15.properties.types.additionalProperties.additionalProperties.anyOf[1], data: data4 };
                    if (vErrors === null) {
                      vErrors = [err5];
                    } else {
                      vErrors.push(err5);
                    }
                    errors++;
                  }
                } else {
                  const err6 = { instancePath: instancePath + "/types/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/types/additionalProperties/additionalProperties/anyOf/1/type", keyword: "type", params: { type: "string" }, schema: schema15.properties.types.additionalProperties.additionalProperties.anyOf[1].type, parentSchema: schema15.properties.types.additionalProperties.additionalProperties.anyOf[1], data: data4 };
                  if (vErrors === null) {
                    vErrors = [err6];
                  } else {
                    vErrors.push(err6);
                  }
                  errors++;
                }
                var _valid0 = _errs15 === errors;
                valid3 = valid3 || _valid0;
              }
              if (!valid3) {
                const err7 = { instancePath: instancePath + "/types/" + key1.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/types/additionalProperties/additionalProperties/anyOf", keyword: "anyOf", params: {}, schema: schema15.properties.types.additionalProperties.additionalProperties.anyOf, parentSchema: schema15.properties.types.additionalProperties.additionalProperties, data: data4 };
                if (vErrors === null) {
                  vErrors = [err7];
                } else {
                  vErrors.push(err7);
                }
                errors++;
              } else {
                errors = _errs13;
                if (vErrors !== null) {
                  if (_errs13) {
                    vErrors.length = _errs13;
                  } else {
                    vErrors = null;
                  }
                }
              }
            }
          } else {
            const err8 = { instancePath: instancePath + "/types/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/types/additionalProperties/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.types.additionalProperties.type, parentSchema: schema15.properties.types.additionalProperties, data: data3 };
            if (vErrors === null) {
              vErrors = [err8];
            } else {
              vErrors.push(err8);
            }
            errors++;
          }
        }
      } else {
        const err9 = { instancePath: instancePath + "/types", schemaPath: "#/properties/types/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.types.type, parentSchema: schema15.properties.types, data: data2 };
        if (vErrors === null) {
          vErrors = [err9];
        } else {
          vErrors.push(err9);
        }
        errors++;
      }
    }
    if (data.steps !== void 0) {
      let data5 = data.steps;
      if (Array.isArray(data5)) {
        if (data5.length < 1) {
          const err10 = { instancePath: instancePath + "/steps", schemaPath: "#/properties/steps/minItems", keyword: "minItems", params: { limit: 1 }, schema: 1, parentSchema: schema15.properties.steps, data: data5 };
          if (vErrors === null) {
            vErrors = [err10];
          } else {
            vErrors.push(err10);
          }
          errors++;
        }
        const len0 = data5.length;
        for (let i0 = 0; i0 < len0; i0++) {
          let data6 = data5[i0];
          if (data6 && typeof data6 == "object" && !Array.isArray(data6)) {
            for (const key3 in data6) {
              if (!(key3 === "given" || key3 === "at" || key3 === "expect" || pattern0.test(key3))) {
                const err11 = { instancePath: instancePath + "/steps/" + i0, schemaPath: "#/properties/steps/items/additionalProperties", keyword: "additionalProperties", params: { additionalProperty: key3 }, schema: false, parentSchema: schema15.properties.steps.items, data: data6 };
                if (vErrors === null) {
                  vErrors = [err11];
                } else {
                  vErrors.push(err11);
                }
                errors++;
              }
            }
            if (data6.given !== void 0) {
              let data7 = data6.given;
              if (data7 && typeof data7 == "object" && !Array.isArray(data7)) {
                for (const key4 in data7) {
                  let data8 = data7[key4];
                  if (Array.isArray(data8)) {
                    const len1 = data8.length;
                    for (let i1 = 0; i1 < len1; i1++) {
                      let data9 = data8[i1];
                      if (!(data9 && typeof data9 == "object" && !Array.isArray(data9))) {
                        const err12 = { instancePath: instancePath + "/steps/" + i0 + "/given/" + key4.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i1, schemaPath: "#/properties/steps/items/properties/given/additionalProperties/items/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.steps.items.properties.given.additionalProperties.items.type, parentSchema: schema15.properties.steps.items.properties.given.additionalProperties.items, data: data9 };
                        if (vErrors === null) {
                          vErrors = [err12];
                        } else {
                          vErrors.push(err12);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err13 = { instancePath: instancePath + "/steps/" + i0 + "/given/" + key4.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/steps/items/properties/given/additionalProperties/type", keyword: "type", params: { type: "array" }, schema: schema15.properties.steps.items.properties.given.additionalProperties.type, parentSchema: schema15.properties.steps.items.properties.given.additionalProperties, data: data8 };
                    if (vErrors === null) {
                      vErrors = [err13];
                    } else {
                      vErrors.push(err13);
                    }
                    errors++;
                  }
                }
              } else {
                const err14 = { instancePath: instancePath + "/steps/" + i0 + "/given", schemaPath: "#/properties/steps/items/properties/given/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.steps.items.properties.given.type, parentSchema: schema15.properties.steps.items.properties.given, data: data7 };
                if (vErrors === null) {
                  vErrors = [err14];
                } else {
                  vErrors.push(err14);
                }
                errors++;
              }
            }
            if (data6.at !== void 0) {
              let data10 = data6.at;
              if (typeof data10 !== "string" && !(typeof data10 == "number" && isFinite(data10)) && typeof data10 !== "boolean") {
                const err15 = { instancePath: instancePath + "/steps/" + i0 + "/at", schemaPath: "#/properties/steps/items/properties/at/type", keyword: "type", params: { type: schema15.properties.steps.items.properties.at.type }, schema: schema15.properties.steps.items.properties.at.type, parentSchema: schema15.properties.steps.items.properties.at, data: data10 };
                if (vErrors === null) {
                  vErrors = [err15];
                } else {
                  vErrors.push(err15);
                }
                errors++;
              }
            }
            if (data6.expect !== void 0) {
              let data11 = data6.expect;
              if (data11 && typeof data11 == "object" && !Array.isArray(data11)) {
                for (const key5 in data11) {
                  let data12 = data11[key5];
                  if (Array.isArray(data12)) {
                    const len2 = data12.length;
                    for (let i2 = 0; i2 < len2; i2++) {
                      let data13 = data12[i2];
                      if (!(data13 && typeof data13 == "object" && !Array.isArray(data13))) {
                        const err16 = { instancePath: instancePath + "/steps/" + i0 + "/expect/" + key5.replace(/~/g, "~0").replace(/\//g, "~1") + "/" + i2, schemaPath: "#/properties/steps/items/properties/expect/additionalProperties/items/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.steps.items.properties.expect.additionalProperties.items.type, parentSchema: schema15.properties.steps.items.properties.expect.additionalProperties.items, data: data13 };
                        if (vErrors === null) {
                          vErrors = [err16];
                        } else {
                          vErrors.push(err16);
                        }
                        errors++;
                      }
                    }
                  } else {
                    const err17 = { instancePath: instancePath + "/steps/" + i0 + "/expect/" + key5.replace(/~/g, "~0").replace(/\//g, "~1"), schemaPath: "#/properties/steps/items/properties/expect/additionalProperties/type", keyword: "type", params: { type: "array" }, schema: schema15.properties.steps.items.properties.expect.additionalProperties.type, parentSchema: schema15.properties.steps.items.properties.expect.additionalProperties, data: data12 };
                    if (vErrors === null) {
                      vErrors = [err17];
                    } else {
                      vErrors.push(err17);
                    }
                    errors++;
                  }
                }
              } else {
                const err18 = { instancePath: instancePath + "/steps/" + i0 + "/expect", schemaPath: "#/properties/steps/items/properties/expect/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.steps.items.properties.expect.type, parentSchema: schema15.properties.steps.items.properties.expect, data: data11 };
                if (vErrors === null) {
                  vErrors = [err18];
                } else {
                  vErrors.push(err18);
                }
                errors++;
              }
            }
          } else {
            const err19 = { instancePath: instancePath + "/steps/" + i0, schemaPath: "#/properties/steps/items/type", keyword: "type", params: { type: "object" }, schema: schema15.properties.steps.items.type, parentSchema: schema15.properties.steps.items, data: data6 };
            if (vErrors === null) {
              vErrors = [err19];
            } else {
              vErrors.push(err19);
            }
            errors++;
          }
        }
      } else {
        const err20 = { instancePath: instancePath + "/steps", schemaPath: "#/properties/steps/type", keyword: "type", params: { type: "array" }, schema: schema15.properties.steps.type, parentSchema: schema15.properties.steps, data: data5 };
        if (vErrors === null) {
          vErrors = [err20];
        } else {
          vErrors.push(err20);
        }
        errors++;
      }
    }
  } else {
    const err21 = { instancePath, schemaPath: "#/type", keyword: "type", params: { type: "object" }, schema: schema15.type, parentSchema: schema15, data };
    if (vErrors === null) {
      vErrors = [err21];
    } else {
      vErrors.push(err21);
    }
    errors++;
  }
  validate14.errors = vErrors;
  return errors === 0;
}
var validatorFor = (kind) => ({ model, mapping, workflow, connections, scenario })[kind];

// src/language/schemas/validate.ts
var MAX_ERRORS2 = 1e4;
function validate(root) {
  const { file } = root;
  if (file.kind === "config") return;
  const validator = validatorFor(file.kind);
  if (validator(root.contents.data ?? {})) return;
  const errors = (validator.errors ?? []).filter(
    (error) => error.keyword !== "if" && !/anyOf\//.test(error.schemaPath)
  );
  if (errors.length > MAX_ERRORS2) {
    errors.length = FIRST_ERRORS;
    const message = `This file has over 10,000 errors, of which only the first ${FIRST_ERRORS} are shown`;
    file.faults.push({ kind: "too-large", span: file.span(0, 0), message, help: "Is it the right file?" });
  }
  const rank = (error) => ["type", "additionalProperties"].indexOf(error.keyword);
  for (const error of errors.sort((a, b) => rank(b) - rank(a))) {
    const { field, owner, name } = follow(root, error.instancePath);
    const violation = field.rejected ? void 0 : violationOf(error, field, name);
    if (!violation) continue;
    const inside = ["missing", "unknown", "conflict", "comma"].includes(violation.kind);
    if (!inside) field.rejected = true;
    file.record(violation, inside ? field : owner);
  }
}
function follow(root, pointer) {
  let place = { field: root, owner: root, name: "" };
  for (const part of pointer.split("/").slice(1)) {
    const name = part.replaceAll("~1", "/").replaceAll("~0", "~");
    const { entries, items } = place.field.contents;
    place = entries ? { field: entries.get(name), owner: place.field, name } : { ...place, field: items?.[Number(name)] };
  }
  return place;
}
function violationOf(error, field, name) {
  const schema4 = error.parentSchema;
  const missing = (about) => field.doubts(...about) ? void 0 : { kind: "missing", field, name, about, schema: schema4 };
  switch (error.keyword) {
    case "additionalProperties":
      return unknownField(field, error.params.additionalProperty, schema4);
    case "required":
      return missing([error.params.missingProperty]);
    case "not": {
      const about = error.schema.required ?? [];
      const second = field.contents.entries?.get(about[1] ?? "") ?? field;
      return { kind: "conflict", field: second, name, about, schema: schema4 };
    }
    case "anyOf":
      if (schema4.anyOf?.[0]?.enum) return { kind: "value", field, name, about: [name], schema: schema4 };
      return missing(schema4.anyOf?.flatMap((option) => option.required ?? []) ?? []);
    case "pattern":
      return { kind: "id", field, name, about: [name], schema: schema4 };
    default:
      return { kind: "type", field, name, about: [name], schema: schema4 };
  }
}
function unknownField(owner, name, schema4) {
  const field = owner.contents.entries?.get(name);
  field.rejected = true;
  if (isMap(owner.contents.node) && owner.contents.node.flow && field.contents.node === null) {
    const cut = field.previous ?? field;
    const cutName = isScalar(cut.key) ? cut.key.source : name;
    if (cut !== field && cut.rejected) return void 0;
    cut.rejected = true;
    return { kind: "comma", field: cut, name: cutName, about: [cutName], schema: schema4 };
  }
  const absent = Object.keys(schema4.properties ?? {}).filter((key) => !owner.contents.entries?.has(key));
  return { kind: "unknown", field, name, about: [name, ...nearest(name, absent).slice(0, 1)], schema: schema4 };
}

// src/language/yaml/parse.ts
var MAX_VALUES = 15e5;
var QUOTE_IT = `A value that holds ": " or " #", or starts with a quote or a symbol, needs double quotes around all of it.`;
var LONE_CR = { message: "This line ends with a lone CR", help: "Save the file with LF or CRLF line ends." };
var NOT_UTF8 = { message: "This file is not UTF-8 text", help: "Save it as UTF-8." };
function parseFile(kind, path, text) {
  const file = new YamlFile(kind, path, text);
  const unreadable2 = /[\0\uFFFD]|\r(?![\r\n])/.exec(text);
  if (unreadable2) {
    const fault = unreadable2[0] === "\r" ? LONE_CR : NOT_UTF8;
    file.faults.push({ kind: "syntax", span: file.span(unreadable2.index, unreadable2.index + 1), ...fault });
    return file;
  }
  try {
    readInto(file);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    const { message, offset, help } = error;
    file.faults.push({ kind: "too-large", span: file.span(offset, offset), message, help });
  }
  return file;
}
function readInto(file) {
  const document = readDocument(file.text);
  const errors = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  const [error] = errors.sort((a, b) => a.pos[0] - b.pos[0]);
  if (error) {
    file.faults.push({ kind: "syntax", span: file.lineSpan(...error.pos), ...explain(error, file) });
    return;
  }
  const root = new Field(file, new TreeReader(file).read(document.contents));
  if (root.contents.size > MAX_FILE_BYTES) {
    throw new TooLarge("The aliases in this file expand to more than 10 MB", 0, "Use fewer nested aliases.");
  }
  if (root.contents.values > MAX_VALUES) {
    throw new TooLarge("This file has more than 1.5 million values, with its aliases written out", 0);
  }
  const isUsable = () => file.faults.every(({ kind }) => kind === "duplicate-key");
  if (isUsable()) validate(root);
  if (isUsable() && !root.rejected) file.root = root;
}
function explain({ code, message, pos }, file) {
  if (code === "MULTIPLE_DOCS") return { message: "A second YAML document starts here", help: "Keep one to a file." };
  if (code === "TAB_AS_INDENT") return { message: "This line is indented with a tab", help: "Indent with spaces." };
  const line = file.lines.line(file.lines.position(pos[0]).line);
  if (line.startsWith("```")) return { message: "This is a Markdown fence, not YAML", help: "Remove it." };
  if (line.includes("\xA0"))
    return { message: "This line holds a no-break space", help: "Type a plain space there." };
  const cause = file.isSecret ? code.toLowerCase().replaceAll("_", " ") : message;
  return { message: `Invalid YAML: ${cause}`, help: `Check the indentation here. ${QUOTE_IT}` };
}
var TreeReader = class {
  constructor(file) {
    this.file = file;
  }
  file;
  #anchors = /* @__PURE__ */ new Map();
  /** Merging does copy, so it stops once the file is known to be too large. */
  #mergedSize = 0;
  #counts = { syntax: 0, "duplicate-key": 0, "too-large": 0 };
  read(node) {
    if (node === null) return { node, data: void 0, size: 1, values: 1 };
    if (isAlias(node)) {
      const anchored = this.#anchors.get(node.source);
      return anchored ?? this.#fault(node, "This alias has no anchor above it", QUOTE_IT);
    }
    const contents = this.#contents(node);
    if (node.anchor) this.#anchors.set(node.anchor, contents);
    return contents;
  }
  #contents(node) {
    if (isMap(node)) return this.#map(node);
    if (isScalar(node)) {
      if (node.source.includes("\0")) return this.#fault(node, "PostgreSQL cannot store a NUL character", "Remove it.");
      return { node, data: node.value ?? void 0, size: node.source.length + 1, values: 1 };
    }
    const items = node.items.map((item) => new Field(this.file, this.read(item)));
    return { node, items, data: items.map((item) => item.contents.data), ...measure(items) };
  }
  #map(node) {
    const entries = /* @__PURE__ */ new Map();
    const merged = [];
    let previous;
    for (const { key, value } of node.items) {
      const name = new Field(this.file, this.read(key)).text;
      const field = new Field(this.file, this.read(value), key, previous);
      previous = field;
      const first = entries.get(name);
      if (name === "<<") {
        const sources = field.contents.items?.map((item) => item.contents) ?? [field.contents];
        if (field.contents.node && sources.some((source) => !source.entries)) {
          this.#fault(key, "Only maps can be merged with <<", "Give it the alias of a map, or a list of them.");
        }
        merged.push(...sources);
      } else if (first) {
        const message = `Duplicate key '${name}': it is already on line ${first.keySpan.start.line}`;
        const help = "Remove one. If this starts the next item of a list, put '- ' before it.";
        this.#report({ kind: "duplicate-key", span: field.keySpan, message, help });
      } else entries.set(name, field);
    }
    for (const source of merged) {
      if (this.#mergedSize > MAX_FILE_BYTES) return { node, data: void 0, size: this.#mergedSize, values: 1 };
      this.#mergedSize += source.size;
      for (const [name, field] of source.entries ?? []) if (!entries.has(name)) entries.set(name, field);
    }
    const data = /* @__PURE__ */ Object.create(null);
    for (const [name, { contents }] of entries) data[name] = contents.data === "" ? void 0 : contents.data;
    return { node, entries, data, ...measure(entries.values()) };
  }
  /** Duplicate keys alone leave the file in use, so a fault of another kind is never dropped in favour of them. */
  #report(fault) {
    if (++this.#counts[fault.kind] <= FIRST_ERRORS) this.file.faults.push(fault);
  }
  #fault(node, message, help) {
    this.#report({ kind: "syntax", span: this.file.lineSpan(node.range[0], node.range[1]), message, help });
    return { node: null, data: void 0, size: 1, values: 1 };
  }
};
function measure(fields) {
  let [size, values] = [1, 1];
  for (const { contents, key } of fields) {
    size += contents.size + (key ? key.range[1] - key.range[0] : 0);
    values += contents.values;
  }
  return { size, values };
}

// src/workspace/project-files.ts
init_define_navigator();
import { posix as posix2 } from "node:path";

// src/language/syntax/marts.ts
init_define_navigator();

// src/sql/query.ts
init_define_navigator();

// src/sql/expression.ts
init_define_navigator();

// src/sql/parser.ts
init_define_navigator();
import { setFlagsFromString } from "node:v8";
var USUAL_BUDGET = 18e5;
var library;
var loading;
function loadParser() {
  loading ??= load();
  return loading;
}
function parser() {
  if (!library) throw new Error("The SQL parser is used before loadParser() has finished");
  return library;
}
async function load() {
  setFlagsFromString("--wasm-tiering-budget=2000000000");
  try {
    const { default: loaded } = await import("./wasm-AIG6FMOD.js");
    await loaded.loadModule();
    library = loaded;
  } finally {
    setFlagsFromString(`--wasm-tiering-budget=${USUAL_BUDGET}`);
  }
}

// src/sql/tokens.ts
init_define_navigator();
var KINDS = {
  C_COMMENT: "comment",
  SQL_COMMENT: "comment",
  SCONST: "string",
  PARAM: "parameter"
};
function tokenize(text) {
  let end = 0;
  return parser().scanSync(text).tokens.map((token) => {
    const start = text.indexOf(token.text, end);
    end = start + token.text.length;
    return { kind: KINDS[token.tokenName] ?? "other", text: token.text, start, end };
  });
}
function oneLine(tokens) {
  const code = tokens.filter((token) => token.kind !== "comment");
  let line = "";
  let previous;
  for (let index = 0; index < code.length; index++) {
    const token = code[index];
    const spaced = previous && previous.end < token.start && previous.text !== "(" && ![")", ","].includes(token.text);
    if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(token.text)) {
      const length = code[index + 1]?.text.toLowerCase() === "uescape" ? 3 : 1;
      if (!spaced && previous?.text.toLowerCase() === "n") line += "CHAR";
      line += (previous && previous.text !== "(" ? " " : "") + escaped(code.slice(index, index + length));
      index += length - 1;
    } else {
      line += (spaced ? " " : "") + token.text;
    }
    previous = code[index];
  }
  return line;
}
function escaped(tokens) {
  const statement = parser().parseSync(`SELECT WHERE ${tokens.map((token) => token.text).join(" ")}`).stmts?.[0]?.stmt;
  const node = statement && "SelectStmt" in statement ? statement.SelectStmt.whereClause : void 0;
  if (node && "A_Const" in node) {
    const bits = node.A_Const.bsval?.bsval;
    return bits ? `${bits[0]}'${bits.slice(1).replace(/\W/g, "?")}'` : String(literal(node.A_Const.sval?.sval ?? ""));
  }
  const name = node && "ColumnRef" in node ? node.ColumnRef.fields?.[0] : void 0;
  return String(identifier(name && "String" in name ? name.String.sval ?? "" : ""));
}
function columnReference(word) {
  const keyword = /^[a-z_]\w*$/i.test(word) ? parser().scanSync(word).tokens[0]?.keywordName : "";
  const isPlain = ["NO_KEYWORD", "UNRESERVED_KEYWORD", "COL_NAME_KEYWORD"].includes(keyword ?? "");
  return isPlain ? word : String(identifier(word.toLowerCase()));
}
function writtenName(...parts) {
  return parts.map((part) => /^[a-z_][a-z\d_]*$/.test(part) ? columnReference(part) : identifier(part)).join(".");
}

// src/sql/tree.ts
init_define_navigator();
function nodesOf(tree, enter = () => true) {
  const nodes = [];
  const pending = [tree];
  for (const value of pending) {
    if (typeof value !== "object" || value === null) continue;
    const [kind = ""] = Object.keys(value);
    if (!/^[A-Z]/.test(kind)) {
      for (const child of Object.values(value)) pending.push(child);
      continue;
    }
    nodes.push(value);
    for (const [field, child] of Object.entries(Object.values(value)[0])) {
      if (enter(value, field)) pending.push(child);
    }
  }
  return nodes;
}
function depthOf(tree) {
  let depth = 0;
  for (let level = [tree]; level.length > 0; depth++) {
    level = level.flatMap((value) => Object.values(value)).filter((value) => typeof value === "object" && value);
  }
  return depth;
}
function locationOf(node) {
  const fields = Object.values(node)[0];
  return fields.location ?? fields.constructor?.location;
}
function lastName(names = []) {
  const last = names.at(-1);
  return last && "String" in last ? last.String.sval : void 0;
}
function builtInName(call) {
  const schema4 = lastName(call.funcname?.slice(0, -1)) ?? "pg_catalog";
  return schema4 === "pg_catalog" ? lastName(call.funcname) : void 0;
}
function columnName(node) {
  return "ColumnRef" in node ? lastName(node.ColumnRef.fields) : void 0;
}
function withoutCast(node, accepts = () => true) {
  if (!("TypeCast" in node)) return node;
  const { arg, typeName } = node.TypeCast;
  if (!arg || typeName?.arrayBounds) return node;
  return accepts(lastName(typeName?.names) ?? "", Boolean(typeName?.typmods)) ? withoutCast(arg, accepts) : node;
}
function withoutTextCast(node) {
  return withoutCast(node, (type, limited) => !limited && (type === "text" || type === "varchar"));
}
function shapeOf(node) {
  const positions = /location$|list_(start|end)$/;
  return JSON.stringify(columnName(node) ?? node, (key, value) => positions.test(key) ? void 0 : value);
}

// src/sql/expression.ts
var BEFORE = "SELECT WHERE ";
var AFTER = "\nGROUP BY 1";
var MAX_DEPTH2 = 1e3;
var known = /* @__PURE__ */ new Map();
function parseExpression(source) {
  const result = known.get(source) ?? parseAnew(source);
  known.set(source, result);
  return result;
}
function parseAnew(source) {
  const select = parseSelect(BEFORE, source, AFTER);
  if ("fault" in select) return semicolonBefore(select.end, source) ?? select;
  if (!select.whereClause) {
    const several = { fault: "this is more than one expression", start: 0, end: source.length };
    return semicolonBefore(source.length, source) ?? several;
  }
  const tokens = tokenize(source);
  if (tokens.length > MAX_DEPTH2 / 10 && depthOf(select.whereClause) > MAX_DEPTH2) {
    return { fault: "it is nested too deeply", start: 0, end: source.length };
  }
  return {
    text: oneLine(tokens),
    tree: select.whereClause,
    tokens,
    tokenAt(location = 0) {
      const offset = Buffer.from(source).toString("utf8", 0, Math.max(0, location - BEFORE.length)).length;
      return tokens.find((token) => token.end > offset) ?? tokens[0];
    }
  };
}
function semicolonBefore(end, source) {
  try {
    const token = tokenize(source.slice(0, end)).find(({ text }) => text === ";");
    return token && { fault: "a semicolon ends a statement", start: token.start, end: token.end };
  } catch {
    return void 0;
  }
}
function parseTableName(source) {
  const select = parseSelect("SELECT FROM ", source, "\nAS source");
  const [from] = "fault" in select ? [] : select.fromClause ?? [];
  if (!from || !("RangeVar" in from)) return void 0;
  const { catalogname, schemaname, relname } = from.RangeVar;
  const parts = [catalogname, schemaname, relname].filter((part) => part !== void 0);
  const words = tokenize(source).filter((token) => token.kind !== "comment");
  return words.length === parts.length * 2 - 1 ? parts : void 0;
}
function parseSelect(before, source, after) {
  try {
    const [first, ...others] = parser().parseSync(before + source + after).stmts ?? [];
    return others.length === 0 && first?.stmt && "SelectStmt" in first.stmt ? first.stmt.SelectStmt : {};
  } catch (error) {
    if (!parser().hasSqlDetails(error)) throw error;
    const cursor = Math.max(0, (error.sqlDetails?.cursorPosition ?? 0) - before.length);
    const start = [...source].slice(0, cursor).join("").length;
    const end = source.trimEnd().length;
    if (start >= end) return { fault: "it ends too early", start: Math.max(0, end - 1), end };
    const fault = error.message.replace(after, "");
    const near = / at or near "(.*)"$/s.exec(fault)?.[1] ?? source.slice(start);
    return { fault, start, end: Math.min(end, start + near.length) };
  }
}
function bindParameters(text, values) {
  const bound = tokenize(text).map((token) => {
    if (token.kind !== "parameter") return token;
    const value = values[Number(token.text.slice(1)) - 1];
    if (value === void 0) throw new Error(`The parameter ${token.text} has no value`);
    return { ...token, text: `(${value})` };
  });
  return new Sql(`(${oneLine(bound)})`);
}
function bareColumn(text) {
  const parsed = parseExpression(text);
  return "fault" in parsed ? void 0 : columnName(withoutTextCast(parsed.tree));
}

// src/sql/query.ts
function query(text) {
  return new Sql(text);
}
function parseQuery(written) {
  const source = written.replace(/^\uFEFF/, " ");
  const pasted = noBreakSpaceIn(source);
  if (pasted) return pasted;
  const select = source.trim() === "" ? {} : parseSelect("", source, "");
  if ("fault" in select) return select;
  const tokens = source.trim() === "" ? [] : tokenize(source);
  const code = tokens.filter(({ kind, text }) => kind !== "comment" && text !== ";");
  const faultAt = (fault, { start, end } = { start: 0, end: 0 }) => ({
    fault,
    start,
    end
  });
  if (!select.op) {
    const end = tokens.find(({ text, start }) => text === ";" && start > Number(code[0]?.start));
    const second = end && code.find(({ start }) => start > end.start);
    if (second) return faultAt("a second statement starts here", second);
    return faultAt(code[0] ? "it is another kind of statement" : "it is empty", code[0]);
  }
  if (depthOf({ SelectStmt: select }) > MAX_DEPTH2) return faultAt("it is nested too deeply", code[0]);
  const bytes = Buffer.from(source);
  const tokenAt = (location = 0) => {
    const offset = bytes.toString("utf8", 0, location).length;
    return code.find((token) => token.end > offset) ?? code[0];
  };
  if (select.intoClause) return faultAt("INTO would create a table", tokenAt(select.intoClause.rel?.location));
  for (const node of nodesOf({ SelectStmt: select })) {
    const objection = objectionTo(node);
    if (objection) return faultAt(objection, tokenAt(locationOf(node)));
  }
  return { text: laidOut(source, code), tree: select, tokens, tokenAt };
}
function parseChecked(text) {
  const result = parseQuery(text);
  if ("fault" in result) throw new Error(`A checked query does not parse: ${result.fault}`);
  return result;
}
function noBreakSpaceIn(source) {
  if (!source.includes("\xA0")) return void 0;
  try {
    const token = tokenize(source).find(({ kind, text }) => kind === "other" && /^[^"]*\u00A0/.test(text));
    const start = token && source.indexOf("\xA0", token.start);
    return start === void 0 ? void 0 : { fault: "this is a no-break space", start, end: start + 1 };
  } catch {
    return void 0;
  }
}
function objectionTo(node) {
  if ("ParamRef" in node) return "nothing fills this parameter";
  if ("LockingClause" in node) return "FOR UPDATE and FOR SHARE would lock rows";
  const inner = "CommonTableExpr" in node ? node.CommonTableExpr.ctequery : void 0;
  return inner && !("SelectStmt" in inner) ? "this would change rows" : void 0;
}
function laidOut(source, code) {
  const lines = [];
  let end = 0;
  for (const token of code) {
    const gap = source.slice(end, token.start).split(/[\r\n]/);
    const isJoined = [token, lines.at(-1)?.tokens.at(-1)].some((one) => one?.text.toLowerCase() === "uescape");
    if (lines.length === 0) lines.push({ indent: "", tokens: [] });
    else if (gap.length > 1 && !isJoined)
      lines.push({ indent: /^[ \t]*/.exec(gap.at(-1) ?? "")?.[0] ?? "", tokens: [] });
    lines.at(-1)?.tokens.push(token);
    end = token.end;
  }
  return lines.map(({ indent, tokens }) => indent.replaceAll("	", "  ") + oneLine(tokens)).join("\n");
}

// src/sql/references.ts
init_define_navigator();
function resolveNames(tree, columnsOf = () => void 0) {
  const references = [];
  const missing = [];
  const read = [];
  function select(query2, outer) {
    const ctes = new Map(outer.ctes);
    const scope = { sources: outer.sources, ctes };
    const named2 = (query2.withClause?.ctes ?? []).flatMap(
      (cte) => "CommonTableExpr" in cte ? cte.CommonTableExpr : []
    );
    if (query2.withClause?.recursive) for (const { ctename = "" } of named2) ctes.set(ctename, void 0);
    for (const { ctename = "", ctequery, aliascolnames, search_clause, cycle_clause } of named2) {
      const columns2 = aliased(subquery(ctequery, scope), aliascolnames);
      ctes.set(ctename, search_clause || cycle_clause ? void 0 : columns2);
    }
    const own = [];
    for (const item of query2.fromClause ?? []) own.push(...from(item, within(scope, own)));
    const [first] = [query2.larg, query2.rarg].map((side) => side && select(side, scope));
    const columns = query2.larg ? first : query2.valuesLists ? void 0 : outputs(query2.targetList ?? [], own);
    const { targetList, whereClause, havingClause, windowClause, valuesLists, limitCount, limitOffset } = query2;
    visit3(
      [targetList, whereClause, havingClause, windowClause, valuesLists, limitCount, limitOffset],
      within(scope, own)
    );
    visit3([query2.groupClause, query2.sortClause, query2.distinctClause], within(scope, [...own, { columns }]));
    return columns;
  }
  function subquery(node, scope) {
    return node && "SelectStmt" in node ? select(node.SelectStmt, scope) : void 0;
  }
  function from(item, scope) {
    if (!item) return [];
    if ("RangeTableSample" in item) return from(item.RangeTableSample.relation, scope);
    const { aliasname: alias, colnames } = Object.values(item)[0].alias ?? {};
    const source = (columns, name) => ({
      name,
      alias: alias ?? name,
      columns: aliased(columns, colnames)
    });
    if ("RangeVar" in item) {
      const { schemaname: schema4, relname: name = "", location } = item.RangeVar;
      if (schema4 === void 0 && scope.ctes.has(name)) return [source(scope.ctes.get(name), name)];
      const reference2 = { kind: "relation", schema: schema4, name, location };
      references.push(reference2);
      return [{ ...source(columnsOf(reference2), name), reference: reference2 }];
    }
    if ("RangeSubselect" in item) return [source(subquery(item.RangeSubselect.subquery, scope))];
    if ("JoinExpr" in item) {
      const { larg, rarg, quals, usingClause = [], join_using_alias } = item.JoinExpr;
      const left = from(larg, scope);
      const right = from(rarg, within(scope, left));
      visit3(quals, within(scope, [...left, ...right]));
      const shared = usingClause.map((name) => lastName([name]) ?? "");
      for (const name of shared) for (const side of [left, right]) expect(name, side, void 0);
      if (alias) return [source(allOf([...left, ...right].map(({ columns }) => columns)))];
      return [...left, ...right, ...join_using_alias ? [{ alias: join_using_alias.aliasname, columns: shared }] : []];
    }
    const before = references.length;
    visit3(item, scope);
    const call = references[before];
    const isPlain = "RangeFunction" in item && !item.RangeFunction.ordinality && !item.RangeFunction.is_rowsfrom;
    const reference = isPlain && call?.kind === "function" ? call : void 0;
    return [{ ...source(reference && columnsOf(reference), call?.name), reference }];
  }
  function visit3(tree2, scope) {
    for (const node of nodesOf(tree2, (parent) => !("SelectStmt" in parent))) {
      if ("SelectStmt" in node) select(node.SelectStmt, scope);
      if ("ColumnRef" in node) column(node.ColumnRef, scope);
      if (!("FuncCall" in node)) continue;
      const { funcname = [], location } = node.FuncCall;
      references.push({
        kind: "function",
        schema: lastName(funcname.slice(0, -1)),
        name: lastName(funcname) ?? "",
        location
      });
    }
  }
  function column({ fields = [], location }, { sources }) {
    const [name, qualifier] = [lastName(fields), lastName(fields.slice(0, -1))];
    const called = (wanted) => sources.filter(({ alias }) => alias === wanted);
    const candidates = qualifier === void 0 ? sources : called(qualifier);
    const wholeRows = name === void 0 ? candidates : qualifier === void 0 ? called(name) : [];
    for (const source of wholeRows) note(source, source.columns ?? []);
    if (name === void 0 || wholeRows.length > 0) return;
    if (qualifier === void 0 || candidates.length > 0) expect(name, candidates, location);
  }
  function expect(name, sources, location) {
    if (sources.every(({ columns }) => columns && !columns.includes(name))) missing.push({ name, location, sources });
    const owner = sources.find(({ columns }) => columns?.includes(name));
    if (owner) note(owner, [name]);
  }
  function note({ reference }, columns) {
    if (reference) read.push(...columns.map((column2) => ({ from: reference, column: column2 })));
  }
  return { columns: select(tree, { sources: [], ctes: /* @__PURE__ */ new Map() }), references, missing, read };
}
function within(scope, sources) {
  return { ...scope, sources: [...sources, ...scope.sources] };
}
function aliased(columns, aliases = []) {
  return columns && [...aliases.map((alias) => lastName([alias]) ?? ""), ...columns];
}
function allOf(lists) {
  return lists.every((list) => list !== void 0) ? lists.flat() : void 0;
}
function outputs(targets, sources) {
  return allOf(
    targets.map((target) => {
      const { name, val } = "ResTarget" in target ? target.ResTarget : {};
      const value = val && withoutCast(val);
      if (name !== void 0) return [name];
      if (value && "FuncCall" in value) return [lastName(value.FuncCall.funcname) ?? ""];
      if (value && ("A_Const" in value || "A_Expr" in value && value.A_Expr.kind === "AEXPR_OP")) return [];
      if (!value || !("ColumnRef" in value)) return void 0;
      const { fields = [] } = value.ColumnRef;
      const [column, qualifier] = [lastName(fields), lastName(fields.slice(0, -1))];
      if (column !== void 0) return [column];
      const starred = sources.filter(({ alias }) => qualifier === void 0 || alias === qualifier);
      return starred.length > 0 ? allOf(starred.map(({ columns }) => columns)) : void 0;
    })
  );
}

// src/language/marts.ts
init_define_navigator();
function readableNames(model2) {
  const histories = linkHistoryNames(model2);
  const showing = (entities, ...names) => names.map((name) => [name, entities]);
  return new Map([
    ...model2.entities.flatMap(({ id }) => {
      const names = entityNames(id);
      const targets = model2.relationships.filter(({ source }) => source === id).map(({ target }) => target);
      return [
        ...showing([id], names.view, names.historyView, names.descView, names.timelineView, names.asOfFunction),
        ...showing([id], names.desc, names.focal, names.idfr),
        ...showing([id, ...targets], names.withRelView, names.withRelFunction)
      ];
    }),
    ...model2.relationships.flatMap(({ id, source, target }) => {
      const { table, view } = linkRecordNames(source, target);
      return showing([source], ...Object.values(relationshipNames(id)), histories.get(id), table, view);
    })
  ]);
}
function martsInOrder({ marts = [] }) {
  const byId = marts.toSorted((one, other) => one.id < other.id ? -1 : 1);
  return inReadingOrder(byId, (mart) => byId.filter(({ id }) => mart.reads.marts.includes(id)));
}
function inReadingOrder(items, readBy) {
  const [seen, ordered] = [/* @__PURE__ */ new Set(), []];
  function visit3(item) {
    if (seen.has(item)) return;
    seen.add(item);
    readBy(item).forEach(visit3);
    ordered.push(item);
  }
  items.forEach(visit3);
  return ordered;
}
function withReaders(definition, test) {
  const ids = /* @__PURE__ */ new Set();
  return martsInOrder(definition).filter(
    (mart) => (test(mart) || mart.reads.marts.some((id) => ids.has(id))) && ids.add(mart.id)
  );
}
function withInputs({ marts = [] }, test) {
  return inReadingOrder(marts.filter(test), (mart) => marts.filter(({ id }) => mart.reads.marts.includes(id)));
}
function entitiesBehind(definition, { id }) {
  return [...new Set(withInputs(definition, (mart) => mart.id === id).flatMap(({ reads }) => reads.entities))];
}

// src/language/syntax/model.ts
init_define_navigator();

// src/language/syntax/tests.ts
init_define_navigator();
function readTests(items, code) {
  return items.map((field) => {
    const entries = field.contents.entries ?? [[field.text.toLowerCase(), field]];
    const named2 = [...entries].filter(([name]) => name !== "severity" && !name.startsWith("x-"));
    const [kind, settings] = named2[0] ?? [];
    const severity = settings?.get("severity") ?? field.get("severity");
    const given = kind && field.get(kind);
    const condition = given?.contents.entries ? given.get("expression") : given;
    return {
      field,
      named: named2,
      values: given?.contents.entries ? given.list("values") : field.list("accepted_values"),
      condition: kind === "expression" ? code.read(condition, "test") : void 0,
      warns: severity?.text.toLowerCase() === "warn"
    };
  });
}
function resolveTests(tests) {
  return tests.flatMap(({ named: [first], values, condition, warns }) => {
    if (!first || first[1].rejected) return [];
    const [kind, severity] = [first[0], warns ? "warn" : void 0];
    if (kind === "accepted_values") return [{ kind, values: values.map(({ text }) => text), severity }];
    if (kind !== "expression") return [{ kind, severity }];
    return condition?.parsed ? [{ kind, condition: condition.parsed.text, severity }] : [];
  });
}

// src/language/syntax/model.ts
function readModel(root, code) {
  const field = root?.get("model");
  if (!field) return void 0;
  const entities = named(field.list("entities")).map((entity) => readEntity(entity, code));
  const entitiesById = firstById(entities);
  const relationships = field.list("relationships").flatMap((one) => readRelationship(one, code));
  for (const relationship of relationships)
    entitiesById.get(relationship.source.text)?.relationships.push(relationship);
  return {
    field,
    entities,
    entitiesById,
    relationships,
    lacksEntities: lacks(field, "entities", entities),
    lacksRelationships: lacks(field, "relationships", relationships) || field.file.doubts("relationships") || relationships.some(({ source, target }) => !entitiesById.has(source.text) || !entitiesById.has(target.text))
  };
}
function readEntity(entity, code) {
  const attributes = named(entity.field.list("attributes")).map((attribute) => readAttribute(attribute, code));
  return {
    ...entity,
    attributes,
    columns: firstById(attributes.flatMap((attribute) => attribute.columns)),
    lacksColumns: lacks(entity.field, "attributes", attributes) || attributes.some(
      ({ field, isGroup, columns }) => isGroup ? lacks(field, "group", columns) : field.doubts("group")
    ),
    relationships: []
  };
}
function readAttribute({ field, id }, code) {
  const isGroup = field.get("group") !== void 0;
  const columns = [];
  const attribute = { field, id, isGroup, columns };
  for (const column of isGroup ? named(field.list("group")) : [{ field, id }]) {
    const type = column.field.get("type")?.text.toUpperCase();
    columns.push({
      ...column,
      attribute,
      type,
      convertUsing: code.read(column.field.get("convert_using"), "conversion"),
      tests: readTests(column.field.list("tests"), code)
    });
  }
  return attribute;
}
function readRelationship(field, code) {
  const name = field.get("name");
  const source = field.get("source_entity_id", "source_entity");
  const target = field.get("target_entity_id", "target_entity");
  if (!name || !source || !target) return [];
  const tests = readTests(field.list("tests"), code);
  return [{ field, fullId: `${source.text}_${name.text}_${target.text}`, name, source, target, tests }];
}
function named(fields) {
  return fields.flatMap((field) => {
    const id = field.get("id");
    return id ? [{ field, id }] : [];
  });
}
function firstById(things) {
  const byId = /* @__PURE__ */ new Map();
  for (const thing of things) if (!byId.has(thing.id.text)) byId.set(thing.id.text, thing);
  return byId;
}
function lacks(owner, list, read) {
  return owner.doubts(list) || read.length < owner.list(list).length;
}

// src/language/syntax/marts.ts
function isSqlPath(entry) {
  return /^[^\n]+\.sql$/i.test(entry.text);
}
function readMarts(workflow2, files, code) {
  return named(workflow2?.list("marts") ?? []).map(({ field, id }) => {
    const entry = field.get("sql");
    const file = entry && files.find(({ path }) => path === pathOf(entry));
    const lines = new Lines(file?.text ?? "");
    const result = file && (unreadable(file.text) ?? parseQuery(file.text));
    const [fault, parsed] = result && "fault" in result ? [result] : [void 0, result];
    const tests = field.get("tests");
    const spanOf = ({ start, end }) => ({
      file: file?.path ?? "",
      start: lines.position(start),
      end: lines.position(end)
    });
    const comments = parsed?.tokens.filter(({ kind }) => kind === "comment") ?? [];
    return {
      field,
      id,
      name: martNames(id.text).relation,
      file,
      parsed,
      fault,
      references: parsed ? resolveNames(parsed.tree).references : [],
      tests: [...tests?.contents.entries ?? []].map(([name, column]) => ({
        name,
        column,
        list: readTests(tests?.list(name) ?? [], code)
      })),
      lines,
      comments: comments.map((token) => ({ text: token.text, span: spanOf(token) })),
      spanOf
    };
  });
}
function unreadable(text) {
  const start = text.search(/[\0\uFFFD]/);
  return start === -1 ? void 0 : { fault: "the file is not UTF-8 text", start, end: start + 1 };
}
function isInTarget({ schema: schema4 = TARGET_SCHEMA }) {
  return schema4 === TARGET_SCHEMA;
}
function martsReadBy({ references }, marts) {
  return marts.filter(
    ({ name }) => references.some((one) => one.kind === "relation" && isInTarget(one) && one.name === name)
  );
}
function readableIn({ entitiesById, relationships }) {
  return readableNames({
    entities: [...entitiesById.keys()].map((id) => ({ id })),
    relationships: relationships.map(({ fullId, source, target }) => ({
      id: fullId,
      source: source.text,
      target: target.text
    }))
  });
}
function spanAt(mart, location) {
  return mart.parsed ? mart.spanOf(mart.parsed.tokenAt(location)) : mart.id.span;
}

// src/workspace/project-files.ts
var ENDINGS = [".yaml", ".yml", ".json"];
var FileReader = class {
  constructor(source) {
    this.source = source;
  }
  source;
  unread = [];
  async read(kind, path, namedAt) {
    const found = await this.readUnparsed(path, namedAt);
    return found && parseFile(kind, path, found.text);
  }
  async readUnparsed(path, namedAt) {
    const text = await this.#text(path, isDataFile, namedAt);
    return text === void 0 ? void 0 : { path, text };
  }
  async readQueries(workflow2) {
    const entries = (workflow2?.root?.get("workflow")?.list("marts") ?? []).flatMap((mart) => mart.get("sql") ?? []);
    const files = entries.filter(isSqlPath).map(async (entry) => {
      const text = await this.#text(pathOf(entry), (path) => /\.sql$/i.test(path), entry);
      return text === void 0 ? [] : { path: pathOf(entry), text };
    });
    return (await Promise.all(files)).flat();
  }
  async #text(path, isAlike, namedAt) {
    const isAbsolute = namedAt && /^([a-z]:)?\//i.test(path);
    const found = isAbsolute ? { kind: "outside" } : await this.source.read(path);
    if (found.kind === "text") return found.text;
    const neighbours = found.kind === "missing" ? (await this.source.list(posix2.dirname(path))).filter(isAlike) : [];
    this.unread.push({
      reason: found.kind,
      path,
      span: namedAt?.span ?? startOfLine(path),
      neighbours
    });
    return void 0;
  }
  /** The file with one of the usual endings, if there is one. */
  async find(stem) {
    for (const ending of ENDINGS) if ((await this.source.read(stem + ending)).kind !== "missing") return stem + ending;
    return void 0;
  }
  async readWorkflow(path) {
    return this.read("workflow", path ?? await this.find("workflow") ?? "workflow.yaml");
  }
  /** Nothing, and no complaint, when none is named and there is none. */
  async readConnections(named2) {
    const path = named2 ?? await this.find("connections") ?? (await this.#configured()).connections;
    return path === void 0 ? void 0 : this.read("connections", path);
  }
  async #configured() {
    const config = await this.source.read("config.yaml");
    return configuredPaths(config.kind === "text" ? parseFile("config", "config.yaml", config.text) : void 0);
  }
};
function modelEntry(workflow2) {
  const model2 = workflow2?.root?.get("workflow")?.get("model");
  return model2?.contents.entries ? model2.get("file") : model2;
}
function parseSkimmed({ model: model2, mappings, unlisted, ...parsed }) {
  const asMapping = ({ path, text }) => parseFile("mapping", path, text);
  return {
    ...parsed,
    model: model2 && parseFile("model", model2.path, model2.text),
    mappings: mappings.map(asMapping),
    unlisted: unlisted.map(asMapping)
  };
}
async function skimProjectFiles(source, workflowPath, connectionsPath) {
  const reader = new FileReader(source);
  const workflow2 = await reader.readWorkflow(workflowPath);
  const modelAt = modelEntry(workflow2);
  const listed = await listedMappings(workflow2, source);
  const [connections2, queries, model2, ...mappings] = await Promise.all([
    reader.readConnections(connectionsPath),
    reader.readQueries(workflow2),
    modelAt && reader.readUnparsed(pathOf(modelAt), modelAt),
    ...[...listed].map(([path, entry]) => reader.readUnparsed(path, entry))
  ]);
  return {
    workflow: workflow2,
    connections: connections2,
    model: model2,
    mappings: mappings.filter((file) => file !== void 0),
    queries,
    unlisted: workflow2 ? await unlistedMappings([...listed.keys()], source) : [],
    unread: reader.unread
  };
}
async function listedMappings(workflow2, source) {
  const listed = /* @__PURE__ */ new Map();
  for (const entry of workflow2?.root?.get("workflow")?.list("mappings") ?? []) {
    const path = pathOf(entry);
    for (const match of /[*?[{]/.test(path) ? await expand(path, source) : [path]) listed.set(match, entry);
  }
  return listed;
}
async function expand(glob, source) {
  const { default: picomatch } = await import("./picomatch-W22SZZGZ.js");
  const paths = await source.list(picomatch.scan(glob).base || ".");
  const matches = picomatch(glob);
  return paths.filter((path) => isDataFile(path) && matches(path)).sort();
}
async function unlistedMappings(listed, source) {
  const folders = /* @__PURE__ */ new Set(["mappings", ...listed.map((path) => posix2.dirname(path))]);
  const known2 = new Set(listed);
  const unlisted = [];
  for (const folder of [...folders].filter((name) => !/^(\.\.|\/)/.test(name))) {
    for (const path of (await source.list(folder)).toSorted()) {
      if (known2.has(path) || !isDataFile(path) || folder !== "mappings" && posix2.dirname(path) !== folder) continue;
      known2.add(path);
      const file = await source.read(path);
      if (file.kind === "text" && file.text.includes("mapping_groups")) unlisted.push({ path, text: file.text });
    }
  }
  return unlisted;
}
function isDataFile(path) {
  return ENDINGS.includes(posix2.extname(path).toLowerCase()) && posix2.basename(path) !== LOCK_FILE;
}

// src/workspace/locations.ts
function locateProject(options, named2 = []) {
  const configured = readConfig(options.config);
  const given = resolve(options.workflow ?? configured.workflow ?? ".");
  const isFolder = existsSync(given) && statSync(given).isDirectory();
  const folder = isFolder ? given : dirname(given);
  const usual = (stem) => ENDINGS.map((ending) => join(folder, stem + ending)).find(existsSync);
  const local = (path) => path && pathFrom(folder, resolve(path));
  const connections2 = local(options.connections ?? configured.connections ?? usual("connections"));
  return {
    folder,
    files: diskFiles(
      folder,
      [connections2, ...named2.map(local)].flatMap((path) => path ?? [])
    ),
    workflow: isFolder ? local(usual("workflow")) : basename(given),
    connections: connections2,
    model: local(configured.model ?? usual("model")),
    mappings: local(configured.mappings)
  };
}
function projectFolder(options) {
  return locateProject(options).folder;
}
function requireWorkflow({ workflow: workflow2, folder }) {
  if (workflow2 !== void 0) return workflow2;
  throw new Refusal(`There is no workflow.yaml in ${folder}`, {
    help: "Run this in a project's folder, give the workflow's path, or start a project with: dmdl init NAME"
  });
}
function readConfig(named2) {
  const path = named2 ?? "config.yaml";
  if (existsSync(path) && statSync(path).isFile()) {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Refusal(`${path} is larger than 10 MB, which is the limit`);
    const config = parseFile("config", pathFrom(".", path), readFileSync(path, "utf8"));
    const [fault] = config.faults;
    if (fault) throw new Refusal(fault.message, { span: fault.span, help: fault.help, folder: resolve(".") });
    return configuredPaths(config);
  }
  if (named2 !== void 0) throw new Refusal(`The configuration file ${named2} does not exist`);
  return {};
}

export {
  isMap,
  isSeq,
  isCollection,
  stringify3 as stringify,
  nearest,
  surelyMeant,
  didYouMean,
  Lines,
  loadParser,
  parser,
  tokenize,
  oneLine,
  columnReference,
  writtenName,
  nodesOf,
  locationOf,
  lastName,
  builtInName,
  columnName,
  withoutCast,
  shapeOf,
  parseExpression,
  parseTableName,
  bindParameters,
  bareColumn,
  query,
  parseQuery,
  parseChecked,
  resolveNames,
  martsInOrder,
  inReadingOrder,
  withReaders,
  withInputs,
  entitiesBehind,
  resolveTests,
  readModel,
  isSqlPath,
  readMarts,
  isInTarget,
  martsReadBy,
  readableIn,
  spanAt,
  ENDINGS,
  FileReader,
  modelEntry,
  parseSkimmed,
  skimProjectFiles,
  listedMappings,
  isDataFile,
  locateProject,
  projectFolder,
  requireWorkflow
};
