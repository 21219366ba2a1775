import { malformed } from './replay.ts';

/** Arithmetic rather than shifts throughout, since a command's residual can need 35 bits. */
const LONGEST_PREFIX = 36;

/** Writes bits, the most significant first. */
export class BitWriter {
  private readonly bytes: number[] = [];
  private bitCount = 0;

  fixed(value: number, width: number): void {
    for (let place = 2 ** (width - 1); place >= 1; place /= 2) {
      if (this.bitCount % 8 === 0) this.bytes.push(0);
      const bit = Math.floor(value / place) % 2;
      this.bytes[this.bytes.length - 1] |= bit << (7 - (this.bitCount % 8));
      this.bitCount += 1;
    }
  }

  /** An exponential Golomb code: short for values near 2^order, and never long. */
  golomb(value: number, order = 0): void {
    const shifted = value + 2 ** order;
    const width = shifted.toString(2).length;
    this.fixed(0, width - 1 - order);
    this.fixed(shifted, width);
  }

  /** A 16-bit length, then that many ASCII bytes. */
  text(ascii: string): void {
    this.fixed(ascii.length, 16);
    for (let index = 0; index < ascii.length; index++) this.fixed(ascii.charCodeAt(index), 8);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

export class BitReader {
  private readonly bytes: Uint8Array;
  private bitCount = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get bitsLeft(): number {
    return this.bytes.length * 8 - this.bitCount;
  }

  fixed(width: number): number {
    if (width > this.bitsLeft) throw malformed('it ends in the middle of a value');
    let value = 0;
    for (let done = 0; done < width; done++) {
      const bit = (this.bytes[this.bitCount >> 3] >> (7 - (this.bitCount & 7))) & 1;
      value = value * 2 + bit;
      this.bitCount += 1;
    }
    return value;
  }

  golomb(order = 0): number {
    let width = order;
    while (this.fixed(1) === 0) {
      width += 1;
      if (width > LONGEST_PREFIX) throw malformed('a number is too long');
    }
    return 2 ** width + this.fixed(width) - 2 ** order;
  }

  text(): string {
    let text = '';
    for (let left = this.fixed(16); left > 0; left--) text += String.fromCharCode(this.fixed(8));
    return text;
  }
}
