// A lower bound for part 1. Split the price of each button among its lights, in any way at all, negative shares too. Let
// each light buy, alone, the cheapest set of its buttons that leaves it right. A real solution is one such set for every
// light, and pays each price in full, so it costs at least what the lights paid.
import type { Machine } from '../../../../shared/machines/machine';

/** One press. Shares are whole numbers, so that they add up to this exactly. */
export const PRICE = 1024;
/** Keeps the shares of a button that has no alternative from growing without end. */
const DEAREST = 256 * PRICE;
/** The share of a button that is not on offer. No light buys it that has any other way. */
const WITHDRAWN = 2 ** 29;

export class Shares {
  /** 1 for a light that the presses so far leave wrong. */
  readonly wrong: Int32Array;
  /** Wires are numbered light by light: those of light `l` run from `firstWire[l]` up to `firstWire[l + 1]`. */
  private readonly firstWire: Int32Array;
  private readonly buttonOf: number[] = [];
  private readonly lightOf: number[] = [];
  private readonly wiresOf: number[][];
  private readonly shares: Int32Array;
  /** A withdrawn button's shares, kept as a good start for when it is back. */
  private readonly kept: Int32Array;
  /** What pressing each button would add to the bound, as far as its lights can tell. */
  private readonly surcharges: Int32Array;
  private readonly margins: Int32Array;

  constructor({ lights, buttons }: Machine) {
    this.wiresOf = buttons.map(() => []);
    this.firstWire = new Int32Array(lights.length + 1);
    for (const light of lights.keys()) {
      for (const [button, wires] of buttons.entries()) {
        if (!wires.includes(light)) continue;
        this.wiresOf[button].push(this.buttonOf.push(button) - 1);
        this.lightOf.push(light);
      }
      this.firstWire[light + 1] = this.buttonOf.length;
    }
    this.wrong = Int32Array.from(lights);
    this.shares = new Int32Array(this.buttonOf.length);
    this.kept = new Int32Array(this.buttonOf.length);
    this.surcharges = new Int32Array(buttons.length);
    this.margins = new Int32Array(lights.length);
  }

  toggle(button: number): void {
    for (const wire of this.wiresOf[button]) this.wrong[this.lightOf[wire]] ^= 1;
  }

  withdraw(button: number): void {
    for (const wire of this.wiresOf[button]) {
      this.kept[wire] = this.shares[wire];
      this.shares[wire] = WITHDRAWN;
    }
  }

  offer(button: number): void {
    for (const wire of this.wiresOf[button]) this.shares[wire] = this.kept[wire];
  }

  /**
   * Splits each price again so that all of a button's lights are equally keen on it, which tends to raise the bound,
   * and gives that bound for the buttons on offer.
   */
  rebalance(): number {
    const { wiresOf, shares, margins } = this;
    for (let button = 0; button < wiresOf.length; button++) {
      const wires = wiresOf[button];
      if (wires.length === 0 || shares[wires[0]] === WITHDRAWN) continue;
      let surcharge = PRICE;
      for (let at = 0; at < wires.length; at++) {
        shares[wires[at]] = WITHDRAWN;
        surcharge += margins[at] = this.marginOf(this.lightOf[wires[at]]);
      }
      this.surcharges[button] = surcharge;
      const each = (surcharge / wires.length) | 0;
      for (let at = 0; at < wires.length; at++) shares[wires[at]] = each - margins[at];
      shares[wires[0]] += surcharge - each * wires.length;
    }
    return this.bound();
  }

  /** The likeliest button of the wrong light that has the fewest likely ones. Nothing, if a wrong light has none. */
  likeliestButton(): number | undefined {
    const { firstWire, buttonOf, shares, surcharges, wrong } = this;
    let chosen: number | undefined;
    let fewest = Infinity;
    for (let light = 0; light < wrong.length; light++) {
      if (!wrong[light]) continue;
      let likeliest: number | undefined;
      let likely = 0;
      for (let wire = firstWire[light]; wire < firstWire[light + 1]; wire++) {
        if (shares[wire] === WITHDRAWN) continue;
        const button = buttonOf[wire];
        likely += 1 / (PRICE / 8 + Math.max(0, surcharges[button]));
        if (likeliest === undefined || surcharges[button] < surcharges[likeliest]) likeliest = button;
      }
      if (likely >= fewest) continue;
      chosen = likeliest;
      fewest = likely;
    }
    return chosen;
  }

  /** A light takes every negative share, and if that leaves it wrong, changes its mind about the smallest share. */
  private bound(): number {
    const { firstWire, shares, wrong } = this;
    let bound = 0;
    for (let light = 0; light < wrong.length; light++) {
      let odd = wrong[light];
      let smallest = WITHDRAWN;
      for (let wire = firstWire[light]; wire < firstWire[light + 1]; wire++) {
        const share = shares[wire];
        bound += share & (share >> 31);
        odd ^= share >>> 31;
        smallest = smallerSize(smallest, share);
      }
      bound += odd * smallest;
    }
    return bound;
  }

  /** How much more a light would pay for the buttons on offer if some other button toggled it. */
  private marginOf(light: number): number {
    const { firstWire, shares } = this;
    let odd = this.wrong[light];
    let smallest = DEAREST;
    for (let wire = firstWire[light], end = firstWire[light + 1]; wire < end; wire++) {
      odd ^= shares[wire] >>> 31;
      smallest = smallerSize(smallest, shares[wire]);
    }
    return ((smallest ^ -odd) + odd) | 0;
  }
}

/** `Math.min(size, Math.abs(share))` without its branches, which no processor can predict here. */
function smallerSize(size: number, share: number): number {
  const sign = share >> 31;
  const difference = ((share ^ sign) - sign - size) | 0;
  return (size + (difference & (difference >> 31))) | 0;
}
