import { succeeds } from '../../main/system/electron/obstacles';
import type { Need } from './machine';

/** A Lua that has LuaSocket, for the test of the example client of `lights-on serve`. */
export function luaProgram(): string | undefined {
  return ['lua5.4', 'lua'].find((name) => succeeds(name, '-e', 'require "socket"'));
}

export const LUA: Need = { packages: ['lua5.4', 'lua-socket'], isMet: () => Boolean(luaProgram()), optional: true };
