/** What a key or a pad's button means on a screen that is not a game. */
export type MenuCommand =
  | "up"
  | "down"
  | "left"
  | "right"
  | "page-up"
  | "page-down"
  | "first"
  | "last"
  | "choose"
  | "back"
  /** A screen's second and third things to do, which its footer names. */
  | "other"
  | "erase";

/** The part of an event that widgets read. */
export type WidgetInput = Readonly<
  | { type: "button"; menu?: MenuCommand }
  | { type: "pointer"; action: "move" | "down" | "up"; x: number; y: number }
  | { type: "wheel"; steps: number }
>;

export function commandOf(input: WidgetInput): MenuCommand | undefined {
  return input.type === "button" ? input.menu : undefined;
}
