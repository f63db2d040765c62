// Compilers move a value that costs little into the loop that uses it, and then build it again on every turn:
// that was nearly half of the instructions in `light`. A value that has been through memory stays where it was made.

const SCRATCH: usize = 16;

export function pinned(vector: v128): v128 {
  v128.store(SCRATCH, vector);
  return v128.load(SCRATCH);
}

export function pinnedAddress(address: usize): usize {
  store<usize>(SCRATCH, address);
  return load<usize>(SCRATCH);
}
