// Boards at their true size, on sheets to be pasted together. Every figure comes from boards.py.
#import "common.typ": *
#show: styled

#let (side, head) = doc.margin.map(each => each * 1mm)
#let name-of(column, row) = numbering("A", row + 1) + str(column + 1)
#let drawn(svg, ..size) = image(bytes(svg), format: "svg", ..size)

// The whole board, small, under the grid of its sheets.
#let overview(board) = page(margin: (x: 14mm, top: 14mm, bottom: 18mm), footer: footer(none), {
  let (width, height) = board.size.map(each => each * 1mm)
  let (across, down) = board.step.map(each => each * 1mm)
  let scale = calc.min((paper-width - 28mm) / width, (paper-height - 125mm) / height)
  let last = board.sheets.last()
  text(size: 16pt, fill: accent, heading(board.overview.title))
  par[#strong[#calc.round(width / 1cm) × #calc.round(height / 1cm) cm, #name-of(0, 0)–#name-of(last.column, last.row).] #doc.advice]
  align(center, box(width: width * scale, height: height * scale, {
    set align(top + left)
    drawn(board.overview.svg, width: 100%, alt: board.overview.title)
    for sheet in board.sheets {
      let (x, y) = (sheet.column * across, sheet.row * down)
      let (right, bottom) = (
        if sheet.column == last.column { width } else { x + across },
        if sheet.row == last.row { height } else { y + down },
      )
      place(top + left, dx: x * scale, dy: y * scale, box(width: (right - x) * scale, height: (bottom - y) * scale, stroke: 0.6pt,
        box(fill: black, inset: 1.5pt, text(size: calc.min(9pt, across * scale / 4), fill: white, strong(name-of(sheet.column, sheet.row))))))
    }
  }))
  set text(size: 8.5pt)
  board.overview.legend.map(item => box(line-of(item))).join(h(0.9em) + " ")
})

// A ring with a cross. One on a join is cut in half on the upper sheet, and is whole again when that is in place.
#let target(x, y) = for (paint, weight) in ((white, 1.4pt), (black, 0.4pt)) {
  set place(top + left)
  place(dx: x - 1.5mm, dy: y - 1.5mm, circle(radius: 1.5mm, stroke: paint + weight))
  place(dx: x - 2.5mm, dy: y, line(length: 5mm, stroke: paint + weight))
  place(dx: x, dy: y - 2.5mm, line(length: 5mm, angle: 90deg, stroke: paint + weight))
}

#let sheet-of(board, sheet) = page(width: board.page.at(0) * 1mm, height: board.page.at(1) * 1mm, margin: 0pt, {
  let (width, height) = sheet.size.map(each => each * 1mm)
  let (across, down) = board.step.map(each => each * 1mm)
  let last = board.sheets.last()
  let (column, row) = (sheet.column, sheet.row)
  place(dx: side, dy: head, drawn(sheet.svg, width: width, height: height, alt: name-of(column, row)))
  let joins(number, most, step) = (0pt,) * int(number > 0) + (step,) * int(number < most)
  for x in joins(column, last.column, across) {
    for y in (-3.5mm, height + 0.5mm) { place(dx: side + x, dy: head + y, line(length: 3mm, angle: 90deg, stroke: 0.4pt)) }
    for y in (0.15, 0.85) { target(side + x, head + y * calc.min(height, down)) }
  }
  for y in joins(row, last.row, down) {
    for x in (-3.5mm, width + 0.5mm) { place(dx: side + x, dy: head + y, line(length: 3mm, stroke: 0.4pt)) }
    for x in (0.15, 0.85) { target(side + x * calc.min(width, across), head + y) }
  }
  let neighbours = (
    if column < last.column [→ #name-of(column + 1, row)],
    if row < last.row [↓ #name-of(column, row + 1)],
  )
  place(dx: side + 3mm, dy: head - 5mm, text(size: 8pt, box(width: 100% - 2 * side - 3mm, height: 4mm, clip: true)[
    #text(size: 11pt, strong(name-of(column, row))) #h(1em) #neighbours.join(h(0.7em)) #h(1em) #board.overview.title
  ]))
  place(bottom, dx: side + 3mm, dy: -head + 5.5mm, block(width: 100% - 2 * side - 6mm,
    footer[50 mm #box(width: 50mm, height: 1.2mm, stroke: (top: none, rest: 0.4pt))]))
})

#for board in doc.boards {
  overview(board)
  for sheet in board.sheets { sheet-of(board, sheet) }
}
