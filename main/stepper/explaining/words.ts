import type { Words } from '../../../shared/stepper/view';
import { grouped } from '../../../shared/text/plural';

/** A sentence in which each text that is put in is Python, and each number is a plain count. */
export function say(texts: TemplateStringsArray, ...pieces: (string | number)[]): Words {
  return texts.flatMap((text, index) => {
    const piece: string | number | undefined = pieces[index];
    return piece === undefined ? [text] : [text, typeof piece === 'number' ? grouped(piece) : { code: piece }];
  });
}
