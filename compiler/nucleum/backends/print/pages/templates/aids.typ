// Player aids. Each is set in the largest type at which it fits its size.
#import "common.typ": *
#show: styled

#let (margin, gutter, padding) = (9mm, 4.5mm, 4mm)
#set page(margin: (x: margin, top: margin, bottom: margin + 4mm), footer: text(size: 7pt, fill: quiet)[#imprint.title \ #imprint.footnote #doc.labels.see], footer-descent: 1.5mm)
#set par(leading: 0.48em)
#let (full-width, full-height) = (paper-width - 2 * margin, paper-height - 2 * margin - 4mm)
#let title-height = 10mm
#let sizes = (11.5, 11, 10.5, 10, 9.6, 9.2, 8.9, 8.6, 8.3, 8, 7.75, 7.5, 7.25, 7, 6.75, 6.5, 6, 5.5, 5).map(size => size * 1pt)

// Width and height in halves of a page, then columns, then sides.
#let shapes = (quarter: (1, 1, 1, 1), half: (2, 1, 2, 1), page: (2, 2, 2, 1), sheet: (2, 2, 3, 2))

// A figure stays on the line of the name that it counts.
#let tied(body) = {
  show regex("\\d \\p{Lu}"): it => it.text.replace(" ", sym.space.nobreak)
  body
}

#let section-head(section) = if section.title != "" {
  block(width: 100%, inset: (top: 0.55em, bottom: 0.3em), block(width: 100%, inset: (bottom: 0.28em),
    stroke: (bottom: 0.6pt + accent), grid(columns: (1fr, auto), align: bottom, column-gutter: 0.3em, text(hyphenate: false, {
      if section.strip != () [#strip(section.strip, size: 1.35em) ]
      text(size: 1.12em, fill: accent, weight: "bold", section.title)
      tags(section.tags)
    }), if section.number != "" { text(size: 0.85em, fill: quiet)[§#section.number] })))
}

#let form(it, height) = table(
  columns: it.columns.map(column => if column.prose { 1fr } else { auto }),
  rows: (2em, (height - 3.4em) / it.rows.len()),
  align: (x, y) => horizon + if x > 0 { center } else { left },
  stroke: (x, y) => (rest: 0.4pt + luma(120), top: if y == it.rows.len() { 1.2pt } else { 0.4pt + luma(120) }),
  fill: (x, y) => if y == 0 { tint },
  inset: (x: 5pt, y: 0pt),
  ..it.columns.map(column => strong(column.heading)),
  ..it.rows.map(row => row.cells.map(cell => cell.text)).flatten(),
)

// Each row is a piece of its own: a large icon, the name with the cost opposite, and the line below.
#let glance(it) = it.rows.map(row => {
  let (name, cost, line) = row.cells
  let head = grid(columns: (1fr, auto), align: horizon, text(size: 1.1em, hyphenate: false, strong(name.text)), strip(cost.strip))
  block(width: 100%, inset: (bottom: 0.5em), stroke: (bottom: hairline), grid(columns: (2.9em, 1fr),
    align: horizon, strip(name.strip, size: 2.3em), stack(spacing: 0.5em, head, par(leading: 0.4em, line.text))))
})

// The pieces that may go into different columns. A heading stays with the first.
#let units-of(section, room, air: 0.27em) = {
  let pieces = section.blocks.map(it => if it.type == "paragraph" { tied(par(it.text)) } else if it.type == "items" {
    listing(it, pointer => box[→~§#pointer.number]).map(tied)
  } else if it.type == "note" { note-of(it) } else if it.type == "glance" { glance(it).map(tied) } else if it.type == "form" { form(it, room) } else { data-table(it) }).flatten()
  pieces = pieces.map(piece => block(width: 100%, inset: (y: air), piece))
  let kept = calc.min(1, pieces.len())
  (stack(..(section-head(section), ..pieces.slice(0, kept)).filter(piece => piece != none)), ..pieces.slice(kept))
}

#let arrow(length, angle, label) = {
  let head = polygon(fill: accent, (0pt, 0pt), (-4pt, 2.2pt), (-4pt, -2.2pt))
  place(rotate(angle, origin: top + left, {
    place(line(length: length - 2pt, stroke: 0.9pt + accent))
    place(dx: length, head)
  }))
  let (dx, dy) = if angle == 0deg { (1.2mm, -1em) } else { (1.5mm, 0.3mm) }
  place(dx: dx, dy: dy, box(width: 10mm, text(fill: accent, weight: "bold", label)))
}

#let worded(stage) = {
  if stage.question != "" { par(text(fill: accent, weight: "bold", hyphenate: false, stage.question)) }
  for line in stage.text.split("\n") { par(line) }
  for note in stage.notes { par(line-of(note)) }
}

// The main line runs down the left, and what a stage leads aside to stands on the right.
#let flow-chart(stages, width) = {
  let (lane, across, down) = (7mm, 9mm, 1.5em.to-absolute())
  let main-width = (width - lane - across) * 0.45
  let told(section) = stack(-0.55em, ..units-of(section, 0pt))
  let (y, right-y, middles, drawn) = (2mm, 2mm, (), [])
  for (number, stage) in stages.enumerate(start: 1) {
    let style = if stage.is_test or stage.loops { (fill: tint, radius: 1em, stroke: 1.1pt + accent) } else { (stroke: 0.6pt) }
    let main = block(width: main-width, inset: 0.6em, ..style, if stage.text == "" { told(stage.branch) } else { tied(worded(stage)) })
    let height = measure(main).height
    drawn += place(dx: lane, dy: y, main)
    middles.push(y + height / 2)
    if stage.branch != none and stage.text != "" {
      let aside = block(width: width - lane - across - main-width, inset: 0.6em, stroke: 0.6pt, told(stage.branch))
      let top = calc.max(y, right-y)
      drawn += place(dx: lane + main-width + across, dy: top, aside)
      drawn += place(dx: lane + main-width, dy: calc.max(top + 2mm, middles.last()),
        arrow(across, 0deg, if stage.is_test { doc.labels.yes }))
      right-y = top + measure(aside).height + 2mm
    }
    if stage.loops {
      drawn += place(curve(stroke: 0.9pt + accent, curve.move((lane, middles.last())),
        curve.line((1mm, middles.last())), curve.line((1mm, middles.first()))))
      drawn += place(dx: -0.5mm, dy: middles.last() + 1mm, text(fill: accent, weight: "bold", doc.labels.yes))
      drawn += place(dx: 1mm, dy: middles.first(), arrow(lane - 1mm, 0deg, none))
    }
    let next = stages.at(number, default: none)
    let bottom = y + height
    y = bottom + down
    if next != none {
      if next.branch != none and next.text != "" { y = calc.max(y, right-y) }
      drawn += place(dx: lane + main-width / 2, dy: bottom, arrow(y - bottom, 90deg, if stage.is_test { doc.labels.no }))
    }
  }
  block(width: width, height: calc.max(y - down + 2mm, right-y), drawn)
}

