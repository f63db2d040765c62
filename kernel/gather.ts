import { ATLAS, addresses, RAMPS, ROWS, ZONES } from './memory';

// Place → row → zone → tile → ramp. WebAssembly cannot gather, so vectors first work out a line's addresses,
// and plain loads then follow them. Here and in light.ts, constant vectors are made before their loop and passed
// down, because engines would otherwise build them again on every turn of it.

/** For four pixels: the zone in the top 16 bits, and the texel below. */
function addressOf(angle: v128, start: v128, widths: v128, columns: v128, low: v128): v128 {
  const column = i32x4.mul(v128.and(angle, low), columns);
  const across = i32x4.shr_u(i32x4.mul(v128.and(column, low), widths), 16);
  return i32x4.add(i32x4.add(start, across), v128.andnot(i32x4.shl(column, 2), low));
}

function rowPair(first: usize, second: usize): v128 {
  const row = v128.load64_zero(u32(load<u16>(first, 2)) << 3, ROWS);
  return v128.load64_lane(u32(load<u16>(second, 2)) << 3, row, 1, ROWS);
}

function colourAt(address: u32): u32 {
  const zone = load<u32>((address >>> 16) << 2, ZONES);
  const tone = u32(load<u8>((zone & ~0x7fff) + (address & 0xffff), ATLAS));
  return load<u32>(((zone & 0x7fff) << 8) + (tone & 0xfc), RAMPS);
}

/** Finds the colours of `count` places, every `step`th from `first`. They go on from `right`, and mirrored back from `left`. */
export function gather(first: usize, count: i32, step: i32, columns: i32, left: usize, right: usize): void {
  const pitch = 4 * step;
  const wide = i32x4.splat(columns);
  const low = i32x4.splat(0xffff);
  const start = addresses;
  const end = start + 8 * count;
  for (let at = first, to = start; to < end; at += 4 * pitch, to += 32) {
    const place =
      step === 1 ? v128.load(at) : v128.shuffle<u32>(v128.load(at), v128.load(at, 16), 0, 2, 4, 6);
    const near = rowPair(at, at + pitch);
    const far = rowPair(at + 2 * pitch, at + 3 * pitch);
    const starts = v128.shuffle<u32>(near, far, 0, 2, 4, 6);
    const turns = v128.shuffle<u32>(near, far, 1, 3, 5, 7);
    const widths = i32x4.shr_u(turns, 16);
    v128.store(to, addressOf(i32x4.add(turns, place), starts, widths, wide, low));
    v128.store(to, addressOf(i32x4.sub(turns, place), starts, widths, wide, low), 16);
  }
  for (let at = start, back = left - 12; at < end; at += 32, back -= 16, right += 16) {
    store<u32>(right, colourAt(load<u32>(at)));
    store<u32>(right, colourAt(load<u32>(at, 4)), 4);
    store<u32>(right, colourAt(load<u32>(at, 8)), 8);
    store<u32>(right, colourAt(load<u32>(at, 12)), 12);
    store<u32>(back, colourAt(load<u32>(at, 16)), 12);
    store<u32>(back, colourAt(load<u32>(at, 20)), 8);
    store<u32>(back, colourAt(load<u32>(at, 24)), 4);
    store<u32>(back, colourAt(load<u32>(at, 28)));
  }
}
