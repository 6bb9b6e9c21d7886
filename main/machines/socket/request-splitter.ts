import { LIMITS } from '../../../shared/limits';

export type Request = { kind: 'text'; text: string } | { kind: 'oversized' };

const CLOSE = '}'.charCodeAt(0);
const LINE_FEED = 10;
const RETURN = 13;
const NOTHING = Buffer.alloc(0);

/** Cuts a stream of bytes into requests, each ended by `}` or a line end. It never holds more than one request. */
export class RequestSplitter {
  private held = NOTHING;
  private heldLength = 0;
  /** The request under way has been refused already, and the rest of it is being dropped. */
  private dropping = false;

  *push(chunk: Buffer): Generator<Request> {
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const byte = chunk[at];
      if (byte !== CLOSE && byte !== LINE_FEED && byte !== RETURN) continue;
      if (this.hold(chunk.subarray(start, byte === CLOSE ? at + 1 : at)) === 'overflowed') yield { kind: 'oversized' };
      yield* this.end();
      start = at + 1;
    }
    if (this.hold(chunk.subarray(start)) === 'overflowed') yield { kind: 'oversized' };
  }

  /** Ends the request under way. A blank one, such as the line end after a `}`, is no request. */
  *end(): Generator<Request> {
    const text = this.held.toString('utf8', 0, this.heldLength);
    this.heldLength = 0;
    this.dropping = false;
    if (text.trim() !== '') yield { kind: 'text', text };
  }

  private hold(bytes: Buffer): 'held' | 'dropped' | 'overflowed' {
    if (this.dropping) return 'dropped';
    const length = this.heldLength + bytes.length;
    if (length > LIMITS.socketRequestBytes) {
      this.dropping = true;
      this.heldLength = 0;
      return 'overflowed';
    }
    if (length > this.held.length)
      this.held = Buffer.concat([this.held], Math.min(2 * length, LIMITS.socketRequestBytes));
    this.heldLength += bytes.copy(this.held, this.heldLength);
    return 'held';
  }
}
