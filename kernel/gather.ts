import { ATLAS, addresses, RAMPS, ROWS, ZONE_RAMPS, ZONE_TILES } from './memory';

// Place → row → zone → tile → ramp. WebAssembly cannot gather, so vectors first work out a line's addresses,
// and plain loads then follow them. Both loops are bound by their count of instructions, not by memory.

/** Stores the addresses of four pixels' zones, and after them those of their texels within a tile. */
function storeAddresses(
  to: usize,
  angle: v128,
  strips: v128,
  lines: v128,
  widths: v128,
  columns: v128,
  low: v128,
): void {
  const column = i32x4.mul(v128.and(angle, low), columns);
  v128.store(to, i32x4.shl(i32x4.add(strips, i32x4.shr_u(column, 14)), 2));
  v128.store(to, i32x4.add(lines, i32x4.shr_u(i32x4.mul(v128.and(column, low), widths), 16)), 16);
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

function colourAt(zone: u32, texel: u32): u32 {
  const tone = u32(load<u8>(load<u32>(zone, ZONE_TILES) + texel, ATLAS));
  return load<u32>(load<u32>(zone, ZONE_RAMPS) + (tone & 0xfc), RAMPS);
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
    store<u32>(right, colourAt(load<u32>(at), load<u32>(at, 16)));
    store<u32>(right, colourAt(load<u32>(at, 4), load<u32>(at, 20)), 4);
    store<u32>(right, colourAt(load<u32>(at, 8), load<u32>(at, 24)), 8);
    store<u32>(right, colourAt(load<u32>(at, 12), load<u32>(at, 28)), 12);
    store<u32>(back, colourAt(load<u32>(at, 32), load<u32>(at, 48)), 12);
    store<u32>(back, colourAt(load<u32>(at, 36), load<u32>(at, 52)), 8);
    store<u32>(back, colourAt(load<u32>(at, 40), load<u32>(at, 56)), 4);
    store<u32>(back, colourAt(load<u32>(at, 44), load<u32>(at, 60)));
  }
}
