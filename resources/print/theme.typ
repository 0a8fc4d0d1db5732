// Everything that is printed arrives as JSON. None of it is ever evaluated.
#let job = json(bytes(sys.inputs.job))
// Kept apart: Typst hashes all that a closure captures, each time that it makes one.
#let icons = json(bytes(sys.inputs.icons))
#let options = job.options

#let ink = rgb("#2b2620")
#let muted = rgb("#675e52")
#let rule = rgb("#b8ad9a")
#let brass = rgb("#8a6420")
#let body-font = ("Alegreya Sans",)
#let title-font = ("Cinzel", "Alegreya Sans")
#let smallest-label = 5
// Opens every text that reads from right to left.
#let right-to-left = "\u{2067}"

#let saving = options.inkSaving
// Ink-saving leaves it white, unless it is for text or lines, which print `always`.
#let wash(colour, strength, paper: white, always: false) = if saving and not always { white } else {
  color.mix((colour, strength), (paper, 100% - strength), space: rgb)
}
#let usual-tones = (ink: ink, muted: muted, rule: rule, paper: white)

#let icon(name, size, colour: ink) = if name in job.pictures {
  box(width: size, height: size, radius: 50%, clip: true, image(job.pictures.at(name), width: size, height: size, fit: "cover"))
} else {
  let head = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512' color='" + colour.to-hex() + "'>"
  image(bytes(head + icons.at(name) + "</svg>"), format: "svg", width: size, height: size)
}

#let warn(name, problem, dpi: none) = [#metadata((name: name, problem: problem, dpi: dpi))<warning>]

// `font` is the role of a usual font, or a list of families to set in bold.
#let lettered(words, size, font, colour) = text(
  size: size * 1pt,
  font: if type(font) == array { font } else if font == "title" { title-font } else { body-font },
  weight: if font == "body" { 400 } else { 700 },
  fill: colour,
  words,
)

// Shrinks text until it fits both ways, and cuts it short only at the smallest size.
#let fitted(words, width, height, size, font, colour) = context {
  set par(leading: 0.32em * size / text.size.pt())
  let fits(words, size) = {
    let whole = lettered(words, size, font, colour)
    measure(whole).width <= width or (
      measure(whole, width: width).height <= height
        and words.split(regex("[ \u{200b}]")).all(word => measure(lettered(word, size, font, colour)).width <= width)
    )
  }
  let size = size
  while size > smallest-label and not fits(words, size) { size = calc.max(smallest-label, size * 0.92) }
  let shown = words
  let letters = words.clusters()
  while letters.len() > 1 and not fits(shown, size) {
    letters = letters.slice(0, calc.floor(letters.len() * 0.9))
    shown = letters.join() + "…"
  }
  lettered(shown, size, font, colour)
  if shown != words { warn(words, "cut") }
}

#let sides = (left: left + horizon, center: center + horizon, right: right + horizon)

// A function of its own, so that Typst makes a label that recurs only once.
#let run(line) = if line != "" {
  let (size, font, colour, side, dx, dy, ..words) = line.split(" ")
  place(sides.at(side), dx: float(dx) * 1pt, dy: float(dy) * 1pt, lettered(words.join(" "), float(size), font, rgb(colour)))
}

#let pictures(all, round) = for one in all.filter(one => one.round == round) {
  let (frame, window) = (one.box, one.window)
  let name = "picture:" + one.picture
  place(top + left, dx: window.x * 1pt, dy: window.y * 1pt, if round { icon(name, window.width * 1pt) } else if name in job.pictures {
    box(width: window.width * 1pt, height: window.height * 1pt, clip: true, place(
      top + left,
      dx: (frame.x - window.x) * 1pt,
      dy: (frame.y - window.y) * 1pt,
      box(width: frame.width * 1pt, height: frame.height * 1pt, image(job.pictures.at(name), width: 100%, height: 100%, fit: "stretch")),
    ))
  })
}

#let drawn(figure) = block(width: figure.width * 1pt, height: figure.height * 1pt, breakable: false, {
  if figure.pictures.len() > 0 { pictures(figure.pictures, false) }
  place(top + left, dx: -1pt, dy: -1pt, image(bytes(figure.art), format: "svg", width: (figure.width + 2) * 1pt, height: (figure.height + 2) * 1pt))
  if figure.pictures.len() > 0 { pictures(figure.pictures, true) }
  figure.runs.split("\n").map(run).join()
  for label in figure.labels {
    let (width, height) = (label.width * 1pt, label.height * 1pt)
    let words = fitted(label.text, width, height, label.size, label.font, rgb(label.colour))
    place(top + left, dx: label.x * 1pt, dy: label.y * 1pt, block(width: width, height: height, align(sides.at(label.align), words)))
  }
})
