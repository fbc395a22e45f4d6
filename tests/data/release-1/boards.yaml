# Every built-in board, by its id.
games:
  on-plain-square: { board: plain-square }
  on-star-square: { board: star-square }
  on-noughts-grid: { board: noughts-grid }
  on-octagon: { board: octagon }
  on-triangle: { board: triangle }
  on-diamond-square: { board: diamond-square }
  on-diamond-square-13: { board: diamond-square-13 }
  on-two-squares: { board: two-squares }
  on-three-squares: { board: three-squares }
  on-three-squares-with-diagonals: { board: three-squares-with-diagonals }
