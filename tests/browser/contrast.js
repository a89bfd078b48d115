/**
 * How far the enemy stands out from a map, read from the stage's pixels. It needs `RIG`.
 *
 * `colour` is the distance in CIELAB from the enemy's own colour to the most like patch of the map.
 * `light` is the WCAG ratio of its bright parts to the brightest floor that it can stand on.
 */
export function contrast(frame, occasion, colourBlind) {
  const { stage, pixels } = window;
  const { camera, walls, engine } = stage;
  const PATCH = 25;
  const linear = Array.from({ length: 256 }, (_, n) =>
    n <= 10 ? n / 3294.6 : ((n / 255 + 0.055) / 1.055) ** 2.4);
  const dot = (weights, rgb) => weights.reduce((sum, weight, i) => sum + weight * rgb[i], 0);
  // Viénot's deuteranope sees red and green as one.
  const seen = (rgb) => {
    const [both, blue] = [dot([0.29, 0.71, 0], rgb), dot([-0.02, 0.02, 1], rgb)];
    return colourBlind ? [both, both, blue] : rgb;
  };
  const light = (rgb) => dot([0.2126, 0.7152, 0.0722], rgb);
  const lab = (rgb) => {
    const [x, y, z] = [dot([0.434, 0.376, 0.19], rgb), light(rgb), dot([0.018, 0.109, 0.873], rgb)]
      .map((n) => (n > 0.008856 ? Math.cbrt(n) : 7.787 * n + 16 / 116));
    return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
  };
  const mean = (all) => [0, 1, 2].map((i) => all.reduce((sum, c) => sum + c[i], 0) / all.length);
  const topThird = (all, by) => mean(all.sort((a, b) => by(b) - by(a)).slice(0, all.length / 3));
  const square = (data, x, y, half, stride) => {
    const found = [];
    for (let down = stride / 2 - half; down < half; down += stride) {
      for (let across = stride / 2 - half; across < half; across += stride) {
        const at = camera.toScreen(x + across, y + down);
        const i = (Math.floor(at.y) * engine.game.canvas.width + Math.floor(at.x)) * 4;
        found.push([linear[data[i]], linear[data[i + 1]], linear[data[i + 2]]]);
      }
    }
    return found;
  };

  stage.begin(1, occasion);
  stage.draw(frame, 0);
  const body = square(pixels(), frame.enemy.x, frame.enemy.y, 22, 1);
  const own = lab(seen(topThird(body, (rgb) => Math.hypot(...lab(rgb).slice(1)))));
  const bright = light(topThird(body, light));

  stage.draw(null, 0);
  const worst = { colour: Infinity, light: Infinity };
  const [wide, tall] = [camera.width, camera.height].map(
    (side) => Math.floor(side / camera.zoom / PATCH) * PATCH);
  for (camera.top = 0; camera.top < walls.height; camera.top += tall) {
    for (camera.left = 0; camera.left < walls.width; camera.left += wide) {
      engine.render(camera);
      const data = pixels();
      const right = Math.min(camera.left + wide, walls.width);
      const bottom = Math.min(camera.top + tall, walls.height);
      for (let y = camera.top + PATCH / 2; y < bottom; y += PATCH) {
        for (let x = camera.left + PATCH / 2; x < right; x += PATCH) {
          const patch = mean(square(data, x, y, PATCH / 2, 5));
          const apart = Math.hypot(...lab(seen(patch)).map((n, i) => n - own[i]));
          worst.colour = Math.min(worst.colour, apart);
          if (walls.rows[Math.floor(y / walls.tile)][Math.floor(x / walls.tile)] !== ".") continue;
          worst.light = Math.min(worst.light, (bright + 0.05) / (light(patch) + 0.05));
        }
      }
    }
  }
  return worst;
}
