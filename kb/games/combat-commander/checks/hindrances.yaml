# Firepower through Smoke and other hindrances.

- id: largest-hindrance
  part: true
  clause: cc-largest-hindrance
  rules:
  - set:
      hindrance: max(hindrances if stated(smoke) else required(hindrances), smoke, 0)
  - if: smoke
    clause: cc-smoke
    step:
      en: Smoke hinders a line of sight into or out of its hex.
      ru: Дым мешает линии видимости, входящей в его гекс или выходящей из него.
      de: Rauch behindert eine Sichtlinie in sein Hexfeld hinein oder daraus heraus.
      fr: La Fumée gêne une ligne de vue qui entre dans son hexagone ou en sort.
  - step:
      en: "Only the largest hindrance counts: {hindrance}."
      ru: "Учитывается только наибольшая помеха: {hindrance}."
      de: "Nur die größte Behinderung zählt: {hindrance}."
      fr: "Seul le plus grand obstacle compte : {hindrance}."

- id: firepower-left
  part: true
  let:
    too_low: number("firepower-too-low")
    only_smoke: len(smoke) == 1 and not hindrances
  rules:
  - use: largest-hindrance
  - set: {left: firepower - hindrance, enough: left > too_low}
    clause: '{"cc-smoke" if only_smoke else "cc-largest-hindrance"}'
    step:
      en: The firepower is {firepower} − {hindrance} = {left}.
      ru: "Огневая мощь: {firepower} − {hindrance} = {left}."
      de: Die Feuerkraft ist {firepower} − {hindrance} = {left}.
      fr: La puissance de feu est de {firepower} − {hindrance} = {left}.
    details: {hindrance: hindrance, firepower: left, may_attack: enough}
  - if: not enough
    step: &that-leaves-fp-and
      en: That leaves {left} FP, and an attack at {too_low} or less may not be made.
      ru: Остаётся {left} FP, а атаку при {too_low} или меньше проводить нельзя.
      de: Es bleiben {left} FP, und ein Angriff mit {too_low} oder weniger darf nicht ausgeführt werden.
      fr: Il reste {left} FP, et on ne peut pas mener une attaque à {too_low} ou moins.

- id: too-weak
  part: true
  let:
    too_low: number("firepower-too-low")
  rules:
  - if: left <= too_low
    forbid: *that-leaves-fp-and

