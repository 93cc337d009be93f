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
- {id: ignore-smoke-1, action: ignore-smoke, may: false, clause: cc-smoke}
- {id: smoke-in-next-hex-1, action: smoke-in-next-hex, may: true, clause: cc-one-smoke}
- {id: fire-in-later-order-1, action: fire-in-later-order, may: false, clause: cc-stay-activated}
