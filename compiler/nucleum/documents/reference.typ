// Sets a `Document` (model.py), which arrives as JSON so that no text is read as markup.
#let doc = json(bytes(sys.inputs.document))
#let accent = rgb("#1f5c5a")
#let tint = rgb("#eef3f1")
#let quiet = luma(90)

#set document(title: doc.title + ": " + doc.subtitle)
#set text(font: "Libertinus Serif", size: 10.5pt, lang: doc.language.split(regex("[-_]")).first())
#set par(leading: 0.58em, spacing: 0.95em)
#set enum(indent: 0.4em, spacing: 0.7em)
#set list(indent: 0.4em, spacing: 0.7em)
#set page(paper: "a4", margin: (x: 20mm, top: 20mm, bottom: 22mm), footer: context {
  set text(size: 8.5pt, fill: quiet)
  grid(columns: (1fr, auto), doc.footnote, counter(page).display())
})
#set heading(numbering: (..levels) => if levels.pos().len() == 1 { numbering("1", ..levels) })
#show heading.where(level: 1): it => block(above: 2em, below: 1em, sticky: true, width: 100%,
  stroke: (bottom: 0.8pt + accent), inset: (bottom: 5pt), text(size: 17pt, fill: accent, it))
#show heading.where(level: 2): it => block(above: 1.5em, below: 0.8em, sticky: true,
  text(size: 12.5pt, fill: accent, it.body))
#show outline.entry.where(level: 1): set block(above: 0.9em)
#show outline.entry.where(level: 1): strong

// A word too long for any line may break anywhere, rather than run off the page.
#show regex("\S{32,}"): it => it.text.clusters().join(sym.zws)

#let data-table(it) = layout(page => {
  set text(size: 9pt)
  set par(leading: 0.45em)
  let pad = 4pt
  let width-of(cell) = calc.min(measure(cell).width, page.width / 3) + 2 * pad + 1pt
  // A short column fits most of its cells on one line; if the page is too narrow for that, its longest word.
  let widths(wrapping) = it.columns.enumerate().map(((index, column)) => {
    let cells = it.rows.map(row => row.at(index))
    if column.prose { return calc.pow(cells.map(cell => cell.len()).sum() + 1, 0.6) * 1fr }
    let style = if index == 0 { strong } else { text }
    let words = column.heading.split(" ").map(strong) + cells.map(cell => {
      if cell.clusters().len() <= 14 { cell } else { cell.split(regex("\\s")) }
    }).flatten().map(style)
    let whole = cells.map(style).map(width-of).sorted().at(int(cells.len() * 0.85))
    calc.max(if wrapping { 0pt } else { whole }, ..words.map(width-of))
  })
  let room = page.width - if it.columns.any(c => c.prose) { 130pt + 80pt * it.columns.filter(c => c.prose).len() } else { 0pt }
  let fits(widths, room) = widths.filter(width => type(width) == length).sum(default: 0pt) <= room
  let (loose, tight) = (widths(false), widths(true))
  table(
    columns: if fits(loose, room) { loose } else if fits(tight, page.width * 0.7) { tight } else {
      it.columns.len() * (1fr,)
    },
    inset: (x: pad, y: 3.5pt),
    stroke: (x, y) => (bottom: if y == 0 { 0.7pt + accent } else { 0.3pt + luma(200) }),
    fill: (x, y) => if y == 0 { tint },
    table.header(..it.columns.map(column => table.cell(align: bottom, strong(column.heading)))),
    ..it.rows.map(row => (strong(row.first()), ..row.slice(1)).map(table.cell.with(breakable: false))).flatten(),
  )
})

#let show-block(it) = if it.type == "paragraph" {
  par(it.text)
} else if it.type == "note" {
  block(fill: tint, stroke: (left: 2pt + accent), inset: 7pt, width: 100%, [#strong(it.lead + ":") #it.text])
} else if it.type == "items" {
  (if it.ordered { enum } else { list })(..it.items.map(item => [#item]))
} else {
  block(breakable: it.rows.len() > 8, data-table(it))
}

#v(12mm)
#text(size: 28pt, fill: accent, weight: "bold", doc.title)
#v(-4mm)
#text(size: 15pt, fill: quiet, doc.subtitle)
#v(4mm)
#for line in doc.preface { par(line) }
#v(4mm)
#text(size: 12.5pt, fill: accent, weight: "bold", doc.contents)
#outline(title: none, depth: 1)
#pagebreak()

#for chapter in doc.chapters {
  heading(level: 1, chapter.title)
  for section in chapter.sections {
    if section.title != "" { heading(level: 2, section.title) }
    for (it, next) in section.blocks.zip(section.blocks.slice(calc.min(1, section.blocks.len())) + (none,)) {
      block(sticky: it.type == "paragraph" and next != none and next.type != "paragraph", width: 100%, show-block(it))
    }
  }
}
