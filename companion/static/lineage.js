/** On the stage: lines from each compound of *weid- to its parents, in a colour of its own. */
import { data, find, findAll, findOptional } from "./dom.js";

const COLOURS = 4; // in stage.css

export function drawLineage() {
  const svg = findOptional(".lineage", SVGSVGElement);
  if (!svg) return;
  const [origin, glyphs] = [svg.getBoundingClientRect(), findAll("[data-glyph]", HTMLElement)];
  /** The top of a Glyph's upper flap. @param {HTMLElement} glyph */
  const tip = (glyph) => {
    const { x, y, width } = find(".heart", HTMLElement, glyph).getBoundingClientRect();
    return { x: x + width / 2 - origin.x, y: y - width / 2 - origin.y };
  };
  svg.replaceChildren();
  glyphs.filter((glyph) => data(glyph, "parents")).forEach((compound, index) => {
    const kin = index % COLOURS;
    compound.dataset.kin = String(kin);
    for (const parent of data(compound, "parents").split(" ")) {
      // Each colour has its own lane, above the rows and between the columns, so no line crosses a word.
      const [from, to, lane] = [tip(glyphs[Number(parent)]), tip(compound), innerHeight * 0.0065];
      const [up, aside, side] = [(kin + 1) * lane, (kin - 1.5) * lane, to.x < from.x ? -1 : 1];
      const between = from.x + (side * compound.offsetWidth) / 2 + aside;
      const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
      path.setAttribute("data-kin", String(kin));
      path.setAttribute("d", `M${from.x} ${from.y}l${side * up} ${-up}H${between}V${to.y - up}H${to.x}V${to.y}`);
    }
  });
}
