# What several checks share.

# Says that the kind of unit in `holder` has so many Action Dice.
- id: allowance
  part: true
  let:
    who: name("units", holder)
    has: cell("units", holder, "action_dice")
  rules:
  - clause: '{source("units", holder, "action_dice")}'
    step:
      en: "{who}: has {has} Action {has|Die|Dice}."
      ru: "{who}: в запасе {has} {has|Куб|Куба|Кубов} Действия."
      de: "{who}: hat {has} Aktionswürfel."
      fr: "{who} : dispose de {has} {has|dé|dés} d'action."

# Sets `cost` for the action in `deed`.
- id: action-cost
  part: true
  rules:
  - set:
      cost: cell("actions", deed, "action_dice")
  - if: cost == none
    set:
      cost: supplied("mb-gap-reloading")

# This and the next rule on `needed` against `available`.
- id: dice-budget
  part: true
  rules:
  - if: needed > available
    quote: []
    forbid:
      en: "Not possible: it takes {needed} Action {needed|Die|Dice}, and the limit is {available} Action {available|Die|Dice}."
      ru: "Нельзя: нужно {needed} {needed|Куб|Куба|Кубов} Действия, а предел — {available} {available|Куб|Куба|Кубов} Действия."
      de: "Nicht möglich: Das kostet {needed} Aktionswürfel, und es gibt nur {available} Aktionswürfel."
      fr: "Impossible : il faut {needed} {needed|dé|dés} d'action, et la limite est de {available} {available|dé|dés} d'action."
  - quote: []
    allow:
      en: "Possible: it takes {needed} Action {needed|Die|Dice}, and the limit is {available} Action {available|Die|Dice}."
      ru: "Можно: нужно {needed} {needed|Куб|Куба|Кубов} Действия, а предел — {available} {available|Куб|Куба|Кубов} Действия."
      de: "Möglich: Das kostet {needed} Aktionswürfel, und es gibt {available} Aktionswürfel."
      fr: "C'est possible : il faut {needed} {needed|dé|dés} d'action, et la limite est de {available} {available|dé|dés} d'action."

- id: initiative-budget
  part: true
  rules:
  - if: needed > available
    quote: []
    forbid:
      en: "Not possible: it takes {needed} {needed|point|points} of Initiative, and the limit is {available} {available|point|points} of Initiative."
      ru: "Нельзя: нужно {needed} {needed|очко|очка|очков} Инициативы, а предел — {available} {available|очко|очка|очков} Инициативы."
      de: "Nicht möglich: Das kostet {needed} {needed|Punkt|Punkte} Initiative, und es gibt nur {available} {available|Punkt|Punkte} Initiative."
      fr: "Impossible : il faut {needed} {needed|point|points} d'Initiative, et la limite est de {available} {available|point|points} d'Initiative."
  - quote: []
    allow:
      en: "Possible: it takes {needed} {needed|point|points} of Initiative, and the limit is {available} {available|point|points} of Initiative."
      ru: "Можно: нужно {needed} {needed|очко|очка|очков} Инициативы, а предел — {available} {available|очко|очка|очков} Инициативы."
      de: "Möglich: Das kostet {needed} {needed|Punkt|Punkte} Initiative, und es gibt {available} {available|Punkt|Punkte} Initiative."
      fr: "C'est possible : il faut {needed} {needed|point|points} d'Initiative, et la limite est de {available} {available|point|points} d'Initiative."

- id: disagreeing
  part: true
  rules:
  - set:
      available: max(initiative + cell("cards", "disagreement", "initiative"), 0)
    quote: mb-disagreement

- id: having-initiative
  part: true
  rules:
  - if: not has_initiative
    quote: []
    forbid:
      en: It costs Initiative, and the Leader has none left.
      ru: Это стоит Инициативы, а у Лидера её не осталось.
      de: Das kostet Initiative, und der Anführer hat keine mehr.
      fr: Cela coûte de l'Initiative, et le Chef n'en a plus.

- id: off-post
  part: true
  rules:
  - quote: mb-sentry-alarm
    forbid:
      en: A Sentry who leaves his post may only move back to his Group, on the End of Turn card.
      ru: Часовой, оставивший пост, может только идти к своей Группе, по карте «Конец хода».
      de: Ein Wachposten, der seinen Posten verlässt, darf nur zu seiner Gruppe zurückgehen, mit der Zugende-Karte.
      fr: Une Sentinelle qui quitte son poste peut seulement rejoindre son Groupe, sur la carte Fin de tour.
