import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  expand,
  findProfile,
  locationAt,
  locationOf,
  schemasOf
} from "./chunk-SIUYRLUO.js";
import {
  AS_TEXT,
  esm_default,
  parseRows,
  serverErrorFrom,
  textResult
} from "./chunk-BUK7G7XC.js";
import {
  CANCELLED,
  CONNECTION_LOST,
  ServerError
} from "./chunk-CBON6ZAQ.js";
import {
  DEFAULT_SCHEMAS
} from "./chunk-ITBSXMLE.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  BATCH_CHARACTERS,
  sizeOfRow
} from "./chunk-S4YEEEPY.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  __commonJS,
  __require,
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
      const first = this.buffers[0];
      const toCopy = Math.min(n, first.length - this.offset);
      first.copy(target, toff, this.offset, this.offset + toCopy);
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
      const first = this.buffers[0].length - this.offset;
      if (first === n) {
        let r = this.buffers.shift();
        if (this.offset !== 0) {
          r = r.slice(this.offset);
          this.offset = 0;
        }
        return r;
      } else if (first > n) {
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
      const first = this.buffers[0];
      const r = first[this.offset];
      if (++this.offset === first.length) {
        this.offset = 0;
        this.buffers.shift();
      }
      return r;
    };
    OffsetBuffer.prototype.readUInt16LE = function readUInt16LE() {
      const first = this.buffers[0];
      this.size -= 2;
      let r;
      let shift;
      if (first.length - this.offset >= 2) {
        r = first.readUInt16LE(this.offset);
        shift = 0;
        this.offset += 2;
      } else {
        r = first[this.offset] | this.buffers[1][0] << 8;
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
      const first = this.buffers[0];
      let r;
      let shift;
      const firstHas = first.length - this.offset;
      if (firstHas >= 3) {
        r = first.readUInt16LE(this.offset) | first[this.offset + 2] << 16;
        shift = 0;
        this.offset += 3;
      } else if (firstHas >= 2) {
        r = first.readUInt16LE(this.offset) | this.buffers[1][0] << 16;
        shift = 1;
        this.offset = 1;
      } else {
        r = first[this.offset];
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
      const first = this.buffers[0];
      let r;
      let shift;
      const firstHas = first.length - this.offset;
      if (firstHas >= 4) {
        r = first.readUInt32LE(this.offset);
        shift = 0;
        this.offset += 4;
      } else if (firstHas >= 3) {
        r = (first.readUInt16LE(this.offset) | first[this.offset + 2] << 16) + this.buffers[1][0] * 16777216;
        shift = 1;
        this.offset = 1;
      } else if (firstHas >= 2) {
        r = first.readUInt16LE(this.offset);
        this.offset = 0;
        this.buffers.shift();
        this.size -= 2;
        r += this.readUInt16LE() * 65536;
        return r;
      } else {
        r = first[this.offset];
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

// src/postgres/target.ts
init_define_navigator();
import { dirname, resolve as resolve2 } from "node:path";

// src/postgres/connect.ts
init_define_navigator();
import { lookup } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";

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

// src/postgres/row-stream.ts
init_define_navigator();
var MAX_ROW_BYTES = 256 * 2 ** 20;
async function* streamRows(client, text) {
  const socket = client.connection.stream;
  let rows = [];
  let size = 0;
  let bytesOfRow = 0;
  let result;
  let failure;
  let hasEnded = false;
  let wake = () => {
  };
  const countBytes = ({ length }) => {
    bytesOfRow += length;
    if (bytesOfRow <= MAX_ROW_BYTES) return;
    failure = new Refusal("A row of the result is over 256 MB", { help: "Select its long values in parts." });
    socket.destroy();
  };
  const query = new esm_default.Query({ text, rowMode: "array", types: AS_TEXT });
  query.on("row", (row, soFar) => {
    [result, bytesOfRow] = [soFar, 0];
    rows.push(row);
    size += sizeOfRow(row);
    if (size < BATCH_CHARACTERS) return;
    socket.pause();
    wake();
  });
  query.on("end", (whole) => {
    [result, hasEnded] = [whole, true];
    wake();
  });
  query.on("error", (error) => {
    [failure, hasEnded] = [failure ?? error, true];
    wake();
  });
  async function take() {
    socket.resume();
    if (!hasEnded) await new Promise((resolve3) => wake = resolve3);
    const taken = rows;
    [rows, size] = [[], 0];
    return taken;
  }
  socket.on("data", countBytes);
  client.query(query);
  try {
    for (let isLast = false; !isLast; ) {
      const taken = await take();
      if (failure) throw failure;
      isLast = hasEnded;
      yield { ...textResult(result), rows: taken };
    }
  } finally {
    while (!hasEnded) await take();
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
  const queryText = (statement) => run(statement, async (text) => {
    const results = [await client.query({ text, rowMode: "array", types: AS_TEXT })].flat();
    return textResult(results.at(-1));
  });
  return {
    queryText,
    query: async (statement) => parseRows(await queryText(statement)),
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
import { join } from "node:path";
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
  const inFolder = folder ? readdirSync(folder).map((name) => join(folder, name)) : [];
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
  return {
    query: (statement) => session.query(statement),
    queryText: (statement) => session.queryText(statement),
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
}
async function connectWithin(address, delays) {
  const kinds = address.sessionKind === "prefer-standby" ? ["standby", "any"] : [address.sessionKind];
  for (let attempt = 0; ; attempt += 1) {
    const failures = [];
    for (const sessionKind of kinds) {
      for (const server of address.servers) {
        const session = await tryServer({ ...address, sessionKind }, server, failures);
        if (session) return session;
      }
    }
    const delay = delays[attempt];
    if (delay === void 0 || !failures.some(isPassing)) throw refusal(address, failures);
    await sleep(delay);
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
import { resolve } from "node:path";
function filesOf({ name, type, span, settings }, folder, env) {
  const value = (setting) => settings[setting] && expand(settings[setting], env).trim() || void 0;
  const refuse = (setting, problem, help) => new Refusal(`The ${setting} of profile '${name}' ${problem}`, { span: settings[setting]?.span ?? span, help });
  if (type !== "files") {
    throw new Refusal(`Profile '${name}' is of type '${type}', and holds no files`, {
      span,
      help: "Use a profile of type files."
    });
  }
  const location = value("location");
  const locationHelp = "Write s3://BUCKET/PREFIX, or a folder. The URL of an S3 service goes in `endpoint`.";
  if (location === void 0) throw refuse("location", "is empty", locationHelp);
  if (!location.includes("://")) return { kind: "folder", path: resolve(folder, location) };
  const [, bucket, path] = /^s3:\/\/([\w.-]+)(?:\/+(.*?)\/*)?$/i.exec(location) ?? [];
  if (bucket === void 0) throw refuse("location", "is neither a bucket nor a folder", locationHelp);
  const endpoint = value("endpoint");
  if (endpoint !== void 0 && !(/^https?:\/\/[^@]+$/i.test(endpoint) && URL.canParse(endpoint))) {
    throw refuse("endpoint", "is not a URL, or holds a login", "Write it as https://s3.example.com.");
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
  const folder = resolve2(options.folder, dirname(profiles.file ?? "."));
  const urlAlone = databaseUrl !== void 0 && profiles.byName.size === 0;
  const profile = urlAlone ? void 0 : findProfile(profiles, connection);
  const schemas = schemasOf(profile, env);
  const readers = (profile?.readers ?? []).map((reader) => expand(reader, env)).filter(Boolean);
  const location = profile && databaseUrl === void 0 ? locationOf(profile, folder, env) : locationAt(databaseUrl ?? "", profile, folder, env);
  const database = { ...await open2(location, options), rowSecurity: options.rowSecurity ?? profile?.rowSecurity };
  try {
    const openSource = async (name) => {
      const source = findProfile(profiles, name);
      return { ...await open2(locationOf(source, folder, env), options), rowSecurity: source.rowSecurity };
    };
    const openFiles = (name) => openFilesProfile(profiles, name, options);
    return await use({
      database,
      schemas,
      readers,
      openSource,
      openFiles,
      profile: profile?.name ?? connection ?? "default"
    });
  } finally {
    await database.close();
  }
}
async function openFilesProfile(profiles, name, options) {
  const folder = resolve2(options.folder, dirname(profiles.file ?? "."));
  const place = filesOf(findProfile(profiles, name), folder, options.env ?? process.env);
  return place.kind === "folder" ? (await import("./folder-VMK2FAIA.js")).openFolder(place) : (await import("./s3-VIRUSIIS.js")).openBucket(place);
}
async function withMemoryTarget(use) {
  const database = await (await import("./embedded-M6V6KLOT.js")).openEmbedded();
  try {
    const openSource = () => Promise.reject(new Error("A database in memory has no profiles"));
    return await use({
      database,
      schemas: DEFAULT_SCHEMAS,
      readers: [],
      openSource,
      openFiles: openSource,
      profile: "embedded"
    });
  } finally {
    await database.close();
  }
}
async function open2(location, options) {
  if (location.kind === "embedded") return (await import("./embedded-folder-ATXONF7B.js")).openEmbeddedFolder(location.folder);
  const { password, tls } = location.address;
  for (const secret of [password, tls.keyPassword]) if (secret) options.onSecret?.(secret);
  const session = await connect(location.address);
  if (options.signal?.aborted) session.interrupt();
  options.signal?.addEventListener("abort", session.interrupt);
  return interruptOnSignal(session);
}

export {
  NO_PROFILES,
  withTarget,
  openFilesProfile,
  withMemoryTarget
};
