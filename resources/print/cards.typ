#import "theme.typ": *
#import "blocks.typ": *

#let card-width = job.card.width * 1pt
#let card-height = job.card.height * 1pt
#let room = (width: job.body.width * 1pt, height: job.body.height * 1pt)
#let side = (card-width - room.width) / 2
#let body-top = card-height - room.height - 13pt
#let least-art = 48pt

// From `largest` down to the smallest that is allowed on a card.
#let sizes-from(largest) = range(int(2 * largest), int(2 * job.smallestText) - 1, step: -1).map(halves => halves * 0.5pt)
#let smallest = job.smallestText * 1pt

// An area is the space for a face's blocks: the standard one, or the box of a game's own design.
#let standard-area = room + (leading: 0.45em)
#let area-of(face) = if "design" not in face { standard-area } else {
  (width: face.design.box.width * 1pt, height: face.design.box.height * 1pt, leading: 0.32em)
}

#let column(area, size, body) = block(width: area.width, {
  set text(size: size)
  set par(leading: area.leading, spacing: 0.75em)
  body
})

#let body-of(parts, area, size, colour) = column(area, size, for it in parts {
  if it.type == "paragraph" { block(width: 100%, wording(it)) } else if it.type == "stats" { stats(it, colour) } else { blocks((it,), colour: colour) }
})

// Measuring a real paragraph, image or `place` makes Typst lay out every page twice.
#let placeholder(it, width, size) = if it.type == "paragraph" {
  // All single lines have the same height, and Typst measures identical content only once.
  block(if it.ems * size > width { wording(it, blank: true) } else if it.hasIcon { inline-icon(none) + "X" } else { "X" })
} else if it.type == "stats" { block(height: stats-height) } else if it.type == "figure" { block(height: it.figure.height * 1pt) } else { blocks((it,)) }

#let measured(body, area, size) = measure(column(area, size, body)).height
#let spare-height(parts, area, size) = area.height - measured(for it in parts { placeholder(it, area.width, size) }, area, size)

// The longest start of a paragraph that `fits`, and the rest.
#let split-paragraph(part, fits) = {
  let letters = part.text.clusters()
  let start(count) = part + (text: letters.slice(0, count).join() + "…")
  let (low, high) = (0, letters.len())
  while high - low > 1 {
    let middle = calc.quo(low + high, 2)
    if fits(start(middle)) { low = middle } else { high = middle }
  }
  let gap = letters.slice(0, low).rev().position(letter => letter in (" ", "\u{200b}"))
  if gap == none { return none }
  let direction = if part.text.starts-with(right-to-left) { right-to-left }
  (start(low - gap - 1), part + (lead: none, text: direction + letters.slice(low - gap).join()))
}

// A face that is too long at the smallest size, over several cards. Only the first has its design.
#let continued(face, colour) = {
  let (pages, kept, waiting, area) = ((), (), face.blocks, area-of(face))
  while waiting.len() > 0 {
    let part = waiting.remove(0)
    let fits(last) = spare-height(kept + (last,), area, smallest) >= 0pt
    if fits(part) { kept.push(part); continue }
    let halves = if part.type == "paragraph" { split-paragraph(part, fits) }
    if halves != none { kept.push(halves.first()); waiting.insert(0, halves.last()) }
    else if kept.len() == 0 { kept.push(part) }
    else { waiting.insert(0, part) }
    pages.push(body-of(kept, area, smallest, colour))
    (kept, area) = ((), standard-area)
  }
  if kept.len() > 0 { pages.push(body-of(kept, area, smallest, colour)) }
  pages.enumerate().map(((index, body)) => face + if index > 0 { (design: none) } + (
    kicker: str(index + 1) + " of " + str(pages.len()) + " · " + face.kicker,
    ems: face.ems + (kicker: calc.inf),
    body: body,
    art: 0pt,
  ))
}

