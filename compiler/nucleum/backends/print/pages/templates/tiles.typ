// Print-and-play sheets. Every position comes from imposition.py.
#import "common.typ": *
#show: styled

#let bleed = doc.bleed * 1mm
#let plain = rgb("#e9e4d6")
#set page(margin: 0pt)
#set par(leading: 0.38em, spacing: 0.5em)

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

#let front(tile, width, height) = {
  let head = if tile.halves == () { 7mm } else { 5mm }
  let inner = width - 3mm
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: paint(tile.face)))
  let share = width / calc.max(1, tile.halves.len())
  for (number, half) in tile.halves.enumerate() {
    let (before, after) = (number == 0, number + 1 == tile.halves.len()).map(edge => if edge { bleed } else { 0pt })
    place(dx: number * share - before, dy: head, rect(width: share + before + after, height: height - head + bleed,
      fill: paint(half), stroke: (left: if number > 0 { 0.6pt })))
    place(dx: number * share + 1.2mm, dy: head + 1mm, text(size: 9pt, badges(half, 1.3em)))
    place(dx: number * share + 1.2mm, dy: head + 0.8mm, fitted(tile.id, share - 2.4mm, height - head - 2mm, entries(half, 2.1)))
  }
  let remarks = if tile.halves != () { tile.face.items.map(item => item.lead + " " + item.text) } else { () }
  place(dx: 1.5mm, dy: 0.7mm, fitted(tile.id, inner, head - 1.4mm, grid(columns: (1fr, auto), column-gutter: 0.4em,
    align: horizon, text(hyphenate: false, strong(tile.title)) + remarks.map(text => " · " + text).join(), badges(tile.face, 1.25em))))
  if tile.halves == () {
    place(dx: 1.5mm, dy: head, rect(width: inner, height: height - head - 1.5mm, radius: 1.2mm, fill: white))
    place(dx: 2.5mm, dy: head + 1mm, fitted(tile.id, inner - 2mm, height - head - 3.5mm, entries(tile.face, 1.6)))
  }
}

#let back(tile, width, height) = {
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: paint(tile.back)))
  place(dx: 3mm, dy: 3mm, fitted(tile.id, width - 6mm, height - 6mm, align(center, {
    set text(hyphenate: false)
    let (first, ..others) = tile.back.items
    block(strip(first.strip, size: 2.6em) + h(0.4em) + badges(tile.back, 1.8em))
    block(strong(first.lead))
    others.map(item => item.text).join(" · ")
  })))
}

#let crop-marks(width, height) = {
  let (length, stroke) = (1.6mm, 0.3pt)
  for x in (0pt, width) { for y in (-bleed - length, height + bleed) {
    place(dx: x, dy: y, line(length: length, angle: 90deg, stroke: stroke))
  } }
  for y in (0pt, height) { for x in (-bleed - length, width + bleed) {
    place(dx: x, dy: y, line(length: length, stroke: stroke))
  } }
}

#for (number, side) in doc.sides.enumerate(start: 1) {
  if number > 1 { pagebreak() }
  place(dx: 10mm, dy: 8mm, block(width: paper-width - 20mm, text(size: 8pt)[
    #text(fill: accent, strong(imprint.title)) \ #side.caption
  ]))
  for placed in side.tiles {
    let (width, height) = placed.tile.size.map(side => side * 1mm)
    place(dx: placed.x * 1mm, dy: placed.y * 1mm, block(width: width, height: height, {
      (if side.is_back { back } else { front })(placed.tile, width, height)
      crop-marks(width, height)
    }))
  }
  place(bottom, dx: 10mm, dy: -6.5mm, block(width: paper-width - 20mm, {
    text(size: 7.5pt, fill: quiet, doc.advice)
    v(-0.6mm)
    footer[50 mm #box(width: 50mm, height: 1.2mm, stroke: (top: none, rest: 0.4pt)) #h(1em) #number]
  }))
}
