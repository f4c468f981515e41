import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  FILE_COLUMNS,
  readProject,
  secondsIn,
  storedAs,
  words
} from "./chunk-TJZMHQJK.js";
import {
  bareColumn,
  bindParameters,
  builtInName,
  columnName,
  didYouMean,
  entitiesBehind,
  lastName,
  loadParser,
  martsInOrder,
  nodesOf,
  parseExpression,
  withReaders
} from "./chunk-CG5OHJHY.js";
import {
  CANCELLED,
  COMMIT_OUTCOME_UNKNOWN,
  CONNECTION_LOST,
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  DEFAULT_SCHEMAS,
  blueprintAfter,
  bookkeeping,
  counted,
  doBlock,
  dollarQuoted,
  entityTables,
  figure,
  groupBy,
  indexBy,
  linkRecordTable,
  metadataObject,
  numberOf,
  qualifiedName,
  readHistory,
  readLock,
  script
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  blueprintOf,
  digest,
  diskFiles,
  entityNames,
  keyIndexName,
  linkRecordNames,
  martNames,
  sameDefinition,
  shorten,
  testedColumn
} from "./chunk-M4AH3HLL.js";
import {
  expression,
  fillTemplate,
  flag,
  identifier,
  join,
  literal,
  nothing,
  sql,
  textArray,
  timestamp,
  timestamps,
  when
} from "./chunk-VFHDIKCF.js";
import {
  __commonJS,
  __require,
  __toESM,
  define_navigator_default,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// node_modules/postgres-array/index.js
var require_postgres_array = __commonJS({
  "node_modules/postgres-array/index.js"(exports) {
    "use strict";
    init_define_navigator();
    exports.parse = function(source, transform) {
      return new ArrayParser(source, transform).parse();
    };
    var ArrayParser = class _ArrayParser {
      constructor(source, transform) {
        this.source = source;
        this.transform = transform || identity;
        this.position = 0;
        this.entries = [];
        this.recorded = [];
        this.dimension = 0;
      }
      isEof() {
        return this.position >= this.source.length;
      }
      nextCharacter() {
        var character = this.source[this.position++];
        if (character === "\\") {
          return {
            value: this.source[this.position++],
            escaped: true
          };
        }
        return {
          value: character,
          escaped: false
        };
      }
      record(character) {
        this.recorded.push(character);
      }
      newEntry(includeEmpty) {
        var entry;
        if (this.recorded.length > 0 || includeEmpty) {
          entry = this.recorded.join("");
          if (entry === "NULL" && !includeEmpty) {
            entry = null;
          }
          if (entry !== null) entry = this.transform(entry);
          this.entries.push(entry);
          this.recorded = [];
        }
      }
      consumeDimensions() {
        if (this.source[0] === "[") {
          while (!this.isEof()) {
            var char = this.nextCharacter();
            if (char.value === "=") break;
          }
        }
      }
      parse(nested) {
        var character, parser, quote;
        this.consumeDimensions();
        while (!this.isEof()) {
          character = this.nextCharacter();
          if (character.value === "{" && !quote) {
            this.dimension++;
            if (this.dimension > 1) {
              parser = new _ArrayParser(this.source.substr(this.position - 1), this.transform);
              this.entries.push(parser.parse(true));
              this.position += parser.position - 2;
            }
          } else if (character.value === "}" && !quote) {
            this.dimension--;
            if (!this.dimension) {
              this.newEntry();
              if (nested) return this.entries;
            }
          } else if (character.value === '"' && !character.escaped) {
            if (quote) this.newEntry(true);
            quote = !quote;
          } else if (character.value === "," && !quote) {
            this.newEntry();
          } else {
            this.record(character.value);
          }
        }
        if (this.dimension !== 0) {
          throw new Error("array dimension not balanced");
        }
        return this.entries;
      }
    };
    function identity(value) {
      return value;
    }
  }
});

// node_modules/pg-types/lib/arrayParser.js
var require_arrayParser = __commonJS({
  "node_modules/pg-types/lib/arrayParser.js"(exports, module) {
    init_define_navigator();
    var array = require_postgres_array();
    module.exports = {
      create: function(source, transform) {
        return {
          parse: function() {
            return array.parse(source, transform);
          }
        };
      }
    };
  }
});

// node_modules/postgres-date/index.js
var require_postgres_date = __commonJS({
  "node_modules/postgres-date/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var DATE_TIME = /(\d{1,})-(\d{2})-(\d{2}) (\d{2}):(\d{2}):(\d{2})(\.\d{1,})?.*?( BC)?$/;
    var DATE = /^(\d{1,})-(\d{2})-(\d{2})( BC)?$/;
    var TIME_ZONE = /([Z+-])(\d{2})?:?(\d{2})?:?(\d{2})?/;
    var INFINITY = /^-?infinity$/;
    module.exports = function parseDate(isoDate) {
      if (INFINITY.test(isoDate)) {
        return Number(isoDate.replace("i", "I"));
      }
      var matches = DATE_TIME.exec(isoDate);
      if (!matches) {
        return getDate(isoDate) || null;
      }
      var isBC = !!matches[8];
      var year = parseInt(matches[1], 10);
      if (isBC) {
        year = bcYearToNegativeYear(year);
      }
      var month = parseInt(matches[2], 10) - 1;
      var day = matches[3];
      var hour = parseInt(matches[4], 10);
      var minute = parseInt(matches[5], 10);
      var second = parseInt(matches[6], 10);
      var ms = matches[7];
      ms = ms ? 1e3 * parseFloat(ms) : 0;
      var date;
      var offset = timeZoneOffset(isoDate);
      if (offset != null) {
        date = new Date(Date.UTC(year, month, day, hour, minute, second, ms));
        if (is0To99(year)) {
          date.setUTCFullYear(year);
        }
        if (offset !== 0) {
          date.setTime(date.getTime() - offset);
        }
      } else {
        date = new Date(year, month, day, hour, minute, second, ms);
        if (is0To99(year)) {
          date.setFullYear(year);
        }
      }
      return date;
    };
    function getDate(isoDate) {
      var matches = DATE.exec(isoDate);
      if (!matches) {
        return;
      }
      var year = parseInt(matches[1], 10);
      var isBC = !!matches[4];
      if (isBC) {
        year = bcYearToNegativeYear(year);
      }
      var month = parseInt(matches[2], 10) - 1;
      var day = matches[3];
      var date = new Date(year, month, day);
      if (is0To99(year)) {
        date.setFullYear(year);
      }
      return date;
    }
    function timeZoneOffset(isoDate) {
      if (isoDate.endsWith("+00")) {
        return 0;
      }
      var zone = TIME_ZONE.exec(isoDate.split(" ")[1]);
      if (!zone) return;
      var type = zone[1];
      if (type === "Z") {
        return 0;
      }
      var sign = type === "-" ? -1 : 1;
      var offset = parseInt(zone[2], 10) * 3600 + parseInt(zone[3] || 0, 10) * 60 + parseInt(zone[4] || 0, 10);
      return offset * sign * 1e3;
    }
    function bcYearToNegativeYear(year) {
      return -(year - 1);
    }
    function is0To99(num) {
      return num >= 0 && num < 100;
    }
  }
});

// node_modules/xtend/mutable.js
var require_mutable = __commonJS({
  "node_modules/xtend/mutable.js"(exports, module) {
    init_define_navigator();
    module.exports = extend;
    var hasOwnProperty = Object.prototype.hasOwnProperty;
    function extend(target) {
      for (var i = 1; i < arguments.length; i++) {
        var source = arguments[i];
        for (var key in source) {
          if (hasOwnProperty.call(source, key)) {
            target[key] = source[key];
          }
        }
      }
      return target;
    }
  }
});

// node_modules/postgres-interval/index.js
var require_postgres_interval = __commonJS({
  "node_modules/postgres-interval/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var extend = require_mutable();
    module.exports = PostgresInterval;
    function PostgresInterval(raw) {
      if (!(this instanceof PostgresInterval)) {
        return new PostgresInterval(raw);
      }
      extend(this, parse(raw));
    }
    var properties = ["seconds", "minutes", "hours", "days", "months", "years"];
    PostgresInterval.prototype.toPostgres = function() {
      var filtered = properties.filter(this.hasOwnProperty, this);
      if (this.milliseconds && filtered.indexOf("seconds") < 0) {
        filtered.push("seconds");
      }
      if (filtered.length === 0) return "0";
      return filtered.map(function(property) {
        var value = this[property] || 0;
        if (property === "seconds" && this.milliseconds) {
          value = (value + this.milliseconds / 1e3).toFixed(6).replace(/\.?0+$/, "");
        }
        return value + " " + property;
      }, this).join(" ");
    };
    var propertiesISOEquivalent = {
      years: "Y",
      months: "M",
      days: "D",
      hours: "H",
      minutes: "M",
      seconds: "S"
    };
    var dateProperties = ["years", "months", "days"];
    var timeProperties = ["hours", "minutes", "seconds"];
    PostgresInterval.prototype.toISOString = PostgresInterval.prototype.toISO = function() {
      var datePart = dateProperties.map(buildProperty, this).join("");
      var timePart = timeProperties.map(buildProperty, this).join("");
      return "P" + datePart + "T" + timePart;
      function buildProperty(property) {
        var value = this[property] || 0;
        if (property === "seconds" && this.milliseconds) {
          value = (value + this.milliseconds / 1e3).toFixed(6).replace(/0+$/, "");
        }
        return value + propertiesISOEquivalent[property];
      }
    };
    var NUMBER2 = "([+-]?\\d+)";
    var YEAR = NUMBER2 + "\\s+years?";
    var MONTH = NUMBER2 + "\\s+mons?";
    var DAY = NUMBER2 + "\\s+days?";
    var TIME = "([+-])?([\\d]*):(\\d\\d):(\\d\\d)\\.?(\\d{1,6})?";
    var INTERVAL = new RegExp([YEAR, MONTH, DAY, TIME].map(function(regexString) {
      return "(" + regexString + ")?";
    }).join("\\s*"));
    var positions = {
      years: 2,
      months: 4,
      days: 6,
      hours: 9,
      minutes: 10,
      seconds: 11,
      milliseconds: 12
    };
    var negatives = ["hours", "minutes", "seconds", "milliseconds"];
    function parseMilliseconds(fraction) {
      var microseconds = fraction + "000000".slice(fraction.length);
      return parseInt(microseconds, 10) / 1e3;
    }
    function parse(interval) {
      if (!interval) return {};
      var matches = INTERVAL.exec(interval);
      var isNegative = matches[8] === "-";
      return Object.keys(positions).reduce(function(parsed, property) {
        var position = positions[property];
        var value = matches[position];
        if (!value) return parsed;
        value = property === "milliseconds" ? parseMilliseconds(value) : parseInt(value, 10);
        if (!value) return parsed;
        if (isNegative && ~negatives.indexOf(property)) {
          value *= -1;
        }
        parsed[property] = value;
        return parsed;
      }, {});
    }
  }
});

// node_modules/postgres-bytea/index.js
var require_postgres_bytea = __commonJS({
  "node_modules/postgres-bytea/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var bufferFrom = Buffer.from || Buffer;
    module.exports = function parseBytea(input) {
      if (/^\\x/.test(input)) {
        return bufferFrom(input.substr(2), "hex");
      }
      var output = "";
      var i = 0;
      while (i < input.length) {
        if (input[i] !== "\\") {
          output += input[i];
          ++i;
        } else {
          if (/[0-7]{3}/.test(input.substr(i + 1, 3))) {
            output += String.fromCharCode(parseInt(input.substr(i + 1, 3), 8));
            i += 4;
          } else {
            var backslashes = 1;
            while (i + backslashes < input.length && input[i + backslashes] === "\\") {
              backslashes++;
            }
            for (var k = 0; k < Math.floor(backslashes / 2); ++k) {
              output += "\\";
            }
            i += Math.floor(backslashes / 2) * 2;
          }
        }
      }
      return bufferFrom(output, "binary");
    };
  }
});

// node_modules/pg-types/lib/textParsers.js
var require_textParsers = __commonJS({
  "node_modules/pg-types/lib/textParsers.js"(exports, module) {
    init_define_navigator();
    var array = require_postgres_array();
    var arrayParser = require_arrayParser();
    var parseDate = require_postgres_date();
    var parseInterval = require_postgres_interval();
    var parseByteA = require_postgres_bytea();
    function allowNull(fn) {
      return function nullAllowed(value) {
        if (value === null) return value;
        return fn(value);
      };
    }
    function parseBool(value) {
      if (value === null) return value;
      return value === "TRUE" || value === "t" || value === "true" || value === "y" || value === "yes" || value === "on" || value === "1";
    }
    function parseBoolArray(value) {
      if (!value) return null;
      return array.parse(value, parseBool);
    }
    function parseBaseTenInt(string) {
      return parseInt(string, 10);
    }
    function parseIntegerArray(value) {
      if (!value) return null;
      return array.parse(value, allowNull(parseBaseTenInt));
    }
    function parseBigIntegerArray(value) {
      if (!value) return null;
      return array.parse(value, allowNull(function(entry) {
        return parseBigInteger(entry).trim();
      }));
    }
    var parsePointArray = function(value) {
      if (!value) {
        return null;
      }
      var p = arrayParser.create(value, function(entry) {
        if (entry !== null) {
          entry = parsePoint(entry);
        }
        return entry;
      });
      return p.parse();
    };
    var parseFloatArray = function(value) {
      if (!value) {
        return null;
      }
      var p = arrayParser.create(value, function(entry) {
        if (entry !== null) {
          entry = parseFloat(entry);
        }
        return entry;
      });
      return p.parse();
    };
    var parseStringArray = function(value) {
      if (!value) {
        return null;
      }
      var p = arrayParser.create(value);
      return p.parse();
    };
    var parseDateArray = function(value) {
      if (!value) {
        return null;
      }
      var p = arrayParser.create(value, function(entry) {
        if (entry !== null) {
          entry = parseDate(entry);
        }
        return entry;
      });
      return p.parse();
    };
    var parseIntervalArray = function(value) {
      if (!value) {
        return null;
      }
      var p = arrayParser.create(value, function(entry) {
        if (entry !== null) {
          entry = parseInterval(entry);
        }
        return entry;
      });
      return p.parse();
    };
    var parseByteAArray = function(value) {
      if (!value) {
        return null;
      }
      return array.parse(value, allowNull(parseByteA));
    };
    var parseInteger = function(value) {
      return parseInt(value, 10);
    };
    var parseBigInteger = function(value) {
      var valStr = String(value);
      if (/^\d+$/.test(valStr)) {
        return valStr;
      }
      return value;
    };
    var parseJsonArray = function(value) {
      if (!value) {
        return null;
      }
      return array.parse(value, allowNull(JSON.parse));
    };
    var parsePoint = function(value) {
      if (value[0] !== "(") {
        return null;
      }
      value = value.substring(1, value.length - 1).split(",");
      return {
        x: parseFloat(value[0]),
        y: parseFloat(value[1])
      };
    };
    var parseCircle = function(value) {
      if (value[0] !== "<" && value[1] !== "(") {
        return null;
      }
      var point = "(";
      var radius = "";
      var pointParsed = false;
      for (var i = 2; i < value.length - 1; i++) {
        if (!pointParsed) {
          point += value[i];
        }
        if (value[i] === ")") {
          pointParsed = true;
          continue;
        } else if (!pointParsed) {
          continue;
        }
        if (value[i] === ",") {
          continue;
        }
        radius += value[i];
      }
      var result = parsePoint(point);
      result.radius = parseFloat(radius);
      return result;
    };
    var init = function(register) {
      register(20, parseBigInteger);
      register(21, parseInteger);
      register(23, parseInteger);
      register(26, parseInteger);
      register(700, parseFloat);
      register(701, parseFloat);
      register(16, parseBool);
      register(1082, parseDate);
      register(1114, parseDate);
      register(1184, parseDate);
      register(600, parsePoint);
      register(651, parseStringArray);
      register(718, parseCircle);
      register(1e3, parseBoolArray);
      register(1001, parseByteAArray);
      register(1005, parseIntegerArray);
      register(1007, parseIntegerArray);
      register(1028, parseIntegerArray);
      register(1016, parseBigIntegerArray);
      register(1017, parsePointArray);
      register(1021, parseFloatArray);
      register(1022, parseFloatArray);
      register(1231, parseFloatArray);
      register(1014, parseStringArray);
      register(1015, parseStringArray);
      register(1008, parseStringArray);
      register(1009, parseStringArray);
      register(1040, parseStringArray);
      register(1041, parseStringArray);
      register(1115, parseDateArray);
      register(1182, parseDateArray);
      register(1185, parseDateArray);
      register(1186, parseInterval);
      register(1187, parseIntervalArray);
      register(17, parseByteA);
      register(114, JSON.parse.bind(JSON));
      register(3802, JSON.parse.bind(JSON));
      register(199, parseJsonArray);
      register(3807, parseJsonArray);
      register(3907, parseStringArray);
      register(2951, parseStringArray);
      register(791, parseStringArray);
      register(1183, parseStringArray);
      register(1270, parseStringArray);
    };
    module.exports = {
      init
    };
  }
});

// node_modules/pg-int8/index.js
var require_pg_int8 = __commonJS({
  "node_modules/pg-int8/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var BASE = 1e6;
    function readInt8(buffer) {
      var high = buffer.readInt32BE(0);
      var low = buffer.readUInt32BE(4);
      var sign = "";
      if (high < 0) {
        high = ~high + (low === 0);
        low = ~low + 1 >>> 0;
        sign = "-";
      }
      var result = "";
      var carry;
      var t;
      var digits;
      var pad;
      var l;
      var i;
      {
        carry = high % BASE;
        high = high / BASE >>> 0;
        t = 4294967296 * carry + low;
        low = t / BASE >>> 0;
        digits = "" + (t - BASE * low);
        if (low === 0 && high === 0) {
          return sign + digits + result;
        }
        pad = "";
        l = 6 - digits.length;
        for (i = 0; i < l; i++) {
          pad += "0";
        }
        result = pad + digits + result;
      }
      {
        carry = high % BASE;
        high = high / BASE >>> 0;
        t = 4294967296 * carry + low;
        low = t / BASE >>> 0;
        digits = "" + (t - BASE * low);
        if (low === 0 && high === 0) {
          return sign + digits + result;
        }
        pad = "";
        l = 6 - digits.length;
        for (i = 0; i < l; i++) {
          pad += "0";
        }
        result = pad + digits + result;
      }
      {
        carry = high % BASE;
        high = high / BASE >>> 0;
        t = 4294967296 * carry + low;
        low = t / BASE >>> 0;
        digits = "" + (t - BASE * low);
        if (low === 0 && high === 0) {
          return sign + digits + result;
        }
        pad = "";
        l = 6 - digits.length;
        for (i = 0; i < l; i++) {
          pad += "0";
        }
        result = pad + digits + result;
      }
      {
        carry = high % BASE;
        t = 4294967296 * carry + low;
        digits = "" + t % BASE;
        return sign + digits + result;
      }
    }
    module.exports = readInt8;
  }
});

// node_modules/pg-types/lib/binaryParsers.js
var require_binaryParsers = __commonJS({
  "node_modules/pg-types/lib/binaryParsers.js"(exports, module) {
    init_define_navigator();
    var parseInt64 = require_pg_int8();
    var parseBits = function(data, bits, offset, invert, callback) {
      offset = offset || 0;
      invert = invert || false;
      callback = callback || function(lastValue, newValue, bits2) {
        return lastValue * Math.pow(2, bits2) + newValue;
      };
      var offsetBytes = offset >> 3;
      var inv = function(value) {
        if (invert) {
          return ~value & 255;
        }
        return value;
      };
      var mask = 255;
      var firstBits = 8 - offset % 8;
      if (bits < firstBits) {
        mask = 255 << 8 - bits & 255;
        firstBits = bits;
      }
      if (offset) {
        mask = mask >> offset % 8;
      }
      var result = 0;
      if (offset % 8 + bits >= 8) {
        result = callback(0, inv(data[offsetBytes]) & mask, firstBits);
      }
      var bytes = bits + offset >> 3;
      for (var i = offsetBytes + 1; i < bytes; i++) {
        result = callback(result, inv(data[i]), 8);
      }
      var lastBits = (bits + offset) % 8;
      if (lastBits > 0) {
        result = callback(result, inv(data[bytes]) >> 8 - lastBits, lastBits);
      }
      return result;
    };
    var parseFloatFromBits = function(data, precisionBits, exponentBits) {
      var bias = Math.pow(2, exponentBits - 1) - 1;
      var sign = parseBits(data, 1);
      var exponent = parseBits(data, exponentBits, 1);
      if (exponent === 0) {
        return 0;
      }
      var precisionBitsCounter = 1;
      var parsePrecisionBits = function(lastValue, newValue, bits) {
        if (lastValue === 0) {
          lastValue = 1;
        }
        for (var i = 1; i <= bits; i++) {
          precisionBitsCounter /= 2;
          if ((newValue & 1 << bits - i) > 0) {
            lastValue += precisionBitsCounter;
          }
        }
        return lastValue;
      };
      var mantissa = parseBits(data, precisionBits, exponentBits + 1, false, parsePrecisionBits);
      if (exponent == Math.pow(2, exponentBits + 1) - 1) {
        if (mantissa === 0) {
          return sign === 0 ? Infinity : -Infinity;
        }
        return NaN;
      }
      return (sign === 0 ? 1 : -1) * Math.pow(2, exponent - bias) * mantissa;
    };
    var parseInt16 = function(value) {
      if (parseBits(value, 1) == 1) {
        return -1 * (parseBits(value, 15, 1, true) + 1);
      }
      return parseBits(value, 15, 1);
    };
    var parseInt32 = function(value) {
      if (parseBits(value, 1) == 1) {
        return -1 * (parseBits(value, 31, 1, true) + 1);
      }
      return parseBits(value, 31, 1);
    };
    var parseFloat32 = function(value) {
      return parseFloatFromBits(value, 23, 8);
    };
    var parseFloat64 = function(value) {
      return parseFloatFromBits(value, 52, 11);
    };
    var parseNumeric = function(value) {
      var sign = parseBits(value, 16, 32);
      if (sign == 49152) {
        return NaN;
      }
      var weight = Math.pow(1e4, parseBits(value, 16, 16));
      var result = 0;
      var digits = [];
      var ndigits = parseBits(value, 16);
      for (var i = 0; i < ndigits; i++) {
        result += parseBits(value, 16, 64 + 16 * i) * weight;
        weight /= 1e4;
      }
      var scale = Math.pow(10, parseBits(value, 16, 48));
      return (sign === 0 ? 1 : -1) * Math.round(result * scale) / scale;
    };
    var parseDate = function(isUTC, value) {
      var sign = parseBits(value, 1);
      var rawValue = parseBits(value, 63, 1);
      var result = new Date((sign === 0 ? 1 : -1) * rawValue / 1e3 + 9466848e5);
      if (!isUTC) {
        result.setTime(result.getTime() + result.getTimezoneOffset() * 6e4);
      }
      result.usec = rawValue % 1e3;
      result.getMicroSeconds = function() {
        return this.usec;
      };
      result.setMicroSeconds = function(value2) {
        this.usec = value2;
      };
      result.getUTCMicroSeconds = function() {
        return this.usec;
      };
      return result;
    };
    var parseArray = function(value) {
      var dim = parseBits(value, 32);
      var flags = parseBits(value, 32, 32);
      var elementType = parseBits(value, 32, 64);
      var offset = 96;
      var dims = [];
      for (var i = 0; i < dim; i++) {
        dims[i] = parseBits(value, 32, offset);
        offset += 32;
        offset += 32;
      }
      var parseElement = function(elementType2) {
        var length = parseBits(value, 32, offset);
        offset += 32;
        if (length == 4294967295) {
          return null;
        }
        var result;
        if (elementType2 == 23 || elementType2 == 20) {
          result = parseBits(value, length * 8, offset);
          offset += length * 8;
          return result;
        } else if (elementType2 == 25) {
          result = value.toString(this.encoding, offset >> 3, (offset += length << 3) >> 3);
          return result;
        } else {
          console.log("ERROR: ElementType not implemented: " + elementType2);
        }
      };
      var parse = function(dimension, elementType2) {
        var array = [];
        var i2;
        if (dimension.length > 1) {
          var count = dimension.shift();
          for (i2 = 0; i2 < count; i2++) {
            array[i2] = parse(dimension, elementType2);
          }
          dimension.unshift(count);
        } else {
          for (i2 = 0; i2 < dimension[0]; i2++) {
            array[i2] = parseElement(elementType2);
          }
        }
        return array;
      };
      return parse(dims, elementType);
    };
    var parseText = function(value) {
      return value.toString("utf8");
    };
    var parseBool = function(value) {
      if (value === null) return null;
      return parseBits(value, 8) > 0;
    };
    var init = function(register) {
      register(20, parseInt64);
      register(21, parseInt16);
      register(23, parseInt32);
      register(26, parseInt32);
      register(1700, parseNumeric);
      register(700, parseFloat32);
      register(701, parseFloat64);
      register(16, parseBool);
      register(1114, parseDate.bind(null, false));
      register(1184, parseDate.bind(null, true));
      register(1e3, parseArray);
      register(1007, parseArray);
      register(1016, parseArray);
      register(1008, parseArray);
      register(1009, parseArray);
      register(25, parseText);
    };
    module.exports = {
      init
    };
  }
});

// node_modules/pg-types/lib/builtins.js
var require_builtins = __commonJS({
  "node_modules/pg-types/lib/builtins.js"(exports, module) {
    init_define_navigator();
    module.exports = {
      BOOL: 16,
      BYTEA: 17,
      CHAR: 18,
      INT8: 20,
      INT2: 21,
      INT4: 23,
      REGPROC: 24,
      TEXT: 25,
      OID: 26,
      TID: 27,
      XID: 28,
      CID: 29,
      JSON: 114,
      XML: 142,
      PG_NODE_TREE: 194,
      SMGR: 210,
      PATH: 602,
      POLYGON: 604,
      CIDR: 650,
      FLOAT4: 700,
      FLOAT8: 701,
      ABSTIME: 702,
      RELTIME: 703,
      TINTERVAL: 704,
      CIRCLE: 718,
      MACADDR8: 774,
      MONEY: 790,
      MACADDR: 829,
      INET: 869,
      ACLITEM: 1033,
      BPCHAR: 1042,
      VARCHAR: 1043,
      DATE: 1082,
      TIME: 1083,
      TIMESTAMP: 1114,
      TIMESTAMPTZ: 1184,
      INTERVAL: 1186,
      TIMETZ: 1266,
      BIT: 1560,
      VARBIT: 1562,
      NUMERIC: 1700,
      REFCURSOR: 1790,
      REGPROCEDURE: 2202,
      REGOPER: 2203,
      REGOPERATOR: 2204,
      REGCLASS: 2205,
      REGTYPE: 2206,
      UUID: 2950,
      TXID_SNAPSHOT: 2970,
      PG_LSN: 3220,
      PG_NDISTINCT: 3361,
      PG_DEPENDENCIES: 3402,
      TSVECTOR: 3614,
      TSQUERY: 3615,
      GTSVECTOR: 3642,
      REGCONFIG: 3734,
      REGDICTIONARY: 3769,
      JSONB: 3802,
      REGNAMESPACE: 4089,
      REGROLE: 4096
    };
  }
});

// node_modules/pg-types/index.js
var require_pg_types = __commonJS({
  "node_modules/pg-types/index.js"(exports) {
    init_define_navigator();
    var textParsers = require_textParsers();
    var binaryParsers = require_binaryParsers();
    var arrayParser = require_arrayParser();
    var builtinTypes = require_builtins();
    exports.getTypeParser = getTypeParser;
    exports.setTypeParser = setTypeParser;
    exports.arrayParser = arrayParser;
    exports.builtins = builtinTypes;
    var typeParsers = {
      text: {},
      binary: {}
    };
    function noParse(val) {
      return String(val);
    }
    function getTypeParser(oid, format) {
      format = format || "text";
      if (!typeParsers[format]) {
        return noParse;
      }
      return typeParsers[format][oid] || noParse;
    }
    function setTypeParser(oid, format, parseFn) {
      if (typeof format == "function") {
        parseFn = format;
        format = "text";
      }
      typeParsers[format][oid] = parseFn;
    }
    textParsers.init(function(oid, converter) {
      typeParsers.text[oid] = converter;
    });
    binaryParsers.init(function(oid, converter) {
      typeParsers.binary[oid] = converter;
    });
  }
});

// node_modules/pg/lib/defaults.js
var require_defaults = __commonJS({
  "node_modules/pg/lib/defaults.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var user;
    try {
      user = process.platform === "win32" ? process.env.USERNAME : process.env.USER;
    } catch {
    }
    module.exports = {
      // database host. defaults to localhost
      host: "localhost",
      // database user's name
      user,
      // name of database to connect
      database: void 0,
      // database user's password
      password: null,
      // a Postgres connection string to be used instead of setting individual connection items
      // NOTE:  Setting this value will cause it to override any other value (such as database or user) defined
      // in the defaults object.
      connectionString: void 0,
      // database port
      port: 5432,
      // number of rows to return at a time from a prepared statement's
      // portal. 0 will return all rows at once
      rows: 0,
      // binary result mode
      binary: false,
      // Connection pool options - see https://github.com/brianc/node-pg-pool
      // number of connections to use in connection pool
      // 0 will disable connection pooling
      max: 10,
      // max milliseconds a client can go unused before it is removed
      // from the pool and destroyed
      idleTimeoutMillis: 3e4,
      client_encoding: "",
      ssl: false,
      // SSL negotiation style: 'postgres' (traditional SSLRequest) or 'direct'
      sslnegotiation: void 0,
      application_name: void 0,
      fallback_application_name: void 0,
      options: void 0,
      parseInputDatesAsUTC: false,
      // max milliseconds any query using this connection will execute for before timing out in error.
      // false=unlimited
      statement_timeout: false,
      // Abort any statement that waits longer than the specified duration in milliseconds while attempting to acquire a lock.
      // false=unlimited
      lock_timeout: false,
      // Terminate any session with an open transaction that has been idle for longer than the specified duration in milliseconds
      // false=unlimited
      idle_in_transaction_session_timeout: false,
      // max milliseconds to wait for query to complete (client side)
      query_timeout: false,
      connect_timeout: 0,
      keepalives: 1,
      keepalives_idle: 0
    };
    var pgTypes = require_pg_types();
    var parseBigInteger = pgTypes.getTypeParser(20, "text");
    var parseBigIntegerArray = pgTypes.getTypeParser(1016, "text");
    module.exports.__defineSetter__("parseInt8", function(val) {
      pgTypes.setTypeParser(20, "text", val ? pgTypes.getTypeParser(23, "text") : parseBigInteger);
      pgTypes.setTypeParser(1016, "text", val ? pgTypes.getTypeParser(1007, "text") : parseBigIntegerArray);
    });
  }
});

// node_modules/pg/lib/utils.js
var require_utils = __commonJS({
  "node_modules/pg/lib/utils.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var defaults2 = require_defaults();
    var nodeUtils = __require("util");
    var { isDate } = __require("util/types");
    var invalidDateDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "Sending an invalid date to Postgres is deprecated and will throw an error in the next major version of pg. Ensure any Date object passed as a query parameter is valid.",
      "PG_INVALID_DATE"
    );
    function escapeElement(elementRepresentation) {
      const escaped = elementRepresentation.replace(/\\/g, "\\\\").replace(/"/g, '\\"');
      return '"' + escaped + '"';
    }
    function arrayString(val) {
      let result = "{";
      for (let i = 0; i < val.length; i++) {
        if (i > 0) {
          result += ",";
        }
        let item = val[i];
        if (item == null) {
          result += "NULL";
        } else if (Array.isArray(item)) {
          result += arrayString(item);
        } else if (ArrayBuffer.isView(item)) {
          if (!(item instanceof Buffer)) {
            item = Buffer.from(item.buffer, item.byteOffset, item.byteLength);
          }
          result += "\\\\x" + item.toString("hex");
        } else {
          result += escapeElement(prepareValue(item));
        }
      }
      result += "}";
      return result;
    }
    var prepareValue = function(val, seen) {
      if (val == null) {
        return null;
      }
      if (typeof val === "object") {
        if (val instanceof Buffer) {
          return val;
        }
        if (ArrayBuffer.isView(val)) {
          return Buffer.from(val.buffer, val.byteOffset, val.byteLength);
        }
        if (isDate(val)) {
          if (isNaN(val.getTime())) {
            invalidDateDeprecationNotice();
          }
          if (defaults2.parseInputDatesAsUTC) {
            return dateToStringUTC(val);
          } else {
            return dateToString(val);
          }
        }
        if (Array.isArray(val)) {
          return arrayString(val);
        }
        return prepareObject(val, seen);
      }
      return val.toString();
    };
    function prepareObject(val, seen) {
      if (val && typeof val.toPostgres === "function") {
        seen = seen || [];
        if (seen.indexOf(val) !== -1) {
          throw new Error('circular reference detected while preparing "' + val + '" for query');
        }
        seen.push(val);
        return prepareValue(val.toPostgres(prepareValue), seen);
      }
      return JSON.stringify(val);
    }
    function dateToString(date) {
      let offset = -date.getTimezoneOffset();
      let year = date.getFullYear();
      const isBCYear = year < 1;
      if (isBCYear) year = Math.abs(year) + 1;
      let ret = String(year).padStart(4, "0") + "-" + String(date.getMonth() + 1).padStart(2, "0") + "-" + String(date.getDate()).padStart(2, "0") + "T" + String(date.getHours()).padStart(2, "0") + ":" + String(date.getMinutes()).padStart(2, "0") + ":" + String(date.getSeconds()).padStart(2, "0") + "." + String(date.getMilliseconds()).padStart(3, "0");
      if (offset < 0) {
        ret += "-";
        offset *= -1;
      } else {
        ret += "+";
      }
      ret += String(Math.floor(offset / 60)).padStart(2, "0") + ":" + String(offset % 60).padStart(2, "0");
      if (isBCYear) ret += " BC";
      return ret;
    }
    function dateToStringUTC(date) {
      let year = date.getUTCFullYear();
      const isBCYear = year < 1;
      if (isBCYear) year = Math.abs(year) + 1;
      let ret = String(year).padStart(4, "0") + "-" + String(date.getUTCMonth() + 1).padStart(2, "0") + "-" + String(date.getUTCDate()).padStart(2, "0") + "T" + String(date.getUTCHours()).padStart(2, "0") + ":" + String(date.getUTCMinutes()).padStart(2, "0") + ":" + String(date.getUTCSeconds()).padStart(2, "0") + "." + String(date.getUTCMilliseconds()).padStart(3, "0");
      ret += "+00:00";
      if (isBCYear) ret += " BC";
      return ret;
    }
    function normalizeQueryConfig(config, values, callback) {
      config = typeof config === "string" ? { text: config } : cloneQueryConfig(config);
      if (values) {
        if (typeof values === "function") {
          config.callback = values;
        } else {
          config.values = values;
        }
      }
      if (callback) {
        config.callback = callback;
      }
      return config;
    }
    function cloneQueryConfig(config) {
      if (config == null) {
        return config;
      }
      return Object.defineProperties(Object.create(Object.getPrototypeOf(config)), Object.getOwnPropertyDescriptors(config));
    }
    var escapeIdentifier2 = function(str) {
      return '"' + str.replace(/"/g, '""') + '"';
    };
    var escapeLiteral2 = function(str) {
      let hasBackslash = false;
      let escaped = "'";
      if (str == null) {
        return "''";
      }
      if (typeof str !== "string") {
        return "''";
      }
      for (let i = 0; i < str.length; i++) {
        const c = str[i];
        if (c === "'") {
          escaped += c + c;
        } else if (c === "\\") {
          escaped += c + c;
          hasBackslash = true;
        } else {
          escaped += c;
        }
      }
      escaped += "'";
      if (hasBackslash === true) {
        escaped = " E" + escaped;
      }
      return escaped;
    };
    module.exports = {
      prepareValue: function prepareValueWrapper(value) {
        return prepareValue(value);
      },
      normalizeQueryConfig,
      escapeIdentifier: escapeIdentifier2,
      escapeLiteral: escapeLiteral2
    };
  }
});

// node_modules/pg/lib/crypto/utils.js
var require_utils2 = __commonJS({
  "node_modules/pg/lib/crypto/utils.js"(exports, module) {
    init_define_navigator();
    var nodeCrypto = __require("crypto");
    module.exports = {
      postgresMd5PasswordHash,
      randomBytes,
      deriveKey,
      sha256,
      hashByName,
      hmacSha256,
      md5
    };
    var webCrypto = nodeCrypto.webcrypto || globalThis.crypto;
    var subtleCrypto = webCrypto.subtle;
    var textEncoder = new TextEncoder();
    function randomBytes(length) {
      return webCrypto.getRandomValues(Buffer.alloc(length));
    }
    async function md5(string) {
      try {
        return nodeCrypto.createHash("md5").update(string, "utf-8").digest("hex");
      } catch (e) {
        const data = typeof string === "string" ? textEncoder.encode(string) : string;
        const hash = await subtleCrypto.digest("MD5", data);
        return Array.from(new Uint8Array(hash)).map((b) => b.toString(16).padStart(2, "0")).join("");
      }
    }
    async function postgresMd5PasswordHash(user, password, salt) {
      const inner = await md5(password + user);
      const outer = await md5(Buffer.concat([Buffer.from(inner), salt]));
      return "md5" + outer;
    }
    async function sha256(text) {
      return await subtleCrypto.digest("SHA-256", text);
    }
    async function hashByName(hashName, text) {
      return await subtleCrypto.digest(hashName, text);
    }
    async function hmacSha256(keyBuffer, msg) {
      const key = await subtleCrypto.importKey("raw", keyBuffer, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
      return await subtleCrypto.sign("HMAC", key, textEncoder.encode(msg));
    }
    async function deriveKey(password, salt, iterations) {
      const key = await subtleCrypto.importKey("raw", textEncoder.encode(password), "PBKDF2", false, ["deriveBits"]);
      const params = { name: "PBKDF2", hash: "SHA-256", salt, iterations };
      return await subtleCrypto.deriveBits(params, key, 32 * 8, ["deriveBits"]);
    }
  }
});

// node_modules/pg/lib/crypto/cert-signatures.js
var require_cert_signatures = __commonJS({
  "node_modules/pg/lib/crypto/cert-signatures.js"(exports, module) {
    init_define_navigator();
    function x509Error(msg, cert) {
      return new Error("SASL channel binding: " + msg + " when parsing public certificate " + cert.toString("base64"));
    }
    function readASN1Length(data, index) {
      let length = data[index++];
      if (length < 128) return { length, index };
      const lengthBytes = length & 127;
      if (lengthBytes > 4) throw x509Error("bad length", data);
      length = 0;
      for (let i = 0; i < lengthBytes; i++) {
        length = length << 8 | data[index++];
      }
      return { length, index };
    }
    function readASN1OID(data, index) {
      if (data[index++] !== 6) throw x509Error("non-OID data", data);
      const { length: OIDLength, index: indexAfterOIDLength } = readASN1Length(data, index);
      index = indexAfterOIDLength;
      const lastIndex = index + OIDLength;
      const byte1 = data[index++];
      let oid = (byte1 / 40 >> 0) + "." + byte1 % 40;
      while (index < lastIndex) {
        let value = 0;
        while (index < lastIndex) {
          const nextByte = data[index++];
          value = value << 7 | nextByte & 127;
          if (nextByte < 128) break;
        }
        oid += "." + value;
      }
      return { oid, index };
    }
    function expectASN1Seq(data, index) {
      if (data[index++] !== 48) throw x509Error("non-sequence data", data);
      return readASN1Length(data, index);
    }
    function signatureAlgorithmHashFromCertificate(data, index) {
      if (index === void 0) index = 0;
      index = expectASN1Seq(data, index).index;
      const { length: certInfoLength, index: indexAfterCertInfoLength } = expectASN1Seq(data, index);
      index = indexAfterCertInfoLength + certInfoLength;
      index = expectASN1Seq(data, index).index;
      const { oid, index: indexAfterOID } = readASN1OID(data, index);
      switch (oid) {
        // RSA
        case "1.2.840.113549.1.1.4":
          return "MD5";
        case "1.2.840.113549.1.1.5":
          return "SHA-1";
        case "1.2.840.113549.1.1.11":
          return "SHA-256";
        case "1.2.840.113549.1.1.12":
          return "SHA-384";
        case "1.2.840.113549.1.1.13":
          return "SHA-512";
        case "1.2.840.113549.1.1.14":
          return "SHA-224";
        case "1.2.840.113549.1.1.15":
          return "SHA512-224";
        case "1.2.840.113549.1.1.16":
          return "SHA512-256";
        // ECDSA
        case "1.2.840.10045.4.1":
          return "SHA-1";
        case "1.2.840.10045.4.3.1":
          return "SHA-224";
        case "1.2.840.10045.4.3.2":
          return "SHA-256";
        case "1.2.840.10045.4.3.3":
          return "SHA-384";
        case "1.2.840.10045.4.3.4":
          return "SHA-512";
        // RSASSA-PSS: hash is indicated separately
        case "1.2.840.113549.1.1.10": {
          index = indexAfterOID;
          index = expectASN1Seq(data, index).index;
          if (data[index++] !== 160) throw x509Error("non-tag data", data);
          index = readASN1Length(data, index).index;
          index = expectASN1Seq(data, index).index;
          const { oid: hashOID } = readASN1OID(data, index);
          switch (hashOID) {
            // standalone hash OIDs
            case "1.2.840.113549.2.5":
              return "MD5";
            case "1.3.14.3.2.26":
              return "SHA-1";
            case "2.16.840.1.101.3.4.2.1":
              return "SHA-256";
            case "2.16.840.1.101.3.4.2.2":
              return "SHA-384";
            case "2.16.840.1.101.3.4.2.3":
              return "SHA-512";
          }
          throw x509Error("unknown hash OID " + hashOID, data);
        }
        // Ed25519 -- see https://github.com/openssl/openssl/issues/15477
        case "1.3.101.110":
        case "1.3.101.112":
          return "SHA-512";
        // Ed448 -- still not in pg 17.2 (if supported, digest would be SHAKE256 x 64 bytes)
        case "1.3.101.111":
        case "1.3.101.113":
          throw x509Error("Ed448 certificate channel binding is not currently supported by Postgres");
      }
      throw x509Error("unknown OID " + oid, data);
    }
    module.exports = { signatureAlgorithmHashFromCertificate };
  }
});

// node_modules/pg/lib/crypto/sasl.js
var require_sasl = __commonJS({
  "node_modules/pg/lib/crypto/sasl.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var crypto = require_utils2();
    var { signatureAlgorithmHashFromCertificate } = require_cert_signatures();
    function saslprep(password) {
      const nonAsciiSpace = /[\u00A0\u1680\u2000-\u200B\u202F\u205F\u3000]/g;
      const mappedToNothing = /[\u00AD\u034F\u1806\u180B\u180C\u180D\u200C\u200D\u2060\uFE00-\uFE0F\uFEFF]/g;
      return password.replace(nonAsciiSpace, " ").replace(mappedToNothing, "").normalize("NFKC");
    }
    var DEFAULT_MAX_SCRAM_ITERATIONS = 1e5;
    function startSession(mechanisms, stream, scramMaxIterations = DEFAULT_MAX_SCRAM_ITERATIONS) {
      const candidates = ["SCRAM-SHA-256"];
      if (stream) candidates.unshift("SCRAM-SHA-256-PLUS");
      const mechanism = candidates.find((candidate) => mechanisms.includes(candidate));
      if (!mechanism) {
        throw new Error("SASL: Only mechanism(s) " + candidates.join(" and ") + " are supported");
      }
      if (mechanism === "SCRAM-SHA-256-PLUS" && typeof stream.getPeerCertificate !== "function") {
        throw new Error("SASL: Mechanism SCRAM-SHA-256-PLUS requires a certificate");
      }
      const clientNonce = crypto.randomBytes(18).toString("base64");
      const gs2Header = mechanism === "SCRAM-SHA-256-PLUS" ? "p=tls-server-end-point" : stream ? "y" : "n";
      return {
        mechanism,
        clientNonce,
        response: gs2Header + ",,n=*,r=" + clientNonce,
        message: "SASLInitialResponse",
        scramMaxIterations
      };
    }
    async function continueSession(session, password, serverData, stream) {
      if (session.message !== "SASLInitialResponse") {
        throw new Error("SASL: Last message was not SASLInitialResponse");
      }
      if (typeof password !== "string") {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string");
      }
      if (password === "") {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a non-empty string");
      }
      if (typeof serverData !== "string") {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: serverData must be a string");
      }
      const sv = parseServerFirstMessage(serverData);
      if (!sv.nonce.startsWith(session.clientNonce)) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: server nonce does not start with client nonce");
      } else if (sv.nonce.length === session.clientNonce.length) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: server nonce is too short");
      }
      const scramMaxIterations = typeof session.scramMaxIterations === "number" ? session.scramMaxIterations : DEFAULT_MAX_SCRAM_ITERATIONS;
      if (scramMaxIterations !== 0 && sv.iteration > scramMaxIterations) {
        throw new Error(
          "SASL: SCRAM-SERVER-FIRST-MESSAGE: iteration count " + sv.iteration + " exceeds scramMaxIterations of " + scramMaxIterations
        );
      }
      const clientFirstMessageBare = "n=*,r=" + session.clientNonce;
      const serverFirstMessage = "r=" + sv.nonce + ",s=" + sv.salt + ",i=" + sv.iteration;
      let channelBinding = stream ? "eSws" : "biws";
      if (session.mechanism === "SCRAM-SHA-256-PLUS") {
        const peerCert = stream.getPeerCertificate().raw;
        let hashName = signatureAlgorithmHashFromCertificate(peerCert);
        if (hashName === "MD5" || hashName === "SHA-1") hashName = "SHA-256";
        const certHash = await crypto.hashByName(hashName, peerCert);
        const bindingData = Buffer.concat([Buffer.from("p=tls-server-end-point,,"), Buffer.from(certHash)]);
        channelBinding = bindingData.toString("base64");
      }
      const clientFinalMessageWithoutProof = "c=" + channelBinding + ",r=" + sv.nonce;
      const authMessage = clientFirstMessageBare + "," + serverFirstMessage + "," + clientFinalMessageWithoutProof;
      const saltBytes = Buffer.from(sv.salt, "base64");
      const saltedPassword = await crypto.deriveKey(saslprep(password), saltBytes, sv.iteration);
      const clientKey = await crypto.hmacSha256(saltedPassword, "Client Key");
      const storedKey = await crypto.sha256(clientKey);
      const clientSignature = await crypto.hmacSha256(storedKey, authMessage);
      const clientProof = xorBuffers(Buffer.from(clientKey), Buffer.from(clientSignature)).toString("base64");
      const serverKey = await crypto.hmacSha256(saltedPassword, "Server Key");
      const serverSignatureBytes = await crypto.hmacSha256(serverKey, authMessage);
      session.message = "SASLResponse";
      session.serverSignature = Buffer.from(serverSignatureBytes).toString("base64");
      session.response = clientFinalMessageWithoutProof + ",p=" + clientProof;
    }
    function finalizeSession(session, serverData) {
      if (session.message !== "SASLResponse") {
        throw new Error("SASL: Last message was not SASLResponse");
      }
      if (typeof serverData !== "string") {
        throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: serverData must be a string");
      }
      const { serverSignature } = parseServerFinalMessage(serverData);
      if (serverSignature !== session.serverSignature) {
        throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature does not match");
      }
    }
    function isPrintableChars(text) {
      if (typeof text !== "string") {
        throw new TypeError("SASL: text must be a string");
      }
      return text.split("").map((_, i) => text.charCodeAt(i)).every((c) => c >= 33 && c <= 43 || c >= 45 && c <= 126);
    }
    function isBase64(text) {
      return /^(?:[a-zA-Z0-9+/]{4})*(?:[a-zA-Z0-9+/]{2}==|[a-zA-Z0-9+/]{3}=)?$/.test(text);
    }
    function parseAttributePairs(text) {
      if (typeof text !== "string") {
        throw new TypeError("SASL: attribute pairs text must be a string");
      }
      return new Map(
        text.split(",").map((attrValue) => {
          if (!/^.=/.test(attrValue)) {
            throw new Error("SASL: Invalid attribute pair entry");
          }
          const name = attrValue[0];
          const value = attrValue.substring(2);
          return [name, value];
        })
      );
    }
    function parseServerFirstMessage(data) {
      const attrPairs = parseAttributePairs(data);
      const nonce = attrPairs.get("r");
      if (!nonce) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: nonce missing");
      } else if (!isPrintableChars(nonce)) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: nonce must only contain printable characters");
      }
      const salt = attrPairs.get("s");
      if (!salt) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: salt missing");
      } else if (!isBase64(salt)) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: salt must be base64");
      }
      const iterationText = attrPairs.get("i");
      if (!iterationText) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: iteration missing");
      } else if (!/^[1-9][0-9]*$/.test(iterationText)) {
        throw new Error("SASL: SCRAM-SERVER-FIRST-MESSAGE: invalid iteration count");
      }
      const iteration = parseInt(iterationText, 10);
      return {
        nonce,
        salt,
        iteration
      };
    }
    function parseServerFinalMessage(serverData) {
      const attrPairs = parseAttributePairs(serverData);
      const error = attrPairs.get("e");
      const serverSignature = attrPairs.get("v");
      if (error) {
        throw new Error(`SASL: SCRAM-SERVER-FINAL-MESSAGE: server returned error: "${error}"`);
      }
      if (!serverSignature) {
        throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature is missing");
      } else if (!isBase64(serverSignature)) {
        throw new Error("SASL: SCRAM-SERVER-FINAL-MESSAGE: server signature must be base64");
      }
      return {
        serverSignature
      };
    }
    function xorBuffers(a, b) {
      if (!Buffer.isBuffer(a)) {
        throw new TypeError("first argument must be a Buffer");
      }
      if (!Buffer.isBuffer(b)) {
        throw new TypeError("second argument must be a Buffer");
      }
      if (a.length !== b.length) {
        throw new Error("Buffer lengths must match");
      }
      if (a.length === 0) {
        throw new Error("Buffers cannot be empty");
      }
      return Buffer.from(a.map((_, i) => a[i] ^ b[i]));
    }
    module.exports = {
      startSession,
      continueSession,
      finalizeSession,
      DEFAULT_MAX_SCRAM_ITERATIONS
    };
  }
});

// node_modules/pg/lib/type-overrides.js
var require_type_overrides = __commonJS({
  "node_modules/pg/lib/type-overrides.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var types2 = require_pg_types();
    function TypeOverrides2(userTypes) {
      this._types = userTypes || types2;
      this.text = {};
      this.binary = {};
    }
    TypeOverrides2.prototype.getOverrides = function(format) {
      switch (format) {
        case "text":
          return this.text;
        case "binary":
          return this.binary;
        default:
          return {};
      }
    };
    TypeOverrides2.prototype.setTypeParser = function(oid, format, parseFn) {
      if (typeof format === "function") {
        parseFn = format;
        format = "text";
      }
      this.getOverrides(format)[oid] = parseFn;
    };
    TypeOverrides2.prototype.getTypeParser = function(oid, format) {
      format = format || "text";
      return this.getOverrides(format)[oid] || this._types.getTypeParser(oid, format);
    };
    module.exports = TypeOverrides2;
  }
});

// node_modules/pg-connection-string/index.js
var require_pg_connection_string = __commonJS({
  "node_modules/pg-connection-string/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    function parse(str, options = {}) {
      if (str.charAt(0) === "/") {
        const config2 = str.split(" ");
        return { host: config2[0], database: config2[1] };
      }
      const config = /* @__PURE__ */ Object.create(null);
      let result;
      let dummyHost = false;
      if (/ |%[^a-f0-9]|%[a-f0-9][^a-f0-9]/i.test(str)) {
        str = encodeURI(str).replace(/%25(\d\d)/g, "%$1");
      }
      try {
        try {
          result = new URL(str, "postgres://base");
        } catch (e) {
          result = new URL(str.replace("@/", "@___DUMMY___/"), "postgres://base");
          dummyHost = true;
        }
      } catch (err) {
        err.input && (err.input = "*****REDACTED*****");
        throw err;
      }
      for (const entry of result.searchParams.entries()) {
        config[entry[0]] = entry[1];
      }
      config.user = config.user || decodeURIComponent(result.username);
      config.password = config.password || decodeURIComponent(result.password);
      if (result.protocol == "socket:") {
        config.host = decodeURI(result.pathname);
        config.database = result.searchParams.get("db");
        config.client_encoding = result.searchParams.get("encoding");
        return config;
      }
      const hostname = (dummyHost ? "" : result.hostname).replace(/^\[(.+)\]$/, "$1");
      if (!config.host) {
        config.host = decodeURIComponent(hostname);
      } else if (hostname && /^%2f/i.test(hostname)) {
        result.pathname = hostname + result.pathname;
      }
      if (!config.port) {
        config.port = result.port;
      }
      const pathname = result.pathname.slice(1) || null;
      config.database = pathname ? decodeURI(pathname) : null;
      if (config.ssl === "true" || config.ssl === "1") {
        config.ssl = true;
      }
      if (config.ssl === "0") {
        config.ssl = false;
      }
      if (config.sslcert || config.sslkey || config.sslrootcert || config.sslmode) {
        config.ssl = {};
      }
      if (config.sslnegotiation === "direct" && config.ssl === void 0) {
        config.ssl = true;
      }
      const fs = config.sslcert || config.sslkey || config.sslrootcert ? __require("fs") : null;
      if (config.sslcert) {
        config.ssl.cert = fs.readFileSync(config.sslcert).toString();
      }
      if (config.sslkey) {
        config.ssl.key = fs.readFileSync(config.sslkey).toString();
      }
      if (config.sslrootcert) {
        config.ssl.ca = fs.readFileSync(config.sslrootcert).toString();
      }
      if (options.useLibpqCompat && config.uselibpqcompat) {
        throw new Error("Both useLibpqCompat and uselibpqcompat are set. Please use only one of them.");
      }
      if (config.uselibpqcompat === "true" || options.useLibpqCompat) {
        switch (config.sslmode) {
          case "disable": {
            config.ssl = false;
            break;
          }
          case "prefer": {
            config.ssl.rejectUnauthorized = false;
            break;
          }
          case "require": {
            if (config.sslrootcert) {
              config.ssl.checkServerIdentity = function() {
              };
            } else {
              config.ssl.rejectUnauthorized = false;
            }
            break;
          }
          case "verify-ca": {
            if (!config.ssl.ca) {
              throw new Error(
                "SECURITY WARNING: Using sslmode=verify-ca requires specifying a CA with sslrootcert. If a public CA is used, verify-ca allows connections to a server that somebody else may have registered with the CA, making you vulnerable to Man-in-the-Middle attacks. Either specify a custom CA certificate with sslrootcert parameter or use sslmode=verify-full for proper security."
              );
            }
            config.ssl.checkServerIdentity = function() {
            };
            break;
          }
          case "verify-full": {
            break;
          }
        }
      } else {
        switch (config.sslmode) {
          case "disable": {
            config.ssl = false;
            break;
          }
          case "prefer":
          case "require":
          case "verify-ca":
          case "verify-full": {
            if (config.sslmode !== "verify-full") {
              deprecatedSslModeWarning(config.sslmode);
            }
            break;
          }
          case "no-verify": {
            config.ssl.rejectUnauthorized = false;
            break;
          }
        }
      }
      return config;
    }
    function toConnectionOptions(sslConfig) {
      const connectionOptions = Object.entries(sslConfig).reduce((c, [key, value]) => {
        if (value !== void 0 && value !== null) {
          c[key] = value;
        }
        return c;
      }, /* @__PURE__ */ Object.create(null));
      return connectionOptions;
    }
    function toClientConfig(config) {
      const poolConfig = Object.entries(config).reduce((c, [key, value]) => {
        if (key === "ssl") {
          const sslConfig = value;
          if (typeof sslConfig === "boolean") {
            c[key] = sslConfig;
          }
          if (typeof sslConfig === "object") {
            c[key] = toConnectionOptions(sslConfig);
          }
        } else if (value !== void 0 && value !== null) {
          if (key === "port") {
            if (value !== "") {
              const v = parseInt(value, 10);
              if (isNaN(v)) {
                throw new Error(`Invalid ${key}: ${value}`);
              }
              c[key] = v;
            }
          } else {
            c[key] = value;
          }
        }
        return c;
      }, /* @__PURE__ */ Object.create(null));
      return poolConfig;
    }
    function parseIntoClientConfig(str) {
      return toClientConfig(parse(str));
    }
    function deprecatedSslModeWarning(sslmode) {
      if (!deprecatedSslModeWarning.warned && typeof process !== "undefined" && process.emitWarning) {
        deprecatedSslModeWarning.warned = true;
        process.emitWarning(`SECURITY WARNING: The SSL modes 'prefer', 'require', and 'verify-ca' are treated as aliases for 'verify-full'.
In the next major version (pg-connection-string v3.0.0 and pg v9.0.0), these modes will adopt standard libpq semantics, which have weaker security guarantees.

To prepare for this change:
- If you want the current behavior, explicitly use 'sslmode=verify-full'
- If you want libpq compatibility now, use 'uselibpqcompat=true&sslmode=${sslmode}'

See https://www.postgresql.org/docs/current/libpq-ssl.html for libpq SSL mode definitions.`);
      }
    }
    module.exports = parse;
    parse.parse = parse;
    parse.toClientConfig = toClientConfig;
    parse.parseIntoClientConfig = parseIntoClientConfig;
  }
});

// node_modules/pg/lib/connection-parameters.js
var require_connection_parameters = __commonJS({
  "node_modules/pg/lib/connection-parameters.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var dns = __require("dns");
    var defaults2 = require_defaults();
    var parse = require_pg_connection_string().parse;
    var val = function(key, config, envVar) {
      if (config[key]) {
        return config[key];
      }
      if (envVar === void 0) {
        envVar = process.env["PG" + key.toUpperCase()];
      } else if (envVar === false) {
      } else {
        envVar = process.env[envVar];
      }
      return envVar || defaults2[key];
    };
    var readSSLConfigFromEnvironment = function() {
      switch (process.env.PGSSLMODE) {
        case "disable":
          return false;
        case "prefer":
        case "require":
        case "verify-ca":
        case "verify-full":
          return true;
        case "no-verify":
          return { rejectUnauthorized: false };
      }
      return defaults2.ssl;
    };
    var quoteParamValue = function(value) {
      return "'" + ("" + value).replace(/\\/g, "\\\\").replace(/'/g, "\\'") + "'";
    };
    var add2 = function(params, config, paramName) {
      const value = config[paramName];
      if (value !== void 0 && value !== null) {
        params.push(paramName + "=" + quoteParamValue(value));
      }
    };
    var ConnectionParameters = class {
      constructor(config) {
        config = typeof config === "string" ? parse(config) : config || {};
        if (config.connectionString) {
          config = Object.assign({}, config, parse(config.connectionString));
        }
        this.user = val("user", config);
        this.database = val("database", config);
        if (this.database === void 0) {
          this.database = this.user;
        }
        this.port = parseInt(val("port", config), 10);
        this.host = val("host", config);
        Object.defineProperty(this, "password", {
          configurable: true,
          enumerable: false,
          writable: true,
          value: val("password", config)
        });
        this.binary = val("binary", config);
        this.options = val("options", config);
        this.ssl = typeof config.ssl === "undefined" ? readSSLConfigFromEnvironment() : config.ssl;
        if (typeof this.ssl === "string") {
          if (this.ssl === "true") {
            this.ssl = true;
          }
        }
        if (this.ssl === "no-verify") {
          this.ssl = { rejectUnauthorized: false };
        }
        if (this.ssl && this.ssl.key) {
          Object.defineProperty(this.ssl, "key", {
            enumerable: false
          });
        }
        this.sslnegotiation = val("sslnegotiation", config, "PGSSLNEGOTIATION");
        if (this.sslnegotiation !== void 0 && this.sslnegotiation !== "postgres" && this.sslnegotiation !== "direct") {
          throw new Error(
            `Invalid sslnegotiation value: "${this.sslnegotiation}". Valid values are "postgres" and "direct".`
          );
        }
        if (this.sslnegotiation === "direct" && !this.ssl) {
          throw new Error("sslnegotiation=direct requires SSL to be enabled");
        }
        this.client_encoding = val("client_encoding", config);
        this.replication = val("replication", config);
        this.isDomainSocket = !(this.host || "").indexOf("/");
        this.application_name = val("application_name", config, "PGAPPNAME");
        this.fallback_application_name = val("fallback_application_name", config, false);
        this.statement_timeout = val("statement_timeout", config, false);
        this.lock_timeout = val("lock_timeout", config, false);
        this.idle_in_transaction_session_timeout = val("idle_in_transaction_session_timeout", config, false);
        this.query_timeout = val("query_timeout", config, false);
        if (config.connectionTimeoutMillis === void 0) {
          this.connect_timeout = process.env.PGCONNECT_TIMEOUT || 0;
        } else {
          this.connect_timeout = Math.floor(config.connectionTimeoutMillis / 1e3);
        }
        if (config.keepAlive === false) {
          this.keepalives = 0;
        } else if (config.keepAlive === true) {
          this.keepalives = 1;
        }
        if (typeof config.keepAliveInitialDelayMillis === "number") {
          this.keepalives_idle = Math.floor(config.keepAliveInitialDelayMillis / 1e3);
        }
      }
      getLibpqConnectionString(cb) {
        const params = [];
        add2(params, this, "user");
        add2(params, this, "password");
        add2(params, this, "port");
        add2(params, this, "application_name");
        add2(params, this, "fallback_application_name");
        add2(params, this, "connect_timeout");
        add2(params, this, "options");
        const ssl = typeof this.ssl === "object" ? this.ssl : this.ssl ? { sslmode: this.ssl } : {};
        add2(params, ssl, "sslmode");
        add2(params, ssl, "sslca");
        add2(params, ssl, "sslkey");
        add2(params, ssl, "sslcert");
        add2(params, ssl, "sslrootcert");
        add2(params, this, "sslnegotiation");
        if (this.database) {
          params.push("dbname=" + quoteParamValue(this.database));
        }
        if (this.replication) {
          params.push("replication=" + quoteParamValue(this.replication));
        }
        if (this.host) {
          params.push("host=" + quoteParamValue(this.host));
        }
        if (this.isDomainSocket) {
          return cb(null, params.join(" "));
        }
        if (this.client_encoding) {
          params.push("client_encoding=" + quoteParamValue(this.client_encoding));
        }
        dns.lookup(this.host, function(err, address) {
          if (err) return cb(err, null);
          params.push("hostaddr=" + quoteParamValue(address));
          return cb(null, params.join(" "));
        });
      }
    };
    module.exports = ConnectionParameters;
  }
});

// node_modules/pg/lib/result.js
var require_result = __commonJS({
  "node_modules/pg/lib/result.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var types2 = require_pg_types();
    var matchRegexp = /^([A-Za-z]+)(?: (\d+))?(?: (\d+))?/;
    var Result2 = class {
      constructor(rowMode, types3) {
        this.command = null;
        this.rowCount = null;
        this.oid = null;
        this.rows = [];
        this.fields = [];
        this._parsers = void 0;
        this._types = types3;
        this.RowCtor = null;
        this.rowAsArray = rowMode === "array";
        if (this.rowAsArray) {
          this.parseRow = this._parseRowAsArray;
        }
        this._prebuiltEmptyResultObject = null;
      }
      // adds a command complete message
      addCommandComplete(msg) {
        let match;
        if (msg.text) {
          match = matchRegexp.exec(msg.text);
        } else {
          match = matchRegexp.exec(msg.command);
        }
        if (match) {
          this.command = match[1];
          if (match[3]) {
            this.oid = parseInt(match[2], 10);
            this.rowCount = parseInt(match[3], 10);
          } else if (match[2]) {
            this.rowCount = parseInt(match[2], 10);
          }
        }
      }
      _parseRowAsArray(rowData) {
        const row = new Array(rowData.length);
        for (let i = 0, len = rowData.length; i < len; i++) {
          const rawValue = rowData[i];
          if (rawValue !== null) {
            row[i] = this._parsers[i](rawValue);
          } else {
            row[i] = null;
          }
        }
        return row;
      }
      parseRow(rowData) {
        const row = { ...this._prebuiltEmptyResultObject };
        for (let i = 0, len = rowData.length; i < len; i++) {
          const rawValue = rowData[i];
          const field = this.fields[i].name;
          if (rawValue !== null) {
            const v = this.fields[i].format === "binary" ? Buffer.from(rawValue) : rawValue;
            row[field] = this._parsers[i](v);
          } else {
            row[field] = null;
          }
        }
        return row;
      }
      addRow(row) {
        this.rows.push(row);
      }
      addFields(fieldDescriptions) {
        this.fields = fieldDescriptions;
        if (this.fields.length) {
          this._parsers = new Array(fieldDescriptions.length);
        }
        const row = /* @__PURE__ */ Object.create(null);
        for (let i = 0; i < fieldDescriptions.length; i++) {
          const desc = fieldDescriptions[i];
          row[desc.name] = null;
          if (this._types) {
            this._parsers[i] = this._types.getTypeParser(desc.dataTypeID, desc.format || "text");
          } else {
            this._parsers[i] = types2.getTypeParser(desc.dataTypeID, desc.format || "text");
          }
        }
        this._prebuiltEmptyResultObject = { ...row };
      }
    };
    module.exports = Result2;
  }
});

// node_modules/pg/lib/query.js
var require_query = __commonJS({
  "node_modules/pg/lib/query.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var { EventEmitter } = __require("events");
    var Result2 = require_result();
    var utils = require_utils();
    var Query2 = class extends EventEmitter {
      constructor(config, values, callback) {
        super();
        config = utils.normalizeQueryConfig(config, values, callback);
        this.text = config.text;
        this.values = config.values;
        this.rows = config.rows;
        this.types = config.types;
        this.name = config.name;
        this.queryMode = config.queryMode;
        this.binary = config.binary;
        this.portal = config.portal || "";
        this.callback = config.callback;
        this._rowMode = config.rowMode;
        if (process.domain && config.callback) {
          this.callback = process.domain.bind(config.callback);
        }
        this._result = new Result2(this._rowMode, this.types);
        this._results = this._result;
        this._canceledDueToError = false;
      }
      requiresPreparation() {
        if (this.queryMode === "extended") {
          return true;
        }
        if (this.name) {
          return true;
        }
        if (this.rows) {
          return true;
        }
        if (!this.text) {
          return false;
        }
        if (!this.values) {
          return false;
        }
        return this.values.length > 0;
      }
      _checkForMultirow() {
        if (this._result.command) {
          if (!Array.isArray(this._results)) {
            this._results = [this._result];
          }
          this._result = new Result2(this._rowMode, this._result._types);
          this._results.push(this._result);
        }
      }
      // associates row metadata from the supplied
      // message with this query object
      // metadata used when parsing row results
      handleRowDescription(msg) {
        this._checkForMultirow();
        this._result.addFields(msg.fields);
        this._accumulateRows = this.callback || !this.listeners("row").length;
      }
      handleDataRow(msg) {
        let row;
        if (this._canceledDueToError) {
          return;
        }
        try {
          row = this._result.parseRow(msg.fields);
        } catch (err) {
          this._canceledDueToError = err;
          return;
        }
        this.emit("row", row, this._result);
        if (this._accumulateRows) {
          this._result.addRow(row);
        }
      }
      handleCommandComplete(msg, connection) {
        this._checkForMultirow();
        this._result.addCommandComplete(msg);
        if (this.rows) {
          connection.sync();
        }
      }
      // if a named prepared statement is created with empty query text
      // the backend will send an emptyQuery message but *not* a command complete message
      // since we pipeline sync immediately after execute we don't need to do anything here
      // unless we have rows specified, in which case we did not pipeline the initial sync call
      handleEmptyQuery(connection) {
        if (this.rows) {
          connection.sync();
        }
      }
      handleError(err, connection) {
        if (this._canceledDueToError) {
          err = this._canceledDueToError;
          this._canceledDueToError = false;
        }
        if (this.callback) {
          return this.callback(err);
        }
        this.emit("error", err);
      }
      handleReadyForQuery(con) {
        if (this._canceledDueToError) {
          return this.handleError(this._canceledDueToError, con);
        }
        if (this.callback) {
          try {
            this.callback(null, this._results);
          } catch (err) {
            process.nextTick(() => {
              throw err;
            });
          }
        }
        this.emit("end", this._results);
      }
      submit(connection) {
        if (typeof this.text !== "string" && typeof this.name !== "string") {
          return new Error("A query must have either text or a name. Supplying neither is unsupported.");
        }
        const previous = connection.parsedStatements[this.name] || connection.submittedNamedStatements[this.name];
        if (this.text && previous && this.text !== previous) {
          return new Error(`Prepared statements must be unique - '${this.name}' was used for a different statement`);
        }
        if (this.values && !Array.isArray(this.values)) {
          return new Error("Query values must be an array");
        }
        if (this.requiresPreparation()) {
          connection.stream.cork && connection.stream.cork();
          try {
            this.prepare(connection);
          } finally {
            connection.stream.uncork && connection.stream.uncork();
          }
        } else {
          connection.query(this.text);
        }
        return null;
      }
      hasBeenParsed(connection) {
        return this.name && (connection.parsedStatements[this.name] !== void 0 || connection.submittedNamedStatements[this.name] !== void 0);
      }
      handlePortalSuspended(connection) {
        this._getRows(connection, this.rows);
      }
      _getRows(connection, rows) {
        connection.execute({
          portal: this.portal,
          rows
        });
        if (!rows) {
          connection.sync();
        } else {
          connection.flush();
        }
      }
      // http://developer.postgresql.org/pgdocs/postgres/protocol-flow.html#PROTOCOL-FLOW-EXT-QUERY
      prepare(connection) {
        if (!this.hasBeenParsed(connection)) {
          connection.parse({
            text: this.text,
            name: this.name,
            types: this.types
          });
          if (this.name) {
            connection.submittedNamedStatements[this.name] = this.text;
          }
        }
        try {
          connection.bind({
            portal: this.portal,
            statement: this.name,
            values: this.values,
            binary: this.binary,
            valueMapper: utils.prepareValue
          });
        } catch (err) {
          connection.close({ type: "S", name: this.name });
          connection.sync();
          this.handleError(err, connection);
          return;
        }
        connection.describe({
          type: "P",
          name: this.portal || ""
        });
        this._getRows(connection, this.rows);
      }
      handleCopyInResponse(connection) {
        connection.sendCopyFail("No source stream defined");
      }
      handleCopyData(msg, connection) {
      }
    };
    module.exports = Query2;
  }
});

// node_modules/pg-protocol/dist/messages.js
var require_messages = __commonJS({
  "node_modules/pg-protocol/dist/messages.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.NoticeMessage = exports.DataRowMessage = exports.CommandCompleteMessage = exports.ReadyForQueryMessage = exports.NotificationResponseMessage = exports.BackendKeyDataMessage = exports.AuthenticationMD5Password = exports.ParameterStatusMessage = exports.ParameterDescriptionMessage = exports.RowDescriptionMessage = exports.Field = exports.CopyResponse = exports.CopyDataMessage = exports.DatabaseError = exports.copyDone = exports.emptyQuery = exports.replicationStart = exports.portalSuspended = exports.noData = exports.closeComplete = exports.bindComplete = exports.parseComplete = void 0;
    exports.parseComplete = {
      name: "parseComplete",
      length: 5
    };
    exports.bindComplete = {
      name: "bindComplete",
      length: 5
    };
    exports.closeComplete = {
      name: "closeComplete",
      length: 5
    };
    exports.noData = {
      name: "noData",
      length: 5
    };
    exports.portalSuspended = {
      name: "portalSuspended",
      length: 5
    };
    exports.replicationStart = {
      name: "replicationStart",
      length: 4
    };
    exports.emptyQuery = {
      name: "emptyQuery",
      length: 4
    };
    exports.copyDone = {
      name: "copyDone",
      length: 4
    };
    var DatabaseError2 = class extends Error {
      constructor(message, length, name) {
        super(message);
        this.length = length;
        this.name = name;
      }
    };
    exports.DatabaseError = DatabaseError2;
    var CopyDataMessage = class {
      constructor(length, chunk) {
        this.length = length;
        this.chunk = chunk;
        this.name = "copyData";
      }
    };
    exports.CopyDataMessage = CopyDataMessage;
    var CopyResponse = class {
      constructor(length, name, binary, columnCount) {
        this.length = length;
        this.name = name;
        this.binary = binary;
        this.columnTypes = new Array(columnCount);
      }
    };
    exports.CopyResponse = CopyResponse;
    var Field = class {
      constructor(name, tableID, columnID, dataTypeID, dataTypeSize, dataTypeModifier, format) {
        this.name = name;
        this.tableID = tableID;
        this.columnID = columnID;
        this.dataTypeID = dataTypeID;
        this.dataTypeSize = dataTypeSize;
        this.dataTypeModifier = dataTypeModifier;
        this.format = format;
      }
    };
    exports.Field = Field;
    var RowDescriptionMessage = class {
      constructor(length, fieldCount) {
        this.length = length;
        this.fieldCount = fieldCount;
        this.name = "rowDescription";
        this.fields = new Array(this.fieldCount);
      }
    };
    exports.RowDescriptionMessage = RowDescriptionMessage;
    var ParameterDescriptionMessage = class {
      constructor(length, parameterCount) {
        this.length = length;
        this.parameterCount = parameterCount;
        this.name = "parameterDescription";
        this.dataTypeIDs = new Array(this.parameterCount);
      }
    };
    exports.ParameterDescriptionMessage = ParameterDescriptionMessage;
    var ParameterStatusMessage = class {
      constructor(length, parameterName, parameterValue) {
        this.length = length;
        this.parameterName = parameterName;
        this.parameterValue = parameterValue;
        this.name = "parameterStatus";
      }
    };
    exports.ParameterStatusMessage = ParameterStatusMessage;
    var AuthenticationMD5Password = class {
      constructor(length, salt) {
        this.length = length;
        this.salt = salt;
        this.name = "authenticationMD5Password";
      }
    };
    exports.AuthenticationMD5Password = AuthenticationMD5Password;
    var BackendKeyDataMessage = class {
      constructor(length, processID, secretKey) {
        this.length = length;
        this.processID = processID;
        this.secretKey = secretKey;
        this.name = "backendKeyData";
      }
    };
    exports.BackendKeyDataMessage = BackendKeyDataMessage;
    var NotificationResponseMessage = class {
      constructor(length, processId, channel, payload) {
        this.length = length;
        this.processId = processId;
        this.channel = channel;
        this.payload = payload;
        this.name = "notification";
      }
    };
    exports.NotificationResponseMessage = NotificationResponseMessage;
    var ReadyForQueryMessage = class {
      constructor(length, status) {
        this.length = length;
        this.status = status;
        this.name = "readyForQuery";
      }
    };
    exports.ReadyForQueryMessage = ReadyForQueryMessage;
    var CommandCompleteMessage = class {
      constructor(length, text) {
        this.length = length;
        this.text = text;
        this.name = "commandComplete";
      }
    };
    exports.CommandCompleteMessage = CommandCompleteMessage;
    var DataRowMessage = class {
      constructor(length, fields) {
        this.length = length;
        this.fields = fields;
        this.name = "dataRow";
        this.fieldCount = fields.length;
      }
    };
    exports.DataRowMessage = DataRowMessage;
    var NoticeMessage = class {
      constructor(length, message) {
        this.length = length;
        this.message = message;
        this.name = "notice";
      }
    };
    exports.NoticeMessage = NoticeMessage;
  }
});

// node_modules/pg-protocol/dist/buffer-writer.js
var require_buffer_writer = __commonJS({
  "node_modules/pg-protocol/dist/buffer-writer.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Writer = void 0;
    var Writer = class {
      constructor(size = 256) {
        this.size = size;
        this.offset = 5;
        this.headerPosition = 0;
        this.buffer = Buffer.allocUnsafe(size);
      }
      ensure(size) {
        const remaining = this.buffer.length - this.offset;
        if (remaining < size) {
          const oldBuffer = this.buffer;
          const newSize = oldBuffer.length + (oldBuffer.length >> 1) + size;
          this.buffer = Buffer.allocUnsafe(newSize);
          oldBuffer.copy(this.buffer, 0, 0, this.offset);
        }
      }
      addInt32(num) {
        this.ensure(4);
        this.buffer[this.offset++] = num >>> 24 & 255;
        this.buffer[this.offset++] = num >>> 16 & 255;
        this.buffer[this.offset++] = num >>> 8 & 255;
        this.buffer[this.offset++] = num >>> 0 & 255;
        return this;
      }
      addInt16(num) {
        this.ensure(2);
        this.buffer[this.offset++] = num >>> 8 & 255;
        this.buffer[this.offset++] = num >>> 0 & 255;
        return this;
      }
      addCString(string) {
        if (!string) {
          this.ensure(1);
        } else {
          const len = Buffer.byteLength(string);
          this.ensure(len + 1);
          this.buffer.write(string, this.offset, "utf-8");
          this.offset += len;
        }
        this.buffer[this.offset++] = 0;
        return this;
      }
      addString(string = "") {
        const len = Buffer.byteLength(string);
        this.ensure(len);
        this.buffer.write(string, this.offset);
        this.offset += len;
        return this;
      }
      // Write an Int32 byte-length prefix immediately followed by the string's UTF-8
      // bytes. Postgres' Bind wire format prefixes every parameter with its length,
      // and doing it in one method computes Buffer.byteLength ONCE — the previous
      // `addInt32(Buffer.byteLength(s)).addString(s)` pairing scanned the string
      // three times (byteLength for the prefix, byteLength again inside addString,
      // then the encode), which is costly for large text parameters.
      addInt32PrefixedString(string) {
        const len = Buffer.byteLength(string);
        this.ensure(4 + len);
        const buffer = this.buffer;
        let offset = this.offset;
        buffer[offset++] = len >>> 24 & 255;
        buffer[offset++] = len >>> 16 & 255;
        buffer[offset++] = len >>> 8 & 255;
        buffer[offset++] = len >>> 0 & 255;
        buffer.write(string, offset, "utf-8");
        this.offset = offset + len;
        return this;
      }
      add(otherBuffer) {
        this.ensure(otherBuffer.length);
        otherBuffer.copy(this.buffer, this.offset);
        this.offset += otherBuffer.length;
        return this;
      }
      /**
       * Appends an uninitialized block of {@link size} bytes to the buffer and returns its offset.
       */
      reserveUnsafe(size) {
        const offset = this.offset;
        this.ensure(size);
        this.offset += size;
        return offset;
      }
      join(code) {
        if (code) {
          this.buffer[this.headerPosition] = code;
          const length = this.offset - (this.headerPosition + 1);
          this.buffer.writeInt32BE(length, this.headerPosition + 1);
        }
        return this.buffer.slice(code ? 0 : 5, this.offset);
      }
      flush(code) {
        const result = this.join(code);
        this.offset = 5;
        this.headerPosition = 0;
        this.buffer = Buffer.allocUnsafe(this.size);
        return result;
      }
      clear() {
        this.offset = 5;
        this.headerPosition = 0;
      }
    };
    exports.Writer = Writer;
  }
});

// node_modules/pg-protocol/dist/serializer.js
var require_serializer = __commonJS({
  "node_modules/pg-protocol/dist/serializer.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.serialize = void 0;
    var buffer_writer_1 = require_buffer_writer();
    var writer = new buffer_writer_1.Writer();
    var startup = (opts) => {
      writer.addInt16(3).addInt16(0);
      for (const key of Object.keys(opts)) {
        writer.addCString(key).addCString(opts[key]);
      }
      writer.addCString("client_encoding").addCString("UTF8");
      const bodyBuffer = writer.addCString("").flush();
      const length = bodyBuffer.length + 4;
      return new buffer_writer_1.Writer().addInt32(length).add(bodyBuffer).flush();
    };
    var requestSsl = () => {
      const response = Buffer.allocUnsafe(8);
      response.writeInt32BE(8, 0);
      response.writeInt32BE(80877103, 4);
      return response;
    };
    var password = (password2) => {
      return writer.addCString(password2).flush(
        112
        /* code.startup */
      );
    };
    var sendSASLInitialResponseMessage = function(mechanism, initialResponse) {
      writer.addCString(mechanism).addInt32PrefixedString(initialResponse);
      return writer.flush(
        112
        /* code.startup */
      );
    };
    var sendSCRAMClientFinalMessage = function(additionalData) {
      return writer.addString(additionalData).flush(
        112
        /* code.startup */
      );
    };
    var query2 = (text) => {
      return writer.addCString(text).flush(
        81
        /* code.query */
      );
    };
    var emptyArray = [];
    var parse = (query3) => {
      const name = query3.name || "";
      if (name.length > 63) {
        console.error("Warning! Postgres only supports 63 characters for query names.");
        console.error("You supplied %s (%s)", name, name.length);
        console.error("This can cause conflicts and silent errors executing queries");
      }
      const types2 = query3.types || emptyArray;
      const len = types2.length;
      const buffer = writer.addCString(name).addCString(query3.text).addInt16(len);
      for (let i = 0; i < len; i++) {
        buffer.addInt32(types2[i]);
      }
      return writer.flush(
        80
        /* code.parse */
      );
    };
    var writeValues = function(values, valueMapper, formatsOffset) {
      const len = values.length;
      for (let i = 0; i < len; i++) {
        const mappedVal = valueMapper ? valueMapper(values[i], i) : values[i];
        let formatByte = 0;
        if (mappedVal == null) {
          writer.addInt32(-1);
        } else if (mappedVal instanceof Buffer) {
          formatByte = 1;
          writer.addInt32(mappedVal.length);
          writer.add(mappedVal);
        } else {
          writer.addInt32PrefixedString(mappedVal);
        }
        const buf = writer.buffer;
        buf[formatsOffset++] = 0;
        buf[formatsOffset++] = formatByte;
      }
    };
    var bind = (config = {}) => {
      const portal = config.portal || "";
      const statement = config.statement || "";
      const binary = config.binary || false;
      const values = config.values || emptyArray;
      const len = values.length;
      writer.addCString(portal).addCString(statement);
      writer.addInt16(len);
      const formatsOffset = writer.reserveUnsafe(len * 2);
      writer.addInt16(len);
      try {
        writeValues(values, config.valueMapper, formatsOffset);
      } catch (err) {
        writer.clear();
        throw err;
      }
      writer.addInt16(1);
      writer.addInt16(
        binary ? 1 : 0
        /* ParamType.STRING */
      );
      return writer.flush(
        66
        /* code.bind */
      );
    };
    var emptyExecute = Buffer.from([69, 0, 0, 0, 9, 0, 0, 0, 0, 0]);
    var execute = (config) => {
      if (!config || !config.portal && !config.rows) {
        return emptyExecute;
      }
      const portal = config.portal || "";
      const rows = config.rows || 0;
      const portalLength = Buffer.byteLength(portal);
      const len = 4 + portalLength + 1 + 4;
      const buff = Buffer.allocUnsafe(1 + len);
      buff[0] = 69;
      buff.writeInt32BE(len, 1);
      buff.write(portal, 5, "utf-8");
      buff[portalLength + 5] = 0;
      buff.writeUInt32BE(rows, buff.length - 4);
      return buff;
    };
    var cancel = (processID, secretKey) => {
      const buffer = Buffer.allocUnsafe(16);
      buffer.writeInt32BE(16, 0);
      buffer.writeInt16BE(1234, 4);
      buffer.writeInt16BE(5678, 6);
      buffer.writeInt32BE(processID, 8);
      buffer.writeInt32BE(secretKey, 12);
      return buffer;
    };
    var cstringMessage = (code, string) => {
      const stringLen = Buffer.byteLength(string);
      const len = 4 + stringLen + 1;
      const buffer = Buffer.allocUnsafe(1 + len);
      buffer[0] = code;
      buffer.writeInt32BE(len, 1);
      buffer.write(string, 5, "utf-8");
      buffer[len] = 0;
      return buffer;
    };
    var emptyDescribePortal = writer.addCString("P").flush(
      68
      /* code.describe */
    );
    var emptyDescribeStatement = writer.addCString("S").flush(
      68
      /* code.describe */
    );
    var describe = (msg) => {
      return msg.name ? cstringMessage(68, `${msg.type}${msg.name || ""}`) : msg.type === "P" ? emptyDescribePortal : emptyDescribeStatement;
    };
    var close = (msg) => {
      const text = `${msg.type}${msg.name || ""}`;
      return cstringMessage(67, text);
    };
    var copyData = (chunk) => {
      return writer.add(chunk).flush(
        100
        /* code.copyFromChunk */
      );
    };
    var copyFail = (message) => {
      return cstringMessage(102, message);
    };
    var codeOnlyBuffer = (code) => Buffer.from([code, 0, 0, 0, 4]);
    var flushBuffer = codeOnlyBuffer(
      72
      /* code.flush */
    );
    var syncBuffer = codeOnlyBuffer(
      83
      /* code.sync */
    );
    var endBuffer = codeOnlyBuffer(
      88
      /* code.end */
    );
    var copyDoneBuffer = codeOnlyBuffer(
      99
      /* code.copyDone */
    );
    var serialize = {
      startup,
      password,
      requestSsl,
      sendSASLInitialResponseMessage,
      sendSCRAMClientFinalMessage,
      query: query2,
      parse,
      bind,
      execute,
      describe,
      close,
      flush: () => flushBuffer,
      sync: () => syncBuffer,
      end: () => endBuffer,
      copyData,
      copyDone: () => copyDoneBuffer,
      copyFail,
      cancel
    };
    exports.serialize = serialize;
  }
});

// node_modules/pg-protocol/dist/buffer-reader.js
var require_buffer_reader = __commonJS({
  "node_modules/pg-protocol/dist/buffer-reader.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.BufferReader = void 0;
    var BufferReader = class {
      constructor(offset = 0) {
        this.offset = offset;
        this.buffer = Buffer.allocUnsafe(0);
        this.encoding = "utf-8";
      }
      setBuffer(offset, buffer) {
        this.offset = offset;
        this.buffer = buffer;
      }
      int16() {
        const result = this.buffer.readInt16BE(this.offset);
        this.offset += 2;
        return result;
      }
      byte() {
        const result = this.buffer[this.offset];
        this.offset++;
        return result;
      }
      int32() {
        const result = this.buffer.readInt32BE(this.offset);
        this.offset += 4;
        return result;
      }
      uint32() {
        const result = this.buffer.readUInt32BE(this.offset);
        this.offset += 4;
        return result;
      }
      string(length) {
        const result = this.buffer.toString(this.encoding, this.offset, this.offset + length);
        this.offset += length;
        return result;
      }
      cstring() {
        const start = this.offset;
        let end2 = start;
        while (this.buffer[end2++]) {
        }
        this.offset = end2;
        return this.buffer.toString(this.encoding, start, end2 - 1);
      }
      bytes(length) {
        const result = this.buffer.slice(this.offset, this.offset + length);
        this.offset += length;
        return result;
      }
    };
    exports.BufferReader = BufferReader;
  }
});

// node_modules/pg-protocol/dist/parser.js
var require_parser = __commonJS({
  "node_modules/pg-protocol/dist/parser.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.Parser = void 0;
    var messages_1 = require_messages();
    var buffer_reader_1 = require_buffer_reader();
    var CODE_LENGTH = 1;
    var LEN_LENGTH = 4;
    var HEADER_LENGTH = CODE_LENGTH + LEN_LENGTH;
    var LATEINIT_LENGTH = -1;
    var emptyBuffer = Buffer.allocUnsafe(0);
    var Parser = class {
      constructor(opts) {
        this.buffer = emptyBuffer;
        this.bufferLength = 0;
        this.bufferOffset = 0;
        this.reader = new buffer_reader_1.BufferReader();
        if ((opts === null || opts === void 0 ? void 0 : opts.mode) === "binary") {
          throw new Error("Binary mode not supported yet");
        }
        this.mode = (opts === null || opts === void 0 ? void 0 : opts.mode) || "text";
      }
      parse(buffer, callback) {
        this.mergeBuffer(buffer);
        const bufferFullLength = this.bufferOffset + this.bufferLength;
        let offset = this.bufferOffset;
        while (offset + HEADER_LENGTH <= bufferFullLength) {
          const code = this.buffer[offset];
          const length = this.buffer.readUInt32BE(offset + CODE_LENGTH);
          const fullMessageLength = CODE_LENGTH + length;
          if (fullMessageLength + offset <= bufferFullLength) {
            const message = this.handlePacket(offset + HEADER_LENGTH, code, length, this.buffer);
            callback(message);
            offset += fullMessageLength;
          } else {
            break;
          }
        }
        if (offset === bufferFullLength) {
          this.buffer = emptyBuffer;
          this.bufferLength = 0;
          this.bufferOffset = 0;
        } else {
          this.bufferLength = bufferFullLength - offset;
          this.bufferOffset = offset;
        }
      }
      mergeBuffer(buffer) {
        if (this.bufferLength > 0) {
          const newLength = this.bufferLength + buffer.byteLength;
          const newFullLength = newLength + this.bufferOffset;
          if (newFullLength > this.buffer.byteLength) {
            let newBuffer;
            if (newLength <= this.buffer.byteLength && this.bufferOffset >= this.bufferLength) {
              newBuffer = this.buffer;
            } else {
              let newBufferLength = this.buffer.byteLength * 2;
              while (newLength >= newBufferLength) {
                newBufferLength *= 2;
              }
              newBuffer = Buffer.allocUnsafe(newBufferLength);
            }
            this.buffer.copy(newBuffer, 0, this.bufferOffset, this.bufferOffset + this.bufferLength);
            this.buffer = newBuffer;
            this.bufferOffset = 0;
          }
          buffer.copy(this.buffer, this.bufferOffset + this.bufferLength);
          this.bufferLength = newLength;
        } else {
          this.buffer = buffer;
          this.bufferOffset = 0;
          this.bufferLength = buffer.byteLength;
        }
      }
      handlePacket(offset, code, length, bytes) {
        const { reader } = this;
        reader.setBuffer(offset, bytes);
        let message;
        switch (code) {
          case 50:
            message = messages_1.bindComplete;
            break;
          case 49:
            message = messages_1.parseComplete;
            break;
          case 51:
            message = messages_1.closeComplete;
            break;
          case 110:
            message = messages_1.noData;
            break;
          case 115:
            message = messages_1.portalSuspended;
            break;
          case 99:
            message = messages_1.copyDone;
            break;
          case 87:
            message = messages_1.replicationStart;
            break;
          case 73:
            message = messages_1.emptyQuery;
            break;
          case 68:
            message = parseDataRowMessage(reader);
            break;
          case 67:
            message = parseCommandCompleteMessage(reader);
            break;
          case 90:
            message = parseReadyForQueryMessage(reader);
            break;
          case 65:
            message = parseNotificationMessage(reader);
            break;
          case 82:
            message = parseAuthenticationResponse(reader, length);
            break;
          case 83:
            message = parseParameterStatusMessage(reader);
            break;
          case 75:
            message = parseBackendKeyData(reader);
            break;
          case 69:
            message = parseErrorMessage(reader, "error");
            break;
          case 78:
            message = parseErrorMessage(reader, "notice");
            break;
          case 84:
            message = parseRowDescriptionMessage(reader);
            break;
          case 116:
            message = parseParameterDescriptionMessage(reader);
            break;
          case 71:
            message = parseCopyInMessage(reader);
            break;
          case 72:
            message = parseCopyOutMessage(reader);
            break;
          case 100:
            message = parseCopyData(reader, length);
            break;
          default:
            return new messages_1.DatabaseError("received invalid response: " + code.toString(16), length, "error");
        }
        reader.setBuffer(0, emptyBuffer);
        message.length = length;
        return message;
      }
    };
    exports.Parser = Parser;
    var parseReadyForQueryMessage = (reader) => {
      const status = reader.string(1);
      return new messages_1.ReadyForQueryMessage(LATEINIT_LENGTH, status);
    };
    var parseCommandCompleteMessage = (reader) => {
      const text = reader.cstring();
      return new messages_1.CommandCompleteMessage(LATEINIT_LENGTH, text);
    };
    var parseCopyData = (reader, length) => {
      const chunk = reader.bytes(length - 4);
      return new messages_1.CopyDataMessage(LATEINIT_LENGTH, chunk);
    };
    var parseCopyInMessage = (reader) => parseCopyMessage(reader, "copyInResponse");
    var parseCopyOutMessage = (reader) => parseCopyMessage(reader, "copyOutResponse");
    var parseCopyMessage = (reader, messageName) => {
      const isBinary = reader.byte() !== 0;
      const columnCount = reader.int16();
      const message = new messages_1.CopyResponse(LATEINIT_LENGTH, messageName, isBinary, columnCount);
      for (let i = 0; i < columnCount; i++) {
        message.columnTypes[i] = reader.int16();
      }
      return message;
    };
    var parseNotificationMessage = (reader) => {
      const processId = reader.int32();
      const channel = reader.cstring();
      const payload = reader.cstring();
      return new messages_1.NotificationResponseMessage(LATEINIT_LENGTH, processId, channel, payload);
    };
    var parseRowDescriptionMessage = (reader) => {
      const fieldCount = reader.int16();
      const message = new messages_1.RowDescriptionMessage(LATEINIT_LENGTH, fieldCount);
      for (let i = 0; i < fieldCount; i++) {
        message.fields[i] = parseField(reader);
      }
      return message;
    };
    var parseField = (reader) => {
      const name = reader.cstring();
      const tableID = reader.uint32();
      const columnID = reader.int16();
      const dataTypeID = reader.uint32();
      const dataTypeSize = reader.int16();
      const dataTypeModifier = reader.int32();
      const mode = reader.int16() === 0 ? "text" : "binary";
      return new messages_1.Field(name, tableID, columnID, dataTypeID, dataTypeSize, dataTypeModifier, mode);
    };
    var parseParameterDescriptionMessage = (reader) => {
      const parameterCount = reader.int16();
      const message = new messages_1.ParameterDescriptionMessage(LATEINIT_LENGTH, parameterCount);
      for (let i = 0; i < parameterCount; i++) {
        message.dataTypeIDs[i] = reader.uint32();
      }
      return message;
    };
    var parseDataRowMessage = (reader) => {
      const fieldCount = reader.int16();
      const fields = new Array(fieldCount);
      for (let i = 0; i < fieldCount; i++) {
        const len = reader.int32();
        fields[i] = len === -1 ? null : reader.string(len);
      }
      return new messages_1.DataRowMessage(LATEINIT_LENGTH, fields);
    };
    var parseParameterStatusMessage = (reader) => {
      const name = reader.cstring();
      const value = reader.cstring();
      return new messages_1.ParameterStatusMessage(LATEINIT_LENGTH, name, value);
    };
    var parseBackendKeyData = (reader) => {
      const processID = reader.int32();
      const secretKey = reader.int32();
      return new messages_1.BackendKeyDataMessage(LATEINIT_LENGTH, processID, secretKey);
    };
    var parseAuthenticationResponse = (reader, length) => {
      const code = reader.int32();
      const message = {
        name: "authenticationOk",
        length
      };
      switch (code) {
        case 0:
          break;
        case 3:
          if (message.length === 8) {
            message.name = "authenticationCleartextPassword";
          }
          break;
        case 5:
          if (message.length === 12) {
            message.name = "authenticationMD5Password";
            const salt = reader.bytes(4);
            return new messages_1.AuthenticationMD5Password(LATEINIT_LENGTH, salt);
          }
          break;
        case 10:
          {
            message.name = "authenticationSASL";
            message.mechanisms = [];
            let mechanism;
            do {
              mechanism = reader.cstring();
              if (mechanism) {
                message.mechanisms.push(mechanism);
              }
            } while (mechanism);
          }
          break;
        case 11:
          message.name = "authenticationSASLContinue";
          message.data = reader.string(length - 8);
          break;
        case 12:
          message.name = "authenticationSASLFinal";
          message.data = reader.string(length - 8);
          break;
        default:
          throw new Error("Unknown authenticationOk message type " + code);
      }
      return message;
    };
    var parseErrorMessage = (reader, name) => {
      const fields = {};
      let fieldType = reader.string(1);
      while (fieldType !== "\0") {
        fields[fieldType] = reader.cstring();
        fieldType = reader.string(1);
      }
      const messageValue = fields.M;
      const message = name === "notice" ? new messages_1.NoticeMessage(LATEINIT_LENGTH, messageValue) : new messages_1.DatabaseError(messageValue, LATEINIT_LENGTH, name);
      message.severity = fields.S;
      message.code = fields.C;
      message.detail = fields.D;
      message.hint = fields.H;
      message.position = fields.P;
      message.internalPosition = fields.p;
      message.internalQuery = fields.q;
      message.where = fields.W;
      message.schema = fields.s;
      message.table = fields.t;
      message.column = fields.c;
      message.dataType = fields.d;
      message.constraint = fields.n;
      message.file = fields.F;
      message.line = fields.L;
      message.routine = fields.R;
      return message;
    };
  }
});

// node_modules/pg-protocol/dist/index.js
var require_dist = __commonJS({
  "node_modules/pg-protocol/dist/index.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.DatabaseError = exports.serialize = void 0;
    exports.parse = parse;
    var messages_1 = require_messages();
    Object.defineProperty(exports, "DatabaseError", { enumerable: true, get: function() {
      return messages_1.DatabaseError;
    } });
    var serializer_1 = require_serializer();
    Object.defineProperty(exports, "serialize", { enumerable: true, get: function() {
      return serializer_1.serialize;
    } });
    var parser_1 = require_parser();
    function parse(stream, callback) {
      const parser = new parser_1.Parser();
      stream.on("data", (buffer) => parser.parse(buffer, callback));
      return new Promise((resolve5) => stream.on("end", () => resolve5()));
    }
  }
});

// node_modules/pg-cloudflare/dist/empty.js
var require_empty = __commonJS({
  "node_modules/pg-cloudflare/dist/empty.js"(exports) {
    "use strict";
    init_define_navigator();
    Object.defineProperty(exports, "__esModule", { value: true });
    exports.default = {};
  }
});

// node_modules/pg/lib/stream.js
var require_stream = __commonJS({
  "node_modules/pg/lib/stream.js"(exports, module) {
    init_define_navigator();
    var { getStream, getSecureStream } = getStreamFuncs();
    module.exports = {
      /**
       * Get a socket stream compatible with the current runtime environment.
       * @returns {Duplex}
       */
      getStream,
      /**
       * Get a TLS secured socket, compatible with the current environment,
       * using the socket and other settings given in `options`.
       * @returns {Duplex}
       */
      getSecureStream
    };
    function getNodejsStreamFuncs() {
      function getStream2(ssl) {
        const net = __require("net");
        return new net.Socket();
      }
      function getSecureStream2(options) {
        const tls = __require("tls");
        return tls.connect(options);
      }
      return {
        getStream: getStream2,
        getSecureStream: getSecureStream2
      };
    }
    function getCloudflareStreamFuncs() {
      function getStream2(ssl) {
        const { CloudflareSocket } = require_empty();
        return new CloudflareSocket(ssl);
      }
      function getSecureStream2(options) {
        options.socket.startTls(options);
        return options.socket;
      }
      return {
        getStream: getStream2,
        getSecureStream: getSecureStream2
      };
    }
    function isCloudflareRuntime() {
      if (typeof define_navigator_default === "object" && define_navigator_default !== null && typeof define_navigator_default.userAgent === "string") {
        return define_navigator_default.userAgent === "Cloudflare-Workers";
      }
      if (typeof Response === "function") {
        const resp = new Response(null, { cf: { thing: true } });
        if (typeof resp.cf === "object" && resp.cf !== null && resp.cf.thing) {
          return true;
        }
      }
      return false;
    }
    function getStreamFuncs() {
      if (isCloudflareRuntime()) {
        return getCloudflareStreamFuncs();
      }
      return getNodejsStreamFuncs();
    }
  }
});

// node_modules/pg/lib/connection.js
var require_connection = __commonJS({
  "node_modules/pg/lib/connection.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var EventEmitter = __require("events").EventEmitter;
    var { parse, serialize } = require_dist();
    var stream = require_stream();
    var { getStream } = stream;
    var flushBuffer = serialize.flush();
    var syncBuffer = serialize.sync();
    var endBuffer = serialize.end();
    var Connection2 = class extends EventEmitter {
      constructor(config) {
        super();
        config = config || {};
        this.stream = config.stream || getStream(config.ssl);
        if (typeof this.stream === "function") {
          this.stream = this.stream(config);
        }
        this._keepAlive = config.keepAlive;
        this._keepAliveInitialDelayMillis = config.keepAliveInitialDelayMillis;
        this.parsedStatements = {};
        this.submittedNamedStatements = {};
        this.ssl = config.ssl || false;
        this.sslNegotiation = config.sslNegotiation || "postgres";
        this._ending = false;
        this._emitMessage = false;
        const self = this;
        this.on("newListener", function(eventName) {
          if (eventName === "message") {
            self._emitMessage = true;
          }
        });
      }
      connect(port, host) {
        const self = this;
        this._connecting = true;
        this.stream.setNoDelay(true);
        this.stream.connect(port, host);
        this.stream.once("connect", function() {
          if (self._keepAlive) {
            self.stream.setKeepAlive(true, self._keepAliveInitialDelayMillis);
          }
          self.emit("connect");
        });
        const reportStreamError = function(error) {
          if (self._ending && (error.code === "ECONNRESET" || error.code === "EPIPE")) {
            return;
          }
          self.emit("error", error);
        };
        this.stream.on("error", reportStreamError);
        this.stream.on("close", function() {
          self.emit("end");
        });
        if (!this.ssl) {
          return this.attachListeners(this.stream);
        }
        if (this.sslNegotiation === "direct") {
          return this.stream.once("connect", function() {
            self.upgradeToSSL(host, reportStreamError);
          });
        }
        this.stream.once("data", function(buffer) {
          const responseCode = buffer.toString("utf8");
          switch (responseCode) {
            case "S":
              break;
            case "N":
              self.stream.end();
              return self.emit("error", new Error("The server does not support SSL connections"));
            default:
              self.stream.end();
              return self.emit("error", new Error("There was an error establishing an SSL connection"));
          }
          self.upgradeToSSL(host, reportStreamError);
        });
      }
      upgradeToSSL(host, reportStreamError) {
        const self = this;
        const options = {
          socket: self.stream,
          // tls.connect checks the server identity against `servername`, falling
          // back to `host` and then to 'localhost'. `servername` must stay unset
          // for IP addresses (see below), so `host` is needed to keep certificate
          // validation working when connecting to an IP address.
          host
        };
        if (self.ssl !== true) {
          Object.assign(options, self.ssl);
          if ("key" in self.ssl) {
            options.key = self.ssl.key;
          }
        }
        if (self.sslNegotiation === "direct") {
          options.ALPNProtocols = ["postgresql"];
        }
        const net = __require("net");
        if (net.isIP && net.isIP(host) === 0) {
          options.servername = host;
        }
        try {
          self.stream = stream.getSecureStream(options);
        } catch (err) {
          return self.emit("error", err);
        }
        self.attachListeners(self.stream);
        self.stream.on("error", reportStreamError);
        self.emit("sslconnect");
      }
      attachListeners(stream2) {
        parse(stream2, (msg) => {
          const eventName = msg.name === "error" ? "errorMessage" : msg.name;
          if (this._emitMessage) {
            this.emit("message", msg);
          }
          this.emit(eventName, msg);
        });
      }
      requestSsl() {
        this.stream.write(serialize.requestSsl());
      }
      startup(config) {
        this.stream.write(serialize.startup(config));
      }
      cancel(processID, secretKey) {
        this._send(serialize.cancel(processID, secretKey));
      }
      password(password) {
        this._send(serialize.password(password));
      }
      sendSASLInitialResponseMessage(mechanism, initialResponse) {
        this._send(serialize.sendSASLInitialResponseMessage(mechanism, initialResponse));
      }
      sendSCRAMClientFinalMessage(additionalData) {
        this._send(serialize.sendSCRAMClientFinalMessage(additionalData));
      }
      _send(buffer) {
        if (!this.stream.writable) {
          return false;
        }
        return this.stream.write(buffer);
      }
      query(text) {
        this._send(serialize.query(text));
      }
      // send parse message
      parse(query2) {
        this._send(serialize.parse(query2));
      }
      // send bind message
      bind(config) {
        this._send(serialize.bind(config));
      }
      // send execute message
      execute(config) {
        this._send(serialize.execute(config));
      }
      flush() {
        if (this.stream.writable) {
          this.stream.write(flushBuffer);
        }
      }
      sync() {
        this._send(syncBuffer);
      }
      ref() {
        this.stream.ref();
      }
      unref() {
        this.stream.unref();
      }
      end() {
        this._ending = true;
        if (!this._connecting || !this.stream.writable) {
          this.stream.end();
          return;
        }
        return this.stream.write(endBuffer, () => {
          this.stream.end();
        });
      }
      close(msg) {
        this._send(serialize.close(msg));
      }
      describe(msg) {
        this._send(serialize.describe(msg));
      }
      sendCopyFromChunk(chunk) {
        this._send(serialize.copyData(chunk));
      }
      endCopyFrom() {
        this._send(serialize.copyDone());
      }
      sendCopyFail(msg) {
        this._send(serialize.copyFail(msg));
      }
    };
    module.exports = Connection2;
  }
});

// node_modules/split2/index.js
var require_split2 = __commonJS({
  "node_modules/split2/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var { Transform } = __require("stream");
    var { StringDecoder } = __require("string_decoder");
    var kLast = /* @__PURE__ */ Symbol("last");
    var kDecoder = /* @__PURE__ */ Symbol("decoder");
    function transform(chunk, enc, cb) {
      let list;
      if (this.overflow) {
        const buf = this[kDecoder].write(chunk);
        list = buf.split(this.matcher);
        if (list.length === 1) return cb();
        list.shift();
        this.overflow = false;
      } else {
        this[kLast] += this[kDecoder].write(chunk);
        list = this[kLast].split(this.matcher);
      }
      this[kLast] = list.pop();
      for (let i = 0; i < list.length; i++) {
        try {
          push(this, this.mapper(list[i]));
        } catch (error) {
          return cb(error);
        }
      }
      this.overflow = this[kLast].length > this.maxLength;
      if (this.overflow && !this.skipOverflow) {
        cb(new Error("maximum buffer reached"));
        return;
      }
      cb();
    }
    function flush(cb) {
      this[kLast] += this[kDecoder].end();
      if (this[kLast]) {
        try {
          push(this, this.mapper(this[kLast]));
        } catch (error) {
          return cb(error);
        }
      }
      cb();
    }
    function push(self, val) {
      if (val !== void 0) {
        self.push(val);
      }
    }
    function noop(incoming) {
      return incoming;
    }
    function split(matcher, mapper, options) {
      matcher = matcher || /\r?\n/;
      mapper = mapper || noop;
      options = options || {};
      switch (arguments.length) {
        case 1:
          if (typeof matcher === "function") {
            mapper = matcher;
            matcher = /\r?\n/;
          } else if (typeof matcher === "object" && !(matcher instanceof RegExp) && !matcher[Symbol.split]) {
            options = matcher;
            matcher = /\r?\n/;
          }
          break;
        case 2:
          if (typeof matcher === "function") {
            options = mapper;
            mapper = matcher;
            matcher = /\r?\n/;
          } else if (typeof mapper === "object") {
            options = mapper;
            mapper = noop;
          }
      }
      options = Object.assign({}, options);
      options.autoDestroy = true;
      options.transform = transform;
      options.flush = flush;
      options.readableObjectMode = true;
      const stream = new Transform(options);
      stream[kLast] = "";
      stream[kDecoder] = new StringDecoder("utf8");
      stream.matcher = matcher;
      stream.mapper = mapper;
      stream.maxLength = options.maxLength;
      stream.skipOverflow = options.skipOverflow || false;
      stream.overflow = false;
      stream._destroy = function(err, cb) {
        this._writableState.errorEmitted = false;
        cb(err);
      };
      return stream;
    }
    module.exports = split;
  }
});

// node_modules/pgpass/lib/helper.js
var require_helper = __commonJS({
  "node_modules/pgpass/lib/helper.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var path = __require("path");
    var Stream = __require("stream").Stream;
    var split = require_split2();
    var util = __require("util");
    var defaultPort = 5432;
    var isWin = process.platform === "win32";
    var warnStream = process.stderr;
    var S_IRWXG = 56;
    var S_IRWXO = 7;
    var S_IFMT = 61440;
    var S_IFREG = 32768;
    function isRegFile(mode) {
      return (mode & S_IFMT) == S_IFREG;
    }
    var fieldNames = ["host", "port", "database", "user", "password"];
    var nrOfFields = fieldNames.length;
    var passKey = fieldNames[nrOfFields - 1];
    function warn() {
      var isWritable = warnStream instanceof Stream && true === warnStream.writable;
      if (isWritable) {
        var args = Array.prototype.slice.call(arguments).concat("\n");
        warnStream.write(util.format.apply(util, args));
      }
    }
    Object.defineProperty(module.exports, "isWin", {
      get: function() {
        return isWin;
      },
      set: function(val) {
        isWin = val;
      }
    });
    module.exports.warnTo = function(stream) {
      var old = warnStream;
      warnStream = stream;
      return old;
    };
    module.exports.getFileName = function(rawEnv) {
      var env = rawEnv || process.env;
      var file = env.PGPASSFILE || (isWin ? path.join(env.APPDATA || "./", "postgresql", "pgpass.conf") : path.join(env.HOME || "./", ".pgpass"));
      return file;
    };
    module.exports.usePgPass = function(stats, fname) {
      if (Object.prototype.hasOwnProperty.call(process.env, "PGPASSWORD")) {
        return false;
      }
      if (isWin) {
        return true;
      }
      fname = fname || "<unkn>";
      if (!isRegFile(stats.mode)) {
        warn('WARNING: password file "%s" is not a plain file', fname);
        return false;
      }
      if (stats.mode & (S_IRWXG | S_IRWXO)) {
        warn('WARNING: password file "%s" has group or world access; permissions should be u=rw (0600) or less', fname);
        return false;
      }
      return true;
    };
    var matcher = module.exports.match = function(connInfo, entry) {
      return fieldNames.slice(0, -1).reduce(function(prev, field, idx) {
        if (idx == 1) {
          if (Number(connInfo[field] || defaultPort) === Number(entry[field])) {
            return prev && true;
          }
        }
        return prev && (entry[field] === "*" || entry[field] === connInfo[field]);
      }, true);
    };
    module.exports.getPassword = function(connInfo, stream, cb) {
      var pass;
      var lineStream = stream.pipe(split());
      function onLine(line) {
        var entry = parseLine(line);
        if (entry && isValidEntry(entry) && matcher(connInfo, entry)) {
          pass = entry[passKey];
          lineStream.end();
        }
      }
      var onEnd = function() {
        stream.destroy();
        cb(pass);
      };
      var onErr = function(err) {
        stream.destroy();
        warn("WARNING: error on reading file: %s", err);
        cb(void 0);
      };
      stream.on("error", onErr);
      lineStream.on("data", onLine).on("end", onEnd).on("error", onErr);
    };
    var parseLine = module.exports.parseLine = function(line) {
      if (line.length < 11 || line.match(/^\s+#/)) {
        return null;
      }
      var curChar = "";
      var prevChar = "";
      var fieldIdx = 0;
      var startIdx = 0;
      var endIdx = 0;
      var obj = {};
      var isLastField = false;
      var addToObj = function(idx, i0, i1) {
        var field = line.substring(i0, i1);
        if (!Object.hasOwnProperty.call(process.env, "PGPASS_NO_DEESCAPE")) {
          field = field.replace(/\\([:\\])/g, "$1");
        }
        obj[fieldNames[idx]] = field;
      };
      for (var i = 0; i < line.length - 1; i += 1) {
        curChar = line.charAt(i + 1);
        prevChar = line.charAt(i);
        isLastField = fieldIdx == nrOfFields - 1;
        if (isLastField) {
          addToObj(fieldIdx, startIdx);
          break;
        }
        if (i >= 0 && curChar == ":" && prevChar !== "\\") {
          addToObj(fieldIdx, startIdx, i + 1);
          startIdx = i + 2;
          fieldIdx += 1;
        }
      }
      obj = Object.keys(obj).length === nrOfFields ? obj : null;
      return obj;
    };
    var isValidEntry = module.exports.isValidEntry = function(entry) {
      var rules = {
        // host
        0: function(x) {
          return x.length > 0;
        },
        // port
        1: function(x) {
          if (x === "*") {
            return true;
          }
          x = Number(x);
          return isFinite(x) && x > 0 && x < 9007199254740992 && Math.floor(x) === x;
        },
        // database
        2: function(x) {
          return x.length > 0;
        },
        // username
        3: function(x) {
          return x.length > 0;
        },
        // password
        4: function(x) {
          return x.length > 0;
        }
      };
      for (var idx = 0; idx < fieldNames.length; idx += 1) {
        var rule = rules[idx];
        var value = entry[fieldNames[idx]] || "";
        var res = rule(value);
        if (!res) {
          return false;
        }
      }
      return true;
    };
  }
});

// node_modules/pgpass/lib/index.js
var require_lib = __commonJS({
  "node_modules/pgpass/lib/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var path = __require("path");
    var fs = __require("fs");
    var helper = require_helper();
    module.exports = function(connInfo, cb) {
      var file = helper.getFileName();
      fs.stat(file, function(err, stat) {
        if (err || !helper.usePgPass(stat, file)) {
          return cb(void 0);
        }
        var st = fs.createReadStream(file);
        helper.getPassword(connInfo, st, cb);
      });
    };
    module.exports.warnTo = helper.warnTo;
  }
});

// node_modules/pg/lib/client.js
var require_client = __commonJS({
  "node_modules/pg/lib/client.js"(exports, module) {
    init_define_navigator();
    var EventEmitter = __require("events").EventEmitter;
    var utils = require_utils();
    var nodeUtils = __require("util");
    var sasl = require_sasl();
    var TypeOverrides2 = require_type_overrides();
    var ConnectionParameters = require_connection_parameters();
    var Query2 = require_query();
    var defaults2 = require_defaults();
    var Connection2 = require_connection();
    var crypto = require_utils2();
    var activeQueryDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "Client.activeQuery is deprecated and will be removed in pg@9.0"
    );
    var queryQueueDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "Client.queryQueue is deprecated and will be removed in pg@9.0."
    );
    var pgPassDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "pgpass support is deprecated and will be removed in pg@9.0. You can provide an async function as the password property to the Client/Pool constructor that returns a password instead. Within this function you can call the pgpass module in your own code."
    );
    var byoPromiseDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "Passing a custom Promise implementation to the Client/Pool constructor is deprecated and will be removed in pg@9.0."
    );
    var queryQueueLengthDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "Calling client.query() when the client is already executing a query is deprecated and will be removed in pg@9.0. Use async/await or an external async flow control mechanism instead."
    );
    function coerceNumberOrDefault(value, defaultValue) {
      if (typeof value === "number") {
        return Number.isFinite(value) ? value : defaultValue;
      }
      if (typeof value === "string" && value.trim() !== "") {
        const n = Number(value);
        return Number.isFinite(n) ? n : defaultValue;
      }
      return defaultValue;
    }
    var Client2 = class extends EventEmitter {
      constructor(config) {
        super();
        this.connectionParameters = new ConnectionParameters(config);
        this.user = this.connectionParameters.user;
        this.database = this.connectionParameters.database;
        this.port = this.connectionParameters.port;
        this.host = this.connectionParameters.host;
        Object.defineProperty(this, "password", {
          configurable: true,
          enumerable: false,
          writable: true,
          value: this.connectionParameters.password
        });
        this.replication = this.connectionParameters.replication;
        const c = config || {};
        if (c.Promise) {
          byoPromiseDeprecationNotice();
        }
        this._Promise = c.Promise || global.Promise;
        this._types = new TypeOverrides2(c.types);
        this._ending = false;
        this._ended = false;
        this._connecting = false;
        this._connected = false;
        this._connectionError = false;
        this._queryable = true;
        this._activeQuery = null;
        this._txStatus = null;
        this.enableChannelBinding = Boolean(c.enableChannelBinding);
        this.scramMaxIterations = coerceNumberOrDefault(c.scramMaxIterations, sasl.DEFAULT_MAX_SCRAM_ITERATIONS);
        this.connection = c.connection || new Connection2({
          stream: c.stream,
          ssl: this.connectionParameters.ssl,
          sslNegotiation: this.connectionParameters.sslnegotiation,
          keepAlive: c.keepAlive || false,
          keepAliveInitialDelayMillis: c.keepAliveInitialDelayMillis || 0,
          encoding: this.connectionParameters.client_encoding || "utf8"
        });
        this._queryQueue = [];
        this._sentQueryQueue = [];
        this.pipeline = Boolean(c.pipeline);
        this.binary = c.binary || defaults2.binary;
        this.processID = null;
        this.secretKey = null;
        this.ssl = this.connectionParameters.ssl || false;
        this.sslNegotiation = this.connectionParameters.sslnegotiation || "postgres";
        if (this.ssl && this.ssl.key) {
          Object.defineProperty(this.ssl, "key", {
            enumerable: false
          });
        }
        this._connectionTimeoutMillis = c.connectionTimeoutMillis || 0;
      }
      get activeQuery() {
        activeQueryDeprecationNotice();
        return this._activeQuery;
      }
      set activeQuery(val) {
        activeQueryDeprecationNotice();
        this._activeQuery = val;
      }
      _getActiveQuery() {
        return this._activeQuery;
      }
      _errorAllQueries(err) {
        const enqueueError = (query2) => {
          process.nextTick(() => {
            query2.handleError(err, this.connection);
          });
        };
        const activeQuery = this._getActiveQuery();
        if (activeQuery) {
          enqueueError(activeQuery);
          this._activeQuery = null;
        }
        this._sentQueryQueue.forEach(enqueueError);
        this._sentQueryQueue.length = 0;
        this._queryQueue.forEach(enqueueError);
        this._queryQueue.length = 0;
      }
      _connect(callback) {
        const self = this;
        const con = this.connection;
        this._connectionCallback = callback;
        if (this._connecting || this._connected) {
          const err = new Error("Client has already been connected. You cannot reuse a client.");
          process.nextTick(() => {
            callback(err);
          });
          return;
        }
        this._connecting = true;
        if (this._connectionTimeoutMillis > 0) {
          this.connectionTimeoutHandle = setTimeout(() => {
            con._ending = true;
            con.stream.destroy(new Error("timeout expired"));
          }, this._connectionTimeoutMillis);
          if (this.connectionTimeoutHandle.unref) {
            this.connectionTimeoutHandle.unref();
          }
        }
        if (this.host && this.host.indexOf("/") === 0) {
          con.connect(this.host + "/.s.PGSQL." + this.port);
        } else {
          con.connect(this.port, this.host);
        }
        con.on("connect", function() {
          if (self.ssl) {
            if (self.sslNegotiation !== "direct") {
              con.requestSsl();
            }
          } else {
            con.startup(self.getStartupConf());
          }
        });
        con.on("sslconnect", function() {
          con.startup(self.getStartupConf());
        });
        this._attachListeners(con);
        con.once("end", () => {
          const error = this._ending ? new Error("Connection terminated") : new Error("Connection terminated unexpectedly");
          clearTimeout(this.connectionTimeoutHandle);
          this._errorAllQueries(error);
          this._ended = true;
          if (!this._ending) {
            if (this._connecting && !this._connectionError) {
              if (this._connectionCallback) {
                this._connectionCallback(error);
              } else {
                this._handleErrorEvent(error);
              }
            } else if (!this._connectionError) {
              this._handleErrorEvent(error);
            }
          }
          process.nextTick(() => {
            this.emit("end");
          });
        });
      }
      connect(callback) {
        if (callback) {
          this._connect(callback);
          return;
        }
        return new this._Promise((resolve5, reject) => {
          this._connect((error) => {
            if (error) {
              reject(error);
            } else {
              resolve5(this);
            }
          });
        });
      }
      _attachListeners(con) {
        con.on("authenticationCleartextPassword", this._handleAuthCleartextPassword.bind(this));
        con.on("authenticationMD5Password", this._handleAuthMD5Password.bind(this));
        con.on("authenticationSASL", this._handleAuthSASL.bind(this));
        con.on("authenticationSASLContinue", this._handleAuthSASLContinue.bind(this));
        con.on("authenticationSASLFinal", this._handleAuthSASLFinal.bind(this));
        con.on("backendKeyData", this._handleBackendKeyData.bind(this));
        con.on("error", this._handleErrorEvent.bind(this));
        con.on("errorMessage", this._handleErrorMessage.bind(this));
        con.on("readyForQuery", this._handleReadyForQuery.bind(this));
        con.on("notice", this._handleNotice.bind(this));
        con.on("rowDescription", this._handleRowDescription.bind(this));
        con.on("dataRow", this._handleDataRow.bind(this));
        con.on("portalSuspended", this._handlePortalSuspended.bind(this));
        con.on("emptyQuery", this._handleEmptyQuery.bind(this));
        con.on("commandComplete", this._handleCommandComplete.bind(this));
        con.on("parseComplete", this._handleParseComplete.bind(this));
        con.on("copyInResponse", this._handleCopyInResponse.bind(this));
        con.on("copyData", this._handleCopyData.bind(this));
        con.on("notification", this._handleNotification.bind(this));
      }
      _getPassword(cb) {
        const con = this.connection;
        if (typeof this.password === "function") {
          this._Promise.resolve().then(() => this.password(this.connectionParameters)).then((pass) => {
            if (pass !== void 0) {
              if (typeof pass !== "string") {
                con.emit("error", new TypeError("Password must be a string"));
                return;
              }
              this.connectionParameters.password = this.password = pass;
            } else {
              this.connectionParameters.password = this.password = null;
            }
            cb();
          }).catch((err) => {
            con.emit("error", err);
          });
        } else if (this.password !== null) {
          cb();
        } else {
          try {
            const pgPass = require_lib();
            pgPass(this.connectionParameters, (pass) => {
              if (void 0 !== pass) {
                pgPassDeprecationNotice();
                this.connectionParameters.password = this.password = pass;
              }
              cb();
            });
          } catch (e) {
            this.emit("error", e);
          }
        }
      }
      _handleAuthCleartextPassword(msg) {
        this._getPassword(() => {
          this.connection.password(this.password);
        });
      }
      _handleAuthMD5Password(msg) {
        this._getPassword(async () => {
          try {
            const hashedPassword = await crypto.postgresMd5PasswordHash(this.user, this.password, msg.salt);
            this.connection.password(hashedPassword);
          } catch (e) {
            this.emit("error", e);
          }
        });
      }
      _handleAuthSASL(msg) {
        this._getPassword(() => {
          try {
            this.saslSession = sasl.startSession(
              msg.mechanisms,
              this.enableChannelBinding && this.connection.stream,
              this.scramMaxIterations
            );
            this.connection.sendSASLInitialResponseMessage(this.saslSession.mechanism, this.saslSession.response);
          } catch (err) {
            this.connection.emit("error", err);
          }
        });
      }
      async _handleAuthSASLContinue(msg) {
        try {
          await sasl.continueSession(
            this.saslSession,
            this.password,
            msg.data,
            this.enableChannelBinding && this.connection.stream
          );
          this.connection.sendSCRAMClientFinalMessage(this.saslSession.response);
        } catch (err) {
          this.connection.emit("error", err);
        }
      }
      _handleAuthSASLFinal(msg) {
        try {
          sasl.finalizeSession(this.saslSession, msg.data);
          this.saslSession = null;
        } catch (err) {
          this.connection.emit("error", err);
        }
      }
      _handleBackendKeyData(msg) {
        this.processID = msg.processID;
        this.secretKey = msg.secretKey;
      }
      _handleReadyForQuery(msg) {
        if (this._connecting) {
          this._connecting = false;
          this._connected = true;
          clearTimeout(this.connectionTimeoutHandle);
          if (this._connectionCallback) {
            this._connectionCallback(null, this);
            this._connectionCallback = null;
          }
          this.emit("connect");
        }
        const activeQuery = this._getActiveQuery();
        this._activeQuery = null;
        this._txStatus = msg?.status ?? null;
        this.readyForQuery = true;
        if (activeQuery) {
          activeQuery.handleReadyForQuery(this.connection);
        }
        this._pulseQueryQueue();
      }
      // if we receive an error event or error message
      // during the connection process we handle it here
      _handleErrorWhileConnecting(err) {
        if (this._connectionError) {
          return;
        }
        this._connectionError = true;
        clearTimeout(this.connectionTimeoutHandle);
        if (this._connectionCallback) {
          return this._connectionCallback(err);
        }
        this.emit("error", err);
      }
      // if we're connected and we receive an error event from the connection
      // this means the socket is dead - do a hard abort of all queries and emit
      // the socket error on the client as well
      _handleErrorEvent(err) {
        if (this._connecting) {
          return this._handleErrorWhileConnecting(err);
        }
        this._queryable = false;
        this._errorAllQueries(err);
        this.emit("error", err);
      }
      // handle error messages from the postgres backend
      _handleErrorMessage(msg) {
        if (this._connecting) {
          return this._handleErrorWhileConnecting(msg);
        }
        const activeQuery = this._getActiveQuery();
        if (!activeQuery) {
          this._handleErrorEvent(msg);
          return;
        }
        this._activeQuery = null;
        if (activeQuery.name) {
          delete this.connection.submittedNamedStatements[activeQuery.name];
        }
        activeQuery.handleError(msg, this.connection);
      }
      _handleRowDescription(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected rowDescription message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handleRowDescription(msg);
      }
      _handleDataRow(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected dataRow message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handleDataRow(msg);
      }
      _handlePortalSuspended(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected portalSuspended message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handlePortalSuspended(this.connection);
      }
      _handleEmptyQuery(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected emptyQuery message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handleEmptyQuery(this.connection);
      }
      _handleCommandComplete(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected commandComplete message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handleCommandComplete(msg, this.connection);
      }
      _handleParseComplete() {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected parseComplete message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        if (activeQuery.name) {
          this.connection.parsedStatements[activeQuery.name] = activeQuery.text;
          delete this.connection.submittedNamedStatements[activeQuery.name];
        }
      }
      _handleCopyInResponse(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected copyInResponse message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handleCopyInResponse(this.connection);
      }
      _handleCopyData(msg) {
        const activeQuery = this._getActiveQuery();
        if (activeQuery == null) {
          const error = new Error("Received unexpected copyData message from backend.");
          this._handleErrorEvent(error);
          return;
        }
        activeQuery.handleCopyData(msg, this.connection);
      }
      _handleNotification(msg) {
        this.emit("notification", msg);
      }
      _handleNotice(msg) {
        this.emit("notice", msg);
      }
      getStartupConf() {
        const params = this.connectionParameters;
        const data = {
          user: params.user,
          database: params.database
        };
        const appName = params.application_name || params.fallback_application_name;
        if (appName) {
          data.application_name = appName;
        }
        if (params.replication) {
          data.replication = "" + params.replication;
        }
        if (params.statement_timeout) {
          data.statement_timeout = String(parseInt(params.statement_timeout, 10));
        }
        if (params.lock_timeout) {
          data.lock_timeout = String(parseInt(params.lock_timeout, 10));
        }
        if (params.idle_in_transaction_session_timeout) {
          data.idle_in_transaction_session_timeout = String(parseInt(params.idle_in_transaction_session_timeout, 10));
        }
        if (params.options) {
          data.options = params.options;
        }
        return data;
      }
      cancel(client, query2) {
        if (client.activeQuery === query2) {
          const con = this.connection;
          if (this.host && this.host.indexOf("/") === 0) {
            con.connect(this.host + "/.s.PGSQL." + this.port);
          } else {
            con.connect(this.port, this.host);
          }
          con.on("connect", function() {
            con.cancel(client.processID, client.secretKey);
          });
        } else if (client._queryQueue.indexOf(query2) !== -1) {
          client._queryQueue.splice(client._queryQueue.indexOf(query2), 1);
        } else if (client._sentQueryQueue.indexOf(query2) !== -1) {
          query2.callback = () => {
          };
        }
      }
      setTypeParser(oid, format, parseFn) {
        return this._types.setTypeParser(oid, format, parseFn);
      }
      getTypeParser(oid, format) {
        return this._types.getTypeParser(oid, format);
      }
      // escapeIdentifier and escapeLiteral moved to utility functions & exported
      // on PG
      // re-exported here for backwards compatibility
      escapeIdentifier(str) {
        return utils.escapeIdentifier(str);
      }
      escapeLiteral(str) {
        return utils.escapeLiteral(str);
      }
      _pulseQueryQueue() {
        if (this.pipeline) {
          this._pulsePipelinedQueryQueue();
          return;
        }
        if (this.readyForQuery === true) {
          this._activeQuery = this._queryQueue.shift();
          const activeQuery = this._getActiveQuery();
          if (activeQuery) {
            this.readyForQuery = false;
            this.hasExecuted = true;
            const queryError = activeQuery.submit(this.connection);
            if (queryError) {
              process.nextTick(() => {
                activeQuery.handleError(queryError, this.connection);
                this.readyForQuery = true;
                this._pulseQueryQueue();
              });
            }
          } else if (this.hasExecuted) {
            this._activeQuery = null;
            this.emit("drain");
          }
        }
      }
      _pulsePipelinedQueryQueue() {
        if (!this._connected || !this._queryable) {
          return;
        }
        while (this._queryQueue.length > 0) {
          const query2 = this._queryQueue.shift();
          this.hasExecuted = true;
          const queryError = query2.submit(this.connection);
          if (queryError) {
            process.nextTick(() => {
              query2.handleError(queryError, this.connection);
            });
            continue;
          }
          this._sentQueryQueue.push(query2);
        }
        if (this.readyForQuery && !this._activeQuery && this._sentQueryQueue.length > 0) {
          this._activeQuery = this._sentQueryQueue.shift();
          this.readyForQuery = false;
        }
        if (!this._activeQuery && this._sentQueryQueue.length === 0 && this._queryQueue.length === 0 && this.hasExecuted) {
          this.emit("drain");
        }
      }
      query(config, values, callback) {
        let query2;
        let result;
        if (config == null) {
          throw new TypeError("Client was passed a null or undefined query");
        }
        if (typeof config.submit === "function") {
          result = query2 = config;
          if (!query2.callback) {
            if (typeof values === "function") {
              query2.callback = values;
            } else if (callback) {
              query2.callback = callback;
            }
          }
        } else {
          query2 = new Query2(config, values, callback);
          if (!query2.callback) {
            result = new this._Promise((resolve5, reject) => {
              query2.callback = (err, res) => err ? reject(err) : resolve5(res);
            }).catch((err) => {
              Error.captureStackTrace(err);
              throw err;
            });
          } else if (typeof query2.callback !== "function") {
            throw new TypeError("callback is not a function");
          }
        }
        const readTimeout = config.query_timeout || this.connectionParameters.query_timeout;
        if (readTimeout) {
          const queryCallback = query2.callback || (() => {
          });
          const readTimeoutTimer = setTimeout(() => {
            const error = new Error("Query read timeout");
            process.nextTick(() => {
              query2.handleError(error, this.connection);
            });
            queryCallback(error);
            query2.callback = () => {
            };
            const index = this._queryQueue.indexOf(query2);
            if (index > -1) {
              this._queryQueue.splice(index, 1);
            } else if (this.pipeline) {
              this.connection.stream.destroy();
              return;
            }
            this._pulseQueryQueue();
          }, readTimeout);
          query2.callback = (err, res) => {
            clearTimeout(readTimeoutTimer);
            queryCallback(err, res);
          };
        }
        if (this.binary && !query2.binary) {
          query2.binary = true;
        }
        if (query2._result && !query2._result._types) {
          query2._result._types = this._types;
        }
        if (this.pipeline) {
          const portalQuery = typeof config.submit === "function" && !(query2 instanceof Query2) ? "Custom query classes such as pg-cursor and pg-query-stream are" : query2.rows ? "The `rows` option is" : null;
          if (portalQuery) {
            process.nextTick(() => {
              query2.handleError(new Error(`${portalQuery} not supported in pipeline mode`), this.connection);
            });
            return result;
          }
        }
        if (!this._queryable) {
          process.nextTick(() => {
            query2.handleError(new Error("Client has encountered a connection error and is not queryable"), this.connection);
          });
          return result;
        }
        if (this._ending) {
          process.nextTick(() => {
            query2.handleError(new Error("Client was closed and is not queryable"), this.connection);
          });
          return result;
        }
        if (this._queryQueue.length > 0 && !this.pipeline) {
          queryQueueLengthDeprecationNotice();
        }
        this._queryQueue.push(query2);
        this._pulseQueryQueue();
        return result;
      }
      ref() {
        this.connection.ref();
      }
      unref() {
        this.connection.unref();
      }
      getTransactionStatus() {
        return this._txStatus;
      }
      end(cb) {
        this._ending = true;
        if (!this.connection._connecting || this._ended) {
          if (cb) {
            cb();
            return;
          } else {
            return this._Promise.resolve();
          }
        }
        if (!this._queryable) {
          this.connection.stream.destroy();
        } else if (this.pipeline && (this._getActiveQuery() || this._sentQueryQueue.length > 0 || this._queryQueue.length > 0)) {
          this.once("drain", () => this.connection.end());
        } else if (this._getActiveQuery()) {
          this.connection.stream.destroy();
        } else {
          this.connection.end();
        }
        if (cb) {
          this.connection.once("end", cb);
        } else {
          return new this._Promise((resolve5) => {
            this.connection.once("end", resolve5);
          });
        }
      }
      get queryQueue() {
        queryQueueDeprecationNotice();
        return this._queryQueue;
      }
    };
    Client2.Query = Query2;
    module.exports = Client2;
  }
});

// node_modules/pg-pool/index.js
var require_pg_pool = __commonJS({
  "node_modules/pg-pool/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var EventEmitter = __require("events").EventEmitter;
    var NOOP = function() {
    };
    var removeWhere = (list, predicate) => {
      const i = list.findIndex(predicate);
      return i === -1 ? void 0 : list.splice(i, 1)[0];
    };
    var IdleItem = class {
      constructor(client, idleListener, timeoutId) {
        this.client = client;
        this.idleListener = idleListener;
        this.timeoutId = timeoutId;
      }
    };
    var PendingItem = class {
      constructor(callback) {
        this.callback = callback;
      }
    };
    function throwOnDoubleRelease() {
      throw new Error("Release called on client which has already been released to the pool.");
    }
    function promisify(Promise2, callback) {
      if (callback) {
        return { callback, result: void 0 };
      }
      let rej;
      let res;
      const cb = function(err, client) {
        err ? rej(err) : res(client);
      };
      const result = new Promise2(function(resolve5, reject) {
        res = resolve5;
        rej = reject;
      }).catch((err) => {
        Error.captureStackTrace(err);
        throw err;
      });
      return { callback: cb, result };
    }
    function makeIdleListener(pool, client) {
      return function idleListener(err) {
        err.client = client;
        client.removeListener("error", idleListener);
        client.on("error", () => {
          pool.log("additional client error after disconnection due to error", err);
        });
        pool._remove(client);
        pool.emit("error", err, client);
      };
    }
    var Pool2 = class extends EventEmitter {
      constructor(options, Client2) {
        super();
        this.options = Object.assign({}, options);
        if (options != null && "password" in options) {
          Object.defineProperty(this.options, "password", {
            configurable: true,
            enumerable: false,
            writable: true,
            value: options.password
          });
        }
        if (options != null && options.ssl && options.ssl.key) {
          Object.defineProperty(this.options.ssl, "key", {
            enumerable: false
          });
        }
        this.options.max = this.options.max || this.options.poolSize || 10;
        this.options.min = this.options.min || 0;
        this.options.maxUses = this.options.maxUses || Infinity;
        this.options.allowExitOnIdle = this.options.allowExitOnIdle || false;
        this.options.maxLifetimeSeconds = this.options.maxLifetimeSeconds || 0;
        this.log = this.options.log || function() {
        };
        this.Client = this.options.Client || Client2 || require_lib2().Client;
        this.Promise = this.options.Promise || global.Promise;
        if (typeof this.options.idleTimeoutMillis === "undefined") {
          this.options.idleTimeoutMillis = 1e4;
        }
        this._clients = [];
        this._idle = [];
        this._expired = /* @__PURE__ */ new WeakSet();
        this._pendingQueue = [];
        this._endCallback = void 0;
        this.ending = false;
        this.ended = false;
      }
      _promiseTry(f) {
        const Promise2 = this.Promise;
        if (typeof Promise2.try === "function") {
          return Promise2.try(f);
        }
        return new Promise2((resolve5) => resolve5(f()));
      }
      _isFull() {
        return this._clients.length >= this.options.max;
      }
      _isAboveMin() {
        return this._clients.length > this.options.min;
      }
      _pulseQueue() {
        this.log("pulse queue");
        if (this.ended) {
          this.log("pulse queue ended");
          return;
        }
        if (this.ending) {
          this.log("pulse queue on ending");
          if (this._idle.length) {
            this._idle.slice().map((item) => {
              this._remove(item.client);
            });
          }
          if (!this._clients.length) {
            this.ended = true;
            this._endCallback();
          }
          return;
        }
        if (!this._pendingQueue.length) {
          this.log("no queued requests");
          return;
        }
        if (!this._idle.length && this._isFull()) {
          return;
        }
        const pendingItem = this._pendingQueue.shift();
        if (this._idle.length) {
          const idleItem = this._idle.pop();
          clearTimeout(idleItem.timeoutId);
          const client = idleItem.client;
          client.ref && client.ref();
          const idleListener = idleItem.idleListener;
          return this._acquireClient(client, pendingItem, idleListener, false);
        }
        if (!this._isFull()) {
          return this.newClient(pendingItem);
        }
        throw new Error("unexpected condition");
      }
      _remove(client, callback) {
        const removed = removeWhere(this._idle, (item) => item.client === client);
        if (removed !== void 0) {
          clearTimeout(removed.timeoutId);
        }
        this._clients = this._clients.filter((c) => c !== client);
        const context = this;
        client.end(() => {
          context.emit("remove", client);
          if (typeof callback === "function") {
            callback();
          }
        });
      }
      connect(cb) {
        if (this.ending) {
          const err = new Error("Cannot use a pool after calling end on the pool");
          return cb ? cb(err) : this.Promise.reject(err);
        }
        const response = promisify(this.Promise, cb);
        const result = response.result;
        if (this._isFull() || this._idle.length) {
          if (this._idle.length) {
            process.nextTick(() => this._pulseQueue());
          }
          if (!this.options.connectionTimeoutMillis) {
            this._pendingQueue.push(new PendingItem(response.callback));
            return result;
          }
          const queueCallback = (err, res, done) => {
            clearTimeout(tid);
            response.callback(err, res, done);
          };
          const pendingItem = new PendingItem(queueCallback);
          const tid = setTimeout(() => {
            removeWhere(this._pendingQueue, (i) => i.callback === queueCallback);
            pendingItem.timedOut = true;
            response.callback(new Error("timeout exceeded when trying to connect"));
          }, this.options.connectionTimeoutMillis);
          if (tid.unref) {
            tid.unref();
          }
          this._pendingQueue.push(pendingItem);
          return result;
        }
        this.newClient(new PendingItem(response.callback));
        return result;
      }
      newClient(pendingItem) {
        const client = new this.Client(this.options);
        this._clients.push(client);
        const idleListener = makeIdleListener(this, client);
        this.log("checking client timeout");
        let tid;
        let timeoutHit = false;
        if (this.options.connectionTimeoutMillis) {
          tid = setTimeout(() => {
            if (client.connection) {
              this.log("ending client due to timeout");
              timeoutHit = true;
              client.connection.stream.destroy();
            } else if (!client.isConnected()) {
              this.log("ending client due to timeout");
              timeoutHit = true;
              client.end();
            }
          }, this.options.connectionTimeoutMillis);
        }
        this.log("connecting new client");
        client.connect((err) => {
          if (tid) {
            clearTimeout(tid);
          }
          client.on("error", idleListener);
          if (err) {
            this.log("client failed to connect", err);
            this._clients = this._clients.filter((c) => c !== client);
            if (timeoutHit) {
              err = new Error("Connection terminated due to connection timeout", { cause: err });
            }
            this._pulseQueue();
            if (!pendingItem.timedOut) {
              pendingItem.callback(err, void 0, NOOP);
            }
          } else {
            this.log("new client connected");
            if (this.options.onConnect) {
              this._promiseTry(() => this.options.onConnect(client)).then(
                () => {
                  this._afterConnect(client, pendingItem, idleListener);
                },
                (hookErr) => {
                  this._clients = this._clients.filter((c) => c !== client);
                  client.end(() => {
                    this._pulseQueue();
                    if (!pendingItem.timedOut) {
                      pendingItem.callback(hookErr, void 0, NOOP);
                    }
                  });
                }
              );
              return;
            }
            return this._afterConnect(client, pendingItem, idleListener);
          }
        });
      }
      _afterConnect(client, pendingItem, idleListener) {
        if (this.options.maxLifetimeSeconds !== 0) {
          const maxLifetimeTimeout = setTimeout(() => {
            this.log("ending client due to expired lifetime");
            this._expired.add(client);
            const idleIndex = this._idle.findIndex((idleItem) => idleItem.client === client);
            if (idleIndex !== -1) {
              this._acquireClient(
                client,
                new PendingItem((err, client2, clientRelease) => clientRelease()),
                idleListener,
                false
              );
            }
          }, this.options.maxLifetimeSeconds * 1e3);
          maxLifetimeTimeout.unref();
          client.once("end", () => clearTimeout(maxLifetimeTimeout));
        }
        return this._acquireClient(client, pendingItem, idleListener, true);
      }
      // acquire a client for a pending work item
      _acquireClient(client, pendingItem, idleListener, isNew) {
        if (isNew) {
          this.emit("connect", client);
        }
        this.emit("acquire", client);
        client.release = this._releaseOnce(client, idleListener);
        client.removeListener("error", idleListener);
        if (!pendingItem.timedOut) {
          if (isNew && this.options.verify) {
            this.options.verify(client, (err) => {
              if (err) {
                client.release(err);
                return pendingItem.callback(err, void 0, NOOP);
              }
              pendingItem.callback(void 0, client, client.release);
            });
          } else {
            pendingItem.callback(void 0, client, client.release);
          }
        } else {
          if (isNew && this.options.verify) {
            this.options.verify(client, client.release);
          } else {
            client.release();
          }
        }
      }
      // returns a function that wraps _release and throws if called more than once
      _releaseOnce(client, idleListener) {
        let released = false;
        return (err) => {
          if (released) {
            throwOnDoubleRelease();
          }
          released = true;
          this._release(client, idleListener, err);
        };
      }
      // release a client back to the poll, include an error
      // to remove it from the pool
      _release(client, idleListener, err) {
        client.on("error", idleListener);
        client._poolUseCount = (client._poolUseCount || 0) + 1;
        this.emit("release", err, client);
        if (err || this.ending || !client._queryable || client._ending || client._poolUseCount >= this.options.maxUses) {
          if (client._poolUseCount >= this.options.maxUses) {
            this.log("remove expended client");
          }
          return this._remove(client, this._pulseQueue.bind(this));
        }
        const isExpired = this._expired.has(client);
        if (isExpired) {
          this.log("remove expired client");
          this._expired.delete(client);
          return this._remove(client, this._pulseQueue.bind(this));
        }
        let tid;
        if (this.options.idleTimeoutMillis && this._isAboveMin()) {
          tid = setTimeout(() => {
            if (this._isAboveMin()) {
              this.log("remove idle client");
              this._remove(client, this._pulseQueue.bind(this));
            }
          }, this.options.idleTimeoutMillis);
          if (this.options.allowExitOnIdle) {
            tid.unref();
          }
        }
        if (this.options.allowExitOnIdle) {
          client.unref();
        }
        this._idle.push(new IdleItem(client, idleListener, tid));
        this._pulseQueue();
      }
      query(text, values, cb) {
        if (typeof text === "function") {
          const response2 = promisify(this.Promise, text);
          setImmediate(function() {
            return response2.callback(new Error("Passing a function as the first parameter to pool.query is not supported"));
          });
          return response2.result;
        }
        if (typeof values === "function") {
          cb = values;
          values = void 0;
        }
        const response = promisify(this.Promise, cb);
        cb = response.callback;
        this.connect((err, client) => {
          if (err) {
            return cb(err);
          }
          let clientReleased = false;
          const onError = (err2) => {
            if (clientReleased) {
              return;
            }
            clientReleased = true;
            client.release(err2);
            cb(err2);
          };
          client.once("error", onError);
          this.log("dispatching query");
          try {
            client.query(text, values, (err2, res) => {
              this.log("query dispatched");
              client.removeListener("error", onError);
              if (clientReleased) {
                return;
              }
              clientReleased = true;
              client.release(err2);
              if (err2) {
                return cb(err2);
              }
              return cb(void 0, res);
            });
          } catch (err2) {
            client.release(err2);
            return cb(err2);
          }
        });
        return response.result;
      }
      end(cb) {
        this.log("ending");
        if (this.ending) {
          const err = new Error("Called end on pool more than once");
          return cb ? cb(err) : this.Promise.reject(err);
        }
        this.ending = true;
        const promised = promisify(this.Promise, cb);
        this._endCallback = promised.callback;
        this._pulseQueue();
        return promised.result;
      }
      get waitingCount() {
        return this._pendingQueue.length;
      }
      get idleCount() {
        return this._idle.length;
      }
      get expiredCount() {
        return this._clients.reduce((acc, client) => acc + (this._expired.has(client) ? 1 : 0), 0);
      }
      get totalCount() {
        return this._clients.length;
      }
    };
    module.exports = Pool2;
  }
});

// node_modules/pg/lib/native/query.js
var require_query2 = __commonJS({
  "node_modules/pg/lib/native/query.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var EventEmitter = __require("events").EventEmitter;
    var util = __require("util");
    var utils = require_utils();
    var NativeQuery = module.exports = function(config, values, callback) {
      EventEmitter.call(this);
      config = utils.normalizeQueryConfig(config, values, callback);
      this.text = config.text;
      this.values = config.values;
      this.name = config.name;
      this.queryMode = config.queryMode;
      this.callback = config.callback;
      this.state = "new";
      this._arrayMode = config.rowMode === "array";
      this._emitRowEvents = false;
      this.on(
        "newListener",
        function(event) {
          if (event === "row") this._emitRowEvents = true;
        }.bind(this)
      );
    };
    util.inherits(NativeQuery, EventEmitter);
    var errorFieldMap = {
      sqlState: "code",
      statementPosition: "position",
      messagePrimary: "message",
      messageDetail: "detail",
      messageHint: "hint",
      context: "where",
      schemaName: "schema",
      tableName: "table",
      columnName: "column",
      dataTypeName: "dataType",
      constraintName: "constraint",
      sourceFile: "file",
      sourceLine: "line",
      sourceFunction: "routine"
    };
    NativeQuery.prototype.handleError = function(err) {
      const fields = this.native && this.native.pq.resultErrorFields();
      if (fields) {
        for (const key in fields) {
          const normalizedFieldName = errorFieldMap[key] || key;
          err[normalizedFieldName] = fields[key];
        }
      }
      if (this.callback) {
        this.callback(err);
      } else {
        this.emit("error", err);
      }
      this.state = "error";
    };
    NativeQuery.prototype.then = function(onSuccess, onFailure) {
      return this._getPromise().then(onSuccess, onFailure);
    };
    NativeQuery.prototype.catch = function(callback) {
      return this._getPromise().catch(callback);
    };
    NativeQuery.prototype._getPromise = function() {
      if (this._promise) return this._promise;
      this._promise = new Promise(
        function(resolve5, reject) {
          this._once("end", resolve5);
          this._once("error", reject);
        }.bind(this)
      );
      return this._promise;
    };
    NativeQuery.prototype.submit = function(client) {
      this.state = "running";
      const self = this;
      this.native = client.native;
      client.native.arrayMode = this._arrayMode;
      let after = function(err, rows, results) {
        client.native.arrayMode = false;
        setImmediate(function() {
          self.emit("_done");
        });
        if (err) {
          return self.handleError(err);
        }
        if (self._emitRowEvents) {
          if (results.length > 1) {
            rows.forEach((rowOfRows, i) => {
              rowOfRows.forEach((row) => {
                self.emit("row", row, results[i]);
              });
            });
          } else {
            rows.forEach(function(row) {
              self.emit("row", row, results);
            });
          }
        }
        self.state = "end";
        self.emit("end", results);
        if (self.callback) {
          self.callback(null, results);
        }
      };
      if (process.domain) {
        after = process.domain.bind(after);
      }
      if (this.name) {
        if (this.name.length > 63) {
          console.error("Warning! Postgres only supports 63 characters for query names.");
          console.error("You supplied %s (%s)", this.name, this.name.length);
          console.error("This can cause conflicts and silent errors executing queries");
        }
        const values = (this.values || []).map(utils.prepareValue);
        if (client.namedQueries[this.name] !== void 0) {
          if (this.text && client.namedQueries[this.name] !== this.text) {
            const err = new Error(`Prepared statements must be unique - '${this.name}' was used for a different statement`);
            return after(err);
          }
          return client.native.execute(this.name, values, after);
        }
        return client.native.prepare(this.name, this.text, values.length, function(err) {
          if (err) return after(err);
          client.namedQueries[self.name] = self.text;
          return self.native.execute(self.name, values, after);
        });
      } else if (this.values) {
        if (!Array.isArray(this.values)) {
          const err = new Error("Query values must be an array");
          return after(err);
        }
        const vals = this.values.map(utils.prepareValue);
        client.native.query(this.text, vals, after);
      } else if (this.queryMode === "extended") {
        client.native.query(this.text, [], after);
      } else {
        client.native.query(this.text, after);
      }
    };
  }
});

// node_modules/pg/lib/native/client.js
var require_client2 = __commonJS({
  "node_modules/pg/lib/native/client.js"(exports, module) {
    init_define_navigator();
    var nodeUtils = __require("util");
    var Native;
    try {
      Native = __require("pg-native");
    } catch (e) {
      throw e;
    }
    var TypeOverrides2 = require_type_overrides();
    var EventEmitter = __require("events").EventEmitter;
    var util = __require("util");
    var ConnectionParameters = require_connection_parameters();
    var NativeQuery = require_query2();
    var queryQueueLengthDeprecationNotice = nodeUtils.deprecate(
      () => {
      },
      "Calling client.query() when the client is already executing a query is deprecated and will be removed in pg@9.0. Use async/await or an external async flow control mechanism instead."
    );
    var Client2 = module.exports = function(config) {
      EventEmitter.call(this);
      config = config || {};
      this._Promise = config.Promise || global.Promise;
      this._types = new TypeOverrides2(config.types);
      this.native = new Native({
        types: this._types
      });
      this._queryQueue = [];
      this._ending = false;
      this._connecting = false;
      this._connected = false;
      this._queryable = true;
      this.pipeline = Boolean(config.pipeline);
      this._pipelineInFlight = false;
      const cp = this.connectionParameters = new ConnectionParameters(config);
      if (config.nativeConnectionString) cp.nativeConnectionString = config.nativeConnectionString;
      this.user = cp.user;
      Object.defineProperty(this, "password", {
        configurable: true,
        enumerable: false,
        writable: true,
        value: cp.password
      });
      this.database = cp.database;
      this.host = cp.host;
      this.port = cp.port;
      this.namedQueries = {};
    };
    Client2.Query = NativeQuery;
    util.inherits(Client2, EventEmitter);
    Client2.prototype._errorAllQueries = function(err) {
      const enqueueError = (query2) => {
        process.nextTick(() => {
          query2.native = this.native;
          query2.handleError(err);
        });
      };
      if (this._hasActiveQuery()) {
        enqueueError(this._activeQuery);
        this._activeQuery = null;
      }
      this._queryQueue.forEach(enqueueError);
      this._queryQueue.length = 0;
    };
    Client2.prototype._connect = function(cb) {
      const self = this;
      if (this._connecting) {
        process.nextTick(() => cb(new Error("Client has already been connected. You cannot reuse a client.")));
        return;
      }
      this._connecting = true;
      this.connectionParameters.getLibpqConnectionString(function(err, conString) {
        if (self.connectionParameters.nativeConnectionString) conString = self.connectionParameters.nativeConnectionString;
        if (err) return cb(err);
        self.native.connect(conString, function(err2) {
          if (err2) {
            self.native.end();
            return cb(err2);
          }
          self._connected = true;
          self.native.on("error", function(err3) {
            self._queryable = false;
            self._errorAllQueries(err3);
            self.emit("error", err3);
          });
          self.native.on("notification", function(msg) {
            self.emit("notification", {
              channel: msg.relname,
              payload: msg.extra
            });
          });
          self.emit("connect");
          self._pulseQueryQueue(true);
          cb(null, this);
        });
      });
    };
    Client2.prototype.connect = function(callback) {
      if (callback) {
        this._connect(callback);
        return;
      }
      return new this._Promise((resolve5, reject) => {
        this._connect((error) => {
          if (error) {
            reject(error);
          } else {
            resolve5(this);
          }
        });
      });
    };
    Client2.prototype.query = function(config, values, callback) {
      let query2;
      let result;
      let readTimeout;
      let readTimeoutTimer;
      let queryCallback;
      if (config === null || config === void 0) {
        throw new TypeError("Client was passed a null or undefined query");
      } else if (typeof config.submit === "function") {
        readTimeout = config.query_timeout || this.connectionParameters.query_timeout;
        result = query2 = config;
        if (typeof values === "function") {
          config.callback = values;
        }
      } else {
        readTimeout = config.query_timeout || this.connectionParameters.query_timeout;
        query2 = new NativeQuery(config, values, callback);
        if (!query2.callback) {
          let resolveOut, rejectOut;
          result = new this._Promise((resolve5, reject) => {
            resolveOut = resolve5;
            rejectOut = reject;
          }).catch((err) => {
            Error.captureStackTrace(err);
            throw err;
          });
          query2.callback = (err, res) => err ? rejectOut(err) : resolveOut(res);
        }
      }
      if (readTimeout) {
        queryCallback = query2.callback || (() => {
        });
        readTimeoutTimer = setTimeout(() => {
          const error = new Error("Query read timeout");
          process.nextTick(() => {
            query2.handleError(error, this.connection);
          });
          queryCallback(error);
          query2.callback = () => {
          };
          const index = this._queryQueue.indexOf(query2);
          if (index > -1) {
            this._queryQueue.splice(index, 1);
          }
          this._pulseQueryQueue();
        }, readTimeout);
        query2.callback = (err, res) => {
          clearTimeout(readTimeoutTimer);
          queryCallback(err, res);
        };
      }
      if (!this._queryable) {
        query2.native = this.native;
        process.nextTick(() => {
          query2.handleError(new Error("Client has encountered a connection error and is not queryable"));
        });
        return result;
      }
      if (this._ending) {
        query2.native = this.native;
        process.nextTick(() => {
          query2.handleError(new Error("Client was closed and is not queryable"));
        });
        return result;
      }
      if (this._queryQueue.length > 0 && !this.pipeline) {
        queryQueueLengthDeprecationNotice();
      }
      this._queryQueue.push(query2);
      this._pulseQueryQueue();
      return result;
    };
    Client2.prototype.end = function(cb) {
      const self = this;
      this._ending = true;
      if (this._connecting && !this._connected) {
        this.once("connect", () => {
          this.end(() => {
          });
        });
      }
      let result;
      if (!cb) {
        result = new this._Promise(function(resolve5, reject) {
          cb = (err) => err ? reject(err) : resolve5();
        });
      }
      const doEnd = function() {
        self.native.end(function() {
          self._connected = false;
          self._errorAllQueries(new Error("Connection terminated"));
          process.nextTick(() => {
            self.emit("end");
            if (cb) cb();
          });
        });
      };
      if (this.pipeline && (this._pipelineInFlight || this._queryQueue.length > 0)) {
        this.once("drain", doEnd);
      } else {
        doEnd();
      }
      return result;
    };
    Client2.prototype._hasActiveQuery = function() {
      return this._activeQuery && this._activeQuery.state !== "error" && this._activeQuery.state !== "end";
    };
    Client2.prototype._pulseQueryQueue = function(initialConnection) {
      if (!this._connected) {
        return;
      }
      if (this.pipeline && !initialConnection) {
        return this._pulsePipelinedQueryQueue();
      }
      if (this._hasActiveQuery()) {
        return;
      }
      const query2 = this._queryQueue.shift();
      if (!query2) {
        if (!initialConnection) {
          this.emit("drain");
        }
        return;
      }
      this._activeQuery = query2;
      query2.submit(this);
      const self = this;
      query2.once("_done", function() {
        self._pulseQueryQueue();
      });
    };
    Client2.prototype._pulsePipelinedQueryQueue = function() {
      if (!this._connected || this._pipelineInFlight) {
        return;
      }
      if (this._queryQueue.length === 0) {
        if (this.hasExecuted) {
          this.emit("drain");
        }
        return;
      }
      this._pipelineInFlight = true;
      const self = this;
      const queries = [];
      const nativeQueries = [];
      const utils = require_utils();
      while (this._queryQueue.length > 0) {
        const query2 = this._queryQueue.shift();
        this.hasExecuted = true;
        nativeQueries.push(query2);
        const values = query2.values ? query2.values.map(utils.prepareValue) : null;
        const pipelineEntry = { text: query2.text, name: query2.name, arrayMode: query2._arrayMode };
        if (values) {
          pipelineEntry.values = values;
        }
        if (query2.name && this.namedQueries[query2.name]) {
          pipelineEntry._alreadyPrepared = true;
        }
        queries.push(pipelineEntry);
      }
      this.native.pipeline(queries, function(err, results) {
        self._pipelineInFlight = false;
        if (err) {
          self._connected = false;
          self._queryable = false;
          for (let i = 0; i < nativeQueries.length; i++) {
            const q = nativeQueries[i];
            q.native = self.native;
            q.handleError(err);
          }
          self._errorAllQueries(err);
          self.emit("error", err);
          self.emit("end");
          return;
        }
        for (let i = 0; i < nativeQueries.length; i++) {
          const q = nativeQueries[i];
          const r = results[i];
          q.native = self.native;
          if (r.err) {
            q.handleError(r.err);
          } else {
            if (q.name) {
              self.namedQueries[q.name] = q.text;
            }
            q.state = "end";
            q.emit("end", r.result);
            if (q.callback) {
              q.callback(null, r.result);
            }
          }
          setImmediate(function() {
            q.emit("_done");
          });
        }
        self._pulsePipelinedQueryQueue();
      });
    };
    Client2.prototype.cancel = function(query2) {
      if (this._activeQuery === query2) {
        this.native.cancel(function() {
        });
      } else if (this._queryQueue.indexOf(query2) !== -1) {
        this._queryQueue.splice(this._queryQueue.indexOf(query2), 1);
      }
    };
    Client2.prototype.ref = function() {
    };
    Client2.prototype.unref = function() {
    };
    Client2.prototype.setTypeParser = function(oid, format, parseFn) {
      return this._types.setTypeParser(oid, format, parseFn);
    };
    Client2.prototype.getTypeParser = function(oid, format) {
      return this._types.getTypeParser(oid, format);
    };
    Client2.prototype.isConnected = function() {
      return this._connected;
    };
    Client2.prototype.getTransactionStatus = function() {
      return this.native.getTransactionStatus();
    };
  }
});

// node_modules/pg/lib/native/index.js
var require_native = __commonJS({
  "node_modules/pg/lib/native/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    module.exports = require_client2();
  }
});

// node_modules/pg/lib/index.js
var require_lib2 = __commonJS({
  "node_modules/pg/lib/index.js"(exports, module) {
    "use strict";
    init_define_navigator();
    var Client2 = require_client();
    var defaults2 = require_defaults();
    var Connection2 = require_connection();
    var Result2 = require_result();
    var utils = require_utils();
    var Pool2 = require_pg_pool();
    var TypeOverrides2 = require_type_overrides();
    var { DatabaseError: DatabaseError2 } = require_dist();
    var { escapeIdentifier: escapeIdentifier2, escapeLiteral: escapeLiteral2 } = require_utils();
    var poolFactory = (Client3) => {
      return class BoundPool extends Pool2 {
        constructor(options) {
          super(options, Client3);
        }
      };
    };
    var PG = function(clientConstructor2) {
      this.defaults = defaults2;
      this.Client = clientConstructor2;
      this.Query = this.Client.Query;
      this.Pool = poolFactory(this.Client);
      this._pools = [];
      this.Connection = Connection2;
      this.types = require_pg_types();
      this.DatabaseError = DatabaseError2;
      this.TypeOverrides = TypeOverrides2;
      this.escapeIdentifier = escapeIdentifier2;
      this.escapeLiteral = escapeLiteral2;
      this.Result = Result2;
      this.utils = utils;
    };
    var clientConstructor = Client2;
    var forceNative = false;
    try {
      forceNative = !!process.env.NODE_PG_FORCE_NATIVE;
    } catch {
    }
    if (forceNative) {
      clientConstructor = require_native();
    }
    module.exports = new PG(clientConstructor);
    Object.defineProperty(module.exports, "native", {
      configurable: true,
      enumerable: false,
      get() {
        let native = null;
        try {
          native = new PG(require_native());
        } catch (err) {
          if (err.code !== "MODULE_NOT_FOUND") {
            throw err;
          }
        }
        Object.defineProperty(module.exports, "native", {
          value: native
        });
        return native;
      }
    });
  }
});

// node_modules/pg-copy-streams/obuf.js
var require_obuf = __commonJS({
  "node_modules/pg-copy-streams/obuf.js"(exports, module) {
    init_define_navigator();
    var Buffer2 = __require("buffer").Buffer;
    function OffsetBuffer() {
      this.offset = 0;
      this.size = 0;
      this.buffers = [];
    }
    module.exports = OffsetBuffer;
    OffsetBuffer.prototype.isEmpty = function isEmpty() {
      return this.size === 0;
    };
    OffsetBuffer.prototype.clone = function clone(size) {
      const r = new OffsetBuffer();
      r.offset = this.offset;
      r.size = size;
      r.buffers = this.buffers.slice();
      return r;
    };
    OffsetBuffer.prototype.toChunks = function toChunks() {
      if (this.size === 0) return [];
      if (this.offset !== 0) {
        this.buffers[0] = this.buffers[0].slice(this.offset);
        this.offset = 0;
      }
      const chunks = [];
      let off = 0;
      let i;
      for (i = 0; off <= this.size && i < this.buffers.length; i++) {
        let buf = this.buffers[i];
        off += buf.length;
        if (off > this.size) {
          buf = buf.slice(0, buf.length - (off - this.size));
          this.buffers[i] = buf;
        }
        chunks.push(buf);
      }
      if (i < this.buffers.length) this.buffers.length = i;
      return chunks;
    };
    OffsetBuffer.prototype.toString = function toString(enc) {
      return this.toChunks().map(function(c) {
        return c.toString(enc);
      }).join("");
    };
    OffsetBuffer.prototype.use = function use(buf, off, n) {
      this.buffers = [buf];
      this.offset = off;
      this.size = n;
    };
    OffsetBuffer.prototype.push = function push(data) {
      if (data.length === 0) return;
      this.size += data.length;
      this.buffers.push(data);
    };
    OffsetBuffer.prototype.has = function has(n) {
      return this.size >= n;
    };
    OffsetBuffer.prototype.skip = function skip(n) {
      if (this.size === 0) return;
      this.size -= n;
      if (this.offset + n < this.buffers[0].length) {
        this.offset += n;
        return;
      }
      let left = n - (this.buffers[0].length - this.offset);
      this.offset = 0;
      let shift;
      for (shift = 1; left > 0 && shift < this.buffers.length; shift++) {
        const buf = this.buffers[shift];
        if (buf.length > left) {
          this.offset = left;
          break;
        }
        left -= buf.length;
      }
      this.buffers = this.buffers.slice(shift);
    };
    OffsetBuffer.prototype.copy = function copy(target, targetOff, off, n) {
      if (this.size === 0) return;
      if (off !== 0) throw new Error("Unsupported offset in .copy()");
      let toff = targetOff;
      const first2 = this.buffers[0];
      const toCopy = Math.min(n, first2.length - this.offset);
      first2.copy(target, toff, this.offset, this.offset + toCopy);
      toff += toCopy;
      let left = n - toCopy;
      for (let i = 1; left > 0 && i < this.buffers.length; i++) {
        const buf = this.buffers[i];
        const toCopy2 = Math.min(left, buf.length);
        buf.copy(target, toff, 0, toCopy2);
        toff += toCopy2;
        left -= toCopy2;
      }
    };
    OffsetBuffer.prototype.take = function take(n) {
      if (n === 0) return Buffer2.alloc(0);
      this.size -= n;
      const first2 = this.buffers[0].length - this.offset;
      if (first2 === n) {
        let r = this.buffers.shift();
        if (this.offset !== 0) {
          r = r.slice(this.offset);
          this.offset = 0;
        }
        return r;
      } else if (first2 > n) {
        const r = this.buffers[0].slice(this.offset, this.offset + n);
        this.offset += n;
        return r;
      }
      const out = Buffer2.alloc(n);
      let toOff = 0;
      let startOff = this.offset;
      let i;
      for (i = 0; toOff !== n && i < this.buffers.length; i++) {
        const buf = this.buffers[i];
        const toCopy = Math.min(buf.length - startOff, n - toOff);
        buf.copy(out, toOff, startOff, startOff + toCopy);
        if (startOff + toCopy < buf.length) {
          this.offset = startOff + toCopy;
          break;
        } else {
          toOff += toCopy;
          startOff = 0;
        }
      }
      this.buffers = this.buffers.slice(i);
      if (this.buffers.length === 0) this.offset = 0;
      return out;
    };
    OffsetBuffer.prototype.peekUInt8 = function peekUInt8() {
      return this.buffers[0][this.offset];
    };
    OffsetBuffer.prototype.readUInt8 = function readUInt8() {
      this.size -= 1;
      const first2 = this.buffers[0];
      const r = first2[this.offset];
      if (++this.offset === first2.length) {
        this.offset = 0;
        this.buffers.shift();
      }
      return r;
    };
    OffsetBuffer.prototype.readUInt16LE = function readUInt16LE() {
      const first2 = this.buffers[0];
      this.size -= 2;
      let r;
      let shift;
      if (first2.length - this.offset >= 2) {
        r = first2.readUInt16LE(this.offset);
        shift = 0;
        this.offset += 2;
      } else {
        r = first2[this.offset] | this.buffers[1][0] << 8;
        shift = 1;
        this.offset = 1;
      }
      if (this.offset === this.buffers[shift].length) {
        this.offset = 0;
        shift++;
      }
      if (shift !== 0) this.buffers = this.buffers.slice(shift);
      return r;
    };
    OffsetBuffer.prototype.readUInt24LE = function readUInt24LE() {
      const first2 = this.buffers[0];
      let r;
      let shift;
      const firstHas = first2.length - this.offset;
      if (firstHas >= 3) {
        r = first2.readUInt16LE(this.offset) | first2[this.offset + 2] << 16;
        shift = 0;
        this.offset += 3;
      } else if (firstHas >= 2) {
        r = first2.readUInt16LE(this.offset) | this.buffers[1][0] << 16;
        shift = 1;
        this.offset = 1;
      } else {
        r = first2[this.offset];
        this.offset = 0;
        this.buffers.shift();
        this.size -= 1;
        r |= this.readUInt16LE() << 8;
        return r;
      }
      this.size -= 3;
      if (this.offset === this.buffers[shift].length) {
        this.offset = 0;
        shift++;
      }
      if (shift !== 0) this.buffers = this.buffers.slice(shift);
      return r;
    };
    OffsetBuffer.prototype.readUInt32LE = function readUInt32LE() {
      const first2 = this.buffers[0];
      let r;
      let shift;
      const firstHas = first2.length - this.offset;
      if (firstHas >= 4) {
        r = first2.readUInt32LE(this.offset);
        shift = 0;
        this.offset += 4;
      } else if (firstHas >= 3) {
        r = (first2.readUInt16LE(this.offset) | first2[this.offset + 2] << 16) + this.buffers[1][0] * 16777216;
        shift = 1;
        this.offset = 1;
      } else if (firstHas >= 2) {
        r = first2.readUInt16LE(this.offset);
        this.offset = 0;
        this.buffers.shift();
        this.size -= 2;
        r += this.readUInt16LE() * 65536;
        return r;
      } else {
        r = first2[this.offset];
        this.offset = 0;
        this.buffers.shift();
        this.size -= 1;
        r += this.readUInt24LE() * 256;
        return r;
      }
      this.size -= 4;
      if (this.offset === this.buffers[shift].length) {
        this.offset = 0;
        shift++;
      }
      if (shift !== 0) this.buffers = this.buffers.slice(shift);
      return r;
    };
    OffsetBuffer.prototype.readUInt16BE = function readUInt16BE() {
      const r = this.readUInt16LE();
      return (r & 255) << 8 | r >> 8;
    };
    OffsetBuffer.prototype.readUInt24BE = function readUInt24BE() {
      const r = this.readUInt24LE();
      return (r & 255) << 16 | (r >> 8 & 255) << 8 | r >> 16;
    };
    OffsetBuffer.prototype.readUInt32BE = function readUInt32BE() {
      const r = this.readUInt32LE();
      return ((r & 255) << 24 | (r >>> 8 & 255) << 16 | (r >>> 16 & 255) << 8 | r >>> 24) >>> 0;
    };
    function signedInt8(num) {
      if (num >= 128) return -(255 ^ num) - 1;
      else return num;
    }
    OffsetBuffer.prototype.peekInt8 = function peekInt8() {
      return signedInt8(this.peekUInt8());
    };
    OffsetBuffer.prototype.readInt8 = function readInt8() {
      return signedInt8(this.readUInt8());
    };
    function signedInt16(num) {
      if (num >= 32768) return -(65535 ^ num) - 1;
      else return num;
    }
    OffsetBuffer.prototype.readInt16BE = function readInt16BE() {
      return signedInt16(this.readUInt16BE());
    };
    OffsetBuffer.prototype.readInt16LE = function readInt16LE() {
      return signedInt16(this.readUInt16LE());
    };
    function signedInt24(num) {
      if (num >= 8388608) return -(16777215 ^ num) - 1;
      else return num;
    }
    OffsetBuffer.prototype.readInt24BE = function readInt24BE() {
      return signedInt24(this.readUInt24BE());
    };
    OffsetBuffer.prototype.readInt24LE = function readInt24LE() {
      return signedInt24(this.readUInt24LE());
    };
    function signedInt32(num) {
      if (num >= 2147483648) return -(4294967295 ^ num) - 1;
      else return num;
    }
    OffsetBuffer.prototype.readInt32BE = function readInt32BE() {
      return signedInt32(this.readUInt32BE());
    };
    OffsetBuffer.prototype.readInt32LE = function readInt32LE() {
      return signedInt32(this.readUInt32LE());
    };
  }
});

// node_modules/pg-copy-streams/message-formats.js
var require_message_formats = __commonJS({
  "node_modules/pg-copy-streams/message-formats.js"(exports, module) {
    init_define_navigator();
    module.exports = {
      ErrorResponse: 69,
      // E
      CopyInResponse: 71,
      // G
      CopyOutResponse: 72,
      // H
      CopyBothResponse: 87,
      // W
      CopyDone: 99,
      // c
      CopyData: 100,
      // d
      CopyFail: 102,
      // f
      CommandComplete: 67,
      // C
      ReadyForQuery: 90,
      // Z
      // It is possible for NoticeResponse and ParameterStatus messages to be interspersed between CopyData messages;
      // frontends must handle these cases, and should be prepared for other asynchronous message types as well
      // (see Section 50.2.6).
      // Otherwise, any message type other than CopyData or CopyDone may be treated as terminating copy-out mode.
      NotificationResponse: 65,
      // A
      NoticeResponse: 78,
      // N
      ParameterStatus: 83
      // S
    };
  }
});

// node_modules/pg-copy-streams/copy-to.js
var require_copy_to = __commonJS({
  "node_modules/pg-copy-streams/copy-to.js"(exports, module) {
    "use strict";
    init_define_navigator();
    module.exports = function(txt, options) {
      return new CopyStreamQuery(txt, options);
    };
    var { Readable } = __require("stream");
    var assert = __require("assert");
    var BufferList = require_obuf();
    var code = require_message_formats();
    var PG_CODE = 0;
    var PG_LENGTH = 1;
    var PG_MESSAGE = 2;
    var CopyStreamQuery = class extends Readable {
      constructor(text, options) {
        super(options);
        this.text = text;
        this.rowCount = 0;
        this._state = PG_CODE;
        this._buffer = new BufferList();
        this._unreadMessageContentLength = 0;
        this._copyDataChunks = new BufferList();
        this._pgDataHandler = null;
        this._drained = false;
        this._forwarding = false;
        this._onReadableEvent = this._onReadable.bind(this);
      }
      submit(connection) {
        this.connection = connection;
        this._attach();
        connection.query(this.text);
      }
      _attach() {
        const connectionStream = this.connection.stream;
        const pgDataListeners = connectionStream.listeners("data");
        assert(pgDataListeners.length == 1);
        this._pgDataHandler = pgDataListeners.pop();
        connectionStream.removeListener("data", this._pgDataHandler);
        connectionStream.pause();
        this._forward();
        connectionStream.on("readable", this._onReadableEvent);
      }
      _detach() {
        const connectionStream = this.connection.stream;
        const unreadBuffer = this._buffer.take(this._buffer.size);
        connectionStream.removeListener("readable", this._onReadableEvent);
        connectionStream.addListener("data", this._pgDataHandler);
        this._pgDataHandler(unreadBuffer);
        process.nextTick(function() {
          connectionStream.resume();
        });
      }
      _cleanup() {
        this._buffer = null;
        this._copyDataChunks = null;
        this._pgDataHandler = null;
        this._onReadableEvent = null;
      }
      _onReadable() {
        this._forward();
      }
      _read() {
        this._drained = true;
        this._forward();
      }
      _forward() {
        if (this._forwarding || !this._drained || !this.connection) return;
        this._forwarding = true;
        const connectionStream = this.connection.stream;
        let chunk;
        while (this._drained && (chunk = connectionStream.read()) !== null) {
          this._drained = this._parse(chunk);
        }
        this._forwarding = false;
      }
      _parse(chunk) {
        let done = false;
        let drained = true;
        this._buffer.push(chunk);
        while (!done && this._buffer.size > 0) {
          if (PG_CODE === this._state) {
            if (!this._buffer.has(1)) break;
            this._code = this._buffer.peekUInt8();
            if (this._code === code.ErrorResponse) {
              this._detach();
              return;
            }
            this._buffer.readUInt8();
            this._state = PG_LENGTH;
          }
          if (PG_LENGTH === this._state) {
            if (!this._buffer.has(4)) break;
            this._unreadMessageContentLength = this._buffer.readUInt32BE() - 4;
            this._state = PG_MESSAGE;
          }
          if (PG_MESSAGE === this._state) {
            if (this._unreadMessageContentLength > 0 && this._buffer.size > 0) {
              const n = Math.min(this._buffer.size, this._unreadMessageContentLength);
              const messageContentChunk = this._buffer.take(n);
              this._unreadMessageContentLength -= n;
              if (this._code === code.CopyData) {
                this._copyDataChunks.push(messageContentChunk);
              }
            }
            if (this._unreadMessageContentLength === 0) {
              switch (this._code) {
                case code.CopyOutResponse:
                case code.CopyData:
                // standard interspersed messages.
                // see https://www.postgresql.org/docs/9.6/protocol-flow.html#PROTOCOL-COPY
                case code.ParameterStatus:
                case code.NoticeResponse:
                case code.NotificationResponse:
                  break;
                case code.CopyDone:
                default:
                  done = true;
                  break;
              }
              this._state = PG_CODE;
            }
          }
        }
        const len = this._copyDataChunks.size;
        if (len > 0) {
          drained = this.push(this._copyDataChunks.take(len));
        }
        if (done) {
          this._detach();
          this.push(null);
          this._cleanup();
        }
        return drained;
      }
      handleError(err) {
        this.emit("error", err);
        this._cleanup();
      }
      handleCommandComplete(msg) {
        const match = /COPY (\d+)/.exec((msg || {}).text);
        if (match) {
          this.rowCount = parseInt(match[1], 10);
        }
      }
      handleReadyForQuery() {
      }
    };
  }
});

// node_modules/pg-copy-streams/copy-from.js
var require_copy_from = __commonJS({
  "node_modules/pg-copy-streams/copy-from.js"(exports, module) {
    "use strict";
    init_define_navigator();
    module.exports = function(txt, options) {
      return new CopyStreamQuery(txt, options);
    };
    var { Writable } = __require("stream");
    var code = require_message_formats();
    var CopyStreamQuery = class extends Writable {
      constructor(text, options) {
        super(options);
        this.text = text;
        this.rowCount = 0;
        this._gotCopyInResponse = false;
        this.chunks = [];
        this.cb_CopyInResponse = null;
        this.cb_ReadyForQuery = null;
        this.cb_destroy = null;
        this.cork();
      }
      submit(connection) {
        this.connection = connection;
        connection.query(this.text);
      }
      callback() {
      }
      _write(chunk, enc, cb) {
        this.chunks.push({ chunk, encoding: enc });
        if (this._gotCopyInResponse) {
          return this.flush(cb);
        }
        this.cb_CopyInResponse = cb;
      }
      _writev(chunks, cb) {
        if (this.chunks.length == 0) {
          this.chunks = chunks;
        } else {
          const QUANTUM = 125e3;
          for (let i = 0; i < chunks.length; i += QUANTUM) {
            this.chunks.push(...chunks.slice(i, Math.min(i + QUANTUM, chunks.length)));
          }
        }
        if (this._gotCopyInResponse) {
          return this.flush(cb);
        }
        this.cb_CopyInResponse = cb;
      }
      _destroy(err, cb) {
        if (this.cb_ReadyForQuery) return cb(err);
        this.cb_destroy = cb;
        const msg = err ? err.message : "NODE-PG-COPY-STREAMS destroy() was called";
        const self = this;
        const done = function() {
          self.connection.sendCopyFail(msg);
        };
        this.chunks = [];
        if (this._gotCopyInResponse) {
          return this.flush(done);
        }
        this.cb_CopyInResponse = done;
      }
      _final(cb) {
        this.cb_ReadyForQuery = cb;
        const self = this;
        const done = function() {
          const Int32Len = 4;
          const finBuffer = Buffer.from([code.CopyDone, 0, 0, 0, Int32Len]);
          self.connection.stream.write(finBuffer);
        };
        if (this._gotCopyInResponse) {
          return this.flush(done);
        }
        this.cb_CopyInResponse = done;
      }
      flush(callback) {
        let chunk;
        let ok = true;
        while (ok && (chunk = this.chunks.shift())) {
          ok = this.flushChunk(chunk.chunk);
        }
        if (callback) {
          if (ok) {
            callback();
          } else {
            if (this.chunks.length) {
              this.connection.stream.once("drain", this.flush.bind(this, callback));
            } else {
              this.connection.stream.once("drain", callback);
            }
          }
        }
      }
      flushChunk(chunk) {
        const Int32Len = 4;
        const lenBuffer = Buffer.from([code.CopyData, 0, 0, 0, 0]);
        lenBuffer.writeUInt32BE(chunk.length + Int32Len, 1);
        this.connection.stream.write(lenBuffer);
        return this.connection.stream.write(chunk);
      }
      handleError(e) {
        this.callback();
        if (this.cb_destroy) {
          const cb = this.cb_destroy;
          this.cb_destroy = null;
          cb(e);
        } else {
          this.emit("error", e);
        }
        this.connection = null;
      }
      handleCopyInResponse(connection) {
        this._gotCopyInResponse = true;
        if (!this.destroyed) {
          this.uncork();
        }
        const cb = this.cb_CopyInResponse || function() {
        };
        this.cb_CopyInResponse = null;
        this.flush(cb);
      }
      handleCommandComplete(msg) {
        const match = /COPY (\d+)/.exec((msg || {}).text);
        if (match) {
          this.rowCount = parseInt(match[1], 10);
        }
      }
      handleReadyForQuery() {
        this.callback();
        this.cb_ReadyForQuery();
        this.connection = null;
      }
    };
  }
});

// node_modules/pg-copy-streams/copy-both.js
var require_copy_both = __commonJS({
  "node_modules/pg-copy-streams/copy-both.js"(exports, module) {
    "use strict";
    init_define_navigator();
    module.exports = function(txt, options) {
      return new CopyStreamQuery(txt, options);
    };
    var { Duplex } = __require("stream");
    var assert = __require("assert");
    var BufferList = require_obuf();
    var code = require_message_formats();
    var PG_CODE = 0;
    var PG_LENGTH = 1;
    var PG_MESSAGE = 2;
    var CopyStreamQuery = class extends Duplex {
      constructor(text, options) {
        super(options);
        this.text = text;
        this._state = PG_CODE;
        this._buffer = new BufferList();
        this._unreadMessageContentLength = 0;
        this._copyDataChunks = new BufferList();
        this._pgDataHandler = null;
        this._drained = false;
        this._forwarding = false;
        this._onReadableEvent = this._onReadable.bind(this);
        this.alignOnCopyDataFrame = options ? options.alignOnCopyDataFrame === true : false;
        this._gotCopyInResponse = false;
        this.chunks = [];
        this.cb = null;
        this.cork();
      }
      submit(connection) {
        this.connection = connection;
        this._attach();
        connection.query(this.text);
      }
      /* Readable implementation */
      _attach() {
        const connectionStream = this.connection.stream;
        const pgDataListeners = connectionStream.listeners("data");
        assert(pgDataListeners.length == 1);
        this._pgDataHandler = pgDataListeners.pop();
        connectionStream.removeListener("data", this._pgDataHandler);
        connectionStream.pause();
        this._forward();
        connectionStream.on("readable", this._onReadableEvent);
      }
      _detach() {
        const connectionStream = this.connection.stream;
        const unreadBuffer = this._buffer.take(this._buffer.size);
        connectionStream.removeListener("readable", this._onReadableEvent);
        connectionStream.addListener("data", this._pgDataHandler);
        this._pgDataHandler(unreadBuffer);
        process.nextTick(function() {
          connectionStream.resume();
        });
      }
      _cleanup() {
        this._buffer = null;
        this._copyDataChunks = null;
        this._pgDataHandler = null;
        this._onReadableEvent = null;
      }
      _onReadable() {
        this._forward();
      }
      _read() {
        this._drained = true;
        this._forward();
      }
      _forward() {
        if (this._forwarding || !this._drained || !this.connection) return;
        this._forwarding = true;
        const connectionStream = this.connection.stream;
        let chunk;
        while (this._drained && (chunk = connectionStream.read()) !== null) {
          this._drained = this._parse(chunk);
        }
        this._forwarding = false;
      }
      _parse(chunk) {
        let done = false;
        let drained = true;
        this._buffer.push(chunk);
        while (!done && this._buffer.size > 0) {
          if (PG_CODE === this._state) {
            if (!this._buffer.has(1)) break;
            this._code = this._buffer.peekUInt8();
            if (this._code === code.ErrorResponse) {
              this._detach();
              return;
            }
            this._buffer.readUInt8();
            this._state = PG_LENGTH;
          }
          if (PG_LENGTH === this._state) {
            if (!this._buffer.has(4)) break;
            this._unreadMessageContentLength = this._buffer.readUInt32BE() - 4;
            this._state = PG_MESSAGE;
          }
          if (PG_MESSAGE === this._state) {
            if (this._unreadMessageContentLength > 0 && this._buffer.size > 0) {
              const n = Math.min(this._buffer.size, this._unreadMessageContentLength);
              const messageContentChunk = this._buffer.take(n);
              this._unreadMessageContentLength -= n;
              if (this._code === code.CopyData) {
                this._copyDataChunks.push(messageContentChunk);
              }
            }
            if (this._unreadMessageContentLength === 0) {
              switch (this._code) {
                case code.CopyBothResponse:
                  this._startCopyIn();
                  break;
                case code.CopyData:
                  if (this.alignOnCopyDataFrame) {
                    drained = this._flushCopyData();
                  }
                  break;
                // standard interspersed messages.
                // see https://www.postgresql.org/docs/9.6/protocol-flow.html#PROTOCOL-COPY
                case code.ParameterStatus:
                case code.NoticeResponse:
                case code.NotificationResponse:
                  break;
                case code.CopyDone:
                default:
                  done = true;
                  break;
              }
              this._state = PG_CODE;
            }
          }
        }
        if (!this.alignOnCopyDataFrame) {
          drained = this._flushCopyData();
        }
        if (done) {
          this._detach();
          this.push(null);
          this._cleanup();
        }
        return drained;
      }
      _flushCopyData() {
        let drained = true;
        const len = this._copyDataChunks.size;
        if (len > 0) {
          drained = this.push(this._copyDataChunks.take(len));
        }
        return drained;
      }
      /* Writable implementation */
      _write(chunk, enc, cb) {
        this.chunks.push({ chunk, encoding: enc });
        if (this._gotCopyInResponse) {
          return this.flush(cb);
        }
        this.cb = cb;
      }
      _writev(chunks, cb) {
        this.chunks.push(...chunks);
        if (this._gotCopyInResponse) {
          return this.flush(cb);
        }
        this.cb = cb;
      }
      _final(cb) {
        this.flush();
        const Int32Len = 4;
        const finBuffer = Buffer.from([code.CopyDone, 0, 0, 0, Int32Len]);
        this.connection.stream.write(finBuffer);
        this.cb_flush = cb;
      }
      flush(callback) {
        let chunk;
        let ok = true;
        while (ok && (chunk = this.chunks.shift())) {
          ok = this.flushChunk(chunk.chunk);
        }
        if (callback) {
          if (ok) {
            callback();
          } else {
            if (this.chunks.length) {
              this.connection.stream.once("drain", this.flush.bind(this, callback));
            } else {
              this.connection.stream.once("drain", callback);
            }
          }
        }
      }
      flushChunk(chunk) {
        const Int32Len = 4;
        const lenBuffer = Buffer.from([code.CopyData, 0, 0, 0, 0]);
        lenBuffer.writeUInt32BE(chunk.length + Int32Len, 1);
        this.connection.stream.write(lenBuffer);
        return this.connection.stream.write(chunk);
      }
      _startCopyIn() {
        this._gotCopyInResponse = true;
        this.uncork();
        this.flush();
        if (this.cb) {
          const { cb } = this;
          this.cb = null;
          cb();
        }
      }
      handleError(err) {
        this.emit("error", err);
        this._cleanup();
      }
      handleCopyData(chunk) {
      }
      handleCommandComplete() {
      }
      handleReadyForQuery() {
        this.connection = null;
        this.cb_flush();
      }
    };
  }
});

// node_modules/pg-copy-streams/index.js
var require_pg_copy_streams = __commonJS({
  "node_modules/pg-copy-streams/index.js"(exports) {
    "use strict";
    init_define_navigator();
    var CopyToQueryStream = require_copy_to();
    var CopyFromQueryStream = require_copy_from();
    var CopyBothQueryStream = require_copy_both();
    exports.to = function copyTo2(txt, options) {
      return new CopyToQueryStream(txt, options);
    };
    exports.from = function copyFrom2(txt, options) {
      return new CopyFromQueryStream(txt, options);
    };
    exports.both = function copyBoth(txt, options) {
      return new CopyBothQueryStream(txt, options);
    };
  }
});

// src/load/marts/refresh.ts
init_define_navigator();

// src/warehouse/marts.ts
init_define_navigator();
function martObjects(definition, schemas) {
  return martsInOrder(definition).map((mart) => {
    const names2 = martNames(mart.id);
    const kind = mart.materialized ? "TABLE" : "VIEW";
    const relation = {
      kind,
      identity: `mart ${mart.id}`,
      schema: schemas.target,
      name: names2.relation,
      columns: []
    };
    if (!mart.materialized) return { mart, view: relation, relation };
    const view = {
      ...relation,
      kind: "VIEW",
      identity: `query ${mart.id}`,
      schema: schemas.stage,
      name: names2.query
    };
    return { mart, view, table: relation, relation };
  });
}

// src/load/failures.ts
init_define_navigator();

// src/load/fault.ts
init_define_navigator();

// src/load/read/file-rows.ts
init_define_navigator();

// src/load/requests.ts
init_define_navigator();
var StatementFailure = class extends Error {
  constructor(cause) {
    super(cause.message);
    this.cause = cause;
  }
  cause;
  get code() {
    return this.cause.code;
  }
  /** Whether the statement itself is at fault, so that it is worth asking why. */
  get isRepeatable() {
    return !this.cause.isCircumstantial && !this.cause.wasBlocked;
  }
  /** Whether an earlier failure is the cause. Citus may cancel a worker's rollback to a savepoint, which leaves it so. */
  get isAftermath() {
    return this.code === "25P02";
  }
};
function* query(statement, profile) {
  return yield { kind: "query", statement, profile };
}
function onlyRow({ rows }) {
  return rows[0];
}
function* queryRow(statement, profile) {
  return onlyRow(yield* query(statement, profile));
}
function* byKey(statement, resetting) {
  return yield { kind: "query", statement, isByKey: true, resetting };
}
function* byKeyRow(statement) {
  return onlyRow(yield* byKey(statement));
}
function acrossKeys(work) {
  return intercepting(work, function* (request) {
    return yield request.kind === "query" ? { ...request, isByKey: false } : request;
  });
}
function* intercepting(work, answer, last) {
  let next = last ?? work.next();
  while (!next.done) {
    let answered;
    try {
      answered = yield* answer(next.value);
    } catch (error) {
      next = work.throw(error);
      continue;
    }
    next = work.next(answered);
  }
  return next.value;
}
function once(work) {
  let done;
  return function* () {
    done ??= { result: yield* work() };
    return done.result;
  };
}
function* attempt(statement, profile, keeps = false) {
  let outcome;
  yield* query(sql`SAVEPOINT attempt`, profile);
  try {
    outcome = yield* query(statement, profile);
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    outcome = error;
  }
  const isKept = keeps && !(outcome instanceof StatementFailure);
  yield* query(isKept ? sql`RELEASE attempt` : sql`ROLLBACK TO attempt; RELEASE attempt`, profile);
  return outcome;
}

// src/load/read/file-rows.ts
var TYPE_NAMES = {
  boolean: sql`bool`,
  integer: sql`int4`,
  bigint: sql`int8`,
  numeric: sql`numeric`,
  real: sql`float4`,
  "double precision": sql`float8`,
  date: sql`date`,
  time: sql`time`,
  timestamp: sql`timestamp`,
  timestamptz: sql`timestamptz`,
  text: sql`text`,
  jsonb: sql`jsonb`,
  uuid: sql`uuid`,
  bytea: sql`bytea`
};
var ABOUT_ROW = [
  { name: "_file_modified", type: "timestamptz" },
  { name: "_file", type: "text" },
  { name: "_row", type: "bigint" },
  { name: "dmdl$line", type: "bigint" }
];
var ORIGIN = sql`dmdl$origin`;
function readsFiles(statement) {
  return String(statement).includes(String(ORIGIN));
}
function* firstAt(rows) {
  if (!readsFiles(rows)) return "";
  const [first2] = (yield* query(
    sql`SELECT ${ORIGIN} AS at FROM (${rows}) r ORDER BY _file, _row LIMIT 1`
  )).rows;
  return first2 ? `, first at ${first2.at}` : "";
}
function storedName(position) {
  return identifier(`c${position + 1}`);
}
function typeOf({ type = "text" }) {
  return TYPE_NAMES[type];
}
function fileRows(columns, table) {
  const all = [...ABOUT_ROW, ...columns];
  const stored = table ?? sql`(SELECT ${join(all.map((column) => sql`NULL::${typeOf(column)}`))} LIMIT 0)`;
  return sql`
    SELECT *, coalesce(_file || ':' || dmdl$line, _file || ', row ' || _row) AS ${ORIGIN}
    FROM ${stored} f (${join(all.map(({ name }) => identifier(name)))})`;
}

// src/load/fault.ts
var SAMPLE_SIZE = 5;
function refusalFor(fault) {
  const keys = (fault.keys ?? []).slice(0, SAMPLE_SIZE).map((key) => key === null ? "NULL" : `'${key}'`);
  const sample = [
    keys.length > 0 && `For example, the ${keys.length === 1 ? "key" : "keys"} ${keys.join(", ")}`,
    fault.said
  ].filter(Boolean).join("\n");
  const details = {
    help: fault.help,
    place: fault.place,
    sample: sample || void 0,
    // The rows of files are gone with the load, so nobody could run a query on them.
    query: fault.query && !readsFiles(fault.query) ? `${fault.query};` : void 0
  };
  return new Refusal(fault.message, details);
}
async function addSpans({ details }, locate) {
  if (details.place) Object.assign(details, { span: await locate(details.place) });
  for (const other of details.others ?? []) await addSpans(other, locate);
}
function sampleOf(keys) {
  return sql`ARRAY(SELECT DISTINCT left(key, 100) COLLATE "C" FROM (${keys}) k (key) ORDER BY 1 LIMIT ${SAMPLE_SIZE})`;
}
function* readSample(keys) {
  return (yield* byKeyRow(sql`SELECT ${sampleOf(keys)} AS sample`)).sample;
}

// src/load/plan/mapping.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";

// src/warehouse/layout.ts
init_define_navigator();

// src/warehouse/slots.ts
init_define_navigator();
var END_SLOT = "end_1";
var STORAGE = {
  START_TIMESTAMP: { kind: "time", descColumn: "sta_tmstp" },
  END_TIMESTAMP: { kind: "time", descColumn: "end_tmstp" },
  STRING: { kind: "text", descColumn: "val_str" },
  NUMBER: { kind: "number", descColumn: "val_num" },
  UNIT: { kind: "text", descColumn: "uom" }
};
var NARROWED = {
  // Unlike a cast, a comparison lets the planner use the slot's statistics.
  BOOLEAN: { sqlType: sql`boolean`, show: (stored) => sql`(${stored} = 'true')` },
  DATE: { sqlType: sql`date`, show: (stored) => sql`${stored}::date` }
};
var DESC_VALUE_COLUMNS = Object.values(STORAGE).map(({ descColumn }) => descColumn);
function storageOf(type) {
  return STORAGE[storedAs(type)];
}
function isNarrowed(type) {
  return type in NARROWED;
}
function shownTypeOf(type) {
  return NARROWED[type]?.sqlType ?? sqlTypeOf(storageOf(type).kind);
}
function shownValue(type, stored) {
  return NARROWED[type]?.show(stored) ?? stored;
}
function nextSlot(kind, taken) {
  const numbers = taken.filter((slot) => kindOf(slot) === kind).map((slot) => Number(slot.slice(kind.length + 1)));
  return `${kind}_${Math.max(0, ...numbers) + 1}`;
}
function kindOf(slot) {
  return slot.slice(0, slot.indexOf("_"));
}
function sqlTypeOf(kind) {
  switch (kind) {
    case "text":
      return sql`text`;
    case "number":
      return sql`numeric`;
    case "time":
    case "end":
      return sql`timestamp`;
    case "targets":
      return sql`text[]`;
  }
}
function slotDefinition(slot) {
  return sql`${identifier(slot)} ${sqlTypeOf(kindOf(slot))}`;
}
function descValueDefinitions() {
  return join(Object.values(STORAGE).map(({ kind, descColumn }) => sql`${script(descColumn)} ${sqlTypeOf(kind)}`));
}

// src/warehouse/layout.ts
function live(items) {
  return items.filter((item) => !item.removed);
}
function liveById(items, id) {
  const item = items.find((candidate) => candidate.id === id && !candidate.removed);
  if (!item) throw new Error(`The layout has no '${id}'`);
  return item;
}
function hasFormat3Objects({ rowDeletedAt }) {
  return rowDeletedAt !== void 0;
}
function outgoingOf({ relationships }, entity) {
  return relationships.filter(({ source }) => source === entity.id);
}
function observedSlotsOf(layout, entity) {
  return [...[...entity.columns, ...outgoingOf(layout, entity)].map(({ slot }) => slot), ...endSlotsOf(entity)];
}
function endSlotsOf({ keepsEnds }) {
  return keepsEnds ? [END_SLOT] : [];
}
var METADATA_FORMAT = 3;

// src/load/plan/policy.ts
init_define_navigator();
function policyOf(table, attribute) {
  const { clock = table.clock, strategy = table.strategy } = attribute ?? {};
  const isDated = clock !== "load";
  const isSnapshot = strategy === "FULL";
  const isRanked = table.tieBreaker !== void 0;
  return {
    clock: isDated ? clock.expression : void 0,
    isSnapshot,
    withdrawsRowsAhead: isSnapshot && isDated,
    repeatsOldRows: !isSnapshot && isDated,
    isWatermarked: strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL",
    isRanked,
    keepsRank: isRanked && !isSnapshot,
    closesVanished: table.onMissing === "close",
    ends: hasEnds(table) ? table.isLinkTable || table.links.some(({ many }) => many) ? "links" : "key" : void 0
  };
}
function hasEnds({ validTo, deletedWhen }) {
  return validTo !== void 0 || deletedWhen !== void 0;
}
function linkPolicyOf(table, link, present) {
  const { isSnapshot, clock, ends: ends2 } = policyOf(table);
  const periods2 = isSnapshot ? "snapshot" : "add";
  const mode = link.many || isSnapshot && table.isLinkTable ? periods2 : "set";
  const presentLink = present?.links.find(({ relationship }) => relationship === link.relationship);
  const isSet = mode === "set" && !(present && presentLink && linkPolicyOf(present, presentLink).mode !== "set");
  if (ends2 !== "links" && (isSet || !present)) return { mode };
  if (isSet && !table.isLinkTable) return { mode };
  return { mode: "rows", replaces: isSet && clock !== void 0 };
}

// src/load/plan/mapping.ts
function mapTables({ layout: all }, entity, selectedProfile) {
  const layout = liveById(all.entities, entity.id);
  return entity.tables.map((defined, index) => {
    const presentIndex = entity.tables.findIndex(
      ({ group, name, historyOf }) => group === defined.group && !historyOf && isDeepStrictEqual(name, defined.historyOf)
    );
    const links = defined.links.map((link) => ({
      ...link,
      layout: liveById(all.relationships, link.relationship),
      ...linkPolicyOf(defined, link, entity.tables[presentIndex])
    }));
    const isTarget = defined.connection === selectedProfile || all.targetProfiles.includes(defined.connection);
    return {
      entity: entity.id,
      index,
      defined,
      dataKey: layout.dataKeys[index],
      label: defined.name.join("."),
      profile: isTarget || defined.files ? void 0 : defined.connection,
      pastOf: layout.dataKeys[presentIndex],
      priorities: prioritiesOf(defined, layout, links),
      feeds: feedsOf(defined, layout, links),
      links
    };
  });
}
function placeOf({ entity, index }, field) {
  return { kind: "table", entity, table: index, field };
}
function hasAliases(entity) {
  return entity?.tables.some(({ key }) => key.kind === "identifiers") ?? false;
}
function prioritiesOf(table, { columns }, links) {
  const ofColumns = table.attributes.flatMap(({ values, priority }) => {
    const { typeKey } = liveById(columns, values[0]?.column ?? "");
    return columns.filter((column) => column.typeKey === typeKey).map(({ key }) => [key, priority]);
  });
  const ofLinks = links.map(({ layout, priority }) => [layout.typeKey, priority]);
  return new Map([...ofColumns, ...ofLinks].map(([key, priority]) => [key, priority ?? table.priority ?? 0]));
}
function feedsOf(table, layout, links) {
  const overrides = ({ clock, where, strategy }) => JSON.stringify([clock, where, strategy]);
  const groups = groupBy(table.attributes, overrides);
  const own = groups.get(overrides({})) ?? [];
  const feedOf = (attributes, position) => {
    const values = attributes.flatMap((attribute) => attribute.values).map(({ column, expression: expression2 }) => ({ column: liveById(layout.columns, column), expression: expression2 }));
    const contexts = new Set(values.map(({ column }) => column.typeKey));
    const columns = layout.columns.filter((column) => !column.removed && contexts.has(column.typeKey));
    const sets = links.filter((link) => position === 0 && link.mode === "set").map((link) => link.layout);
    const endSlots = position === 0 && layout.keepsEnds && !table.isLinkTable ? [END_SLOT] : [];
    return {
      position,
      policy: policyOf(table, attributes[0]),
      where: attributes[0]?.where,
      values,
      valueSlots: columns.map(({ slot }) => slot),
      setSlots: sets.map(({ slot }) => slot),
      endSlots,
      slots: [...[...columns, ...sets].map(({ slot }) => slot), ...endSlots],
      covers: [...columns.map(({ key }) => key), ...sets.map(({ typeKey }) => typeKey)].sort((a, b) => a - b)
    };
  };
  const others = [...groups.values()].filter((attributes) => attributes !== own);
  return [feedOf(own, 0), ...others.map((attributes, index) => feedOf(attributes, index + 1))];
}

// src/load/read/snapshot.ts
init_define_navigator();

// src/warehouse/shards.ts
init_define_navigator();
var HAS_CITUS = sql`to_regclass('pg_catalog.pg_dist_partition') IS NOT NULL`;
function shardObjects(schemas) {
  return { shardKeys: metadataObject(schemas, "shard_keys"), runOnShard: metadataObject(schemas, "run_on_shard") };
}
function isDistributed(schemas) {
  return sql`to_regclass(${literal(String(shardObjects(schemas).shardKeys))}) IS NOT NULL`;
}
function distributing(schemas, table, column) {
  const beside = literal(String(shardObjects(schemas).shardKeys));
  return sql`SELECT create_distributed_table(${literal(String(table))}, ${literal(column)}, colocate_with => ${beside})`;
}

// src/load/read/snapshot.ts
var IMPATIENT = sql`SET LOCAL lock_timeout = '50ms';`;
var SourceReplaced = class extends Error {
  constructor(relations) {
    super("A source was replaced during the load");
    this.relations = relations;
  }
  relations;
};
var SourceBusy = class extends Error {
  constructor(table, entity) {
    super("A source is locked");
    this.table = table;
    this.entity = entity;
  }
  table;
  entity;
};
function* beforeSnapshot(replaced, profile) {
  yield* query(sql`${IMPATIENT} SAVEPOINT start`, profile);
  for (const { name } of replaced.filter((relation) => relation.profile === profile)) {
    yield* attempt(sql`LOCK TABLE ${identifier(...name)} IN ACCESS SHARE MODE`, profile, true);
  }
}
function* takingLocks(profiles, work) {
  const hasty = [];
  for (const profile of profiles) {
    const { rowCount } = yield* query(sql`SELECT set_config('lock_timeout', '1ms', true) WHERE ${HAS_CITUS}`, profile);
    if (rowCount > 0) hasty.push(profile);
  }
  const result = yield* work;
  for (const profile of hasty) yield* query(IMPATIENT, profile);
  return result;
}
function* backToStart(profile) {
  yield* query(sql`ROLLBACK TO start`, profile);
}
function* moveStart() {
  yield* query(sql`SAVEPOINT start`);
}
function waitingForLocks(statements) {
  return join([sql`SET LOCAL lock_timeout = 0;`, statements, IMPATIENT], "\n");
}
function isSuperseded(row) {
  const oldest = sql`pg_snapshot_xmin(pg_current_snapshot())`;
  const distance = sql`age(${oldest}::xid)::bigint - age(${row}.xmax)`;
  return sql`
    CASE WHEN ${distance} >= 0 THEN pg_xact_status((${oldest}::text::bigint + ${distance})::text::xid8) = 'committed' END`;
}
function* requireWhole(profile, checked = []) {
  const isNew = sql`c.oid IS NULL AND NOT EXISTS (SELECT FROM pg_catalog.pg_attribute WHERE attrelid = relation)`;
  const { rows } = yield* query(
    sql`
      SELECT relation::text, CASE
        WHEN ${isNew} OR ${isSuperseded(sql`c`)}
          OR EXISTS (SELECT FROM pg_catalog.pg_rewrite w WHERE ev_class = relation AND ${isSuperseded(sql`w`)})
          OR EXISTS (SELECT FROM pg_catalog.pg_inherits i WHERE inhparent = relation AND ${isSuperseded(sql`i`)})
        THEN (SELECT parse_ident(identity) FROM pg_identify_object('pg_catalog.pg_class'::regclass, relation, 0)
              WHERE type IN ('table', 'view', 'materialized view', 'foreign table'))
      END AS replaced
      FROM (
        SELECT relation FROM pg_catalog.pg_locks
        WHERE pid = pg_backend_pid() AND locktype = 'relation' AND relation >= 16384
          AND relation <> ALL (${literal(`{${checked}}`)}::oid[])
        GROUP BY relation HAVING bool_and(mode IN ('AccessShareLock', 'RowShareLock'))
      ) only_read LEFT JOIN pg_catalog.pg_class c ON c.oid = relation`,
    profile
  );
  const replaced = rows.flatMap((row) => row.replaced ? [{ profile, name: row.replaced }] : []);
  if (replaced.length > 0) throw new SourceReplaced(replaced);
  return rows.map(({ relation }) => relation);
}
function* retryingFailures(profiles, work) {
  const replaced = sql`
    SELECT FROM pg_catalog.pg_class c
    WHERE relpersistence <> 't' AND relkind IN ('r', 'p', 'v', 'm') AND ${isSuperseded(sql`c`)} LIMIT 1`;
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof StatementFailure && error.isRepeatable)) throw error;
    try {
      for (const profile of profiles) {
        yield* backToStart(profile);
        if ((yield* query(replaced, profile)).rowCount > 0) throw new SourceReplaced([]);
      }
    } catch (other) {
      if (!(other instanceof StatementFailure)) throw other;
    }
    throw error;
  }
}

// src/load/failures.ts
var LoadFailure = class extends Refusal {
  constructor(failures) {
    const { message, details } = Refusal.ofAll(failures.map(({ error }) => error));
    super(message, details);
    this.failures = failures;
  }
  failures;
};
var ELSEWHERE = /^(08|58)/;
var Failures = class {
  constructor(keepsGoing = false) {
    this.keepsGoing = keepsGoing;
  }
  keepsGoing;
  #found = [];
  add(failure) {
    this.#found.push(failure);
  }
  /** A failure takes the load back to its start in each database that `tables` are in, and gives nothing. */
  *of(entity, tables, work) {
    try {
      return yield* work;
    } catch (thrown) {
      if (thrown instanceof StatementFailure && thrown.isAftermath) this.report();
      const error = thrown instanceof StatementFailure ? this.#blame(thrown, entity, tables) : thrown;
      if (!(error instanceof Refusal && (yield* goesBack()))) throw thrown;
      this.add({ kind: "entity", id: entity, error });
      for (const profile of new Set(tables.flatMap((table) => table.profile ?? []))) yield* goesBack(profile);
      return void 0;
    }
  }
  /** A statement that passes the role's time limit is cancelled, and a load that keeps going lets the other entities have their turn. */
  #blame({ cause, code, isRepeatable }, entity, tables) {
    if (!(isRepeatable || ELSEWHERE.test(code) || cause.wasCancelledByServer && this.keepsGoing)) return void 0;
    const only2 = tables.length === 1 ? tables[0] : void 0;
    return refusalFor({
      place: only2 ? placeOf(only2) : { kind: "entity", entity },
      message: `${entity} cannot be loaded${only2 ? ` from ${only2.label}` : ""}: ${cause.publicMessage}`,
      help: "Check its tables, and load again.",
      said: cause.privateText
    });
  }
  /** Throws if there are any. */
  report() {
    if (this.#found.length > 0) throw new LoadFailure(this.#found);
  }
};
function* goesBack(profile) {
  try {
    yield* backToStart(profile);
    return true;
  } catch (error) {
    if (error instanceof StatementFailure || error instanceof Refusal) return false;
    throw error;
  }
}
function leftAsTheyWere(definition, chosen, failures) {
  const left = /* @__PURE__ */ new Map();
  const find = (kind, id) => left.get(`${kind} ${id}`);
  const leave = (kind, id, because) => find(kind, id) ?? left.set(`${kind} ${id}`, { kind, id, because });
  for (const { kind, id } of failures) leave(kind, id);
  for (const { id, fedBy = [] } of failures) for (const entity of fedBy) leave("entity", entity, id);
  for (const { kind, id, because } of left.values()) {
    if (kind !== "entity" || !hasAliases(definition.entities.find((entity) => entity.id === id))) continue;
    const pointing = definition.relationships.filter(({ target }) => target === id).map((link) => link.id);
    for (const entity of definition.entities.filter((one) => chosen.includes(one.id))) {
      const links = entity.tables.flatMap((table) => table.links);
      if (links.some(({ relationship }) => pointing.includes(relationship))) leave("entity", entity.id, because ?? id);
    }
  }
  const isReached = withReaders(
    definition,
    ({ id, reads }) => Boolean(find("mart", id)) || reads.entities.some((one) => find("entity", one))
  );
  for (const { id, reads } of isReached) {
    const inputs = [
      ...reads.entities.map((one) => find("entity", one)),
      ...reads.marts.map((one) => find("mart", one))
    ];
    const input = inputs.find(Boolean);
    leave("mart", id, input?.because ?? input?.id);
  }
  return [...left.values()];
}
function allLeft(chosen, failures) {
  const failed = [...new Map(failures.map(({ kind, id }) => [`${kind} ${id}`, { kind, id }])).values()];
  const others = chosen.filter((id) => !failed.some((one) => one.kind === "entity" && one.id === id));
  return [...failed, ...others.map((id) => ({ kind: "entity", id, because: failed[0]?.id }))];
}

// src/load/marts/rewrite.ts
init_define_navigator();

// src/load/work-tables.ts
init_define_navigator();

// src/load/columns.ts
init_define_navigator();
var bare = (slot) => identifier(slot);
function inRow(alias) {
  return (slot) => sql`${alias}.${identifier(slot)}`;
}
function prefixed(prefix) {
  return (slot) => identifier(`${prefix}_${slot}`);
}
var nullOf = (slot) => sql`NULL::${sqlTypeOf(kindOf(slot))}`;
function only(slots, row, otherwise = nullOf) {
  const held = new Set(slots);
  return (slot) => (held.has(slot) ? row : otherwise)(slot);
}
function named(row, name = bare) {
  return (slot) => sql`${row(slot)} AS ${name(slot)}`;
}
function assigned(row) {
  return (slot) => sql`${bare(slot)} = ${row(slot)}`;
}
function withSlots(fixed, slots, row = bare) {
  return join([fixed, ...slots.map(row)]);
}
function sameIn(slots, left, right) {
  if (slots.length === 0) return sql`true`;
  return sql`(${join(slots.map(left))}) IS NOT DISTINCT FROM (${join(slots.map(right))})`;
}
function isIn(value, numbers) {
  return numbers.length === 0 ? sql`false` : sql`${value} IN (${join(numbers)})`;
}
function whereAll(...conditions) {
  const all = join(conditions, "\nAND ");
  return when(String(all), sql`WHERE ${all}`);
}
function cte(name, body, materialized = false) {
  return sql`
    ${name} AS ${materialized ? sql`MATERIALIZED (` : sql`(`}
      ${body}
    )`;
}
function withCtes(ctes, main) {
  const list = join(ctes, ",\n");
  return join([when(String(list), sql`WITH ${list}`), main], "\n");
}
function countOf(...names2) {
  const counts = names2.filter((name) => !isNothing(name)).map((name) => sql`(SELECT count(*) FROM ${name})`);
  return sql`(${counts.reduce((sum, count) => sql`${sum} + ${count}`)})::integer`;
}
function returning(statement) {
  return join([statement, sql`RETURNING 1`], "\n");
}
function isNothing(fragment) {
  return String(fragment) === "";
}
function anyRow(from) {
  return sql`EXISTS (SELECT 1 FROM ${from} LIMIT 1)`;
}

// src/load/work-tables.ts
var NEWS = sql`pg_temp.dmdl_news`;
var NEWS_IN_PARALLEL = sql`pg_temp.dmdl_news_in_parallel`;
var NEWS_COLUMNS = sql`key, eff, rank, newest_eff, newest_row, action, relinks`;
var STALE_TIMELINES = sql`pg_temp.dmdl_stale_timelines`;
var STALE_LINKS = sql`pg_temp.dmdl_stale_links`;
var VANISHED = sql`pg_temp.dmdl_vanished`;
function createWorkTables(slots) {
  const fixed = sql`key text, eff timestamp, rank numeric, newest_eff timestamp, newest_row tid, action text, relinks boolean`;
  return sql`
    DROP TABLE IF EXISTS ${NEWS}, ${STALE_TIMELINES}, ${STALE_LINKS};
    CREATE TABLE ${NEWS} (
      ${withSlots(fixed, [...new Set(slots)], slotDefinition)}
    ) ON COMMIT DROP;
    CREATE TABLE ${STALE_TIMELINES} (key text, since timestamp) ON COMMIT DROP;
    CREATE TABLE ${STALE_LINKS} (key text) ON COMMIT DROP`;
}
function createdInParallel(table, rows) {
  return sql`
    DROP TABLE IF EXISTS ${table};
    CREATE TEMP TABLE ${table} ON COMMIT DROP AS
    ${rows}`;
}
function refill(table, columns, rows, inParallel = false) {
  if (inParallel) return createdInParallel(table, rows);
  return sql`
    ${emptied(table, columns)}
    INSERT INTO ${table}
    ${rows}`;
}
function emptied(table, columns) {
  return sql`
    CREATE TABLE IF NOT EXISTS ${table} (${columns}) ON COMMIT DROP;
    TRUNCATE ${table};`;
}

// src/load/marts/rewrite.ts
var DIFFERING = sql`pg_temp.dmdl_mart_differences`;
var ANALYZE_SHARE = 0.1;
function* rewriteTable(table, view, names2) {
  const columns = join(names2.map((name) => identifier(name)));
  const { isEmpty, rows } = yield* queryRow(sql`
    SELECT NOT EXISTS (SELECT FROM ${table}) AS "isEmpty", reltuples::float8 AS rows
    FROM pg_catalog.pg_class WHERE oid = ${dollarQuoted(table)}::regclass`);
  const written = isEmpty ? (yield* query(sql`INSERT INTO ${table} (${columns}) TABLE ${view}`)).rowCount : yield* writeDifferences(table, view, columns);
  if (written > Math.max(0, rows) * ANALYZE_SHARE) yield* query(sql`ANALYZE (SKIP_LOCKED) ${table}`);
  return written;
}
function* writeDifferences(table, view, columns) {
  const differing2 = sql`
    SELECT content, array_agg(location) FILTER (WHERE location IS NOT NULL) AS locations,
      (count(*) - 2 * count(location))::integer AS lacking
    FROM (
      SELECT ROW(${columns})::text COLLATE "C" AS content, ctid AS location FROM ${table}
      UNION ALL
      SELECT ROW(${columns})::text COLLATE "C", NULL FROM ${view}
    ) both_sides
    GROUP BY content HAVING count(*) <> 2 * count(location)`;
  if ((yield* query(createdInParallel(DIFFERING, differing2))).rowCount === 0) return 0;
  const deleted = yield* query(sql`
    DELETE FROM ${table} WHERE ctid IN (SELECT unnest(locations[1:-lacking]) FROM ${DIFFERING} WHERE lacking < 0)`);
  const inserted = yield* query(sql`
    INSERT INTO ${table} (${columns})
    SELECT added.* FROM ${DIFFERING}, unnest(array_fill(content::${view}, ARRAY[abs(lacking)])) added WHERE lacking > 0`);
  return deleted.rowCount + inserted.rowCount;
}

// src/load/marts/tests.ts
init_define_navigator();

// src/load/tests/conditions.ts
init_define_navigator();
function describeTest(test) {
  return test.kind === "expression" ? `test ${test.condition}` : `${test.kind} test`;
}
function inBothCases(columns) {
  const lowered = new Map(columns.map((name) => [name.toLowerCase(), name]));
  const added = [...lowered].filter(([lower]) => !columns.includes(lower));
  return join([sql`*`, ...added.map(([lower, name]) => sql`${identifier(name)} AS ${identifier(lower)}`)]);
}

// src/load/marts/tests.ts
var SAMPLE_ROWS = 3;
function* testMart({ mart, relation, columns }, { wanted, refuses }) {
  const checks = mart.tests.flatMap(({ column, tests }) => tests.filter(wanted).map((test) => ({ column, test })));
  if (checks.length === 0) return [];
  const placeOf2 = (column) => ({ kind: "mart", id: mart.id, column });
  const rows = identifier(mart.id.toLowerCase());
  const withRows = sql`WITH ${rows} AS MATERIALIZED (SELECT ${inBothCases(columns)} FROM ${relation})`;
  const from = mart.materialized ? sql`(SELECT ${inBothCases(columns)} FROM ${relation}) ${rows}` : rows;
  const lead = mart.materialized ? sql`` : withRows;
  function offenders2({ column, test }) {
    const name = testedColumn(column, columns);
    if (name !== void 0) return sql`FROM ${from} WHERE ${breaks(test, identifier(name), from)}`;
    throw refusalFor({
      place: placeOf2(column),
      message: `Mart '${mart.id}' has no column '${column}' to test${didYouMean(column, columns)}`,
      help: "Correct the name in the workflow."
    });
  }
  const { counts } = yield* queryRow(sql`
    ${lead}
    SELECT ARRAY[
      ${join(
    checks.map((check) => sql`(SELECT count(*)::integer ${offenders2(check)})`),
    ",\n"
  )}
    ] AS counts`);
  const found = checks.flatMap((check, index) => counts[index] ? { ...check, rows: counts[index] } : []);
  const failed = found.filter(({ test }) => refuses && !test.severity);
  const [first2] = failed;
  if (!first2)
    return found.map(({ column, test, rows: rows2 }) => ({ subject: `${mart.id}.${column}`, test: describeTest(test), rows: rows2 }));
  const sample = yield* query(sql`
    ${lead}
    SELECT left(to_json(r.*)::text, 300) AS row
    FROM (SELECT ${join(columns.map((name) => identifier(name)))} ${offenders2(first2)} LIMIT ${SAMPLE_ROWS}) r`);
  const lines = failed.map(
    ({ column, test, rows: rows2 }) => `${mart.id}.${column} would fail its ${describeTest(test)} for ${counted(rows2, "row")}`
  );
  throw refusalFor({
    place: placeOf2(first2.column),
    message: lines.join("\n"),
    help: "Correct the source rows or the mart's SQL. To load them all the same, give the test severity: warn.",
    said: sample.rows.map(({ row }) => `For example, ${row}`).join("\n")
  });
}
function breaks(test, value, rows) {
  if (test.kind === "expression") return sql`NOT ${expression(test.condition)}`;
  if (test.kind === "accepted_values") return sql`${value} NOT IN (${join(test.values.map(literal))})`;
  if (test.kind === "not_null") return sql`${value} IS NULL`;
  return sql`${value} IN (SELECT ${value} FROM ${rows} GROUP BY 1 HAVING count(*) > 1)`;
}

// src/load/marts/refresh.ts
function* refreshMarts(request) {
  const { definition, schemas, changed, load } = request;
  const all = martObjects(definition, schemas);
  if (all.length === 0) return [];
  const behind = load ? yield* readBehind(schemas, all) : [];
  const summaries = [];
  const moved = [];
  for (const objects of all.filter(({ mart }) => !load?.held.includes(mart.id))) {
    const { mart } = objects;
    const hasNews = mart.reads.entities.some((id) => changed.includes(id)) || mart.reads.marts.some((id) => moved.includes(id));
    const isDue = hasNews || behind.includes(mart.id) || Boolean(load?.options.full);
    if (!isDue && !load) continue;
    const summary = yield* blaming(request, mart, refreshMart(objects, isDue, load));
    if (mart.materialized ? summary.rowsWritten : isDue) moved.push(mart.id);
    summaries.push(summary);
  }
  const refreshed = summaries.filter(({ isRefreshed }) => isRefreshed).map(({ mart }) => mart);
  const noted = load ? [...refreshed, ...load.held] : moved;
  if (noted.length === 0) return summaries;
  const isAmong = (ids) => sql`mart = ANY (${textArray(ids)})`;
  yield* query(sql`
    UPDATE ${metadataObject(schemas, "marts")}
    SET changed_at = CASE WHEN ${isAmong(moved)} THEN clock_timestamp() AT TIME ZONE 'UTC' ELSE changed_at END
      ${when(load, sql`, fresh_under = CASE WHEN ${isAmong(refreshed)} THEN ${lastMigration(schemas)} END`)}
    WHERE ${isAmong(noted)}`);
  return summaries;
}
function lastMigration(schemas) {
  return sql`(SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1)`;
}
function* readBehind(schemas, marts) {
  const listed = marts.map(({ mart, view }) => {
    const { others, objects } = mart.reads;
    const ours = sql`ARRAY[${join(objects.map(literal))}]::name[]`;
    return sql`(${literal(mart.id)}, ${literal(String(qualifiedName(view)))}, ${flag(mart.isVolatile || others.length > 0)}, ${ours})`;
  });
  const { rows } = yield* query(sql`
    SELECT mart FROM (VALUES
      ${join(listed, ",\n")}
    ) listed (mart, definition, is_volatile, ours) LEFT JOIN ${metadataObject(schemas, "marts")} USING (mart)
    WHERE is_volatile OR fresh_under IS DISTINCT FROM ${lastMigration(schemas)} OR EXISTS (
      SELECT FROM pg_catalog.pg_rewrite r
      JOIN pg_catalog.pg_depend d ON d.classid = r.tableoid AND d.objid = r.oid
      JOIN pg_catalog.pg_proc p ON d.refclassid = p.tableoid AND d.refobjid = p.oid
      WHERE r.ev_class = to_regclass(definition) AND provolatile <> 'i' AND proname <> ALL (ours))`);
  return rows.map(({ mart }) => mart);
}
function* refreshMart({ mart, view, table, relation }, isDue, load) {
  const summary = { mart: mart.id, isRefreshed: isDue, rowsWritten: table && 0, broken: [] };
  if (!isDue && mart.tests.every(({ tests }) => tests.every(({ severity }) => !severity))) return summary;
  const { fields } = yield* query(sql`TABLE ${qualifiedName(view)} LIMIT 0`);
  const columns = fields.map(({ name }) => name);
  const rowsWritten = table && (isDue ? yield* rewriteTable(qualifiedName(table), qualifiedName(view), columns) : 0);
  const broken = yield* testMart(
    { mart, relation: qualifiedName(relation), columns },
    {
      wanted: ({ severity }) => isDue || severity === "warn",
      refuses: load !== void 0
    }
  );
  return { ...summary, rowsWritten, broken };
}
function* blaming({ definition, changed }, mart, work) {
  try {
    return yield* work;
  } catch (thrown) {
    if (!(thrown instanceof Refusal || thrown instanceof StatementFailure && thrown.isRepeatable)) throw thrown;
    const error = thrown instanceof Refusal ? thrown : refusalFor({
      place: { kind: "mart", id: mart.id },
      message: `Mart '${mart.id}' cannot be refreshed and tested: ${thrown.cause.publicMessage}`,
      help: "Make its SQL and its tests handle these rows. `dmdl status` shows whether it was changed by hand.",
      said: thrown.cause.privateText
    });
    const fedBy = entitiesBehind(definition, mart).filter((id) => changed.includes(id));
    throw new LoadFailure([{ kind: "mart", id: mart.id, error, fedBy }]);
  }
}

// src/commands/migrating/own-warehouse.ts
init_define_navigator();

// src/migrations/chain/ownership.ts
init_define_navigator();
function isOneLine(known, applied) {
  const shared = sharedBy(known, applied);
  return shared.some(isOfModel) && shared.length === Math.min(known.length, applied.length);
}
function isOwnWarehouse(project, warehouse) {
  const { migrations, definitions } = project;
  const { applied, definition } = warehouse;
  if (definitions.length === 0 || isOneLine(migrations, applied)) return true;
  const shared = sharedBy(migrations, applied);
  const hasSameId = definitions.some(({ model }) => model.id === definition.model.id);
  const firstForeign = applied.find((migration) => !shared.includes(migration))?.name ?? "";
  const supersedesIt = migrations.some(({ intent }) => intent.supersedes?.includes(firstForeign));
  if (shared.some(isOfModel)) return hasSameId || supersedesIt;
  const ids = new Set(definitions.flatMap(({ entities }) => entities.map(({ id }) => id)));
  const common = definition.entities.filter(({ id }) => ids.has(id)).length;
  return hasSameId ? common > 0 || supersedesIt : supersedesIt && common === definition.entities.length;
}
function sharedBy(known, applied) {
  const hashes2 = new Set(known.map(({ hash }) => hash));
  return applied.filter(({ hash }) => hashes2.has(hash));
}
function isOfModel(migration) {
  return numberOf(migration) > 0;
}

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

// src/postgres/run-log.ts
init_define_navigator();

// src/postgres/load-time.ts
init_define_navigator();

// src/load/store/undo.ts
init_define_navigator();

// src/load/derive/current-links.ts
init_define_navigator();

// src/load/record/links.ts
init_define_navigator();

// src/load/record/audit.ts
init_define_navigator();
var AUDIT_COLUMNS = sql`ver_tmstp, data_key, inst_key, inst_row_key, popln_tmstp`;
function auditValues({ now, id }, dataKey) {
  return sql`${now}, ${dataKey}, ${id}, 1, ${now}`;
}

// src/load/record/links.ts
function linkRecordsOf(schemas, relationships) {
  return [...indexBy(relationships, ({ target }) => target).values()].map(({ source, target }) => ({
    ...linkRecordTable(schemas, source, target),
    typeKeys: relationships.filter((other) => other.target === target).map(({ typeKey }) => typeKey)
  }));
}
function insertLinkRecords(run, record, rows) {
  return sql`
    INSERT INTO ${record.table} (${record.sourceColumn}, ${record.targetColumn}, type_key, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, target, type_key, eff, CASE WHEN holds THEN 'Y' ELSE 'N' END, ${auditValues(run, sql`data_key`)}
    FROM ${rows}`;
}

// src/load/derive/links.ts
init_define_navigator();

// src/load/plan/shortcuts.ts
init_define_navigator();

// src/load/plan/state.ts
init_define_navigator();
var NEVER_LOADED = {
  tables: {},
  tieOrder: [],
  derivation: {},
  pairSources: [],
  keepsFocal: false
};
function tableStateOf(state, dataKey) {
  return state.tables[dataKey] ?? {};
}
function ownFeedsOf(state, dataKey) {
  return [dataKey, ...tableStateOf(state, dataKey).laterFeeds ?? []];
}
function withTableState(state, dataKey, changes) {
  return { ...state, tables: { ...state.tables, [dataKey]: { ...state.tables[dataKey], ...changes } } };
}
function isVoid({ voidShapes = [], mends = {} }, shape) {
  return voidShapes.includes(shape) || Object.values(mends).some(({ emptied: emptied2 }) => emptied2?.includes(shape));
}

// src/load/plan/suppliers.ts
init_define_navigator();

// src/load/plan/lives.ts
init_define_navigator();
function speakerOf({ state }, { dataKey }) {
  return tableStateOf(state, dataKey).pastOf ?? dataKey;
}
function isPast(plan, shape) {
  return speakerOf(plan, shape) !== shape.dataKey;
}
function livesOf(plan, dataKey) {
  if (!plan.layout.keepsEnds) return [];
  const isOwnFeed = (shape) => ownFeedsOf(plan.state, shape.dataKey).includes(shape.feed);
  const shapes = plan.shapes.filter(
    (shape) => speakerOf(plan, shape) === dataKey && isOwnFeed(shape) && !isVoid(plan.state, shape.shape)
  );
  const past = shapes.filter((shape) => isPast(plan, shape));
  return ownFeedsOf(plan.state, dataKey).map((feed) => shapes.filter((shape) => shape.feed === feed)).filter((own) => own.length > 0).map((own, index) => ({ dataKey, own, past: index === 0 ? past : [] }));
}
function allLives(plan) {
  return plan.state.tieOrder.flatMap((dataKey) => livesOf(plan, dataKey));
}
function numbersOf(...lists) {
  return lists.flat().map(({ shape }) => shape);
}
function bearsOnOtherLinks(plan, dataKey, covers) {
  const speaker = speakerOf(plan, { dataKey });
  const others = plan.relationships.filter(({ typeKey }) => !covers.includes(typeKey));
  const shapes = livesOf(plan, speaker).flatMap(({ own, past }) => [...own, ...past]);
  const hasPastRows = Object.values(plan.state.tables).some(
    ({ pastOf, links = {} }) => pastOf === speaker && Object.values(links).some(({ hadRows }) => hadRows)
  );
  return hasPastRows || shapes.some((shape) => others.some(({ typeKey }) => shape.covers.includes(typeKey)));
}

// src/load/plan/period-sources.ts
init_define_navigator();
function isSameSource(one, other) {
  return one.dataKey === other.dataKey && one.typeKey === other.typeKey;
}
function livePeriodSources(tables) {
  return tables.filter(({ pastOf }) => pastOf === void 0).flatMap(
    ({ dataKey, links }) => links.flatMap(
      ({ layout: { typeKey }, mode }) => mode === "set" ? [] : [mode === "rows" ? { dataKey, typeKey, asRows: true } : { dataKey, typeKey }]
    )
  );
}
function withRetiredPeriods(state, tables, time) {
  const live2 = livePeriodSources(tables);
  return [...state.pairSources, ...live2].reduce((before, source) => {
    const { [source.typeKey]: since = time, ...others } = tableStateOf(before, source.dataKey).periodsRetired ?? {};
    const all = live2.some((one) => isSameSource(one, source)) ? others : { ...others, [source.typeKey]: since };
    return withTableState(before, source.dataKey, { periodsRetired: Object.keys(all).length > 0 ? all : void 0 });
  }, state);
}

// src/load/plan/shapes.ts
init_define_navigator();
function haveOneClock(one, other) {
  return one.onLoadClock === other.onLoadClock && (one.clock ?? other.clock) === (other.clock ?? one.clock);
}
function assignShapes(tables, stored, loadTime) {
  const live2 = /* @__PURE__ */ new Map();
  let last = Math.max(0, ...stored.shapes.map(({ shape }) => shape));
  for (const { dataKey, defined, feeds } of tables) {
    const { tieBreaker, laterFeeds } = tableStateOf(stored.state, dataKey);
    const ownFeed = laterFeeds?.at(-1) ?? dataKey;
    for (const mapping of feeds) {
      const { covers, policy, position } = mapping;
      const clocked = { onLoadClock: !policy.clock, clock: policy.clock };
      const before = stored.shapes.filter(
        (old) => old.dataKey === dataKey && old.feed === ownFeed === (position === 0)
      );
      const same = (tieBreaker === defined.tieBreaker ? before : []).find(
        (old) => !old.retired && !isVoid(stored.state, old.shape) && haveOneClock(old, clocked) && String(old.covers) === String(covers)
      );
      const shape = same?.shape ?? ++last;
      const keepsOwnFeed = position === 0 && haveOneClock(before.at(-1) ?? clocked, clocked);
      const feed = same?.feed ?? (keepsOwnFeed ? ownFeed : -shape);
      live2.set(mapping, { shape, dataKey, feed, covers, ...clocked, retired: null });
    }
  }
  const inUse = new Set([...live2.values()].map(({ shape }) => shape));
  const former = stored.shapes.filter(({ shape }) => !inUse.has(shape)).map((old) => isVoid(stored.state, old.shape) ? { ...old, covers: [] } : old);
  const all = [...former.map((old) => ({ ...old, retired: old.retired ?? loadTime })), ...live2.values()];
  return { all: all.sort((one, other) => one.shape - other.shape), live: live2 };
}
function withShapesBefore({ shapes, state }, dataKey, time) {
  const isSince = (when2) => typeof when2 === "string" && when2 >= time;
  const own = shapes.filter((shape) => shape.dataKey === dataKey);
  const [later, earlier] = [own.filter(({ since }) => isSince(since)), own.filter(({ since }) => !isSince(since))];
  if (earlier.length === 0) return { shapes, state };
  const mends = Object.entries(state.mends ?? {}).map(([id, done]) => [
    id,
    done.time === time ? { ...done, emptied: [] } : done
  ]);
  const laterFeeds = tableStateOf(state, dataKey).laterFeeds?.filter((id) => earlier.some(({ feed }) => feed === id));
  const voidShapes = [...state.voidShapes ?? [], ...later.map(({ shape }) => shape)];
  return {
    shapes: shapes.map(
      (shape) => earlier.includes(shape) && isSince(shape.retired) ? { ...shape, retired: null } : shape
    ),
    state: withTableState({ ...state, voidShapes, mends: Object.fromEntries(mends) }, dataKey, { laterFeeds })
  };
}

// src/load/plan/suppliers.ts
function tieOrder(before, mapped) {
  const order = [...mapped];
  for (const [index, dataKey] of before.entries()) {
    if (!order.includes(dataKey)) order.splice(order.indexOf(before[index - 1] ?? Number.NaN) + 1, 0, dataKey);
  }
  return order;
}
function byClock(shapes) {
  const runs = [];
  for (const shape of shapes) {
    const run = runs[0];
    if (run?.every((other) => haveOneClock(other, shape))) run.push(shape);
    else runs.unshift([shape]);
  }
  return runs;
}
function supplierOf({ state }, dataKey, own, past) {
  const retired = own.every((shape) => shape.retired) ? own.at(-1)?.retired ?? void 0 : void 0;
  return {
    dataKey,
    shapes: numbersOf(own, past),
    loadClockShapes: numbersOf(own.filter(({ onLoadClock }) => onLoadClock)),
    hasClosed: tableStateOf(state, dataKey).hasClosed ?? false,
    retired,
    left: retired
  };
}
function bySpeaker(plan, shapes) {
  return plan.state.tieOrder.flatMap((dataKey) => {
    const spoken = shapes.filter((shape) => speakerOf(plan, shape) === dataKey);
    const past = spoken.filter((shape) => isPast(plan, shape));
    return spoken.length > 0 ? [{ dataKey, own: spoken.filter((shape) => !past.includes(shape)), past }] : [];
  });
}
function priorityOf(plan, dataKey, key) {
  const { priorities, priority } = tableStateOf(plan.state, speakerOf(plan, { dataKey }));
  return priorities?.[key] ?? priority ?? 0;
}
function suppliersOf(plan, key) {
  const covering = plan.shapes.filter(({ covers }) => covers.includes(key));
  const suppliers = bySpeaker(plan, covering).flatMap(
    ({ dataKey, own, past }) => (own.length > 0 ? byClock(own) : [[]]).map((run, clockChanges, runs) => {
      const supplier = supplierOf(plan, dataKey, run, clockChanges === runs.length - 1 ? past : []);
      const ends2 = endsOf(livesOf(plan, dataKey), run, supplier.shapes);
      return { ...supplier, ...ends2, clockChanges, priority: priorityOf(plan, dataKey, key) };
    })
  );
  return suppliers.sort((one, other) => other.priority - one.priority);
}
function shapesOf({ own, past }) {
  return numbersOf(own, past);
}
function endsOf(lives, own, all) {
  const [last, newestFirst] = [own.at(-1), lives.toReversed()];
  if (!last) return { endedBy: lives.flatMap(shapesOf), hiddenBy: [] };
  const within = newestFirst.findIndex((life) => life.own.includes(last));
  const hiddenBy = newestFirst.slice(Math.max(within, 0)).map(shapesOf);
  const [latest = []] = hiddenBy;
  if (within >= 0) return { endedBy: latest, hiddenBy: all.every((shape) => latest.includes(shape)) ? [] : hiddenBy };
  const sharesClock = newestFirst[0]?.own.some((shape) => haveOneClock(shape, last));
  return { endedBy: sharesClock ? latest : [], hiddenBy };
}
function presenceSuppliers(plan) {
  return bySpeaker(plan, plan.shapes).flatMap(({ dataKey, own, past }) => {
    const lives = livesOf(plan, dataKey).toReversed();
    const plain = { clockChanges: 0, priority: 0, endedBy: [], hiddenBy: [] };
    const whole = supplierOf(plan, dataKey, own, past);
    if (lives.length === 0) return [{ ...whole, ...plain }];
    const others = own.filter((shape) => !lives.some((life) => life.own.includes(shape)));
    return lives.map((life, clockChanges) => ({
      ...supplierOf(
        plan,
        dataKey,
        clockChanges === 0 ? [...others, ...life.own] : life.own,
        life.past.length > 0 ? past : []
      ),
      ...plain,
      left: whole.left,
      clockChanges,
      hiddenBy: (clockChanges === 0 && others.length > 0 ? lives : [life]).map(shapesOf)
    }));
  });
}
function valueFacts(plan) {
  const { columns } = plan.layout;
  const factOf = (typeKey, members) => ({
    typeKey,
    slots: members.map(({ slot, key }) => ({ slot, suppliers: suppliersOf(plan, key) }))
  });
  const live2 = columns.filter(({ removed }) => !removed);
  const membersOf = (typeKey) => live2.filter((column) => column.typeKey === typeKey);
  return {
    contexts: [...new Set(live2.map(({ typeKey }) => typeKey))].map((typeKey) => factOf(typeKey, membersOf(typeKey))),
    removed: columns.filter(({ removed }) => removed).map((column) => factOf(column.typeKey, [column]))
  };
}
function linkFacts(plan) {
  return plan.relationships.map(({ typeKey, slot }) => {
    const suppliers = suppliersOf(plan, typeKey);
    const periodSources2 = suppliers.some(({ retired }) => retired) ? periodSourcesOf(plan, typeKey) : void 0;
    return { typeKey, slots: [{ slot, suppliers }], periodSources: periodSources2 };
  });
}
function periodSourcesOf({ state, mapped }, typeKey) {
  const live2 = livePeriodSources(mapped).filter((source) => source.typeKey === typeKey);
  return state.tieOrder.flatMap((dataKey) => {
    const { hasClosed = false, periodsRetired, pastOf, links } = tableStateOf(state, dataKey);
    const retired = periodsRetired?.[typeKey];
    const isPastWithRows = pastOf !== void 0 && links?.[typeKey]?.hadRows;
    return retired || isPastWithRows || live2.some((one) => one.dataKey === dataKey) ? [{ dataKey, hasClosed, retired }] : [];
  });
}
function isContested({ slots, periodSources: periodSources2 }) {
  return periodSources2 !== void 0 || slots.some(({ suppliers }) => suppliers.length > 1);
}

// src/load/plan/shortcuts.ts
var THRESHOLDS = {
  /** Below this many source rows, starting parallel workers costs more than it saves. */
  parallelRows: 2e4,
  /** One index lookup costs about as much as hashing a third of a page of observations. */
  lookupsPerPage: 3,
  /** A longer list of the rows that go by an alias is dearer than a join to all the aliases. */
  listedAliases: 5e4,
  /** Few enough that rewriting a row with its repeats each night stays cheap. */
  instantsPerRow: 32,
  /** A larger set of targets is compared once, and not with each of its rows. */
  setBytes: 1e3,
  /** When more of a table's rows than this were written, picking them out saves nothing. */
  changedShare: 0.25,
  /** The keys of that many rows still fit in one value. */
  listedKeys: 2e5
};
var LOW_THRESHOLDS = {
  ...THRESHOLDS,
  parallelRows: 1,
  lookupsPerPage: 0,
  listedAliases: 1,
  instantsPerRow: 3,
  setBytes: 30,
  changedShare: 1
};
var MANY_TIES = 0.05;
function thresholds({ options }) {
  return options.tuning?.lowThresholds ? LOW_THRESHOLDS : THRESHOLDS;
}
function allows({ options }, shortcut) {
  return !options.tuning?.off?.includes(shortcut);
}
function isFirstLoad({ run, stored }) {
  return !stored.hasRows && allows(run, "first-load");
}
function hashes(plan, rows) {
  const isMany = rows > (plan.stored.pages + 1) * thresholds(plan.run).lookupsPerPage;
  return isFirstLoad(plan) || isMany && allows(plan.run, "hash-compare");
}
function runsInParallel(run, rows) {
  return rows >= thresholds(run).parallelRows && allows(run, "parallel");
}
function areFewChanges(run, written, rowsRead, isKeyUnique) {
  const { changedShare, listedKeys } = thresholds(run);
  return written <= rowsRead * changedShare && (isKeyUnique || written <= listedKeys);
}
function listsAliases({ run, state }, { dataKey }) {
  return !tableStateOf(state, dataKey).isKeyedByAlias && allows(run, "own-keys");
}
function areManyAliases(run, aliases, rowsRead) {
  return aliases > Math.min(thresholds(run).listedAliases, rowsRead / 2);
}
function areManyTies(tiedRows, rowsRead) {
  return tiedRows > rowsRead * MANY_TIES;
}
function chooseForFeed(plan, table, feed, facts) {
  const { run } = plan;
  const { policy, slots, setSlots } = feed;
  const { hasDatedRows = false, hasManyTies = false } = tableStateOf(plan.stored.state, table.dataKey);
  const isFirst = isFirstLoad(plan);
  const isHashed = hashes(plan, facts.rowsCompared);
  const inParallel = isHashed && runsInParallel(run, facts.rowsCompared);
  const isInterleaved = table.pastOf !== void 0 || plan.mapped.some(({ pastOf, feeds }) => pastOf === table.dataKey && feeds[0].policy.ends === "key");
  const losersAreNews = policy.isRanked && !(policy.keepsRank && policy.clock);
  return {
    storesDirectly: isFirst && facts.hasOneRowPerKey && facts.hasAllRows && allows(run, "direct-store"),
    sweepsEachKey: facts.hasOneRowPerKey && facts.hasAllRows && allows(run, "key-counts"),
    keepsSpans: slots.length === 0 && !policy.keepsRank && !isInterleaved && allows(run, "spans"),
    hashes: isHashed,
    inParallel,
    namesWholeRows: inParallel && !isFirst && slots.length > 0 && allows(run, "whole-rows"),
    isDatedSnapshot: hasDatedRows && policy.withdrawsRowsAhead && !isFirst && !facts.hasOneRowPerKey && allows(run, "dated-snapshot"),
    settlesTiesFirst: hasManyTies && !facts.isPartial && (losersAreNews || setSlots.length > 0) && allows(run, "ties-first")
  };
}
function looksForSweep(plan, feed) {
  return isFirstLoad(plan) || plan.sweeps.some(({ shape }) => shape === feed.shape);
}
function continuesSweeps(rows, rowsOfLast = 0) {
  return rows * 2 > rowsOfLast;
}
function startsSweeps({ stored }, rows, repeats) {
  return repeats * 2 > rows && repeats >= stored.pages;
}
function copiesTimelines({ run, mapped, shapes }, needsDeriving) {
  const feeds = mapped.flatMap((table) => table.feeds);
  const isEachAlone = feeds.length === shapes.length && feeds.every(({ contestedUntil }) => !contestedUntil);
  return !needsDeriving && isEachAlone && allows(run, "copy");
}
function copiesLinks(plan, needsDeriving) {
  const links = plan.mapped.flatMap((table) => table.links);
  const isShared = new Set(links.map(({ layout }) => layout.typeKey)).size < links.length;
  const hasOneSet = copiesTimelines(plan, needsDeriving) || links.every(({ mode }) => mode !== "set");
  return !isShared && hasOneSet && links.every(({ mode }) => mode !== "rows") && allows(plan.run, "copy");
}
function appendsValues({ run, outdated, layout }, table, feed) {
  const dependsOnOthers = layout.keepsEnds && table.feedIds.length > 1;
  return feed.contestedUntil !== "infinity" && !dependsOnOthers && !outdated.timelines && allows(run, "append");
}
function appendsDeletions({ shapes }, feed) {
  const isWithin = (covers) => covers.every((key) => feed.covers.includes(key));
  return feed.endSlots.length > 0 && shapes.every((shape) => shape.feed === feed.id && isWithin(shape.covers));
}
function appendsLinks({ run, outdated, mapped }, feed) {
  const isShared = mapped.some(
    ({ links }) => links.some(({ mode, layout }) => mode !== "set" && feed.covers.includes(layout.typeKey))
  );
  return feed.contestedUntil !== "infinity" && !isShared && !outdated.links && allows(run, "append-links");
}
function resumesTimelines({ run, layout }, facts, presence) {
  const isPresenceContested = presence.length > 1 && presence.some(({ hasClosed }) => hasClosed);
  return !facts.some(isContested) && !isPresenceContested && !layout.keepsEnds && allows(run, "resume");
}
function diffsTimelines({ run, outdated }) {
  return !outdated.record && allows(run, "timeline-diff");
}
function skipsIdleRepeats({ run, sweeps, layout }, facts) {
  return sweeps.length > 0 && !layout.keepsEnds && !facts.some(isContested) && allows(run, "idle-repeats");
}

// src/load/derive/ends.ts
init_define_navigator();

// src/load/store/confirm.ts
init_define_navigator();

// src/load/planner.ts
init_define_navigator();
var TUNING = sql`
  SET LOCAL jit = off;
  SET LOCAL parallel_tuple_cost = 0;
  SET LOCAL random_page_cost = 1.1;
  SET LOCAL synchronize_seqscans = off;
  SET LOCAL client_min_messages = warning;`;
function byIndex(statement) {
  return steered([sql`enable_seqscan`], sql`'32MB'`, statement);
}
var NOT_HASH_JOINS = [sql`enable_nestloop`, sql`enable_mergejoin`];
var SCAN_MEMORY = sql`'4MB'`;
var FOR_WHOLE_TABLES = settings(NOT_HASH_JOINS, sql`off`, SCAN_MEMORY);
function byScan(statement) {
  return steered(NOT_HASH_JOINS, SCAN_MEMORY, statement);
}
function byNarrowScan(statement) {
  return steered(NOT_HASH_JOINS, sql`'1MB'`, statement);
}
function steered(avoided, memory, statement) {
  const steering = settings(avoided, sql`off`, memory);
  return byKey(join([steering, statement], "\n"), settings(avoided, sql`DEFAULT`, sql`DEFAULT`));
}
function settings(methods, value, memory) {
  return join(
    [...methods.map((name) => sql`SET LOCAL ${name} = ${value};`), sql`SET LOCAL work_mem = ${memory};`],
    "\n"
  );
}

// src/load/read/rows.ts
init_define_navigator();

// src/load/plan/plan.ts
init_define_navigator();
function remembering(plan, { dataKey }, changes) {
  return { ...plan, state: withTableState(plan.state, dataKey, changes) };
}
function knownEntity(run, id) {
  return run.entities.get(id);
}
function keepsAliases(run, id) {
  const { entity, dataKeys, state } = knownEntity(run, id);
  const former = Object.entries(state.tables).filter(([dataKey]) => !dataKeys.includes(Number(dataKey)));
  return hasAliases(entity) || former.some(([, { key }]) => key?.kind === "identifiers");
}

// src/load/store/bars.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
var BAR_KEYS = sql`keyed_by - '{instance, givenUp, derivedAt, passedAt, liftedAt, former}'::text[]`;
function* readBars(schemas) {
  const { rows } = yield* query(sql`
    SELECT entity_key AS "entityKey", salt::text, (count(*) FILTER (WHERE NOT keyed_by ? 'derivedAt' OR keyed_by ? 'former'))::integer AS "erasedNames",
      coalesce(jsonb_agg(DISTINCT ${BAR_KEYS}) FILTER (WHERE keyed_by IS NOT NULL), '[]') AS "keyedBy"
    FROM ${metadataObject(schemas, "erasures")} GROUP BY entity_key, salt`);
  return new Map(
    rows.map(({ entityKey, salt, ...row }) => [entityKey, { ...row, salt: sql`${literal(salt)}::bytea` }])
  );
}
function saltedHash(salt, name) {
  return sql`sha256(${salt} || convert_to(${name}, 'UTF8'))`;
}
function hashOf({ bars }, name) {
  return saltedHash(bars.salt, name);
}
function wasKeyedBy(dataKey, key) {
  return sql`keyed_by -> '${dataKey}' = ${literal(JSON.stringify(key))}::jsonb`;
}
function presentKeys({ entity, dataKeys }) {
  return entity.tables.map(({ key }, index) => [dataKeys[index], key]);
}
function wasErasedUnderOtherKeys(known) {
  const differs2 = (keys) => presentKeys(known).some(([dataKey, key]) => !isDeepStrictEqual2(keys[dataKey] ?? key, key));
  return known.bars?.keyedBy.some(differs2) ?? false;
}
function isUnderPresentKey(known) {
  const matches = presentKeys(known).map(([dataKey, key]) => wasKeyedBy(dataKey, key));
  return sql`(${join([sql`false`, ...matches], " OR ")}) IS TRUE`;
}
function barsOf({ schemas }, known, condition) {
  const isInForce = sql`keyed_by -> 'passedAt' IS NULL AND (keyed_by -> 'liftedAt' IS NULL OR ${isUnderPresentKey(known)})`;
  return sql`
    (SELECT hash, keyed_by FROM ${metadataObject(schemas, "erasures")}
     WHERE entity_key = ${known.key} AND ${condition ?? isInForce}) bars`;
}
function isBarred(run, entity, name) {
  const known = knownEntity(run, entity);
  if (!known.bars) return sql`false`;
  const hashes2 = sql`SELECT jsonb_object_agg(encode(hash, 'hex'), true) FROM ${barsOf(run, known)}`;
  return sql`coalesce((${hashes2}) ? encode(${hashOf(known, name)}, 'hex'), false)`;
}
function barNames(run, known, names2, unowned = false) {
  const again = sql`
    (entity_key, hash) DO UPDATE SET keyed_by = excluded.keyed_by || jsonb_build_object('former', bar.keyed_by)
    WHERE bar.keyed_by ? 'passedAt'`;
  const keyedBy = { ...Object.fromEntries(presentKeys(known)), derivedAt: run.time };
  return sql`
    INSERT INTO ${metadataObject(run.schemas, "erasures")} AS bar (entity_key, salt, hash, keyed_by)
    SELECT DISTINCT ON (name) ${known.key}, ${known.bars.salt}, ${hashOf(known, sql`name`)},
      ${literal(JSON.stringify(keyedBy))}::jsonb || jsonb_build_object('instance', instance)
    FROM (
      ${names2}
    ) n WHERE name IS NOT NULL
    ON CONFLICT ${unowned ? again : sql`DO NOTHING`}`;
}
function setBarsAside(run, known, how, hashes2, condition = nothing) {
  return sql`
    UPDATE ${metadataObject(run.schemas, "erasures")}
    SET keyed_by = keyed_by || ${literal(JSON.stringify({ [how]: run.time }))}::jsonb
    WHERE entity_key = ${known.key} AND NOT keyed_by ? ${literal(how)} ${when(String(condition), sql`AND ${condition}`)}
      AND hash IN (
        ${hashes2}
      )`;
}
function undoBars(schemas, since) {
  const erasures = metadataObject(schemas, "erasures");
  const isLater = (field) => sql`(keyed_by ->> ${literal(field)})::timestamp >= ${since}`;
  const restore = (how) => sql`UPDATE ${erasures} SET keyed_by = keyed_by - ${literal(how)} WHERE ${isLater(how)};`;
  const isReplaced = sql`keyed_by ? 'former' AND ${isLater("derivedAt")}`;
  const former = sql`
    UPDATE ${erasures} bar SET keyed_by = (
      WITH RECURSIVE said AS (SELECT bar.keyed_by UNION ALL SELECT keyed_by -> 'former' FROM said WHERE ${isReplaced})
      SELECT keyed_by FROM said WHERE (${isReplaced}) IS NOT TRUE
    ) WHERE ${isReplaced};`;
  return join(
    [former, sql`DELETE FROM ${erasures} WHERE ${isLater("derivedAt")};`, restore("passedAt"), restore("liftedAt")],
    "\n"
  );
}

// src/load/read/ends.ts
init_define_navigator();

// src/load/store/encoding.ts
init_define_navigator();
function closingShape(dataKey) {
  return -dataKey;
}
function isClosing(shape) {
  return sql`${shape} < 0`;
}
function isOpen(shape) {
  return sql`${shape} > 0`;
}
function originOf(shape) {
  return sql`abs(${shape})`;
}
var AT_ITS_CLOCK = sql`timestamp '-infinity'`;
function goneInstants(eff, end2) {
  return sql`ARRAY[${eff}, nullif(nullif(${end2}, ${AT_ITS_CLOCK}), ${eff})]`;
}
var REPEATS = ["repeat_effs", "repeat_vers"];
var INSTANT_COLUMNS = ["eff", "ver", ...REPEATS];
function observationColumns({ observedSlots }, row = bare) {
  return withSlots(nothing, ["eff", "ver", "feed", "shape", "key", "rank", ...REPEATS, ...observedSlots], row);
}
var FIRST_EFF = sql`coalesce(o.repeat_effs[1], o.eff)`;
var FIRST_VER = sql`coalesce(o.repeat_vers[1], o.ver)`;
var EACH_INSTANT = sql`unnest(o.repeat_effs || o.eff) AS eff, unnest(o.repeat_vers || o.ver) AS ver`;
function anyVer(times) {
  return sql`(o.ver = ANY (${times}) OR o.repeat_vers && (${times}))`;
}
function hasInstant(alias, eff) {
  return sql`(${eff} = ${alias}.eff OR ${eff} = ANY (${alias}.repeat_effs))`;
}
function hasRoomForRepeat(instantsPerRow) {
  return sql`coalesce(cardinality(o.repeat_effs), 0) < ${instantsPerRow - 1} AND o.follows_sweeps IS NULL`;
}
var KEEP_AS_REPEAT = sql`repeat_effs = o.repeat_effs || o.eff, repeat_vers = o.repeat_vers || o.ver`;
function withoutRepeatsIf(condition) {
  return only(REPEATS, (name) => sql`CASE WHEN NOT ${condition} THEN ${bare(name)} END`, bare);
}
function firstInstants(count) {
  return only(
    ["eff", "ver"],
    (name) => sql`${bare(`repeat_${name}s`)}[${count}]`,
    only(REPEATS, (name) => sql`nullif(${bare(name)}[:${count} - 1], '{}')`, bare)
  );
}
function withoutNullTarget(row) {
  return (slot) => kindOf(slot) === "targets" ? sql`array_remove(${row(slot)}, NULL)` : row(slot);
}
function lastSweeps(schemas, entityKey) {
  const sweeps = metadataObject(schemas, "sweeps");
  return sql`
    (SELECT coalesce(json_agg(s), '[]') FROM (
       SELECT shape, l.eff::text, l.ver::text, l.rows FROM ${metadataObject(schemas, "shapes")} h CROSS JOIN LATERAL (
         SELECT eff, ver, rows FROM ${sweeps} WHERE entity_key = h.entity_key AND shape = h.shape ORDER BY eff DESC LIMIT 1
       ) l WHERE entity_key = ${entityKey}) s)`;
}
function sweepsOf({ run, layout }, shape) {
  return sql`FROM ${metadataObject(run.schemas, "sweeps")} WHERE entity_key = ${layout.key} AND shape = ${shape}`;
}
function followsSweepsOf(shape) {
  return sql`o.follows_sweeps AND o.shape = ${shape}`;
}
function wasSweptAt(observations, shape, eff) {
  if (!observations.sweeps.some((sweep) => sweep.shape === shape)) return nothing;
  return sql`o.follows_sweeps AND ${eff} > o.eff AND ${eff} IN (SELECT eff ${sweepsOf(observations, shape)})`;
}
function caughtUp(observations) {
  const written = inRow(sql`o`);
  const before = ({ shape, eff }, column) => sql`ARRAY(SELECT ${column} ${sweepsOf(observations, shape)} AND eff < ${timestamp(eff)} ORDER BY eff)`;
  const missed = (sweep, column) => sql`(${before(sweep, column)})[width_bucket(o.eff, ${before(sweep, sql`eff`)}) + 1:]`;
  const changed = {
    eff: ({ eff }) => timestamp(eff),
    ver: ({ ver }) => timestamp(ver),
    repeat_effs: (sweep) => sql`o.repeat_effs || o.eff || ${missed(sweep, sql`eff`)}`,
    repeat_vers: (sweep) => sql`o.repeat_vers || o.ver || ${missed(sweep, sql`ver`)}`
  };
  return (column) => {
    const value = changed[column];
    if (!value || observations.sweeps.length === 0) return written(column);
    const cases = observations.sweeps.map(
      (sweep) => sql`WHEN ${followsSweepsOf(sweep.shape)} AND o.eff < ${timestamp(sweep.eff)} THEN ${value(sweep)}`
    );
    return sql`CASE ${join(cases, "\n")} ELSE ${written(column)} END`;
  };
}
function liveObservations(observations, columns, ...conditions) {
  return sql`
    SELECT ${columns} FROM ${newestObservations(observations)} o ${whereAll(...conditions)}
    UNION ALL
    SELECT ${columns} FROM ${observations.tables.earlier} o ${whereAll(...conditions, sql`replaced IS NULL`)}`;
}
function newestObservations(observations) {
  const { tables, sweeps } = observations;
  if (sweeps.length === 0) return tables.newest;
  return sql`(SELECT ctid, ${observationColumns(observations, named(caughtUp(observations)))} FROM ${tables.newest} o)`;
}
function earlierInstants({ tables }, shape, slots) {
  const select = (eff, condition) => sql`
    SELECT ${withSlots(sql`key, ${eff} AS eff, rank`, slots)} FROM ${tables.earlier}
    ${whereAll(sql`shape = ${shape} AND replaced IS NULL`, condition)}`;
  return join(
    [select(sql`eff`, nothing), select(sql`unnest(repeat_effs)`, sql`repeat_effs IS NOT NULL`)],
    "\nUNION ALL\n"
  );
}
function withoutIdleRepeats(observations, slots, ofKey) {
  const columns = withSlots(sql`key, feed, shape, ${FIRST_EFF} AS first`, [...INSTANT_COLUMNS, ...slots]);
  const instants = (repeats, last) => sql`
    unnest(CASE WHEN is_interrupted THEN ${repeats} || ${last} ELSE ARRAY[coalesce(${repeats}[1], ${last})] END) AS ${last}`;
  const fixed = sql`key, shape, ${instants(sql`repeat_effs`, sql`eff`)}, ${instants(sql`repeat_vers`, sql`ver`)}`;
  return sql`
    SELECT ${withSlots(fixed, slots)} FROM (
      SELECT *, lead(first) OVER in_time <= eff OR max(eff) OVER in_time >= first AS is_interrupted FROM (
        ${liveObservations(observations, columns, ofKey)}
      ) o
      WINDOW in_time AS (PARTITION BY feed ORDER BY first ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ) o`;
}
function isPeriod({ layout }) {
  return layout.keepsEnds ? sql`${bare(END_SLOT)} IS NULL` : sql`true`;
}
function isLoss(plan) {
  return sql`(NOT (${isPeriod(plan)}) AND ended IS NOT NULL)`;
}
function statedEnd(eff, end2) {
  return sql`CASE WHEN ${end2} = ${AT_ITS_CLOCK} THEN ${eff} ELSE ${end2} END`;
}

// src/load/read/terms.ts
init_define_navigator();

// src/load/read/convert.ts
init_define_navigator();

// src/sql/iso-time.ts
init_define_navigator();
function isoTime(text) {
  const isoOnly = sql`regexp_replace(${text} COLLATE "C", '^(?!\s*(\d{4}-?\d\d-?\d\d|-?infinity))', 'not ISO 8601: ')`;
  return sql`${isoOnly}::timestamptz::timestamp`;
}
function atMidnight(time) {
  return sql`CASE WHEN ${time}::time <> '00:00' THEN ('not at midnight: ' || ${time})::timestamp ELSE ${time} END`;
}

// src/load/read/convert.ts
var BY_TYPE_ID = {
  16: ["boolean"],
  20: ["integer", "integer"],
  21: ["integer", "integer"],
  23: ["integer", "integer"],
  1700: ["numeric", "decimal"],
  700: ["float", "float"],
  701: ["float", "float"],
  790: ["money"],
  1082: ["time", "date"],
  1114: ["time", "timestamp"],
  1184: ["time", "timestamptz"],
  19: ["text"],
  25: ["text"],
  1042: ["text"],
  1043: ["text"],
  2950: ["uuid", "uuid"]
};
function classify(typeId) {
  const [type, spelling = "text"] = BY_TYPE_ID[typeId] ?? ["other"];
  return { type, spelling };
}
var NEEDS = {
  key: "text",
  "padded key": "text",
  text: "text",
  number: "a number",
  time: "a date or a timestamp",
  boolean: "true or false",
  date: "a date or a time at midnight",
  rank: "a number or a time",
  mark: "a number or a time",
  condition: "a condition"
};
function wantedFor(type) {
  return isNarrowed(type) ? type.toLowerCase() : storageOf(type).kind;
}
function convert(value, type, wanted) {
  switch (wanted) {
    case "key":
      return convert(type === "numeric" ? sql`trim_scale(${value})` : value, type, "text");
    case "padded key":
    case "text":
      return sql`${value}::text COLLATE "default"`;
    case "number":
      return toNumber(value, type);
    case "time":
      return toTime(value, type);
    case "boolean":
      return toBoolean(value, type);
    case "date": {
      const time = toTime(value, type);
      return time && atMidnight(time);
    }
    case "rank":
      if (type === "text" || type === "boolean") return void 0;
      return type === "time" ? sql`extract(epoch FROM ${value}::timestamp)` : toNumber(value, type);
    case "mark":
      return ["integer", "numeric", "float", "time"].includes(type) ? value : toTime(value, type);
    case "condition":
      return type === "boolean" ? value : void 0;
  }
}
function toNumber(value, type) {
  if (type === "boolean") return sql`${value}::integer::numeric`;
  if (type === "float" || type === "text") return sql`${value}::text::numeric`;
  return type === "integer" || type === "numeric" || type === "money" ? sql`${value}::numeric` : void 0;
}
function toBoolean(value, type) {
  if (type === "boolean") return sql`${value}::text`;
  if (type === "time" || type === "money" || type === "uuid") return void 0;
  return sql`${type === "numeric" ? sql`trim_scale(${value})` : value}::text::boolean::text`;
}
function toTime(value, type) {
  if (type === "time") return sql`${value}::timestamp`;
  return type === "text" ? isoTime(value) : void 0;
}

// src/load/read/terms.ts
function termNamed(terms, name) {
  return terms.find((term) => term.name === name);
}
var clockTerm = (feed) => `eff_${feed.position}`;
var filterTerm = (feed) => `passes_${feed.position}`;
function keyTerms(table, key, prefix = "part", wanted = "key") {
  return key.parts.map((part, index) => ({
    name: `${prefix}_${index}`,
    value: expression(part),
    wanted,
    place: placeOf(table, "key"),
    label: "the key"
  }));
}
function rowTerms(table, batch) {
  const { defined, entity, index } = table;
  const ofTable = (name, value, wanted, field, label) => value ? [{ name, value, wanted, place: placeOf(table, field), label }] : [];
  const inBatch = batch && defined.batchFilter && bindParameters(defined.batchFilter, [batch.start, batch.end].map(literal));
  return [
    ...ofTable("rank", defined.tieBreaker && expression(defined.tieBreaker), "rank", "tieBreaker", "the tie_breaker"),
    ...ofTable("mark", defined.watermark && expression(defined.watermark), "mark", "watermark", "the watermark"),
    ...ofTable("valid_to", defined.validTo && expression(defined.validTo), "time", "validTo", "valid_to"),
    ...ofTable(
      "deleted",
      defined.deletedWhen && expression(defined.deletedWhen),
      "condition",
      "deletedWhen",
      "deleted_when"
    ),
    ...ofTable("in_batch", inBatch, "condition", "watermark", "the workflow's read_logic"),
    ...table.feeds.flatMap((feed) => feedTerms(table, feed)),
    ...table.links.map(
      ({ layout, target, relationship }) => ({
        name: layout.slot,
        value: expression(target),
        wanted: "key",
        place: { kind: "mapped-link", entity, table: index, relationship },
        label: `the target of ${relationship}`
      })
    )
  ];
}
function feedTerms(table, feed) {
  const { policy, where } = feed;
  const guard = where && expression(where);
  const terms = feed.values.map(
    ({ column, expression: text }) => ({
      name: column.slot,
      value: expression(text),
      wanted: wantedFor(column.type),
      guard,
      place: { kind: "mapped-column", entity: table.entity, table: table.index, column: column.id },
      label: `attribute '${column.id}'`
    })
  );
  if (policy.clock) {
    const value = expression(policy.clock);
    terms.push({ name: clockTerm(feed), value, wanted: "time", guard, ...ofFeed(table, feed, "clock") });
  }
  if (guard) {
    terms.push({
      name: filterTerm(feed),
      value: guard,
      wanted: "condition",
      ...ofFeed(table, feed, "where")
    });
  }
  return terms;
}
function ofFeed(table, feed, field) {
  const noun = field === "clock" ? "the effective timestamp" : "the filter";
  const column = feed.values[0]?.column.id;
  const isTables = feed.position === 0 || field === "clock" && feed.policy.clock === table.feeds[0].policy.clock;
  if (isTables || column === void 0) return { place: placeOf(table, field), label: noun };
  return {
    place: { kind: "mapped-column", entity: table.entity, table: table.index, column, field },
    label: `${noun} of attribute '${column}'`
  };
}
function guarded({ guard }, value) {
  return guard ? sql`CASE WHEN ${guard} THEN ${value} END` : value;
}
function selectFrom({ defined, staged }, columns, condition = nothing) {
  const from = staged ? sql`(${staged.rows}) ${identifier(...defined.name.slice(-1))}` : identifier(...defined.name);
  return sql`
    SELECT
      ${join(columns, ",\n")}
    FROM ${from}
    ${whereAll(condition, defined.where && !staged?.isBlank ? expression(defined.where) : nothing)}`;
}
function blank(term) {
  const type = term.wanted === "condition" ? sql`boolean` : term.wanted === "rank" ? sql`numeric` : sql`text`;
  return { ...term, value: sql`(NULL::${type})`, guard: void 0 };
}
function describeTerms(table, terms) {
  const values = terms.map(({ value }) => sql`CASE WHEN true THEN ${value} END`);
  return join([selectFrom(table, values), sql`LIMIT 0`], "\n");
}
function typeTerms(terms, { fields }) {
  const typed = terms.flatMap((term, index) => {
    const typeId = fields[index]?.typeId ?? 0;
    const { type, spelling } = classify(typeId);
    const converted = convert(term.value, type, term.wanted);
    return converted ? [{ ...term, typeId, type, spelling, converted: guarded(term, converted) }] : [];
  });
  return typed.length === terms.length ? typed : void 0;
}
function keyOf(kind, parts) {
  const [first2, second] = parts;
  if (first2 && !second) return first2.converted;
  if (kind === "identifiers") return sql`coalesce(${join(parts.map(({ converted }) => converted))})`;
  const escaped = parts.map(
    ({ type, converted }) => type === "text" || type === "other" ? sql`replace(replace(${converted}, '\', '\\'), '|', '\|')` : sql`(${converted})`
  );
  return join(
    escaped.flatMap((part, index) => index === 0 ? [part] : [sql`'|'`, part]),
    " || "
  );
}

// src/load/read/ends.ts
var IS_GONE = "is_gone";
function withEnds({ now }, { feeds }, terms) {
  const [validTo, deleted] = [termNamed(terms, "valid_to"), termNamed(terms, "deleted")];
  const stated = validTo ?? deleted;
  if (!stated) return terms;
  const [own] = feeds;
  const clock = termNamed(terms, clockTerm(own))?.converted ?? now;
  const cases = (ofDeleted, ofValidTo) => sql`
    CASE
      ${deleted ? sql`WHEN ${deleted.converted} THEN ${ofDeleted}` : nothing}
      ${validTo ? ofValidTo(validTo.converted) : nothing}
    END`;
  const end2 = cases(
    AT_ITS_CLOCK,
    (to) => sql`${when(own.policy.clock, sql`WHEN ${to} = ${clock} THEN ${AT_ITS_CLOCK}`)} WHEN ${to} < '9999-01-01' THEN ${to}`
  );
  const isGone = sql`(${cases(sql`true`, (to) => sql`WHEN ${to} <= ${clock} THEN true`)} IS TRUE)`;
  const ofFeeds = feeds.flatMap((feed) => [
    ...feed.values.map(({ column }) => column.slot),
    ...feed.setSlots,
    ...feed === own ? [] : [clockTerm(feed), filterTerm(feed)]
  ]);
  const unlessGone = (term) => ({
    ...term,
    guard: sql`CASE WHEN NOT ${isGone} THEN ${term.guard ?? sql`true`} END`,
    converted: sql`CASE WHEN NOT ${isGone} THEN ${term.converted} END`
  });
  return [
    ...terms.map((term) => ofFeeds.includes(term.name) ? unlessGone(term) : term),
    { ...stated, name: END_SLOT, wanted: "time", converted: end2, isDerived: true },
    { ...stated, name: IS_GONE, wanted: "condition", converted: isGone, isDerived: true }
  ];
}

// src/load/read/merged-ties.ts
init_define_navigator();

// src/load/cluster/sources.ts
init_define_navigator();

// src/load/read/source.ts
init_define_navigator();
function carriedTerms({ table, keyParts, terms }) {
  return table.defined.key.kind === "identifiers" ? [...keyParts, ...terms] : terms;
}
function namingTerms(source) {
  const values = source.table.feeds.flatMap((feed) => feed.values.map(({ column }) => column.slot));
  return carriedTerms(source).filter(({ name }) => !values.includes(name));
}
function identifierColumns({ table, keyParts }) {
  return table.defined.key.kind === "identifiers" ? keyParts.map(({ name }) => name) : ["key"];
}
function identifiersOf(source) {
  return identifierColumns(source).map((name) => sql`r.${identifier(name)}`);
}
function* withUnchangedRows(source) {
  return source.changes ? { ...source, changes: void 0, ...yield* source.readAll() } : source;
}
function rowsCompared({ changes, rowsRead }) {
  return changes?.rows ?? rowsRead;
}
function isUnchanged({ changes }) {
  return changes?.rows === 0 && !changes.hasLostRows;
}
function hasOneRowPerKey(source) {
  return source.isKeyUnique && source.resolves === "as written";
}

// src/load/cluster/tables.ts
init_define_navigator();
var HOME = "dmdl_home";
var SPREAD = "dmdl$spread_";
var SHARED = "dmdl$shared_";
function spreadTable({ stage: stage2 }, name) {
  return identifier(stage2, SPREAD + name);
}
function* spreadRows(schemas, name, rows, by) {
  const table = spreadTable(schemas, name);
  yield* query(sql`
    DROP TABLE IF EXISTS ${table};
    CREATE UNLOGGED TABLE ${table} AS ${withHome(rows, by)} WITH NO DATA;
    ${distributing(schemas, table, HOME)}`);
  yield* addRows(table, rows, by);
  return table;
}
function* addRows(table, rows, by) {
  yield* query(sql`INSERT INTO ${table} ${withHome(rows, by)}`);
}
function withHome(rows, by) {
  return sql`
    SELECT coalesce(${by}, '')::varchar AS ${identifier(HOME)}, * FROM (
      ${rows}
    ) r`;
}
function* gatherRows(name, rows, indexed) {
  const table = identifier("pg_temp", `dmdl_gathered_${name}`);
  yield* query(sql`
    ${createdInParallel(table, rows)};
    ${when(indexed, sql`CREATE INDEX ON ${table} (${indexed} varchar_pattern_ops);`)}
    ANALYZE ${table}`);
  return table;
}
function* shareRows(schemas, name, rows) {
  const table = identifier(schemas.stage, SHARED + name);
  yield* query(sql`CREATE UNLOGGED TABLE ${table} AS ${rows}`);
  return table;
}
function* dropSpreadAndShared({ stage: stage2 }) {
  const { rows } = yield* query(sql`
    SELECT tablename AS name FROM pg_catalog.pg_tables
    WHERE schemaname = ${literal(stage2)} AND (tablename ^@ ${literal(SPREAD)} OR tablename ^@ ${literal(SHARED)})`);
  if (rows.length > 0) yield* query(sql`DROP TABLE ${join(rows.map(({ name }) => identifier(stage2, name)))}`);
}

// src/load/cluster/sources.ts
var [SHARD, ROW] = ["dmdl_shard", "dmdl_row"];
var names = (terms) => terms.map(({ name }) => name);
function* spreadByKey({ schemas }, source, rows) {
  const table = yield* spreadRows(schemas, `rows_${source.table.dataKey}`, rows, sql`key`);
  return { rows: sql`SELECT ${withSlots(sql`key`, names(carriedTerms(source)))} FROM ${table}`, spread: { table } };
}
function* forResolving(source) {
  return source.spread?.gathered ? source : yield* gathered(source, "rows");
}
function* gathered(source, name, condition = nothing) {
  const { spread, table } = source;
  if (!spread) return source;
  const columns = names(namingTerms(source));
  const fixed = sql`key, ${identifier(HOME)} AS ${bare(SHARD)}, ctid AS ${bare(ROW)}`;
  const select = sql`SELECT ${withSlots(fixed, columns)} FROM ${spread.table} ${whereAll(condition)}`;
  const rows = sql`TABLE ${yield* gatherRows(`${name}_${table.dataKey}`, select)}`;
  return { ...source, rows, spread: { ...spread, gathered: { rows, columns: [SHARD, ROW, ...columns] } } };
}
function isRespelled({ spread, rows }) {
  return spread?.gathered !== void 0 && spread.gathered.rows !== rows;
}
function* withValuesAgain({ schemas }, source) {
  const [{ dataKey }, home2] = [source.table, identifier(HOME)];
  const spellings = yield* spreadRows(schemas, `spellings_${dataKey}`, source.rows, bare(SHARD));
  const naming2 = names(namingTerms(source));
  const values = names(carriedTerms(source)).filter((name) => !naming2.includes(name));
  const whole = sql`
    SELECT ${join([...["key", ...naming2].map(inRow(sql`r`)), ...values.map(inRow(sql`v`))])} FROM ${spellings} r
    JOIN ${source.spread?.table} v ON v.${home2} = r.${home2} AND v.ctid = r.${bare(ROW)}`;
  return yield* spreadRows(schemas, `respelled_${dataKey}`, whole, sql`key`);
}

// src/load/record/aliases.ts
init_define_navigator();
function aliasTable({ schemas, entities }, entity) {
  return entities.get(entity)?.aliasCopy ?? entityTables(schemas, entity).idfr;
}
function rowsOf(run, entity, status) {
  const { identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  return sql`
    SELECT ${identifierColumn}::text AS identifier, ${keyColumn}::text AS owner, eff_tmstp AS eff, ver_tmstp AS ver, data_key
    FROM ${aliasTable(run, entity)} i ${status}`;
}
function lostAliasesOf(run, entity) {
  return sql`(${rowsOf(run, entity, sql`WHERE row_st = 'N'`)})`;
}
function gainedAliasesOf(run, entity) {
  return sql`(${rowsOf(run, entity, sql`WHERE row_st = 'Y'`)})`;
}
function aliasesOf(run, entity) {
  const { identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  const isHeld = sql`
    WHERE row_st = 'Y' AND NOT EXISTS (
      SELECT FROM ${lostAliasesOf(run, entity)} l WHERE l.identifier = i.${identifierColumn} AND l.owner = i.${keyColumn} AND l.ver >= i.ver_tmstp)`;
  return sql`(${rowsOf(run, entity, when(knownEntity(run, entity).state.hasPassedAliases, isHeld))})`;
}
function insertAliases({ run, entity, tables }, dataKey, status, rows) {
  return sql`
    INSERT INTO ${aliasTable(run, entity.id)} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT identifier, owner, eff, ${status === "gained" ? sql`'Y'` : sql`'N'`}, ${auditValues(run, dataKey)} FROM ${rows}`;
}
function aliasesLostAt(run, entity, times = []) {
  return sql`(SELECT * FROM ${lostAliasesOf(run, entity)} l WHERE ver = ANY (${timestamps(times)}))`;
}
function mergedIdentifiers(run, entity) {
  return sql`
    SELECT identifier, a.owner, array_agg(l.ver ORDER BY l.ver DESC) AS merges, bool_or(identifier = l.owner) AS was_key
    FROM ${aliasesLostAt(run, entity, knownEntity(run, entity).state.mergedAt)} l JOIN ${aliasesOf(run, entity)} a USING (identifier)
    GROUP BY identifier, a.owner HAVING max(a.ver) = max(l.ver)`;
}
function passedAliasesOf(run, entity) {
  const gained = gainedAliasesOf(run, entity);
  return sql`
    (SELECT l.identifier, n.owner, min(g.eff) AS eff, l.ver FROM ${lostAliasesOf(run, entity)} l
     JOIN ${gained} g ON g.identifier = l.identifier AND g.ver = l.ver AND g.owner <> l.owner AND g.eff <= l.eff
     LEFT JOIN ${gained} own ON own.identifier = l.identifier AND own.ver = l.ver AND own.owner = l.owner
     JOIN ${aliasesOf(run, entity)} n ON n.identifier = l.owner
     WHERE l.ver <> ALL (${timestamps(knownEntity(run, entity).state.mergedAt ?? [])}) AND (g.eff <= own.eff) IS NOT TRUE
     GROUP BY l.identifier, l.owner, n.owner, l.ver)`;
}
function ownerAt(run, entity, alias, time, ids) {
  if (!knownEntity(run, entity).state.hasPassedAliases) return sql`${alias}.owner`;
  const fitsRow = ids && sql`
      AND (SELECT bool_or(other.owner = p.owner) FROM ${aliasesOf(run, entity)} other
           WHERE other.identifier = ANY (${ids}) AND other.identifier <> p.identifier) IS NOT FALSE`;
  const former = sql`
    SELECT p.owner FROM ${passedAliasesOf(run, entity)} p
    WHERE p.identifier = ${alias}.identifier AND ${time} < p.eff ${fitsRow ?? nothing} ORDER BY p.ver, p.eff LIMIT 1`;
  return sql`coalesce(CASE WHEN ${time} < ${alias}.eff THEN (${former}) END, ${alias}.owner)`;
}

// src/load/read/open.ts
init_define_navigator();

// src/load/outcome.ts
init_define_navigator();
function combine(...outcomes) {
  const sum = (count) => outcomes.reduce((total, outcome) => total + (outcome[count] ?? 0), 0);
  return {
    paths: [...new Set(outcomes.flatMap(({ paths = [] }) => paths))],
    nextEnds: outcomes.flatMap(({ nextEnds = [] }) => nextEnds),
    rowsRead: sum("rowsRead"),
    rowsWritten: sum("rowsWritten"),
    corrections: sum("corrections"),
    vanished: sum("vanished"),
    closed: sum("closed"),
    skipped: sum("skipped"),
    hasChanged: outcomes.some(({ hasChanged: hasChanged2 }) => hasChanged2),
    hasStaleTimelines: outcomes.some(({ hasStaleTimelines }) => hasStaleTimelines),
    hasStaleLinks: outcomes.some(({ hasStaleLinks }) => hasStaleLinks),
    hasRelinked: outcomes.some(({ hasRelinked }) => hasRelinked)
  };
}
function took(path, condition = true) {
  return condition ? { paths: [path] } : {};
}

// src/load/store/shared-instant.ts
init_define_navigator();
function lastSweep({ sweeps }, feed) {
  return sweeps.find(({ shape }) => shape === feed.shape);
}
function laterRows(plan, feed, eff) {
  if (!feed.policy.clock || !allows(plan.run, "sweep")) return sql`NULL::json`;
  const isLater = sql`FILTER (WHERE ${eff} > ${timestamp(lastSweep(plan, feed)?.eff ?? "-infinity")})`;
  const instant = sql`
    CASE WHEN min(${eff}) ${isLater} = max(${eff})
      AND max(${eff}) > ${timestamp(feed.contestedUntil ?? "-infinity")} AND max(${eff}) <= ${plan.run.horizon}
    THEN max(${eff})::text ELSE '' END`;
  return sql`CASE WHEN count(*) ${isLater} > 0 THEN json_build_object(${instant}, count(*) ${isLater}) END`;
}
function sharedInstant(later) {
  const [[eff, rows] = ["", 0], ...others] = Object.entries(later ?? {});
  return eff !== "" && others.length === 0 ? { eff, rows } : void 0;
}

// src/load/together.ts
init_define_navigator();
function* independentQuery(statement, profile) {
  return yield { kind: "query", statement, profile, isIndependent: true };
}
function* beginTogether(pieces, workFor) {
  const begun = new Map([...pieces].map(([key, value]) => [key, advance(workFor(key, value))]));
  const asking = () => [...begun].flatMap(([key, { work, step }]) => {
    const request = "error" in step || step.done ? void 0 : step.value;
    return request?.kind === "query" && request.isIndependent ? [{ ...request, key, work }] : [];
  });
  for (const profile of groupBy(asking(), (request) => request.profile).keys()) {
    for (; ; ) {
      const requests = asking().filter((request) => request.profile === profile);
      const statements = requests.map(({ statement }) => statement);
      const answers = requests.length > 1 ? yield* answerAll(statements, profile) : void 0;
      if (!answers) break;
      for (const [index, { key, work }] of requests.entries()) begun.set(key, advance(work, answers[index]));
    }
  }
  return (key) => restOf(begun.get(key));
}
function advance(work, answer) {
  try {
    return { work, step: answer ? work.next(answer) : work.next() };
  } catch (error) {
    return { work, step: { error } };
  }
}
function* restOf({ work, step }) {
  if ("error" in step) throw step.error;
  return yield* intercepting(work, asItIs, step);
}
function* asItIs(request) {
  return yield request;
}
function* answerAll(statements, profile) {
  try {
    yield* query(sql`SAVEPOINT together`, profile);
    const { rows } = yield { kind: "queries", statements: [...statements, sql`RELEASE together`], profile };
    return rows;
  } catch (error) {
    if (!(error instanceof StatementFailure) || error.cause.wasCancelledBySignal) throw error;
  }
  try {
    yield* query(sql`ROLLBACK TO together; RELEASE together`, profile);
  } catch (error) {
    if (!(error instanceof StatementFailure) || error.cause.wasCancelledBySignal) throw error;
  }
  return void 0;
}

// src/load/read/changed-rows.ts
init_define_navigator();
var MAX_TRANSACTIONS = 2000000000n;
function* findChanges({ run, stored, restated }, source) {
  const { table, version } = source;
  const bookmark = run.bookmarks[table.dataKey];
  if (!version || bookmark?.version !== version.digest || run.options.full || !stored.hasRows || restated)
    return void 0;
  const since = BigInt(bookmark.since);
  if (since > BigInt(version.xmin) || BigInt(version.xmax) - since > MAX_TRANSACTIONS) return void 0;
  const ageOf2 = (transaction2) => sql`(SELECT age(${literal(transaction2)}::xid8::xid))`;
  const isWritten = sql`age(xmin) <= ${ageOf2(bookmark.since)} AND age(xmin) > ${ageOf2(version.xmax)}`;
  const counting = selectFrom(table, [sql`count(*) AS total`, sql`count(*) FILTER (WHERE ${isWritten}) AS written`]);
  const counts = onlyRow(yield* independentQuery(counting, table.profile));
  const [rowsRead, rows] = [Number(counts.total), Number(counts.written)];
  const hasLostRows = rowsRead - rows !== bookmark.rows;
  const isExact = !hasLostRows || source.isKeyUnique || isLog(table) && table.feeds[0].setSlots.length === 0;
  const isWorthIt = areFewChanges(run, rows, rowsRead, source.isKeyUnique);
  return { rowsRead, changes: isExact && isWorthIt ? { rows, isWritten, hasLostRows } : void 0 };
}
function isLog({ feeds }) {
  return feeds.length === 1 && feeds[0].policy.repeatsOldRows;
}
function changedRows(source, changes, rowsWhere2) {
  if (changes.rows === 0) return rowsWhere2(sql`false`);
  const written = rowsWhere2(changes.isWritten);
  if (source.isKeyUnique) return written;
  const eff = identifier(clockTerm(source.table.feeds[0]));
  const keys = sql`(SELECT jsonb_object_agg(key, true) FILTER (WHERE key IS NOT NULL) FROM dmdl_written)`;
  const isLate = when(isLog(source.table), sql`(${eff} >= (SELECT min(${eff}) FROM dmdl_written)) IS NOT FALSE AND`);
  return sql`
    WITH dmdl_written AS MATERIALIZED (
      ${written}
    )
    SELECT * FROM (
      ${rowsWhere2()}
    ) r WHERE ${isLate} (${keys} ? key) IS NOT FALSE`;
}
function bookmarkAfter({ version, rowsRead }, skipped = 0) {
  return version && skipped === 0 ? { version: version.digest, since: version.xmin, rows: rowsRead } : void 0;
}

// src/load/read/diagnose.ts
init_define_navigator();

// src/load/read/problem.ts
init_define_navigator();
var INSUFFICIENT_PRIVILEGE = "42501";
function privilegeProblem(table, place, failure) {
  return {
    rule: "source-privilege",
    place,
    message: `Table '${table.label}' cannot be read${onProfile(table)}: ${failure.cause.publicMessage}`,
    help: failure.cause.isRowSecurity ? "Rows that a policy hides would count as gone. Exempt the loading role, such as with BYPASSRLS, or set `row_security: on` in the profile to load only the rows that it may see." : "Grant the loading role USAGE on the schema and SELECT on the table."
  };
}
function onProfile({ profile }) {
  return profile === void 0 ? "" : ` on profile '${profile}'`;
}
function typeAdvice({ staged }, help) {
  return staged ? `A CSV column is text unless the table lists its type, as in columns: {NAME: date}. ${help}` : help;
}

// src/load/read/diagnose.ts
function refusalForProblems(problems) {
  const [first2, ...others] = problems;
  if (!first2) return void 0;
  return refusalFor({ ...first2, message: [first2, ...others].map(({ message }) => message).join("\n") });
}
function* naming(table, work) {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    const place = placeOf(table);
    if (error.cause.wasBlocked) throw new SourceBusy(table.label, table.entity);
    if (error.code === INSUFFICIENT_PRIVILEGE && (error.cause.isRowSecurity || table.profile !== void 0)) {
      throw refusalFor(privilegeProblem(table, place, error));
    }
    if (table.profile === void 0) throw error;
    throw refusalFor({
      place,
      message: `Table '${table.label}' cannot be read${onProfile(table)}: ${error.cause.publicMessage}`,
      help: "Check the table and its database, and load again.",
      said: error.cause.privateText
    });
  }
}
function blaming2(source, work) {
  function* diagnosed() {
    try {
      return yield* work;
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable) || error.cause.isRowSecurity) throw error;
      if (error.isAftermath) throw error;
      yield* backToStart(source.table.profile);
      throw (yield* findFailingTerm(source)) ?? error;
    }
  }
  return naming(source.table, diagnosed());
}
function* findFailingTerm(source) {
  const { table } = source;
  const evaluate = (value) => sql`SELECT count(value) FROM (${keyedValues(source, value)}) r`;
  const failed = (label, failure) => ({
    message: `In ${table.label}, ${label} fails on some row (SQLSTATE ${failure.code})`,
    help: "Correct the source rows, or make the expression handle them.",
    said: failure.message
  });
  const filtering = yield* attempt(sql`SELECT count(*) FROM (${selectFrom(table, [])}) r`, table.profile);
  if (filtering instanceof StatementFailure) {
    const place = placeOf(table, table.defined.where && "where");
    return refusalFor({
      ...failed("reading the table", filtering),
      place,
      query: selectFrom(table, [sql`*`])
    });
  }
  const order = ({ name, wanted, guard }) => name === "mark" || name === "in_batch" ? 0 : guard ? wanted === "condition" ? 2 : 3 : 1;
  const terms = [...source.keyParts, ...source.terms].filter(({ isDerived }) => !isDerived).sort((one, other) => order(one) - order(other));
  for (const term of terms) {
    const outcome = yield* attempt(evaluate(term.converted), table.profile);
    if (!(outcome instanceof StatementFailure)) continue;
    const given = guarded(term, term.value);
    const unconverted = term.name === "mark" ? withoutWindow(source) : source;
    const rows = keyedValues(unconverted, given);
    const raw = yield* attempt(sql`SELECT count(value) FROM (${rows}) r`, table.profile);
    if (raw instanceof StatementFailure) {
      return refusalFor({ ...failed(term.label, raw), place: term.place, query: rows });
    }
    return yield* conversionFailure(table, term, rows, outcome);
  }
  return void 0;
}
function withoutWindow(source) {
  return { ...source, filter: sql``, terms: [] };
}
function keyedValues({ table, key, terms, filter }, value) {
  const window = terms.filter(({ name }) => String(filter) !== "" && (name === "mark" || name === "in_batch")).map(({ name, converted }) => sql`${converted} AS ${name === "mark" ? sql`mark` : sql`in_batch`}`);
  const origin = when(table.staged, ORIGIN);
  return sql`
    SELECT ${join([sql`key, value`, origin])} FROM (
      ${selectFrom(table, [sql`${key} AS key`, sql`${value} AS value`, ...window, origin])}
    ) r
    ${whereAll(filter)}`;
}
function* conversionFailure(table, term, rows, failure) {
  const block = sql`
    DECLARE dmdl_row record; dmdl_failures integer := 0; dmdl_keys text[] := '{}'; dmdl_first text;
    BEGIN
      FOR dmdl_row IN EXECUTE ${literal(String(rows))} LOOP
        BEGIN
          PERFORM ${convert(sql`dmdl_row.value`, term.type, term.wanted)};
        EXCEPTION WHEN data_exception THEN
          dmdl_failures := dmdl_failures + 1;
          ${when(table.staged, sql`dmdl_first := coalesce(dmdl_first, dmdl_row.${ORIGIN});`)}
          IF dmdl_failures <= ${SAMPLE_SIZE} THEN dmdl_keys := dmdl_keys || left(dmdl_row.key, 100); END IF;
        END;
      END LOOP;
      PERFORM set_config('dmdl.failures', json_build_array(dmdl_failures, dmdl_keys, dmdl_first)::text, true);
    END`;
  const find = join(
    [sql`DO ${literal(String(block))};`, sql`SELECT current_setting('dmdl.failures')::json AS found`],
    "\n"
  );
  const { found } = yield* queryRow(find, table.profile);
  const { help, looksRight } = adviceFor(term.wanted);
  return refusalFor({
    place: term.place,
    message: `In ${counted(found[0], "row")} of ${table.label}, ${term.label} is not ${NEEDS[term.wanted]}${found[2] ? `, first at ${found[2]}` : ""}`,
    help: typeAdvice(table, help),
    keys: found[1],
    said: failure.message,
    query: sql`
      SELECT * FROM (
        ${rows}
      ) r WHERE value::text !~ ${looksRight}`
  });
}
function adviceFor(wanted) {
  switch (wanted) {
    case "number":
      return {
        help: "Correct the rows, or convert them in the expression, such as with nullif(value, '').",
        looksRight: sql`'^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$'`
      };
    case "boolean":
      return {
        help: "It takes true, yes, on and 1, or false, no, off and 0. Correct the rows, or write a condition, such as value = 'J'.",
        looksRight: sql`'(?i)^\s*(t|true|y|yes|on|1|f|false|n|no|off|0)\s*$'`
      };
    case "date":
      return {
        help: "Text must be an ISO 8601 date, and a time must be midnight in UTC. To drop the time, write value::date. To keep it, make the attribute a START_TIMESTAMP.",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]00:00(:00)?(Z|\+00)?)?\s*$'`
      };
    default:
      return {
        help: "Text must be an ISO 8601 date. Correct the rows, or read them with to_timestamp(value, 'DD/MM/YYYY').",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?(Z|[-+][\d:]+)?)?\s*$'`
      };
  }
}

// src/load/read/landing.ts
init_define_navigator();

// src/load/read/watermark.ts
init_define_navigator();

// src/load/read/open-transactions.ts
init_define_navigator();
var PREPARED = "prepared";
var BELOW = "below ";
var OPEN_TRANSACTIONS = sql`
  SELECT ARRAY(
      SELECT virtualxid FROM pg_catalog.pg_locks l, pg_stat_get_activity(l.pid) a
      WHERE locktype = 'virtualxid' AND mode = 'ExclusiveLock' AND l.pid <> pg_backend_pid() AND NOT pg_is_in_recovery()
        AND a.usesysid IS NOT NULL AND a.datid = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
      UNION SELECT 'prepared' FROM pg_catalog.pg_prepared_xacts WHERE database = current_database()
      UNION SELECT 'below ' || (oldest::text::bigint + age(oldest::xid)) WHERE pg_is_in_recovery() AND age(oldest::xid) > 0
    ) AS ids,
    CASE WHEN pg_is_in_recovery() THEN oldest::text END AS oldest
  FROM pg_snapshot_xmin(pg_current_snapshot()) oldest`;
function aroundSnapshot(before, after) {
  return { ...after, ids: [.../* @__PURE__ */ new Set([...before.ids, ...after.ids])] };
}
function nextHolds(holds, { ids, oldest }, { from, to }) {
  const isOpen2 = (id) => ids.includes(id) || ids.includes(PREPARED) || id.startsWith(BELOW) && oldest !== null && BigInt(oldest) < BigInt(id.slice(BELOW.length));
  const known = new Set(holds.flatMap(({ transactions }) => transactions));
  return [
    ...holds.map((hold) => ({ ...hold, transactions: hold.transactions.filter(isOpen2) })),
    { mark: from, transactions: ids.filter((id) => !known.has(id)) }
  ].filter(({ mark, transactions }) => transactions.length > 0 && mark !== to);
}

// src/load/read/watermark.ts
var UNMOVED = { highest: sql`NULL`, found: sql`NULL AS mark, true AS "isReached"`, next: () => ({}) };
function watermarkOf({ run, entity, state }, { table, terms }) {
  const term = termNamed(terms, "mark");
  const { batch, full } = run.options;
  if (table.staged) {
    const { isPartial: isPartial2, learned } = table.staged;
    return { ...UNMOVED, window: when(isPartial2, sql`true`), next: () => learned };
  }
  if (!term) return { ...UNMOVED, window: nothing };
  if (batch) {
    const byMark = sql`mark > ${literal(batch.start)} AND mark <= ${literal(batch.end)}`;
    return { ...UNMOVED, window: table.defined.batchFilter ? sql`in_batch` : byMark };
  }
  const mapping = digest([
    { ...table.defined, freshness: void 0 },
    table.feeds.map(({ shape, valueSlots, setSlots }) => [shape, [...valueSlots, ...setSlots]]),
    isTime(term)
  ]);
  const remembered = tableStateOf(state, table.dataKey);
  const { mark: stored, holds = [] } = remembered.mapping === mapping ? remembered : {};
  const marks = [stored, ...holds.map(({ mark }) => mark)];
  const typed = (mark) => sql`${mark}::${isTime(term) ? sql`timestamp` : sql`numeric`}`;
  const from = lowerBound(table, term, sql`least(${join(marks.map((mark) => typed(literal(mark ?? null))))})`);
  const highest = sql`(max(mark) FILTER (WHERE ${isTime(term) ? sql`mark <= ${run.now}` : sql`mark::numeric < 'Infinity'`}))::text`;
  const next = sql`CASE WHEN NOT ${isBarred(run, entity.id, sql`highest`)} THEN highest END`;
  return {
    window: full || marks.includes(void 0) ? nothing : sql`(mark >= ${from} OR mark IS NULL)`,
    highest,
    found: sql`${next} AS mark, ${typed(sql`highest`)} >= ${typed(literal(stored ?? null))} AS "isReached"`,
    next({ mark, isReached }, open3) {
      const to = mark ?? (isReached === false ? void 0 : stored);
      const held = nextHolds(holds, open3, { from: isReached ? stored : void 0, to });
      return { mapping, mark: to, holds: held.length > 0 ? held : void 0 };
    }
  };
}
function isTime({ type }) {
  return type === "time" || type === "text";
}
function lowerBound({ defined }, term, mark) {
  if (isTime(term)) return sql`${mark} - ${literal(defined.lookback ?? "1 hour")}::interval`;
  const bound = sql`${mark} - ${literal(defined.lookback ?? "10000")}::numeric`;
  return term.type === "integer" ? sql`floor(${bound})::bigint` : bound;
}
function* lookbackProblem(table, terms) {
  const term = termNamed(terms, "mark");
  const { lookback } = table.defined;
  if (!term || lookback === void 0) return [];
  const isNumber = !Number.isNaN(Number(lookback));
  const fits = isTime(term) ? !isNumber || Number(lookback) === 0 : isNumber;
  const bound = lowerBound(table, term, isTime(term) ? sql`timestamp '2000-01-01'` : sql`0`);
  if (fits && !((yield* attempt(sql`SELECT ${bound}`, table.profile)) instanceof StatementFailure)) return [];
  return [
    {
      rule: "source-type",
      place: placeOf(table, "lookback"),
      message: `The watermark of ${table.label} is a ${isTime(term) ? "time" : "number"}, so '${lookback}' cannot be its lookback`,
      help: isTime(term) ? "Give an interval, such as '2 hours'." : "Give a number, such as 10000."
    }
  ];
}

// src/load/read/landing.ts
var CARGOES = ["rows", "identifiers", "rivals"];
function landingTable({ schemas }, { dataKey }, cargo) {
  return identifier(schemas.stage, `dmdl$landed_${cargo}_${dataKey}`);
}
function* land(run, table, cargo, { rows, terms }) {
  const into = landingTable(run, table, cargo);
  const definitions = terms.map((term) => sql`${identifier(term.name)} ${landingType(term)}`);
  yield* query(sql`
    DROP TABLE IF EXISTS ${into};
    CREATE UNLOGGED TABLE ${into} (${join([sql`key text`, ...definitions])})`);
  const from = sql`
    COPY (SELECT ${join([sql`key`, ...terms.map(inLandingType)])} FROM (
      ${rows}
    ) r) TO STDOUT (FORMAT binary)`;
  yield { kind: "copy", profile: table.profile, from, into };
  return into;
}
function* dropLanded({ run, mapped }) {
  const remote = mapped.filter(({ profile, defined }) => profile !== void 0 || defined.files);
  const tables = remote.flatMap((table) => CARGOES.map((cargo) => landingTable(run, table, cargo)));
  if (tables.length > 0) yield* query(sql`DROP TABLE IF EXISTS ${join(tables)}`);
}
function landingType(term) {
  switch (term.wanted) {
    case "condition":
      return sql`boolean`;
    case "key":
    case "padded key":
    case "text":
    case "boolean":
      return sql`text`;
    case "time":
    case "date":
      return sql`timestamp`;
    case "mark":
      return isTime(term) ? sql`timestamp` : sql`numeric`;
    case "number":
    case "rank":
      return sql`numeric`;
  }
}
function inLandingType(term) {
  const column = identifier(term.name);
  if (term.wanted !== "mark") return column;
  return sql`${term.type === "float" ? sql`${column}::text` : column}::${landingType(term)}`;
}

// src/load/read/open.ts
var NOT_SURVEYED = { mark: null, isReached: true, sweeps: [] };
function* openSource(plan, described, open3) {
  const { feeds } = described.table;
  const watermark = watermarkOf(plan, described);
  const sweeps = feeds.map(
    (feed) => looksForSweep(plan, feed) ? laterRows(plan, feed, identifier(clockTerm(feed))) : sql`NULL::json`
  );
  const whole = { ...described, window: nothing, filter: nothing };
  const counted2 = yield* blaming2(whole, findChanges(plan, described));
  const maySweep = counted2?.changes?.rows !== 0 && feeds.some((feed) => looksForSweep(plan, feed));
  function* count(windowed) {
    const relation = yield* relationOf(plan.run, windowed);
    const survey = sql`
      SELECT count, ${watermark.found}, sweeps FROM (
        SELECT count(*), ${watermark.highest} AS highest, to_json(ARRAY[${join(sweeps)}]) AS sweeps FROM (
          ${relation.rows}
        ) r
      ) counted`;
    const ask2 = knownEntity(plan.run, plan.entity.id).bars ? query : independentQuery;
    const found2 = counted2 && !maySweep ? NOT_SURVEYED : onlyRow(yield* ask2(survey));
    const rowsRead = counted2?.rowsRead ?? Number(found2.count);
    return { source: { ...windowed, ...relation, rowsRead, sweeps: found2.sweeps.map(sharedInstant) }, found: found2 };
  }
  function read(window) {
    const windowed = {
      ...described,
      window,
      changes: counted2?.changes,
      filter: feeds.every(({ policy }) => policy.isWatermarked) ? window : nothing
    };
    return blaming2(windowed, count(windowed));
  }
  const first2 = yield* read(watermark.window);
  const { source, found } = first2.found.isReached || isNothing(watermark.window) ? first2 : yield* read(nothing);
  return {
    ...source,
    readAll: once(() => relationOf(plan.run, { ...source, changes: void 0 })),
    resolves: "as written",
    learned: watermark.next(found, open3),
    outcome: { rowsRead: source.rowsRead, ...took("changed-rows", source.changes !== void 0) }
  };
}
function* relationOf(run, source) {
  const relation = yield* inWarehouseSession(run, source);
  if (run.topology.isDistributed) return yield* spreadByKey(run, source, relation.rows);
  const { profile, staged, dataKey } = source.table;
  const rows = profile === void 0 && !staged ? yield* run.topology.gather(`rows_${dataKey}`, relation.rows) : relation.rows;
  return rows === relation.rows ? relation : { rows };
}
function* inWarehouseSession(run, source) {
  const terms = carriedTerms(source);
  const rowsWhere2 = (column, condition) => sql`
    SELECT * FROM (
      ${selectTerms(source, terms, column, condition)}
    ) r
    ${whereAll(source.filter)}`;
  const { changes } = source;
  const rowsWith = (column) => changes ? changedRows(source, changes, (condition) => rowsWhere2(column, condition)) : rowsWhere2(column);
  if (source.table.staged) return { rows: rowsWith(nothing) };
  if (source.table.profile === void 0) return { rows: rowsWith(nothing), direct: { rowsWith } };
  const landed = yield* land(run, source.table, "rows", { rows: rowsWith(nothing), terms });
  const landedWith = (column) => sql`SELECT ${join([sql`*`, column])} FROM ${landed}`;
  return { rows: landedWith(nothing), direct: { landed, rowsWith: landedWith } };
}
function selectTerms({ table, key }, terms, extra = nothing, condition) {
  const columns = terms.map(({ name, converted }) => sql`${converted} AS ${identifier(name)}`);
  return selectFrom(table, [sql`${key} AS key`, ...columns, extra], condition);
}
function* identifiersOfAllRows(run, source) {
  const { table, keyParts, filter } = source;
  if (isNothing(filter)) return source.rows;
  const terms = [...keyParts, ...source.terms.filter(({ name }) => name === clockTerm(table.feeds[0]))];
  return yield* behindWatermark(run, source, "identifiers", terms);
}
function* behindWatermark(run, source, cargo, terms, condition = nothing) {
  const { table } = source;
  const rows = sql`
    SELECT * FROM (
      ${selectTerms(source, terms)}
    ) r
    ${whereAll(condition)}`;
  if (table.profile === void 0) return yield* run.topology.gather(`${cargo}_${table.dataKey}`, rows);
  return sql`TABLE ${yield* land(run, table, cargo, { rows, terms })}`;
}

// src/load/read/merged-ties.ts
function unlessTiedWithSurvivor(run, naming2, eff, select) {
  const { entity, name, owner, sharing = sql`NULL` } = naming2;
  const { state, mergedCopy } = knownEntity(run, entity);
  if (!state.mergedAt) return nothing;
  const shared = sql`coalesce(${sharing}, '')`;
  const losers = sql`
    WITH merged AS MATERIALIZED (${mergedCopy ? sql`TABLE ${mergedCopy}` : mergedIdentifiers(run, entity)})
    SELECT name, eff, shared FROM (
      SELECT name, eff, shared, merges, min(coalesce(merges, '{}')) OVER (PARTITION BY s.owner, eff, shared) AS best FROM (
        ${select(sql`${name} AS name, ${owner} AS owner, ${shared} AS shared`)}
      ) s LEFT JOIN merged ON identifier = name WHERE s.owner IN (SELECT owner FROM merged)
    ) s WHERE merges > best`;
  return sql`((${name}, ${eff}, ${shared}) IN (${losers})) IS NOT TRUE`;
}
function* findRivals(run, given) {
  const { table, window } = given;
  let source = given;
  if (isNothing(window) || table.staged) return source;
  const targets = table.links.filter(({ mode }) => mode === "rows").map(({ layout }) => layout);
  const conditions = [];
  for (const { target: entity, slot } of [{ target: table.entity, slot: "key" }, ...targets]) {
    if (!knownEntity(run, entity).state.mergedAt) continue;
    source = yield* forResolving(source);
    const { rows } = yield* query(sql`
      SELECT identifier AS name FROM ${aliasesOf(run, entity)} a WHERE owner IN (
        SELECT owner FROM (${mergedIdentifiers(run, entity)}) m
        WHERE identifier IN (SELECT ${identifier(slot)} FROM (${source.rows}) r))`);
    if (rows.length > 0) conditions.push(sql`${identifier(slot)} IN (${join(rows.map(({ name }) => literal(name)))})`);
  }
  if (conditions.length === 0) return source;
  const terms = namingTerms(source);
  const rivals = yield* behindWatermark(run, source, "rivals", terms, join(conditions, " OR "));
  const columns = join([sql`key`, ...terms.map(({ name }) => identifier(name))]);
  const parts = [source.rows, rivals].map((rows) => sql`SELECT ${columns} FROM (${rows}) r`);
  const resolves = keepsAliases(run, table.entity) ? "by join" : source.resolves;
  return { ...source, resolves, withRivals: join(parts, "\nUNION ALL\n") };
}

// src/load/read/owners.ts
init_define_navigator();
function ownerColumn(column) {
  return `owner_of_${column}`;
}
function timeOf({ now }, feed) {
  return feed.policy.clock ? sql`r.${bare(clockTerm(feed))}` : now;
}
function aliasedColumns(run, source, links) {
  const { table, resolves, hasOwners } = source;
  function aliased(column, entity, alias, ids = []) {
    if (hasOwners) return { column, entity, joined: sql``, owner: sql`r.${bare(ownerColumn(column))}` };
    const all = ids.length > 1 ? sql`ARRAY[${join(ids)}]` : void 0;
    return {
      column,
      entity,
      joined: sql`LEFT JOIN ${aliasesOf(run, entity)} ${alias} ON ${alias}.identifier = r.${bare(column)}`,
      owner: ownerAt(run, entity, alias, timeOf(run, table.feeds[0]), all)
    };
  }
  return [
    ...resolves === "by join" ? [aliased("key", table.entity, sql`own`, identifiersOf(source))] : [],
    ...links.flatMap(
      ({ layout: { slot, target } }) => keepsAliases(run, target) ? aliased(slot, target, bare(slot)) : []
    )
  ];
}

// src/load/read/rows.ts
var LISTED_ALIASES = sql`pg_temp.dmdl_listed_aliases`;
function isPartial(source, feed) {
  return feed.policy.isWatermarked && !isNothing(source.window);
}
function skipsGoneRows({ policy: { ends: ends2 }, position }) {
  return ends2 === "links" || ends2 === "key" && position > 0;
}
function feedRows(plan, source, feed, extra = nothing) {
  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const mapped = feed.values.map(({ column }) => column.slot);
  const targets = sets.map((link) => {
    const target = targetOf(plan.run, source, link);
    return sql`CASE WHEN ${target} IS NOT NULL THEN ARRAY[${target}] END AS ${bare(link.layout.slot)}`;
  });
  const values = withSlots(sql`${rankOf(feed)} AS rank`, feed.valueSlots, named(only(mapped, inRow(sql`r`))));
  const ends2 = feed.endSlots.map(named(feed.policy.ends === "key" ? inRow(sql`r`) : nullOf));
  const rivals = contenders(source);
  return selectRows(
    plan,
    source,
    feed,
    join([values, ...targets, ...ends2, extra]),
    sets,
    unlessTiedWithSurvivor(
      plan.run,
      ownNames(plan, source),
      timeOf(plan.run, feed),
      (names2) => selectRows(plan, rivals, feed, names2)
    )
  );
}
function linkRows(plan, source, link) {
  return selectRows(plan, source, source.table.feeds[0], sql`${targetOf(plan.run, source, link)} AS target`, [link]);
}
function linkRowsWithEnds(plan, source, link) {
  const [own] = source.table.feeds;
  const target = targetOf(plan.run, source, link);
  const isErased = sql`r.${bare(link.layout.slot)} IS NOT NULL AND ${target} IS NULL`;
  const [end2, isGone] = own.policy.ends ? [sql`r.${bare(END_SLOT)}`, sql`r.${bare(IS_GONE)}`] : [sql`NULL`, sql`false`];
  const columns = sql`
    ${rankOf(own)} AS rank, ${target} AS target, ${isErased} AS is_erased,
    coalesce(CASE WHEN NOT (${isErased}) THEN ${end2}::timestamp END, 'infinity') AS until`;
  const targets = { entity: link.layout.target, name: sql`r.${bare(link.layout.slot)}`, owner: target };
  const rivals = contenders(source);
  const wins = (naming2, among) => unlessTiedWithSurvivor(
    plan.run,
    naming2,
    timeOf(plan.run, own),
    (names2) => selectAll(plan, rivals, own, names2, [link], among)
  );
  const byKey2 = wins({ ...ownNames(plan, source), sharing: target }, nothing);
  const ties = [byKey2, wins({ ...targets, sharing: instanceOf(plan.run, source) }, byKey2)];
  return selectAll(plan, source, own, columns, [link], join([sql`NOT (${isGone} AND ${isErased})`, ...ties], " AND "));
}
function contenders(source) {
  return source.withRivals ? { ...source, rows: source.withRivals, window: nothing, filter: nothing } : source;
}
function ownNames({ run, entity }, source) {
  return { entity: entity.id, name: sql`r.key`, owner: instanceOf(run, source) };
}
function rankOf({ policy }) {
  return policy.isRanked ? sql`coalesce(r.rank, '-Infinity')` : sql`NULL::numeric`;
}
function selectRows(plan, source, feed, columns = nothing, links = [], condition = nothing) {
  return selectAll(
    plan,
    source,
    feed,
    columns,
    links,
    join([when(skipsGoneRows(feed), sql`NOT r.${bare(IS_GONE)}`), condition], " AND ")
  );
}
function selectAll({ run }, source, feed, columns, links, condition) {
  const joins = aliasedColumns(run, source, links).map(({ joined }) => joined);
  const inWindow = when(isPartial(source, feed) && isNothing(source.filter), source.window);
  return sql`
    SELECT ${join([sql`${instanceOf(run, source)} AS key`, sql`${timeOf(run, feed)} AS eff`, columns])}
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(when(feed.where, sql`r.${identifier(filterTerm(feed))}`), inWindow, condition)}`;
}
function instanceOf(run, source) {
  const listed = sql`(SELECT jsonb_object_agg(identifier, owner) FROM ${LISTED_ALIASES} WHERE data_key = ${source.table.dataKey})`;
  const owner = source.resolves === "by list" ? sql`${listed} ->> r.key` : aliasedColumns(run, source, [])[0]?.owner;
  return owner ? sql`coalesce(${owner}, r.key)` : sql`r.key`;
}
function isDelivered(plan, source, feed, condition = nothing) {
  return hasKey(selectRows(plan, source, feed), condition);
}
function isInTable(plan, source) {
  return hasKey(selectAll(plan, source, source.table.feeds[0], nothing, [], nothing), nothing);
}
function hasKey(rows, condition) {
  return sql`
    EXISTS (
      SELECT FROM (
        ${rows}
      ) s ${whereAll(sql`s.key = o.key`, condition)}
    )`;
}
function targetOf(run, source, link) {
  const { slot, target } = link.layout;
  const given = sql`r.${bare(slot)}`;
  const allowed = knownEntity(run, target).bars ? sql`CASE WHEN NOT ${isBarred(run, target, given)} THEN ${given} END` : given;
  const owner = aliasedColumns(run, source, [link]).find(({ column }) => column === slot)?.owner;
  return owner ? sql`coalesce(${owner}, ${allowed})` : allowed;
}

// src/load/store/ends.ts
init_define_navigator();
var END = bare(END_SLOT);
function nextWaiting({ now }, eff, end2) {
  return sql`CASE WHEN ${end2} > ${now} THEN nullif(${end2}, 'infinity') WHEN ${end2} <= ${now} AND ${eff} > ${now} THEN ${eff} END`;
}
function hasEnded(time) {
  return sql`(CASE WHEN o.${END} = ${AT_ITS_CLOCK} THEN o.eff ELSE o.${END} END <= ${time}) IS TRUE`;
}
function hadEndedBefore(time) {
  return hasEnded(sql`${timestamp(time)} - interval '1 microsecond'`);
}
function* countEnded(plan, feed, news, ends2) {
  const { now } = plan.run;
  const isEnded = sql`feed = ${feed.id} AND ${FIRST_VER} = ${now} AND ${hasEnded(now)}`;
  const answer = yield* hashes(plan, ends2) ? byNarrowScan(sql`SELECT ${countOf(sql`${plan.tables.newest} o WHERE ${isEnded}`)} AS count`) : byIndex(sql`
        SELECT count(*)::integer FROM (SELECT DISTINCT key FROM ${news} WHERE ${END} IS NOT NULL) d
        CROSS JOIN LATERAL (SELECT FROM ${plan.tables.newest} o WHERE key = d.key AND ${isEnded} OFFSET 0) o`);
  return onlyRow(answer).count;
}
function* countEndedAmong({ run, tables, state }, feed, keys) {
  if (feed.endSlots.length === 0) return { ended: 0, endedBefore: 0 };
  const wasDue = state.nextEnd === void 0 ? sql`true` : hadEndedBefore(state.nextEnd);
  return yield* byKeyRow(sql`
    SELECT count(*)::integer AS ended, (count(*) FILTER (WHERE ${wasDue}))::integer AS "endedBefore"
    FROM ${keys} d CROSS JOIN LATERAL (
      SELECT * FROM ${tables.newest} o WHERE key = d.key AND feed = ${feed.id} AND ${hasEnded(run.now)} OFFSET 0
    ) o`);
}
function* takeDueEnds(plan) {
  const { run, tables, relationships, state } = plan;
  if (state.nextEnd === void 0) return { outcome: {}, closed: {} };
  if (state.nextEnd > run.time) return { outcome: { nextEnds: [state.nextEnd] }, closed: {} };
  const since = timestamp(state.nextEnd);
  const mayWait = sql`${END} < 'infinity' AND greatest(eff, ${END}) >= ${since}`;
  const links = sql`
    SELECT key, eff, ver, ${END} FROM ${tables.linkPeriods} WHERE replaced IS NULL AND ended IS NULL AND ${mayWait}`;
  const hasLinks = relationships.length > 0;
  const rows = join(
    [liveObservations(plan, sql`key, ${EACH_INSTANT}, ${END}`, mayWait), hasLinks ? links : nothing],
    "\nUNION ALL\n"
  );
  const found = yield* byKeyRow(sql`
    WITH waiting AS MATERIALIZED (
      SELECT key, at FROM (
        ${rows}
      ) r, unnest(CASE WHEN ${END} <= eff THEN ${goneInstants(sql`eff`, END)} ELSE ARRAY[${END}] END) at WHERE at >= ${since}
    ),
    due AS (INSERT INTO ${STALE_TIMELINES} SELECT key, at FROM waiting WHERE at <= ${run.now} RETURNING key)
    ${when(hasLinks, sql`, relinked AS (INSERT INTO ${STALE_LINKS} TABLE due)`)}
    SELECT ${countOf(sql`due`)} AS due, (SELECT min(at)::text FROM waiting WHERE at > ${run.now}) AS next, (
      SELECT json_object_agg(feed, count) FROM (
        SELECT feed, count(*) FROM ${tables.newest} o
        WHERE ${FIRST_VER} < ${run.now} AND ${hasEnded(run.now)} AND NOT ${hadEndedBefore(state.nextEnd)}
        GROUP BY feed) c) AS closed`);
  const isDue = found.due > 0;
  const outcome = {
    hasChanged: isDue,
    hasStaleTimelines: isDue,
    hasStaleLinks: isDue,
    nextEnds: found.next ? [found.next] : []
  };
  return { outcome, closed: found.closed ?? {} };
}

// src/load/store/merge.ts
init_define_navigator();

// src/load/compare/known.ts
init_define_navigator();

// src/load/compare/reading.ts
init_define_navigator();
function readingOf(plan, source, feed) {
  const leavesRowsOut = feed.where || feed.policy.ends || knownEntity(plan.run, plan.entity.id).bars;
  const shortcuts = chooseForFeed(plan, source.table, feed, {
    rowsCompared: rowsCompared(source),
    hasOneRowPerKey: hasOneRowPerKey(source),
    isPartial: isPartial(source, feed),
    hasAllRows: !leavesRowsOut && !(isPartial(source, feed) && isNothing(source.filter))
  });
  const offered = source.sweeps[feed.position];
  const sweep = offered && continuesSweeps(offered.rows, lastSweep(plan, feed)?.rows) ? offered : void 0;
  return { plan, source, feed, shortcuts, sweep, news: shortcuts.inParallel ? NEWS_IN_PARALLEL : NEWS };
}
var delivered = inRow(sql`s`);
var observed = inRow(sql`o`);
function newestEff({ plan }) {
  return caughtUp(plan)("eff");
}
function hasSameRank({ feed }) {
  return when(feed.policy.keepsRank, sql`s.rank = o.rank`);
}

// src/load/compare/known.ts
function isNews(reading, areSetsWhole2) {
  const { shortcuts, feed } = reading;
  const looksBack = feed.policy.repeatsOldRows || shortcuts.isDatedSnapshot;
  const isTooLarge = (stored) => when(!areSetsWhole2, hasLargeSet(reading, stored));
  const unless = (condition, then) => when(!isNothing(condition), sql`WHEN ${condition} THEN ${then}`);
  const isEarlier = sql`CASE ${unless(isTooLarge(inRow(sql`e`)), sql`false`)} WHEN true THEN ${isAccountedFor(reading)} END`;
  const isUnknown = sql`
    CASE
      ${unless(isTooLarge(observed), sql`true`)}
      ${unless(isSwept(reading), sql`false`)}
      WHEN ${isKnown(reading, looksBack)} THEN false
      ${when(looksBack && !shortcuts.hashes, sql`WHEN s.eff < o.eff AND ${byLookup(reading, isEarlier)} THEN false`)}
      ELSE true
    END`;
  return join([isUnknown, when(looksBack && shortcuts.hashes, sql`NOT ${byHashing(reading, isEarlier)}`)], "\nAND ");
}
function hasLargeSet({ plan, feed }, stored) {
  const limit = thresholds(plan.run).setBytes;
  return join(
    feed.setSlots.map((slot) => sql`pg_column_size(${stored(slot)}) > ${limit}`),
    " OR "
  );
}
function isPartOf(part, whole) {
  const hasNull = (set) => sql`(${set} IS NULL OR array_position(${set}, NULL) IS NOT NULL)`;
  const [targets, all] = [sql`array_remove(${part}, NULL)`, sql`array_remove(${whole}, NULL)`];
  const isContained = sql`
    CASE WHEN cardinality(${part}) > 2 THEN jsonb_object(${all}, ${all}) ?& ${targets} ELSE ${targets} <@ ${whole} END`;
  return sql`(coalesce(${isContained}, ${part} IS NULL) AND (${hasNull(whole)} OR NOT ${hasNull(part)}))`;
}
function isSettled({ feed, source }, row, stored) {
  const sets = feed.setSlots.map(
    (slot) => isPartial(source, feed) ? isPartOf(row(slot), stored(slot)) : sameIn([slot], row, stored)
  );
  const same = join([sameIn([...feed.valueSlots, ...feed.endSlots], row, stored), ...sets], " AND ");
  if (!feed.policy.keepsRank) return same;
  const [rank, storedRank] = [row("rank"), sql`coalesce(${stored("rank")}, '-Infinity')`];
  if (feed.policy.clock) return sql`(${rank} < ${storedRank} OR (${rank} = ${storedRank} AND ${same}))`;
  return isPartial(source, feed) ? sql`(${rank} < ${storedRank} OR (${same}))` : same;
}
function isAtRest({ plan, feed }) {
  return join(
    [sql`o.shape = ${feed.shape}`, when(feed.policy.withdrawsRowsAhead, sql`o.eff <= ${plan.run.horizon}`)],
    " AND "
  );
}
function isKnown(reading, looksBack) {
  return join([isAtRest(reading), coversInstant(reading, looksBack), isSettled(reading, delivered, observed)], " AND ");
}
function coversInstant(reading, looksBack) {
  const { plan, feed, source, shortcuts } = reading;
  if (!feed.policy.clock) return nothing;
  if (feed.policy.isSnapshot && hasOneRowPerKey(source)) return sql`s.eff <= ${newestEff(reading)}`;
  if (shortcuts.keepsSpans) return sql`s.eff BETWEEN ${FIRST_EFF} AND ${newestEff(reading)}`;
  if (!looksBack) return sql`s.eff = ${newestEff(reading)}`;
  return sql`(${join([hasInstant(sql`o`, sql`s.eff`), wasSweptAt(plan, feed.shape, sql`s.eff`)], " OR ")})`;
}
function isSwept(reading) {
  const { plan, feed, sweep } = reading;
  if (!sweep) return nothing;
  const isRepeat = [
    // An end that must wait for its instant is found among the news.
    ...sweep.eff > plan.run.time ? feed.endSlots.map((slot) => sql`${delivered(slot)} IS NULL`) : [],
    sql`s.eff = ${timestamp(sweep.eff)}`,
    hasSameRank(reading),
    sameIn(feed.slots, delivered, observed)
  ];
  return join([followsSweepsOf(feed.shape), ...isRepeat], " AND ");
}
function isAccountedFor(reading) {
  return join(
    [isSettled(reading, delivered, inRow(sql`e`)), when(reading.feed.policy.isSnapshot, isAtRest(reading))],
    " AND "
  );
}
function byLookup({ plan, feed }, isEarlier) {
  return sql`
    (SELECT ${hasInstant(sql`e`, sql`s.eff`)} AND ${isEarlier}
     FROM ${plan.tables.earlier} e
     WHERE e.key = s.key AND e.eff >= s.eff AND e.shape = ${feed.shape} AND e.replaced IS NULL
     ORDER BY e.key USING ~<~, e.eff LIMIT 1)`;
}
function byHashing({ plan, feed }, isEarlier) {
  return sql`
    EXISTS (
      SELECT FROM (
        ${earlierInstants(plan, feed.shape, feed.slots)}
      ) e
      WHERE e.key = s.key AND e.eff = s.eff AND ${isEarlier}
    )`;
}
function onlyGainsEnd(slots, eff, row, stored) {
  if (!slots.includes(END_SLOT)) return sql`false`;
  const others = slots.filter((slot) => slot !== END_SLOT);
  const isSame = sameIn(others, withoutNullTarget(row), withoutNullTarget(stored));
  return sql`(${stored(END_SLOT)} IS NULL AND ${row(END_SLOT)} IS NOT NULL AND (${row(END_SLOT)} <= ${eff} OR ${isSame}))`;
}

// src/load/store/merge.ts
function* merge(plan, offer) {
  const { changes, corrections } = onlyRow(
    yield* byIndex(merging(plan, offer))
  );
  const hasChanged2 = changes > 0;
  return { paths: ["merge"], corrections, hasChanged: hasChanged2, hasStaleTimelines: hasChanged2, hasStaleLinks: hasChanged2 };
}
function merging(plan, offer) {
  const { tables, run, observedSlots: slots } = plan;
  const offered = inRow(sql`n`);
  const fresh = prefixed("new");
  const paired = sql`
    SELECT o.*, ${withSlots(nothing, ["key", "feed", "shape", "eff", "rank", ...offer.slots], named(offered, fresh))},
      n.key IS NOT NULL AND (o.key IS NULL OR NOT (${offer.isSettled})) AS is_news
    FROM placed n FULL JOIN stored o ON o.key = n.key AND o.eff = n.eff AND o.shape = n.shape AND o.feed = n.feed`;
  const outcome = sql`
    SELECT location, in_newest, is_last, is_withdrawn AND new_key IS NULL OR is_news AS is_replaced, ${observationColumns(plan)}
    FROM paired WHERE location IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, true, false,
      ${withSlots(sql`new_eff, ${run.now}, new_feed, new_shape, new_key, new_rank, NULL, NULL`, slots, only(offer.slots, fresh))}
    FROM paired WHERE is_news`;
  const moving = sql`
    SELECT * FROM (
      SELECT *,
        row_number() OVER (PARTITION BY key COLLATE "C", feed ORDER BY is_replaced, eff DESC, ver DESC) = 1
          AND NOT is_replaced AS is_newest,
        bool_or(is_replaced) OVER (PARTITION BY key COLLATE "C", in_newest, location) AS is_split
      FROM outcome
    ) o
    WHERE location IS NULL OR is_split OR (is_last AND in_newest <> is_newest)`;
  const remove = (table, condition) => sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM moving WHERE ${condition}))`;
  const values = observationColumns(plan, withoutRepeatsIf(sql`is_split`));
  const intoNewest = sql`
    INSERT INTO ${tables.newest} (${observationColumns(plan)})
    SELECT ${values} FROM moving WHERE is_newest AND ${countOf(sql`out_of_newest`)} >= 0`;
  const intoEarlier = sql`
    INSERT INTO ${tables.earlier} (replaced, ${observationColumns(plan)})
    SELECT CASE WHEN is_replaced THEN ${run.now} END, ${values} FROM moving WHERE NOT is_newest`;
  const touched = sql`SELECT key, min(eff) FROM moving WHERE location IS NULL OR is_replaced GROUP BY key`;
  const differs2 = sql`NOT (${sameIn(offer.slots, withoutNullTarget(bare), withoutNullTarget(fresh))})
    AND NOT ${onlyGainsEnd(offer.slots, sql`eff`, fresh, bare)}`;
  return withCtes(
    [
      cte(sql`offered`, offer.rows, true),
      cte(sql`stored`, storedInstants(plan, offer), true),
      cte(sql`placed`, offer.placed),
      cte(sql`paired`, paired, true),
      cte(sql`outcome`, outcome),
      cte(sql`moving`, moving, true),
      cte(sql`out_of_newest`, returning(remove(tables.newest, sql`in_newest`))),
      cte(sql`out_of_earlier`, remove(tables.earlier, sql`NOT in_newest`)),
      cte(sql`into_newest`, intoNewest),
      cte(sql`into_earlier`, intoEarlier),
      cte(sql`touched`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(plan.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE touched`))
    ],
    sql`
      SELECT ${countOf(sql`touched`)} AS changes,
        ${countOf(sql`paired WHERE is_news AND location IS NOT NULL AND ${differs2}`)} AS corrections`
  );
}
function storedInstants(plan, { feeds, withdraws, looksBack }) {
  const { tables, run } = plan;
  const select = (table, inNewest, ...conditions) => sql`
    SELECT ctid AS location, ${inNewest} AS in_newest, ${observationColumns(plan)} FROM ${table} o
    WHERE ${join([sql`key = k.key`, isIn(sql`feed`, feeds), ...conditions], " AND ")}`;
  const withdrawn = withdraws ? sql`${isIn(sql`shape`, withdraws)} AND eff > ${run.horizon} AND eff <> ALL (coalesce(still_ahead, '{}'))` : sql`false`;
  const kept = withSlots(
    sql`location, in_newest, feed, shape, o.key, rank, repeat_effs, repeat_vers`,
    plan.observedSlots
  );
  return sql`
    SELECT *, eff = last_eff AS is_last, ${withdrawn} AS is_withdrawn
    FROM (
      SELECT ${kept}, still_ahead, eff AS last_eff, ${EACH_INSTANT}
      FROM (
        SELECT key, min(eff) AS since, array_agg(eff) FILTER (WHERE eff > ${run.horizon}) AS still_ahead
        FROM offered GROUP BY key
      ) k CROSS JOIN LATERAL (
        ${select(newestObservations(plan), sql`true`)}
        UNION ALL
        ${select(tables.earlier, sql`false`, sql`replaced IS NULL`, when(!withdraws && !looksBack, sql`eff >= k.since`))}
        OFFSET 0
      ) o
    ) o`;
}

// src/load/store/confirm.ts
var END2 = bare(END_SLOT);
var CONTRADICTED = sql`pg_temp.dmdl_contradicted`;
var CONFIRMED = sql`pg_temp.dmdl_confirmed`;
function spokenUntil({ endsUntil }, eff = sql`eff`) {
  return sql`greatest(${eff}, CASE WHEN ${END2} <= ${endsUntil} THEN ${END2} END)`;
}
function answerableFrom(run) {
  return spokenUntil(run, sql`least(eff, ver)`);
}
function differs({ layout, relationships }, feed, past) {
  const subjects = [...layout.columns, ...relationships.map(({ typeKey, slot }) => ({ key: typeKey, slot }))];
  const cases = past.map(({ shape, covers }) => {
    const slots = subjects.filter(({ key }) => covers.includes(key) && feed.covers.includes(key)).map(({ slot }) => slot);
    return sql`WHEN ${shape} THEN NOT (${sameIn(slots, inRow(sql`p`), inRow(sql`o`))})`;
  });
  return sql`(p.${END2} IS NOT NULL OR o.${END2} IS NOT NULL OR CASE p.shape ${join(cases, "\n")} END)`;
}
function* findContradicted(plan, feed, past) {
  const { run, tables } = plan;
  const isRecent = sql`${spokenUntil(run)} > (SELECT min(ver) FROM ${tables.newest} WHERE shape = ${feed.shape})`;
  const fixed = sql`key, shape, ${spokenUntil(run)} AS until, ${answerableFrom(run)} AS since`;
  const keys = sql`
    SELECT o.key, o.eff > ${run.horizon} AS is_ahead FROM ${newestObservations(plan)} o JOIN (
      ${liveObservations(plan, withSlots(fixed, plan.observedSlots), isIn(sql`shape`, numbersOf(past)), isRecent)}
    ) p ON p.key = o.key AND o.shape = ${feed.shape}
    GROUP BY o.key, o.eff, o.ver
    HAVING o.eff > ${run.horizon}
      OR max(since) > o.ver AND bool_or(until > greatest(o.eff, o.ver) AND ${differs(plan, feed, past)})`;
  return (yield* byScan(refill(CONTRADICTED, sql`key varchar, is_ahead boolean`, keys))).rowCount;
}
function* confirmContradicted(plan, source) {
  const [feed] = source.table.feeds;
  const kept = sql`SELECT key FROM ${CONTRADICTED} o WHERE NOT is_ahead AND ${isInTable(plan, source)}`;
  const { rowCount: count } = yield* byNarrowScan(refill(CONFIRMED, sql`key varchar`, kept));
  if (count === 0) return { count, outcome: {} };
  const outcome = yield* merge(plan, {
    rows: sql`
      SELECT o.* FROM ${CONFIRMED} d CROSS JOIN LATERAL (
        SELECT ${withSlots(sql`key, feed, shape, eff, rank`, feed.slots)} FROM ${newestObservations(plan)} o
        WHERE key = d.key AND feed = ${feed.id} OFFSET 0
      ) o`,
    slots: feed.slots,
    feeds: [feed.id],
    placed: sql`TABLE offered`,
    isSettled: sql`false`
  });
  const { endedBefore: closed } = yield* countEndedAmong(plan, feed, CONFIRMED);
  return { count, outcome: { ...outcome, closed } };
}

// src/load/derive/ends.ts
var END3 = bare(END_SLOT);
var AGE = sql`interval '9000000 hours'`;
function eventsOf(plan, observed2, slots, others = []) {
  const events = (...parts) => cte(sql`events`, join([...parts, ...others], "\nUNION ALL\n"));
  if (!plan.layout.keepsEnds) return [events(observed2(slots))];
  const lives = allLives(plan);
  const past = numbersOf(plan.shapes.filter((shape) => isPast(plan, shape)));
  const ver = past.length > 0 ? sql`CASE WHEN kind = 'row' AND ${isIn(sql`origin`, past)} THEN ver - 2 * ${AGE} ELSE ver END` : sql`ver`;
  const moved = lives.filter((life) => life.past.length > 0 && tableStateOf(plan.state, life.dataKey).isSnapshot);
  const wanted = [...slots, END_SLOT];
  const rows = join(
    [
      sql`SELECT ${withSlots(sql`key, eff, ${ver} AS ver, kind, origin`, wanted)} FROM observed`,
      when(moved.length > 0, sql`SELECT ${withSlots(sql`key, eff, ver, kind, origin`, wanted)} FROM outlasting`)
    ],
    "\nUNION ALL\n"
  );
  return [
    cte(sql`observed`, withoutCorrectedAhead(plan, lives, observed2(wanted), wanted), true),
    when(moved.length > 0, cte(sql`outlasting`, outlasting(plan, moved, wanted), true)),
    events(
      sql`SELECT ${withSlots(sql`key, eff, ver, kind, origin`, slots)} FROM (${rows}) o WHERE (${END3} <= eff) IS NOT TRUE`,
      ends(plan, lives, rows, slots),
      when(moved.length > 0, endsAhead(plan, slots))
    )
  ];
}
function withoutCorrectedAhead({ run }, lives, rows, slots) {
  const shapes = lives.flatMap(({ own, past }) => [...own, ...past]);
  const remapped = [...groupBy(shapes, ({ feed }) => feed)].filter(([, ofFeed2]) => ofFeed2.length > 1);
  if (remapped.length === 0) return rows;
  const feeds = remapped.map(([feed, ofFeed2]) => sql`WHEN ${isIn(sql`origin`, numbersOf(ofFeed2))} THEN ${feed}`);
  const columns = withSlots(sql`key, eff, ver, kind, origin`, slots);
  return sql`
    WITH stored AS MATERIALIZED (
      ${rows}
    )
    SELECT ${columns} FROM stored WHERE eff <= ${run.endsUntil}
    UNION ALL
    SELECT ${columns} FROM (
      SELECT *, max(ver) FILTER (WHERE feed IS NOT NULL AND ${END3} <= eff) OVER (PARTITION BY key, feed, eff) AS gone_since
      FROM (SELECT *, CASE WHEN kind <> 'row' THEN NULL ${join(feeds, "\n")} END AS feed FROM stored WHERE eff > ${run.endsUntil}) r
    ) r WHERE (ver < gone_since) IS NOT TRUE`;
}
function lifeOf(lives) {
  const cases = lives.map(({ own, past }, index) => sql`WHEN ${isIn(sql`origin`, numbersOf(own, past))} THEN ${index}`);
  return sql`CASE WHEN kind <> 'row' THEN NULL ${join(cases, "\n")} END`;
}
function ends({ run }, lives, rows, slots) {
  const instants = sql`
    CASE
      WHEN ${END3} IS NULL OR next_start = eff THEN NULL
      WHEN ${END3} <= eff THEN ${goneInstants(sql`eff`, END3)}
      WHEN next_start IS NULL OR next_start > ${END3} THEN ARRAY[${END3}]
    END`;
  const followed = (more) => sql`
    SELECT ${join([sql`*, lead(eff) OVER (PARTITION BY key, life ORDER BY eff, ver) AS next_start`, more])}
    FROM (SELECT *, ${lifeOf(lives)} AS life FROM (${rows}) r) r WHERE life IS NOT NULL`;
  const past = lives.flatMap((life) => numbersOf(life.past));
  const isOfPast = isIn(sql`origin`, past);
  const reachesBack = sql`bool_or(${isOfPast} AND ${END3} < eff AND isfinite(${END3})) OVER (PARTITION BY key, life) AS reaches_back`;
  const mayEnd = sql`${END3} IS NOT NULL AND (${END3} > eff AND next_start <= ${END3}) IS NOT TRUE`;
  const counting = past.length === 0 ? sql`SELECT key, ver, origin, unnest(${instants}) AS at FROM (${followed(nothing)}) r WHERE ${mayEnd}` : sql`
        SELECT * FROM (
          SELECT *, bool_or(is_row) OVER (PARTITION BY key, life, at) AS has_own_row FROM (
            SELECT key, life, ver, origin, unnest(own || instants) AS at, unnest(array_fill(true, ARRAY[cardinality(own)])) AS is_row
            FROM (
              SELECT *, ${instants} AS instants, CASE WHEN reaches_back AND NOT ${isOfPast} THEN ARRAY[eff] ELSE '{}' END AS own
              FROM (${followed(reachesBack)}) r WHERE ${mayEnd} OR reaches_back
            ) r
          ) r
        ) r WHERE is_row IS NULL AND (has_own_row AND ${isOfPast}) IS NOT TRUE`;
  return sql`
    SELECT ${withSlots(sql`key, at, ver + ${AGE}, 'end', origin`, slots, nullOf)} FROM (
      ${counting}
    ) r WHERE at <= ${run.endsUntil}`;
}
function outlasting({ run }, lives, slots) {
  const isOfPast = isIn(
    sql`origin`,
    lives.flatMap(({ past }) => numbersOf(past))
  );
  const living = sql`(SELECT *, ${lifeOf(lives)} AS life FROM observed) r WHERE life IS NOT NULL`;
  return sql`
    SELECT ${withSlots(sql`key, past_until AS eff, ver, kind, origin, ${statedEnd(sql`eff`, END3)} AS ended`, slots)} FROM (
      SELECT *, lead(eff) OVER own AS next_eff, lead(ver) OVER own AS next_ver FROM ${living} AND NOT ${isOfPast}
      WINDOW own AS (PARTITION BY key, life ORDER BY eff, ver)
    ) r FULL JOIN (
      SELECT key, life, max(${spokenUntil(run)}) AS past_until, max(${answerableFrom(run)}) AS answerable
      FROM ${living} AND ${isOfPast} GROUP BY key, life
    ) p USING (key, life)
    WHERE CASE WHEN eff < past_until AND ver >= answerable THEN next_eff IS NULL OR next_eff > past_until AND next_ver > ver END`;
}
function endsAhead({ run }, slots) {
  return sql`
    SELECT ${withSlots(sql`key, eff, ver + ${AGE}, 'end', origin`, slots, nullOf)}
    FROM outlasting WHERE eff > ${run.endsUntil} AND ended <= ${run.endsUntil}`;
}

// src/load/derive/events.ts
init_define_navigator();

// src/load/derive/scope.ts
init_define_navigator();
var allKeys = (select) => select(() => nothing);
var staleKeys = (select) => sql`
  SELECT r.* FROM stale k CROSS JOIN LATERAL (
    ${select((key) => sql`${key} = k.key`)}
    OFFSET 0
  ) r`;

// src/load/derive/events.ts
function firstEvents(plan, slots) {
  return asEvents(liveObservations(plan, withSlots(sql`key, ${FIRST_EFF} AS eff, ver, shape`, slots)), slots);
}
function isOneToOne({ shapes, layout }) {
  return shapes.length === 1 && !layout.keepsEnds;
}
function staleEvents(plan, slots) {
  const columns = withSlots(sql`key, ${EACH_INSTANT}, shape, k.since`, slots);
  const rows = staleKeys((matches) => liveObservations(plan, columns, matches(sql`key`), sql`eff >= k.since`));
  return sql`${asEvents(rows, slots)} WHERE eff >= since`;
}
function eventsWithoutIdleRepeats(plan, slots) {
  return asEvents(
    staleKeys((matches) => withoutIdleRepeats(plan, slots, matches(sql`key`))),
    slots
  );
}
function asEvents(rows, slots) {
  const kind = sql`CASE WHEN ${isOpen(sql`shape`)} THEN 'row' ELSE 'close' END`;
  const fixed = sql`key::text COLLATE "C" AS key, eff, ver, ${kind} AS kind, ${originOf(sql`shape`)} AS origin`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(withoutNullTarget(bare)))} FROM (
      ${rows}
    ) o`;
}
function askingEvents(instants, slots) {
  if (instants.length === 0) return nothing;
  const fixed = sql`key::text COLLATE "C", eff, 'infinity'::timestamp, 'ask', NULL::integer`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(nullOf))} FROM (
      SELECT DISTINCT * FROM (
        ${join(instants, "\nUNION ALL\n")}
      ) i
    ) i`;
}
function retirements(suppliers) {
  const times = new Set(suppliers.flatMap(({ retired }) => retired ?? []));
  return [...times].map((time) => sql`SELECT key, ${literal(time)}::timestamp AS eff FROM stale`);
}

// src/load/derive/instants.ts
init_define_navigator();

// src/load/derive/layers.ts
init_define_navigator();
var LAYERS = ["located", "recalled", "sifted", "dated"];
var Layers = class {
  #columns = /* @__PURE__ */ new Map();
  /** Gives the column's name. A value that is asked for twice is computed once. */
  add(layer, value) {
    const column = this.#columns.get(String(value)) ?? {
      layer,
      value,
      name: identifier(`${layer}_${this.#columns.size}`)
    };
    this.#columns.set(String(value), column);
    return column.name;
  }
  /** The value at the last event of which a condition held. PostgreSQL 15 has no IGNORE NULLS, so this counts back to it. */
  recall(value, condition) {
    const back = this.add("located", sql`(n - max(n) FILTER (WHERE ${condition}) OVER in_time)::integer`);
    return this.add("recalled", sql`lag(${value}, ${back}) OVER in_time`);
  }
  /** The events with all the columns, and with `next_eff`, as a `FROM` item. */
  over(events) {
    const numbered = [sql`row_number() OVER in_time AS n`, sql`lead(eff) OVER in_time AS next_eff`];
    const all = [...this.#columns.values()];
    const layers = LAYERS.map(
      (one) => all.flatMap(({ layer, name, value }) => layer === one ? [sql`${value} AS ${name}`] : [])
    );
    return [numbered, ...layers].filter((columns) => columns.length > 0).reduce(
      (from, columns) => sql`
          (
            SELECT ${join([sql`*`, ...columns], ",\n")}
            FROM ${from}
            WINDOW in_time AS (PARTITION BY key ORDER BY eff, ver, origin ROWS UNBOUNDED PRECEDING)
          ) e`,
      events
    );
  }
};

// src/load/derive/instants.ts
var was = prefixed("was");
function hasChanged({ slots }) {
  const names2 = slots.map(({ slot }) => slot);
  return sql`NOT (${sameIn(names2, bare, was)})`;
}
function hasRivals({ slots }) {
  return (slots[0]?.suppliers.length ?? 0) > 1;
}
function dataKeyOf(fact) {
  const first2 = fact.slots[0]?.suppliers[0];
  return hasRivals(fact) ? identifier(`from_${fact.typeKey}`) : first2 ? sql`${first2.dataKey}` : sql`NULL::integer`;
}
function isOf(kind, shapes) {
  return when(shapes.length > 0, sql`kind = ${kind} AND ${isIn(sql`origin`, shapes)}`);
}
function hasObserved({ shapes, endedBy, hiddenBy }) {
  const ends2 = [...endedBy, ...hiddenBy.flat()].filter((shape) => shapes.includes(shape));
  return sql`(${join([isOf(sql`'row'`, shapes), isOf(sql`'end'`, ends2)], " OR ")})`;
}
function speaksFor({ shapes, endedBy, hasClosed, dataKey }) {
  const closes = when(hasClosed, sql`kind = 'close' AND origin = ${dataKey}`);
  return sql`(${join([isOf(sql`'row'`, shapes), isOf(sql`'end'`, endedBy), closes, sql`kind = 'seed'`], " OR ")})`;
}
function isHidden(layers, { hiddenBy }) {
  if (hiddenBy.length === 0) return nothing;
  const lastWords = hiddenBy.map(
    (shapes) => layers.recall(sql`kind`, sql`kind IN ('row', 'end') AND ${isIn(sql`origin`, shapes)}`)
  );
  return sql`(coalesce(${join(lastWords)}) = 'end') IS TRUE`;
}
function outlasts(retired, other) {
  return other !== void 0 && (retired ?? "infinity") > other;
}
function periodSuccessors({ typeKey, periodSources: periodSources2 = [] }, supplier) {
  return periodSources2.filter(({ retired }) => outlasts(retired, supplier.retired)).flatMap(({ dataKey, hasClosed }) => [
    sql`kind = 'link ${typeKey}' AND origin = ${dataKey}`,
    ...hasClosed && dataKey !== supplier.dataKey ? [sql`kind = 'close' AND origin = ${dataKey}`] : []
  ]);
}
function stands(layers, supplier, all, others = []) {
  const { retired, left, dataKey } = supplier;
  const hidden = isHidden(layers, supplier);
  const holdsOut = (since, successors) => {
    if (!since || successors.length === 0) return nothing;
    const isSucceeded = layers.add("located", sql`bool_or(${join(successors, " OR ")}) OVER in_time`);
    return sql`(eff < ${literal(since)} OR NOT ${isSucceeded})`;
  };
  const laterClocks = all.filter((other) => other.dataKey === dataKey && outlasts(other.retired, retired));
  const otherTables = all.filter((other) => other.dataKey !== dataKey && outlasts(other.left, left));
  const conditions = [
    sql`${layers.recall(sql`kind`, speaksFor(supplier))} IN ('row', 'seed')`,
    when(!isNothing(hidden), sql`NOT ${hidden}`),
    holdsOut(retired, laterClocks.map(hasObserved)),
    holdsOut(left, [...otherTables.map((other) => sql`${hasObserved(other)} OR ${speaksFor(other)}`), ...others])
  ];
  return sql`coalesce(${join(conditions, " AND ")}, false)`;
}
function lastSpoke(layers, supplier, values) {
  let counts = speaksFor(supplier);
  if (supplier.loadClockShapes.length > 0) {
    const before = (value) => sql`lag(${value}) OVER in_time`;
    const wasOpen = sql`coalesce(${before(layers.recall(sql`kind`, counts))} = 'row', false)`;
    const isSame = sql`(${join(values)}) IS NOT DISTINCT FROM (${join(values.map(before))})`;
    counts = layers.add(
      "sifted",
      sql`${counts} AND NOT (${isOf(sql`'row'`, supplier.loadClockShapes)} AND ${wasOpen} AND ${isSame})`
    );
  }
  return layers.add("dated", sql`max(eff) FILTER (WHERE ${counts}) OVER in_time`);
}
function contest(layers, fact, suppliers) {
  const entries = suppliers.map((supplier) => {
    const isSame = ({ dataKey, clockChanges }) => dataKey === supplier.dataKey && clockChanges === supplier.clockChanges;
    const values = fact.slots.flatMap(
      ({ slot, suppliers: own }) => own.filter(isSame).map((same) => layers.recall(bare(slot), speaksFor(same)))
    );
    const open3 = stands(layers, supplier, suppliers, periodSuccessors(fact, supplier));
    const hasValue2 = sql`num_nonnulls(${join(values)}) > 0`;
    return { ...supplier, open: open3, hasValue: hasValue2, score: sql`(${open3}, ${lastSpoke(layers, supplier, values)}, ${hasValue2})` };
  });
  return entries.map(({ open: open3, hasValue: hasValue2, score, priority }, index) => {
    const isLowest = priority === entries.at(-1)?.priority;
    const beaten = entries.flatMap((rival, other) => {
      if (rival.priority !== priority || other === index || other < index && isLowest) return [];
      return [other < index ? sql`${score} > ${rival.score}` : sql`${score} >= ${rival.score}`];
    });
    return join([open3, when(!isLowest, hasValue2), ...beaten], " AND ");
  });
}
function stateColumns(layers, fact, shown) {
  return fact.slots.flatMap(({ slot, suppliers }, position) => {
    const [first2, second] = suppliers;
    const lastValue = (supplier) => layers.recall(bare(slot), speaksFor(supplier));
    if (!first2) return [named(nullOf)(slot)];
    if (!second && !fact.periodSources && first2.hiddenBy.length === 0)
      return [sql`${shown(lastValue(first2))} AS ${bare(slot)}`];
    const wins = contest(layers, fact, suppliers);
    const pick = (value) => {
      const cases = suppliers.map((supplier, index) => sql`WHEN ${wins[index]} THEN ${value(supplier)}`);
      return sql`CASE ${join(cases, "\n")} END`;
    };
    const from = when(position === 0 && second, sql`${pick(({ dataKey }) => sql`${dataKey}`)} AS ${dataKeyOf(fact)}`);
    return [sql`${shown(pick(lastValue))} AS ${bare(slot)}`, from];
  });
}
function canLoseKeys({ hasClosed, hiddenBy }) {
  return hasClosed || hiddenBy.length > 0;
}
function isPresent(layers, suppliers) {
  if (!suppliers.some(canLoseKeys)) return layers.add("located", sql`bool_or(kind <> 'ask') OVER in_time`);
  return sql`(${join(
    suppliers.map((supplier) => stands(layers, supplier, suppliers)),
    " OR "
  )})`;
}
function comparedInstants(facts, presence, isOneToOne2 = false) {
  const slots = facts.flatMap((fact) => fact.slots.map(({ slot }) => slot));
  const layers = new Layers();
  const present = isPresent(layers, presence);
  const mayOutlive = presence.some(({ retired }) => retired) && presence.some(canLoseKeys);
  const shown = (value) => mayOutlive ? sql`CASE WHEN ${present} THEN ${value} END` : value;
  const state = [sql`${present} AS present`, ...facts.flatMap((fact) => stateColumns(layers, fact, shown))];
  const instants = isOneToOne2 ? sql`SELECT ${withSlots(sql`key, eff, ver, kind, true AS present`, slots)} FROM events` : sql`
        SELECT ${join([sql`key, eff, ver, kind`, ...state], ",\n")}
        FROM ${layers.over(sql`events`)}
        WHERE next_eff IS DISTINCT FROM eff`;
  return [cte(sql`instants`, instants), cte(sql`compared`, withInstantBefore(sql`instants`, slots))];
}
function withInstantBefore(instants, slots) {
  const before = named((slot) => sql`lag(${bare(slot)}) OVER in_time`, was);
  return sql`
    SELECT ${withSlots(sql`*, lag(present, 1, false) OVER in_time AS was_present`, slots, before)}
    FROM ${instants} WINDOW in_time AS (PARTITION BY key ORDER BY eff)`;
}

// src/load/derive/link-changes.ts
init_define_navigator();

// src/load/derive/link-rows.ts
init_define_navigator();
var END4 = bare(END_SLOT);
var INSTANT = sql`key, target, at, starts, until, ends_all, own, ver`;
function periodsOfRows(plan, scope) {
  return plan.relationships.flatMap(
    ({ typeKey }) => plan.state.tieOrder.filter((dataKey) => tableStateOf(plan.state, dataKey).links?.[typeKey]?.hadRows).map((dataKey) => periods(plan, scope, dataKey, typeKey))
  );
}
function periods(plan, scope, dataKey, typeKey) {
  const { endsUntil } = plan.run;
  const { pastOf, links } = tableStateOf(plan.state, dataKey);
  const stored = (of) => scope((matches) => {
    const conditions = [matches(sql`key`), sql`type_key = ${typeKey} AND data_key = ${of} AND replaced IS NULL`];
    return sql`SELECT * FROM ${plan.tables.linkPeriods} ${whereAll(...conditions)}`;
  });
  const instants = sql`
    SELECT key::text, target::text, eff, true, ${END4}, ${links?.[typeKey]?.replaces ? sql`true` : sql`false`}, false, ver
    FROM (${stored(dataKey)}) p WHERE ${END4} > eff
    UNION ALL
    SELECT key, target, at, false, NULL, target IS NULL, false, ver FROM (${stored(dataKey)}) p,
      unnest(CASE WHEN ${END4} <= eff THEN ${goneInstants(sql`eff`, END4)} WHEN target IS NULL THEN ARRAY[${END4}] END) at
    WHERE at <= ${endsUntil} OR at = eff AND ended IS NOT NULL`;
  const present = pastOf === void 0 ? nothing : presentInstants(plan, scope, pastOf, typeKey, stored(pastOf));
  const isOutlasted = pastOf !== void 0 && tableStateOf(plan.state, pastOf).isSnapshot;
  const ends2 = [
    sql`CASE WHEN until <= ${endsUntil} THEN until END`,
    sql`lead(at) OVER (PARTITION BY key, target ORDER BY at, NOT starts)`,
    sql`
      min(at) FILTER (WHERE ends_all)
        OVER (PARTITION BY key ORDER BY at DESC, own DESC GROUPS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)`,
    when(isOutlasted, sql`CASE WHEN bool_or(own) OVER (PARTITION BY key) THEN greatest(ver, at) END`)
  ];
  return sql`
    SELECT key, ${typeKey}, target, at, eff_to, ${pastOf ?? dataKey} FROM (
      SELECT *, least(${join(ends2, ",\n")}) AS eff_to FROM (
        ${join([instants, present], "\nUNION ALL\n")}
      ) i (${INSTANT})
    ) i WHERE starts AND target IS NOT NULL AND (eff_to IS NULL OR eff_to > at)`;
}
function presentInstants(plan, scope, dataKey, typeKey, periods2) {
  const feeds = livesOf(plan, dataKey).flatMap(({ own }) => own.map(({ feed }) => feed));
  const withSets = plan.shapes.filter(({ covers }) => covers.includes(typeKey)).map(({ shape }) => shape);
  const observed2 = scope(
    (matches) => liveObservations(plan, sql`key, feed, shape, ${END4}, ${EACH_INSTANT}`, matches(sql`key`), isIn(sql`feed`, feeds))
  );
  const [isEnd, hasCome] = [sql`${END4} <= at`, sql`at <= ${plan.run.endsUntil}`];
  const endsAll = sql`
    CASE
      WHEN ${isEnd} THEN ${hasCome} AND (next_row > greatest(at, eff)) IS NOT FALSE
      ELSE ${isClosing(sql`shape`)} OR ${isIn(sql`shape`, withSets)}
    END`;
  const counts = sql`(${isEnd}) IS NOT TRUE OR ${hasCome} OR ended IS NOT NULL`;
  return sql`
    SELECT key, NULL, at, false, NULL, ${endsAll}, true, ver FROM (
      SELECT *, lead(eff) OVER (PARTITION BY key, feed ORDER BY eff, ver) AS next_row FROM (${observed2}) o
    ) o, unnest(ARRAY[eff, ${END4}]) at WHERE isfinite(at)
    UNION ALL
    SELECT key, CASE WHEN ${counts} THEN target END, at, false, NULL, (target IS NULL AND ${isEnd} AND ${hasCome}) IS TRUE, true, ver
    FROM (${periods2}) p, unnest(ARRAY[eff, eff_to, ${END4}]) at WHERE isfinite(at)`;
}

// src/load/derive/link-changes.ts
var COLUMNS = sql`key, type_key, target, eff, change, data_key`;
function linkChanges(plan, scope, sets) {
  const hasPriorities = plan.relationships.some(
    ({ typeKey }) => plan.state.tieOrder.some((dataKey) => priorityOf(plan, dataKey, typeKey) !== 0)
  );
  const periods2 = join(
    [
      sql`
        SELECT key::text, type_key, target::text, eff, eff_to, data_key FROM (
          ${standingPeriods(plan, scope, sql`target IS NOT NULL AND ${isPeriod(plan)}`)}
        ) p`,
      ...periodsOfRows(plan, scope)
    ],
    "\nUNION ALL\n"
  );
  const ofPeriods = sql`
    SELECT key COLLATE "default", type_key, target COLLATE "default", at, change, data_key FROM (
      SELECT *, unnest(ARRAY[eff, eff_to]) AS at, unnest(ARRAY[1, -1]) AS change FROM (
        ${periods2}
      ) p
    ) p WHERE at IS NOT NULL`;
  const all = join([ofPeriods, ...sets.map(hasPriorities ? setPeriods : setChanges)], "\nUNION ALL\n");
  return sql`
    SELECT ${COLUMNS}, NULL::timestamp, NULL::boolean FROM (
      ${hasPriorities ? ofHighestPriority(plan, all) : all}
    ) c (${COLUMNS})`;
}
function standingPeriods({ tables }, scope, condition) {
  return scope(
    (matches) => sql`SELECT * FROM ${tables.linkPeriods} ${whereAll(matches(sql`key`), sql`replaced IS NULL`, condition)}`
  );
}
function setChanges(fact) {
  const select = (set, change2) => sql`
    SELECT key COLLATE "default", ${fact.typeKey}, unnest(${set}), eff, ${change2}, ${dataKeyOf(fact)}
    FROM compared WHERE ${hasChanged(fact)}`;
  return join(
    fact.slots.flatMap(({ slot }) => [select(bare(slot), 1), select(was(slot), -1)]),
    "\nUNION ALL\n"
  );
}
function setPeriods(fact) {
  return sql`
    SELECT key COLLATE "default", ${fact.typeKey}, target, at, change, data_key FROM (
      SELECT key, eff, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to, ${dataKeyOf(fact)} AS data_key,
        ${join(fact.slots.map(({ slot }) => bare(slot)))} AS targets
      FROM compared
    ) s, unnest(targets) target, LATERAL (VALUES (eff, 1), (eff_to, -1)) c (at, change) WHERE at IS NOT NULL`;
}
function ofHighestPriority(plan, changes) {
  const priorities = plan.relationships.flatMap(
    ({ typeKey }) => plan.state.tieOrder.map((dataKey) => sql`(${typeKey}, ${dataKey}, ${priorityOf(plan, dataKey, typeKey)})`)
  );
  return sql`
    WITH ranked AS MATERIALIZED (
      SELECT * FROM (
        ${changes}
      ) c (${COLUMNS}) JOIN (VALUES ${join(priorities)}) p (type_key, data_key, priority) USING (type_key, data_key)
    ),
    links AS MATERIALIZED (SELECT DISTINCT key, type_key, priority, target FROM ranked),
    outranking AS (
      SELECT key, type_key, l.priority, eff, sum(change) AS change
      FROM (SELECT DISTINCT key, type_key, priority FROM links) l JOIN ranked r USING (key, type_key)
      WHERE r.priority > l.priority GROUP BY 1, 2, 3, 4
    )
    SELECT key, type_key, target, eff, CASE WHEN holds THEN 1 ELSE -1 END, data_key FROM (
      SELECT *, lag(holds, 1, false) OVER so_far AS held FROM (
        SELECT key, type_key, priority, target, eff, min(min(data_key)) OVER so_far AS data_key,
          sum(sum(own)) OVER so_far > 0 AND sum(sum(higher)) OVER so_far = 0 AS holds
        FROM (
          SELECT key, type_key, priority, target, eff, change AS own, 0 AS higher, data_key FROM ranked
          UNION ALL
          SELECT key, type_key, priority, target, eff, 0, change, NULL FROM links JOIN outranking USING (key, type_key, priority)
        ) c GROUP BY 1, 2, 3, 4, 5
        WINDOW so_far AS (PARTITION BY key, type_key, priority, target ORDER BY eff)
      ) c WINDOW so_far AS (PARTITION BY key, type_key, priority, target ORDER BY eff)
    ) c WHERE holds <> held`;
}

// src/load/derive/links.ts
var STALE_LINK_KEYS = sql`SELECT DISTINCT key, '-infinity'::timestamp AS since FROM ${STALE_LINKS}`;
function setsOf(plan) {
  const facts = linkFacts(plan).filter(({ slots }) => slots.some(({ suppliers }) => suppliers.length > 0));
  return { facts, slots: facts.flatMap((fact) => fact.slots.map(({ slot }) => slot)) };
}
function leavesOutIdleRepeats(plan) {
  const { facts } = setsOf(plan);
  return facts.length > 0 && skipsIdleRepeats(plan, facts);
}
function deriveFirstLinks(plan) {
  const { facts, slots } = setsOf(plan);
  const sets = [
    ...eventsOf(plan, (some) => firstEvents(plan, some), slots),
    ...comparedInstants(facts, [], isOneToOne(plan))
  ];
  return recordLinks(plan, allKeys, facts.length > 0 ? sets : []);
}
function deriveStaleLinks(plan) {
  const { facts, slots } = setsOf(plan);
  const suppliers = facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.suppliers));
  const observed2 = leavesOutIdleRepeats(plan) ? eventsWithoutIdleRepeats : staleEvents;
  const others = [
    ...facts.filter(({ periodSources: periodSources2 }) => periodSources2?.length).map((fact) => firstPeriodEvents(plan, fact, slots)),
    askingEvents(retirements(suppliers), slots)
  ];
  const sets = [...eventsOf(plan, (some) => observed2(plan, some), slots, others), ...comparedInstants(facts, [])];
  return recordLinks(plan, staleKeys, [cte(sql`stale`, STALE_LINK_KEYS, true), ...facts.length > 0 ? sets : []]);
}
function recordLinks(plan, scope, ctes) {
  const records = linkRecordsOf(plan.run.schemas, plan.relationships);
  const recorded2 = records.map(
    ({ table, sourceColumn, targetColumn }) => scope(
      (matches) => sql`
        SELECT ${sourceColumn}, type_key::integer, ${targetColumn}, eff_tmstp, 0, data_key::integer, ver_tmstp, row_st = 'Y'
        FROM ${table} ${whereAll(matches(sourceColumn))}`
    )
  );
  const changes = join([linkChanges(plan, scope, setsOf(plan).facts), ...recorded2], "\nUNION ALL\n");
  const lacking2 = sql`
    SELECT * FROM (
      SELECT *, sum(change) OVER so_far > 0 AS holds, sum(change) OVER so_far - change > 0 AS held
      FROM (
        SELECT key COLLATE "C" AS key, type_key, target COLLATE "C" AS target, eff, sum(change)::integer AS change,
          min(data_key) AS data_key,
          CASE WHEN count(ver) > 0 THEN coalesce(max(ver) FILTER (WHERE is_yes) = max(ver), false) END AS on_record
        FROM changes GROUP BY 1, 2, 3, 4
      ) instants
      WINDOW so_far AS (PARTITION BY key, type_key, target ORDER BY eff)
    ) instants
    WHERE holds <> coalesce(on_record, held)`;
  const inserts = records.map((record, index) => ({
    name: identifier(`into_x_${index}`),
    insert: insertLinkRecords(plan.run, record, sql`lacking WHERE ${isIn(sql`type_key`, record.typeKeys)}`)
  }));
  return withCtes(
    [
      ...ctes,
      cte(sql`changes (key, type_key, target, eff, change, data_key, ver, is_yes)`, changes),
      cte(sql`lacking`, lacking2, true),
      ...inserts.map(({ name, insert }) => cte(name, returning(insert)))
    ],
    sql`SELECT ${countOf(...inserts.map(({ name }) => name))} AS "rowsWritten"`
  );
}
function firstPeriodEvents(plan, { typeKey }, slots) {
  return sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", min(eff), '-infinity', 'link ${typeKey}', data_key`, slots, nullOf)} FROM (
      ${standingPeriods(plan, staleKeys, sql`type_key = ${typeKey}`)}
    ) p GROUP BY key, data_key`;
}

// src/load/derive/current-links.ts
function holding(schemas, relationships, scope) {
  const rows = linkRecordsOf(schemas, relationships).map(
    ({ table, sourceColumn, targetColumn, typeKeys }) => scope(
      (matches) => sql`
        SELECT ${sourceColumn} COLLATE "C" AS key, type_key::integer, ${targetColumn} COLLATE "C" AS target,
          eff_tmstp AS eff, ver_tmstp AS ver, row_st = 'Y' AS holds
        FROM ${table} ${whereAll(matches(sourceColumn), isIn(sql`type_key`, typeKeys))}`
    )
  );
  return sql`
    SELECT key, type_key, target, min(eff) AS eff FROM (
      SELECT *, max(eff) FILTER (WHERE NOT holds) OVER (PARTITION BY key, type_key, target) AS last_break
      FROM (
        SELECT DISTINCT ON (key, type_key, target, eff) * FROM (
          ${join(rows, "\nUNION ALL\n")}
        ) x ORDER BY key, type_key, target, eff, ver DESC
      ) x
    ) x
    WHERE last_break IS NULL OR eff > last_break
    GROUP BY key, type_key, target`;
}
function insertCurrentLinks(links, rows) {
  return sql`
    INSERT INTO ${links} (key, type_key, target, eff)
    SELECT key, type_key, target, eff FROM ${rows}`;
}
function fillLinks(schemas, links, relationships) {
  return withCtes(
    [cte(sql`holding`, holding(schemas, relationships, allKeys))],
    insertCurrentLinks(links, sql`holding`)
  );
}
function refreshLinks(schemas, links, relationships) {
  const typeKeys = relationships.map(({ typeKey }) => typeKey);
  const held = staleKeys(
    (matches) => sql`SELECT ctid AS location, * FROM ${links} WHERE ${matches(sql`key`)} AND ${isIn(sql`type_key`, typeKeys)}`
  );
  const differing2 = sql`
    SELECT n.*, o.location FROM holding n FULL JOIN (
      ${held}
    ) o ON o.key = n.key AND o.type_key = n.type_key AND o.target = n.target AND o.eff = n.eff
    WHERE n.key IS NULL OR o.key IS NULL`;
  const remove = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE key IS NULL))`;
  return withCtes(
    [
      cte(sql`stale`, STALE_LINK_KEYS, true),
      cte(sql`holding`, holding(schemas, relationships, staleKeys)),
      cte(sql`differing`, differing2, true),
      cte(sql`removed`, remove)
    ],
    insertCurrentLinks(links, sql`differing WHERE location IS NULL`)
  );
}

// src/load/derive/only-targets.ts
init_define_navigator();

// src/warehouse/only-targets.ts
init_define_navigator();
var NO_TARGET = sql`''`;
function relationshipsToMany({ entities }) {
  const tables = entities.flatMap((entity) => entity.tables);
  const links = tables.flatMap((table) => table.links.filter(({ many }) => many || table.isLinkTable));
  return new Set(links.map(({ relationship }) => relationship));
}
function keepingOnlyTarget(relationships) {
  return relationships.filter(({ keepsOnlyTarget }) => keepsOnlyTarget);
}
function onlyTargetName({ typeKey }) {
  return `only_target_${typeKey}`;
}
function isOnlyTargetName(name) {
  return /^only_target_\d+$/.test(name);
}
function onlyTargetColumn(relationship) {
  return identifier(onlyTargetName(relationship));
}
function onlyTargetColumns(relationships, row) {
  return join(relationships.map(onlyTargetColumn).map((column) => row ? sql`${row}.${column}` : column));
}
function onlyTarget(count, target) {
  return sql`CASE ${count} WHEN 0 THEN ${NO_TARGET} WHEN 1 THEN nullif(${target}, ${NO_TARGET}) END`;
}
function onlyTargetsOfLinks(relationships) {
  const columns = relationships.map((relationship) => {
    const ofIt = sql`FILTER (WHERE type_key = ${relationship.typeKey})`;
    return sql`${onlyTarget(sql`count(*) ${ofIt}`, sql`max(target) ${ofIt}`)} AS ${onlyTargetColumn(relationship)}`;
  });
  return join(columns, ",\n");
}

// src/load/derive/only-targets.ts
var STALE_KEYS = sql`SELECT key FROM ${STALE_TIMELINES} UNION ALL SELECT key FROM ${STALE_LINKS}`;
function* refreshOnlyTargets({ tables, relationships }, keys) {
  const kept = keepingOnlyTarget(relationships);
  if (kept.length === 0) return;
  const [held, wanted] = [onlyTargetColumns(kept, sql`c`), onlyTargetColumns(kept, sql`l`)];
  yield* byIndex(sql`
    WITH differing AS MATERIALIZED (
      SELECT c.location, l.* FROM (SELECT key FROM (${keys}) k GROUP BY key ORDER BY key COLLATE "C") k
      CROSS JOIN LATERAL (SELECT ctid AS location, * FROM ${tables.current} WHERE key = k.key OFFSET 0) c
      CROSS JOIN LATERAL (SELECT ${onlyTargetsOfLinks(kept)} FROM ${tables.links} WHERE key = k.key) l
      WHERE ROW(${held}) IS DISTINCT FROM ROW(${wanted})
    )
    UPDATE ${tables.current} c SET (${onlyTargetColumns(kept)}) = ROW(${wanted}) FROM differing l WHERE c.ctid = l.location`);
}
function insertFirstCurrent({ tables, relationships }, columns, rows) {
  const kept = keepingOnlyTarget(relationships);
  if (kept.length === 0) {
    return sql`
      INSERT INTO ${tables.current} (${columns})
      ${rows}`;
  }
  const targets = kept.map((one) => sql`CASE WHEN l.key IS NULL THEN ${NO_TARGET} ELSE l.${onlyTargetColumn(one)} END`);
  return sql`
    INSERT INTO ${tables.current} (${columns}, ${onlyTargetColumns(kept)})
    SELECT r.*, ${join(targets)} FROM (
      ${rows}
    ) r FULL JOIN (
      SELECT key COLLATE "C" AS key, ${onlyTargetsOfLinks(kept)} FROM ${tables.links} GROUP BY 1
    ) l ON l.key = r.key
    WHERE (r.key IS NULL) IS FALSE`;
}

// src/load/derive/timeline-rows.ts
init_define_navigator();
function timelineColumns({ valueSlots }, row = bare) {
  return withSlots(nothing, ["eff", "ver", "present", "key", ...valueSlots], row);
}
function newValues({ run, valueSlots }) {
  return withSlots(sql`eff, ${run.now}, present, key`, valueSlots);
}
function intoPast(plan, rows, condition) {
  return sql`
    INSERT INTO ${plan.tables.past} (eff_to, ended, ${timelineColumns(plan)})
    SELECT eff_to, ${plan.run.now}, ${newValues(plan)} FROM ${rows} WHERE ${condition}`;
}
function insertRows(plan, rows, intoCurrent) {
  return [cte(sql`into_current`, intoCurrent), cte(sql`into_past`, intoPast(plan, rows, sql`eff_to IS NOT NULL`))];
}
function insertFirstRows(plan, rows) {
  const last = sql`SELECT ${newValues(plan)} FROM ${rows} WHERE eff_to IS NULL`;
  return insertRows(plan, rows, insertFirstCurrent(plan, timelineColumns(plan), last));
}
function replaceRows(plan) {
  const { tables, run, valueSlots: slots } = plan;
  const [wanted, held, old] = [inRow(sql`w`), inRow(sql`h`), prefixed("old")];
  const heldColumns = withSlots(
    nothing,
    ["location", "eff_to", "eff", "ver", "present", "key", ...slots],
    named(held, old)
  );
  const paired = sql`
    SELECT * FROM (
      SELECT w.*, ${heldColumns},
        w.key IS NOT NULL AND h.key IS NOT NULL AND ${sameIn(["present", ...slots], wanted, held)} AS is_same
      FROM wanted w FULL JOIN (SELECT * FROM held WHERE is_live) h ON h.key = w.key AND h.eff = w.eff
    ) p
    WHERE NOT (is_same AND eff_to IS NOT DISTINCT FROM old_eff_to)`;
  const onlyAdds = sql`eff_to IS NOT NULL AND old_location IS NULL`;
  const differing2 = sql`
    SELECT *,
      max(old_location) FILTER (WHERE old_eff_to IS NULL) OVER whole_key AS leaving_current,
      bool_or(key IS NOT NULL AND eff_to IS NULL) OVER whole_key AS gets_current
    FROM paired WHERE NOT (${onlyAdds})
    WINDOW whole_key AS (PARTITION BY coalesce(key, old_key))`;
  const retire = sql`
    INSERT INTO ${tables.past} (eff_to, ended, replaced, ${timelineColumns(plan)})
    SELECT CASE WHEN is_same THEN eff_to ELSE old_eff END, ${run.now}, CASE WHEN NOT is_same THEN ${run.now} END,
      ${timelineColumns(plan, old)}
    FROM differing WHERE old_location IS NOT NULL AND old_eff_to IS NULL`;
  const replace = sql`
    UPDATE ${tables.past} SET replaced = ${run.now}
    WHERE ctid = ANY (ARRAY(SELECT old_location FROM differing WHERE old_eff_to IS NOT NULL))`;
  const overwrite = sql`
    UPDATE ${tables.current} c
    SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM arriving n WHERE n.eff_to IS NULL AND c.ctid = n.leaving_current`;
  const remove = sql`
    DELETE FROM ${tables.current} WHERE ctid = ANY (ARRAY(SELECT leaving_current FROM differing WHERE NOT gets_current))`;
  const start = sql`
    INSERT INTO ${tables.current} (${timelineColumns(plan)})
    SELECT ${newValues(plan)} FROM arriving WHERE eff_to IS NULL AND leaving_current IS NULL`;
  return [
    cte(sql`paired`, paired, true),
    cte(sql`added`, intoPast(plan, sql`paired`, onlyAdds)),
    cte(sql`differing`, differing2, true),
    cte(
      sql`arriving`,
      sql`SELECT * FROM differing WHERE key IS NOT NULL AND NOT (is_same AND old_eff_to IS NULL)`,
      true
    ),
    cte(sql`retired`, retire),
    cte(sql`replaced`, replace),
    cte(sql`overwritten`, overwrite),
    cte(sql`removed`, remove),
    ...insertRows(plan, sql`arriving`, start)
  ];
}

// src/load/store/set-aside.ts
init_define_navigator();
var IS_MARK = sql`shape = 0`;
function keepsPeriods(layout, entity) {
  return outgoingOf(layout, entity).length > 0;
}
function periodColumns(layout) {
  const ends2 = endSlotsOf(layout).flatMap((slot) => [slot, "rank"]);
  return ["eff", "ver", "eff_to", "ended", "type_key", "data_key", "key", "target", ...ends2];
}
function gatherObservations(observations, ofKeys, replaced = sql`NULL`) {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (DELETE FROM ${newest} WHERE ${ofKeys} RETURNING *)
    INSERT INTO ${earlier} (replaced, ${observationColumns(observations)})
    SELECT ${replaced}, ${observationColumns(observations, caughtUp(observations))} FROM moved o;`;
}
function electNewest(observations, ofKeys) {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (
      DELETE FROM ${earlier} WHERE ctid = ANY (ARRAY(
        SELECT DISTINCT ON (key COLLATE "C", feed) ctid FROM ${earlier} WHERE ${ofKeys} AND replaced IS NULL
        ORDER BY key COLLATE "C", feed, eff DESC, ver DESC, shape DESC))
      RETURNING *
    )
    INSERT INTO ${newest} (${observationColumns(observations)}) SELECT ${observationColumns(observations)} FROM moved;`;
}
function setAside(plan, keys, standing, retracted) {
  const { tables, run, layout } = plan;
  const copy = (table, columns, rows) => sql`INSERT INTO ${table} (replaced, ${columns}) SELECT ${run.now}, ${columns} FROM ${rows}`;
  const standingPeriods2 = sql`${tables.linkPeriods} WHERE key = ANY (ARRAY(TABLE fresh)) AND replaced IS NULL`;
  const periods2 = copy(tables.linkPeriods, withSlots(nothing, periodColumns(layout)), standingPeriods2);
  const marks = sql`
    INSERT INTO ${tables.earlier} (replaced, eff, ver, feed, shape, key)
    SELECT ${run.now}, eff, ${run.now}, 0, 0, key FROM fresh, unnest(${retracted ?? sql`ARRAY[${run.now}]`}) eff`;
  return [
    cte(sql`fresh`, keys, true),
    when(keepsPeriods(run.layout, layout), cte(sql`periods_aside`, periods2)),
    cte(sql`observations_aside`, copy(tables.earlier, observationColumns(plan), standing)),
    cte(sql`marked`, marks)
  ];
}
function mendedSince({ tables }, since) {
  return sql`SELECT key, min(ver) AS first FROM ${tables.earlier} WHERE ${IS_MARK} AND ver >= ${since} GROUP BY key`;
}
function deleteMended(observations, table, since) {
  return sql`
    DELETE FROM ${table} t USING (${mendedSince(observations, since)}) m
    WHERE t.key = m.key AND coalesce(t.replaced, 'infinity') > m.first;`;
}
function everyInstant(observations, ofKeys) {
  const { earlier } = observations.tables;
  const fixed = sql`key, ${isClosing(sql`shape`)} AS is_closing, ${originOf(sql`shape`)} AS origin, ${EACH_INSTANT}`;
  const columns = withSlots(fixed, observations.observedSlots);
  const mended = sql`
    (SELECT max(time) FROM marks m WHERE m.key = o.key AND time < coalesce(o.replaced, 'infinity'))`;
  return sql`
    WITH marks AS MATERIALIZED (SELECT DISTINCT key, ver AS time FROM ${earlier} WHERE ${ofKeys} AND ${IS_MARK})
    SELECT *, greatest(ver, ${mended}) AS written FROM (
      SELECT NULL::timestamp AS replaced, ${columns} FROM ${newestObservations(observations)} o WHERE ${ofKeys}
      UNION ALL
      SELECT replaced, ${columns} FROM ${earlier} o WHERE ${ofKeys} AND NOT ${IS_MARK}
    ) o`;
}

// src/load/store/state.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function* readStored(schemas, layouts) {
  if (layouts.length === 0) return [];
  const tables = layouts.map(({ id }) => entityTables(schemas, id));
  const entities = layouts.map(
    ({ key }, position) => sql`(${position}, ${key}, ${literal(String(tables[position]?.newest))})`
  );
  const hasRows = tables.map(({ newest, earlier }) => sql`${anyRow(newest)} OR ${anyRow(earlier)}`);
  const { filled } = yield* queryRow(sql`SELECT ARRAY[${join(hasRows, ",\n")}] AS filled`);
  const { rows } = yield* query(sql`
    SELECT
      (SELECT state FROM ${metadataObject(schemas, "load_states")}
       WHERE entity_key = e.key ORDER BY ver DESC LIMIT 1) AS state,
      (SELECT coalesce(json_agg(s ORDER BY shape), '[]') FROM (
         SELECT shape, data_key AS "dataKey", feed, covers, on_load_clock AS "onLoadClock", ver::text AS since, retired::text
         FROM ${metadataObject(schemas, "shapes")} WHERE entity_key = e.key) s) AS shapes,
      ${lastSweeps(schemas, sql`e.key`)} AS sweeps,
      (pg_relation_size(e.newest::regclass) / 8192)::integer AS pages
    FROM (VALUES
      ${join(entities, ",\n")}
    ) e (position, key, newest)
    ORDER BY e.position`);
  return rows.map((row, position) => {
    const state = row.state ?? NEVER_LOADED;
    return {
      ...row,
      hasRows: filled[position] === true,
      state,
      shapes: row.shapes.map((shape) => ({ ...shape, clock: state.clocks?.[shape.shape] }))
    };
  });
}
function saveState({ run, layout, shapes, state, stored }) {
  const table = metadataObject(run.schemas, "shapes");
  const retired = shapes.filter((shape) => shape.retired === run.time).map(({ shape }) => shape);
  const added = shapes.slice(stored.shapes.length).map(({ shape, dataKey, feed, covers, onLoadClock }) => {
    const numbers = [layout.key, shape, dataKey, feed, sql`ARRAY[${join(covers)}]::integer[]`];
    return sql`(${join([...numbers, flag(onLoadClock), run.now])})`;
  });
  const json = JSON.stringify(state);
  const retire = sql`
    UPDATE ${table} SET retired = ${run.now} WHERE entity_key = ${layout.key} AND shape IN (${join(retired)});`;
  const revived = shapes.filter(({ retired: retired2 }, index) => !retired2 && stored.shapes[index]?.retired).map(({ shape }) => shape);
  const revive = sql`UPDATE ${table} SET retired = NULL WHERE entity_key = ${layout.key} AND shape IN (${join(revived)});`;
  const add2 = sql`
    INSERT INTO ${table} (entity_key, shape, data_key, feed, covers, on_load_clock, ver)
    VALUES ${join(added, ",\n")};`;
  const remember = sql`
    INSERT INTO ${metadataObject(run.schemas, "load_states")} (entity_key, ver, state)
    VALUES (${layout.key}, ${run.now}, ${literal(json)});`;
  const hasChanged2 = !isDeepStrictEqual3(JSON.parse(json), stored.state);
  return join(
    [
      when(retired.length > 0, retire),
      when(revived.length > 0, revive),
      when(added.length > 0, add2),
      when(hasChanged2, remember)
    ],
    "\n"
  );
}

// src/load/store/undo.ts
function* undoLoads(schemas, layout, from) {
  const since = timestamp(from);
  yield* byKey(createWorkTables([]));
  yield* query(sql`
    SET LOCAL jit = off;
    ${undoBars(schemas, since)}
    DELETE FROM ${metadataObject(schemas, "load_states")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "shapes")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "sweeps")} WHERE ver >= ${since};
    UPDATE ${metadataObject(schemas, "shapes")} SET retired = NULL WHERE retired >= ${since};
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'undone' WHERE status = 'succeeded' AND loaded_at >= ${since}`);
  const stored = yield* readStored(schemas, layout.entities);
  const removed = {};
  for (const [index, entity] of layout.entities.entries()) {
    const rows = yield* undoEntity(schemas, layout, entity, since, stored[index]?.sweeps ?? []);
    if (rows > 0) removed[entity.id] = rows;
  }
  return removed;
}
function* undoEntity(schemas, layout, entity, since, sweeps) {
  const tables = entityTables(schemas, entity.id);
  const relationships = outgoingOf(layout, entity);
  const valueSlots = entity.columns.map(({ slot }) => slot);
  const stored = { run: { schemas }, layout: entity, tables, sweeps, observedSlots: observedSlotsOf(layout, entity) };
  const keys = sql`key IN (SELECT key FROM ${STALE_TIMELINES})`;
  const timeline = timelineColumns({ valueSlots });
  yield* byScan(sql`
    TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS};
    INSERT INTO ${STALE_TIMELINES} (key)
    SELECT key FROM ${tables.newest} WHERE ver >= ${since}
    UNION SELECT key FROM ${tables.earlier} WHERE ver >= ${since} OR replaced >= ${since};

    ${gatherObservations(stored, keys)}
    ${when(relationships.length > 0, deleteMended(stored, tables.linkPeriods, since))}
    ${deleteMended(stored, tables.earlier, since)}
    DELETE FROM ${tables.earlier} o WHERE ${FIRST_VER} >= ${since};
    UPDATE ${tables.earlier} SET (${withSlots(nothing, INSTANT_COLUMNS)}) = (
      SELECT ${withSlots(nothing, INSTANT_COLUMNS, firstInstants(sql`kept`))}
      FROM (SELECT count(*)::integer AS kept FROM unnest(repeat_vers) v WHERE v < ${since}) k
    ) WHERE ver >= ${since};
    UPDATE ${tables.earlier} SET replaced = NULL WHERE replaced >= ${since};
    ${electNewest(stored, keys)}

    DELETE FROM ${tables.current} WHERE ver >= ${since};
    DELETE FROM ${tables.past} WHERE ver >= ${since};
    WITH moved AS (DELETE FROM ${tables.past} WHERE ended >= ${since} RETURNING *),
    marked AS (INSERT INTO ${STALE_TIMELINES} (key) SELECT key FROM moved)
    INSERT INTO ${tables.current} (${timeline}) SELECT ${timeline} FROM moved;
    UPDATE ${tables.past} SET replaced = NULL WHERE replaced >= ${since}`);
  let removed = 0;
  for (const table of [tables.desc, tables.focal, tables.idfr]) {
    removed += (yield* query(sql`DELETE FROM ${table} WHERE ver_tmstp >= ${since}`)).rowCount;
  }
  if (relationships.length === 0) return removed;
  const unlink = linkRecordsOf(schemas, relationships).map(
    ({ table, sourceColumn }) => sql`
      WITH gone AS (DELETE FROM ${table} WHERE ver_tmstp >= ${since} RETURNING ${sourceColumn})
      INSERT INTO ${STALE_LINKS} TABLE gone;`
  );
  const { links } = yield* byKeyRow(sql`
    DELETE FROM ${tables.linkPeriods} WHERE ver >= ${since};
    UPDATE ${tables.linkPeriods} SET eff_to = NULL, ended = NULL WHERE ended >= ${since};
    UPDATE ${tables.linkPeriods} SET replaced = NULL WHERE replaced >= ${since};
    ${join(unlink, "\n")}
    SELECT ${countOf(STALE_LINKS)} AS links`);
  if (links > 0) yield* byIndex(refreshLinks(schemas, tables.links, relationships));
  yield* refreshOnlyTargets({ tables, relationships }, STALE_KEYS);
  return removed + links;
}
function* hasRowsSince(schemas, layout, time) {
  const since = timestamp(time);
  const stamped = layout.entities.flatMap((entity) => {
    const { newest, earlier, current, past, idfr, linkPeriods } = entityTables(schemas, entity.id);
    return [
      ...[newest, current].map((table) => sql`${table} WHERE ver`),
      ...[earlier, past].map((table) => sql`${table} WHERE greatest(ver, replaced)`),
      sql`${idfr} WHERE ver_tmstp`,
      ...outgoingOf(layout, entity).length > 0 ? [sql`${linkPeriods} WHERE greatest(ver, ended, replaced)`] : []
    ];
  });
  const metadata = ["load_states", "sweeps"].map((name) => sql`${metadataObject(schemas, name)} WHERE ver`);
  const tests = [...metadata, ...stamped].map((rows) => anyRow(sql`${rows} >= ${since}`));
  return (yield* query(sql`SELECT WHERE ${join(tests, "\nOR ")}`)).rowCount > 0;
}

// src/postgres/perform.ts
init_define_navigator();

// src/postgres/transaction.ts
init_define_navigator();

// src/postgres/commit.ts
init_define_navigator();
import { setTimeout as sleep } from "node:timers/promises";
var IN_FAILED_TRANSACTION = "25P02";
var PAUSES_MS = [100, 400, 1e3, 2500];
var SERVER_LIFE = sql`
  concat(extract(epoch FROM pg_catalog.pg_postmaster_start_time()), ' ',
    extract(epoch FROM pg_catalog.pg_stat_get_bgwriter_stat_reset_time()))`;
async function commit(database, advice = "`dmdl status` shows which.") {
  const identity = await identify(database);
  try {
    await database.query(sql`COMMIT`);
  } catch (error) {
    if (!(error instanceof ServerError) || !error.endedSession) throw error;
    if (identity.id === null) return;
    const outcome = await outcomeOf(database, identity).catch(() => void 0);
    if (outcome === "committed") return;
    if (outcome === "aborted") {
      throw new ServerError("The connection was lost while committing, and nothing was saved", CONNECTION_LOST, {
        hint: "Run the command again."
      });
    }
    throw new ServerError(
      "The connection was lost while committing, so either all of the work was saved or none of it",
      COMMIT_OUTCOME_UNKNOWN,
      { hint: advice }
    );
  }
}
async function identify(database) {
  try {
    const { rows } = await database.query(sql`
      SELECT pg_catalog.pg_current_xact_id_if_assigned() AS id, ${SERVER_LIFE} AS life`);
    return rows[0];
  } catch (error) {
    if (!(error instanceof ServerError) || error.code !== IN_FAILED_TRANSACTION) throw error;
    throw new ServerError("Nothing was saved, because an earlier statement failed", "40000");
  }
}
async function outcomeOf(database, { id, life }) {
  await database.reconnect?.();
  for (let attempt2 = 0; ; attempt2 += 1) {
    const { rows } = await database.query(sql`
      SELECT pg_catalog.pg_xact_status(${literal(id)}) AS status WHERE ${SERVER_LIFE} = ${literal(life)}`);
    const status = rows[0]?.status;
    if (status !== "in progress" || attempt2 === PAUSES_MS.length) return status;
    await sleep(PAUSES_MS[attempt2]);
  }
}

// src/postgres/transaction.ts
var VALUE_SETTINGS = sql`
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL timezone_abbreviations = 'Default';
  SET LOCAL DateStyle = 'ISO, MDY';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 1;
  SET LOCAL bytea_output = 'hex';
  SET LOCAL standard_conforming_strings = on;
  SET LOCAL lc_numeric = 'C';
  SET LOCAL lc_time = 'C';
  SET LOCAL array_nulls = on;
  SET LOCAL transform_null_equals = off;
  SET LOCAL quote_all_identifiers = off;
  SET LOCAL xmloption = content;
  SET LOCAL xmlbinary = base64;
  SET LOCAL gin_fuzzy_search_limit = 0;
  SET LOCAL default_text_search_config = 'pg_catalog.english';`;
var ON_CITUS = sql`
  SET LOCAL citus.propagate_set_commands = local;
  ${VALUE_SETTINGS}
  SET LOCAL jit = off;
  SET LOCAL client_min_messages = warning;
  SET LOCAL citus.propagate_set_commands = none;
  SET LOCAL citus.max_intermediate_result_size = -1;`;
var WATCH_CLIENT = sql`
  SET LOCAL tcp_keepalives_idle = 60;
  SET LOCAL tcp_keepalives_interval = 10;
  SET LOCAL client_connection_check_interval = '1s';`;
var INVALID_PARAMETER_VALUE = "22023";
async function transaction(database, options, work) {
  let result;
  try {
    await begin(database, options);
    result = await work();
    if (!options.discard) await commit(database, options.afterLostCommit);
  } catch (error) {
    await rollBack(database);
    throw error;
  }
  if (options.discard) await rollBack(database);
  return result;
}
async function begin(database, options) {
  const isolation = options.isolation === "repeatable read" ? sql`REPEATABLE READ` : sql`READ COMMITTED`;
  const rowSecurity = sql`SET LOCAL row_security = ${database.rowSecurity ? sql`on` : sql`off`};`;
  const start = (watch) => database.query(sql`
      BEGIN ISOLATION LEVEL ${isolation} ${when(options.readOnly, sql`READ ONLY`)};
      ${database.hasCitus ? ON_CITUS : VALUE_SETTINGS}
      ${when(!options.asRole, rowSecurity)}
      ${watch}`);
  try {
    await start(WATCH_CLIENT);
  } catch (error) {
    if (!(error instanceof ServerError) || error.code !== INVALID_PARAMETER_VALUE) throw error;
    await rollBack(database);
    await start(sql``);
  }
}
async function rollBack(database) {
  await database.query(sql`ROLLBACK`).catch(() => {
  });
}

// src/postgres/perform.ts
var NO_ANSWER = { rows: [], rowCount: 0, fields: [] };
async function perform(target, given, listener = {}) {
  await loadParser();
  const work = target.database.hasCitus ? (await import("./shards-PWXXL3Y6.js")).onShards(target.schemas, given) : given;
  const sources = /* @__PURE__ */ new Map();
  const begun = /* @__PURE__ */ new Set();
  const stores = /* @__PURE__ */ new Map();
  async function connectionTo(profile) {
    const session = sources.get(profile) ?? await target.openSource(profile);
    sources.set(profile, session);
    return session;
  }
  async function sessionOf(profile) {
    if (profile === void 0) return target.database;
    const session = await connectionTo(profile);
    if (begun.has(profile)) return session;
    begun.add(profile);
    await begin(session, { isolation: "repeatable read", readOnly: true });
    await session.query(sql`SET LOCAL idle_in_transaction_session_timeout = 0`);
    return session;
  }
  async function answer(request) {
    switch (request.kind) {
      case "progress":
        listener.onProgress?.(request);
        return NO_ANSWER;
      case "preview":
        return (await connectionTo(request.profile)).query(request.statement);
      case "query": {
        const { statement, resetting, profile } = request;
        const script2 = resetting ? join([sql`${statement};`, resetting], "\n") : statement;
        listener.onStatement?.(String(request.shown ?? script2), profile);
        return (await sessionOf(profile)).query(script2);
      }
      case "queries": {
        const { statements, profile } = request;
        for (const statement of statements) listener.onStatement?.(String(statement), profile);
        return { ...NO_ANSWER, rows: await (await sessionOf(profile)).queryEach(statements) };
      }
      case "copy":
        listener.onStatement?.(String(request.from), request.profile);
        await target.database.copyIn(
          request.into,
          (await sessionOf(request.profile)).copyOut(request.from),
          sql`binary`
        );
        return NO_ANSWER;
      case "list files":
      case "read files": {
        const store = stores.get(request.profile) ?? await target.openFiles(request.profile);
        stores.set(request.profile, store);
        const { answerFromFiles } = await import("./files-BCVPADBJ.js");
        return { ...NO_ANSWER, rows: await answerFromFiles(target.database, store, request) };
      }
    }
  }
  try {
    let next = work.next(NO_ANSWER);
    while (!next.done) {
      next = await answer(next.value).then(
        (answered) => work.next(answered),
        (error) => {
          if (error instanceof Refusal) return work.throw(error);
          if (!(error instanceof ServerError)) throw error;
          return work.throw(new StatementFailure(error));
        }
      );
    }
    return next.value;
  } catch (error) {
    throw error instanceof StatementFailure ? error.cause : error;
  } finally {
    await Promise.allSettled([...sources.values(), ...stores.values()].map((opened) => opened.close()));
  }
}

// src/postgres/load-time.ts
var UTC_NOW = sql`(clock_timestamp() AT TIME ZONE 'UTC')`;
async function takeLoadTime(target, layout, { given, after }) {
  const { clock, time, isLater, overtaken } = await readClock(target, given);
  if (given !== void 0 && after === void 0 && !isLater)
    throw new Refusal(`The load time ${clock} is not later than that of the load before`);
  if (overtaken === null) return time;
  await redateRunsAhead(target, layout, clock, overtaken);
  return (await readClock(target)).time;
}
async function readClock({ database, schemas }, given) {
  const believed = sql`
    CASE WHEN abs(extract(epoch FROM server - runner)) > 86400
      THEN coalesce((SELECT min(one) FROM unnest(ARRAY[server, runner]) one WHERE one > last), least(server, runner))
      ELSE server
    END`;
  const answer = await database.query(sql`
    SELECT clock::text, greatest(clock, last + interval '1 microsecond')::text AS time, clock > last AS "isLater",
      CASE WHEN last > clock + interval '1 day' THEN (clock + interval '1 day')::text END AS overtaken
    FROM (
      SELECT last, coalesce(${literal(given ?? null)}::timestamptz::timestamp, ${believed}) AS clock FROM (
        SELECT coalesce(max(loaded_at), '-infinity') AS last, ${UTC_NOW} AS server, ${timestamp((/* @__PURE__ */ new Date()).toISOString())} AS runner
        FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded'
      ) clocks
    ) chosen`);
  return onlyRow(answer);
}
async function redateRunsAhead(target, layout, clock, limit) {
  const runs = metadataObject(target.schemas, "runs");
  const ahead = sql`${runs} WHERE status = 'succeeded' AND loaded_at > ${timestamp(limit)}`;
  if (await perform(target, hasRowsSince(target.schemas, layout, limit))) {
    const first2 = onlyRow(
      await target.database.query(sql`
        SELECT run, loaded_at::text AS time, (count(*) OVER ())::integer FROM ${ahead} ORDER BY loaded_at LIMIT 1`)
    );
    throw new Refusal(
      `Run ${first2.run} has the load time ${first2.time}, which is over a day ahead of the clock (${clock} UTC)`,
      {
        help: `If the clock is wrong now, set it. If it was wrong then, take back the last ${first2.count === 1 ? "load" : `${first2.count} loads`} with \`dmdl undo\`, and load again.`
      }
    );
  }
  await target.database.query(sql`
    UPDATE ${runs} r SET loaded_at = moved.loaded_at FROM (
      SELECT run, row_number() OVER (ORDER BY loaded_at) * interval '1 microsecond' + (
        SELECT greatest(max(loaded_at), ${timestamp(clock)}) FROM ${runs}
        WHERE status = 'succeeded' AND loaded_at <= ${timestamp(limit)}) AS loaded_at
      FROM ${ahead}
    ) moved WHERE r.run = moved.run`);
}

// src/postgres/run-log.ts
async function startRun({ database, schemas }, migration) {
  const answer = await database.query(sql`
    INSERT INTO ${metadataObject(schemas, "runs")} (status, started_at, migration)
    VALUES ('started', ${UTC_NOW}, ${literal(migration)}) RETURNING run`);
  return onlyRow(answer).run;
}
async function logSuccess({ database, schemas }, migration, summary, handover, error) {
  const left = sql`, 'deployedAt', ${deployedAt(schemas)}`;
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET status = 'succeeded', finished_at = ${UTC_NOW}, loaded_at = ${literal(summary.loadTime)}, migration = ${literal(migration)},
      error = ${literal(error ?? null)}, summary = ${literal(JSON.stringify({ ...summary, ...handover }))}::jsonb || jsonb_build_object('rowChanges', ${rowChanges(schemas)}${when(handover, left)})
    WHERE run = ${literal(summary.run)} AND status = 'started'`);
}
async function logExports({ database, schemas }, run, exports, error) {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET summary = summary || ${literal(JSON.stringify({ exports }))}::jsonb,
      error = nullif(concat_ws(${literal("\n")}, error, ${literal(error ?? null)}), '')
    WHERE run = ${literal(run)}`);
}
function lastLoad(schemas) {
  return sql`
    (SELECT summary FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' ORDER BY loaded_at DESC LIMIT 1) last_run
    WHERE summary ->> 'deployedAt' = ${deployedAt(schemas)}`;
}
async function readBookmarks({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT summary -> 'bookmarks' AS bookmarks
    FROM ${lastLoad(schemas)} AND (summary -> 'rowChanges')::bigint = ${rowChanges(schemas)}`);
  return rows[0]?.bookmarks;
}
async function migrationLoadedFrom(target, project) {
  if (!await isInstalled(target)) return void 0;
  const { rows } = await target.database.query(sql`
    SELECT (SELECT hash FROM ${metadataObject(target.schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS hash
    FROM ${lastLoad(target.schemas)} AND summary ->> 'project' = ${literal(project)}`);
  return rows[0]?.hash;
}
function rowChanges(schemas) {
  return sql`(SELECT count(*) FROM ${metadataObject(schemas, "row_changes")})`;
}
function deployedAt(schemas) {
  return sql`(SELECT name || ' ' || applied_at FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1)`;
}
async function logFailure({ database, schemas }, run, error, unloaded) {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'failed', finished_at = ${UTC_NOW}, error = ${literal(error)},
      summary = ${literal(JSON.stringify({ unloaded }))}
    WHERE run = ${literal(run)} AND status = 'started'`);
}

// src/commands/migrating/own-warehouse.ts
async function requireOwnWarehouse(target, { folder, workflow, definition: known }) {
  const files = diskFiles(folder);
  const lock = await readLock(files);
  if (lock.kind === "lock" && isOneLine(lock.lock.migrations, await readApplied(target))) return;
  const deployed = await readDeployed(target);
  if (!deployed) return;
  const { files: migrations } = await readHistory(files);
  const written = known ?? (await readProject(files, workflow)).draft?.definition;
  const definitions = [written, blueprintAfter(migrations)?.definition].filter((one) => one !== void 0);
  const { definition } = deployed.blueprint;
  if (isOwnWarehouse({ migrations, definitions }, { applied: deployed.applied, definition })) return;
  throw new Refusal(
    `Profile '${target.profile}' leads to the warehouse of another project, whose model is ${definition.model.id}, so nothing was changed`,
    {
      help: `Give this project a database of its own, or its profile another target_schema, stage_schema and metadata_schema. To change that warehouse, use the checkout that deployed its ${deployed.migration.name}.`
    }
  );
}
async function claimWarehouse(target, claimant, project) {
  const loadedUnder = project && await migrationLoadedFrom(target, project.digest);
  if (!loadedUnder) await requireOwnWarehouse(target, { ...claimant, definition: (await project?.open())?.definition });
  return project && {
    digest: project.digest,
    isDeployed: async ({ migration, blueprint }) => migration.hash === loadedUnder || sameDefinition((await project.open()).definition, blueprint.definition)
  };
}

// src/postgres/target.ts
init_define_navigator();
import { dirname, resolve as resolve4 } from "node:path";

// src/postgres/connect.ts
init_define_navigator();
import { lookup } from "node:dns/promises";
import { setTimeout as sleep2 } from "node:timers/promises";

// node_modules/pg/esm/index.mjs
init_define_navigator();
var import_lib = __toESM(require_lib2(), 1);
var Client = import_lib.default.Client;
var Pool = import_lib.default.Pool;
var Connection = import_lib.default.Connection;
var types = import_lib.default.types;
var Query = import_lib.default.Query;
var DatabaseError = import_lib.default.DatabaseError;
var escapeIdentifier = import_lib.default.escapeIdentifier;
var escapeLiteral = import_lib.default.escapeLiteral;
var Result = import_lib.default.Result;
var TypeOverrides = import_lib.default.TypeOverrides;
var defaults = import_lib.default.defaults;
var esm_default = import_lib.default;

// src/postgres/login.ts
init_define_navigator();
import { readFileSync } from "node:fs";
var METHODS = {
  authenticationCleartextPassword: "password",
  authenticationMD5Password: "md5",
  authenticationSASL: "scram-sha-256"
};
async function logIn(client, { channelBinding, loginMethods }) {
  let method = "none";
  let isBound = false;
  let isProven = false;
  let objection;
  function objectionTo({ name, mechanisms }) {
    if (!name.startsWith("authentication") && name !== "readyForQuery") return void 0;
    method = METHODS[name] ?? method;
    isBound ||= Boolean(client.ssl && mechanisms?.includes("SCRAM-SHA-256-PLUS"));
    isProven ||= name === "authenticationSASLFinal";
    if (channelBinding === "require" && !isBound) {
      return "channel_binding=require needs TLS and a SCRAM password on the server";
    }
    if (!loginMethods.includes(method)) return `require_auth does not allow the server's login method, ${method}`;
    const isCutShort = name === "readyForQuery" && method === "scram-sha-256" && !isProven;
    return isCutShort ? "the server did not finish the SCRAM login" : void 0;
  }
  const check = (message) => {
    const cause = objectionTo(message);
    if (!cause) return;
    objection ??= new Error(cause);
    client.connection.stream.destroy(objection);
  };
  client.connection.on("message", check);
  await client.connect();
  client.connection.off("message", check);
  if (objection) throw objection;
}
function passwordIn(file, { host, port }, { database, user }) {
  const wanted = [host.startsWith("/") ? "localhost" : host, String(port), database, user];
  const unescaped = (field) => field.replace(/\\(.)/g, "$1");
  for (const line of readFileSync(file, "utf8").split(/\r?\n/)) {
    const fields = [...`${line}:`.matchAll(/((?:\\.|[^\\:])*):/g)].map(([, field = ""]) => field);
    const fits = wanted.every((value, index) => fields[index] === "*" || unescaped(fields[index] ?? "") === value);
    if (fits && fields[4] !== void 0) return unescaped(fields[4]);
  }
  return void 0;
}

// src/postgres/server-session.ts
init_define_navigator();
import { pipeline } from "node:stream/promises";
var import_pg_copy_streams = __toESM(require_pg_copy_streams(), 1);

// src/postgres/results.ts
init_define_navigator();
var { BOOL, INT2, INT4, JSON: JSON_TEXT, JSONB } = esm_default.types.builtins;
var ARRAYS = { bool: 1e3, int2: 1005, int4: 1007, text: 1009, varchar: 1015, json: 199, jsonb: 3807 };
var NAME_ARRAY = 1003;
var PARSED_TYPES = [BOOL, INT2, INT4, JSON_TEXT, JSONB, ...Object.values(ARRAYS)];
function parserFor(typeId) {
  if (typeId === NAME_ARRAY) return parserFor(ARRAYS.text);
  return PARSED_TYPES.includes(typeId) ? esm_default.types.getTypeParser(typeId) : (text) => text;
}
var AS_TEXT = { getTypeParser: () => (text) => text };
function lastResult(results) {
  return results.findLast(({ command }) => command !== "SET") ?? results.at(-1);
}
function textResult({ rows, rowCount, fields, command }) {
  const named2 = fields.map(({ name, dataTypeID }) => ({ name, typeId: dataTypeID }));
  return { rows, rowCount: rowCount ?? 0, fields: named2, command };
}
function parseRows(result) {
  const columns = result.fields.map(({ name, typeId }) => ({ name, parse: parserFor(typeId) }));
  const parseRow = (row) => Object.fromEntries(
    columns.map(({ name, parse }, index) => {
      const text = row[index] ?? null;
      return [name, text === null ? null : parse(text)];
    })
  );
  return { ...result, rows: result.rows.map(parseRow) };
}
function oneByOne(queryText) {
  return async (statements) => {
    const results = [];
    for (const statement of statements) results.push(parseRows(await queryText(statement)));
    return results;
  };
}
function serverErrorFrom(error) {
  if (!(error instanceof Error) || !("severity" in error)) return void 0;
  const { message, code = "XX000", detail, hint, position, routine, where } = error;
  return new ServerError(message, code, { detail, hint, routine, where, position: Number(position) || void 0 });
}

// src/postgres/row-stream.ts
init_define_navigator();

// src/report/rows.ts
init_define_navigator();
var BATCH_CHARACTERS = 2 ** 21;
function sizeOfRow(row) {
  return row.reduce((size, value) => size + 8 + (value?.length ?? 0), 8);
}
var NUMBER = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
function isNumeric({ kind }) {
  return kind === "integer" || kind === "float" || kind === "decimal";
}
async function* asCsv(batches) {
  let isFirst = true;
  for await (const { columns, rows } of batches) {
    const lines = isFirst ? [columns.map(({ name }) => name), ...rows] : rows;
    isFirst = false;
    yield lines.map((row) => `${row.map(csvCell).join(",")}
`).join("");
  }
}
function csvCell(value) {
  if (value === null) return "";
  if (NUMBER.test(value)) return value;
  const text = value.replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
  return text === "" || /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
async function* asJson(batches) {
  let count = 0;
  for await (const { columns, rows } of batches) {
    const object = (row) => columns.map((column, index) => `${JSON.stringify(column.name)}: ${jsonValue(column, row[index] ?? null)}`);
    yield rows.map((row) => `${count++ === 0 ? "[" : ","}
  {${object(row).join(", ")}}`).join("");
  }
  yield count === 0 ? "[]\n" : "\n]\n";
}
function jsonValue(column, value) {
  if (value === null) return "null";
  if (column.kind === "boolean" || column.kind === "json") return value;
  return isNumeric(column) && NUMBER.test(value) ? value : JSON.stringify(value);
}

// src/postgres/row-stream.ts
var MAX_ROW_BYTES = 256 * 2 ** 20;
async function* streamRows(client, text) {
  const socket = client.connection.stream;
  let rows = [];
  let size = 0;
  let bytesOfRow = 0;
  let result;
  let failure;
  let hasEnded2 = false;
  let wake = () => {
  };
  const countBytes = ({ length }) => {
    bytesOfRow += length;
    if (bytesOfRow <= MAX_ROW_BYTES) return;
    failure = new Refusal("A row of the result is over 256 MB", { help: "Select its long values in parts." });
    socket.destroy();
  };
  const query2 = new esm_default.Query({ text, rowMode: "array", types: AS_TEXT });
  query2.on("row", (row, soFar) => {
    [result, bytesOfRow] = [soFar, 0];
    rows.push(row);
    size += sizeOfRow(row);
    if (size < BATCH_CHARACTERS) return;
    socket.pause();
    wake();
  });
  query2.on("end", (whole) => {
    [result, hasEnded2] = [whole, true];
    wake();
  });
  query2.on("error", (error) => {
    [failure, hasEnded2] = [failure ?? error, true];
    wake();
  });
  async function take() {
    socket.resume();
    if (!hasEnded2) await new Promise((resolve5) => wake = resolve5);
    const taken = rows;
    [rows, size] = [[], 0];
    return taken;
  }
  socket.on("data", countBytes);
  client.query(query2);
  try {
    for (let isLast = false; !isLast; ) {
      const taken = await take();
      if (failure) throw failure;
      isLast = hasEnded2;
      yield { ...textResult(result), rows: taken };
    }
  } finally {
    while (!hasEnded2) await take();
    socket.off("data", countBytes).resume();
  }
}

// src/postgres/server-session.ts
function sessionOn(client) {
  let running = 0;
  let interrupted = false;
  let cancelling;
  let lost;
  client.on("error", (error) => {
    lost ??= error;
  });
  function explain(error) {
    if (interrupted) {
      interrupted = false;
      clearInterval(cancelling);
      if (!lost) return new ServerError("Cancelled by a signal", CANCELLED);
    }
    const fromServer = serverErrorFrom(error);
    if (fromServer || !lost) return fromServer ?? error;
    return new ServerError(`The connection to the database was lost: ${lost.message}`, CONNECTION_LOST);
  }
  async function run(statement, send) {
    const text = String(statement);
    if (lost || interrupted && text !== "ROLLBACK") throw explain(lost);
    running += 1;
    try {
      return await send(text);
    } catch (error) {
      throw explain(error);
    } finally {
      running -= 1;
    }
  }
  const resultsOf = (script2) => run(script2, async (text) => [await client.query({ text, rowMode: "array", types: AS_TEXT })].flat());
  const queryText = async (statement) => textResult(lastResult(await resultsOf(statement)));
  return {
    queryText,
    query: async (statement) => parseRows(await queryText(statement)),
    async queryEach(statements) {
      const script2 = join(
        statements.map((statement) => sql`${statement};`),
        "\n"
      );
      return (await resultsOf(script2)).map((result) => parseRows(textResult(result)));
    },
    async *streamText(statement) {
      if (lost || interrupted) throw explain(lost);
      running += 1;
      try {
        yield* streamRows(client, String(statement));
      } catch (error) {
        throw error instanceof Refusal ? error : explain(error);
      } finally {
        running -= 1;
      }
    },
    async *copyOut(statement) {
      if (lost || interrupted) throw explain(lost);
      running += 1;
      let abandoned = true;
      try {
        yield* client.query((0, import_pg_copy_streams.to)(String(statement)));
        abandoned = false;
      } catch (error) {
        abandoned = false;
        throw explain(error);
      } finally {
        running -= 1;
        if (abandoned) client.connection.stream.destroy();
      }
    },
    copyIn: (table, rows, format = sql`text`) => run(sql`COPY ${table} FROM STDIN (FORMAT ${format})`, async (text) => {
      const stream = client.query((0, import_pg_copy_streams.from)(text));
      await pipeline(rows, stream);
      return stream.rowCount;
    }),
    interrupt() {
      if (interrupted) return;
      interrupted = true;
      const cancel = () => running > 0 && requestCancel(client);
      cancelling = setInterval(cancel, 500).unref();
      cancel();
    },
    async close() {
      clearInterval(cancelling);
      const { stream } = client.connection;
      stream.once("finish", () => stream.destroy());
      await client.end();
    }
  };
}
function requestCancel(client) {
  const { processID, secretKey } = client;
  const connection = new esm_default.Connection();
  connection.on("error", () => {
  });
  connection.on("connect", () => connection.cancel(processID, secretKey));
  if (client.host.startsWith("/")) connection.connect(`${client.host}/.s.PGSQL.${client.port}`);
  else connection.connect(client.port, client.host);
}

// src/postgres/transports.ts
init_define_navigator();
import { readdirSync, readFileSync as readFileSync2 } from "node:fs";
import { isIP } from "node:net";
import { join as join2 } from "node:path";
import { checkServerIdentity } from "node:tls";
function transportsFor({ host }, tls) {
  const { mode, rootCertificate } = tls;
  if (mode === "disable" || host.startsWith("/")) return [false];
  const read = (path) => path === void 0 ? void 0 : readFileSync2(path);
  const ca = rootCertificate === "system" ? void 0 : read(rootCertificate);
  if (mode === "verify-ca" && !ca) {
    throw new Refusal("sslmode verify-ca needs the file of the authority that signed the server's certificate", {
      help: "Set sslrootcert, or use verify-full, which can also rely on the public authorities."
    });
  }
  const crl = revocationLists(tls);
  const encrypted = {
    ca,
    crl,
    cert: read(tls.certificate),
    key: read(tls.key),
    passphrase: tls.keyPassword,
    minVersion: tls.minVersion,
    maxVersion: tls.maxVersion,
    servername: tls.sendsName && !isIP(host) ? host : void 0,
    rejectUnauthorized: mode === "verify-full" || ca !== void 0 || crl !== void 0,
    checkServerIdentity: (_, certificate) => mode === "verify-full" ? checkServerIdentity(host, certificate) : void 0
  };
  if (mode === "allow") return [false, encrypted];
  return mode === "prefer" ? [encrypted, false] : [encrypted];
}
function revocationLists({ revocationList, revocationFolder: folder }) {
  if (!revocationList && !folder) return void 0;
  const inFolder = folder ? readdirSync(folder).map((name) => join2(folder, name)) : [];
  const files = [revocationList ?? [], inFolder.filter((path) => /\.r\d+$/.test(path))].flat();
  const pem = /-----BEGIN X509 CRL-----[^-]+-----END X509 CRL-----/g;
  const lists = files.flatMap((path) => readFileSync2(path, "utf8").match(pem) ?? []);
  if (lists.length > 0) return lists;
  throw new Refusal("sslcrl and sslcrldir lead to no revocation list", {
    help: "Give a PEM file, or a folder that `openssl rehash` has prepared."
  });
}

// src/postgres/connect.ts
var RETRY_DELAYS_MS = [250, 750, 2e3];
var DEFAULT_TIMEOUT_SECONDS = 15;
var KEEPALIVE_IDLE_SECONDS = 30;
var RECONNECT_TIMEOUT_SECONDS = 3;
var PASSING = /* @__PURE__ */ new Set(["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN", "57P03", "53300"]);
async function connect(address) {
  let session = await connectWithin(address, RETRY_DELAYS_MS);
  const lasting = {
    query: (statement) => session.query(statement),
    queryText: (statement) => session.queryText(statement),
    queryEach: (statements) => session.queryEach(statements),
    streamText: (statement) => session.streamText(statement),
    copyOut: (statement) => session.copyOut(statement),
    copyIn: (...args) => session.copyIn(...args),
    interrupt: () => session.interrupt(),
    close: () => session.close(),
    async reconnect() {
      await session.close();
      session = await connectWithin({ ...address, connectTimeout: RECONNECT_TIMEOUT_SECONDS }, []);
    }
  };
  const citus = await session.query(sql`SELECT FROM pg_catalog.pg_extension WHERE extname = 'citus'`);
  return citus.rowCount > 0 ? (await import("./session-3NGADCZ7.js")).onCitus(lasting) : lasting;
}
async function connectWithin(address, delays) {
  const kinds = address.sessionKind === "prefer-standby" ? ["standby", "any"] : [address.sessionKind];
  for (let attempt2 = 0; ; attempt2 += 1) {
    const failures = [];
    for (const sessionKind of kinds) {
      for (const server of address.servers) {
        const session = await tryServer({ ...address, sessionKind }, server, failures);
        if (session) return session;
      }
    }
    const delay = delays[attempt2];
    if (delay === void 0 || !failures.some(isPassing)) throw refusal(address, failures);
    await sleep2(delay);
  }
}
function isPassing({ code = "", message }) {
  return PASSING.has(code) || message === "timeout expired" || message === "Connection terminated unexpectedly";
}
async function tryServer(address, server, failures) {
  for (const transport of transportsFor(server, address.tls)) {
    try {
      return await open(address, server, transport);
    } catch (error) {
      const failure = error;
      failures.push(failure);
      if (isPassing(failure) || failure.message.startsWith(WRONG_KIND)) break;
    }
  }
  return void 0;
}
async function open(address, server, transport) {
  const { password, passwordFile, tls } = address;
  const host = server.hostaddr ?? (transport && !tls.sendsName ? (await lookup(server.host)).address : server.host);
  const client = new esm_default.Client({
    host,
    port: server.port,
    user: address.user,
    password: password ?? (passwordFile && (() => passwordIn(passwordFile, server, client))),
    database: address.database,
    options: address.options,
    application_name: address.applicationName,
    fallback_application_name: address.fallbackApplicationName ?? "dmdl",
    connectionTimeoutMillis: (address.connectTimeout ?? DEFAULT_TIMEOUT_SECONDS) * 1e3,
    keepAlive: address.keepsAlive,
    keepAliveInitialDelayMillis: (address.keepaliveIdle ?? KEEPALIVE_IDLE_SECONDS) * 1e3,
    enableChannelBinding: address.channelBinding !== "disable",
    // pg hides the key of the object that it is given, so each attempt gets its own.
    ssl: transport && { ...transport },
    sslnegotiation: transport && tls.isDirect ? "direct" : "postgres"
  });
  const session = sessionOn(client);
  try {
    await logIn(client, address);
    await requireKind(session, address.sessionKind);
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
  return session;
}
async function requireKind(session, kind) {
  if (kind === "any") return;
  const { rows } = await session.query(sql`
    SELECT ARRAY[
      CASE WHEN pg_catalog.pg_is_in_recovery() THEN 'standby' ELSE 'primary' END,
      CASE pg_catalog.current_setting('transaction_read_only') WHEN 'on' THEN 'read-only' ELSE 'read-write' END] AS kinds`);
  if (!rows[0]?.kinds.includes(kind)) throw new Error(`${WRONG_KIND} ${kind}`);
}
var WRONG_KIND = "the server is not";
var NO_TLS = "The server does not support SSL connections";
function refusal(address, failures) {
  const relevant = failures.length > 1 ? failures.filter(({ message }) => message !== NO_TLS) : failures;
  const causes = [...new Set(relevant.map(causeOf))].join("; ");
  const place = address.servers.map(({ host, port }) => `${host}:${port}`).join(", ");
  return new Refusal(`Cannot connect to PostgreSQL at ${place}: ${causes}`, {
    help: relevant.map(helpFor).find(Boolean)
  });
}
function causeOf({ code, message }) {
  if (code === "ECONNREFUSED") return "the connection was refused";
  if (message.includes("client password must be")) return "the server asks for a password, and none was given";
  return message || String(code);
}
function helpFor(failure) {
  const { code = "", message } = failure;
  if (message === NO_TLS) return "Turn TLS on in the server, or set sslmode to prefer if the network can be trusted.";
  if (message.startsWith(WRONG_KIND)) return "Name a server that is, or change target_session_attrs.";
  if (message.startsWith("require_auth")) return "Change the server's pg_hba.conf, or require_auth.";
  if (code === "CERT_REVOKED") return "The server needs a new certificate.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Use a host name that the certificate holds, or verify-ca.";
  if (/CERT|SIGNATURE/.test(code)) return "Set sslrootcert to the file of the authority that signed the certificate.";
  if (code.startsWith("28") || message.includes("password")) return "Check the user, the password and sslmode.";
  if (code === "3D000") return "Create the database, or correct its name.";
  if (code.startsWith("5")) return "Try again when the server has a free connection.";
  return "Check the host and port, that the server is running, and that this machine may reach it.";
}

// src/postgres/files-profile.ts
init_define_navigator();
import { resolve as resolve3 } from "node:path";

// src/postgres/profile.ts
init_define_navigator();
import { resolve as resolve2 } from "node:path";

// src/postgres/address.ts
init_define_navigator();
import { resolve } from "node:path";
var SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
var TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
var SESSION_KINDS = ["any", "read-write", "read-only", "primary", "standby", "prefer-standby"];
var LOGIN_METHODS = ["none", "password", "md5", "scram-sha-256", "gss", "sspi", "oauth"];
var Settings = class {
  constructor(given, folder, env) {
    this.given = given;
    this.folder = folder;
    this.env = env;
  }
  given;
  folder;
  env;
  text(name) {
    return this.given[name] ?? (this.env[`PG${name.replaceAll("_", "").toUpperCase()}`] || void 0);
  }
  /** As in libpq, a variable's file is relative to the current folder. */
  file(name) {
    const path = this.text(name);
    return path && resolve(this.given[name] ? this.folder : ".", path);
  }
  /** A value that is valid in libpq but missing from `values` asks for what we cannot give. */
  choice(name, values) {
    const text = this.text(name)?.toLowerCase();
    const value = values.find((known) => known.toLowerCase() === text);
    if (text !== void 0 && !value) throw new Refusal(`${name} must be one of ${values.join(", ")}`);
    return value;
  }
};
function addressFrom(parameters, folder, env) {
  const settings2 = new Settings(parameters, folder, env);
  const servers = serversOf(settings2, parameters.hostaddr);
  refuseWhatWeLack(settings2, servers);
  const timeout = parameters.connect_timeout ?? env.PGCONNECT_TIMEOUT;
  return {
    servers,
    sessionKind: settings2.choice("target_session_attrs", SESSION_KINDS) ?? "any",
    user: parameters.user,
    password: parameters.password,
    passwordFile: parameters.passfile && settings2.file("passfile"),
    database: parameters.database,
    tls: tlsOf(settings2),
    channelBinding: settings2.choice("channel_binding", ["disable", "prefer", "require"]) ?? "prefer",
    loginMethods: loginMethodsOf(settings2.text("require_auth")),
    connectTimeout: wholeNumber("connect_timeout", timeout?.replace(/s$/, "")),
    keepsAlive: wholeNumber("keepalives", parameters.keepalives) !== 0,
    keepaliveIdle: wholeNumber("keepalives_idle", parameters.keepalives_idle),
    applicationName: parameters.application_name,
    fallbackApplicationName: parameters.fallback_application_name,
    options: parameters.options
  };
}
function serversOf(settings2, hostaddr) {
  const list = (text) => text?.split(",").map((item) => item.trim());
  const addresses = list(hostaddr);
  const hosts = list(settings2.text("host")) ?? addresses ?? ["localhost"];
  const ports = list(settings2.text("port")) ?? [""];
  if (![1, hosts.length].includes(ports.length) || (addresses ?? hosts).length !== hosts.length) {
    throw new Refusal("The lists of host, hostaddr and port differ in length");
  }
  return hosts.map((host, index) => ({
    host: host || addresses?.[index] || "localhost",
    hostaddr: addresses?.[index] || void 0,
    port: wholeNumber("port", ports[index] ?? ports[0]) ?? 5432
  }));
}
function refuseWhatWeLack(settings2, servers) {
  settings2.choice("replication", ["false", "off", "no", "0"]);
  settings2.choice("min_protocol_version", ["3.0"]);
  if (settings2.choice("gssencmode", ["disable", "prefer", "require"]) === "require") {
    throw new Refusal("gssencmode=require is not supported", { help: "Encrypt with sslmode=verify-full instead." });
  }
  if (settings2.text("requirepeer") && servers.some(({ host }) => host.startsWith("/"))) {
    throw new Refusal("requirepeer is not supported", { help: "Connect over TCP with sslmode=verify-full instead." });
  }
}
function tlsOf(settings2) {
  const trustsSystem = settings2.text("sslrootcert") === "system";
  const asked = settings2.choice("sslmode", SSL_MODES) ?? (trustsSystem ? "verify-full" : "prefer");
  if (trustsSystem && asked !== "verify-full") {
    throw new Refusal("sslrootcert 'system' needs sslmode verify-full: anyone can get a certificate for another name");
  }
  const isDirect = settings2.choice("sslnegotiation", ["postgres", "direct"]) === "direct";
  const needsTls = settings2.choice("requiressl", ["0", "1"]) === "1" || isDirect;
  const sendsCertificate = settings2.choice("sslcertmode", ["disable", "allow"]) !== "disable";
  return {
    mode: needsTls && !asked.startsWith("verify") ? "require" : asked,
    isDirect,
    sendsName: settings2.choice("sslsni", ["0", "1"]) !== "0",
    rootCertificate: trustsSystem ? "system" : settings2.file("sslrootcert"),
    revocationList: settings2.file("sslcrl"),
    revocationFolder: settings2.file("sslcrldir"),
    ...sendsCertificate && { certificate: settings2.file("sslcert"), key: settings2.file("sslkey") },
    keyPassword: settings2.text("sslpassword"),
    minVersion: settings2.choice("ssl_min_protocol_version", TLS_VERSIONS),
    maxVersion: settings2.choice("ssl_max_protocol_version", TLS_VERSIONS)
  };
}
function loginMethodsOf(text) {
  if (text === void 0) return LOGIN_METHODS;
  const listed = text.split(",");
  if (listed.every((method) => LOGIN_METHODS.includes(method))) return listed;
  if (listed.every((method) => method.startsWith("!") && LOGIN_METHODS.includes(method.slice(1)))) {
    return LOGIN_METHODS.filter((method) => !listed.includes(`!${method}`));
  }
  throw new Refusal(`require_auth must list some of ${LOGIN_METHODS.join(", ")}, all with a ! before them or none`);
}
function wholeNumber(name, text) {
  if (!text) return void 0;
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Refusal(`${name} must be a whole number up to 65535`);
  return Number(text);
}

// src/postgres/parameters.ts
init_define_navigator();
var SECURITY_PARAMETERS = [
  "sslmode",
  "requiressl",
  "sslnegotiation",
  "sslrootcert",
  "sslcrl",
  "sslcrldir",
  "sslcert",
  "sslkey",
  "sslpassword",
  "sslcertmode",
  "sslsni",
  "ssl_min_protocol_version",
  "ssl_max_protocol_version",
  "channel_binding",
  "require_auth",
  "requirepeer",
  "gssencmode"
];
var PARAMETERS = [
  "host",
  "hostaddr",
  "port",
  "user",
  "password",
  "passfile",
  "database",
  "connect_timeout",
  "application_name",
  "fallback_application_name",
  "options",
  "keepalives",
  "keepalives_idle",
  "target_session_attrs",
  "replication",
  "min_protocol_version",
  ...SECURITY_PARAMETERS
];
var IGNORED = [
  "client_encoding keepalives_interval keepalives_count tcp_user_timeout load_balance_hosts max_protocol_version",
  "sslcompression sslkeylogfile krbsrvname gsslib gssdelegation",
  "oauth_issuer oauth_client_id oauth_client_secret oauth_scope",
  "pgbouncer supa schema connection_limit pool_timeout uselibpqcompat"
].flatMap((names2) => names2.split(" "));
var UNSUPPORTED = ["service", "scram_client_key", "scram_server_key"];
var URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:/]*)(?::([^/]*))?@)?([^/?@]*)(?:\/([^?@]*))?(?:\?(.*))?$/;
var HOST_AND_PORT = /^(?:\[([^\]]*)\]|([^:]*))(?::(\d*))?$/;
var URL_FORM = "Write postgresql://user:password@host:5432/database, with / in a password as %2F and % as %25.";
function refuse(cause, help = URL_FORM) {
  throw new Refusal(`The database URL ${cause}`, { help });
}
function parseUrl(url) {
  const [, user, password, authority = "", database, query2] = URL_PARTS.exec(url.trim()) ?? refuse("cannot be read");
  const servers = authority.split(",").map((server) => HOST_AND_PORT.exec(server) ?? refuse("cannot be read"));
  const host = servers.map(([, ipv6, name]) => ipv6 ?? name).join(",");
  const port = servers.some(([, , , port2]) => port2) ? servers.map(([, , , port2]) => port2).join(",") : void 0;
  const parameters = { ...decoded(Object.entries({ user, password, host, port, database })), ...parseQuery(query2) };
  if (!parameters.hostaddr && (parameters.host ?? "").split(",").includes("")) refuse("names no host");
  return parameters;
}
function queryParametersOf(url) {
  return parseQuery(/^(?:[^/]*\/\/)?(?:[^/]*@)?[^?]*\?(.*)$/.exec(url.trim())?.[1]);
}
function parseQuery(query2 = "") {
  const pairs = query2.split("&").filter(Boolean).map((pair) => inLibpqTerms(pair.split(/=(.*)/))).filter(([name]) => !IGNORED.includes(name));
  for (const [name] of pairs) {
    if (UNSUPPORTED.includes(name)) refuse(`has ${name}, which is not supported`, "Spell out what it stands for.");
    if (!PARAMETERS.includes(name)) {
      refuse(`has a parameter that libpq does not know${didYouMean(name, PARAMETERS)}`);
    }
  }
  return decoded(pairs);
}
function inLibpqTerms([name = "", value = ""]) {
  if (name !== "ssl") return [name === "dbname" ? "database" : name, value];
  if (/^(true|1)$/i.test(value)) return ["requiressl", "1"];
  return ["sslmode", /^(false|0)$/i.test(value) ? "disable" : value];
}
function decoded(pairs) {
  try {
    return Object.fromEntries(pairs.flatMap(([name, value]) => value ? [[name, decodeURIComponent(value)]] : []));
  } catch {
    return refuse("has a % that starts no escape");
  }
}

// src/postgres/profile.ts
var VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
function findProfile(profiles, name) {
  const names2 = [...profiles.byName.keys()];
  const profile = profiles.byName.get(name ?? (names2.length === 1 ? names2[0] ?? "" : ""));
  if (profile) return profile;
  const problem = name === void 0 ? "No connection profile is selected" : `Connection profile '${name}' not found`;
  throw new Refusal(problem, {
    help: names2.length > 0 ? `${profiles.file} has: ${names2.join(", ")}. Choose one with --connection.` : "Write connections.yaml with `dmdl generate connections`, or set DMDL_DATABASE_URL."
  });
}
function locationOf(profile, folder, env) {
  const value = (name) => {
    const setting = profile.settings[name];
    return setting && expand(setting, env);
  };
  if (profile.type === "embedded") {
    const path = value("path");
    if (!path) throw new Refusal(`The embedded profile '${profile.name}' has no path`, { span: profile.span });
    return { kind: "embedded", folder: resolve2(folder, path) };
  }
  if (profile.type !== "postgresql") {
    throw new Refusal(`Profile '${profile.name}' is of type '${profile.type}', and dmdl targets PostgreSQL`, {
      span: profile.span,
      help: "Use a profile of type postgresql or embedded."
    });
  }
  const fields = Object.fromEntries(PARAMETERS.map((name) => [name, value(name) || void 0]));
  const url = value("url");
  if (url === "" && !fields.host) throw new Refusal("The database URL is empty", { span: profile.settings.url?.span });
  try {
    return { kind: "server", address: addressFrom({ ...fields, ...url ? parseUrl(url) : {} }, folder, env) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} (profile '${profile.name}')`, { ...error.details, span: profile.span });
  }
}
function locationAt(url, profile, folder, env) {
  if (url.trim() === "") {
    throw new Refusal("The database URL (DMDL_DATABASE_URL or database-url) is empty", {
      help: "In CI, a secret that the job cannot see arrives empty: check its name and its environment."
    });
  }
  const given = parseUrl(url);
  const kept = profile?.type === "postgresql" ? protectionsOf(profile, given, env) : {};
  if (/^(disable|allow)$/i.test(kept.sslmode ?? "")) kept.sslmode = void 0;
  if (given.sslmode && kept.sslrootcert === "system") kept.sslrootcert = void 0;
  if (given.sslmode) kept.requiressl = void 0;
  return { kind: "server", address: addressFrom({ ...kept, ...given }, folder, env) };
}
function protectionsOf({ settings: settings2 }, given, env) {
  const { url } = settings2;
  const known = url?.text.replace(VARIABLE, (variable, name, fallback) => valueIn(env, name, fallback) ?? variable);
  const inUrl = queryParametersOf(known ?? "");
  const entries = SECURITY_PARAMETERS.filter((name) => !given[name]).map((name) => {
    const setting = url && inUrl[name] ? { ...url, text: inUrl[name] } : settings2[name];
    return [name, setting && expand(setting, env) || void 0];
  });
  return Object.fromEntries(entries);
}
function schemasOf(profile, env) {
  const named2 = (setting, fallback) => {
    const name = setting && expand(setting, env) || fallback;
    if (Buffer.byteLength(name) > 63)
      throw new Refusal("A schema's name has at most 63 bytes", { span: setting?.span });
    return name;
  };
  return {
    target: named2(profile?.settings.target_schema, DEFAULT_SCHEMAS.target),
    stage: named2(profile?.settings.stage_schema, DEFAULT_SCHEMAS.stage),
    metadata: named2(profile?.settings.metadata_schema, DEFAULT_SCHEMAS.metadata)
  };
}
function expand({ text, span }, env) {
  return text.replace(VARIABLE, (_, name, fallback) => {
    const value = valueIn(env, name, fallback);
    if (value !== void 0) return value;
    throw new Refusal(`The environment variable ${name} is ${env[name] === "" ? "empty" : "not set"}`, {
      span,
      help: `Set it, or give a default: \${${name}:-value}. In CI, a secret that the job cannot see arrives empty.`
    });
  });
}
function valueIn(env, name, fallback) {
  return Object.hasOwn(env, name) && env[name] || fallback;
}

// src/postgres/files-profile.ts
function filesOf({ name, type, span, settings: settings2 }, folder, env) {
  const value = (setting) => settings2[setting] && expand(settings2[setting], env).trim() || void 0;
  const refuse2 = (setting, problem, help) => new Refusal(`The ${setting} of profile '${name}' ${problem}`, { span: settings2[setting]?.span ?? span, help });
  if (type !== "files") {
    throw new Refusal(`Profile '${name}' is of type '${type}', and holds no files`, {
      span,
      help: "Use a profile of type files."
    });
  }
  const location = value("location");
  const locationHelp = "Write s3://BUCKET/PREFIX, or a folder. The URL of an S3 service goes in `endpoint`.";
  if (location === void 0) throw refuse2("location", "is empty", locationHelp);
  if (!location.includes("://")) return { kind: "folder", path: resolve3(folder, location) };
  const [, bucket, path] = /^s3:\/\/([\w.-]+)(?:\/+(.*?)\/*)?$/i.exec(location) ?? [];
  if (bucket === void 0) throw refuse2("location", "is neither a bucket nor a folder", locationHelp);
  const endpoint = value("endpoint");
  if (endpoint !== void 0 && !(/^https?:\/\/[^@]+$/i.test(endpoint) && URL.canParse(endpoint))) {
    throw refuse2("endpoint", "is not a URL, or holds a login", "Write it as https://s3.example.com.");
  }
  return { kind: "bucket", bucket, prefix: path ? `${path}/` : "", endpoint, region: value("region") };
}

// src/postgres/interrupt.ts
init_define_navigator();
var GRACE_MS = 5e3;
var SIGNALS = ["SIGINT", "SIGTERM"];
var sessions = /* @__PURE__ */ new Set();
function interruptAll() {
  for (const session of sessions) session.interrupt();
  setTimeout(() => process.exit(1), GRACE_MS).unref();
}
function interruptOnSignal(session) {
  if (sessions.size === 0) for (const signal of SIGNALS) process.on(signal, interruptAll);
  sessions.add(session);
  return {
    ...session,
    close() {
      sessions.delete(session);
      if (sessions.size === 0) for (const signal of SIGNALS) process.off(signal, interruptAll);
      return session.close();
    }
  };
}

// src/postgres/target.ts
var NO_PROFILES = { byName: /* @__PURE__ */ new Map() };
async function withTarget(profiles, options, use) {
  const { connection, env = process.env, databaseUrl = env.DMDL_DATABASE_URL } = options;
  const folder = resolve4(options.folder, dirname(profiles.file ?? "."));
  const urlAlone = databaseUrl !== void 0 && profiles.byName.size === 0;
  const profile = urlAlone ? void 0 : findProfile(profiles, connection);
  const schemas = schemasOf(profile, env);
  const readers = (profile?.readers ?? []).map((reader) => expand(reader, env)).filter(Boolean);
  const location = profile && databaseUrl === void 0 ? locationOf(profile, folder, env) : locationAt(databaseUrl ?? "", profile, folder, env);
  const database = { ...await open2(location, options), rowSecurity: options.rowSecurity ?? profile?.rowSecurity };
  try {
    const openSource2 = async (name) => {
      const source = findProfile(profiles, name);
      return { ...await open2(locationOf(source, folder, env), options), rowSecurity: source.rowSecurity };
    };
    const openFiles = (name) => openFilesProfile(profiles, name, options);
    return await use({
      database,
      schemas,
      readers,
      distributes: profile?.distributed,
      openSource: openSource2,
      openFiles,
      profile: profile?.name ?? connection ?? "default"
    });
  } finally {
    await database.close();
  }
}
async function openFilesProfile(profiles, name, options) {
  const folder = resolve4(options.folder, dirname(profiles.file ?? "."));
  const place = filesOf(findProfile(profiles, name), folder, options.env ?? process.env);
  return place.kind === "folder" ? (await import("./folder-CV2UZOC6.js")).openFolder(place) : (await import("./s3-2TF7L4IV.js")).openBucket(place);
}
async function withMemoryTarget(use) {
  const database = await (await import("./embedded-JETUCNAW.js")).openEmbedded();
  try {
    const openSource2 = () => Promise.reject(new Error("A database in memory has no profiles"));
    return await use({
      database,
      schemas: DEFAULT_SCHEMAS,
      readers: [],
      openSource: openSource2,
      openFiles: openSource2,
      profile: "embedded"
    });
  } finally {
    await database.close();
  }
}
async function open2(location, options) {
  if (location.kind === "embedded") return (await import("./embedded-folder-I26YORBQ.js")).openEmbeddedFolder(location.folder);
  const { password, tls } = location.address;
  for (const secret of [password, tls.keyPassword]) if (secret) options.onSecret?.(secret);
  const session = await connect(location.address);
  if (options.signal?.aborted) session.interrupt();
  options.signal?.addEventListener("abort", session.interrupt);
  return interruptOnSignal(session);
}

// src/postgres/load.ts
init_define_navigator();

// src/load/plan/options.ts
init_define_navigator();
function chooseEntities({ entities }, options) {
  const ids = entities.map(({ id }) => id);
  const unknown = [...options.entities ?? [], ...options.exclude ?? []].find((id) => !ids.includes(id));
  if (unknown !== void 0) throw new Refusal(`Entity '${unknown}' not found${didYouMean(unknown, ids)}`);
  const chosen = entities.filter(
    ({ id, tables }) => tables.length > 0 && (options.entities?.includes(id) ?? true) && !options.exclude?.includes(id)
  );
  if (options.batch && !chosen.some(({ tables }) => tables.some(({ watermark }) => watermark))) {
    throw new Refusal("A batch window filters tables by their watermark, and no table of this load has one", {
      help: "Leave out --batch-start and --batch-end, or give an INCREMENTAL table a batch_expression."
    });
  }
  return chosen;
}
function withChosenMarts(definition, options) {
  if (!options.entities && !options.exclude) return definition;
  const chosen = chooseEntities(definition, options).map(({ id }) => id);
  const marts = definition.marts?.filter((mart) => {
    const read = entitiesBehind(definition, mart);
    return read.length === 0 || read.some((id) => chosen.includes(id));
  });
  return { ...definition, marts };
}

// src/load/run.ts
init_define_navigator();

// src/load/entity.ts
init_define_navigator();

// src/load/engine.ts
init_define_navigator();

// src/load/derive/first.ts
init_define_navigator();

// src/load/derive/copy.ts
init_define_navigator();

// src/load/record/values.ts
init_define_navigator();
function descColumns({ layout }, contexts) {
  const typeKeys = new Set(contexts.map(({ typeKey }) => typeKey));
  const columns = /* @__PURE__ */ new Map();
  for (const { type, typeKey, slot, removed } of layout.columns) {
    if (removed || !typeKeys.has(typeKey)) continue;
    const { descColumn } = storageOf(type);
    columns.set(descColumn, (columns.get(descColumn) ?? /* @__PURE__ */ new Map()).set(typeKey, slot));
  }
  return columns;
}
function contextsWhere(contexts, condition) {
  const items = contexts.map((fact) => sql`CASE WHEN ${condition(fact)} THEN ${fact.typeKey} END`);
  return sql`
    array_remove(ARRAY[
      ${join(items, ",\n")}
    ]::integer[], NULL)`;
}
function narrowed(plan, contexts, {
  rows,
  typeKeys,
  supplier,
  extra = nothing
}) {
  const byContext = (cases) => sql`CASE type_key ${join(
    cases.map(([typeKey, value]) => sql`WHEN ${typeKey} THEN ${value}`),
    "\n"
  )} END`;
  const values = [...descColumns(plan, contexts)].map(
    ([column, slots]) => sql`${byContext([...slots].map(([typeKey, slot]) => [typeKey, bare(slot)]))} AS ${identifier(column)}`
  );
  const suppliers = contexts.map((fact) => [fact.typeKey, supplier(fact)]);
  const [first2] = suppliers;
  const dataKey = first2 && suppliers.every(([, value]) => String(value) === String(first2[1])) ? first2[1] : byContext(suppliers);
  return sql`
    SELECT ${join([sql`key, eff, type_key, ${dataKey} AS data_key`, extra, ...values], ",\n")}
    FROM (SELECT *, unnest(${typeKeys}) AS type_key FROM ${rows}) w
    OFFSET 0`;
}
function valuesOf(plan, contexts, rows, dataKey) {
  const [first2, second] = contexts;
  const values = [...descColumns(plan, contexts)].map(([column, slots]) => {
    const listed = join(contexts.map(({ typeKey: typeKey2 }) => bare(slots.get(typeKey2))));
    return sql`${second ? sql`unnest(array_remove(ARRAY[${listed}], NULL))` : listed} AS ${identifier(column)}`;
  });
  const typeKey = second ? sql`unnest(${contextsWhere(contexts, hasValue)})` : first2.typeKey;
  return sql`
    SELECT key, eff, ${typeKey} AS type_key, ${dataKey} AS data_key, ${join(values)}
    FROM ${rows} ${when(!second, sql`WHERE ${hasValue(first2)}`)}`;
}
function hasValue({ slots }) {
  return join(
    slots.map(({ slot }) => sql`${bare(slot)} IS NOT NULL`),
    " OR "
  );
}
function insertDesc(plan, contexts, narrow) {
  const { tables, run } = plan;
  const values = join([...descColumns(plan, contexts).keys()].map(bare));
  return sql`
    INSERT INTO ${tables.desc} (${tables.keyColumn}, type_key, seq_nbr, eff_tmstp, row_st, ${values}, ${AUDIT_COLUMNS})
    SELECT key, type_key, 1, eff, CASE WHEN num_nonnulls(${values}) > 0 THEN 'Y'::char ELSE 'N'::char END, ${values},
      ${auditValues(run, sql`data_key`)}
    FROM (
      ${narrow}
    ) d
    ${when(run.options.isThrowaway, sql`WHERE false`)}`;
}
function insertFocal({ tables, run }, dataKey, rows) {
  return sql`
    INSERT INTO ${tables.focal} (${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, eff, CASE WHEN present THEN 'Y' ELSE 'N' END, ${auditValues(run, dataKey)} FROM (
      ${rows}
    ) f`;
}
function lacking({ tables }, table, wanted, { perContext, compared, stored }) {
  const instant = join([when(perContext, sql`type_key`), sql`eff_tmstp`]);
  const same = sameIn(compared, inRow(sql`w`), inRow(sql`t`));
  return sql`
    SELECT w.* FROM (
      ${wanted}
    ) w FULL JOIN (
      SELECT k.key, t.* FROM revisited k CROSS JOIN LATERAL (
        SELECT DISTINCT ON (${instant}) ${join([instant, ...stored])} FROM ${table}
        ${whereAll(sql`${tables.keyColumn} = k.key AND eff_tmstp >= k.since`)}
        ORDER BY ${instant}, ver_tmstp DESC
      ) t
    ) t ON t.key = w.key AND t.eff_tmstp = w.eff ${when(perContext, sql`AND t.type_key = w.type_key`)}
    WHERE CASE WHEN w.key IS NULL THEN false WHEN t.key IS NULL THEN w.is_change ELSE NOT (${same}) END`;
}
function lackingInDesc(plan, contexts, wanted) {
  const columns = [...descColumns(plan, contexts)];
  const stored = columns.map(
    ([column, slots]) => sql`CASE WHEN ${isIn(sql`type_key`, [...slots.keys()])} THEN ${bare(column)} END AS ${bare(column)}`
  );
  return lacking(plan, plan.tables.desc, wanted, {
    perContext: true,
    compared: columns.map(([name]) => name),
    stored
  });
}
function lackingInFocal(plan, wanted) {
  const stored = [sql`row_st = 'Y' AS present`];
  return lacking(plan, plan.tables.focal, wanted, {
    perContext: false,
    compared: ["present"],
    stored
  });
}

// src/load/derive/copy.ts
var MAX_SCANS = 24;
function* copyTimelines(plan) {
  const { newest, current, past } = plan.tables;
  const feeds = plan.mapped.flatMap(({ feeds: feeds2, dataKey }) => feeds2.map((feed) => ({ ...feed, dataKey })));
  const [first2, second] = feeds;
  if (first2 && !second) {
    yield* byKey(copyOnlyFeed(plan, first2));
  } else {
    yield* byIndex(combineFeeds(plan, feeds));
  }
  const rows = sql`SELECT key, eff, present FROM ${current}`;
  const starts = sql`
    SELECT key, min(eff) AS eff, true AS present FROM (${rows} UNION ALL SELECT key, eff, present FROM ${past}) t
    GROUP BY key`;
  const onlyTable = first2 && plan.mapped.length === 1 ? first2.dataKey : sql`NULL`;
  return yield* write([
    ...feeds.flatMap((feed) => recordValues(plan, feed, second ? newest : current)),
    ...plan.state.keepsFocal ? [insertFocal(plan, onlyTable, second ? starts : rows)] : []
  ]);
}
function copyOnlyFeed(plan, { valueSlots }) {
  const { newest, current } = plan.tables;
  const columns = withSlots(sql`eff, ver, present, key`, valueSlots);
  const values = withSlots(sql`${FIRST_EFF}, ver, true, key`, valueSlots);
  if (!copiesLinks(plan, false)) return insertFirstCurrent(plan, columns, sql`SELECT ${values} FROM ${newest} o`);
  const kept = keepingOnlyTarget(plan.relationships);
  const targets = kept.map(({ slot }) => {
    const set = withoutNullTarget(bare)(slot);
    return onlyTarget(sql`coalesce(cardinality(${set}), 0)`, sql`(${set})[1]`);
  });
  return sql`
    INSERT INTO ${current} (${join([columns, onlyTargetColumns(kept)])})
    SELECT ${join([values, ...targets])} FROM ${newest} o`;
}
function combineFeeds(plan, allFeeds) {
  const { tables, run } = plan;
  const feeds = allFeeds.filter(({ valueSlots }) => valueSlots.length > 0).map(({ shape, valueSlots }) => ({ since: identifier(`since_${shape}`), valueSlots }));
  const slots = feeds.flatMap(({ valueSlots }) => valueSlots);
  const anyValue = (slot) => sql`max(${bare(slot)}${when(kindOf(slot) === "text", sql`::text COLLATE "C"`)})`;
  const sinces = feeds.map(
    ({ since, valueSlots }) => sql`max(eff) FILTER (WHERE num_nonnulls(${join(valueSlots.map(bare))}) > 0) AS ${since}`
  );
  const instants = join([sql`start`, ...feeds.map(({ since }) => since)]);
  const whole = sql`
    SELECT *, greatest(${instants}) AS last FROM (
      SELECT ${withSlots(join([sql`key COLLATE "C" AS key, min(${FIRST_EFF}) AS start`, ...sinces]), slots, named(anyValue))}
      FROM ${tables.newest} o GROUP BY 1
    ) k`;
  const next = join([sql`last`, ...feeds.map(({ since }) => sql`CASE WHEN ${since} > at THEN ${since} END`)]);
  const valuesThen = feeds.flatMap(
    ({ since, valueSlots }) => valueSlots.map((slot) => sql`CASE WHEN ${since} <= at THEN ${bare(slot)} END`)
  );
  const intoPast2 = sql`
    INSERT INTO ${tables.past} (${withSlots(sql`eff_to, ended, eff, ver, present, key`, slots)})
    SELECT ${join([sql`least(${next}), ${run.now}, at, ${run.now}, true, key`, ...valuesThen])}
    FROM (SELECT * FROM whole WHERE start < last) w,
      unnest(ARRAY[${instants}]) WITH ORDINALITY i (at, position)
    WHERE at < last AND position = array_position(ARRAY[${instants}], at)`;
  return withCtes(
    [cte(sql`whole`, whole, true), cte(sql`into_past`, intoPast2)],
    insertFirstCurrent(
      plan,
      withSlots(sql`eff, ver, present, key`, slots),
      sql`SELECT ${withSlots(sql`last, ${run.now}, true, key`, slots)} FROM whole`
    )
  );
}
function recordValues(plan, { valueSlots, dataKey }, rows) {
  const contexts = valueFacts(plan).contexts.filter(({ slots }) => slots.some(({ slot }) => valueSlots.includes(slot)));
  const sharesScan = (context) => context.slots.length === 1 && contexts.length > MAX_SCANS ? [...descColumns(plan, [context]).keys()][0] : context;
  return [...groupBy(contexts, sharesScan).values()].map(
    (alike) => insertDesc(plan, alike, valuesOf(plan, alike, rows, dataKey))
  );
}
function* copyLinks({ run, tables, mapped }) {
  const records = [];
  for (const { layout, mode, dataKey } of mapped.flatMap(
    ({ dataKey: dataKey2, links }) => links.map((link) => ({ ...link, dataKey: dataKey2 }))
  )) {
    const { typeKey, slot, source, target } = layout;
    const rows = mode === "set" ? sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${withoutNullTarget(bare)(slot)}) AS target FROM ${tables.newest}` : sql`SELECT eff, type_key, key, target FROM ${tables.linkPeriods} WHERE type_key = ${typeKey} AND target IS NOT NULL`;
    yield* byKey(insertCurrentLinks(tables.links, sql`(${rows}) l`));
    const started = sql`(SELECT *, true AS holds, ${dataKey} AS data_key FROM (${rows}) l) l`;
    records.push(insertLinkRecords(run, linkRecordTable(run.schemas, source, target), started));
  }
  return yield* write(records);
}
function* write(statements) {
  let rows = 0;
  for (const statement of statements) rows += (yield* byKey(statement)).rowCount;
  return rows;
}

// src/load/derive/timeline.ts
init_define_navigator();

// src/load/record/doubts.ts
init_define_navigator();

// src/load/store/indexes.ts
init_define_navigator();
function* readIndexes({ target, stage: stage2 }) {
  const { rows } = yield* query(sql`
    SELECT c.relname AS name FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind = 'i' AND n.nspname IN (${literal(target)}, ${literal(stage2)})`);
  return new Set(rows.map(({ name }) => name));
}
function indexesFor(purpose, { run, entity, state, relationships }) {
  const { target, stage: stage2 } = run.schemas;
  const names2 = entityNames(entity.id);
  const staged = (table, second) => ({ schema: stage2, table, key: "key", second });
  const shown = (table, key = names2.keyColumn) => ({ schema: target, table, key });
  switch (purpose) {
    case "aliases":
      return [shown(names2.idfr, names2.idfr)];
    case "repairs":
      return [shown(names2.desc), ...state.keepsFocal ? [shown(names2.focal)] : []];
    case "rows": {
      const targets = new Set(relationships.map((relationship) => relationship.target));
      const records = [...targets].map((other) => linkRecordNames(entity.id, other));
      return [
        { ...staged(names2.newest, "feed"), isUnique: true },
        staged(names2.earlier, "eff"),
        { ...staged(names2.current), isUnique: true },
        staged(names2.past, "eff_to"),
        ...records.length > 0 ? [staged(names2.links), staged(names2.linkPeriods)] : [],
        ...records.map(({ table, sourceColumn }) => shown(table, sourceColumn))
      ];
    }
  }
}
function missingFor(purpose, plan) {
  return indexesFor(purpose, plan).filter(({ table }) => !plan.run.indexes.has(keyIndexName(table)));
}
function hasIndexes(plan, purpose) {
  return missingFor(purpose, plan).length === 0;
}
function* ensureIndexes(plan, purpose) {
  const statements = missingFor(purpose, plan).map(({ schema, table, key, second, isUnique }) => {
    const columns = join([sql`${identifier(key)} varchar_pattern_ops`, ...second ? [identifier(second)] : []]);
    const index = sql`${when(isUnique, sql`UNIQUE`)} INDEX IF NOT EXISTS ${identifier(keyIndexName(table))}`;
    return sql`CREATE ${index} ON ${identifier(schema, table)} (${columns});`;
  });
  if (statements.length > 0) yield* query(waitingForLocks(join(statements, "\n")));
}
function* analyzeAfterFirstLoad({ run, tables, relationships }) {
  const records = linkRecordsOf(run.schemas, relationships).map(
    ({ table, sourceColumn }) => sql`${table} (${sourceColumn}, type_key)`
  );
  const links = relationships.length > 0 ? [tables.links, ...records] : [];
  const analyze = sql`
    SET LOCAL default_statistics_target = 20;
    ANALYZE ${join([tables.current, tables.past, sql`${tables.newest} (key, feed, shape)`, ...links])};`;
  yield* query(waitingForLocks(analyze));
}

// src/load/record/doubts.ts
var DOUBTS = sql`pg_temp.dmdl_doubts`;
var NEEDED = sql`pg_temp.dmdl_needed`;
function clearDoubts() {
  const fixed = sql`key text, eff timestamp, type_key integer, data_key integer, present boolean`;
  return emptied(DOUBTS, sql`${fixed}, ${descValueDefinitions()}`);
}
function doubtDesc(plan, contexts, narrow) {
  const columns = join([sql`key, eff, type_key, data_key`, ...[...descColumns(plan, contexts).keys()].map(bare)]);
  return returning(sql`INSERT INTO ${DOUBTS} (${columns}) SELECT ${columns} FROM ${narrow} d`);
}
function doubtFocal(rows) {
  return returning(sql`INSERT INTO ${DOUBTS} (key, eff, present) ${rows}`);
}
function* settleDoubts(plan, contexts, dataKey, isRare) {
  const { tables, state } = plan;
  const scans = isRare && !hasIndexes(plan, "repairs");
  if (scans) yield* byKey(sql`ANALYZE ${DOUBTS} (key, eff, type_key)`);
  else yield* ensureIndexes(plan, "repairs");
  function* write2(table, typeKey, insert) {
    const isThere = sql`t.${tables.keyColumn} = d.key AND t.eff_tmstp = d.eff AND ${typeKey} IS NOT DISTINCT FROM d.type_key`;
    if (!scans) {
      const needed = sql`SELECT d.* FROM ${DOUBTS} d, LATERAL (SELECT FROM ${table} t WHERE ${isThere} LIMIT 1) t`;
      return (yield* byIndex(insert(needed))).rowCount;
    }
    const isRecent = sql`t.eff_tmstp >= (SELECT min(eff) FROM ${DOUBTS})`;
    yield* byScan(
      createdInParallel(
        NEEDED,
        sql`SELECT DISTINCT d.* FROM ${table} t JOIN ${DOUBTS} d ON ${isThere} WHERE ${isRecent}`
      )
    );
    return (yield* byKey(insert(sql`TABLE ${NEEDED}`))).rowCount;
  }
  const inDesc = yield* write2(tables.desc, sql`t.type_key`, (rows) => insertDesc(plan, contexts, rows));
  if (!state.keepsFocal) return inDesc;
  return inDesc + (yield* write2(tables.focal, sql`NULL::integer`, (rows) => insertFocal(plan, dataKey, rows)));
}

// src/load/derive/unrecorded.ts
init_define_navigator();
function recorded({ valueSlots: slots }, contexts) {
  const layers = new Layers();
  const live2 = (slot) => layers.recall(bare(slot), sql`is_live`);
  const state = withSlots(sql`key, eff, ${live2("present")} IS TRUE AS present`, slots, named(live2));
  const fixed = sql`key::text COLLATE "C" AS key, eff, is_live, is_live AS ver, present AS origin, present`;
  const instants = sql`
    (SELECT ${state} FROM ${layers.over(sql`(SELECT ${withSlots(fixed, slots)} FROM held) h`)}
     WHERE next_eff IS DISTINCT FROM eff) i`;
  return sql`SELECT *, ${contextsWhere(contexts, hasChanged)} AS changes FROM (${withInstantBefore(instants, slots)}) r`;
}
function unrecorded(plan, contexts, changes) {
  const differs2 = ({ slots }) => {
    const names2 = slots.map(({ slot }) => slot);
    return sql`(r.key IS NOT NULL AND NOT (${sameIn(names2, inRow(sql`c`), inRow(sql`r`))}))`;
  };
  const changesIn = (row) => (fact) => sql`(${fact.typeKey} = ANY (${row}.changes)) IS TRUE`;
  const ofContexts = (condition) => contextsWhere(contexts, (fact) => condition(differs2(fact), changesIn(sql`c`)(fact), changesIn(sql`r`)(fact)));
  const had = plan.stored.state.keepsFocal ? sql`r.key IS NOT NULL` : sql`false`;
  const ofPresence = (condition) => condition(
    sql`(${had} AND c.present <> r.present)`,
    sql`(c.present <> c.was_present)`,
    sql`(${had} AND r.present <> r.was_present)`
  );
  const asked = sql`
    SELECT c.*, ${ofContexts(isLacking)} AS lacking, ${ofContexts(isInDoubt)} AS in_doubt,
      ${ofPresence(isLacking)} AS lacks_presence, ${ofPresence(isInDoubt)} AS doubts_presence
    FROM (SELECT * FROM ${changes} WHERE kind = 'ask') c FULL JOIN (
      ${recorded(plan, contexts)}
    ) r ON r.key = c.key AND r.eff = c.eff
    WHERE CASE WHEN c.key IS NULL THEN false ELSE true END`;
  const rowsOf2 = (rows, typeKeys) => sql`(${narrowed(plan, contexts, { rows, typeKeys, supplier: dataKeyOf })})`;
  const inFocal = (rows) => sql`SELECT key, eff, present FROM ${rows}`;
  const { keepsFocal } = plan.state;
  return {
    ctes: [
      cte(sql`asked`, asked, true),
      cte(sql`desc_in_doubt`, doubtDesc(plan, contexts, rowsOf2(sql`asked`, sql`in_doubt`))),
      when(keepsFocal, cte(sql`focal_in_doubt`, doubtFocal(inFocal(sql`asked WHERE doubts_presence`))))
    ],
    desc: join(
      [rowsOf2(sql`${changes} WHERE kind <> 'ask'`, sql`changes`), rowsOf2(sql`asked`, sql`lacking`)],
      "\nUNION ALL\n"
    ),
    focal: sql`
      ${inFocal(sql`${changes} WHERE kind <> 'ask' AND present <> was_present`)}
      UNION ALL ${inFocal(sql`asked WHERE lacks_presence`)}`,
    doubts: [sql`desc_in_doubt`, keepsFocal ? sql`focal_in_doubt` : nothing]
  };
}
function isLacking(differs2, changes, changed) {
  return sql`(CASE WHEN ${changed} THEN ${differs2} ELSE ${changes} END)`;
}
function isInDoubt(differs2, changes, changed) {
  return sql`(NOT ${changed} AND NOT ${changes} AND ${differs2})`;
}

// src/load/derive/timeline.ts
var IS_SEED = sql`ver = '-infinity'`;
function factsOf(plan) {
  const { contexts, removed } = valueFacts(plan);
  return { contexts, facts: [...contexts, ...removed], presence: presenceSuppliers(plan) };
}
function resumes(plan) {
  const { facts, presence } = factsOf(plan);
  return resumesTimelines(plan, facts, presence);
}
function isVersion({ valueSlots }) {
  return sql`(${IS_SEED} OR present <> was_present OR NOT (${sameIn(valueSlots, bare, was)}))`;
}
function keptColumns(plan) {
  const { contexts } = factsOf(plan);
  const changes = sql`${contextsWhere(contexts, hasChanged)} AS changes`;
  const suppliers = contexts.filter(hasRivals).map(dataKeyOf);
  return withSlots(join([sql`key, eff, present, was_present`, changes, ...suppliers]), plan.valueSlots);
}
function withEnds2(versions) {
  return sql`
    SELECT *, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to FROM (
      ${versions}
      ORDER BY key, eff
    ) changed`;
}
var CHANGES = sql`(SELECT * FROM kept WHERE NOT ${IS_SEED}) c`;
function focalDataKey(plan) {
  const [first2, second] = factsOf(plan).presence;
  return first2 && !second ? sql`${first2.dataKey}` : sql`NULL`;
}
function recording(plan, { ctes, desc, focal, doubts }) {
  const { keepsFocal } = plan.state;
  return withCtes(
    [
      ...ctes,
      cte(sql`into_desc`, returning(insertDesc(plan, factsOf(plan).contexts, desc))),
      when(keepsFocal, cte(sql`into_focal`, returning(insertFocal(plan, focalDataKey(plan), focal))))
    ],
    sql`
      SELECT ${countOf(sql`into_desc`, when(keepsFocal, sql`into_focal`))} AS "rowsWritten",
        ${doubts ? countOf(...doubts) : 0} AS doubts`
  );
}
function deriveFirstTimelines(plan) {
  const { contexts, facts, presence } = factsOf(plan);
  return recording(plan, {
    ctes: [
      ...eventsOf(plan, (slots) => firstEvents(plan, slots), plan.valueSlots),
      ...comparedInstants(facts, presence, isOneToOne(plan)),
      cte(sql`wanted`, withEnds2(sql`SELECT ${keptColumns(plan)} FROM compared WHERE ${isVersion(plan)}`), true),
      ...insertFirstRows(plan, sql`wanted`)
    ],
    desc: narrowed(plan, contexts, { rows: sql`wanted`, typeKeys: sql`changes`, supplier: dataKeyOf }),
    focal: sql`SELECT key, eff, present FROM wanted WHERE present <> was_present`
  });
}
function* deriveStaleTimelines(plan, isRare) {
  const { contexts, facts, presence } = factsOf(plan);
  const isDiffed = diffsTimelines(plan);
  yield* isDiffed ? byKey(clearDoubts()) : ensureIndexes(plan, "repairs");
  const lacking2 = isDiffed ? unrecorded(plan, contexts, CHANGES) : notInRecord(plan);
  const kept = sql`
    SELECT ver, kind, is_version, ${keptColumns(plan)}
    FROM (SELECT *, ${isVersion(plan)} AS is_version FROM compared) i WHERE kind = 'ask' OR is_version`;
  const versions = sql`SELECT ${withSlots(sql`key, eff, present`, plan.valueSlots)} FROM kept WHERE is_version`;
  const ctes = [
    ...eventsOfStale(plan),
    ...comparedInstants(facts, presence),
    cte(sql`kept`, kept, true),
    cte(sql`wanted`, withEnds2(versions)),
    ...replaceRows(plan)
  ];
  const { rowsWritten, doubts } = onlyRow(
    yield* byIndex(
      recording(plan, { ...lacking2, ctes: [...ctes, ...lacking2.ctes] })
    )
  );
  const settled = doubts > 0 ? yield* settleDoubts(plan, contexts, focalDataKey(plan), isRare) : 0;
  return combine(
    { rowsWritten: rowsWritten + settled },
    took("derive"),
    took("resume", resumes(plan)),
    took("timeline-diff", isDiffed)
  );
}
function notInRecord(plan) {
  const { contexts } = factsOf(plan);
  const every = sql`ARRAY[${join(contexts.map(({ typeKey }) => typeKey))}]`;
  const desc = narrowed(plan, contexts, {
    rows: CHANGES,
    typeKeys: sql`CASE WHEN kind = 'ask' THEN ${every} ELSE changes END`,
    supplier: dataKeyOf,
    extra: sql`type_key = ANY (changes) AS is_change`
  });
  const focal = sql`
    SELECT key, eff, present, present <> was_present AS is_change FROM kept
    WHERE NOT ${IS_SEED} AND (kind = 'ask' OR present <> was_present)`;
  const revisited = sql`
    SELECT key COLLATE "default" AS key, min(eff) AS since FROM kept WHERE kind = 'ask' GROUP BY kept.key`;
  return {
    ctes: [cte(sql`revisited`, revisited, true)],
    desc: lackingInDesc(plan, contexts, desc),
    focal: lackingInFocal(plan, focal)
  };
}
function eventsOfStale(plan) {
  const { tables, valueSlots: slots } = plan;
  const { facts, presence } = factsOf(plan);
  const isResumed = resumes(plan);
  const since = isResumed ? sql`min(since)` : sql`'-infinity'::timestamp`;
  const held = staleKeys(
    (matches) => sql`
      SELECT ctid AS location, NULL::timestamp AS eff_to, true AS is_live, k.since, ${timelineColumns(plan)}
      FROM ${tables.current} WHERE ${matches(sql`key`)}
      UNION ALL
      SELECT ctid, eff_to, replaced IS NULL, k.since, ${timelineColumns(plan)}
      FROM ${tables.past} WHERE ${matches(sql`key`)} AND eff_to >= k.since`
  );
  const kind = sql`CASE WHEN present THEN 'seed' ELSE 'close' END`;
  const seeds = sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", eff, '-infinity', ${kind}, ${presence[0]?.dataKey ?? 0}`, slots)}
    FROM held WHERE is_live AND eff < since`;
  const suppliers = [...presence, ...facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.suppliers))];
  const asked = [sql`SELECT key, eff FROM held WHERE eff >= since`, ...isResumed ? [] : retirements(suppliers)];
  return [
    cte(sql`stale`, sql`SELECT key, ${since} AS since FROM ${STALE_TIMELINES} GROUP BY key`, true),
    cte(sql`held`, held, true),
    ...eventsOf(plan, (some) => staleEvents(plan, some), slots, [seeds, askingEvents(asked, slots)])
  ];
}

// src/load/derive/first.ts
function* deriveFirst(plan, { hasStaleTimelines = false }) {
  const links = plan.relationships.length === 0 ? {} : yield* firstLinks(plan, hasStaleTimelines);
  const timelines = copiesTimelines(plan, hasStaleTimelines) ? combine(took("copy"), { rowsWritten: yield* copyTimelines(plan) }) : combine(took("derive"), onlyRow(yield* byIndex(deriveFirstTimelines(plan))));
  return combine(timelines, links);
}
function* firstLinks(plan, hasStaleTimelines) {
  if (copiesLinks(plan, hasStaleTimelines)) {
    return combine(took("copy"), { rowsWritten: yield* copyLinks(plan), hasRelinked: true });
  }
  const links = onlyRow(yield* byIndex(deriveFirstLinks(plan)));
  yield* byIndex(fillLinks(plan.run.schemas, plan.tables.links, plan.relationships));
  return combine(links, { hasRelinked: true });
}

// src/load/derive/later.ts
init_define_navigator();

// src/load/compare/actions.ts
init_define_navigator();
var ADVANCES = sql`action IN ('add', 'follow', 'correct', 'end', 'renew', 'rerank')`;
var CHANGES2 = sql`action IN ('add', 'follow', 'correct', 'end')`;
function actionOf(reading, areSetsWhole2) {
  const { plan, feed, source } = reading;
  const { run } = plan;
  const { dataKey } = source.table;
  const { clock, withdrawsRowsAhead } = feed.policy;
  const advance2 = (action, isSimple = true) => isSimple && allows(run, "advance") ? action : sql`'merge'`;
  const eff = newestEff(reading);
  const mayBeClosed = feed.id !== dataKey && tableStateOf(plan.state, dataKey).hasClosed;
  const settled = isSettled(reading, delivered, observed);
  const canRepeat = join([hasRoomForRepeat(thresholds(run).instantsPerRow), hasSameRank(reading)], " AND ");
  const onItsClock = sql`
    WHEN s.eff > ${eff} THEN CASE
      WHEN NOT (${sameIn(feed.slots, delivered, observed)}) THEN ${advance2(sql`'follow'`)}
      ${when(allows(run, "repeat"), sql`WHEN ${canRepeat} THEN 'repeat'`)}
      ELSE ${advance2(sql`'renew'`)}
    END
    WHEN ${settled} THEN 'known'
    WHEN ${sameIn(feed.slots, withoutNullTarget(delivered), withoutNullTarget(observed))} THEN ${advance2(sql`'rerank'`)}
    ${when(feed.endSlots.length > 0, sql`WHEN ${onlyGainsEnd(feed.slots, eff, delivered, observed)} THEN ${advance2(sql`'end'`)}`)}
    ELSE ${advance2(sql`'correct'`)}`;
  const onLoadClock = sql`
    WHEN ${settled} THEN 'known'
    WHEN ${eff} >= s.eff THEN 'merge'
    ELSE ${advance2(sql`'follow'`)}`;
  const isOvertaken = sql`${eff} > ${withdrawsRowsAhead ? run.horizon : sql`s.eff`}`;
  return sql`
    CASE
      WHEN o.key IS NULL THEN ${advance2(sql`'add'`, !feed.hasMoved && !mayBeClosed)}
      ${when(!areSetsWhole2, sql`WHEN ${hasLargeSet(reading, observed)} THEN 'gather'`)}
      WHEN ${isClosing(sql`o.shape`)} OR (${join([isOvertaken, when(!clock, sql`o.shape <> ${feed.shape}`)], " AND ")}) THEN 'merge'
      WHEN o.shape <> ${feed.shape} THEN ${advance2(sql`'follow'`, !feed.hasMoved)}
      ${clock ? onItsClock : onLoadClock}
    END`;
}
function relinksOf(reading, areSetsWhole2) {
  const { setSlots, endSlots, shape, contestedUntil } = reading.feed;
  if (setSlots.length === 0) return sql`false`;
  const isNewShape = contestedUntil ? sql`o.shape IS DISTINCT FROM ${shape}` : sql`o.shape <> ${shape}`;
  return sql`
    CASE WHEN ${join([isNewShape, when(!areSetsWhole2, hasLargeSet(reading, observed))], " OR ")} THEN true
      ELSE NOT (${sameIn([...setSlots, ...endSlots], delivered, observed)}) END`;
}
function withActions(reading, rows, comparison) {
  const { plan, feed } = reading;
  const { areSetsWhole: areSetsWhole2, filter = nothing, first: first2 = nothing } = comparison;
  const hashes2 = comparison.hashes || isFirstLoad(plan);
  const isOnlyFeed = plan.shapes.every((shape) => shape.feed === feed.id);
  const matches = join([sql`o.key = s.key`, when(!isOnlyFeed, sql`o.feed = ${feed.id}`)], " AND ");
  const [from, newest] = hashes2 ? [rows, sql`${plan.tables.newest} o ON ${matches}`] : [
    sql`SELECT * FROM (${rows}) s ORDER BY key COLLATE "C"`,
    sql`LATERAL (SELECT ctid, * FROM ${plan.tables.newest} o WHERE ${matches} OFFSET 0) o ON true`
  ];
  const fixed = sql`
    s.key, s.eff, s.rank, ${newestEff(reading)} AS newest_eff, ${hashes2 ? sql`NULL::tid` : sql`o.ctid`} AS newest_row,
    ${actionOf(reading, areSetsWhole2)} AS action,
    ${relinksOf(reading, areSetsWhole2)} AS relinks`;
  return sql`
    SELECT
      ${withSlots(join([first2, fixed]), feed.slots, delivered)}
    FROM (
      ${from}
    ) s
    LEFT JOIN ${newest}
    ${whereAll(filter)}`;
}

// src/load/store/advance.ts
init_define_navigator();

// src/load/store/sweeps.ts
init_define_navigator();
function joinsSweeps({ plan, feed, sweep }, eff) {
  const latest = sweep ?? lastSweep(plan, feed);
  return latest ? sql`nullif(${eff} = ${timestamp(latest.eff)}, false)` : sql`NULL::boolean`;
}
function* recordSweep(news, openKeys2) {
  const { plan, source, feed, sweep, counts, hasSeveralInstants } = news;
  const { run, layout } = plan;
  if (!sweep) return void 0;
  if (lastSweep(plan, feed)) {
    const isSwept2 = isDelivered(plan, source, feed, sql`s.eff = ${timestamp(sweep.eff)}`);
    const keys = sql`SELECT key FROM ${followers(news)} AND NOT ${isSwept2}`;
    const hasEveryKey = news.shortcuts.sweepsEachKey && sweep.rows === openKeys2;
    const absent = yield* hasEveryKey ? byKey(emptied(VANISHED, sql`key varchar`)) : byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, source.rowsRead)));
    const hasWritten = !hasSeveralInstants && counts.advances + counts.repeats > 0;
    const others = sql`SELECT FROM ${followers(news)} OFFSET ${absent.rowCount} LIMIT 1`;
    if (!hasWritten && (yield* query(others)).rowCount === 0) return void 0;
    yield* byIndex(leaveOut(news));
  }
  yield* query(sql`
    INSERT INTO ${metadataObject(run.schemas, "sweeps")} (entity_key, shape, eff, ver, rows)
    VALUES (${layout.key}, ${feed.shape}, ${timestamp(sweep.eff)}, ${run.now}, ${sweep.rows})`);
  return { ...sweep, shape: feed.shape, ver: run.time };
}
function followers({ plan, feed }) {
  return sql`${plan.tables.newest} o WHERE ${followsSweepsOf(feed.shape)}`;
}
function leaveOut(news) {
  const { plan, hasSeveralInstants } = news;
  return sql`
    UPDATE ${plan.tables.newest} o SET ${withSlots(sql`follows_sweeps = NULL`, INSTANT_COLUMNS, assigned(caughtUp(plan)))}
    WHERE ctid = ANY (ARRAY(
      SELECT location FROM (
        SELECT key::text FROM ${VANISHED}
        UNION
        SELECT key FROM ${news.news} ${when(!hasSeveralInstants, sql`WHERE action = 'merge'`)}
      ) k CROSS JOIN LATERAL (SELECT ctid AS location FROM ${followers(news)} AND key = k.key OFFSET 0) n))`;
}

// src/load/store/advance.ts
function rankOf2({ feed }) {
  return feed.policy.keepsRank ? sql`d.rank` : sql`NULL::numeric`;
}
var PLACED_EFF = sql`greatest(d.eff, d.newest_eff)`;
function repeatNewest(reading) {
  const { plan, feed, news } = reading;
  return sql`
    UPDATE ${plan.tables.newest} o
    SET ${KEEP_AS_REPEAT}, eff = d.eff, ver = ${plan.run.now}, follows_sweeps = ${joinsSweeps(reading, sql`d.eff`)}
    FROM ${news} d WHERE action = 'repeat' AND o.key = d.key AND o.feed = ${feed.id}`;
}
function addNewest(reading, rows) {
  const { plan, feed } = reading;
  const fixed = sql`eff, ${plan.run.now}, ${feed.id}, ${feed.shape}, key, ${rankOf2(reading)}, ${joinsSweeps(reading, sql`eff`)}`;
  return sql`
    INSERT INTO ${plan.tables.newest} (${withSlots(sql`eff, ver, feed, shape, key, rank, follows_sweeps`, feed.slots)})
    SELECT ${withSlots(fixed, feed.slots)}
    FROM ${rows}`;
}
function advanceNewest(reading) {
  const { plan, feed, news } = reading;
  const { newest, earlier } = plan.tables;
  const { now } = plan.run;
  const superseding = sql`
    SELECT *, coalesce(newest_row, (SELECT ctid FROM ${newest} WHERE key = d.key AND feed = ${feed.id})) AS location
    FROM (SELECT * FROM ${news} WHERE ${ADVANCES} AND action <> 'add' ORDER BY key COLLATE "C") d ORDER BY location`;
  const superseded = sql`
    SELECT action IN ('correct', 'end', 'rerank') AS is_replaced, ${observationColumns(plan, named(caughtUp(plan)))}
    FROM superseding d JOIN ${newest} o ON o.ctid = d.location`;
  const keep = sql`
    INSERT INTO ${earlier} (replaced, ${observationColumns(plan)})
    SELECT CASE WHEN is_replaced THEN ${now} END, ${observationColumns(plan, withoutRepeatsIf(sql`is_replaced`))} FROM superseded
    UNION ALL
    SELECT NULL, ${observationColumns(plan, firstInstants(sql`cardinality(repeat_effs)`))} FROM superseded
    WHERE is_replaced AND repeat_effs IS NOT NULL`;
  const fixed = sql`
    eff = ${PLACED_EFF}, ver = ${now}, shape = ${feed.shape}, rank = ${rankOf2(reading)},
    repeat_effs = NULL, repeat_vers = NULL, follows_sweeps = ${joinsSweeps(reading, PLACED_EFF)}`;
  const overwrite = sql`
    UPDATE ${newest} o
    SET ${withSlots(fixed, plan.observedSlots, assigned(only(feed.slots, inRow(sql`d`))))}
    FROM superseding d WHERE o.ctid = d.location`;
  return withCtes(
    [
      cte(sql`superseding`, superseding, true),
      cte(sql`superseded`, superseded, true),
      cte(sql`kept`, keep),
      cte(sql`overwritten`, overwrite)
    ],
    addNewest(reading, sql`${news} d WHERE action = 'add' ORDER BY key COLLATE "C"`)
  );
}

// src/load/derive/append.ts
init_define_navigator();
function appendToTimelines({ plan, source, feed }, rows) {
  const { tables, run } = plan;
  const slots = feed.valueSlots;
  const contexts = valueFacts(plan).contexts.filter((fact) => fact.slots.some(({ slot }) => slots.includes(slot)));
  const startsKeys = plan.shapes.every((shape) => shape.feed === feed.id);
  const closes = appendsDeletions(plan, feed);
  const present = closes ? sql`d.${bare(END_SLOT)} IS NULL` : sql`true`;
  const isLatest = sql`
    coalesce(${when(!closes, sql`c.present AND`)} c.eff < ${PLACED_EFF}, ${flag(startsKeys)})
      AND (SELECT 1 FROM ${tables.past} p WHERE p.key = d.key AND p.eff_to >= ${PLACED_EFF} LIMIT 1) IS NULL`;
  const amends = sql`(c.ver = ${run.now} AND c.eff = ${PLACED_EFF}) IS TRUE`;
  const paired = sql`
    SELECT ${withSlots(sql`d.key, ${PLACED_EFF} AS eff, ${present} AS present, c.location`, slots, inRow(sql`d`))},
      ${withSlots(nothing, ["eff", "ver", "present", "key", ...plan.valueSlots], named(inRow(sql`c`), was))},
      ${join([when(!startsKeys, amends), isLatest], " OR ")} AS appends
    FROM (SELECT * FROM ${rows} AND ${CHANGES2} ORDER BY key COLLATE "C") d LEFT JOIN LATERAL (
      SELECT ctid AS location, * FROM ${tables.current} WHERE key = d.key OFFSET 0
    ) c ON true`;
  const changed = sql`
    SELECT * FROM paired
    WHERE appends AND CASE WHEN location IS NULL THEN present ELSE NOT (${sameIn(["present", ...slots], bare, was)}) END`;
  const end2 = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(plan)})
    SELECT eff, ${run.now}, ${timelineColumns(plan, was)} FROM changed WHERE ${was("eff")} < eff`;
  const overwrite = sql`
    UPDATE ${tables.current} c SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM changed n WHERE c.ctid = n.location`;
  const start = sql`
    INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, true, key`, slots)} FROM changed WHERE location IS NULL`;
  const { dataKey } = source.table;
  const desc = () => narrowed(plan, contexts, {
    rows: sql`changed`,
    typeKeys: contextsWhere(contexts, hasChanged),
    supplier: () => sql`${dataKey}`
  });
  const focal = sql`SELECT key, eff, present FROM changed WHERE present IS DISTINCT FROM was_present`;
  const records = [
    ...contexts.length > 0 ? [[sql`into_desc`, insertDesc(plan, contexts, desc())]] : [],
    ...plan.state.keepsFocal ? [[sql`into_focal`, insertFocal(plan, dataKey, focal)]] : []
  ];
  return withCtes(
    [
      cte(sql`paired`, paired, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, eff FROM paired WHERE NOT appends`)),
      cte(sql`changed`, changed, true),
      cte(sql`ended`, end2),
      cte(sql`overwritten`, overwrite),
      when(startsKeys, cte(sql`started`, start)),
      ...records.map(([name, insert]) => cte(name, returning(insert)))
    ],
    sql`
      SELECT ${countOf(sql`deferred`)} AS deferred,
        ${records.length > 0 ? countOf(...records.map(([name]) => name)) : 0} AS "rowsWritten"`
  );
}

// src/load/derive/append-links.ts
init_define_navigator();
function appendToLinks({ plan, source }, rows, relationship) {
  const { links, linkPeriods } = plan.tables;
  const { typeKey, slot } = relationship;
  const record = linkRecordTable(plan.run.schemas, relationship.source, relationship.target);
  const none = (found) => sql`(SELECT 1 FROM ${found} AND type_key = ${typeKey} LIMIT 1) IS NULL`;
  const sets = sql`
    SELECT key, ${PLACED_EFF} AS eff, ${withoutNullTarget(bare)(slot)} AS targets,
      ${none(sql`${record.table} WHERE ${record.sourceColumn} = d.key AND eff_tmstp >= ${PLACED_EFF}`)}
        AND ${none(sql`${linkPeriods} WHERE key = d.key`)} AS appends
    FROM (SELECT * FROM ${rows} AND ${ADVANCES} AND relinks ORDER BY key COLLATE "C") d`;
  const differing2 = sql`
    SELECT key, target, coalesce(n.eff, o.eff) AS eff, location, location IS NULL AS holds,
      ${typeKey} AS type_key, ${source.table.dataKey} AS data_key
    FROM (SELECT key, eff, unnest(targets) AS target FROM sets WHERE appends) n
    FULL JOIN (
      SELECT s.key, s.eff, l.* FROM sets s CROSS JOIN LATERAL (
        SELECT ctid AS location, target::text FROM ${links} WHERE key = s.key AND type_key = ${typeKey} OFFSET 0
      ) l WHERE appends
    ) o USING (key, target)
    WHERE n.key IS NULL OR o.key IS NULL`;
  const start = insertCurrentLinks(links, sql`differing WHERE holds`);
  const end2 = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE NOT holds))`;
  return withCtes(
    [
      cte(sql`sets`, sets, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM sets WHERE NOT appends`)),
      cte(sql`differing`, differing2, true),
      cte(sql`started`, start),
      cte(sql`ended`, end2),
      cte(sql`into_x`, returning(insertLinkRecords(plan.run, record, sql`differing`)))
    ],
    sql`SELECT ${countOf(sql`deferred`)} AS deferred, ${countOf(sql`into_x`)} AS "rowsWritten"`
  );
}

// src/load/derive/later.ts
function* followNews(news) {
  const { plan, source, feed, counts, hasSeveralInstants } = news;
  if (hasSeveralInstants || counts.advances + counts.repeats === 0) return {};
  const isContested2 = feed.contestedUntil ? sql`${PLACED_EFF} <= ${timestamp(feed.contestedUntil)}` : nothing;
  const exceptions = join([isContested2, concernsEnds(news)], " OR ");
  const isException = isNothing(exceptions) ? sql`false` : sql`(${exceptions}) IS TRUE`;
  const stored = (condition) => sql`${news.news} d WHERE (${ADVANCES} OR action = 'repeat') AND ${condition}`;
  const appendable = stored(sql`NOT ${isException}`);
  const outcomes = [];
  const values = appendsValues(plan, source.table, feed);
  if (!values || !isNothing(exceptions)) {
    const rows = stored(values ? isException : sql`true`);
    const { rowCount } = yield* byKey(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, ${PLACED_EFF} FROM ${rows}`);
    outcomes.push({ hasStaleTimelines: rowCount > 0, hasChanged: rowCount > 0 });
  }
  if (values && counts.changes > 0) {
    const { deferred, rowsWritten } = onlyRow(yield* byIndex(appendToTimelines(news, appendable)));
    outcomes.push({ rowsWritten, hasStaleTimelines: deferred > 0 }, took("append", deferred < counts.changes));
  }
  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const endsOtherLinks = feed.position === 0 && bearsOnOtherLinks(plan, source.table.dataKey, feed.covers);
  const links = appendsLinks(plan, feed) && !endsOtherLinks;
  if ((sets.length > 0 || endsOtherLinks) && (!links || !isNothing(exceptions))) {
    const { rowCount } = yield* byKey(
      sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${stored(links ? isException : sql`true`)}`
    );
    outcomes.push({ hasStaleLinks: rowCount > 0 });
  }
  for (const { layout } of links && counts.relinks > 0 ? sets : []) {
    const { deferred, rowsWritten } = onlyRow(yield* byIndex(appendToLinks(news, appendable, layout)));
    outcomes.push(
      { rowsWritten, hasStaleLinks: deferred > 0, hasRelinked: rowsWritten > 0 },
      took("append-links", rowsWritten > 0)
    );
  }
  if (counts.additions + counts.relinks > 0 && (values || links)) {
    yield* refreshOnlyTargets(plan, sql`SELECT key FROM ${stored(sql`(action = 'add' OR relinks)`)}`);
  }
  return combine(...outcomes);
}
function concernsEnds({ plan, feed }) {
  if (feed.endSlots.length === 0) return nothing;
  const end2 = sql`d.${bare(END_SLOT)}`;
  const isPlain = appendsDeletions(plan, feed) ? sql`${end2} = ${AT_ITS_CLOCK} AND d.eff <= ${plan.run.now}` : sql`false`;
  return sql`(action <> 'repeat' AND (d.eff <= d.newest_eff OR ${end2} IS NOT NULL AND NOT (${isPlain})))`;
}
function* deriveStale(plan, { hasStaleTimelines, hasStaleLinks }, { isRare = false } = {}) {
  const { tables, outdated, relationships } = plan;
  const outcomes = [];
  if (outdated.timelines) {
    yield* byKey(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest}`);
    outcomes.push(took("derive-all"), { hasChanged: true });
  }
  if (outdated.timelines || hasStaleTimelines) {
    outcomes.push(yield* deriveStaleTimelines(plan, isRare));
  }
  if (outdated.links) yield* byKey(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${tables.newest}`);
  if (relationships.length > 0 && (outdated.links || hasStaleLinks)) {
    const { rowsWritten } = onlyRow(yield* byIndex(deriveStaleLinks(plan)));
    if (rowsWritten > 0) yield* byIndex(refreshLinks(plan.run.schemas, tables.links, relationships));
    outcomes.push({ rowsWritten, hasRelinked: rowsWritten > 0 }, took("idle-repeats", leavesOutIdleRepeats(plan)));
  }
  if (outcomes.length > 0) yield* refreshOnlyTargets(plan, STALE_KEYS);
  return combine(...outcomes);
}

// src/load/store/first.ts
init_define_navigator();

// src/load/compare/counts.ts
init_define_navigator();

// src/load/compare/validity.ts
init_define_navigator();
var MAX_KEY_BYTES = 1e3;
var IS_VALID = sql`(key IS NOT NULL AND octet_length(key) <= ${MAX_KEY_BYTES} AND eff IS NOT NULL)`;
function rowsWhere({ table, terms }, value, condition, feed) {
  const filter = feed && termNamed(terms, filterTerm(feed))?.converted;
  const columns = [sql`${value} AS dmdl_value`, filter ? sql`${filter} AS dmdl_passes` : nothing, sql`*`];
  return sql`
    SELECT * FROM (
      ${selectFrom(table, columns)}
    ) r WHERE ${when(filter, sql`dmdl_passes AND`)} ${condition}`;
}
function* refuseBadKeys(source, bad, keys) {
  const { table, key } = source;
  if (bad.missing > 0) {
    const query2 = rowsWhere(source, key, sql`dmdl_value IS NULL`);
    throw refusalFor({
      place: placeOf(table, "key"),
      message: `In ${counted(bad.missing, "row")} of ${table.label}, the key of ${table.entity} is NULL${yield* firstAt(query2)}`,
      help: "Give those rows a key, or leave them out with the table's `where`.",
      query: query2
    });
  }
  if (bad.long > 0) {
    const query2 = rowsWhere(source, key, sql`octet_length(dmdl_value) > ${MAX_KEY_BYTES}`);
    throw refusalFor({
      place: placeOf(table, "key"),
      message: `In ${counted(bad.long, "row")} of ${table.label}, the key of ${table.entity} is over 1,000 bytes${yield* firstAt(query2)}`,
      help: "Use a shorter key, such as md5() of this one.",
      keys: yield* readSample(sql`SELECT key FROM (${keys}) k WHERE octet_length(key) > ${MAX_KEY_BYTES}`),
      query: query2
    });
  }
}
function* refuseUndated(source, feed, count, rows) {
  if (count === 0) return;
  const { table, terms } = source;
  const { place, label } = ofFeed(table, feed, "clock");
  const clock = termNamed(terms, clockTerm(feed))?.converted;
  const query2 = rowsWhere(source, clock, sql`dmdl_value IS NULL`, feed);
  throw refusalFor({
    place,
    message: `In ${counted(count, "row")} of ${table.label}, ${label} is NULL${yield* firstAt(query2)}`,
    help: "Give those rows a time, such as with coalesce(updated_at, created_at), or leave them out with `where`.",
    keys: yield* readSample(sql`SELECT key FROM ${rows} WHERE eff IS NULL`),
    query: query2
  });
}

// src/load/compare/counts.ts
function isIncomplete({ feed, sweep }) {
  return sql`newest_eff IS NOT NULL ${when(feed.policy.clock && !sweep, sql`AND eff <= newest_eff`)}`;
}
var COUNTED = {
  rows: sql`true`,
  repeats: sql`action = 'repeat'`,
  advances: ADVANCES,
  changes: CHANGES2,
  additions: sql`action = 'add'`,
  corrections: sql`action = 'correct'`,
  merges: sql`action = 'merge'`,
  gathering: sql`action = 'gather'`,
  relinks: sql`relinks`,
  missing: sql`key IS NULL`,
  long: sql`octet_length(key) > ${MAX_KEY_BYTES}`,
  undated: sql`eff IS NULL`
};
var NO_NEWS = {
  ...Object.fromEntries([...Object.keys(COUNTED), "incomplete", "ahead", "ends"].map((name) => [name, 0])),
  later: null,
  nextEnd: null
};
function* countNews(reading) {
  const { plan, source, feed, news } = reading;
  const end2 = only(feed.endSlots, bare)(END_SLOT);
  const conditions = {
    ...COUNTED,
    incomplete: isIncomplete(reading),
    ahead: sql`eff > ${plan.run.horizon}`,
    ends: sql`${end2} IS NOT NULL`
  };
  const waiting = sql`min(${nextWaiting(plan.run, sql`greatest(eff, newest_eff)`, end2)})`;
  const nextEnd = sql`least(${waiting}, min(${nextWaiting(plan.run, sql`eff`, end2)}))::text AS "nextEnd"`;
  const counted2 = Object.entries(conditions).map(
    ([name, condition]) => sql`(count(*) FILTER (WHERE ${condition}))::integer AS ${identifier(name)}`
  );
  const counts = yield* byKeyRow(sql`
    SELECT
      ${join([...counted2, sql`${laterRows(plan, feed, sql`eff`)} AS later`, nextEnd], ",\n")}
    FROM ${news}`);
  yield* refuseBadKeys(source, counts, sql`SELECT key FROM ${news}`);
  yield* refuseUndated(source, feed, counts.undated, news);
  return counts;
}

// src/load/compare/news.ts
init_define_navigator();

// src/load/compare/ties.ts
init_define_navigator();
function winners(rows) {
  return sql`
    SELECT * FROM (
      SELECT *, max(rank) OVER (PARTITION BY key COLLATE "C", eff) AS highest FROM (
        ${rows}
      ) r
    ) r WHERE rank IS NOT DISTINCT FROM highest`;
}
function comparedSlots({ values, endSlots }) {
  return [...values.map(({ column }) => column.slot), ...endSlots];
}
function collapsed({ feed }, rows) {
  const mapped = comparedSlots(feed);
  const comparable = (slot) => kindOf(slot) === "text" ? sql`${bare(slot)} COLLATE "C"` : bare(slot);
  const least = (slot) => sql`min(${comparable(slot)})`;
  const conflicts = mapped.map(
    (slot, index) => sql`CASE WHEN ${least(slot)} <> max(${comparable(slot)}) OR count(${bare(slot)}) NOT IN (0, count(*)) THEN ${index} END`
  );
  const set = (slot) => sql`nullif(array_agg(DISTINCT ${bare(slot)}[1] COLLATE "C"), '{NULL}')`;
  const value = (slot) => sql`${only(mapped, least, only(feed.setSlots, set))(slot)} ${when(["text", "targets"].includes(kindOf(slot)), sql`COLLATE "default"`)}`;
  const fixed = sql`(key COLLATE "C") COLLATE "default" AS key, eff, max(rank) AS rank, count(*) AS rows`;
  return sql`
    SELECT ${withSlots(fixed, feed.slots, named(value))},
      array_remove(ARRAY[${join(conflicts, ",\n")}]::integer[], NULL) AS conflicts
    FROM (
      ${rows}
    ) r GROUP BY key COLLATE "C", eff`;
}
function withTiesSettled(reading, rows) {
  const { feed } = reading;
  const ranked = feed.policy.isRanked ? winners(rows) : rows;
  if (feed.setSlots.length === 0) return ranked;
  return sql`
    SELECT ${withSlots(sql`CASE WHEN conflicts = '{}' THEN key END AS key, eff, rank`, feed.slots)} FROM (
      ${collapsed(reading, ranked)}
    ) c`;
}
function* collapseTies(reading) {
  const { feed, news } = reading;
  const answer = yield* byKey(sql`
    WITH together AS (
      DELETE FROM ${news} WHERE ctid = ANY (ARRAY(
        SELECT location FROM (
          SELECT ctid AS location, action, count(*) OVER (PARTITION BY key COLLATE "C", eff) AS peers FROM ${news}
        ) d WHERE peers > 1 OR action = 'gather'))
      RETURNING *
    ),
    collapsed AS MATERIALIZED (
      ${collapsed(reading, winners(sql`TABLE together`))}
    ),
    restored AS (
      INSERT INTO ${news} (${withSlots(NEWS_COLUMNS, feed.slots)})
      ${withActions(reading, sql`SELECT ${withSlots(sql`key, eff, rank`, feed.slots)} FROM collapsed`, { areSetsWhole: true })}
    ),
    tied AS (SELECT * FROM collapsed WHERE conflicts <> '{}')
    SELECT coalesce(sum(rows), 0)::integer AS rows,
      ${countOf(sql`together`)} - ${countOf(sql`collapsed`)} AS spare,
      ARRAY(SELECT DISTINCT unnest(conflicts) FROM tied ORDER BY 1) AS columns,
      ${sampleOf(sql`SELECT key FROM tied`)} AS sample
    FROM tied`);
  const found = onlyRow(answer);
  if (found.rows === 0) return found.spare;
  const slots = comparedSlots(feed).filter((_, index) => found.columns.includes(index));
  throw tieRefusal(reading, slots, found.rows, found.sample);
}
function tieRefusal({ source, feed }, slots, rows, keys, target) {
  const { table, terms, key } = source;
  const term = (name) => termNamed(terms, name)?.converted;
  const clock = term(clockTerm(feed));
  const rank = term("rank");
  const instant = join([sql`key`, when(clock, sql`eff`), when(rank, sql`rank`), when(target, sql`target`)]);
  const columns = [
    sql`${key} AS key`,
    clock ? sql`${clock} AS eff` : nothing,
    rank ? sql`${rank} AS rank` : nothing,
    target ? sql`${term(target)} AS target` : nothing,
    sql`ROW(${join(slots.map((slot) => term(slot)))}) AS value`
  ];
  const names2 = slots.map((slot) => {
    const id = feed.values.find(({ column }) => column.slot === slot)?.column.id;
    return id === void 0 ? "their end" : `'${id}'`;
  });
  const clockAdvice = clock ? "" : "All rows have the load's time. If a column says when each became true, make it the entity_effective_timestamp_expression. ";
  return refusalFor({
    place: termNamed(terms, slots[0] ?? "")?.place ?? placeOf(table),
    message: `${counted(rows, "row")} of ${table.label} share a key and a time but disagree on ${names2.join(", ")}`,
    help: rank ? "Their tie_breaker is equal too. Use one that tells them apart, or remove the wrong rows." : `${clockAdvice}Give the table a tie_breaker (a number or a time; the highest wins), or remove the wrong rows.`,
    keys,
    query: sql`
      SELECT ${instant} FROM (
        ${selectFrom(table, columns)}
      ) r GROUP BY ${instant} HAVING count(DISTINCT value) > 1`
  });
}

// src/load/compare/whole-rows.ts
init_define_navigator();
var MAX_SPARE_BYTES = 100;
function* wholeRows({ plan, source, feed }) {
  const { direct, table } = source;
  const { stored, offered } = yield* queryRow(sql`
    SELECT
      (${columnsOf(plan.tables.newest)}) AS stored,
      (${direct?.landed ? columnsOf(direct.landed) : direct ? sourceColumns(table) : sql`NULL`}) AS offered`);
  const naming2 = (names2, row) => sql`ROW(${join(names2.map(row))}) IS NULL`;
  const rows = offered && direct ? direct.rowsWith(sql`${naming2(offered, bare)} AS whole`) : source.rows;
  return {
    rows: feedRows(plan, { ...source, rows }, feed, offered ? sql`r.whole` : nothing),
    naming: sql`${join([naming2(stored, inRow(sql`o`)), offered ? sql`s.whole` : nothing], " AND ")} AS whole`
  };
}
var NAMES = sql`array_agg(attname::text ORDER BY attnum)`;
function areColumnsOf(table) {
  return sql`attrelid = ${literal(String(table))}::regclass AND attnum > 0 AND NOT attisdropped`;
}
function columnsOf(table) {
  return sql`SELECT ${NAMES} FROM pg_catalog.pg_attribute WHERE ${areColumnsOf(table)}`;
}
function sourceColumns({ defined, feeds }) {
  const expressions = [...defined.key.parts, ...feeds.flatMap(({ values }) => values.map((value) => value.expression))];
  const mapped = expressions.flatMap((text) => bareColumn(text) ?? []).map(literal);
  const measured = sql`
    SELECT max(avg_width * (1 - null_frac)) FROM pg_catalog.pg_stats s
    WHERE (schemaname, tablename, s.attname) = (nspname, relname, a.attname)`;
  return sql`
    SELECT ${NAMES}
    FROM pg_catalog.pg_attribute a
    JOIN pg_catalog.pg_class c ON c.oid = attrelid
    JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE ${areColumnsOf(identifier(...defined.name))}
      AND relkind IN ('r', 'p', 'm') AND has_table_privilege(c.oid, 'SELECT')
    HAVING bool_and(attgenerated <> 'v') AND sum(
      CASE
        WHEN attname = ANY (ARRAY[${join(mapped)}]::name[]) THEN 0
        WHEN attlen > 0 THEN attlen
        ELSE coalesce((${measured}), 'Infinity')
      END) <= ${MAX_SPARE_BYTES}`;
}

// src/load/compare/news.ts
function* findNews(reading) {
  const { plan, source, feed, shortcuts } = reading;
  const rows = feedRows(plan, source, feed);
  const news = { ...reading, hasSeveralInstants: false, hasManyTies: false };
  if (shortcuts.settlesTiesFirst) {
    const { count: count2, outcome: outcome2 } = yield* fill(reading, withTiesSettled(reading, rows), true);
    if ((yield* byKey(sql`SELECT FROM ${reading.news} WHERE NOT ${IS_VALID} LIMIT 1`)).rowCount === 0) {
      return {
        ...news,
        counts: count2 > 0 ? yield* countNews(reading) : NO_NEWS,
        outcome: combine(outcome2, took("ties-first"))
      };
    }
  }
  const whole = shortcuts.namesWholeRows ? yield* wholeRows(reading) : void 0;
  const { count, outcome } = yield* fill(reading, whole?.rows ?? rows, areSetsWhole(reading), whole?.naming);
  return {
    ...news,
    counts: count > 0 ? yield* countNews(reading) : NO_NEWS,
    outcome: combine(outcome, took("whole-rows", shortcuts.namesWholeRows))
  };
}
function areSetsWhole({ source, feed }) {
  return feed.setSlots.length === 0 || hasOneRowPerKey(source);
}
function* fill(reading, rows, areSetsWhole2, first2) {
  const { plan, source, feed, shortcuts, news } = reading;
  const { hashes: hashes2, inParallel, isDatedSnapshot } = shortcuts;
  const hasValues = feed.slots.length > 0;
  const found = withActions(reading, rows, { areSetsWhole: areSetsWhole2, hashes: hashes2, filter: isNews(reading, areSetsWhole2), first: first2 });
  const statement = inParallel ? createdInParallel(news, found) : sql`TRUNCATE ${news}; ${insertInto(reading, found)}`;
  const { rowCount } = yield* (hashes2 ? hasValues ? byScan : byNarrowScan : byKey)(statement);
  const uncovered2 = isDatedSnapshot && hasValues ? (yield* byScan(keysThatLostTheirNewest(reading))).rowCount : 0;
  const { dropped, skipped } = rowCount > 0 ? yield* dropErased(reading) : { dropped: 0, skipped: 0 };
  const outcome = combine(
    { skipped: feed.position === 0 ? skipped : 0 },
    took("hash-compare", hashes2 && !isFirstLoad(plan)),
    took("parallel", inParallel),
    took("dated-snapshot", isDatedSnapshot),
    took("unique-key", source.isKeyUnique)
  );
  return { count: rowCount + uncovered2 - dropped, outcome };
}
function insertInto({ news, feed }, rows) {
  return sql`
    INSERT INTO ${news} (${withSlots(NEWS_COLUMNS, feed.slots)})
    ${rows}`;
}
function* dropErased({ plan, source, feed, news, shortcuts }) {
  const { run, entity } = plan;
  if (!knownEntity(run, entity.id).bars) return { dropped: 0, skipped: 0 };
  const inSource = sql`(${selectRows(plan, source, feed)}) s WHERE key IN (TABLE dropped)`;
  const answer = yield* byNarrowScan(sql`
    WITH dropped AS (DELETE FROM ${news} WHERE newest_eff IS NULL AND ${isBarred(run, entity.id, sql`key`)} RETURNING key)
    SELECT ${countOf(sql`dropped`)} AS dropped, ${countOf(shortcuts.settlesTiesFirst ? inSource : sql`dropped`)} AS skipped`);
  return onlyRow(answer);
}
function keysThatLostTheirNewest(reading) {
  const { plan, source, feed, news } = reading;
  return sql`
    INSERT INTO ${news} (key, eff, newest_eff)
    SELECT s.key, s.eff, ${newestEff(reading)} FROM (
      SELECT key, max(eff) AS eff FROM (
        ${selectRows(plan, source, feed)}
      ) s GROUP BY key
    ) s JOIN ${plan.tables.newest} o ON o.key = s.key AND o.feed = ${feed.id} AND s.eff < ${newestEff(reading)}`;
}
function* completeNews(news) {
  const { plan, source, counts: found } = news;
  if (found.rows === 0) return news;
  const complete = hasOneRowPerKey(source) ? news : yield* withAllRowsSettled(news);
  const { later, repeats } = complete.counts;
  const shared = sharedInstant(later);
  return !news.sweep && shared && startsSweeps(plan, shared.rows, repeats) ? { ...complete, sweep: shared } : complete;
}
function* withAllRowsSettled(news) {
  const { incomplete, gathering } = news.counts;
  if (incomplete > 0) yield* byScan(refetch(news));
  const { hasTies, hasSeveralInstants } = yield* findRepeatedKeys(news);
  const collapses = hasTies || gathering > 0 || incomplete > 0 && !areSetsWhole(news);
  const hasManyTies = collapses && areManyTies(yield* collapseTies(news), news.source.rowsRead);
  const counts = collapses || incomplete > 0 ? yield* countNews(news) : news.counts;
  return { ...news, counts, hasSeveralInstants, hasManyTies };
}
function refetch(reading) {
  const { plan, source, feed, news } = reading;
  const keys = sql`SELECT key FROM ${news} WHERE ${isIncomplete(reading)}`;
  const rows = sql`
    SELECT * FROM (
      ${feedRows(plan, source, feed)}
    ) f WHERE key IN (${keys})
    OFFSET 0`;
  return sql`
    WITH dmdl_dropped AS (DELETE FROM ${news} WHERE key IN (${keys}))
    ${insertInto(reading, withActions(reading, rows, { areSetsWhole: areSetsWhole(reading) }))}`;
}
function* findRepeatedKeys({ news }) {
  const { isSpread } = yield* byKeyRow(sql`
    SELECT bool_or(is_spread) AS "isSpread"
    FROM (SELECT min(eff) < max(eff) AS is_spread FROM ${news} GROUP BY key HAVING count(*) > 1) k`);
  if (!isSpread) return { hasTies: isSpread !== null, hasSeveralInstants: false };
  const ties = yield* byKey(sql`SELECT FROM ${news} GROUP BY key, eff HAVING count(*) > 1 LIMIT 1`);
  return { hasTies: ties.rowCount > 0, hasSeveralInstants: true };
}

// src/load/store/first.ts
function* storeFirstRows(reading) {
  const stored = (news2, additions, outcome) => ({
    ...news2,
    counts: { ...news2.counts, additions },
    outcome: combine(news2.outcome, outcome, { hasChanged: additions > 0 })
  });
  if (reading.shortcuts.storesDirectly && (yield* storeDirectly(reading))) {
    const news2 = { ...reading, counts: NO_NEWS, hasSeveralInstants: false, hasManyTies: false, outcome: {} };
    return stored(news2, reading.source.rowsRead, took("direct-store"));
  }
  const found = yield* findNews(reading);
  if (found.counts.rows === 0) return found;
  if (reading.shortcuts.keepsSpans && found.counts.ahead === 0) {
    return stored(found, (yield* byKey(storeSpans(reading))).rowCount, took("spans"));
  }
  const news = yield* completeNews(found);
  const { rowCount } = yield* byKey(
    news.hasSeveralInstants ? storeHistories(news) : addNewest(news, sql`${news.news} d`)
  );
  return stored(news, rowCount, { hasStaleTimelines: news.hasSeveralInstants || news.counts.ends > 0 });
}
function* storeDirectly(reading) {
  const { plan, source, feed } = reading;
  const valid = sql`
    (
      ${feedRows(plan, source, feed)}
      OFFSET 0
    ) d WHERE ${IS_VALID}`;
  if ((yield* byKey(addNewest(reading, valid))).rowCount === source.rowsRead) return true;
  yield* byKey(sql`DELETE FROM ${plan.tables.newest} WHERE feed = ${feed.id}`);
  return false;
}
function storeSpans(reading) {
  const { plan, feed, news } = reading;
  const { now } = plan.run;
  return sql`
    INSERT INTO ${plan.tables.newest} (eff, ver, feed, shape, key, repeat_effs, repeat_vers, follows_sweeps)
    SELECT last, ${now}, ${feed.id}, ${feed.shape}, key,
      CASE WHEN first < last THEN ARRAY[first] END, CASE WHEN first < last THEN ARRAY[${now}] END,
      ${joinsSweeps(reading, sql`last`)}
    FROM (SELECT key, min(eff) AS first, max(eff) AS last FROM ${news} GROUP BY key) k`;
}
function storeHistories(reading) {
  const { plan, feed, news } = reading;
  const insert = (table, condition) => sql`
    INSERT INTO ${table} (${withSlots(sql`eff, ver, feed, shape, key, rank`, feed.slots)})
    SELECT ${withSlots(sql`eff, ${plan.run.now}, ${feed.id}, ${feed.shape}, key, rank`, feed.slots)} FROM ordered WHERE ${condition}`;
  const ordered = sql`
    SELECT ${withSlots(sql`key, eff, ${rankOf2(reading)} AS rank`, feed.slots)},
      lead(eff) OVER (PARTITION BY key COLLATE "C" ORDER BY eff) IS NULL AS is_newest
    FROM ${news} d`;
  return withCtes(
    [cte(sql`ordered`, ordered, true), cte(sql`into_earlier`, insert(plan.tables.earlier, sql`NOT is_newest`))],
    insert(plan.tables.newest, sql`is_newest`)
  );
}
function* storeFirstPeriods(plan, source, link) {
  const { run, entity, tables } = plan;
  yield* byKey(sql`
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver)
    SELECT ${link.layout.typeKey}, ${source.table.dataKey}, key, target, min(eff), ${run.now} FROM (
      ${linkRows(plan, source, link)}
    ) s WHERE NOT ${isBarred(run, entity.id, sql`key`)} ${when(link.mode === "add", sql`AND target IS NOT NULL`)}
    GROUP BY key, target`);
  return {};
}

// src/load/store/later.ts
init_define_navigator();

// src/load/store/placement.ts
init_define_navigator();
function placeSnapshot({ run }, { dataKey }, feed) {
  const latest = (condition, window) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const isClosed = (window) => sql`${latest(isClosing(sql`shape`), window)} > coalesce(${latest(isOpen(sql`shape`), window)}, '-infinity')`;
  const placed = sql`
    CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN is_closed THEN ${run.now} END) END`;
  return sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, ${placed} AS eff, NULL::numeric AS rank`, feed.slots)}
    FROM (
      SELECT *,
        ${latest(sql`is_offered`, sql`ever`)} AS last_offered,
        ${latest(sql`NOT is_offered`, sql`ever`)} AS last_stored,
        ${isClosed(sql`ever`)} AS is_closed,
        ${isClosed(sql`so_far`)} AS was_closed
      FROM (
        SELECT ${withSlots(sql`key, eff, true AS is_offered, NULL::integer AS shape`, feed.slots)} FROM offered
        UNION ALL
        SELECT ${withSlots(sql`key, eff, false, shape`, feed.slots, nullOf)} FROM stored
        WHERE ${isIn(sql`shape`, [...feed.lineage, closingShape(dataKey)])} AND NOT is_withdrawn
      ) instants
      WINDOW ever AS (PARTITION BY key COLLATE "C"), so_far AS (ever ORDER BY eff)
    ) instants
    WHERE is_offered AND (eff = last_offered OR eff >= ${run.now} OR was_closed IS NOT TRUE)`;
}
function placeClosings() {
  return sql`
    SELECT key, feed, shape, eff, rank FROM (
      SELECT key, feed, shape, rank, is_offered, max(earliest) OVER (PARTITION BY key COLLATE "C") AS eff FROM (
        SELECT key, feed, shape, rank, true AS is_offered, eff AS earliest FROM offered
        UNION ALL
        SELECT key, NULL, NULL, NULL, false, eff + interval '1 microsecond' FROM stored WHERE NOT is_withdrawn
      ) instants
    ) instants WHERE is_offered`;
}
function outsideSpans({ run }, feed, rows) {
  return sql`
    SELECT n.* FROM (
      ${rows}
    ) n FULL JOIN (
      SELECT key, min(eff) AS first, max(eff) AS last FROM (
        SELECT key, eff, shape, max(eff) FILTER (WHERE ${isClosing(sql`shape`)}) OVER (PARTITION BY key COLLATE "C") AS closed
        FROM stored WHERE feed = ${feed.id} AND eff <= ${run.horizon}
      ) s WHERE shape = ${feed.shape} AND (closed IS NULL OR eff >= closed)
      GROUP BY key
    ) span ON span.key = n.key
    WHERE CASE WHEN n.key IS NULL THEN false ELSE (n.eff BETWEEN first AND last) IS NOT TRUE END`;
}

// src/load/store/later.ts
function* storeLaterRows(reading) {
  const news = yield* completeNews(yield* findNews(reading));
  const { plan, counts, hasSeveralInstants } = news;
  const outcomes = [news.outcome];
  if (!hasSeveralInstants && counts.repeats > 0) {
    yield* (hashes(plan, counts.repeats) ? byScan : byIndex)(repeatNewest(news));
    outcomes.push(took("repeat"));
  }
  if (!hasSeveralInstants && counts.advances > 0) {
    yield* byIndex(advanceNewest(news));
    outcomes.push(took("advance"), { corrections: counts.corrections, hasChanged: true });
  }
  if (hasSeveralInstants && counts.additions === counts.rows && allows(plan.run, "new-keys")) {
    outcomes.push(yield* storeNewKeys(news));
  } else if (hasSeveralInstants || counts.merges > 0) outcomes.push(yield* mergeNews(news));
  return { ...news, outcome: combine(...outcomes) };
}
function* storeNewKeys(news) {
  const stale = sql`INSERT INTO ${STALE_TIMELINES} SELECT key, min(eff) FROM ${news.news} GROUP BY key;`;
  const relinked = sql`INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${news.news};`;
  yield* byKey(sql`
    ${storeHistories(news)};
    ${when(!news.plan.outdated.timelines, stale)}
    ${when(news.plan.relationships.length > 0, relinked)}`);
  return combine(took("new-keys"), { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true });
}
function* mergeNews(news) {
  const { plan, source, feed, shortcuts } = news;
  const { isSnapshot } = feed.policy;
  const rows = sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, eff, ${rankOf2(news)} AS rank`, feed.slots)}
    FROM ${news.news} d ${when(!news.hasSeveralInstants, sql`WHERE action = 'merge'`)}`;
  const placed = isSnapshot ? placeSnapshot(plan, source.table, feed) : sql`TABLE offered`;
  const merged = yield* merge(plan, {
    rows,
    slots: feed.slots,
    feeds: isSnapshot ? source.table.feedIds : [feed.id],
    withdraws: isSnapshot ? feed.lineage : void 0,
    looksBack: shortcuts.keepsSpans,
    placed: shortcuts.keepsSpans ? outsideSpans(plan, feed, placed) : placed,
    isSettled: isSettled(news, inRow(sql`n`), inRow(sql`o`))
  });
  return combine(merged, took("spans", shortcuts.keepsSpans));
}

// src/load/store/periods.ts
init_define_navigator();
var CHANGED = sql`pg_temp.dmdl_changed_links`;
var COLUMNS2 = sql`type_key, data_key, key, target, eff, ver`;
function periodsOf(plan, { dataKey, typeKey }, closes) {
  const ours = sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL AND ${isPeriod(plan)}`;
  return { plan, dataKey, closes, ours, owner: sql`${typeKey}, ${dataKey}` };
}
function* storeLaterPeriods(plan, source, link) {
  const { run, entity } = plan;
  const { table } = source;
  const periods2 = periodsOf(
    plan,
    { dataKey: table.dataKey, typeKey: link.layout.typeKey },
    table.feeds[0].policy.closesVanished
  );
  const rows = linkRows(plan, source, link);
  const news = fillChanged(
    link.mode === "add" ? uncovered(periods2, rows) : changedKeys(periods2, rows),
    runsInParallel(run, rowsCompared(source))
  );
  const { rowCount } = yield* (hashes(plan, rowsCompared(source)) ? byNarrowScan : byKey)(news);
  const isErased = sql`
    NOT EXISTS (SELECT FROM ${plan.tables.newest} o WHERE o.key = c.key) AND ${isBarred(run, entity.id, sql`c.key`)}`;
  const hasErased = rowCount > 0 && knownEntity(run, entity.id).bars;
  if (rowCount === (hasErased ? (yield* byKey(sql`DELETE FROM ${CHANGED} c WHERE ${isErased}`)).rowCount : 0))
    return {};
  if (link.mode === "add") return yield* change(add(periods2));
  yield* byNarrowScan(sql`
    INSERT INTO ${CHANGED} SELECT key, target, eff FROM (
      ${rows}
    ) s WHERE key IN (SELECT key FROM ${CHANGED})`);
  return yield* change(withdraw(periods2), replaceSets(periods2));
}
function* endPeriods(plan, source, keys) {
  const periods2 = periodsOf(plan, source, true);
  yield* byKey(fillChanged(sql`SELECT key, NULL, NULL FROM (${keys}) k`));
  return yield* change(withdraw(periods2), replaceSets(periods2));
}
function fillChanged(rows, inParallel = false) {
  return refill(CHANGED, sql`key text, target text, eff timestamp`, rows, inParallel);
}
function* change(...statements) {
  let stale = 0;
  for (const statement of statements) stale += (yield* byIndex(statement)).rowCount;
  return { hasStaleLinks: stale > 0 };
}
function uncovered({ plan, ours }, rows) {
  return sql`
    SELECT key, target, min(eff) AS eff FROM (
      ${rows}
    ) s
    WHERE target IS NOT NULL AND NOT EXISTS (
      SELECT FROM ${plan.tables.linkPeriods} p
      WHERE ${ours} AND eff_to IS NULL AND p.key = s.key AND p.target = s.target AND p.eff <= s.eff)
    GROUP BY key, target`;
}
function changedKeys({ plan, ours }, rows) {
  const { linkPeriods } = plan.tables;
  return sql`
    SELECT coalesce(s.key, p.key) AS key, NULL::text AS target, NULL::timestamp AS eff FROM (
      ${rows}
    ) s FULL JOIN (SELECT key, target FROM ${linkPeriods} WHERE ${ours} AND eff_to IS NULL) p
      ON p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    WHERE s.key IS NULL OR p.key IS NULL
    UNION ALL
    SELECT key, NULL, NULL FROM ${linkPeriods} WHERE ${ours} AND greatest(eff, eff_to) > ${plan.run.horizon}`;
}
function periodsOfChanged({ plan, closes, ours }) {
  return sql`
    SELECT p.*, k.still_ahead FROM (
      SELECT key, coalesce(array_agg(eff) FILTER (WHERE eff > ${plan.run.horizon}), '{}') AS still_ahead
      FROM ${CHANGED} GROUP BY key ${when(!closes, sql`HAVING count(eff) > 0`)}
    ) k CROSS JOIN LATERAL (
      SELECT ctid AS location, * FROM ${plan.tables.linkPeriods} WHERE key = k.key AND ${ours} OFFSET 0
    ) p`;
}
function withdraw(periods2) {
  const { tables, run } = periods2.plan;
  const isGone = (time) => sql`(${time} > ${run.horizon} AND ${time} <> ALL (still_ahead))`;
  return sql`
    WITH withdrawn AS MATERIALIZED (
      SELECT *, ${isGone(sql`eff`)} AS never_started FROM (
        ${periodsOfChanged(periods2)}
      ) p WHERE ${isGone(sql`eff`)} OR ${isGone(sql`eff_to`)}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ctid = ANY (ARRAY(SELECT location FROM withdrawn))
    ),
    reopened AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS2})
      SELECT ${periods2.owner}, key, target, eff, ${run.now} FROM withdrawn WHERE NOT never_started
    )
    INSERT INTO ${STALE_LINKS} SELECT key FROM withdrawn`;
}
function returnedAt({ plan, dataKey }) {
  if (!tableStateOf(plan.state, dataKey).hasClosed) return sql`NULL::timestamp`;
  const feeds = plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed);
  const select = (table) => sql`SELECT shape, eff, ${FIRST_VER} AS ver FROM ${table} o WHERE key = t.key AND ${isIn(sql`feed`, feeds)}`;
  const wasNotWithdrawn = sql`(replaced IS NULL OR ${isOpen(sql`shape`)} AND eff <= replaced + interval '1 day')`;
  return sql`
    (SELECT min(ver) FILTER (WHERE ver > closed AND eff > closed) FROM (
      SELECT eff, ver, max(ver) FILTER (WHERE ${isClosing(sql`shape`)}) OVER () AS closed FROM (
        ${select(plan.tables.newest)}
        UNION ALL
        ${select(plan.tables.earlier)} AND ${wasNotWithdrawn}
      ) o
    ) o)`;
}
function replaceSets(periods2) {
  const { tables, run } = periods2.plan;
  return sql`
    WITH targets AS (
      SELECT key, target, min(offered) AS offered, array_agg(location) FILTER (WHERE is_open) AS open_rows,
        max(changed) FILTER (WHERE target IS NOT NULL) AS changed
      FROM (
        SELECT key, target, eff AS offered, NULL::tid AS location, false AS is_open, NULL::timestamp AS changed
        FROM ${CHANGED} WHERE eff IS NOT NULL
        UNION ALL
        SELECT key, target, NULL, location, eff_to IS NULL, greatest(eff, eff_to) FROM (
          ${periodsOfChanged(periods2)}
        ) p
      ) t
      GROUP BY key, target
    ),
    dated AS MATERIALIZED (
      SELECT *,
        greatest(max(changed) OVER whole_key, CASE WHEN offered IS NULL OR open_rows IS NULL THEN ${returnedAt(periods2)} END) AS earliest,
        min(offered) FILTER (WHERE open_rows IS NULL) OVER whole_key AS first_new
      FROM targets t WINDOW whole_key AS (PARTITION BY key COLLATE "C")
    ),
    started AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS2})
      SELECT ${periods2.owner}, key, target, greatest(offered, earliest), ${run.now}
      FROM dated WHERE offered IS NOT NULL AND open_rows IS NULL
      RETURNING key
    ),
    ended AS (
      UPDATE ${tables.linkPeriods} p SET eff_to = g.eff_to, ended = ${run.now}
      FROM (
        SELECT unnest(open_rows) AS location, greatest(coalesce(first_new, ${run.now}), earliest) AS eff_to
        FROM dated WHERE offered IS NULL
      ) g
      WHERE p.ctid = g.location
      RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE started UNION TABLE ended`;
}
function add({ plan, owner }) {
  return sql`
    INSERT INTO ${plan.tables.linkPeriods} (${COLUMNS2}) SELECT ${owner}, key, target, eff, ${plan.run.now} FROM ${CHANGED};
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${CHANGED}`;
}

// src/load/engine.ts
var general = {
  prepare: (plan) => ensureIndexes(plan, "rows"),
  *storeRows(reading) {
    const news = yield* storeLaterRows(reading);
    return { ...news, outcome: combine(news.outcome, yield* followNews(news)) };
  },
  storePeriods: storeLaterPeriods,
  derive: deriveStale
};
var ANALYZE_ROWS = 1e3;
var first = {
  *prepare() {
  },
  storeRows: storeFirstRows,
  storePeriods: storeFirstPeriods,
  *derive(plan, stored) {
    if (!stored.hasChanged && !stored.hasStaleLinks) return {};
    const derived = combine(took("first-load"), yield* deriveFirst(plan, stored));
    if (!plan.run.options.isThrowaway) yield* ensureIndexes(plan, "rows");
    if (Math.max(derived.rowsWritten, stored.rowsRead ?? 0) >= ANALYZE_ROWS) yield* analyzeAfterFirstLoad(plan);
    return derived;
  }
};
function engineFor(plan) {
  return isFirstLoad(plan) ? first : general;
}

// src/load/mend/restate.ts
init_define_navigator();

// src/migrations/diff/origins.ts
init_define_navigator();
function tableName({ name }) {
  return name.join(".");
}
function originsOfColumn(entity, { id }) {
  return entity.defined.tables.flatMap((table) => columnOrigins(table, id));
}
function originsOfLink({ from, id }) {
  return from.defined.tables.flatMap((table) => linkOrigins(table, id));
}
function columnOrigins(table, id) {
  return table.attributes.flatMap(({ values, clock, where, strategy, priority }) => {
    const value = values.find(({ column }) => column === id);
    if (!value) return [];
    const at = clock && `at ${clock === "load" ? "the load time" : clock.expression}`;
    const settings2 = [at, where && `where ${where}`, strategy, ...ownPriority(priority)].filter(
      (setting) => setting !== void 0
    );
    return [{ table: tableName(table), expression: value.expression, settings: settings2 }];
  });
}
function linkOrigins(table, id) {
  return table.links.filter(({ relationship }) => relationship === id).map(({ target, many, priority }) => ({
    table: tableName(table),
    expression: target,
    settings: [...many ? ["cardinality: many"] : [], ...ownPriority(priority)]
  }));
}
function ownPriority(priority) {
  return priority === void 0 ? [] : [`priority: ${priority}`];
}
function isPriority(setting) {
  return setting.startsWith("priority: ");
}
function sameOrigins(one, other) {
  const sources = (origins) => JSON.stringify(origins.map(({ table, expression: expression2 }) => [table, expression2]));
  return one.length > 0 && sources(one) === sources(other);
}

// src/load/compare/mass-close.ts
init_define_navigator();
var FEW = 10;
var HELP = "Check that the table was delivered whole. If they really are gone, run again with --allow-mass-close.";
function isMost(lost, had) {
  return lost > had / 2 && lost > FEW;
}
function* refuseMassClose({ options }, table, closing, had) {
  if (options.allowMassClose || closing === 0 || !(closing === had || isMost(closing, had))) return;
  throw refusalFor({
    place: placeOf(table, "onMissing"),
    message: `${table.label} has lost ${figure(closing)} of its ${counted(had, "key")}, and the load would close them in ${table.entity}`,
    help: HELP,
    keys: yield* readSample(sql`SELECT key FROM ${VANISHED}`),
    query: selectFrom(table, [sql`count(*)`])
  });
}
function refuseMassUnlink({ options }, table, link, had, has) {
  if (options.allowMassClose || !isMost(had - has, had)) return;
  throw refusalFor({
    place: { kind: "mapped-link", entity: table.entity, table: table.index, relationship: link.relationship },
    message: `${table.label} has lost ${figure(had - has)} of its ${counted(had, "link")}, and the load would end them in ${link.relationship}`,
    help: HELP,
    query: selectFrom(table, [sql`count(*)`])
  });
}

// src/load/plan/plan-entity.ts
init_define_navigator();

// src/load/plan/outdated.ts
init_define_navigator();
var REMOVED = "removed";
var ENDS = "ends";
function derivationTerms(plan, layout, storedShapes, erasedNames) {
  const order = (suppliers) => suppliers.map(({ dataKey, retired, priority }) => [dataKey, retired, ...priority ? [priority] : []]);
  const tables = Object.entries(plan.state.tables);
  const pasts = tables.flatMap(
    ([dataKey, { pastOf }]) => pastOf ? [[dataKey, pastOf, plan.state.tables[pastOf]?.isSnapshot]] : []
  );
  const values = plan.layout.columns.map(({ key, typeKey, type, removed: removed2 }) => {
    const suppliers = suppliersOf(plan, key);
    return [key, JSON.stringify([typeKey, type, removed2, suppliers.length > 1 ? order(suppliers) : []])];
  });
  const gone = presenceSuppliers(plan).filter(({ retired }) => retired);
  const presence = ["presence", JSON.stringify([order(gone), plan.state.keepsFocal, ...pasts])];
  const links = linkFacts(plan).map((fact, index) => {
    const erased = erasedNames(plan.relationships[index]?.target ?? "");
    const contest2 = [...order(fact.slots.flatMap(({ suppliers }) => suppliers)), ...erased > 0 ? [erased] : []];
    const policies = tables.flatMap(([dataKey, { links: links2 }]) => {
      const [policy, priority] = [links2?.[fact.typeKey], priorityOf(plan, Number(dataKey), fact.typeKey) || void 0];
      return policy || priority ? [[dataKey, policy?.mode, policy?.replaces, priority]] : [];
    });
    const retired = (fact.periodSources ?? []).flatMap(({ dataKey, retired: retired2 }) => retired2 ? [[dataKey, retired2]] : []);
    const isRanked = erased > 0 && tables.some(([dataKey]) => priorityOf(plan, Number(dataKey), fact.typeKey) !== 0);
    const terms2 = [...isContested(fact) || isRanked ? contest2 : [], ...retired, ...policies, ...pasts];
    return [fact.typeKey, JSON.stringify(terms2)];
  });
  const before = plan.state.derivation;
  const removed = outgoingOf(layout, plan.layout).flatMap(
    ({ typeKey }) => typeKey in before ? [[typeKey, REMOVED]] : []
  );
  const observedIn = (shapes) => plan.layout.columns.map(({ key }) => key).filter((key) => shapes.some(({ covers }) => covers.includes(key)));
  const terms = Object.fromEntries([
    ...removed,
    ...values,
    presence,
    ...links,
    ["observed", observedIn(plan.shapes).join()],
    ...plan.layout.keepsEnds ? [[ENDS, "kept"]] : []
  ]);
  const differs2 = ([key, value]) => (before[key] ?? value) !== value;
  const stillObserved = /* @__PURE__ */ new Set(["", ...observedIn(storedShapes).map(String)]);
  const hasLostColumn = Object.entries(before).some(([key, value]) => !(key in terms) && value !== REMOVED) || (before.observed ?? "").split(",").some((key) => !stillObserved.has(key));
  const columnIn = (term) => String(JSON.parse(term).slice(0, 3));
  const hasOtherColumn = values.some(([key, term]) => columnIn(before[key] ?? term) !== columnIn(term));
  return {
    terms,
    outdated: {
      timelines: hasLostColumn || [...values, presence].some(differs2),
      record: hasLostColumn || hasOtherColumn,
      links: ENDS in before && !(ENDS in terms) || links.some(differs2)
    }
  };
}

// src/load/plan/plan-entity.ts
function planEntity(run, id, tables, stored) {
  const { entity } = knownEntity(run, id);
  const layout = liveById(run.layout.entities, id);
  const shapes = assignShapes(tables, stored, run.time);
  const speakerOf2 = (dataKey) => (tables.find((table) => table.dataKey === dataKey) ?? tableStateOf(stored.state, dataKey)).pastOf ?? dataKey;
  const mapped = tables.map((table) => planTable(table, shapes, speakerOf2));
  const mayClose = layout.keepsEnds || tables.some(({ feeds }) => feeds[0].policy.closesVanished);
  const relationships = live(outgoingOf(run.layout, layout));
  const erasedNames = (of) => run.entities.get(of)?.bars?.erasedNames ?? 0;
  const erasedAtCount = relationships.reduce((sum, { target }) => sum + erasedNames(target), erasedNames(id)) || void 0;
  const state = mapped.reduce(
    (before, table) => withMappingOf(before, table, shapes.all, layout.keepsEnds),
    {
      ...withRetiredPeriods(stored.state, tables, run.time),
      clocks: Object.fromEntries(shapes.all.flatMap(({ shape, clock }) => clock ? [[shape, clock]] : [])),
      tieOrder: tieOrder(stored.state.tieOrder, layout.dataKeys),
      keyCounts: stored.state.erasedAtCount === erasedAtCount ? stored.state.keyCounts : void 0,
      erasedAtCount,
      keepsFocal: stored.state.keepsFocal || hasAliases(entity) || mayClose
    }
  );
  const supplied = { layout, relationships, shapes: shapes.all, state, mapped };
  const { terms, outdated } = derivationTerms(supplied, run.layout, stored.shapes, erasedNames);
  return {
    ...supplied,
    state: { ...state, derivation: terms },
    run,
    entity,
    tables: entityTables(run.schemas, id),
    valueSlots: layout.columns.map(({ slot }) => slot),
    observedSlots: observedSlotsOf(run.layout, layout),
    stored,
    sweeps: stored.sweeps,
    outdated
  };
}
function withMappingOf(state, table, shapes, keepsEnds = false) {
  const {
    dataKey,
    defined,
    pastOf,
    links,
    feeds: [own]
  } = table;
  const before = tableStateOf(state, dataKey);
  const priority = defined.priority ?? (before.priority === void 0 ? void 0 : 0);
  const fed = shapes.filter((shape) => shape.dataKey === dataKey).flatMap(({ covers }) => covers);
  const zeros = Object.fromEntries([...fed, ...Object.keys(before.links ?? {})].map((key) => [key, 0]));
  const priorities = Object.entries({
    ...zeros,
    ...before.priorities,
    ...Object.fromEntries(table.priorities)
  }).filter(([, one]) => one !== 0 || priority !== void 0);
  const linkPolicies = Object.fromEntries(
    links.map(({ layout: { typeKey }, mode, replaces }) => {
      const old = before.links?.[typeKey];
      return [typeKey, mode === "rows" ? { mode, replaces, hadRows: true } : { ...old, mode }];
    })
  );
  return withTableState(state, dataKey, {
    tieBreaker: defined.tieBreaker,
    laterFeeds: ownFeedsOf(state, dataKey).includes(own.id) ? before.laterFeeds : [...before.laterFeeds ?? [], own.id],
    priority,
    priorities: priorities.length > 0 ? Object.fromEntries(priorities) : void 0,
    ...keepsEnds && { pastOf, isSnapshot: own.policy.isSnapshot, links: { ...before.links, ...linkPolicies } }
  });
}
function planTable(table, shapes, speakerOf2) {
  const [own, ...others] = table.feeds;
  const ofTable = shapes.all.filter(({ dataKey }) => dataKey === table.dataKey);
  const kin = shapes.all.filter(
    ({ dataKey }) => dataKey !== table.dataKey && speakerOf2(dataKey) === speakerOf2(table.dataKey)
  );
  return {
    ...table,
    feeds: [planFeed(own, shapes, kin), ...others.map((feed) => planFeed(feed, shapes, kin))],
    feedIds: [...new Set(ofTable.map(({ feed }) => feed))]
  };
}
function planFeed(mapping, { all, live: live2 }, kin) {
  const { shape, feed: id, dataKey } = live2.get(mapping);
  const ofTable = all.filter((other) => other.dataKey === dataKey);
  const sinceLastClock = (key) => byClock(ofTable.filter(({ covers }) => covers.includes(key)))[0] ?? [];
  const lineage = /* @__PURE__ */ new Set([...ofTable.filter(({ feed }) => feed === id), ...mapping.covers.flatMap(sinceLastClock)]);
  const hasMoved = [...lineage].some(({ feed }) => feed !== id);
  const rivals = all.filter(({ feed, covers }) => feed !== id && covers.some((key) => mapping.covers.includes(key)));
  const contests = [...rivals, ...kin].map(({ retired }) => (hasMoved ? null : retired) ?? "infinity");
  return {
    ...mapping,
    id,
    shape,
    lineage: [...lineage].map((one) => one.shape),
    hasMoved,
    contestedUntil: contests.sort().at(-1)
  };
}

// src/load/store/keys.ts
init_define_navigator();
function keysOf({ tables }, { feeds: [own], feedIds, dataKey }, condition = nothing) {
  const [keys, feeds] = own.id === dataKey ? [sql`key`, [own.id]] : [sql`DISTINCT key`, feedIds];
  return sql`SELECT ${keys} FROM ${tables.newest} o ${whereAll(isIn(sql`feed`, feeds), condition)}`;
}
function openKeys(plan, table) {
  return keysOf(plan, table, isOpen(sql`shape`));
}
function* countOpenKeys(plan, table) {
  return Number((yield* byKeyRow(sql`SELECT count(*) FROM (${openKeys(plan, table)}) k`)).count);
}
function* countOpenLinks(plan, table, { mode, layout }) {
  const { newest, linkPeriods } = plan.tables;
  const ours = sql`${linkPeriods} WHERE type_key = ${layout.typeKey} AND data_key = ${table.dataKey} AND replaced IS NULL`;
  const inSets = sql`
    SELECT coalesce(sum(coalesce(cardinality(${bare(layout.slot)}), 1)), 0) AS count FROM ${newest}
    WHERE feed = ${table.feeds[0].id} AND ${isOpen(sql`shape`)}`;
  const inPeriods = sql`SELECT count(*) FROM ${ours} AND eff_to IS NULL AND ${isPeriod(plan)}`;
  const inRows = sql`
    SELECT count(*) FROM (
      SELECT FROM ${ours} AND NOT ${isPeriod(plan)}
      GROUP BY key, target HAVING max(eff) IS DISTINCT FROM max(eff) FILTER (WHERE ended IS NOT NULL)) l`;
  const counting = mode === "set" ? inSets : mode === "rows" ? inRows : inPeriods;
  return Number((yield* byKeyRow(counting)).count);
}

// src/load/store/withdraw.ts
init_define_navigator();
function withdrawAll(plan, observations, periods2) {
  const { tables, run, layout } = plan;
  const links = sql`
    WITH withdrawn AS (UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${periods2} AND replaced IS NULL RETURNING key)
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM withdrawn;`;
  return sql`
    WITH stale AS (
      INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest} WHERE ${observations} RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE stale;
    UPDATE ${tables.earlier} SET replaced = ${run.now} WHERE ${observations} AND replaced IS NULL;
    ${gatherObservations(plan, observations, run.now)}
    ${when(keepsPeriods(run.layout, layout), links)}`;
}

// src/load/mend/mending.ts
init_define_navigator();
var IS_LOAD = sql`NOT summary ? 'kind'`;
function* timesOfRuns({ schemas }, condition) {
  const { rows } = yield* query(sql`
    SELECT loaded_at::text AS time FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' AND ${condition}`);
  return rows.map(({ time }) => time);
}
function lastLoadOf({ run, layout }) {
  return queryRow(sql`
    SELECT time::text, (time + interval '1 microsecond')::text AS after FROM (
      SELECT coalesce(max(loaded_at), ${run.now}) AS time FROM ${metadataObject(run.schemas, "runs")}
      WHERE status = 'succeeded' AND ${IS_LOAD} AND (summary -> 'entityKeys' @> '${layout.key}') IS NOT FALSE
    ) last_load`);
}
function isOfTable({ shapes }, dataKey) {
  return isIn(sql`feed`, [...new Set(shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed))]);
}
function withoutMarks(state) {
  const tables = Object.entries(state.tables).map(([dataKey, table]) => [
    dataKey,
    { ...table, mark: void 0, holds: void 0 }
  ]);
  return { ...state, tables: Object.fromEntries(tables) };
}
function afterAmending({ state, layout }, since) {
  const tables = Object.entries(state.tables).map(([dataKey, table]) => [
    dataKey,
    { ...table, hasClosedPast: void 0, hasAnsweredPast: void 0 }
  ]);
  const nextEnd = layout.keepsEnds ? [since, state.nextEnd ?? since].sort()[0] : void 0;
  return { ...state, tables: Object.fromEntries(tables), keyCounts: void 0, tests: void 0, nextEnd };
}
function* instancesNamed({ run, entity, tables }, names2) {
  const among = (rows, column) => sql`SELECT * FROM ${rows} r WHERE ${column} = ANY (${textArray(names2)})`;
  const aliases = yield* run.topology.gather("named_aliases", among(aliasesOf(run, entity.id), sql`identifier`));
  const stored = yield* run.topology.gather("named_keys", among(tables.newest, sql`key`));
  const { keys, barred } = yield* queryRow(sql`
    SELECT array_agg(stored ORDER BY position) AS keys, array_agg(${isBarred(run, entity.id, sql`name`)} ORDER BY position) AS barred
    FROM unnest(${textArray(names2)}) WITH ORDINALITY given (name, position)
    LEFT JOIN (${aliases}) a ON a.identifier = name
    LEFT JOIN LATERAL (
      SELECT owner AS stored WHERE owner IS NOT NULL
      UNION ALL SELECT key FROM (${stored}) o WHERE key = name
      LIMIT 1
    ) s ON true`);
  const unknown = keys.indexOf(null);
  if (unknown === -1) return keys;
  const which = names2.length === 1 ? "that key" : `key number ${unknown + 1}`;
  throw new Refusal(
    barred[unknown] ? `The ${entity.id} under ${which} has been erased` : `The warehouse has no ${entity.id} under ${which}`,
    {
      help: "Give a key as the views spell it, or an alias. Nothing was changed."
    }
  );
}

// src/load/mend/restate.ts
function withRestatements(plan) {
  const { layout, state, stored, run } = plan;
  const pending = (layout.mends ?? []).filter(({ id }) => !state.mends?.[id]);
  if (pending.length === 0 || run.options.batch && stored.hasRows) return plan;
  const restating = pending.filter(({ kind }) => kind === "restate" && stored.hasRows);
  const formerShapes = (of) => plan.shapes.filter(({ dataKey, retired }) => dataKey === of && retired).map(({ shape }) => shape);
  const done = pending.map((mend) => [
    mend.id,
    restating.includes(mend) ? { time: run.time, restated: mend.dataKey, emptied: formerShapes(mend.dataKey) } : {}
  ]);
  const mends = { ...state.mends, ...Object.fromEntries(done) };
  if (restating.length === 0) return { ...plan, state: { ...state, mends } };
  const restated = [...plan.mapped, ...layout.formerTables.map((table) => ({ ...table, label: tableName(table) }))].filter(({ dataKey }) => restating.some((mend) => mend.dataKey === dataKey)).map(({ dataKey, label }) => ({ dataKey, label }));
  const anew = planEntity(run, plan.entity.id, plan.mapped, { ...stored, state: { ...stored.state, mends } });
  return {
    ...anew,
    stored,
    restated,
    state: withoutMarks(afterAmending(anew, run.time)),
    outdated: { ...anew.outdated, timelines: true, links: true }
  };
}
function* withdrawRestated(plan) {
  const had = /* @__PURE__ */ new Map();
  for (const { dataKey } of plan.restated ?? []) {
    const table = plan.mapped.find((one) => one.dataKey === dataKey);
    if (table) had.set(table, yield* countOpenKeys(plan, table));
    yield* byKey(withdrawAll(plan, isOfTable(plan, dataKey), sql`data_key = ${dataKey}`));
  }
  return { had, outcome: plan.restated ? { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true } : {} };
}
function* refuseShortRestatements(plan, before) {
  for (const [table, had] of plan.run.options.allowMassClose ? [] : before) {
    const has = yield* countOpenKeys(plan, table);
    if (!(has === 0 && had > 0 || isMost(had - has, had))) continue;
    throw refusalFor({
      place: placeOf(table),
      message: `${table.label} has only ${figure(has)} of the ${counted(had, "key")} that it had delivered, and restating it would withdraw the others' history`,
      help: "Check that the table is whole. If that is meant, run again with --allow-mass-close."
    });
  }
}

// src/load/snapshots.ts
init_define_navigator();

// src/load/store/closings.ts
init_define_navigator();

// src/load/store/retired-periods.ts
init_define_navigator();

// src/load/store/link-rows.ts
init_define_navigator();

// src/load/store/merge-link-rows.ts
init_define_navigator();
var OFFERED = sql`pg_temp.dmdl_offered_links`;
var OFFERED_COLUMNS = sql`key text, target text, eff timestamp, until timestamp, rank numeric, tied bigint`;
var END5 = bare(END_SLOT);
function oursOf({ dataKey, typeKey }) {
  return sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`;
}
function isSameLink(one, other) {
  return sql`
    ${one}.key = ${other}.key AND coalesce(${one}.target, '') = coalesce(${other}.target, '')
    AND (${one}.target IS NULL) = (${other}.target IS NULL)`;
}
function* endLinkRows(plan, owner, keys) {
  yield* byKey(refill(OFFERED, OFFERED_COLUMNS, sql`SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE false`));
  return yield* mergeLinkRows(plan, owner, { isSnapshot: true, closesVanished: true, keepsRank: false }, 0, keys);
}
function* mergeLinkRows(plan, owner, { isSnapshot, closesVanished, keepsRank, clock, isPartial: isPartial2 }, keyCount, keys = sql`TABLE ${VANISHED}`) {
  const { run, tables } = plan;
  const isHashed = hashes(plan, keyCount);
  const select = sql`SELECT ctid AS location, * FROM ${tables.linkPeriods} WHERE ${oursOf(owner)} AND ${END5} IS NOT NULL`;
  const stored = isHashed ? sql`${select} AND key IN (${keys})` : sql`SELECT p.* FROM (SELECT DISTINCT key FROM (${keys}) k) k CROSS JOIN LATERAL (${select} AND key = k.key OFFSET 0) p`;
  const isKept = sql`NOT is_offered AND NOT is_withdrawn`;
  const latest = (condition, window = sql`of_link`) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const hasOffer = (place) => sql`bool_or(is_offered) OVER (PARTITION BY key, ${place})`;
  const rows = sql`
    SELECT *, ${latest(sql`is_offered`)} AS last_offered, ${latest(isKept)} AS last_stored,
      ${latest(sql`${isKept} AND is_lost`)} AS last_lost,
      ${latest(sql`is_lost`, sql`so_far`)} = ${latest(isKept, sql`so_far`)} AS was_lost
    FROM (
      SELECT *, ${flag(isSnapshot)} AND NOT is_offered AND eff > ${run.horizon} AND is_heard AND CASE
          WHEN is_lost THEN ${hasOffer(sql`target`)} OR NOT ${hasOffer(sql`eff`)} ELSE NOT ${hasOffer(sql`target, eff`)}
        END AS is_withdrawn
      FROM (
        SELECT *, ${flag(closesVanished)} OR bool_or(is_offered) OVER (PARTITION BY key) AS is_heard FROM (
          SELECT key COLLATE "C", target COLLATE "C", eff, until, rank, true AS is_offered, false AS is_lost, NULL::tid AS location
          FROM ${OFFERED}
          UNION ALL
          SELECT key, target, eff, ${END5}, rank, false, ended IS NOT NULL, location FROM (${stored}) p
        ) r
      ) r
    ) r WINDOW of_link AS (PARTITION BY key, target), so_far AS (of_link ORDER BY eff)`;
  const placed = sql`
    SELECT key, target, until, rank, last_lost IS NOT DISTINCT FROM last_stored AS is_new_link,
      ${isSnapshot || !clock ? sql`CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN last_lost = last_stored THEN ${run.now} END) END` : sql`eff`} AS eff,
      last_stored
    FROM rows WHERE is_offered ${when(isSnapshot, sql`AND (eff = last_offered OR eff >= ${run.now} OR was_lost IS NOT TRUE)`)}`;
  const isOutranked = when(keepsRank && (clock || isPartial2), sql`n.rank < o.rank`);
  const news = sql`
    SELECT n.*, CASE WHEN o.eff = n.eff THEN o.location END AS location, o.until AS old_until, o.is_lost
    FROM placed n LEFT JOIN rows o
      ON ${isSameLink(sql`o`, sql`n`)}
      AND o.eff = ${clock ? sql`n.eff` : sql`n.last_stored`} AND NOT o.is_offered
    WHERE (NOT o.is_lost AND (${join([isOutranked, sql`o.until = n.until ${when(keepsRank && clock, sql`AND o.rank = n.rank`)}`], " OR ")})) IS NOT TRUE`;
  const lost = sql`
    SELECT key, target, greatest(coalesce(first_new, ${run.now}), eff + interval '1 microsecond') AS eff
    FROM rows LEFT JOIN (
      SELECT key, min(eff) AS first_new FROM news
      WHERE is_new_link AND until > eff AND (eff < last_stored) IS NOT TRUE GROUP BY key
    ) n USING (key)
    WHERE ${flag(isSnapshot)} AND is_heard AND last_offered IS NULL AND target IS NOT NULL
      AND ${isKept} AND eff = last_stored AND until > greatest(eff, ${run.now})`;
  const values = sql`${owner.typeKey}, ${owner.dataKey}, key, target, eff, ${run.now}`;
  const answer = yield* (isHashed ? byNarrowScan : byIndex)(sql`
    WITH rows AS MATERIALIZED (
      ${rows}
    ),
    placed AS (
      ${placed}
    ),
    news AS MATERIALIZED (
      ${news}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now}
      WHERE ctid = ANY (ARRAY(SELECT location FROM news UNION ALL SELECT location FROM rows WHERE is_withdrawn))
      RETURNING key
    ),
    added AS (
      INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END5}, rank, ended)
      SELECT ${values}, until, ${keepsRank ? sql`rank` : sql`NULL::numeric`}, NULL FROM news
      UNION ALL
      SELECT ${values}, ${AT_ITS_CLOCK}, NULL, ${run.now} FROM (
        ${lost}
      ) l
      RETURNING key, eff, ${END5}, ended
    ),
    stale AS (INSERT INTO ${STALE_LINKS} SELECT key FROM added UNION TABLE replaced RETURNING 1)
    SELECT ${countOf(sql`stale`)} AS changes, (SELECT min(${nextWaiting(run, sql`eff`, END5)})::text FROM added WHERE ended IS NULL) AS next,
      ${countOf(sql`news WHERE location IS NOT NULL AND NOT is_lost AND old_until NOT IN (until, 'infinity')`)} AS corrections`);
  const { changes, corrections, next } = onlyRow(answer);
  return { corrections, hasStaleLinks: changes > 0, nextEnds: next ? [next] : [] };
}

// src/load/store/link-rows.ts
var END6 = bare(END_SLOT);
function* storeLinkRows(plan, source, link) {
  const { run, entity } = plan;
  const { table, rowsRead } = source;
  const [feed] = table.feeds;
  const owner = { dataKey: table.dataKey, typeKey: link.layout.typeKey };
  const rows = linkRowsWithEnds(plan, source, link);
  const keys = sql`SELECT DISTINCT key FROM (${keysWithNews(plan, owner, feed.policy, rows)}) k`;
  const find = hashes(plan, rowsRead) ? byNarrowScan : byKey;
  const { rowCount } = yield* find(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)));
  if (rowCount === 0) return {};
  const offered = sql`
    SELECT key, target, eff, min(until) AS until, max(rank) AS rank, CASE WHEN min(until) < max(until) THEN count(*) END AS tied
    FROM (
      SELECT *, rank() OVER (PARTITION BY key, target, eff ORDER BY is_erased, rank DESC) AS place FROM (
        ${rows}
      ) s WHERE coalesce(key, '') IN (SELECT coalesce(key, '') FROM ${VANISHED})
    ) s WHERE place = 1 AND NOT ${isBarred(run, entity.id, sql`key`)}
    GROUP BY key, target, eff`;
  yield* byNarrowScan(refill(OFFERED, OFFERED_COLUMNS, offered));
  const count = (condition) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const found = yield* byKeyRow(sql`
    SELECT ${count(sql`key IS NULL`)} AS missing, ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated, coalesce(sum(tied), 0)::integer AS tied,
      ${sampleOf(sql`SELECT key FROM ${OFFERED} WHERE tied > 0`)} AS sample
    FROM ${OFFERED}`);
  yield* refuseBadKeys(source, found, sql`SELECT key FROM ${OFFERED}`);
  yield* refuseUndated(source, feed, found.undated, OFFERED);
  if (found.tied > 0) throw tieRefusal({ source, feed }, [END_SLOT], found.tied, found.sample, link.layout.slot);
  return yield* mergeLinkRows(plan, owner, { ...feed.policy, isPartial: isPartial(source, feed) }, rowCount);
}
function keysWithNews({ run, tables }, owner, policy, rows) {
  const stored = sql`SELECT key::text, target::text, eff, ${END6} AS until, rank FROM ${tables.linkPeriods} WHERE ${oursOf(owner)}`;
  const isOfLink = isSameLink(sql`p`, sql`s`);
  const matches = sql`${isOfLink} AND p.eff = s.eff AND p.until = s.until ${when(policy.keepsRank, sql`AND p.rank >= s.rank`)}`;
  const compared = (kind) => sql`
    (
      ${rows}
    ) s ${kind} JOIN (${stored}) p ON ${matches}`;
  if (!policy.isSnapshot) return sql`SELECT s.key::varchar FROM ${compared(sql`LEFT`)} WHERE p.key IS NULL`;
  return sql`
    WITH unmatched AS MATERIALIZED (
      SELECT coalesce(s.key, p.key)::varchar AS key, p.target,
        p.key IS NULL OR p.until > ${run.now} OR p.eff > ${run.horizon} AS is_news
      FROM ${compared(sql`FULL`)} WHERE p.key IS NULL OR s.until IS NULL
    )
    SELECT key FROM unmatched WHERE is_news
    UNION ALL
    SELECT key FROM unmatched p WHERE NOT is_news AND EXISTS (SELECT FROM (${rows}) s WHERE ${isOfLink})`;
}
function periodsToRows({ run, tables }, owner) {
  const until = sql`coalesce(eff_to, 'infinity')`;
  const periods2 = sql`
    SELECT key, target, eff, ver, ${until} AS until FROM ${tables.linkPeriods}
    WHERE ${oursOf(owner)} AND ${END6} IS NULL AND target IS NOT NULL AND eff < ${until}`;
  return sql`
    UPDATE ${tables.linkPeriods} r SET replaced = ${run.now}
    WHERE ${oursOf(owner)} AND ${END6} IS NOT NULL AND EXISTS (
      SELECT FROM (${periods2}) p
      WHERE p.key = r.key AND p.target = r.target AND r.eff >= p.eff AND r.eff < p.until AND r.ver <= p.ver);
    WITH periods AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${oursOf(owner)} AND ${END6} IS NULL RETURNING *
    ),
    stale AS (INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM periods)
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END6})
    SELECT DISTINCT ON (key, target, eff) type_key, data_key, key, target, eff, ${run.now}, ${until}
    FROM periods WHERE target IS NOT NULL AND eff < ${until}
    ORDER BY key, target, eff, eff_to DESC`;
}

// src/load/store/retired-periods.ts
function periodSources(plan) {
  const links = plan.mapped.filter(({ pastOf }) => pastOf === void 0).flatMap((table) => table.links.map(({ layout }) => layout));
  const live2 = livePeriodSources(plan.mapped);
  const before = plan.stored.state.pairSources;
  const gainedEnds = before.filter((old) => !old.asRows && keepsRows(plan, old));
  const retired = before.filter(
    (old) => !isPast(plan, old) && !live2.some((source) => isSameSource(source, old) && (source.asRows || !old.asRows))
  );
  const isReplaced = (old) => links.some(({ typeKey }) => typeKey === old.typeKey);
  return { live: live2, gainedEnds, replaced: retired.filter(isReplaced), waiting: retired.filter((old) => !isReplaced(old)) };
}
function keepsRows({ state }, { dataKey, typeKey }) {
  return tableStateOf(state, dataKey).links?.[typeKey]?.mode === "rows";
}
function end(plan, source, keys) {
  return (source.asRows ? endLinkRows : endPeriods)(plan, source, keys);
}
function* endReplacedPeriods(plan) {
  const { live: live2, gainedEnds, replaced, waiting } = periodSources(plan);
  const outcomes = [{ hasStaleLinks: gainedEnds.length > 0 }];
  for (const source of gainedEnds) yield* byKey(periodsToRows(plan, source));
  for (const old of replaced) {
    const ofSource = sql`type_key = ${old.typeKey} AND data_key = ${old.dataKey}`;
    outcomes.push(yield* end(plan, old, sql`SELECT DISTINCT key FROM ${plan.tables.linkPeriods} WHERE ${ofSource}`));
  }
  return { pairSources: [...live2, ...waiting], outcome: combine(...outcomes) };
}
function* closeRetiredPeriods(plan, dataKey) {
  const outcomes = [];
  for (const old of periodSources(plan).waiting.filter((source) => source.dataKey === dataKey)) {
    outcomes.push(yield* end(plan, old, sql`SELECT key FROM ${VANISHED}`));
  }
  return combine(...outcomes);
}

// src/load/store/closings.ts
function* fillVanished({ run }, { rowsRead }, keys) {
  return (yield* byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)))).rowCount;
}
function findVanished(plan, source) {
  const { table } = source;
  return fillVanished(plan, source, sql`${openKeys(plan, table)} AND NOT ${isInTable(plan, source)}`);
}
function* closeVanished(plan, { dataKey, feedIds }, pastFeeds = []) {
  const merged = yield* merge(plan, {
    rows: sql`
      SELECT d.key, o.feed, ${closingShape(dataKey)} AS shape, ${plan.run.now} AS eff, NULL::numeric AS rank
      FROM ${VANISHED} d CROSS JOIN LATERAL (
        SELECT feed FROM ${plan.tables.newest} WHERE key = d.key AND ${isIn(sql`feed`, feedIds)} OFFSET 0
      ) o`,
    slots: [],
    feeds: [...feedIds, ...pastFeeds],
    withdraws: plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ shape }) => shape),
    placed: placeClosings(),
    isSettled: sql`true`
  });
  return combine(merged, yield* closeRetiredPeriods(plan, dataKey));
}
function* withdrawRejected(plan, source, feed) {
  const { feedIds } = source.table;
  const ahead = sql`
    SELECT DISTINCT key FROM ${plan.tables.newest} o WHERE ${isIn(sql`shape`, feed.lineage)} AND eff > ${plan.run.horizon}`;
  if ((yield* byKey(sql`SELECT WHERE EXISTS (${ahead})`)).rowCount === 0) return {};
  const isRejected = sql`${isInTable(plan, source)} AND NOT ${isDelivered(plan, source, feed)}`;
  yield* fillVanished(plan, source, sql`${ahead} AND ${isRejected}`);
  return yield* merge(plan, {
    rows: sql`SELECT key, ${feed.id} AS feed, ${feed.shape} AS shape, NULL::timestamp AS eff, NULL::numeric AS rank FROM ${VANISHED}`,
    slots: [],
    feeds: feedIds,
    withdraws: feed.lineage,
    placed: sql`SELECT * FROM offered WHERE false`,
    isSettled: sql`true`
  });
}
function* countEndedKeys(plan, { feeds: [own] }) {
  if (own.endSlots.length === 0 || !own.policy.closesVanished) return 0;
  const ended = sql`${plan.tables.newest} o WHERE feed = ${own.id} AND ${hasEnded(plan.run.now)}`;
  return (yield* byKeyRow(sql`SELECT ${countOf(ended)} AS count`)).count;
}
function* countUnended(plan, { feeds: [own] }, vanished) {
  const { ended, endedBefore } = yield* countEndedAmong(plan, own, VANISHED);
  return { unended: vanished - ended, closed: vanished - endedBefore };
}
function* closeAfterPast(plan, source) {
  const { dataKey, feedIds } = source.table;
  const pastFeeds = [...new Set(livesOf(plan, dataKey).flatMap(({ past }) => past.map(({ feed }) => feed)))];
  const [isOwn, isPast2] = [isIn(sql`feed`, feedIds), isIn(sql`feed`, pastFeeds)];
  const keys = sql`
    SELECT key FROM ${newestObservations(plan)} o
    WHERE key IN (SELECT key FROM ${plan.tables.newest} WHERE shape = ${closingShape(dataKey)})
    GROUP BY key
    HAVING bool_and(shape = ${closingShape(dataKey)}) FILTER (WHERE ${isOwn})
      AND max(eff) FILTER (WHERE ${isPast2}) > max(eff) FILTER (WHERE ${isOwn})`;
  return (yield* fillVanished(plan, source, keys)) === 0 ? {} : yield* closeVanished(plan, source.table, pastFeeds);
}
function findVanishedFromPast(plan, source) {
  const { tables, run } = plan;
  const { dataKey, feedIds } = source.table;
  const past = livesOf(plan, dataKey).flatMap((life) => numbersOf(life.past));
  const keys = sql`
    SELECT DISTINCT key FROM ${tables.newest} o WHERE ${isIn(sql`shape`, past)} AND NOT ${hasEnded(run.now)}
      AND NOT EXISTS (SELECT FROM ${tables.newest} n WHERE n.key = o.key AND ${isIn(sql`n.feed`, feedIds)})
      ${when(source.table.feeds[0].policy.ends === "links", sql`AND NOT ${isInTable(plan, source)}`)}`;
  return fillVanished(plan, source, keys);
}
function* closeVanishedFromPast(plan, { dataKey, feeds: [own] }) {
  const { tables, run } = plan;
  const past = livesOf(plan, dataKey).flatMap((life) => numbersOf(life.past));
  yield* byNarrowScan(sql`
    WITH closed AS (
      INSERT INTO ${tables.newest} (eff, ver, feed, shape, key)
      SELECT greatest(${run.now}, max(eff) + interval '1 microsecond'), ${run.now}, ${own.id}, ${closingShape(dataKey)}, key
      FROM ${newestObservations(plan)} o WHERE ${isIn(sql`shape`, past)} AND key IN (TABLE ${VANISHED}) GROUP BY key
      RETURNING key, eff
    ),
    relinked AS (INSERT INTO ${STALE_LINKS} SELECT key FROM closed)
    INSERT INTO ${STALE_TIMELINES} TABLE closed`);
  return { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true };
}

// src/load/snapshots.ts
function countName({ dataKey, feeds }, link) {
  return link ? `${dataKey} ${link.layout.typeKey} ${link.mode} ${feeds[0].shape}` : String(dataKey);
}
function* countBefore(plan, source) {
  const { table } = source;
  if (!table.feeds[0].policy.isSnapshot) return { keys: 0, ended: 0, links: [], outcome: {} };
  const remembered = plan.stored.hasRows && allows(plan.run, "key-counts") && plan.state.keyCounts || {};
  const links = [];
  for (const link of table.links.filter(({ mode }) => mode !== "set" || !hasOneRowPerKey(source))) {
    links.push({ link, count: remembered[countName(table, link)] ?? (yield* countOpenLinks(plan, table, link)) });
  }
  const keys = remembered[countName(table)];
  return {
    keys: keys ?? (yield* countOpenKeys(plan, table)),
    ended: yield* countEndedKeys(plan, table),
    links,
    outcome: took("key-counts", keys !== void 0)
  };
}
function* closeWhatVanished(start, source, before, own) {
  const { table } = source;
  const { isSnapshot, closesVanished, ends: ends2 } = table.feeds[0].policy;
  const others = Object.entries(start.state.keyCounts ?? {}).filter(
    ([name]) => name.split(" ")[0] !== countName(table)
  );
  const counting = (plan2, keys) => withCounts(plan2, keys === void 0 ? others : [...others, [countName(table), keys]]);
  if (!isSnapshot) return { plan: counting(start), outcome: {} };
  const open3 = own.newKeys === void 0 ? yield* countOpenKeys(start, table) : before.keys + own.newKeys;
  const fewestVanished = Math.max(0, open3 - (source.rowsRead - (own.outcome.skipped ?? 0)));
  if (!closesVanished) return { plan: counting(start, open3), outcome: { vanished: fewestVanished } };
  const isAccountedFor2 = hasOneRowPerKey(source) && ends2 !== "links" && fewestVanished === 0;
  const hasLostNone = before.keys === 0 || isAccountedFor2 || source.changes?.hasLostRows === false;
  const vanished = hasLostNone ? 0 : yield* findVanished(start, yield* withUnchangedRows(source));
  if (vanished === 0) return { plan: counting(start, open3), outcome: {} };
  const { closed, unended } = yield* countUnended(start, table, vanished);
  yield* refuseMassClose(start.run, table, unended, before.keys - before.ended);
  const plan = remembering(counting(start, open3 - vanished), table, { hasClosed: true });
  return { plan, outcome: combine({ closed }, yield* closeVanished(plan, table)) };
}
function* closeWhatOnlyPastHas(start, source, own, hasPastChanged) {
  const { table } = source;
  const closes = table.feeds[0].policy.closesVanished && livesOf(start, table.dataKey).some(({ past }) => past.length > 0);
  const mayHaveLost = hasPastChanged || table.feeds[0].policy.ends === "links";
  const { hasClosed, hasClosedPast } = tableStateOf(start.state, table.dataKey);
  const isDone = hasClosedPast && !mayHaveLost;
  const mayHaveClosed = own.closed || own.hasChanged && table.feeds[0].policy.ends;
  const again = closes && hasClosed && (!isDone || mayHaveClosed) ? yield* closeAfterPast(start, source) : {};
  const checked = remembering(start, table, { hasClosedPast: closes || void 0 });
  const closed = closes && !isDone ? yield* findVanishedFromPast(checked, yield* withUnchangedRows(source)) : 0;
  if (closed === 0) return { plan: checked, outcome: again };
  const unended = (start.state.keyCounts?.[countName(table)] ?? 0) - (yield* countEndedKeys(start, table));
  yield* refuseMassClose(start.run, table, closed, closed + unended);
  const plan = remembering(checked, table, { hasClosed: true });
  return { plan, outcome: combine(again, { closed }, yield* closeVanishedFromPast(plan, table)) };
}
function* answerPast(plan, source, hasPastChanged) {
  const { table } = source;
  const [feed] = table.feeds;
  const { past = [] } = livesOf(plan, table.dataKey).find(({ own }) => own[0]?.feed === feed.id) ?? {};
  const answered = (isDone2, outcome2 = {}) => ({
    plan: remembering(plan, table, { hasAnsweredPast: isDone2 || void 0 }),
    outcome: outcome2
  });
  if (!feed.policy.isSnapshot || past.length === 0) return answered(false);
  const isDone = tableStateOf(plan.state, table.dataKey).hasAnsweredPast && !hasPastChanged && !plan.outdated.timelines;
  const contradicted = isDone || !plan.stored.hasRows ? 0 : yield* findContradicted(plan, feed, past);
  if (contradicted === 0) return answered(true);
  const { count, outcome } = yield* confirmContradicted(plan, yield* withUnchangedRows(source));
  return answered(count === contradicted, outcome);
}
function* guardLinks(plan, { table }, before, outcome) {
  const counts = Object.entries(plan.state.keyCounts ?? {});
  for (const { link, count } of before.links) {
    const left = outcome.hasChanged || outcome.hasStaleLinks ? yield* countOpenLinks(plan, table, link) : count;
    refuseMassUnlink(plan.run, table, link, count, left);
    counts.push([countName(table, link), left]);
  }
  return withCounts(plan, counts);
}
function withCounts(plan, counts) {
  return { ...plan, state: { ...plan.state, keyCounts: Object.fromEntries(counts) } };
}

// src/load/table.ts
init_define_navigator();

// src/load/read/rekey.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual5 } from "node:util";

// src/load/cluster/instances.ts
init_define_navigator();

// src/load/cluster/aliases.ts
init_define_navigator();
var home = identifier(HOME);
function ownersByName(run, entity) {
  return spreadTable(run.schemas, `owners_${knownEntity(run, entity).key}`);
}
function rowsNear({ schemas }, entity, names2) {
  const { idfr, identifierColumn, keyColumn } = entityTables(schemas, entity);
  return sql`
    SELECT * FROM ${idfr} WHERE ${keyColumn} IN (
      SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} IN (${names2} OFFSET 0))`;
}
function startAliasCopy(run, entity, { key }) {
  const { idfr, identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  const lost = sql`SELECT unnest(ARRAY[${identifierColumn}, ${keyColumn}]) FROM ${idfr} WHERE row_st = 'N'`;
  return gatherRows(`aliases_${key}`, rowsNear(run, entity, lost), identifierColumn);
}
function* copyAliases(run, entity, names2) {
  const { aliasCopy } = knownEntity(run, entity);
  if (!aliasCopy) return;
  const rows = names2 ? rowsNear(run, entity, names2) : sql`TABLE ${entityTables(run.schemas, entity).idfr}`;
  const more = yield* gatherRows("more_aliases", rows);
  yield* query(sql`INSERT INTO ${aliasCopy} TABLE ${more} EXCEPT ALL TABLE ${aliasCopy}; ANALYZE ${aliasCopy}`);
}
function copied({ entities }) {
  return [...entities].filter(([, { aliasCopy }]) => aliasCopy);
}
function* spreadAliases(run) {
  for (const [id, { key }] of copied(run)) {
    const { idfr, identifierColumn, keyColumn } = entityTables(run.schemas, id);
    const rows = sql`SELECT ${identifierColumn}::text AS identifier, ${keyColumn}::text AS owner FROM ${idfr} WHERE row_st = 'Y'`;
    yield* spreadRows(run.schemas, `owners_${key}`, rows, sql`identifier`);
  }
}
function* withUnsettledRows(plan, sources) {
  const { run, entity, stored } = plan;
  if (!run.topology.isDistributed) return [...sources];
  const narrowed2 = [];
  if (!stored.hasRows || sources.some(isRespelled)) {
    yield* copyAliases(run, entity.id);
    for (const source of sources) narrowed2.push(yield* forResolving(source));
    return narrowed2;
  }
  const names2 = yield* gatherRows("unsettled_names", sql`SELECT NULL::text AS name WHERE false`);
  for (const source of sources) yield* query(sql`INSERT INTO ${names2} ${yield* unsettledNames(plan, source)}`);
  yield* copyAliases(run, entity.id, sql`SELECT name FROM ${names2}`);
  yield* query(
    sql`INSERT INTO ${names2} SELECT ${plan.tables.identifierColumn} FROM ${knownEntity(run, entity.id).aliasCopy}`
  );
  const isNear = sql`key IS NULL OR key IN (SELECT DISTINCT name FROM ${names2})`;
  for (const source of sources) narrowed2.push(yield* gathered(source, "unsettled", isNear));
  return narrowed2;
}
function* unsettledNames({ run, entity }, source) {
  const owners = ownersByName(run, entity.id);
  const ids = sql`array_remove(ARRAY[${join(identifierColumns(source).map(bare))}], NULL)`;
  const expected = sql`
    SELECT unnest(${ids}) AS name, ${ids} AS names, o.owner AS expected
    FROM ${source.spread?.table} r LEFT JOIN ${owners} o ON o.${home} = r.${home}`;
  return sql`
    SELECT unnest(names) FROM ${yield* spreadRows(run.schemas, "expected", expected, sql`name`)} e
    WHERE NOT EXISTS (SELECT 1 FROM ${owners} o WHERE o.${home} = e.${home} AND o.owner = e.expected)`;
}
function* saveAliases(run) {
  for (const [id, { aliasCopy }] of copied(run)) {
    const { idfr } = entityTables(run.schemas, id);
    yield* query(sql`INSERT INTO ${idfr} SELECT * FROM ${aliasCopy} WHERE ver_tmstp = ${run.now}`);
  }
}
function* publishAliases(run) {
  yield* saveAliases(run);
  const entities = new Map(run.entities);
  for (const [id, known] of copied(run)) {
    const wasLost = sql`identifier IN (SELECT DISTINCT identifier FROM ${lostAliasesOf(run, id)} l)`;
    if (known.state.hasPassedAliases) yield* query(sql`DELETE FROM ${ownersByName(run, id)} WHERE ${wasLost}`);
    const held = sql`SELECT identifier, owner FROM ${aliasesOf(run, id)} a WHERE ver = ${run.now} OR ${wasLost}`;
    yield* addRows(ownersByName(run, id), held, sql`identifier`);
    if (!known.state.mergedAt) continue;
    const mergedCopy = yield* shareRows(run.schemas, `merged_${known.key}`, mergedIdentifiers(run, id));
    entities.set(id, { ...known, mergedCopy });
  }
  return entities;
}

// src/load/cluster/instances.ts
function* spreadByInstance({ run }, source) {
  const { spread, withRivals, table } = source;
  if (!spread) return source;
  const byKey2 = isRespelled(source) ? yield* withValuesAgain(run, source) : spread.table;
  const aliased = aliasedColumns(run, source, table.links);
  const resolved = (name, rows, terms) => withOwners(run, `${name}_${table.dataKey}`, rows, names(terms), aliased);
  const rivalsByKey = withRivals && (yield* spreadRows(run.schemas, `rivals_${table.dataKey}`, withRivals, sql`key`));
  return {
    ...source,
    rows: yield* resolved("owned", byKey2, carriedTerms(source)),
    withRivals: rivalsByKey && (yield* resolved("owned_rivals", rivalsByKey, namingTerms(source))),
    spread: void 0,
    hasOwners: true
  };
}
function* withOwners(run, name, byKey2, terms, aliased) {
  const [columns, home2] = [[...terms], identifier(HOME)];
  const own = () => withSlots(sql`r.key`, columns, inRow(sql`r`));
  const [first2] = aliased;
  const instance = first2?.column === "key" ? sql`coalesce(${bare(ownerColumn("key"))}, key)` : sql`key`;
  let table = byKey2;
  if (first2 && first2.column !== "key") {
    table = yield* spreadRows(run.schemas, name, sql`SELECT ${own()} FROM ${byKey2} r`, bare(first2.column));
  }
  for (const [index, { column, entity, joined, owner }] of aliased.entries()) {
    const next = aliased[index + 1];
    const [given, found, by] = [sql`r.${bare(column)}`, bare(ownerColumn(column)), next ? bare(next.column) : instance];
    const { hasPassedAliases } = knownEntity(run, entity).state;
    const hasPassed = sql`${given} IN (SELECT DISTINCT identifier FROM ${passedAliasesOf(run, entity)} p)`;
    const plain = sql`
      SELECT ${own()}, o.owner AS ${found}
      FROM ${table} r LEFT JOIN ${ownersByName(run, entity)} o ON o.${home2} = r.${home2} AND ${given} IS NOT NULL
      ${when(hasPassedAliases, sql`WHERE (${hasPassed}) IS NOT TRUE`)}`;
    const moved = yield* spreadRows(run.schemas, `${name}_${index}`, plain, by);
    if (hasPassedAliases) {
      const passed = yield* gatherRows("passed", sql`SELECT ${own()} FROM ${table} r WHERE ${hasPassed}`);
      yield* addRows(moved, sql`SELECT r.*, ${owner} AS ${found} FROM ${passed} r ${joined}`, by);
    }
    columns.push(ownerColumn(column));
    table = moved;
  }
  return sql`SELECT ${own()} FROM ${table} r`;
}
function* withAllKeysAtHand(plan, source) {
  if (!plan.run.topology.isDistributed) return { plan, source };
  yield* copyAliases(plan.run, plan.entity.id);
  const columns = [...names(namingTerms(source)), ...source.resolves === "by join" ? [ownerColumn("key")] : []];
  const rows = yield* gatherRows("rekeyed", sql`SELECT ${withSlots(sql`key`, columns)} FROM (${source.rows}) r`);
  const newest = yield* gatherRows("stored_keys", sql`SELECT key, feed, shape FROM ${plan.tables.newest}`);
  return { plan: { ...plan, tables: { ...plan.tables, newest } }, source: { ...source, rows: sql`TABLE ${rows}` } };
}

// src/load/read/former-keys.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
function storedKeyOf({ stored }, { dataKey, defined }) {
  const state = tableStateOf(stored.state, dataKey);
  const key = [state.key, state.formerKey].find((old) => old && !isDeepStrictEqual4(old, defined.key));
  return key && stored.hasRows ? { key, prefix: "stored_part" } : void 0;
}
function erasedKeysOf({ run, entity }, { dataKey, defined }) {
  return (knownEntity(run, entity.id).bars?.keyedBy ?? []).flatMap((keys) => keys[dataKey] ?? []).filter((key) => !isDeepStrictEqual4(key, defined.key)).map((key, index) => ({ key, prefix: `erased_${index}_part` }));
}
function* formerKeyTerms(plan, table, wanted) {
  const found = [];
  for (const { key, prefix } of [storedKeyOf(plan, table) ?? [], erasedKeysOf(plan, table)].flat()) {
    const terms = keyTerms(table, key, prefix, wanted);
    if (!((yield* attempt(describeTerms(table, terms), table.profile)) instanceof StatementFailure))
      found.push(...terms);
  }
  return found;
}
function partsOf({ terms }, { prefix }) {
  return terms.filter(({ name }) => name.startsWith(prefix));
}
function partsInRow(source, former) {
  return partsOf(source, former).map((part) => ({ ...part, converted: sql`r.${identifier(part.name)}` }));
}

// src/load/read/rekey.ts
function* acceptKey(plan, source) {
  const old = storedKeyOf(plan, source.table);
  if (!old) return { key: source.table.defined.key };
  const atHand = yield* withAllKeysAtHand(plan, source);
  return yield* acrossKeys(acceptChangedKey(atHand.plan, atHand.source, old));
}
function* acceptChangedKey(plan, source, old) {
  const { dataKey, defined } = source.table;
  const { key } = defined;
  const before = tableStateOf(plan.state, dataKey);
  const isNew = !isDeepStrictEqual5(before.key, key);
  const isReturning = isDeepStrictEqual5(before.formerKey, key);
  const canCompare = partsOf(source, old).length > 0;
  if (canCompare) yield* refuseDoubled(source, old, differing(plan, source, old, isNew && !isReturning));
  else if (isNew) yield* refuseDoubled(source, old, newBesideVanished(plan, source));
  if (!isNew || source.rowsRead === 0 || plan.run.options.batch) return {};
  const formerKey = isReturning ? void 0 : before.formerKey;
  return { key, formerKey: formerKey ?? (canCompare && (yield* hasUnseenKeys(plan, source)) ? old.key : void 0) };
}
function* refuseDoubled(source, old, doubled) {
  const { table } = source;
  const answer = yield* byScan(sql`
    WITH doubled AS MATERIALIZED (
      ${doubled}
    )
    SELECT count(*)::integer, ${sampleOf(sql`TABLE doubled`)} AS sample FROM doubled`);
  const { count, sample } = onlyRow(answer);
  if (count === 0) return;
  const parts = partsOf(source, old);
  const keys = [sql`${source.key} AS new_key`, when(parts.length > 0, sql`${keyOf(old.key.kind, parts)} AS old_key`)];
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `The key of ${table.label} has changed, and ${counted(count, "row")} would become new instances of ${table.entity} beside the stored ones`,
    help: `Go back to the key ${old.key.parts.join(", ")}, or archive the stored rows with \`dmdl generate migration --rebuild ${table.entity}\` and deploy.`,
    keys: sample,
    query: selectFrom(table, [join(keys)])
  });
}
function deliveredKeys(plan, source, columns) {
  return selectRows(plan, source, source.table.feeds[0], columns);
}
function differing(plan, source, old, isUntried) {
  const owner = sql`(SELECT owner FROM ${aliasesOf(plan.run, plan.entity.id)} a WHERE identifier = s.old_key)`;
  const instance = old.key.kind === "identifiers" ? sql`coalesce(${owner}, old_key)` : sql`old_key`;
  const isStored = sql`EXISTS (SELECT FROM ${plan.tables.newest} o WHERE o.key = ${instance})`;
  return sql`
    SELECT key FROM (
      ${deliveredKeys(plan, source, sql`${keyOf(old.key.kind, partsInRow(source, old))} AS old_key`)}
    ) s
    WHERE key <> ${instance} ${when(!isUntried, sql`AND ${isStored}`)}`;
}
function* hasUnseenKeys(plan, source) {
  const { rowCount } = yield* byScan(sql`
    SELECT FROM (
      ${keysOf(plan, source.table)}
      EXCEPT
      SELECT key FROM (
        ${deliveredKeys(plan, source)}
      ) s
    ) unseen LIMIT 1`);
  return rowCount > 0;
}
function newBesideVanished(plan, source) {
  return sql`
    SELECT key FROM (
      SELECT s.key, o.key IS NULL AS is_new, bool_or(s.key IS NULL) OVER () AS some_vanished
      FROM (
        ${deliveredKeys(plan, source)}
      ) s
      FULL JOIN (${openKeys(plan, source.table)}) o ON o.key = s.key
    ) k
    WHERE is_new AND some_vanished`;
}

// src/load/table.ts
function* loadTable(start, source, engine) {
  const { table } = source;
  const [own, ...others] = table.feeds;
  const accepted = remembering(start, table, { ...source.learned, ...yield* acceptKey(start, source) });
  const before = yield* countBefore(accepted, source);
  const ownFeed = yield* loadFeed(accepted, source, own, engine, before.keys);
  const outcomes = [source.outcome, before.outcome, ownFeed.outcome];
  let { plan } = ownFeed;
  for (const feed of others) {
    const loaded = yield* loadFeed(plan, source, feed, engine);
    outcomes.push(loaded.outcome);
    plan = loaded.plan;
  }
  const closed = yield* closeWhatVanished(plan, source, before, ownFeed);
  outcomes.push(closed.outcome);
  const links = isUnchanged(source) ? [] : table.links.filter(({ mode }) => mode !== "set");
  const linking = links.some(({ mode }) => mode !== "add") ? yield* withUnchangedRows(source) : source;
  for (const link of links) {
    outcomes.push(yield* (link.mode === "rows" ? storeLinkRows : engine.storePeriods)(closed.plan, linking, link));
  }
  const outcome = combine(...outcomes);
  return { plan: yield* guardLinks(closed.plan, source, before, outcome), outcome };
}
function* loadFeed(plan, source, feed, engine, keys) {
  if (rowsCompared(source) === 0) return { plan, outcome: {}, newKeys: 0 };
  const mayReject = feed.where !== void 0 || skipsGoneRows(feed);
  const withdrawn = mayReject && feed.policy.isSnapshot ? yield* withdrawRejected(plan, source, feed) : {};
  const news = yield* engine.storeRows(readingOf(plan, source, feed));
  const isMerged = news.hasSeveralInstants || news.counts.merges > 0;
  const isCounted = !isMerged && !withdrawn.hasChanged && feed.id === source.table.dataKey;
  const newKeys = isCounted ? news.counts.additions : void 0;
  const openKeys2 = feed.policy.isSnapshot && isCounted && keys !== void 0 ? keys + news.counts.additions : void 0;
  const sweep = yield* recordSweep(news, openKeys2);
  const sweeps = sweep ? [...plan.sweeps.filter(({ shape }) => shape !== sweep.shape), sweep] : plan.sweeps;
  const { ends: ends2, nextEnd } = news.counts;
  const ended = {
    closed: ends2 > 0 ? yield* countEnded({ ...plan, sweeps }, feed, news.news, ends2) : 0,
    // Rows that were merged in vain must leave the state alone, as a repeated load writes nothing.
    nextEnds: nextEnd && (news.outcome.hasChanged || news.counts.repeats > 0 && !news.hasSeveralInstants) ? [nextEnd] : []
  };
  const outcome = combine(withdrawn, news.outcome, ended, took("sweep", sweep !== void 0));
  const seen = {
    ...news.hasSeveralInstants && feed.policy.isSnapshot && { hasDatedRows: true },
    ...news.hasManyTies && { hasManyTies: true }
  };
  return {
    // A repeated load must write nothing, so what the table is like is remembered only beside a change.
    plan: remembering({ ...plan, sweeps }, source.table, outcome.hasChanged ? seen : {}),
    outcome,
    newKeys
  };
}

// src/load/tests/attributes.ts
init_define_navigator();
function* testAttributes(plan, sources, hasChanged2) {
  const { entity, layout, state, tables, run } = plan;
  const all = entity.attributes.flatMap(({ columns }) => columns).flatMap(
    (column) => column.tests.map((test) => ({ column, test, slot: liveById(layout.columns, column.id).slot }))
  );
  const strict = all.filter(({ test }) => !test.severity);
  const passed = strict.length > 0 ? digest(strict.map(({ slot, test }) => [slot, test])) : void 0;
  const isNew = passed !== state.tests;
  const failing = (check) => check.test.kind === "expression" ? againstCondition(plan, expression(check.test.condition)) : offenders(
    check,
    sql`(SELECT key, ${bare(check.slot)} AS value, ver FROM ${tables.current} WHERE present) c`,
    isNew || check.test.severity ? sql`true` : sql`ver = ${run.now}`
  );
  const checks = all.filter(({ test }) => test.severity || isNew || hasChanged2);
  const counts = yield* countAll(plan, checks, failing);
  const found = checks.flatMap((check) => counts.get(check) ? { ...check, rows: Number(counts.get(check)) } : []);
  const failed = found.filter(({ test }) => !test.severity);
  const [first2] = failed;
  if (!first2) {
    const broken = found.map(({ column, test, rows }) => ({
      subject: `${entity.id}.${column.id}`,
      test: describeTest(test),
      rows
    }));
    return { passed, broken };
  }
  const sample = yield* readSample(failing(first2));
  const source = sources.find(({ terms }) => termNamed(terms, first2.slot));
  const term = source && termNamed(source.terms, first2.slot);
  const sourceRows = source && term && selectFrom(source.table, [sql`${source.key} AS key`, sql`${term.converted} AS value`]);
  const lines = failed.map(
    ({ column, test, rows }) => `${entity.id}.${column.id} would fail its ${describeTest(test)} for ${counted(rows, "instance")}`
  );
  throw refusalFor({
    place: term?.place ?? { kind: "attribute", entity: entity.id, id: first2.column.id },
    message: lines.join("\n"),
    help: `Correct the rows${source ? ` in ${source.table.label}` : ""}, or change the test in the model.`,
    keys: sample,
    query: sourceRows && first2.test.kind !== "expression" ? offenders(first2, sql`(${sourceRows}) r`, sql`true`) : void 0
  });
}
function* countAll(plan, checks, failing) {
  const counts = /* @__PURE__ */ new Map();
  function* count(some) {
    const each = some.map((check) => sql`(SELECT count(*)::integer FROM (${failing(check)}) f)`);
    const answer = yield* byScan(sql`
      SELECT ARRAY[
        ${join(each, ",\n")}
      ] AS counts`);
    for (const [index, check] of some.entries()) counts.set(check, onlyRow(answer).counts[index] ?? 0);
  }
  const plain = checks.filter(({ test }) => test.kind !== "expression");
  if (plain.length > 0) yield* count(plain);
  for (const check of checks.filter((one) => !plain.includes(one))) {
    try {
      yield* count([check]);
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
      const [entity, { id }] = [plan.entity.id, check.column];
      throw refusalFor({
        place: { kind: "attribute", entity, id },
        message: `The ${describeTest(check.test)} of ${entity}.${id} cannot be evaluated: ${error.cause.publicMessage}`,
        help: "Write a condition over the columns of the entity's view.",
        said: error.cause.privateText
      });
    }
  }
  return counts;
}
function againstCondition({ entity, run }, condition) {
  const { view, keyColumn } = entityNames(entity.id);
  const columns = entity.attributes.flatMap((attribute) => attribute.columns.map(({ id }) => shorten(id)));
  return sql`
    SELECT ${identifier(keyColumn)} AS key
    FROM (SELECT ${inBothCases(columns)} FROM ${identifier(run.schemas.target, view)}) ${identifier(entity.id.toLowerCase())}
    WHERE NOT ${condition}`;
}
function offenders({ column, test }, rows, isSuspect) {
  if (test.kind === "not_null") return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND value IS NULL`;
  if (test.kind === "accepted_values") {
    return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND ${shownValue(column.type, sql`value`)} NOT IN (${join(test.values.map(literal))})`;
  }
  return sql`
    SELECT key FROM ${rows} WHERE value IN (
      SELECT value FROM ${rows}
      ${when(String(isSuspect) !== "true", sql`WHERE value IN (SELECT value FROM ${rows} WHERE ${isSuspect})`)}
      GROUP BY value HAVING min(key COLLATE "C") <> max(key COLLATE "C"))`;
}

// src/load/tests/freshness.ts
init_define_navigator();
function* readNewest({ run, state }, source) {
  const { table, terms, changes } = source;
  const mark = termNamed(terms, "mark");
  const byMark = mark !== void 0 && isTime(mark);
  const columns = byMark ? ["mark"] : table.feeds.filter(({ policy }) => policy.clock).map(clockTerm);
  if (columns.length === 0) return void 0;
  const stored = tableStateOf(state, table.dataKey).newest ?? void 0;
  const found = yield* newestIn(run, source, columns);
  if (stored === void 0 || found !== void 0 && found >= stored) return found;
  if (changes?.hasLostRows) return (yield* newestIn(run, yield* withUnchangedRows(source), columns)) ?? stored;
  const isPartial2 = changes || run.options.batch || table.staged?.isPartial || !byMark && !isNothing(source.filter);
  return isPartial2 ? stored : found ?? stored;
}
function* newestIn(run, { rows }, columns) {
  const highest = columns.map((name) => identifier(name)).map((column) => sql`max(${column}) FILTER (WHERE ${column} BETWEEN '0001-01-01' AND ${run.horizon})`);
  const { newest } = yield* queryRow(sql`
    SELECT to_char(greatest(${join(highest)}), 'YYYY-MM-DD HH24:MI:SS') AS newest FROM (
      ${rows}
    ) r`);
  return newest ?? void 0;
}
function ageOf({ warnAfter, errorAfter }, seen, now) {
  const newest = seen ?? void 0;
  const instant = (time) => Date.parse(`${time.slice(0, 19).replace(" ", "T")}Z`) / 1e3;
  const isPast2 = (limit) => limit !== void 0 && (newest === void 0 || instant(now) - instant(newest) > Number(secondsIn(limit)));
  if (isPast2(errorAfter)) return { newest, past: "error_after", limit: errorAfter };
  return isPast2(warnAfter) ? { newest, past: "warn_after", limit: warnAfter } : { newest };
}
function describeAge(table, { newest, past, limit }) {
  const seen = newest === void 0 ? "has shown no row with a time" : `has no row newer than ${newest} UTC`;
  return past ? `${table} is stale: it ${seen}, and its ${past} is ${limit}` : `${table} ${seen}`;
}
function staleSources({ entities }, definition) {
  return entities.flatMap(
    ({ entity, tables }) => tables.flatMap(({ table, age }) => {
      if (age?.past !== "error_after") return [];
      const mapped = definition.entities.find(({ id }) => id === entity)?.tables ?? [];
      const index = mapped.findIndex(({ name, freshness }) => freshness && name.join(".") === table);
      return refusalFor({
        place: { kind: "table", entity, table: index, field: "freshness" },
        message: describeAge(table, age),
        help: "It was loaded all the same. Look at the job that fills it."
      });
    })
  );
}

// src/load/entity.ts
function* loadEntity(start, sources, progress) {
  const engine = engineFor(start);
  yield* engine.prepare(start);
  const restating = yield* withdrawRestated(start);
  const { pairSources, outcome: ended } = yield* endReplacedPeriods(start);
  const byTable = /* @__PURE__ */ new Map();
  let plan = start;
  for (const source of sources) {
    yield { kind: "progress", ...progress, table: source.table.label };
    const loaded = yield* blaming2(source, loadTable(plan, source, engine));
    byTable.set(source, loaded.outcome);
    plan = loaded.plan;
  }
  yield* refuseShortRestatements(plan, restating.had);
  const due = yield* takeDueEnds(plan);
  for (const [source, loaded] of byTable) {
    const { dataKey, feeds } = source.table;
    const hasPastChanged = sources.some((other) => other.table.pastOf === dataKey && byTable.get(other)?.hasChanged);
    const closed = yield* closeWhatOnlyPastHas(plan, source, loaded, hasPastChanged);
    const answered = yield* answerPast(closed.plan, source, hasPastChanged || Boolean(due.outcome.hasChanged));
    byTable.set(source, combine(loaded, closed.outcome, answered.outcome, { closed: due.closed[feeds[0].id] }));
    plan = answered.plan;
  }
  const stored = combine(restating.outcome, ended, due.outcome, ...byTable.values());
  const outcome = combine(stored, yield* engine.derive(plan, stored));
  if (stored.hasStaleTimelines || stored.hasStaleLinks || plan.outdated.timelines || plan.outdated.links) {
    yield* byKey(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
  }
  const { passed: tests, broken } = yield* acrossKeys(testAttributes(plan, sources, outcome.hasChanged));
  for (const source of sources.filter(({ table }) => table.defined.freshness)) {
    const newest = yield* blaming2(source, readNewest(plan, source));
    plan = { ...plan, state: withTableState(plan.state, source.table.dataKey, { newest: newest ?? null }) };
  }
  const { keyCounts } = (outcome.hasChanged || stored.hasStaleLinks ? plan : start).state;
  const saving = saveState({
    ...plan,
    state: { ...plan.state, keyCounts, pairSources, tests, nextEnd: stored.nextEnds.toSorted()[0] }
  });
  if (!isNothing(saving)) yield* query(saving);
  yield* dropLanded(plan);
  const bookmarks = [...byTable].map(([source, { skipped }]) => [source.table.dataKey, bookmarkAfter(source, skipped)]);
  const tables = [...byTable].map(([source, ofTable]) => summaryOf(plan, source, ofTable));
  return { plan, outcome, tables, broken, bookmarks: Object.fromEntries(bookmarks) };
}
function hasNewRows({ plan, outcome }) {
  const { hasChanged: hasChanged2, hasRelinked, hasStaleTimelines, hasStaleLinks, rowsWritten } = outcome;
  const { timelines, links } = plan.outdated;
  return Boolean(hasChanged2 || hasRelinked || hasStaleTimelines || hasStaleLinks || rowsWritten || timelines || links);
}
function summaryOf({ run, state }, { table }, outcome) {
  const { rowsRead, corrections, vanished, closed, skipped } = combine(outcome);
  const limits = run.options.batch ? void 0 : table.defined.freshness;
  const age = limits && { age: ageOf(limits, tableStateOf(state, table.dataKey).newest, run.time) };
  const notes = { ...age, ...table.staged?.isBlank && { hasNoFile: true } };
  return { table: table.label, profile: table.profile, rowsRead, corrections, vanished, closed, skipped, ...notes };
}

// src/load/read/databases.ts
init_define_navigator();
function* takeSnapshots(request, tables, failures) {
  const none = { ids: [], oldest: null };
  const hasMarks = (profile) => tables.some((table) => table.profile === profile && table.defined.watermark);
  function* around(before, profile) {
    return hasMarks(profile) ? aroundSnapshot(before, yield* queryRow(OPEN_TRANSACTIONS, profile)) : none;
  }
  function* connect2(profile) {
    const before = hasMarks(profile) ? onlyRow(yield { kind: "preview", statement: OPEN_TRANSACTIONS, profile }) : none;
    yield* beforeSnapshot(request.replaced, profile);
    return yield* around(before, profile);
  }
  const open3 = /* @__PURE__ */ new Map([[void 0, yield* around(request.openBefore ?? none)]]);
  const refused = /* @__PURE__ */ new Map();
  function* reach(table, profile) {
    try {
      if (refused.has(profile)) throw refused.get(profile);
      open3.set(profile, yield* connect2(profile));
    } catch (error) {
      refused.set(profile, error);
      if (!(error instanceof Refusal)) throw error;
      const { help = "Check the profile and its database, and load again.", sample: said } = error.details;
      const message = `Table '${table.label}' cannot be read on profile '${profile}': ${error.message}`;
      const refusal2 = refusalFor({ place: placeOf(table), message, help, said });
      throw new Refusal(message, { ...refusal2.details, span: error.details.span ?? refusal2.details.span });
    }
  }
  for (const table of tables) {
    if (table.profile === void 0 || open3.has(table.profile)) continue;
    yield* failures.of(table.entity, [], naming(table, reach(table, table.profile)));
  }
  return open3;
}

// src/load/read/sources.ts
init_define_navigator();

// src/load/read/barred-keys.ts
init_define_navigator();
function* carryBarsOver(plan, source) {
  const { run } = plan;
  const known = knownEntity(run, plan.entity.id);
  const formerKeys = erasedKeysOf(plan, source.table).map((former) => ({
    ...former,
    parts: partsInRow(source, former)
  }));
  const usable = formerKeys.filter(({ parts }) => parts.length > 0);
  if (usable.length < formerKeys.length && usable.length === 0 && !plan.stored.hasRows)
    yield* refuseBlindLoad(plan, source);
  for (const { key, parts } of usable) {
    const wasBarred = wasKeyedBy(source.table.dataKey, key);
    const oldNames = key.kind === "identifiers" ? parts.map(({ converted }) => converted) : [keyOf(key.kind, parts)];
    const rows = sql`
      SELECT unnest(ARRAY[${join(identifiersOf(source))}]) AS name, bars.hash IS NOT NULL AS is_erased,
        bars.keyed_by ->> 'instance' AS instance
      FROM (
        ${source.rows}
      ) r CROSS JOIN unnest(ARRAY[${join(oldNames)}]) old (name)
      LEFT JOIN ${barsOf(run, known, wasBarred)} ON hash = ${hashOf(known, sql`old.name`)}`;
    yield* byNarrowScan(barNames(run, known, sql`SELECT * FROM (${rows}) r WHERE is_erased`));
    const others = sql`SELECT ${hashOf(known, sql`name`)} FROM (${rows}) r GROUP BY name HAVING NOT bool_or(is_erased)`;
    yield* byNarrowScan(
      setBarsAside(run, known, "liftedAt", others, sql`${wasBarred} AND NOT ${isUnderPresentKey(known)}`)
    );
  }
}
function* refuseBlindLoad({ run, entity }, { table, rowsRead }) {
  const known = knownEntity(run, entity.id);
  const { instances, isSettled: isSettled2 } = yield* queryRow(sql`
    SELECT count(DISTINCT coalesce(keyed_by ->> 'instance', hash::text))::integer AS instances,
      bool_or(${isUnderPresentKey(known)}) AS "isSettled"
    FROM ${barsOf(run, known)}`);
  if (isSettled2 || rowsRead === 0) return;
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `${counted(instances, "instance")} of ${entity.id} were erased under a key that ${table.label} no longer has, and this load could bring them back`,
    help: `Bar their new keys with \`dmdl erase ${entity.id} KEY... --bar-unknown\`. If the source no longer has them, give it any key that is not in use.`
  });
}

// src/load/read/describe.ts
init_define_navigator();

// src/load/read/files.ts
init_define_navigator();

// src/load/read/probe.ts
init_define_navigator();

// src/sql/catalog.ts
init_define_navigator();
var RELATION_NAMES = sql`
  SELECT relnamespace::regnamespace || '.' || quote_ident(relname) AS name FROM pg_catalog.pg_class
  WHERE relkind IN ('r', 'v', 'm', 'f', 'p') AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'`;

// src/load/read/probe.ts
var UNDEFINED_COLUMN = "42703";
var NOT_SUPPORTED = "0A000";
function* probeTable(table, terms = [...keyTerms(table, table.defined.key), ...rowTerms(table)]) {
  const whole = yield* attempt(describeTerms(table, terms), table.profile);
  const typed = whole instanceof StatementFailure ? void 0 : typeTerms(terms, whole);
  if (typed) return yield* lookbackProblem(table, typed);
  const unfiltered = { ...table, defined: { ...table.defined, where: void 0 } };
  const bare2 = yield* attempt(describeTerms(unfiltered, []), table.profile);
  if (bare2 instanceof StatementFailure) return [yield* tableProblem(table, bare2)];
  const { where } = table.defined;
  const filter = where ? [{ name: "", value: expression(where), wanted: "condition", place: placeOf(table, "where"), label: "the filter" }] : [];
  const problems = [];
  for (const term of [...filter, ...terms]) problems.push(...yield* probeTerm(unfiltered, term));
  return problems;
}
function* tableProblem(table, failure) {
  const place = placeOf(table);
  if (failure.code === INSUFFICIENT_PRIVILEGE) return privilegeProblem(table, place, failure);
  const { rows } = yield* query(RELATION_NAMES, table.profile);
  const hint = didYouMean(
    table.label,
    rows.map(({ name }) => name)
  );
  return {
    rule: "source-table",
    place,
    message: `Table '${table.label}' cannot be read${onProfile(table)}: ${failure.cause.publicMessage}${hint}`,
    help: 'Correct its name, or create it: `dmdl seed` does so for the files in seeds/. A name with capitals needs double quotes: stage."Orders".'
  };
}
function* probeTerm(table, term) {
  const { place, label } = term;
  const plainly = sql`${selectFrom(table, [term.value])} LIMIT 0`;
  const answer = yield* attempt(describeTerms(table, [term]), table.profile);
  if (!(answer instanceof StatementFailure)) {
    if (typeTerms([term], answer)) return [];
    const typeId = answer.fields[0]?.typeId ?? 0;
    const { name } = yield* queryRow(sql`SELECT format_type(${typeId}, NULL) AS name`, table.profile);
    const message2 = `In ${table.label}, ${label} has type ${name}, but must be ${NEEDS[term.wanted]}`;
    const help2 = typeAdvice(table, waysToConvert(classify(typeId).type, term));
    return [{ rule: "source-type", place, message: message2, help: help2 }];
  }
  if (answer.code === INSUFFICIENT_PRIVILEGE) return [privilegeProblem(table, place, answer)];
  if (answer.code === NOT_SUPPORTED && !((yield* attempt(plainly, table.profile)) instanceof StatementFailure)) {
    const message2 = `In ${table.label}, ${label} calls a function that can return several rows`;
    const help2 = "Pick one of them in a subquery, or map a view that has a row for each.";
    return [{ rule: "source-expression", place, message: message2, help: help2 }];
  }
  const message = `In ${table.label}, ${label} cannot be evaluated: ${answer.cause.publicMessage}`;
  if (answer.cause.isBeyondCitus) {
    const help2 = "Distribute both tables by the columns that join them, or make the one that it looks up a reference table.";
    return [{ rule: "source-expression", place, message, help: help2 }];
  }
  if (answer.code !== UNDEFINED_COLUMN) {
    return [{ rule: "source-expression", place, message, help: typeAdvice(table, "Correct the expression.") }];
  }
  const columns = table.staged?.columns ?? (yield* query(columnsOf2(table), table.profile)).rows.map(({ name }) => name);
  const missing = /"(.*)"/.exec(answer.message)?.[1] ?? /\.(\S+)/.exec(answer.message)?.[1] ?? "";
  const help = table.staged ? "Use a column that one of its files has. A header such as Order Date is named order_date." : `Use a column that ${table.label} has.`;
  return [{ rule: "source-column", place, message: message + didYouMean(missing, columns), help }];
}
function waysToConvert(type, { wanted, name }) {
  const isNumber = type === "integer" || type === "numeric" || type === "float";
  if (wanted === "condition") {
    if (type !== "time") return `Compare it with a value, as in COLUMN = ${isNumber ? "1" : "'Y'"}.`;
    return name === "deleted" ? "A time of deletion belongs in valid_to." : "Write a condition on it, such as COLUMN IS NULL.";
  }
  if (name === "valid_to" && type === "boolean") return "A flag that marks deleted rows belongs in deleted_when.";
  if (isNumber && (wanted === "time" || wanted === "date")) {
    return "Convert it: to_timestamp(COLUMN) reads seconds since 1970, and to_date(COLUMN::text, 'YYYYMMDD') reads 20240131.";
  }
  return "Convert it in the expression.";
}
function columnsOf2({ defined }) {
  return sql`
    SELECT quote_ident(attname) AS name FROM pg_catalog.pg_attribute
    WHERE attrelid = ${literal(String(identifier(...defined.name)))}::regclass AND attnum > 0 AND NOT attisdropped`;
}

// src/load/read/files.ts
var FileProblem = class extends Error {
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
  problem;
};
function* stageFiles(plan, table) {
  if (!table.defined.files) return table;
  try {
    const staged = yield* stage(plan, table, table.defined.files);
    yield* moveStart();
    return { ...table, staged };
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    yield* backToStart();
    throw refusalFor(error.problem);
  }
}
function* stage(plan, table, set) {
  const { run, state } = plan;
  const remembers = table.feeds.every(({ policy }) => policy.isWatermarked);
  const mapping = digest([table.defined, table.feeds.map(({ shape, slots }) => [shape, slots])]);
  const before = tableStateOf(state, table.dataKey);
  const mark = remembers && before.mapping === mapping ? before.mark : void 0;
  const read = mark === void 0 ? /* @__PURE__ */ new Map() : yield* filesRead(plan, table, mark);
  const lastRead = (path) => read.get(digest(path));
  const listed = yield* listFiles(table, set, remembers ? lastRead : void 0);
  const changed = listed.filter(({ path, fingerprint }) => !remembers || fingerprint !== lastRead(path));
  const isPartial2 = mark !== void 0 && !run.options.full;
  const files = isPartial2 ? changed : listed;
  const known = mark !== void 0 && (isPartial2 || files.length === 0) && before.fileColumns || [];
  if (files.length === 0) return { ...stagedAs(known), isPartial: isPartial2, learned: {} };
  const into = landingTable(run, table, "rows");
  const columns = yield* readFiles(table, set, files, known, into);
  const learned = {
    mapping,
    mark: mark ?? run.time,
    files: Object.fromEntries(changed.map(({ path, fingerprint = "" }) => [digest(path), fingerprint])),
    fileColumns: columns
  };
  return { ...stagedAs(columns, into), isPartial: isPartial2, learned: remembers && changed.length > 0 ? learned : {} };
}
function stagedAs(columns, table) {
  const names2 = [...columns.map(({ name }) => name), ...FILE_COLUMNS.map(({ column }) => column)];
  return { rows: fileRows(columns, table), columns: names2, isBlank: columns.length === 0 };
}
function* filesRead({ run, layout }, { dataKey }, mark) {
  const { rows } = yield* query(sql`
    SELECT DISTINCT ON (key) key, value
    FROM ${metadataObject(run.schemas, "load_states")}, jsonb_extract_path(state, 'tables', '${dataKey}') of_table,
      jsonb_each_text(of_table -> 'files')
    WHERE entity_key = ${layout.key} AND ver >= ${literal(mark)}::timestamp AND of_table ->> 'mark' = ${literal(mark)}
    ORDER BY key, ver DESC`);
  return new Map(rows.map(({ key, value }) => [key, value]));
}
function* probeFiles(table, set) {
  try {
    const files = yield* listFiles(table, set);
    if (files.length === 0) return [];
    const staged = { ...stagedAs(yield* readFiles(table, set, files, [])), isPartial: false, learned: {} };
    return yield* probeTable({ ...table, staged });
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    const { said: _, ...problem } = error.problem;
    return [problem];
  }
}
function* listFiles(table, set, lastRead) {
  const { connection: profile, strategy } = table.defined;
  const files = yield* ask(table, { kind: "list files", profile, set, lastRead });
  if (files.length > 0 || strategy === "INCREMENTAL") return files;
  throw new FileProblem({
    rule: "source-table",
    place: placeOf(table, "files"),
    message: `Table '${table.label}' has no file: nothing matches ${set.glob} on profile '${profile}'`,
    help: "Correct the glob or the profile's location, or load once the files are there. Only INCREMENTAL goes on without any."
  });
}
function* readFiles(table, set, files, known, into) {
  const profile = table.defined.connection;
  const columns = yield* ask(table, { kind: "read files", profile, set, files, columns: known, into });
  const names2 = columns.map(({ name }) => name);
  const missing = set.columns.find(({ column }) => !names2.includes(column))?.column;
  if (missing === void 0) return columns;
  throw new FileProblem({
    rule: "source-column",
    place: placeOf(table, "columns"),
    message: `No file of ${table.label} has the column '${missing}'${didYouMean(missing, names2)}`,
    help: "Correct its name under `columns`, or remove it."
  });
}
function* ask(table, request) {
  try {
    return (yield request).rows;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new FileProblem({
      rule: "source-table",
      place: placeOf(table, "files"),
      message: `Table '${table.label}' cannot be read on profile '${request.profile}': ${error.message}`,
      help: error.details.help ?? "Check the profile and its files, and try again.",
      said: error.details.sample
    });
  }
}

// src/load/read/spellings.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual6 } from "node:util";

// src/load/read/normal-forms.ts
init_define_navigator();
var NORMAL_FORMS = {
  number: (text) => sql`CASE WHEN ${text} ~ '^ *[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})? *$' THEN trim_scale(${text}::numeric)::text ELSE ${text} END`,
  time: (text) => sql`rtrim(regexp_replace(${text}, '^(\d{4}-\d\d-\d\d)(?:[ T]00:00:00|[ T]([\d:.]+))?(?:\+00|Z)?$', '\1 \2'))`,
  uuid: (text) => sql`CASE WHEN ${text} ~* '^[0-9a-f]{8}(-?[0-9a-f]{4}){6}$' THEN ${text}::uuid::text ELSE ${text} END`,
  caseless: (text) => sql`lower(${text})`
};
var FORMS = Object.keys(NORMAL_FORMS);
var FORM_OF = {
  integer: "number",
  decimal: "number",
  padded: "number",
  float: "number",
  date: "time",
  timestamp: "time",
  timestamptz: "time",
  uuid: "uuid",
  caseless: "caseless",
  text: void 0
};
function formsOf(spellings) {
  const distinct = new Set(spellings.map((spelling) => spelling === "decimal" ? "integer" : spelling));
  const isLoose2 = distinct.size > 1 || distinct.has("padded") || distinct.has("caseless");
  return isLoose2 ? FORMS.filter((form) => spellings.some((spelling) => FORM_OF[spelling] === form)) : [];
}
function normalForm(key, parts) {
  const normal = (text, forms) => forms.reduce((inner, form) => NORMAL_FORMS[form](inner), text);
  if (parts.length === 1) return normal(key, parts[0] ?? []);
  const each = parts.map((forms, index) => normal(sql`split_part(${separable(key)}, '|', ${index + 1})`, forms));
  return sql`concat_ws('|', ${join(each)})`;
}
function inForm(key, form) {
  const parts = sql`unnest(string_to_array(${separable(key)}, '|')) WITH ORDINALITY p (part, n)`;
  return sql`(SELECT string_agg(${NORMAL_FORMS[form](sql`part`)}, '|' ORDER BY n) FROM ${parts})`;
}
function formName(key, form) {
  return sql`chr(1) || ${literal(form)} || ${inForm(key, form)}`;
}
function separable(key) {
  return sql`replace(replace(${key}, '\\', chr(1)), '\|', chr(2))`;
}

// src/load/read/spellings.ts
var UNKNOWN = sql`pg_temp.dmdl_unknown_spellings`;
var RESPELLED = sql`pg_temp.dmdl_respelled`;
function* keepsPadding({ run, entity, stored }, { dataKey }) {
  const { key, spellings } = tableStateOf(stored.state, dataKey);
  if (!key || spellings) return spellings?.flat().includes("padded") ?? false;
  yield* copyAliases(run, entity.id);
  const padded = sql`SELECT FROM (${storedNames(run, entity.id)}) k WHERE name LIKE '%.%0' OR name LIKE '%.%0|%' LIMIT 1`;
  return (yield* query(padded)).rowCount > 0;
}
function storedNames(run, entity) {
  return keepsAliases(run, entity) ? sql`SELECT identifier AS name FROM ${aliasesOf(run, entity)} a` : sql`SELECT key::text AS name FROM ${entityTables(run.schemas, entity).newest}`;
}
function* respellKeys(plan, source, earlier) {
  const { table, keyParts } = source;
  if (table.staged?.isBlank) return source;
  const { key, spellings: recorded2 } = tableStateOf(plan.stored.state, table.dataKey);
  const isSameKey = recorded2?.length === keyParts.length || isDeepStrictEqual6(key, table.defined.key);
  const had = (unrecorded2) => keyParts.map(({ spelling }, index) => [
    ...(isSameKey ? recorded2?.[index] ?? unrecorded2 : []).filter((old) => old !== spelling),
    spelling
  ]);
  const forms = had(["text"]).map(formsOf);
  const isExact = keyParts.map(({ spelling }) => spelling === "text");
  const namings = identifierColumns(source).map((column, index) => {
    const own = (all) => column === "key" ? all : all.slice(index, index + 1);
    return { column, entity: table.entity, forms: own(forms), isExact: own(isExact).every(Boolean) };
  });
  const { respelled, differs: differs2 } = yield* respell(plan.run, source, namings, () => earlier, true);
  const spellings = had(differs2 ? ["text"] : []);
  const isKeyUnique = source.isKeyUnique && !differs2;
  return { ...respelled, isKeyUnique, learned: { ...source.learned, spellings } };
}
function* respellTargets({ run, tables }, source, sourcesOf) {
  const { links, feeds } = source.table;
  const namings = links.map((link) => targetNaming(run, source, link, sourcesOf(link.layout.target)));
  const { respelled } = yield* respell(run, source, namings, sourcesOf, false);
  if (!feeds[0].policy.isWatermarked) return respelled;
  for (const [index, naming2] of namings.entries()) {
    if (!isLoose(naming2)) continue;
    const stored = sql`SELECT target::text AS name FROM ${tables.links} WHERE type_key = ${links[index]?.layout.typeKey ?? 0}`;
    const targets = yield* run.topology.gather("targets", stored);
    const found = yield* findRespelled(
      run,
      naming2,
      `stored ${naming2.column}`,
      targets,
      sourcesOf(naming2.entity),
      false
    );
    if (found > 0) return { ...respelled, learned: { ...respelled.learned, mark: void 0 } };
  }
  return respelled;
}
function targetNaming(run, source, { layout }, read) {
  const { entity, dataKeys, state } = knownEntity(run, layout.target);
  const given = termNamed(source.terms, layout.slot)?.spelling ?? "text";
  const keys = entity.tables.flatMap(({ key }, index) => {
    const spellings = read[index]?.learned.spellings ?? tableStateOf(state, dataKeys[index] ?? 0).spellings ?? [];
    return key.kind === "identifiers" ? spellings.map((part) => [part]) : [spellings];
  });
  const parts = keys[0]?.length ?? 0;
  const forms = Array.from({ length: parts }, (_, index) => {
    const had = keys.flatMap((key) => key.length === parts ? key[index] ?? [] : []);
    return formsOf(parts === 1 ? [...had, given] : had.map((one) => one === "decimal" ? "padded" : one));
  });
  return { column: layout.slot, entity: layout.target, forms, isExact: false };
}
function isLoose({ forms }) {
  return forms.some((part) => part.length > 0);
}
function* respell(run, read, namings, sourcesOf, founds) {
  const source = namings.some(isLoose) ? yield* forResolving(yield* withUnchangedRows(read)) : read;
  const joins = /* @__PURE__ */ new Map();
  for (const naming2 of namings.filter(isLoose)) {
    const { column, entity } = naming2;
    const [place, alias] = [`${source.table.dataKey} ${column}`, identifier(`${column}_as`)];
    const given = sql`SELECT ${identifier(column)} AS name FROM (${source.rows}) r`;
    if ((yield* findRespelled(run, naming2, place, given, sourcesOf(entity), founds)) === 0) continue;
    const matches = sql`${alias}.place = ${literal(place)} AND ${alias}.given = r.${identifier(column)}`;
    joins.set(column, sql`LEFT JOIN ${RESPELLED} ${alias} ON ${matches}`);
  }
  if (joins.size === 0) return { respelled: source, differs: false };
  const value = (name) => joins.has(name) ? sql`coalesce(${identifier(`${name}_as`)}.name, r.${identifier(name)})` : sql`r.${identifier(name)}`;
  const carried = source.spread?.gathered?.columns ?? carriedTerms(source).map(({ name }) => name);
  const rows = sql`
    SELECT ${join([
    sql`coalesce(${join(identifierColumns(source).map(value))}) AS key`,
    ...carried.map((name) => sql`${value(name)} AS ${identifier(name)}`)
  ])}
    FROM (
      ${source.rows}
    ) r
    ${join([...joins.values()], "\n")}`;
  return { respelled: { ...source, rows, direct: void 0 }, differs: true };
}
function* findRespelled(run, { entity, forms, isExact }, place, given, read, founds) {
  const delivered2 = read.flatMap(
    (other) => identifierColumns(other).map((column) => sql`SELECT ${identifier(column)} FROM (${other.rows}) r`)
  );
  yield* copyAliases(run, entity);
  const parts = [];
  for (const names2 of [storedNames(run, entity), ...delivered2]) {
    parts.push(yield* run.topology.gather(`names_${parts.length}`, names2));
  }
  const known = join(parts, "\nUNION ALL\n");
  const isIn2 = (names2, name) => sql`EXISTS (SELECT FROM (${names2}) other WHERE other.name = ${name})`;
  const unknown = sql`
    SELECT name, ${normalForm(sql`name`, forms)} AS normal
    FROM (SELECT DISTINCT name FROM (${given}) g WHERE name IS NOT NULL AND NOT ${isIn2(known, sql`g.name`)}) g`;
  if ((yield* byNarrowScan(refill(UNKNOWN, sql`name text, normal text`, unknown))).rowCount === 0) return 0;
  yield* barSpellingsOfErased(run, entity, forms);
  const { rowCount } = yield* byNarrowScan(sql`
    CREATE TABLE IF NOT EXISTS ${RESPELLED} (place text, given text, name text) ON COMMIT DROP;
    INSERT INTO ${RESPELLED}
    SELECT ${literal(place)}, u.name, first.name FROM ${UNKNOWN} u JOIN (
      SELECT DISTINCT ON (normal) normal, name FROM (
        SELECT name, ${normalForm(sql`name`, forms)} AS normal, false AS is_new FROM (${known}) k
        ${when(isExact, sql`WHERE NOT ${isIn2(given, sql`k.name`)}`)}
        ${when(founds && !isExact, sql`UNION ALL SELECT name, normal, true FROM ${UNKNOWN}`)}
      ) c WHERE normal IN (SELECT normal FROM ${UNKNOWN})
      ORDER BY normal, is_new, name COLLATE "C"
    ) first USING (normal) WHERE u.name <> first.name`);
  return rowCount;
}
function* barSpellingsOfErased(run, entity, forms) {
  const known = knownEntity(run, entity);
  if (!known.bars) return;
  const variants = [sql`normal`, ...[...new Set(forms.flat())].map((form) => formName(sql`name`, form))];
  const isErased = join(
    variants.map((variant) => isBarred(run, entity, variant)),
    " OR "
  );
  yield* query(barNames(run, known, sql`SELECT name, NULL AS instance FROM ${UNKNOWN} WHERE ${isErased}`));
}

// src/load/read/describe.ts
function* describeTable(plan, mapped) {
  const table = yield* stageFiles(plan, mapped);
  const { key } = table.defined;
  const wanted = (yield* keepsPadding(plan, table)) ? "padded key" : "key";
  const parts = keyTerms(table, key, "part", wanted);
  const others = [...rowTerms(table, plan.run.options.batch), ...yield* formerKeyTerms(plan, table, wanted)];
  const terms = [...parts, ...others];
  const typed = yield* withTypes(table, table.staged?.isBlank ? terms.map(blank) : terms);
  const keys = typed.filter(({ wanted: wanted2, spelling }) => wanted2.endsWith("key") && spelling === "text");
  const asking = sql`SELECT ARRAY[${join(keys.map((term) => ignoresCase(table, term)))}] AS answers`;
  const isCaseless = keys.length > 0 ? onlyRow(yield* independentQuery(asking, table.profile)).answers : [];
  const spelled = typed.map((term) => {
    if (isCaseless[keys.indexOf(term)]) return { ...term, spelling: "caseless" };
    return term.wanted === "padded key" && term.spelling === "decimal" ? { ...term, spelling: "padded" } : term;
  });
  const keyParts = spelled.slice(0, parts.length);
  return {
    table,
    key: keyOf(key.kind, keyParts),
    keyParts,
    terms: withEnds(plan.run, table, spelled.slice(parts.length))
  };
}
function* withTypes(table, terms) {
  let failure;
  try {
    const typed = typeTerms(terms, yield* independentQuery(describeTerms(table, terms), table.profile));
    if (typed && (yield* lookbackProblem(table, typed)).length === 0) return typed;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    failure = error;
    yield* backToStart(table.profile);
  }
  throw refusalForProblems(yield* probeTable(table, terms)) ?? failure;
}
function ignoresCase(table, { value, type, typeId }) {
  if (type !== "text") return sql`(SELECT typname = 'citext' FROM pg_catalog.pg_type WHERE oid = ${typeId})`;
  return sql`
    (SELECT CASE WHEN pg_collation_for(a) IS NOT NULL THEN a = 'A' END
     FROM (SELECT coalesce((${selectFrom(table, [sql`${value}::text`])} LIMIT 0), 'a') AS a OFFSET 0) a)`;
}

// src/load/read/identifiers.ts
init_define_navigator();

// src/load/read/barred-aliases.ts
init_define_navigator();

// src/load/read/unresolved.ts
init_define_navigator();
var UNRESOLVED = sql`pg_temp.dmdl_unresolved`;
var UNRESOLVED_COLUMNS = sql`ids text[], eff timestamp, last timestamp, rows bigint, waits boolean`;
var FIRST_ID = sql`(array_remove(ids, NULL))[1]`;
function lookUp({ run, entity }, ids) {
  return ids.map((given, index) => {
    const alias = identifier(`match_${index}`);
    const joined = sql`LEFT JOIN ${aliasesOf(run, entity.id)} ${alias} ON ${alias}.identifier = ${given}`;
    return { given, joined, owner: sql`${alias}.owner` };
  });
}
function notAllLeadingTo({ run }, source, ids, instance) {
  const time = sql`coalesce(${timeOf(run, source.table.feeds[0])}, ${run.now})`;
  const summary = source.isKeyUnique ? sql`${time} AS eff, ${time} AS last, 1::bigint AS rows` : sql`min(${time}) AS eff, max(${time}) AS last, count(*) AS rows`;
  const differing2 = ids.map(
    ({ given, owner }) => sql`(${given} IS NOT NULL AND ${owner} IS DISTINCT FROM ${instance})`
  );
  return sql`
    SELECT ARRAY[${join(identifiersOf(source))}] AS ids, ${summary}, false AS waits
    FROM (
      ${source.rows}
    ) r
    ${join(
    ids.map(({ joined }) => joined),
    "\n"
  )}
    WHERE ${join([sql`${instance} IS NULL`, ...differing2], "\nOR ")}
    ${when(!source.isKeyUnique, sql`GROUP BY 1`)}`;
}
function unresolved(plan, source) {
  const ids = lookUp(plan, identifiersOf(source));
  return notAllLeadingTo(plan, source, ids, sql`coalesce(${join(ids.map(({ owner }) => owner))})`);
}
function notUnderOwnKey(plan, source) {
  const given = identifiersOf(source);
  const ids = lookUp(plan, [sql`coalesce(${join(given.toReversed())})`, ...given.slice(1, -1)]);
  return notAllLeadingTo(plan, source, ids, sql`r.key`);
}
function withoutIdentifiers(condition) {
  return sql`
    UPDATE ${UNRESOLVED} u
    SET ids = ARRAY(SELECT CASE WHEN NOT ${condition} THEN id END FROM unnest(ids) WITH ORDINALITY i (id, n) ORDER BY n)
    WHERE EXISTS (SELECT FROM unnest(ids) id WHERE ${condition})`;
}

// src/load/read/barred-aliases.ts
var STRANGERS = sql`pg_temp.dmdl_strangers`;
function* extendBars(plan, sources) {
  const { run } = plan;
  const known = knownEntity(run, plan.entity.id);
  if (!known.bars) return;
  const strangers = sources.map((source) => {
    const ids = lookUp(plan, identifiersOf(source));
    const unknown = ids.map(({ given, owner }) => sql`CASE WHEN ${owner} IS NULL THEN ${given} END`);
    return sql`
      SELECT r.key, ${ids[0]?.given ?? sql`NULL`} IS NOT NULL AS can_found, array_remove(ARRAY[${join(unknown)}], NULL) AS names
      FROM (
        ${source.rows}
      ) r
      ${join(
      ids.map(({ joined }) => joined),
      "\n"
    )}
      WHERE r.key IN (${join(unknown)})`;
  });
  const columns = sql`key text, can_found boolean, names text[]`;
  if ((yield* byNarrowScan(refill(STRANGERS, columns, join(strangers, "\nUNION\n")))).rowCount === 0) return;
  const barred = sql`
    SELECT s.ctid AS location, s.*, hash, name = s.key AS is_first,
      keyed_by ->> 'instance' AS instance, keyed_by ? 'givenUp' AS was_given_up
    FROM ${STRANGERS} s CROSS JOIN unnest(names) name JOIN ${barsOf(run, known)} ON hash = ${hashOf(known, sql`name`)}`;
  const passing = sql`
    SELECT hash FROM (
      SELECT hash, bool_and(is_given_up IS TRUE AND can_found) OVER (PARTITION BY location) AS passes FROM (
        SELECT *, instance <> encode(hash, 'hex') AND NOT bool_or(is_erased_row) OVER (PARTITION BY hash)
          AND (was_given_up OR bool_or(is_first) OVER (PARTITION BY instance)) AS is_given_up
        FROM (SELECT *, bool_or(is_first) OVER (PARTITION BY location) AS is_erased_row FROM (${barred}) b) b
      ) b
    ) b WHERE passes`;
  const spreading = sql`
    SELECT unnest(names) AS name, instance FROM (${barred}) b WHERE NOT EXISTS (SELECT FROM (${passing}) p WHERE p.hash = b.hash)`;
  while ((yield* byNarrowScan(barNames(run, known, spreading, true))).rowCount > 0) ;
  yield* byNarrowScan(setBarsAside(run, known, "passedAt", passing));
}

// src/load/read/given-up.ts
init_define_navigator();
var CLAIMS = sql`pg_temp.dmdl_claims`;
var CLAIM_COLUMNS = sql`
  claim text[], claimed timestamp,
  identifier text, owner text, eff timestamp, ver timestamp, data_key bigint, since timestamp`;
var HAS_TAKEN = sql`u.ids IN (SELECT claim FROM ${CLAIMS})`;
function* passIdentifiersOn(plan, source, all) {
  const aliases = aliasesOf(plan.run, plan.entity.id);
  const claims = sql`
    SELECT ids, u.eff, a.*, NULL::timestamp FROM ${UNRESOLVED} u
    CROSS JOIN LATERAL (SELECT * FROM ${aliases} a WHERE identifier = ANY (u.ids[2:]) OFFSET 0) a
    WHERE ids[1] IS NOT NULL AND (SELECT 1 FROM ${aliases} a WHERE identifier = u.ids[1] LIMIT 1) IS NULL`;
  if ((yield* byIndex(refill(CLAIMS, CLAIM_COLUMNS, claims))).rowCount === 0) return 0;
  const { givers } = yield* queryRow(
    sql`SELECT ARRAY(SELECT DISTINCT data_key::integer FROM ${CLAIMS} WHERE identifier <> owner) AS givers`
  );
  const mends = givers.length > 0 ? yield* timesOfRuns(plan.run, sql`NOT (${IS_LOAD})`) : [];
  for (const giver of all.filter(({ table }) => givers.includes(table.dataKey))) {
    yield* byNarrowScan(dateGivingUp(plan, giver, yield* identifiersOfAllRows(plan.run, giver), mends));
  }
  const gained = sql`eff + CASE WHEN ver = ${plan.run.now} THEN interval '1 microsecond' ELSE '0' END`;
  const lost = sql`
    (SELECT identifier, owner, greatest(min(claimed), min(${gained})) AS eff FROM ${CLAIMS} GROUP BY identifier, owner) l`;
  const answer = yield* byNarrowScan(sql`
    DELETE FROM ${CLAIMS} WHERE claim IN (SELECT claim FROM ${CLAIMS} WHERE (since <= claimed) IS NOT TRUE);
    WITH lost AS (
      ${insertAliases(plan, source.table.dataKey, "lost", lost)}
      RETURNING 1
    )
    SELECT ${countOf(sql`lost`)} AS passed`);
  return onlyRow(answer).passed;
}
function dateGivingUp({ run, entity }, giver, rows, mends) {
  const { dataKey, feeds } = giver.table;
  const gainedLater = sql`
    SELECT owner, max(ver) AS last_gain FROM ${aliasesOf(run, entity.id)} a
    WHERE data_key = ${dataKey} AND ver <> ALL (${timestamps(mends)})
      AND owner IN (SELECT owner FROM ${CLAIMS}) GROUP BY owner`;
  return sql`
    UPDATE ${CLAIMS} c SET since = g.since FROM (
      SELECT identifier, owner, CASE
          WHEN count(at) = 0 THEN CASE WHEN bool_or(last_gain > ver) THEN timestamp '-infinity' END
          WHEN count(last_had) = 0 THEN '-infinity'
          ELSE min(at) FILTER (WHERE at > last_had)
        END AS since
      FROM (
        SELECT c.*, at, max(at) FILTER (WHERE c.identifier = ANY (ids)) OVER (PARTITION BY c.identifier) AS last_had
        FROM (SELECT DISTINCT identifier, owner, ver FROM ${CLAIMS} WHERE data_key = ${dataKey} AND identifier <> owner) c
        LEFT JOIN (
          SELECT owner, ARRAY[${join(identifiersOf(giver))}] AS ids, ${timeOf(run, feeds[0])} AS at FROM (
            ${rows}
          ) r JOIN ${aliasesOf(run, entity.id)} a ON a.identifier = r.key
        ) r USING (owner)
      ) c LEFT JOIN (${gainedLater}) l USING (owner)
      GROUP BY identifier, owner
    ) g WHERE c.identifier = g.identifier`;
}

// src/load/read/released.ts
init_define_navigator();
var RELEASED = sql`pg_temp.dmdl_released`;
function* dropReleased({ run, entity, state }, source) {
  if (!state.releasedAt) return;
  const aliases = aliasesOf(run, entity.id);
  const pairs = sql`
    SELECT DISTINCT l.identifier, a.identifier, NULL::timestamp
    FROM ${UNRESOLVED} u, unnest(ids) id
    JOIN ${aliasesLostAt(run, entity.id, state.releasedAt)} l ON l.identifier = id
    JOIN ${aliases} former ON former.identifier = l.owner
    JOIN ${aliases} a ON a.owner = former.owner WHERE a.identifier = ${FIRST_ID} AND a.identifier <> l.identifier`;
  if ((yield* byIndex(refill(RELEASED, sql`identifier text, first text, last timestamp`, pairs))).rowCount === 0)
    return;
  yield* byNarrowScan(sql`
    UPDATE ${RELEASED} SET last = r.eff FROM (
      SELECT r.key, max(${timeOf(run, source.table.feeds[0])}) AS eff FROM (
        ${source.rows}
      ) r WHERE r.key IN (SELECT first FROM ${RELEASED}) GROUP BY r.key
    ) r WHERE first = r.key`);
  yield* byIndex(
    withoutIdentifiers(
      sql`EXISTS (SELECT FROM ${RELEASED} l WHERE identifier = id AND first = ${FIRST_ID} AND u.last < l.last)`
    )
  );
}

// src/load/read/settle.ts
init_define_navigator();
function* joinInstances(plan, source, left) {
  const { run, entity } = plan;
  const owners = sql`
    SELECT u.ctid AS location, u.ids, u.eff, u.waits, a.*
    FROM ${UNRESOLVED} u CROSS JOIN LATERAL (
      SELECT owner, array_agg(identifier) AS known, array_agg(identifier) FILTER (WHERE owner <> holder) AS passed_on FROM (
        SELECT identifier, owner AS holder, ${ownerAt(run, entity.id, sql`a`, sql`u.last`, sql`u.ids`)} AS owner
        FROM ${aliasesOf(run, entity.id)} a WHERE identifier = ANY (u.ids)
      ) a GROUP BY owner
    ) a`;
  return unlessDisputed(source, yield* settle(plan, source, owners, left));
}
function* foundInstances(plan, source, left, condition = sql`true`) {
  const owners = (among) => sql`
    SELECT ctid AS location, ids, eff, false AS waits, ids[earliest] AS owner, '{}'::text[] AS known, NULL::text[] AS passed_on
    FROM ${UNRESOLVED} u, (SELECT min(array_position(ids, ${FIRST_ID})) AS earliest FROM ${UNRESOLVED} u WHERE ${among}) e
    WHERE ids[earliest] IS NOT NULL AND ${among}`;
  const all = yield* settle(plan, source, owners(condition), left);
  if (all.disputed === 0) return all;
  yield* byNarrowScan(sql`
    UPDATE ${UNRESOLVED} u SET waits = ids[1] IN (
      SELECT owner FROM (
        SELECT owner, min(eff) > min(min(eff)) OVER (PARTITION BY id) AS is_later
        FROM (SELECT ids[1] AS owner, unnest(ids[2:]) AS id, eff FROM ${UNRESOLVED} u WHERE ${condition}) c
        WHERE owner IS NOT NULL AND id IS NOT NULL GROUP BY id, owner
      ) c WHERE is_later
    ) IS TRUE WHERE ${condition}`);
  const first2 = yield* settle(plan, source, owners(sql`${condition} AND NOT waits`), left);
  return unlessDisputed(source, first2.rows > 0 ? first2 : all);
}
function* settle(plan, { table }, owners, left) {
  const isAgreed = sql`NOT EXISTS (TABLE disputed)`;
  const lost = sql`
    SELECT max(eff) FROM ${lostAliasesOf(plan.run, plan.entity.id)} l
    WHERE l.identifier = c.identifier COLLATE "default" AND l.owner = c.owner`;
  const eff = knownEntity(plan.run, plan.entity.id).state.hasPassedAliases ? sql`greatest(eff, (${lost}))` : sql`eff`;
  const answer = yield* byIndex(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id AS identifier, min(owner) AS owner, min(eff) AS eff, bool_or(id = ANY (known)) AS is_known,
        min(owner) <> max(owner) OR bool_or(waits AND owner <> first AND (id = ANY (known) OR passed_on IS NOT NULL)) AS is_disputed
      FROM (
        SELECT unnest(array_remove(ids, NULL)) COLLATE "C" AS id, owner COLLATE "C", ids[1] AS first, eff, known, passed_on, waits
        FROM owners
      ) o WHERE (id = ANY (passed_on)) IS NOT TRUE GROUP BY id
    ),
    disputed AS MATERIALIZED (SELECT identifier FROM claims WHERE is_disputed),
    added AS (
      ${insertAliases(plan, table.dataKey, "gained", sql`(SELECT identifier, owner, ${eff} AS eff FROM claims c WHERE NOT is_known AND ${isAgreed} ORDER BY 1) c`)}
      RETURNING 1
    ),
    listed AS (
      INSERT INTO ${LISTED_ALIASES} SELECT ${table.dataKey}, ${FIRST_ID}, owner FROM owners
      WHERE owner <> ${FIRST_ID} AND ${isAgreed}
      RETURNING 1
    ),
    settled AS (
      DELETE FROM ${UNRESOLVED}
      WHERE ${isAgreed} AND ${countOf(sql`owners`)} < ${left} AND ctid = ANY (ARRAY(SELECT location FROM owners))
    )
    SELECT ${countOf(sql`owners`)} AS rows, ${countOf(sql`listed`)} AS listed, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  return onlyRow(answer);
}
function unlessDisputed({ table, keyParts }, round) {
  if (round.disputed === 0) return round;
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `${table.label} would join two instances of ${table.entity}: ${counted(round.disputed, "identifier")} would belong to both`,
    help: `If the two are one, run \`dmdl identity merge ${table.entity} KEY --into KEY\`. If an alias is now someone else's, run \`dmdl identity release ${table.entity} IDENTIFIER\`. Otherwise correct the rows, or leave them out with the table's \`where\`. All identifiers share one namespace.`,
    keys: round.sample,
    query: sql`
      SELECT id FROM (
        ${selectFrom(table, [sql`ARRAY[${join(keyParts.map(({ converted }) => converted))}] AS ids`])}
      ) r, unnest(array_remove(ids, NULL)) id
      GROUP BY id HAVING count(DISTINCT ids) > 1`
  });
}

// src/load/read/identifiers.ts
function* resolveIdentifiers(plan, sources) {
  yield* query(
    sql`CREATE TABLE IF NOT EXISTS ${LISTED_ALIASES} (data_key integer, identifier text, owner text) ON COMMIT DROP`
  );
  const rowsWritten = yield* nameStoredInstances(plan);
  yield* extendBars(plan, sources);
  const counted2 = sources.map((one, at) => at > 0 ? one : { ...one, outcome: combine(one.outcome, { rowsWritten }) });
  const resolved = yield* resolveTables(plan, counted2);
  yield* ensureIndexes(resolved.plan, "aliases");
  return resolved;
}
function* nameStoredInstances(plan) {
  const { run, entity, stored } = plan;
  if (!stored.hasRows || Object.values(stored.state.tables).some(({ key }) => key?.kind === "identifiers")) return 0;
  const firsts = sql`
    SELECT key, min(eff) AS eff FROM (
      ${liveObservations({ ...plan, sweeps: [] }, sql`key, ${FIRST_EFF} AS eff`)}
    ) o GROUP BY key`;
  const keys = sql`
    (SELECT key AS identifier, key AS owner, eff FROM (
       ${yield* run.topology.gather("stored_keys", firsts)}
     ) o WHERE NOT EXISTS (SELECT FROM ${aliasesOf(run, entity.id)} a WHERE identifier = o.key)) k`;
  return (yield* byNarrowScan(insertAliases(plan, sql`NULL`, "gained", keys))).rowCount;
}
function* resolveTables(first2, sources) {
  const resolved = [];
  let plan = first2;
  let passed = 0;
  for (const source of sources) {
    const result = yield* blaming2(source, resolveTable(plan, source, sources));
    resolved.push(result.source);
    passed += result.passed;
    if (passed > 0) plan = withPassedAliases(plan);
  }
  return passed > 0 ? yield* resolveTables(plan, resolved) : { plan, sources: resolved };
}
function withPassedAliases(plan) {
  const { run, entity } = plan;
  const state = { ...plan.state, hasPassedAliases: true };
  const entities = new Map(run.entities).set(entity.id, { ...knownEntity(run, entity.id), state });
  return { ...plan, state, run: { ...run, entities } };
}
function* resolveTable(plan, source, all) {
  const { run } = plan;
  const { rowsRead } = source;
  const find = function* (rows) {
    const statement = refill(UNRESOLVED, UNRESOLVED_COLUMNS, rows(plan, source), runsInParallel(run, rowsRead));
    return (yield* (hashes(plan, rowsRead) ? byNarrowScan : query)(statement)).rowCount;
  };
  const { hasAliases: hasAliases2 } = yield* queryRow(
    sql`SELECT EXISTS (TABLE ${aliasTable(run, plan.entity.id)}) AS "hasAliases"`
  );
  let isListed = listsAliases(plan, source.table);
  let left = yield* find(isListed ? notUnderOwnKey : unresolved);
  if (isListed && hasAliases2 && areManyAliases(run, left, rowsRead)) {
    const unproven = left;
    left = yield* find(unresolved);
    isListed = left === unproven;
  }
  const { added, listed, passed } = yield* settleAll(plan, source, all, { left, hasAliases: hasAliases2 });
  isListed &&= !areManyAliases(run, listed, rowsRead) && !(listed > 0 && plan.state.hasPassedAliases);
  const learned = isListed || added === 0 ? source.learned : { ...source.learned, isKeyedByAlias: true };
  const resolves = isListed ? listed > 0 ? "by list" : "as written" : "by join";
  const outcome = combine(source.outcome, { rowsWritten: added + passed }, took("own-keys", isListed));
  return { source: { ...source, resolves, learned, outcome }, passed };
}
function* settleAll(first2, source, all, start) {
  const rounds = [];
  const total = (count2) => rounds.reduce((sum, round) => sum + round[count2], 0);
  const count = start.left === 0 ? 0 : start.left - (yield* dropUnloadable(first2, source));
  if (count > 0) yield* dropReleased(first2, source);
  let plan = first2;
  let passed = 0;
  while (total("rows") < count) {
    const left = count - total("rows");
    if (start.hasAliases || rounds.length > 0) {
      yield* ensureIndexes(plan, "aliases");
      const passing = yield* passIdentifiersOn(plan, source, all);
      if (passing > 0) {
        passed += passing;
        plan = withPassedAliases(plan);
        rounds.push(yield* foundInstances(plan, source, left, HAS_TAKEN));
        continue;
      }
      rounds.push(yield* joinInstances(plan, source, left));
      if (rounds.at(-1)?.rows) continue;
    }
    rounds.push(yield* foundInstances(plan, source, left));
  }
  return { added: total("added"), listed: total("listed"), passed };
}
function* dropUnloadable(plan, source) {
  const { run, entity } = plan;
  const isLong = identifiersOf(source).map((_, index) => sql`octet_length(ids[${index + 1}]) > ${MAX_KEY_BYTES}`);
  const bad = yield* queryRow(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (WHERE ${join(isLong, " OR ")}), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);
  if (!knownEntity(run, entity.id).bars) return 0;
  const { rowCount } = yield* query(sql`DELETE FROM ${UNRESOLVED} WHERE ${isBarred(run, entity.id, FIRST_ID)}`);
  yield* query(withoutIdentifiers(isBarred(run, entity.id, sql`id`)));
  return rowCount;
}

// src/load/read/table-versions.ts
init_define_navigator();

// src/sql/row-only.ts
init_define_navigator();
var PLAIN_TYPES = words(`bool int2 int4 int8 numeric float4 float8 money text varchar bpchar name char uuid
  date timestamp timestamptz interval json jsonb bytea inet cidr macaddr`);
var TIME_TYPES = words("date timestamp timestamptz");
var FUNCTIONS = words(`abs array_length array_to_string ascii btrim cardinality ceil ceiling char_length chr concat
  concat_ws date_bin date_part date_trunc decode div encode exp extract floor format initcap json_extract_path_text
  jsonb_array_length jsonb_extract_path_text jsonb_typeof left length like_escape ln log lower lpad ltrim make_date
  make_interval make_timestamp md5 mod octet_length overlay position power regexp_match regexp_replace regexp_substr
  repeat replace reverse right round rpad rtrim sha256 sign similar_to_escape split_part sqrt starts_with
  string_to_array strpos substr substring timezone to_char to_date to_hex to_number to_timestamp translate trim_scale
  trunc upper`);
var OPERATORS = words(`= <> < <= > >= + - * / % ^ || ~ ~* !~ !~* ~~ ~~* !~~ !~~* -> ->> #> #>> ? ?| ?& @> <@ && & |`);
var PLAIN_NODES = words(`A_ArrayExpr A_Indices BoolExpr BooleanTest CaseExpr CaseWhen CoalesceExpr List MinMaxExpr
  NamedArgExpr NullTest String`);
var RELATIVE_TIME = /(?<![a-z])(now|today|tomorrow|yesterday)(?![a-z])/i;
function namesUsedBy(expressions) {
  const nodes = [];
  for (const text of new Set(expressions)) {
    const parsed = parseExpression(text);
    if ("fault" in parsed) return void 0;
    nodes.push(...nodesOf(parsed.tree));
  }
  if (!nodes.every(isRowOnly)) return void 0;
  const namesBy = (name) => [...new Set(nodes.flatMap((node) => name(node) ?? []))];
  return {
    columns: namesBy(columnName),
    timeColumns: namesBy((node) => {
      const operand = castToTime(node);
      return operand && columnName(operand);
    }),
    builtIns: namesBy(builtInOf)
  };
}
function isRowOnly(node) {
  if ("ColumnRef" in node) return columnName(node) !== void 0;
  if ("A_Const" in node) return !RELATIVE_TIME.test(node.A_Const.sval?.sval ?? "");
  if ("A_Indirection" in node) return (node.A_Indirection.indirection ?? []).every((step) => "A_Indices" in step);
  if ("FuncCall" in node) return !node.FuncCall.over && FUNCTIONS.has(builtInName(node.FuncCall));
  if ("A_Expr" in node) {
    return node.A_Expr.name?.length === 1 && (OPERATORS.has(builtInOf(node)) || /BETWEEN/.test(node.A_Expr.kind ?? ""));
  }
  if (!("TypeCast" in node)) return PLAIN_NODES.has(Object.keys(node)[0]);
  const schema = lastName(node.TypeCast.typeName?.names?.slice(0, -1)) ?? "pg_catalog";
  const operand = castToTime(node);
  const isNoText = !operand || "A_Const" in operand || "ColumnRef" in operand;
  return schema === "pg_catalog" && PLAIN_TYPES.has(builtInOf(node) ?? "") && isNoText;
}
function castToTime(node) {
  return "TypeCast" in node && TIME_TYPES.has(builtInOf(node)) ? node.TypeCast.arg : void 0;
}
function builtInOf(node) {
  if ("FuncCall" in node) return lastName(node.FuncCall.funcname);
  if ("A_Expr" in node) return lastName(node.A_Expr.name);
  return "TypeCast" in node ? lastName(node.TypeCast.typeName?.names) : void 0;
}

// src/load/read/table-versions.ts
function* readTableVersions(entries) {
  const candidates = entries.flatMap(
    ({ plan, sources }) => sources.flatMap((source) => {
      const names2 = readsRowsAlone(plan, source) && namesUsedBy(expressionsOf(source.table));
      return names2 ? [{ plan, source, names: names2 }] : [];
    })
  );
  const versions = /* @__PURE__ */ new Map();
  for (const [profile, ofDatabase] of groupBy(candidates, ({ source }) => source.table.profile)) {
    const { server, tables, ...snapshot } = yield* queryRow(describeStorage(ofDatabase), profile);
    for (const [index, { plan, source }] of ofDatabase.entries()) {
      if (!server || !tables[index]) continue;
      const reading = [source.key, ...carriedTerms(source).map(({ converted }) => converted)].map(String);
      const parts = [server, tables[index], reading, source.isKeyUnique, plan.state.erasedAtCount];
      versions.set(source, { ...snapshot, digest: digest(parts) });
    }
  }
  return versions;
}
function readsRowsAlone(plan, { table }) {
  const { run, entity } = plan;
  const named2 = [entity.id, ...table.links.map(({ layout }) => layout.target)].map((id) => knownEntity(run, id));
  return allows(run, "changed-rows") && !table.defined.watermark && !table.defined.files && !storedKeyOf(plan, table) && !named2.some((known) => keepsAliases(run, known.entity.id) || wasErasedUnderOtherKeys(known));
}
function expressionsOf({ defined, feeds, links }) {
  const { key, where, tieBreaker, validTo, deletedWhen } = defined;
  const ofFeeds = feeds.flatMap((feed) => [feed.policy.clock, feed.where, ...feed.values.map((one) => one.expression)]);
  const all = [...key.parts, where, tieBreaker, validTo, deletedWhen, ...ofFeeds];
  return [...all, ...links.map(({ target }) => target)].filter((text) => text !== void 0);
}
function describeStorage(candidates) {
  const tables = candidates.map(({ source, names: names2 }, position) => {
    const name = literal(String(identifier(...source.table.defined.name)));
    return sql`(${position}, ${name}::regclass::oid, ${nameList(names2.columns)}, ${nameList(names2.timeColumns)})`;
  });
  const builtIns = nameList(new Set(candidates.flatMap(({ names: names2 }) => names2.builtIns)));
  return sql`
    SELECT pg_snapshot_xmin(snapshot)::text AS xmin, pg_snapshot_xmax(snapshot)::text AS xmax,
      CASE WHEN NOT (${mayMislead(builtIns)}) THEN ${SERVER} END AS server,
      ARRAY(
        SELECT (${storageOf2()}) FROM (VALUES
          ${join(tables, ",\n")}
        ) mapped (position, root, columns, time_columns) ORDER BY position
      ) AS tables
    FROM pg_current_snapshot() snapshot`;
}
function nameList(names2) {
  return sql`ARRAY[${join([...names2].map(literal))}]::name[]`;
}
var SERVER = sql`
  concat_ws(' ', pg_postmaster_start_time(), pg_stat_get_bgwriter_stat_reset_time(), current_setting('lc_monetary'),
    (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database()))`;
var isUsers = (oid) => sql`${oid} >= 16384`;
function mayMislead(names2) {
  const takesPlainValues = (types2) => sql`NOT EXISTS (SELECT FROM pg_catalog.pg_type t WHERE t.oid = ANY (${types2}) AND ${isUsers(sql`t.oid`)} AND typtype = 'b')`;
  return sql`
    EXISTS (SELECT FROM pg_catalog.pg_extension WHERE extname IN ('citus', 'timescaledb'))
    OR EXISTS (SELECT FROM pg_catalog.pg_cast WHERE ${isUsers(sql`oid`)} AND NOT (${isUsers(sql`castsource`)} OR ${isUsers(sql`casttarget`)}))
    OR EXISTS (SELECT FROM pg_catalog.pg_type WHERE typname = ANY (${names2}) AND ${isUsers(sql`oid`)} AND pg_type_is_visible(oid))
    OR EXISTS (
      SELECT FROM pg_catalog.pg_proc WHERE proname = ANY (${names2}) AND ${isUsers(sql`oid`)} AND pg_function_is_visible(oid)
        AND (pronargdefaults > 0 OR ${takesPlainValues(sql`proargtypes`)}))
    OR EXISTS (
      SELECT FROM pg_catalog.pg_operator WHERE oprname = ANY (${names2} || '{=,<,>,<=,>=}') AND ${isUsers(sql`oid`)}
        AND pg_operator_is_visible(oid) AND ${takesPlainValues(sql`ARRAY[oprleft, oprright]`)})`;
}
function storageOf2() {
  const isPlainColumn = sql`
    coalesce(element.typname, t.typname) = ANY (${nameList(PLAIN_TYPES)}) AND NOT ${isUsers(sql`t.oid`)}
      AND attgenerated <> 'v' AND (attname <> ALL (time_columns) OR t.typcategory = 'D') AND ${isSuperseded(sql`a`)} IS NOT TRUE`;
  return sql`
    WITH RECURSIVE family (member) AS (
      SELECT root UNION SELECT inhrelid FROM family JOIN pg_catalog.pg_inherits ON inhparent = member
    )
    SELECT string_agg(concat_ws(' ', member, relfilenode, layout), ';' ORDER BY member)
    FROM family, LATERAL (SELECT relkind, relam, relfilenode FROM pg_catalog.pg_class WHERE oid = member OFFSET 0) c, LATERAL (
      SELECT count(*) FILTER (WHERE ${isPlainColumn}) AS plain,
        string_agg(concat_ws(' ', attnum, quote_ident(attname), atttypid, atttypmod, attcollation), ',' ORDER BY attnum) AS layout
      FROM pg_catalog.pg_attribute a,
        LATERAL (SELECT oid, typname, typcategory, typelem FROM pg_catalog.pg_type WHERE oid = atttypid OFFSET 0) t
        LEFT JOIN LATERAL (SELECT typname FROM pg_catalog.pg_type WHERE oid = t.typelem AND t.typcategory = 'A' OFFSET 0) element ON true
      WHERE attrelid = member AND attname = ANY (columns) AND attnum > 0
    ) columns
    HAVING has_table_privilege(root, 'SELECT') AND NOT row_security_active(root) AND bool_and(
      relkind IN ('r', 'p', 'm') AND relam IN (0, (SELECT oid FROM pg_catalog.pg_am WHERE amname = 'heap'))
      AND plain = cardinality(mapped.columns)
      AND NOT EXISTS (SELECT FROM pg_catalog.pg_inherits WHERE inhrelid = member AND inhdetachpending))`;
}

// src/load/read/unique-keys.ts
init_define_navigator();
function* findUniqueKeys(tables) {
  const unique = /* @__PURE__ */ new Set();
  const candidates = tables.filter((table) => !table.staged && keyColumns(table).length > 0);
  for (const [profile, ofDatabase] of groupBy(candidates, (table) => table.profile)) {
    const { rows } = yield* query(thoseIndexed(ofDatabase), profile);
    for (const { position } of rows) unique.add(ofDatabase[position]);
  }
  return unique;
}
function keyColumns({ defined: { key } }) {
  return key.parts.slice(0, key.kind === "identifiers" ? 1 : void 0).flatMap((part) => bareColumn(part) ?? []);
}
function thoseIndexed(tables) {
  const rows = tables.map((table, position) => {
    const { name, key } = table.defined;
    const columns = sql`ARRAY[${join(keyColumns(table).map(literal))}]::name[]`;
    return sql`(${position}, ${literal(String(identifier(...name)))}::regclass::oid, ${columns}, ${flag(key.kind === "identifiers")})`;
  });
  return sql`
    SELECT position FROM (VALUES
      ${join(rows, ",\n")}
    ) mapped (position, relation, columns, needs_not_null)
    WHERE EXISTS (
      SELECT FROM pg_catalog.pg_index i JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
      WHERE c.oid = relation AND (c.relkind = 'p' OR NOT c.relhassubclass)
        AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
        AND i.indkey::smallint[] <@ ARRAY(
          SELECT attnum FROM pg_catalog.pg_attribute
          WHERE attrelid = relation AND attname = ANY (columns) AND (attnotnull OR NOT needs_not_null))
      OFFSET 0)`;
}

// src/load/read/sources.ts
function* describeAll(plans, open3, failures) {
  const isOpen2 = ({ profile }) => open3.has(profile);
  const planOf = new Map(plans.flatMap((plan) => plan.mapped.filter(isOpen2).map((table) => [table, plan])));
  const describing = yield* beginTogether(planOf, (table, plan) => naming(table, describeTable(plan, table)));
  const entries = [];
  for (const [index, plan] of plans.entries()) {
    const sources = [];
    for (const table of plan.mapped.filter(isOpen2)) {
      const source = yield* failures.of(table.entity, [table], describing(table));
      if (source) sources.push(source);
    }
    entries.push({ plan, sources, progress: { entity: plan.entity.id, position: index + 1, entities: plans.length } });
  }
  failures.report();
  const asked = entries.flatMap(({ plan, sources }) => allows(plan.run, "unique-key") ? sources : []);
  const unique = yield* findUniqueKeys(asked.map(({ table }) => table));
  const keyed = withEachSource(entries, (source) => ({ isKeyUnique: unique.has(source.table) }));
  const versions = yield* readTableVersions(keyed);
  return withEachSource(keyed, (source) => ({ version: versions.get(source) }));
}
function withEachSource(entries, more) {
  return entries.map((entry) => ({ ...entry, sources: entry.sources.map((one) => ({ ...one, ...more(one) })) }));
}
function* forEachEntity(entries, findsAll, step) {
  const [results, failures] = [[], new Failures(entries[0]?.plan.run.options.keepGoing)];
  for (const entry of entries) {
    if (findsAll) yield* moveStart();
    const result = yield* failures.of(entry.plan.entity.id, entry.plan.mapped, step(entry));
    if (result !== void 0) results.push(result);
    else if (!findsAll) break;
  }
  failures.report();
  return results;
}
function* openAll(described, open3, findsAll) {
  const first2 = described[0]?.plan.run;
  if (!first2) return [];
  yield* spreadAliases(first2);
  const planOf = new Map(described.flatMap(({ plan, sources }) => sources.map((source) => [source, plan])));
  const opening = yield* beginTogether(
    planOf,
    (source, plan) => openSource(plan, source, open3.get(source.table.profile) ?? { ids: [], oldest: null })
  );
  const opened = yield* forEachEntity(described, findsAll, (entry) => acrossKeys(withKeys(entry, opening)));
  const keyed = new Map(opened.map((entry) => [entry.plan.entity.id, entry]));
  const learned = new Map(first2.entities);
  for (const [id, { plan }] of keyed) learned.set(id, knownEntity(plan.run, id));
  const entities = yield* publishAliases({ ...first2, entities: learned });
  return yield* forEachEntity(opened, findsAll, function* (entry) {
    const run = { ...entry.plan.run, entities };
    const plan = { ...entry.plan, run };
    const sources = [];
    for (const source of entry.sources) {
      const respelled = yield* blaming2(
        source,
        acrossKeys(respellTargets(plan, source, (id) => keyed.get(id)?.sources ?? []))
      );
      sources.push(yield* spreadByInstance(plan, yield* blaming2(respelled, findRivals(run, respelled))));
    }
    return { ...entry, plan, sources };
  });
}
function* withKeys({ plan, progress, sources: described }, opening) {
  const sources = [];
  yield { kind: "progress", ...progress };
  for (const table of described) {
    const opened = yield* opening(table);
    const read = erasedKeysOf(plan, table.table).length > 0 ? yield* forResolving(opened) : opened;
    const source = yield* blaming2(read, respellKeys(plan, read, sources));
    yield* blaming2(source, carryBarsOver(plan, source));
    sources.push(source);
  }
  if (!keepsAliases(plan.run, plan.entity.id)) return { plan, progress, sources };
  const resolved = yield* resolveIdentifiers(plan, yield* withUnsettledRows(plan, sources));
  const whole = sources.map(({ rows, spread }, index) => ({ ...resolved.sources[index], rows, spread }));
  return { plan: resolved.plan, progress, sources: whole };
}

// src/load/start.ts
init_define_navigator();

// src/load/cluster/run.ts
init_define_navigator();
var UNFIT_SHORTCUTS = ["parallel", "changed-rows", "own-keys"];
function* prepareCluster(run, chosen) {
  if (!run.topology.isDistributed) return run;
  const { layout, options } = run;
  const targets = chosen.flatMap((id) => outgoingOf(layout, liveById(layout.entities, id)).map(({ target }) => target));
  const pages = yield* readPages(run, chosen);
  const entities = /* @__PURE__ */ new Map();
  for (const [id, known] of run.entities) {
    const aliasCopy = hasHadAliases(known) && (chosen.includes(id) || targets.includes(id)) ? yield* startAliasCopy(run, id, known) : void 0;
    entities.set(id, { ...known, aliasCopy, stored: { ...known.stored, pages: pages[known.key] ?? 0 } });
  }
  const tuning = { ...options.tuning, off: [...options.tuning?.off ?? [], ...UNFIT_SHORTCUTS] };
  return { ...run, entities, options: { ...options, tuning } };
}
function hasHadAliases({ entity, state }) {
  const keys = Object.values(state.tables).flatMap(({ key, formerKey }) => [key, formerKey]);
  return hasAliases(entity) || state.hasPassedAliases === true || keys.some((key) => key?.kind === "identifiers");
}
function* readPages({ schemas, entities }, chosen) {
  const sizes = [...entities].filter(([id]) => chosen.includes(id)).map(
    ([id, { key }]) => sql`(${key}, (SELECT pg_relation_size(tableoid) / 8192 FROM ${entityTables(schemas, id).newest} LIMIT 1))`
  );
  if (sizes.length === 0) return {};
  const found = yield* byKeyRow(
    sql`SELECT json_object_agg(key, pages) AS pages FROM (VALUES ${join(sizes)}) sizes (key, pages)`
  );
  return found.pages;
}

// src/load/topology.ts
init_define_navigator();
function* asTheyAre(_name, rows) {
  return rows;
}
var ONE_SERVER = { isDistributed: false, spread: asTheyAre, gather: asTheyAre };
function* onCoordinator(name, rows) {
  return sql`TABLE ${yield* gatherRows(name, rows)}`;
}
var BESIDE_CLUSTER = { ...ONE_SERVER, gather: onCoordinator };
function cluster(schemas) {
  return {
    isDistributed: true,
    *spread(name, rows, by) {
      return sql`TABLE ${yield* spreadRows(schemas, name, rows, by)}`;
    },
    gather: onCoordinator
  };
}
function* readTopology(schemas) {
  const found = yield* queryRow(
    sql`SELECT ${isDistributed(schemas)} AS "isDistributed", ${HAS_CITUS} AS "hasCitus"`
  );
  if (found.isDistributed) return cluster(schemas);
  const hasTables = found.hasCitus && (yield* query(sql`SELECT FROM pg_catalog.pg_dist_partition LIMIT 1`)).rowCount > 0;
  return hasTables ? BESIDE_CLUSTER : ONE_SERVER;
}

// src/load/start.ts
function* planRun(request, tables) {
  const { blueprint, schemas, options, time, bookmarks = {} } = request;
  const { layout, definition } = blueprint;
  yield* query(TUNING);
  const layouts = definition.entities.map(({ id: id2 }) => liveById(layout.entities, id2));
  const stored = yield* readStored(schemas, layouts);
  const bars = yield* readBars(schemas);
  const entities = new Map(
    definition.entities.map((entity, index) => {
      const [{ key, dataKeys }, left] = [liveById(layouts, entity.id), stored[index]];
      return [entity.id, { entity, key, dataKeys, state: left.state, bars: bars.get(key), stored: left }];
    })
  );
  const now = timestamp(time);
  const id = sql`${literal(request.run)}::bigint`;
  const horizon = sql`(${now} + interval '1 day')`;
  const given = {
    schemas,
    layout,
    options,
    topology: yield* readTopology(schemas),
    id,
    time,
    now,
    endsUntil: now,
    horizon,
    entities,
    indexes: yield* readIndexes(schemas),
    bookmarks
  };
  const run = yield* prepareCluster(given, [...tables.keys()]);
  const plans = [...tables].map(([entity, mapped]) => planEntity(run, entity, mapped, knownEntity(run, entity).stored));
  yield* byKey(createWorkTables(plans.flatMap(({ observedSlots }) => observedSlots)));
  return plans;
}

// src/load/tests/links.ts
init_define_navigator();
function* testLinks(loaded, relationships) {
  const run = loaded[0]?.plan.run;
  if (!run) return [];
  const byId = new Map(loaded.map((one) => [one.plan.entity.id, one]));
  const testsOf = new Map(relationships.map(({ id, tests }) => [id, tests]));
  const [found, failures] = [[], new Failures()];
  for (const relationship of live(run.layout.relationships)) {
    const [source, target] = [byId.get(relationship.source), byId.get(relationship.target)];
    const [{ id }, tests] = [relationship, testsOf.get(relationship.id)];
    if (!(source?.outcome.hasRelinked || mayLackTargets(target) || source && tests)) continue;
    const dangling = yield* danglingLinks(run, relationship);
    const { links } = onlyRow(
      yield* byNarrowScan(sql`SELECT count(*)::integer AS links FROM ${dangling}`)
    );
    if (links === 0) continue;
    const entity = source ? relationship.source : relationship.target;
    found.push({ entity, relationship: id, links, isTested: tests !== void 0 });
    if (!tests?.some(({ severity }) => !severity)) continue;
    const error = refusalFor({
      place: { kind: "relationship", id },
      message: `${id} would fail its target_exists test for ${counted(links, "link")}`,
      help: `Add the missing rows of ${relationship.target}, correct the links of ${relationship.source}, or give the test severity: warn.`,
      keys: yield* readSample(sql`SELECT key FROM ${dangling}`)
    });
    const isTargets = !source?.outcome.hasRelinked && mayLackTargets(target);
    failures.add({ kind: "entity", id: isTargets ? relationship.target : entity, error });
  }
  failures.report();
  return found;
}
function* danglingLinks({ schemas, topology }, { source, target, typeKey }) {
  const links = sql`SELECT key, target FROM ${entityTables(schemas, source).links} WHERE type_key = ${typeKey}`;
  return sql`
    (${yield* topology.spread("links", links, sql`target`)}) l
    WHERE NOT EXISTS (SELECT FROM ${entityTables(schemas, target).current} t WHERE t.key = l.target AND t.present)`;
}
function mayLackTargets(target) {
  if (!target?.outcome.hasChanged) return false;
  const { stored, run } = target.plan;
  const hasDueEnds = stored.state.nextEnd !== void 0 && stored.state.nextEnd <= run.time;
  const { closed, nextEnds } = target.outcome;
  return closed > 0 || nextEnds.length > 0 || hasDueEnds || !stored.hasRows || target.plan.outdated.timelines;
}

// src/load/run.ts
function* loadAll(request) {
  const { blueprint, schemas, options, unloaded } = request;
  const { definition } = blueprint;
  const leftOut = (kind) => unloaded.filter((one) => one.kind === kind).map(({ id }) => id);
  const tables = new Map(
    chooseEntities(definition, options).filter(({ id }) => !leftOut("entity").includes(id)).map((entity) => [entity.id, mapTables(blueprint, entity, request.profile)])
  );
  const unreadable = new Failures(options.keepGoing);
  const findsAll = unloaded.length > 0;
  const open3 = yield* takeSnapshots(request, [...tables.values()].flat(), unreadable);
  const profiles = [...open3.keys()];
  function* load() {
    const plans = (yield* planRun(request, tables)).map(withRestatements);
    const described = yield* takingLocks(profiles, describeAll(plans, open3, unreadable));
    const checked = [];
    for (const profile of profiles) checked.push(yield* requireWhole(profile));
    const opened = yield* openAll(described, open3, findsAll);
    const loaded = yield* forEachEntity(
      opened,
      findsAll,
      ({ plan, sources, progress }) => loadEntity(plan, sources, progress)
    );
    const dangling = yield* testLinks(loaded, definition.relationships);
    const changed = loaded.filter(hasNewRows).map(({ plan }) => plan.entity.id);
    const marts = definition.marts && (yield* refreshMarts({
      definition: withChosenMarts(definition, options),
      schemas,
      changed,
      load: { options, held: leftOut("mart") }
    }));
    for (const [index, profile] of profiles.entries()) yield* requireWhole(profile, checked[index]);
    const bookmarks = Object.assign({ ...request.bookmarks }, ...loaded.map((one) => one.bookmarks));
    const entityKeys = loaded.map(({ plan }) => plan.layout.key);
    return { entities: loaded.map((one) => summarize(one, dangling)), marts, bookmarks, entityKeys };
  }
  return yield* request.isLastAttempt ? load() : retryingFailures(profiles, load());
}
function summarize({ plan, tables, outcome, broken: ofAttributes }, all) {
  const dangling = all.filter(({ entity }) => entity === plan.entity.id);
  const ofLinks = dangling.filter(({ isTested }) => isTested);
  const broken = [
    ...ofAttributes,
    ...ofLinks.map(({ relationship, links }) => ({ subject: relationship, test: "target_exists test", rows: links }))
  ];
  const restated = (plan.restated ?? []).map(({ label }) => label);
  return {
    entity: plan.entity.id,
    tables,
    rowsWritten: outcome.rowsWritten,
    dangling: dangling.map(({ relationship, links }) => ({ relationship, links })),
    paths: outcome.paths,
    ...broken.length > 0 && { broken },
    ...restated.length > 0 && { restated }
  };
}

// src/load/summary.ts
init_define_navigator();
function totalOf(tables, count) {
  return tables.reduce((sum, table) => sum + table[count], 0);
}

// src/postgres/keep-going.ts
init_define_navigator();
var IncompleteLoad = class extends Refusal {
  constructor(summary, errors) {
    const { message, details } = Refusal.ofAll(errors);
    super(message, { ...details, result: summary });
    this.summary = summary;
  }
  summary;
};
async function keepingGoing(load, isHopeless, onRetry) {
  const failures = [];
  for (; ; ) {
    try {
      return { result: await load(failures), failures };
    } catch (error) {
      if (!(error instanceof LoadFailure)) throw error;
      const news = error.failures.filter((one) => !failures.some(({ kind, id }) => kind === one.kind && id === one.id));
      failures.push(...news);
      if (news.length === 0 || isHopeless(failures)) throw new LoadFailure(failures);
      const ids = [...new Set(news.map(({ id }) => id))];
      onRetry?.(`${ids.join(", ")} failed, so the load starts again with the rest.`);
    }
  }
}

// src/postgres/load-attempts.ts
init_define_navigator();
import { setTimeout as sleep3 } from "node:timers/promises";
var MAX_REPLACEMENTS = 10;
var MAX_DOUBTED_FAILURES = 3;
var MAX_WAIT_MINUTES = 60;
var LONGEST_PAUSE_MS = 1e3;
async function inAttempts(load, onRetry) {
  const restarts = [];
  let waitingSince;
  for (; ; ) {
    const isLastAttempt = restarts.filter(({ relations }) => relations.length === 0).length >= MAX_DOUBTED_FAILURES;
    try {
      return await load({ replaced: restarts.flatMap(({ relations }) => relations), isLastAttempt });
    } catch (error) {
      if (error instanceof SourceReplaced) {
        const names2 = error.relations.map(({ name }) => name.join(".")).join(", ") || "A table";
        if (restarts.push(error) > MAX_REPLACEMENTS) {
          throw new Refusal(`${names2} was replaced during each of ${restarts.length} attempts to load`, {
            help: "Load when the job that fills it is not running."
          });
        }
        onRetry?.(`${names2} was replaced during the load, which starts again.`);
      } else if (error instanceof SourceBusy || error instanceof ServerError && error.wasBlocked) {
        const table = error instanceof SourceBusy && error.table || "a table";
        if (waitingSince === void 0)
          onRetry?.(`Waiting for another session to let go of ${table}, or of what it reads.`);
        waitingSince ??= performance.now();
        const waited = performance.now() - waitingSince;
        if (waited > MAX_WAIT_MINUTES * 6e4) {
          const refusal2 = new Refusal(
            `Another session has kept ${table}, or what it reads, locked for ${MAX_WAIT_MINUTES} minutes`,
            {
              help: "End that session or wait for it, and load again."
            }
          );
          const id = error instanceof SourceBusy ? error.entity : void 0;
          throw id === void 0 ? refusal2 : new LoadFailure([{ kind: "entity", id, error: refusal2 }]);
        }
        await sleep3(Math.min(waited / 10, LONGEST_PAUSE_MS));
      } else {
        throw error;
      }
    }
  }
}

// src/postgres/lock-limit.ts
init_define_navigator();
async function settingForLocks(database, locks) {
  const { rows } = await database.query(sql`
    SELECT greatest(${locks} / current_setting('max_connections')::integer + 1,
      2 * current_setting('max_locks_per_transaction')::integer) AS needed`);
  return `max_locks_per_transaction = ${rows[0]?.needed}`;
}

// src/postgres/queue.ts
init_define_navigator();
async function takeTurn({ database, schemas }) {
  await waitFor(database, sql`LOCK TABLE ${metadataObject(schemas, "queue")} IN EXCLUSIVE MODE`);
}
async function waitFor(database, lock) {
  const { rows } = await database.queryText(sql`SHOW server_version_num`);
  const limits = [sql`statement_timeout`, ...Number(rows[0]?.[0]) >= 17e4 ? [sql`transaction_timeout`] : []];
  const setLimits = (value) => join(
    limits.map((name) => sql`SET LOCAL ${name} = ${value};`),
    "\n"
  );
  await database.query(sql`SET LOCAL lock_timeout = 0; ${setLimits(sql`0`)}`);
  await database.query(sql`${lock}; ${setLimits(sql`DEFAULT`)}`);
}
async function requireDeployed(target) {
  const deployed = await readDeployed(target);
  if (deployed) return deployed;
  throw new Refusal(`Nothing is deployed to the warehouse of profile '${target.profile}'`, {
    help: "Run `dmdl deploy` first."
  });
}

// src/postgres/replica-identity.ts
init_define_navigator();

// src/migrations/runtime/formats.ts
init_define_navigator();

// migrations-templates/format-1/approvals.sql
var approvals_default = "-- Who let what happen: a row per migration deployed or rolled back, and per undo, erasure or mass close.\n-- A row with `gated` marks the warehouse as production.\nCREATE TABLE {{metadata}}.approvals (\n  approval bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,\n  recorded_at timestamp NOT NULL DEFAULT (clock_timestamp() AT TIME ZONE 'UTC'),\n  operation text NOT NULL, subject text, migration_hash text, gated boolean NOT NULL,\n  proof text NOT NULL, approver text, pull_request integer,\n  commit_sha text, ci_run text, actor text NOT NULL\n);\n";

// migrations-templates/format-1/archives.sql
var archives_default = "-- Where the archive tables of the stage schema hold an entity's keys: a row per column. With a `type_key`, only that\n-- relationship's rows do. `column_key` marks the values that an attribute had before a change of type.\nCREATE TABLE {{metadata}}.archives (\n  archive text NOT NULL, entity_key integer NOT NULL, key_column text NOT NULL,\n  is_array boolean NOT NULL DEFAULT false, type_key integer, column_key integer\n);\n\nCREATE PROCEDURE {{metadata}}.purge_archived(purged integer) LANGUAGE plpgsql AS $body$\nDECLARE\n  name text;\nBEGIN\n  FOR name IN SELECT $${{stage}}.$$ || quote_ident(archive) FROM {{metadata}}.archives WHERE column_key = purged LOOP\n    IF to_regclass(name) IS NOT NULL THEN EXECUTE 'TRUNCATE ' || name; END IF;\n  END LOOP;\nEND $body$;\n\n-- Moves an archive's rows back. Columns are named, because a rollback may have changed their order.\nCREATE PROCEDURE {{metadata}}.restore_archive(source regclass, destination regclass) LANGUAGE plpgsql AS $body$\nBEGIN\n  EXECUTE (\n    SELECT format('INSERT INTO %s (%s) SELECT %2$s FROM %s', destination, string_agg(quote_ident(attname), ', '), source)\n    FROM pg_attribute WHERE attrelid = source AND attnum > 0\n  );\n  DELETE FROM {{metadata}}.archives WHERE archive = (SELECT relname FROM pg_class WHERE oid = source);\n  EXECUTE format('DROP TABLE %s', source);\nEND $body$;\n\n-- Copies the rows that a rollback takes away to an archive, unless there are none or they are to be discarded.\nCREATE PROCEDURE {{metadata}}.set_aside(name text, source text, entities integer[], key_columns text[])\nLANGUAGE plpgsql AS $body$\nDECLARE\n  holds_rows boolean;\n  unused text := name;\n  earlier integer := 0;\nBEGIN\n  EXECUTE format('SELECT EXISTS (SELECT FROM %s)', source) INTO holds_rows;\n  IF NOT holds_rows OR current_setting('dmdl.discard_data', true) = 'on' THEN RETURN; END IF;\n  WHILE to_regclass($${{stage}}.$$ || quote_ident(unused)) IS NOT NULL LOOP\n    earlier := earlier + 1;\n    unused := left(name, 58) || '$' || earlier + 1;\n  END LOOP;\n  EXECUTE format('CREATE TABLE %s.%I AS SELECT * FROM %s', $${{stage}}$$, unused, source);\n  INSERT INTO {{metadata}}.archives (archive, entity_key, key_column) SELECT unused, * FROM unnest(entities, key_columns);\nEND $body$;\n";

// migrations-templates/format-1/erase-archived.sql
var erase_archived_default = "CREATE PROCEDURE {{metadata}}.erase_archived(entity integer, keys text[]) LANGUAGE plpgsql AS $body$\nDECLARE\n  place {{metadata}}.archives;\n  archive regclass;\nBEGIN\n  FOR place IN SELECT * FROM {{metadata}}.archives WHERE entity_key = entity LOOP\n    archive := to_regclass($${{stage}}.$$ || quote_ident(place.archive));\n    CONTINUE WHEN archive IS NULL;\n    EXECUTE format(\n      CASE WHEN place.is_array\n        THEN 'UPDATE %s SET %2$I = ARRAY(SELECT k FROM unnest(%2$I) AS k WHERE k <> ALL ($1)) WHERE %2$I && $1'\n        ELSE concat('DELETE FROM %s WHERE %I = ANY ($1)', ' AND type_key = ' || place.type_key)\n      END, archive, place.key_column) USING keys;\n  END LOOP;\nEND $body$;\n";

// migrations-templates/format-1/load-metadata.sql
var load_metadata_default = "-- Holds no rows. Loads and deploys queue by locking it.\nCREATE TABLE {{metadata}}.queue ();\n\n-- `loaded_at` is the run's load time, and the `ver_tmstp` of every row that it wrote.\nCREATE TABLE {{metadata}}.runs (\n  run bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,\n  status text NOT NULL CHECK (status IN ('started', 'succeeded', 'failed', 'undone')),\n  started_at timestamp NOT NULL, loaded_at timestamp, finished_at timestamp,\n  migration text, summary jsonb, error text\n);\n\n-- What an observation covers: its mapped table, and the columns and relationships that were mapped from it then.\nCREATE TABLE {{metadata}}.shapes (\n  entity_key integer NOT NULL, shape integer NOT NULL, data_key integer NOT NULL, feed integer NOT NULL,\n  covers integer[] NOT NULL, on_load_clock boolean NOT NULL, ver timestamp NOT NULL, retired timestamp,\n  PRIMARY KEY (entity_key, shape)\n);\n\n-- The loads in which a shape's clock moved to one instant, `eff`, for most of its keys.\nCREATE TABLE {{metadata}}.sweeps (\n  entity_key integer NOT NULL, shape integer NOT NULL, eff timestamp NOT NULL, ver timestamp NOT NULL, rows bigint NOT NULL,\n  PRIMARY KEY (entity_key, shape, eff)\n);\n\n-- An entity's watermarks and the mapping that it was last loaded with. The newest row counts.\nCREATE TABLE {{metadata}}.load_states (\n  entity_key integer NOT NULL, ver timestamp NOT NULL, state jsonb NOT NULL,\n  PRIMARY KEY (entity_key, ver)\n);\n\n-- Salted hashes of the keys and aliases of erased instances. An entity's rows share one salt. `keyed_by` holds\n-- each mapped table's key expressions at the time, by `data_key`, and is NULL for a key that a load derived from those.\nCREATE TABLE {{metadata}}.erasures (\n  entity_key integer NOT NULL, salt bytea NOT NULL, hash bytea NOT NULL, keyed_by jsonb,\n  PRIMARY KEY (entity_key, hash)\n);\n";

// migrations-templates/format-1/migration-metadata.sql
var migration_metadata_default = "CREATE TABLE {{metadata}}.installation (format integer NOT NULL, target_schema text NOT NULL, stage_schema text NOT NULL);\nINSERT INTO {{metadata}}.installation VALUES (1, (parse_ident($${{target}}$$))[1], (parse_ident($${{stage}}$$))[1]);\n\n-- Each migration enters itself here, whoever runs it. `down_sql` lets a rollback outlive the migration's file, and\n-- `replaced` holds the views and functions that an upgrade replaced, since only an older release could write them.\nCREATE TABLE {{metadata}}.migrations (\n  number integer PRIMARY KEY, name text NOT NULL, hash text NOT NULL, applied_at timestamp NOT NULL,\n  down_sql text, replaced jsonb\n);\n\n-- node-pg-migrate's ledger, which it has made itself if it was pointed at this schema.\nIF to_regclass($${{metadata}}.pgmigrations$$) IS NULL THEN\n  CREATE TABLE {{metadata}}.pgmigrations (id serial PRIMARY KEY, name varchar(255) NOT NULL, run_on timestamp NOT NULL);\nEND IF;\n\n-- The parts of the blueprint that each migration changed. The newest of a part counts, and a JSON null deletes it.\nCREATE TABLE {{metadata}}.definitions (\n  part text COLLATE \"C\", migration integer REFERENCES {{metadata}}.migrations, body jsonb NOT NULL,\n  PRIMARY KEY (part, migration)\n);\n\n-- When a migration, up or down, changed stored rows. A load from before then cannot be undone.\nCREATE TABLE {{metadata}}.row_changes (changed_at timestamp NOT NULL, migration text NOT NULL);\n\n-- What f_focal_read shows.\nCREATE TABLE {{metadata}}.focal_attributes (\n  focal text NOT NULL, concept text NOT NULL, context text NOT NULL, type_key bigint NOT NULL,\n  attribute text NOT NULL, atr_key bigint NOT NULL, pattern_column text NOT NULL\n);\n\n-- Waits for running loads, checks where the warehouse stands, and pins the settings that conversions depend on.\nCREATE PROCEDURE {{metadata}}.expect_migration(expected text, running text) LANGUAGE plpgsql AS $body$\nDECLARE\n  last {{metadata}}.migrations;\nBEGIN\n  LOCK TABLE {{metadata}}.queue IN EXCLUSIVE MODE;\n  SELECT * INTO last FROM {{metadata}}.migrations ORDER BY number DESC LIMIT 1;\n  IF last.hash IS DISTINCT FROM expected THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001',\n      MESSAGE = format('%s cannot run on this warehouse, whose last migration is %s', running, coalesce(last.name, 'none')),\n      HINT = 'Migrations run in the order of dmdl.lock.json, each once.';\n  END IF;\n  IF current_setting('lock_timeout') = '0' THEN SET LOCAL lock_timeout = '2s'; END IF;\n  SET LOCAL TimeZone = 'UTC';\n  SET LOCAL DateStyle = 'ISO, MDY';\n  SET LOCAL IntervalStyle = 'postgres';\n  SET LOCAL extra_float_digits = 1;\n  SET LOCAL standard_conforming_strings = on;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.begin_migration(name text, hash text, parent text) LANGUAGE plpgsql AS $body$\nBEGIN\n  CALL {{metadata}}.expect_migration(parent, name);\n  INSERT INTO {{metadata}}.migrations VALUES (split_part(name, '_', 1)::integer, name, hash, clock_timestamp());\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.begin_rollback(name text, hash text) LANGUAGE plpgsql AS $body$\nDECLARE\n  last integer := split_part(name, '_', 1);\n  object record;\nBEGIN\n  CALL {{metadata}}.expect_migration(hash, 'The rollback of ' || name);\n  FOR object IN SELECT key, value FROM {{metadata}}.migrations, jsonb_each_text(replaced) WHERE number = last LOOP\n    CALL {{metadata}}.release_objects(object.key);\n    EXECUTE object.value;\n    CALL {{metadata}}.record_objects(object.key);\n  END LOOP;\n  DELETE FROM {{metadata}}.definitions WHERE migration = last;\n  DELETE FROM {{metadata}}.migrations WHERE number = last;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.record_definition(parts jsonb) LANGUAGE sql AS $body$\n  INSERT INTO {{metadata}}.definitions\n  SELECT key, (SELECT max(number) FROM {{metadata}}.migrations), value FROM jsonb_each(parts)\n$body$;\n\nCREATE FUNCTION {{metadata}}.refuse_to_discard(what text, holds_rows boolean) RETURNS void LANGUAGE plpgsql AS $body$\nBEGIN\n  IF holds_rows AND current_setting('dmdl.discard_data', true) IS DISTINCT FROM 'on' THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = format('This rollback would discard the stored rows of %s', what),\n      HINT = 'To keep them, go forward with a new migration. To discard them, run dmdl rollback --discard-data.';\n  END IF;\nEND $body$;\n";

// migrations-templates/format-1/object-registry.sql
var object_registry_default = `-- The tables, views and functions that migrations created, as they were left. A function's name has its parameters.
CREATE TABLE {{metadata}}.objects (name text PRIMARY KEY, definition text NOT NULL);

-- The privileges on views and functions that a migration dropped, until one creates them again.
CREATE TABLE {{metadata}}.saved_grants (
  name text NOT NULL, column_name text, grantee text NOT NULL, privilege text NOT NULL, grantable boolean NOT NULL
);

CREATE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
  SELECT btrim(line, ' ' || chr(13)) FROM string_to_table(names, chr(10)) AS line WHERE line LIKE '%"%'
$body$;

CREATE FUNCTION {{metadata}}.relation_of(name text) RETURNS regclass LANGUAGE sql STABLE AS $body$
  SELECT CASE WHEN name NOT LIKE '%)' THEN to_regclass(name) END
$body$;

-- A table's columns, or the statement that makes a view or function. NULL if there is no such object.
CREATE FUNCTION {{metadata}}.definition_of(name text) RETURNS text LANGUAGE plpgsql
SET search_path = pg_catalog, pg_temp SET DateStyle = 'ISO, MDY' SET IntervalStyle = 'postgres'
SET quote_all_identifiers = off SET standard_conforming_strings = on AS $body$
DECLARE
  relation pg_class;
BEGIN
  IF name LIKE '%)' THEN RETURN pg_get_functiondef(to_regprocedure(name)); END IF;
  SELECT * INTO relation FROM pg_class WHERE oid = to_regclass(name);
  IF relation.relkind = 'v' THEN
    RETURN concat('CREATE OR REPLACE VIEW ', name, ' WITH (' || array_to_string(relation.reloptions, ', ') || ')',
      ' AS', pg_get_viewdef(relation.oid));
  END IF;
  RETURN (
    SELECT string_agg(concat(attname, ' ', format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN ' NOT NULL' END), ', ' ORDER BY attname)
    FROM pg_attribute WHERE attrelid = relation.oid AND attnum > 0 AND NOT attisdropped
  );
END $body$;

-- 'changed', 'missing' or NULL. It ends by raising an error, which frees the locks that it took.
CREATE FUNCTION {{metadata}}.drift_of(name text, recorded text) RETURNS text LANGUAGE plpgsql AS $body$
DECLARE
  actual text;
  drift text;
BEGIN
  actual := {{metadata}}.definition_of(name);
  drift := CASE WHEN actual IS NULL THEN 'missing' WHEN actual <> recorded THEN 'changed' END;
  -- Another major version of the server prints the same view in other words, so have it print the recorded one too.
  IF drift = 'changed' AND recorded LIKE 'CREATE OR REPLACE VIEW %' THEN
    EXECUTE replace(recorded, 'VIEW ' || name, 'VIEW pg_temp.recorded');
    IF replace({{metadata}}.definition_of('pg_temp.recorded'), 'pg_temp.recorded', name) = actual THEN drift := NULL; END IF;
  END IF;
  RAISE SQLSTATE 'DM000';
EXCEPTION WHEN SQLSTATE 'DM000' OR syntax_error_or_access_rule_violation OR read_only_sql_transaction THEN
  RETURN drift;
END $body$;

-- Comes before a migration alters, replaces or drops these objects.
CREATE PROCEDURE {{metadata}}.release_objects(names text) LANGUAGE plpgsql AS $body$
DECLARE
  changed text;
  view pg_class;
BEGIN
  SELECT string_agg(name, ', ') INTO changed
  FROM {{metadata}}.listed(names) AS name LEFT JOIN {{metadata}}.objects USING (name)
  WHERE {{metadata}}.drift_of(name, coalesce(definition, '')) = 'changed';
  IF changed IS NOT NULL THEN
    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = 'This would overwrite what was changed by hand: ' || changed,
      HINT = 'Keep your version under another name, and restore ours: dmdl status prints it.';
  END IF;
  -- Readers lock a view and then its tables, so any other order could deadlock with them. LOCK TABLE on a view would
  -- go on to its tables at once, whereas this changes nothing and locks just the view.
  FOR view IN
    SELECT pg_class.* FROM {{metadata}}.listed(names) AS name
    JOIN pg_class ON oid = {{metadata}}.relation_of(name) AND relkind = 'v'
  LOOP
    EXECUTE format('ALTER VIEW %s OWNER TO %s', view.oid::regclass, view.relowner::regrole);
  END LOOP;
  DELETE FROM {{metadata}}.objects WHERE name IN (SELECT {{metadata}}.listed(names));
END $body$;

CREATE FUNCTION {{metadata}}.grants_on(name text) RETURNS SETOF {{metadata}}.saved_grants LANGUAGE sql STABLE AS $body$
  SELECT name, column_name, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, privilege_type, is_grantable
  FROM (
    SELECT NULL::text, proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc WHERE oid = CASE WHEN name LIKE '%)' THEN to_regprocedure(name) END
    UNION ALL
    SELECT NULL, relowner, coalesce(relacl, acldefault('r', relowner))
    FROM pg_class WHERE oid = {{metadata}}.relation_of(name)
    UNION ALL
    SELECT attname, NULL, attacl
    FROM pg_attribute WHERE attrelid = {{metadata}}.relation_of(name)
  ) AS held (column_name, owner, acl), aclexplode(acl)
$body$;

-- Comes before a migration drops these views and functions, which would silently take triggers and rules along.
CREATE PROCEDURE {{metadata}}.save_grants(names text) LANGUAGE plpgsql AS $body$
DECLARE
  attached text;
BEGIN
  SELECT string_agg(what || ' on ' || name, ', ') INTO attached FROM {{metadata}}.listed(names) AS name JOIN (
    SELECT tgrelid, 'trigger ' || tgname FROM pg_trigger
    UNION ALL
    SELECT ev_class, 'rule ' || rulename FROM pg_rewrite WHERE rulename <> '_RETURN'
  ) AS theirs (relation, what) ON relation = {{metadata}}.relation_of(name);
  IF attached IS NOT NULL THEN
    RAISE dependent_objects_still_exist USING MESSAGE = 'This would drop ' || attached, DETAIL = attached;
  END IF;
  INSERT INTO {{metadata}}.saved_grants SELECT held.* FROM {{metadata}}.listed(names) AS name, {{metadata}}.grants_on(name) AS held;
END $body$;

-- Comes after a migration has made or changed these objects. Those that it made again get exactly their old grants.
CREATE PROCEDURE {{metadata}}.record_objects(names text) LANGUAGE plpgsql AS $body$
DECLARE
  object text;
  target text;
  held record;
BEGIN
  INSERT INTO {{metadata}}.objects SELECT name, {{metadata}}.definition_of(name) FROM {{metadata}}.listed(names) AS name;
  FOR object IN SELECT name FROM {{metadata}}.saved_grants INTERSECT SELECT {{metadata}}.listed(names) LOOP
    target := CASE WHEN object LIKE '%)' THEN 'FUNCTION ' ELSE 'TABLE ' END || object;
    FOR held IN SELECT DISTINCT grantee FROM {{metadata}}.grants_on(object) WHERE to_regrole(grantee) IS DISTINCT FROM to_regrole(quote_ident(current_user)) LOOP
      EXECUTE format('REVOKE ALL ON %s FROM %s', target, held.grantee);
    END LOOP;
    FOR held IN DELETE FROM {{metadata}}.saved_grants WHERE name = object RETURNING * LOOP
      BEGIN
        EXECUTE concat('GRANT ', held.privilege, ' (' || quote_ident(held.column_name) || ')', ' ON ', target,
          ' TO ', held.grantee, CASE WHEN held.grantable THEN ' WITH GRANT OPTION' END);
      EXCEPTION WHEN undefined_column OR undefined_object THEN
        -- The column or the role has gone.
      END;
    END LOOP;
  END LOOP;
END $body$;
`;

// migrations-templates/format-2/down.sql
var down_default = `-- Replica identities stay, since a publication needs them under any format.
DROP PROCEDURE {{metadata}}.set_replica_identities;

DO $indexes$
DECLARE
  candidate record;
BEGIN
  FOR candidate IN
    {{keyIndexes}}
  LOOP
    IF candidate.is_unique THEN EXECUTE format('DROP INDEX %s', candidate.key_index); END IF;
  END LOOP;
END $indexes$;

DO $functions$ BEGIN
  DROP FUNCTION {{metadata}}.is_whole_when_planned, {{metadata}}.expect_whole;
EXCEPTION WHEN dependent_objects_still_exist THEN
  -- The rollback of a later migration has written views that call them.
END $functions$;

-- In a block, so that their bodies are indented as the installer left them.
DO $restore$ BEGIN
  CREATE OR REPLACE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
    SELECT btrim(line, ' ' || chr(13)) FROM string_to_table(names, chr(10)) AS line WHERE line LIKE '%"%'
  $body$;

  {{eraseArchived}}
END $restore$;
`;

// migrations-templates/format-2/key-indexes.sql
var key_indexes_default = "-- The indexes that loads built on each _newest and _current, and the columns that tell its rows apart.\nSELECT indexrelid::regclass AS key_index, indrelid::regclass AS stored, indisunique AS is_unique,\n  CASE WHEN 'feed' = ANY (columns) THEN 'key, feed' ELSE 'key' END AS identity\nFROM {{metadata}}.objects\nJOIN pg_index ON indrelid = {{metadata}}.relation_of(name)\nJOIN pg_class ON pg_class.oid = indexrelid,\nLATERAL (SELECT array_agg(attname::text) FROM pg_attribute WHERE attrelid = indrelid) AS held (columns)\nWHERE relnamespace = $${{stage}}$$::regnamespace AND columns && '{feed, present}' AND 'replaced' <> ALL (columns)\n  AND (relname LIKE '%$key' OR length(relname) = 63 AND relname ~ '_[0-9a-f]{8}$')\n";

// migrations-templates/format-2/up.sql
var up_default = `-- \`erase\` finds the archives in the table of that name, and erases them itself.
DROP PROCEDURE {{metadata}}.erase_archived;

-- Names may now stand side by side, where each needed a line of its own.
CREATE OR REPLACE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
  SELECT found[1] FROM regexp_matches(names, '"[^"]+"[.]"[^"]+"(?:[(][^)]*[)])?', 'g') AS found
$body$;

-- A table that was rewritten is empty to every older snapshot. Views call these two, which make that an error.
CREATE OR REPLACE FUNCTION {{metadata}}.expect_whole(stored regclass) RETURNS boolean
LANGUAGE plpgsql STABLE PARALLEL SAFE AS $body$
BEGIN
  PERFORM FROM pg_catalog.pg_class WHERE oid = stored AND relfilenode = pg_catalog.pg_relation_filenode(stored);
  IF FOUND THEN RETURN true; END IF;
  RAISE serialization_failure USING MESSAGE = format('%s was rewritten after this transaction took its snapshot', stored),
    HINT = 'Run the transaction again.';
END $body$;

-- IMMUTABLE has the planner call it and drop the whole condition, so that it costs nothing for each row. That is sound:
-- the planner holds the table's lock, a rewrite discards the plan, and the snapshot that runs a plan is never older.
-- PL/pgSQL plans its query once a session, where an SQL function would double the cost of looking up a key.
CREATE OR REPLACE FUNCTION {{metadata}}.is_whole_when_planned(stored regclass) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $body$
BEGIN
  RETURN EXISTS (SELECT FROM pg_catalog.pg_class WHERE oid = stored AND relfilenode = pg_catalog.pg_relation_filenode(stored));
END $body$;

-- A view's functions run with its reader's rights, and default privileges may withhold them.
GRANT EXECUTE ON FUNCTION {{metadata}}.is_whole_when_planned, {{metadata}}.expect_whole TO PUBLIC;

-- PostgreSQL refuses to update or delete in a published table that has neither a primary key nor a replica identity.
CREATE PROCEDURE {{metadata}}.set_replica_identities() LANGUAGE plpgsql AS $body$
DECLARE
  stored regclass;
BEGIN
  FOREACH stored IN ARRAY ARRAY(
    {{unidentifiedTables}}
  ) LOOP
    EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', stored);
  END LOOP;
END $body$;

-- The next load builds these indexes again, as unique ones. A table that holds a key twice keeps the index that it has.
DO $indexes$
DECLARE
  candidate record;
  holds_duplicates boolean;
  replaceable regclass[];
BEGIN
  FOR candidate IN
    {{keyIndexes}}
  LOOP
    CONTINUE WHEN candidate.is_unique;
    EXECUTE format('SELECT EXISTS (SELECT 1 FROM %s GROUP BY %s HAVING count(*) > 1)', candidate.stored, candidate.identity)
    INTO holds_duplicates;
    IF NOT holds_duplicates THEN replaceable := replaceable || candidate.key_index; END IF;
  END LOOP;
  -- Only now, so that no reader waits while a table is scanned.
  FOR candidate IN SELECT unnest(replaceable) AS key_index LOOP
    EXECUTE format('DROP INDEX %s', candidate.key_index);
  END LOOP;
END $indexes$;

CALL {{metadata}}.set_replica_identities();
`;

// migrations-templates/unidentified-tables.sql
var unidentified_tables_default = "SELECT oid::regclass AS unidentified FROM pg_catalog.pg_class\nWHERE relkind = 'r' AND relreplident = 'd' AND pg_has_role(relowner, 'USAGE')\n  AND NOT EXISTS (SELECT FROM pg_catalog.pg_index WHERE indrelid = pg_class.oid AND indisprimary)\n  AND oid IN (\n    SELECT {{metadata}}.relation_of(name)::oid FROM {{metadata}}.objects\n    UNION ALL\n    -- Archives, whose names end in a migration's number unless they were shortened.\n    SELECT oid FROM pg_catalog.pg_class WHERE relnamespace = $${{stage}}$$::regnamespace\n      AND (relname ~ '[$][0-9]{4}' OR length(relname) >= 60 AND relname ~ '([$][0-9]+|_[0-9a-f]{8})$')\n    UNION ALL\n    SELECT to_regclass($${{metadata}}.$$ || name)\n    FROM unnest('{installation, row_changes, focal_attributes, saved_grants, archives}'::text[]) AS name\n  )\n";

// src/migrations/runtime/formats.ts
var UPGRADES = [
  {
    format: 2,
    up: up_default,
    down: down_default,
    hazards: [
      { kind: "locks", objects: ["every table of the warehouse"] },
      { kind: "unindexes", objects: ["each _current and _newest"] }
    ]
  }
];
function installSql(schemas) {
  const slots = schemaSlots(schemas);
  const createSchemas = Object.values(slots).map(
    (schema) => sql`IF to_regnamespace(${dollarQuoted(schema)}) IS NULL THEN CREATE SCHEMA ${schema}; END IF;`
  );
  const templates = [load_metadata_default, migration_metadata_default, object_registry_default, archives_default, erase_archived_default, approvals_default];
  const block = sql`
    BEGIN
      IF to_regclass(${dollarQuoted(sql`${slots.metadata}.installation`)}) IS NOT NULL THEN RETURN; END IF;
      ${join(createSchemas, "\n")}

      ${join(
    templates.map((template) => fillTemplate(template, slots)),
    "\n\n"
  )}
    END`;
  return doBlock("install", block);
}
function formatSteps(from, to, schemas) {
  if (from === to) return [];
  const slots = {
    ...schemaSlots(schemas),
    eraseArchived: fillTemplate(erase_archived_default, schemaSlots(schemas)),
    keyIndexes: fillTemplate(key_indexes_default, schemaSlots(schemas)),
    unidentifiedTables: tablesWithoutReplicaIdentity(schemas)
  };
  const crossed = UPGRADES.filter(({ format }) => Math.min(from, to) < format && format <= Math.max(from, to));
  const steps = from < to ? crossed.map(({ up, hazards }) => bookkeeping(fillTemplate(up, slots), hazards)) : crossed.toReversed().map(({ down, hazards }) => bookkeeping(fillTemplate(down, slots), hazards));
  return [...steps, bookkeeping(sql`UPDATE ${slots.metadata}.installation SET format = ${to};`)];
}
function tablesWithoutReplicaIdentity(schemas) {
  return fillTemplate(unidentified_tables_default, schemaSlots(schemas));
}
function schemaSlots({ target, stage: stage2, metadata }) {
  return { target: identifier(target), stage: identifier(stage2), metadata: identifier(metadata) };
}

// src/postgres/migration-locks.ts
init_define_navigator();
import { setTimeout as sleep4 } from "node:timers/promises";
var LOCK_TIMEOUT_MS = 1500;
var PAUSES_MS2 = [500, 1500];
var LOCK_FAILURES = ["55P03", "40P01"];
var START = sql`dmdl_before_locks`;
async function withShortLocks(target, scripts, work) {
  const { database } = target;
  await database.query(sql`SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}; SAVEPOINT ${START}`);
  for (let attempt2 = 0; ; attempt2++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      if (!error.isOutOfLocks && !LOCK_FAILURES.includes(error.code)) throw error;
      await database.query(sql`ROLLBACK TO ${START}`);
      if (error.isOutOfLocks) throw await outOfLocks(target, scripts);
      if (attempt2 === PAUSES_MS2.length) throw await blocked(target);
      await sleep4(PAUSES_MS2[attempt2]);
    }
  }
}
var LOCKS_PER_OBJECT = 3;
async function outOfLocks({ database }, scripts) {
  const objects = new Set(scripts.flatMap((script2) => script2.match(/"\w+"\."\w+"/g) ?? []));
  const setting = await settingForLocks(database, objects.size * LOCKS_PER_OBJECT);
  return new Refusal("The server ran out of locks, and nothing was changed", {
    help: `This needs ${setting}. Set that and restart the server.`
  });
}
async function blocked({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT concat(
      coalesce('session ' || pid, 'a prepared transaction'),
      ' (' || nullif(concat_ws(', ', 'user ' || usename, nullif(application_name, ''), state,
        'since ' || date_trunc('second', xact_start AT TIME ZONE 'UTC') || ' UTC'), '') || ')',
      ' holds ', array_to_string((array_agg(DISTINCT nspname || '.' || relname))[1:6], ', ')
    ) AS blocker
    FROM pg_locks AS held
    JOIN pg_class ON pg_class.oid = held.relation AND relkind IN ('r', 'v', 'm', 'p')
    JOIN pg_namespace ON pg_namespace.oid = relnamespace AND nspname IN (${join(Object.values(schemas).map(literal))})
    LEFT JOIN pg_stat_activity USING (pid)
    WHERE granted AND pid IS DISTINCT FROM pg_backend_pid()
      AND held.database = (SELECT oid FROM pg_database WHERE datname = current_database())
    GROUP BY pid, usename, application_name, state, xact_start ORDER BY xact_start NULLS FIRST LIMIT 10`);
  const blockers = rows.map(({ blocker }) => `
  ${blocker}`).join("");
  return new Refusal(
    `Gave up waiting for a lock after ${PAUSES_MS2.length + 1} attempts, and nothing was changed${blockers && ":"}${blockers}`,
    {
      help: "Run this again when the blocking transaction has ended, or end it with pg_terminate_backend."
    }
  );
}

// src/postgres/replica-identity.ts
async function ensureReplicaIdentities(target) {
  if ((await alterations(target)).length === 0) return;
  await transaction(target.database, {}, async () => {
    await takeTurn(target);
    await withShortLocks(target, [], () => setReplicaIdentities(target));
  });
}
async function setReplicaIdentities(target) {
  const statements = await alterations(target);
  if (statements.length > 0) await target.database.query(join(statements, "\n"));
}
async function alterations({ database, schemas }) {
  const publishing = await database.query(sql`SELECT FROM pg_catalog.pg_publication WHERE pubupdate OR pubdelete`);
  if (publishing.rowCount === 0) return [];
  const { rows } = await database.query(sql`
    WITH ours AS MATERIALIZED (
      ${tablesWithoutReplicaIdentity(schemas)}
    )
    SELECT format('%s.%I', relnamespace::regnamespace, relname) AS name FROM ours JOIN pg_catalog.pg_class ON oid = unidentified
    WHERE oid IN (
      SELECT relid FROM pg_catalog.pg_publication, pg_get_publication_tables(pubname::text) WHERE pubupdate OR pubdelete
    )`);
  return rows.map(({ name }) => sql`ALTER TABLE ${script(name)} REPLICA IDENTITY FULL;`);
}

// src/postgres/load.ts
async function runLoad(target, options = {}) {
  try {
    return await loadAndLog(target, options);
  } catch (error) {
    if (error instanceof Refusal && options.locate) await addSpans(error, options.locate);
    throw error;
  }
}
async function loadAndLog(target, options) {
  const { database, schemas, profile } = target;
  const { dryRun = false } = options;
  const began = performance.now();
  const expected = await readExpected(target, options);
  const { migration, blueprint } = expected;
  const chosen = chooseEntities(blueprint.definition, options).map(({ id }) => id);
  await ensureReplicaIdentities(target);
  const run = dryRun ? "0" : await startRun(target, migration.name);
  async function load(attempt2, failures2) {
    const hasMarks = blueprint.definition.entities.some(({ tables }) => tables.some(({ watermark }) => watermark));
    const openBefore = hasMarks ? onlyRow(await database.query(OPEN_TRANSACTIONS)) : void 0;
    return transaction(database, { isolation: "repeatable read", discard: dryRun }, async () => {
      await takeTurn(target);
      await perform(target, beforeSnapshot(attempt2.replaced));
      const { lastHash, hasMended } = await readStanding(target);
      const deployed = lastHash === migration.hash ? expected : await readExpected(target, options);
      await options.underLock?.();
      const mayMend = hasMended || deployed.blueprint.layout.entities.some(({ mends }) => mends);
      const mended = mayMend ? await (await import("./mend-EIFDYMCZ.js")).settleMends(target, deployed, options) : void 0;
      const time = await takeLoadTime(target, deployed.blueprint.layout, {
        given: options.loadTime,
        after: mended?.loadTime
      });
      const request = { ...attempt2, blueprint: deployed.blueprint, schemas, profile, run, time, options, openBefore };
      const left = await readBookmarks(target);
      const unloaded = leftAsTheyWere(deployed.blueprint.definition, chosen, failures2);
      const { entities, marts, ...handover } = await perform(
        target,
        loadAll({ ...request, unloaded, bookmarks: left }),
        options
      );
      const summary2 = {
        run,
        loadTime: time,
        dryRun,
        seconds: Math.round(performance.now() - began) / 1e3,
        rowsRead: totalOf(
          entities.flatMap(({ tables }) => tables),
          "rowsRead"
        ),
        rowsWritten: entities.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0),
        entities,
        ...marts && { marts },
        ...unloaded.length > 0 && { unloaded },
        ...mended && { mended }
      };
      const error = failures2.length > 0 ? loggable(new LoadFailure(failures2)) : void 0;
      await logSuccess(
        target,
        deployed.migration.name,
        summary2,
        { ...handover, project: options.expected?.digest },
        error
      );
      return { summary: summary2, definition: deployed.blueprint.definition };
    });
  }
  function isHopeless(failures2) {
    const left = leftAsTheyWere(blueprint.definition, chosen, failures2).filter(({ kind }) => kind === "entity");
    return !options.keepGoing || chosen.every((id) => left.some((one) => one.id === id));
  }
  async function fail(error) {
    if (!dryRun && !(error instanceof ServerError && error.code === COMMIT_OUTCOME_UNKNOWN)) {
      const failures2 = error instanceof LoadFailure ? error.failures : [];
      await logFailure(target, run, loggable(error), allLeft(chosen, failures2)).catch(() => {
      });
    }
    throw await explainLocks(target, blueprint.definition, error);
  }
  const { result, failures } = await keepingGoing(
    (failed) => inAttempts((attempt2) => load(attempt2, failed), options.onRetry),
    isHopeless,
    options.onRetry
  ).catch(fail);
  const { summary, definition } = result;
  const errors = [...failures.map(({ error }) => error), ...staleSources(summary, definition)];
  if (options.exports && !dryRun && definition.marts?.some((mart) => mart.export)) {
    const written = await (await import("./exports-TPNL6ZDF.js")).writeExports(target, definition);
    const error = written.errors.length > 0 ? loggable(Refusal.ofAll(written.errors)) : void 0;
    await logExports(target, run, written.exports, error).catch(() => {
    });
    return conclude({ ...summary, exports: written.exports }, [...errors, ...written.errors]);
  }
  return conclude(summary, errors);
}
function conclude(summary, errors) {
  if (errors.length > 0) throw new IncompleteLoad(summary, errors);
  return summary;
}
async function readExpected(target, { expected }) {
  const deployed = await requireDeployed(target);
  if (!expected || await expected.isDeployed(deployed)) return deployed;
  throw new Refusal(`The project's files differ from what is deployed (${deployed.migration.name})`, {
    help: "Run `dmdl deploy` first, or `dmdl execute --deployed` to load the definition that the warehouse holds."
  });
}
async function readStanding({ database, schemas }) {
  const answer = await database.query(sql`
    SELECT (SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS "lastHash",
      EXISTS (
        SELECT FROM (SELECT DISTINCT entity_key FROM ${metadataObject(schemas, "shapes")}) e, LATERAL (
          SELECT state FROM ${metadataObject(schemas, "load_states")} s WHERE s.entity_key = e.entity_key ORDER BY ver DESC LIMIT 1
        ) s WHERE state ? 'mends') AS "hasMended"`);
  return onlyRow(answer);
}
function loggable(error) {
  if (error instanceof ServerError) return error.publicMessage;
  if (!(error instanceof Refusal)) return "Internal error";
  return [error, ...error.details.others ?? []].map(({ message }) => message).join("\n");
}
var LOCKS = { entity: 24, table: 8 };
async function explainLocks({ database }, { entities }, error) {
  if (!(error instanceof ServerError) || !error.isOutOfLocks) return error;
  const locks = entities.reduce((sum, { tables }) => sum + LOCKS.entity + tables.length * LOCKS.table, 0);
  const setting = await settingForLocks(database, locks);
  return new Refusal("The server ran out of locks, and nothing was loaded", {
    help: `This needs ${setting}. Set that and restart the server, or load a few entities at a time with --entity.`
  });
}

export {
  StatementFailure,
  query,
  onlyRow,
  queryRow,
  byKey,
  byKeyRow,
  acrossKeys,
  intercepting,
  attempt,
  TYPE_NAMES,
  ABOUT_ROW,
  storedName,
  typeOf,
  refusalFor,
  END_SLOT,
  DESC_VALUE_COLUMNS,
  storageOf,
  isNarrowed,
  shownTypeOf,
  shownValue,
  nextSlot,
  kindOf,
  sqlTypeOf,
  slotDefinition,
  descValueDefinitions,
  live,
  liveById,
  hasFormat3Objects,
  outgoingOf,
  observedSlotsOf,
  endSlotsOf,
  METADATA_FORMAT,
  mapTables,
  hasAliases,
  shardObjects,
  isDistributed,
  distributing,
  waitingForLocks,
  bare,
  inRow,
  prefixed,
  named,
  assigned,
  withSlots,
  sameIn,
  isIn,
  cte,
  withCtes,
  countOf,
  isNothing,
  combine,
  tableStateOf,
  isPast,
  isSameSource,
  withShapesBefore,
  suppliersOf,
  TUNING,
  byIndex,
  FOR_WHOLE_TABLES,
  byScan,
  byNarrowScan,
  NO_TARGET,
  relationshipsToMany,
  keepingOnlyTarget,
  onlyTargetName,
  isOnlyTargetName,
  onlyTargetColumn,
  onlyTargetColumns,
  onlyTargetsOfLinks,
  isClosing,
  observationColumns,
  EACH_INSTANT,
  anyVer,
  liveObservations,
  newestObservations,
  isPeriod,
  isLoss,
  statedEnd,
  STALE_TIMELINES,
  STALE_LINKS,
  createWorkTables,
  refill,
  emptied,
  knownEntity,
  keepsAliases,
  BAR_KEYS,
  saltedHash,
  isoTime,
  atMidnight,
  classify,
  NEEDS,
  wantedFor,
  convert,
  typeTerms,
  keyOf,
  SHARED,
  spreadRows,
  gatherRows,
  dropSpreadAndShared,
  aliasTable,
  lostAliasesOf,
  gainedAliasesOf,
  aliasesOf,
  insertAliases,
  aliasesLostAt,
  mergedIdentifiers,
  ensureIndexes,
  deriveStale,
  tableName,
  originsOfColumn,
  originsOfLink,
  columnOrigins,
  linkOrigins,
  isPriority,
  sameOrigins,
  planEntity,
  IS_MARK,
  keepsPeriods,
  periodColumns,
  setAside,
  mendedSince,
  everyInstant,
  IS_LOAD,
  timesOfRuns,
  lastLoadOf,
  isOfTable,
  withoutMarks,
  afterAmending,
  instancesNamed,
  readStored,
  saveState,
  copyAliases,
  saveAliases,
  ageOf,
  describeAge,
  martObjects,
  refreshMarts,
  RELATION_NAMES,
  probeTable,
  probeFiles,
  FORMS,
  inForm,
  formName,
  readTopology,
  planRun,
  totalOf,
  IncompleteLoad,
  undoLoads,
  transaction,
  esm_default,
  lastResult,
  parseRows,
  oneByOne,
  serverErrorFrom,
  BATCH_CHARACTERS,
  sizeOfRow,
  isNumeric,
  asCsv,
  asJson,
  readDeployed,
  readApplied,
  isInstalled,
  startRun,
  logSuccess,
  requireOwnWarehouse,
  claimWarehouse,
  VARIABLE,
  findProfile,
  NO_PROFILES,
  withTarget,
  openFilesProfile,
  withMemoryTarget,
  perform,
  UTC_NOW,
  takeLoadTime,
  takeTurn,
  waitFor,
  requireDeployed,
  installSql,
  formatSteps,
  withShortLocks,
  ensureReplicaIdentities,
  setReplicaIdentities,
  runLoad
};
