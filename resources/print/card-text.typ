// Fits a face's text to its card. `card-faces.typ` draws the result.
#import "theme.typ": *
#import "blocks.typ": *

// From `largest` down to the smallest that is allowed on a card.
#let sizes-from(largest) = range(int(2 * largest), int(2 * job.smallestText) - 1, step: -1).map(halves => halves * 0.5pt)
#let smallest = job.smallestText * 1pt

// An area is a space for blocks, and how text is set in it.
#let area-in(room, look) = (width: room.width, height: room.height, leading: 0.45em, font: look.font, isKnown: look.isKnown)
#let design-area(design, look) = area-in((width: design.box.width * 1pt, height: design.box.height * 1pt), look) + (leading: 0.32em)

#let column(area, size, body) = block(width: area.width, {
  set text(size: size, font: area.font)
  set par(leading: area.leading, spacing: 0.75em)
  body
})

#let zoom-of(figure, area) = calc.min(1, area.width.pt() / figure.width)

// Figures are drawn for white paper.
#let figure-on(figure, area, tones) = {
  let (body, zoom) = (drawn(figure), zoom-of(figure, area))
  if zoom < 1 { body = scale(zoom * 100%, reflow: true, body) }
  if tones.isDark { block(fill: white, outset: 2pt, radius: 2pt, body) } else { body }
}

// The labels of a row of stats must not run into each other.
#let stats-size(it, area, size) = calc.min(size, area.width / it.items.len() / 4.4)

#let body-of(parts, area, size, tones) = column(area, size, for it in parts {
  if it.type == "paragraph" { block(width: 100%, wording(it, tones: tones)) }
  else if it.type == "stats" { text(size: stats-size(it, area, size), stats(it, tones.accent, tones: tones)) }
  else if it.type == "figure" { align(center, figure-on(it.figure, area, tones)) }
  else { blocks((it,), colour: tones.accent) }
})

// Measuring a real paragraph, image or `place` makes Typst lay out every page twice.
#let placeholder(it, area, size) = if it.type == "paragraph" {
  // All single lines have the same height, and Typst measures identical content only once.
  block(if not area.isKnown or it.ems * size > area.width { wording(it, blank: true) } else if it.hasIcon { inline-icon(none) + "X" } else { "X" })
} else if it.type == "stats" { block(height: stats-height.em * stats-size(it, area, size)) } else if it.type == "figure" {
  block(height: it.figure.height * zoom-of(it.figure, area) * 1pt)
} else { blocks((it,)) }

#let measured(body, area, size) = measure(column(area, size, body)).height
#let spare-height(parts, area, size) = area.height - measured(for it in parts { placeholder(it, area, size) }, area, size)

#let holds-word(face, area, size) = (area.isKnown and face.ems.word * size <= area.width) or (
  measure(text(size: size, font: area.font, face.longestWord)).width <= area.width
)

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
#let continued(face, look, tones) = {
  let whole = area-in(look.body, look)
  let area = if "design" in face { design-area(face.design, look) } else { whole }
  let (pages, kept, waiting) = ((), (), face.blocks)
  let overflows = not holds-word(face, whole, smallest)
  while waiting.len() > 0 {
    let part = waiting.remove(0)
    let fits(last) = spare-height(kept + (last,), area, smallest) >= 0pt
    if fits(part) { kept.push(part); continue }
    let halves = if part.type == "paragraph" { split-paragraph(part, fits) }
    if halves != none { kept.push(halves.first()); waiting.insert(0, halves.last()) }
    else if kept.len() == 0 { kept.push(part); overflows = true }
    else { waiting.insert(0, part) }
    pages.push(body-of(kept, area, smallest, tones))
    (kept, area) = ((), whole)
  }
  if kept.len() > 0 { pages.push(body-of(kept, area, smallest, tones)) }
  pages.enumerate().map(((index, body)) => face + if index > 0 { (design: none) } + (
    kicker: if pages.len() > 1 { str(index + 1) + " of " + str(pages.len()) + " · " } + face.kicker,
    ems: face.ems + (kicker: calc.inf),
    body: body + if overflows { warn(face.name, "outside") },
    room: look.body,
    art: none,
  ))
}

// The one layout of every card: the text shrinks, then the picture gives way, then the text continues.
// Each face comes back with its `body`, the `room` that this is in, and the box of its `art`.
#let laid-out(face, look, tones) = {
  let (parts, room) = (face.blocks, look.body)
  let whole = area-in(room, look)
  let done(body, room, art) = (face + (blocks: none, body: body, room: room, art: art),)
  // The largest of `sizes` that leaves `least` of the area, and what it leaves.
  let fit(area, sizes, least) = for size in sizes {
    let spare = spare-height(parts, area, size)
    if spare >= least and holds-word(face, area, size) { return (body: body-of(parts, area, size, tones), spare: spare) }
  }
  if "design" in face {
    let found = if parts.len() == 0 { (body: none) } else { fit(design-area(face.design, look), sizes-from(face.design.size), 0pt) }
    return if found == none { continued(face, look, tones) } else { done(found.body, room, none) }
  }
  if parts.len() == 1 and parts.first().type == "figure" {
    return done(figure-on(parts.first().figure, whole, tones), room, none)
  }
  if "icon" in face and look.art != "none" {
    let sizes = sizes-from(look.textSize)
    let large = if parts.all(part => part.type == "paragraph") { ((look.textSize + 2) * 1pt,) } else { () }
    if look.split != none {
      let area = area-in(look.split.text, look)
      let found = fit(area, large, area.height * 0.2)
      if found == none { found = fit(area, sizes, 0pt) }
      if found != none { return done(found.body, look.split.text, look.split.art) }
    } else {
      let found = fit(whole, large, room.height * 0.57)
      if found == none { found = fit(whole, sizes, room.height * 0.25) }
      if found == none { found = fit(whole, (smallest,), 30pt) }
      if found != none {
        let taken = calc.floor(calc.min(found.spare, room.height * if look.art == "full_bleed" { 1 } else { 0.7 }).pt()) * 1pt
        return done(found.body, room + (y: room.y + taken, height: room.height - taken), room + (height: taken - 5pt))
      }
    }
  }
  let found = fit(whole, sizes-from(look.textSize + 1), 0pt)
  if found == none { continued(face, look, tones) } else { done(found.body, room, none) }
}
