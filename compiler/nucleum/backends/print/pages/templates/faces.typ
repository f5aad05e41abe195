// The two faces of a tile, which reach past its edges by the document's bleed.
#import "common.typ": *

#let bleed = doc.bleed * 1mm
#let plain = rgb("#e9e4d6")

#let paint(pane) = if pane.tint == "" { plain } else { rgb(pane.tint) }

// In the largest type at which it fits. Below a legible size it is reported, and still printed whole.
#let fitted(id, width, height, body) = context {
  let size = 10pt
  while size > 1pt and measure(text(size: size, body), width: width).height > height {
    size -= if size > 5pt { 0.5pt } else { size / 8 }
  }
  if size < legible [#metadata(id)<crowded>]
  block(width: width, height: height, align(horizon, text(size: size, body)))
}

#let badges(pane, size) = pane.corner.map(badge => box(strip(badge, size: size))).join(h(0.55em) + sym.zws)

#let entry(item, large) = block(width: 100%, {
  set align(center)
  set text(hyphenate: false)
  let lead = text.with(size: 0.9em, fill: quiet)
  if item.strip == () or (item.text == "" and large < 2) {
    if item.lead != "" { lead(item.lead + if item.text != "" or item.strip.len() > 1 [:] + " ") }
    strip(item.strip) + item.text
  } else {
    if item.lead != "" { block(below: 0.3em, lead(item.lead)) }
    block(below: 0.4em, above: 0.3em, text(size: 1.25em, strip(item.strip, size: large * 0.8em)))
    item.text
  }
})

#let entries(pane, large) = pane.items.map(item => entry(item, large)).join(
  block(width: 100%, spacing: 0.45em, align(center, line(length: 60%, stroke: hairline))))

// With nothing printed on it, it is the same on both sides.
#let is-token(tile) = tile.halves == () and tile.face.items == () and calc.max(..tile.size) < 30

#let token(tile, width, height) = {
  let ground = if tile.back.tint == "" { tile.face } else { tile.back }
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: paint(ground)))
  place(dx: 1mm, dy: 1mm, rect(width: width - 2mm, height: height - 2mm, radius: 3mm, fill: white, stroke: 0.5pt))
  place(dx: 1.8mm, dy: 1.8mm, fitted(tile.id, width - 3.6mm, height - 3.6mm, align(center, text(size: 0.9em, {
    let signs = tile.emblem + tile.face.corner.flatten()
    if signs != () { block(below: 0.4em, strip(signs, size: if signs.len() > 1 { 1.8em } else { 2.6em })) }
    strong(tile.title)
  }))))
}

#let front(tile, width, height) = if is-token(tile) { token(tile, width, height) } else {
  let head = if tile.halves == () { 7mm } else { 5mm }
  let inner = width - 3mm
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: paint(tile.face)))
  let share = width / calc.max(1, tile.halves.len())
  for (number, half) in tile.halves.enumerate() {
    let (before, after) = (number == 0, number + 1 == tile.halves.len()).map(edge => if edge { bleed } else { 0pt })
    place(dx: number * share - before, dy: head, rect(width: share + before + after, height: height - head + bleed,
      fill: paint(half), stroke: (left: if number > 0 { 0.6pt })))
    place(dx: number * share + 1.2mm, dy: head + 1mm, text(size: 9pt, badges(half, 1.3em)))
    // A short strip of icons leaves the corner free. Anything else starts below the badge.
    let signs = if half.items == () { 1 } else { half.items.first().strip.len() }
    let below = if half.corner == () or (signs > 0 and signs <= 3) { 0mm } else { 4.6mm }
    place(dx: number * share + 1.2mm, dy: head + 0.8mm + below,
      fitted(tile.id, share - 2.4mm, height - head - 2mm - below, entries(half, 2.1)))
  }
  let remarks = if tile.halves != () { tile.face.items.map(item => item.lead + " " + item.text) } else { () }
  place(dx: 1.5mm, dy: 0.7mm, fitted(tile.id, inner, head - 1.4mm, grid(columns: (1fr, auto), column-gutter: 0.4em,
    align: horizon, text(hyphenate: false, strong(tile.title)) + remarks.map(text => " · " + text).join(), badges(tile.face, 1.25em))))
  if tile.halves == () {
    place(dx: 1.5mm, dy: head, rect(width: inner, height: height - head - 1.5mm, radius: 1.2mm, fill: white))
    place(dx: 2.5mm, dy: head + 1mm, fitted(tile.id, inner - 2mm, height - head - 3.5mm, entries(tile.face, 1.6)))
  }
}

#let back(tile, width, height) = if is-token(tile) { token(tile, width, height) } else {
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: paint(tile.back)))
  place(dx: 3mm, dy: 3mm, fitted(tile.id, width - 6mm, height - 6mm, align(center, {
    set text(hyphenate: false)
    let (first, ..others) = tile.back.items
    block(strip(first.strip, size: 2.6em) + h(0.4em) + badges(tile.back, 1.8em))
    block(strong(first.lead))
    others.map(item => item.text).join(" · ")
  })))
}
