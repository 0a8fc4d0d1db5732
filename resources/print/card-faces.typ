// Draws the sides of cards. A `look` is a card style, as `electron/print/card-look.ts` gives it.
#import "theme.typ": *
#import "blocks.typ": medallion

#let grown(box, by) = (x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by)
#let at(box, body) = place(top + left, dx: box.x, dy: box.y, body)

// Typst never reuses a layout that holds `place`, so what cards share is made of these.
#let layer(box, body) = block(width: box.width, height: 0pt, spacing: 0pt, move(dx: box.x, dy: box.y, body))
#let patch(box, ..style) = layer(box, rect(width: box.width, height: box.height, ..style))

// Shows what lies inside `window` of a body that fills `box`.
#let through(window, box, body) = at(window, block(width: window.width, height: window.height, clip: true, place(
  top + left,
  dx: box.x - window.x,
  dy: box.y - window.y,
  block(width: box.width, height: box.height, body),
)))

#let stretched(picture) = image(job.pictures.at(picture), width: 100%, height: 100%, fit: "stretch")

#let warn-if-coarse(name, pixel) = if 1in / pixel < job.leastDpi { warn(name, "coarse", dpi: calc.floor(1in / pixel)) }

// The box of a picture that covers `box`, with its `focus` as near to the middle of `aim` as can be.
#let covering(picture, box, focus: (50, 50), aim: none) = {
  let (size, aim) = (job.sizes.at(picture), if aim == none { box } else { aim })
  let pixel = calc.max(box.width / size.width, box.height / size.height)
  let (width, height) = (size.width * pixel, size.height * pixel)
  let held(wanted, least, most) = calc.min(most, calc.max(least, wanted))
  (
    x: held(aim.x + aim.width / 2 - width * focus.first() / 100, box.x + box.width - width, box.x),
    y: held(aim.y + aim.height / 2 - height * focus.last() / 100, box.y + box.height - height, box.y),
    width: width,
    height: height,
    pixel: pixel,
  )
}

// A frame or a back. One that was made without bleed is mirrored into it.
#let card-picture(it, look, bleed) = {
  let (trim, window, body) = (look.trim, grown(look.trim, bleed), stretched(it.picture))
  if it.hasBleed { return through(window, covering(it.picture, look.bled), body) }
  let box = covering(it.picture, trim)
  if bleed > 0pt {
    // The strips lie a little under the card, so that no seam shows.
    let strip = bleed + 0.5pt
    for side in (-1, 1) {
      let y = if side < 0 { -bleed } else { trim.height - 0.5pt }
      through(window + (y: y, height: strip), window + (y: box.y + side * (box.height - 0.5pt), height: box.height), scale(y: -100%, body))
      let x = if side < 0 { -bleed } else { trim.width - 0.5pt }
      through(trim + (x: x, width: strip), box + (x: box.x + side * (box.width - 0.5pt)), scale(x: -100%, body))
    }
  }
  through(trim, box, body)
}

#let rays(box, centre, ground, beam) = if not saving {
  let (x, y) = (centre.x + centre.width / 2 - box.x, centre.y + centre.height / 2 - box.y)
  let corner(turn, aside) = curve.line((x + aside * calc.cos(turn) + 400pt * calc.sin(turn), y + aside * calc.sin(turn) - 400pt * calc.cos(turn)))
  let ray(index) = (curve.move((x, y)), corner(index * 24deg, -44pt), corner(index * 24deg, 44pt))
  at(box, block(width: box.width, height: box.height, clip: true, fill: ground, curve(fill: beam, ..range(15).map(ray).flatten())))
}

#let icon-in(box, name, colour) = {
  let size = calc.min(box.width, box.height) * 0.86
  place(top + left, dx: box.x + (box.width - size) / 2, dy: box.y + (box.height - size) / 2, icon(name, size, colour: colour))
}

