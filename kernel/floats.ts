// Sums on four floats at once.

export function plus(vector: v128, term: f32): v128 {
  return f32x4.add(vector, f32x4.splat(term));
}

export function times(vector: v128, factor: f32): v128 {
  return f32x4.mul(vector, f32x4.splat(factor));
}

/** Adding 2²³ leaves a float's whole part in its low bits, which is quicker than converting it. */
export function wholeBits(vector: v128): v128 {
  return plus(vector, 8388608);
}