// The one layout of every card: the text shrinks, then the picture gives way, then the text continues.
#let laid-out(face, colour) = {
  let (parts, area) = (face.blocks, area-of(face))
  if parts.len() == 0 and "design" in face { return (face + (body: none),) }
  if parts.len() == 1 and parts.first().type == "figure" {
    return (face + (blocks: none, body: drawn(parts.first().figure), art: 0pt),)
  }
  let pictured = "icon" in face and "design" not in face
  if pictured and parts.all(part => part.type == "paragraph") {
    let spare = spare-height(parts, area, 10.5pt)
    if spare >= 110pt { return (face + (body: body-of(parts, area, 10.5pt, colour), art: calc.min(spare, 140pt)),) }
  }
  for size in sizes-from(if "design" in face { face.design.size } else if pictured { 8.5 } else { 9.5 }) {
    let spare = spare-height(parts, area, size)
    if spare >= if pictured and size != smallest { least-art } else { 0pt } {
      return (face + (body: body-of(parts, area, size, colour), art: if pictured and spare > 30pt { calc.min(spare, 132pt) } else { 0pt }),)
    }
  }
  continued(face, colour)
}

// Typst never reuses a layout that holds `place`, so what cards share is made of these.
#let layer(x, y, body) = block(width: card-width, height: 0pt, spacing: 0pt, move(dx: x, dy: y, body))

#let frame(colour, bleed) = {
  layer(-bleed, -bleed, rect(
    width: card-width + 2 * bleed,
    height: card-height + 2 * bleed,
    fill: wash(colour, 26%),
    stroke: if bleed == 0pt { 0.25pt + muted },
  ))
  layer(7pt, 7pt, rect(width: card-width - 14pt, height: card-height - 14pt, radius: 6pt, fill: white, stroke: 1pt + colour))
}

#let rays(colour, width, height) = if not saving {
  let corner(turn, x) = curve.line((
    width / 2 + x * calc.cos(turn) + 200pt * calc.sin(turn),
    height / 2 + x * calc.sin(turn) - 200pt * calc.cos(turn),
  ))
  let ray(index) = (curve.move((width / 2, height / 2)), corner(index * 24deg, -22pt), corner(index * 24deg, 22pt))
  block(width: width, height: height, clip: true, fill: wash(colour, 8%), curve(fill: wash(colour, 16%), ..range(15).map(ray).flatten()))
}

#let art-of(name, height, colour) = if name in job.pictures {
  place(dx: side, dy: body-top, image(job.pictures.at(name), width: room.width, height: height, fit: "contain"))
} else {
  place(dx: side, dy: body-top, rays(colour, room.width, height))
  place(center, dy: body-top + height * 0.07, icon(name, height * 0.86, colour: if saving { colour.lighten(60%) } else { colour.darken(30%) }))
}

#let title-line(words, ems, y, width, height, size, font, colour) = if ems * size * 1pt <= width {
  place(horizon, dx: side, dy: y + (height - card-height) / 2, lettered(words, size, font, colour))
} else {
  place(dx: side, dy: y, block(width: width, height: height, align(horizon, fitted(words, width, height, size, font, colour))))
}

// The parts of a face are functions, so that Typst makes those that cards share only once.
#let ruled-frame(colour, bleed, badge-label) = place({
  frame(colour, bleed)
  layer(side, body-top - 3pt, line(length: room.width, stroke: 0.6pt + colour))
  if badge-label != none {
    let x = side + room.width - 27pt
    layer(x, 11.5pt, circle(radius: 13.5pt, fill: wash(colour, 14%), stroke: 1pt + colour))
    layer(x + 13.5pt - card-width / 2, 29pt, block(width: card-width, align(center, lettered(badge-label, 6, "bold", muted))))
  }
})

#let badge-value(words) = place(center, dx: room.width / 2 - 13.5pt, dy: 17pt, lettered(words, if words.len() > 3 { 9 } else { 13 }, "bold", ink))

