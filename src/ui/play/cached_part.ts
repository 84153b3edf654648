import { DrawList } from "../../gfx/draw_list.ts";

/** A part of the screen that is described again only when one of its inputs is another value. */
export class CachedPart {
  #inputs: readonly unknown[] | null = null;
  #commands = new DrawList();

  draw(list: DrawList, inputs: readonly unknown[], describe: (list: DrawList) => void): void {
    if (!this.#inputs?.every((input, index) => input === inputs[index])) {
      this.#inputs = inputs;
      this.#commands = new DrawList();
      describe(this.#commands);
    }
    list.append(this.#commands);
  }
}
