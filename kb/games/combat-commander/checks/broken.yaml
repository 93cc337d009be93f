# Broken units and broken weapons.

- id: cc-who-may-fire
  title:
    en: Who may fire when broken
    ru: Кто может стрелять после слома
    de: Wer gebrochen feuern darf
    fr: Qui peut tirer après une désorganisation
  clause: [cc-broken-unit, cc-weapons-separate, cc-broken-weapon]
  facts:
    broken: &broken
      label: {en: The unit is broken, ru: Отряд сломлен, de: Die Einheit ist gebrochen, fr: L'unité est désorganisée}
      default: false
    weapon_broken:
      label: {en: Its weapon is broken, ru: Его оружие сломано, de: Ihre Waffe ist defekt, fr: Son arme est désorganisée}
      default: false
    fires_weapon:
      label: {en: It fires that weapon, ru: Он стреляет из этого оружия, de: Sie feuert mit dieser Waffe, fr: Elle tire avec cette arme}
  rules:
  - if: broken
    forbid:
      en: A broken unit may not fire.
      ru: Сломленный отряд не может стрелять.
      de: Eine gebrochene Einheit darf nicht feuern.
      fr: Une unité désorganisée ne peut pas tirer.
  - step: &the-unit-is-not
      en: The unit is not broken, so it may fire.
      ru: Отряд не сломлен, поэтому может стрелять.
      de: Die Einheit ist nicht gebrochen, also darf sie feuern.
      fr: "L'unité n'est pas désorganisée : elle peut tirer."
  - if: not weapon_broken
    allow: previous
  - if: fires_weapon
    silent: cc-gap-broken-weapon-fire
  - clause: cc-weapons-separate
    step:
      en: A unit and its weapon are tracked separately.
      ru: Отряд и его оружие учитываются отдельно.
      de: Eine Einheit und ihre Waffe werden getrennt behandelt.
      fr: Une unité et son arme sont suivies chacune à part.
    quote: []
    allow: *the-unit-is-not

- id: cc-unit-survives
  title:
    en: Whether a unit that breaks stays in play
    ru: Остаётся ли отряд в игре после слома
    de: Ob eine Einheit, die bricht, im Spiel bleibt
    fr: Si une unité qui se désorganise reste en jeu
  clause: [cc-broken-twice, cc-broken-unit]
  facts:
    broken: *broken
    breaks:
      label:
        en: Further breaks that it suffers
        ru: Сколько ещё раз он сломлен
        de: Wie oft sie noch bricht
        fr: Désorganisations subies en plus
      whole: [0, 10]
      default: 1
  rules:
  - step: &a-broken-unit-that
      en: A broken unit that breaks again is eliminated.
      ru: Сломленный отряд, который сломлен снова, уничтожается.
      de: Eine gebrochene Einheit, die erneut bricht, wird eliminiert.
      fr: Une unité déjà désorganisée qui subit une nouvelle désorganisation est éliminée.
  - if: breaks >= (1 if broken else 2)
    headline: {en: Eliminated, ru: Уничтожен, de: Eliminiert, fr: Éliminée}
    forbid: previous
  - clause: cc-broken-unit
    step: &a-unit-that-breaks
      en: A unit that breaks is flipped to its broken side and stays in play.
      ru: Отряд при сломе переворачивается на сломленную сторону и остаётся в игре.
      de: Eine Einheit, die bricht, wird auf ihre gebrochene Seite gedreht und bleibt im Spiel.
      fr: Une unité qui se désorganise est retournée sur sa face désorganisée et reste en jeu.
    quote: []
    headline: {en: Stays in play, ru: Остаётся в игре, de: Bleibt im Spiel, fr: Reste en jeu}
    allow: {en: The unit stays in play., ru: Отряд остаётся в игре., de: Die Einheit bleibt im Spiel., fr: L'unité reste en jeu.}

- id: cc-breaks-to-eliminate
  title:
    en: Breaks that eliminate a unit
    ru: Сколько сломов уничтожают отряд
    de: Brüche bis zur Eliminierung
    fr: Désorganisations avant l'élimination
  clause: [cc-broken-twice, cc-broken-unit]
  facts:
    broken: *broken
  rules:
  - clause: cc-broken-unit
    step: *a-unit-that-breaks
  - step: *a-broken-unit-that
    quote: []
    value: 1 if broken else 2
    say:
      en: It takes {value} more {value|break|breaks} to eliminate it.
      ru: До уничтожения ещё {value} {value|слом|слома|сломов}.
      de: Bis zur Eliminierung braucht es noch {value} {value|Bruch|Brüche}.
      fr: Il faut encore {value} {value|désorganisation|désorganisations} pour l'éliminer.

- id: cc-weapon
  title: {en: What happens to a weapon, ru: Что происходит с оружием, de: Was mit einer Waffe geschieht, fr: Ce qui arrive à une arme}
  clause: [cc-weapons-separate, cc-broken-weapon]
  facts:
    cause:
      label: {en: What happens, ru: Что происходит, de: Was geschieht, fr: Ce qui se passe}
      choice:
        unit-breaks: {en: Its unit breaks, ru: Его отряд сломлен, de: Ihre Einheit bricht, fr: Son unité se désorganise}
        unit-rallies:
          en: Its unit stops being broken
          ru: Его отряд перестаёт быть сломленным
          de: Ihre Einheit ist nicht mehr gebrochen
          fr: Son unité cesse d'être désorganisée
        weapon-breaks:
          en: The weapon itself breaks
          ru: Ломается само оружие
          de: Die Waffe selbst wird defekt
          fr: L'arme elle-même se désorganise
        random-hex:
          en: A Random Hex result comes up while it is broken
          ru: Пока оно сломано, выпадает результат случайного гекса
          de: Während sie defekt ist, fällt ein Zufallshex-Ergebnis
          fr: Un résultat d'Hexagone aléatoire survient alors qu'elle est désorganisée
    fate:
      label:
        en: What is done with the weapon
        ru: Что делают с оружием
        de: Was mit der Waffe gemacht wird
        fr: Ce que l'on fait de l'arme
      choice:
        unchanged: {en: It stays as it is, ru: Оно остаётся как есть, de: "Sie bleibt, wie sie ist", fr: Elle reste telle quelle}
        broken:
          en: It is flipped to broken
          ru: Оно переворачивается как сломанное
          de: Sie wird auf defekt gedreht
          fr: Elle est retournée, désorganisée
        repaired: {en: It is repaired, ru: Оно чинится, de: Sie wird repariert, fr: Elle est réparée}
        eliminated: {en: It is eliminated, ru: Оно уничтожается, de: Sie wird eliminiert, fr: Elle est éliminée}
  rules:
  - first:
    - if: cause == "random-hex"
      silent: cc-gap-random-hex
    - if: cause == "weapon-breaks"
      set: {right: fate == "broken"}
      clause: cc-broken-weapon
      step:
        en: A broken weapon is flipped; Random Hex results later repair or eliminate it.
        ru: Сломанное оружие переворачивается; позже результаты случайного гекса чинят или уничтожают его.
        de: Eine defekte Waffe wird umgedreht; Zufallshex-Ergebnisse reparieren oder eliminieren sie später.
        fr: Une arme désorganisée est retournée ; les résultats d'Hexagone aléatoire la réparent ou l'éliminent plus tard.
      headline:
        en: It is flipped to broken
        ru: Оно переворачивается как сломанное
        de: Sie wird auf defekt gedreht
        fr: Elle est retournée, désorganisée
    - set: {right: fate == "unchanged"}
      step:
        en: "The weapon stays as it is: it is not broken or repaired along with its unit."
        ru: "Оружие остаётся как есть: оно не ломается и не чинится вместе с отрядом."
        de: "Die Waffe bleibt, wie sie ist: Sie wird nicht mit ihrer Einheit defekt oder repariert."
        fr: "L'arme reste telle quelle : elle n'est ni désorganisée ni réparée avec son unité."
      headline: {en: It stays as it is, ru: Оно остаётся как есть, de: "Sie bleibt, wie sie ist", fr: Elle reste telle quelle}
  - {if: right, allow: previous}
  - forbid: previous
