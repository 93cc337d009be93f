# Who may or may not do what. An action's first row that applies decides, so exceptions come first.
show: none
columns: {action: text, who: ids, when: ids, unless: ids, may: flag, gap: text}
rows:
- {id: reshuffle-1, action: reshuffle, may: true, when: [time-advance], clause: cc-reshuffle}
- {id: skip-reshuffle-1, action: skip-reshuffle, may: false, when: [time-advance], clause: cc-reshuffle}
- {id: keep-played-card-1, action: keep-played-card, may: false, clause: cc-played-card-discarded}
- {id: use-two-cards-1, action: use-two-cards, may: true, clause: cc-order-or-action}
- {id: stay-activated-1, action: stay-activated, may: true, clause: cc-stay-activated}
- {id: fire-without-weapon-1, action: fire-without-weapon, may: false, when: [unit-broken], clause: cc-broken-unit}
- {id: fire-without-weapon-2, action: fire-without-weapon, may: true, clause: cc-weapons-separate}
- {id: remove-twice-broken-1, action: remove-twice-broken, may: true, clause: cc-broken-twice}
- {id: add-hindrances-1, action: add-hindrances, may: false, clause: cc-largest-hindrance}
- {id: ignore-smoke-2, action: ignore-smoke, may: true, when: [smoke-off-line], clause: cc-smoke}
- {id: ignore-smoke-1, action: ignore-smoke, may: false, clause: cc-smoke}
- {id: smoke-in-next-hex-1, action: smoke-in-next-hex, may: true, clause: cc-one-smoke}
- {id: fire-in-later-order-1, action: fire-in-later-order, may: false, clause: cc-stay-activated}
- {id: count-largest-hindrance-1, action: count-largest-hindrance, may: true, clause: cc-largest-hindrance}
- {id: count-smaller-hindrance-1, action: count-smaller-hindrance, may: false, clause: cc-largest-hindrance}
- {id: discard-played-card-1, action: discard-played-card, may: true, clause: cc-played-card-discarded}
- {id: choose-card-use-1, action: choose-card-use, may: true, clause: cc-order-or-action}
- {id: use-discarded-card-1, action: use-discarded-card, may: false, clause: cc-played-card-discarded}
- {id: use-redrawn-card-1, action: use-redrawn-card, may: true, clause: cc-played-card-discarded}
- {id: check-by-random-hex-1, action: check-by-random-hex, may: true, clause: cc-broken-weapon}
- {id: remove-once-broken-1, action: remove-once-broken, may: false, clause: cc-broken-twice}
- {id: flip-broken-unit-1, action: flip-broken-unit, may: true, clause: cc-broken-unit}
- {id: draw-past-hand-size-1, action: draw-past-hand-size, may: false, clause: cc-refill-hand}
- {id: apply-smoke-1, action: apply-smoke, may: false, when: [smoke-off-line], clause: cc-smoke}
- {id: apply-smoke-2, action: apply-smoke, may: true, clause: cc-smoke}
- {id: shuffle-in-hand-1, action: shuffle-in-hand, may: false, when: [time-advance], clause: cc-reshuffle}
- {id: keep-hand-1, action: keep-hand, may: true, when: [time-advance], clause: cc-reshuffle}
- {id: repair-at-will-1, action: repair-at-will, may: false, clause: cc-broken-weapon}
- {id: break-unit-with-weapon-1, action: break-unit-with-weapon, may: false, clause: cc-weapons-separate}
- {id: spare-unit-with-weapon-1, action: spare-unit-with-weapon, may: true, clause: cc-weapons-separate}
- {id: leave-unit-unflipped-1, action: leave-unit-unflipped, may: false, clause: cc-broken-unit}
- {id: hold-fire-1, action: hold-fire, may: true, clause: cc-opportunity-fire}
