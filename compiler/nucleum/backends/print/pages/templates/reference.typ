// The reference: headings in a margin column, with tables and maps across the whole page.
#import "common.typ": *
#show: styled

#let (margin, top-margin, bottom-margin, side-head) = (16mm, 16mm, 18mm, 35mm)
#let measure-width = paper-width - 2 * margin
#set page(margin: (x: margin, top: top-margin, bottom: bottom-margin), footer: context {
  let chapters = query(heading.where(level: 1)).filter(it => it.location().page() <= here().page())
  footer[#if chapters != () [#chapters.last().body #h(1em)] #strong(counter(page).display())]
})
#set heading(numbering: (..levels) => if levels.pos().len() == 1 { numbering("1", ..levels) })
#show heading.where(level: 1): it => block(above: 1.5em, below: 0.7em, sticky: true, width: 100%, fill: accent,
  inset: (x: 7pt, y: 5.5pt), text(size: 14pt, fill: white, hyphenate: false, it))
#show heading.where(level: 2): it => text(size: 10.5pt, fill: accent, hyphenate: false, it.body)

#let term(it) = block(width: 100%, inset: (y: 0.24em), par(hanging-indent: 1.5em, leading: 0.4em, {
  if it.places == () { box(width: 1.5em, strip(it.strip)) + strong(it.lead) + h(0.5em) + it.text } else {
    let places = it.places.map(id => query(label(id))).flatten().map(found => found.location())
    let pages = places.dedup(key: place => place.page()).sorted(key: place => place.page())
    [#it.lead#h(0.5em)#pages.map(place => link(place, text(fill: accent, str(place.page())))).join(", ")]
  }
}))

// Fills what is left of this page, then whole pages, and levels the columns on the last.
#let terms(it) = {
  set text(size: 8.5pt, hyphenate: false)
  v(2mm)
  let (count, gutter) = (if it.terms.any(each => each.text.len() > 36) { 2 } else { 3 }, 4mm)
  context {
    let full = paper-height - top-margin - bottom-margin - 1pt
    let room = full + top-margin - here().position().y - 8pt
    let units = it.terms.map(term)
    let heights = units.map(unit => measure(unit, width: (measure-width + gutter) / count - gutter).height)
    while units != () {
      let columns = dealt(heights, (room,))
      if columns.len() <= count { columns = balanced(heights, count * (room,)) } else { columns = columns.slice(0, count) }
      block(above: 0pt, below: 0pt, side-by-side(units, columns, count, gutter))
      let taken = columns.flatten().len()
      (units, heights, room) = (units.slice(taken), heights.slice(taken), full)
      if units != () { colbreak(weak: true) }
    }
  }
}

#let wide(it) = if it.type == "figure" {
  place(auto, float: true, block(width: 100%, {
    align(center, image(bytes(it.svg), format: "svg", alt: it.title, fit: "contain", width: 100%, height: calc.min(188mm, paper-height - 100mm)))
    set text(size: 8.5pt)
    [#text(fill: accent, strong(it.title)) #h(1em) #it.legend.map(item => box(line-of(item))).join(h(0.8em) + " ")]
  }))
} else if it.type == "terms" { terms(it) } else {
  block(breakable: it.rows.len() > 8, text(size: 8.7pt, data-table(it)))
}

#let page-of(pointer) = context {
  let found = query(label(pointer.id))
  let number = if found == () { "00" } else { str(found.first().location().page()) }
  let words = [→~#pointer.title, ] + box[#doc.labels.page~#number]
  if found == () { words } else { link(found.first().location(), words) }
}

#let narrow(it) = if it.type == "paragraph" { par(it.text) } else if it.type == "note" {
  text(size: 9pt, note-of(it))
} else if it.type == "example" {
  block(stroke: 0.5pt + accent, radius: 2pt, inset: 5pt, width: 100%, breakable: false,
    text(size: 9pt)[#text(fill: accent, strong(it.lead + ":")) #it.text])
} else if it.type == "items" {
  for unit in listing(it, page-of) { block(above: 0.62em, below: 0.62em, breakable: false, unit) }
} else { wide(it) }

#let is-wide(it) = it.type in ("figure", "terms") or "columns" in it and (
  it.columns.len() > 5 or it.rows.len() > 8 or it.columns.filter(column => column.prose).len() > 1
)

#let show-section(section) = {
  let split = section.blocks.position(is-wide)
  let (beside, below) = if split == none { (section.blocks, ()) } else {
    (section.blocks.slice(0, split), section.blocks.slice(split))
  }
  let head = {
    anchor(section.id)
    let title = if section.title != "" { text(size: 8pt, fill: quiet, section.number) + linebreak() + box(heading(level: 2, section.title)) } + tags(section.tags)
    if section.strip == () { title } else {
      grid(columns: (1.9em, 1fr), text(size: 1.3em, move(dy: 0.2em, strip(section.strip.slice(-1)))), title)
    }
  }
  let titled = section.title != ""
  let row = if beside == () { head } else {
    grid(columns: (side-head, 1fr), column-gutter: 4mm, head, beside.map(narrow).join())
  }
  // A short section stays in one piece, so that no heading is left with a single line.
  if titled or beside != () {
    context block(width: 100%, above: if titled { 0.9em } else { 0.7em }, sticky: below != (),
      breakable: measure(row, width: measure-width).height > 58mm,
      inset: (top: if titled { 0.7em } else { 0pt }), stroke: if titled { (top: hairline) }, row)
  }
  for it in below { if is-wide(it) { wide(it) } else { pad(left: side-head + 4mm, narrow(it)) } }
}

#block(width: 100%, fill: accent, inset: 9mm, {
  set text(fill: white, hyphenate: false)
  text(size: 15pt, imprint.subtitle)
  block(above: 5mm, text(size: if imprint.title.len() > 40 { 19pt } else { 28pt }, weight: "bold", imprint.title))
})
#for line in doc.preface { par(line) }
#block(above: 1.2em, text(size: 13pt, fill: accent, weight: "bold", doc.labels.contents))
#context {
  set text(size: 8.7pt, hyphenate: false)
  // The titles come from the model, so that the contents have their size before any heading is placed.
  // Otherwise every page moves, and is laid out again.
  let titles = doc.chapters.map(it => (it, ..it.sections.filter(section => section.title != ""))).flatten()
  let headings = query(heading)
  let units = titles.enumerate().map(((number, it)) => {
    let (is-chapter, place) = ("sections" in it, if headings == () { here() } else { headings.at(number).location() })
    block(width: 100%, inset: (top: if is-chapter { 0.7em } else { 0.2em }, bottom: 0.2em), link(place, {
      set text(weight: "bold", fill: accent) if is-chapter
      grid(columns: (1fr, 1.7em), align: (bottom, bottom + right), par(leading: 0.35em, if is-chapter { it.title } else [#text(fill: quiet, it.number) #it.title]), str(place.page()))
    }))
  })
  let heights = units.map(unit => measure(unit, width: measure-width / 3 - 4mm).height)
  side-by-side(units, balanced(heights, 3 * (heights.sum(default: 0pt),)), 3, 6mm)
}

#for chapter in doc.chapters {
  // Terms measure what is left of the page, so their heading must not be at its very foot.
  if chapter.sections.any(section => section.blocks.any(it => it.type == "terms")) {
    block(height: 35mm, breakable: false, above: 0pt, below: 0pt)
    v(-35mm + 1.5em)
  }
  heading(level: 1, chapter.title)
  for section in chapter.sections { show-section(section) }
}
