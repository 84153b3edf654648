import type { Next, Scene } from "./scene.ts";

/** The screens that the player has gone through to get here, with the title menu at the bottom. */
export class SceneStack {
  readonly #scenes: Scene[];
  readonly #onEnter: (scene: Scene) => Next;

  constructor(scenes: readonly Scene[], onEnter: (scene: Scene) => Next) {
    this.#scenes = [...scenes];
    this.#onEnter = onEnter;
  }

  /** Undefined once the player has quit. */
  get top(): Scene | undefined {
    return this.#scenes.at(-1);
  }

  /** From back to front. */
  get visible(): Scene[] {
    return this.#scenes.slice(this.#scenes.findLastIndex((scene) => !scene.seeThrough));
  }

  async enter(): Promise<void> {
    if (this.top) await this.apply(this.#onEnter(this.top));
  }

  async apply(next: Next): Promise<void> {
    const transition = await next;
    if (!transition) return;
    if (transition === "quit") this.#popTo(0);
    else if (transition === "title") this.#popTo(1);
    else if (transition === "pop" || !("push" in transition)) this.#popTo(this.#scenes.length - 1);
    if (typeof transition === "object") {
      if ("popThen" in transition) return this.apply(transition.popThen());
      this.#scenes.push("push" in transition ? transition.push : transition.replace);
    }
    await this.enter();
  }

  #popTo(length: number): void {
    while (this.#scenes.length > length) this.#scenes.pop()!.close?.();
  }
}
