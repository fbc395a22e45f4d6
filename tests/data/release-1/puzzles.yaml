# Every key and every kind of format 1.
format: 1
puzzles:
  - { game: tapatan, light: [a1, a3, b1], dark: [a2, c1, c2], turn: light, win_in: 2, answer: a1-b2 }
  - { game: tapatan, light: [a1, b1], dark: [b2], kind: block, answer: c1 }
  - { game: tapatan, light: [a1], dark: [], kind: save, answer: b2 }
  - { game: tapatan, light: [b2], dark: [], kind: who-wins, answer: light }
  - { game: tapatan, light: [a1, b1, c1], dark: [a3, b3, c3], kind: possible, answer: no }
  - { game: roof, light: [l, f], dark: [t, x], in_hand: [2, 2], kind: mill, answer: rxt }
  - { game: roof, light: [l, f], dark: [t], in_hand: [2, 3], kind: stop-mill, answer: r }
