#!/usr/bin/env -S node --no-warnings
// Runs a WebAssembly program that was built for WASI: run_wasm.mjs PROGRAM ARGUMENTS...
import { readFileSync } from "node:fs";
import { WASI } from "node:wasi";

if (parseInt(process.versions.node) < 26) throw new Error("This needs Node.js 26 or later");

const args = process.argv.slice(2);
const wasi = new WASI({ version: "preview1", args, env: process.env, returnOnExit: true });

// WASI's C++ library has no exceptions, so the tests borrow JavaScript's. See tests/support/wasi.hpp.
class Unwinding {}
const host = {
  unwind() {
    throw new Unwinding();
  },
  catch_unwinding(pointer, argument) {
    try {
      instance.exports.__indirect_function_table.get(pointer)(argument);
    } catch (thrown) {
      if (!(thrown instanceof Unwinding)) throw thrown;
    }
  },
};

const module = new WebAssembly.Module(readFileSync(args[0]));
const instance = new WebAssembly.Instance(module, { ...wasi.getImportObject(), host });
process.exitCode = wasi.start(instance);
