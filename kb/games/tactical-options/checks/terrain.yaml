# Rolls against terrain: the demolition charge, the bombardment, siege shells and wrecking gear.

# What `means` does to `target`. It sets `needed`, and `result`, which is none where no roll can do anything.
- id: effect
  part: true
  let:
    is_ruin: target in ["ruin", "dangerous-ruin"]
    dud: number("demolition-dud")
  rules:
  - set: {result: none, needed: 7}
    first:
    - if: means == "demolition"
      set: {result: ("destroyed"), needed: dud + 1}
      step:
        en: On a {dud} the charge is a dud; any other roll destroys the terrain piece.
        ru: При {dud} заряд даёт осечку; любой другой бросок уничтожает элемент местности.
        de: Eine {dud} bedeutet einen Blindgänger; jeder andere Wurf zerstört das Geländestück.
        fr: Sur un {dud}, la charge fait long feu ; tout autre jet détruit l'élément de terrain.
    - if: means == "bombardment"
      set: {least: number("bombardment-roll"), destroys: false}
      clause: '{source("bombardment-roll")}'
      use: against-ruin
    - if: means == "wrecker" and is_ruin
      set: {least: number("wreck-ruin-roll"), destroys: true}
      clause: '{source("wreck-ruin-roll")}'
      use: against-ruin
    - if: means == "wrecker"
      clause: '{source("wreck-obstacle-roll")}'
      first:
      - if: target == "solid-obstacle"
        set: {result: ("removed"), needed: number("wreck-obstacle-roll")}
        step:
          en: "It takes {needed}+ against the target: it is removed."
          ru: "Против цели нужно {needed}+: она убирается."
          de: "Gegen das Ziel braucht es {needed}+: es wird beseitigt."
          fr: "Il faut {needed}+ contre la cible : elle est retirée."
      - step:
          en: Only solid obstacles can be removed, not craters, woods and the like.
          ru: Убрать можно только массивные препятствия, а не воронки, леса и тому подобное.
          de: Nur massive Hindernisse lassen sich beseitigen, nicht Krater, Wälder und Ähnliches.
          fr: Seuls les obstacles massifs peuvent être retirés, pas les cratères, les bois et autres éléments semblables.
    - set:
        least: cell("shells", means, "roll_needed")
        destroys: cell("shells", means, "destroys")
      clause: '{source("shells", means, "roll_needed")}'
      first:
      - if: cell("shells", means, "ruins_only") or is_ruin
        use: against-ruin
      - if: target == "open-ground"
        step:
          en: The hole of the template must land in terrain.
          ru: Отверстие шаблона должно оказаться на участке местности.
          de: Das Loch der Schablone muss in Gelände liegen.
          fr: Le trou du gabarit doit tomber dans un terrain.
      - set: {result: ("dangerous"), needed: least}
        step: &it-takes-against-the
          en: "It takes {needed}+ against the target: it becomes dangerous terrain."
          ru: "Против цели нужно {needed}+: она становится опасной местностью."
          de: "Gegen das Ziel braucht es {needed}+: es wird gefährliches Gelände."
          fr: "Il faut {needed}+ contre la cible : elle devient un terrain dangereux."

- id: against-ruin
  part: true
  rules:
  - first:
    - if: target == "ruin"
      set: {result: ("dangerous"), needed: least}
      step: *it-takes-against-the
    - if: target != "dangerous-ruin"
      step:
        en: This affects ruins only.
        ru: Это действует только на руины.
        de: Das wirkt nur auf Gebäuderuinen.
        fr: Cela n'affecte que les ruines.
    - if: not destroys
      step:
        en: "The ruin stays dangerous terrain: this does not destroy it."
        ru: "Руины остаются опасной местностью: так их не уничтожить."
        de: "Die Gebäuderuine bleibt gefährliches Gelände: Das zerstört sie nicht."
        fr: "La ruine reste un terrain dangereux : cela ne la détruit pas."
    - if: reading("to-gap-destroying-ruins") == "needs-roll"
      set: {result: ("destroyed"), needed: least}
      step:
        en: "It takes {needed}+ against the target: it is destroyed."
        ru: "Против цели нужно {needed}+: она уничтожается."
        de: "Gegen das Ziel braucht es {needed}+: es wird zerstört."
        fr: "Il faut {needed}+ contre la cible : elle est détruite."
    - set: {result: ("destroyed"), needed: 1}
      step:
        en: A ruin that is already dangerous is destroyed without a roll.
        ru: Уже опасные руины уничтожаются без броска.
        de: Eine bereits gefährliche Gebäuderuine wird ohne Wurf zerstört.
        fr: Une ruine déjà dangereuse est détruite sans jet.

