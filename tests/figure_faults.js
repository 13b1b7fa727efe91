// For each figure: labels that leave it, labels that meet, and labels that a stroke runs through.
() => [...document.querySelectorAll("svg")].flatMap((svg, n) => {
  const frame = svg.getBoundingClientRect(), faults = [];
  const labels = [...svg.querySelectorAll("text")].map((text) => {
    const box = text.getBoundingClientRect();
    // A line of text is taller than its glyphs.
    return {text: text.textContent, left: box.left, right: box.right, top: box.top + 3, bottom: box.bottom - 3};
  });
  const within = (label, x, y) => label.left < x && x < label.right && label.top < y && y < label.bottom;
  labels.forEach((a, i) => {
    if (a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom)
      faults.push([n, "clipped", a.text]);
    for (const b of labels.slice(0, i))
      if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
        faults.push([n, "overlap", a.text, b.text]);
  });
  // A single letter is put where it belongs, such as on a meter.
  const placed = labels.filter((label) => label.text.length > 1);
  for (const shape of svg.querySelectorAll("path[stroke], circle[stroke]")) {
    const {e, f} = shape.getScreenCTM(), number = (name) => +shape.getAttribute(name);
    const lines = shape.tagName == "circle"
      ? [[...Array(49).keys()].map((k) => [number("cx") + number("r") * Math.cos(k * Math.PI / 24), number("cy") + number("r") * Math.sin(k * Math.PI / 24)])]
      : shape.getAttribute("d").split("M").slice(1).map((part) => {
          const points = part.replace("Z", "").split(" ").map((pair) => pair.split(",").map(Number));
          return part.endsWith("Z") ? [...points, points[0]] : points;
        });
    for (const points of lines) points.slice(1).forEach(([x1, y1], i) => {
      const [x0, y0] = points[i], steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / 4) || 1;
      for (let k = 0; k <= steps; k++) {
        const x = e + x0 + (x1 - x0) * k / steps, y = f + y0 + (y1 - y0) * k / steps;
        const hit = placed.find((label) => within(label, x, y));
        if (hit) return faults.push([n, "crossed", hit.text]);
        if (!within(frame, x, y)) return faults.push([n, "a stroke is clipped"]);
      }
    });
  }
  return faults;
})
