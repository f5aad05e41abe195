// What all documents share. A model (model.py) arrives as JSON, so that no text is read as markup.
#let doc = json(bytes(sys.inputs.document))
#let imprint = doc.imprint
#let (paper-width, paper-height) = doc.paper.map(side => side * 1mm)
#let accent = rgb("#1f5c5a")
#let tint = rgb("#edf3f1")
#let quiet = luma(85)
#let hairline = 0.3pt + luma(185)
#let legible = 6.5pt

#let styled(body) = {
  set document(title: imprint.title + ": " + imprint.subtitle)
  set text(font: "Libertinus Serif", size: 10pt, lang: imprint.language.split(regex("[-_]")).first(), hyphenate: true)
  set par(leading: 0.5em, spacing: 0.7em, linebreaks: "optimized")
  set page(width: paper-width, height: paper-height)
  // A word too long for any line may break anywhere, rather than run off the page.
  show regex("[^\\s\\u{200B}]{24,}"): it => it.text.clusters().join(sym.zws)
  body
}

#let icons = imprint.icons.pairs().map(((name, svg)) => (name, image(bytes(svg), format: "svg", width: 100%))).to-dict()

// At the usual size an icon takes no more height than a letter, so that lines stay level.
#let strip(signs, size: none) = signs.map(sign => if sign.is_icon {
  let side = if size == none { 1.12em } else { size }
  let drawn = box(width: side, height: side, align(horizon, icons.at(sign.value)))
  if size == none { box(width: side, height: 0.64em, place(dy: 0.32em - side / 2, drawn)) } else {
    box(baseline: side / 2 - 0.33em, drawn)
  }
} else {
  text(weight: "bold", hyphenate: false, sign.value)
}).join(h(0.15em) + sym.zws)

#let tags(names) = for name in names {
  [ ]
  box(inset: (x: 0.3em), outset: (y: 0.2em), radius: 0.3em, stroke: 0.4pt + accent, text(size: 0.75em, fill: accent, name))
}

#let footer(right) = {
  set text(size: 7.5pt, fill: quiet)
  grid(columns: (1fr, auto), column-gutter: 1em, imprint.footnote, right)
}

#let line-of(item) = {
  // In "Space 1 2 Thaler", the two figures would run together.
  let runs-on = item.strip != () and item.lead.ends-with(regex(" \\d+"))
  if item.lead != "" [#strong(item.lead + if runs-on { ":" }) ]
  if item.strip != () [#strip(item.strip) ]
  item.text
  tags(item.tags)
}

#let anchor(id) = if id != "" [#metadata(none)#label(id)]

#let note-of(it) = block(fill: tint, stroke: (left: 1.5pt + accent), inset: 0.55em, width: 100%, breakable: false)[
  #strong(it.lead + ":") #it.text
]

// Preferences, which hang from a rule below their title. One alone shares its line.
#let ranking(item) = block(width: 100%, stroke: (left: 0.9pt + accent), inset: (left: 0.55em, y: 0.1em), {
  set par(leading: 0.42em)
  let title = anchor(item.id) + text(fill: accent, style: "italic", weight: "bold", item.lead + ":")
  let ranked = item.inner.enumerate(start: 1).map(((n, each)) => (text(fill: accent, numbering("a)", n)), line-of(each)))
  if item.inner.len() == 1 [#title #line-of(item.inner.first())] else {
    grid(columns: (1.25em, 1fr), row-gutter: 0.5em, grid.cell(colspan: 2, title), ..ranked.flatten())
  }
})