#let standard-face(face, colour, bleed) = {
  let badge = face.at("badge", default: none)
  let width = room.width - if badge == none { 0pt } else { 30pt }
  ruled-frame(colour, bleed, if badge != none { badge.label })
  title-line(face.name, face.ems.name, 11pt, width, 19pt, 11.5, "title", ink)
  title-line(face.kicker, face.ems.kicker, 31pt, width, 9pt, 7.5, "bold", colour)
  if badge != none { badge-value(badge.value) }
  if face.art > 0pt { art-of(face.icon, calc.floor(face.art.pt() - 5) * 1pt, colour) }
  place(dx: side, dy: body-top + face.art, face.body)
}

#let designed-face(design, body, colour, bleed) = {
  if bleed > 0pt and not saving {
    place(dx: -bleed, dy: -bleed, rect(width: card-width + 2 * bleed, height: card-height + 2 * bleed, fill: colour))
  }
  place(drawn(design.figure))
  let (x, y, height) = design.box
  place(dx: x * 1pt, dy: y * 1pt, block(height: height * 1pt, align(center + horizon, body)))
}

#let shown(face, colour, bleed) = block(width: card-width, height: card-height, {
  let design = face.at("design", default: none)
  if design == none { standard-face(face, colour, bleed) } else { designed-face(design, face.body, colour, bleed) }
})

#let plain-back(name, emblem, colour, bleed) = block(width: card-width, height: card-height, {
  place(frame(colour, bleed))
  place(dx: side, dy: side, rays(colour, room.width, card-height - 2 * side))
  place(center + horizon, medallion(emblem, 92pt, colour))
  place(center + horizon, dy: -76pt, lettered(job.title, 15, "title", colour))
  place(center + horizon, dy: 76pt, lettered(name, 11, "title", colour))
})

// The cards of a deck as they are cut out: each has a name, a front, and perhaps a back.
#let cards-of(deck, bleed, two-sided) = for card in deck.cards {
  let (name, colour) = (card.front.name, rgb(card.colour))
  let fronts = laid-out(card.front, colour)
  // A back without text is decoration, which one-sided printing leaves out.
  let backs = if "back" in card and (two-sided or card.back.blocks.len() > 0) { laid-out(card.back, colour) } else { () }
  let note = if fronts.len() > 1 or backs.len() > 1 { warn(name, "continued") }
  let back = if two-sided and backs.len() > 0 { shown(backs.remove(0), colour, bleed) }
  // Text that continues is printed once, however many copies the card has.
  let copies = if job.singles { 1 } else { card.at("copies", default: 1) }
  for face in fronts + backs {
    ((name: name, front: shown(face, colour, bleed) + note, back: back, colour: colour),) * copies
    (note, back, copies) = (none, none, 1)
  }
}

// One picture for every sheet, which is far quicker than lines.
#let crop-marks = {
  let paths = job.grid.cropMarks.map(path => "<path d='" + path + "'/>")
  let head = "<svg xmlns='http://www.w3.org/2000/svg' stroke='#000' stroke-width='0.35' fill='none' viewBox='0 0 " + repr(job.page.width) + " " + repr(job.page.height) + "'>"
  place(image(bytes(head + paths.join() + "</svg>"), format: "svg", width: 100%, height: 100%))
}

#let at((x, y), body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)

#let card-pages(deck, opening) = context {
  let bleed = job.grid.bleed * 1pt
  for (number, cards) in cards-of(deck, bleed, options.duplex).chunks(job.grid.slots.len()).enumerate() {
    let placed = cards.zip(job.grid.slots)
    page(margin: 0pt, {
      if number == 0 { opening }
      for (card, slot) in placed { at(slot.front, card.front) }
      crop-marks
    })
    if options.duplex {
      page(margin: 0pt, for (card, slot) in placed {
        at(slot.back, if card.back == none { plain-back(deck.deck, deck.icon, card.colour, bleed) } else { card.back })
      })
    }
  }
}
