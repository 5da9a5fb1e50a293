import type { Tensor } from 'onnxruntime-node';

/** Vectors of one width, side by side in memory, so that a network can pick its own rows and nothing is copied. */
export class VectorTable {
  #bytes = new Uint8Array(0);
  #rows = 0;
  #width = 0;

  get contents(): [bytes: Uint8Array, shape: number[]] {
    return [this.#bytes.subarray(0, this.#rows * this.#width), [this.#rows, this.#width]];
  }

  /** Gives the row of the first new vector. */
  append({ data, dims: [rows = 0, width = 0] }: Tensor): number {
    const first = this.#rows;
    [this.#rows, this.#width] = [first + rows, width];
    if (this.#rows * width > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#rows * width);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(data as Uint8Array, first * width);
    return first;
  }

  clear(): void {
    this.#rows = 0;
  }
}