// An item of a list and those inside it, each a block of its own. `point` sets a pointer to a section.
#let listed(item, marker, number, point, depth: 0) = {
  let is-heading = item.text == "" and item.inner != ()
  let sign = if marker == "number" {
    text(fill: accent, weight: "bold", numbering(if depth == 0 { "1" } else { "a" }, number))
  } else if marker == "box" { box(width: 0.75em, height: 0.75em, baseline: 0.06em, stroke: 0.5pt) } else {
    text(fill: accent, sym.bullet)
  }
  if item.is_ranking {
    return if depth == 0 and marker == "number" { (grid(columns: (1.3em, 1fr), sign, ranking(item)),) } else {
      (pad(left: depth * 1.3em, ranking(item)),)
    }
  }
  let line = line-of(item) + item.see.map(each => [ #text(size: 0.85em, fill: accent, point(each))]).join()
  let own = if is-heading { text(fill: accent, line) } else if marker == "none" { par(hanging-indent: 1em, line) } else {
    pad(left: depth * 1.3em, grid(columns: (1.3em, 1fr), sign, line))
  }
  let steps = item.inner.filter(each => not each.is_ranking)
  let inner = item.inner.filter(each => each.is_ranking).map(each => (0, each)) + steps.enumerate(start: 1)
  let (first, ..others) = (own, ..inner.map(((n, each)) => listed(each, marker, n, point, depth: depth + int(not is-heading))).flatten())
  // A heading, or a step with preferences, stays with what follows it.
  if is-heading or item.inner.any(each => each.is_ranking) {
    (stack(spacing: 0.6em, first, others.first()), ..others.slice(1))
  } else { (first, ..others) }
}

#let listing(it, point) = it.items.enumerate(start: 1).map(((n, item)) => listed(item, it.marker, n, point)).flatten()

#let cell-of(item) = {
  if item.inner != () {
    grid(columns: item.inner.len() * (1fr,), column-gutter: 0.8em, ..item.inner.enumerate(start: 1).map(
      ((n, each)) => line-of(each) + if n == item.inner.len() { tags(item.tags) }))
  } else { line-of(item) }
}

#let data-table(it) = layout(room => {
  set par(leading: 0.5em)
  let pad = 3.5pt
  let width-of(cell) = calc.min(measure(cell).width, room.width / 3) + 2 * pad + 1pt
  // A short column fits most of its cells on one line; if the page is too narrow for that, its longest word.
  let widths(wrapping) = it.columns.enumerate().map(((index, column)) => {
    let cells = it.rows.map(row => row.cells.at(index))
    if column.prose {
      return calc.pow(cells.map(c => c.text.len() + 4 * c.strip.len() + 40 * c.inner.len()).sum() + 1, 0.6) * 1fr
    }
    let style = if index == 0 { strong } else { it => it }
    let words = column.heading.split(" ").map(strong) + cells.map(cell => {
      if cell.text.clusters().len() <= 14 { line-of(cell + (tags: ())) } else { cell.text.split(regex("[ \n]")) }
    }).flatten().map(style)
    let whole = cells.map(line-of).map(style).map(width-of).sorted().at(int(cells.len() * 0.85))
    calc.max(if wrapping { 0pt } else { whole }, ..words.map(width-of))
  })
  let wordy = it.columns.filter(column => column.prose).len()
  let fits(widths, room) = widths.filter(width => type(width) == length).sum(default: 0pt) <= room
  let loose = widths(false)
  table(
    columns: if fits(loose, room.width - if wordy > 0 { 130pt + 80pt * wordy } else { 0pt }) { loose } else if (
      fits(widths(true), room.width * if wordy > 0 { 0.7 } else { 1 })
    ) { widths(true) } else { it.columns.len() * (1fr,) },
    inset: (x: pad, y: 0.42em),
    stroke: (x, y) => (bottom: if y == 0 { 0.7pt + accent } else { hairline }),
    fill: (x, y) => if y == 0 { tint },
    table.header(..it.columns.map(column => table.cell(align: bottom, text(hyphenate: false, strong(column.heading))))),
    ..it.rows.map(row => (
      text(hyphenate: false, strong(cell-of(row.cells.first()))) + anchor(row.id), ..row.cells.slice(1).map(cell-of),
    ).map(table.cell.with(breakable: false))).flatten(),
  )
})

// Deals blocks of these heights into columns of these rooms, the last of which repeats. Gives each column's indices.
#let dealt(heights, rooms) = {
  let (columns, used) = (((),), 0pt)
  for (index, height) in heights.enumerate() {
    while used + height > rooms.at(columns.len() - 1, default: rooms.last()) and (used > 0pt or columns.len() < rooms.len()) {
      columns.push(())
      used = 0pt
    }
    columns.last().push(index)
    used += height
  }
  columns
}

// The same, with the columns as nearly equal as can be. It must all fit.
#let balanced(heights, rooms) = {
  let (low, high) = (0.0, 1.0)
  for _ in range(10) {
    let middle = (low + high) / 2
    if dealt(heights, rooms.map(room => room * middle)).len() <= rooms.len() { high = middle } else { low = middle }
  }
  dealt(heights, rooms.map(room => room * high))
}

#let side-by-side(units, columns, count, gutter) = grid(columns: count * (1fr,), column-gutter: gutter,
  ..columns.map(column => stack(..column.map(index => units.at(index)))))
