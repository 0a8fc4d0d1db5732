#import "theme.typ": *

#let inline-icon(name, colour: ink) = box(
  baseline: 0.2em,
  height: 0.85em,
  width: 1.2em,
  inset: (top: -0.25em, bottom: -0.05em),
  if name != none { icon(name, 1.15em, colour: colour) },
)

// `blank` leaves a gap for each icon.
#let rich(spans, blank: false, colour: ink) = if type(spans) == str { spans } else {
  for span in spans {
    if span == "\u{2028}" { linebreak() } else if type(span) == str { span } else if "strong" in span { text(weight: 700, span.strong) } else {
      inline-icon(if not blank { span.icon }, colour: colour)
    }
  }
}

#let eyebrow(words, size: 0.72em, colour: muted) = text(size: size, weight: 700, tracking: 0.06em, fill: colour, upper(words))

#let wording(it, blank: false, tones: usual-tones) = {
  let lead = it.at("lead", default: none)
  let opening = if type(lead) == str [#text(weight: 700, lead) ] else if lead != none [#rich(lead, blank: blank, colour: tones.ink) ]
  set text(dir: rtl) if lead == none and it.text.starts-with(right-to-left)
  if it.at("flavour", default: false) { text(style: "italic", fill: tones.muted, it.text) } else { opening + it.text }
}

#let stats-height = 3.05em

#let stat(item, is-first, count, tones) = block(
  width: 100% / count,
  height: stats-height,
  inset: (bottom: 0.45em),
  stroke: if not is-first { (left: 0.4pt + tones.rule) },
  align(center + bottom, text(size: 1.5em, weight: 700, item.value) + linebreak() + eyebrow(item.label, colour: tones.muted)),
)

#let stats(it, colour, tones: usual-tones) = block(width: 100%, height: stats-height, breakable: false, fill: wash(colour, 10%, paper: tones.paper), stroke: (y: 0.6pt + colour), {
  set par(leading: 0.42em)
  stack(dir: ltr, ..for (index, item) in it.items.enumerate() { (stat(item, index == 0, it.items.len(), tones),) })
})

#let track(it, colour) = par(leading: 3pt, {
  box(baseline: -5pt, inset: (right: 5pt), eyebrow(it.label, size: 0.85em))
  for number in range(it.count, 0, step: -1) {
    let marked = number in it.marks
    box(
      width: 17pt,
      height: 17pt,
      radius: if marked { 50% } else { 2pt },
      stroke: if marked { 1.5pt + colour } else { 0.6pt + muted },
      align(center + horizon, text(size: 8pt, fill: muted, str(number))),
    )
    h(3pt, weak: true)
    sym.zws
  }
})

#let fields(it) = grid(
  columns: (auto, 1fr),
  column-gutter: 6pt,
  align: bottom,
  inset: (top: 7pt, bottom: 3pt),
  stroke: (x, y) => if x == 1 { (bottom: 0.5pt + rule) },
  ..it.items.map(item => (eyebrow(item.label, size: 0.8em), if item.value == "" { hide("X") } else { rich(item.value) })).flatten(),
)

#let tabulated(it, colour) = text(size: 0.9em, table(
  columns: it.widths.map(width => if width == 0 { auto } else { width * 1fr }),
  stroke: (x, y) => (bottom: if y == 0 { 0.8pt + colour } else { 0.3pt + rule }),
  fill: (x, y) => if y == 0 { wash(colour, 12%) },
  inset: (x: 4pt, y: 4.2pt),
  table.header(..it.head.map(title => eyebrow(title, size: 0.8em, colour: ink))),
  ..it.rows.map(row => row.map(cell => table.cell(breakable: false, rich(cell)))).flatten(),
))

#let medallion(name, size, colour) = box(width: size, height: size, {
  place(circle(radius: size / 2, fill: wash(colour, 14%), stroke: 1.2pt + colour))
  place(center + horizon, circle(radius: size * 0.45, stroke: 0.4pt + colour))
  place(center + horizon, icon(name, size * if name in job.pictures { 0.88 } else { 0.62 }, colour: colour.darken(25%)))
})

#let banner(it) = block(sticky: true, above: 1.8em, below: 1em, grid(
  columns: (auto, 1fr),
  column-gutter: 12pt,
  align: horizon,
  medallion(it.icon, 58pt, rgb(it.colour)),
  {
    eyebrow(it.kicker, size: 8pt, colour: rgb(it.colour))
    block(above: 6pt, below: 6pt, if it.name == "" { v(16pt); line(length: 100%, stroke: 0.6pt + muted) } else { lettered(it.name, 19, "title", ink) })
    text(style: "italic", fill: muted, it.text)
  },
))

// On one page, unless it is too long for any.
#let kept(body, ..style) = context block(
  width: 100%,
  breakable: measure(body, width: (job.textWidth - 20) * 1pt).height > 560pt,
  ..style,
  body,
)

#let blocks(all, colour: brass) = for it in all {
  if it.type == "paragraph" { par(wording(it)) }
  else if it.type == "heading" {
    block(sticky: true, above: 1.5em, below: 0.7em, text(font: title-font, weight: 700, size: 1.15em, fill: colour, it.text))
  }
  else if it.type == "steps" { enum(tight: false, spacing: 0.7em, numbering: n => text(weight: 700, fill: colour)[#n.], ..it.items.map(rich)) }
  else if it.type == "table" { tabulated(it, colour) }
  else if it.type == "stats" { stats(it, colour) }
  else if it.type == "track" { track(it, colour) }
  else if it.type == "fields" { fields(it) }
  else if it.type == "figure" { align(center, drawn(it.figure)) }
  else if it.type == "banner" { banner(it) }
  else if it.type == "columns" {
    block(above: 1.1em, grid(columns: (1fr,) * it.columns.len(), column-gutter: 18pt, ..it.columns.map(column => blocks(column, colour: colour))))
  }
  else if it.type == "together" { kept(blocks(it.blocks, colour: colour), above: 1.8em) }
  else if it.type == "aside" {
    kept(inset: 10pt, radius: 4pt, above: 1.2em, fill: wash(colour, 7%), stroke: 0.5pt + colour, {
      block(eyebrow(it.title, size: 0.85em, colour: colour))
      text(size: 0.92em, blocks(it.blocks, colour: colour))
    })
  }
  else { panic("There is no block of the type " + it.type) }
}
