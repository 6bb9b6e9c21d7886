// Slips that are plainer in the text than in the boards. They only name a failure, and never make one.
import type { Mistake } from '../../../shared/checks/mistakes';
import { linesOf } from '../../python/source/mask';
import type { Version } from '../finding/versions';
import type { Definition } from '../running/protocol';

export interface Slip {
  mistake: Mistake;
  line: number;
  definition: Definition;
}

function slipIn(
  { reached }: Version,
  mistake: Mistake,
  patternFor: (definition: Definition) => RegExp | undefined,
): Slip | undefined {
  for (const definition of reached) {
    const found = patternFor(definition)?.exec(definition.code);
    if (found)
      return {
        mistake,
        definition,
        line: definition.line + linesOf(definition.code.slice(0, found.index + 1)).length - 1,
      };
  }
  return undefined;
}

/** `i == x or x - 1`: a sum that stands alone after an `or`. */
const BARE_SUM = /==.*\bor\b[ (]*\w+ *[-+] *1[ )]*(\bor\b|\band\b|\belse\b|:)/;
export const bareSumIn = (version: Version): Slip | undefined => slipIn(version, 'always-true', () => BARE_SUM);

/** `L[i] = rule(L, i)` */
const STORED_BACK = /\b(\w+)(\[[^\]\n]*\])+ *= *\w+ *\((\w+, *)?\1 *,/;

/** Storing does no harm to a rule that knows only its own light. */
const touchesOtherLights = ({ parameters, code }: Definition): boolean =>
  parameters.length >= 3 && new Set(code.replaceAll(' ', '').match(/(?<=\w)(\[[^\]\n]*\])+/g)).size > 1;

/** A rule, which is called for each light, stores into the list that it was given. Or its caller does. */
export function storeWhileReadingIn(version: Version): Slip | undefined {
  if (!version.reached.some(touchesOtherLights)) return undefined;
  return slipIn(version, 'changed-while-read', ({ name, parameters }) => {
    const isCalledInLoop = version.reached.some(({ code, uses }) => uses.includes(name) && /\bfor\b/.test(code));
    const stores = new RegExp(`\\b(${parameters.slice(0, 2).join('|')})(\\[[^\\]\\n]*\\])+ *[-+^]?=(?!=)`);
    return isCalledInLoop && parameters.length >= 2 ? stores : STORED_BACK;
  });
}

/** `x = sqinput`, with no brackets. */
export const uncalledClickIn = (version: Version): Slip | undefined =>
  slipIn(version, 'click-not-read', () => /\bsqinput2?\b(?! *\()/);

/** A `print` that is the last thing that a function, or one of its branches, does. */
const LAST_PRINT = /\bprint *\(.*(\s*$|\n\s*(else\b|elif\b|return *(\n|$)))/;
export const printForReturnIn = (version: Version): Slip | undefined =>
  // The innermost is the likeliest, since a game prints for its player.
  slipIn({ ...version, reached: version.reached.toReversed() }, 'not-returned', () => LAST_PRINT);
