import { ATLAS, addresses, RAMPS, ROWS, ZONES } from './memory';

// Place → row → zone → tile → ramp. WebAssembly cannot gather, so vectors first work out a line's addresses,
// and plain loads then follow them. Both loops are bound by their count of instructions, not by memory.

/** For each of four pixels, stores the address of its zone, and that of its texel within a tile. */
function storeAddresses(to: usize, angle: v128, strips: v128, lines: v128, widths: v128, columns: v128, low: v128): void {
  const column = i32x4.mul(v128.and(angle, low), columns);
  const zones = i32x4.shl(i32x4.add(strips, i32x4.shr_u(column, 14)), 3);
  const texels = i32x4.add(lines, i32x4.shr_u(i32x4.mul(v128.and(column, low), widths), 16));
  v128.store(to, v128.shuffle<u32>(zones, texels, 0, 4, 1, 5));
  v128.store(to, v128.shuffle<u32>(zones, texels, 2, 6, 3, 7), 16);
}

function rowPair(first: u32, second: u32): v128 {
  return v128.load64_lane(second, v128.load64_zero(first, ROWS), 1, ROWS);
}

function address(to: usize, place: v128, near: v128, far: v128, columns: v128, low: v128): void {
  const starts = v128.shuffle<u32>(near, far, 0, 2, 4, 6);
  const turns = v128.shuffle<u32>(near, far, 1, 3, 5, 7);
  const strips = i32x4.shr_u(starts, 16);
  const lines = v128.and(starts, low);
  const widths = i32x4.shr_u(turns, 16);
  storeAddresses(to, i32x4.add(turns, place), strips, lines, widths, columns, low);
  storeAddresses(to + 32, i32x4.sub(turns, place), strips, lines, widths, columns, low);
}

/** Where among the ramps a pixel's colour is. */
function follow(pair: u64): u32 {
  const zone = load<u64>(u32(pair), ZONES);
  return u32(zone >> 32) + (u32(load<u8>(u32(zone) + u32(pair >> 32), ATLAS)) & 0xfc);
}

function coloursAt(first: u64, second: u64, third: u64, fourth: u64): v128 {
  let four = v128.load32_zero(follow(first), RAMPS);
  four = v128.load32_lane(follow(second), four, 1, RAMPS);
  four = v128.load32_lane(follow(third), four, 2, RAMPS);
  return v128.load32_lane(follow(fourth), four, 3, RAMPS);
}

/** Finds the colours of `count` places from `first`. They go on from `right`, and mirrored back from `left`. */
export function gather(first: usize, count: i32, columns: i32, left: usize, right: usize): void {
  const wide = i32x4.splat(columns);
  const low = i32x4.splat(0xffff);
  const start = addresses;
  const end = start + 16 * count;
  for (let at = first, to = start; to < end; at += 16, to += 64) {
    const near = rowPair(load<u16>(at, 2), load<u16>(at, 6));
    address(to, v128.load(at), near, rowPair(load<u16>(at, 10), load<u16>(at, 14)), wide, low);
  }
  for (let at = start, back = left - 12; at < end; at += 64, back -= 16, right += 16) {
    v128.store(right, coloursAt(load<u64>(at), load<u64>(at, 8), load<u64>(at, 16), load<u64>(at, 24)));
    v128.store(back, coloursAt(load<u64>(at, 56), load<u64>(at, 48), load<u64>(at, 40), load<u64>(at, 32)));
  }
}