// The scene's subject fills `aim`, unless the scene must be larger than that to cover `box`.
#let scene-in(window, box, aim, scene) = {
  let (figure, subject) = scene
  let (x, y) = (aim.x + aim.width / 2, aim.y + aim.height / 2)
  let (across, down) = (subject.x + subject.width / 2, subject.y + subject.height / 2)
  let unit = calc.max(
    calc.min(aim.height / subject.height, aim.width / subject.width),
    (x - box.x) / across,
    (y - box.y) / down,
    (box.x + box.width - x) / (figure.width - across),
    (box.y + box.height - y) / (figure.height - down),
  )
  let placed = (x: x - across * unit, y: y - down * unit, width: figure.width * unit, height: figure.height * unit)
  through(window, grown(placed, unit), image(bytes(figure.art), format: "svg", width: 100%, height: 100%, fit: "stretch"))
}

#let picture-in(window, box, aim, face, focus) = {
  let placed = covering(face.icon, box, focus: focus, aim: aim)
  through(window, placed, stretched(face.icon))
  warn-if-coarse(face.name, placed.pixel)
}

#let windowed-art(face, look, tones, focus) = {
  let (box, accent) = (face.art, tones.accent)
  if face.icon in job.pictures and look.art == "whole" and focus == none {
    let size = job.sizes.at(face.icon)
    at(box, image(job.pictures.at(face.icon), width: box.width, height: box.height, fit: "contain"))
    warn-if-coarse(face.name, calc.min(box.width / size.width, box.height / size.height))
  } else if face.icon in job.pictures { picture-in(box, box, box, face, if focus == none { look.focus } else { focus }) }
  else if "scene" in face { scene-in(box, box, box, face.scene) }
  else {
    rays(box, box, wash(accent, 8%, paper: tones.paper), wash(accent, 16%, paper: tones.paper))
    icon-in(box, face.icon, if saving { accent.lighten(60%) } else if tones.isDark { accent } else { accent.darken(30%) })
  }
}

#let glow(window, centre, colour) = rays(window, centre, colour.darken(28%), colour.darken(14%))

#let full-bleed-art(face, look, tones, focus, bleed) = {
  let window = grown(look.trim, bleed)
  let aim = if face.art == none { look.trim } else { face.art }
  if face.at("icon", default: "") in job.pictures { picture-in(window, look.bled, aim, face, if focus == none { look.focus } else { focus }) }
  else if "scene" in face { scene-in(window, look.bled, aim, face.scene) }
  else {
    glow(window, aim, tones.own)
    if face.art != none { icon-in(aim, face.icon, tones.own.lighten(82%)) }
  }
}

// The parts of a face are functions, so that Typst makes those that cards share only once.
#let ground(look, tones, bleed) = place({
  let isPlain = look.frame != none or look.border == 0pt
  patch(grown(look.trim, bleed), fill: if isPlain { tones.paper } else { tones.border }, stroke: if bleed == 0pt { 0.25pt + muted })
  if not isPlain { patch(grown(look.trim, -look.border), radius: look.corners, fill: tones.paper, stroke: 1pt + tones.accent) }
})

#let panel(box, look, tones) = patch(grown(box, 4pt), radius: look.corners, fill: tones.paper.transparentize(100% - look.opacity), stroke: if look.frame == none { 0.5pt + tones.accent })

#let heading-marks(look, tones, bleed, badge-label) = place({
  let (title, kicker, body) = look
  let foot = kicker.y + kicker.height
  if look.heading == "band" {
    let inner = grown(look.trim, if look.border == 0pt { bleed } else { -look.border })
    patch(inner + (height: foot + 4pt - inner.y), fill: tones.accent, radius: if look.border == 0pt { 0pt } else { (top: look.corners) })
  } else if look.art == "full_bleed" { panel(title + (y: title.y + 1pt, height: foot - title.y - 3pt), look, tones) }
  else if look.heading == "line" { layer(body + (y: foot + 2pt), line(length: body.width, stroke: 0.6pt + tones.accent)) }
  if badge-label != none {
    let box = (x: body.x + body.width - 27pt, y: title.y + 0.5pt, width: 27pt)
    layer(box, circle(radius: 13.5pt, fill: wash(tones.accent, 14%, paper: tones.paper), stroke: 1pt + tones.accent))
    layer(box + (y: box.y + 17.5pt), block(width: 27pt, align(center, lettered(badge-label, 6, "bold", tones.muted))))
  }
})

