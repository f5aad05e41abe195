// One page for each PNG: a tile, a sheet of tiles, or a drawing.
#import "common.typ": *
#import "faces.typ": back, front
#show: styled
#set par(leading: 0.38em, spacing: 0.5em)

#for picture in doc.pictures {
  let (width, height) = picture.size.map(side => side * 1mm)
  page(width: width, height: height, margin: 0pt, {
    if picture.svg != "" { image(bytes(picture.svg), format: "svg", width: width, height: height) }
    for placed in picture.tiles {
      let (width, height) = placed.tile.size.map(side => side * 1mm)
      place(top + left, dx: placed.x * 1mm, dy: placed.y * 1mm, block(width: width, height: height,
        (if picture.is_back { back } else { front })(placed.tile, width, height)))
    }
  })
}
