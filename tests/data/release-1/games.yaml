# Every step and every key of format 1.
format: 1
boards:
  window:
    steps:
      - rectangle: { corners: [a, b, c, d], width: 16cm, height: 120mm }
      - guide:
          - square: { corners: [g1, g2, g3, g4], side: 2in }
      - divide: { line: [a, b], names: [e, f] }
      - midpoint: { of: [d, c], name: g }
      - lines: [[e, g], [f, g]]
      - line: [a, c]
      - crossing: { of: [[a, c], [e, g]], name: h }
      - rub-out
    expect: { points: 8, links: 12, rows: 5, symmetries: 1 }
  wheel:
    steps:
      - circle: { centre: m, diameter: 6in }
      - diameter: { ends: [1, 2], angle: 10 }
      - diameter: { ends: [3, 4], perpendicular_to: [1, 2] }
      - diameter: { ends: [5, 6], halving: [1, 3] }
      - pool: { at: m, diameter: 72pt }
      - ink-only:
          - around: { names: [p, q, r], angle: 30 }
          - polygon: [p, q, r]
  roof:
    steps:
      - isosceles: { apex: t, base: [l, r], width: 15cm, height: 0.14m }
      - altitude: { from: t, to: [l, r], foot: f }
      - nested: { of: [t, l, r], names: [t2, l2, r2], scale: 1/2 }
  hidden-roof:
    extends: roof
    steps:
      - play-only:
          - midpoints: { of: [t2, l2, r2], names: [x, y, z] }
games:
  window:
    name: { en: Window, es: Ventana }
    say: WIN-doh
    from: Room 4
    about: A game that a class invented.
    clue: It is wider than it is tall.
    board: window
    size: 14cm
    look: crosses
    counters: [4, 3]
    first: dark
    move: step-or-jump
    blocked: draws
    no_first_counter_on: [g]
    first_counter_ban: second-player
    expect: { rows: 5 }
    variants: [{ move: anywhere }, { blocked: loses }, { move: none }]
    questions:
      - count-rows
      - different-openings
      - best-opening
      - open-on: h
      - what-if: { counters: 3 }
      - compare: tapatan
      - predict
  wheel:
    board: wheel
    look: discs
    move: step
    no_placing_on: [centre]
    blocked: passes
  roof:
    board: hidden-roof
    counters: 4
    mills: true
    protected_mills: false
    flying: true
    full_board_draws: true
  crossing:
    extends: tapatan
    light_start: [a1, b1, c1]
    dark_start: [a3, b3, c3]
    start_rows: own-barred
