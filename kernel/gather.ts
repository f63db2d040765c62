import { ATLAS, addresses, RAMPS, ROWS, ZONES } from './memory';
import { pinned } from './pinned';

// Place → row → zone → tile → ramp. WebAssembly cannot gather, so vectors first work out a line's addresses,
// and plain loads then follow them. Both loops are bound by their count of instructions, not by memory.

function rowPair(first: u32, second: u32): v128 {
  return v128.load64_lane(second, v128.load64_zero(first, ROWS), 1, ROWS);
}

function zonesOf(column: v128, strips: v128): v128 {
  return i32x4.shl(i32x4.add(strips, i32x4.shr_u(column, 14)), 3);
}

function texelsOf(across: v128, lines: v128, widths: v128): v128 {
  return i32x4.add(lines, i32x4.shr_u(i32x4.mul(across, widths), 16));
}

/** For each place and its mirror: the address of its zone, and that of its texel within a tile. */
function findAddresses(first: usize, last: usize, middle: usize, columns: i32): void {
  const wide = pinned(i32x4.splat(columns));
  const low = pinned(i32x4.splat(0xffff));
  for (let at = first, on = middle, back = middle - 32; at < last; at += 16, on += 32, back -= 32) {
    const angles = v128.load(at);
    const near = rowPair(load<u16>(at, 2), load<u16>(at, 6));
    const far = rowPair(load<u16>(at, 10), load<u16>(at, 14));
    const starts = v128.shuffle<u32>(near, far, 0, 2, 4, 6);
    const turns = v128.shuffle<u32>(near, far, 1, 3, 5, 7);
    const strips = i32x4.shr_u(starts, 16);
    const lines = v128.and(starts, low);
    const widths = i32x4.shr_u(turns, 16);

    const ahead = i32x4.mul(v128.and(i32x4.add(turns, angles), low), wide);
    let zones = zonesOf(ahead, strips);
    let texels = texelsOf(v128.and(ahead, low), lines, widths);
    v128.store(on, v128.shuffle<u32>(zones, texels, 0, 4, 1, 5));
    v128.store(on, v128.shuffle<u32>(zones, texels, 2, 6, 3, 7), 16);

    const behind = i32x4.mul(v128.and(i32x4.sub(turns, angles), low), wide);
    zones = zonesOf(behind, strips);
    texels = texelsOf(v128.and(behind, low), lines, widths);
    const outer = v128.shuffle<u32>(zones, texels, 2, 6, 3, 7);
    const inner = v128.shuffle<u32>(zones, texels, 0, 4, 1, 5);
    v128.store(back, v128.shuffle<u32>(outer, outer, 2, 3, 0, 1));
    v128.store(back, v128.shuffle<u32>(inner, inner, 2, 3, 0, 1), 16);
  }
}

/** Where among the ramps a pixel's colour is. */
function follow(pair: u64): u32 {
  const zone = load<u64>(u32(pair), ZONES);
  return u32(zone >> 32) + (u32(load<u8>(u32(zone) + u32(pair >> 32), ATLAS)) & 0xfc);
}

function findColours(first: usize, last: usize, to: usize): void {
  for (let at = first; at < last; at += 32, to += 16) {
    let four = v128.load32_zero(follow(load<u64>(at)), RAMPS);
    four = v128.load32_lane(follow(load<u64>(at, 8)), four, 1, RAMPS);
    four = v128.load32_lane(follow(load<u64>(at, 16)), four, 2, RAMPS);
    v128.store(to, v128.load32_lane(follow(load<u64>(at, 24)), four, 3, RAMPS));
  }
}

/** Finds the colours of at least `least` places from `first`. They go on from `right`, and mirrored back from any `left`. */
export function gather(first: usize, least: i32, columns: i32, left: usize, right: usize): void {
  const count = (least + 3) & ~3;
  const middle = addresses + 8 * count;
  findAddresses(first, first + 4 * count, middle, columns);
  if (left) findColours(addresses, middle, left + 4 - 4 * count);
  findColours(middle, middle + 8 * count, right);
}
