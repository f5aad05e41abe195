// Print-and-play sheets. Every position comes from imposition.py.
#import "common.typ": *
#import "faces.typ": back, bleed, front
#show: styled

#set page(margin: 0pt)
#set par(leading: 0.38em, spacing: 0.5em)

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