# As `effect`, for the checks in which a shot may have missed.
- id: effect-if-hit
  part: true
  facts:
    hit:
      label:
        en: The template's hole lands in it, or the bombarded unit is hit
        ru: Отверстие шаблона попало в цель или обстрел задел отряд
        de: Das Loch der Schablone liegt darin, oder der Feuerschlag trifft die Einheit
        fr: Le trou du gabarit y tombe, ou l'unité bombardée est touchée
      default: true
  rules:
  - first:
    - {if: 'means in ["demolition", "wrecker"] or hit', use: effect}
    - set: {result: none, needed: 7}
      first:
      - if: means == "bombardment"
        clause: to-preliminary-bombardment
        step:
          en: There is a roll only if the unit in the ruin is hit.
          ru: Бросок делают, только если по отряду в руинах попали.
          de: Gewürfelt wird nur, wenn die Einheit in der Ruine getroffen wird.
          fr: On ne lance le dé que si l'unité dans la ruine est touchée.
      - clause: '{source("shells", means, "roll_needed")}'
        step:
          en: There is a roll only if the template's hole lands in the target.
          ru: Бросок делают, только если отверстие шаблона оказалось в цели.
          de: Gewürfelt wird nur, wenn das Loch der Schablone im Ziel landet.
          fr: On ne lance le dé que si le trou du gabarit tombe dans la cible.

