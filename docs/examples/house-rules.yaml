format: 1

games:
  jumping-tapatan:
    extends: tapatan
    name: Jumping Tapatan
    counters: 3
    move: step-or-jump
    no_first_counter_on: [b2]
    blocked: passes