// Each of its sides. They are more than its size allows only if no type is small enough.
#let sides-of(aid) = {
  let (wide, tall, count, sides) = shapes.at(aid.size)
  if aid.sections.any(section => section.blocks.any(it => it.type == "form")) { count = 1 }
  let inset = if tall == 1 { padding } else { 0pt }
  let (width, height) = (full-width * wide / 2 - 2 * inset, full-height * tall / 2 - 2 * inset - title-height)
  let attempt(size) = {
    let height-of(unit) = measure(unit, width: (width + gutter) / count - gutter).height
    // Only a long section is split between columns.
    let units = aid.sections.map(section => {
      let pieces = units-of(section, height, air: if count == 1 { 0.5em } else { 0.29em }).map(text.with(size: size))
      if height-of(stack(..pieces)) < if aid.flow == () { 0.6 } else { 0.45 } * height { stack(..pieces) } else { pieces }
    }).flatten()
    let heights = units.map(height-of)
    let chart = if aid.flow != () { text(size: size, context flow-chart(aid.flow, width)) }
    let rooms = count * (height - if chart == none { 0pt } else { measure(chart).height },) + count * (sides - 1) * (height,)
    let columns = dealt(heights, rooms + (height,))
    let fits = columns.len() <= rooms.len() and heights.all(each => each <= height) and rooms.first() > 20mm
    (fits: fits, size: size, units: units, chart: chart, columns: if fits { balanced(heights, rooms) } else { columns })
  }
  let (low, high) = (0, sizes.len() - 1)
  while low < high {
    let middle = calc.quo(low + high, 2)
    if attempt(sizes.at(middle)).fits { high = middle } else { low = middle + 1 }
  }
  let best = attempt(sizes.at(high))
  let pages = best.columns.chunks(count)
  pages += calc.rem(pages.len(), sides) * (((),),)
  pages.enumerate().map(((number, columns)) => block(width: full-width * wide / 2, height: full-height * tall / 2,
    inset: inset, stroke: if tall == 1 { (thickness: 0.3pt, paint: luma(140), dash: "dashed") }, {
      if number == 0 and best.size < legible [#metadata(aid.id)<crowded>]
      stack(
        block(height: title-height, block(width: 100%, height: title-height - 2mm, fill: accent, inset: (x: 2.5mm),
          align(horizon, text(size: 13pt, fill: white, weight: "bold", hyphenate: false, {
            if aid.strip != () [#box(fill: white, radius: 2pt, outset: 1.2pt, strip(aid.strip, size: 1em))#h(0.5em)]
            if number == 0 { box(heading(aid.title)) } else { aid.title }
            if pages.len() > 1 [#h(1fr)#(number + 1)/#pages.len()]
          })))),
        ..if number == 0 and best.chart != none { (best.chart,) },
        side-by-side(best.units, columns, count, gutter),
      )
    }))
}

#show heading: it => it.body
#show heading: set text(size: 13pt)

// Whole sheets come first, so that each starts on a front. Cards take the first place that has room.
#context {
  let pages = ()
  for size in ("sheet", "page", "half", "quarter") {
    let (wide, tall, ..) = shapes.at(size)
    for side in doc.aids.filter(aid => aid.size == size).map(sides-of).flatten() {
      if pages == () or pages.last().used + wide * tall > 4 { pages.push((used: 0, body: [])) }
      let used = pages.last().used
      pages.last().body += place(dx: calc.rem(used, 2) * 50%, dy: calc.quo(used, 2) * 50%, side)
      pages.last().used += wide * tall
    }
  }
  pages.map(it => block(width: 100%, height: 100%, it.body)).join(pagebreak())
}
