import { assertEquals } from "@std/assert";
import { chuteCommand, ROOT, run, tempFolder } from "./harness.ts";

/** ImageMagick's hash of a picture's pixels. */
function signatureOf(picture: string) {
  return run(["convert", picture, "-alpha", "off", "-depth", "8", "-format", "%wx%h %#", "info:"]);
}

for (const name of ["classic-slow-keys-1", "classic-untidy-1"]) {
  Deno.test(`the well of ${name} is the original's, to the pixel`, async () => {
    using folder = tempFolder();
    const stem = `${ROOT}/tests/fixtures/originals/${name}`;
    await run([
      ...chuteCommand(),
      "simulate",
      `${stem}.json`,
      "--png",
      `${folder.path}/screen.png`,
    ]);
    assertEquals(
      await signatureOf(`${folder.path}/screen.png[171x341+220+20]`),
      await signatureOf(`${stem}.png`),
    );
  });
}
