#import "theme.typ": *
#import "blocks.typ": *
#import "cards.typ": card-pages, shop-pages, single-cards

#set document(title: job.name)
#set text(font: body-font, size: 10.5pt, fill: ink, number-type: "lining", ligatures: false, hyphenate: false)
#set par(leading: 0.55em, spacing: 0.9em)
#set page(width: job.page.width * 1pt, height: job.page.height * 1pt)
// Headings only make the bookmarks.
#show heading: none

#let bookmark(name, level) = place(heading(level: level, name))
#let margin = (x: (job.page.width - job.textWidth) / 2 * 1pt, top: 40pt, bottom: 48pt)
#let footer(name, number) = text(size: 8pt, fill: muted, grid(columns: (1fr, auto), name, number))

// Where sheets are printed on both sides, what is cut out must have a sheet to itself.
#let fresh-sheet = if job.whole and options.duplex { pagebreak(weak: true, to: "odd") }

#let book(it, opening, key) = {
  let mark(index) = label(key + "-" + str(index))
  page(margin: margin, {
    opening
    [#metadata(none)#label(key)]
    place(rect(width: 100%, height: 100%, radius: 8pt, stroke: 1.2pt + brass, fill: wash(brass, 5%)))
    place(center + horizon, rect(width: 100% - 10pt, height: 100% - 10pt, radius: 5pt, stroke: 0.4pt + brass))
    pad(x: 70pt, top: 46pt, {
      align(center, {
        eyebrow(job.title, size: 12pt, colour: brass)
        block(above: 18pt, below: 22pt, medallion(it.icon, 130pt, brass))
        block(height: 44pt, width: 100%, align(horizon, fitted(it.name, 360pt, 44pt, 32, "title", ink)))
        block(below: 24pt, text(size: 12pt, style: "italic", fill: muted, it.subtitle))
      })
      block(lettered("Contents", 13, "title", brass))
      context for (index, chapter) in it.chapters.enumerate() {
        let place = locate(mark(index))
        block(spacing: 8pt, link(place, text(size: 11.5pt)[
          #rich(((icon: chapter.icon),)) #chapter.name #box(width: 1fr, repeat(text(fill: rule)[.], gap: 3pt)) #(place.page() - locate(label(key)).page() + 1)
        ]))
      }
    })
  })
  let number = context here().page() - locate(label(key)).page() + 1
  page(margin: margin, footer: footer(it.name, number), for (index, chapter) in it.chapters.enumerate() {
    block(sticky: true, breakable: false, above: 30pt, below: 12pt, width: 100%, inset: (bottom: 8pt), stroke: (bottom: 1pt + brass), {
      bookmark(chapter.name, 2)
      [#metadata(none)#mark(index)]
      grid(columns: (auto, 1fr), column-gutter: 10pt, align: horizon, medallion(chapter.icon, 38pt, brass), {
        block(below: 6pt, lettered(chapter.name, 19, "title", ink))
        text(style: "italic", fill: muted, chapter.lead)
      })
    })
    blocks(chapter.blocks)
  })
}

#let section-pages(it, opening, key) = {
  let named = opening + if it.type in ("cutouts", "sheet") { bookmark(it.name, 2) }
  fresh-sheet
  if "cards" in it { card-pages(it, opening) }
  else if it.type == "book" { book(it, opening, key) }
  else if it.type == "sheet" {
    let compact = it.at("compact", default: false)
    page(margin: margin, columns: if compact { 2 } else { 1 }, footer: footer(it.name, job.title), text(size: if compact { 8.4pt } else { 10pt }, named + blocks(it.blocks)))
  } else {
    for (index, figure) in it.pages.enumerate() {
      if not it.at("twoSided", default: false) { fresh-sheet }
      page(margin: 0pt, if index == 0 { named } + place(center + horizon, drawn(figure)))
    }
  }
}

// One page for each side of a card, and for each token and tile.
#let singles(it) = if "cards" in it { single-cards(it) } else if it.type == "cutouts" {
  for piece in it.pieces { page(width: auto, height: auto, margin: 0pt, drawn(piece.figure)) }
}

#for component in json(bytes(sys.inputs.components)) {
  for (index, it) in component.sections.enumerate() {
    if job.singles { singles(it) } else if job.upright { shop-pages(it) } else {
      section-pages(it, if index == 0 { bookmark(component.name, 1) }, component.id + "-" + str(index))
    }
  }
}
