/** The Walsh-Hadamard transform, in place: entry c becomes the sum of every entry s, negated where s & c has odd weight. */
export function walshTransform(table: Int32Array): void {
  let span = 1;
  for (; span * 8 <= table.length; span *= 8) threeLevels(table, span);
  for (; span < table.length; span *= 2) oneLevel(table, span);
}

function oneLevel(table: Int32Array, span: number): void {
  for (let start = 0; start < table.length; start += 2 * span) {
    for (let at = start; at < start + span; at++) {
      const low = table[at];
      const high = table[at + span];
      table[at] = low + high;
      table[at + span] = low - high;
    }
  }
}

/** Three levels in one pass, because loads and stores cost more than the sums. `| 0` spares the overflow checks. */
function threeLevels(table: Int32Array, span: number): void {
  for (let start = 0; start < table.length; start += 8 * span) {
    for (let at0 = start; at0 < start + span; at0++) {
      const at1 = (at0 + span) | 0, at2 = (at1 + span) | 0, at3 = (at2 + span) | 0, at4 = (at3 + span) | 0; // prettier-ignore
      const at5 = (at4 + span) | 0, at6 = (at5 + span) | 0, at7 = (at6 + span) | 0; // prettier-ignore
      const a0 = table[at0], a1 = table[at1], a2 = table[at2], a3 = table[at3]; // prettier-ignore
      const a4 = table[at4], a5 = table[at5], a6 = table[at6], a7 = table[at7]; // prettier-ignore
      const b0 = (a0 + a1) | 0, b1 = (a0 - a1) | 0, b2 = (a2 + a3) | 0, b3 = (a2 - a3) | 0; // prettier-ignore
      const b4 = (a4 + a5) | 0, b5 = (a4 - a5) | 0, b6 = (a6 + a7) | 0, b7 = (a6 - a7) | 0; // prettier-ignore
      const c0 = (b0 + b2) | 0, c1 = (b1 + b3) | 0, c2 = (b0 - b2) | 0, c3 = (b1 - b3) | 0; // prettier-ignore
      const c4 = (b4 + b6) | 0, c5 = (b5 + b7) | 0, c6 = (b4 - b6) | 0, c7 = (b5 - b7) | 0; // prettier-ignore
      table[at0] = c0 + c4;
      table[at1] = c1 + c5;
      table[at2] = c2 + c6;
      table[at3] = c3 + c7;
      table[at4] = c0 - c4;
      table[at5] = c1 - c5;
      table[at6] = c2 - c6;
      table[at7] = c3 - c7;
    }
  }
}
