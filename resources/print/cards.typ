#import "theme.typ": *
#import "card-text.typ": laid-out
#import "card-faces.typ": grown, plain-back, shown

#let in-points(box) = (x: box.x * 1pt, y: box.y * 1pt, width: box.width * 1pt, height: box.height * 1pt)

#let looks = json(bytes(sys.inputs.looks)).map(it => {
  let look = it.look
  for key in ("trim", "bled", "title", "kicker", "body") { look.at(key) = in-points(look.at(key)) }
  for key in ("margin", "border", "corners") { look.at(key) *= 1pt }
  if look.split != none { look.split = (art: in-points(look.split.art), text: in-points(look.split.text)) }
  it + (look: look + (opacity: look.opacity * 1%, align: if look.align == "center" { center } else { left }))
})

// A style's colours, filled in from the card's own.
#let tones-of(colours, hex) = {
  let given(key, usual) = if key in colours { rgb(colours.at(key)) } else { usual }
  let (own, paper, ink) = (rgb(hex), rgb(colours.paper), rgb(colours.ink))
  let accent = given("accent", if colours.isDark { own.lighten(50%) } else { own })
  let on-band = if luma(accent).components().first() > 62% { black } else { white }
  (
    own: own,
    paper: paper,
    ink: ink,
    accent: accent,
    isDark: colours.isDark,
    muted: wash(ink, 74%, paper: paper, always: true),
    rule: wash(ink, 35%, paper: paper, always: true),
    border: given("border", wash(accent, 26%, paper: paper)),
    title: given("title", if colours.hasBand { on-band } else { ink }),
    kicker: if colours.hasBand { given("title", on-band) } else { accent },
  )
}

// The cards of a deck as they are cut out. `back` is none unless both sides are printed.
#let cards-of(deck, bleed) = for card in deck.cards {
  let (look, colours, grid) = looks.at(card.style)
  let (name, tones, focus) = (card.front.name, tones-of(colours, card.colour), card.at("focus", default: none))
  let fronts = laid-out(card.front, look, tones)
  // A back without text is decoration, which one-sided printing leaves out.
  let backs = if "back" in card and (options.duplex or card.back.blocks.len() > 0) { laid-out(card.back, look, tones) } else { () }
  let note = if fronts.len() > 1 or backs.len() > 1 { warn(name, "continued") }
  let own-back = if options.duplex and backs.len() > 0 { shown(backs.remove(0), look, tones, focus, bleed) }
  let of = card.at("deck", default: (name: deck.deck, icon: deck.icon))
  let copies = card.at("copies", default: 1)
  for face in fronts + backs {
    let back = if own-back != none { own-back } else if options.duplex {
      plain-back(of.name, of.icon, look, tones-of(colours, of.at("colour", default: card.colour)), bleed)
    }
    let front = shown(face, look, tones, focus, bleed) + note
    ((name: name, front: front, back: back, hasOwnBack: own-back != none, copies: copies, grid: grid, trim: look.trim),)
    // Text that continues is printed once, however many copies the card has.
    (note, own-back, copies) = (none, none, 1)
  }
}

#let with-copies(cards) = for card in cards { (card,) * card.copies }

// One picture for every sheet, which is far quicker than lines. In the bleed, white sets them off.
#let crop-marks(grid) = {
  let lines = grid.cropMarks.map(path => "<path d='" + path + "'/>").join()
  let head = "<svg xmlns='http://www.w3.org/2000/svg' fill='none' viewBox='0 0 " + repr(job.page.width) + " " + repr(job.page.height) + "'>"
  let halo = if grid.bleed > 0 { "<g stroke='#fff' stroke-width='1.8'>" + lines + "</g>" }
  place(image(bytes(head + halo + "<g stroke='#000' stroke-width='0.35'>" + lines + "</g></svg>"), format: "svg", width: 100%, height: 100%))
}

#let grids = json(bytes(sys.inputs.grids))
#let at((x, y), body) = place(top + left, dx: x * 1pt, dy: y * 1pt, body)

// Each size of card has sheets of its own.
#let card-pages(deck, opening) = context {
  let (all, opening) = (with-copies(cards-of(deck, grids.first().bleed * 1pt)), opening)
  for (number, grid) in grids.enumerate() {
    let marks = crop-marks(grid)
    for cards in all.filter(card => card.grid == number).chunks(grid.slots.len()) {
      let placed = cards.zip(grid.slots)
      page(margin: 0pt, {
        opening
        for (card, slot) in placed { at(slot.front, card.front) }
        marks
      })
      opening = none
      if options.duplex { page(margin: 0pt, for (card, slot) in placed { at(slot.back, card.back) }) }
    }
  }
}

// A page that is one side of a card. For a shop, a landscape card is turned upright.
#let side-page(card, side, note) = {
  let (width, height) = grown(card.trim, job.bleed * 1pt)
  let body = card.at(side)
  if job.upright and width > height {
    (width, height) = (height, width)
    body = rotate(if side == "front" { 90deg } else { -90deg }, reflow: true, body)
  }
  page(width: width, height: height, margin: 0pt, note + at((job.bleed, job.bleed), body))
}

#let single-cards(deck) = context for card in cards-of(deck, job.bleed * 1pt) {
  let size = (width: card.trim.width.pt(), height: card.trim.height.pt())
  side-page(card, "front", [#metadata((name: card.name, copies: card.copies, hasOwnBack: card.hasOwnBack, size: size))<single>])
  if card.back != none { side-page(card, "back", none) }
}

#let shop-pages(deck) = context for card in with-copies(cards-of(deck, job.bleed * 1pt)) {
  side-page(card, "back", none)
  side-page(card, "front", none)
}
