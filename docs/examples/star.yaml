format: 1

boards:
  five-pointed-star:
    steps:
      - guide:
          - circle: { diameter: 16cm }
      - around: { names: [1, 2, 3, 4, 5] }
      - polygon: [1, 3, 5, 2, 4]
      - crossing: { of: [[1, 3], [5, 2]], name: 6 }
      - crossing: { of: [[1, 3], [2, 4]], name: 7 }
      - crossing: { of: [[3, 5], [2, 4]], name: 8 }
      - crossing: { of: [[3, 5], [1, 4]], name: 9 }
      - crossing: { of: [[1, 4], [5, 2]], name: 10 }

games:
  star:
    name: Star
    board: five-pointed-star
    counters: 3
    expect: { points: 10, links: 15, rows: 10, symmetries: 10 }
