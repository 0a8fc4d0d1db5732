styles:
  - id: midnight
    name: Midnight
    icon: night-sky
    description: Art from edge to edge, under dark panels with light text.
    art: full_bleed
    paper: '#12131c'
    ink: '#f4f1e8'
    title_font: oswald
    title_size: 14
    margin: 4.6
    corners: 1
  - id: grimoire
    name: Grimoire
    icon: spell-book
    description: Tarot cards of parchment, bound in dark leather.
    size: tarot
    paper: '#f1e3c0'
    ink: '#33200f'
    title_ink: '#6d1616'
    accent: '#8a5a14'
    border: '#2e1a12'
    title_size: 14
    text_size: 10
    align: center
    border_width: 4
    corners: 4
  - id: field-notes
    name: Field Notes
    icon: notebook
    description: Landscape cards without a border, under a band of colour.
    orientation: landscape
    heading: band
    ink: '#1c1f24'
    title_font: alegreya-sans
    title_size: 15
    border_width: 0