- id: cc-hindrance
  title: {en: The hindrance that counts, ru: Какая помеха учитывается, de: "Die Behinderung, die zählt", fr: L'obstacle qui compte}
  clause: [cc-largest-hindrance, cc-smoke]
  facts:
    hindrances: &hindrances
      label:
        en: Values of the hindrances on the line of sight
        ru: Величины помех на линии видимости
        de: Werte der Behinderungen auf der Sichtlinie
        fr: Valeurs des obstacles sur la ligne de vue
      whole: [0, 20]
      list: 20
      default: []
    smoke: &smoke
      label:
        en: Values of the Smoke that it enters or leaves
        ru: Величины Дыма, в который она входит или из которого выходит
        de: Werte des Rauchs, in den sie hinein- oder aus dem sie herausführt
        fr: Valeurs de la Fumée où elle entre ou dont elle sort
      whole: [0, 20]
      list: 20
      default: []
  rules:
  - {use: largest-hindrance, value: hindrance, say: previous}

- id: cc-firepower
  title:
    en: Firepower left after hindrances
    ru: Огневая мощь после помех
    de: Feuerkraft nach Behinderungen
    fr: Puissance de feu après les obstacles
  clause: [cc-largest-hindrance, cc-smoke, cc-minimum-firepower]
  facts:
    firepower: &firepower {label: {en: Firepower, ru: Огневая мощь, de: Feuerkraft, fr: Puissance de feu}, whole: [-20, 99]}
    hindrances: *hindrances
    smoke: *smoke
  rules:
  - {use: firepower-left, value: left, say: previous}

- id: cc-fire-attack
  title:
    en: Whether an attack has firepower enough
    ru: Хватает ли огневой мощи для атаки
    de: Ob ein Angriff genug Feuerkraft hat
    fr: Si une attaque a assez de puissance de feu
  clause: [cc-minimum-firepower, cc-largest-hindrance, cc-smoke]
  facts:
    firepower: *firepower
    hindrances: *hindrances
    smoke: *smoke
    firepower_left:
      label:
        en: Or the firepower left after hindrances
        ru: Или огневая мощь после помех
        de: Oder die Feuerkraft nach Behinderungen
        fr: Ou la puissance de feu après les obstacles
      whole: [-20, 99]
      optional: true
    hindrance_is:
      label:
        en: Or how the largest hindrance compares
        ru: Или какова наибольшая помеха
        de: Oder die größte Behinderung im Vergleich
        fr: Ou le plus grand obstacle en comparaison
      choice:
        smaller: {en: Less than the firepower, ru: Меньше огневой мощи, de: Kleiner als die Feuerkraft, fr: Inférieur à la puissance de feu}
        equal: {en: Equal to the firepower, ru: Равна огневой мощи, de: Gleich der Feuerkraft, fr: Égal à la puissance de feu}
        greater: {en: More than the firepower, ru: Больше огневой мощи, de: Größer als die Feuerkraft, fr: Supérieur à la puissance de feu}
      optional: true
  let:
    is_smaller: hindrance_is == "smaller"
    has_numbers: stated(firepower) and (is_smaller or stated(hindrances) or stated(smoke))
  rules:
  - first:
    - {if: firepower_left != none, set: {left: firepower_left}, use: too-weak}
    # A comparison decides only as long as no erratum has moved the limit from 0.
    - if: hindrance_is != none and number("firepower-too-low") == 0
      rules:
      - if: has_numbers and is_smaller != (max(hindrances, smoke, 0) < firepower)
        fact: hindrance_is
        invalid:
          en: it contradicts the numbers given.
          ru: противоречит указанным числам.
          de: es widerspricht den angegebenen Zahlen.
          fr: cela contredit les nombres indiqués.
      - if: is_smaller
        allow:
          en: The hindrance leaves at least 1 FP, so the attack may be made.
          ru: После помехи остаётся хотя бы 1 FP, так что атаку можно провести.
          de: Nach der Behinderung bleibt mindestens 1 FP, also darf der Angriff ausgeführt werden.
          fr: "L'obstacle laisse au moins 1 FP : l'attaque peut être menée."
      - forbid:
          en: The hindrance leaves 0 FP or less, so the attack may not be made.
          ru: После помехи остаётся 0 FP или меньше, так что атаку проводить нельзя.
          de: Nach der Behinderung bleiben 0 FP oder weniger, also darf der Angriff nicht ausgeführt werden.
          fr: "L'obstacle laisse 0 FP ou moins : l'attaque ne peut pas être menée."
    - rules:
      - {set: {left: firepower}, use: too-weak}
      - use: firepower-left
      - {if: not enough, forbid: previous}
  - allow:
      en: With {left} FP left, the attack may be made.
      ru: Остаётся {left} FP, атаку можно провести.
      de: Mit {left} verbleibenden FP darf der Angriff ausgeführt werden.
      fr: Avec {left} FP restant, l'attaque peut être menée.

- id: cc-least-firepower
  title:
    en: Least firepower for an attack
    ru: Наименьшая огневая мощь для атаки
    de: Geringste Feuerkraft für einen Angriff
    fr: Puissance de feu minimale pour une attaque
  clause: [cc-minimum-firepower, cc-largest-hindrance, cc-smoke]
  facts:
    hindrances: *hindrances
    smoke: *smoke
  let:
    too_low: number("firepower-too-low")
  rules:
  - use: largest-hindrance
  - value: hindrance + too_low + 1
    say:
      en: It takes at least {value} FP to stay above {too_low}.
      ru: Нужно не меньше {value} FP, чтобы осталось больше {too_low}.
      de: Es braucht mindestens {value} FP, um über {too_low} zu bleiben.
      fr: Il faut au moins {value} FP pour rester au-dessus de {too_low}.

- id: cc-most-hindrance
  title:
    en: Largest hindrance that allows an attack
    ru: Наибольшая помеха, при которой возможна атака
    de: Größte Behinderung, die einen Angriff zulässt
    fr: Plus grand obstacle qui permet une attaque
  clause: [cc-minimum-firepower, cc-largest-hindrance, cc-smoke]
  facts:
    firepower: *firepower
  let:
    too_low: number("firepower-too-low")
  rules:
  - {set: {left: firepower}, use: too-weak}
  - value: firepower - too_low - 1
    say:
      en: A hindrance of up to {value} leaves more than {too_low} FP.
      ru: При помехе до {value} включительно остаётся больше {too_low} FP.
      de: Eine Behinderung bis {value} lässt mehr als {too_low} FP übrig.
      fr: Un obstacle de {value} au plus laisse plus de {too_low} FP.

- id: cc-lay-smoke
  title:
    en: Whether Smoke fits in a hex
    ru: Поместится ли Дым в гекс
    de: Ob Rauch in ein Hexfeld passt
    fr: Si une Fumée tient dans un hexagone
  clause: cc-one-smoke
  facts:
    markers: &markers
      label:
        en: Smoke markers already in the hex
        ru: Маркеров Дыма уже в гексе
        de: Rauchmarker, die schon im Hexfeld liegen
        fr: Marqueurs de Fumée déjà dans l'hexagone
      whole: [0, 1]
      default: 0
    added:
      label: {en: Smoke markers to add, ru: Сколько маркеров Дыма добавить, de: Hinzukommende Rauchmarker, fr: Marqueurs de Fumée à ajouter}
      whole: [1, 10]
      default: 1
    markers_after:
      label:
        en: Or the markers that it would hold in all
        ru: Или сколько всего маркеров в нём окажется
        de: Oder die Marker, die dann insgesamt darin liegen
        fr: Ou les marqueurs qu'il contiendrait en tout
      whole: [1, 10]
      optional: true
  let:
    most: number("smoke-per-hex")
  rules:
  - step: &a-hex-may-hold
      en: A hex may hold only {most} Smoke marker.
      ru: В гексе может находиться только {most} маркер Дыма.
      de: In einem Hexfeld darf nur {most} Rauchmarker liegen.
      fr: Un hexagone peut contenir seulement {most} marqueur de Fumée.
  - if: (markers + added if markers_after == none else markers_after) > most
    gaps: cc-gap-second-smoke
    forbid: previous
  - quote: []
    allow:
      en: The hex has room for the marker.
      ru: В гексе есть место для маркера.
      de: Im Hexfeld ist Platz für den Marker.
      fr: L'hexagone a de la place pour le marqueur.

- id: cc-smoke-room
  title:
    en: Smoke markers that a hex can take
    ru: Сколько маркеров Дыма вмещает гекс
    de: Rauchmarker, die in ein Hexfeld passen
    fr: Marqueurs de Fumée qu'un hexagone peut recevoir
  clause: cc-one-smoke
  facts:
    markers: *markers
    hexes:
      label: {en: Hexes counted together, ru: Сколько гексов считать вместе, de: Zusammen gezählte Hexfelder, fr: Hexagones comptés ensemble}
      whole: [1, 40]
      optional: true
  let:
    most: number("smoke-per-hex")
  rules:
  - step: *a-hex-may-hold
  - if: hexes != none and hexes > 1
    quote: []
    value: hexes * most - markers
    say:
      en: Together, the hexes have room for {value} Smoke {value|marker|markers}.
      ru: Всего в эти гексы {value|поместится|поместятся|поместится} {value} {value|маркер|маркера|маркеров} Дыма.
      de: In den Hexfeldern ist zusammen Platz für {value} Rauchmarker.
      fr: Ensemble, les hexagones ont de la place pour {value} {value|marqueur|marqueurs} de Fumée.
  - quote: []
    value: most - markers
    say:
      en: The hex has room for {value} Smoke {value|marker|markers}.
      ru: В гекс {value|поместится|поместятся|поместится} {value} {value|маркер|маркера|маркеров} Дыма.
      de: Im Hexfeld ist Platz für {value} Rauchmarker.
      fr: L'hexagone a de la place pour {value} {value|marqueur|marqueurs} de Fumée.