- id: to-roll-needed
  title:
    en: Roll needed against terrain
    ru: Нужный бросок против местности
    de: Nötiger Wurf gegen Gelände
    fr: Jet requis contre un terrain
  clause: [to-demolition-roll, to-preliminary-bombardment, to-high-explosive, to-napalm, to-wrecking-obstacles,
    to-wrecking-ruins, to-earning-options]
  facts:
    means: &means
      label: {en: What is used, ru: Что применяется, de: Was eingesetzt wird, fr: Ce qui est employé}
      choice:
        demolition: {en: Demolition charge, ru: Подрывной заряд, de: Sprengladung, fr: Charge de démolition}
        bombardment: {en: Preliminary bombardment, ru: Артподготовка, de: Vorbereitender Feuerschlag, fr: Bombardement préliminaire}
        napalm: {en: Napalm, ru: Напалм, de: Napalm, fr: Napalm}
        high-explosive: {en: High-explosive shell, ru: Фугасный снаряд, de: Sprenggranate, fr: Obus explosif}
        wrecker: {en: Wrecking gear, ru: Оборудование для сноса, de: Abrissvorrichtung, fr: Matériel de démolisseur}
    target: &target
      label: {en: Target, ru: Цель, de: Ziel, fr: Cible}
      choice: &target-choices
        ruin: {en: Ruin, ru: Руины, de: Gebäuderuine, fr: Ruine}
        dangerous-ruin:
          en: Ruin that is already dangerous terrain
          ru: Руины, уже ставшие опасной местностью
          de: Gebäuderuine, die schon gefährliches Gelände ist
          fr: Ruine qui est déjà un terrain dangereux
        solid-obstacle: {en: Solid obstacle, ru: Массивное препятствие, de: Massives Hindernis, fr: Obstacle massif}
        other-terrain:
          en: Crater, wood or other terrain
          ru: Воронка, лес или другая местность
          de: Krater, Wald oder anderes Gelände
          fr: Cratère, bois ou autre terrain
        open-ground: {en: Open ground, ru: Открытое место, de: Offenes Feld, fr: Terrain découvert}
      default: ruin
    asked:
      label: {en: Asked for, ru: Что нужно узнать, de: Gefragt ist, fr: Ce qui est demandé}
      choice:
        needed: {en: The roll needed, ru: Нужный бросок, de: Der nötige Wurf, fr: Le jet requis}
        whether: {en: Whether there is a roll, ru: Положен ли бросок, de: Ob gewürfelt wird, fr: S'il y a un jet}
      default: needed
      asked: true
    has_option: &has-option
      label: {en: The player holds the option, ru: У игрока есть эта опция, de: Der Spieler hat die Option, fr: Le joueur détient l'option}
      default: true
  rules:
  - use: holding
  - use: effect-if-hit
  - if: result == none
    headline: &no-effect {en: No effect, ru: Без эффекта, de: Keine Wirkung, fr: Sans effet}
    forbid: previous
  - if: asked == "whether"
    headline: {en: It can take effect, ru: Может подействовать, de: Kann wirken, fr: Peut faire effet}
    allow: previous
  - first:
    - if: needed > 1
      headline: "{needed}+"
    - headline: {en: No roll needed, ru: Без броска, de: Ohne Wurf, fr: Sans jet}
  - {value: needed, say: previous}

- id: to-terrain-roll
  title:
    en: Whether a roll against terrain works
    ru: Срабатывает ли бросок против местности
    de: Ob ein Wurf gegen Gelände wirkt
    fr: Si un jet contre un terrain réussit
  clause: [to-demolition-roll, to-preliminary-bombardment, to-high-explosive, to-napalm, to-wrecking-obstacles,
    to-wrecking-ruins, to-earning-options]
  facts:
    means: *means
    target: *target
    has_option: *has-option
    roll: {label: {en: D6 rolled, ru: Выпало на Д6, de: Gewürfelter W6, fr: Résultat du D6}, whole: [1, 6]}
  rules:
  - use: holding
  - use: effect-if-hit
  - {if: results, use: counting}
  - if: result == none
    headline: *no-effect
    rules: &answer-to-a-failure
    - {if: outcome == "failure", allow: previous}
    - forbid: previous
  - if: roll < needed
    clause: previous
    headline: {en: Failure, ru: Провал, de: Fehlschlag, fr: Échec}
    step:
      en: "A roll of {roll} fails: the target stays as it is."
      ru: "Бросок {roll} неудачен: цель остаётся как была."
      de: "Eine {roll} misslingt: Das Ziel bleibt, wie es ist."
      fr: "Un {roll} échoue : la cible reste telle quelle."
    rules: *answer-to-a-failure
  - clause: previous
    details: {result: result}
    headline: {en: Success, ru: Успех, de: Erfolg, fr: Réussite}
    first:
    - if: result == "dangerous"
      step:
        en: "That works on the target: it becomes dangerous terrain."
        ru: "Это действует на цель: она становится опасной местностью."
        de: "Das wirkt auf das Ziel: es wird gefährliches Gelände."
        fr: "Cela agit sur la cible : elle devient un terrain dangereux."
    - if: result == "removed"
      step:
        en: "That works on the target: it is removed."
        ru: "Это действует на цель: она убирается."
        de: "Das wirkt auf das Ziel: es wird beseitigt."
        fr: "Cela agit sur la cible : elle est retirée."
    - gaps: to-gap-destroyed-terrain
      step:
        en: "That works on the target: it is destroyed."
        ru: "Это действует на цель: она уничтожается."
        de: "Das wirkt auf das Ziel: es wird zerstört."
        fr: "Cela agit sur la cible : elle est détruite."
  - {if: outcome == "failure", forbid: previous}
  - allow: previous

- id: to-terrain-odds
  title:
    en: Odds of a roll against terrain
    ru: Шансы броска против местности
    de: Chance eines Wurfs gegen Gelände
    fr: Chances d'un jet contre un terrain
  clause: [to-demolition-roll, to-preliminary-bombardment, to-high-explosive, to-napalm, to-wrecking-obstacles,
    to-wrecking-ruins, to-earning-options]
  facts:
    means: *means
    target: *target
    has_option: *has-option
  rules:
  - use: holding
  - use: effect-if-hit
  - {set: {throws: 1}, use: tries}

- id: to-destroy-ruin-odds
  title:
    en: Odds of destroying a ruin
    ru: Шансы уничтожить руины
    de: Chance, eine Gebäuderuine zu zerstören
    fr: Chances de détruire une ruine
  clause: [to-high-explosive, to-wrecking-ruins, to-earning-options]
  facts:
    means:
      label: {en: What is used, ru: Что применяется, de: Was eingesetzt wird, fr: Ce qui est employé}
      choice:
        high-explosive: {en: High-explosive shell, ru: Фугасный снаряд, de: Sprenggranate, fr: Obus explosif}
        wrecker: {en: Wrecking gear, ru: Оборудование для сноса, de: Abrissvorrichtung, fr: Matériel de démolisseur}
    already_dangerous:
      label:
        en: The ruin is already dangerous terrain
        ru: Руины уже являются опасной местностью
        de: Die Gebäuderuine ist schon gefährliches Gelände
        fr: La ruine est déjà un terrain dangereux
      default: false
    attempts:
      label:
        en: Hits or attempts on the same ruin
        ru: Попаданий или попыток по тем же руинам
        de: Treffer oder Versuche an derselben Gebäuderuine
        fr: Touches ou tentatives sur la même ruine
      whole: [1, 20]
      default: 1
    has_option: *has-option
  let:
    # Where the second stage takes no roll, any attempt after a first success destroys the ruin.
    destroyed: >-
      successes(attempts, d6 >= needed) >= 1 if already_dangerous
      else successes(attempts, d6 >= needed) >= 2 if needed == first_needed
      else successes(attempts - 1, d6 >= first_needed) >= 1
  rules:
  - use: holding
  - if: not already_dangerous
    set: {target: ("ruin")}
    use: effect
    rules: [{set: {first_needed: needed}}]
  - {set: {target: ("dangerous-ruin")}, use: effect}
  - if: attempts == 1 and not already_dangerous
    clause: previous
    chance: destroyed
    chart: 1 if destroyed else 0
    say:
      en: One attempt can only make the ruin dangerous terrain. Destroying it takes another.
      ru: Одна попытка может лишь сделать руины опасной местностью. Чтобы уничтожить их, нужна ещё одна.
      de: Ein Versuch kann die Ruine nur zu gefährlichem Gelände machen. Zum Zerstören braucht es einen weiteren.
      fr: Une tentative ne peut que faire de la ruine un terrain dangereux. Il en faut une autre pour la détruire.
  - clause: previous
    chance: destroyed
    chart: 1 if destroyed else 0
    say:
      en: The chance of destroying the ruin with {attempts} {attempts|attempt|attempts} is {chance}.
      ru: Вероятность уничтожить руины за {attempts} {attempts|попытку|попытки|попыток} — {chance}.
      de: Die Chance, die Gebäuderuine mit {attempts} {attempts|Versuch|Versuchen} zu zerstören, beträgt {chance}.
      fr: La probabilité de détruire la ruine en {attempts} {attempts|tentative|tentatives} est de {chance}.

- id: to-wrecking
  title:
    en: Using wrecking gear
    ru: Применение оборудования для сноса
    de: Abrissvorrichtungen einsetzen
    fr: Utiliser le matériel de démolisseur
  clause: [to-wrecking-obstacles, to-wrecking-ruins, to-wreckers, to-after-wrecking, to-earning-options]
  facts:
    target:
      label: {en: Target, ru: Цель, de: Ziel, fr: Cible}
      choice: *target-choices
      default: solid-obstacle
    has_gear:
      label:
        en: The unit has wrecking gear
        ru: У отряда есть оборудование для сноса
        de: Die Einheit hat Abrissvorrichtungen
        fr: L'unité a du matériel de démolisseur
      default: true
    in_contact:
      label:
        en: It moves into direct contact
        ru: Он подходит вплотную
        de: Sie zieht in direkten Kontakt
        fr: Elle se déplace au contact direct
      default: true
    shoots_or_assaults:
      label:
        en: It also shoots or assaults in this round
        ru: В этом раунде он также стреляет или нападает
        de: Sie schießt in dieser Runde auch oder greift an
        fr: Elle tire ou lance aussi un assaut pendant ce round
      default: false
    has_option: *has-option
  rules:
  - use: holding
  - if: shoots_or_assaults
    clause: to-after-wrecking
    forbid:
      en: A unit that uses wrecking gear may not shoot or assault in that round.
      ru: Отряд, применивший оборудование для сноса, не может стрелять или нападать в этом раунде.
      de: Eine Einheit, die Abrissvorrichtungen einsetzt, darf in derselben Runde nicht schießen oder angreifen.
      fr: Une unité qui utilise du matériel de démolisseur ne peut pas tirer ou lancer d'assaut pendant ce round.
  - if: not has_gear
    clause: to-wreckers
    forbid:
      en: The unit has no wrecking gear.
      ru: У отряда нет оборудования для сноса.
      de: Die Einheit hat keine Abrissvorrichtungen.
      fr: L'unité n'a pas de matériel de démolisseur.
  - if: not in_contact
    forbid:
      en: The unit must move into direct contact.
      ru: Отряд должен подойти вплотную.
      de: Die Einheit muss in direkten Kontakt ziehen.
      fr: L'unité doit se déplacer au contact direct.
  - {set: {means: ("wrecker")}, use: effect}
  - {if: result == none, forbid: previous}
  - allow: previous