#let title-line(words, ems, box, size, font, colour, side, card-height) = if side == left and ems * size * 1pt <= box.width {
  place(horizon, dx: box.x, dy: box.y + (box.height - card-height) / 2, lettered(words, size, font, colour))
} else {
  at(box, block(width: box.width, height: box.height, align(side + horizon, fitted(words, box.width, box.height, size, font, colour))))
}

#let badge-value(words, look, colour) = place(center, dx: look.body.width / 2 - 13.5pt, dy: look.title.y + 6pt, lettered(words, if words.len() > 3 { 9 } else { 13 }, "bold", colour))

#let heading-of(face, look, tones, bleed) = {
  let badge = face.at("badge", default: none)
  heading-marks(look, tones, bleed, if badge != none { badge.label })
  let line(words, ems, box, size, font, colour) = {
    // A centred line keeps to the card's middle for as long as it has room to.
    let indent = if badge != none and look.align == center and ems * size * 1pt <= box.width - 60pt { 30pt } else { 0pt }
    let box = box + (x: box.x + indent, width: box.width - indent - if badge == none { 0pt } else { 30pt })
    title-line(words, if look.isKnown { ems } else { calc.inf }, box, size, font, colour, look.align, look.trim.height)
  }
  line(face.name, face.ems.name, look.title, look.titleSize, look.titleFont, tones.title)
  line(face.kicker, face.ems.kicker, look.kicker, 7.5, look.font, tones.kicker)
  if badge != none { badge-value(badge.value, look, tones.ink) }
}

#let styled-face(face, look, tones, focus, bleed) = {
  let frame = if look.frame != none { card-picture(look.frame, look, bleed) }
  if look.art == "full_bleed" {
    full-bleed-art(face, look, tones, focus, bleed)
    frame
    if face.room.height > 2pt { place(panel(face.room, look, tones)) }
  } else {
    ground(look, tones, bleed)
    if not look.frameOverArt { frame }
    if face.art != none { windowed-art(face, look, tones, focus) }
    if look.frameOverArt { frame }
  }
  heading-of(face, look, tones, bleed)
  // A face without art holds a list, which reads badly when centred.
  at(face.room, text(fill: tones.ink, if look.align == center and "icon" in face { align(center, face.body) } else { face.body }))
}

#let designed-face(face, look, bleed) = {
  let design = face.design
  if bleed > 0pt and not saving { place(patch(grown(look.trim, bleed), fill: rgb(design.edge))) }
  place(drawn(design.figure))
  for (picture, box) in design.figure.pictures {
    let size = job.sizes.at("picture:" + picture, default: none)
    if size != none { warn-if-coarse(face.name, box.width * 1pt / calc.min(size.width, size.height)) }
  }
  let (x, y, height) = design.box
  place(dx: x * 1pt, dy: y * 1pt, block(height: height * 1pt, align(center + horizon, face.body)))
}

#let shown(face, look, tones, focus, bleed) = block(width: look.trim.width, height: look.trim.height, {
  if face.at("design", default: none) == none { styled-face(face, look, tones, focus, bleed) } else { designed-face(face, look, bleed) }
})

#let plain-back(name, emblem, look, tones, bleed) = block(width: look.trim.width, height: look.trim.height, if look.back != none {
  place(patch(grown(look.trim, bleed), fill: tones.paper))
  card-picture(look.back, look, bleed)
} else {
  let (accent, isFull) = (tones.accent, look.art == "full_bleed")
  let inner = grown(look.trim, -calc.max(look.margin, 10pt))
  if isFull { glow(grown(look.trim, bleed), look.trim, tones.own) } else {
    ground(look + (frame: none), tones, bleed)
    rays(inner, inner, wash(accent, 8%, paper: tones.paper), wash(accent, 16%, paper: tones.paper))
  }
  let unit = calc.min(inner.width / 156, inner.height / 200)
  place(center + horizon, medallion(emblem, 92 * unit, if isFull or tones.isDark { tones.own } else { accent }))
  for (words, down, size) in ((job.title, -76, 15), (name, 76, 11)) {
    let label = fitted(words, inner.width, 36 * unit, size * unit.pt(), look.titleFont, if isFull { tones.own.lighten(88%) } else { accent })
    place(center + horizon, dy: down * unit, block(width: inner.width, label))
  }
})
